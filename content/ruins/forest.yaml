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
        search: "The old man is the wizard, whose arms overruled him years ago. The cauldron holds a pot of grafting wax, five uses: it joins any limb to any stump, old habits included. Seven arms (each AC 7 [12], HD ½, hp 3, slap d4, Mv 0, Ml 12) attack a thief. If they are pruned, he whispers the recipe."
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
        search: One parcel holds a hand, returned for writing the same address every night. Given a pen, it adds that its owner was murdered there, and where he hid 600 gp.
      - name: Spare Ear
        role: cell
        features: []
        look: A human ear grows from the plaster, with a small gold ring in it. Beside it is a pruning knife.
        search: The ear belongs to a judge in the nearest town, who hears whatever is said here and takes it for his conscience. The ring is worth 10 gp.
      - name: Donors’ Ward
        role: chamber
        features: [beds]
        look: Six beds hold six bandaged torsos, with green shoots at the shoulders. All are breathing, and one opens her eyes.
        search: The six sold their limbs to the wizard, and are regrowing them in applewood. Carried into sunlight, they can walk in a week. The woman, a locksmith, then serves her rescuer for a year.
    map: The map shows the cellars under the tower, each grafted onto the last in a different shape.
    monsters:
      - {name: mismatched apprentice, number: d4, mind: person, stats: "AC 8 [11], HD 1, pruning knife d4, Mv 90, Ml 6", special: "Has a murderer’s left arm, which attacks during any parley on 2 in 6.", abilities: 0, wants: "The left arm cut off, and the old one found.", doing: [strapping down a struggling left arm, reading the labels on old bandages, apologizing to a bruised right hand]}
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
    levers: ["A bare foot sticks out of the wall. Tickling it makes the floor of [room] convulse, throwing everyone there flat."]
    quarrels: ["This side wants a jar of six matched fingers, which is kept in [room]. Fetching it earns 50 gp and a warning about the wizard’s arms."]
    trouble:
      opens: "Forty maimed people were given new hands this year, free, by a kind surgeon in [town]. Now the hands tie nooses in their sleep. All are cuttings from one hangman’s arm, which grows at [ruin], and they keep his calendar. His yearly hanging day falls in ((2d6+10)) days. On that morning each hand will hang whoever is nearest."
      hook: "The measured neck: Weaver Ermengild Crimp woke to find her new hand measuring her son’s neck. She offers the party 600 gp, from all forty patients, to follow their surgeon to [ruin]."
      people:
        - "Ermengild Crimp: In [town], with her right arm chained to her loom. She holds the patients’ purse. She begged for nine years before the graft, and dreads losing the hand."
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
          search: "The man is Pellifer. Felling Old Hempen would wither all forty hands. A gentler limb, waxed to its crown, would change their habits instead. He suggests the nun’s hand in the Scion Store, and wax from the Rootstock."
        - name: The Hangman’s Tree
          role: hall
          features: [pillars]
          look: "One huge arm grows between two pillars, branching into dozens of hands. They are plaiting rope. One holds a slate: NAME AND WEIGHT?"
          search: "Old Hempen (AC 6 [13], HD 5, hp 24, 2 nooses d6, Mv 0, Ml 12) attacks anyone who comes within ten feet. It holds still for one turn to study any written pardon, however badly forged. That is time enough to saw through its wrist, or to climb it and make a graft."
      wanderers:
        - "Dropped cuttings: d4 hands (AC 7 [12], HD ½, hp 2, throttle d4, Mv 60, Ml 12) drag a rope along, looking for a beam and a neck."
        - "A patient: A carter has been towed here by his new hand. He has seen it stop dead at the word “pardon.”"
      soon: "Every dog on one street of [town] is found hanged, very neatly. Rope is locked away, and costs triple."
      later: "The forty rise at night and build a long gallows, weeping. Anyone who hinders them takes d4 damage from a hammer."
      last: "Neighbors drag the patients to a chopping block. Six hands are already off, and loose in the roofs of [town]."
      endings:
        - "Fell it: saw through Old Hempen. Forty hands wither overnight. Ermengild pays the 600 gp, and goes back to begging with the rest. Pellifer serves the party for a year."
        - "Graft it: join the nun’s hand to its crown, with one use of the wizard’s wax. The forty keep their hands, which pray and give money away. Only 300 gp is left for the party."
        - "Too late: thirty people hang before breakfast, most of them by a parent or a spouse. The hands wash themselves, and chalk up next year’s date."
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
        look: A crown hangs on the tool rack, between the shears and the twine. The kneeling mat is worn through.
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
        search: The maid, Hild, shares the princess’s sleep, but the cord wakes her if anyone nears her mistress. She explains about the plague once, then fights (AC 9 [10], HD 1, hp 4, poker d6, Mv 120, Ml 11).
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
    trouble:
      opens: "Three hundred bachelors have bought tickets for a kiss. A showman in [town] is raffling the sleeping princess of [ruin], and his partner is poisoning her hedge to let the winners in. Nobody believes in the plague that she holds. The thorns will fall in ((2d6+10)) days, and the wedding procession will carry the plague home."
      hook: "The gravedigger’s savings: Old Gamaliel Mouldsworth knows what the princess holds, for his grandmother was cured by her. He offers the party 500 gp to take him to [ruin] and stop the kiss."
      people:
        - "Gamaliel Mouldsworth: A gravedigger in [town], eighty years old and covered in warts. He would take the princess’s place, but has not told the granddaughter who depends on him."
        - "Florizel Gaudry: The showman, at a booth in [town]. He has taken 3,000 gp, and thinks the plague a nursery tale. Proof would make him run, with the money."
        - "Jessamond Quillet: His partner, at [ruin]. She was born an undergardener there, and has given the hedge thirty years. She wants it dead, so that she can leave."
      town: "Young men in hired armor fill every bed, and practice kissing on their wrists. Tickets cost 10 gp. Anyone who mentions plague is taken for a rival, and challenged to a duel."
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
          look: "A rose root as thick as an ox rises from a well, thrashing. A scarred woman flings brine at it with a long ladle."
          search: "Jessamond (AC 7 [12], HD 3, hp 14, billhook d8, Mv 120, Ml 8) has four hired salters (AC 8 [11], HD 1, hp 4, shovel d6, Mv 120, Ml 6). She quits for 200 gp, or if someone swears to tend the hedge. The root lashes anyone within ten feet for 2d6, unless they wear the king’s apron."
      wanderers:
        - "Queue jumpers: Two ticket holders (AC 5 [14], HD 1, hp 5, sword d8, Mv 90, Ml 6) have crept in early. Unless stopped, they reach the princess in six turns."
        - "Dead hedge: A mat of brown thorns drops from above. Everyone saves or takes d4 damage."
      soon: "Brown petals blow through [town]. The draw is held, and a butcher’s son wins first kiss."
      later: "The bachelors camp around [ruin], hacking at the hedge. They turn back anyone who has no ticket."
      last: "Only one wall of thorns is left. [town] is hung with garlands, and every family has been invited to meet the bride."
      endings:
        - "Save the hedge: stop Jessamond, and rinse the root for a night in the king’s apron. Gamaliel pays 500 gp. The princess sleeps on, and three hundred bachelors want their money from the party."
        - "Change the sleeper: prick Gamaliel with the spindle while he holds the princess’s hand. Nobody wants to kiss him. She wakes clean, and gives the party the castle. His 500 gp comes with a granddaughter to raise."
        - "Too late: the princess wakes screaming at them to run. They run home to [town], and one house in three is chalked with a cross."
  - name: Saint Hubb’s
    entrances:
      - "The scratched door: it bolts from outside, and steps go down behind the altar"
      - "The baker’s path: a hatch in the woodpile, well oiled, with flour on the handle"
    rooms:
      - name: Undressing Room
        role: entrance
        features: [pews]
        look: Clean clothes lie folded on a pew, in separate piles. A calendar hangs above, with one night in each month ringed.
        search: The clothes belong to the werewolves who lock themselves in here, and the laundry marks identify them all. Each would pay a blackmailer 20 gp a month.
      - name: The Silver Cells
        role: heart
        features: [cage, altar]
        look: Cages with shining bars face an altar. Each has a blanket, a bucket, and a child’s drawing pinned just out of reach.
        search: The silver master key hangs in clockwork inside the altar, which releases it at dawn. Without it, no werewolf dares to be locked in. The bars, worth 900 gp, take a day to strip. If key or bars are gone at the full moon, each werewolf kills d4 neighbors.
      - name: Gnawed Nave
        role: hall
        features: [pews, pillars]
        look: Pews and pillars are chewed to the height of a man. Above that, someone keeps the hymn numbers up to date.
        search: The third hymn on the board, sung by two people, makes any werewolf test morale or lie down. Anyone barefoot here must save at +4, or catch the curse from a splinter.
      - name: Book of Amends
        role: chamber
        features: [table]
        look: "A ledger lies on a table with a money box. Entries read: two ewes; a gate; the Marten boy."
        search: The ledger lists what the werewolves have killed. The box holds 85 gp, to be left on victims’ doorsteps. The Marten boy’s parents have had nineteen years of coins, and only want a name.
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
    trouble:
      opens: "Twenty-three people were bitten at the last full moon, all in [town], all lightly and on purpose. A werewolf who used to lock himself up at [ruin] has come to love the killing, and wants a pack. The bitten are hiding their bandages. They will change for the first time in ((2d6+10)) days, at home, among their families."
      hook: "The rolled sleeve: Schoolmistress Hawisia Stroyan shows the party a neat bite. The bitten have raised 700 gp. Her wolf spoke to her, and told her to come to [ruin] when she was ready."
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
          search: "She is Gudrith. A bite that has not yet ripened fails if the biter dies, or freely takes it back. Hubb’s Collar would make Rainault remember his kills. She warns that a friend of his will publish every old werewolf’s name if he dies."
        - name: The Welcome Feast
          role: hall
          features: [table, bones]
          look: "A table is laid with twenty-four places, among deer bones. A big, happy man in green is writing name cards."
          search: "Rainault (AC 5 [14], HD 4, hp 19, bite 2d4, Mv 180, Ml 8) changes at will, and only silver or magic harms him. He dines with anyone who asks to join, and bows his head for any gift from a recruit. Wearing Hubb’s Collar, he remembers his kills and surrenders. A silver club lies in the Bent Bars."
      wanderers:
        - "An eager recruit: A bitten tanner’s boy has come early. He has been kicked all his life, and shouts to warn Rainault of any plot."
        - "Rainault’s dogs: Two hounds (AC 7 [12], HD 1, hp 5, bite d6, Mv 180, Ml 7) herd strangers toward their master’s table."
      soon: "The bitten begin to crave raw meat. One is caught at it, and is stoned out of [town]."
      later: "Wolf hunters search [town], nicking every thumb with silver. They hang two people, and one was only bitten by a dog."
      last: "Hawisia invites the bitten to supper, and mixes the poison. Nine stay away, and bolt themselves in with their children."
      endings:
        - "Kill him: the bites heal, and Hawisia pays 700 gp. Rainault’s friend nails up the names of the old werewolves, who never harmed the town. They are hunted from their homes."
        - "Collar him: Rainault takes back every bite, and stays a wolf forever, remembering. Hawisia pays 700 gp. Gudrith needs 300 gp of it for an iron cage, and his victims’ kin hunt the party for sparing him."
        - "Too late: nine new wolves wake among what is left of their families. They have nowhere to go but Rainault, who leads them back to [town] every month."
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
        search: The draft carries the voice from behind the Bolted Door. Each listener must save, or believes that a good fairy is trapped there, and says so at every inn.
      - name: Old Bolts
        role: chamber
        features: [rack]
        look: Nine huge bolts lie on a rack, each worn as thin as a wire in the middle.
        search: The nine bolts came from the Bolted Door, and were licked thin. An unused tenth weighs sixty pounds. It would hold that door for a year, or any other door forever.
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
    trouble:
      opens: "Free white bread arrives every morning by the cartload, and [town] will eat nothing else. It is baked at [ruin], from the breath of a “good fairy” behind a door. It feeds nobody. The people are starving, and have never felt so full. She is a famine, and in twelve days the last root that holds her door will be sawn through."
      hook: "The only hungry man: Eberhart Twyford cannot stomach bread, and so can see that his wife is a skeleton. He offers the party 600 gp to follow the empty carts to [ruin]."
      people:
        - "Eberhart Twyford: A cheesemonger in [town], who holds the reward. He spoons broth into his sleeping wife. She is among the thirty weakest, who live on the bread’s magic alone."
        - "Sabeline Leavens: The baker, at [ruin]. She lost two children in a hard winter, and believes that she has ended hunger. She weighs sixty pounds."
        - "Lady Plenty: The famine, behind the Bolted Door at [ruin]. She can get one finger out through a crack. She promises anything, and has new sawyers ready if hers should stop."
      town: "Hollow-cheeked people pat their stomachs and praise the fairy. Real food is thrown to the pigs. Whoever eats the white bread must save, or refuses other food until made to swallow a real meal."
      rumors:
        - says: "The bread carts go to [ruin] empty, and nobody has ever sold that baker a sack of flour."
        - says: "It’s a wasting fever that’s going round. Thank heaven for the bread, or we’d all be dead."
          but: "There is no fever; they are starving."
      rooms:
        - name: Cooling Racks
          role: chamber
          features: [shelves, cart]
          look: "White loaves fill the shelves and a cart. The floor is strewn with dead mice, as flat as leaves."
          search: "A dying carter lies in the cart, clearheaded at last. He has heard the fairy fret. Planting the oak’s acorn would undo all her bread at once, killing the weakest eaters. Shutting her in with the last of the Old Bolts would let it fade over a season."
        - name: The Fairy’s Oven
          role: hall
          features: [hearth]
          look: "A hearth is built against a crack, from which a finger ten feet long stirs a bowl of air. A tiny woman kneads."
          search: "Sabeline (AC 9 [10], HD 1, hp 2, peel d4, Mv 60, Ml 12) cannot see her own thinness until she studies the Planters’ Picture. Then she helps, and calls off the carts. The finger (AC 4 [15], HD 4, hp 18, touch d6, Mv 0, Ml 9) reaches ten feet, and shrinks back from any real food."
      wanderers:
        - "Bread carriers: Three smiling skeletal men (AC 9 [10], HD 1−1, hp 2, stick d4, Mv 60, Ml 10) insist that everyone try a slice."
        - "A hungry draft: It smells of baking, and passes through every pack. Each character loses a day’s rations."
      soon: "[town] tips its stored grain on the midden, to make room for bread. Rations cannot be bought."
      later: "The first six die, smiling. Laborers are too weak to work, and nobody can be hired."
      last: "Everyone who can still walk sets out for [ruin] with flowers, to see the fairy come out."
      endings:
        - "Plant the acorn: water it with 10 hp of blood at the Bolted Door, which is sealed for centuries. The thirty weakest die that night. Eberhart pays 600 gp, and buries his wife."
        - "Bolt the door: fit the tenth of the Old Bolts, and stop the oven. Everyone lives, and Eberhart pays 600 gp. The acorn withers long before it is safe to plant, so the door needs a new bolt every year."
        - "Too late: she walks out, gracious and very tall, and makes for [town]. Nothing grows for twenty miles around her, and she is in no hurry."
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
        search: The handprints are the stolen children’s, and each bundle is what one arrived in. The duke’s true christening gown lies above a six-fingered print; the reigning duke has five fingers, and avoids fires. If the gown is taken, a silent six-fingered man steps out and follows it anywhere.
      - name: Carving Shop
        role: hall
        features: [table, rack]
        look: Wooden babies lie along a table, from rough log to eyelashes. Gouges hang on a rack above drifts of alder shavings.
        search: The finished baby wakes if given a name, and grows like any child. An order book lists thirty changelings now living, including someone whom the party trusts.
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
    levers: ["A cradle treadle is set in the floor. Working it rocks all of [room]; creatures there save or sleep for a turn."]
    quarrels: ["This side wants the carver’s lullaby box, which is kept in [room]. Fetching it earns a silver christening spoon worth 50 gp, and safe passage."]
    trouble:
      opens: "Nine mothers have stopped going near the fire. They are wooden copies, and do not know it. The real women were taken from [town] to [ruin] by the stolen children there, now grown, who have waited all their lives for a mother. The captives are forgetting speech and home. In ((2d6+10)) days they will remember nothing."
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
          look: "Nine women are tied to pews with swaddling bands, far from a hearth. Grown men and women queue silently to be held."
          search: "Two Taps (AC 7 [12], HD 3, hp 14, gouge d6, Mv 120, Ml 8) and twelve foundlings (AC 8 [11], HD 1, hp 4, rocker d6, Mv 120, Ml 6) fight to keep the women. She signs, “Is anyone coming?” Answered yes, in her own signs, she frees all nine against one hostage, until the promise is kept."
      wanderers:
        - "Fetchers: Two foundlings (AC 8 [11], HD 1, hp 4, rocker d6, Mv 120, Ml 6) carry a rug. They try to roll up the kindest character."
        - "A copy: A wooden mother has followed her own shavings here. She asks the party to tell her truthfully what she is."
      soon: "Three more mothers in [town] let their fires go out. One household tests its copy with an ax."
      later: "The captives have lost their own names. In [town], a real woman is badly burned by a husband who wanted to be sure."
      last: "A bonfire is stacked in [town]. The copies stand roped beside it, reminding their children to wrap up warm."
      endings:
        - "Take them home: carry the bundles from the Cellar of Marks to the foundlings’ families, who give 400 gp. Wulmar pays 600 gp. Thirty changelings are exposed, and the wooden duke sends killers after the party."
        - "Swap them back: tell the copies what they are, and lead them to the foundlings. They stay out of pity, and the women go free. Wulmar pays 600 gp. The foundlings never leave the cellar, and the copies grieve for children they remember."
        - "Too late: the copies burn, and the captives rock their huge children in contented silence. Two Taps begins carving fathers."
  - name: Pitch Delve
    entrances:
      - "The timber shaft: its ladder is so sticky that falling off would take effort"
      - "The bleeding pine: hollow, with a rope inside and a notice against pipes"
    rooms:
      - name: Greasing Room
        role: entrance
        features: [barrels]
        look: Barrels of goose grease stand among abandoned boots, all stuck fast. A candle hangs from the roof in a little noose.
        search: Anyone not coated in the grease moves at half speed in the mine. A dropped flame ignites any room, for 3d6 damage to all. Six jars of glowworms here give safe light.
      - name: The Golden Shift
        role: heart
        features: [pool]
        look: Twelve miners hang in a pool of clear gold, in mid-stride. Slowly, all their eyes turn toward you.
        search: The twelve have been awake for ninety years; chipping one out takes a day. The foreman, farthest in, clutches a lump of waking resin, which wakes any sleeper and keeps its holder from dying. Anyone wading to him must make three saves, and is stuck fast by any failure.
      - name: Slow Falls
        role: hall
        features: [stream]
        look: A stream of resin pours from the roof, too slowly to see. A dropped lunch is halfway down.
        search: The resin preserves anything. A poisoned or dying person who is coated in it waits unchanged for a cure, fully conscious. Planks laid across the stream sink in a turn.
      - name: Blink Register
        role: chamber
        features: [table]
        look: A table holds an alphabet card and a fat notebook, in three generations of handwriting.
        search: "The notebook records a trapped miner’s blinks, taken down by his family over ninety years. It begins: “Leave the foreman in. He did it on purpose. It hurts.”"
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
        search: The hammer bears the foreman’s name, and proves that he let the resin in. The miners’ families would pay 150 gp for it. Cutting it out takes a turn; on 2 in 6 the bulge bursts, and everyone here saves or is stuck.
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
    levers: ["A sluice wheel is thick with grease. Turning it coats the floor of [room] in resin; creatures there save or stick for a turn."]
    quarrels: ["This side wants the shift’s brass roll-call tags, which are kept in [room]. Fetching them earns 50 gp and two jars of glowworms."]
    trouble:
      opens: "A trapped miner has finished blinking a sentence: “Burn us.” His granddaughter has gone down into [ruin] to do it, in ((2d6+10)) days, on his birthday. She does not believe that the resin has spread. A vein of it now runs all the way to [town], and is welling up under the floors. One flame will light both."
      hook: "The sticky floor: Lamplighter Jerrold Wickstead drops a bead of resin on a candle, and loses his eyebrows. It came from under his bed. He offers the party 700 gp to stop the fire at [ruin]."
      people:
        - "Jerrold Wickstead: In [town], going from door to door begging people to put out their fires. He holds the householders’ reward, and can raise ten diggers at 2 gp a day each."
        - "Elowyn Tolputt: At [ruin], with a tinderbox. She has read her grandfather’s blinks for fifty years. She will not leave him in pain, and thinks the vein a story to stop her."
        - "Hezekiel Tolputt: Her grandfather, awake in the resin at [ruin]. He chose fire because he thinks that nobody will ever pay to dig."
      town: "Gold beads ooze between the flagstones, and shoes stick in the street. Cooking is done outside town. A dropped flame starts a blaze on 2 in 6, for 3d6 damage."
      rumors:
        - says: "Elowyn Tolputt bought a birthday cake and a new tinderbox, and gave her house away."
        - says: "It’s amber coming up through the floors. Let it be, and we’ll all be rich."
          but: "It is resin, and burns like pitch."
      rooms:
        - name: The Vein
          role: chamber
          features: [stream]
          look: "A stream of resin slides out through a fissure, under one cracked prop. A blue door key is riding slowly in it."
          search: "The key bears a street name from the town, and would convince Elowyn of the vein. Breaking the prop drops the roof and cuts the vein for good. It is glazed so hard that only the sledgehammer from the Knocked Prop will do it. The striker saves or takes 2d6 damage."
        - name: The Birthday Party
          role: hall
          features: [barrels, table]
          look: "An old woman sits at a table with an unlit cake, among barrels of turpentine. She holds a flint and steel."
          search: "Elowyn (AC 9 [10], HD 1, hp 4, chisel d4, Mv 90, Ml 11) strikes a spark in one round if rushed, lighting the vein. She waits a day for anyone who offers a plan. She gives up the flint once her grandfather stands free; a flask from the Turpentine Still frees him from the Golden Shift."
      wanderers:
        - "Mourners: Three cousins (AC 8 [11], HD 1, hp 4, chisel d4, Mv 120, Ml 8) are laying wicks for Elowyn. One has doubts, and shows the way to the vein."
        - "A surge: Resin wells over the floor. Everyone saves or is stuck for a turn."
      soon: "A smithy in [town] goes up in a pillar of gold flame. No metal can be mended or bought."
      later: "Resin stands ankle deep in the low streets. A sleeping drunk is found sealed in it, with his eyes moving."
      last: "Families try to leave [town], but their carts are stuck fast. At [ruin], Elowyn puts the candles on the cake."
      endings:
        - "Cut the vein: break the prop, and let Elowyn light her fire. Jerrold pays 700 gp. The lake burns dry, killing her and eleven miners. The foreman, holding his lump, burns and cannot die."
        - "Dig them out: free Hezekiel, and hire diggers for his ten mates. Jerrold pays 700 gp, and the miners add 300 gp. The unburned lake keeps finding new ways to [town], which must ration flame forever."
        - "Too late: a line of fire runs across the country in a night. [town] burns from the floors up, and is still burning a year later."
  - name: Wren’s Tomb
    entrances:
      - "The imperial door: twenty feet of bronze, unlocked, with a tiny door in it"
      - "The magpies’ slot: high under the eaves, above a long white streak"
    rooms:
      - name: Porch of Perches
        role: entrance
        features: [statue]
        look: A marble eagle, twice life size, bows very low. On the statue’s plinth is carved one cupped hand.
        search: "The carved hand is the rule: one handful of treasure each. Sparrows watch the door. Anyone who takes more is mobbed by birds for a year: −2 to hit outdoors, and never surprises anyone."
      - name: Three-Inch King
        role: heart
        features: [tomb]
        look: A tiny tomb stands on a hill of rings, spoons and broken glass. The effigy has its tail cocked.
        search: A handful from the hill is worth d6×20 gp, or double after a turn’s picking. Inside the tomb is a crown like a thimble, which counts as a whole handful. Its wearer may give one order a day to any bird. Every eagle will want a word.
      - name: Parliament
        role: hall
        features: [pews]
        look: Tiers of little pews rise to the roof, labeled from Albatross to Wryneck. The owls’ bench has been vandalized.
        search: Birds fill the pews whenever someone speaks here. For a good speech and a sack of grain, they pardon one thief, or report the day’s news of the whole forest.
      - name: The Contest
        role: chamber
        features: [pillars]
        look: "Carvings spiral up two pillars: every bird flying at the sun, an eagle highest, and a speck on the eagle’s back."
        search: The speck is the wren. Pressing it releases one downy feather. Whoever holds the feather weighs nothing when carried, and rides unnoticed on 5 in 6.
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
    trouble:
      opens: "The birds are choosing a king at last. Whoever flies highest over [ruin] in ((2d6+10)) days will take the wren’s crown. An eagle is sure to win, and has bought the other fliers off by promising them [town]: its grain to the finches, its lambs to the hawks, and its eyes to the crows. They are already on the roofs."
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
          search: "Corm speaks. Entrants need not be birds, and riding is lawful; he mentions the pillars in the Contest. Or Parliament could cancel the race and name him regent. That takes a good speech, a sack of grain, and the bell from the Cat’s cage, as a pledge to banish the town’s cats."
        - name: The Eagle’s Mews
          role: hall
          features: [nest, bones]
          look: "An eagle as tall as a horse stands in a nest, above the bones of rams. Two hawks comb through her feathers."
          search: "Highmost (AC 5 [14], HD 6, hp 28, talons 2d6, Mv 30 fly 360, Ml 9) is vain, and lets any flatterer groom her. Her hawks (AC 8 [11], HD ½, hp 3, beak d4, Mv 10 fly 360, Ml 7) look only for birds. A groom holding the feather from the Contest stays aboard unnoticed, on 5 in 6, or else needs a good excuse."
      wanderers:
        - "Canvassers: Six crows (AC 8 [11], HD ½, hp 2, peck d2, Mv 10 fly 240, Ml 6) argue aloud over who gets which of the party’s eyes."
        - "A hopeful: A hen is practicing for the race, and can manage four feet. She tells anyone kind about the wren’s trick."
      soon: "The finches take their share early. Bread doubles in [town], and nobody goes out without a hat."
      later: "A shepherd is blinded. Hawks stoop on anyone leaving [town], for d4 damage to each traveler."
      last: "The sky over [town] is dark at noon. People are nailing sieves over their children’s faces."
      endings:
        - "Win the race: ride the eagle with the wren’s feather, jump at the top, and drift down. The rider is crowned, and Euphrasia pays 700 gp. The new king must hold court at [ruin] monthly, and eagles never forgive."
        - "Name a regent: carry Parliament with speech, grain and the cat’s bell. Corm sends the party news for life, and Euphrasia pays 700 gp. [town] loses its cats, and the rats arrive within the month."
        - "Too late: Highmost is crowned, and keeps her promise in one afternoon. The survivors in [town] live indoors, and go out only at night."
  - name: Shrieking Mill
    entrances:
      - "The log hoist: down the shaft on its chain, a foot from the running blade"
      - "The sawdust chute: steep, red and damp, behind the stopped-up bunkhouse"
    rooms:
      - name: Wax Issue
        role: entrance
        features: [barrels]
        look: "A barrel of beeswax stands under a sign: Two Pinches Per Man. The floor hums with the saw overhead."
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
        look: A table is covered in carved wooden feet, each more graceful than the last. None is a pair.
        search: The foreman carved these five feet once he understood. Each one that is left under a leaning tree is gone by dawn, replaced by a fruit that heals 2d6 hp.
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
      - {name: sawdust wraith, number: d2, mind: mindless, stats: "AC 7 [12], HD 2, choking dust d6, Mv 120, Ml 12", special: "A victim saves or coughs helplessly for a round. A skin of water does d8 to it.", abilities: 1, doing: [gathering into the shape of a woman, collapsing from the ankles upward, whirling in one step of a dance]}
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
    trouble:
      opens: "Sixty houses have begun to tap in time. Their beams came to [town] from [ruin], and were sawn from dryads’ feet. Five lamed dryads have started to sing for their yearly dance, and their feet can hear them. The dance is in ((2d6+10)) days. Then every red beam will tear itself loose and join in, with the roofs on top."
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
          search: "Ilexa and her sisters (each AC 5 [14], HD 3, hp 13, crutch d6, Mv 30, Ml 9) attack anyone holding an ax or saw. They bargain with nobody until the machine at the Stump Face is jammed. Then they accept either five new feet or a dancer to stand in for them, and change their song."
      wanderers:
        - "A runaway beam: A red rafter (AC 6 [13], HD 2, hp 10, kick d8, Mv 90, Ml 12) hops by with thatch on it, kicking whoever blocks its way to the singers."
        - "The chorus: The song swells through the roots. Anyone without earplugs saves or dances for d6 rounds."
      soon: "A porch in [town] walks twenty yards and falls on a mule. Rope sells out."
      later: "Three houses are down, with four dead. Their beams pass travelers on the way to [ruin], hopping."
      last: "The sixty houses sway together, shedding tiles. Many people are still inside, too old or too stubborn to leave."
      endings:
        - "Give them feet: stop the saw, and bring all five from Cobbler’s Penance. The old feet die, so the beams never move or give warning again. Hesketh pays 700 gp. Nan dies in the next fire."
        - "Dance for them: stop the saw, and finish the ring on the Dancing Floor, trying until it is done. The beams settle, and still guard their houses. Hesketh pays 700 gp. The dancer must return each year, or lose a foot."
        - "Too late: sixty houses dance for one night, and fall at dawn. The beams walk home to [ruin], and a third of [town] is rubble."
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
        search: The letters are petitions to people with invented titles. One is already addressed to the party’s latest. Granting it takes a day, and earns those subjects’ help once.
      - name: The Last Horse
        role: chamber
        features: [statue]
        look: A statue of a horse, modeled in candle ends, wears a real coronet. A menu is propped against it.
        search: The courtiers made the horse an earl, to get him through the dining room door, and then ate him. The coronet is worth 120 gp, and carries a real earldom.
      - name: Nobody’s Room
        role: cell
        features: [beds]
        look: A scullion’s bed is tucked in here, with a neat row of apple cores. The blanket is ermine.
        search: The scullion had no title and could open no door, so she dug around them. Her crawlway, behind the bed, comes out in the Presence Chamber.
      - name: Coachman’s Box
        role: chamber
        features: [dais, bones]
        look: A driver’s seat has sunk through the roof onto a dais of mud. The bones on it still hold sixty pairs of reins.
        search: The coachman saw the bog ahead, but was not permitted to speak first. If asked about the road, he tells one danger in this ruin. His whip frees any stuck wheel or beast, and is worth 100 gp.
    map: The map shows the cellars under the coach, which the homesick courtiers dug in the shape of a castle.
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
    trouble:
      opens: "A drover has proclaimed himself Emperor of Mud. He only meant to open a door at [ruin], but titles taken there come true. He named [town] as his capital, and his subjects are on their way from every ditch in the realm. The coronation is in ((2d6+10)) days. The mud will attend, to a depth of twenty feet."
      hook: "The ambassador: A heap of mud in a sash is sitting in Bathsua Puddifoot’s kitchen. She offers the party 600 gp, from her whole street, to find her husband at [ruin] and put a stop to it."
      people:
        - "Bathsua Puddifoot: The Empress, in [town], with a mop. She holds the reward. She wants her husband home, and would settle for a clean floor."
        - "Jubb Puddifoot: The Emperor, at [ruin]. Nobody ever listened to him before. He is frightened for the town, and too happy to abdicate."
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
          search: "The court’s rule is written on the map: “The capital is wherever the coach is, if the coach is moving.” A damp note from Slough regrets that it is stuck. Freeing it takes the shovel from the Committee on Mud and the whip from the Coachman’s Box. The mud would pull."
        - name: The Mud Court
          role: hall
          features: [throne, pool]
          look: "A small man in a smock sits on a dripping throne. A tall brown figure rises from a pool to wipe his boots dirty."
          search: "Slough (AC 8 [11], HD 6, hp 27, smother 2d4, Mv 60, Ml 10) defends Jubb (AC 9 [10], HD 1, hp 3, goad d4, Mv 120, Ml 5). If Jubb dies, the mud holds a state funeral in town instead. Jubb would love to travel. Slough transfers his loyalty to any higher title, if its bearer holds the chamberlain’s white staff."
      wanderers:
        - "Guard of honor: Three mud grenadiers (AC 8 [11], HD 1, hp 5, slap d6, Mv 60, Ml 9) arrest anyone clean."
        - "A petitioner: A small puddle asks to be carried to the Emperor in a hat. It knows the way, and gains its bearer an audience."
      soon: "The Duchy of Ditches arrives in [town]. Carts cannot move, and goods cost half as much again."
      later: "The ground floors are full. People go about on planks, and a cow has been lost in the market."
      last: "A brown wall stands around [town], as high as the chimneys, waiting for the trumpets."
      endings:
        - "Move the capital: dig out the coach, and crack the coachman’s whip. The mud draws it away on an endless tour, with Jubb inside. Bathsua pays 600 gp, and has lost her husband. One road in the realm is always impassable."
        - "Outrank him: win the white staff in the Presence Chamber with a higher title, and send the mud home. Bathsua pays 600 gp. The new overlord may give mud one order a month, and never has a clean bed again."
        - "Too late: the coronation is magnificent. [town] is a smooth brown plain with weathercocks on it, and its people are camped around the edge."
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
        search: Past holders of the Hunt’s token disguised it here as a present. A list of who gave it to whom runs husband, wife, priest, beggar, and includes a name now much respected.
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
    levers: ["A kennel whistle hangs on a chain. Blowing it sends unseen hounds through [room]; creatures there test morale."]
    quarrels: ["This side wants the whipper-in’s silver whistle, which is kept in [room]. Fetching it earns 50 gp and a place to hide from the hounds."]
    trouble:
      opens: "Every household has been given a red ribbon, and nobody in [town] can put it down. Each holds a thread from the token that the ghostly Hunt chases. The weaver’s mother has run from that Hunt for eleven years, and once begged here for shelter. At the new moon, in ((2d6+10)) days, it rides from [ruin] after them all."
      hook: "The ribbon: Midwife Ragnhild Brackley throws her ribbon in the fire, and it is back on her wrist. She offers the party 800 gp, from two hundred households, to find the weaver at [ruin]."
      people:
        - "Ragnhild Brackley: In [town], holding the reward. She barred her door to the runner, like everyone else. Her own son was swept up by the Hunt, and she hopes that he lives."
        - "Ketterin Garn: The weaver, at [ruin]. She unpicked the thread while her mother slept. She wants the town to run for just one night."
        - "Hildith Garn: Her mother, at [ruin] with the token, ignorant of the ribbons. She will not end the Hunt, because nine living stable boys would vanish with it."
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
          search: "One boy is Wil Brackley, Ragnhild’s son. He has written what they know: if the Hunt ends, its servants end too. Ribbons lose their scent after one dawn. Whoever takes the new saddle in the Tack Room can lead the Hunt astray until then."
        - name: The Red Loom
          role: hall
          features: [machine]
          look: "A woman works at a ribbon loom, with bleeding fingers. Unseen hounds snuffle at each length as it falls."
          search: "Ketterin (AC 8 [11], HD 2, hp 8, shears d4, Mv 120, Ml 10) is guarded by two ghost hounds (AC 6 [13], HD 2, hp 9, bite d8, Mv 180, Ml 10). She cannot undo the ribbons. If Hildith is told of them, she hands the party her token, and Ketterin breaks down and offers to take the saddle herself."
      wanderers:
        - "Wil Brackley: A frostbitten stable boy, who has not aged, asks whether his mother still lives. He cannot pass the gateposts."
        - "A hound at exercise: It (AC 6 [13], HD 2, hp 9, bite d8, Mv 180, Ml 10) attacks anyone who has touched a ribbon."
      soon: "Frosted paw prints are found at every ribboned door in [town]. Horses and shoes cost triple."
      later: "The rich flee with their ribbons, and hear baying wherever they stop. Beggars are paid 5 gp to wear dozens."
      last: "The young and fit line up at the edge of [town]. The rest sit indoors, holding the babies."
      endings:
        - "End the Hunt: give Hildith’s token to the Master, in the shrine at new moon. Hildith sits down at last. The nine boys vanish with the riders. Ragnhild pays 800 gp, and asks if anyone saw her son."
        - "Lead it astray: somebody takes the new saddle, steers the Hunt until dawn, and saves or rides forever. The ribbons fall off, and Ragnhild pays 800 gp. The boys live, and someone must go on running with the token."
        - "Too late: the Hunt takes ninety people in a night, the slowest first. Their shoes hang at [ruin], and Hildith, who sees them, stops running."
  - name: The Woodcutter
    entrances:
      - "The ivied door: between his feet; cut more than a crawlway and the ax falls"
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
    trouble:
      opens: "The stone giant has turned his head. For centuries he has blamed himself for his daughter’s death. Now an exiled captain, camped under [ruin], tells him nightly that the fatal tree was sold to him by [town], whose people knew it was rotten. Her sappers are cutting his feet free. In ((2d6+10)) days he will walk, sixty feet tall, with his ax."
      hook: "The deserter: Sapper Ithel Maddern signed on to rob a tomb, and will not flatten a town. His word has raised 800 gp, for anyone who goes to [ruin] and keeps the statue where it is."
      people:
        - "Ithel Maddern: Hiding in a loft in [town], with the reward. He can draw the way to the captain. His brother is still among her sappers."
        - "Captain Hedwiga Varrow: At [ruin]. Her daughter died under a rotten grandstand in [town], and she was exiled for demanding a hanging. She invented the tale of the tree."
        - "Big Gunther: The statue at [ruin]. He hears whatever is said in his vault, and answers with one stamp for yes. It is a great relief to have somebody else to blame."
      town: "A slow thud comes through the ground each dusk. Men are digging a pit trap forty feet long, and hire anyone at 1 gp a day. Nobody will talk about the grandstand."
      rumors:
        - says: "Captain Varrow said she’d see this town cut down to stumps. She buried a girl of eight here."
        - says: "Ropes round his ankles will trip him, if he ever comes."
          but: "No rope will; only his own swing can throw him down."
      rooms:
        - name: Sappers’ Gallery
          role: chamber
          features: [pillars, rubble]
          look: "Two stone pins as thick as pillars come down through the roof. Both are chiseled half through, above heaps of rubble."
          search: "The pins hold the statue’s feet. A sapper has chalked a warning: “Keep salt off the Ivy Root. If he swings now, he goes over, and the vault caves in a turn later.” Four sappers (AC 7 [12], HD 1, hp 5, pick d6, Mv 90, Ml 7) work here, beside a barrel of pork in brine."
        - name: The Listening Place
          role: hall
          features: [dais]
          look: "A gray woman in armor sits on a dais, talking softly to the roof. She holds a child’s shoe."
          search: "Varrow (AC 4 [15], HD 4, hp 19, sword d8, Mv 90, Ml 10) lets anyone argue before the statue, sure of winning. Wood from the Fatal Tree convinces him that nobody could have seen the rot. Then she fights, unless someone asks about her daughter and swears to get her a trial."
      wanderers:
        - "Dusty sappers: Two (AC 7 [12], HD 1, hp 5, pick d6, Mv 90, Ml 7) carry blunt chisels. One is Ithel’s brother, and wants a way out."
        - "He tries a foot: The vault heaves. Everyone saves or falls, and takes d4 damage from stones."
      soon: "The statue’s left heel lifts. Crockery falls in [town], and the first families leave."
      later: "Varrow sends terms: hang the three builders of the grandstand. A mob in [town] has caught one, who was an apprentice."
      last: "One foot is free. Anyone on a roof in [town] can hear stone grinding, all night."
      endings:
        - "Tell him the truth: show him the rotten wood, then set the basket from the Lunch Niche on his boot. He lowers the ax for good. Ithel pays 800 gp. Varrow demands her trial, and the town hates the party for backing her."
        - "Topple him: burn or salt the Ivy Root, and run. He swings, falls and shatters, dropping a bronze buckle worth 400 gp. Ithel pays 800 gp. The vault buries the child’s grave and everyone still inside."
        - "Too late: he fells [town] house by house, and stacks it neatly. Then he sees a child in the wreckage, and never moves again."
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
        search: The knob is the truffle’s black heart, and takes three rounds to cut free. Everyone who has eaten raw truffle saves or defends it. Its removal cures them, and the mine rots in a week. Buried elsewhere, it grows again. The walls yield a pound a turn, worth 20 gp.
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
    map: The map shows the lowest workings, three hundred feet down, all cut through the flesh of one truffle.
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
    trouble:
      opens: "The ground has started to breathe, very slowly. The truffle under [ruin] is a sleeping creature, many miles long, and [town] stands on its hip. Thirty years of picks in its ear kept it lulled. Now the mine is silent, except for one dealer who is boring into its eardrum. In ((2d6+10)) days it will turn over."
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
          search: "Hosea says that stopping the drill is no longer enough. Either cut out the Black Heart, or let somebody fresh eat raw truffle and lie buried at the eardrum, thinking calm thoughts. The remedy in the Cook’s Bolt-Hole would let people take turns."
        - name: The Eardrum
          role: hall
          features: [machine]
          look: "One wall is white, taut and trembling. Muzzled men turn a boring machine against it, while a fat man catches the shavings."
          search: "Croy (AC 7 [12], HD 3, hp 13, sword d8, Mv 90, Ml 7) has four borers (AC 8 [11], HD 1, hp 4, spanner d6, Mv 120, Ml 6). He leaves if allowed to keep his six pounds of white truffle. Unmuzzled, he bites the wall and lies down. Any shout here makes the room convulse, for d6 damage to everyone."
      wanderers:
        - "A yawn: Warm wind roars through the mine. Flames go out, and everyone saves or loses a muzzle."
        - "Croy’s porter: He (AC 8 [11], HD 1, hp 4, cudgel d4, Mv 120, Ml 5) carries a pound of white truffle, and is chewing through his muzzle."
      soon: "Chimneys fall in [town]. A black, warm ridge breaks through the market, and children are caught licking it."
      later: "Twenty townsfolk have buried themselves in their gardens. Every street slopes, and carts must be chained."
      last: "The land draws a long breath, and [town] rises thirty feet. Everything loose starts rolling to one side."
      endings:
        - "Kill it: cut out the Black Heart. Wilhelma pays 700 gp, and the miners wake cured and bereaved. As the body rots, [town] sinks ten feet, and one house in four must be pulled down."
        - "Lull it: stop the drill, and bury a raw eater at the eardrum. One of the party must take the first week. Wilhelma pays 700 gp, and the mine is theirs. [town] must send a new sleeper weekly, and some refuse the cure."
        - "Too late: it turns over, sighs, and sleeps again. [town] is underneath. In its place is a bare black hill, worth 20 gp a pound."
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
        search: Anyone who sleeps beside the coffin wakes in 2d6 weeks, healed of everything. The honeyed missionary’s hand twists off easily. Three times a day, a lick heals d6 hp and brings a turn’s sleep. Without the hand the coffin heals nobody, and every bear (AC 6 [13], HD 4, hp 19, 2 paws d6, Mv 120, Ml 8) hunts the thief.
      - name: Nave of Logs
        role: hall
        features: [pews]
        look: Tree trunks lie in rows for pews, facing a stump. On the stump is a book, upside down and much licked.
        search: The book is the missionary’s diary. The bears understood rest, supper and rising again in spring, but never fasting. Twelve words of Bear are listed in the back.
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
    levers: ["A vine hangs like a bell rope. Pulling it tips a hive into [room]; creatures there test morale."]
    quarrels: ["This side wants the missionary’s honey spoon, which is kept in [room]. Fetching it earns 50 gp in old buckles, and a large fish."]
    trouble:
      opens: "Bears are carrying off all the bald men. Eleven have been taken from [town] to [ruin], where the old bear who killed a bald missionary hopes that one will forgive her. She has understood fasting at last, and will be dead in ((2d6+10)) days. Then her two hundred followers will give up religion, and remember what people are for."
      hook: "The empty chair: Barber Quenby Sallis saw a bear leave with her father, half shaved. She offers the party 600 gp, from eleven families, to follow the lather to [ruin]."
      people:
        - "Quenby Sallis: In [town], selling wigs as fast as she can make them. She holds the reward, and will shave anyone who wants to be carried straight to the bears."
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
          search: "Crispian says that they have all tried forgiving her, but she wants the dead man’s hat and her own language. Those are in the Confession Hole and the Nave of Logs. Sleep by the Honey Coffin would cure even remorse, so she refuses to go there. The licking bear is one of her deacons, and blocks any escape."
        - name: The Long Fast
          role: hall
          features: [altar, bones]
          look: "A huge gray bear lies before a boulder altar, with her hide hanging loose. Untouched salmon are turning to bones around her."
          search: "The Abbess (AC 6 [13], HD 6, hp 11, 2 paws d6, Mv 30, Ml 12) has four deacons (AC 6 [13], HD 4, hp 19, 2 paws d6, Mv 120, Ml 8). She accepts pardon only in Bear, from someone in the hat. Coffin honey on her nose puts her to sleep, and six people can drag her. The deacons sit for the Belfry’s cowbell."
      wanderers:
        - "A new candidate: A bear goes by with a bald peddler in her arms. She stops to look under each of the party’s helmets."
        - "A doubter: A young bear (AC 6 [13], HD 3, hp 13, 2 paws d4, Mv 120, Ml 7) has lost his faith, and attacks unless preached at."
      soon: "The bears run out of bald men, and start on babies. They bring them back, but [town] is buying spears."
      later: "Hunters kill a bear at prayer. Lapsed bears take six cattle and a cowherd, and nobody travels alone."
      last: "Two hundred bears sit in silence around [ruin]. Some have dropped their rosaries, and are sniffing the wind from [town]."
      endings:
        - "Forgive her: wear the missionary’s hat, and say it in Bear. She eats, the men go home, and Quenby pays 600 gp. The speaker is now the bears’ bishop, and is carried off to preach every spring."
        - "Cure her: drag her, asleep, to the Honey Coffin. She wakes a plain, happy bear, and her flock drifts peacefully away. Quenby pays 600 gp. Untended, the coffin dries up within the year, and heals nobody again."
        - "Too late: the Abbess dies unforgiven. The bears eat the candidates, then the missionary, and then they go to [town]."
  - name: Tryst Bridge
    entrances:
      - "The midway trap: a hatch in the planks, worn by bare feet, over the vault stair"
      - "The ravine door: low in the abutment, behind years of thrown-away rings"
    rooms:
      - name: Sleepwalkers’ Mat
        role: entrance
        features: [pews]
        look: Slippers are lined up beneath a pew, where a register lies open. The dust shows bare footprints, going only inward.
        search: The register’s last page names three faithless lovers now sleepwalking here to die. Each would pay 50 gp to have their initials scraped off the bridge, which ends the pull. One’s wife would pay more to prevent it.
      - name: The Countess
        role: heart
        features: [tomb]
        look: A lady lies on a tomb in her nightgown and all her jewels. Room has been left beside her for five.
        search: The faithless countess’s locket, at her throat, shows her child’s real father. She sits up and asks any taker, “Have you kept every promise?” A true answer, yes or no, wins it. A liar’s initials appear on the bridge, and the liar starts sleepwalking here tonight.
      - name: Single Beds
        role: hall
        features: [coffins]
        look: Narrow coffins stand open in ranks. Their tenants wear nightclothes, and their bare feet are worn to the bone.
        search: Each corpse wears a love token worth 2d10 gp. Whoever takes one dreams nightly of the betrayed lover, and regains no spells until the token is returned to that person.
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
    levers: ["A cord hangs from a small wedding bell. Ringing it makes everyone in [room] save or sleepwalk toward the sound."]
    quarrels: ["This side wants a bundle of letters tied with green wool, which is kept in [room]. Fetching it earns a gold love token worth 50 gp."]
    trouble:
      opens: "Fifty gray-haired men are walking in their sleep. As young soldiers from [town], they swore at [ruin] to come back for the girls of a threatened village. None did, and it burned. Its last survivor has found their moss-choked initials, cut them clean, and hidden the planks. In ((2d6+10)) days no rope or door will hold the men back from their coffins."
      hook: "The tied ankle: Lettys Haverstock has roped her husband to the bed, and he will not tell her why he walks. The wives offer the party 700 gp to find the reason at [ruin]."
      people:
        - "Lettys Haverstock: In [town], holding the wives’ purse. She has had thirty good years with her husband, and is afraid of what she will learn."
        - "Sergeant Reinold Haverstock: Her husband, honored in [town] as a hero. He saw the village’s beacon that night, and told his men that it was a haystack."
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
          search: "Each token is labeled with a girl’s name and age. A note in Reinold’s coffin reads: “Bring your rings to the Well of Rings, and say what you did, and I will let you go. I lit the beacon at nine. It was a clear night.”"
        - name: The Planks
          role: hall
          features: [brazier, table]
          look: "Carved planks are laid out like a table, beside a beacon brazier. A woman with a burned face is oiling the initials."
          search: "Amabilia (AC 8 [11], HD 2, hp 8, chisel d4, Mv 90, Ml 11) has four burned shades (AC 7 [12], HD 1, hp 5, hot touch d6, Mv 90, Ml 12), who stand aside for anyone who reads their names from the tokens in Fifty Beds Made. The oiled planks resist fire and blades. Only the Wronged Man’s plane will scrape them, in six turns."
      wanderers:
        - "The first to arrive: A sleeping corporal with bleeding feet answers any question truthfully. He saw the beacon too."
        - "A burned girl: This shade (AC 7 [12], HD 1, hp 5, hot touch d6, Mv 90, Ml 12) asks whether the soldiers are coming, and attacks a liar."
      soon: "Three men chew through their ropes. One is found dead on the way to [ruin], still walking."
      later: "The men walk by day as well. Their wives chain them in a barn, and most trades in [town] have stopped."
      last: "The barn wall gives way. The men set out in column, in step, with their families dragging at their arms."
      endings:
        - "Plane the planks: get past Amabilia with the Wronged Man’s plane. The men sleep soundly, their secret is safe, and Lettys pays 700 gp. Amabilia lies down in Reinold’s coffin, and her shades follow the party."
        - "Bring them to the well: each throws in his ring and confesses, Reinold last. The shades rest, and Amabilia gives the party her village’s land. Twenty marriages end, and the wives pay only 350 gp."
        - "Too late: fifty men lie down and stop breathing. [town] loses its masters and grandfathers in a night, and Amabilia feels no better."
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
        search: The poisoner is the king’s sainted queen, ancestor of the present line. Her confession, a letter from ninety years ago, lies on the table with its ink wet. She (AC 9 [10], HD 2, hp 7, bodkin d4, Mv 120, Ml 6) returns for it in three rounds. The king cannot be saved. She leaves her heirs a description of anyone she sees.
      - name: The Fire Year
        role: hall
        features: [pillars]
        look: The walls of the fourth ring are burning, quite slowly. People from forty years ago shelter among the wooden pillars.
        search: Crossing the fire does d6 damage to anyone not soaked. The people cannot leave their own time, and beg to know which of them survive. One holds up a baby for you to take.
      - name: The First Ring
        role: chamber
        features: [hearth]
        look: It is ten years ago here. A kettle sings on the hearth, and your old scars itch and are gone.
        search: Wounds, curses and levels gained in the last ten years lapse while a visitor stays in this room. A plague patient has lodged here for months, and would like some books.
      - name: The Drought Ring
        role: chamber
        features: [barrels]
        look: The sixth ring is barely shoulder-high, and parched. Dry barrels stand about, with notes in them, all saying Please.
        search: Water poured into a barrel saves a family, sixty years ago. Their descendants in the nearest village then have an old story about the party, and a room always ready.
      - name: Speculator’s Desk
        role: chamber
        features: [shelves]
        look: Shelves of grain prices fill the second ring. A very old man’s coat hangs here, over a young man’s boots.
        search: The coat’s owner went in and out thirty times, sending himself market tips, and died of age. His last note, unsent, says “Stop.” If it is left on the shelves, he is alive, poor and grateful.
      - name: The Pith
        role: cell
        features: [nest]
        look: A jay is burying an acorn in a nest of moss, over and over. You feel very small and new.
        search: The acorn is this tree, before it grew. Visitors here can lift only an ounce. Moving the acorn puts everyone outside, d6 years older, beside a slightly different tower.
      - name: The Wedding Year
        role: chamber
        features: [table]
        look: In the seventh ring, a wedding feast fills a long table. The bride has the face of someone in the party.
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
    trouble:
      opens: "Whole families are turning out never to have lived. A scholar from [town] went into [ruin] and saw a queen poison her king, ninety years ago. She saw him too, and learned his town but not his name. Her agent is killing its people’s ancestors, one household at a time. In ((2d6+10)) days he will save effort, and burn the town of that year."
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
          search: "Nine families are ticked off. In the margin Velleron has written: “A later order can cancel mine, if it bears her seal. She will give that for the witness’s name, or for fear of her confession.” The confession is in the Ninth Ring, and notes go back from the Sapwood."
        - name: The Eighth Ring
          role: hall
          features: [shelves, brazier]
          look: "It is eighty years ago. An old man in black works among shelves of family trees, burning one branch at a time in a brazier."
          search: "Velleron (AC 6 [13], HD 4, hp 17, poisoned dagger d4, Mv 90, Ml 9) does d8 more from poison, unless his victim saves. Killing him brings a replacement in a day. He takes any offer to the queen. Shown that his own daughter married into the town, as the Stolen Register proves, he delays the fire a week, and tells where the queen’s confession lies."
      wanderers:
        - "Someone unborn: A fading woman asks the party to remind Ferrand of her name, which is Clemency. She knows the way to Velleron."
        - "A courier: A silencer (AC 6 [13], HD 2, hp 9, dagger d4, Mv 120, Ml 10) carries the next order inward. Taking it saves a family."
      soon: "A whole street of [town] is old woodland. One hireling or friend of the party was never born."
      later: "[town] is half its size, and always has been. Its shops have half their goods."
      last: "Every old beam in [town] is turning black, and the air smells of a fire ninety years cold."
      endings:
        - "Name him: give the queen Ferrand’s name. She cancels every other order, and the lost return. He leaves the 700 gp on a table, and was never born. His wife is happily married to somebody else."
        - "Blackmail her: seize her confession, and send a note threatening to publish. The lost return, and Ferrand pays 700 gp. The letter can never be sold or shown, and her heirs inherit orders to steal it."
        - "Too late: there has never been any such place as [town]. A few charred footings lie under the turf, and only the party remembers."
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
        search: "The chest holds 1,800 gp. The outlaw’s honest ledger lies under it, on a spring. Lifting the ledger without leaving a weight fires hidden bows: d4 arrows hit each person, for d6 damage each. It records one gift to the poor, of 9 sp. Three villages would kill to keep that quiet."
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
    trouble:
      opens: "The great outlaw has been seen alive, and three hungry villages have risen to follow him. He preaches from [ruin] that their missing gold is in [town], and that they need only go and take it. He is really the outlaw’s old bookkeeper, and means to keep the plunder. Six hundred people march in ((2d6+10)) days, with scythes and torches."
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
          search: "The cuffs are marked S. Scrivens. One pocket holds a coil of the wire from the Archery Secret. Another holds an order for twelve wagons, to wait behind the town and leave before the sharing out. Marged cannot read."
        - name: The Greenwood Court
          role: hall
          features: [throne, barrels]
          look: "A man in green sits on a throne of antlers. Thin people file past barrels of new arrows, kissing his bow."
          search: "Scrivens (AC 8 [11], HD 2, hp 7, dagger d4, Mv 120, Ml 5) is guarded by Marged and six believers (each AC 7 [12], HD 1, hp 5, bow d6, Mv 120, Ml 10). If he is killed or unmasked, they still march, in the true outlaw’s name. Marged will walk anywhere in the caves to see proof, or gold."
      wanderers:
        - "Recruiters: Three believers (AC 7 [12], HD 1, hp 5, bow d6, Mv 120, Ml 10) offer green hoods, and take anyone who wears one to their leader."
        - "A small pilgrim: A hungry boy is looking for the outlaw’s free bread, and heading for the Alms Step."
      soon: "Green hoods stop all carts bound for [town]. Food doubles in price, and travelers lose a tenth of their coin."
      later: "A mill is burned with the miller inside. [town] hires forty crossbowmen, who are paid by the head."
      last: "Six hundred campfires ring [town]. Everyone around them is singing, and twelve empty wagons wait on the far side."
      endings:
        - "Break the faith: show Marged the Larder, and have the honest ledger read to her. The host goes home, hungry and hopeless. Benna pays 700 gp. Zealots hunt the party for years."
        - "Make the ballad true: give out the 1,800 gp from the Counting Cave in the outlaw’s name. The host goes home fed, and Benna pays 700 gp. Three villages will always hide the party, and go on worshiping a miser."
        - "Too late: [town] is sacked, and two hundred villagers die doing it. The wagons leave at midnight. A new ballad says that it all went to the poor."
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
        search: The tombs record each priest’s fatal mistake. An hour’s reading gives +1 to hit in the reader’s next duel. One tomb is empty, for its priest dropped his sword for his dying daughter, took a scratch, and went home.
      - name: The Sick Queue
        role: chamber
        features: [beds]
        look: Pallet beds are lined up like a queue. By each lie a crutch and a cheap sword.
        search: The incurably ill came here to fight for the priesthood and its health. Annet, a coughing weaver, is still waiting. She would gladly be priest, but cannot reach the sickle alone.
      - name: Berry Press
        role: chamber
        features: [barrels]
        look: Fallen berries ferment in barrels, white and stringy. Several small birds are stuck to the rims.
        search: The barrels hold three pots’ worth of berry glue, which is safe to take. A potful sticks a creature’s foot fast for d6 rounds or, if swallowed, halts a disease for a week.
      - name: The Edge
        role: cell
        features: [circle]
        look: Part of a chalk circle crosses the floor. A stool stands just inside it, and a pair of boots just outside.
        search: The chalk line is as far as a priest can go. One priest’s letters home lie just beyond it. His wife, who thinks herself deserted, would give his +1 sword for them.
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
    levers: ["A priest’s cord runs along the ceiling. Pulling it spills berry glue in [room]; creatures there save or stick for d6 rounds."]
    quarrels: ["This side wants the last priest’s wooden practice sword, which is kept in [room]. Fetching it earns 50 gp and a pot of berry glue."]
    trouble:
      opens: "Green sprigs are growing from people’s shoulders. The great mistletoe at [ruin] feeds on its priest’s diseases, and with no priest it is starving, so thrushes have sown it in [town]. In ((2d6+10)) days the roots will reach eighty hearts. A new priest would end it, but a knight is holding the post for his dying wife, who cannot arrive in time."
      hook: "The first leaf: Herbalist Betrys Wortley lowers her collar to show two leaves and a berry. She offers the party 700 gp, from the eighty, to go to [ruin] and stop the roots."
      people:
        - "Betrys Wortley: In [town], holding the reward. She has tried cutting, and lost the patient. Her sister Annet, a weaver with a fatal cough, went to [ruin] to be priest."
        - "Sir Gervaise Malreward: At [ruin]. He believes that a priest can be replaced only by killing, and his wife could kill nobody. He is ashamed, and will not move."
        - "Lady Blanchefleur Malreward: A month’s travel from [ruin], in a litter. She knows nothing of the town, and would refuse the post if she did."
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
          search: "Steel does not mark the stem. The golden sickle from the Low Bough would cut it in a turn, killing the mistletoe and every seedling, and making nobody priest. The thrushes mob the cutter for 1 damage a round, unless smoke drives them off."
        - name: The Knight’s Vigil
          role: hall
          features: [beds, brazier]
          look: "A soft bed has been made up beside a brazier, with a woman’s slippers under it. A sleepless knight kneels beside it."
          search: "Gervaise (AC 2 [17], HD 5, hp 23, sword d8, Mv 90, Ml 11) has tied a bell to the sickle, and comes in three rounds if it rings. He will parley at the Truce Table. He yields if shown that the post can pass without a death. One tomb in Predecessors proves it."
      wanderers:
        - "Gervaise’s squires: Two (AC 5 [14], HD 1, hp 5, sword d8, Mv 90, Ml 7) escort visitors out. One is hiding a sprig under his collar."
        - "Sowers: Thrushes burst through, wiping their beaks. One character saves or sprouts, and shares the town’s deadline."
      soon: "The sprigs flower. Their bearers in [town] cannot work, and forty more people find buds."
      later: "An old man dies early, and is a green bush by morning. Neighbors begin driving the sprouted out of doors."
      last: "Eighty people stand in the market with their arms spread, barely breathing. Their families are watering them."
      endings:
        - "Share the post: win Gervaise over, and help Annet cut a sprig. The seedlings drop off. Betrys pays 700 gp, and Gervaise gives his warhorse. The two women trade the post monthly, and each is dying half the year."
        - "Cut the taproot: use the golden sickle. The seedlings die, and can never come again. Betrys pays 700 gp, and the sickle is safe to carry off. Annet and the knight’s wife die within the season, and Gervaise comes for revenge."
        - "Too late: eighty green bushes stand in [town], in clothes. Blanchefleur arrives, learns what was done for her, and has her litter turned around."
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
        look: A nest of mattresses fills the room, with the commander’s throne woven in. The hollow in the middle would hold a barn.
        search: A tuft of gray down clings to the nest’s far rim. Anyone climbing across saves or falls through, for 2d6 damage. Everyone who meets its wearer, friends included, must save or offer food. Under the bedding is a new egg, which hatches in a month.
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
        search: The chick shoved the colonel’s three children out of the hole, and he never noticed. A scrawl outside says that they landed safely and went to their aunt’s. They now own the fort.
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
    map: The map shows the fort’s top floor. Everything below is packed solid with sticks and bedding.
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
    trouble:
      opens: "Gray down fell like snow for one night, and the parents of [town] have turned their children out of doors. They need the beds for Baby. The great cuckoo has laid again at [ruin], and has chosen a whole town to foster her egg. In ((2d6+10)) days its nurses will carry it home, and after that no one there will ever be free of it."
      hook: "The children’s purse: Tuppy Gosling, aged twelve, is feeding ninety children in a barn. She offers the party their pooled christening silver, 500 gp, to go to [ruin] and get their parents back."
      people:
        - "Tuppy Gosling: In a barn outside [town], with the silver. Her mother looked straight at her and asked whose little girl she was. She wants the egg smashed."
        - "Goodwife Marthe Gosling: Her mother, chief nurse at [ruin]. She has never been so happy. The whole town will believe whatever she says about Baby."
        - "Lieutenant Corentin Strangways: The old colonel’s son, hiding at [ruin]. The last chick pushed him out of a wall, and he knows how the charm works."
      town: "Every mattress is being woven into a nest in the market. Grown people knit enormous socks, and step over their own children. No food is for sale, since it is all being saved."
      rumors:
        - says: "A bird as big as a barn circled us three times, shaking itself, and flew off toward [ruin]."
        - says: "Wash the fluff off them and they’ll come to their senses."
          but: "They breathed it in; the charm lasts while they await the egg."
      rooms:
        - name: The Lookout’s Corner
          role: chamber
          features: [crates]
          look: "A young man with a crooked leg hides behind crates, with a wet scarf over his nose and a sledgehammer on his knees."
          search: "Corentin cannot get past the nurses. Anyone about to harm the egg must save or cuddle it, unless they take snuff from the Sneezer’s Post. He has a second idea: the nurses have never seen a chick, and might be satisfied with a false one."
        - name: The Lying-In
          role: hall
          features: [cart, hearth]
          look: "Townsfolk are padding a cart with quilts beside a roaring hearth. A beaming woman warms a blanket as big as a sail."
          search: "Marthe and eight nurses (each AC 9 [10], HD 1, hp 4, ladle d4, Mv 120, Ml 12) run to the Nest at any noise there, in three rounds. They welcome anyone who brings food. They take for Baby anyone who climbs out of the First Shell wearing the tuft of down, and obey every chirp."
      wanderers:
        - "Foragers: Three fathers (AC 9 [10], HD 1, hp 4, cleaver d6, Mv 120, Ml 9) ask for the party’s food, and then ask what the smallest member weighs."
        - "The mother bird: An eye as wide as a shield looks in through a gap. Everyone saves or drops a day’s rations as an offering."
      soon: "The children have eaten the barn’s turnips. The smallest go home each night, and knock until morning."
      later: "[town] slaughters all its animals, and minces them. Mounts left there are taken."
      last: "The nest is finished. The parents are drawing lots, cheerfully, for who goes into the pot first."
      endings:
        - "Smash the egg: take the snuff, and cross the Nest with a hammer. The parents wake, and Tuppy pays 500 gp. They also mourn Baby as their own, and never forgive the party. The mother bird hunts the party for a month."
        - "Hatch a fraud: climb from the First Shell in the tuft, and order the parents home to their children. Tuppy pays 500 gp. [town] mothers the fraud for life, and the real egg hatches for whoever finds it."
        - "Too late: the egg comes home, and hatches. By spring [town] is a ring of sticks with nobody left to stir the pot, and ninety orphans are on the roads."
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
