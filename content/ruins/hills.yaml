format: 1
ruins:
  - name: Spite Peel
    entrances:
      - "The blind door: on the windowless side, so the laird need never be seen leaving"
      - "The glaring window: twelve feet up, its sill worn into two elbow hollows"
    rooms:
      - name: Loyalty Porch
        role: entrance
        features: [statue]
        look: A wooden statue of a smiling neighbor stands here, bristling with darts. More darts are provided for visitors.
        search: Whoever hits it (AC 9 [10]) gets +1 to hit in this tower. The base reads “Hob Tulk, who did not wave back.”
      - name: The Long Answer
        role: heart
        features: [machine]
        look: A crossbow as big as a barn door fills its machine of pulleys, humming. The laird sits behind it, one finger out.
        search: "The silver bolt, engraved HOB TULK, weighs sixty pounds (600 gp). Lifting it trips the steel string: 6d6 to the lifters, save for half. Six turns on a crank let it down. Fired, it flies to the nearest living Hob Tulk, who is four."
      - name: Forty Attempts
        role: hall
        features: [rack]
        look: Crossbows hang along a rack, each dated a year later and built a size larger. Most have burst.
        search: "Year Six still shoots: d10, two rounds to load. Year Thirty-Nine has a five-foot crank that fits any of them, and its successor."
      - name: Wire Walk
        role: chamber
        features: [forge]
        look: Steel wire runs from a forge to pegs all about, neck high and ankle high, singing in the draft.
        search: Anyone running here saves or takes d8. Spare bowstring, fifty feet of it, is coiled on the anvil; it will bear an ox, or saw a bar.
      - name: Spoonless Table
        role: chamber
        features: [table]
        look: A table is laid for a family of five with wooden pegs. Pale shapes on the wall show where plate hung.
        search: "Every spoon went into the bolt. A daughter’s christening cup (40 gp) is wedged beneath the table, with a note: “Not this too, Father.”"
      - name: Watching Room
        role: chamber
        features: [shelves]
        look: Shelves of diaries flank a spyglass, bolted so that it can look only at the stump of another tower.
        search: Year Two records that tower’s fall, and where Hob’s 120 gp lies in the stump. The next entry reads, “He is shamming.”
      - name: Unopened Post
        role: cell
        features: [crates]
        look: A crate holds forty small parcels, all addressed in the same cheerful hand, none of them untied.
        search: Each is a jar of honey from Hob, with an apology. Six are still good, and heal d4. The bolt drops harmless before anyone holding one out.
  - name: Wheal Patience
    entrances:
      - "The pail rope: it lowers one person at a time, among thirty dinners"
      - "The tall chimney: iron rungs descend inside, too hot for bare hands"
    rooms:
      - name: Dinner Landing
        role: entrance
        features: [table]
        look: Thirty places are laid at a plank table, the crumbs brushed into heaps. Sooty bare footprints come and go.
        search: "Food left here is gone in a turn, and paid for with 5 gp of ore. Chalked on the table: “Do not let us out. Love to all.”"
      - name: The Seal
        role: heart
        features: [rubble, brazier]
        look: A wall of mortared rubble glows like the brazier before it. A paper is nailed there. Behind, men call for help.
        search: "The owner’s sealing order is timed an hour before the fire began. It tears free safely. The voices are the fire’s: breached, it takes a room a turn (2d6 a round). The thirty, long dead, lean on the far side to keep it in."
      - name: Fire Road
        role: hall
        features: [rails, cart]
        look: Rails run through blackened timbers to a cart of wet clay. Small flames along the roof lean toward you.
        search: Torches carried here learn to talk, and beg to be set down near wood. The clay, three loads, closes any breach in a round.
      - name: Kitchen Letters
        role: chamber
        features: [shelves]
        look: Shelves hold fifty years of pudding cloths, washed and folded. Each has a few words of news stitched in.
        search: "One is still knotted: a widow asks leave to remarry, nine years ago. Her man’s “Yes” is chalked beneath, unsent. She would give 60 gp for it."
      - name: Water Main
        role: chamber
        features: [machine, pool]
        look: A pump machine stands over a black pool, its hose unrolled and ready. The handle is padlocked.
        search: The lock bears the owner’s crest. Freed, and worked by four for an hour, the pump drowns the fire for good; the thirty can then lie down.
      - name: Night Shift
        role: chamber
        features: [barrels]
        look: Barrels of ore stand sorted beneath a fresh-cut face. The picks leaning there have charred handprints on their hafts.
        search: The barrels hold 140 gp, marked with widows’ names. Take any and your shadow smokes, and all fire does you +1 a die until it is delivered.
      - name: The Thirty-First
        role: cell
        features: [beds]
        look: A short bed is tucked behind a ventilation flap. A boy’s cap hangs over it, not even singed.
        search: "Scratched inside the flap: “I saw Master bring the lamp oil. Davy.” He is sixty now, drinks, and will testify if shown the cap."
  - name: Queen’s Howe
    entrances:
      - "The rutted door: it swings wide at midnight, and for one turn after"
      - "The badger’s sett: a crawl through roots, strewn with blue glass beads"
    rooms:
      - name: Wheel Wash
        role: entrance
        features: [stream]
        look: Two ruts ford a shallow stream. Both walls are deeply scored at the height of a knee.
        search: "The scores are from scythes. The chariot passes at midnight and again at dawn: 3d6 to anyone standing in its way. It never stops; a ledge is safe."
      - name: Chariot Bed
        role: heart
        features: [cart, tomb]
        look: A scythed war cart stands by a queen’s open tomb, wheels muddy. Its harness hangs in the air, around no horses.
        search: The bronze bridle floats at the near side, on something that breathes. Unbuckling it takes three rounds; unless oats are offered, the chariot bolts (3d6). Without it the rounds end. Anyone who steps aboard is carried through four counties by dawn.
      - name: Turning Ground
        role: hall
        features: [pillars]
        look: Ruts loop between pillars, each carved with a county’s beast. Fresh wheat and a fence rail lie where they fell off.
        search: "The chariot slows at the boar pillar: leap on with a Dexterity check, or take d6. Turning a pillar’s face to the wall drops that county from the round."
      - name: Horses’ Portion
        role: chamber
        features: [bones, barrels]
        look: The bones of two ponies lie in bronze shoes, necks stretched toward a barrel just out of reach.
        search: It holds oats, still sweet, six feeds. Set one before the bones and unseen muzzles nudge you thereafter, a round before any ambush in this barrow.
      - name: Old Border
        role: chamber
        features: [table]
        look: A stone table is modeled into hills and fields. A groove runs round them, and a bead creeps along it.
        search: The bead shows where the chariot goes tonight. A knife can cut the groove anew, through any house or army within thirty miles. It works once.
      - name: Passengers
        role: chamber
        features: [pews]
        look: Hats, crooks and one wedding veil are heaped on a pew, beneath a carving of a woman holding tight.
        search: "All blew off riders. The veil (30 gp) wraps a note from a runaway bride: jump at the third ford, where the sand is soft."
      - name: Driver’s Niche
        role: cell
        features: [bones]
        look: The bones of a girl crouch with both fists out, as if driving. Her wrists are wound with red leather.
        search: Whoever wears the wrist straps can steer the chariot for one night, though not stop it. She was buried alive, and rides along, whooping.
  - name: Saint Crook’s
    entrances:
      - "The sheep gate: three feet high, so that everyone enters on all fours"
      - "The sunken grave: a headstone reading “She Was Not Lost” tilts over steps"
    rooms:
      - name: Counting Gate
        role: entrance
        features: [pews]
        look: Very low pews face a hay rack. A crook hangs from the roof, and dips once over each who passes.
        search: Whoever it counts understands sheep until dawn. A ewe driven under it acquires a conscience, and must be told about her lambs.
      - name: The Good Pasture
        role: heart
        features: [altar]
        look: Living grass covers the floor, up to an altar of rock salt licked into the shape of a shepherd.
        search: The gospel of the flock lies beneath the altar, written in hoofprints on skins that the authors bequeathed. It slides out only for someone who has eaten no meat for a day. Any sheep that hears it read gains a soul, and tells the rest.
      - name: Elders’ Fold
        role: hall
        features: [tomb]
        look: Small tombs stand in a huddle, all facing the same way. Each has a verse, and each verse rhymes with the last.
        search: "One tomb is set apart: the black sheep’s, who doubted. Her verse says, truly, that the gospel opens to a fast. Her silver bell is worth 45 gp."
      - name: Dipping Font
        role: chamber
        features: [pool]
        look: A ramp leads down through a pool that smells of tar and incense, and up again beneath a painted sunrise.
        search: Whoever goes right under is rid of lice and one curse, and for a week must save to do anything that the rest of the party isn’t doing.
      - name: Wolf’s Trial
        role: chamber
        features: [cage, dais]
        look: A wolf’s skeleton sits in a cage before a dais. Twelve tufts of wool cling to the jury box.
        search: The verdict, on a slate, is “Forgiven.” Nobody had the hands to unlock him. Do so, and his ghost takes the next bite meant for you.
      - name: Shearing Vestry
        role: chamber
        features: [rack]
        look: Fleeces hang on a rack like vestments, each with a name tag and the words “Freely Given.”
        search: Five are left. The wearer takes half damage from cold, but cannot strike first. One has been dipped in gilt, badly, by someone starting a rumor.
      - name: Priest’s Supper
        role: cell
        features: [table]
        look: A skeleton in a cassock sits at a table, before a turnip. A jar of mint sauce is hidden in his sleeve.
        search: "His confession lies under the plate: he lapsed once, with the deacon. He begs that the gospel be burned, or else published; he has crossed out each."
  - name: Cupel House
    entrances:
      - "The lodgers’ door: a card in the fanlight says “Rooms, Hearty Board, No Invalids”"
      - "The slag chute: it opens on the dead hillside, gray and slick as soap"
    rooms:
      - name: Weighing-In
        role: entrance
        features: [machine]
        look: A weighing machine stands by the coat pegs. The portraits of the lodgers grow paler from left to right.
        search: "It prints a ticket with the sitter’s value: hit points times 10 gp. The small print says “Withdrawals are final.” Anything here that reads will prefer the dearest."
      - name: The Paying Chair
        role: heart
        features: [throne, forge]
        look: A deep, soft throne stands by a little forge. A glass tube leads from its arm to a coin mold.
        search: The silver-drawing needle is in the armrest. Sitters yield 10 gp a hit point, never regained, one a round; rising takes a save, as it feels lovely. The needle unscrews, but pricks bare fingers for d4, on the same terms.
      - name: Hearty Board
        role: hall
        features: [table, hearth]
        look: A long table stands by a hearth, under a sampler reading “Eat Up.” Every chair has side rails.
        search: Nine black puddings hang in the flue; each heals d6. The seating plan moves every lodger nearer the end each week, and then off it.
      - name: Second-Best Room
        role: chamber
        features: [beds]
        look: Four beds are made with dark red sheets. In one lies a young man, white and dry as a wasp’s nest.
        search: He has 1 hit point and 90 gp, and is alive. He needs ten more for his mother’s lease, and asks to be carried to the chair.
      - name: Furnace Foot
        role: chamber
        features: [forge, crates]
        look: Crates of lead bars surround a cold forge. Sweet gray dust furs everything, including a dead cat.
        search: The lead was for show, and delivered by daylight. Stirring the dust calls for a save vs. poison, or -2 to hit for a day.
      - name: Counting Parlor
        role: chamber
        features: [chest]
        look: An iron chest sits in a ring of armchairs. It is slightly warm, and has a pulse.
        search: Its 130 gp in silver crawls toward whoever bled it. A coin swallowed by its own donor restores the hit point; the alchemist never mentioned this.
      - name: The Last Lodger
        role: cell
        features: [statue]
        look: A statue of a stout man sits on a stool, rolling up its sleeve. It is gray, with a bright nose.
        search: It is the alchemist, who tried putting it all back in, to hide it from the assessor. He is plated only (70 gp), and his eyes follow you.
  - name: The Gowk Hole
    entrances:
      - "The funnel: forty feet down beside the stream, to a ledge piled with heather"
      - "The fox’s way: a crack behind a rowan, marked with two knotted plaids"
    rooms:
      - name: Catching Ledge
        role: entrance
        features: [nest, stream]
        look: A great nest of heather and old mattresses lies beside the falling stream. A board says “You Are Not Dead. Wipe Feet.”
        search: Falls onto it do no harm. Splints are laid ready, beside a box for clan badges. Whoever keeps one on gets -2 to reactions down here.
      - name: Treaty Rock
        role: heart
        features: [table, hearth]
        look: A stone table stands by a driftwood hearth. A sheepskin is pegged out on it, covered with thumbprints in pairs.
        search: The sheepskin treaty settles the whole feud in nine clauses. Its oldest signers, a married couple, sit on it, and lend it to anyone who swears to read it before both chiefs, and never to say who is alive. Its back maps the way out.
      - name: Wedding Floor
        role: hall
        features: [stalagmites]
        look: Stalagmites are hung with ribbons of torn plaid. A fiddle made from a shield and a shinbone rests against one.
        search: "Notches record three weddings and five births. Anyone may ring the stalagmites for a dance: every peaceable thing in the cave arrives within two turns."
      - name: The Unlucky
        role: chamber
        features: [tomb]
        look: Low tombs of stream cobbles lie side by side. On each is the knife that came down in its occupant.
        search: Every knife has been labeled with its owner’s name. Three of the owners now hold office, and would pay 100 gp, or send cousins.
      - name: What Comes Down
        role: chamber
        features: [stream, shelves]
        look: "A net of belts strains the stream. Shelves hold the catch: drowned hens, turnips, a churn, eleven left boots."
        search: Here too are thirty corked bottles from one murderer, each saying sorry. His victim has not answered, but could be talked into it; he would pay 80 gp.
      - name: Pale Garden
        role: chamber
        features: [mushrooms]
        look: Mushrooms grow in tidy rows, under a painted sun that has clearly been argued about and repainted.
        search: The brown ones make a week’s rations. The blue, eaten, give an hour’s perfect likeness of death; there are four, kept in case of visitors.
      - name: Cradle Shelf
        role: cell
        features: [beds]
        look: A tiny bed is made from a breastplate. Above it, sheep have been drawn by someone going on hearsay.
        search: The baby has rickets, and needs daylight within the month. Her parents offer their route out to anyone who will foster her with neither clan.
  - name: Dun Ravel
    entrances:
      - "The long way: walk all seven rings, and arrive at dusk, smelling roast ox"
      - "The nettle pit: climb straight across and drop ten feet, into the present day"
    rooms:
      - name: Seventh Ring
        role: entrance
        features: [brazier]
        look: A brazier is burning, or is a ring of rust; it depends on which eye you shut.
        search: Those who walked the spiral have six turns before the horns, then take d6 a round from spears until outside. Climbers see only ruins, and can lift nothing.
      - name: The Last Feast
        role: heart
        features: [throne, table]
        look: A chief stands before his throne, toasting a crowded table. Nettles show faintly through the guests.
        search: The drinking horn is in his hand until the sixth turn, when he drops it. He gives it sooner to anyone who tells him truthfully how tonight ends, and stays for the toast. Ale from it makes six people fearless for one fight.
      - name: Ox Roast
        role: hall
        features: [hearth]
        look: An ox turns over a long hearth. A scullion watches you wearily, and mouths each word just before you say it.
        search: She alone remembers every night. She knows where everything is, and tells, if carried out; nobody has yet thought her worth the weight.
      - name: Unbarred Postern
        role: chamber
        features: [barrels]
        look: Barrels have been rolled aside from a little hatch, whose hinges shine with butter. Someone is whistling, badly.
        search: The chief’s brother opens it on the fifth turn, for a purse of 100 gp. Stopping him buys three more turns; the fort still falls.
      - name: Spear Loft
        role: chamber
        features: [rack]
        look: A rack holds sixty spears, beautifully kept. The shields beneath are stacked with their straps turned to the wall.
        search: Every strap has been cut nearly through. Three spearheads are inlaid with gold, 40 gp each; working one loose takes a turn of the hour.
      - name: Overstayers
        role: chamber
        features: [bones]
        look: Bones lie among nettles, a thousand years old and wearing this year’s boots. Their arms are full of plate.
        search: "They heard the horns, and went back for more. The plate has rotted with them. One has scratched a tally of turns: it runs to seven."
      - name: Weaver’s Corner
        role: cell
        features: [machine]
        look: A loom, the only machine here, holds a cloth with a seven-ringed spiral. One thread runs back to its own beginning.
        search: "The chief’s wife wove it so that morning would never come. Cut the thread and it does: a last hour, then only nettles, and the dead are grateful."
  - name: Stamp Mill
    entrances:
      - "Under the stamps: twelve iron feet, falling in time to a skipping rhyme"
      - "The tailrace: a flooded culvert, two rounds underwater against the current"
    rooms:
      - name: Twelve Stamps
        role: entrance
        features: [machine]
        look: The machine drops twelve iron-shod beams in turn. Somebody has chalked a hopscotch grid beneath them.
        search: Crossing costs 3d6, save for none. Those who sing the rhyme need no save if they wait out one beat in the last verse, after “and Mother comes home.”
      - name: Cam Loft
        role: heart
        features: [machine, chest]
        look: A great shaft turns in its machine, tripping lever after lever. An iron chest shudders across the floor with each blow.
        search: The chest holds the month’s silver, 1,200 gp, weighing 300 pounds. The brass cam on the shaft makes the one pause. Knock its wedge out on that beat, or lose a hand; without it the stamps never pause again.
      - name: Dancing Gravel
        role: hall
        features: [rubble]
        look: Heaps of rubble hop with every thud, and have sorted themselves by size into neat rings.
        search: "Speech is useless here, and spells fail 2 in 6. The innermost ring is silver grit: 20 gp for each turn spent sweeping, five times."
      - name: Millwright’s Desk
        role: chamber
        features: [table]
        look: Plans cover a table, weighted with a child’s clogs. Notes of music are penciled under each drawing of a gear.
        search: He set the stamps to his daughter’s rhyme, so that she could bring his dinner. All four verses are here, the pause marked in red.
      - name: Headrace
        role: chamber
        features: [stream, machine]
        look: A buried stream drives the wheel of the machine. The sluice lever has been bent by people hanging from it.
        search: A combined Strength of 40 shuts the sluice for three turns. The stamps stop, and everything in the mine wakes up at the silence.
      - name: Flat Goods
        role: chamber
        features: [rack]
        look: A rack displays a helmet, a lantern and a boot, each four feet wide and as thin as a pancake.
        search: The foreman kept them as warnings. A flattened sword slides through any door crack to lift the bar; a flattened purse is one 35 gp coin.
      - name: Deaf Man’s Bunk
        role: cell
        features: [beds]
        look: A bed hangs from the roof on springs. Its pillow has two deep dents, and wax all over it.
        search: "A tin holds six pairs of earplugs, proof against songs and shrieks. Whoever sleeps here wakes with the beat in their bones: +4 to save under the stamps."
  - name: The Pit Mother
    entrances:
      - "Between her knees: a door of black lead, its latch shaped for four fingers"
      - "Her apron hem: a fold at the back, where the lead has cracked"
    rooms:
      - name: Pledging Block
        role: entrance
        features: [altar]
        look: A hatchet lies on an altar no bigger than a stool. Bandages are rolled beside it, some quite new.
        search: "Whoever leaves a finger (d4 damage) can never be hurt by falling stone. The slate of living pledges was brought up to date this month: two hundred names."
      - name: Three Thousand
        role: heart
        features: [shelves, statue]
        look: Fingers stand upright on shelves, thousands of them, many ringed. All press against the roof, around a kneeling statue.
        search: Each ring (10 gp) taken drops a gallery somewhere, killing d6. The first miner’s finger is in the statue’s mouth, and holds up the Mother herself. Replace it with a fresh one, freely given, or the overhang falls in three turns.
      - name: Little Galleries
        role: hall
        features: [table]
        look: A vast table holds every mine in the hills, modeled in lead. Specks of light move along the tunnels.
        search: There are two hundred specks, all working miners. A finger laid on a tunnel hears them talk. Three are walled off in a forgotten drift, and tapping.
      - name: Her Burden
        role: chamber
        features: [pillars]
        look: Two lead pillars, veined like forearms, rise through the roof. They tremble, and sweat runs down them.
        search: Anyone who helps push for a turn takes d6, and hears a sigh. They have Strength 18 for a day; nobody has offered before.
      - name: Owners’ Pew
        role: chamber
        features: [pews]
        look: One cushioned pew stands behind a rail. On its ledge is a row of plump, pink, perfect fingers.
        search: They are wax, and their five rings (25 gp each) can be taken harmlessly. The owners’ own houses have lately begun to crack.
      - name: Thief’s Penance
        role: chamber
        features: [rubble]
        look: A man’s legs stick out from a neat heap of rubble. The rest of the ceiling is flawless.
        search: His fist holds a ring inscribed “Jory, from Bet,” his own. He had come to redeem it, and forgot that he was underground.
      - name: Mother’s Mending
        role: cell
        features: [chest]
        look: A sewing chest stands open on needles, gut and thimbles. Something taps, patiently, in the bottom drawer.
        search: It is the finger of a miner who died in bed. Hung on a thread, it points to the nearest unsound roof or falling trap within sixty feet.
  - name: Blackmail Gate
    entrances:
      - "The wicket: a coin in the slot lifts the latch, and does nothing else"
      - "The gully drain: a grating, with a lead disk wired to the bars"
    rooms:
      - name: Hat Rack
        role: entrance
        features: [rack]
        look: A rack holds thirty hats, each with a ticket. A notice promises that nothing left here will be stolen.
        search: It never has been. Anything hung here is safe from all comers; whoever takes another’s hat is robbed by the next three people they meet.
      - name: Token Vault
        role: heart
        features: [chest, table]
        look: A chest stands on a table, unlocked, under a row of hanged men’s boots. The lid says “Paid Up?”
        search: The bag of reivers’ tokens is inside; each obliges any hill bandit to help once. Put in a tenth of all you carry. Otherwise the boots drop and kick, d6 a round, following you as far as the gully.
      - name: Restitution Yard
        role: hall
        features: [cart, crates]
        look: A cart stands half loaded from crates of spoons, quilts and cowbells. Every item has an address tied on.
        search: These were recovered for clients, and never delivered. Each of six deliveries earns 20 gp and a bed for life; the addresses are a fair map of the hills.
      - name: Rate Card Room
        role: chamber
        features: [table]
        look: Cows, barns and grandmothers are painted over a table, each with its yearly price. Grandmothers are dearest.
        search: The ledger shows that one farm is paid up for ninety more years. Its widow is being raided now; any bandit shown this page will ride to help.
      - name: Captain’s Example
        role: chamber
        features: [cage]
        look: A skeleton in a splendid coat hangs in a cage. A dead hen is tied around its neck.
        search: He founded the band, and took one hen from a client. The coat (60 gp) gives +2 to bandits’ reactions, but only if worn with the hen.
      - name: Lead Kitchen
        role: chamber
        features: [hearth]
        look: Ladles and strips of church roof lie by a hearth. A little iron mold has been broken in two.
        search: Wired together, it casts tokens with a hairline seam. A bandit spots it on 2 in 6, and forgers are the only people whom they torture.
      - name: Behind the Slot
        role: cell
        features: [barrels]
        look: A tin pipe comes out of the wall above a barrel. A stool and a speaking tube stand beside it.
        search: The barrel holds 85 gp in small change, from travelers who believe in the slot. The tube booms across the gully; a card says “YOU ARE PROTECTED.”
  - name: Dowser’s Folly
    entrances:
      - "The handle door: at the foot of the fork, in a frame wrenched crooked"
      - "The left tip: a skylight, now low enough to climb into from the grass"
    rooms:
      - name: Leaning Lobby
        role: entrance
        features: [barrels]
        look: Barrels have all rolled to one wall. A plumb line hangs well off true, and swings out and back, slowly.
        search: It swings four times a minute, in time with something’s breath. Dropped things roll toward the heart of the house; charging that way adds +1 damage.
      - name: The Rod’s Cradle
        role: heart
        features: [machine, pit]
        look: A white fork of whalebone strains in a brass machine, pointing down a pit. Warm air rises, stops, and rises.
        search: "Unclamp the whalebone dowsing rod and the tower springs straight: 2d6 to all not tied on. The rod finds whatever its holder names. Left alone it seeks its mother, a whale of the deep stone, who is ninety feet down and rising."
      - name: Trial Beds
        role: hall
        features: [crates]
        look: Crates of earth stand in rows, labeled Silver, Water, Cheese and Nothing. Hazel twigs are stuck in them, all bowing.
        search: One twig in the Nothing crate points elsewhere, and truly finds silver within thirty feet. The crate has 70 gp under it, the dowser’s last.
      - name: Listening Floor
        role: chamber
        features: [pool]
        look: Ear trumpets are planted around a pool of quicksilver. Rings cross it, though nothing has touched it.
        search: A listener hears a vast, low song, and saves or weeps for a turn. Hummed back, it makes the thing below lie still for a year.
      - name: Right-Hand Fork
        role: chamber
        features: [beds]
        look: A bed has been sawn shorter on one side, again and again. Its legs are now wedges.
        search: "The diary in it logs a foot a year, then: “Not silver. It has turned over.” The last page gives the quickest route out of the hills."
      - name: Whaler’s Invoice
        role: chamber
        features: [bones, crates]
        look: Small ribs and flipper bones lie in a packing crate, crusted with garnets where barnacles should be.
        search: The bill says “One calf, from a quarry.” The garnets fetch 110 gp. Tip the bones, unrobbed, into any pit here, and the mother takes them and dives.
      - name: Blowhole
        role: cell
        features: [well]
        look: A well has cracked its curb. The ceiling above is plastered with gravel, and deeply dented.
        search: "It spouts every third turn: 2d6 to anyone looking down. Each spout leaves d6 gp of silver, from a lode a mile too deep to dig."
  - name: Weeping Bridge
    entrances:
      - "The midway hatch: a slab in the roadway, over steps down inside the pier"
      - "The dry niche: one coffin-shaped hollow has stopped dripping, and its back is loose"
    rooms:
      - name: Waterman’s Step
        role: entrance
        features: [stream]
        look: A thread of stream crosses the floor in a channel cut for a torrent. The vaults run on beneath the riverbed.
        search: No dead thing can cross while it runs. One boot dams it. A day’s digging outside restores the flood; scratches on the inner bank show who is waiting.
      - name: The Laird’s Island
        role: heart
        features: [tomb, stream]
        look: A chained tomb stands in a loop of stream, silted nearly shut. A hand hangs out, dabbling a finger.
        search: The hanged laird’s signet is on that hand. He trades it for one shovelful of mud in the channel, which frees every coffin here. Pulling it off takes Strength 16; on a failure he grips, d6 a round until splashed.
      - name: Bad Neighbors
        role: hall
        features: [coffins]
        look: Coffins stand upright under separate drips, like people waiting in the rain. Rings glint through the cracks.
        search: Twelve coffins hold a 10 gp ring each. Any moved from its drip opens in d4 rounds. The occupants loathe each other, and will inform on traps and treasure.
      - name: Silt Trap
        role: chamber
        features: [pool, rubble]
        look: A pool is choked with rubble, each stone no bigger than could be pushed through a coffin’s keyhole.
        search: The dead have been flicking them for two centuries. A scoop and a sluice bar lie here; with both, the day’s digging takes three hours.
      - name: The Mistake
        role: chamber
        features: [coffins]
        look: One white coffin is wedged among the black. Someone inside is humming a lullaby, and losing her place.
        search: She walked only to look in on her baby, now eighty. Carried over the water for one visit, she crumbles, leaving a 90 gp locket.
      - name: Wet Undertaker’s
        role: chamber
        features: [barrels, cart]
        look: A handcart carries a barrel on stilts, with a rose like a watering can’s, above a coffin-sized tray.
        search: This is how they were brought. Filled and pushed, it makes a ring of running water for three turns, which no undead can enter or leave.
      - name: Reserved Niche
        role: cell
        features: [coffins]
        look: A new coffin leans here with its lid off, under a drip. The brass plate has been polished.
        search: It names the present magistrate, who paid in advance and left a sealed confession of what he expects to do when dead. His heirs would give 100 gp.
  - name: The Iron Mole
    entrances:
      - "The tail hatch: up the rusted thread, then down through the hull into its tunnel"
      - "The spoil vent: a molehill nine feet high, with a ladder inside"
    rooms:
      - name: Winding Deck
        role: entrance
        features: [machine]
        look: Six handles stick out of a machine. A drive chain runs away along the tunnel, where the nose went on alone.
        search: Six people winding for a turn send the nose sixty feet toward whatever is most valuable. If the party carries over 2,000 gp, that is the party.
      - name: The Nose
        role: heart
        features: [machine, tomb]
        look: The boring machine has stopped with its tip through the wall of a tomb. Inside, a man in goggles is pouring wine.
        search: The diamond nose cone (900 gp) unscrews from within the barrow. The inventor, kept as cupbearer, cannot put down his jug until someone takes it. Whoever steps in without a barrow coin is kept too, until the engine is wound through the wall.
      - name: Spoil Gallery
        role: hall
        features: [rails, cart]
        look: A cart on rails stands among bulging sacks, each stenciled GOLD in a hopeful hand.
        search: They hold clay, bagged by a mechanism that cannot tell. One in twenty, a turn’s search, holds a barrow coin stamped with a blind king; three can be found.
      - name: Greed Compass
        role: chamber
        features: [table]
        look: A needle as long as a sword floats over a table, nosing after your purses like a dog.
        search: It points to the dearest thing within 120 feet, and weighs thirty pounds. It once spent a week pointing at the inventor’s wife; he logged this as a fault.
      - name: Bit Shop
        role: chamber
        features: [forge, rack]
        look: "Ruined drill heads fill a rack by a forge: iron, steel, flint, and one of false teeth."
        search: A hand auger here bores a fist-sized hole through a foot of stone each turn, ten times. The forge has no flue; lit, it chokes everyone in two turns.
      - name: Crew’s Hammocks
        role: chamber
        features: [beds]
        look: Six beds hang in gimbals. Every nightshirt has one sleeve twice as wide as the other.
        search: The winders’ notice to quit says that they heard feasting ahead, and that the master went to ask the way. Their liniment gives +2 Strength for an hour, twice.
      - name: Pilot Model
        role: cell
        features: [cage]
        look: A clockwork mole the size of a loaf butts against its cage, always in the same corner.
        search: Freed, it burrows ten feet a round to the nearest gem, swallows it and runs down. Its last meal, a 50 gp ruby, is still inside.
  - name: Blue John’s
    entrances:
      - "The banded mouth: pass the hat on the stick, and keep your hood up"
      - "The sparkling seep: a crawl that leaves clothes stiff and faintly purple"
    rooms:
      - name: Umbrella Stand
        role: entrance
        features: [rack]
        look: Umbrellas lean on a rack, turned to purple glass. Notes are tucked among them, each beginning “Have you seen.”
        search: Twelve families describe their missing, and offer 20 gp each for a burial. Two oilskin capes are still supple, and keep off the drip for a day.
      - name: The Dozen
        role: heart
        features: [statue, pool]
        look: Twelve statues of purple and gold sit around a pool, chins on chests. One has a lamb in her lap.
        search: "All are local people, worth 300 gp each and weighing 400 pounds. The gemstone lamb comes free if the shepherdess’s fingers are broken, or if she is called by name, Annis. The dripping lulls: save each turn or nod off until shaken."
      - name: Boot Orchard
        role: hall
        features: [stalagmites]
        look: Boots, teapots and dead mice hang on strings among the stalagmites, each under its own drip, each with an owner’s tag.
        search: A year makes gemstone. Five pieces are ripe, at 25 gp each; the rest are jewel outside and rot within, which a dealer finds on 4 in 6.
      - name: Dealer’s Bench
        role: chamber
        features: [table, crates]
        look: A saw lies on a table, by crates of straw stenciled “Genuine Dwarf Work.” One crate holds a purple ear.
        search: The order book lists twelve statues, and a thirteenth, “child, seated,” for next year. It names the dealer, and the orphanage that he has written to.
      - name: Blue John
        role: chamber
        features: [throne]
        look: An old miner sits on a throne of dripstone, gem to the breastbone. He asks whether his hat is still there.
        search: He shifts his head out of the drip, and has lasted nine years. He knows all twelve sleepers’ names, and trades them for a pipe of tobacco.
      - name: The Source
        role: chamber
        features: [crystals, stream]
        look: A violet stream slides over crystals. A trout hangs in it, glittering, caught in the middle of a turn.
        search: "A flask of this seals any wound, healing d8 and leaving a gemstone scar. The third dose stiffens the drinker for good: -2 Dexterity."
      - name: Sour Corner
        role: cell
        features: [pool]
        look: A yellow pool fizzes in a pitted basin. The rock around it is the only plain gray in the cave.
        search: This water undoes a month of the drip for each hour’s soaking. There is enough for one whole person, who would wake; every family will want it.
  - name: Ninefathers
    entrances:
      - "The Garrow door: under a carved ram facing left; spit before you knock"
      - "The Tulk door: under a ram facing right, and blocked with a hinged slab"
    rooms:
      - name: Clan Threshold
        role: entrance
        features: [statue]
        look: A statue of the First Garrow scowls here, fist raised. Its badge is of newer stone than the rest.
        search: "The badge turns on a pin, and has a Tulk on its back. Whoever wears both clans’ colors is taken for family by the dead: +2 to reactions."
      - name: Nine Coffins
        role: heart
        features: [coffins]
        look: Nine coffins lie in a row, with a name at the head and a different name at the foot.
        search: The shared family tree is embroidered on one long shroud, which passes through all nine. Drawing it out sits each father up to ask whose child you are. Answer “Yours,” or take d6 from each. Either clan pays 500 gp to hide it.
      - name: Curtain Hall
        role: hall
        features: [pews]
        look: Two blocks of pews stand back to back, with a heavy curtain between. It has been darned from both sides.
        search: Each clan mourns here on alternate days. A rota in the hem is initialed by both clans’ grandmothers, who have always known, and would kill to keep it quiet.
      - name: Hall of Noses
        role: chamber
        features: [shelves]
        look: Death masks fill the shelves, Garrows on the left and Tulks on the right. It is all the same nose.
        search: A mask held to the face passes its wearer as a cousin in either clan, by lamplight. One is of beaten silver, worth 80 gp.
      - name: Ram’s Place
        role: chamber
        features: [dais]
        look: A dais has been built for a ram’s coffin, with four sockets for the legs. It has never been used.
        search: Under it is the feud’s first document, a bill of sale. The ram belonged to both brothers, and they ate it together, drunk, and forgot.
      - name: Those Who Saw
        role: chamber
        features: [bones]
        look: The bones of two young men sit propped together, in different plaids. Each has been stabbed from behind.
        search: They met here, and were going home to tell. Each knife is of the victim’s own clan. Whoever carries both knives cannot be surprised by kin or hirelings.
      - name: One Cradle
        role: cell
        features: [beds]
        look: A double cradle, a bed for twins, is carved with two rams. An old woman’s shawl lies folded over it.
        search: Rock it, and a voice says, “Boys.” Anyone fighting within earshot saves or stops, ashamed. The shawl does the same, once, anywhere.
  - name: Hush Level
    entrances:
      - "The felt door: it opens without a sound, unless somebody knocks"
      - "The rabbit hole: a sandy slide, which brings down pebbles at every grunt"
    rooms:
      - name: Slipper Room
        role: entrance
        features: [shelves]
        look: Felt slippers fill the shelves, under a painting of a finger laid to lips. Dust sifts down as you breathe.
        search: "In this mine a shout or clash of metal drops the roof: 2d6 to all in the room. The slippers, and rags for muffling weapons, suffice for eight."
      - name: Hiccup Face
        role: heart
        features: [crystals, rubble]
        look: Silver crystals cover the wall like frost. An arm sticks out of the rubble below, holding a pick.
        search: "The felt-headed silver pick cuts stone without a sound: 100 gp a turn here, for eight turns. Whoever pries it from the hand catches his hiccups, and saves each turn or drops the roof (2d6). A fright cures them, if it is a quiet one."
      - name: Hanging Acre
        role: hall
        features: [pillars]
        look: Thin pillars of stacked slate hold up a roof that sags between them like wet canvas.
        search: Even speech brings a fall here, 1 in 6. A cord links the pillars, and runs to a safe corner; one tug buries everything else for 4d6.
      - name: Finger School
        role: chamber
        features: [pews]
        look: Padded pews face a wall of painted hands. The rudest signs have been touched up most often.
        search: An hour’s study teaches forty signs, enough for tactics. A magic-user who stays all day can cast one chosen spell silently ever after.
      - name: Sneezing Room
        role: chamber
        features: [barrels]
        look: Barrels lie on their sides, each lined with fleece and pierced with a hole the size of a head.
        search: "Miners came here to cough, laugh or grieve. One barrel is corked: it holds ten years of screams, and can be rolled at an enemy."
      - name: Muffled Stable
        role: chamber
        features: [cart]
        look: A cart with quilted wheels stands by a manger. Four knitted socks, pony-sized, hang up to dry.
        search: The cart moves 400 pounds in perfect silence. A brass bell has been wired beneath it, its clapper held by one hair, by somebody who disliked the foreman.
      - name: Foreman’s Rage
        role: cell
        features: [table]
        look: A table is heaped with slates, on which someone has written in larger and larger capitals.
        search: The last says “SEND HIM UP, HE HAS BEEN AT THE FIZZY BEER.” Three bottles remain beneath the table. Shaken, each pops after d4 rounds.
  - name: Fane of Amends
    entrances:
      - "Under the pans: steps go down where the great scales’ post meets the turf"
      - "The killers’ door: a low hatch behind one column, for coming unobserved"
    rooms:
      - name: Declaration
        role: entrance
        features: [altar]
        look: A slab altar is worn by the heels of corpses. Above it is carved “Who Did This?”
        search: Anyone who has killed a person must save or answer aloud, with names. A tariff below explains that only the killer’s own silver counts.
      - name: The Beam
        role: heart
        features: [machine, dais]
        look: The scales’ machine comes down through the roof to a dais. A green weight creeps along its arm, toward the end.
        search: A corpse balanced with its killer’s silver (about 1,500 gp) rises. The jade counterweight slides a notch daily while any payment is owing; in twelve days it drops, and all the raised die. Unhooking it cancels every debt, and no one is raised again.
      - name: Yearly Payments
        role: hall
        features: [shelves, barrels]
        look: Shelves hold a lamp for each person raised, above a barrel for each killer. Several lamps are guttering over one barrel.
        search: "They are all one man’s victims, a reiver now ninety, who has run out of money. Wages that he earns would count: someone could hire him, at 120 gp."
      - name: Waking Room
        role: chamber
        features: [beds]
        look: Beds stand in pairs, one soft and one hard. The hard ones have a stool and a bowl for spooning broth.
        search: Killers nursed their victims here. Anyone tended overnight by the person who wounded them heals fully. A shelf of wedding favors suggests how it often ended.
      - name: Short Weight
        role: chamber
        features: [cage]
        look: Something in a cage has a woman’s left side, alive and knitting. The right is bones.
        search: Her husband paid half in plated lead. She names him, and asks for the rest to be collected. She hears everything in the fane, with one ear.
      - name: Silver Sink
        role: chamber
        features: [pit]
        look: Coins lie thick around the lip of a pit. From far down comes the sound of careful counting.
        search: The spillage comes to 130 gp. The count falters if any is taken, and the taker weighs that much more, and 1 hit point less, until it is returned.
      - name: Volunteer’s Cell
        role: cell
        features: [table]
        look: A knife and a purse lie on a table, with a contract signed by two people.
        search: A dying man hired a friend to murder him, and so be raised cured. The friend has not come back with the silver; the purse holds his address.
  - name: Fiddler’s Sink
    entrances:
      - "The green crack: sidle in at the worn ring, left foot first, on the beat"
      - "The wallflowers’ gap: behind a thorn bush, where people crept out for air"
    rooms:
      - name: Cloak Heap
        role: entrance
        features: [rack]
        look: A rack sags under cloaks a century out of fashion, still wet with rain. A reel is playing somewhere.
        search: Each turn spent hearing the music is a day outside. Stopped ears prevent it; a candle here has wax enough for three people.
      - name: The Long Reel
        role: heart
        features: [dais, circle]
        look: Forty dancers whirl in a circle, flushed and laughing. On a dais, a gray man saws at a fiddle with one string.
        search: The one gut string is his own, and still attached. He cannot stop until someone else plays a tune through (Dexterity check, or take his place). Cut, it ends the dance and him. The forty then go home and want their farms back.
      - name: Supper Interval
        role: hall
        features: [table, barrels]
        look: A table of pies steams beside a barrel. The same pie has been going cold since your grandmother’s day.
        search: Food from here stays hot for a year. The ale makes the drinker save or join the dance; the pies are only mutton, and excellent.
      - name: Sitting Out
        role: chamber
        features: [pews]
        look: A girl on a pew is rubbing her foot. She asks if it has stopped raining; her baby is with a neighbor.
        search: She thinks it is not yet midnight. Her great-grandson has the farm, and offers 100 gp to leave her be. She knows that the fiddler wants relieving.
      - name: Heirs’ Handiwork
        role: chamber
        features: [rubble, cart]
        look: Fresh rubble and a cart of mortar stand by a half-built wall. The trowels have been dropped in a line.
        search: The heirs came to brick it up, and are now dancing. Their coats hold 55 gp, six pairs of earplugs that fell out, and a signed agreement.
      - name: Worn-Out Shoes
        role: chamber
        features: [bones]
        look: Shoes are heaped to the roof, danced through. Lower down there are small bones in them.
        search: "These are from the dance before this one. One red pair is whole: +30 to movement, but the wearer cannot stand still or hide."
      - name: The Spare Case
        role: cell
        features: [coffins]
        look: A fiddle case lies open, the size of a coffin. Three snapped strings are coiled in it, each labeled with a name.
        search: They were the earlier fiddlers. Each, burned, gives back one day lost here to everyone who breathes the smoke, and says thank you.
troubles:
  - opens: The feud was to end with a wedding
    rooms:
      - name: Kidnappers’ Mess
        role: chamber
        features: [table, crates]
        look: A wedding hamper has been unpacked from its crate onto a table. Someone has been practicing Garrow brands on the cheese.
        search: "Five more Garrow knives lie here, with a Tulk smith’s bill. A note says: “Keep him fed until it is called off. Password, Dear Robert. Mother.”"
      - name: The Groom’s Keep
        role: hall
        features: [cage, table]
        look: A young man in wedding clothes holds wool through the bars of a cage. At a table, a gray woman winds it.
        search: Dame Tulk’s son Robert was killed by a Garrow, and she has learned that it was the groom. He admits it; the bride doesn’t know. Four nephews guard him (AC 6 [13], HD 2, hp 9, sword d8, Mv 120, Ml 8). She frees him if he swears to tell the bride first.
    soon: Guests camp in two fields outside [town]. Armed parties stop all travelers, and search their packs for a groom.
    later: A best man is stabbed over the seating. Both clans take hostages, and every gate asks strangers whose side they are on.
    last: The tables become barricades. The bride waits at the altar in a mail shirt, and sends her last 200 gp.
    endings:
      - "Fetch him quietly: Cut him out and say nothing. The wedding holds, and the bride gives her 500 gp dowry; her mother knows your faces, and has the story to tell."
      - "Make him confess: He tells it at the church door. The bride marries him after a year’s silence and a blood price, which you must raise. That peace lasts."
      - "Too late: Ninety die at the wedding breakfast. [town] is split by a wall, every road has two tolls, and no hireling will serve beside one of the other clan."
  - opens: Silver is being spent in
    rooms:
      - name: Tunnelers’ Split
        role: chamber
        features: [table, barrels]
        look: Spades lean on a barrel. Three heaps of old silver lie on a table, and three hats, with nobody under them.
        search: The heaps hold 140 coins. A pocket book lists who was paid the rest, street by street; with it, collecting takes five days instead of fifteen.
      - name: Barrow Exchequer
        role: hall
        features: [table, bones]
        look: Through a ragged hole, a dead woman slides beads along a counting table. Sheep bones are stacked behind her in tens.
        search: The Reckoner (AC 4 [15], HD 5, hp 24, cold touch d8, Mv 90, Ml 12) wants 4,000 coins; destroyed, she is replaced at dusk. She will take new silver at two for one, or a living clerk for seven years. The last tunneler is her footstool, and urges the clerk option.
    soon: Flocks are brought inside [town], to no avail. Mutton is nearly free, and shopkeepers slip old coins into your change.
    later: The dead go door to door by night, with scales. Anyone carrying an old coin wakes with a tally on the forehead.
    last: The last ewe is gone. Thirty shepherds find numbered tags tied to their ears, and ask to sleep in the party’s room.
    endings:
      - "Pay it back: Pry all 4,000 coins out of [town], purse by purse. The dead return every sheep, somewhat quieter, and tip 400 gp. No shopkeeper ever forgives you."
      - "Leave a clerk: Someone living serves seven years below, and the debt is written off. The town keeps its boom, and gives a house to whoever found the volunteer."
      - "Too late: The shepherds are taken, and tend dead flocks by moonlight. The hills go to gorse, wool triples in price, and anyone sleeping outdoors is counted."
  - opens: The hills are settling. Old workings run
    rooms:
      - name: The Crust Ledge
        role: chamber
        features: [shelves]
        look: Tiny plates line the shelves, all bare. A heap of tiny hammers lies beneath, each tied with a black ribbon.
        search: An order nailed here ends “waste of bread,” saving 2 gp yearly; the present treasurer signed it. Anyone who leaves food gets +2 to the knockers’ reactions.
      - name: The Very Bottom
        role: hall
        features: [pillars, rubble]
        look: Timber pillars bow over fresh rubble, with a street sign in it. Small, thin people sit, arms folded, beneath a chalked wall.
        search: "The terms: 3,650 crusts in arrears, and the treasurer to bring them, on foot. Forty knockers picket (AC 6 [13], HD 1, hp 4, hammer d4, Mv 90, Ml 10); attacked, they kick a prop, 3d6 to all. Their children have starved, which the chalk does not mention. Shoring it without them takes 200 timbers."
    soon: Cracks run up the walls of [town], and doors stick. A privy drops sixty feet, occupied; rope doubles in price.
    later: The bakers’ street falls in, ovens and all. Anyone running in town goes through the cobbles, 1 in 6, for d6.
    last: The reservoir has a small whirlpool in it. The low town is moving uphill by handcart, and every bed is taken.
    endings:
      - "Meet the terms: Get the bread and the treasurer down there, by any means. The props are mended, and knockers warn you of bad roofs forever. The treasurer audits you yearly."
      - "Break the strike: Haul in timber and miners, and shore it yourselves. The council pays 800 gp. The knockers leave the hills, and no mine has a warning again."
      - "Too late: The reservoir drains through the low town into the mines. [town] is half its size around a crater, and every deep place nearby is flooded to the waist."
  - opens: A red scab is killing the flocks
    rooms:
      - name: Dipper’s Bothy
        role: chamber
        features: [beds, rack]
        look: A boy with arms stained red to the shoulder lies on a bed, scratching. Tinkers’ coats hang on a rack.
        search: He was sent in disguise to dab other people’s flocks, and has caught it. For a promise of the cure he testifies, and says that the vats’ labels are swapped.
      - name: The Two Vats
        role: hall
        features: [cauldron, pool]
        look: A cauldron marked CURE steams beside a sunken pool marked POISON. A kindly man in an apron offers you a peppermint.
        search: The labels are swapped; the scab does 1 hp a day until dipped. The factor has five drovers (AC 7 [12], HD 2, hp 9, crook d6, Mv 120, Ml 7), and stands by the cure’s plug. He alone knows the recipe, and offers 1,000 gp and a partnership. The notes are in his hatband.
    soon: Pyres of sheep smoke on every hill. The factor’s agents hand out soup in [town], and measure people’s fields.
    later: Surveyors’ stakes go up across the commons. Families sell their dogs and tools for anything, and hirelings will work for food.
    last: Eighty bailiffs reach [town] with crowbars for the roofs. The shepherds are sharpening shears, and want to know where the party stands.
    endings:
      - "Bring out the cure: Cart it home, and dip every flock. The clip just meets the notes, and each farm owes you a fleece yearly. The factor, paid in full, prospers."
      - "Try the factor: Bring him and a witness to court. The notes are void, and the council pays 600 gp. He hangs with the recipe untold, and the scab returns yearly."
      - "Too late: Two thousand take to the roads, and many to robbery. The hills are one fenced sheepwalk, with roofless villages and keepers who shoot at trespassers."
  - opens: Nobody in the hills can stay angry
    rooms:
      - name: Brother’s Buckets
        role: chamber
        features: [barrels, table]
        look: "Barrels stand by a table of labels: A Boundary, A Look, My Son. Something black and hot slops in the nearest."
        search: These grudges await feeding. A sip gives +2 to hit, and immunity to the beast’s calm, for an hour, and a lifelong hatred of some stranger.
      - name: The Grudge Eater
        role: hall
        features: [nest]
        look: A toad the size of a hayrick overflows its nest, skin stretched clear. A little friar is rubbing it with goose grease.
        search: All who approach save, or cannot wish it harm. Killed (AC 8 [11], HD 7, hp 34, gulp d10, Mv 30, Ml 12), it bursts, returning everything at once. Tickled, it coughs up one grudge a turn, to be carried home. It holds three hundred. Brother Col will shield it with his body.
    soon: A Garrow and a Tulk open a shop together in [town]. Pickpockets work openly, and are told not to mention it.
    later: Lowland slavers arrive, and lead off forty people, who quite see their point of view. Hirelings will no longer strike first.
    last: Everyone is smiling, with a nosebleed. They have hung their weapons in one hall in [town], and gathered there for a supper.
    endings:
      - "Give them back: Carry the grudges home a few at a time, for their owners to take or renounce. It takes a month, pays in dinners, and causes eleven murders."
      - "Cart it away: Drag it over the border, to burst among strangers. The hills stay gentle and defenseless, and beg you to be their sheriffs. The strangers will trace the ruts."
      - "Too late: It bursts, and the grudges go to the wrong owners. Everyone hates somebody at random: all reactions are at -2, and one stranger hunts each of the party."
  - opens: The big hill is in lamb
    rooms:
      - name: Midwife’s Halt
        role: chamber
        features: [crates]
        look: An old shepherdess sits on a crate of lard with her ankle in splints, timing the groans of the floor.
        search: "She got this far. She explains the job: push it back, find the forefeet, pull only with the pangs. Her lard and ropes give +4 to every check."
      - name: The Lambing
        role: hall
        features: [rubble, stream]
        look: A warm stream runs over rubble. One wall is a wet, mossy shoulder as big as a barn, and it is stuck.
        search: Turning it takes three Strength checks, inside the cleft; each failure does 2d6. The newborn has a heart of silver. Six miners (AC 7 [12], HD 1, hp 5, pick d6, Mv 120, Ml 8) are already cutting toward it, and offer half of 4,000 gp for help. It flinches at each blow.
    soon: The springs of [town] run warm and white. The ground heaves hourly, and anyone on a ladder saves or falls.
    later: Neighboring hills have moved closer, and stand watching. Maps are wrong, and every journey takes half a day longer.
    last: Chimneys fall with every pang, a minute apart. The hill has begun to rock, and [town] lies on the downhill side.
    endings:
      - "Deliver it: Turn it and pull. A knoll is born, with a sweet spring, and is deeded to you. It follows you about for a year, by night, across other people’s land."
      - "Cut it out: Join the miners, and take 2,000 gp in silver. The mother lives, and the town is safe. Every hill knows, and stones roll at you on any slope."
      - "Too late: The hill rolls over and dies. A third of [town] is beneath it, the springs stop, and things come from far away to tunnel in the carcass."
  - opens: Every sheepdog in the hills left home
    rooms:
      - name: Daughter’s Vigil
        role: chamber
        features: [hearth]
        look: A woman stirs broth at a makeshift hearth, a dog lying on her skirt. It growls whenever she tries to stand.
        search: Her father takes her for a ewe. She teaches his whistle for “That’ll do,” which stops dogs for a round, and knows that his own mark was blue.
      - name: The Gather
        role: hall
        features: [cage, pool]
        look: Scores of people stand in a cage of hurdles, by a drinking pool. An old man walks along it, counting, delighted.
        search: Old Wat (hp 3) is seeking the three hundred he lost in a blizzard, and will drive them home when he has them all. Sixty dogs obey him (AC 7 [12], HD 1, hp 4, bite d4, Mv 180, Ml 11), and only nip unless he is hurt. He would accept real sheep, marked blue.
    soon: Outlying farms stand empty with the kettles on. Any straggler from the party is cut out by collies, and driven a mile.
    later: Untended flocks wander the roads, and wolves follow. Dogs lie in a ring around [town], and take whoever goes for water.
    last: Old Wat now lacks exactly as many as the party numbers. Every dog in the hills is looking for them.
    endings:
      - "Make up his flock: Beg or rustle three hundred sheep, mark them blue, and walk him home by a safe road. He dies content. You get his best dog, and the bill."
      - "Take the whistle: Silence him, and the people walk free; their families raise 500 gp. The dogs lie down where he fell, and the hills must be herded on foot for years."
      - "Too late: He drives them home by the old way, over the quarry’s edge. The dogs run wild, knowing how to move people, and every night camp is tested."
  - opens: No law runs while the ball is up
    rooms:
      - name: Umpire’s Corner
        role: chamber
        features: [cage]
        look: A man in a striped hood sits in a cage, with a rule book. He has been noting fouls on the wall.
        search: "Rule Nine: whoever holds the ball must accept any single challenge to wrestle. Rule Two: a goal needs an umpire to see it. He walks slowly."
      - name: Ball in Play
        role: hall
        features: [throne, crates]
        look: A big woman lounges on a throne of stolen crates, tossing a leather ball and catching it. It has to keep moving.
        search: Offside Meg (AC 6 [13], HD 5, hp 26, maul d10, Mv 120, Ml 9) has ten players (HD 1, hp 5, club d4) and 900 gp in lawful plunder. The ball is dead only in the Uppers’ well or the Downers’ millpond. Whoever carries it may be killed, and must keep it in sight.
    soon: Shops in [town] are boarded, and nothing can be bought without a fight. The constables watch, in their team colors.
    later: Old scores are being settled, and two magistrates are dead. Foreign outlaws arrive, to get things done while it is legal.
    last: Meg’s friends have moved into the best houses, and are changing the doorplates. The owners, camped outside, offer anything for a runner.
    endings:
      - "Goal it Up: Run the ball through both teams to the well. Law returns; the shepherds win the common, and give you 400 gp. Every Downer overcharges you for life."
      - "Goal it Down: The millpond is nearer, and the weavers offer 700 gp. Law returns; they fence the common, and the shepherds remember. Nothing done during play can be punished, yours included."
      - "Too late: The game becomes custom. [town] has no law, and Meg is its captain; anything can be fenced there, and nobody sleeps without a watch."
