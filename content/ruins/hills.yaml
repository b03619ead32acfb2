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
        search: Whoever hits the statue with a dart (AC 9 [10]) gets +1 to hit in this tower. Its base reads “Rab Tulk, who did not wave back.”
      - name: The Long Answer
        role: heart
        features: [machine]
        look: A crossbow as big as a barn door hums in a machine of pulleys. The laird’s skeleton sits behind it, one finger out.
        search: "The silver bolt, engraved RAB TULK, weighs sixty pounds (600 gp). Lifting it trips the steel string: 6d6 to the lifters, save for half. An hour’s cranking slackens the string safely. If fired, the bolt flies to the nearest living Rab Tulk, who is four years old."
      - name: Forty Attempts
        role: hall
        features: [rack]
        look: Crossbows hang along a rack, each dated a year later and built a size larger. Most have burst.
        search: The crossbow marked Year Six still shoots, for d10, and takes two rounds to load. A five-foot crank hangs beside it, and fits the laird’s great crossbow too.
      - name: Wire Walk
        role: chamber
        features: [forge]
        look: Steel wire runs from a forge to pegs all about, neck high and ankle high, singing in the draft.
        search: "The wires cut anyone who runs here: save or take d8. Fifty feet of spare wire is coiled on the anvil; it will bear an ox, or saw through a bar."
      - name: Spoonless Table
        role: chamber
        features: [table]
        look: A table is laid for a family of five with wooden pegs. Pale shapes on the wall show where plate hung.
        search: "The family silver was all melted for the bolt. One christening cup (40 gp) is wedged beneath the table, with a note: “Not this too, Father.”"
      - name: Watching Room
        role: chamber
        features: [shelves]
        look: Shelves of diaries flank a spyglass, bolted so that it can look only at the stump of another tower.
        search: The second diary records that the other tower fell on Rab Tulk, burying his 120 gp under its hearth. The next entry reads, “He is shamming.”
      - name: Unopened Post
        role: cell
        features: [crates]
        look: A crate holds forty small parcels, all addressed in the same cheerful hand, none of them untied.
        search: Each parcel is a jar of honey from Rab Tulk’s family, asking for peace. Six are still good, and heal d4. The silver bolt cannot harm anyone holding a jar.
      - name: Butts Gallery
        role: chamber
        features: [rubble]
        look: Rubble lies below a wall that has been shot nearly through. A man’s outline is painted there, with both arms at its sides.
        search: The outline is the neighbor’s, and every shot was aimed at the arm that failed to wave. Twelve steel bolts can be dug out, each +1 to damage.
    map: The map shows the tower house’s broad ground floor and corner turrets. The floors above were stripped for timber.
    monsters:
      - name: grudge-bound servant
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, ladle d4, Mv 90, Ml 7
        special: Born here, and believes that Rab Tulk is besieging the house.
        abilities: 0
        wants: News that the war is over.
        doing: [peering through a crack in the wall, darning a livery three sizes too small, rationing out one biscuit]
      - name: wire snake
        number: d4
        mind: mindless
        stats: AC 4 [15], HD 2, lash d8, Mv 120, Ml 12
        special: A snapped bowstring. When slain, it whips all within ten feet for d4.
        abilities: 1
        doing: [coiling tighter with a rising whine, lashing chips from the wall, lying stretched across the floor]
      - name: peace bee swarm
        number: d2
        mind: beast
        stats: AC 7 [12], HD 1, stings d3, Mv 30 fly 90, Ml 8
        special: From the neighbor’s fallen hives. Stings only those with drawn weapons.
        abilities: 0
        wants: Flowers, and quiet.
        doing: [building comb in an empty quiver, humming in a warm brown cloud, drinking at a damp stone]
    traps:
      - {name: Year Nine, sign: "A taut wire runs at shin height into a hole in the wall.", effect: "Touch the wire: a walled-in crossbow fires. Save or take [damage]."}
      - {name: Overwound spring, sign: "One floorboard bows upward, creaking, held by a single peg.", effect: "Step on the board: save or be flung against the ceiling for [damage]."}
      - {name: Neighbor’s welcome, sign: "A mat reads WELCOME RAB, and sags in the middle.", effect: "Step on the mat: save or drop ten feet onto broken bolts for [damage]."}
    specials:
      - {look: "A wooden hand on a spring is screwed to the wall, waving.", search: "Whoever waves back gets +1 to reactions today. However, on 2 in 6 a dart flies from the cuff for d4."}
      - {look: "A pot of black bow wax is labeled “Forty Years’ Bile.”", search: "Each of three dabs makes a missile hit without a roll. The shooter must save, or refuse to speak to one companion for a day."}
    containers:
      - Long ironbound bolt case
      - Plate chest with the crest scraped off
      - Bowyer’s many-drawered toolbox
      - Trunk stenciled NOT FOR LENDING
    hiding:
      - inside a straw dummy with a painted smile
      - in the hollow stock of a burst crossbow
      - under a drift of unsent angry letters
    objects:
      - a silver trigger shaped like a pointing finger
      - a gold locket with the neighbor’s face scratched out
      - an ivory range finder fixed at one distance
    keys:
      - a key filed from a crossbow nut, hanging on a bowstring
      - a key shot deep into a beam
    secrets:
      - A small target is painted on the wall; hit the center.
      - A stub of ratchet sticks out of the wall; wind it nine clicks.
    clues:
      - A child’s sampler shows her mother hiding the last of the valuables from the melting pot, in [room].
    levers:
      - A spare trigger hangs on a wire. Pulling it looses a volley across [room], once, for d6 to everyone there.
    quarrels: ["This side wants the laird’s pantry key, worn thin on his watch chain, which is kept in [room]. Fetching it earns 40 gp and a warning of every trap."]
    trouble:
      opens: "Iron bolts as long as oars are falling outside [town], one each noon, and each nearer than the last. The servants at [ruin] still fight their dead laird’s war on his neighbor, Rab Tulk. A peddler told them that Rab had moved to town. In ((2d6+10)) days they will have the range, and change to fire bolts."
      hook: "The noon shot: A bolt splits a wagon beside the party. Its brass tag reads “For Rab Tulk. Short.” The fire warden, Ailith Brackenthwaite, offers 500 gp to stop the shooting from [ruin]."
      people:
        - "Ailith Brackenthwaite: Fire warden of [town]. She has pegged out every shot, and knows which day the roofs will be hit. A bolt killed her carter, and she wants someone hanged."
        - "Steward Zadok Wrayling: Born at [ruin], and never once outside it. He promised the dying laird to fight until Rab Tulk waves or dies. He is very tired."
        - "Noddy Dallowby: The peddler, a prisoner at [ruin]. Asked at crossbow point where Rab was hiding, he named the first place that he thought of."
      town: People eat their noon meal in cellars, and buckets line every street. Boys sell the fallen bolts for scrap. Anyone in the fields at noon is grazed on 1 in 6, for d6.
      rumors:
        - says: That whole war at [ruin] began because a man didn’t wave. My gran always said that one wave would end it.
        - says: They’ve only the one big crossbow at [ruin]. Set that off, and we’re safe.
          but: The servants built another. The laird’s is aimed at a child.
      rooms:
        - name: Prisoner of War
          role: chamber
          features: [cage]
          look: A peddler sits in a cage of bowstaves, drawing a street plan. He has marked several houses “Rab?”
          search: The cage is only pegged shut. Noddy Dallowby says that the steward is nearly blind, and knows Rab only from the statue in the Loyalty Porch. The steward has never been allowed to read the diaries in the Watching Room.
        - name: Year Forty-One
          role: hall
          features: [machine, barrels]
          look: A crossbow machine, built of floorboards, points through a gap in the wall. Gray servants dip bolts in barrels of pitch.
          search: Steward Wrayling (AC 8 [11], HD 2, hp 7, mallet d6, Mv 90, Ml 10) commands twelve servants (AC 8 [11], HD 1, hp 3, ladle d4, Mv 90, Ml 7). He stops if Rab waves, or if read the laird’s own record of Rab’s death. A wrecked bow is rebuilt in three days. The unspent war chest holds 400 gp.
      wanderers:
        - "Bolt carriers: Three of the steward’s servants (AC 8 [11], HD 1, ladle d4, Mv 90, Ml 7) carry a bolt. They demand to know who is called Rab."
        - "A trial shot: Someone shouts “Clear!” A round later a bolt comes down the passage. Anyone still standing saves or takes d8."
      soon: A bolt kills a plow team within sight of [town]. The field hands stay home, and food costs double.
      later: Bolts reach the outermost houses. A mob in [town] seizes a harmless man named Rob, to hand him over.
      last: A bolt stands in the middle of [town], tagged “Just So.” Ailith has people stripping their thatch by lantern light.
      endings:
        - "Make Rab wave: Rig the statue’s arm with wire from the Wire Walk, and wheel it before the steward. He waves back, burns the bow, and gives the party his war chest. Ailith, with nobody to hang, pays only half."
        - "Read him the diary: Wrayling learns from the Watching Room that he has spent his life fighting a dead man. He walks to [town] to be hanged. Ailith pays 500 gp, and his servants starve."
        - "Too late: Sixty fire bolts fall in one afternoon, and half of [town] burns. The steward decides that Rab is shamming, and starts on the villages."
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
        search: The paper is the owner’s sealing order, dated an hour before the fire, and is safe to take. The voices are the fire, imitating men. If the wall is breached, fire fills one more room each turn (2d6 a round). Thirty dead miners brace the far side to keep it in.
      - name: Fire Road
        role: hall
        features: [rails, cart]
        look: Rails run through blackened timbers to a cart of wet clay. Small flames along the roof lean toward you.
        search: Any torch carried here begins to whisper, and begs to be set down near wood. The cart holds three loads of clay; each closes a breach in the Seal in one round.
      - name: Kitchen Letters
        role: chamber
        features: [shelves]
        look: Shelves hold fifty years of pudding cloths, washed and folded. Each has a few words of news stitched in.
        search: One cloth, nine years old, asks a husband’s leave to remarry. He has chalked “Yes” on it, but never sent it up. His widow would give 60 gp for it.
      - name: Water Main
        role: chamber
        features: [machine, pool]
        look: A pumping machine stands over a black pool, its hose unrolled and ready. The handle is padlocked.
        search: The padlock bears the owner’s crest. If four people work the pump for an hour, the fire drowns for good, and the thirty dead miners can lie down.
      - name: Night Shift
        role: chamber
        features: [barrels]
        look: Barrels of ore stand sorted beneath a fresh-cut face. The picks leaning there have charred handprints on their hafts.
        search: The barrels hold 140 gp of ore, marked with widows’ names. Anyone who takes some suffers 1 extra damage per die from fire, until it is delivered.
      - name: The Thirty-First
        role: cell
        features: [beds]
        look: A short bed is tucked behind a ventilation flap. A boy’s cap hangs over it, not even singed.
        search: "Words are scratched inside the flap: “I saw Master bring the lamp oil. Davy.” Davy is sixty now, and drinks. He will testify if shown his cap."
      - name: Tally Board
        role: chamber
        features: [rack]
        look: Thirty brass tallies hang on a rack, under the word BELOW. The pegs under ABOVE are empty and polished.
        search: Moving a tally to ABOVE lets that miner visit his widow for one night. With ten or more moved, the Seal cracks. The widows pay 10 gp a visit.
    map: The map shows the level at the foot of the shaft. The fire lies beyond it, behind the sealing wall.
    monsters:
      - name: off-shift miner
        number: d4
        mind: person
        stats: AC 7 [12], HD 2, pick d6, Mv 90, Ml 11
        special: Dead. Seeps through the Seal to fetch dinners. Attacks anyone with a torch.
        abilities: 0
        wants: News of his wife, and all flames out.
        doing: [pinching out a spark with charred fingers, smelling a pasty with eyes shut, chalking a short letter home]
      - name: owner’s agent
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, cudgel d4, Mv 120, Ml 7
        special: Has a smoke mask, and is too frightened to go near the Seal.
        abilities: 0
        wants: The sealing order, for 50 gp or by force.
        doing: [scraping the owner’s crest off the wall, coughing into a wet scarf, starting at every knock]
      - name: smoke hound
        number: d4
        mind: mindless
        stats: AC 6 [13], HD 2, choke d6, Mv 150, Ml 12
        special: On a hit, save or lose a round coughing. A wet cloth protects.
        abilities: 1
        doing: [pouring along the ceiling, nosing at a crack in the wall, thinning away and gathering again]
    traps:
      - {name: Burnt floor, sign: "The floor is warm here, and smoke threads up through pinholes.", effect: "Walk on it: save or break through into embers for [damage]."}
      - {name: Pocket of firedamp, sign: "Flames stretch tall and blue near a chalked skull.", effect: "Carry a flame past the skull: the air ignites for [damage] to all within ten feet."}
      - {name: Charred prop, sign: "A roof prop has burned to the thickness of a wrist.", effect: "Brush against it: save or take [damage] from hot falling stone."}
    specials:
      - {look: "A dinner pail sits on the floor, tied with a fresh blue ribbon.", search: "The stew inside heals d6. Unless other food is left in its place, a dead miner knocks behind the eater all day, spoiling surprise."}
      - {look: "A candle stub burns in a lump of clay, and asks to be picked up.", search: "It never burns down, and truthfully describes the next room. On 1 in 6 each turn, it sets fire to its carrier’s pack."}
    containers:
      - Scorched iron powder chest
      - Ore tub with a riveted lid
      - Shift captain’s blistered locker
      - Family-sized tin dinner hamper
    hiding:
      - baked inside a huge stale loaf
      - under a drift of warm ash
      - behind a patch of fresh clay
    objects:
      - a wedding ring fused to a lump of silver
      - a rose hammered from raw silver
      - the owner’s gold tinderbox
    keys:
      - a warm key, at the bottom of a dinner pail
      - a blackened key, tied in a pudding cloth
    secrets:
      - A sooty handprint marks the wall; lay a hand on it and push.
      - One patch of wall is cool; knock twice, and it is opened from behind.
    clues:
      - A chalk note to a wife explains that her anniversary present was too heavy for the pail, and waits in [room].
    levers:
      - An iron handle works a ventilation flap. Turning it fills [room] with smoke for three turns.
    quarrels: ["This side wants the shift captain’s scorched whistle, which is kept in [room]. Fetching it earns a pail of ore worth 50 gp."]
    trouble:
      opens: "The hearths have begun to speak with the voices of the dead. A widow brought a live coal home to [town] from [ruin], believing that it was her husband, and every neighbor begged a light. It is the mine’s fire, and water will not quench it. In ((2d6+10)) days it will be strong enough to leave every grate at once."
      hook: "The wrong word: A fire greets one of the party in a dead friend’s voice, and asks for more wood. Keresen Penhallick pulls them away. She offers her savings, 400 gp, to silence it at [ruin]."
      people:
        - "Keresen Penhallick: The widow who brought the coal to [town]. She knew her mistake when it asked to be put in the baby’s cot. Nobody will listen to her."
        - "Talan Penhallick: Her husband, fifty years dead at [ruin]. He left his post to read her letter, and the fire found a crack. He longs to lie down."
        - "Annick Rosevear: Leader of the other widows, in [town]. They live on the ore that their men send up. She offers 600 gp for a remedy that spares the men."
      town: Every chimney smokes, and families sit up all night talking to their fires. Furniture goes on when the wood runs out. Anyone seen with a bucket of water is stoned from the street.
      rumors:
        - says: The pails came up from [ruin] with the same word chalked on every lid. It said CLAY.
        - says: That’s my own mother in the stove. She knows things that only she could know.
          but: The fire repeats what mourners have said in front of it.
      rooms:
        - name: Talan’s Post
          role: chamber
          features: [rubble]
          look: A charred man sits on a heap of rubble, holding a letter by its very edges.
          search: Talan Penhallick cannot speak, and chalks his answers. The town’s fires all feed through one crack, called the Tongue. Three loads of clay from the Fire Road would close it. The pump in the Water Main would end everything; a pick breaks its padlock.
        - name: The Tongue
          role: hall
          features: [chasm]
          look: A flame as tall as a woman stands in a narrow chasm. It wears one beloved face after another.
          search: The Tongue (AC 5 [14], HD 5, hp 22, lash 2d4, Mv 0, Ml 12) reaches ten feet, and if slain rekindles in a turn. It cannot resist a question about the dead, and does not strike while answering. Each load of clay takes a round to pack. If the pump starts, it sends two smoke hounds (AC 6 [13], HD 2, hp 9, choke d6, Mv 150, Ml 12).
      wanderers:
        - "A mourner: A cooper from [town] carries a lantern that speaks as his daughter. It has asked him to break down the Seal."
        - "A creeping spark: It follows the party, crying in a voice that one of them knows. Unless stamped out, it burns a pack."
      soon: The fires ask to be carried into barns and lofts, to see the old place again. Firewood costs triple in [town].
      later: A man climbs into his oven to embrace his wife. Keresen is locked in a shed for trying to smother the neighbors’ hearth.
      last: The fires tell everyone to bring the straw indoors, bar the doors, and go to bed early.
      endings:
        - "Drown it: Four people work the pump in the Water Main for an hour. Every voice goes out, and the thirty miners lie down. Keresen pays 400 gp. The ore stops, and the widows go begging."
        - "Close the crack: Pack the Tongue’s chasm with clay from the Fire Road. The town’s fires fall dumb, and Annick pays 600 gp. Talan goes back to his post, and the thirty must burn on."
        - "Too late: [town] burns from every hearth in one night. The ruins never cool, and call to travelers by name."
  - name: Queen’s Howe
    entrances:
      - "The rutted door: it swings wide at midnight, and for one turn after"
      - "The badger’s sett: a crawl through roots, strewn with blue glass beads"
    rooms:
      - name: Wheel Wash
        role: entrance
        features: [stream]
        look: Two ruts ford a shallow stream. Both walls are deeply scored at the height of a knee.
        search: The scores were cut by the chariot’s scythes. It passes at midnight and again at dawn, doing 3d6 to anyone on the floor. A narrow ledge is safe.
      - name: Chariot Bed
        role: heart
        features: [cart, tomb]
        look: A scythed war cart stands by a queen’s open tomb, wheels muddy. Its harness hangs in the air, around no horses.
        search: The bronze bridle is on an invisible, breathing horse. Unbuckling it takes three rounds, and ends the nightly rides. Unless the horse is first fed oats, the chariot bolts over the thief (3d6). Anyone aboard at midnight is carried through four counties, and is back by dawn.
      - name: Turning Ground
        role: hall
        features: [pillars]
        look: Ruts loop between pillars, each carved with a county’s beast. Fresh wheat and a fence rail lie where they fell off.
        search: The ruts show where the chariot slows. Leaping aboard there takes a Dexterity check; failure does d6. The pillars swivel, and the chariot skips any county whose beast faces the wall.
      - name: Horses’ Portion
        role: chamber
        features: [bones, barrels]
        look: The bones of two ponies lie in bronze shoes, necks stretched toward a barrel just out of reach.
        search: The barrel holds six feeds of oats, still sweet. Whoever sets one before the bones is nudged by unseen muzzles, and cannot be surprised in this barrow.
      - name: Old Border
        role: chamber
        features: [table]
        look: A stone table is modeled into hills and fields. A groove runs round them, and a bead creeps along it.
        search: The bead shows the chariot’s route for tonight. Cutting a new groove with a knife sends it, once only, through any house or army within thirty miles.
      - name: Passengers
        role: chamber
        features: [pews]
        look: Hats, crooks and one wedding veil are heaped on a pew, beneath a carving of a woman holding tight.
        search: "The hats all blew off past riders. The veil (30 gp) is wrapped around a runaway bride’s note: “Jump at the third ford, where the sand is soft.”"
      - name: Driver’s Niche
        role: cell
        features: [bones]
        look: The bones of a girl crouch with both fists out, as if driving. Her wrists are wound with red leather.
        search: The wrist straps let their wearer steer the chariot for one night, but not stop it. The girl was buried alive with her queen. Her side of the wall is clawed.
      - name: Tribute of Four Counties
        role: chamber
        features: [barrels]
        look: Four barrels stand here, each carved with a county’s beast. Three are full of earth, and one is empty.
        search: The fourth county withheld its tribute. Whoever fills its barrel with earth from there is granted the queen’s gold armlet (200 gp), which appears on top.
    map: The map shows the passages under the barrow, all cut wide enough for one chariot.
    monsters:
      - name: dead groom
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, hoof pick d4, Mv 120, Ml 8
        special: Knows that the horses are starving, and that oats calm them.
        abilities: 0
        wants: Someone living to carry the feed.
        doing: [currying a horse that is not there, plaiting a rein from gray hair, whistling softly through bare teeth]
      - name: loose scythe wheel
        number: d2
        mind: mindless
        stats: AC 4 [15], HD 2, scythe d10, Mv 180, Ml 12
        special: Attacks only after a straight run. A pole through the spokes stops it.
        abilities: 1
        doing: [wobbling around in a slow circle, striking sparks along the wall, spinning flat on the floor]
      - name: bead badger
        number: d4
        mind: beast
        stats: AC 6 [13], HD 1, bite d4, Mv 90, Ml 9
        special: Has dug through the grave goods. Wears 10 gp of tangled beads.
        abilities: 0
        wants: Worms, and to be left alone.
        doing: [raking out a shower of blue glass, dragging a bronze cup backward, sleeping well clear of the ruts]
    traps:
      - {name: Spare scythe, sign: "A bronze edge shows in a slot at knee height, above a loose slab.", effect: "Tread on the slab: the blade sweeps out. Save or take [damage]."}
      - {name: Rein snare, sign: "A loop of red leather lies in the dust, with its end in a hole.", effect: "Step in the loop: save or be dragged thirty feet for [damage]."}
      - {name: Horse pit, sign: "Rotten wicker shows through the dirt of the floor.", effect: "Cross the wicker: save or fall among stakes meant for enemy horses, for [damage]."}
    specials:
      - {look: "A bronze war horn hangs here, with a boar’s head for a mouth.", search: "Blown, it makes the barrow’s dead kneel for a round. On 2 in 6, a ghost horse also gallops over the blower for d6."}
      - {look: "A pot of blue war paint is still wet.", search: "A painted face gives +30 to movement until dawn. At midnight, the wearer must save or run after the chariot for an hour."}
    containers:
      - Wicker chariot box bound in bronze
      - Oak harness chest
      - Lidded mead tub with horse handles
      - Boundary stone hollowed into a coffer
    hiding:
      - under the mud of an old rut
      - inside a painted horse skull
      - in a rotted nose bag
    objects:
      - a linchpin set with red coral
      - a bronze mirror engraved with four counties
      - a whip handle wound with gold wire
    keys:
      - a bronze key, plaited into a horse’s tail
      - a hooked key, pressed into a muddy hoofprint
    secrets:
      - A wheel rut runs straight into the wall; click your tongue twice.
      - A bronze rein ring hangs from the wall; pull it hard to the left.
    clues:
      - A carving shows servants unloading the queen’s plunder from her chariot, and burying it in [room].
    levers:
      - A bronze goad stands in a socket. Pushing it sends the thunder of wheels through [room], where creatures check morale.
    quarrels: ["This side wants the queen’s ivory mane comb, which is kept in [room]. Fetching it earns 50 gp in blue glass beads and safe passage."]
    trouble:
      opens: "A scythed chariot circles the town every night, one field closer each time. Surveyors from [town] dug up the boundary stone of the queen who lies at [ruin], and so reminded her that their county never paid its tribute. She wants one barrel of its earth. In ((2d6+10)) days the chariot will reach the streets."
      hook: "The cut field: The party finds forty sheep mown off at the knee. The surveyor Ismena Marchbank is measuring the ruts. She offers the town’s 500 gp to have the matter settled at [ruin]."
      people:
        - "Ismena Marchbank: The surveyor, in [town]. She moved the stone, and has not slept since. She has a barrel of earth ready on a mule, and thinks it cheap."
        - "Sexton Ranulph Carnaby: Keeper of the graves in [town], his wife’s among them. He knows that whoever gives the queen earth gives her all who are buried in it."
        - "Cadeyrn: The queen’s dead herald, at [ruin]. He is grave and fair, answers every question truthfully, and has never once been disobeyed."
      town: Nobody is out after dusk, and the farm folk sleep in the streets. At midnight the wheels can be heard all around. Anyone caught in the fields then saves or takes 3d6.
      rumors:
        - says: That chariot from [ruin] swerved for my spilled oats. Whatever pulls it is starving.
        - says: It’s only a barrel of dirt that she wants. It won’t cost us a thing.
          but: It gives her everyone ever buried at [town].
      rooms:
        - name: Subjects of Three Counties
          role: chamber
          features: [bones]
          look: Gray figures kneel among their own bones, braiding harness. Some wear shrouds of this year’s cut.
          search: These are the dead of the counties that paid, and they never rest. They whisper that the queen’s power lies in her bridle, in the Chariot Bed. Her rides also keep wolves and raiders out of the hills.
        - name: Herald’s Stand
          role: hall
          features: [dais]
          look: A tall corpse waits on a dais with a bronze spade. The wall behind him is scored with shrinking circles.
          search: Cadeyrn (AC 4 [15], HD 5, hp 23, spade d8, Mv 120, Ml 12) lends the spade to anyone who will fill the empty barrel in the Tribute of Four Counties. He undoes any change to the chariot’s route after one night. He defends the bridle, but cannot leave this dais while anyone is reciting a petition to him.
      wanderers:
        - "Tribute takers: Two dead spearmen (AC 6 [13], HD 2, javelin d6, Mv 180, Ml 10) scrape the mud from the party’s boots, and attack if refused."
        - "The sexton’s sons: Three lads (AC 9 [10], HD 1, shovel d4, Mv 120, Ml 7) hunt for the bridle. They spill any earth that the party carries."
      soon: The outer farms of [town] are cut to stubble, barns and all. No carter will set out after noon.
      later: A family that stayed to guard its house is found in the yard. The graves in [town] begin to sink, as if emptying.
      last: The scythes score the outermost doors of [town]. People are hauling their beds onto the roofs.
      endings:
        - "Give her earth: Fill the empty barrel with soil from [town]. The chariot withdraws, and the party has the queen’s armlet and Ismena’s 500 gp. The town’s dead braid harness forever."
        - "Take the bridle: Keep the herald listening, and feed the horse oats from the Horses’ Portion. The rides end, all her dead rest, and Ismena pays 500 gp. Raiders cross the old border within the month."
        - "Too late: The chariot runs through [town] every midnight until no wall stands. The queen takes her earth from the rubble."
  - name: Saint Crook’s
    entrances:
      - "The sheep gate: three feet high, so that everyone enters on all fours"
      - "The sunken grave: a headstone reading “She Was Not Lost” tilts over steps"
    rooms:
      - name: Counting Gate
        role: entrance
        features: [pews]
        look: Very low pews face a hay rack. A crook hangs from the roof, and dips once over each who passes.
        search: Anyone over whom the crook dips understands sheep until dawn. A ewe driven under it acquires a conscience, and asks what became of her lambs.
      - name: The Good Pasture
        role: heart
        features: [altar]
        look: Living grass covers the floor, up to an altar of rock salt licked into the shape of a shepherd.
        search: The gospel of the flock lies beneath the altar, written in hoofprints on sheepskin. It slides out only for someone who has eaten no meat for a day. Any sheep that hears it read gains a soul, and tells the rest.
      - name: Elders’ Fold
        role: hall
        features: [tomb]
        look: Small tombs stand in a huddle, all facing the same way. Each has a verse, and each verse rhymes with the last.
        search: The black sheep’s tomb is set apart. Her verse says, truly, that only someone who has gone a day without meat can take the gospel. Her silver bell is worth 45 gp.
      - name: Dipping Font
        role: chamber
        features: [pool]
        look: A ramp leads down through a pool that smells of tar and incense, and up again beneath a painted sunrise.
        search: The pool rids anyone who ducks under of lice and one curse. For a week afterward, the bather must save vs. spells to act differently from the rest of the party.
      - name: Wolf’s Trial
        role: chamber
        features: [cage, dais]
        look: A wolf’s skeleton sits in a cage before a dais. Twelve tufts of wool cling to the jury box.
        search: A slate gives the verdict, “Forgiven,” but no sheep could work the lock. If someone opens the cage, the wolf’s ghost takes the next bite meant for that person.
      - name: Shearing Vestry
        role: chamber
        features: [rack]
        look: Fleeces hang on a rack like vestments, each with a name tag and the words “Freely Given.”
        search: Each of the five fleeces halves damage from cold, but its wearer can never strike first. One has been painted gold, badly, by someone starting a rumor.
      - name: Priest’s Supper
        role: cell
        features: [table]
        look: A skeleton in a cassock sits at a table, before a turnip. A jar of mint sauce is hidden in his sleeve.
        search: "The priest’s confession lies under the plate: he lapsed once, and ate the deacon. He has written “Burn the gospel” and “Publish it,” and crossed out both."
      - name: Chapel of the Lost One
        role: chamber
        features: [statue]
        look: A statue of a lamb stands with one foot raised. Ninety-nine candle stubs are set around it, and one whole candle.
        search: Once lit, the whole candle leans toward any lost person whom its bearer names, and burns for six hours. It goes out if the bearer eats meat.
    map: The map shows the church that the flock dug beneath the little chapel, with a fold for each side chapel.
    monsters:
      - name: ewe anchoress
        plural: ewe anchoresses
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, butt d4, Mv 120, Ml 9
        special: Speaks slowly. Smells meat on the breath, and knows whose it was.
        abilities: 0
        wants: To hear someone say sorry, and mean it.
        doing: [chewing over a hard point of doctrine, reciting the names of sold lambs, keeping vigil on bare knees]
      - name: wolf in vestments
        plural: wolves in vestments
        number: d3
        mind: beast
        stats: AC 7 [12], HD 2, bite d8, Mv 180, Ml 8
        special: Passes for a sheep until ten feet away. Surprises on 4 in 6.
        abilities: 1
        wants: A congregation that will not run.
        doing: [walking carefully under a borrowed fleece, licking a red stain off a stole, bowing low with one eye open]
      - name: converted sheepdog
        number: d4
        mind: beast
        stats: AC 7 [12], HD 1, bite d4, Mv 180, Ml 9
        special: Herds anyone with a drawn blade toward the way out.
        abilities: 0
        wants: Orders from a sheep.
        doing: [carrying a collection bag, lying down before a tuft of wool, eating porridge without enthusiasm]
    traps:
      - {name: Wolf pit, sign: "Small hoofprints go carefully around a square of straw.", effect: "Step on the straw: save or fall ten feet for [damage]."}
      - {name: Shears of judgment, sign: "Great shears hang open, four feet above the floor. Wool is caught on the wall below them.", effect: "Pass upright: save or take [damage]. Anyone on all fours is safe."}
      - {name: Battering ram, sign: "A stone ram’s head is chained back against the roof, above a cord.", effect: "Trip the cord: save or be butted across the room for [damage]."}
    specials:
      - {look: "A bellwether’s bell hangs on a peg, with a worn leather collar.", search: "Hirelings follow its wearer with +2 morale. It cannot be muffled, or taken off before sunrise."}
      - {look: "A lump of rock salt rests on an embroidered cushion.", search: "The first lick heals d6. The licker must save, or be able only to bleat for six turns."}
    containers:
      - Lidded manger with a brass hasp
      - Tithe chest covered in hoofprints
      - Lamb-sized cedar coffin
      - Tar box carved with psalms
    hiding:
      - under a hassock stuffed with clover
      - inside a bale of votive wool
      - beneath one square of living turf
    objects:
      - a silver crook head worn smooth by muzzles
      - a stained glass roundel of a ewe in glory
      - a pair of gilded horn tips
    keys:
      - a key with a wooden mouth grip, much chewed
      - a key on a bell collar
    secrets:
      - The wall is greasy with wool at knee height; butt it there.
      - A painted flock has one black sheep; press her.
    clues:
      - A frieze of hoofprint pictures shows the flock carrying its wool money to a hiding place in [room].
    levers:
      - A bell rope hangs to a foot above the floor. Pulling it drops hurdles across every way out of [room] for three turns.
    quarrels: ["This side wants the first lamb’s christening ribbon, which is kept in [room]. Fetching it earns 40 gp of wool money and a guide."]
    trouble:
      opens: "Nobody can bear to be the odd one out. A hooded preacher has sprinkled all [town] with sheep dip from [ruin], and now the people do everything together, at the sound of his bell. He is a wolf, who overheard the sheep’s gospel and gained a soul. In ((2d6+10)) days he will lead them on a pilgrimage to his pack."
      hook: "The one who was missed: Everyone in the street turns to stare at the party, except Tamar Ulliott. She has seen the preacher’s feet. She offers 450 gp to follow him to [ruin]."
      people:
        - "Tamar Ulliott: A chandler in [town], who was in bed with a cold at the sprinkling. She copies her neighbors to stay safe. Her husband and daughters are packing."
        - "Brother Lupercus: The wolf, who preaches in [town] each week and lives at [ruin]. The sheep let his father starve in a cage. He has a conscience, and hates it."
        - "Elder Clover: An old ewe at [ruin], last of the jury that tried the father. She has been too ashamed to tell the son the verdict."
      town: The people walk in one close crowd, and all buy the same thing. If one runs, all run. Anyone sprinkled must save to act against the crowd; the preacher renews it weekly.
      rumors:
        - says: There was a black sheep at [ruin] who never followed anybody. They buried her bell with her.
        - says: The preacher’s a true saint. He never touches a bite of the bread that we bring him.
          but: He is a wolf, and is saving his appetite.
      rooms:
        - name: The Last Juror
          role: chamber
          features: [pews]
          look: A very old ewe kneels at a low pew. Her front teeth are broken off short.
          search: Elder Clover speaks slowly. She broke her teeth on the lock in the Wolf’s Trial, trying to free the prisoner. She will say so to his son, if escorted. She adds that the black sheep’s bell, in the Elders’ Fold, undoes the dip.
        - name: Wolf’s Pulpit
          role: hall
          features: [dais, barrels]
          look: A tall figure in a fleece cassock rehearses a sermon on a dais, among barrels of dip. His hood is the wrong shape.
          search: Brother Lupercus (AC 6 [13], HD 4, hp 18, bite d8, Mv 180, Ml 9) has three wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 8) here, and ninety more starving on the moor. He would rather argue than fight. He believes that the flock killed his father on purpose. His collection box holds 300 gp.
      wanderers:
        - "Early pilgrims: Six people from [town] trot along in single file. They follow whoever walks most confidently, into anything."
        - "Deacons: Two wolves in surplices (AC 7 [12], HD 2, bite d6, Mv 180, Ml 8) carry a bucket. Anyone splashed saves or follows them for a turn."
      soon: At the preacher’s word, [town] throws all its weapons in a pit and drives out its dogs.
      later: Twelve stout citizens are chosen to go on ahead. Their boots are found on the moor, and nobody likes to mention it.
      last: The whole town stands in a column, barefoot, rubbed with herbs. Tamar is in the middle, and cannot get out.
      endings:
        - "Tell him the verdict: Bring Clover and the slate from the Wolf’s Trial, and open the cage. Lupercus frees [town] and gives up his box, if the party pledges his pack a deer a week. Tamar pays 450 gp."
        - "Ring the black sheep’s bell: Carry it from the Elders’ Fold through [town]. Everyone wakes, and Tamar pays 450 gp. Nobody there agrees on anything for a year, and the pack falls on the chapel’s sheep."
        - "Too late: [town] walks onto the moor, singing. One in three comes home. Lupercus takes his bell to the next town."
  - name: Cupel House
    entrances:
      - "The lodgers’ door: a card in the fanlight says “Rooms, Hearty Board, No Invalids”"
      - "The slag chute: it opens on the dead hillside, gray and slick as soap"
    rooms:
      - name: Weighing-In
        role: entrance
        features: [machine]
        look: A weighing machine stands by the coat pegs. The portraits of the lodgers grow paler from left to right.
        search: The machine prints a ticket with the user’s value, at 10 gp a hit point. Its small print says, falsely, “Withdrawals are final.” Monsters in this house attack whoever has the highest ticket.
      - name: The Paying Chair
        role: heart
        features: [throne, forge]
        look: A deep, soft throne stands by a little forge. A glass tube leads from its arm to a coin mold.
        search: "The silver-drawing needle is in the armrest. Each round, a sitter loses 1 hit point forever, and the mold drops 10 gp in silver. It feels lovely: save vs. spells to get up. The needle unscrews, but drains d4 hit points from anyone who handles it without gloves."
      - name: Hearty Board
        role: hall
        features: [table, hearth]
        look: A long table stands by a hearth, under a sampler reading “Eat Up.” Every chair has side rails.
        search: Nine black puddings hang in the flue; each heals d6. A seating plan shows each lodger moved one chair nearer the end every week, and then crossed off.
      - name: Second-Best Room
        role: chamber
        features: [beds]
        look: Four beds are made with dark red sheets. In one lies a young man, white and dry as a wasp’s nest.
        search: The young man is alive, with 1 hit point and 90 gp. He needs 10 gp more for his mother’s lease, and asks to be carried to the Paying Chair. It would kill him.
      - name: Furnace Foot
        role: chamber
        features: [forge, crates]
        look: Crates of lead bars surround a cold forge. Sweet gray dust furs everything, including a dead cat.
        search: The lead was only for show, to explain the silver. Anyone who stirs the dust must save vs. poison, or be at -2 to hit for a day.
      - name: Counting Parlor
        role: chamber
        features: [chest]
        look: An iron chest sits in a ring of armchairs. It is slightly warm, and has a pulse.
        search: The chest holds 130 gp in silver coins, which crawl toward whoever bled them. A donor who swallows 10 gp of their own silver regains the lost hit point.
      - name: The Last Lodger
        role: cell
        features: [statue]
        look: A statue of a stout man sits on a stool, rolling up its sleeve. It is gray, with a bright nose.
        search: The statue is the alchemist, who hid his silver by putting it into his own veins. Scraping him yields 70 gp. He is still alive, and his eyes follow the knife.
      - name: Left Luggage
        role: chamber
        features: [shelves]
        look: Shelves hold thirty carpet bags, each with a luggage label. The dust on them thickens from left to right.
        search: Each bag holds an unposted letter promising to be home soon, with money. The families pay 5 gp each to know. One bag holds a pair of thick gloves.
    map: The map shows the lodgers’ floor, dug back into the hill behind the house. Its rooms are shaped like crucibles and molds.
    monsters:
      - name: housekeeper’s maid
        number: d3
        mind: person
        stats: AC 9 [10], HD 1, warming pan d6, Mv 120, Ml 7
        special: Pinches arms to judge the blood. Knows that the needle needs gloves.
        abilities: 0
        wants: New lodgers, so that she need not sit herself.
        doing: [airing a dark red sheet, carrying a steaming cup of beef tea, rouging a pair of white cheeks]
      - name: glass lancet fly
        plural: glass lancet flies
        number: d6
        mind: mindless
        stats: AC 6 [13], HD 1, needle d3, Mv 30 fly 150, Ml 12
        special: Clings on a hit, draining d3 a round. Shatters at any blunt blow.
        abilities: 1
        doing: [probing a crack with a hollow beak, hovering with a belly half red, chiming against the ceiling]
      - name: dross man
        plural: dross men
        number: d3
        mind: mindless
        stats: AC 5 [14], HD 2, fist d6, Mv 60, Ml 12
        special: Made of what was left over. Copies the last person to touch it.
        abilities: 0
        doing: [rolling up a sleeve of gray slag, signing a name in the dust, sitting down on nothing]
    traps:
      - {name: Needle rug, sign: "A soft red rug glints here and there in the pile.", effect: "Step on it: hollow needles draw blood for [damage]. A silver coin rolls out from under it."}
      - {name: Lead fumes, sign: "Dead flies lie in a ring beneath a small brass vent.", effect: "Pass under the vent: save or take [damage] from a sweet gray smoke."}
      - {name: Runaway’s noose, sign: "A silk bell pull lies looped on the floor, below a pulley.", effect: "Step in the loop: save or be hoisted by the ankle, and dropped after a round for [damage]."}
    specials:
      - {look: "A brown bottle is labeled “Lodgers’ Tonic. One Spoon.”", search: "Each of four spoonfuls gives 3 extra hit points for a day. Meanwhile, every cut bleeds for 1 more damage."}
      - {look: "A bone ash cup holds one trembling bead of silver.", search: "Swallowed, the bead gives 1 hit point forever. A dead lodger then shares the eater’s dreams; save or get no rest, one night a week."}
    containers:
      - Lead-lined rent box
      - Lodger’s corded traveling trunk
      - Glass-fronted instrument case
      - Ingot safe that is warm to touch
    hiding:
      - inside a hollow pig of lead
      - under a heap of used bandages
      - in a stone hot-water bottle
    objects:
      - a silver teapot that blushes
      - a bleeding bowl marked off in gold pieces
      - a set of crystal tubes in a velvet roll
    keys:
      - a room key, on a tag with six names crossed out
      - a silver key with a faint pulse
    secrets:
      - A glass tube runs into the wall; give it one drop of blood.
      - A framed list of house rules hangs on the wall; turn it over.
    clues:
      - A lodger’s diary, in fading handwriting, tells how she hid her earnings from the landlord in [room].
    levers:
      - A brass damper is set in the wall. Opening it sends furnace fumes into [room], where everyone saves or sleeps for a turn.
    quarrels: ["This side wants the first coin that the chair ever struck, which is kept in [room]. Fetching it earns 50 gp in cold, honest silver."]
    trouble:
      opens: "Three hundred people are growing paler by the night. A veiled lady gave out silver fever charms in [town], and each one drinks from its wearer, then crawls home to [ruin]. She is the alchemist’s daughter, and is gathering blood to make her father flesh again. In ((2d6+10)) days she will have enough, and the wearers will be dead."
      hook: "The crawling charm: A fat red charm drops from a sleeping girl’s neck, and creeps past the party’s feet. Her father, Corin Haythorne, offers the families’ 500 gp to follow it to [ruin]."
      people:
        - "Corin Haythorne: A farrier in [town]. He has smashed nine charms, but a new one finds his daughter every night. He will give his own blood if it helps."
        - "Philomel Marchpane: The alchemist’s daughter, at [ruin]. She was raised as a maid to the lodgers, and still hopes for one kind word from him. She does not count the dead."
        - "Nurse Bedelia Venning: Philomel’s helper, at [ruin]. She believed that the charms were medicine. Now she labels each one, in the hope of giving the blood back."
      town: White faces sit at the windows, wrapped in quilts. At night the gutters tinkle with crawling silver. Anyone sleeping here takes 1 damage from a charm, unless a watch is kept.
      rumors:
        - says: The old alchemist never left [ruin]. He put his fortune in his own veins, and there he sits.
        - says: It’s the fever that’s whitening us. Tie on a second charm, and tie it tight.
          but: There is no fever. The charms drink blood.
      rooms:
        - name: Sorting Room
          role: chamber
          features: [shelves]
          look: Swollen red charms twitch in jars along the shelves. A nurse is writing a name on every lid.
          search: Nurse Venning says that the sick recover by swallowing their own charms, but the jars spoil if the mother charm is killed. She thinks that the needle from the Paying Chair could draw the silver out of the Last Lodger. Philomel dares not try.
        - name: The Mother Charm
          role: hall
          features: [cauldron]
          look: A silver tick as big as a calf squats in a cauldron, dropping tiny charms. A veiled woman strokes it.
          search: Philomel Marchpane (AC 9 [10], HD 2, hp 7, lancet d4, Mv 120, Ml 9) commands the mother charm (AC 2 [17], HD 4, hp 20, bite d8, Mv 30, Ml 12). It swallows any metal offered, and one bar of lead from the Furnace Foot kills it. Dead, it is worth 600 gp. Philomel will trade everything for her father.
      wanderers:
        - "The night’s takings: A carpet of charms (AC 7 [12], HD 2, bites d4, Mv 30, Ml 12) flows past. It turns aside for anyone who is bleeding."
        - "A pale father: He has followed his son’s charm here, and has 1 hit point. He asks to be carried the rest of the way."
      soon: The charms have learned to climb bedposts. Half the shops in [town] are shut, and red meat costs triple.
      later: The oldest wearers die, weighing no more than their nightshirts. Neighbors burn the house of a silversmith who had no part in it.
      last: The sick lie in rows, too weak to brush the charms away. Corin’s daughter no longer wakes.
      endings:
        - "Free the father: Draw his silver with the needle, wearing the gloves from Left Luggage. Philomel stills the charms and gives up the jars. Everyone recovers, and Corin pays 500 gp. The alchemist opens a new boarding house."
        - "Kill the mother charm: Feed it lead, or break it. Every charm dies, and the party has its silver and Corin’s 500 gp. The alchemist stays a statue, but three hundred people are invalids for life."
        - "Too late: Three hundred die in their sleep. A stout, rosy stranger buys up their houses in [town], and advertises for lodgers."
  - name: The Gowk Hole
    entrances:
      - "The funnel: forty feet down beside the stream, to a ledge piled with heather"
      - "The fox’s way: a crack behind a rowan, marked with two knotted plaids"
    rooms:
      - name: Catching Ledge
        role: entrance
        features: [nest, stream]
        look: A great nest of heather and old mattresses lies beside the falling stream. A board says “You Are Not Dead. Wipe Feet.”
        search: The nest makes the fall harmless. Splints are laid ready, beside a box for clan badges. Anyone who keeps wearing a badge gets -2 to reactions in this cave.
      - name: Treaty Rock
        role: heart
        features: [table, hearth]
        look: A stone table stands by a driftwood hearth. A sheepskin is pegged out on it, covered with thumbprints in pairs.
        search: The sheepskin is a treaty that settles the whole feud, with the way out mapped on its back. An old married couple, one from each clan, keep it. They lend it to anyone who swears to read it to both chiefs, and never to tell who is alive down here.
      - name: Wedding Floor
        role: hall
        features: [stalagmites]
        look: Stalagmites are hung with ribbons of torn plaid. A fiddle made from a shield and a shinbone rests against one.
        search: Notches on the stalagmites count the weddings and births. Striking them rings out the call to a dance, and every peaceable thing in the cave arrives within two turns.
      - name: The Unlucky
        role: chamber
        features: [tomb]
        look: Low tombs of stream cobbles lie side by side. On each is the knife that came down in its occupant.
        search: Each knife is labeled with the murderer’s name. Three of those named now hold office. Each would pay 100 gp for the knife, or send cousins to take it.
      - name: What Comes Down
        role: chamber
        features: [stream, shelves]
        look: "A net of belts strains the stream. Shelves hold the catch: drowned hens, turnips, a churn, eleven left boots."
        search: Thirty corked bottles on one shelf hold apologies, all from the same murderer. His victim lives here, and could be talked into answering. The murderer would pay 80 gp for a reply.
      - name: Pale Garden
        role: chamber
        features: [mushrooms]
        look: Mushrooms grow in tidy rows, under a painted sun that has clearly been argued about and repainted.
        search: The brown mushrooms make a week’s rations. Each of the four blue ones makes its eater seem dead for an hour; they are kept in case the clans come down.
      - name: Cradle Shelf
        role: cell
        features: [beds]
        look: A tiny bed is made from a breastplate. Above it, sheep have been drawn by someone going on hearsay.
        search: The bed’s baby has rickets, and needs daylight within the month. Her parents dare not be seen above. They will show the way out to anyone who finds her a home with neither clan.
      - name: Echo of Home
        role: chamber
        features: [pool]
        look: A still pool lies under a crack in the roof. Voices come faintly down from a farmyard far above.
        search: A mother up there talks every dusk to the son she thinks dead. He sits here to listen, and dares not answer. He gives his 60 gp brooch to have her told in secret.
    map: The map shows the caverns that open off the ledge, forty feet under the moor.
    monsters:
      - name: newly thrown clansman
        plural: newly thrown clansmen
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, rock d4, Mv 90, Ml 8
        special: Has not signed the treaty. Attacks anyone in the other clan’s colors.
        abilities: 0
        wants: The way out, and revenge.
        doing: [sawing at wrist ropes with a flint, hopping along on a splint, muttering a list of names]
      - name: cave-born child
        plural: cave-born children
        number: d4
        mind: person
        stats: AC 7 [12], HD ½, sling d3, Mv 120, Ml 6
        special: Sees in the dark, and knows every secret door here.
        abilities: 0
        wants: To be told what a horizon is.
        doing: [playing at weddings with two pebbles, drawing a cow with six legs, walking about with no light at all]
      - name: sump pike
        plural: sump pike
        number: d2
        mind: beast
        stats: AC 6 [13], HD 2, bite d8, Mv 30 swim 180, Ml 9
        special: Fat on the fallen, and crawls between pools. Holds on after a hit.
        abilities: 1
        wants: Meat.
        doing: [heaving across the floor on thick fins, coughing up a clan badge, lying in a puddle with jaws ajar]
    traps:
      - {name: Clan catcher, sign: "A net of belts is pegged to the roof, above a fine dirk on the floor.", effect: "Lift the dirk: save or be netted and hung up, until someone comes to talk about peace."}
      - {name: Old sword fence, sign: "Rusty points stick up through a fan of fresh silt.", effect: "Wade through the silt: save or take [damage] from swords washed down from above."}
      - {name: Second drop, sign: "The slick floor tilts toward a slot, by a broken handrail.", effect: "Cross without a rope: save or slide in, falling for [damage]."}
    specials:
      - {look: "A cup made of two half cups, riveted together, stands on a ledge.", search: "Two people who drink from it heal d4 each. For a day, each also takes 1 damage whenever the other is hurt."}
      - {look: "A heap of cut ropes lies here, with the murderers’ knots still in them.", search: "A turn’s splicing makes sixty feet of rope. It parts on 1 in 6, if used by anyone who has killed a prisoner."}
    containers:
      - Dower chest made from two shields
      - Battered churn with a padlock
      - Weighted trunk that once held a man
      - Driftwood box of surrendered weapons
    hiding:
      - in the sack that someone came down in
      - under a cairn of two colors of stone
      - behind a curtain of falling water
    objects:
      - two clan brooches hammered into one
      - a silver christening spoon made from a dirk
      - a chief’s chain with a rope still knotted to it
    keys:
      - a key carved from a splint
      - a house key from the world above, hung up and never used
    secrets:
      - Two handprints are painted on the wall; two people must press them together.
      - A rowan root comes through the wall; haul on it.
    clues:
      - A thumb-printed agreement records that the couples hid all their valuables in [room], to prevent quarrels.
    levers:
      - A plank sluice is wedged in the wall. Pulling it turns the stream through [room], knee-deep, for six turns.
    quarrels: ["This side wants the first wedding ring made below, a bent horseshoe nail, which is kept in [room]. Fetching it earns 40 gp and a dry bed."]
    trouble:
      opens: "Two clans have stopped their feud to burn a town. Brooches worn by their murdered kin, who were thrown down [ruin], have turned up for sale in [town]. The Garrows and Tulks conclude that its people rob the dead. In truth the owners are alive, and sold them for medicine. The clans attack in ((2d6+10)) days."
      hook: "The bloody plaid: A rider nails a bloody plaid to the shop of Melwyn Trudgeon, as the party passes. She swears that she bought the brooches from a living man, and offers 500 gp to find him."
      people:
        - "Melwyn Trudgeon: A pawnbroker in [town], who will be handed over first. The seller was pale, blinked at the sun, and took the road to [ruin] with a bag of medicine."
        - "Lachie Garrow: The seller, murdered nine years ago and living at [ruin]. His Tulk wife has lung fever. He is ashamed, and has told nobody what he did."
        - "Seonag Tulk: Eldest of the people below, at [ruin]. Her own brothers threw her down. She is sure that the clans will kill every mixed couple that they find."
      town: Clan riders watch from every road, and count who goes in. Townsfolk drill with hay forks, and bury their jewelry. Anyone leaving is searched for brooches, and beaten if one is found.
      rumors:
        - says: The three captains who shout loudest for war all lost their best knives near [ruin]. Ask them how.
        - says: That pawnbroker fishes for corpses at [ruin], with a hook and line.
          but: She bought the brooches fairly, from a living owner.
      rooms:
        - name: Sickroom
          role: chamber
          features: [beds]
          look: A woman coughs in a bed of heather. The man beside her hides a bottle with a town label.
          search: Lachie Garrow confesses if asked about the bottle, and will testify if Seonag allows it. He adds that the three captains who urge the war are the murderers named on the tombs of the Unlucky. Each killed one of his own clan.
        - name: Council of the Murdered
          role: hall
          features: [circle]
          look: Pale people sit in a circle of stones, in plaids patched from two patterns. Every one has a terrible old scar.
          search: Seonag Tulk and three spearmen (AC 7 [12], HD 2, hp 9, spear d6, Mv 120, Ml 10) stop anyone from leaving who will not swear secrecy. She freely lends the murderers’ knives from the tombs of the Unlucky. She leads her people up only if the party stands guard, and first finds a home for the baby in the Cradle Shelf. Melwyn would take the child.
      wanderers:
        - "A captain’s cousins: Three (AC 7 [12], HD 1, dirk d4, Mv 120, Ml 8) have come down by rope for a certain knife. They kill witnesses."
        - "A hostage falls: A carter from [town], thrown down by the clans, limps along in the dark. He believes that he is dead."
      soon: The clans close the roads to [town], and throw a captured carter down [ruin]. Bread costs double.
      later: Five hundred clansmen camp together, sharing fires for the first time in memory. They are making ladders and torches.
      last: The townsfolk chain Melwyn to a post outside [town]. The captains send word that she is not enough.
      endings:
        - "Raise the dead: Escort Seonag’s people to the chiefs, with the sheepskin from Treaty Rock. War and feud both end, and Melwyn pays 500 gp. The refuge is lost, and two couples are knifed by kin that year."
        - "Show the knives: Confront the three captains in private. They call off the war, and pay 100 gp each; Melwyn pays 500 gp. The secret is safe, the feud resumes, and the captains want the party dead."
        - "Too late: The clans sack [town], and then fill [ruin] with stones, as a decent grave for their kin."
  - name: Dun Ravel
    entrances:
      - "The long way: walk all seven rings, and arrive at dusk, smelling roast ox"
      - "The nettle pit: climb straight across and drop ten feet, into the present day"
    rooms:
      - name: Seventh Ring
        role: entrance
        features: [brazier]
        look: A brazier is burning, or is a ring of rust; it depends on which eye you shut.
        search: The brazier burns for those who walked the spiral. They have six turns until horns sound; then attackers’ spears do them d6 a round until they leave. Those who climbed across see only shadows among nettles.
      - name: The Last Feast
        role: heart
        features: [throne, table]
        look: A chief stands before his throne, toasting a crowded table. Nettles show faintly through the guests.
        search: The chief holds the drinking horn until the sixth turn, when he is speared and drops it. He gives it sooner to anyone who tells him truthfully how tonight ends, and stays for the toast. Ale from it makes six people fearless for one fight.
      - name: Ox Roast
        role: hall
        features: [hearth]
        look: An ox turns over a long hearth. A scullion watches you wearily, and mouths each word just before you say it.
        search: The scullion alone remembers every repeat of this night, and every time she has died. She tells where anything is, in return for being carried out of the fort.
      - name: Unbarred Postern
        role: chamber
        features: [barrels]
        look: Barrels have been rolled aside from a little hatch, whose hinges shine with butter. Someone is whistling, badly.
        search: The whistler is the chief’s brother (AC 6 [13], HD 3, hp 13, sword d8, Mv 120, Ml 7), who has taken 100 gp to open the hatch on the fifth turn. Stopping him delays the attack by three turns; the fort still falls.
      - name: Spear Store
        role: chamber
        features: [rack]
        look: A rack holds sixty spears, beautifully kept. The shields beneath are stacked with their straps turned to the wall.
        search: Every shield strap has been cut nearly through. Three spearheads are inlaid with gold, and worth 40 gp each; working one loose takes a turn.
      - name: Overstayers
        role: chamber
        features: [bones]
        look: Bones lie among nettles, a thousand years old and wearing this year’s boots. Their arms are full of plate.
        search: These are looters who heard the horns and went back for more. Their silver has crumbled with age. One was keeping a tally of turns, which stops at seven.
      - name: Weaver’s Corner
        role: cell
        features: [machine]
        look: A tall loom holds a cloth with a seven-ringed spiral. One thread runs back to its own beginning.
        search: The chief’s wife wove the cloth so that morning would never come. If the thread is cut, this hour is the last. Afterward there are only nettles, and the dead can rest.
      - name: Children’s Corner
        role: chamber
        features: [beds]
        look: Five children sleep in one bed, under a wolf skin. Roots show faintly through their faces.
        search: A child carried out along the spiral before the horns stays alive, in the present day. Each slows its bearer by half. The eldest wears a 70 gp amber necklace.
    map: The map shows the hall and its four roundhouses, as on the last night. Today the same walls stand among nettles.
    monsters:
      - name: feasting warrior
        number: d6
        mind: person
        stats: AC 7 [12], HD 1, eating knife d4, Mv 90, Ml 9
        special: Drunk, and not dressed for war. Laughs at warnings, but not at wagers.
        abilities: 0
        wants: A new story, before the night ends.
        doing: [boasting of plans for the spring, hunting for a mislaid shoe, singing the same verse again]
      - name: nettle corpse
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, sting d6, Mv 60, Ml 12
        special: Seen in both times. On a hit, save or drop whatever is held.
        abilities: 1
        doing: [standing guard with nettles through the ribs, raising a cup that has rusted away, shedding seed at every step]
      - name: traitor’s boy
        number: d3
        mind: person
        stats: AC 8 [11], HD ½, knife d4, Mv 150, Ml 5
        special: Paid to cut straps. If caught, tells which hatch will be opened.
        abilities: 0
        wants: To be somewhere else by the sixth turn.
        doing: [wiping butter off both hands, hiding a small sharp knife, listening for a whistle]
    traps:
      - {name: Tomorrow’s fire, sign: "A patch of floor is charred, beneath a beam that is still whole.", effect: "Stand on the char: the beam falls burning, an hour early. Save or take [damage]."}
      - {name: Loose thread, sign: "A woolen thread crosses the way, and a moth beside it repeats one wingbeat.", effect: "Break the thread: save or vanish, reappearing on the same spot a turn later."}
      - {name: Storage pit, sign: "Nettles grow up through what seems to be sound planking.", effect: "Step on the planks: they rotted centuries ago. Save or fall for [damage]."}
    specials:
      - {look: "A cup of mead hangs in the air, halfway through being spilled.", search: "Whoever drinks it may take back one roll tonight. They must also save, or age ten years on leaving."}
      - {look: "A board game has been left one move from its end.", search: "An Intelligence check finds the winning move, and delays the horns by a turn. A wrong move brings them a turn sooner."}
    containers:
      - Oak chest both new and rotten
      - Bronze-hooped tribute tub
      - Bride’s coffer painted with spirals
      - Hide-covered war chest
    hiding:
      - in a hole dug in haste tonight
      - under the thickest nettles
      - beneath fresh rushes on the floor
    objects:
      - a gold torc still warm from a neck
      - a bronze flesh hook with ravens on it
      - a small harp in perfect tune
    keys:
      - a latch lifter, bright on one side and rusted on the other
      - a key baked into a warm barley loaf
    secrets:
      - A spiral is cut in the wall; trace all seven turns.
      - The wall has a gap when seen with the left eye only; walk through that way.
    clues:
      - A looter’s chalk timetable notes that on the second turn a steward always hides something in [room].
    levers:
      - A warning gong hangs here, with its beater tied down. Striking it makes everyone in [room] arm and face the doors.
    quarrels: ["This side wants the bone pin that tallies the feast’s toasts, which is kept in [room]. Fetching it earns a gold arm ring worth 50 gp."]
    trouble:
      opens: "The same dusk keeps happening, and lasts longer daily. A looter came home to [town] with a red thread caught on his heel, and it runs all the way back to [ruin]. The chief’s wife there is spinning the town’s hours into the cloth that holds off her last morning. In ((2d6+10)) days, [town] will have no mornings left."
      hook: "The dropped jug: A woman drops a jug in front of the party, three times over. Weeping, Eiluned Probyn shows them a thread that no blade cuts. She offers 400 gp to follow it to [ruin]."
      people:
        - "Eiluned Probyn: A dairywoman in [town]. Her husband died at dusk, and she now gets the news several times a night. She wants one whole day."
        - "Hobbe Ferriby: The looter, hiding in [town] with the thread knotted to his heel. He knows to walk the whole spiral, to leave in six turns, and that one can return each dusk."
        - "Rhianwen: The chief’s wife, at [ruin]. Her cloth is wearing out after a thousand years. She will do anything to keep her five children from the spears."
      town: Dusk here repeats, though the world outside goes on. Everyone remembers, and nobody can do differently; visitors alone are free. The streets smell of roast ox, and nettles grow from the floors.
      rumors:
        - says: There are children asleep at [ruin]. Carry one out the long way round, and it would live.
        - says: Take Hobbe Ferriby’s foot off, and that’s the end of the thread.
          but: The thread would fasten on whoever held the axe.
      rooms:
        - name: Bobbin Store
          role: chamber
          features: [shelves]
          look: Bobbins of glowing thread fill the shelves. One smells of new bread, and another sounds faintly of cocks crowing.
          search: These are the town’s mornings. Three may be unwound each visit; each delays the horns a turn. A blind maid says that the red thread can be cut only at the loom, in the Weaver’s Corner.
        - name: The Spinning
          role: hall
          features: [machine]
          look: A red thread runs in along the floor to a spinning machine. The woman who treads it has worn her fingers to bone.
          search: Rhianwen (AC 7 [12], HD 4, hp 17, shears d6, Mv 120, Ml 11) returns each dusk if slain. She runs to defend her loom, unless all five sleepers have been taken from the Children’s Corner. Or she frees the town for forty years of life, shared among willing donors, and pays with her 900 gp collar.
      wanderers:
        - "Thread wardens: Two spearmen (AC 7 [12], HD 2, spear d6, Mv 120, Ml 9) pace the red thread. They let pass anyone who carries a child."
        - "A stray morning: Sunlight and street cries from [town] fill the passage for a round. Warriors who see it kneel, and weep."
      soon: Dusk lasts six hours in [town]. The cows go unmilked, and a night’s rest there heals nothing.
      later: Only the noon hours are left. People are seen with nettles showing through them, and far horns sound at every repeat.
      last: "[town] gets one minute of daylight. People use it to carry their children a few steps nearer the road."
      endings:
        - "Cut the thread: Rescue the children, then cut it in the Weaver’s Corner. [town] wakes, and Eiluned pays 400 gp. Everyone left in the fort dies for good, and the party has five orphans."
        - "Pay in years: The party and any volunteers age forty years between them. Rhianwen reels in her thread and gives her collar; Eiluned pays 400 gp. The feast, and its slaughter, go on for another thousand years."
        - "Too late: [town] is a field of nettles. Whoever walks around it seven times arrives at dusk, and sees a woman drop a jug."
  - name: Stamp Mill
    entrances:
      - "Under the stamps: twelve iron feet, falling in time to a skipping rhyme"
      - "The tailrace: a flooded culvert, two rounds underwater, and too narrow for any chest"
    rooms:
      - name: Twelve Stamps
        role: entrance
        features: [machine]
        look: The machine drops twelve iron-shod beams in turn. Somebody has chalked a hopscotch grid beneath them.
        search: Anyone crossing under the stamps must save vs. paralysis or take 3d6. No save is needed by those who sing the skipping rhyme, and run at the pause after “and Mother comes home.”
      - name: Cam House
        role: heart
        features: [machine, chest]
        look: A great shaft turns in its machine, tripping lever after lever. An iron chest shudders across the floor with each blow.
        search: The chest holds 1,200 gp of silver, and weighs 300 pounds. The brass cam (200 gp) on the shaft causes the stamps’ one pause. Knocking it loose takes a Dexterity check; failure crushes a hand (2d6). Without the cam, the stamps never pause, even for those leaving.
      - name: Dancing Gravel
        role: hall
        features: [rubble]
        look: Heaps of rubble hop with every thud, and have sorted themselves by size into neat rings.
        search: "The din drowns speech here, and spells fail on 2 in 6. The innermost ring is silver grit: each turn of sweeping gathers 20 gp, up to 100 gp."
      - name: Millwright’s Desk
        role: chamber
        features: [table]
        look: Plans cover a table, weighted with a child’s clogs. Notes of music are penciled under each drawing of a gear.
        search: The plans show that the millwright timed the stamps to his daughter’s rhyme, so that she could bring his dinner. All four verses are here, with the pause marked in red.
      - name: Headrace
        role: chamber
        features: [stream, machine]
        look: A buried stream drives the wheel of the machine. The sluice lever has been bent by people hanging from it.
        search: "The lever needs a combined Strength of 40. It shuts the sluice and stops the stamps for three turns. The silence wakes everything in the mine: check for monsters each turn."
      - name: Flat Goods
        role: chamber
        features: [rack]
        look: A rack displays a helmet, a lantern and a boot, each four feet wide and as thin as a pancake.
        search: The foreman kept these as warnings. A flattened sword among them will slide through a door crack to lift the bar. A flattened purse is now one coin, worth 35 gp.
      - name: Deaf Man’s Bunk
        role: cell
        features: [beds]
        look: A bed hangs from the roof on springs. Its pillow has two deep dents, and wax all over it.
        search: A tin under the pillow holds six pairs of earplugs, proof against songs and shrieks. Whoever sleeps here learns the beat, and saves at +4 under the stamps.
      - name: Dinner Place
        role: chamber
        features: [table]
        look: A child’s stool stands at a table whose legs are sunk in buckets of sand. A cup of water on it is perfectly still.
        search: This is the one quiet spot in the mine. A bundle holds a stale pasty and a skipping rope with silver handles (50 gp). Whoever skips with it saves at +2 under the stamps.
    map: The map shows the mill at the mine’s mouth, and the workings behind it that feed and drive the stamps.
    monsters:
      - name: deaf stamp tender
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, oil can d4, Mv 120, Ml 8
        special: Walks through the stamps without looking, but cannot explain how.
        abilities: 0
        wants: Grease, and nobody touching the cam.
        doing: [nodding exactly on the beat, feeling the wall for a loose bearing, tasting a fingerful of grease]
      - name: thirteenth stamp
        number: d2
        mind: mindless
        stats: AC 4 [15], HD 2, stamp 2d6, Mv 60, Ml 12
        special: A spare beam, hopping loose. Strikes only every other round.
        abilities: 1
        doing: [pounding one pebble to flour, hopping along in a straight line, leaning on the wall and twitching]
      - name: grit devil
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 1, scour d4, Mv 150, Ml 12
        special: A whirl of ore dust. Water drops it, leaving 5 gp of silver.
        abilities: 0
        doing: [jumping at every thud, polishing a bone to nothing, sifting down from the ceiling]
    traps:
      - {name: Drive belt, sign: "A leather belt races along at shoulder height, with hair caught in its lacing.", effect: "Pass without ducking: save or be snatched and thrown for [damage]."}
      - {name: Ore chute, sign: "Gravel dribbles from a roof hatch, whose bolt jumps with each thud.", effect: "Linger beneath it: the bolt shakes free. Save or take [damage]."}
      - {name: Slime pit, sign: "A square of gray floor shivers like jelly.", effect: "Step on it: save or sink to the chest in crushed ore. Getting out takes help and a turn."}
    specials:
      - {look: "A brass pendulum ticks in a little case, in time with the stamps.", search: "Its carrier wins tied initiative. After a day, the carrier must save or be unable to move except on the beat, at Mv 60."}
      - {look: "A toy stamp mill, a foot high, is pounding away.", search: "It cracks any lock or gem put under it. Placing the thing takes a Dexterity check; failure does d4."}
    containers:
      - Strongbox bolted down against the shaking
      - Assay chest on leather springs
      - Ironshod mortar box
      - Stamp-dented pay coffer
    hiding:
      - under a drift of rock flour
      - inside a worn-out iron stamp shoe
      - beneath the last square of a chalked hopscotch
    objects:
      - a silver plate that was once a tankard
      - the millwright’s gold tuning fork
      - a child’s silver hopscotch marker
    keys:
      - a key hammered as thin as a leaf
      - a key jigging slowly across the floor
    secrets:
      - One stone in the wall does not shake; push it between beats.
      - Four chalk handprints mark the wall; clap them in time with the stamps.
    clues:
      - An extra verse of the skipping rhyme is chalked here, about a foreman who hid his takings in [room].
    levers:
      - A clutch handle stands by the wall. Throwing it shakes [room] so hard that nobody there can stand for a turn.
    quarrels: ["This side wants the millwright’s long-spouted silver oil can, which is kept in [room]. Fetching it earns 50 gp and a lesson in the rhyme."]
    trouble:
      opens: "Every noon, half the hearts in town stop together. All who ever skipped to the old rhyme in [town] keep time with the stamps at [ruin], and somebody is stretching the pause. The millwright’s daughter wants it long enough for her dead mother to walk out. In ((2d6+10)) days it will last ten minutes, and nobody will get up."
      hook: "The street falls down: Half the people around the party drop, lie gray for a slow count, and rise. Doctor Emmeline Bramwick has heard the stamps in their chests. She offers 600 gp to go to [ruin]."
      people:
        - "Doctor Emmeline Bramwick: A physician in [town], who skipped as a girl and falls with the rest. She teaches the party the rhyme, and when to run."
        - "Jinny Cogbill: The millwright’s daughter, seventy and stone deaf, at [ruin]. She made up the rhyme, and has waited sixty years for its last line. She knows nothing of the town."
        - "Mother Cogbill: Crushed while running after Jinny, and walking in [ruin] ever since. She is an inch thick, and needs ten minutes to pass the stamps."
      town: Just before noon, people climb off ladders, put down their babies and lie in the street. Those who never skipped walk among them, and some pick pockets.
      rumors:
        - says: Old Jinny Cogbill came begging for four strong men to pull a lever at [ruin]. We laughed at her.
        - says: It’s the rhyme that does it. Stop the children singing, and we’ll all be well.
          but: Anyone who has ever skipped to it is bound for life.
      rooms:
        - name: Mother’s Progress
          role: chamber
          features: [table]
          look: A woman as flat as a pressed flower edges past a table, holding out a child’s shawl.
          search: Mother Cogbill tears if carried, and must walk out by herself. She traces words in the dust. The sluice in the Headrace would stop the stamps without hurting any heart. But thirty other flattened dead would follow her out.
        - name: The Long Pause
          role: hall
          features: [forge, machine]
          look: An old woman works at a forge, adding brass to a great wheel. A chain runs from the machine into the wall.
          search: At noon Jinny Cogbill (AC 9 [10], HD 1, hp 3, tongs d4, Mv 60, Ml 11) gears this wheel to the cam in the Cam House. Two loose stamps (AC 4 [15], HD 2, hp 9, stamp d8, Mv 60, Ml 12) defend it; smashed, it is recast in a day. Told the truth in writing, she weeps, and begs for strong arms.
      wanderers:
        - "The flattened: Two dead miners (AC 7 [12], HD 2, smother d6, Mv 90, Ml 10) slide along the wall. They ask who has their houses now."
        - "A missed beat: Jinny tests her wheel. Anyone who has sung the rhyme saves or faints for d4 rounds."
      soon: The noon pause lasts a full minute. A roofer falls to his death in [town], and skipping ropes are burned.
      later: The pause lasts three minutes, and eleven old people do not rise. Those who never skipped are accused of witchcraft.
      last: People in [town] make their wills, and teach their smallest children how to light the stove.
      endings:
        - "Bring Mother home: Shut the sluice in the Headrace, and guard her for three turns. Jinny breaks her wheel, and Emmeline pays 600 gp. Thirty flattened dead slide out too, and under the doors of their old homes."
        - "Knock off the cam: Without it the stamps never pause, and every heart runs true. Emmeline pays 600 gp, and the cam fetches 200 gp. The party must swim out by the tailrace. Jinny stays inside with her mother."
        - "Too late: Mother comes home. Jinny walks her proudly into [town], through streets where half the people lie dead."
  - name: The Pit Mother
    entrances:
      - "Between her knees: a door of black lead, its latch shaped for four fingers"
      - "Her apron hem: a fold at the back, where the lead has cracked"
    rooms:
      - name: Pledging Block
        role: entrance
        features: [altar]
        look: A hatchet lies on an altar no bigger than a stool. Bandages are rolled beside it, some quite new.
        search: Whoever leaves a finger on the altar (d4 damage) can never be hurt by falling stone. A slate, dated this month, lists two hundred working miners who have done so.
      - name: Three Thousand
        role: heart
        features: [shelves, statue]
        look: Fingers stand upright on shelves, thousands of them, many ringed. All press against the roof, around a kneeling statue.
        search: Each ring taken (10 gp) collapses a distant tunnel, killing d6 miners. The first miner’s finger is in the statue’s mouth, and holds up this shrine; no other roof falls on its bearer. Whoever takes it must put a fresh finger in its place, freely given, or the roof falls in three turns.
      - name: Little Galleries
        role: hall
        features: [table]
        look: A vast table holds every mine in the hills, modeled in lead. Specks of light move along the tunnels.
        search: The two hundred specks are working miners. Anyone who touches a tunnel hears the talk in it. Three specks are walled off in a forgotten working, and one has just gone out.
      - name: Her Burden
        role: chamber
        features: [pillars]
        look: Two lead pillars, veined like forearms, rise through the roof. They tremble, and sweat runs down them.
        search: The pillars are the Mother’s arms. Anyone who helps her push for a turn takes d6 damage, hears a sigh, and has Strength 18 for a day. Nobody has offered before.
      - name: Owners’ Pew
        role: chamber
        features: [pews]
        look: One cushioned pew stands behind a rail. On its ledge is a row of plump, pink, perfect fingers.
        search: The mine owners’ fingers are wax, so their five rings (25 gp each) can be taken without harm. The owners’ own houses have lately begun to crack.
      - name: Thief’s Penance
        role: chamber
        features: [rubble]
        look: A man’s legs stick out from a neat heap of rubble. The rest of the ceiling is flawless.
        search: The dead man’s fist holds a ring inscribed “Denzil, from Bet.” It was his own. He took it back from his pledged finger, forgetting that he was underground.
      - name: Mother’s Mending
        role: cell
        features: [chest]
        look: A sewing chest stands open on needles, gut and thimbles. Something taps, patiently, in the bottom drawer.
        search: The tapping is the finger of a miner who died in bed. Hung on a thread, it points to the nearest unsound roof or falling trap within sixty feet.
      - name: Room of the Spared
        role: chamber
        features: [rubble]
        look: Huge blocks of rubble hang a yard above the floor, touching nothing. Each has a name and a date painted on it.
        search: These are the falls that she has stopped. A block can be towed with one finger, and drops for 4d6 when its name is spoken. The miner named feels a chill.
    map: The map shows the shrine cut into the cliff behind the statue’s knees, under the weight that she holds.
    monsters:
      - name: pledging miner
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, pick d6, Mv 120, Ml 10
        special: Cannot be hurt by falling stone. Fights anyone seen taking a ring.
        abilities: 0
        wants: To visit a father’s finger, and go back to work.
        doing: [holding a bandaged hand overhead, whispering thanks to the ceiling, tying a string around a chosen finger]
      - name: crushed miner
        number: d4
        mind: person
        stats: AC 6 [13], HD 2, embrace d8, Mv 60, Ml 12
        special: Died when his ring was stolen. Attacks whoever wears the most rings.
        abilities: 1
        wants: The ring put back.
        doing: [dragging along under a slab, sifting the dust for a ring, trying to draw one full breath]
      - name: stray finger
        number: 2d4
        mind: mindless
        stats: AC 6 [13], HD ½, poke 1, Mv 30, Ml 12
        special: Wedges itself under anything about to fall, including doors and traps.
        abilities: 0
        doing: [inching up the wall, plugging a crack in the ceiling, beckoning from the floor]
    traps:
      - {name: The unheld stone, sign: "One roof slab has no lead handprint on it, unlike all the rest.", effect: "Walk under it: save or take [damage]. The nine-fingered are safe."}
      - {name: Finger hole, sign: "A ring glints at the back of a small, stained hole in the wall.", effect: "Reach in: a blade drops for [damage]. Save or lose a finger. The ring is brass."}
      - {name: Lead tears, sign: "Bright splashes of lead dot the floor, beneath a carved face.", effect: "Cross the splashes while carrying anything stolen: save or take [damage] from molten drops."}
    specials:
      - {look: "A lead thimble stands on a ledge, too big for any human finger.", search: "Held overhead, it stops one falling thing of any size. The holder must save, or be stuck holding that thing for a turn."}
      - {look: "A four-fingered glove is nailed to the wall.", search: "Its wearer’s grip cannot be broken. After a day’s wear, the hand has only four fingers."}
    containers:
      - Lead casket with a four-fingered handle
      - Miners’ burial club chest
      - Ore tub sealed with candle wax
      - Bandage locker of black oak
    hiding:
      - inside a hollow votive pit prop
      - under a heap of left-off gloves
      - behind a soft fold of sheet lead
    objects:
      - a silver hatchet with a one-inch blade
      - a miner’s lamp of gold, given for a son’s life
      - a jet carving of a kneeling woman
    keys:
      - a key with a fingerbone shank
      - a lead key, pressed into a crack in the roof
    secrets:
      - A handprint in the wall lacks one finger; match it.
      - A carved woman holds up one block of the wall; lift it for her.
    clues:
      - A lead tablet thanks the Mother for forty lives, and shows the survivors hiding their gift in [room].
    levers:
      - A lead prop stands on a wedge. Knocking the wedge out lowers the roof of [room] to four feet, for a day.
    quarrels: ["This side wants the whetstone of the pledging hatchet, which is kept in [room]. Fetching it earns 50 gp and a bed in any miner’s house."]
    trouble:
      opens: "Forty boulders hang in the sky above the roofs. They are rockfalls that the statue at [ruin] once stopped, and a miner’s widow has towed them to [town]. Its people bought twelve rings stolen from that shrine, and her husband died of it. Unless the rings go back in ((2d6+10)) days, she will speak the names that drop the stones."
      hook: "The first stone: A boulder flattens an empty stable beside the party. The goldsmith Hamon Anstey runs out, ashen. He offers 600 gp to make the widow at [ruin] stop, with no questions asked."
      people:
        - "Hamon Anstey: A goldsmith in [town]. He knew where the rings came from, ground off their marks, and sold them as new. He denies it, since miners would kill him."
        - "Derwa Nankervis: The widow, at [ruin]. She dug for nine days, and heard her husband tapping for six. She wants the rings back and the seller named."
        - "Pasco Rodda: A thief, hiding at [ruin]. He stole the rings, believing the mines shut. He has since counted the funerals, and cannot leave."
      town: Great shadows lie across the streets, and rents are doubled wherever the sun falls. The stones hang too high to reach. Everyone wears gloves, and nobody admits to owning a new ring.
      rumors:
        - says: That statue at [ruin] has held the hill up for centuries, and nobody ever thought to lend her a hand.
        - says: Put an arrow in the widow, and those stones will hang there harmless forever.
          but: Every mining family knows the names, and would say them.
      rooms:
        - name: Twelve Bare Fingers
          role: chamber
          features: [shelves]
          look: Twelve severed fingers lie on a shelf, each with a pale band. A man is begging their pardon, one by one.
          search: Pasco Rodda confesses, and names Anstey as his buyer. Each finger points toward its own ring, so all can be found in [town] in two days. The wearers ask 20 gp each. Pasco has heard the statue groan for help in Her Burden.
        - name: Widow’s Roll
          role: hall
          features: [altar]
          look: A woman in black kneels at an altar, with a list of names. Her fingernails are gone. Miners stand bareheaded around her.
          search: Derwa Nankervis (AC 9 [10], HD 1, hp 4, pick d6, Mv 120, Ml 12) has six miners (AC 8 [11], HD 1, hp 5, pick d6, Mv 120, Ml 10). If attacked, she drops one stone on the town each round. Given the rings and the seller’s name, she fetches the stones home. She offers the burial club’s 400 gp for both.
      wanderers:
        - "A stone in tow: Two miners (AC 8 [11], HD 1, pick d6, Mv 120, Ml 10) push a floating block toward the door. It drops if anyone says “Bennet.”"
        - "Anstey’s knives: Three hired men (AC 7 [12], HD 1, dagger d4, Mv 120, Ml 7) are looking for Pasco, to silence him."
      soon: Derwa drops a second stone, on a granary. Families in [town] move their beds daily, following the gaps.
      later: A mob cuts an old heirloom ring from a bride’s hand. Anstey sends his own family away by night.
      last: The stones sink until they brush the chimneys. Miners stand in a silent ring around [town], with their hats off.
      endings:
        - "Return the rings: Trace them with the twelve fingers, buy or steal them back, and name Anstey. Derwa removes the stones and pays 400 gp. The miners wall up Anstey and Pasco alive."
        - "Ask the Mother: Help the statue push in Her Burden, and ask her to take the stones back. She does, and Anstey pays 600 gp. Under the new weight she lets one mine fall, with nine men inside."
        - "Too late: Derwa reads the whole list. A third of [town] is crushed, and soldiers are sent to melt the statue down."
  - name: Blackmail Gate
    entrances:
      - "The wicket: a coin in the slot lifts the latch, and does nothing else"
      - "The gully drain: a grating, with a lead disk wired to the bars"
    rooms:
      - name: Hat Rack
        role: entrance
        features: [rack]
        look: A rack holds thirty hats, each with a ticket. A notice promises that nothing left here will be stolen.
        search: "The notice is true: anything hung on the rack is safe. Whoever takes another person’s hat is robbed by the next three people they meet."
      - name: Token Vault
        role: heart
        features: [chest, table]
        look: A chest stands on a table, unlocked, under a row of hanged men’s boots. The lid says “Paid Up?”
        search: The chest holds the bag of reivers’ tokens; each obliges any hill bandit to help once. The taker must put a tenth of their money in the chest. Otherwise the boots drop and kick the thief, for d6 a round, all the way out of the gate.
      - name: Restitution Yard
        role: hall
        features: [cart, crates]
        look: A cart stands half loaded from crates of spoons, quilts and cowbells. Every item has an address tied on.
        search: The goods were recovered for the bandits’ clients, but never returned. Each of six deliveries earns 20 gp, and a bed for life at that farm.
      - name: Rate Card Room
        role: chamber
        features: [table]
        look: Cows, barns and grandmothers are painted over a table, each with its yearly price. Grandmothers are dearest.
        search: A ledger on the table shows one widow’s farm paid up for ninety more years. She is being raided now, and any bandit shown the page will ride to help her.
      - name: Captain’s Example
        role: chamber
        features: [cage]
        look: A skeleton in a splendid coat hangs in a cage. A dead hen is tied around its neck.
        search: The skeleton is the band’s founder, hanged for taking one hen from a client. His coat (60 gp) gives +2 to bandits’ reactions, but only if worn with the hen.
      - name: Lead Kitchen
        role: chamber
        features: [hearth]
        look: Ladles and strips of church roof lie by a hearth. A little iron mold has been broken in two.
        search: The mold, if wired together, casts false tokens with a hairline seam. A bandit spots one on 2 in 6, and bandits torture forgers.
      - name: Behind the Slot
        role: cell
        features: [barrels]
        look: A tin pipe comes out of the wall above a barrel. A stool and a speaking tube stand beside it.
        search: The barrel holds 85 gp in small change, dropped through the slot by travelers. Words spoken into the tube boom across the gully; a card prompts, “YOU ARE PROTECTED.”
      - name: Clients’ Refuge
        role: chamber
        features: [beds, hearth]
        look: Clean beds stand around a laid hearth. The door is scarred with axe marks on the outside only.
        search: Nine bandits died holding this door for one farmer’s family. Anyone who puts a coin on the mantel can sleep here undisturbed, while unseen men keep watch.
    map: The map shows the whole gatehouse, which fills the gully from side to side, with a turret at each corner.
    monsters:
      - name: pensioned reiver
        number: d3
        mind: person
        stats: AC 7 [12], HD 2, old sword d6, Mv 60, Ml 10
        special: Honors any token, and spots a forgery at once.
        abilities: 0
        wants: To be of use to a client again.
        doing: [polishing a lead disk, reciting the farms under protection, practicing a scowl without teeth]
      - name: token forger
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, hot ladle d6, Mv 120, Ml 6
        special: Sells false tokens at 15 gp; each has a hairline seam.
        abilities: 0
        wants: One true token to copy.
        doing: [filing the edge of a gray disk, sucking a burnt thumb, rolling up a strip of stolen roof]
      - name: stray boot
        number: d4
        mind: mindless
        stats: AC 5 [14], HD 1, kick d6, Mv 150, Ml 12
        special: Hunts debtors and thieves. On a hit, save or be knocked flat.
        abilities: 1
        doing: [pacing up and down with spur jingling, tapping one toe impatiently, grinding a heel on a bad coin]
    traps:
      - {name: Toll bar, sign: "A striped pole is drawn back along the wall, beside a coin dish.", effect: "Pass without putting a coin in the dish: save or be swatted for [damage]."}
      - {name: Hat remover, sign: "A sign says HATS OFF. Half a hat lies below it.", effect: "Pass with the head covered: a blade swings across. Save or take [damage]."}
      - {name: Defaulter’s drop, sign: "A fat purse lies in the exact middle of a square flagstone.", effect: "Lift the purse: save or drop into a ten-foot pit for [damage]. The purse holds washers."}
    specials:
      - {look: "A dented horn hangs under the words “Clients Only.”", search: "Blown by someone with a token, it brings a dead bandit who takes one blow for them. Anyone else loses a tenth of their coins."}
      - {look: "A branding iron bears the old band’s mark.", search: "No hill bandit will steal a thing branded with it. Each branded thing vanishes in a year, unless 5 gp is put in the gate’s slot."}
    containers:
      - Quarter-day chest with forty slots
      - Iron-mouthed saddle trunk
      - Client’s deposit box, neatly labeled
      - Meal bin with three padlocks
    hiding:
      - in the crown of a very tall hat
      - under a sack of black oatmeal
      - inside a saddle’s stuffing
    objects:
      - a silver cup from the grateful farmers
      - a gold-mounted spur with a notch for each rescue
      - a bishop’s hat with a hat rack ticket
    keys:
      - a key in the band of a dusty hat
      - a lead-tagged key, in a hanged man’s sock
    secrets:
      - There is a coin slot in the wall; any coin opens it.
      - A lone hat peg is worn shiny; hang something on it.
    clues:
      - A tally stick shows a sum set aside for clients’ widows, and a notched plan places it in [room].
    levers:
      - A winch is marked with a raised hand. Releasing it drops portcullises around [room] until someone winds it back.
    quarrels: ["This side wants the captain’s coin scales, which are kept in [room]. Fetching them earns 50 gp and a night’s safe conduct."]
    trouble:
      opens: "Every bandit in the hills is sharpening something. A century ago, [town] bought a hundred years of protection at [ruin], and it has forgotten why the great bands stay away. The term ends in ((2d6+10)) days. Its protectors are dead or doddering, so there is nobody to renew with, and three captains have already divided up the streets."
      hook: "The early caller: A bandit is measuring a doorway in front of the party, to see if a harpsichord will come out. Its owner, Dame Clemency Auchterlonie, offers 600 gp to renew the bargain at [ruin]."
      people:
        - "Dame Clemency Auchterlonie: The richest householder in [town]. She has found her great-grandfather’s lead tag, stamped with the date. She can raise 300 gp a year for a new protector."
        - "Red Maisry Hetherton: Chief of the three captains, at [ruin]. She has four hundred riders to feed. She despises the old code aloud, and has never dared to break it."
        - "Auld Eckie Storey: The old band’s last horse boy, at [ruin]. He is ninety-six, knows every custom, and wants to see one more honest captain."
      town: The smiths are making locks day and night. Armed strangers stroll about, paying for everything and chalking numbers on the best houses.
      rumors:
        - says: There’s a coat at [ruin] that any bandit would follow. There’s some difficulty about a hen.
        - says: I’ve put ten gold in the slot at [ruin], so my house is covered.
          but: Only tokens and a sworn captain count for anything.
      rooms:
        - name: Horse Boy’s Stall
          role: chamber
          features: [rack]
          look: A tiny old man is soaping thirty saddles on a rack. No horse has stood here for sixty years.
          search: Eckie Storey explains the customs. A token from the Token Vault will turn one captain back for a year. Or anyone may claim the band, by wearing the coat and hen from the Captain’s Example and making good one old debt to a client.
        - name: The Share-Out
          role: hall
          features: [table]
          look: Three captains lean over a table, where a town has been modeled in cheese. One is already eating a street.
          search: Red Maisry and two rivals (AC 5 [14], HD 4, hp 18, sword d8, Mv 120, Ml 9) have eight guards (AC 7 [12], HD 1, hp 4, lance d6, Mv 120, Ml 8). They harm nobody under this roof who does not strike first. Killing them only promotes others. They accept any delivery from the Restitution Yard as an old debt paid; the nearest farm is an hour away.
      wanderers:
        - "Token hunters: Four of Maisry’s riders (AC 7 [12], HD 1, lance d6, Mv 120, Ml 8), covered in boot marks, try to buy or snatch any token."
        - "A fence: She takes orders for goods from [town], at half price, delivered after the sack. Her list includes the party’s horses."
      soon: Bandit camps ring [town]. Anyone who carries valuables beyond the last house is robbed at once.
      later: Two hundred empty wagons arrive. Hired guards count the campfires, and return their wages.
      last: The riders sit mounted in the streets of [town], each outside his own house, waiting for midnight.
      endings:
        - "Spend three tokens: Hand one to each captain. They ride off, and Clemency pays 600 gp. Four hundred hungry bandits fall on the villages instead, and will be back next year."
        - "Wear the hen: One of the party claims the band, and the captains kneel. Clemency pays 600 gp, and 300 gp yearly. The new captain must answer every client’s call, and hangs if one is ever robbed."
        - "Too late: [town] is stripped to the hinges in a night. The captains fall out over the shares, and make war on every road."
  - name: Dowser’s Folly
    entrances:
      - "The handle door: at the foot of the tower, in a frame wrenched crooked"
      - "The left tip: a skylight, low enough to reach from the grass, on a stair to the cellars"
    rooms:
      - name: Leaning Lobby
        role: entrance
        features: [barrels]
        look: Barrels have all rolled to one wall. A plumb line hangs well off true, and swings out and back, slowly.
        search: The plumb line swings in time with the breath of something far below. Anything dropped in this house rolls toward the Rod’s Cradle.
      - name: The Rod’s Cradle
        role: heart
        features: [machine, pit]
        look: A white fork of whalebone strains in a brass machine, pointing down a pit. Warm air rises, stops, and rises.
        search: "The fork is the whalebone dowsing rod, which finds whatever its holder names. Unclamping it makes the tower spring straight: 2d6 to everyone not tied down. It was cut from the calf of a whale that swims in stone, and points at the mother. She is ninety feet down, and rising."
      - name: Trial Beds
        role: hall
        features: [crates]
        look: Crates of earth stand in rows, labeled Silver, Water, Cheese and Nothing. Hazel twigs are stuck in them, all bowing.
        search: One twig in the Nothing crate bows sideways; it truly points to any silver within thirty feet. The dowser’s last 70 gp is buried in the Cheese crate.
      - name: Listening Floor
        role: chamber
        features: [pool]
        look: Ear trumpets are planted around a pool of quicksilver. Rings cross it, though nothing has touched it.
        search: Anyone using an ear trumpet hears a vast, low song, and must save vs. spells or weep for a turn. Humming it back makes the creature below lie still for a year.
      - name: Dowser’s Bedroom
        role: chamber
        features: [beds]
        look: A bed has been sawn shorter on one side, again and again. Its legs are now wedges.
        search: A diary in the bed records the tower dipping a foot a year. The last entry says, “Not silver. It has turned over. It knows what the rod is made of.”
      - name: Whaler’s Invoice
        role: chamber
        features: [bones, crates]
        look: Small ribs and flipper bones lie in a packing crate, crusted with garnets where barnacles should be.
        search: The crate’s label says “One calf, from a quarry.” The garnets fetch 110 gp. If the bones go down the pit in the Rod’s Cradle, garnets and all, the mother takes them and leaves.
      - name: Blowhole
        role: cell
        features: [well]
        look: A well has cracked its curb. The ceiling above is plastered with gravel, and deeply dented.
        search: The well spouts gravel every third turn, doing 2d6 to anyone looking down. Each spout leaves d6 gp of silver, from a lode a mile too deep to dig.
      - name: Things Found
        role: chamber
        features: [shelves]
        look: Shelves hold hundreds of thimbles, keys and rings, each tagged with the place where it was dowsed. One shelf is bare.
        search: The bare shelf is tagged for the dowser’s wife, who left him. The rod always pointed to her, and he never went. The rings are worth 90 gp in all.
    map: The map shows the cellars, which spread from the tower’s foot like roots and tilt as it bends.
    monsters:
      - name: dowser’s pupil
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, hazel switch d3, Mv 120, Ml 6
        special: Always knows who carries the most silver.
        abilities: 0
        wants: Help getting the calf’s bones back to the mother.
        doing: [being dragged along by a twig, measuring a crack that was smaller yesterday, lying with one ear to the floor]
      - name: garnet barnacle
        number: d6
        mind: mindless
        stats: AC 3 [16], HD 1, barbed tongue d6, Mv 10, Ml 12
        special: Reaches ten feet. On a hit, save or be reeled in and held.
        abilities: 1
        doing: [combing the air with red fronds, clapping shut at a footfall, grinding a socket in the wall]
      - name: runaway rod
        number: d6
        mind: mindless
        stats: AC 7 [12], HD ½, whip d3, Mv 120, Ml 12
        special: Follows whoever carries silver, and points at them.
        abilities: 0
        doing: [walking along on two prongs, bowing to a lost coin, drumming on one spot of floor]
    traps:
      - {name: Soft stone, sign: "Slow ripples cross one part of the floor.", effect: "Step there: save or sink to the knees. The stone sets, and chipping free takes two turns."}
      - {name: Plumb bob, sign: "A lead weight as big as a head is hooked aside, over a scraped arc.", effect: "Jog its cord: it swings down the slope. Save or take [damage]."}
      - {name: Breathing crack, sign: "A crack in the floor opens and shuts, with a crushed bucket in it.", effect: "Cross without counting the breaths: save or be nipped for [damage]."}
    specials:
      - {look: "A gray, waxy lump smells sweetly of rain on stone.", search: "Rubbed on the skin, it lets one person walk through one wall. They must save, or leave all their metal inside the wall."}
      - {look: "A silver pendulum hangs over a small slate marked YES and NO.", search: "It answers three questions about what lies underground. Each answer makes the floor heave on 2 in 6, for d4 to everyone."}
    containers:
      - Sample chest chocked with wedges
      - Long case for divining rods
      - Quarry crate bound in whalebone
      - Coffer chained against sliding
    hiding:
      - at the lowest corner, under everything that rolled there
      - beneath a hazel twig stuck in the floor
      - inside a hollow drill core
    objects:
      - a spirit level with a pearl for a bubble
      - a whale’s tooth of solid agate
      - a pair of gold dowsing wires
    keys:
      - a forked key that twitches toward its lock
      - a key sunk halfway into solid stone
    secrets:
      - A hazel twig nailed to the wall bends sideways; push where it points.
      - One wall alone is truly upright; lean on it.
    clues:
      - A plan of the cellars is pricked all over by a pendulum. The holes cluster thickly in [room].
    levers:
      - A screw jack is wedged under the wall. Turning it tips [room], sliding everything there against one side.
    quarrels: ["This side wants the dowser’s first hazel twig, bound in silver wire, which is kept in [room]. Fetching it earns 50 gp in garnets."]
    trouble:
      opens: "People are sinking into the ground, an inch at a time. All [town] has been wearing a sweet gray perfume, scraped from the cellars of [ruin]. A whale that swims in the stone there takes it for the scent of her lost calf, and is calling the wearers down. In ((2d6+10)) days their heads will go under."
      hook: "The short bride: Arabel Ashgrove wades up to the party, ankle deep in solid paving. She shows them a perfume pot marked with a forked tower, and offers 500 gp to find its maker at [ruin]."
      people:
        - "Arabel Ashgrove: A glover in [town], who gave a pot to each of her wedding guests. She hears singing from below, and is frightened by how much she wants to go."
        - "Florimond Tuckwell: The dowser’s old pupil, who made the perfume at [ruin]. He has sunk to the chin. He wants to be saved, and to stay in business."
        - "Goody Scrimshire: A quarrywoman, at [ruin]. She killed the calf forty years ago, and sold it. She has come to give the bones back, but cannot lift them."
      town: Two hundred people wade through the streets as if through water, and sink through any bed. The air smells of rain on stone. Washing does no good, and whoever tries the perfume sinks too.
      rumors:
        - says: Goody Scrimshire left her quarry the day that she smelled that perfume. She was crying, and asking the way to [ruin].
        - says: Sleep upstairs, on good oak boards, and you’ll sink no farther.
          but: The call draws them through wood as easily as stone.
      rooms:
        - name: Quarrywoman’s Rest
          role: chamber
          features: [cart]
          look: A broad old woman sits in an empty cart, with a crooked back and a coil of rope.
          search: Goody Scrimshire says that the whale leaves if given the bones in the Whaler’s Invoice. But the ground will then set hard on everyone in it. The song from the Listening Floor would release them gently.
        - name: The Perfumery
          role: hall
          features: [cauldron, chasm]
          look: Gray wax oozes from a chasm, beside a cauldron. A man’s head sits on the floor, and wishes everyone good day.
          search: Florimond Tuckwell begs for the song, and offers 300 gp a year from his trade. The whale lets go only if that song is hummed into this chasm, for a turn. The hummer must then save or sink to the waist, and be chipped out. Humming draws three whale lice (AC 5 [14], HD 2, hp 8, pincers d6, Mv 90, Ml 8), which chase thrown wax.
      wanderers:
        - "A swimmer: A boy from [town] glides by with only his face above the floor. He is happy, and heading for the pit."
        - "The call: A low note rises through the feet. Anyone who has touched the perfume saves or sinks to the knees for a turn."
      soon: The perfumed are in to the knees. They leave wakes in the streets of [town], and cannot climb stairs.
      later: They are in to the waist, and their families have them on ropes. Small children are held up in slings, day and night.
      last: Two hundred faces lie in the streets, tilted to the sky. All are humming the same tune.
      endings:
        - "Give back the calf: Lower the bones, garnets and all, down the pit in the Rod’s Cradle. The whale leaves forever, and Arabel pays 500 gp. The ground sets hard. Everyone must be chiseled out, and twenty are lamed."
        - "Sing her to sleep: Hum the song in the Perfumery. Everyone floats up unhurt, and Arabel and Florimond both pay. The whale still grieves, and the party must return to sing every year."
        - "Too late: Two hundred people go under. The whale keeps them close, and their hands are sometimes seen in quarry faces."
  - name: Weeping Bridge
    entrances:
      - "The midway hatch: a slab in the roadway, over steps down inside the pier"
      - "The dry niche: one coffin-shaped hollow has stopped dripping, and its back is loose"
    rooms:
      - name: Waterman’s Step
        role: entrance
        features: [stream]
        look: A thread of stream crosses the floor in a channel cut for a torrent. The vaults run on beneath the riverbed.
        search: No undead can cross the stream while it runs, but one careless boot would dam it. A day’s digging outside restores the full flow. The inner bank is covered with scratches.
      - name: The Laird’s Island
        role: heart
        features: [tomb, stream]
        look: A chained tomb stands in a loop of stream, silted nearly shut. A hand hangs out, dabbling a finger.
        search: The hand wears the signet of the hanged laird (AC 6 [13], HD 4, hp 18, grip d6, Mv 0, Ml 12). He offers it for one shovelful of mud in the stream, which would free every corpse here. Pulling the ring off takes Strength 16. He grips anyone weaker, for d6 a round, until splashed with water.
      - name: Bad Neighbors
        role: hall
        features: [coffins]
        look: Coffins stand upright under separate drips, like people waiting in the rain. Rings glint through the cracks.
        search: Each of twelve coffins holds a corpse (AC 7 [12], HD 2, hp 9, claws d6, Mv 90, Ml 10) with a 10 gp ring, and opens d4 rounds after being moved from its drip. The corpses loathe each other, and gladly reveal each other’s traps and treasure.
      - name: Silt Trap
        role: chamber
        features: [pool, rubble]
        look: A pool is choked with rubble, each stone no bigger than could be pushed through a coffin’s keyhole.
        search: The dead have been flicking these pebbles for two centuries, to block the stream. A scoop and a sluice bar lie here; with both, restoring the flow takes only three hours.
      - name: The Mistake
        role: chamber
        features: [coffins]
        look: One white coffin is wedged among the black. Someone inside is humming a lullaby, and losing her place.
        search: The woman in the white coffin left her grave only to look in on her baby, who is now eighty. If carried over the water for one visit, she crumbles, leaving a 90 gp locket.
      - name: Wet Undertaker’s
        role: chamber
        features: [barrels, cart]
        look: A handcart carries a barrel on stilts, fitted with a sprinkler, above a coffin-sized tray.
        search: The cart brought the restless dead here. When filled, it sprinkles a ring of running water around itself for three turns, which no undead can cross.
      - name: Reserved Niche
        role: cell
        features: [coffins]
        look: A new coffin leans here with its lid off, under a drip. The brass plate has been polished.
        search: The plate names a living magistrate. Inside is his sealed confession, listing the people whom he means to visit when he is dead. His heirs would give 100 gp for it.
      - name: Waterman’s Rest
        role: chamber
        features: [boat]
        look: A skeleton lies in a boat, which floats in a ring-shaped gutter barely wider than itself. A spade is across his knees.
        search: The last waterman had himself laid here, for fear of what he might become. His spade moves silt at triple speed. If the gutter is drained, he wakes, but only weeps.
    map: The map shows the vaults that spread from the foot of the middle pier, under the bed of the stream.
    monsters:
      - name: bereaved bailer
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, bucket d4, Mv 120, Ml 9
        special: Kin to a victim of these dead. A thrown bucket halts one for a round.
        abilities: 0
        wants: Diggers, for one day.
        doing: [pouring water along a threshold, wringing a sleeve into a jug, asleep on both feet under a yoke]
      - name: dead poisoner
        number: d2
        mind: person
        stats: AC 8 [11], HD 2, nails d4, Mv 90, Ml 9
        special: On a hit, save or retch helplessly for d4 rounds. Shuns running water.
        abilities: 1
        wants: To nurse somebody again.
        doing: [stirring a cup with one gray finger, waiting for a trickle to dry, picking toadstools from a shroud]
      - name: silt crawler
        number: d6
        mind: mindless
        stats: AC 8 [11], HD 1, mud fist d4, Mv 60, Ml 12
        special: Mud with a dead man’s will. Dissolves in running water.
        abilities: 0
        doing: [lying down across a trickle, plastering over a drip, gathering pebbles into a lumpy chest]
    traps:
      - {name: Stopped drip, sign: "One niche in the wall is dry, and the bricks across it are loose.", effect: "Pass within reach: an arm shoots out. Save or take [damage]."}
      - {name: Flood board, sign: "A bulging plank in the wall sprays water at both ends.", effect: "Lean on it or pry: it bursts. Everyone near saves or takes [damage], and torches go out."}
      - {name: Deep silt, sign: "A hat lies on a smooth patch of mud.", effect: "Step on the mud: save or sink, taking [damage] unless pulled out in a round."}
    specials:
      - {look: "A tin watering can drips steadily, and is never empty.", search: "A line poured from it stops undead for a turn. On 1 in 6 it clogs, just as they arrive."}
      - {look: "A jawbone lies in a bowl, under a drip.", search: "Lifted out, it answers one question about these vaults. It then screams for its friends until it is put back."}
    containers:
      - Tarred box of confiscated grave goods
      - Child’s coffin wrapped in chain
      - Waterman’s dripping tool chest
      - Lead cistern with a locked lid
    hiding:
      - under a fan of fresh silt
      - up a weep hole in the wall
      - behind a curtain of green slime
    objects:
      - a silver coffin plate scratched from behind
      - a murderess’s pearl hatpin
      - a gold holy water sprinkler
    keys:
      - a green key, hanging in a drip
      - a key that someone has been fishing for with a shroud thread
    secrets:
      - Water runs into the foot of the wall; stop it with a boot.
      - A coffin-shaped outline shows in the damp; stand in it with arms crossed.
    clues:
      - Scratches on a coffin lid offer the reader a bribe, hidden in [room], for stopping one drip.
    levers:
      - A rusted sluice wheel juts from the wall. Turning it sends running water through [room] for six turns, barring it to the dead.
    quarrels: ["This side wants the noose that hanged the laird, which is kept in [room]. Fetching it earns five grave rings, worth 50 gp in all."]
    trouble:
      opens: "A wet corpse knocks at one door each night. By morning, someone in that house in [town] is dead. A dying magistrate has the restless dead carried out of [ruin], over the stream that holds them, and sends them to all who ever crossed him. He has ((2d6+10)) days to live, and with his last strength he will dam the water."
      hook: "The sealed order: Muriel Thornbury shows the party a paper found on her strangled brother. It bears his name, in a judge’s writing, under a hanged laird’s seal. She offers 500 gp to trace it to [ruin]."
      people:
        - "Muriel Thornbury: A scrivener in [town]. She and the dead all gave evidence against one magistrate. She sleeps in a ring of gutters, which her sons keep running."
        - "Magistrate Erkenwald Skene: Missing from his sickbed, and living at [ruin]. He hanged forty people for bribes. He dreads one thing, which is to be remembered as he was."
        - "Enos Smallbone: Skene’s old footman, at [ruin]. He carries the corpses out on his back, from fear, and wants to be told that he may stop."
      town: Doorsteps are wet at dawn, and one house has its blinds down. Nobody answers a knock after dark. Water carriers earn 1 gp a night, pouring it across thresholds.
      rumors:
        - says: Old Skene ordered his coffin delivered to [ruin], and he put a thick letter in it first.
        - says: Bar the door and don’t answer. They can’t come in unless they’re asked.
          but: Only running water stops them.
      rooms:
        - name: Footman’s Pantry
          role: chamber
          features: [table]
          look: A trembling servant warms sealing wax at a table. Six pairs of muddy footprints have been mopped halfway up.
          search: Enos Smallbone says that the laird seals one order a night, in return for the promised dam. Six corpses are already loose near [town]. Only the signet, on the Laird’s Island, can recall them. Skene’s confession lies in the Reserved Niche.
        - name: The Night Assize
          role: hall
          features: [throne, coffins]
          look: A yellow old man in a wig sits on a throne of coffin lids. He is passing sentence on an empty dock.
          search: Skene (AC 9 [10], HD 2, hp 4, cane d4, Mv 60, Ml 10) has three dead bailiffs in coffins (AC 7 [12], HD 2, hp 9, claws d6, Mv 90, Ml 10). If killed, he rises at dusk with 20 hp, and bribes a ring thief to build the dam. He surrenders to anyone who holds his confession and swears to burn it. His purse holds 350 gp.
      wanderers:
        - "Tonight’s caller: A corpse (AC 7 [12], HD 2, claws d6, Mv 90, Ml 10) waits to be carried out. Its sealed order names Muriel’s eldest son."
        - "Hired shovels: Three laborers (AC 8 [11], HD 1, spade d6, Mv 120, Ml 6) stack sandbags for Skene. They think that it is flood work."
      soon: Three more witnesses are strangled. The rest crowd into a washhouse in [town], and work its pump in shifts.
      later: Skene runs out of witnesses, and starts on jurors. One of the party’s names turns up on a sealed order.
      last: The stream at [ruin] is as thin as a bootlace. Every coffin lid in the bridge is drumming.
      endings:
        - "Loose the stream: Clear it with the tools from the Silt Trap. The vaults flood, sealing in Skene and the signet. Muriel pays 500 gp, and publishes his crimes. The loose corpses haunt the roads."
        - "Strike a bargain: Burn the confession. Skene tricks the signet from the laird, recalls every corpse, and leaves the party the ring and his purse. He gets a statue in [town]. Muriel pays nothing."
        - "Too late: The stream stops, and two centuries of wicked dead walk to [town]. Skene holds court there nightly."
  - name: The Iron Mole
    entrances:
      - "The tail hatch: up the rusted thread, then down through the hull into its tunnel"
      - "The spoil vent: a molehill nine feet high, with a ladder inside"
    rooms:
      - name: Winding Deck
        role: entrance
        features: [machine]
        look: Six handles stick out of a machine. A drive chain runs away along the tunnel, where the nose went on alone.
        search: If six people wind the handles for a turn, the nose bores sixty feet toward the richest treasure nearby. If the party carries over 2,000 gp, it comes for them.
      - name: The Nose
        role: heart
        features: [machine, tomb]
        look: The boring machine has stopped with its tip through the wall of a tomb. Inside, a man in goggles is pouring wine.
        search: The diamond nose cone (900 gp) can be unscrewed only from inside the tomb. Anyone who enters without a barrow coin cannot leave, until the engine is wound on through the wall. The man is the inventor, kept as the dead king’s cupbearer until someone else takes his jug.
      - name: Spoil Gallery
        role: hall
        features: [rails, cart]
        look: A cart on rails stands among bulging sacks, each stenciled GOLD in a hopeful hand.
        search: The sacks hold only clay. Each turn of sifting turns up a barrow coin stamped with a blind king, three in all. Each lets one person leave the tomb at the Nose.
      - name: Greed Compass
        role: chamber
        features: [table]
        look: A needle as long as a sword floats over a table, nosing after your purses like a dog.
        search: The needle points to the most valuable thing within 120 feet, and weighs thirty pounds. It once spent a week pointing at the inventor’s wife; he logged this as a fault.
      - name: Bit Shop
        role: chamber
        features: [forge, rack]
        look: "Ruined drill heads fill a rack by a forge: iron, steel, flint, and one of false teeth."
        search: A hand auger here bores a fist-sized hole through a foot of stone each turn, ten times. The forge has no flue; lit, it chokes everyone in two turns.
      - name: Crew’s Hammocks
        role: chamber
        features: [beds]
        look: Six beds hang in gimbals. Every nightshirt has one sleeve twice as wide as the other.
        search: A note on one bed says that the crew heard feasting ahead, and the master went in to ask the way. Their liniment, two doses, gives +2 Strength for an hour.
      - name: Pilot Model
        role: cell
        features: [cage]
        look: A clockwork mole the size of a loaf butts against its cage, always in the same corner.
        search: The mole, if freed, burrows ten feet a round to the nearest gem, swallows it and runs down. Its last meal, a 50 gp ruby, is still inside.
      - name: Wrong Turning
        role: chamber
        features: [well]
        look: The tunnel has cut through the side of a farm well. A bucket hangs here, with a note and a gold tooth in it.
        search: The engine came for the tooth (5 gp). The note, from the farmer, asks for his water back. Stopping the breach with clay takes three turns, and earns 60 gp.
    map: The map shows the chambers that the engine bored as it cast about for treasure, and the tunnels between them.
    monsters:
      - name: lost winder
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, great right fist d6, Mv 120, Ml 7
        special: Counts as two people on any crank. Walks in circles in the dark.
        abilities: 0
        wants: The master rescued, by somebody else.
        doing: [turning a handle that is not there, rubbing liniment into one huge arm, listening to a far-off feast]
      - name: runaway drill bit
        number: d3
        mind: mindless
        stats: AC 3 [16], HD 2, bore d8, Mv 90, Ml 12
        special: Attacks whoever carries the most gold. Chases a thrown purse.
        abilities: 1
        doing: [screwing slowly out of the wall, spinning upright on one spot, chewing through a gilt button]
      - name: clockwork oiler
        number: d4
        mind: mindless
        stats: AC 6 [13], HD ½, spout d2, Mv 120, Ml 12
        special: Oils anything that squeaks. Its target saves or drops a weapon.
        abilities: 0
        doing: [dabbing oil on a startled beetle, running down in midstride, polishing one favorite rivet]
    traps:
      - {name: Slack drive chain, sign: "A greasy chain lies in a groove, and jerks now and then.", effect: "Step on the groove: save or be dragged over a sprocket for [damage]."}
      - {name: Test bore, sign: "A sheet of canvas lies on the floor, held down by four wrenches.", effect: "Walk on the canvas: save or slide down a spiral shaft for [damage]."}
      - {name: Packed spoil, sign: "Clay bulges behind a hatch whose latch is tied with string.", effect: "Touch the hatch: it bursts. Save or take [damage] and be buried to the waist."}
    specials:
      - {look: "A pair of brass goggles hangs on a nail.", search: "Gold shines through a yard of earth for the wearer. Nothing else is clear: −2 to hit, until an hour after they come off."}
      - {look: "A spring as big as a cheese is wound tight, and held by a pin.", search: "Set against a door and unpinned, it bursts the door. While it is carried, any fall sets it off for 2d6."}
    containers:
      - Riveted spares locker
      - Specimen drum with a screw lid
      - Safe labeled FOR THE GOLD
      - Barrow coffer with a hole bored through it
    hiding:
      - inside a spare length of screw
      - in a tub of black grease
      - behind a round plug of clay
    objects:
      - a gold cup with a spiral gouge
      - a chipped diamond from an earlier nose
      - a silver model of the engine, made for investors
    keys:
      - a winding key as long as a forearm
      - a corkscrew-shaped key, stuck in the clay
    secrets:
      - A circle is scored in the wall; turn it counterclockwise.
      - An oil cup sticks out of the rock; give it oil.
    clues:
      - A strip of the engine’s log shows it swerving three times toward something small and rich in [room].
    levers:
      - A gear lever is tied back with a garter. Releasing it drives a side drill across [room]; everyone there saves or takes d6.
    quarrels: ["This side wants the inventor’s only nine-sided wrench, which is kept in [room]. Fetching it earns 50 gp and two strong arms for a day."]
    trouble:
      opens: "A line of molehills is heading straight for town. The dead king at [ruin] has run out of guests, and has had his captive inventor build a second digging engine. Whatever its tunnel touches becomes part of his tomb, which nobody can leave. It will come up in the middle of [town] in ((2d6+10)) days."
      hook: "The invitation: A dead usher hands each of the party a clay card, for dinner, forever. Everybody in [town] has had one. Georgiana Fallowes offers 600 gp to have the dinner called off at [ruin]."
      people:
        - "Georgiana Fallowes: The inventor’s wife, in [town]. She did his arithmetic, and knows that his engines always make for treasure. She would like him back, but it is not a condition."
        - "Theophilus Fallowes: The inventor, pouring wine in the Nose at [ruin]. He is sorry about the town, and very proud of the engine. He can stop it in a minute, if freed."
        - "King Uthmar the Blind: The barrow’s host, at [ruin]. He has heard all his guests’ stories nine thousand times. He truly thinks that everyone will enjoy it."
      town: Cups creep across tables, and a faint grinding never stops. Half the people are packing, and a few are choosing what to wear. The rich keep leaving their gold at each other’s houses.
      rumors:
        - says: There’s a needle at [ruin] that follows the best thing near it. Those engines go wherever their needle says.
        - says: Dig a trench across its path, and we’ll break the thing up with hammers.
          but: Whoever steps into its tunnel is in the tomb for good.
      rooms:
        - name: Drawing Office
          role: chamber
          features: [table]
          look: Plans cover a table, all stained with wine. Each has HELP worked into the border.
          search: The plans show that the new engine is steered from its winding room, by a long-range needle. The short-range one in the Greed Compass fits the same socket. With that fitted, the engine turns back, and circles any great jewel laid under the needle.
        - name: Royal Winding Room
          role: hall
          features: [machine, throne]
          look: Twelve dead courtiers crank a machine, whose chain runs into a hole. A blind king beats time from a portable throne.
          search: King Uthmar (AC 4 [15], HD 6, hp 27, scepter d10, Mv 60, Ml 11) and his courtiers (AC 8 [11], HD 1, hp 4, fist d4, Mv 60, Ml 12) rise again in a turn if slain. The living may still leave this room. The dead all stop to hear any new story, and notice nothing meanwhile. Changing the needle takes a turn.
      wanderers:
        - "Ushers: Two corpses (AC 6 [13], HD 2, staff d6, Mv 90, Ml 11) drag early guests to the Nose. Anyone with an invitation may plead the date."
        - "The caterer: A living cook from [town] is counting chairs. She has been paid in gold, and has not read the last line of her card."
      soon: The engine passes under a farm. The family can be seen at the windows, unable to get out, being served soup.
      later: Dead servants set up tables in the streets of [town]. Carts out of town cost 50 gp a seat.
      last: The paving bulges. Every person in [town] finds a place card, and the party is seated near the king.
      endings:
        - "Send it in circles: Fit the short-range needle, and bait it with the diamond cone from the Nose. Fetching that takes a coin from the Spoil Gallery. Georgiana pays 600 gp, but the diamond and her husband must stay."
        - "Take the jug: Someone becomes cupbearer, and Theophilus, given a barrow coin, wrecks his engine. Georgiana pays 600 gp, and he gives up the diamond. The king frees the volunteer after a year of new stories."
        - "Too late: [town] becomes a wing of the tomb. The food is good, anyone may go in, and the speeches have begun."
  - name: Blue John’s
    entrances:
      - "The banded mouth: pass the hat on the stick, and keep your hood up"
      - "The sparkling seep: a crawl that leaves clothes stiff and faintly purple"
    rooms:
      - name: Umbrella Stand
        role: entrance
        features: [rack]
        look: Umbrellas lean on a rack, turned to purple glass. Notes are tucked among them, each beginning “Have you seen.”
        search: The notes are from twelve families, each offering 20 gp to have a missing relative brought home. Two oilskin capes here are still supple, and keep off the drip for a day.
      - name: The Dozen
        role: heart
        features: [statue, pool]
        look: Twelve statues of purple and gold sit around a pool, chins on chests. One has a lamb in her lap.
        search: The statues are local people, worth 300 gp each and weighing 400 pounds. The shepherdess lets go of the gemstone lamb (250 gp) if called by her name, Annis, or if her fingers are broken. Each turn here, everyone must save vs. spells or sleep until shaken.
      - name: Boot Orchard
        role: hall
        features: [stalagmites]
        look: Boots, teapots and dead mice hang on strings among the stalagmites, each under its own drip, each with an owner’s tag.
        search: Five of the hanging things have turned wholly to gemstone, and are worth 25 gp each. The rest are only crusted, which a buyer notices on 4 in 6.
      - name: Dealer’s Bench
        role: chamber
        features: [table, crates]
        look: A saw lies on a table, by crates of straw stenciled “Genuine Dwarf Work.” One crate holds a purple ear.
        search: An order book on the table lists twelve statues, and a thirteenth, “child, seated,” for next year. It names the dealer, and the orphanage that he has written to.
      - name: Blue John
        role: chamber
        features: [throne]
        look: An old miner sits on a throne of dripstone, gem to the breastbone. He asks whether his hat is still there.
        search: This is Blue John, who has lasted nine years by leaning his head out of the drip. He knows the names of all twelve sleepers, and trades them for a pipe of tobacco.
      - name: The Source
        role: chamber
        features: [crystals, stream]
        look: A violet stream slides over crystals. A trout hangs in it, glittering, caught in the middle of a turn.
        search: "A flask of the stream’s water heals d8, and leaves a gemstone scar. A third dose stiffens the drinker for good: -2 Dexterity."
      - name: Sour Corner
        role: cell
        features: [pool]
        look: A yellow pool fizzes in a pitted basin. The rock around it is the only plain gray in the cave.
        search: The yellow water turns gemstone back to flesh, in twelve hours’ soaking. There is enough to wake one person, and all twelve families will want it.
      - name: The Long Goodbye
        role: chamber
        features: [statue]
        look: A purple statue of an old dog lies on a folded coat. Beside it is a dry, man-shaped hollow, and a pipe.
        search: An old man brought his dying dog here, and visits it weekly. It is worth 150 gp. Whoever leaves it, and fills the pipe, finds a sound oilskin here next time.
    map: The map shows the caverns behind the banded mouth. Water drips in all of them.
    monsters:
      - name: searching relative
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, umbrella d3, Mv 120, Ml 8
        special: Knows one sleeper’s name. Will fight anyone for the yellow water.
        abilities: 0
        wants: One particular statue, carried home.
        doing: [holding up a small portrait, calling a name and listening, pricking a thumb to stay awake]
      - name: half-turned sleeper
        number: d3
        mind: person
        stats: AC 3 [16], HD 2, stone arm d8, Mv 30, Ml 12
        special: Walks asleep. Whoever is hit saves or sleeps until shaken.
        abilities: 1
        wants: Five more minutes.
        doing: [dragging one glittering leg, snoring with a sound like glass, groping for a blanket]
      - name: jewel bat
        number: d6
        mind: beast
        stats: AC 5 [14], HD ½, bite d2, Mv 10 fly 90, Ml 5
        special: Too heavy to fly well. Its crusted ears are worth 5 gp.
        abilities: 0
        wants: A dry roost.
        doing: [flapping along a foot off the floor, dropping from the roof with a clink, licking a stiff purple wing]
    traps:
      - {name: Glass grass, sign: "Moss on the floor has turned to fine purple needles.", effect: "Walk on it without sweeping: take [damage], and move at half speed for a turn."}
      - {name: Dry seat, sign: "A comfortable hollow in the wall has a cushion in it, and a drip just above.", effect: "Sit or lean there: save or sleep. Waking after an hour, the sleeper must be chipped loose."}
      - {name: Hanging cobweb, sign: "A web of solid gemstone hangs overhead, by one thread that reaches the floor.", effect: "Touch the thread: the web falls in shards. Save or take [damage]."}
    specials:
      - {look: "A teacup under a drip has filled with violet syrup.", search: "Painted on armor, it gives 1 better AC for a week. The wearer must save, or move at half speed for that week."}
      - {look: "A gemstone apple lies on the floor, with one bite gone.", search: "It is worth 40 gp. Whoever carries it yawns, and saves at −2 against sleep."}
    containers:
      - Picnic hamper turned to purple spar
      - Dealer’s oilskin-covered trunk
      - Miner’s toolbox with glittering hinges
      - Straw-filled crate with a padlock
    hiding:
      - under a thin skin of new gemstone
      - inside a stiffened oilskin hat
      - at the bottom of a violet puddle
    objects:
      - a wren’s nest and eggs, all gemstone
      - a love letter turned to purple glass
      - a banded goblet that was once a clog
    keys:
      - a key furred with violet crystals
      - a key hung on a string, just clear of a drip
    secrets:
      - One gold band in the wall runs the wrong way; press it.
      - A purple curtain of stone has a hem; it shatters at a kick.
    clues:
      - A dealer’s chalk marks count the pieces that he hid from his partner, with a sketch of the spot in [room].
    levers:
      - A tin gutter swings on a pivot. Turning it sends the drip to [room], where everyone saves or sleeps for a turn.
    quarrels: ["This side wants Blue John’s tobacco tin, turned to purple spar, which is kept in [room]. Fetching it earns 50 gp and a sound oilskin."]
    trouble:
      opens: "The people who survived the fever are turning to gemstone. A healer saved two hundred lives in [town] with violet water from [ruin], dose after dose, and now their joints glitter and will not bend. In ((2d6+10)) days the stone will reach their hearts. She has gone back to the cave for a remedy, and has not returned."
      hook: "The purple hand: Leofwin Ackroyd asks the party to button his son’s coat, since his own fingers are gemstone. The boy’s have started. He offers the sufferers’ 500 gp to find the healer at [ruin]."
      people:
        - "Leofwin Ackroyd: A saddler in [town], who speaks for the sick. A dealer has offered 300 gp for his body, and he has signed, to provide for his wife."
        - "Healer Meraud Boskenna: At [ruin], stone to the knees. She has found two remedies, and cannot bear to choose between them. She wants someone else to decide."
        - "Sylvester Vauxley: The statue dealer, at [ruin]. He has paid deposits on ninety of the sick, and will be ruined if they recover."
      town: The sick sit out in the sun, throwing purple light on the walls. They click when they move. Some are practicing the pose in which they would like to be left.
      rumors:
        - says: One of those sleepers at [ruin] was a lime burner. She went in with a cure of her own brewing, and dozed off.
        - says: Mr. Vauxley is sending abroad for a cure. He only wants our names, and our measurements.
          but: He is a statue dealer, and is ordering crates.
      rooms:
        - name: Healer’s Halt
          role: chamber
          features: [stalagmites]
          look: A woman stands among stalagmites, joined to the floor. She holds a spoon in one hand and a notebook in the other.
          search: Meraud Boskenna says that the Sour Corner’s pool, by spoonfuls, would cure the sick. Or it could wake its maker, a lime burner asleep in the Dozen. Blue John will point her out for tobacco, which Meraud has.
        - name: Packing Floor
          role: hall
          features: [crates, barrels]
          look: Ninety new crates stand open, some of them very small. A man in oilskins is counting barrels of lime.
          search: Sylvester Vauxley (AC 7 [12], HD 3, hp 12, sword cane d6, Mv 120, Ml 7) has five packers (AC 7 [12], HD 1, hp 4, mallet d6, Mv 120, Ml 7). He has locked up the only casks that can hold the yellow water, and wears the key. He offers 800 gp to spill the pool. His packers desert if shown who the small crates are for.
      wanderers:
        - "A sleeper’s son: He (AC 9 [10], HD 1, cudgel d4, Mv 120, Ml 10) has saved for years to wake his mother. He fights anyone carrying yellow water."
        - "Two packers: They (AC 7 [12], HD 1, mallet d6, Mv 120, Ml 7) watch who goes to the Sour Corner, and run to tell Vauxley."
      soon: The sick can no longer walk. Someone snaps off a sleeping woman’s finger in [town], and sells it.
      later: Their jaws have set, and they are fed through straws. Vauxley’s wagons arrive, and families stand guard with axes.
      last: Only their eyes move. Leofwin has had himself placed with an arm around his son.
      endings:
        - "Share out the pool: Carry it to [town] in Vauxley’s casks. All two hundred recover, and Leofwin pays 500 gp. The recipe is lost, the twelve sleepers can never wake, and their families curse the party."
        - "Wake the lime burner: Soak her in the pool. Leofwin pays 500 gp. The sick all turn to stone, but she can brew one cure a month. In eighteen years she has woken everyone, the old sleepers too."
        - "Too late: Vauxley spills the pool, and two hundred statues leave [town] in straw. They are much admired in gardens."
  - name: Ninefathers
    entrances:
      - "The Garrow door: under a carved ram facing left; spit before you knock"
      - "The Tulk door: under a ram facing right, and blocked with a hinged slab"
    rooms:
      - name: Clan Threshold
        role: entrance
        features: [statue]
        look: A statue of the First Garrow scowls here, fist raised. Its badge is of newer stone than the rest.
        search: "The badge turns on a pin, and has the Tulk ram on its back. The dead here take anyone wearing both clans’ colors for family: +2 to reactions."
      - name: Nine Coffins
        role: heart
        features: [coffins]
        look: Nine coffins lie in a row, with a name at the head and a different name at the foot.
        search: The shared family tree is embroidered on one long shroud, which runs through all nine coffins. As it is pulled out, each corpse sits up and asks, “Whose child are you?” Any answer but “Yours” earns a blow for d6. Either clan pays 500 gp to hide the shroud.
      - name: Curtain Hall
        role: hall
        features: [pews]
        look: Two blocks of pews stand back to back, with a heavy curtain between. It has been darned from both sides.
        search: A schedule sewn in the curtain’s hem gives each clan alternate days here. Both clans’ grandmothers have initialed it. They have always known, and would kill to keep it quiet.
      - name: Hall of Noses
        role: chamber
        features: [shelves]
        look: Death masks fill the shelves, Garrows on the left and Tulks on the right. It is all the same nose.
        search: A mask held to the face passes its wearer as a cousin in either clan, by lamplight. One is of beaten silver, worth 80 gp.
      - name: Ram’s Place
        role: chamber
        features: [dais]
        look: A dais has been built for a ram’s coffin, with four sockets for the legs. It has never been used.
        search: Under the dais is a bill of sale for the ram whose theft began the feud. A note adds that the two brothers ate it together, drunk, and forgot.
      - name: Those Who Saw
        role: chamber
        features: [bones]
        look: The bones of two young men sit propped together, in different plaids. Each has been stabbed from behind.
        search: The two men met here, learned the truth, and set off to tell it. Each was killed with a knife of his own clan. Whoever carries both knives cannot be surprised by kin or hirelings.
      - name: One Cradle
        role: cell
        features: [beds]
        look: A double cradle, a bed for twins, is carved with two rams. An old woman’s shawl lies folded over it.
        search: When the cradle is rocked, a voice says, “Boys.” Anyone fighting within earshot must save vs. spells or stop, ashamed. Shaking out the shawl does the same, once, anywhere.
      - name: The Nine Mothers
        role: chamber
        features: [tomb]
        look: One plain tomb bears nine women’s names, and no badge. Fresh flowers lie on it, in two bunches.
        search: The wives refused to take sides. Anyone who reads all nine names aloud is not questioned by the nine fathers. A gold thimble (40 gp) lies among the flowers.
    map: The map shows the passages inside the long mound. Both clans’ doors lead into the same ones.
    monsters:
      - name: clan mourner
        number: d6
        mind: person
        stats: AC 7 [12], HD 1, dirk d4, Mv 120, Ml 8
        special: Has come on the wrong day, and takes any stranger for the other clan.
        abilities: 0
        wants: To know why there are enemy footprints in here.
        doing: [pouring whisky on the floor, frowning at a scrap of the wrong plaid, rehearsing a vow of revenge]
      - name: feud-slain cousin
        number: d4
        mind: person
        stats: AC 7 [12], HD 2, rusty sword d8, Mv 90, Ml 12
        special: Learned the truth after death. Whoever wounds it takes half that damage too.
        abilities: 1
        wants: To have died for something.
        doing: [scraping a badge off a shroud, comparing two skulls in silence, pulling a knife out and putting it back]
      - name: pedigree moth
        number: 2d4
        mind: beast
        stats: AC 8 [11], HD ½, nibble d2, Mv 30 fly 120, Ml 5
        special: Hand-sized. Its wings show the names that it has eaten.
        abilities: 0
        wants: Old embroidery.
        doing: [spreading wings marked with half a surname, unraveling a red thread, settling on a carved name]
    traps:
      - {name: Two rams, sign: "Stone rams’ heads face each other from opposite walls, with chipped brows.", effect: "Walk between them: they slam together. Save or take [damage]."}
      - {name: Grandmother’s wool, sign: "Gray yarn is stretched at ankle height, tied in a neat bow.", effect: "Trip the yarn: a sheaf of knitting needles drops. Save or take [damage]."}
      - {name: Spare grave, sign: "A plaid is spread on the floor, with fresh earth heaped nearby.", effect: "Step on the plaid: save or fall for [damage]. The earth slides in over the next three rounds."}
    specials:
      - {look: "A two-handled cup has a different clan’s ram on each side.", search: "A drop of blood in it makes a voice name the giver’s true father, and any inheritance due. On 2 in 6, it is a debt of 100 gp."}
      - {look: "An ancestor’s bonnet hangs on a peg.", search: "The dead here take its wearer for kin, at +2 to reactions. The wearer grows the family nose, and both clans suspect a spy."}
    containers:
      - Chest with a different lock at each end
      - Heirloom chest with two crests
      - Ram-headed funeral urn
      - Grandmother’s ironbound workbox
    hiding:
      - behind a badge that has been carved over
      - under two wreaths wired together
      - rolled in a plaid of both patterns
    objects:
      - a pair of twins’ silver rattles
      - a gold brooch that splits into two badges
      - a snuff horn engraved with both mottoes
    keys:
      - a key with a ram at each end
      - a key inside a ball of gray wool
    secrets:
      - Two carved rams stand back to back; turn them to face each other.
      - A name on the wall is half chiseled out; say both surnames.
    clues:
      - A will leaves the same hoard to both sons, and says that it stays in [room] until they can share.
    levers:
      - A ram’s horn handle juts from the wall. Turning it draws a stone partition across the middle of [room].
    quarrels: ["This side wants the horn spoon from which the twin founders were both fed, which is kept in [room]. Fetching it earns 50 gp and a cousin’s welcome."]
    trouble:
      opens: "Strangers to the feud are waking with the family nose. Each morning a few more people in [town] are Garrows or Tulks, and hate the other kind. The clans have run short of sons, so their two grandmothers are stitching townsfolk onto the family tree at [ruin]. In ((2d6+10)) days they will finish, and the town will go to war with itself."
      hook: "The divided bed: Humphrey Tuft runs into the party with a new nose and a fork in his arm. His wife woke up a Tulk. He offers 400 gp to follow two suspicious old women to [ruin]."
      people:
        - "Humphrey Tuft: A hatter in [town], and a Garrow since Tuesday. He loves his wife, and has had himself tied to a chair at night so as not to burn her out."
        - "Granny Oighrig Garrow: At [ruin], sewing. She has buried six sons for the feud. If it ever stops they died for nothing, and so it must not stop."
        - "Granny Beathag Tulk: At [ruin], threading the needles. Oighrig is her only friend. She is sick of funerals, and would yield if given a way to save face."
      town: The same large nose is on every third face. Households have chalk lines down the middle, and people weep for ancestors whom they never had. Any mention of a ram starts a brawl.
      rumors:
        - says: Two old women in different plaids bought all my red thread, and a list of who lives here. They left arm in arm.
        - says: It’s catching. Wear a clothes peg on your nose, and you’ll be spared.
          but: It takes whoever is stitched onto the tree at [ruin].
      rooms:
        - name: Picking Sides
          role: chamber
          features: [table]
          look: Slips of paper lie on a table in two heaps, beside a teapot and two cups. Each slip bears a name.
          search: The slips name the people of [town]. A note in Beathag’s hand says that no stitch can be unpicked until the shroud is drawn from the Nine Coffins. It adds, “Or I could hem them under the Nine Mothers, who took no side.”
        - name: The Sewing Circle
          role: hall
          features: [pews]
          look: Two tiny old women share a pew, embroidering the end of a strip of linen. It runs away through a slot in the wall.
          search: The linen is the shroud’s tail, and heals if cut. The grandmothers (AC 9 [10], HD 1, hp 3, needle d3, Mv 60, Ml 11) have four hired killers (AC 7 [12], HD 1, hp 5, dirk d4, Mv 120, Ml 9). Each round they stitch one intruder, who saves or fights for them for a turn. The shawl from One Cradle, shaken out, makes both stop and listen.
      wanderers:
        - "New cousins: A baker and a tailor from [town] (AC 9 [10], HD 1, cudgel d4, Mv 120, Ml 8) have come to lay wreaths. Each demands help against the other."
        - "A tug: One character feels a needle pass through their name, and must save or grow the nose for a day."
      soon: Half of [town] has the nose. Shops serve one clan only, and ask the party to declare.
      later: A midwife is killed over a ram stolen two centuries ago. Clan sergeants arrive with cartloads of spears.
      last: Two armies with one face glare across the middle of [town]. Humphrey and his wife are in the front ranks.
      endings:
        - "Show the shroud: Draw it from the Nine Coffins, unpick the town, and display the rest. The noses shrink, the feud collapses, and Humphrey pays 400 gp. The grandmothers spend all that they own on assassins."
        - "Hem them in: Have Beathag sew the nine names from the Nine Mothers above the townsfolk, who become neutral kin. Humphrey pays 400 gp, and each clan 500 gp for silence. The noses stay, and the feud goes on."
        - "Too late: Four hundred die in [town] in a day. The survivors now have real grievances, and need no stitching."
  - name: Hush Level
    entrances:
      - "The felt door: it opens without a sound, unless somebody knocks"
      - "The rabbit hole: a sandy slide, which brings down pebbles at every grunt"
    rooms:
      - name: Slipper Room
        role: entrance
        features: [shelves]
        look: Felt slippers fill the shelves, under a painting of a finger laid to lips. Dust sifts down as you breathe.
        search: "A sign warns, truly, that a shout or clash of metal in this mine drops the roof: 2d6 to all in the room. There are slippers and weapon muffles for eight people."
      - name: Hiccup Face
        role: heart
        features: [crystals, rubble]
        look: Silver crystals cover the wall like frost. An arm sticks out of the rubble below, holding a pick.
        search: The felt-headed silver pick silently cuts 100 gp of silver a turn here, for eight turns. Whoever pries it from the dead hand catches hiccups, and must save vs. poison each turn or bring down the roof (2d6 to all). A fright cures the hiccups, if it is a quiet one.
      - name: Hanging Acre
        role: hall
        features: [pillars]
        look: Thin pillars of stacked slate hold up a roof that sags between them like wet canvas.
        search: The roof is so weak that even speech drops it, on 1 in 6. A cord links the pillars to a safe corner; one tug does 4d6 to everyone else in the room.
      - name: Finger School
        role: chamber
        features: [pews]
        look: Padded pews face a wall of painted hands. The rudest signs have been touched up most often.
        search: The paintings teach the miners’ sign language; an hour’s study is enough for tactics. A magic-user who studies all day learns to cast one chosen spell silently.
      - name: Sneezing Room
        role: chamber
        features: [barrels]
        look: Barrels lie on their sides, each lined with fleece and pierced with a hole the size of a head.
        search: Miners put their heads in the barrels to cough, laugh or grieve. A corked one holds ten years of screams. Rolled at an enemy, it bursts, and drops the roof there (2d6).
      - name: Muffled Stable
        role: chamber
        features: [cart]
        look: A cart with quilted wheels stands by a manger. Four knitted socks, pony-sized, hang up to dry.
        search: The cart moves 400 pounds in silence, but someone has wired a bell beneath it, with the clapper tied by one hair. Unless removed, it rings at the first bump.
      - name: Foreman’s Rage
        role: cell
        features: [table]
        look: A table is heaped with slates, on which someone has written in larger and larger capitals.
        search: The last slate says “SEND HIM UP, HE HAS BEEN AT THE FIZZY BEER.” Three bottles remain beneath the table. Each pops loudly d4 rounds after being shaken.
      - name: Chapel of Whispers
        role: chamber
        features: [bell]
        look: A bell hangs from the roof, knitted entirely from gray wool. Kneeling pads lie around it.
        search: Swinging the bell makes a silence that lasts three turns, in this room and those next to it. No noise then drops the roof, and no spell can be spoken.
    map: The map shows the workings behind the felt door. Even the rails are wrapped in rag.
    monsters:
      - name: returning miner
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, padded mallet d4, Mv 90, Ml 8
        special: Has not spoken in years. Tackles anyone who draws a deep breath.
        abilities: 0
        wants: Help bringing a friend’s body from the seam.
        doing: [laughing in complete silence, sucking a crust to soften it, easing a wedge into a crack]
      - name: pent echo
        plural: pent echoes
        number: d3
        mind: mindless
        stats: AC 6 [13], HD 1, buffet d4, Mv 150, Ml 12
        special: If slain, it shouts and drops the roof (2d6). A sack holds it.
        abilities: 1
        doing: [quivering in the air like heat, bouncing from wall to wall, murmuring the first half of a word]
      - name: blind cave cat
        number: d3
        mind: beast
        stats: AC 7 [12], HD 1, claws d4, Mv 150, Ml 6
        special: Hunts by ear. Yowls if hurt or trodden on.
        abilities: 0
        wants: To be carried.
        doing: [stalking the sound of a drip, patting a pebble toward an edge, yawning without a sound]
    traps:
      - {name: Stacked dinner tins, sign: "A tower of tins stands in the way, with a thread tied to the lowest.", effect: "Catch the thread: save to grab the tins, or the clatter drops stone for [damage] on all."}
      - {name: Dust pocket, sign: "Fine yellow dust lies thick here, around a dropped handkerchief.", effect: "Walk through with the nose uncovered: save or sneeze, bringing down a slab for [damage]."}
      - {name: Ringing slate, sign: "The felt on the floor has worn through, showing loose slates.", effect: "Cross in hard boots: the slates ring. Save or take [damage] from the roof."}
    specials:
      - {look: "A fleece-lined mask hangs on a peg.", search: "Its wearer can shout or cast spells without being heard. After each use, save or be voiceless for a day."}
      - {look: "A small music box lies in a nest of wool, with its lid tied shut.", search: "It is worth 60 gp. The string is rotten; in any fight, on 1 in 6, it opens and plays a loud march."}
    containers:
      - Quilted pay chest
      - Ore box with leather hinges
      - Felt-lined tool locker
      - Strongbox in a knitted cover
    hiding:
      - in the toes of a heap of slippers
      - behind the felt on the wall
      - inside a fat gray cushion
    objects:
      - a silver bell with no clapper
      - a gold medal for ten years’ silence
      - a branch of native silver in lamb’s wool
    keys:
      - a key sewn into a felt sleeve
      - a key on a ring of twenty that will jingle
    secrets:
      - A painted hand on the wall makes a sign; copy it.
      - A square of felt is buttoned to the wall; unbutton it.
    clues:
      - A row of chalked hand signs, easy to follow, shows a miner hiding his best finds in [room].
    levers:
      - A padded cord runs along the roof. Pulling it rings a bell in [room], and drops the roof there for 2d6.
    quarrels: ["This side wants the foreman’s felt-wrapped snuffbox, never once opened, which is kept in [room]. Fetching it earns 50 gp of silver and a guide in slippers."]
    trouble:
      opens: "A whole town has the hiccups, and cannot sleep. A woman caught them at [ruin], from kissing her dead sweetheart’s hand, and brought them home to [town]. They are his hiccups, and no common fright cures them. The sufferers are falling into step. In ((2d6+10)) days all will hiccup as one, and shake down every roof."
      hook: "The request: A hollow-eyed crowd begs the party to frighten it. When that fails, Tegen Polwhele admits where she caught the hiccups. She offers a collection of 500 gp to end them at [ruin]."
      people:
        - "Tegen Polwhele: A laundress in [town]. She saw her sweetheart’s ghost at the mine, still working, and had not the heart to tell him. She begs the party to be kind."
        - "Clemo Tippett: The ghost, at [ruin]. His hiccups brought down the roof that killed him. He thinks that he got away with it, and is saving for the wedding."
        - "Captain Hannibal Chegwidden: The old foreman, at [ruin]. He hopes to reopen the seam, and offers 300 gp more if the mine is left standing."
      town: The noise is like a pond of frogs. People drink from the wrong side of cups, and leap at each other from doorways. Visitors must save each night or get no rest.
      rumors:
        - says: The miners corked up ten years of screams at [ruin]. Now that would frighten anybody.
        - says: Hold your breath for a count of three hundred. It cured my neighbor.
          but: It killed him, and he is still hiccuping.
      rooms:
        - name: Foreman’s Vigil
          role: chamber
          features: [beds]
          look: An old man lies on a bed with a pillow strapped over his mouth. He jerks every few seconds, and holds up a slate.
          search: Hannibal Chegwidden writes that either the town or the ghost needs a true fright. The corked barrel in the Sneezing Room would do for the town. The ghost heeds only hand signs, taught in the Finger School.
        - name: Clemo’s Shift
          role: hall
          features: [pillars]
          look: A gray young man tiptoes among cracked pillars, stacking ore that is not there. He hiccups without a sound, and dust falls.
          search: Clemo (AC 5 [14], HD 4, hp 16, cold pick d6, Mv 120, Ml 10) fights only if struck, and returns in a turn if slain. Asked in signs, he follows the party anywhere. Shown his own arm at the Hiccup Face, he screams, and the whole mine falls. The bell in the Chapel of Whispers, unhooked and swung beside him, delays that three turns.
      wanderers:
        - "A sufferer: A sleepless tailor from [town] has come to complain. He hiccups in d4 rounds, dropping the roof for 2d6, unless muffled."
        - "A loose hiccup: It (AC 6 [13], HD 1, buffet d4, Mv 150, Ml 12) bounces toward the nearest open mouth. A sack holds it."
      soon: Whole streets of [town] hiccup together, and slates slide off. The dogs and horses have caught it.
      later: Nobody has slept for a week. Chimneys fall, and people walk into fires with their eyes open.
      last: Only one old man is still out of step. Everyone in [town] is begging him to keep it up.
      endings:
        - "Frighten the town: Wheel out the barrel on the cart from the Muffled Stable, and burst it in [town]. Tegen and Hannibal both pay. One street falls, everyone has the miners’ nightmares, and Clemo works on alone."
        - "Tell Clemo: Lead him to his body, swing the bell, and run. Every hiccup stops, and he rests. Tegen pays 500 gp, and gives her 100 gp wedding ring. The mine and its silver are buried forever."
        - "Too late: One great hiccup levels [town]. The survivors scatter, and carry it to every village."
  - name: Fane of Amends
    entrances:
      - "Under the pans: steps go down where the great scales’ post meets the turf"
      - "The killers’ door: a low hatch behind one column, for coming unobserved"
    rooms:
      - name: Declaration
        role: entrance
        features: [altar]
        look: A slab altar is worn by the heels of corpses. Above it is carved “Who Did This?”
        search: Anyone who reads the carving and has killed a person must save vs. spells or name the victims aloud. Smaller letters explain that only a killer’s own silver can raise the dead.
      - name: The Beam
        role: heart
        features: [machine, dais]
        look: The scales’ machine comes down through the roof to a dais. A green weight creeps along its arm, toward the end.
        search: A corpse on the scales revives when balanced with its killer’s silver (about 1,500 gp). The jade counterweight (500 gp) creeps outward while any yearly payment is overdue. In twelve days it will drop, and everyone ever raised will die. Unhooking it cancels all debts, but the scales never work again.
      - name: Yearly Payments
        role: hall
        features: [shelves, barrels]
        look: Shelves hold a lamp for each person raised, above a barrel for each killer. Several lamps are guttering over one barrel.
        search: The guttering lamps are the victims of one bandit, now ninety and penniless. He owes 120 gp, and the money must be his own. Wages would count, if someone hired him.
      - name: Waking Room
        role: chamber
        features: [beds]
        look: Beds stand in pairs, one soft and one hard. The hard ones have a stool and a bowl for spooning broth.
        search: Killers nursed their revived victims in these beds. Anyone tended here overnight by the person who wounded them heals fully. A shelf of wedding favors suggests how it often ended.
      - name: Short Weight
        role: chamber
        features: [cage]
        look: Something in a cage has a woman’s left side, alive and knitting. The right is bones.
        search: The woman’s husband killed her, then paid half her weight in plated lead. She has been like this for thirty years. She names him, and begs to have the other 750 gp collected.
      - name: Silver Sink
        role: chamber
        features: [pit]
        look: Coins lie thick around the lip of a pit. From far down comes the sound of careful counting.
        search: The spilled coins come to 130 gp. If any are taken, the counting stops, and the thief loses 1 hit point until they are returned.
      - name: Volunteer’s Cell
        role: cell
        features: [table]
        look: A knife and a purse lie on a table, with a contract signed by two people.
        search: The contract shows that a dying man hired a friend to murder him, so as to be raised cured. The friend never came back with the silver; the purse holds his address.
      - name: Those Who Declined
        role: chamber
        features: [coffins]
        look: Six coffins lie here, their lids dented by heaps of silver. Each is chalked with the word NO.
        search: These victims refused to come back. One, a girl, will rise if her killer is brought to say why he did it. He is a judge now. Her mother offers 200 gp.
    map: The map shows the temple under the hilltop. The columns and the great scales stand on its roof.
    monsters:
      - name: temple weigher
        number: d3
        mind: person
        stats: AC 8 [11], HD 1, brass weight d6, Mv 90, Ml 8
        special: Knows at a glance anyone’s weight, and how many they have killed.
        abilities: 0
        wants: The overdue payment made, and the jade weight left alone.
        doing: [biting a doubtful coin, trimming a failing lamp, pacing out the days that are left]
      - name: unappeased kinsman
        plural: unappeased kinsmen
        number: d4
        mind: person
        stats: AC 6 [13], HD 2, axe d8, Mv 120, Ml 10
        special: Attacks known killers first, at +2 to hit.
        abilities: 1
        wants: Blood, whatever silver has been paid.
        doing: [waiting with an axe across both knees, unfolding a bloodstained shirt, flinging a purse at the wall]
      - name: makeweight
        number: d6
        mind: mindless
        stats: AC 4 [15], HD ½, drop d3, Mv 60, Ml 12
        special: A walking brass weight. Climbs into the pack of whoever carries least.
        abilities: 0
        doing: ["standing to attention, stamped ONE POUND", waddling after a rolling coin, balancing on one edge]
    traps:
      - {name: Balanced floor, sign: "A long slab has a pivot at the middle, and a clean gap all around.", effect: "Cross without someone on the other end: save or be tipped into a pit for [damage]."}
      - {name: Killer’s step, sign: "A red line crosses the floor, beside the carved words “Clean Hands Only.”", effect: "Cross it, having killed a person: save or suffer that same wound, for [damage]."}
      - {name: Hanging pan, sign: "A bronze pan hangs overhead, chained to a dish of coins on the floor.", effect: "Take a coin: the pan drops. Save or take [damage]."}
    specials:
      - {look: "A pair of hand scales has a drop of blood in one pan.", search: "Each 10 gp of silver put in the other pan vanishes, and heals 1 hit point. Unless paid again within a year, the wounds reopen."}
      - {look: "A strip of linen is marked with the outline of a knife wound.", search: "Laid on a corpse, it shows the killer’s face. It also shows the user’s face to the killer, in a dream."}
    containers:
      - Coffer shaped and sized like a child
      - Blood money chest with two keyholes
      - Case for brass weights
      - Silver bin marked off in pounds
    hiding:
      - inside a hollowed false weight
      - under a shroud that is no longer needed
      - in the oil jar of a dead lamp
    objects:
      - a silver death mask with open eyes
      - a dagger gilded by the man it killed
      - a wedding cup inscribed from victim to killer
    keys:
      - a key hanging in balance with a feather
      - a key sewn into a shroud’s hem
    secrets:
      - Two small pans hang on the wall; load them equally.
      - A carved ear is set in the wall; confess any wrong to it.
    clues:
      - A killer’s letter tells his victim that ten years’ payments are laid by in [room], in case he dies first.
    levers:
      - A sliding weight rides on a bar. Pushing it to the end makes everything in [room] twice as heavy for a turn, halving movement.
    quarrels: ["This side wants the temple’s one true ounce weight, which is kept in [room]. Fetching it earns 50 gp in silver, honestly come by."]
    trouble:
      opens: "Nine leading citizens were murdered, and are back at work. A silver lord killed them, and paid to raise them on the scales at [ruin]. They live only while he keeps paying, so they do as he says. In ((d3+8)) days they will sign over every house and field in [town], or he will let their payments lapse."
      hook: "The scar: Alderwoman Theodosia Greaves loosens her scarf, and shows the party where her throat was cut. She offers 600 gp to free the nine from their murderer, who is at [ruin]."
      people:
        - "Theodosia Greaves: One of the nine, in [town]. She defied him, so he killed her son too, and has not raised him. She can borrow 1,500 gp more, at ruinous cost."
        - "Marmion Derwentry: The silver lord, at [ruin]. He thinks it no crime to take what he gives back. He is terrified of dying, and would obey anyone who held his life."
        - "Weigher Eulalia Pellowe: A priestess at [ruin]. She may not refuse a killer’s silver. She has thought of two remedies, and is ashamed of both."
      town: Nine people in high collars vote for whatever a certain letter tells them. Rents have doubled, and bailiffs wear a silver badge. Anyone who protests is asked how much they weigh.
      rumors:
        - says: Greaves’s boy never came back with the others. They’re keeping him in salt at [ruin].
        - says: Put a knife in Derwentry and leave him in a ditch. That frees all nine.
          but: Their payments would stop, and they would die.
      rooms:
        - name: Salting Room
          role: chamber
          features: [coffins]
          look: A young man lies in a coffin of salt. A priestess is combing his hair.
          search: This is Theodosia’s son. Eulalia Pellowe says that unhooking the counterweight at the Beam frees the nine, but then he can never rise. Or someone could kill Derwentry, raise him, and so own him. Wages from Theodosia would count as the killer’s own silver.
        - name: Creditor’s Lodging
          role: hall
          features: [table, chest]
          look: A neat, small man dines at a table, while a servant tastes each dish. Nine labeled razors lie on a chest beside him.
          search: Derwentry (AC 7 [12], HD 2, hp 7, razor d4, Mv 120, Ml 5) has four guards (AC 5 [14], HD 2, hp 9, sword d8, Mv 90, Ml 8). He sends them out to talk privately with anyone who offers to betray Theodosia. The chest holds 400 gp. He has not heard of the old bandit’s arrears, in Yearly Payments; told, he sends all his guards to find the man.
      wanderers:
        - "Derwentry’s patrol: Two of his guards (AC 5 [14], HD 2, sword d8, Mv 90, Ml 8) make their round of the Beam. They have not been paid this month."
        - "One of the nine: A gray-faced notary has come to beg. He betrays the party to Derwentry, unless promised his life."
      soon: The nine sell Derwentry the common land of [town], for one coin. His fences go up overnight.
      later: A schoolmaster speaks against him, and vanishes. Two days later he is back, in a high collar, praising Derwentry.
      last: The deeds are laid out in [town], with nine pens. Theodosia asks the party whether dying again will hurt.
      endings:
        - "Unhook the weight: All debts are canceled, and Derwentry is hanged. The party has the jade, and Theodosia’s 600 gp. Her son stays dead, as will everyone murdered hereafter."
        - "Own the owner: Kill Derwentry, and raise him with Theodosia’s 1,500 gp. He frees [town], raises her son, and pays the party 800 gp. His killer owes 120 gp yearly, and the old bandit’s debt must still be met."
        - "Too late: Derwentry owns [town], and its people are his tenants or his corpses. Other rich men start asking the way to [ruin]."
  - name: Fiddler’s Sink
    entrances:
      - "The green crack: sidle in at the worn ring, left foot first, on the beat"
      - "The wallflowers’ gap: behind a thorn bush, where people crept out for air"
    rooms:
      - name: Cloak Heap
        role: entrance
        features: [rack]
        look: A rack sags under cloaks a century out of fashion, still wet with rain. A reel is playing somewhere.
        search: The music is heard all through the cave, and each turn spent hearing it is a day outside. Plugged ears prevent this; a candle here has wax enough for three people.
      - name: The Long Reel
        role: heart
        features: [dais, circle]
        look: Forty dancers whirl in a circle, flushed and laughing. On a dais, a gray man saws at a fiddle with one string.
        search: The fiddle’s one gut string is the fiddler’s own, and still attached. If someone else plays a tune through, he can stop, and gives up the string. A player who fails a Dexterity check takes his place forever. Cutting the string kills him. Either way, the freed dancers go home and want their farms back.
      - name: Supper Interval
        role: hall
        features: [table, barrels]
        look: A table of pies steams beside a barrel. The same pie has been going cold since your grandmother’s day.
        search: The pies are excellent mutton, and stay hot for a year. Anyone who drinks the ale must save vs. spells or join the dance.
      - name: Sitting Out
        role: chamber
        features: [pews]
        look: A girl on a pew is rubbing her foot. She asks if it has stopped raining; her baby is with a neighbor.
        search: The girl thinks that it is still the night she came. She knows that the fiddler longs for someone to take over. Her great-grandson has the farm, and would pay 100 gp to keep her here.
      - name: Heirs’ Handiwork
        role: chamber
        features: [rubble, cart]
        look: Fresh rubble and a cart of mortar stand by a half-built wall. The trowels have been dropped in a line.
        search: The dancers’ heirs came to wall up the cave, and are now dancing too. Their coats hold 55 gp, and six pairs of earplugs that they forgot to put in.
      - name: Worn-Out Shoes
        role: chamber
        features: [bones]
        look: Shoes are heaped to the roof, danced through. Lower down there are small bones in them.
        search: "The shoes are from an earlier dance, which went on after the dancers’ feet wore through. One red pair is whole: it adds 30 to movement, but the wearer cannot stand still or hide."
      - name: The Spare Case
        role: cell
        features: [coffins]
        look: A fiddle case lies open, the size of a coffin. Three snapped strings are coiled in it, each labeled with a name.
        search: The strings are all that is left of three earlier fiddlers. Burning one gives back a day lost here to everyone who breathes the smoke, and a voice says thank you.
      - name: Courting Nook
        role: chamber
        features: [stalagmites]
        look: Behind two stalagmites, a young man kneels to a dropped shawl, practicing a proposal.
        search: The young man asks the party to fetch his girl from the dance. She left early, and her gravestone stands by the cave mouth. Told gently, he gives up the ring (80 gp).
    map: The map shows the caves inside the green hill. Their floors have been danced as smooth as glass.
    monsters:
      - name: breathless dancer
        number: d6
        mind: person
        stats: AC 9 [10], HD 1, slap d2, Mv 150, Ml 7
        special: Thinks that it is still the first night. Knows where old savings are buried.
        abilities: 0
        wants: A drink of water, then back to the reel.
        doing: [fanning a flushed face, pinning up a torn hem, asking after people long dead]
      - name: dance caller
        number: d2
        mind: person
        stats: AC 6 [13], HD 2, staff d6, Mv 120, Ml 9
        special: Dead. Calls a step each round; one hearer saves or does it.
        abilities: 1
        wants: Enough couples to make up a set.
        doing: [beating time with a shinbone, chalking footprints on the floor, croaking “Change partners” at the wall]
      - name: empty dancing shoe
        number: 2d4
        mind: mindless
        stats: AC 6 [13], HD ½, kick d2, Mv 150, Ml 12
        special: Tries to get onto a bare foot. Stops dead for any other tune.
        abilities: 0
        doing: [tapping heel and toe, circling in search of a mate, flapping a worn-out sole]
    traps:
      - {name: Polished slope, sign: "The floor shines like ice, and slants toward a wall with dents in it.", effect: "Cross at more than a shuffle: save or spin into the wall for [damage]."}
      - {name: Slow air, sign: "A dropped cup hangs a foot above the floor, still spilling.", effect: "Pass within reach of it: save or take three turns to finish the step."}
      - {name: Snapped string, sign: "A gut string is stretched across at neck height, humming with the reel.", effect: "Touch it: it snaps like a whip. Save or take [damage]."}
    specials:
      - {look: "A lump of golden rosin lies in a twist of paper.", search: "Rubbed on the fingers, it gives +4 to checks for playing music today. The user must save or hum constantly, spoiling surprise."}
      - {look: "A dance card hangs by a ribbon, with one line blank.", search: "Whoever signs has 1 better AC in these caves. A cold partner comes for that dance a year from tonight, for 2d6 days."}
    containers:
      - Iron-hasped bagpipe case
      - Prize chest tied with faded ribbon
      - Wedding hamper with a brass lock
      - Doorkeeper’s box for swords
    hiding:
      - inside a split drum
      - under a garland that is still fresh
      - in the pocket of a cloak a century old
    objects:
      - a pair of silver shoe buckles worn thin
      - a fiddle bow tipped with gold
      - a garland of enamel harebells
    keys:
      - a tuning peg cut into a key
      - a farmhouse key, dropped from a dancer’s pocket
    secrets:
      - Worn footprints lead up to the wall; dance them in order.
      - A crack in the wall hums one note; sing it back.
    clues:
      - A note from a girl to her sweetheart says that their running-away money is in [room], and to meet after this dance.
    levers:
      - A stone stopper plugs a hole in the wall. Pulling it floods [room] with the reel; all there save or dance for a turn.
    quarrels: ["This side wants the ribbon promised to the night’s best dancer, which is kept in [room]. Fetching it earns 50 gp in old coin and wax for every ear."]
    trouble:
      opens: "Nobody can die, and no baby can be born. After a great fire in [town], a mother ran to [ruin] and had the town’s name called into the endless dance. Thirty people who were burned past saving still breathe, and beg to stop. Nine women are long overdue. In ((2d6+10)) days the figure closes, and it will be so forever."
      hook: "The midwife’s plea: Alisoun Hepworth shows the party a woman eleven months with child, whose foot taps to no music. She gives them wax for their ears, and offers 500 gp to go to [ruin]."
      people:
        - "Alisoun Hepworth: A midwife in [town], who also nurses the burned. She has asked each of the thirty what they want. Half say death, and half say anything but this."
        - "Janet Lowrie: The mother, at [ruin]. She did it for her son Col, who is sixteen and the worst burned. She thinks that she has been gone about a day."
        - "The Master of the Set: The oldest of the dead dance callers, at [ruin]. He is short of dancers, never lies, and will always trade."
      town: Every foot taps the same slow time. Slaughtered hens walk about, and the burned lie in a barn where nobody can bear to stay. Anyone brought to 0 hit points here stays awake, and feels it.
      rumors:
        - says: Nobody feels any pain in that dance at [ruin]. My grandfather saw a man with a broken back get up and join it.
        - says: It’s a blessing on us. Give those poor souls time, and they’ll heal.
          but: They will neither heal nor die.
      rooms:
        - name: Mother’s Bench
          role: chamber
          features: [pews]
          look: A woman with singed hair sits on a pew, holding a boy’s scorched cap. She is smiling with relief.
          search: Only Janet Lowrie can ask to undo her bargain, and she does so if told how Col suffers. The Master will want something in exchange. Otherwise, only ending the Long Reel will free the town.
        - name: Calling the Figure
          role: hall
          features: [circle, dais]
          look: A skeleton in a tailcoat stands on a dais. Chalk streets fill a circle on the floor, and tiny footprints dance along them.
          search: The Master (AC 4 [15], HD 5, hp 22, staff d8, Mv 120, Ml 11) rises in a turn if slain, and the chalk returns if rubbed out. If Janet asks, he releases the town for thirty new dancers, who will feel no pain. He lets anyone try the fiddle, expecting them to fail. Wearing the red pair from Worn-Out Shoes gives +4 on that check.
      wanderers:
        - "Col’s shadow: A scorched shadow drags itself through the steps. It points toward Mother’s Bench, and puts its hands together."
        - "Stewards: Two dead callers (AC 6 [13], HD 2, staff d6, Mv 120, Ml 9) pluck the wax from guests’ ears. They leave dancers alone."
      soon: The dying are carried into [town] from miles around, and then cannot be got to leave. The barn is full.
      later: Two men settle a quarrel with axes, and both are still asking for help. Bread will not rise, nor seed sprout.
      last: Everyone in [town] rises and takes a partner, the burned among them. They stand waiting for the note.
      endings:
        - "End the dance: Play a tune through in the Long Reel, or cut the string. The thirty die, nine babies are born, and Alisoun pays 500 gp. Forty dancers come home to claim their farms."
        - "Make up the set: Have Janet ask, and cart the thirty to the cave. They rise and dance, laughing, and never come home. Alisoun pays 500 gp, and the Master 200 gp. The fiddler must play on."
        - "Too late: [town] dances. Nobody there dies, is born or sits down, and the sound carries a little farther every year."
troubles:
  - opens: The feud was to end with a wedding
    hook: "The bride’s errand: Ishbel Tulk stops the party in the street, since they belong to neither clan. She offers her 500 gp dowry to have her groom brought quietly back from [ruin]."
    people:
      - "Ishbel Tulk: The bride, at the dressmaker’s in [town]. She knows that her mother took the groom, but not why. She has overheard the kidnappers’ password, “Dear Robert.”"
      - "Dame Grizel Tulk: The bride’s mother, at [ruin] with four nephews. She has just learned who killed her son Robert. She wants the wedding stopped, and cannot bear to say why."
      - "Ewan Garrow: The groom, caged at [ruin]. He killed Robert in a night raid, before he met Ishbel. He loves her, and will promise anything to keep it from her."
    town: Wedding garlands hang over shuttered shops. Garrow and Tulk guests are arriving early, in mail. Beds cost double, and anyone who draws a weapon starts a brawl on 3 in 6.
    rumors:
      - says: The bride’s mother ordered a wedding hamper sent to [ruin]. Who picnics at a time like this?
      - says: The Garrows have hidden their own groom, to shame the bride. It was their knife.
        but: Dame Grizel had the knife made, to throw the blame.
    rooms:
      - name: Kidnappers’ Mess
        role: chamber
        features: [table, crates]
        look: A wedding hamper has been unpacked from its crate onto a table. Someone has been practicing Garrow brands on the cheese.
        search: "Five more knives with Garrow badges lie here, and a Tulk smith’s bill for making them. A note says: “Keep him fed until the wedding is off. Password, Dear Robert. Aunt Grizel.”"
      - name: The Groom’s Keep
        role: hall
        features: [cage, table]
        look: A young man in wedding clothes holds wool through the bars of a cage. At a table, a gray woman winds it.
        search: Dame Grizel (HD 1, shears d4) has learned that Ewan, the groom, killed her son. He admits it; his bride does not know. Four nephews (AC 6 [13], HD 2, hp 9, sword d8, Mv 120, Ml 8) attack anyone who lacks the password. Grizel wears the cage key, and frees Ewan if he swears to tell Ishbel before the wedding.
    wanderers:
      - "Two of the four nephews: These Tulks (AC 6 [13], HD 2, sword d8, Mv 120, Ml 8) wear Garrow badges, upside down. They attack unless greeted with “Dear Robert.”"
      - "Garrow trackers: Three of the groom’s cousins (AC 7 [12], HD 1, spear d6, Mv 120, Ml 9) seek him. If they meet a Tulk, the feud resumes."
    soon: Guests camp in two fields outside [town]. Armed parties stop all travelers, and search their packs for a groom.
    later: Ewan’s best man is stabbed over the seating. Both clans take hostages, and every gate asks strangers whose side they are on.
    last: The feast tables become barricades. Ishbel waits at the altar in a mail shirt, and adds her last 200 gp to the reward.
    endings:
      - "Fetch him quietly: Free Ewan and say nothing. The wedding goes ahead, and Ishbel pays you her 500 gp dowry. Dame Grizel knows your faces, and may tell her story any day."
      - "Make him confess: Ewan tells Ishbel at the church door. She marries him after a year’s silence and a blood price of 600 gp; her dowry covers 500, if you give it up. That peace lasts."
      - "Too late: Ninety die at the wedding breakfast. [town] is split by a wall, every road has two tolls, and no hireling will serve beside one of the other clan."
  - opens: Silver is being spent in
    hook: "The marked change: The party is handed a black old coin in change. The shepherd Tibby Aske begs it from them, and offers a tenth of her flock to anyone who will plead for her at [ruin]."
    people:
      - "Tibby Aske: A shepherd, sleeping in the sheep pens of [town]. She has forty ewes left of two hundred. She has followed the dead to [ruin], and can show the way."
      - "Lemuel Scarth: The last of four tunnelers, now a prisoner at [ruin]. He wrote down where every coin was spent, and will say anything to see daylight."
      - "The Reckoner: The barrows’ dead treasurer, at her counting table in [ruin]. She bears no malice, and never sleeps. She wants her books to balance, and will hear offers."
    town: Everyone has new boots, and the shepherds have stopped speaking to them. Prices are up by half, and every purchase brings d4 black old coins in change, which the dead can smell.
    rumors:
      - says: Lemuel Scarth stood drinks all month in black silver, and wrote down every round. Then he went back for more.
      - says: Melt those old coins down and the dead lose track of them.
        but: The dead count by weight, and add a fee for damage.
    rooms:
      - name: Tunnelers’ Split
        role: chamber
        features: [table, barrels]
        look: Spades lean on a barrel. Three heaps of old silver lie on a table, and three hats, with nobody under them.
        search: The heaps hold 140 of the missing coins. Lemuel’s pocket book, beside them, lists who was paid the rest, street by street. With it, collecting them takes five days instead of fifteen.
      - name: Barrow Exchequer
        role: hall
        features: [table, bones]
        look: Through a ragged hole, a dead woman slides beads along a counting table. Sheep bones are stacked behind her in tens.
        search: The Reckoner (AC 4 [15], HD 5, hp 24, cold touch d8, Mv 90, Ml 12) wants her 4,000 coins; if she is destroyed, another rises at dusk. She will take 800 gp in new silver instead, or a living clerk for seven years. Lemuel kneels as her footstool, and begs you to find a clerk. His three partners are among the bones.
    wanderers:
      - "Dead drovers: Three (AC 6 [13], HD 2, bronze goad d6, Mv 60, Ml 12) bring in tonight’s ten sheep. Hindered, they take a character instead."
      - "An auditor: This corpse (AC 6 [13], HD 3, cold touch d6, Mv 90, Ml 12) sniffs every purse for barrow silver, takes it, and gives a receipt."
    soon: Tibby brings her ewes inside [town], and still loses them. Mutton is nearly free, and shopkeepers hide old coins in your bread.
    later: The dead go door to door by night, with scales. Anyone carrying an old coin wakes with a tally on the forehead.
    last: The town’s last ewe is gone. Tibby and thirty other shepherds find numbered tags on their ears, and ask to sleep in the party’s room.
    endings:
      - "Pay it back: Pry the coins out of [town], purse by purse, or raise 800 gp. The Reckoner returns Lemuel and every sheep not yet slaughtered, and tips you 400 gp. No shopkeeper ever forgives you."
      - "Leave a clerk: Someone living serves the Reckoner for seven years, and she writes off the debt. The town keeps its silver, and gives a house to whoever found the volunteer."
      - "Too late: The shepherds are taken, and tend dead flocks by moonlight. The hills go to gorse, wool triples in price, and anyone sleeping outdoors is counted."
  - opens: The hills are settling. Old workings run
    hook: "The hole in the street: A cart drops through the cobbles in front of the party. Keziah Trounce throws them a rope, then offers the council’s 800 gp to go to [ruin] and stop the falls."
    people:
      - "Keziah Trounce: A retired pit captain, roping off streets in [town]. She knows that knockers, the little folk of the mines, work for crusts. She can raise twenty miners and 200 timbers."
      - "Treasurer Aldous Nipp: At the counting house in [town]. He canceled the knockers’ bread, and denies that they exist. He fears the dark, but will go down if threatened with his own signed order."
      - "Granfer Tap: The eldest knocker, leading the strike at the bottom of [ruin]. He has buried all his grandchildren. He wants Nipp to come down and look at the graves."
    town: Houses lean on crutches of timber, and planks bridge the holes where streets were. People walk softly, close to the walls. Horses and carts must be left at the edge of town.
    rumors:
      - says: We always sent crusts down the pit, until Treasurer Nipp came. You never hear knocking now.
      - says: It’s the knockers pulling the props out, for spite. Smoke them out and it’ll stop.
        but: The props are simply rotting, with nobody to mend them.
    rooms:
      - name: The Crust Ledge
        role: chamber
        features: [shelves]
        look: Tiny plates line the shelves, all bare. A heap of tiny hammers lies beneath, each tied with a black ribbon.
        search: An order nailed here ends the “waste of bread,” to save 2 gp a year. Treasurer Nipp signed it. Anyone who leaves food on the plates gets +2 to the knockers’ reactions.
      - name: The Very Bottom
        role: hall
        features: [pillars, rubble]
        look: Timber pillars bow over fresh rubble, with a street sign in it. Small, thin people sit, arms folded, beneath a chalked wall.
        search: "The chalk demands ten years’ bread, 3,650 crusts (20 gp, one cartload), brought by Nipp on foot. It does not mention the children who starved. Granfer Tap leads forty knockers (AC 6 [13], HD 1, hp 4, hammer d4, Mv 90, Ml 10). If attacked, they kick out a prop: 3d6 to everyone here. Shoring the workings without them takes 200 timbers."
    wanderers:
      - "Pickets: d6 knockers (AC 6 [13], HD 1, hammer d4, Mv 90, Ml 10) bar the way to anyone carrying tools. A crust apiece buys passage."
      - "An untended prop: It cracks, and nobody knocks a warning. Everyone saves vs. paralysis or takes d6 from falling stone and somebody’s doorstep."
    soon: Cracks run up the walls of [town], and doors stick. A privy drops sixty feet, occupied; rope doubles in price.
    later: The bakers’ street falls in, ovens and all. Anyone running in town goes through the cobbles, 1 in 6, for d6.
    last: The reservoir has a small whirlpool in it. The low town is moving uphill by handcart, and every bed is taken.
    endings:
      - "Meet the terms: Get the bread and Nipp down to Granfer Tap, by any means. The knockers mend the props, and warn you of bad roofs forever. The council pays 800 gp."
      - "Break the strike: Guard Keziah’s miners from the knockers for five days while they shore the workings. The council pays 800 gp. The knockers leave the hills, and no miner is warned of a fall again."
      - "Too late: The reservoir drains through the low town into the mines. [town] is half its size around a crater, and every deep place nearby is flooded to the waist."
  - opens: A red scab is killing the flocks
    hook: "The red fleece: Bethia Garth shows the party a rag, soaked red, that she found tied in her sheepfold. She offers her last 60 gp to have the factor’s night carts followed."
    people:
      - "Bethia Garth: A sheep farmer, selling her furniture in the market of [town]. She saw a tinker boy in her fold before the scab came, and can speak for all the debtors."
      - "Josiah Mellish: The wool factor. He ladles free soup in [town] by day, and tends his vats at [ruin] by night. He wants the land, and alone knows the cure’s recipe."
      - "Perkin: Mellish’s errand boy, aged twelve, lying sick at [ruin]. He spread the scab, and has caught it. He knows which vat is which, and wants to live."
    town: Greasy smoke from burning sheep hangs in the streets, and a line waits at the wool factor’s soup kitchen. Farm gear sells at half price. Anyone who slanders the factor is refused service.
    rumors:
      - says: Good Mr. Mellish hasn’t lost one sheep. He drives them up to [ruin] at night, for the air.
      - says: It’s tinkers that brought the scab. Run them off, and it’ll clear up.
        but: The tinker was Mellish’s boy Perkin, in disguise.
    rooms:
      - name: Dipper’s Bothy
        role: chamber
        features: [beds, rack]
        look: A boy with arms stained red to the shoulder lies on a bed, scratching. Tinkers’ coats hang on a rack.
        search: This is Perkin, whom Mellish sent in disguise to infect the flocks, then left here to die. If promised the cure, he will testify, and warns that the vats’ labels are swapped.
      - name: The Two Vats
        role: hall
        features: [cauldron, pool]
        look: A cauldron marked CURE steams beside a sunken pool marked POISON. A kindly man in an apron offers you a peppermint.
        search: "The labels are swapped. Touching the cauldron’s brew gives the scab: 1 damage a day until the victim bathes in the pool. Mellish (HD 1, d4) has five drovers (AC 7 [12], HD 2, hp 9, crook d6, Mv 120, Ml 7), and pulls the pool’s plug if attacked; it empties in ten rounds. Six barrels of it would save the flocks. He offers 1,000 gp for silence. The mortgages are in his hatband."
    wanderers:
      - "Night dipping: Two of Mellish’s drovers (AC 7 [12], HD 2, crook d6, Mv 120, Ml 7) herd twenty healthy sheep. Wrung out, the fleeces cure one person."
      - "The test ram: Red and bald (AC 8 [11], HD 2, butt d6, Mv 150, Ml 10), it rubs against everyone. Save vs. poison or catch the scab."
    soon: Pyres of sheep smoke all around [town]. Mellish’s agents are measuring people’s fields, and ask the party’s business at every gate.
    later: Surveyors’ stakes go up across the commons. Families sell their dogs and tools for anything, and hirelings will work for food.
    last: Eighty bailiffs reach [town] with crowbars for the roofs. Bethia’s neighbors are sharpening shears, and want to know where the party stands.
    endings:
      - "Bring out the cure: Cart it home from the pool, and dip every flock. The wool just pays the mortgages, and each farm owes you a fleece yearly. Mellish, paid in full, prospers."
      - "Try the factor: Bring Mellish and Perkin to court. The mortgages are void, and the council pays 600 gp. Mellish hangs with his recipe untold, and the scab returns yearly."
      - "Too late: Two thousand take to the roads, and many to robbery. The hills are one fenced sheepwalk, with roofless villages and keepers who shoot at trespassers."
  - opens: It has become impossible to stay angry
    hook: "The calm widow: Hawise Tolley tells the party, smiling, that her son was poisoned and she cannot mind. She offers 150 gp to have her anger fetched back from [ruin]."
    people:
      - "Hawise Tolley: A baker in [town], who now sells bread to her son’s killer. She gave her grudge to a friar with a bucket, and saw which way he carried it."
      - "Brother Fintan: The friar, at [ruin] with his beast. A feud killed his whole family. He knows that the beast is nearly full, and cannot bring himself to stop."
      - "Doctor Lovage: The forgiven poisoner (HD 1, knife d4), back at his apothecary’s counter in [town]. He wants nothing to change, and gives the party poisoned brandy: save or take 3d6."
    town: Doors stand open, and everybody smiles, even at funerals. All reaction rolls in town are at +3. Nobody will chase a thief, or come running at a scream.
    rumors:
      - says: I told that friar about my brother, and he caught something in a bucket. Off it went to [ruin].
      - says: Doctor Lovage is a changed man since we forgave him. Try his cordial.
        but: He has poisoned three more, and nobody minds.
    rooms:
      - name: Brother’s Buckets
        role: chamber
        features: [barrels, table]
        look: "Barrels stand by a table of labels: A Boundary, A Look, My Son. Something black and hot slops in the nearest."
        search: Each barrel holds grudges, waiting to be fed to the beast. Whoever sips has +2 to hit and ignores its calm for an hour, but hates some stranger for life.
      - name: The Grudge Eater
        role: hall
        features: [nest]
        look: A toad the size of a hayrick overflows its nest, skin stretched clear. A little friar is rubbing it with goose grease.
        search: "Anyone who approaches must save vs. spells or be unable to harm the toad (AC 8 [11], HD 7, hp 34, gulp d10, Mv 30, Ml 12). Killing it bursts it: see “Too late.” Greased, it can be squeezed out to a cart by eight people. It holds three hundred grudges; tickled, it coughs up one a turn, Hawise’s first. Brother Fintan (HD 1, unarmed) shields it with his body."
    wanderers:
      - "A spilled grudge: It (AC 7 [12], HD 2, scald d6, Mv 90, Ml 12) pursues one character, hissing about a borrowed ladder. An apology dissolves it."
      - "The toad hiccups: A wave of goodwill rolls by. Everyone saves vs. spells or cannot strike the first blow in the next fight."
    soon: Doctor Lovage is put in charge of the town well. Pickpockets work openly in [town], and their victims apologize.
    later: Lowland slavers lead off forty townsfolk, who quite see their point of view. Hirelings from [town] will no longer strike first.
    last: Everyone is smiling, with a nosebleed. They have hung their weapons in one hall in [town], and gathered there for a supper.
    endings:
      - "Give them back: Tickle out the grudges, and carry them home to their owners. The tickling takes two days, and the deliveries cause eleven murders. Hawise pays her 150 gp, then goes to see Lovage."
      - "Cart it away: Drag the toad over the border, to burst among strangers, who will trace the ruts. [town] stays gentle and defenseless, and begs you to be its sheriffs."
      - "Too late: The toad bursts, and the grudges go to the wrong owners. Everyone hates somebody at random: all reactions are at -2, and one stranger hunts each of the party."
  - opens: The big hill is in lamb
    hook: "Long arms wanted: Dinah Raistrick measures the party’s arms in the street. Her grandmother went to [ruin] to deliver the hill, and has not returned. Dinah offers rope, and whatever is born."
    people:
      - "Dinah Raistrick: A young shepherd, begging rope from door to door in [town]. She can tell from the tremors how many days are left, and wants her grandmother back."
      - "Gammer Raistrick: The best lambing hand in the hills, lying in [ruin] with a broken ankle. She has never lost a ewe, and can talk anyone through the job."
      - "Captain Hosken: The mine owners’ foreman, inside [ruin] with five men. He is cutting out the unborn hill’s silver heart, and tells himself that rock feels nothing."
    town: The ground tightens and groans every few hours, and crockery is kept on the floor. Shepherds count the gaps aloud. Rope costs triple, because the mine owners have bought it up.
    rumors:
      - says: Gammer Raistrick went up to [ruin] with a crate of lard. She says it’s coming shoulder first.
      - says: It’s only an earthquake. Captain Hosken’s gone to cut a vent and let it out.
        but: He has gone to cut out the unborn hill’s heart.
    rooms:
      - name: Midwife’s Halt
        role: chamber
        features: [crates]
        look: An old shepherdess sits on a crate of lard with her ankle in splints, timing the groans of the floor.
        search: "This is Gammer Raistrick. She explains the job: push the lamb back, find its forefeet, and pull only with the pangs. Her lard and long ropes give a bonus of 4 on every Strength check in the lambing."
      - name: The Lambing
        role: hall
        features: [rubble, stream]
        look: A warm stream runs over rubble. One wall is a wet, mossy shoulder as big as a barn, and it is stuck.
        search: Turning the unborn hill takes three successful Strength checks, made inside the cleft; each failure crushes the helper for 2d6. Hosken and five miners (AC 7 [12], HD 1, hp 5, pick d6, Mv 120, Ml 8) are cutting toward its silver heart, worth 4,000 gp, and offer half for help. The shoulder flinches at every blow.
    wanderers:
      - "A pang: The corridor squeezes to half its width for a round. Everyone saves vs. paralysis or takes d6; those greased with lard are safe."
      - "Hosken’s runners: Two of his miners (AC 7 [12], HD 1, pick d6, Mv 120, Ml 8) fetch drills. One heard the rock bleat, and wants to quit."
    soon: The springs of [town] run warm and white. The ground heaves hourly, and anyone on a ladder saves or falls.
    later: Neighboring hills have moved closer, and stand watching. Maps are wrong, and every journey takes half a day longer.
    last: Chimneys fall with every pang, a minute apart. The hill has begun to rock, and [town] lies on the downhill side.
    endings:
      - "Deliver it: Drive off Hosken, turn the lamb and pull. A knoll is born, with a sweet spring, and is yours. For a year it follows you by night, across other people’s land."
      - "Cut it out: Join Hosken, and take 2,000 gp in silver. The mother lives, and the town is safe. Every hill knows what you did, and stones roll at you on any slope."
      - "Too late: The hill rolls over and dies. A third of [town] is beneath it, the springs stop, and things come from far away to tunnel in the carcass."
  - opens: The sheepdogs left home on the same night
    hook: "The boy on the roof: Kit Yeadon calls to the party from a barn roof. Dogs have driven off his whole family toward [ruin]. He says that the neighbors have raised 500 gp for a rescue."
    people:
      - "Kit Yeadon: A farm boy of nine, now hanging about the stables in [town]. He escaped by climbing, and has noticed that the dogs leave alone anyone who stands above them."
      - "Old Eben: The shepherd, at [ruin]. Fifty years ago he lost three hundred sheep in a blizzard. He thinks that he is finding them at last, and has never been happier."
      - "Thirza: Eben’s daughter, held by his dogs at [ruin]. She knows his whistles and his flock mark. She wants him stopped, and will fight anyone who hurts him."
    town: Farm families camp in the streets, and not one dog barks. At dusk, whistling carries from far off. Nobody leaves town in a group of fewer than six, and hirelings ask double.
    rumors:
      - says: I know that whistle. That’s Old Eben’s, and his daughter went up to [ruin] to fetch him home.
      - says: The dogs have gone mad, and they’re eating everyone they take.
        but: The captives are unhurt so far, and are offered hay.
    rooms:
      - name: Daughter’s Vigil
        role: chamber
        features: [hearth]
        look: A woman stirs broth at a makeshift hearth, a dog lying on her skirt. It growls whenever she tries to stand.
        search: This is Thirza, whose father takes her for a ewe. She teaches his whistle for “That’ll do,” which stops the dogs for a round, and says that he marked his sheep blue.
      - name: The Gather
        role: hall
        features: [cage, pool]
        look: Scores of people stand in a cage of hurdles, by a drinking pool. An old man walks along it, counting, delighted.
        search: Old Eben (HD 1, hp 3, unarmed) takes these people for his lost sheep, and will drive them home when he has three hundred. Sixty dogs (AC 7 [12], HD 1, hp 4, bite d4, Mv 180, Ml 11) obey him, and only nip unless he calls for help. Without his whistling they lie down. He would trade his captives for real sheep, marked blue.
    wanderers:
      - "Outrun: 2d4 of Eben’s dogs (AC 7 [12], HD 1, bite d4, Mv 180, Ml 11) herd the party toward his pen. They ignore anyone standing above them."
      - "Strays: A curate and two milkmaids have escaped the pen, with blue paint on their backs. The dogs are one turn behind them."
    soon: Outlying farms stand empty with the kettles on. Any straggler from the party is cut out by collies, and driven a mile.
    later: Untended flocks wander the roads, and wolves follow. Dogs lie in a ring around [town], and take whoever goes for water.
    last: Old Eben now lacks exactly as many head as the party numbers. All sixty dogs are out looking for them.
    endings:
      - "Make up his flock: Gather three hundred sheep from the emptied farms, mark them blue, and walk Eben home by a safe road. He dies content. Thirza gives you his best dog; the sheep’s owners, a bill."
      - "Take the whistle: Gag or kill Eben, and the dogs stop at once. The people walk free; their families pay 500 gp. The dogs lie down around him, and will not be moved. Thirza never forgives you."
      - "Too late: Eben drives three hundred people home in the dark, over the quarry’s edge. The dogs run wild, knowing how to move people, and they test every night camp."
  - opens: No law runs while the ball is up
    hook: "Two captains: A robber lawfully takes the party’s dinner. Both team captains then sit down at the table, and bid for the ball: 400 gp to goal it Up, or 700 gp to goal it Down."
    people:
      - "Gawain Thwaite: Captain of the Uppers, who are shepherds. He guards their goal, the top well in [town]. The winners get the common, and his people will starve without it."
      - "Prudence Sley: Captain of the Downers, who are weavers. She guards their goal, the millpond of [town]. She knows that the robbers took the umpire too, and that no goal counts without him."
      - "Offside Meg: The robber, holding the ball at [ruin]. She is the only person who ever read the whole charter. She is proud of breaking no rule, and will keep to any that is quoted."
    town: Faded team ribbons hang over smashed shop windows. Nothing done in town is a crime. Each day, on 2 in 6, d6 of the robbers try to take something from the party.
    rumors:
      - says: Offside Meg’s got the umpire caged at [ruin]. She says there’s one rule she doesn’t want read out.
      - says: Just stick a knife in the ball, and the game’s over.
        but: A burst ball can never be goaled, so play never ends.
    rooms:
      - name: Umpire’s Corner
        role: chamber
        features: [cage]
        look: A man in a striped hood sits in a cage, with a rule book. He has been noting fouls on the wall.
        search: "The umpire quotes Rule Nine: whoever holds the ball must wrestle any challenger for it (best of three Strength checks). By Rule Two, he must see the goal scored. The cage is only tied shut. He walks at half speed."
      - name: Ball in Play
        role: hall
        features: [throne, crates]
        look: A big woman lounges on a throne of stolen crates, tossing a leather ball from hand to hand. She never lets it rest.
        search: Offside Meg (AC 6 [13], HD 5, hp 26, maul d10, Mv 120, Ml 9) has Strength 16, ten robbers (AC 7 [12], HD 1, hp 5, club d4, Mv 120, Ml 7) and 900 gp in plunder. Play ends only when the ball lands in the Uppers’ well or the Downers’ millpond. The rules forbid hiding it, and allow killing its carrier. Ten players (HD 1, fists d2) guard each goal.
    wanderers:
      - "Meg’s forwards: d4+1 of her ten robbers (AC 7 [12], HD 1, club d4, Mv 120, Ml 7) tackle anyone with a pack. A whistle stops them dead."
      - "A lost scrum: Six Uppers and six Downers, locked together since the match began, fill the corridor. Shown the ball, they all charge its carrier."
    soon: Shops in [town] are boarded, and nothing can be bought without a fight. The constables watch, in their team colors.
    later: Old scores are being settled, and two magistrates are dead. Foreign outlaws arrive, to get things done while it is legal.
    last: Meg’s friends have moved into the best houses, and are changing the doorplates. The owners, camped outside, offer anything for a runner.
    endings:
      - "Goal it Up: Run the ball past Prudence’s team to the well. Law returns; the shepherds win the common, and Gawain pays 400 gp. Every Downer overcharges you for life."
      - "Goal it Down: Run the ball past Gawain’s team to the millpond. Law returns, and Prudence pays 700 gp. The weavers fence the common, and the ruined shepherds remember your faces."
      - "Too late: The game becomes custom. [town] has no law, and Meg is its captain; anything can be fenced there, and nobody sleeps without a watch."
