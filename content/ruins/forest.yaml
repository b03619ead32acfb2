format: 1
ruins:
  - name: Grafter’s Tower
    entrances:
      - "The bandaged door: unwind it to reach the cellar stair, while an apple tree tries to help"
      - "The orchard lift: a branch with an elbow lowers anyone with a basket down a hatch"
    rooms:
      - name: Potting Porch
        role: entrance
        features: [crates]
        look: Crates of apples line the wall, with a row of left hands in flowerpots. One of them offers to take your coat.
        search: "The apples have teeth (d4) and cure nothing. The hands pick pockets, 2 in 6, and bury the takings in their pots: 35 gp so far."
      - name: The Rootstock
        role: heart
        features: [table, cauldron]
        look: An old man grows from a trunk beside an operating table. None of his nine arms match. One stirs a little cauldron.
        search: "The old man is the wizard, whose arms overruled him years ago. The cauldron holds a pot of grafting wax, five uses: it joins any limb to any stump, old habits included. The other eight arms (AC 7 [12], HD ½, hp 3, slap d4, Mv 0, Ml 12) attack a thief. If they are pruned, he whispers the recipe: beeswax, apple sap and a surgeon’s blood, boiled for a year."
      - name: Scion Store
        role: hall
        features: [rack]
        look: Limbs hang on a rack in wet moss, neatly labeled. The legs all jog a little as you come in.
        search: "Three limbs are fit for grafting: a fencer’s arm (+1 to hit, accepts every challenge), a nun’s hand (turns undead once, gives back loot), and a deserter’s legs (Mv 150, always flee first)."
      - name: Espalier
        role: chamber
        features: [pillars]
        look: A man has been trained flat between two pillars, along wires. He is in blossom, and says good morning.
        search: The man came to steal pears, thirty years ago. He reveals one trap for each bucket of water. Cutting him down would kill him, and after the third bucket he asks for that.
      - name: Unlikely Unions
        role: chamber
        features: [cage]
        look: In a cage, a teapot on hen’s legs is sitting on a clutch of cups. A candle wags its tail.
        search: The wizard’s wax also joins flesh to things. The candle follows whoever feeds it tallow, and growls at invisible creatures. The teapot defends its cups, scalding for d4 damage.
      - name: Returns Counter
        role: chamber
        features: [shelves]
        look: Parcels fill the shelves, each with a letter of complaint. Several are drumming their fingers.
        search: One parcel holds a hand, returned for writing “the dyer’s loft” every night. Given a pen, it adds that its owner was murdered there, by Simm Wadlow of the nearest town, and had hidden 600 gp up the chimney.
      - name: Spare Ear
        role: cell
        features: []
        look: A human ear grows from the plaster, with a small gold ring in it. Beside it is a pruning knife.
        search: The ear belongs to Judge Pomfret, lodging in the nearest town, who hears whatever is said here and takes it for his conscience. The ring is worth 10 gp.
      - name: Donors’ Ward
        role: chamber
        features: [beds]
        look: Six beds hold six bandaged torsos, with green shoots at the shoulders. All are breathing, and one opens her eyes.
        search: The six sold their limbs to the wizard, and are regrowing them in applewood. Carried into sunlight, they can walk in a week. The woman, a locksmith, then serves her rescuer for a year.
    map: The map shows the cellars under the tower, each grafted onto the last in a different shape.
    monsters:
      - {name: mismatched apprentice, number: d4, mind: person, stats: "AC 8 [11], HD 1, pruning knife d4, Mv 90, Ml 6", special: "Has a murderer’s left arm, which attacks during any parley on 2 in 6.", abilities: 0, wants: "The left arm cut off, and any other grafted on.", doing: [strapping down a struggling left arm, reading the labels on old bandages, apologizing to a bruised right hand]}
      - {name: adder-armed gardener, number: d2, mind: mindless, stats: "AC 7 [12], HD 2, 2 bites d4, Mv 90, Ml 12", special: "Has snakes for arms. A victim saves or takes d6 from venom.", abilities: 1, doing: [fumbling with a watering can, shedding the skin of one arm, groping ahead with two forked tongues]}
      - {name: biting windfall, number: 2d4, mind: mindless, stats: "AC 7 [12], HD ½, teeth d4, Mv 60, Ml 12", special: "An apple with human teeth. Rolls only downhill or toward bare ankles.", abilities: 0, doing: [grinning from a brown bruise, gnawing on an old boot, spitting out pips and a molar]}
    traps:
      - {name: Wax puddle, sign: "A patch of floor gleams like a candle, and a mouse is joined to it.", effect: "Step on the patch: save or be grafted to the floor. Cutting free does [damage]."}
      - {name: Kicking post, sign: "A horse’s hind leg grows from the wall, drawn up tight.", effect: "Pass within five feet: it kicks for [damage]; save to dodge. Stroking it first calms it."}
      - {name: Strangler’s hands, sign: "Two big hands hang from the ceiling on long bare branches.", effect: "Walk beneath: save or be lifted by the neck, taking [damage] each round until cut down."}
    specials:
      - {look: "A hound’s nose sits in a saucer of soft wax, sniffing.", search: "Pressed over your own, the nose takes for good. You track on 4 in 6, but must save to resist chasing anything that runs."}
      - {look: "An eye blinks from the tip of a potted twig.", search: "Pinch off the eye, and you see through it for a week, wherever it is left. If it is crushed meanwhile, you lose one of your own."}
    containers: [Chest with a hinge of living knuckles, Wax-sealed trunk of damp moss, Bandaged applewood locker, Surgeon’s case bound in bark]
    hiding: [under a fresh bandage on the wall, in a fist that grows behind a loose stone, inside a hollow wooden leg]
    objects: [a silver budding knife with a pearl grip, a gold splint engraved with apple blossom, five rings on a finger that still curls]
    keys: ["a key grafted to a finger, in a flowerpot", a key clenched in the teeth of an apple]
    secrets: [A hand sticks out of the plaster; shake it., A seam in the wall is sealed with wax; warm it with a flame.]
    clues: ["A severed hand draws the same plan in the dust, over and over, and taps a hiding place in [room]."]
    levers: ["A bare foot sticks out of the wall. Tickling it makes the floor of [room] convulse, throwing down anything there on legs."]
    quarrels: ["This side wants a jar of six matched fingers, which is kept in [room]. Fetching it earns 50 gp and a warning about the wizard’s arms."]
    signs:
      - Bandages hang from the roots overhead, and something under them flexes.
      - A smell of warm beeswax and apple sap drifts along the floor.
      - Bare feet patter somewhere, on and on, without coming any nearer.
      - An apple core lies in the dust, grinding its teeth.
      - Blossom blows down the passage, and a man’s voice asks for water.
      - Small clawed footprints run beside a dribble of cold tea.
    finds:
      - A surgeon’s bone saw with an ivory grip, worth 25 gp.
      - A stub of tallow, enough to win over the candle in Unlikely Unions.
      - A leather bucket of rainwater. The man in the Espalier will trade for it.
      - A signet ring, worth 30 gp, on a finger that has put out roots.
      - A pen and ink, which the hand at the Returns Counter is longing for.
      - A roll of waxed bandage. Bound on a fresh wound, it heals d4 hp, once.
    trouble:
      opens: Forty maimed people were given new hands this
      title: Forty Borrowed Hands
      blurb: Forty maimed people in [town] have new hands, and at night the hands tie nooses. Their surgeon has fled to [ruin], where the orchard has elbows and a pot of wax will join any limb to any stump.
      village: "The chained fiddler: Osric Pell has come here to keep his new hand away from his children. He begs to be watched for one night. At midnight the hand chalks the date of the hangings. He pays 20 gp."
      lead: "The reprieved thief: A jailer in [town] knows the knots that the hands tie. One woman escaped that hangman, he says, and she camps near [landmark] with the paper that saved her."
      landmark: "A royal pardon: Maud Slipper camps within sight of here. She lends her pardon for 40 gp, or a promise to bring back her noose. It has nine real seals. Old Hempen, at [ruin], holds still three turns to study it, instead of one."
      hook: "The measured neck: Weaver Ermengild Crimp woke to find her new hand measuring her son’s neck. She offers the party 600 gp, from all forty patients, to follow their surgeon to [ruin]."
      people:
        - "Ermengild Crimp: In [town], with her right arm chained to her loom. She holds the patients’ purse. She was a beggar for nine years before the graft, and dreads losing the hand."
        - "Surgeon Pellifer: At [ruin]. He took the cuttings without reading the label. He has gone back to put things right, and cannot bear to maim forty people again."
        - "Old Hempen: The hangman’s arm, grown into a tree at [ruin]. It bears nobody malice, and writes on a slate. Whatever is done to it passes to every cutting."
      town: "Bell ropes, reins and apron strings are found tied in nooses. Forty people sleep apart from their families. A stranger who shakes hands is lifted slightly, and has their weight chalked on a wall."
      rumors:
        - says: "The surgeon left for [ruin] the night he saw the first knot. He was sick in the street."
        - says: "Lop off the new hands and there’s an end of it."
          but: "A severed hand goes about its work alone."
      rooms:
        - name: Cutting Bed
          role: chamber
          features: [table, crates]
          look: "Crates of wet sand surround a table, with a thumb sprouting in each. A man with a bruised throat is reading labels."
          search: "The man is Pellifer, and he lends his saw. Felling Old Hempen would wither all forty hands. A gentler limb, waxed to its crown, would change their habits instead. He suggests the nun’s hand in the Scion Store, and wax from the Rootstock."
        - name: The Hangman’s Tree
          role: hall
          features: [pillars]
          look: "One huge arm grows between two pillars, branching into dozens of hands. They are plaiting rope. One holds a slate: NAME AND WEIGHT?"
          search: "Old Hempen (AC 6 [13], HD 5, hp 24, 2 nooses d6, Mv 0, Ml 12) throws its nooses anywhere in the room, and arrows only stick in its bark. It holds still for one turn to study any written pardon, however badly forged, but only once. Each turn that it holds still, or three rounds spent among the nooses, allows one Dexterity check to climb it and make a graft, or one Strength check to saw at its wrist. Three good cuts fell it."
      notes:
        The Hangman’s Tree: "Slaying Old Hempen or sawing through its wrist ends it, as “Fell it.” Waxing the nun’s hand to its crown ends it, as “Graft it.” Burning it burns all forty patients. Maud Slipper’s noose hangs from a low finger."
        Scion Store: "The nun’s hand is the limb needed for “Graft it.” Carry it, with wax, to the Hangman’s Tree."
        The Rootstock: "“Graft it” takes one use of this wax. The wizard’s eight other arms attack whoever dips it out, and catch any arrow shot at them."
      wanderers:
        - "Dropped cuttings: d4 hands (AC 7 [12], HD ½, hp 2, throttle d4, Mv 60, Ml 12) drag a rope along, looking for a beam and a neck."
        - "A patient: A carter has been towed here by his new hand. He has seen it stop dead at the word “pardon.”"
      abroad:
        - "The practice drop: Three hands (AC 7 [12], HD ½, hp 2, throttle d4, Mv 60, Ml 12) from [ruin] are hoisting a peddler, who has four rounds to live. They stop for a round to feel any sealed paper. Saved, he gives a pen and sealing wax."
        - "The rope order: A boy hauls forty new ropes toward [town]. One of the new hands wrote the order. Buy the load for 20 gp, and he adds the note, which ends, “No drop while a pardon is being read. By order, [ruin].”"
      soon: "Every dog on one street of [town] is found hanged, very neatly. Rope is locked away, and costs triple."
      later: "The forty rise at night and build a long gallows, weeping. Anyone who hinders them takes d4 damage from a hammer."
      last: "Neighbors drag the patients to a chopping block. Six hands are already off, and loose in the roofs of [town]."
      endings:
        - "Fell it: saw through Old Hempen, at the Hangman’s Tree. Forty hands wither overnight. Ermengild pays the 600 gp, and goes back to begging with the rest. Pellifer serves the party for a year."
        - "Graft it: join the nun’s hand, from the Scion Store, to the Hangman’s Tree, with one use of the wizard’s wax. The forty keep their hands, which pray and give money away. Only 300 gp is left for the party."
        - "Too late: thirty people hang before breakfast, most of them by a parent or a spouse. The hands wash themselves, and chalk up next year’s date."
      secret: "[ruin] belongs to a wizard whose wax joins any limb to anything, old habits included. The hangman is long dead, but his arm lives on as a tree in the cellars. The wax is down there too, and so is a nun’s hand, gentle enough to change every cutting. Chained hands tear free on the day, and work alone."
      plan:
        walls: stone
        map: Rooms 2 to 4 are the tower’s floors, drawn side by side from the ground up, and 5 to 10 are its cellars, with the lift’s hatch over 6.
        passages: [west-1 door, west-6, 1-2 door, 3-2 stairs, 4-3 stairs, 2-5 stairs, 5-6 door, 5-7 door, 5-8 door, 7-9 door, 8-10 double, 7-10 secret, 6-8 stuck]
        held: 6
        rooms:
          - {name: Potting Porch, at: "0,2", size: 4x3, monster: "2d4 biting windfalls"}
          - {name: Returns Counter, at: "5,0", size: 7x7, shape: round, special: A hound’s nose, treasure: {container: Unopened parcel on the top shelf, valuables: ["five rings on a finger that still curls, 250 gp"]}}
          - {name: Unlikely Unions, at: "14,1", size: 5x5, shape: round, monster: d4 mismatched apprentices, trap: Kicking post}
          - {name: Spare Ear, at: "21,2", size: 3x3, shape: round, treasure: {hidden: under a fresh bandage on the wall, valuables: ["400 gp in the wizard’s fees", "a silver budding knife with a pearl grip, 120 gp"], magic: ["Spare thumb: Pressed to your hand, it takes root. That hand never drops or loses what it holds."]}}
          - {name: Espalier, at: "2,9", size: 12x3, treasure: {hidden: in a fist that grows behind a loose stone, valuables: ["a gold splint engraved with apple blossom, 180 gp"]}}
          - {name: Scion Store, at: "1,13", size: 5x6}
          - {name: Donors’ Ward, at: "15,9", size: 5x4, treasure: {hidden: under the last mattress, valuables: ["300 gp paid for six sets of limbs"]}}
          - {name: Cutting Bed, at: "7,13", size: 5x6}
          - {name: The Rootstock, at: "21,9", size: 5x5, shape: octagon, trap: Wax puddle}
          - {name: The Hangman’s Tree, at: "13,15", size: 9x7, shape: octagon}
  - name: Bramblehold
    entrances:
      - "The suitors’ gap: a tunnel hacked through thorns, hung with those who hacked it"
      - "The gardener’s way: a ladder and a pair of thick gloves, behind the compost heap"
    rooms:
      - name: Porter’s Warning
        role: entrance
        features: [table]
        look: A table blocks the way, bearing a notice in nine languages. Roses have grown over all but the word KISS.
        search: The whole notice reads “Do not kiss me,” and is signed by the princess. Thorns do d4 damage to anyone who runs in this castle, or 2d4 to the nobly born.
      - name: The Sleeper
        role: heart
        features: [beds]
        look: A young woman sleeps on a plain bed, frowning with effort. Something gray moves under her skin, looking for a way out.
        search: "Taking the princess’s spindle from her fist needs a Dexterity check; failure means a pricked finger and a year’s sleep. A kiss wakes her and frees the plague: everyone saves or dies in three days, infecting others. A volunteer, pricked while holding her hand, takes over the plague and the sleep."
      - name: Suitors’ Arbor
        role: hall
        features: [bones]
        look: Armor hangs in the briars overhead, raining small bones. Every gauntlet holds a withered bouquet.
        search: Forty suitors hang here. One suit of plate and six swords are sound; fetching each takes a turn, and d6 damage from thorns. One knight brought a physician’s bag, worth 50 gp, instead of flowers.
      - name: Royal Toolshed
        role: chamber
        features: [rack]
        look: A crown and an apron hang on the tool rack, between the shears and the twine. The kneeling mat is worn through.
        search: The tools were the king’s, who planted the hedge and tended it until he died. The thorns part for whoever wears his apron. The crown is tin; he sold the gold one for manure.
      - name: Physicians’ Room
        role: chamber
        features: [shelves]
        look: The shelves hold ninety numbered flasks. The last is half full, with a pen laid beside it.
        search: The last flask cures one person of the princess’s plague, though the doctor died unsure. With her notes, an alchemist could make enough for everyone, in a year, for 3,000 gp.
      - name: Birthday Table
        role: chamber
        features: [table]
        look: A table is laid for a party, with eighteen candles on a cake as hard as a millstone.
        search: The princess’s diary, on the table, lists what she hopes to do on waking, such as see the sea. Whoever does one and tells her gains +2 to saves against disease, forever.
      - name: Maid’s Truckle
        role: cell
        features: [beds]
        look: A maid snores on a low bed, with a poker across her knees and a cord tied to her toe.
        search: The maid, Hild (AC 9 [10], HD 1, hp 4, poker d6, Mv 120, Ml 11), shares the princess’s sleep, but the cord wakes her if anyone nears her mistress. She arrives in d4 rounds, explains about the plague once, then fights.
      - name: Plague Cart
        role: chamber
        features: [cart]
        look: A dead-cart stands here, decked with children’s paper flowers. It has clearly never been used.
        search: Nine hundred townsfolk signed the cart when the princess drew the plague out of them. Whoever reads their names at her bedside sees her smile, and gains +1 to saves for a month.
    map: The map shows the castle’s ground floor. Thorns fill every stair and all the rooms above.
    monsters:
      - {name: stranded suitor, number: d4, mind: person, stats: "AC 5 [14], HD 1, sword d8, Mv 60, Ml 7", special: "Has lived on rosehips for years. Challenges anyone who looks like a rival.", abilities: 0, wants: "The kiss, or an honorable excuse to go home.", doing: [rehearsing a proposal in a cracked voice, combing thorns from a long beard, mending a cloak with briar]}
      - {name: plague dream, number: d2, mind: mindless, stats: "AC 7 [12], HD 2, clammy touch d6, Mv 90, Ml 12", special: "Leaked from the princess’s sleep. A victim saves or is at −2 to hit for a day.", abilities: 1, doing: [chalking a gray cross on the wall, ringing a handbell that makes no sound, drifting along in a stained nightshirt]}
      - {name: king’s undergardener, number: d4, mind: person, stats: "AC 8 [11], HD 1, shears d6, Mv 120, Ml 9", special: "Born to the work, and never scratched by thorns.", abilities: 0, wants: "Every visitor’s oath not to kiss her.", doing: [training a briar across the way, carrying bone meal in a helmet, sharpening thorns with a small file]}
    traps:
      - {name: Sprung briar, sign: "A briar as thick as an arm is bent back and tied with garden twine.", effect: "Brush the twine: the briar lashes for [damage]; save to duck."}
      - {name: Perfect rose, sign: "One flawless rose blooms at nose height, above a heap of sleeping bees.", effect: "Smell or pick it: save or sleep for six turns."}
      - {name: Falling suitor, sign: "A body in plate armor hangs overhead by one fraying stem.", effect: "Push through the stems below: the body falls for [damage]; save to jump clear."}
    specials:
      - {look: "A ball of gray thread lies here, spun by the princess.", search: "Tied around a sick person’s wrist, a length draws the disease into whoever holds the other end. There is enough for two uses."}
      - {look: "A small pillow lies on the floor, embroidered with poppies.", search: "A turn’s nap on the pillow counts as a night’s rest, once. The sleeper must save, or cannot be woken for d6 hours."}
    containers: [Unopened trunk of wedding linen, Suitor’s gift chest wrapped in briar, King’s iron seed box, Physician’s trunk smelling of vinegar]
    hiding: [in a helmet hung deep among thorns, under a drift of dry petals, at the bottom of a sack of bone meal]
    objects: [a suitor’s betrothal ring in its box, a gold pomander stuffed with rue, a silver watering can with the royal arms]
    keys: [a key with a briar grown through its bow, a key in the finger of a gardening glove]
    secrets: [One briar on the wall has no thorns; pull it., A carved face on the wall holds a finger to its lips; cover its mouth.]
    clues: ["The king’s garden diary lies here. It notes that he hid what was left of the dowry in [room]."]
    levers: ["A trellis crank is fixed to the wall. Turning it draws briars across every exit of [room]; hacking out takes a turn."]
    quarrels: ["This side wants the king’s pruning knife, which is kept in [room]. Fetching it earns 50 gp and a guide through the thorns."]
    signs:
      - Armor clanks softly overhead, whenever the wind moves the briars.
      - The scent of roses thickens, with a sickroom smell beneath it.
      - A thin cord runs along the foot of the wall, toward a sound of snoring.
      - A paper flower, cut by a child, has caught on a thorn.
      - Scratches on the wall at shoulder height spell out TURN BA.
      - Somewhere ahead, a young woman grinds her teeth in her sleep.
    finds:
      - A suitor’s betrothal ring, worth 45 gp, still in its little box.
      - Thick hedging gloves. They halve thorn damage in the Suitors’ Arbor.
      - A seashell that still roars. It is worth 5 gp, this far from the sea.
      - A physician’s beaked mask, giving +2 to one save against the plague.
      - A silver pruning hook with the royal cipher, worth 30 gp.
      - A jar of rosehip syrup, with three spoonfuls left. Each heals 1 hp.
    trouble:
      opens: Three hundred bachelors have bought tickets for a
      title: Three Hundred Tickets for a Kiss
      blurb: A showman is raffling a sleeping princess, and [town] is full of bachelors in hired armor. The thorns around [ruin] are turning brown at last. Forty earlier suitors still hang in them, with all their gear.
      village: "The runaway groom: Wat Ferriby stops here on his way to kiss the princess, and his bride Alison is an hour behind. Talk him into going home, and he gives up his ticket, which passes one person through the bachelors’ camp."
      lead: "The old gardener: A seed seller in [town] says that Jessamond Quillet’s father, who once tended the hedge, is camped near [landmark]. He wants a word carried to her."
      landmark: "A father’s offer: Old Perrin Quillet sits beside his barrow, a short walk from here. Bring him a living rose, and he gives the party his shears, as his oath to tend the hedge again. Shown them at [ruin], his daughter Jessamond quits unpaid."
      hook: "The gravedigger’s savings: Old Gamaliel Mouldsworth knows what the princess holds, for his grandmother was cured by her. He offers the party 500 gp to take him and his mule to [ruin], and stop the kiss."
      people:
        - "Gamaliel Mouldsworth: A gravedigger in [town], eighty years old and covered in warts. He would take the princess’s place, but has not told the granddaughter who depends on him."
        - "Florizel Gaudry: The showman, at a booth in [town]. He has taken 3,000 gp, and thinks the plague a nursery tale. Proof would make him run, with the money."
        - "Jessamond Quillet: His partner, at [ruin]. She was born an undergardener there, and has given the hedge thirty years. She wants it dead, so that she can leave."
      town: "Young men in hired armor fill most of the beds, and practice kissing on their wrists. Tickets cost 10 gp. Anyone who mentions plague is taken for a rival, and challenged to a duel."
      rumors:
        - says: "Gaudry has sent six cartloads of salt to [ruin], and he’s not pickling anything."
        - says: "The plague died of old age years ago. A doctor went in and said so."
          but: "It is alive, and kills in three days."
      rooms:
        - name: Salt Store
          role: chamber
          features: [barrels, cart]
          look: "Barrels of salt stand by a cart. The briars above are brown, and snap like straw. A woman’s gloves lie on a barrel."
          search: "Jessamond’s letter to Gaudry lies under the gloves. She asks only 200 gp and a seat on a coach. She adds that one night of fresh water would still save the root, but that only the king’s apron, in the Royal Toolshed, lets anyone close enough."
        - name: The Mother Briar
          role: hall
          features: [well]
          look: "A rose root as thick as an ox rises from a well, thrashing. A scarred woman flings brine at it, while four men shovel salt."
          search: "Jessamond (AC 7 [12], HD 3, hp 14, billhook d8, Mv 120, Ml 8) has four hired salters (AC 8 [11], HD 1, hp 4, shovel d6, Mv 120, Ml 6). She quits for 200 gp, or if a trained gardener swears to take over the hedge. The well’s bucket draws fresh water. The root lashes anyone within ten feet for 2d6, unless they wear the king’s apron."
      notes:
        Physicians’ Room: "Neither this flask nor the Plague Cart’s gray thread can cure the princess, who holds nine hundred people’s plague."
        The Sleeper: "Pricking Gamaliel while he holds her hand ends it, as “Change the sleeper.” His fingers are too stiff to take the spindle, so one of the party must. Any kiss given to the princess brings “Too late” at once. So does killing her, or carrying her out of the castle."
        The Mother Briar: "With Jessamond stopped, a night spent rinsing this root with fresh water ends it, as “Save the hedge.” Wear the king’s apron."
        Royal Toolshed: "The king’s apron is needed for “Save the hedge.” Only its wearer can rinse the Mother Briar without being lashed. The undergardeners ask what the princess hopes to do on waking, and fight to keep the apron from anyone who cannot say. Her diary, on the Birthday Table, tells. They dare not cross Jessamond, or take over the hedge from her."
        Suitors’ Arbor: "These suitors have never gotten past Hild, the princess’s maid, but they follow anyone who might."
      wanderers:
        - "Queue jumpers: Two ticket holders (AC 5 [14], HD 1, hp 5, sword d8, Mv 90, Ml 6) have crept in early. Unless stopped, they kiss the princess in six turns."
        - "Dead hedge: A mat of brown thorns drops from above. Everyone saves or takes d4 damage."
      abroad:
        - "The salt cart: Two salters (AC 8 [11], HD 1, hp 4, shovel d6, Mv 120, Ml 6) are brining a runner of the hedge from [ruin], which has wrapped up their carter. Cut him free, taking d4 damage, and he tells how the thorns spare a certain apron."
        - "The forged ticket: Two bachelors (AC 5 [14], HD 1, hp 5, sword d8, Mv 90, Ml 6) from [town] both hold ticket 88, and want a judge for their duel. Whichever is favored lends his armor. The other sets off to kiss the princess ahead of the draw."
      soon: "Brown petals blow through [town]. The draw is held, and a butcher’s son wins first kiss."
      later: "The bachelors camp around [ruin], hacking at the hedge. They turn back anyone who has no ticket."
      last: "Only one wall of thorns is left. [town] is hung with garlands, and every family has been invited to meet the bride."
      endings:
        - "Save the hedge: stop Jessamond, and rinse the Mother Briar for a night, wearing the king’s apron. Gamaliel pays 500 gp. The princess sleeps on, and three hundred bachelors want their money from the party."
        - "Change the sleeper: in the Sleeper’s room, prick Gamaliel with the spindle while he holds the princess’s hand. Nobody wants to kiss him. She wakes clean, and gives the party the castle. His 500 gp comes with a granddaughter to raise."
        - "Too late: the princess wakes screaming at them to run. They run home to [town], and one house in three is chalked with a cross."
      secret: "The princess of [ruin] drew a town’s plague into herself, and chose to sleep. Any kiss frees it. Her spindle can pass both sleep and plague to a volunteer. Her dead father planted the hedge to guard her. Its root is the Mother Briar, which spares whoever wears his apron. Even with the showman gone, the ticket holders come."
      plan:
        walls: masonry
        map: Room 2 is the courtyard, roofed with briars, and rooms 8 to 10 are upstairs.
        passages: [south-1 narrow, south-4 narrow, 1-2 double, 1-3 door, 2-4 door, 2-5 door, 2-6 double, 5-7 door, 8-6 stairs, 9-6 stairs, 9-10 door, 7-6 secret, 4-5 door]
        held: 3
        rooms:
          - {name: Porter’s Warning, at: "10,19", size: 5x3, trap: Perfect rose}
          - {name: Suitors’ Arbor, at: "7,11", size: 11x7, monster: d4 stranded suitors, trap: Falling suitor}
          - {name: Plague Cart, at: "16,19", size: 5x3, special: A ball of gray thread}
          - {name: Royal Toolshed, at: "1,15", size: 5x3, monster: d4 king’s undergardeners, treasure: {container: King’s iron seed box, valuables: ["a silver watering can with the royal arms, 250 gp"], magic: ["Briar seed: Thrown down, it fills a doorway with thorns in one round. There are three."]}}
          - {name: Salt Store, at: "1,11", size: 5x3}
          - {name: Birthday Table, at: "8,5", size: 9x5, treasure: {container: "Heap of presents, still wrapped", valuables: ["a string of eighteen pearls, 450 gp", "a gilt spyglass for looking at the sea, 150 gp"]}}
          - {name: The Mother Briar, at: "0,3", size: 7x7, shape: round}
          - {name: Physicians’ Room, at: "19,6", size: 5x5, shape: round, monster: d2 plague dreams, treasure: {container: Physician’s trunk smelling of vinegar, valuables: ["300 gp in untouched wages", "a gold pomander stuffed with rue, 140 gp"]}}
          - {name: Maid’s Truckle, at: "13,0", size: 3x3, treasure: {hidden: under the bed, valuables: ["a silver hairbrush with the princess’s cipher, 80 gp"]}}
          - {name: The Sleeper, at: "18,0", size: 5x5, shape: round}
  - name: Saint Hubb’s
    entrances:
      - "The scratched door: it bolts from outside, and steps go down behind the altar"
      - "The baker’s path: a hatch in the woodpile, well oiled, with flour on the handle"
    rooms:
      - name: Undressing Room
        role: entrance
        features: [pews]
        look: Clean clothes lie folded on a pew, in separate piles. A calendar hangs above, with one night in each month ringed.
        search: The clothes belong to the werewolves who lock themselves in here, and the laundry marks identify them all, including a miller and a midwife. Each would pay a blackmailer 100 gp, once.
      - name: The Silver Cells
        role: heart
        features: [cage, altar]
        look: Cages with shining bars face an altar. Each has a blanket, a bucket, and a child’s drawing pinned just out of reach.
        search: The silver master key hangs in clockwork inside the altar, which releases it at dawn. Without it, no werewolf dares to be locked in. The bars, worth 900 gp, take a day to strip. If key or bars are gone at the full moon, each werewolf kills d4 neighbors.
      - name: Gnawed Nave
        role: hall
        features: [pews, pillars]
        look: Pews and pillars are chewed to the height of a man. Above that, someone keeps the hymn numbers up to date.
        search: The third hymn on the board, sung by two people, makes any werewolf test morale or lie down. Anyone barefoot here must save at +4, or a splinter makes them a werewolf until uncursed.
      - name: Book of Amends
        role: chamber
        features: [table]
        look: "A ledger lies on a table with a money box. Entries read: two ewes; a gate; the Marten boy."
        search: The ledger lists what the werewolves have killed. The box holds 85 gp, to be left on victims’ doorsteps. The Marten boy’s parents have had nineteen years of coins, and only want a name. The killer was the miller.
      - name: Wolfsbane Bed
        role: chamber
        features: [brazier]
        look: Blue hooded flowers grow in troughs around a brazier. The watering can has a very long handle.
        search: The flowers are five doses of wolfsbane. A dose eaten within an hour of a werewolf’s bite allows a second save against the curse. The eater must also save or die of poison.
      - name: Hubb’s Collar
        role: chamber
        features: [statue]
        look: A wooden statue of the saint has kind eyes, joined eyebrows, and a real iron collar.
        search: Saint Hubb was a werewolf too. His collar lets its wearer keep a human mind through the change, but not control the hunger. Everyone who has tried it remembers everything.
      - name: The Bent Bars
        role: cell
        features: [cage]
        look: One small cage has been forced open from inside. The name on its card has been scratched out.
        search: This cage’s werewolf has stopped coming, having grown to like the killing. A forester’s button lies in the straw. The loose bar makes a silver club, worth 40 gp.
      - name: Morning Room
        role: chamber
        features: [pool, hearth]
        look: A shallow pool lies beside a hearth, with a fire ready laid. Towels, splints and a teapot have been set out.
        search: The werewolves wash here at dawn. A bath in the pool heals d6 hp of bites or scratches, once a day. A slate counted 214 moons without a death, but the number has been struck through.
    map: The map shows the stone church under the wooden chapel, dug deep so that nobody would hear.
    monsters:
      - {name: early penitent, number: d4, mind: person, stats: "AC 9 [10], HD 1, fists d2, Mv 120, Ml 7", special: "A werewolf in human shape. Only silver or magic can kill one.", abilities: 0, wants: "Not to be recognized.", doing: [pulling a hood lower and hurrying, paring very thick fingernails, writing a letter to be opened afterward]}
      - {name: half-turned sinner, number: d2, mind: beast, stats: "AC 6 [13], HD 2, claws d8, Mv 150, Ml 9", special: "Stuck between shapes by a failed cure. Takes half damage, except from silver.", abilities: 1, wants: "To be called by a human name.", doing: [trying to fasten a button with claws, growling the first line of a prayer, gnawing at a shackled wrist]}
      - {name: wolf hunter, number: d4, mind: person, stats: "AC 6 [13], HD 1, silver-tipped spear d6, Mv 90, Ml 8", special: "Tests every stranger by nicking one thumb with silver.", abilities: 0, wants: "The werewolves’ names, to kill them in their beds.", doing: [measuring a claw mark with a thumb, wrapping both forearms in chain, sniffing at a lost bonnet]}
    traps:
      - {name: Runaway’s snare, sign: "A notice at eye height reads: If you can read this, step left.", effect: "Keep straight on: save or be hoisted by a chain, taking [damage]."}
      - {name: Baited jaws, sign: "A joint of mutton lies on a suspiciously neat heap of straw.", effect: "Touch the meat or straw: steel jaws close for [damage], and hold until two people open them."}
      - {name: Low blade, sign: "A waist-high slot in the wall has gray hairs caught in it.", effect: "Pass at a run or on all fours: a blade sweeps out for [damage]; save to dodge."}
    specials:
      - {look: "A wolf’s tooth hangs from a nail, on a string of prayer beads.", search: "The wearer sees in the dark and smells fear. At each full moon, the wearer must save or attack the nearest animal."}
      - {look: "A small silver mirror hangs with its face to the wall.", search: "The mirror, worth 40 gp, shows any shapechanger’s other form. Anyone else who looks sees their worst deed, and saves or is at −1 to hit today."}
    containers: [Clothes locker scored by claws, Iron chest with a thumb latch, Baker’s flour bin bound in chain, Vestment press with chewed corners]
    hiding: [on a ledge above the highest claw marks, inside a hollow loaf, under a heap of shredded blankets]
    objects: [a silver muzzle lined with velvet, a moon calendar of pearl and jet, a chalice dented by teeth]
    keys: ["a key in a narrow jar, where no paw could reach", a key on a burst leather collar]
    secrets: [A painted moon on the wall is worn at the edge; turn it to dark., Five small holes in the wall fit human fingers; put them in and lift.]
    clues: ["A werewolf’s will is pinned to the wall. It leaves her children the savings that she hid in [room]."]
    levers: ["A red rope hangs here, for emergencies. Pulling it drops iron grates over every exit of [room], until it is pulled again."]
    quarrels: ["This side wants a list of the werewolves’ laundry marks, which is kept in [room]. Fetching it earns 60 gp and an escort until dawn."]
    signs:
      - Four deep scratches run along the wall, at the height of a man’s face.
      - The passage smells of wet dog, and of freshly ironed linen.
      - Two voices are practicing a hymn, and one keeps sliding into a howl.
      - Paw prints cross the floor, and go on as bare human feet.
      - A child’s drawing has blown here. It shows Papa, with a tail.
      - Blue petals lie by the wall, beside a dead rat.
    finds:
      - A twist of silver filings, worth 15 gp, swept from under the cages.
      - A hymn sheet with the third hymn ringed, for singing in the Gnawed Nave.
      - A wedding ring on a long cord, to fit any size of neck. It is worth 20 gp.
      - A wolf hunter’s three silver arrows, worth 5 gp each.
      - Stout wooden clogs, proof against the splinters in the Gnawed Nave.
      - A purse of 12 gp, labeled “For the widow’s ewes. Sorry.”
    trouble:
      opens: Twenty-three people were bitten at the last full
      title: Long Sleeves and a Waxing Moon
      blurb: Dogs howl at certain doors in [town], and too many people are hiding bandages. The moon is filling. Out at [ruin] stands a chapel with bars of solid silver, whose door has been clawed from the inside.
      village: "The woman in the shed: Edda Thrale has walked here with a bitten wrist, to be far from her children. She begs for a chain. Whoever finds her one learns that the wolf wore a forester’s belt, and gets her silver knife."
      lead: "The sister’s friend: A laundress in [town] says that the woman who laid out Forester Vulliamy’s sister has fled to [landmark]. She took something from the body, and is afraid."
      landmark: "The green hood: Joan Sallow hides a bowshot from here. For an escort to any town, she gives up a hood that Rainault’s dead sister was sewing for him. At [ruin] he puts it on from anyone’s hand, even with Hubb’s Collar inside."
      hook: "The rolled sleeve: Schoolmistress Hawisia Stroyan shows the party a neat bite. The bitten have raised 700 gp. The wolf that bit her spoke, and told her to come to [ruin] when she was ready."
      people:
        - "Hawisia Stroyan: At her school in [town]. She holds the purse, and the names of all twenty-three. She has bought enough poison for them all, in case the party fails."
        - "Rainault Vulliamy: A forester, and the biter, waiting at [ruin] for his pack. He recalls his nights only as joy, and does not know that he killed his own sister."
        - "Mother Gudrith: A werewolf for forty years, hiding at [ruin]. She taught Rainault to use the cells, and wants him brought back to them alive."
      town: "Long sleeves are suddenly in fashion. Dogs howl at particular doors, and somebody is chalking those doors. Silver weapons cost five times the usual price, and any bandaged stranger is followed."
      rumors:
        - says: "Forester Vulliamy sang at his sister’s funeral as if he hadn’t a care. He’s not been seen since."
        - says: "A dose of wolfsbane will put any bitten person right."
          but: "It works only within an hour of the bite."
      rooms:
        - name: Vestry
          role: chamber
          features: [chest]
          look: "An old woman sits on a vestment chest, splinting her own arm. Her eyebrows meet in the middle."
          search: "She is Gudrith, and explains that a bite that has not yet ripened fails if the biter dies, or freely takes it back. Hubb’s Collar would make Rainault remember his kills. She warns that a friend of his will publish every old werewolf’s name if he dies."
        - name: The Welcome Feast
          role: hall
          features: [table, bones]
          look: "A table is laid with twenty-four places, among deer bones. A big, happy man in green is writing name cards."
          search: "Rainault (AC 5 [14], HD 4, hp 19, bite 2d4, Mv 180, Ml 8) changes at will, and only silver or magic harms him. He dines with anyone who asks to join, but bows his head for a gift only from someone he has bitten. Hubb’s Collar locks itself on him. He fights for three rounds more, and then remembers his kills and surrenders. A silver club lies in the Bent Bars."
      notes:
        Vestry: "The friend is Dickon Sawle, a charcoal burner a mile north. He has hidden copies of the names, and sells them all for 500 gp. The collar is locked to its statue, and Gudrith gives up the key for a promise to spare Rainault."
        The Welcome Feast: "Rainault’s death ends it, as “Kill him.” Putting Hubb’s Collar on him ends it, as “Collar him.” He gladly bites a volunteer. Anyone bitten saves, or shares the fate of the twenty-three."
        Hubb’s Collar: "This collar is needed for “Collar him,” at the Welcome Feast. It is locked to the statue, and Gudrith, in the Vestry, has the key. On one of the bitten, it does not stop the change."
        The Silver Cells: "These cages cannot save the town. The old werewolves need every one, and there is no room for twenty-three more."
        Gnawed Nave: "The hunters will help to kill Rainault, but only in return for the old werewolves’ names."
        Morning Room: "These penitents have not joined Rainault, and neither has any other werewolf."
      sides:
        courting wolf: "The wolves are wild, and do not obey Rainault."
        moon hound: "The hounds belong to the old werewolves, and do not obey Rainault."
      wanderers:
        - "An eager recruit: A bitten tanner’s boy has come early. He has been kicked all his life, and shouts to warn Rainault of any plot."
        - "Rainault’s dogs: Two hounds (AC 7 [12], HD 1, hp 5, bite d6, Mv 180, Ml 7) herd strangers toward their master’s table."
      abroad:
        - "The invitation: Two hounds (AC 7 [12], HD 1, hp 5, bite d6, Mv 180, Ml 7) are herding a bandaged plowboy toward [ruin]. They bite only if he turns back. Freed, he gives up his dinner card, whose bearer is welcomed at their master’s table."
        - "The last silver: A smith from [town] carries six silver arrowheads, made from her spoons, and wears one long glove. She gives them to whoever will chain her up at the full moon. Two wolf hunters, an hour behind, pay 20 gp to hear where she went."
      soon: "The bitten begin to crave raw meat. One is caught at it, and is stoned out of [town]."
      later: "Wolf hunters search [town], nicking every thumb with silver. They hang two people, and one was only bitten by a dog."
      last: "Hawisia invites the bitten to supper, and mixes the poison. Nine stay away, and bolt themselves in with their children."
      endings:
        - "Kill him: slay Rainault at the Welcome Feast. The bites heal, and Hawisia pays 700 gp. Unless bought off, Rainault’s friend nails up the names of the old werewolves, who never harmed the town. They are hunted from their homes."
        - "Collar him: at the Welcome Feast, wearing Hubb’s Collar, Rainault takes back every bite, and stays a wolf forever, remembering. Hawisia pays 700 gp. Gudrith needs 300 gp of it for a silver cage, and his victims’ kin hunt the party for sparing him."
        - "Too late: nine new wolves wake among what is left of their families. They have nowhere to go but Rainault, who leads them back to [town] every month."
      secret: "[ruin] is a chapel where decent werewolves cage themselves each full moon. A fresh bite fails if the biter dies or freely takes it back. The saint’s iron collar makes its wearer remember every kill. If the biter dies, a friend of his, a mile north of [ruin], will publish the old werewolves’ names. Only silver bars hold a werewolf. Cellars and jails fail."
      plan:
        walls: timber
        map: Rooms 1 to 4 are the chapel. The rest are its crypt, down steps behind a bare altar by the nave’s south wall.
        passages: [west-1 door, east-5 stairs, 1-2 double, 2-3 door, 2-4 door, 2-6 stairs, 5-6 door, 6-7 door, 7-8 bars, 8-9 bars, 7-10 door, 8-10 secret, 3-4 door]
        held: 6
        rooms:
          - {name: Undressing Room, at: "0,4", size: 4x4}
          - {name: Gnawed Nave, at: "5,4", size: 15x5, shape: apse, facing: east, monster: d4 wolf hunters, trap: Baited jaws}
          - {name: Book of Amends, at: "7,0", size: 4x3, special: A small silver mirror, treasure: {hidden: inside a hollow loaf, valuables: ["120 gp put by for the next death"]}}
          - {name: Vestry, at: "12,0", size: 4x3, treasure: {container: "Vestment chest, under Gudrith", valuables: ["a chalice dented by teeth, 200 gp", "a moon calendar of pearl and jet, 250 gp"]}}
          - {name: Morning Room, at: "21,10", size: 4x5, monster: d4 early penitents}
          - {name: Wolfsbane Bed, at: "15,11", size: 5x3, trap: Low blade}
          - {name: Hubb’s Collar, at: "11,11", size: 3x5, treasure: {hidden: in the statue’s hollow base, valuables: ["a silver muzzle lined with velvet, 150 gp"], magic: ["Hubb’s bootlace: Tied round a wrist, it tightens when a shapechanger is within thirty feet."]}}
          - {name: The Silver Cells, at: "3,10", size: 7x6, shape: niches, facing: west}
          - {name: The Bent Bars, at: "0,12", size: 2x2, treasure: {hidden: under a heap of shredded blankets, valuables: ["350 gp from the purses of Rainault’s victims"]}}
          - {name: The Welcome Feast, at: "4,17", size: 13x5}
  - name: Rootfall
    entrances:
      - "The root pit: climb down through torn roots, thick as stairs, into the caves"
      - "The sawyer’s hole: a neat shaft under a bush, with sawdust trodden round it"
    rooms:
      - name: Root Plate
        role: entrance
        features: [rubble]
        look: Rubble hangs overhead in the dead roots. One root, still green, runs on into the dark as taut as a bowstring.
        search: The green root leads to the Bolted Door, and trembles whenever someone is sawing at it. A shout here brings down stones, for d6 damage to everyone.
      - name: The Bolted Door
        role: heart
        features: [circle]
        look: A door lies in a stone circle, bolted on this side. One root holds it, half sawn. A sweet voice says hello.
        search: The voice claims to be a good fairy, but is a famine. Three turns of strong sawing free her to blight twenty miles. The last acorn of the oak grows from the saw cut. Planted here and watered with 10 hp of blood, it seals the door for centuries.
      - name: Planters’ Picture
        role: hall
        features: [bones]
        look: Hundreds of thin bones lie in rows. On the wall, painted stick people push a door shut on a smiling lady.
        search: "The painting is true to life: the people were that thin. Food in this room loses half its weight each turn. Anyone who studies the painting is immune to the lady’s voice."
      - name: Sawyer’s Camp
        role: chamber
        features: [hearth]
        look: By a hearth sits a gaunt young man, sharpening a saw. He offers you some of his supper, which is gravel.
        search: The sawyer, Eamon, believes that his dead wife is behind the Bolted Door. He is so weak that he saws only an inch a night, and has twelve to go. A real meal clears his head.
      - name: Whisper Cracks
        role: chamber
        features: [stalagmites]
        look: A warm draft threads among the stalagmites, smelling of new bread. It seems to know your name.
        search: The draft carries the voice from behind the Bolted Door. Each listener must save, or believes that a good fairy is trapped there, and works to free her until fed a real meal.
      - name: Old Bolts
        role: chamber
        features: [rack]
        look: Nine huge bolts lie on a rack, each worn as thin as a wire in the middle. A tenth is whole.
        search: The nine bolts came from the Bolted Door, and were licked thin. The unused tenth weighs sixty pounds. Two people can carry it, and fit it in a turn. It would hold that door for a year, or any other door forever.
      - name: Dryad’s Deathbed
        role: cell
        features: [nest]
        look: A woman the color of dead leaves lies in a nest of rootlets, both fists clenched on nothing.
        search: She is the oak’s dryad, and has a month to live. Only her grip keeps the last root tight. Whoever promises to plant her acorn grows bark, improving AC by 1.
      - name: Seed Corn
        role: chamber
        features: [barrels, bones]
        look: Three sealed barrels stand in a ring of thin bones. The dead sit facing outward, holding sticks.
        search: These people starved while guarding next year’s seed. The barrels hold wheat that no famine can blight, worth 150 gp each to a farming village. Whoever eats any is never full again, and needs double rations.
    map: The map shows the hollows that the oak’s roots left in the earth when they tore free.
    monsters:
      - {name: fairy’s pilgrim, number: d6, mind: person, stats: "AC 9 [10], HD 1−1, pruning saw d4, Mv 90, Ml 10", special: "Charmed by the voice behind the door. A full meal ends the charm.", abilities: 0, wants: "To free the good fairy, and have three wishes.", doing: [chewing a pebble with great enjoyment, choosing between wishes out loud, punching a new hole in a belt]}
      - {name: starved planter, number: d4, mind: mindless, stats: "AC 7 [12], HD 2, digging stick d6, Mv 60, Ml 12", special: "Long dead. Attacks saw carriers first. A victim saves or loses 1 Strength for a day.", abilities: 1, doing: [leaning hard against a wall, patting earth around a dead root, carrying water in cupped finger bones]}
      - {name: homeless badger, number: d4, mind: beast, stats: "AC 6 [13], HD 1, bite d6, Mv 90, Ml 9", special: "Lets go of a bite only when offered food.", abilities: 0, wants: "A way out to somewhere with worms.", doing: [digging weakly at a collapsed burrow, trailing folds of loose skin, eating a strip of dead bark]}
    traps:
      - {name: Strained root, sign: "A dead root is bent double here, pinned by one small stone.", effect: "Disturb the stone: the root whips straight for [damage]; save to duck."}
      - {name: False feast, sign: "A hot loaf lies on the ground, and casts no shadow.", effect: "Bite it: it is a flint. Take [damage], and save or believe that the good fairy sent it."}
      - {name: Root socket, sign: "Crumbs of earth keep trickling away through a mat of rootlets.", effect: "Step on the mat: save or drop ten feet, for [damage]."}
    specials:
      - {look: "An empty wooden bowl has been licked as thin as paper.", search: "Whoever scrapes the bowl with a spoon needs no food for a week. On the eighth day, they must eat seven days’ rations or take 2d6 damage."}
      - {look: "A last green leaf grows from a splinter of the oak.", search: "Held under the tongue, the leaf blocks any charming voice for a day. Whoever plucks it must save, or takes root for d6 turns."}
    containers: [Stone grain bin with a barred lid, Iron-hooped chest gripped by dead roots, Sawyer’s long tool box, Oak coffer licked thin at the corners]
    hiding: [in a squirrel’s old hoard of acorn cups, inside a hollow length of root, behind a slab of fallen clay]
    objects: [a gold armlet pinched to fit a starved wrist, a bronze planting spade inlaid with oak leaves, a necklace of amber wheat ears]
    keys: [a bronze key tangled in hair-fine roots, a key with tooth marks in an empty pot]
    secrets: [Thin handprints cover one patch of the wall; push where they pushed., A loop of dead root hangs from the wall; put your whole weight on it.]
    clues: ["A stick-figure painting shows people burying the gold that they could not eat. The place is recognizably [room]."]
    levers: ["A dead root runs through the wall like a bell rope. Hauling on it drops earth in [room], for d6 damage to everyone there."]
    quarrels: ["This side wants the last crock of real honey, which is kept in [room]. Fetching it earns a gold armlet worth 60 gp."]
    signs:
      - The smell of new bread comes and goes, like someone breathing.
      - A saw rasps far off, one stroke, and then a long rest.
      - A green root runs along the roof, humming like a bowstring.
      - Tooth marks cover a leather boot that lies in the passage.
      - Everyone’s belt has become one notch too loose.
      - A trail of dead oak leaves leads toward a woman’s labored breathing.
    finds:
      - A waxed cheese, still wholesome. It would clear the sawyer’s head.
      - A bronze sickle, worn thin with cutting grass to eat, worth 15 gp.
      - Two plugs of oak gall, which shut out the voice in the Whisper Cracks.
      - A gold bracelet, worth 40 gp, crimped smaller three times over.
      - A charcoal copy of the Planters’ Picture, for +2 to saves against the voice.
      - A measuring cup of carved horn, worth 10 gp, that holds nine grains.
    trouble:
      opens: Free white bread arrives every morning by the
      title: Bread for Everyone
      blurb: White bread comes free to [town] every morning, and people have never been so grateful, or so thin. The carts come from [ruin], where a fallen oak has uncovered a door with the bolts on this side.
      village: "The bread cart: A skeletal carter, Simkin Ode, has pulled up here to give away white loaves. Children are gathering. Hold him down and feed him a real meal, and he burns the load, weeping, and draws the way to the Fairy’s Oven at [ruin]."
      lead: "The smith’s heir: An ironmonger in [town] says that the family who forged bolts for [ruin] has one daughter left. She has taken her tools to [landmark], and is starving."
      landmark: "Bolt tongs: Aldith Marl lies by the track on the way here, too weak to walk. Give her three days’ rations, and she lends her family’s tongs. With them, one person can carry the tenth of the Old Bolts at [ruin], and fit it in one round."
      hook: "The only hungry man: Eberhart Twyford cannot stomach bread, and so can see that his wife is a skeleton. He offers the party 600 gp to follow the empty carts to [ruin]."
      people:
        - "Eberhart Twyford: A cheesemonger in [town], who holds the reward. He spoons broth into his sleeping wife. She is among the thirty weakest, who live on the bread’s magic alone."
        - "Sabeline Leavens: The baker, at [ruin]. She lost two children in a hard winter, and believes that she has ended hunger. She weighs sixty pounds."
        - "Lady Plenty: The “good fairy,” really a famine, behind the Bolted Door at [ruin]. She can get one finger out through a crack. She promises anything, and has new sawyers ready if hers should stop."
      town: "Hollow-cheeked people pat their stomachs and praise the fairy. Many throw real food to the pigs. Whoever eats the white bread must save, or refuses other food until made to swallow a real meal."
      rumors:
        - says: "The bread carts go to [ruin] empty, and nobody has ever sold that baker a sack of flour."
        - says: "It’s a wasting fever that’s going round. Thank heaven for the bread, or we’d all be dead."
          but: "There is no fever; they are starving."
      rooms:
        - name: Cooling Racks
          role: chamber
          features: [shelves, cart]
          look: "White loaves fill the shelves, and a wasted man lies in a handcart. The floor is strewn with dead mice, as flat as leaves."
          search: "The man is a carter, dying and clearheaded at last. He has heard the fairy fret. Planting the oak’s acorn would undo all her bread at once, killing the weakest eaters. Shutting her in with the last of the Old Bolts would let it fade over a season."
        - name: The Fairy’s Oven
          role: hall
          features: [hearth]
          look: "A hearth is built against a crack, from which a finger ten feet long stirs a bowl of air. A tiny woman kneads."
          search: "Sabeline (AC 9 [10], HD 1, hp 2, peel d4, Mv 60, Ml 12) cannot see her own thinness until she studies the Planters’ Picture. Then she helps, and calls off the carts. The finger (AC 4 [15], HD 4, hp 18, touch d6, Mv 0, Ml 9) reaches ten feet, and shrinks back from any real food."
      notes:
        Cooling Racks: "The bread is handed up to carts outside, and stays fresh however long the road or ferry. If the carts are stopped, the eaters walk here for their bread."
        The Bolted Door: "Blood alone is no longer enough, and the acorn must also be bedded in wheat from the Seed Corn. That ends it, as “Plant the acorn,” and kills thirty townsfolk. Lady Plenty warns of their deaths as soon as anyone touches the acorn. Fitting the tenth bolt, with the oven stopped, ends it as “Bolt the door.” When the bolt comes near, she jams its socket with the finger that stirs the Fairy’s Oven. Here food does not scare the finger, which must be fought off. She licks through any other barrier in a night. Anyone left on guard saves nightly, or takes up the saw. Lady Plenty is very tall and thin as a rake, in a gown of empty husks."
        Old Bolts: "The tenth bolt is needed for “Bolt the door.” Anyone who spends a whole turn fitting it to the Bolted Door must save, or Lady Plenty talks them into sawing instead."
        The Fairy’s Oven: "Winning Sabeline over, or driving back the finger with real food, stops the oven. Sabeline shields the finger from arrows with her body. “Bolt the door” also needs the tenth bolt fitted."
        Sawyer’s Camp: "By now one inch is left for each day to the deadline. Stopping Eamon gains no time. Lady Plenty calls a new sawyer from among her bread eaters that same night."
        Dryad’s Deathbed: "She warns that the famine has grown strong enough to wither the acorn, unless it is bedded in wheat from the Seed Corn."
        Seed Corn: "A handful of this wheat is needed for “Plant the acorn.”"
      sides:
        grain hoarder: "The hoarders want Lady Plenty freed, but dare not touch the root themselves."
      wanderers:
        - "Bread carriers: Three smiling skeletal men (AC 9 [10], HD 1−1, hp 2, stick d4, Mv 60, Ml 10) insist that everyone try a slice."
        - "A hungry draft: It smells of baking, and passes through every pack. Each character loses a day’s rations."
      abroad:
        - "The kindness: Three bread carriers (AC 9 [10], HD 1−1, hp 2, stick d4, Mv 60, Ml 10) from [ruin] are burning a cottager’s bacon, and holding her down to be fed. There are three rounds to save ten days’ food, which she shares with her rescuers."
        - "The pig keeper: A girl drives six very fat pigs from [town], with a barrow of hams that people threw to them. She sells a ham for 1 gp. She once waved one at a bread cart from [ruin], and all the loaves shrank away from it."
      soon: "[town] tips half its grain on the midden, to make room for bread. Rations cost triple."
      later: "The first six die, smiling. Many laborers are too weak to work, and hirelings cost double."
      last: "Everyone who can still walk has set out for [ruin] with flowers, to see the fairy come out."
      endings:
        - "Plant the acorn: bed it in wheat from the Seed Corn, and water it with 10 hp of blood, at the Bolted Door, which is sealed for centuries. The thirty weakest die that night. Eberhart pays 600 gp, and buries his wife."
        - "Bolt the door: fit the tenth of the Old Bolts to the Bolted Door, and stop the Fairy’s Oven. The weakest live, and Eberhart pays 600 gp. The acorn withers long before it is safe to plant, so the door needs a new bolt every year."
        - "Too late: she walks out, gracious and very tall, and makes for [town]. Nothing grows for twenty miles around her, and she is in no hurry."
      secret: "[ruin] is the pit of a fallen oak, planted to hold the famine’s door shut. Its last acorn, planted in seed wheat and blood, seals her in, but undoes her bread at once and kills the weakest eaters. A spare bolt holds her for a year, and lets the bread fade safely."
      plan:
        walls: cave
        map: The caves sink from north to south. The green root runs from 1 through 3 and 7 to 9. Bread leaves 8 by a small hole in the roof.
        passages: [north-1 stairs, west-2 narrow, 1-2, 1-3, 3-4, 4-5 narrow, 2-6, 3-6, 3-7 stairs, 7-9, 4-8, 8-10, 9-10 secret]
        held: 3
        rooms:
          - {name: Root Plate, at: "8,0", size: 7x5, shape: cave, monster: d4 homeless badgers, trap: Root socket}
          - {name: Sawyer’s Camp, at: "1,0", size: 5x4, shape: cave, treasure: {container: Sawyer’s long tool box, valuables: ["a bronze planting spade inlaid with oak leaves, 150 gp"]}}
          - {name: Whisper Cracks, at: "8,7", size: 6x3, shape: cave, trap: False feast}
          - {name: Planters’ Picture, at: "16,6", size: 7x5, shape: cave, monster: d4 starved planters}
          - {name: Seed Corn, at: "18,0", size: 5x4, shape: cave, treasure: {container: Stone grain bin with a barred lid, valuables: ["400 gp that could buy no food", "a necklace of amber wheat ears, 250 gp"], magic: ["Planter’s belt: Drawn in a notch, it stands for a day’s meals. It has seven notches, and a feast resets it."]}}
          - {name: Old Bolts, at: "1,6", size: 5x5, shape: cave, treasure: {hidden: behind a slab of fallen clay, valuables: ["a gold armlet pinched to fit a starved wrist, 200 gp"]}}
          - {name: Dryad’s Deathbed, at: "9,12", size: 4x3, shape: cave, special: A last green leaf}
          - {name: Cooling Racks, at: "17,12", size: 6x4, shape: cave}
          - {name: The Bolted Door, at: "6,16", size: 8x6, shape: cave}
          - {name: The Fairy’s Oven, at: "16,17", size: 6x5, shape: cave}
  - name: Nurse Hollow
    entrances:
      - "The cradle porch: every cradle starts rocking as you pass, and the cellar door unlatches"
      - "The cold chimney: ten of the eleven smoke, and the other has handholds"
    rooms:
      - name: Exchange Counter
        role: entrance
        features: [table]
        look: On a table stand baby scales, with a log in one pan. The other pan is lined with a blanket.
        search: The scales swap flesh for wood. An infant left in them for an hour is replaced by one of alder. A hand laid in the pan turns wooden, costing 1 Dexterity.
      - name: Cellar of Marks
        role: heart
        features: [shelves]
        look: Down three steps, shelves hold tiny bundles. Under each is a handprint, small, then larger, then larger, up to a man’s.
        search: The handprints are the stolen children’s, and each bundle is what one arrived in. All their families live within three days’ walk. The duke’s true christening gown lies above a six-fingered print; the reigning duke has five fingers, and avoids fires. If the gown is taken, a silent six-fingered man steps out and follows it anywhere.
      - name: Carving Shop
        role: hall
        features: [table, rack]
        look: Wooden babies lie along a table, from rough log to eyelashes. Gouges hang on a rack above drifts of alder shavings.
        search: The finished baby wakes if given a name, and grows like any child. An order book lists thirty changelings now living, including the last innkeeper who lodged the party.
      - name: Quiet Nursery
        role: chamber
        features: [beds]
        look: Cribs have been lengthened with planks, again and again, into beds. There is not one picture or letter anywhere.
        search: Scratches under the beds record the sign language that the stolen children invented. An hour’s study lets the party use it. The most worn sign means “Is anyone coming?”
      - name: Eleven Flues
        role: chamber
        features: [hearth]
        look: One hearth has eleven dampers, each with a brass label naming a great house. Soot falls upward.
        search: Each damper opens a flue to that house’s nursery fireplace, for one turn. Anyone bigger than a child gets stuck in the flue, on 3 in 6.
      - name: Eggshell Brewery
        role: chamber
        features: [cauldron]
        look: A cauldron is set about with eggshells, each holding a thimbleful of beer. A chart scores pupils on keeping quiet.
        search: Changelings were drilled here to ignore beer brewed in eggshells. Any changeling who sees it done must still save, or blurt out its true age and timber.
      - name: Sent Back
        role: cell
        features: [cage]
        look: In a cage sits a wooden boy in a good coat, one foot charred. He asks if Mother has come.
        search: The boy, Peg, was found out at seven, and his mother put him on the fire. He needs no air or food, follows anyone kind, and knows every door in a baron’s house.
      - name: Carver’s Rest
        role: chamber
        features: [beds]
        look: An old woman’s mummy lies tucked up in a bed. Someone has combed her hair, and left her a cup of water.
        search: She was the carver, and the stolen children still tend the only mother they had. Her gouge, under the pillow, carves a likeness that lives for a day, three times. Disturbing her brings a wandering monster.
    map: The map shows the cellars under the cottage, dug out room by room as the stolen children grew.
    monsters:
      - {name: grown foundling, number: d6, mind: person, stats: "AC 8 [11], HD 1, cradle rocker d6, Mv 120, Ml 6", special: "Has no speech, and makes no sound. Surprises on 4 in 6.", abilities: 0, wants: "To be shown the way to a mother.", doing: [peering out from under a tiny bonnet, making the same hand sign over and over, rocking back and forth in silence]}
      - {name: faceless blank, number: d4, mind: mindless, stats: "AC 6 [13], HD 2, wooden fist d6, Mv 90, Ml 12", special: "On a hit, the victim saves or swaps faces with it until it is destroyed.", abilities: 1, doing: [feeling a smooth head for features, copying the walk of a passing beetle, scratching a mouth on with a nail]}
      - {name: homesick changeling, number: d4, mind: person, stats: "AC 6 [13], HD 1, walking stick d6, Mv 120, Ml 7", special: "Passes for gentry, but will not come within ten feet of a flame.", abilities: 0, wants: "To learn whose life it has been living.", doing: [rubbing linseed oil into a cracked cheek, plucking a leaf from behind one ear, fitting a hand to a small handprint]}
    traps:
      - {name: Sleepy mobile, sign: "Wooden birds turn on strings overhead, with no draft to move them.", effect: "Watch them for a round: save or sleep for three turns."}
      - {name: Swaddling bands, sign: "Long strips of linen lie across the floor, with the ends raised.", effect: "Step among them: save or be wrapped tight, taking [damage] each round until cut free."}
      - {name: Runaway’s step, sign: "A chalk line crosses the floor. Every bare footprint turns back at it.", effect: "Cross the line without carrying someone: a mallet swings for [damage]; save to dodge."}
    specials:
      - {look: "A silver rattle lies on the floor, tied with a black ribbon.", search: "Shaken, the rattle makes all wooden creatures stand still for a round. It is worth 30 gp. On 2 in 6, the noise brings a wandering monster."}
      - {look: "A baby’s bottle stands here, full of warm alder sap.", search: "The drinker needs no air for a day, and floats. For that day, fire does double damage to them."}
    containers: [Cradle with a padlocked lid, Toy box that has never been opened, Carver’s alder tool chest, Linen hamper with a noble crest]
    hiding: [inside a hollow wooden baby, under a deep drift of shavings, in a hole scraped with a baby’s spoon]
    objects: [a coral teething ring mounted in gold, a christening cup with the name filed off, a pair of sapphire doll’s eyes]
    keys: [a key pinned to a folded diaper, "a key whittled from alder, on a bib string"]
    secrets: [Small greasy handprints climb the wall; press the highest., A knot in the paneling looks like a crying mouth; put a thumb in it.]
    clues: ["A child’s soot drawing shows the old carver hiding her fees. The shape of the walls matches [room]."]
    levers: ["A cradle treadle is set in the floor. Working it rocks all of [room]; creatures of flesh and blood there save or sleep for a turn."]
    quarrels: ["This side wants the carver’s lullaby box, which is kept in [room]. Fetching it earns a silver christening spoon worth 50 gp, and safe passage."]
    signs:
      - Cradles creak overhead, all keeping the same slow time.
      - Alder shavings lie along the wall, pale outside and red as a cut.
      - Something as big as a man crawls past, on the other side of the wall.
      - A rag doll sits in a corner. It has been mended for thirty years.
      - Soot drifts upward past your faces, smelling of a rich house’s fire.
      - An eggshell stands on a ledge, with a little beer in the bottom.
    finds:
      - A silver rattle with a baron’s crest, worth 35 gp.
      - A slate of hand signs. It halves the time of study in the Quiet Nursery.
      - A pair of glass eyes, baby blue, worth 15 gp to a doll maker.
      - A coral teething ring, worth 20 gp, bitten through by adult teeth.
      - A child’s picture book. A foundling will stop fighting to look at it.
      - A pot of wood glue, which heals a changeling of d6 damage.
    trouble:
      opens: Nine mothers have stopped going near the fire
      title: Mother Keeps Away from the Fire
      blurb: In nine houses of [town] the hearths are cold, and small children scream at their own mothers. A trail of wood shavings leads to [ruin], where eleven chimneys stand over a porch full of cradles.
      village: "The tall baby: A silent man in a bonnet has been caught here, staring in at mothers, and is about to be whipped. Pay his fine of 10 gp, and he follows the party. He teaches them the signs for “yes” and “coming.”"
      lead: "The lady who knew: A midwife in [town] remembers a rich woman who swore that her baby had been swapped. Turned out as mad, she now begs near [landmark]."
      landmark: "One true mother: Dame Ysolt Carew begs within sight of here. Her daughter was stolen forty years ago. She needs a mule, and a promise that nobody will be hurt. Brought to [ruin], she knows Two Taps for that daughter. Two Taps then takes no hostage from the party."
      hook: "The splinter: Cooper Wulmar Halsall got a splinter from kissing his wife. He offers the party 600 gp, from nine households, to follow a trail of alder shavings to [ruin]."
      people:
        - "Wulmar Halsall: At his workshop in [town], holding the reward. He wants his wife back. He cannot bring himself to tell the copy, who is gentle with his children."
        - "Linnea Halsall: His real wife, at [ruin]. She is frantic to go home, but pities her captors, and will not have them hurt."
        - "Two Taps: The eldest foundling, at [ruin], named by the sign for her. She learned carving by watching. She thinks a fair swap is how families are made."
      town: "Nine houses eat cold suppers. Small children scream at their own mothers, and will not say why. Women go about in threes, and strangers are asked to hold a hand over a candle."
      rumors:
        - says: "I saw grown men in baby bonnets carry a rolled rug toward [ruin]. Not one made a sound."
        - says: "Put the wooden one on the fire, and the real one comes down the chimney."
          but: "The copy burns, and feels it. Nobody comes."
      rooms:
        - name: Mothers in the Rough
          role: chamber
          features: [table]
          look: "A wooden woman lies half carved on a table. Her lap is finished, and worn smooth with being sat on."
          search: "A message is scratched under the table: “We are nine. They mean no harm. Learn their signs in the Quiet Nursery. They want their own mothers, whose crests are on the bundles in the Cellar of Marks. Any mother who chose to stay would do. Linnea.”"
        - name: The Laps
          role: hall
          features: [pews, hearth]
          look: "Nine women are tied to pews with swaddling bands, far from a hearth. Thirteen grown men and women queue silently to be held."
          search: "Two Taps (AC 7 [12], HD 3, hp 14, gouge d6, Mv 120, Ml 8) and twelve foundlings (AC 8 [11], HD 1, hp 4, rocker d6, Mv 120, Ml 6) fight to keep the women. Two Taps signs, “Is anyone coming?” Answered yes, in her own signs, she frees all nine, but holds one of the party until the promise is kept."
      notes:
        Cellar of Marks: "The crests on these bundles name the foundlings’ families. Moving a bundle brings all thirteen foundlings from the Laps to fight, unless Two Taps has been promised their mothers. Carrying the bundles to those houses ends it, as “Take them home.” Visiting them all takes a week, and freed captives stop forgetting. The wooden duke, Aldous the Mild, lives a mile outside [town], and jails any accuser."
        The Laps: "Bringing the nine copies here, knowing what they are, ends it, as “Swap them back.” The copies walk day and night, and float across water. Six neighbors (AC 9 [10], HD 1, hp 4, torch d4, Mv 120, Ml 7) fight to keep them in town, for burning. A promise to fetch the foundlings’ own mothers begins “Take them home.” Women taken by force are stolen again within a week, while any foundling lives."
        Quiet Nursery: "An hour here teaches the signs needed to bargain with Two Taps, in the Laps. She understands no speech."
      sides:
        alder nursemaid: "The foundlings fear these nursemaids, and will not take them for mothers."
      wanderers:
        - "Fetchers: Two foundlings (AC 8 [11], HD 1, hp 4, rocker d6, Mv 120, Ml 6) carry a rug. They try to roll up the kindest character."
        - "A copy: A wooden mother has followed her own shavings here. She asks the party to tell her truthfully what she is."
      abroad:
        - "The rolled rug: Three foundlings (AC 8 [11], HD 1, hp 4, rocker d6, Mv 120, Ml 6) in bonnets carry a kicking rug toward [ruin]. They put it down for anyone who offers a hug. The goodwife inside has learned their sign for “mother.”"
        - "The ford: A carter from [town] is about to throw his wife in the river, to see if she floats. She is flesh, and cannot swim. Stop him or save her, and he lends a wagon with nine seats, for as long as the party needs it."
      soon: "Three more mothers in [town] are followed home. One household tests its copy with an ax, and has to glue her."
      later: "The captives have lost their own names. In [town], a real woman is badly burned by a husband who wanted to be sure."
      last: "A bonfire is stacked in [town]. The copies stand roped beside it, reminding their children to wrap up warm."
      endings:
        - "Take them home: carry the bundles from the Cellar of Marks to the foundlings’ families, who fetch their children and give 400 gp. Wulmar pays 600 gp. Thirty changelings are exposed, and the wooden duke sends killers after the party."
        - "Swap them back: tell the copies what they are, and lead them to the foundlings in the Laps. They stay out of pity, and the women go free. Wulmar pays 600 gp. The foundlings never leave the cellar, and the copies grieve for children they remember."
        - "Too late: the copies burn, and the captives rock their huge children in contented silence. Two Taps begins carving fathers."
      secret: At [ruin] a carver, now dead, swapped babies for wooden changelings, one of whom is the reigning duke. The real children, or foundlings, grew up in her cellar, with signs and no speech. The bundles that they came in name their families, all in or around [town]. The foundlings will trade their captives for any willing mothers.
      plan:
        walls: timber
        map: Rooms 1 to 5 are the cottage, and the rest are its cellars; the cold chimney comes down in 3.
        passages: [west-1 door, north-3 narrow, 1-2 door, 2-3 door, 2-4 door, 3-4 door, 4-5 locked, 1-6 stairs, 6-7 door, 6-8 door, 8-10 door, 7-9 stairs, 9-10 secret]
        key: 7
        held: 3
        rooms:
          - {name: Exchange Counter, at: "1,4", size: 5x4, trap: Sleepy mobile}
          - {name: Carving Shop, at: "7,1", size: 8x7, monster: d4 faceless blanks}
          - {name: Eleven Flues, at: "16,0", size: 6x4}
          - {name: Eggshell Brewery, at: "16,5", size: 4x3, monster: d4 homesick changelings, treasure: {container: Linen hamper with a noble crest, valuables: ["a christening cup with the name filed off, 180 gp"]}}
          - {name: Carver’s Rest, at: "21,5", size: 4x3, treasure: {container: Carver’s alder tool chest, valuables: ["450 gp in fees from jealous heirs", "a pair of sapphire doll’s eyes, 300 gp"], magic: ["Alder pacifier: Whoever sucks it makes no sound at all, even in armor, for one turn a day."]}}
          - {name: Quiet Nursery, at: "0,10", size: 8x4, shape: ragged, special: A silver rattle, treasure: {hidden: in a hole scraped with a baby’s spoon, valuables: ["a coral teething ring mounted in gold, 150 gp"]}}
          - {name: Sent Back, at: "2,16", size: 4x4, shape: ragged, treasure: {hidden: in the lining of Peg’s coat, valuables: ["a silver thimble that was his mother’s, 20 gp"]}}
          - {name: Mothers in the Rough, at: "14,10", size: 7x4, shape: ragged, trap: Swaddling bands}
          - {name: Cellar of Marks, at: "8,16", size: 5x4, shape: ragged}
          - {name: The Laps, at: "14,15", size: 9x6, shape: ragged}
  - name: Pitch Delve
    entrances:
      - "The timber shaft: its ladder is so sticky that falling off would take effort"
      - "The bleeding pine: hollow, with a rope inside and a notice against pipes"
    rooms:
      - name: Greasing Room
        role: entrance
        features: [barrels]
        look: Barrels of goose grease and jars of glowworms stand among abandoned boots, all stuck fast. A candle hangs from the roof in a little noose.
        search: Anyone not coated in the grease moves at half speed in the mine. A dropped flame ignites any room, for 3d6 damage to all. The six jars give safe light.
      - name: The Golden Shift
        role: heart
        features: [pool]
        look: Twelve miners hang in a pool of clear gold, in mid-stride. Slowly, all their eyes turn toward you.
        search: The twelve have been awake for ninety years; chipping one out takes a day. The foreman, farthest in, clutches a lump of waking resin, which wakes any sleeper and keeps its holder alive at 0 hp, though unable to act. Anyone wading to him must make three saves, and is stuck fast by any failure.
      - name: Slow Falls
        role: hall
        features: [stream]
        look: A stream of resin pours from the roof, too slowly to see. A dropped lunch is halfway down.
        search: The resin preserves anything. A poisoned or dying person who is coated in it waits unchanged for a cure, fully conscious. Planks laid across the stream sink in a turn.
      - name: Blink Register
        role: chamber
        features: [table]
        look: A table holds an alphabet card and a fat notebook, in three generations of handwriting.
        search: "The notebook records a trapped miner’s blinks, taken down over ninety years by a family who were told that digging would cost a fortune. It begins: “Leave the foreman in. He did it on purpose. It hurts.”"
      - name: Older Things
        role: chamber
        features: [crystals]
        look: Hard resin stands in great crystals. In one is a dragonfly as long as an oar; in another, somebody not quite human.
        search: Both captives are alive, and take a day to free. The dragonfly will carry a small rider once. The other knows the forest’s first language, and wants to warn everyone about the ice.
      - name: Turpentine Still
        role: chamber
        features: [machine]
        look: A copper machine drips into a flask. The fumes make your eyes swim and your boots come unstuck.
        search: Four flasks of turpentine stand by the still. Each frees one person from resin or webs in a turn, stinging for d6 damage, or burns as double-strength oil.
      - name: Canary in Amber
        role: cell
        features: [cage]
        look: A cage is filled solid with resin. The canary inside has its beak open.
        search: The canary is alive, and sings once its beak is warmed free. It needs no food, and falls silent one round before any danger from bad air or fire.
      - name: The Knocked Prop
        role: chamber
        features: [rubble]
        look: A split prop lies in rubble, under a great gold bulge in the wall. A sledgehammer hangs inside the bulge.
        search: The hammer bears the foreman’s name, and proves that he let the resin in. The miners’ families would pay 150 gp for it. Cutting it out takes a turn; on 2 in 6 the bulge bursts, and everyone here saves or is stuck for a turn.
    map: The map shows the workings at the foot of the shaft, where the resin has not yet risen.
    monsters:
      - {name: miner’s descendant, number: d4, mind: person, stats: "AC 8 [11], HD 1, chisel d4, Mv 120, Ml 8", special: "Attacks anyone who carries an open flame, until it is put out.", abilities: 0, wants: "Strong arms, to chip out a great-grandfather.", doing: [shaking a jar of fading glowworms, rehearsing a year’s family news, carrying a birthday cake with unlit candles]}
      - {name: resin creep, number: d2, mind: mindless, stats: "AC 8 [11], HD 2, smother d6, Mv 30, Ml 12", special: "Sticks on a hit, and smothers each round. Flame bursts it, for 3d6 within ten feet.", abilities: 1, doing: [oozing along with a live rat inside, sagging slowly from the ceiling, folding itself over a dropped glove]}
      - {name: ancient mosquito, plural: ancient mosquitoes, number: d6, mind: beast, stats: "AC 7 [12], HD ½, bite d4, Mv 30 fly 90, Ml 9", special: "As big as a crow. Sticks to any cloth thrown over it.", abilities: 0, wants: "A first meal in a million years.", doing: [drying a pair of gummy wings, dragging one leg out of a gold bead, whining on a very low note]}
    traps:
      - {name: Soft floor, sign: "A glossy stretch of floor has a hat lying in it, half sunk.", effect: "Step on it: save or sink to the knees. Being pulled out takes a turn, and does [damage]."}
      - {name: Hanging drop, sign: "A gold drop as big as a barrel hangs from the roof by a thread.", effect: "Shout or pass beneath: it falls for [damage]; save or be glued down for a turn."}
      - {name: Sparking flints, sign: "The floor is bare flint here, and the air reeks of turpentine.", effect: "Cross in nailed boots: a spark sets off the fumes, for [damage] to everyone near; save for half."}
    specials:
      - {look: "A bead of resin the size of an egg holds a small, motionless flame.", search: "The bead gives safe candlelight forever. If its carrier falls or takes 6 damage from one blow, it cracks and burns them for 2d6."}
      - {look: "A miner’s tin holds three plugs of chewing resin.", search: "A chewer cannot die for one turn, whatever the wounds. Afterward they must save, or their jaws stick shut for a day."}
    containers: [Pay chest glazed with resin, Greased tin trunk, Tool locker with a gummed hasp, Pine strongbox still bleeding at the joints]
    hiding: [inside a cloudy lump of resin, at the bottom of a grease tub, in a boot stuck to the ceiling]
    objects: [a true amber pendant holding a live ant, a silver glowworm lantern, a gold tapping spout engraved with pine cones]
    keys: [a key stuck to the sole of a boot, a key sealed in a thumb of resin]
    secrets: [One patch of wall is not sticky; slide it sideways., A tapping spout in the wall is dry; turn it upside down.]
    clues: ["A family’s note, taken down from a miner’s blinks, says that the crew hid their savings in [room]."]
    levers: ["A sluice wheel is thick with grease. Turning it coats the floor of [room] in resin; anything that walks there saves or sticks for a turn."]
    quarrels: ["This side wants the shift’s brass roll-call tags, which are kept in [room]. Fetching them earns 50 gp and two jars of glowworms."]
    signs:
      - Boots stand stuck to the floor, one after another, a stride apart.
      - A gold drop hangs from the roof, with a moth inside still beating.
      - Turpentine fumes roll along the passage, and make the eyes run.
      - A pit prop groans under something slow and very heavy.
      - The alphabet is chalked on the wall, worn faint by a pointing finger.
      - A huge wing, veined like a dragonfly’s, is glazed onto the wall.
    finds:
      - A tin of goose grease, enough to coat one person against the resin.
      - A lump of true amber with a live ant in it, worth 40 gp.
      - A copper chisel that strikes no sparks, worth 10 gp to any miner.
      - A jar of glowworms, which lights ten feet safely for a day.
      - A miner’s pasty, ninety years old and still hot. It heals d4 hp.
      - The foreman’s silver hourglass, worth 30 gp, glued so that it cannot run.
    trouble:
      opens: A trapped miner has finished blinking a sentence
      title: Strike No Light
      blurb: Gold beads are oozing between the flagstones of [town], and they burn like pitch. At [ruin], twelve miners have hung in clear resin for ninety years. Their families say that they still blink.
      village: "The sticky well: Resin has come up in the drinking water here, and a boy sent to look is stuck fast. Grease or turpentine frees him. His mother gives 15 gp, and a jar of glowworms that lights ten feet without flame."
      lead: "The other notebook: A chandler in [town] says that Elowyn Tolputt’s brother took down their grandfather’s blinks too, until the two quarreled. He is living rough near [landmark]."
      landmark: "The missing page: Jory Tolputt sleeps under a cart near here. For a promise to bring his sister out alive, he gives up a page of Hezekiel’s blinks: “But not if it harms anyone.” Shown it at [ruin], Elowyn waits a week past the birthday for any plan."
      hook: "The sticky floor: Lamplighter Jerrold Wickstead drops a bead of resin on a candle, and loses his eyebrows. It came from under his bed. He offers the party 700 gp to stop the fire at [ruin]."
      people:
        - "Jerrold Wickstead: In [town], going from door to door begging people to put out their fires. He holds the householders’ reward, and can raise ten diggers at 2 gp a day each."
        - "Elowyn Tolputt: At [ruin], with a tinderbox. She has read her grandfather’s blinks for fifty years. She will not leave him in pain, and thinks the vein a story to stop her."
        - "Hezekiel Tolputt: Her grandfather, awake in the resin at [ruin]. He chose fire because he thinks that nobody will ever pay to dig."
      town: "Gold beads ooze between the flagstones, and shoes stick in the street. Many people cook outside the town. A dropped flame starts a blaze on 2 in 6, for 3d6 damage."
      rumors:
        - says: "Elowyn Tolputt bought a birthday cake and a new tinderbox, and gave her house away."
        - says: "It’s amber coming up through the floors. Let it be, and we’ll all be rich."
          but: "It is resin, and burns like pitch."
      rooms:
        - name: The Vein
          role: chamber
          features: [stream]
          look: "A stream of resin slides out through a fissure, under one cracked prop. A blue door key is riding slowly in it."
          search: "Elowyn takes this stream for a blind seep. The key, drawn here by the undertow, bears a street name from the town, and would convince her. Breaking the prop drops the roof and cuts the vein for good. It is glazed so hard that only the sledgehammer from the Knocked Prop will do it. The striker saves or takes 2d6 damage."
        - name: The Birthday Party
          role: hall
          features: [barrels, table]
          look: "An old woman sits at a table with an unlit cake, among barrels of lamp oil. She holds a flint and steel."
          search: "Elowyn (AC 9 [10], HD 1, hp 4, chisel d4, Mv 90, Ml 11) strikes a spark in one round if rushed, lighting the vein. She waits a day past the birthday for anyone who offers a plan. She gives up the flint once her grandfather stands free; a flask from the Turpentine Still frees him from the Golden Shift."
      notes:
        The Birthday Party: "Shown the blue key, she waits until the vein is cut. If she is killed or disarmed, her cousins light the fire on the day."
        The Vein: "Breaking this prop with the sledgehammer ends it, as “Cut the vein.” Elowyn comes at the first blow, and says that she will burn with the miners. Her fire then burns the mine alone. Fires in town cannot run back against the flow. Resin fills the fissure, so nobody can follow it."
        The Golden Shift: "Freeing Hezekiel, leading him to Elowyn, and hiring diggers for his ten mates ends it, as “Dig them out.” He hangs within reach of the bank, and a flask of turpentine frees him in a turn. Elowyn’s three cousins (AC 8 [11], HD 1, hp 4, chisel d4, Mv 120, Ml 8) smell the turpentine, and fight to spare him its sting. Whoever leans out to haul him in saves or is stuck fast too, and needs another flask. Cutting the vein and burning the lake afterward harms only the foreman."
        The Knocked Prop: "This sledgehammer is needed for “Cut the vein.” The prop to be broken is the one in the Vein."
        Greasing Room: "Until the vein is cut, a flame dropped in any room runs on to the town, and brings “Too late.” The flash of the flints at the Turpentine Still is too brief to spread."
        Blink Register: "These descendants would sooner dig than burn, but will not lay a hand on Elowyn or her cousins."
      wanderers:
        - "Mourners: Three cousins (AC 8 [11], HD 1, hp 4, chisel d4, Mv 120, Ml 8) are laying wicks for Elowyn. One has doubts, and shows the way to the vein."
        - "A surge: Resin wells over the floor. Everyone saves or is stuck for a turn."
      abroad:
        - "The wick cart: Three cousins (AC 8 [11], HD 1, hp 4, chisel d4, Mv 120, Ml 8) in black are hauling lamp oil to [ruin], and have stuck fast in a seep. Helpers are led in as mourners. The cousins fight anyone who touches the barrels."
        - "The cold camp: Bakers who have fled [town] are about to light an oven, on turf beaded with gold. It will flare in three rounds, for 3d6 damage. Stop them, and they give a crock of goose grease, enough to keep four people from sticking."
      soon: "A smithy in [town] goes up in a pillar of gold flame. Metal goods double in price."
      later: "Resin stands ankle deep in the low streets. A sleeping drunk is found sealed in it, with his eyes moving."
      last: "Families try to leave [town], but their carts are stuck fast. At [ruin], Elowyn puts the candles on the cake."
      endings:
        - "Cut the vein: break the prop in the Vein, and let Elowyn light her fire. Jerrold pays 700 gp. The lake burns dry, killing her and eleven miners. The foreman, holding his lump, burns and cannot die."
        - "Dig them out: free Hezekiel from the Golden Shift, and hire diggers for his ten mates. Jerrold pays 700 gp, and the miners add 300 gp. Unless cut off and burned, the lake keeps finding new ways to [town], which must ration flame forever."
        - "Too late: a line of fire runs across the country in a night. [town] burns from the floors up, and is still burning a year later."
      secret: "[ruin] is a resin mine. Ninety years ago its foreman flooded it, for a lump that keeps him from dying. He and eleven miners hang there still, awake. Turpentine frees them. The vein leaves the mine under one cracked prop, and breaking that would keep any fire from [town]. Outside the mine, the vein runs too deep to trench, under land and water alike."
      plan:
        walls: mine
        map: Both ways in come down from above, one drift sinks to the lake in 9, and the vein runs off from 7 toward the town.
        passages: [north-1 stairs, north-3 narrow, 1-2 door, 2-3, 1-4 stairs, 3-5, 4-5, 7-6 narrow, 4-7 stairs, 5-8, 8-9, 7-10, 9-10 secret]
        held: 8
        rooms:
          - {name: Greasing Room, at: "2,0", size: 5x4, treasure: {hidden: at the bottom of a grease tub, valuables: ["90 gp in a greasy purse"]}}
          - {name: Blink Register, at: "9,0", size: 4x4, monster: d4 miner’s descendants}
          - {name: Turpentine Still, at: "15,0", size: 5x4, trap: Sparking flints, treasure: {container: Greased tin trunk, valuables: ["a silver glowworm lantern, 150 gp", "a gold tapping spout engraved with pine cones, 200 gp"]}}
          - {name: Slow Falls, at: "1,6", size: 10x4, shape: ragged, trap: Soft floor}
          - {name: Older Things, at: "13,6", size: 6x4, shape: cave, monster: d6 ancient mosquitoes}
          - {name: Canary in Amber, at: "0,14", size: 3x3, special: A miner’s tin, treasure: {container: Pay chest glazed with resin, lock: "Turpentine, or an hour’s chipping, frees the lid.", valuables: ["550 gp in the last shift’s wages"], magic: ["Amber thimble: Any small thing sealed in it stays as it is, even a spark or a snowflake."]}}
          - {name: The Vein, at: "5,12", size: 3x8, shape: ragged}
          - {name: The Knocked Prop, at: "20,6", size: 5x4, shape: ragged, treasure: {hidden: "in the foreman’s boot, stuck to the ceiling", valuables: ["a true amber pendant holding a live ant, 220 gp"]}}
          - {name: The Golden Shift, at: "18,13", size: 9x8, shape: cave}
          - {name: The Birthday Party, at: "10,14", size: 6x5, shape: ragged}
  - name: Wren’s Tomb
    entrances:
      - "The imperial door: twenty feet of bronze, unlocked, with a tiny door in it"
      - "The magpies’ slot: high under the eaves, above a long white streak"
    rooms:
      - name: Porch of Perches
        role: entrance
        features: [statue]
        look: A marble eagle, twice life size, bows very low. On the statue’s plinth is carved one cupped hand. Three sparrows watch from its head.
        search: "The carved hand is the rule: one handful of treasure each. The sparrows see all that leaves. Anyone who takes more is mobbed by birds for a year: −2 to hit outdoors, and never surprises anyone."
      - name: Three-Inch King
        role: heart
        features: [tomb]
        look: A tiny tomb stands on a hill of rings, spoons and broken glass. The effigy has its tail cocked.
        search: A handful from the hill is worth d6×20 gp, or double after a turn’s picking. After ten handfuls, only glass is left. Inside the tomb is a crown like a thimble, which counts as a whole handful. Its wearer may give one order a day to any bird. Every eagle will want a word.
      - name: Parliament
        role: hall
        features: [pews]
        look: Tiers of little pews rise to the roof, labeled from Albatross to Wryneck. The owls’ bench has been vandalized.
        search: Birds fill the pews whenever someone speaks here. For a good speech and a sack of grain, they pardon one thief, or report the day’s news of the whole forest.
      - name: The Contest
        role: chamber
        features: [pillars]
        look: "Carvings spiral up two pillars: every bird flying at the sun, an eagle highest, and a speck on the eagle’s back."
        search: The speck is the wren. Pressing it releases one downy feather. Whoever holds the feather weighs nothing when carried, falls as slowly as down, and rides unnoticed on 5 in 6.
      - name: Not Shiny Enough
        role: chamber
        features: [nest]
        look: "Rejected tribute is heaped in a vast nest: dull keys, gray pebbles, a pair of spectacles, papers."
        search: Nothing in this nest counts toward a visitor’s handful. The keys include one for any given lock, on 1 in 6. One pebble is an uncut sapphire, worth 140 gp.
      - name: Maids’ Memorial
        role: chamber
        features: [shelves]
        look: Forty silver spoons lie apart on a shelf, each on a scrap of black cloth.
        search: Each spoon was stolen by a magpie, and a servant was hanged for it. The birds let anyone take them back to the houses engraved on them. Each clears a dead girl’s name.
      - name: The Cat
        role: cell
        features: [cage]
        look: A cat’s skeleton sits in a golden birdcage, with a bell around its neck and an air of no regret.
        search: This cat killed the wren. Ringing its bell scatters all birds for a turn, but the bell then cannot be silenced or given away until the next full moon.
      - name: Dawn Chorus
        role: chamber
        features: [fountain]
        look: A marble birdbath plays as a fountain. Hundreds of small skulls line its rim, with their beaks open.
        search: When light falls on the skulls, they sing. Whoever listens for a turn and drinks understands birds until the next dawn. Anyone who talks during the song can only chirp for that long.
    map: The map shows the inside of the mausoleum, with its long galleries of nesting niches.
    monsters:
      - {name: pecked thief, plural: pecked thieves, number: d4, mind: person, stats: "AC 8 [11], HD 1, knife d4, Mv 120, Ml 6", special: "Took a sackful, and dares not go outside. Flees from any bird call.", abilities: 0, wants: "A good speaker to beg the birds’ pardon.", doing: [wearing a bucket with eye holes, putting rings back one at a time, dabbing at a hundred small wounds]}
      - {name: tomb owl, number: d2, mind: person, stats: "AC 6 [13], HD 2, talons d8, Mv 30 fly 180, Ml 9", special: "Silent, and surprises on 4 in 6. Its wingbeat puts out torches.", abilities: 1, wants: "The crown, which the owls have always claimed.", doing: [coughing up a pellet full of rings, scratching out a carving of a wren, turning a pale face all the way around]}
      - {name: spoon-legged stork, number: d4, mind: mindless, stats: "AC 5 [14], HD 1, scissor beak d6, Mv 90, Ml 12", special: "Woven by magpies from wire and cutlery. Attacks anyone carrying a sack.", abilities: 0, doing: [stalking along with a faint jingle, standing guard on one leg, snipping a lost bag to ribbons]}
    traps:
      - {name: Narrow jar, sign: "A jar full of rings is mortared to the floor. Finger bones lie around it.", effect: "Pull out a full fist: the glass rim cuts for [damage]. One ring, worth 5 gp, comes safely."}
      - {name: Eagle’s anvil, sign: "Broken tortoise shells litter the floor under a dark shaft.", effect: "Stand under the shaft: a stone drops for [damage]; save to dodge. Bald heads save at −2."}
      - {name: Eggshell floor, sign: "The paving here is pale blue, speckled, and slightly domed.", effect: "Cross it carrying more than a light pack: save or fall through onto broken glass, for [damage]."}
    specials:
      - {look: "A gilded wishbone rests on a scrap of purple silk.", search: "If two people pull the wishbone, the winner may reroll one die today. The loser must reroll their next successful save."}
      - {look: "A warm, speckled egg lies in a lady’s lost slipper.", search: "Carried for a week, the egg hatches a jay that screams at ambushes, 3 in 6. It counts as the carrier’s one handful."}
    containers: [Marble casket carved with feathers, Jewel chest dented from a long drop, Wicker coffer woven with gold wire, Swan’s coffin with a silver hasp]
    hiding: [in a mud nest high on the wall, under a century of droppings, inside a blown swan’s egg]
    objects: [a bishop’s ring threaded on a grass stem, a nest woven entirely of gold chains, a queen’s diamond earring with a beak mark]
    keys: [a bright key woven into a nest, a key inside an owl pellet]
    secrets: [A stone perch juts from the wall; rest no more than an ounce on it., A carved woodpecker faces a worn spot on the wall; tap there quickly.]
    clues: ["A magpie’s tracks in the dust, scored by dragged jewelry, run to and from its private hoard in [room]."]
    levers: ["A tiny bell pull hangs here. Tugging it pours starlings through [room] for a turn; nobody there can see or aim."]
    quarrels: ["This side wants the wren’s scepter, a gold pin, which is kept in [room]. Fetching it earns a ring worth 60 gp, which counts as nobody’s handful."]
    signs:
      - A trail of dropped earrings and bits of glass runs along one wall.
      - A sparrow hops behind the party, looking hard at their pockets.
      - Far off, hundreds of birds are all talking at once, until one raps for order.
      - A tiny bell jingles, and every wing in the place goes still.
      - A scrap of black cloth lies here, with the shape of a spoon faded into it.
      - Where lamplight falls, a small skull on a ledge sings one note.
    finds:
      - A lady’s garnet earring, worth 25 gp. It counts toward the finder’s handful.
      - A small sack of millet, enough to go with a speech in Parliament.
      - A hat with a brim of chain mail, worth 15 gp, and much pecked.
      - A tin whistle that calls d6 sparrows, who will carry a note a mile.
      - A mourning ring made for a bird’s leg, worth 10 gp.
      - A thief’s outsize glove, which makes a handful worth 20 gp more.
    trouble:
      opens: The birds are choosing a king at last
      title: A King for the Birds
      blurb: Birds sit in silent rows on every roof of [town], and the crows are studying people’s faces. They come and go from [ruin], where everything that a magpie ever stole lies heaped around a very small grave.
      village: "The lamed messenger: A jackdaw has fallen here with a broken wing, and children mean to drown it. Rescued and splinted, it talks. It gives the day of the birds’ race, and will make a good speech for the party in Parliament, at [ruin]."
      lead: "The eagle’s groom: A poulterer in [town] has heard of a falconer who once nursed the great eagle. He has gone to [landmark], and still knows how to handle her."
      landmark: "A chick’s lullaby: Hob Tercel snares rabbits within sight of here. He reared Highmost, and wants an oath that she will not be killed. Then he teaches the whistle that put her to sleep. At [ruin] it lets whoever holds the Contest’s feather board her without fail."
      hook: "The starling’s warning: A pet starling has told its mistress everything. Widow Euphrasia Linnacre offers the party 700 gp, from her neighbors, to go to [ruin] and see that the eagle loses."
      people:
        - "Euphrasia Linnacre: A bird seller in [town], who has opened all her cages. She holds the reward, and lends her starling as an interpreter. She has eleven cats."
        - "Highmost: The eagle, at [ruin]. A wren beat her ancestor by hiding on his back, so she has her own feathers searched for birds every hour."
        - "Speaker Corm: An old rook, at [ruin], who runs the contest. He dislikes the eagle, and will bend any rule for which there is a precedent."
      town: "Birds sit on every roof in silent rows, sorted by kind. Crows walk behind people, looking up at their faces. Food carried in the open is snatched on 3 in 6."
      rumors:
        - says: "They’ve all been flying to [ruin] and back, and the sparrows have started pacing out my granary."
        - says: "Shoot the eagle and the rest will go home."
          but: "Her sister would fly instead, on the same promise."
      rooms:
        - name: The Speaker’s Perch
          role: chamber
          features: [table]
          look: "A bald rook paces a table, on which the rules of a race are laid out in twigs."
          search: "The rook is Corm. He says that entrants need not be birds, and that riding is lawful, as the pillars in the Contest show. Or Parliament could cancel the race and name him regent. That takes a good speech, a sack of grain, and the bell from the Cat’s cage, as a pledge to banish the town’s cats."
        - name: The Eagle’s Mews
          role: hall
          features: [nest, bones]
          look: "An eagle as tall as a horse stands in a nest, above the bones of rams. Two hawks comb through her feathers."
          search: "Highmost (AC 5 [14], HD 6, hp 28, talons 2d6, Mv 30 fly 360, Ml 9) is vain, and lets any flatterer groom her. Two hawks (AC 8 [11], HD ½, hp 3, beak d4, Mv 10 fly 360, Ml 7) look only for birds. A groom holding the feather from the Contest stays aboard unnoticed, on 5 in 6, or else needs a good excuse."
      notes:
        Parliament: "A good speech, a sack of grain and the cat’s bell end it here, as “Name a regent.” A speech is good on 8 or more on 2d6, and may be tried once a day. Before the vote, Highmost bursts in and attacks the bell’s bearer for three rounds. Ringing the bell drives her off, but scatters the voters until tomorrow."
        The Eagle’s Mews: "Hiding on Highmost here on the morning of the race, with the feather from the Contest, begins “Win the race.” Jumping off at the top of her flight ends it. If she is killed or lamed, her sister flies instead."
        Three-Inch King: "Taking the crown makes nobody king. No bird obeys an order to stop or lose the race, or to spare the town."
        The Cat: "This bell is the pledge needed in Parliament for “Name a regent.” Parliament can take it even after it is rung. Neither it nor the Contest’s feather counts as a handful."
      sides:
        shrike guardsman: "The shrikes serve only the dead wren, and take no side in the race. None can outfly Highmost."
        mourning goose: "The geese are too deep in mourning to take a side in the race. None can outfly Highmost."
        tribute magpie: "The magpies still steal for the dead wren, and take no side in the race. None can outfly Highmost."
      wanderers:
        - "Canvassers: Six crows (AC 8 [11], HD ½, hp 2, peck d2, Mv 10 fly 240, Ml 6) argue aloud over who gets which of the party’s eyes."
        - "A hopeful: A hen is practicing for the race, and can manage four feet. She tells anyone kind about the wren’s trick."
      abroad:
        - "The canvass: Six crows (AC 8 [11], HD ½, hp 2, peck d2, Mv 10 fly 240, Ml 6) are plucking a lark who has entered the race at [ruin]. Rescued, she rides in a hat and cheers, giving +1 to any roll for a speech to birds."
        - "The miller’s sacks: A miller is smuggling his last four sacks out of [town] in a coffin, and finches are lining up along the lid. Act the mourners well, and he gives one sack. If anyone laughs, the finches have it all in a turn."
      soon: "The finches take their share early. Bread doubles in price in [town], and nobody goes out without a hat."
      later: "A shepherd is blinded. Hawks stoop on anyone leaving [town], for d4 damage to each traveler."
      last: "The sky over [town] is dark at noon. People are nailing sieves over their children’s faces."
      endings:
        - "Win the race: board Highmost in the Eagle’s Mews with the Contest’s feather, jump at the top, and drift down. The rider is crowned, and Euphrasia pays 700 gp. The new king must hold court at [ruin] monthly, and eagles never forgive."
        - "Name a regent: carry Parliament with a speech, a sack of grain and the cat’s bell. Corm, as regent, sends the party news for life, and Euphrasia pays 700 gp. [town] loses its cats, and the rats arrive within the month."
        - "Too late: Highmost is crowned, and keeps her promise in one afternoon. The survivors in [town] live indoors, and go out only at night."
      secret: "[ruin] holds the last king of the birds, a wren whom a cat killed. Visitors may take one handful of treasure each. A feather there lets a person ride the eagle unnoticed, as the wren did. Or the birds’ Parliament will cancel the race, for the cat’s bell. No bribe alone will turn the birds, and no spell outflies the eagle."
      plan:
        walls: stone
        map: The tomb is in the apse. Rooms 4 and 10 are up under the eaves, and the eagle enters 10 through its broken roof. The secret door in 9 hides a ladder up to 10.
        passages: [south-1 double, west-4 narrow, 1-2 double, 2-3 door, 4-3 stairs, 2-5 double, 2-6 door, 6-7 bars, 5-8 door, 6-8 door, 10-8 stairs, 5-9 double, 9-10 secret]
        held: 4
        rooms:
          - {name: Porch of Perches, at: "8,19", size: 7x3, treasure: {hidden: under a century of droppings, valuables: ["100 gp dropped by thieves in a hurry"]}}
          - {name: The Contest, at: "9,14", size: 5x4, trap: Eagle’s anvil}
          - {name: Maids’ Memorial, at: "3,15", size: 5x3, monster: d4 pecked thief}
          - {name: Not Shiny Enough, at: "2,8", size: 5x5, shape: octagon, special: "A warm, speckled egg", treasure: {hidden: at the bottom of the nest, valuables: ["250 gp in tarnished coin"]}}
          - {name: Parliament, at: "8,6", size: 7x7, shape: round}
          - {name: Dawn Chorus, at: "16,13", size: 5x5, shape: octagon, monster: d2 tomb owls, treasure: {hidden: in a mud nest high on the wall, valuables: ["a bishop’s ring threaded on a grass stem, 200 gp"]}}
          - {name: The Cat, at: "22,14", size: 3x3, trap: Eggshell floor, treasure: {container: Marble casket carved with feathers, valuables: ["a queen’s diamond earring with a beak mark, 450 gp"], magic: ["Wren’s tail feather: Once a day, its wearer can slip through any gap that a fist would fit."]}}
          - {name: The Speaker’s Perch, at: "16,8", size: 5x3}
          - {name: Three-Inch King, at: "9,0", size: 5x5, shape: apse, facing: north, monster: d4 spoon-legged storks}
          - {name: The Eagle’s Mews, at: "16,0", size: 7x6, shape: octagon}
  - name: Shrieking Mill
    entrances:
      - "The log hoist: down the shaft on its chain, a foot from the whirring drive belt"
      - "The sawdust chute: steep, red and damp, behind the stopped-up bunkhouse"
    rooms:
      - name: Wax Issue
        role: entrance
        features: [barrels]
        look: "A barrel of beeswax stands under a sign: Two Pinches Per Man. The floor hums with the noise of a saw."
        search: The wax is for earplugs. Anyone without them must save whenever the timber screams, or drop what they hold. Anyone wearing them cannot hear a warning.
      - name: The Stump Face
        role: heart
        features: [machine]
        look: Roots hang from the roof, ending in toes. Most end sooner. A belt-driven machine draws the next one toward its teeth.
        search: On the saw bed lies a plank that screams a round before any danger to its owner, worth 100 gp. Snatching it takes a Dexterity check; failure means 2d6 damage. The teeth reach the last whole dryad six turns after the party first comes here. Jamming the machine with a sword spares her, and she will guide them anywhere.
      - name: Seasoning Stacks
        role: hall
        features: [rack]
        look: Red planks are stacked on racks, whimpering. As you pass, the nearest draw breath.
        search: These planks are unseasoned, and scream at anyone, bringing a wandering monster. A lullaby quiets them. Two would fetch 100 gp each after a year’s drying, but their dryads will come looking.
      - name: Cobbler’s Penance
        role: chamber
        features: [table]
        look: On a table stand five carved wooden feet, each more graceful than the last. None is a pair.
        search: The foreman carved these feet once he understood what the timber was. Each one that is left under a leaning tree is gone by dawn, replaced by a fruit that heals 2d6 hp.
      - name: Root Tramway
        role: chamber
        features: [rails, cart]
        look: A cart on rails is loaded with timber. One log wears an anklet of plaited grass.
        search: The anklet was a woodcutter’s love gift to a dryad. He took work here, and recognized it on the saw. Its wearer passes through undergrowth without a trace, limping.
      - name: Owner’s Office
        role: chamber
        features: [bones]
        look: Bones crouch in a room paneled wall to wall in red wood. The finger bones are in the ear holes.
        search: The mill’s owner wanted warning of every danger, and the panels never stopped. Whoever takes his purse, 90 gp, becomes their owner, and they shriek, bringing a wandering monster.
      - name: Sap Bucket
        role: cell
        features: [pool]
        look: Red sap drips into a small pool. A green shoot has come up in the middle, with five buds in a row.
        search: The shoot is a dryad’s foot, growing back. A cup of the sap regrows a lost finger or toe in a week, in wood. Taking a third cup kills the shoot.
      - name: Dancing Floor
        role: chamber
        features: [circle]
        look: A circle of small footprints is pressed into the roof, from above. Half of the ring has been sawn away.
        search: The dryads danced here, under the turf. Anyone who dances the missing half, with a Dexterity check, is never attacked by a dryad again. A dancer who fails feels the saw, and takes d6 damage.
    map: The map shows the diggings beneath the sawmill, which follow the roots of a grove of dryads.
    monsters:
      - {name: deaf sawyer, number: d4, mind: person, stats: "AC 7 [12], HD 1, handsaw d6, Mv 120, Ml 8", special: "Has never heard the screams, and does not know what the timber is.", abilities: 0, wants: "To know why the rest of the crew ran off.", doing: [whistling tunelessly and oiling a saw, chalking a cutting line on a root, eating lunch with red hands]}
      - {name: sawdust wraith, number: d2, mind: mindless, stats: "AC 7 [12], HD 2, choking dust d6, Mv 120, Ml 12", special: "A victim saves or can only cough for a round. A skin of water does d8 to it.", abilities: 1, doing: [gathering into the shape of a woman, collapsing from the ankles upward, whirling in one step of a dance]}
      - {name: offcut foot, plural: offcut feet, number: 2d4, mind: mindless, stats: "AC 7 [12], HD ½, kick d4, Mv 120, Ml 12", special: "Follows anyone who leads it toward daylight.", abilities: 0, doing: [hopping in search of an ankle, digging five toes into the floor, tapping in time with the saw]}
    traps:
      - {name: Drive belt, sign: "A leather belt hums along one wall, with a torn sleeve going round on it.", effect: "Pass in a cloak or loose clothes: save or be dragged along the wall for [damage]."}
      - {name: Screaming board, sign: "One red plank lies across the way, trembling.", effect: "Tread on it: it shrieks. Everyone saves or drops what they hold, and a wandering monster comes in d4 rounds."}
      - {name: Flinching root, sign: "A root with five toes hangs from the roof, curled tight.", effect: "Bring a blade or flame near: it kicks for [damage]; save to dodge."}
    specials:
      - {look: "A whistle of red wood hangs on a nail, breathing.", search: "Blown, the whistle screams; all foes test morale. It works three times. Each time, the blower saves or is deaf for a day."}
      - {look: "A pair of red clogs stands here, with the toes flexing.", search: "The clogs hop aside from any pit or snare, on 4 in 6. A wearer who stands on soil for a turn must save or take root until dawn."}
    containers: [Red chest that whimpers when touched, Long box for spare saw blades, Pay locker padded with fleece, Tool bin crusted with red sap]
    hiding: [deep in a heap of red sawdust, inside a block of earplug wax, under a bandage on a cut root]
    objects: [a dryad’s toe ring of green gold, a saw blade edged with garnets, a pair of ivory earplugs on a gold chain]
    keys: [a key filed from a saw tooth, a key gripped between two wooden toes]
    secrets: [One plank in the wall is silent when touched; push it., A pulley on the wall has no belt; spin it backward.]
    clues: ["A splinter whispers, to anyone who holds it to an ear, that the owner hid his profits in [room]."]
    levers: ["A clutch handle shudders in its slot. Throwing it runs a saw across [room], once; creatures there save or take d8 damage."]
    quarrels: ["This side wants the foreman’s silver ear trumpet, which is kept in [room]. Fetching it earns 50 gp and wax for everyone’s ears."]
    signs:
      - Red sawdust lies in damp drifts, and smells faintly of blood.
      - The whine of a saw comes up through the soles of your feet.
      - A root pokes from the roof, and curls its toes as you pass.
      - Somewhere a stack of boards is whimpering, like puppies in a box.
      - Two lumps of beeswax lie here, each molded by the inside of an ear.
      - A line of small footprints, all of the same foot, crosses the roof.
    finds:
      - A tin of beeswax, enough to stop four people’s ears against the timber.
      - A red wooden whistle, worth 20 gp, that shrieks if its owner is robbed.
      - An iron crowbar, which would jam the Stump Face as well as any sword.
      - A music box, worth 35 gp. Its lullaby quiets the Seasoning Stacks.
      - The foreman’s fine carving knife, worth 12 gp, wrapped in a sketch of a foot.
      - A vial of red sap that closes a cut, healing d4 hp and leaving bark.
    trouble:
      opens: Sixty houses have begun to tap in time
      title: The Houses Are Keeping Time
      blurb: Whole streets of [town] creak in time at dusk, and a staircase has been seen to take a step. The timber came from [ruin], where the saw still runs with nobody tending it, and the planks scream.
      village: "The hopping rafter: A red beam has strayed here, hopping home, and is wedged in a doorway, kicking, with a family trapped behind it. A lullaby quiets it. The family pays 25 gp, and the beam will lead anyone to the Lame Ring at [ruin]."
      lead: "The dancing master: A joiner’s wife in [town] knows of a woodcutter who loved a dryad, and learned her dance. He has not left [landmark] since he quit the mill."
      landmark: "The missing steps: Col Ashby sits on the way here, plaiting grass. Promise to bring him the anklet from the Root Tramway, and he spends an evening teaching the dryads’ dance. His pupil needs no Dexterity check on the Dancing Floor at [ruin]."
      hook: "The walking stair: Joiner Hesketh Brayle’s staircase has taken two steps toward the door. He offers the party 700 gp, from sixty households, to go to [ruin] and stop the music."
      people:
        - "Hesketh Brayle: In [town], roping houses together. He holds the reward. He fitted every beam, knew what the wood was, and has never told his customers."
        - "Ilexa: The eldest dryad, at [ruin]. If the ring is not danced each year, her grove dies. She knows what it will do to the town, and is not sorry."
        - "Nan Applegarth: A bedridden widow in [town]. Her red beam has saved her from two fires by screaming. She speaks for the many who want to keep theirs."
      town: "At dusk whole streets creak in triple time, and plates walk off shelves. The beams have begun to scream at themselves, since they are now the danger. Nobody sleeping here without earplugs regains spells."
      rumors:
        - says: "There’s singing under [ruin] at dusk, and my lintel keeps the same beat."
        - says: "Burn the red beams, and prop the roofs with honest pine."
          but: "A burning beam kicks the house down at once."
      rooms:
        - name: Crutch Corner
          role: chamber
          features: [rack]
          look: "Crutches of green wood lean in a rack. Dance steps are drawn on the wall in sap, and crossed out, again and again."
          search: "The drawings show five one-footed women trying to close a ring, and falling. Two drawings are not crossed out. In one they wear the carved feet from Cobbler’s Penance. In the other, a person in boots dances the missing half of the Dancing Floor."
        - name: The Lame Ring
          role: hall
          features: [circle]
          look: "Five women with bark for skin sit in a circle, singing. Each has one foot, and beats time with a stump."
          search: "The five dryads (AC 5 [14], HD 3, hp 13, crutch d6, Mv 30, Ml 9), Ilexa and her sisters, attack anyone holding an ax or saw. Pain has taken their power to charm. They bargain with nobody until the saw at the Stump Face is jammed. Then they accept either five new feet or a dancer to stand in for them, and change their song."
      notes:
        The Lame Ring: "With the saw jammed, giving the sisters all five carved feet ends it, as “Give them feet.” Each foot takes only when wetted with d4 hp of a giver’s blood. Offering a dancer begins “Dance for them.” Gagged, they sing through their roots. Killing one brings “Too late” that night."
        Dancing Floor: "Once the saw is jammed and Ilexa agrees, dancing the missing half ends it, as “Dance for them.” A dancer who fails may try again."
        The Stump Face: "Jamming the machine takes a Strength check, and each failure does d6 damage. The deaf sawyers feel it stop, and come to fight for their jobs. The jam does not stop the song. It lets the party bargain in the Lame Ring, and both good endings need it. After six turns the saw kills the last whole dryad, but a late jam still counts."
        Cobbler’s Penance: "“Give them feet” needs all five in the Lame Ring. Trading even one for fruit loses that ending. No other carver’s feet will take."
      sides:
        footless dryad: "These dryads are from other groves, and do not sing. They snatch at the carved feet from Cobbler’s Penance, if those are carried past."
        plank runner: "The plank runners attack whoever jams the saw at the Stump Face."
      wanderers:
        - "A runaway beam: A red rafter (AC 6 [13], HD 2, hp 10, kick d8, Mv 90, Ml 12) hops by with thatch on it, kicking whoever blocks its way to the singers."
        - "The chorus: The song swells through the roots. Anyone without earplugs saves or dances for d6 rounds."
      abroad:
        - "The rehearsal: Two red rafters (AC 6 [13], HD 2, hp 10, kick d8, Mv 90, Ml 12) dance to a song from [ruin], with a thatcher still roped to one of them. A lullaby stills them for a round. Cut loose, he gives an iron bar that would jam any gears."
        - "The lintel on a leash: A family from [town] is walking its red lintel, to tire it out. It screams a round before any danger. They lend it to whoever will prop up their house, a day’s work. At [ruin] it bolts toward the singers."
      soon: "A porch in [town] walks twenty yards and falls on a mule. Rope costs triple."
      later: "Three houses are down, with four dead. Their beams pass travelers on the way to [ruin], hopping."
      last: "The sixty houses sway together, shedding tiles. Many people are still inside, too old or too stubborn to leave."
      endings:
        - "Give them feet: stop the saw, and bring all five from Cobbler’s Penance to the Lame Ring. The old feet die, so the beams never move or give warning again. Hesketh pays 700 gp. Nan dies in the next fire."
        - "Dance for them: stop the saw, and finish the ring on the Dancing Floor, trying until it is done. The beams settle, and still guard their houses. Hesketh pays 700 gp. The dancer must return each year, or lose a foot."
        - "Too late: sixty houses dance for one night, and fall at dawn. The beams walk home to [ruin], and a third of [town] is rubble."
      secret: "[ruin] is a sawmill over a root mine. A saw in the mine still runs, and is drawing in the last whole dryad. Her sisters will not bargain until it stops. Then they will take five wooden feet, carved by the sorry foreman, or a stand-in to dance their ring for them. Red beams hear the song at any distance, and pulling one out brings its house down."
      plan:
        walls: mine
        map: The hoist and the chute drop to these workings from the mill. The belt runs from 1, along the tramway in 4, to the saw in 9.
        passages: [north-1 stairs, north-3 narrow, 1-2 door, 2-3, 1-4, 4-5, 3-6 locked, 2-4, 4-7, 4-9, 7-8, 8-10, 9-10 secret]
        key: 7
        held: 2
        rooms:
          - {name: Wax Issue, at: "1,0", size: 4x4}
          - {name: Seasoning Stacks, at: "7,0", size: 8x4, trap: Screaming board}
          - {name: Cobbler’s Penance, at: "17,0", size: 4x4, special: A pair of red clogs}
          - {name: Root Tramway, at: "1,6", size: 17x3, monster: d4 deaf sawyers, trap: Drive belt}
          - {name: Sap Bucket, at: "20,6", size: 3x3, shape: cave, monster: "2d4 offcut foot"}
          - {name: Owner’s Office, at: "22,0", size: 4x4, treasure: {container: Pay locker padded with fleece, valuables: ["500 gp from the sale of beams", "a pair of ivory earplugs on a gold chain, 150 gp"], magic: ["Red peg: Driven into a door or lid, it screams when anyone but its owner opens it."]}}
          - {name: Dancing Floor, at: "0,11", size: 6x6, shape: round, treasure: {hidden: under a bandage on a cut root, valuables: ["a dryad’s toe ring of green gold, 200 gp"]}}
          - {name: Crutch Corner, at: "2,18", size: 4x3, shape: cave}
          - {name: The Stump Face, at: "11,11", size: 7x5, shape: ragged, treasure: {container: Long box for spare saw blades, valuables: ["a saw blade edged with garnets, 300 gp"]}}
          - {name: The Lame Ring, at: "8,17", size: 8x5, shape: cave}
  - name: The Royal Coach
    entrances:
      - "The folding steps: a footman’s trumpet hangs by them, and cellar stairs lie within"
      - "The luggage boot: servants’ way, open to anyone carrying something for someone else"
    rooms:
      - name: The Running Board
        role: entrance
        features: [dais]
        look: A dais juts from the mud, with a card for the herald. The door beyond has raised one carved eyebrow.
        search: Doors here open only to someone announced by a title. Anyone who invents a title must answer to it forever, losing d4 hp on any day they deny it. Their new subjects will write.
      - name: Presence Chamber
        role: heart
        features: [throne]
        look: A throne on carriage springs faces a painted window of passing scenery. A skeleton in livery stands beside it, staff lifted.
        search: The skeleton (AC 6 [13], HD 4, hp 18, staff d6, Mv 60, Ml 12) holds the chamberlain’s white staff, which opens any one door a day. He yields it only to a higher title than any yet announced. The crown jewels (1,500 gp) are under the throne, behind six locked doors, each smaller than the last and each demanding a new title.
      - name: Waiting Ballroom
        role: hall
        features: [pillars]
        look: The court dug this ballroom with dessert spoons. The pillars are axles, and the chandelier is a wheel.
        search: If the party crosses the floor in order of rank, all gain +1 to reactions today. If anyone is out of order, the chandelier falls on them for 2d6 damage.
      - name: Committee on Mud
        role: chamber
        features: [table]
        look: Forty volumes of minutes weigh down a table. A new shovel lies on it, tied with a ribbon.
        search: The minutes show that pushing was nobody’s job. Six people with the shovel could still dig the coach out in a day, though it would take sixty horses to pull.
      - name: Royal Mail
        role: chamber
        features: [crates]
        look: Crates overflow with letters, some on bark, some on cabbage leaves. More slide down as you watch.
        search: The letters are petitions to people with invented titles. One is already addressed to the party’s latest title. It asks for a boundary quarrel to be judged. That takes a day, and earns those subjects’ help once.
      - name: The Last Horse
        role: chamber
        features: [statue]
        look: A statue of a horse, modeled in candle ends, wears a real coronet. A menu is propped against it.
        search: The courtiers made the horse an earl, to get him through the dining room door, and then ate him. The coronet is worth 120 gp, and carries a real earldom.
      - name: Nobody’s Room
        role: cell
        features: [beds]
        look: A scullion’s bed is tucked in here, with a neat row of apple cores. The blanket is ermine.
        search: The scullion had no title and could open no door, so she dug around them. Her crawlway, behind the bed, winds under the other rooms to the Presence Chamber.
      - name: Coachman’s Box
        role: chamber
        features: [dais, bones]
        look: A driver’s seat has sunk through the roof onto a dais of mud. The bones on it still hold sixty pairs of reins.
        search: The coachman saw the bog ahead, but was not permitted to speak first. If asked about the road, he tells one danger in this ruin. His whip frees any stuck wheel or beast, and is worth 100 gp.
    map: The map shows the cellars under the coach. The homesick courtiers lined them with stone, in the shape of a castle with round towers.
    monsters:
      - {name: courtier’s grandchild, plural: courtiers’ grandchildren, number: d6, mind: person, stats: "AC 8 [11], HD 1−1, dress sword d6, Mv 90, Ml 6", special: "Born here, and believes that the coach is only delayed.", abilities: 0, wants: "To know whether they are nearly there.", doing: [swaying as though the floor were moving, patching a ball gown with upholstery, waving graciously at a blank wall]}
      - {name: gilt lion, number: d2, mind: mindless, stats: "AC 4 [15], HD 2, bite d8, Mv 90, Ml 12", special: "Carved for the coach door. Attacks the lowest in rank first, at +2.", abilities: 1, doing: [prowling with a door handle in the mouth, shedding flakes of gold, holding up one corner of a shield]}
      - {name: loyal turnip, number: 2d4, mind: person, stats: "AC 8 [11], HD ½, butt d2, Mv 60, Ml 10", special: "Serves anyone who has been announced as a lord of vegetables.", abilities: 0, wants: "An audience with the Duke of Turnips.", doing: [rolling along under a small banner, brushing off soil before an audience, practicing a bow and falling over]}
    traps:
      - {name: Carriage spring, sign: "The carpet bulges over something coiled, and the ceiling is dented.", effect: "Step on the bulge: save or be flung against the ceiling for [damage]."}
      - {name: Enforced bow, sign: "A royal portrait hangs here. The wall opposite is nicked at neck height.", effect: "Pass without bowing: a blade sweeps across for [damage]; save to duck."}
      - {name: The original mud, sign: "A gentleman’s cloak is spread on the floor, damp in the middle.", effect: "Walk on the cloak: save or sink overhead in mud, taking [damage] each round until pulled out."}
    specials:
      - {look: "A herald’s dented trumpet lies here, plugged with mud.", search: "Blown, it announces the blower’s truest title, such as Deserter of Friends. Doors here accept that title at no cost, but everyone in the ruin hears it."}
      - {look: "A traveling case holds one bottle, labeled For the Journey.", search: "Each of three doses passes eight hours in a blink, fully rested. The drinker stands senseless meanwhile, and nothing can wake them."}
    containers: [Crested trunk with ninety luggage labels, Wig chest with a gilt lock, Picnic hamper bound in brass, Long box from under a carriage seat]
    hiding: [in the stuffing of a carriage cushion, inside a towering powdered wig, behind a gilded hubcap]
    objects: [a crystal carriage lamp, a dessert spoon of gold worn down by digging, a traveling chess set with pegged ruby men]
    keys: [a gilt key on a chamberlain’s sash, a key in the hollow heel of a dancing shoe]
    secrets: [A carriage blind hangs on a bare wall; raise it., A coat of arms on the wall has a blank scroll; announce any title to it.]
    clues: ["A lady’s travel diary lies here. On day 4,012, she hid her valuables from highwaymen in [room]."]
    levers: ["A silk check-string hangs from the roof. Pulling it jolts [room] like a sudden halt, throwing everyone there flat."]
    quarrels: ["This side wants the court’s Table of Precedence, which is kept in [room]. Fetching it earns 50 gp and a real, very small barony."]
    signs:
      - A cracked trumpet sounds, and a dry voice announces somebody at length.
      - The walls are scalloped all over with the marks of dessert spoons.
      - A letter on a cabbage leaf slides by, addressed to Your Grace.
      - The whole passage sways a little, on springs.
      - An apple core lies by a hole too small for anyone in a fine coat.
      - A door ahead clears its throat, and waits to be told who you are.
    finds:
      - A gilt dessert spoon, worn half away by digging, worth 8 gp.
      - A baronet’s calling card. Read aloud, it opens one door, with no harm done.
      - A table of precedence, giving the safe order for the Waiting Ballroom.
      - An enameled snuffbox, worth 45 gp, full of dried mud.
      - A silver horseshoe, worth 20 gp, with gravy on it.
      - A footman’s powdered wig. Its wearer passes for a servant among the dead.
    trouble:
      opens: A drover has proclaimed himself Emperor of Mud
      title: His Imperial Majesty, Dripping
      blurb: The puddles of [town] are creeping uphill and bowing to people. A drover went to [ruin] for a bet, and has not come home. The crown jewels are still in there, behind doors that open only for a title.
      village: "The Margrave of Puddles: A delegation of mud has halted here on its way to the coronation, and is filling every floor. It moves on only for someone with a title. Send it the long way round, and the coronation is put off two days."
      lead: "The last herald: A scrivener in [town] says that the old court’s herald left a grandson, who knows every title there is. He is to be found near [landmark]."
      landmark: "A title to spare: Blaise Rouge camps near here in a rotted tabard. For 50 gp, or a day of being called Sir, he sells the vacant title of Arch-Emperor. It wins the white staff at [ruin]. Being real, it brings no subjects, and can be resigned."
      hook: "The ambassador: A heap of mud in a sash is sitting in Bathsua Puddifoot’s kitchen. She offers the party 600 gp, from her whole street, to find her husband at [ruin] and put a stop to it."
      people:
        - "Bathsua Puddifoot: The Empress, in [town], with a mop. She holds the reward. She wants her husband home, and would settle for a clean floor."
        - "Jubb Puddifoot: The drover turned Emperor, at [ruin]. Nobody ever listened to him before. He is frightened for the town, and too happy to abdicate."
        - "Lord Slough: The mud’s chancellor, at [ruin]. His people have been trodden on forever, and want one great day. He obeys rank absolutely."
      town: "Puddles creep uphill toward the market, and bow to passersby. Everyone moves at half speed in the streets. Scraping a boot is treason, and a ditch will follow the offender about."
      rumors:
        - says: "Jubb Puddifoot went to [ruin] for a bet, and now his wife gets letters that drip."
        - says: "One good dry week and it’ll all blow away."
          but: "The mud brings its own damp."
      rooms:
        - name: Office of the Progress
          role: chamber
          features: [table]
          look: "A road map covers a table. Wet brown footprints cross it from every side, toward one small town."
          search: "The court’s rule is written on the map: “The capital is wherever the coach is, if the coach is moving.” A damp note from Slough regrets that the coach is stuck. Freeing it takes the shovel from the Committee on Mud and the whip from the Coachman’s Box. The mud would pull."
        - name: The Mud Court
          role: hall
          features: [throne, pool]
          look: "A small man in a smock sits on a dripping throne. A tall brown figure rises from a pool to wipe his boots dirty."
          search: "Slough (AC 8 [11], HD 6, hp 27, smother 2d4, Mv 60, Ml 10) defends Jubb (AC 9 [10], HD 1, hp 3, goad d4, Mv 120, Ml 5). If Jubb dies, the mud holds a state funeral in town instead. Jubb would love to travel. Slough transfers his loyalty to any higher title, if its bearer holds the chamberlain’s white staff."
      notes:
        Committee on Mud: "Digging out the coach with this shovel, then cracking the coachman’s whip with Jubb aboard, ends it, as “Move the capital.” The mud pulls it ten miles a day, over land or water, and lends diggers if Jubb asks. The courtiers’ grandchildren fight to keep the shovel, since its use has not been put to a vote."
        Coachman’s Box: "Cracking this whip, once the coach is dug out and Jubb is aboard, ends it, as “Move the capital.” The whip alone cannot free the coach."
        Presence Chamber: "Jubb has been announced as Emperor, so only a higher title wins the staff. Carry it to the Mud Court for “Outrank him.”"
        The Mud Court: "Showing Slough the white staff and a title above Emperor, and ordering the mud home, ends it, as “Outrank him.” Jubb starts shouting still higher titles, and Slough fights until somebody has stopped Jubb’s mouth for three rounds. Jubb cannot name a second capital. If he abdicates or is carried off, the mud goes to town to wait for him."
      wanderers:
        - "Guard of honor: Three mud grenadiers (AC 8 [11], HD 1, hp 5, slap d6, Mv 60, Ml 9) arrest anyone clean."
        - "A petitioner: A small puddle asks to be carried to the Emperor in a hat. It knows the way, and gains its bearer an audience."
      abroad:
        - "The levy: Three mud grenadiers (AC 8 [11], HD 1, hp 5, slap d6, Mv 60, Ml 9) from [ruin] are conscripting a duck pond, with a washerwoman stuck in it. They obey one order from anyone who is announced with a title, and attack all others who meddle."
        - "The late delegate: The Baron of Hoofprints, a bucketful of mud, is drying out a mile short of [town]. Watered and carried, he gossips that mud obeys rank alone, and that nobody at [ruin] has thought of anything higher than Emperor."
      soon: "The Duchy of Ditches arrives in [town]. Carts cannot move, and goods cost half as much again."
      later: "The ground floors are full. People go about on planks, and a cow has been lost in the market."
      last: "A brown wall stands around [town], as high as the chimneys, waiting for the trumpets."
      endings:
        - "Move the capital: dig out the coach, and crack the whip from the Coachman’s Box. The mud draws it away on an endless tour, with Jubb inside. Bathsua pays 600 gp, and has lost her husband. One road in the realm is always impassable."
        - "Outrank him: win the white staff in the Presence Chamber with a higher title, and dismiss Slough in the Mud Court. Bathsua pays 600 gp. The new overlord may give mud one order a month, and never has a clean bed again."
        - "Too late: the coronation is magnificent. [town] is a smooth brown plain with weathercocks on it, and its people are camped around the edge."
      secret: "[ruin] is a traveling palace, bogged long ago, whose doors open only to titles. The capital goes wherever the coach goes, so a shovel and the dead coachman’s whip could send it away. Or the mud will obey a higher title, if its bearer holds the dead chamberlain’s white staff."
      plan:
        walls: timber
        map: Rooms 1 to 6 are the coach, which faces west, and the rest are dug in the mud beneath it.
        passages: [east-1 stairs, north-3 door, 1-2 door, 2-3 door, 2-4 door, 4-5 double, 5-6 door, 1-7 stairs, 7-8 door, 7-9 narrow, 9-5 secret, 1-3 door, 7-10 double]
        held: 3
        rooms:
          - {name: The Running Board, at: "10,6", size: 16x3}
          - {name: Committee on Mud, at: "16,0", size: 5x5, monster: d6 courtier’s grandchild}
          - {name: Royal Mail, at: "22,0", size: 4x5, special: A herald’s dented trumpet}
          - {name: Office of the Progress, at: "11,0", size: 4x5, trap: Enforced bow}
          - {name: Presence Chamber, at: "4,0", size: 6x6}
          - {name: Coachman’s Box, at: "0,1", size: 3x4, shape: apse, facing: west, treasure: {container: Long box under the seat, valuables: ["a crystal carriage lamp, 150 gp"], magic: ["Coachman’s cape: Mud and rain never touch its wearer, who crosses bog at full speed."]}}
          - {name: Waiting Ballroom, at: "8,11", size: 9x5, shape: ragged}
          - {name: The Last Horse, at: "19,11", size: 5x5, shape: ragged, monster: "2d4 loyal turnips", treasure: {container: Picnic hamper bound in brass, valuables: ["a traveling chess set with pegged ruby men, 200 gp"]}}
          - {name: Nobody’s Room, at: "4,12", size: 3x3, shape: cave, treasure: {hidden: under the ermine blanket, valuables: ["a dessert spoon of gold worn down by digging, 60 gp"]}}
          - {name: The Mud Court, at: "8,17", size: 9x5, shape: cave, trap: The original mud}
  - name: Hunt Gate
    entrances:
      - "Between the antlers: follow the hoofprints down a ramp, and keep to the side"
      - "The earth: a fox’s bolt-hole, widened by someone in a very great hurry"
    rooms:
      - name: Mounting Block
        role: entrance
        features: [dais]
        look: A stone dais is worn by boots. Cold stirrup cups stand on it, beneath a carving of the moon’s phases.
        search: The carving shows the nights until the new moon (4d6, if no date is set), when the Hunt rides through here, doing 3d6 damage to anyone standing. Whoever drinks from a cup can see the ghostly riders and hounds.
      - name: Quarry’s Altar
        role: heart
        features: [altar]
        look: Antlers arch over an altar. An old woman in worn-out shoes sits against it, holding out a small red present.
        search: The present is a tine wrapped in red thread, which can be given but not dropped. The Hunt chases its holder each new moon, until dawn. The woman has run for eleven years rather than trick anyone, and explains this. Giving it to the Hunt’s Master, here at new moon, ends the Hunt forever.
      - name: Ghost Kennels
        role: hall
        features: [cage]
        look: Cages stand open along the walls. Dents in the straw rise and fall, and the air smells of wet dog.
        search: The dents are twelve invisible hounds. Each one that is fed fresh meat will lose the feeder’s scent on purpose, once, delaying the Hunt by an hour.
      - name: Trophy Wall
        role: chamber
        features: [rack]
        look: Shoes are mounted on a rack like heads, each pair with a brass plate giving the distance.
        search: The shoes are from the Hunt’s victims. The best pair ran ninety miles; it adds 30 to Mv, but never stands still. The shortest distance, forty yards, is under a child’s pair.
      - name: Laws of the Chase
        role: chamber
        features: [pillars]
        look: "Three pillars are carved with riders reining in: at a stream, at a plowed field, at a woman giving birth."
        search: "The carvings are laws: the Hunt must wait a turn at each of these three things. A fourth, on the back, says that its Master may not refuse a gift offered in this shrine."
      - name: Tack Room
        role: chamber
        features: [rack]
        look: Saddles hang on a rack, smoking with frost. One is new, and about your size.
        search: Whoever sits in the new saddle rides with the Hunt next new moon, and may steer the chase. At dawn they must save, or ride forever. Its silver stirrups are worth 75 gp.
      - name: Giver’s Corner
        role: cell
        features: [crates]
        look: A crate holds ribbon, pretty boxes, hollow loaves and a doll with its back unstitched.
        search: Past holders of the Hunt’s token disguised it here as a present. A list of who gave it to whom runs husband, wife, priest, beggar, and includes Miles Brack, a notary in the nearest town, who gave it to his own brother.
      - name: Master’s Stall
        role: chamber
        features: [throne]
        look: An antlered shadow sits on a throne of saddles, with nobody to cast it. Frost spreads from the floor at each breath.
        search: The shadow is the Hunt’s Master, who has a body only at new moon, and can take no gift until then. He answers three questions truly, and longs to stop. Anyone who asks a fourth saves or flees for a turn.
    map: The map shows the shrine beneath the gateposts, where the Hunt is stabled between new moons.
    monsters:
      - {name: hunted soul, number: d4, mind: person, stats: "AC 7 [12], HD 1, clutch d4, Mv 180, Ml 5", special: "A victim’s ghost. Presses a phantom gift on people, and attacks if refused.", abilities: 0, wants: "To be told that it is dawn.", doing: [running with head turned backward, gasping against the wall, holding out a present that is not there]}
      - {name: ghost boarhound, number: d2, mind: beast, stats: "AC 6 [13], HD 2, bite d8, Mv 180, Ml 10", special: "Whoever hears it bay saves or runs for d4 rounds.", abilities: 1, wants: "Something that runs.", doing: [casting about for an old scent, breathing frost across the floor, worrying the sole of a shoe]}
      - {name: stolen stable boy, number: d4, mind: person, stats: "AC 8 [11], HD 1−1, hay fork d6, Mv 120, Ml 6", special: "Alive, and swept up by the Hunt as a child. Knows every rider’s habits.", abilities: 0, wants: "To go home, if anyone there is still living.", doing: [blowing on frostbitten fingers, carrying a bucket of mist, currying a horse that nobody can see]}
    traps:
      - {name: Unseen horse, sign: "A halter hangs taut in the air, above four frosted hoofprints.", effect: "Pass behind the hoofprints: a kick does [damage]; save to dodge. Speaking softly first prevents it."}
      - {name: Red thread, sign: "A red thread runs across the way, from an antler bent back against the wall.", effect: "Break the thread: the antler springs out for [damage]; save for half."}
      - {name: Blooding bowl, sign: "A bowl is balanced overhead, and drips red.", effect: "Walk beneath: save or be drenched in deer’s blood. Wandering monsters come twice as often until it is washed off."}
    specials:
      - {look: "A small hunting horn lies here, furred with frost.", search: "Blown, the horn calls a ghost horse that serves for one hour, at Mv 240. It works once. The rider must save to dismount, or is carried d6 miles."}
      - {look: "A fox’s brush is nailed to the wall, twitching.", search: "Whoever wears the brush leaves no scent or tracks. Every dog that sees the wearer attacks."}
    containers: [Frosted tack trunk, Chest with a lid of woven antlers, Hound-meat locker scored by claws, Gift box of iron tied with red ribbon]
    hiding: [under a slab stamped with one hoofprint, in a nosebag full of cold ash, inside a stag’s skull]
    objects: [a silver stirrup cup shaped like a fox’s head, a bridle hung with moonstones, a horseshoe of white gold that never warms]
    keys: [a key carved from antler and hung on red thread, a key in the toe of a worn-out shoe]
    secrets: [Hoofprints run straight into the wall; take it at a run., A black disk is set in a row of carved moons; press it.]
    clues: ["A runner scratched a last message on the wall. To go faster, he left all that he owned in [room]."]
    levers: ["A kennel whistle hangs on a chain. Blowing it sends unseen hounds through [room]; living creatures there test morale."]
    quarrels: ["This side wants the whipper-in’s silver whistle, which is kept in [room]. Fetching it earns 50 gp and a place to hide from the hounds."]
    signs:
      - Frost has formed on the floor in the shape of hoofprints.
      - Something unseen sniffs at the last person’s heels, and pads away.
      - A horn sounds a long way off, and the lamp flames all lean from it.
      - A worn-out shoe lies here, patched with bark, and then patched again.
      - A shadow with antlers lies across the wall, and nothing casts it.
      - A scrap of gift wrapping has been trodden into the ice.
    finds:
      - A silver stirrup cup, worth 30 gp, too cold to hold for long.
      - A fresh hare, enough to feed one hound in the Ghost Kennels.
      - A bag of aniseed. Scattered, it draws off any hound for a turn.
      - A runner’s flask, with one swallow left. It adds 30 to Mv for an hour.
      - A huntsman’s horn bound in silver, worth 40 gp. Only ghosts hear it.
      - A pretty box with a false bottom, worth 10 gp to a smuggler.
    trouble:
      opens: Every household has been given a red ribbon
      title: Red Ribbons at New Moon
      blurb: Every household in [town] has been sent a red ribbon, and nobody can throw it away. Frosted paw prints are appearing in the streets. At new moon the ghostly riders come out of [ruin], and people are practicing running.
      village: "The generous peddler: Gib Tansy has come here with a tray of free buns, and a red ribbon baked into one. A child is reaching for it. Stop him, and he confesses, and gives up his fast pony to anyone who will seek the weaver."
      lead: "The one who got down: A farrier in [town] knows of a man who rode with the Hunt for a night, and came back. He sleeps near [landmark]."
      landmark: "A rider’s spur: Frostbitten Aymer Dunn lies up within sight of here. Sit with him through one night’s terrors, and he gives away the iron spur that saved him. Whoever wears it in the new saddle at [ruin] gets +4 to the save at dawn."
      hook: "The ribbon: Midwife Ragnhild Brackley throws her ribbon in the fire, and it is back on her wrist. She offers the party 800 gp, from two hundred households, to find the weaver at [ruin]."
      people:
        - "Ragnhild Brackley: In [town], holding the reward. She barred her door to Hildith, like everyone else. Her own son was swept up by the Hunt, and she hopes that he lives."
        - "Ketterin Garn: The weaver, at [ruin]. She unpicked the thread while her mother slept. She wants the town to run for just one night."
        - "Hildith Garn: Her mother, at [ruin] with the token, ignorant of the ribbons. She will not end the Hunt, because nine living stable boys would vanish with it."
        - "The Master: The Hunt’s leader, an antlered shadow at [ruin]. He must chase whatever smells of the token, and longs to stop."
      town: "Red ribbons hang from wrists and cradles. People practice running, and the lame sit watching them. Strangers are showered with presents, and each parcel has a ribbon hidden in it."
      rumors:
        - says: "That old woman knocked at every door here one night, with the hounds behind her. I heard her try mine."
        - says: "Give your ribbon to somebody else, and you’re safe."
          but: "The scent stays on everyone who has worn it."
      rooms:
        - name: Stable Boys’ Loft
          role: chamber
          features: [beds]
          look: "Nine straw beds are white with frost. Over each, a boy has scratched his name and the name of his street."
          search: "One boy is Wil Brackley, Ragnhild’s son. He has written what they know: if the Hunt ends, its servants end too. The ribbons lose their scent at dawn, after one night’s hunt. Whoever rides in the Tack Room’s new saddle, carrying the token, can lead the Hunt astray until then."
        - name: The Red Loom
          role: hall
          features: [machine]
          look: "A woman works at a ribbon loom, with bleeding fingers. Unseen hounds snuffle at each length as it falls."
          search: "Ketterin (AC 8 [11], HD 2, hp 8, shears d4, Mv 120, Ml 10) is guarded by two ghost hounds (AC 6 [13], HD 2, hp 9, bite d8, Mv 180, Ml 10). She cannot undo the ribbons, and has told her mother that she weaves bandages. The hounds attack anyone who brings her mother to the door. If Hildith sees the loom, she hands the party her token, and Ketterin breaks down and offers to take the saddle herself."
      notes:
        Laws of the Chase: "Each law delays the Hunt only once a night. It reaches any ribbon within the hour, over walls and water."
        Quarry’s Altar: "She is Hildith, and warns that nine living stable boys would vanish with the Hunt. She only shows the token. She will not give it up, or believe any tale of ribbons, until she is led to the Red Loom. Giving the token to the Master here at new moon ends it, as “End the Hunt.” No beast or corpse can be given it. If the Master (AC 3 [16], HD 8, hp 36, spear 2d6, Mv 240, Ml 12) is slain that night, he rises in a turn."
        Tack Room: "Taking the new saddle at new moon, with Hildith’s token, and steering until dawn, ends it, as “Lead it astray.” A rider without the token cannot steer, for the hounds follow the ribbons instead. Ketterin may ride, but the stable boys cannot. If the rider is lost, the token returns to Hildith."
        Ghost Kennels: "A fed hound loses only its feeder’s scent. Feeding all twelve gains no time for the townsfolk who wear ribbons."
      sides:
        unhorsed rider: "These riders covet the new saddle in the Tack Room, but no ghost can lead the Hunt astray."
      wanderers:
        - "Wil Brackley: A frostbitten stable boy, who has not aged, asks whether his mother still lives. He cannot pass the gateposts."
        - "At exercise: A ghost hound (AC 6 [13], HD 2, hp 9, bite d8, Mv 180, Ml 10) attacks anyone who has touched a ribbon."
      abroad:
        - "The early hound: A ghost hound (AC 6 [13], HD 2, hp 9, bite d8, Mv 180, Ml 10) from [ruin] is running down a ribboned tinker, for practice. It must wait a turn at any stream, and there is one 200 yards off. The tinker has to be carried."
        - "The running school: A lame drover is timing children outside [town], and one small boy is always last. His mother offers her horse to anyone who will wear his ribbon. Whoever does is hunted too, and the boy is no safer."
      soon: "Frosted paw prints are found at every ribboned door in [town]. Horses and shoes cost triple."
      later: "The rich flee with their ribbons, and hear baying wherever they stop. Beggars are paid 5 gp to wear dozens."
      last: "The young and fit line up at the edge of [town]. The rest sit indoors, holding the babies."
      endings:
        - "End the Hunt: give Hildith’s token to the Master, at the Quarry’s Altar at new moon. Hildith never runs again. The nine boys vanish with the riders. Ragnhild pays 800 gp, and asks if anyone saw her son."
        - "Lead it astray: somebody takes the token and the Tack Room’s new saddle, steers until dawn, and saves or rides forever. The ribbons fall off, and Ragnhild pays 800 gp. The boys live, and someone must go on running with the token."
        - "Too late: the Hunt takes ninety people in a night, the slowest first. Their shoes hang at [ruin], and Hildith, who sees them, stops running."
      secret: "[ruin] is the Hunt’s shrine. Its token, an antler tine, can be given but never dropped. Giving it to the Hunt’s Master at new moon ends the Hunt, and nine stolen stable boys with it. Or a living rider, with the token and the one empty saddle, can steer it away until dawn."
      plan:
        walls: rock
        map: The Hunt’s track runs straight from 9 through 6 and 2 to the ramp, and room 8 is a loft above 7.
        passages: [west-1 stairs, north-3 narrow, 1-2, 2-4 door, 3-4 door, 2-5 bars, 2-6, 5-7 door, 6-7 door, 8-7 stairs, 6-9 double, 9-10 door, 4-10 secret]
        held: 2
        rooms:
          - {name: Mounting Block, at: "0,8", size: 4x5, trap: Unseen horse}
          - {name: Laws of the Chase, at: "5,9", size: 7x3}
          - {name: Giver’s Corner, at: "1,2", size: 3x3, treasure: {container: Gift box of iron tied with red ribbon, valuables: ["a silver stirrup cup shaped like a fox’s head, 200 gp"]}}
          - {name: Trophy Wall, at: "6,2", size: 8x4, monster: d4 hunted souls, treasure: {hidden: in the toes of the oldest boots, valuables: ["300 gp that a runner offered for shelter"]}}
          - {name: Ghost Kennels, at: "4,14", size: 7x5, shape: niches, trap: Blooding bowl}
          - {name: Master’s Stall, at: "13,8", size: 5x5, treasure: {hidden: under the lowest saddle of the throne, valuables: ["a huntsman’s belt of gold links, 250 gp"]}}
          - {name: Tack Room, at: "12,15", size: 5x4, monster: d4 stolen stable boys, special: A small hunting horn}
          - {name: Stable Boys’ Loft, at: "19,15", size: 6x4, treasure: {container: Frosted tack trunk, valuables: ["a bridle hung with moonstones, 400 gp", "a horseshoe of white gold that never warms, 200 gp"], magic: ["Frost nail: A horse shod with it leaves no track or scent from dusk to dawn."]}}
          - {name: Quarry’s Altar, at: "19,7", size: 7x7, shape: apse, facing: east}
          - {name: The Red Loom, at: "18,1", size: 7x4}
  - name: The Woodcutter
    entrances:
      - "The ivied door: out in front of him; cut more than a crawlway and the ax falls"
      - "The bootlace: a stone loop behind his heel, hiding steps down into the vault"
    rooms:
      - name: Chopping Block
        role: entrance
        features: [rubble]
        look: A slot in the roof lets in daylight, and a groove a yard deep splits the floor. The rubble holds halves of things.
        search: The groove is where the statue’s ax lands. Ten strands of ivy hold his arm, and each person entering snaps one on 2 in 6. When the last snaps, everyone here takes 6d6 damage.
      - name: The Small Grave
        role: heart
        features: [tomb]
        look: A child’s tomb is carved like a felled tree. A stone cap, man-sized, has been laid on top.
        search: The tomb is the woodcutter’s daughter’s, killed by a tree that he felled. Under the cap is a whetstone that never wears; a blade honed on it does +1 damage that day. Taking it snaps d4 strands of the statue’s ivy. Telling him that he was not to blame regrows one.
      - name: Cordwood Vault
        role: hall
        features: [coffins]
        look: Coffins are stacked like firewood, ends outward, bark still on. Each has a name and a count of rings.
        search: The coffins hold seven generations of fellers and their axes; one ax is silver, worth 90 gp. Pulling out a coffin topples the stack for 2d6 damage, unless someone first calls “Timber.”
      - name: Ivy Root
        role: chamber
        features: [well]
        look: An ivy stem as thick as a man rises from a dry well. Its leaves are yellowing.
        search: This is the root of the ivy that holds the statue’s arm. Each skin of water regrows one strand, up to three a day. Salt or fire kills every strand in a turn.
      - name: Mason’s Model
        role: chamber
        features: [statue]
        look: A statue of the woodcutter, waist-high, has its ax up. A walnut sits between its boots.
        search: The model moves a round before the great statue does, so a lookout here can shout a warning. Holding its arm (a Strength check each round) also holds the statue’s.
      - name: Robbers’ Halves
        role: chamber
        features: [bones]
        look: Bones have been laid out tidily in two rows, left sides here and right sides there.
        search: "Half a map lies in each row of bones. Together the halves show every trap in the vault, and a note: “Takes him a full turn to lift the ax again.”"
      - name: Lunch Niche
        role: cell
        features: [shelves]
        look: A shelf holds a little basket, covered with a checked cloth. The bread in it is still warm.
        search: The basket is the lunch that the woodcutter’s daughter was bringing him. It refills each noon, feeding one. Set on the statue’s boot, it makes him lower the ax gently, for good.
      - name: The Fatal Tree
        role: chamber
        features: [tomb]
        look: An ash trunk lies in an open tomb, in chains. It has been struck thousands of times with an ax.
        search: This tree killed the woodcutter’s daughter. A turn’s search shows that it was hollow with rot, and that nobody could have known how it would fall. Showing him the rotten wood regrows d6 strands of the ivy on his arm.
    map: The map shows the family vault that spreads beneath the statue’s feet.
    monsters:
      - {name: buried feller, number: d4, mind: person, stats: "AC 7 [12], HD 2, ax d8, Mv 90, Ml 10", special: "Dead kin of the woodcutter. On a hit, the victim saves or is felled flat.", abilities: 1, wants: "The little girl’s grave left in peace.", doing: [spitting on dry palms, carving a wooden doll with an ax, looking carefully behind before each swing]}
      - {name: ivy tender, number: d4, mind: person, stats: "AC 8 [11], HD 1, sickle d4, Mv 120, Ml 7", special: "A living descendant. Can tie up one snapped strand of ivy a day.", abilities: 0, wants: "Help carrying water, and no more visitors.", doing: [lugging two slopping buckets, picking snails off an ivy leaf, counting strands on a knotted cord]}
      - {name: ivy runner, number: d6, mind: mindless, stats: "AC 7 [12], HD 1, coil d4, Mv 30, Ml 12", special: "Grabs any raised arm; the victim saves or loses that attack.", abilities: 0, doing: [feeling along the wall for a grip, winding around a rusted hatchet, prying slowly at a crack]}
    traps:
      - {name: Notched prop, sign: "A timber post holds up the roof. It has been chopped nearly through.", effect: "Lean on it or fight near it: it falls for [damage]; save to jump clear."}
      - {name: Ivy tripline, sign: "One ivy stem crosses the floor, as taut as a harp string.", effect: "Cut it or trip on it: the statue shifts, and falling stones do [damage] to everyone here; save for half."}
      - {name: Log roll, sign: "A wedge sticks out from the wall, below a bulging hatch.", effect: "Knock or pull the wedge: logs roll out for [damage]; save or be pinned too."}
    specials:
      - {look: "Salt water drips from the roof into a child’s tin cup.", search: "The drops are the statue’s tears. A cupful heals d6 hp, once a day. The drinker must save, or weeps too hard to fight for a turn."}
      - {look: "A toy ax is stuck in a toy log.", search: "The toy splits any wooden door at one tap, three times. Each use snaps a strand of the statue’s ivy, wherever the user is."}
    containers: [Hollow log with a padlocked lid, Stone tinderbox as big as a trunk, Ax case bound shut by ivy, Child’s hope chest carved with squirrels]
    hiding: [behind a thick mat of ivy, under a heap of stone wood chips, in a bundle of funeral kindling]
    objects: [a silver felling wedge, a child’s necklace of gold beechnuts, a mourning brooch holding a curl of red hair]
    keys: [a key driven into a log like a wedge, a key wrapped in a checked napkin]
    secrets: [A notch is cut in the wall at ax height; strike it once., One ivy leaf on the wall is stone; twist it.]
    clues: ["A robber’s note, cut cleanly down one edge, still shows that the funeral offerings are hidden in [room]."]
    levers: ["An ivy stem is looped over a peg. Slipping it off makes the statue stamp; everyone in [room] is thrown flat."]
    quarrels: ["This side wants the little girl’s wooden doll, which is kept in [room]. Fetching it earns a silver wedge worth 50 gp."]
    signs:
      - Overhead, something creaks like a ship’s cable, and dust sifts down.
      - A smell of warm bread comes from somewhere, very small and homely.
      - Half a helmet lies against the wall, cut as clean as an apple.
      - Yellow ivy leaves lie along the floor, all blown from one direction.
      - Salt water drips through the roof, one great drop at a time.
      - Each stone in this wall is carved to look like the end of a log.
    finds:
      - The left half of a robber’s gold buckle, worth 20 gp.
      - A full waterskin. Poured on the Ivy Root, it regrows one strand.
      - A child’s wooden whistle, with her name on it. A collector pays 10 gp.
      - A mason’s bronze calipers, worth 25 gp, set to the width of a walnut.
      - A bark tag, reading “Call Timber before you pull,” for the Cordwood Vault.
      - A hank of ivy rope, fifty feet long, that will hold the weight of an ox.
    trouble:
      opens: The stone giant has turned his head. For
      title: Sixty Feet Tall, with an Ax
      blurb: The stone giant at [ruin] has stood for centuries with his ax raised, and only ivy holding back his arm. Now he has turned his head toward [town], and every dusk a slow thud comes through the ground.
      village: "The builder: Edric Joist has fled here from [town], where he built a grandstand that fell. He knew that the wood was bad. Guard him from a mob of six tonight, and he signs a confession. Shown it at [ruin], Captain Varrow will not fight."
      lead: "The feller’s kin: A sexton in [town] says that the stone man’s family has not quite died out. The last of them cuts firewood near [landmark], and knows an old song."
      landmark: "A daughter’s call: Old Gytha Fell gathers sticks on the way here. Split her winter’s wood, a day’s work, and she teaches the song that the dead girl sang to call her father to lunch. Sung at [ruin], it stills the statue, once, and puts off his walk by three days."
      hook: "The deserter: Sapper Ithel Maddern signed on to rob a tomb, and will not flatten a town. His warning has raised 800 gp, for anyone who goes to [ruin] and keeps the statue where it is."
      people:
        - "Ithel Maddern: Hiding in a loft in [town], with the reward. He can draw the way to the captain. His brother is still among her sappers."
        - "Captain Hedwiga Varrow: At [ruin]. Her daughter died under a rotten grandstand in [town], and she was exiled for demanding a hanging. She invented the tale of the tree."
        - "Big Gunther: The stone woodcutter, standing over [ruin]. He hears whatever is said in his vault, and answers with one stamp for yes. It is a great relief to have somebody else to blame."
      town: "A slow thud comes through the ground each dusk. Men are digging a pit trap forty feet long, and hire anyone at 1 gp a day. Nobody will talk about the grandstand."
      rumors:
        - says: "Captain Varrow said she’d see this town cut down to stumps. She buried a girl of eight here."
        - says: "Ropes round his ankles will trip him, if he ever comes."
          but: "No rope will; only his own swing can throw him down."
      rooms:
        - name: Sappers’ Gallery
          role: chamber
          features: [rubble, barrels]
          look: "Two stone pins as thick as pillars come down through the roof. Both are chiseled half through and wedged with oak, above heaps of rubble. Four men are at work on them, near a barrel of pork in brine."
          search: "The pins hold the statue’s feet. A sapper has chalked a warning: “Keep the wedges in, and keep salt away from the Ivy Root. If he swings with the wedges out, he goes over, and the vault caves in a turn later.” Four sappers (AC 7 [12], HD 1, hp 5, pick d6, Mv 90, Ml 7) work here. Their brine would kill the ivy."
        - name: The Listening Place
          role: hall
          features: [dais]
          look: "A gray woman in armor sits on a dais, talking softly to the roof. She holds a child’s shoe."
          search: "Varrow (AC 4 [15], HD 4, hp 19, sword d8, Mv 90, Ml 10) lets anyone argue before Big Gunther, sure of winning. Wood from the Fatal Tree convinces the statue that nobody could have seen the rot. Then she fights, unless someone asks about her daughter and swears to bring the grandstand’s builders to trial."
      notes:
        Mason’s Model: "Only the model’s arm governs the statue. Tying or smashing the rest does nothing."
        Sappers’ Gallery: "Knocking out the wedges takes a turn. The sappers fight to stop it, and Varrow joins them in two rounds. With the wedges out, the statue’s next swing ends it, as “Topple him.” If the sappers are only driven off, he snaps the pins himself on the day."
        Lunch Niche: "The basket does nothing until the statue has seen the Fatal Tree’s rotten wood. Set on his boot after that, it completes “Tell him the truth.” By then he shakes with sobs. Climbing the boot takes a Dexterity check, and a fall does 2d6 damage. Gytha’s song stills him, so that no check is needed: “Father, Father, lay it down. The bread is white, the ale is brown.”"
        The Listening Place: "Showing wood from the Fatal Tree here convinces the statue. Setting the lunch basket on his boot then ends it, as “Tell him the truth.” If Varrow dies or recants, he still believes her tale."
        Ivy Root: "Burning or salting this root makes the statue swing a turn later. If the wedges in the Sappers’ Gallery are out by then, he falls. That ends it, as “Topple him,” and after one more turn the vault caves in. A sapper on watch here pleads that his mates would be buried, and shouts for Varrow, who comes in three rounds."
        Chopping Block: "The ivy outside is too green to burn. With no strand left, the statue swings at whoever enters here, at most once a turn. Wedges in the Sappers’ Gallery keep him upright. If he swings while they are out, he falls, as in “Topple him,” and a turn later the vault caves in."
      sides:
        halved robber: "The halved robbers came long before Varrow, and do not serve her."
        outlaw feller: "The outlaws do not serve Varrow, and care only for the whetstone."
      wanderers:
        - "Dusty men: Two sappers (AC 7 [12], HD 1, hp 5, pick d6, Mv 90, Ml 7) carry blunt chisels. One is Ithel’s brother, and wants a way out."
        - "He tries a foot: The vault heaves. Everyone saves or falls, and takes d4 damage from stones."
      abroad:
        - "The oak wedges: Four sappers (AC 7 [12], HD 1, hp 5, pick d6, Mv 90, Ml 7) are splitting a cottager’s roof beam into wedges, while she begs. They need carriers to [ruin], and ask no questions. Beaten, they tell of a way in behind the statue’s heel."
        - "The trip rope: Twenty people from [town] are stretching a cable between oaks to trip the giant, with a child as lookout on top. It cannot work. Persuade them to give up, and they spare a coil, which gives +2 to any check to climb at [ruin]."
      soon: "The statue’s left heel lifts. Crockery falls in [town], and the first families leave."
      later: "Varrow sends terms: hang the three builders of the grandstand. A mob in [town] has caught one, who was an apprentice."
      last: "One foot is free. In [town], the sound of grinding stone comes through the ground all night."
      endings:
        - "Tell him the truth: show him the Fatal Tree’s wood in the Listening Place, then set the basket from the Lunch Niche on his boot. He lowers the ax for good. Ithel pays 800 gp. Varrow demands a trial of the builders, and the town hates the party for backing her."
        - "Topple him: unwedge his pins, kill the Ivy Root, and run. He swings, falls and shatters, dropping a buckle worth 400 gp. Ithel pays 800 gp. The vault buries the child’s grave and everyone still inside."
        - "Too late: he strides to [town], wading any water, fells it house by house, and stacks it neatly. Then he sees a child in the wreckage, and never moves again."
      secret: "[ruin] is a statue over a burial vault, and only ivy holds back its ax. The woodcutter’s daughter was killed by a tree that he felled. Its trunk, kept below, proves that nobody could have seen the rot. Once he knows that, the lunch she was bringing him will calm him."
      plan:
        walls: rock
        map: The vault lies under the statue, who faces west, and the two pins that hold his feet come down in the middle of 6.
        passages: [west-1 narrow, east-4 stairs, 1-2, 1-3 door, 2-4 door, 3-5 door, 4-6 door, 5-6 door, 6-7 door, 5-8 door, 8-10 door, 10-9 door, 7-10 secret]
        held: 4
        rooms:
          - {name: Chopping Block, at: "0,7", size: 8x3}
          - {name: Robbers’ Halves, at: "2,1", size: 5x4, treasure: {hidden: in the two halves of a money belt, valuables: ["250 gp in stolen coin"]}}
          - {name: Ivy Root, at: "2,13", size: 5x5, shape: round, monster: d6 ivy runners}
          - {name: Mason’s Model, at: "10,0", size: 5x4, trap: Ivy tripline}
          - {name: Cordwood Vault, at: "9,13", size: 7x7, shape: niches, monster: d4 buried fellers, trap: Log roll}
          - {name: Sappers’ Gallery, at: "10,5", size: 5x7, treasure: {container: Hollow log with a padlocked lid, lock: Captain Varrow wears the key., valuables: ["400 gp in sappers’ pay"]}}
          - {name: The Listening Place, at: "19,4", size: 7x7, shape: round}
          - {name: The Fatal Tree, at: "18,17", size: 8x3, special: A toy ax}
          - {name: Lunch Niche, at: "25,12", size: 2x2, treasure: {container: Child’s hope chest carved with squirrels, valuables: ["a child’s necklace of gold beechnuts, 300 gp"], magic: ["Feller’s wedge: Tapped into a tree or post, it makes that fall exactly where its owner points."]}}
          - {name: The Small Grave, at: "20,12", size: 4x4}
  - name: Truffle Deeps
    entrances:
      - "The pig ramp: a worn slope among the beeches, three hundred feet down"
      - "The diner’s hole: dug from above with bare hands, and lately"
    rooms:
      - name: Muzzle Room
        role: entrance
        features: [rack]
        look: Muzzles hang on a rack, in pig sizes and in men’s. Everyone’s stomach growls at once.
        search: The mine’s walls are truffle. Anyone unmuzzled saves each hour or takes a bite. Whoever eats it raw shares its thoughts, and saves each dawn or tries to be buried. Cooked, it is harmless.
      - name: The Black Heart
        role: heart
        features: [mushrooms]
        look: The walls are marbled black, and warm. Among pale mushrooms, a knob like a clenched fist slowly opens and shuts.
        search: The knob is the truffle’s black heart, and takes three rounds to cut free. Everyone who has eaten raw truffle saves or defends it. Its removal cures them, and the mine rots in a week. Buried elsewhere, it grows again. The walls yield a pound a turn, worth 20 gp, but only forty pounds are ripe.
      - name: The Planted Shift
        role: hall
        features: [pit]
        look: Miners’ caps lie in rows in a shallow pit of soft earth. Under each, the soil rises and falls.
        search: Twenty miners are buried under the caps, alive, with black threads in their mouths. Any who is dug up screams to be put back, and will trade news of anything walking within ten miles.
      - name: Shaving Floor
        role: chamber
        features: [table]
        look: A table is fitted with a plane, a jeweler’s scale and a lockable lid. Even the dust has been licked up.
        search: Four pounds of dried truffle, worth 20 gp each, are hidden in a table leg. A sliver served in a dish gives +2 to the reaction of anything with a nose.
      - name: Pigs’ Chapel
        role: chamber
        features: [statue]
        look: Snouts have pushed the clay into a rough statue of a lump. Acorns are laid before it in a pattern.
        search: The miners’ pigs made this idol of the truffle. The acorns form a true map of the mine. No swine will ever attack someone who adds an acorn.
      - name: Survey of the Edge
        role: chamber
        features: [cart]
        look: A cart holds thirty years of plans, each glued to the last. None shows the far side.
        search: "The last plan shows that the truffle is shaped like something curled up asleep, and that the mine is in its ear. Loud noises make it stir: falling earth does d4 damage to everyone."
      - name: Cook’s Bolt-Hole
        role: cell
        features: [brazier]
        look: "A frying pan sits on a brazier, behind a barricade of butter tubs. Chalked above: COOK IT FIRST."
        search: "The cook alone got out. Her cure for eating raw truffle is scratched in the pan, and works: garlic, a pint of vinegar, and a night tied up in a tree."
      - name: The Dining Club
        role: chamber
        features: [table]
        look: A table is laid for twelve with fine linen. Twelve sets of rich clothes lie folded beside twelve mounds of earth.
        search: The diners came to taste the truffle raw. Their pockets hold 130 gp. Dug up and cured, each would be ransomed by a family for 50 gp, and would never forgive the rescuer.
    map: The map shows the lowest workings, three hundred feet down. Every gallery is cut, and every rail laid, through the flesh of one truffle.
    monsters:
      - {name: lost gourmet, number: d4, mind: person, stats: "AC 9 [10], HD 1, carving knife d4, Mv 90, Ml 7", special: "Has taken one bite, and is fighting the urge to lie down.", abilities: 0, wants: "To be tied up and carried out, whatever is said later.", doing: [sprinkling earth on a fine hat, licking the wall and weeping, lying down and struggling up again]}
      - {name: black thread, number: d4, mind: mindless, stats: "AC 7 [12], HD 2, lash d4, Mv 30, Ml 12", special: "Goes for the mouth. On a hit, an unmuzzled victim saves or swallows raw truffle.", abilities: 1, doing: [weaving a mat the size of a sleeper, drawing a boot down into the floor, reaching out from a crack]}
      - {name: truffle fly, plural: truffle flies, number: 2d4, mind: beast, stats: "AC 7 [12], HD ½, bite d4, Mv 30 fly 120, Ml 6", special: "As big as a hen. Attacks whoever carries the most truffle.", abilities: 0, wants: "Somewhere ripe to lay eggs.", doing: [hovering over a soft patch of floor, rubbing golden forelegs together, crawling drunkenly up the wall]}
    traps:
      - {name: Ready bed, sign: "An oblong of floor is freshly dug, with a pillow of moss at one end.", effect: "Step on it: save or sink from sight, taking [damage] each round until dug out."}
      - {name: Ripe blister, sign: "A taut black swelling bulges from the wall, and smells wonderful.", effect: "Touch it or bring a torch near: it bursts. Everyone saves or takes a bite of the raw wall."}
      - {name: Eaten prop, sign: "A pillar of truffle holds the roof. It has been nibbled to a thin waist.", effect: "Cut or bump it: the roof falls for [damage]; save for half."}
    specials:
      - {look: "A hollow in the wall is just the shape of a human ear.", search: "A listener learns where the nearest buried treasure lies, once. They must save, or cannot sleep again unless covered with earth."}
      - {look: "A flask of truffle oil stands on a folded napkin.", search: "Whatever is splashed with the oil is attacked first by any beast, for a day. There are three splashes. On 1 in 6, it drips on the user."}
    containers: [Airtight lead truffle safe, Rice bin with three padlocks, Tool chest laced with black threads, Pig-proof iron locker]
    hiding: [behind a plug cut from the wall, at the bottom of a pig trough, in a shallow grave marked with a fork]
    objects: [a gold truffle plane, a champion sow’s silver nose ring, a gourmet’s jeweled muzzle]
    keys: [a key in a tub of rancid butter, a key on a chewed pig harness]
    secrets: [One patch of wall has no smell; it is painted canvas and lifts aside., Snout marks cluster low on the wall; push there.]
    clues: ["A buried miner’s face shows in the floor. He murmurs that he has no more use for the wages that he hid in [room]."]
    levers: ["A pale nerve as thick as a rope crosses the wall. Pinching it makes [room] clench, for d6 damage to everyone there."]
    quarrels: ["This side wants the cook’s last string of garlic, which is kept in [room]. Fetching it earns three pounds of dried truffle, worth 60 gp."]
    signs:
      - The air is so savory that everyone’s mouth runs with water.
      - The wall is warm, and gives a little, like the flank of a cow.
      - Human bite marks pit the wall, at the height of a kneeling man.
      - Trotter prints go by in single file, with a dropped acorn among them.
      - A whiff of garlic and old butter cuts through the sweetness.
      - Muffled under the floor, several people sigh together with contentment.
    finds:
      - A leather muzzle in a man’s size. Its wearer cannot bite the walls.
      - A silver truffle shaver, worth 30 gp, with a diner’s monogram.
      - Garlic and a pint of vinegar, as the cure in the Cook’s Bolt-Hole requires.
      - Half a pound of dried truffle in a sock, worth 10 gp.
      - One polished acorn, fit to be offered in the Pigs’ Chapel.
      - A surveyor’s brass plumb bob, worth 15 gp. It swings in time with breathing.
    trouble:
      opens: The ground has started to breathe, very slowly
      title: The Ground Is Breathing
      blurb: The market in [town] rises a foot each morning, and sinks each night. The cracks in the street smell delicious. At [ruin], miners followed one truffle down for thirty years, and none of them has come up.
      village: "The self-planted man: A carter named Dob Ferrier has eaten raw truffle, and buried himself here to the chin. Dig him out and hold him overnight, and he tells what the truffle feels: a drill. His wife pays 30 gp."
      lead: "The creditor: An innkeeper in [town] says that a moneylender has been asking after Croy the truffle dealer. She waits near [landmark], and would sell his debt cheaply."
      landmark: "Croy’s note of hand: Mistress Orla Venn has pitched a tent within sight of here. She despairs of Croy, and sells his debt for 100 gp. Offered it at [ruin], he stops his drill, hands over his six pounds of white truffle, and takes his men home."
      hook: "The plumb line: Surveyor Wilhelma Fenk shows the party that the market rises a foot each morning, and sinks each night. She offers 700 gp, from the householders, to find the cause at [ruin]."
      people:
        - "Wilhelma Fenk: In [town], with the reward. She drew the mine’s last plan, and was dismissed for what it showed. She lends muzzles, and warns against tasting the walls."
        - "Melchisedec Croy: A truffle dealer, at [ruin]. He has found white flesh worth 100 gp a pound, and owes too much to stop."
        - "Hosea Pardew: The old shift boss, buried alive and content at [ruin]. He shares the truffle’s thoughts, loves it, and begs that it not be killed."
      town: "Doors jam at dawn and swing open at dusk. Cracks in the street smell delicious, and pigs kneel at them. Anyone who sleeps on the ground floor dreams of having an earache."
      rumors:
        - says: "Croy came back from [ruin] with a slice of something white, and the tremors began that night."
        - says: "There’s a dragon under us, and it wants gold thrown down the cracks."
          but: "It is a truffle, and wants to sleep."
      rooms:
        - name: The Shift Boss
          role: chamber
          features: [pit]
          look: "A bearded face lies in a shallow pit, like a dropped plate. It winces in time with a distant grinding."
          search: "The face is Hosea’s. He says that stopping the drill is no longer enough. Either cut out the Black Heart, or let somebody fresh eat raw truffle and lie buried at the eardrum, thinking calm thoughts. The remedy in the Cook’s Bolt-Hole would let people take turns."
        - name: The Eardrum
          role: hall
          features: [machine]
          look: "One wall is white, taut and trembling. Four muzzled men turn a boring machine against it, while a fat man catches the shavings."
          search: "Croy (AC 7 [12], HD 3, hp 13, sword d8, Mv 90, Ml 7) has four borers (AC 8 [11], HD 1, hp 4, wrench d6, Mv 120, Ml 6). He leaves, with his six pounds of white truffle, if given 400 gp toward his debt. If his muzzle is pulled off, he bites the wall and lies down. Any shout here makes the room convulse, for d6 damage to everyone."
      notes:
        The Black Heart: "Cutting out the heart ends it, as “Kill it.” The whole creature dies, and the town sinks ten feet as the body rots. At the first cut, Croy and his four borers run in from the Eardrum to fight for their fortune."
        The Eardrum: "Stopping the drill, and burying here someone who has newly eaten raw truffle, ends it, as “Lull it.” The truffle feeds the sleeper, and breathes for them. Stopping the drill alone is not enough. The buried miners and the gourmets are too far gone to serve, Croy’s men are too frightened, and Croy thinks only of debt. No outsider will go first, so one of the party must."
        Cook’s Bolt-Hole: "This cure lets the sleepers of “Lull it” take turns. Without it, the first one buried never wants to come up."
      sides:
        ripe miner: "These miners ate the truffle too long ago to serve as the sleeper for “Lull it.”"
      wanderers:
        - "A yawn: Warm wind roars through the mine. Flames go out, and everyone saves or loses a muzzle."
        - "Croy’s man: A porter (AC 8 [11], HD 1, hp 4, cudgel d4, Mv 120, Ml 5) carries a pound of white truffle, and is chewing through his muzzle."
      abroad:
        - "The new bit: Two muzzled borers (AC 8 [11], HD 1, hp 4, wrench d6, Mv 120, Ml 6) drag a six-foot drill toward [ruin]. The ground flinches at each clang, and everyone saves or falls. If the drill never arrives, the deadline is put off a day."
        - "The crack in the road: A warm black crack has opened near [town], and a goose girl is climbing in to taste it. Whoever goes after her saves or takes a bite too. Her aunt gives garlic and vinegar, which she once saw the cook from [ruin] buy in bulk."
      soon: "Chimneys fall in [town]. A black, warm ridge breaks through the market, and children are caught licking it."
      later: "Twenty townsfolk have buried themselves in their gardens. Every street slopes, and carts must be chained."
      last: "The land draws a long breath, and [town] rises thirty feet. Everything loose starts rolling to one side."
      endings:
        - "Kill it: cut out the Black Heart. Wilhelma pays 700 gp, and the miners wake cured and bereaved. As the body rots, [town] sinks ten feet, and one house in four must be pulled down."
        - "Lull it: stop the drill, and bury a raw eater in the Eardrum. One of the party must take the first week. Wilhelma pays 700 gp, and the party keeps the ripe truffle. [town] must send a new sleeper weekly, and some refuse the cure."
        - "Too late: it turns over, sighs, and sleeps again. [town] is underneath. In its place is a bare black hill, too coarse to sell, which smells delicious."
      secret: "[ruin] is a truffle mine. Whoever eats its walls raw shares the creature’s thoughts and longs to be buried, as twenty living miners are. Cutting out its heart kills it. Or a fresh eater, buried at the eardrum, can calm it, and a cure left by the mine’s cook lets such sleepers take turns. Picks no longer lull it, since its ear is sore."
      plan:
        walls: cave
        map: The workings coil inward and down, like the ear that they are.
        passages: [west-1 stairs, north-3 narrow, 1-2 door, 2-3, 3-4, 4-5, 5-6 stairs, 6-7, 7-8 narrow, 7-9, 9-10 narrow, 7-10, 2-10 secret]
        held: 4
        cast: [ripe miner]
        rooms:
          - {name: Muzzle Room, at: "0,1", size: 4x4, shape: ragged, treasure: {hidden: at the bottom of a pig trough, valuables: ["a gourmet’s jeweled muzzle, 200 gp"]}}
          - {name: Shaving Floor, at: "5,1", size: 4x4, shape: ragged, monster: "2d4 truffle fly", treasure: {container: Airtight lead truffle safe, trap: "Spores, save or take a bite of the wall. Sign: black dust on the hasp", valuables: ["450 gp in takings", "a gold truffle plane, 150 gp"]}}
          - {name: The Dining Club, at: "11,0", size: 8x5, shape: cave, monster: d4 lost gourmets}
          - {name: Pigs’ Chapel, at: "20,2", size: 5x5, shape: cave, treasure: {hidden: under the idol, valuables: ["a champion sow’s silver nose ring, 120 gp"]}}
          - {name: The Planted Shift, at: "19,8", size: 7x6, shape: cave, trap: Ready bed}
          - {name: The Shift Boss, at: "18,16", size: 7x4, shape: cave}
          - {name: Survey of the Edge, at: "4,15", size: 12x4, trap: Eaten prop, special: A hollow in the wall}
          - {name: Cook’s Bolt-Hole, at: "0,15", size: 3x3, shape: cave, treasure: {hidden: in a tub of rancid butter, valuables: ["200 gp in the cook’s savings"], magic: ["Cook’s fork: Its tines curl away from any food that is poisoned, cursed or alive."]}}
          - {name: The Eardrum, at: "10,8", size: 7x5, shape: cave}
          - {name: The Black Heart, at: "3,8", size: 5x5, shape: cave}
  - name: Bruin’s Minster
    entrances:
      - "The clawed portal: between two rows of saints, all rather heavy in the shoulder"
      - "The bee door: a humming crack in the rock above, sticky at the edges"
    rooms:
      - name: Rubbing Stoup
        role: entrance
        features: [pool]
        look: A muddy paw print marks the rim of a pool. The rock is polished at the height of a kneeling bear.
        search: The pool is holy water. Bears everywhere take anyone who dabs it on for a fellow parishioner, until that person washes. Anyone wearing a bearskin gets −4 to bears’ reactions instead.
      - name: The Honey Coffin
        role: heart
        features: [coffins]
        look: A log coffin brims with honey. A small bald man lies in it, looking pleased, one hand raised above the surface.
        search: Anyone who sleeps beside the coffin wakes in 2d6 weeks, healed of everything. The honeyed missionary’s hand twists off easily. Three times a day, a lick heals d6 hp and brings a turn’s sleep. Without the hand the coffin heals nobody, and each bear (AC 6 [13], HD 4, hp 19, 2 paws d6, Mv 120, Ml 8) hunts the thief.
      - name: Nave of Logs
        role: hall
        features: [pews]
        look: Tree trunks lie in rows for pews, facing a stump. On the stump is a book, upside down and much licked.
        search: The book is the missionary’s diary. The bears understood rest, supper and rising again in spring, but never fasting. Twelve words of Bear are listed in the back. “Hrumma” means “I forgive you.”
      - name: Sleepers’ Aisle
        role: chamber
        features: [nest]
        look: "Three people snore in a nest of bracken: a knight, a leper and a girl with a splinted back."
        search: The three sleepers are still healing, and were rolled here to make room. Waking them early spoils the cure. The knight’s note asks to be roused for a duel that was last month.
      - name: Offertory
        role: chamber
        features: [bones]
        look: Fish bones are heaped on a flat stone, along with other shiny things that bears suppose God likes.
        search: Under the fish bones are silver buckles worth 70 gp. Anyone who takes them without leaving a fish is followed for a week by a disappointed bear.
      - name: The Belfry
        role: chamber
        features: [bell]
        look: A cowbell, the only bell they could get, hangs from a root. Beside it hangs a wasps’ nest, for a censer.
        search: When the cowbell rings, every beast in the cave sits down for d6 rounds, expecting a sermon. They stay seated for as long as someone keeps preaching.
      - name: Confession Hole
        role: cell
        features: [rubble]
        look: A screen of sticks divides a heap of rubble. One side is deeply hollowed. A little hat lies on the other.
        search: Claw marks on the wall show a hungry bear killing the missionary. She has been sorry ever since. If someone wears his hat and forgives her in Bear, she will come once when called.
      - name: Window of Honey
        role: chamber
        features: [crystals]
        look: Slabs of honey have set into tall crystals, lit from behind by glowworms. Petals pressed inside them form a bald man with a halo.
        search: This is the bears’ stained glass. A turn spent sitting quietly in its light allows a new save against fear or a curse. The center pane is worth 200 gp, but every bear in the cave hears it snap.
    map: The map shows the caverns behind the carved door, which the bears use as nave, aisles and chapels.
    monsters:
      - {name: early riser, number: d4, mind: person, stats: "AC 9 [10], HD 1, crutch d4, Mv 120, Ml 7", special: "A cured pilgrim, ravenous from weeks asleep. Trades anything for food.", abilities: 0, wants: "Breakfast, and to know the date.", doing: [marveling at two sound legs, combing bracken out of long hair, licking honey off a sleeve]}
      - {name: bearbaiter, number: d4, mind: person, stats: "AC 6 [13], HD 2, barbed pole d8, Mv 90, Ml 8", special: "Throws a weighted net; the target saves or is held for d4 rounds.", abilities: 1, wants: "A praying bear, alive, for the fairs.", doing: [greasing an iron nose ring, stuffing a sack with drugged fish, kicking over a cross of sticks]}
      - {name: choir cub, number: d6, mind: beast, stats: "AC 8 [11], HD 1, nip d4, Mv 120, Ml 5", special: "If hurt, it bawls, and a wandering monster comes in d4 rounds.", abilities: 0, wants: "To play, until someone notices.", doing: [tripping over a stolen surplice, chewing the corner of a hymnal, moaning slowly up a scale]}
    traps:
      - {name: Kneeling place, sign: "A log hangs across the way at head height. Paw prints shuffle under it, knees down.", effect: "Push past upright: the log swings back for [damage]; save to duck."}
      - {name: Wasp censer, sign: "A gray paper ball swings gently on a vine, humming.", effect: "Bump it or bring smoke near: wasps do [damage] to everyone here; save for half."}
      - {name: Spilled chrism, sign: "A pool of dark honey crosses the floor, with a mouse snoring in it.", effect: "Taste it or touch it with bare skin: save or sleep for six turns."}
    specials:
      - {look: "A flat stone holds a row of communion wafers, made of dried fish.", search: "Whoever eats one has a bear’s strength for a turn, doing +2 damage. They must save, or can only growl for the rest of the day."}
      - {look: "A candle of raw beeswax has been stuck upright, but never lit.", search: "While the candle burns, for six turns, no beast will attack within its light. When it is first lit, everyone near saves or dozes for a turn."}
    containers: [Missionary’s trunk dented by teeth, Hollow log stopped with wax, Poor box rolled here from some church, Pilgrim’s chest sticky with honey]
    hiding: [inside a slab of old honeycomb, under a hassock of shed fur, behind a clawed likeness of a saint]
    objects: [a silver chalice licked bright, a rosary of amber and salmon bones, the missionary’s gold-rimmed spectacles]
    keys: [a key sunk in a lump of beeswax, a key laid like a relic on a dock leaf]
    secrets: [A boulder in the wall is rubbed smooth at back height; scratch your back on it., A cross is clawed into the wall; press both palms to it.]
    clues: ["A licked page from the missionary’s diary says that he hid the mission’s funds in [room]."]
    levers: ["A vine hangs like a bell rope. Pulling it tips a hive into [room]; people there test morale, and any bear stops for a turn to eat."]
    quarrels: ["This side wants the missionary’s honey spoon, which is kept in [room]. Fetching it earns 50 gp in old buckles, and a large fish."]
    signs:
      - A deep, tuneless humming rises and falls, very like a hymn.
      - The floor is tacky with honey, and bees walk along it in procession.
      - A saint has been clawed into the rock, holding a salmon.
      - A cowbell clonks, and many heavy bodies sit down at once.
      - Three different snores come down the passage, all of them human.
      - Amber light lies on the wall, with the shadows of petals in it.
    finds:
      - A rosary of hazelnuts, as long as a rope. A bear will trade a fish for it.
      - A smoked trout, which would pay for the buckles in the Offertory.
      - The missionary’s silver spectacles, worth 25 gp, licked very clean.
      - A comb of coffin honey. Eating it heals d4 hp, and brings a turn’s sleep.
      - A bearbaiter’s spiked collar, worth 10 gp. Any bear attacks its holder.
      - A sermon on patience, good for ten minutes’ preaching in the Belfry.
    trouble:
      opens: Bears are carrying off all the bald men
      title: Keep Your Hat On
      blurb: Bears walk the streets of [town] at dusk, lifting hats. They have carried off eleven bald men, and left a fish for each. The tracks lead to [ruin], where the dying are said to fall asleep and wake cured.
      village: "The man up the tree: A bald tinker, Noll Pate, has been treed here by a bear, which kneels below and waits. Lend him a wig, and the bear leaves. He pays 20 gp, and saw it dab itself with water before it prayed."
      lead: "The bear leader: A fairground man in [town] says that his old partner speaks some Bear. She has retired to [landmark], with a dancing bear too old to dance."
      landmark: "A word with the deacons: Ursel Tamm fishes near here, with her old bear Bobbin. Buy off his chain for 30 gp, and he goes with the party. At [ruin] he talks the Abbess’s deacons into standing aside, and can drag her, asleep, by himself."
      hook: "The empty chair: Barber Quenby Sallis saw a bear leave with her father, half shaved. She offers the party 600 gp, from eleven families, to follow the lather to [ruin]."
      people:
        - "Quenby Sallis: In [town], selling wigs as fast as she can make them. She holds the reward, and will shave anyone who wants a bear to carry them to [ruin], swimming if need be."
        - "Crispian Sallis: Her father, at [ruin]. He has been fed on honey and stared at for days, and has begun to guess what the old bear wants."
        - "The Abbess: The old bear, at [ruin]. Her remorse built the church, and is all that keeps it going. She understands no human speech."
      town: "Men wear wigs, mops and sheepskins tied under the chin. Bears walk the streets at dusk, lifting hats. They hurt nobody who stands still, and leave a fish for each man taken."
      rumors:
        - says: "The bear that took my husband crossed itself first. It went off toward [ruin] on its hind legs."
        - says: "They’re fattening those men for a feast day."
          but: "The men are honored guests, so far."
      rooms:
        - name: The Candidates
          role: chamber
          features: [nest]
          look: "Eleven bald, sticky men sit in a nest of bracken. A bear is licking each head to a shine."
          search: "Crispian says that they have all tried forgiving the Abbess, but she wants the dead man’s hat and her own language. Those are in the Confession Hole and the Nave of Logs. Sleep by the Honey Coffin would cure even remorse, so she refuses to go there. The licking bear is one of her deacons, and blocks any escape."
        - name: The Long Fast
          role: hall
          features: [altar, bones]
          look: "A huge gray bear lies before a boulder altar, with her hide hanging loose. Three more bears keep watch, among untouched salmon."
          search: "The Abbess (AC 6 [13], HD 6, hp 11, 2 paws d6, Mv 30, Ml 12) has four deacons (AC 6 [13], HD 4, hp 19, 2 paws d6, Mv 120, Ml 8), three of them here. She accepts pardon only in Bear, from someone in the hat. Coffin honey on her nose puts her to sleep for six turns, and six people, such as the candidates, can drag her. The deacons attack anyone who touches her, but sit down when the Belfry’s cowbell rings."
      notes:
        The Candidates: "Rescued men are replaced the next night, and the Abbess still starves."
        The Long Fast: "Pardoning the Abbess in Bear, while wearing the missionary’s hat, ends it, as “Forgive her.” The candidates are too scared to growl. The speaker makes a Charisma check, or says “I am delicious” instead, and one deacon attacks. That bear must be beaten, or made to sit, before another try. Coffin honey on her nose begins “Cure her.” She spits out forced food. Killing her brings “Too late” at once."
        The Honey Coffin: "Dragging the sleeping Abbess here ends it, as “Cure her.” She cannot starve during the long sleep, and the bears let the men go at once. It fails if the missionary’s hand has been taken."
        Confession Hole: "This hat is needed for “Forgive her.” The Abbess is too weak to come when called, so the pardon must be spoken in the Long Fast."
      wanderers:
        - "A new candidate: A bear goes by with a bald peddler in her arms. She stops to look under each of the party’s helmets."
        - "A doubter: A young bear (AC 6 [13], HD 3, hp 13, 2 paws d4, Mv 120, Ml 7) has lost his faith, and attacks unless preached at."
      abroad:
        - "The vocation: A bear (AC 6 [13], HD 4, hp 19, 2 paws d6, Mv 120, Ml 8) is carrying a tonsured friar toward [ruin], and shaking him because he is not bald enough. She swaps him for anyone balder, and sits down for a sermon if a bell rings."
        - "The pit: Hunters from [town] have trapped a cub with a rosary, and are sharpening stakes. They sell it for 15 gp. Set free, it follows the party and corrects their growling, for +4 to any check to speak Bear at [ruin]."
      soon: "The bears run out of bald men, and start on babies. They bring them back, but [town] is buying spears."
      later: "Hunters kill a bear at prayer. Lapsed bears take six cattle and a cowherd, and nobody travels alone."
      last: "Two hundred bears sit in silence around [ruin]. Some have dropped their rosaries, and are sniffing the wind from [town]."
      endings:
        - "Forgive her: wear the missionary’s hat, and say it in Bear at the Long Fast. She eats, the men go home, and Quenby pays 600 gp. The speaker is now the bears’ bishop, and is carried off to preach every spring."
        - "Cure her: drag her, asleep, to the Honey Coffin. She wakes a plain, happy bear, and her flock drifts peacefully away. Quenby pays 600 gp. Untended, the coffin dries up within the year, and heals nobody again."
        - "Too late: the Abbess dies unforgiven. The bears eat the candidates, then the missionary, and then they go to [town]."
      secret: "[ruin] is a cave where bears copy the dead missionary’s religion. He lies in a coffin of honey, and sleeping by it cures anything, even remorse. The old bear will accept pardon only in her own language, from someone wearing his hat. His diary gives the word."
      plan:
        walls: cave
        map: The bears have dug their cave in the shape of a church, with 4 high up for a tower.
        passages: [west-1, north-4 narrow, 1-2, 6-3, 4-2 stairs, 2-5, 2-6, 5-7, 6-8, 7-9, 8-9, 9-10, 2-9 secret]
        held: 6
        rooms:
          - {name: Rubbing Stoup, at: "0,8", size: 4x4, shape: cave, trap: Kneeling place}
          - {name: Nave of Logs, at: "5,7", size: 11x6, shape: cave, monster: d6 choir cubs}
          - {name: Confession Hole, at: "6,15", size: 3x3, shape: cave, treasure: {container: Missionary’s trunk dented by teeth, valuables: ["the missionary’s gold-rimmed spectacles, 150 gp", "300 gp for building a church"], magic: ["Traveler’s grace: A card with a short prayer. Read aloud, it keeps beasts from the reader’s food and camp for one night."]}}
          - {name: The Belfry, at: "7,0", size: 4x4, shape: cave, trap: Wasp censer}
          - {name: Sleepers’ Aisle, at: "12,1", size: 6x4, shape: cave, treasure: {hidden: under the knight’s pillow of shed fur, valuables: ["a rosary of amber and salmon bones, 100 gp"]}}
          - {name: Offertory, at: "11,15", size: 5x4, shape: cave, special: A flat stone holds, treasure: {container: Poor box rolled here from some church, valuables: ["250 gp in small coin"]}}
          - {name: Window of Honey, at: "20,1", size: 5x4, shape: cave, monster: d4 early risers, treasure: {hidden: inside a slab of old honeycomb, valuables: ["a silver chalice licked bright, 220 gp"]}}
          - {name: The Candidates, at: "18,15", size: 6x5, shape: cave}
          - {name: The Long Fast, at: "18,7", size: 6x6, shape: cave}
          - {name: The Honey Coffin, at: "25,8", size: 3x5, shape: cave}
  - name: Tryst Bridge
    entrances:
      - "The midway trap: a hatch in the planks, worn by bare feet, over the vault stair"
      - "The ravine door: low in the abutment, behind years of thrown-away rings"
    rooms:
      - name: Sleepwalkers’ Mat
        role: entrance
        features: [pews]
        look: Slippers are lined up beneath a pew, where a register lies open. The dust shows bare footprints, going only inward.
        search: "The register’s last page names three faithless lovers now sleepwalking here to die: Odo the glover, Dame Perpetua and Captain Lisle. Each would pay 50 gp to have their initials scraped off the bridge, which ends the pull. One’s wife would pay more to prevent it."
      - name: The Countess
        role: heart
        features: [tomb]
        look: A lady lies on a tomb in her nightgown and all her jewels. Room has been left beside her for five.
        search: The faithless countess’s locket, at her throat, shows her child’s real father, the count’s falconer. She sits up and asks any taker, “Have you kept every promise?” A true answer, yes or no, wins it. A liar’s initials appear on the bridge, and the liar starts sleepwalking here tonight.
      - name: Single Beds
        role: hall
        features: [coffins]
        look: Narrow coffins stand open in ranks. Their tenants wear nightclothes, and their bare feet are worn to the bone.
        search: Twenty of the corpses wear a love token, each worth 2d10 gp. Whoever takes one dreams nightly of the betrayed lover, and regains no spells until the token is returned to that person.
      - name: Index of Initials
        role: chamber
        features: [shelves]
        look: Shelves hold a shaving of wood for every oath, filed in pairs. Some are green, and some are black.
        search: "The shavings are an index to the bridge: a turn here finds any couple’s initials, which would otherwise take a day. A black shaving means a broken oath."
      - name: The Wronged Man
        role: chamber
        features: [beds]
        look: An old man sits beside a stone bed, brushing a dead woman’s hair. He asks you to mind the draft.
        search: The dead woman is his wife, who left him for a tinker. He tried to save her, but scraped off the wrong initials. He lends his plane to anyone, and knows the traps.
      - name: Oath Knife
        role: chamber
        features: [altar]
        look: A penknife stands in an altar of planks, with fresh sap running from the cut.
        search: The knife can carve three more promises. A carver who breaks one sleepwalks a mile nearer these vaults each night. A moneylender would give 140 gp for it.
      - name: The Faithful
        role: cell
        features: [dais]
        look: A dais is laid with two cushions and two garlands, under a banner reading Well Done. It is very dusty.
        search: The cushions are for any two people who have never failed each other. Once they sit, each always knows when the other is hurt. Other pairs are thrown off, for d4 damage.
      - name: Well of Rings
        role: chamber
        features: [well]
        look: Rings glitter at the bottom of a shallow well. The water whispers the word “always” in hundreds of voices.
        search: The rings are worth 160 gp. Whoever reaches in saves, or repeats aloud the last promise that they broke. A ring thrown in with an honest apology frees one sleepwalker from the bridge’s pull.
    map: The map shows the vaults cut into the side of the ravine, under the end of the bridge.
    monsters:
      - {name: faithless sleeper, number: d6, mind: person, stats: "AC 9 [10], HD 1, flailing d4, Mv 60, Ml 12", special: "Alive and asleep. Fights anyone in the way, but answers questions truthfully.", abilities: 0, wants: "To lie down here, unless someone scrapes off the initials.", doing: [shuffling along on bleeding feet, murmuring two different names, feeling along the wall for an empty niche]}
      - {name: dead seducer, number: d2, mind: person, stats: "AC 7 [12], HD 2, embrace d6, Mv 90, Ml 9", special: "One listener a round saves or stands still, believing every word.", abilities: 1, wants: "Someone to take over a cold bed.", doing: [combing the last lock of hair, sorting love letters into six piles, practicing a smile without lips]}
      - {name: initial beetle, number: 2d4, mind: beast, stats: "AC 5 [14], HD ½, bite d4, Mv 60, Ml 6", special: "Bores the initials of a victim’s true love into their shield or skin.", abilities: 0, wants: "Wood that has been sworn on.", doing: [gnawing a heart into a coffin splinter, ticking like a clock, dragging away a wooden love spoon]}
    traps:
      - {name: Lovers’ knot, sign: "Two silk cords lie looped on the floor, side by side.", effect: "Step in a loop: save or be tied to the nearest companion. Pulling apart does [damage] to each; untying takes a turn."}
      - {name: Cupid’s bow, sign: "A stone cherub aims a real arrow along the wall.", effect: "Pass alone: it shoots for [damage]; save to dodge. Two people holding hands are safe."}
      - {name: False promise, sign: "A plank in the floor is carved TRUST ME. A draft rises around it.", effect: "Step on it: save or drop onto a ledge of the ravine, for [damage]."}
    specials:
      - {look: "Half a silver coin hangs from a nail, turning slowly.", search: "The half coin swings toward whoever its holder has most wronged. Making amends earns +1 to saves for a year. Until then, the holder regains no hp from sleep."}
      - {look: "A daisy grows from a crack, with five petals left.", search: "Pluck a petal and name a person, to learn whether they are true to you. Whoever plucks the last petal takes d6 damage."}
    containers: [Trousseau chest with two sets of initials, Elopement trunk still strapped, Heart-shaped iron casket, Letter box with a false bottom]
    hiding: [in a bundle of unanswered letters, sewn into a nightcap, behind a heart carved in the wall]
    objects: [a wedding ring engraved inside with three names, a pair of gold garter buckles, an ivory miniature with the face scratched out]
    keys: [a bedroom key on a blue garter, a key inside a returned love letter]
    secrets: [Two carved hands on the wall almost touch; join them with your own., A heart on the wall is cracked down the middle; pull the halves apart.]
    clues: ["A dying man’s note to his wife says that the jewels meant for his mistress are hidden in [room]."]
    levers: ["A cord hangs from a small wedding bell. Ringing it makes any living person in [room] save or sleepwalk toward the sound."]
    quarrels: ["This side wants a bundle of letters tied with green wool, which is kept in [room]. Fetching it earns a gold love token worth 50 gp."]
    signs:
      - Bare footprints run ahead in the dust, and the later ones are bloody.
      - A whisper goes by, close to the ear, saying “always.”
      - A curl of black wood lies here, with half of a carved heart on it.
      - Somebody is brushing hair, with long, slow, patient strokes.
      - A nightcap has snagged on the wall, with a wife’s neat darn in it.
      - The roof is carved with initials, and fresh sap drips from one pair.
    finds:
      - Half of a gold coin, worth 5 gp, pierced for wearing.
      - A plain ring, worth 15 gp. The Well of Rings would take it, with an apology.
      - A bundle of love letters, for which a living judge would pay 50 gp.
      - A pair of stout slippers. A sleepwalker who is put in them stands still.
      - A lady’s pearl garter, worth 35 gp, with a hawk’s bell sewn to it.
      - An index shaving that shows where Odo the glover carved his initials.
    trouble:
      opens: Fifty gray-haired men are walking in their sleep
      title: Old Soldiers Walk at Night
      blurb: Fifty gray-haired men of [town] are roped to their beds, and strain all night toward [ruin]. None will tell his wife why. Under that bridge of carved initials lie the faithless dead, still wearing their jewels.
      village: "The barefoot corporal: Old Hamo Gedge has strayed here in his sleep, and is wading into a deep pond. Pull him out, and he wakes and tells of a beacon that his company ignored. He gives the party his pension of 30 gp."
      lead: "The drummer: A pensioner in [town] says that one of the old company does not walk in his sleep. He was the drummer, and every year he takes flowers to [landmark]."
      landmark: "The one who went back: Wystan Rudd lays flowers within sight of here. He deserted that night, came too late, and buried the girls. Tell him that Amabilia lives, and he comes along. At [ruin], neither she nor her four shades will fight while he is there."
      hook: "The tied ankle: Lettys Haverstock has roped her husband to the bed, and he will not tell her why he walks. The wives offer the party 700 gp to find the reason at [ruin]."
      people:
        - "Lettys Haverstock: In [town], holding the wives’ purse. She has had thirty good years with her husband, and is afraid of what she will learn."
        - "Sergeant Reinold Haverstock: Her husband, roped to his bed in [town], where he is honored as a hero. He saw the village’s beacon that night, and told his men that it was a haystack."
        - "Amabilia Ivey: The survivor, at [ruin]. She lit the beacon, and Reinold was her sweetheart. She wants to hear him say that he saw it."
      town: "Each night old men in nightshirts strain at the ends of ropes, all facing one way. They own half the shops, which stay shut. By day they drink together, and fall silent near strangers."
      rumors:
        - says: "Every man who walks was in the same company. They never march on the victory day, any of them."
        - says: "A witch has cursed them for their money."
          but: "They carved their own oaths, and broke them."
      rooms:
        - name: Fifty Beds Made
          role: chamber
          features: [coffins]
          look: "New coffins stand ready, each with a man’s name. On every pillow lies something small and burned: a comb, a thimble, a shoe buckle."
          search: "Each token is labeled with a girl’s name. The four who haunt the Planks were Avis, Emmot, Joan and Sibley. Amabilia’s note in Reinold’s coffin reads: “Bring your rings to the Well of Rings, and say what you did, and I will let you go. I lit the beacon at nine. It was a clear night.”"
        - name: The Planks
          role: hall
          features: [brazier, table]
          look: "Carved planks are laid out like a table, beside a beacon brazier. A woman with a burned face oils the initials, watched by four charred girls."
          search: "Amabilia (AC 8 [11], HD 2, hp 8, chisel d4, Mv 90, Ml 11) has four burned shades (AC 7 [12], HD 1, hp 5, hot touch d6, Mv 90, Ml 12), who stand aside for anyone who reads their names from the tokens in Fifty Beds Made. The oiled planks resist fire and blades. Only the Wronged Man’s plane will scrape them, in six turns."
      notes:
        Fifty Beds Made: "Reinold will not confess until he has read this note, so “Bring them to the well” needs it. If the coffins are destroyed, the men lie down and die on the floor."
        The Planks: "Six turns of scraping these planks with the Wronged Man’s plane ends it, as “Plane the planks.” Amabilia and her shades must first be beaten or made to stand aside. Killing her, or carrying off the planks, does not stop the pull."
        Well of Rings: "Fifty rings thrown in, each with its owner’s confession and Reinold’s last, end it, as “Bring them to the well.” Nobody can confess for another, and Reinold refuses until he has read Amabilia’s note, from Fifty Beds Made. Until then, Reinold (AC 7 [12], HD 3, hp 13, sword d8, Mv 90, Ml 9) fights anyone who speaks of the beacon. Told the truth, the wives bring the men here, by cart or boat, and Amabilia comes to listen."
        The Wronged Man: "His plane is needed for “Plane the planks.” No other blade marks the wood that Amabilia has oiled."
        Index of Initials: "The fifty soldiers’ shavings are black, and point to gaps in the bridge. Amabilia has moved their initials to the Planks."
      sides:
        jilted shade: "These shades were jilted long before the village burned, and do not serve Amabilia."
      wanderers:
        - "The first to arrive: A sleeping pikeman with bleeding feet answers any question truthfully. He saw the beacon too."
        - "A burned girl: A shade (AC 7 [12], HD 1, hp 5, hot touch d6, Mv 90, Ml 12) asks whether the soldiers are coming, and attacks a liar."
      abroad:
        - "The escort: A burned shade (AC 7 [12], HD 1, hp 5, hot touch d6, Mv 90, Ml 12) leads a sleeping old man toward [ruin], blistering his hand. She fights to keep him, unless asked her name. It is Sibley, and she lets go to hear it said."
        - "The pawned ring: A wife from [town] is chasing a peddler, who bought the cheap ring that her sleepwalking husband hid for thirty years. The peddler wants 10 gp. Inside it is cut, “Avis, I will come back. Sworn at [ruin].” She is not called Avis."
      soon: "Three men chew through their ropes. One is found half dead on the way to [ruin], still walking."
      later: "The men walk by day as well. Their wives chain them in a barn, and many trades in [town] have stopped."
      last: "The barn wall gives way. The men set out in column, in step, with their families dragging at their arms."
      endings:
        - "Plane the planks: get past Amabilia, in the Planks, and scrape off the initials with the Wronged Man’s plane. The men sleep soundly, their secret is safe, and Lettys pays 700 gp. Amabilia lies down in Reinold’s coffin, and her shades follow the party."
        - "Bring them to the well: at the Well of Rings, each throws in his ring and confesses, Reinold last. The shades rest, and Amabilia gives the party her village’s land, beside [ruin]. Twenty marriages end, and the wives pay only 350 gp."
        - "Too late: fifty men lie down and stop breathing. [town] loses its masters and grandfathers in a night, and Amabilia feels no better."
      secret: Lovers carve their initials on the bridge at [ruin]. Any who break faith sleepwalk back to die in its vaults. Scraping off the initials frees them, but only an old man’s plane will cut the hidden planks. Confessing, and throwing a ring into the well there, also frees them.
      plan:
        walls: stone
        map: Rooms 1 to 3 hang in the span, under the roadway and its trap, and the rest go down inside the two abutments.
        upright: yes
        passages: [north-1 stairs, west-6 door, 1-2 door, 1-3 door, 2-4 stairs, 4-6 stairs, 4-5 door, 5-6 stairs, 3-7 stairs, 7-8 stairs, 7-9 stairs, 8-9 secret, 9-10 door]
        held: 2
        rooms:
          - {name: Sleepwalkers’ Mat, at: "9,0", size: 8x3, trap: False promise}
          - {name: Index of Initials, at: "1,0", size: 7x3, special: A daisy}
          - {name: Oath Knife, at: "18,0", size: 7x3, monster: "2d4 initial beetles"}
          - {name: Single Beds, at: "0,5", size: 5x8, monster: d2 dead seducers, treasure: {hidden: sewn into a nightcap, valuables: ["a wedding ring engraved inside with three names, 200 gp"]}}
          - {name: The Wronged Man, at: "6,9", size: 4x4, treasure: {container: "His wife’s elopement trunk, still strapped", valuables: ["a pair of gold garter buckles, 250 gp"]}}
          - {name: Well of Rings, at: "2,15", size: 7x6, shape: octagon}
          - {name: Fifty Beds Made, at: "17,5", size: 9x6}
          - {name: The Planks, at: "21,13", size: 5x8}
          - {name: The Countess, at: "16,13", size: 4x4, trap: Lovers’ knot}
          - {name: The Faithful, at: "16,18", size: 3x3, treasure: {container: Heart-shaped iron casket, valuables: ["500 gp in prize money, never claimed"], magic: ["Constant ribbon: Its knot cannot be cut or loosed, except by the one who tied it."]}}
  - name: Ringcount
    entrances:
      - "The bark door: a slit in the trunk, just where this year’s growth has split"
      - "The woodpecker hole: thirty feet up, and bored straight through several decades"
    rooms:
      - name: Sapwood
        role: entrance
        features: [table]
        look: A table holds pens and paper. Some notes on it are fresh, and the answers pinned to them are yellow.
        search: Each ring inward is a decade earlier; a room that names no ring is in the present. A note left in one is answered from that time within a turn. Visitors grow younger going in, but come out d6 years older than they were.
      - name: The Ninth Ring
        role: heart
        features: [table]
        look: Candles burn on a writing table. Through a knothole it is night, ninety years ago, and someone hands a king a cup.
        search: The poisoner is the king’s sainted queen, ancestor of the present line. Her confession, a letter from ninety years ago, lies on the table with its ink wet. The queen (AC 9 [10], HD 2, hp 7, bodkin d4, Mv 120, Ml 6) returns for it in three rounds. The king cannot be saved. She leaves her heirs a description of anyone she sees.
      - name: The Fire Year
        role: hall
        features: [pillars]
        look: The walls of the fourth ring are burning, quite slowly. A dozen people from forty years ago shelter among the wooden pillars.
        search: Crossing the fire does d6 damage to anyone not soaked. The people cannot leave their own time, and beg to know which of them survive. One holds up a baby for you to take.
      - name: The First Ring
        role: chamber
        features: [hearth]
        look: It is ten years ago here. A woman in a shawl tends a kettle on the hearth. Your old scars itch and are gone.
        search: Wounds, curses and levels gained in the last ten years lapse while a visitor stays in this room. The woman has the plague, has lodged here for months, and would like some books.
      - name: The Drought Ring
        role: chamber
        features: [barrels]
        look: The sixth ring is barely shoulder-high, and parched. Dry barrels stand about, with notes in them, all saying Please.
        search: Water poured into a barrel saves a family, sixty years ago. Their descendants, the Ashbys, outside the nearest village, then have an old story about the party, and a room always ready.
      - name: Speculator’s Desk
        role: chamber
        features: [shelves]
        look: Shelves of grain prices fill the second ring. A very old man’s coat hangs here, over a young man’s boots.
        search: The coat’s owner went in and out fifteen times, sending himself market tips, and died of age. His last note, unsent, says “Stop.” If it is left on the shelves, he is alive, poor and grateful.
      - name: The Pith
        role: cell
        features: [nest]
        look: A jay is burying an acorn in a nest of moss, over and over. You feel very small and new.
        search: The acorn is this tree, before it grew. Visitors here can lift only an ounce. Moving the acorn puts everyone outside, d6 years older, beside a slightly different tower.
      - name: The Wedding Year
        role: chamber
        features: [table]
        look: In the seventh ring, thirty wedding guests fill a long table. The bride has the face of someone in the party.
        search: The bride is that person’s ancestor, seventy years ago, and is having doubts. Reassured, she hides a 150 gp brooch under the floor, where it can be found today. If she flees, her descendant loses 1 Charisma.
    map: The map shows the rings unrolled and laid flat, for the trunk is far wider within. Each hall crosses years.
    monsters:
      - {name: stranded visitor, number: d4, mind: person, stats: "AC 8 [11], HD 1, staff d4, Mv 120, Ml 6", special: "Too old to survive the years that come back at the door.", abilities: 0, wants: "A letter carried out to a grandchild.", doing: [tripping over clothes grown too large, chalking up a sum of years, reading a note in a dead wife’s writing]}
      - {name: queen’s silencer, number: d2, mind: person, stats: "AC 6 [13], HD 2, poisoned dagger d4, Mv 120, Ml 10", special: "Sent from ninety years ago. A victim saves or takes d8 more from poison.", abilities: 1, wants: "Every witness to the king’s death dead.", doing: [checking a list of people not yet born, staring at a modern coin, wiping a blade on antique lace]}
      - {name: afterimage, number: d4, mind: mindless, stats: "AC 7 [12], HD 1, copied blow d6, Mv 120, Ml 12", special: "Looks like a party member, and repeats whatever that person did last round.", abilities: 0, doing: [walking the same ten steps again, opening a door that is not there, fading at the edges like old ink]}
    traps:
      - {name: Lightning year, sign: "A black scar runs down the wall, and hair stands on end near it.", effect: "Pass it carrying metal: the old bolt strikes again, for [damage]; save for half."}
      - {name: Hard winter, sign: "A thin band of frost crosses the floor, walls and ceiling.", effect: "Step on the band: a whole winter passes in a breath, for [damage]. Jumping it is safe."}
      - {name: Knot in time, sign: "The grain of the floor whirls around a knot, where a moth flies in one small circle.", effect: "Step on the knot: save or repeat that step for d6 turns, unless pulled out by rope."}
    specials:
      - {look: "A sealed note lies here, addressed in a party member’s own writing.", search: "Its warning lets the reader pass one save today, unrolled. If they leave the tree without writing the same note, they age d6 more years."}
      - {look: "A knothole in the wall breathes out the air of some old spring.", search: "An object held in the knothole for a round becomes as it was when new. On 2 in 6 it goes too far, and becomes ore, fleece or seed."}
    containers: [Deed box grown into the wood, Chest that is new at one end, Post box for letters to the past, Royal cupbearer’s plate chest]
    hiding: [under forty years of healed bark, in a woodpecker’s hole long grown over, behind a calendar for a year long past]
    objects: [a mint-new medal of the murdered king, the twin of the king’s poisoned cup, a gold hourglass that runs upward]
    keys: [a key that rusts and brightens by turns, a key posted here fifty years ago in a yellow envelope]
    secrets: [A door-shaped scar has healed over in the wall; knock and ask for it to be left open., One line of the wall’s grain is silver; trace it backward.]
    clues: ["A yellowed reply is pinned to the wall. Its writer has hidden the money in [room], just as requested."]
    levers: ["A peg is stuck in a row of dated holes. Moving it puts [room] back as it was an hour ago, creatures and all."]
    quarrels: ["This side wants a letter that is not to be opened until last year, which is kept in [room]. Fetching it earns 60 gp in coins not yet minted."]
    signs:
      - The grain of the wall runs under your hand like water, inward.
      - Smoke hangs in the passage without moving, and smells forty years old.
      - Fiddles and wedding laughter come faintly through the wood.
      - Your own footprints lie ahead of you, under a thick coat of dust.
      - A kettle sings nearby, and a woman coughs and turns a page.
      - A yellow note is pinned here, answering a question not yet asked.
    finds:
      - A gold piece of the murdered king, fresh from the mint, worth 20 gp.
      - A soaked blanket, which gets one person safely through the Fire Year.
      - A book of tales. The woman in the First Ring trades it for directions.
      - A bottle of wine, seventy years old and just corked, worth 50 gp.
      - A full waterskin, enough to save one family in the Drought Ring.
      - A stick of the queen’s own sealing wax, worth 30 gp to a forger.
    trouble:
      opens: Whole families are turning out never to have
      title: The Street That Never Was
      blurb: People in [town] lay too many places at table, and cry without knowing why. One man swears that he had a wife. He has been inside [ruin], a hollow tree where every room is ten years earlier than the last.
      village: "The man from no house: Tobit Arne has come here to visit a sister whom nobody remembers, and his own hands are fading. Write down his family’s names, and he pays 40 gp. He is gone by morning, and the list is blank."
      lead: "The old, old woman: A sexton in [town] says that a woman of nearly a hundred keeps asking whether strangers have come yet. She waits at [landmark] with a letter."
      landmark: "Velleron’s daughter: Old Sidonie waits in a litter, within sight of here. Spend an evening hearing her life story, and she hands over a letter for her father. Given it at [ruin], he puts off burning the town for two weeks, and kills nobody meanwhile."
      hook: "The forgotten wife: Scholar Ferrand Inchbald remembers a wife whom nobody else has heard of. He offers the party 700 gp to go into [ruin], and warns that it will cost each of them d6 years."
      people:
        - "Ferrand Inchbald: In [town], with the reward. Only newcomers, and those who have entered the tree, remember the lost. He will give himself up, if somebody asks him outright."
        - "Master Velleron: The queen’s agent, at [ruin]. He is tired and exact, and sends his orders inward by note. He has a daughter in his own time."
        - "Queen Ismene: Ninety years ago, in the Ninth Ring at [ruin]. She wants to be remembered as a saint, and cares for nothing else."
      town: "Old trees grow where houses stood yesterday, and nobody finds it odd. People lay too many places at table, and cry without knowing why. Each night, one person whom the party has met is gone."
      rumors:
        - says: "Inchbald came back from [ruin] five years older, asking after a wife. He’s never been married."
        - says: "There have always been gaps in that street. It was built so."
          but: "Nine houses stood there last month."
      rooms:
        - name: The Stolen Register
          role: chamber
          features: [table]
          look: "The town’s book of births lies on a table. As you watch, a line of ink fades, and then every line descended from it."
          search: "Nine families are ticked off. In the margin Velleron has written: “A later order can cancel mine, if it bears the queen’s seal. She will give that for the witness’s name, or for fear of her confession.” The confession is in the Ninth Ring, and notes go back from the Sapwood."
        - name: The Eighth Ring
          role: hall
          features: [shelves, brazier]
          look: "It is eighty years ago. An old man in black works among shelves of family trees, burning one branch at a time in a brazier."
          search: "Velleron (AC 6 [13], HD 4, hp 17, poisoned dagger d4, Mv 90, Ml 9) does d8 more from poison, unless his victim saves. Killing him brings a replacement in a day. He takes any offer to the queen. Shown that his own daughter married into the town, as the Stolen Register proves, he delays the fire a week, and tells where the queen’s confession lies."
      notes:
        The Ninth Ring: "Giving Ferrand’s name to Queen Ismene ends it, as “Name him.” Her confession reads, “I, Ismene, poisoned the king, and shall let his cupbearer hang.” Seizing it before she returns begins “Blackmail her.” If she reaches it first, going out and in again restarts the night. A false name erases an innocent, and the killing resumes. Killing her wins her seal, which cancels the orders, but the party comes out into a civil war."
        Sapwood: "If the party holds the queen’s confession, a note threatening to publish ends it, as “Blackmail her.” She trusts no name sent by note, and must hear Ferrand’s in the Ninth Ring."
        The Pith: "Moving the acorn changes only the tower. The queen still saw Ferrand, and Velleron’s work goes on."
        The Eighth Ring: "Velleron fights anyone who makes for the Ninth Ring, unless they bring Ferrand in person, or have shown him that marriage in the Stolen Register. Sidonie’s letter reads, “You never came home, Father. Leave your work a while, and think of me.”"
        The Stolen Register: "The book also shows that Velleron’s own daughter married into the town, which he has not noticed. The silencers fight to keep it from being moved."
      sides:
        will forger: "The forgers cannot help. Velleron knows a false order at a glance, even in the queen’s own wax."
      wanderers:
        - "Someone unborn: A fading woman asks the party to remind Ferrand of her name, which is Clemency. She knows the way to Velleron."
        - "A courier: A silencer (AC 6 [13], HD 2, hp 9, dagger d4, Mv 120, Ml 10) carries the next order inward. Taking it saves a family."
      abroad:
        - "The census: A silencer (AC 6 [13], HD 2, hp 9, dagger d4, Mv 120, Ml 10) in antique clothes is asking a carter from [town] for his great-grandparents’ names. If the list reaches [ruin], the carter will never have been born."
        - "The wedding cart: A driverless cart rolls out of [town], with a baby in it whose parents have just never lived. The baby is fading. Carried into [ruin], it stays solid, and cries whenever a killer from the past is in the next room."
      soon: "A whole street of [town] is old woodland. One hireling or friend of the party was never born."
      later: "[town] is half its size, and always has been. Its shops have half their goods."
      last: "Every old beam in [town] is turning black, and the air smells of a fire ninety years cold."
      endings:
        - "Name him: give the queen Ferrand’s name, in the Ninth Ring. She cancels every other order, and the lost return. He leaves the 700 gp on a table, and was never born. His wife is happily married to somebody else."
        - "Blackmail her: seize her confession in the Ninth Ring, and send a note from the Sapwood threatening to publish. The lost return, and Ferrand pays 700 gp. The letter can never be sold or shown, and her heirs inherit orders to steal it."
        - "Too late: there has never been any such place as [town]. A few charred footings lie under the turf, and only the party remembers."
      secret: "[ruin] is a hollow tree, in which each ring inward is a decade earlier. Notes left there are answered from the past. The scholar is Ferrand, and the queen will undo every killing for his name. She would also yield to whoever holds her written confession, in the ninth ring."
      plan:
        walls: timber
        map: The way winds inward from the bark to the pith in 10, and skips the empty rings.
        passages: [west-1 narrow, north-4 narrow, 1-2 door, 2-3 door, 3-4, 4-5 narrow, 5-6 narrow, 6-7 door, 7-1 secret, 7-8 door, 8-9 door, 9-10 narrow, 3-8 secret]
        held: 3
        rooms:
          - {name: Sapwood, at: "0,7", size: 5x8}
          - {name: The First Ring, at: "0,1", size: 5x5, shape: round, treasure: {container: Lodger’s box under the kettle stand, valuables: ["150 gp put by for a cure"]}}
          - {name: Speculator’s Desk, at: "6,1", size: 7x4, treasure: {container: Chest that is new at one end, trap: "Stolen time, save or age d6 years. Sign: dead mayflies on the lid", valuables: ["500 gp in grain profits"]}}
          - {name: The Fire Year, at: "14,0", size: 11x5, shape: octagon, trap: Lightning year}
          - {name: The Drought Ring, at: "21,7", size: 3x8, monster: d4 afterimages, trap: Hard winter}
          - {name: The Wedding Year, at: "15,16", size: 10x6, shape: octagon}
          - {name: The Stolen Register, at: "1,17", size: 13x4, monster: d2 queen’s silencers, special: A sealed note}
          - {name: The Eighth Ring, at: "6,8", size: 7x8, shape: octagon}
          - {name: The Ninth Ring, at: "14,10", size: 5x5, shape: round, treasure: {container: Royal cupbearer’s plate chest, valuables: ["the twin of the king’s poisoned cup, 350 gp"]}}
          - {name: The Pith, at: "15,6", size: 3x3, shape: round, treasure: {hidden: under the moss, valuables: ["a sliver of heartwood gold, 100 gp"], magic: ["Yesterday’s leaf: Crushed, it lets its holder take back the last round and act again. It works once."]}}
  - name: Outlaw’s Larder
    entrances:
      - "The holly cleft: behind the brake, under a carved sign reading All Poor Folk Welcome"
      - "The friar’s door: a wide, well-greased slab, with no arrows round it at all"
    rooms:
      - name: Alms Step
        role: entrance
        features: [chest]
        look: An open chest of loaves stands at the height of a child’s hand. The loaves are painted wood.
        search: "Lifting a loaf fires an arrow, for d6 damage. The outlaw set this trap for the poor: it never fires at anyone who is carrying 100 gp or more."
      - name: The Counting Cave
        role: heart
        features: [table, chest]
        look: A green hat hangs over a clerk’s table. Behind it sits a chest, its corners worn round by one man’s embrace.
        search: "The chest holds 1,800 gp. The outlaw’s honest ledger lies under it, on a spring. Lifting the ledger without leaving a weight fires hidden bows: d4 arrows hit each person, for d6 damage each. The ledger records one gift to the poor, of 9 sp. Three villages would kill to keep that quiet."
      - name: Venison Hall
        role: hall
        features: [table, hearth]
        look: A long table stands by a hearth big enough for a stag. Each merry man’s place has a coin slot.
        search: The outlaw charged his men for meals. Anyone who sits without putting 1 sp in a slot drops ten feet, for d6 damage. The slots feed a jar behind the hearth, holding 60 gp.
      - name: Ballad Factory
        role: chamber
        features: [shelves]
        look: Shelves hold drafts of songs that you have known since childhood, with corrections. “Some” has been changed to “all.”
        search: Receipts show that the outlaw paid 5 gp a verse. One new ballad has a blank for the hero’s name. Sung for a week, it gives that person +2 reactions among the poor.
      - name: Archery Secret
        role: chamber
        features: [machine]
        look: A target stands before a small machine. A wire runs from the bull’s-eye to a bow across the room.
        search: "The machine faked the outlaw’s famous shot: the arrow ran along the wire. It takes an hour to set up, and wins any archery contest unless discovered (2 in 6)."
      - name: Widow’s Mite
        role: chamber
        features: [pit]
        look: A copper penny lies in the middle of the floor, next to a pit that somebody has forgotten to cover again.
        search: The penny lies on the lid of a second, hidden pit, twenty feet deep (2d6 damage). At the bottom are a woman’s and a child’s bones, and a petition beginning, “Knowing your goodness.”
      - name: The Lady’s Leaving
        role: cell
        features: [beds]
        look: A narrow bed is neatly made. A woman’s bow hangs over it, with a bill for board stuck on an arrow.
        search: The outlaw’s lady did the real giving, and left when he noticed. Her bow is +1 against anyone richer than the archer. She is alive, and keeps bees.
      - name: The Larder
        role: chamber
        features: [barrels, crates]
        look: Barrels and crates of flour stand rotting to the roof. Each is marked For Famine Relief.
        search: The outlaw stole this food, and waited for the price to rise. One crate holds blankets and sound salt, worth 80 gp. Any of his worshipers who sees this room must test morale or lose faith.
    map: The map shows the caves behind the cleft, which the outlaw fitted out as his hall and storerooms.
    monsters:
      - {name: hopeful pauper, number: d6, mind: person, stats: "AC 9 [10], HD 1−1, stick d4, Mv 90, Ml 6", special: "Came for the promised gold. Has seen one trap here kill somebody.", abilities: 0, wants: "Enough for one winter, and a safe way out.", doing: [holding an empty sack and not moving, prodding the floor with a crutch, humming the outlaw’s ballad doubtfully]}
      - {name: straw archer, number: d4, mind: mindless, stats: "AC 8 [11], HD 1, bow d6, Mv 60, Ml 12", special: "A clockwork dummy in green. Shoots twice a round at the poorest person present.", abilities: 1, doing: [turning a painted grin from side to side, ticking along with bow half drawn, leaking straw and small brass wheels]}
      - {name: dead friar, number: d2, mind: person, stats: "AC 7 [12], HD 2, cudgel d6, Mv 60, Ml 9", special: "Was paid to preach the outlaw’s charity. Reveals a trap to anyone who hears his confession.", abilities: 0, wants: "To be forgiven by somebody poor.", doing: [gathering up a habit grown far too large, telling beads made of clipped coins, starting a sermon and breaking off]}
    traps:
      - {name: Beggar’s boots, sign: "A good pair of child’s boots stands by a card reading Free.", effect: "Lift the boots: a scythe swings low for [damage]; save to jump."}
      - {name: Toll slot, sign: "A coin slot is set in the wall, beside a row of small holes.", effect: "Pass without paying 1 gp: darts do [damage]; save for half."}
      - {name: Greenwood net, sign: "Fresh-looking leaves cover the floor, though no tree is near. They are silk.", effect: "Walk on them: save or be hoisted upside down, taking [damage]. Loose coins fall down a funnel."}
    specials:
      - {look: "A patched purse lies here, with a smile stitched on it.", search: "Each night the purse steals 1 gp from the poorest person within a mile. On 1 in 6, that person wakes knowing who has it."}
      - {look: "A bugle hangs on a peg, with a price list under it.", search: "Blown with 20 gp in its bell, the bugle calls a dead archer (HD 2, d6) for one fight. If it is blown empty, he shoots the blower."}
    containers: [Orphanage strongbox with the name painted out, Tax chest relabeled Expenses, Ale cask with a hidden lock, Arrow chest with five padlocks]
    hiding: [behind the bull’s-eye of a straw target, inside a painted wooden ham, in the lining of a beggar’s disguise]
    objects: [a sheriff’s gold chain of office, a widow’s silver spoons with her thank-you note, a golden arrow with a wire loop on it]
    keys: [a key inside a hollow arrow, a key sewn behind the feather of a green cap]
    secrets: [An arrow is stuck in solid rock; turn it like a handle., A carved beggar on the wall holds out a bowl; take the coin from it.]
    clues: ["A merry man’s scribbled sums show that the outlaw was skimming the takings, and hiding the difference in [room]."]
    levers: ["A bowstring runs along the wall into a hole. Plucking it fires hidden bows across [room], once, for d6 damage to everyone there."]
    quarrels: ["This side wants the outlaw’s tally of unpaid shares, which is kept in [room]. Fetching it earns 50 gp and the place of one trap."]
    signs:
      - Somebody is whistling the outlaw’s ballad, with a coin’s chink for the beat.
      - Arrow holes pepper the wall, all at the height of a child.
      - A smell of moldy flour rolls up the passage, tons of it.
      - A sign reads THIS WAY FOR ALMS, over a very clean patch of floor.
      - A fine wire runs along the roof, with a goose feather caught on it.
      - A price is chalked beside each torch bracket, by the hour.
    finds:
      - A bag of lead shot, just the weight of the ledger in the Counting Cave.
      - Six silver pieces on a string, for the coin slots in Venison Hall.
      - A silver arrow, a prize for archery, worth 40 gp. It has a wire loop.
      - A green hood. The outlaw’s believers take its wearer for a friend.
      - A bishop’s ring, worth 55 gp, tagged “Given to orphans, verse nine.”
      - A ten-foot pole with a chewed end, which finds the pit at the Widow’s Mite.
    trouble:
      opens: The great outlaw has been seen alive, and
      title: Just as the Ballad Says
      blurb: The great outlaw has come back, and three hungry villages are sharpening their scythes. Green arrows stand in the shop doors of [town]. He holds court at [ruin], where the gold of all his robberies has never been found.
      village: "The scythe party: Twenty hungry marchers have come foraging here, and mean to take every sack of food. Give them 30 gp or ten days’ rations, and they go home instead. The march is put off a day, and the party gets their green hoods."
      lead: "The beekeeper: A honey seller in [town] says that the outlaw’s lady is still alive, and laughs at this news. She has carted her hives to [landmark] for the season."
      landmark: "The lady’s word: Old Avice, the outlaw’s lady, tends hives a short walk from here. Promise to fetch her bow from [ruin], and she draws the traps of its Counting Cave, so that the party springs none. She also gives a token, for which Marged will follow the party anywhere."
      hook: "The arrow in the door: Chandler Benna Truscott has been sent a green arrow, though she owns one shop. The shopkeepers offer the party 700 gp to go to [ruin] and stop the march."
      people:
        - "Benna Truscott: In [town], holding the reward. She was born in one of the three villages, and her brothers will be marching. She wants nobody killed."
        - "Nicodeme Scrivens: The false outlaw, at [ruin]. He cannot shoot. He knows where the real gold lies, but is too afraid of its traps to fetch it."
        - "Marged Hurdler: The villages’ leader, at [ruin]. She is honest, has buried a child this year, and believes in the outlaw with her whole heart."
      town: "Green arrows stand in the doors of anyone thought rich. Servants hum the outlaw’s ballad and look at the spoons. Shutters are being nailed up, and anyone wearing green is beaten."
      rumors:
        - says: "He split an arrow at [ruin] before them all, but he’d only shoot from the one spot."
        - says: "It’s the outlaw himself, and he’ll only rob those who deserve it."
          but: "He is a bookkeeper, and has ordered twelve wagons for himself."
      rooms:
        - name: Dressing Room
          role: chamber
          features: [rack]
          look: "Green suits hang on a rack, with padded shoulders. A false beard is drying beside a pair of inky cuffs."
          search: "The cuffs are marked N. Scrivens. One pocket holds a coil of the wire from the Archery Secret. Another holds an order for twelve wagons, to wait behind the town and leave before the sharing out. Marged cannot read."
        - name: The Greenwood Court
          role: hall
          features: [throne, barrels]
          look: "A man in green sits on a throne of antlers. A gaunt woman and six thin archers guard him, among barrels of new arrows."
          search: "Scrivens (AC 8 [11], HD 2, hp 7, dagger d4, Mv 120, Ml 5) is guarded by seven believers (AC 7 [12], HD 1, hp 5, bow d6, Mv 120, Ml 10), of whom Marged is one. If he is killed or unmasked, they still march, in the true outlaw’s name. All seven were led past the Larder blindfolded. Once he is unmasked, Marged will go anywhere in the caves to see proof, or gold."
      notes:
        The Greenwood Court: "The three villages lie an hour’s walk off, and heed only Marged. The other six believers have sworn to keep the Larder and the Counting Cave holy, and shoot whoever leads her to either, or brings out gold. Without her the villages march anyway, seizing any boats that they need."
        The Larder: "Marged makes no morale test. Seeing this room, and hearing the honest ledger read, she sends the host home. That ends it, as “Break the faith.”"
        The Counting Cave: "Giving this or any other 1,800 gp to the villagers in the outlaw’s name ends it, as “Make the ballad true.” The ledger is needed for “Break the faith.”"
        Archery Secret: "This machine proves Scrivens a fraud, but does not stop the march. The villagers go on in the true outlaw’s name."
      wanderers:
        - "Recruiters: Three believers (AC 7 [12], HD 1, hp 5, bow d6, Mv 120, Ml 10) offer green hoods, and take anyone who wears one to their leader."
        - "A small pilgrim: A hungry boy is looking for the outlaw’s free bread, and heading for the Alms Step."
      abroad:
        - "The redistribution: Three believers (AC 7 [12], HD 1, hp 5, bow d6, Mv 120, Ml 10) from [ruin] are taking a widow’s only cow, to give to the poor. They leave it for 10 gp, or for a better verse of the ballad. Their receipt is in a clerk’s fine hand."
        - "The wainwright: A man is delivering the first of twelve wagons to a wood behind [town], and has not been paid. Given 20 gp, he hands over the order. It is signed by the great outlaw, of [ruin], and asks for a discount and a false floor."
      soon: "Green hoods stop all carts bound for [town]. Food doubles in price, and travelers lose a tenth of their coin."
      later: "A mill is burned with the miller inside. [town] hires forty crossbowmen, who are paid by the head."
      last: "Six hundred campfires ring [town]. Everyone around them is singing, and twelve empty wagons wait on the far side."
      endings:
        - "Break the faith: show Marged the Larder, and have the honest ledger read to her. The host goes home, hungry and hopeless. Benna pays 700 gp. Zealots hunt the party for years."
        - "Make the ballad true: give out the 1,800 gp from the Counting Cave in the outlaw’s name. The host goes home fed, and Benna pays 700 gp. Three villages will always hide the party, and go on worshiping a miser."
        - "Too late: [town] is sacked, and two hundred villagers die doing it. The wagons leave at midnight. A new ballad says that it all went to the poor."
      secret: The real outlaw, now dead, was a miser who gave the poor nothing. [ruin] holds his 1,800 gp behind traps, a larder of famine relief that he let rot, and the honest ledger that proves it all. Unmasking the bookkeeper will not stop the march. Only proof or gold will. The three villages are hamlets, an hour’s walk from [ruin].
      plan:
        walls: cave
        map: The false outlaw lives in the eastern caves, and fears to go into the southern ones.
        passages: [west-1 narrow, north-3 door, 1-2, 2-3, 3-4 door, 2-5 stairs, 3-6 door, 4-7 door, 6-7 door, 5-8, 7-9 door, 8-10 door, 6-8 secret]
        held: 5
        rooms:
          - {name: Alms Step, at: "0,1", size: 4x4, shape: cave, trap: Beggar’s boots}
          - {name: Ballad Factory, at: "5,1", size: 5x4, monster: d2 dead friars}
          - {name: Venison Hall, at: "11,0", size: 9x6, shape: ragged, monster: d6 hopeful paupers}
          - {name: Dressing Room, at: "21,1", size: 4x4, shape: ragged}
          - {name: Archery Secret, at: "1,8", size: 9x3, special: A bugle}
          - {name: The Larder, at: "13,7", size: 6x5, shape: cave, treasure: {hidden: inside a painted wooden ham, valuables: ["a widow’s silver spoons with her thank-you note, 90 gp"]}}
          - {name: The Greenwood Court, at: "20,7", size: 7x7, shape: cave, treasure: {container: Tax chest relabeled Expenses, valuables: ["180 gp in the villagers’ offerings"]}}
          - {name: Widow’s Mite, at: "8,14", size: 9x4}
          - {name: The Lady’s Leaving, at: "22,16", size: 3x3, shape: cave, treasure: {hidden: under the mattress, valuables: ["a sheriff’s gold chain of office, 200 gp"], magic: ["Lady’s glove: A coin tossed from it lands unseen in the pocket of the poorest person in sight."]}}
          - {name: The Counting Cave, at: "0,13", size: 6x6, shape: cave, trap: Toll slot}
  - name: Mistle Temple
    entrances:
      - "The ring of pillars: steps go down in the middle, under the dripping white berries"
      - "The victor’s drain: a gutter for washing the floor, big enough for a body"
    rooms:
      - name: Challengers’ Porch
        role: entrance
        features: [bell]
        look: A bell hangs by a list of names, each crossed out in the handwriting of the next.
        search: The list names the temple’s priests, each beaten by the next. Ringing the bell is a challenge to single combat. The last priest crossed out his own name, and the post is vacant.
      - name: The Low Bough
        role: heart
        features: [altar]
        look: A stem of mistletoe comes down through the roof to an altar. A golden sickle hangs on it, just at hand height.
        search: Whoever takes the golden sickle must make a Dexterity check, or cuts a sprig by accident. Anyone who cuts one becomes the priest, immune to disease and unable to leave until beaten in combat. A fight lost on purpose counts, if blood is drawn.
      - name: The Circuit
        role: hall
        features: [pillars]
        look: A path is worn knee-deep around the pillars, by people who kept looking behind them.
        search: The path was worn by sleepless priests, awaiting their killers. Whoever walks it once cannot be surprised today, or sleep tonight. Daggers are hidden in d6 of the pillars.
      - name: Predecessors
        role: chamber
        features: [tomb]
        look: Tombs of every workmanship crowd together. Each was built by the man who killed its tenant, and some are lovely.
        search: The tombs record each priest’s fatal mistake. An hour’s reading gives +1 to hit in the reader’s next duel. One tomb is empty, for its priest let his dying daughter beat him with a scratch, and went home.
      - name: The Sick Queue
        role: chamber
        features: [beds]
        look: Pallet beds are lined up like a queue. By each lie a crutch and a cheap sword. In one, a woman is coughing.
        search: The incurably ill came here to fight for the priesthood and its health. The woman is Annet, a weaver, and is still waiting. She would gladly be priest, but is too weak to reach the sickle alone.
      - name: Berry Press
        role: chamber
        features: [barrels]
        look: Fallen berries ferment in barrels, white and stringy. Several small birds are stuck to the rims.
        search: The barrels hold three pots’ worth of berry glue, which is safe to take. A potful sticks a creature’s foot fast for d6 rounds or, if swallowed, halts a disease for a week.
      - name: The Edge
        role: cell
        features: [circle]
        look: A chalk line cuts off one corner of the floor. A stool stands just inside it, and a pair of boots just outside.
        search: The temple’s ground ends at the chalk, and no priest can cross it. One priest’s letters home lie just beyond it. His wife, who thinks herself deserted, would give his +1 sword for them.
      - name: Truce Table
        role: chamber
        features: [table]
        look: A table for two stands under a sprig of mistletoe. The cups are worn thin, and both stools face the door.
        search: Each priest ate here with his challenger, in silence, the night before they fought. No blow struck in this room does damage. Anyone who tries must save, or drops the weapon and cannot lift it until dawn.
    map: The map shows the temple beneath the ring of pillars, with mistletoe stems hanging through its roof.
    monsters:
      - {name: dying challenger, number: d4, mind: person, stats: "AC 8 [11], HD 1−1, cheap sword d6, Mv 60, Ml 11", special: "Takes any healthy stranger for the priest, until persuaded otherwise.", abilities: 0, wants: "To live, on any terms.", doing: [coughing into a red rag, resting between practice lunges, tying a sword to a weak wrist]}
      - {name: mistletoe tangle, number: d2, mind: mindless, stats: "AC 7 [12], HD 2, rootlets d4, Mv 30, Ml 12", special: "Roots in a victim, draining d4 a round until torn off. Cutting it makes nobody priest.", abilities: 1, doing: [rolling along with a rat’s bones inside, hanging overhead like a green lantern, sinking a white root into the wall]}
      - {name: shed sickness, plural: shed sicknesses, number: d6, mind: mindless, stats: "AC 8 [11], HD ½, clammy touch d4, Mv 60, Ml 12", special: "A disease that left some priest. Cannot pass a line of salt or vinegar.", abilities: 0, doing: [coughing without a throat, creeping along like a spotted shadow, shivering in a cast-off bandage]}
    traps:
      - {name: Priest’s alarm, sign: "Dry twigs are laid across the floor in a careful lattice.", effect: "Tread on them: the crackle brings a wandering monster in d4 rounds."}
      - {name: Birdlime, sign: "White strings of berry glue shine on the floor, below a hanging stone.", effect: "Step in the glue: it pulls a cord, and the stone drops for [damage]; save to slip out of your boots."}
      - {name: Sleeping decoy, sign: "A robed figure lies with its back turned. Straw shows at the ankle.", effect: "Touch or strike it: a spear springs up for [damage]; save to dodge."}
    specials:
      - {look: "One white berry lies in a saucer, glowing like a small moon.", search: "Eating the berry cures any disease. The eater must save, or cannot leave the temple for d6 days."}
      - {look: "A dart of mistletoe wood is stuck in the wall.", search: "The dart does 2d6 damage, once, even to a creature that nothing can harm. On a miss, it strikes the thrower’s dearest friend present."}
    containers: [Vestment chest with nine owners’ names, Challenger’s trunk packed for a long stay, Oak coffer sprouting mistletoe, Sword case gummed with berry juice]
    hiding: [in a ball of dead mistletoe, under a priest’s unused pillow, inside a hollow crutch]
    objects: [a spray of gold leaves with pearl berries, a silver mirror for watching one’s back, a white robe with nine gold darns]
    keys: [a key hung on a crutch, a key on a neck cord that has been cut through]
    secrets: [A peephole is bored in the wall; put a finger through and lift., A crescent is carved in the wall; draw a blade along it.]
    clues: ["A priest’s letter to whoever kills him bears no grudge, and says that his savings are hidden in [room]."]
    levers: ["A priest’s cord runs along the ceiling. Pulling it spills berry glue in [room]; anything that walks there saves or sticks for d6 rounds."]
    quarrels: ["This side wants the last priest’s wooden practice sword, which is kept in [room]. Fetching it earns 50 gp and a pot of berry glue."]
    signs:
      - White berries have been trodden into the floor, and cling like glue.
      - A woman’s cough echoes ahead, and goes on too long.
      - Someone has scratched a tally here, headed NIGHTS AWAKE.
      - A crutch and a cheap sword lean together against the wall.
      - Pale roots finger through the roof, and turn toward anyone who is ill.
      - Each corner has a small mirror fixed to it, for seeing behind.
    finds:
      - A priest’s dagger, worth 10 gp, with the grip worn to the shape of a hand.
      - A twist of damp herbs, whose smoke drives off thrushes for a turn.
      - A wad of wool, enough to muffle any bell in the temple.
      - A challenger’s savings, 25 gp, labeled “For my burial, if I lose.”
      - A gilt horn cap from a white calf, worth 30 gp.
      - A dried berry. Chewed, it keeps the eater awake and alert for a night.
    trouble:
      opens: Green sprigs are growing from people’s shoulders. The
      title: Two Leaves and a Berry
      blurb: Green sprigs are growing from the shoulders of eighty people in [town], and the roots go deeper daily. The thrushes that brought them fly home to [ruin], where a golden sickle hangs within easy reach.
      village: "The sprouted child: A carter has brought his daughter Linnet here, with a sprig at her collarbone, and is about to pull it out. That would kill her. Stop him, and he lends his cart and horse, and tells of a weeping knight at [ruin]."
      lead: "The lady’s rider: An ostler in [town] says that a messenger for the knight at [ruin] has lamed her horse near [landmark]. She carries a letter from his wife."
      landmark: "Blanchefleur’s letter: Squire Emeline sits with a lame horse on the way here. Lend her a mount, and she hands over the letter. It says, “Let nobody suffer for me.” After reading it, Gervaise unties his bell from the sickle at [ruin], and never strikes the first blow."
      hook: "The first leaf: Herbalist Betrys Wortley lowers her collar to show two leaves and a berry. She offers the party 700 gp, from the eighty, to go to [ruin] and stop the roots."
      people:
        - "Betrys Wortley: In [town], holding the reward. She has tried cutting, and lost the patient. Her sister Annet, a weaver with a fatal cough, went to [ruin] to be priest."
        - "Sir Gervaise Malreward: At [ruin]. He keeps the post empty for his wife. He believes that a priest can be replaced only by killing, and she could kill nobody. He is ashamed, and will not move."
        - "Lady Blanchefleur Malreward: A month from [ruin], in a litter, too far to fetch or ask in time. She knows nothing of the town, and would refuse the post if she did."
      town: "People wear their coats slit at the shoulder. They are pale and sleepy, and stand about in the sun. Thrushes line the gutters; anyone who goes bareheaded for a day must save or sprout."
      rumors:
        - says: "There’s a knight at [ruin] turning the sick away, and he cries while he does it."
        - says: "Pull the sprig out quick, like a tooth."
          but: "The root comes too, and does 3d6 damage."
      rooms:
        - name: The Taproot
          role: chamber
          features: [pillars]
          look: "A gray stem as thick as a man winds down between two pillars, shriveled with hunger. Thrushes come and go with berries."
          search: "Steel does not mark the stem. The golden sickle from the Low Bough would cut it in ten rounds, killing the mistletoe and every seedling, and making nobody priest. The thrushes mob the cutter for 1 damage a round, unless smoke drives them off."
        - name: The Knight’s Vigil
          role: hall
          features: [beds, brazier]
          look: "A soft bed has been made up beside a brazier, with a woman’s slippers under it. A sleepless knight kneels beside it."
          search: "Gervaise (AC 2 [17], HD 5, hp 23, sword d8, Mv 90, Ml 11) has tied a bell to the sickle, and comes in three rounds if it rings. He will parley at the Truce Table. He yields if shown that the post can pass without a death. One tomb in Predecessors proves it."
      notes:
        Truce Table: "The white berry frees one sprouted person, but Annet and Blanchefleur are too far gone for it."
        The Knight’s Vigil: "If he is killed, Annet can be priest for life. Betrys pays, and Blanchefleur dies."
        The Low Bough: "With Gervaise won over, helping Annet cut a sprig ends it, as “Share the post.” Lifting her takes three rounds, and she has 2 hp. Four dying challengers (AC 8 [11], HD 1−1, hp 3, cheap sword d6, Mv 60, Ml 11) rush in to kill her, and Gervaise is too ashamed to strike them. Any other priest also stops the roots, but must face Gervaise, who has tied a bell to the sickle."
        The Taproot: "Ten rounds’ cutting with the golden sickle, from the Low Bough, ends it, as “Cut the taproot.” Gervaise hears the first stroke, and comes in three rounds. He cries that Annet and Blanchefleur will lose their only cure, and fights unless he has read his wife’s letter."
        Predecessors: "The empty tomb proves that the post can pass without a death. Shown it, Gervaise yields, which “Share the post” needs. He has driven these challengers back from the sickle. Each of them would be priest, but none would share the post."
        Berry Press: "A potful holds off the roots for a week, in one person only. Three pots cannot save eighty."
      sides:
        fallen priest: "These priests are dead, and cannot hold the post again."
      wanderers:
        - "Gervaise’s men: Two squires (AC 5 [14], HD 1, hp 5, sword d8, Mv 90, Ml 7) escort visitors out. One is hiding a sprig under his collar."
        - "Sowers: Thrushes burst through, wiping their beaks. One character saves or sprouts, and shares the town’s deadline."
      abroad:
        - "The roadblock: Two squires (AC 5 [14], HD 1, hp 5, sword d8, Mv 90, Ml 7) are turning a sick man’s barrow back from [ruin], and cannot look at him. They let the healthy pass. Wheel him to shelter, and he says that one priest’s tomb is empty."
        - "The sunbather: A sprouted carter from [town] has stopped in a sunny spot, and thrushes are sowing his three children. Whoever beats off the birds bareheaded must save or sprout. He gives a smoke pot, which keeps thrushes away for a turn."
      soon: "The sprigs flower. Their bearers in [town] cannot work, and forty more people find buds."
      later: "An old man dies early, and is a green bush by morning. Neighbors begin driving the sprouted out of doors."
      last: "Eighty people stand in the market with their arms spread, barely breathing. Their families are watering them."
      endings:
        - "Share the post: win Gervaise over, and help Annet cut a sprig at the Low Bough. The seedlings drop off. Betrys pays 700 gp, and Gervaise gives his warhorse. The two women trade the post monthly, and each is dying half the year."
        - "Cut the taproot: bring the Low Bough’s golden sickle to the Taproot. The seedlings die, and can never come again. Betrys pays 700 gp, and the sickle is safe to carry off. Annet and the knight’s wife die within the season, and Gervaise comes for revenge."
        - "Too late: eighty green bushes stand in [town], in clothes. Blanchefleur arrives, learns what was done for her, and has her litter turned around."
      secret: "Whoever cuts a sprig at [ruin] with its golden sickle becomes priest: free of disease, but unable to leave until beaten in combat. An empty tomb there proves that a fight lost on purpose counts, so two sick women could take turns. The sickle can also kill the mistletoe. The mistletoe is too sappy to burn."
      plan:
        walls: rock
        map: The temple lies under the ring of pillars, whose steps come down in 1, and the drain runs in from the east.
        passages: [north-1 stairs, east-5 narrow, 1-2 door, 1-3 double, 2-4 door, 4-3 door, 3-5 door, 5-6 door, 4-7 door, 3-8 door, 8-9 door, 9-10 door, 7-9 secret]
        held: 5
        rooms:
          - {name: Challengers’ Porch, at: "10,0", size: 5x3, trap: Priest’s alarm}
          - {name: The Sick Queue, at: "0,0", size: 9x3, treasure: {container: Challenger’s trunk packed for a long stay, valuables: ["300 gp in coin", "a silver mirror for watching one’s back, 120 gp"]}}
          - {name: The Circuit, at: "8,4", size: 9x9, shape: round, monster: d6 shed sickness}
          - {name: Truce Table, at: "2,6", size: 5x5, shape: octagon, special: One white berry}
          - {name: Berry Press, at: "18,6", size: 5x5, trap: Birdlime}
          - {name: The Edge, at: "20,12", size: 3x3, treasure: {hidden: under the stool, valuables: ["a spray of gold leaves with pearl berries, 350 gp"], magic: ["Watcher’s bead: Worn at the nape, it turns cold when a weapon is drawn behind its wearer."]}}
          - {name: Predecessors, at: "0,12", size: 6x9, shape: niches, monster: d4 dying challengers, treasure: {container: Vestment chest with nine owners’ names, valuables: ["a white robe with nine gold darns, 250 gp"]}}
          - {name: The Taproot, at: "11,14", size: 3x3, shape: round}
          - {name: The Low Bough, at: "7,18", size: 11x4}
          - {name: The Knight’s Vigil, at: "21,17", size: 5x5}
  - name: Fort Cuckoo
    entrances:
      - "The feeding ramp: planks up the log wall, worn by wheelbarrows, all going in"
      - "The shove hole: a gap in the battlements, where everyone else’s things were pushed out"
    rooms:
      - name: Ration Gate
        role: entrance
        features: [cart]
        look: A handcart is loaded with boiled boots, cut small. A note on it says, For Baby.
        search: A ration book in the cart runs from oats, to horses, to soldiers’ names drawn by lot. Whoever reads it all gets +2 to saves against the charm of the chick’s down.
      - name: The Nest
        role: heart
        features: [nest, throne]
        look: A nest sits on a deep floor of loose mattresses, which reach from wall to wall. The commander’s throne juts out of them.
        search: A tuft of gray down clings to the nest’s far rim. Anyone climbing around to it saves or falls through the mattresses, for 2d6 damage. Everyone who meets its wearer, friends included, must save or offer food. Under the bedding is a new egg, which hatches in a month.
      - name: Bare Stores
        role: hall
        features: [barrels, shelves]
        look: Shelves and barrels stretch away, all scraped white. Even the labels have been soaked off for the paste.
        search: The quartermaster hid one cheese from himself, behind the ninth barrel, in a box with three locks. It feeds six for a week. The keys were fed to Baby.
      - name: Mess Kitchen
        role: chamber
        features: [cauldron]
        look: A ladle the size of a shovel stands in the cauldron. Helmets are stacked beside it, fewer in each pile.
        search: "Each helmet holds a soldier’s cheerful farewell, written before he climbed into the cauldron. The last also holds their back pay, 110 gp, and a note: “Nobody left to stir.”"
      - name: Growth Chart
        role: chamber
        features: [rack]
        look: Tiny knitted jackets hang on a pike rack, then larger ones, then a tent with sleeves.
        search: The smallest jacket holds enough of the chick’s down to charm one person into offering food. A chart predicts that the grown bird was due back to lay last week.
      - name: The Colonel’s Own
        role: chamber
        features: [beds]
        look: Three small beds have been pushed to the wall, beneath a hole with a long drop outside.
        search: The chick shoved the colonel’s three children out of the hole, and he never noticed. A scrawl outside says that they survived the fall and went to their aunt’s. They now own the fort.
      - name: Sneezer’s Post
        role: cell
        features: [cage]
        look: A cage is locked from within. Handkerchiefs are heaped in it, around a crossbow with one bolt.
        search: The corporal locked himself in here; feathers made him sneeze, so he never loved the chick. His snuff, four pinches, blocks any charm for an hour, but the sneezing spoils surprise.
      - name: The First Shell
        role: chamber
        features: [hearth]
        look: Half an eggshell, as big as a bathtub, lies by a hearth. Soldiers have signed it, with guesses at a name.
        search: A sentry found the egg on a cold night, and only meant to be kind. A shield cut from the shell gives +2 to saves against charm. It shatters when a foe rolls a natural 20.
    map: The map shows the fort’s top floor. Its log walls and round towers are lined with stone against fire. Sticks and bedding fill everything below.
    monsters:
      - {name: last private, number: d4, mind: person, stats: "AC 7 [12], HD 1, pike d6, Mv 90, Ml 11", special: "Was out foraging when the rest were eaten. Thinks of strangers as rations.", abilities: 0, wants: "To know that Baby is eating properly.", doing: [pinching a thin arm and sighing, gazing at a sketch of a chick, chirping hopefully up at the roof]}
      - {name: walking pellet, number: d2, mind: mindless, stats: "AC 5 [14], HD 2, jutting blades d8, Mv 60, Ml 12", special: "Coughed-up bones and armor. Whoever hits it by hand saves or is cut for d4.", abilities: 1, doing: [marching on three different boots, saluting with a half-digested arm, shedding a trail of regimental buttons]}
      - {name: quilt moth, number: 2d4, mind: beast, stats: "AC 8 [11], HD ½, bite d2, Mv 30 fly 90, Ml 5", special: "As wide as a pillow. A hit ruins a cloak, sack or bedroll.", abilities: 0, wants: "Wool that nobody has slept in.", doing: [eating the stripes off a sleeve, lying flat and passing for patchwork, crawling out of a split mattress]}
    traps:
      - {name: Woven floor, sign: "The boards give way to woven sticks, with a gleam of pike heads below.", effect: "Cross upright: save or fall through for [damage]. Crawling is safe."}
      - {name: Feeding hoist, sign: "A noose lies on the floor, its rope running up to a pulley marked MEAT.", effect: "Step in the noose: save or be whisked to the roof and dropped, for [damage]."}
      - {name: Burst bolster, sign: "A bulging bolster is wedged overhead, leaking gray fluff.", effect: "Poke or brush it: down falls on one person. Everyone else saves or hands that person all their food."}
    specials:
      - {look: "A huge wooden spoon lies here, scarred by a beak.", search: "Anything served from the spoon is a full meal, even bark, for one person a day. The server must save, or refuses to eat that day."}
      - {look: "A whistle carved like a gaping chick hangs on a lanyard.", search: "Blown, the whistle makes beasts within 60 feet save or drop their prey and food. Outdoors, on 1 in 6, the grown bird answers and carries off a mule."}
    containers: [Biscuit locker scraped white inside, Officer’s trunk woven into the sticks, Pay chest labeled Worm Fund, Blanket box dented by a beak]
    hiding: [inside a stolen eiderdown, deep in a wall of woven sticks, under a pile of knitted bibs]
    objects: [the regiment’s silver tureen, a gold medal hung on a giant bib, a stolen bedspread sewn with seed pearls]
    keys: [a key in a dry pellet of buttons and bone, a key used as a pin in an enormous diaper]
    secrets: [A patchwork quilt is nailed flat to the wall; unpick the red square., One stick in the wall is a pike shaft; draw it out.]
    clues: ["The paymaster’s last note says that Baby could not digest the valuables, so he hid them in [room]."]
    levers: ["A rope is tagged Dinner. Pulling it tips a hopper of old bones into [room], for d6 damage to everyone there."]
    quarrels: ["This side wants the chick’s first rattle, made from a canteen, which is kept in [room]. Fetching it earns 50 gp and a hidden biscuit."]
    signs:
      - Gray fluff drifts along the floor, and everyone feels a little tender.
      - Wheelbarrow ruts are worn into the planks, all leading one way.
      - A lullaby is chalked on the wall, set out like a marching order.
      - Every scrap of leather has been cut from the door, and the glue licked off.
      - A slow tapping comes from deep in the fort, like a knuckle on china.
      - A crumpled handkerchief lies here, and another a few steps on.
    finds:
      - An officer’s silver gorget, worth 35 gp, bent into a feeding scoop.
      - One of three keys to the cheese box in the Bare Stores, slightly digested.
      - A pinch of snuff in a paper, which blocks any charm for an hour.
      - A knitted bootee as big as a sack, worth 5 gp for the wool.
      - A child’s christening mug, worth 20 gp, dented by a long fall.
      - A last tin of oats. Any nurse or forager will leave a post to deliver it.
    trouble:
      opens: Gray down fell like snow for one night
      title: Everything for Baby
      blurb: Gray down fell on [town] for one night, and the parents have turned their children out of doors. They are building a nest in the market. Something is being kept warm at [ruin], whose garrison was never seen again.
      village: "Whose little boy: Two children have begged a ride here from [town], and their father has followed, to take their blankets for Baby. Pepper or snuff makes him sneeze, and know them for an hour. He spends it telling how the nurses guard the egg."
      lead: "The soldier’s widow: A tobacconist in [town] remembers that one soldier’s widow still buys the strongest snuff. She camps near [landmark], and knows what happened at the fort."
      landmark: "Baby’s voice: Widow Hawkin camps within sight of here. Her husband served at the fort. Carry her oats to the children in [town], and she gives six pinches of snuff, and teaches the chick’s cry. It sends the nurses at [ruin] running for food, once."
      hook: "The children’s purse: Tuppy Gosling, aged twelve, is feeding ninety children in a barn. She offers the party their pooled christening silver, 500 gp, to go to [ruin] and get their parents back."
      people:
        - "Tuppy Gosling: In a barn in [town], with the silver. Her mother looked straight at her and asked whose little girl she was. She wants the egg smashed."
        - "Goodwife Marthe Gosling: Her mother, chief nurse at [ruin]. She has never been so happy. The whole town will believe whatever she says about Baby."
        - "Lieutenant Corentin Strangways: The old colonel’s son, hiding at [ruin]. The last chick shoved him off the wall, and he knows how the charm works."
        - "The great cuckoo: Baby’s mother, circling over [ruin]. She wants her egg hatched and fed by somebody else."
      town: "Mattresses are being woven into a nest in the market. Many parents knit enormous socks, and step over their own children. Food costs triple, since so much is being saved."
      rumors:
        - says: "A bird as big as a barn circled us three times, shaking itself, and flew off toward [ruin]."
        - says: "Wash the fluff off them and they’ll come to their senses."
          but: "They breathed it in; the charm lasts while they await the egg."
      rooms:
        - name: The Lookout’s Corner
          role: chamber
          features: [crates]
          look: "A young man with a crooked leg hides behind crates, with a wet scarf over his nose and a sledgehammer on his knees."
          search: "Corentin is too lame to cross the Nest before the nurses come, but lends his hammer, since nothing lighter will break the shell. Anyone about to harm the egg must save or cuddle it, unless they take snuff from the Sneezer’s Post. He has a second idea: the nurses have never seen a chick, and might be satisfied with a false one."
        - name: The Lying-In
          role: hall
          features: [cart, hearth]
          look: "Eight townsfolk are padding a cart with quilts beside a roaring hearth. A beaming woman warms a blanket as big as a sail."
          search: "The nine nurses (AC 9 [10], HD 1, hp 4, ladle d4, Mv 120, Ml 12), Marthe included, run to the Nest at any noise there, in three rounds. They welcome anyone who brings food. They take for Baby anyone who climbs out of the First Shell wearing the tuft of down, and obey every chirp."
      notes:
        The Nest: "Breaking the egg ends it, as “Smash the egg.” That takes six rounds with Corentin’s sledgehammer, from the Lookout’s Corner, and lesser weapons glance off. Nine nurses come three rounds after the first blow, and fight to the death. Without snuff, the striker saves each round or cuddles the egg. Anyone about to set fire to the fort must make the same save, and a fire kills the nurses."
        The First Shell: "A chirp brings the nurses here. Climbing out of this shell before them, wearing the Nest’s tuft, and ordering them home ends it, as “Hatch a fraud.” First Marthe feeds the false Baby a pail of minced worms. The eater saves to keep it down, or is found out, and all nine nurses attack."
        Sneezer’s Post: "A pinch lets one person strike the egg, for “Smash the egg.” It frees a charmed parent for only an hour."
      sides:
        doting forager: "These foragers are strangers, who have only brushed against the down. Washing cures them, but it cures no parent from the town."
      wanderers:
        - "Foragers: Three fathers (AC 9 [10], HD 1, hp 4, cleaver d6, Mv 120, Ml 9) ask for the party’s food, and then ask what the smallest member weighs."
        - "The mother bird: The great cuckoo (AC 6 [13], HD 8, hp 36, beak 2d8, Mv 30 fly 360, Ml 8) puts one huge eye to a gap. Everyone saves or drops a day’s rations as an offering."
      abroad:
        - "The collection: Three fathers (AC 9 [10], HD 1, hp 4, cleaver d6, Mv 120, Ml 9) are wheeling a shepherd’s flock to [ruin], minced, and are now measuring the shepherd. Ten rations buy him. Anyone who pushes the barrow is welcomed by the nurses."
        - "The small highwaymen: Six children from [town] hold up the party with a rake, and ask for supper. If fed, they hand over a stolen pepper pot. Each of its two doses blocks the cuckoo’s charm for an hour. They tried one on their mother."
      soon: "The children have eaten the barn’s turnips. The smallest go home each night, and knock until morning."
      later: "[town] slaughters half its animals, and minces them. Mounts left there are taken."
      last: "The nest is finished. The parents are drawing lots, cheerfully, for who goes into the pot first."
      endings:
        - "Smash the egg: take snuff, and go to the Nest with a sledgehammer. The parents wake, and Tuppy pays 500 gp. They mourn Baby as their own, and never forgive the party. The mother bird hunts the party for a month."
        - "Hatch a fraud: climb from the First Shell in the tuft, and order the parents home to their children. Tuppy pays 500 gp. [town] mothers the fraud for life, and the real egg hatches for whoever finds it."
        - "Too late: the egg comes home, and hatches. By spring [town] is a ring of sticks with nobody left to stir the pot, and ninety orphans are on the roads."
      secret: "The garrison of [ruin] fed itself to a giant cuckoo chick, whose down makes anyone dote on it. Baby is the new egg. Snuff blocks the charm. A tuft of the old chick’s down and half its shell remain, and the nurses would take anyone wearing those for Baby. If the egg is stolen, the parents all follow it."
      plan:
        walls: timber
        map: Room 10 is the old great hall, floored with mattresses, and 5 is up in a corner tower.
        passages: [south-1 stairs, west-5 narrow, 1-2 double, 1-3 door, 2-4 door, 5-4 stairs, 2-6 door, 4-7 door, 6-8 door, 8-9 door, 9-10 double, 7-10 stuck, 2-8 secret]
        held: 2
        rooms:
          - {name: Ration Gate, at: "10,18", size: 5x3, trap: Feeding hoist}
          - {name: Bare Stores, at: "7,11", size: 11x6, treasure: {hidden: deep in a wall of woven sticks, valuables: ["the regiment’s silver tureen, 300 gp"]}}
          - {name: Sneezer’s Post, at: "16,18", size: 3x3, treasure: {container: Pay chest labeled Worm Fund, valuables: ["450 gp in coin"], magic: ["Corporal’s handkerchief: Tied over the nose, it gives +4 to saves against dust, spores and fumes."]}}
          - {name: Growth Chart, at: "1,9", size: 5x6, monster: "2d4 quilt moths", treasure: {hidden: under a pile of knitted bibs, valuables: ["a gold medal hung on a giant bib, 150 gp"]}}
          - {name: The Colonel’s Own, at: "1,17", size: 5x4, trap: Woven floor}
          - {name: Mess Kitchen, at: "19,11", size: 5x6, monster: d4 last privates, special: A huge wooden spoon}
          - {name: The Lookout’s Corner, at: "1,2", size: 4x4}
          - {name: The First Shell, at: "15,7", size: 9x3, treasure: {container: Blanket box dented by a beak, valuables: ["a stolen bedspread sewn with seed pearls, 220 gp"]}}
          - {name: The Lying-In, at: "16,1", size: 8x5}
          - {name: The Nest, at: "6,0", size: 8x8, shape: octagon}
  - name: Quiver Howes
    entrances:
      - "The lintel stone: crawl under it, where the arrows in the grass stand thickest"
      - "The split yew: climb down inside its trunk, past green boughs that are easily cut"
    rooms:
      - name: Robbers’ Rest
        role: entrance
        features: [bones]
        look: The bones of five robbers lie behind five oak shields, each pierced clean through. A living yew root overhead has not one scratch.
        search: "A carving shows twelve archers swearing an oath to a yew. One robber clutches a dry yew branch, shot to splinters: only green boughs protect. His purse holds 25 gp."
      - name: The Queen’s Draw
        role: heart
        features: [throne]
        look: A dead queen sits on a throne, with a strung black bow across her knees. Four archers stand about her, turning toward your warmth.
        search: The four archers (AC 7 [12], HD 1, hp 5, bow d6, Mv 60, Ml 12) cannot shoot past green yew, so they circle. Unstringing the queen’s bow, which is +1, takes a Strength check, and slackens every string in the tomb. Her footstool holds 1,400 gp.
      - name: Long Butts
        role: hall
        features: [pillars]
        look: Two rows of pillars run the length of the room, with a straw target on each. Three dead archers lean out from behind them.
        search: Six archers (AC 7 [12], HD 1, hp 5, bow d6, Mv 60, Ml 12) stand among the pillars. The three in sight hold the party’s attention, while three creep around to shoot from behind. A thrown torch draws every arrow for one round.
      - name: Cold Bath
        role: chamber
        features: [pool]
        look: Ice rims a black pool. A crock of gray clay stands at the edge, with finger marks in it.
        search: The embalmers washed here. Whoever bathes and smears on the clay takes d4 damage from cold, and the archers cannot sense them for three turns. A 60 gp armlet lies under six feet of water.
      - name: Fletching Bench
        role: chamber
        features: [table]
        look: Arrows lie on a stone table in three heaps, feathered white, red and black.
        search: There are four of each. White arrows shine like candles where they strike, and red ones are +1. The black ones were made for traitors, and turn in flight to hit the shooter.
      - name: Oath Stone
        role: chamber
        features: [altar]
        look: A yew seedling grows from an altar, ringed by twelve handprints. Two dead archers kneel to it, with bows laid down.
        search: The two archers (AC 7 [12], HD 1, hp 5, bow d6, Mv 60, Ml 12) rise if anyone touches the seedling. Whoever swears here never to harm a yew gains +1 to hit with bows, until they cut one or break a bough.
      - name: Hound Kennel
        role: chamber
        features: [bones]
        look: The bones of two great hounds lie at full stretch, with an arrow in each. Their collars are gold.
        search: The collars are worth 70 gp each. Draw an arrow, and the hound (AC 7 [12], HD 2, hp 8, bite d6, Mv 150, Ml 12) rises. It serves anyone who feeds it until dawn, and otherwise attacks.
      - name: The Thirteenth
        role: cell
        features: [coffins]
        look: A coffin stands upright, bound with bowstrings. A dry voice inside asks whether the others are listening.
        search: This archer refused to die with the queen, and was buried alive. For a promise of burial outdoors, he tells how unstringing her bow disarms the rest. He has no fingers, and cannot fight.
    map: The map shows the passages that join the mounds underground, built straight so as to give a clear shot.
    monsters:
      - {name: arrow gleaner, number: d4, mind: person, stats: "AC 7 [12], HD 1, knife d4, Mv 120, Ml 6", special: "Plastered in cold mud, so the dead overlook them.", abilities: 0, wants: "Silver arrowheads, and dry clothes.", doing: [chattering with cold under a coat of mud, sorting arrowheads into two bags, crawling along on both elbows]}
      - {name: pincushion, number: d2, mind: mindless, stats: "AC 6 [13], HD 2, embrace d8, Mv 60, Ml 12", special: "A dead robber, full of arrows. Whoever hits it in melee saves or takes d4.", abilities: 1, doing: [scraping both walls with feathered shafts, groping for an arrow between the shoulders, holding up half a shield]}
      - {name: barrow adder, number: d4, mind: beast, stats: "AC 7 [12], HD ½, bite d4, Mv 90, Ml 7", special: "Too cold for the archers to see. Lies straight, like a dropped arrow.", abilities: 0, wants: "A warm sleeve.", doing: [lying stiff among spent shafts, sliding out of an old quiver, tasting the air for warmth]}
    traps:
      - {name: Set bow, sign: "A bowstring crosses the floor at shin height, freshly waxed.", effect: "Touch the string: a bow in the wall shoots for [damage]; save to drop flat."}
      - {name: Arrowhead floor, sign: "Flint points glitter between the flagstones, which rock slightly.", effect: "Step on the stones: they sink around the points for [damage], and the victim limps at half speed for a day."}
      - {name: Whistling shaft, sign: "An arrow with a pierced bone head hangs by a hair, in a draft.", effect: "Carry a flame beneath it: the arrow drops, shrieking. Roll for wandering monsters at once."}
    specials:
      - {look: "A horn thumb ring lies on a folded cloth.", search: "Its wearer shoots twice as far. On a roll of 1, the ring aims at the warmest friend in sight."}
      - {look: "A cup of red yew berries stands here, still fresh.", search: "Whoever eats one saves or takes d6 damage. Either way, the dead take them for a corpse for one turn."}
    containers: [Long bronze arrow case, Bow chest of black oak, Clay urn bound with gut, Hide trunk stuck with arrows]
    hiding: [at the bottom of a rotten quiver, behind a straw target, under a mat of yew needles]
    objects: [a gold wrist guard worn by the string, a silver arrow given as a prize, a string of amber yew berries]
    keys: [a key tied to an arrow stuck in the roof, a bronze key with a nock in one end]
    secrets: [A painted target on the wall has a worn center; press it., One arrow in the wall is made of bronze; pull it down.]
    clues: ["Three arrows have been shot into a plan carved on the wall. They mark a hiding place in [room]."]
    levers: ["A cord of plaited gut hangs here. Plucking it sends arrows across [room] at chest height, for d6 damage to anyone standing."]
    quarrels: ["This side wants a cake of the queen’s string wax, which is kept in [room]. Fetching it earns 50 gp and two green yew boughs."]
    signs:
      - A bowstring creaks in the dark ahead, and is held.
      - Arrows stand in the wall so thickly that they make a kind of fur.
      - A yew root crosses the roof, and every arrow has gone around it.
      - Gray clay handprints lead back toward a breath of icy air.
      - A dry voice is whispering, “Is anyone there? Not you. Anyone else?”
      - A burned-out torch lies on the floor, with eleven arrows through it.
    finds:
      - An archer’s bracer of carved jet, worth 30 gp.
      - A sprig of yew, still green. It covers one person until tomorrow.
      - A strip of dried venison, enough to win a hound in the Hound Kennel.
      - A gold thumb ring, worth 45 gp, grooved by a bowstring.
      - A pot of gray clay, which hides one person from the archers for a turn.
      - A horn bow stringer, giving +2 to the check to unstring the queen’s bow.
    trouble:
      opens: One black arrow falls out of the dawn
      title: One Black Arrow Every Dawn
      blurb: Each dawn an arrow falls on [town], and each lands nearer the market. They come from [ruin], where a queen lies among her gold, with twelve dead archers who have never been known to miss.
      village: "The stray shot: A black arrow has come down here, and pinned a goatherd named Wynn by the thigh. Whoever draws it must pass a Dexterity check, or he is lamed. Saved, he gives a green yew bough, and says that no archer at [ruin] shoots past one."
      lead: "A slip of the tree: A fletcher in [town] says that a hermit once took a cutting from the prince’s yew. She grows it in a pot, somewhere near [landmark]."
      landmark: "The potted yew: Sister Ebba shelters near here, with a yew three feet high. She gives it to anyone who swears to fell no tree for a year. Planted at the Prince’s Stump in [ruin], it serves as his new tree, and needs only a month’s watering."
      hook: "The marked shaft: An arrow pins a party member’s cloak to the ground. Bark is wrapped around it, scratched with words: Bring the man who cut my tree to [ruin]."
      people:
        - "Toxley Tackaberry: The bowyer, hiding in a cellar in [town]. He made twenty bows from the tree, and has sold none. He will go along if promised his life."
        - "Prince Cynewalh: The queen’s son, dead at sixteen, at [ruin]. He felt the seasons through his tree, and now feels nothing."
        - "Ivetta Tackaberry: The bowyer’s daughter, at [ruin]. She carried the ax, and has run ahead to take the blame."
      town: "People cross the street holding doors and tabletops overhead. Each day’s arrow is left where it fell, and the line of them points at the market. Shields cost triple."
      rumors:
        - says: "Tackaberry came back from [ruin] with a red log, and it bled on his cart the whole way."
        - says: "Sleep under slates and you’ll be safe enough."
          but: "The arrows go through slate, and the floor below."
      rooms:
        - name: Arrow Hoard
          role: chamber
          features: [rack]
          look: "Sheaves of black arrows fill a rack, all quivering. A girl with a shaft through her sleeve is pinned to the frame."
          search: "She is Ivetta, who came in under a yew bough and dropped it. The arrows will not burn or break. She has learned that the prince would take the seedling from the Oath Stone in place of her father, if her father plants it and someone living stays a year to water it."
        - name: The Prince’s Stump
          role: hall
          features: [tomb]
          look: "A raw stump juts from a tomb, under a hole in the roof. A dead youth stands on it, testing the wind."
          search: "Cynewalh (AC 5 [14], HD 4, hp 18, bow d8, Mv 90, Ml 12) will listen to anyone who holds green yew. He swore no oath, and shoots past yew if attacked. He wants Toxley’s drawing hand, or a new tree. Unstringing the queen’s bow disarms him too, and leaves him only a knife (d4)."
      notes:
        Long Butts: "A green bough takes one hand, and covers only its bearer, from one side. The dead archers never miss a warm target who stands still with no such cover. Against anyone moving, they roll to hit."
        Arrow Hoard: "Arrows that are carried off fly back at dawn."
        The Prince’s Stump: "Planting the Oath Stone’s seedling here, with someone staying a year to water it, ends it, as “Plant the seedling.” Toxley (hp 4) must be fetched to dig the hole. Cynewalh first claims one shot at him, or at one of the party who stands in for him. It cannot miss. Destroying Cynewalh ends it, as “End the line.” Toxley’s hand buys one year’s peace. Sister Ebba’s potted yew also serves, but wild seedlings die here. Roots choke the hole in the roof, so that only arrows pass."
        Oath Stone: "This seedling is needed for “Plant the seedling.” Lifting it whole breaks no oath, but the two archers still rise, and stab with arrows (d6), since they cannot shoot past it."
        The Queen’s Draw: "Unstringing her bow disarms Cynewalh for a fight, but does not end it. He strings his own bow again by the next dawn."
      wanderers:
        - "Arrow bearers: Two dead pages (AC 8 [11], HD 1, hp 4, fists d4, Mv 90, Ml 12) carry a sheaf to the prince, and can be followed."
        - "Ranging shot: A black arrow comes around the corner. The warmest person saves or takes d6 damage."
      abroad:
        - "The markers: Two dead pages (AC 8 [11], HD 1, hp 4, fists d4, Mv 90, Ml 12) from [ruin] hold up a flag to show the prince the wind. Whoever touches it saves or takes d8 from a black arrow. Carrying it off delays his volley by a day, once."
        - "The wrong bowyer: Five people from [town], under a barn door, are dragging a fletcher to [ruin] in the bowyer’s place. Talk or frighten them out of it, and he gives his horn stringer, for +2 to any check to unstring a bow."
      soon: "An arrow kills a carthorse in [town]. The next one goes through a cradle, just after the baby is lifted out."
      later: "The arrows come by dozens, and four people die. Neighbors begin searching the cellars for Toxley."
      last: "A single white arrow strikes the exact center of the market. Those who own carts leave."
      endings:
        - "Plant the seedling: bring it from the Oath Stone to the Prince’s Stump, with Toxley, and bear one arrow. Cynewalh lies down, and Ivetta stays a year among the dead to tend it. Toxley gives the party all twenty bows, worth 600 gp."
        - "End the line: destroy Cynewalh at the Prince’s Stump, and the black arrows crumble. [town] pays 400 gp. Every yew in the wood withers, and no green bough is left to cover the way out."
        - "Too late: the sky goes dark at dawn, for the space of three breaths. Two hundred people are found pinned in their beds."
      secret: "[ruin] is a queen’s barrow, whose dead archers shoot anything warm, but never past green yew. Her dead son, the prince, lived on in his tree. He would accept a seedling that grows on an altar there, if the bowyer planted it and someone stayed a year to water it. Destroying him withers every yew in the wood. Neither distance nor yew on the roofs stops the prince’s arrows."
      plan:
        walls: rock
        map: Each round room is a mound, and the passages run under the grass between them.
        passages: [west-1 narrow, north-3 narrow, 1-2, 2-3, 2-5 door, 1-4, 4-5, 5-6 door, 5-7 door, 5-8 double, 7-9 door, 8-10 door, 7-10 secret]
        held: 2
        rooms:
          - {name: Robbers’ Rest, at: "0,1", size: 5x5, shape: round, trap: Set bow}
          - {name: Fletching Bench, at: "8,1", size: 5x5, shape: round, treasure: {container: Long bronze arrow case, valuables: ["a silver arrow given as a prize, 120 gp"]}}
          - {name: Cold Bath, at: "15,1", size: 5x5, shape: round, monster: d4 arrow gleaners}
          - {name: Hound Kennel, at: "1,7", size: 3x3, monster: d4 barrow adders, special: A horn thumb ring}
          - {name: Long Butts, at: "6,7", size: 15x3}
          - {name: The Thirteenth, at: "22,7", size: 3x3, trap: Arrowhead floor, treasure: {hidden: under the foot of the coffin, valuables: ["a gold wrist guard worn by the string, 200 gp"], magic: ["Bitten bowstring: A bow strung with it makes no sound, and never suffers from wet."]}}
          - {name: Arrow Hoard, at: "8,12", size: 4x7, treasure: {hidden: at the bottom of a rotten quiver, valuables: ["six gold arrowheads, 90 gp"]}}
          - {name: Oath Stone, at: "14,11", size: 5x3}
          - {name: The Prince’s Stump, at: "0,14", size: 7x7, shape: round}
          - {name: The Queen’s Draw, at: "13,15", size: 7x7, shape: round, treasure: {hidden: under a mat of yew needles, valuables: ["a string of amber yew berries, 150 gp"]}}
  - name: The Red Aspens
    entrances:
      - "The stone door: two people can drag it open, tearing a mat of red rootlets"
      - "The gardeners’ trench: follow the drips from a pail, to a hatch under fallen leaves"
    rooms:
      - name: Hunters’ Porch
        role: entrance
        features: [table]
        look: A mallet lies on a stone table, under words cut in the wall. A live goat is tethered to the table leg.
        search: "The words read: We staked him with green wood, and it grew. Cut no root. The count’s gardeners left the goat for his supper. It follows anyone who unties it, bleating."
      - name: The Staked Count
        role: heart
        features: [tomb]
        look: A red root as thick as a mast comes through the roof into an open tomb. A man lies under it, in a garnet collar, smiling.
        search: Count Vorrash (AC 2 [17], HD 7, hp 30, bite d10, Mv 120, Ml 11) grabs anyone in reach. Staked, he cannot drain levels, but the root mends his wounds. Given a goat, he drinks for a turn with his eyes shut, and the collar (900 gp) can be unclasped. Cutting the root frees him. Opening the roof takes three turns with picks, and by day destroys him.
      - name: Hall of Campers
        role: hall
        features: [bones]
        look: Rootlets hang like a red curtain. Bones are tangled in them, with blankets, kettles and a mule’s harness. One pale man among them still moves.
        search: Pushing through costs 1 hp a round, but the rootlets shrink from salt or flame. Each turn of searching finds 2d10 gp, up to 90 gp. The living camper has 1 hp, and begs to be carried.
      - name: Sexton’s Store
        role: chamber
        features: [rack]
        look: Picks and a long ladder hang on a rack. A drawing of the barrow is pinned up, with the sun sketched over it.
        search: The count’s slayers meant to come back and open his roof. The drawing marks the thinnest spot, cutting that work to one turn. A jar holds six handfuls of salt, and each clears a doorway of rootlets.
      - name: The Countess
        role: chamber
        features: [coffins]
        look: A woman lies in a glass-lidded coffin, packed in garlic flowers. Rootlets cover the glass, feeling for a crack.
        search: She betrayed the count to his slayers, and died old. Her silver dagger is worth 80 gp. If the lid is raised and left open, the roots reach her, and she rises as a thrall (AC 7 [12], HD 2, hp 9, nails d6, Mv 60, Ml 12).
      - name: Sap Cellar
        role: chamber
        features: [barrels]
        look: Spigots have been driven into the roots, and drip into three small barrels. The room smells like a butcher’s.
        search: A cup of sap heals d6 hp, once a day. For a week afterward the count sees through the drinker’s eyes, and can give one single-word command (save to resist).
      - name: Portrait Vault
        role: chamber
        features: [statue]
        look: A marble statue of a handsome man holds out one hand. Its lips have been worn away by kissing.
        search: The count speaks through the statue, claiming to be a knight trapped under a root. He offers 2,000 gp to anyone with an ax, and has no such sum. He falls silent if asked to say a prayer.
      - name: Slayer’s Cot
        role: cell
        features: [beds]
        look: An iron bed stands with its legs in four bowls of salt. No root comes within a yard of it.
        search: Sleepers here are safe from the grove. A diary under the pillow records that the count shuts his eyes to drink. With it is a vial of holy water.
    map: The map shows the vaults that spread from the barrow under the grove, with red roots through every ceiling.
    monsters:
      - {name: bled pilgrim, number: d4, mind: person, stats: "AC 9 [10], HD 1, staff d4, Mv 60, Ml 5", special: "Came to be cured by bleeding. Faints on taking any wound.", abilities: 0, wants: "To be told that it is working.", doing: [holding a bare arm up to a root, resting after every third step, counting a very slow pulse]}
      - {name: grave creeper, number: d2, mind: mindless, stats: "AC 6 [13], HD 2, lash d6, Mv 60, Ml 12", special: "A loose knot of roots. Clings on a hit, draining d4 a round until salted or burned.", abilities: 1, doing: [dragging a dry rabbit along, feeling across the floor for warmth, swelling and shrinking like a vein]}
      - {name: count’s bat, number: 2d4, mind: beast, stats: "AC 7 [12], HD ½, bite d2, Mv 10 fly 150, Ml 6", special: "Flies at lights first, and then at necks.", abilities: 0, wants: "Blood to carry to the count.", doing: [lapping at a split root, crawling along on both thumbs, hanging heavy with a full belly]}
    traps:
      - {name: Soft moss, sign: "A deep bed of red moss has the shape of a body pressed into it.", effect: "Sit or walk on it: rootlets pierce for [damage], without pain. The victim notices a turn later."}
      - {name: Swollen root, sign: "A root bulges overhead like a full wineskin, dripping.", effect: "Brush it: it bursts, drenching everyone near. Wandering monsters come twice as often until they wash."}
      - {name: Slayers’ stake, sign: "A sharpened pole is bent back in a slot, at the height of a heart.", effect: "Tread on the raised slab: the stake strikes for [damage]; save to twist aside."}
    specials:
      - {look: "A single red leaf trembles on a twig, in still air.", search: "Worn in a hat, the leaf shakes when undead are within thirty feet. It roots in the scalp, and costs 1 hp a day."}
      - {look: "A long white fang lies in a dish of salt.", search: "Used as a dagger, the fang heals its wielder 1 hp per hit, three times a day. Each dawn, the owner saves or is at −1 to hit in sunlight."}
    containers: [Small coffin full of foreign earth, Slayer’s case smelling of garlic, Black trunk gripped by roots, Camper’s box with a scorched lid]
    hiding: [inside a ball of dry rootlets, behind a mirror turned to the wall, under a crust of old salt]
    objects: [a ruby glass goblet with a gold foot, a silver mallet engraved with prayers, a cloak pin shaped like a bat]
    keys: [a key with a root threaded through it, a key on a string of withered garlic]
    secrets: [The roots on one wall all avoid a single stone; push it., A carved mouth in the wall is stained brown; give it a drop of blood.]
    clues: ["A dying camper scratched a note on a tin plate, saying that she hid her savings in [room]."]
    levers: ["A taut root hums here like a harp string. Striking it makes the rootlets in [room] seize anything there with blood in it, for d4 rounds."]
    quarrels: ["This side wants a bundle of the count’s love letters, which is kept in [room]. Fetching it earns 50 gp and a bag of salt."]
    signs:
      - Red rootlets hang from the roof, and lift toward your wrists.
      - A slow pulse beats in the walls, and falls into step with your own.
      - A goat bleats somewhere, and is answered by a man’s soft laugh.
      - A thread of garlic scent crosses the smell of a butcher’s shop.
      - A mouse hangs in the roots, as flat and dry as a leaf.
      - A courteous voice calls from far off, asking whether anyone has an ax.
    finds:
      - A handful of salt in a stocking. It clears one doorway of rootlets.
      - A single loose garnet, worth 40 gp, that is always slightly warm.
      - A slayer’s hand mirror in a silver frame, worth 25 gp.
      - A gardener’s greased smock. Its wearer crosses the Hall of Campers unhurt.
      - A prayer book. Reading from it silences the statue in the Portrait Vault.
      - A camper’s copper kettle, worth 5 gp, with roots grown through the spout.
    trouble:
      opens: Red shoots are coming up between the floorboards
      title: Everyone Wakes Up Tired
      blurb: Pretty red saplings are coming up through the floors of [town], and the shops no longer open before noon. The same leaves grow at [ruin], over a barrow where a count was buried in his garnets.
      village: "The swelling in the ground: A branch of the red root has strayed under here, and a sleeping baby has been found with a thread in her wrist. Ten gp of salt and a day’s digging make it fork and go around. That delays the count two days."
      lead: "The slayer’s heir: A gravedigger in [town] says that the people who staked the count left an heir, and some unfinished work. She is drinking herself to death near [landmark]."
      landmark: "The slayers’ wedge: Ilse Harrow lies drunk a stone’s throw from here. Keep her sober for a night, and she gives up a wedge of rock salt, cut for the purpose. Driven into the Long Root at [ruin], it salts the graft in one round, instead of six."
      hook: "The morning after: Each of the party wakes in [town] short of 1 hp, with a red thread in one wrist. That night they all dream of [ruin], and of a man thanking them by name."
      people:
        - "Doctor Trotula Leechman: In [town], with forty patients too weak to stand. She has dug up the root, which heals as fast as she cuts. She holds a relief fund of 500 gp."
        - "Dragomil Sallowgraft: The head gardener, at [ruin]. He grafted his dying wife to the root, and the count keeps her alive as wages."
        - "Annora Sallowgraft: His wife, at [ruin]. She has not been told whose blood she lives on, and is starting to guess."
        - "Count Vorrash: The vampire, staked in his tomb at [ruin]. He wants to be free, and would trick anyone into cutting his root."
      town: "Shops open at noon, and people sit down in the street to rest. Beds are hung from the rafters. Every yard has a pretty red sapling, and salt is sold by the spoon."
      rumors:
        - says: "A man dug a ditch here from [ruin], all last year, and filled it in behind him. He said it was a drain."
        - says: "Pull up the shoots and you’ve beaten it."
          but: "Each one pulled sends up three."
      rooms:
        - name: Wife’s Bower
          role: chamber
          features: [beds]
          look: "A rosy woman sits up in bed, sewing. A red root enters the back of her nightgown."
          search: "She is Annora. She knows that the slayers’ strong salt, from the Sexton’s Store, packed into the graft at the Long Root, would kill that root and spare her. It would also leave her rooted here for life. Told the truth, she writes her husband a note, begging him to stop."
        - name: The Long Root
          role: hall
          features: [stream]
          look: "A root as thick as a barrel lies in a stream, throbbing. A gray man and three helpers are binding its graft with wet linen."
          search: "Dragomil (AC 7 [12], HD 3, hp 13, pruning hook d6, Mv 120, Ml 9) has three helpers (AC 8 [11], HD 1, hp 4, spade d6, Mv 120, Ml 7). He stands aside for a note from his wife. Salting the graft takes six rounds, while it lashes one person a round for d4."
      notes:
        The Long Root: "Six rounds of packing this graft with the slayers’ salt, from the Sexton’s Store, end it, as “Salt the graft.” Ilse Harrow’s wedge also serves, but common salt is too weak. Cutting does nothing, for the root heals. The helpers have been promised eternal life, and fight on without Dragomil. Past this room the root fills its hole, and cannot be followed."
        The Staked Count: "Letting daylight onto the count ends it, as “Open the roof,” and kills Annora too. At the first stroke of a pick, he shouts that she will die, and calls Dragomil’s gang. Cutting his root brings “Too late” at the next dusk. So does burning the grove. A second stake only takes root. From outside, the roof is a day’s digging, and Dragomil hears it."
        Sexton’s Store: "The salt is needed for “Salt the graft,” at the Long Root. The picks are needed for “Open the roof,” over the Staked Count."
      sides:
        sucker thrall: "Cutting a thrall’s root does not free the count, and no thrall can cut his stake."
        count’s gardener: "These gardeners obey Dragomil. As the count’s servants, they cannot cut his stake themselves."
      wanderers:
        - "The count’s shadow: It slides along the wall without him, and snuffs one light. It grows more solid every day."
        - "Fat thralls: Two drained campers (AC 7 [12], HD 2, hp 9, rootlets d6, Mv 60, Ml 12) have filled out again, and look almost alive."
      abroad:
        - "The night shift: Three gardeners (AC 8 [11], HD 1, hp 4, spade d6, Mv 120, Ml 7) from [ruin] are leading a red root into a drovers’ tent. Wake the drovers, and they give six handfuls of cattle salt, each enough to clear a doorway of rootlets."
        - "The pretty sapling: A pale bride is leaving [town] with a red sapling in a pot, whose thread runs into her wrist. Cutting the thread costs her 1 of her 2 hp, but salt or flame makes it let go. The sapling leans toward the great root at [ruin]."
      soon: "Three old people in [town] do not wake. Anyone who sleeps at ground level there loses d4 hp."
      later: "The saplings are as tall as the eaves. The watch is too weak to draw a bow."
      last: "All the red leaves fall at once. At [ruin], the count has both hands around the stake."
      endings:
        - "Salt the graft: pack the Long Root with salt from the Sexton’s Store. It dies, and the doctor pays 500 gp. Annora lives, but can never leave her bed. The count is still there, and knows the party’s names."
        - "Open the roof: take picks from the Sexton’s Store, and let daylight onto the Staked Count. The grove dies, and Annora with it. The party has his collar and the doctor’s 500 gp, and Dragomil for an enemy."
        - "Too late: the count flies into [town] at dusk, where nobody has the strength to bar a door. He rules it for sixty years."
      secret: "The vampire of [ruin] is a count, whose green stake took root. Cutting it frees him. Salt in the graft kills only the long root, which runs to [town] under land and water. Daylight through his roof kills him, the grove, and the woman grafted to it. His slayers left salt and picks in the barrow. Salt anywhere else only makes the root fork."
      plan:
        walls: rock
        map: The count lies under the crown of the barrow, and the long root leaves by the stream in 9.
        passages: [south-1 stuck, east-4 stairs, 1-2, 1-3 door, 2-4, 3-5 door, 2-6 door, 4-7 door, 7-9, 6-8 door, 6-10 double, 2-5 door, 9-10 secret]
        held: 4
        rooms:
          - {name: Hunters’ Porch, at: "9,18", size: 5x3, trap: Slayers’ stake}
          - {name: Hall of Campers, at: "8,12", size: 9x5, shape: ragged, trap: Soft moss}
          - {name: Sexton’s Store, at: "2,17", size: 5x4, special: A long white fang}
          - {name: Sap Cellar, at: "19,12", size: 5x5, shape: round, treasure: {hidden: inside a ball of dry rootlets, valuables: ["a ruby glass goblet with a gold foot, 200 gp"]}}
          - {name: Slayer’s Cot, at: "2,12", size: 4x4, treasure: {container: Slayer’s case smelling of garlic, valuables: ["a silver mallet engraved with prayers, 180 gp"], magic: ["Slayer’s nightcap: Its wearer wakes the moment that anything undead comes within thirty feet."]}}
          - {name: Portrait Vault, at: "8,8", size: 7x3, monster: d4 bled pilgrims}
          - {name: Wife’s Bower, at: "19,7", size: 5x4}
          - {name: The Countess, at: "1,6", size: 5x5, shape: coffin, monster: "2d4 count’s bats", treasure: {container: Small coffin full of foreign earth, valuables: ["550 gp in her dowry"]}}
          - {name: The Long Root, at: "17,1", size: 10x5, shape: ragged}
          - {name: The Staked Count, at: "8,0", size: 7x7, shape: round}
  - name: Robin’s Charnel
    entrances:
      - "The belfry: wade through the leaves, and climb down the bell rope while the robins watch"
      - "The soft place: lie still under the leaves for a turn, and sink through to a passage"
    rooms:
      - name: Leaf Fall
        role: entrance
        features: [bones]
        look: Leaves sift from the ceiling onto a mound of bones. A pair of boots is coming slowly through the roof.
        search: The boots hold a living tinker, asleep. Unless caught, he falls for d6 damage. He dreamed that a cold little girl felt his feet, and said, “Wrong shoes.”
      - name: The Waiting Child
        role: heart
        features: [tomb]
        look: A dead child sits on a tomb, in blue shoes and a red-breasted shirt. Robins come and go from her hands.
        search: The child (AC 7 [12], HD 3, hp 12, cold hand d6, Mv 90, Ml 9) asks whether anyone has seen her sister. She cannot leave this room, and fights only if grabbed or lied to. Given the bones from the Purse Drift, she rests, leaving the shirt. Undead never attack its wearer first.
      - name: Purse Drift
        role: hall
        features: [bones]
        look: Centuries of the forest’s dead lie here in a drift of bones, with purses among them like fallen fruit.
        search: Each turn of digging yields 200 gp, up to 800 gp, and on 2 in 6 wakes a skeleton (AC 7 [12], HD 1, hp 4, claws d6, Mv 90, Ml 12). The second turn uncovers a very small body in one blue shoe. This is the dead child’s lost sister.
      - name: Fresh Niches
        role: chamber
        features: [shelves]
        look: Stone shelves hold six long bundles of leaves, each neatly tucked. One of the bundles is snoring.
        search: "Of six bundles, two hold living sleepers: a midwife, and a murderer who says that he is a friar. Each wakes when the face is uncovered. She pays 30 gp for an escort home; he robs his rescuers."
      - name: The Great Nest
        role: chamber
        features: [nest]
        look: A nest as wide as a cartwheel is woven from human hair. It holds five blue eggs, and something that glitters.
        search: The glitter is three wedding rings, worth 30 gp each. Anyone who cracks an egg is followed by robins for life, and must sleep under a roof or be covered.
      - name: Uncle’s Corner
        role: chamber
        features: [statue]
        look: What looks like a kneeling statue is a man, crusted white with droppings. His eyes are open.
        search: He left two nieces in the forest, to get their farm, and the birds will not let him die. He says that both wore blue shoes. If he is carried to the dead child to confess, he crumbles, leaving the farm’s deed (200 gp).
      - name: Drowned Font
        role: chamber
        features: [fountain]
        look: A stone fountain brims with brown water. Leaves float on it, each with a name picked out in beak holes.
        search: The leaves name everyone who has died in the forest. Ask after a missing person, and their leaf rises if they are dead. Whoever asks for their own must save or sleep for six turns.
      - name: Blackberry Cell
        role: cell
        features: []
        look: A bramble fruits in the dark. Small purple handprints go around the wall, two sizes of them.
        search: The six ripe berries each heal 1 hp. The eater remembers being lost, and hears a lullaby. Singing it stops any dead thing in these vaults for one round, but works only once on each.
    map: The map shows the vaults below the buried chapel, where the forest’s dead come down through the roof.
    monsters:
      - {name: mistaken sleeper, number: d4, mind: person, stats: "AC 8 [11], HD 1, cudgel d4, Mv 90, Ml 6", special: "Woke here, and believes that this is the afterlife.", abilities: 0, wants: "Proof of being alive.", doing: [picking leaves out of one ear, confessing small sins to the wall, lying down with arms crossed]}
      - {name: winter-killed wolf, plural: winter-killed wolves, number: d2, mind: mindless, stats: "AC 7 [12], HD 2, bite d6, Mv 120, Ml 12", special: "Dead and frosted. A victim saves or is too numb to attack next round.", abilities: 1, doing: [limping along with a trap on one paw, shedding rime and oak leaves, howling without any breath]}
      - {name: burying beetle, number: d6, mind: beast, stats: "AC 5 [14], HD ½, jaws d4, Mv 90, Ml 7", special: "As big as a cat. Drags off anyone who falls, ten feet a round.", abilities: 0, wants: "Something dead to bury.", doing: [towing a hand by the cuff, digging under a dead crow, cleaning orange wing cases]}
    traps:
      - {name: Leaf pit, sign: "The leaves lie perfectly level here, and a hat rests on top.", effect: "Walk on them: save or sink ten feet, taking [damage] each turn until pulled out."}
      - {name: Late arrival, sign: "The ceiling bulges in the shape of a horse.", effect: "Make a noise beneath it: the carcass falls for [damage]; save to jump clear."}
      - {name: Drowsy mold, sign: "Gray fur covers the floor, with sleeping mice dotted about in it.", effect: "Stir it: save or sleep for three turns, while robins arrive with leaves."}
    specials:
      - {look: "A red feather stands upright in a crack.", search: "Laid on a dead person’s lips, it lets them say how they died, once. The asker saves or takes d4 damage from the same wound."}
      - {look: "A small quilt lies folded here, sewn from beech leaves.", search: "A turn’s sleep under it heals d6 hp, once a day. On 1 in 6 the sleeper sinks, and wakes in a random room."}
    containers: [Peddler’s pack stained with leaf mold, Parish chest white with droppings, Woodcutter’s box with a split lid, Lost courier’s iron dispatch case]
    hiding: [under an old nest in a skull, in a dead man’s boot, beneath a patch of carefully overlapped leaves]
    objects: [a silver christening mug, a huntsman’s horn with gold bands, a brooch of a robin in red enamel]
    keys: [a key woven into a nest, a cottage key on a loop of blue wool]
    secrets: [Leaves are drawn against one crack in the wall; blow into it., A stone robin on the wall has a polished breast; press it.]
    clues: ["A lost merchant’s last letter says that he woke in these vaults, and hid his takings in [room]."]
    levers: ["A bell rope hangs here. Pulling it dumps leaves into [room], chest deep, halving all movement there."]
    quarrels: ["This side wants a rag doll with acorn eyes, which is kept in [room]. Fetching it earns 40 gp and a night’s watch against the birds."]
    signs:
      - A leaf comes down from the solid roof, and then another.
      - A robin stands in the passage, measuring the tallest of you by eye.
      - A small purple handprint marks the wall, very low down.
      - A child’s voice is counting, and calls, “You can come out now.”
      - A long gray hair trails along the floor, with a bird tugging at it.
      - Someone is snoring gently, under a great many leaves.
    finds:
      - A lost hunter’s purse, holding 18 gp of a forgotten king.
      - A child’s hair ribbon. Given it, the dead child talks of her sister.
      - A small rake, which halves the time of digging in the Purse Drift.
      - A dried blackberry. It heals 1 hp, and the eater hears half a lullaby.
      - A peddler’s silver thimble, worth 10 gp, lined with moss for a nest.
      - A wide straw hat. Robins will not cover a sleeper who wears it.
    trouble:
      opens: Seven little girls have vanished from their beds
      title: Seven Beds Full of Leaves
      blurb: Seven little girls have gone from their beds in [town], and robins line every gutter. The birds fly to [ruin], a chapel sunk in dead leaves. All who ever died in the forest lie under it, with their purses.
      village: "The secondhand shoes: A peddler has sold blue shoes here, and robins are gathering over a girl named Posy. Keep the leaves off her until dawn, and her mother gives 25 gp. Robins lead whoever carries the shoes straight to [ruin]."
      lead: "The purse raker: A pawnbroker in [town] says that the man who first sold a blue shoe has taken fright. He hides near [landmark], and knows just where he dug."
      landmark: "Where the shoe lay: Raker Scrope sleeps under an upturned cart near here, for fear of robins. Stand guard for one night, and he draws a spot in the Purse Drift at [ruin]. The sister’s body is then found in one round, and no skeleton wakes."
      hook: "The eighth bed: Through a window, the party sees robins heaping leaves on a sleeping girl. If they pull her out, she says that her friends are at [ruin], and are not allowed to go home."
      people:
        - "Crispinian Lastmaker: The cobbler, jailed in [town] as a witch. He copied a shoe that a purse raker sold him. The parents will hang him if the girls die."
        - "Tregony Lullworth: A childless widow, who has followed the robins to [ruin]. She is dying, and would gladly stay there."
        - "Little Tiffin: The dead child, at [ruin]. She has forgotten her sister’s face, and is keeping all seven until she is sure."
      town: "Robins line every gutter. Chimneys are stuffed with rags, and parents sit up with brooms. Blue shoes are burning in the street, and a reward of 500 gp is posted."
      rumors:
        - says: "Lastmaker had his pattern from one tiny old shoe. It came out of [ruin], from among the purses."
        - says: "Kill the robins and it will stop."
          but: "For each one killed, a hundred come to cover it."
      rooms:
        - name: Widow’s Vigil
          role: chamber
          features: [brazier]
          look: "A thin woman warms stones in a brazier, coughing. She has wrapped each one in a stocking."
          search: "She is Tregony, and the stones keep the girls alive. She has a small blue shoe, got from the cobbler’s shop. It came from the Purse Drift, so Tiffin’s sister must lie there. Tregony gives the shoe to anyone who will look. She also thinks that Tiffin would accept a mother instead, and offers herself."
        - name: The Nursery
          role: hall
          features: [beds]
          look: "Seven girls lie in beds of leaves, with frost on their lashes. A tall figure of leaves and bones rocks each in turn."
          search: "The nurse (AC 6 [13], HD 4, hp 17, smother d8, Mv 90, Ml 12) attacks anyone who lifts a girl. The lullaby from the Blackberry Cell stills it for a round. The girls wake only when Tiffin, the Waiting Child, rests or lets them go."
      notes:
        The Nursery: "Carried home, or stripped of their blue shoes, the girls sleep on and grow colder. The nurse wants to keep its charges. It attacks anyone who brings Tregony or the small bones toward Tiffin, by either door."
        The Waiting Child: "She is Tiffin. Given the bones in one shoe, she does not rest, but asks for the other shoe, which Tregony has. Giving her the bones in both shoes ends it, as “Give her the sister.” Tregony’s taking her hand ends it, as “Give her a mother.” Other bones count as a lie. If she is destroyed, the girls never wake."
        Purse Drift: "The small body in one blue shoe is needed for “Give her the sister.” Carry it to the Waiting Child, with the other shoe, from the Widow’s Vigil."
        Fresh Niches: "Uncovering a face wakes only these two sleepers. The seven girls are in the Nursery, and sleep until Tiffin rests or lets them go."
      wanderers:
        - "Leaf bearers: A cloud of robins pours past, blinding everyone for a round. They carry off anything blue."
        - "A father: A desperate man (AC 9 [10], HD 1, hp 5, ax d6, Mv 120, Ml 10) is hunting Tiffin. If she is destroyed, the girls never wake."
      abroad:
        - "The noon nap: Robins from [ruin] have covered a girl in blue stockings up to the chin, and she is sinking. Digging her out takes three rounds, and the robins peck each digger for 1 damage a round. She heard a child say, “Is it you, sister?”"
        - "The search party: Four fathers (AC 9 [10], HD 1, hp 5, ax d6, Mv 120, Ml 10) from [town] are taking oil to burn [ruin], sure that their girls are dead. Talked out of it, they give a rake that halves the time of any digging there."
      soon: "The robins half bury another girl, who had only tried the shoes on."
      later: "The robins start on anyone in [town] who wears blue. Few there dare to sleep, and tempers break."
      last: "Tregony’s charcoal runs out, so the girls will last only until the deadline. The parents build a gallows for the cobbler."
      endings:
        - "Give her the sister: carry the small bones from the Purse Drift, with Tregony’s blue shoe, to Tiffin, the Waiting Child. She rests, the girls wake, and the parents pay 500 gp. The robins never cover anyone again, and the forest’s dead begin to walk."
        - "Give her a mother: Tregony goes to the Waiting Child, takes her hand, and dies. The girls wake, and the party gets the 500 gp and Tregony’s cottage in [town]. Tiffin keeps her shirt, and still takes sleepers in the forest."
        - "Too late: a row of cold children sits on the tomb, and each of them misses someone. The robins go back to [town] for the families."
      secret: Robins cover the forest’s dead with leaves, and the bodies sink into [ruin] overnight, from any distance. The child and her sister were left in the woods by an uncle. The sister’s bones lie there too, unnoticed in a heap. The child lets the girls wake if given those bones, with both shoes, or else a mother willing to die.
      plan:
        walls: stone
        map: Rooms 1 to 3 are the sunken chapel, with the belfry over 1, and the rest are the vaults below it.
        passages: [north-1 stairs, west-4 narrow, 1-2 door, 2-3 door, 1-4 stairs, 2-5 stairs, 4-5, 5-6, 5-7 door, 4-8 narrow, 7-9 door, 9-10 door, 6-10 secret]
        held: 3
        rooms:
          - {name: Leaf Fall, at: "1,0", size: 5x5, shape: octagon, trap: Late arrival}
          - {name: The Great Nest, at: "7,0", size: 10x5, monster: d4 mistaken sleepers, treasure: {container: Parish chest white with droppings, valuables: ["a silver christening mug, 120 gp"]}}
          - {name: Drowned Font, at: "18,0", size: 5x5, shape: apse, facing: east, special: A red feather}
          - {name: Fresh Niches, at: "1,7", size: 5x7, shape: niches, trap: Leaf pit}
          - {name: Purse Drift, at: "8,7", size: 9x6, shape: ragged, monster: d6 burying beetles}
          - {name: Uncle’s Corner, at: "20,8", size: 5x4, treasure: {hidden: "in his coat, under the crust", valuables: ["a brooch of a robin in red enamel, 200 gp"]}}
          - {name: Widow’s Vigil, at: "9,15", size: 4x5}
          - {name: Blackberry Cell, at: "2,16", size: 3x3, shape: cave, treasure: {hidden: beneath a patch of carefully overlapped leaves, valuables: ["a huntsman’s horn with gold bands, 250 gp"], magic: ["Last crumb: Dropped and picked up again, it always rolls a yard toward its owner’s home."]}}
          - {name: The Nursery, at: "14,15", size: 6x6}
          - {name: The Waiting Child, at: "21,14", size: 5x7, shape: apse, facing: south}
  - name: Bristle Howe
    entrances:
      - "The scored doorposts: wait for the galloping to pass, then run in over a litter of acorn shells"
      - "The sows’ scrape: a muddy hole among the oak roots, with bristles caught in its sides"
    rooms:
      - name: Acorn Porch
        role: entrance
        features: [crates]
        look: Crates of acorns stand on a ledge, out of a pig’s reach. The walls are polished bright up to shoulder height.
        search: Villagers left the acorns, and six handfuls are sound. Each turn spent in the passages, the bronze boar comes on 2 in 6, heard a round ahead. Anyone not in one of the walls’ burial niches saves or takes 3d6 damage.
      - name: The King’s Sty
        role: heart
        features: [tomb]
        look: A crowned skeleton lies on a tomb shaped like a trough. A groove worn by hooves runs around it.
        search: The boar (AC 2 [17], HD 6, hp 28, tusks 3d6, Mv 150, Ml 12) arrives d4 rounds after any footstep here, and takes two rounds to turn. Acorns stop it for a turn, and the golden comb (400 gp) then lifts off its crest. Any beast combed with it sleeps for an hour. The king lies on 1,200 gp.
      - name: Turning Ground
        role: hall
        features: [pillars]
        look: Dented pillars ring a floor littered with snapped spears. A knight is clinging to the top of one pillar.
        search: The boar turns here, so a runner can dodge it among the pillars without a save. The knight (AC 3 [16], HD 2, hp 3, no weapon, Mv 60, Ml 5) is faint with thirst. Helped outside, he gives his 60 gp spurs.
      - name: Founder’s Pit
        role: chamber
        features: [forge]
        look: A clay mold of a huge boar lies in halves beside a cold forge. Tools hang above it.
        search: The mold shows a plug under the boar’s jaw. A blow aimed there, at −4, lets out its fire and stills it forever. Four bronze ingots are worth 25 gp each, and clank when carried.
      - name: Feast of Champions
        role: chamber
        features: [table]
        look: Six skeletons sit around a table, with knives drawn. One joint of pork steams between them.
        search: The joint heals 2d6 hp, shared as the eaters like. Whoever cuts it must first boast of a true deed. A liar is attacked by the six skeletons (AC 7 [12], HD 1, hp 4, knife d4, Mv 90, Ml 12).
      - name: Swineherd’s Hut
        role: chamber
        features: [hearth]
        look: A wattle hut has been rebuilt here, around a small hearth. A patched cloak and a cow horn hang inside.
        search: The king lived in this hut before he was crowned. One blast of his horn calls the boar, and every pig within a mile. The boar stops short of anyone in his cloak, which falls apart after the third time.
      - name: The Wallow
        role: chamber
        features: [pool]
        look: Warm gray mud bubbles in a pool. A gold ring shows for a moment, and sinks.
        search: Feet caked in this mud make no sound for three turns, and do not draw the boar. Groping for the ring (90 gp) takes a Dexterity check; failure means d4 damage from scalding.
      - name: Runt’s Grave
        role: cell
        features: [coffins]
        look: A tiny coffin is carved with a piglet. Fresh hoofprints come up to it, and stop.
        search: The coffin holds the bones of the king’s first pig, in a 40 gp silver collar. The boar will not charge anyone who carries the bones, but follows them everywhere in the mound, blocking the passage behind.
    map: The map shows the passages inside the long mound. Each is exactly one boar wide, and lined with niches.
    monsters:
      - {name: niche dweller, number: d4, mind: person, stats: "AC 8 [11], HD 1, broken spear d4, Mv 120, Ml 5", special: "A robber, trapped for months. Always knows when the boar is near.", abilities: 0, wants: "An escort to the door.", doing: [counting the seconds between hoofbeats, chewing a raw acorn, flinching at every footfall]}
      - {name: tusked housecarl, number: d2, mind: mindless, stats: "AC 5 [14], HD 2, ax d8, Mv 90, Ml 12", special: "A dead guard in a boar mask. Fights on for two rounds after being killed.", abilities: 1, doing: [grinding two yellow tusks together, marching with one flattened leg, snuffling along the floor]}
      - {name: trampled man, plural: trampled men, number: d6, mind: mindless, stats: "AC 8 [11], HD ½, clutch d4, Mv 60, Ml 12", special: "Dead, and as flat as a rug. Slides under doors.", abilities: 0, doing: [peeling slowly off the floor, flapping along the wall, smoothing out a hoofprint]}
    traps:
      - {name: False niche, sign: "One niche is spotless, and has no bones in it.", effect: "Step inside: its back wall shoves the visitor out again for [damage], with a loud clang."}
      - {name: Drumming slab, sign: "A bronze plate is set in the floor, and hums at a whisper.", effect: "Tread on it: it booms like a gong. Roll for wandering monsters at once."}
      - {name: Tusk gate, sign: "Two curved grooves meet in the floor, at the width of a pair of legs.", effect: "Walk between them: bronze tusks snap shut for [damage]; save to leap clear."}
    specials:
      - {look: "A bronze acorn lies in a saucer, warm to the touch.", search: "Thrown down, it makes the sound of running feet for a turn, thirty feet away. Until then, every pig that smells it follows its owner."}
      - {look: "A pot of black bristle grease stands here.", search: "Rubbed on, it grows bristles that give 1 better AC for a day. The wearer saves, or can only grunt until they fall out."}
    containers: [Bronze swill tub with a lid, Oak chest gored at one corner, Pigskin trunk with the bristles on, Salting box bound in green copper]
    hiding: [under a heap of acorn shells, at the back of a high niche, inside a boar’s skull]
    objects: [a gold nose ring as wide as a hand, a pair of tusks capped in silver, a swineherd’s crook inlaid with amber]
    keys: [a key trodden flat into the floor, a key with a curled tail for a bow]
    secrets: [A carved snout on the wall has a ring through it; pull the ring., Hoofprints lead straight into the wall; stamp three times.]
    clues: ["A carving shows the king’s sow rooting up a treasure, at a spot that can be recognized in [room]."]
    levers: ["A bronze tail sticks out of the wall. Twisting it pours a bushel of acorns into [room], once."]
    quarrels: ["This side wants the king’s ear-notching knife, which is kept in [room]. Fetching it earns 50 gp and a bag of acorns."]
    signs:
      - The floor trembles with a far-off galloping, which never tires.
      - The walls are scraped bright on both sides, up to the shoulder.
      - Something has been trodden flat here. It was wearing mail.
      - A gust of hot metal and scorched acorns blows by.
      - Roast pork can be smelled ahead, as fresh as if just carved.
      - In a burial niche, someone has pushed the bones aside to make a bed.
    finds:
      - A bronze bristle, as long as an arm. It serves as a spear, worth 10 gp.
      - A handful of sound acorns, enough to stop the boar for a turn.
      - One pair of felt slippers. The wearer’s steps do not draw the boar.
      - A champion’s gold arm ring, worth 50 gp, flattened by a hoof.
      - A long-handled ladle, which lifts the ring from the Wallow safely.
      - A founder’s bronze punch, giving +2 to hit the plug under the boar’s jaw.
    trouble:
      opens: Somebody has paved a very straight road through
      title: A Very Straight Road
      blurb: Somebody has built a walled road through the forest, too narrow for any cart, and aimed at [town]. The pigs are breaking out to stare along it. At the far end is [ruin], where something gallops around a king’s gold.
      village: "The acorn wagon: Two soldiers have come here to seize every acorn, and the pigs will starve without them. Drive the men off, or outbid them with 25 gp. The party may keep six handfuls, and the masons at [ruin] lose two days."
      lead: "The hangman’s conscience: A turnkey in [town] says that the man who hanged Captain Scathe’s son gave up the trade that day. He tends a grave near [landmark]."
      landmark: "The son’s bones: Old Jankin Cord keeps an unmarked grave within sight of here. Promise to carry his apology to Hrodwyn, and he digs up her son. Given the bones at [ruin], she stops work for a week to mourn, and sends her soldiers away."
      hook: "The mason’s wages: A dying man crawls into the party’s camp, with a crossbow bolt in him. He is a mason, shot for asking what the road from [ruin] was for. He leaves them his plan of it, and begs them to warn [town]."
      people:
        - "Captain Berengar Stavely: Commands the watch in [town], and thinks that a row of pikes will do. He holds 600 gp for the town’s defense."
        - "Hrodwyn Scathe: The banished captain, at [ruin]. The town hanged her son while she was away fighting its war."
        - "Wuffa Mastman: A swineherd, caged at [ruin]. He is the dead king’s last descendant, and will not tell how the boar is called."
      town: "Pigs are breaking out of their sties, and lining up to face the forest. The watch drills with pikes. Carters praise the fine new road, though no cart fits it."
      rumors:
        - says: "Scathe’s back. She bought up every acorn for miles, and had them carted to [ruin]."
        - says: "Dig a ditch across the road, and that’s that."
          but: "The boar jumps twenty feet."
      rooms:
        - name: Masons’ Lodge
          role: chamber
          features: [cage]
          look: "A big, muddy man is folded into a pig cage. Chisels and dinner pails lie about the floor."
          search: "He is Wuffa. Given the horn from the Swineherd’s Hut, he could lead the boar anywhere. He also knows of a plug under its jaw, shown in the Founder’s Pit, but weeps to speak of it."
        - name: The Breach
          role: hall
          features: [rubble]
          look: "Rubble slopes up to a wall with daylight in its cracks. Five men in felt slippers scrape out the mortar, watched by an armored woman."
          search: "Hrodwyn (AC 4 [15], HD 4, hp 18, sword d8, Mv 90, Ml 10) has five soldiers (AC 7 [12], HD 1, hp 4, crossbow d6, Mv 120, Ml 7), who double as masons. Stamping brings the boar in d4 rounds, and her soldiers flee it. She would give up for her son’s body and a public pardon."
      notes:
        Acorn Porch: "The boar cannot fit between the doorposts, and arrows glance off it."
        The King’s Sty: "Knocking out the plug under the boar’s jaw, while it stops for acorns, ends it, as “Still the boar.” After one miss, the boar leaves the acorns and attacks. The comb only makes it sleep."
        Swineherd’s Hut: "This horn is needed for “Crown the swineherd.” Anyone can call the boar with it, but only Wuffa can lead it."
        The Breach: "Wuffa (hp 6), given the king’s horn, must blow it in this room. The boar takes d4 rounds to come, while every crossbow is turned on him. He then leads it through the soldiers. That ends it, as “Crown the swineherd.” Hrodwyn’s acorns are stacked outside this wall. If she dies, her soldiers dig on for the loot. Jankin Cord has her son’s bones. Stavely gives a pardon only in place of his 600 gp. The road from [town] ends outside this wall."
        Founder’s Pit: "Striking out the plug shown here ends it, as “Still the boar,” in whatever room the blow lands. The king’s gold is then unguarded."
      wanderers:
        - "Acorn party: Two soldiers (AC 7 [12], HD 1, hp 4, sword d6, Mv 120, Ml 7) tiptoe by with a sack, keeping the boar away from the work."
        - "Runaway mason: He offers his felt slippers to anyone who will get him out."
      abroad:
        - "The right of way: Three soldiers (AC 7 [12], HD 1, hp 4, crossbow d6, Mv 120, Ml 7) from [ruin] are pulling down a cottage that narrows their road, with the owner still in bed. They wear felt slippers, in which no footstep can be heard."
        - "The stuck carter: A man has wedged his cart between the walls of the new road to [town], and forty waiting pigs will not let him back out. Lure or haul them off, and he gives three handfuls of acorns, the last for miles."
      soon: "Every pig in [town] is gone. They stand along the new road, waiting."
      later: "Hrodwyn’s soldiers close the roads out of [town], and turn back anyone with a cart."
      last: "A trail of acorns is laid down the whole road. Stavely sets forty pikemen at the end of it."
      endings:
        - "Still the boar: feed it acorns in the King’s Sty, and knock out the plug under its jaw. Stavely pays 600 gp, and the king’s gold lies unguarded. No sow in the forest farrows for seven years."
        - "Crown the swineherd: give Wuffa the horn from the Swineherd’s Hut. He leads the boar through Hrodwyn’s soldiers in the Breach, and home again. Stavely pays 600 gp. Wuffa claims the mound and all its gold, but will set the boar on one enemy of the party’s."
        - "Too late: the boar goes through forty pikemen, and then through [town], eleven times. Hrodwyn follows with wagons."
      secret: "[ruin] is a swineherd king’s tomb. Its bronze boar charges any footstep, but stops for acorns, and dies if a plug under its jaw is knocked out. The king’s horn calls it, and with that horn his last descendant could lead it. Hrodwyn, the banished captain, means to avenge her son. The road bridges every water. The boar runs it without rest, bursting any barricade, and acorns only delay it."
      plan:
        walls: rock
        map: The boar runs a circuit of 2, 3, 8, 6 and 5, and the new road begins behind the east wall of 10. Burial niches line every passage.
        passages: [west-1, west-4 narrow, 1-2, 2-3, 2-5, 4-5 narrow, 5-6, 3-8, 6-8, 3-7, 6-9, 9-10, 8-10 secret]
        held: 4
        rooms:
          - {name: Acorn Porch, at: "0,8", size: 3x3, trap: Drumming slab}
          - {name: Turning Ground, at: "4,6", size: 7x7, shape: round}
          - {name: Swineherd’s Hut, at: "5,0", size: 13x4, monster: d4 niche dwellers, special: A bronze acorn}
          - {name: The Wallow, at: "0,15", size: 4x4, shape: cave}
          - {name: Founder’s Pit, at: "5,15", size: 5x4, treasure: {container: Salting box bound in green copper, valuables: ["a gold nose ring as wide as a hand, 220 gp"]}}
          - {name: Feast of Champions, at: "12,15", size: 7x4, shape: niches, trap: False niche, treasure: {hidden: at the back of a high niche, valuables: ["a pair of tusks capped in silver, 140 gp"]}}
          - {name: Runt’s Grave, at: "19,1", size: 3x3, treasure: {hidden: under a heap of acorn shells, valuables: ["a swineherd’s crook inlaid with amber, 180 gp"], magic: ["Runt’s bristle: Balanced on a finger, it swings toward the nearest food that is fit to eat."]}}
          - {name: The King’s Sty, at: "12,6", size: 7x7, shape: octagon, monster: d2 tusked housecarls}
          - {name: Masons’ Lodge, at: "21,15", size: 5x4, shape: ragged, treasure: {container: Pigskin trunk with the bristles on, valuables: ["150 gp in masons’ wages"]}}
          - {name: The Breach, at: "21,6", size: 6x7, shape: ragged}
  - name: The Castings
    entrances:
      - "The fallen gate: climb over the gray bundles, which crunch loudly underfoot"
      - "The drain: a low stone pipe, too narrow for wings, where a stream runs out under the wall"
    rooms:
      - name: Tinker’s Lodge
        role: entrance
        features: [cart]
        look: "A handcart stands here, hung with pots and pans. Someone has chalked on it: TAKE ONE AND KEEP BANGING."
        search: Five pans are left. Beating one takes both hands, and draws a wanderer on 1 in 6 each turn. Within thirty feet of it, the owl cannot surprise, and has −4 to hit. She hears a heartbeat at sixty feet, so creeping is useless.
      - name: The Perch
        role: heart
        features: [pillars]
        look: A roof beam rests across two pillars. What seemed to be a haystack on top of it turns a white face toward you.
        search: The owl (AC 5 [14], HD 6, hp 27, talons 2d6, Mv 30 fly 240, Ml 8) always surprises in flight, and swallows whole anyone brought to 0 hp. Pans only spoil her aim, but a swung bell drives her off. Wet, she cannot fly, and fights where she stands, bell or no. The newest of her twenty pellets lies below her. It holds d6×20 gp, and a knight’s silver helm (500 gp).
      - name: Hall of Pellets
        role: hall
        features: [bones]
        look: Gray bundles as big as barrels are heaped to the windows. Bones, spurs and bridles stick out of them.
        search: Twelve of these pellets hold coin, d6×20 gp each, and take a turn each to break. On 1 in 6, the breaker also finds a sound weapon. On 1 in 6, grubs bite for d4 damage.
      - name: Muffled Chapel
        role: chamber
        features: [bell]
        look: A bell hangs from a low frame, packed solid with moss and down. Claw marks score the bronze.
        search: The owl stuffed the bell herself. Clearing it takes a turn, and she comes to stop the work on 3 in 6. While it is rung, she leaves the keep and circles out of bowshot. She is back a round after it stops.
      - name: Cistern
        role: chamber
        features: [pool]
        look: Rain fills a stone pool. Leather fire buckets hang in a row, and no feather lies near the water.
        search: Two bucketfuls ground the owl for an hour. A swimmer under water is hidden from her hearing. A squire drowned finding that out, and his silver-hilted sword (70 gp) lies on the bottom.
      - name: Old Barracks
        role: chamber
        features: [beds]
        look: Seven pellets have been laid in seven beds, with a name chalked over each. A candle has burned out on the floor.
        search: A widow has been naming the dead. Each pellet holds d6×20 gp, and a token that its family would know. Whoever returns coin and tokens, instead of keeping them, gains a friend in each of seven households.
      - name: Falconer’s Mews
        role: chamber
        features: [cage]
        look: A little cage has been burst from within. Beside it hang six leather hoods, each twice the size of the last.
        search: A dead falconer’s notes tell how he fed an owlet on giant’s marrow. The great owl still comes to his whistle, which hangs here, and waits one round for meat. A scrap of marrow doubles an animal’s size in a month.
      - name: The Survivor
        role: cell
        features: []
        look: A hairless, bleached man sits in a corner, tapping two spoons together without pause.
        search: He was swallowed and cast up alive. A swallowed person dies in six turns, he says, and salt makes her retch. He guides anyone who will take over the spoons so that he can sleep.
    map: The map shows the keep’s ground floor. Most of the roof is gone, and the owl can drop into any room.
    monsters:
      - {name: unhorsed rider, number: d4, mind: person, stats: "AC 5 [14], HD 1, sword d8, Mv 90, Ml 6", special: "Dropped here alive. Attacks anyone who stops making noise.", abilities: 0, wants: "A horse, and open country.", doing: [drumming on a breastplate with a stirrup, staring straight up, binding a row of talon wounds]}
      - {name: felted skeleton, number: d2, mind: mindless, stats: "AC 6 [13], HD 2, jumbled limbs d8, Mv 90, Ml 12", special: "Horse and rider, mixed. Rolls out of a pellet, surprising on 4 in 6.", abilities: 1, doing: [unfolding a hoof from a rib cage, trying on the wrong skull, trailing long strings of gray fur]}
      - {name: feather louse, plural: feather lice, number: 2d4, mind: mindless, stats: "AC 7 [12], HD ½, bite d2, Mv 60, Ml 12", special: "As flat and wide as a plate. Hides under a cloak to leave the keep.", abilities: 0, doing: [chewing along a fallen quill, sliding sideways into a crack, waiting on the ceiling for warmth]}
    traps:
      - {name: Stacked pellets, sign: "A tower of gray bundles leans on one jutting thighbone.", effect: "Brush the bone: the stack falls for [damage]; save to jump clear."}
      - {name: Down drift, sign: "White down lies knee deep, and swallows every sound near it.", effect: "Wade in: it hides a broken floor. Save or fall for [damage], and nobody hears the cry."}
      - {name: Fresh whitewash, sign: "The floor is wet, white and smoking slightly.", effect: "Cross it: save or slip, taking [damage] from burns. Leather soles rot within the day."}
    specials:
      - {look: "A soft barred feather lies here, as long as a sword.", search: "Sweeping it over a person silences them for a turn, voice and all. It works three times. Small animals scream at its scent."}
      - {look: "A dried owl’s eye sits in a cup, as yellow as a quince.", search: "Held to one’s own, it shows everything in the dark. Any flame seen through it blinds the user for a turn."}
    containers: [Saddlebags matted with gray fur, Garrison chest streaked with white, Strongbox etched by stomach acid, Falconer’s trunk with a perch on top]
    hiding: [inside a horse’s skull, under a thick crust of droppings, in the hollow of a giant quill]
    objects: [a pair of gold spurs eaten thin, a set of silver hawk bells, a jeweled bit with the teeth still on it]
    keys: [a key sticking out of a small pellet, a bright key in a rusted gauntlet]
    secrets: [A draft stirs the down along one wall; push at the bottom., A stone owl on the wall faces backward; turn its head around.]
    clues: ["The last castellan’s log says that he hid the garrison’s pay in [room] before running for the gate."]
    levers: ["A rusty chain hangs here. Hauling it opens a roof gutter over [room], drenching everything there and putting out all flames."]
    quarrels: ["This side wants a cowbell with a silver clapper, which is kept in [room]. Fetching it earns 50 gp and a noisy escort."]
    signs:
      - A feather as long as an oar lies here. Dropped, it makes no sound.
      - Two spoons are tapping somewhere, on and on, very wearily.
      - The floor is felted with gray fur, and crunches underneath.
      - White streaks run down the wall, each as wide as a door.
      - A shadow crosses the arrow slits, and there is no noise of wings.
      - Water drips into a cistern nearby, and no feather lies that way.
    finds:
      - A pair of gilt spurs, worth 40 gp, etched by a stomach.
      - A bag of salt. Swallowed with its holder, it makes the owl retch.
      - A string of hawk bells, worth 10 gp. The owl has −2 to hit their wearer.
      - A leather bucket, sound enough to carry water from the Cistern.
      - A rider’s locket, worth 20 gp, that a widow would know at once.
      - A hollow reed, for breathing under water where the owl cannot hear.
    trouble:
      opens: Every bell has been stolen in a single
      title: The Night the Bells Were Stolen
      blurb: The belfries of [town] are empty, and each dusk somebody rises silently out of the street. Their cries dwindle toward [ruin], a broken keep ringed with gray bundles. There are spurs in those bundles, and purses.
      village: "The dropped man: A baker’s boy named Wilkin has fallen out of the sky here, with talon wounds and a broken leg. Tend him for a day, and he says that the others are alive in a nest. His master pays 40 gp for him."
      lead: "The bell that fell off: A carter in [town] heard something drop from a wagon, on the night of the theft. It rolled away near [landmark], and he dared not stop."
      landmark: "The smallest bell: A handbell lies in a flooded ditch on the way here, and takes two hours of wading to find. It is rung with one hand. It drives off the owl of [ruin] just as the Muffled Chapel’s bell does, so that nobody need stay to ring that."
      hook: "The one beside you: The party is asking directions in [town], when the woman answering rises silently into the dark. Her keys drop at their feet. Her voice dwindles toward [ruin]."
      people:
        - "Clavia Wardlock: The locksmith snatched before the party’s eyes, alive at [ruin]. She is keeping the other captives still and quiet."
        - "Drogon Ravenser: A falconer, at [ruin]. He stole the bells so that the owl would feed well, and has a foreign buyer for her brood."
        - "Dame Campana Yetter: A bell founder in [town]. She needs two months to cast new bells, and holds the town’s 600 gp for the work."
        - "The owl: At [ruin], except for two hours at dusk. She wants her young fed, and taught to hunt."
      town: "Nobody goes out after sunset, except in a clatter of saucepans. The belfries gape. Children are tied to their mothers, and cowbells sell for ten times the usual price."
      rumors:
        - says: "A man with a hawking glove drove a wagon toward [ruin] that night. It was heaped with wool, and sat very low."
        - says: "Those she takes are dead before they clear the roofs."
          but: "She keeps them alive for her young."
      rooms:
        - name: Falconer’s Camp
          role: chamber
          features: [cart]
          look: "A wagon is heaped with fleeces, and bronze shows beneath. A lean man with a splinted leg is stitching five enormous hoods."
          search: "Drogon (AC 7 [12], HD 3, hp 13, sword d8, Mv 30, Ml 7) has the town’s bells, which are too heavy to swing, and no better than pans if struck. He can call off the young with the whistle from the Falconer’s Mews. The owl broke his leg when he tried for it, and he cannot climb stairs. For the whistle and the brood, he gives up the bells and pays 900 gp."
        - name: The Brood
          role: hall
          features: [nest]
          look: "Five downy owlets, each as tall as a man, sway in a nest of rafters. Six people lie among them, pretending to be dead."
          search: "Clavia and the other captives cannot walk unaided. The five owlets (AC 7 [12], HD 3, hp 11, beak d8, Mv 60, Ml 7) strike at whatever moves. Their screams bring the mother in d4 rounds, unless someone is ringing the bell in the Muffled Chapel."
      notes:
        Falconer’s Mews: "Lifting the whistle brings the owl from the Perch in one round, unless she is out hunting, or the Muffled Chapel’s bell is ringing."
        The Brood: "Killing the five owlets, then taking home the captives and the town’s bells, ends it, as “Kill the brood.” Drogon’s wagon holds the bells, and has room for the captives."
        Falconer’s Camp: "Handing Drogon the whistle from the Falconer’s Mews, carrying him up to the Brood, and guarding him for a turn while he hoods the owlets ends it, as “Sell the brood.” One of the party must hold each owlet, with a Strength check, and is pecked for d8 on a failure. Drogon admits that they are wanted for a war. Their screams fetch the owl in d4 rounds, even from her hunting, unless the Muffled Chapel’s bell is ringing. Rehung, the bells keep off the mother, but her young do not mind noise."
        Muffled Chapel: "Ringing this bell keeps the owl from her young during “Kill the brood” or “Sell the brood.” It cannot be heard in the town, and protects nobody there."
        The Perch: "Killing the owl stops the nightly raids, but does not end it. Her five young still fly on the day, and find the town."
      sides:
        giant owlet: "These owlets are runts, pushed out of the Brood. They will never fly, and are not among the five."
      wanderers:
        - "Flying lesson: An owlet (AC 7 [12], HD 3, hp 11, beak d8, Mv 60, Ml 7) strays from the Brood, crashes down, and pounces on the smallest person."
        - "A dropped meal: A live baker crawls in, with a broken ankle. He starts to scream."
      abroad:
        - "The rest on the way: The owl (AC 5 [14], HD 6, hp 27, talons 2d6, Mv 30 fly 240, Ml 8) of [ruin] lands to shift her grip on a live tailor. She drops him if she is wounded, or offered a mule. He says that a pan spoiled her first swoop."
        - "The one-man band: A musician is selling himself as an escort out of [town], at 5 gp a day. His cymbals give the owl −4 to hit anyone near him, so nobody need bang a pan. He will go as far as [ruin], but checks morale (Ml 6) at the first pellet."
      soon: "The owl learns to lift thatch. She takes two people a night."
      later: "The owlets eat their first captive. The watch of [town] refuses night duty."
      last: "Six white faces are seen in a row on the walls of [ruin], all turned toward [town]."
      endings:
        - "Kill the brood: slay the five owlets in the Brood while the Muffled Chapel’s bell rings, then bring home the captives and the town’s bells. Dame Campana pays 600 gp. The owl learns the party’s heartbeats, and hunts them by night."
        - "Sell the brood: give Drogon the whistle, and keep the owl off while he hoods the young in the Brood. He frees the captives, returns the bells and pays 900 gp. Next year, five war owls empty a city across the border."
        - "Too late: six owls settle on the roofs of [town]. By winter the streets are blocked with gray bundles."
      secret: "[ruin] is a broken keep, full of the owl’s pellets. She flies to [town] each dusk, and hunts by ear, so pans spoil her aim, and a swung bell drives her off. She has stuffed the chapel’s bell with moss. A falconer has the town’s bells, and wants her young, but cannot control them without an old whistle that hangs in the keep. Pans in [town] only send her to a quieter street."
      plan:
        walls: masonry
        map: Rooms 8 to 10 are upstairs and roofless, and the rest are the ground floor of the keep.
        passages: [south-1, west-4 narrow, 1-2 double, 1-3 door, 2-4 door, 2-5 door, 1-6 double, 4-7 door, 8-5 stairs, 9-7 stairs, 9-10 secret, 8-10, 5-6 door]
        held: 5
        rooms:
          - {name: Tinker’s Lodge, at: "9,17", size: 6x4, treasure: {hidden: in the bottom of the handcart, valuables: ["a jeweled bit with the teeth still on it, 220 gp"]}}
          - {name: Hall of Pellets, at: "7,9", size: 10x7, monster: d2 felted skeletons, trap: Stacked pellets}
          - {name: The Survivor, at: "5,18", size: 3x3, treasure: {hidden: under a thick crust of droppings, valuables: ["a pair of gold spurs eaten thin, 150 gp"]}}
          - {name: Cistern, at: "1,12", size: 5x5, shape: round, monster: d4 unhorsed riders}
          - {name: Old Barracks, at: "18,9", size: 6x7, treasure: {container: Garrison chest streaked with white, valuables: ["350 gp in pay"]}}
          - {name: Falconer’s Camp, at: "16,17", size: 8x4}
          - {name: Muffled Chapel, at: "1,7", size: 5x4, trap: Down drift}
          - {name: Falconer’s Mews, at: "18,1", size: 5x5, shape: round, special: A soft barred feather, treasure: {container: Falconer’s trunk with a perch on top, valuables: ["a set of silver hawk bells, 200 gp"], magic: ["Down-lined hood: Any beast whose head it covers falls asleep until it is taken off."]}}
          - {name: The Brood, at: "0,0", size: 7x5, shape: octagon}
          - {name: The Perch, at: "9,0", size: 7x7}
  - name: Paper Keep
    entrances:
      - "The flight hole: a round mouth ten feet up, where a hornet lands once a turn"
      - "The damp corner: rain has softened the wall, and a knife opens it without a sound"
    rooms:
      - name: Pulp Porch
        role: entrance
        features: [rubble]
        look: Chewed bark and book covers lie in a heap, with the rubble of the old gate. Wet leaves have blown in over it.
        search: The leaves make three potfuls of smoke, and each stupefies one room’s hornets, so that they cannot act for an hour. A bare flame touched to any wall burns the whole keep in three turns, with its captives and spells.
      - name: Queen’s Cell
        role: heart
        features: [nest]
        look: A hornet as long as a boat lies on a paper nest, tended by six smaller ones. One wall is covered in silver script. Four men are pasted up beside it.
        search: The queen (AC 7 [12], HD 3, hp 15, no attack, Mv 10, Ml 12) has six hornets (AC 6 [13], HD 1, hp 4, sting d4, Mv 30 fly 150, Ml 9). Anyone stung saves or is paralyzed overnight. The four woodcutters are alive. The sheet of silver script (900 gp) takes a turn to cut free, and bears sleep, levitate and remove curse.
      - name: Great Comb
        role: hall
        features: [shelves]
        look: Six-sided cells rise like shelves to the roof, each with a pale head turning in it. Ten giant hornets crawl over them.
        search: Ten hornets (AC 6 [13], HD 1, hp 4, sting d4, Mv 30 fly 150, Ml 9) feed the grubs. Anyone stung saves or is paralyzed overnight. They ignore a person who brings meat. A grub, tickled, gives a drop of syrup that ends paralysis.
      - name: Mixed Wall
        role: chamber
        features: []
        look: Scraps of a hundred books run together on the walls. Some lines glow faintly when they are looked at.
        search: "Reading aloud casts a patched spell, once per reader. Roll d4: the reader is invisible for a turn; floats for a turn; takes d6 damage from frost; or speaks with insects for a day."
      - name: Paper Wizard
        role: chamber
        features: [table]
        look: A man made of gray paper sits at a paper table. The hornets have copied him exactly, down to the look of alarm.
        search: The wizard’s bones are inside, with a 120 gp ring. His diary was pulped to make his face. He answers three questions about the keep, in a rustle, and tearing him open ends that.
      - name: Fanning Gallery
        role: chamber
        features: [pit]
        look: Four hornets stand around a pit, roaring with their wings. A gale blows from it into the walls.
        search: The four hornets (AC 6 [13], HD 1, hp 4, sting d4, Mv 30 fly 150, Ml 9) fight only if touched or smoked; a sting paralyzes overnight, unless the victim saves. Smoke made here is blown through the whole keep, and stupefies all twenty hornets for an hour.
      - name: Indigestibles
        role: chamber
        features: [crates]
        look: "Crates hold all that the hornets could not chew: hinges, bottles, clasps and spoons, sorted by size."
        search: The silver book clasps are worth 140 gp. An iron pot would carry smoldering leaves safely. Of two unlabeled bottles, the blue one heals d6 hp, and the gold one smells so sweet that every hornet comes.
      - name: Sealed Cell
        role: cell
        features: []
        look: A paper cap bulges in the wall. Behind it, somebody is reciting the alphabet.
        search: The wizard’s apprentice has lain here for years, stung and forgotten. She can read any wall spell safely, and knows about smoke. She is too weak to walk, and faints at a buzz.
    map: The map shows the nest’s lowest tier, which copies the old castle in paper, down to the round towers and the joints between the stones.
    monsters:
      - {name: paper-clad runaway, number: d4, mind: person, stats: "AC 8 [11], HD 1, stinger spear d6, Mv 90, Ml 6", special: "Wrapped in nest paper, so hornets take them for a wall.", abilities: 0, wants: "To get out without being seen to move.", doing: [standing flat against the wall, pasting a fresh strip over one knee, humming to pass as a hornet]}
      - {name: loose spell, number: d2, mind: mindless, stats: "AC 6 [13], HD 2, spark d6, Mv 120, Ml 12", special: "A crawling line of script. A victim saves or can speak only backward for an hour.", abilities: 1, doing: [wriggling from one sheet to the next, hunting for a missing last word, spelling out a small blue glow]}
      - {name: stingless drone, number: d4, mind: beast, stats: "AC 7 [12], HD 1, bite d2, Mv 30 fly 120, Ml 5", special: "Will carry a rider thirty feet for a taste of honey.", abilities: 0, wants: "Anything sweet.", doing: [blundering into the ceiling, begging with both feelers, combing a furry face]}
    traps:
      - {name: Single sheet, sign: "The floor is so thin here that print shows through from the other side.", effect: "Step on it: save or drop ten feet for [damage]."}
      - {name: Wet pulp, sign: "A gray patch glistens on the floor, with a boot standing in it.", effect: "Tread in it: it sets in a round. Cutting free takes a turn."}
      - {name: Warding page, sign: "One red-lettered page is pasted at eye height, and the wall around it is pitted.", effect: "Read it: hail bursts out for [damage]; save for half."}
    specials:
      - {look: "A paper bird is folded on a ledge, covered in tiny writing.", search: "Told a name and a message, it flies to that person. On 2 in 6 a hornet follows it there."}
      - {look: "A shed sting lies here, with one clear drop at its tip.", search: "As a dagger, it paralyzes its first victim overnight, unless they save. On a roll of 1, it pricks the wielder."}
    containers: [Iron book box scored by jaws, Trunk sealed under gray paper, Wizard’s lead-lined map case, Woodcutter’s tool chest with peeled sides]
    hiding: [between two layers of wall, under the cap of a dead grub’s cell, inside the boards of a gutted book]
    objects: [a reading lens rimmed in gold, a jeweled book cover without its book, a silver inkwell shaped like a toad]
    keys: [a key half sunk in dry pulp, a key still marking a place in half a book]
    secrets: ["The word OPEN appears in the wall, upside down; say it backward.", One band of the wall has a dog-eared corner; peel it.]
    clues: ["A strip of the wizard’s diary, legible in the wall, says that he hid his valuables in [room]."]
    levers: ["A paper flap hangs over a vent. Lifting it sends a gale through [room], putting out all flames there."]
    quarrels: ["This side wants the index of the wizard’s library, which is kept in [room]. Fetching it earns 60 gp and a pot of smoldering leaves."]
    signs:
      - The walls hum, and the hum gets into your teeth.
      - Half a line of poetry runs along the wall, and turns into a recipe.
      - A warm wind blows steadily through the paper, from deep inside.
      - Somebody is saying the alphabet, very faintly, over and over.
      - A woodcutter’s cap has been pasted neatly into the ceiling.
      - A patch of the wall is silver, and the letters crawl when looked at.
    finds:
      - A gilt book spine, worth 15 gp, chewed clean of its book.
      - A charcoal burner’s smock. For its smell, hornets give the wearer a round.
      - A horn spoon of grub syrup, which ends one person’s paralysis.
      - A ham bone with meat on it. Its bearer may cross the Great Comb in peace.
      - The wizard’s ivory paper knife, worth 30 gp. It cuts a wall without a sound.
      - A scrap of wall bearing most of a light spell. It works on 3 in 6.
    trouble:
      opens: A letter has come, written on wasp paper
      title: Notice to Quit
      blurb: A letter on gray paper has ordered everyone out of [town], and hornets as big as dogs are measuring the roofs. They come from [ruin], which was once a wizard’s library. Whole spells can be read in its walls.
      village: "The surveyor: A giant hornet has come here to strip shingles, and is caught under a fallen ladder. Freed, it scratches THE INFANTA THANKS YOU, and leaves a paper pass. The hornets at [ruin] honor the pass once, and then eat it."
      lead: "The second volume: A schoolmaster in [town] knows the history from which the hornets copied their letter. A book peddler near [landmark] has the second volume, which they have never seen."
      landmark: "The conqueror’s last march: Peddler Quire dries his stock within sight of here. For 60 gp he sells the sequel to the Infanta’s history, in which the conqueror finds glory in a desert. Copied onto nest paper at [ruin], it sends her where nobody lives."
      hook: "The safe conduct: A giant hornet lays a paper at the party’s feet. It names them ambassadors of [town], since nobody else has answered, and bids them come to [ruin] to discuss surrender."
      people:
        - "The Infanta: The young queen, at [ruin]. She believes everything that she reads, and has read only one book."
        - "Ealhswith Crowfoot: A bookbinder in [town]. She can forge any volume in a day, and holds the town’s war chest of 500 gp."
        - "Thurkell Adzeman: A woodcutter’s brother, who has gone to [ruin] with oil. He thinks that the captives are dead."
      town: "Hornets as big as dogs pace the roofs, measuring. Shingles and shop signs disappear overnight. People are packing, or soaking blankets, and smoke pots burn on every step."
      rumors:
        - says: "That letter’s copied from an old history, word for word. She’s even left in the wrong city’s name."
        - says: "The woodcutters that they took are long dead, so burn the place."
          but: "All four are alive inside."
      rooms:
        - name: Oil Cache
          role: chamber
          features: [barrels]
          look: "Two barrels of oil stand against the paper wall. A man sits between them, trying to make himself strike a flint."
          search: "Thurkell (AC 8 [11], HD 1, hp 6, ax d6, Mv 120, Ml 9) waits if told that his brother is alive. He has seen the Infanta trust any page that smells of the nest. Any wall would supply the paper, and the apprentice in the Sealed Cell writes a fine book hand."
        - name: Infanta’s Court
          role: hall
          features: [throne]
          look: "A slim hornet sits on a paper throne, holding a pen. Hundreds of capped cells stir in the wall behind her."
          search: "The Infanta (AC 4 [15], HD 4, hp 18, sting d8, Mv 30 fly 180, Ml 9) talks by writing. Her sting paralyzes overnight, unless the victim saves. She fans away a smoke pot, but smoke blown from the Fanning Gallery stupefies her. Without her, the swarm dies unhatched."
      notes:
        Queen’s Cell: "This old queen is the Infanta’s mother. Killing her does not stop the swarm."
        Infanta’s Court: "Killing the Infanta ends it, as “Smoke her out.” Giving her a forged sequel, written on nest paper, ends it, as “Write her a sequel.” She believes every word, and orders its bearer to come as her guide. Begging off takes a Charisma check. On a failure she attacks until wounded, and carries off anyone paralyzed. She takes no bribe or treaty, since the conqueror never did."
        Fanning Gallery: "Only smoke made here stupefies the Infanta. It takes three rounds to raise, and the four hornets attack whoever tries. It gives the party an hour to reach her court, for “Smoke her out.” Each captive is cut free in a round, and walks after a drop of a grub’s syrup."
        Pulp Porch: "The Infanta fans away a smoke pot. Burning the keep kills her swarm, but also the woodcutters, the apprentice and anyone else inside. Ealhswith pays only if the captives are carried out first."
        Sealed Cell: "The apprentice can pen the book for “Write her a sequel” in a day, on paper cut from any wall."
      wanderers:
        - "Herald: A hornet (AC 6 [13], HD 1, hp 4, sting d4, Mv 30 fly 150, Ml 9) demands papers, and eats them. Anyone with none is attacked."
        - "Early hatchling: It is soft, white and harmless, and follows the first person that it sees."
      abroad:
        - "The requisition: Three hornets (AC 6 [13], HD 1, hp 4, sting d4, Mv 30 fly 150, Ml 9) from [ruin] are chewing up a hut, and have left a receipt on its stung owner. Their stings paralyze, unless the victim saves. They trade him for any book."
        - "The library cart: A schoolboy is wheeling the books of [town] to safety, and a hornet scout is circling. Hide him until it goes, and he gives a guide to good manners at court, for +2 to any Charisma check before a queen."
      soon: "The hornets strip the roof from a granary in [town], and carry off the watchman."
      later: "A gray paper dome covers one whole street. Its people are still inside."
      last: "A second letter regrets the coming slaughter. The hum from [ruin] can be heard for miles."
      endings:
        - "Smoke her out: stupefy the nest from the Fanning Gallery, kill the Infanta in the Infanta’s Court, and carry the woodcutters home. Ealhswith pays 500 gp. The surviving hornets know the party’s smell, and attack on sight forever."
        - "Write her a sequel: on nest paper, tell how the conqueror found glory in a far wilderness. Deliver it to the Infanta’s Court. She leaves, giving the party the wall sheet and the captives. A trappers’ village lies where a forged book sends her."
        - "Too late: three hundred hornets settle on [town]. In a month it is gray and windowless, and its people are in the walls, alive."
      secret: Giant hornets chewed a wizard’s castle and library into the paper nest at [ruin]. They keep four stung woodcutters and an apprentice alive in its walls, so burning it is murder. Smoke stupefies them. The young queen would obey any sequel to her book, if written on nest paper.
      plan:
        walls: timber
        map: Every wall is paper, and the rooms are packed like the cells of a comb.
        passages: [west-1, south-3 narrow, 1-2, 1-3, 2-4, 3-5, 4-6, 5-6, 5-7 stuck, 6-8, 4-9, 8-10, 9-10 secret]
        held: 2
        cast: [ink-fed hornet]
        rooms:
          - {name: Pulp Porch, at: "0,8", size: 5x5, shape: hexagon, monster: d4 stingless drones}
          - {name: Indigestibles, at: "0,1", size: 5x5, shape: hexagon, treasure: {container: Iron book box scored by jaws, valuables: ["a jeweled book cover without its book, 550 gp"]}}
          - {name: Oil Cache, at: "0,15", size: 5x5, shape: hexagon, treasure: {container: Woodcutter’s tool chest with peeled sides, valuables: ["80 gp in Thurkell’s savings"]}}
          - {name: Paper Wizard, at: "8,1", size: 5x5, shape: hexagon, special: A paper bird, treasure: {hidden: inside the paper table, valuables: ["a reading lens rimmed in gold, 150 gp"]}}
          - {name: Mixed Wall, at: "8,16", size: 5x5, shape: hexagon, monster: d2 loose spells, trap: Warding page}
          - {name: Great Comb, at: "6,7", size: 9x7, shape: hexagon, trap: Wet pulp}
          - {name: Sealed Cell, at: "15,17", size: 3x3, shape: hexagon, treasure: {hidden: in the apprentice’s satchel, valuables: ["a silver inkwell shaped like a toad, 120 gp"], magic: ["Wasp-gall ink: Whatever is written with it can be read only by the person named. There is enough for six pages."]}}
          - {name: Fanning Gallery, at: "16,9", size: 4x3}
          - {name: Queen’s Cell, at: "16,0", size: 10x7, shape: hexagon}
          - {name: Infanta’s Court, at: "21,8", size: 5x7, shape: hexagon}
  - name: Firebreak
    entrances:
      - "The iron gate: it lifts with a Strength check, under a notice that reads LEAVE ALL WOOD HERE"
      - "The water conduit: a wet crawl under the bare earth, which soaks clothes through"
    rooms:
      - name: Wardens’ Lobby
        role: entrance
        features: [rack, pool]
        look: Cowhide suits hang on an iron rack, beside a pool. Spear shafts and wooden buttons are heaped outside a painted line.
        search: There are four suits. Soaked in the pool, a suit is proof against the fire for six turns. A child’s voice calls from deep in the fort, asking for just one stick.
      - name: Pay Office
        role: heart
        features: [chest]
        look: A flame the size of a cat lies curled on an open iron chest of coins. It lifts its head, and sobs that it is so cold.
        search: The fire (AC 5 [14], HD 1, hp 4, burn d6, Mv 120, Ml 10) leaps twenty feet to any fuel, gaining 1 HD for each torch, shaft or cloak. Wet leather is safe, and any metal pot traps it. Quenched, it leaves a coal that lights anything, forever. The 1,600 gp burn bare hands for a turn.
      - name: The Lure
        role: hall
        features: [bones]
        look: A trail of ash crosses the floor, and ends at black bones in a runner’s pose. A medal lies among the ribs.
        search: This warden ran ahead of the fire with a bundle of pitch pine. Her medal, worth 50 gp, gives +2 to saves against fire. It works only for someone who has gathered her bones for burial.
      - name: Iron Kitchen
        role: chamber
        features: [cauldron, hearth]
        look: A lidded cauldron sits in a swept hearth. Every spoon and stool in the room is made of iron.
        search: The cauldron takes two to carry, and would trap the fire. So would a smaller stew pot, with a hit roll. One candle has been overlooked, up the chimney, and the fire would leap into any pot after it.
      - name: Soot Gallery
        role: chamber
        features: []
        look: Soot covers the walls, printed with the pale shapes of deer, trees and running people. The shapes move slightly.
        search: "These are all that the fire ate. Wiping a shape away frees its ghost, who answers one question. Every third one screams instead: all who hear save or flee for d4 rounds."
      - name: Pump Room
        role: chamber
        features: [machine, well]
        look: An iron pump stands over a well, with a coil of leather hose. Its wooden handle is gone.
        search: With a sword or crowbar for a handle, two people can send water to any room, doing 2d6 a round to fire. The hose bursts after four rounds. A silver bucket (80 gp) lies down the well.
      - name: Melted Armory
        role: chamber
        features: [rubble]
        look: Swords and helmets have run together into a bright heap of rubble. One hilt stands out of it, unmarked.
        search: Chipping out the sword takes three noisy turns. It is +1, and always too hot to hold without a wet glove. It sets any wooden scabbard alight.
      - name: Seed Vault
        role: cell
        features: []
        look: A clay jar is sunk in the floor, under a slab marked AFTERWARD. Something rattles inside.
        search: The jar holds forty pine cones from the burned forest, which a forester would buy for 100 gp. They open only in flame. The fire smells them from sixty feet, and together they would give it 4 HD.
    map: The map shows the fort behind the gatehouse, all bare stone and iron. Its doors are iron too.
    monsters:
      - {name: fire warden’s heir, number: d4, mind: person, stats: "AC 7 [12], HD 1, iron hook d6, Mv 90, Ml 9", special: "Wears wax earplugs against the crying, and must be shouted at.", abilities: 0, wants: "Every scrap of wood that the party carries.", doing: [wetting down a leather apron, searching the floor for splinters, weeping and pressing on both ears]}
      - {name: smoke widow, number: d2, mind: mindless, stats: "AC 6 [13], HD 2, choke d6, Mv 90, Ml 12", special: "A woman’s shape in smoke. A victim saves or can only cough for a round.", abilities: 1, doing: [pouring along the ceiling, wringing two gray hands, seeping out of a crack]}
      - {name: stray spark, number: 2d4, mind: mindless, stats: "AC 5 [14], HD ½, burn d2, Mv 150, Ml 12", special: "Steals a scrap of cloth and runs to the fire with it. A splash kills it.", abilities: 0, doing: [hopping from stone to stone, dragging a single thread, dimming almost to nothing]}
    traps:
      - {name: Ash pit, sign: "Smooth gray ash lies level with the floor, and the air shakes above it.", effect: "Step on it: save or sink into old embers for [damage]."}
      - {name: Wardens’ deluge, sign: "A tank hangs overhead, held shut by a plug of wax.", effect: "Carry a flame beneath it: the water falls for [damage], and puts out every light."}
      - {name: Cracked vault, sign: "The stones overhead are pink and flaking, and tick softly.", effect: "Shout or splash water: slabs fall for [damage]; save to jump clear."}
    specials:
      - {look: "A lump of charcoal lies here, in the shape of a wren.", search: "Warmed in the hand, it flies to the nearest way out, once. It sets light to the first thatch that it finds."}
      - {look: "A glass tear lies in the ash, still warm.", search: "Its holder never feels cold, and must save to put out any fire, even a candle."}
    containers: [Iron locker warped by heat, Stone coffer black with soot, Copper boiler with a clamped lid, Chest wrapped in cracked wet hide]
    hiding: [under a drift of white ash, in the socket of a vanished beam, at the bottom of a sand bucket]
    objects: [a puddle of gold that was a chain, a warden’s silver speaking trumpet, a fire opal in a blackened ring]
    keys: [a key blued by heat, a key at the bottom of a full fire bucket]
    secrets: [One patch of wall has a clean handprint in the soot; press it., An iron torch bracket has never held a torch; pull it down.]
    clues: ["A message is written in the soot with a finger. It says that the garrison hid its savings in [room]."]
    levers: ["An iron wheel is marked DAMPER. Turning it fills [room] with smoke, so that no living creature there can see for a turn."]
    quarrels: ["This side wants a pair of fireproof gloves, which is kept in [room]. Fetching it earns 50 gp and a soaked cowhide."]
    signs:
      - A child is crying somewhere, with a crackle at the end of each sob.
      - The stones are warm on one side of the passage, like a cat’s bed.
      - Hinges hang in a doorway, with a neat line of ash beneath.
      - The pale shape of a running deer shows in the soot, and is gone.
      - Every wooden thing that the party carries has begun to smell of smoke.
      - Water knocks in an iron pipe, somewhere behind the wall.
    finds:
      - A warden’s brass badge, worth 15 gp, with one edge melted.
      - An iron bar that fits the pump in the Pump Room as a handle.
      - A thick leather glove. Wetted, it can hold the sword in the Melted Armory.
      - Coins fused into a lump, worth 45 gp, with a small paw print on top.
      - A tin of burn salve, with two doses. Each heals d4 hp of fire damage.
      - A lidded iron pail, big enough to trap the fire on a hit roll.
    trouble:
      opens: There has been no rain for nine weeks
      title: Nine Weeks Without Rain
      blurb: The thatch of [town] crackles at a touch, and somebody has bought up all the straw and tar. At [ruin], ringed with bare earth, an army’s pay lies unclaimed, and a child’s voice begs for one stick of wood.
      village: "The straw carts: Three carts of tarred straw have stopped here, and their driver, Hodge Rickard, does not like his errand. Pay his lost wages, 20 gp, and he tips the load in a ditch. The rope is set back two days."
      lead: "The steward’s sister: A neighbor in [town] says that Steward Ferrar listens to nobody but his sister. She has gone to pray for rain at [landmark]."
      landmark: "A sister’s message: Avelin Ferrar kneels in the dust near here. Keep her vigil with her for a night, and she hands over her bedridden mother’s door key. Given it at [ruin], her brother sees whom he would burn, and surrenders his orders with no morale check."
      hook: "The voice in the embers: The party’s campfire speaks, like a child. It says that men are coming to [ruin] to make it big again, and that it remembers the screaming. It asks to be stopped, and then for a stick."
      people:
        - "Warden Fennelda Embury: The last sworn fire warden, lame, in [town]. She holds the wardens’ fund of 400 gp, and wants the fire dead."
        - "Steward Guiscard Ferrar: At [ruin], with the lord’s written order in his coat. His own mother lives in [town]."
        - "The fire: At [ruin]. It is sorry for what it did, and cannot refuse food. It would like to be a hearth."
        - "Lord Maugre: At his manor, two miles upwind of [ruin]. He wants sheep pasture, and believes no warning."
      town: "Dust lies on everything, and the thatch crackles at a touch. Cooking is allowed one hour a day. Straw and tar have all been bought up, and the old people smell the wind."
      rumors:
        - says: "Ferrar’s ordered two thousand sheep for the spring, and there isn’t grass here for twenty."
        - says: "Nothing can cross the bare earth around that fort."
          but: "The straw rope will carry it over."
      rooms:
        - name: Rope Walk
          role: chamber
          features: [barrels]
          look: "Tar barrels stand behind a wet hide curtain. A scorched laborer sits among them, with a map on his knee."
          search: "He is deserting. His map shows that the wind will carry the fire to the town, which Ferrar does not know. The laborer says that a pot from the Iron Kitchen would hold the fire, and the hose in the Pump Room would ruin the rope."
        - name: The Fuse
          role: hall
          features: [crates]
          look: "A black rope as thick as a leg lies coiled on crates, under wet hides. Five men in leather are splicing it, while a steward looks on."
          search: "Ferrar (AC 5 [14], HD 3, hp 14, mace d6, Mv 90, Ml 8) has five clearers (AC 7 [12], HD 1, hp 4, mattock d6, Mv 120, Ml 7). Shown the map from the Rope Walk, he checks morale, and surrenders his orders on a failure. Wet hides mask the rope’s smell. Pulling them off brings the fire in two rounds, under any door, and gives it 6 HD."
      notes:
        Pay Office: "If threatened, the fire screams, bringing Ferrar and his men through the secret door in two rounds, to fight for it. Drowning the fire ends it, as “Quench it.” Carrying it to town in a pot, with Ferrar’s orders, ends it, as “Give it a hearth.” The potted fire lives on a twig a day, and can go by boat. Lord Maugre (AC 4 [15], HD 3, hp 13, sword d8, Mv 90, Ml 8) and three clearers waylay the party on the road, to seize the orders, without which no fine is paid."
        The Fuse: "The orders in Ferrar’s coat are needed for “Give it a hearth.” If the fire is left in the fort, his lord sends another steward."
        Pump Room: "Hosing the fire to death ends it, as “Quench it,” but someone must aim the hose from inside the Pay Office. Otherwise the fire hides under the coins, and takes no damage. Hosing the rope ruins it, but Ferrar’s men start another."
      wanderers:
        - "Feeder: A clearer (AC 7 [12], HD 1, hp 4, mattock d6, Mv 120, Ml 7) carries one twig in tongs, to keep the fire alive."
        - "Blown straw: Wisps drift down the passage and cling to clothes. Brushing off takes a turn."
      abroad:
        - "The far end: Three clearers (AC 7 [12], HD 1, hp 4, mattock d6, Mv 120, Ml 7) from [ruin] are heaping tarred straw against dead pines. They have tied up a charcoal burner who objected. Freed, he gives a lidded iron pail that will hold any fire."
        - "The last water: A tanner is leaving [town] with four cowhides and one full barrel, and thirsty deer are blocking the road. Let them drink or drive them off. Either way he lends the hides, and says that the wardens wore them wet at [ruin]."
      soon: "The streams around [town] run dry. A barn burns from one dropped pipe."
      later: "Deer and wolves walk through [town] together, leaving the forest."
      last: "The wind swings around, hot and steady. The rope lacks ten feet."
      endings:
        - "Quench it: pot the fire in the Pay Office, and drown it while it begs. Fennelda pays 400 gp, and the party keeps the coal. No campfire ever burns well for them again."
        - "Give it a hearth: carry the fire from the Pay Office to [town] in a pot, with Ferrar’s orders, from the Fuse, as evidence. The lord is fined, and 600 gp goes to the party. The fire heats a bakery, where one careless apprentice could free it."
        - "Too late: the fire crosses the forest in a night, its sparks leaping every water, crying that it is sorry. Those who reach deep water see [town] go in a quarter of an hour."
      secret: "[ruin] is a fort where wardens trapped a forest fire. Now cat-sized, it talks, and lies on the coins in the Pay Office. It leaps to any fuel, but a metal pot will hold it. The lord’s steward carries written orders that would convict his master, Lord Maugre."
      plan:
        walls: masonry
        map: The fort is all on one floor, and the rope is to run out through a loophole in the east wall of 9.
        passages: [south-1 bars, west-3 narrow, 1-2 steel, 2-3 steel, 2-4 steel, 2-5 steel, 3-6 steel, 5-7 steel, 4-8 steel, 8-9 steel, 5-10 steel, 9-10 secret, 6-5 stuck]
        held: 2
        rooms:
          - {name: Wardens’ Lobby, at: "9,18", size: 7x3, trap: Wardens’ deluge}
          - {name: The Lure, at: "7,12", size: 11x5, special: A glass tear}
          - {name: Pump Room, at: "1,11", size: 5x5, shape: round, treasure: {hidden: at the bottom of a sand bucket, valuables: ["a warden’s silver speaking trumpet, 150 gp"]}}
          - {name: Iron Kitchen, at: "19,14", size: 5x4, monster: "2d4 stray sparks"}
          - {name: Soot Gallery, at: "7,7", size: 11x4, monster: d2 smoke widows}
          - {name: Melted Armory, at: "1,6", size: 5x4, trap: Cracked vault, treasure: {container: Iron locker warped by heat, valuables: ["a puddle of gold that was a chain, 250 gp"]}}
          - {name: Seed Vault, at: "7,3", size: 3x3, treasure: {container: Stone coffer black with soot, valuables: ["a fire opal in a blackened ring, 300 gp"], magic: ["Warden’s snuffer: Pointed at a flame no bigger than a torch, within sixty feet, it puts it out. It works three times a day."]}}
          - {name: Rope Walk, at: "20,6", size: 3x7}
          - {name: The Fuse, at: "18,0", size: 8x5}
          - {name: Pay Office, at: "11,1", size: 6x5}
  - name: Marten’s Hold
    entrances:
      - "The open gate: nobody watches it, and dead leaves lie thick from there onward"
      - "The dead pine: a ladder inside the trunk climbs to a rope, which runs to the castle wall"
    rooms:
      - name: Leafy Gatehall
        role: entrance
        features: [bones]
        look: Leaves cover the floor, and ropes cross overhead. Leg bones stand upright here and there, in boots.
        search: Anyone crossing a floor in this castle steps in a mantrap on 1 in 6, for d8 damage, unless probing at half speed. The ropes cross every room, and are safe to walk. Anyone hit while on them saves or falls.
      - name: Queen’s Hammock
        role: heart
        features: [web]
        look: A web of ropes fills the roof, with a sagging hammock at its center. A small woman lies in it, playing with a silk cord. Three robbers squat on the ropes.
        search: "Queen Ravelda (AC 5 [14], HD 4, hp 17, sword d8 or noose, Mv 150, Ml 9) has three robbers (AC 7 [12], HD 1, hp 4, sword d6, Mv 120, Ml 7). Her noose knots itself: save or dangle, unable to fight, until cut down. Her hammock holds 1,100 gp. Cutting it down spills the coins, which spring every mantrap below."
      - name: Hanging Mess
        role: hall
        features: [table]
        look: A table hangs from the rafters on four chains, with supper on it. Eight diners sit around its edge, with their boots dangling.
        search: Eight robbers (AC 7 [12], HD 1, hp 4, sword d6, Mv 120, Ml 7) eat here, ten feet above their thickest mantraps. One winch on the wall holds the table. They surrender to anyone who has a hand on it.
      - name: Ransom Cage
        role: chamber
        features: [cage]
        look: Three people share a wicker cage, hung high. Each has a price chalked on the sole of one shoe. Two robbers sit on top.
        search: Two robbers (AC 7 [12], HD 1, hp 4, sword d6, Mv 120, Ml 7) guard a wool merchant, a nun and a groom. The merchant pays 100 gp for rescue. The groom is the queen’s spy, and whistles at the worst moment.
      - name: Trapsmith’s Shop
        role: chamber
        features: [forge]
        look: Steel jaws hang around a forge. A man with two wooden legs is filing teeth.
        search: "He is a prisoner, and trod in his own work. For a promise to carry him out, he tells the secret: every trap lies under an oak leaf. He also has three spare mantraps (d8), worth 15 gp each."
      - name: Rope Store
        role: chamber
        features: [rack]
        look: Coils of rope hang on a rack. Four people are asleep among them, slung like hams.
        search: The four sleeping robbers (AC 7 [12], HD 1, hp 4, sword d6, Mv 120, Ml 7) can be tied in with a Dexterity check. The red coils are sound. The white ones are cut half through, for lending to guests.
      - name: Saddle Room
        role: chamber
        features: [crates]
        look: Crates overflow with hats, whips and single stirrups. A map of the forest roads is stuck with pine needles.
        search: The map marks six ambush trees, and the sheriff would pay 80 gp for it. Searching the hats takes two turns, and finds 45 gp in their bands, and a letter from the sheriff’s deputy selling coach times.
      - name: The Baron
        role: cell
        features: [beds]
        look: An old man sits cross-legged on a bed, with leaves all around it. He has a fishing line and a heap of crusts.
        search: He owns the castle, and has not dared to step off his bed in six years. He knows about the ladder in the dead pine. If the robbers are cleared out, he gives the party a tower to live in.
    map: The map shows the castle’s main floor. Ropes run ten feet above every room and passage, and over the doors.
    monsters:
      - {name: grounded robber, number: d4, mind: person, stats: "AC 8 [11], HD 1, crutch d4, Mv 60, Ml 6", special: "Lamed by a fall, and left to sweep. Knows where each mantrap lies.", abilities: 0, wants: "A share of the loot, or revenge.", doing: [scattering leaves from a sack, greasing a spring at arm’s length, glaring up at the ropes]}
      - {name: giant marten, number: d2, mind: beast, stats: "AC 6 [13], HD 2, bite d6, Mv 180, Ml 8", special: "Drops on a neck from above, doing double damage with surprise.", abilities: 1, wants: "Eggs, or a throat.", doing: [pouring along a rope, licking yolk from a yellow bib, peering down head first]}
      - {name: stilt walker, number: d4, mind: person, stats: "AC 7 [12], HD 1, boat hook d6, Mv 120, Ml 7", special: "A recruit on iron stilts, safe from mantraps. Falls if shoved.", abilities: 0, wants: "One captive, to earn a place on the ropes.", doing: [shaking a trap off one stilt, practicing a knot and failing, hooking a dropped coin from the floor]}
    traps:
      - {name: Bear jaws, sign: "A chain runs from a wall ring into a heap of leaves.", effect: "Step in the heap: jaws close for [damage], and hold until two people open them."}
      - {name: Greased line, sign: "One rope hangs invitingly low, and shines.", effect: "Put weight on it: save or slide off for [damage]."}
      - {name: Counterweight, sign: "A sack of stones hangs overhead, and its cord goes down into the leaves.", effect: "Tread in the loop: save or be hauled to the roof by an ankle, taking [damage]."}
    specials:
      - {look: "A pair of marten-skin slippers hangs from a nail.", search: "The wearer never falls from a rope or branch, but moves at half speed on the ground."}
      - {look: "A pine cone is tied to a cord that runs into the wall.", search: "Two tugs bring down a basket with a meal and 5 gp of wages. Any other number brings wandering monsters."}
    containers: [Coach trunk slung in a net, Saddlebags sticky with pine resin, Ransom chest with rope handles, Baron’s linen press full of cones]
    hiding: [on top of a rafter, under the plate of a rusted mantrap, in the middle of a coil of rope]
    objects: [a riding whip with a gold knob, a marten cloak with silver claws, a lady’s hat pinned with sapphires]
    keys: [a key dangling on a fishing line, a key lying in the jaws of a sprung trap]
    secrets: ["Footprints cross the wall at head height, and stop; push there.", A rope’s end sticks out of the mortar; haul on it.]
    clues: ["A knotted cord hangs here, with a tag explaining the knots. It records a robber’s private hoard in [room]."]
    levers: ["A cleat holds a taut line. Casting it off drops all the ropes in [room], along with anyone on them."]
    quarrels: ["This side wants a silver grappling hook, which is kept in [room]. Fetching it earns 50 gp and a lesson in spotting mantraps."]
    signs:
      - A rope overhead is still swaying, though there is nobody on it.
      - Dead leaves cover the floor, though no tree grows indoors.
      - A file rasps on steel, and something snaps shut.
      - Crumbs and a little gravy fall from the rafters.
      - There are boot prints on the wall, ten feet up, and none below.
      - A fishhook on a line creeps across the floor, toward a crust.
    finds:
      - A rider’s plumed hat, worth 10 gp, with a rope burn under the brim.
      - A mantrap key. It opens any of the castle’s traps in one round.
      - A pair of stilts with chewed ends. Mantraps do their wearer no harm.
      - Rope walker’s slippers, giving +2 to saves against falling from the ropes.
      - A silver stirrup, worth 25 gp, with the boot still in it.
      - A coil of red rope, fifty feet long and sound, with a grapnel.
    trouble:
      opens: Twelve jurors were fished out of their beds
      title: Twelve Jurors and a Plank
      blurb: A young robber is to hang in [town], and his whole jury has been fished out through the bedroom windows. No tracks were left. Ropes run through the treetops to [ruin], where the gate stands open and unwatched.
      village: "The fallen robber: A girl named Pippet has dropped out of the trees here, with a broken hip, and people are fetching a rope. Save her from them, and she tells the band’s whistle. It passes the party as friends at [ruin], once."
      lead: "The merchant’s groom: A stable hand in [town] says that the strangled merchant had a servant, who saw it done and ran. He is hiding near [landmark], under a roof of hurdles."
      landmark: "The witness: Dunstan Ferrow hides near here, and will not walk beneath a tree. Bring him to [town] by open ground, an extra day. He swears that a small woman did the murder. The justice delays the hanging a week, and clears Jankyn once the jurors are home from [ruin]."
      hook: "Sworn in: The law requires twelve jurors to witness a hanging, and strangers will do. The party is summoned. In the cell, the boy whispers that there is a ladder in a dead pine at [ruin], and that he never killed anyone."
      people:
        - "Jankyn: The condemned, aged seventeen, jailed in [town]. He confessed to strangling a merchant, to shield his mother."
        - "Justice Ermensend Assheton: In [town]. She will not trade prisoners, but would reopen the case on evidence. The jurors’ families have left 600 gp with her."
        - "Long Osanna: The queen’s lieutenant and sister, at [ruin]. She is sick of the business, and fond of the boy."
        - "Queen Ravelda: Jankyn’s mother, at [ruin]. She wants him back, and thinks that the jury framed him."
      town: "Windows are nailed shut, and people walk in the middle of the street, looking up. Twelve shops are closed. Every tree within bowshot is being felled."
      rumors:
        - says: "That merchant’s neck had a mark like silk. The boy never owned any rope but hemp."
        - says: "March the militia in at the gate, and it’s over in an hour."
          but: "The floors are trapped, and the plank would drop."
      rooms:
        - name: Sister’s Watch
          role: chamber
          features: [brazier]
          look: "A tall woman sits in a sling above a brazier, darning a boy’s shirt. She sees you, and does not whistle."
          search: "Osanna (AC 6 [13], HD 2, hp 10, sword d6, Mv 120, Ml 7) says that the queen did the murder, and that her silken noose would match the wound. The queen has not been told that Jankyn confessed for her sake. Osanna dares not say it."
        - name: The Jury Box
          role: hall
          features: [pit]
          look: "Twelve people in nightshirts stand on a plank across a pit, each with a rope to the rafters. A fat man sits by the plank with a mallet."
          search: "The hangman (AC 7 [12], HD 3, hp 14, mallet d6, Mv 90, Ml 9) needs two rounds to knock the plank loose. The jurors may sit down at night. Each rope takes a round to cut. A mantrap from the Trapsmith’s Shop would clamp the plank fast. The hangman obeys any order from the queen."
      notes:
        The Jury Box: "Clamping the plank takes a Dexterity check, one try a round, and the hangman starts swinging when he sees the mantrap. Cutting all twelve ropes and bringing the jurors home ends it, as “Cut them down.” Jankyn still hangs, unless the justice sees the queen’s noose or a witness."
        Queen’s Hammock: "She hoists any stranger who says why Jankyn confessed, and believes it only from Osanna. Osanna’s word, and the party’s oath to take him along, end it, as “Tell the queen.” She goes straight to the town. Her noose is the evidence that would clear him. If she dies, the hangman hears in d6 turns, and drops the plank unless it is clamped."
        Trapsmith’s Shop: "A spare mantrap clamps the plank in the Jury Box, giving time for “Cut them down.” “Tell the queen” needs it clamped too."
        Sister’s Watch: "Osanna fears that the queen’s first rage would drop the jurors. She will speak once their plank is clamped, with a mantrap from the Trapsmith’s Shop."
      sides:
        noose robber: "These robbers are the queen’s cousins, come for the hanging. They obey her, but are not among her eighteen."
      wanderers:
        - "Bread line: A robber (AC 7 [12], HD 1, hp 4, sword d6, Mv 120, Ml 7) passes overhead with twelve bowls, and can be followed."
        - "A juror’s wife: She is caught in a mantrap, and has kept silent for a day."
      abroad:
        - "The fishing party: Three robbers (AC 7 [12], HD 1, hp 4, sword d6, Mv 120, Ml 7) from [ruin] are hoisting a baker’s whole load into the trees, and the baker with it. They surrender if their rope is threatened. They have twelve guests to feed."
        - "The boots: A juror’s small daughter has left [town] with her father’s boots, and means to walk in at the gate of [ruin]. Taken home, she earns the party a pair of stilts from her uncle, a hop picker. No mantrap harms their wearer."
      soon: "A juror’s ear is lowered on a thread onto the justice’s breakfast table."
      later: "Thirty militia march in at the gate of [ruin]. Nineteen are carried home."
      last: "The gallows in [town] is tested with a sack. A robber waits on a roof, with a pigeon to carry the news."
      endings:
        - "Cut them down: bring the jurors home from the Jury Box, and the justice pays 600 gp. Jankyn hangs for his mother’s crime, unless the party brings her noose or a witness. Her band hunts them on every forest road."
        - "Tell the queen: clamp the jurors’ plank, and bring Osanna to the Queen’s Hammock. Hearing why Jankyn confessed, the queen frees the jurors and gives herself up. The justice pays 600 gp. Her price is the party’s oath to take the boy with them, and he is a born thief."
        - "Too late: thirteen people hang in one morning. The queen takes no more ransoms, and the roads to [town] are lined with what she leaves."
      secret: "[ruin] is a castle whose robbers live on ropes, above floors full of mantraps. The queen herself strangled a merchant, with a silken noose that would prove it. Her son confessed to shield her, and nobody has dared to tell her so. If she heard it from her sister, she would give herself up. A jailbreak would free the jurors, but outlaw the party."
      plan:
        walls: masonry
        map: Ropes cross every room overhead, and rooms 8 to 10 are upstairs. The secret door in 5 hides a ladder up to 9.
        passages: [south-1, west-4 narrow, 1-2 door, 1-3 double, 3-4 door, 3-5 door, 2-5 door, 4-6 door, 6-7 locked, 8-3 stairs, 8-9 door, 10-8 stairs, 9-5 secret]
        key: 5
        held: 2
        cast: [noose robber]
        rooms:
          - {name: Leafy Gatehall, at: "9,17", size: 6x4, monster: d4 grounded robbers, trap: Bear jaws}
          - {name: Saddle Room, at: "16,17", size: 6x4, treasure: {container: Saddlebags sticky with pine resin, valuables: ["a riding whip with a gold knob, 120 gp"]}}
          - {name: Hanging Mess, at: "7,9", size: 10x7, treasure: {hidden: on top of a rafter, valuables: ["a marten cloak with silver claws, 150 gp"]}}
          - {name: Rope Store, at: "1,12", size: 5x5, shape: round, trap: Greased line}
          - {name: Trapsmith’s Shop, at: "18,10", size: 5x6, special: A pine cone}
          - {name: Ransom Cage, at: "1,6", size: 5x5, treasure: {container: Ransom chest with rope handles, valuables: ["a lady’s hat pinned with sapphires, 200 gp"]}}
          - {name: The Baron, at: "2,2", size: 3x3, shape: round, treasure: {container: Baron’s linen press full of cones, valuables: ["300 gp in old rents"], magic: ["Baron’s fishhook: Cast on any line, it catches the small thing that its owner is looking at, up to thirty feet off."]}}
          - {name: Sister’s Watch, at: "13,3", size: 4x4}
          - {name: The Jury Box, at: "18,2", size: 8x7}
          - {name: Queen’s Hammock, at: "6,2", size: 5x5, shape: round}
  - name: The Gorged God
    entrances:
      - "The deer gate: a ramp between fences, where pale doorkeepers search every bag for butter and bacon"
      - "The drain of husks: a chute in the bracken, where dry hides are thrown out"
    rooms:
      - name: Searching Room
        role: entrance
        features: [barrels]
        look: Two barrels stand under a painted pig, which has been crossed out. A notice offers a free bed to the healthy.
        search: The barrels hold confiscated lard and butter, enough to smear something very large. The lids are only waxed down. Anyone who smells of grease is refused by the cult, and no tick will bite them.
      - name: The Sanctuary
        role: heart
        features: [altar]
        look: What seemed to be a gray leather ceiling is breathing. A tiny head hangs from it, above an altar made up as a bed. Nine priests lie around.
        search: The tick (AC 4 [15], HD 7, hp 33, drain d8, Mv 10, Ml 12) reaches anyone by the altar. The priests are too bloodless to fight, but scream. Three rounds of smearing with lard make it choke and spit out a hard red bead, which raises one dead person. Killing it bursts the bead.
      - name: Holy Stockyard
        role: hall
        features: [cage]
        look: Twenty hobbled deer stand in a long cage, wearing garlands. So does one peddler.
        search: The peddler is next, and gives his 40 gp pack for rescue. The latch is simple. Twenty deer, cut loose, stampede through the temple, and everyone in their way saves or takes d6 damage.
      - name: Chapel of the Bite
        role: chamber
        features: [statue]
        look: A statue of an antlered god twists to scratch his own back. One ruby is set between his shoulders.
        search: Scratching the spot makes the statue sigh, and heals d6 hp, once per person. The ruby is worth 150 gp. Whoever pries it out itches, and is at −1 to hit until it is sold or returned.
      - name: Fattening Room
        role: chamber
        features: [table]
        look: A table is spread with liver, beets and red wine. A chart on the wall grades complexions from one to ten.
        search: "The meal heals d4 hp, once, but the wine is drugged: save or sleep for six turns, and be carried to the tick. The chart notes that the god’s vessel breathes through holes in its sides, and must never be greased."
      - name: First Skin
        role: chamber
        features: [shelves]
        look: Shelves display the tick’s cast skins in order, from one like a lentil to one like a shield.
        search: The largest makes a shield +1, but deer and horses bolt from it. The smallest, in a 60 gp crystal locket, touched the god. Any seed laid beside it sprouts at once.
      - name: Tithing Basin
        role: chamber
        features: [fountain]
        look: A dry fountain is stained brown, and hung with little silver lancets. Ferns grow wherever it has splashed.
        search: Bleed 3 hp into the basin, and every tick here takes you for a priest until dawn. The twelve lancets are worth 5 gp each. Their user saves or has a fever (−1 to hit) for a day.
      - name: Doubter’s Cell
        role: cell
        features: []
        look: A ruddy man is chained to the wall, with a bacon rind hidden in his fist.
        search: He was the cult’s cook. He believes that the tick is only a tick, and that the drop should go back to the forest. Freed, he helps to grease the tick, and then asks for the bead that it spits out.
    map: The map shows the temple sunk beneath the dome, which roofs only the sanctuary and its tenant.
    monsters:
      - {name: deer catcher, number: d4, mind: person, stats: "AC 7 [12], HD 1, bolas d4, Mv 120, Ml 7", special: "A hired hand, paid by the pound. A target saves or is tripped.", abilities: 0, wants: "To be paid before being weighed.", doing: [plaiting a new hobble, checking both armpits for ticks, guessing weights under the breath]}
      - {name: emptied stag, number: d2, mind: mindless, stats: "AC 7 [12], HD 2, antlers d8, Mv 150, Ml 12", special: "A walking hide. Blunt weapons and arrows do it 1 damage.", abilities: 1, doing: [folding at the knees like cloth, rattling with loose bones, grazing on bare stone]}
      - {name: seed tick swarm, number: d2, mind: mindless, stats: "AC 9 [10], HD 1, bites d2, Mv 30, Ml 12", special: "Gets inside armor, and bites each round until it is taken off.", abilities: 0, doing: [spreading like spilled pepper, dripping from the ceiling, climbing a dropped glove]}
    traps:
      - {name: Questing fronds, sign: "Dry bracken arches over the way, and each tip has tiny waving legs.", effect: "Brush through: ticks drain [damage] over the next turn, unless picked off at once."}
      - {name: Weighing floor, sign: "A slab sits slightly proud of the floor, beside a dial.", effect: "Stand on it: anyone heavier than a deer is netted, and a bell rings. Cutting free takes d4 rounds."}
      - {name: Hollow handrail, sign: "A rail along the wall is pricked with tiny holes, and drips at one end.", effect: "Grip it: needles draw blood for [damage]."}
    specials:
      - {look: "A tick like a gray grape sits in a reliquary.", search: "Put on a wound, it sucks out any poison, once. It then drains 1 hp a turn until greased."}
      - {look: "A tuft of green fur is pinned to a velvet cushion.", search: "The fur is the god’s, and no wild beast attacks its holder first. Every tick in sight makes for the holder."}
    containers: [Offering chest covered in deerskin, Gray coffer with eight legs, Guest’s trunk with the label cut off, Vestment box stained rust brown]
    hiding: [inside a dried deer, under a heap of dead garlands, in a crack plugged with gray wax]
    objects: [a gold bleeding bowl, an antler tipped with garnets, a pair of ceremonial silver tweezers]
    keys: [a key sewn into a hobble, a key at the bottom of a cup of blood]
    secrets: ["A stone tick is fixed to the wall; twist it out, head and all.", A carved vein runs along the wall; press where it throbs.]
    clues: ["A guest’s unfinished letter says that he distrusts his hosts, and has hidden his money in [room]."]
    levers: ["A bone handle opens a sluice. Pulling it floods the floor of [room] with old blood, and anyone running there falls."]
    quarrels: ["This side wants a smuggled crock of goose grease, which is kept in [room]. Fetching it earns 50 gp and a priest’s hood."]
    signs:
      - The roof creaks like a leather bag that is being filled.
      - Ferns sprout from a line of brown drips along the floor.
      - Hooves shuffle somewhere, and there is a smell of wilted garlands.
      - A picture of a pig has been painted here, and angrily scratched out.
      - A deer hide lies folded by the wall, as light as paper, without a wound.
      - The smell of fried liver and red wine drifts invitingly past.
    finds:
      - A pat of butter in a dock leaf. No tick bites whoever wears it.
      - A silver bleeding bowl, worth 35 gp, marked off in pints.
      - A pot of white face paint. Its wearer passes for one of the cult.
      - A bitter root, which keeps the eater awake through one drugged drink.
      - An antler back scratcher, worth 10 gp, as used in the Chapel of the Bite.
      - A small iron key, which fits the chain in the Doubter’s Cell.
    trouble:
      opens: The deer have run out at last. The
      title: Free Physic for All
      blurb: Kindly physicians are bleeding [town] for nothing, and have invited everyone to a feast. The deer are all gone from the forest. Their trails lead to [ruin], whose priests are said to guard a cure for death.
      village: "The traveling tent: Two pale physicians have come here, and six people are lining up to be bled. Wave bacon at the pair, and they flee, leaving their jars and a gray robe. Its wearer passes the doorkeepers of [ruin] unsearched."
      lead: "The lapsed priest: A tallow chandler in [town] has a customer who eats butter by the pound. He was a priest at [ruin], and is recovering near [landmark]."
      landmark: "The breathing holes: Brother Wan lies in the sun a short way from here. Feed him a good meat dinner, and he draws where the tick breathes. With his drawing, smearing the tick at [ruin] takes one round, instead of three."
      hook: "A fine color: A physician in [town] admires the party’s cheeks, and offers each 20 gp to carry sealed jars to [ruin]. The jars are warm. The letter with them reads: Keep the bearers too."
      people:
        - "Mother Exsanguine: The high priestess, at [ruin]. She believes that the forest will die if the drop is digested. In truth, only one valley would."
        - "Bartelot Brisket: A butcher in [town], whose wife went for the cure and has not come back. His guild offers 500 gp, and all the lard required."
        - "Parnella Brisket: His wife, at [ruin]. She is to be drained on the eve of the feast, and has been watching how the place is run."
      town: "Many people are pale, calm and very slow. There is a line outside the free physicians’ tent. No venison has been seen for months, and wolves are going through the rubbish."
      rumors:
        - says: "Every jar from that tent goes off to [ruin] by night. What kind of doctor keeps it?"
        - says: "A good spear would burst that thing, and no harm done."
          but: "Bursting it destroys the god’s blood, and blights a valley."
      rooms:
        - name: Convalescent Ward
          role: chamber
          features: [beds]
          look: "Ten townsfolk lie in clean beds, each with a number on the wrist. One woman is only pretending to sleep."
          search: "She is Parnella. She knows that lard from the Searching Room makes the tick spit out the god’s blood as a bead. If the bead is pressed into the statue’s back in the Chapel of the Bite, the god takes it home, and the cult’s work is done."
        - name: Feast Kitchen
          role: hall
          features: [cauldron]
          look: "Five pale servants stew poppy heads in a cauldron. A gaunt woman is working out, on the wall, how many weeks a town will last."
          search: "Mother Exsanguine (AC 7 [12], HD 4, hp 12, staff d6, Mv 60, Ml 10) has five almoners (AC 8 [11], HD 1, hp 3, club d4, Mv 90, Ml 8). Shown the bead, she kneels and begs for its return to the god. Anyone tipped into the cauldron sleeps for a day."
      notes:
        Feast Kitchen: "Without her or the poppy, the cult nets townsfolk by night instead. Ten cattle put the feast off one day."
        The Sanctuary: "The priests’ screams bring Mother Exsanguine and her almoners through the secret door in one round. She cries that the forest needs the drop, and they fight to stop the greasing. The greased tick chokes for three more rounds before the bead comes. Greasing the tick and carrying off the bead ends it, as “Keep the bead.” Killing the tick also stops the feast, but the bead is lost, and a valley withers."
        Chapel of the Bite: "Pressing the bead between the statue’s shoulders ends it, as “Return the drop.” The god takes it home, and nobody is raised."
        Searching Room: "Both good endings need grease for the tick in the Sanctuary. These two barrels are enough, if the party brought none."
      wanderers:
        - "Jar carriers: Two almoners (AC 8 [11], HD 1, hp 3, club d4, Mv 90, Ml 8) carry a sloshing yoke, and surrender sooner than spill it."
        - "Hunger pang: The whole temple creaks as the tick shifts. Everyone saves or falls."
      abroad:
        - "The last deer: Three catchers (AC 7 [12], HD 1, hp 4, bolas d4, Mv 120, Ml 7) from [ruin] have tied antlers on a fat peddler, for they are paid by the pound. They sell him for 18 gp. He says that a priest took his butter away with tongs."
        - "The straw wagon: A pale driver has fainted on the road to [town], in a wagon fitted with twenty straps. A meat meal revives him. He lends his pass for [ruin], which admits one wagonload of sleeping patients, unsearched."
      soon: "Six more patients are sent to [ruin] for a rest."
      later: "The watch of [town] is bled for its health, and cannot lift its halberds."
      last: "Tables are set in the streets, and forty wagons wait behind the houses, lined with straw."
      endings:
        - "Return the drop: grease the tick, and press the bead into the statue in the Chapel of the Bite. The cult disbands, and the deer come back. The butchers pay 500 gp, and no forest beast ever harms the party unprovoked."
        - "Keep the bead: grease the tick in the Sanctuary, and run. With nothing to guard, the cult frees its patients, and the butchers pay 500 gp. The party can raise one dead person. When they do, a whole valley withers."
        - "Too late: [town] sleeps through the journey. It lasts the tick eleven weeks, and the physicians open a tent in the next town."
      secret: "The huge tick at [ruin] once bit the forest’s god. Its cult feeds it so that it will never digest that drop of blood. Smeared with lard, it spits the drop out as a bead, which can raise one dead person, or go back into his statue. Even if warned, [town] comes to the feast, for the physic really cures."
      plan:
        walls: rock
        map: The gray dome that is seen outside is the tick’s back, over room 10, and is too thick to cut.
        passages: [west-1 stairs, south-4 narrow, 1-2 double, 1-3 door, 2-4, 3-5 door, 4-6 bars, 2-7, 5-8 door, 8-9 door, 7-10 double, 9-10 secret, 5-7 door]
        held: 4
        rooms:
          - {name: Searching Room, at: "0,6", size: 4x7, monster: d4 deer catchers}
          - {name: Holy Stockyard, at: "5,9", size: 7x5, trap: Weighing floor}
          - {name: Fattening Room, at: "1,1", size: 6x4, treasure: {container: Guest’s trunk with the label cut off, valuables: ["350 gp from many purses"]}}
          - {name: Tithing Basin, at: "6,15", size: 5x5, shape: octagon, trap: Hollow handrail}
          - {name: Convalescent Ward, at: "8,0", size: 9x4}
          - {name: Doubter’s Cell, at: "12,16", size: 3x3, treasure: {hidden: in a crack plugged with gray wax, valuables: ["a gold bleeding bowl, 250 gp"], magic: ["Cook’s last rind: Rubbed on the skin, it keeps off every bloodsucking creature for a day. It has five uses."]}}
          - {name: Chapel of the Bite, at: "13,6", size: 4x8, special: A tuft of green fur, treasure: {container: Offering chest covered in deerskin, valuables: ["an antler tipped with garnets, 400 gp"]}}
          - {name: First Skin, at: "18,0", size: 3x4, monster: d2 seed tick swarms}
          - {name: Feast Kitchen, at: "22,0", size: 5x5}
          - {name: The Sanctuary, at: "18,6", size: 9x9, shape: round}
  - name: Fernseed Priory
    entrances:
      - "The west door: it opens by itself as visitors approach, and closes behind the last"
      - "The trodden ferns: a path that nobody is seen to use leads to a hatch by the bakehouse"
    rooms:
      - name: Porch of Whispers
        role: entrance
        features: [pews]
        look: A pew stands by the wall, with a dent in its cushion. As you watch, the dent fills out.
        search: A monk (AC 5 [14], HD 1, hp 4, knife d4, Mv 120, Ml 6) now follows the party, cutting one strap or purse each turn. His footprints show in dust. Like all seven, he cowers once seen, and appears if he loses his sandals. Forty years of seed are trodden into them, and hide only him.
      - name: High Altar
        role: heart
        features: [altar]
        look: A small silver pyx stands on an altar, among ferns. A censer is swinging in the air, and two voices are chanting filth.
        search: Two monks (AC 5 [14], HD 1, hp 4, knife d4, Mv 120, Ml 6) serve here, and stab from behind at +4 while unseen. One snatches up the pyx if he has warning, and it can be seen bobbing away. It holds six pinches of fern seed. Each, in a shoe, makes the wearer invisible for a day.
      - name: Refectory
        role: hall
        features: [table]
        look: Spoons rise and dip along a table. They stop, and are laid down one by one. The knives are picked up.
        search: Three monks (AC 5 [14], HD 1, hp 4, knife d4, Mv 120, Ml 6) are dining. The soup, flung over them, shows them for d4 rounds. Called by the names carved at their places (Odo, Giles and Simeon), they must check morale.
      - name: Thieves’ Vestry
        role: chamber
        features: [chest, shelves]
        look: A chest overflows with coins. The shelves hold plaits of hair, spectacles, crutches and children’s shoes.
        search: The chest holds 1,000 gp, and a monk (AC 5 [14], HD 1, hp 4, knife d4, Mv 120, Ml 6) is lying on top of it. The coins are pressed into his shape. Each trophy is labeled with its owner’s name, and how long they cried.
      - name: Bakehouse
        role: chamber
        features: [hearth, barrels]
        look: Three barrels stand by a cold hearth, with their lids nailed down. Nobody has baked here for years.
        search: The barrels hold stale flour, twelve bags in all. A bag, thrown, shows everyone within ten feet until they wash. Near a bare flame it explodes, for d6 damage.
      - name: Seed Beds
        role: chamber
        features: [pool]
        look: Ferns crowd around a pool, with a pewter plate under each frond. Your reflections have gaps in them.
        search: Wading here washes the seed out of any shoe. The plates are worth 40 gp in all, and scraping them all yields half a pinch. That hides a person from the waist up, for a day.
      - name: Portrait Chapel
        role: chamber
        features: [statue]
        look: A statue of the founder has been blindfolded. Seven young faces are painted on the wall, all gentle.
        search: These are the monks, forty years ago. A monk who is shown his portrait and a mirror weeps, and gives up his sandals. With the blindfold off, the statue’s head turns to follow the nearest unseen person.
      - name: The Plaything
        role: cell
        features: [beds]
        look: A woman crouches on a bed, swinging a stick around her without pause. Her hair has been cut in patches.
        search: She is a pilgrim, kept for a month, and never sure that she is alone. She can now hear a monk breathe at twenty feet. She points them out for anyone who first lets her feel their face.
    map: The map shows the church and its side chapels, open to the sky and floored with ferns.
    monsters:
      - {name: unseen lay brother, number: d4, mind: person, stats: "AC 6 [13], HD 1, hoe d4, Mv 120, Ml 5", special: "Given only sweepings of seed, so the hands and feet still show.", abilities: 0, wants: "A whole pinch, like the monks.", doing: [weeding with two floating hands, scratching an invisible chin, tiptoeing on bare and visible feet]}
      - {name: faded one, number: d2, mind: mindless, stats: "AC 5 [14], HD 2, cold grip d6, Mv 90, Ml 12", special: "Died unseen, and was never found. A victim saves or is blind for d4 rounds.", abilities: 1, doing: [bending the ferns in a slow line, drawing a cloud of flies along, smelling strongly of the grave]}
      - {name: bracken boar, number: d2, mind: beast, stats: "AC 7 [12], HD 2, tusks d6, Mv 150, Ml 8", special: "Hunts by smell, and charges unseen people first.", abilities: 0, wants: "Fern roots, and revenge for many pinpricks.", doing: [snorting at an empty corner, grubbing up a black root, bleeding from a dozen small cuts]}
    traps:
      - {name: Unseen scythe, sign: "A mouse lies in two halves on the open floor.", effect: "Walk past it: an invisible blade cuts for [damage]. A pole finds it first."}
      - {name: Missing slab, sign: "Fern dust settles everywhere but on one square of floor.", effect: "Step on the square: it is a painted cloth. Save or fall for [damage]."}
      - {name: Hair snare, sign: "A plait of human hair is stretched at ankle height between the ferns.", effect: "Trip on it: fall on planted knives for [damage]; save to roll aside."}
    specials:
      - {look: "One old sandal stands here, though it is hard to keep in sight.", search: "Wearing it makes one leg invisible. Foes are at −1 to hit, but the wearer trips on 1 in 6 when running."}
      - {look: "A pot of green eye salve is hidden under a frond.", search: "There are two doses. Each shows invisible things for a turn, and hides all visible people for as long."}
    containers: [Stolen dower chest covered in ferns, Alms box carved with closed eyes, Cope chest that is half transparent, Sandal locker dusted with brown spores]
    hiding: [in plain view under an invisible cloth, in the crown of a great fern, behind a defaced portrait]
    objects: [a gold hand mirror with the glass scratched out, a silver plate for catching seed, a bride’s necklace with a cut clasp]
    keys: [a key that can be felt on its nail but not seen, a key tied up in a stolen plait]
    secrets: [Footprints in the dust walk through a shut wall; push low down., A carved eye on the wall is open; cover it.]
    clues: ["A monk’s spiteful diary tells how he watched a brother hide something precious in [room]."]
    levers: ["A cord runs up to a sack hoist. Pulling it shakes old plaster dust over [room], showing everyone there."]
    quarrels: ["This side wants an unbroken looking glass, which is kept in [room]. Fetching it earns 50 gp and two bags of flour."]
    signs:
      - The party’s footsteps have one more echo than they should.
      - A smell of unwashed old man passes by, quite close.
      - Sandal prints appear in the dust, and stop when you stop.
      - A plait of fair hair has been nailed to the wall, with a date.
      - A stick is swishing through the air somewhere, again and again.
      - The ferns along the wall bow down in a line, and slowly rise.
    finds:
      - A bag of flour. Thrown, it shows everyone within ten feet.
      - A steel mirror, worth 5 gp, of use in the Portrait Chapel.
      - A stolen pair of gold spectacles, worth 30 gp, labeled “Two days.”
      - A string of tiny bells, which rings if anyone unseen steps over it.
      - A silver crucifix, worth 20 gp, that can be felt but only half seen.
      - A note reading “Odo, Giles, Simeon.” Those names shake the Refectory.
    trouble:
      opens: Sixty mercenaries have ordered new boots, a size
      title: Nobody Is in the Room
      blurb: Doors come unlatched in [town], and somebody has been moving the babies. A company of soldiers waits in the woods, hired by no one. At [ruin] the ferns part without any wind, and forty years of stolen goods lie hidden.
      village: "The bootmaker’s load: Cobbler Ames Welt is stuck here with a broken axle, and sixty pairs of boots, all a size too large. He wonders why. Buy the load for 60 gp, or lose it for him, and the raid is put off three days."
      lead: "The blind woman’s dog: A beggar in [town] says that one person visits the priory without fear. She is blind, her dog is never fooled, and they camp near [landmark]."
      landmark: "A nose for monks: Blind Mabb camps within sight of here. She lends her dog Tansy, if someone stays to be her eyes or pays 30 gp for a guide. At [ruin] he points at anyone unseen within thirty feet, and nobody can be stabbed from behind."
      hook: "The warning: A knife writes on the party’s table, with nobody holding it. It scratches the plot, and the name of [ruin], and then: I was a good man once. Bring flour."
      people:
        - "Brother Fiacre: The eighth monk, following the party unseen. The rest think him long dead. He will not fight, and dreads being looked at."
        - "Captain Gaucelm Varre: At [ruin], guarding his purchase. The monks have not let him sleep for a week. His company camps a mile outside [town]."
        - "Hersent Tollemache: A miller in [town], and Fiacre’s sister. She believes the warning, and will pay 400 gp from her own savings."
        - "The seven monks: Unseen, all over [ruin]. They want to watch the raid, and then murder the raiders."
      town: "Doors are found unlatched, and chalk numbers appear on the richer houses. Dogs bark at nothing. Somebody has been moving the babies from one cradle to another."
      rumors:
        - says: "Varre’s men are camped in the woods, and he’s gone to [ruin] alone. He came back once, with half a mustache."
        - says: "Those soldiers are hired to protect us."
          but: "Nobody has hired them."
      rooms:
        - name: Captain’s Lodging
          role: chamber
          features: [beds]
          look: "A red-eyed soldier sits on a bed with his sword out, inside a ring of spilled salt."
          search: "Varre (AC 4 [15], HD 4, hp 18, sword d8, Mv 90, Ml 8) strikes at any sudden sound. He would call off the raid for 300 gp and the prior, who shaved off half his mustache. He wants the man made visible, to take away, and has heard that the prior lies on a chest of gold. Varre does not know that the monks plan to cut his men’s throats afterward. Told so, he still needs the money."
        - name: The Great Fern
          role: hall
          features: [well]
          look: "A fern as tall as a tree grows from a well, with sixty plates laid beneath. One red bud glows at its crown."
          search: "A dead gardener (AC 4 [15], HD 3, hp 14, sickle d6, Mv 90, Ml 12), still unseen, defends it. Flour from the Bakehouse makes him AC 8 [11]. The bud is twenty feet up. Picked, it ruins the crop, and every seed in the priory fails forever."
      notes:
        The Great Fern: "Picking the red bud ends it, as “Pick the bud.” Every monk appears at once, and the seed in the pyx is worthless. The fern turns axes, arrows and fire, so someone must climb it, which takes three rounds. The three monks from the Refectory arrive after the first round, to drag the climber down."
        Captain’s Lodging: "Giving Varre 300 gp and the floured prior, from the Thieves’ Vestry, ends it, as “Buy the captain.” No other monk will do. There is flour in the Bakehouse. If he dies, his sergeant leads the raid. The company camps a mile from the town, refuses all parley, and will get its seed by pigeon."
        High Altar: "Taking the pyx does not stop the raid. The mercenaries’ crop is still ripening on the Great Fern."
        Thieves’ Vestry: "This monk is the prior, needed for “Buy the captain.” He wears half of Varre’s mustache on a string."
        Bakehouse: "The lay brothers are the monks’ drudges, and change sides for a pinch of seed."
      wanderers:
        - "Bootboy: A mercenary’s servant staggers by under a sack of boots, and tells all for a kind word."
        - "Rehearsal: A cold blade rests on one throat for a moment. A voice whispers, “Like that.”"
      abroad:
        - "The game: A woodwife’s bundle keeps untying itself, and her ears are bleeding. A monk (AC 5 [14], HD 1, hp 4, knife d4, Mv 120, Ml 6) from [ruin] is at play, unseen. His footprints show in mud or dust. Once seen, he cowers, and describes a room."
        - "The drill: Ten mercenaries (AC 6 [13], HD 1, hp 5, sword d8, Mv 90, Ml 8) near [town] are marching blindfolded, to practice not seeing each other. Anyone may join the line unnoticed. They grumble that their captain would sell out for 300 gp."
      soon: "The keys of every gate and strongroom in [town] go missing."
      later: "The captain of the watch is found dead in a bolted room, with a fern in his mouth."
      last: "The mercenaries’ camp stands empty, with sixty pairs of old boots in a row."
      endings:
        - "Pick the bud: climb the Great Fern. The crop fails, and eight filthy old men appear, blinking. Hersent pays 400 gp, and takes Fiacre home. The pyx is worthless, and Varre’s unpaid company turns to robbing the roads."
        - "Buy the captain: in the Captain’s Lodging, give Varre 300 gp and the floured prior from the Thieves’ Vestry. He takes the crop to a foreign war, leaving the party the pyx. Hersent pays 400 gp. The fern will seed again next year."
        - "Too late: [town] is sacked by nobody, in perfect quiet. The survivors never again believe that a room is empty."
      secret: "Fern seed in a shoe makes its wearer invisible, and forty unseen years have turned the seven monks of [ruin] cruel. Flour shows them. All seed, even the six pinches in their silver pyx, fails if the Great Fern’s bud is picked. The captain has come to hate the monks. If [town] flours its streets, the company waits for rain."
      plan:
        walls: stone
        map: The roofless church runs along the north side, and the Great Fern fills the cloister in 9.
        passages: [west-1 double, south-4 stairs, 1-2 double, 1-3 door, 3-5 door, 5-4 door, 4-6 door, 6-7 door, 2-9 door, 6-9 door, 2-10, 10-8 locked, 8-9 secret]
        key: 7
        held: 2
        rooms:
          - {name: Porch of Whispers, at: "0,1", size: 4x4, trap: Hair snare}
          - {name: Portrait Chapel, at: "5,0", size: 12x6, special: A pot of green eye salve, treasure: {hidden: behind the founder’s statue, valuables: ["a gold hand mirror with the glass scratched out, 200 gp"]}}
          - {name: Captain’s Lodging, at: "0,7", size: 5x3, treasure: {container: Varre’s campaign chest, trap: "Needle, d6 damage. Sign: a bead of oil", valuables: ["250 gp in coin"]}}
          - {name: Bakehouse, at: "0,16", size: 5x4, monster: d4 unseen lay brothers}
          - {name: Seed Beds, at: "0,11", size: 5x4, monster: d2 bracken boars, trap: Missing slab}
          - {name: Refectory, at: "6,16", size: 11x4, treasure: {hidden: "in plain view, under an invisible cloth", valuables: ["a silver plate for catching seed, 100 gp"]}}
          - {name: The Plaything, at: "18,16", size: 3x3, treasure: {hidden: "under the bed, in a pilgrim’s scrip", valuables: ["a bride’s necklace with a cut clasp, 180 gp"], magic: ["Pilgrim’s bell: It has no clapper, and rings when anything unseen comes within ten feet."]}}
          - {name: Thieves’ Vestry, at: "18,7", size: 5x4}
          - {name: The Great Fern, at: "6,7", size: 11x8}
          - {name: High Altar, at: "18,0", size: 7x6, shape: apse, facing: east}
  - name: House of the Fall
    entrances:
      - "The colonnade: walk in through drifting gold, over a crunching path of buttons"
      - "The rakings door: a low arch behind the leaf heaps, whose hinges have dropped out"
    rooms:
      - name: Holly Porch
        role: entrance
        features: [pillars]
        look: Yellow leaves blow between two pillars. A holly bush grows at the foot of one, glossy and whole.
        search: "Each turn inside, everyone sheds something: buttons, then buckles, hair, armor and teeth. A sprig of holly or pine prevents it. Oak wreaths hang here for the trusting, and are bare in a round."
      - name: Autumn’s Sanctuary
        role: heart
        features: [altar]
        look: One brown leaf turns in the air, high above an altar. A man of twigs is raking real gold into heaps.
        search: The keeper (AC 6 [13], HD 4, hp 18, rake d8, Mv 90, Ml 10) snatches a sprig on a hit, in place of damage. He must stop to rake any heap that is kicked over. Gathering the gold takes three turns, at 500 gp a turn. The first leaf hangs twelve feet up; its touch makes one curse drop away.
      - name: Nave of Leavings
        role: hall
        features: [rubble]
        look: Buckles, hair, teeth and armor lie in long drifts, like rubble. A sword stands upright in the deepest.
        search: "Each turn of sorting finds one thing, in order: a shield, a suit of plate without straps, and 60 gp in gold teeth. The sword is a youth’s lost heirloom, and he would pay 40 gp. A wader loses any sprig of evergreen on 2 in 6."
      - name: Cider Chapel
        role: chamber
        features: [barrels]
        look: Apples drop from nowhere, one at a time, beside three barrels. Drunken wasps crawl on the floor.
        search: A cup of cider heals d6 hp, and ages the drinker a year. A second cup means a save or three turns’ sleep. A barrel is worth 50 gp, but sheds its hoops unless wrapped in evergreen.
      - name: Shedding Pool
        role: chamber
        features: [pool]
        look: Red leaves float on a still pool. Faces show on them for a moment, and sink.
        search: A bather loses one memory of their choice, with any fear or charm that came of it. Whoever picks out a leaf gains a stranger’s sorrow, and on 2 in 6 knows of 100 gp under that stranger’s doorstep, d6 miles off. There are three such caches.
      - name: Swallows’ Vestry
        role: chamber
        features: [nest]
        look: Hundreds of swallows crowd around a great mud nest, always about to leave.
        search: They have waited for centuries for someone to say that it is time. Told so, they pour out through the temple, tearing off each sprig on 3 in 6. One stays with the speaker, and always knows the way south.
      - name: Winter’s Door
        role: chamber
        features: [statue]
        look: A statue of a hooded woman stands with one foot forward. Frost spreads from her toes. A pine wreath binds her ankle.
        search: The wreath protects like holly, and cannot be snatched. If it is taken, she finishes her step. Snow fills the temple, doing 1 damage a turn to everyone until the wreath is put back.
      - name: The Bare Hermit
        role: cell
        features: []
        look: A hairless, toothless man sits naked on the floor, looking entirely happy.
        search: He has shed everything, including his name. He says that the keeper cannot bear an untidy heap. Whoever gives up their most costly possession before him gains 1 Wisdom, once.
    map: The map shows the temple within the columns. Most of its roof has been shed, and leaves blow through every room.
    monsters:
      - {name: molted knight, number: d4, mind: person, stats: "AC 9 [10], HD 1, bare tang d6, Mv 120, Ml 7", special: "Has lost armor, hair and teeth, and is hard to understand.", abilities: 0, wants: "A piece of string, and a sprig of anything.", doing: [holding up a pair of hose, trying teeth from the floor, tying on a breastplate with grass]}
      - {name: first frost, number: d2, mind: mindless, stats: "AC 6 [13], HD 2, nip d6, Mv 90, Ml 12", special: "A white, creeping shape. A hit withers the victim’s sprig, unless they save.", abilities: 1, doing: [drawing ferns along the wall, blackening a late flower, stealing across the floor like breath]}
      - {name: hoarding jay, number: 2d4, mind: beast, stats: "AC 7 [12], HD ½, peck d2, Mv 10 fly 150, Ml 5", special: "Snatches anything that drops, before it lands.", abilities: 0, wants: "Bright things to bury.", doing: [hammering a button into a crack, screeching over a gold tooth, flying past with a buckle]}
    traps:
      - {name: Ripe keystone, sign: "A stone in the roof has turned russet, and hangs by a corner.", effect: "Walk beneath: it drops for [damage]; save to jump clear."}
      - {name: Wet leaves, sign: "Black leaves lie slick on a slope in the floor, above a row of dropped daggers.", effect: "Hurry across: save or slide into the blades for [damage]."}
      - {name: Equinox gust, sign: "The leaves stream steadily into one slot in the wall.", effect: "Pass the slot: a gale strips off hats, sprigs and torch flames. Save to hold on to one."}
    specials:
      - {look: "A winged maple seed lies here, as long as a hand.", search: "Its holder falls any distance unhurt, once. Until then, any strong wind knocks the holder down."}
      - {look: "A chestnut sits in a split green husk, shining.", search: "Slung, it does 2d6 damage, once. Picking it out takes a Dexterity check, or the spines do d4."}
    containers: [Harvest chest bound with ivy, Pine coffer that has kept its nails, Apple crate with a russet lid, Pilgrim’s trunk shedding its paint]
    hiding: [under a neatly raked heap, inside a hollow gourd, beneath a mat of fallen hair]
    objects: [a copper sickle with an amber grip, a cup of gold beaten like a vine leaf, a string of carnelian rowan berries]
    keys: [a key that has dropped out of its ring, "a key with a stalk, lying among windfalls"]
    secrets: [One carved leaf on the wall is still green; pluck it., The mortar has fallen from around one block; push it.]
    clues: ["A gleaner’s tally, scratched on a fallen tile, shows that a season’s takings are hidden in [room]."]
    levers: ["A stone bough juts from the wall. Shaking it brings down tiles in [room], for d4 damage to everyone there."]
    quarrels: ["This side wants a belt woven of pine roots, which is kept in [room]. Fetching it earns 50 gp and a fresh sprig each."]
    signs:
      - A button rolls past along the floor, and it is one of yours.
      - A rake scrapes somewhere, patiently, over something that chinks.
      - The light turns low and golden, though there is no window.
      - A drunken wasp blunders by, smelling of cider.
      - Swallows twitter ahead, all on the edge of leaving.
      - A breath of frost comes from one side, with a scent of pine.
    finds:
      - A sprig of holly, which stops one person from shedding.
      - Three leaves of real gold, worth 10 gp each, caught in a wig.
      - A pot lined with holly, fit to carry frost from Winter’s Door.
      - A set of ivory false teeth, worth 25 gp, brought by a man who planned ahead.
      - A pine resin salve. Rubbed on a buckle or strap, it holds for a day.
      - A fruit picker’s pole, long enough to reach the first leaf.
    trouble:
      opens: Nails are dropping out of the houses, and
      title: Buttons First, Then Roofs
      blurb: Everything in [town] is tied together with string. Nails drop out, hair comes away, and leaves of real gold blow along the gutters. They are like the leaves at [ruin], the temple where it is always autumn.
      village: "The gold leaf: A tinker has spent one gold leaf here, and every nail and knot near it is working loose. Find it by dusk, or a roof falls. Wrapped in holly, it is harmless. The finder keeps it, and is paid 20 gp."
      lead: "The stag’s nurse: A hedger’s boy in [town] knows a woman who reared the temple’s stag from a calf. She gathers windfalls near [landmark], and he still comes to her."
      landmark: "A russet shawl: Old Pomona Reed picks apples all year round, on the way here. Help her for a day, and she lends the shawl in which she nursed Autumn’s stag. At [ruin] he lies down for its wearer, evergreen or not, and lets the Wounded Tree be bound."
      hook: "Coming apart: The party’s buckles, horseshoes and sword hilts all drop off in one street of [town]. A woman with holly in her cap says that they can stay and go bald, or help her get to [ruin]."
      people:
        - "Hulvera Pleacher: The woman with the holly, a hedger in [town]. She has tried axes on the branch, and their heads fall off. She thinks that the temple will know how to end a season."
        - "Goldsmith Orfrey Leafbeater: In [town], gathering 50 gp a day in his yard. He shares it around, so half the town defends him."
        - "The Lady of the Fall: Autumn herself, at [ruin]. She is drowsy and kind, and is being drawn out through the wound in her tree."
      town: "Everything is tied together with string. Gold leaves pass as money, and prices have doubled. The light is lovely all day long, and the old people have begun giving their things away."
      rumors:
        - says: "Leafbeater came home from [ruin] with a pine wreath on, and something long under a sheet."
        - says: "It will pass by itself, like any autumn."
          but: "It stays until winter is brought to it, or it is called home."
      rooms:
        - name: Pruner’s Camp
          role: chamber
          features: [cart]
          look: "A handcart has fallen into its separate parts. A bald apprentice sits among them, holding a saw blade."
          search: "Leafbeater left him behind. He knows two cures. Frost scraped from the statue at Winter’s Door would kill the branch, and keeps for a week in any pot or helmet lined with holly. Or the first leaf from Autumn’s Sanctuary, bound over the Wounded Tree’s cut, would call the season home."
        - name: The Wounded Tree
          role: hall
          features: [throne]
          look: "A golden tree bleeds from a sawn stump. A russet woman lies on a throne among its roots, so faint that the carving shows through her. A stag guards her."
          search: "The Lady cannot rise. The stag (AC 6 [13], HD 4, hp 19, antlers 2d4, Mv 150, Ml 10) charges anyone who carries an edged tool or wears evergreen. Binding the cut takes six rounds. The Lady asks the party not to bring winter on the town."
      notes:
        Holly Porch: "Evergreen cannot protect anything as big as a house."
        The Wounded Tree: "Binding the first leaf over the cut ends it, as “Bind the wound.” The leaf is gone for good."
        Winter’s Door: "Frost scraped from the statue, and carried to Leafbeater’s yard in a holly-lined pot, ends it, as “Bring the frost.” The first scrape brings the keeper from Autumn’s Sanctuary. He warns of three months’ snow, and then fights. The statue’s wreath can stay on. No other frost, ice or spell will do."
        Autumn’s Sanctuary: "The first leaf is needed for “Bind the wound,” at the Wounded Tree. Once it is taken, no heap distracts the keeper, who follows the thief and fights until the cut is bound. The leaf’s touch cannot lift Autumn from the town."
      wanderers:
        - "Leafbeater’s men: Three thugs (AC 7 [12], HD 1, hp 4, saw d6, Mv 120, Ml 7), wearing holly, have come for a second branch."
        - "Last light: A low gold sunbeam crosses the floor. Everyone saves, or stands remembering for a turn."
      abroad:
        - "The spare wreaths: Three thugs (AC 7 [12], HD 1, hp 4, saw d6, Mv 120, Ml 7) bound for [ruin] are stripping a cottager’s holly hedge, and selling oak wreaths to other travelers at 2 gp. Asked why they wear none themselves, they fight."
        - "Moving Grandmother: A bald family is carrying an old woman out of [town], in a chair that sheds a leg every mile. Carry her for half a day, and she gives a ball of pine-tarred twine. Holly tied on with it cannot be snatched at [ruin]."
      soon: "Doors fall off all over [town]. Every cart has lost its wheels."
      later: "Slates come down like leaves, and kill two people. The children’s teeth are all out."
      last: "The oldest people put on their best clothes, and sit outside in the sun."
      endings:
        - "Bind the wound: give up the first leaf to the Wounded Tree. The branch fades, and the Lady lets the party carry off the sanctuary’s gold unhindered. Leafbeater’s friends in [town] never forgive them."
        - "Bring the frost: carry it from Winter’s Door to Leafbeater’s yard. The branch dies, dropping 800 gp in leaves, which Hulvera awards to the party. [town] has three months of snow, starting that night."
        - "Too late: the roofs come down softly, all together. Everyone over sixty lets go, and the rest walk away through the gold."
      secret: "[ruin] is Autumn’s temple, where everyone sheds something each turn unless wearing evergreen. The branch was sawn from her own tree. The first leaf that ever fell hangs in her sanctuary, over heaps of gold ones, and would heal the cut. Frost from Winter’s statue would kill the branch. Even wrapped in holly, tools fall apart at the branch."
      plan:
        walls: stone
        map: The temple faces west, and the tree stands in an open court beside the sanctuary.
        passages: [west-1, south-3 narrow, 1-2 double, 2-3 door, 2-4 door, 2-5 door, 3-6 door, 2-7, 5-8 door, 8-9 door, 7-9 double, 9-10 door, 7-10 secret]
        held: 3
        rooms:
          - {name: Holly Porch, at: "0,7", size: 3x6}
          - {name: Nave of Leavings, at: "4,7", size: 10x6, monster: d4 molted knights, trap: Equinox gust}
          - {name: Cider Chapel, at: "4,14", size: 5x4, shape: apse, facing: south, treasure: {container: Apple crate with a russet lid, valuables: ["a cup of gold beaten like a vine leaf, 200 gp"]}}
          - {name: Swallows’ Vestry, at: "4,2", size: 4x4, monster: "2d4 hoarding jays", treasure: {hidden: in the mud of the nest, valuables: ["a string of carnelian rowan berries, 180 gp"], magic: ["Swallow stone: Held in the mouth, it tells the weather for the next three days."]}}
          - {name: Pruner’s Camp, at: "9,2", size: 5x4, treasure: {hidden: under the fallen cart, valuables: ["60 gp in gold leaves"]}}
          - {name: The Bare Hermit, at: "10,15", size: 3x3, special: A chestnut}
          - {name: Shedding Pool, at: "15,8", size: 4x5, trap: Wet leaves}
          - {name: Winter’s Door, at: "15,2", size: 10x3, treasure: {container: Pine coffer that has kept its nails, valuables: ["a copper sickle with an amber grip, 150 gp"]}}
          - {name: Autumn’s Sanctuary, at: "20,6", size: 7x7, shape: apse, facing: east}
          - {name: The Wounded Tree, at: "16,14", size: 11x7}
  - name: Green Choir
    entrances:
      - "The church door: push through the oak leaves, under a carved face with bulging cheeks"
      - "The vestry window: climb a bough that grows out of it, and which flinches at each step"
    rooms:
      - name: Porch of Faces
        role: entrance
        features: [pews]
        look: Stone faces with leafy mouths stare from every corner. A beekeeper’s veil lies on a pew. The floor is deep in acorns.
        search: Anyone who speaks unmasked in this church saves or swallows an acorn, and takes root in three days. Any cloth over the mouth is enough. A yell or a spell counts as speaking. The faces can be plugged, at a round each.
      - name: Cantor’s Lectern
        role: heart
        features: [dais]
        look: A great oak in a rotted surplice stands on a dais, beating time. A silver knife lies on the lectern before it.
        search: The cantor (AC 5 [14], HD 4, hp 17, boughs d8, Mv 0, Ml 12) reaches twenty feet. A hit tears off any mask, and the victim saves or yells, swallowing an acorn. He stops to conduct anyone who hums. His knife (300 gp) cuts out seedlings harmlessly, and frees a rooted person in a turn.
      - name: The Choir
        role: hall
        features: [pews]
        look: Thirty people stand in the pews, rooted, with oak boughs pouring from their mouths. All their eyes turn to you. A dog lies among them.
        search: They blink once for yes, and know every danger here. Only the cantor’s knife frees them; any other blade kills. Their purses hold 110 gp, and they watch who takes it. The dog will not leave its mistress’s feet.
      - name: Mason’s Chapel
        role: chamber
        features: [table]
        look: A half-carved face lies on a table, among chisels. It has eyes, but no mouth yet.
        search: The face pleads with its eyes. Given a mouth, it thanks the carver, tells about the cantor’s knife, and then cannot help spitting. The chisels are worth 30 gp, and one blow from them silences any stone face.
      - name: Green Font
        role: chamber
        features: [fountain]
        look: A fountain trickles over a carved oak. The water is bitter, and nothing grows where it splashes.
        search: A drink does d4 damage, and delays a swallowed acorn by a week. A flaskful does 2d6 to any wooden creature. There is enough for three flasks a day.
      - name: Mummers’ Press
        role: chamber
        features: [chest]
        look: "A chest stands open on a heap of festival masks: a fox, a sun, a devil and a smiling girl."
        search: Each mask stops acorns. The sun is gilded, and worth 90 gp; every plant here leans after its wearer. The smiling girl has an acorn lodged behind her lips, which the wearer swallows unless they look first.
      - name: Swine Bell
        role: chamber
        features: [bell]
        look: "A bell has been lowered to the floor by the ivy. Its lip is engraved: I CALL THE SWINE TO MAST."
        search: Ringing it brings d6 wild pigs (AC 7 [12], HD 1, hp 5, tusks d4, Mv 150, Ml 6) in a turn. Every carved face spits at their open mouths for an hour, and the party may speak freely.
      - name: Silent Brother
        role: cell
        features: [beds]
        look: An old monk sits on a bed, perfectly well. He lays a finger to his lips, and holds up a slate.
        search: His vow of silence has saved him. He writes that the cantor only wanted a choir that would never leave. He lends his slate, and gives a healing potion (d6+1 hp) to anyone who frees a chorister.
    map: The map shows the church and its side chapels, with boughs for rafters and a carved face in every corner.
    monsters:
      - {name: muffled kinsman, plural: muffled kinsmen, number: d4, mind: person, stats: "AC 8 [11], HD 1, hatchet d6, Mv 120, Ml 8", special: "Comes to tend a rooted relative. Attacks anyone with an ax or a flame.", abilities: 0, wants: "A cure that does not kill.", doing: [carrying a can of water, picking caterpillars into a jar, knotting a scarf tighter]}
      - {name: crawling corbel, number: d2, mind: mindless, stats: "AC 4 [15], HD 2, butt d6, Mv 60, Ml 12", special: "A stone face on root legs. Bites through masks; the victim saves or swallows an acorn.", abilities: 1, doing: [working both cheeks busily, climbing back toward the ceiling, scooping up acorns with a stone lip]}
      - {name: gall wasp, number: 2d4, mind: beast, stats: "AC 7 [12], HD ½, sting d2, Mv 30 fly 150, Ml 6", special: "Anyone stung saves or cries out.", abilities: 0, wants: "Green wood to lay in.", doing: [boring out of an oak apple, probing a leaf that winces, circling at mouth height]}
    traps:
      - {name: Dusty hassock, sign: "A kneeler lies in the way, yellow with pollen.", effect: "Tread on it: save or sneeze off any mask, and gasp for a round."}
      - {name: Acorn floor, sign: "Polished acorns cover the flagstones, like shot.", effect: "Cross faster than a shuffle: save or fall for [damage], with a yell."}
      - {name: Bent bough, sign: "A limb is hooked back behind a corbel, at the height of a stomach.", effect: "Push past the twigs: it swings for [damage]; save to duck."}
    specials:
      - {look: "A wooden pitch pipe lies here, in bud.", search: "Its note holds any plant creature still for a round. The blower saves or gets a mouthful of leaves, and cannot speak for a turn."}
      - {look: "An oak apple sits in a chalice, murmuring.", search: "Held to the ear, it repeats the last words of a rooted victim, with a true warning. On 1 in 6 a wasp comes out, for d4 damage."}
    containers: [Hymnal chest split by a root, Poor box with a leafy mouth, Surplice press covered in bark, Oak coffer that has sprouted]
    hiding: [behind the tongue of a carved face, in the fork of an indoor bough, under a heap of acorn cups]
    objects: [a silver tuning fork, a psalter with gold oak leaves on the cover, a chalice shaped like an acorn cup]
    keys: [a key grown into a twig, a key held in the teeth of a stone face]
    secrets: [One carved face has its mouth shut; pinch its nose., A line of music is cut in the wall; hum it.]
    clues: ["A churchwarden’s slate, written after he lost his voice, says that the collection is hidden in [room]."]
    levers: ["An organ stop juts from the wall. Pulling it makes every face in [room] spit at once, for d4 damage to everyone there."]
    quarrels: ["This side wants a mask of fine silver mesh, which is kept in [room]. Fetching it earns 50 gp and a lesson in hand signs."]
    signs:
      - A stone face on the wall follows you with its eyes, and works its cheeks.
      - Acorns roll underfoot, and each is wet, as if from a mouth.
      - Thirty people draw breath together, and let it out as a rustle.
      - A bough is tapping on wood somewhere, in strict time.
      - A dog whines, low and steady, and does not move from its place.
      - Chalk squeaks on a slate, stops, and squeaks again.
    finds:
      - A thick wool muffler, which keeps acorns out of one mouth.
      - A silver tuning fork, worth 20 gp. The cantor stops to listen to it.
      - Six big corks, each cut to plug the mouth of a stone face.
      - A flask from the Green Font, which does 2d6 to a wooden creature.
      - An illuminated hymnal, worth 45 gp, with a seedling growing through it.
      - A slate and chalk on a string, for talking without opening the mouth.
    trouble:
      opens: A generous stranger has given forty carved faces
      title: Keep Your Mouth Shut
      blurb: Forty smiling stone faces have been given to [town], just in time for its yearly singing. Already some people are coughing leaves. The faces came from [ruin], a silent church with oak boughs pouring from its windows.
      village: "The wandering choir: Twelve singers have stopped here on their way to [town], and their alto, Merrin, is coughing leaves. Persuade the rest to turn back, and they give the party their twelve silk scarves, worth 24 gp. A scarf stops acorns."
      lead: "The cantor’s pupil: A bell ringer in [town] says that one boy sang at [ruin] and came out whole. Old now, he teaches his trick near [landmark]."
      landmark: "Singing through the teeth: Old Alard Breve hums within sight of here. Sing rounds with him for an evening, and he teaches his trick. A pupil who leads the anthem at [ruin] gets a save against the acorn, at +2, where there would be none."
      hook: "The yawn: A porter yawns in front of the party, and something flies down his throat. By evening he is coughing leaves. He begs them to take him to [ruin] before he roots, in three days, and offers his mule."
      people:
        - "Precentor Notker Quaverley: Leads the singing in [town], and will not cancel it for a cough. Given proof, he pays 400 gp from the prize fund."
        - "Sister Quercia: The stranger, now back at [ruin]. She was a plague nurse, and has noticed that trees do not suffer."
        - "The cantor: Rooted at [ruin]. He has never heard his anthem, and would rest if he once did."
      town: "Singers are practicing scales behind shut doors. Leafy stone faces smile from the corners, and are much admired. Three people have stiff knees and a taste of bark."
      rumors:
        - says: "Those faces all came off one block, and it’s still at [ruin]. The carter said that it winked when they did."
        - says: "A hammer will settle them."
          but: "The faces grow back overnight, while the mother stone is whole."
      rooms:
        - name: Copying Room
          role: chamber
          features: [table]
          look: "Sheets of music cover a table. A gagged nun is ruling staves with a green finger."
          search: "Quercia (AC 8 [11], HD 2, hp 9, dibber d4, Mv 120, Ml 10) argues by slate. The score shows that thirty voices could carry the anthem, if the party sang the lead in the Choir. It also marks the Mother Stone, in the crypt, which gives the note to every face."
        - name: The Mother Stone
          role: hall
          features: [statue]
          look: "A statue of a leafy head fills one wall, pitted with forty sockets. It is drawing a very long breath."
          search: "The head (AC 3 [16], HD 5, hp 22, acorn volley d6, Mv 0, Ml 12) is the Mother Stone, and shoots at two people a round. A chisel from the Mason’s Chapel splits it with three hits. The crack runs through the choir too, and kills ten of them, unless they have first been cut free."
      notes:
        Porch of Faces: "The faces in town blow off any plug or cover."
        The Choir: "Leading the anthem here unmasked, with the Copying Room’s score and a silver tuning fork, ends it, as “Sing the anthem.” No knife can reach the acorn that the singer swallows."
        The Mother Stone: "Three hits with a chisel end it, as “Split the stone.” Ten choristers die, unless they were first cut free. Any still rooted scream overhead at the first hit."
        Mason’s Chapel: "A chisel is needed for “Split the stone.” The forty faces in town ignore it, for they take their note from the Mother Stone."
        Cantor’s Lectern: "Arrows only stick in the cantor, and fire would spread to the choir. Killing him does not stop the faces in town. Freeing the choir with his knife makes “Split the stone” safe, but leaves nobody for “Sing the anthem.”"
        Copying Room: "Quercia wants all thousand voices, and fights to keep the score. The anthem begins, “Stand still, my heart, and put forth leaves.” A line at its head says that the choir will start only to the note of a silver tuning fork. One lies in the poor box, by the Swine Bell."
      sides:
        foliate verger: "The vergers follow Quercia, and run to break up the anthem if the party starts it."
        gagged planter: "The planters follow Quercia, and run to break up the anthem if the party starts it."
      wanderers:
        - "Early recruits: Two stiff townsfolk (AC 7 [12], HD 1, hp 5, fists d4, Mv 60, Ml 12) shuffle toward the choir, and fight to get there."
        - "Rehearsal: A chord swells through the leaves. Everyone saves or joins in, which counts as speaking."
      abroad:
        - "The roadside face: A stone face from [ruin] hangs at a spring, to spit acorns into open mouths. Two stiff converts (AC 7 [12], HD 1, hp 5, fists d4, Mv 60, Ml 12) guard it, and a thirsty child is running up. A cloth over her mouth saves her."
        - "The tenor: A singer on his way to [town] has rooted in a ford, with his eyes moving, and a carter is about to chop him out of the way. Find the cart another crossing, and the singer’s wife gives his silver tuning fork, worth 20 gp."
      soon: "A crier takes root in the middle of a street in [town], and is fenced around."
      later: "Singers arrive from six villages. The faces have begun to dribble acorns."
      last: "The whole town is told to be in the streets at dawn, with scarves off, for the tone."
      endings:
        - "Split the stone: chisel the Mother Stone apart. The forty faces drop off the walls, and Notker pays 400 gp. Any chorister not first freed with the cantor’s knife may die of it, and their kin know who struck the blow."
        - "Sing the anthem: with the score and a tuning fork, one of the party leads the Choir, unmasked, and swallows an acorn that no knife can reach. The cantor dies content, leaving his knife, and the faces sleep. Notker pays 400 gp. That acorn is slow, and roots the singer in ten years."
        - "Too late: the note is perfect, and is cut short. In three days [town] is an oak wood, and travelers hear it singing for miles."
      secret: "The carved faces of [ruin] spit acorns into open mouths, and whoever swallows one takes root in three days. Thirty such people are its choir, and only the cantor’s knife frees them. One Mother Stone wakes every face, however far off. Splitting it stops them, and so does singing the cantor his anthem. If [town] cancels, the faces spit at anyone who speaks."
      plan:
        walls: stone
        map: The church faces east, and room 10 is its crypt. The secret door in 9 is a hatch over it.
        passages: [west-1 double, north-5 narrow, 1-2 double, 1-3 door, 2-4 door, 2-5 door, 5-6 door, 6-7 door, 2-8 door, 2-9, 8-10 stairs, 4-8 door, 9-10 secret]
        held: 4
        rooms:
          - {name: Porch of Faces, at: "0,7", size: 4x4, monster: d4 muffled kinsman, trap: Acorn floor}
          - {name: The Choir, at: "5,6", size: 12x6}
          - {name: Swine Bell, at: "0,12", size: 4x4, shape: octagon, treasure: {container: Poor box with a leafy mouth, valuables: ["300 gp in coin", "a silver tuning fork, 100 gp"], magic: ["Verger’s wand: A tap on the lips makes a willing person unable to utter any sound, until tapped again."]}}
          - {name: Green Font, at: "6,13", size: 5x4, special: An oak apple}
          - {name: Mummers’ Press, at: "8,1", size: 5x4, monster: "2d4 gall wasps"}
          - {name: Copying Room, at: "14,1", size: 5x4, treasure: {container: Hymnal chest split by a root, valuables: ["a psalter with gold oak leaves on the cover, 350 gp"]}}
          - {name: Silent Brother, at: "20,1", size: 3x3, treasure: {hidden: under the bed, valuables: ["a chalice shaped like an acorn cup, 220 gp"]}}
          - {name: Mason’s Chapel, at: "12,13", size: 5x4, monster: d2 crawling corbels, trap: Bent bough}
          - {name: Cantor’s Lectern, at: "18,6", size: 7x6, shape: apse, facing: east}
          - {name: The Mother Stone, at: "19,13", size: 6x6}
  - name: Taproot Shaft
    entrances:
      - "The headframe: ride the bucket down, under the eye of an eagle nesting on the wheel"
      - "The dead wedge: a hollow root at the point of the dead trees, worn smooth by a squirrel"
    rooms:
      - name: Shaft Foot
        role: entrance
        features: [cart]
        look: An ore cart stands in a spot of daylight. A squirrel sits on its rim, getting its breath back.
        search: The squirrel carries insults between the eagle and the dragon, and pays 1 gp for each fresh one, up to 20 gp. It takes any message, as if from the eagle, in one turn. It knows that the dragon is touchy, but not about what.
      - name: The Taproot
        role: heart
        features: [pillars]
        look: A root like a cathedral pillar comes down through the roof, half chewed through. A white dragon lies around it, on sticky gold.
        search: Old Gnaw (AC 2 [17], HD 8, hp 36, bite 3d6, Mv 90, Ml 10), the dragon, talks with his mouth full, and ignores anyone who keeps off his 1,300 gp. Sap has put out his fiery breath. A vile insult from the eagle sends him up the shaft, and by day the sun kills him. Sap fills one flask in a turn, and a flask revives an orchard.
      - name: Parting of Roots
        role: hall
        features: [web]
        look: Roots fan across the roof like a web, each with a miner’s tag naming some part of the forest. Many hang dead.
        search: Hold a root, and you see all that passes under its trees. One look is safe; each further look needs a save, or the looker stands rooted for a turn. The dead roots drop on anyone who tugs them, for d6 damage.
      - name: Broken Egg
        role: chamber
        features: [nest]
        look: A nest of pit props holds the halves of a leathery egg. Two tiny, shriveled wings lie in the bottom.
        search: The dragon’s mother bit off his wings, thinking him a worm, and left. Any insult that mentions this is vile enough to send him up the shaft. The wings are worth 120 gp to an alchemist.
      - name: Lamp Room
        role: chamber
        features: [shelves]
        look: Shelves hold miners’ lamps and four big tin reflectors. A chalk diagram shows a sunbeam turning corners.
        search: The four reflectors, if someone holds each, carry daylight from the shaft to any room. The beam does d8 a round to the dragon, who attacks the nearest holder. There are also five flasks of oil.
      - name: Sap Sump
        role: chamber
        features: [pool]
        look: Green-gold sap has gathered in a pool. Pick handles dropped in it have grown into saplings.
        search: This sap is stale, and does nothing for orchards. It heals d6 hp, once each, and the drinker grows twigs for hair. Any wooden thing dipped in it sprouts, and is useless.
      - name: Last Shift
        role: chamber
        features: [bones, rails]
        look: Miners’ bones lie along the rails, behind a barricade of oak beams. One bite has been taken out of the barricade.
        search: "A tooth is stuck in the oak, and makes a dagger +1 that cuts wood like cheese. Drawing it brings the beams down: save or take d6 damage. The foreman’s belt holds 55 gp."
      - name: Dying Dryad
        role: cell
        features: []
        look: A gray woman lies against the wall, with one thin root wound around her wrist.
        search: Her tree is next to die. She has heard the dragon weep in his sleep over an eggshell. Given a flask of fresh sap, she lives, and grants the party safe sleep anywhere in the forest.
    map: The map shows the workings at the bottom of the shaft, which wind among the great roots.
    monsters:
      - {name: stranded miner, number: d4, mind: person, stats: "AC 8 [11], HD 1, pick d6, Mv 90, Ml 6", special: "Has lived on sap for years, and regains 1 hp a turn.", abilities: 0, wants: "To bind the root’s wound before going home.", doing: [plastering clay on a bitten root, pulling a leaf from one nostril, listening to the distant chewing]}
      - {name: canker, number: d2, mind: mindless, stats: "AC 7 [12], HD 2, rotting touch d6, Mv 60, Ml 12", special: "Bred in the dragon’s spittle. A hit rots a shield or a wooden haft.", abilities: 1, doing: [oozing along a dead root, puffing out orange dust, softening a pit prop]}
      - {name: root weevil, number: d6, mind: beast, stats: "AC 5 [14], HD ½, snout d4, Mv 60, Ml 6", special: "Plays dead when hurt, and bites whoever steps over it.", abilities: 0, wants: "The dragon’s crumbs.", doing: [drilling into a splinter, rolling a chip of root along, lying with all legs folded]}
    traps:
      - {name: Gnawed prop, sign: "A roof timber has been chewed to the thickness of a wrist.", effect: "Brush it: the roof falls for [damage]; save to jump clear."}
      - {name: Spittle pool, sign: "A white puddle smokes, with half a shovel in it.", effect: "Step in it: it burns for [damage], and eats through boots."}
      - {name: Twitching root, sign: "A root lies across the floor, and jerks in time with a distant crunch.", effect: "Step over it out of time: it whips for [damage]; save to dodge."}
    specials:
      - {look: "An eagle’s feather is stuck in the wall, glowing faintly.", search: "Waved, it gives true sunlight for one round, once. Until then, every reptile attacks its bearer first."}
      - {look: "A nut lies here, with an insult scratched around the shell.", search: "Read aloud, the words make one listener save or charge the reader blindly, at +2 to damage and 2 worse AC."}
    containers: [Tool chest with a bite missing, Pay box glued up with sap, Ore bin gripped by pale roots, Squirrel’s iron nut safe]
    hiding: [under a scab of hardened sap, inside a dead and hollow root, among a squirrel’s winter nuts]
    objects: [a white dragon scale rimmed with gold, a lump of green amber, a mine captain’s silver whistle]
    keys: [a key caught in a drip of sap, "a key with tooth marks, buried like a nut"]
    secrets: [Rootlets outline a door in the rock; water them., Tiny paw prints run up to a knot in the timbering; press it.]
    clues: ["A miner’s tag, tied to a root, says that the shift hid its bonus in [room]."]
    levers: ["A signal wire runs along the wall. Jerking it rings a gong in [room], and draws wandering monsters there."]
    quarrels: ["This side wants a miner’s notebook of insults, which is kept in [room]. Fetching it earns 50 gp and a tin reflector."]
    signs:
      - A steady crunching comes through the rock, with pauses for swallowing.
      - Tiny claws have worn a groove along the wall, in both directions.
      - Sweet green sap drips from above, and the pit props are in bud.
      - A white scale as big as a plate lies here, soft from never seeing the sun.
      - A root hangs from the roof with a tag on it, naming a wood that is dead.
      - Something very large whimpers in its sleep, and says, “Mother.”
    finds:
      - A miner’s tin mirror, which can stand in for a reflector in the Lamp Room.
      - A squirrel’s hoard of 14 gp, each coin wrapped in a rude note.
      - An empty crystal flask, worth 20 gp, fit for the taproot’s sap.
      - An eagle’s feather. The dragon believes that its bearer speaks for her.
      - A pick with a living handle, worth 15 gp, that mends itself overnight.
      - A bead of hardened sap, worth 35 gp. Sucked, it heals d4 hp instead.
    trouble:
      opens: A well-meaning friar has made peace between two
      title: The Sound of Chewing
      blurb: The floors of [town] are starting to slope, and every tree has dropped its leaves. Put an ear to the ground, and something is eating. The noise comes from [ruin], where a dragon lies on sticky gold.
      village: "The sinking corner: A pit has opened here, and a girl named Tilde is caught thirty feet down, among slack roots. Whoever climbs down for her sees that every root runs to [ruin]. Her father gives 30 gp and a hundred feet of rope."
      lead: "The retired squirrel: A nut seller in [town] says that the squirrel’s grandmother carried insults for forty years, and knew a shortcut. She has a nest near [landmark]."
      landmark: "The back way: A gray old squirrel scolds travelers on the way here. For a bag of walnuts and one insult that she has never heard, she comes along. At [ruin] she takes any message to the dragon by a crack that misses the Friar’s Desk."
      hook: "The unemployed: A squirrel drops onto the party’s table in [town], and says that it has been made to carry compliments. It will show them a dragon’s hoard at [ruin], if they will only be rude."
      people:
        - "Friar Benignus Mildmay: At [ruin]. It is the first quarrel that he has ever mended, and he has not looked at the trees."
        - "The eagle: On the headframe at [ruin]. She is touched by the dragon’s letters, and no longer keeps watch."
        - "Hildegar Plumbline: A well digger in [town], who has seen the roots going slack below. She has raised 500 gp for anyone who can stop it."
        - "Old Gnaw: The dragon, deep in [ruin]. He wants to eat, and to be liked."
      town: "Floors slope, and doors swing open by themselves. Every tree has dropped its leaves. With an ear to the ground, one can hear steady, contented chewing."
      rumors:
        - says: "The chewing used to stop for days, when the dragon sulked. Since that friar went to [ruin], it never stops."
        - says: "The beast’s turned friendly, so there’s no more harm in him."
          but: "Happy, he eats ten times as fast."
      rooms:
        - name: Friar’s Desk
          role: chamber
          features: [table]
          look: "A round little man sits at a table, crossing out words. A squirrel-sized turnstile has been fitted beside him."
          search: "Benignus (AC 9 [10], HD 1, hp 4, no attack, Mv 90, Ml 5) intercepts every message. One look through a root in the Parting of Roots convinces him. He has kept all the originals, which would restart the feud, and begs the party to find some kinder way."
        - name: The Town’s Root
          role: hall
          features: [chasm]
          look: "A root as thick as a house spans a chasm, gnawed to a few strands. Three pale young worms are tidying the edges."
          search: "Three wormlings (AC 6 [13], HD 2, hp 9, bite d6, Mv 90, Ml 8) work here. The dragon comes from the Taproot to feed, one turn in three. A flask of fresh sap heals the strands, but he will chew them again unless he is killed, or set sulking."
      notes:
        The Town’s Root: "The root runs to [town] through solid earth, and cannot be followed."
        Shaft Foot: "Every message sent by the squirrel reaches the dragon as a compliment, until Benignus is stopped or won over at the Friar’s Desk. The squirrel takes no other route."
        The Taproot: "Reading him the friar’s originals for a turn ends it, as “Restart the feud,” for his replies sour the eagle again. The three wormlings come from the Town’s Root to silence the reader. An insult about his wings, by day and as from the eagle, ends it, as “Say the worst.” He falters at the Shaft Foot, unless someone waits there to repeat it. That person saves or is bitten as he passes. He heeds only the eagle’s insults. Killing him by blade or reflector counts as “Say the worst.”"
        Broken Egg: "These wings supply the insult for “Say the worst.” If the squirrel carries it past the Friar’s Desk, Benignus turns it into praise."
        Friar’s Desk: "The unaltered insults kept here are needed for “Restart the feud.” The dragon must hear them all, and they fill a sack that no squirrel can lift. The top three read, “Maggot,” “I have coughed up better dragons” and “How is the view?” Once convinced, Benignus lets any message through. Removing him is not enough, for the eagle’s own messages have turned fond."
      sides:
        talebearing squirrel: "These squirrels must pass the friar’s turnstile with any message, and know nothing of the dragon’s wings."
      wanderers:
        - "A compliment: A sullen squirrel goes by, muttering that someone has lovely scales. It takes bribes."
        - "A strand parts: The mine jumps. Everyone saves or takes d4 damage from falling stones."
      abroad:
        - "The tidiers: Two wormlings (AC 6 [13], HD 2, hp 9, bite d6, Mv 90, Ml 8) from [ruin] are eating the roots of an oak, with a woodcutter up in it. It falls in five rounds. They keep to its shadow, and a mirror’s flash of sun sends them down their hole."
        - "The fishwife: The rudest woman in [town] is moving out, since her stall fell down a hole. Carry her barrels, and she coaches the party for [ruin]. Never waste breath on looks, she says, but find out what happened in the nursery."
      soon: "A cellar in [town] opens on blackness, and a cow is lost down it."
      later: "One street sinks to its upper windows. The dragon sends the eagle a poem."
      last: "The ground of [town] sways like a raft. The roads out are split by cracks."
      endings:
        - "Restart the feud: take the originals from the Friar’s Desk, and read them out at the Taproot. The dragon sulks, and goes back to an acre a week. Hildegar pays 500 gp. The forest still dies slowly, and the friar leaves his order."
        - "Say the worst: get word past the friar to the Taproot, by day, about the wings in the Broken Egg. The dragon climbs into the sun, and dies. The party has his gold and Hildegar’s 500 gp. The eagle (AC 6 [13], HD 4, hp 18, talons d8, Mv 10 fly 360, Ml 9) had come to love him, and hunts them."
        - "Too late: [town] drops two hundred feet in one piece. The dragon is very sorry, and starts on the next root."
      secret: "[ruin] is a mine where a wingless dragon gnaws the forest’s root. A squirrel brings him insults from the eagle above, which spoil his appetite. The friar has kept the real ones. A taunt about his lost wings would send him raging up the shaft, and sunlight kills him."
      plan:
        walls: mine
        map: The workings sink from north to south, and the sun shines down the shaft into 1 from midmorning to midafternoon.
        passages: [north-1 stairs, west-4 narrow, 1-2 door, 1-3, 3-4, 1-5, 4-6 narrow, 5-6, 5-7, 7-8 narrow, 6-9 stairs, 9-10, 7-10 secret]
        held: 3
        rooms:
          - {name: Shaft Foot, at: "11,0", size: 5x5, shape: round, special: An eagle’s feather}
          - {name: Lamp Room, at: "18,1", size: 4x3, treasure: {container: Pay box glued up with sap, valuables: ["300 gp in coin", "a mine captain’s silver whistle, 80 gp"]}}
          - {name: Sap Sump, at: "2,0", size: 6x5, shape: cave, treasure: {hidden: under a scab of hardened sap, valuables: ["70 gp in a miner’s purse"]}}
          - {name: Dying Dryad, at: "3,7", size: 3x3, shape: cave, treasure: {hidden: inside a dead and hollow root, valuables: ["a lump of green amber, 150 gp"]}}
          - {name: Friar’s Desk, at: "10,6", size: 5x4}
          - {name: Parting of Roots, at: "2,11", size: 11x4, monster: d6 root weevils, trap: Twitching root}
          - {name: Last Shift, at: "16,7", size: 11x3, monster: d4 stranded miners, trap: Gnawed prop}
          - {name: Broken Egg, at: "23,12", size: 4x4, shape: cave, treasure: {hidden: under the shell, valuables: ["a white dragon scale rimmed with gold, 200 gp"], magic: ["Egg tooth: Scratched along any shell, lid or seal, it opens a crack an inch wide. It works once a day."]}}
          - {name: The Town’s Root, at: "3,17", size: 9x4, shape: cave}
          - {name: The Taproot, at: "14,14", size: 8x8, shape: cave}
  - name: Downpull
    entrances:
      - "The treadwheel pit: climb down the chain, to a door hung with sacking against the daylight"
      - "The sunken oak: get into its crown at ground level, and climb down the branches"
    rooms:
      - name: Sacking Porch
        role: entrance
        features: [rack]
        look: Three layers of sacking hang across the way. Broad hats fill a rack, under a painting of the sun with fangs. Two goblins stand guard.
        search: Two goblins (AC 7 [12], HD 1−1, hp 3, hatchet d6, Mv 90, Ml 7) keep the door, with their eyes shut whenever it opens. Anyone in a broad hat passes for a timber dealer. Tearing down the sacking routs them by day.
      - name: The Great Winch
        role: heart
        features: [machine]
        look: A chain as thick as a thigh runs from a groaning machine to the roots of an oak, bent like a bow. One peg holds it all. Seven goblins tend it, one with a rod.
        search: "The foreman (AC 6 [13], HD 2, hp 10, mallet d6, Mv 90, Ml 8) has six goblins (AC 7 [12], HD 1−1, hp 3, hatchet d6, Mv 90, Ml 7). His rod tells what lies directly above or below. Two blows knock out the peg: the oak tears the roof open, all here save or take d6, and goblins flee the daylight."
      - name: Indoor Forest
        role: hall
        features: [pillars]
        look: Whole oaks stand like pillars, with their crowns jammed into the roof. Bewildered birds sing in the dark, and eight goblins clamber overhead.
        search: Eight goblins (AC 7 [12], HD 1−1, hp 3, hatchet d6, Mv 90, Ml 7) are lopping branches overhead, and drop them on intruders for d4. They stop work to hear anyone who can explain a bird, a leaf or rain.
      - name: The Tree House
        role: chamber
        features: [chest]
        look: A neat wooden house lies on its side in a broken beech. Through its door you can see a chest, and a woman with a drawn bow.
        search: An outlaw (AC 7 [12], HD 3, hp 9, bow d6, Mv 120, Ml 8) has held out here for a week, with two arrows left. The chest holds 900 gp. She gives half for water and a way out. More than two people inside bring the house down, for d6.
      - name: Saw Pit
        role: chamber
        features: [pit]
        look: A long saw hangs over a pit full of sawdust. Four goblins are arguing about a door that they have made.
        search: The four goblins (AC 7 [12], HD 1−1, hp 3, hatchet d6, Mv 90, Ml 7) pay their only 30 gp for a lesson in carpentry. The pit is twelve feet deep, and whoever falls in takes d4 a round from the sawdust until pulled out. A dropped flame fills the mine with smoke in a turn.
      - name: Things from Trees
        role: chamber
        features: [shelves]
        look: Shelves hold a swing, a kite, nests, a beehive and a hanged man. Each has a label, and each label is wrong.
        search: The goblins take these for fruit. The hive is live, and if thrown it scatters any group for a turn. The hanged man has a 70 gp emerald in his boot. Goblins will not come near the kite, which has touched the sky.
      - name: Hooking Gallery
        role: chamber
        features: [cart]
        look: Taproots hang from the roof, each chalked with a number. A cart is loaded with iron hooks and chain.
        search: Hauling on a hooked root takes four people, and brings a small tree down in a turn. It leaves a hole to the surface, with daylight. On 2 in 6, a bear (AC 6 [13], HD 4, hp 17, claws d8, Mv 120, Ml 7) comes too.
      - name: Bird’s-Nester
        role: cell
        features: [cage]
        look: A boy sits in a cage of branches, with an egg in his cap. He has been labeled SQUIRREL, LARGE.
        search: He came down with an elm, and has seen the peg that holds the great winch. His mother pays 25 gp for him. He can climb anything, and cannot keep quiet.
    map: The map shows the goblins’ galleries, which run just beneath the roots of the wood.
    monsters:
      - {name: root sniffer, number: d4, mind: person, stats: "AC 8 [11], HD ½, awl d4, Mv 90, Ml 5", special: "A goblin surveyor. Can name any wood by taste, including a spear shaft.", abilities: 0, wants: "To taste a kind of tree never tasted before.", doing: [licking a root thoughtfully, tapping the roof with a stick, chalking a number overhead]}
      - {name: uprooted oak wight, number: d2, mind: person, stats: "AC 5 [14], HD 2, club d8, Mv 60, Ml 10", special: "Came down with its tree. Attacks anyone with an ax, at +2 to hit.", abilities: 1, wants: "To be shown the way back up.", doing: [cradling a sawn branch, groping along the roof for light, shedding yellow leaves]}
      - {name: draft mole, number: d4, mind: beast, stats: "AC 7 [12], HD 1, claws d4, Mv 60, Ml 6", special: "As big as a calf, and blind. Walks in circles if frightened.", abilities: 0, wants: "Worms.", doing: [dragging a snapped harness, plodding around an imaginary capstan, sucking down a long worm]}
    traps:
      - {name: Descending tree, sign: "Soil trickles from the roof, around a chain that is slowly tightening.", effect: "Linger or touch the chain: a root ball drops for [damage]; save to jump clear."}
      - {name: Log chute, sign: "A greased trough crosses the floor, with bark along its edges.", effect: "Step in it: a log comes down for [damage]; save to hop over."}
      - {name: Pinned sapling, sign: "A birch is bent double under the roof, with its tip tied to a stake.", effect: "Kick the stake: it whips up for [damage]; save to duck."}
    specials:
      - {look: "A jar is tied shut, and labeled SKY. DO NOT OPEN.", search: "It holds one round of real daylight. Anyone in the room who is not warned is dazzled (−2 to hit) for d4 rounds."}
      - {look: "A small iron root hook lies here, twitching upward.", search: "Thrown, it fastens on the nearest wood overhead, and bears any weight. On 1 in 6 it prefers a friend’s shield."}
    containers: [Chest of green oak still in leaf, Hollow log with an iron lid, Chain locker black with grease, Poacher’s box nailed to a branch]
    hiding: [in a woodpecker’s hole in a log, under a heap of sawdust, inside a ball of roots and clay]
    objects: [a gold weathercock from a lookout tree, a magpie’s nest full of earrings, a silver-mounted hunting horn]
    keys: [a key in a bird’s nest, a wooden key carved with the bark on]
    secrets: [One pit prop has buds on it; twist it., A chain runs into solid rock; give it two tugs.]
    clues: ["A goblin’s tally on a plank shows that something shiny fell out of a tree, and was hidden in [room]."]
    levers: ["A ratchet handle sticks out of the wall. Releasing it lowers a tree into [room], filling half of it with branches."]
    quarrels: ["This side wants a saw with all its teeth, which is kept in [room]. Fetching it earns 50 gp and a broad hat each."]
    signs:
      - A chain runs along the floor, and moves one link as you watch.
      - A thrush is singing in the pitch dark, and sounds unsure.
      - Fresh green leaves lie in the tunnel, far under the ground.
      - Somebody is sawing, badly, and several voices are giving advice.
      - A bee goes by, followed by a shriek and running feet.
      - A round yellow face with fangs is daubed here, to frighten goblin children.
    finds:
      - A broad hat. Its wearer passes among the goblins for a timber dealer.
      - A gold nugget, worth 30 gp, that has been used as a wedge.
      - A heavy mallet, which knocks out the Great Winch’s peg in one blow.
      - A full waterskin, for which the outlaw in the Tree House would give much.
      - A copper weathercock, worth 15 gp, labeled FRUIT, HARD.
      - A scrap of sky-blue cloth. Goblins check morale when it is waved.
    trouble:
      opens: A privy went straight down into the ground
      title: Something Has Hold of the House
      blurb: A privy in [town] has gone straight down into the ground, and there was cheering underneath. Now iron hooks are appearing in the cellars. The chains run toward [ruin], where whole oaks sink, and an outlaw’s treasure went with one.
      village: "The wrong turning: A goblin surveyor, Nib, has come up here by mistake, and lies screaming at the sky. Put a hat on him, and he is the party’s friend. He mislays a chain for them, which delays the capstan two days."
      lead: "The unpaid sawyers: A carpenter in [town] says that Scantling’s lumber is stacked near [landmark], and that the men who cut it were never paid. They might part with some."
      landmark: "A load of props: Four sawyers guard a lumber pile near here. Pay their wages, 80 gp, and they hand over a cartload of props. Set up at [ruin], these hold the roof over the goblin families, so that pulling the peg kills none of them."
      hook: "Room below: The shed where the party left its baggage sinks overnight, and the hole is plugged from beneath. A goblin’s hat lies at the edge, with a pay token from [ruin] in the band."
      people:
        - "Engineer Snagwort: A goblin, at [ruin]. She thinks that houses are a kind of tree, and people a kind of squirrel. Her warren’s roof is failing for want of props."
        - "Alderman Godbert Woodruff: In [town]. He was in the privy, and has escaped. He offers 500 gp, and wants no goblin left alive."
        - "Lambkyn Scantling: A timber dealer, at [ruin]. He sold the goblins a map of the town, and has bought all the lumber for rebuilding it."
      town: "Clanking comes from under the floors. Iron hooks have appeared in the cellars, and are put back as fast as they are sawn off. Some families have roped their houses to the neighbors’."
      rumors:
        - says: "Scantling’s moved his own family into a tent, and he’s forever riding off to [ruin]."
        - says: "Stone houses are safe."
          but: "The hooks are in the roof beams and floor joists."
      rooms:
        - name: Dealer’s Office
          role: chamber
          features: [table]
          look: "A plan of a town covers a table, with every house marked as an oak. A man in a broad hat is adding up."
          search: "Scantling (AC 7 [12], HD 2, hp 8, sword d6, Mv 120, Ml 6) has a deed to 600 gp worth of stacked lumber, enough to prop the whole warren. He signs it over if the party threatens to tell the town who sold the map. His notes warn that the Great Winch’s peg would wreck the capstan too."
        - name: The New Capstan
          role: hall
          features: [machine]
          look: "Two hundred chains meet at one vast machine, worked by seven goblins. Behind it, a dozen goblin families huddle under a cracked and sagging roof."
          search: "Snagwort (AC 6 [13], HD 3, hp 12, wrench d6, Mv 90, Ml 9) has six haulers (AC 7 [12], HD 1−1, hp 3, hatchet d6, Mv 90, Ml 7). She would be appalled to learn that houses are homes, like her warren. The outlaw’s Tree House would prove it. Even so, she must have timber."
      notes:
        The Great Winch: "Knocking out the peg ends it, as “Pull the peg.” The capstan is wrecked too, and the roof falls on the goblin families behind it. The foreman screams this warning at anyone who nears the peg, and his crew must be beaten before a blow can land on it."
        The New Capstan: "Giving Snagwort the deed to Scantling’s lumber ends it, as “Prop the warren.” Her goblins pull the stack down from below, and unhook every house. First the party must hold up the roof while three props go in, for no goblin is tall enough. Each takes a Strength check, and a failure does d6 damage. Scantling has bought all the lumber in [town], but 600 gp worth carted here from elsewhere also serves. Killing Snagwort, or smashing the capstan by hand, gains three days. Nobody can follow the chains from either end, for the goblins block their tunnel behind each load. A crew camped under [town] replaces cut chains."
        Dealer’s Office: "Scantling’s deed is needed for “Prop the warren.” Carry it to Snagwort, at the New Capstan."
      wanderers:
        - "Chain gang: Four goblins (AC 7 [12], HD 1−1, hp 3, hatchet d6, Mv 90, Ml 7) drag a chain toward the town, singing."
        - "Lost property: The party’s own shed goes by on rollers, with everything still in it."
      abroad:
        - "The sinking elm: An elm is going down a yard a round, with a beekeeper thirty feet up it. Four goblins (AC 7 [12], HD 1−1, hp 3, hatchet d6, Mv 90, Ml 7) from [ruin] haul below. Widen the hole, and they flee the daylight, leaving four broad hats."
        - "The house on rollers: A family is dragging its cottage away from [town], but a chain from the cellar has pulled taut, and is dragging it back. Unhooking it takes a Strength check. The tag on the hook reads, “OAK, SQUARE. For props. To [ruin].”"
      soon: "A trial pull takes down a stable in [town], with the horses."
      later: "Every house sinks by a foot as the slack is taken up. Half the doors jam."
      last: "The clanking stops. A voice under the market counts backward from a thousand, with mistakes."
      endings:
        - "Pull the peg: the Great Winch’s oak tears the mine open, and wrecks the capstan. The warren’s roof falls on those who cannot run. Woodruff pays 500 gp."
        - "Prop the warren: give Snagwort the deed to Scantling’s lumber, at the New Capstan. She unhooks the town, and gives the party the foreman’s rod and 300 gp in nuggets. Woodruff pays nothing, and calls them traitors."
        - "Too late: [town] goes down like a bed of carrots, at breakfast. There is cheering underneath, and then a horrified silence."
      secret: "The goblins of [ruin] fear the sky, and get timber by winching trees down. They take houses for trees, and need props for a roof that is falling on their families. A dealer there owns lumber enough. Knocking one peg from their old winch would wreck capstan and warren together. Chains that are cut or unhooked are replaced overnight."
      plan:
        walls: mine
        map: The chains leave 10 through packed rubble, and the sunken oak comes down in 3.
        passages: [north-1 stairs, west-3 narrow, 1-2 door, 2-3, 3-4 narrow, 3-5, 2-6 door, 6-7 door, 5-8, 7-8, 8-9, 8-10, 9-10 secret]
        held: 6
        cast: [winch goblin]
        rooms:
          - {name: Sacking Porch, at: "10,0", size: 4x3}
          - {name: Saw Pit, at: "10,5", size: 6x4, trap: Log chute}
          - {name: Indoor Forest, at: "0,3", size: 8x8, trap: Pinned sapling}
          - {name: The Tree House, at: "0,13", size: 4x5, shape: cave, treasure: {hidden: in a woodpecker’s hole in the beech, valuables: ["a silver-mounted hunting horn, 150 gp"], magic: ["Lookout’s acorn: Held to the ear, it carries every sound from the top of the nearest tree."]}}
          - {name: Bird’s-Nester, at: "5,12", size: 3x3, special: A jar is tied shut}
          - {name: Things from Trees, at: "17,5", size: 5x4, treasure: {container: Chest of green oak still in leaf, valuables: ["a gold weathercock from a lookout tree, 250 gp"]}}
          - {name: Dealer’s Office, at: "23,6", size: 4x4, treasure: {container: Scantling’s cash box, valuables: ["a magpie’s nest full of earrings, 200 gp"]}}
          - {name: Hooking Gallery, at: "10,12", size: 17x3, monster: d4 draft moles}
          - {name: The Great Winch, at: "8,17", size: 7x5}
          - {name: The New Capstan, at: "17,16", size: 9x6, shape: ragged}
  - name: The Nether Wood
    entrances:
      - "The upper tunnel: cut through the fronds, beside a rotten stump that glows after dark"
      - "The drainage tunnel: wade in under white roots, which turn toward any light"
    rooms:
      - name: Lamp Check
        role: entrance
        features: [rack]
        look: "Miners’ lamps hang on a rack, each crushed in a fist of white stems. One word is chalked above them: DARK."
        search: Any flame makes the forest grow, filling a room in three turns for 2d6 damage. Rotten wood from outside lights ten feet, and wakes nothing; a basketful stands here. One lantern is whole. Left burning, it draws all growth toward itself.
      - name: Deepest Grove
        role: heart
        features: [bones]
        look: Scaly white trunks rise out of sight. A miner’s bones hang among them, with something black gleaming inside the ribs.
        search: It is a seed cone of black gold (800 gp), fifteen feet up. Stems have threaded the skeleton (AC 6 [13], HD 3, hp 14, pick d8, Mv 0, Ml 12), which ignores arrows and swings at a climber, but turns to reach for any flame instead. In sunlight the cone sprouts, and covers an acre in an hour.
      - name: Horsetail Hall
        role: hall
        features: [pillars]
        look: Jointed stems stand as thick as pillars, and as close as a crowd. A man’s arm sticks out from between two of them.
        search: "The arm holds a purse of 65 gp. Crossing between the stems takes a turn, and plate must come off. Each stem holds a gallon of sweet water. Cutting one drops its top: save or take d6 damage."
      - name: Black Mere
        role: chamber
        features: [pool]
        look: A warm pool lies under white ferns. Bubbles rise in it, and the air smells of bad eggs.
        search: A flame here explodes for 2d6 damage, and goes out. A waterskin filled with the gas makes a bomb (d8). Six fossil shells of fool’s gold gleam on the bottom, worth 15 gp each.
      - name: The Breakthrough
        role: chamber
        features: [cart, rails]
        look: A coal cart stands on rails, at a hole in a black wall. A lamp is fixed to its front, with the wick trimmed.
        search: Lit and shoved, the cart rolls off through the mine, drawing all growth after it for three turns. Under the coal is the overseer’s strongbag, with 120 gp and an order to keep digging whatever the men say.
      - name: Stone Pages
        role: chamber
        features: [shelves]
        look: Slate has split into natural shelves. Each slab bears the print of a leaf, a wing or a foot.
        search: "A wetted print peels off, alive. Roll d4: a fern that heals d6 hp; a fish; a jeweled beetle worth 60 gp; or a scorpion (AC 5 [14], HD 2, hp 9, sting d8, Mv 90, Ml 10). Six slabs are whole."
      - name: Sun Shrine
        role: chamber
        features: [circle]
        look: Pale trees bow in a circle around a yellow pebble. They have worn the floor smooth with their fronds.
        search: The pebble is amber, worth 100 gp, and is all that they remember of the sun. They flog a thief for d6 a round. They give it up for one round of real flame, and stand trembling while it lasts.
      - name: The Trimmer
        role: cell
        features: []
        look: A miner is fixed to the wall by stems that pass through him. He asks you, very calmly, not to strike a light.
        search: The forest keeps him alive, and he feels all that moves in it. He tells where every creature is, in return for news of his wife. Cutting him free kills him, unless he is magically healed that round.
    map: The map shows the coal workings, and the buried groves that they broke into. White growth lines every wall.
    monsters:
      - {name: blind collier, number: d4, mind: person, stats: "AC 8 [11], HD 1, pick d6, Mv 90, Ml 7", special: "Lost here for years. Fights in darkness without penalty, and attacks any flame.", abilities: 0, wants: "To be led out, by night.", doing: [feeling along the wall with a stick, chewing a white fiddlehead, sniffing the air for lamp oil]}
      - {name: walking clubmoss, plural: walking clubmosses, number: d2, mind: mindless, stats: "AC 7 [12], HD 2, lash d6, Mv 30, Ml 12", special: "Sheds spores when hit. Near a flame they flash, for d6 to all within ten feet.", abilities: 1, doing: [leaning after a fleck of glow, dragging up one root at a time, dribbling yellow dust]}
      - {name: elder roach, plural: elder roaches, number: 2d4, mind: beast, stats: "AC 6 [13], HD ½, bite d2, Mv 150, Ml 5", special: "Eats glowing wood out of people’s hands.", abilities: 0, wants: "Anything rotten.", doing: [sweeping the floor with long feelers, glowing faintly from a recent meal, flattening into a crack]}
    traps:
      - {name: Coiled fiddlehead, sign: "A frond as big as a cartwheel is wound tight beside the way.", effect: "Touch it, or show a flame: it uncoils for [damage]; save to duck."}
      - {name: Flint floor, sign: "Flints and brassy nodules cover the ground, among eager white shoots.", effect: "Cross in nailed boots: sparks fly, and the shoots stab up for [damage]."}
      - {name: Peat crust, sign: "The floor is black and springy, and a cap lies in the middle.", effect: "Walk on it: save or sink to the armpits. Getting out takes a rope and a turn."}
    specials:
      - {look: "A snail with a glowing green shell clings to the wall.", search: "It lights twenty feet, and wakes no plant. It whistles when hungry, on 1 in 6 each turn, drawing wandering monsters."}
      - {look: "A white seed lies in a miner’s spoon.", search: "Swallowed, it gives sight in the dark for a week. In that time, sunlight does the eater 1 damage a turn."}
    containers: [Candle box wrapped in black cloth, Coal tub with a hinged lid, Tool chest burst by white shoots, Overseer’s safe printed with ferns]
    hiding: [inside a hollow jointed stem, between two leaves of slate, under a mat of blanched moss]
    objects: [a carved jet drinking cup, a silver safety lamp that was never lit, a fern frond turned to gold]
    keys: [a key carried up the wall by a shoot, a key inside a crushed lantern]
    secrets: [White roots all crowd into one crack; pry there., A fossil shell in the wall is worn smooth; turn it.]
    clues: ["A message is pricked into a tin plate, to be read by touch. It tells of wages hidden in [room]."]
    levers: ["A cord works a flint wheel far off. Pulling it showers [room] with sparks, and stems fill that room’s exits for a turn."]
    quarrels: ["This side wants a jar of living glowworms, which is kept in [room]. Fetching it earns 50 gp and a guide in the dark."]
    signs:
      - White fronds uncurl from the wall, and follow your light like faces.
      - A creak of growing stems runs ahead of you, and stops.
      - The air is warm and wet, and smells of bad eggs.
      - A miner’s lamp has been crushed flat, and drawn halfway into the wall.
      - Something with a great many legs pours across the roof.
      - A calm voice, some way off, asks whoever that is to put out the light.
    finds:
      - A lump of glowing rotten wood. It lights ten feet, and wakes nothing.
      - A dark lantern with a tight shutter, worth 15 gp.
      - A fern leaf in fool’s gold, perfect in every vein, worth 25 gp.
      - A miner’s letter from his wife. The Trimmer would give anything to hear it.
      - An empty greased skin, fit to carry gas from the Black Mere.
      - A dragonfly’s wing as long as an arm, worth 40 gp to a scholar.
    trouble:
      opens: A scholar has taken pity on a forest
      title: Pray for Clouds
      blurb: A potted fern has destroyed a street of [town] in one sunny morning, and now lies under every blanket that could be found. It came from [ruin], where miners broke into a white forest older than birds.
      village: "The parcel: A carrier has left a box here, labeled KEEP DARK, and a child is prying up the lid in full sun. Shut it within three rounds, or a building is lost. The owner pays 30 gp. The sprig inside would convince Doctor Thistlewaite."
      lead: "The unclaimed shutter: A smith in [town] once made a great shutter for a customer who died. The carter abandoned it near [landmark], and it would cover any shaft."
      landmark: "A ready-made shutter: An iron shutter lies in the nettles on the way here. Freeing it takes four people half a day, and moving it needs a mule. It fits the Sun Shaft at [ruin], if Thistlewaite agrees, and saves buying one for 300 gp."
      hook: "The windowsill: The party is passing when a white fern bursts out of a house in [town], and then out of the next. Night stops it. In the wreckage is a flowerpot, with a label from [ruin]."
      people:
        - "Doctor Eustachia Thistlewaite: The scholar, at [ruin]. She left before her maid opened the curtains, and has heard nothing of the wrecked street."
        - "Pernie Sculley: The maid, in [town], with a crushed arm. She will go along as a witness. The street has collected 450 gp."
        - "Ganger Durrant Collop: Leads the diggers at [ruin]. He is paid only on breaking through, and has debts."
      town: "One street is a white thicket forty feet high, under every sail and blanket that could be found. People sit on the edges to hold them down. Lamps are forbidden, and everyone prays for cloud."
      rumors:
        - says: "The doctor’s hired a gang to dig upward at [ruin]. She said that the poor things had waited long enough."
        - says: "Fire will clear it."
          but: "It grows faster in firelight than it burns."
      rooms:
        - name: Doctor’s Study
          role: chamber
          features: [table]
          look: "A woman sketches at a table, by the glow of a rotten log. A white frond lies across her shoulders like a cat."
          search: "Thistlewaite (AC 9 [10], HD 1, hp 4, no attack, Mv 120, Ml 8) believes in the danger if she meets Pernie, or sees the flowerpot from the wrecked house. She thinks that moonlight would feed the wood without waking it, through a shutter costing 300 gp. She admits that gas from the Black Mere would bring the shaft down."
        - name: The Sun Shaft
          role: hall
          features: [rubble]
          look: "Six diggers work on ladders that climb from a heap of rubble into the roof. All around, white trees stand packed together, pointing up."
          search: "Collop (AC 7 [12], HD 3, hp 14, pick d8, Mv 120, Ml 8) has five diggers (AC 8 [11], HD 1, hp 4, shovel d6, Mv 120, Ml 6). They stop for 150 gp, or if the doctor releases their pay. Three skins of gas, on a fuse of oiled rope, collapse the shaft."
      notes:
        The Sun Shaft: "Firing three skins of gas here ends it, as “Blow the shaft.” Unless paid off, the diggers attack anyone who lays a fuse. Fitting the doctor’s shutter, once the Trimmer has told the wood, ends it, as “Give it the moon.” No digger dares to hang the shutter. Whoever climbs up with it makes a Dexterity check, or the eager trees throw them down for 2d6 damage. If the diggers only stop, the trees finish the shaft, three days late. They burst any lid that never opens."
        Black Mere: "Three skins of this gas, fired in the Sun Shaft, are needed for “Blow the shaft.” The whole mine caves in six turns later."
        Doctor’s Study: "Once convinced, and given 300 gp, Thistlewaite sets the diggers to make the shutter for “Give it the moon.” It is ready for the Sun Shaft in two days. She warns that the wood will tear it out, unless the Trimmer, a miner who has grown into the wood, first explains the moon to it."
        The Trimmer: "Only he can tell the wood to spare the shutter, for “Give it the moon.” In return, he asks the party to swear to visit his wife, Sabra, in the town. She has never remarried."
      wanderers:
        - "A pinhole: A tiny hole opens in the roof. By day, plug it in three rounds, or all here take 2d6 damage from stems."
        - "Pipe smoker: A digger has crept off for a smoke, and is feeling for his flint."
      abroad:
        - "The spoil cart: Two diggers (AC 8 [11], HD 1, hp 4, shovel d6, Mv 120, Ml 6) from [ruin] are about to tip a covered load beside a cottage. Bared to light, the white fronds in it do 2d6 to all near. It takes 5 gp or a fight to stop them."
        - "The blanket drive: A boy from [town] begs for cloaks to cover the thicket. Whoever gives one gets a lump of glowing rotten wood, the only lamp now allowed there. He has noticed that the ferns lie quiet under the moon, and almost purr."
      soon: "A blanket slips in [town], and the thicket takes a second street."
      later: "The whole bank over [ruin] has risen by a yard. The wood is pushing from below."
      last: "The diggers can hear larks. The sky is clear, and promises a fine morning."
      endings:
        - "Blow the shaft: fire gas in the Sun Shaft. The wood is sealed in the dark, and its sprig in [town] dies. The street pays 450 gp. The mine caves in after six turns, on whoever and whatever is still there."
        - "Give it the moon: pay 300 gp for a shutter on the Sun Shaft, opened only at night, and have the Trimmer tell the wood. The sprig grows calm, and the wood hands the party its cone. The street pays 450 gp. Someone must close that shutter before every dawn, forever."
        - "Too late: the sun goes down the shaft at noon. By dusk [town] lies under two hundred feet of fern, turning green."
      secret: "[ruin] is a coal mine that broke into a living forest. Any flame or daylight makes it grow with crushing speed, but moonlight would feed it gently, and it would give its black gold cone in thanks. Gas from a pool there, fired in the new shaft, would seal it."
      plan:
        walls: rock
        map: Rooms 1, 2 and 4 are the old mine, and the rest are the buried forest.
        passages: [west-1, west-3 narrow, 1-2, 1-3 stairs, 2-4 door, 2-5, 3-6, 5-6 narrow, 5-7, 6-8 narrow, 7-9, 6-10, 9-10 secret]
        held: 5
        rooms:
          - {name: Lamp Check, at: "0,1", size: 4x4, trap: Flint floor}
          - {name: The Breakthrough, at: "6,1", size: 8x3, monster: d4 blind colliers, treasure: {container: Overseer’s safe printed with ferns, valuables: ["350 gp in coin", "a silver safety lamp that was never lit, 150 gp"]}}
          - {name: Black Mere, at: "0,9", size: 5x6, shape: cave, trap: Peat crust}
          - {name: Doctor’s Study, at: "15,0", size: 5x4, treasure: {container: Candle box wrapped in black cloth, valuables: ["a carved jet drinking cup, 120 gp"]}}
          - {name: Stone Pages, at: "7,6", size: 6x3, shape: ragged, special: A snail}
          - {name: Horsetail Hall, at: "7,10", size: 7x6, shape: cave, monster: d2 walking clubmoss}
          - {name: Sun Shrine, at: "15,5", size: 5x5, shape: cave}
          - {name: The Trimmer, at: "8,18", size: 3x3, shape: cave, treasure: {hidden: under a mat of blanched moss, valuables: ["a fern frond turned to gold, 400 gp"], magic: ["Trimmer’s cap: Its wearer sees ten feet in total darkness, but any flame dazzles them (−2 to hit) for a round."]}}
          - {name: The Sun Shaft, at: "21,5", size: 7x6, shape: cave}
          - {name: Deepest Grove, at: "17,12", size: 10x8, shape: cave}
  - name: Heartwood Adit
    entrances:
      - "The adit: a tunnel sawn into the bark, with fleeces nailed over its floor"
      - "The round hole: rope down one of the shafts on top, which are splintered at the edges"
    rooms:
      - name: Slipper Room
        role: entrance
        features: [shelves]
        look: Felt slippers fill the shelves, with a tin plate and a leaky bucket. Every hammer has been locked in a padded box.
        search: Any knock brings the woodpecker’s tongue (AC 6 [13], HD 4, hp 18, barbs d8, Mv 120, Ml 7) in d4 rounds. It drags a victim out to be eaten on a second hit. Fights count as knocking on 2 in 6. Water dripping on tin decoys it, and a bucketful lasts six turns.
      - name: The Core
        role: heart
        features: [pillars]
        look: One pillar of crimson wood runs from floor to roof, and its scent stops you in the doorway. A saw is stuck in it.
        search: Finishing the cut takes three turns, and frees a billet that cures plague when burned. The billet drops with a loud knock unless someone is holding it. The tongue (AC 6 [13], HD 4, hp 18, barbs d8, Mv 120, Ml 7) comes d4 rounds after any knock, and drags a victim out to be eaten on a second hit.
      - name: Stacking Floor
        role: hall
        features: [crates]
        look: Red planks are stacked in open crates, up to the roof. The stacks lean, and one plank is teetering.
        search: There are ten loads of scented wood, worth 100 gp each. Lifting a load needs a Dexterity check, or planks clatter down and bring the tongue. Wrapping them in fleece or blankets first makes it safe.
      - name: Ring Gallery
        role: chamber
        features: []
        look: Growth rings stripe the wall, thousands of them. Miners have stuck in pins to mark famous years.
        search: A bronze ax head is buried at a ring older than any kingdom. Cutting it out quietly takes two turns, and it makes an ax +1. An ear laid to any ring hears that year’s weather.
      - name: Resin Pocket
        role: chamber
        features: [pool]
        look: A pool of clear red resin fills a split in the floor. A miner stands in it up to the neck, long dead and smelling sweet.
        search: His gold chain (90 gp) is within a long reach; save or fall in, and stick until two people spend a turn hauling. Resin smeared on bait glues the tongue to the wall for a turn, and the bird then stays away for a day.
      - name: Old Sawyer’s Home
        role: chamber
        features: [beds]
        look: A bed hangs on ropes, touching nothing. Fleece covers the walls, and even the spoon is wrapped in wool.
        search: Sleepers here are safe. A diary tells of ten years’ work beside a dripping bucket, and of a shaft where the bird’s eye appears. The mattress holds 75 gp, each coin sewn in separately.
      - name: The Peephole
        role: chamber
        features: [rubble]
        look: Splinters lie heaped like rubble under a round hole. The daylight goes out, and an eye as wide as a shield looks in.
        search: Anyone who moves while the eye is there is attacked by the tongue. It leaves after d4 rounds. A red feather in the heap is worth 130 gp, and pulling it out starts a noisy slide on 3 in 6.
      - name: The Knocker
        role: cell
        features: [bones]
        look: A miner’s bones sit against the wall. One finger is raised, with the knuckle an inch from the wood.
        search: His ghost knocks to warn of danger, as it always has, and cannot see why people die. It follows the party, helpfully. Explaining the matter, or padding the finger, lays it to rest, and it leaves a 40 gp ring.
    map: The map shows the workings inside the fallen trunk, railed for timber carts. Every wall is wood, and the tongue can come through any of them.
    monsters:
      - {name: whispering miner, number: d4, mind: person, stats: "AC 8 [11], HD 1, auger d6, Mv 90, Ml 6", special: "Smothers anyone who seems about to make a noise.", abilities: 0, wants: "To get one load out, and retire.", doing: [setting down each foot with care, stifling a cough in a fleece, catching a dropped spoon just in time]}
      - {name: deathwatch, number: d2, mind: beast, stats: "AC 4 [15], HD 2, jaws d6, Mv 60, Ml 8", special: "A beetle as big as a hog. When hurt, it knocks on the floor and hides.", abilities: 1, wants: "To be left in the dark.", doing: [ticking very softly, backing out of a round tunnel, shoveling red dust aside]}
      - {name: carpenter ant, number: d6, mind: beast, stats: "AC 6 [13], HD 1, bite d4, Mv 120, Ml 9", special: "Carries off fallen foes, and leaves them under a hole for the bird.", abilities: 0, wants: "Something else for the bird to eat.", doing: [carrying a curl of shaving, stroking the wall with both feelers, dragging a felt slipper away]}
    traps:
      - {name: Loose board, sign: "One plank in the floor has no fleece on it, and its end is lifted.", effect: "Step on it: it slaps down like a clapper. The tongue comes in d4 rounds."}
      - {name: Punk wood, sign: "The floor turns pale and spongy, with a boot-shaped hole in it.", effect: "Walk on it: save or drop ten feet for [damage]."}
      - {name: Shed barbs, sign: "Yellow spines stick out of the wall along a smear of slime.", effect: "Brush past: they hook in for [damage], and take a turn to work loose."}
    specials:
      - {look: "A little wooden woodpecker is mounted on a spring.", search: "Wound up and left, it starts knocking a turn later. In a pack, it goes off by itself on 1 in 6 each hour."}
      - {look: "A cone of crimson incense stands in a saucer.", search: "Its smoke heals everyone near by d4 hp, once. Each saves or has a fit of loud sneezing."}
    containers: [Chest carved out of the wall itself, Tool box padded with fleece, Scented coffer with leather hinges, Pay chest pierced by one round hole]
    hiding: [behind a loose knot, in a grub’s tunnel plugged with sawdust, under the fleece on the floor]
    objects: [a heartwood rosary with gold links, a silver incense boat, a mallet with a velvet head and ivory grip]
    keys: [a key wrapped in wool so as not to clink, a key of hard red wood]
    secrets: [The grain of the wall swirls around one knot; push it., A saw cut outlines a panel; slide a blade along it.]
    clues: ["A miner’s message, written so as not to be spoken, tells a friend that their savings are hidden in [room]."]
    levers: ["A cord runs off through a drilled hole. Pulling it drops a mallet in [room], and the tongue goes there."]
    quarrels: ["This side wants a saw that cuts without a sound, which is kept in [room]. Fetching it earns 60 gp and felt slippers for all."]
    signs:
      - Three huge knocks shake the tunnel, from outside, and then there is a listening.
      - A scent like cedar and cloves grows stronger with each step.
      - Water is dripping on tin, a long way off, as steady as a clock.
      - A round hole pierces the wall, with a boot wedged in its splinters.
      - Fleeces have been nailed over the floor, and one is torn in a long strip.
      - The wall is slick with spit, in a stripe as wide as a man.
    finds:
      - Felt slippers. Their wearer’s fights count as knocking only on 1 in 6.
      - A crimson splinter, worth 50 gp to anyone with the fever.
      - A fleece, big enough to wrap one load from the Stacking Floor.
      - A padded thimble, which would fit the raised finger of the Knocker.
      - A barb from the great tongue. It serves as a dagger, worth 15 gp.
      - A carved scent box of heartwood, worth 30 gp, with a lid that shuts softly.
    trouble:
      opens: The spotted fever has come, and the gates
      title: Whatever You Do, Don’t Knock
      blurb: Spotted fever has shut the gates of [town], and soldiers are stacking brushwood outside. The cure is a crimson wood from [ruin], a mine inside one fallen tree. Two parties have gone for it, and neither has come back.
      village: "The runaway: A girl named Sefa has slipped the cordon and hidden here, with one purple spot. People want her burned out. Escort her back to [town], and she gives her mother’s splinter of crimson wood. It holds off the fever for three days."
      lead: "Old Sawyer’s saw: A nurse calls over the wall of [town] that Old Sawyer’s daughter still has his tools. She lives in a wagon near [landmark], and never knocks."
      landmark: "The silent saw: Hessa Sawyer has drawn up her wagon near here. She lends her father’s saw to anyone who swears to cure the poor first. It frees the billet at [ruin] in one turn, instead of three, and Civet hears only the last stroke."
      hook: "The spot: One of the party finds a purple mark on one wrist, a day after meeting a refugee from [town]. It kills on the day set for the burning. Every healer names the same cure, at [ruin]."
      people:
        - "Marshal Leofstan Vantongeren: Commands the cordon around [town], where his own son lies sick. He lets the party through, and holds 500 gp for a cure."
        - "Ambrosine Civet: The perfumer, at [ruin]. Her runners sell splinters to the sick at 50 gp each. When they are dead, she will cut the billet for King Orsolo, a month’s journey away, whose daughter is ill."
        - "Tebbe Underbark: Last of the second party, hiding at [ruin]. He saw the rest taken."
      town: "Food comes in on long poles. Doors are marked in purple, and the marks spread by a street a day. The rich sit around single smoldering splinters, and the poor crowd at their keyholes."
      rumors:
        - says: "Civet always has more splinters to sell, and nobody else who goes to [ruin] ever comes home."
        - says: "Any wood from that mine will cure it."
          but: "Common planks only delay it a day. The cure is the core."
      rooms:
        - name: Survivor’s Nook
          role: chamber
          features: [barrels]
          look: "A man is hiding in one of three water barrels, with a rag between his chattering teeth."
          search: "He is Tebbe. Civet’s men killed his friends by pulling cords, which work knockers all over the mine. He knows that the cords meet in one room, and that a bucket and plate from the Slipper Room, hung there, would turn the bird on her."
        - name: The Cord Room
          role: hall
          features: [machine]
          look: "Dozens of cords run to a machine like a loom. A veiled woman sits at it in a padded chair, listening. Four guards stand by."
          search: "Civet (AC 8 [11], HD 3, hp 11, stiletto d4, Mv 120, Ml 7) has four guards (AC 7 [12], HD 1, hp 5, garrote d6, Mv 120, Ml 7). She calls the tongue to anyone who saws at the Core. Cornered, she offers 1,200 gp for half the billet. Half would cure half the town."
      notes:
        Stacking Floor: "Smoke from these planks delays the fever by one day, once."
        The Core: "Civet calls the tongue on any sawyer until she is stopped. If the tongue is beaten, she comes with her guards, pleads for the king’s daughter, and then fights. Burning the whole billet in the town’s market ends it, as “Burn it all.” The billet weighs thirty pounds, and burns even after a wetting."
        The Cord Room: "Selling Civet half the billet, and burning the rest in town, ends it, as “Split it.” “Burn it all” needs her stopped or evaded. Her money is a banker’s draft, which she signs only with her half in hand."
        Slipper Room: "Civet’s knockers drown out a drip hung anywhere but the Cord Room. Hung there, it turns the bird on her."
      sides:
        felt-shod sawyer: "These sawyers are thieves, trapped in the mine like Tebbe. They hate Civet, and dare not touch the Core."
      wanderers:
        - "A knocker: A little mallet on a cord lifts from the wall. There is one round in which to catch it."
        - "Cord tender: A guard (AC 7 [12], HD 1, hp 5, garrote d6, Mv 120, Ml 7) creeps by with an oil can, and can be followed."
      abroad:
        - "The helpful guide: A guard (AC 7 [12], HD 1, hp 5, garrote d6, Mv 120, Ml 7) dressed as a miner is selling little hammers to three seekers bound for [ruin], for sounding the walls. He wears felt slippers himself, and runs if asked about them."
        - "The splinter runner: A girl slips toward [town] with three crimson splinters, to sell at 50 gp each. A spotted man lies by the road, begging for one. She trades them for a safe escort home, and says that her mistress at [ruin] sits pulling cords."
      soon: "Thirty are dead in [town]. Anyone infected is at −1 to hit."
      later: "A crowd rushes the cordon, and is shot down. The price of a splinter doubles."
      last: "Soldiers stack brushwood against the outer houses. The marshal writes to his son."
      endings:
        - "Burn it all: stop or evade Civet, saw out the billet at the Core, and burn it in the market. Everyone is cured, and the marshal pays 500 gp. The foreign king’s daughter dies for want of it, and he learns the party’s names."
        - "Split it: sell Civet half the billet for 1,200 gp, in the Cord Room. The other half cures the party and half the sick, and the marshal lifts the cordon, paying nothing. The party must choose which streets get the smoke."
        - "Too late: [town] burns for two days, with the gates barred. Anyone who carries the spot dies the same night."
      secret: "[ruin] is a mine inside one fallen tree. Any knock there brings a giant woodpecker’s tongue through the wall, and the perfumer kills by working knockers on cords. The core yields one billet of wood, just enough for all the sick. The perfumer has promised it to a foreign king. Splinters only delay the fever. The marshal takes no bribe."
      plan:
        walls: timber
        map: The mine runs along the fallen trunk, with the heartwood down the middle and the round hole over 3.
        passages: [west-1, north-3 narrow, 1-2, 2-3, 2-4 door, 4-5 narrow, 3-6, 2-7, 6-7, 6-8 door, 7-9 door, 7-10, 9-10 secret]
        held: 7
        rooms:
          - {name: Slipper Room, at: "0,6", size: 4x4, shape: round, special: A little wooden woodpecker}
          - {name: Stacking Floor, at: "5,5", size: 7x6, monster: d2 deathwatch, trap: Loose board}
          - {name: The Peephole, at: "6,0", size: 4x4, shape: round}
          - {name: Survivor’s Nook, at: "6,12", size: 4x3, treasure: {hidden: behind a loose knot, valuables: ["a silver incense boat, 150 gp"]}}
          - {name: The Knocker, at: "1,12", size: 3x3, treasure: {container: Tool box padded with fleece, valuables: ["a mallet with a velvet head and ivory grip, 120 gp"], magic: ["Fleece gloves: Nothing that their wearer holds, opens or sets down makes any sound."]}}
          - {name: Ring Gallery, at: "11,1", size: 11x3, monster: d6 carpenter ants}
          - {name: Resin Pocket, at: "13,5", size: 6x7, trap: Punk wood}
          - {name: Old Sawyer’s Home, at: "23,1", size: 4x3, treasure: {container: Chest carved out of the wall itself, valuables: ["a heartwood rosary with gold links, 250 gp"]}}
          - {name: The Cord Room, at: "14,13", size: 11x4}
          - {name: The Core, at: "20,5", size: 7x7, shape: round}
  - name: Linden Hole
    entrances:
      - "The brides’ arch: the largest gap between the roots, hung with wilted garlands"
      - "The worm’s slide: a slick chute behind a curtain of snakeskin, easier to go down than up"
    rooms:
      - name: Brides’ Landing
        role: entrance
        features: [pool]
        look: Wreaths float in a shallow pool. Girls have scratched their names on the wall, and one has added a message.
        search: "A bride who got away wrote: He takes off one for one. He has nine. I stopped at seven, and ran. A cloak, a shirt or a pair of boots is one garment, and armor is one. A shawl lies in the pool."
      - name: Bridal Chamber
        role: heart
        features: [dais]
        look: A crested serpent lies coiled on a dais of gold coins. It bows, and asks whether you would care to take off your cloak.
        search: Wyrmund (AC 0 [19], HD 6, hp 26, bite 2d6, Mv 90, Ml 9), the worm, sheds a skin for each garment that one guest removes, and is 1 easier to hit for each. It bites a guest who runs out of garments too soon. After nine it surrenders, and becomes a prince. The ninth skin makes leather armor +2. The coins are 1,500 gp.
      - name: Gallery of Skins
        role: hall
        features: [stalagmites]
        look: Whole cast skins are draped over the stalagmites, in order of size. Each has been brushed and oiled.
        search: The worm regrows its skins in a month, and keeps the old ones to admire. One makes a shield, or sells for 40 gp; five are sound. The worm hears any remark made here, and spares a flatterer its first bite.
      - name: Trousseau Cave
        role: chamber
        features: [chest]
        look: Dowry chests are stacked against the wall, furred with mold. One is moving slightly.
        search: A turn’s search finds four wearable shifts. The moving chest holds a snake (AC 7 [12], HD 1, hp 4, bite d4, Mv 90, Ml 7), and a veil sewn with 100 gp of pearls. Anyone in nine layers moves at half speed.
      - name: Milk and Lye
        role: chamber
        features: [cauldron, barrels]
        look: A cauldron of lye stands beside a barrel of milk, with a bundle of birch rods. An old woman set them out, and sits waiting.
        search: She is the midwife who threw the newborn worm out of a window. Once he is skinless, scrubbing and a milk bath will spare him scars, and he will give the party all his gold gladly. The lye, thrown, does d6.
      - name: Mirror Pool
        role: chamber
        features: [pool, crystals]
        look: Crystals throw light on a still pool. The rock at its edge is worn into the shape of a chin.
        search: The pool shows everyone as they should have been born. The worm gazes here for an hour each noon, leaving its gold, and knows if one coin has gone. Six crystals can be chipped off, at 15 gp each.
      - name: Wedding Breakfast
        role: chamber
        features: [table, bones]
        look: A table is laid for two. Small bones are stacked neatly under one chair, with eleven left slippers.
        search: Each slipper, returned to its family, earns 10 gp. The linden wine heals d4 hp, once a day, but makes the drinker so hot that they must save or throw off d4 garments.
      - name: Royal Cradle
        role: cell
        features: [beds]
        look: A tiny gilded bed stands here, split by something that outgrew it. It has two pillows.
        search: A letter under one pillow, from the old queen, owns the worm as her firstborn. The present heir would pay 200 gp to burn it. The worm has never been able to unfold it, and can only weep for a turn if it is read aloud, unless struck.
    map: The map shows the wet caves under the lindens, all rubbed smooth by the passing of one long body.
    monsters:
      - {name: runaway bride, number: d4, mind: person, stats: "AC 6 [13], HD 1, hatpin d4, Mv 60, Ml 7", special: "Padded with petticoats, and dares neither go on nor go home.", abilities: 0, wants: "More clothes, by gift or force.", doing: [counting hems under the breath, sewing a sack into a bodice, sweating under three bonnets]}
      - {name: linden viper, number: d2, mind: beast, stats: "AC 6 [13], HD 2, bite d4, Mv 90, Ml 8", special: "A victim saves or burns with fever, and throws off one garment a round for d4 rounds.", abilities: 1, wants: "Warm cloth to nest in.", doing: [sliding out of a sleeve, hanging from a root like a vine, rubbing a dull nose on the rock]}
      - {name: trousseau moth, number: 2d4, mind: beast, stats: "AC 7 [12], HD ½, nibble 1, Mv 10 fly 120, Ml 5", special: "A hit ruins one garment. Flies to any lamp set down.", abilities: 0, wants: "Wool.", doing: [eating a lace cuff, blundering out of a veil, dusting the floor with silver]}
    traps:
      - {name: Slime slope, sign: "The floor shines, and slants toward a row of stone spikes.", effect: "Walk on it: save or slide down for [damage]."}
      - {name: Hooked roots, sign: "Roots hang low, fluttering with scraps of cloth.", effect: "Push through: save or lose an outer garment, torn to rags."}
      - {name: Venom drip, sign: "A yellow drop hangs from the roof, over a hole in the floor.", effect: "Pass beneath: save or take [damage]. A hat takes the harm instead, and is destroyed."}
    specials:
      - {look: "A clear scale lies here, which once covered an eye.", search: "Looking through it shows what anyone hides under their clothes. After each use, save or be unable to blink for a day, at −1 to hit."}
      - {look: "A shift of gray cobweb hangs on a root.", search: "It weighs nothing, and comes off in three layers. It melts at any splash of water."}
    containers: [Painted dower chest swollen with damp, Hatbox wrapped in snakeskin, Lindenwood coffer carved with hearts, Royal trunk with the arms scraped off]
    hiding: [in the tail of a cast skin, under a heap of dead garlands, up among the arching roots]
    objects: [a bridal crown of silver wire, a gold scale polisher, a christening spoon with two sets of initials]
    keys: [a key on a blue garter, a key caught in a rag of snakeskin]
    secrets: [A smear of slime runs under solid rock; lift there., A flap of the wall is only old skin; peel it.]
    clues: ["A bride’s sampler lies here, stitched with a plan that shows her dowry hidden in [room]."]
    levers: ["A knotted root hangs from the roof. Pulling it lets a spring into [room], soaking any clothes there to twice their weight."]
    quarrels: ["This side wants a quilted wedding petticoat, which is kept in [room]. Fetching it earns 50 gp and the loan of three shirts."]
    signs:
      - Rags of snakeskin hang from the roots, brushed and smelling of oil.
      - A beautiful voice is humming a wedding march, far below.
      - The rock is polished in a long, smooth trough, as wide as a barrel.
      - A bridal wreath has been trodden into the mud.
      - Lye stings the nose here, and under it is a smell of warm milk.
      - One small slipper stands by the wall, with the ribbon still tied.
    finds:
      - A bride’s knitted stockings, which count as one garment.
      - A silver hairpin, worth 15 gp, sharpened on the rock.
      - A cast scale, polished for a mirror, worth 20 gp.
      - A book of compliments. One, read in the Gallery of Skins, flatters the worm.
      - "A dowry purse of 35 gp, with a mother’s note: “Be brave and stand straight.”"
      - A moth-eaten petticoat and cap, which count as two garments.
    trouble:
      opens: The elder brother must marry first, says the
      title: A Bride Every Third Day
      blurb: There is to be a wedding in [town], and no family with a daughter is smiling. Every third day a girl is led to [ruin], where a worm with beautiful manners lies on a bed of gold.
      village: "The hidden bride: Annis Fuller has fled here from the lottery, and two of the duke’s guards are an hour behind. Hide her or turn them back. Her father, a draper, sends 40 gp and three linen shifts that he had buried."
      lead: "The one who walked home: A seamstress in [town] whispers that one bride came back from the worm alive. She is hiding near [landmark], and has been sewing ever since."
      landmark: "Six gowns in one: Gunnild Lark sews in hiding near here. Swear to strip the worm of all nine skins, and she gives the party her work. Her six gauze gowns pass for one with the guards at [ruin]. The worm counts all six."
      hook: "The lot: Names are drawn in [town] for the worm’s brides, and strangers’ names have been put in twice. One of the party is chosen, whatever their sex. An escort to [ruin] leaves at dawn."
      people:
        - "Duke Enguerrand the Younger: In [town]. He knows that nine layers would free his brother, who would then be duke. He offers 800 gp for the worm’s head."
        - "Lady Adelasia Verrow: His betrothed, in [town]. She has counted the girls, and smuggles the party three silk shifts."
        - "Chamberlain Hemsnip: At [ruin]. He strips each bride to one gown, on the duke’s orders, and cannot sleep."
        - "Prince Wyrmund: The worm, at [ruin]. He longs to be a man, but may not say how it is done."
      town: "Bunting hangs over shuttered houses. Girls are being married in haste to anyone at all. Soldiers search people for spare linen, and a second shirt is a flogging matter."
      rumors:
        - says: "It’s odd that the duke cares so much what the brides wear. His chamberlain’s at [ruin], counting."
        - says: "The worm only wants a good dinner."
          but: "He longs to be rid of his skins, and may not say so."
      rooms:
        - name: Waiting Room
          role: chamber
          features: [pews]
          look: "A girl in one thin gown sits on a pew, with a wreath in her lap. She has been plaiting herself a vest of roots."
          search: "She is the next bride, due at midnight, and has noticed that the worm looks hopefully at buttons. She has seen old shifts in the Trousseau Cave. She will face him herself, given nine layers and someone at her back."
        - name: Robing Room
          role: hall
          features: [crates]
          look: "Crates of confiscated clothing line the walls. A gray official waits with a pair of shears, among five soldiers."
          search: "Hemsnip (AC 8 [11], HD 2, hp 7, shears d4, Mv 120, Ml 6) has five guards (AC 5 [14], HD 1, hp 5, halberd d8, Mv 90, Ml 8). They strip anyone who wears more than one layer. Shown the letter from the Royal Cradle, the guards kneel, and hand over everything."
      notes:
        Bridal Chamber: "Matching him for nine skins ends it, as “Free the elder.” Slaying him before the ninth ends it, as “Kill the worm.” Nine garments from anywhere will do, but he bites at sacks, rags or rings. Each skin takes a round to shed. The last three hurt, and as he thrashes out of each, everyone here saves or takes d6 damage. Hemsnip’s guards hear the first skin come off, and arrive four rounds later to drag the guest away, unless they have seen the Royal Cradle’s letter."
        Trousseau Cave: "These four shifts count toward the nine layers for “Free the elder.” Hemsnip’s guards strip anyone whom they see wearing them."
        Royal Cradle: "The letter reads, “Wyrmund is my firstborn, and I was too frightened to say so.” Shown it, the guards in the Robing Room kneel and give up their crates of clothing, enough for either good ending."
        Brides’ Landing: "These brides hid before they were stripped, and have never seen the worm. Each gives up one petticoat for an escort home."
      wanderers:
        - "Linen patrol: Two guards (AC 5 [14], HD 1, hp 5, halberd d8, Mv 90, Ml 8) demand one garment from everyone."
        - "The groom: The worm’s voice echoes through the caves, practicing a compliment."
      abroad:
        - "The escort: Three guards (AC 5 [14], HD 1, hp 5, halberd d8, Mv 90, Ml 8) are marching a bride to [ruin], and have just found her second petticoat. They accept any substitute, or 30 gp. Her mother follows behind, with two more under her own skirt."
        - "The scarecrows: Every scarecrow in a field near [town] wears three shirts, and soldiers are coming up the lane. Get the shirts away unseen, and the farm wife lets the party keep four. She was saving them for her daughter’s turn at [ruin]."
      soon: "A cooper’s daughter is sent to [ruin]. One slipper is sent back."
      later: "The families riot, and the duke takes ten girls as hostages."
      last: "A furrow a yard deep leads out of [ruin], toward [town]. The worm is rehearsing the journey."
      endings:
        - "Free the elder: match him for nine skins, in the Bridal Chamber. He takes the duchy, and gives the party the ninth skin and a manor outside [town]. He has eaten the town’s daughters, so nobody there thanks the party. Enguerrand raises an army."
        - "Kill the worm: match him for eight skins in the Bridal Chamber, then strike. Enguerrand pays 800 gp, and the party keeps the hoard. The corpse turns into a man, and the duke wants no witnesses."
        - "Too late: the worm comes, by land or water, and objects. He eats the groom, the priest and the first four rows, and coils around [town] to wait for a bride."
      secret: "The worm of [ruin] was born a prince, and eats his brides. He wears nine skins, each as hard as armor, and sheds one for every garment that a guest takes off. After the ninth he becomes a man, and the rightful duke. After eight he is easy to kill. If the wedding is moved or postponed, he comes anyway."
      plan:
        walls: cave
        map: The caves curl around like the worm himself, with his bed in the last coil.
        passages: [west-1, north-3 narrow, 1-2, 1-3, 3-4, 4-5 narrow, 2-6, 6-7, 4-7, 7-8, 8-9, 9-10, 6-10 secret]
        held: 3
        rooms:
          - {name: Brides’ Landing, at: "0,0", size: 5x5, shape: cave, monster: d4 runaway brides, trap: Hooked roots}
          - {name: Waiting Room, at: "0,7", size: 5x3, shape: cave, special: A shift of gray cobweb}
          - {name: Gallery of Skins, at: "7,0", size: 8x5, shape: cave, treasure: {hidden: in the tail of a cast skin, valuables: ["a gold scale polisher, 150 gp"]}}
          - {name: Trousseau Cave, at: "17,0", size: 5x5, shape: cave, monster: "2d4 trousseau moths"}
          - {name: Royal Cradle, at: "24,1", size: 3x3, shape: cave, treasure: {container: Royal trunk with the arms scraped off, valuables: ["a christening spoon with two sets of initials, 250 gp"], magic: ["Queen’s pin: A garment fastened with it cannot be torn, cut or pulled off by anyone but its wearer."]}}
          - {name: Milk and Lye, at: "7,6", size: 6x5, shape: cave}
          - {name: Robing Room, at: "16,6", size: 7x5, shape: cave}
          - {name: Wedding Breakfast, at: "17,12", size: 6x4, shape: cave, treasure: {container: Lindenwood coffer carved with hearts, valuables: ["a bridal crown of silver wire, 200 gp"]}}
          - {name: Mirror Pool, at: "17,17", size: 6x5, shape: cave, trap: Slime slope}
          - {name: Bridal Chamber, at: "6,14", size: 9x8, shape: cave}
  - name: Graybeard’s Sett
    entrances:
      - "The main hole: a ramp of trodden sand, with a shroud spread out beside it to air"
      - "The sunken grave: a headstone leans over a hole, and the coffin below has no bottom"
    rooms:
      - name: Spoil Heap
        role: entrance
        features: [rubble]
        look: Sand, coffin handles and bits of headstone lie in a heap of rubble. A bundle of dry beech sticks leans against it.
        search: "A terrier man left the sticks, with a note: DOWN YOUR BOOTS. HE LETS GO AT THE CRACK. Sifting the heap for a turn finds a 30 gp ring, with the finger in it."
      - name: The Great Bed
        role: heart
        features: [nest]
        look: A badger as big as an ox lies in a nest of shrouds. Gold glints in the folds, and he is chewing a bishop’s staff.
        search: The badger (AC 4 [15], HD 5, hp 24, bite d10, Mv 90, Ml 10) holds on after a hit, doing damage each round until a bone or a stick cracks. Each dusk he airs his shrouds outdoors for an hour, leaving the crozier (450 gp) and 1,100 gp of grave goods. Gathering them takes four turns.
      - name: Under the Graves
        role: hall
        features: [coffins]
        look: Coffins stick out of the roof and walls, with their bottoms clawed away. Feet dangle from several.
        search: "Four coffins are still whole. Each holds 2d10 gp, and opening one brings down sand on 2 in 6: save or be buried, taking d4 a round until dug out. The lids snap with a fine loud crack."
      - name: Bishop’s Vault
        role: chamber
        features: [tomb]
        look: A marble tomb has been shouldered open. A skeleton in a miter sits on the edge, with its arms wrapped around its ribs.
        search: The bishop (AC 7 [12], HD 3, hp 12, fist d6, Mv 60, Ml 12) is cold, and asks for a blanket. Given one, he tells of the badger’s habit at dusk, and says that the party may keep his crozier, which the badger has. Refused, he takes a cloak by force.
      - name: Worm Larder
        role: chamber
        features: [pit]
        look: A pit seethes with earthworms as thick as ropes, each with its head bitten so that it cannot dig.
        search: A worm thrown to any badger occupies it for d4 rounds. A silver chalice (80 gp) is sinking among them, eight feet down. Anyone who climbs in needs help to get out.
      - name: Fox’s Lodging
        role: chamber
        features: [bones]
        look: Chicken bones litter the floor. A very old vixen lies among them, and asks what you have brought.
        search: She lodges here, and the badger hates her housekeeping. For a day’s food, she tells where he is. For three days’ food, she fouls his bed, and he spends an hour outdoors cleaning it. She then sells him news of the party.
      - name: Sexton’s Cellar
        role: chamber
        features: [barrels]
        look: One brick wall and two barrels are all that is left of a cellar. A spade stands ready.
        search: The sexton’s plum brandy is worth 40 gp a barrel. A bucketful puts the badger to sleep for three turns, after one turn of rage. The spade digs through sand walls at five feet a turn.
      - name: Terrier’s Stand
        role: cell
        features: []
        look: A small, filthy dog is wedged in a crack, still growling. It has a mouthful of gray hair.
        search: The terrier (AC 7 [12], HD ½, hp 3, bite d2, Mv 150, Ml 12) has been here for six days. Its owner pays 30 gp. It barks a round before the badger arrives, and then attacks him unless held.
    map: The map shows the sett, dug through the sand beneath a forgotten graveyard. The roof is low, and full of roots.
    monsters:
      - {name: grave gleaner, number: d4, mind: person, stats: "AC 8 [11], HD 1, spade d6, Mv 120, Ml 6", special: "Follows the badger’s digging, and cracks knuckles when afraid.", abilities: 0, wants: "Someone else to go first.", doing: [shaking sand through a sieve, trying a ring on each finger, sniffing a scrap of linen]}
      - {name: shroud ghoul, number: d2, mind: person, stats: "AC 7 [12], HD 2, claws d6, Mv 90, Ml 8", special: "Does not paralyze. Throws a shroud; the target saves or is bound for d4 rounds.", abilities: 1, wants: "The badger gone from its larder.", doing: [sucking at a very old bone, nursing a crushed forearm, knotting linen into a net]}
      - {name: badger flea, number: 2d4, mind: mindless, stats: "AC 7 [12], HD ½, bite d2, Mv 150, Ml 12", special: "As big as a loaf. Jumps past the front rank.", abilities: 0, doing: [pinging off the roof, burrowing into a tuft of gray hair, sitting bloated in the sand]}
    traps:
      - {name: Hanging headstone, sign: "The foot of a gravestone pokes through the roof, dribbling sand.", effect: "Brush it: it drops for [damage]; save to jump clear."}
      - {name: Dung pit, sign: "A neat round patch of leaves lies in the way, and stinks.", effect: "Step on it: fall in to the waist. The victim cannot surprise anything until washed."}
      - {name: Baiter’s gin, sign: "A new iron peg is driven into the floor, with a chain going under the sand.", effect: "Tread beside it: jaws close for [damage]; save to pull back."}
    specials:
      - {look: "A shaving brush of gray bristles stands on a ledge.", search: "Whoever lathers with it grows a striped beard, and cannot be disarmed. They must save to let go of anything, even an argument."}
      - {look: "Two old pennies lie side by side, like eyes.", search: "Laid on the eyelids, they give a night’s rest in one turn, once. The sleeper seems dead, and saves or stays so for an hour."}
    containers: [Child’s lead coffin dented by teeth, Parish chest half buried in sand, Stone urn rolled smooth, Sexton’s box scored by claws]
    hiding: [in a ball of old bedding, behind a coffin plate in the wall, under a patch of freshly patted sand]
    objects: [a mourning ring of gold and jet, a silver coffin plate, a set of ivory teeth on gold springs]
    keys: [a vault key tangled in gray hair, a key tied to a skeleton’s toe]
    secrets: [Five claw marks stop short on the wall; dig there., A headstone is set in the wall upside down; turn it upright.]
    clues: ["The sexton’s burial book notes one grave that held treasure and no body. It now lies hidden in [room]."]
    levers: ["A coffin rope hangs through the roof. Hauling on it pours sand into [room], blocking one exit until dug out."]
    quarrels: ["This side wants the sexton’s plan of the graves, which is kept in [room]. Fetching it earns 50 gp and a bundle of dry sticks."]
    signs:
      - Sand trickles from the roof, around the corner of a coffin.
      - A rank, musky warmth blows along the tunnel, in time with a snore.
      - A strip of fine linen has caught on a root, and trails away downward.
      - Teeth are chattering somewhere, with no breath behind them.
      - A small dog is growling, hoarsely, as if it has been at it for days.
      - Chicken feathers and a stink of fox mark one side turning.
    finds:
      - A dry beech stick. Snapped, it makes a badger let go.
      - Two silver coins from a corpse’s eyes, worth 5 gp to a collector.
      - A horse blanket, which would content the skeleton in the Bishop’s Vault.
      - A silver coffin plate, worth 25 gp, with a tooth hole through it.
      - A yard of giant earthworm. Thrown, it occupies a badger for d4 rounds.
      - A mourning brooch of jet, worth 40 gp, tangled in gray hair.
    trouble:
      opens: The dead are getting into bed with the
      title: Move Over, It’s Cold
      blurb: The dead are walking into [town] at night, and climbing into bed with the living. They leave sand on the stairs. It comes from [ruin], where something huge has dug through a graveyard and its gold.
      village: "The lost sleeper: A skeleton has strayed here, and got into bed with old Gaffer Mull, who will not last the night. Coax it out with a blanket. It then follows the party, and the dead at [ruin] take them for friends."
      lead: "The wool wagon: A weaver in [town] says that her winter’s fleeces never came. The wagon is bogged near [landmark], and holds the only soft bedding for miles."
      landmark: "Softer than shrouds: Carter Ebbot sits on a bogged wagon on the way here. Dig it out, half a day’s work, and he gives twelve lambs’ fleeces. At [ruin] the she-badger trades all her shrouds for them, and sleeps for six turns."
      hook: "Cold feet: One of the party wakes in [town] with no blanket, and a skeleton curled against their back. It apologizes in signs, and draws a badger in the dust, and the way to [ruin]."
      people:
        - "Goodwife Websa Selvedge: A weaver in [town], visited nightly by her own mother. She can weave a dozen shrouds in three days, for 120 gp, but not six hundred."
        - "Beadle Zebulun Biercroft: In [town], with 450 gp from the burial club. He wants the badger killed."
        - "The she-badger: The badger’s mate, newly come to [ruin]. She is digging a nursery, and is the cause of all the new work."
      town: "Blankets cost ten times the usual price. People sleep in chairs, with the beds left turned down as decoys. There is sand on every staircase, and the old are dying of chills."
      rumors:
        - says: "He never dug so fast before. They’ve seen a second set of tracks at [ruin], and wide ones."
        - says: "Smash the bones, and they’ll stay away."
          but: "The pieces come back, and get in between the sheets."
      rooms:
        - name: Plague Wall
          role: chamber
          features: [rubble]
          look: "Rubble has fallen from a brick wall marked with a red cross. Behind it, a great many teeth are chattering. A skeleton mason is patching it."
          search: "One course of bricks is left. The mason signs that the digging must be turned aside. Badgers will not dig where a fox has fouled, and the vixen in the Fox’s Lodging works for food."
        - name: The New Nursery
          role: hall
          features: [nest]
          look: "A huge, heavy-bellied badger is dragging a dozen shrouds into a nest. Fresh claw marks cover the wall."
          search: "The she-badger (AC 5 [14], HD 4, hp 20, bite d8, Mv 60, Ml 10) holds on until something cracks. Her cry brings her mate in d6 rounds. She trades shrouds for anything softer, one for one. If this room stinks of fox, she digs in another direction."
      notes:
        Plague Wall: "New blankets quiet the dead for one night, until the she-badger steals them. She digs through any new brickwork. The dead reach the town nightly, over any distance or water, by corpse roads that the living cannot walk."
        The Great Bed: "Killing this badger and his mate, and returning the shrouds, ends it, as “Kill the pair.” Robbing him at dusk does not stop her digging."
        The New Nursery: "The vixen’s stink here, and a dozen blankets from anywhere traded for the shrouds, end it, as “Turn the digging.” The vixen needs six rounds. Her stink brings the old badger in d4 rounds, and she bolts unless he is held off. For “Kill the pair,” both badgers must die, or the one left digs on."
        Fox’s Lodging: "For three days’ food she fouls the New Nursery, as “Turn the digging” needs. Fouling the Great Bed does not turn the digging."
      sides:
        evicted skeleton: "Given a blanket, these skeletons do not rest for good, but only until the she-badger steals it that night."
        giant badger cub: "These cubs are by an earlier mate, and take no part in the digging."
      wanderers:
        - "Going to bed: Three skeletons (AC 7 [12], HD 1, hp 4, claws d6, Mv 90, Ml 12) shuffle toward the exit, and grab at cloaks."
        - "Fresh digging: The wall bursts, and sand pours in. Everyone saves or loses their light."
      abroad:
        - "The wash line: The badger (AC 4 [15], HD 5, hp 24, bite d10, Mv 90, Ml 10) of [ruin] is making off with a cottager’s sheets, and has her husband’s leg too. He lets go when a stick cracks. The wife gives three blankets for the rescue."
        - "The hot brick: A widow waits outside [town] with a warm brick, for her dead husband, who comes by each night from [ruin]. She is gray with cold, and another night will kill her. Sit up in her place, losing d4 hp, and she gives four blankets."
      soon: "A baby in [town] is found blue with cold, in a dead nurse’s arms, and barely lives."
      later: "The dead stay in bed all day, and bite when moved."
      last: "A brick falls at [ruin]. Dogs in [town] hide, and the night air smells of quicklime."
      endings:
        - "Kill the pair: take back the shrouds from the Great Bed and the New Nursery, and the dead lie down. Biercroft pays 450 gp, and the hoard is unguarded. The dead want their grave goods too, and follow anyone who spends them."
        - "Turn the digging: hire the vixen to foul the New Nursery, and trade the she-badger a dozen blankets, or Websa’s cloth, for the shrouds. The dead rest, and Biercroft grudgingly pays 250 gp. The bishop’s blessing gives +1 to saves for a month. By spring there are seven giant badgers."
        - "Too late: six hundred come to [town] in one night, and there is somebody in every bed. They bring the plague with them."
      secret: "[ruin] is a sett dug through a graveyard, where the badger beds on shrouds and grave goods. The new digging is his pregnant mate’s. She will trade shrouds for anything softer, and will not dig where a fox has fouled. A talking vixen lodges there. Shrouded again, the dead rest. Smoke or flooding only makes the badgers dig faster."
      plan:
        walls: cave
        map: The graveyard lies over the north side, and the plague pit is behind the east walls of 8 and 9.
        passages: [west-1, north-3 narrow, 1-2, 2-3, 1-4, 3-5, 4-6, 2-6, 6-7 narrow, 3-8, 8-9, 6-10, 9-10 secret]
        held: 4
        rooms:
          - {name: Spoil Heap, at: "0,6", size: 5x5, shape: cave, monster: "2d4 badger fleas", trap: Baiter’s gin}
          - {name: Sexton’s Cellar, at: "6,6", size: 5x4, shape: ragged, treasure: {container: Sexton’s box scored by claws, valuables: ["a set of ivory teeth on gold springs, 150 gp"]}}
          - {name: Under the Graves, at: "6,0", size: 11x5, shape: cave, monster: d2 shroud ghouls, trap: Hanging headstone}
          - {name: Worm Larder, at: "0,13", size: 5x5, shape: cave, special: A shaving brush}
          - {name: Bishop’s Vault, at: "0,0", size: 4x4, treasure: {hidden: behind a coffin plate in the wall, valuables: ["a mourning ring of gold and jet, 250 gp"], magic: ["Bishop’s bed socks: Their wearer sleeps warm anywhere, and takes half damage from the touch of the dead."]}}
          - {name: Fox’s Lodging, at: "6,12", size: 6x5, shape: cave, treasure: {hidden: under the chicken bones, valuables: ["a gilt coffin handle, 60 gp"]}}
          - {name: Terrier’s Stand, at: "7,19", size: 3x3, shape: cave, treasure: {hidden: under a patch of freshly patted sand, valuables: ["a silver coffin plate, 100 gp"]}}
          - {name: Plague Wall, at: "19,0", size: 6x5, shape: ragged}
          - {name: The New Nursery, at: "18,7", size: 8x5, shape: cave}
          - {name: The Great Bed, at: "14,13", size: 9x7, shape: cave}
  - name: Hollowback Hall
    entrances:
      - "The low door: squeeze in at dusk, as the blue cows somehow do, and be welcomed as guests"
      - "The back of the hill: a rotten fir stump opens on a passage that the hosts never speak of"
    rooms:
      - name: Cloakroom
        role: entrance
        features: [rack]
        look: Guests’ coats hang on a rack, some with moss on them. A woodsman takes yours, without a flicker of interest.
        search: The woodsman (AC 7 [12], HD 1, hp 5, ax d6, Mv 120, Ml 12) is one of six heartless servants, and answers any question truthfully, since he does not care. Three cloaks are still fit to offer to a lady. One pocket holds 20 gp.
      - name: The High Table
        role: heart
        features: [table, throne]
        look: Four lovely people sit along a table with their backs to the wall, one on a throne. You can hear hearts beating, though not in their chests.
        search: "The four hosts (AC 6 [13], HD 2, hp 9, nails d6, Mv 120, Ml 8) keep six hearts in their hollows, wrapped in moss. They kill anyone who mentions their backs. Each host grants one favor, once, for a cloak tactfully offered: 150 gp, or one heart, which its owner must swallow. A blow from behind bruises a heart on 2 in 6."
      - name: Dancing Floor
        role: hall
        features: [circle]
        look: Three beauties dance around the edge of a circle, always facing inward. They hold out their hands.
        search: Whoever dances with the three hosts (AC 6 [13], HD 2, hp 9, nails d6, Mv 120, Ml 8) saves or loses their heart, and serves until it is won back and swallowed. Refusing needs a graceful excuse. The first three to dance and keep their hearts are each given a 60 gp ring.
      - name: Servants’ Bench
        role: chamber
        features: [pews]
        look: Five woodsmen sit on a pew, staring ahead. A pile of unopened letters lies at their feet.
        search: The five woodsmen (AC 7 [12], HD 1, hp 5, ax d6, Mv 120, Ml 12) fight only on a host’s order. When a wife’s letter is read aloud, her husband’s heart pounds, wherever it is, and so can be told from the rest.
      - name: Tiring Room
        role: chamber
        features: [shelves]
        look: Shelves hold bark, glue, moss and paint. Two hosts stand back to back, very still, with their eyes shut.
        search: The two hosts (AC 6 [13], HD 2, hp 9, nails d6, Mv 120, Ml 8) are pretending to be whole. They attack if they know that they were seen. A cough outside gives them time to part, and earns a pot of paint that gives +2 to reactions for a day.
      - name: Blue Dairy
        role: chamber
        features: [barrels]
        look: Barrels of blue-white milk stand in the cool. Four wooden cowbells hang above them, each carved with a name.
        search: A drink heals d4 hp, once a day, and gives −2 to saves against the dance. Ringing a bell brings its cow, who follows anyone who throws steel over her back. Outside, she is worth 100 gp.
      - name: Moss Garden
        role: chamber
        features: [mushrooms]
        look: Mushrooms ring a bed of warm red moss. Small shriveled things lie in rows on it, like walnuts.
        search: These are hearts that wore out, after some ten years each. Holding one gives its dearest memory, and a save is needed not to weep for a turn. A pad of the moss stops any bleeding, healing d6; there are three.
      - name: The Frank Guest
        role: cell
        features: [bones]
        look: Bones sit against the wall, in a scholar’s gown. The back of the rib cage has been neatly scooped out.
        search: "His notebook ends: I shall simply ask them about it. Earlier pages record a farmer who said only that a lady might be chilly, and went home rich. His spectacles are worth 25 gp."
    map: The map shows the caves inside the green hill, hung with fir boughs. Every seat stands against a wall.
    monsters:
      - {name: searching wife, plural: searching wives, number: d4, mind: person, stats: "AC 8 [11], HD 1, sickle d6, Mv 120, Ml 9", special: "Carries cold steel, and is certain to say something tactless.", abilities: 0, wants: "A husband back, or a good look at her rival.", doing: [calling a man’s name softly, unfolding a darned shirt, peering around a corner with a mirror]}
      - {name: worn-out host, number: d2, mind: mindless, stats: "AC 7 [12], HD 2, splinters d6, Mv 90, Ml 12", special: "Rotted to a face and arms. A victim saves or is stunned for a round by a skipped heartbeat.", abilities: 1, doing: [curtsying in a shower of dust, smiling with half a face, reaching for the nearest warmth]}
      - {name: hollow hound, number: d4, mind: beast, stats: "AC 7 [12], HD 1, bite d6, Mv 150, Ml 7", special: "Handsome from the front. Flees if anyone gets behind it.", abilities: 0, wants: "To be stroked, on the head only.", doing: [backing carefully around a corner, barking like an empty barrel, dropping a swallowed bone straight through]}
    traps:
      - {name: Painted floor, sign: "One stretch of floor is perfectly lovely, and sounds like a drum.", effect: "Walk on it: it is a shell. Save or fall through for [damage]."}
      - {name: Fiddle string, sign: "A gut string is stretched across the way, humming a reel.", effect: "Touch it: save or dance for a turn, loudly, taking [damage] from the walls."}
      - {name: Facing mirrors, sign: "Two sheets of mica are set so as to show a passer’s back.", effect: "Look in them: save or feel hollow, and be at −2 to hit for three turns."}
    specials:
      - {look: "A fir cone lies in a nest of moss, beating slowly.", search: "Carried at the breast, it is stolen in place of the bearer’s heart, once. Until then, the bearer cannot feel joy, or gain any morale bonus."}
      - {look: "A shawl of gray lichen hangs on a twig.", search: "Its wearer cannot be surprised from behind. After a week’s wear, it must be cut off, for d6 damage."}
    containers: [Painted chest with no back board, Butter box carved with fir trees, Woodsman’s trunk that was never unpacked, Birchbark coffer lined with moss]
    hiding: [in the hollow behind a carved panel, inside a wooden cowbell, under a cushion of red moss]
    objects: [a silver brooch hung with tiny spoons, a gold comb with bark in its teeth, a fiddle inlaid with pearl]
    keys: [a key on a cow’s braided tail hair, a cottage key that its owner no longer wants]
    secrets: [One wall is polished by many shoulders; lean back on it., A boulder is only a painted front; reach behind it.]
    clues: ["A woodsman has noted on a shingle, without interest, that his life’s savings are hidden in [room]."]
    levers: ["A wooden peg is marked with a fiddle. Turning it starts music in [room], and anything there with legs saves or dances for d4 rounds."]
    quarrels: ["This side wants a long cloak of marten fur, which is kept in [room]. Fetching it earns 60 gp and a lesson in manners."]
    signs:
      - Fiddles and wooden cowbells sound ahead, sweet and a little out of time.
      - The walls are rubbed smooth at the height of a lady’s shoulders.
      - Several hearts are beating nearby, and none of them is yours.
      - Crumbs of rotten wood lie in a trail, with a dab of pink paint.
      - An unopened letter lies here, addressed in a woman’s careful hand.
      - A splash of blue milk is drying on the floor.
    finds:
      - A lady’s cloak of gray wool, fit to be offered to a host.
      - A woodsman’s wedding ring, worth 15 gp, dropped without a thought.
      - A steel knife. Thrown over a cow from the Blue Dairy, it wins her.
      - A lady’s comb of fir wood, set with amber, worth 40 gp.
      - A wife’s letter. Read at the Servants’ Bench, it sets one heart pounding.
      - A bandage and crutch, which make a graceful excuse for not dancing.
    trouble:
      opens: Grief has been cured, and the cure is
      title: Nobody Cries Here Anymore
      blurb: A fever took forty children from [town], and their parents have quite stopped minding. The children who lived go about unwashed and unfed. There is dancing every night at [ruin], and the lovely hosts are generous to a tactful guest.
      village: "The mourner on the road: Edwy Marsh rests here on his way to [ruin], carrying his dead son’s kite. Sit up with him and ask about the boy, and he turns back. He gives the party 30 gp, and a warning never to mention the hosts’ backs."
      lead: "The tactful farmer: A dairymaid in [town] says that one man came home from [ruin] rich and whole. He grazes a blue cow near [landmark], and loves to give advice."
      landmark: "What to say: Old Torvald Lien minds a blue cow within sight of here. Milk her for him without remarking on her color, and he teaches three graceful excuses. Each declines a dance at [ruin], or mends one slip of the tongue, even with the Dowager."
      hook: "The leftover child: A girl of six attaches herself to the party, because they have food. She says that her mother went dancing at [ruin], and does not mind about anything now. She can pay one button."
      people:
        - "Signild Frostwick: The leftover child’s mother, in [town]. She explains, pleasantly, that she does not want her heart back."
        - "Father Ulfketel Reame: In [town], feeding thirty neglected children. He first sent the parents to the hill, out of pity. He will give the party his church’s plate, worth 500 gp."
        - "The Dowager Fir: Eldest of the hollow people, at [ruin]. She took all the hearts herself, and had no idea that they would hurt so."
      town: "The graves are untended, and business is brisk. Nobody raises their voice. Small children wander the streets after dark, in clothes that have not been changed for weeks."
      rumors:
        - says: "They say that there’s crying in the hill at [ruin] now, day and night. There never was before."
        - says: "They were bewitched into going."
          but: "Every one of them asked."
      rooms:
        - name: Toy Room
          role: chamber
          features: [shelves]
          look: "Shelves hold dolls, tops and little shoes. A hollow maid is dusting them, with her back to the wall."
          search: "The parents left these as payment. The maid says that her mistress is dying of the hearts, but is too proud to admit it. The offer of a cloak from the Cloakroom would give her an excuse to part with them. A wisp from the Moss Garden would numb each heart forever."
        - name: The Dowager’s Bed
          role: hall
          features: [beds]
          look: "A tall, lovely woman lies rigid on a bed, with resin running from her eyes. The whole room thuds like a mill."
          search: "The Dowager (AC 5 [14], HD 5, hp 22, nails 2d4, Mv 90, Ml 9) holds fifty hearts, and attacks anyone who says so. Offered a lady’s cloak against the draft, she asks the party to carry out some old rubbish, meaning the hearts. In a fight, each hit on her kills one parent."
      notes:
        Dancing Floor: "Torvald’s three excuses are “I would only shame your feet,” “I promised my mother the first dance” and “Forgive me, I was dazzled.”"
        The Dowager’s Bed: "She disdains a traveler’s cloak. A lady’s, such as hangs in the Cloakroom, wins all fifty hearts, which fill one sack and keep for a month. The sack’s bearer saves or stands weeping for d6 rounds. The thudding brings the four hosts from the High Table in d4 rounds. They fight for the sack, but will not pass anyone who might then see their backs. If the parents swallow the hearts as they are, that ends it, as “Return them raw.” Wrapped in red moss, the hearts bring “Return them numbed.” The Dowager feels any theft, and fights. Killing her kills every parent whose heart she holds."
        Moss Garden: "There is moss enough to wrap fifty hearts, for “Return them numbed.” The wisps do not use up the three healing pads."
        The High Table: "These hosts hold only the woodsmen’s six hearts. No favor of theirs buys a parent’s heart, for the Dowager has all fifty."
      sides:
        hollow dancer: "These dancers are visiting cousins, and hold no hearts."
        heartless woodsman: "These are the same six woodsmen as in the Cloakroom and at the Servants’ Bench. They go back there after a turn’s milking."
      wanderers:
        - "A new mourner: A father walks toward the music, carrying a small hat. He can still be talked out of it."
        - "Overflow: A wave of grief rolls down the passage. Everyone saves or sits weeping for a turn."
      abroad:
        - "The consoler: A lovely host (AC 6 [13], HD 2, hp 9, nails d6, Mv 120, Ml 8) from [ruin] stands with her back to a fir, coaxing a new widower to dance. She attacks anyone who steps behind her. Offered a cloak, she takes it, and lets the widower go."
        - "The baby on the milestone: A calm man has put his baby down a mile from [town], because it was heavy, and is walking on. He gives it to anyone who asks. Whoever carries it home gets his wife’s best cloak, which is fit for any lady at [ruin]."
      soon: "A toddler in [town] falls in a ditch, while its father watches with mild interest. A passerby saves it."
      later: "People with lesser sorrows start for [ruin]: debtors, widowers and the jilted."
      last: "The blue cows are called in. Turf begins to creep across the door of the hill."
      endings:
        - "Return them raw: coax or force the parents to swallow their hearts, from the Dowager’s Bed. They scream, and then reach for their children. The priest gives his plate. Three cannot bear it, and die within the year."
        - "Return them numbed: wrap the Dowager’s hearts in wisps from the Moss Garden. The parents swallow readily, and are dutiful and mild ever after. The priest gives his plate. None recalls a dead child’s name, or quite loves a living one."
        - "Too late: the hill closes. The children of [town] who survive grow up without being looked at, and are feared throughout the forest."
      secret: "The hosts at [ruin] are lovely in front and hollow behind, and kill anyone who mentions it. Their Dowager holds all fifty parents’ hearts, and will give them up if tactfully offered a lady’s cloak. Owners must swallow them. Wrapped in the hill’s red moss, a heart never hurts again. No wedge or spade can keep the hill open."
      plan:
        walls: rock
        map: The hall fills the round hill, with the hosts’ private rooms at the back.
        passages: [south-1 narrow, east-5 narrow, 1-2 double, 1-3 door, 2-4 door, 3-5 door, 2-5 door, 4-6 narrow, 2-9 double, 5-7 door, 7-8 door, 8-10 door, 9-10 secret]
        held: 3
        cast: [hollow dancer, heartless woodsman]
        rooms:
          - {name: Cloakroom, at: "9,18", size: 6x3, treasure: {container: Woodsman’s trunk that was never unpacked, valuables: ["70 gp saved for a wedding"]}}
          - {name: Dancing Floor, at: "7,8", size: 9x9, shape: round, trap: Fiddle string}
          - {name: Blue Dairy, at: "16,17", size: 6x4, treasure: {container: Butter box carved with fir trees, valuables: ["a silver brooch hung with tiny spoons, 200 gp"]}}
          - {name: Servants’ Bench, at: "0,11", size: 5x5, special: A fir cone}
          - {name: Moss Garden, at: "18,10", size: 6x6, shape: octagon, monster: d2 worn-out hosts}
          - {name: The Frank Guest, at: "0,6", size: 4x4, shape: ragged, monster: d4 hollow hounds, treasure: {hidden: in the lining of the gown, valuables: ["300 gp for his travels"], magic: ["Scholar’s bit: A silver bead. Held under the tongue, it stings just before its owner would give offense."]}}
          - {name: Tiring Room, at: "19,6", size: 5x3, trap: Facing mirrors, treasure: {container: Painted chest with no back board, valuables: ["a gold comb with bark in its teeth, 180 gp", "a fiddle inlaid with pearl, 300 gp"]}}
          - {name: Toy Room, at: "19,1", size: 4x4}
          - {name: The High Table, at: "5,2", size: 8x5}
          - {name: The Dowager’s Bed, at: "14,0", size: 4x6, shape: apse, facing: north}
  - name: Burl’s Cellar
    entrances:
      - "The cave mouth: it stands wide open among twelve oaks, and roots close it behind visitors until dusk"
      - "The smoke hole: a greasy slide down among the rocks, where roots also close behind visitors"
    rooms:
      - name: Root Door
        role: entrance
        features: [bones]
        look: Thick roots frame the way in, scarred by old ax cuts. Bones lie just inside, with their fingers worn down.
        search: By day the roots close behind visitors, and heal as fast as they are cut. At dusk the troll (AC 4 [15], HD 6, hp 29, 2 fists d8, Mv 120, Ml 9) comes in. Shutting the roots leaves him too weak to regenerate. Between the roots, one can see birds perching in every oak but one.
      - name: The Pen
        role: heart
        features: [cage]
        look: Five plump captives sit in a cage of living roots. Beside it is a knobbly wooden bowl, and a sack of acorns.
        search: The bowl turns acorns into bread, enough for twenty people a day. The cage opens only for the troll’s voice, or after two turns of chopping. One captive, a forester’s wife, knows that cutting a ring of bark from his trunk by day would kill him.
      - name: Counting Cave
        role: hall
        features: [stalagmites]
        look: Coins are stacked on the tips of the stalagmites, in hundreds of little towers. Threads of root run among them.
        search: There are 1,200 gp, which take four turns to gather. The troll feels each tower lifted, and the roots trip a thief on 2 in 6, for d4 damage. Coming home to a mess, he stops for a turn to recount.
      - name: Troll’s Kitchen
        role: chamber
        features: [cauldron]
        look: A cauldron big enough to bathe in stands among strings of onions. A row of axes hangs out of reach, like trophies.
        search: The axes are twelve feet up; one is +1, and girdles a tree in one turn instead of three. The cold stew would hide two people from the troll’s nose. A belt buckle in it is worth 25 gp.
      - name: Bed of Leaves
        role: chamber
        features: [nest]
        look: A vast nest of oak leaves holds the print of a lumpy body. Strips of shed bark lie around it.
        search: Someone tied up in the bark passes with the troll for a sapling of his own, unless they speak. His back scratcher is a silver-headed spear (50 gp). Sleeping here heals double, but the sleeper will not wake before dusk.
      - name: Jays’ Larder
        role: chamber
        features: [rubble]
        look: Acorns are wedged into a slope of rubble. A jay pops out from a chink at the top, screams, and pops back.
        search: Three turns of digging open a hole to the daylight, wide enough for one unarmored person. The troll sees it, but cannot move until dusk. If anyone starts to cut his bark, he offers first his gold and then his bowl.
      - name: Drip Clock
        role: chamber
        features: [pool]
        look: Water drips into a pool, raising a wooden float toward a carved moon. The float has teeth marks in it.
        search: The float shows how long remains until dusk. It also wakes the troll, through a root tied to it. Holding it down keeps him a tree for one more hour, after which the root snaps.
      - name: Last Year’s Guest
        role: cell
        features: []
        look: A thin man is folded into a crevice, wearing a coat of moss. He asks in a whisper whether it is day.
        search: "He has hidden here for a year, living on crusts, too afraid to run. He knows the troll’s rounds: pen, kitchen, coins, bed. He can mimic the troll’s voice well enough to open the pen, if someone holds his hand."
    map: The map shows the caves behind the oaks. The troll’s roots run along every ceiling.
    monsters:
      - {name: trusty captive, number: d4, mind: person, stats: "AC 9 [10], HD 1, ladle d4, Mv 90, Ml 6", special: "Let out to do chores, and promised to be eaten last.", abilities: 0, wants: "Someone fatter in the pen.", doing: [sweeping up leaves and finger bones, pinching a roll of belly anxiously, hauling a sack of acorns]}
      - {name: loose burl, number: d2, mind: mindless, stats: "AC 4 [15], HD 2, butt d8, Mv 90, Ml 12", special: "A wart that fell off the troll. Rolls; anyone hit saves or is knocked down.", abilities: 1, doing: [bumping along the wall, opening one small wet eye, putting down a hopeful root]}
      - {name: oak spider, number: d4, mind: beast, stats: "AC 7 [12], HD 1, bite d4, Mv 120, Ml 7", special: "Lives in the troll’s armpits. Looks like a knot until it moves.", abilities: 0, wants: "The troll’s leftovers.", doing: [wrapping up a crust, folding flat against a root, letting down a gray line]}
    traps:
      - {name: Root noose, sign: "A loop of root lies on the floor, with no dust on it.", effect: "Step in it: save or be hung by the ankle, taking [damage], until cut down."}
      - {name: Propped boulder, sign: "A fresh loaf sits under a rock that rests on a stick.", effect: "Take the loaf: the rock falls for [damage]; save to snatch it clear."}
      - {name: Tannin seep, sign: "Brown water covers the floor, and a dead rat in it has turned to leather.", effect: "Wade through: it stings for [damage], and boots stiffen to half speed for an hour."}
    specials:
      - {look: "An acorn with a tiny scowling face sits on a ledge.", search: "Thrown down, it becomes a full-grown oak in one round. On 1 in 6 the oak walks off at dusk, hungry."}
      - {look: "A pot of black sap stands here, with a twig for a brush.", search: "Painted on a wound, it heals d8 hp with bark. There are three doses. The patient must save each dawn for a week, or stand rooted for an hour."}
    containers: [Hollow stump with a stone lid, Traveler’s trunk with a thumb hole, Bread bin made from a coffin, Strongbox grown into a root]
    hiding: [under a heap of stale crusts, in a knothole in a great root, beneath a slab of shed bark]
    objects: [a gold torc bent into a finger ring, a forester’s silver badge, a polished burl cup with a jeweled rim]
    keys: [a key baked into a loaf, a key hung on a root ten feet up]
    secrets: [One root on the wall is ticklish; stroke it., A boulder has a huge greasy handprint; two people can roll it.]
    clues: ["A captive has scratched a count of days on the wall, and a note that she hid her jewels in [room]."]
    levers: ["A root as taut as a rope crosses the wall. Pinching it makes the roots in [room] clench across every exit for a turn."]
    quarrels: ["This side wants a drawknife for stripping bark, which is kept in [room]. Fetching it earns 50 gp and warning of dusk."]
    signs:
      - The roots in the wall tighten a little as you pass, like knuckles.
      - A smell of fresh bread and onions comes from deeper in.
      - A jay screams somewhere, where there should be no daylight.
      - Water drips in a slow, exact beat, and a wooden float knocks.
      - A single coin has been balanced on a point of rock, with a root around it.
      - A whisper from a crack asks whether it is still day.
    finds:
      - A strip of troll bark. With two more, it would disguise one person.
      - A captive’s belt, worth 5 gp, with six new holes at the loose end.
      - A short spade, which cuts the digging in the Jays’ Larder to one turn.
      - A forester’s silver whistle, worth 20 gp, spat out with the buttons.
      - An acorn loaf, still soft, that feeds one person for three days.
      - A knot of burlwood, beautifully figured, worth 45 gp to a turner.
    trouble:
      opens: Sixty fine young oaks were planted along the
      title: Count the Oaks Again
      blurb: Sixty fine young oaks now shade the streets of [town]. No bird will sit in them, the cats are missing, and the doors have begun to stick. They came from [ruin], where the cave stands open all day.
      village: "The bargain sapling: Widow Orchis has planted the drover’s one spare oak here, and her goose is gone. Fed a loaf at dusk, the tree sighs and sleeps, which shows that its kind can live on bread. She pays 15 gp to be rid of it."
      lead: "The bark stripper: A tanner in [town] says that his best bark stripper once ringed an oak that screamed. She works near [landmark] now, and has kept the tool."
      landmark: "The barking iron: Maud Spud peels logs a short walk from here. Her brother is penned at [ruin]. Swear to bring him out, and she lends her iron. It girdles Old Burl in three rounds, instead of three turns, and cuts the Pen open as quickly."
      hook: "The hitching post: The party ties a mule to a sapling in [town]. By morning there is only the halter, and the tree is thicker. A drover who sees this bolts toward [ruin]."
      people:
        - "Hudde Garrulph: The drover, hiding at [ruin]. He sold the trees to save his own skin, and his sister lives on the best-planted street."
        - "Mistress Eudocia Arbery: In [town]. She chose the oaks, and fines anyone who harms one. Convinced, she offers 500 gp."
        - "Old Burl: The troll, at [ruin]. He is a fond father, and has never been able to feed so many."
      town: "The streets are pleasantly shady, and there is not a bird in them. Cats are missing. Doors stick a little more each morning, and nobody agrees on how many trees there are."
      rumors:
        - says: "That drover had his saplings from [ruin], and he talked baby talk to them all the way."
        - says: "We can chop them down any time."
          but: "A cut wakes all sixty at once."
      rooms:
        - name: Seedling Bed
          role: chamber
          features: [crates]
          look: "Crates of earth stand in rows, each with a hole in it and a name. A man is hiding behind them, biting his nails."
          search: "He is Hudde. One blast of the troll’s horn means dinner, and two mean come home. If the troll dies first, the young stay trees forever. Hudde thinks that they would live on bread, if someone left the bowl from the Pen among them."
        - name: The Horn Cave
          role: hall
          features: [stalagmites]
          look: "A horn made from a hollow trunk rests across two stalagmites, with its bell in a shaft. A squat, mossy woman is polishing it."
          search: "The nursemaid (AC 5 [14], HD 3, hp 15, fist d8, Mv 90, Ml 8) is a troll too old to mend her wounds or go outside. She blows once if she has two rounds’ warning, but the young wake only after dusk. Blowing the horn takes a Strength check. She would prefer the children home."
      notes:
        Root Door: "Burl cannot be killed before anyone goes in. His bark heals from ax or fire, except on a day when he has spent his strength shutting these roots. Awake, he is a stooping, warty trunk with two knotted fists and a beard of moss."
        Jays’ Larder: "Digging out by day and ringing the troll’s bark ends it, as “Girdle the father.” Cutting the ring takes three turns, and after each his roots lash the cutter for 2d6. Unless his taproot in the Seedling Bed has been cut first, sap wells up and closes the ring. If he is spared for his gold, he still blows the horn."
        The Horn Cave: "Two blasts after dusk, with the bowl left for the young, end it, as “Call them home.” The young hear the horn at any distance, and wade home by night, harming nobody. One blast after dusk brings “Too late,” unless a second follows within a turn. Burl comes at the first blast, and fights to stop the second, unless he has seen a child of his eat bread. The runt that wanders these caves comes to a loaf from the bowl, but must be held down to taste it. If the horn is broken, Burl walks to town on the day, and shouts."
        The Pen: "“Call them home” needs this bowl left for the sixty young trolls, who need only a crust each a day. Burl then opens the cage. One captive is Maud Spud’s brother. The forester’s wife adds that Burl’s taproot must be cut first."
        Seedling Bed: "Hudde points out Burl’s taproot, which must be cut for “Girdle the father.” That takes a turn, and the nursemaid comes from the Horn Cave to defend it."
      sides:
        sapling troll: "These saplings are runts, and hurting them wakes none of the sixty."
      wanderers:
        - "The runt: A sapling troll (AC 6 [13], HD 2, hp 8, fist d6, Mv 120, Ml 7), too small to sell, is looking for its dinner."
        - "Lullaby: The roots overhead hum. Everyone saves or is drowsy, and acts last for a turn."
      abroad:
        - "The second batch: A trembling drover is watering a potted oak from [ruin] with broth, and sells it for 2 gp. At dusk it wakes as a sapling troll (AC 6 [13], HD 2, hp 8, fist d6, Mv 120, Ml 7), and goes for the mule. Sunlight roots it again."
        - "The woodman’s fee: A man with an ax is on his way to [town], hired to lop an oak that blocks a door. One cut would wake all sixty. He turns back for 5 gp, or for any good reason. He says that no bird will perch in one tree at [ruin]."
      soon: "A drunk who slept under one of the oaks is gone. His hat is in the branches."
      later: "Half the doors in [town] will not open. People come and go by the windows."
      last: "All sixty trees are found facing the houses. Their twigs are resting on the shutters."
      endings:
        - "Girdle the father: cut his taproot in the Seedling Bed, get outside by day through the Jays’ Larder, and ring his bark. The young stay oaks, and Eudocia pays 500 gp. The party keeps the bowl and the gold. Every tree in [town] weeps sap, and moans on windy nights."
        - "Call them home: blow twice in the Horn Cave after dusk, and leave the Pen’s bowl for them. Sixty young trolls grow up on bread, and Burl, grateful, opens his pen. Eudocia pays 500 gp. Nobody knows how long bread will satisfy them."
        - "Too late: the horn sounds once. In the morning [town] is a grove of well-grown oaks, with all its doors still shut."
      secret: "The troll of [ruin] is an oak by day, and dies if his taproot is then cut and his bark ringed. Roots shut visitors inside until he wakes. One blast of his horn means dinner, and two mean come home. His bowl turns acorns into bread, which his children might accept. Cutting or digging up one sapling wakes all sixty."
      plan:
        walls: cave
        map: At dusk the troll comes in by 1, and visits 9, 3, 7 and 5, a turn in each. A way out can be dug from 4.
        passages: [south-1 bars, south-3 narrow, 1-2, 1-3, 2-4, 2-5, 3-7, 5-7, 7-6 narrow, 5-8, 8-10, 7-9, 9-10 secret]
        held: 2
        rooms:
          - {name: Root Door, at: "12,17", size: 5x4, shape: cave, trap: Root noose}
          - {name: Drip Clock, at: "6,16", size: 5x5, shape: cave, special: A pot of black sap}
          - {name: Troll’s Kitchen, at: "18,16", size: 6x5, shape: cave, monster: d4 trusty captives, treasure: {container: Bread bin made from a coffin, valuables: ["a forester’s silver badge, 80 gp"]}}
          - {name: Jays’ Larder, at: "0,16", size: 4x5, shape: cave, trap: Propped boulder}
          - {name: Bed of Leaves, at: "5,9", size: 7x5, shape: cave, monster: d2 loose burls, treasure: {hidden: beneath a slab of shed bark, valuables: ["a gold torc bent into a finger ring, 300 gp"]}}
          - {name: Last Year’s Guest, at: "25,10", size: 3x3, shape: cave, treasure: {hidden: under a heap of stale crusts, valuables: ["a polished burl cup with a jeweled rim, 200 gp"], magic: ["Moss mitten: Its wearer, keeping still against rock or bark, is overlooked on 5 in 6."]}}
          - {name: Counting Cave, at: "16,9", size: 8x5, shape: cave}
          - {name: Seedling Bed, at: "5,1", size: 6x5, shape: cave, treasure: {hidden: in Hudde’s boot, valuables: ["60 gp paid for the oaks"]}}
          - {name: The Pen, at: "18,1", size: 5x5, shape: cave}
          - {name: The Horn Cave, at: "12,1", size: 5x5, shape: cave}
  - name: Crumbling Cottage
    entrances:
      - "The candy door: it sticks to the hand, and cellar steps go down just inside"
      - "The nibbled hole: children have eaten a tunnel under the back wall, and wasps use it now"
    rooms:
      - name: Sweet Parlor
        role: entrance
        features: [table]
        look: A table is heaped with warm cakes. The walls are gingerbread, with small bites at knee height. A rain bucket stands under a drip.
        search: Whoever eats of the house saves or obeys the witch, until they have fasted for a day. The bucket is full. Where it has splashed, the floor has melted, and there is a huge footprint with no toes.
      - name: The Oven
        role: heart
        features: [hearth, shelves]
        look: A brown woman seven feet tall, with no nose, is stoking a hearth oven. From a jar on the shelves, an eye watches you.
        search: Gammer Clove (AC 5 [14], HD 5, hp 22, ladle d8, Mv 90, Ml 9), the witch, is nearly blind, and finds people by their voices. Water does her 2d6 a pail. The oven hides 1,000 gp in pearls, and burns for d6 until doused. The sugar-glass eye sees any child’s hiding place.
      - name: Fattening Cellar
        role: hall
        features: [cage]
        look: Two stout children sit in a barley-sugar cage. One is holding a chicken bone ready.
        search: The girl has lived on raw flour, and pads her dress. The boy obeys the witch, and screams for her if rescued. Water melts the bars in a turn. Their parents have 60 gp to give.
      - name: Treacle Well
        role: chamber
        features: [well]
        look: A well brims with black treacle. Another rope goes down beside it, through a grating, and that one is wet.
        search: The grating covers real water, and is held by toffee that takes a turn to chip. Three pails hang here. Treacle, poured on a floor, holds the witch or anyone else for d4 rounds.
      - name: Cutter Room
        role: chamber
        features: [rack]
        look: Tin cutters hang on a rack, in the shapes of children. Each has a name on it. A sheet of dough is breathing on the floor.
        search: A shape cut from the dough gets up. The double (AC 8 [11], HD ½, hp 2, no attack, Mv 180, Ml 6) serves its maker for a day. It remembers being the child named, and asks to go home. There is dough for three.
      - name: Spice Closet
        role: chamber
        features: [crates]
        look: Crates of ginger, cloves and cinnamon make your eyes water. A recipe book lies open, with letters an inch high.
        search: The spices are worth 160 gp. A handful, thrown, spoils the witch’s hearing with her own sneezes for d4 rounds. The recipe shows that she must patch herself daily, and dreads the rain.
      - name: Pebble Trail
        role: chamber
        features: [statue]
        look: Two sugar statues of children hold a baker’s shovel. A line of white pebbles leads away from their feet.
        search: The witch made these likenesses of her killers, to shout at. She attacks them first if they are moved into her way. The twelve pebbles shine in the dark, and roll toward the nearest exit when dropped.
      - name: The Cat’s Basket
        role: cell
        features: []
        look: A licorice cat lies on a cushion, with one ear chewed off. It says that it could be useful.
        search: The cat was baked with her, and is tired of being nibbled. For a promise of a dry home, it mews to send the witch the wrong way, three times. It betrays anyone who is wet.
    map: The map shows the cellars under the cottage, cut out in fancy shapes and walled with gingerbread.
    monsters:
      - {name: grown foundling, number: d4, mind: person, stats: "AC 8 [11], HD 1, baker’s peel d6, Mv 90, Ml 6", special: "Stayed too thin to eat, and was kept as a servant. Obeys out of habit.", abilities: 0, wants: "A piece of plain bread.", doing: [patching a wall with icing, spitting out a crumb in fright, gathering sticks for the oven]}
      - {name: raw batch, plural: raw batches, number: d2, mind: mindless, stats: "AC 9 [10], HD 2, smother d6, Mv 60, Ml 12", special: "Living dough. A weapon that hits sticks fast, unless its wielder saves.", abilities: 1, doing: [rising slowly toward the ceiling, squeezing through a keyhole, trying to form a face]}
      - {name: syrup wasp, number: 2d4, mind: beast, stats: "AC 7 [12], HD ½, sting d4, Mv 30 fly 90, Ml 7", special: "Drunk on sugar. Attacks whoever is stickiest.", abilities: 0, wants: "Jam.", doing: [sawing off a piece of wall, flying in a slow spiral, cleaning treacle from one leg]}
    traps:
      - {name: Toffee floor, sign: "A stretch of floor is glossy brown, with a small shoe stuck in it.", effect: "Step on it: save or be held for a turn, or until the boots are left behind."}
      - {name: Sugar pane, sign: "The floor is clear and yellow here, with darkness under it.", effect: "Put weight on it: it shatters. Save or fall among shards for [damage]."}
      - {name: Boiling jam, sign: "A copper pan bubbles on a ledge, with a licorice cord tied to its handle.", effect: "Pull or trip on the cord: the pan tips for [damage]; save to jump clear."}
    specials:
      - {look: "A gingerbread heart lies here, iced with the words EAT ME LAST.", search: "It heals 2d4 hp, and is part of the house: the eater saves or obeys the witch."}
      - {look: "A striped peppermint stick leans against the wall, sucked to a point.", search: "It is a dagger +1 until it gets wet. Each hour, its owner saves or licks it, and after three licks it is gone."}
    containers: [Biscuit tin as big as a trunk, Flour bin with an iron hasp, Toy chest glazed with sugar, Marzipan coffer hard as oak]
    hiding: [baked into a brick of the wall, at the bottom of a treacle jar, under a loose slab of shortbread]
    objects: [a gold thimble sticky with jam, a set of silver pastry cutters, a child’s coral necklace]
    keys: [a key set inside a lollipop, an iron key iced to look like candy]
    secrets: [One almond in the wall is made of ivory; press it., A line of icing outlines a door; wet it.]
    clues: ["A child’s drawing in jam shows the witch hiding something shiny in [room]."]
    levers: ["A bellows handle sticks out of the wall. Pumping it heats the floor of [room], for 1 damage a round to anyone standing still."]
    quarrels: ["This side wants the witch’s umbrella, which is kept in [room]. Fetching it earns 50 gp and two full pails."]
    signs:
      - The walls are soft and brown, and bitten all along at knee height.
      - A smell of ginger and hot sugar comes in waves, with a roar of flame.
      - A white pebble gleams on the floor, and rolls a little toward the way out.
      - Something heavy goes by behind the wall, shedding crumbs.
      - A tiny flat figure runs across the passage, crying for its mother.
      - Wasps crawl drunkenly over a long smear of treacle.
    finds:
      - An oilskin bag, which carries a pail of water without spilling.
      - A twist of ground ginger. Thrown, it sets the witch sneezing for a round.
      - One scorched pearl, worth 40 gp, baked into a bun.
      - A chicken bone. The witch, feeling it, thinks its holder too thin to cook.
      - A silver sugar hammer, worth 15 gp. It opens the Treacle Well in a round.
      - A child’s boot, with 6 gp of birthday money hidden in the toe.
    trouble:
      opens: A new stall is giving away gingerbread, and
      title: The Children Are Being So Good
      blurb: A new stall in [town] is giving away gingerbread, and the children have turned quiet and sticky. At dusk they all face toward [ruin]. The witch there was pushed into her own oven sixty years ago, and her pearls were never found.
      village: "The sticky boy: A child here named Jost walks in his sleep, with gingerbread from [town] in every pocket. Keep him from eating for one day, while he bites and begs. He wakes, and describes the witch’s new oven. His parents pay 30 gp."
      lead: "The fire engine: A bucket maker in [town] says that a tinker has built a brass squirt for putting out thatch. Nobody would buy it, and he is sulking near [landmark]."
      landmark: "The brass squirt: Aldo Spry camps near here. He sells his invention for 50 gp, or lends it to anyone who will shout its name in battle. It holds three pails, and shoots thirty feet, so the witch of [ruin] can be melted from outside her ladle’s reach."
      hook: "The ones who pushed: An old man and his sister stop the party in [town]. They put the witch in her oven sixty years ago, and they know that smell. They would need a cart to reach [ruin]."
      people:
        - "Hanno Kuchler: The old man, in [town]. He has eaten the gingerbread, secretly, and will betray the party at the witch’s first word."
        - "Gretchen Kuchler: Hanno’s sister, in [town]. She has 500 gp of the witch’s pearls left to give, and knows that the witch really wants her."
        - "Dame Comfit: The stallkeeper, back at [ruin] for more stock. She has been promised that her own son will be spared."
        - "Gammer Clove: The witch, in the cellars of [ruin]. She wants fresh dough, and revenge on Gretchen."
      town: "The children are quiet, sticky and very good. They refuse their dinners. At dusk they all stand facing the same way, and wasps follow them to school."
      rumors:
        - says: "That stall’s cart comes in from [ruin], and she covers it up at the first spot of rain."
        - says: "It’s only sugar. They’ll sleep it off in a night."
          but: "It takes a day’s fast, and they have hidden supplies everywhere."
      rooms:
        - name: Packing Room
          role: chamber
          features: [cart]
          look: "A woman is sawing slabs from the wall, and loading a handcart. She has a list of names, and keeps looking at one."
          search: "Comfit (AC 9 [10], HD 1, hp 4, saw d4, Mv 120, Ml 6) changes sides if shown her son’s name on a tin shape in the Cutter Room. She knows that the witch would trade the whole town for Gretchen. The witch cannot tell flesh from warm dough."
        - name: The Great Oven
          role: hall
          features: [forge]
          look: "A brick oven like a forge fills one wall, with two hundred small trays. A huge, burnt figure is shoveling charcoal."
          search: "The stoker (AC 6 [13], HD 4, hp 17, shovel d8, Mv 60, Ml 12) is gingerbread, and takes 2d6 from a pail of water. Three pails from the Treacle Well crack the oven. The witch comes at the noise in d6 rounds, and can rebuild in a month."
      notes:
        The Great Oven: "Cracking this oven puts off her call for that month."
        Treacle Well: "Rain, and any water poured down from above, drains harmlessly to this grating."
        The Oven: "Destroying the witch with water ends it, as “Melt her,” and the cellars dissolve in six turns, doing 3d6 to anyone still below. Handing her Gretchen’s dough double ends it, as “Give her Gretchen.” So does the real Gretchen, who dies of it. The double checks morale at the oven door, and on a failure bolts for the way out. The witch attacks unless it is fetched back within a turn. Cut down without water, the witch is whole by morning."
        Cutter Room: "Gretchen’s hook is empty, and smells of cloves, for her tin shape is in the Spice Closet. A double cut with it, and led to the witch at the Oven, ends it, as “Give her Gretchen.”"
        Spice Closet: "Gretchen’s tin shape marks a page in the recipe book. “Give her Gretchen” needs it, in the Cutter Room."
        Sweet Parlor: "Fasting cannot save the town. Its children beg or steal more gingerbread every day, and the witch’s hold is renewed."
      sides:
        gingerbread child: "None of these gingerbread children can pass for Gretchen, for the witch knows her own baking."
      wanderers:
        - "Early arrival: A small boy in a nightshirt walks past, smiling. He bites if picked up."
        - "Stale piece: A gingerbread hand (AC 7 [12], HD 1, hp 4, pinch d4, Mv 60, Ml 12), shed by the witch, feels along the floor for plump ankles."
      abroad:
        - "The charcoal run: The gingerbread stoker (AC 6 [13], HD 4, hp 17, shovel d8, Mv 60, Ml 12) of [ruin] is robbing a charcoal burner, and has sacked up his son too. It will not cross a stream, and drops both sacks to flee from a pail of water."
        - "The picnic: Five sticky children from [town] are burying gingerbread by the road, against a fast. They bite anyone who digs it up. The smallest, who dislikes ginger, is only pretending. Taken home, she gives an oilskin bag that holds a pailful."
      soon: "Many parents in [town] try the gingerbread, and stop worrying."
      later: "The children are weighed in the market, by their own mothers, and the figures sent to [ruin]."
      last: "Two hundred children are bathed, buttered and put to bed in their shoes."
      endings:
        - "Melt her: destroy the witch with water, at the Oven, and every eater is freed. Gretchen pays 500 gp. The cellars dissolve in six turns, along with any living gingerbread in them, which was once children."
        - "Give her Gretchen: in the Cutter Room, cut a double with her tin shape from the Spice Closet. The witch bakes it, and releases the town. Gretchen pays 500 gp. The double knows what is happening, and the witch lives on."
        - "Too late: the children walk out at moonrise, in pairs, and gingerbread rafts wait at any water. For a week the wind smells wonderful, and the witch is twenty feet tall."
      secret: "Two children pushed the witch of [ruin] into her oven, and she baked into living gingerbread. Water melts her, and her cellars too. She would trade all [town] for Gretchen, who pushed. She is nearly blind, and would take a living double, cut from her own dough. Children who are locked in batter themselves against the doors."
      plan:
        walls: timber
        map: Rooms 1 to 4 are the cottage, and the rest are its cellars. Every wall is gingerbread.
        passages: [west-1 stuck, north-3 narrow, 1-2 door, 2-3 door, 3-4 locked, 1-5 stairs, 5-6 door, 5-7, 6-8 door, 7-8 door, 7-9 door, 8-10 door, 9-10 secret]
        key: 6
        held: 8
        rooms:
          - {name: Sweet Parlor, at: "2,0", size: 6x5, monster: "2d4 syrup wasps"}
          - {name: The Cat’s Basket, at: "9,1", size: 3x3, special: A gingerbread heart}
          - {name: Packing Room, at: "13,0", size: 6x5}
          - {name: Spice Closet, at: "20,1", size: 3x3, treasure: {container: Biscuit tin as big as a trunk, valuables: ["450 gp from the pockets of lost parents", "a gold thimble sticky with jam, 80 gp"], magic: ["Everlasting humbug: While it is sucked, no other food, drink or smell can charm or tempt its owner."]}}
          - {name: Pebble Trail, at: "1,7", size: 8x4, shape: ragged, monster: d4 grown foundlings, trap: Sugar pane}
          - {name: Treacle Well, at: "2,12", size: 5x5, shape: round, trap: Toffee floor}
          - {name: Fattening Cellar, at: "10,7", size: 8x4, treasure: {container: Toy chest glazed with sugar, valuables: ["a child’s coral necklace, 150 gp"]}}
          - {name: Cutter Room, at: "9,12", size: 6x5, treasure: {container: Flour bin with an iron hasp, valuables: ["a set of silver pastry cutters, 250 gp"]}}
          - {name: The Great Oven, at: "19,6", size: 8x6}
          - {name: The Oven, at: "16,13", size: 8x7}
  - name: Moth Light
    entrances:
      - "The tower door: it is ajar, and the moths on the step must be swept gently aside"
      - "The oil hatch: a chute behind the woodpile, where netters deliver their jars at dawn"
    rooms:
      - name: Moth Porch
        role: entrance
        features: [pews]
        look: Moths cover the walls, the floor and a pew, like fur. Each has a tiny sleeping face on its back.
        search: Each moth is a sleeper’s soul, and killing one kills its owner. Crossing safely takes a turn, or a light set down to draw them off. Anyone who dozes here saves or becomes one. A pot holds six bitter beans, and chewing one keeps a person awake all day.
      - name: Collector’s Study
        role: heart
        features: [table]
        look: A stooped man peers through a lens at a table. On the wall hangs a glass case of nine splendid moths, all feebly moving.
        search: Setwell (AC 8 [11], HD 4, hp 13, long pin d6, Mv 90, Ml 7), the collector, holds a moth hostage if threatened. He will follow a rare one anywhere, even a painted one. Drawing a pin from the case wakes its sleeper. Dropping the case kills d4 of them.
      - name: Lamp Engine
        role: hall
        features: [machine]
        look: A brass machine turns a white stone under a shaft of mirrors. The light goes up, and moths come down like snow.
        search: The moonstone is worth 900 gp. Anyone who looks straight at it saves or sleeps for an hour, while their soul flies out. Stopping the gears takes a crowbar, or d6 damage to a hand. With the stone removed, all unpinned moths go home.
      - name: Painting Room
        role: chamber
        features: [shelves]
        look: Shelves hold paints, silk and wire. A great book lies open at a blank space, labeled The Green Emperor, Seen Once.
        search: A false green moth takes two turns and a Dexterity check to make. On a thread or an arrow, it draws the collector off for an hour. The book is worth 150 gp, and names every soul that he has pinned.
      - name: Killing Jars
        role: chamber
        features: [barrels]
        look: Glass barrels stand in a row, with crushed laurel in the bottom. In one, a brown moth is slowing down.
        search: The moth has three rounds left. It is a rich miller’s soul; he dreams of his rescuer, and later pays 100 gp. Whoever opens a jar saves or faints for a turn. A thrown jar does the same to all within ten feet.
      - name: Cocoon Room
        role: chamber
        features: [web]
        look: Silk hangs in a great web, with pale cocoons in it. Each is humming a different lullaby.
        search: These are the souls of children not yet born, drawn here early. Carried outdoors, they fly, and the bearer gains one reroll. The silk is worth 120 gp, but unwinding it kills them.
      - name: Servants’ Dormitory
        role: chamber
        features: [beds]
        look: Four people lie in four beds, thin and dusty, breathing once a minute. An empty jar stands by each.
        search: "They are netters who dozed. Their moths are loose in the tower, and come to the names on the jars: Col, Edda, Hob and Wynn. Each, on waking, says that the collector would chase a green moth anywhere, and runs."
      - name: The Dull Specimen
        role: cell
        features: []
        look: A small gray moth lives under a tumbler, on a saucer of ink. It has been walking out words on a card.
        search: It is the collector’s own soul, which he found too common to mount. The card reads TAKE ME TO HIM. If it touches him, he feels what he has done, and draws every pin himself.
    map: The map shows the workrooms under the tower. The lamp’s light is made here, and sent up by mirrors.
    monsters:
      - {name: sleepless watcher, number: d4, mind: person, stats: "AC 8 [11], HD 1, cudgel d6, Mv 120, Ml 7", special: "Came after a loved one’s soul. Awake for five days, and always surprised.", abilities: 0, wants: "One particular moth, among thousands.", doing: [jabbing a thumb with a thorn, whispering a name to each moth, swaying with eyes half shut]}
      - {name: vacant sleeper, number: d2, mind: mindless, stats: "AC 8 [11], HD 2, grip d6, Mv 90, Ml 12", special: "A body seeking its soul. A victim saves or yawns, and sleeps for d4 rounds.", abilities: 1, doing: [groping along in a nightshirt, cupping both hands around nothing, bumping gently against the wall]}
      - {name: tower bat, number: d6, mind: beast, stats: "AC 6 [13], HD ½, bite d2, Mv 10 fly 180, Ml 6", special: "Eats a moth each round that it is left alone.", abilities: 0, wants: "The fat ones.", doing: [spitting out a pair of wings, hanging up to digest, muttering in a stranger’s sleep talk]}
    traps:
      - {name: Sugared wall, sign: "A band of treacle and rum shines along both walls of a narrow place.", effect: "Squeeze by: save or stick fast for a turn, while moths settle on the face."}
      - {name: Setting pins, sign: "Rows of small holes cross the ceiling, over a floor of cork.", effect: "Step on the cork: long pins drop for [damage]; save or be fixed for a round."}
      - {name: Poppy censer, sign: "A sweet blue smoke lies along the floor, waist deep.", effect: "Stoop, fall or be short: save or sleep until carried out and slapped."}
    specials:
      - {look: "A pinch of silver wing dust lies in a watch glass.", search: "Sniffed, it sends the soul out as a moth for a turn, to scout. The moth has 1 hp, and must save to pass any flame."}
      - {look: "A long black pin stands in a cork.", search: "Worn in the collar, it keeps the soul in, and the wearer cannot be put to sleep. Nor can they rest while they wear it."}
    containers: [Specimen cabinet with shallow drawers, Camphorwood chest, Tin trunk pierced with air holes, Lamp oil locker furred with wings]
    hiding: [behind a tray of common brown moths, inside a large empty cocoon, under a drift of wing dust]
    objects: [a magnifying lens in a gold frame, a net with an ivory handle, a box of pearl-headed pins]
    keys: [a key pinned to a card and labeled, a key at the bottom of a stoppered jar]
    secrets: [Moths cluster along a thread of light in the wall; push there., A painted moth has eyespots that sink; press both.]
    clues: ["A netter’s catch book notes, in the margin, that his earnings are hidden in [room]."]
    levers: ["A small mirror turns on a bracket. Swinging it sends the lamp’s beam into [room], which fills with blinding moths for a turn."]
    quarrels: ["This side wants a jar holding a friend’s soul, which is kept in [room]. Fetching it earns 60 gp and six beans that ward off sleep."]
    signs:
      - Soft dust sifts down from many wings, and everyone yawns.
      - A moth settles on your sleeve. It has the face of someone asleep.
      - White light sweeps along the passage, once in every ten breaths.
      - Bitter laurel fumes creep along the floor, and wings beat on glass.
      - Many small voices are humming lullabies, no two the same.
      - A line of tiny inky footprints crosses the wall, and spells PLEASE.
    finds:
      - A bitter bean. Chewing it keeps one person awake all day.
      - A silk net on a cane, worth 10 gp. It takes a moth unharmed.
      - Smoked spectacles, whose wearer can look safely at the Lamp Engine.
      - A paper of twelve gold pins, worth 3 gp each.
      - A scrap of green silk, giving +2 to make a false moth in the Painting Room.
      - A magnifying glass in a horn frame, worth 35 gp.
    trouble:
      opens: Everybody is having the same dream, about a
      title: Everyone Has the Same Dream
      blurb: Everyone in [town] is dreaming of a beautiful light, and waking later each day. Moths stream from the bedroom windows. They fly toward [ruin], where a great lamp shines above the trees, and nine sleepers nearby have never woken.
      village: "The jar: A netter named Crake has stopped here with a moth in a jar, and a shepherd’s daughter will not wake. He takes 15 gp to free it. Waking, she says that the collector’s own soul is under a tumbler at [ruin]."
      lead: "The clockmaker: A locksmith in [town] says that the woman who built the collector’s clockwork servants was never paid. She has set up her bench near [landmark]."
      landmark: "The winding key: Mistress Oriel Fusee mends clocks within sight of here. Promise her the 100 gp that she is owed, and she gives up a spare key. Held up at [ruin], it makes both clockwork servants turn their backs and stand still for two turns."
      hook: "Green wings: One of the party, sleeping in [town], is seen to breathe out a green moth, which flutters toward [ruin] and back. A netter has seen it too, and is running for his horse."
      people:
        - "Netter Jephthah Fewtrell: Lying in wait for the party at [ruin]. He wants the collector’s 300 gp bounty for himself, so has told nobody whose soul it is."
        - "Vitrea Glasswright: A lens grinder, kept at [ruin]. Her daughter is one of the nine in the case."
        - "Nurse Bathilda Dormand: In [town], tending those who are hard to wake. The families have given her 450 gp to spend on help."
        - "Aurelian Setwell: The collector, in his study at [ruin]. He wants the green moth, whoever dies of it."
      town: "People oversleep, and wake with dust on their lips. Moths stream out of the bedroom windows at night, and come back later each dawn. The cats have all been shut in."
      rumors:
        - says: "A lump of glass as big as a millstone went up to [ruin], and the best grinder in the country with it."
        - says: "Shut your windows and you’re safe."
          but: "A soul goes through a keyhole."
      rooms:
        - name: Grinding Shop
          role: chamber
          features: [table]
          look: "A woman with bleeding fingers is polishing a small lens at a table. A child’s nightcap lies beside her."
          search: "She is Vitrea, and dares not stop while her daughter is pinned. She says that a false moth from the Painting Room would lure the collector from his study. She could also reverse the great lens, so that it drives every soul away from here forever."
        - name: The Great Lens
          role: hall
          features: [machine]
          look: "A lens six feet across hangs in a machine of chains, ready for hoisting. Hundreds of moths are asleep on the glass. Two clockwork men stand guard."
          search: "Two clockwork servants (AC 4 [15], HD 2, hp 10, rod d6, Mv 90, Ml 12) guard it. Smashing it kills the moths, unless a light draws them off first. Reversing it takes Vitrea three turns, and needs the moonstone left in the Lamp Engine."
      notes:
        The Great Lens: "Missiles only chip the glass. Smashing it takes three rounds, and everyone here saves or takes d6 damage from splinters. That ends it, as “Break the lens.” Guarding Vitrea for three turns while she turns the lens around ends it, as “Reverse it.” The collector comes at the first blow, or after one turn of her work, unless lured away or repentant."
        Lamp Engine: "The great lens holds enough light to work once without the moonstone, so taking the stone ends nothing. “Reverse it” needs the stone left here."
        Collector’s Study: "One of the nine is Vitrea’s daughter. Draw her pin, and Vitrea will do the work for “Reverse it.” Killing the collector, or giving him the real green moth, does not stop his clockwork servants from hoisting the lens."
        The Dull Specimen: "The repentant collector frees Vitrea’s daughter, but cannot call off his clockwork servants. They will still hoist the lens, unless it is broken or reversed."
      wanderers:
        - "Fewtrell: The netter (AC 7 [12], HD 2, hp 8, staff d6, Mv 120, Ml 7) throws poppy dust at the green moth’s owner, who saves or sleeps."
        - "Trial beam: White light sweeps the room. Everyone saves or stands entranced for d4 rounds."
      abroad:
        - "The netters: Two netters (AC 8 [11], HD 1, hp 4, staff d6, Mv 120, Ml 7) from [ruin] crouch by a sleeping shepherd, waiting for his moth. They throw poppy dust at meddlers, who save or sleep for a turn. One carries a scrap of green silk, as a sample."
        - "The sleepless carter: A woman has driven from [town] with her son, who will not wake. His moth is following the cart, and a bat is following the moth. There are three rounds to save it. She gives four bitter beans, each good for a day awake."
      soon: "Five people in [town] do not wake until evening. One has a torn ear, where a bat caught her moth."
      later: "The town tries to stay awake, with drums. There are fights, and a fire."
      last: "The drums falter. A second moon is being hoisted above the trees at [ruin]."
      endings:
        - "Break the lens: draw off the moths, and smash the Great Lens. Bathilda pays 450 gp, and the moonstone can be taken. The collector, if he lives, follows the green moth’s owner for the rest of his days."
        - "Reverse it: free Vitrea’s daughter in the Collector’s Study, and guard Vitrea at the Great Lens. No soul can be taken in this forest again. Bathilda pays 450 gp. The moonstone must stay, and nobody in [town] ever dreams."
        - "Too late: two thousand moths leave [town] together. The collector keeps forty, and the bats have the rest."
      secret: "Sleepers’ souls fly out as moths, and a moonstone lamp draws them to [ruin]. The collector has nine pinned alive in a case, and their owners cannot wake. The green moth belongs to one of the party. The new lens can be smashed, or reversed by its captive grinder. Staying awake is no defense against that lens."
      plan:
        walls: stone
        map: Each row of rooms is one floor of the tower, with the ground floor at the bottom and the lantern at the top. The secret door in 4 hides a ladder up to 10.
        upright: yes
        passages: [west-1 door, east-3 narrow, 1-2 door, 2-3 door, 4-1 stairs, 4-5 door, 5-6 door, 6-3 stairs, 8-5 stairs, 8-9 door, 8-10 door, 6-7 door, 10-4 secret]
        held: 5
        rooms:
          - {name: Moth Porch, at: "3,16", size: 5x5, shape: round}
          - {name: Servants’ Dormitory, at: "9,16", size: 6x5, treasure: {container: Tin trunk pierced with air holes, valuables: ["a net with an ivory handle, 120 gp"]}}
          - {name: Killing Jars, at: "16,16", size: 5x5, shape: round, monster: d4 sleepless watchers, trap: Poppy censer}
          - {name: Cocoon Room, at: "3,9", size: 5x5, shape: round, monster: d6 tower bats}
          - {name: Painting Room, at: "9,9", size: 6x5, special: A pinch of silver wing dust, treasure: {container: Camphorwood chest, valuables: ["a box of pearl-headed pins, 200 gp"]}}
          - {name: Grinding Shop, at: "16,9", size: 5x5, shape: round, treasure: {hidden: under a drift of wing dust, valuables: ["a spare lens of rock crystal, 90 gp"]}}
          - {name: The Dull Specimen, at: "22,10", size: 3x3, shape: round, treasure: {container: Specimen cabinet with shallow drawers, valuables: ["450 gp in bounty money", "a magnifying lens in a gold frame, 180 gp"], magic: ["Gauze nightcap: Its wearer’s sleep cannot be entered, prolonged or harmed by magic."]}}
          - {name: Lamp Engine, at: "8,0", size: 7x7, shape: round}
          - {name: Collector’s Study, at: "16,1", size: 6x5, trap: Setting pins}
          - {name: The Great Lens, at: "1,0", size: 6x7, shape: octagon}
  - name: Dapple Tower
    entrances:
      - "The fretted door: cross the spotted shade to reach it, best on a dull day, and take the steps down"
      - "The coal hole: a pitch-dark chute behind the tower, where no cat can follow"
    rooms:
      - name: Hall of Hoods
        role: entrance
        features: [rack]
        look: Black blankets and a bright tin tray hang on a rack. A pierced lamp overhead throws leafy spots on the floor, and some have claws.
        search: A cat (AC 4 [15], HD 3, hp 13, claws d8, Mv 180, Ml 12), one of three, forms here in d4 rounds. It ignores weapons, but vanishes in darkness or unbroken light, until it finds other dapples. A sling stone that hits AC 7 [12] smashes a lamp. Light flashed from the tray wipes out a cat for a turn.
      - name: The Wizard’s Glade
        role: heart
        features: [bones, chest]
        look: Three pierced lamps turn overhead, and the vault seems a summer wood. Gnawed bones lie against a chest, holding a lantern. Two cats of spotted light bask beside them.
        search: Two cats (AC 4 [15], HD 3, hp 13, claws d8, Mv 180, Ml 12) bask here, and last until all three lamps are out. Weapons pass through them. The chest holds 1,200 gp. The lantern, pierced with leaf shapes, makes a cat that obeys its bearer for an hour daily.
      - name: Brass Orchard
        role: hall
        features: [pillars]
        look: Brass trees stand like pillars, with thousands of thin leaves. The room is dark, and the leaves tinkle.
        search: Any light carried here is broken into dapples, and brings a cat in d4 rounds. Crossing in the dark is safe, but for 1 damage from the edges. Twenty of the leaves are gold, worth 8 gp each, and can be told by their dull note.
      - name: White Room
        role: chamber
        features: [beds]
        look: Walls, floor and bed are painted white, and glow evenly. There is not one shadow.
        search: No cat can enter, and the wizard slept here. Her diary ends with a plan to run for the lantern, under a lace shawl, which must have dappled the light. A pot of the paint is left; a shield coated with it gives unbroken light for a day.
      - name: Piercing Bench
        role: chamber
        features: [table]
        look: Punches and tin sheets cover a table. Three finished shades are labeled MOUSE, HAWK and DO NOT.
        search: Over a candle, the first makes a mouse of light, which any cat chases for a turn. The second makes a hawk that scouts. The third makes a hostile bear (AC 4 [15], HD 5, hp 20, claws 2d6, Mv 120, Ml 12), until the candle is out.
      - name: Sun Cistern
        role: chamber
        features: [well]
        look: A lidded well leaks gold light around its rim. The stones are as warm as noon.
        search: The wizard stored summer here. Lifting the lid floods the room with unbroken daylight, and blinds the unwary for a turn. A bottleful shines for a week, and sells for 40 gp; there is enough for four, and empty bottles stand by.
      - name: Ripple Bath
        role: chamber
        features: [pool]
        look: A lamp shines up through a pool, and nets of light swim on the ceiling. A silver collar lies on the bottom.
        search: The collar is worth 110 gp. Disturbing the water breaks the light, and brings a cat in one round. Oil poured on the pool keeps it smooth. The collar, thrown over a cat, makes it solid, so that weapons harm it.
      - name: Apprentice’s Cupboard
        role: cell
        features: []
        look: A voice from inside a heap of black cloth begs you to put that light out.
        search: The apprentice has lived in the dark for two years, and knows every room by touch. He leads a party anywhere, unlit, in return for an escort out on a moonless night. He screams at any spark.
    map: The map shows the vaults beneath the tower, each cut in a different shape to try its effect on the light.
    monsters:
      - {name: hooded trapper, number: d4, mind: person, stats: "AC 7 [12], HD 1, sling d4, Mv 120, Ml 7", special: "Shoots at every light on sight, including the party’s.", abilities: 0, wants: "A pelt of sunlight, for a queen’s cloak.", doing: [patching a pinhole in a hood, laying a snare around a spot of light, feeling about for sling stones]}
      - {name: leftover shade, number: d2, mind: mindless, stats: "AC 6 [13], HD 2, chill d6, Mv 120, Ml 12", special: "The dark cut from between the spots. A hit puts out the victim’s light.", abilities: 1, doing: [sliding along full of holes, pooling under a ledge, trying to fit against other shadows]}
      - {name: tinsmith beetle, number: d6, mind: beast, stats: "AC 5 [14], HD ½, punch d4, Mv 60, Ml 7", special: "Bred to pierce lamps. Goes for lanterns and shields first.", abilities: 0, wants: "Sheet metal.", doing: [biting a leaf shape in a pot, spitting out tiny discs, clicking along the wall]}
    traps:
      - {name: Burning glass, sign: "One spot of light on the floor is very small, and smoking.", effect: "Cross the beam: it burns for [damage]; save to flinch away."}
      - {name: Falling lace, sign: "A rolled net hangs under a bright lamp, with a thread running down.", effect: "Break the thread: the net drops across the light, and a paw forms and strikes once for [damage]."}
      - {name: Painted shadow, sign: "Among the leaf shadows on the floor, one large patch never sways.", effect: "Step on it: it is a hole. Save or fall for [damage]."}
    specials:
      - {look: "A whisker of yellow light lies on the floor.", search: "Tucked behind an ear, it warns of any gap or obstacle in the dark. Its wearer must save to resist lying down in a sunbeam."}
      - {look: "A spotted silk scarf hangs from a nail.", search: "Its wearer is unseen among trees, 5 in 6. In lamplight it grows claws on 1 in 6 each turn, for d4 damage."}
    containers: [Lightproof chest lined with felt, Fretted brass coffer, Lamp oil locker with scorched scratches, Trunk faded in leaf patterns]
    hiding: [in the one shadow that never moves, inside the base of a dead lamp, behind a panel of black velvet]
    objects: [a gold lampshade pierced like fern, a cat’s-eye gem as big as a plum, a prism on a silver chain]
    keys: [a key that shows only as a shadow until touched, a key hanging inside a pierced lamp]
    secrets: [A spot of light on the wall is shaped like a keyhole; cover it., Scorched paw prints lead into the wall; scratch at it.]
    clues: ["A tin shade lies here. Held over a flame, it throws a plan on the wall, with a bright spot marking treasure in [room]."]
    levers: ["A chain works a distant shutter. Pulling it plunges [room] into total darkness, until it is pulled again."]
    quarrels: ["This side wants a mirror of polished silver, which is kept in [room]. Fetching it earns 50 gp and a black blanket each."]
    signs:
      - Spots of light slide along the wall, low down, and stop when you look.
      - Thin metal leaves are tinkling somewhere in the dark.
      - Four claw marks are scorched into the stone, as if by a burning glass.
      - A purr comes from an empty patch of lamplight.
      - A thread of warm summer air blows by, smelling of hay.
      - Greasy handprints run along the wall, where someone has felt the way.
    finds:
      - A sling and six smooth stones, for smashing the pierced lamps.
      - A polished tin plate. Light flashed from it wipes out a cat for a round.
      - A flask of oil, enough to keep the Ripple Bath smooth.
      - A stoppered crystal bottle, worth 15 gp, fit for the Sun Cistern.
      - A scrap of fine lace, worth 20 gp, with a bloodstain at one edge.
      - A set of steel punches shaped like leaves, worth 30 gp.
    trouble:
      opens: Pierced tin lanterns are all the rage, and
      title: Five Hundred Pretty Lanterns
      blurb: Everyone in [town] has bought pierced lanterns for the Feast of Lamps, and those who light them early come away scratched. The pattern comes from [ruin], where spots of sunlight prowl, and a wizard’s gold lies unclaimed.
      village: "The nursery lamp: A mother here has bought a pierced lantern, and a kitten of light has her baby cornered. Snuffing the candle ends it. The mother gives 20 gp and a black blanket, and says that the seller wept as she took the money."
      lead: "The sorry juror: A lamplighter in [town] says that one juror at the witch trial never came to the feast again. He lives near [landmark], and burns no light."
      landmark: "The sister’s last words: Old Benet Soames sits in the dark near here. Hear his confession, and he gives up the note that the burned girl wrote for her sister. Given it at [ruin], Lucivel dismisses her cat, and holds back the flame three days."
      hook: "The free sample: A peddler gives the party a pretty lantern, and tells them quietly to be out of [town] by the feast. Lit, it makes a kitten of light, which draws blood. The tin is stamped with the mark of [ruin]."
      people:
        - "Lucivel Tansley: The peddler who sold the lanterns, now at [ruin]. She was twelve when she watched the burning, and warns every stranger away."
        - "Provost Maurin Brandiron: Runs the feast in [town], and lit the pyre. He offers 600 gp to have her stopped, and will not cancel."
        - "Little Wickett: A linkboy, sent to [ruin] to fetch the flame. He is proud to have been chosen."
      town: "Lanterns hang ready across every street, and children carry their own. Those who have tried them early have scratched hands, and think it a fine trick. Nobody will say why one house stands empty."
      rumors:
        - says: "That peddler has the look of the Tansley girl, the one we burned. She gets her tin from [ruin]."
        - says: "They only make kittens."
          but: "Lit from the tower’s flame, they make full-grown cats."
      rooms:
        - name: Linkboy’s Wait
          role: chamber
          features: [crates]
          look: "A boy in a new coat sits among crates of lanterns, holding an unlit torch."
          search: "He is Wickett. He has seen Lucivel crying over a court record, which shows that the provost knew her sister was innocent. She would settle for having it read aloud. Wickett has also seen that the flame shrinks from daylight, such as fills the Sun Cistern."
        - name: The Mother Flame
          role: hall
          features: [brazier]
          look: "A green-gold flame burns in a brazier, under a turning shade. A woman sits in its spotted light, stroking something large."
          search: "Lucivel (AC 8 [11], HD 3, hp 12, tin shears d6, Mv 120, Ml 10) has raised a pet cat (AC 4 [15], HD 3, hp 13, claws d8, Mv 180, Ml 12), which vanishes if the shade is knocked off. Only a bottle of daylight puts out the flame. Lucivel hands the court record to anyone who will read it aloud at the feast."
      notes:
        Linkboy’s Wait: "He leaves in time to walk to the feast. No water quenches his spark, but it dies with the Mother Flame. If he is sent home, or given a common flame, Lucivel carries the spark herself."
        The Mother Flame: "Pouring bottled daylight on the flame ends it, as “Drown the flame.” That takes two rounds, and Lucivel fights to stop it. Lucivel’s court record, read aloud at the feast, ends it, as “Read the record.” It says, in the provost’s hand, “The girl is harmless, but the feast needs a burning.” The reading takes six rounds, while the provost’s five watchmen (AC 7 [12], HD 1, hp 4, club d4, Mv 120, Ml 7) rush the reader. If Lucivel is only killed or driven off, the provost thinks the flame safe, and sends for it. The sister’s note, from Benet Soames, reads, “Luce, don’t look, and don’t hate them long.”"
        Sun Cistern: "One bottleful is needed for “Drown the flame.” It must be carried to the Mother Flame and poured there."
        The Wizard’s Glade: "Smashing these lamps does nothing to the Mother Flame, or to the town’s lanterns. After “Drown the flame,” the wizard’s lantern makes no cat."
      wanderers:
        - "A litter: d4 kittens of light (AC 5 [14], HD 1, hp 3, claws d4, Mv 150, Ml 7) tumble out of a dropped lantern, until it is snuffed. None forms in the White Room."
        - "The sister: A smell of smoke passes, and a girl’s voice asks Lucivel to come away."
      abroad:
        - "The trial lantern: A pierced lantern from [ruin] hangs lit in a dark thicket, and its cat (AC 4 [15], HD 3, hp 13, claws d8, Mv 180, Ml 12) has treed a tinker. Weapons pass through the cat, but it goes out if a missile hits the lantern (AC 7 [12])."
        - "The trade-ins: A tinsmith is carting the plain lamps of [town] away for scrap, and has lost a wheel. Help him, and he gives a polished tray. He once flashed it at a kitten from one of the new lanterns, and wiped the creature out."
      soon: "A lantern lit early in [town] kills a caged linnet. Sales go up."
      later: "Every plain lamp in [town] has been traded in for a pierced one."
      last: "Wickett is on his way from [ruin] with the flame, walking carefully. Spots of light follow him through the trees."
      endings:
        - "Drown the flame: pour daylight from the Sun Cistern on the Mother Flame. Every cat goes out forever, including the one in the wizard’s lantern. The provost pays 600 gp, and has Lucivel burned if he can catch her."
        - "Read the record: get it from Lucivel, at the Mother Flame. Accuse the provost at the feast, and Lucivel lets the lamps be lit from a common candle. She fetches the wizard’s lantern for the party, and adds 200 gp. The provost’s family swears a feud."
        - "Too late: for one minute [town] is the loveliest sight in the world. Those who think to put out their lanterns live."
      secret: "The cats of [ruin] exist only in dappled light, and ate the wizard who made them. All come from one Mother Flame, which bottled daylight puts out. The seller has a court record, which proves that the provost knew her sister was innocent. She would settle for its public reading. One smuggled spark leaps to every lantern, lit or not."
      plan:
        walls: rock
        map: Room 1 is the foot of the tower, and the rest are its vaults.
        passages: [north-1 door, west-3 narrow, 1-2 stairs, 2-3 door, 2-4 door, 2-5, 3-6 door, 4-7 locked, 5-6 door, 5-8 door, 6-9 door, 5-10 double, 9-10 secret]
        key: 6
        held: 4
        rooms:
          - {name: Hall of Hoods, at: "9,0", size: 5x5, shape: round, trap: Falling lace}
          - {name: Brass Orchard, at: "7,7", size: 9x4, monster: d6 tinsmith beetles}
          - {name: Apprentice’s Cupboard, at: "3,8", size: 2x2}
          - {name: Piercing Bench, at: "17,6", size: 5x4, treasure: {container: Fretted brass coffer, valuables: ["a gold lampshade pierced like fern, 220 gp"]}}
          - {name: Ripple Bath, at: "8,12", size: 10x3, monster: d4 hooded trappers, trap: Burning glass}
          - {name: Linkboy’s Wait, at: "1,11", size: 5x4, special: A whisker}
          - {name: White Room, at: "18,1", size: 4x4, treasure: {container: Lightproof chest lined with felt, valuables: ["a cat’s-eye gem as big as a plum, 400 gp"], magic: ["Plain shade: A lantern fitted with it casts no shadows at all, so that nothing can hide in its light."]}}
          - {name: Sun Cistern, at: "19,11", size: 5x5, shape: round, treasure: {hidden: in the one shadow that never moves, valuables: ["a prism on a silver chain, 120 gp"]}}
          - {name: The Mother Flame, at: "1,16", size: 7x6, shape: octagon}
          - {name: The Wizard’s Glade, at: "9,16", size: 9x6, shape: octagon}
  - name: Ringwalk
    entrances:
      - "The rotten door: it comes away like cake, and steps slant down under the lean of the tower"
      - "The white ring: step into the one by the doorstep, and out of another in a tunnel below"
    rooms:
      - name: Three Rings
        role: entrance
        features: [mushrooms]
        look: "Mushrooms grow in three rings: red, white and blue. A sign by the red one reads TREASURE, in big new letters."
        search: White rings lead outdoors, blue to the Witch’s Study, and red to the Chopping Block. A pole poked into the red one comes back shorter. Kicking out a toadstool closes a ring for a day, and cuts in two whatever is passing through.
      - name: Witch’s Study
        role: heart
        features: [table, circle]
        look: A dead woman sits over a box at a table, with blue toadstools growing from her sleeves. A blue circle of them fills the corner.
        search: "Her box holds spawn for two rings, which grow overnight and lead to each other. A drawer holds 800 gp. Moving her looses spores: save or do nothing but cough for a turn. Her last note reads: Red is his. Break it with him halfway."
      - name: Chopping Block
        role: hall
        features: [circle, table]
        look: A red circle of toadstools grows around a butcher’s table. A shaggy brute stands beside it, with his cleaver already raised.
        search: Knuckle (AC 5 [14], HD 4, hp 19, cleaver d10, Mv 150, Ml 9), the bugbear, gets a free blow at anyone who arrives by ring. He chases fugitives through rings, taking one round to squeeze through. Breaking a ring in that round kills him. His apron holds 70 gp.
      - name: Cottage Doors
        role: chamber
        features: [shelves]
        look: Shelves hold trays of tiny red toadstools, each labeled with a far-off cottage and the number of its children.
        search: Each tray is the twin of a ring that the bugbear has sown. Salting all twelve saves those households, and each would give 10 gp. A face put into a tray looks out by that doorstep, and can shout a warning.
      - name: The Larder
        role: chamber
        features: [cage]
        look: A family of four in nightclothes huddles in a cage. They ask what country this is.
        search: The four were taken from their cottage, ninety miles off. They know that the bugbear is slow to get his shoulders through a ring. The father will act as bait, if the children are first put through a white one.
      - name: Failed Colors
        role: chamber
        features: [mushrooms]
        look: Mushrooms grow in small, crooked rings of yellow, black and green. A wet rope leads into the green one.
        search: Each is just wide enough for an arm. Yellow opens ten feet overhead. Black is bitterly cold, and does d6 damage. Green opens under the sea, and the rope hauls up a pot with 130 gp in pearls and an angry eel (bite d4).
      - name: Compost Vault
        role: chamber
        features: [pit]
        look: A pit of warm black muck steams under a dripping roof. A pitchfork and a sack of salt stand by it.
        search: Muck makes a broken ring whole in a turn. Salt kills one for good, and there is enough for fifteen. Whoever enters the pit saves or takes d4 a round until pulled out. Raking it finds a 45 gp locket.
      - name: Half a Fox
        role: cell
        features: []
        look: The front half of a fox sticks out of a broken ring on the wall, quite alive. It looks embarrassed.
        search: The fox talks, having been the witch’s familiar. It explains the three colors, for a mouse. Mending its ring with muck lets it through, though its back half is long gone, and it must be carried.
    map: The map shows the growing cellars under the tower, which are soft underfoot and smell of mushrooms.
    monsters:
      - {name: mislaid traveler, number: d4, mind: person, stats: "AC 8 [11], HD 1, staff d4, Mv 120, Ml 6", special: "Stepped in a ring far away, and speaks only a little of the language.", abilities: 0, wants: "The ring that leads home.", doing: [turning a useless map around, shaking foreign snow off a hat, stepping over every toadstool]}
      - {name: bugbear’s whelp, number: d2, mind: person, stats: "AC 6 [13], HD 2, hatchet d6, Mv 150, Ml 7", special: "Reaches through a pocket ring to strike from behind, at +2 to hit.", abilities: 1, wants: "A cottage of its own to haunt.", doing: [groping elbow-deep in a flowerpot, wearing a stolen nightcap, practicing a soft knock]}
      - {name: ring slug, number: d4, mind: mindless, stats: "AC 8 [11], HD 1, rasp d4, Mv 30, Ml 12", special: "Eats toadstools. When hit, it reappears ten feet away.", abilities: 0, doing: [leaving a trail with gaps in it, grazing on a blue cap, arriving tail first]}
    traps:
      - {name: Hidden ring, sign: "Small gray caps peep through a scatter of straw, in a curve.", effect: "Step inside: drop from this room’s ceiling for [damage]."}
      - {name: Rotten joist, sign: "A beam overhead sags under shelves of orange fungus.", effect: "Slam a door or run: it falls for [damage]; save to jump clear."}
      - {name: Closing ring, sign: "A ring of wilting toadstools grows on the wall, with a coin visible beyond it.", effect: "Reach through: it closes on the arm for [damage]; save to snatch back in time."}
    specials:
      - {look: "A tiny ring of white caps grows in a teacup.", search: "Anything dropped in lands outside the tower. Each use, on 1 in 6, a wasp or a hand comes the other way, for d4 damage."}
      - {look: "A single violet toadstool stands under a glass.", search: "Eating it moves the eater thirty feet, to any spot in sight. Save, or all clothes and gear stay behind."}
    containers: [Spawn chest furred with white threads, Cottage dresser drawer with a lid, Witch’s trunk soft with rot, Butcher’s salting tub]
    hiding: [under a broad bracket fungus, inside a dry puffball, at arm’s length through a tiny ring]
    objects: [a silver mushroom knife, a red enamel brooch with pearl spots, a gold compass whose needle spins]
    keys: ["half a key, with the other half a yard away", a key lifted on the cap of a toadstool]
    secrets: [A ring of mold marks the wall; trace it with a finger., One bracket fungus is carved from wood; pull it.]
    clues: ["The witch’s planting plan marks one bed where nothing was sown but valuables, in [room]."]
    levers: ["A sluice handle drips here. Turning it waters [room], where a white ring springs up in one turn."]
    quarrels: ["This side wants the witch’s chart of the rings, which is kept in [room]. Fetching it earns 60 gp and a white ring in a tray."]
    signs:
      - Toadstools sprout from the wall in a curve, too neat to be chance.
      - A cleaver thuds on wood somewhere, and is whetted.
      - Half a beetle is walking along the floor, cut clean across.
      - A puff of sea air goes by, and leaves salt on the lips.
      - The floor is spongy and warm, and stinks of a compost heap.
      - A child’s voice asks, in a foreign accent, when they can go home.
    finds:
      - A pouch of salt, enough to kill one small ring for good.
      - A live mouse in a box. It would buy the advice of the half fox.
      - The front half of a silver candlestick, worth 20 gp.
      - A jar of black muck, which makes one broken ring whole.
      - A foreign purse, holding 30 gp in coins from ninety miles away.
      - An empty sack marked VINEGAR CORKS. Its bearer passes for a delivery.
    trouble:
      opens: A line of red toadstools is growing through
      title: When the Two Ends Meet
      blurb: A line of red toadstools is growing through the fields around [town], and dogs will not cross it. Whatever is left beside it vanishes. The same kind grows at [ruin], where one step can carry a traveler ninety miles.
      village: "Red by the doorstep: A toadstool ring has come up here, and a hairy arm gropes out nightly. Breaking the ring in time takes a Dexterity check. Then the bugbear of [ruin] loses a hand, and is at −2 to hit. The neighbors pay 20 gp."
      lead: "The mushroom woman: A greengrocer in [town] says that the dead witch traded spawn with a gatherer near [landmark]. She still has a ring of her own, under a bucket."
      landmark: "A blue ring: Goody Morel tends a ring of blue toadstools near here. For 40 gp, or an oath to bury her friend, she lets the party step through. They arrive in the Witch’s Study at [ruin] at once, unheard. The ring works one way only."
      hook: "The sower: At night outside [town], the party sees a hairy arm reach out of the ground, scattering spawn. It drops its bag, and gropes for it. The bag is stitched with the name of [ruin]."
      people:
        - "Surveyor Theodolind Roodwalk: In [town]. She has plotted the curve, and nobody likes her figures. She has 400 gp of road money to spend."
        - "Blewit: The dead witch’s apprentice, chained at [ruin]. He bred the great ring, to stay off the chopping block."
        - "Mother Gristle: The bugbear’s mother, at [ruin]. She has invited forty relations to the feast."
        - "Knuckle: The bugbear, under [ruin]. He wants a whole town in pickle, to please his mother."
      town: "Children dare each other to jump the red line. Dogs will not cross it. Things left near it overnight are gone, and a gatepost has come back with a bite out of it."
      rumors:
        - says: "Somebody’s bought every barrel of pickling vinegar in the district, and had it left in a ring near [ruin]."
        - says: "Plow it up, and it’s finished."
          but: "It regrows from its twin in the tower."
      rooms:
        - name: Spawn Kitchen
          role: chamber
          features: [cauldron]
          look: "A young man, chained to a cauldron, is stirring red paste. His hands are stained blue and white to the elbow."
          search: "He is Blewit. Salt from the Compost Vault would kill the great ring’s twin. Or spawn from the Witch’s Study, dug into it, would tame the ring, and make it a road between the town and this cellar that opens only when asked."
        - name: The Receiving Floor
          role: hall
          features: [circle, barrels]
          look: "A huge red circle, not quite closed, is surrounded by pickling barrels. A gray old bugbear is counting them."
          search: "Gristle (AC 6 [13], HD 3, hp 14, meat hook d8, Mv 90, Ml 8) yells for her son, who comes by ring in d4 rounds. She is shortsighted, and takes anyone with a sack for a delivery. Salting or resowing the circle takes six rounds, and she attacks at the first handful."
      notes:
        The Receiving Floor: "Salting this circle ends it, as “Salt the twin.” Digging in the witch’s spawn, with the bugbear dead, ends it, as “Tame it.” Any salt will do. Kicked out, the circle regrows by morning."
        Chopping Block: "Killing the bugbear does not stop the great ring, which grows by itself. His death is only one part of “Tame it.”"
        Witch’s Study: "“Tame it” uses up all the spawn in this box. It must be dug into the circle on the Receiving Floor."
        Compost Vault: "Three rings’ worth of this salt is needed for “Salt the twin,” on the Receiving Floor. Used there, it spreads to every ring in the tower within the hour. Salt in the fields only makes the great ring swerve."
      wanderers:
        - "Early guest: A bugbear cousin (AC 6 [13], HD 3, hp 13, club d8, Mv 120, Ml 7) in a bib asks the way to the dining room."
        - "Trial run: A scarecrow from the town’s fields drops out of the air, followed by a live sheep."
      abroad:
        - "The groceries: A bugbear cousin (AC 6 [13], HD 3, hp 13, club d8, Mv 120, Ml 7) is feeding onions into a red ring for [ruin], and the onion seller is next. Kicking out a toadstool closes the ring, and cuts in two whatever is halfway through."
        - "The cork cart: A carter near [town] has twelve sacks marked CORKS, and orders to deliver them to an old lady at [ruin]. The last carter came back as far as the knees. He pays 10 gp to anyone who will go instead, and be let in as a delivery."
      soon: "A shepherd who slept on the line is gone, all but his feet."
      later: "The gap is a hundred yards wide. Nobody dares to cross the red line, and carts jam the gap day and night."
      last: "The gap is one pace wide. People in [town] can smell vinegar, and hear knives being sharpened."
      endings:
        - "Salt the twin: salt the Receiving Floor. The great ring withers, and Theodolind pays 400 gp. The salt spreads to every ring in the tower within the hour, and the travelers stranded there must walk home, some for years."
        - "Tame it: use up the witch’s spawn on the Receiving Floor, and kill the bugbear. Theodolind pays 400 gp, and the party takes tolls of 50 gp a month on the new road, for a year. Forty hungry relations know where it starts."
        - "Too late: the ends meet at supper time. [town] stands empty, with its fires lit, and the people arrive one at a time."
      secret: "At [ruin], whoever steps into a toadstool ring steps out of its twin. The bugbear killed the witch who bred them. The great ring’s twin is in his cellar. Salt would kill it, with every other ring there. The witch’s last spawn would tame it into a safe road. Once closed, the great ring takes whoever steps inside, forever."
      plan:
        walls: stone
        map: Rooms 1, 2 and 9 are the leaning tower’s floors, from the ground up, and the rest are cellars, with the white ring’s twin beside 4. Rings lead from 1 to 8 and 9.
        passages: [west-1 stuck, west-4 narrow, 2-1 stairs, 9-2 stairs, 1-3 stairs, 3-4 door, 4-5 narrow, 3-6 door, 4-7 door, 6-7 door, 6-8 door, 8-10 door, 7-10 secret]
        held: 4
        rooms:
          - {name: Three Rings, at: "1,0", size: 7x7, shape: round}
          - {name: Failed Colors, at: "10,1", size: 5x5, shape: round, monster: d4 mislaid travelers, trap: Rotten joist}
          - {name: Cottage Doors, at: "1,9", size: 7x3, monster: d4 ring slugs, treasure: {container: Cottage dresser drawer with a lid, valuables: ["a red enamel brooch with pearl spots, 150 gp"]}}
          - {name: Compost Vault, at: "1,13", size: 7x4, shape: ragged, special: A single violet toadstool}
          - {name: Half a Fox, at: "3,18", size: 3x3, shape: ragged, treasure: {hidden: at arm’s length through a tiny ring, valuables: ["a gold compass whose needle spins, 250 gp"], magic: ["Twin thimbles: Anything small enough to drop into one falls out of the other, within a mile."]}}
          - {name: Spawn Kitchen, at: "9,9", size: 5x4, treasure: {container: Spawn chest furred with white threads, valuables: ["110 gp in the witch’s fees"]}}
          - {name: The Larder, at: "9,14", size: 6x4, treasure: {container: Butcher’s salting tub, valuables: ["a silver mushroom knife, 120 gp"]}}
          - {name: Chopping Block, at: "15,8", size: 7x5, trap: Hidden ring}
          - {name: Witch’s Study, at: "17,1", size: 5x5, shape: round}
          - {name: The Receiving Floor, at: "16,14", size: 10x8, shape: octagon}
troubles:
  - opens: The trees are closing on
    hook: "The notice to quit: Clerk Tibbald has been sent an eviction notice, written on a leaf. He offers the party a town house to reach the lease at [ruin] before Sawle’s men burn it."
    people:
      - "Clerk Tibbald: At the record office in [town]. He wants the lease renewed, and can lend the town’s seal. He would sign in his own blood, if somebody walked him there."
      - "Master Sawle: The chief timber merchant, now at [ruin] with five fellers. The advancing trees are making his fortune, and he has already bought a house in another town."
      - "The Owl: The forest’s attorney, waiting at [ruin]. It speaks, and has full power to settle. It wants three centuries of unpaid rent, and can call off the trees."
    town: The trees are visibly nearer each morning, and all night the town can hear them creak. Roots have heaved up the outer streets, where no cart can pass. Anything wooden is half price.
    rumors:
      - says: Clerk Tibbald’s had a letter from an owl, and he’s not been able to keep his dinner down since.
      - says: Master Sawle’s gone to [ruin] to save us all, and at his own expense.
        but: He has gone to burn the lease.
    rooms:
      - name: The Forest’s Clerk
        role: chamber
        features: [table]
        look: An owl sits on a table beside an inkwell, with the look of one who has been kept waiting three centuries.
        search: The rent was one tree planted for each felled, and 90,000 are owed. Renewal forgives them. Failing that, the Owl (AC 6 [13], HD 2, hp 9, talons d6, Mv 10 fly 180, Ml 8) settles for half the town’s fields and an end to felling.
      - name: The Lease
        role: hall
        features: [pillars, brazier]
        look: A sheet of living bark stands between two pillars, covered in writing. Men with axes are blowing up a brazier beside it.
        search: Sawle and five fellers (AC 7 [12], HD 2, hp 9, ax d8, Mv 120, Ml 8) need six rounds to set the lease alight. He offers 600 gp to look away. Any citizen may renew the lease by signing in blood. If the town misses its rent again, the signer becomes a tree.
    wanderers:
      - "Bailiff roots: They (AC 6 [13], HD 3, lash d6, Mv 30, Ml 12) burst through the floor to seize one wooden item, against the arrears."
      - "Kindling party: Two of Sawle’s fellers (AC 7 [12], HD 2, ax d8, Mv 120, Ml 8) carry pitch for the lease. They quit for 50 gp."
    soon: Oaks stand in the barley outside [town]. Its roads are closing, and travel on them takes half again as long.
    later: The outlying farms have trunks through their roofs. Timber is nearly free, bread is triple, and fellers vanish nightly.
    last: Branches overhang [town] and tap at the nursery windows. One road is still open, and Sawle’s men charge 10 gp a head to use it.
    endings:
      - "Renew it: have Tibbald or another citizen sign. The trees withdraw and you get your house. Someone must now make Sawle plant a tree for each he fells, or the signer takes root."
      - "Strike new terms: bring the Owl the town’s seal, and give up half the fields and all felling. The town is safe and poor, and Sawle sends his fellers after you."
      - "Too late: [town] is a wood with doorsteps in it. Its people camp along the roads, its cellars are a dungeon, and Sawle has moved on to the next town."
  - opens: A horn has been sounding from
    hook: "The old lady’s ears: Aunt Maudlin has begun to crave grass, and her notary has vanished. She offers the party 1,000 gp to follow the sound of the horn to [ruin] and undo its work."
    people:
      - "Aunt Maudlin: At the richest house in [town], with wool in her ears. She wants to die on two legs, suspects her heirs, and can pay off anyone’s debts."
      - "Jocelyn Dauntsey: Her nephew and chief heir, at the kennels in [town]. He hired Rusk to turn her, since shooting a deer is not murder. He offers strangers 300 gp to join the hunt."
      - "Huntsman Rusk: At [ruin], blowing the horn each dusk. He owes Jocelyn 400 gp and fears prison. His own wife has turned, and he longs to stop."
    town: At dusk the whole town bangs pots to drown out the horn, and parents tie their children to the beds. Nobody will serve venison. Carrying a bow gets a stranger stoned in the street.
    rumors:
      - says: Young Jocelyn Dauntsey’s ordered two hundred hounds and a mourning suit, and his aunt’s not even ill.
      - says: Smash that horn at [ruin] and they’ll all come walking home on two legs.
        but: Smashing it leaves them deer forever.
    rooms:
      - name: Heap of Clothes
        role: chamber
        features: [beds]
        look: Clothes are piled beside a camp bed. A doe stands among them in a pair of spectacles, trying to turn a page.
        search: "The doe is Maudlin’s notary. The page is Jocelyn’s contract with Rusk, to blow until Maudlin turns. Her hoof taps one clause: blowing into the wide end undoes everything."
      - name: The Horn Room
        role: hall
        features: [dais]
        look: A horn as long as a boat rests on a dais. The man beside it has velvet knobs on his brow.
        search: "Rusk (AC 6 [13], HD 4, hp 19, spear d6, Mv 150, Ml 8) blows if threatened: each hearer saves or has hooves for hands for a day. He surrenders if his 400 gp debt is paid. Blown backward at dusk, the horn restores everyone, but the blower becomes a deer. Once it is smashed, nobody can change back."
    wanderers:
      - "New deer: d6 townsfolk on hooves, one still in an apron, crowd around you for protection. The one with a wedding ring is Rusk’s wife."
      - "Jocelyn’s hounds: Four (AC 7 [12], HD 1, bite d6, Mv 180, Ml 8) have slipped the leash. They attack deer, and anyone who has touched one."
    soon: Forty deer stand at the edge of [town] each evening, looking at their own houses. Feeding them is a flogging offense.
    later: The watch and the baker have turned. Anyone in [town] at dusk with unstopped ears must save, or wakes miles off, grazing.
    last: Jocelyn’s guests arrive with two hundred hounds. Families are out by night, tying ribbons on the deer that they think are theirs.
    endings:
      - "Blow it backward: everyone comes home but the blower. Rusk will do it, if shown his wife among the deer. Maudlin pays 1,000 gp and disinherits Jocelyn, who sets his hounds on you."
      - "Smash it: then stop the hunt, by showing a judge Jocelyn’s contract. No more people turn, but ninety stay deer. The town makes you their wardens, with a stipend and enemies."
      - "Too late: the hunt kills sixty, who turn back into people as they die. Jocelyn inherits, [town] hangs its foresters, and an army is sent to ask why."
  - opens: A girl who can cure boils by touch
    hook: "The abbot’s errand: Abbot Ludlow has a crown ready, and no head for it. He offers the party knighthoods to fetch the girl from [ruin], and warns that Verderer Crale has a day’s start."
    people:
      - "Abbot Ludlow: Lodging at a church in [town]. He has buried too many hanged poachers. He can crown the girl, if she comes in time with her royal birth token."
      - "Verderer Crale: Chief of the foresters, closing on [ruin]. Fines have made him rich. He will kill the child if he must, but would rather buy her claim."
      - "Pipkin: The pig girl, hiding at [ruin] with her sow, Duchess. She cures anyone who asks, dreads being queen, and has not been consulted by either side."
    town: Foresters are going from door to door, lining up every girl of nine. Crowned pigs are chalked on the walls. Anyone leaving town is searched, and fined d6 gp for something.
    rumors:
      - says: Six foresters went into [ruin] after that girl, all with shocking boils, and not one’s reported back.
      - says: Verderer Crale only wants to see the child safe. He’s had a little bed made specially.
        but: It is a coffin, in case she will not sell.
    rooms:
      - name: The Sow’s Post
        role: chamber
        features: [rubble]
        look: A large sow lies across a gap in the rubble, with a forester’s hat under one trotter.
        search: The sow is Duchess (AC 7 [12], HD 3, hp 16, bite d8, Mv 120, Ml 11). Pipkin trusts anyone whom Duchess likes, and Duchess likes being scratched. Her nose ring is the royal birth token.
      - name: Pig Girl’s Court
        role: hall
        features: [throne, barrels]
        look: A muddy child sits on a throne of barrels. Armed men stand around her, shuffling, with their collars undone.
        search: The child is Pipkin. She has just cured the six foresters (AC 7 [12], HD 1, hp 5, bow d6, Mv 120, Ml 6) sent to kill her, and they side with whoever speaks best. Crale (AC 4 [15], HD 5, hp 24, sword d8, Mv 90, Ml 9) arrives in one turn, to buy her claim or kill her.
    wanderers:
      - "Crale: The verderer (AC 4 [15], HD 5, sword d8, Mv 90, Ml 9) is seeking his six foresters. He offers 100 gp for the pig girl’s whereabouts."
      - "The afflicted: d6 peasants with boils have followed Pipkin in, loudly calling for the queen. They will lead anyone to her, Crale included."
    soon: Crale’s foresters stop every girl and pig on the roads. Each day’s travel means a search, and a fine of d6 gp.
    later: Three false princesses are on show in [town]. The sick are trailing toward [ruin] in hundreds, showing the hunters the way.
    last: Ludlow waits in [town] with the crown and an hourglass. Sixty foresters watch every way in but the pig market.
    endings:
      - "Crown her: bring Pipkin and the sow’s nose ring to Ludlow in time. The forest laws fall and you are knighted. Crale’s two hundred foresters turn outlaw, and she blames you for her lessons."
      - "Sell the claim: have Pipkin give Crale the sow’s nose ring. Crale grants the villages free firewood and pig pasture, and pays you 800 gp. She is happy, and the hangings for venison go on."
      - "Too late: Pipkin’s gift and claim both fail on her birthday. Crale doubles every fine, carrying a bow becomes a felony, and the villages start hiding outlaws."
  - opens: A gray rot is spreading from
    hook: "The hamlets’ plea: Davy Rue, from the doomed hamlets, begs the party to dig at [ruin]. The council posts 800 gp for ending the rot, but will not say what is buried."
    people:
      - "Davy Rue: A charcoal burner, petitioning outside the council hall in [town]. His mother, Ellen, vanished in the last drought. He will guide anyone to [ruin], and knows her voice."
      - "Councillor Thorold: At the council hall in [town], always thirsty. He and two colleagues had Ellen buried alive. He holds the reward, and wants her destroyed before she can speak."
      - "Ellen Rue: A hedge witch, buried at [ruin] for predicting the drought. She has not been able to die. The rot is her thirst, and she wants to face her judges."
    town: Squirrels and mice cover every roof, all facing away from [ruin]. Gray dust settles on the tongue. Food left unguarded is gone in a turn, and water costs as much as ale.
    rumors:
      - says: Councillor Thorold drinks four gallons a day, and he leaves the room if you mention Ellen Rue.
      - says: It’s only a tree blight. One good fire will finish it, hard as that is on the hamlets.
        but: The rot starts underground, and will outlast any fire.
    rooms:
      - name: Burial Party
        role: chamber
        features: [bones, cart]
        look: Gray bones lie around a handcart, as light as wasp paper. One hand holds a warrant with a council seal.
        search: The warrant orders Ellen Rue buried alive, and is signed by Thorold and two other councillors. The bones are the gravediggers’. Each has its mouth packed with dust.
      - name: The Thirsty Grave
        role: hall
        features: [pit]
        look: Gray threads run from every wall into a pit of dust. Your lips crack. Something below is swallowing, over and over.
        search: "Opening the grave takes six turns, and costs each digger 1 hp a turn. Ellen (AC 6 [13], HD 6, hp 27, parching touch 2d4, Mv 60, Ml 12) attacks unless called by name and offered water. Then she asks to be carried to Thorold. Any open flame ignites the dust: 3d6 damage to everyone here."
    wanderers:
      - "Gray threads: They grope from the wall toward moisture. Each character saves vs. breath or loses a waterskin, or d4 hp if carrying none."
      - "Thorold’s men: Three (AC 7 [12], HD 1, spade d6, Mv 120, Ml 6) are hunting an old warrant. Their lips are cracked, and they talk for water."
    soon: Foxes and badgers pour through [town]. Within a day’s walk of [ruin], any campfire spreads, 2 in 6.
    later: Boars and wolves are on the move. Check for encounters twice as often; every beast is fleeing, and thirsty.
    last: Bears sit in the market. Thorold has lined the woods with pitch barrels, and barred the road out of the hamlets.
    endings:
      - "Drown her: beat Ellen to 0 hp, which only stuns her, and sink her in running water. The rot stops. Thorold pays 800 gp and asks for the warrant. That stream dries within the year, and Davy learns why."
      - "Bring her to [town]: Ellen names Thorold and his two colleagues, who crumble. It rains for a week, and she dies in Davy’s arms. Nobody is left with authority to pay."
      - "Too late: Thorold fires the woods, hamlets and all. Ten miles around [ruin] are ash, the rot goes on beneath, and Davy has a list of who voted."
  - opens: The paths are being taken up
    hook: "The missing wagon: Carter Brannock’s husband drove down Mill Lane on the night it vanished. She offers the party the carters’ 700 gp, and shows them a footpath’s loose end, sliding toward [ruin]."
    people:
      - "Carter Brannock: At the wagon yard in [town]. She wants her husband back, and holds the reward. She knows every lost road, and recalls that Soldiers’ Road led to a war grave."
      - "Envoy Szabo: At the best inn in [town], posing as a buyer of thread. He ships the bobbins to his king, and offers 500 gp for guarding the spinner."
      - "Goody Twist: The spinner, at [ruin]. Szabo has promised her a road to her soldier son’s grave, and she cares for nothing else."
    town: Several streets now end at a wall of old trees, where people stand calling names. Stranded carters fill the lodgings, so beds cost double, and no guide will promise to find the way back.
    rumors:
      - says: That foreigner Szabo says he buys thread. I put my ear to his luggage and heard cart wheels.
      - says: Whoever was on those paths is dead. The trees came up right through them.
        but: They are alive at [ruin], wound up on bobbins.
    rooms:
      - name: Bobbin Store
        role: chamber
        features: [shelves]
        look: Shelves hold great brown bobbins, labeled Mill Lane, Lovers’ Walk, Way Home. Faint footsteps come from some.
        search: Lost travelers are wound inside, Brannock’s husband among them. A thrown bobbin lays a mile of path over anything, and frees whoever is on it. Soldiers’ Road leads to the grave of Twist’s son; she wound it unknowing.
      - name: The Winding Room
        role: hall
        features: [machine]
        look: A footpath comes in through the wall, daisies and all, and onto a treadle machine. A stout woman is humming at it.
        search: Twist (AC 7 [12], HD 5, hp 21, shears d8, Mv 120, Ml 8) jerks the floor from under attackers, who save or fall. Shown Soldiers’ Road, she changes sides. Working the treadle backward puts every path in its place in three days. Cutting the drive band flings them all back at once, at random.
    wanderers:
      - "A lane going by: It slides underfoot toward the spinner, with a milkmaid on it. Everyone saves vs. paralysis or is carried to the treadle too."
      - "Szabo’s porters: Four foreign soldiers (AC 6 [13], HD 1, sword d8, Mv 120, Ml 8) carry out a bobbin. If dropped, it unrolls a mile of road."
    soon: The lesser tracks around [town] are gone. Parties get lost twice as often, and two hamlets have not been heard from.
    later: A wedding party and the flour cart are missing, along with the lane they were on. Bread in [town] costs triple.
    last: The high street of [town] is creeping away underfoot. Szabo’s wagons wait at [ruin] to load the bobbins.
    endings:
      - "Wind them back: show Twist the Soldiers’ Road bobbin, or work her treadle yourselves, and hold off Szabo’s porters for three days. Every path and traveler returns. Brannock pays 700 gp; the king sends collectors."
      - "Cut the band: the travelers are freed, but every path now leads somewhere new, and one leads off the map altogether. Brannock pays half. Your notes on the roads will sell."
      - "Too late: Szabo ships the bobbins, travelers and all. Journeys near [town] are at half speed. His king’s army goes where it likes, on lanes that smell of home."
  - opens: The year has stopped
    hook: "The farmers’ purse: Yeoman Threlkeld puts 900 gp and an ax on the party’s table. He wants one old man killed at [ruin], either will do, and swears that the victim always gets better."
    people:
      - "Yeoman Threlkeld: At the corn market in [town]. He holds the farmers’ purse. His wife is six weeks overdue with their child, and he no longer cares how the year is turned."
      - "The Oak King: At [ruin]. He rules the growing half of the year, and is loud and softhearted. He will offer his own neck sooner than see his friend hurt."
      - "The Holly King: At [ruin]. He rules the dying half, and remembers each of his four thousand deaths. He will give anything never to be killed again."
    town: The same flowers have been half open for weeks. Dough will not rise, and the dying cannot finish. Wounds heal at half the usual rate for anyone resting in town.
    rumors:
      - says: Threlkeld crept up to [ruin] to hear the fight, and all he heard was two old men laughing.
      - says: One of those kings is dead for good, and that’s why it’s stuck. There’s nothing to be done.
        but: Both are alive, and playing checkers.
    rooms:
      - name: The Seconds
        role: chamber
        features: [table]
        look: A robin and a wren sit at a table with two swords, a basin, and a very long bill for waiting.
        search: The birds are the kings’ seconds. They explain that one crowned head must fall, by any hand, and rises again in six months. Stand-ins may wear the crowns, and need only draw blood.
      - name: The Two Kings
        role: hall
        features: [hearth, table]
        look: Two huge old men, one in oak leaves and one in holly, play checkers at a table by the hearth, feet touching.
        search: Each king (AC 3 [16], HD 8, hp 38, club 2d6, Mv 120, Ml 10) defends the other. Until now, they had never had a conversation. Killing either turns the year. So does a duel to first blood between two stand-ins wearing the crowns. The kings have not thought of this, and would weep with gratitude.
    wanderers:
      - "Owed weather: A week of it comes down the corridor in one round. Flames go out, and everyone saves vs. breath or takes d6 from hail."
      - "Hired murderers: Three plowmen (AC 8 [11], HD 1, billhook d6, Mv 120, Ml 5) came to kill a king, but got cake. They beg for help."
    soon: The stillness spreads a day’s walk from [town]. Nothing there ripens or rots, and rest heals half as much.
    later: No egg hatches in [town], and no child is born. Food costs double, and Threlkeld is gathering a mob.
    last: All the missed weather stands around [town] in a wall, flashing. Birds drop out of it, frozen or cooked.
    endings:
      - "Fell a king: the year lurches on, and Threlkeld pays 900 gp. The survivor grieves, and his half of every year is savage wherever you happen to be."
      - "Wear the crowns: two stand-ins duel to first blood, and the loser sleeps for six months. The kings retire together, and Threlkeld pays. The duel falls due twice a year, forever."
      - "Too late: the seasons fall in all together. Each hex has its own, rolled weekly on a d4, and farmers follow summer around with scythes."
  - opens: The unicorn has begun killing
    hook: "The small coffin: Guildmaster Oxley stops the party at a child’s funeral, and offers 1,000 gp for the unicorn’s head. Its black hoofprints lead to [ruin]. Afterward, Doctor Ferrars asks for a quiet word."
    people:
      - "Guildmaster Oxley: At the tanneries in [town]. He holds the reward, and wants the unicorn dead before anyone asks what filled it. Moving his vats would cost 3,000 gp."
      - "Doctor Ferrars: At the sickhouse in [town]. She can prove that the wounds hold tanning liquor. She wants the vats moved, and can shame five tanners into making amends."
      - "Ursel Maybrick: At [ruin]. She has tended the unicorn for fifty years, and is the only person it still knows. She wants it saved, or else killed gently."
    town: Children are kept indoors, and no one wears white. Black hoofprints cross the market, burned into the ground. The water tastes of hides, and a clean skinful costs 1 gp.
    rumors:
      - says: Old Ursel went after it to [ruin] with only a halter. It still kneels when she sings.
      - says: It only goes for the wicked. Send someone pure and it’ll lay its head in their lap.
        but: It kills the most innocent first.
    rooms:
      - name: The Last Maiden
        role: chamber
        features: [stream]
        look: A gray-haired woman sits by a black stream, scrubbing a halter. Her hands are stained to the wrist.
        search: The woman is Ursel. The unicorn still kneels for one turn when she sings. She knows that its poison can be drawn off through the horn, into anyone willing.
      - name: The Fouled Bower
        role: hall
        features: [pool, nest]
        look: Something the color of a bruise stands trembling in a nest of dead lilies, holding its horn just clear of a pool.
        search: The unicorn (AC 2 [17], HD 6, hp 28, horn 2d6, Mv 240, Ml 12) charges the most innocent first. Killed here, it poisons only this pool. Whoever willingly grasps the horn draws off one share of poison, and loses 1 Constitution forever. Once eight shares are drawn, the unicorn is white again, and sane.
    wanderers:
      - "Black hoofprints: They smoke, and lead to the unicorn. Whoever touches one saves vs. poison or takes d6, and reeks of the tannery."
      - "Oxley’s hunters: Three (AC 7 [12], HD 2, spear d6, Mv 120, Ml 7) lead a small boy on a string, as bait. He was promised a penny."
    soon: A shepherd and a novice are found gored. Parents in [town] are urging their children to steal something, for safety.
    later: The water in [town] turns brown. Anyone who drinks it must save, or is at −2 on all rolls for a day.
    last: Black hoofprints circle the spring of [town], each in a ring of dead grass. The unicorn is choosing where to lie down.
    endings:
      - "Kill it in its lair: Oxley pays 1,000 gp, and the horn is a poisoned spear. Nothing cleans the water now, and [town] must choose between its trade and its health."
      - "Share the poison: have the horn grasped eight times while Ursel sings; Ferrars can find five volunteers. The unicorn lives, and heals you whenever you meet. Unless Oxley moves his vats, it fills again."
      - "Too late: the unicorn dies in the town’s spring. Every stream below runs black for a generation, water must be carried, and whatever drinks there grows strange."
  - opens: Some of the neighbors are wolves
    hook: "The button: Shepherd Garnock found a button behind his brother’s ear, and has not gone home since. He offers the party 800 gp for proof, starting with the missing tailor, last seen near [ruin]."
    people:
      - "Shepherd Garnock: Sleeping in a wool loft in [town], with the ladder drawn up. He holds the shepherds’ reward, and can name three neighbors whom his dog will not go near."
      - "Tailor Minchin: Caged at [ruin]. He has sewn nineteen suits, and tries not to ask where the skins come from. He left one thread in them that unravels them all."
      - "Mother Grizzle: The pack’s leader, being fitted at [ruin]. The town’s wolf bounty took her cubs. She wants every child in [town] in return, and needs the watch gone."
    town: The butchers have never done better. Some neighbors smile with their lips shut, and dogs lie under the beds and shake. Any question that the party asks here is known at [ruin] by morning.
    rumors:
      - says: My Alf came back from [ruin] a changed man. He’s kind now, and he turns round before lying down.
      - says: Silver’s the test. Press a coin in their palm, and if they don’t yelp, they’re people.
        but: They are ordinary wolves, and silver does nothing.
    rooms:
      - name: Fitting Room
        role: chamber
        features: [rack]
        look: "People hang on a rack by the shoulders, pressed and buttoned. A slate lists manners: Do not sniff. Chew."
        search: The order book names nineteen townsfolk now worn by wolves. Twelve were found dead in the woods; seven were killed for their skins. Every suit buttons behind the left ear. A spare disguises anyone perfectly.
      - name: The Tailor’s Shop
        role: hall
        features: [table, cage]
        look: A little man sews on a table, inside a cage. The grandmother he is pinning turns around. What big eyes she has.
        search: The grandmother is Grizzle (AC 6 [13], HD 5, hp 24, bite 2d4, Mv 180, Ml 9). She wears the cage key. Her howl brings five wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 8). If freed, Minchin can pull his thread and unravel all nineteen suits in town. He whispers that the twelve spies who killed nobody have grown fond of their families, and might defy her.
    wanderers:
      - "A neighbor: A wolf in a baker’s skin (AC 7 [12], HD 2, bite d6, Mv 120, Ml 8) has come for alterations. He chats, and keeps sniffing."
      - "The unfitted: d4 of Grizzle’s five wolves (AC 7 [12], HD 2, bite d6, Mv 180, Ml 8) practice walking upright. They attack whoever is their size."
    soon: Dogs are banned from the market in [town]. A butcher who remarked on somebody’s teeth is back next day, much nicer.
    later: The night watch has six new volunteers. Anyone asking questions is invited to supper, and followed home on all fours.
    last: The watchmen’s spears are away being mended. Two hundred wolves sit in a ring around [town], all facing in.
    endings:
      - "Pull the thread: free Minchin, and nineteen wolves stand bare in [town] and are killed. Garnock pays 800 gp. Several widows had known for months, and been happier."
      - "Win the vote: end the wolf bounty and promise secrecy, and twelve spies vote against Grizzle. She withdraws. The town gains excellent watchmen, but seven neighbors still wear murdered people."
      - "Too late: the watch is dismissed. By morning [town] looks just the same, and is very hospitable. There are no children. Travelers who stay are seen afterward, walking oddly."
