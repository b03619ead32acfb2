format: 1
ruins:
  - name: The Slave Galley
    entrances:
      - "The boarding ladder: up five decks of blistered planking, past oars that twitch"
      - "The ram: it has split, and a tight crawl leads up its throat"
    rooms:
      - name: Quarterdeck
        role: entrance
        features: [table]
        look: A chart is nailed to a table. Someone has moved the word PORT across it forty times, a mile at a time.
        search: "The log lists what the rowers expect of a port: a bell, gulls, a customs man, a smell of fish, a drink. Any three would convince them, but they trust nothing brought from ashore."
      - name: The Stroke Deck
        role: heart
        features: [dais, pews]
        look: Dried rowers fill the pews, still pulling. Every eyeless face is fixed on a dais, and the drum that stands there.
        search: Whoever lifts the oarmaster’s drum must roll under Dexterity or sound it, and then the rowers club everyone near for 2d6 a round. Shown three signs of a port, they ship their oars, hand over the drum, give up the cargo, and fall to dust.
      - name: Bonded Cargo
        role: hall
        features: [crates, barrels]
        look: Crates and barrels are lashed under an iron net. Dry hands reach through the deck and hold it down.
        search: The hands claw for d6 at anyone who pulls. They let go for the purser’s cargo key, or once the rowers believe that they are in port. The crates hold pepper and cloth worth 140 gp, and 300 certificates of freedom, which the captain never signed.
      - name: Captain’s Cabin
        role: chamber
        features: [beds, bell]
        look: A fat mummy lies in a swinging bed, wax in his ears. A harbor bell has been stuffed with stockings.
        search: Captain Bomilkar muffled the bell so that the rowers would never think they had arrived. Rung, it is one sign of a port to them. The rum under his pillow is another. He never fights, and is too well salted to spread rot.
      - name: Oarmaster’s End
        role: chamber
        features: [rack, bones]
        look: Whips hang on a rack. The bones below have been sorted into three hundred equal shares.
        search: "The bones are the oarmaster’s, and one share is unclaimed. The rowers never strike whoever carries it, but they make room on a bench: the carrier must save, or sit and row until dragged off."
      - name: Bilge Hatch
        role: chamber
        features: [crystals]
        look: Salt crystals have burst through the planks. Fish hang in them, and one gull, with its beak open.
        search: Chipped free, the gull finishes its cry. Dampened, the fish smell like a harbor, and so does their carrier for a week. The rowers take each as one sign of a port.
      - name: Lookout’s Locker
        role: cell
        features: [cage]
        look: A boy’s skeleton is folded into a cage, gagged with a signal flag. One arm points ahead.
        search: The boy was caged for crying “Land” too soon. Ungagged, he will shout whatever he is told to, once. The rowers still trust him, and count his cry as two signs of a port.
      - name: Cookhouse
        role: chamber
        features: [cauldron, barrels]
        look: A cauldron swings in chains between empty barrels. Three hundred tin cups hang from the beams, each scratched with a hometown.
        search: The cups name ports that dried up long ago. A rower who hears his own town called answers one question about the ship. The cauldron’s false bottom hides the cook’s 45 gp, made by selling the water ration.
    map: The map shows the broad top deck and its four round fighting towers. Salt cakes the bulwarks, cracked into blocks like masonry, and chokes the decks below.
    monsters:
      - name: ship’s marine
        number: d4
        mind: person
        stats: AC 6 [13], HD 1+1, boarding pike d8, Mv 90, Ml 8
        special: Undead. Takes all visitors for pirates, but honors a surrender.
        abilities: 0
        wants: To be relieved of the watch.
        doing: [bracing against a swell long gone, scouring rust from a pike, peering out for enemy sails]
      - name: crawling shackle
        number: d6
        mind: mindless
        stats: AC 4 [15], HD 1, snap d4, Mv 60, Ml 12
        special: A hit locks on an ankle, and drags the victim 10 feet a round toward the oars.
        abilities: 1
        doing: [rattling along like a snake, snapping open and shut, dragging a single foot bone]
      - name: giant shipworm
        number: d4
        mind: beast
        stats: AC 8 [11], HD 2, boring shell d6, Mv 30, Ml 7
        special: A hit ruins a wooden shield. Follows any thrown wood.
        abilities: 0
        wants: Timber with some sap in it.
        doing: [rasping a hole in the deck, spitting out a copper nail, swallowing a broken oar]
    traps:
      - name: Backswing
        sign: A long arc is worn in the deck, and an oar butt rests at one end.
        effect: "Cross the arc: the oar sweeps back for [damage]; save to duck. It swings on every tenth count."
      - name: Boarding net
        sign: Lead weights hang in a ring under the beams.
        effect: "Walk beneath: save or be netted and hoisted ten feet. Cutting free takes d4 rounds."
      - name: Rotten grating
        sign: The planks here are gray, and salt puffs up between them.
        effect: "Step on them: save or drop into the salt below for [damage], buried to the chest."
    specials:
      - look: A boatswain’s silver pipe hangs on a nail.
        search: Blow it, and every oar stops for a turn, letting the party hear through any door. On 2 in 6 the ship then lurches, and all fall for d4.
      - look: A sandglass hangs in gimbals, full of salt that never runs out.
        search: Turn it, and feel as rested as after a night’s sleep, once. Save, or your hands blister as if from an oar (−1 to hit for a day).
    containers:
      - Tarred sea chest
      - Purser’s iron-hooped locker
      - Long cedar flag box
      - Salt-crusted arms case
    hiding:
      - inside the hollow loom of a spare oar
      - under a coil of stiffened hawser
      - behind a plank sealed with fresher pitch
    objects:
      - a gilded eye from the prow
      - a slave collar plated with silver
      - a captain’s ivory dividers
    keys:
      - a key carved from a rower’s shinbone, wedged in a seam
      - a bronze key on a cork float, hanging from a beam
    secrets:
      - One cleat on the wall has no rope marks; twist it.
      - A painted waterline stops short at one plank; push that plank.
    clues:
      - A tally scratched by a rower counts the nights on which the purser carried a sack into [room], and came out without it.
    levers:
      - A tiller rope runs along the wall. Hauling on it heels the ship, and everything loose in [room] slides to one side, for d4 to anyone there.
    quarrels: ["This side wants the steersman’s lodestone, which is kept in [room]. Fetching it earns 40 gp and a warning of every trap."]
    signs:
      - The planks shudder with a slow stroke, and many dry throats grunt.
      - Black pepper sifts from a seam in the deck, and stings the nose.
      - Hundreds of tin cups clink together each time the hull lurches.
      - A hole as wide as a barrel has been bored clean through a beam.
      - Salt furs the planking, and a gull’s feather is caught in it.
      - Something iron drags itself along the deck above, link by link.
    finds:
      - A customs man’s cap. Worn on the Stroke Deck, it is one sign of a port.
      - A tin cup scratched “Ushna.” Call that town, and a rower answers a question.
      - A marine’s bronze whistle, shaped like a dolphin, worth 15 gp.
      - A twist of peppercorns, stolen from the cargo, worth 8 gp.
      - A child’s sandal carved from oar wood, worn smooth by a thumb (5 gp).
      - The silver butt of a whip, with tooth marks in it, worth 30 gp.
    trouble:
      opens: Iron shackles are crawling through the streets at
      title: Irons in the Night
      blurb: Shackles crawl through [town] after dark, and thirty people have been dragged from their beds. The tracks run out over the salt to [ruin], where the oars still rise and fall. A mother has saved 400 gp to get her son back.
      village: "The doorpost: Yunis the glazier fled here from [town], but a shackle has found him, and he is clinging to a doorpost. Follow when he lets go, and it leads to the New Benches at [ruin]. Rope him fast, and his wife pays 50 gp."
      lead: "The signed paper: A pawnbroker in [town] once saw a signed certificate of freedom from [ruin]. A salt digger near [landmark] has it."
      landmark: "One certificate: Gulnar, a salt digger, camps nearby. She wants 80 gp, or a camel, for the only certificate that the captain ever signed. The name is blank. In the New Benches at [ruin], it frees one heir, such as Tahmina’s son, before “Make port” ages him."
      hook: "The wrong ankle: A shackle locks on one of the party in the night, stamped with a stranger’s name. It tugs toward [ruin]. Only the purser there has the key."
      people:
        - "Tahmina Jadhaf: A rope maker in [town], chained to her own doorpost. Her son was taken. She has saved 400 gp for whoever brings him home as young as he left."
        - "Purser Melqar: The dead keeper of the bond, at [ruin]. He takes no pleasure in it. He must keep every bench full until the ship makes port, or the captain signs a release."
        - "Hannu Third-Bench: A dead rower at [ruin], unchained for repair. He has just met his own descendant on the next oar. He longs for port, and is ashamed of longing."
        - "Captain Bomilkar: A mummy, shamming sleep at [ruin]. He dreads landing."
      town: People sleep on tables, with their feet drawn up. Long scrapes lead from doorsteps to the edge of town, with finger marks beside them. Files cost ten times the usual, and do not bite.
      rumors:
        - says: Our forefathers’ freedom was all written out. It’s still in the cargo at [ruin], wanting one signature.
        - says: Marry and change your name, and the irons can’t find you.
          but: They follow blood. Two brides have been taken.
      rooms:
        - name: Repair Bench
          role: chamber
          features: [table, bones]
          look: A dried rower sits on a table, tying his own arm back on. Spare bones are sorted at his feet.
          search: The rower, Hannu, warns that the living rowers will age twenty years when the voyage ends, unless released first. Bomilkar, in the Captain’s Cabin, only shams sleep. Once his ears are unstopped, he will sign anything to be sure of never landing.
        - name: The New Benches
          role: hall
          features: [pews, table]
          look: Thirty living people row in pews, with bleeding hands. At a table, a corpse in spectacles is drawing family trees. Six loose shackles coil at his feet.
          search: Melqar (AC 6 [13], HD 4, hp 18, chain d8, Mv 90, Ml 10) commands six loose shackles (AC 4 [15], HD 1, hp 4, snap d4, Mv 60, Ml 12). His key frees anyone taken by mistake. Heirs’ irons open only in port, or for a signed certificate from the Bonded Cargo. He lends the cargo key to anyone who will swear to take only papers.
      notes:
        The Stroke Deck: "Showing the dead rowers three signs ends it, as “Make port.” Every iron opens, and any living rower not yet released ages twenty years. At the first sign, Purser Melqar comes in to warn of this, and d4 marines come from the Quarterdeck to seize the remaining signs for the captain. Stealing the drum stops neither oars nor shackles."
        Captain’s Cabin: "The captain only shams sleep. Once his bell is smashed and the lookout boy silenced, he signs the heirs’ certificates, which must be fetched from the Bonded Cargo. That ends it, as “Get the signature.” Threats and forgery both fail. Signing takes an hour, and four dead rowers (AC 8 [11], HD 1, hp 5, oar d6, Mv 60, Ml 10) break in to tear up the papers."
        Lookout’s Locker: "For “Get the signature,” the boy must be silenced for good. Letting him spend his one shout on other words will do."
        Bonded Cargo: "These certificates are the papers needed for “Get the signature.” Purser Melqar, at the New Benches, lends the cargo key."
        The New Benches: "Tahmina’s son rows here. If Melqar is destroyed, the shackles take heirs and strangers alike."
      wanderers:
        - "A new hand: A shackle (AC 4 [15], HD 1, snap d4, Mv 60, Ml 12) drags in a baker, face down. He clutches at the party’s legs."
        - "The water round: A boy from town carries one cup for thirty people. He whispers that the captain’s eyelids move."
      abroad:
        - "The tracing: Three shackles from [ruin] (AC 4 [15], HD 1, snap d4, Mv 60, Ml 12) are trying the ankles of a sleeping caravan, one by one. A camel girl is the heir they want. If she is lifted off the ground, they circle and crawl home."
        - "The old song: A blind singer is being led out of [town] in a wheelbarrow, with his feet up. For a push to the next well, he sings his forefathers’ rowing song. It lists what they longed for, “a bell, a gull, and a boy crying land.”"
      soon: Ten more are dragged from [town] by daylight. A man takes off his own foot, and the shackle moves to the other.
      later: Families with no rower’s blood drive their neighbors out of [town], for fear of mistakes.
      last: A sound like a long anchor chain comes over the horizon. Tahmina unlocks herself, so as to be near her son.
      endings:
        - "Make port: Give the rowers on the Stroke Deck three signs of a harbor, found aboard. All go free, and the party has the drum and cargo. The living rowers age twenty years, and Tahmina pays only if her son was freed first."
        - "Get the signature: Smash the bell in the Captain’s Cabin, and silence the boy in the Lookout’s Locker. The captain signs for the heirs only, and Tahmina pays 400 gp. The dead learn of the bargain, and trust no sign of port again."
        - "Too late: Three hundred people from [town] fill the benches. The galley makes better speed than in centuries, and the purser starts on their children."
      secret: "Dead slaves row [ruin] over dry land, because they were promised freedom in port. Three signs of a harbor, found aboard, would convince them. Their mummified captain dreads landing, so he has muffled his bell, gagged his dead lookout, and left their certificates of freedom unsigned. Their drum keeps the stroke. The salted hull will not burn, and shackles drag their catch there in one night, even over water."
      plan:
        walls: timber
        map: Three decks are drawn, from the top down and with the bow to the east; salt chokes the other two. The secret door is a hatch.
        passages: [north-1, east-8 narrow, 1-2 door, 2-3 door, 1-4 locked, 1-5 stairs, 4-5 secret, 5-6 stairs, 6-7 door, 7-8 door, 5-9 double, 9-10 door, 10-7 stairs]
        key: 3
        held: 2
        rooms:
          - {name: Quarterdeck, at: "5,0", size: 8x4, monster: d4 ship’s marines}
          - {name: Cookhouse, at: "14,0", size: 5x4}
          - {name: Lookout’s Locker, at: "20,1", size: 3x2, shape: apse, facing: east, treasure: {hidden: behind a plank sealed with fresher pitch, valuables: ["a gilded eye from the prow, 200 gp"], magic: ["Lookout’s cap: Once a day, its wearer sees for one round as if from sixty feet overhead."]}}
          - {name: Captain’s Cabin, at: "0,0", size: 4x4, shape: apse, facing: west, treasure: {container: Tarred sea chest, trap: "Needle, d6 damage. Sign: a bright pinhole in the tar", valuables: [450 gp in freight money, "ivory dividers, 90 gp"]}}
          - {name: Oarmaster’s End, at: "0,7", size: 8x5, shape: apse, facing: west, trap: Backswing, special: A boatswain’s silver pipe}
          - {name: Bonded Cargo, at: "2,15", size: 14x4, shape: apse, facing: west, trap: Boarding net}
          - {name: Repair Bench, at: "17,15", size: 6x4}
          - {name: Bilge Hatch, at: "24,15", size: 4x4, shape: apse, facing: east, monster: d4 giant shipworms, treasure: {hidden: under a coil of stiffened hawser, valuables: ["a slave collar plated with silver, 180 gp"]}}
          - {name: The Stroke Deck, at: "9,7", size: 10x5}
          - {name: The New Benches, at: "20,7", size: 8x5, shape: apse, facing: east, treasure: {container: Purser’s iron-hooped locker, lock: Melqar’s key opens it., valuables: [120 gp from the new rowers’ pockets]}}
  - name: Noon House
    entrances:
      - "The golden steps: there is no door, and your shadow drags behind like a dog"
      - "The night door: bricked up as a heresy, and the only cool patch of wall"
    rooms:
      - name: Shadow Check
        role: entrance
        features: [rack, table]
        look: Hundreds of shadows hang on a rack, stirring. On a table lie brass tickets and a pair of golden shears.
        search: Anyone who keeps their shadow takes 1 damage in each further room. The shears cut it off painlessly, but a shadowless person needs double water. Only its brass ticket can identify a shadow again.
      - name: The Zenith
        role: heart
        features: [altar, circle]
        look: Light stands on an altar like a pillar. Within a circle of gold tiles, the floor is too bright to look at.
        search: The high priest’s shadow is hidden under the altar, which takes three people to slide. Uncovered, it burns away in three rounds unless someone shadowless puts it on. It misses its master, and knows the sins of every old family. The richest, the Banu Sirr, poisoned a rival’s well. The circle’s twelve tiles are gold (25 gp each); all others are merely glazed.
      - name: Court of Glare
        role: hall
        features: [pillars, pool]
        look: Gilded pillars surround a pool. With no shadows anywhere, it is impossible to tell how far off anything is.
        search: Missiles are at −4 here, and anyone running hits a pillar for d4. The pool is really silver leaf, worth 60 gp. The true water is a patch that looks like floor.
      - name: Fitting Room
        role: chamber
        features: [dais]
        look: A dais faces a white wall. Several unclaimed shadows are waiting there, one of them tapping its foot.
        search: A borrowed shadow mimes its owner’s secret. The midwife’s shows a prince swapped for the cook’s son; the mason’s, a loose tile over 90 gp; the poisoner’s, oleander steeped in date wine. Each also acts out its owner’s habits in public.
      - name: Worshipers’ Rest
        role: chamber
        features: [bones, fountain]
        look: Dry bones lie in rings around a fountain, each holding a brass ticket. The fountain runs at a trickle.
        search: The fountain gives water for six people a day; two hundred died waiting for it. If any skeleton’s ticket is used to fetch its shadow, the shadow points out a secret door.
      - name: Heretics’ Awning
        role: chamber
        features: [cage]
        look: A parasol is locked in a cage, like a dangerous animal. Under it lies the only shade in the building.
        search: The cage’s gold bars can be bent in a turn. Opening the parasol makes midnight for ten feet around, and every loose shadow in sight rushes under it. It holds enough shade to do this three times, for a turn each.
      - name: Unclaimed
        role: cell
        features: [shelves]
        look: "A shelf holds small folded shadows: a cat’s, a child’s, and one with far too many elbows."
        search: Anyone may put on one of these shadows. The cat’s lets its wearer hide, 4 in 6. The child’s only wants to hold hands. The third gives ten feet of reach and a hunger for raw meat; its owner still has the ticket.
      - name: Chapel of the Dial
        role: chamber
        features: [circle]
        look: A circle of hours is set in the floor, and every hour is marked twelve. Two footprints are worn at the center.
        search: "Anyone who stands in the footprints with a shadow makes time move: dusk falls on the temple for one turn, and its burning light does no harm. The shadow is scorched away to the knees, and its owner limps at half speed for a day."
    map: The map shows the temple’s nave and side chapels. All are roofless, and lit as at noon, even by night.
    monsters:
      - name: runaway shadow
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, chill d4, Mv 120, Ml 7
        special: Flat, and hurt only by blades. Flees under any spread cloak.
        abilities: 0
        wants: A pair of heels to be sewn to.
        doing: [sliding along the foot of the wall, trying out different postures, miming a long-dead owner’s cough]
      - name: mirror guard
        number: d4
        mind: mindless
        stats: AC 4 [15], HD 2, gilt mace d6, Mv 60, Ml 12
        special: Polished armor, empty. Attackers save or are dazzled (−2) until it is muddied.
        abilities: 1
        doing: [turning slowly to face the sun, buffing one blazing gauntlet, ticking in the heat]
      - name: sun wasp
        number: d6
        mind: beast
        stats: AC 6 [13], HD ½, hot sting d4, Mv 30 fly 150, Ml 8
        special: Invisible against the sky. Falls asleep in shade.
        abilities: 0
        wants: Sweat to drink.
        doing: [droning somewhere in the glare, building a comb of gold dust, settling on a bleached rib]
    traps:
      - name: Focus
        sign: One floor tile has melted into a shallow dish.
        effect: "Step on it: the gold walls throw all their light there, for [damage]; save for half."
      - name: Unseen step
        sign: Sand blows along the floor, and vanishes at a straight line.
        effect: "Cross the line: a pit that shows no shadow drops you for [damage]. A pole finds it at once."
      - name: Shearing sill
        sign: A thin gold blade lies flush with the floor, edged with black fluff.
        effect: "Walk over it: save or your shadow is cut off and bolts. Catching it takes a turn. Jumping is safe."
    specials:
      - look: A gold needle is stuck in the wall, threaded with something black.
        search: It sews any shadow to any heels, once. Roll under Dexterity, or the shadow goes on backward and points at you whenever you hide.
      - look: A bowl of yellow ointment stands beside a small eye spoon.
        search: Dab the eyes to ignore all glare for a day. Save, or be blind in anything dimmer than daylight for as long.
    containers:
      - Gold-tiled offering box
      - Sun-bleached vestment chest
      - White alabaster casket
      - Mirror-lidded coffer, hot to touch
    hiding:
      - in a recess that looks flat without shadows
      - under a gold tile cooler than the rest
      - beneath a folded shadow
    objects:
      - a sunburst miter of gold wire
      - a pair of slitted ivory eye shields
      - a topaz that is warm at midnight
    keys:
      - a gold key, nearly invisible on the gold floor
      - a key tied to a brass ticket, in a bleached hand
    secrets:
      - One painted sun has a thin shadow under it; press the sun.
      - A row of gold tiles has one of brass; cover it with a hand.
    clues:
      - "A stray shadow on the wall mimes the same scene over and over: a priest burying a bundle in [room]."
    levers:
      - A gold crank turns a mirror on the wall top. It plunges [room] into deep shade for a turn, and any living person there checks morale.
    quarrels: ["This side wants brass ticket number one, which is kept in [room]. Fetching it earns 50 gp and a full waterskin."]
    signs:
      - The gold tiles are too hot to touch, and light comes from all sides.
      - A shadow with no owner slips around the corner ahead, running.
      - Water trickles somewhere. Knee marks in the dust lead toward it.
      - A paper nest glows on the wall like a lamp, humming angrily.
      - A breath of cool air passes, smelling of silk and midnight.
      - There is a soft rustle, like hundreds of coats stirring on hooks.
    finds:
      - Brass ticket 88. At the Shadow Check, its shadow points out a secret door.
      - A gold tile, pried loose and still warm a week later, worth 25 gp.
      - Slit goggles of bone. They cancel the missile penalty in the Court of Glare.
      - A deacon’s sun disk, on a chain that has burned its collar (40 gp).
      - A flask with a day’s water in it, sealed by someone saving it for later.
      - A curl of silver leaf, peeled from a false pool, worth 6 gp.
    trouble:
      opens: Something with too many elbows is trying on
      title: Who Tears the Shadows?
      blurb: The people of [town] sleep in rings of lamps, and still they wake with their shadows in rags and a thirst that nothing ends. Long handprints lead to [ruin], where the walls are gold and the sun never moves.
      village: "The dry child: Little Basma was carried here from [town] after her shadow was torn off. Give her mother four days’ water, and she tells what she saw. The thing is nearly blind, wears a brass ticket, and wept when the shadow did not fit."
      lead: "The tile setter: An oil seller in [town] knows a woman who stole gold tiles from [ruin], and shifted its altar alone. She is hiding near [landmark]."
      landmark: "The black bag: Zarqa, a shadowless tile thief, hides nearby. For six days’ water she gives up her jack and black felt bag. The jack lets one person slide the altar in the Zenith at [ruin]. Bagged, the priest’s shadow travels unburnt, without the parasol."
      hook: "The fitting: One of the party wakes with a cold hand measuring their heel. Their shadow now has a second elbow, and is so torn that they need double water. Long handprints lead toward [ruin]."
      people:
        - "Ruqayya Fayy: A seamstress in [town], who sews torn shadows back on. She lacks the right thread for forty of them. The thing once stopped to watch her work, and said “Mine?”"
        - "The Long Convert: The creature, which lairs at [ruin]. It ate travelers, until the high priest took away its shadow, and its appetite with it. It remembers only that it used to be whole."
        - "Deacon Shamsil: The temple’s last living servant, at [ruin]. He heard the creature’s confession, and has been misdirecting it ever since. He hopes that it will die of thirst."
      town: People sleep in rings of lamps, and oil costs triple. Rags of shadow blow along the gutters. Their owners sit by the water jars, drinking and drinking.
      rumors:
        - says: It wears a brass ticket round its neck, like they gave out at [ruin]. I think it’s only lost something.
        - says: Leave your shadow off at night, and it’s got no reason to harm you.
          but: It will soon want the water in your body.
      rooms:
        - name: Deacon’s Watch
          role: chamber
          features: [pews]
          look: An old man lies along a pew, with cracked lips. He is turning a painted arrow to point the wrong way.
          search: Shamsil says that the creature’s shadow lies in the room called Unclaimed, and that its hunger is folded up inside. It takes its nature from whatever shadow it wears. No living person’s will stay on, but the dead high priest’s would.
        - name: The Last Cistern
          role: hall
          features: [well, pillars]
          look: Gray arms are folded around the pillars, joint after joint. They meet at a small, bandaged head, lapping from a well.
          search: The Long Convert (AC 5 [14], HD 7, hp 32, 3 claws d6, Mv 150, Ml 9) is nearly blind, and has −4 to hit. It holds out its ticket to any footstep, and tries on whatever shadow it is handed. Its spool of black thread would mend every torn shadow; it gives that up once a shadow stays on.
      notes:
        Shadow Check: "These shadows tear to rags on the Long Convert, and end nothing. Only its own shadow, or the high priest’s, will stay on."
        The Zenith: "Under the open parasol from the Heretics’ Awning, the priest’s shadow does not burn. It can then be folded and carried off, for “Give it the priest’s.” Or someone shadowless can wear it to the creature, and cut it off with the shears from the Shadow Check."
        Unclaimed: "The shadow with the elbows is the Long Convert’s. Carry it to the Last Cistern, for “Give it its own.”"
        The Last Cistern: "Handing the creature the shadow from Unclaimed ends it, as “Give it its own.” Handing over the one from the Zenith ends it, as “Give it the priest’s.” Either shadow must be held to its heels for three rounds. That hurts, and the creature strikes at the holder with one claw a round. Killing it ends the raids, but its thread melts, and forty shadows stay torn."
      wanderers:
        - "A groping arm: It feels along the wall, joint after joint. Whoever it touches saves, or is dragged gently to the Last Cistern."
        - "A torn shadow: Half of a townswoman’s shadow limps by. Carried home, it earns 20 gp from her husband."
      abroad:
        - "New heels: Two runaway shadows from [ruin] (AC 7 [12], HD 1, chill d4, Mv 120, Ml 7) are fighting over a goatherd whose own was torn off, and are freezing him. Only blades hurt them, but they dive under any spread cloak, and can be bundled up."
        - "Finders keepers: A rag picker outside [town] has swept up a shadow that someone lost, and sells it for 10 gp. Its owner, a porter, is crawling along behind him, dying of thirst. Given it back, the porter will come and lend his strength at [ruin]."
      soon: Sixty people in [town] are shadowless, and need double water. A skinful costs triple.
      later: A camel is found in [town], as dry and light as a basket. Nobody will stand a night watch.
      last: At sunset, elbows rise above the roofs of [town], like the poles of a tent. The lamps go out street by street.
      endings:
        - "Give it its own: Carry the shadow from Unclaimed to the Last Cistern. The creature gives up its thread, fishes 600 gp of old victims’ money out of the well, and swears to spare the party and [town]. It goes back to eating travelers."
        - "Give it the priest’s: Shade the altar in the Zenith with the parasol from the Heretics’ Awning, and carry the high priest’s shadow to the Last Cistern. The creature turns gentle, and gives up its thread. The party loses that prize, but may call on the creature for one fight."
        - "Too late: It drinks a household a night. The survivors leave [town], and it sits in the empty street, trying on the shadows of doors."
      secret: "It is always noon at [ruin], a temple where worshipers left their shadows at the door. The creature, called the Long Convert, takes its nature from the shadow it wears. Its own would make it a man-eater again, and the dead high priest’s would make it gentle. Its black thread mends torn shadows. It strides any distance or water in a night. Each cartload of water brought to it gains one day."
      plan:
        walls: stone
        map: Every room is open to the sky except 10, which is below ground. The secret door hides a ladder.
        passages: [south-1, east-7 stuck, 1-2 door, 2-3 door, 1-4 double, 4-5, 5-6 door, 6-9 door, 4-9 double, 4-8 door, 7-8 door, 8-10 stairs, 9-10 secret]
        held: 5
        rooms:
          - {name: Shadow Check, at: "9,16", size: 7x4}
          - {name: Fitting Room, at: "3,16", size: 5x4, facing: west, special: A gold needle}
          - {name: Unclaimed, at: "0,17", size: 2x2, treasure: {hidden: beneath a folded shadow, valuables: ["a topaz that is warm at midnight, 300 gp"]}}
          - {name: Court of Glare, at: "8,8", size: 9x7, monster: d6 sun wasps, trap: Unseen step}
          - {name: Worshipers’ Rest, at: "0,8", size: 7x7, shape: round, treasure: {container: Gold-tiled offering box, valuables: [260 gp in offerings]}}
          - {name: Chapel of the Dial, at: "1,1", size: 5x5, shape: round, trap: Focus, treasure: {hidden: under a gold tile cooler than the rest, valuables: ["a pair of slitted ivory eye shields, 90 gp"], magic: ["Noon tile: Laid on the ground, it lights ten feet around like midday for a turn, once a night."]}}
          - {name: Heretics’ Awning, at: "18,15", size: 4x4, monster: d4 runaway shadows}
          - {name: Deacon’s Watch, at: "18,10", size: 5x3}
          - {name: The Zenith, at: "9,0", size: 7x7, shape: octagon, treasure: {container: White alabaster casket, lock: The lid lifts only while a shadow falls on it., valuables: ["a sunburst miter of gold wire, 400 gp"]}}
          - {name: The Last Cistern, at: "18,0", size: 7x7, shape: octagon}
  - name: The Honey Tombs
    entrances:
      - "The sticky door: it opens slowly, with a sound like a long kiss"
      - "The bee hole: a crack in the highest dome, marked by a thread of ants"
    rooms:
      - name: Dispensary
        role: entrance
        features: [table, shelves]
        look: Long spoons lie on a table, beneath shelves of sample pots. A notice gives prices by the year and the limb.
        search: The pots hold two spoonfuls of honey, each healing d8. If any is eaten, the saint (AC 8 [11], HD 2, hp 10, grip d6, Mv 30, Ml 12) who was steeped in it leaves his jar and follows the eater anywhere, wanting it back.
      - name: The Hundredth Year
        role: heart
        features: [tomb, pool]
        look: A pool of gold has spread across the floor, all around a glass tomb. The amber man inside has turned over, and is knocking with one finger.
        search: "The gold is honey: anyone who crosses unoiled must roll under Strength or stick until hauled out. The saint no longer wishes to be eaten. Once he is washed and shown the sky, he snaps off a candied finger, which cures any one illness. Force brings 2d4 saints (AC 8 [11], HD 2, hp 10, grip d6, Mv 30, Ml 12)."
      - name: Steeping Hall
        role: hall
        features: [coffins]
        look: Clay coffins stand upright in rows, dated like wine. The older the date, the more the lid has shifted.
        search: "The coffins yield six spoonfuls of honey in all, each healing d8. On 2 in 6, a hand inside grips the spoon: the taker must roll under Strength or be pulled in head first, for d4 a round until hauled out."
      - name: Last Diet
        role: chamber
        features: [beds, table]
        look: Narrow beds surround a table with one dish on it. The wall is covered with loving drawings of onions.
        search: The drawings were made by volunteers, who ate only honey until they died. Every saint in these tombs will forgive a stolen spoonful, or answer a question truly, for a bite of something salt or sour.
      - name: The Apiary
        role: chamber
        features: [nest, bones]
        look: A nest of comb hangs in a camel’s bones. The bees fly in solemn pairs, and hum in plainsong.
        search: The bees have fed on saints. Their sting does 1 damage, and the victim cannot lie for a turn. The comb gives four lumps of wax, each able to seal a saint in his jar.
      - name: Adulteration Room
        role: chamber
        features: [cauldron, barrels]
        look: A cauldron of syrup stands among barrels. A false beard hangs on the ladle, and something with hooves is soaking.
        search: When saints ran short, the monks steeped goats. Six pots of this honey heal nothing, but sell for 20 gp each. A candied goat follows whoever eats any.
      - name: Second Thoughts
        role: cell
        features: [coffins]
        look: One coffin lies burst. Golden footprints lead to the wall, where a glistening old man is picking ants off himself.
        search: The old man is a saint who climbed out ten years early. One of his ears was sold to a vizier, who still keeps it. He hears every state secret, and trades them for a bath. The latest is that the treasury’s gold is gilded lead.
      - name: Room of Farewells
        role: chamber
        features: [pews, table]
        look: Pews face a low table, where families ate a last meal with each volunteer. Small clay handprints cover the wall.
        search: The prints are the saints’ children’s, each with a name and the illness that the father hoped to cure, such as “Amal, palsy” and “Rafi, fits.” A saint told that his child lived will lie down content, and follow nobody. One print hides a 40 gp locket.
    map: The map shows the passages that join the domes, just below ground. Their niches are six-sided, like cells in a comb.
    monsters:
      - name: jar tender
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, long spoon d6, Mv 90, Ml 8
        special: "A living monk, last of a failing order. Ladles honey at feet: save or stick for a round."
        abilities: 0
        wants: A volunteer, or permission to stop.
        doing: [pressing wax over a crack, murmuring a lullaby to the wall, "licking a thumb, guiltily"]
      - name: ratel
        number: d2
        mind: beast
        stats: AC 5 [14], HD 2, bite d8, Mv 120, Ml 11
        special: Gorged on saints’ honey. Heals 1 hp a round, unless burned.
        abilities: 1
        wants: Every jar, and no interruptions.
        doing: [clawing at a waxen seal, crunching an amber toe, snoring with a sticky muzzle]
      - name: tomb ant
        number: 2d4
        mind: beast
        stats: AC 5 [14], HD ½, pincers d3, Mv 120, Ml 9
        special: Big as a cat. Tries to carry off anyone who is sticky.
        abilities: 0
        wants: To take a saint home, piece by piece.
        doing: [carrying a golden ear, hauling a drop as big as a fist, cleaning honey from both feelers]
    traps:
      - name: Honey slump
        sign: The floor is glossy, and a moth hangs motionless just below the surface.
        effect: "Step on it: sink to the waist. Getting out takes a turn and both boots; oil frees you at once."
      - name: Fermented jar
        sign: A jar overhead bulges, and hisses at the seal.
        effect: "Make a loud noise: it bursts for [damage]; save for half. Those hit reek of mead for a day."
      - name: Wax floor
        sign: A patch of floor is yellow, and shows thumbprints.
        effect: "Carry a flame across: the wax gives way, dropping the bearer for [damage]."
    specials:
      - look: A lump of crystallized honey has a tooth in it.
        search: Suck it to heal d4, and remember the saint’s happiest day. Save, or refuse all food but honey for three days.
      - look: A beeswax candle stands here, shaped like a praying man.
        search: Lit, it burns for six turns, and no saint will enter its light. It screams softly for the last turn, drawing a wandering monster.
    containers:
      - Wax-sealed burial jar
      - Six-sided cedar casket
      - Apothecary’s sticky strongbox
      - Lidded clay hive
    hiding:
      - sunk in a crock of dark honey
      - behind a plug of old beeswax
      - under a busy trail of ants
    objects:
      - a silver dosing spoon
      - a string of amber prayer beads
      - a gold bee with garnet eyes
    keys:
      - a key suspended in a block of honey
      - a key with a bee-shaped bow, stuck to the floor
    secrets:
      - Ants vanish into one six-sided stone; push it inward.
      - A patch of wall smells of wax; hold a flame to it.
    clues:
      - A monk’s sticky diary admits that he sold spoonfuls on the side, and hid what he gained in [room].
    levers:
      - A wooden spigot juts from the wall. Opening it floods [room] ankle-deep in honey, which halves all movement there.
    quarrels: ["This side wants the first abbot’s horn spoon, which is kept in [room]. Fetching it earns 30 gp and a spoonful of honey that no saint follows."]
    signs:
      - The floor is tacky, and every step comes up with a small kiss.
      - Bees pass in pairs, humming something very like a hymn.
      - One finger is tapping on glass, slowly, a long way off.
      - A file of ants as long as hands goes by, carrying an amber toenail.
      - Under the sweetness of the air is a strong smell of goat.
      - Deep claw marks score a clay lid, which has been licked clean.
    finds:
      - A pickled onion. Any saint forgives a stolen spoonful in return for it.
      - A flask of sesame oil, enough to get one wader through the honey pool.
      - A silver dosing spoon with a handle two feet long, worth 20 gp.
      - A lump of gray beeswax, which will seal one saint in his jar.
      - An amber prayer bead with an eyelash inside it, worth 12 gp.
      - A child’s clay rattle, brought to a farewell meal and dropped (5 gp).
    trouble:
      opens: All the grandparents left in one night. A
      title: Where the Grandparents Went
      blurb: The children of [town] are choking with fever, and forty old people have left their keys on the doorstep and walked away. Their tracks end at [ruin], where gold oozes under the doors and one spoonful can close a wound.
      village: "Left behind: Old Mansura set out for [ruin] after the others, lost her way, and turned her ankle here. She begs to be carried on. Do it, and the monks there admit the party as her family. Take her home to [town] instead, and her son pays 60 gp."
      lead: "The saint’s daughter: A honey seller in [town] says that one saint at [ruin] has a child still living. She is over a hundred, and keeps bees near [landmark]."
      landmark: "The child who lived: Nuwwar, aged 104, keeps hives nearby. Her father is in the Steeping Hall at [ruin]. Carry her there, and he gives himself gladly, with no lie told. His honey saves one of the nine children who would die in “Cure the nurse.”"
      hook: "The forgotten shawl: A girl with a rasping cough asks the party to take her grandmother’s shawl to [ruin], since the nights are cold. She has been told that it is a holiday."
      people:
        - "Safura Asali: A grandmother at [ruin], who led the forty there. She has buried two grandchildren, and will not go home for any argument but a cure."
        - "Brother Qufayr: Keeper of the jars at [ruin]. He has told the volunteers that steeping takes a month. He knows that it takes a hundred years, but wants his order to have a future."
        - "Nurse Halima Dabur: She goes from sickbed to sickbed in [town], and never sleeps. She carries the fever herself, without a symptom, and does not know it."
      town: Kettles steam behind every shutter, and the coughing never stops. The benches where the old people sat are empty. On many a doorstep lies a house key, with a note under it.
      rumors:
        - says: That nurse is a marvel. She’s always at a house the day before the fever comes.
        - says: A month in the jar at [ruin], and our old folk will be medicine enough for everyone.
          but: It takes a century. They will die for nothing.
      rooms:
        - name: The Fever Map
          role: chamber
          features: [table]
          look: An old man with sticky fingers has laid out a town on a table, in crumbs of wax. A thread winds from house to house.
          search: He is a volunteer, once a physician. The thread follows the fever, and he has just seen that it is Nurse Halima’s round. Cure her, and no more will sicken. The nine worst cases would still need a whole saint each.
        - name: The New Jars
          role: hall
          features: [coffins, table]
          look: Forty old people sit at a table, spooning honey and talking about babies. Five monks are setting a new clay coffin behind each chair.
          search: Qufayr (AC 7 [12], HD 3, hp 13, ladle d6, Mv 90, Ml 8) and four monks (AC 8 [11], HD 1, hp 4, spoon d6, Mv 90, Ml 7) throw out doubters. Qufayr claims that steeping takes a month. The dates in the Steeping Hall prove him a liar, but Safura stays for the sake of children unborn, until shown a cure. The volunteers have pooled 500 gp, for whoever finds one.
      notes:
        The Hundredth Year: "The finger cures only one person. Given to Nurse Halima in [town], it ends the fever’s spread, as “Cure the nurse.” The saint warns that the nine worst cases will still die. Qufayr and his four monks, from the New Jars, fight to stop their oldest saint being carried outdoors."
        Steeping Hall: "Stolen spoonfuls ease the fever, but cure nobody. One saint is Nuwwar’s father. Telling each saint here that his child lived, by name, ends it, as “Lie to the saints.” Telling all twelve takes twelve rounds. At the first name, Qufayr comes with his four monks, and warns that the saints will be eaten awake. He then fights to keep his volunteers, and the jar tenders join him."
        Room of Farewells: "The prints give every name needed for “Lie to the saints.” The twelve fathers stand in the Steeping Hall, each with a matching print on his lid, and must be told there."
        The Fever Map: "Confining Halima halts the spread, but only curing her brings Safura home. A spell serves as well as the finger."
        The New Jars: "The forgotten shawl is Safura’s. Volunteers who are dragged home refuse all food. Those who carried Mansura here count as her family, and are not thrown out for doubting."
      sides:
        half-eaten saint: "The half-eaten saints are not among the twelve fathers in the Steeping Hall, and will never consent to be finished."
      wanderers:
        - "A father with a spoon: He has robbed a jar, and a saint (AC 8 [11], HD 2, grip d6, Mv 30, Ml 12) is close behind him."
        - "A wavering volunteer: An old drover begs the party for an onion, and asks whether it is wicked to want to live."
      abroad:
        - "Recruiting: Two monks from [ruin] (AC 8 [11], HD 1, spoon d6, Mv 90, Ml 7) are measuring a deaf old shepherd for a jar. He thinks that it is for a coat, and has put his thumb to their paper. They fight for the paper, but sell it for 10 gp."
        - "The pickle seller: Her cart is stuck outside [town], where no grandparents are left to buy. Whoever frees it gets a crock of six pickled onions. She says that the saints at [ruin] will answer any question truly for a bite of one."
      soon: Twenty more fall sick in [town], and the school shuts. A spoonful of tomb honey sells for 100 gp.
      later: Ten more old people slip out of [town]. Neighbors stare at those who stay, and stop greeting them.
      last: Safura is too weak to lift her spoon. She sends home her rings, with a list of who is to have them.
      endings:
        - "Cure the nurse: Win the candied finger in the Hundredth Year, and give it to Halima. The fever stops spreading, and Safura pays 500 gp. The nine worst cases die, and Halima learns why."
        - "Lie to the saints: Learn their children’s names in the Room of Farewells, hold off Qufayr, and tell each saint in the Steeping Hall that his child lived. Content, they consent to be eaten, awake. There is honey to cure everyone, Halima too. Safura pays, and the party dreams of it."
        - "Too late: The volunteers die, one after another, and are sealed up. [town] buries sixty children. In a century there will be excellent medicine."
      secret: "Monks at [ruin] steep dead holy men in honey for a century, to make medicine. These saints have woken, and refuse to be eaten. Each died to cure a child of his own, and longs to hear that it lived. Few did. The oldest saint will trade a finger that cures one person. A saint who is taken by force turns to vinegar."
      plan:
        walls: stone
        map: Each room is one dome, and the highest is 8.
        passages: [south-1 stuck, east-8 narrow, 1-2 door, 2-3 door, 3-4 door, 4-9 door, 1-5 double, 5-9 stuck, 5-6 door, 6-8 door, 7-8 door, 1-7 secret, 6-10 locked]
        key: 3
        held: 3
        rooms:
          - {name: Dispensary, at: "10,16", size: 5x5, shape: round, treasure: {container: Apothecary’s sticky strongbox, trap: "Glass barb, d4 damage. Sign: a glint in the honey on the hasp", valuables: [300 gp in takings, "a silver dosing spoon, 40 gp"]}}
          - {name: Room of Farewells, at: "3,16", size: 5x5, shape: round, special: A beeswax candle}
          - {name: Last Diet, at: "3,9", size: 5x5, shape: round}
          - {name: The Fever Map, at: "3,1", size: 5x5, shape: round}
          - {name: Steeping Hall, at: "9,8", size: 7x7, shape: round, monster: d4 jar tenders, trap: Fermented jar}
          - {name: Second Thoughts, at: "18,10", size: 3x3, shape: round}
          - {name: Adulteration Room, at: "22,16", size: 5x5, shape: round, trap: Wax floor, treasure: {hidden: sunk in a barrel of syrup, valuables: [280 gp from the sale of goat]}}
          - {name: The Apiary, at: "22,9", size: 5x5, shape: round, monster: d2 ratels}
          - {name: The New Jars, at: "9,0", size: 7x7, shape: round}
          - {name: The Hundredth Year, at: "17,1", size: 5x5, shape: round, treasure: {container: "Six-sided cedar casket, beside the pool", valuables: ["a gold bee with garnet eyes, 250 gp", "a string of amber prayer beads, 120 gp"], magic: ["Keeping wax: A wound sealed with it neither bleeds nor spreads its poison for a day. There is enough for three."]}}
  - name: Sponge Caves
    entrances:
      - "The big pore: a yellow tunnel that squeaks underfoot and sucks the sweat from your hands"
      - "The anchor hole: an old chain runs down it, to somewhere deep inside"
    rooms:
      - name: Dry Throat
        role: entrance
        features: [bones]
        look: Bones stick out of the wall, up to the waist. An uncorked flask is still in the hand.
        search: The dead man spilled his flask. Any liquid spilled in these caves, even blood, swells the passage shut in d4 rounds, crushing for d6 a round until a Strength roll pulls the victim clear. It dries open in six turns, or one turn with a fire.
      - name: The Diver’s Grip
        role: heart
        features: [boat, crystals]
        look: A pearling boat hangs in the walls, keel up, among glassy crystals. Beneath it dangles a woman, with gold on her nose.
        search: The drowned diver’s golden nose clip lets its wearer go three turns without breathing. It is also holding in six gallons of sea. Unless her head is bagged before the clip comes off, the water pours out, and every exit swells shut in one round.
      - name: Needle Forest
        role: hall
        features: [crystals]
        look: Crystals longer than spears stand in a clump, and finer needles bristle from every surface. It is very beautiful, and there is little room.
        search: Crossing the needles safely takes a turn. Anyone who hurries or fights must save or be scratched for 1 hp. Unless it is bandaged that round, the blood drips, and the room begins to swell shut.
      - name: Pearl Pockets
        role: chamber
        features: []
        look: Holes in the wall make a nest for dozens of oysters, just beyond arm’s reach. The holes narrow inward.
        search: Six oysters hold a 20 gp pearl each. One drop of water in a hole squeezes its oyster out. The pourer must roll under Dexterity, or spill more and have an arm trapped for six turns.
      - name: The Partner
        role: chamber
        features: [rubble]
        look: A living man’s face looks out of the wall, above crumbs of yellow rubble. He asks you not to make him cry.
        search: The man cut his thumb here, and his own sweat has kept the wall swollen around him, too slack to crush. A fire frees him in a turn. He can describe three rooms, and wants to find Dawud, who left him and now sells water in the nearest town.
      - name: Shrimp Chapel
        role: chamber
        features: [cage]
        look: Two dried shrimps as big as dogs hold claws in a cage of natural glass lace.
        search: The shrimps swam into the cage when small, and grew old together. It weighs 20 pounds, is fragile, and fetches 130 gp as a wedding present. If wetted, they wake and bicker.
      - name: Soft Spot
        role: cell
        features: []
        look: The walls here are pale, fine and springy. Your lips crack as soon as you lean in.
        search: Six fist-sized sponges can be cut from the wall. Each soaks up ten gallons, weighs 80 pounds when full, and gives the water back when squeezed. A full one drips, which is dangerous here.
      - name: The Swallowed Spring
        role: chamber
        features: [well]
        look: An old stone well stands here, gripped by yellow walls. Its lid is tied down with nine ropes, and something drips inside.
        search: The sponge grew over a spring, and divers capped it. The water is sweet. Each bucket drawn needs a roll under Dexterity, or it slops and the room swells shut. A 50 gp diving knife is wedged under the lid.
    map: The map shows the largest hollows inside the sponge. Every wall is soft, and pitted with holes too small to enter.
    monsters:
      - name: pressed diver
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, shell knife d4, Mv 90, Ml 9
        special: Undead, and squeezed flat. Slides through any swollen passage.
        abilities: 0
        wants: A tug on the rope, and to be hauled up.
        doing: [tugging twice on a cut rope, sliding edgewise out of a crack, swimming slowly through the air]
      - name: brittle star
        number: d4
        mind: beast
        stats: AC 6 [13], HD 2, spiny arm d6, Mv 60, Ml 8
        special: Goes for waterskins; any hit bursts one, 2 in 6, and the walls begin to swell.
        abilities: 1
        wants: One soaking.
        doing: [reaching from five holes at once, shedding a twitching arm, cartwheeling slowly along the wall]
      - name: sponge bud
        number: d6
        mind: mindless
        stats: AC 9 [10], HD 1, blot d4, Mv 60, Ml 12
        special: Blunt weapons bounce off. Doubles in size and hit points if wetted.
        abilities: 0
        doing: [bouncing gently off the walls, rolling toward a damp breath, tearing free of the floor]
    traps:
      - name: Brine blister
        sign: A gray blister bulges from the floor, and wobbles.
        effect: "Tread near it: it bursts, and the walls swell in d4 rounds. Anyone still here takes [damage]."
      - name: Glass bristles
        sign: The wall glitters at hand height, beside an old brown stain.
        effect: "Lean on it: take [damage]. Bandage at once, or the blood swells the nearest exit shut."
      - name: Soft throat
        sign: The floor is paler here, and sags toward a dimple.
        effect: "Step on it: save or slide down to the armpits. Pulling free takes two friends and a turn."
    specials:
      - look: A diver’s oil flask hangs in the wall, still corked.
        search: "Oil smeared on a doorway stops it swelling; there is enough for two. The cork is stiff: roll under Strength, or a pint of seawater behind it gushes out."
      - look: A dry sea cucumber lies here, hard as a club.
        search: One drop revives it, and it spits a 30 gp pearl. It then squirts a cupful more, 2 in 6, and the room begins to swell.
    containers:
      - Diver’s weighted pearl box
      - Giant clam on brass hinges
      - Barnacled ship’s coffer
      - Lead-lined wine jar
    hiding:
      - an arm’s length down a narrow pore
      - behind a plug of cut sponge
      - inside a swelling that never went down
    objects:
      - a branch of red coral
      - a diver’s silver ear plugs
      - a black pearl in a shell box
    keys:
      - a green bronze key, half swallowed by the wall
      - a key tied to a diver’s sinking stone
    secrets:
      - One patch of wall is darker, and damp; dry it with a torch.
      - A slit in the sponge is stitched with fishing line; cut the stitches.
    clues:
      - A diver has scratched these caves on an oyster shell, and marked where she stowed her catch, in [room].
    levers:
      - A cord runs into the wall, to a hidden waterskin. Pulling it swells the exits of [room] shut for six turns.
    quarrels: ["This side wants a diver’s tally cord, knotted with every pearl bed, which is kept in [room]. Fetching it earns a 40 gp pearl and a bundle of dry firewood."]
    signs:
      - A damp handprint has swollen out of the wall, as fat as a loaf.
      - Glass needles, fine as hair, glitter in the yellow floor.
      - A man’s voice, somewhere in the wall, is trying to think of happy things.
      - Something drips behind a lid, and the walls seem to lean toward it.
      - Five thin tracks wind along together, as if left by one creature.
      - The passage is scorched black, where someone burned a way out.
    finds:
      - A glass dropper. With it, wetting the Pearl Pockets needs no roll.
      - A roll of waxed bandage, which stops three cuts from dripping.
      - An oiled leather bag with a drawstring, big enough for the diver’s head.
      - A diver’s tortoiseshell comb, pressed as thin as paper, worth 10 gp.
      - A crooked gray pearl, lodged in a pore at knee height, worth 15 gp.
      - A bundle of thornwood and a flint, enough to burn one passage open.
    trouble:
      opens: The safest bank in the world will not
      title: Not a Coin in Town
      blurb: Every coin in [town] went into the vault at [ruin], and the vault will not open. Two hundred lancers are riding in for their pay. The creditors offer a tenth of all that is recovered, and advise you not to bleed.
      village: "The outrider: Lancer Tarkhan has come here to seize fodder against his company’s unpaid wages. Pay him 40 gp, or throw him at wrestling, and he leaves the stores alone. He also sends back word of a dry well, delaying the lancers two days."
      lead: "The gleaner: A water carrier in [town] saw a boy spend new bank gold, though nobody else has any. He sells sponges from [ruin], and sleeps near [landmark]."
      landmark: "Rolled away: Fulayfil, a sponge cutter’s boy, sleeps in a hollow close by. He found 150 gp under a pore at [ruin], and fears a hanging. Swear never to name him, and he hands it over. That is half of what Lutfi needs in the Strong Room."
      hook: "Paid in paper: The party is given its change in worthless bank notes, and so joins the creditors of [town]. The others hand over some firewood, and offer a tenth of whatever is recovered from [ruin]."
      people:
        - "Lutfi Isfanj: The banker, sealed up at [ruin]. He is perfectly honest. Of 6,000 gp, 300 have rolled away down the pores, and he cannot face anyone or stop crying."
        - "Captain Bahiyya Rumh: Out on the roads, with her lancers. Her agent waits in [town] with scales. She is owed 5,000 gp, and has never given a day’s grace."
        - "Widow Marjan Kis: She leads the creditors in [town], and carries a noose. She will hang Lutfi if the count is short by one coin."
      town: Coins are scarce. Many people pay in eggs and promises, and chalk their losses on their doors. Anyone with real gold buys at half price, and is followed home.
      rumors:
        - says: I put my ear to the hill at [ruin]. Somebody in there counts to 5,700, howls, and starts again.
        - says: The banker’s over the border with the lot, and two dancers.
          but: He is in the vault, living on crackers.
      rooms:
        - name: Teller’s Window
          role: chamber
          features: [table]
          look: A teller sits at a table, wrapped in towels. She holds out a cork, and asks you to put it in anything that drips.
          search: She knows that Lutfi is 300 gp short, and has looked for treasure to cover it. The Pearl Pockets, the cage in the Shrimp Chapel and the knife in the Swallowed Spring come to just that. She dares not fetch them.
        - name: Strong Room
          role: hall
          features: [chest, barrels]
          look: A swollen yellow dome fills half the cave. Through one hole you see a chest, water barrels, and a red, streaming eye.
          search: Lutfi (AC 9 [10], HD 1, hp 3, paper knife d4, Mv 90, Ml 5) keeps the dome wet with tears and drinking water. It opens in six turns if he is consoled. A big fire opens it in one, but he panics and kicks over a barrel, 3 in 6, swelling every exit shut. The chest holds 5,700 gp, and takes four to carry.
      notes:
        Strong Room: "Passing Lutfi 300 gp ends it, as “Make up the sum.” He takes only what came out of these caves, including Fulayfil’s coins, since anything else would be a loan. Nothing less consoles him. He comes out weeping for joy, and the room swells shut in d4 rounds, crushing as in the Dry Throat. Getting him and the chest out takes three rounds. Drying the dome with fire and hauling the chest to [town] is “Burn him out.” At the smell of smoke, the teller runs in with a waterskin. Unless stopped, she douses the fire, and the exits swell shut in d4 rounds. Cuts in the dome close at once, and Lutfi’s water will last a month."
        Pearl Pockets: "The six pearls make 120 gp of the 300 that Lutfi needs in the Strong Room, for “Make up the sum.”"
        Shrimp Chapel: "Unbroken, the cage makes 130 gp of the 300 that Lutfi needs in the Strong Room, for “Make up the sum.”"
        The Swallowed Spring: "The knife makes 50 gp of the 300 that Lutfi needs in the Strong Room, for “Make up the sum.”"
      wanderers:
        - "A run on the bank: Five depositors (AC 9 [10], HD 1, pick d6, Mv 120, Ml 6) are digging at random. One has a nosebleed coming."
        - "A rolling coin: One gold piece drops from a pore and vanishes down another. Grabbing it traps the arm for a turn, 2 in 6."
      abroad:
        - "No hurry: Three lancers (AC 6 [13], HD 1, lance d6, Mv 180, Ml 8) are burning a woodcutter’s load, so that nobody can dry open the bank at [ruin]. They would rather loot than be paid. If they are driven off, enough wood is left to open two passages."
        - "Burying the pots: A potter is hurrying out of [town] with all that she owns, to bury it before the lancers come. Whoever digs for an hour gets her glass glaze dropper, which lets fall exactly one drop. With it, no pouring at [ruin] needs a roll."
      soon: The bakers of [town] stop taking notes. Anyone seen with a full purse is asked where they got it.
      later: Thirty lancers arrive early, and go through [town] chalking prices on the furniture, and on the stronger children.
      last: The lancers camp around [town] with empty wagons. Marjan is teaching people to bury their pots.
      endings:
        - "Make up the sum: Gather treasures worth 300 gp from the caves, and bring them to Lutfi in the Strong Room. He comes out happy, and the party’s tenth is 600 gp, payable in a year. He is their banker for life, and nobody learns a thing."
        - "Burn him out: Dry the dome in the Strong Room, and carry off the chest. The party takes 570 gp on the spot, and the lancers are paid. The poorest depositors lose everything, and Marjan hangs Lutfi."
        - "Too late: The lancers strip [town] to the door hinges, and take twenty hostages. The money is still perfectly safe."
      secret: The hill at [ruin] is one huge dry sponge. Any liquid, even blood, swells a passage shut, and fire dries it open. Lutfi sits with the money chest inside a swollen dome, which his own tears keep wet. Dead pearl divers left enough treasure here to cover the 300 gp that he has lost.
      plan:
        walls: cave
        map: Every wall is sponge, and the anchor chain comes down into 5. Lutfi’s dome fills the south half of 9.
        passages: [west-1, north-5, 1-2, 1-3, 2-4 narrow, 3-4, 4-5, 5-6 narrow, 4-7, 3-8, 8-9, 7-10, 7-9 secret]
        held: 7
        rooms:
          - {name: Dry Throat, at: "0,8", size: 6x4, shape: cave}
          - {name: The Partner, at: "2,1", size: 5x5, shape: cave}
          - {name: Teller’s Window, at: "3,14", size: 5x5, shape: cave}
          - {name: Needle Forest, at: "8,4", size: 7x9, shape: cave, monster: d4 brittle stars}
          - {name: Pearl Pockets, at: "16,1", size: 5x5, shape: cave, trap: Glass bristles}
          - {name: Soft Spot, at: "23,2", size: 3x3, shape: cave, special: A dry sea cucumber, treasure: {hidden: behind a plug of cut sponge, valuables: ["a black pearl in a shell box, 120 gp"]}}
          - {name: Shrimp Chapel, at: "16,8", size: 5x5, shape: cave, trap: Soft throat, treasure: {hidden: an arm’s length down a narrow pore, valuables: ["a diver’s silver ear plugs, 60 gp"]}}
          - {name: The Swallowed Spring, at: "9,16", size: 4x4, shape: cave, monster: d6 sponge buds}
          - {name: Strong Room, at: "14,15", size: 8x7, shape: cave}
          - {name: The Diver’s Grip, at: "22,7", size: 6x7, shape: cave, treasure: {container: "Diver’s weighted pearl box, in the boat", lock: "One drop of water swells the sponge in its lock, and springs it.", valuables: ["a branch of red coral, 260 gp"], magic: ["Styptic stone: Its touch stops any bleeding at once, and heals 1 hp. It works three times a day."]}}
  - name: Fort Mirage
    entrances:
      - "The flagpole: solid from ten until four; halfway up, you find that you are climbing down"
      - "The hanging well: throw a grapnel into its mouth, sixty feet overhead"
    rooms:
      - name: Wrong Way Up
        role: entrance
        features: [well]
        look: The desert hangs overhead like a ceiling. Sand drips upward from your boots, past a well whose notice is written backward.
        search: "In a mirror the notice reads: “Pole closes at four. All visitors fade at dusk.” Those who fade reappear next morning, unharmed but left-handed. Anyone who stays three nights can never leave."
      - name: The Colors
        role: heart
        features: [dais, pool]
        look: A flag with its motto backward stands on a dais, rippling like heat. A pool below reflects a burnt ruin.
        search: The reflected regiment’s flag is all that holds the fort up. Hands pass through it; it can be taken only by grasping its image in the pool. Everyone then has three turns to reach the flagpole before the fort vanishes and they fall sixty feet (6d6).
      - name: Shimmering Parade
        role: hall
        features: [rack]
        look: Soldiers made of glare drill before a rack of crossbows. They salute with their left hands, and make no sound.
        search: The soldiers are harmless reflections of men long dead. If told so in mirror writing, half go out like candles. The rest ask for orders, and will pose as any army.
      - name: Last Assault
        role: chamber
        features: [rubble]
        look: Rubble hangs in a breach, in mid-fall. A painted-looking enemy has one leg over, and has had for years.
        search: This is the moment when the real fort fell, stopped short. If anyone touches a stone, the rubble lands on them (2d6), and time moves on. Unless that stone is put back, the whole fort vanishes for good at dusk, dropping anyone inside (6d6).
      - name: Backward Mess
        role: chamber
        features: [table, barrels]
        look: A table is set with spoons and cool, wet jugs. The barrels slosh. Everything looks a little farther off than it is.
        search: "The water seems to quench thirst, but does nothing: keep counting the drinkers’ thirst in secret. The twelve spoons are real, and fetch 5 gp each for their backward hallmarks."
      - name: Officers’ Mirror
        role: chamber
        features: [beds]
        look: Camp beds face a shaving glass. In it the room is the right way up, roofless, and full of sand.
        search: The glass shows the real, ruined fort, where a skeleton holds a satchel of 120 gp. An arm can reach it through the glass, but on 2 in 6 something there bites for d6.
      - name: Overnight Guest
        role: cell
        features: [beds]
        look: A faint woman in new boots sits on a bed. You can read the wall through her.
        search: The woman stayed three nights, and can now leave only by becoming somebody’s reflection. In return she warns her host of anything behind them. The host’s own reflection must stay here.
      - name: Letter Room
        role: chamber
        features: [table, shelves]
        look: Letters home fill the shelves, all written backward. On a table, a pen is slowly finishing one more.
        search: The letters were written on the fort’s last night. Read in a mirror, one gives the watchword, “Evening,” at which any reflected creature stands aside, once. Copied out before dusk, they would earn 80 gp from the soldiers’ descendants.
    map: The map shows the fort as it seems from inside, where its floors feel like down and the desert hangs overhead.
    monsters:
      - name: faded visitor
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, dagger d4, Mv 120, Ml 6
        special: Stayed three nights. Delays the party with talk, to keep it past dusk.
        abilities: 0
        wants: Company, forever.
        doing: [looking through one raised hand, scratching a tally that will not stay, gazing up at the unreachable sand]
      - name: left-handed double
        number: d2
        mind: person
        stats: AC 6 [13], HD 2, mirrored blade d8, Mv 120, Ml 9
        special: Copies the first face it sees. That person takes half of any damage done to it.
        abilities: 1
        wants: To go down the pole in someone’s place.
        doing: [practicing with the wrong hand, "smoothing a blank, shining face", copying a passing flicker]
      - name: heat shimmer
        number: d6
        mind: mindless
        stats: AC 5 [14], HD ½, scorch d3, Mv 150, Ml 12
        special: Missiles pass through it. A splash of water destroys it.
        abilities: 0
        doing: [making the far wall ripple, pooling like water on the floor, rising in a wavering column]
    traps:
      - name: Thin place
        sign: The flagstones waver, and dunes show faintly through them.
        effect: "Step there: save or fall through to the armpits, taking [damage] and dropping whatever you hold."
      - name: Late arrow
        sign: An arrow hangs in midair, quivering, beside a backward warning.
        effect: "Pass on its feathered side: it flies backward, for [damage]. Passing its point is safe."
      - name: False distance
        sign: The far wall looks thirty paces off, but your voice comes straight back.
        effect: "Stride ahead: you hit spikes that are really a yard away, for [damage]; save for half."
    specials:
      - look: A pocket sundial lies here, with its hours running backward.
        search: Turn it once to put off dusk by an hour, for you alone. Save, or you can read only mirror writing for a week.
      - look: A canteen hangs upside down, and nothing spills.
        search: A sip makes you a shimmer for a turn, with AC 2 better. You also drop anything heavier than a dagger.
    containers:
      - Pay chest with backward lettering
      - Shimmering white footlocker
      - Arms case hinged on the wrong side
      - Faintly transparent dispatch box
    hiding:
      - a yard to the left of where it seems to be
      - behind a stone that shows only in a mirror
      - under a puddle of false water
    objects:
      - a medal with the king facing the wrong way
      - a left-handed silver bugle
      - a colonel’s sash that ripples like heat
    keys:
      - a key cut in mirror image, on a white lanyard
      - a key that lies a foot from its own glint
    secrets:
      - A stretch of wall ripples more than the rest; walk through backward.
      - A door shows in any polished blade, but not on the wall; reach for its reflected latch.
    clues:
      - A quartermaster’s sketch, which makes sense only in a mirror, marks the regiment’s savings in [room].
    levers:
      - A signal mirror swivels on the wall. Turning it fades the floor of [room] for a round; anything standing there saves or sinks in, and loses the next round climbing out.
    quarrels: ["This side wants the gate sentry’s backward whistle, which is kept in [room]. Fetching it earns 45 gp in mirror coin, and a warning before the pole fades."]
    signs:
      - Spilled sand rises past your face, toward the desert overhead.
      - The wall ripples like hot air, and for a moment you see through it.
      - A bugler goes by with his cheeks puffed, making no sound at all.
      - A pen is scratching somewhere, very slowly, from right to left.
      - Someone with your face turns the far corner, sword on the wrong hip.
      - Stone dust hangs in the air ahead, and neither rises nor settles.
    finds:
      - A steel pocket mirror, which makes the backward writing here readable.
      - A slate and chalk, for giving orders on the Shimmering Parade.
      - A gold coin whose king faces the wrong way. A collector pays 20 gp.
      - A visitor’s sandglass, marked “Pole closes at four,” worth 15 gp.
      - Seventy feet of silk rope, enough to reach the ground from any window.
      - A left-handed officer’s glove, stitched with silver, worth 10 gp.
    trouble:
      opens: Every mirror shows an empty room. The colonel
      title: Every Mirror Empty
      blurb: Nobody in [town] has a reflection any more, and saber cuts open on people as they sit at dinner. Out on the sand, [ruin] hangs upside down in the heat. Its flagpole can be climbed from ten until four.
      village: "The deserter: The reflection of Hamdan, a weaver in [town], has fled [ruin] and is hiding here in a water bucket. Carry it home unspilled, and he pays 50 gp. On the way it writes the fort’s watchword, “Evening,” backward on the water."
      lead: "The mirror shields: An armorer in [town] says that reflected arrows cannot pass a mirror. She once made six mirrored shields for a showman, who is stranded near [landmark]."
      landmark: "Six bright shields: Bahlul, a showman, sits beside a broken cart on the way here. He lends six mirrored shields for a new wheel, or 60 gp. Whoever carries one at the head of the Shimmering Parade at [ruin] is safe from the first two of the three volleys."
      hook: "The volunteer: One of the party bends over a basin, and sees their reflection shoulder a pack, salute, and walk off toward [ruin]. Next morning that character has blisters."
      people:
        - "Colonel Aksam Sarab: A reflection, commanding at [ruin]. He speaks by writing backward on a slate. He will dismiss his volunteers only when he sees an army come to his relief."
        - "Dilshad Miraya: A timid barber in [town], who wakes with new saber cuts. Her reflection has been made a sergeant. She wants it home, and is secretly proud."
        - "Nawfal Ghaib: Dilshad’s brother, at [ruin]. He stayed three nights, and can never leave. Eleven like him live there. If the fort ends, so do they."
      town: People go about half shaved, and ask each other how they look. Bruises appear on them in the middle of meals. The water in every bucket shows only sky.
      rumors:
        - says: The besiegers at [ruin] have never seen a real army either. They’d run from a good enough picture of one.
        - says: Break your mirror, and whatever happens to the thing can’t reach you.
          but: It still does, and now it has one less way home.
      rooms:
        - name: The Spyglass
          role: chamber
          features: [table]
          look: A half-transparent man watches the enemy through a glass. On a table he is hemming a very large banner.
          search: Nawfal says that the soldiers of the Shimmering Parade could pose as a relief army, if real people marched in front with his banner. The watchword in the Letter Room gets them past the pickets. He begs the party to touch nothing in the Last Assault.
        - name: The Muster
          role: hall
          features: [dais, rack]
          look: Thirty bakers and grandmothers drill in silence by a rack of pikes, all left-handed. An officer on a dais is weeping with gratitude.
          search: Colonel Sarab (AC 4 [15], HD 5, hp 22, saber d8, Mv 120, Ml 11) will not be argued out of hope. Thirty volunteers (AC 9 [10], HD 1, hp 4, pike d6, Mv 120, Ml 9) defend him, and each wound given them appears in town. Sarab has promised his one real possession, a 600 gp star, to whoever relieves the fort.
      notes:
        Shimmering Parade: "Once these soldiers ask for orders, marching them at the enemy behind real people ends it, as “Relieve the fort.” They need the watchword to pass the pickets, and Nawfal’s banner from the Spyglass to look like a new army. They slip out by ladder, and come up behind the enemy. Each person in front faces three volleys (save or take d6). Fifty real marchers could replace the soldiers."
        Last Assault: "Moving a stone brings Colonel Sarab and ten volunteers from the Muster, to put it back and stop time again. Keeping them from the breach for six rounds ends it, as “Let it fall.” At dusk the townsfolk’s reflections fly home, and Nawfal and his eleven friends vanish with the fort. The faded visitors from the Backward Mess are among those friends. They plead with anyone who nears the stones, then fight."
        The Colors: "Taking the flag also ends it, as “Let it fall,” but in three turns. The reflections fly home unhurt, and Nawfal and his friends vanish. Nawfal follows the party here, and begs them to leave it. If refused, he and three friends (AC 7 [12], HD 1, hp 4, dagger d4, Mv 120, Ml 6) fight for their lives."
        Letter Room: "The watchword gets a relief army past the pickets. It does not make Colonel Sarab call off his sally."
        The Muster: "The other volunteers, including the party’s, man the walls. No volunteer obeys its owner. If Sarab is slain or seized, Dilshad’s reflection leads the sally."
        Overnight Guest: "Nawfal and his friends can leave the same way, if twelve hosts are found."
      sides:
        reflected besieger: "The besiegers are lost scouts. They cannot move the flag in the Colors or the stones in the Last Assault, and hope that the party will."
      wanderers:
        - "An enemy picket: Three reflected besiegers (AC 6 [13], HD 2, ax d8, Mv 120, Ml 9) hold up a slate, demanding the watchword."
        - "A familiar face: One character’s reflection hurries by with a bandaged head, looking happier than its owner ever has."
      abroad:
        - "Enemy foragers: Two reflected besiegers from [ruin] (AC 6 [13], HD 2, ax d8, Mv 120, Ml 9) stand in a pool of mirage, hacking at a camel’s reflection. The real camel bleeds, and its owner howls. Any shadow cast on the pool drives them off."
        - "The casualty: A baker is being carried out of [town] on a door, with a spear wound that nobody gave him. Unless it is bound, he dies in a turn. His wife gives her empty hand mirror, and says that all writing at [ruin] runs backward."
      soon: A skirmish at [ruin] leaves twenty people in [town] with arrow wounds, and no arrows.
      later: A potter falls dead at her wheel in [town]. Each of the party whose reflection has gone takes d4 daily.
      last: Everyone in [town] feels a strap tighten under the chin. Their left hands close on nothing, and will not open.
      endings:
        - "Relieve the fort: Carry Nawfal’s banner at the head of the Shimmering Parade, through three volleys (each, save or take d6). The enemy melts away, the volunteers go home, and Sarab gives his 600 gp star. The party’s own reflections stay on as his officers."
        - "Let it fall: Move one stone in the Last Assault, keep Sarab from replacing it, and be down the pole by four. Every reflection flies home, and [town] collects 500 gp for the party. Nawfal and his eleven friends vanish with the fort."
        - "Too late: The sally is gallant. At four in the afternoon, six hundred people in [town] fall dead of wounds, in perfect silence."
      secret: The real fort fell, and [ruin] is its reflection, floating upside down, with besiegers just outside its walls. Its flagpole can be climbed between ten and four; anyone inside at dusk fades until morning. One falling wall hangs frozen; a touch would end the fort, unless its colonel mends the breach. The dead garrison’s reflections could pose as a relief army.
      plan:
        walls: masonry
        map: The fort is drawn as it seems from inside; the flagpole leads to 1, and the hanging well to 3. The breach is in the south wall of 4.
        passages: [south-1, west-3 narrow, 1-2 double, 2-3 door, 3-4 door, 1-4 door, 2-5 door, 5-6 door, 5-7 door, 7-8 door, 8-9 double, 7-10 locked, 9-10 secret]
        key: 6
        held: 5
        rooms:
          - {name: Wrong Way Up, at: "8,17", size: 7x4}
          - {name: Shimmering Parade, at: "7,8", size: 9x8}
          - {name: Backward Mess, at: "0,9", size: 6x6, monster: d4 faded visitors, special: A canteen}
          - {name: Last Assault, at: "0,16", size: 6x5, shape: octagon, trap: Late arrow}
          - {name: Letter Room, at: "17,9", size: 6x5, treasure: {container: Faintly transparent dispatch box, valuables: ["a medal with the king facing the wrong way, 150 gp"]}}
          - {name: Overnight Guest, at: "18,16", size: 4x4, shape: round, treasure: {hidden: "under the bed, a yard to the left of where it seems to be", valuables: [140 gp in a real purse], magic: ["Mirage flask: Poured out, it makes a false pool thirty feet wide for an hour. It refills at noon."]}}
          - {name: Officers’ Mirror, at: "17,0", size: 6x7, monster: d2 left-handed doubles}
          - {name: The Spyglass, at: "10,0", size: 6x2}
          - {name: The Muster, at: "0,0", size: 9x7}
          - {name: The Colors, at: "10,3", size: 6x4, trap: Thin place, treasure: {container: Pay chest with backward lettering, valuables: [400 gp in backward coin, "a left-handed silver bugle, 220 gp"]}}
  - name: The Rain Vault
    entrances:
      - "The bronze gate: cold enough to hurt, and it gives the tallest person a spark"
      - "The overflow: a streak of green up the cliff, ending in a dripping pipe"
    rooms:
      - name: Oilskin Lobby
        role: entrance
        features: [rack]
        look: Oilskins drip on a rack, beside a very tall copper hat with a chain trailing from it. Fog noses around your ankles.
        search: Each turn in the vault, 2 in 6, a feral cloud shocks the tallest person for d6. The copper hat draws every such shock harmlessly, so long as its chain touches the ground.
      - name: Best in Show
        role: heart
        features: [cage, pool]
        look: Over a pool hangs a gilt cage, covered in rosettes. Inside sulks a perfect little cloud. The ceiling is black, and rumbles.
        search: The cloud in the cage gives water for twelve people daily. The black ceiling is its mother, who strikes anyone standing in the pool to unhook it (3d6). Incense lulls her for d4 rounds. If her child is freed instead, she rains once wherever the party asks.
      - name: The Flight
        role: hall
        features: [pillars, stream]
        look: Woolly clouds roost along the pillars, muttering. A stream runs from beneath them, and there is a small, dirty rainbow.
        search: To tame a cloud, burn incense, coo for a turn, and roll reaction. A tame one follows on a string and waters six people daily. A black one does 3d6 to whoever grabs it.
      - name: Feed Store
        role: chamber
        features: [brazier, shelves]
        look: A brazier stands under shelves of sealed tins. Wisps of vapor are scratching at the lids.
        search: "Three tins still hold incense, each worth 15 gp and enough to tame one cloud. Opening a tin draws every cloud nearby: fog blinds the party for a turn, and d4 of them are shocked (d6)."
      - name: Stud Book
        role: chamber
        features: [table]
        look: "A swollen book lies on a table, full of pedigrees: Drizzle, out of Sea Fret, by Anvil Head."
        search: The book gives its reader +2 on reaction rolls with clouds. It also proves that the sorcerer stole his breeding stock from this realm’s sky. Any local ruler would pay 100 gp for it.
      - name: The Culls
        role: chamber
        features: [crystals]
        look: Ice crystals fur the walls. A lopsided, cat-sized cloud bumps along the floor, dropping one hailstone at a time.
        search: The little cloud follows anyone who speaks kindly to it. It yields a cup of ice daily, and thunders when frightened, which is whenever the party tries to hide.
      - name: The Fancier
        role: cell
        features: [bones]
        look: Tall bones stand fused to the floor, in smoking slippers. One arm is out, with a treat.
        search: The bones are the sorcerer’s, who took off his copper hat for a moment. His whistle sends all clouds in earshot away for a turn. The first person to blow it takes a d6 shock.
      - name: Hatchery
        role: chamber
        features: [cauldron, brazier]
        look: A cauldron simmers over a brazier. Wisps no bigger than mice rise from it, and huddle together under the roof.
        search: A pint of water poured in hatches a wisp, which follows the pourer and gives a cup daily. Wine hatches a red one that bites for d4. If the fire goes out, every cloud in the vault comes to see why.
    map: The map shows the lofts cut behind the gate, each shaped to raise a different kind of cloud.
    monsters:
      - name: loft boy
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, cloud crook d6, Mv 120, Ml 6
        special: Grown old here, and never stands upright. Knows each cloud by name.
        abilities: 0
        wants: To be dry, and to stand up straight.
        doing: [crawling along with a feed tin, calling softly for a missing cloud, emptying water from one boot]
      - name: ball lightning
        plural: balls of lightning
        number: d2
        mind: mindless
        stats: AC 5 [14], HD 1, burn d8, Mv 0 fly 90, Ml 12
        special: Bursts when slain, for d6 within ten feet. Chases thrown metal.
        abilities: 1
        doing: [fizzing along the top of the wall, orbiting a rusty nail, bobbing with a smell of scorching]
      - name: creeping fog
        number: d4
        mind: beast
        stats: AC 9 [10], HD 2, chill d3, Mv 60, Ml 6
        special: Puts out any flame it touches. Backs away from fanning.
        abilities: 0
        wants: Something warm to lie on.
        doing: [pouring slowly along the floor, curling up in a corner, hiding a pair of old boots]
    traps:
      - name: Live puddle
        sign: A copper wire trails into a puddle, where a dead frog floats.
        effect: "Step in it: take [damage], and save or drop all metal in hand."
      - name: Hail loft
        sign: The floor is pocked with dents, under a frosted hatch.
        effect: "Speak above a whisper: hail falls for [damage]. A shield held overhead stops it."
      - name: Downdraft
        sign: Dust lies in a ring, swept outward from under a round vent.
        effect: "Enter the ring: a gust puts out all lights; save or be thrown flat for [damage]."
    specials:
      - look: A weather glass hangs here, with a loose needle.
        search: Set it to Fair, and no cloud attacks for three turns. It then swings to Storm, and the next shock does double damage.
      - look: A corked bottle rumbles, and is labeled with a date.
        search: It holds one thunderclap. Uncorked, it makes foes check morale; the opener saves or is deaf for a day.
    containers:
      - Copper chest, green with damp
      - Oilskin-wrapped trophy case
      - Lidded rain butt
      - Dripping lead feed bin
    hiding:
      - inside a knot of fog that never moves
      - up a dry downspout
      - frozen in a giant hailstone
    objects:
      - a silver cup for best thunderhead
      - a gold leg ring made for a cloud
      - a rain gauge of cut crystal
    keys:
      - a key on the string of a scorched kite
      - a glass key, lying in a puddle
    secrets:
      - One patch of wall stays dry; breathe on it.
      - Mist seeps into a crack beside a little weathercock; turn it to face the crack.
    clues:
      - A prize list records the sorcerer’s winnings, with a small sketch of where he hid them, in [room].
    levers:
      - A chain hangs from a copper valve. Pulling it brings a downpour in [room] for a turn, drowning every flame and sound.
    quarrels: ["This side wants the sorcerer’s first blue rosette, which is kept in [room]. Fetching it earns 40 gp and a pinch of incense."]
    signs:
      - Your hair lifts, and blue sparks crawl along every buckle.
      - Thunder rolls down the passage, low and anxious, like a calling cow.
      - A line of single hailstones wanders along the floor, melting.
      - The air smells of wet earth, and of old incense beneath that.
      - A ball of white light crosses the far end of the passage, hissing.
      - Fog lies knee deep here, and moves against the draft to follow you.
    finds:
      - A cone of incense, enough to tame one cloud in the Flight.
      - A blue silk rosette, lettered “Best Drizzle” in gold, worth 10 gp.
      - A silver comb for grooming clouds, always beaded with dew (35 gp).
      - A yard of copper chain. Trailed from a belt, it draws off one d6 shock.
      - A branch of glass, left where lightning struck the floor, worth 20 gp.
      - A stoppered jar of mist, which fogs a ten-foot passage for a turn.
    trouble:
      opens: A small red cloud is going from window
      title: A Small Red Cloud
      blurb: Something red drifts from window to window in [town], and the sleepers wake pale. It is bigger every night. At dawn it floats home to [ruin], behind a sweating bronze gate, where thunder mutters and there is rain for the taking.
      village: "The pale drover: Shaddad, a drover, came here to escape the red cloud. He saw Rayhan knifed in [town], and held his tongue. Guard his sleep, and he repeats the youth’s last words: “Don’t hurt Wasim.” They add 1 to Thuraybah’s reaction roll."
      lead: "The sweetheart: A dyer in [town] says that the red cloud never harms Rayhan’s betrothed. She has gone to mourn near [landmark], and his mother always listened to her."
      landmark: "Rayhan’s betrothed: Lamis mourns in a tent nearby. She comes to [ruin] if told truly who killed him. The cloud will not touch anyone who holds her hand. If Wasim confesses in the Red Loft, her plea adds 3 to Thuraybah’s reaction roll."
      hook: "The confession: A shaking young man begs to sleep among the party, and admits to the killing. Before dawn the red cloud comes, and takes 1 hp from each. It drifts back toward [ruin], having missed him under their cloaks."
      people:
        - "Wasim Barqi: A dyer’s apprentice in [town], who killed his friend Rayhan in a drunken quarrel. He is too frightened to confess in public. His father would give 500 gp to save him."
        - "Thuraybah Muzn: Rayhan’s mother, at [ruin]. The cloud has her son’s way of leaning in a doorway. She feeds it from her own arm, and no longer cares much about revenge."
        - "Old Tall: A loft hand at [ruin], bent double. He has raised clouds for sixty years, and knows that this one cannot stop growing until it rains."
        - "The red cloud: At [ruin], except from midnight until dawn. It wants Rayhan’s killer, and will know him only by taste."
      town: Every crack is stuffed with rags, and many people are pale and slow. Washing left out overnight turns pink. Anyone who sleeps by an open window wakes 1 hp weaker.
      rumors:
        - says: That cloud hung an hour outside the girl Rayhan was to marry. It never touched her.
        - says: Shoot it full of arrows, and it’ll bleed away to nothing.
          but: It drinks the archer, and is bigger next night.
      rooms:
        - name: Loft Hand’s Corner
          role: chamber
          features: [beds, barrels]
          look: An old man crouches on a cot among rain barrels, combing a wisp. One barrel has been scrubbed, and is still pink.
          search: Old Tall says that the red cloud will rain itself out once it has drunk Rayhan’s killer. Or the black mother in Best in Show could wash it away, as the one rain that she grants. Incense from the Feed Store holds it still for a turn.
        - name: The Red Loft
          role: hall
          features: [pool, pillars]
          look: A crimson cloud leans against the pillars, dripping into a pool. A gray-faced woman is telling it about the neighbors.
          search: The red cloud (AC 7 [12], HD 6, hp 26, drain d6, Mv 0 fly 120, Ml 10) heals what it drains, and re-forms in a day if slain. Thuraybah (AC 9 [10], HD 1, hp 2, knife d4, Mv 60, Ml 12) shields it. If Wasim confesses to her face, roll her reaction. On 7 or more, she stops it before he dies.
      notes:
        The Red Loft: "Bringing Wasim in ends it, as “Bring it Wasim.” Just outside this loft, his father’s four dyers (AC 7 [12], HD 1, hp 5, vat pole d6, Mv 120, Ml 8) catch up, and fight to drag him home. If he flees or dies elsewhere, the cloud hunts on. Spilled blood, even his, only feeds it. If the black mother from Best in Show rains here instead, that ends it, as “Wash it away.” From midnight until dawn, Thuraybah waits here alone."
        Best in Show: "Free the caged cloud, and ask its mother to spend her one rain on the Red Loft. Someone must stand in that loft and call her for three rounds, while the red cloud attacks. That ends it, as “Wash it away.”"
        The Flight: "The red cloud cannot be tamed like these. Incense only holds it still for a turn. No cloud but the mother in Best in Show can wash it away."
        Hatchery: "The red cloud hatched here, but no longer needs the cauldron. Putting out the fire only brings it to look, with all the others."
      wanderers:
        - "A pink wisp: A stray shred (AC 7 [12], HD 1, drain d4, Mv 0 fly 120, Ml 7) of the red cloud tastes each person, and looks disappointed."
        - "A stampede: White clouds pour past, fleeing a smell of blood. All flames go out, and the tallest person saves or takes d6."
      abroad:
        - "The tasting: Three pink wisps from [ruin] (AC 7 [12], HD 1, drain d4, Mv 0 fly 120, Ml 7) are sipping blood from each rider in a caravan. The last rider is a newborn, who can spare none. Incense holds the wisps still, and one camel carries some."
        - "The scapegoat: Four men from [town] are staking out a tramp, with a sign on him that reads HE DID IT. They back down if faced with steel. The tramp once poached at [ruin], and gives a cone of incense and the advice to walk stooped."
      soon: The cloud is as big as a hay cart. An infant in [town] is tasted, and barely lives.
      later: People in [town] tie suspects to the rooftops at night, in the hope that it will pick one and go.
      last: Sunset over [town] is red on every side, and does not fade. Wasim has locked himself in a chest.
      endings:
        - "Bring it Wasim: The red cloud drinks him in the Red Loft, unless Thuraybah relents; even then he is an invalid for life. It rains itself out, and roses come up. Thuraybah gives the party her house in [town], and Wasim’s father sends killers after them."
        - "Wash it away: Free the caged cloud in Best in Show, and ask its mother to rain on the Red Loft. The party loses that prize, but Wasim’s father pays 500 gp. Thuraybah watches her son run down a drain, and nobody is tried."
        - "Too late: The cloud settles on [town] for a night, and one sleeper in three does not wake. It misses Wasim, and moves on to the villages."
      secret: "A sorcerer, now dead, bred clouds like pigeons at [ruin]. They have gone wild, and shock whoever is tallest; incense calms them. His champion cloud is still caged. Its huge black mother will rain once for whoever frees it, and could wash the red cloud away. The red one flies to [town] and back nightly, however far. Full grown, it will seep through any wall."
      plan:
        walls: rock
        map: The cliff face is to the south, and 9 and 10 are up steps.
        passages: [south-1 steel, south-4 narrow, 1-2 door, 2-3 door, 1-4 double, 4-5, 3-6 door, 6-7, 4-7 door, 7-8 door, 9-8 stairs, 10-6 stairs, 9-10 secret]
        held: 3
        rooms:
          - {name: Oilskin Lobby, at: "2,17", size: 6x4}
          - {name: Feed Store, at: "0,12", size: 5x3, monster: d4 creeping fogs}
          - {name: Stud Book, at: "0,7", size: 4x4, special: A weather glass, treasure: {container: Oilskin-wrapped trophy case, valuables: ["a silver cup for best thunderhead, 250 gp"]}}
          - {name: The Flight, at: "10,15", size: 11x6, shape: niches, facing: east, trap: Downdraft}
          - {name: The Culls, at: "23,16", size: 4x4, shape: cave, trap: Hail loft, treasure: {hidden: frozen in a giant hailstone, valuables: ["a rain gauge of cut crystal, 300 gp"]}}
          - {name: The Fancier, at: "6,8", size: 3x4, monster: d2 ball lightning, treasure: {hidden: in the pocket of the sorcerer’s scorched gown, valuables: ["a gold leg ring made for a cloud, 150 gp"], magic: ["Storm cork: Held in the teeth, it soaks up one bolt of lightning, and bursts."]}}
          - {name: Hatchery, at: "11,8", size: 5x5, shape: round}
          - {name: Loft Hand’s Corner, at: "18,9", size: 4x3}
          - {name: The Red Loft, at: "15,0", size: 9x6}
          - {name: Best in Show, at: "5,0", size: 7x6, shape: octagon, treasure: {container: "Copper chest, green with damp", trap: "Stored spark, d8 damage. Sign: hair rises near the lid", valuables: [350 gp in prize money]}}
  - name: Lapis Deep
    entrances:
      - "The bright shaft: a ladder down into daylight, with a warm wind rising"
      - "The swallows’ adit: watch where the birds fly into the spoil heap"
    rooms:
      - name: Weighing Out
        role: entrance
        features: [machine]
        look: A weighing machine has its pans on upside down. Blue dust lies thick on the ceiling, with footprints in it.
        search: "A notice reads: “Each blue chip lifts ten pounds. No man to carry more than will lift half himself.” Anyone whose chips outlift their weight floats to the ceiling, or, outdoors, into the sky."
      - name: Lowest Gallery
        role: heart
        features: [chasm, crystals]
        look: Blue crystals rim a chasm overhead, and through it is open sky, with swallows. Beyond a chalk line, ropes hang straight up into it.
        search: Past the chalk line, things fall upward into the chasm, forever. A brick of solid sky, which lifts 200 pounds, sits in the far rim, a 30-foot rope crawl away. Prying it loose leaves a hole with night behind it, and something there puts an eye to the hole.
      - name: Weather Stope
        role: hall
        features: [pillars, pool]
        look: Small clouds drift between the pillars and rain into a pool. The light is that of a morning long ago.
        search: "The weather here is ten thousand years old. Roll d6 each turn: 1, hail does d4 to all; 2, blinding fog; 6, a sunset so fine that everyone saves or stands watching for a turn."
      - name: Chip Face
        role: chamber
        features: [cart, rails]
        look: An ore cart floats above its rails, straining at a chain. One blue gleam shows in the wall beyond.
        search: The gleam is a chip of sky, worth 100 gp. Two turns’ picking frees it, and it shoots to the roof unless bagged. The cart floats 300 pounds at knee height, and has no brake.
      - name: Ballast Store
        role: chamber
        features: [rack, barrels]
        look: Lead belts hang on a rack, over barrels of gravel. One more barrel rests on the ceiling.
        search: "Each belt weighs 40 pounds, and its catch slips, 1 in 6, in any fight. The barrel on the ceiling holds blue dust: a pocketful halves the damage of one fall."
      - name: Fossil Flock
        role: chamber
        features: [nest]
        look: Nests cling to the floor, opening downward. The birds in them have teeth, and little claws on their wings.
        search: The birds were in this piece of sky when it was buried. A scholar would pay 40 gp for each of their three eggs, which fall upward unless kept under a hat.
      - name: The Pilferer
        role: cell
        features: [bones]
        look: A miner’s bones lie flat against the ceiling, arms folded, with one blue spot where the belly was.
        search: The miner swallowed stolen chips, and starved on the ceiling. One chip (100 gp) is left, enough to hold up dry bones. Whoever pulls it out is hit by them as they fall, for d6.
      - name: The Night Seam
        role: chamber
        features: [crystals, rails]
        look: The rails end at a face of black crystals, pricked with stars. It is bitterly cold, and very beautiful.
        search: The miners struck a piece of night here, and stopped. A turn’s digging frees a star, worth 70 gp, that shines like a candle; six are within reach. The digger saves, or stares into the dark until dragged away.
    map: The map shows the workings at the foot of the shaft. Veins of sky light them all, as bright as morning.
    monsters:
      - name: tethered miner
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, pick d6, Mv 60, Ml 7
        special: Alive, but has breathed so much dust that only a rope prevents floating.
        abilities: 0
        wants: Lead boots, and an escort home by covered wagon.
        doing: [bobbing at the end of a rope, coughing a little blue cloud, swallowing pebbles for ballast]
      - name: leatherwing
        number: d4
        mind: beast
        stats: AC 6 [13], HD 2, toothed beak d6, Mv 30 fly 150, Ml 8
        special: On a hit of 18 or more, lifts its victim ten feet and lets go (d6).
        abilities: 1
        wants: Meat for a brood ten thousand years late.
        doing: [stalking along on folded wings, gulping down a swallow, hanging from a pit prop]
      - name: buried wind
        number: d4
        mind: mindless
        stats: AC 5 [14], HD 1, grit d4, Mv 0 fly 180, Ml 12
        special: Can be caught in a sack. Smells of flowers that no longer exist.
        abilities: 0
        doing: [whirling blue dust in a corner, whistling along a crack, tumbling a miner’s cap about]
    traps:
      - name: Upward shaft
        sign: Pebbles lie on the ceiling, around a square hole.
        effect: "Walk under the hole: save or fall up it for [damage], and stay there until roped down."
      - name: Loaded roof
        sign: A boulder floats overhead, held up by one blue chip and a string.
        effect: "Brush the string: the chip flies loose and the boulder drops, for [damage]; save to dodge."
      - name: Thin air
        sign: Dead swallows lie beneath a dark blue vein, and flames shrink.
        effect: "Linger a round: save or faint for a turn. Crawling through with held breath is safe."
    specials:
      - look: A miner’s lunch tin strains upward on a chain.
        search: The bread inside is blue. Eat it to weigh half as much for a day. Outdoors, any strong wind then carries you d6 miles.
      - look: A coin-sized hole in the rock shows blue sky.
        search: Look through to see the land outside from a mile up, in every detail. Save, or be too giddy to fight for a turn.
    containers:
      - Ore box chained to the floor
      - Lead-bottomed assay chest
      - Foreman’s locker, bolted down
      - Blue-stained tool trunk
    hiding:
      - on the ceiling, behind a beam
      - above a small cloud that never drifts
      - under a heap of ballast gravel
    objects:
      - a lapis swallow on a silver thread
      - a set of gold upward weights
      - a phial of ancient sunrise
    keys:
      - a blue-headed key, resting on the ceiling
      - a key tied to a lead plumb bob
    secrets:
      - A line of daylight outlines a slab; unhook its weight and it floats up.
      - Swallows fly straight at one patch of rock, and vanish; it is a painted curtain.
    clues:
      - A trail of blue thumbprints crosses a plan of the workings, and ends in a smudge at [room].
    levers:
      - A winch draws a lead shutter off a vein of sky. Everything on the floor of [room] falls to the ceiling (d6) until it is wound back.
    quarrels: ["This side wants the foreman’s lead-lined hat, which is kept in [room]. Fetching it earns a pocketful of blue dust and 30 gp."]
    signs:
      - A warm wind rises from below, smelling of rain and open country.
      - Blue dust drifts up from your boots, and settles on the ceiling.
      - A rope stands straight up from a ring in the floor, pulled taut.
      - Swallows are calling, somewhere far beneath your feet.
      - Frost rims the rails, and the dark ahead is pricked with light.
      - A leathery wing has brushed the roof clean in one long stroke.
    finds:
      - A pouch of blue dust, tugging upward. It halves the damage of one fall.
      - Forty feet of rope with a snap hook, enough for the Lowest Gallery.
      - A drawstring net, for catching the chip at the Chip Face as it flies.
      - A toothed bird’s skull, stained sky blue, worth 25 gp to a scholar.
      - A lead boot sole, with “Stay down, love” scratched on it (5 gp).
      - An assayer’s brass scale, built to weigh upward, worth 30 gp.
    trouble:
      opens: Sixty people lie cold and open-eyed, and cannot
      title: Frost on Their Lashes
      blurb: In [town], sixty people lie cold and open-eyed, with night in their pupils, and nobody can wake them. The midwife’s charts point to [ruin], where daylight shines up out of the shaft, and one blue chip fetches 100 gp.
      village: "The stolen star: Dabbus, a digger from [ruin], is here selling a star for 70 gp. It beats like a pulse, and brightens beside one sleeper in [town]. He guides any buyer to the Necklace, where his master keeps the rest."
      lead: "The old rigger: A rope seller in [town] says that only one miner ever crossed the chalk line at [ruin] and came back. She lives near [landmark], tied to a stake."
      landmark: "The rigger’s gear: Old Rabita lives nearby, staked down for fear of the sky. Guard her rope for a night, and she gives up her harness and six smoked visors. At [ruin], the harness cannot slip in the Lowest Gallery. Visored workers need no save in the Night Seam."
      hook: "The midwife’s chart: An old woman asks the party’s birthdays, and turns pale at one. Her map shows the sixty sleepers’ stars, all in a line. The next star is that character’s, and lies under [ruin]."
      people:
        - "Suhayla Qabila: A midwife in [town], who notes the hour of every birth. She says that some people’s stars were never in the sky. Her charts can match each star to its owner."
        - "Farqad Jawhari: The jeweler, at [ruin]. He has borrowed everything to make one perfect thing before his eyes fail. He thinks that star lore is for fools."
        - "Zuhra Jawhari: Farqad’s daughter, who sorts the stars at [ruin]. She has noticed that each one pulses like a wrist. Her own is still in the rock."
      town: The sleepers lie in rows in a granary, with frost on their lashes. Their pupils are full of night. Families sit beside them, rubbing their hands, and blankets cannot be bought.
      rumors:
        - says: Five dropped on one day, and that’s the day the jeweler at [ruin] sent out for wine, to toast five finds.
        - says: It’s catching. Burn the sleepers’ bedding, and keep away.
          but: It is not, and without blankets they die sooner.
      rooms:
        - name: Sorting Table
          role: chamber
          features: [table]
          look: A young woman in mittens sits at a table of black velvet. She is holding a star to her ear.
          search: Zuhra believes the party at once. She offers herself as proof, and can point out her star in the Night Seam. She says that stars will take root there again, or fly free in the Lowest Gallery, if carried over the chalk line.
        - name: The Necklace
          role: hall
          features: [machine, chest]
          look: Nearly sixty stars lie in an open chest, lighting the cave like a winter night. A man is sharpening the drill of a small machine, while five diggers watch.
          search: Farqad (AC 9 [10], HD 2, hp 7, awl d4, Mv 120, Ml 8) has five diggers (AC 7 [12], HD 1, hp 5, pick d6, Mv 120, Ml 7). He gives up the stars if he sees Zuhra fall when hers is dug out. Each is worth 70 gp, and a life. In a fight, any missed blow breaks one, 1 in 6.
      notes:
        The Night Seam: "Digging out a star drops its owner into cold sleep. A day spent resetting the stars from the Necklace ends it, as “Put them back.” The star of the character whom Suhayla warned is dug out the day before the drilling."
        Lowest Gallery: "Opening Farqad’s chest of stars beyond the chalk line ends it, as “Set them free.” The stars fall up into the sky, and the sleepers wake. Anyone on the ropes without Rabita’s harness must roll under Dexterity or slip. Whoever slips must save to catch hold, or fall upward forever."
        The Necklace: "Both “Put them back” and “Set them free” need the stars in this chest. Taking them from Farqad stops the drilling, but wakes nobody. His diggers were promised shares, and fight for the chest even if he yields, unless paid 50 gp each. Diggers have stolen three more stars, whose owners sleep on until those are recovered."
      wanderers:
        - "A full mouth: A digger (AC 7 [12], HD 1, pick d6, Mv 120, Ml 7) has a stolen star in his cheek, and cannot speak without shining."
        - "A sleeper’s dream: A frosty shape in a nightshirt drifts toward the Necklace, asking who has opened the window."
      abroad:
        - "Bright work: Two diggers from [ruin] (AC 7 [12], HD 1, pick d6, Mv 120, Ml 7) are playing catch with a star, on their way to have it weighed. It beats faster at each throw. They will stake it against 30 gp at dice. If dropped, it breaks on 1 in 6."
        - "The cold bride: A young man is wheeling his sleeping wife from [town], in search of a hotter sun. Her face turns always toward [ruin], and her fingers have begun to blacken. For a blanket, he gives his forty feet of rope and a snap hook."
      soon: Frost spreads from the sleepers to the walls. The character whose star is next hears picks, and saves each dawn or sleeps until noon. That star will be dug out the day before the drilling.
      later: Farqad tries his drill on one flawed star. In [town] an old porter sighs and dies, with a neat hole in his chest.
      last: Every sleeper in [town] turns to face [ruin], and draws a long breath. Suhayla starts copying out the names.
      endings:
        - "Put them back: Reset the stars in the Night Seam, a day’s work; each worker saves, or stares until dragged away. The sleepers wake, and their families give 600 gp. Anyone who learns the secret can now hold [town] to ransom with a pick."
        - "Set them free: Rope out past the chalk line in the Lowest Gallery, and open Farqad’s chest of stars. The sleepers wake, safe forever, and within a month all leave home to wander. Nobody pays, but one of them is at any inn, 2 in 6, and glad to help."
        - "Too late: All the sleepers die in one afternoon. The necklace is dull gray, so Farqad goes back to the seam for more."
      secret: "The miners of [ruin] dug into a buried piece of sky. Past a chalk line in its lowest gallery, everything falls upward forever. One black seam holds the stars. Digging out a star puts its owner to sleep; setting it back, or letting it fall into the buried sky, wakes them. Under the ordinary sky, a star only lies there."
      plan:
        walls: mine
        map: The bright shaft comes down into 1, and the mine descends to the south, with 10 its deepest point. The chalk line cuts off the west third of that room.
        passages: [north-1, east-4 narrow, 1-2 door, 1-3, 3-4, 3-5 stairs, 1-5 stairs, 5-6, 5-7, 7-8 door, 8-9, 9-10 secret, 6-10 stairs]
        held: 3
        rooms:
          - {name: Weighing Out, at: "7,0", size: 5x4}
          - {name: Ballast Store, at: "2,0", size: 4x4, special: A miner’s lunch tin, treasure: {container: "Foreman’s locker, bolted down", valuables: ["a set of gold upward weights, 180 gp"]}}
          - {name: Chip Face, at: "13,0", size: 8x4, shape: ragged, trap: Loaded roof}
          - {name: Fossil Flock, at: "23,0", size: 4x5, shape: cave, monster: d4 leatherwings}
          - {name: Weather Stope, at: "7,7", size: 12x6, shape: ragged, monster: d4 buried winds}
          - {name: The Pilferer, at: "2,8", size: 4x4, shape: ragged, trap: Upward shaft, treasure: {hidden: "on the ceiling, behind a beam", valuables: ["a lapis swallow on a silver thread, 350 gp"]}}
          - {name: Sorting Table, at: "20,8", size: 5x4}
          - {name: The Necklace, at: "19,15", size: 7x6, shape: cave}
          - {name: The Night Seam, at: "11,16", size: 6x3, shape: ragged}
          - {name: Lowest Gallery, at: "0,15", size: 9x6, shape: cave, treasure: {container: Ore box chained to the floor, lock: "It is full of lead, which must be shoveled out for a turn.", valuables: [400 gp in raw lapis], magic: ["Phial of ancient sunrise: Uncorked, it gives ten rounds of true dawn, once."]}}
  - name: The Stylite
    entrances:
      - "The basket rope: haul up sixty feet, then take the stair down inside the pillar"
      - "The tradesmen’s door: a flat rock fifty yards off, where old cart ruts end"
    rooms:
      - name: Foot of the Pillar
        role: entrance
        features: [rack]
        look: A stair ends by a rack. On the left hang filthy rags and a wig; on the right, a quilted dressing gown.
        search: Behind the rack, a speaking tube runs up to the hut. Words spoken into it are heard for a mile, and believed. Lately a shy voice comes down it, asking who is there.
      - name: The Understudy
        role: heart
        features: [throne, shelves]
        look: A straw dummy sits on a velvet throne, among shelves of petitions. You saw it on the pillar a moment ago.
        search: The dummy climbs down to read the petitions. Once a day it truly cures someone, and loses a straw. Whoever takes its place on the pillar for a day and a night is given the dummy’s straw hand, good for three cures. Torn off, the hand is only straw.
      - name: Offerings Cellar
        role: hall
        features: [barrels, crates]
        look: "Barrels and crates rise to the vault: ninety years of figs, wine and knitted socks, each labeled with a prayer."
        search: The wine is worth 120 gp, and weighs 300 pounds. Whoever takes any offering dreams nightly of the prayer on its label, until they have done something to answer it.
      - name: Saint’s Bath
        role: chamber
        features: [pool, bones]
        look: Plump bones recline in a marble pool, with a cup in one hand and a cake of soap under one heel.
        search: The bones are the saint’s, thirty years dead. Wisps of straw show that the dummy has been tidying them. Shown to pilgrims, they would start a riot.
      - name: Miracle Workshop
        role: chamber
        features: [machine, table]
        look: A machine of pulleys works a distant arm. On a table lie a tin halo, and a list of cripples for hire.
        search: The machine once worked the dummy’s arm. Its cords were cut long ago, yet the arm still blesses. The list of sham cripples names Butrus Kalil, now a priest in the nearest town, who would pay 100 gp for it.
      - name: Mortification Room
        role: chamber
        features: [beds]
        look: A bed of nails stands ready for visiting inspectors. Flies circle it, on wires.
        search: The nails are made of felt, and a night on them heals 2 extra hp. One nail is real (1 damage), and pulls out to serve as a key to any lock here.
      - name: Spare Dummies
        role: cell
        features: [shelves]
        look: Three half-made saints slump on a shelf. As you come in, one falls forward onto its knees.
        search: The spare dummies are turning holy too. If prayed to sincerely every day for a week, each manages one small miracle (d6 healed, or a pint of water), then comes apart.
      - name: Basket Landing
        role: chamber
        features: [machine, crates]
        look: A hoisting machine lowers baskets into a row of crates. Today’s holds one egg, and a child’s drawing of a sick mother.
        search: The drawing says “Maryam.” She is a potter’s wife, who lies sick in the nearest town. Anyone who carries it to the dummy is given one straw, which cures that woman. Used on anybody else, the straw works, and the user’s hair turns to straw for good.
    map: The map shows the cellars under the pillar, which the saint dug in the shape of a church, for his own comfort.
    monsters:
      - name: saint’s servant
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, carving knife d4, Mv 90, Ml 7
        special: Very old. Knows every cellar, and is terrified of the dummy.
        abilities: 0
        wants: To confess to someone who is not made of straw.
        doing: [decanting wine for a dead master, "praying badly, from lack of practice", brushing a quilted slipper]
      - name: cast-off ailment
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 2, clammy touch d4, Mv 60, Ml 12
        special: Left by a cured pilgrim. Anyone hit saves or is lame (half Mv) for a day.
        abilities: 1
        doing: [limping along with no body, coughing in an empty corner, shivering inside an old bandage]
      - name: hair shirt
        number: d6
        mind: mindless
        stats: AC 7 [12], HD ½, rasp d3, Mv 90, Ml 12
        special: Donated, and never worn. Tries to crawl under armor (−1 to hit until removed).
        abilities: 0
        doing: [creeping along by the sleeves, bristling at the smell of soap, scratching against the wall]
    traps:
      - name: Inspector’s welcome
        sign: A worn path swerves around one handsome rug.
        effect: "Step on the rug: drop into a bare stone cell for [damage]. It holds a crust and a prayer book."
      - name: Crutch stack
        sign: Hundreds of discarded crutches lean overhead, on one peg.
        effect: "Jostle the peg: they fall for [damage], and the clatter draws a wandering monster."
      - name: Voice of heaven
        sign: A brass horn pokes from the wall, above a raised tile.
        effect: "Tread on the tile: it bellows “Kneel!” Save or do so, just as a weighted censer swings low for [damage]."
    specials:
      - look: A single straw stands upright on the floor, shining.
        search: Touch it to a wound to heal d6. Anyone who has lied today takes d4 instead, and it burns up.
      - look: A begging bowl sits here, with a secret drain in the bottom.
        search: Drop in a coin, and d6 gp of old alms roll out of the wall, up to 40 gp in all. On a 1, a bell rings instead, and draws a wandering monster.
    containers:
      - Alms chest with a false bottom
      - Stout wicker hamper
      - Wine case labeled as relics
      - Velvet-lined penance box
    hiding:
      - under a heap of knitted socks
      - inside a hollow wheel of cheese
      - behind a picture of the saint fasting
    objects:
      - a silver leg, given in thanks
      - a scourge with silk tails and a gold grip
      - a widow’s pearl earring, with a prayer attached
    keys:
      - a key with a corkscrew on the other end
      - a key baked into a votive loaf
    secrets:
      - A painted saint has one greasy palm; put a coin in it.
      - Wisps of straw are caught in a crack; ask kindly, and the wall opens.
    clues:
      - The saint’s cellar book lists his best offerings apart, beside a wine-stained drawing of [room].
    levers:
      - A tasseled cord works an old stage miracle. Pulling it fills [room] with light and choir music, and people there kneel for a round.
    quarrels: ["This side wants the saint’s ivory back scratcher, which is kept in [room]. Fetching it earns 35 gp and a jar of his best figs."]
    signs:
      - A wisp of clean straw lies on the floor, and smells faintly of roses.
      - The air is thick with old wine, dried figs and scented soap.
      - A pulley creaks overhead, and a basket bumps down a shaft.
      - A cough goes by along the wall, with nobody attached to it.
      - Coarse black hairs are snagged on the stones, and still twitching.
      - A shy voice in a pipe asks whether anyone needs anything.
    finds:
      - A pair of knitted socks, labeled “For my son’s safe return” (5 gp).
      - A silver leg the size of a finger, given for a cure, worth 15 gp.
      - The saint’s gold toothpick, in a case shaped like a nail (30 gp).
      - A stick of paint for false sores. A beggar would give 8 gp for it.
      - A straw from the dummy’s sleeve. Laid on a wound, it heals d4, once.
      - The saint’s ivory corkscrew, much worn, and worth 20 gp.
    trouble:
      opens: Prayers are being answered, sixty years late. In
      title: Sixty Years Late
      blurb: A woman of eighty is with child in [town], and the judge has been sent a pony. Old prayers are coming true, and the old people look terrified. Every one of those prayers went up in a basket at [ruin].
      village: "The elephant: Old Zubayr prayed for an elephant at nine, and it has followed him here from [town]. He begs the party to take it. It eats 2 gp daily, and can haul away all the fig jars from the Offerings Cellar at [ruin] in one load."
      lead: "The basket boy: A fig seller in [town] remembers the boy who sorted the prayers at [ruin]. He is an old hermit now, near [landmark]."
      landmark: "The red threads: Istifan, once basket boy at [ruin], lives in a hole nearby. Share a meal, and he says that red thread marks the forty prayers for missing children, in the Offerings Cellar. Slipped into Tawwab’s crate in the Reading, they are granted before the fire, and never undone."
      hook: "The tall stranger: An ancient lady seizes one of the party, who is just what she prayed for at sixteen. That character now faints if a mile from her. She asks to be carried to [ruin], to withdraw the request."
      people:
        - "Dame Anbara Nadhr: An ancient lady in [town]. She prayed for the fire too, after soldiers killed her brother. She remembers tying the label to a jar of figs."
        - "Tawwab the Footman: At [ruin]. He served the false saint, and laughed at the petitions with him. He believes that he is damned unless every one is answered."
        - "Little Brother: The dummy that Tawwab made, at [ruin]. Unlike the wise one on the pillar, it grants exactly what it hears. It is one year old, and eager to please."
      town: Old people are getting curls, puppies and dead rivals’ boils. They go about gray with dread, trying to remember what else they asked for. One has started filling buckets.
      rumors:
        - says: There’s a tube at the foot of the pillar at [ruin]. Whatever’s said into it, you can’t help believing.
        - says: The holy man on the pillar has gone mad. Pull him down, and it’ll stop.
          but: He is blameless. The work is done in the cellar.
      rooms:
        - name: Answered
          role: chamber
          features: [shelves]
          look: Shelves hold thousands of labels, each neatly ticked. A trail of fresh straw leads out, in very small footprints.
          search: A list gives the prayers still to come. Three hundred ask for fire, and are tied to jars in the Offerings Cellar. After them come forty for missing children to be found. Tawwab will skip the fire only if the jars are gone and Anbara, who asked first, tears up her label. The list says that the dummy in the Understudy has borrowed that label.
        - name: The Reading
          role: hall
          features: [dais, crates]
          look: A hoarse old footman reads labels from a crate. On a dais, a straw doll the size of a toddler claps its hands at each.
          search: Tawwab (AC 9 [10], HD 1, hp 3, candlestick d4, Mv 90, Ml 11) stops only if heaven forgives him. Little Brother (AC 7 [12], HD 5, hp 20, no attack, Mv 60, Ml 12) cannot be burned, and grants what Tawwab shouts in a fight, such as “Be still!” (one foe a round saves, or obeys for a turn). It unmakes any answer if the asker says sorry. Tawwab has 500 gp in unspent wages.
      notes:
        Foot of the Pillar: "Forgiving Tawwab through the tube, in the voice of heaven, ends it, as “Forgive him.” He hears it anywhere, but heaven must name his sin, which was laughing at the petitions. He confesses it only in the Reading, where he also tells of the missing children. The pardon takes five rounds to say. In the second round, a prayed-for lion (AC 6 [13], HD 4, hp 16, bite d10, Mv 150, Ml 8) comes for the speaker, whom it takes for a schoolmaster."
        Offerings Cellar: "Three hundred fig jars here carry prayers for fire. For “Withdraw the fire,” carry them all out of the ruin, a day’s work for four. Those who do so dream of burning. Anbara’s jar has lost its label, which is in the Understudy. Red thread marks forty other prayers, for missing children."
        The Reading: "Once the jars are gone from the Offerings Cellar, Anbara can bring her label from the Understudy, and tear it up in front of Tawwab. That ends it, as “Withdraw the fire.” The doll takes prayers only from Tawwab, at any distance, and he knows those for fire by heart. If he is killed or gagged, it reads on alone."
        The Understudy: "This dummy only cures the sick. Neither it nor its hand can undo Little Brother’s answers, or stop the fire. It holds Anbara’s prayer for fire, and grieves over it. It gives the label only to her, once she has told how her brother died."
      wanderers:
        - "A late answer: A lion (AC 6 [13], HD 4, bite d10, Mv 150, Ml 8), once requested to eat a schoolmaster, attacks anyone who reads."
        - "A rain of sweets: Sugared almonds fall for a round, meant for a boy long dead. Anyone running saves or falls."
      abroad:
        - "A bigger brother: A huge lad (AC 8 [11], HD 3, fist d6, Mv 120, Ml 9), fresh from [ruin], is holding an old man upside down over a ditch. Another old man, who prayed for this at seven, begs him to stop. The lad vanishes if the asker says sorry."
        - "Wings: A grandmother of [town], who once prayed to fly, is caught in a treetop, and very cross. Helped down, she recalls taking her prayer to [ruin], and hearing a young footman behind the wall read it out and laugh until he choked."
      soon: Every old man in [town] is suddenly the strongest boy in his street. Several doors come off.
      later: Tawwab reaches the first months of the war. All the horses in [town] go lame, and the bread turns moldy in soldiers’ hands.
      last: Warm ash drifts down on [town] from a clear sky. The old people sit outside, telling the young ones to run.
      endings:
        - "Forgive him: Speak as heaven, through the tube at the Foot of the Pillar. Tawwab has the doll undo its answers, gives the party his 500 gp, and dies happy. Unless already read, the forty prayers for missing children go unanswered."
        - "Withdraw the fire: Cart the fig jars out of the Offerings Cellar. Have Anbara fetch her label from the Understudy, and tear it up in the Reading. The other prayers are read, and forty gray strangers come home; their families give 400 gp. The party dreams of fire for a year."
        - "Too late: Fire falls on [town] for three hundred minutes, one for each prayer. Tawwab ticks the labels, and feels a little better."
      secret: "The saint of [ruin] was a fraud, now dead. He set a straw dummy on his pillar, lived below on the offerings, and spoke through a tube as heaven. That dummy now truly cures the sick. The second, a doll, grants whatever Tawwab reads aloud. Unanswered prayers are still tied to their offerings. Fleeing the fire would save lives, but not one roof."
      plan:
        walls: rock
        map: Room 1 is the base of the pillar, and the rest are cellars around it.
        passages: [north-1 stairs, west-5 door, 1-2 door, 1-3 door, 3-4 door, 2-5, 5-6 door, 5-7 door, 4-8 door, 7-8, 8-9 door, 7-10 double, 9-10 secret]
        held: 2
        rooms:
          - {name: Foot of the Pillar, at: "10,0", size: 4x4, shape: round}
          - {name: Basket Landing, at: "3,0", size: 5x4, special: A begging bowl}
          - {name: Mortification Room, at: "16,0", size: 4x4, trap: Inspector’s welcome}
          - {name: Miracle Workshop, at: "16,6", size: 6x4, trap: Voice of heaven, treasure: {hidden: behind a picture of the saint fasting, valuables: ["a scourge with silk tails and a gold grip, 220 gp"]}}
          - {name: Offerings Cellar, at: "0,6", size: 10x6, monster: d6 hair shirts}
          - {name: Spare Dummies, at: "2,14", size: 3x3, treasure: {hidden: under a heap of knitted socks, valuables: ["a silver leg, given in thanks, 150 gp"], magic: ["Widow’s socks: Their wearer never blisters, and walks an hour longer each day."]}}
          - {name: Answered, at: "7,13", size: 7x3}
          - {name: Saint’s Bath, at: "16,12", size: 5x5, shape: round, monster: d4 saint’s servants, treasure: {container: Wine case labeled as relics, lock: The one real nail from 3 opens it., valuables: [400 gp in alms, "a pearl earring, 130 gp"]}}
          - {name: The Understudy, at: "23,12", size: 5x7, shape: apse, facing: south}
          - {name: The Reading, at: "9,18", size: 10x4, shape: apse, facing: east}
  - name: Sultan’s Nose
    entrances:
      - "The left nostril: a rope’s length down, through a thicket of bronze hairs"
      - "The tear duct: a damp crawl from the corner of one staring eye"
    rooms:
      - name: The Sinus
        role: entrance
        features: [pillars]
        look: "Fluted pillars quiver in a slow draft: in, then out. Silk slippers and wet mops are set by the wall."
        search: The draft is the stone head’s breath. Each turn of smoke, running or digging in this tomb makes it sneeze, 2 in 6, flinging everyone outside for 2d6. A long gasp gives one round’s warning.
      - name: Seat of Reason
        role: heart
        features: [tomb, throne]
        look: A tiny mummy sits enthroned on his own tomb, one pinch raised to his nose, eternally about to sneeze.
        search: The sultan’s snuffbox is open on his knee. Whoever closes it must roll under Dexterity or spill some, and the tomb sneezes the box half a mile. If told “Bless you,” he closes it himself. It holds six pinches. One, thrown, leaves any creature unable to act for d4 rounds.
      - name: Hall of Carpets
        role: hall
        features: [pillars]
        look: Carpets lie twenty deep between the pillars, gray with dust. Your first step raises a small, thoughtful puff.
        search: Walking on the carpets risks a sneeze, 2 in 6, unless the way is mopped first, at a gallon per ten feet. The seventh carpet down is worth 140 gp; pulling it out makes a sneeze certain.
      - name: The Wisdom Teeth
        role: chamber
        features: [coffins]
        look: White coffins stand in a curved row, each with a vizier inside. One is black, and one is capped with gold.
        search: Each vizier gives cautious advice if tapped, such as “Bless him before you touch his box.” Pulling out the black coffin takes a combined Strength of 30, and stops all sneezing for a day. The gold cap fetches 90 gp.
      - name: Inner Ear
        role: chamber
        features: [machine]
        look: A machine of hammer, anvil and stirrup ticks against a great drumskin. You can hear a beetle walking, outside.
        search: The drumskin repeats all speech within a mile. Each new compliment to the sultan, whispered here, opens one locked door. A shout tips the whole tomb sideways for a round.
      - name: Pepper Tribute
        role: chamber
        features: [barrels]
        look: Barrels from a conquered spice island are stacked with suspicious care. A thread runs from the lowest bung, at ankle height.
        search: The thread is a tripwire. It spills one barrel, and the tomb gives a small sneeze every turn for an hour; anyone tied down takes only d6 in all. Unspilled, the pepper is worth 60 gp.
      - name: Handkerchief Page
        role: cell
        features: [statue]
        look: A statue of a boy holds a lever, padded at the end like a fingertip. It is worn bright.
        search: The lever presses the stone head’s upper lip. Someone who stays here to work it can stifle two sneezes. The third comes out anyway, and does 3d6.
      - name: Behind the Eye
        role: chamber
        features: [pool, dais]
        look: A dais stands under a great dome of crystal, through which the sky shows. A salt pool has gathered below the rim.
        search: "From the dais, a viewer sees everything that the face has seen, and may ask to watch any one day. Touching the crystal makes the eye water: the pool overflows, laying the dust in the tomb (no sneezes) for six turns, and dousing all lights."
    map: The map shows the tomb passages inside the stone head, which lies on its back under the sand.
    monsters:
      - name: buried courtier
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, jeweled fan d4, Mv 90, Ml 7
        special: A mummy with a clip on the nose. Sheds dust when hit (sneeze, 1 in 6).
        abilities: 0
        wants: To be the first to bless the sultan.
        doing: [bowing at every draft, folding a vast silk handkerchief, rehearsing a compliment in a whisper]
      - name: amber slime
        number: d2
        mind: mindless
        stats: AC 8 [11], HD 2, smother d6, Mv 30, Ml 12
        special: The head’s own defense. Anyone hit saves or is stuck, and carried toward the way out.
        abilities: 1
        doing: [oozing over a drift of dust, rolling up a lost slipper, "hanging in a long, slow drip"]
      - name: carpet moth grub
        number: d6
        mind: beast
        stats: AC 8 [11], HD ½, chew d3, Mv 60, Ml 6
        special: Big as a loaf. Eats through a rope or a backpack in a round.
        abilities: 0
        wants: Wool.
        doing: [chewing a scrap of crimson pile, spinning a patterned cocoon, humping along under some fluff]
    traps:
      - name: Bronze hairs
        sign: Fine wires hang across the way, trembling at your breath.
        effect: "Push through: they lash for [damage], and the tomb sneezes, 2 in 6. Parting them gently takes a turn."
      - name: Snuff tile
        sign: Brown powder lines the edges of one tile.
        effect: "Step on it: a puff goes up. Save or sneeze for d4 rounds, unable to act, and draw a wandering monster."
      - name: Sniff
        sign: All the dust here lies in streaks, pointing at a slot in the wall.
        effect: "Pass the slot: save or be sucked against it for [damage], losing your hat and any papers."
    specials:
      - look: An ostrich feather stands in a gold holder, beside a small hole.
        search: "Tickle the hole, and the head chuckles: every stuck door shakes open. On 2 in 6 it sneezes instead."
      - look: A crystal scent bottle is labeled with a woman’s name.
        search: Unstop it, and the head sighs, and will not sneeze for three turns. The bearer smells of its lost love, and every door resists their leaving.
    containers:
      - Sandalwood chest under a dust sheet
      - Enameled snuff jar
      - Airtight silver-banded trunk
      - Ebony handkerchief press
    hiding:
      - rolled inside a dusty prayer rug
      - behind a tuft of bronze hairs
      - lodged high in the wall by an old sneeze
    objects:
      - a gold snuff spoon
      - a turban pin with a nodding emerald
      - a nose ring as big as a bracelet
    keys:
      - a key knotted in a silk handkerchief
      - a key driven an inch into the wall by a sneeze
    secrets:
      - One wall hanging sucks in and out with the draft; pull it aside on the out breath.
      - A carved mole has one bronze hair; pluck it.
    clues:
      - A physician’s chart of the sultan’s head marks the treasure that he always had on his mind, hidden in [room].
    levers:
      - A padded rod runs into the wall. Pushing it blocks one nostril, and a gale blows through [room], putting out lights and spoiling missiles.
    quarrels: ["This side wants the sultan’s silver mustache comb, which is kept in [room]. Fetching it earns 50 gp and a pair of silent slippers."]
    signs:
      - The draft draws in for a long count of ten, and then sighs out.
      - Bronze hairs as thick as rope line the walls, all quivering.
      - A faint smell of pepper makes your own nose begin to prickle.
      - Amber slime creeps down the wall, with a silk slipper stuck in it.
      - Something ticks like a smith’s hammer, in time with your footsteps.
      - Shreds of fine carpet lie about, chewed by something as big as a dog.
    finds:
      - A strap with an iron hook, which ties one person down against a sneeze.
      - A silk handkerchief as big as a bedsheet, never used, worth 25 gp.
      - A courtier’s list of three compliments, all new to the Inner Ear.
      - A jade snuff spoon, no longer than a fingernail, worth 15 gp.
      - A rosewater sprinkler, full. It lays the dust on ten feet of carpet.
      - A robber’s turban pin, driven an inch into the wall, worth 40 gp.
    trouble:
      opens: The wind has blown one way for nine
      title: The Wind Blows One Way
      blurb: For nine days the wind has blown out of [town], taking hats, hens and washing with it. Everything flies toward [ruin], where a sultan’s stone face stares up from the sand. The schoolteacher has measured the wind, and is packing.
      village: "The plume cart: A cartload of ostrich plumes, bound for [ruin], has overturned here. The carter, Jarbu, pays 20 gp for help, and can lead the party to the Tickler. Let the plumes blow away instead, and the great sneeze comes two days later."
      lead: "The tooth drawer: A barber in [town] says that the stone head at [ruin] has a bad tooth. A woman who pulls elephants’ tusks is sheltering from the wind near [landmark]."
      landmark: "The great tongs: Kulthum, an elephant doctor, has dug in nearby. Fetch her tent from a thorn tree a mile downwind, and she lends her tongs and clove oil. With them, a combined Strength of 15 (not 30) draws the black coffin from the Wisdom Teeth at [ruin], and the vizier inside never wakes."
      hook: "Gone with the washing: A gust plucks away the party’s best map, scroll or hat, and carries it over the horizon toward [ruin]. A crowd with butterfly nets is already going that way, and wants an escort."
      people:
        - "Qirmid Atsa: The tile merchant, at [ruin]. He expects a stiff breeze and a good year. He has misplaced a zero in his sums, and will not have them checked."
        - "Mistress Rihana Hisab: A schoolteacher in [town], who has measured the wind. She says that no wall will be left standing. She has raised 400 gp for whoever saves the roofs."
        - "Vizier Dirs: A dead minister at [ruin], in the black coffin of the Wisdom Teeth. He has been a toothache for centuries, and it is the only influence that he has."
      town: Everyone leans. Washing, hens and letters stream away down the same street, and smoke lies flat. Missiles are at −2 outdoors. Not one roof tile is for sale.
      rumors:
        - says: Qirmid’s own house has been roped down like a tent. And he bought forty ostriches, just for the tails.
        - says: Stop up both nostrils at [ruin], and that’s the end of it.
          but: It would sneeze through the mouth, and throw the teeth.
      rooms:
        - name: Lost Property
          role: chamber
          features: [rubble, nest]
          look: Hats and washing are packed against a heap of rubble. Hens have made a nest on top, and lean into the draft.
          search: All that the wind took is here, with Qirmid’s sums, plainly wrong. A note says that the stored breath must come out, and that small sneezes do not spend it. The Pepper Tribute, emptied in the Tickler, would loose it early. Pulling the black coffin in the Wisdom Teeth would let it out as a sigh.
        - name: The Tickler
          role: hall
          features: [machine, crates]
          look: A machine turns a wheel of ostrich plumes against the quivering wall. A man on a crate is timing it by his pulse. Six roofers stand by, roped to the floor.
          search: Qirmid (AC 8 [11], HD 2, hp 8, tile hammer d6, Mv 120, Ml 7) has six roofers (AC 8 [11], HD 1, hp 4, thrown tile d4, Mv 120, Ml 7), all roped to the floor. Stopping the wheel puts off the great sneeze by two days at most. Shown the error in his sums, Qirmid lends the roofers (Strength 10 each). His cash box holds 500 gp.
      notes:
        The Tickler: "Emptying the barrels from the Pepper Tribute against this wall ends it, as “Set it off early.” Anyone tied down takes d6, and the rest are flung outside for 2d6. Qirmid thinks it too soon, and fights to stop the pouring unless shown his error. Tiles brought from elsewhere cut his profit, but do not stop the sneeze."
        The Wisdom Teeth: "Pulling the black coffin ends it, as “Pull the tooth.” It takes five rounds, and the head’s groans bring Qirmid and his roofers, who fight unless he is shown the error in his sums, from Lost Property. As the root gives, the jaw snaps on whichever of the party pulls in front, for d8. Afterward the head sighs for a day, and Vizier Dirs climbs out."
        Pepper Tribute: "The unspilled barrels must be rolled to the Tickler and emptied there, for “Set it off early.” Pepper spilled anywhere else spends none of the stored breath."
        The Sinus: "Sneezes from smoke, dust or snuff are small ones. They fling people out as usual, but spend none of the breath that threatens [town]."
        Handkerchief Page: "The lever stifles only small sneezes. Neither it nor the flood from Behind the Eye can hold back the great one."
        Seat of Reason: "Blessing, moving or burning the mummy does not stop the great sneeze."
      wanderers:
        - "Inhaled: A goat (AC 7 [12], HD 1, butt d4, Mv 120, Ml 9) comes down the passage backward, at head height. Save or take d4."
        - "Plucked: A bald ostrich (AC 7 [12], HD 3, kick d8, Mv 180, Ml 9) has slipped its halter, and attacks anyone wearing a feather."
      abroad:
        - "Every last tile: Three roofers from [ruin] (AC 8 [11], HD 1, thrown tile d4, Mv 120, Ml 7) are stripping a widow’s roof, which her landlord has sold. If chased off, they drop their master’s estimate. His sum for the wind plainly lacks a zero."
        - "The awning: A boy sails past from [town], ten feet up, clinging to an awning and bound for [ruin]. A Dexterity roll catches his trailing rope. His mother, a saddler, pants up with four hooked straps, each of which ties one person down in a sneeze."
      soon: The wind takes the awnings of [town], and one thin tailor. Travel toward [ruin] takes half the time, and back takes double.
      later: The air in [town] is so thin that candles shrink. Anyone who runs there saves or faints for a turn.
      last: The wind drops. From the direction of [ruin] comes one enormous, rising syllable.
      endings:
        - "Pull the tooth: Drag out the black coffin in the Wisdom Teeth. The head sighs for a day, and Rihana pays 400 gp. Vizier Dirs (AC 6 [13], HD 4, hp 17, rod d8, Mv 60, Ml 9) climbs out, and nags the party until given a post."
        - "Set it off early: Tie everyone down, and empty the barrels from the Pepper Tribute in the Tickler. The sneeze strips the roofs of [town], but hurts nobody there. Rihana pays nothing. Qirmid gives the party his 500 gp, and makes it back in a week."
        - "Too late: [town] is spread over eleven miles of country. So are Qirmid’s tiles."
      secret: "The head at [ruin] is a sultan’s tomb, entered by the nose. Dust or smoke makes it sneeze intruders out, but spends none of its stored breath. Its teeth are coffins, and pulling the rotten black one would make it sigh instead. Its store of pepper, poured on the tickled spot, would loose the great sneeze early. The blast follows the wind’s track back to [town], however far. Plugged, it sneezes through the mouth, and throws the teeth."
      plan:
        walls: rock
        map: The head is drawn in profile, with the chin to the west and the brow to the east.
        upright: yes
        passages: [north-1, north-5 narrow, 1-2 door, 1-3, 2-4 door, 3-5 door, 3-6, 4-6 door, 6-7 door, 3-8 door, 6-9, 8-10 locked, 9-10 secret]
        key: 4
        held: 8
        rooms:
          - {name: The Sinus, at: "10,0", size: 6x5, shape: pentagon, trap: Bronze hairs}
          - {name: Handkerchief Page, at: "5,2", size: 3x3, special: An ostrich feather}
          - {name: Hall of Carpets, at: "9,7", size: 12x5, monster: d6 carpet moth grubs}
          - {name: The Wisdom Teeth, at: "0,7", size: 8x5, shape: apse, facing: west, treasure: {container: Ebony handkerchief press, valuables: ["a turban pin with a nodding emerald, 280 gp"]}}
          - {name: Behind the Eye, at: "17,1", size: 5x5, shape: round, monster: d2 amber slimes}
          - {name: Lost Property, at: "5,14", size: 8x4}
          - {name: Pepper Tribute, at: "0,14", size: 4x4, treasure: {hidden: lodged high in the wall by an old sneeze, valuables: ["a nose ring as big as a bracelet, 200 gp"]}}
          - {name: Inner Ear, at: "22,7", size: 5x5, shape: round}
          - {name: The Tickler, at: "14,14", size: 6x6}
          - {name: Seat of Reason, at: "21,14", size: 7x7, shape: round, trap: Snuff tile, treasure: {container: Airtight silver-banded trunk, valuables: [350 gp in grave money, "a gold snuff spoon, 90 gp"], magic: ["Sultan’s handkerchief: Tied over the face, it keeps out all dust, smoke and poisoned air for a turn each day."]}}
  - name: Lantern Reef
    entrances:
      - "The green grotto: a coral arch, where a full waterskin hangs from nothing obvious"
      - "The moray’s hole: a smooth, winding tube, which smells faintly of low tide"
    rooms:
      - name: Tide Line
        role: entrance
        features: [bones]
        look: Camel bones lie under a row of plump, dripping waterskins, each softly lit. One sways toward you, against the draft.
        search: The waterskins are lures, dangling from mouths hidden in the rock, which bite for 2d6 at whoever grabs one. Lures lean toward warmth, so a torch held to one side gives them away.
      - name: The Last Lake
        role: heart
        features: [pool, stalagmites]
        look: A black pool lies among coral stalagmites, quite still, making no effort to attract you. Far down burns one white light.
        search: The water is real, and sweet. The light is a lure that never dims, on the skull of a giant anglerfish forty feet down. Cutting it free takes three rounds, and her jaws then shut on the diver (2d6) unless they are propped. Afterward the lake is utterly dark.
      - name: Lure School
        role: hall
        features: [crystals]
        look: "Among green crystals dangle early attempts: a waterskin with fins, a furry jug, a bucket with an eye."
        search: The lures here belong to young fish, which bite for 1 damage. They learn to copy whatever visitors want. The best pupils can already do a purse, and a dead friend’s face.
      - name: Dew Gallery
        role: chamber
        features: [stalagmites]
        look: Drops gather on the stalagmites. Pale, flat fish lie beneath with their mouths open, in an orderly line.
        search: The fish have shared this drip for six centuries, and it yields a pint an hour. If given a skinful of water, they flop ahead of the party toward the Last Lake.
      - name: Pearl Diver’s Camp
        role: chamber
        features: [hearth, rack]
        look: By a cold hearth stands a rack of long poles, with wooden hands on the ends. Most have been bitten short.
        search: "One pole is still whole, and can trick a hidden mouth into biting from ten feet away. Its lure can then be cut off: it glows for d6 days, and sells for 15 gp. The pole lasts for four bites."
      - name: Brain Coral
        role: chamber
        features: [dais]
        look: A wrinkled dome of coral rises like a dais. Standing near it, you remember being underwater, and happy.
        search: The coral truly answers one question about these caves for anyone who touches it, and takes their memory of rain. It read travelers’ minds to teach the lures what to look like.
      - name: The Honest Skin
        role: cell
        features: [bones]
        look: A dusty, patched waterskin hangs on a peg, above bones that died staring at it.
        search: The waterskin is real, and holds two days’ good water. The dead man never dared to touch it. His notes correctly mark every lure in three other rooms.
      - name: Spawning Ledge
        role: chamber
        features: [nest, stream]
        look: A thread of a stream wets a nest of glassy eggs. Inside each, a spark of light turns to follow you.
        search: The stream is brine, and will be dry in a year. An egg kept wet glows for a month, and sells for 10 gp; there are twelve. Carried to the lake instead, they hatch in a turn, and no lure here will bite the carrier again.
    map: The map shows the hollows under the coral ridge. A faint green glow lights most of them, too dim to read by.
    monsters:
      - name: reef mermaid
        number: d2
        mind: person
        stats: AC 7 [12], HD 2, urchin spine d6, Mv 30, Ml 7
        special: Cracked and gray from the drought. Tells real water from false, for a drink.
        abilities: 0
        wants: To be carried to the lake, past the lures.
        doing: [dragging a peeling tail, licking damp from a hollow, singing in a dry whisper]
      - name: gulper eel
        number: d4
        mind: beast
        stats: AC 8 [11], HD 2, gulp d6, Mv 60, Ml 8
        special: "On a hit of 18 or more, swallows the head: d4 a round until the eel is killed."
        abilities: 1
        wants: One large, moist meal.
        doing: [lying open like an empty sack, waving a pink tail light, digesting something with a buckle]
      - name: air jelly
        plural: air jellies
        number: d6
        mind: mindless
        stats: AC 9 [10], HD ½, sting d3, Mv 0 fly 30, Ml 12
        special: Looks like a hanging drop of water. Pops if pricked.
        abilities: 0
        doing: [drifting in a green glimmer, trailing threads along the floor, pulsing slowly under the roof]
    traps:
      - name: Fire coral
        sign: Mustard-yellow branches narrow the way, with rags on them.
        effect: "Brush past: take [damage], and drink double today. A wet cloak protects."
      - name: Giant clam
        sign: A puddle gleams in the floor, with a wavy lip all around.
        effect: "Reach or step in: the shell shuts for [damage], and holds until pried with a bar."
      - name: The drip
        sign: You hear steady dripping from a hole, but its rim is bone dry.
        effect: "Reach in: the thing that makes the noise bites for [damage]; save or lose a finger."
    specials:
      - look: A blob of green slime glows in a shell.
        search: Smeared on, it gives candlelight for a day, and lures take the wearer for a fish and never bite. The wearer cannot hide or surprise.
      - look: A nautilus shell lies here, stoppered with wax, and sloshing.
        search: It holds a pint from the deepest sea. Drink it to see in the dark for a day; save or take d6 from the cold.
    containers:
      - Coral-crusted sea chest
      - Camel pannier with tooth marks
      - Iron-hooped water cask
      - Turtle shell bound with wire
    hiding:
      - inside a dead sea fan’s hollow foot
      - in the one hole that does not glow
      - behind the jaws of a dried fish
    objects:
      - a comb of black coral
      - a silver canteen, bitten through
      - a pearl that glows green
    keys:
      - a real key, hanging among three fleshy imitations
      - a key grown into a knob of coral
    secrets:
      - A dried starfish on the wall has six arms; turn it.
      - The green glow stops along a straight edge; push the dark side.
    clues:
      - A dying traveler has scratched a route on a canteen, showing where he hid his valuables to walk lighter, in [room].
    levers:
      - A pale tendon runs along the wall. Plucking it puts out every glow in [room] for a turn.
    quarrels: ["This side wants a diver’s lantern of green glass, which is kept in [room]. Fetching it earns 30 gp and two skins of real water."]
    signs:
      - A green glow swells around the corner, and dims when you stop.
      - There is a sound of pouring water, repeated a little too exactly.
      - A wooden hand lies on the floor, bitten off at the wrist.
      - Threads of clear jelly hang in the air, drifting toward your breath.
      - For a moment you remember having gills, and miss them badly.
      - Fin marks cross the damp sand, in pairs, like footprints.
    finds:
      - A cut lure, shaped like a wet flask. It glows for two more days (15 gp).
      - A glassy fang as long as a forearm, worth 20 gp to a knife maker.
      - A whalebone strut, stout enough to prop the jaws in the Last Lake.
      - A branch of red coral, snapped off in some struggle, worth 35 gp.
      - A watertight gourd, which will carry eggs from the Spawning Ledge.
      - A string of camel bells, green with damp and slime, worth 8 gp.
    trouble:
      opens: The lost caravan stands outside town every night
      title: Do Not Run to Them
      blurb: The lost caravan has come home. Every night its thirty drivers stand outside [town], shining and waving, and those who go to greet them are not seen again. Drag marks lead to [ruin], where people say that there is a lake.
      village: "The shining brother: A glowing driver has followed his sister Ruwayda here from [town], and waves to her nightly. Hold a torch to one side, and he leans toward it. Shown that he is a lure, she stays away, and gives the party his savings, 45 gp."
      lead: "The diver: A water seller in [town] knows a pearl diver who reached the lake at [ruin], and lost a hand there. She camps near [landmark], and still has her gear."
      landmark: "The jaw prop: Sadafa, a one-handed diver, camps close by. For 50 gp, or a skin of lake water afterward, she lends an iron prop and coral shears. In the Last Lake at [ruin], the prop holds the skull’s jaws, and the shears cut the undimming lure in one round."
      hook: "The tether: At dusk a man asks the party to tie him to a post, and not to loose him whatever he says. His wife appears, glowing. In the morning he shows them drag marks, leading to [ruin]."
      people:
        - "Idrak Fanus: A saddler in [town], who has himself tied up each night. He knows that the lure is not his wife. He holds the caravan’s burial fund, 500 gp, for whoever makes her stop coming."
        - "Najwa Dalil: The caravan’s guide and only survivor, at [ruin]. She led the others to the false waterskins. The fish copy their faces from her memory, and she stays to see them."
        - "The Dowager: The oldest living anglerfish at [ruin], who speaks through a lure shaped like a girl. She has no malice. Six centuries of her kind end with this brood."
      town: At sunset, people tie their relatives to the furniture. A row of green lights stands out in the dark, each with one arm raised. Eleven people have already gone out to them.
      rumors:
        - says: There’s thirty out there, and thirty-one set off. Nobody’s seen the guide’s face among them.
        - says: They’re ghosts, and only want a last embrace. My neighbor went, and she looked so happy.
          but: She lies at the reef, alive, and full of eggs.
      rooms:
        - name: The Sitter
          role: chamber
          features: [crystals]
          look: A thin woman sits among green crystals, with a thread of coral on her brow. Half-made faces dangle around her.
          search: Najwa corrects the faces, and begs their pardon. She says that the fish will not lay in the Last Lake, their queen’s grave, and doubt that eggs can hatch in sweet water. They would follow the white lure on the queen’s skull anywhere, even into the sun.
        - name: The Nursery
          role: hall
          features: [nest, stalagmites]
          look: Eleven people lie in a nest of slime, breathing slowly. A shining girl stands among the stalagmites, with her feet off the floor.
          search: The girl is the lure of the Dowager (AC 5 [14], HD 7, hp 30, bite 2d8, Mv 30, Ml 9), who talks gladly. The captives will die in a month, when the eggs in them hatch. The Dowager draws those out if shown that other eggs, from the Spawning Ledge, have hatched in the lake. Without her, brine from that ledge cures each captive who saves.
      notes:
        The Last Lake: "Eggs from the Spawning Ledge hatch here in a turn, for “Give them the lake.” After d4 rounds, two anglerfish (AC 6 [13], HD 3, hp 13, bite 2d4, Mv 60, Ml 8) come to clear their queen’s grave. Each eats an egg a round unless fought. Cutting the white lure and walking it a mile into open country before dawn ends it, as “Lead them out.” The Dowager meets the diver on the shore, warns that only she can save every captive, and fights for the lure."
        Spawning Ledge: "Hatching these eggs in the lake frees no captive by itself. For “Give them the lake,” the fry must then be shown to the Dowager, in the Nursery. Each cartload of brine poured into the stream gains one day."
        The Nursery: "Showing the Dowager fry that hatched in the Last Lake ends it, as “Give them the lake.” She draws the eggs out of all eleven captives. Killing her does not stop the lures. The Dowager is a black, wrinkled fish as big as a wagon, and mostly jaw."
        The Sitter: "Without Najwa the faces blur, but the Brain Coral supplies new ones in three days."
        Pearl Diver’s Camp: "A lure cut off with the pole will not lead the fish out. They follow only the white one in the Last Lake."
      sides:
        lake keeper: "The lake keepers hate the fish, and fight anyone carrying eggs to the lake."
        lamp squid: "The lamp squid are too dim for the fish to follow."
      wanderers:
        - "A driver going to work: A smiling man glides by, dangling from an anglerfish (AC 6 [13], HD 3, bite 2d4, Mv 60, Ml 8)."
        - "A first attempt: In the dark, something tries one character’s name, in the voice of their mother. It gets better each time."
      abroad:
        - "The lost child: A small, faintly green boy sits crying on the sand near [ruin], and a camel driver is walking over to pick him up. An anglerfish (AC 6 [13], HD 3, bite 2d4, Mv 60, Ml 8) lies buried beneath. It will bite at a thrown torch instead."
        - "The runaway post: A widow has dragged her bedpost a mile from [town], still tied to it, and begs to be loosed to join her shining husband. If she is taken home, her son gives a watertight gourd, and says that the shining dead lean toward any warmth."
      soon: The lures learn to weep. A whole family walks out of [town], hand in hand.
      later: The lures stand in the streets of [town], outside their own doors. Anyone who sees a lost friend saves or opens up.
      last: The lights are moving their lips. All over [town], people are stopping their children’s ears with wax.
      endings:
        - "Give them the lake: Hatch the eggs from the Spawning Ledge in the Last Lake. Show the Dowager the fry, in the Nursery. All the captives live, and Idrak pays 500 gp. The sweet lake is soon full of teeth."
        - "Lead them out: Cut the undimming lure from the Last Lake, and walk it into open country before dawn. Every fish follows, and dies at sunrise. Idrak pays, and the party keeps the lure and the lake. Brine from the Spawning Ledge saves about half the captives."
        - "Too late: The dead call, and two hundred people go out to them. Next year there are two hundred more faces, and they visit the villages."
      secret: "The drivers are dead. Anglerfish outlived their sea inside [ruin], and grow lures shaped like whatever people want. Eleven captives lie there, full of eggs. The fish could spawn in their one lake, but it is their queen’s grave. They would follow the undimming lure on her skull anywhere. The fish number hundreds, and their eggs die in cattle. Outdoors they swim through sand or water, reaching [town] nightly, however far."
      plan:
        walls: cave
        map: The caves slope down to the east, and the lake in 10 is the lowest.
        passages: [west-1, north-4 narrow, 1-2, 2-3 narrow, 1-5, 4-5, 5-6, 2-6, 5-7, 7-8, 6-9, 9-10, 8-10 secret]
        held: 2
        rooms:
          - {name: Tide Line, at: "0,7", size: 6x5, shape: cave}
          - {name: Pearl Diver’s Camp, at: "3,14", size: 5x4, shape: cave, special: A nautilus shell, treasure: {container: Camel pannier with tooth marks, valuables: [260 gp in caravan silver, "a silver canteen, bitten through, 40 gp"]}}
          - {name: The Honest Skin, at: "0,19", size: 3x3, shape: cave, treasure: {hidden: under the dead man’s bones, valuables: ["a pearl that glows green, 300 gp"], magic: ["Diver’s cowrie: It grows wet when real water is within sixty feet."]}}
          - {name: Brain Coral, at: "9,0", size: 5x4, shape: cave, monster: d2 reef mermaids}
          - {name: Lure School, at: "8,6", size: 10x6, shape: cave, trap: Fire coral}
          - {name: Dew Gallery, at: "10,14", size: 8x3, shape: cave, monster: d6 air jellies}
          - {name: The Sitter, at: "15,0", size: 5x5, shape: cave}
          - {name: The Nursery, at: "21,0", size: 7x7, shape: cave}
          - {name: Spawning Ledge, at: "19,18", size: 6x4, shape: cave}
          - {name: The Last Lake, at: "19,9", size: 9x7, shape: cave, trap: Giant clam, treasure: {container: "Coral-crusted sea chest, on the shore", valuables: [200 gp in coin, "a comb of black coral, 180 gp"]}}
  - name: Ninety Pillows
    entrances:
      - "The balcony: step off the dune, and a brass hand takes your coat"
      - "The laundry chute: it comes out behind the house, under a drift of clean towels"
    rooms:
      - name: Reception
        role: entrance
        features: [fountain, table]
        look: A fountain runs with sherbet. Four brass servants bow behind a table, and have already begun on your boots.
        search: Four servants (AC 4 [15], HD 2, hp 9, grip d4, Mv 90, Ml 12) gently stop any guest from leaving. A specific complaint that they have not heard before makes them stand aside for a turn. Each time they are thanked, they lock another door.
      - name: Butler’s Pantry
        role: heart
        features: [machine, shelves]
        look: A tall brass butler stands plugged into a ticking machine, among shelves of perfect glassware. A key turns slowly in his back.
        search: The butler (AC 3 [16], HD 4, hp 20, grip d6, Mv 90, Ml 12) never turns his back, but bows to the floor if shown a real fault in his work. The brass butler’s winding key can then be drawn out. All the servants stop within the hour, and the helpless guests die in a week unless someone feeds them.
      - name: The Pillow Room
        role: hall
        features: []
        look: Ninety cushions make one vast bed. Five enormous, ancient guests lie about on it, being fanned. One mouths something at you.
        search: The guest is mouthing “Help.” Five have lain here for decades, too polite to complain and now too heavy to stand. One is a lost emir. Anyone who lies down saves or stays d6 hours.
      - name: Steam Room
        role: chamber
        features: [pool, brazier]
        look: Rose petals turn in a pool beside a brazier. A six-armed attendant is tenderly scrubbing a skeleton.
        search: A bath heals d6, once a day, but servants take away the bather’s armor to clean and weapons to blunt. These come back in d6 hours, or at once if anyone complains.
      - name: Sherbet Kitchen
        role: chamber
        features: [cauldron, shelves]
        look: Brass cooks stir a frosted cauldron. The shelves are bare, and have been for years, yet dinner is nearly ready.
        search: The cooks make dinner from sand, sugar and former guests. It is delicious, and each meal takes 10 off the eater’s Mv for a week. A hair planted in the cauldron would disgrace the butler.
      - name: The Master Suite
        role: chamber
        features: [beds]
        look: A mummy lies tucked into a silken bed, freshly shaved, with a mint on its forehead.
        search: The mummy is the enchanter, who could never bear to hurt his servants’ feelings. His unsent note says, “The sherbet is sometimes a little warm.” Read aloud, it stuns every servant present for a turn.
      - name: Complaints Book
        role: cell
        features: [table]
        look: A book lies on a little table, its pen on a chain. Only the first page has been used.
        search: The first page complains of cold food, noise, drafts and dust, so those complaints no longer move the servants. Each guest who writes a new one here is refunded 25 gp, once, until 150 gp has been paid out.
      - name: Hall of Departures
        role: chamber
        features: [pews, crates]
        look: Padded pews face a painted door. Crates of luggage stand ready, all beautifully packed, under decades of labels.
        search: Guests who insist on leaving are seated here, and told that their camel is coming. The luggage holds traveling clothes, 55 gp, and a child’s birthday present. The painted door is false, and pointing that out counts as a new complaint.
    map: The map shows the top floor, the only one above the sand. Each room was shaped to suit a different pleasure.
    monsters:
      - name: runaway guest
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, curtain rod d4, Mv 60, Ml 6
        special: Has hidden for years. Knows one unused complaint, that the towels are too soft.
        abilities: 0
        wants: Dry bread, and the open sky.
        doing: [creeping along under a dust sheet, knotting silk towels into a rope, spitting out a sugared almond]
      - name: smothering pillow
        number: d4
        mind: mindless
        stats: AC 9 [10], HD 1, smother d4, Mv 90, Ml 12
        special: Anyone hit saves or sleeps for a turn. One cut spills it.
        abilities: 1
        doing: [plumping up in a corner, sliding under a skull, leaking a trail of swansdown]
      - name: brass barber
        number: d2
        mind: person
        stats: AC 4 [15], HD 2, razor d8, Mv 90, Ml 12
        special: Badly worn, and shaky. Attacks only those who will not sit for a shave.
        abilities: 0
        wants: A chin.
        doing: [stropping a razor to a sliver, lathering a patch of wall, sweeping up an ear]
    traps:
      - name: Deep carpet
        sign: The pile rises to the ankle, and a hat lies on it.
        effect: "Walk on: sink to the neck in wool. Getting out takes a turn, and a servant comes to help, 3 in 6."
      - name: Poppy mister
        sign: A gilt nozzle pokes from the wall, above a heap of sleeping flies.
        effect: "Pass it: save or sleep d4 turns, and wake in pajamas, with armor folded nearby."
      - name: Hot towels
        sign: Steam leaks from a hatch at face height.
        effect: "Pass the hatch: a brass arm wraps your face in a boiling towel, for [damage]; save to duck."
    specials:
      - look: A little silver bell sits on a doily.
        search: Ring it and name any ordinary item, which a servant brings in a turn. The servant then follows the ringer everywhere, blocking exits. The bell works three times.
      - look: A dish holds three cubes of rose jelly.
        search: Each heals d4. The eater must save, or say “thank you” aloud, at which the nearest door locks.
    containers:
      - Hollow quilted satin ottoman
      - Rosewood guest safe
      - Brass-bound linen hamper
      - Pink lacquer sweetmeat chest
    hiding:
      - sewn into the one hard cushion
      - under a stack of warm towels
      - inside a broken brass footman
    objects:
      - a peacock fan with a gold handle
      - a pair of pearl-sewn slippers
      - a sherbet cup cut from rose quartz
    keys:
      - a key on an enormous pink tassel
      - a key hidden in a cake of soap
    secrets:
      - Wheel marks run into a padded wall; press the lowest button.
      - A painted dancer holds a real tray; put an empty cup on it.
    clues:
      - A guest’s embroidery, stitched over many years, shows her hiding her valuables from the maids in [room].
    levers:
      - A silk bell pull hangs here. Tugging it announces bedtime in [room], where the lamps go out and any living creature saves or dozes for a turn.
    quarrels: ["This side wants the only hard biscuit in the house, which is kept in [room]. Fetching it earns 40 gp and one complaint that has never been used."]
    signs:
      - Warm steam rolls along the ceiling, scented with rose petals.
      - Your footprints have been swept away, though you heard nobody.
      - A razor is being stropped nearby, with perfect, tireless rhythm.
      - A silk pillow lies in the passage, a little nearer than it was.
      - Fingernail marks run along the wall. They have been neatly gilded.
      - Fans swish behind a curtain, and someone very large is sighing.
    finds:
      - A long gray hair. Dropped in the Sherbet Kitchen, it disgraces the butler.
      - A note, “The towels are too soft.” No servant has heard that complaint.
      - A silver sherbet spoon, which is always cold, and worth 20 gp.
      - A bathrobe of quilted silk, with HELP stitched inside the cuff (30 gp).
      - A vial of smelling salts, which gets one sleeper out of the Pillow Room.
      - A brass finger, with a tiny buffing pad at the tip, worth 10 gp.
    trouble:
      opens: An army has come to ask for its
      title: Fifty Heads for a Birthday
      blurb: Eight hundred spears surround [town], and fifty hostages sit roped in the market. The general wants her father, who vanished thirty years ago. One old groom remembers a pink house called [ruin], where no guest has ever wanted for anything.
      village: "The foragers: Sergeant Bektash has come here with ten spears, to dig for the lost emir’s bones. Talk him out of opening any graves, and the party eats free. Give him any clue that the emir lives, and the general waits two more days."
      lead: "The bad guest: An innkeeper in [town] once lodged a woman who walked out of [ruin] in an hour, complaining. Nothing has ever pleased her. She now lives near [landmark]."
      landmark: "The list of faults: Dame Shakwa lives in sight of it, and dislikes the view. Brew tea until she accepts a cup (1 in 6 each hour), and she dictates six unused complaints. Each moves the servants of [ruin] aside for a turn. Once he has his daughter’s present, the emir will read one out as his own, uncoaxed."
      hook: "Counted in: The army’s pickets add the party to the hostages. An old groom among them recalls a pink house, so the general lets the party go and look at [ruin]. She keeps their mounts, and their best weapon."
      people:
        - "General Shahrbanu: Camped outside [town] with eight hundred spears. Her father promised to be home for her seventh birthday. She would rather have him murdered than indifferent."
        - "Emir Mudallal: A guest at [ruin], now weighing six hundred pounds. He has meant to leave every morning. He is more afraid of his daughter’s face than of dying there."
        - "Sayis the Groom: A hostage in [town]. He was told to hold the emir’s horse for five minutes, and has been too frightened to mention it until now."
      town: Soldiers are digging up cellars in search of one old skeleton. Fifty people sit roped in the market, and their families bring them lunch. A cook is icing a very large cake.
      rumors:
        - says: That emir bought a toy in our market, the day he vanished. He had it wrapped, and rode off toward [ruin].
        - says: Any old bones in a good turban would satisfy her.
          but: She would take them as proof of murder, and start at once.
      rooms:
        - name: Outgoing Post
          role: chamber
          features: [table, shelves]
          look: Shelves hold thousands of letters, beautifully ironed. On a table, a brass hand is filing today’s.
          search: The servants never send anything upsetting. All these are from the emir in the Pillow Room, and begin “My dear little girl, tomorrow.” They mention a present in the Hall of Departures. The general would believe them only if he brought them himself.
        - name: Banquet Wing
          role: hall
          features: [table, cart]
          look: A stout brass major-domo is counting eight hundred plates onto a table. A gilded cart, built for a whole roast camel, stands by.
          search: The major-domo (AC 3 [16], HD 5, hp 23, grip d6, Mv 90, Ml 12) has heard of the army, and longs to entertain it. He offers 800 gp to whoever delivers his invitation. With four to pull, the cart would carry the emir twelve miles a day, and it floats. But he is let out only on a complaint of his own, and finds the courage only when holding his daughter’s present.
      notes:
        Complaints Book: "Dame Shakwa’s six complaints are that the sherbet is too pink, the bowing is too low, the fountain is off key, the pillows are too many, the servants tick, and there is nothing to do."
        The Pillow Room: "The emir is Mudallal. Holding his daughter’s present, he can be coaxed to complain (a Charisma roll, once an hour), and the servants let him go. Carting him to [town] ends it, as “Wheel him home.” Taken by force, he dies of fright, and his daughter calls it murder."
        Hall of Departures: "The birthday present is the one that the emir bought for his daughter. It is a wooden camel on wheels, in green paper, labeled “For my big girl of seven.” Take it to him in the Pillow Room, for “Wheel him home.”"
        Banquet Wing: "Taking the major-domo’s invitation to General Shahrbanu ends it, as “Deliver the invitation.” The cart is the one needed for “Wheel him home.” The major-domo fights to keep it, and heeds no complaint but the one in the Master Suite. The invitation bears the emir’s seal, and the general comes even if warned. The major-domo pays only at the banquet. There each of the party saves or stays d6 days, and each needs a new complaint to leave."
        Butler’s Pantry: "Stopping the servants does not move the emir, who will not go without his daughter’s present. It also stops the major-domo, and ends his offer."
      wanderers:
        - "The general’s scout: A soldier (AC 7 [12], HD 2, saber d8, Mv 120, Ml 8) came yesterday, and is now in a bathrobe, asking for five more minutes."
        - "Bedtime: Two brass footmen (AC 4 [15], HD 2, grip d4, Mv 90, Ml 12) carry off anyone who looks tired, until a new complaint stops them."
      abroad:
        - "Just a short rest: Two brass footmen from [ruin] (AC 4 [15], HD 2, grip d4, Mv 90, Ml 12) are carrying off a midwife, because she yawned. She is expected at a birth, but keeps thanking them. They set her down for any complaint that is new to them."
        - "The toy maker: Three soldiers (AC 7 [12], HD 2, saber d8, Mv 120, Ml 8) are marching an old man into [town], because the emir was last seen at his stall. Freed by a bluff or 15 gp, he says that the emir bought a wooden camel, in green paper."
      soon: The army has eaten everything in [town] that has legs. Food costs triple.
      later: A hostage tries to run, and is speared. Shahrbanu takes five more, and has a block set up.
      last: Brushwood is stacked against every house in [town]. The general sits up alone, beside thirty-seven unlit candles.
      endings:
        - "Wheel him home: In the Pillow Room, give the emir the present, coax one complaint from him, and haul him to [town] on the cart from the Banquet Wing. Shahrbanu frees everyone, and gives the party 600 gp. The journey bursts his heart, and he lives for one evening."
        - "Deliver the invitation: Carry it from the major-domo in the Banquet Wing to Shahrbanu. It says that her father expects her, so she frees the hostages and marches to [ruin]. The major-domo pays 800 gp. Eight hundred soldiers lie down for a moment, and their country is left undefended."
        - "Too late: The hostages die, and [town] burns. A servant tells the emir that the smoke makes a lovely sunset."
      secret: "The enchanter of [ruin] is dead, but his brass servants pamper guests forever. They let nobody leave, except on a complaint that they have never heard. The emir’s luggage still holds his daughter’s birthday present, which would give him courage. The brass major-domo longs to invite her whole army. Shahrbanu takes any report of him for a trick."
      plan:
        walls: stone
        map: This is the upper floor, and sand fills the one below.
        passages: [south-1 double, west-6 narrow, 1-2 door, 1-3 door, 3-4 door, 1-5 double, 5-6 door, 4-5 door, 5-7 door, 4-8 door, 7-9 door, 7-10 locked, 8-9 secret]
        key: 2
        held: 6
        rooms:
          - {name: Reception, at: "9,17", size: 7x4}
          - {name: Complaints Book, at: "6,18", size: 2x2, special: A little silver bell}
          - {name: Hall of Departures, at: "17,17", size: 8x4, monster: d4 runaway guests, trap: Deep carpet}
          - {name: Outgoing Post, at: "18,11", size: 6x4}
          - {name: The Pillow Room, at: "8,7", size: 9x9, shape: octagon, treasure: {hidden: sewn into the one hard cushion, valuables: ["a pair of pearl-sewn slippers, 200 gp"]}}
          - {name: Steam Room, at: "1,9", size: 5x5, shape: round, trap: Hot towels}
          - {name: Sherbet Kitchen, at: "8,1", size: 6x5}
          - {name: The Master Suite, at: "20,6", size: 5x4, shape: apse, facing: east, monster: d4 smothering pillows, treasure: {container: Hollow quilted satin ottoman, valuables: ["a peacock fan with a gold handle, 220 gp"], magic: ["Traveler’s pillow: Four hours on it count as a full night’s sleep, but the sleeper cannot be woken sooner."]}}
          - {name: Banquet Wing, at: "15,0", size: 13x5}
          - {name: Butler’s Pantry, at: "3,2", size: 4x4, treasure: {container: Rosewood guest safe, valuables: [380 gp in tips, "a sherbet cup cut from rose quartz, 200 gp"]}}
  - name: The Bitter Mill
    entrances:
      - "The pump ladder: down beside the rod, through linen that flutters against your face"
      - "The brine pipe: crusted half shut, it lets out below the spoil bank"
    rooms:
      - name: Drinking Station
        role: entrance
        features: [barrels, machine]
        look: The pump machine sucks at nothing, over barrels marked DRINK FIRST. Your tongue is already sticking to your teeth.
        search: The barrels are empty. Each hour in this pit does d4 to anyone who does not drink an extra pint. Wrapping up in linen from the pump’s vanes halves the damage.
      - name: The Master’s Slab
        role: heart
        features: [table, tomb]
        look: A flawless old man lies on a stone table, beside an unused tomb. A silver handle protrudes from his nose.
        search: The handle is the embalmer’s silver hook, which can fish one memory from any head. Whoever draws it must roll under Dexterity, or catch his last thought and believe themselves dead, unable to act for a day. He died embalming himself, and can still answer one question.
      - name: Natron Beds
        role: hall
        features: [beds, crystals]
        look: Beds are cut in the white crystals, row on row. Most have sleepers, in the fashions of five centuries, all looking well.
        search: "Any corpse left here overnight keeps forever, and will answer one question. Toe tags mark those already asked. Three have no tag: a tax collector who knows this mine’s traps, a bride who knows its secret doors, and a guard who knows its monsters."
      - name: Asking Room
        role: chamber
        features: [pews]
        look: Pews face a propped-up board. The wall is scratched with wasted questions, beginning with “Can you hear me?”
        search: A dead grandmother is strapped behind the board. She answers the first question spoken in this room, whoever it was meant for, and no other. She knows that 130 gp is sewn into her own hem.
      - name: Great Ladies’ Wing
        role: chamber
        features: [coffins]
        look: Lovely women recline in open coffins, with hand mirrors. Each has an appointment card, and a return ticket.
        search: The women were told that a night here would keep them young, and were locked in. Whatever is asked, each answers with “Doctor Iksir, at the Sign of the Peacock.” He is still in practice.
      - name: Jar Room
        role: chamber
        features: [shelves]
        look: Animal-headed jars fill the shelves, in sets of four. One set is gurgling, and another has five.
        search: "The fifth jar holds a general’s conscience: whoever opens it saves or gives away half their money. The gurgling jar holds a stomach, which makes any water carried in it drinkable."
      - name: Night Shift
        role: cell
        features: [bones]
        look: A digger sits against the wall, dry to the bones, lunch on his knee. He looks about to speak.
        search: "The digger dozed off, and does not know that he is dead. He truly answers one question about this mine, then asks one himself: “Is it morning?”"
      - name: Wrapping Room
        role: chamber
        features: [table, rack]
        look: Linen hangs from a rack, over a table where a small bundle lies half wrapped. A toy horse has been tucked in with it.
        search: An embalmer began on his own son, and could not bear to ask a question. The boy can still answer one. Whoever finishes the wrapping finds the father’s 60 gp amulet, and suffers no drying in this pit for a day.
    map: The map shows the natron workings at the bottom of the pump shaft. Every surface is white, and utterly dry.
    monsters:
      - name: unasked corpse
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, clutch d4, Mv 60, Ml 9
        special: Answers one question truly, then lies down for good.
        abilities: 0
        wants: To be asked who killed it.
        doing: [following with one hand raised, mouthing the same name repeatedly, picking at a blank toe tag]
      - name: linen strangler
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, wrap d4, Mv 90, Ml 12
        special: Loose bandages. A hit binds one limb; three hits wrap a victim whole. Burns well.
        abilities: 1
        doing: [winding around an absent body, snaking along the floor, fluttering where there is no draft]
      - name: mummified cat
        number: d6
        mind: beast
        stats: AC 6 [13], HD ½, claws d3, Mv 120, Ml 7
        special: Weighs nothing, and makes no sound. Claws open waterskins.
        abilities: 0
        wants: A warm lap.
        doing: [washing a bandaged paw, stalking a dead beetle, purring like crumpled paper]
    traps:
      - name: Natron chute
        sign: White powder trickles from a hatch overhead, onto a taut strip of linen.
        effect: "Catch the strip: salt pours down for [damage], and dries up every open flask."
      - name: Resin spill
        sign: A black, shining patch smells of pine, and has a sandal in it.
        effect: "Step in it: stuck for a turn. Any flame within a yard lights it, for [damage]."
      - name: Pump stroke
        sign: A rod rises into the roof, above a deeply dented stone.
        effect: "Cross the stone: on 3 in 6 the wind blows, and the rod drives down for [damage]."
    specials:
      - look: A small bronze adze lies on a cloth painted with a mouth.
        search: Touch it to the lips of anyone a year dead for a second answer, once. The user saves, or can speak only when asked a question, for a day.
      - look: A pot of cedar oil has a finger mark in it.
        search: There is enough for two people, who are safe from drying for a day. They smell embalmed, and hirelings near them have −1 morale.
    containers:
      - Jackal-lidded stone chest
      - Salt-caked instrument case
      - Painted child-sized coffin
      - Resin-sealed linen box
    hiding:
      - under a drift of natron
      - wrapped up as a mummified ibis
      - behind a slab of gray salt
    objects:
      - a gold tongue plate
      - a heart scarab of green jasper
      - a pair of crystal false eyes
    keys:
      - a key wound in a long strip of linen
      - a key hanging from a dead toe, in place of a tag
    secrets:
      - A painted jackal’s eye is a hole; put a finger in.
      - One wall is only linen, stiff with salt; wet it or cut it.
    clues:
      - An embalmer’s notes show that he asked the dead where their treasure was, dug it up, and hid it in [room].
    levers:
      - A rope works the pump’s air flap. Pulling it sends a salt wind through [room], doing d4 to every living thing there.
    quarrels: ["This side wants a bundle of blank toe tags, which is kept in [room]. Fetching it earns 40 gp and a gallon of water."]
    signs:
      - Your lips split, and the blood dries before it reaches your chin.
      - A strip of linen slides along the floor, and around the corner.
      - Costly perfume hangs in the air, over a smell of soda and leather.
      - Something gurgles in a jar, like a stomach before dinner.
      - Small dry paw prints cross the salt, trailing a thread of bandage.
      - A voice draws breath ahead, as if waiting to be asked something.
    finds:
      - A sealed pint of water, which keeps off the drying for one hour.
      - A roll of pump linen. Wrapped in it, one person takes half the drying.
      - A lady’s silver hand mirror, with her last breath still on it (35 gp).
      - A blue glazed scarab, meant to lie over a heart, worth 20 gp.
      - A card from the Sign of the Peacock. Doctor Iksir pays 25 gp to get it back.
      - A pot of cedar resin, enough to finish the bundle in the Wrapping Room.
    trouble:
      opens: Two hundred wedding guests are slowly dying. The
      title: Two Hundred Raised Their Cups
      blurb: The garlands are still up in [town], and the wedding guests cannot feel their legs. The only woman who knew the antidote lies dead at [ruin], where every corpse will answer one question. The bride offers her whole dowry.
      village: "The piper: Zammar played at the wedding, took one sip, and came here to play at another before his feet failed. Carry him back to his wife in [town], and he says that three armed men asked him the way to [ruin]. They had jars of lamp oil."
      lead: "The other maid: A laundress in [town] says that the poisoner once worked beside another maid, who ran from their master. That girl now herds goats near [landmark]."
      landmark: "The doctor’s book: Rabab, once maid to Doctor Iksir, herds goats near here. Promise her safe passage abroad, and she gives up his list of the women he killed. Shown it with a lady’s card from [ruin], he calls his three killers. If they lose, he brews the cure for nothing."
      hook: "The bride’s cup: The bride, gray-lipped, shares a jug with the party before telling them what was in it. She is sorry, but nobody else would go to [ruin]. They have as long as the guests. Her dowry, 500 gp, is theirs for a cure."
      people:
        - "Nisrin Arus: The bride, in [town]. Her parents and all her sisters drank. She has become quite ruthless, and does not want her husband back."
        - "Kamal Nadman: The groom, at [ruin], sitting by the body. The answer was yes. He takes water only when his relatives force him, and would do anything to make amends."
        - "Sumayya Dafla: The poisoner, dead at [ruin]. She learned her art as maid to Doctor Iksir, but never told his name. Her memories are still in her head."
        - "Doctor Iksir: Sumayya’s teacher, in [town]. He knows the antidote, and wants all proof of his murders burned."
      town: The garlands are still up. People in their best clothes sit along the walls, numb to the knees, and the numbness climbs daily. The carpenter has run out of planks.
      rumors:
        - says: That girl was maid to a beauty doctor. He used to send rich ladies to [ruin], and she carried their bags.
        - says: Leave her a second night in the salt, and she’ll answer again.
          but: She will not. Relatives have tried four times.
      rooms:
        - name: The Relatives
          role: chamber
          features: [pews, barrels]
          look: Wedding guests lie along pews, beside their water barrel. One old man is having a question pinned to his coat.
          search: The old man means to die, get the antidote from Sumayya’s ghost, and give it as his one answer. It will not work. His wife has a better idea, but cannot walk. She says that the hook on the Master’s Slab draws memories, and the dead in the Great Ladies’ Wing knew Sumayya’s teacher.
        - name: Asked and Answered
          role: hall
          features: [table, crystals]
          look: A young woman lies on a table among white crystals, with a tag on her toe. A man in wedding clothes holds her hand.
          search: Kamal (AC 9 [10], HD 1, hp 2, knife d4, Mv 60, Ml 10) offers any help. Three hired killers (AC 7 [12], HD 2, hp 9, sword d8, Mv 120, Ml 8) arrive in a turn, sent by her teacher to burn the body. Whoever hooks out the recipe gets it tangled with her love for Kamal, and keeps both.
      notes:
        The Master’s Slab: "The master does not know the antidote. His hook can draw it from Sumayya, in Asked and Answered, for “Hook the recipe.” From Iksir’s head it draws only another murder."
        Asked and Answered: "Using the silver hook from the Master’s Slab on Sumayya gives the antidote. Brewing it for the guests ends it, as “Hook the recipe.” The hook cannot draw the love out again, and gets nothing from a burned body. A party warned by Zammar the piper surprises the killers."
        Great Ladies’ Wing: "Doctor Iksir taught Sumayya, and lives in [town], where he denies knowing her. He brews the cure in an hour once these ladies are burned. That ends it, as “Find the teacher.” At the first flame, all six (AC 8 [11], HD 1, hp 4, burning clutch d6, Mv 60, Ml 12) rise and make for the door, to lock the party in as they were locked in. They fight for five rounds before they fall to ash. Merely threatened, Iksir brews a cure that saves half the guests."
        Natron Beds: "A second night here gives Sumayya no second answer. No other corpse knows her antidote, however lately it died."
      sides:
        corpse questioner: "The corpse questioners are not Doctor Iksir’s men. They count the ladies as their stock, and fight anyone who would burn them."
      wanderers:
        - "The doctor’s man: A killer (AC 7 [12], HD 2, sword d8, Mv 120, Ml 8) with a jar of oil asks the way to Sumayya’s body. He was paid through a stranger."
        - "A flower girl: She is carrying water to her parents, and has lost the way. She cannot feel her feet."
      abroad:
        - "Loose ends: Two hired killers (AC 7 [12], HD 2, sword d8, Mv 120, Ml 8) are about to drop an old porter down a well, because he once carried ladies’ trunks to [ruin]. Saved, he says that none came back, and that each trunk bore a peacock label."
        - "A second opinion: A quack is selling “the true antidote” outside [town], and a numb old man is signing over his house for it. It is pond water. If he is exposed, the quack runs off, and leaves twelve sealed pints, each good for an hour in [ruin]."
      soon: The oldest guests die. The rest are numb to the waist, and any of the party who drank has −30 Mv.
      later: Quacks pour into [town], selling false cures at ten times the price of medicine. Nisrin has one of them thrown off a roof.
      last: The guests can move only their eyes. They are laid in the wedding hall, in the order in which they sat.
      endings:
        - "Hook the recipe: Draw it from Sumayya, in Asked and Answered, with the hook from the Master’s Slab. It needs only natron and vinegar, and Nisrin pays 500 gp. Whoever drew it loves Kamal hopelessly, and saves each new moon or tries to poison a rival."
        - "Find the teacher: Any corpse in the Great Ladies’ Wing names Doctor Iksir, who lives in [town]. He brews the cure, and adds 400 gp to Nisrin’s 500, if the party first burns the ladies. Nothing can then be proved, and he keeps his practice."
        - "Too late: Two hundred bodies are carted from [town] to [ruin]. Each is asked one question, and for most it is “Did you love me?”"
      secret: "Any corpse left overnight in the natron pit of [ruin] keeps forever, and answers one question. The air dries out the living. A dead embalmer’s silver hook can draw a memory from any head. The poisoner’s teacher, Doctor Iksir, left his murdered ladies here, and wants them burned. A spell against poison saves only one guest at a time."
      plan:
        walls: mine
        map: The pump ladder comes down into 1, and the brine pipe runs from 5.
        passages: [north-1, west-5 narrow, 1-2, 2-3 door, 1-4, 4-5, 4-6, 2-6 door, 6-7 door, 6-8 door, 3-9 door, 8-10 door, 9-10 secret]
        held: 7
        rooms:
          - {name: Drinking Station, at: "8,0", size: 5x5, shape: round, trap: Pump stroke}
          - {name: The Relatives, at: "15,1", size: 7x4}
          - {name: Asking Room, at: "23,2", size: 4x5, facing: south, special: A small bronze adze}
          - {name: Night Shift, at: "3,5", size: 4x4, shape: ragged}
          - {name: Jar Room, at: "1,11", size: 5x4, monster: d6 mummified cats, treasure: {hidden: wrapped up as a mummified ibis, valuables: ["a heart scarab of green jasper, 240 gp"]}}
          - {name: Natron Beds, at: "8,7", size: 11x6, shape: niches, facing: east, trap: Natron chute}
          - {name: Great Ladies’ Wing, at: "3,16", size: 9x5, shape: niches, facing: east, treasure: {hidden: "in the ladies’ coffins, under their pillows", valuables: ["six jeweled hairpins, 360 gp"]}}
          - {name: Wrapping Room, at: "15,15", size: 4x4, monster: d4 linen stranglers}
          - {name: Asked and Answered, at: "22,9", size: 6x5, shape: cave}
          - {name: The Master’s Slab, at: "21,16", size: 7x5, shape: coffin, facing: east, treasure: {container: Salt-caked instrument case, trap: "Sprung lancet, d6 damage. Sign: a slit beside the catch", valuables: ["a gold tongue plate, 180 gp", "a pair of crystal false eyes, 200 gp"], magic: ["Embalmer’s thread: A corpse with one stitch of it cannot rot or rise. There are five lengths."]}}
  - name: Strait Bridge
    entrances:
      - "The greater gate: up the taller mesa, by a quay two hundred feet from the ground"
      - "The anchor chain: a long climb, swaying, to a hawsehole beneath the roadway"
    rooms:
      - name: Two Customs
        role: entrance
        features: [table, statue]
        look: A statue of two kings, back to back, stands over a table. The taller holds out a real key; the shorter makes a rude sign.
        search: "The taller statue’s key lifts out, and is one of two that open the vault. A treaty on the table reads: “Let both keys be turned together, and never by friends.”"
      - name: Midspan Vault
        role: heart
        features: [machine, pit]
        look: Two keyholes face each other across a machine, a sword’s length apart. Wind whistles around the lid of a pit.
        search: "The lesser king’s key is stuck in one keyhole. If sworn enemies turn it and the greater key together, the vault opens and the key comes free. If friends try, the pit opens: both save or fall 200 feet. Inside are 140 gp and two royal IOUs."
      - name: Hall of Insults
        role: hall
        features: [pews]
        look: Pews face each other across a painted line. Two centuries of remarks are carved on the walls, getting shorter.
        search: Two people who read the insults aloud at each other for a turn become true enemies until dawn, unless either one saves. That satisfies the vault’s lock, but neither will aid the other meanwhile.
      - name: Oath Room
        role: chamber
        features: [altar]
        look: An altar has been sawn in half, and the halves moved apart. On each lies a glove.
        search: Strike someone with either glove and name a real grievance, and you are sworn enemies for life, with +1 to hit each other. Any creature that talks will do.
      - name: Anchor Winches
        role: chamber
        features: [machine]
        look: A row of rusty machines lets chains down through the floor. Far below, anchors turn in the wind, one with a passenger.
        search: The passenger is a robber’s corpse, caught as he fell from the vault, with 45 gp on him. Winching a chain under the vault gives anyone who falls from it a second save.
      - name: Heirs’ Hideaway
        role: chamber
        features: [beds]
        look: A bed is hidden behind both nations’ flags, sewn together. Two small crowns hang on one post.
        search: A diary tells how the two kings’ children married in secret, and went to try the vault. They fell, but left a baby, whose descendant is heir to both mesas. The crowns fetch 50 gp each.
      - name: Mediator’s Cell
        role: cell
        features: [bones]
        look: Bones in a neutral gray gown sit gagged in the corner. Both kings have signed the gag.
        search: The mediator’s ring makes everyone within ten feet friendly (+2 on reactions). If it is worn near the vault, even sworn enemies count as friends, and the pit opens under them.
      - name: The Shared Kitchen
        role: chamber
        features: [hearth, table]
        look: A painted line divides one hearth and one table. The paint is worn away where hands reached across.
        search: The two garrisons were secretly friends. Their cookbook, in two scripts, names everyone who served. Reading a name from it, such as Corporal Basim, makes any dead soldier here stand aside. Two people who eat together here cannot count as enemies for a day.
    map: The map shows the fortress that fills the bridge’s span. Its four round towers stand on the piers.
    monsters:
      - name: rival herald
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, trumpet d4, Mv 120, Ml 7
        special: A ghost. Repeats anything said about a companion, made worse.
        abilities: 0
        wants: The last word.
        doing: [reciting an ancient insult, tearing down a proclamation, drawing breath for a fanfare]
      - name: chain ape
        number: d4
        mind: beast
        stats: AC 6 [13], HD 2, bite d6, Mv 120, Ml 8
        special: Lives among the anchors. Anyone hit saves or is dragged ten feet toward a drop.
        abilities: 1
        wants: Things to drop, and watch falling.
        doing: [swinging a length of anchor chain, dropping pebbles through a crack, wearing half of a helmet]
      - name: spite
        number: d6
        mind: mindless
        stats: AC 7 [12], HD ½, pinch d3, Mv 120, Ml 12
        special: A knee-high gray imp. Its pinch seems to come from the nearest friend.
        abilities: 0
        doing: [scratching a rude picture, tying a knot in a bootlace, sniggering behind one hand]
    traps:
      - name: Border line
        sign: A red line crosses the floor, with a slot in each wall.
        effect: "Step over it: two blades swing, for [damage]. Walking along the line, on it, is safe."
      - name: Friendship stone
        sign: A broad flagstone is carved with clasped hands, and wind whistles around it.
        effect: "Stand on it two at once: it tips. Both save, or fall to a ledge for [damage]."
      - name: Spite anchor
        sign: A chain runs taut across the floor, to a hole in the wall.
        effect: "Touch the chain: its anchor drops, and the links whip past for [damage]; save to jump."
    specials:
      - look: A two-handled cup has a divider down the middle.
        search: If two people drink together, one heals d6 and the other takes as much. Toss a coin for which.
      - look: A wax doll in a crown is stuck full of pins.
        search: "Name someone and add a pin: they have −1 to hit for a day. They know at once who did it."
    containers:
      - Coffer with two rival crests
      - Strongbox sawn in half and rejoined
      - Toll chest with two slots
      - Salt-stained tribute trunk
    hiding:
      - hung under the floor on a chain
      - behind a defaced royal portrait
      - exactly beneath a painted boundary
    objects:
      - half of a gold peace medal
      - a jeweled gauntlet, often thrown
      - a silver model of the rival’s ship, sinking
    keys:
      - a key used to pin up an insulting note
      - a key dangling through the floor on a fishing line
    secrets:
      - Two carved kings glare from the wall; turn their heads to face away.
      - Wind hums behind a carved ear; whisper an insult into it.
    clues:
      - A spy’s report tells one king that the other has been skimming the treasury, and hiding the takings in [room].
    levers:
      - A capstan is marked with one king’s crest. Turning it opens slats in the floor of [room]; anyone who runs there saves or falls through to the hips.
    quarrels: ["This side wants the brush that painted the border, which is kept in [room]. Fetching it earns 40 gp, and the other side’s lasting hatred."]
    signs:
      - The floor sways a little, and great chains groan underneath it.
      - Every flagstone is carved with one of two crowns, each defaced.
      - Two trumpets sound from opposite ends, each drowning out the other.
      - Wind whistles up through a crack. The ground is 200 feet below.
      - Rusty handprints, too long for a man’s, cross the ceiling.
      - An old smell of shared onions and cumin drifts from a doorway.
    finds:
      - A note to “dear Corporal Basim.” That name makes a dead soldier stand aside.
      - Half a gold medal, sawn with great exactness, worth 20 gp.
      - A herald’s tabard, with the rival king’s arms as its lining (25 gp).
      - A pot of grease, which frees a rusted machine in the Anchor Winches.
      - A baby’s silver rattle, engraved with two crowns, worth 40 gp.
      - A belt and safety line, which will stop one fall from the Midspan Vault.
    trouble:
      opens: A red line has been painted through the
      title: Cut Along the Red Line
      blurb: A red line runs through [town], over roofs, beds and one pastry cook, and it will not wash off. Dead surveyors say that the saw is coming. Complaints are heard at [ruin], where two kings once locked up their treasure.
      village: "The lost jaw: A dead surveyor, here for red ocher, has dropped his jaw. An hour’s search finds it. Return it, and he says that either king at [ruin] will do whatever the other fears to. Keep it, and the sawing waits two days."
      lead: "The go-between: A stonecutter in [town] says that a dead page boy once carried messages between the kings of [ruin]. He still walks near [landmark], with one undelivered."
      landmark: "The last message: A dead page boy paces nearby at dusk. He gives his letter to anyone sworn to deliver it. It is from Dunayn to Akbar: “Stay to supper.” Read in the Partition at [ruin], it sends both kings to the Midspan Vault, to prove their hatred. They leave their 300 gp chains of office on the throne. The party must bring the key from Two Customs."
      hook: "On the line: The party wakes with a red stripe across the room, the baggage and one sleeper. It will not wash off. A dead surveyor says to keep still when the saw comes, or complain at [ruin]."
      people:
        - "Lawza Barzakh: The pastry cook, in [town], striped from crown to chin. She has never wanted anything but her own shop, and is afraid of heights."
        - "King Akbar the Greater: A tall ghost at [ruin]. He does not want half a cook, but will not see his rival get a whole one. He secretly emptied his side of the treasury."
        - "King Dunayn the Lesser: A short ghost at [ruin], who robbed the treasury too. He has talked to nobody but Akbar for six centuries, and would be lost without him."
      town: The line runs over roofs, through beds and down one patient donkey. Dead surveyors are numbering both sides. Neighbors across it have begun to find each other rather foreign.
      rumors:
        - says: Lawza’s family has a baby’s blanket, sewn from two flags. They say there’s a bed to match at [ruin].
        - says: Just move off the line before the day, and let them saw the street.
          but: Whatever was painted is cut, wherever it has gone.
      rooms:
        - name: Saw Pit
          role: chamber
          features: [rack, table]
          look: A saw twenty feet long rests on a rack. At a table, two dead sawyers in rival colors are sharing a sandwich.
          search: The sawyers hate the job. They say that the treaty lapses if the kings prove to be friends, which the Midspan Vault would test. It also ends if one head wears both small crowns, from the Heirs’ Hideaway, and stays on the bridge.
        - name: The Partition
          role: hall
          features: [table, throne]
          look: Two crowned ghosts share one throne, elbowing. They are measuring a gingerbread woman on a table, and finishing each other’s insults.
          search: The two kings (AC 3 [16], HD 6, hp 26, scepter d8, Mv 120, Ml 10) rise again at dusk if slain. Both refuse to go near the vault, for each has robbed it in secret. Either goes at once if told that the other is afraid to. Each wears a real chain of office, worth 300 gp.
      notes:
        Midspan Vault: "The kings turn the keys only with a living witness between them, and no rope in sight. The pit opens, and they fall, never to rise again. The witness saves or falls too; a chain from the Anchor Winches gives a second save. That ends it, as “Prove them friends.”"
        Heirs’ Hideaway: "The living heir is Lawza, the pastry cook. Take both crowns to the Partition, and bring her there, for “Crown the cook.” She comes to save the town, but must be led blindfolded."
        The Partition: "Putting both crowns from the Heirs’ Hideaway on Lawza, before the kings, ends it, as “Crown the cook.” The crowns must land together, which takes two people and a Dexterity roll each. At each failed try, the slighted king strikes once with his scepter. Once crowned, Lawza can never leave the bridge."
        Hall of Insults: "The kings enjoy these insults. Neither reading them nor trading blows with the gloves from the Oath Room can make the two true enemies."
        Saw Pit: "Broken saws and sawyers are whole again at dusk, and can step at once to any point on the painted line. Lawza’s death would not spare [town]."
      wanderers:
        - "The surveyors: Two skeletons (AC 7 [12], HD 1, measuring rod d6, Mv 90, Ml 9) try to paint a line down the party’s leader."
        - "A trial cut: Half a goat from town hops past, quite well, and looking for the rest. It butts for d4."
      abroad:
        - "Joint property: Two dead surveyors from [ruin] (AC 7 [12], HD 1, measuring rod d6, Mv 90, Ml 9) have found a peddler’s mule that was born in [town], and are about to halve it. Asked which king gets the head, they quarrel until dawn."
        - "The divided house: Two brothers have left [town] with half a cart each, and now loathe one another in earnest. Each will go anywhere, even to [ruin], if told that the other dares not. They count as sworn enemies, and so can open the vault there."
      soon: Sentries appear along the line in [town]. Crossing it costs 1 sp, and an insult to the other king.
      later: The sawyers practice on an empty house in [town]. Its halves are carried off in opposite directions.
      last: Trestles are set up at both ends of [town]. Lawza bakes everything that she has, and gives it away.
      endings:
        - "Prove them friends: Bring the key from Two Customs, and stand witness as the kings try the Midspan Vault. They fall through, clutching each other. The paint fades, and any chains of office that they wear land 200 feet below. Their leaderless soldiers take to robbing the roads."
        - "Crown the cook: Bring Lawza to the Partition, and put on her both crowns from the Heirs’ Hideaway. The kings kneel, give the party their chains of office, and fade. She commands the dead garrison, and owes the party a favor, but can never go home."
        - "Too late: [town] is sawn in two, with ninety people, and the halves are dragged a mile apart. Each king complains that his is smaller."
      secret: "Two rival kings built [ruin] over a sea, now dry, to hold their treasury. Its vault opens for two keys turned by enemies, and drops friends through the floor. The kings are friends, and deny it. Their children eloped, leaving two crowns; one heir wearing both would end the treaty. Painted things are cut wherever they go. Lawza cannot abdicate."
      plan:
        walls: masonry
        map: The greater mesa’s tower is to the west, the lesser’s is to the east, and the bridge between has a roadway and a lower deck. The vault’s pit drops clear of that deck.
        passages: [west-1 double, south-5 narrow, 1-2 secret, 1-3 door, 1-4 double, 3-5 stairs, 4-5 stairs, 5-6 door, 4-7 door, 7-8 door, 8-6 stairs, 8-9 double, 6-10 door]
        held: 3
        rooms:
          - {name: Two Customs, at: "0,6", size: 5x5, shape: octagon, trap: Border line}
          - {name: Mediator’s Cell, at: "1,2", size: 3x3, treasure: {hidden: behind a defaced royal portrait, valuables: ["half of a gold peace medal, 160 gp"], magic: ["Mediator’s chalk: A thing marked with it parts cleanly into two equal halves, if it is lifeless and no bigger than a door. It has three uses."]}}
          - {name: Oath Room, at: "0,13", size: 5x4, facing: west, special: A wax doll}
          - {name: Hall of Insults, at: "6,7", size: 8x3, monster: d4 rival heralds}
          - {name: Anchor Winches, at: "7,13", size: 7x3, monster: d4 chain apes, trap: Spite anchor}
          - {name: Saw Pit, at: "15,13", size: 11x3}
          - {name: Midspan Vault, at: "15,6", size: 5x5, shape: octagon}
          - {name: The Shared Kitchen, at: "22,6", size: 5x5, shape: octagon, treasure: {container: Strongbox sawn in half and rejoined, valuables: [300 gp in both garrisons’ savings]}}
          - {name: The Partition, at: "21,0", size: 7x5, shape: apse, facing: north}
          - {name: Heirs’ Hideaway, at: "22,17", size: 4x4, shape: round, treasure: {container: Coffer with two rival crests, valuables: ["a silver model of a ship, 250 gp", "a pair of wedding rings, 220 gp"]}}
  - name: Pilgrims’ Oven
    entrances:
      - "The iron door: step over the sandals; it swings very easily, and wants to close"
      - "The flue: at the crown of the dome, too hot to touch before midnight"
    rooms:
      - name: Unshoeing Place
        role: entrance
        features: [bones]
        look: Bones are heaped against the inside of the door. A cheerful sign says REST HERE, HOLY CITY ONE DAY.
        search: The door locks itself unless spiked, and takes six turns to force. From ten until four, the heat does d6 a turn to everyone in this room, and 1 a turn in the others.
      - name: The Guide’s Parlor
        role: heart
        features: [throne, fountain]
        look: Behind thick walls, a skeleton lolls on a wicker throne by a cool fountain. A peephole is at its eye.
        search: The guide sat here to watch them die, and the heat sealed him in too. The false guide’s key ring hangs inside his ribs, and opens every lock here. Hundreds of empty sandals follow whoever carries it, until one pilgrim’s bones are taken to any shrine.
      - name: The Congregation
        role: hall
        features: [bones, pillars]
        look: Bones kneel in rows among the black pillars, all facing one way. The small ones are in the middle, in the shade.
        search: "Each skeleton weighs ten pounds. Once any is carried to a shrine, all the rest point at one flagstone. Beneath it are their stolen fares: 148 gp, in the smallest coins."
      - name: Painted Horizon
        role: chamber
        features: [dais]
        look: From a dais, a slit shows golden domes on the skyline, heartbreakingly close. They do not shimmer.
        search: The view is a painted board, which kept the pilgrims waiting patiently until the heat came. Its gilt is worth 30 gp. The artist, Lubna Rassam, signed it, and her family still takes orders.
      - name: Left Luggage
        role: chamber
        features: [shelves]
        look: Bundles fill the shelves, each with a numbered tag. Every one has a clean white garment folded on top.
        search: The forty white garments were being saved for the holy city. Each halves its wearer’s damage from heat, but the wearer sleepwalks a mile toward that city every night.
      - name: The Spoon Tunnel
        role: chamber
        features: [rubble]
        look: Rubble spills from a hole scraped in the wall. A line of bones passes along one bent spoon.
        search: The pilgrims’ tunnel slants upward, and stops one foot short. A turn’s digging breaks an air hole through to the sky. Every skeleton lets out its breath, and the heat does no damage for a day.
      - name: The Shared Cup
        role: cell
        features: [bones]
        look: Twelve sets of bones sit in a ring. In the center is a cup of water, still full.
        search: Each of the twelve passed the cup on without drinking. It never dries, and gives one mouthful daily to anyone who has first offered it to somebody else.
      - name: The Last Service
        role: chamber
        features: [altar]
        look: An altar has been built of empty water flasks. Names cover the wall above it, in soot, in many hands.
        search: Each pilgrim wrote a name and a hometown. Copying all takes three turns, and the first shrine to see the list pays 90 gp. Whoever reads them aloud feels a cool hand on the brow, and takes no heat damage until the next dawn.
    map: The map shows the half-sunken passages under the black dome. The niches were let to pilgrims as beds.
    monsters:
      - name: guide’s accomplice
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, camel goad d6, Mv 90, Ml 6
        special: Undead; locked in with the rest. Pretends to have been a pilgrim.
        abilities: 0
        wants: To be the skeleton that is carried to a shrine.
        doing: [hiding a fat purse under rags, getting a prayer slightly wrong, trying on a dead pilgrim’s beads]
      - name: trapped heat
        number: d2
        mind: mindless
        stats: AC 7 [12], HD 2, sear d6, Mv 90, Ml 12
        special: Anyone hit in metal armor takes 1 more each round. A pint of water does it d8.
        abilities: 1
        doing: [warping the air in a corner, browning a scrap of cloth, pressing against the outer wall]
      - name: ash child
        plural: ash children
        number: d6
        mind: person
        stats: AC 9 [10], HD ½, hot hand 1, Mv 90, Ml 5
        special: Never attacks first. Holding one’s hand burns for 1 hp a turn.
        abilities: 0
        wants: To be taken to find its mother.
        doing: [drawing domes in the soot, playing a silent clapping game, holding up an empty cup]
    traps:
      - name: Firebrick floor
        sign: A patch of floor is glazed, and has bare footprints burnt into it.
        effect: "Cross it: take [damage], and boots are ruined. It is cool from midnight to dawn."
      - name: False tap
        sign: A tap is marked DRINK, PILGRIM. The wall opposite is scalded white.
        effect: "Turn it: steam jets out for [damage]; save for half."
      - name: Falling damper
        sign: An iron plate hangs in a sooty slot overhead.
        effect: "Pass beneath: it drops for [damage]; save to dodge. Lifting it takes two people, with wrapped hands."
    specials:
      - look: A pilgrim’s staff head spins slowly on the floor.
        search: Carried, it always points to the nearest shrine. Its bearer must save to walk directly away from that shrine each morning.
      - look: A round loaf lies here, still warm after all these years.
        search: Shared, it feeds six for a day. Anyone who eats it alone takes d6 from the heat.
    containers:
      - Scorched fare box
      - Pilgrim’s blistered tin trunk
      - Lidded clay bread crock
      - Blackened chest of offerings
    hiding:
      - beneath a fold of baked prayer mat
      - behind a loose firebrick
      - under a mound of fine gray ash
    objects:
      - a silver lamp meant for the holy city
      - a rosary of heat-cracked opals
      - a gold pilgrim’s badge, bought in advance
    keys:
      - a key half filed from a belt buckle, and just good enough
      - an iron key, too hot to hold barehanded
    secrets:
      - One brick is cool to the touch; press it.
      - Fingernail scratches all miss a low iron stud; kick the stud.
    clues:
      - A soot drawing shows the pilgrims pooling the valuables that the guide missed, and burying them in [room].
    levers:
      - An iron handle works a flue. Pulling it cools this room, and heats [room] until it is pushed back. Any living person there takes d6 a turn.
    quarrels: ["This side wants a child’s sandal with a blue bead, which is kept in [room]. Fetching it earns 25 gp and an iron spike for the door."]
    signs:
      - The black wall is as warm as a loaf, and ticks as it cools.
      - Scratches cover the plaster, from the floor to a tall man’s reach.
      - Small footprints of ash run ahead of you, and stop at the shade.
      - A fountain is splashing somewhere, behind a very thick wall.
      - A spoon scrapes on stone, pauses, and goes on in another hand.
      - A shimmer of heat paces up and down the passage, seeking a way out.
    finds:
      - An iron spike and a mallet, to hold the door in the Unshoeing Place.
      - A pilgrim’s silver badge, bought early for the journey home (12 gp).
      - A string of agate prayer beads, cracked by the heat, worth 20 gp.
      - A short trowel, which halves the digging left in the Spoon Tunnel.
      - The false guide’s brass license, hung on a green cord, worth 10 gp.
      - A white cap. It stops the first 3 damage from heat, and then chars.
    trouble:
      opens: Doors are locking themselves at ten each morning
      title: The Doors Shut at Ten
      blurb: Each morning in [town], more doors lock themselves, and the rooms behind them heat like ovens. Empty sandals gather in the street. They shuffle away toward the black dome of [ruin], and stop, and wait for someone to follow.
      village: "The relic: Tufayl, a peddler, is here with a finger of the new martyr of [town]. At ten, the nearest door locks on him and two children. Break it in three rounds, and he gives up the bone. Returning it to [ruin] gains two days."
      lead: "The one who was late: A sandal maker in [town] says that one child pilgrim never went inside [ruin]. She is very old now, and begs near [landmark]."
      landmark: "The witness: Old Maymuna begs on the way here. At six she hid outside [ruin], and saw Sabi run back to open the door. Carry her to the Knocking, and Hajara knows her. Her people then attack nobody, and Hajara goes to see his name in the Last Service."
      hook: "Ten o’clock: A door slams beside the party, and a family starts screaming behind it. Breaking it down takes three rounds. Outside stand forty empty sandals, which turn and shuffle toward [ruin], and wait to be followed."
      people:
        - "Zahida Miftah: An old woman in [town], who sweeps the new shrine. Her brother Sabi was fourteen, and was locked in with the rest. She gives 400 gp, all she has, to anyone who lets him stay enshrined."
        - "Mother Hajara: Eldest of the dead at [ruin]. She kept the children singing until noon. She has waited seventy years for one of her people to reach a shrine."
        - "Sabi Miftah: A ghost at [ruin]. His bones lie in [town]. He heard the knocking, and went back in to open the door. In the dark, nobody knew him."
      town: People have taken their doors off, and sit in the street until four. Six houses stand black and ticking with heat. Burnt bread and flowers are heaped before the new martyr.
      rumors:
        - says: Our martyr has oil stains on his finger bones, and good boots. Since when did pilgrims go in with their boots on?
        - says: The martyr’s all that protects us. Pray harder, and it will pass.
          but: Every prayer to him shuts another door.
      rooms:
        - name: The Oil Can
          role: chamber
          features: [rubble]
          look: The sooty shape of a boy crouches in the rubble. He is trying to pick up an oil can, and flinches from you.
          search: Sabi says that he came back to let them out, and that the guide slammed the door on him. He dug in the Spoon Tunnel until he died. He wrote his name in the Last Service, low down, but dares not face Hajara to say so.
        - name: The Knocking
          role: hall
          features: [bones, pillars]
          look: Thirteen blackened skeletons stand between the pillars, beating on the air with their fists. With each blow, you hear a distant door slam.
          search: Hajara (AC 6 [13], HD 5, hp 22, burning hand d8, Mv 60, Ml 11) and twelve pilgrims (AC 7 [12], HD 1, hp 4, hand d6, Mv 60, Ml 10) listen to anyone barefoot, and attack anyone shod. Hajara demands that the boy’s bones come back, and that a pilgrim of her choosing take his place. She relents only if shown his name in the Last Service, and if someone carries him the water from the Shared Cup for her.
      notes:
        The Congregation: "The dead do not yet point out their fares, even if one is carried to a shrine. Leaving Sabi’s bones here, and enshrining a pilgrim instead, ends it, as “Change the bones.” Enshrining one beside him is not enough. Hajara must come from the Knocking to choose the pilgrim. Without her, the party picks one of the guide’s accomplices, who kneel here too, and the trouble goes on. Sabi’s ghost meets his bones here, and pleads that he came back to open the door."
        The Last Service: "Sabi Miftah’s name is here, low on the wall. Bringing Hajara to see it is the first step of “Clear the boy.”"
        The Shared Cup: "Once Hajara has seen Sabi’s name, carry this cup to him in the Oil Can, for “Clear the boy.” He empties it forever."
        The Oil Can: "Once Hajara has seen his name in the Last Service, giving Sabi the water from the Shared Cup ends it, as “Clear the boy.” He can drink only at noon, the hour of his death. Four of the guide’s accomplices (AC 7 [12], HD 1, hp 4, camel goad d6, Mv 90, Ml 6) come to seize the cup, since he could name them."
        The Knocking: "Destroyed or turned, these dead are back by ten next morning. Coaxing Hajara from this room takes a Charisma roll, once a day, or the sight of Sabi’s bones."
      wanderers:
        - "Relic hunters: Four townsmen (AC 9 [10], HD 1, crowbar d6, Mv 120, Ml 6) have come for more martyrs, and have let the door close."
        - "A hot draft: The air of a kitchen in town blows through, smelling of scorched hair. Everyone saves or takes d4."
      abroad:
        - "Any door will do: Three blackened pilgrims from [ruin] (AC 7 [12], HD 1, hand d6, Mv 60, Ml 10) are holding shut a toll hut, which smokes. The keeper has five rounds to live. They attack anyone shod, but let go if someone barefoot asks it."
        - "The door cart: A joiner is hauling forty doors out of [town] to burn them, and they have all slammed on one another, with his apprentice in the middle. Prying her out takes 20 total Strength. He gives an iron spike, to hold the door at [ruin]."
      soon: Twenty houses lock in [town], and a bedridden man dies. Axes cost triple.
      later: Doorways with no doors begin to shut, with a slab of hot air. Forcing one does d6.
      last: Hundreds of sandals stand in the streets of [town], a pair at each threshold. The morning is very clear.
      endings:
        - "Change the bones: Carry Sabi back to the Congregation at [ruin], and a pilgrim of Hajara’s choosing to the shrine. The doors open, the dead point out their 148 gp, and the shrine adds 400 gp. Sabi bakes forever, and Zahida is stoned out of [town]."
        - "Clear the boy: Show Hajara his name in the Last Service. In the Oil Can, give Sabi the Shared Cup. He empties it forever, and counts as a pilgrim. The dead point out their 148 gp, and Zahida pays 400 gp. The grateful sandals follow the party for a year."
        - "Too late: Every door in [town] shuts from ten until four. Afterward there are a great many more sandals."
      secret: "A false guide took pilgrims’ fares, and locked them in [ruin] to bake. The dome still shuts and heats from ten until four. Sabi, the enshrined boy, died trying to free them, and wrote his name among theirs. One cup of water, which the dying all passed on, could make him a pilgrim. On the last day, all the townsfolk wake at home, with their doors back on."
      plan:
        walls: stone
        map: All these rooms lie under the one black dome, and the flue opens high in the roof of 6, out of reach without a rope.
        passages: [south-1 steel, north-6 narrow, 1-2 door, 1-3 double, 3-4, 4-5, 3-6, 5-6 narrow, 6-7 door, 7-8, 4-9, 3-10 stuck, 2-10 secret]
        held: 2
        rooms:
          - {name: Unshoeing Place, at: "10,16", size: 5x4, trap: Falling damper}
          - {name: Left Luggage, at: "16,15", size: 5x4, treasure: {container: Pilgrim’s blistered tin trunk, lock: The guide’s key ring opens it., valuables: ["a silver lamp meant for the holy city, 260 gp"], magic: ["Pilgrim’s veil: Wetted once, it stays cold for a week, and its wearer needs half as much water."]}}
          - {name: The Congregation, at: "8,6", size: 9x9, shape: round, monster: d6 ash children}
          - {name: The Oil Can, at: "3,8", size: 4x4}
          - {name: The Spoon Tunnel, at: "3,2", size: 5x4, shape: ragged}
          - {name: Painted Horizon, at: "10,0", size: 5x5, shape: apse, facing: north, monster: d2 trapped heat, trap: False tap}
          - {name: The Last Service, at: "16,2", size: 4x4, special: A round loaf, treasure: {hidden: under the altar of flasks, valuables: ["a rosary of heat-cracked opals, 240 gp"]}}
          - {name: The Shared Cup, at: "21,3", size: 3x3, shape: round}
          - {name: The Knocking, at: "2,13", size: 6x6, shape: octagon}
          - {name: The Guide’s Parlor, at: "18,8", size: 5x5, shape: octagon, treasure: {container: Scorched fare box, trap: "Jet of hot ash, d6 damage. Sign: the lid is warm", valuables: ["a tray of gold pilgrims’ badges, sold in advance, 450 gp"]}}
  - name: Burning Glass
    entrances:
      - "The margin: a strip of unburnt sand leads to the door; mind the footnotes"
      - "The blot: a crater of black glass, cracked through to the cellars"
    rooms:
      - name: Reading Stair
        role: entrance
        features: [machine]
        look: A humming machine works rods that rise to the lens. A long stair climbs the tower, to a view of acres of handwriting.
        search: "The lens’s beam does 4d6 to anyone on the handwriting outside. Each locked door here asks for a password, and an hour’s reading gives all three: first pet, Biscuit; first love, Yasmin; worst enemy, also Yasmin."
      - name: The Author’s Desk
        role: heart
        features: [table, throne]
        look: A charred figure sits enthroned at a table, one finger moving. A thread of sunlight runs from the ceiling into its eye.
        search: The figure wears a monocle of black glass, through which any burned writing can be read. It drops out if anyone says “The End.” If it is snatched, the sunbeam runs wild, doing 4d6 to one random person each round until the hole in the ceiling is covered.
      - name: Rejected Chapters
        role: hall
        features: [crystals, rack]
        look: Slabs of fused sand stand in a rack, glittering with crystals. Every one has been furiously crossed out.
        search: "The slabs are the true chapters of the wizard’s memoir. Each turn’s reading finds one confession: he stole his best spell; he ran from a duel; he set the traps in this house, and says where."
      - name: Lens Grindery
        role: chamber
        features: [machine, shelves]
        look: A grinding machine stands under shelves of spoiled lenses. Spots of light crawl over the floor, smoking slightly.
        search: The spots of light burn anyone who hurries across, for d4. One hand lens on the shelves, worth 50 gp, lights fires even by moonlight, and scorches the word “I” on everything.
      - name: Yasmin’s Room
        role: chamber
        features: [beds, statue]
        look: A bed has never been slept in. A glass statue of a woman stands with her bag packed, looking at the time.
        search: A voice asks, “Whose fault was it?” Answering “Yasmin’s” opens a drawer under the bed, with 80 gp. Answering “Yours” stops the beam outside for a whole day.
      - name: Cold Cellar
        role: chamber
        features: [barrels]
        look: Frost furs a row of barrels. Something dark leaks from one, and where it pools you cannot see the floor.
        search: The barrels hold liquid night, enough to fill four flasks. A smashed flask darkens twenty feet for a turn, and stops the sunbeam. The tap asks for the name of the wizard’s first pet.
      - name: The Critic
        role: cell
        features: [cage]
        look: A parrot’s skeleton hangs in a scorched cage. It clears its throat as you come in.
        search: The parrot has heard the whole memoir. It supplies any one password in return for being carried away, and afterward reviews the party’s conversation, aloud, indefinitely.
      - name: Childhood
        role: chamber
        features: [beds, chest]
        look: A small bed and a toy chest have been rebuilt here from memory, slightly too large. A dog’s collar lies on the quilt.
        search: The collar reads BISCUIT. Nothing in this room is scorched, and no beam will enter it. The chest holds a boy’s first lens, worth 35 gp. If it is taken, the beam outside writes THIEF, and follows the taker for a mile.
    map: The map shows the cellars under the tower, each cut in the shape of one of the wizard’s lenses or prisms.
    monsters:
      - name: blinded secretary
        plural: blinded secretaries
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, glass pen d4, Mv 90, Ml 6
        special: Has lived here since the wizard died. Can hear any light that is moving.
        abilities: 0
        wants: To hear the last page, and leave.
        doing: [feeling along a line of glass, reciting chapter nine from memory, correcting a word with a chisel]
      - name: stray sunbeam
        number: d2
        mind: mindless
        stats: AC 3 [16], HD 1, burn d8, Mv 180, Ml 12
        special: Sets clothes alight unless the victim saves. A mirror turns it; a thick cloth kills it.
        abilities: 1
        doing: [ricocheting from wall to wall, burning a doodle into the floor, resting as a smoking dot]
      - name: flattering memory
        plural: flattering memories
        number: d4
        mind: person
        stats: AC 7 [12], HD 2, staff d6, Mv 120, Ml 8
        special: The wizard as he describes himself. Takes d6 from any true fact about him.
        abilities: 0
        wants: To be admired.
        doing: [tossing a full head of hair, winning an old argument, posing with one foot raised]
    traps:
      - name: Underline
        sign: A dead straight groove crosses the floor, glazed and smoking.
        effect: "Step over it: a beam runs along it for [damage]. It flickers off for a round after each pass."
      - name: Hanging lens
        sign: A lens turns on a thread, above a ring of scorch marks.
        effect: "Bring a light near: it focuses on the bearer for [damage]; save or oil flasks ignite."
      - name: Glass skin
        sign: The floor shines, and sand shifts beneath it.
        effect: "Walk on it in armor: it breaks, and shards do [damage]; save for half."
    specials:
      - look: A glass pen stands in a pot of light.
        search: It burns writing into anything, for a hundred words. The user saves, or adds one shameful truth about themselves.
      - look: A smoked lens hangs on a ribbon.
        search: Look through it to see this room on its most important day, and where anything was hidden. Save, or see spots (−2 to hit) for three turns.
    containers:
      - Smoked glass manuscript case
      - Felt-lined lens chest
      - Scorched box of love letters
      - Fireproof slate coffer
    hiding:
      - fused under a skin of cloudy glass
      - behind a mirror angled to show bare wall
      - beneath the ashes of an early draft
    objects:
      - a gold-rimmed reading prism
      - a miniature of Yasmin, scorched and repainted
      - a medal that the wizard awarded himself
    keys:
      - a glass key, visible only by its shadow
      - a key used as a bookmark in a burnt diary
    secrets:
      - An asterisk is burned into the wall; press its twin, down by the floor.
      - A tiny lens is set in the plaster; shine any light into it.
    clues:
      - A page of the memoir denies, at suspicious length, that anything is hidden in [room].
    levers:
      - A brass wheel tilts a mirror in the roof. Turning it sends a sunbeam across [room], for d6 to any creature of flesh there.
    quarrels: ["This side wants the wizard’s only good review, etched on a lens, which is kept in [room]. Fetching it earns 40 gp and one password."]
    signs:
      - A spot of light creeps along the wall, leaving a thread of smoke.
      - Brass rods twitch overhead, in the rhythm of someone writing.
      - The word “I” is scorched on the door, the floor and a dead moth.
      - A dry little throat is cleared, and a beak clicks in disapproval.
      - A cold black trickle crosses the floor, and no lamp will light it.
      - A handsome young wizard strolls by, far taller than the doorways.
    finds:
      - A dog’s bowl marked BISCUIT, which is the password in the Cold Cellar.
      - A comma of fused glass, as big as a pear, worth 15 gp.
      - A tin lid on a pole, made to cover the hole above the Author’s Desk.
      - A secretary’s smoked spectacles, burned through in two spots (10 gp).
      - A garnet ring, sent back in a packet marked “No. Yasmin” (50 gp).
      - A flawed prism, which throws a rainbow even by candlelight (25 gp).
    trouble:
      opens: Whatever a dead wizard writes has started coming
      title: Everyone Dies in the Last Chapter
      blurb: The people of [town] keep stopping to praise a dead wizard, with horror in their eyes. Each day’s misfortunes can be bought in print the day before. Out at [ruin], a beam of sunlight is still writing in the sand.
      village: "Written out: Farhad, a cooper from [town], was called “a man of no importance” in chapter eighty. He has come here, and nobody notices him. Greet him by name, and he joins the party. The porters at [ruin] overlook him until he strikes a blow."
      lead: "The first secretary: A paper seller in [town] says that the wizard’s first secretary copied the chapters that he later crossed out. She went blind, and retired near [landmark]."
      landmark: "The true chapters: Blind Sitara, once the wizard’s secretary, lives nearby. Describe a sunset to her, and she recites all three confessions from the Rejected Chapters at [ruin], for copying. She adds that no beam enters the room called Childhood, where the dog’s collar lies."
      hook: "Minor characters: A book peddler shows the party a new chapter, copied at [ruin]. It says that some coarse strangers came to [town], and that the ugliest tripped. One of them trips. The outline kills them on the last page."
      people:
        - "Yasmin Hajirat: Aged ninety, in [town]. She left the wizard because he never once asked her a question. He has now written that she pines for him, and she is furious to find that she does."
        - "Warraq Nashir: The bookseller, at [ruin]. He sells tomorrow’s chapter to gamblers, and has made 600 gp. He plans to be well away before the last."
        - "Mirqab the Radiant: The wizard, dead at his desk at [ruin]. He hears only praise, his own words and “The End.” As a boy he was happy, and he has left that out."
      town: People stop in the street to say how wrong they were about a certain wizard, with horror in their eyes. His old rivals have grown warts. Everyone speaks in rather long sentences.
      rumors:
        - says: He wrote it all honestly once, and crossed it out. The slabs are still racked up at [ruin].
        - says: Scuff out the writing in the sand, and it can’t come true.
          but: It is true once written, and the beam does 4d6.
      rooms:
        - name: Copy Room
          role: chamber
          features: [table, shelves]
          look: A sunburned copyist works at a table, beneath shelves of fresh pamphlets. She has packed a bag.
          search: She says that “The End,” spoken at the Author’s Desk, stops the book only if nobody asks for more. All that is written would then stand. The wizard could undo it by revising, if read the Rejected Chapters and shown the collar from the room called Childhood.
        - name: The Admirer
          role: hall
          features: [machine, chest]
          look: A plump man reclines on a chest, among four porters. Every minute he calls into a machine of speaking tubes, “Marvelous! And then?”
          search: Warraq (AC 9 [10], HD 2, hp 7, penknife d4, Mv 120, Ml 6) has four porters (AC 7 [12], HD 1, hp 5, club d6, Mv 120, Ml 7). Once, he can suggest a line through the tube, and a named foe saves or cannot act for a turn. He surrenders if told that the outline burns him too. The chest holds his 600 gp.
      notes:
        The Author’s Desk: "The figure is Mirqab, the wizard. He ignores “The End” until Warraq is silenced. Saying it then drops the monocle, and ends it as “Say ‘The End.’” Reading out the Rejected Chapters and showing Biscuit’s collar ends it as “Make him revise.” The reading takes six rounds, and Warraq brings his porters to stop it. At each confession Mirqab flinches, and the reader saves or is grazed by the sunbeam for d6. Covering the hole in the ceiling stops the beam, but then he hears nothing. A monocle taken before the book ends is back in his eye by dawn. The spell book that Yasmin gives holds light, charm person, read languages and mirror image."
        Rejected Chapters: "For “Make him revise,” all three confessions must be read aloud at the Author’s Desk. The slabs are too heavy to move, and copying them takes a day. The secretaries do not serve Warraq, and would be glad to hear “The End.”"
        Childhood: "The collar is needed at the Author’s Desk, for “Make him revise.” Taking it does not anger the beam."
        Yasmin’s Room: "Answering “Yours” puts off the last chapter by one day, once. All that the wizard has written about [town] stays true."
        Reading Stair: "Scuffing out words undoes nothing. Covering or breaking the lens, or smashing the wizard, gains one day, once only. All is whole again by dawn."
        The Admirer: "If Warraq surrenders, his unpaid porters fight for the chest. Silencing him is not enough by itself. A flatterer at the tubes can add one small line, but cannot change the last chapter."
      wanderers:
        - "A plot device: A masked assassin (AC 7 [12], HD 2, dagger d4, Mv 120, Ml 6) has been written in to delay the party. He has no motive, and knows it."
        - "An adjective: A spot of light writes “craven” on one character’s boot. That character saves or flees the next fight for a round."
      abroad:
        - "Advance copies: Two porters from [ruin] (AC 7 [12], HD 1, club d6, Mv 120, Ml 7) are making a drover bet his herd that his lead camel will not fall down. Tomorrow’s chapter, in their satchel, says that it does. A note on it reads, “Keep him writing.”"
        - "The old rival: A warty scholar is crawling from [town] to [ruin], to beg pardon, and cannot stop. Tied to a mule, he can speak his mind. He says that the wizard ran from their duel, and never loved anything but a dog named Biscuit."
      soon: Many people in [town] find themselves building a statue of the wizard, by night, with bleeding hands.
      later: Chapter ninety strikes dumb everyone in [town] who ever interrupted him. Half the shops trade by signs.
      last: The people of [town] are stacking their own furniture in the streets, and rehearsing their last words. All are about him.
      endings:
        - "Say “The End”: Silence Warraq, then say it at the Author’s Desk. The wizard lays down his work, and the party has the monocle and Warraq’s 600 gp. The warts and the worship are permanent, and Yasmin pines until she dies."
        - "Make him revise: At the Author’s Desk, read Mirqab the Rejected Chapters, and show him the collar from Childhood. He strikes out all that he has made come true, and Warraq’s gold vanishes with it. Yasmin gives the party his old spell book (four spells). He goes on writing, truthfully, about everyone."
        - "Too late: [town] burns, and its people cry out that he was a genius. He feels that it needs a second volume."
      secret: The wizard writes with a huge lens on his tower, [ruin], which burns words into the sand. He aims it through a black monocle, and will not stop while Warraq, the bookseller, praises him. His cellars hold the true chapters that he rejected, and the collar of the dog he loved as a boy.
      plan:
        walls: stone
        map: Rooms 1 and 2 are the foot of the tower, whose long stair is not drawn, and the rest are cellars, where the locked door also opens for the password “Yasmin.”
        passages: [north-1 door, west-4 narrow, 1-2 door, 1-3 stairs, 3-4, 2-5 stairs, 3-5 door, 3-6 locked, 6-7 door, 5-8 door, 8-9 door, 9-10 door, 6-10 secret]
        key: 2
        held: 4
        rooms:
          - {name: Reading Stair, at: "9,0", size: 6x6, shape: round, trap: Underline}
          - {name: Lens Grindery, at: "17,1", size: 5x4, shape: apse, facing: east, monster: d2 stray sunbeams, treasure: {container: Felt-lined lens chest, valuables: ["a gold-rimmed reading prism, 220 gp"]}}
          - {name: Rejected Chapters, at: "6,9", size: 10x4, shape: niches, facing: east, monster: d4 blinded secretaries}
          - {name: Cold Cellar, at: "0,9", size: 4x4, trap: Glass skin}
          - {name: The Critic, at: "18,9", size: 3x3, shape: round, special: A smoked lens}
          - {name: Yasmin’s Room, at: "5,15", size: 5x5, treasure: {container: Scorched box of love letters, lock: "It asks for the wizard’s worst enemy, and opens for “Yasmin.”", valuables: ["a miniature of Yasmin, scorched and repainted, 260 gp"]}}
          - {name: Childhood, at: "0,16", size: 4x4, treasure: {hidden: under the quilt, valuables: ["a boy’s silver star globe, 140 gp"], magic: ["Sun marble: Left out for a day, it gives a candle’s light and a hearth’s warmth all night."]}}
          - {name: Copy Room, at: "22,8", size: 5x5}
          - {name: The Admirer, at: "20,15", size: 6x5}
          - {name: The Author’s Desk, at: "12,15", size: 6x6, shape: round, treasure: {container: Fireproof slate coffer, valuables: ["a gold medal that the wizard awarded himself, 300 gp"]}}
  - name: Kraken’s Jar
    entrances:
      - "The rim: up the scaffolding, and in by a mouth as wide as a street"
      - "The rope hole: the giants’ cord still hangs from it, thick as a tree"
    rooms:
      - name: Sweat Check
        role: entrance
        features: [barrels, rack]
        look: Towels hang on a rack over barrels of chalk. A board says DRY DAYS SINCE LAST TWITCH, and the number is 0.
        search: "The walls are a dried kraken. Salt has held its moisture count to 2 until the party comes: add 1 for each hour’s digging, each fight and each pint spilled. At 3 the walls flex; at 5 the beak snaps shut; at 6 the walls grab (d8); at 10 the kraken wakes, and in a turn crawls off, doing 4d6 to all still inside."
      - name: The Ink Sac
        role: heart
        features: [crystals, cart]
        look: Black crystals swell from the wall, glossy as tar, above a waiting cart. Higher up is a closed lid, ten feet across.
        search: A 40-pound block of kraken ink is sawn nearly free. It will write six scrolls, each of which casts twice. Finishing the cut adds 2 to the moisture count, and the lid opens on an eye. A tentacle writes on the floor, offering the block to whoever unclamps its heart and pours out a barrel of water. That would wake it.
      - name: Sucker Gallery
        role: hall
        features: [pillars, rails]
        look: Rails wind between leathery pillars, studded with rings like dinner plates. The miners have hung their coats on some.
        search: The rings are suckers. Anyone touching one bare-skinned must roll under Strength or take d4, adding 1 to the moisture count. The coats hold 25 gp. One still has its miner inside, sucked flat.
      - name: The Beak
        role: chamber
        features: [pit]
        look: Two curved black slabs overhang a pit. Someone has propped them apart with a timber, which is creaking.
        search: A silver-mounted harpoon (110 gp) glints ten feet down the pit. When the moisture count reaches 5, the prop snaps and the beak bites anyone in the pit for 4d6. Driving the harpoon into the kraken’s eye takes 4 off the count.
      - name: Scribes’ Shed
        role: chamber
        features: [table]
        look: A table is covered in test scribbles, each of which appears twice. So does the ring left by a mug.
        search: The table can be scraped for enough ink to write one scroll, which casts twice. Anything else written in this ink also happens twice, as a clerk found on signing for his flogging.
      - name: Giants’ Bait
        role: chamber
        features: [boat, bones]
        look: A whole ship’s boat hangs from a hook as tall as a door. Bones sit at the oars, tied on.
        search: The hook’s line runs over the horizon, to the giants. Three hard tugs signal a catch; they wind in the slack for weeks, then haul in the jar. The rowers wear 40 gp in earrings.
      - name: Salt Locker
        role: cell
        features: [crates]
        look: Crates of salt are marked FOR EMERGENCIES. All but one have been emptied in a ring around a small bedroll.
        search: "The last crate of salt, scattered on a wall, takes 2 off the moisture count. A diary in the bedroll ends: “It has learned that we sweat when we are frightened.”"
      - name: The Third Heart
        role: chamber
        features: [machine, pillars]
        look: A mass like a leather tent hangs between pillars of gristle. The miners have built a machine around it, with one huge screw.
        search: The screw clamps one of the kraken’s hearts. Tightening it takes 2 off the moisture count, once; each worker rolls under Strength or sweats, adding 1. Loosened, the heart beats, and squeezes out a 75 gp lump of ambergris, adding 3.
    map: The map shows the galleries that the miners cut through the dried kraken, which fills the jar. Their cart rails are spiked to its flesh.
    monsters:
      - name: dry-shift miner
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, pick d6, Mv 60, Ml 6
        special: Left behind, and too afraid of sweating to run. Knows the moisture count.
        abilities: 0
        wants: To be carried out, calmly.
        doing: [breathing slowly into a rag, blotting a drop from the floor, "standing rigid, arms held out"]
      - name: ink blot
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 1, stain d4, Mv 90, Ml 12
        special: Each hit happens again next round, unless the stain is salted or chalked.
        abilities: 1
        doing: [spreading into two matching halves, seeping along a wrinkle, taking the shape of a tiny ship]
      - name: swallowed whaler
        number: d4
        mind: person
        stats: AC 7 [12], HD 2, flensing spade d8, Mv 60, Ml 10
        special: Undead, and half digested. Helps anyone who harms the kraken.
        abilities: 0
        wants: To finish the kill.
        doing: [hacking patiently at the wall, whetting a rusted blade, coiling a rotten harpoon line]
    traps:
      - name: Reflex
        sign: A gray cord as thick as an arm lies bare in the floor.
        effect: "Tread on it: the walls clench for [damage], and the moisture count rises by 1."
      - name: Rotten staging
        sign: Planks bridge a fold in the flesh, and their lashings are chewed.
        effect: "Cross two at once: they give way, for [damage]; save to grab a rope."
      - name: Ink pocket
        sign: The wall bulges black, around a miner’s chalk cross.
        effect: "Knock against it: ink dust bursts out. Save or be blind for a turn; it bursts again a turn later."
    specials:
      - look: A quill stands in a thimble of wet ink.
        search: Write a small deed, such as “I find a coin,” and it happens twice (2d6 gp at most). The ink then runs out. On 2 in 6, the writer’s next wound also happens twice.
      - look: A coin-sized patch of skin still changes color.
        search: Cut off and worn, it hides the bearer, 3 in 6, for a day. Cutting it adds 1 to the moisture count.
    containers:
      - Tin trunk packed in chalk
      - Half-digested ship’s strongbox
      - Black-fingered wage chest
      - Sealed ink crock
    hiding:
      - stuck behind a dry sucker
      - deep in a leathery wrinkle
      - under a heap of stiff towels
    objects:
      - a gold inkwell with two lids
      - a sucker ring carved into a bracelet
      - a ship’s bell of silver, crushed flat
    keys:
      - a key and its exact twin, both black with ink
      - a key gripped by one small sucker
    secrets:
      - A flap of hide is laced shut with miner’s cord; unlace it.
      - A ring of muscle is chalked with an arrow; one drop of water opens it.
    clues:
      - A miner’s sketch, drawn once and appearing twice, shows where he hid his pilferings in [room].
    levers:
      - An iron spike is driven into a nerve. Wrenching it makes [room] convulse, throwing down anyone who stands there.
    quarrels: ["This side wants the shift boss’s last dry towel, which is kept in [room]. Fetching it earns a thimble of ink, worth 30 gp, and a pound of salt."]
    signs:
      - The leathery wall puckers where your breath has touched it.
      - Rings as wide as plates are printed in the chalk on the floor.
      - A timber creaks somewhere ahead, under an enormous weight.
      - A black stain slides off the wall, and then does so a second time.
      - One slow thud passes through the floor. The next is a turn later.
      - Someone inside the wall is singing a whaling song, very faintly.
    finds:
      - A bag of chalk. Dusted with it, one worker in the Third Heart cannot sweat.
      - A pair of long leather gloves, proof against the Sucker Gallery’s rings.
      - A crumb of kraken ink, too small for a scroll, worth 30 gp to a scribe.
      - A whale’s tooth, carved with a sinking ship, worth 25 gp.
      - A toothed sucker ring, polished to wear as a bracelet (15 gp).
      - A miner’s sponge on a cord, which mops up one spilled pint in time.
    trouble:
      opens: A rope as thick as a tree has
      title: Something Is Reeling In
      blurb: A tree-thick rope has risen from the main street of [town], and it is moving. No saw will mark it. One end runs over the horizon. The other is tied to [ruin], a jar as big as a hill.
      village: "The dry miner: Nashif has fled here from [ruin], and is afraid to touch water. Coax him to drink, and he says that his foreman tugged the line. He also gives up his sack of salt, which takes 1 off the kraken’s moisture count."
      lead: "The survivor: A salt merchant in [town] tells of an ink miner who was swallowed at [ruin], and got out alive. She lives near [landmark], and shows people her scars."
      landmark: "A bitter dose: Umm Qirsh, once swallowed by the kraken, lives close by. She sells whale gall for 100 gp. Poured on the pillar that holds Midad’s son, in the Foreman’s Vigil at [ruin], it makes the kraken spit him out, and adds 1 moisture. Midad then helps cut the line."
      hook: "Lifted: The rope comes up under the party’s lodging, and leaves their beds hanging above the roofs. From there they can see it running straight toward [ruin]. The householders along it offer 600 gp to have it parted."
      people:
        - "Habla Mirsal: A roper in [town], who speaks for the householders. She has broken nine saws on the line, and found one old nick in it, made by a beak."
        - "Foreman Midad Hibri: At [ruin], with the last ink miners. He tugged the line, because the kraken wrote that it would give back his swallowed son. He has told nobody."
        - "The kraken: It fills [ruin], half awake, and writes on the floor with one tentacle. It wants the sea, and will risk the giants’ pot to be hauled there."
      town: The rope creaks through at roof height, a yard a minute, carrying washing and one cat. It has sawn a notch in every house on its way. Nobody will sleep beneath it.
      rumors:
        - says: Giants can feel an empty trap. If the catch got out of [ruin], they’d drop the line and go home.
        - says: Tug it three more times, and they’ll take it as a false alarm.
          but: They will think it a big one, and haul a day sooner.
      rooms:
        - name: The Slack
          role: chamber
          features: [machine]
          look: A loop of huge rope is jerking slowly out of a winding machine. The floor is covered in wet black handwriting.
          search: "The writing is the kraken’s bargain with Midad: his son, for three tugs on the line. The loop runs from the Giants’ Bait, and is still long enough for six people to drag into the Beak. Hauling it there adds 1 to the moisture count. The beak shuts at 5, and would cut it; it reopens below 5."
        - name: Foreman’s Vigil
          role: hall
          features: [barrels, pillars]
          look: Six miners sit around two sealed barrels, among leathery pillars. Inside one pillar is the shape of a young man, breathing.
          search: Midad (AC 7 [12], HD 3, hp 14, ink saw d6, Mv 90, Ml 10) and five miners (AC 8 [11], HD 1, hp 4, pick d6, Mv 60, Ml 6) guard their drinking water, and oppose any cutting of the line. The young man is Midad’s son. The kraken spits him out on reaching the giants, or on being woken. If cheated, it kills him.
      notes:
        Sweat Check: "A whole barrel takes the count straight to 10. Until the screw in the Third Heart is loosened, however, the count stops at 9 instead, and the kraken cannot wake. At a count of 3, Midad and his miners find the party. Until his son is freed, Midad pleads, and fights anyone spilling water or hauling rope."
        The Slack: "Anyone who follows the rope from [town] comes to the rope hole."
        The Beak: "If the loop from the Slack lies here when the count reaches 5, the beak cuts the line. Someone must hold the jerking loop in place, and saves or takes 2d6 as the cut end whips past. That ends it, as “Make it bite,” and Midad’s son dies, unless already freed."
        Foreman’s Vigil: "Once the Third Heart is unclamped, pouring out one of these barrels wakes the kraken, and ends it, as “Let it go.” Anyone still in the jar a turn later takes 4d6. If the heart is still clamped, the count only reaches 9, and a tentacle writes “UNCLAMP MY HEART.”"
        The Ink Sac: "Waking the kraken, with a barrel or by a count of 10, ends it, as “Let it go.” It leaves behind this block and Midad’s son."
        Giants’ Bait: "Midad has already signaled, and the giants are winding. The line will not cut, burn or untie. Three more tugs bring the haul one day sooner."
        The Third Heart: "The kraken is too vast to kill. It cannot wake, for “Let it go,” until this screw is loosened. If the count is already 7 or more, loosening the screw wakes it at once."
      wanderers:
        - "A heave on the line: The whole jar lurches. Everyone saves or falls for d4, and any open flask spills."
        - "A writing arm: A tentacle tip (AC 6 [13], HD 3, squeeze d8, Mv 60, Ml 12) scrawls “WATER, AND I GO QUIETLY” before the party’s feet."
      abroad:
        - "Keeping it clear: Three chalky miners from [ruin] (AC 8 [11], HD 1, pick d6, Mv 60, Ml 6) are pulling down a herder’s hut, which has snagged the giants’ rope. Her goats are still inside. The miners dread getting wet, and run from a raised waterskin."
        - "The passenger: A salt merchant’s cart has been caught by the rope near [town], and is rising a yard a minute, with him on it. Whoever gets him down may have a sack of salt. Scattered at [ruin], it takes 1 off the kraken’s moisture count."
      soon: The rope pulls down the tallest building on its path through [town]. Two streets are roped off.
      later: Far-off voices are heard in [town] at dawn, singing a hauling song. Each verse shakes down plaster.
      last: The rope stops dripping sand, and hums. Far off, a hill has turned to face [town].
      endings:
        - "Make it bite: Lay the loop of rope from the Slack in the Beak, and raise the moisture count to 5. The line parts, and Habla pays 600 gp. The kraken, cheated of the sea, crushes Midad’s son if it still has him. Midad then hunts the party for the rest of his life."
        - "Let it go: Unclamp the Third Heart, spill a barrel in the Foreman’s Vigil, and get out in a turn. The kraken leaves the boy and its block of ink, and crawls seaward, missing [town]. The giants feel the trap lighten and drop it, and Habla pays. In a year, ships begin to vanish."
        - "Too late: The jar goes through [town] like a thumb through a cake. The furrow is four hundred feet wide, and makes a good road."
      secret: "A kraken dried out inside the giants’ jar, [ruin], and miners quarry its ink. Sweat and spills revive it, raising a moisture count that starts at 2. At 5 its beak snaps, and could cut a slack loop of the rope. At 10, or given a barrel, it crawls away, if its heart is unclamped. The giants, a month’s march beyond [town], heed nothing but the feel of their line."
      plan:
        walls: timber
        map: The jar lies on its side with its mouth to the west, and the ragged rooms are folds of the kraken.
        passages: [west-1, north-4 narrow, 1-2 door, 1-3, 3-4, 4-5, 5-6, 3-7, 3-6, 7-8 door, 6-9, 9-10, 8-10 secret]
        held: 2
        rooms:
          - {name: Sweat Check, at: "0,8", size: 4x5, shape: ragged}
          - {name: Scribes’ Shed, at: "1,15", size: 4x3, special: A quill, treasure: {container: Black-fingered wage chest, valuables: [320 gp in wages, "a gold inkwell with two lids, 160 gp"]}}
          - {name: Sucker Gallery, at: "5,8", size: 9x5, shape: ragged, trap: Reflex}
          - {name: Giants’ Bait, at: "7,1", size: 7x5, shape: ragged, monster: d4 swallowed whalers}
          - {name: The Slack, at: "15,1", size: 5x5, shape: ragged}
          - {name: The Beak, at: "15,8", size: 5x5, shape: cave, treasure: {container: "Half-digested ship’s strongbox, at the pit’s edge", valuables: ["a ship’s bell of silver, crushed flat, 280 gp"]}}
          - {name: Salt Locker, at: "8,16", size: 3x3}
          - {name: The Third Heart, at: "13,15", size: 6x5, shape: cave, trap: Ink pocket, treasure: {hidden: deep in a leathery wrinkle, valuables: ["a pearl the size of a plum, 220 gp"], magic: ["Sucker bracelet: Wetted, it holds its wearer’s hand to any smooth surface for a turn, and bears their weight."]}}
          - {name: Foreman’s Vigil, at: "22,5", size: 6x7, shape: cave}
          - {name: The Ink Sac, at: "21,13", size: 6x6, shape: cave, monster: d4 ink blots}
  - name: Toll of Tears
    entrances:
      - "The striped gate: fill the little cup, and it swings open with a sigh"
      - "The drain: a salt-crusted spout in the gorge wall, below the gatehouse"
    rooms:
      - name: Tariff Board
        role: entrance
        features: [table, machine]
        look: A cup is chained to a table, under the machine that holds up a portcullis. A board lists sorrows, all struck out.
        search: "Each locked door here opens for a cup of real tears, shed for a new reason: have the player tell it. Onions and acting drop a portcullis (2d6)."
      - name: The Takings
        role: heart
        features: [bones, fountain]
        look: Thin bones in uniform sit around a dry fountain, smiling helplessly. Their sergeant holds a little blue bottle, still corked.
        search: The gatekeeper’s tear bottle holds a cupful, enough to have freed them all. The tears were his dead daughter’s, and he never told his men. His hand opens for anyone who weeps for him. Poured out, the bottle opens any one door, anywhere.
      - name: Barracks of Woe
        role: hall
        features: [beds]
        look: "Each bed has a list pinned above it: mother, dog, lost youth, that thing I said. Everything has been ticked."
        search: The lists are sorrows that the soldiers used up, trying to get out. Anyone who reads them for a turn must save or weep, which opens one door. No list mentions tears of joy.
      - name: Tragedy Store
        role: chamber
        features: [shelves, dais]
        look: Sad books fill the shelves around a dais, worn to rags. A violin has been played right through.
        search: One novel was kept in reserve, and then forgotten. Whoever reads it for two hours weeps a full cup, enough for one door. The dog does not get home.
      - name: Tear Assay
        role: chamber
        features: [table, crystals]
        look: "Salt crystals are ranged on a table, each under a glass and labeled: Rage, Exile, Wedding, Stubbed Toe."
        search: "A crystal on the tongue makes its grief your own: you weep enough to open one door, and are at −2 on all rolls for an hour. There are four, and Wedding is the worst."
      - name: Bonded Store
        role: chamber
        features: [crates]
        look: Crates of travelers’ goods are heaped up, seized from those too happy to pay. A child’s kite lies on top.
        search: The crates hold the garrison’s takings, silks and toys worth 100 gp, and one load of dried onions. The starving garrison never touched the onions, having seen what the portcullis did to the man who tried one.
      - name: The Laugher
        role: cell
        features: [cage]
        look: A cage stands open, with a jester’s cap inside. Footprints go from it to the wall, skipping.
        search: The jester alone got out, and left his joke scratched on the floor, “Here lies a fool. I lied, I’ve left.” Whoever reads it saves or laughs until they cry, for one noisy turn. Those tears open a door.
      - name: The Lord’s Bath
        role: chamber
        features: [pool, throne]
        look: A throne faces a small marble pool, crusted white. Glass pipes lead to it from every door in the gatehouse.
        search: "The lord who built the toll bathed here, because he could feel nothing himself. A cupful remains, enough for one door. Whoever touches it barehanded knows a thousand strangers’ griefs: save or be unable to act for a turn, then gain 1 Wisdom for a week."
    map: The map shows the gatehouse, which plugs the gorge from wall to wall, with a striped tower at each corner.
    monsters:
      - name: stranded traveler
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, walking staff d4, Mv 90, Ml 6
        special: Got in, and has no sorrows left to get out with. Lives on rats.
        abilities: 0
        wants: To follow someone through a door.
        doing: [trying hard to miss somebody, "pinching one arm, without result", chewing a strip of belt]
      - name: tear drinker
        number: d4
        mind: beast
        stats: AC 7 [12], HD 1, barbed tongue d4, Mv 30 fly 120, Ml 7
        special: A moth as big as a hawk. Anyone hit saves or cannot weep for a day.
        abilities: 1
        wants: Wet eyes.
        doing: [probing the rim of a cup, fanning wings marked like eyes, clinging to a skull’s cheek]
      - name: spent sorrow
        number: d6
        mind: mindless
        stats: AC 8 [11], HD ½, cold touch d3, Mv 60, Ml 12
        special: A gray shape of someone once mourned. Laughter drives it off.
        abilities: 0
        doing: ["waving goodbye, over and over", rocking an empty shawl, fading at the edges]
    traps:
      - name: Grief slab
        sign: A flagstone is carved with one word, REMEMBER.
        effect: "Step on it: save or sob for a turn, at −2 to all rolls, drawing a wandering monster. The tears are borrowed, and open nothing."
      - name: Toll bar
        sign: A striped pole stands upright, on a well-greased pivot.
        effect: "Pass without pausing: it drops for [damage]. Anyone who stops and sighs is let by."
      - name: Salt crust
        sign: The floor is white and blistered, and sounds hollow.
        effect: "Walk on it: save or break through into an old tear cistern, for [damage]."
    specials:
      - look: A black-edged letter lies here, addressed to whoever picks it up.
        search: It truly reports the death of someone whom the reader once knew. The player says who. The tears open one door; the reader is at −1 for a turn.
      - look: A lace handkerchief is still damp.
        search: Wrung out, it gives half a cup of real tears. The wringer saves, or mourns a stranger named Farid, and will not fight for d4 turns.
    containers:
      - Striped toll chest
      - Traveler’s trunk, tagged as seized
      - Salt-rimmed strongbox with a cup
      - Black-draped keepsake box
    hiding:
      - under a heap of stiff handkerchiefs
      - behind a portrait of somebody’s mother
      - inside a mourning urn
    objects:
      - a gold measuring cup
      - a mourning ring with a gray pearl
      - a crystal tear on a silver chain
    keys:
      - a key made of hard gray salt, inside a locket
      - a tear-shaped key, under a farewell note
    secrets:
      - A carved face has one dry channel down its cheek; wet it.
      - One stripe on the wall is black instead of red; lean your forehead on it.
    clues:
      - A soldier’s last letter leaves his share of the tolls to his sister, and tells her to look in [room].
    levers:
      - A striped handle stands in a slot. Pulling it drops a grille across each exit of [room], until someone there weeps or it is pushed back.
    quarrels: ["This side wants a soldier’s unopened letter from home, which is kept in [room]. Fetching it earns 30 gp and a cup of fresh tears."]
    signs:
      - Two white tracks of salt run down the wall, from the height of eyes.
      - A glass pipe overhead carries one slow drop toward the inner rooms.
      - A violin sounds three sad notes, as a draft crosses its last string.
      - A stranger’s grief passes through you, too worn out to hurt.
      - Something has licked the cups along this wall perfectly clean.
      - Skipping footprints cross the dust, with a faint jingle of bells.
    finds:
      - A letter from a soldier’s child. The first to read it weeps one cupful.
      - A tiny silver toll cup, on six inches of broken chain, worth 15 gp.
      - A mourning brooch of jet, its portrait rubbed away by a thumb (30 gp).
      - A waxed glove, for scooping out the Lord’s Bath without feeling it.
      - An iron prop, which stops one falling portcullis and then snaps.
      - A gilt bell from a jester’s shoe, still cheerful, worth 8 gp.
    trouble:
      opens: Someone is breaking one heart a day, and
      title: One Heart a Day
      blurb: Every day, someone in [town] loses the thing that they love best, and a veiled woman is there to catch the tears. Her camel’s tracks lead to [ruin], where the doors open only for those who weep.
      village: "Next on the list: Old Rahil has fled here from [town] with her dead husband’s lute. Tonight Khalida’s groom comes to smash it. Caught, he tells of her caged son. Fill his cup with a new sorrow of the party’s, and gain a day."
      lead: "The old nurse: A mourner in [town] thinks that she knows the veiled woman’s walk. That lady’s family once had a nurse, who has retired to a hut near [landmark]."
      landmark: "Three cups: Hanun, who nursed Khalida, has a hut a stone’s throw away. Told everything, she weeps three cups, each for a new reason. Each opens the hatch in the Lord’s Cell at [ruin], gaining a day. Khalida will not fight anyone who brings her old nurse’s tears."
      hook: "Today’s sorrow: Something that one of the party loves is found smashed or lamed. A veiled woman holds out a cup, whispers “Forgive me,” and runs for a fast camel. She drops a list, and a toll ticket from [ruin]."
      people:
        - "Dame Khalida Abrat: The veiled woman, in [town] by day. She races to [ruin] for dusk, by relays of camels or boats. She was known for her kindness. She would give her last 600 gp, and her neck, to see her son out."
        - "Jalmud Abrat: Khalida’s son, aged twenty, at [ruin]. Like the lord who built it, his ancestor, he has never felt anything. He walked into the cell to see whether he would mind."
        - "Bakiya Nawh: A hired mourner in [town], whose songbirds were the first victims. She has worked out the pattern, and wants the woman stoned."
      town: People hide whatever they are fond of, and speak coldly to their children in public. Forty households are in mourning for forty different things. Nobody will lend a cup.
      rumors:
        - says: The veiled one cries harder than any of us. I saw her try her own tears in the cup, and pour them away.
        - says: It’s a witch, who bathes in tears to keep young.
          but: It is a mother, and she has aged ten years.
      rooms:
        - name: The List
          role: chamber
          features: [table, beds]
          look: A cot stands by a table of labeled cups. The wall is covered in small, neat writing, crossed out from the top.
          search: The last entries are a bridegroom, twins, and a school. Khalida’s notes say that the cell door takes only its prisoner’s tears. She has heard of a bottle in the Takings, but has no tears left for the sergeant who holds it. She fears that the Lord’s Bath would kill her son with feeling, and has had no time to look for records in the Tear Assay.
        - name: The Lord’s Cell
          role: hall
          features: [cage]
          look: A well-fed young man sits in a cage of striped iron, looking at nothing. A tiny cup hangs by a hatch.
          search: Jalmud answers questions truly, without interest. Books, jokes, blows and crystals do nothing to him. Nothing forces the cage. Khalida (AC 8 [11], HD 3, hp 12, dagger d4, Mv 120, Ml 12) comes at dusk with two grooms (AC 7 [12], HD 1, hp 5, club d6, Mv 120, Ml 7), and fights only if kept from the hatch. If she is stopped, the cruelties end, but he starves in a week and nobody pays.
      notes:
        The Lord’s Cell: "Pouring the bottle from the Takings on the cage ends it, as “Spend the bottle.” Wetting Jalmud’s hand with the cupful from the Lord’s Bath ends it, as “Make him feel.” He puts a hand out only for his mother, who will not ask him to until she is shown the book from the Tear Assay. He takes six rounds to fill the cup. Meanwhile five of Khalida’s victims (AC 9 [10], HD 1, hp 4, stone d4, Mv 120, Ml 8), who have followed her here, try to kill mother and son. Anything passed or thrown between the bars turns to salt. Each of the party can weep the hatch open once, gaining a day."
        The Takings: "The bottle opens even Jalmud’s cage, in the Lord’s Cell, for “Spend the bottle.” There is enough for one use."
        The Lord’s Bath: "This cupful will not open Jalmud’s cage. Put on his bare hand, it makes him weep the cage open himself, for “Make him feel.”"
        Tariff Board: "Other people’s tears open only the food hatch of Jalmud’s cage. Its door needs his own tears, or the bottle from the Takings."
        Tear Assay: "A book under the table records that the lord wept for a week after his first bath, and lived to be ninety. Shown it, Khalida agrees to “Make him feel.”"
      sides:
        grief monger: "The grief mongers do not serve Khalida. The hatch of her son’s cage has already had every sorrow that they sell."
      wanderers:
        - "A brimming cup: A groom (AC 7 [12], HD 1, club d6, Mv 120, Ml 7) is carrying today’s tears, and will do anything rather than spill them."
        - "An avenger: A farmer whose trees Khalida killed has crawled in by the drain. He is too angry to cry, and means to kill her."
      abroad:
        - "Laying in stock: Two grooms (AC 7 [12], HD 1, club d6, Mv 120, Ml 7) are sawing down the date palm that an old man planted for his dead son, with a cup ready. They hate the work. They stop if anyone fills the cup with a new sorrow, to take to [ruin]."
        - "The wrong veil: Five people from [town] are gathering stones around a veiled bride, whose only crime is to own a cup. Saved, she laughs until she cries, and fills it. Corked, those tears of relief will open one door at [ruin]."
      soon: A blind man’s guide is lured away, and a bride’s hair is cut in her sleep. Strangers in [town] are searched for cups.
      later: A house is burned in [town], with a life’s work inside. A mob beats an innocent woman for wearing a veil.
      last: A bridegroom in [town] is sent a jar of wine, with no name on it. Khalida has not slept for three nights.
      endings:
        - "Spend the bottle: Weep for the sergeant in the Takings, and pour his bottle on the cage in the Lord’s Cell. The prize is gone. Khalida pays 600 gp, and gives herself up to Bakiya. Jalmud watches the stoning, and feels nothing."
        - "Make him feel: Show Khalida the Tear Assay’s book, and wet Jalmud’s bare hand from the Lord’s Bath. He weeps the door open, and learns what he cost. Khalida pays, and flees. Jalmud never sleeps soundly again, and serves each victim for a year."
        - "Too late: There is a new kind of funeral in [town] every day. Khalida turns out to have a great deal of imagination."
      secret: Locked doors in the gatehouse of [ruin] open only for tears shed for a new reason. Its garrison ran out, and starved. Their dead sergeant holds a bottle of tears that opens anything. The lord’s bath holds a last cupful, whose touch would make even Jalmud, the unfeeling son, weep his cage open.
      plan:
        walls: masonry
        map: The gatehouse fills the gorge from wall to wall, and Khalida has already wept open every inner door but the locked one, and comes and goes by the drain.
        passages: [north-1 bars, south-6 narrow, 1-2 door, 2-3 door, 1-4 door, 4-5 door, 3-6 stairs, 1-7 door, 3-7 secret, 7-8 door, 8-6 stairs, 8-9 door, 5-10 locked]
        key: 3
        held: 2
        rooms:
          - {name: Tariff Board, at: "11,0", size: 4x7, trap: Toll bar}
          - {name: Barracks of Woe, at: "2,1", size: 8x5, treasure: {hidden: behind a portrait of somebody’s mother, valuables: ["a mourning ring with a gray pearl, 200 gp"]}}
          - {name: Tragedy Store, at: "0,7", size: 6x6, shape: round, monster: d6 spent sorrows, special: A black-edged letter}
          - {name: Bonded Store, at: "16,1", size: 8x5, monster: d4 stranded travelers}
          - {name: Tear Assay, at: "20,7", size: 5x5, shape: round, trap: Grief slab, treasure: {container: Salt-rimmed strongbox with a cup, lock: It opens for one real tear., valuables: ["a gold measuring cup, 250 gp"], magic: ["Assayer’s spoon: A tear or a drop of sweat in it turns black if its owner has just lied. It works once a day."]}}
          - {name: The Lord’s Bath, at: "1,15", size: 5x5, shape: octagon}
          - {name: The Laugher, at: "11,9", size: 3x3}
          - {name: The List, at: "10,14", size: 5x5}
          - {name: The Lord’s Cell, at: "16,15", size: 3x4}
          - {name: The Takings, at: "20,13", size: 6x6, shape: octagon, treasure: {container: Striped toll chest, valuables: [400 gp in fines, "a crystal tear on a silver chain, 120 gp"]}}
  - name: The Ebb Shrine
    entrances:
      - "The green stair: dig out the bottom steps, where the sand is rippled like a beach"
      - "The tide sluice: a bronze flap behind the porch, hung with dead barnacles"
    rooms:
      - name: Tide Table
        role: entrance
        features: [pillars, boat]
        look: Twelve lines are cut around the pillars, one above another. A small boat is moored near the ceiling.
        search: The lines are flood marks. Each line of the apology on the altar, read aloud, floods one more room for a day, spreading outward. The twelfth line fills this room too, and drowns the stair. The boat holds six.
      - name: Altar of Amends
        role: heart
        features: [altar, pool]
        look: A pearl tablet lies on an altar, beside a shell-shaped hollow, above a dry pool. The air leans toward it, like someone listening at a door.
        search: The tablet is the unread apology to the sea, worth 300 gp, and lifts freely. Each of its twelve lines, read aloud, floods one room, starting here. The first is “You were always there, and we stopped looking.” The last, “We were wrong,” must be said underwater, and meant. Then the tide starts back toward this shrine, a mile a year, through everybody’s property.
      - name: Hall of the Insult
        role: hall
        features: [dais, statue]
        look: A statue of a priest stands on a dais, hand on hip, in mid-remark. The far wall is scoured bare.
        search: "The priest’s insult to the sea is carved on the base: “Frankly, we prefer the moon.” If anyone repeats it, all water in the room leaves by the nearest door, even from flasks."
      - name: Drafting Committee
        role: chamber
        features: [table, bones]
        look: Bones sit around a table, deep in broken tablets. One is pointing at a comma.
        search: The tablets are forty draft apologies, all beginning “If any offense was taken.” Reading one aloud brings a wave, which does d6 to all and douses every light. The pearl shards fetch 70 gp.
      - name: Returned Gifts
        role: chamber
        features: [crates]
        look: "Everything ever thrown to the sea is stacked here in crates, dry and neatly packed: rings, wreaths, a bull."
        search: "The sea sent back all her offerings. The rings are worth 120 gp, but anyone wearing one sinks in water. A packing list shows that she kept one thing: a child’s toy boat."
      - name: Divers’ Vestry
        role: chamber
        features: [bell, rack]
        look: A bronze bell as big as a hut hangs beside a rack of weighted vestments. There is a bench inside it.
        search: This is a diving bell, which four people can drag to any room in three turns. In a flooded room it holds air for four people for six turns, and they can walk it outside in four. Once the air is gone, each takes d6 a turn.
      - name: The Shell
        role: cell
        features: [shelves]
        look: One large pink shell rests on a shelf. Even from here you can tell that it is making no sound, on purpose.
        search: The sea is inside the shell, refusing to speak. Whoever asks how she has been, and then listens for an hour, can breathe water until the next dawn.
      - name: Chapel of the Drowned
        role: chamber
        features: [pews, statue]
        look: Pews face a statue of a woman with her back turned. Little clay ships crowd about her feet, one for each crew lost.
        search: The statue is the sea. If anyone thanks her for something, and means it, she turns her head, and that person cannot drown in this shrine. Taking the 50 gp pearl from her hair fills the thief’s mouth with brine (d6).
    map: The map shows the buried shrine at the foot of the green stair, which the tide once filled twice a day.
    monsters:
      - name: penitent novice
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, shell rake d4, Mv 90, Ml 6
        special: A ghost with no voice. Leads anyone toward the altar, and can show the way out.
        abilities: 0
        wants: Someone with breath to read the apology.
        doing: ["mouthing three words, over and over", raking the sand into ripples, setting out a bowl for the tide]
      - name: undertow
        number: d2
        mind: mindless
        stats: AC 6 [13], HD 2, drag d6, Mv 120, Ml 12
        special: A current without water. Anyone hit saves or is pulled down, and chokes for a round.
        abilities: 1
        doing: [drawing sand backward along the floor, rolling a skull to and fro, tugging at a rag of dry weed]
      - name: temple crab
        number: d6
        mind: beast
        stats: AC 4 [15], HD 1, claw d4, Mv 60, Ml 7
        special: Lives in an offering bowl. Climbs the wall a round before any flood.
        abilities: 0
        wants: A bigger bowl.
        doing: [trying on a bronze cup, "waving one claw, as if blessing", sifting sand for ancient crumbs]
    traps:
      - name: Quicksand
        sign: The sand here is dark, and has no ripples.
        effect: "Step on it: sink a foot a round, taking d6 a round once under. Lying flat stops the sinking; a rope gets you out."
      - name: Urchin bed
        sign: Black points prick up through the sand, in rows.
        effect: "Walk across: take [damage], and save or go at half speed until the spines are drawn (a turn)."
      - name: Wave door
        sign: A bronze flap in the wall is beaded with wet, and booms faintly.
        effect: "Pass while talking: one wave bursts out for [damage], dousing all lights, and is gone."
    specials:
      - look: A bowl of seawater stands here, tilted, yet not spilling.
        search: Admit a real fault to it, and heal d6. Add any excuse, and it slaps you for d4.
      - look: A corked bottle holds a rolled message, in wet green ink.
        search: It is the sea’s, and truly answers one question about the shrine. The reader saves, or all fresh water tastes salt to them for a day.
    containers:
      - Green marble offering chest
      - Barnacled bronze reliquary
      - Mother-of-pearl vestment box
      - Watertight cedar ark
    hiding:
      - under a ripple of sand that runs the wrong way
      - behind a mat of dry mussels
      - on a ledge above the highest tide mark
    objects:
      - a silver trident, for blessing boats
      - a conch trumpet with a gold lip
      - a moonstone in a sea-glass setting
    keys:
      - a key crusted with barnacles, in a dry rock pool
      - a fishbone key, hanging from a net
    secrets:
      - A carved wave curls the wrong way; stroke it smooth.
      - A mosaic moon has been scratched out; cover it, and the wall slides.
    clues:
      - A mosaic shows priests carrying the shrine’s treasure away from the falling tide, and hiding it in [room].
    levers:
      - A bronze sluice wheel still turns. It lets the last trapped seawater into [room], waist-deep, for six turns.
    quarrels: ["This side wants the high priest’s tide almanac, which is kept in [room]. Fetching it earns 45 gp in seed pearls and a goatskin float."]
    signs:
      - The sand underfoot is rippled, as if a wave had only just left it.
      - Something tugs at your ankles, steadily, toward the lower rooms.
      - A great bronze bell hums to itself, on a note like deep water.
      - A crab’s track crosses the floor, with the drag of a vestment.
      - The air tastes of salt, and has the hush that follows a quarrel.
      - A young voice whispers “sorry,” over and over, trying to get it right.
    finds:
      - A shard of pearl tablet, reading “mistakes were made,” worth 10 gp.
      - A sealed bladder of air, good for one turn in a flooded room.
      - A diver’s lamp in a glass ball, which burns underwater for six turns.
      - A novice’s collar of cowries and green sea glass, worth 20 gp.
      - A silver fishhook, thrown to the sea long ago and returned (15 gp).
      - A cork vest, which floats one wearer, even with a returned ring on.
    trouble:
      opens: Twice a day, people wade through streets that
      title: Drowning on Dry Land
      blurb: Twice a day a tide that nobody can see rises through [town]. Hair floats, lamps go out, and babies are kept on the top shelf. The current comes from [ruin], where green marble stairs go down to a vanished sea.
      village: "The flying skiff: A stray wave of the unseen tide has lifted an old boat here, twenty feet up, with little Sulaym in it. Get him down before the ebb drops him, and his mother pays 40 gp. The boat floats in [town] at every high tide."
      lead: "The priests’ heir: A well digger in [town] says that the last priest of [ruin] left descendants, who still practice an apology. One of them keeps a vigil near [landmark]."
      landmark: "The last priestess: Marjana, heir to the priests of [ruin], prays nearby each dawn. She has been sorry all her life, but fears water. Promise to hold her hand, and she comes. At the Altar of Amends she means every line, and the floods spare whoever touches her."
      hook: "High water: The party’s packs float off the floor, and a small girl is swept along the dry street, choking. The current comes from [ruin], where her grandfather goes courting."
      people:
        - "Anis Samia: The widower, a retired sandal maker, at [ruin]. He listens at the shell daily, and has not been so happy in years. He only said that she must visit sometime."
        - "Durriya Samia: Anis’s daughter, in [town]. She has not had time to talk to him since the funeral, and knows it. The neighbors have trusted her with 500 gp to put things right."
        - "The sea: She speaks at [ruin], to Anis alone. She cannot return as water until the priests’ apology is read, so she is sending everything but the wet. She forgets that people breathe."
      town: At high tide, hair drifts upward and lamps go out below the knee. Shadows of fish cross the walls. Babies are kept on top shelves, and anyone lying down must hold their breath.
      rumors:
        - says: Old Anis bought a new coat, and asked me what you give a lady who has every pearl.
        - says: It isn’t real water. Keep calm and breathe, and it can’t hurt you.
          but: It drowns people just as fast.
      rooms:
        - name: Courting Gifts
          role: chamber
          features: [table, chest]
          look: A table is laid for two, with one plate full of brine. Beside it a chest spills wet gold over a pair of old sandals.
          search: The sea has given Anis 400 gp, which he does not want. His diary says that she would wait, and come slowly, if the tablet on the Altar of Amends were read to its end, into her shell. He prays that she never hears again the words in the Hall of the Insult.
        - name: The Visit
          role: hall
          features: [pool, pews]
          look: An old man sits on a pew, by a pool with nothing in it. His beard floats. Something enormous is leaning on his shoulder.
          search: Anis is appalled to hear of the town, but the sea takes his warnings for shyness. Any rudeness to him brings a wave (AC 5 [14], HD 6, hp 27, buffet d10, Mv 120, Ml 12), until he calls it off. He will insult the sea if his daughter asks, or if shown someone whom the tide has hurt. Anyone who means the apology may read it.
      notes:
        Altar of Amends: "The sea listens only through her pink shell, which must be fetched from the room called the Shell and laid in the hollow. Without it, the rooms flood for nothing. With it, reading all twelve lines, the last underwater and meant, ends it, as “Read the apology.” Before the last line, she has her say. A wave (AC 5 [14], HD 6, buffet d10, Mv 120, Ml 12) strikes twice at the reader, or at whoever steps between. If anyone hits back, the reading must begin again. Afterward the unseen tide leaves [town] at once. The floods spare Anis, who comes at the first line, and warns that the real sea will one day take the low streets."
        The Shell: "The sea speaks here, but only to Anis. If he says the words from the Hall of the Insult into the shell, that ends it, as “Break it off.” She leaves with one slap, which does d6 to everyone here but Anis, and every drop of the party’s water goes with her. The shell must be carried to the Altar of Amends for “Read the apology.”"
        Hall of the Insult: "These are the words for “Break it off.” They drive the sea from [town] only if Anis himself says them into the shell."
        The Visit: "If Anis is removed or killed, or the shell broken, the sea comes three days sooner, to look for him."
      wanderers:
        - "Something circling: A shark’s shadow (AC 6 [13], HD 3, bite 2d4, Mv 180, Ml 7) swims along the wall, and bites the shadow of anyone bleeding."
        - "A love token: A live lobster, wearing a 20 gp ring, walks toward Anis. Whoever robs it is knocked flat by a wave."
      abroad:
        - "The undertow: A current without water (AC 6 [13], HD 2, drag d6, Mv 120, Ml 12) is hauling a drowning trader over the dunes to [ruin]. It wants only his pearls (60 gp), as a present for someone, and lets go if they are thrown ahead."
        - "The swimming lesson: A thatcher is teaching six children to swim in the air outside [town], and the ebb has carried the smallest forty feet up. A swimmer can fetch her with a Strength roll. The thatcher gives two bladders, each with a turn of air."
      soon: The tide in [town] is waist deep. For two hours, twice a day, everyone moves at half speed.
      later: The tide is over the doors. People in [town] wait it out on the roofs, and three who overslept are dead.
      last: The unseen water draws out of [town], much farther than usual. Every ear pops, and the birds leave.
      endings:
        - "Read the apology: Bring the sea’s shell and the diving bell to the Altar of Amends, and say the last line underwater. The tide leaves [town], and Durriya pays 500 gp. The real sea starts back, a mile a year, and will one day want the low streets."
        - "Break it off: Take Anis to the Shell, and persuade him to say the priest’s insult into it. The sea goes forever, and no apology will serve. Durriya pays, and Anis gives the party his 400 gp. He comes home, and seldom speaks again."
        - "Too late: The sea stays for a day and a night, and admires everything. [town] is left quite dry, with the drowned lying on its roofs."
      secret: "The priests of [ruin] told the sea that they preferred the moon, and she left. They died with their twelve-line apology unread. Each line spoken floods one room, and the last must be said underwater, into her shell; a diving bell is at hand. Hearing the insult from Anis would banish her forever. A new house would not divert her, for she wants to see his old home."
      plan:
        walls: rock
        map: The shrine descends to the south, and the apology’s lines flood the rooms from 10 back to 2; the tenth and eleventh fill the passages, and the twelfth fills 1.
        passages: [north-1 stairs, east-4 narrow, 1-2 stairs, 2-3 door, 2-4 door, 2-5, 3-6 door, 5-6, 5-7 door, 6-8 door, 7-9, 5-10 stairs, 9-10 secret]
        held: 4
        rooms:
          - {name: Tide Table, at: "9,0", size: 7x3}
          - {name: Hall of the Insult, at: "8,5", size: 9x4, trap: Wave door}
          - {name: Drafting Committee, at: "1,4", size: 5x4, monster: d4 penitent novices, special: A corked bottle}
          - {name: Divers’ Vestry, at: "19,4", size: 5x5, shape: octagon, treasure: {container: Mother-of-pearl vestment box, valuables: ["a conch trumpet with a gold lip, 220 gp"]}}
          - {name: Chapel of the Drowned, at: "9,10", size: 7x4, facing: south, monster: d6 temple crabs}
          - {name: Returned Gifts, at: "1,10", size: 6x4, trap: Urchin bed, treasure: {container: Watertight cedar ark, valuables: ["a silver trident, for blessing boats, 400 gp"]}}
          - {name: Courting Gifts, at: "18,10", size: 6x4}
          - {name: The Shell, at: "2,16", size: 3x3, shape: round, treasure: {hidden: behind a mat of dry mussels, valuables: ["a moonstone in a sea-glass setting, 280 gp"], magic: ["Ebb pebble: Dropped in standing water, it lowers a pool by three feet for a turn, once a day."]}}
          - {name: The Visit, at: "19,16", size: 6x6, shape: round}
          - {name: Altar of Amends, at: "9,16", size: 7x6, shape: apse, facing: south}
troubles:
  - opens: The wells of [town] are dropping
    hook: "A steady hand: Water Lord Mansur Qadi asks each of the party to draw a small circle. To the neatest he offers 1,200 gp, to draw one more on a contract at [ruin]."
    people:
      - "Mansur Qadi: First of the water lords, in a fountain court in [town]. He wants the term made ten thousand years. He gives the party a letter naming them his agents, which the contract’s keeper honors."
      - "Nabaa: The spirit, a tired woman made of water. She sits by her contract at [ruin], and weeps at night in the deepest well of [town]. She wants to see the sea, and can grant one wish."
      - "Tamra Rope-Hand: A well digger, at the public well in [town]. She has talked with Nabaa, and believes that the spirit would stay on for fair terms. No water lord will receive her."
    town: Every well rope has been lengthened with belts and bed sheets. Mothers queue from midnight with their jars. Filling a waterskin takes d4 hours in line, or 5 sp to a guard.
    rumors:
      - says: There’s a woman crying down the deep well at night. Tamra the digger’s been lowered to talk to her.
      - says: Just burn that contract at [ruin], and the water’s ours forever.
        but: Burning it frees the spirit, and the wells go dry.
    rooms:
      - name: Notary’s Niche
        role: chamber
        features: [table, bones]
        look: A notary’s bones sit at a table, with a pot of ink that is still wet. Someone has been practicing zeros.
        search: The notary’s ink is the only kind that will mark Nabaa’s contract. His daybook shows that her term was a hundred years, until he added a zero. Read aloud before the contract, the daybook voids it.
      - name: The Deposit
        role: hall
        features: [pool, pillars]
        look: A parchment hangs between pillars, above a pool. A tired woman made of water sits at the edge, gazing up at it.
        search: The parchment is Nabaa’s contract, which she cannot touch. One pillar is its keeper (AC 3 [16], HD 5, hp 24, fist d10, Mv 60, Ml 12), and attacks anyone who reaches for it without a water lord’s letter. Nabaa does not plead. She shows her hands, worn to stumps by a thousand years of lifting water.
    wanderers:
      - "Nabaa’s last load: A hundred gallons of water wander the corridor, undelivered. Spoken to kindly, they fill every skin; otherwise they douse every light."
      - "A water lord’s clerk: Unarmed, he seeks the notary’s ink with two guards (AC 6 [13], HD 2, scimitar d8, Mv 120, Ml 8). He carries a lord’s letter."
    soon: The shallow wells in the poor quarter fail. Water is 1 gp a skin, and the queues have knives in them.
    later: Caravans stop calling at [town]. Mansur Qadi sends a second forger to [ruin], with six guards (AC 6 [13], HD 2, scimitar d8, Mv 120, Ml 8) told to leave no witnesses.
    last: The buckets bring up wet sand and old coins. Half the town is loading camels, and the other half has none.
    endings:
      - "Add the zero: it takes the notary’s ink. The wells fill, and Mansur pays 1,200 gp. Nabaa serves nine thousand years more, and every drink that the party takes in the realm tastes of tears."
      - "Free Nabaa: once the contract is hers, or void, she grants one wish, which could fill the wells. Or Tamra can hire her back, with a month off each year, which ruins the water lords and leaves the wish unspent."
      - "Too late: [town] empties in a week, and its people seize the nearest oases by force. Nabaa, unable to leave without her contract, haunts the dry wells."
  - opens: A dune three hundred feet high
    hook: "A voice at the grille: Rafiq the thief calls to the party from the temple’s sanctuary. He tells them who bought the heart, and begs them to fetch it from [ruin]. The town will pay 900 gp."
    people:
      - "Rafiq Sandfinger: The thief, in sanctuary at the temple of [town]. The dune follows the smell of the heart on his hands. He sold it to Madam Ishtal, and swears that something inside it moved."
      - "Madam Ishtal: A collector, camped at [ruin] with the heart. She is learning to steer the dune by squeezing it, and means to hold cities to ransom. She would sell for 1,500 gp."
      - "Warden Habiba Noor: At the watch house of [town], where she holds the 900 gp. She has dug out one village that the dune crossed. If all else fails, she will throw Rafiq to the sand."
    town: Loose sand creeps through the streets, against the wind, and heaps itself at the temple door. People sleep on their roofs. Shovels cost 5 gp, and camels are not for sale.
    rumors:
      - says: That thief sold something to Madam Ishtal. She took it to [ruin] in a crate, and it was thumping.
      - says: Throw the thief to the dune, and it’ll go home happy.
        but: It wants the heart, and would keep coming.
    rooms:
      - name: The Buyer’s Camp
        role: chamber
        features: [crates, table]
        look: Padded crates stand ready by a table. A line of sand grains is marching across it, all in one direction.
        search: The table holds Madam Ishtal’s receipt, for 200 gp paid to Rafiq. The marching sand is going to the glass heart. Any sand spilled in these rooms crawls the same way, and steers around traps.
      - name: The Glass Heart
        role: hall
        features: [dais, cage]
        look: A branching lump of glass beats in a cage on a dais. With each beat, sand leaps from the floor.
        search: Madam Ishtal (AC 9 [10], HD 1, hp 4, dagger d4, Mv 120, Ml 7) and four guards (AC 6 [13], HD 2, hp 9, scimitar d8, Mv 120, Ml 8) keep the heart, and ask 1,500 gp. It weighs 90 pounds, and breaks if dropped. A light held behind it shows a sleeping child, sealed in by lightning, whom the dune has kept warm for three centuries.
    wanderers:
      - "A finger of dune: Crawling sand (AC 7 [12], HD 4, smother d8, Mv 60, Ml 12) sniffs every hand, and attacks whoever has touched the glass heart."
      - "Sweepers: Two of Ishtal’s four guards (AC 6 [13], HD 2, scimitar d8, Mv 120, Ml 8) are brooming back the sand. They desert for 20 gp each."
    soon: The dune buries a village in the night. The few who got out reach [town], and beg for diggers.
    later: The dune’s moaning can be heard at night. Smaller dunes are joining it, and travel near [town] takes half as long again.
    last: The dune stands over [town] like a wave, and noon is dark. Warden Habiba is at the sanctuary door with a rope.
    endings:
      - "Return the heart: someone must climb the moving dune and dig it in, saving twice or being buried for 2d6. The dune sings and goes home. Habiba pays 900 gp."
      - "Break the heart: the dune drops dead across the caravan road, for good. Habiba pays only 600 gp. The child wakes, and asks for its mother."
      - "Too late: [town] lies under three hundred feet of sand, and for a week there is knocking from the cellars. The dune turns toward [ruin], where Madam Ishtal is ready to harness it."
  - opens: The sun is setting later every day
    hook: "The doctor’s boy: a sunburned page brings the party to Almoner Zubaida, with a note from his mistress at [ruin]: “I have made a terrible mistake.” Zubaida offers the town’s 1,000 gp to go and see."
    people:
      - "Almoner Zubaida: At the hospital in [town], among the sunstruck. She holds the reward, and can lend smoked lenses. She was once the astronomer’s pupil, and knows that he has always feared the dark."
      - "Master Ulugh Zij: The astronomer, in bed at [ruin] beside his winch, which three loyal pupils turn. He believes that he will die at the next full dusk. He has nobody to sit with him."
      - "Doctor Perizad: His physician, at [ruin]. She told him that he would not see another dusk, but meant only that he was going blind. She is afraid to explain. She knows how the winch works."
    town: The sun hangs over the rooftops for hours after it has set elsewhere, and a thin bright line runs from it to the ground. Nobody sleeps. Resting here heals nothing except in a cellar.
    rumors:
      - says: Old Ulugh the stargazer bought every link of chain in town, the same day that Doctor Perizad called.
      - says: There’s a winch at [ruin] holding up the sun. Just knock the catch out, and no harm done.
        but: Unless it is braked first, the chain whips for 4d6.
    rooms:
      - name: Physician’s Wait
        role: chamber
        features: [beds, table]
        look: A doctor sits on a camp bed, badly sunburned, by a table of medicines. She has been going over her notes.
        search: Doctor Perizad admits that Ulugh is going blind, and may live for months. She will tell him so if someone goes with her. She warns that the winch’s brake, a lever behind his bed, must be set before its catch is released.
      - name: The Winch
        role: hall
        features: [machine, beds]
        look: A white-hot chain runs up from a great machine, through all that lies between it and the sun. An old man watches it from bed, very frightened.
        search: Three pupils (AC 8 [11], HD 2, hp 8, crank d6, Mv 120, Ml 10) defend the winch. Touching the chain does 2d6. If the catch is knocked out, the chain whips everyone (4d6, save for half); with the brake set, it unwinds safely. Ulugh orders it unwound if someone promises to sit with him through the dusk.
    wanderers:
      - "Spilled noon: A patch of sunlight, shaken off the chain, slides along the floor. Whoever it crosses saves vs. breath or burns for d6."
      - "A blistered pupil: One of Ulugh’s three (AC 8 [11], HD 2, crank d6, Mv 120, Ml 10) is fetching water. Told about the crops, she changes sides."
    soon: Nights at [town] last three hours, and the sand never cools. Everyone there needs half as much water again.
    later: Night at [town] is one dim hour. Spell casters there must save to sleep enough, and night beasts roam by day, maddened.
    last: The sun touches the horizon, groans, and is hauled back up. Thatch and awnings in [town] have begun to smoke.
    endings:
      - "Knock out the catch: the sun shoots off, and night lies on [town] for nine days, with all that loves it. Ulugh dies of fright, alone. Zubaida pays 1,000 gp, by candlelight."
      - "Sit with Ulugh: after a day’s talk he lets the sun go, and asks to be told the stars as they come out. Zubaida pays. His pupils keep the chain, and have had offers."
      - "Too late: it is always noon at [town]. The people move underground, and an hour outdoors does d6. Countries beyond the horizon are sending armies to get their morning back."
  - opens: The year’s great caravan, with all the realm’s grain
    hook: "Two offers: Bakr Semolin, a grain merchant, offers the party 1,000 gp to put out a lamp at [ruin]. That noon a fatter, faintly transparent Bakr offers them 1,500 gp to keep it lit."
    people:
      - "Bakr Semolin: At his empty granary in [town]. He wants the caravan brought in. He has met his double from the mirage, and noticed that it dares not step out of the light."
      - "Shirin Lazuli: A painter on glass, gone from her shop in [town] to tend the lamp at [ruin]. Fever took her son Idu. She painted the town as it was, with him in it."
      - "Captain Dawud Marr: The caravan’s master, in the mirage, ten miles from [town]. He believes that he has arrived, and will not be argued with. He flees at any sign of plague."
    town: From the rooftops, the hungry watch a better copy of their town holding a feast. Their own shadows are growing pale. Food costs triple, and nobody sells more than a day’s worth.
    rumors:
      - says: I saw Shirin the painter’s boy playing on the mirage’s wall. I helped to bury that child.
      - says: Smash the lamp at [ruin], and the caravan will be here by supper.
        but: The caravan vanishes too, unless it leaves the mirage first.
    rooms:
      - name: Painted Slides
        role: chamber
        features: [table, shelves]
        look: Glass slides fill the shelves, each showing a street, a little improved. On a table is one of a graveyard, wiped clean.
        search: The slides are Shirin’s paintings of the town. Whatever is scratched on one appears in the mirage. A plague flag would send Captain Dawud and his caravan out within the hour.
      - name: The Magic Lamp
        role: hall
        features: [brazier, machine]
        look: A brazier blazes inside a machine of lenses. Prosperous, slightly transparent merchants stand in the beam, turning to you with open purses.
        search: Five false merchants (AC 7 [12], HD 2, hp 8, dagger d4, Mv 120, Ml 9) offer 1,500 gp to spare the lamp, and otherwise fight, but cannot leave its beam. Shirin tends the flame with her dead son Idu on her knee. He is nearly warm. Dousing the lamp destroys him, the mirage, and anyone inside it.
    wanderers:
      - "A stray beam: In it stands one character’s double, better dressed, who offers 100 gp to go home. The coins fade outside the light."
      - "Oil carriers: Three hired porters (AC 8 [11], HD 1, staff d4, Mv 90, Ml 6) bring fuel for the lamp. Their wages vanish whenever they leave."
    soon: Bread is rationed in [town], and costs 1 gp. At noon you can faintly see through the walls.
    later: Citizens slip away to the mirage, and meet themselves, fatter. Things bought in the real town weigh half, and break easily.
    last: Hands pass through door latches in [town]. Out on the sand, the false one has begun to cast a shadow.
    endings:
      - "Put out the lamp: first scare Captain Dawud out of the mirage, or the caravan vanishes too. The grain arrives, Bakr pays 1,000 gp, and Shirin loses her son a second time."
      - "Feed the flame: lead the hungry into the mirage, which turns real and pays its 1,500 gp. Everyone lives, next door to a better double, for as long as Shirin keeps the lamp lit."
      - "Too late: [town] fades, with all who stayed. Its copy stands ten miles off, handsome and friendly, remembers no debts or favors, and flickers when the oil is low."
  - opens: The dead of [town] have always been sent
    hook: "A full house: Widow Samiha Tell shows the party her three dead husbands, sitting at one table. On behalf of the heirs she offers 1,000 gp, and suggests asking the pilot at [ruin] what is wrong."
    people:
      - "Samiha Tell: Speaker for the heirs, at her crowded house in [town]. She wants her rooms back. She paid for gold coins at all three funerals, and wonders why her husbands’ tongues are gray."
      - "Ghassan Bey: The chief undertaker, at his fine new house in [town]. For years he has swapped the fare coins for lead. He offers the party 200 gp to drop the matter, then sends thugs. He never fights, and has 600 gp under his floor."
      - "Anpu the Pilot: The jackal-headed ferryman of the dead, at [ruin]. He will not sail until he has 600 gp in back fares, or the cheat himself. He is scrupulously fair."
    town: The dead stand outside their old homes, waiting to be noticed. Some are very small. Their families keep the shutters closed, or leave the door ajar. Beds at the inn cost double.
    rumors:
      - says: My dead mother spat out her fare, and it was lead. I paid Ghassan Bey for gold.
      - says: That dog-headed pilot’s turned thief. Kill him, the undertakers say, and the boat will run again.
        but: The undertakers are the thieves, and the pilot is unpaid.
    rooms:
      - name: Dead Letter Office
        role: chamber
        features: [boat, bones]
        look: An old spare ferry lies on its side, mast snapped. Wrapped bones sit around it on their luggage, holding numbered tickets.
        search: The passengers say that Anpu turned them back because their coins were lead. Each coin bears the mark of Ghassan Bey’s mold. A dead bookkeeper has reckoned the unpaid fares at 600 gp.
      - name: The Ferry Stage
        role: hall
        features: [boat, dais]
        look: A black boat rests on sand, by a dais crowded with the dead. A jackal-headed pilot sits on the rail, biting coins.
        search: Anpu (AC 2 [17], HD 6, hp 27, pole d10, Mv 120, Ml 11) sails for 600 gp, or for Ghassan Bey, alive. Failing that, he will lend the boat. Three of Ghassan’s thugs (AC 8 [11], HD 1, hp 5, knife d4, Mv 120, Ml 7) lie wrapped as corpses, and attack anyone who mentions lead.
    wanderers:
      - "Returning passengers: 2d6 polite dead shuffle homeward with their luggage, blocking the way for a turn. Each will show the lead coin under its tongue."
      - "Ghassan’s collectors: Two more thugs (AC 8 [11], HD 1, knife d4, Mv 120, Ml 7) pry the evidence from dead mouths. Their bag holds 90 lead coins."
    soon: The older dead arrive, whom nobody living remembers, and let themselves in. The living move to the inns, and beds cost triple.
    later: The dead are reclaiming their property, and the courts agree. Anything that the party buys or loots has a dead claimant, 2 in 6.
    last: The dead outnumber the living on the council of [town], and have tabled a motion on the waste of water.
    endings:
      - "Pay the fares: bring Anpu 600 gp, or Ghassan Bey, who screams all the way across. Samiha pays 1,000 gp. Some who had their children back never forgive the party."
      - "Sail the boat yourselves: it is one night out and one back, chased by a corpse eater (AC 5 [14], HD 5, hp 22, bite d10, Mv 150, Ml 8). Samiha pays. The party has seen the far shore, and Anpu now counts them as relief crew."
      - "Too late: the dead vote to fill in the wells. [town] becomes a quiet, orderly necropolis, where the living may trade by day, on a permit, if they bring their own water."
  - opens: A prophet at [ruin] has promised rain
    hook: "The cistern keeper: Yunus Dabbagh shows the party a year’s drinking water, and the sledgehammers stacked beside it. He offers 800 gp to go to [ruin] as pilgrims, and learn what the prophet really said."
    people:
      - "Yunus Dabbagh: Head keeper, at the great cistern of [town]. His own wife has joined the faithful. He can give the party his ticket for a cabin, which admits them to the ark unquestioned."
      - "Little Matar: The prophet, twelve years old, at [ruin]. She foretold one inch of rain, and has been kept asleep with poppy ever since. She is honest, and wants to go home."
      - "Uncle Jabir: Her guardian, at [ruin], who interprets her and sells the berths. He made the inch into a deluge. He plans to leave with the takings, and not to let her wake."
    town: "Believers go about in oilskins, chalking the flood’s height on the towers. They sell all that they own: ordinary gear is half price, but rope, pitch and timber cannot be had."
    rumors:
      - says: Nobody’s heard that little prophet speak for a month. It’s all her Uncle Jabir now, and he’s buying poppy.
      - says: Forty days of rain, she said, and over the rooftops. Get a berth while you can.
        but: She said an inch; her uncle added the rest.
    rooms:
      - name: Shipwright’s Doubt
        role: chamber
        features: [table, crates]
        look: Plans cover a table, among crates that once held the believers’ jewelry. A carpenter is quietly building a very small second boat.
        search: The carpenter overheard the prophecy before Uncle Jabir improved it. Matar said “an inch.” The carpenter will swear to that in public, if the party promises to get his family out safely.
      - name: The Ark
        role: hall
        features: [boat, barrels]
        look: The ribs of a huge boat rise over stacked barrels. Families sing as they work. A thin girl sleeps on the shavings.
        search: The girl is Matar, drugged. Uncle Jabir and six ushers (AC 7 [12], HD 1, hp 5, adze d6, Mv 120, Ml 9) let nobody touch her. After a day without poppy she can speak for herself. Jabir has the last, fatal dose already measured. If the party is seen to harm her, 300 believers (AC 9 [10], HD ½, mallet d4, Mv 120, Ml 9), most camped outside, riot.
    wanderers:
      - "Two by two: Six believers herd goats, geese and two angry leopards (AC 6 [13], HD 3, bite d8, Mv 150, Ml 7). The leash is fraying."
      - "Ticket check: Two of Jabir’s ushers (AC 7 [12], HD 1, adze d6, Mv 120, Ml 9) demand tickets, or 50 gp each. One carries the prophet’s poppy."
    soon: Believers take the doors and roof beams of [town] for timber. Nothing locks, and anything wooden sells for five times its price.
    later: The well crews leave to take up their berths. Sand gets into the channels, and water is 1 gp a skin.
    last: One small cloud appears. The faithful stand at the cisterns with sledgehammers, singing, waiting for dawn.
    endings:
      - "Let Matar speak: the crowd goes home, and it rains one lovely inch. Yunus pays 800 gp. Jabir runs with 700 gp in jewelry, and the girl needs a guardian."
      - "Preach a better flood: outdo Jabir (9 or more on a reaction roll), and have the faithful dig new cisterns to hold the rain. Yunus pays, and the party has 300 followers who expect another miracle."
      - "Too late: the cisterns are broken, one inch of rain falls, and Matar never wakes. Jabir is gone. The thirsty survivors turn raider, and blame the doubters by name."
  - opens: Everyone who drinks from the new well
    hook: "A sober word: Mahbub the vintner knocks a cup of water from the party’s hands. He offers 900 gp to trace the new well’s stream to [ruin], and gives them a skin of wine each."
    people:
      - "Mahbub Karam: A vintner, barricaded in his cellar in [town] with the other wine drinkers. His wife now calls him “steward.” He has found that salt brings a drinker back for a few minutes."
      - "Queen Hatshara: Entombed at [ruin], and speaking from any drinker in [town]. She will not rest until she knows who poisoned her. She talks often and fondly of her daughter, Princess Meryt."
      - "Sabri the Digger: He dug the new well, then followed its stream to [ruin]. Almost nothing of him is left. He knows the way to the tomb, and begs to be called by his name."
    town: Porters, beggars and infants all tilt their heads the same way, and finish each other’s sentences. Anyone who drinks the water saves, or loses an hour to the queen that day.
    rumors:
      - says: Sabri dug that well, and then he walked off toward [ruin], holding up a train he hadn’t got.
      - says: Boil the water and it’s perfectly safe. We have drunk it for weeks, and we are quite ourself.
        but: Boiling does nothing; this is the queen speaking.
    rooms:
      - name: The Diggers’ Find
        role: chamber
        features: [stream, rubble]
        look: A stream slides out from under fresh rubble. Beside it a well digger sits like a queen, correcting a beetle’s manners.
        search: This is Sabri. Given salt, he is himself for a turn, and terrified. He says that the stream runs through Hatshara’s coffin, and that she is afraid to look under her own pillow.
      - name: Queen in Solution
        role: hall
        features: [tomb, stream]
        look: A stream runs right through a cracked tomb. The crowned mummy inside is half melted, like soap.
        search: Lifting Hatshara from the water takes four people, and brings six entranced townsfolk (AC 9 [10], HD 1, hp 4, spade d6, Mv 120, Ml 12) to stop it. Under her pillow is half a fig, black with poison, in a gold gift box from her daughter Meryt. Speaking through the six, the queen asks what the party has found.
    wanderers:
      - "Three queens: Entranced townsfolk (AC 9 [10], HD 1, spade d6, Mv 120, Ml 12) ask in one voice who poisoned them. Salt wakes them for a turn."
      - "A perfumed drip: It falls on one character, who saves vs. spells or speaks as Queen Hatshara for a turn, fondly, of her daughter’s figs."
    soon: One citizen in five answers to Hatshara, and none of them will carry anything. Porters and hirelings cannot be had.
    later: The drinkers have formed a government, without needing to meet. Mahbub’s wife stands outside his cellar all night, holding a cup of water.
    last: The whole market turns its head at once. The drinkers are holding children under the pump, and have begun a pyramid.
    endings:
      - "Lift her out: the water clears in a week, and Mahbub pays 900 gp. Forty people, Sabri among them, stay queens for good, and leave together to raise an army."
      - "Answer her: any answer frees the drinkers, and Mahbub pays. Naming Meryt breaks the queen’s heart, and the well turns salt. Blaming anyone else keeps the water sweet, but curses that person’s descendants."
      - "Too late: [town] is one woman with three thousand bodies. She governs superbly, cannot be surprised or bribed, and has started exporting the water in pretty bottles."
  - opens: Two tribes have shared the wells for sixty years
    hook: "Two secret callers: Sheikh Walid visits the party at dusk, and Sheikh Anwar at midnight. Each offers 400 gp to follow the camel’s tracks to [ruin], and each leaves a pot of white paint, unexplained."
    people:
      - "Sheikh Walid: In the black tent at the edge of [town]. He lost four brothers in the last war. The true camel died long ago, and he has been painting substitutes ever since."
      - "Sheikh Anwar: Walid’s old enemy, at the bathhouse in [town]. He pays for half the paint. He suspects his grandson Ziyad, and would confess everything if Walid did so first."
      - "Ziyad: Anwar’s grandson, aged nineteen, at [ruin] with seven young heirs of both tribes. They stole the camel to win themselves a glorious war. He has never seen anyone die."
    town: Both tribes are in town for the showing, and keep to opposite sides of each street. The old women are quietly sewing shrouds. Grindstones turn all night, and weapons cost double.
    rumors:
      - says: Young Ziyad rode toward [ruin] the night she vanished, with boys from both tribes. Thick as thieves, they were.
      - says: That camel’s sixty years old and white as milk. The gods keep her so, rain or shine.
        but: She is the third camel, and painted.
    rooms:
      - name: Herd Boy’s Camp
        role: chamber
        features: [hearth, barrels]
        look: A hearth is ringed with barrels of white paint. Pinned above it are sketches of one camel, from every side.
        search: The camel’s keeper, a boy, is tied up behind the barrels. He says that she is the third painted substitute, that both sheikhs know, and that Ziyad means to wash her in public.
      - name: The White Camel
        role: hall
        features: [pool, rack]
        look: A camel kneels by a pool, going brown in patches. Young men of both tribes share a rack of lances.
        search: Ziyad and seven heirs (AC 6 [13], HD 2, hp 9, lance d8, Mv 120, Ml 8) are best friends, and look forward to fighting each other. They plan to wash the camel before both tribes. The first serious wound that any of them takes forces a morale check. The camel is about to calve.
    wanderers:
      - "Jousting practice: Two of Ziyad’s heirs (AC 6 [13], HD 2, lance d8, Mv 120, Ml 8) challenge all comers. Both faint at real blood."
      - "The sheikhs’ painter: An old woman with a bucket of white is following the drips. She can repaint a camel in three turns, if guarded."
    soon: Each tribe posts guards on the wells. Travelers are asked whose guests they are, and either answer is wrong half the time.
    later: A well is found stopped with a dead goat. Caravans wait at [town] for escorts, and pay 10 gp a day.
    last: Both tribes are drawn up outside [town]. Walid and Anwar sit together between the lines, and nobody is listening to them.
    endings:
      - "Bring her back white: repaint the camel. Ziyad’s band swears silence if beaten in a fight. The sheikhs pay 400 gp each, and the peace holds until the next rain, or the next blackmailer."
      - "Show the paint: Walid and Anwar confess that they loved peace enough to lie. Roll the tribes’ reaction, at +3 if the newborn calf is shown. On 9 or more the peace lasts, though nobody pays."
      - "Too late: seven of the eight heirs are dead in a month, and half the tribes’ wells are poisoned. Ziyad, who killed his best friend, offers anything for a way to stop."
