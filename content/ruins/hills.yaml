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
        search: Whoever hits the statue (AC 9 [10]) with a dart gets +1 to hit in this tower. Its base reads “Rab Tulk, who did not wave back.”
      - name: The Long Answer
        role: heart
        features: [machine]
        look: A crossbow as big as a barn door hums in a machine of pulleys. The laird’s skeleton sits behind it, one finger out.
        search: "The silver bolt, engraved RAB TULK, weighs sixty pounds, and has a gold head (600 gp in all). Lifting it trips the steel string: 6d6 to the lifters, save for half. An hour’s cranking slackens the string safely. If fired, the bolt flies any distance to the only living Rab Tulk, a foster child of four."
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
    signs:
      - Somewhere a steel string hums, so low that it aches in the teeth.
      - Darts stud every beam, all at the height of a man’s smile.
      - A sweet smell of honey drifts by, and one bee with it.
      - Something thin and metallic slithers away along the wall.
      - Bright wire ends curl underfoot, some tipped with old blood.
      - The same words are scratched by each door, “He did not wave.”
    finds:
      - A pair of wire cutters, which clears the Wire Walk in a turn.
      - A silver teaspoon (8 gp), hidden in a child’s stocking.
      - A spare lens (25 gp) for a spyglass, scratched by an eyelash.
      - A pot of gear grease; it halves the cranking in the Long Answer.
      - A steel gorget (15 gp), notched all across the throat by wire.
      - A weighted dart, +2 to hit the statue in the Loyalty Porch.
    trouble:
      opens: Iron bolts as long as oars are falling
      title: One Shot Every Noon
      blurb: Iron bolts as long as oars are dropping out of a clear sky. One falls each noon, a little nearer to [town]. They come from [ruin], where sixty pounds of silver is said to lie.
      village: "The stray bolt: A shot has fallen here, pinning the tinker Jem Arkle under his cart. Three people can lift it. He gives 20 gp, and says that a peddler went to sell pins at [ruin] just before the shooting began."
      lead: "The old neighbor: A thatcher in [town] says that the last person to have known Rab Tulk is camped at [landmark]. She still has his hat."
      landmark: "Rab’s hat: Meg Tulk, aged ninety, camps nearby. She lends Rab’s yellow hat for a promise that nobody will hang. The servants at [ruin] dare not strike its wearer without orders, and march that person, with any friends and baggage, straight to Steward Wrayling."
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
          look: A crossbow machine, built of floorboards, points through a gap in the wall. An old steward and twelve gray servants dip bolts in barrels of pitch.
          search: Steward Wrayling (AC 8 [11], HD 2, hp 7, mallet d6, Mv 90, Ml 10) commands twelve servants (AC 8 [11], HD 1, hp 3, ladle d4, Mv 90, Ml 7). He stops if Rab waves, or if someone reads him the laird’s own record of Rab’s death. The bow carries fifty miles. If it is wrecked, other servants rebuild it in three days, even with Wrayling dead. The unspent war chest holds 400 gp.
      notes:
        Loyalty Porch: "This statue, with its arm rigged on wire and carried to the steward, is the Rab needed for “Make Rab wave.” It takes two to carry. Servants attack its bearers on sight, unless one wears Rab’s yellow hat."
        Watching Room: "The second diary is the proof needed for “Read him the diary.” Take it to the steward, in the room Year Forty-One."
        Year Forty-One: "Waving the statue’s arm at the steward ends it, as “Make Rab wave.” Reading him Rab’s death ends it, as “Read him the diary.” He feels the face of whoever waves, and accepts only the statue’s. Working its arm takes a Dexterity check. On a failure he orders an attack, and the arm drops off, taking an hour to mend. The servants, fearing for their places, rush anyone who opens the diary. Told that Rab has moved again, Wrayling burns [town] first, to be sure."
        The Long Answer: "Firing or slackening this crossbow does not stop the noon shots. They come from the servants’ bow, in the room Year Forty-One."
      wanderers:
        - "Bolt carriers: Three of the steward’s servants (AC 8 [11], HD 1, ladle d4, Mv 90, Ml 7) carry a bolt. They demand to know who is called Rab."
        - "A trial shot: Someone shouts “Clear!” A round later a bolt comes down the passage. Anyone still standing saves or takes d8."
      abroad:
        - "The spotters: Three gray servants (AC 8 [11], HD 1, ladle d4, Mv 90, Ml 7) crouch on a crag, signaling the range to [ruin] with a tablecloth. Whoever takes the cloth and its code card can signal “Too far,” which gains [town] one day."
        - "A door with legs: A joiner totters out of [town] under an iron-plated door, and can carry it no farther. He will swap it for any helmet. It takes both hands, but stops every dart and bolt at [ruin], except a silver one."
      soon: A bolt kills a plow team within sight of [town]. The field hands stay home, and food costs double.
      later: Bolts reach the outermost houses. A mob in [town] seizes a harmless man named Rob, to hand him over.
      last: A bolt stands in the middle of [town], tagged “Just So.” Ailith has people stripping their thatch by lantern light.
      endings:
        - "Make Rab wave: Rig the Loyalty Porch statue’s arm with wire from the Wire Walk, and carry it to the steward’s room, Year Forty-One. He waves back, burns the bow, and gives the party his war chest. Ailith, with nobody to hang, pays only half."
        - "Read him the diary: In the room Year Forty-One, Wrayling learns from the Watching Room’s diary that he has spent his life fighting a dead man. He walks to [town] to be hanged. Ailith pays 500 gp, and his servants starve."
        - "Too late: Sixty fire bolts fall in one afternoon, and half of [town] burns. The steward decides that Rab is shamming, and starts on the villages."
      secret: Rab’s whole offense was that he once did not wave back. He died decades ago. The laird wrote it in his diary, but refused to believe it. The steward has never read that diary. Nearly blind, he knows Rab only from a wooden statue in the tower’s porch.
      plan:
        walls: stone
        map: Rooms 1 to 4 are the ground floor, 5 to 7 the next, and 8 to 10 the top; the secret door hides a stair.
        passages: [west-1 door, east-7, 1-2 door, 2-3 door, 2-4 door, 5-1 stairs, 6-4 stairs, 5-6 door, 6-7 door, 8-5 stairs, 8-9 door, 9-10 locked, 6-10 secret]
        key: 7
        held: 2
        rooms:
          - {name: Loyalty Porch, at: "0,14", size: 5x7}
          - {name: Butts Gallery, at: "6,18", size: 16x3, trap: Year Nine}
          - {name: Unopened Post, at: "6,14", size: 3x3, monster: d2 peace bee swarm, treasure: {hidden: under the lowest parcels, valuables: ["a silver loving cup from the Tulks, 150 gp"], magic: ["Neighbor’s glove: Once a day, whoever is waved at with it must save or drop what one hand holds, and wave back."]}}
          - {name: Wire Walk, at: "10,14", size: 12x3, monster: d4 wire snake}
          - {name: Spoonless Table, at: "0,8", size: 5x4, monster: d4 grudge-bound servant}
          - {name: Forty Attempts, at: "6,8", size: 11x4, trap: Overwound spring, treasure: {hidden: in the hollow stock of a burst crossbow, valuables: ["a silver trigger shaped like a pointing finger, 120 gp"]}}
          - {name: Watching Room, at: "18,8", size: 4x4, special: A pot of black bow wax, treasure: {hidden: behind the last diary, valuables: ["an ivory range finder fixed at one distance, 140 gp"]}}
          - {name: Prisoner of War, at: "0,0", size: 4x6}
          - {name: Year Forty-One, at: "5,0", size: 7x6}
          - {name: The Long Answer, at: "13,0", size: 9x6, treasure: {container: Trunk stenciled NOT FOR LENDING, trap: "Spring dart, d6 damage. Sign: a small hole in the O of NOT", valuables: [200 gp in coin, "a gold locket with Rab’s face scratched out, 90 gp"]}}
  - name: Wheal Patience
    entrances:
      - "The pail rope: it lowers one person at a time, among thirty dinners"
      - "The tall chimney: iron rungs descend inside, too hot for bare hands"
    rooms:
      - name: Dinner Landing
        role: entrance
        features: [table]
        look: Thirty places are laid at a plank table, the crumbs brushed into heaps. Sooty bare footprints come and go.
        search: "Food left here is gone in a turn, and paid for with 5 gp of ore, up to 50 gp in all. Chalked on the table: “Do not let us out. Love to all.”"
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
        search: The padlock bears the owner’s crest. If the hose is led to the fire, and four people pump for an hour, the fire drowns for good, and the thirty dead miners can lie down.
      - name: Night Shift
        role: chamber
        features: [barrels]
        look: Barrels of ore stand sorted beneath a fresh-cut face. The picks leaning there have charred handprints on their hafts.
        search: The barrels hold 140 gp of ore, marked with widows’ names. Anyone who takes some suffers 1 extra damage per die from fire, until it is delivered.
      - name: The Thirty-First
        role: cell
        features: [beds]
        look: A short bed is tucked behind a ventilation flap. A boy’s cap hangs over it, not even singed.
        search: "Words are scratched inside the flap: “I saw Master bring the lamp oil. Davy.” Davy, now sixty, lives a mile off. Shown his cap, he testifies against the owner, Squire Bolitho."
      - name: Tally Board
        role: chamber
        features: [rack]
        look: Thirty brass tallies hang on a rack, under the word BELOW. The pegs under ABOVE are empty and polished.
        search: Moving a tally to ABOVE lets that miner visit his widow for one night. With ten or more moved, the Seal cracks. Each of the thirty widows pays 10 gp, for the first visit only.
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
    signs:
      - Three slow knocks sound in the rock, and far off, three answer.
      - The wall is as warm as a loaf, and grows warmer farther in.
      - A smell of onion pasty hangs under the smell of old smoke.
      - Men are shouting for help, and never once stop for breath.
      - Smoke trots past at knee height, against the draft, sniffing.
      - Chalked on a prop in a careful hand, “Mind your lamp, friend.”
    finds:
      - A dinner pail holding 15 gp of ore, and a sprig of heather.
      - A stout file, which cuts the Water Main’s padlock in a turn.
      - A wedding ring (20 gp), hung on a nail to keep it from the heat.
      - A stick of chalk; the dead miners answer what is written with it.
      - A damp leather apron, which halves the next fire damage taken.
      - An oil can with the owner’s crest; his enemies would pay 50 gp.
    trouble:
      opens: The hearths have begun to speak with the
      title: Keep the Home Fires Talking
      blurb: In [town], the dead are speaking from the hearths. They are loving, they are cold, and they ask for more wood. At [ruin], thirty dinners still go down the shaft each day, and the pails come back with silver.
      village: "The borrowed light: A carter, Wilmot Sarn, has brought a fire pot here from [town]. It speaks as his wife, and begs to be shared. Water fails, but clay silences it for an hour. Whoever tries that must face his grief."
      lead: "The pump man: A widow in [town] says that the man who locked the mine’s pump lives rough near [landmark], and has never thrown away the key."
      landmark: "The pump man: Old Jago Uren sleeps in a ditch nearby, and lights no fire. If someone hears his confession, he gives up the Water Main’s key, and explains its high gear. With that, two people can drown the fire at [ruin] in three turns."
      hook: "The wrong word: A fire greets one of the party in a dead friend’s voice, and asks for more wood. Keresen Penhallick pulls them away. She offers her savings, 400 gp, to silence it at [ruin]."
      people:
        - "Keresen Penhallick: The widow who brought the coal, in [town]. She knew her mistake when it asked to be put in her grandchild’s cot. Nobody will listen to her."
        - "Talan Penhallick: Her husband, fifty years dead at [ruin]. He left his post to read her letter, and the fire found a crack. He longs to lie down."
        - "Annick Rosevear: Leader of the other widows, in [town]. They live on the ore that their men send up. She raises Keresen’s reward to 600 gp if the ore keeps coming."
        - "The Tongue: The mine’s fire, reaching through a crack at [ruin]. It wants wood, and freedom."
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
          search: Talan Penhallick cannot speak, and chalks his answers. The town’s fires all feed through one crack, where the Tongue burns. Three loads of clay from the Fire Road would close it. The pump in the Water Main would end everything, if its hose were laid in that crack; a pick breaks its padlock.
        - name: The Tongue
          role: hall
          features: [chasm]
          look: A flame as tall as a woman stands in a narrow chasm. It wears one beloved face after another.
          search: The Tongue (AC 5 [14], HD 5, hp 22, lash 2d4, Mv 0, Ml 12) reaches ten feet, burns up any missile, and if slain rekindles in a turn. It cannot resist a question about the dead, and does not strike while answering. Each load of clay takes a round to pack. If the pump starts, it sends two smoke hounds (AC 6 [13], HD 2, hp 9, choke d6, Mv 150, Ml 12).
      notes:
        Water Main: "The hose must be dragged down to the Tongue’s chasm. An hour’s pumping by four people then ends it, as “Drown it.” Unless kept talking, the Tongue burns through the hose, which takes a turn to patch. Talking or not, it sends its two smoke hounds at the pumpers. Talan comes too, and asks in chalk who will feed the widows."
        The Tongue: "Packing this chasm with three loads of clay ends it, as “Close the crack.” The town’s fires fall dumb. Once the packing starts, each question holds the Tongue for one round only. The asker must save vs. spells, or walk into its arms for 2d4. Farther in, the crack is too narrow to follow."
        Fire Road: "“Close the crack” takes all three loads of this clay, packed into the Tongue’s chasm. Clay on the Seal does nothing for the town."
      wanderers:
        - "A mourner: A cooper from [town] carries a lantern that speaks as his daughter. It has asked him to break down the Seal."
        - "A creeping spark: It follows the party, crying in a voice that one of them knows. Unless stamped out, it burns a pack."
      abroad:
        - "Fetching wood: Two smoke hounds (AC 6 [13], HD 2, choke d6, Mv 150, Ml 12) herd a coughing woodcutter and his load toward [ruin]. If freed, he shows how a wet cloth over the mouth stops the coughing, and tears up his shirt for the party."
        - "The stoned potter: A potter limps from [town], where she put a lid on her own stove. Her barrow holds one load of wet clay, as good as any at [ruin]. It is the party’s if they face the four neighbors who are following her with stones."
      soon: The fires ask to be carried into barns and lofts, to see the old place again. Firewood costs triple in [town].
      later: A man climbs into his oven to embrace his wife. Keresen is locked in a shed for trying to smother the neighbors’ hearth.
      last: The fires tell everyone to bring the straw indoors, bar the doors, and go to bed early.
      endings:
        - "Drown it: Drag the Water Main’s hose to the Tongue’s chasm, and have four people pump for an hour. Every voice goes out, and the thirty miners lie down. Keresen pays 400 gp. The ore stops, and the widows go begging."
        - "Close the crack: Pack the Tongue’s chasm with clay from the Fire Road. The town’s fires fall dumb, and Keresen and Annick pay 600 gp in all. Talan goes back to his post, and the thirty must burn on."
        - "Too late: [town] burns from every hearth in one night. The ruins never cool, and call to travelers by name."
      secret: The owner of [ruin] sealed thirty miners in with a fire, fifty years ago. Dead, they still hold it behind a wall, and send ore up to their widows. The fire mimics any dead voice. It reaches [town] through one crack, as a flame called the Tongue. The mine’s unused pump could drown it at its source. Starved or smothered, the town’s fires relight within the hour.
      plan:
        walls: mine
        map: Rooms 1 to 4 are at the foot of the shafts, and the rest lie deeper. The Seal is the south wall of 10.
        passages: [north-1, north-4, 1-2 door, 1-3, 3-4 door, 1-5 stairs, 4-5 stairs, 5-6, 6-7 narrow, 5-8, 8-9, 5-10 stuck, 9-10 secret]
        held: 3
        rooms:
          - {name: Dinner Landing, at: "5,0", size: 9x4, special: A dinner pail}
          - {name: Kitchen Letters, at: "0,0", size: 4x4, treasure: {hidden: in the oldest cloth, valuables: ["a rose hammered from raw silver, 200 gp"], magic: ["Widow’s pudding cloth: Whatever is tied up in it cannot burn, and food in it stays hot for a week."]}}
          - {name: Tally Board, at: "16,0", size: 3x4}
          - {name: Water Main, at: "21,0", size: 6x5, shape: round, monster: d4 owner’s agent, treasure: {container: Shift captain’s blistered locker, lock: Warped shut by heat. A crowbar opens it in a turn., valuables: [450 gp in wages that were never paid]}}
          - {name: Fire Road, at: "2,7", size: 24x3, trap: Charred prop}
          - {name: Night Shift, at: "0,12", size: 7x5, shape: ragged, monster: d4 off-shift miner}
          - {name: The Thirty-First, at: "2,19", size: 3x2, treasure: {hidden: "under the bed, where the boy hid it", valuables: ["the owner’s gold tinderbox, 250 gp"]}}
          - {name: Talan’s Post, at: "9,13", size: 4x5, shape: ragged}
          - {name: The Tongue, at: "14,12", size: 6x7, shape: cave}
          - {name: The Seal, at: "22,12", size: 5x7, trap: Burnt floor, treasure: {hidden: under a drift of warm ash, valuables: ["a wedding ring fused to a lump of silver, 150 gp"]}}
  - name: Queen’s Howe
    entrances:
      - "The rutted door: it swings wide for a turn at midnight, and again at dawn"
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
        search: The bead shows the chariot’s route for tonight. Cutting a new groove with a knife sends it, once only, through any house or army within fifty miles.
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
        special: Knows that the chariot’s horse is starving, and that oats calm it.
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
      - A bronze goad stands in a socket. Pushing it sends the thunder of wheels through [room], where living creatures check morale.
    quarrels: ["This side wants the queen’s ivory mane comb, which is kept in [room]. Fetching it earns 50 gp in blue glass beads and safe passage."]
    signs:
      - A horse blows softly, close by, and the dust stirs at your feet.
      - Both walls bear one long bright scratch, level with the knee.
      - Fresh mud lies in the ruts, with a crushed poppy in it.
      - Harness jingles in the dark, and a bronze shoe paws the stone.
      - Something with an edge rolls by, out of sight, and rings to rest.
      - Blue glass beads are trodden into a line of badger tracks.
    finds:
      - A nosebag with one feed of oats, for the horse in the Chariot Bed.
      - A bronze linchpin shaped like a hare, worth 30 gp.
      - A string of blue glass beads (15 gp), chewed at one end.
      - A hooked strap, worth +2 to leap aboard in the Turning Ground.
      - A smuggler’s flask of brandy (10 gp), from three counties off.
      - A broken scythe blade, still keen; it serves as a short sword.
    trouble:
      opens: A scythed chariot circles the town every night
      title: Scythes at Midnight
      blurb: Every midnight a chariot with no horses circles [town], and mows down whatever it meets. Every night the circle is one field smaller. Its ruts lead back to [ruin], where a queen lies buried with her gold.
      village: "The last load: A farmer, Edric Voyle, has fled here from the chariot, leaving his lame father three miles back. Fetching the old man takes half a day, and earns 40 gp. He has heard hooves before that chariot, and hungry whinnying."
      lead: "The long petition: A mason in [town] says that a bard at [landmark] knows how the old queen’s court was addressed, and can talk for an hour."
      landmark: "The long petition: The bard Elowen Tace rehearses within earshot. For 20 gp she teaches the Plea of the Ninety Griefs, which any hireling can learn. Recited to the herald Cadeyrn, at [ruin], it holds him on his dais for six turns, even after the speaker leaves."
      hook: "The cut field: The party finds forty sheep mown off at the knee. The surveyor Ismena Marchbank is measuring the ruts. She offers the town’s 500 gp to have the matter settled at [ruin]."
      people:
        - "Ismena Marchbank: The surveyor, in [town]. She moved the stone, and cannot sleep. She has a barrel of earth ready on a mule, and thinks it cheap."
        - "Sexton Ranulph Carnaby: Keeper of the graves in [town], his wife’s among them. He knows that whoever gives the queen earth gives her all who are buried in it."
        - "Cadeyrn: The queen’s dead herald, at [ruin]. He is grave and fair, answers every question truthfully, and has never been disobeyed."
        - "Queen Andrasca: Dead in her open tomb at [ruin]. She never stirs or speaks, but wants her tribute."
      town: Nobody is out after dusk, and the farm folk sleep in the streets. At midnight the wheels can be heard all around. Anyone caught in the fields then saves or takes 3d6.
      rumors:
        - says: That chariot from [ruin] swerved for my spilled oats. Whatever pulls it is starving.
        - says: It’s only a barrel of dirt that she wants. It won’t cost us a thing.
          but: It gives her everyone ever buried at [town].
      rooms:
        - name: Subjects of Three Counties
          role: chamber
          features: [bones]
          look: Sixty gray figures kneel among their own bones, braiding harness. Some wear shrouds of this year’s cut.
          search: These are the dead of the counties that paid, and they never rest. They whisper that the queen’s power lies in her bridle, in the Chariot Bed. Her rides also keep wolves and raiders out of the hills.
        - name: Herald’s Stand
          role: hall
          features: [dais]
          look: A tall corpse waits on a dais with a bronze spade. The wall behind him is scored with shrinking circles.
          search: Cadeyrn (AC 4 [15], HD 5, hp 23, spade d8, Mv 120, Ml 12) lends the spade to anyone who will fill the empty barrel in the Tribute of Four Counties. He undoes any change to the chariot’s route after one night. He defends the bridle, but cannot leave this dais while anyone is reciting a petition to him. A made-up plea needs a Charisma check each round, or the speaker runs dry.
      notes:
        Tribute of Four Counties: "Filling the empty barrel with soil from [town] ends it, as “Give her earth.” The queen gains everyone ever buried there, even if moved. Six sackfuls are enough, but only if shoveled in with the spade from the Herald’s Stand, which is pictured on the barrel. The wrong soil, or soil put in without that spade, leaps out again."
        Chariot Bed: "Unbuckling the bridle ends it, as “Take the bridle.” Queen Andrasca lies still. Her herald Cadeyrn comes to defend the bridle, unless a petition holds him. The buckles are hard to work on an unseen horse, so make a Dexterity check. On a failure the horse kicks for d6, even if fed, and the three rounds begin again."
        Turning Ground: "Turning the county’s beast to the wall spares [town] for one night only. Then the herald turns it back."
        Old Border: "A new groove draws the chariot away from [town] for one night only. Then the herald restores the route."
      wanderers:
        - "Tribute takers: Two dead spearmen (AC 6 [13], HD 2, javelin d6, Mv 180, Ml 10) scrape the mud from the party’s boots, and attack if refused."
        - "The sexton’s sons: Three lads (AC 9 [10], HD 1, shovel d4, Mv 120, Ml 7) hunt for the bridle. They spill any earth that the party carries."
      abroad:
        - "Clearing the course: Two dead spearmen from [ruin] (AC 6 [13], HD 2, javelin d6, Mv 180, Ml 10) are pegging out tonight’s drive, straight through a shepherd’s hut. His wife lies ill inside. Pegs moved behind their backs are never checked."
        - "The last sack: A carter has been living on top of a tall rock near [town], since the chariot from [ruin] sliced his wagon in half. He wants help down. One sack of oats is left, and he says that something unseen tore open all the rest."
      soon: The outer farms of [town] are cut to stubble, barns and all. No carter will set out after noon.
      later: A family that stayed to guard its house is found in the yard. The graves in [town] begin to sink, as if emptying.
      last: The scythes score the outermost doors of [town]. People are hauling their beds onto the roofs.
      endings:
        - "Give her earth: In the Tribute of Four Counties, fill the barrel with soil from [town], using the herald’s spade. The chariot withdraws, and the party has the queen’s armlet and Ismena’s 500 gp. The town’s dead braid harness forever."
        - "Take the bridle: Keep the herald listening, feed the horse oats from the Horses’ Portion, and unbuckle the bridle in the Chariot Bed. The rides end, all her dead rest, and Ismena pays 500 gp. Raiders cross the old border within the month."
        - "Too late: The chariot runs through [town] every midnight until no wall stands. The queen takes her earth from the rubble."
      secret: The queen is long dead, and [ruin] is her barrow. An empty barrel waits there. Any county that fills it gives her all its buried dead as servants, forever. An invisible, starving horse draws the chariot, bound by a bronze bridle. The chariot crosses any distance or water by night. Its rides also keep raiders out of the hills. Putting the boundary stone back does not make the queen forget.
      plan:
        walls: rock
        map: The chariot’s ruts run from 10, around the pillars of 3, and out through 1.
        passages: [south-1 double, west-4 narrow, 1-2, 1-3, 3-4, 2-4, 4-5 door, 3-6 door, 6-7 door, 6-8, 8-10 door, 3-10 double, 10-9 secret]
        held: 2
        rooms:
          - {name: Wheel Wash, at: "11,17", size: 3x5, trap: Spare scythe}
          - {name: Passengers, at: "4,17", size: 5x4, treasure: {hidden: in the crown of a drover’s hat, valuables: [180 gp from a cattle sale]}}
          - {name: Turning Ground, at: "8,8", size: 9x7, shape: octagon, monster: d2 loose scythe wheel}
          - {name: Horses’ Portion, at: "0,9", size: 5x5, monster: d4 dead groom, trap: Rein snare}
          - {name: Old Border, at: "0,2", size: 5x5, shape: round, special: A bronze war horn, treasure: {container: Boundary stone hollowed into a coffer, valuables: ["a bronze mirror engraved with four counties, 250 gp"]}}
          - {name: Subjects of Three Counties, at: "19,8", size: 7x7}
          - {name: Tribute of Four Counties, at: "16,17", size: 5x5, shape: round}
          - {name: Herald’s Stand, at: "18,1", size: 6x5}
          - {name: Driver’s Niche, at: "6,3", size: 2x2, treasure: {hidden: under the girl’s bones, valuables: ["a whip handle wound with gold wire, 220 gp"], magic: ["Coral linchpin: A cart fitted with it never overturns or sticks in mud."]}}
          - {name: Chariot Bed, at: "9,0", size: 7x6, shape: apse, facing: north, treasure: {container: Wicker chariot box bound in bronze, valuables: [500 gp in coins stamped with a horse]}}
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
        search: A slate gives the verdict, “Forgiven,” but no sheep could work the lock. Any hand can. If someone opens the cage, the wolf’s ghost takes the next bite meant for that person.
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
    signs:
      - A hymn is being bleated somewhere, slowly and in four parts.
      - The walls are rubbed smooth and greasy, up to hip height.
      - A reek of tar and incense comes with a trail of wet hoofprints.
      - Among the hoofprints runs one line of pads, walking on two legs.
      - A scent of new grass blows out of the dark, with salt in it.
      - A chain rattles, and something whines like a dog shut out.
    finds:
      - A small silver latch pin (10 gp), dented by a sheep’s teeth.
      - A bag of turnips, enough to keep four people off meat for a day.
      - A rosary of rams’ horn (20 gp), with beads sized for a mouth.
      - A butcher’s steel (6 gp), wrapped in a sketch of the salt altar.
      - A lamb’s christening bell, of thin silver, worth 12 gp.
      - An oiled hood, which keeps off one splash from the Dipping Font.
    trouble:
      opens: Nobody can bear to be the odd one
      title: All We Like Sheep
      blurb: The people of [town] have never agreed so well. They walk together, turn together, and stare together at anyone who does not. Their new preacher comes from [ruin], where even the sheep have headstones, and he has promised them a journey.
      village: "The stragglers: Five pilgrims from [town] have strayed here, and copy whoever moves first. Their kin pay 10 gp a head to have them led home. One woman has gray hairs on her sleeve, where the preacher blessed her. They are wolf hairs."
      lead: "The deer keeper: A deaf beggar in [town] says that a forester at [landmark] has been asking about the preacher, and has more venison than she can use."
      landmark: "The deer keeper: Forester Isolde Crake culls deer nearby. For a day’s help she gives a haunch, and a pledge of one deer a week. At [ruin], the haunch draws off two of the wolves in the Wolf’s Pulpit. The pledge meets Lupercus’s price, at no cost to the party."
      hook: "The one who was missed: Everyone in the street turns to stare at the party, except Tamar Ulliott. She has seen the preacher’s feet. She offers 450 gp to follow him to [ruin]."
      people:
        - "Tamar Ulliott: A chandler in [town], who was in bed with a cold at the sprinkling. She copies her neighbors to stay safe. Her husband and daughters are packing."
        - "Brother Lupercus: The wolf, at [ruin]. He preaches in [town] each week. The sheep let his father starve in a cage. He has a conscience, and hates it."
        - "Elder Clover: An old ewe at [ruin], last of the jury that tried the father. She has been too ashamed to tell the son the verdict."
      town: Many people walk in one close crowd, and all buy the same thing. If one runs, all run. Anyone sprinkled must save to act against the crowd.
      rumors:
        - says: There was a black sheep at [ruin] who never followed anybody. They buried her bell with her.
        - says: The preacher’s a true saint. He never touches a bite of the bread that we bring him.
          but: He is a wolf, and is saving his appetite.
      rooms:
        - name: The Last Juror
          role: chamber
          features: [pews]
          look: A very old ewe kneels at a low pew. Her front teeth are broken off short.
          search: Elder Clover speaks slowly. She broke her teeth on the lock in the Wolf’s Trial, trying to free the prisoner. She will say so to his son, if escorted, and asks that the bones first be buried in the Good Pasture. She adds that the black sheep’s bell, in the Elders’ Fold, undoes the dip, but that Lupercus has its clapper.
        - name: Wolf’s Pulpit
          role: hall
          features: [dais, barrels]
          look: A tall figure in a fleece cassock rehearses a sermon on a dais, among barrels of dip. His hood is the wrong shape. Three wolves sit listening.
          search: Brother Lupercus (AC 6 [13], HD 4, hp 18, bite d8, Mv 180, Ml 9) has three wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 8) here, and ninety more starving on the moor. He would rather argue than fight. He believes that the flock killed his father on purpose. His collection box holds 300 gp.
      notes:
        Wolf’s Trial: "The skeleton is Lupercus’s father. “Tell him the verdict” needs this slate, and these bones buried in the Good Pasture, as the flock buries its own."
        Wolf’s Pulpit: "Showing Lupercus the slate, with Elder Clover as witness, ends it as “Tell him the verdict,” once his father lies in the Good Pasture and his pack is pledged a deer a week, which costs 5 gp each time. The three wolves want no peace, and go for Clover (AC 9 [10], hp 5) before she can speak. A haunch of venison draws off two of them. Lupercus runs to [town] overnight to lift his blessing. Killing or unmasking him frees nobody, and [town] marches without him. The bell that he preaches with works for no other hand."
        Elders’ Fold: "Ringing the black sheep’s silver bell through the streets of [town] ends it, as “Ring the black sheep’s bell.” It rings only with its own clapper, which Lupercus wears around his neck, in the Wolf’s Pulpit. He and his three wolves fight to keep the clapper. He warns that if the town wakes, his pack will eat the sheep instead."
        Dipping Font: "This is the dip that the preacher sprinkles. With his blessing it never wears off, and bathing does not lift it."
      wanderers:
        - "Early pilgrims: Six people from [town] trot along in single file. They follow whoever walks most confidently, into anything."
        - "Deacons: Two wolves in surplices (AC 7 [12], HD 2, bite d6, Mv 180, Ml 8) carry a bucket. Anyone splashed saves or follows them for a turn."
      abroad:
        - "Wayside baptism: Two wolves in surplices (AC 7 [12], HD 2, bite d6, Mv 180, Ml 8) are tipping a keg from [ruin] into a farm’s well. The family is coming in from the fields, thirsty. Whoever drinks must save to act against any crowd."
        - "The turned-out dog: A sheepdog sits outside [town], where it was beaten for growling at the preacher. If fed, it follows the party. At [ruin] it smells any wolf under a fleece, so that none can surprise them."
      soon: At the preacher’s word, [town] throws all its weapons in a pit and drives out its dogs.
      later: Twelve stout citizens are chosen to go on ahead. Their boots are found on the moor, and nobody likes to mention it.
      last: The whole town stands in a column, barefoot, rubbed with herbs. Tamar is in the middle, and cannot get out.
      endings:
        - "Tell him the verdict: Bury the bones from the Wolf’s Trial in the Good Pasture, and take the slate and Clover to the Wolf’s Pulpit. Lupercus frees [town] and gives up his collection box, if the party pledges his pack a deer a week. Tamar pays 450 gp."
        - "Ring the black sheep’s bell: Carry it from the Elders’ Fold, with its clapper won from Lupercus, through [town]. Everyone wakes, and Tamar pays 450 gp. Nobody there agrees on anything for a year, and the pack falls on the chapel’s sheep."
        - "Too late: [town] walks onto the moor, singing. One in three comes home. Lupercus takes his bell to the next town."
      secret: The sheep of [ruin], a chapel, were blessed until they had souls. They put the preacher’s father on trial, and wrote “Forgiven” on a slate, but hooves could not open his cage. The son wants revenge, and meat for his starving pack. A dead black sheep’s bell undoes the dip, but the son wears its clapper.
      plan:
        walls: stone
        map: Rooms 1 to 5 and 10 are the chapel, and 6 to 9 are its crypt; the secret door hides a stair, by which Lupercus avoids 8.
        passages: [west-1 bars, west-6 stairs, 1-2, 2-3, 3-4 door, 4-5 stuck, 2-10 double, 4-10 door, 1-6 stairs, 6-7 door, 7-8 door, 8-9 door, 10-9 secret]
        held: 2
        rooms:
          - {name: Counting Gate, at: "0,4", size: 8x5, monster: d4 converted sheepdog}
          - {name: Dipping Font, at: "9,4", size: 6x5}
          - {name: Chapel of the Lost One, at: "10,0", size: 5x3, special: A lump of rock salt, treasure: {hidden: under a hassock stuffed with clover, valuables: ["a stained glass roundel of a ewe in glory, 250 gp"]}}
          - {name: Shearing Vestry, at: "16,0", size: 5x3, monster: d3 wolf in vestments, trap: Shears of judgment}
          - {name: Priest’s Supper, at: "22,0", size: 3x3, treasure: {container: Tithe chest covered in hoofprints, valuables: [420 gp in wool tithes], magic: ["Tar box carved with psalms: Its owner always knows the way to anything marked with the tar. There are six dabs."]}}
          - {name: Elders’ Fold, at: "0,12", size: 7x5, shape: niches, treasure: {hidden: behind the smallest tomb, valuables: ["a pair of gilded horn tips, 120 gp"]}}
          - {name: The Last Juror, at: "9,12", size: 4x3}
          - {name: Wolf’s Trial, at: "7,17", size: 8x5, trap: Wolf pit}
          - {name: Wolf’s Pulpit, at: "17,13", size: 8x8, shape: apse, facing: east}
          - {name: The Good Pasture, at: "16,4", size: 10x5, shape: apse, facing: east, treasure: {hidden: beneath one square of living turf, valuables: ["a silver crook head worn smooth by muzzles, 200 gp"]}}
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
        search: "The silver-drawing needle is in the armrest. Each round, a sitter loses 1 hit point forever, and the mold drops 10 gp in silver, until it has paid 500 gp and cracks. It feels lovely: save vs. spells to get up. The needle unscrews, but does d4 damage to anyone who handles it without gloves."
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
        search: The chest holds 130 gp in silver coins, which crawl toward whoever bled them. A donor who sleeps on 10 gp of their own silver regains the lost hit point.
      - name: The Last Lodger
        role: cell
        features: [statue]
        look: A statue of a stout man sits on a stool, rolling up its sleeve. It is gray, with a bright nose.
        search: The statue is the alchemist, who hid his silver by putting it into his own veins. Scraping him yields 70 gp in all. He is still alive, and his eyes follow the knife.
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
      - A brass damper is set in the wall. Opening it sends furnace fumes into [room], where anything that breathes saves or sleeps for a turn.
    quarrels: ["This side wants the first coin that the chair ever struck, which is kept in [room]. Fetching it earns 50 gp in cold, honest silver."]
    signs:
      - A rich smell of black pudding hangs in the cold air.
      - A slow pulse beats in the floorboards, with a chink of coins.
      - Sweet gray dust lies on every ledge, with dead flies in it.
      - Handrails run along both walls, worn by people too weak to walk.
      - A thin whine passes the ear, and a glass wing catches the light.
      - A young man’s voice is counting to ninety, again and again.
    finds:
      - A surgeon’s glove, safe for handling the Paying Chair’s needle.
      - Ten gp in warm coins, which edge toward the Second-Best Room.
      - A gauze mask, which keeps out the dust of the Furnace Foot.
      - A pot of rouge (5 gp), labeled “For visiting days.”
      - A case of silver lancets (40 gp), with one missing.
      - Smelling salts; one sniff gets a sitter out of the Paying Chair.
    trouble:
      opens: Three hundred people are growing paler by the
      title: Paler Every Morning
      blurb: Three hundred people in [town] are fading to the color of milk, and no physic helps. At night, something tinkles in the gutters. Up at [ruin], the poor have always been able to get silver, though they seldom look well afterward.
      village: "The gift: A traveler has left a silver fever charm here, and little Posy Garth wears it. At midnight it drops off, fat and red, and crawls toward [ruin]. If it is caught and she swallows it, she recovers. Her mother gives 15 gp."
      lead: "The lodger who left: An apothecary in [town] says that one lodger got out of [ruin] alive. He begs at [landmark], and took a letter with him."
      landmark: "The stolen letter: Osric Penn, white as lard, begs on the way here. For 10 gp, he gives up a letter in which the alchemist calls his daughter “my good girl.” Shown it at [ruin], Philomel stills the charms for three days, and lets the party try anything."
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
          search: Nurse Venning says that the sick recover by swallowing their own charms, but the jars spoil if the mother charm is killed. She thinks that the needle from the Paying Chair could draw the silver out of the alchemist, who is the statue in the Last Lodger, if someone gave him fresh blood. Philomel dares not try, and fears that someone will coat lead with silver, and feed it to the mother charm. The jars fill two packs, and keep a month. The nurse screams for Philomel if any are taken.
        - name: The Mother Charm
          role: hall
          features: [cauldron]
          look: A silver tick as big as a calf squats in a cauldron, dropping tiny charms. A veiled woman strokes it.
          search: Philomel Marchpane (AC 9 [10], HD 2, hp 7, lancet d4, Mv 120, Ml 9) commands the mother charm (AC 2 [17], HD 4, hp 20, bite d8, Mv 30, Ml 12). It swallows any silver offered. One bar of silvered lead kills it. The Furnace Foot has lead, which can be coated at the Paying Chair’s forge (an hour, and 10 gp in coin). Dead, it is worth 600 gp. Philomel will trade everything for her father.
      notes:
        The Last Lodger: "Drawing out his silver with the needle from the Paying Chair ends it, as “Free the father.” In an hour he is flesh, and the silver is dross. His veins must be refilled from living donors, who lose 3 hit points between them forever. Corin would give one, if fetched. Philomel comes to stop the work, unless talked around or shown the stolen letter."
        The Mother Charm: "Killing the tick, by blows or with silvered lead, ends it as “Kill the mother charm.” The jars of blood then spoil. The tick spits out bare lead, and Philomel orders it to attack the giver. Killing Philomel stops nothing."
        The Paying Chair: "“Free the father” needs this needle, carried to the Last Lodger. Removing it does not stop the charms."
      wanderers:
        - "The night’s takings: A carpet of charms (AC 7 [12], HD 2, bites d4, Mv 30, Ml 12) flows past. It turns aside for anyone who is bleeding."
        - "A pale father: He has followed his son’s charm here, and has 1 hit point. He asks to be carried the rest of the way."
      abroad:
        - "The silver brook: A carpet of crawling silver charms (AC 7 [12], HD 2, bites d4, Mv 30, Ml 12) is crossing the road from [ruin], toward a drover asleep on the verge. It turns aside for fresh blood. Once scattered, it leaves 20 gp of twitching silver."
        - "The quack’s van: A quack is driving to [town] with fake fever charms of silvered lead. A real, living charm bit one, and lies dead on the seat. Threatened with the law, he gives up a bar of silvered lead, fit for use at [ruin]."
      soon: The charms have learned to climb bedposts. Half the shops in [town] are shut, and red meat costs triple.
      later: The oldest wearers die, weighing no more than their nightshirts. Neighbors burn the house of a silversmith who had no part in it.
      last: The sick lie in rows, too weak to brush the charms away. Corin’s daughter no longer wakes.
      endings:
        - "Free the father: In the Last Lodger, draw his silver with the Paying Chair’s needle, and give him some living blood. Philomel stills the charms and gives up the jars. Everyone recovers, and Corin pays 500 gp. The alchemist opens a new boarding house."
        - "Kill the mother charm: In the Mother Charm’s room, feed it silvered lead, or break it. Every charm dies, and the party has its silver and Corin’s 500 gp. The alchemist stays a statue, but three hundred people are invalids for life."
        - "Too late: Three hundred die in their sleep. A stout, rosy stranger buys up their houses in [town], and advertises for lodgers."
      secret: The alchemist kept [ruin] as a boarding house, where a needle drew silver from his lodgers’ blood. He hid it in his own veins, and is now a living statue. The needle could draw it out. A giant silver tick, the mother charm, breeds the rest. The stolen blood waits in jars. Charms cross any distance or water in a night, and pass any door.
      plan:
        walls: stone
        map: Rooms 1 to 6 are the house, and 7 to 10 are its cellars; the secret door hides a stair.
        passages: [north-1 door, west-7 narrow, 1-2 door, 1-3 door, 3-4 door, 3-5 door, 5-6 locked, 4-7 stairs, 7-8 door, 8-9 door, 8-10 double, 3-8 stairs, 5-10 secret]
        key: 4
        held: 7
        rooms:
          - {name: Weighing-In, at: "9,0", size: 6x4}
          - {name: Left Luggage, at: "2,0", size: 6x4, treasure: {container: Lodger’s corded traveling trunk, valuables: ["a set of pearl shirt studs, 110 gp"]}}
          - {name: Hearty Board, at: "7,5", size: 9x5, monster: d3 housekeeper’s maid}
          - {name: Second-Best Room, at: "0,5", size: 6x5, trap: Runaway’s noose}
          - {name: The Paying Chair, at: "17,5", size: 5x5, monster: d6 glass lancet fly, trap: Needle rug}
          - {name: Counting Parlor, at: "16,0", size: 6x4, treasure: {hidden: under the seat of an armchair, valuables: ["a bleeding bowl marked off in gold pieces, 200 gp", "a silver teapot that blushes, 180 gp"], magic: ["Lodger’s stickpin: It turns from red to white when its wearer is within ten feet of poison."]}}
          - {name: Furnace Foot, at: "0,12", size: 6x5, treasure: {hidden: inside a hollow pig of lead, valuables: [250 gp in gold]}}
          - {name: Sorting Room, at: "7,12", size: 8x4}
          - {name: The Last Lodger, at: "9,17", size: 3x3, special: A bone ash cup}
          - {name: The Mother Charm, at: "16,12", size: 7x7, shape: octagon}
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
        look: An old man and woman sit at a stone table, by a driftwood hearth. A sheepskin is pegged out before them, covered with thumbprints in pairs.
        search: The sheepskin is a treaty that settles the whole feud, and its back maps the way out, a crack behind a rowan. An old married couple, one from each clan, keep it. They lend it to anyone who swears to read it to both chiefs, and never to tell who is alive down here.
      - name: Wedding Floor
        role: hall
        features: [stalagmites]
        look: Stalagmites are hung with ribbons of torn plaid. A fiddle made from a shield and a shinbone rests against one.
        search: Notches on the stalagmites count the weddings and births. Striking them rings out the call to a dance, and every peaceable thing in the cave arrives within two turns.
      - name: The Unlucky
        role: chamber
        features: [tomb]
        look: Low tombs of stream cobbles lie side by side. On each is the knife that came down in its occupant.
        search: Each knife is labeled with the murderer’s name. Three of those named, Dand Garrow, Sim Garrow and Hew Tulk, now hold office. Each would pay 100 gp for the knife, or send cousins to take it.
      - name: What Comes Down
        role: chamber
        features: [stream, shelves]
        look: "A net of belts strains the stream. Shelves hold the catch: drowned hens, turnips, a churn, eleven left boots."
        search: Thirty corked bottles on one shelf hold apologies, all from one murderer, Col the miller. His victim lives in this cave, and could be talked into answering. The murderer would pay 80 gp for a reply.
      - name: Pale Garden
        role: chamber
        features: [mushrooms]
        look: Mushrooms grow in tidy rows, under a painted sun that has clearly been argued about and repainted.
        search: The brown mushrooms make a week’s rations. Each of the four blue ones makes its eater seem dead for an hour; they are kept in case the clans come down.
      - name: Cradle Shelf
        role: cell
        features: [beds]
        look: A thin baby lies in a bed made from a breastplate, watched by her two parents. Above her, sheep have been drawn by someone going on hearsay.
        search: The baby has rickets, and will die in a month without daylight. Her parents dare not be seen above. They will show the way out, a crack behind a rowan, to anyone who finds her a home with neither clan.
      - name: Echo of Home
        role: chamber
        features: [pool]
        look: A young man sits by a still pool, under a crack in the roof. Voices come faintly down from a farmyard far above.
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
    signs:
      - A fiddle is playing a wedding tune, a long way underground.
      - A baby cries thinly, and is hushed at once by two voices.
      - Frying mushrooms and driftwood smoke scent the passage.
      - A rope handrail has been plaited from two different plaids.
      - Small bare footprints run ahead, and never go near the light.
      - Something long turns over in the stream, and a duck goes quiet.
    finds:
      - A clan brooch (30 gp), with the badge carefully filed off.
      - A dried blue mushroom; its eater seems dead for an hour.
      - A sash of both plaids, worth +1 to reactions at Treaty Rock.
      - A horn rattle, which quiets the baby on the Cradle Shelf.
      - A dirk with a silver pommel (20 gp), used for slicing turnips.
      - A corked bottle holding 5 gp and a note, “For her grave.”
    trouble:
      opens: Two clans have stopped their feud to burn
      title: Dead Men’s Brooches
      blurb: The Garrows and Tulks have stopped killing each other, and everyone is terrified. Their riders watch every road to [town]. It all began with some brooches in a shop window, last seen on people who were thrown down [ruin].
      village: "The search: Six clan riders (AC 7 [12], HD 1, hp 4, lance d6, Mv 120, Ml 8) are here, hunting brooches. A traveler, Ailie Munce, begs the party to hide hers. If they do, she admits seeing its dead owner, alive."
      lead: "The chief’s mother: An ostler in [town] says that the Tulk chief’s mother mourns at [landmark]. No clansman dares cross her."
      landmark: "The white plaid: Old Marsali Tulk mourns a murdered daughter nearby. Given any hope of survivors, she lends her white plaid, under which no honest clansman harms anyone. Shown it, Seonag leads her people out of [ruin] without more conditions, and no couple is knifed afterward."
      hook: "The bloody plaid: A rider nails a bloody plaid to the shop of Melwyn Trudgeon, as the party passes. She swears that she bought the brooches from a living man, and offers 500 gp to find him."
      people:
        - "Melwyn Trudgeon: A pawnbroker in [town], blamed by everyone. The man who sold her the brooches blinked at the sun, and set off toward [ruin] with medicine."
        - "Lachie Garrow: The seller, thrown down [ruin] nine years ago, and living there still. His Tulk wife has lung fever. He has told nobody what he did."
        - "Seonag Tulk: Eldest of those below, at [ruin]. Her own brothers threw her down. She is sure that the clans will kill every mixed couple."
        - "Dand Garrow: A clan captain, like Sim Garrow and Hew Tulk. These three murderers want war, so that nobody searches [ruin]."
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
          look: An old woman and three pale spearmen sit in a circle of stones, in plaids patched from two patterns. Every one has a terrible old scar.
          search: Seonag Tulk has three spearmen (AC 7 [12], HD 2, hp 9, spear d6, Mv 120, Ml 10), who stop anyone from leaving who will not swear secrecy. She freely lends the murderers’ knives from the tombs of the Unlucky. She leads her people up only if the party promises to guard them, and to find a home for the baby in the Cradle Shelf. Melwyn would take the child.
      notes:
        Treaty Rock: "The treaty alone will not stop the attack. “Raise the dead” needs its signers seen alive, and Seonag can release the party from secrecy."
        Council of the Murdered: "Seonag’s people come up for “Raise the dead” once the party promises to guard them, and to find the baby a home. They walk twelve miles a day. A mile short of the camp, the three captains (AC 5 [14], HD 3, hp 13, sword d8, Mv 120, Ml 8) ride at Seonag (AC 9 [10], hp 5). If she wears Marsali’s white plaid, two hang back, and Dand charges alone."
        The Unlucky: "The three who hold office are the captains urging war. Confronting them privately with these knives ends it, as “Show the knives.” Lifting one brings Seonag and her spearmen, who demand an oath of secrecy."
        Cradle Shelf: "Melwyn Trudgeon, the pawnbroker, would take this baby. That is Seonag’s condition for “Raise the dead.”"
      wanderers:
        - "A captain’s cousins: Three men (AC 7 [12], HD 1, dirk d4, Mv 120, Ml 8) have come down by rope for a certain knife. They kill witnesses."
        - "A hostage falls: A carter from [town], thrown down by the clans, limps along in the dark. He believes that he is dead."
      abroad:
        - "For the hole: Four clan riders (AC 7 [12], HD 1, lance d6, Mv 120, Ml 8) drag a tinker from [town] toward [ruin], to throw him down. Two are Garrows and two are Tulks. Ask which clan shall have the honor, and they fight each other."
        - "The unpaid doctor: An apothecary is fleeing [town] with her stock. She sold a pale stranger the wrong bottle for lung fever, and begs the party to take him the right one. Delivered at [ruin], it gives +2 to every reaction there."
      soon: The clans close the roads to [town], and throw a captured carter down [ruin].
      later: Five hundred clansmen camp together, sharing fires for the first time. They are making ladders.
      last: The townsfolk chain Melwyn to a post outside [town]. The captains send word that she is not enough.
      endings:
        - "Raise the dead: Escort Seonag’s people from the Council of the Murdered to the chiefs’ camp, with the sheepskin from Treaty Rock. War and feud both end, and Melwyn pays 500 gp. The refuge is lost, and two couples are knifed by kin that year."
        - "Show the knives: Confront the three captains privately in that camp, with their knives from the Unlucky. They call off the war, and pay 100 gp each; Melwyn pays 500 gp. The secret is safe, the feud resumes, and the captains want the party dead."
        - "Too late: The clans sack [town], and then fill [ruin] with stones, as a decent grave for their kin."
      secret: A ledge catches those thrown down [ruin], a sinkhole. The survivors have intermarried, written a peace treaty on sheepskin, and sworn to stay hidden. They keep the knives that were used on those who died. Three of those knives belong to the captains who now urge the war. The clans believe no mere tale, and knife a lone witness. Their chiefs’ camp is a mile outside [town].
      plan:
        walls: cave
        map: The stream falls down the funnel into 1, and runs on through 2.
        passages: [north-1, east-6 secret, 1-2, 1-4, 2-3, 3-4, 4-5, 5-6, 4-7, 7-8 narrow, 7-9, 9-10, 3-10 secret]
        held: 5
        rooms:
          - {name: Catching Ledge, at: "9,0", size: 6x5, shape: cave, monster: d4 newly thrown clansman}
          - {name: What Comes Down, at: "1,1", size: 6x5, shape: cave, monster: d2 sump pike, treasure: {container: Weighted trunk that once held a man, valuables: ["a chief’s chain with a rope still knotted to it, 350 gp"]}}
          - {name: The Unlucky, at: "0,8", size: 6x5, shape: cave, trap: Old sword fence}
          - {name: Wedding Floor, at: "8,7", size: 9x6, shape: cave, special: A cup made of two, treasure: {hidden: under a cairn of two colors of stone, valuables: ["two clan brooches hammered into one, 150 gp"]}}
          - {name: Pale Garden, at: "18,4", size: 5x5, shape: cave, trap: Clan catcher}
          - {name: Echo of Home, at: "22,10", size: 5x5, shape: cave}
          - {name: Sickroom, at: "15,14", size: 4x4, shape: cave}
          - {name: Cradle Shelf, at: "20,18", size: 3x3, shape: cave, treasure: {hidden: "in the baby’s bedding, as a gift for whoever fosters her", valuables: ["a gilt christening spoon made from a dirk, 100 gp"], magic: ["Heather sprig: Its wearer takes no harm from one fall of any height, and then it withers."]}}
          - {name: Council of the Murdered, at: "7,15", size: 7x7, shape: cave}
          - {name: Treaty Rock, at: "0,16", size: 5x5, shape: cave, treasure: {container: Dower chest made from two shields, valuables: [380 gp from the purses of the fallen]}}
  - name: Dun Ravel
    entrances:
      - "The long way: walk all seven rings, and arrive at dusk, smelling roast ox"
      - "The nettle pit: climb straight across and drop ten feet, into the present day"
    rooms:
      - name: Seventh Ring
        role: entrance
        features: [brazier]
        look: A brazier is burning, or is a ring of rust; it depends on which eye you shut.
        search: The brazier burns for those who walked the spiral. They have six turns until horns sound; then attackers’ spears do them d6 a round until they leave. Those who climbed across see only shadows among nettles. Whatever is carried out is missing on every later visit.
      - name: The Last Feast
        role: heart
        features: [throne, table]
        look: A chief stands before his throne, toasting a table of forty guests. Nettles show faintly through the guests.
        search: The chief holds the drinking horn until the sixth turn, when he is speared and drops it. He gives it sooner to anyone who tells him truthfully how tonight ends. Ale from it makes six people fearless for one fight.
      - name: Ox Roast
        role: hall
        features: [hearth]
        look: An ox turns over a long hearth. A scullion watches you wearily, and mouths each word just before you say it.
        search: The scullion alone remembers every repeat of this night, and every time she has died. She tells where anything is, in return for being carried out of the fort.
      - name: Unbarred Postern
        role: chamber
        features: [barrels]
        look: Barrels have been rolled aside from a little hatch, whose hinges shine with butter. A swordsman leans beside it, whistling badly.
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
    map: The map shows the drystone hall inside the turf rings, with a roundhouse at each corner, as on the last night. Today it stands among nettles.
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
      - A dinner gong hangs here, with its beater tied down. Striking it brings whatever is in [room] here, in d6 rounds.
    quarrels: ["This side wants the bone pin that tallies the feast’s toasts, which is kept in [room]. Fetching it earns a gold arm ring worth 50 gp."]
    signs:
      - Roast ox scents the air, and a step later there is only wet earth.
      - A cheer goes up, and then the same cheer, with the same cough.
      - A loom thumps somewhere, steady as a heart, and never rests.
      - Nettles sting your hand where there seems to be a bare wall.
      - Someone is whistling badly, and there is a smear of butter here.
      - A boy’s feet patter past, toward the back of the fort.
    finds:
      - An oak wedge; jammed in the Unbarred Postern, it gains one turn.
      - A looter’s sandglass (15 gp), which runs for exactly six turns.
      - A gold hair ring (35 gp), new on one side and ancient on the other.
      - A hide sling, for carrying one child without being slowed.
      - A smith’s pincers; they free a Spear Store spearhead in a round.
      - Bone gaming pieces (10 gp), still warm from somebody’s hand.
    trouble:
      opens: The same dusk keeps happening, and lasts longer
      title: Dusk, and Dusk Again
      blurb: In [town], the same sunset keeps returning, and the days between are shrinking. Nettles push up through the floors. At [ruin], empty for a thousand years, somebody is roasting an ox, and there is gold on the table.
      village: "The thread: A red thread, trailed by a lost looter, loops through here at ankle height, and no blade cuts it. A boy, Ifor Bannock, is tangled in it, repeating one cry. Unwinding him backward frees him. He has seen a burning fort, and five children asleep."
      lead: "The foundling’s heir: A miller in [town] says that a woman at [landmark] descends from a child once carried out of [ruin], and still sings that child’s walking song."
      landmark: "The walking song: Carys Nudd gathers nettles close by. She teaches her family’s song to anyone who swears to bring out a child. Hearing it, all five sleepers in the Children’s Corner at [ruin] rise and follow the singer at full speed, so nobody need carry them."
      hook: "The dropped jug: A woman drops a jug in front of the party, three times over. Weeping, Eiluned Probyn shows them a thread that no blade cuts. She offers 400 gp to follow it to [ruin]."
      people:
        - "Eiluned Probyn: A dairywoman in [town]. Her husband died at dusk, and she now gets the news several times a night. She wants one whole day."
        - "Hobbe Ferriby: The looter, hiding in [town] with the thread knotted to his heel. He knows to walk the whole spiral, to leave in six turns, and that one can return each dusk."
        - "Rhianwen: The chief’s wife, at [ruin]. Her cloth is wearing out after a thousand years. She will do anything to keep her five children from the spears."
      town: Dusk here repeats, though the world outside goes on. Townsfolk must do the same things each time, but visitors are free. Daytime is still ordinary. The streets smell of roast ox, and nettles grow from the floors.
      rumors:
        - says: There are children asleep at [ruin]. Carry one out the long way round, and it would live.
        - says: Take Hobbe Ferriby’s foot off, and that’s the end of the thread.
          but: The thread would fasten on whoever held the axe.
      rooms:
        - name: Bobbin Store
          role: chamber
          features: [shelves]
          look: Bobbins of glowing thread fill the shelves. One smells of new bread, and another sounds faintly of cocks crowing. A blind maid is sorting them.
          search: These are the town’s mornings. Three may be unwound each visit; each delays the horns a turn. The maid says that the red thread can be cut only at the loom, in the Weaver’s Corner.
        - name: The Spinning
          role: hall
          features: [machine]
          look: A red thread runs in along the floor to a spinning machine. The woman who treads it has worn her fingers to bone.
          search: Rhianwen (AC 7 [12], HD 4, hp 17, shears d6, Mv 120, Ml 11) runs to defend her loom, unless all five sleepers have been taken from the Children’s Corner. She will also free the town in exchange for forty years of life, shared among willing donors, and pays with her 900 gp collar.
      notes:
        Seventh Ring: "The spiral can be walked once each dusk. Count the six turns afresh each visit, with no rests; the track of turns carries over, and only brings wanderers. A room takes a turn to explore, or two rounds to hurry through. Each dusk, all of that night’s people not carried out are back as keyed, even if slain, so their rooms are cleared for one visit only. Slain visitors and nettle corpses stay dead."
        Weaver’s Corner: "Cutting the red thread at this loom ends it, as “Cut the thread.” Only those who walked the spiral can cut it. The cut sounds the horns at once, and the fort takes three rounds to fade. In each, everyone inside must save or take d6 from the spears. Rhianwen runs to defend the loom, unless all five children have been taken."
        Children’s Corner: "These are Rhianwen’s children. Carry out all five before “Cut the thread,” for any left behind die for good. A child is safe once past the Seventh Ring."
        The Spinning: "Giving Rhianwen forty years of life, shared among willing donors, ends it as “Pay in years.” Each must come here, be human, and give five years or more. Anyone who follows the thread from [town] walks the whole spiral, and comes here."
      wanderers:
        - "Thread wardens: Two spearmen (AC 7 [12], HD 2, spear d6, Mv 120, Ml 9) pace the red thread. They let pass anyone who carries a child."
        - "A stray morning: Sunlight and street cries from [town] fill the passage for a round. Warriors who see it kneel, and weep."
      abroad:
        - "Winding in: Two ancient spearmen (AC 7 [12], HD 2, spear d6, Mv 120, Ml 9) are looping the red thread from [ruin] around a farmhouse, where the sun has begun to set at noon. They obey anyone who holds a child, and will unwind the thread if asked."
        - "The escaped rooster: A rooster struts along the road from [town], looking for a morning, with its owner’s boy in pursuit. He sells it for 2 gp. If it crows at [ruin], which it does once when shaken, every warrior in earshot kneels for a turn."
      soon: Dusk lasts six hours in [town]. The cows go unmilked, and a night’s rest there heals nothing.
      later: Only the noon hours are left. People are seen with nettles showing through them, and far horns sound at every repeat.
      last: "[town] gets one minute of daylight. People use it to carry their children a few steps nearer the road."
      endings:
        - "Cut the thread: Rescue the five in the Children’s Corner, then cut the red thread in the Weaver’s Corner. [town] wakes, and Eiluned pays 400 gp. Everyone left in the fort dies for good, and the party has five orphans."
        - "Pay in years: At the Spinning, the party and any volunteers age forty years between them. Rhianwen reels in her thread and gives her collar; Eiluned pays 400 gp. The feast, and its slaughter, go on for another thousand years."
        - "Too late: [town] is a field of nettles. Whoever walks around it seven times arrives at dusk, and sees a woman drop a jug."
      secret: Everyone in [ruin], a hill fort, was killed a thousand years ago. The wife’s weaving repeats their last hour, and whoever walks the spiral ramparts enters it. Her five children can be carried out alive. The thread parts only at her loom. She would take willing people’s years instead. Sending the looter away leaves the thread snagged on [town].
      plan:
        walls: timber
        map: The rooms wind inward from the last rampart, 1, around the chief’s hall, 10, whose great doors are in 5.
        passages: [west-1, east-4, east-3 door, 1-2 door, 2-3 door, 3-4 door, 4-5, 5-6 door, 6-7 door, 7-8 door, 8-9 door, 8-10 secret, 5-10 double, 2-10 secret]
        held: 4
        exits: ["The traitor’s hatch: it opens only from within; a visitor can slip out into the present day, but all loot and children are left behind"]
        rooms:
          - {name: Seventh Ring, at: "0,0", size: 5x5, shape: round, monster: d4 nettle corpse}
          - {name: Spear Store, at: "8,0", size: 8x4, monster: d3 traitor’s boy, treasure: {container: Hide-covered war chest, valuables: [220 gp in ring money]}}
          - {name: Unbarred Postern, at: "18,0", size: 7x4, trap: Storage pit}
          - {name: Overstayers, at: "21,7", size: 5x6, shape: ragged, treasure: {hidden: under the thickest nettles, valuables: ["a gold torc that has not aged, 200 gp"]}}
          - {name: Ox Roast, at: "13,16", size: 12x5, trap: Tomorrow’s fire}
          - {name: Children’s Corner, at: "7,16", size: 5x5, shape: round}
          - {name: Bobbin Store, at: "0,16", size: 5x5}
          - {name: The Spinning, at: "0,10", size: 6x5}
          - {name: Weaver’s Corner, at: "1,6", size: 3x3, treasure: {container: Bride’s coffer painted with spirals, valuables: ["a small harp in perfect tune, 180 gp"], magic: ["Knotted thread: Untying it lets the holder take one round over again. It works once."]}}
          - {name: The Last Feast, at: "8,6", size: 11x8, shape: octagon, special: A cup of mead}
  - name: Stamp Mill
    entrances:
      - "Under the stamps: twelve iron feet, falling in time to a skipping rhyme"
      - "The tailrace: a flooded culvert, two rounds underwater, and too tight for the silver chest"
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
        search: The chest holds 1,200 gp of silver, and weighs 1,200 pounds. The brass cam (200 gp) on the shaft causes the stamps’ one pause. Knocking it loose takes a Dexterity check; failure crushes a hand (2d6). Without the cam, the stamps never pause, even for those leaving.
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
        search: "The lever needs a combined Strength of 40. It shuts the sluice and stops the stamps for three turns, then springs back. The silence wakes everything in the mine: check for monsters each turn."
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
    signs:
      - The floor jumps twelve times, and your teeth click along with it.
      - Grit hops across the path, spinning itself into a little column.
      - A starling is singing a skipping rhyme, all but the last line.
      - Something as thin as paper slides out of sight under a door.
      - One thud is out of time with the others, and is moving about.
      - Cold spray blows through a crack, with the groan of a wheel.
    finds:
      - A tin of ear wax and a slate, for talking in the Dancing Gravel.
      - A long drift punch; it knocks off the brass cam with no check.
      - A silver watch, flat as a leaf and a foot across, worth 25 gp.
      - A child’s copybook with all four verses, and the pause marked.
      - A stout bag of silver grit, worth 15 gp.
      - A rope harness, adding 5 Strength on the Headrace’s lever.
    trouble:
      opens: Every noon, half the hearts in town stop
      title: All Fall Down at Noon
      blurb: Every noon, half the people of [town] drop where they stand, without a pulse. So far they have got up again. Out at [ruin], twelve iron hammers still beat time to a skipping rhyme, in front of a month’s silver.
      village: "The noon fall: Lisbet Orne, a roofer raised in [town], is working here. At noon her heart stops, and she slides. Whoever catches her (a Strength check) gets 25 gp, and is taught the rhyme that is safe passage into [ruin]."
      lead: "The sluice man: A cobbler in [town] says that the mill’s old sluice man lives near [landmark], and could stop the stamps with one hand."
      landmark: "The sluice jack: Abel Thackray cracks nuts with a screw jack, a short walk from here. He lends it for 30 gp, or a promise of his lost wages. With it, one person can shut the sluice in the Headrace at [ruin], and it holds for six turns."
      hook: "The street falls down: Half the people around the party drop, lie gray for a slow count, and rise. Doctor Emmeline Bramwick has heard the stamps in their chests. She offers 600 gp to go to [ruin]."
      people:
        - "Doctor Emmeline Bramwick: A physician in [town], who skipped as a girl and falls with the rest. She teaches the party the rhyme, and when to run."
        - "Jinny Cogbill: The millwright’s daughter, seventy and stone deaf, at [ruin]. She made up the rhyme, and has waited sixty years for its last line. She does not know that her pause stops hearts."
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
          search: Mother Cogbill tears if carried or wetted. Called, she walks to the stamps in an hour, and waits there. She traces words in the dust. The sluice in the Headrace would stop the stamps without hurting any heart. But thirty other flattened dead would follow her out.
        - name: The Long Pause
          role: hall
          features: [forge, machine]
          look: An old woman works at a forge, adding brass to a great wheel. A chain runs from the machine into the wall. Two iron-shod beams hop around her.
          search: Jinny Cogbill (AC 9 [10], HD 1, hp 3, tongs d4, Mv 60, Ml 11) gears this wheel to the cam in the Cam House each noon. Two loose stamps (AC 4 [15], HD 2, hp 9, stamp d8, Mv 60, Ml 12) defend the wheel. If smashed, it is recast in a day, by Jinny or the stamp tenders. Told the truth in writing, she weeps, and begs for strong arms to shut the sluice.
      notes:
        Millwright’s Desk: "The last verse runs, “One for the silver, two for the stone, three for the dinner, and Mother comes home.”"
        Headrace: "Shutting the sluice stops the stamps and harms no heart. It gives Mother Cogbill time to cross, for “Bring Mother home.”"
        Twelve Stamps: "Guarding Mother Cogbill here while the sluice is shut ends it, as “Bring Mother home.” Thirty flattened dead follow her out, too closely to be stopped. As she starts across, three of them (AC 7 [12], HD 2, hp 9, smother d6, Mv 90, Ml 10) try to trample past, and will tear her unless beaten back. Only the sluice stops the stamps safely. Each one smashed, jammed or burned kills d6 townsfolk."
        Cam House: "Knocking the cam loose ends it, as “Knock off the cam.” Every heart runs true, and the party can swim out by the tailrace. Loosening the cam takes three rounds. Jinny feels the first blow, and comes with her two loose stamps."
      wanderers:
        - "The flattened: Two dead miners (AC 7 [12], HD 2, smother d6, Mv 90, Ml 10) slide along the wall. They ask who has their houses now."
        - "A missed beat: Jinny tests her wheel. Anyone who has sung the rhyme saves or faints for d4 rounds."
      abroad:
        - "Gathering brass: A loose iron stamp (AC 4 [15], HD 2, stamp d8, Mv 60, Ml 12) is flattening a tinker’s kettles, while a deaf man bags them for [ruin]. The tinker is under his cart, which is next. The stamp hops after anyone who sings."
        - "The runaway team: It is noon, and a wagon from [town] bolts past with its driver lying as if dead. Stopping it takes a Strength check, or d6 damage. The driver, a huge woman of Strength 18, gets up and offers a day’s work at [ruin]."
      soon: The noon pause lasts a full minute. A roofer falls to his death in [town], and skipping ropes are burned.
      later: The pause lasts three minutes, and eleven old people do not rise. Those who never skipped are accused of witchcraft.
      last: People in [town] make their wills, and teach their smallest children how to light the stove.
      endings:
        - "Bring Mother home: Shut the sluice in the Headrace, and guard her for the ten minutes that she needs to pass the Twelve Stamps. Jinny breaks her wheel, and Emmeline pays 600 gp. Thirty flattened dead slide out too, and under the doors of their old homes."
        - "Knock off the cam: Do it in the Cam House. The stamps never pause again, and every heart runs true. Emmeline pays 600 gp, and the cam fetches 200 gp. The party must swim out by the tailrace, or shut the sluice. Jinny stays inside with her mother."
        - "Too late: Mother comes home. Jinny walks her proudly into [town], through streets where half the people lie dead."
      secret: Twelve iron stamps pound across the door of [ruin], a silver mine. A brass cam gives them their one pause. The mother was crushed there, and walks yet, too slowly to get out. Shutting the mill’s sluice would stop the stamps harmlessly. Thirty other flattened dead wait behind her. Leaving [town] saves no heart.
      plan:
        walls: mine
        map: The mill is 1, with the stamps across its way in, and the mine lies behind it.
        passages: [south-1, south-3 narrow, 1-2, 1-3 door, 2-4 door, 4-5 door, 2-6, 6-7 door, 6-8, 3-4 door, 8-9 door, 9-10 steel, 4-10 secret]
        held: 2
        rooms:
          - {name: Twelve Stamps, at: "6,18", size: 12x3}
          - {name: Dancing Gravel, at: "8,7", size: 9x9, shape: ragged}
          - {name: Headrace, at: "20,14", size: 5x7, trap: Drive belt}
          - {name: Millwright’s Desk, at: "19,8", size: 5x5, special: A toy stamp mill, treasure: {container: Assay chest on leather springs, valuables: ["the millwright’s gold tuning fork, 150 gp"]}}
          - {name: Deaf Man’s Bunk, at: "25,9", size: 3x3, monster: d4 deaf stamp tender, treasure: {hidden: in the bed’s springs, valuables: [120 gp in savings], magic: ["Tender’s felt cap: Its wearer hears a whisper clearly through any din."]}}
          - {name: Flat Goods, at: "1,9", size: 5x5, monster: d2 thirteenth stamp, treasure: {hidden: behind the flat helmet, valuables: ["a silver plate that was once a tankard, 110 gp"]}}
          - {name: Dinner Place, at: "0,16", size: 4x4, treasure: {hidden: in a bucket of sand, valuables: ["a child’s silver hopscotch marker, 60 gp"]}}
          - {name: Mother’s Progress, at: "1,2", size: 8x3, trap: Ore chute}
          - {name: The Long Pause, at: "11,0", size: 7x6}
          - {name: Cam House, at: "19,0", size: 7x5}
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
        look: Fingers stand upright on shelves, thousands of them, many ringed. All press against the roof, around a small kneeling statue.
        search: Sixty rings will come off. Each one taken (10 gp) collapses a distant tunnel, killing d6 miners. The first miner’s finger is in the statue’s mouth, and holds up this shrine; no other roof falls on its bearer. Whoever takes it must put a fresh finger in its place, freely given, or the roof falls in three turns.
      - name: Little Galleries
        role: hall
        features: [table]
        look: A vast table holds every mine in the hills, modeled in lead. Specks of light move along the tunnels.
        search: The two hundred specks are working miners. Anyone who touches a tunnel hears the talk in it. Three specks are walled off in a forgotten working, and one has just gone out. It is a mile off, and a day’s digging saves the other two.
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
        search: These are the falls that she has stopped. A block can be towed with one finger, and drops for 4d6 when its name, such as Bennet or Jago, is spoken. The miner named feels a chill.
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
    signs:
      - Warm drops run down the wall, and taste of salt and lead.
      - Something the size of a mouse inches away, on one knuckle.
      - A long groan passes through the rock, like a woman lifting.
      - Tiny voices and the tick of tiny picks come from up ahead.
      - A pebble hangs in the air at eye level, with a date on it.
      - Spots of blood lead inward, and a dropped end of bandage.
    finds:
      - A four-fingered glove, worth +1 to the reactions of miners.
      - A shoulder pad, which halves the damage of helping in Her Burden.
      - A pink wax finger, wearing a real garnet ring (25 gp).
      - A floating pebble marked “Kitto”; it drops for d4 when named.
      - A miner’s brass lamp (12 gp), engraved “Come home.”
      - A little lead kneeling woman; any miner gives 10 gp for it.
    trouble:
      opens: Forty boulders hang in the sky above the
      title: Forty Stones Overhead
      blurb: Forty boulders hang in the sky over [town], and one has already come down. Nobody will say why, and everybody is wearing gloves. The miners know, but they have gone to [ruin], to pray among three thousand ringed fingers.
      village: "One more stone: A miner, Jory Keast, rests here, towing a floating boulder toward [town]. His brother died when a ring was stolen from [ruin]. Promised justice, he gives the party the stone. It drops for 4d6 when its painted name is read aloud."
      lead: "The pit props: A carter in [town] says that a mine captain is waiting at [landmark] with sound timber, and knows which working would fall first."
      landmark: "The weak mine: Captain Jenifer Trask has halted her timber wagons nearby. For 60 gp, or a day’s hauling, she props the weakest mine, a mile from here, and clears it of men. If the statue at [ruin] is then asked to take back the stones, nobody dies of it."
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
          search: Pasco Rodda confesses, and names Anstey as his buyer. Carried, each finger points toward its own ring, so all can be found in [town] in two days. The wearers ask 20 gp each. Pasco has heard the statue groan for help, in the room called Her Burden.
        - name: Widow’s Roll
          role: hall
          features: [altar]
          look: A woman in black kneels at an altar, with a list of names. Her fingernails are gone. Six miners stand bareheaded around her.
          search: Derwa Nankervis (AC 9 [10], HD 1, hp 4, pick d6, Mv 120, Ml 12) has six miners (AC 8 [11], HD 1, hp 5, pick d6, Mv 120, Ml 10). If attacked, she names one stone each round, and it drops on the town, however far off. Given the rings and the seller’s name, she fetches the stones home. She offers the burial club’s 400 gp for both.
      notes:
        Pledging Block: "Pledging fingers will not save the people of [town]. The Mother cannot shelter so many more. The miners here are not Derwa’s, but come if she calls."
        Twelve Bare Fingers: "These fingers find the rings, and Pasco names the seller. Both are needed for “Return the rings.”"
        Widow’s Roll: "Giving Derwa the twelve rings and Anstey’s name ends it, as “Return the rings.” No other rings will do. She never lends her list, which “Ask the Mother” needs, but it can be snatched, or copied over her shoulder in a turn. Either takes a Dexterity check, and on a failure her miners attack. They know the list by heart, and shout it if she is killed or gagged."
        Her Burden: "Once helped, the Mother whispers that she can take back the stones, if she has the list from the Widow’s Roll, or a copy. Laying it between her arms ends it, as “Ask the Mother.” Before that can be done, Derwa’s six miners arrive, and warn that one mine will fall. They fight to save its nine men, unless Captain Trask has cleared it."
      wanderers:
        - "A stone in tow: Two miners (AC 8 [11], HD 1, pick d6, Mv 120, Ml 10) push a floating block toward the door. It drops for 4d6 if anyone says its name, “Bennet.”"
        - "Anstey’s knives: Three hired men (AC 7 [12], HD 1, dagger d4, Mv 120, Ml 7) are looking for Pasco, to silence him."
      abroad:
        - "The toll of hands: Four miners (AC 8 [11], HD 1, pick d6, Mv 120, Ml 10) have stopped a coach under a floating boulder from [ruin]. They mean to take a lady’s new ring, finger and all. It is only brass, as anyone who bites it can prove."
        - "The cold ring: A bridegroom is about to throw his ring away outside [town], because it taps all night. It is one of twelve rings stolen from [ruin]. He parts with it for nothing, if someone will explain its loss to his bride."
      soon: Derwa drops a second stone, on a granary. Families in [town] move their beds daily, following the gaps.
      later: A mob cuts an old heirloom ring from a bride’s hand. Anstey sends his own family away by night.
      last: The stones sink until they brush the chimneys. Miners stand in a silent ring around [town], with their hats off.
      endings:
        - "Return the rings: Trace them with the Twelve Bare Fingers, buy or steal them back, and name Anstey at the Widow’s Roll. Derwa removes the stones and pays 400 gp. The miners wall up Anstey and Pasco alive."
        - "Ask the Mother: Help the statue push in Her Burden, bring her Derwa’s list, and ask her to take the stones back. She does, and Anstey pays 600 gp. Under the new weight she lets one mine fall, with nine men inside."
        - "Too late: Derwa reads the whole list. A third of [town] is crushed, and soldiers are sent to melt the statue down."
      secret: The statue, called the Mother, is alive. She holds up the roof over any miner who leaves her a finger, and each ring stolen from those fingers collapses a tunnel. A thief took twelve, and the goldsmith sold them. She could take the boulders back, but is already carrying all that she can. Boulders that the party tows off drift back overnight.
      plan:
        walls: rock
        map: The door between her knees opens on 1, and the shrine runs back into the hill. Her arms are the middle two pillars in 6.
        passages: [south-1 steel, west-3 narrow, 1-2 door, 2-3, 1-4 door, 1-5, 3-5, 5-6, 5-7, 6-10 door, 7-8 door, 8-9 door, 6-9 secret]
        held: 3
        rooms:
          - {name: Pledging Block, at: "10,17", size: 5x4, monster: d6 pledging miner}
          - {name: Thief’s Penance, at: "2,17", size: 5x4, shape: ragged, trap: The unheld stone}
          - {name: Room of the Spared, at: "1,9", size: 6x6, treasure: {hidden: on top of a floating block, valuables: ["a miner’s lamp of gold, given for a son’s life, 350 gp"]}}
          - {name: Owners’ Pew, at: "17,17", size: 5x4, shape: apse, facing: east, treasure: {container: Lead casket with a four-fingered handle, lock: "It opens only to a hand that lacks a finger, or folds one away.", valuables: [400 gp in owners’ offerings]}}
          - {name: Little Galleries, at: "8,9", size: 10x7, shape: octagon}
          - {name: Her Burden, at: "9,1", size: 7x6, special: A lead thimble}
          - {name: Mother’s Mending, at: "20,11", size: 3x3, monster: 2d4 stray finger, treasure: {hidden: under the sewing chest, valuables: ["a jet carving of a kneeling woman, 200 gp"], magic: ["Mother’s needle: Driven into a crack, it holds up any roof or portcullis for one hour, once a day."]}}
          - {name: Twelve Bare Fingers, at: "19,6", size: 6x3}
          - {name: Widow’s Roll, at: "18,0", size: 8x5, shape: apse, facing: east}
          - {name: Three Thousand, at: "0,0", size: 8x7, shape: niches, trap: Finger hole}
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
        search: A ledger on the table shows one widow’s farm, two miles off, paid up for ninety more years. She is being raided now, and any bandit shown the page will ride to help her.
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
    signs:
      - One boot is walking about overhead, with nobody to limp for.
      - A coin rattles down a pipe in the wall, and lands on others.
      - A cowbell clanks in a crate, though nothing has touched it.
      - Hot lead taints the air, and gray splashes dot the floor.
      - A cage creaks on its chain, and a hen’s feather drifts down.
      - Old ax cuts scar the walls, thicker toward one shut door.
    finds:
      - A lead token with a hairline seam; bandits spot it on 2 in 6.
      - A ticket for a beaver hat (15 gp), rightly yours, on the Hat Rack.
      - A silver spoon with a farm’s address; its owner gives 20 gp.
      - A pair of spurs (25 gp), engraved “Never From a Client.”
      - A purse sewn in ten pockets, which measures the Token Vault’s due.
      - A coil of fine wire, enough to mend the Lead Kitchen’s mold.
    trouble:
      opens: Every bandit in the hills is sharpening something
      title: A Hundred Years, Paid Up
      blurb: Every bandit in the hills is on the road to [town]. They pay for their drinks, measure the doorways, and seem to be waiting for a date. At [ruin], they say, lie lead tokens that no robber may refuse.
      village: "The early start: A young bandit, Wull Tarras, has been caught here stealing a hen before the term is up, and his own captain will hang him for it. Paying the owner 10 gp hushes it up. Wull then guides the party to [ruin], and says that no bandit may refuse its tokens."
      lead: "The old client: A locksmith in [town] says that a farmer at [landmark] was protected by the old bandits of [ruin], and is still owed something."
      landmark: "The old debt: Widow Nixie Elwold waits nearby for a cowbell that the old band promised to recover. Asked kindly, she rides along to [ruin]. Handing her that bell, from the Restitution Yard, pays an old debt on the spot, and she shames Maisry into kneeling without a duel."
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
          look: Three captains lean over a table, where a town has been modeled in cheese. One is already eating a street. Eight guards look on.
          search: The three captains (AC 5 [14], HD 4, hp 18, sword d8, Mv 120, Ml 9), Red Maisry and two rivals, have eight guards (AC 7 [12], HD 1, hp 4, lance d6, Mv 120, Ml 8). They harm nobody under this roof who does not strike first. Killing them only promotes others, from riders who stay scattered until the sack. They accept any delivery from the Restitution Yard as an old debt paid; the nearest farm is an hour away.
      notes:
        The Share-Out: "Handing each captain a token ends it, as “Spend three tokens.” Claiming the band in coat and hen, with one old debt paid, ends it as “Wear the hen.” Maisry kneels only after losing a duel to first blood. The captains take any bribe, and sack [town] anyway."
        Token Vault: "“Spend three tokens” takes three from this bag, one for each captain at the Share-Out. The boots reckon the tenth on all the party’s money, wherever it is kept."
        Captain’s Example: "“Wear the hen” needs this coat and hen, worn before the captains after one delivery from the Restitution Yard."
        Lead Kitchen: "Each captain checks a token for the seam. If one spots a forgery, all three refuse “Spend three tokens.”"
      sides:
        hanged reiver: "The hanged reivers ride for none of the three captains. A token spent on them does nothing for [town]."
        upstart reiver: "The upstart reivers ride for none of the three captains. A token spent on them does nothing for [town]."
      wanderers:
        - "Token hunters: Four of Maisry’s riders (AC 7 [12], HD 1, lance d6, Mv 120, Ml 8), covered in boot marks, try to buy or snatch any token."
        - "A fence: She takes orders for goods from [town], at half price, delivered after the sack. Her list includes the party’s horses."
      abroad:
        - "The rehearsal: Six riders from [ruin] (AC 7 [12], HD 1, lance d6, Mv 120, Ml 8) are robbing a farm for practice, against a sandglass, and putting everything back. One has kept a spoon. If he is exposed, the rest owe the party a favor."
        - "The fencing master: A one-eared swordsman is leaving [town] with his foils. He once fought the red-haired captain who is now at [ruin]. For 25 gp or a horse, he spends a day showing how she drops her guard, worth +2 to hit her in a duel."
      soon: Bandit camps ring [town]. Anyone who carries valuables beyond the last house is robbed at once.
      later: Two hundred empty wagons arrive. Hired guards count the campfires, and return their wages.
      last: The riders sit mounted in the streets of [town], each outside the house that he will rob, waiting for midnight.
      endings:
        - "Spend three tokens: Hand one to each captain at the Share-Out. They ride off, and Clemency pays 600 gp. Four hundred hungry bandits fall on the villages instead, and will be back next year."
        - "Wear the hen: One of the party, in the founder’s coat and hen, pays an old debt, claims the band at the Share-Out, and outduels Maisry. Clemency pays 600 gp, and 300 gp yearly for five years. The new captain must answer every client’s call, and hangs if one is ever robbed."
        - "Too late: [town] is stripped to the hinges in a night. The captains fall out over the shares, and make war on every road."
      secret: "[ruin] is a bandits’ gatehouse, whose code still binds every outlaw in the hills. Each lead token in its vault obliges a bandit to grant one favor. The band’s founder was hanged for stealing a client’s hen. Whoever wears his coat and that hen may claim the captaincy."
      plan:
        walls: masonry
        map: Rooms 1 to 7 are at the level of the road, and 8 to 10 are over the gate; the secret door hides a stair.
        passages: [south-1 door, east-7 bars, 1-2 door, 1-3 bars, 3-4 door, 4-5 door, 3-6 door, 6-7 door, 1-7 door, 8-4 stairs, 8-9 door, 9-10 locked, 6-10 secret]
        key: 2
        held: 3
        rooms:
          - {name: Hat Rack, at: "10,17", size: 5x4, trap: Hat remover}
          - {name: Behind the Slot, at: "6,18", size: 3x3, monster: d3 pensioned reiver}
          - {name: Restitution Yard, at: "8,9", size: 9x7}
          - {name: Horse Boy’s Stall, at: "0,9", size: 7x4, treasure: {hidden: inside a saddle’s stuffing, valuables: ["a gold-mounted spur with a notch for each rescue, 200 gp"]}}
          - {name: Clients’ Refuge, at: "0,14", size: 5x6, special: A dented horn, treasure: {container: "Client’s deposit box, neatly labeled", valuables: ["a silver cup from the grateful farmers, 250 gp"], magic: ["Client’s door tag: A door on which it hangs cannot be forced from dusk to dawn. It serves three nights."]}}
          - {name: Rate Card Room, at: "18,9", size: 7x4, trap: Defaulter’s drop}
          - {name: Lead Kitchen, at: "18,14", size: 7x6, monster: d4 token forger}
          - {name: Captain’s Example, at: "0,0", size: 7x7, shape: octagon}
          - {name: The Share-Out, at: "8,1", size: 9x5}
          - {name: Token Vault, at: "18,0", size: 7x7, shape: octagon, treasure: {container: Quarter-day chest with forty slots, valuables: [600 gp in protection money]}}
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
        search: Anyone using an ear trumpet hears a vast, low song, and must save vs. spells or weep for a turn, at −2 to hit. Humming it back makes the creature below lie still for a year.
      - name: Dowser’s Bedroom
        role: chamber
        features: [beds]
        look: A bed has been sawn shorter on one side, again and again. Its legs are now wedges.
        search: A diary in the bed records the tower dipping a foot a year. The last entry says, “Not silver. It has turned over. It knows what the rod is made of.”
      - name: Whaler’s Invoice
        role: chamber
        features: [bones, crates]
        look: Small ribs and flipper bones lie in a packing crate, crusted with garnets where barnacles should be.
        search: The crate’s label says “One calf, from a quarry.” The bones are fused, and take three to lift. The garnets fetch 110 gp. If the bones go down the pit in the Rod’s Cradle, garnets and all, the mother takes them and leaves.
      - name: Blowhole
        role: cell
        features: [well]
        look: A well has cracked its curb. The ceiling above is plastered with gravel, and deeply dented.
        search: The well spouts gravel every third turn, doing 2d6 to anyone looking down. Each spout leaves d6 gp of silver, from a lode a mile too deep to dig. It gives out once the party has gathered 60 gp.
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
        special: Reaches ten feet. On a hit, save or be reeled in and held, until a Strength check breaks the grip.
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
    signs:
      - Warm, wet air sighs up the passage, and a minute later returns.
      - A note too low to hear makes the lantern glass buzz.
      - Dropped things all roll the same way, even slightly uphill.
      - Gravel rattles against a ceiling somewhere, and patters down.
      - A hazel twig hops past on its two ends, hunting for something.
      - Small red shells on the wall snap shut as the light arrives.
    finds:
      - A belt with an iron ring, for tying down in the Rod’s Cradle.
      - A garnet barnacle, dead and clean, worth 20 gp.
      - A silver ear trumpet (30 gp), with tear stains down the horn.
      - A vial of quicksilver (15 gp), which shivers at the whale’s song.
      - A tag, “Spouts every third turn,” on a crushed hat from the Blowhole.
      - A herring made of slate (5 gp), which flaps if laid on rock.
    trouble:
      opens: People are sinking into the ground, an inch
      title: Ankle Deep and Sinking
      blurb: The people of [town] are sinking into solid ground, an inch at a time, and some of them are starting to like it. Far off, the forked tower of [ruin] bends lower. Its builder was looking for silver.
      village: "The sample: A peddler, Quill Abney, has come here with gray perfume, and is already in to the shins. Three people have bought pots. If all are got back before dusk, he gives 20 gp, and tells where at [ruin] it is made."
      lead: "The quarry oil: A paver in [town] says that a stonecutter at [landmark] has an oil that lets a person slip out of solid rock."
      landmark: "The quarry oil: Bram Ketteridge cuts setts a bowshot away. He sells his keg of slate herring oil for 50 gp. It greases all the sunken, so none is lamed if the ground sets. A cupful also protects whoever hums in the Perfumery, at [ruin], from sinking."
      hook: "The short bride: Arabel Ashgrove wades up to the party, ankle deep in solid paving. She shows them a perfume pot marked with a forked tower, and offers 500 gp to find its maker at [ruin]."
      people:
        - "Arabel Ashgrove: A glover in [town], who gave a pot to each of her wedding guests. She hears singing from below, and is frightened by how much she wants to go."
        - "Florimond Tuckwell: The dowser’s old pupil, at [ruin], where he made the perfume. He has sunk to the chin. He wants to be saved, and to stay in business."
        - "Goody Scrimshire: A quarrywoman, at [ruin]. She killed the calf forty years ago, and sold it. She has come to give the bones back, but cannot lift them."
        - "The whale: In the rock below [ruin]. She wants her calf, and means no harm."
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
          search: Florimond Tuckwell begs for the song from the Listening Floor, and offers 300 gp a year from his trade, for three years. The whale lets go only if that song is hummed into this chasm, for a turn. The hummer must then save or sink to the waist, and take an hour to chip out. Humming draws three whale lice (AC 4 [15], HD 2, hp 8, claws d6, Mv 60, Ml 8), each of which chases thrown wax once, for d4 rounds.
      notes:
        The Rod’s Cradle: "Lowering the calf’s bones down this pit, garnets and all, ends it as “Give back the calf.” It takes three people four rounds. In the second, the whale surges up, granite gray and as long as the tower. Each person on the rope saves or is dragged in for 2d6, unless tied down. When she leaves, the ground sets hard on everyone in it."
        Whaler’s Invoice: "These are the bones for “Give back the calf.” When the whale leaves, the ground sets hard, and twenty sunken townsfolk are lamed."
        Listening Floor: "Humming here stills the whale, but she keeps calling, and nobody is freed. Learn the song here, and hum it in the Perfumery for “Sing her to sleep.”"
        The Perfumery: "Humming the whale’s song into this chasm for a turn ends it, as “Sing her to sleep.” Everyone floats up unhurt, and the sleeping whale ignores her calf’s bones. During the song the lice attack the hummer, who must start again if hit."
      wanderers:
        - "A swimmer: A boy from [town], who drank the perfume, glides by with only his face above the floor. He is happy, and heading for the pit."
        - "The call: A low note rises through the feet. Anyone who has touched the perfume saves or sinks to the knees for a turn."
      abroad:
        - "Fins in the road: Three whale lice (AC 4 [15], HD 2, claws d6, Mv 60, Ml 8) swim through the rock around a perfume carrier from [ruin], who has sunk to the shins. They cannot cross wood, and chase thrown perfume. He has one pot left."
        - "The furrow: A humming girl from [town], knee deep in the road, is plowing toward [ruin], dragging her father on a rope. Hauling her home takes three people an hour. By then they all know the whale’s song, and he gives them the rope."
      soon: The perfumed are in to the knees. They leave wakes in the streets of [town], and cannot climb stairs.
      later: They are in to the waist, and their families have them on ropes. Small children are held up in slings, day and night.
      last: Two hundred faces lie in the streets, tilted to the sky. All are humming the same tune.
      endings:
        - "Give back the calf: Lower the bones, garnets and all, down the pit in the Rod’s Cradle. The whale leaves forever, and Arabel pays 500 gp. The ground sets hard. Everyone must be chiseled out, and twenty are lamed."
        - "Sing her to sleep: Hum the song in the Perfumery. Everyone floats up unhurt. Arabel pays 500 gp, and Florimond 300 gp a year for three years. The whale still grieves, and the party must return to sing every year."
        - "Too late: Two hundred people go under. The whale keeps them close, and their hands are sometimes seen in quarry faces."
      secret: "[ruin] is a tower built as a dowsing rod, and it points at the whale. Her calf was killed forty years ago, and its bones, crusted with garnets, lie crated in the tower. She would leave if she had them. Her own song, hummed back, would lull her instead. Her call carries any distance. Washing does nothing, and wearers sink through floors and boats alike."
      plan:
        walls: stone
        map: Room 1 is the tower’s foot, 2 and 3 are the tips of its forks, and the rest are cellars.
        passages: [north-1 stuck, west-2, 2-1 stairs, 3-1 stairs, 1-4 stairs, 2-5 stairs, 4-5 door, 4-6 door, 6-7 door, 5-8 door, 8-9, 7-10 double, 9-10 secret]
        held: 4
        rooms:
          - {name: Leaning Lobby, at: "10,0", size: 5x5, shape: round, trap: Plumb bob}
          - {name: Things Found, at: "2,0", size: 5x5, shape: round, monster: d6 runaway rod, treasure: {container: Long case for divining rods, valuables: ["a pair of gold dowsing wires, 200 gp"]}}
          - {name: Dowser’s Bedroom, at: "18,0", size: 5x5, shape: round, special: A silver pendulum, treasure: {container: Coffer chained against sliding, valuables: ["a spirit level with a pearl for a bubble, 300 gp", 250 gp in dowsing fees]}}
          - {name: Trial Beds, at: "9,8", size: 8x5}
          - {name: Listening Floor, at: "1,7", size: 7x7, shape: round, monster: d4 dowser’s pupil}
          - {name: Quarrywoman’s Rest, at: "19,8", size: 6x5}
          - {name: Whaler’s Invoice, at: "21,16", size: 5x5, treasure: {hidden: in the crate’s straw, valuables: ["a whale’s tooth of solid agate, 280 gp"], magic: ["Pot of calf oil: A smeared arm can reach through three feet of stone for a turn. There are three smears."]}}
          - {name: Blowhole, at: "3,17", size: 3x3, shape: cave, trap: Breathing crack}
          - {name: The Perfumery, at: "7,16", size: 5x5, shape: cave}
          - {name: The Rod’s Cradle, at: "13,15", size: 7x7, shape: round}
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
        search: The hanged laird (AC 6 [13], HD 4, hp 18, grip d6, Mv 0, Ml 12) wears his signet on that hand. He offers it for one shovelful of mud in the stream, which would free every corpse here. Pulling the ring off takes Strength 16. He grips anyone weaker, for d6 a round, until splashed with water.
      - name: Bad Neighbors
        role: hall
        features: [coffins]
        look: Twelve coffins stand upright under separate drips, like people waiting in the rain. Rings glint through the cracks.
        search: Each coffin holds a corpse (AC 7 [12], HD 2, hp 9, claws d6, Mv 90, Ml 10) with a 10 gp ring, and opens d4 rounds after being moved from its drip. The corpses loathe each other, and gladly reveal each other’s traps and treasure.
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
        search: The plate names a living magistrate, Erkenwald Skene. Inside is his sealed confession of hanging people for bribes. It lists the witnesses whom he means to visit when he is dead. His heirs would give 100 gp for it.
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
      - A rusted sluice wheel juts from the wall. Turning it sends running water through [room] for six turns. The dead cannot enter, and any already there cannot move.
    quarrels: ["This side wants the noose that hanged the laird, which is kept in [room]. Fetching it earns five grave rings, worth 50 gp in all."]
    signs:
      - Water drips on wood in twelve places, each a different note.
      - A pebble skips out of the dark, and lands in the gutter.
      - A woman hums half a lullaby, stops, and begins again.
      - Dry voices are quarreling, and hush when a drop falls.
      - Nail marks run down the wall, and end where the floor is wet.
      - The silt heaves, and a trail of bubbles comes toward your boots.
    finds:
      - A watering can; its stream bars one corpse for three rounds.
      - A pot of goose grease; with it, anyone can pull the laird’s signet.
      - A mourning ring (20 gp), inscribed “Stay Put.”
      - A silver coffin plate (15 gp), dented from the inside.
      - A poisoner’s hollow hairpin (30 gp), long since washed clean.
      - A cork for the Wet Undertaker’s barrel; it then lasts six turns.
    trouble:
      opens: A wet corpse knocks at one door each
      title: Who Knocks by Night
      blurb: Each night there is a knock at one door in [town]. Each morning that doorstep is wet, and someone inside is dead. The wicked dead were all walled up at [ruin] long ago, with their rings on.
      village: "The witness: Joan Asprey has fled here from [town], and tonight a corpse (AC 7 [12], HD 2, hp 9, claws d6, Mv 90, Ml 10) follows by cart. Poured water bars it. Saved, she gives 30 gp, and names Magistrate Skene, whom she once accused."
      lead: "The second copy: A turnkey in [town] says that a judge’s old copyist is hiding near [landmark], with a paper that he is afraid to keep."
      landmark: "The second copy: Linus Farrant hides close by, with his feet in a brook. For an escort to Muriel’s house in [town], he gives up a perfect copy of Skene’s confession. At [ruin], burn that in the Night Assize, and keep the original. Skene gets no statue, and Muriel pays in full."
      hook: "The sealed order: Muriel Thornbury shows the party a paper found on her strangled brother. It bears his name, in a judge’s writing, under a hanged laird’s seal. She offers 500 gp to trace it to [ruin]."
      people:
        - "Muriel Thornbury: A scrivener in [town]. She and all the victims gave evidence against one magistrate. She sleeps in a ring of gutters, which her sons keep running."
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
          search: Enos Smallbone says that the laird seals one order a night, in return for the promised dam. A hired carter hauls each corpse to [town], boxed, over any water. Six are already loose there. Only the signet, on the Laird’s Island, can recall them. Skene’s confession lies in the Reserved Niche, though Enos told him that it was stolen.
        - name: The Night Assize
          role: hall
          features: [throne, coffins]
          look: A yellow old man in a wig sits on a throne of coffin lids. He is passing sentence on an empty dock. Three dead bailiffs stand by in open coffins.
          search: Skene (AC 9 [10], HD 2, hp 4, cane d4, Mv 60, Ml 10) has three dead bailiffs (AC 7 [12], HD 2, hp 9, claws d6, Mv 90, Ml 10). If killed, he rises at dusk with 20 hp, and bribes a ring thief to build the dam. He surrenders to anyone who holds his confession and swears to burn it. His purse holds 350 gp.
      notes:
        Footman’s Pantry: "If Enos quits, Skene hires another bearer by nightfall."
        Waterman’s Step: "Restoring the full flow ends it, as “Loose the stream.” Dig from outside, for the vaults flood and seal in whoever is there. Enos comes out to warn the diggers that only the signet can recall the loose corpses. After an hour, Skene has his three dead bailiffs carried over the water to attack. Without the Silt Trap’s tools or the spade from the Waterman’s Rest, the work runs past dusk, when Skene’s carter brings six corpses (figures as the bailiffs) to drive off the diggers and refill the trench."
        The Laird’s Island: "Taking the signet stops new killings, and recalls one loose corpse a night. Skene will still dam the stream with his last strength."
        Reserved Niche: "This confession, carried to the Night Assize, is needed for “Strike a bargain.”"
        The Night Assize: "Burning Skene’s confession in front of him, and bringing him the signet, ends it as “Strike a bargain.” The laird smells the smoke, and calls on the three bailiffs to kill Skene, who must be kept alive to recall the loose corpses."
      sides:
        ring dredger: "The ring dredgers do not serve Skene yet, but they fight anyone who digs out the stream."
      wanderers:
        - "Tonight’s caller: A corpse (AC 7 [12], HD 2, claws d6, Mv 90, Ml 10) waits to be carried out. Its sealed order names Muriel’s eldest son."
        - "Hired shovels: Three laborers (AC 8 [11], HD 1, spade d6, Mv 120, Ml 6) stack sandbags for Skene. They think that it is flood work."
      abroad:
        - "Stuck in the ford: A cart from [ruin] has lost a wheel in midstream. Its driver offers 5 gp to carry one long box to the far bank. Inside is a corpse (AC 7 [12], HD 2, claws d6, Mv 90, Ml 10), bound for [town], and helpless while over the water."
        - "Out of work: Four ditchers from [town] pour water around themselves to keep off a magistrate’s corpses, for one was once a juror. If the party guards them at night, they will dig at [ruin] for nothing, and halve the time that it takes."
      soon: Three more witnesses are strangled. The rest crowd into a washhouse in [town], and work its pump in shifts.
      later: Skene runs out of witnesses, and starts on jurors. One of the party’s names turns up on a sealed order.
      last: The stream at [ruin] is as thin as a bootlace. Every coffin lid in the bridge is drumming.
      endings:
        - "Loose the stream: Dig out its bed outside the Waterman’s Step, with the tools from the Silt Trap. The vaults flood, sealing in Skene and the signet. Muriel pays 500 gp, and publishes his crimes. The loose corpses haunt the roads."
        - "Strike a bargain: Burn the Reserved Niche’s confession at the Night Assize, guard Skene from his bailiffs, and get him the laird’s signet. He recalls the corpses one by one, and leaves the party the ring and his purse. He gets a statue in [town]. Muriel pays nothing."
        - "Too late: The stream stops, and two centuries of wicked dead walk to [town]. Skene holds court there nightly."
      secret: The dead in [ruin] obey orders sealed with a hanged laird’s signet. The laird, chained in a tomb there, seals them in return for the promised dam. The magistrate once wrote out a confession, and left it in his own coffin there. He believes it stolen, and would give anything to see it burned.
      plan:
        walls: stone
        map: Rooms 1 to 3 are in the middle pier, below the roadway, and the rest are vaults under the riverbed; the secret door hides a stair. The stream also circles the pier, cutting off both ways out.
        passages: [north-1 stairs, west-2 stuck, 1-2 door, 1-3 door, 1-4 stairs, 4-5 door, 5-6, 4-7, 7-8 door, 8-9 door, 9-10 bars, 6-10 narrow, 2-5 secret]
        held: 3
        rooms:
          - {name: Waterman’s Step, at: "9,0", size: 7x5, trap: Deep silt}
          - {name: Reserved Niche, at: "3,0", size: 5x5, shape: apse, facing: west, special: A jawbone}
          - {name: Wet Undertaker’s, at: "17,0", size: 5x5, shape: apse, facing: east, treasure: {container: Tarred box of confiscated grave goods, valuables: ["a murderess’s pearl hatpin, 200 gp", "a gold holy water sprinkler, 300 gp"]}}
          - {name: Bad Neighbors, at: "8,8", size: 11x5, shape: niches, trap: Stopped drip}
          - {name: Silt Trap, at: "1,8", size: 6x5, monster: d6 silt crawler}
          - {name: Waterman’s Rest, at: "0,15", size: 5x5, shape: round, monster: d4 bereaved bailer, treasure: {container: Waterman’s dripping tool chest, valuables: [220 gp in wages], magic: ["Waterman’s ladle: Water poured from it keeps running for a turn, even on level ground, and no undead can cross it."]}}
          - {name: The Mistake, at: "20,8", size: 5x5}
          - {name: Footman’s Pantry, at: "22,14", size: 3x3}
          - {name: The Night Assize, at: "14,14", size: 7x7, shape: apse, facing: south}
          - {name: The Laird’s Island, at: "6,14", size: 7x7, shape: round, treasure: {hidden: under a fan of fresh silt, valuables: ["a silver coffin plate scratched from behind, 250 gp"]}}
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
        search: A hand auger here bores a fist-sized hole through a foot of stone each turn, ten times. The forge has no flue; lit, it fills the room with smoke in two turns, for d4 a round.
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
    signs:
      - Cups clink beyond the clay, and someone laughs at an old joke.
      - A greasy chain runs along the floor, twitching like a tail.
      - Every purse in the party tugs gently in the same direction.
      - Something small ticks past, leaving a dotted line of oil.
      - A shriek of steel on flint comes nearer, then veers away.
      - Clean well water runs down the wall, with a straw in it.
    finds:
      - A sieve, which finds all three Spoil Gallery coins in one turn.
      - A pair of brass goggles (15 gp), with wine on the lenses.
      - A chip of diamond (60 gp), stuck in a groove in the wall.
      - A crank extension; with it, four people can work the Winding Deck.
      - A tub of puddled clay, which mends the Wrong Turning in a turn.
      - A small brass key (5 gp), which rewinds the Pilot Model’s mole.
    trouble:
      opens: A line of molehills is heading straight for
      title: You Are Invited to Dinner
      blurb: A line of molehills, each as high as a house, is heading for [town]. Everyone there has had an invitation, on clay. The line begins at [ruin], where an inventor went digging for treasure with a drill of solid diamond.
      village: "The well digger: Nat Orrell has come here for help. His brother stepped into the tunnel under the molehills, a mile from [ruin], and cannot step out. A dead usher said that only a barrow coin would free him. Nat pays 60 gp for one."
      lead: "The storyteller: A potboy in [town] says that a woman at [landmark] knows a thousand stories, has nobody left to tell, and would go anywhere for listeners."
      landmark: "The storyteller: Old Sukey Marl sits nearby, telling tales to the crows. She comes to [ruin] if carried, and promised warmth and dinners. She holds the dead in the Royal Winding Room rapt for an hour, or gladly takes the jug in the Nose for a year."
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
          features: [machine, throne, well]
          look: Twelve dead courtiers crank a machine, whose chain runs into a hole. A blind king beats time from a portable throne.
          search: King Uthmar (AC 4 [15], HD 6, hp 27, scepter d10, Mv 60, Ml 11) and twelve courtiers (AC 8 [11], HD 1, hp 4, fist d4, Mv 60, Ml 12) rise again in a turn if slain. The living may still leave this room, but nobody can leave the hole, which is part of the tomb. The hole runs for miles, below any water. The dead stop for a turn to hear a new story, and notice nothing meanwhile. They have heard most, so the teller makes a Charisma check. On a failure they shout the ending, and drag the teller to the hole. Changing the needle takes a turn.
      notes:
        The Nose: "The inventor can leave once a living person takes his jug, and he is given a barrow coin. Six rounds of his work in the Royal Winding Room then wreck the new engine. That ends it, as “Take the jug.” The king has his courtiers drag the man off, unless a story holds them. The diamond is the bait for “Send it in circles.”"
        Royal Winding Room: "Fitting the short-range needle here, with the diamond cone laid under it, ends it as “Send it in circles.” No lesser jewel will do. The dead mend any breakage but the inventor’s in an hour."
        Winding Deck: "These handles do not work the king’s new engine. Winding on through the tomb frees trapped visitors, but never whoever holds the jug."
        Greed Compass: "This is the short-range needle for “Send it in circles.” It fits the socket in the Royal Winding Room."
      sides:
        crank ganger: "The crank gangers are treasure hunters, who want only the old engine wound. They do not serve the king, and run from his ushers."
      wanderers:
        - "Ushers: Two corpses (AC 6 [13], HD 2, staff d6, Mv 90, Ml 11) drag early guests to the Nose. They release anyone who points out that the dinner is not yet due."
        - "The caterer: A living cook from [town] is counting chairs. She has been paid in gold, and has not read the last line of her card."
      abroad:
        - "Early seating: Two dead ushers (AC 6 [13], HD 2, staff d6, Mv 90, Ml 11) are carrying a shepherd to [ruin], chair and all. They set him down to listen if anyone starts a story. A coin stamped with a blind king pins each one’s cloak."
        - "The hot strongbox: A miser is wheeling 300 gp away from [town], and offers 20 gp for an escort. The dead king’s digging engine follows gold, so a dead usher strolls behind, ready to alter the address on the dinner invitations."
      soon: The engine passes under a farm. The family can be seen at the windows, unable to get out, being served soup.
      later: Dead servants set up tables in the streets of [town]. A seat on a cart out of town costs ten times the usual.
      last: The paving bulges. Every person in [town] finds a place card, and the party is seated near the king.
      endings:
        - "Send it in circles: Fit the Greed Compass’s needle in the Royal Winding Room, and bait it with the diamond cone from the Nose. Whoever fetches the cone needs a coin from the Spoil Gallery, to get out again. Georgiana pays 600 gp, but the diamond and her husband must stay."
        - "Take the jug: Someone becomes cupbearer in the Nose, and Theophilus, given a barrow coin, wrecks his engine. Georgiana pays 600 gp, and he gives up the diamond. The king frees the volunteer after a year of new stories."
        - "Too late: [town] becomes a wing of the tomb. The food is good, anyone may go in, and the speeches have begun."
      secret: The first engine bored into the king’s tomb. Its diamond cone is stuck inside, where the inventor must pour wine until someone takes his jug. One of the king’s barrow coins lets a visitor leave. The new engine follows a needle toward treasure, and can be tricked into circling. If the town’s gold is carted away, the engine follows it, and makes the whole road a tomb.
      plan:
        walls: mine
        map: Room 1 is the engine’s hull, its tunnel runs through 2 and 6 to the tomb in 10, and the spoil vent climbs from 3. The new engine’s hole is in the floor of 9.
        passages: [west-1 steel, north-3, 1-2, 2-3, 2-4 door, 4-5 door, 2-6, 3-7 door, 7-6 door, 6-8 door, 8-9 stairs, 6-10, 9-10 secret]
        held: 2
        rooms:
          - {name: Winding Deck, at: "0,8", size: 6x5, shape: apse, facing: west, trap: Slack drive chain}
          - {name: Spoil Gallery, at: "7,9", size: 8x3}
          - {name: Wrong Turning, at: "7,1", size: 5x5, shape: cave, monster: d6 lost winder}
          - {name: Crew’s Hammocks, at: "5,14", size: 6x4, treasure: {container: Riveted spares locker, valuables: [180 gp in the crew’s pay]}}
          - {name: Pilot Model, at: "1,15", size: 3x3, special: A pair of brass goggles, treasure: {container: Safe labeled FOR THE GOLD, valuables: ["a silver model of the engine, made for investors, 220 gp"], magic: ["Mole’s whisker: It quivers when laid against a wall with open space within ten feet behind it."]}}
          - {name: Greed Compass, at: "16,8", size: 5x5, shape: round}
          - {name: Bit Shop, at: "15,2", size: 6x4, monster: d3 runaway drill bit, treasure: {hidden: in a tub of black grease, valuables: ["a chipped diamond from an earlier nose, 200 gp"]}}
          - {name: Drawing Office, at: "15,15", size: 4x5, trap: Test bore}
          - {name: Royal Winding Room, at: "21,15", size: 7x7}
          - {name: The Nose, at: "22,7", size: 6x7, shape: pentagon, facing: west}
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
        search: An order book on the table lists twelve statues, and a thirteenth, “child, seated,” for next year. The dealer, Sylvester Vauxley, has written to Saint Orrin’s orphanage.
      - name: Blue John
        role: chamber
        features: [throne]
        look: An old miner sits on a throne of dripstone, gem to the breastbone. He asks whether his hat is still there.
        search: This is Blue John, who has lasted nine years by leaning his head out of the drip. For a pipe of tobacco he names the shepherdess, Annis, and says that the sleeper with scarred hands made the yellow pool.
      - name: The Source
        role: chamber
        features: [crystals, stream]
        look: A violet stream slides over crystals. A trout hangs in it, glittering, caught in the middle of a turn.
        search: "A flask of the stream’s water heals d8, and leaves a gemstone scar. Every dose after the second stiffens the drinker for good: -2 Dexterity."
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
      - A tin gutter swings on a pivot. Turning it sends the drip to [room], where anything awake saves or sleeps for a turn.
    quarrels: ["This side wants Blue John’s tobacco tin, turned to purple spar, which is kept in [room]. Fetching it earns 50 gp and a sound oilskin."]
    signs:
      - The drip is slow and soft, and somebody in the party yawns.
      - A cobweb overhead has turned to violet glass, spider and all.
      - A sharp smell, like vinegar, comes from where the rock is gray.
      - An old man’s voice asks whether anyone has any tobacco.
      - A bat goes over with a tinkle, scattering purple light.
      - Wisps of packing straw lie beside the track of something heavy.
    finds:
      - A twist of tobacco, enough for one pipe for Blue John.
      - A gemstone mouse (25 gp), curled up asleep in a gemstone crust.
      - A box of snuff; a pinch gives +4 against sleep in the Dozen.
      - An oilskin hat, which keeps off the drip for a day.
      - A tear of purple spar (10 gp), with an eyelash in it.
      - A lamb’s collar (5 gp), stitched “If found, bring to Annis.”
    trouble:
      opens: The people who survived the fever are turning
      title: A Fortune in Every Bed
      blurb: Two hundred people in [town] lived through the fever, and now their fingers are turning to gemstone. They are very beautiful. Their healer went to [ruin], where an old boot becomes a jewel in a year, and she has not come back.
      village: "The deposit: Marten Sill, purple to the elbows, has come here to hide from a dealer who has bought his body. Lending him 30 gp to repay the deposit wins the dealer’s list, which includes children. Any of the dealer’s men at [ruin] deserts on reading it."
      lead: "The glassblower: A nurse in [town] says that the healer ordered special bottles, and never collected them. Their maker is stranded at [landmark]."
      landmark: "The carboys: Glassblower Edda Quarles sits by a broken cart, on the way here. For 40 gp or a mended axle, she gives four waxed carboys. They hold the yellow water of the Sour Corner, at [ruin], so the party needs neither Vauxley’s casks nor his key."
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
          look: Ninety new crates stand open, some of them very small. A man in oilskins guards four chained casks, while five packers hammer.
          search: Sylvester Vauxley (AC 7 [12], HD 3, hp 12, sword cane d6, Mv 120, Ml 7) has five packers (AC 7 [12], HD 1, hp 4, mallet d6, Mv 120, Ml 7). Only these casks can hold the yellow water, and he wears their key. He offers 800 gp to spill the pool, since the sleepers’ kin are watching him. His packers desert if shown who the small crates are for.
      notes:
        Sour Corner: "Carrying this water to [town] ends it, as “Share out the pool.” Soaking the lime burner in it instead ends it, as “Wake the lime burner.” Half the pool does neither. A turn after the party starts on either, Vauxley comes with his packers and a crowbar. Left alone for three rounds, he cracks the basin, and the water is lost. Carting the sick here works, but the jolting shatters 4d6 of them."
        The Dozen: "One sleeper made the yellow water, a woman with scarred hands. Blue John can point her out. Carry her to the Sour Corner for “Wake the lime burner.”"
        Packing Floor: "“Share out the pool” needs Vauxley’s casks, since the yellow water eats through common vessels in a turn. It fills four, each one person’s load."
      sides:
        statue dealer: "The statue dealers are Vauxley’s men, and warn him of the party. They desert if shown who his small crates are for."
      wanderers:
        - "A sleeper’s son: A young man (AC 9 [10], HD 1, cudgel d4, Mv 120, Ml 10) has saved for years to wake his mother. He fights anyone carrying yellow water."
        - "Lookouts: Two packers (AC 7 [12], HD 1, mallet d6, Mv 120, Ml 7) watch who goes to the Sour Corner, and run to tell Vauxley."
      abroad:
        - "Collected early: Three packers (AC 7 [12], HD 1, mallet d6, Mv 120, Ml 7) are carting a crate to [ruin], and something in it is knocking. It is an old man, half gemstone, who sold his body for delivery after death. They say he is near enough."
        - "The practiced pose: A bugler from [town], gemstone to the hips, has stuck fast on the road while looking for a good view. If carried up a rise, she gives her bugle. One blast on it rouses everyone who has newly dozed off at [ruin]."
      soon: The sick can no longer walk. Someone snaps off a sleeping woman’s finger in [town], and sells it.
      later: Their jaws have set, and they are fed through straws. Vauxley’s wagons arrive, and families stand guard with axes.
      last: Only their eyes move. Leofwin has had himself placed with an arm around his son.
      endings:
        - "Share out the pool: Carry it from the Sour Corner to [town], in Vauxley’s casks. All two hundred recover, and Leofwin pays 500 gp. The recipe is lost, the twelve sleepers can never wake, and their families curse the party."
        - "Wake the lime burner: Take her from the Dozen, and soak her in the Sour Corner. Leofwin pays 500 gp. The sick all turn to stone, but she can brew one cure a month. In eighteen years she has woken everyone, the old sleepers too."
        - "Too late: Vauxley spills the pool, and two hundred statues leave [town] in straw. They are much admired in gardens."
      secret: Water in [ruin] turns flesh to gemstone, and twelve sleepers there are already statues. One small yellow pool reverses it. There is enough to cure [town], or to wake one sleeper, the lime burner who knows how to make more. It eats through common vessels, but not the dealer’s casks.
      plan:
        walls: cave
        map: The cave slopes down from its mouth at 1 to the sleepers in 10.
        passages: [west-1, south-4 narrow, 1-2, 1-3, 3-4, 3-5, 2-6, 6-7, 5-7, 7-10, 10-9, 5-8, 8-10 secret]
        held: 3
        rooms:
          - {name: Umbrella Stand, at: "0,6", size: 4x5, shape: cave, monster: d4 searching relative}
          - {name: Dealer’s Bench, at: "4,0", size: 5x5, shape: cave, treasure: {container: Dealer’s oilskin-covered trunk, lock: The dealer wears the key. A knife slits the hinges in a turn., valuables: [300 gp for deposits, "a banded goblet that was once a clog, 90 gp"]}}
          - {name: Boot Orchard, at: "5,9", size: 7x6, shape: cave}
          - {name: The Source, at: "4,17", size: 8x4, shape: cave, monster: d6 jewel bat, treasure: {hidden: at the bottom of a violet puddle, valuables: ["a wren’s nest and eggs, all gemstone, 150 gp"]}}
          - {name: Blue John, at: "14,11", size: 4x4, shape: cave, special: A teacup}
          - {name: The Long Goodbye, at: "11,1", size: 4x4, shape: cave, trap: Dry seat}
          - {name: Healer’s Halt, at: "14,5", size: 5x5, shape: cave}
          - {name: Packing Floor, at: "15,16", size: 10x6, shape: cave}
          - {name: Sour Corner, at: "22,1", size: 3x3, shape: cave, treasure: {hidden: in a cleft above the pool, valuables: ["the lime burner’s gold earrings, 80 gp"], magic: ["Lime burner’s mitt: A stone held in it softens to clay for a turn, once a day."]}}
          - {name: The Dozen, at: "20,6", size: 8x8, shape: cave, trap: Glass grass}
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
        search: The wives refused to take sides. They are Ada, Bride, Effie, Grizel, Isa, Jean, Mor, Nessa and Una. Anyone who reads all nine names aloud is not questioned by the nine fathers. A gold thimble (40 gp) lies among the flowers.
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
    signs:
      - Every carving of a ram has been turned around at least once.
      - A cradle creaks somewhere, and an old voice says, “Boys.”
      - Two laments are being sung, to different words and the same tune.
      - Fresh petals lie in two trails, which meet and go on as one.
      - A fat moth blunders by, with part of a name on its wings.
      - Nine dry throats are cleared, one after another, far ahead.
    finds:
      - A reversible plaid (15 gp), Garrow on one side and Tulk on the other.
      - A sampler of the Nine Mothers’ names; read it at the Nine Coffins.
      - A silver snuff spoon (20 gp), made for a very large nostril.
      - A ram’s horn cup (30 gp), with two handles and two crests.
      - A seam ripper, which unpicks one name from the shroud each round.
      - A killer’s fee of 25 gp, knotted in two old ladies’ handkerchiefs.
    trouble:
      opens: Strangers to the feud are waking with the
      title: The Family Nose
      blurb: Every morning, more people in [town] wake with the same large nose and a two-hundred-year-old grudge. Wives are barricading the stairs against husbands. The feud’s founders lie at [ruin], and either clan would pay well to keep strangers out.
      village: "The two carters: Partners Ned Hask and Colm Reddy have come here from [town], and woken as a Garrow and a Tulk. They duel at noon. Whoever stops it gets 25 gp, and learns that each felt a needle pass through his name."
      lead: "The last son: A draper in [town] says that a hermit at [landmark] has the family nose, and that a Garrow grandmother thinks him dead."
      landmark: "The last son: Fergus Garrow, a seventh son whom Oighrig believes drowned, herds goats nearby. If the party swears not to tell where, he gives a lock of hair and a message. Given these in the Sewing Circle at [ruin], she dismisses her killers, and never hires assassins."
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
          look: Two tiny old women share a pew, embroidering the end of a strip of linen. It runs away through a slot in the wall. Four men with dirks stand by.
          search: The linen is the shroud’s tail, and heals if cut or burned. The grandmothers (AC 9 [10], HD 1, hp 3, needle d3, Mv 60, Ml 11), Oighrig and Beathag, have four hired killers (AC 7 [12], HD 1, hp 5, dirk d4, Mv 120, Ml 9). Each round they stitch one intruder, who saves or fights for them for a turn. The shawl from One Cradle, shaken out, makes both stop and listen.
      notes:
        Nine Coffins: "Drawing out the shroud, unpicking the townsfolk (an hour’s work) and displaying the rest ends it, as “Show the shroud.” The first pull brings everyone from the Sewing Circle. No clan pays for a shroud once shown."
        The Nine Mothers: "These are the nine names that Beathag must sew for “Hem them in.” Copy them, or learn them by heart."
        The Sewing Circle: "Persuading Beathag to sew the Nine Mothers’ names above the townsfolk ends it, as “Hem them in.” She agrees if it is called the Mothers’ wish. Oighrig allows it, since the feud goes on, but has one of the party sewn in as a pledge, with the nose for life. Her killers, who are paid by the head, attack anyway as the sewing starts, unless Fergus’s message has moved her to dismiss them. If either grandmother is killed, all who are stitched go to war that night."
      wanderers:
        - "New cousins: Two men (AC 9 [10], HD 1, cudgel d4, Mv 120, Ml 8), a baker and a tailor from [town], have come to lay wreaths. Each demands help against the other."
        - "A tug: One character feels a needle pass through their name, and must save or grow the nose for a day."
      abroad:
        - "The name takers: Two hired killers (AC 7 [12], HD 1, dirk d4, Mv 120, Ml 9) stop all travelers, and write their names on slips for [ruin]. Anyone who gives a true name wakes with the clans’ family nose. A false name is proof against the sewing there."
        - "The old midwife: A midwife is leaving [town] with a new family nose, and will not say which clan she hates. For an arm over the next mile, she gives the party her remedy. Say “Boys” in a mother’s voice, and any clansman loses a round, once."
      soon: Half of [town] has the nose. Shops serve one clan only, and ask the party to declare.
      later: A midwife is killed over a ram stolen two centuries ago. Clan sergeants arrive with cartloads of spears.
      last: Two armies with one face glare across the middle of [town]. Humphrey and his wife are in the front ranks.
      endings:
        - "Show the shroud: Draw it from the Nine Coffins, unpick the town, and display the rest in [town]. The noses shrink, the feud collapses, and Humphrey pays 400 gp. The grandmothers spend all that they own on assassins."
        - "Hem them in: In the Sewing Circle, have Beathag sew the nine names from the Nine Mothers above the townsfolk, who become neutral kin. Humphrey pays 400 gp, and each clan 500 gp for silence. The noses stay, one of the party gains one, and the feud goes on."
        - "Too late: Four hundred die in [town] in a day. The survivors now have real grievances, and need no stitching."
      secret: The clans are one family. [ruin] holds their nine forefathers, and their family tree is embroidered on the shroud that all nine share. Showing it would end the feud. Whoever is sewn onto it becomes kin, but stays peaceful if placed under the nine wives, who took no side.
      plan:
        walls: rock
        map: The mound has a door at each end, and the coffins lie midway between them.
        passages: [west-1 door, east-5 stuck, 1-2 door, 2-3, 3-4, 4-5 door, 2-6 door, 4-10 door, 4-8 door, 3-9 double, 3-7 door, 9-10 door, 6-9 secret]
        held: 3
        rooms:
          - {name: Clan Threshold, at: "0,8", size: 4x5, shape: apse, facing: west, trap: Two rams}
          - {name: Hall of Noses, at: "5,8", size: 4x5, monster: 2d4 pedigree moth, treasure: {container: Heirloom chest with two crests, valuables: ["a snuff horn engraved with both mottoes, 220 gp"]}}
          - {name: Curtain Hall, at: "10,8", size: 8x5}
          - {name: Ram’s Place, at: "19,8", size: 4x5, special: A two-handled cup, treasure: {container: Ram-headed funeral urn, valuables: [380 gp in offerings]}}
          - {name: Those Who Saw, at: "24,8", size: 4x5, shape: apse, facing: east, monster: d4 feud-slain cousin}
          - {name: Picking Sides, at: "4,1", size: 4x5, trap: Grandmother’s wool}
          - {name: The Nine Mothers, at: "10,14", size: 8x4, shape: niches}
          - {name: One Cradle, at: "19,14", size: 3x3, treasure: {hidden: under the cradle’s mattress, valuables: ["a pair of twins’ silver rattles, 150 gp"], magic: ["Twins’ teething rings: Whoever wears one knows when the wearer of the other is hurt, and in which direction."]}}
          - {name: Nine Coffins, at: "9,1", size: 10x5, treasure: {hidden: behind a badge that has been carved over, valuables: ["a gold brooch that splits into two badges, 300 gp"]}}
          - {name: The Sewing Circle, at: "20,1", size: 6x5}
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
    signs:
      - Dust falls in a thin line, in time with your own breathing.
      - A painted hand on the wall points ahead; another begs for quiet.
      - Something soft brushes the roof, like a blanket being dragged.
      - A scream, very small and far away, leaks from behind a cork.
      - Half a shout flits past, looking for a wall to bounce from.
      - The props are wrapped in flannel, and bent like knees.
    finds:
      - A knitted spider on a thread; it gives one quiet fright.
      - A card of twenty hand signs, which halves study in the Finger School.
      - A felt purse of 18 gp, with each coin in its own little sock.
      - A frond of native silver (40 gp), as fine as frost.
      - A pair of tiny scissors, to snip off the Muffled Stable’s bell.
      - A padded gag, which stifles one person’s hiccups for an hour.
    trouble:
      opens: A whole town has the hiccups, and cannot
      title: Not a Sound
      blurb: Everyone in [town] has the hiccups. It was funny for a day. Now nobody sleeps, and slates are sliding from the roofs. At [ruin], the best silver in the hills lies under a ceiling that one cough would drop.
      village: "The sleepless guest: A drover, Perran Oake, has brought the hiccups here, and is about to be stoned out. Whoever finds him a bed out of earshot gets 15 gp and his news: at [ruin], a dead man is still working, and hiccuping."
      lead: "The pony boy: A chandler in [town] says that the mine’s old pony boy is at [landmark]. He has never spoken since, but could run the mine blindfold."
      landmark: "The pony boy: Denzil Hoar mends harness nearby, and talks only with his hands. For 20 gp he comes to [ruin], and signs to Clemo for the party. He knows every prop by feel, and leads everyone out from the Hiccup Face in one turn, leaving time to cut silver."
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
          search: Hannibal Chegwidden writes that either the town or the ghost needs a true fright. The corked barrel in the Sneezing Room would do for the town, and he left its key in Foreman’s Rage. The ghost heeds only hand signs, taught in the Finger School.
        - name: Clemo’s Shift
          role: hall
          features: [pillars]
          look: A gray young man tiptoes among cracked pillars, stacking ore that is not there. He hiccups without a sound, and dust falls.
          search: Clemo (AC 5 [14], HD 4, hp 16, cold pick d6, Mv 120, Ml 10) fights only if struck, and returns in a turn if slain. Asked in signs, he follows the party anywhere. Shown his own arm at the Hiccup Face, he screams, and the whole mine falls. The bell in the Chapel of Whispers, unhooked and swung beside him, delays that three turns.
      notes:
        Foreman’s Rage: "The key to the Sneezing Room’s corked barrel is under the slates."
        Hiccup Face: "Showing Clemo this arm ends it, as “Tell Clemo.” His scream drops the whole mine. A quiet fright cures only hiccups caught from the pick."
        Sneezing Room: "Bursting the corked barrel in [town] ends it, as “Frighten the town.” There is only one, and it is too wide for the rabbit hole. It cannot be rolled until unlocked from the wall, with the key from Foreman’s Rage; forcing the padlock bursts it. Moving it brings the Finger School’s miners, who fight for it. They write that it would fell a street, and leave Clemo working forever. The barrel travels safely in a boat, or on the quilted cart at twelve miles a day. Otherwise it bursts on 1 in 6 daily."
        Chapel of Whispers: "Unhooked and swung beside Clemo, this bell holds off the mine’s fall for three turns. The escape in “Tell Clemo” takes all three, or one if Denzil leads. Props snap even so, and each runner must save or take d8. Anyone still inside at the end dies."
      sides:
        hush owl: "A hush owl’s silence is too small to smother Clemo’s scream."
      wanderers:
        - "A sufferer: A sleepless tailor from [town] has come to complain. He hiccups in d4 rounds, dropping the roof for 2d6, unless muffled."
        - "A loose hiccup: A ball of wind (AC 6 [13], HD 1, buffet d4, Mv 150, Ml 12) bounces toward the nearest open mouth. A sack holds it."
      abroad:
        - "Loose hiccups: Three balls of wind (AC 6 [13], HD 1, buffet d4, Mv 150, Ml 12) have bounced out of [ruin], and are circling a yawning child. Whoever swallows one has hiccups for a week. A sack holds one, and it bangs loudly when let out."
        - "The hired fright: A mummer in a bedsheet leaps out at the party, then apologizes. He has failed to scare anyone in [town]. If they scream convincingly, he gives them his silent jack-in-the-box, good for one quiet fright at [ruin]."
      soon: Whole streets of [town] hiccup together, and slates slide off. The dogs and horses have caught it.
      later: Nobody has slept for a week. Chimneys fall, and people walk into fires with their eyes open.
      last: Only one old man is still out of step. Everyone in [town] is begging him to keep it up.
      endings:
        - "Frighten the town: Unlock the Sneezing Room’s corked barrel, wheel it out on the cart from the Muffled Stable, and burst it in [town]. Tegen pays 500 gp, and Hannibal 300 gp. One street falls, everyone has the miners’ nightmares, and Clemo works on alone."
        - "Tell Clemo: Lead him to his body at the Hiccup Face, swing the Chapel of Whispers’ bell, and run. Every hiccup stops, and he rests. Tegen pays 500 gp, and gives her 100 gp wedding ring. The mine and its silver are buried forever."
        - "Too late: One great hiccup levels [town]. The survivors scatter, and carry it to every village."
      secret: "[ruin] is a silver mine so rotten that any loud noise drops the roof. The sweetheart lies crushed there, and his ghost does not know it. Seeing his body would frighten the hiccups away. So would a corked barrel of miners’ screams. A knitted bell makes three turns of silence. Burying the mine cures nobody. Scattering the sufferers only spreads the hiccups."
      plan:
        walls: mine
        map: The level runs into the hill from 1, and the working face, 10, lies lowest.
        passages: [west-1 door, north-4 narrow, 1-2 door, 1-3, 3-4, 3-5, 4-6, 3-6, 5-7 door, 6-8 door, 6-9, 9-10 stairs, 7-10 secret]
        held: 3
        rooms:
          - {name: Slipper Room, at: "0,8", size: 4x4}
          - {name: Finger School, at: "0,13", size: 5x5, monster: d4 returning miner, treasure: {hidden: inside a fat gray cushion, valuables: ["a gold medal for ten years’ silence, 180 gp"]}}
          - {name: Muffled Stable, at: "6,8", size: 5x4}
          - {name: Sneezing Room, at: "6,1", size: 5x4, shape: ragged, trap: Dust pocket}
          - {name: Foreman’s Vigil, at: "7,14", size: 4x4}
          - {name: Hanging Acre, at: "13,6", size: 9x7, shape: ragged, monster: d3 pent echo}
          - {name: Chapel of Whispers, at: "6,19", size: 6x3, special: A small music box, treasure: {container: Ore box with leather hinges, valuables: ["a branch of native silver in lamb’s wool, 320 gp"], magic: ["Clapperless bell: Shaken, it is heard only by the holder’s friends, up to a mile away."]}}
          - {name: Foreman’s Rage, at: "23,8", size: 3x3, treasure: {container: Quilted pay chest, trap: "Spring rattle, which drops the roof for 2d6 damage. Sign: a thread from the lid", valuables: ["450 gp, each coin wrapped in wool"]}}
          - {name: Clemo’s Shift, at: "14,14", size: 7x5, shape: ragged}
          - {name: Hiccup Face, at: "23,14", size: 5x5, shape: cave, trap: Ringing slate}
  - name: Fane of Amends
    entrances:
      - "The bearers’ stair: wide steps go down between two of the columns"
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
        search: A corpse on the dais, or in the pan above, revives when balanced with its killer’s silver (about 150 gp). The jade counterweight (500 gp) creeps outward while any yearly payment is overdue. Twelve days after the party arrives it will drop, and everyone ever raised will die. Unhooking it cancels all debts, but the scales never work again.
      - name: Yearly Payments
        role: hall
        features: [shelves, barrels]
        look: Shelves hold a lamp for each person raised, above a barrel for each killer. Several lamps are guttering over one barrel.
        search: The guttering lamps are the victims of one bandit, now ninety and penniless. He owes 120 gp, and the money must be his own. Wages would count; he begs for work on the road, a mile off.
      - name: Waking Room
        role: chamber
        features: [beds]
        look: Beds stand in pairs, one soft and one hard. The hard ones have a stool and a bowl for spooning broth.
        search: Killers nursed their revived victims in these beds. Anyone tended here overnight by the person who wounded them heals fully. A shelf of wedding favors suggests how it often ended.
      - name: Short Weight
        role: chamber
        features: [cage]
        look: Something in a cage has a woman’s left side, alive and knitting. The right is bones.
        search: The woman’s husband killed her, then paid half her weight in plated lead. She has been like this for thirty years. He is Jasper Holm, a maltster two miles off, and pays the other 75 gp if threatened with exposure.
      - name: Silver Sink
        role: chamber
        features: [pit]
        look: Coins lie thick around the lip of a pit. From far down comes the sound of careful counting.
        search: The spilled coins come to 130 gp. If any are taken, the counting stops, and the thief loses 1 hit point until they are returned.
      - name: Volunteer’s Cell
        role: cell
        features: [table]
        look: A knife and a purse lie on a table, with a contract signed by two people.
        search: The contract shows that a dying man hired a friend to murder him, so as to be raised cured. The friend, Wat Lunt, never brought the silver. He is a tanner a mile off, and pays if shown the contract.
      - name: Those Who Declined
        role: chamber
        features: [coffins]
        look: Six coffins lie here, their lids dented by heaps of silver. Each is chalked with the word NO.
        search: These victims refused to come back. One, a girl, will rise if her killer is brought to say why he did it (she saw him take a bribe). He is Judge Frayne now, lives an hour away, and comes only by force. Her mother offers 200 gp.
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
    signs:
      - A great beam creaks overhead, and settles by a hair’s width.
      - Someone far below is counting coins, and never loses the place.
      - Knitting needles click, one against wood and one against bone.
      - Two grooves run along the floor, worn by dragged heels.
      - There is a smell of chicken broth, and of lamps going out.
      - A white dove watches from a ledge, with one red spot on its breast.
    finds:
      - A blank contract of hire, to make the old bandit’s 120 gp his own.
      - A plated lead coin stamped HOLM, proof for the woman in Short Weight.
      - A silver broth spoon (12 gp), engraved “Forgive me.”
      - A high lace collar (20 gp), stained in a line on the inside.
      - A set of jade pocket weights, worth 45 gp, in a plain box.
      - A blindfold, worn by regulars to get past the Declaration unread.
    trouble:
      opens: Nine leading citizens were murdered, and are back
      title: Your Weight in Silver
      blurb: The nine leading citizens of [town] have taken to high collars, and to voting as one. They are giving the place away, field by field. Their orders come from [ruin], where silver is weighed on scales big enough for cattle.
      village: "The bailiff: A man with a silver badge, Cole Brannock, is here pricing the land, and guessing people’s weights. For 15 gp in drink, he lets slip that the silver lord fears death, and has not paid his guards at [ruin] this month."
      lead: "The penitent: A sexton in [town] says that a rich woman is doing penance at [landmark], and wants to give her silver to a deserving killer."
      landmark: "The penitent: Dame Orla Venn kneels within earshot; her own victim refused to rise. Told of Theodosia’s son, she promises 150 gp a year in wages to whoever kills Derwentry. It is paid only onto the Beam at [ruin], to raise him and keep him alive."
      hook: "The scar: Alderwoman Theodosia Greaves loosens her scarf, and shows the party where her throat was cut. She offers 600 gp to free the nine from their murderer, who is at [ruin]."
      people:
        - "Theodosia Greaves: One of the nine, in [town]. She defied him, so he killed her son too, and has not raised him. Her family silver is worth 150 gp."
        - "Marmion Derwentry: The silver lord, at [ruin]. He thinks it no crime to take what he gives back. He is terrified of dying, and would obey anyone who held his life."
        - "Weigher Eulalia Pellowe: A priestess at [ruin]. She may not refuse a killer’s silver. She has thought of two remedies, and is ashamed of both."
      town: Nine people in high collars vote as Derwentry’s letters tell them to. Rents have doubled, and bailiffs wear a silver badge. Anyone who protests is asked how much they weigh.
      rumors:
        - says: Greaves’s boy never came back with the others. They’re keeping him in salt at [ruin].
        - says: Put a knife in Derwentry and leave him in a ditch. That frees all nine.
          but: Their payments would stop, and they would die.
      rooms:
        - name: Salting Room
          role: chamber
          features: [coffins]
          look: A young man lies in a coffin of salt. A priestess is combing his hair.
          search: This is Theodosia’s son. Eulalia Pellowe says that unhooking the counterweight at the Beam frees the nine, but then he can never rise. Or someone could kill Derwentry, raise him, and so own him. Theodosia’s family silver, paid as wages, would count as the killer’s own. Eulalia gives the counterweight’s key to anyone who has heard both remedies.
        - name: Creditor’s Lodging
          role: hall
          features: [table, chest]
          look: A neat, small man dines at a table, while a servant tastes each dish. Four guards stand by a chest, on which lie nine labeled razors.
          search: Derwentry (AC 7 [12], HD 2, hp 7, razor d4, Mv 120, Ml 5) has four guards (AC 5 [14], HD 2, hp 9, sword d8, Mv 90, Ml 8). If anyone offers to betray Theodosia, he has the guards wait outside, but a cry brings them back in two rounds. The chest holds 400 gp. He has not heard of the old bandit’s arrears, in Yearly Payments; told, he sends two guards to find the man.
      notes:
        The Beam: "The jade is locked on, and Eulalia has the key, in the Salting Room. Unhooking it takes five rounds, and ends it as “Unhook the weight.” The hook screeches, and Derwentry arrives after two rounds. He warns that Theodosia’s son could never rise, and sets his guards on whoever goes on. Raising Derwentry here with his killer’s silver also ends it, as “Own the owner.”"
        Creditor’s Lodging: "Killing Derwentry is the first step of “Own the owner.” His body must then be raised at the Beam. If he is left dead, the nine die on the day set for the signing, unless the jade is unhooked."
        Yearly Payments: "Paying the bandit’s debt keeps the counterweight from dropping, but does not free the nine. They still depend on Derwentry’s payments."
      wanderers:
        - "Derwentry’s patrol: Two guards (AC 5 [14], HD 2, sword d8, Mv 90, Ml 8) are making their rounds. They have not been paid this month."
        - "One of the nine: A gray-faced notary has come to beg. He betrays the party to Derwentry, unless promised his life."
      abroad:
        - "The long box: Two guards (AC 5 [14], HD 2, sword d8, Mv 90, Ml 8) are carting a murdered juror to [ruin], with her weight chalked on the lid. They grumble about their wages. For 30 gp they desert, and leave their silver badges and the body."
        - "The fattening: A lawyer sits outside [town], eating his ninth pie. Killers pay by weight at [ruin], and he hopes to grow too costly to murder. For a day’s rations he drafts a contract that makes any wages count there as a killer’s own silver."
      soon: The nine sell Derwentry the common land of [town], for one coin. His fences go up overnight.
      later: A schoolmaster who spoke against Derwentry, and vanished, comes home in a high collar, praising him.
      last: The deeds are laid out in [town], with nine pens. Theodosia asks the party whether dying again will hurt.
      endings:
        - "Unhook the weight: Take it off the Beam, with Eulalia’s key. All debts are canceled, and Derwentry is hanged. The party has the jade, and Theodosia’s 600 gp. Her son stays dead, as will everyone murdered hereafter."
        - "Own the owner: Kill Derwentry, and raise him at the Beam with Theodosia’s silver. He frees [town], raises her son, and pays the party 800 gp. His killer owes 150 gp yearly, and the old bandit’s debt must still be met."
        - "Too late: Derwentry owns [town], and its people are his tenants or his corpses. Other rich men start asking the way to [ruin]."
      secret: The scales raise anyone whose killer pays the corpse’s weight in silver, and then a yearly fee. A jade counterweight keeps all these debts, and unhooking it cancels them. One old bandit, who begs a mile from [ruin], is 120 gp behind. Twelve days after the party arrives, his debt will kill everyone ever raised.
      plan:
        walls: rock
        map: These rooms lie under the hilltop, and the scales’ post comes down into 10.
        passages: [south-1 stairs, west-4 door, 1-2 door, 1-3, 2-4 door, 4-5 door, 1-6, 3-7 door, 7-8 door, 8-9 door, 3-10 double, 5-10 door, 9-10 secret]
        held: 3
        rooms:
          - {name: Declaration, at: "10,18", size: 5x4, trap: Killer’s step}
          - {name: Waking Room, at: "2,17", size: 6x4, special: A strip of linen, treasure: {hidden: under a soft bed, valuables: ["a wedding cup inscribed from victim to killer, 160 gp"]}}
          - {name: Yearly Payments, at: "8,11", size: 9x5}
          - {name: Volunteer’s Cell, at: "2,11", size: 3x3, monster: d4 unappeased kinsman}
          - {name: Those Who Declined, at: "0,3", size: 6x6, shape: niches, treasure: {hidden: under the dented lid of the last coffin, valuables: ["a silver death mask with open eyes, 220 gp"]}}
          - {name: Silver Sink, at: "17,17", size: 5x5, shape: round, monster: d6 makeweight, treasure: {container: Case for brass weights, valuables: ["six gold test weights, 240 gp"], magic: ["True ounce: Its holder knows the weight of anything in sight, and so whether it is hollow or false."]}}
          - {name: Short Weight, at: "19,11", size: 4x4}
          - {name: Salting Room, at: "24,8", size: 4x7}
          - {name: Creditor’s Lodging, at: "19,1", size: 9x5}
          - {name: The Beam, at: "8,0", size: 9x9, shape: round, trap: Hanging pan}
  - name: Fiddler’s Sink
    entrances:
      - "The green crack: sidle in at the worn ring, left foot first, on the beat"
      - "The wallflowers’ gap: behind a thorn bush, where people crept out for air"
    rooms:
      - name: Cloak Heap
        role: entrance
        features: [rack]
        look: A rack sags under cloaks a century out of fashion, still wet with rain. A reel is playing somewhere.
        search: The music is heard all through the cave, and each turn spent hearing it is a day outside. Plugged ears prevent this, and still allow shouted talk. A candle here has wax enough for three people.
      - name: The Long Reel
        role: heart
        features: [dais, circle]
        look: Forty dancers whirl in a circle, flushed and laughing. On a dais, a gray man saws at a fiddle with one string.
        search: The fiddle’s one gut string is the fiddler’s own, and still attached. If someone else plays a tune through, he can stop, and gives up the string. A player who fails a Dexterity check takes his place, until freed the same way. Cutting the string kills the fiddler. If the music stops, the freed dancers go home and want their farms back.
      - name: Supper Interval
        role: hall
        features: [table, barrels]
        look: A table of pies steams beside a barrel. The same pie has been going cold since your grandmother’s day.
        search: The pies are excellent mutton, and stay hot for a year. Anyone who drinks the ale must save vs. spells or join the dance, until dragged out of the cave.
      - name: Sitting Out
        role: chamber
        features: [pews]
        look: A girl on a pew is rubbing her foot. She asks if it has stopped raining; her baby is with a neighbor.
        search: Dazed by the music, the girl thinks that it is still the night she came. She knows that the fiddler longs for someone to take over. Her great-grandson has the farm, and would pay 100 gp to keep her here.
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
      - A stone stopper plugs a hole in the wall. Pulling it floods [room] with the reel; any there who can hear it save or dance for a turn.
    quarrels: ["This side wants the ribbon promised to the night’s best dancer, which is kept in [room]. Fetching it earns 50 gp in old coin and wax for every ear."]
    signs:
      - The floor throbs with forty pairs of feet, all landing together.
      - Hot mutton pie scents the air, fresh as the day it was baked.
      - One shoe skips by on its own, worn through at the toe.
      - Under the tune is a smaller sound, of a man sobbing in time.
      - A young voice asks, “Will you?” and tries it again, lower.
      - Wet mortar is tracked along the floor, in the steps of a jig.
    finds:
      - A lump of beeswax, enough to plug two people’s ears.
      - A cake of rosin, worth +1 on the check to play in the Long Reel.
      - A dance card (10 gp) in a silver case, filled in for a century.
      - A garnet earring (25 gp), flung off and still swinging.
      - A fresh posy, of a flower that no longer grows in the hills (5 gp).
      - A baby’s mitten; it wakes the girl in Sitting Out from her daze.
    trouble:
      opens: Nobody can die, and no baby can be
      title: Just One More Dance
      blurb: Nobody has died in [town] since the great fire, though thirty people beg to. Nobody has been born, either. Every foot there taps the same slow time, and under the green hill of [ruin] a fiddle is playing.
      village: "The litter: Hew Marrable has stopped here, carrying his dying wife to [town], where nobody dies. She does not want to go, and cannot make him listen. Whoever persuades him gets 30 gp, and her warning to enter [ruin] with plugged ears."
      lead: "The short tune: A piper in [town] says that a woman at [landmark] has the only tune that was ever written for one string."
      landmark: "The short tune: Blind Nessa Corrie busks nearby. For 25 gp and an evening’s practice, she teaches a reel of eight bars. Whoever plays it in the Long Reel, at [ruin], may roll the Dexterity check twice, and take the better."
      hook: "The midwife’s plea: Alisoun Hepworth shows the party a woman eleven months with child, whose foot taps to no music. She gives them wax for their ears, and offers 500 gp to go to [ruin]."
      people:
        - "Alisoun Hepworth: A midwife in [town], who also nurses the burned. She has asked each of the thirty what they want. Half say death, and half say anything but this."
        - "Janet Lowrie: The mother, at [ruin]. She did it for her son Col, who is sixteen and the worst burned. She thinks that she has only just arrived."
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
          search: The Master (AC 4 [15], HD 5, hp 22, staff d8, Mv 120, Ml 11) rises in a turn if slain, and the chalk returns if rubbed out. If Janet asks, he releases the town for thirty new dancers, who will feel no pain. He lets anyone try the fiddle who wears the red pair from Worn-Out Shoes. He expects failure, not knowing that the shoes give +4 on the check to play it.
      notes:
        The Long Reel: "The Master steps in first to offer his trade. He fights anyone who would cut the string, or play without the red shoes from Worn-Out Shoes. The string can be cut only while he lies slain, as he admits if asked. Playing a tune through, or cutting the string, ends it as “End the dance.” The thirty burned people die, and the nine babies are born."
        Mother’s Bench: "“Make up the set” needs Janet to ask the Master herself. Tell her how Col suffers, and bring her to him."
        Calling the Figure: "Janet’s asking here, and the thirty burned people brought as dancers, end it as “Make up the set.” The Master seals the bargain by dancing a figure with one of the party, ears unplugged. It takes a Dexterity check, and each try costs a turn, which is a day outside. Carts bring the thirty twelve miles a day, and they rise at the cave mouth."
      wanderers:
        - "Col’s shadow: A scorched shadow drags itself through the steps. It points toward Mother’s Bench, and puts its hands together."
        - "Stewards: Two dead callers (AC 6 [13], HD 2, staff d6, Mv 120, Ml 9) pluck the wax from guests’ ears. They leave dancers alone."
      abroad:
        - "Short of couples: Two dead callers (AC 6 [13], HD 2, staff d6, Mv 120, Ml 9) are dancing a line of milkmaids toward [ruin]. Anyone within earshot saves or joins on. Another tune, played or sung louder, breaks the line."
        - "The Sunday goose: A plucked and headless goose has walked out of [town], with a cook running after it. It steps in slow time, straight toward [ruin]. Whoever catches it is given a pound of candle ends, enough to plug six people’s ears."
      soon: The dying are carried into [town] from miles around, and then cannot be got to leave. The barn is full.
      later: Two men settle a quarrel with axes, and both are still asking for help. Bread will not rise, nor seed sprout.
      last: Everyone in [town] rises and takes a partner, the burned among them. They stand waiting for the note.
      endings:
        - "End the dance: Play a tune through in the Long Reel, in the red shoes, or slay the Master and cut the string. The thirty die, nine babies are born, and Alisoun pays 500 gp. Forty dancers come home to claim their farms."
        - "Make up the set: Have Janet ask the Master, in Calling the Figure, and cart the thirty burned people to the cave. They rise and dance, laughing, and never come home. The babies are born. Alisoun pays 500 gp, and the Master 200 gp. The fiddler must play on."
        - "Too late: [town] dances. Nobody there dies, is born or sits down, and the sound carries a little farther every year."
      secret: Forty people have danced in [ruin], a cave, for a century. Nobody called into the dance can change. Each turn spent hearing it is a day outside. It ends if another player relieves the fiddler, or his one string is cut. Its Master would also release [town] in exchange for thirty dancers. Leaving [town] frees nobody.
      plan:
        walls: cave
        map: The music comes from 10, and is heard in every room.
        passages: [north-1 narrow, east-5 narrow, 1-2, 1-3, 3-4, 4-5, 2-6, 4-7, 7-8, 3-10, 8-10, 10-9 secret, 6-10 narrow]
        held: 3
        rooms:
          - {name: Cloak Heap, at: "9,0", size: 5x4, shape: cave, treasure: {hidden: in the pocket of a cloak a century old, valuables: ["260 gp in old coin, the price of a harvest"]}}
          - {name: Heirs’ Handiwork, at: "2,1", size: 5x4, shape: cave, trap: Slow air}
          - {name: Supper Interval, at: "10,5", size: 7x5, shape: cave, treasure: {container: Wedding hamper with a brass lock, valuables: ["a garland of enamel harebells, 240 gp"]}}
          - {name: Sitting Out, at: "19,5", size: 4x4, shape: cave, special: A dance card}
          - {name: Courting Nook, at: "23,0", size: 4x4, shape: cave}
          - {name: Worn-Out Shoes, at: "0,7", size: 5x5, shape: cave, monster: 2d4 empty dancing shoe, treasure: {hidden: deep in the heap, valuables: ["six pairs of silver shoe buckles, worn thin, 180 gp"]}}
          - {name: Mother’s Bench, at: "21,11", size: 4x3, shape: cave}
          - {name: Calling the Figure, at: "18,15", size: 7x7, shape: cave}
          - {name: The Spare Case, at: "0,16", size: 4x3, shape: cave, monster: d2 dance caller, treasure: {hidden: in the lining of the case, valuables: ["a fiddle bow tipped with gold, 320 gp"], magic: ["Tuning peg: Twisted in the fingers, it keeps its holder from tiring for one night’s march, once a week."]}}
          - {name: The Long Reel, at: "6,12", size: 10x10, shape: cave, trap: Polished slope}
  - name: Seven Lows
    entrances:
      - "The king’s door: two leaning stones, with gray wool caught on their edges"
      - "The diggers’ trench: cut into a small barrow, and ending in a shoulder-wide hole"
    rooms:
      - name: Counting Gate
        role: entrance
        features: [pillars]
        look: Two pillars stand a sheep’s width apart, notched from top to bottom. A dry voice between them is counting.
        search: The king hears of anyone who passes between the pillars upright, and cannot be surprised by them. Those who crawl are counted as sheep. Three small notches, set apart, are fresh.
      - name: King’s Low
        role: heart
        features: [throne]
        look: A withered man sits on a chalk throne, in a cape of beaten gold. Six gray cords run from his fist into the walls.
        search: The wight king (AC 5 [14], HD 7, hp 28, ax d8, Mv 90, Ml 12) wears the cape (900 gp). He feeds on his retainers, and so drains no levels. For each oath ring taken from a retainer, a cord snaps, and he loses 1 HD and 4 hp. After the third he comes to see why, and arrives in a turn.
      - name: Spear Brothers
        role: chamber
        features: [coffins]
        look: Three warriors lie in oak coffins, each with a ringed hand raised. Their eyes follow the light.
        search: These three retainers are helpless. Each oath ring (50 gp) slides off in a round, and a groan sounds far away. The tallest mouths “Please.” Once his ring is off, he says that the king will not strike anyone who holds a lamb.
      - name: Horse Brothers
        role: chamber
        features: [tomb, pit]
        look: Two dead riders share a tomb, their ringed hands clasped. Bronze stakes show in a pit, where the thin floor has fallen in.
        search: "These two retainers are helpless, and each wears an oath ring (50 gp). The pit runs on under that floor, right around the tomb, and is eight feet across. A jumper makes a Dexterity check, or takes d8. Once across, the jumper can push the tomb’s lid over as a bridge."
      - name: Cupbearer’s Low
        role: chamber
        features: [cauldron]
        look: A boy’s knees show above the rim of a great cauldron. He has been buried in honey.
        search: The sixth retainer lies helpless, with his oath ring (50 gp) at the bottom. Groping for it takes a turn. Tipping the cauldron takes a round, but the clang brings a wandering monster. Four pots of the honey each heal d4.
      - name: Gray Fold
        role: hall
        features: [pool]
        look: Hundreds of transparent sheep crowd around a dew pond. Frost furs the floor under them.
        search: Wading through the flock does d4 cold, but it parts for anyone who whistles or carries a crook. One shivering lamb is alive, and has strayed in from the ridge. It follows whoever warms it.
      - name: Shepherds’ Bothy
        role: cell
        features: [beds]
        look: Two men and a woman lie on turf beds, tethered by the ankle with gray yarn. Their hair has turned white.
        search: The three stolen shepherds have 2 hp each. The yarn parts only to bronze, or at the king’s death. They know where all six retainers lie, and beg that nobody take a third ring until ready to run.
      - name: Shearing Floor
        role: chamber
        features: [rack]
        look: Fleeces like fog hang on a rack, beside a pair of bronze shears. The shears are slowly opening and closing.
        search: The shears cut ghostly wool and yarn. Unless seized from behind, they snip the taker for d6. There are two whole fleeces; the dead mistake a wearer for a sheep, but each turn in one does 1 cold damage.
    map: The map shows the chambers of the great barrow, and the passages that join it to the small ones.
    monsters:
      - name: barrow wife
        plural: barrow wives
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, spindle d4, Mv 90, Ml 7
        special: Strangled to spin for the king. Will tell what the oath rings do.
        abilities: 0
        wants: To see the king brought low.
        doing: [spinning fog into gray yarn, loosening a knotted neck cord, humming a very old lambing song]
      - name: ghost ram
        number: d2
        mind: beast
        stats: AC 5 [14], HD 2, butt d8, Mv 150, Ml 9
        special: Charges through walls, and surprises on 3 in 6.
        abilities: 1
        wants: A rival.
        doing: [standing half inside the wall, pawing frost from the floor, sniffing the air with curled lip]
      - name: bone collie
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 1, nip d4, Mv 180, Ml 12
        special: Attacks only those who stray ten feet from their companions.
        abilities: 0
        doing: ["creeping along, belly to the floor", barking without a sound, circling a scrap of wool]
    traps:
      - {name: Flint fall, sign: "Flints bulge from the roof, above a propped antler.", effect: "Brush the antler: the flints come down for [damage]; save for half."}
      - {name: Cold hurdle, sign: "A wattle hurdle, white with frost, leans across the way.", effect: "Touch it barehanded: save or freeze fast, and take [damage] tearing free."}
      - {name: Grave shaft, sign: "A circle of the chalk floor is whiter than the rest.", effect: "Step on it: save or drop ten feet onto urns for [damage]."}
    specials:
      - {look: "A clay sheep bell hangs on a peg, without a clapper.", search: "Shaken, it draws every dead beast within sixty feet to the spot. It works three times, and on 2 in 6 brings a wandering monster too."}
      - {look: "A beaker of heather ale still has a head on it.", search: "The drinker sees in the dark until dawn, but must save or be unable to cross the barrow’s threshold until then."}
    containers:
      - Hollowed oak trunk with bronze bands
      - Great lidded burial urn
      - Wool chest carved with rams
      - Stone cist with a sliding lid
    hiding:
      - under a mat of rotted fleece
      - inside a curled ram’s horn
      - behind a plug of rammed chalk
    objects:
      - a crook head of jet and gold
      - a dagger hilt set with tiny gold pins
      - a ribbed gold drinking cup
    keys:
      - a bronze key, tied to a ram’s skull
      - a bone key, wound in gray yarn
    secrets:
      - A tuft of wool is caught in the solid wall; pull it.
      - Six handprints surround a seventh on the wall; press the middle one.
    clues:
      - A stolen shepherd’s scratches show a dead man burying something in [room].
    levers:
      - A bronze crook stands in a socket. Pulling it drives ghostly sheep through [room], for d4 cold to any living creature there.
    quarrels: ["This side wants a lambing knife of black flint, which is kept in [room]. Fetching it earns 40 gp in gold leaf and safe passage."]
    signs:
      - A dry voice is counting, in numbers that nobody uses now.
      - Gray wool clings to the chalk, and melts on the fingers like frost.
      - A taut gray cord runs along the wall, and hums when touched.
      - Among many hollow bleats there is one warm, living one.
      - Honey has seeped across the floor, black with age.
      - Claws click behind you, keeping the party neatly bunched.
    finds:
      - A bone whistle, which parts the flock in the Gray Fold.
      - A bronze razor (15 gp); it cuts the yarn in the Shepherds’ Bothy.
      - A scrap of beaten gold (40 gp), torn from the hem of a cape.
      - A long flesh hook, which gets the Cupbearer’s ring in a round.
      - A jet button (10 gp), carved as a sleeping sheep.
      - A feeding bottle, which wins over the live lamb at once.
    trouble:
      opens: Sleepers are waking with a red brand on
      title: Counted with the Sheep
      blurb: The people of [town] are waking with red brands on their backs, and grass between their teeth. Each morning they are harder to rouse. On the ridge at [ruin] lies a king in a cape of beaten gold.
      village: "The gray ewe: A sheep of mist is caught by its tether here, crying in a girl’s voice. Unless bronze cuts her loose, she dies at sunrise. Freed, she says to enter [ruin] on all fours. Her parents send 30 gp."
      lead: "The old law: A wool carder in [town] says that a shepherd at [landmark] served the barrow king once, and came home before his time."
      landmark: "The bronze crook: White-haired Idris Coyle grazes his flock around here. For a live lamb he lends a bronze crook, which cuts any tether at [ruin]. Maelor takes its bearer for the king’s drover, and hands over the eight sleepers without a fight."
      hook: "The brand: One of the party wakes with a red mark between the shoulders, and a taste of grass. A shepherd, Wenna Thrupland, has the same mark. She remembers the way to [ruin]."
      people:
        - "Wenna Thrupland: A branded shepherd in [town], who keeps her wits as a sheep. She holds 400 gp for whoever ends the branding."
        - "Osgar Pendrack: The digger who broke in, now hiding in [town]. He alone is unbranded, and is sick with shame. He will go back if asked to his face."
        - "Maelor the Reeve: The king’s dead overseer, at [ruin]. He is exact and without malice, and will recite the old law to anyone."
        - "King Orvane: The wight king, at [ruin]. He wants his fine, and a larger flock."
      town: People doze on their feet, and shy at dogs. At dusk a gray flock pours out under the doors. The branded heal nothing by sleeping.
      rumors:
        - says: I dreamed of six cords in a dead man’s fist, at [ruin]. He leaned on them like a cripple on sticks.
        - says: It’s only red ocher. Lye soap and a stiff brush will shift it.
          but: The brand goes down to the bone.
      rooms:
        - name: Stray Pen
          role: chamber
          features: [cage]
          look: A gray ewe stands in a cage of hurdles. She has an old woman’s eyes, and clears her throat.
          search: The ewe is a townswoman who died while branded. She says that all brands fade if the king dies, but any soul then in his flock dies too. By day, the only living souls here are those of eight bedridden people. Their tethers would part to the shears on the Shearing Floor.
        - name: Branding Place
          role: hall
          features: [brazier]
          look: A tall corpse turns an iron in a brazier of cold red flame. Eight gray sheep are tethered around him.
          search: Maelor (AC 5 [14], HD 3, hp 14, iron d6, Mv 90, Ml 12) guards the souls of eight bedridden sleepers, and fights if their tethers are cut. By the old law, the fine is void if the trespasser comes freely to serve seven years. Maelor pays 200 gp to whoever brings that man.
      notes:
        King’s Low: "Killing Orvane, the wight king, here or wherever he is met, ends it as “Break the king.” Souls in his flock die too: by day, eight sleepers."
        Branding Place: "Bringing Osgar here, willing, ends it as “Pay the fine.” Nobody else will do. He bolts at the sight of the iron, unless one of the party bears its touch first, and loses 1 hit point for good. Cutting the eight tethers first saves these sleepers in “Break the king.”"
        Shearing Floor: "These shears cut the eight sleepers’ tethers in the Branding Place. That spares them in “Break the king,” but removes no brand."
      wanderers:
        - "The drove: Forty gray sheep, souls long dead, pour past. Anyone branded must save or follow for a turn."
        - "Markers: Two dead men (AC 7 [12], HD 1, iron d6, Mv 90, Ml 12) look at each back. Their hits leave the brand."
      abroad:
        - "Branding day: Two dead men from [ruin] (AC 7 [12], HD 1, iron d6, Mv 90, Ml 12) have thrown a herd boy, and are blowing on a branding iron that burns cold. It will be ready in three rounds. They ignore anyone who goes on all fours and bleats."
        - "The wakeful smith: A branded smith tramps around [town] with pebbles in her boots, so as not to sleep. If the party watches over her for one night, she gives them a bronze sickle. She has dreamed that only bronze cuts the gray tethers at [ruin]."
      soon: Half of [town] is branded. The weakest have stopped waking in the morning.
      later: A baker wakes shorn bald and blue with cold. People prick each other with pins to stay awake.
      last: Nobody in [town] can be roused before noon. Hurdles of fog stand across every street.
      endings:
        - "Break the king: Take his oath rings, and kill him by day, in the King’s Low. Every brand fades, and Wenna pays 400 gp. Any sleepers not first cut loose die, and his ownerless flocks blight the ridge with frost."
        - "Pay the fine: Bring Osgar, willing, to Maelor in the Branding Place. The brands fade, and the party has Maelor’s 200 gp and Wenna’s 400. Osgar serves seven years, and the king goes on stealing shepherds."
        - "Too late: Nobody in [town] wakes. A very large gray flock grazes the ridge, and stares at travelers."
      secret: "[ruin] is the king’s barrow. He draws his strength from six buried retainers, and weakens as each one’s oath ring is taken. Killing him kills every soul then there as a sheep, and eight bedridden townsfolk are tethered there even by day. The old law lets one trespasser serve in everyone’s place. Branded souls cross any distance or water at once."
      plan:
        walls: rock
        map: The king’s great barrow is 10, and tunnels join it to the small ones around it. The pit in 4 runs all around the tomb.
        passages: [south-1, west-3 narrow, 1-2, 2-3, 3-4, 2-5, 5-6 door, 5-7, 7-8, 8-9, 2-10 double, 4-10 secret, 9-10]
        held: 2
        rooms:
          - {name: Counting Gate, at: "10,19", size: 5x3, monster: d4 bone collie, trap: Cold hurdle}
          - {name: Gray Fold, at: "8,13", size: 9x5, shape: octagon}
          - {name: Spear Brothers, at: "1,13", size: 5x5, shape: round, treasure: {hidden: under the shortest warrior, valuables: ["a dagger hilt set with tiny gold pins, 160 gp"]}}
          - {name: Horse Brothers, at: "0,5", size: 7x7, shape: round, trap: Flint fall}
          - {name: Shearing Floor, at: "19,13", size: 5x5, shape: round, monster: d4 barrow wife, treasure: {container: Wool chest carved with rams, valuables: ["a crook head of jet and gold, 180 gp"], magic: ["Gray wool mittens: The wearer can take hold of a ghost as if it were flesh."]}}
          - {name: Shepherds’ Bothy, at: "20,19", size: 4x3}
          - {name: Stray Pen, at: "19,6", size: 5x5, shape: round}
          - {name: Branding Place, at: "18,0", size: 7x5, shape: octagon}
          - {name: Cupbearer’s Low, at: "10,0", size: 5x4, shape: round, special: A beaker of heather ale}
          - {name: King’s Low, at: "8,5", size: 9x7, shape: round, treasure: {container: Stone cist with a sliding lid, valuables: ["a ribbed gold drinking cup, 250 gp"]}}
  - name: Blackgrape Vault
    entrances:
      - "The bronze door: oiled and ajar, with a plank laid for rolling barrels"
      - "The grape chute: under a vine at the back, a slick slide of fifteen feet"
    rooms:
      - name: Cooper’s Porch
        role: entrance
        features: [barrels]
        look: Six new casks stand on end, each as long as a man. A measuring rod hangs beside them.
        search: The casks are empty, and have air holes. Anyone who climbs in is rolled to the Tasting Room within the hour, past every danger, by two hired men. The lids can be kicked off from inside.
      - name: Tasting Room
        role: heart
        features: [table]
        look: A gray gentleman sits at a table of silver plate, holding a glass to the candle. His nails are three inches long.
        search: The vintner (AC 5 [14], HD 5, hp 22, claws d8, Mv 90, Ml 9) paralyzes with a hit (save) for three turns. He must taste any wine offered, and stakes his captives on naming its hillside, against the challenger’s body. Only a blend baffles him. The plate is worth 1,100 gp. The cup on his neck names whatever is poured in.
      - name: Filling Floor
        role: hall
        features: [barrels, machine]
        look: Three casks lie under the spouts of a pumping machine. A finger pokes from one bunghole.
        search: Three grape pickers are inside, to be drowned in wine at the dawn after the party arrives. Prying off a lid takes a turn, and the noise brings the vintner on 2 in 6. Cutting the hose delays the filling by a day.
      - name: Library of Hillsides
        role: chamber
        features: [shelves]
        look: Shelves of dusty bottles rise to the roof, each labeled with a slope and a year. A funnel hangs on a string.
        search: "Ten bottles are sound (15 gp each), and the vintner knows them all. Any two mixed make a blend. His tasting book lies open: in sixty years, no entry names more than one hillside."
      - name: Family Reserve
        role: chamber
        features: [coffins]
        look: Marble coffins have been fitted with brass taps. One is labeled “My Wife. Not Yet.”
        search: A sip gives one memory of the dead; save or retch for a turn, at −2 to hit. The vintner’s wife remembers that he flogged a servant for mixing two wines, and has never tasted a blend. Her pearls (120 gp) are in the coffin.
      - name: Working Vats
        role: chamber
        features: [pit]
        look: Purple froth heaves in a sunken pit. Dead moths lie all around, and a gold watch shines on the rim.
        search: Bad air lies waist deep, and snuffs a lowered candle. Anyone who stoops must save or topple in, taking d6 a round until hauled out. The watch (70 gp) can be hooked safely with a pole.
      - name: Mother of Vinegar
        role: cell
        features: [cauldron]
        look: A skin like raw liver floats in a chained cauldron. The smell stings the eyes.
        search: A handful sours any quantity of wine in a turn. Thrown in the vintner’s face, it blinds him for d4 rounds. There are three handfuls, and each burns bare skin for 1 damage.
      - name: Root Chapel
        role: chamber
        features: [statue]
        look: Vine roots have burst the roof and wrapped a marble statue. One bunch of black grapes hangs from its hand.
        search: "Each of seven grapes ends a paralysis. The roots seize a careless picker: save or take d6. They hang limp for an hour if given a drink of clean water."
    map: The map shows the family vaults under the mausoleum. Casks fill the niches that were cut for coffins.
    monsters:
      - name: cellar ghoul
        number: d2
        mind: person
        stats: AC 7 [12], HD 2, claws d4, Mv 90, Ml 8
        special: On a hit, save or be paralyzed for d4 rounds.
        abilities: 1
        wants: One sip of the master’s wine.
        doing: [licking a spill off the floor, sniffing a cork with closed eyes, polishing a glass on a shroud]
      - name: bottle turner
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, corkscrew d4, Mv 120, Ml 6
        special: A living servant, who eats raw garlic to spoil the flavor.
        abilities: 0
        wants: To leave before being thought ripe.
        doing: [chewing garlic without pleasure, chalking a date on the wall, tiptoeing along with a full jug]
      - name: lees crawler
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 1+1, smother d6, Mv 30, Ml 12
        special: Purple sludge. Whoever it hits is tipsy, at −1 for a turn.
        abilities: 0
        doing: [oozing along a crack, blowing slow sour bubbles, digesting a leather apron]
    traps:
      - {name: Runaway tun, sign: "A wedge on a cord holds back a huge cask.", effect: "Trip the cord: the cask rolls for [damage]; save to dodge."}
      - {name: Bursting bottles, sign: "Wired bottles lie along the wall, ticking and weeping foam.", effect: "Jostle one: they all burst, for [damage] to anyone within ten feet."}
      - {name: Sulfur candle, sign: "A yellow wick hangs at head height, and the air smells of eggs.", effect: "Pass with a flame: it flares. Save or choke for [damage]."}
    specials:
      - {look: "A glass of golden wine stands under a dome, marked “Comet Year.”", search: "It heals 2d4. The drinker smells delicious for a day, and ghouls attack that person first."}
      - {look: "A silver spigot is driven into the bare wall.", search: "It gives a pint of wine worth 30 gp. At each further turn of the tap, on 3 in 6 a dead hand shoots out for d6."}
    containers:
      - Marble wine cooler with a lid
      - Straw-packed bottle case
      - Small coffin stamped with a vintage
      - Cooper’s long tool chest
    hiding:
      - in the false bottom of a keg
      - under a heap of old corks
      - sealed inside a black bottle
    objects:
      - a corkscrew with a garnet handle
      - a bunch of amethyst grapes
      - a gold funnel engraved with a crest
    keys:
      - a key sunk in a bottle of brandy
      - a purple-stained key, stuck through a cork
    secrets:
      - A cask end is set in the wall; turn its tap.
      - One carved grape on the wall is worn smooth; press it.
    clues:
      - A cellar book notes that something better than wine was laid down in [room].
    levers:
      - A pump handle juts from the wall. Working it floods [room] ankle deep in slippery lees.
    quarrels: ["This side wants a cutting of the first black vine, which is kept in [room]. Fetching it earns three bottles worth 20 gp each."]
    signs:
      - A cask rumbles along a far passage, and something in it knocks.
      - Someone sips, sucks air through his teeth, and sighs.
      - A whiff of vinegar comes around the corner, and stings the eyes.
      - The candle shrinks when held low, and dead moths dot the floor.
      - Bottles clink one after another, each given a quarter turn.
      - Vine roots hang through the vault, and feel toward your water flask.
    finds:
      - A cooper’s adze, which opens a Filling Floor cask in a quiet round.
      - A flask of tavern slops, a blend that would baffle the vintner.
      - A silver corkscrew (25 gp), with a finger bone for a handle.
      - A black raisin from the Root Chapel; it ends one paralysis.
      - A waxed glove, for handling the Mother of Vinegar unburned.
      - A picker’s knife and 6 gp, in a kerchief marked “Home by dark.”
    trouble:
      opens: Respectable people are digging up the graveyard by
      title: A Taste for the Departed
      blurb: A new black wine is the toast of [town], and those who drink it weep for joy. They have also gone off bread, and someone is digging in the graveyard. The corks are branded [ruin], whose lord died rich.
      village: "The case of wine: A carrier, Odo Marsh, has brought six black bottles here for a wake. The first toast is in an hour. Whoever stops it must pay him 30 gp or fight the mourners, and saves twenty people from the appetite."
      lead: "The flogged servant: A cooper in [town] says that the old wine lord’s butler is still alive, at [landmark], and has a score to settle."
      landmark: "The butler’s blend: Old Piers Lathom, scarred from a flogging, drinks in a hut nearby. For a promise to shame his master, he gives a flask of blended wine, and advice. If called a coward, the vintner at [ruin] also wagers his oath never to fill another cask."
      hook: "The supper party: The party comes upon a schoolmistress in an open grave, with a napkin around her neck. Lettice Orrabin begs to be tied up. The cork in her pocket is branded [ruin]."
      people:
        - "Lettice Orrabin: A schoolmistress in [town]. The wine gave her a day of her dead sister’s life. She would sooner starve than forget it."
        - "Fulke Dravenel: The wine seller, in [town]. He never tasted it, and now knows what it is. He will give up his profit, 450 gp, for a cure."
        - "Lord Auberon Sarse: The ghoul vintner, at [ruin]. He is a gracious host who keeps his word, and has dined alone for forty years."
      town: Bread goes stale unsold, while the butchers’ waste is fought over. Many people wear gloves to hide their nails. The sober sleep behind barred doors.
      rumors:
        - says: Every bottle is filled from one great tun at [ruin]. When they stir it there, the wine moves in my glass.
        - says: Lock them up without a drop, and they’ll be themselves in a week.
          but: One glass is enough, and the change goes on.
      rooms:
        - name: Banquet in Waiting
          role: chamber
          features: [table]
          look: A table is set for two hundred, with cards but no forks. A thin woman is folding napkins.
          search: She is Fulke’s carter, kept to serve. She says that whatever befalls the Great Tun befalls all wine drawn from it, even once drunk. The vintner dreads the Mother of Vinegar. He alone can clear the taint and spare the memories, by bleeding willingly into the tun.
        - name: Great Tun
          role: hall
          features: [barrels]
          look: A cask as big as a cottage looms over lesser barrels. Many voices murmur inside it. Two ghouls in aprons squat on top.
          search: Two ghoul cellarmen (AC 7 [12], HD 2, hp 9, claws d4, Mv 90, Ml 8) guard the bung, twelve feet up; their hits paralyze for d4 rounds (save). One leaves to fetch any bottle ordered in their master’s name. Smashing the tun cures nobody.
      notes:
        Great Tun: "A handful of the Mother of Vinegar, dropped through the bung, ends it as “Sour the tun.” Common vinegar is too weak."
        Tasting Room: "The vintner, Lord Sarse, stakes the cure too, but only for a guest who brings him a glass drawn from his wife’s coffin, in the Family Reserve. He has never had the heart to draw it, and says so. Baffling him with a blend then ends it, as “Win the wager,” once he has bled into the Great Tun. Its two cellarmen mutiny to save the vintage, and he leaves the party to fight them. Killing Sarse cures nobody."
        Mother of Vinegar: "Save one handful for “Sour the tun.” It cures the drinkers only if dropped into the Great Tun."
        Family Reserve: "“Win the wager” needs a glass drawn from the wife’s coffin, and carried to the Tasting Room."
      wanderers:
        - "An early guest: A draper (AC 9 [10], HD 1, nails d4, Mv 120, Ml 6) from [town] apologizes, and asks to smell someone’s arm."
        - "The sample: A servant offers black wine on a tray. A drinker learns one room’s secret, and joins the afflicted."
      abroad:
        - "The harvest: Two ghouls in aprons (AC 7 [12], HD 2, claws d4, Mv 90, Ml 8) roll a long cask toward [ruin], and it is shouting. Their hits paralyze for d4 rounds (save). Told that this vintage has spoiled, they stop to argue and open it."
        - "The picnic: A magistrate’s wife from [town] sits by a gibbet with a cloth spread, and begs the party to tell nobody. If they walk her home, she gives up her dinner card for [ruin]. The ghouls there let its bearer pass, but only on the way in."
      soon: The newest graves in [town] are empty. Families sit armed beside the older ones.
      later: A dying man’s neighbors gather outside his door, with plates. Lettice chews through her rope.
      last: Two hundred people in [town] lie down without a pulse, in their best clothes.
      endings:
        - "Sour the tun: Drop a handful of the Mother of Vinegar into the Great Tun. Every drinker is sick, then cured, and Fulke pays 450 gp. They lose all memory of their own dead too."
        - "Win the wager: In the Tasting Room, give the vintner a glass from his wife’s coffin, then baffle him with a blend from the Library of Hillsides. He clears the taint, the memories stay, and Fulke pays 450 gp. He first has the party swear never to harm him, and goes on filling casks."
        - "Too late: The drinkers rise, eat their households, and walk to [ruin] for the wine."
      secret: "[ruin] is a mausoleum, where the ghoul steeps corpses in one great tun. Whatever befalls that tun befalls all wine drawn from it, even once drunk. A mother of vinegar would sour it. He will wager a gentler cure on naming any wine, and only a blend baffles him. Giving up the wine slows nothing. He drowns three captives the morning after the party reaches the mausoleum."
      plan:
        walls: stone
        map: Rooms 1 to 3 are the mausoleum, and the rest are its cellars. The tun stands in the middle of 9.
        passages: [north-1 steel, west-5 narrow, 1-2 bars, 1-3, 1-4 stairs, 4-5 door, 5-6 door, 4-7 door, 4-8 door, 8-9 double, 8-10 door, 7-10 door, 6-9 secret]
        held: 7
        rooms:
          - {name: Cooper’s Porch, at: "10,0", size: 5x4, trap: Runaway tun}
          - {name: Family Reserve, at: "16,0", size: 6x4, shape: apse, facing: east, treasure: {container: Small coffin stamped with a vintage, valuables: ["a gold funnel engraved with a crest, 200 gp"], magic: ["Sexton’s cork: A corpse with this cork in its mouth neither rots nor rises."]}}
          - {name: Root Chapel, at: "3,0", size: 6x4, shape: apse, facing: west, treasure: {hidden: among the statue’s carved leaves, valuables: ["a bunch of amethyst grapes, 180 gp"]}}
          - {name: Filling Floor, at: "9,6", size: 8x4}
          - {name: Working Vats, at: "2,6", size: 6x5, monster: d4 lees crawler}
          - {name: Mother of Vinegar, at: "4,12", size: 3x3, monster: d4 bottle turner}
          - {name: Library of Hillsides, at: "18,6", size: 9x3, special: A glass of golden wine, treasure: {hidden: under a heap of old corks, valuables: ["a corkscrew with a garnet handle, 120 gp"]}}
          - {name: Banquet in Waiting, at: "12,11", size: 7x11}
          - {name: Great Tun, at: "0,16", size: 11x6, shape: octagon, trap: Sulfur candle}
          - {name: Tasting Room, at: "20,12", size: 6x6, shape: octagon}
  - name: Sin Eater’s
    entrances:
      - "The bread door: behind a chest-high heap of loaves, which must be dug through"
      - "The corpse hatch: a low door in the gable, barred from outside"
    rooms:
      - name: Threshold of Loaves
        role: entrance
        features: [table]
        look: A table is piled with bread, green at the bottom and fresh on top. A note is tucked into each loaf.
        search: One loaf is fit to eat. The notes are confessions, and anyone who reads one aloud suffers that deed from Mabon on meeting him. One says, “I gave my sister’s dowry to a stranger.” Mabon gives its first reader 30 gp.
      - name: Mabon’s Board
        role: heart
        features: [hearth, table]
        look: A black, swollen old man sits at a table by a dead hearth, gripping a maple bowl. He points at his own chest.
        search: Mabon (AC 6 [13], HD 5, hp 24, throttle d8, Mv 60, Ml 12) does to visitors whatever they confess. Slain, he rises at dusk. Offered bread and salt, he lies down, and rests forever once they are eaten off his chest. For a month, each eater has a vice (d4), lying, theft, drink or rage; save when tempted, or give in. The bowl then lifts three curses. His fees, 240 gp in pennies, fill the hearth.
      - name: The Clean Dead
        role: hall
        features: [coffins]
        look: Four hundred coffins are stacked here, lidless. Every corpse has the face of a sleeping child.
        search: "Nothing evil will touch these dead, and anyone who lies among them rests safely. One wears a ruby ring (90 gp). Stealing it is a fresh sin: Mabon knows at once, and comes to steal the thief’s best possession."
      - name: Salt Store
        role: chamber
        features: [barrels]
        look: Gray salt spills from a barrel. Small shadows crowd along the edge of the spill, and do not cross.
        search: The barrel holds five handfuls of clean salt. A line of it stops any loose sin or shadow. A silver scoop (25 gp) lies in the spill; lifting it lets the shadows through, to pinch everyone for d4.
      - name: Daughter’s Corner
        role: cell
        features: [beds]
        look: A child’s bed stands behind a curtain. Stones that were thrown at the house are lined up on it, with faces drawn on.
        search: Mabon sent his daughter away at seven, so that she would never inherit his work. Her rag doll is under the blanket. Shown it, he does no harm for a turn, and can speak.
      - name: Washing Place
        role: chamber
        features: [stream]
        look: A peat stream runs through the room, clear where it enters and black where it leaves.
        search: Whoever washes here and names a wrong done heals d6, once. Mabon hears it, unless it is whispered under the water. A drowned purse holds 35 gp, and the name of Widow Pryce, who was cheated of it.
      - name: Tally of Suppers
        role: chamber
        features: [rack]
        look: Hundreds of wooden spoons hang in order on a rack, each burned with a name and a little picture.
        search: Each spoon shows the worst sin that Mabon ate with it. He commits them in order, and turns each spoon over afterward. Three show a drowned heir, a poisoned well and a burned will. These are crimes by the rich Harbottles, Crewes and Stannards, who would each pay 50 gp to burn theirs.
      - name: What He Could Not Swallow
        role: chamber
        features: [well]
        look: A slab covers a well, weighted with stones. Something underneath asks pleasantly who is there.
        search: It is a murder (AC 5 [14], HD 3, hp 13, knife d6, Mv 120, Ml 10) that Mabon spat out. For each stone removed it answers one question about this house truly. There are five stones, and it lifts the slab and attacks when only one is left.
    map: The map shows the burial passages dug into the peat beneath the longhouse, where Mabon now lives.
    monsters:
      - name: desperate penitent
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, staff d4, Mv 120, Ml 6
        special: Believes that Mabon still forgives. Blurts out a confession when frightened.
        abilities: 0
        wants: To be led to the old man.
        doing: [rehearsing a confession in whispers, shuffling along on bleeding knees, clutching a loaf in both arms]
      - name: wrath
        number: d2
        mind: mindless
        stats: AC 6 [13], HD 2, fists d8, Mv 120, Ml 12
        special: A red, skinless shape. Whoever it hits saves or strikes a friend.
        abilities: 1
        doing: [pounding the wall to crumbs, breathing hard through bared teeth, tearing a shawl into strips]
      - name: crumb rat
        number: 2d4
        mind: beast
        stats: AC 8 [11], HD ½, bite d3, Mv 120, Ml 5
        special: Fat on sinful crumbs. Steals one small thing on a hit.
        abilities: 0
        wants: Whatever another rat has.
        doing: [hoarding buttons in a corner, lying too gorged to move, dragging off a whole crust]
    traps:
      - {name: Burden stone, sign: "A rope halter hangs at neck height, and runs up into the dark.", effect: "Brush the halter: a stone drops on the shoulders for [damage]; save to duck."}
      - {name: Rotten peat, sign: "The floor quakes, and brown water wells around a lost clog.", effect: "Cross it: save or sink overhead, for [damage] before being pulled out."}
      - {name: Blighted crust, sign: "A loaf furred with purple mold swells and shrinks on the floor.", effect: "Step within five feet: it bursts. Save or take [damage]."}
    specials:
      - {look: "A cup of funeral ale stands by two pennies.", search: "The drinker learns the worst deed of the next person met, and must save or blurt out one of their own."}
      - {look: "A black scarf hangs on a nail, stiff with thrown mud.", search: "Living people look away from its wearer, who surprises them on 4 in 6. No merchant will serve the wearer for a week afterward."}
    containers:
      - Bog oak bread ark
      - Salt box with leather hinges
      - Pauper’s coffin, never used
      - Meal chest branded with a hand
    hiding:
      - baked into a funeral loaf
      - under a loose turf
      - at the bottom of a crock of salt
    objects:
      - a silver salt dish shaped like a heart
      - a jet mourning brooch
      - a gold christening spoon, bitten through
    keys:
      - a key baked into a bun
      - a black key, lying on a saucer of salt
    secrets:
      - Crumbs lead up to a blank wall; knock, and say sorry.
      - One turf in the wall is still green; pull it out.
    clues:
      - A miser’s written confession admits to hiding something in [room], during a funeral.
    levers:
      - A rope hangs from the roof. Pulling it tolls a passing bell in [room], and draws wandering monsters there.
    quarrels: ["This side wants a confession sewn into a glove, which is kept in [room]. Fetching it earns 40 gp and a secret about a local family."]
    signs:
      - Moldy crumbs lie along the wall, with rat tracks among them.
      - Hundreds of wooden spoons clack together, and one turns over.
      - A pleasant voice, under something heavy, asks who is there.
      - A small shadow with no owner picks at the straps of your pack.
      - Heavy feet drag past beyond the turf wall, and someone weeps.
      - The air turns sweet and still, like a room where children sleep.
    finds:
      - A heel of clean bread and a twist of salt, fit for Mabon’s Board.
      - A doll’s bonnet; shown it, Mabon stands still for a round.
      - Two burial pennies of old gold, worth 10 gp the pair.
      - A reed for whispering under water, unheard, in the Washing Place.
      - A signed confession of short measure; the miller pays 30 gp for it.
      - A horn salt cellar (15 gp), with tooth marks around the rim.
    trouble:
      opens: Old crimes are being done again, one each
      title: Old Sins Come Home
      blurb: Each night in [town], a crime from long ago is done again. The old people know every one, and are afraid of what comes next. Four hundred secrets went to [ruin], with a fee for each, and were supposed to stay there.
      village: "The loaf: Hanna Brigg has come here with a loaf for [ruin], and dares go no farther. She pays 20 gp to have it delivered. A note inside says, “I ran from a friend.” Read aloud, it makes Mabon run from the reader, once."
      lead: "The other sin eater: A gravedigger in [town] says that a woman who follows the same trade is living at [landmark], and knows how it is done safely."
      landmark: "The bitter herb: Sin eater Gwen Tallis lives apart, a field away. For the first shared meal of her life, she gives a bunch of rue. Chewed with the bread off Mabon’s chest, at [ruin], it lets every eater spit out the vice, even the longing for fire."
      hook: "The witness: The party sees a swollen old man push a girl downstairs, weeping as he does it. He leaves through a closet, dropping a crust. The girl’s brother is arrested, and begs the party to find the real culprit at [ruin]."
      people:
        - "Nest Avery: The sin eater’s daughter, an old woman in [town]. She has bread and salt ready, and lacks the courage. She offers her savings, 300 gp, to see him at rest."
        - "Gethin Merridrew: The best-loved man in [town]. He had his sin eaten on a sickbed, then recovered. He remembers no fire, and has fed the poor ever since."
        - "Sib Hallamby: The one survivor of the wedding, at [ruin]. She means to learn who did it, and has saved 500 gp toward justice."
        - "Old Mabon: The dead sin eater, at [ruin]. He hates each crime, and wants his own sins eaten."
      town: People have taken their inner doors off the hinges. The old recognize each night’s crime, and will not say whose it was. Everybody is watching everybody.
      rumors:
        - says: He hung up a spoon for every sinner, at [ruin]. You could read there what’s coming next.
        - says: Cut the old devil down when he shows himself, and that’s an end of it.
          but: He rises again at the next dusk.
      rooms:
        - name: Sib’s Vigil
          role: chamber
          features: [brazier]
          look: A woman with a burned face crouches well back from a brazier. She has a hatchet across her knees.
          search: Sib (AC 8 [11], HD 2, hp 8, hatchet d6, Mv 120, Ml 10) cannot read, so she does not know that the last spoon in the Tally of Suppers bears Gethin’s name. Sib has learned that a living sinner who licks his spoon takes the sin back, and that Mabon then has no road to the town.
        - name: Hall of Doors
          role: hall
          features: [pillars]
          look: Doorframes stand between peat pillars, each showing a different kitchen. Firewood and oil jars are stacked by the last, where a young man’s shadow holds a torch.
          search: Mabon passes through at midnight, and is back in an hour. Only he can use the doors, and broken ones mend by dusk. The last sin (AC 6 [13], HD 4, hp 17, torch d8, Mv 120, Ml 10) waits here as a young man’s shadow. It attacks anyone carrying its spoon, but cannot leave [ruin]. Salt holds it back for three rounds.
      notes:
        Mabon’s Board: "Bread and salt are no longer enough. Mabon must first be washed like any corpse, with clear water from the Washing Place. He mimes this. Eating bread and salt off his chest then ends it, as “Eat the bread.” It takes three willing people or more; no beast will do. Each eater saves vs. poison or takes d6, even with rue. One eater’s vice is a longing to set fires. During the meal the last sin comes from the Hall of Doors, and attacks. A line of salt bars it for three rounds, until its torch burns a gap, and the meal takes six. Chained or walled in, Mabon is loose by midnight."
        Tally of Suppers: "The last spoon bears Gethin Merridrew’s name. Having him lick it, in [town], ends it as “Give the sin back.” Burning it stops nothing. If the spoon is lifted, the last sin comes from the Hall of Doors, and bars the way out."
        Salt Store: "This salt serves for “Eat the bread.” A line of it delays the last sin’s shadow, but does not keep Mabon from his doors."
      wanderers:
        - "A waiting sin: A shadow shuffles past with a pillow in both hands. It ignores anyone who keeps silent."
        - "Spoon burners: Three servants (AC 8 [11], HD 1, club d4, Mv 120, Ml 6) from [town] are here to destroy their master’s spoon, and any witnesses."
      abroad:
        - "A small sin: A red, skinless wrath from [ruin] (AC 6 [13], HD 2, fists d8, Mv 120, Ml 12) is beating a peddler, for a quarrel fifty years old. Whoever it hits saves or strikes a friend. It will not cross the salt spilling from his pack."
        - "The man with the door: An old man is carrying his door out of [town], so that the dead sin eater cannot come through it to repeat his sin. He once drowned a dog. If heard out kindly, he gives a loaf and a bag of salt, meant for [ruin]."
      soon: A horse is blinded, and a will is forged. Two families in [town] draw knives over crimes fifty years old.
      later: An old man is smothered in his bed. The girl’s brother is sentenced to hang.
      last: Every door in [town] is found with a new bar lying outside it. The streets smell of lamp oil.
      endings:
        - "Eat the bread: Wash Mabon with water from the Washing Place, and share bread and salt off his chest, at Mabon’s Board. He rests, and Nest pays 300 gp. Each eater has a vice for a month, and one has a longing to set fires."
        - "Give the sin back: Bring Gethin his spoon from the Tally of Suppers; he licks it, if told the truth. The visits end, and Sib pays 500 gp to see him hanged. The poor go hungry, and Mabon suffers on at home."
        - "Too late: Every door in [town] is barred from outside, and the roofs are lit. Mabon goes home, and begins again with the first spoon."
      secret: Mabon, the sin eater, took on others’ sins by eating bread and salt off their chests. Nobody did it for him. He kept a spoon from each meal, and a living sinner who licks one takes the sin back. The wedding’s burner is alive, and is Gethin Merridrew. Killing Gethin stops nothing.
      plan:
        walls: timber
        map: Rooms 1 to 5 are the longhouse, and the rest are dug in the peat below; the secret door hides a stair.
        passages: [north-1 stuck, west-2 door, 1-2 door, 1-3 door, 3-4 door, 4-5, 2-6 stairs, 6-7, 3-8 stairs, 6-8, 8-9, 9-10, 4-10 secret]
        held: 2
        rooms:
          - {name: Threshold of Loaves, at: "6,0", size: 4x5, monster: 2d4 crumb rat, trap: Blighted crust}
          - {name: Salt Store, at: "0,0", size: 5x5, shape: apse, facing: west, treasure: {container: Salt box with leather hinges, valuables: ["a silver salt dish shaped like a heart, 200 gp"]}}
          - {name: Tally of Suppers, at: "11,0", size: 5x5, monster: d4 desperate penitent}
          - {name: Mabon’s Board, at: "17,0", size: 6x5}
          - {name: Daughter’s Corner, at: "24,1", size: 3x3, treasure: {container: Bog oak bread ark, valuables: ["350 gp, saved for Nest and labeled with her name"], magic: ["Child’s horn spoon: Whoever feeds a sick person with it may take the sickness on instead."]}}
          - {name: The Clean Dead, at: "0,8", size: 6x7, shape: ragged, treasure: {hidden: in a hollow behind the lowest coffins, valuables: ["a jet mourning brooch, 150 gp"]}}
          - {name: What He Could Not Swallow, at: "1,17", size: 4x4, shape: cave, trap: Rotten peat, treasure: {hidden: under a loose turf beside the well, valuables: ["a murdered man’s gold chain, 300 gp"]}}
          - {name: Washing Place, at: "11,8", size: 5x7, shape: cave, special: A black scarf}
          - {name: Sib’s Vigil, at: "11,17", size: 5x4, shape: cave}
          - {name: Hall of Doors, at: "18,8", size: 7x13, shape: ragged}
  - name: Drum Howe
    entrances:
      - "The blocking stone: three people can lever it aside, in time with the beat"
      - "The badger’s hole: a wet crawl from the top of the mound, with a side branch"
    rooms:
      - name: Step and Stop
        role: entrance
        features: [statue]
        look: A chalk statue of a hare has one paw raised. At each distant drumbeat, the paw moves an inch.
        search: "The hare shows the rule: chalk things here move only while a beat sounds. Clapping works too. If clapped along for a turn, it hops to a corner and digs up its one amber bead (20 gp)."
      - name: Child’s Bed
        role: heart
        features: [tomb, statue]
        look: Twelve chalk statues with axes pace around a small tomb heaped with amber. Water drips from the roof onto a drum.
        search: The warriors (AC 5 [14], HD 2, hp 9, ax d6, Mv 90, Ml 12) attack anyone who shoots at them or comes within twenty feet of the child, but only while a beat sounds. A cloak tossed over the drum (AC 7 [12]) stills them, as does patching the turf outside. The amber is worth 1,000 gp. If the drum is carried off, one warrior follows and obeys whoever beats it.
      - name: Dancing Floor
        role: hall
        features: [circle]
        look: A circle of flat flints is set in the floor, each worn by small feet. White arms are carved all around the walls.
        search: "The flints ring like drums, and at each note the arms swing: d6 to anyone near a wall (save). Bare feet make no sound. A child’s jet anklet (60 gp) lies at the center."
      - name: Toy Room
        role: chamber
        features: [shelves]
        look: Low shelves hold chalk sheep, chalk boats and a chalk doll. One place is empty, and free of dust.
        search: Whoever leaves a toy or sweet in the gap hears a giggle, and the warriors’ first blow against that person always misses. A toy thief’s heart drums loudly enough to move chalk things, until the toys are returned.
      - name: Carver’s Place
        role: chamber
        features: [rubble]
        look: A thirteenth warrior stands half cut from the wall, knee deep in rubble. A man’s bones lean against it.
        search: The carver was the child’s father. An hour’s work with his antler chisel frees the warrior (AC 5 [14], HD 2, hp 9, ax d6, Mv 90, Ml 12). It obeys the finisher’s clapping, and crumbles outside the mound.
      - name: Lullaby Wall
        role: chamber
        features: [hearth]
        look: Above a cold hearth is painted a woman, patting a child’s back. Rows of large and small dots run from her hand.
        search: "The dots are a rhythm: two slow, three quick, and a rest. Beaten on anything, it makes chalk creatures that hear it save or lie down for a turn. Listeners who are wounded must also save or sleep for a turn."
      - name: Seep
        role: chamber
        features: [pool]
        look: Rainwater gathers in a milky pool, beneath a hanging mat of roots. A badger’s tracks lead around it.
        search: "Daylight shows through the roots, marking where the turf must be patched: an hour’s work outside. A drowned robber lies in the pool, with 45 gp and a thick felt cloak. The sides are slick; save or take d4."
      - name: Robber’s Refuge
        role: cell
        features: [bones]
        look: A thin man is perched on a heap of bones, with his hands clamped under his arms. His teeth are wrapped in rag.
        search: Dob Liddiard has hidden here since yesterday, and fears that his chattering teeth will wake something. For food and an escort, he tells of the drip on the drum. He has two stolen beads (20 gp each).
    map: The map shows the passages cut in the solid chalk beneath the mound. All of them drip.
    monsters:
      - name: white nurse
        number: d2
        mind: person
        stats: AC 8 [11], HD 2, cold slap d4, Mv 90, Ml 9
        special: A ghost caked in chalk. Attacks only those who shout.
        abilities: 0
        wants: The drip stopped, so that the child can sleep.
        doing: [catching drips in cupped hands, folding a very small tunic, hushing the empty air]
      - name: flint knuckler
        number: d4
        mind: mindless
        stats: AC 3 [16], HD 1+1, gash d8, Mv 60, Ml 12
        special: A walking flint. When slain, it splinters for d4 within five feet.
        abilities: 1
        doing: [grinding out of the wall, striking sparks from the floor, rolling end over end]
      - name: white badger
        number: d2
        mind: beast
        stats: AC 6 [13], HD 2, bite d6, Mv 90, Ml 9
        special: Thick with chalk, and easily mistaken for a carving.
        abilities: 0
        wants: A dry place to dig.
        doing: [sneezing out clouds of chalk, raking at a wet crack, snoring in a heap of bracken]
    traps:
      - {name: Drumskin floor, sign: "A hide is stretched flush with the floor, under an ax carved in the roof.", effect: "Step on the hide: it booms, and the ax swings for [damage]; save to duck."}
      - {name: Sodden roof, sign: "The roof sags, and drips white.", effect: "Shout or run beneath it: wet chalk falls for [damage]; save for half."}
      - {name: Flint teeth, sign: "Black points glint in a slick, white slope.", effect: "Walk on it unroped: save or slide across the points for [damage]."}
    specials:
      - {look: "A bone whistle shaped like a lark lies in the dust.", search: "Blown, it stops all dripping in the mound for three rounds. It works twice, and each time brings a wandering monster on 2 in 6."}
      - {look: "A small handprint is pressed into soft chalk.", search: "A hand laid on it is held, gently, for a turn, and heals d6. Pulling away early leaves it white and useless for a day."}
    containers:
      - Chalk box carved with eyebrows
      - Hide-covered toy chest
      - Lidded urn with a cord pattern
      - Hollow log sealed with beeswax
    hiding:
      - inside a hollow flint
      - under a skin of white slurry
      - in an old badger’s bedding
    objects:
      - an amber bear the size of a thumb
      - a gold hair ring made for a child
      - a rattle of jet beads
    keys:
      - an antler key, hung on a plaited cord
      - a key tucked under a chalk doll’s arm
    secrets:
      - A round face is carved on the wall; tap it three times.
      - Small white footprints enter the wall; crouch, and push low down.
    clues:
      - A child’s drawing shows a game of hunt the treasure, ending in [room].
    levers:
      - A wooden plug is set in the wall. Drawing it starts a loud drip in [room], and creatures there go to look for the cause.
    quarrels: ["This side wants a chalk spinning top, which is kept in [room]. Fetching it earns two amber beads worth 25 gp each."]
    signs:
      - A slow drip falls on something hollow, and the walls take it up.
      - Small bare footprints cross the chalk dust, skipping.
      - Stone feet take one step together, and wait for the next beat.
      - A man’s teeth are chattering somewhere, muffled by cloth.
      - A white shape in an apron stands ahead, one step nearer than before.
      - Milky water runs down the wall, smelling of badger.
    finds:
      - A chalk lamb on wheels, a fit gift for the gap in the Toy Room.
      - An amber bead (20 gp), with a bee asleep inside it.
      - Felt overshoes, which make no sound on the Dancing Floor.
      - A fleece cap; thrown over the child’s drum, it serves as a cloak.
      - A polished flint ax head (30 gp), too fine ever to have been used.
      - A whetstone, which halves the work in the Carver’s Place.
    trouble:
      opens: A giant cut in the turf has left
      title: The White Woman Walks
      blurb: The chalk giant has left her hillside. She slides over the fields toward [town], opening every shed, and nothing grows where she has been. At [ruin], among heaps of amber, a small drum beats after rain.
      village: "The cradle: Marian Stroud has fled here, white with chalk, and will not put her baby down. For 10 gp toward a new cow, she tells what she saw. The chalk giant lifted the baby, looked, and gently put it back."
      lead: "The old scourer: A carter in [town] says that the oldest of those who weeded the giant is at [landmark], with something dug from the figure’s heart."
      landmark: "The mother’s comb: Old Tamsin Leake sits nearby, with a bone comb dug from the chalk giant’s heart. She gives it for a promise to comfort the giant’s child. At [ruin], the warriors in the Child’s Bed never strike its bearer, and Issaru trusts that person at once."
      hook: "The white road: A chalk hand, twenty feet across, creeps over the party’s camp at dawn. It turns the tent to powder, lifts a blanket, and feels underneath. A drumbeat comes through the ground, from the direction of [ruin]."
      people:
        - "Ysolde Cammack: Scourer of the chalk giant, like her mother before her, now in [town]. She wants the figure comforted, and holds the scouring fund, 400 gp."
        - "Barnaby Tidcombe: A farmer, sheltering in [town]. The giant lies on his neighbors’ best land. They will raise Ysolde’s reward to 600 gp to see her back on her hill."
        - "Issaru: The dead child, at [ruin]. The drip woke her, and she is frightened. She is five years old, and speaks only to those who sit down."
        - "The chalk giant: Out on the fields. She is Issaru’s mother, and wants her child."
      town: A white shape lies on the fields, nearer each morning. Trenches and fences have not slowed it. Anything but flesh that touches it turns to chalk.
      rumors:
        - says: There’s a tune painted on a wall at [ruin]. My gran said that it would put a stone to sleep.
        - says: Stop that drum, and the giant will go home.
          but: Silence only frightens her, and she keeps coming.
      rooms:
        - name: Mother’s Grave
          role: chamber
          features: [tomb]
          look: A long tomb lies open and empty. On its lid, a woman is carved with one hand cupped to her ear.
          search: "Pictures show the mother’s ashes being raked into the giant on the hill. They show two answers to the drum: the rhythm from the Lullaby Wall, beaten on that same drum, or the child, in all her amber, carried to the giant’s arms."
        - name: Where She Hides
          role: hall
          features: [pillars]
          look: Something small and pale peeps from behind a chalk pillar. Three white dogs stand stiffly around it.
          search: Issaru’s ghost lets her bones or drum leave the mound if she is given the doll from the Toy Room, and told why. Otherwise she screams, and three chalk hounds (AC 6 [13], HD 2, hp 9, bite d6, Mv 150, Ml 12) attack. She wants her mother.
      notes:
        Child’s Bed: "Silencing the drum, or beating it elsewhere, does not turn the giant. Her touch spares flesh. Take the drum to her for “Beat the lullaby,” or take the bones and all the amber for “Carry the child.” Lifting either brings Issaru and her hounds, from Where She Hides."
        Lullaby Wall: "This rhythm, played to the giant, ends it as “Beat the lullaby.” She heeds it only on the child’s own drum, from within her reach. The drummer needs three Dexterity checks in a row. At each failure her hand sweeps by, and turns one weapon, pack or suit of armor to chalk."
        Where She Hides: "Given the doll and told why, Issaru lets the drum go for “Beat the lullaby,” or her bones for “Carry the child.” The gift counts as returning the toy."
        Seep: "Patching the turf stills the warriors, but the giant has already heard the drum. She keeps coming."
      wanderers:
        - "The call: A child’s voice cries “Mother,” and the roof shakes. Everyone saves or takes d4 from falling chalk."
        - "Wreckers: Four farmhands (AC 9 [10], HD 1, mallet d4, Mv 120, Ml 6) have come to smash the drum, marching in step."
      abroad:
        - "Fetching Mother: Two chalk hounds from [ruin] (AC 6 [13], HD 2, bite d6, Mv 150, Ml 12) are dragging a farmer’s wife toward the mound by her skirts, since any mother may do. They sit when someone else sits. Vinegar does them 2d6."
        - "The white peddler: A toy seller stands near [town] in a borrowed sack. The turf giant’s finger turned his clothes and stock to chalk, but spared him. For a coat, he gives a chalk doll, which pleases the child at [ruin] as well as her own."
      soon: The giant crosses an orchard, and leaves white stumps. She has opened every shed in her path.
      later: She reaches into a farmhouse and touches a cradle, just emptied. Families start to leave [town].
      last: White fingers lie along the outermost street of [town]. The houses there are crumbling.
      endings:
        - "Beat the lullaby: Play the Lullaby Wall’s rhythm to the giant, on the drum from the Child’s Bed. She sleeps where she lies, on the best farmland, and Ysolde pays 400 gp. Issaru stays alone in the dark."
        - "Carry the child: Lay Issaru’s bones, from the Child’s Bed, in the giant’s arms, with all her amber, which sinks into the chalk. The two return to the hill, the fields turn green, and Barnaby and Ysolde pay 600 gp in all."
        - "Too late: The giant searches every house in [town], and leaves a white plain. Then she starts toward the next village."
      secret: "[ruin] is the barrow of a girl of five, buried with her amber and her drum. Rain now drips on the drum, and chalk warriors move to its beat. Her mother’s ashes were raked into the giant, who wants her child. A lullaby painted in the barrow would quiet her. Digging or turfing does not stop her. Her hill is five miles from [town], toward [ruin]. She starts three miles from town, and creeps nearer daily."
      plan:
        walls: rock
        map: The rooms are cut in the chalk, around the child’s tomb at the heart of the mound.
        passages: [south-1 stuck, east-4 narrow, 1-2, 2-3, 2-4, 4-5 narrow, 3-6, 6-7, 7-9, 2-10, 9-10, 4-8, 8-10 secret]
        held: 6
        rooms:
          - {name: Step and Stop, at: "11,19", size: 3x3}
          - {name: Dancing Floor, at: "9,11", size: 7x7, shape: round, trap: Drumskin floor}
          - {name: Toy Room, at: "3,13", size: 4x4, monster: d2 white nurse, treasure: {container: Hide-covered toy chest, valuables: ["a rattle of jet beads, 120 gp"]}}
          - {name: Seep, at: "18,12", size: 6x5, shape: cave, monster: d2 white badger}
          - {name: Robber’s Refuge, at: "20,18", size: 3x3, shape: cave, treasure: {hidden: "in an old badger’s bedding, under the bones", valuables: ["a gold hair ring, 130 gp"]}}
          - {name: Lullaby Wall, at: "0,6", size: 6x5, special: A bone whistle}
          - {name: Mother’s Grave, at: "1,0", size: 7x4, shape: apse, facing: west, treasure: {hidden: in the dust of the empty tomb, valuables: ["a mother’s collar of jet and gold, 260 gp"], magic: ["Chalk ear: Its holder hears one named child cry, from any distance."]}}
          - {name: Carver’s Place, at: "19,5", size: 5x5, shape: ragged, trap: Sodden roof}
          - {name: Where She Hides, at: "10,0", size: 5x3}
          - {name: Child’s Bed, at: "8,4", size: 9x6, shape: octagon}
  - name: Redcap Hall
    entrances:
      - "The broken gate: wide open, under a ledge where boulders are stacked"
      - "The gutter: a crusted drain at the foot of the wall, passable without a pack"
    rooms:
      - name: Boulder Gate
        role: entrance
        features: [rubble]
        look: Rubble lies around a flattened handcart. A boulder teeters overhead, with a chain running down from it.
        search: "The chain is stretched under the straw: tripping it drops the boulder for 2d6 (save). The party can reset it for the redcap, who never looks up. Bootprints are stamped an inch into the flagstones, nine feet apart."
      - name: Dipping Room
        role: heart
        features: [throne, cauldron]
        look: A little old man in a wet red cap sits on a laird’s throne, by a crusted cauldron. Purses hang on the wall in rows, above the scrapes of iron boots.
        search: "The redcap (AC 4 [15], HD 4, hp 18, pike d10, Mv 180, Ml 10) lives here, and naps from noon for an hour, cap on. He dies if the cap dries: quicklime or a held torch does it in two rounds. His boots let anyone run at Mv 180, deafeningly. The purses hold 800 gp."
      - name: Larder
        role: cell
        features: [cage]
        look: Five gray travelers are chained in a cage, with rags around their arms. Each has a number chalked on the forehead.
        search: The redcap bleeds one at each dusk, and number three will not survive tonight. The chains take a turn each to break, loudly, or a round with the Smithy’s file. The captives know of his noon nap. They move at Mv 60.
      - name: Masons’ Store
        role: chamber
        features: [barrels]
        look: Three barrels stand under a dry tarpaulin. The bloody bootprints on the floor swerve widely around them.
        search: The barrels hold quicklime. A thrown bagful that hits the redcap dries his cap in two rounds, unless he wets it with fresh blood. Lime burns wet skin for d4. There are six mason’s bags.
      - name: The Run
        role: hall
        features: [pillars]
        look: A track is worn around the pillars of a long hall. Old shoes lie along it, none far from the start.
        search: The redcap races his captives here, and always accepts a challenge. He cannot stop in less than twenty feet. A rope between two pillars throws him flat for two rounds, and his cap flies off.
      - name: Smithy
        role: chamber
        features: [forge]
        look: A skeleton is chained to a cold forge, among worn iron soles. It has a file hidden in its sleeve.
        search: The file cuts any fetter in a round. The forge has charcoal for two hours, and the redcap will not enter while it burns. Under the anvil is a lodestone, which halves his speed if stuck to a boot.
      - name: Wet Room
        role: chamber
        features: [pool]
        look: Leeches crowd a shallow pool, each as fat as a purse. A silver basin gleams beneath them.
        search: "The leeches are the redcap’s reserve: he runs here if his cap starts drying, and bursts one over it. Salt or lime kills them all. Reaching for the basin (80 gp) while they live costs d6 hp."
      - name: Laird’s Chapel
        role: chamber
        features: [altar]
        look: An altar has been scored all over by a pike. One small book lies on it, untouched.
        search: Reading aloud from this prayer book makes the redcap save or flee for a turn, leaving a tooth behind. It works once on him. The book is worth 60 gp, and its owner’s ghost groans until it is taken to a church.
    map: The map shows the keep’s vaulted ground floor and corner towers. Everything above has burned.
    monsters:
      - name: bled ghost
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, chill d4, Mv 90, Ml 7
        special: White as paper. Answers one question for each hit point of blood.
        abilities: 0
        wants: The living prisoners freed.
        doing: [holding out a bandaged arm, listening in terror for boots, "counting to five, over and over"]
      - name: keep leech
        plural: keep leeches
        number: d4
        mind: beast
        stats: AC 8 [11], HD 2, bite d6, Mv 30, Ml 10
        special: Clings after a hit, draining d4 a round until salted or burned.
        abilities: 1
        wants: Warm blood.
        doing: [stretching down from the ceiling, following a brown stain, lying swollen in a puddle]
      - name: empty boot
        number: d4
        mind: mindless
        stats: AC 3 [16], HD 1, kick d4, Mv 150, Ml 12
        special: Cast-off iron. Attacks only those who run.
        abilities: 0
        doing: [stamping around in a circle, kicking a skull along, tapping an impatient toe]
    traps:
      - {name: Bleeding blade, sign: "A razor is set in the wall at wrist height, above a bowl.", effect: "Feel along the wall: save or take [damage], and the bowl rings."}
      - {name: Slick stones, sign: "The floor shines dark red, and slopes toward a row of pike heads.", effect: "Cross at more than a creep: save or slide onto them for [damage]."}
      - {name: Snapping fetter, sign: "An open shackle lies in the straw, on a taut chain.", effect: "Step in it: save or be hoisted by the ankle for [damage]."}
    specials:
      - {look: "A child’s cap, dyed red, drips on a nail.", search: "Its wearer gains +1 to damage for a day. If it draws no blood in that time, it takes d6 from the wearer."}
      - {look: "A long yellow tooth is stuck in a crack.", search: "Held in the mouth, it lets one smell wounded creatures within sixty feet. Save each hour, or swallow it for d4."}
    containers:
      - Traveler’s trunk with a pike hole
      - Peddler’s pack frame and box
      - Scorched iron deed chest
      - Barber’s case of bleeding bowls
    hiding:
      - in the toe of a rusted boot
      - under a heap of stiff bandages
      - behind a brown-stained stone
    objects:
      - a silver lancet in a shagreen case
      - a pilgrim’s gold badge
      - a bride’s garnet hatpin
    keys:
      - a sticky key, on a length of fetter chain
      - a key stamped flat into a bootprint
    secrets:
      - A brown stain stops halfway down the wall; wet it.
      - The wall is dented at shin height; kick it hard.
    clues:
      - A prisoner has scratched a last message, leaving to the finder what he hid in [room].
    levers:
      - A winch stands by the wall. Releasing it drops a boulder in [room], once, for 2d6 to one creature there.
    quarrels: ["This side wants a lock of a prisoner’s hair, in a tin, which is kept in [room]. Fetching it earns 50 gp and a warning when the redcap wakes."]
    signs:
      - Iron rings on stone, far off, then much nearer, then far off.
      - A line of red drips runs along the floor, nine feet between each.
      - White dust lies here, and the bootprints go the long way around.
      - A chain shifts, and a weak voice asks what number it is today.
      - A leech as long as a finger is crossing the ceiling.
      - Pages rustle somewhere, and a man groans as if he had lost them.
    finds:
      - A bag of salt, enough to kill the leeches in the Wet Room.
      - Twenty feet of cord, just right for two pillars in the Run.
      - A long yellow tooth; any wizard would give 25 gp for it.
      - A traveler’s purse of 30 gp, pushed deep into a crack.
      - A roll of clean bandage; it lets one Larder captive move at Mv 90.
      - A pilgrim’s silver badge (10 gp), stamped flat by a heel.
    trouble:
      opens: Iron boots are heard in the streets after
      title: Iron Boots After Dark
      blurb: Something runs through [town] each night, faster than a horse, and leaves with a jug of blood. It calls only on the oldest families. Its bootprints lead to [ruin], where the purses of many travelers hang on the wall.
      village: "The cousin: Effie Laidlaw, of an old family in [town], is hiding here. The redcap comes for her at one in the morning, and will not pass a good fire. Keep one burning all night, and she gives 40 gp and a bag of quicklime."
      lead: "The long-winded friar: A bellringer in [town] says that a friar at [landmark] can pray for an hour on one breath, and wants a worthy foe."
      landmark: "The second voice: Friar Aidan Roke preaches to the sheep nearby. He comes to [ruin] for 30 gp in alms, and knows the chapel’s prayer book by heart. He chants without a gap for breath, so the Lord in Lead stays dumb, and the solderer is never cursed."
      hook: "The jug: Something small clangs past the party faster than a horse, slopping blood. Behind it, Elspet Corsbie is holding her son’s arm shut. She cries that it will be back tomorrow, and points toward [ruin]."
      people:
        - "Elspet Corsbie: A plumber in [town], whose forefather rolled the lead. She knows how to solder it, and lends her tools. The bled families have raised 450 gp."
        - "Lord Ranald Skaithmuir: The sorcerer, at [ruin]. Only his mouth is free. He is patient and persuasive, and is bound by any oath on his own name."
        - "Jankin Moffle: A guide, at [ruin]. He sold the redcap a list of the old families, and has since found his own mother on it."
        - "Gorrie: The redcap, at [ruin]. He wants his master out, and his cap wet."
      town: People sleep in attics, with the ladders drawn up. Many are pale and bandaged. The old families are being turned out of doors by their neighbors.
      rumors:
        - says: That goblin goes the long way round a lime kiln. He’s afraid for his hat.
        - says: Kill the redcap, and the old lord stays put forever.
          but: The lead is already split, and goes on tearing unless soldered.
      rooms:
        - name: Jankin’s Hole
          role: chamber
          features: [crates]
          look: A man is wedged behind crates of empty jugs, holding a list. He has eaten part of it.
          search: Jankin says that the redcap is away from midnight until three, and runs any distance in that time, even over water. The lead can be soldered in an hour, with coals from the Smithy, but the lord will scream for his servant. The lord dreads the book in the Laird’s Chapel.
        - name: Lord in Lead
          role: hall
          features: [dais]
          look: A roll of lead, as long as a man, lies on a dais. It glistens red, and lips move in a split at one end.
          search: Lord Skaithmuir (AC 2 [17], HD 6, hp 25, curse d8, Mv 0, Ml 12) can curse anyone within thirty feet, but is dumb while his chapel’s prayer book is read aloud. Wounding him tears the lead, and frees him at 10 hp or less (Mv 120). He offers 700 gp, buried under the dais, and an oath to spare [town], if cut loose.
      notes:
        Lord in Lead: "Soldering the split, with the redcap dead, ends it as “Seal the lead.” Cutting the lord out, once sworn by his name, ends it as “Take his oath.” The oath that he offers spares only [town]. Unless he is made to name the party too, he gives them to his redcap. A bonfire frees him at once; buried or sunk, he still escapes on the last day."
        Dipping Room: "Gorrie, the redcap, is out from midnight until three. Killing him is only the first step of “Seal the lead.” The softened lead keeps splitting until it is soldered."
        Laird’s Chapel: "The lord, too, dreads this book, and is dumb for as long as it is read aloud. “Seal the lead” needs a reader."
      wanderers:
        - "Jug bearers: Two browncaps (AC 6 [13], HD 2, rusty pike d6, Mv 150, Ml 7) carry a full jug. They will do anything to keep it from spilling."
        - "The voice: The lord whispers to one of the party by name, and offers a wish for a pint of blood. He cannot grant it."
      abroad:
        - "Topping up: Two browncaps (AC 6 [13], HD 2, rusty pike d6, Mv 150, Ml 7) have hung a drover by the heels, and are quarreling over a jug for [ruin]. They drop everything to mop up spilled blood, and will not come near a torch."
        - "The decoy: A butcher is setting out jugs of pig’s blood near [town], but the redcap is not fooled. The butcher wants help to try a tripwire instead. Whoever lends a hand may keep the wire, which at [ruin] throws the redcap flat for two rounds."
      soon: A bled man dies in [town]. The redcap has started coming down chimneys.
      later: The lord has a hand free. Every lead pipe and pot in [town] writhes off its fixings.
      last: The old families are tied up outside [town], as a peace offering. Elspet is among them.
      endings:
        - "Seal the lead: Dry the redcap’s cap in the Dipping Room, then solder the Lord in Lead while someone reads from the prayer book. The families pay 450 gp. When the reader draws breath, the lord curses the solderer, whose wounds will always heal at half speed."
        - "Take his oath: Have the Lord in Lead swear by his name, and cut him out. He pays 700 gp, frees the captives, and leaves with his redcap. They settle beside some other town, and the families pay nothing."
        - "Too late: The lord walks into [town], and has the old families rolled in lead. The redcap wrings out his cap, for the first time in years."
      secret: The lord lies alive inside his lead, which has split at the mouth. It can be soldered shut, and he cannot curse while his chapel’s prayer book is read aloud. The redcap dies if the blood in his cap dries. He bleeds five travelers in [ruin] to wet it, and one will not survive the party’s first night there.
      plan:
        walls: masonry
        map: Rooms 1 to 8 are the keep’s ground floor, and 9 and 10 are vaults below it; the secret door hides a stair.
        passages: [west-1, north-4 narrow, 1-2, 1-3 door, 3-4 door, 4-2 door, 2-5 door, 2-6 door, 2-7 double, 7-8 bars, 5-9 stairs, 9-10 locked, 6-10 secret]
        key: 7
        held: 5
        rooms:
          - {name: Boulder Gate, at: "0,5", size: 4x4}
          - {name: The Run, at: "5,5", size: 14x4, monster: d4 empty boot}
          - {name: Smithy, at: "0,0", size: 6x4, treasure: {container: Peddler’s pack frame and box, valuables: ["a silver lancet in a shagreen case, 120 gp"]}}
          - {name: Wet Room, at: "7,0", size: 6x4, monster: d4 keep leech, trap: Slick stones}
          - {name: Masons’ Store, at: "4,10", size: 5x4}
          - {name: Laird’s Chapel, at: "11,10", size: 8x4, shape: apse, facing: east, special: A long yellow tooth, treasure: {hidden: behind a loose stone under the altar, valuables: ["a pilgrim’s gold badge, 150 gp"], magic: ["Chaplain’s linen: A wound bound with it stops bleeding at once, and heals d4. It serves once a day."]}}
          - {name: Dipping Room, at: "20,0", size: 6x9, trap: Bleeding blade}
          - {name: Larder, at: "14,0", size: 5x4}
          - {name: Jankin’s Hole, at: "5,17", size: 3x3, treasure: {hidden: in one of the jugs, valuables: ["90 gp, the price of the list"]}}
          - {name: Lord in Lead, at: "10,16", size: 9x5, shape: coffin, facing: east, treasure: {container: Scorched iron deed chest, valuables: ["a bride’s garnet hatpin, 140 gp"]}}
  - name: The Glass Dun
    entrances:
      - "The slumped gate: a glass tunnel, so slick that it must be crawled"
      - "The burst bubble: a jagged hole in the hall’s wall; pad the edge, or take d4"
    rooms:
      - name: Last Stand
        role: entrance
        features: [statue]
        look: Three spearmen stand like statues, sealed in green glass, with their shields raised. Soot coats everything but one shield.
        search: A fresh scorch surrounds the clean shield, where the drake saw itself. A pot of soot and grease has been left by a glass knapper. It dulls six suits of armor; anyone left shining counts as a reflection.
      - name: Floor of Gold
        role: heart
        features: [pool]
        look: A red drake lies on a pool of solid, sooty glass. Where its tail has swept, gold and dead faces show below.
        search: The drake (AC 3 [16], HD 6, hp 27, bite d10, Mv 90, Ml 9) bites those who hurt it or come within ten feet. It breathes (3d6, save for half) at any reflection of itself. After its third breath in a day, it sleeps for six turns. A patch polished over the gold draws its fire, and stays soft for three turns. Each turn’s digging yields 800 gp of the 2,400, starting with the collar (500 gp).
      - name: Feast Hall
        role: hall
        features: [table, pillars]
        look: Glass hangs in long drips from the pillars, over a table still laid. The drips chime at every footfall.
        search: "Running or fighting brings the drips down: d6, save for none. The chief’s drinking horn (90 gp) is stuck to the table by one thread of glass, which a candle flame parts in a turn."
      - name: Women’s Room
        role: chamber
        features: [chest]
        look: A chest has been dragged half under a heap of wet hides, long since dried stiff. They are not even singed.
        search: The three hides are from some older drake, and each halves fire damage. The chest holds a bronze mirror (40 gp), face down, and a bag of polishing rouge that shines a yard of glass in a round.
      - name: Cistern
        role: chamber
        features: [well]
        look: Steam curls from a well with a glazed rim. Claw marks surround it, and the roof above is burned black.
        search: The drake comes at dawn to drink, and wastes one breath on its reflection here. It is gone from the gold for two turns. The water scalds for d4, but a bucketful hardens soft glass at once.
      - name: Smith’s Corner
        role: chamber
        features: [forge]
        look: Broken hammers lie around a forge. A long iron ladle and tongs hang above it, with a picture scratched alongside.
        search: The picture shows a man ladling treasure from a floor, while a drake sleeps. Without these tools, digging in soft glass does d6 a turn. The ladle is fused to its hook, and takes a combined Strength of 25 to free.
      - name: The Bubble
        role: cell
        features: [bones]
        look: A woman’s bones sit inside a bubble of thin glass. She has scratched words all over the inside, backward to a reader.
        search: "A mirror makes them plain: “It came for our bright shields. It sleeps after the third fire.” This glass is thin enough to break, cutting the breaker for d4. Her brooch is worth 70 gp."
      - name: Shed Skins
        role: chamber
        features: [nest]
        look: Cast skins lie heaped in a nest of cinders. The largest is whole, with the head still on.
        search: Two people can wear the whole skin. The drake takes it for a rival, and chases it anywhere, biting but not breathing. Twenty loose scales fetch 5 gp each, and stay warm for a year.
    map: The map shows the hall inside the topmost rampart. Its walls and round towers are green glass, in which the old courses of stone still show.
    monsters:
      - name: heir of the dun
        plural: heirs of the dun
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, spear d6, Mv 120, Ml 8
        special: Descended from those who fled. Knows each face in the glass.
        abilities: 0
        wants: The gold collar, and no ancestor chipped.
        doing: [laying heather on the glass, reciting a long pedigree, rubbing soot over a spearhead]
      - name: slag creeper
        number: d2
        mind: mindless
        stats: AC 6 [13], HD 2, sear d8, Mv 30, Ml 12
        special: Molten glass. Weapons that hit stick fast; water hardens it for a turn.
        abilities: 1
        doing: [sagging down the wall, glowing a dull orange, drawing out a long bright thread]
      - name: cinder tick
        number: d6
        mind: beast
        stats: AC 5 [14], HD ½, hot bite d3, Mv 60, Ml 7
        special: Dropped off the drake. Sets clothing alight on a damage roll of 3.
        abilities: 0
        wants: Anything warm.
        doing: [smoldering in a crack, crawling toward the nearest flame, popping softly in the soot]
    traps:
      - {name: Thin blister, sign: "The floor is paler here, and rings hollow.", effect: "Step on it: save or fall through into shards, for [damage]."}
      - {name: Burning lens, sign: "A bright spot of light lies on the floor, at the end of a charred streak.", effect: "Cross the spot: a lump of glass in the roof scorches for [damage]; save to flinch away."}
      - {name: Glass hair, sign: "Fine threads glitter across the way.", effect: "Walk into them: they splinter in the skin for [damage]; save for half."}
    specials:
      - {look: "A tadpole of green glass lies here, with a long thin tail.", search: "Snapping the tail makes it explode a round later, for 2d4 within five feet. In a pack, any fall sets it off."}
      - {look: "A flame is sealed in a glass lump, still flickering.", search: "It lights ten feet, forever. If its bearer takes 6 damage at a blow, it breaks and burns for d6."}
    containers:
      - Charred chest with a glazed lid
      - Bronze cauldron with a riveted cover
      - Knapper’s straw-lined crate
      - Soot-blackened shield case
    hiding:
      - under a thick coat of soot
      - inside a cracked glass bubble
      - beneath a drift of green splinters
    objects:
      - a gold cup slumped like a hat
      - an enameled shield boss
      - a white rose preserved in glass
    keys:
      - a key in a blob of brittle glass
      - a blackened key, still warm
    secrets:
      - A dark doorway shows through the glass wall; push its left edge.
      - One patch of wall is free of soot; breathe on it, and a handle shows.
    clues:
      - A figure sealed in the wall is still pointing, at something hidden in [room].
    levers:
      - A bronze shutter has a long handle. Turning it throws daylight into [room], dazzling anything there with eyes for a round.
    quarrels: ["This side wants a grandmother’s spindle, beaded with glass, which is kept in [room]. Fetching it earns a glass knife and 40 gp."]
    signs:
      - Glass chimes overhead at each footfall, finer than any bell.
      - A face looks out from deep inside the wall, with its mouth open.
      - Every shiny patch has a fresh scorch mark exactly around it.
      - Steam drifts along the roof, smelling of hot pennies.
      - Scales rasp over glass, and the floor grows warm through your boots.
      - A blob of slag has crept a yard since you last looked at it.
    finds:
      - A tin of lampblack, enough to dull two suits of armor.
      - A red scale (5 gp), which stays warm for a year.
      - A gold coin in a teardrop of green glass, worth 30 gp as a jewel.
      - A steel hand mirror; set down, it draws one breath from the drake.
      - A knapper’s mitten, which halves the damage of digging soft glass.
      - A glass knife (10 gp), sharper than steel, which breaks on a 1.
    trouble:
      opens: A second drake appears on walls, and the
      title: Pray for a Cloudy Day
      blurb: On sunny days a shape of light settles on some farm near [town], and then the firedrake comes. The farms are getting closer. At [ruin], a fortune in gold lies in plain sight, under a floor of green glass.
      village: "The ranging shot: At noon a drake of light settles on Joss Harkaway’s home here. There are five rounds to black it out with mud or soot, or the real drake burns it. He gives 35 gp, and points out a flash in the sky toward [ruin]."
      lead: "The roadside grave: A glazier in [town] says that the mirror maker’s wife was buried near [landmark], and that whoever nursed her has kept her last words."
      landmark: "The last letter: Goodwife Ede Marrish tends a grave on the way here. For 20 gp toward a headstone, she gives up a letter from Lucan’s dying wife, begging him to harm nobody. Handed the letter at [ruin], he yields, frees the Great Mirror, and aims it wherever the party asks."
      hook: "The bright shape: A drake made of light slides onto the barn where the party slept. The real one is diving at it, leaving three rounds to get the family and horses out. The beam comes from [ruin]."
      people:
        - "Lucan Vessary: The mirror maker, at [ruin]. He was whipped for sorcery, because his mirrors showed people as they were. His wife died on the road."
        - "Dame Hawise Tarleby: His accuser, in [town]. She disliked her reflection, and lied. She will pay 500 gp to stop the burning, but will never confess."
        - "Pia Vessary: His sister and polisher, at [ruin]. She thought that he would burn only empty barns, and now knows better."
      town: Every pale wall is being daubed with mud. Lookouts watch for a flash on the skyline, and people dread a sunny morning. Burned-out farmers fill the streets.
      rumors:
        - says: It never comes on a dull day. And there’s always a flash first, over toward [ruin].
        - says: There are two drakes, and they’re fighting. We need only wait until one wins.
          but: One is a reflection, and cannot lose.
      rooms:
        - name: Polishing Shop
          role: chamber
          features: [table]
          look: A woman with bleeding fingers sits at a table of mirror blanks. She has stopped working.
          search: Pia says that a broken mirror would be replaced in three days. Her brother, Lucan, casts the drake’s image at noon, when the drake basks under a roof hole. Aimed at a drifting cloud, the image would lead the drake away for good. Aimed at the Floor of Gold, it would bring down the whole hall. Lucan has fused a glass stop to the pivot, to prevent both. Only a scalding bucketful from the Cistern will crack it.
        - name: Great Mirror
          role: hall
          features: [machine]
          look: A dished mirror, ten feet wide, hangs in a machine of ropes, at a gap in the wall. A man with a scarred back sights along it, and four others haul.
          search: Lucan (AC 8 [11], HD 3, hp 11, glass knife d6, Mv 120, Ml 9) has four knappers (AC 8 [11], HD 1, hp 4, glass knife d6, Mv 120, Ml 6). He can put the image on an intruder, and the drake comes in three rounds. He surrenders to Pia, if she stands in the beam. Two people can aim the mirror in a turn, in any daylight.
      notes:
        Great Mirror: "The mirror cannot be aimed at the sky or the floor until the glass stop on its pivot is cracked, with scalding water from the Cistern. Even Lucan needs one of the party on the ropes, who makes a Dexterity check. On a failure the image slips onto this room, and the drake breathes on it once before they can try again. Aiming the image at a cloud ends it, as “Send it after a cloud.” Aiming it at the Floor of Gold ends it, as “Turn the mirror inward.” If Lucan is merely stopped, the drake burns a farm a week, hunting its rival."
        Floor of Gold: "If the mirror’s image is cast here, the drake breathes without stopping. It melts the hall over itself, as “Turn the mirror inward,” and only 800 gp runs out. Anyone still in the dun a turn later takes 6d6. Killing the drake ends it too, but leaves the gold sealed."
        Shed Skins: "The skin lures the drake off for a while, but it is back by noon to chase the mirror’s image."
        Cistern: "A bucketful of this water cracks the glass stop on the Great Mirror."
      sides:
        glass knapper: "These knappers do not work for Lucan, and would be glad to see his mirror stopped."
      wanderers:
        - "A stray image: A flaw in the glass wall shows the drake’s likeness. The real one, if awake, arrives in four rounds, and breathes on it."
        - "Sand carriers: Two knappers (AC 8 [11], HD 1, glass knife d6, Mv 120, Ml 6) haul polishing sand, and want to quit."
      abroad:
        - "Taking the range: Two knappers (AC 8 [11], HD 1, glass knife d6, Mv 120, Ml 6) are whitewashing a cottage wall, for nothing, and flashing a hand mirror toward [ruin]. The old owner is delighted. Unless the wall is muddied, a drake burns it at noon."
        - "The blackened knight: A knight is walking back to [town] with no horse and no eyebrows. The drake saw itself in her breastplate. For a drink, she warns that it has only three breaths a day, and gives soot enough to dull the whole party."
      soon: A mill burns, with the miller in it. A letter reaches [town], signed with a drawing of a whip.
      later: The hayricks around [town] burn in a neat ring. A mob smashes every mirror, and beats a glazier.
      last: A blurred red shape hangs on the roofs of [town] at noon, growing sharper.
      endings:
        - "Send it after a cloud: Free the Great Mirror with water from the Cistern, and aim it at the sky. The drake chases its image over the horizon. Hawise pays 500 gp. Any gold still in the floor is sealed there forever, and another country gains a drake."
        - "Turn the mirror inward: Aim the freed Great Mirror at the Floor of Gold, and run. The maddened drake melts the hall over itself, mirror and all. Hawise pays 500 gp, and 800 gp runs out in the slag. The dun’s heirs swear revenge for their dead."
        - "Too late: [town] is a sheet of green glass. Lucan walks over it, looking down at the faces."
      secret: The drake melted [ruin], a hill fort, and lies there on a glass floor that holds the dead and their gold. It breathes fire at any likeness of itself. The image comes from one great mirror, cast up to fifty miles each noon, over any hill. The drake flies there within minutes.
      plan:
        walls: rock
        map: These rooms stand within the topmost rampart, and every wall is green glass, through which the mirror’s beam can pass.
        passages: [south-1 narrow, west-4, 1-2, 1-3, 3-4, 2-5, 5-6, 2-7, 4-8, 8-9 door, 2-10 double, 7-10, 9-10 secret]
        held: 3
        rooms:
          - {name: Last Stand, at: "10,17", size: 5x4, monster: d4 heir of the dun}
          - {name: Feast Hall, at: "7,11", size: 18x4, trap: Glass hair}
          - {name: Smith’s Corner, at: "1,17", size: 6x4, special: A flame is sealed}
          - {name: Shed Skins, at: "0,10", size: 5x6, shape: round, monster: d6 cinder tick}
          - {name: Women’s Room, at: "17,17", size: 5x4, treasure: {hidden: under a thick coat of soot, valuables: ["a gold cup slumped like a hat, 180 gp"]}}
          - {name: The Bubble, at: "23,17", size: 3x3, shape: round, treasure: {hidden: in the woman’s lap, valuables: ["a white rose preserved in glass, 120 gp"], magic: ["Smoked bead: Its wearer casts no reflection, and nothing that they carry glints."]}}
          - {name: Cistern, at: "20,3", size: 5x5, shape: round}
          - {name: Polishing Shop, at: "0,4", size: 4x5, treasure: {container: Knapper’s straw-lined crate, valuables: ["four small true mirrors, 160 gp"]}}
          - {name: Great Mirror, at: "5,2", size: 4x7, trap: Burning lens}
          - {name: Floor of Gold, at: "10,1", size: 9x9, shape: round}
  - name: Slumber Spital
    entrances:
      - "The one door: barred and watched; it opens to anyone selling stolen goods"
      - "The peat hatch: around the back and never barred, above a soft black slide"
    rooms:
      - name: Porter’s Lodge
        role: entrance
        features: [table, bell]
        look: Two men play cards at a table, under a bell. Each has a pebble in his boot and a pin in his hand.
        search: The two lookouts (AC 7 [12], HD 1, hp 4, sword d6, Mv 120, Ml 7) are fighting sleep, and one dozes on 3 in 6. The bell wakes the gang in two rounds, unless the hand is burning near them. Its rope is nearly worn through. The gang’s horse and cart stand outside.
      - name: Almoner’s Vault
        role: heart
        features: [crates]
        look: A gray hand stands on crates of stolen goods, with a wick on each finger. It is slowly beckoning.
        search: The loot is worth 1,300 gp. The hand has three nights’ burning left, and then is ash. While it burns, no sleeper within a hundred feet can wake, and only milk quenches it. If lifted unlit, it grips for d6, unless first shaken as in greeting. A lit hand is harmless to carry.
      - name: Pilgrims’ Ward
        role: hall
        features: [beds]
        look: Eight people lie in stolen feather beds, with swords on the pillows. One bed still has a farmer’s nightcap on it.
        search: Eight robbers (AC 7 [12], HD 1, hp 4, sword d6, Mv 120, Ml 7) sleep here by day, and are mostly out by night. Each round of noise wakes one. One is their chief, Moll Gauntry, with a flask of milk around her neck. With the hand lit, all can be tied up at leisure.
      - name: Tallow Kitchen
        role: chamber
        features: [cauldron]
        look: Gray fat simmers in a cauldron. A recipe is nailed above it, and the fumes make the eyelids droop.
        search: Anyone who stays a turn saves or sleeps for three. The recipe needs the hand of someone hanged, and ends, “Keep milk by.” Three candle ends on the rim each hold one sleeper under for an hour.
      - name: Dairy
        role: chamber
        features: [barrels]
        look: Milk pans stand on a barrel, far from everything else. A goose is tethered beside them.
        search: There are four pints of fresh milk. The goose (AC 8 [11], HD ½, hp 2, peck d2, Mv 60, Ml 10) screams at strangers, unless fed within a round. Its noise brings a lookout.
      - name: Taken with the Bed
        role: cell
        features: [beds]
        look: An old woman sits bolt upright in a carved bed, knitting. She seems to have been carried in with it.
        search: Granny Ulpha woke here a week ago, and the gang cannot agree to kill her. She knows that they sleep by day, and that milk quenches the hand. She will not leave without the bed, for which her sons pay 80 gp.
      - name: Hospice Chapel
        role: chamber
        features: [altar]
        look: Stolen clocks cover the altar of a saint, who is painted holding her eyelids open. Every clock has been stopped.
        search: A prayer here makes one person unable to sleep for three nights, with no ill effect on the first. The best clock is worth 100 gp, and strikes twelve when lifted unless its bell is muffled.
      - name: Dead House
        role: chamber
        features: [coffins]
        look: A man with a stretched neck lies in an open coffin. His right arm ends at the wrist.
        search: "He sits up, and points toward his hand, wherever it is. Given it, he lies down for good, and spits out a diamond (150 gp) that he was hanged for stealing. If mocked, he strangles: save or take d8, once."
    map: The map shows the old hospice’s single floor. There are no windows, and every room is dark.
    monsters:
      - name: fence’s runner
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, dagger d4, Mv 120, Ml 6
        special: Takes strangers for new members of the gang.
        abilities: 0
        wants: Silver spoons, cheaply.
        doing: [biting a spoon to test it, unpicking initials from a sheet, weighing a sack in one hand]
      - name: night mare
        number: d2
        mind: beast
        stats: AC 6 [13], HD 2, hooves d6, Mv 150, Ml 8
        special: Bred from unbroken sleep. On a hit, save or doze for d4 rounds.
        abilities: 1
        wants: A sleeper’s chest to kneel on.
        doing: [standing upside down on the ceiling, breathing out gray smoke, cropping a patch of shadow]
      - name: sleepwalking pilgrim
        number: d4
        mind: mindless
        stats: AC 9 [10], HD 1, staff d4, Mv 60, Ml 12
        special: Died here asleep. Lies down for good if splashed with milk.
        abilities: 0
        doing: [groping along with outstretched arms, snoring through a dry throat, mumbling the names of shrines]
    traps:
      - {name: Spoon alarm, sign: "A string of stolen spoons hangs at shin height, tied to something overhead.", effect: "Touch it: an anvil drops for [damage], with a great jingling; save to dodge."}
      - {name: Tallowed flags, sign: "The floor gleams, and a mattress is nailed to the far wall, full of knives.", effect: "Hurry across: save or skid into the knives for [damage]."}
      - {name: Gallows drop, sign: "A square of planks is let into the floor, under a dangling noose.", effect: "Stand on the planks: they fall open. Save or take [damage]."}
    specials:
      - {look: "A pillow embroidered with poppies lies on the floor.", search: "A turn’s nap on it heals d6, once each. On 2 in 6 the sleeper cannot be woken for an hour."}
      - {look: "A pickled thumb with a wick stands in an eggcup.", search: "Lit, it opens the nearest lock, once. Whoever lights it must save, or lose the use of a hand for a day."}
    containers:
      - Farmwife’s painted dower chest
      - Hospice alms box
      - Stolen clock case
      - Long tin candle locker
    hiding:
      - sewn into a feather bolster
      - set in a cake of tallow
      - under a stack of peats
    objects:
      - a silver warming pan
      - a set of twelve gilt spoons
      - a pearl earring, with a scrap of pillowcase
    keys:
      - a key cast inside a candle
      - a key on a loop of gallows rope
    secrets:
      - Tallow drips lead up to the wall; lift the candle bracket.
      - A painted pilgrim sleeps on the wall; press his eyelid.
    clues:
      - A robber’s note to his sweetheart says that he has held something back, in [room].
    levers:
      - A chain works a chimney damper. Pulling it fills [room] with peat smoke for three turns.
    quarrels: ["This side wants a farm wife’s wedding quilt, which is kept in [room]. Fetching it earns 40 gp and a pint of milk."]
    signs:
      - A greasy smell of tallow hangs here, and your eyelids thicken.
      - Eight snores rise and fall beyond the wall, on good feather beds.
      - Knitting needles click, and an old woman sniffs in disapproval.
      - A goose mutters somewhere, and a milk pan rings.
      - Hooves pass softly overhead, and a sleeper cries out.
      - A pilgrim’s bare footprints wander from wall to wall.
    finds:
      - A stoppered horn of milk, enough to quench the hand once.
      - A pocketful of barley, which keeps the Dairy’s goose quiet.
      - A stolen christening mug (25 gp), with a farm’s name on it.
      - A wad of wool, cut to muffle the best clock in the Hospice Chapel.
      - A silver hatpin (8 gp), for jabbing; +4 to save in the Tallow Kitchen.
      - A lace nightcap (5 gp), with somebody’s gray braid still pinned in.
    trouble:
      opens: Six honest people are waiting to be hanged
      title: While You Were Asleep
      blurb: Six honest people in [town] woke with stolen silver under their pillows, and will hang for it. Nobody heard a thing. Nobody ever does, on the farms near [ruin], where families wake to find the very beds gone.
      village: "The milk buyer: A stranger, Lob Cantle, is here buying every milk goat, with gray tallow on his cuff. Followed, he leads the party to the peat hatch at [ruin]. Seized, he offers 20 gp and says that the gang sleeps by day."
      lead: "The circuit judge: A turnkey in [town] says that an honest judge is laid up with gout at [landmark], and outranks the one who passed sentence."
      landmark: "The honest judge: Justice Averil Thorne lies in her coach nearby, robbed of her horses. Given a team, she takes the case. If the gang is brought in from [ruin], with the labels from the Twelve Candlesticks, she hangs Quernmore, unseats his brother and buries the hand."
      hook: "The pillow: One of the party wakes at noon, with a stranger’s candlestick in the bed and gray tallow on the floor. The watch is on the stairs. A maid, Tibby Oughtred, whispers that she saw who did it."
      people:
        - "Tibby Oughtred: A maid in [town], kept awake by toothache. She followed the robbers toward [ruin]. Her father is condemned, and the six families have 400 gp."
        - "Moll Gauntry: Chief of the robbers, at [ruin]. She has never killed anyone herself, and is proud of it. She would sell any partner."
        - "Erasmus Quernmore: The hangman, at [ruin] until the hanging. He chose the six for their fine long fingers. His brother is the judge."
      town: A gallows for six is going up. People sleep in shifts, and search their own beds each morning. Nobody will speak for the condemned.
      rumors:
        - says: That gang at [ruin] buys milk every day, and not one of them drinks it.
        - says: The hangman’s a tender soul. He sends the six a salve for their hands.
          but: He has sold the hands already.
      rooms:
        - name: Twelve Candlesticks
          role: chamber
          features: [table]
          look: Twelve iron spikes stand on a street plan that covers a table. A boy is cutting wicks.
          search: Each spike is labeled with a prisoner’s name, in the hangman’s writing. The boy, Moll’s nephew, says that the labels alone would be called forgeries. A court would need to hear Moll’s oath, or to see the hand from the Almoner’s Vault at work.
        - name: Hangman’s Lodging
          role: hall
          features: [rack]
          look: A neat man is oiling six ropes on a rack. Jars of saltpeter stand ready below.
          search: Quernmore (AC 7 [12], HD 4, hp 17, noose d6, Mv 120, Ml 8) chokes for d6 a round after a hit. He sleeps from midnight to dawn, while the gang is out. His fee, 300 gp, is in a jar. He never confesses. If he dies or vanishes, his assistant hangs the six and delivers the hands.
      notes:
        Pilgrims’ Ward: "Carting these sleepers to court with the hand ends it, as “Bring in the gang.” The hand holds only those already asleep. Tying them takes two turns. After one, Quernmore smells the tallow, and comes with the lookouts and a pan of milk. Once tied, the sleepers need no flame, and their cart makes fifteen miles a day. On waking, Moll warns that the judge will shield his brother, and offers her deal. Trading Moll the hand for her oath ends it, as “Deal with Moll.” She rides to [town] to swear it."
        Almoner’s Vault: "Both “Bring in the gang” and “Deal with Moll” need this hand. Stealing or destroying it does not stop the hanging. To spare it, the gang now goes robbing with the Tallow Kitchen’s candle ends."
        Dead House: "Giving back his hand saves none of the six, and loses the court’s best proof. Only Moll’s oath can then clear them."
      wanderers:
        - "Planters: Two hired thieves (AC 8 [11], HD 1, crowbar d6, Mv 120, Ml 6) carry marked silver, and a list with the party’s names."
        - "The rehearsal: A sack of sand drops from the roof on a rope. The leader saves or takes d4."
      abroad:
        - "Moving day: Three robbers (AC 7 [12], HD 1, sword d6, Mv 120, Ml 7) are loading a farm’s furniture for [ruin], and have laid the snoring family on the grass. They claim to be bailiffs. A gray candle burns by each sleeper, and only milk puts it out."
        - "The long fingers: A lute player is fleeing [town] in mittens, because a neat man admired her hands and took their measure. For an escort to the next inn, she gives the party her flask of milk and a bitter tea that keeps them awake all night."
      soon: The six are refused an appeal. Their houses in [town] are stripped by the neighbors.
      later: Somebody buys every milk cow and goat near [town], and drives them away.
      last: Forty empty carts wait outside [town]. The six have their hands washed and measured.
      endings:
        - "Bring in the gang: Light the hand over the robbers asleep in the Pilgrims’ Ward, and cart them to [town] with it. The six go free, and pay 400 gp. The robbers hang, and the judge keeps the hand and protects his brother."
        - "Deal with Moll: Seize the hand from the Almoner’s Vault, and trade it back, in the Pilgrims’ Ward, for her oath against Quernmore. He hangs, the six go free, and the party has his 300 gp and their 400. Moll leaves the district with her loot and both his hands."
        - "Too late: [town] sleeps for three days, and wakes on bare floors. Many infants and old people do not wake."
      secret: "[ruin] is an old hospice, held by ten robbers. While a hanged man’s hand burns like a candle, no sleeper near it can wake. The gang itself sleeps by day, and hires thieves to plant the silver in [town]. The judge will free the six only on seeing the hand at work, or on Moll’s oath against the hangman. If the six escape, their kin hang instead."
      plan:
        walls: masonry
        map: The hospice has one floor and no windows, and every room opens inward.
        passages: [south-1 steel, north-4 narrow, 1-2 door, 1-3 door, 2-4 door, 4-5 door, 2-6 door, 2-7 door, 3-8 door, 7-9 door, 2-10 locked, 8-10 secret, 3-2 door]
        key: 7
        held: 3
        rooms:
          - {name: Porter’s Lodge, at: "6,13", size: 5x4}
          - {name: Pilgrims’ Ward, at: "6,6", size: 12x6}
          - {name: Hospice Chapel, at: "12,13", size: 8x5, shape: apse, facing: south, treasure: {container: Hospice alms box, valuables: [140 gp in pilgrims’ pence], magic: ["Saint’s eyelash: Kept under the tongue, it wakes its owner whenever a stranger comes within ten feet."]}}
          - {name: Tallow Kitchen, at: "6,0", size: 6x5, monster: d2 night mare, trap: Tallowed flags}
          - {name: Dairy, at: "0,0", size: 5x5, monster: d4 fence’s runner}
          - {name: Taken with the Bed, at: "1,7", size: 4x4, treasure: {hidden: in Granny’s bolster, valuables: ["a set of twelve gilt spoons, 160 gp"]}}
          - {name: Twelve Candlesticks, at: "13,0", size: 6x5}
          - {name: Dead House, at: "21,13", size: 4x5, special: A pickled thumb}
          - {name: Hangman’s Lodging, at: "20,0", size: 5x5, trap: Gallows drop}
          - {name: Almoner’s Vault, at: "19,6", size: 6x6, treasure: {container: Farmwife’s painted dower chest, valuables: ["a silver warming pan, 150 gp"]}}
  - name: Muirburn Kirk
    entrances:
      - "The west door: its leaves are burned away, and warm ash lies ankle deep"
      - "The runners’ gap: a breach in a side chapel, with bare footprints leading out"
    rooms:
      - name: Starting Line
        role: entrance
        features: [rack]
        look: Dozens of pairs of shoes stand on a rack. A strip of white stones crosses the floor.
        search: "Whoever steps over the stones barefoot has volunteered to run, and no cultist will harm that person before the hunt. One pair of boots hides a tinderbox and a note: “Burn your own patch, and stand in it.”"
      - name: The God’s Bed
        role: heart
        features: [altar]
        look: A flame the size of a hound lies curled on the altar, beside a bronze pot. Heather and gold are heaped around it.
        search: The flame (AC 5 [14], HD 5, hp 22, burn 2d6, Mv 180, Ml 12) wakes if the offerings (900 gp) or pot are touched, or anyone runs. It cannot cross anything already burned; this floor is strewn with fresh heather. Penned in a ring of ash and starved for an hour, it creeps into the pot, and serves whoever feeds it.
      - name: Black Nave
        role: hall
        features: [pews]
        look: Six people in charred cloaks kneel among burned pews, laying bets. A path of fresh heather runs down the aisle.
        search: Six cultists (AC 8 [11], HD 1, hp 4, torch d4, Mv 120, Ml 8) take anyone sooty for a fellow worshiper. The path is how their god gets out, since it cannot cross the scorched floor. Sweeping a gap takes a round. The stakes total 60 gp.
      - name: Runners’ Pen
        role: cell
        features: [cage]
        look: Four barefoot people sit in an iron cage, before a good dinner. One has a badly swollen ankle.
        search: They are to run two days after the party arrives. The cage is chained, and takes a turn to force. The lame one, Edda Roughsedge, must be carried. She has noticed that the god always swerves around last week’s burn.
      - name: Ash House
        role: chamber
        features: [barrels]
        look: Barrels of fine gray ash stand in rows, each with a name and a distance chalked on it.
        search: The ash is what remains of past runners. One barrel makes a ring twenty feet across, in three rounds. If the pourer first reads out the name, the ash leaps into a ring by itself. Families pay 10 gp for each of twelve barrels.
      - name: Vestry
        role: chamber
        features: [chest]
        look: Blackened cloaks spill out of a chest. A priest’s white robe hangs above them, without a mark.
        search: The flame will not touch a wearer of one of the three charred cloaks, but each crumbles at the first blow taken. The white robe (50 gp) is soaked in oil, and doubles fire damage.
      - name: Drowned Font
        role: chamber
        features: [fountain]
        look: A spring wells up in a cracked fountain, amid the only green moss in the church. It has been choked with cinders.
        search: A turn’s clearing restores it. A bucketful does d8 to the flame, and a drenching halves its next burn. The old priest’s silver ladle (45 gp) is under the cinders.
      - name: Fallen Bell
        role: chamber
        features: [bell]
        look: A bell lies mouth down where it fell, half melted. Someone is tapping inside.
        search: Col Wennick hid here from the last hunt, and the prop slipped. A combined Strength of 30 lifts it. He knows that the cult trusts anyone sooty, and that the god is tame in its pot. Ringing the bell calls every cultist.
    map: The map shows the nave and its side chapels. The roof is gone, and the walls are thirty feet high.
    monsters:
      - name: moor beater
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, fire broom d4, Mv 120, Ml 6
        special: Serves the cult to save a farm. Can smother any small fire.
        abilities: 0
        wants: A way out that spares the family.
        doing: [binding a birch broom, picking at old blisters, stamping on a stray spark]
      - name: godling spark
        number: d4
        mind: mindless
        stats: AC 5 [14], HD 1, burn d6, Mv 180, Ml 12
        special: Chases whoever runs. On a hit, save or catch fire for d4.
        abilities: 1
        doing: [skipping from straw to straw, dwindling to a red point, racing around in tight circles]
      - name: singed lurcher
        number: d4
        mind: beast
        stats: AC 7 [12], HD 1+1, bite d6, Mv 180, Ml 7
        special: Trained to drag people off burned ground.
        abilities: 0
        wants: A kind word, and water.
        doing: [licking a hairless flank, sniffing at a bare footprint, panting in the ashes]
    traps:
      - {name: Buried embers, sign: "The ash here is white, and the air above it quivers.", effect: "Step in it: sink to the knee in coals for [damage]; save for half."}
      - {name: Charred rafter, sign: "A black beam leans overhead, creaking, on one prop.", effect: "Brush the prop: save or be struck for [damage]."}
      - {name: Pitch line, sign: "A sticky black stripe runs across the floor, from a small lamp.", effect: "Tread on it: the lamp tips, and the stripe flares for [damage]; save to leap clear."}
    specials:
      - {look: "A sprig of white heather grows from a crack.", search: "Worn, it turns aside one burn wholly. Any cultist who sees it claims the wearer for the next hunt."}
      - {look: "A pair of scorched running shoes twitches on the floor.", search: "They add 60 to movement for a day. At the sight of any fire larger than a torch, the wearer saves or bolts."}
    containers:
      - Blistered parish chest
      - Iron box for wagers
      - Lidded copper ash bin
      - Slate-lined relic case
    hiding:
      - under a drift of cold ash
      - inside a bundle of heather
      - beneath a puddle of hardened roof lead
    objects:
      - a gold fire steel shaped like a hound
      - a half-melted silver chalice
      - a runner’s garland of copper and garnets
    keys:
      - a key lying in a dish of embers
      - a sooty key, tied to a heather root
    secrets:
      - One stone in the wall is free of soot; push it.
      - Smoke is drawn into a crack in the wall; pry there.
    clues:
      - A runner’s charcoal scrawl tells her brother to look for what she left in [room].
    levers:
      - An iron handle tips a hopper on the wall top. Pulling it smothers [room] in ash, putting out all common flames.
    quarrels: ["This side wants a dead runner’s left shoe, which is kept in [room]. Fetching it earns a charred cloak and 30 gp."]
    signs:
      - Sprigs of fresh heather lie in a line, and nothing else is unburned.
      - Something crackles slowly, in and out, like a dog asleep.
      - A faint tapping comes through metal, and stops, and tries again.
      - Bare footprints in the ash lengthen suddenly into a run.
      - A spark drifts against the draft, and turns to follow you.
      - One thread of green moss runs along the foot of the wall.
    finds:
      - A tinderbox small enough to hide in the cheek, worth 5 gp.
      - A bag of soot; four faces blacked with it pass in the Black Nave.
      - A betting purse of 22 gp, with a slip reading “The lame one, 60 yards.”
      - A key, warm to the touch, for the chain on the Runners’ Pen.
      - An iron crowbar, adding 10 Strength to lift the Fallen Bell.
      - A lump of melted church silver (35 gp), with a saint’s hand in it.
    trouble:
      opens: A road of cut heather is creeping across
      title: A Hundred Yards’ Start
      blurb: A road of cut heather is being laid across the moor, straight toward [town], and the people there will not say why it frightens them. It starts at [ruin], where gold is heaped on the altar and the worshipers smell of smoke.
      village: "The press gang: Four sooty cultists (AC 8 [11], HD 1, hp 4, torch d4, Mv 120, Ml 8) are here, taking people to cut heather. Driving them off delays the road by a day. Going with them gets the party into [ruin] unquestioned."
      lead: "The one who lived: A farrier in [town] says that a girl once survived the hunt. She lives near [landmark], and has kept what saved her."
      landmark: "The survivor: Ishbel Gair lives on a burned patch nearby. She gives her brother’s ashes to anyone who swears to end the hunts. At his name, Rob, they leap into a ring. In the God’s Bed, at [ruin], that ring starves the flame in two turns."
      hook: "The lot: A frightened crowd presses a black pebble on one of the party, and starts unlacing that person’s boots. The jailer, Aldith Garside, drives them off. She says that there is a better way to settle with [ruin]."
      people:
        - "Aldith Garside: Jailer of [town]. She handed over thirty prisoners before she refused. She has sold her house, for 450 gp, to pay whoever ends it."
        - "Huntmaster Struan Brae: Leader of the cult, at [ruin]. He outran the god as a boy, and has never felt alive since. He honors any wager."
        - "Widow Fearn: A moor farmer, made to cut heather at [ruin]. She knows that the god’s fires keep the moor fit for grazing."
        - "The god: The living flame, on its altar at [ruin]. It wants something to chase."
      town: Ash falls on the washing. Gangs go out to burn the heather road, and it is laid again by another way. Strangers are asked how fast they can run.
      rumors:
        - says: That fire at [ruin] came out of a pot, and my grandfather said that it could be starved back in.
        - says: Give them a few runners, and they’ll leave us be as before.
          but: The huntmaster now wants the town, or a champion.
      rooms:
        - name: Cutters’ Corner
          role: chamber
          features: [crates]
          look: A widow and eight other farm people sit among crates of cut heather, binding it with bleeding hands.
          search: "Widow Fearn says that a champion may run for the town: six rounds, with a hundred yards’ start, and no cloak. Only Struan ever outran the god, so a runner should stop early, and make a patch of burned ground or ash. Nobody searches a runner for a tinderbox, or for a pouch from the Ash House. The lurchers drag people off such patches, but never one who has given them water."
        - name: Huntmaster’s Chapel
          role: hall
          features: [brazier]
          look: A lean man with burned heels stands over a brazier, with four guards. A long black line is drawn across the wall behind him.
          search: Struan (AC 7 [12], HD 4, hp 16, torch d6, Mv 150, Ml 10) has four guards (AC 8 [11], HD 1, hp 4, torch d4, Mv 120, Ml 8). He stakes the town, his captives and 300 gp on any champion still alive after six rounds. If he dies, the cult finishes the road without him. He checks the altar every two hours.
      notes:
        The God’s Bed: "Penning the flame in ash for an hour ends it, as “Pot the god.” Its howling brings Struan and his guards. They warn that the moor’s farms need its fires, and fight to break the ring. Slain or drowned, the god rekindles at dusk from a cultist’s torch."
        Huntmaster’s Chapel: "Take Struan’s wager here, for the next dusk. A champion who is still alive after six rounds of the hunt ends it, as “Run for the town.” The hunt’s rules are given at the Starting Line."
        Black Nave: "A gap swept in this path does not save [town]. The cult mends every gap, and bridges any water. Anyone who follows the heather back comes here."
        Starting Line: "Volunteering here does not spare [town]. For “Run for the town,” the runner must also take Struan’s wager, in the Huntmaster’s Chapel. The hunt lasts six rounds. The god catches anyone still running in the fifth. A safe patch must be begun by the second, while the runner has a lead. Strewing ash takes a round. Burning a patch takes two, and the god gets in one attack. These lurchers arrive in the fifth round, and a hit drags the runner off the patch. They spare anyone who has given them water. Even on the patch, the god’s heat does d4 in each of the last two rounds."
      wanderers:
        - "Road layers: Four cultists (AC 8 [11], HD 1, torch d4, Mv 120, Ml 8) stagger by under bundles, and order the party to carry some."
        - "A trial run: A thread of fire races along spilled heather. Anyone in line saves or takes d6."
      abroad:
        - "The trial heat: Four cultists from [ruin] (AC 8 [11], HD 1, torch d4, Mv 120, Ml 8) are making a barefoot courier race their dogs, to see if he is worth keeping. If one of the party outruns him, they let him go, and want the winner."
        - "The deserter’s dog: A singed lurcher from [ruin] has run all the way to [town], and lies in the road with its tongue out. Given water, it follows the party. It will not leave burned ground when fire is near, and howls until they join it."
      soon: The god is run along the finished part of the road. Two farms beside it burn.
      later: People in [town] draw lots, and lock the losers in a barn. Aldith’s name is drawn twice.
      last: The heather reaches the first doorstep of [town]. A horn sounds, to give everyone a fair start.
      endings:
        - "Pot the god: Ring the altar in the God’s Bed with ash from the Ash House, and hold the room for an hour. The cult scatters, and Aldith pays 450 gp. The unburned moor turns to scrub, and its farms fail."
        - "Run for the town: A champion takes Struan’s wager in the Huntmaster’s Chapel, and survives the hunt by standing on burned ground. Struan pays 300 gp and spares [town] forever, and Aldith adds her 450. The cult hunts travelers instead."
        - "Too late: The god runs through [town] from dusk until dawn. Nine people reach burned ground, and the cult crowns them."
      secret: The god is a living flame, which sleeps on the altar of [ruin], a burned church. It cannot cross ash, or anything already burned. Starved inside a ring of ash, it creeps tamely into a bronze pot. The cult’s leader will also stake [town] on one runner’s life. The cult covers any firebreak or burned road with fresh heather overnight. Four captives are hunted two days after the party reaches the church.
      plan:
        walls: stone
        map: The church is roofless, and the path of heather runs from the altar down the nave.
        passages: [west-1, south-5, 1-2 door, 1-3, 3-4, 3-5, 5-6 door, 3-7 door, 7-8 door, 8-9 door, 3-10, 9-10 door, 6-10 secret]
        held: 4
        rooms:
          - {name: Starting Line, at: "0,7", size: 4x5, monster: d4 singed lurcher}
          - {name: Fallen Bell, at: "0,1", size: 5x5, shape: round, trap: Charred rafter}
          - {name: Black Nave, at: "5,6", size: 13x7}
          - {name: Drowned Font, at: "4,14", size: 5x5, shape: octagon, treasure: {hidden: under the green moss, valuables: ["a half-melted silver chalice, 150 gp"], magic: ["Font pebble: Held in the mouth, it lets a person breathe in any smoke."]}}
          - {name: Runners’ Pen, at: "12,14", size: 6x6, shape: apse, facing: south, special: A pair of scorched}
          - {name: Vestry, at: "19,14", size: 5x4, monster: d6 moor beater, treasure: {container: Slate-lined relic case, valuables: ["a runner’s garland of copper and garnets, 200 gp"]}}
          - {name: Cutters’ Corner, at: "7,0", size: 7x5}
          - {name: Ash House, at: "15,1", size: 4x4, trap: Buried embers}
          - {name: Huntmaster’s Chapel, at: "20,0", size: 6x5, shape: apse, facing: east, treasure: {container: Iron box for wagers, valuables: ["a gold fire steel shaped like a hound, 180 gp"]}}
          - {name: The God’s Bed, at: "19,6", size: 8x7, shape: apse, facing: east}
  - name: The Treading Floor
    entrances:
      - "The purple steps: open to all, and sticky underfoot"
      - "The must drain: a stone gutter from the terraces; whoever crawls it is soaked in wine"
    rooms:
      - name: Porch of Welcome
        role: entrance
        features: [fountain]
        look: Wine runs from a fountain shaped like a laughing mouth. A clean white shirt lies beside it, torn into five pieces.
        search: A shirt soaked here, and a stagger, fool the revelers for an hour. Anyone who really drinks the temple’s wine must save or join the dance. In the torn shirt are 25 gp and a pledge never to touch liquor.
      - name: The Dance
        role: heart
        features: [dais]
        look: Twelve people in rags whirl around a dais of gold vessels. Their feet are worn to the bone, and they are laughing.
        search: The revelers (AC 8 [11], HD 2, hp 9, nails d6, Mv 150, Ml 11) tear apart anyone sober. The vessels are worth 1,500 gp; each one pocketed needs a drunken excuse. Their leader, Ianthe, lends the god’s ivy-wood cup to whoever gives a good toast. Once a day, it turns a drop of wine into a gallon. Water from it sobers a reveler, who remembers everything.
      - name: Great Vat
        role: hall
        features: [pool]
        look: Grapes fill a sunken pit, thirty feet wide. Something pale rolls over in the juice, and sinks.
        search: Wading across soaks a person thoroughly; save or swallow some, and be at −2 for an hour. The pale things are the limbs of sober visitors. A turn’s groping finds one of three rings (40 gp each).
      - name: Water Shrine
        role: cell
        features: [well]
        look: A plain well has been boarded over. Someone has daubed a scowling face on the boards.
        search: This is the temple’s only water. The boards come off in a turn quietly, or a round loudly. A drink ends common drunkenness, and frees anyone who joined the dance today. The splash of a bucket brings a reveler on 2 in 6.
      - name: Mask Room
        role: chamber
        features: [rack]
        look: Masks of bark and clay hang on a rack, all flushed and grinning. One is weeping instead.
        search: Any of five grinning masks makes its wearer seem drunk without acting. Removing it takes a save, tried once a turn. The weeping mask (60 gp) makes one reveler stop and stare for a round.
      - name: Children’s Table
        role: chamber
        features: [table]
        look: A low table is set with small cups and dusty honey cakes. Nine little stools have been pushed back.
        search: The revelers’ children were left here, and walked home alone. Their names, such as Dion, Melia and Timo, are cut in the table. A reveler who hears one stands still for d4 rounds. Their descendants would pay 20 gp for each parent brought home.
      - name: Press House
        role: chamber
        features: [machine]
        look: A great wooden screw stands in a machine of beams. A silver jug is wedged under the plate.
        search: The jug (110 gp) is all that holds the plate up. Pulling it out does 2d6 to the arm (save), unless two people first wind back the screw. The screw shrieks unless greased.
      - name: First Vine
        role: chamber
        features: [statue]
        look: A vine as thick as a man has grown through the statue of a youth. It bears a single golden bunch.
        search: Each of five grapes heals d6, and makes the breath smell of wine for a day without drunkenness. Cutting the vine with iron makes it lash for d8. Fingers may pick freely.
    map: The map shows the temple’s pillared nave and side chapels. Vines have come through every wall.
    monsters:
      - name: goat-legged piper
        number: d2
        mind: person
        stats: AC 7 [12], HD 2, kick d6, Mv 150, Ml 7
        special: Hearers of the pipe save or dance, at −2, for d4 rounds.
        abilities: 1
        wants: A new tune, after ninety years.
        doing: [playing the same eight bars, wringing out a wet beard, trimming a fresh reed]
      - name: drunken wasp
        number: d6
        mind: beast
        stats: AC 7 [12], HD ½, sting d4, Mv 30 fly 90, Ml 6
        special: As big as a pigeon. Goes for wine-soaked clothes.
        abilities: 0
        wants: Anything sweet.
        doing: [flying repeatedly into the wall, crawling in a sticky circle, buzzing upside down on the floor]
      - name: grasping ivy
        plural: grasping ivies
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 1, throttle d4, Mv 30, Ml 12
        special: Attacks only those who walk in a straight line.
        abilities: 0
        doing: [plaiting a fresh garland, creeping over a gnawed bone, swaying to distant music]
    traps:
      - {name: Sober man’s path, sign: "A straight white line is inlaid in the floor. The stains all wander around it.", effect: "Walk along the line: a slab tips, for [damage]; save to stagger clear."}
      - {name: Swollen jar, sign: "A sealed jar, as tall as a man, hisses at the neck.", effect: "Jar it or shout: it bursts for [damage] to all within ten feet."}
      - {name: Pine cone staff, sign: "A staff is bent back against the wall, held by one tendril.", effect: "Break the tendril across the floor: the staff whips out for [damage]; save to duck."}
    specials:
      - {look: "A wreath of fresh violets lies on the floor.", search: "Its wearer passes the next save against wine, but giggles aloud whenever trying to hide."}
      - {look: "A small drum hung with bells shivers by itself.", search: "Shaken, it gives allies +1 to hit for a fight. The player must save afterward, or keep on loudly for a turn."}
    containers:
      - Cedar chest carved with leopards
      - Wide-mouthed jar with a bronze lid
      - Covered grape hod
      - Painted box of festival robes
    hiding:
      - in a burst wineskin
      - under a mat of dried grape skins
      - behind a curtain of ivy
    objects:
      - a gold ivy wreath
      - an amethyst drinking bowl
      - a silver flute, bitten flat
    keys:
      - a key at the bottom of a full cup
      - a key grown into a vine stem
    secrets:
      - A carved mouth gapes in the wall; pour in a drink.
      - Purple footprints dance up to the wall; spin around once, and lean.
    clues:
      - A wine thief’s sketch marks where he dropped his takings and ran, in [room].
    levers:
      - A bronze tap is set in the wall. Opening it showers everyone in [room] with wine.
    quarrels: ["This side wants a garland from the first night of the feast, which is kept in [room]. Fetching it earns a skin of safe wine and 40 gp."]
    signs:
      - Laughter comes in gusts, with a click of bare bone on marble.
      - The floor is sticky, and wasps lie on their backs in it, humming.
      - A reed pipe plays three notes, and your foot answers by itself.
      - Ivy on the wall turns all its leaves to follow you.
      - A torn sleeve lies here, very clean, with the cuff still buttoned.
      - One cold breath of plain water comes from behind some boards.
    finds:
      - A cup with a false bottom, for seeming to drink without drinking.
      - A book of toasts (10 gp); any one of them wins the cup from Ianthe.
      - A pot of lard, which silences the screw in the Press House.
      - A gold ivy leaf (30 gp), fallen from a garland.
      - A child’s sandal marked “Timo”; a reveler stares at it for a round.
      - An amethyst bead (40 gp), worth +2 to save against the wine.
    trouble:
      opens: Vines are coming up through every floor, heavy
      title: The Vintage Is Not Over
      blurb: Vines are bursting through the floors of [town], and the wells taste of wine. People have begun to stare at anyone sober. At [ruin], among vessels of gold, a harvest feast has been going on for ninety years.
      village: "The abstainer: Three dancers from [town] (AC 9 [10], HD 1, nails d4, Mv 120, Ml 9) have cornered Silas Prowse for refusing a drink. Wine on his shirt and a stagger send them away content. He gives 25 gp. Otherwise they tear at him until beaten off."
      lead: "The old cutting: A vine dresser in [town] says that a grower at [landmark] keeps a vine from before the feast, which owes the god nothing."
      landmark: "The free vine: Thalia Munt has a plot close by. For a day’s hoeing she gives a cutting, which will fruit even after the god leaves, and a skin of water that smells like wine. The leopard at [ruin] ignores this water, which fills the god’s cup twelve times."
      hook: "The old woman: A vine bursts through the party’s table, and gropes toward a tiny, ancient woman. Philippa Oenslow asks them to cut it, and then to hear what she saw at [ruin] when she was fourteen."
      people:
        - "Philippa Oenslow: Aged 104, in [town]. She fled when the dancers killed her sober brother. She is afraid to go back, but will if asked. Her vineyard is worth 500 gp."
        - "Ianthe: Leader of the revelers at [ruin], and Philippa’s mother. She believes that it is still the first night, and that both her children are playing outside."
        - "The Guest: The god, at [ruin], as a sleepy youth. He means no harm, and has never understood that people break."
      town: The streets are green tunnels, and the water tastes of wine. Many have stopped work. People have begun to stare at anyone who refuses a drink.
      rumors:
        - says: A god can’t stay where nobody’s drinking. Sober up that lot at [ruin], and he’d have to go.
        - says: It’s a blessing, free wine for all. What harm can dancing do?
          but: The dancers will kill every child, since children are sober.
      rooms:
        - name: The Last Basket
          role: chamber
          features: [altar]
          look: One basket of grapes sits on an altar, still dewy. A girl’s sandals lie where she kicked them off.
          search: "A frieze shows the rite: the queen treads this basket, here, and departs with the god, while the dancers lie down in graves. Another panel shows him leaving in disgust, as someone in a weeping mask serves twelve people water from his cup."
        - name: The Guest’s Couch
          role: hall
          features: [beds]
          look: A beautiful youth lies on a bed of ivy, with a leopard for a pillow. He is lacing one sandal.
          search: The Guest cannot be harmed; an attacker saves or dances for a turn. The leopard (AC 6 [13], HD 3, hp 14, bite d8, Mv 150, Ml 8) pounces on anyone who smells of water. Asked over a drink, he says that the feast ends if Philippa treads the Last Basket, or if all twelve drink water from his cup. Revelers take any cup offered with a toast. Once sobered, they dance on in fear until all are served.
      notes:
        The Last Basket: "Helping Philippa tread this basket ends it, as “Finish the feast.” Nobody else’s treading counts, and the twelve dancers fall to dust. The basket cannot be moved. Treading takes five rounds, and draws the revelers, who attack any sober helper, however well disguised. Philippa can bear ten miles a day, by litter or boat, but cannot crawl the must drain. No reveler harms her."
        The Dance: "Serving all twelve water from the ivy-wood cup ends it, as “Sober them all.” At the sixth cup Ianthe smells the trick, and leads the rest against the server, unless that person wears the Mask Room’s weeping mask, which has her son’s face. Even then, every fourth reveler makes the server drink wine too. On a failed save the server joins the dance, and someone else must take the mask and cup. Sobered revelers dance on in fear until the last has drunk. Slain ones rise in a turn."
        Water Shrine: "This water serves for “Sober them all,” but works on the twelve revelers only from the ivy-wood cup. Water brought from outside, except Thalia’s, turns to wine at the door."
      wanderers:
        - "New dancers: Three people (AC 9 [10], HD 1, nails d4, Mv 120, Ml 9) from [town] reel past, sniffing everyone’s breath."
        - "The toast: A brimming bowl floats up to the party. Unless somebody drinks or artfully spills it, it screams."
      abroad:
        - "The vine’s errand: Three ropes of ivy from [ruin] (AC 8 [11], HD 1, throttle d4, Mv 30, Ml 12) have pulled down a surveyor, and are tipping wine into him. They attack only those who walk in a straight line, so his rescuers had better stagger."
        - "The sober carter: A carter is taking nine children out of [town], all drilled to hiccup and reel. A vine has his wheel. If it is cut free, he lends his spare litter, and the children coach the party until they could fool anyone at [ruin]."
      soon: Vines pull down a house in [town]. Pipes are heard at night, and some people dance until they bleed.
      later: A man who never drinks is chased and bitten by his neighbors. Philippa can no longer stand.
      last: Leopards lie on the roofs of [town]. Those still sober are hiding the children in a cellar.
      endings:
        - "Finish the feast: Carry Philippa to the Last Basket, and help her tread it. She leaves with the god, young again, and wills the party her vineyard. The twelve dancers fall to dust, never knowing."
        - "Sober them all: At the Dance, in the weeping mask, serve each reveler water from the Water Shrine, in the god’s cup. The god departs, and the party is given the gold vessels. Ianthe remembers killing her son, and no grape ripens near [town] again."
        - "Too late: The dance enters [town], and by morning nobody there is sober and alive."
      secret: Twelve revelers have danced for ninety years in [ruin], a wine god’s temple. They tear apart anyone sober, and began with the queen’s brother. Her basket of grapes still waits on an altar. Water from the god’s own cup would sober the dancers, and drive him away. If Philippa dies or moves, he still searches [town] for her.
      plan:
        walls: stone
        map: The porch looks over the terraces, and the god lies at the far end, behind the dance.
        passages: [south-1, west-4 narrow, 1-2 double, 1-3 door, 2-4, 2-5, 5-6 door, 4-7 door, 2-9 double, 7-8 door, 7-9, 9-10, 8-10 secret]
        held: 3
        rooms:
          - {name: Porch of Welcome, at: "7,19", size: 11x3, trap: Sober man’s path}
          - {name: Great Vat, at: "9,13", size: 7x5, monster: d6 drunken wasp}
          - {name: Children’s Table, at: "19,19", size: 5x3, treasure: {container: Painted box of festival robes, valuables: ["nine tiny gold ivy wreaths, 180 gp"]}}
          - {name: Press House, at: "2,13", size: 6x5, trap: Swollen jar}
          - {name: Mask Room, at: "17,13", size: 5x5, monster: d2 goat-legged piper, treasure: {container: Cedar chest carved with leopards, valuables: ["a silver flute, bitten flat, 140 gp"]}}
          - {name: Water Shrine, at: "23,14", size: 3x3, shape: round, treasure: {hidden: in the well bucket, valuables: [120 gp in offerings], magic: ["Amethyst sipping bowl: Nothing drunk from it can intoxicate, drug or poison."]}}
          - {name: First Vine, at: "2,6", size: 5x5, shape: round, special: A wreath}
          - {name: The Last Basket, at: "2,0", size: 5x5}
          - {name: The Dance, at: "8,5", size: 9x7, shape: octagon}
          - {name: The Guest’s Couch, at: "9,0", size: 7x4}
  - name: House of Heads
    entrances:
      - "The pilgrims’ door: open to anyone who shows 10 gp and looks stupid"
      - "The overflow: a wet cleft behind the last carved face, climbed with a rope"
    rooms:
      - name: Asking Porch
        role: entrance
        features: [statue]
        look: A statue holds out a dish, and its own head. Three riddles are cut in the wall, beside a stick of chalk.
        search: The riddles are a test. What runs without legs, bites without teeth, dies if it drinks? (Water, frost, fire.) Whoever chalks a right answer is marked for collection, and servants attack that person first. A wrong answer earns safe conduct to the priestess. The dish holds 20 gp.
      - name: Living Spring
        role: heart
        features: [pool]
        look: Twenty gagged heads stand in a shallow pool, their eyes all turning. A woman with a sickle is combing one’s hair, attended by two headless servants.
        search: The priestess (AC 7 [12], HD 3, hp 13, sickle d6, Mv 120, Ml 9) sells answers at 10 gp. Two headless servants (AC 8 [11], HD 2, hp 9, fists d4, Mv 90, Ml 12) attend her. Each gag takes a round to pull, and that head calls its body to attack her. Her fees, 1,200 gp, lie in the water. Her one jar is full. A jarful rejoins any severed part, and takes a day to gather.
      - name: Servants’ Hall
        role: hall
        features: [table]
        look: More than a dozen headless people in the gowns of learned trades sit at a table, spooning broth into funnels.
        search: "The servants (AC 8 [11], HD 2, hp 9, fists d4, Mv 90, Ml 12), eighteen at most, rest here between errands. They feel footsteps, and seize anyone who runs. Each obeys its own head’s voice above all. One has traced a word in spilled broth: GAGS."
      - name: Harvest Room
        role: chamber
        features: [altar]
        look: An altar has a neck-shaped notch, and a comfortable cushion. A rare book lies open just beyond the notch.
        search: "Whoever leans in to read trips a blade: save or take 2d6. The book, a herbal worth 120 gp, can be lifted safely from behind. The blade unbolts, and serves as a battle ax."
      - name: Next Candidate
        role: cell
        features: [cage]
        look: A young woman in a cage is picking her nose and reciting the alphabet wrongly.
        search: Averil Stenlake is an astronomer, and has played the fool for nine days. The priestess is nearly sure. Averil has seen a servant obey its head, and pays 60 gp to be let out. The cage’s pin is out of her reach.
      - name: The Outdated
        role: chamber
        features: [shelves]
        look: Dry skulls line the shelves, each labeled with a subject and the word “Wrong.”
        search: A skull wetted with water from the spring speaks for a minute. Its facts are decades stale, but three knew this shrine, and each can describe one room. The one labeled “Poetry” screams for the priestess.
      - name: Linen Room
        role: chamber
        features: [rack]
        look: Clean gags dry on a rack, beside high-collared gowns with a gauze panel in the chest.
        search: "A short person, wearing one of the three gowns over the head, passes as a servant. Seeing through the gauze is hard: −2 to hit. One pocket holds a judge’s gold seal (70 gp)."
      - name: Eldest Face
        role: chamber
        features: [statue, stream]
        look: A stream trickles from the mouth of a huge, worn statue of a head. Its stone eyes are wet.
        search: This is the spirit of the spring, which was meant for healing. It grinds out one word a round. For a promise to free the heads, it heals each promiser d6, once. An oath breaker wakes with a stiff neck, and is surprised on 3 in 6 until the heads are freed.
    map: The map shows the halls cut into the tor, behind the small shrine that serves as their door.
    monsters:
      - name: anxious questioner
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, cane d4, Mv 120, Ml 6
        special: Has paid for an answer, and will defend the priestess until it comes.
        abilities: 0
        wants: To learn where a lost relative is.
        doing: [rehearsing one short question, counting out ten coins again, trying hard to look dull]
      - name: unclaimed body
        plural: unclaimed bodies
        number: d2
        mind: mindless
        stats: AC 8 [11], HD 2, wrench d8, Mv 90, Ml 12
        special: Its head has died. On a hit, save or be held by the ears, until a Strength check breaks the grip.
        abilities: 1
        doing: [trying on a turnip, feeling along the wall, patting the air above both shoulders]
      - name: spare hand
        number: d6
        mind: mindless
        stats: AC 6 [13], HD ½, pinch d2, Mv 90, Ml 12
        special: Kept alive by the spring. Writes down whatever it hears.
        abilities: 0
        doing: [scribbling on the floor, drumming four fingers, dragging a wet quill along]
    traps:
      - {name: Neck wire, sign: "A row of hats lies on the floor, beneath a faint bright line.", effect: "Walk on upright: save or take [damage] from a sprung wire."}
      - {name: Misspelled wall, sign: "An inscription has one glaring mistake, and chalk hangs beside it.", effect: "Correct it: a gritstone ball drops for [damage]; save to dodge."}
      - {name: Wet steps, sign: "Green slime coats a dip in the floor, between carved, grinning teeth.", effect: "Step in: save or slip as the stone jaws close, for [damage]."}
    specials:
      - {look: "An ear floats in a cup, twitching.", search: "Its carrier hears whatever the priestess is saying. On 2 in 6 each turn, she hears the carrier too."}
      - {look: "A scholar’s square cap lies here, damp inside.", search: "Its wearer reads any language for a day, and must save to keep from correcting other people aloud."}
    containers:
      - Round leather hatbox
      - Physician’s brass-cornered trunk
      - Gritstone coffer with a carved face
      - Mapmaker’s long tin case
    hiding:
      - in the mouth of a carved face
      - under a pile of empty hats
      - inside a hollowed dictionary
    objects:
      - a pair of gold spectacles
      - an ivory comb with pearl studs
      - a judge’s silver collar
    keys:
      - a key clenched in a skull’s teeth
      - a key knotted into a linen gag
    secrets:
      - A face on the wall has its tongue out; press the tongue.
      - A carved head on the wall faces backward; twist it around.
    clues:
      - A message, written with a pen held in the teeth, tells of something hidden in [room].
    levers:
      - A stone nose juts from the wall. Turning it opens a speaking hole to [room], so that all said there is heard here.
    quarrels: ["This side wants a mapmaker’s last letter home, which is kept in [room]. Fetching it earns 40 gp and a true account of one room."]
    signs:
      - Many people are humming urgently, all with their mouths full.
      - Slow feet go by in step, and nobody among them is breathing hard.
      - A young woman is saying the alphabet, and leaving out the M.
      - A hand scuttles across the passage, with ink on its fingers.
      - Broth is spilled along the floor, in a line of small splashes.
      - Stone grinds on stone, and after a while it has said “Help.”
    finds:
      - A dunce’s cap; the servants attack its wearer last of all.
      - A long buttonhook, which pulls two gags a round at the Living Spring.
      - A pair of gold spectacles (35 gp), folded by someone with no use for them.
      - A vial of spring water, enough to wake one skull among the Outdated.
      - A silver funnel (15 gp), smelling of barley broth.
      - An iron peg, which jams the blade in the Harvest Room.
    trouble:
      opens: A spotted fever is spreading, and the doctor
      title: Ten Gold a Question
      blurb: Spotted fever is in every street of [town], and the doctor is making her rounds without a head. Any question can be answered at [ruin], for a price. Clever people who go there to ask are seldom seen again.
      village: "The examiner: Garth Mellor (AC 7 [12], HD 1, ax d6, Mv 120, Ml 7) is here giving sweets for riddles, and young Wynn Tolley has answered every one. He takes her tonight. Whoever stops him gets 30 gp from her parents, and can take his pass into [ruin]."
      lead: "The water carrier: A nurse in [town] says that a man who once served the priestess is hiding at [landmark], with something that he stole from her."
      landmark: "The stolen keg: Dob Ferrar, once the shrine’s water carrier, hides nearby with a keg from the Living Spring. He sells it for 60 gp, or a hiding place in [town]. It holds five jarfuls, so if the gags are pulled at [ruin], no head dies waiting."
      hook: "The house call: A headless woman in a doctor’s gown takes the pulse of one of the party, and chalks a spot on that wrist. By night a real spot is there. She points toward [ruin], and hurries back to it."
      people:
        - "Doctor Sabeth Linacre: One of the twenty heads at [ruin]. She frets about her patients, and can teach the cure, a brew of willow bark and bread mold, in ten minutes."
        - "Mother Ushant: The priestess, at [ruin]. Her teacher died with all his learning unwritten, and she has sworn to lose no more. She keeps a bargain."
        - "Usher Pennifold: Schoolmaster in [town], ordered to rank his pupils. He is marking every answer wrong. He holds the sick fund, 400 gp."
      town: Doors are chalked with spots, and straw deadens the streets. Parents slap their children for reading. Anyone who nurses the sick saves daily or falls ill, at −2 to all rolls until cured.
      rumors:
        - says: There’s one head at [ruin] that she’s wanted all her life, and it’s sitting on her own shelf, mislabeled.
        - says: Just snatch the doctor’s head and run home with it.
          but: Out of the spring and its water, a head dies in a day.
      rooms:
        - name: Doctor’s Bench
          role: chamber
          features: [table]
          look: A headless woman stands at a table of flasks, mixing by touch. She spills everything, and starts again.
          search: The doctor’s body steals away from the other servants to work. She writes that she needs her head for ten minutes, and the cure then takes a day to brew. She adds that the priestess’s teacher is among the Outdated, labeled “Poetry,” and that standing him in the spring would keep him talking.
        - name: Three Small Basins
          role: hall
          features: [fountain]
          look: Three new basins, child-sized, surround a fountain. Four men with axes are playing at riddles.
          search: Four head takers (AC 7 [12], HD 1, hp 4, ax d6, Mv 120, Ml 7) wait to fetch the children. At any alarm, one runs to hold the doctor’s head hostage. They are owed 200 gp, and desert for half. They say that the priestess would trade the doctor for her teacher’s voice.
      notes:
        Living Spring: "The priestess and her servants attack anyone who touches a gag, and she screams for the men in Three Small Basins. Once five heads are ungagged, their bodies smother her. Rejoining the doctor then ends it, as “Pull the gags.” The priestess warns that if the party kills her instead, her curse will drain the spring, fees and all, leaving only the doctor alive. Standing the “Poetry” skull in this pool also ends it, as “Give her the teacher,” though it can only scream until it has soaked for a night. The head takers, who would lose their fee, come at midnight to smash it. The priestess will not sell the cure for 10 gp, and a stolen head cannot speak."
        The Outdated: "“Poetry” is the priestess’s teacher, needed for “Give her the teacher.” Stood in the Living Spring, he keeps talking for good."
      wanderers:
        - "The test: A servant holds out a slate that asks for seven times eight. A right answer brings two head takers (AC 7 [12], HD 1, ax d6, Mv 120, Ml 7)."
        - "A father: A spotted man from [town] has come to offer his own head. He is not clever, and knows it."
      abroad:
        - "The riddle toll: Two head takers from [ruin] (AC 7 [12], HD 1, ax d6, Mv 120, Ml 7) ask all comers, “What has a neck and no head?” Fools may pass. Whoever says “A bottle” is attacked, and a student just ahead has put up his hand."
        - "The lost judge: A headless man in a judge’s robe has dropped his shopping outside [town], and is groping for it. If helped, he chalks, “I would do anything my head told me.” At [ruin], he will trip one foe for whoever helped him."
      soon: The fever reaches every street of [town]. The sick fund is offered at [ruin], and refused.
      later: Pennifold’s false marks are found out. Three children are locked up and given very good dinners.
      last: The spots turn black. A cart with three small passengers stands ready in [town].
      endings:
        - "Pull the gags: Do it at the Living Spring, and the bodies smother the priestess before she can curse. Rejoin the doctor with the jar; she cures the town, and Pennifold pays 400 gp. The other heads must wait a day each, and untended, five die."
        - "Give her the teacher: Stand the skull labeled “Poetry,” from the Outdated, in the Living Spring. The priestess makes the doctor whole, pays 300 gp, and swears off children. Pennifold adds his 400. Nineteen heads stay in the pool."
        - "Too late: A hundred die before [town] sends the children. The cure works, and the three can be consulted for 10 gp."
      secret: The priestess keeps twenty scholars’ heads alive in a spring, gagged, and sells their knowledge. Their bodies serve her, but would obey their own heads’ voices. One jarful of the spring rejoins one head each day. Her dead teacher’s skull is on her shelf, unknown to her, labeled “Poetry,” and could speak again.
      plan:
        walls: rock
        map: Rooms 1 and 2 are the shrine on the tor, and the rest are cut into the rock below.
        passages: [north-1 door, east-5 narrow, 1-2 door, 1-3 stairs, 3-4 door, 4-5 door, 2-6 stairs, 3-6 secret, 6-7 door, 4-8 door, 3-10 double, 7-9 door, 9-10 door]
        held: 4
        rooms:
          - {name: Asking Porch, at: "9,0", size: 5x4, shape: apse, facing: north, monster: d4 anxious questioner}
          - {name: Harvest Room, at: "3,0", size: 5x4, treasure: {hidden: under a pile of empty hats, valuables: ["a judge’s silver collar, 150 gp"]}}
          - {name: Servants’ Hall, at: "8,6", size: 8x5}
          - {name: Linen Room, at: "17,6", size: 4x5, treasure: {container: Round leather hatbox, valuables: ["an ivory comb with pearl studs, 110 gp"]}}
          - {name: Eldest Face, at: "22,5", size: 5x6, shape: cave, trap: Wet steps}
          - {name: Next Candidate, at: "3,6", size: 3x3, trap: Misspelled wall}
          - {name: Doctor’s Bench, at: "1,11", size: 5x4}
          - {name: The Outdated, at: "18,13", size: 6x4, shape: niches, monster: d6 spare hand, treasure: {hidden: inside a hollowed dictionary, valuables: ["a pair of gold spectacles, 160 gp"], magic: ["Wise tooth: Held in the cheek, it lets its owner read any one page in any language, once a day."]}}
          - {name: Three Small Basins, at: "1,16", size: 6x6, shape: octagon, special: An ear floats}
          - {name: Living Spring, at: "8,13", size: 9x9, shape: round}
  - name: The Hushings
    entrances:
      - "The flood mouth: a smooth wet tunnel in the gully, safe except at dusk"
      - "The dam shaft: forty feet of ladder, beside the sluice and its crank"
    rooms:
      - name: The Grating
        role: entrance
        features: [stream, rubble]
        look: A thin stream runs through rubble toward an iron grating. Rags are wrapped around the bars, at roof height.
        search: The rags show how high the flood comes. At dusk it runs for a turn, and does 3d6 here and in all main galleries (save for half); side rooms stay dry. A turn’s picking through the rubble finds all the silver there, 15 gp.
      - name: Ogre’s Gallery
        role: heart
        features: [stream, crates]
        look: A stream bed runs down a scoured gallery. Crates of silver are chained across it, with a huge hollow worn in their lids. At noon, an ogre lies snoring in it.
        search: The ogre (AC 5 [14], HD 5, hp 24, shovel d10, Mv 90, Ml 9) naps here for an hour at noon, on 1,200 gp of silver. A flood then does him 3d6, and washes him out stunned for a turn. He leaves his crank outside, at the dam. It lets one hand raise any gate.
      - name: The Face
        role: hall
        features: [cart]
        look: Eight people hack at a gray vein, each chained to a small cart. None looks up, and none helps another.
        search: Whoever has dug least by dusk is left in the flood, and the ogre steals another. Today it will be Merrin Tyack, a girl of twelve. Urged on, each breaks their own chain in a turn. The captives know of the noon nap, and where the water runs.
      - name: Weighing Place
        role: chamber
        features: [machine]
        look: An iron weighing machine stands under eight chalked names. Many more have been rubbed out.
        search: The ogre weighs the day’s ore here, just before dusk. He cannot settle a tie, and puzzles over it all night without opening the dam. A turn’s work jams the beam level. The weights are silver (90 gp).
      - name: Dry Hole
        role: cell
        features: [beds]
        look: Beds of wet bracken fill a side room. A tide mark stops just short of them.
        search: The flood never reaches here. A worn file is hidden in one bed, and halves the time to break a chain. Another hides nine lumps of ore (5 gp each), which the captives lend to whoever is sick.
      - name: Sump
        role: chamber
        features: [pool]
        look: Bones and timber turn slowly in a deep pool. A lantern still glows at the bottom.
        search: "The lantern burns under water (100 gp). It lies fifteen feet down, by a drain: a diver without a rope saves or is held for d6 damage. Whatever the flood takes from the party turns up here or outside."
      - name: Old Flood Door
        role: chamber
        features: [machine]
        look: A slab of oak hangs in a rusty machine, above a groove in the floor. Its axle ends in a square socket.
        search: The ogre’s crank fits, or four people can turn it with a bar. Lowered, the door keeps the flood out of the Face. Dropped by knocking out its pawl, it does 3d6 to whoever is beneath.
      - name: Smelting Hearth
        role: chamber
        features: [forge]
        look: Yellow fumes hang over a forge. Gray ingots are stacked behind it, and dead bats lie in front.
        search: "Anyone who stays a turn without a wet cloth over the face takes d4. One of the thirty lead ingots rings when tapped: a captive cast 80 gp of silver inside it. A pot of molten lead does 2d6, once."
    map: The map shows the workings under the deepest pit. The flood follows the railed galleries, and spares the side rooms.
    monsters:
      - name: ogre’s trusty
        plural: ogre’s trusties
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, strap d4, Mv 120, Ml 6
        special: Excused from digging for informing. Shouts for the ogre unless promised escape.
        abilities: 0
        wants: Never to be weighed again.
        doing: [listening at a crack, gnawing a stolen crust, wringing out a wet coat]
      - name: sump eel
        number: d2
        mind: beast
        stats: AC 7 [12], HD 2, bite d8, Mv 30 swim 120, Ml 8
        special: Fed on the drowned. Holds on after a hit, for d4 a round.
        abilities: 1
        wants: The evening’s body.
        doing: [slithering between puddles, swallowing a boot, lying still as a wet rope]
      - name: lead-mad rat
        number: 2d4
        mind: beast
        stats: AC 8 [11], HD ½, bite d3, Mv 90, Ml 11
        special: Staggers and fears nothing. Always acts last.
        abilities: 0
        wants: Sweet gray water.
        doing: [walking in tight circles, licking the ore, biting a trembling paw]
    traps:
      - {name: Pent water, sign: "Planks bulge in the wall, and fine jets spray between them.", effect: "Lean on the planks: they burst, for [damage] to all within ten feet."}
      - {name: Undercut floor, sign: "The floor rings hollow, and water chuckles below it.", effect: "Cross two at a time: it collapses. Save or take [damage]."}
      - {name: Flood wrack, sign: "A boulder is jammed in the roof, behind one splintered prop.", effect: "Knock the prop: save or be crushed for [damage]."}
    specials:
      - {look: "An inflated goatskin hangs from a spike, with straps.", search: "Its wearer takes half damage from floods. It is old, and any blow bursts it with a bang that brings a wandering monster."}
      - {look: "A cube of bright ore hums in a cleft.", search: "Held, it tugs toward the nearest silver. Each hour of carrying it, save or take 1 damage from cramps."}
    containers:
      - Tarred chest chained to a spike
      - Lead-lined ore bin
      - Drowned miner’s tool box
      - Ogre’s enormous snuff tin
    hiding:
      - in a pothole full of gravel
      - under a bank of gray silt
      - jammed in a crack above the tide mark
    objects:
      - a fern of native silver
      - a mine captain’s silver-headed cane
      - a water-worn gold locket
    keys:
      - a key wedged high up by the flood
      - a lead-gray key, on a cork float
    secrets:
      - Water drains away under one wall; lift the stone by its ring.
      - An iron spike in the wall is rubbed bright; hang on it.
    clues:
      - A drowned man’s slate says that he kept back part of each day’s digging, in [room].
    levers:
      - A small sluice has a wooden handle. Lifting it sends a wave through [room], dousing lights and knocking down anyone who stands there.
    quarrels: ["This side wants a drowned man’s tin whistle, which is kept in [room]. Fetching it earns 40 gp in silver and the true hour of the flood."]
    signs:
      - The walls are scoured smooth, and weed hangs from the roof.
      - Eight picks are going, fast and uneven, and one is falling behind.
      - A trout flaps in a puddle, a long way from any stream.
      - A yellow haze creeps along the roof, sweet on the tongue.
      - A rat walks in tight circles, snapping at its own shadow.
      - Timber groans high above, with a great weight of water behind it.
    finds:
      - A cold chisel, which breaks a chain at the Face in three rounds.
      - A gold ring (25 gp), sewn into a drowned man’s hem.
      - An iron bar, squared to fit the axle of the Old Flood Door.
      - Thirty feet of knotted rope, enough for a safe dive in the Sump.
      - A sponge mask, proof against the fumes of the Smelting Hearth.
      - A girl’s tin locket; the Tyack family would give 15 gp for it.
    trouble:
      opens: The water has turned sweet, and people’s gums
      title: Sweet Water, Blue Gums
      blurb: The water in [town] has never tasted so sweet. The cats have gone mad, and strong men cannot lift a spoon. Every sunset something roars inside the hill at [ruin], and afterward there is silver in the gully.
      village: "The rain cart: Tibby Marrack is here filling barrels with clean water for [town], and her mule has dropped. Finding her another gives the sick two more days. She has no money, but knows that the ogre at [ruin] sleeps at noon."
      lead: "The scale maker: A tinsmith in [town] says that the woman who built the ogre’s scales is at [landmark], and is ashamed of what they are used for."
      landmark: "The false weights: Scale maker Orla Dunnet works from a wagon nearby. For 40 gp she files a set of weights. Left in the Weighing Place at [ruin], they make the white ore seem poor and every digger tie, so the ogre never floods another captive."
      hook: "The dye: The water that the party draws runs bright red. A herbalist, Gunnild Rastrick, shouts for joy: her partner took the dye to [ruin], to prove where the poison starts. He has not come back."
      people:
        - "Gunnild Rastrick: A herbalist in [town], laughed at for drinking only rain. If she is proved right, the town will pay 400 gp for clean water."
        - "Crispin Mawdesk: The silver buyer, in [town], who drinks only wine. Half the town lives on his wages. He raises the reward to 600 gp for a remedy that keeps the mine open."
        - "Old Hush: The ogre, at [ruin]. He cares for nothing but the weight of ore, and believes whatever his scales tell him."
      town: People drop things, and double over in the street. The cats have gone mad. Anyone who drinks the water for a day saves or loses 1 Strength until it runs clean.
      rumors:
        - says: The gripes come on once a day, just like that flood at [ruin].
        - says: Boil the water, and it’s as safe as milk.
          but: Boiling makes the poison stronger.
      rooms:
        - name: The Ninth Digger
          role: chamber
          features: [rubble]
          look: A man stained red to the shoulders is hiding in the rubble, with a broken ankle.
          search: This is Wat Feetham, Gunnild’s partner, who poured the dye. He says that killing the ogre is not enough, for every rain will wash the ore down. Lowering the Old Flood Door would turn all water from the swallow hole, but the overseers there have its key. A full flood, with the swallow hole’s props knocked out, would bury the white vein. Either clears the town’s water in a day.
        - name: Swallow Hole
          role: hall
          features: [chasm]
          look: White ore glitters all around a chasm, held open by three props. Milky water slides in. Two men in livery stand guard.
          search: Two overseers (AC 7 [12], HD 2, hp 9, pick d6, Mv 120, Ml 7) in Crispin’s livery guard the props, each a round’s work to fell. They carry the Old Flood Door’s key, and Crispin’s letter, which proves that he knew. If the Old Flood Door is lowered, the ogre raises it, unless his scales show the white ore to be poorer; a thumb on the beam will do.
      notes:
        Swallow Hole: "Felling the three props, then opening the dam, ends it as “Bury the vein.” The mine caves in, so get the captives out first. The stream fills its channel to [town], so nobody can follow it."
        Ogre’s Gallery: "Except at noon, the ogre, Old Hush, is out on his rounds. Killing or flooding him does not clean the water, for every rain washes the white ore down. “Bury the vein” buries this silver too. The ogre mends a broken dam in a day."
        Old Flood Door: "The door cannot be lowered or dropped until it is unchained. The overseers in the Swallow Hole have the key, and hammering at the chain brings them and the ogre. Lowered, the door also keeps water from the Swallow Hole. That ends it, as “Turn the water,” once the scales are cheated; otherwise the ogre raises it."
        Weighing Place: "A thumb on the beam, at the dusk weighing, makes the white ore seem poor, as “Turn the water” needs. It takes a Dexterity check, or the ogre sees whose thumb it is. Jamming the beam only delays the flood."
      sides:
        ore buyer: "The ore buyers are Crispin’s men, and side with his overseers."
      wanderers:
        - "The inspection: The ogre (AC 5 [14], HD 5, hp 24, shovel d10, Mv 90, Ml 9) tramps by, unless he is napping. He ignores anyone who is digging."
        - "A white trickle: Sweet water drips on the party’s food. Anyone who eats it takes d4."
      abroad:
        - "Hands wanted: Two overseers in livery (AC 7 [12], HD 2, pick d6, Mv 120, Ml 7) lead three tramps toward [ruin], promising light work and a bath every evening. The smallest has seen the chains in their cart, and mouths “Help.”"
        - "The dropped tools: A blue-gummed locksmith sits outside [town], too palsied to pick up his bag. For a skin of clean water, he gives the party his best file. It cuts a captive’s chain at [ruin] in three rounds, and makes no noise."
      soon: The infants of [town] stop feeding. Rainwater sells for as much as wine.
      later: The smith cannot lift his hammer. Crispin has Gunnild arrested for poisoning the water with dye.
      last: People in [town] fall in fits, and do not know their families. The birds are gone.
      endings:
        - "Bury the vein: Fell the props in the Swallow Hole, and open the dam at noon, once the captives are outside. The mine caves in on the ogre and his silver, and the town pays 400 gp. Crispin’s workers are ruined."
        - "Turn the water: Lower the Old Flood Door with the key from the Swallow Hole, and cheat the scales in the Weighing Place. The ogre abandons the white ore, and Crispin and the town pay 600 gp in all. The mine goes on, and needs new captives."
        - "Too late: [town] is a place of palsied, staring people. The ogre comes down to choose diggers, and finds none worth taking."
      secret: The white ore is poison. The ogre works [ruin] with eight captives, and each dusk opens a dam to drown whoever dug least. He naps at noon. An old flood door could turn the water aside, and three props hold the swallow hole open. The ogre digs whatever his scales call richest. Rain and carted water serve only a tenth of [town].
      plan:
        walls: mine
        map: The dam shaft comes down to 6; the flood falls through the roof of 7, runs through 4 and 10, and leaves by 9, 2 and 1.
        passages: [south-1, north-6, 1-2, 1-3 door, 2-4, 4-5 narrow, 6-7, 7-4, 7-10, 10-2, 4-8, 4-9, 5-9 secret]
        held: 2
        rooms:
          - {name: The Grating, at: "7,18", size: 7x4, shape: ragged, trap: Flood wrack}
          - {name: Sump, at: "8,11", size: 5x5, shape: cave, treasure: {hidden: under a bank of gray silt, valuables: ["a water-worn gold locket, 130 gp"]}}
          - {name: Smelting Hearth, at: "0,18", size: 5x4, monster: 2d4 lead-mad rat, treasure: {container: Lead-lined ore bin, valuables: ["a fern of native silver, 180 gp"]}}
          - {name: The Face, at: "15,5", size: 4x11}
          - {name: Dry Hole, at: "22,5", size: 3x3, shape: cave, special: An inflated goatskin}
          - {name: Weighing Place, at: "8,0", size: 5x3, monster: d4 ogre’s trusty}
          - {name: Old Flood Door, at: "8,5", size: 5x4, trap: Pent water}
          - {name: The Ninth Digger, at: "15,18", size: 4x3, shape: cave}
          - {name: Swallow Hole, at: "20,10", size: 7x7, shape: cave}
          - {name: Ogre’s Gallery, at: "2,5", size: 4x11, treasure: {container: Ogre’s enormous snuff tin, valuables: ["a mine captain’s silver-headed cane, 150 gp"], magic: ["Dipper’s feather: Its wearer keeps their footing in any current, and can hold a breath for a turn."]}}
  - name: Wyvern Slates
    entrances:
      - "The tramway: a low tunnel at the crag’s foot, too narrow for wings"
      - "The long ladders: sixty feet up to a ledge; the wyvern passes on 1 in 6"
    rooms:
      - name: Quarrymen’s Cabin
        role: entrance
        features: [hearth, rack]
        look: Sheepskin coats hang on a rack by a cold hearth. One has been bitten off at the collar.
        search: "The wyvern swallows anyone in a fleece, on a hit: d6 a round until it is slain or made sick. The five coats, stuffed, make good bait. A slate on the wall reads, “She can’t turn in the galleries. Get behind her.”"
      - name: The Nest
        role: heart
        features: [nest, chest]
        look: A wyvern lies on a nest of ladders and wool, heaped over an iron chest. A slate-blue egg shows under its wing.
        search: The wyvern (AC 4 [15], HD 6, hp 28, sting 2d8, Mv 60 fly 240, Ml 9) hunts for an hour at dawn, watching the ledges. Otherwise it leaves only to follow a bleat or a fleece, which it swallows unchewed. Its venom burns, but does not kill outright. The egg is worth 600 gp. The strongbox holds 1,400 gp, and takes four to carry.
      - name: Shaft Head
        role: hall
        features: [cart, pit]
        look: A wagon loaded with ten tons of slate stands chocked at the lip of a pit. A long chain ends in a hook.
        search: Hidden in a fleece, the hook is swallowed at once. Knocking out the chock takes a round, and drags the wyvern down to its death. Anyone standing among the coils saves or takes 2d6. The brake is missing its handle.
      - name: The Squeeze
        role: chamber
        features: [pillars]
        look: Slate pillars stand close together, scraped bright at shoulder height. Blue scales litter the floor.
        search: A wyvern that chases someone in here sticks for d4 rounds, and cannot sting forward. A broken sting is lodged in one pillar. It serves as a dagger, and does an extra 2d8 on its first hit.
      - name: Pellet Heap
        role: chamber
        features: [bones]
        look: Gray pellets as big as barrels lie among sheep bones. A boot sticks out of one.
        search: "Each of four pellets takes a turn to pull apart. They hold, in order: 30 gp; a silver bell (40 gp); an iron brake handle; and a nest of biting grubs (d4). Nothing in them bears a tooth mark."
      - name: Splitting Shed
        role: chamber
        features: [table]
        look: Slates as thin as card are stacked on a table. One split block shows half of a golden shell.
        search: With the chisels here, a Dexterity check frees the fossil (120 gp); failure shatters it. Twelve slates can be thrown for d6. Strewn on a floor, they crack loudly under any pursuer.
      - name: Foreman’s Hole
        role: cell
        features: [barrels]
        look: A naked, shivering man lives behind two barrels. He screams at the party to take off anything woolen.
        search: Foreman Idwal Penmachno stayed to guard the wages, and asks only that half of them go to his men. He can explain the wagon and hook. One barrel holds his water. The other holds sheep dip, which makes any beast vomit.
      - name: Singing Slates
        role: chamber
        features: [rack]
        look: Slates of graded lengths hang on a rack, with two mallets. The shortest is tied with a tuft of wool.
        search: The quarrymen made this to play tunes. The shortest slate sounds just like a lamb, and brings the wyvern in d6 rounds. The longest sounds like a bigger wyvern, and sends it back to its nest, once.
    map: The map shows the main level inside the crag. Its galleries are just wide enough for the wyvern.
    monsters:
      - name: stranded rockman
        plural: stranded rockmen
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, chisel d4, Mv 120, Ml 6
        special: Dressed in sacking. Can rig a rope anywhere in a round.
        abilities: 0
        wants: A share of the strongbox.
        doing: [splicing a frayed rope, picking wool off a sleeve, listening for the scrape of scales]
      - name: wyvern louse
        plural: wyvern lice
        number: d6
        mind: beast
        stats: AC 4 [15], HD 1, bite d4, Mv 90, Ml 7
        special: Flat and blue as a slate. Surprises on 4 in 6.
        abilities: 1
        wants: A new host.
        doing: [sliding out of a crack, lying stacked like tiles, sucking at a cast scale]
      - name: bone vulture
        number: d2
        mind: beast
        stats: AC 7 [12], HD 2, beak d6, Mv 30 fly 180, Ml 7
        special: Screeches when hurt, bringing the wyvern on 1 in 6.
        abilities: 0
        wants: Marrow.
        doing: [cracking a shank on the floor, hopping along with a rib, preening rust-red feathers]
    traps:
      - {name: Slate slide, sign: "Waste is stacked to the roof, and trickles at every step.", effect: "Touch the stack: it pours down in blades for [damage]; save for half."}
      - {name: Venom puddle, sign: "A yellow puddle smokes on the floor, ringed with dead flies.", effect: "Step in it: it eats through the boot. Save or take [damage]."}
      - {name: Rotten staging, sign: "Planks cover a hole, and their nails have wept rust.", effect: "Cross in armor: save or fall through for [damage]."}
    specials:
      - {look: "A quarryman’s warning horn hangs on a spike.", search: "One blast makes every quarry creature take cover for a round. On 2 in 6 it also brings down slates, for d4 to everyone."}
      - {look: "A smooth gizzard stone lies in a dried splash.", search: "Sucked, it gives +4 to saves against poison. On any fall or hard blow, save or swallow it for d6."}
    containers:
      - Slate chest with iron corners
      - Rockman’s dented dinner box
      - Chisel case stamped with a number
      - Shepherd’s trunk, dropped from a height
    hiding:
      - between two leaves of a split block
      - in a wad of greasy wool
      - down an old drill hole
    objects:
      - a slate fan inlaid with silver
      - a prize ram’s gilded collar
      - a foreman’s gold watch, etched by acid
    keys:
      - a key inside a small gray pellet
      - a key hung on a slate tag
    secrets:
      - One slab in the wall rings hollow; slide it sideways.
      - A chisel is stuck in the wall; strike it once.
    clues:
      - A picture scratched on a slate shows a quarryman hiding something in [room].
    levers:
      - A brake lever stands by a cable. Releasing it runs a loaded tub through [room], once, for 2d6 to one creature there.
    quarrels: ["This side wants the quarry choir’s tuning fork, which is kept in [room]. Fetching it earns 40 gp and the loan of a good rope."]
    signs:
      - Blue scales are caught in the wall, all pointing the same way.
      - Hung slates chink in the draft, and one sounds nearly like a lamb.
      - A sour reek of wet wool and old bones rolls down the gallery.
      - A heavy chain ticks as it stretches, somewhere near a long drop.
      - A louse as big as a plate drops from the roof, and rights itself.
      - A man’s bare footprints scurry from one hiding place to the next.
    finds:
      - A linen smock, which the wyvern never mistakes for food.
      - A reed lamb call; blown, it brings the wyvern in d6 rounds.
      - A fine chisel, worth +2 to free the fossil in the Splitting Shed.
      - A shard of old blue eggshell, worth 20 gp to a jeweler.
      - A quarryman’s watch (30 gp), bleached white and still going.
      - A pair of carrying poles; with them, two can lift the strongbox.
    trouble:
      opens: Five people have been swallowed, and are still
      title: Wear No Wool
      blurb: A wyvern has carried off five people from [town], and on still evenings they can be heard singing as she flies over. She nests at [ruin], on a blue egg and a whole quarry’s wages.
      village: "The wool cart: Carter Huw Bevan has pulled in here with forty fleeces, and the wyvern is circling. There are ten rounds to get them under cover. He gives 20 gp and a fleece. If she gorges instead, she skips tomorrow’s hunt."
      lead: "The brakeman: A slater in [town] says that the quarry’s old brakeman is at [landmark]. He ran its wagon for thirty years, and still has both hands."
      landmark: "The brakeman: Owain Pugh breaks stones close by. Promised his 40 gp from the strongbox, he comes to [ruin] with a spare handle. He works the brake at the Shaft Head himself, so nobody need search the Pellet Heap or risk a hand."
      hook: "The voices overhead: A wyvern labors over the party, toward [ruin], and somebody inside it is calling for help. A woman runs after it, holding half a scarf."
      people:
        - "Bronwen Hendrefoy: A weaver in [town], who knitted her husband a new coat. He is in the wyvern’s crop. The five families have 450 gp between them."
        - "Emrys Hendrefoy: Her husband, inside the wyvern at [ruin]. He keeps the others alive on swallowed rain and ewe’s milk, and can be talked to while the wyvern sleeps."
        - "Sir Gervase Mallerstang: A hunter, at [ruin]. He means to drop the wyvern down the shaft, people and all. He pays 300 gp for help in killing her."
        - "The wyvern: On her nest at [ruin]. She wants a first meal for her chick."
      town: Everybody is shivering in linen and sacks, and blankets burn in heaps. People cross open ground at a run. Anyone outdoors in wool is attacked on 1 in 6 each day.
      rumors:
        - says: She took a ewe fresh from the dip once, and brought up everything that she’d eaten that week. The foreman at [ruin] kept a barrel.
        - says: They’re dead by now, poor souls. Kill the brute any way you can.
          but: All five are alive, and a fall would kill them.
      rooms:
        - name: Brought Up
          role: chamber
          features: [bones]
          look: A bald, bleached woman sits among sheep bones, wrapped in a sack.
          search: Dilys Arkle was swallowed too, and was coughed up. She says that until the hatching, swallowed people take no harm, except half of any blow to the wyvern’s front; each has 4 hp. A fleece soaked in dip from the Foreman’s Hole would bring them all up. The wagon’s brake handle is in the Pellet Heap.
        - name: Hunter’s Camp
          role: hall
          features: [crates]
          look: A knight in oiled leather sits on a crate, sewing a fleece into the shape of a sheep. Two grooms stuff it.
          search: Sir Gervase (AC 4 [15], HD 4, hp 18, spear d8, Mv 90, Ml 9) has two grooms (AC 7 [12], HD 1, hp 4, spear d6, Mv 120, Ml 7). He baits the hook on the morning after the party arrives, and fights anyone who would let the wyvern live. He will settle for a braked wagon, which would pin her at the Shaft Head.
      notes:
        The Nest: "Feeding her a fleece soaked in dip ends it, as “Make her sick.” She smells the dip on any bait left lying, so it must be tossed into her jaws from within her sting’s reach. She fights for three rounds before vomiting, and the noise brings Sir Gervase. If the egg is taken or broken, she digests the five next dawn. Slain here, she falls on them, and each saves or dies."
        Shaft Head: "Unbraked, the wagon kills the five inside her too. With the handle fitted it pins her, and a turn’s careful cutting frees them unhurt. That ends it, as “Hook and brake.” Her tail must be roped first, and she gets one sting at whoever does that."
        Quarrymen’s Cabin: "Until the egg hatches, she stores those she swallows in her crop instead. They take no damage there, except half of any blow to her front."
        Foreman’s Hole: "This is the dip for “Make her sick.” Soak a fleece in it, and let her swallow that. Farm dip is too weak."
      sides:
        wyvern chick: "These chicks were driven from the nest, and the wyvern neither feeds nor defends them."
        cragfast ewe: "Feeding these ewes to the wyvern frees nobody."
      wanderers:
        - "The hymn: Muffled singing comes down the gallery, from inside the wyvern, who has scented a fleece. There are two rounds to hide."
        - "A decoy: One of the hunter’s grooms, made to wear a sheepskin, begs to trade coats."
      abroad:
        - "The stoop: The wyvern of [ruin] (AC 4 [15], HD 6, hp 28, sting 2d8, Mv 60 fly 240, Ml 9) is diving at a bishop in a woolen cope, who is too modest to take it off. She strikes in three rounds, and will chase the cope wherever it is thrown."
        - "The parcel post: A girl from [town] is dragging a stuffed sheep toward [ruin]. It holds bread and candles for her uncle, who is inside the wyvern. If the party takes it on for her, it is ready bait, and bleats when its string is pulled."
      soon: The wyvern tears off a roof in [town], to get at the blankets. Cold keeps the old in bed.
      later: Only four voices are singing; the fifth is too weak. Tapping can be heard from the egg.
      last: The egg is starred with cracks. Emrys calls out messages for each family.
      endings:
        - "Make her sick: At the Nest, feed her a fleece soaked in dip from the Foreman’s Hole. All five come up alive, and their families pay 450 gp. She never touches wool again, and takes to cattle."
        - "Hook and brake: Fit the Pellet Heap’s brake handle at the Shaft Head, hook the wyvern, and cut the five out. Gervase kills her, and pays 300 gp; the families add 450. Her grown young, whom she kept away, raid the farms. The brake holder saves or loses a hand."
        - "Too late: The chick is fed. It grows up knowing only one kind of meat, and [town] is where that is found."
      secret: "[ruin] is a slate quarry. The wyvern swallows anything woolly, whole. Any blow struck at her front wounds those inside. Sheep dip makes her vomit. The morning after the party reaches the quarry, a hunter’s wagon will drag her down a shaft, and kill them all. With its lost brake handle, it would only pin her."
      plan:
        walls: mine
        map: The galleries climb from 1 to the nest, 10, which lies under a sheer hole to the sky.
        passages: [south-1, east-5, 1-2 door, 3-1 stairs, 3-4, 4-5, 3-6, 6-7, 7-8, 3-9, 9-10, 8-10 secret, 4-9]
        held: 4
        rooms:
          - {name: Quarrymen’s Cabin, at: "9,18", size: 6x4, monster: d4 stranded rockman}
          - {name: Foreman’s Hole, at: "4,19", size: 3x3, treasure: {hidden: down an old drill hole, valuables: ["a foreman’s gold watch, etched by acid, 150 gp"]}}
          - {name: The Squeeze, at: "8,12", size: 8x4, trap: Venom puddle}
          - {name: Splitting Shed, at: "17,11", size: 5x5, treasure: {container: Slate chest with iron corners, valuables: ["a slate fan inlaid with silver, 140 gp"], magic: ["Rockman’s wedge: One tap sets it in any stone, where it bears a ton until its owner whistles."]}}
          - {name: Singing Slates, at: "23,12", size: 4x4, shape: ragged, special: A quarryman’s warning horn}
          - {name: Pellet Heap, at: "1,11", size: 6x5, shape: cave, monster: d6 wyvern louse, treasure: {hidden: in a wad of greasy wool, valuables: ["a prize ram’s gilded collar, 160 gp"]}}
          - {name: Brought Up, at: "2,6", size: 4x4, shape: cave}
          - {name: Hunter’s Camp, at: "1,0", size: 6x5, shape: ragged}
          - {name: Shaft Head, at: "10,6", size: 12x4, trap: Rotten staging}
          - {name: The Nest, at: "9,0", size: 9x5, shape: cave}
  - name: Spriggan Bal
    entrances:
      - "The sound tunnel: four feet high, with TREAD SOFT chalked on the lintel"
      - "The burst tunnel: a climb over snapped timbers, in the shape of huge shoulders"
    rooms:
      - name: Whispering Adit
        role: entrance
        features: [rack]
        look: Felt slippers hang on a rack. A board lists things never to say, headed by “pretty,” “dear” and “sweet.”
        search: The tinners left these warnings. Slippers make a wearer silent on stone. A sketch shows a goblin swelling in three stages, and then stuck fast in a tunnel, with an hourglass beside him.
      - name: The Hoard
        role: heart
        features: [throne]
        look: A knee-high crone in a tin crown sits on a throne of stolen silver. Two hideous little men are polishing it.
        search: The three spriggans (AC 6 [13], HD 2, hp 9, fist d6, Mv 90, Ml 9) guard 1,600 gp of silver. They double in size each round while angry. They hate praise, and three rounds of it wedge one for an hour, unable to move or strike; “pretty” is the worst. Outdoors their fists do 4d6. The crown doubles its wearer’s height for a turn (+d6 damage), once a day.
      - name: Ugly Contest
        role: hall
        features: [dais]
        look: Three little men stand on a dais, pulling faces at each other. They all turn, and demand a judge.
        search: The three spriggans (AC 6 [13], HD 2, hp 9, fist d6, Mv 90, Ml 9) each want to be called ugliest. The winner gives a silver mug (30 gp), and the losers start swelling, and wedge in three rounds if complimented. A stranger who outdoes all three becomes their guest.
      - name: The Big Stope
        role: chamber
        features: [pillars]
        look: Slender pillars hold up a roof sixty feet high. There is a dent in it, shaped like the top of a head.
        search: A spriggan has room to grow here, and its fists do 3d6; angry ones try to lure enemies in. A silver ewer (100 gp) has been left on a ledge forty feet up. The pillars can be climbed.
      - name: The Cork
        role: chamber
        features: [rubble]
        look: A huge skeleton is jammed into a corner, amid rubble. Its fist is closed around something bright.
        search: This spriggan was praised daily, and never calmed down. Speaking a soothing insult, such as “you horror,” shrinks the bones and frees a silver cradle (90 gp). Prying at them drops the roof, for d8 (save).
      - name: Changeling’s Crib
        role: cell
        features: [beds]
        look: A bearded man lies in a tiny bed, with his legs over the end. He wears a bib.
        search: "Jory Nankivel was stolen as a baby, and his keepers have not noticed him grow. He knows their manners: abuse is courtesy, and praise is insult. His mother still offers 60 gp for him. He howls if hurried."
      - name: Tin Stream
        role: chamber
        features: [stream]
        look: Black sand lines a stream. Dozens of stolen spoons are planted along it in rows.
        search: "The spriggans hope that the spoons will grow, and one has: it is five feet long (70 gp), and serves as a mace. Whatever is planted here overnight doubles in size, and crumbles in a week. Trampling the rows brings a spriggan."
      - name: Cooling Room
        role: chamber
        features: [pool]
        look: Ice rims a black pool. Very large footprints lead in, and very small ones lead out.
        search: A bucket of this water shrinks a spriggan to knee height, and calms it. It keeps its power for a week, even in waterskins. A person who bathes must save or be half size for an hour, gear and all.
    map: The map shows the old tin workings. All but one are so low that a tall person must stoop.
    monsters:
      - name: robbed householder
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, poker d4, Mv 120, Ml 8
        special: Furious, and about to say so to a spriggan.
        abilities: 0
        wants: The family spoons back.
        doing: [muttering a prepared speech, rubbing a bumped head, following a trail of dropped forks]
      - name: swelling adder
        number: d2
        mind: beast
        stats: AC 6 [13], HD 2, bite d4, Mv 90, Ml 8
        special: "Grows when missed: its bite rises to d6, then d8, then d10."
        abilities: 1
        wants: Warmth, and no poking.
        doing: [coiling inside a silver mug, hissing and lengthening, shedding a much larger skin]
      - name: gorse bogle
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 1, prickles d4, Mv 90, Ml 12
        special: A walking bush, set to sweep. Burns away in one round.
        abilities: 0
        doing: [sweeping away tiny footprints, dropping yellow petals, rolling along with a spoon inside]
    traps:
      - {name: Low beam, sign: "A beam at forehead height is studded with nails and tufts of hair.", effect: "Hurry under it: save or take [damage], and something sniggers."}
      - {name: Cracked props, sign: "The props are bowed outward, and sand sifts down.", effect: "Raise a voice here: the roof falls for [damage]; save for half."}
      - {name: Growing pebble, sign: "A pebble with a scowling face sits in the middle of the way.", effect: "Kick it or step over it: it swells to a boulder, for [damage]; save to jump back."}
    specials:
      - {look: "A thimble of black beer stands on a stone.", search: "The drinker gains +2 to damage for an hour, and swells enough to burst any armor worn, unless it is loosened first."}
      - {look: "A tin hand mirror shows the viewer hideously ugly.", search: "The face stays that way for a day. Spriggans react at +2, and everybody else at −2."}
    containers:
      - Stolen plate chest with tiny handprints
      - Tinner’s ore kibble with a lid
      - Doll’s wardrobe bound in iron
      - Cutlery box stretched to six feet
    hiding:
      - under a heap of black tin sand
      - in a knee-high side burrow
      - behind a plug of dry gorse
    objects:
      - a silver teapot crushed by a giant thumb
      - a coral and silver teething ring
      - a christening mug as big as a pail
    keys:
      - a key bent around a very large finger
      - a tin key, hanging six inches off the floor
    secrets:
      - A door six inches high is drawn on the wall; insult it, and it grows.
      - A tin face grins from the wall; tweak its nose.
    clues:
      - A tinner’s note, written very small, tells what the spriggans overlooked in [room].
    levers:
      - A speaking tube ends here. Words spoken into it come out in [room], in a sweet and admiring voice.
    quarrels: ["This side wants a spoon with a wren on the handle, which is kept in [room]. Fetching it earns 50 gp in odd silver."]
    signs:
      - Tiny footprints go along the floor, and each is larger than the last.
      - Shrill voices are trading abuse, in tones of deep affection.
      - The props here are bowed outward, as if by a pair of shoulders.
      - A grown man’s voice is wailing for his bottle.
      - A bitter cold draft blows by, and your boots feel a size too big.
      - An adder hisses at you, and is suddenly twice as long.
    finds:
      - A book of love poems (10 gp); reading one aloud counts as praise.
      - A false nose with warts, sure to outdo all three in the Ugly Contest.
      - An apostle spoon (12 gp), with soil on it and a small white root.
      - A flask from the Cooling Room; it calms one spriggan, today only.
      - A tinner’s grapnel and line, to reach the ewer in the Big Stope.
      - A silver rattle (25 gp), engraved “Jory,” with adult tooth marks.
    trouble:
      opens: A goblin as tall as a tower is
      title: Counting to a Million
      blurb: A goblin as tall as a tower is sitting outside [town], counting through his teeth. Nobody likes to think what happens when he finishes. His family lives at [ruin], on every silver spoon that the hills have lost.
      village: "The spoon thief: A knee-high spriggan is caught in a churn here, and Dolly Retallack is cooing at him. The staves are cracking. Whoever insults him within three rounds saves the house, earns 20 gp, and is recommended to his mother at [ruin]."
      lead: "The scold: A tinner in [town] says that the foulest tongue in the hills has been banished to [landmark], and that spriggans used to bring her flowers."
      landmark: "The scold: Bet Trewin sits nearby, abusing travelers. Whoever bears it for an hour, smiling, is taught an insult of great beauty. Spoken in Mam’s Parlor, at [ruin], it wins Mam Scrag at once, and she settles for the spoons of [town], leaving the other silver."
      hook: "The count: The party’s road is blocked by a foot. Far above it, a voice says, “Four hundred thousand and six,” through its teeth. Between numbers, it asks them to fetch its mother from [ruin]."
      people:
        - "Grizzlegut: The giant (AC 6 [13], HD 10, hp 45, fist 4d6, Mv 180, Ml 12), outside [town]. A seventh spriggan, and the youngest. He obeys whoever wears the tin crown."
        - "Loveday Chenoweth: The bride, in [town]. She meant it kindly, and keeps trying to apologize, which makes him bigger. Her dowry is 400 gp."
        - "Mam Scrag: The eldest spriggan, at [ruin]. She is proud of her boy’s size, and sees no reason to interfere."
      town: Half the streets are in shadow, and the counting rattles the crockery. People have tried gifts, music and flattery. Each attempt made him count faster.
      rumors:
        - says: They’ve a cold pool at [ruin] that takes the swelling down. It would need their old mother’s crown to make him stand still for it.
        - says: Tell him that he’s a fine handsome fellow, and he’ll calm down.
          but: Praise is the worst insult to a spriggan.
      rooms:
        - name: The Envoy
          role: chamber
          features: [cage]
          look: A man in a sash of office is folded into a birdcage. He wishes the party a lovely day, and winces.
          search: He came from [town], which will pay a ransom only on his word. He opened with compliments. He has learned that Mam Scrag hears only those who abuse her properly. Whoever wears her crown can order the giant to hold still, and one bucket from the Cooling Room will then shrink him.
        - name: Mam’s Parlor
          role: hall
          features: [hearth]
          look: Seven tiny stools surround a hearth. Over it hangs a portrait, so ugly that the paint has curdled.
          search: A rude shout here brings Mam Scrag to bargain, alone. Three fresh descriptions of her ugliness win her over. She will fetch her son in a day, wading any water, for all the silver in [town], and give the party 300 gp of it. Taking her crown instead makes all six spriggans lifelong enemies.
      notes:
        Mam’s Parlor: "Three fresh descriptions of Mam Scrag’s ugliness end it, as “Charm his mother,” once the silver of [town] is carted here. She takes a tame or repeated one for praise, and attacks, screaming for the two in the Hoard. The town gives up its silver only on the word of the caged man in the Envoy, so he must be taken home first."
        The Hoard: "The crone is Mam Scrag. The giant obeys whoever wears her crown, but no order holds him longer than a turn, or stops his count. Wedging her and seizing it begins “Take the crown.”"
        Cooling Room: "One bucket shrinks the giant and ends it, as “Take the crown.” It works only once the crown’s wearer has ordered him to hold still."
      sides:
        spriggan brat: "The spriggan brats are visiting cousins. They take no side, and the giant ignores them."
      wanderers:
        - "The well-wisher: A spriggan brat (AC 7 [12], HD 1, pinch d4, Mv 120, Ml 7), a visiting cousin, is packing a lunch, to go and watch the stamping."
        - "A round number: The giant’s distant roar shakes the mine. Everyone saves or takes d4 from falling stones."
      abroad:
        - "The toll in spoons: A knee-high spriggan from [ruin] (AC 6 [13], HD 2, fist d6, Mv 90, Ml 9) is robbing a coach, and a lady inside has called him sweet. In three rounds his fists will do 4d6. A really foul insult shrinks him, and he bows."
        - "The deputation: Six choirboys and a poet are marching out of [town], to sing the angry giant an ode on his beauty. He hates praise, and if he hears it, attacks a day sooner. Reversed, the ode makes one fine insult for use at [ruin]."
      soon: The giant shifts his seat, and flattens a barn. No cart will use the road to [town].
      later: Archers shoot at him, and he flicks one over the horizon. He skips ten thousand numbers.
      last: The giant stands up, and takes off his jacket. He is into the nine hundred and ninety thousands.
      endings:
        - "Charm his mother: In Mam’s Parlor, abuse Mam Scrag until she blushes, and take the envoy home to collect her fee. She fetches her son by the ear, and the party has her 300 gp and Loveday’s 400. [town] loses every scrap of its silver."
        - "Take the crown: Wedge Mam Scrag at the Hoard, wear her crown, and douse the giant from the Cooling Room. Loveday pays 400 gp. Seven spriggans hunt the party afterward, and prefer to meet outdoors."
        - "Too late: He reaches a million, and is still angry. It takes him a quarter of an hour to flatten [town]."
      secret: Spriggans are knee-high goblins that swell while angry. They take praise for insult, and abuse for courtesy. Six more live in [ruin], a tin mine, where praise can wedge one in the tunnels. The giant obeys his mother’s tin crown. Water from a cold pool there would shrink him. He is past soothing with abuse, and never loses count.
      plan:
        walls: mine
        map: Every room but 4 is low enough to wedge an angry spriggan.
        passages: [west-1, west-3, 1-2, 3-4, 2-4, 2-5, 5-6 door, 4-7, 7-8, 5-9 door, 9-10 door, 7-10, 6-9 secret]
        held: 7
        rooms:
          - {name: Whispering Adit, at: "0,6", size: 6x3, monster: d4 robbed householder, trap: Low beam}
          - {name: Ugly Contest, at: "8,5", size: 6x5, shape: ragged}
          - {name: The Cork, at: "0,15", size: 5x4, shape: ragged, trap: Cracked props}
          - {name: The Big Stope, at: "7,12", size: 8x9, shape: cave, monster: d2 swelling adder}
          - {name: The Envoy, at: "15,6", size: 5x3}
          - {name: Changeling’s Crib, at: "16,2", size: 3x3, treasure: {container: Doll’s wardrobe bound in iron, valuables: ["a coral and silver teething ring, 110 gp"]}}
          - {name: Tin Stream, at: "16,15", size: 7x3, shape: ragged, treasure: {hidden: under a heap of black tin sand, valuables: ["a christening mug as big as a pail, 200 gp"]}}
          - {name: Cooling Room, at: "24,15", size: 4x3, shape: cave, treasure: {hidden: in the rim of ice, valuables: ["a silver teapot crushed by a giant thumb, 130 gp"], magic: ["Tin thimble: Once a day it swells to a barrel for an hour, with whatever is in it."]}}
          - {name: Mam’s Parlor, at: "21,2", size: 5x7, special: A tin hand mirror}
          - {name: The Hoard, at: "17,10", size: 9x4}
  - name: Blue Vinny
    entrances:
      - "The cellar arch: open, with a draft blowing inward that carries every scent"
      - "The whey gutter: a greasy crawl, which leaves anyone smelling of milk for a turn"
    rooms:
      - name: Scraping Place
        role: entrance
        features: [barrels, bones]
        look: A barrel of reeking rinds stands by a heap of bones. The bones are very clean, and a cake of soap lies among them.
        search: The troll smells a clean person at a hundred feet, and comes in d6 rounds. The rinds will smear six people for a day. She takes anyone so smeared for a cheese, and carries them to the Ripening Shelves.
      - name: Troll’s Bed
        role: heart
        features: [nest]
        look: A huge blind woman lies on a bed of straw, with her arms around a blue cheese. Her nose moves in her sleep.
        search: The troll (AC 5 [14], HD 6, hp 26, ladle d10, Mv 90, Ml 9) heals 3 a round, unless the wound is salted. She sleeps by day, between her rounds. She lets go of the hundred-year cheese if given another, or a smeared person, to hug. Each of its twelve slices cures a festering wound.
      - name: Ripening Shelves
        role: hall
        features: [shelves]
        look: Thirty great cheeses sit on shelves that rise into the dark. A long iron needle hangs on a cord.
        search: Each cheese is worth 40 gp, and weighs thirty pounds. Shelved people are put twenty feet up. The troll comes every third hour to turn her cheeses, and pricks any new one for d4; a cry gives the game away.
      - name: Dairy
        role: chamber
        features: [cauldron]
        look: Four young women stir a cauldron of curds. The youngest has been scrubbed pink, and is kept apart by a chalk line.
        search: The troll knows the maids by their milky smell, and counts them at dusk. The youngest, Cissy, is to be washed daily for a month, then cooked. None dares run, for the troll would track them home. They know about salt and smearing. Four cheeses in their aprons would pass the count.
      - name: Salt Lick
        role: chamber
        features: [crystals]
        look: Gray crystals crust the wall behind a fence of stakes. Very long tongs hang nearby.
        search: The troll handles salt only with the tongs. A turn’s chipping yields enough to coat three weapons for one fight. The noise brings her on 2 in 6. A line of salt across a passage turns her back.
      - name: Press
        role: cell
        features: [machine]
        look: A boulder hangs in a wooden machine, over a tub. A man’s head sticks out of the tub, wrapped in cheesecloth.
        search: Hob Yarde came to rescue his sister, and was taken for an unripe cheese. The boulder sinks a little each day, and will crush him in a month. Two people can wind it up. Dropped on the troll, it does 4d6.
      - name: Mold Garden
        role: chamber
        features: [mushrooms]
        look: Blue mold carpets the floor, and rises in tufts like mushrooms. A silver milk pail lies in the middle.
        search: "Walking in raises spores: save or cough loudly for a turn. A wet cloth prevents it. The pail is worth 80 gp. A cloud of the spores, flung from a bag, deadens the troll’s nose for a turn."
      - name: Dripping Well
        role: chamber
        features: [stream]
        look: A clear stream falls from the roof across the whole room. A gold comb glints on a ledge behind it.
        search: Anyone who passes through the water uncovered is washed clean, and the troll smells it at once. A shield held overhead keeps one person dry. The comb (110 gp) was hers when she had eyes.
    map: The map shows the natural caverns behind the arch. All are cold and damp, and none is lit.
    monsters:
      - name: searching sweetheart
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, hayfork d6, Mv 120, Ml 7
        special: Has washed and shaved for the rescue. Draws the troll on 2 in 6.
        abilities: 0
        wants: One of the dairymaids, safe home.
        doing: [whispering a girl’s name, clutching a wilted posy, smelling strongly of lavender]
      - name: walking mold
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 2, smother d6, Mv 60, Ml 12
        special: On a hit, save or the wound festers, and heals only by magic.
        abilities: 1
        doing: [furring over a dropped glove, puffing out blue dust, spreading slowly up the wall]
      - name: cheese skipper
        number: d6
        mind: beast
        stats: AC 8 [11], HD ½, bite d3, Mv 30, Ml 6
        special: A maggot as long as an arm. Leaps twenty feet.
        abilities: 0
        wants: Something soft to burrow in.
        doing: [curling up to spring, bouncing off the ceiling, wriggling out of a rind]
    traps:
      - {name: Cutting wire, sign: "A wire is stretched between two wooden handles, at waist height.", effect: "Walk into it: it snaps tight for [damage]; save to drop flat."}
      - {name: Great mousetrap, sign: "A wedge of cheese lies on a plank as big as a door.", effect: "Touch the plank: an iron bar slams over for [damage]; save for half."}
      - {name: Rennet pit, sign: "A crust of curd covers part of the floor, and smells of bile.", effect: "Step on it: save or plunge in, and be burned for [damage]."}
    specials:
      - {look: "A small green cheese sweats under a glass.", search: "A bite heals d6. The eater reeks for a day, and passes for a cheese with the troll, but cannot surprise anyone."}
      - {look: "A three-legged stool has a face carved on the seat.", search: "Any beast stands quiet for whoever sits on it. The sitter must save, or be unable to rise for a turn."}
    containers:
      - Lidded oak butter churn
      - Cheese safe with pierced tin doors
      - Dairymaid’s painted box
      - Stone crock with an iron hasp
    hiding:
      - inside a hollow rind
      - at the bottom of a pan of whey
      - wrapped in old cheesecloth
    objects:
      - a silver cream skimmer
      - a gold cowbell
      - a cheese knife with a sapphire in the handle
    keys:
      - a key pressed into a small cheese
      - a greasy key, on a dairymaid’s ribbon
    secrets:
      - Blue mold outlines a door in the wall; push low down.
      - A huge greasy handprint marks the wall; two people must shove it.
    clues:
      - A dairymaid’s message, pricked into a rind, says that the troll’s savings are in [room].
    levers:
      - A wooden spout has a peg in it. Pulling the peg drenches everyone in [room] with whey.
    quarrels: ["This side wants a butter stamp carved with a swan, which is kept in [room]. Fetching it earns a small cheese worth 40 gp."]
    signs:
      - A long, wet sniff sounds in the dark, and the torch leans toward it.
      - Four girls are singing a churning song, without any joy.
      - Blue fur grows on the wall, and a patch of it is walking.
      - Whey trickles down the floor, and timber creaks under a great weight.
      - Something pale curls up, and springs over your head with a click.
      - Salt glitters on the floor, and huge footprints tiptoe around it.
    finds:
      - A bag of salt, enough to coat one weapon for one fight.
      - A lump of ripe rind, which will smear one person for a day.
      - A leather strap to bite on, when pricked on the Ripening Shelves.
      - A silver cheese scoop (20 gp), bent by an enormous thumb.
      - A betrothal ring (30 gp), in a note beginning “Dear Cissy.”
      - An oilcloth hood, which keeps one person dry in the Dripping Well.
    trouble:
      opens: Twelve trolls have been invited to dinner. The
      title: Twelve Guests for Dinner
      blurb: Someone leaves blue cheese rind on every doorstep in [town], and huge footprints circle the fields. Four dairymaids are missing. The best cheese in the world comes from [ruin], and the oldest there is about to have a birthday.
      village: "The wrong address: A blind troll guest (AC 5 [14], HD 6, claws d10, Mv 90, Ml 8) has lost the trail, and sniffs at doors here. She follows any cheese. Leading her astray for half a day delays the dinner by two days. Left alone, she eats someone at dusk."
      lead: "The prize cheese: A dairyman in [town] says that a carrier at [landmark] has a cheese so old and strong that no inn will let her stop."
      landmark: "The stand-in: Carrier Prue Stockdale camps nearby, well downwind, with a sixty-year cheese. She sells it for 50 gp. Swapped in the Troll’s Bed, at [ruin], it fools the troll until it is served. The sisters then eat their hostess and the cheese, and go home full."
      hook: "The early guest: A blind troll stops the party on the road, and sniffs them. She says that she is saving her appetite, and asks the way to [ruin]. She describes the menu with pleasure."
      people:
        - "Marjory Stilgoe: A cheesemonger in [town], whose daughter Cissy was stolen. She has guessed what the trail is for, and has raised 450 gp."
        - "Gammer Vinny: The troll wife, at [ruin]. Her sisters have always sneered at her cooking. She cares more for their praise than for meat."
        - "Perkin Daw: A cheese runner, at [ruin]. He renews the trail by cart and boat, and was told that it was advertising."
      town: Blue rind turns up on every doorstep, however often it is swept. People scrub themselves raw, believing that it will help. Huge footprints circle the fields.
      rumors:
        - says: Those trolls can’t bear to be cheated of a course. At the last such dinner, they ate the hostess.
        - says: Wash the whole town with lye, and they’ll never find us.
          but: Clean people are just what they smell best.
      rooms:
        - name: Trail Layer’s Nook
          role: chamber
          features: [cart]
          look: A man is loading a cart with rinds. A map is pinned to it, with a knife and fork drawn at one end.
          search: Perkin changes sides once he is told the truth. The sisters have already smelled out the way, and wade any water, so moving the trail is useless. He says that they will eat their hostess if the great cheese is missing. All thirty cheeses from the Ripening Shelves would be enough to smear the whole town. His cart hauls them fifteen miles a day.
        - name: Dining Cave
          role: hall
          features: [table]
          look: Thirteen boulders surround a stone table. A troll in a bonnet is already seated, with her napkin tucked in.
          search: Sister Grue (AC 5 [14], HD 6, hp 25, claws d10, Mv 90, Ml 8) is fasting, and fights only if struck. She heals 3 a round unless salted. She will chat with any cheese. She says that the family would come even to a dead hostess’s table, and that none of them would eat an unripe cheese.
      notes:
        Troll’s Bed: "Carrying off the hundred-year cheese ends it, as “Steal the great cheese.” The swap takes a Dexterity check, or the troll, Gammer Vinny, wakes at once. Otherwise she smells the cheat in d6 turns, unless she is hugging Prue’s cheese. She tracks the thieves by nose. Killing her ends nothing, for her sisters still come to dinner."
        Ripening Shelves: "Rubbing all thirty cheeses on the people of [town], on the day of the dinner, ends it as “Smear the town.” No other cheese fools the sisters, and they track by nose anyone who flees. Gammer Vinny smells the first cheese being moved, and comes in d6 rounds."
        Salt Lick: "There is too little salt here to ring [town]. The sisters walk around any line of it."
      wanderers:
        - "The hostess: The troll wife bustles past on her rounds. She shelves anyone smeared, and attacks anyone clean."
        - "Garnish: Two runners (AC 8 [11], HD 1, cheese wire d6, Mv 120, Ml 6) drag a bale of parsley toward the exit."
      abroad:
        - "Laying the trail: Two runners from [ruin] (AC 8 [11], HD 1, cheese wire d6, Mv 120, Ml 6) are dropping blue rind every ten paces. They have just noticed a goose girl behind them, eating it. Their rind would disguise six people as cheeses."
        - "The clean escape: A freshly bathed salt seller runs from [town], trailed by a blind troll (AC 5 [14], HD 6, claws d10, Mv 90, Ml 8). She loses him if he is rubbed with cheese. He gives salt for three weapons, to stop trolls healing."
      soon: A second sister is seen wading a ford. Farms on her way are found with the doors off.
      later: Something goes through [town] by night, pinching sleepers through the windows.
      last: Eleven huge shapes sit on the hills around [ruin], sharpening their spoons.
      endings:
        - "Steal the great cheese: Swap it for any other in the Troll’s Bed as she sleeps, and take the maids from the Dairy too. The sisters eat their hostess, and Marjory pays 450 gp. They then disperse, hungry, through the outlying farms."
        - "Smear the town: Cart off the thirty cheeses from the Ripening Shelves, and rub them on everyone on the day. The sisters pronounce [town] unripe, and go home for a century. Marjory pays 450 gp. The cheeses are spent, and the troll wife keeps any maids not yet rescued."
        - "Too late: The cheese is much admired. So is [town]."
      secret: The cheese maker is a troll, who keeps four stolen dairymaids in [ruin], a cave. These trolls hunt by nose, and take anyone rubbed with rind for a cheese that is not yet ripe. She sleeps hugging her great cheese. If it is missing, her sisters will eat her instead.
      plan:
        walls: cave
        map: A draft blows inward from 1, and carries every scent to the troll’s bed, 10.
        passages: [south-1, west-4 narrow, 1-2, 1-3, 3-4, 4-5, 3-6, 6-7 narrow, 3-8, 8-9, 8-10, 5-10 secret, 6-9]
        held: 3
        rooms:
          - {name: Scraping Place, at: "9,18", size: 6x4, shape: cave, monster: d4 searching sweetheart}
          - {name: Trail Layer’s Nook, at: "17,18", size: 4x4, shape: cave}
          - {name: Ripening Shelves, at: "8,10", size: 9x7, shape: cave, trap: Great mousetrap, treasure: {hidden: inside a hollow rind, valuables: ["a cheese knife with a sapphire in the handle, 220 gp"]}}
          - {name: Dairy, at: "0,13", size: 6x6, shape: cave, treasure: {container: Dairymaid’s painted box, valuables: ["a silver cream skimmer, 90 gp"]}}
          - {name: Press, at: "1,8", size: 4x4, shape: cave, trap: Cutting wire}
          - {name: Mold Garden, at: "18,10", size: 5x5, shape: cave, monster: d4 walking mold}
          - {name: Salt Lick, at: "24,15", size: 4x4, shape: cave, treasure: {hidden: "behind the stakes, where the troll cannot reach", valuables: ["a gold cowbell, 160 gp"], magic: ["Dairymaid’s kerchief: Its wearer has no scent at all for one hour each day."]}}
          - {name: Dripping Well, at: "11,4", size: 5x5, shape: cave}
          - {name: Dining Cave, at: "18,0", size: 9x8, shape: cave, special: A three-legged stool}
          - {name: Troll’s Bed, at: "1,0", size: 8x6, shape: cave}
  - name: The Coneygarth
    entrances:
      - "The great burrow: four feet wide, and polished by fur"
      - "The warrener’s door: behind brambles, and bolted by a rusty pin"
    rooms:
      - name: Warrener’s Lodge
        role: entrance
        features: [table]
        look: A skeleton sits at a table, gazing at nothing, with a blindfold pushed up on its forehead.
        search: His notebook reads, “Three rounds the stoat dances, then bites. A slap wakes you. I shall take just one look.” Fighting blindfold or with eyes averted is at −4. His blinkers, on the table, give +2 to the save.
      - name: Her Nest
        role: heart
        features: [nest]
        look: A white stoat, twenty feet long, pours around a nest of fur and jewelry. She rises, and begins to sway.
        search: The stoat (AC 5 [14], HD 5, hp 22, bite 2d6, Mv 180, Ml 8) dances for three rounds before biting. Watchers save or stand gazing until slapped. She chases anyone who runs. Her pelt fetches 800 gp, or half if cut by blades. The jewelry is worth 500 gp.
      - name: Net Gallery
        role: hall
        features: [web]
        look: Nets as thick as cable hang from the roof like a web. Their drawcord runs to a peg.
        search: Pulling the peg drops a net, which holds the stoat for d6 rounds. There are two, and one has a gnawed cord that a turn’s work will mend. Whoever pulls must judge the moment by ear, or save against her dance.
      - name: Larder
        role: cell
        features: [bones]
        look: A man, a woman and a pony stand among bones, smiling at the wall. Dust has settled on them.
        search: A slap wakes each. The two drovers have stood for three days, and are angry to lose the vision. They pay 40 gp once fed. Having seen the whole dance, they are proof against it for a week.
      - name: Dancing Ground
        role: chamber
        features: [circle]
        look: A circle of sand is printed with looping tracks. Hundreds of rabbits sit around it, in rows.
        search: The stoat practices here at dusk. Whoever walks the loops for a turn learns her pattern, and has +2 to save against it. Treading on a rabbit makes it scream, and she comes in d6 rounds; crossing takes a Dexterity check.
      - name: Ferret Hutches
        role: chamber
        features: [cage]
        look: A row of cages has been burst from within. The largest is labeled “Snowdrop,” and a feed scoop lies by it.
        search: The warrener fed one kit on a wizard’s meal. Two scoops remain; each doubles a small animal’s size for good, and its appetite. That kit is the stoat, who still pauses for a round, once, at her name. A belled collar, let out many times, hangs here.
      - name: Bolt Holes
        role: chamber
        features: [rubble]
        look: The wall is riddled with holes above a slope of sandy rubble. White hairs cling to all but one.
        search: The clean hole is too tight for the stoat, and shelters three people. Anyone who reaches into the others is bitten on 2 in 6, for d4. One holds a poacher’s purse, with 45 gp.
      - name: Old Buck’s Court
        role: chamber
        features: [stream]
        look: A gray, eyeless rabbit sits by a thread of stream, with one ear turning. It thumps once at the party.
        search: He has outlived all his kin by never seeing the stoat. Given greens, he rides in a pack, and thumps a round before she arrives. Silver wire from an old snare (20 gp) is cutting his leg; freeing it wins him too.
    map: The map shows the largest burrows in the knoll, where a person can stand. Rabbit holes pierce every wall.
    monsters:
      - name: stoat’s admirer
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, stick d4, Mv 120, Ml 10
        special: Was slapped awake once, and has come back. Fights anyone who carries a net.
        abilities: 0
        wants: To see the end of the dance.
        doing: [swaying with half-shut eyes, sketching the same curve again, kissing a tuft of white fur]
      - name: giant flea
        number: d6
        mind: beast
        stats: AC 6 [13], HD ½, bite d4, Mv 150, Ml 7
        special: On a hit, save or scratch, at −2, for a turn.
        abilities: 1
        wants: Blood.
        doing: [springing from wall to wall, rummaging in shed fur, "squatting, round and full"]
      - name: feral ferret
        number: d4
        mind: beast
        stats: AC 7 [12], HD 1, bite d4, Mv 150, Ml 8
        special: Runs inside clothing on a hit. Comes to a whistle.
        abilities: 0
        wants: The stoat’s leavings.
        doing: [dragging a rabbit backward, popping out of a hole, trailing a rotten leash]
    traps:
      - {name: Warrener’s snare, sign: "A loop of brass wire stands open, beside a bent sapling prop.", effect: "Step through it: save or be jerked against the roof for [damage]."}
      - {name: Honeycombed floor, sign: "The sand is pocked with holes, and sags.", effect: "Walk on it: save or plunge to the hip, for [damage]."}
      - {name: Tip trap, sign: "A plank lies too neatly across the way, with a pin through its middle.", effect: "Pass the pin: the plank tips into a stone pit, for [damage]; save to leap off."}
    specials:
      - {look: "A black tail tip, as long as an arm, lies in the sand.", search: "Twirled, it holds one creature’s gaze for a round (save). The twirler must also save, or gaze too."}
      - {look: "A pot of yellow musk is stoppered with wax.", search: "Smaller beasts flee from whoever wears it today. The stoat smells a rival, and attacks that person first."}
    containers:
      - Warrener’s ferret box
      - Pelt press with iron screws
      - Tinker’s trunk, dragged in whole
      - Sandy wicker game hamper
    hiding:
      - an arm’s length down a rabbit hole
      - under a drift of white fur
      - in a rolled purse net
    objects:
      - a silver ferret muzzle
      - a pair of jeweled spectacles
      - a rabbit’s foot mounted in gold
    keys:
      - a key in an old brass snare
      - a key on a ferret’s collar
    secrets:
      - A rabbit hole in the wall has a handle inside; pull it.
      - White hairs are caught in a crack in the wall; dig there.
    clues:
      - A poacher’s marks on the wall show that he cached something in [room].
    levers:
      - A cord runs along the roof. Pulling it dumps sand into [room], where nothing can be seen for two rounds.
    quarrels: ["This side wants the warrener’s bone whistle, which is kept in [room]. Fetching it earns a silver coney skin worth 50 gp."]
    signs:
      - A rabbit sits in the path, gazing ahead, and can be stepped over.
      - The walls are polished, and smell strongly of musk.
      - Soft feet patter in a looping rhythm that you long to hear again.
      - One thump sounds through the sand, and then a waiting silence.
      - A white hair lies here, as long as an arm and as fine as silk.
      - Something the size of a fist leaps by, and leaves an itch.
    finds:
      - A netting needle and twine; it mends the Net Gallery’s cord in a round.
      - A bunch of dandelions, enough to win over the Old Buck.
      - A pearl earring (35 gp), caught in a tuft of white fur.
      - A poacher’s peaked hood, worth +2 to save against the dance.
      - A ferret’s silver muzzle (15 gp), burst at the hinge.
      - A handful of shed ermine, worth 10 gp to a furrier.
    trouble:
      opens: Each dusk a dancer leads a few more
      title: Do Not Watch the Dancer
      blurb: Each dusk a woman in white dances at the edge of [town], and some of those who watch her walk away smiling. None has come back. Their tracks lead to [ruin], where thousands of rabbits sit perfectly still.
      village: "The walkers: Four smiling people from [town], who have lost their way, pass through here at night, barefoot and bleeding. A slap wakes each, and their families pay 10 gp a head. One, Nell Farrow, saw something long and white dancing behind the dancer."
      lead: "The warrener’s daughter: A poacher in [town] says that a woman at [landmark] grew up at [ruin], and once kept a white kit in her apron."
      landmark: "The old apron: Bess Warrender snares rabbits hereabouts. She lends the apron in which she nursed the stoat, if the party swears not to kill her pet. In Her Nest, at [ruin], the stoat lays her head in it for three rounds, long enough to be belled."
      hook: "The slap: The party is slapped awake on a dark road, a mile from where they stopped to watch a woman dance. Six others have walked on toward [ruin]. The slapper is a blind fiddler."
      people:
        - "Tam Ockenden: The blind fiddler, in [town]. He played for Sabine, and loves her. The families of the lost will pay 450 gp to end the dancing."
        - "Sabine Corrow: The dancer, at [ruin] by day. She was hissed off every stage, and is now the best alive. She never watches the feeding."
        - "Alderman Rusholt: A furrier in [town], whose son walked away. He wants the stoat dead and the dancer hanged, and adds 200 gp for both."
        - "Snowdrop: The great stoat, at [ruin]. She wants an audience, and then her dinner."
      town: People go about at dusk with sacks on their heads, and someone always peeps. Those who were slapped awake sit and cry. Children practice the steps.
      rumors:
        - says: A sheep bell rang in the middle of it, and I nearly woke up. That dance can’t abide a bell.
        - says: It’s only the girl. Lock her up, and it’s over.
          but: The stoat has learned the way, and will come alone.
      rooms:
        - name: Waiting Audience
          role: chamber
          features: [pews]
          look: Eleven people from the town sit on pews of packed sand, with their hands raised to clap.
          search: Each wakes at a slap. One is eaten nightly, and Sabine brings more. Rusholt’s son is among them, and recalls that the spell faltered whenever a sheep bell rang. The belled collar in the Ferret Hutches would spoil the stoat’s dance for good. Buckling it takes two rounds, if she is netted or Sabine holds her gaze.
        - name: Practice Room
          role: hall
          features: [pillars]
          look: A thin woman in white fur turns between sandstone pillars. It is hard to look anywhere else.
          search: Sabine (AC 6 [13], HD 3, hp 11, knife d4, Mv 150, Ml 8) makes watchers save at +2, or follow her until slapped. Her cry brings the stoat in d6 rounds. If led to see the bones in the Larder, or told that Tam wants her home, she breaks down. She will help to bell her teacher, but never to kill her.
      notes:
        Practice Room: "If Sabine is killed or jailed, the stoat comes to [town] alone."
        Net Gallery: "Killing the netted stoat ends it, as “Take the pelt.” Buckling the belled collar on her instead takes two rounds, and ends it as “Bell her.”"
        Her Nest: "Killing her here also ends it, as “Take the pelt.” If Sabine holds her gaze, she can be collared without a net, as “Bell her.” Held by a gaze or an apron, she still bites once at whoever fastens the collar."
        Ferret Hutches: "This is the collar for “Bell her.” Once the stoat wears it, her dance entrances nobody. Other bells give only +2 to the save."
      sides:
        stoat kit: "The kits fight for the great stoat, but dance too badly to take her place."
      wanderers:
        - "Latecomers: Three smiling people from [town] walk toward the nest. They resist being turned, until slapped."
        - "The understudy: A stoat kit (AC 6 [13], HD 2, bite d6, Mv 150, Ml 7) wears a ribbon, and bites whoever fails to clap."
      abroad:
        - "First steps: Two stoat kits from [ruin] (AC 6 [13], HD 2, bite d6, Mv 150, Ml 7) are dancing, badly, for a plowboy who stands and gapes. Watchers save or lose a round. The kits stop to bow if anyone claps, and bite anyone who laughs."
        - "The hooded family: Five people with sacks on their heads are groping away from [town] on one rope, straight toward a sheer drop. If turned aside, they give the party their leader’s sheep bell. It adds 2 to saves against the dance at [ruin]."
      soon: A whole wedding party walks out of [town]. Their shoes are found along the road.
      later: Something long and white is seen on the roofs, looking over the ground. The watchman who saw it has not moved since.
      last: Someone has swept the widest street in [town], and set out lanterns. People are bringing chairs.
      endings:
        - "Take the pelt: Net the stoat in the Net Gallery, and kill her. The families pay 450 gp, and Rusholt his 200 if Sabine hangs. Unchecked, the rabbits strip every field for miles."
        - "Bell her: In the Net Gallery or Her Nest, buckle on the collar from the Ferret Hutches. She can entrance nobody, and goes back to chasing rabbits and sheep. The families pay 450 gp. The pelt is lost, and Sabine slips away with the dance."
        - "Too late: It is the most beautiful thing that [town] has ever seen. The stoat takes months to finish the audience."
      secret: "[ruin] is a rabbit warren, and the stoat is twenty feet long, a dead warrener’s overfed pet. Whoever watches her dance stands gazing until slapped or eaten. Eleven townsfolk are still alive there, and she eats one nightly. The warrener’s nets would hold her, and her old belled collar would spoil the dance. Sabine and her followers dance any distance in hours, even over water."
      plan:
        walls: cave
        map: Rooms 1 and 2 were the warrener’s, and the rest are burrows in the sandstone.
        passages: [north-4, west-1 stuck, 1-2 door, 1-3, 3-4, 4-5 narrow, 3-6, 6-7, 5-8, 6-9, 8-10, 3-10, 9-10 secret]
        held: 3
        rooms:
          - {name: Warrener’s Lodge, at: "0,5", size: 5x4, treasure: {container: Pelt press with iron screws, valuables: ["twelve silver coney pelts, 180 gp"]}}
          - {name: Ferret Hutches, at: "0,0", size: 5x4, monster: d4 feral ferret, treasure: {container: Warrener’s ferret box, valuables: ["a silver ferret muzzle, 90 gp"], magic: ["Warrener’s purse net: Pegged over a doorway, it holds the first man-sized or smaller creature through for d4 rounds. It can be used again."]}}
          - {name: Net Gallery, at: "7,6", size: 11x3, shape: ragged}
          - {name: Bolt Holes, at: "10,0", size: 6x4, shape: cave, monster: d6 giant flea, trap: Warrener’s snare}
          - {name: Old Buck’s Court, at: "18,0", size: 4x4, shape: cave, special: A black tail tip}
          - {name: Dancing Ground, at: "6,11", size: 8x8, shape: cave, trap: Honeycombed floor}
          - {name: Waiting Audience, at: "0,12", size: 5x6, shape: cave}
          - {name: Larder, at: "23,4", size: 4x4, shape: cave, treasure: {hidden: under a drift of white fur, valuables: ["a pair of jeweled spectacles, 200 gp"]}}
          - {name: Practice Room, at: "15,17", size: 7x5, shape: cave}
          - {name: Her Nest, at: "19,9", size: 8x7, shape: cave}
  - name: Midwife’s Knowe
    entrances:
      - "The foxglove door: it opens to three knocks, and stays open if iron is left in it"
      - "The horse’s way: walk backward along the hoofprints, into the bank itself"
    rooms:
      - name: Marble Stair
        role: entrance
        features: [statue]
        look: A gilded statue of a footman bows beside a spotless carpet. There is a smell of wet earth.
        search: "Truly this is a stump and a strip of bog. Anyone on the carpet sinks to the knee; remarking on it alerts the court. A skull under the moss has a warning scratched on it: “Admire everything.”"
      - name: Royal Nursery
        role: heart
        features: [beds]
        look: A baby screams in a silk cradle, and a sleepless queen lies in bed beside it. A gray-faced countrywoman walks up and down.
        search: The midwife, Joan Tappenden, has the box of ointment, with six doses. She dares not admit to using it, or touch the silk, which is really nettles. Bedding the baby in real wool quiets it and frees her; she gives the box. The queen (AC 5 [14], HD 4, hp 16, thorn d6, Mv 150, Ml 8) allows the change only if nobody mentions nettles.
      - name: Presence Chamber
        role: hall
        features: [pillars]
        look: Eight lovely courtiers stroll among crystal pillars. One asks what the party thinks of the ceiling.
        search: The courtiers (AC 5 [14], HD 2, hp 9, thorn d6, Mv 150, Ml 8) are truly shriveled things in moleskin. They test guests by offering a toad as a peach. Anyone caught seeing truly is attacked, and a hit blinds the anointed eye for good (save, or −1 to hit). Flatterers may go anywhere.
      - name: Treasury
        role: chamber
        features: [chest]
        look: Gold spills from a chest and lies in drifts across the floor. It rustles faintly.
        search: Nearly all is beech leaves. An anointed eye finds the real 900 gp in a turn; anyone else gets 10 gp of it in each sackful. Real coins also sink in water. A courtier looks in on 2 in 6, to see who is being choosy.
      - name: Banquet
        role: chamber
        features: [table]
        look: A table shines with roast swan and sugared fruit. At one end sits a plain brown loaf.
        search: "The feast is toadstools: an eater saves or cannot find the way out for a day. The loaf is real, and is the midwife’s ration. A note under it reads, “The child has a rash all down its back. Bring wool.”"
      - name: Gallery of Eyes
        role: chamber
        features: [shelves]
        look: Jewels lie in pairs and singly along velvet shelves. They seem to turn as the party moves.
        search: These are nine stolen eyes, in acorn cups. Each still sees truly, for a turn, if held to the forehead. An eye put back in its socket takes root, and the owners would pay 30 gp each. Courtiers notice a gap within the hour.
      - name: King’s Stable
        role: cell
        features: [cage]
        look: A black stallion stands in a golden cage of a stall. It is weeping.
        search: This is the midwife’s husband, who came after her. Removing the bridle restores him, but he kicks for d6 unless first called by his name, Will, which the midwife can supply. He has a real wool coat. The bridle turns one more wearer into a horse, then snaps.
      - name: Hall of Mirrors
        role: chamber
        features: [pool]
        look: A sheet of polished silver lies in the floor, like a still pool. A small harp stands in the middle.
        search: "It is a pool, ten feet deep: anyone in armor who steps out takes d6 before scrambling back. Its reflections show everything as it truly is. The harp (120 gp) is real. Stepping stones lead to it, disguised as a row of cushions."
    map: The map shows the caves as they truly are. To an unanointed eye, each is a room of a palace.
    monsters:
      - name: fairy page
        number: d4
        mind: person
        stats: AC 6 [13], HD 1, pin d4, Mv 150, Ml 6
        special: Has not slept for a year. Cold iron makes it flee.
        abilities: 0
        wants: An hour of quiet.
        doing: [stuffing moss into both ears, carrying a leaf on a cushion, yawning behind a lace cuff]
      - name: lapdog toad
        number: d2
        mind: beast
        stats: AC 7 [12], HD 2, bite d8, Mv 60, Ml 8
        special: Looks like a tiny spaniel. Surprises the unanointed on 5 in 6.
        abilities: 1
        wants: Fingers.
        doing: [begging with a wet gulp, wearing a silk bow, catching a moth from six feet away]
      - name: wooden stock
        number: d4
        mind: mindless
        stats: AC 6 [13], HD 1, club d4, Mv 60, Ml 12
        special: A log, made to replace a stolen person. Takes on an attacker’s face.
        abilities: 0
        doing: [practicing a human cough, shedding bark from one cheek, smiling at the wall]
    traps:
      - {name: Painted balcony, sign: "A gilt floor is oddly free of footprints, and a draft rises through it.", effect: "Step on it: it is a hole. Save or fall for [damage]."}
      - {name: Velvet curtain, sign: "A red curtain hangs here, with a wren impaled on its fringe.", effect: "Push through: it is blackthorn, and does [damage]; save for half."}
      - {name: Chandelier, sign: "A chandelier drips steadily, and grit falls from its chain.", effect: "Slam or shout beneath it: a stalactite drops for [damage]; save to dodge."}
    specials:
      - {look: "A four-leaved clover grows from a crack.", search: "Worn in the hat, it shows things truly for one turn. Any fairy who sees it attacks."}
      - {look: "A foxglove stands in a vase, ringing faintly.", search: "A flower worn on a finger picks one lock. The wearer’s heart then stumbles: save or take d4."}
    containers:
      - Jeweled casket that feels like bark
      - Midwife’s black traveling box
      - Stolen christening chest
      - Ivory coffer smelling of toadstools
    hiding:
      - under a drift of beech leaves
      - inside a puffball
      - beneath a cushion of wet moss
    objects:
      - a real gold rattle
      - an acorn cup carved from one emerald
      - a cobweb shawl sewn with seed pearls
    keys:
      - a twig that feels like an iron key
      - a key hung inside a foxglove
    secrets:
      - A tapestry on the wall is damp; shut both eyes, and walk through.
      - A snail trail crosses the wall in an arch; knock three times.
    clues:
      - A one-eyed servant’s sampler shows something real, hidden among the shams in [room].
    levers:
      - An iron horseshoe hangs on a pivot. Turning it strips the glamour from [room] for a turn.
    quarrels: ["This side wants the midwife’s horn thimble, which is kept in [room]. Fetching it earns 40 gp, guaranteed not to be leaves."]
    signs:
      - A baby is screaming, hoarsely, as if it had been at it for a year.
      - The marble wall is soft and damp, and a worm comes out of it.
      - Gold chinks somewhere, with a rustle like an autumn wood.
      - A horse is sobbing, and trying to say a woman’s name.
      - A lapdog in a ribbon hops past, and catches a fly with its tongue.
      - A strong perfume of roses does not quite hide a smell of bog.
    finds:
      - A hank of real wool, just enough to line the Royal Nursery’s cradle.
      - An iron nail, which keeps the foxglove door from closing.
      - A smear of ointment in a snail shell; it shows truly for one turn.
      - A purse of fifty coins; by daylight, 12 gp and thirty-eight leaves.
      - A real silver thimble (8 gp), which a courtier was using as a cup.
      - A dock leaf, which quiets the baby for three rounds.
    trouble:
      opens: Everyone is eating well, and everyone is starving
      title: Starving at Full Tables
      blurb: The larders of [town] are full, the dinners are excellent, and everyone is wasting away. Only the pigs refuse to eat. Behind a little door at [ruin] is a palace, heaped with gold, where a baby never stops crying.
      village: "The bad coin: Col Hebden has come here to buy food for [town], with gold that a little man dropped. It has turned to leaves, and he is seized. Whoever pays his 20 gp debt learns that fairy coins float, and real ones sink."
      lead: "The midwife’s sister: A spinner in [town] says that the missing midwife’s sister waits at [landmark], with a parcel that she dares not deliver."
      landmark: "The parcel: Prue Ashby waits nearby, with a lambswool blanket woven to look like silk. She gives it for a promise to bring home her sister Joan, the midwife, and Joan’s husband, Will. In the Royal Nursery at [ruin], the queen accepts it, and never asks the giver to foster her child."
      hook: "The good dinner: After a fine meal, the party wakes ravenous, and one coughs up a beech leaf. A one-eyed beggar, Nan Sallow, says that their rations have gone to [ruin] with all the rest."
      people:
        - "Nan Sallow: A beggar in [town], who once saw truly. She knows fairy manners: never thank them, and never notice anything."
        - "Baker Humbert Loxbeare: Keeper of the common store in [town]. He is accused of adulterating the flour, and will give 400 gp to have the food back."
        - "Lord Teasel: The queen’s steward, at [ruin]. He honestly thinks that mortals cannot tell the difference, and so have lost nothing."
      town: The stalls are heaped with food, and the people are hollow-cheeked. Belts have new holes. Nobody regains hit points here, and the pigs refuse to eat.
      rumors:
        - says: I saw a little man roll a hazelnut out of the granary, toward [ruin]. It left a rut like a wagon’s.
        - says: It’s a wasting sickness. Eat all that you can, and keep your strength up.
          but: The food is leaves and moss.
      rooms:
        - name: Kitchen
          role: chamber
          features: [hearth]
          look: A stolen cook sits by a hearth of painted flames, with nothing to do.
          search: She says that the town’s food is packed into three hazelnuts, which pour it all out when cracked. Once they are cracked in the town, its food can never be charmed again. What strangers find to eat elsewhere stays real. She adds that whoever quiets the baby will be asked to be godparent, and may name one gift from these caves.
        - name: Nut Store
          role: hall
          features: [crates]
          look: Thousands of golden caskets are stacked in crates. A thin lord with a wand is counting them.
          search: The caskets are hazelnuts. An anointed eye, or one from the Gallery of Eyes, finds the three full ones in a turn; each weighs forty pounds. Lord Teasel (AC 4 [15], HD 4, hp 16, wand d6, Mv 150, Ml 8) blinds one eye of anyone who picks correctly, for good (save, or −1 to hit). He runs to the nursery if the screaming stops.
      notes:
        Royal Nursery: "The queen refuses the party’s own wool as filthy. She allows Prue’s blanket, or wool found in her own halls, such as Will’s coat in the King’s Stable. When the screaming stops, Lord Teasel runs in to ask how the party knew, and attacks anyone who tells the truth. Whoever quieted the baby may name one gift from these caves. First that person must eat a toad, served as a peach, and save vs. poison. On a failure the eater gags, Teasel attacks, and somebody else must eat in that person’s place. Asking for the town’s food then ends it, as “Stand godparent.” Otherwise the fairies eat it at their feast."
        Nut Store: "Cracking the three full hazelnuts in [town] ends it, as “Steal the nuts.” They must first be carried out past the courtiers, who give up the chase at the door."
      wanderers:
        - "Porters: Four fairies (AC 6 [13], HD 1, pin d4, Mv 150, Ml 6) carry in a ham. It is the party’s own."
        - "The taster: A courtier (AC 5 [14], HD 2, thorn d6, Mv 150, Ml 8) offers two buns, and attacks whoever picks the real one."
      abroad:
        - "The exchange: Four fairies (AC 6 [13], HD 1, pin d4, Mv 150, Ml 6) are unloading a dozing carrier’s hams for [ruin], and hanging up moss instead. They attack anyone who is seen to notice. Iron scatters them, and they drop a real ham."
        - "The wise pig: A farmer is driving a thin sow out of [town], to be rid of a beast that will not eat. She costs 3 gp. She is never fooled by fairy seeming, and at [ruin] she walks around false floors and roots out whatever is real."
      soon: People faint at their work in [town]. The cows go dry on mangers full of hay.
      later: A mob wrecks Humbert’s ovens. The children have stopped playing, and their bellies swell.
      last: "[town] holds a great dinner to build up the sick. Few can walk to it."
      endings:
        - "Stand godparent: Quiet the baby in the Royal Nursery with the coat from the King’s Stable, and ask for the town’s food. It is back overnight, Humbert pays 400 gp, and the midwife goes free. In seven years the godparent must foster the child."
        - "Steal the nuts: Carry the three full hazelnuts out of the Nut Store, past the courtiers, and crack them in [town]. Humbert pays 400 gp, and a nut holds 200 gp of fairy wine besides. Ever after, one in ten of the party’s coins turns to a leaf."
        - "Too late: [town] starves to death at full tables. Travelers say that it still looks prosperous."
      secret: "[ruin] is a wet cave that looks like a palace, and its fairies blind anyone who sees through it. The baby cries because its silk bedding is really nettles, as the captive midwife knows. Whoever quiets it may name a gift. The stolen food is packed in three hazelnuts. Food changes even once swallowed, wherever the townsfolk go to eat."
      plan:
        walls: cave
        map: The plan shows the caves as they truly are, but visitors see marble halls.
        passages: [south-1 door, east-4, 1-2 stairs, 2-3, 3-4, 2-5, 5-6, 2-7, 3-8 door, 6-9, 7-10, 2-9 secret, 9-10]
        held: 5
        rooms:
          - {name: Marble Stair, at: "11,18", size: 4x4, shape: cave, trap: Chandelier}
          - {name: Presence Chamber, at: "8,9", size: 9x7, shape: cave}
          - {name: Gallery of Eyes, at: "19,10", size: 3x7, shape: cave, trap: Velvet curtain, treasure: {hidden: beneath a cushion of wet moss, valuables: ["an acorn cup carved from one emerald, 220 gp"]}}
          - {name: King’s Stable, at: "23,17", size: 4x4, shape: cave}
          - {name: Banquet, at: "1,14", size: 6x6, shape: cave, special: A foxglove}
          - {name: Kitchen, at: "0,8", size: 4x4, shape: cave, treasure: {container: Midwife’s black traveling box, valuables: [80 gp in fees], magic: ["Midwife’s iron scissors: Hung open over a sleeper, they keep off all charms and curses until dawn."]}}
          - {name: Hall of Mirrors, at: "16,2", size: 6x6, shape: cave, monster: d2 lapdog toad}
          - {name: Treasury, at: "24,8", size: 4x4, shape: cave, monster: d4 wooden stock}
          - {name: Nut Store, at: "2,1", size: 6x6, shape: cave}
          - {name: Royal Nursery, at: "9,0", size: 6x5, shape: cave, treasure: {container: Stolen christening chest, valuables: ["a real gold rattle, 180 gp"]}}
  - name: Barghest Ghyll
    entrances:
      - "The ravine mouth: follow the chain in; when it twitches, the hound is coming"
      - "The feeders’ hole: a shaft from the moor, with a rope and a sheep sling"
    rooms:
      - name: Old Reach
        role: entrance
        features: [bones]
        look: Bones lie in curved rows, like tide marks. A chain as thick as a wrist runs through them.
        search: Each row was once the limit of the chain. Touching it brings the hound in d6 rounds, and it rattles two rounds before he appears anywhere. The bones here wear 200 gp in rings, which take two turns to gather.
      - name: The Stake
        role: heart
        features: [pillars, bones]
        look: A black hound with eyes like saucers lies among bones. His chain ends at an iron pillar, in one silver link.
        search: The hound (AC 4 [15], HD 6, hp 27, bite 2d6, Mv 180, Ml 12) is harmed only by magic, but chases anything that moves. The first link is a silver dog collar (200 gp). Unbuckling it takes three rounds, and ends him. The bones here wear 500 gp in rings.
      - name: Stone Forest
        role: hall
        features: [stalagmites]
        look: Stalagmites stand thick as trees. The stoutest has a spiral groove worn around it, with ram’s wool in the groove.
        search: Five circuits of the stout one wind the hound tight until dawn. A runner needs a round and a Dexterity check for each; failure allows him a bite. Meat swung around it on a rope works as well, from on top.
      - name: High Ledge
        role: cell
        features: [rubble]
        look: A boy lies on a ledge above a slope of rubble. Claw marks stop a hand’s width below him.
        search: Kit Ravock followed a lost lamb, and has been here two days. The ledge holds four people, and the hound cannot climb. Kit has seen him chase a bat for an hour. His mother, at the nearest farm, will give 90 gp.
      - name: Forge of Links
        role: chamber
        features: [forge]
        look: A cold forge stands ready, with no smith. A half-formed link lies on the anvil, with a name appearing on it.
        search: The name is that of whoever in the party has fewest hit points, and the hound attacks that person first. Scratching in another name changes his choice. A hammer here counts as a magic weapon (d6), and crumbles in daylight.
      - name: Master’s Grave
        role: chamber
        features: [tomb]
        look: A shepherd is carved on a rough tomb, with a dog at his feet. The stone dog has been licked smooth.
        search: The hound was chained here to guard his master’s grave, and nobody came back. The inscription gives his name, Moss. Called by it, he stands still for a round, once for each caller. Opening the tomb brings him at once; it holds a crook.
      - name: Drinking Place
        role: chamber
        features: [pool]
        look: A black pool shows the party’s reflections. One of them has no face.
        search: The hound drinks here at noon, for a turn. The faceless person will be hit by his next bite, unless that person throws something precious in. Earlier offerings, 60 gp, lie in reach; taking them blanks the taker’s face too.
      - name: Meat Hole
        role: chamber
        features: [cage]
        look: A wicker cage hangs on a rope from a hole in the roof. A live sheep stands in it, above a red stain.
        search: People up on the moor feed the hound a sheep every few days, to lengthen his chain. Forty feet of rope and half a carcass can be had here. Two tugs make the feeders haul up the cage, whatever is in it.
    map: The map shows the caves at the head of the ravine. The hound’s chain reaches every part of them.
    monsters:
      - name: bereaved farmer
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, scythe d6, Mv 120, Ml 7
        special: Believes that a blessed scythe will work. It will not.
        abilities: 0
        wants: The link that bears a brother’s name.
        doing: [whetting a blade very quietly, reading names off the chain, measuring the floor with string]
      - name: shed shadow
        number: d2
        mind: mindless
        stats: AC 6 [13], HD 2, bite d6, Mv 150, Ml 12
        special: Cast off by the hound. Its bite puts out the victim’s light.
        abilities: 1
        doing: [padding along the wall, scratching without a sound, stretching longer and longer]
      - name: ghyll raven
        number: d6
        mind: beast
        stats: AC 7 [12], HD ½, beak d3, Mv 10 fly 180, Ml 5
        special: Mimics a rattling chain, to scare people into dropping food.
        abilities: 0
        wants: Eyes, or bread.
        doing: [tugging a ring off a bone, clanking like dragged iron, repeating somebody’s last words]
    traps:
      - {name: Whipping slack, sign: "A loop of chain lies across the floor, over a bright groove.", effect: "Step inside the loop: it snaps straight for [damage]; save to jump."}
      - {name: Sawn column, sign: "A stone column has been worn to a wrist’s thickness.", effect: "Brush against it: it topples for [damage]; save to dodge."}
      - {name: Wolf iron, sign: "Rusty jaws show under a scatter of wool.", effect: "Tread there: a farmer’s trap shuts for [damage]; save to snatch the foot away."}
    specials:
      - {look: "A leather ball lies here, chewed almost in half.", search: "Thrown, it draws any dog away for d4 rounds. The dog then brings it back to the thrower."}
      - {look: "A broken link lies on the floor, whispering.", search: "Its holder cannot be surprised in these caves, but must save to do anything except flee on first seeing the hound."}
    containers:
      - Tooth-marked iron strongbox
      - Carrier’s trunk trailing a harness
      - Shepherd’s tar and salve chest
      - Kennel box with a barred lid
    hiding:
      - buried like a bone
      - under a mat of black hair
      - in a groove worn by the chain
    objects:
      - a silver dog whistle
      - a gold mourning ring with a hound’s head
      - a drover’s horn mounted in silver
    keys:
      - a key rusted to a loose link
      - a key in a gnawed glove
    secrets:
      - Claw marks cover one patch of wall; scratch there, and whine.
      - An iron ring is set in the wall; give it five turns.
    clues:
      - A dying man has drawn in soot where he threw his pack, in [room].
    levers:
      - A winch is hooked to a spur of chain. Turning it rattles iron in [room], where any living person takes it for the hound and checks morale.
    quarrels: ["This side wants a chain link that bears a woman’s name, which is kept in [room]. Fetching it earns 40 gp and a leg of mutton for bait."]
    signs:
      - A chain lies along the floor, and slowly draws itself straight.
      - The rock is polished in a band, at the height of a dog’s neck.
      - A hammer rings once on an anvil, and there is no glow of a fire.
      - A sheep bleats overhead, and a rope creaks as it turns.
      - A long tongue is rasping on stone, patiently, over and over.
      - A dog’s shadow lies against the wall, with no dog to cast it.
    finds:
      - A brass tag reading “Moss”; the name stops the hound for a round.
      - A ham bone on ten feet of cord, for swinging in the Stone Forest.
      - A gold ring (30 gp), on a finger bone that is still pointing out.
      - A steel scriber, for changing the name in the Forge of Links.
      - A silver locket (20 gp), precious enough for the Drinking Place.
      - A broken link with a name on it; that family would give 15 gp.
    trouble:
      opens: Every dog in town is turning black, and
      title: Good Dogs Gone Black
      blurb: Every dog in [town] is turning black, and growing. They sit in rows at dusk, facing the hills, and are forgetting their names. At [ruin] a chain drags over the rocks, among the bones and rings of those who came too close.
      village: "The runaway: Pip Sowden has fled here from [town] with his terrier, now as big as a sheep. People want it drowned. If they are talked down, it goes with the party to [ruin], and will draw off the chained hound for three rounds, once."
      lead: "The shepherd’s heir: A saddler in [town] says that a drover at [landmark] descends from the black hound’s master, and has the old man’s whistle."
      landmark: "The master’s whistle: Drover Ann Ravenscar rests her herd nearby. She lends a bone whistle, for a promise that the hound will be freed. Blown at the Stake, in [ruin], it makes the hound lie down for two turns. Freed afterward, he keeps his mate from hunting people."
      hook: "The old dog: A spaniel as big as a calf drops its own collar at the party’s feet, and whines. It leads them to its small owner, then points its nose toward [ruin], shaking with the effort of being good."
      people:
        - "Annis Holroyd: A smith in [town], whose great-grandfather made the stake. She knows that it draws out if turned backward. The dog owners have given her 450 gp."
        - "The Gray Wife: The she-hound, at [ruin] by day. She speaks, slowly. She has searched for ninety years, and her mate no longer knows her."
        - "Dunstan Crathorne: The dogcatcher of [town]. He wants every dog killed now, and has been bitten by six that saw him coming."
      town: The dogs sit in rows at dusk, facing the hills, and none barks. Children still hug them. Leashes have been replaced with cart chains.
      rumors:
        - says: There’s a silver collar at [ruin] that will bind any such beast. It made that hound what he is.
        - says: Poison the dogs, and we’re safe.
          but: Any that die rise the next night, and only magic harms them.
      rooms:
        - name: Smith’s Confession
          role: chamber
          features: [rubble]
          look: A rusted wrench, as long as a man, lies in the rubble. Words are punched along its handle.
          search: They read, “I chained a good dog, for pay. Two can turn the stake backward in a turn, and he goes free. Or put his collar on another, who will be bound in his place.” The hound must be kept away for either.
        - name: Gray Wife’s Couch
          role: hall
          features: [nest]
          look: A gray hound as tall as a pony lies in a nest of dog collars. Her muzzle is torn by fresh bites.
          search: The Gray Wife (AC 4 [15], HD 6, hp 26, bite 2d6, Mv 180, Ml 10) is harmed only by magic. She cannot touch iron or silver, and will release the dogs if her mate is freed. She calls them nightly from the moor above, and they hear at any distance. She sleeps from noon for three hours. Collaring her takes one hit, at +4 while she sleeps, and leaves her powerless.
      notes:
        The Stake: "Turning the stake backward with the wrench ends it, as “Draw the stake.” One of the two turners must pass a Strength check, and each try takes a turn. Unbuckling the link does not free the town’s dogs; it only begins “Collar her.”"
        Stone Forest: "Winding the hound tight here keeps him from the Stake, as both “Draw the stake” and “Collar her” need. He has been wary since his mate came. Swung meat fools him for three circuits only, and a runner must do the last two."
        Gray Wife’s Couch: "Putting the hound’s silver collar on her ends it, as “Collar her.” The town’s dogs recover. Killing her does as well, but the chained hound breaks loose at the next dusk."
      wanderers:
        - "Runaways: Three black dogs (AC 7 [12], HD 2, bite d6, Mv 150, Ml 8) from [town] bar the way. A firm “Home!” makes them check morale."
        - "The duet: Two howls meet in the dark. Hirelings check morale, and every flame burns blue."
      abroad:
        - "The lesson: Three black dogs (AC 7 [12], HD 2, bite d6, Mv 150, Ml 8), on their way to [ruin], have treed a tinker. Their collars read Button, Duchess and Mop. Each checks morale if called by name, and slinks home on a failure."
        - "The butcher’s boy: A boy is running from [town] with a tray, while forty silent dogs walk behind him. He gives it to whoever boosts him over a wall. It holds three ham bones, and each distracts a hound at [ruin] for a round."
      soon: The dogs of [town] stop eating, and their eyes shine. One kills a horse.
      later: Dunstan drowns a dozen dogs. They are back by morning, dripping, outside his door.
      last: Every dog in [town] lies down across its owner’s threshold, facing inward.
      endings:
        - "Draw the stake: Wind the hound around a stalagmite in the Stone Forest, and use the smith’s wrench at the Stake. The pair leave, the dogs recover, and Annis pays 450 gp. Two barghests now hunt the high roads."
        - "Collar her: Unbuckle the first link at the Stake, which destroys the hound. Carry this silver collar to the Gray Wife’s Couch, and collar her before she wakes. The dogs recover, and Annis pays 450 gp. A new chain grows from the collar, one link long."
        - "Too late: Three hundred black dogs go through [town] in a night, then follow her to the next place."
      secret: The she-hound’s mate was a shepherd’s dog, chained to guard a grave and forgotten. He is now a barghest, which only magic harms, and each kill lengthens his chain. Its first link is his silver collar, which would bind another as well. A wrench in the cave can unscrew the stake. Penned dogs break out. A general cull starts the killing early.
      plan:
        walls: cave
        map: The chain runs from the stake in 10, through 3 and 1, and out into the ravine; the feeders’ hole is in the roof of 5.
        passages: [south-1, west-5, 1-2 narrow, 1-3, 3-4, 4-5, 3-6, 6-7, 7-9, 3-10, 10-8, 4-8, 9-10 secret]
        held: 4
        rooms:
          - {name: Old Reach, at: "9,17", size: 8x5, shape: cave, trap: Whipping slack}
          - {name: High Ledge, at: "19,18", size: 3x3, shape: cave, treasure: {container: Carrier’s trunk trailing a harness, valuables: ["a drover’s horn mounted in silver, 150 gp"]}}
          - {name: Stone Forest, at: "8,8", size: 10x8, shape: cave, trap: Sawn column}
          - {name: Drinking Place, at: "2,8", size: 5x5, shape: cave}
          - {name: Meat Hole, at: "0,15", size: 5x5, shape: cave, monster: d6 ghyll raven}
          - {name: Forge of Links, at: "20,11", size: 5x4, shape: cave, monster: d2 shed shadow, treasure: {hidden: "behind the forge, buried like a bone", valuables: ["a gold mourning ring with a hound’s head, 170 gp"]}}
          - {name: Smith’s Confession, at: "24,6", size: 4x4, shape: cave}
          - {name: Master’s Grave, at: "2,1", size: 5x5, shape: cave, special: A leather ball, treasure: {hidden: under the stone dog’s paws, valuables: [120 gp in a shepherd’s purse], magic: ["Shepherd’s salve: A dab heals a common beast of d8, and it will not attack the healer that day. There are four dabs."]}}
          - {name: Gray Wife’s Couch, at: "19,0", size: 6x5, shape: cave}
          - {name: The Stake, at: "9,0", size: 8x6, shape: cave}
  - name: The Dale Table
    entrances:
      - "The front door: a bell pull brings the butler, who admits anyone with a gift"
      - "The cat flap: two feet square, and level with the ground"
    rooms:
      - name: Cloakroom
        role: entrance
        features: [rack]
        look: Felt mittens and gauze masks hang on a rack. A real hay wagon, an inch long, is being used as a paperweight.
        search: "The paper lists house rules: no sneezing, no crumbs, and no cats. Its last line reads, “Tell Pewter when he may go, or he will keep on forever.” The wagon, set back in the picture, is worth 60 gp."
      - name: The Table
        role: heart
        features: [table]
        look: A sunlit dale lies on a round table, with smoke rising from its farms. A brass butler dusts the rim. A gray cat crouches.
        search: Whatever touches the picture touches the dale, but treasure dropped on it lands as common stone. The butler (AC 3 [16], HD 4, hp 18, fist d8, Mv 60, Ml 12) fights only thieves, and never touches the cat (AC 7 [12], HD ½, hp 2, claws d2, Mv 150, Ml 6), which leaps onto the dale if startled. If dismissed, the butler hands over his ivory tweezers, which alone move things safely in or out.
      - name: Tribute Room
        role: hall
        features: [shelves]
        look: Swaying shelves of gold and plate surround a doll’s house. Nine tiny people are waving a handkerchief from its roof.
        search: "Nine captives live here, among 1,000 gp of tribute. Set in the picture with the tweezers, they are home and full size. The shelves are rickety: taking treasure before lifting the house down kills d4 of them."
      - name: Lens Gear
        role: chamber
        features: [machine]
        look: Chains run up through the roof from a machine of brass wheels. A dial is marked CAPPED and OPEN.
        search: The butler winds the cap off at dawn, and on at dusk. It takes a combined Strength of 40 to do the same. A spike in the wheels stops him for a day. Fingers in the wheels take d6.
      - name: Wizard’s Chair
        role: chamber
        features: [throne]
        look: A skeleton in a dressing gown sits on a padded throne. A tiny arrow is lodged in one eye socket.
        search: "The wizard leaned too close to the table, and a shepherd shot him. The cat comes to anyone wearing his gown, and sleeps in that lap. His magnifying glass (80 gp) lets one hear tiny people. The arrow is still poisoned: save or take d6."
      - name: Pantry
        role: cell
        features: [crates]
        look: Crates of dried fish are stacked by an empty dish. Their lids are scored by small claws.
        search: Nobody has ordered the butler to feed the cat. Rattling the dish brings her from anywhere, and a meal keeps her asleep for six hours. There are forty meals. One crate holds a live mouse, which bolts toward the table.
      - name: Weather Cupboard
        role: chamber
        features: [shelves]
        look: A watering can, a bellows and a sugar sifter stand on shelves, labeled Rain, Gale and Snow.
        search: Used over the table, each makes that weather in the dale; its farmers would pay 100 gp, once, for a gentle rain. Used anywhere else, each works once, filling a room and doing d4 to everyone in it.
      - name: First Attempt
        role: chamber
        features: [dais]
        look: A picture of this very room lies on a dais, with tiny figures of the party bending over it.
        search: A touch here comes through the ceiling as a vast finger, for 2d6. A coin laid on the picture lands as a disk of metal a yard wide, worth 100 gp, doing d8 to someone (save). Either cracks the picture for good.
    map: The map shows the rooms that spread around the tower’s foot. Mirrors bring the light down from the lens.
    monsters:
      - name: dale petitioner
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, flail d4, Mv 120, Ml 7
        special: Has lost a barn. Panics at any sudden movement near the table.
        abilities: 0
        wants: The cat removed, very gently.
        doing: [dangling a herring on a string, glancing up at the ceiling, tiptoeing with held breath]
      - name: brass footman
        plural: brass footmen
        number: d2
        mind: mindless
        stats: AC 4 [15], HD 2, carpet beater d8, Mv 60, Ml 12
        special: Attacks anyone muddy. On a hit, save or be thrown ten feet.
        abilities: 1
        doing: [sweeping up a tiny haystack, polishing one spot on the wall, ticking and slowly bowing]
      - name: thumb-high bull
        number: d4
        mind: beast
        stats: AC 5 [14], HD ½, gore d3, Mv 60, Ml 11
        special: Plucked from the picture, and has kept all its temper.
        abilities: 0
        wants: To charge something.
        doing: [pawing at a crumb, bellowing like a gnat, squaring up to a beetle]
    traps:
      - {name: Stray beam, sign: "A spot of white light smokes on the floor, below a tilted mirror.", effect: "Walk through the beam: it burns for [damage]; save for half."}
      - {name: Dropped boulder, sign: "A pebble lies in a saucer of cracked flagstones, with tweezer marks on it.", effect: "Nudge it: it regains its true size, for [damage]; save to leap back."}
      - {name: Cat deterrent, sign: "A brass nozzle points at a sprung tile.", effect: "Step on the tile: scalding water sprays for [damage]; save to dodge."}
    specials:
      - {look: "A thundercloud the size of a bun is corked in a jar.", search: "Uncorked, it strikes the tallest creature within twenty feet for 2d6, once."}
      - {look: "An oak tree, three inches high, grows in an eggcup.", search: "Thrown down, it regains its full size in a round. Indoors, everyone within twenty feet saves or takes d6."}
    containers:
      - Specimen cabinet with shallow drawers
      - Velvet-lined lens case
      - Claw-marked wicker hamper
      - Rent chest labeled by farm
    hiding:
      - in a ball of gray cat fur
      - under a thimble-sized haystack
      - behind a tilted mirror
    objects:
      - a real church bell, worn as a charm
      - a cat’s collar set with topazes
      - a gold-rimmed reducing glass
    keys:
      - a key batted into a corner
      - a key frozen in a block of lens glass
    secrets:
      - A painted landscape hangs on the wall; press the tower.
      - Paw prints lead into the wall; rattle something, and it opens.
    clues:
      - A message, trampled in the dust by tiny feet, says that something is hidden in [room].
    levers:
      - A brass wheel turns a mirror. Turning it shows [room] on the floor here, for a turn.
    quarrels: ["This side wants a thimble holding somebody’s cottage, which is kept in [room]. Fetching it earns 40 gp and a dried herring."]
    signs:
      - A cowbell tinkles near the floor, no louder than a pin dropping.
      - Warm sunlight and a smell of hay spill from under a door.
      - Measured brass footsteps pass, with the whisk of a duster.
      - A small puddle lies here, with a very small rowboat in it.
      - Nine thin voices, like gnats, are shouting something together.
      - A cat mews, and an empty dish scrapes across a floor.
    finds:
      - A sprig of catmint, which keeps the cat off the Table for a turn.
      - A real plow, half an inch long; a collector would give 25 gp.
      - A steel spike, which would stop the wheels in the Lens Gear.
      - A padded box, for carrying the Tribute Room’s captives safely.
      - A tin of brass polish (5 gp); Pewter does one favor for it.
      - A spare lens (40 gp), in which a tiny field can still be seen.
    trouble:
      opens: Paw prints as big as ponds are coming
      title: Paw Prints as Big as Ponds
      blurb: Barns are being flattened under a clear sky, and afterward there is purring. The paw prints come nearer to [town] each day. On the tower at [ruin], where the dale has long sent its gold, a great lens is turning.
      village: "The crumb: The lens slipped this way briefly, and a piece of toast as big as a barn fell here, trapping Widow Agnes Tull. Digging her out takes three hours, and earns 25 gp. She saw a face in the sky, and it flinched when something mewed."
      lead: "The clockmaker: A carrier in [town] says that the woman who used to service the brass butler is at [landmark], and kept one of his keys."
      landmark: "The butler’s key: Clockmaker Ursula Venn mends watches nearby. For 40 gp she sells a brass key. Shown it at [ruin], Pewter stoops to have the wax drawn from his ears. He then obeys its holder before any guest, and will bar Silas from the Table."
      hook: "The tweezers: On the road, the party’s tent is lifted into the sky. A sheet of paper as big as a field settles in its place. It says, “Tell [town] 5,000 gp,” and is dated from [ruin]."
      people:
        - "Silas Crowther: The rent collector, at [ruin]. He has been small all his life, and has begun to enjoy pressing on things."
        - "Pewter: The brass butler, at [ruin]. He obeys any guest, within reason, and longs to be told that he may go."
        - "Maud Ellingstring: A carrier in [town], whose mother is one of the nine captives. She holds 450 gp, collected to stop the lens."
      town: People travel only at night or in fog. Roofs are being covered with turf, to look like fields. On still days there is a sound of purring.
      rumors:
        - says: The brass man at [ruin] would quit if anyone told him to. Somebody has stopped his ears.
        - says: Smash the table, and we’re rid of it.
          but: Whatever breaks the picture breaks the land in it.
      rooms:
        - name: Under a Tumbler
          role: chamber
          features: [table]
          look: A glass is upturned on a side table. A tiny man in a sash is hammering on it.
          search: He was Silas’s partner. He squeaks that Silas has plugged the butler’s ears with wax, and commands him by written notes. A dismissal must be spoken, and the butler will leave the lens cap as it then is. Captives can go home only by daylight.
        - name: Focusing Room
          role: hall
          features: [machine]
          look: A little man strains at the crank of a machine, which pushes a brass tube out through the wall. Three swordsmen lounge behind him.
          search: Silas (AC 7 [12], HD 3, hp 12, sword d6, Mv 120, Ml 7) has three bullies (AC 7 [12], HD 1, hp 4, sword d6, Mv 120, Ml 7). If alarmed, he runs to the table and holds a fist over a farm. He is terrified of the cat. An hour’s cranking draws the picture back to the dale.
      notes:
        The Table: "The butler, Pewter, hears nothing until the wax is out of his ears; he stoops if shown a written order. Drawing the wax takes three rounds. Silas arrives in the first round, sets his bullies on the party, and holds his fist over a farm. The captives in the Tribute Room must be sent home by daylight. Sending Pewter away after dusk, with the lens capped, then ends it as “Dismiss the butler.” Breaking the table breaks the dale."
        Focusing Room: "An hour’s cranking ends it, as “Give the dale the table,” once Silas and the cat are removed."
        Lens Gear: "Capping the lens or spiking the wheels buys one day at most. The butler uncaps it again, and Silas cranks on. A covered or smashed lens is put right by dawn."
      sides:
        tribute taker: "The tribute takers are Silas’s men, and run to warn him."
        wizard’s kitten: "For “Give the dale the table,” the kittens must be removed along with the cat."
      wanderers:
        - "The cat: She trots by with a live cow in her mouth, an inch long. She drops it for any fish."
        - "The butler: Pewter passes with a tray, and hears nothing. If anyone mimes a smudge on his head, he stoops, showing the wax in his ears."
      abroad:
        - "Quarter day: Three bullies from [ruin] (AC 7 [12], HD 1, sword d6, Mv 120, Ml 7) are taking a widow’s last cow, and pointing at the sky. If they wave a red flag, a giant thumb comes down for 2d6. It lands on the flag, whoever is holding it."
        - "The big fish: A fishmonger is carting her stock away from [town], for fear of a giant cat. Her axle is cracked. For help with it, she gives a kipper so strong that the cat at [ruin] will follow it anywhere for a turn."
      soon: A hamlet between [ruin] and [town] is patted flat. One cottage is found two miles away.
      later: A thumbprint, sixty feet wide, appears in a pasture by [town]. The price doubles.
      last: The edge of the picture reaches the first houses. Two green eyes fill the sky at dawn.
      endings:
        - "Dismiss the butler: Unstop Pewter’s ears at the Table, have him send the captives home by daylight, and dismiss him after dusk. He leaves the cap locked on forever, and Maud pays 450 gp. The dale can never again be watered from the table in a drought."
        - "Give the dale the table: Remove Silas and the cat, have Pewter send the captives home, and crank the picture back in the Focusing Room. Maud pays 450 gp, and the farmers 300. They take turns at the table, and within a year someone settles a quarrel there."
        - "Too late: [town] pays, but the cat gets there first. She plays with it all afternoon."
      secret: "[ruin] is a dead wizard’s tower. Whatever touches the picture on his table touches the real land, and his cat hunts there. It shows the dale around the tower, and is spreading toward [town]. Nine hostages have been lifted out of it with tweezers. A brass butler caps the lens each dusk. The collector has plugged the butler’s ears, so nobody can dismiss him."
      plan:
        walls: stone
        map: Rooms 1 to 4 are the ground floor, 5 to 7 the next, and 8 to 10 are under the lens; the secret door hides a stair.
        passages: [south-1 door, west-2 narrow, 1-2 door, 1-3 door, 3-4 door, 5-1 stairs, 5-6 door, 5-7 door, 6-2 secret, 8-6 stairs, 8-10 door, 10-9 door, 10-5 stairs]
        held: 2
        rooms:
          - {name: Cloakroom, at: "10,17", size: 5x5, shape: octagon, monster: d2 brass footman}
          - {name: Pantry, at: "2,18", size: 7x3, trap: Cat deterrent}
          - {name: First Attempt, at: "16,17", size: 5x5, trap: Stray beam}
          - {name: Weather Cupboard, at: "22,18", size: 2x2, treasure: {hidden: behind the bellows, valuables: ["a real church bell, worn as a charm, 140 gp"]}}
          - {name: Under a Tumbler, at: "10,10", size: 5x5, shape: octagon, special: An oak tree}
          - {name: Wizard’s Chair, at: "2,10", size: 7x5, shape: apse, facing: west, treasure: {hidden: in a ball of gray cat fur, valuables: ["a cat’s collar set with topazes, 200 gp"]}}
          - {name: Tribute Room, at: "16,10", size: 6x5, shape: apse, facing: east}
          - {name: Lens Gear, at: "2,2", size: 5x5, shape: octagon, monster: d4 dale petitioner, treasure: {container: Velvet-lined lens case, valuables: ["a gold-rimmed spare lens, 160 gp"], magic: ["Reducing glass: Once a day, an object no bigger than a chest that is seen through it shrinks to an inch for an hour."]}}
          - {name: Focusing Room, at: "18,1", size: 6x6, shape: round}
          - {name: The Table, at: "8,0", size: 9x8, shape: round}
  - name: Improver’s Hall
    entrances:
      - "The front door: hanging by one hinge, and clawed nearly through"
      - "The sheep race: a fenced chute from the pens, entered on hands and knees"
    rooms:
      - name: Boot Hall
        role: entrance
        features: [rack]
        look: Crooks hang on a rack, below a painting of a proud sheepdog. A card of shepherd’s calls is tacked beside it.
        search: "The painting is labeled “Fly.” The card gives four calls: Lie Down, Come By (go left), Away (go right) and That’ll Do (come here). The beast obeys each of them once a day, for one round. One crook is silver-mounted (40 gp)."
      - name: The Beast’s Bed
        role: heart
        features: [nest, bones]
        look: A woolly beast lies in a nest of torn curtains, on a man’s bones. Its ram and wolf heads sleep. The dog’s head watches.
        search: The beast (AC 5 [14], HD 6, hp 26, bite 2d6, Mv 120, Ml 9) wakes at any loud noise. The dog’s head controls the legs, and obeys a shepherd’s command for one round. It always obeys the silver whistle, which lies among the bones. Finding it takes two rounds, and wakes the other heads, which bite the searcher. If the dog’s head dies, nothing restrains the others. The fleece yields 200 gp a year, for five years.
      - name: Trophy Room
        role: hall
        features: [shelves]
        look: Silver cups crowd the shelves. Stuffed champion rams look down, each stranger than the last.
        search: The trophies are worth 1,100 gp, and fill four sacks. They clatter unless wrapped, bringing the beast on 3 in 6. The last ram is alive, and only standing very still; it butts the first thief for d8.
      - name: Grafting Room
        role: chamber
        features: [table]
        look: A table has three neck straps at one end. Needles and a pot of green paste lie ready.
        search: The paste joins any flesh to any other. Each of three dabs heals d8, but on 1 in 6 the place grows wool. The wizard’s notes say, “The dog must go in the middle. She is the only one who loves me.”
      - name: Dipping Trough
        role: chamber
        features: [pool]
        look: A pool of purple dip has spilled from wall to wall. A drowned rat in it has grown a fine fleece.
        search: "Whoever wades through grows wool for a week: AC is 1 better, and the wolf’s head attacks that person first. A dipper’s gold ring (50 gp) lies on the bottom. A plank nearby will bridge the pool."
      - name: Fly’s Kennel
        role: cell
        features: [nest]
        look: A dog’s bed lies in a corner, much too small for whatever has been trying to sleep in it.
        search: "The beast comes here at dusk, while its other heads doze. The dog’s head will not let it attack anyone who carries her old blanket. She has collected things from her victims, and laid them out neatly: 35 gp and a doll."
      - name: Shedding Pens
        role: chamber
        features: [cage]
        look: Iron gates divide the room into a maze of cages. A shepherd’s boy is locked in the middle one.
        search: "Wilf Gunnerside was herded here, and shut himself in. He knows all the calls. One handle swings every gate: a beast lured inside can be penned for three turns before it breaks out. Anyone in a gateway takes d4."
      - name: Feed Store
        role: chamber
        features: [barrels]
        look: Three barrels are marked with a ram, a dog and a wolf. Only the dog’s has never been broken open.
        search: They hold turnips, biscuit and dried meat. Throwing a turnip and meat in opposite directions sets two heads fighting for d4 rounds. A poppy drench on the wall puts whichever head swallows it to sleep for an hour.
    map: The map shows the manor’s ground floor, rebuilt as breeding rooms and joined by passages wide enough for a flock.
    monsters:
      - name: improved shepherd
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, crook d4, Mv 150, Ml 7
        special: A servant, given a dog’s nose and ears. Cannot be surprised.
        abilities: 0
        wants: To be changed back, or at least praised.
        doing: [sniffing along the wall, scratching behind one long ear, whistling and then obeying]
      - name: battering tup
        number: d2
        mind: beast
        stats: AC 5 [14], HD 2, butt d8, Mv 120, Ml 10
        special: Has iron horns. On a hit, save or be knocked flat.
        abilities: 1
        wants: Something to run at.
        doing: [backing up for a charge, pulling a horn out of the wall, grinding sparks from the floor]
      - name: sheepless fleece
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 1, smother d4, Mv 60, Ml 12
        special: Wool bred without the sheep. Shears do it double damage.
        abilities: 0
        doing: [rippling across the ceiling, gathering burrs and dust, huddling in a corner]
    traps:
      - {name: Shearing engine, sign: "Tufts of wool and hair lie below two slots in the walls.", effect: "Pass between them: blades spring out for [damage]; save to duck."}
      - {name: Branding arm, sign: "A scorched letter is printed many times on the wall, opposite a hinged rod.", effect: "Tread on the plate below: a hot iron swings for [damage]; save to dodge."}
      - {name: Culling hatch, sign: "A scale is set in the floor, with a red line on its dial.", effect: "Stand on it in armor: it drops open, for [damage]; save to catch the edge."}
    specials:
      - {look: "A blue rosette reads “Best in Show.”", search: "Beasts here react at +2 to its wearer, and rams attack that person on sight."}
      - {look: "A brass drenching horn holds one dose, labeled “Vigor.”", search: "The drinker has Strength 18 for an hour, and must save or grow small permanent horns."}
    containers:
      - Brass-bound pedigree chest
      - Veterinary case with many straps
      - Clawed mahogany cellaret
      - Wool bin stenciled with a prize number
    hiding:
      - inside a stuffed lamb
      - deep in a sack of wool
      - under a hollow salt lick
    objects:
      - a pair of gold-handled shears
      - a miniature of a ewe, framed in pearls
      - a ram’s horn snuff box set with agates
    keys:
      - a key hung on a sheep’s ear tag
      - a chewed key, in a dog’s dish
    secrets:
      - A pedigree is painted on the wall; press the blank at the bottom.
      - A brass ram’s head juts from the wall; turn its left horn.
    clues:
      - A page of the stud book notes that the year’s prize money was put away in [room].
    levers:
      - A gate handle is marked “Shed.” Pulling it drops hurdles across the exits of [room] for a turn.
    quarrels: ["This side wants the first volume of the stud book, which is kept in [room]. Fetching it earns a bolt of fine cloth worth 50 gp."]
    signs:
      - Three things are snoring, and one of them stops to listen.
      - Wool is caught on the door frames, higher than a man’s head.
      - A dog whines softly, and a wolf’s growl tells it to stop.
      - Purple footprints cross the floor, each sprouting a little fuzz.
      - An iron gate clangs, and a boy’s hoarse voice calls, “Lie down!”
      - A fleece with nothing in it humps along the foot of the wall.
    finds:
      - A dog biscuit; for this the dog’s head holds the beast still a round.
      - A bundle of wool sacks, for carrying trophies without a clatter.
      - A silver show medal (20 gp), for “Most Legs.”
      - A red collar marked “Fly” (5 gp); it serves as well as her blanket.
      - A hank of silk wool, worth 35 gp to any weaver.
      - A drenching horn of poppy, which puts one head to sleep for an hour.
    trouble:
      opens: This year’s lambs were all born with fangs
      title: The Lambs Are Hungry
      blurb: It has been a wonderful lambing at [town], two thousand and all thriving. But the cats are missing, and the dogs will not go out. Every ear tag bears the crest of [ruin], where a wizard’s silver trophies still stand.
      village: "The bargain: A dealer, Simeon Crake, has sold six lambs here, very cheap. Tonight they attack a sleeping child, unless penned. Their buyer gives 20 gp for the warning. Each drops flat, facing [ruin], at a howl that nobody else hears."
      lead: "The trial judge: A shearer in [town] says that a shepherd at [landmark] once worked the wizard’s dog, and can whistle like silver through her teeth."
      landmark: "The whistler: Shepherd Kezia Garth trains pups in a field nearby. For a day’s help with her flock, she teaches the note of the wizard’s whistle. The beast at [ruin] obeys it for five rounds, once a day, which is time enough to search the Beast’s Bed."
      hook: "The pet lamb: A girl asks the party to help get her lamb out from under a shed. It has eaten the cat. Its ear tag bears the crest of [ruin], and so does that of every lamb in sight."
      people:
        - "Hester Bewick: Head of the flock owners in [town]. They borrowed against these lambs, and will not cull them. She pays 600 gp to have them made harmless."
        - "Ambrose Tegg: The apprentice, at [ruin]. He drugged the beast to lead it to the ewes. He is frightened, and still rather proud."
        - "Old Gladwin: A shepherd in [town], who bred the dog Fly and sold her to the wizard. He will give his savings, 300 gp, to have her home."
        - "The beast: In its lair at [ruin]. Two heads want food, and the third, Fly, wants a shepherd."
      town: Lambs sit on the walls in rows, watching people pass. The ewes are thin and bitten. Shepherds wear gauntlets, and the dogs will not go out.
      rumors:
        - says: Those lambs all turn their heads when the thing at [ruin] howls. They’d follow it anywhere.
        - says: They’ll settle once they’re on grass.
          but: They cannot digest it, and will want meat.
      rooms:
        - name: Trial Pen
          role: chamber
          features: [cage]
          look: Two lambs stand in a cage. One is cropping hay, and the other is gnawing a bone.
          search: A label on the first reads, “One drop, from the sire’s heart, in the milk.” The second drops flat at any howl from the beast. A note adds that all the fanged lambs would follow their sire, if anyone dared fetch the whistle from its bed, and learned the gathering call from the boy Wilf.
        - name: Apprentice’s Still
          role: hall
          features: [cauldron]
          look: A young man with bandaged hands stirs a cauldron, behind a barricade. Two ewes stand guard.
          search: Ambrose (AC 9 [10], HD 2, hp 6, fleam d4, Mv 120, Ml 5) has two wolf-toothed ewes (AC 7 [12], HD 2, hp 9, bite d6, Mv 120, Ml 8). If promised that he will not hang, he brews the cure in a day, given the beast’s heart. His stud fees, 250 gp, are in his boots.
      notes:
        Shedding Pens: "Only Wilf has heard the wizard’s gathering call, two long notes and a rising one. He teaches it once he is led safely out. “Gather the flock” needs it."
        The Beast’s Bed: "No call or blanket keeps the wolf’s head from biting once at whoever searches this bed. Whistling the beast to drive the lambs to the moors ends it, as “Gather the flock.” That needs the wizard’s own gathering call, which Wilf, in the Shedding Pens, can teach. The beast follows the whistle thirty miles a day, and swims. Killing it cures no lamb, but yields the heart for “Brew the cure.”"
        Apprentice’s Still: "Giving Ambrose the beast’s heart, and a promise that he will not hang, ends it as “Brew the cure.” The brewing takes a day, and the one flask keeps a month. Blood from the living beast will not do."
      wanderers:
        - "Early weaners: Five lambs (AC 8 [11], HD ½, bite d4, Mv 150, Ml 7) skip up, bleating, and spread out to surround the party."
        - "The gather: The beast herds a stolen calf along. Its dog’s head looks at the party for orders."
      abroad:
        - "The outrun: The beast of [ruin] (AC 5 [14], HD 6, hp 26, bite 2d6, Mv 120, Ml 9) is neatly herding three children and a parson toward its home. Only stragglers are bitten. “Lie down!” drops it for a round, once, and the captives can run."
        - "The prize pen: A farmer is carting six fanged lambs (AC 8 [11], HD ½, bite d4, Mv 150, Ml 7) from [town] to a show, and their muzzles are off. If rescued, he gives a drench that puts one head of the beast at [ruin] to sleep for an hour."
      soon: The lambs of [town] finish the rats and poultry. They have begun to hunt in line.
      later: A shepherd’s boots are found in the fold. Hester hides them, and posts a guard against cullers.
      last: The ewes are all dead. Two thousand lambs stand in a ring around [town], bleating for supper.
      endings:
        - "Brew the cure: Kill the beast, and give Ambrose its heart at the Apprentice’s Still. The lambs shed their fangs, and Hester pays 600 gp. As the beast dies, the dog’s head licks its killer’s hand."
        - "Gather the flock: Take the whistle from the Beast’s Bed, learn the call in the Shedding Pens, and have the beast drive the lambs to the empty moors. Gladwin pays 300 gp, and goes to live there with Fly. The flock owners are ruined."
        - "Too late: The flock goes through [town] in one night, and moves on across the hills, white and pretty from a distance."
      secret: "The stud is a three-headed beast: ram, wolf and a sheepdog named Fly. It ate the wizard who made it, and lairs in [ruin], his manor. Fly’s head works the legs, and obeys the wizard’s silver whistle. The beast’s lambs come in any season, and would follow it anywhere, even to the empty moors above [ruin]. Only its heart can cure them. Pulled fangs regrow, and the owners fight any cull."
      plan:
        walls: stone
        map: Rooms 1 to 3 and 8 to 10 are the manor, and 4 to 7 are its breeding sheds.
        passages: [south-1, west-6 narrow, 1-2 double, 1-3, 1-4 door, 4-5 door, 5-6, 5-7 bars, 7-8 door, 8-9 stuck, 2-10, 4-7 door, 9-10 secret]
        held: 4
        rooms:
          - {name: Boot Hall, at: "13,15", size: 6x5}
          - {name: Trophy Room, at: "13,8", size: 12x6, special: A blue rosette}
          - {name: Fly’s Kennel, at: "20,15", size: 3x3, treasure: {hidden: under the dog’s bed, valuables: ["a champion sheepdog’s gold medal, 120 gp"], magic: ["Fly’s first collar: A tame beast that wears it understands any order of three words or fewer."]}}
          - {name: Feed Store, at: "8,16", size: 4x4}
          - {name: Dipping Trough, at: "3,9", size: 3x11, monster: d4 sheepless fleece, trap: Shearing engine}
          - {name: Shedding Pens, at: "0,1", size: 6x7, trap: Culling hatch}
          - {name: Trial Pen, at: "7,10", size: 4x4}
          - {name: Grafting Room, at: "7,3", size: 5x5, monster: d4 improved shepherd, treasure: {container: Veterinary case with many straps, valuables: ["a pair of gold-handled shears, 180 gp"]}}
          - {name: Apprentice’s Still, at: "13,1", size: 5x6}
          - {name: The Beast’s Bed, at: "19,0", size: 7x7, shape: apse, facing: north, treasure: {container: Clawed mahogany cellaret, valuables: ["a miniature of a ewe, framed in pearls, 200 gp"]}}
  - name: Hare Mill
    entrances:
      - "The mill door: open by day to butter buyers, and latched with a string at night"
      - "The hares’ run: a chalk burrow, wide enough for a crawler with no pack"
    rooms:
      - name: Butter Shop
        role: entrance
        features: [table, bell]
        look: Pats of yellow butter are laid out on a table. A bell hangs over it, with a thread running to the threshold.
        search: The thread rings the bell, unless stepped over. By night any such noise brings the hares home in a turn. Each pat is stamped with the mark of the farm that it was stolen from; the farmers pay 40 gp for this proof.
      - name: Sleeping Ring
        role: heart
        features: [beds]
        look: Five women occupy five beds, set with their heads together. Small muddy paw prints lead up each pillow.
        search: Five witches (AC 8 [11], HD 3, hp 12, curse d8, Mv 120, Ml 8) sit here by day, and lie senseless and open-mouthed by night. One turned face down cannot return to her body, and will bargain in her hare’s shape. The eldest wears the rope, which draws milk from any cow that its holder names. Their 950 gp is in the mattresses.
      - name: Churning Floor
        role: hall
        features: [machine, barrels]
        look: A machine of wooden cogs works six barrel churns, though the mill’s sails are broken. It thumps like a heart.
        search: The thumping covers any noise made here. Stopping it alarms the witches, awake or asleep. It is driven by a wind tied in a bag, which can be unhooked; opened, it knocks everyone in a room flat for a round, once.
      - name: Milk Cistern
        role: chamber
        features: [pool]
        look: Milk drips from a peg in the wall into a white pool. A cow’s name is chalked above it, among many crossed out.
        search: "The milk heals d4, once a day. Cream hides the edge: anyone hurrying saves or falls in, loudly. A silver skimmer (60 gp) lies at the bottom. Rubbing out the chalk saves that cow’s life."
      - name: The Sixth Bed
        role: cell
        features: [beds]
        look: A girl lies face down on a bed, thick with dust. A thin hare sits on her back.
        search: Linnet wanted to leave the coven, and was turned over a year ago. Turned face up, she wakes, and tells how to do the same to the others. She can curse once (d8). Her first act, unless stopped, is to scream.
      - name: Ointment Room
        role: chamber
        features: [shelves]
        look: Pots of gray grease stand on shelves, beneath bunches of hares’ ears.
        search: Each of three good pots sends a user’s spirit out as a hare (AC 7 [12], Mv 180) for an hour. The body lies senseless, and suffers the hare’s wounds. A fourth pot, which smells of mint, lasts until dawn.
      - name: Millstones
        role: chamber
        features: [circle]
        look: A millstone lies flat within a chalk circle. A bent silver sixpence is jammed in its eye.
        search: "The witches pried the sixpence from a wounded sister, and dare not touch it. Slung or shot, it does 2d6 to a witch in either shape. The stone turns when the circle is crossed: anyone grabbing the coin saves or takes d6."
      - name: Muzzled Hounds
        role: chamber
        features: [cage]
        look: Three greyhounds lie in a cage, with their muzzles tied up in red thread. They wear a farmer’s collars.
        search: The hounds (AC 7 [12], HD 1, hp 5, bite d4, Mv 180, Ml 8), if freed and fed, guard any door, and no hare will pass them. Cutting the thread sets them baying, unless meat is ready. Their owner pays 20 gp each.
    map: The map shows the cellars dug in the chalk beneath the mill, which is only a shell.
    monsters:
      - name: bewitched dairyman
        plural: bewitched dairymen
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, yoke d4, Mv 90, Ml 6
        special: Came to complain, and was set to work. Salt on the tongue frees him.
        abilities: 0
        wants: To remember the way home.
        doing: [carrying two brimming pails, patting butter with a blank stare, calling softly to absent cows]
      - name: boxing jack
        number: d2
        mind: beast
        stats: AC 6 [13], HD 2, kick d8, Mv 180, Ml 8
        special: A man-sized hare. Always strikes first in the first round.
        abilities: 1
        wants: A rival to knock down.
        doing: [sparring with a shadow, drumming a hind foot, "sitting bolt upright, ears turning"]
      - name: flour wraith
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 1, choke d4, Mv 90, Ml 12
        special: Any flame destroys it, with a blast for d4 within ten feet.
        abilities: 0
        doing: [sifting down from the ceiling, leaving white handprints, whirling in a slow column]
    traps:
      - {name: Buttered ramp, sign: "The floor slopes and shines, and smells rancid.", effect: "Step on it: save or slide into the wall for [damage], with a crash."}
      - {name: Sack hoist, sign: "A rope loop lies in spilled flour, below a bulging sack.", effect: "Step in the loop: the sack drops for [damage]; save to dodge."}
      - {name: Witch’s ladder, sign: "A cord knotted with feathers hangs across the way.", effect: "Touch it: cramps do [damage]; save for half."}
    specials:
      - {look: "A hare’s foot hangs on a red thread, twitching.", search: "Its bearer can leap twenty feet, three times. Dogs attack that person on sight for a week."}
      - {look: "A wooden cup fills slowly with cream.", search: "A drink counts as a day’s food. Each time, save or fall asleep for a turn, snoring."}
    containers:
      - Iron-hooped butter tub
      - Miller’s toll chest
      - Meal bin painted with three hares
      - Market basket with a wooden lid
    hiding:
      - sunk in a crock of butter
      - in a grassy hollow shaped like a hare
      - inside a sack of moldy flour
    objects:
      - a silver cream jug shaped like a cow
      - a brooch of three hares sharing three ears
      - a moonstone butter stamp
    keys:
      - a key set in a pat of butter
      - a key on a plait of cow’s hair
    secrets:
      - Paw prints run up to the wall; thump the floor twice.
      - A wooden peg drips milk down the wall; pull it like a teat.
    clues:
      - A smuggler’s tally shows that one week’s takings were hidden in [room].
    levers:
      - A brake handle is tied back with cord. Freeing it sets old gears roaring in [room], drowning all sound there for a turn.
    quarrels: ["This side wants a prize cow’s brass bell, which is kept in [room]. Fetching it earns 30 gp and a crock of butter."]
    signs:
      - A steady thumping comes through the floor, like a slow heart.
      - Milk drips somewhere, and far away a cow lows in pain.
      - Small muddy paw prints run along the wall, and all go one way.
      - Hounds are whimpering, as if through shut teeth.
      - A puff of flour hangs in the air, in the shape of a woman.
      - There is a smell of rank grease, and just a trace of mint.
    finds:
      - A string of sausages, to keep the Muzzled Hounds from baying.
      - A silver button (5 gp); slung, it does d6 to a witch in either shape.
      - A pair of long tongs, for taking the sixpence from the Millstones.
      - A carved butter stamp; the farm that lost it would give 10 gp.
      - A crock of sweet butter (8 gp), which never turns rancid.
      - A hare’s foot on a gold chain (30 gp), wearing a tiny wedding ring.
    trouble:
      opens: The young are waking with gray hair. The
      title: Old by Morning
      blurb: The young people of [town] are waking up gray. Brides lean on sticks, and mothers nurse sons older than themselves. Hares sit watching, just out of bowshot, and the butter from [ruin] has never sold so well.
      village: "The lost child: A gray woman has come here, saying that she is twelve. A hare follows her, and takes five years more tonight unless driven off. If saved, Tilly Marsh tells her dream: it ran into a sleeping woman’s mouth, at [ruin]."
      lead: "The dairy book: A cowman in [town] says that the witches’ old dairymaid is hiding at [landmark], and knows how they tell one person’s butter from another’s."
      landmark: "The butter wire: Runaway dairymaid Joan Sprake hides close by. For a promise to wake her friend Linnet, she gives a wire of plaited hare’s whiskers. It cuts the pat from the Cold Room, at [ruin], into true shares, so everyone gets the right age back."
      hook: "The gray morning: The youngest of the party wakes ten years older, with a hare sitting on the blanket. It bolts toward [ruin]. At the next door, an old man is crying for his mother."
      people:
        - "Jennet Aldbourne: A bride in [town], nineteen last month and sixty now. She speaks for the robbed, who have 450 gp."
        - "Countess Adelmund: The buyer, lodging at [ruin]. She was married at thirteen, and feels that she is owed a youth. She has not asked where it comes from."
        - "Goody Spreckle: The eldest witch, at [ruin]. She drives a hard bargain, and keeps any oath that is sworn on her rope."
      town: Many apprentices hobble on sticks, and their parents nurse them. People go by false names, and snares line every street. Hares sit just out of bowshot.
      rumors:
        - says: Whatever goes into their churn can be got out again, at [ruin]. But only they know whose is whose.
        - says: Shoot the hares, and the years will come back.
          but: The years are in the butter, and stay there.
      rooms:
        - name: Name Room
          role: chamber
          features: [table]
          look: A very old man sits at a table, copying names from a register. His feet do not reach the floor.
          search: The old man, Dickon, is nine, and was taken because he can read. He says that eating the butter gives back years, but to anyone, by guesswork. Only the witches can churn it backward, and they would bargain if turned face down in the Sleeping Ring.
        - name: Cold Room
          role: hall
          features: [altar]
          look: A pat of butter shines like a spring morning on a slate altar. An ancient lady sits watching it, between two guards.
          search: The guards (AC 4 [15], HD 2, hp 9, sword d8, Mv 90, Ml 8) sleep in turns. The countess has 600 gp with her. If she meets Dickon, from the Name Room, she calls the guards off and leaves the money, but the witches find another buyer. The butter melts in a turn near any flame, and the years are lost.
      notes:
        Name Room: "Burning the register stops nothing, for the hares know the way."
        Sleeping Ring: "The eldest is Goody Spreckle. Turning a sleeper face down sets off her curse, for d8, and the hares come home in a turn. If all five are turned, they swear on the rope to churn backward, provided that they keep it. The party must fetch them the pat from the Cold Room, and the countess’s guards fight for it unless she has met Dickon. A night’s churning then ends it, as “Turn the witches.” “Steal the butter” needs the rope taken. Killing the witches ends the milking, but leaves only the butter’s random shares."
        Cold Room: "Carrying this pat to [town], in wet cloth and away from flame, ends it as “Steal the butter.” So wrapped, it keeps a week. Unless their rope is taken too, the witches start milking again."
        Churning Floor: "Stopping the churns gives nobody’s years back. Those are in the Cold Room’s butter, which only the witches can churn backward."
      wanderers:
        - "A late hare: A witch’s familiar (AC 7 [12], HD 3, bite d4, Mv 180, Ml 6) lopes home with full cheeks. Its bite takes a year."
        - "The maid: The countess’s servant has licked the paddle, and is now six years old. She wants to be carried."
      abroad:
        - "Asking names: Two butter smugglers (AC 8 [11], HD 1, paddle d4, Mv 120, Ml 6) give children sweets for their full names, while a hare listens. The list is in one man’s hat. If it reaches [ruin], each child ages ten years."
        - "The old poacher: A white-bearded boy of ten sits outside [town], too stiff to pull his own sling. If carried home to his mother, he gives it up, with two silver buttons. Each does d6 to a witch at [ruin], in either shape."
      soon: Many children in [town] look thirty. The field hands cannot lift their tools.
      later: A girl of sixteen dies of old age. People burn the birth register, too late.
      last: The infants of [town] have white hair. A coach with fresh horses waits at [ruin].
      endings:
        - "Turn the witches: Lay all five face down in the Sleeping Ring, and make them swear to churn the Cold Room’s pat backward. Everyone’s years return, and Jennet pays 450 gp. The witches’ price is to keep their rope, and the herds stay dry."
        - "Steal the butter: Take the rope from the Sleeping Ring, and carry the pat from the Cold Room to [town], cold, to be shared. Jennet pays 450 gp, and the milking ends. Nobody gets quite the right age back, and some mothers are younger than their sons."
        - "Too late: A girl of seventeen drives away from [ruin]. Within months there is nobody in [town] strong enough to dig graves."
      secret: "[ruin] is a windmill, where five witches lie senseless each night while their spirits run as hares, over any distance or water in a turn. One who is turned face down cannot get back into her body, and must bargain. Only they can churn the years back exactly. Eating the butter returns years at random."
      plan:
        walls: rock
        map: Rooms 1 to 3 are the windmill, and the rest are cut in the chalk below it.
        passages: [west-1 door, south-6 narrow, 1-2 door, 3-2 stairs, 2-4 stairs, 4-5, 5-6, 4-7 door, 7-8 door, 4-10 door, 8-9 door, 10-9 secret, 1-5 stairs]
        held: 5
        rooms:
          - {name: Butter Shop, at: "2,0", size: 5x5, shape: round}
          - {name: Millstones, at: "9,0", size: 5x5, shape: round, monster: d4 flour wraith, trap: Sack hoist}
          - {name: Ointment Room, at: "17,0", size: 5x5, shape: round, treasure: {container: Miller’s toll chest, valuables: ["a brooch of three hares sharing three ears, 200 gp"], magic: ["Hare’s-ear cap: Its wearer hears any footfall within sixty feet, and cannot sleep while it is on."]}}
          - {name: Churning Floor, at: "8,7", size: 8x6, shape: octagon, monster: d4 bewitched dairyman}
          - {name: Milk Cistern, at: "2,8", size: 5x5, shape: cave, special: A wooden cup}
          - {name: Muzzled Hounds, at: "2,16", size: 5x4, shape: cave}
          - {name: The Sixth Bed, at: "18,8", size: 3x3, treasure: {hidden: under Linnet’s pillow, valuables: ["110 gp, saved for running away"]}}
          - {name: Name Room, at: "22,8", size: 4x5}
          - {name: Cold Room, at: "19,16", size: 6x5, treasure: {container: Iron-hooped butter tub, valuables: ["a moonstone butter stamp, 180 gp"]}}
          - {name: Sleeping Ring, at: "8,15", size: 7x7, shape: round, trap: Witch’s ladder}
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
