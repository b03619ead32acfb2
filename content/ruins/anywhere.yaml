format: 1
ruins:
  - name: Ormund’s Dodge
    entrances:
      - "The front door: it has a neat, charred hole in it at the height of a hat"
      - "The kink: climb forty feet to where the tower flinched and the stones gape"
    rooms:
      - name: Slipper Hall
        role: entrance
        features: [rack]
        look: A quilted robe hangs on a rack above a pair of slippers. A scorch mark loops around them like a dog’s path.
        search: The robe opens any lock here, and the slippers make their wearer silent. Wearing either brings the thunderbolt in d6 rounds, for 4d6. A wearer who saves vs. wands strips in time, and the bolt hits only the clothes.
      - name: The Best Chair
        role: heart
        features: [throne, crystals]
        look: A wing chair stands enthroned amid crystals of fused floor. Blue light circles it, humming, and stops to consider you.
        search: The second-best hat hangs high on the chair’s back, and is reached with a pole or by climbing on the seat. The thunderbolt strikes anyone who touches the seat or wears the hat, for 4d6. Carried, the hat is safe and holds one extra spell. The bolt leaves for good once it has hit Ormund.
      - name: Hall of Decoys
        role: hall
        features: [statue, rubble]
        look: Forty plaster statues of one stooping man have been blown to rubble from the neck up. One is still whole.
        search: The whole statue takes two people to carry. If dressed in anything of Ormund’s, it draws the thunderbolt, which then lies spent for an hour.
      - name: The Offense
        role: chamber
        features: [table]
        look: A manuscript lies on a table, burned through the middle. Its title is “Thunder Explained Without Gods.”
        search: The manuscript’s argument is sound. Reading a page aloud calls the thunderbolt, which hangs harmless for d4 turns, doubting itself. Each of the six legible pages works once.
      - name: Jar Trap
        role: chamber
        features: [machine, shelves]
        look: A copper machine trails wires to shelves of foil-lined jars. Three jars tick. Your hair rises toward them.
        search: Each ticking jar holds a shaving of the thunderbolt, and does 2d6 if thrown. Baited with one of Ormund’s slippers, the machine traps the whole bolt for a day, 4 in 6.
      - name: Laundry Copper
        role: chamber
        features: [cauldron]
        look: Nightshirts soak in a cauldron. Every name tape has been unpicked, and another sewn in that says “Not Ormund.”
        search: One tape still says “Ormund.” It sticks to the sleeve of anyone who rummages, 2 in 6, and the thunderbolt then hunts that person. It can be peeled off and stuck on someone else.
      - name: The Glass-Leg Bed
        role: cell
        features: [beds]
        look: An ancient, bareheaded man crouches on a bed with bottles for legs. He says at once that he is the lodger.
        search: He is Ormund (2 hp), sixty years in hiding. He teaches the shield spell to whoever gets him outdoors alive. Saying his name calls the bolt, which cannot strike him on this bed.
      - name: Apology Shrine
        role: chamber
        features: [altar]
        look: A hasty altar is built of a washstand and two atlases. Scorched letters to the thunder god lie all over it.
        search: Every letter says that Ormund is sorry, but was right. Anyone who leaves a plain apology here takes no harm from the thunderbolt’s next strike. A melted offering of silver, worth 60 gp, can be pried off.
    map: The map shows the tower’s inside, which Ormund’s magic spread into one wide floor. Both ways in open onto it.
    monsters:
      - name: flash shadow
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, hot touch d6, Mv 120, Ml 12
        special: A burglar’s outline, burned onto the wall. Only fire, silver or magic hurts it.
        abilities: 1
        doing: [sliding along the wall with arms upflung, reaching for a vanished hat, ducking over and over]
      - name: deafened servant
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, wooden mop d4, Mv 90, Ml 7
        special: Aged eighty. Shouts, and swears that the master is abroad.
        abilities: 0
        wants: To get a tray to the lodger without being followed.
        doing: [shuffling along in cork-soled clogs, carrying gruel in a wooden bowl, painting over a fresh scorch]
      - name: charged nightshirt
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 1, clinging d4, Mv 90, Ml 12
        special: On an attack roll of 20, dresses its victim; the thunderbolt comes in d6 rounds.
        abilities: 1
        doing: [drifting along with crackling sleeves, peeling slowly off the ceiling, shedding sparks from a monogram]
    traps:
      - {name: Live wire, sign: "A copper wire sags across the way, hung with dead moths.", effect: "Brush the wire: take [damage], and save or drop anything metal."}
      - {name: Bottled thunder, sign: "A corked flask rocks on the edge of a high ledge, grumbling.", effect: "Tread heavily: it falls. All here save or take [damage] and are deaf for an hour."}
      - {name: Blown-glass floor, sign: "A patch of floor is glassy, with branching hollows beneath.", effect: "Step on the glass: save or plunge in to the thigh for [damage]."}
    specials:
      - {look: "A wicker basket holds a fist-sized rain cloud, asleep.", search: "It follows whoever feeds it wine, and rains a gallon a day. Each time that its owner blasphemes, it strikes for d4."}
      - {look: "A monogrammed ear trumpet hangs from a nail.", search: "It hears clearly through any door. Each use attracts the thunderbolt, 1 in 6, which arrives in d6 rounds for whoever holds it."}
    containers: [Long box sealed in thick wax, Trunk standing on four glass feet, Spell case with its hasp half melted, Valise packed sixty years ago]
    hiding: [inside a hollow branch of fused sand, under a heap of burned hats, in the lining of a cork bath mat]
    objects: [an amber rod capped with gold, a silver weathercock with its head melted, a college medal for natural philosophy]
    keys: ["a glass key, on a silk thread", "a magnetized key, clinging to a nail overhead"]
    secrets: [A scorch mark runs up to the wall and stops dead; push there., A porcelain knob is set low in the wall; turn it with a dry hand.]
    clues: ["A shaky floor plan marks the bolt’s daily rounds, and the savings that Ormund has never dared to fetch from [room]."]
    levers: ["A copper switch has a wooden handle. Throwing it sends a shock through the floor of [room], once, for d6 to any creature of flesh there."]
    quarrels: ["This side wants Ormund’s cork-soled slipper, which is kept in [room]. Fetching it earns 40 gp, but anything that he wore may draw the bolt."]
    signs:
      - Your hair lifts, and every buckle gives a small blue spark.
      - A scorch runs along the wall, and turns in at each doorway.
      - A plaster nose lies on the floor, still warm.
      - Something ticks behind a door, like three slow clocks.
      - A nightshirt crackles past the end of the passage, with nobody in it.
      - A running man’s shadow is burned onto the wall. It has moved.
    finds:
      - A pair of cork soles, which halve the harm from one thunderbolt.
      - A twig of fused glass, where the bolt struck sand, worth 25 gp.
      - A wooden window pole, long enough for the hat on the Best Chair.
      - Six silver spoons, welded into a fan, worth 18 gp.
      - A servant’s ear trumpet, giving +1 to hear noises at a door.
      - An amber comb, which crackles a round before the bolt arrives.
    trouble:
      opens: Forty babies have all been named Ormund. A
      title: Forty Babies Named Ormund
      blurb: Every baby in [town] has the same name, and no other will stick. A small black cloud hangs over each cradle, and the naming feast is near. At [ruin], blue lightning has been going from room to room for sixty years.
      village: "The cloud that followed: A mother has fled here with her baby, followed by a small thundercloud. Nobody will take them in. Find them shelter, and she gives the 20 gp that she was paid. It is wrapped in a laundry list from [ruin]."
      lead: "The thunder priest: A midwife in [town] says that a priest of the thunder god is fasting at [landmark]. He has been struck twice, and knows how it is survived."
      landmark: "The glass pattens: Brother Tonnant, twice struck by lightning, fasts nearby. He gives his glass pattens to whoever keeps a night’s vigil with him. The thunderbolt cannot sense their wearer, who can stand by the Jar Trap at [ruin] and catch the bolt with no roll. The pattens shatter after six turns."
      hook: "The godparent: Floria Skeat begs one of the party to stand godparent to her daughter, Ormund. When that person takes the baby, sparks crawl over them both, and stream toward [ruin]."
      people:
        - "Floria Skeat: A water carrier in [town], who took the money to pay her rent. She has talked the other parents into pooling theirs, 800 gp, for a rescue."
        - "Ormund: The wizard, hiding at [ruin]. He has calculated that the bolt will spare babies, and has not checked the sum. Only he can take the name back."
        - "Old Fenimore: His valet, who paid the parents and has gone home to [ruin]. He was kissed by one of the babies, and has not slept since."
      town: A small black cloud hangs over each of forty houses. Mothers try other names aloud, and “Ormund” comes out every time. Nobody in metal armor is allowed near a cradle.
      rumors:
        - says: The old man who paid us wore cork shoes, and cried. He went off toward [ruin].
        - says: Keep the babies home from the feast, and the gods will never hear of them.
          but: The names of absent babies are read too.
      rooms:
        - name: Valet’s Pantry
          role: chamber
          features: [table]
          look: An old man in cork shoes sits at a table, knitting very small bonnets from glass thread.
          search: Fenimore knows that the bonnets will not work. He says that a plain apology at the Apology Shrine would let his master survive being hit. Ormund will never make one until his manuscript, in the room called the Offense, is burned.
        - name: The Forty Cradles
          role: hall
          features: [circle]
          look: Forty dolls’ beds ring a chalk circle, each with a lock of real hair. Two clay nurses stand over them, one rocking a glass stopper, and blue light noses along the pillows.
          search: This is the naming spell; wrecking it changes nothing now. Two clay nurses (AC 6 [13], HD 3, hp 13, slap d6, Mv 90, Ml 12) attack anyone who takes the stopper, or is not humming a lullaby. The stopper would make the Jar Trap hold forever. Ormund, on the Glass-Leg Bed, takes his name back once the bolt is gone or stoppered.
      notes:
        The Offense: "Ormund will not apologize until he has watched this manuscript burn. That is the first step of “Let it hit him.”"
        Apology Shrine: "With his manuscript burned, Ormund apologizes here, is struck, and lives. He takes back his name, which ends it, as “Let it hit him.”"
        Jar Trap: "Catching the bolt, and closing the trap with the glass stopper from the Forty Cradles, ends it, as “Bottle the bolt.” The trap then holds forever. A failed try burns the slipper, but any garment of Ormund’s serves for another."
        The Glass-Leg Bed: "Ormund must take his name back, which one word does, at any distance. No threat makes him say it while the bolt is loose. Once he leaves the bed, the bolt finds him in d6 rounds. He needs five rounds to reach the shrine and apologize. While he is off the bed, dressing the statue in the Hall of Decoys delays the bolt only two rounds, once, and so does reading out a page in the Offense. Anyone may shield him, and take the stroke. If he escapes or is murdered, the bolt comes for the babies. If it kills him, it leaves, but every later storm hunts them."
      sides:
        thunder zealot: "The zealots fight to stop the bolt being bottled, but gladly let Ormund walk to the Apology Shrine to be struck."
      wanderers:
        - "The bolt: It circles each of the party, sniffing. It strikes, for 4d6, only someone who is truly named Ormund, or wears his clothes."
        - "A father: He wears a false beard and shouts that he is Ormund, hoping to die in his son’s place. The bolt is not fooled."
      abroad:
        - "A spare: A clay nurse (AC 6 [13], HD 3, hp 13, slap d6, Mv 90, Ml 12) has cut a lock from a tinker’s baby, and is striding back to [ruin]. If she gets there, the baby is Ormund too. She lets anyone who hums a lullaby come within reach."
        - "Under glass: A glazier is wheeling bell jars to [town], to sell as covers for babies, who would smother. If talked out of it, he gives the party one. Put over anyone’s head at [ruin], it throws the lightning off the scent for two rounds, once."
      soon: The clouds over [town] begin to rumble whenever a baby cries. Landlords turn six of the families out.
      later: A goat, called Ormund as a joke, is blown to pieces. Parents leave babies with the party, and run.
      last: The forty cradles are set out on open ground, far apart. Each mother sits down beside her own, and will not be moved.
      endings:
        - "Let it hit him: Burn the manuscript before Ormund’s eyes, and walk him to the Apology Shrine. He apologizes, is struck, and lives. The parents pay 800 gp. His life’s work is gone, and he teaches the party nothing."
        - "Bottle the bolt: Bait the Jar Trap with a slipper, and close it with the glass stopper. The parents pay 800 gp, and Ormund teaches the shield spell. The cheated god throws a smaller bolt (2d6) at one of the party in every storm."
        - "Too late: The bolt strikes forty times in [town], and goes back unsatisfied. Ormund, who got as far as the porch, asks for more babies."
      secret: "[ruin] is the wizard’s tower. He wrote a manuscript denying the thunder god, whose bolt has prowled the rooms for sixty years, striking whatever wears his clothes. He could survive it by apologizing. Or his jar machine could hold it forever, if baited and closed with a glass stopper. Feast or no feast, his spell tells the gods that day."
      plan:
        walls: stone
        map: The tower is seen from the side, with four floors one above another, the kink halfway up, and a hatch for a secret door.
        upright: yes
        passages: [south-1 door, west-4 narrow, 1-2 door, 1-3 door, 4-1 stairs, 5-3 stairs, 4-5 door, 6-4 stairs, 6-7 door, 7-8 locked, 9-6 stairs, 9-10 double, 10-8 secret]
        key: 3
        held: 4
        rooms:
          - {name: Slipper Hall, at: "6,18", size: 5x4}
          - {name: Laundry Copper, at: "0,18", size: 5x4, shape: apse, facing: west, monster: d4 charged nightshirt}
          - {name: Valet’s Pantry, at: "12,18", size: 5x4, shape: apse, facing: east}
          - {name: Hall of Decoys, at: "1,12", size: 11x4, shape: apse, facing: west, trap: Blown-glass floor}
          - {name: Apology Shrine, at: "13,12", size: 5x4, shape: apse, facing: east, special: A wicker basket}
          - {name: Jar Trap, at: "8,6", size: 7x4, shape: apse, facing: west, trap: Live wire, treasure: {container: Long box sealed in thick wax, valuables: ["an amber rod capped with gold, 300 gp"], magic: ["Earthing chain: Trailed from the belt, it halves the damage from the next three strokes of lightning."]}}
          - {name: The Offense, at: "16,6", size: 4x4, monster: d4 flash shadow, treasure: {hidden: under a heap of burned hats, valuables: ["a college medal for natural philosophy, 150 gp"]}}
          - {name: The Glass-Leg Bed, at: "21,6", size: 4x4, shape: apse, facing: east, treasure: {container: Valise packed sixty years ago, valuables: [500 gp in coin]}}
          - {name: The Forty Cradles, at: "11,0", size: 8x4, shape: apse, facing: west}
          - {name: The Best Chair, at: "20,0", size: 6x4, shape: apse, facing: east, treasure: {hidden: inside a hollow branch of fused sand, valuables: ["a silver weathercock with its head melted, 200 gp"]}}
  - name: Castle Wager
    entrances:
      - "The parted gate: one leaf is red, one white, and each has its own bell"
      - "The drain mouth: a crawl through sixty feet of ash, much dug by earlier hopefuls"
    rooms:
      - name: Notary’s Lodge
        role: entrance
        features: [table]
        look: A stripe of paint divides the floor, the table and the inkwell. A notice is nailed exactly on the line.
        search: The notice says that whoever finds the lost die, and calls its face before looking, owns the land. The claim holds only if two witnesses have signed the notice first.
      - name: The Great Sump
        role: heart
        features: [pool, pillars]
        look: Every drain ends at this black pool. Among the pillars, one upturned chamber pot sits on a ledge, beyond the water.
        search: "The lost ivory die lies under the pot, as it fell, showing a two. The pool is eight feet deep. Call the face before lifting the pot and the land is yours, with both families’ hatred and 1,200 gp in all, paid as rent over a year. A wrong call wins only the die."
      - name: Gaming Hall
        role: hall
        features: [table, bones]
        look: Two sets of charred bones lie under a gaming table, each with an arm down the same hole in the floor.
        search: The stakes are gone, and a servant’s note in their place says “Wages.” Anything dropped down the hole rattles along the drains toward the die, and can be followed by ear for a turn.
      - name: Red Lord’s Closet
        role: chamber
        features: [forge]
        look: A jeweler’s forge stands in a scorched red room. Spoiled ivory cubes lie about it, each drilled on one side.
        search: The cubes show that the red lord loaded the lost die. They roll only fives and twos, so the die must show one or the other.
      - name: White Lord’s Store
        role: chamber
        features: [barrels]
        look: White barrels of lamp oil stand along the wall, with a fuse laid ready. Somebody else’s fire got here first.
        search: The barrels were meant for burning out the red lord. Two are still full, with twenty flasks each. A dropped torch lights the fuse, and three rounds later everyone here takes 3d6.
      - name: Sieving Room
        role: chamber
        features: [crates, rubble]
        look: A gray-haired woman sieves rubble into crates, labeled Buttons, Teeth and Nearly. She does not look up.
        search: The woman is descended from both lords, and has hunted the die for nineteen years. She points out every trap here to anyone who promises her the gatehouse to live in.
      - name: Potboy’s Corner
        role: cell
        features: [beds]
        look: A child’s bed is wedged under a drainpipe. Sooty drawings cover the wall beside it, low down.
        search: The drawings show a boy covering a die with a pot, then hiding from two angry men. The die’s spots are smudged, but there seem to be only a couple.
      - name: Side Bets
        role: chamber
        features: [cage, shelves]
        look: Shelves of ticketed pledges face an iron cage. A small skeleton in a good dress sits inside, also ticketed.
        search: Her ticket shows that the red lord staked his daughter, and nobody came to let her out. If she is carried outside and buried, she whispers “two.” The other pledges are worth 80 gp.
    map: The map shows the keep’s ground floor and its drains. The fire brought down everything above.
    monsters:
      - name: knucklebone heap
        number: d3
        mind: mindless
        stats: AC 6 [13], HD 2, pelting d6, Mv 90, Ml 12
        special: Dice of burned bone. Whenever its damage die shows 6, roll again and add.
        abilities: 1
        doing: [tumbling along with a dry rattle, stacking up into a man’s shape, coming up all ones]
      - name: rival cousin
        number: d4
        mind: person
        stats: AC 6 [13], HD 1, rapier d6, Mv 120, Ml 7
        special: Helps anyone search, and stabs whoever is about to call the die.
        abilities: 0
        wants: The castle, or failing that, nobody to have it.
        doing: [probing a drain with a silver cane, wringing out a lace cuff, consulting a charred family tree]
      - name: cinder hound
        number: d4
        mind: beast
        stats: AC 7 [12], HD 1+1, bite d6, Mv 150, Ml 8
        special: Died chained in the fire. Its bite lights oil and paper; water routs it.
        abilities: 0
        wants: The collar taken off.
        doing: [dragging a red-hot length of chain, panting out black smoke, scratching at the wall and whining]
    traps:
      - {name: Red or white, sign: "The floor is checkered red and white. Only the white tiles are scuffed.", effect: "Step on red: save or drop through into a drain for [damage]."}
      - {name: Burned beam, sign: "Charcoal trickles from a beam that rests on one searcher’s prop.", effect: "Jostle the prop: the beam falls. Save or take [damage]."}
      - {name: Rival’s snare, sign: "A white die lies in plain view, with a hair tied around it.", effect: "Lift the die, which is chalk: save or a hidden crossbow hits for [damage]."}
    specials:
      - {look: "A leather dice cup rattles by itself.", search: "Each person may throw d6 once. On 4 to 6, the coins in the thrower’s purse double, up to 50 gp. Otherwise as many vanish."}
      - {look: "A scorched hare’s foot is nailed to the wall.", search: "Its bearer may reroll one die, once. The GM then rerolls one of the bearer’s later successes."}
    containers: [Strongbox with red and white locks, Banker’s case lined with burned baize, Butler’s plate chest blistered by fire, Long locker for gamblers’ swords]
    hiding: [down a drain on a length of wire, behind a slab of blistered paint, in the false sleeve of a charred coat]
    objects: [a gold dice cup dented by temper, a set of mother-of-pearl counters, a ring with a tiny mirror for cheating]
    keys: ["a key painted half red, caught in a drain grating", "a sooty key, tied to a gambler’s pledge ticket"]
    secrets: [Five spots are drilled in the wall like a die’s; press the middle one., The stripe of paint jogs an inch on one stone; slide the stone into line.]
    clues: ["A footman’s charcoal tally shows how the servants shared the stakes, and that one share was left hidden in [room]."]
    levers: ["A sluice wheel is stiff with soot. Turning it backs the drains up into [room], waist-deep, for six turns."]
    quarrels: ["This side wants a deed to the digging rights, which is kept in [room]. It was lost on one throw. Winning it back, by any means, earns 50 gp."]
    signs:
      - A die rattles along a drain in the wall, and never comes to rest.
      - A stripe runs down the floor. The soot is red on one side of it.
      - Someone is patiently shaking a sieve, not far off.
      - Paw prints are burned into the boards, and the last is smoking.
      - A smell of lamp oil grows stronger, and the floor feels greasy.
      - Knucklebones click together in the dark, like a man making a fist.
    finds:
      - A pen and a horn of ink, for signing the notice in the Notary’s Lodge.
      - A dice cup of red leather, with a silver rim, worth 20 gp.
      - Nine mother-of-pearl counters, shaped like fish, worth 3 gp each.
      - A marble. Dropped in the Gaming Hall’s hole, it rolls toward the die.
      - A scorched doll. Ermeline will stop fighting for a round to take it.
      - A white enamel spur, dropped by a man running, worth 15 gp.
    trouble:
      opens: Fourteen fathers are telling the same lie. Each
      title: Gone to Visit Relatives
      blurb: Fourteen children of [town] have gone to visit relatives, or so their fathers say. The fathers have new money, and it smells of smoke. After midnight a rattle goes from door to door, and a glow has been seen in burned-out [ruin].
      village: "The relative: Goody Pellam has come here from far away, seeking a nephew who is supposed to be staying with her. She pays 25 gp for an escort to [town]. Faced with her, the boy’s father confesses the dice game, and names [ruin]."
      lead: "The old potboy: A baker in [town] says that one servant escaped the fire at [ruin]. He is ancient now, and sells kindling near [landmark]. He has something that fire cannot touch."
      landmark: "The wet blanket: Old Sim, once the potboy at [ruin], gathers sticks nearby. Promised that Ermeline’s bones will be buried, he gives the blanket in which he fled. It has never dried. Wrapped in it, a father who stays in the Winnings survives the night of the fire, and walks free at dawn."
      hook: "The ticket: A boy of eight has found a charred pledge ticket in his father’s boot. It bears his sister’s name, and the arms of [ruin]. He asks the party to read it to him."
      people:
        - "Oriabel Thackray: A mother in [town], who has written to the relatives and had their answer. She and the other mothers will sell their houses to raise 600 gp."
        - "Joscelin Thackray: Her husband, drunk in [town] on his winnings. He denies everything until shown a ticket. He is terrified of fire, but could be shamed into coming."
        - "Lady Ermeline: A ghost at [ruin]. Her father, the red lord, staked her and left her to burn. She wants to see one father come back for a child."
      town: Fourteen men are spending freely, and cannot meet each other’s eyes. After midnight a rattle of dice goes from door to door, and stops wherever a man sits up alone.
      rumors:
        - says: Joscelin Thackray came home at dawn with a hatful of gold, all sooty, and was sick in the yard.
        - says: It’s slavers taking those children. They’re over the border by now.
          but: They are at [ruin], alive and waiting.
      rooms:
        - name: The Watching Place
          role: chamber
          features: [pews]
          look: A child’s pew faces a crack in the wall. Two small handprints are burned into the stone beside it.
          search: Ermeline’s sampler lies here. She has stitched “He said he would win me back by supper. If one of them comes, they can all go.” Below that is “Father’s dice always came up five or two.”
        - name: The Winnings
          role: hall
          features: [cage, table]
          look: Fourteen ticketed children sit in a warm iron cage. At a table, a girl with burned hair shakes a dice cup.
          search: Ermeline (AC 5 [14], HD 5, hp 22, burning touch d8, Mv 120, Ml 10) reforms in a turn if slain. Only her word opens this cage, where a burned footman feeds the children. She will stake all fourteen against one of the party, who throws one die and must call its face. She allows two calls, and any die. Burying her bones, from Side Bets, does not end the game.
      notes:
        The Winnings: "A father who offers himself here ends it, as “Bring a father.” Throwing a loaded cube, and calling five and two, ends it, as “Cheat her.” She pays, but knows her father’s dice, and attacks the thrower for the four rounds that the cage takes to empty. A loser joins the children. She knows a false father, and the cage cannot be cut or moved. Flames spring up before a true father, and he bolts unless led through by the hand. His guide takes 2d6; save for half. On its night, the fire fills the keep until dawn, for d6 a round."
        Red Lord’s Closet: "Any of these cubes will win against Ermeline in the Winnings, for “Cheat her.”"
        Side Bets: "These are Ermeline’s bones. Buried, she still whispers “two,” but her ghost keeps the children and plays on."
        The Great Sump: "Winning the land frees no children. Ermeline obeys no owner of the castle, and only her word opens their cage."
      wanderers:
        - "A father: He got this far, heard his son calling, and has sat here two days. He flees at the first smell of smoke."
        - "The collector: A burned footman (AC 7 [12], HD 2, halberd d8, Mv 90, Ml 10) comes to ticket anyone who has lost a throw here."
      abroad:
        - "One more throw: Two burned footmen (AC 7 [12], HD 2, halberd d8, Mv 90, Ml 10) from [ruin] are ticketing a carter’s horse and boots. He wants to win them back, and is looking at his daughter. Anyone may throw in his place, at even odds."
        - "Sooty gold: A man is burying 90 gp outside [town], and begs the party to take it. It is still warm from the game. The footmen and hounds at [ruin] let its carrier pass as a player, but the ghost there allows that person one call at dice, not two."
      soon: Fathers in [town] have their hands tied at bedtime. One night, Ermeline offers the party’s lookout a friendly game, for coppers.
      later: The mothers learn the truth, and lock their husbands out. One of the men is found hanged, with his winnings stacked beneath him.
      last: Smoke rises from [ruin], and the cage is too hot to lean on. The mothers are on their way with buckets.
      endings:
        - "Bring a father: Get Joscelin, or any of the fourteen men, to offer himself at the cage in the Winnings. Ermeline frees every child, keeps him, and plays no more. The mothers pay 600 gp. He burns on the night of the fire, unless he has Sim’s wet blanket."
        - "Cheat her: In the Winnings, throw a loaded cube from the Red Lord’s Closet, and call five and two. All go home, and the mothers pay 600 gp. Ermeline knows her father’s dice. Next year she starts again, in another town."
        - "Too late: The fire comes. Afterward fifteen children go from door to door in [town], with dice."
      secret: "[ruin] burned while a red lord and a white lord diced for it. The girl is the red lord’s dead daughter. The fourteen children whom she won are alive, in a cage that only her word opens. She yields to a father who offers himself, or to a throw of loaded dice. No water quenches the fire."
      plan:
        walls: masonry
        map: The west half of the keep is red and the east half white, and the rough rooms are its drains.
        passages: [south-1 double, east-5 narrow, 1-2 locked, 1-3 double, 1-4 door, 4-5 stairs, 5-6, 3-6 door, 3-7 door, 7-8 door, 8-9 door, 6-10 stairs, 9-10 secret]
        key: 7
        held: 3
        rooms:
          - {name: Notary’s Lodge, at: "10,16", size: 5x4, trap: Burned beam}
          - {name: Red Lord’s Closet, at: "2,16", size: 5x5, shape: octagon, treasure: {container: Banker’s case lined with burned baize, valuables: ["a gold dice cup dented by temper, 300 gp", "a ring with a tiny mirror for cheating, 150 gp"], magic: ["Second-chance counter: Snap this ivory chip to roll any one die again. There are two."]}}
          - {name: Gaming Hall, at: "8,8", size: 9x7, special: A leather dice cup}
          - {name: White Lord’s Store, at: "20,16", size: 6x5, shape: octagon, monster: d4 rival cousin, treasure: {container: Butler’s plate chest blistered by fire, valuables: [400 gp in plate]}}
          - {name: Sieving Room, at: "22,9", size: 5x5, shape: ragged}
          - {name: Potboy’s Corner, at: "18,10", size: 3x3, treasure: {hidden: "up the drainpipe, on a length of wire", valuables: ["a set of mother-of-pearl counters, 120 gp"]}}
          - {name: Side Bets, at: "1,8", size: 6x5, monster: d4 cinder hound}
          - {name: The Watching Place, at: "2,2", size: 4x4}
          - {name: The Winnings, at: "7,0", size: 8x6}
          - {name: The Great Sump, at: "16,0", size: 9x7, shape: ragged, monster: d3 knucklebone heap, trap: Rival’s snare}
  - name: Saint Anyone’s
    entrances:
      - "The vestry steps: they go down behind the altar, white with plaster footprints"
      - "The saint’s way out: a hole of about your size, punched outward through the foundations"
    rooms:
      - name: Candle Porch
        role: entrance
        features: [brazier, shelves]
        look: A brazier warms shelves of votive candles, each before a portrait of the saint. No two show the same face.
        search: One portrait is of a party member, and is still wet. The candle before it gutters whenever someone within 60 feet is praying or in pain, and can be carried off.
      - name: The Under-Niche
        role: heart
        features: [altar, dais]
        look: Over an altar on a dais is the chapel’s empty niche again, exactly. A tin ring hangs in it, at head height.
        search: The saint’s tin halo shines like a lantern when worn, and gives +1 to reactions. It comes loose only for someone standing in the niche. That person hears every local prayer, can heal d6 three times, and must grant one prayer within the week or turn to plaster. The duty cannot be passed on.
      - name: Former Saints
        role: hall
        features: [statue, pews]
        look: Eleven plaster statues sit along the pews, in boots and backpacks. Most have their hands over their ears.
        search: Each statue stood in the niche and failed to grant a prayer, which is written on its brow, such as “Mend my roof” or “Find my sister.” Granting that prayer revives the statue as a grateful 2nd-level follower. Their eyes are still wet, and move.
      - name: Prayer Cistern
        role: chamber
        features: [well]
        look: A well murmurs like a crowd in another street. Now and then one voice comes clear, and says please.
        search: "Whoever listens at the well for a turn hears a prayer that could be granted. Roll d4: find my cow, pay my 90 gp debt, fetch my son from the bandits, let my husband die."
      - name: Thank Offerings
        role: chamber
        features: [chest, rack]
        look: Little silver legs, eyes and babies hang on a rack above an open chest. A card says “For the saint.”
        search: The silver charms are worth 120 gp, and anyone who has stood in the niche may take them. Any other taker loses the use of a leg or an eye until dawn.
      - name: Tinker’s Bench
        role: chamber
        features: [forge]
        look: A traveling forge stands by one mended kettle, which has been polished and set on a cushion like a relic.
        search: A note scratched on the kettle says “Picked the smallest prayer. It counts.” Water boiled in the kettle gives someone who is turning to plaster one more day. It works three times.
      - name: Saint’s Day Off
        role: cell
        features: [beds]
        look: A narrow bed has its pillow torn open. Two plugs of wool lie beside a letter addressed “To anyone.”
        search: "The letter reads: “Three hundred years, and nobody asked how I was. Gone to keep goats.” The wool plugs shut out all voices, including harpies’ songs and magical commands."
      - name: The Refusals
        role: chamber
        features: [crates]
        look: Crates of folded prayers are stacked to the vault, all marked NO in a tired hand. One crate is nailed shut.
        search: The nailed crate holds prayers for other people’s deaths, all signed. Their authors would pay 100 gp in all to have them burned. Whoever burns them unread and unpaid gains +1 to saves for a week.
    map: The map shows the vaults, a second and larger church that lies beneath the roofless chapel.
    monsters:
      - name: hollow cast
        number: d4
        mind: mindless
        stats: AC 6 [13], HD 2, embrace d6, Mv 60, Ml 12
        special: An empty plaster saint. Whoever it hits twice is shut inside until it is smashed.
        abilities: 1
        doing: [swinging open along a seam, blessing the air with a broken hand, leaving a trail of white footprints]
      - name: desperate petitioner
        number: d6
        mind: person
        stats: AC 9 [10], HD 1, crutch d4, Mv 90, Ml 9
        special: Takes the kindest visitor for the saint, and will not be left behind.
        abilities: 0
        wants: Any healing at all, or to be heard out.
        doing: [rehearsing a request in a whisper, lighting a last stub of candle, sleeping upright with clasped hands]
      - name: candle crawler
        number: d6
        mind: beast
        stats: AC 8 [11], HD ½, hot wax d3, Mv 60, Ml 6
        special: A hand-sized run of living wax. Snuffs the party’s lights to steal the flame.
        abilities: 0
        wants: To be lit.
        doing: [inching along with a raised wick, softening into a praying shape, huddling over a dying spark]
    traps:
      - {name: Wet plaster, sign: "A stretch of floor is smooth, white and faintly warm. One boot stands in it.", effect: "Step in: it sets at once. Save or be held a turn, and take [damage] from the heat."}
      - {name: All the prayers, sign: "A crack in the wall is stuffed with wool, and hums.", effect: "Pull the wool: a century of pleading pours out. All here save or take [damage]."}
      - {name: Hanging crutches, sign: "Hundreds of crutches hang overhead from one frayed bell rope, which trails to the floor.", effect: "Tug or tread on the rope: all beneath save or take [damage]."}
    specials:
      - {look: "A kneeling cushion is dented by two small knees.", search: "Whoever kneels and prays for someone else heals that person d6, once. Whoever prays for themselves is heard aloud by everyone within a mile."}
      - {look: "A blank-faced plaster doll lies in a paper halo.", search: "It takes the face of whoever holds it, and suffers that person’s next wound instead. If it is dropped first, that person takes d6."}
    containers: [Alms chest with a worn slot, Reliquary with a blank label, Vestment box holding every size, Pilgrim’s trunk spattered with plaster]
    hiding: [inside a hollow plaster foot, under a mound of candle drippings, behind a wad of folded prayers]
    objects: [a silver cradle the size of a walnut, a gilt icon with a mirror for a face, a widow’s string of garnet beads]
    keys: ["a key sunk in a votive candle", "a key gripped in a broken plaster hand"]
    secrets: [A halo is painted on the bare wall; stand with your head inside it., Two knee hollows face a blank wall; kneel in them.]
    clues: ["A stray prayer drifts by. A dying sexton is begging that someone will find the offerings that he hid in [room]."]
    levers: ["A bell pull is worn thin. Tugging it makes everyone in [room] hear a cry for help from here."]
    quarrels: ["This side wants the key to the offering box, which is kept in [room]. Fetching it earns 60 gp in offerings."]
    signs:
      - A crowd is murmuring somewhere below. One voice says “please.”
      - White footprints cross the floor, each shorter than the one before.
      - A trail of warm wax goes up the wall, and over the ceiling.
      - A folded paper blows by, with NO on it in a tired hand.
      - Small silver things chime together, in a draft that you cannot feel.
      - A plaster finger lies on the step, with a real hangnail.
    finds:
      - A folded prayer for a lost thimble, with the thimble. It counts.
      - A beeswax candle as thick as an arm, worth 8 gp.
      - A goat bell on a new collar, dropped in haste, worth 5 gp.
      - A claw hammer, which opens the nailed crate in the Refusals silently.
      - A flake of gilded plaster. Swallowed, it heals d4, once.
      - A psalter with a garnet clasp, swollen with tears, worth 45 gp.
    trouble:
      opens: Lost things are being found with suspicious speed
      title: Help Is Always Near
      blurb: Purses vanish in [town], ladders slip and children stray, and every time a kind stranger is standing by. The accidents are getting worse. The strangers have stiff white fingers, and walk out at night to [ruin], where the saint’s niche stands empty.
      village: "The rescuer: A man with plaster hands from [town] is caught here, stretching a tripwire. He must grant a prayer by dawn, or turn to plaster. Find him a true one, however small, and he tells of the oil stored at [ruin]."
      lead: "The tinker: A kettle seller in [town] says that a tinker once stood in the niche at [ruin], and got away clean. He has set up his pitch at [landmark]."
      landmark: "The small prayers: Hob Tinnaker, a tinker, works within earshot of here. For 20 gp, he teaches his knack of finding the easy part of a prayer. If the club at [ruin] learns it before trying the Refusals, no member turns to plaster."
      hook: "The answered prayer: The party’s best weapon vanishes overnight. Once its owner has begged heaven for it, a sweating woman brings it back. Her fingers are plaster, and she whispers, “Stop us. Come to [ruin].”"
      people:
        - "Jessamine Orrel: A Good Neighbor in [town], who joined to heal her son. She pushed a man off a roof to nurse him, and he died. She will testify."
        - "Dr. Valerian Gannick: Founder of the club, at [ruin]. His cures have saved two hundred lives. He wants prayers enough for every member, and is sure that he can rescue everybody from the fire."
        - "Goat Nan: Sells cheese in [town], with her hood over her ears. She is the saint who walked out. She admits it to anyone who asks how she is."
      town: Purses vanish, children stray and ladders slip, and a helpful stranger is always near. Anyone who prays aloud draws d4 of them, running. These strangers cure d6 hp for a gift of 10 gp.
      rumors:
        - says: The man who pulled me out of the pit had a rope ready, and fresh dirt on his spade.
        - says: The old saint’s dead, and these good people are her heirs.
          but: She is alive, and sells cheese in [town].
      rooms:
        - name: Misfortune Store
          role: chamber
          features: [shelves, barrels]
          look: Shelves of keys, spectacles and pet collars are labeled with dates for finding. Barrels of oil stand beside new buckets.
          search: A plan of the town assigns eighty rescuers to three hundred burning houses. A note warns, “Never buy from the goat woman. If she stands in the niche again, it will take nobody else, and all our duties end.”
        - name: The Club Room
          role: hall
          features: [table, dais]
          look: Six people with white, stiff fingers sit around a table, bidding for a lost dog. A tired man presides from a dais.
          search: Gannick (AC 7 [12], HD 4, hp 16, cane d6, Mv 120, Ml 9) has six members (AC 8 [11], HD 1, hp 4, club d4, Mv 90, Ml 7). Each can heal d6 once. They hear only today’s prayers, and have used up the easy ones. None has thought of the old prayers in the Refusals. Shown that those count, they outvote Gannick.
      notes:
        The Under-Niche: "Goat Nan’s stepping into this niche ends it, as “Fetch the saint.” Its reach takes in [town], however far off. Every duty is lifted, and the niche takes nobody else. Smashing it turns every member to plaster."
        The Refusals: "Any open crate holds enough old prayers to occupy the club. Two people can carry one to the Club Room, for “Find them honest work.”"
        Misfortune Store: "Gannick hears anyone take this plan, and brings his six members to stop them. Shown the plan, Goat Nan leaves [town] for the Under-Niche, for “Fetch the saint.”"
        The Club Room: "Shown a crate from the Refusals, the members want proof. One of the party must stand in the Under-Niche, and grant a prayer from it. The easiest is “Get my boy’s bones out of the well,” a day’s walk off; the climber makes a Dexterity check or falls, for 2d6. That ends it, as “Find them honest work.” Gannick warns that one in five will turn to plaster. They outvote him, and call off the fire with a prayer, which every member hears at once. Exposed, or without its oil or leader, the club still lights the fire. Jailed, all eighty turn to plaster."
      sides:
        saint catcher: "The saint catchers are the club’s rivals. They care nothing about the fire, but fight to keep Goat Nan from the niche."
      wanderers:
        - "Helpers: Two members (AC 8 [11], HD 1, club d4, Mv 90, Ml 7) put out the party’s lights, and wait nearby with a lantern."
        - "The seventh day: A member, plaster to the waist, begs the party to pray for something. It must be something that they truly need."
      abroad:
        - "Help is at hand: Three people with plaster fingers (AC 8 [11], HD 1, hp 4, club d4, Mv 90, Ml 7) from [ruin] are sawing through a footbridge, with splints laid ready. A wedding party is in sight. If caught, they beg to be allowed just one ankle."
        - "An odd order: A carter has stopped outside [town] with six barrels of oil and forty buckets, all for one customer at [ruin]. It has begun to bother him. Ditching the load gains two days. Delivering it gets the party in unchallenged."
      soon: Three children go missing in [town]. Two are found at once, but the member who hid the third has turned to plaster.
      later: Bread is poisoned, so that it can be cured. Anyone eating in [town] saves or takes d6, and is offered help.
      last: Smiling people with buckets stand at every corner in [town]. The doors smell of oil.
      endings:
        - "Find them honest work: Carry a crate from the Refusals to the Club Room, stand in the niche, and grant an old prayer. The cures go on, and the party gets three free each week. The old prayers are hard, and one member in five turns to plaster, Jessamine among them."
        - "Fetch the saint: Show Goat Nan the plan of the fire, from the Misfortune Store, and she returns to the Under-Niche. Every member is released, and she gives the party the halo and the Thank Offerings. She weeps, and sells her goats."
        - "Too late: Half of [town] burns. The club saves eighty people, is thanked in every prayer, and takes on new members."
      secret: "[ruin] is a chapel whose saint walked out. Whoever stands in her niche can heal, but must grant a prayer that week or turn to plaster. Her return would release everyone. Or the crates of old prayers that she refused could keep the club busy. A prayer said only to oblige a member does not count."
      plan:
        walls: rock
        map: These vaults lie under the roofless chapel, and copy its plan in reverse, so its altar stands over 1.
        passages: [north-1 stairs, west-5 narrow, 1-2 double, 1-3, 3-4 door, 2-4 door, 4-5 door, 1-6 door, 6-7 door, 2-8 door, 8-9 door, 2-10 double, 9-10 secret]
        held: 3
        rooms:
          - {name: Candle Porch, at: "10,0", size: 5x3, monster: d6 candle crawler}
          - {name: Former Saints, at: "9,4", size: 7x10, facing: south, trap: Wet plaster}
          - {name: Prayer Cistern, at: "2,0", size: 5x5, shape: round, special: A kneeling cushion}
          - {name: The Refusals, at: "2,8", size: 5x4, trap: All the prayers}
          - {name: Saint’s Day Off, at: "3,14", size: 3x3, treasure: {hidden: inside the torn pillow, valuables: ["a widow’s string of garnet beads, 200 gp"], magic: ["Saint’s hood: While it is up, nobody who is looking for the wearer knows that face. It works for an hour a day."]}}
          - {name: Thank Offerings, at: "17,0", size: 4x4, treasure: {hidden: behind a wad of folded prayers, valuables: ["a silver cradle the size of a walnut, 100 gp"]}}
          - {name: Tinker’s Bench, at: "22,0", size: 4x4, shape: apse, facing: east}
          - {name: Misfortune Store, at: "17,7", size: 7x4}
          - {name: The Club Room, at: "18,13", size: 7x7, treasure: {container: Alms chest with a worn slot, lock: Gannick has the key., valuables: [450 gp in fees for cures]}}
          - {name: The Under-Niche, at: "9,15", size: 7x6, shape: apse, facing: south, monster: d4 hollow cast, treasure: {container: Reliquary with a blank label, valuables: ["a gilt icon with a mirror for a face, 250 gp"]}}
  - name: The Nursery
    entrances:
      - "The little door: shift the toys, knock politely, and go in on your knees"
      - "The nurse’s door: full size, behind the marble, and painted to look like more marble"
    rooms:
      - name: Hopscotch Porch
        role: entrance
        features: [bones]
        look: Numbered squares are inlaid in the floor. Long-striding bones lie across them. Crayon on the wall says “MY RULES.”
        search: Anyone who crosses the squares without hopping is hit by darts, for d6. Every door in this tomb asks for a hop, a game of hiding or a forfeit. Forcing one does d6, and it screams “Cheat!”
      - name: King of the Castle
        role: heart
        features: [tomb, dais]
        look: A very short tomb, with a hobbyhorse lying on it, tops a dais of giant building blocks. A small voice starts counting to twenty, and skips twelve.
        search: The voice and the hobbyhorse are the boy king’s. Anyone not hidden when he reaches twenty saves vs. spells or stands frozen for a day. He gives the hobbyhorse, which is as fast as a pony, to whoever stays hidden three turns (2 in 6, more if clever), or lets him find them and laughs. Then he asks if it is morning yet.
      - name: Musical Coffins
        role: hall
        features: [coffins, machine]
        look: Twelve dead courtiers stand around a ring of open coffins. A music machine starts to tinkle. There is one coffin too few.
        search: Everyone here must play. When the music stops, whoever rolls the worst initiative shrinks to three feet for a day. If the machine is jammed, the grateful courtiers lie down, and whisper where one trap is.
      - name: Forfeit Box
        role: chamber
        features: [chest]
        look: A painted toy chest has a slot like a mouth. It asks for something that you will really miss.
        search: The chest holds 90 gp in rings, and a wooden leg. Feeding it a treasured thing unlocks the next three doors. It gives the thing back if its owner does a headstand and crows.
      - name: Wooden Army
        role: chamber
        features: [table]
        look: Five hundred gilded soldiers are drawn up on a table, facing one stuffed rabbit. The rabbit has been winning.
        search: The soldiers are painted wood. They shoot whoever takes the rabbit, for d4 a round, until that person falls down and counts to ten. No door in this tomb harms someone hugging the rabbit.
      - name: Council Tea
        role: chamber
        features: [table, throne]
        look: Six dead ministers sit at a low table, knees to their chins, before a high-chair throne. The cups are empty.
        search: "Pretending to drink from a cup heals d4, once. The chancellor’s cuff hides his confession: he used a pillow, and the boy thought that it was a game. His heirs would pay 140 gp for it."
      - name: Naughty Corner
        role: cell
        features: [cage]
        look: A bearded robber stands in an unlocked cage, facing the wall. He whispers that he only ran a little.
        search: The robber has stood here six years, unfed and unharmed. Saying “You may come out now” frees him. The speaker must then take his place, unless hopping at the time.
      - name: Bedtime
        role: chamber
        features: [beds]
        look: A dead nursemaid sits on a small bed, with a picture book open on her knees. The last page is torn out.
        search: She looks up for someone to finish the story, which is about a bear far from home. Give it a happy ending, and she kisses the teller, whom no door here will then harm. A sad one brings a wandering monster.
    map: The map shows the burial halls beneath the little tomb. They are full size, and the court fills their niches.
    monsters:
      - name: buried playmate
        number: d6
        mind: person
        stats: AC 8 [11], HD ½, cold pinch d3, Mv 120, Ml 6
        special: A dead page, aged six. Shows the way to anyone who lets it win.
        abilities: 0
        wants: To be called home for supper.
        doing: [hiding badly with both feet showing, rolling a hoop without a sound, asking the dark for a turn]
      - name: stuffed lion
        number: d2
        mind: mindless
        stats: AC 7 [12], HD 2, real teeth d8, Mv 120, Ml 12
        special: Moves only when nobody is looking, and then surprises on 4 in 6.
        abilities: 1
        doing: [lying nearer than a moment ago, leaking sawdust from a red mouth, staring with one button eye]
      - name: spinning top
        number: d4
        mind: mindless
        stats: AC 5 [14], HD 1, iron rim d6, Mv 150, Ml 12
        special: Waist-high. Falls over for good after three rounds without hitting anyone.
        abilities: 0
        doing: [humming on one spot, wandering in slow painted circles, striking sparks off the wall]
    traps:
      - {name: Step on a crack, sign: "The flagstones are badly cracked. Small footprints go from center to center.", effect: "Tread on a crack: save or your back is wrenched for [damage]."}
      - {name: Jack in the floor, sign: "A painted square of floor has a hinge, and plinks one note with each nearing step.", effect: "Step on the square: an iron clown springs up. Save or take [damage]."}
      - {name: Skipping chain, sign: "A chain lies across the floor between two stone hands. A rhyme is crayoned beside it.", effect: "Cross without chanting the rhyme: the chain whirls. Save or take [damage]."}
    specials:
      - {look: "A jar of sugar plums is labeled ONE EACH.", search: "Each of the eight plums heals d4. Whoever takes a second saves, or speaks and reasons as a child of six for an hour."}
      - {look: "A paper crown lies on a cushion.", search: "The tomb’s dead obey its wearer’s first command. The wearer is then It, and every wandering monster goes for that person until someone else is tagged."}
    containers: [Long box painted with ducks, Dollhouse with a real lock, Dressing-up trunk with a royal crest, Wooden ark with a bolted roof]
    hiding: [inside a one-eyed cloth bear, under a fort of rotten cushions, in the smallest of five nested drums]
    objects: [a coral teething ring set in gold, a scepter chewed at the tip, a bag of agate and ruby marbles]
    keys: ["a big winding key, in the back of a tin duck", "a key at the heart of a many-wrapped parcel"]
    secrets: [A door is crayoned on the wall; knock and ask if anyone can come out to play., Two small handprints mark the wall; play pat-a-cake with them.]
    clues: ["A crayon map, with a sea monster in one corner, puts a large red X on real treasure in [room]."]
    levers: ["A toy trumpet hangs on a chain. While it is blown, everyone in [room] must stand still or take d4."]
    quarrels: ["This side wants a striped leather ball, which is kept in [room]. It was taken in a game of tag. Fetching it earns the rule for every door."]
    signs:
      - A music box tinkles, and stops. Many feet scramble.
      - A crayon horse runs along the wall, two feet from the floor.
      - Someone very small is trying not to giggle, just behind you.
      - A trail of sawdust leads on, between big, soft paw prints.
      - A humming grows and fades, and leaves a groove curling over the floor.
      - Empty cups clink on saucers, and a dry voice praises the tea.
    finds:
      - A bag of agate marbles, worth 15 gp, or one fall for a pursuer.
      - A royal crayon. Any rule that it writes on a door holds for a turn.
      - A silver teething ring, with a crown on it, worth 30 gp.
      - A gray dust sheet, giving +2 in 6 to hide at King of the Castle.
      - A wooden peg, just the size to jam the Musical Coffins’ machine.
      - A milk tooth in a gold box, never collected, worth 50 gp.
    trouble:
      opens: Whatever the king says, everybody does. Each noon
      title: The King Says Hop
      blurb: Each noon a dead herald cries one order in [town], and everybody obeys. They have hopped, crowed and handed over their rings. The orders are getting crueler. The takings roll away in a toy wagon, toward the three-foot door of [ruin].
      village: "Still hopping: A grandmother from [town] has hopped all the way here, and her foot is bleeding. The order never wore off. Saying “The king says stop” frees her, and her son gives 30 gp. The same words halt a herald at [ruin], once."
      lead: "The torn page: A toy seller in [town] says that a robber came out of [ruin] with one page of a picture book. He hops about near [landmark], trying to sell it."
      landmark: "The last page: Lame Perkin, a robber, loiters nearby with a picture of a bear coming home. He wants 40 gp, or his brother let out of the Naughty Corner. Read to the king in Bedtime, at [ruin], this true ending makes him sleep twenty years, not one."
      hook: "Pockets out: The party is in the street at noon, and each saves or drops a purse into a toy wagon. It trundles off toward [ruin]. Onlookers, standing on one leg, offer 500 gp."
      people:
        - "Wenda Lastow: A deaf cobbler in [town], and the only one who has never obeyed. She holds the reward, has followed the wagon, and sells earplugs that work 3 in 6."
        - "Cousin Jinglet: The thief, at [ruin]. She is the first new playmate in centuries, and the king adores her. She wants only money. She loathes children, and does not hide it when he is absent."
        - "King Baldwinet: Aged six, at [ruin]. He thinks that the whole town is having fun. He does not know that he is dead, or that people need to breathe."
      town: Shortly before noon, people put down knives and babies and climb off ladders. Whoever hears the herald saves or obeys for an hour. Those who stay indoors hear him down the chimney.
      rumors:
        - says: Once the herald forgot to start with “The king says,” and not one of us had to do it.
        - says: Smash that herald, and there’s an end of it.
          but: Another comes next noon. The court is large.
      rooms:
        - name: Jinglet’s Den
          role: chamber
          features: [beds, cart]
          look: A grown woman’s bed is hidden behind a toy cart, heaped with purses. A fool’s cap has been stamped on.
          search: The cart holds 700 gp of the town’s money, and whatever the party lost. A list of orders ends with “Hold your breath.” A note says, “Keep the brat away from Bedtime and Council Tea. If he sleeps, or learns about the pillow, it’s over.”
        - name: The King Says
          role: hall
          features: [throne]
          look: A woman in bells kneels whispering by a small throne, between two dead heralds. The cushion is dented, and someone unseen is giggling.
          search: King Baldwinet, an unseen ghost, comes here between games, and cannot be harmed. Jinglet (AC 6 [13], HD 4, hp 15, knife d6, Mv 120, Ml 7) has two dead heralds (AC 7 [12], HD 2, hp 9, trumpet d6, Mv 90, Ml 12). The king has all her orders by heart, and will play them without her. Whoever hears one saves or obeys for an hour, or until told “The king says stop.” The king follows anyone who promises a story or a secret.
      notes:
        Bedtime: "Leading the king here, and finishing the story happily, ends it, as “Put him to bed.” Without him, the story earns only the kiss."
        Naughty Corner: "The robber is Lame Perkin’s brother."
        Council Tea: "The confession on the chancellor’s cuff is what must be read to the king, in the King Says, for “Tell him.” It runs, “I put the pillow over His Majesty’s face. He thought that it was a game, and kept very still, to win. He has been dead ever since.”"
        King of the Castle: "Winning the hobbyhorse does not stop the noon orders. After this game, the king goes back to Jinglet in the King Says."
        The King Says: "Reading the king the confession from Council Tea ends it, as “Tell him.” The reading takes three rounds. Promised a story instead, he follows the party to Bedtime. Jinglet and the two heralds attack whoever tries either plan. The king’s heralds and toy wagon cross any land or water in an hour. Told that people must breathe, he says that he never does."
      sides:
        hopping robber: "The robbers are Lame Perkin’s old gang, and would gladly rob Jinglet."
        blindfolded courtier: "These courtiers take no orders from Jinglet."
      wanderers:
        - "An order: A dead herald (AC 7 [12], HD 2, trumpet d6, Mv 90, Ml 12) cries, “The king says drop everything.” All who hear save or obey."
        - "Out: A townsman who moved at the wrong time has been sent here to sit out. He has heard Jinglet call the king a brat."
      abroad:
        - "Statues: A dead herald (AC 7 [12], HD 2, hp 9, trumpet d6, Mv 90, Ml 12) from [ruin] has told four drovers to be statues, and is filling a toy wagon with their purses. One has a wasp on his eye. Anyone who comes near with open ears saves or joins in."
        - "The champion: A girl of seven is leaving [town] in disgust, because the king never lets anyone else have a turn. Beaten at hopscotch (a Dexterity check), she goes home, and teaches “King’s X!” It excuses the party from one order or door at [ruin]."
      soon: The king says swap houses. Half of [town] comes back to find its cupboards bare.
      later: The king says climb as high as you can. Nine people fall, and the rest need fetching down.
      last: The king says practice, and all [town] turns purple for a count of sixty. Parents start carrying their children away.
      endings:
        - "Put him to bed: Promise the king a story, lead him to Bedtime, and finish the nursemaid’s tale happily. He sleeps for a year, and Wenda pays 500 gp. He wakes asking for the same storyteller, and must be obeyed."
        - "Tell him: Take the chancellor’s confession from Council Tea to the room called the King Says, and read it aloud. He cries for an hour, and goes, with all his court. Wenda pays 500 gp. His hobbyhorse becomes a mere stick, and the reader hears him every night."
        - "Too late: One in three in [town] obeys to the end. The king sends his herald daily to ask why they are still lying down."
      secret: "[ruin] is the tomb of a child king and his court, where every door demands a game. His chancellor smothered him, and hid a confession in one cuff. Hearing it would lay the boy to rest. A happy bedtime story would put him to sleep for a year. Slain heralds are replaced, and follow the townsfolk wherever they hide."
      plan:
        walls: rock
        map: The tomb is laid out like a game of hopscotch.
        passages: [west-1 narrow, north-6 door, 1-2 door, 1-3 door, 3-4 door, 2-5 door, 3-5 door, 5-6 door, 5-7 door, 7-8 door, 8-9 door, 9-10 double, 5-9 secret]
        held: 2
        rooms:
          - {name: Hopscotch Porch, at: "0,7", size: 4x7}
          - {name: Forfeit Box, at: "5,4", size: 4x6, special: A jar of sugar plums}
          - {name: Wooden Army, at: "5,11", size: 4x6, monster: d4 spinning top, treasure: {container: Wooden ark with a bolted roof, valuables: ["a bag of agate and ruby marbles, 300 gp"]}}
          - {name: Naughty Corner, at: "5,18", size: 3x3, trap: Step on a crack}
          - {name: Musical Coffins, at: "10,7", size: 7x7}
          - {name: Bedtime, at: "11,1", size: 5x4, treasure: {hidden: inside a one-eyed cloth bear, valuables: ["a coral teething ring set in gold, 200 gp"], magic: ["Night-light: Nothing can surprise those who sleep in the glow of this stub of candle. It lasts five nights."]}}
          - {name: Council Tea, at: "10,16", size: 7x5}
          - {name: Jinglet’s Den, at: "19,16", size: 4x4, monster: d2 stuffed lion, trap: Jack in the floor}
          - {name: The King Says, at: "18,8", size: 7x6, facing: east}
          - {name: King of the Castle, at: "18,0", size: 7x7, shape: apse, facing: north, treasure: {container: Dressing-up trunk with a royal crest, valuables: ["a scepter chewed at the tip, 450 gp"]}}
  - name: Gallowglass Pit
    entrances:
      - "The winding wheel: its bucket drops past eight bare levels, to the ninth; riders haul it back up"
      - "The spoil chute: a steep slide under the broken swords; go on a shield"
    rooms:
      - name: Ninth Landing
        role: entrance
        features: [rails, rack]
        look: Rails start beside a rack of mail gloves. A painted order reads “If it pulls, LET GO.”
        search: Blades sprout from every wall in this mine, and anyone running takes d4 a round. Six gloves are sound. If something grabs the wearer’s hand, the glove slips off and the arm is saved.
      - name: The Hilt Face
        role: heart
        features: [crystals, bones]
        look: Perfect swords bristle like crystals from the rock, points outward. Bones hang among them, above one very small sword. Deep in the stone, something shifts its grip.
        search: That is the half-grown sword, held in a child-sized steel fist, which will trade it for a toy. It becomes +1 in a year. Pulling any other sword takes 30 total Strength. Those with less are dragged onto the points, for 2d6; those with enough draw out a living steel arm as well, which fights as a creeping gauntlet.
      - name: Dagger Beds
        role: hall
        features: [stalagmites, stream]
        look: Rows of young knives stand up like stalagmites beside a rust-red stream. The smallest are still soft.
        search: A dozen daggers are ripe for picking. If one is replanted and given a cup of blood daily, it is a sword in a month. After two months a hand grows on the hilt.
      - name: Pruning Shop
        role: chamber
        features: [forge, barrels]
        look: Long shears hang by a forge, among barrels of steel roots. The last barrel holds steel fingers, and has a weight on its lid.
        search: In three rounds the shears cut a deep sword free of the hand that holds it. Only the first two swords so cut are +1. After each cut, every other hand in the mine drums for an hour.
      - name: Captain’s Plan
        role: chamber
        features: [table]
        look: A chart of the seam covers a table. Someone has joined up the dots, and then been sick.
        search: "The chart shows that the swords stand in ranks: a buried army of ten thousand, rising a foot a year. A commander or a sage would pay 140 gp for it."
      - name: Tug of War
        role: chamber
        features: [machine, cart]
        look: A winch machine strains at a chain that runs into solid rock. An ore cart has been dragged halfway in after it.
        search: The winch pulls with 20 Strength, and two people can move it. Knocking out its catch lets the chain whip away, and everyone standing saves vs. paralysis or takes 2d6.
      - name: The Handshake
        role: cell
        features: []
        look: One steel hand sticks out of the wall, open and empty. A miner’s lunch has been left on the palm.
        search: The hand has lost its sword. Given another, it raps a signal, and the next steel hand that the party pulls against lets go. Anyone who shakes it takes d6.
      - name: The Standard
        role: chamber
        features: [rubble]
        look: A steel banner has broken up through the floor in a heap of rubble. It ripples slowly, once an hour.
        search: The banner shows this realm’s towns and roads, with a date ninety years off. Sawing it down takes three turns, with any blade from this mine, and brings a wandering monster. Steel creatures will not strike its bearer.
    map: The map shows the ninth level. The eight above it are picked bare, and both ways in pass them by.
    monsters:
      - name: creeping gauntlet
        number: d6
        mind: mindless
        stats: AC 4 [15], HD ½, crush d4, Mv 60, Ml 12
        special: A pruned hand. On a hit, its victim saves or loses a weapon to it.
        abilities: 1
        doing: [walking about on steel fingertips, drumming a slow march, closing again and again on nothing]
      - name: grafted miner
        number: d4
        mind: person
        stats: AC 6 [13], HD 2, sword arm d8, Mv 90, Ml 8
        special: Held a hilt too long, and it took root. The arm fights on after surrender.
        abilities: 0
        wants: A surgeon, before the steel reaches the heart.
        doing: [strapping down a twitching arm, trying to eat left-handed, scratching at a steel shoulder]
      - name: arrowhead swarm
        number: d2
        mind: mindless
        stats: AC 5 [14], HD 2, cuts d6, Mv 30 fly 120, Ml 12
        special: The seam’s blown seed. Sticks harmlessly in any wood held up.
        abilities: 0
        doing: [drifting like thistledown with a faint chime, wheeling in a wedge, settling point first into cracks]
    traps:
      - {name: Spear shoots, sign: "Bright points dot the floor in rows, like seedlings.", effect: "Spill any liquid or tread among them: they shoot up a yard. Save or take [damage]."}
      - {name: Ripe ax, sign: "An ax hangs from the roof by a withered stalk, turning.", effect: "Pass beneath, or shout: it drops. Save or take [damage]."}
      - {name: Offered hilt, sign: "A jeweled hilt juts from the wall. The rock around it is stained brown.", effect: "Grasp it: it is yanked inward. Save or lose skin and fingernails for [damage]."}
    specials:
      - {look: "A steel ear, as fine as a shell, grows from the wall.", search: "Shout “Stand easy” into it, and steel creatures here ignore the party for an hour. Any other words bring a wandering monster."}
      - {look: "A pruner’s pot of grafting wax stands by a bundle of steel twigs.", search: "A twig waxed to a blade makes it +1 for a day. Its wielder then saves, or cannot let go of it for a week."}
    containers: [Picker’s hamper lined with mail, Shield grown shut like a clam, Long forcing box for young blades, Paymaster’s chest pierced by steel shoots]
    hiding: [behind a thicket of rusty bodkins, inside a helmet still in the bud, under a compost heap of broken hilts]
    objects: [a pommel with a garnet ripening in it, a spray of silver spurs on one stem, the mine captain’s gold finger stall]
    keys: ["a key filed from a seedling dagger", "a key in a mail glove, with the hand still inside"]
    secrets: [One blade in the wall is wooden; pull it., An empty scabbard is sunk in the rock; sheathe any sword in it.]
    clues: ["A picker’s tally board, scored left-handed, shows where he hid the money paid for his right: [room]."]
    levers: ["A steel tendon runs taut along the wall. Plucking it makes every blade in the walls of [room] thrust once, for d6 to all there."]
    quarrels: ["This side wants a sword raised from a seedling, which is kept in [room]. Fetching it back earns 50 gp and a mail glove."]
    signs:
      - Fingers drum inside the rock, thousands of them, in step.
      - The stream underfoot runs red, and tastes of rust.
      - A knife point has come through the wall since you last looked.
      - A chain creaks somewhere, under a strain that never eases.
      - Five small scratches, over and over, run along the floor.
      - A whirring passes overhead, and leaves the pit props full of barbs.
    finds:
      - A wooden top, which the small fist at the Hilt Face would trade for.
      - A seedling knife, still soft enough to push into a lock as a key.
      - A hacksaw, which brings down the Standard in one turn.
      - A miner’s tally, with a thumb squeezed into the silver, worth 10 gp.
      - A pommel like a steel rosebud, just opening, worth 40 gp.
      - Steel-shod gaiters. The wearer can run here without being cut.
    trouble:
      opens: Steel hands are growing out of the soldiers’
      title: A Crop of Steel Hands
      blurb: Steel hands have come up through the soldiers’ graves in [town], and the mothers sit all day holding them. Each day more arm is showing. The dead were buried with swords from [ruin], where blades are dug out of the rock.
      village: "The veteran: Corporal Anstey has come here to die, with a sword from [ruin] rooted in his palm. He begs someone to cut it away, which costs him the hand. He gives 35 gp, and says that he hears a sergeant calling the drill."
      lead: "The pruner: A knife grinder in [town] says that the woman who pruned the swords at [ruin] is still alive. She lays hedges near [landmark], with seven fingers."
      landmark: "The pruner’s stone: Gerda Stroyan is laying a hedge along the way here. For a day’s help, she gives a whetstone and shows where a steel root is softest. So sharpened, the Pruning Shop’s shears cut the Taproot at [ruin] in one round instead of three."
      hook: "The gravedigger’s spade: Wystace Tadlow shows the party a steel root as thick as his leg, which runs from the graves toward [ruin]. He offers 450 gp, and asks them not to tell his wife."
      people:
        - "Wystace Tadlow: Gravedigger of [town]. He has dug beside his own son, and seen what is attached to the hand. No tool of his will mark the root."
        - "Edeltrud Tadlow: His wife, white from bleeding, who leads the mothers’ guard at the graves in [town]. The hand squeezes hers twice, as her boy did. She wants one more day with him."
        - "The Sergeant: A steel soldier at [ruin], ripe ninety years before his army. He drills the new crop through the root, and wants the town held until that army comes. He honors a flag, and nothing else."
      town: Women with bandaged wrists sit among the graves, holding bright hands and telling them the news. They stone anyone who brings a spade. Nobody will sell the party a saw.
      rumors:
        - says: All hundred hands closed at the same moment yesterday, like a drill. One mother lost three fingers.
        - says: It’s our own children coming back. They’d never hurt us.
          but: They remember a little, but obey the Sergeant.
      rooms:
        - name: The Armorer’s Regret
          role: chamber
          features: [crates, bones]
          look: Bones lie across a crate of swords, addressed to the town’s militia. A steel root has grown through the ribs.
          search: The dead dealer has a blunted saw. His notebook says, “Should have told them never to bury one. Only the shears in the Pruning Shop cut the root. The steel men will follow the Standard anywhere, if it is sawn down.”
        - name: The Taproot
          role: hall
          features: [pillars]
          look: A steel root rises like a pillar, throbbing. A faceless soldier, joined to it at the heel, raps out a march on it.
          search: The Sergeant (AC 2 [17], HD 5, hp 24, sword d10, Mv 60, Ml 12) reaches anywhere in this room, but cannot leave it. Arrows glance off him. He speaks by scraping his blade, and salutes whoever carries the Standard. Shearing the root takes three rounds. An ear laid to it hears a hundred young voices, asking to go home.
      notes:
        Pruning Shop: "Only these shears will cut the steel root. Carry them to the Taproot, for “Cut the root.”"
        The Standard: "The Sergeant warns through the rock that a hundred recruits will raise his army forty years sooner. Splinters do d6 to whoever saws. Sawing down this banner, and carrying it to the graves in [town], ends it, as “March them home.” One person can carry it. The hundred keep that bearer’s pace, and walk under any water. The Sergeant salutes the bearer. No steel soldier fights for the bearer, or follows a copy."
        The Taproot: "Three rounds’ work with the shears from the Pruning Shop ends it, as “Cut the root.” Killing the Sergeant does not stop the crop. The root runs to [town] through solid rock, and cannot be followed."
      sides:
        early soldier: "The early soldiers obey the Sergeant, and attack whoever carries the shears from the Pruning Shop."
        blade picker: "The blade pickers want the Taproot left uncut."
      wanderers:
        - "Followers: Three mothers (AC 9 [10], HD 1, kitchen knife d4, Mv 120, Ml 11) followed the party, and mean to steal the shears and hide them."
        - "A runner: A steel root (AC 3 [16], HD 2, stab d6, Mv 30, Ml 12) gropes toward whoever is bleeding. A cupful satisfies it."
      abroad:
        - "Foragers: Four steel hands (AC 4 [15], HD ½, crush d4, Mv 60, Ml 12) from [ruin] have a calf down, and are wringing its blood into a helmet. The boy who is hitting them with a stick is next. They halt for a round to salute any flag."
        - "The blood cart: A barber is taking jars of blood to the mothers of [town]. On top lies a beggar who has sold too much, and will die without a night’s nursing. Whoever takes him gets three jars. Each draws off a steel root or hand at [ruin]."
      soon: The hands are out to the elbow, and each has found its sword. They put the swords down to be held.
      later: Helmets break the ground in [town]. The mothers paint faces on them, and begin buying blood from beggars.
      last: A hundred soldiers stand in their graves, rooted only at the heel. All have turned toward the houses.
      endings:
        - "Cut the root: Use the shears from the Pruning Shop in the Taproot. The hands go slack while their mothers hold them. Wystace pays 450 gp, and ten swords from the graves are +1 for a year. Edeltrud never speaks to him again."
        - "March them home: Saw down the banner in the Standard, and carry it to the graves. The hundred rise, spend one gentle day with their families, and follow it into the pit. Wystace pays 450 gp, and Edeltrud adds 200 gp. The buried army will rise forty years sooner."
        - "Too late: The hundred take [town] in an hour, and hold it for an army ninety years away. They plant whoever resists."
      secret: "[ruin] is a mine where swords grow, in the hands of a steel army ripening underground. One taproot there feeds the graves, and only the miners’ pruning shears can cut it. The army’s banner has also come up through the floor, and every steel soldier will follow whoever carries it. The graves cannot be emptied, and withholding blood slows nothing."
      plan:
        walls: mine
        map: This is the ninth level, and the eight above it are bare.
        passages: [west-1, south-5 narrow, 1-2 door, 2-3 door, 1-4, 3-4 door, 1-5, 5-6, 4-7, 7-8, 8-9 narrow, 6-10, 7-10 secret]
        held: 4
        rooms:
          - {name: Ninth Landing, at: "0,8", size: 5x5, shape: octagon}
          - {name: Pruning Shop, at: "0,1", size: 6x4, monster: d6 creeping gauntlet, special: A pruner’s pot}
          - {name: Captain’s Plan, at: "10,1", size: 4x4, treasure: {container: Paymaster’s chest pierced by steel shoots, trap: "Groping inside does d4 to a bare hand. Sign: bright points among the coins", valuables: [400 gp in coin, "the mine captain’s gold finger stall, 100 gp"]}}
          - {name: Dagger Beds, at: "7,8", size: 11x7, shape: cave, trap: Spear shoots}
          - {name: Tug of War, at: "0,16", size: 6x4, monster: d4 grafted miner}
          - {name: The Armorer’s Regret, at: "8,16", size: 5x4, shape: ragged, treasure: {hidden: under the swords in the crate, valuables: ["a spray of silver spurs on one stem, 250 gp"]}}
          - {name: The Hilt Face, at: "20,8", size: 7x7, shape: ragged, trap: Offered hilt}
          - {name: The Standard, at: "20,0", size: 7x6, shape: cave, treasure: {hidden: inside a helmet still in the bud, valuables: ["a pommel with a garnet ripening in it, 300 gp"], magic: ["Mail seed: Planted in a rent and given a drop of blood, it mends any metal thing overnight. There are three."]}}
          - {name: The Handshake, at: "15,2", size: 3x3, shape: ragged}
          - {name: The Taproot, at: "21,16", size: 5x5, shape: cave}
  - name: The Long Yawn
    entrances:
      - "The mouth: step between the paired boots, against a slow, warm breath"
      - "The snore hole: a shaft in the ground above, which whistles every half minute"
    rooms:
      - name: Visiting Hours
        role: entrance
        features: [shelves]
        look: Shelves of rock hold thirty portraits, with flowers and clean socks. Your own boots begin to feel very heavy.
        search: Each portrait offers 50 gp for that sleeper’s return. Everyone in these caves saves vs. spells hourly or dozes for a year, unaging, and then another. Sleepers wake if robbed, or if carried into daylight.
      - name: The First Sleeper
        role: heart
        features: [dais, stalagmites]
        look: A huge head in a nightcap lies on a dais of moss, and the body runs into the rock. Stalagmites have grown through the blanket. The air comes from those lips.
        search: "The nightcap is the first sleeper’s; its wearer sleeps soundly anywhere, and heals double. Anyone within reach saves vs. spells each round or dozes. Unless another hat is swapped for it, the sleeper turns over: falling rock does 2d6 to all here, and the thirty treasure hunters wake, armed."
      - name: The Dormitory
        role: hall
        features: [mushrooms]
        look: Two dozen treasure hunters lie in beds of soft mushrooms, swords in hand, dressed in the fashions of a century.
        search: The sleepers (AC 7 [12], HD 1, hp 4, sword d8, Mv 120, Ml 7) have 5 gp each, and any whose purse is touched wakes fighting. Carrying a sleeper out takes two people, whose saves against sleep are at −2.
      - name: Bitter Spring
        role: chamber
        features: [pool]
        look: A brown pool steams and smells burnt. The bats above it are wide awake, and trembling.
        search: A cupful gives +4 against sleep for three hours, and −2 with missiles. A third cup means no rest or spells for two nights.
      - name: The Clever Party
        role: chamber
        features: [machine, bell]
        look: Four people snore around a machine of ropes, built to ring a bell hourly. A sock is stuffed in the bell.
        search: The smiling sleeper put the sock there. With the sock out, the bell lets everyone within 100 feet reroll a failed save against sleep. Each ringing brings a wandering monster, 2 in 6.
      - name: Dream Seep
        role: chamber
        features: [crystals]
        look: Small bright pictures drift through the crystals overhead, of kitchens, mostly. One shows these caves, and you in them.
        search: The pictures are the sleepers’ dreams. Speak to one, and 3 in 6 its dreamer will answer a question about the caves, or sleepwalk where told.
      - name: The Wife’s Place
        role: cell
        features: [beds]
        look: An old woman sleeps on a camp bed, holding the hand of a man of twenty. A note is pinned to her.
        search: The note says “Leave us be.” The young man is her husband, and their son offers 50 gp for each of them. A purse under her pillow holds 101 gp, marked “To outbid our boy.”
      - name: The Cradle
        role: chamber
        features: [nest]
        look: A baby sleeps in a nest of shawls, with a spotted rash. Forty yearly notes lie beside her, in one aging hand.
        search: Her mother left her here until a cure could be afforded. The last note is six years old, and wraps 70 gp. Woken, the baby dies in a day, unless given any healing spell or potion.
    map: The map shows the caverns behind the wide mouth. A slow, warm breath moves through them all.
    monsters:
      - name: sand sifter
        number: d4
        mind: beast
        stats: AC 7 [12], HD 2, long fingers d4, Mv 90, Ml 7
        special: Throws grit once a fight; one target saves or dozes for a turn.
        abilities: 1
        wants: The crust from sleepers’ eyes.
        doing: [sieving something fine through thin fingers, creeping along the roof upside down, humming three falling notes]
      - name: sleepwalking rescuer
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, sword d8, Mv 60, Ml 12
        special: Fights only if stood in front of. Answers any question truly, still asleep.
        abilities: 0
        wants: To find a brother, and be home by dark.
        doing: [walking barefoot with eyes shut, holding up a long-dead lantern, mumbling a brother’s name]
      - name: cave bedbug
        number: d6
        mind: beast
        stats: AC 6 [13], HD ½, bite d3, Mv 60, Ml 6
        special: As big as a plate. Its bite itches, giving +2 against sleep for an hour.
        abilities: 0
        wants: Someone lying still.
        doing: [waddling away swollen and red, flattening into a crack, tasting the air for warmth]
    traps:
      - {name: Feather moss, sign: "A bank of deep moss has a person-shaped hole in it.", effect: "Sit or step on it: save or sink through, and fall ten feet for [damage]."}
      - {name: The snore, sign: "Dust streams toward a slot in the wall, stops, and streams back.", effect: "Pass while the dust moves: save or be slammed against the rock for [damage]."}
      - {name: Waking device, sign: "A cord runs from a snapped toe ring up to a net of stones.", effect: "Catch the cord: the stones drop. Save or take [damage]."}
    specials:
      - {look: "A small, cool pillow lies here, perfectly clean.", search: "A turn’s nap on it is worth a night’s rest, once each. The napper saves, or sleeps on until carried into daylight."}
      - {look: "A corked bottle is misted inside, and labeled YAWN.", search: "Thrown, it makes all within ten feet save or sleep for a turn. It breaks by itself, 2 in 6, whenever its bearer is hit."}
    containers: [Blanket chest furred with moss, Sea chest used as a pillow, Rescuer’s locker half sealed in dripstone, Birthday box left for a sleeper]
    hiding: [in the toe of a stray boot, under a quilt of gray cobweb, inside a bedroll glazed with dripstone]
    objects: [a silver warming pan, a gold sandglass stopped halfway, a betrothal ring tagged for when he wakes]
    keys: ["a key on a string, inside a knitted bed sock", "a key hanging from a stalactite, filmed with stone"]
    secrets: [A flap of moss on the wall stirs with each breath; lift it like a blanket., A crack in the wall is shaped like a mouth; yawn at it.]
    clues: ["A sleeper’s mumble carries along the rock, fretting about the loot that she put down for a moment in [room]."]
    levers: ["A stone flap stands beside a sighing hole. Shutting it turns the breath into [room], where anything awake saves or sleeps for a turn."]
    quarrels: ["This side wants a goose-down bolster, which is kept in [room]. It was stolen from under a sleeper’s head. Fetching it earns a guide."]
    signs:
      - Warm air moves past you, pauses, and moves back.
      - Many people are snoring, softly, in several keys.
      - A burnt, bitter smell drifts by, and your eyes open wider.
      - A picture of somebody’s kitchen slides across the roof.
      - Bare footprints wander through fine sand, bumping into every wall.
      - A rope twitches along the wall, and a bell says “thup.”
    finds:
      - A knitted cap, big enough to swap for the First Sleeper’s.
      - A flask from the Bitter Spring, holding one cupful.
      - A pair of boots a century out of fashion, like new, worth 12 gp.
      - A hatpin. One jab lets a friend reroll a save against sleep, once.
      - A locket, engraved “Back by supper,” worth 25 gp.
      - Three sail needles, which cut the sewing in the Bare Feet to an hour.
    trouble:
      opens: Three hundred people were put to bed to
      title: Asleep Until There Is Bread
      blurb: There are no children in the streets of [town], and no old people either. When the food failed, three hundred were carried into [ruin] to sleep out the famine. Now the ground there shudders, and dust is falling on their faces.
      village: "The oat wagons: Ulric Dannet has stopped here with six wagons of oats, afraid of the hungry roads. He will take them to [town] for 100 gp, or behind an armed escort. The oats would feed the three hundred sleepers for a month, once awake."
      lead: "The wool carrier: A weaver in [town] says that a load of fleeces, meant for the sleepers at [ruin], never arrived. Its carter was last seen yawning, near [landmark]."
      landmark: "The lost fleeces: A carter lies asleep near here, on a wagon of fleeces. Finding his ox takes half a day. Given the fleeces for her Hungry Ward at [ruin], Odalys freely returns the squares that she cut from the blanket, and nobody dies of cold."
      hook: "The same dream: All of the party dream of a small girl with dust falling on her face. She says that her mother lives in [town], and that the ceiling at [ruin] is cracking."
      people:
        - "Brisca Sulliver: Wrennet’s mother, who shares out the food in [town]. There is enough for those awake, for six weeks. She offers 500 gp, which buys little bread here."
        - "Nurse Odalys: Tends the sleepers at [ruin], awake for nineteen days on water from the Bitter Spring. She sees things, and attacks anyone who uncovers a child."
        - "Wrennet Sulliver: Aged seven, asleep at [ruin]. She has learned to walk in other people’s dreams, and the other sleepers will follow her."
        - "The first sleeper: A giant, asleep in the rock of [ruin]. He means no harm, and wants only warm feet."
      town: There are few children in the streets, and few old people on the doorsteps. Thin men and women work without talking. Food costs five times the usual price.
      rumors:
        - says: The ground sniffs, out by [ruin]. Twice a day at first, and now it’s hourly.
        - says: We can just go and carry them all out, if it comes to that.
          but: Twenty went to try, and are asleep too.
      rooms:
        - name: The Bare Feet
          role: chamber
          features: [stalagmites]
          look: Two feet, each as long as a boat, poke through the wall between stalagmites. They are blue, and the toes are curling.
          search: These belong to the first sleeper, whose body winds through the rock for longer than anyone guessed. The blanket’s cut edge hangs above, with shears and a needle. A sniff shakes the room each turn. Water from the Bitter Spring warms the feet at once, but the cold is cured only if the blanket is then sewn whole, which takes three hours.
        - name: The Hungry Ward
          role: hall
          features: [beds, rubble]
          look: Three hundred people lie tied to beds of sacking, under squares of gray wool. A red-eyed woman picks fallen rubble off them.
          search: Odalys (AC 8 [11], HD 3, hp 13, ladle d6, Mv 150, Ml 12) gives up the wool only if someone takes her watch for a night. Without it, the frailest will die of cold. Wrennet has a spoon in her fist, and mumbles, “Talk to me in the crystals.” In the Dream Seep she can be asked to lead everybody out, but Odalys has tied them down against sleepwalking. Untying them takes three turns, and Odalys fights to stop it.
      notes:
        The First Sleeper: "The sleeper is shivering and sniffling. No hat or covering here stops the sneeze; the cold is cured only in the Bare Feet."
        The Dormitory: "Twenty would-be rescuers from [town] doze among the treasure hunters."
        Dream Seep: "Wrennet always answers here, with no roll. She warns that there is no bread at home, and that the three hundred are tied down in the Hungry Ward. Once they are untied, asking her to lead them into daylight ends it, as “Walk them out.” The sleepers are out in an hour, and go home at ten miles a day. Any other settlement will sell them food enough for 400 gp; without it, forty starve."
        The Bare Feet: "Bathing the feet with water from the Bitter Spring, then sewing back every square from the Hungry Ward, ends it, as “Mend the blanket.” No other cloth or warmth will do."
        The Hungry Ward: "These squares of wool must all go to the Bare Feet, for “Mend the blanket.” Taking them wakes nobody, since it is no robbery, and these sleepers own nothing else. Each blast of the Cockcrow whistle, from the Clever Party, wakes only twenty. The town’s own blankets were sold for food. Carrying everyone out takes four days, and leaves thirty bearers asleep inside."
      wanderers:
        - "A sniff: The air rushes inward. Lights go out, and everyone saves or takes d4 from falling stone."
        - "A fever dream: The first sleeper’s nightmare, a wet gray hound (AC 6 [13], HD 3, smothering d6, Mv 120, Ml 8), drags off cloaks and blankets."
      abroad:
        - "Cold paws: A wet gray hound (AC 6 [13], HD 3, smothering d6, Mv 120, Ml 8), dreamed by something in [ruin], is lying on a tinker for warmth. He smothers in four rounds. It fights if pulled off, but fades if anyone warms its feet."
        - "One more for bed: A gaunt man from [town] is wheeling his mother to [ruin], and she does not want to go. Given a week’s food, they turn back, and she hands over her snuff. Each of its three pinches rerolls one save against sleep."
      soon: A cough is felt in [town], and cups walk off the shelves. Everybody there yawns until noon.
      later: A slab falls at [ruin], and kills four sleepers. Their families in [town] dream it as it happens.
      last: A steady wind blows toward [ruin] from all sides, as one long breath is drawn.
      endings:
        - "Mend the blanket: In the Bare Feet, bathe the feet with water from the Bitter Spring, and sew back every square. The roof holds, and Brisca pays 500 gp. Twelve old people die of cold before the bread comes, in five weeks."
        - "Walk them out: Untie the townsfolk, and call Wrennet at the Dream Seep. They wake in daylight, and Brisca pays 500 gp. The sneeze buries any other sleepers left behind, and the party has two weeks to find [town] food."
        - "Too late: The sneeze is heard for fifty miles, and the cave falls in. For years, people in [town] dream of children asking to be dug out."
      secret: "[ruin] is a cave where a giant’s breath puts visitors to sleep, unaging. His feet lie bare. Warming them with water from a hot spring there, and mending his blanket, would stop the sneeze. Or Wrennet, spoken to through crystals that show dreams, could lead the sleepers out, once their nurse’s ropes are untied."
      plan:
        walls: cave
        map: The first sleeper’s body winds through the rock, from the head in 8 to the feet in 9, and the snore hole drops into 2.
        passages: [west-1, north-2 narrow, 1-2, 2-3, 1-4, 2-5, 4-5, 5-6, 4-7 narrow, 6-8, 5-9, 9-10, 8-10 secret]
        held: 6
        rooms:
          - {name: Visiting Hours, at: "0,1", size: 6x5, shape: cave, treasure: {container: Birthday box left for a sleeper, valuables: ["a betrothal ring tagged for when he wakes, 200 gp"]}}
          - {name: The Dormitory, at: "7,0", size: 11x6, shape: cave, trap: Feather moss}
          - {name: The Wife’s Place, at: "21,2", size: 3x3, shape: ragged}
          - {name: Bitter Spring, at: "1,8", size: 5x5, shape: cave, monster: d4 sleepwalking rescuer}
          - {name: The Clever Party, at: "7,8", size: 6x5, shape: cave, trap: Waking device, treasure: {container: Rescuer’s locker half sealed in dripstone, valuables: ["a gold sandglass stopped halfway, 300 gp", 200 gp in coin], magic: ["Cockcrow whistle: It wakes every sleeper within 30 feet, even from a spell. It works three times."]}}
          - {name: Dream Seep, at: "14,8", size: 5x5, shape: cave, special: "A small, cool pillow"}
          - {name: The Cradle, at: "0,16", size: 3x3, shape: ragged}
          - {name: The First Sleeper, at: "20,7", size: 8x6, shape: cave, treasure: {hidden: under a fold of the blanket, valuables: ["a silver warming pan, 250 gp"]}}
          - {name: The Bare Feet, at: "5,15", size: 7x6, shape: cave, monster: d6 cave bedbug}
          - {name: The Hungry Ward, at: "13,14", size: 14x8, shape: ragged}
  - name: Dunning Hall
    entrances:
      - "The bricked porch: a civil gentleman with a paper will lend you his crowbar"
      - "The warm chimney: forty feet down on a rope, with a small fire at the bottom"
    rooms:
      - name: Bailiff’s Doormat
        role: entrance
        features: [circle, crates]
        look: A circle of salt crosses the threshold. Crates of unopened letters stand inside it. Everything in sight has a lot number.
        search: The salt keeps out the devil who waits at the porch. He serves his writ for the conjurer’s debt on whoever carries anything out, even a letter. If the circle is broken he still waits to be asked in, unless he believes that the conjurer is escaping.
      - name: Not at Home
        role: heart
        features: [hearth, throne]
        look: A tiny old man sits on a throne of ledgers, feeding the last banister to the hearth. He says he is out.
        search: The old man is the conjurer (3 hp), and his signed bond is sewn into his dressing gown. It will not burn. He gives it gladly, since whoever carries it out takes on the debt. An hour’s reading finds clause nine, which voids the bond if the devil ever enters uninvited, or swears.
      - name: What It Bought
        role: hall
        features: [fountain, statue]
        look: A wine fountain plays among gilded statues of the owner, looking tall. Small red tags flutter on everything.
        search: The statues wear d6 loose trinkets, worth 40 gp each. Carrying out even one brings the devil’s writ for the whole debt. Wine drunk here is free; he has lost that case before.
      - name: Law Library
        role: chamber
        features: [shelves, table]
        look: Shelves of infernal law surround a table. The margins are full of hope in ink, struck out in later ink.
        search: "A turn’s study of the books finds one loophole: the devil cannot serve his writ for goods thrown out of the house, or carried out by a beast. It works once."
      - name: Everlasting Pantry
        role: chamber
        features: [barrels]
        look: One barrel among dozens is still full, of herring. A few fish hang over a small fire. Tally marks cover the walls, with remarks about herring.
        search: The barrel refills nightly, on credit, and the conjurer has eaten nothing else for decades. For an apple he would weep, and tell that the devil’s bond is void if the devil swears.
      - name: Pledge Room
        role: chamber
        features: [cage]
        look: Five birdcages hang in a cage of iron. Each holds a small gray flutter, labeled with a burglar’s name.
        search: The flutters are the souls of burglars who could not pay. Each one freed flies home to its listless owner, who then owes the party a job. The devil bills the party 100 gp a soul.
      - name: The Letter Slot
        role: cell
        features: []
        look: One brick is missing from the wall. A pleasant eye appears at the gap, and asks if this is a bad time.
        search: The devil (AC 2 [17], HD 8, hp 36, claws 2d6, Mv 120, Ml 10) is looking in. A spell makes the gap open on the porch, where he stands. He answers three questions about the house truly, and will waive one writ if the conjurer is handed out to him. Insults make him smoke, but only the ninth true one makes him swear. Any will do, such as that he is late, or soft, or bites his claws.
      - name: Her Sitting Room
        role: chamber
        features: [tomb]
        look: A plain tomb stands in a room papered with roses. It is dusted daily, and is the only thing without a lot number.
        search: The conjurer first borrowed to buy his wife one more year. Her ring, worth 90 gp, was never pledged, and can be carried out safely. If it is missed, he follows the thief, even out of doors.
    map: The map shows the manor’s ground floor, bent by conjuring. The stairs and upper floors have gone for firewood.
    monsters:
      - name: debt blot
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 1, nibble d4, Mv 90, Ml 12
        special: Living red ink. Each one left alive for three rounds becomes two.
        abilities: 1
        doing: [swelling a little with each second, creeping up the wall in columns, pinching in two at the middle]
      - name: pledged footman
        plural: pledged footmen
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, candlestick d6, Mv 120, Ml 7
        special: Has a lot number, and cannot age. Carrying one out brings the debt.
        abilities: 0
        wants: To walk out unaided, but dares not without the master’s word.
        doing: [dusting a bricked-up window, breaking a picture frame for kindling, rubbing at a numbered wrist]
      - name: starved familiar
        number: d2
        mind: beast
        stats: AC 6 [13], HD 2, claws d8, Mv 150, Ml 8
        special: A black cat as big as a calf. Any food but herring tames it.
        abilities: 0
        wants: Meat, milk, anything.
        doing: [licking the paste from the wallpaper, burying a herring in disgust, watching a long-empty mousehole]
    traps:
      - {name: Burned joists, sign: "A fine carpet sags in the middle. Sawdust lines its edge.", effect: "Step on it: the boards have gone for firewood. Save or fall for [damage]."}
      - {name: Ward against callers, sign: "A chalk hand is drawn on the floor, palm outward.", effect: "Cross without saying that you want no money: save or be hurled back for [damage]."}
      - {name: Final demand, sign: "A red envelope lies on the floor, smoking at the corners.", effect: "Open or tread on it: it bursts into flame. Save or take [damage]."}
    specials:
      - {look: "A purse hangs on a hook, embroidered HELP YOURSELF.", search: "It yields up to 100 gp, which may safely be carried out. An imp calls for twice the sum in a month."}
      - {look: "A black quill stands in a dish of dried blood.", search: "Any promise signed with it binds both sides, on pain of 3d6. Each signing costs d4 hp, and the devil gets a copy."}
    containers: [Deed chest bound in red tape, Cabinet under a brimstone seal, Trunk labeled NOT MINE, Long case from an unpaid swordsmith]
    hiding: [behind one unmortared window brick, in a keg under spoiled herring, beneath a drift of final demands]
    objects: [a gold snuffbox with its price tag on, a ruby pen wiper, a silver mirror that makes the viewer taller]
    keys: ["a key tagged as lot 212", "a key pushed down the throat of a dried herring"]
    secrets: [A painted window on the wall has a real catch; lift it., One strip of wallpaper hangs upside down; say “not at home” to it.]
    clues: ["The devil’s inventory lies here, with a query in red beside some valuables that the conjurer has concealed in [room]."]
    levers: ["A chimney damper has a brass handle. Closing it fills [room] with herring smoke for three turns, and drives out anything that breathes."]
    quarrels: ["This side wants the only real onion in the house, which is kept in [room]. Fetching it earns any one secret of the house."]
    signs:
      - A red tag hangs from the doorknob, and another from the cobweb.
      - The smell of herring has soaked into the very plaster.
      - Someone outside coughs, and turns over a sheet of paper.
      - Only sawn stumps are left where the banisters stood.
      - Small wings beat against wire, and a man’s voice sobs with them.
      - A blot of red ink creeps along the floor, a little larger each yard.
    finds:
      - A withered apple, for which the conjurer would tell a great deal.
      - An index, which finds clause nine of the bond in a single turn.
      - A gold pen, tagged Lot 88. It is worth 30 gp, and carries the debt.
      - A bag of salt, enough to mend the circle at the Bailiff’s Doormat.
      - A burglar’s picks, never pledged and safe to take, worth 25 gp.
      - A pressed rose. Given it, the conjurer answers one question truly.
    trouble:
      opens: Somebody heavy is climbing the stairs from Hell
      title: Footsteps on the Stairs
      blurb: A black stair has opened in a kitchen floor in [town], and someone very heavy is climbing it. Each day the steps are louder, and the candles droop. Meanwhile, at bricked-up [ruin], the gentleman who always waits outside looks afraid.
      village: "The imp who ran: A scorched imp has run ahead of its master, and hides here in a cooking pot. People want it drowned. If spared, it tells that its master turns back only for a soul collected or a bond made void."
      lead: "The old housemaid: A neighbor in [town] says that the conjurer’s housemaid chatted with the devil for years, and knows his sore points. She sells apples near [landmark]."
      landmark: "Eight true things: Bettrys Loam, once the maid at [ruin], sells apples by the way here. Fond of the devil, she talks only to someone who has seen the stairs in [town]. She lists eight true insults. At the Letter Slot, one more will make him swear."
      hook: "The client: A scorched card invites the party to the porch of [ruin]. The devil there has bitten his claws to the quick. He says that he has never asked for help before, and offers 900 gp."
      people:
        - "Mr. Comfrey: The devil, at the porch of [ruin]. Over the years he has grown fond of daylight and of the neighbors. If the bond is voided, he goes into the furnace."
        - "Theodric Mawby: The conjurer, inside [ruin]. He is sorry about the town, but not sorry enough to come out. His wife’s tomb is here, and he has never left her."
        - "Widow Scullard: Her kitchen in [town] is now the top of the stairs. She counts the steps, and holds the neighbors’ 500 gp. She wants no soul damned on her account."
        - "Lord Mulct: Comfrey’s master, climbing the stairs from Hell. He wants the account closed."
      town: A black stair goes down through a kitchen floor, and one footstep sounds each minute. Whatever is tipped in to block it comes back up melted. Candles droop, and nobody needs a blanket.
      rumors:
        - says: The gentleman at [ruin] once pulled my boy out of a ditch, and begged us not to mention it.
        - says: Pay off the old conjurer’s debt, and whatever’s coming will go home.
          but: He has climbed too far to want money.
      rooms:
        - name: The Chess Game
          role: chamber
          features: [table]
          look: A chess game stands on a table, beside a heap of notes. Every other note is scorched at the edges.
          search: Mawby and Comfrey have played by note for decades. One note from Mawby says, “You are my only friend. I would come out for nothing but her ring, so I keep it with the birds.” Comfrey has answered, “Then I shall forget that you told me. Do not read clause nine.”
        - name: The Signing Room
          role: hall
          features: [circle, brazier]
          look: A circle glows in the floor, in time with distant footsteps. A child in red livery warms a cushion at a brazier.
          search: The page (AC 3 [16], HD 4, hp 18, hot poker d8, Mv 120, Ml 9) serves Comfrey’s master, Lord Mulct, and cannot lie. The master will turn back if Mawby steps outdoors, or if the bond is voided and laid in this circle. Comfrey (AC 2 [17], HD 8, hp 36, claws 2d6, Mv 120, Ml 10) stays outside at the porch, and fights only if struck.
      notes:
        Not at Home: "Six pledged footmen (AC 8 [11], HD 1, hp 4, candlestick d6, Mv 120, Ml 7) come running to fight anyone who lays hands on Mawby or the ring. If he is killed indoors, his ghost stays here, and the master still comes. Nor does taking on the debt turn him back."
        Bailiff’s Doormat: "Tricking Comfrey in uninvited voids the bond, but his master keeps climbing until it is laid in the circle in the Signing Room."
        The Letter Slot: "Comfrey’s swearing voids the bond, which must still go to the Signing Room, for “Void the bond.” Handing Mawby over at the porch ends it, as “Bring Mawby out.” Comfrey looks like a plump clerk, with small horns and bitten claws. Bettrys’s eight insults are that he is late, soft, plump, short in the horn, slow at chess, kind to children, afraid of his master, and liked. His oath comes through the slot as flame, and the last speaker saves or takes 2d6."
        Her Sitting Room: "The ring is not here, for Mawby has moved it to the Pledge Room. Only a pinch of birdseed lies in its place."
        The Signing Room: "Laying the bond in this circle, once Comfrey has sworn or entered uninvited, ends it, as “Void the bond.” It must lie there three rounds, and the page, who has warmed that cushion for years, fights to poke it out. Then the footsteps turn and go down. Anyone who takes the stairs in [town] finds no bottom, and burns for d6 a turn."
        Pledge Room: "The ring from Her Sitting Room is hidden in a birdcage’s seed cup. Lifting it brings Mawby at once, begging the party not to damn him. His six footmen, from Not at Home, fight to get it back. Carrying the ring out of doors ends it, as “Bring Mawby out.” Mawby follows, and is taken by Comfrey at the porch."
      sides:
        appraising imp: "The imps serve Lord Mulct. They only count the goods, and take no part in the quarrel."
        stranded burglar: "The burglars side with neither Mawby nor Comfrey."
      wanderers:
        - "The master’s dogs: Two hounds (AC 6 [13], HD 2, hot bite d6, Mv 150, Ml 8) have run on ahead. They chase any thrown herring."
        - "A voice at the bricks: Comfrey asks how it is going, and whether Mawby looks well. He warns truly of the nearest trap."
      abroad:
        - "The valuers: Three imps (AC 5 [14], HD 1, red-hot stamp d4, Mv 90 fly 120, Ml 7) from [ruin] are stamping a farm’s goods “Ash,” and burning each to check. They have reached the cradle. They stop for a day if handed any objection in writing."
        - "The fishwife: She is leaving [town] with her whole stock cooked, and her opinion of it can be heard for a mile. Whoever buys the lot for 20 gp gets a lesson in rudeness. That person’s first three insults to the devil at [ruin] count double."
      soon: The cellars of [town] are too hot to enter. Rats leave by daylight, with singed tails.
      later: Heavy breathing comes up the stairs. Each night a house in [town] catches fire, and wagons cost ten times their price.
      last: The tips of two horns show at the bottom of the stairs, thirty feet apart. The streets begin to smoke.
      endings:
        - "Void the bond: Get it from Mawby, goad Comfrey into swearing at the Letter Slot, and lay it in the circle in the Signing Room. Scullard pays 500 gp, and the house may be looted freely. Comfrey thanks the party, and burns."
        - "Bring Mawby out: Carry the ring from the Pledge Room out of doors, and he follows. Comfrey takes his soul, pays 900 gp, and owes the party a favor. Scullard pays nothing, and Mawby will never see his wife again."
        - "Too late: The master steps out, and [town] is ash. He strolls to [ruin], leaving a burned road two miles wide, and knocks."
      secret: "[ruin] is a bricked-up manor, where a conjurer hides from the devil to whom he owes his soul. Whoever carries anything out takes on the debt. The bond, sewn into his gown, is void if the devil swears. The conjurer would come outdoors only to follow his dead wife’s ring. Neither gold nor blocked stairs will turn the master back."
      plan:
        walls: stone
        map: This is the ground floor, since the stairs have gone for firewood, and the chimney comes down in the Everlasting Pantry.
        passages: [south-1 stuck, east-6 narrow, 1-2 door, 1-3 double, 3-4 door, 4-5 door, 1-6 door, 6-7 door, 3-7 door, 3-8 locked, 7-9 door, 4-10 door, 8-9 secret]
        key: 5
        held: 3
        rooms:
          - {name: Bailiff’s Doormat, at: "10,13", size: 5x4, trap: Final demand}
          - {name: The Letter Slot, at: "7,14", size: 2x2}
          - {name: What It Bought, at: "7,6", size: 11x6}
          - {name: The Chess Game, at: "0,6", size: 6x5}
          - {name: Law Library, at: "0,12", size: 6x8, shape: apse, facing: south, monster: d4 debt blot, treasure: {container: Deed chest bound in red tape, valuables: ["a ruby pen wiper, 250 gp"], magic: ["Honest spectacles: Any lie in a written page shows red through them."]}}
          - {name: Everlasting Pantry, at: "19,12", size: 6x8, shape: apse, facing: south, monster: d2 starved familiar, treasure: {hidden: in a keg under spoiled herring, valuables: [300 gp in coin]}}
          - {name: Her Sitting Room, at: "19,6", size: 6x5}
          - {name: Pledge Room, at: "11,1", size: 6x4, treasure: {container: Cabinet under a brimstone seal, valuables: ["a gold snuffbox with its price tag on, 350 gp", "a silver mirror that makes the viewer taller, 200 gp"]}}
          - {name: Not at Home, at: "19,0", size: 6x5, trap: Ward against callers}
          - {name: The Signing Room, at: "0,0", size: 6x5, special: A black quill}
  - name: The Grudge Mill
    entrances:
      - "The wheel pit: a ladder goes down beside the treads; mind your timing"
      - "The pump outfall: a pipe two feet wide, dry for a slow count of thirty, then a torrent (d6)"
    rooms:
      - name: Under the Treads
        role: entrance
        features: [machine]
        look: The bottom of the great machine sweeps past, each tread bending under nobody. Names are scratched all over the frame.
        search: Anyone whose name is spoken to the wheel treads it nightly in dreams, and heals nothing until it breaks. The frame lists 212 old names and many fresh ones. The newest is a party member’s, who starts tonight.
      - name: Overseer’s Walk
        role: heart
        features: [machine, bones]
        look: A long rod from the wheel drives a pumping machine as tall as the room. Bones in a fine coat go round in the gears.
        search: The overseer’s whistle is in the skull’s teeth. Snatching it takes a Dexterity check, and failure costs 2d6 in the gears. One blast gives every dreamer a night off. Three blasts break the wheel and free them all, and the mine then floods in six turns, drowning whoever is left in it.
      - name: Night Shift
        role: hall
        features: [pews, pillars]
        look: Twenty faint people in nightshirts slump on pews between the pillars, rubbing their calves. One wears a judge’s wig, and one is a child.
        search: These are the dreamers who tread the wheel. A judge offers 100 gp to learn who named him; it was Crispus Haddow, whom he once fined. A girl of ten, her feet bleeding, already knows that it was her mother.
      - name: Convict Lines
        role: chamber
        features: [beds]
        look: Plank beds are threaded on one long chain. The same name is cut into every plank, very deep.
        search: The name is the overseer’s, Jabez Crake, the first ever spoken to the wheel. A file is hidden in one plank. It will scrape a single name off the wheel’s frame, freeing that person.
      - name: Dry for Now
        role: chamber
        features: [pit, cart]
        look: A cart of bright ore stands by a pit, where black water rises and sinks in time with the wheel.
        search: The ore is worth 130 gp, and freshly dug. A notebook in the cart lists people to name to the wheel next, since the pumps need more legs. Its owner, Crispus Haddow, deals in ore at the nearest settlement.
      - name: Grease Store
        role: chamber
        features: [barrels]
        look: Barrels catch a yellow drip from the bearings overhead. It smells of sweat, and makes you think about your brother.
        search: The grease is rendered spite. A blade smeared with it is +2 for one fight, against a foe known by name. Whoever tastes it saves vs. poison, or shouts a hated name for the wheel to hear.
      - name: The Soft Cell
        role: cell
        features: [cage]
        look: A punishment cage stands open, with daisies scratched on its floor. The thud of the wheel cannot be heard here.
        search: The cage held a convict who forgave everybody. A victim of the wheel is freed by spending a night in it, and sincerely forgiving whoever spoke the name.
      - name: Haddow’s Office
        role: chamber
        features: [table]
        look: A new table stands under a speaking tube that runs up to the wheel. A list lies on it, half ticked off.
        search: Crispus Haddow comes here weekly to read out names, and has begun on the orphanage. His own name is signed at the foot, and can be read up the tube. He would pay 150 gp, and quit, to be freed.
    map: The map shows the mine workings beneath the treadmill house, which only the wheel keeps dry.
    monsters:
      - name: drowned treader
        number: d4
        mind: person
        stats: AC 8 [11], HD 2, kick d8, Mv 90, Ml 10
        special: A dead convict, huge in the legs. Tramples the fallen for double damage.
        abilities: 1
        wants: To hear that the overseer is dead.
        doing: [climbing a stair that is not there, coughing up black water, dragging a broken leg iron]
      - name: sorry namer
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, sledgehammer d6, Mv 120, Ml 6
        special: Named a loved one in a temper. Would flood the mine with everyone inside.
        abilities: 0
        wants: The wheel broken tonight.
        doing: [hammering uselessly at a pump pipe, practicing a long apology, weeping over a pair of worn slippers]
      - name: backbiter
        number: d6
        mind: beast
        stats: AC 7 [12], HD ½, bite d4, Mv 120, Ml 6
        special: A rat fed on spite. Attacks only from behind, and mimics companions’ insults.
        abilities: 0
        wants: To see a quarrel.
        doing: [whispering in a familiar voice, licking yellow grease from a paw, circling around to the rear]
    traps:
      - {name: Pump rod, sign: "A long slot in the floor is polished bright. Something thuds every count of ten.", effect: "Cross without counting: an iron rod sweeps through. Save or take [damage]."}
      - {name: Spare tread, sign: "The floor here is a row of worn slats, with an axle at each side.", effect: "Step on: it spins. Save or be dragged under for [damage]."}
      - {name: Weeping pipe, sign: "A bulging pipe is bound with a convict’s shirt, whose sleeve hangs across the way.", effect: "Brush the sleeve: the pipe bursts. Save or take [damage], and all flames go out."}
    specials:
      - {look: "A pair of convict’s clogs shuffle on the spot.", search: "Their wearer never tires on a march. Each night that they are kept, the wearer saves or walks a mile while asleep."}
      - {look: "A tin cup on a chain is full of something black and cold.", search: "A drinker learns the name of whoever hates them most, and saves or says it aloud, for the wheel to hear."}
    containers: [Warder’s locker scratched with curses, Chest of convicts’ confiscated goods, Tarred pump fitter’s box, New ore coffer stamped HADDOW]
    hiding: [inside a dead length of pump pipe, under a heap of worn-out clogs, in a bucket of cold grease]
    objects: [a silver-handled overseer’s lash, a gold locket with the portrait’s eyes pricked out, a step counter in a jeweled case]
    keys: ["a key ground from a leg iron", "a key riding up and down on a pump chain"]
    secrets: [One name on the wall has been lovingly polished; press it., A single tread juts from the wall; step on it ten times.]
    clues: ["Convicts’ tally marks on the wall keep count of what the overseer stole from them, and point to his cache in [room]."]
    levers: ["A valve wheel drips on the wall. Closing it stops the pump for [room], which floods chest-deep in two turns."]
    quarrels: ["This side wants a slate that lists who has named whom to the wheel, which is kept in [room]. Fetching it earns 50 gp."]
    signs:
      - A thudding comes through the rock, like many feet on a stair.
      - Yellow grease drips on your neck, and you recall an old insult.
      - Bare, bloody footprints appear on the floor, and fade.
      - Someone behind you whispers what your friends really think.
      - Black water rises in a crack, and sinks, and rises.
      - A long chain has worn a groove in the wall, at ankle height.
    finds:
      - Long tongs, which take the whistle at the Overseer’s Walk with no risk.
      - A lump of bright ore, fallen from a cart, worth 15 gp.
      - A convict’s rag shoes. A dreamer who wears them to bed heals 1 hp.
      - A snuffbox, engraved “J. Crake,” much dented by teeth, worth 30 gp.
      - A dab of spite in a shell, as from the Grease Store, for one blade.
      - A set of chessmen, made of chewed bread, worth 6 gp.
    trouble:
      opens: Half the town wakes with bleeding feet. A
      title: No Rest for the Named
      blurb: Half of [town] wakes each morning with bleeding feet, worn out from walking all night in dreams. No wound heals. At [ruin], a great black treadmill is turning with nobody in it, and every night it turns faster.
      village: "The one who slept: Tilly Marsh, aged nine, has been sent here from [town], where people stone her for sleeping soundly. She once gave a beggar some daisies. Find her a guardian, and she tells that the woman cried over them, and said, “That’s me.”"
      lead: "The warder: A limping baker in [town] says that a warder from [ruin] is still alive. He knows how the wheel was slowed, and has gone to live near [landmark]."
      landmark: "The brake pin: Old Warder Stobbs sleeps badly near here. He gives an iron pin to whoever hears his confession. Thrust into the gears of the Overseer’s Walk at [ruin], it slows the wheel for an hour. The whistle is safely taken, and breaking the wheel lames nobody."
      hook: "The empty corner: The party is mistaken for beggars, and showered with coins by frantic, limping people. One of them, Jervis Astley, explains, and offers 700 gp to stop the woman at [ruin]."
      people:
        - "Jervis Astley: A cloth dealer in [town], who stepped over the beggar daily. He remembers only that her father was a convict at [ruin], and that she loved small flowers."
        - "The beggar: At [ruin], warm and fed for the first time. She will hear a plea from anyone who calls her by name. It is Daisy."
        - "Crispus Haddow: A speculator, who brought her to [ruin] and stays at her side. The pumps have never drained so deep, and he has struck silver. He offers the party 200 gp to leave."
      town: Many people crawl to work, or sleep standing in the street with their legs going. No wound heals on those who have been named. A cushion and a hot dinner wait at one empty corner.
      rumors:
        - says: Her father was the one convict who never cursed anybody. They kept him in a cage for it.
        - says: Her name’s Old Meg. Everybody knows that.
          but: That was the dog’s name. Saying it enrages her.
      rooms:
        - name: The Beggar’s Bundle
          role: chamber
          features: [beds]
          look: A feather bed has not been slept in. Sacking lies on the floor beside it, with a bowl and a dog’s collar.
          search: The collar says “Meg.” Under the sacking is a letter, taken down by a warder. “Your father cannot write, so he has drawn your name all over the floor of his cell. He is buried in the mine.” The Soft Cell has the drawings, but the grave is unmarked and cannot be found.
        - name: The Naming Chair
          role: hall
          features: [throne, machine]
          look: A ragged woman sits enthroned beside a shrieking machine, with a gentleman and four guards. She says a name, and what that person once did, and another name.
          search: Haddow (AC 7 [12], HD 2, hp 8, sword d8, Mv 120, Ml 6) and four guards (AC 6 [13], HD 1, hp 5, pick d6, Mv 120, Ml 7) protect the beggar (2 hp). A tube carries her words to the wheel. Killing her frees nobody, and the wheel still gains speed. She allows each visitor one guess at her name, and tells the wheel the names of those who miss.
      notes:
        Under the Treads: "The wheel will not burn, turns any ax, and snaps any common wedge. Its victims tread it however far they flee."
        Overseer’s Walk: "The whistle is mute until its silver pea is fetched from the coffer in Haddow’s Office. Touching the whistle brings Haddow and his guards through the secret door in one round, to fight. He shouts that the beggar will drown, and boasts that the pea is in his coffer. With the pea back, three blasts, one a round, end it, as “Break the wheel,” and lame one dreamer in ten, to half speed. The wheel is now too fast for one blast to give the usual night off."
        The Soft Cell: "This was the beggar’s father’s cage, and the daisies are her name, for “Call her Daisy.” A night here frees only one victim."
        Haddow’s Office: "Haddow is in the Naming Chair. Reading out his name makes him pay and quit, but the beggar carries on, and the wheel still gains speed. The coffer here also holds the silver pea from the overseer’s whistle, for “Break the wheel.”"
        The Naming Chair: "Calling the beggar by name, and swearing never to flood the mine, ends it, as “Call her Daisy.” She takes back every name from [town], and any of the party’s. That takes her four rounds at the tube. The guards have shares in the silver, and fight to gag her, even if Haddow has quit."
        Convict Lines: "None of these drowned treaders is the beggar’s father, or knows her name."
      sides:
        name taker: "The name takers are in Haddow’s pay. None of them ever thought to ask the beggar her name."
      wanderers:
        - "A dreamer: A faint boy in a nightshirt runs past, unable to stop. He gasps that breaking the wheel now will break legs."
        - "A friendly digger: A spy (AC 7 [12], HD 1, pick d6, Mv 120, Ml 7) in Haddow’s pay shares his lunch, and asks what everyone is called."
      abroad:
        - "The census: Two guards (AC 6 [13], HD 1, hp 5, pick d6, Mv 120, Ml 7) from [ruin] are feeling the calves of a farm family, and writing down names. They ask for the party’s. Unless the list is taken from them, all on it tread the wheel tomorrow."
        - "The letter carrier: He runs out of [town] fast asleep, on bleeding feet, straight toward a ditch full of stakes. A Dexterity check trips him. Woken, he recalls bringing a beggar one letter from [ruin], long ago. She has slept on it ever since."
      soon: Half of [town] cannot carry a load. People stop using names, and a man is beaten for greeting his neighbor.
      later: The old begin to die in their sleep, running. Mothers keep their children awake with pins.
      last: The wheel rings in every head in [town], as one high note. Everybody stands in the street, holding each other upright.
      endings:
        - "Break the wheel: Get the pea for the whistle in the Overseer’s Walk, and blow three blasts. Every victim is freed, but one in ten is lamed for life. Astley pays 700 gp. The beggar will not leave the flooding mine, and drowns."
        - "Call her Daisy: Greet the beggar by name, in the Naming Chair. She takes back every name from [town], if the party swears never to flood her father’s grave. Astley pays 700 gp, and she tells them anyone’s secrets. The wheel’s 212 older victims tread on."
        - "Too late: Six hundred hearts stop in one night. The beggar goes back to her corner in [town], and Haddow looks for another like her."
      secret: "[ruin] is a convicts’ treadmill that pumps out a mine. Anyone named to its wheel treads it nightly in dreams. The dead overseer’s whistle can break it, which floods the mine and the grave of the beggar’s father. He drew her name, as flowers, on the floor of his cell. Haddow, a speculator, has the whistle’s pea."
      plan:
        walls: mine
        map: The wheel turns in the long pit of room 1, and drives the pump in room 10.
        passages: [north-1, east-6 narrow, 1-2 door, 1-3, 2-4 door, 3-4 door, 4-5 door, 3-6, 1-7 door, 7-8 door, 8-9 door, 3-10 stairs, 9-10 secret]
        held: 6
        rooms:
          - {name: Under the Treads, at: "0,0", size: 4x10, trap: Spare tread}
          - {name: Haddow’s Office, at: "6,0", size: 4x4, treasure: {container: New ore coffer stamped HADDOW, lock: Haddow has the key., valuables: [600 gp in silver bars]}}
          - {name: Night Shift, at: "6,6", size: 13x5, facing: west}
          - {name: Convict Lines, at: "12,0", size: 11x3, monster: d4 drowned treader, special: A pair of convict’s clogs}
          - {name: The Soft Cell, at: "24,0", size: 3x3}
          - {name: Dry for Now, at: "21,6", size: 6x5, shape: cave}
          - {name: Grease Store, at: "0,12", size: 4x3, monster: d6 backbiter, treasure: {hidden: in a bucket of cold grease, valuables: ["a gold locket with the portrait’s eyes pricked out, 150 gp"]}}
          - {name: The Beggar’s Bundle, at: "0,17", size: 4x4, treasure: {hidden: under the feather bed, valuables: [60 gp in wages never touched]}}
          - {name: The Naming Chair, at: "6,15", size: 8x6, facing: west}
          - {name: Overseer’s Walk, at: "15,14", size: 12x4, trap: Pump rod, treasure: {container: Warder’s locker scratched with curses, valuables: ["a silver-handled overseer’s lash, 250 gp"], magic: ["Convict’s insoles: Their wearer can march through one night without tiring, once a week."]}}
  - name: Triumph Gate
    entrances:
      - "The wicket: a small door in the great one, which opens without touching the bar"
      - "The sally port: a mousehole at the tower’s foot, larger with each step toward it"
    rooms:
      - name: Gate Street
        role: entrance
        features: [cart]
        look: Knee-high houses line the walls. A life-size hay cart is stuck among them, half folded. A hundred inch-high people run to ring tiny alarm bells.
        search: The citizens are an inch tall, and think that the siege is still on. Their catapults do d4 a round to anyone who treads carelessly. Sick of being small, they beg friendly visitors to lift the gate’s bar.
      - name: Palace Square
        role: heart
        features: [dais, fountain]
        look: A waist-high palace stands on a dais, by a fountain like a teacup. Its creased walls creak. A tiny queen watches from the roof, with two hundred archers.
        search: The key of the city is the palace flagpole. The queen trades it for proof that the war is over; whoever snatches it takes 2d6 from arrows. The key unlocks the gate’s bar. Ten minutes after the bar is lifted, the city unfolds and crushes everything within a mile.
      - name: Market Day
        role: hall
        features: [crates, well]
        look: Four thousand tiny people haggle around a well like a thimble. Their crates of goods would fit in your pocket.
        search: One ration feeds the whole market for a week, and buys a crumb-sized horse, ladder or boat. Only three such things can be spared. Each springs to full size on leaving the gatehouse, even inside a pocket.
      - name: Folders’ Row
        role: chamber
        features: [table]
        look: A street of colleges runs along a table, where forty tiny scholars are pacing out a huge sheet of creased paper.
        search: The scholars know that unfolding the city would crush whoever lifts the bar, and are forbidden to say so. Given a week and a mile of cord, they can rig it to lift from a safe distance.
      - name: The Breach
        role: chamber
        features: [rubble, machine]
        look: A toy siege machine stands in a spill of rubble. Two tiny armies, of three hundred each, pause in their fighting to look up.
        search: One army is the besiegers, who were folded in with the city. They will pick any lock from inside if carried to the palace afterward. They mean to sack it.
      - name: Temple Hill
        role: chamber
        features: [altar]
        look: An altar of ordinary size has a whole parish built on it. Two hundred tiny people are singing a thin hymn, apparently to you.
        search: The parish prays for an end to the mouse that has taken a citizen nightly for months. Cheese lures it from under the altar. If it is killed, their clerics heal the party d6 daily. If the party refuses, the parish burns its prophet.
      - name: Bad Crease
        role: cell
        features: []
        look: An alley runs up the wall and across the ceiling. Washing hangs sideways. One corner sticks out like a tab.
        search: Pulling the tab unfolds a tenement into the room, and everyone here saves vs. paralysis or takes 2d6. Nine full-sized people climb out, free, homeless and three centuries behind.
      - name: Reservoir Hill
        role: chamber
        features: [pool]
        look: A pool the size of a cartwheel is crowded with tiny ships. One mark on its rim shows where the water used to be.
        search: This is the city’s whole supply. The drip that fed it has just failed, and it will last a month. Three full waterskins save it, and earn a guide who knows every trap. Anyone who drinks here swallows a ferry, and is at war with the city.
    map: The map shows the gatehouse and its four turrets at full size. Tiny streets run along the foot of every wall.
    monsters:
      - name: city regiment
        number: d3
        mind: person
        stats: AC 6 [13], HD 2, pin-sized pikes d6, Mv 30, Ml 9
        special: Five hundred inch-high soldiers, counted as one. Ropes the ankles; save or fall.
        abilities: 1
        wants: To capture a giant for the war.
        doing: [wheeling under a banner like a stamp, bridging a crack in the floor, hauling a captured darning needle]
      - name: half-folded man
        plural: half-folded men
        number: d4
        mind: person
        stats: AC 8 [11], HD 1+1, one great fist d8, Mv 60, Ml 7
        special: Was in a doorway at the folding. One side is tiny; pain makes him savage.
        abilities: 0
        wants: The bar lifted, whoever dies.
        doing: [lurching in a lopsided circle, cradling an arm like a pin, groaning in two voices]
      - name: terror of the suburbs
        plural: terrors of the suburbs
        number: d4
        mind: beast
        stats: AC 7 [12], HD ½, bite d3, Mv 150, Ml 6
        special: An ordinary weasel. The city pays a cupful of gold dust (20 gp) each, for five at most.
        abilities: 0
        wants: Something small and slow.
        doing: [peering in at a tiny upstairs window, shaking off a hail of arrows, sleeping across a boulevard]
    traps:
      - {name: Sprung fold, sign: "A sharp crease crosses the floor, and quivers.", effect: "Step on the crease: a full-sized chimney springs up. Save or take [damage]."}
      - {name: Giant’s bane, sign: "Tiny crowds line the rooftops here, all watching one floor tile.", effect: "Step on the tile: it is paper, over a forest of needles. Save or take [damage]."}
      - {name: The long shot, sign: "A speck hangs in the air at chest height, trailing a thread of smoke.", effect: "Touch it: a catapult stone, folded in flight, unfolds. Save or take [damage]."}
    specials:
      - {look: "A square of stiff paper is marked with dotted lines.", search: "Folded around any object up to a door’s size, it makes a packet for the pocket. On 1 in 6 each day, the packet springs open."}
      - {look: "A tiny tavern offers a barrel the size of a pea.", search: "Carried outside, it becomes forty gallons of old wine, worth 80 gp. Whoever swallows it here takes 2d6 on leaving."}
    containers: [Gate warden’s full-sized arms chest, Whole bank the size of a trunk, Iron box creased like paper, Warehouse with a hinged roof]
    hiding: [under the dome of a knee-high temple, inside a pleat in the wall, beneath a park the size of a doormat]
    objects: [a gold equestrian statue two inches high, a rose window that would fit a locket, a thousand-volume library in a silver comfit box]
    keys: ["a key serving as a bridge over a tiny canal", "a key worshiped in a tiny square"]
    secrets: [A corner of the wall is dog-eared; peel it back., A tiny street runs into the wall at a tiny gate; ring its bell with a fingernail.]
    clues: ["A tiny town crier is announcing that a mountain of giants’ treasure has been discovered, hidden in [room]."]
    levers: ["A paper tab sticks out of the wall. Pulling it folds the ceiling of [room] down to three feet, until it is pushed back."]
    quarrels: ["This side wants a bakery no bigger than a loaf, which is kept in [room]. Fetching it with the baker unharmed earns 30 gp and help in one fight."]
    signs:
      - Alarm bells ring around your ankles, no louder than spoons.
      - The passage has a sharp crease in it, and the far half is upside down.
      - A smell of baking rises from a chimney the size of a straw.
      - A row of pins is stuck in the door. They are arrows.
      - A thin hymn comes from ahead, and breaks off in squeaks of terror.
      - Paper rustles in step, and something flat slides under a door.
    finds:
      - A rind of cheese, enough to lure out the mouse of Temple Hill.
      - A thimbleful of the city’s gold coins, like dust, worth 20 gp.
      - A reading glass, worth 30 gp. Its user never treads on a citizen.
      - A tapestry of the whole siege, as big as a stamp, worth 55 gp.
      - A white handkerchief. Waved, it halts the Breach’s armies for a turn.
      - A folded plank, an inch long. It is ten feet long once outdoors.
    trouble:
      opens: A sharp crease has appeared across the main
      title: Fold Along the Dotted Line
      blurb: A sharp crease runs across the main street of [town]. One lane goes straight up, and folded houses lie about with voices inside. Tiny riders on sparrows come and go from [ruin], the barred gate that stands without a wall.
      village: "The paper cottage: A folded cottage has blown here from [town], with a family inside, and children are flying it as a kite. Rescue it before it tears. The family offer 40 gp, and saw the folders carry a map of their town toward [ruin]."
      lead: "The fallen knight: A bird catcher in [town] saw a hawk carry off one of the sparrow riders. It dropped him near [landmark], and he swore that he was the queen’s brother."
      landmark: "The queen’s brother: Prince Odo, an inch tall, is besieged by ants near here. An hour’s listening finds him. Carried to [ruin], he orders the guards at the Great Fold to stand aside. In Palace Square he has the library emptied, so that Hault’s troops burn only shelves."
      hook: "The survivor: The house where the party sleeps folds flat at dawn, with their boots inside. A knight on a sparrow tells them to take heart, for the rest will soon be safe at [ruin]."
      people:
        - "Radmila Kolbeck: A laundress in [town], whose husband is in a folded house. She knows creases, and says that these must be soaked out. She holds the town’s 600 gp."
        - "Queen Berengaria: An inch tall, at [ruin]. She is spending her city’s last strength on bringing [town] safe inside her gate. She will believe in peace only from the enemy’s own mouth."
        - "General Gottschalk Hault: Leads the besiegers in the Breach, at [ruin]. His family has attacked for twelve generations, and he cannot stop without a victory."
      town: Dotted lines run over walls and streets, and people hurry across them. One lane goes straight up. Folded houses lie about like letters, with faint voices inside, unhurt and cross.
      rumors:
        - says: There was a little man on a sparrow here all last month, measuring everything with a hair.
        - says: They do it with a map. Burn that, and we’re safe.
          but: Whatever harms the map harms [town].
      rooms:
        - name: The Trial Pieces
          role: chamber
          features: [shelves]
          look: Shelves hold a barn, a bridge and a flock of sheep, each folded as small as a stamp. An inch-high scholar weeps over one sheep, which has been torn.
          search: The scholar says that a fold comes out only in water that was folded too, and so only at Reservoir Hill. She offers a treaty that she has drafted, which reads, “The city has fallen. The city may get up again. Everybody has won.” General Hault would sign it if he could first capture the palace for an hour.
        - name: The Great Fold
          role: hall
          features: [table, machine]
          look: A map of the town covers a table. Thousands of tiny people haul on a machine, and one corner slowly lifts. Two man-high paper sentries and a tiny regiment stand guard.
          search: Two paper sentries (AC 6 [13], HD 2, hp 9, sharp edge d6, Mv 120, Ml 12) and a regiment (AC 6 [13], HD 2, hp 10, pikes d6, Mv 30, Ml 9) guard the map. Any missed blow here tears it, 1 in 6, and wrecks a real street. Left alone, the map goes on folding by itself. The scholars reverse it only at the queen’s order.
      notes:
        The Great Fold: "Burning the map burns [town], at any distance. Rolled up, the map can be carried safely. Folded people come out unharmed. The queen would die before giving in to threats."
        Palace Square: "Queen Berengaria believes no proof but General Hault’s word. Whoever lifts his troops onto the roof takes 2d6 from her archers, while she pleads for her library. Letting Hault hold the palace for an hour, and then read out the treaty from the Trial Pieces, ends it, as “End the war.”"
        The Breach: "General Hault leads these besiegers, and has heard that a scholar in the Trial Pieces has drafted a treaty. All three hundred fit on one shield. Set on the roof in Palace Square, they take the palace in a turn. If he has been given the treaty, they settle for holding it an hour and burning the library, for “End the war.” Without it, they loot until thrown out, and the war goes on."
        Reservoir Hill: "Laying the map from the Great Fold in this pool ends it, as “Soak the map.” The ink poisons the water, and three waterskins then last only a week. Water drawn off in a bucket does nothing."
      wanderers:
        - "The rescued: Six townsfolk, an inch tall, wave a handkerchief from the floor. A weasel (AC 7 [12], HD ½, bite d3, Mv 150, Ml 6) has seen them."
        - "The relief committee: Tiny ladies offer the party blankets and soup, in a thimble, and ask whether the enemy was very cruel."
      abroad:
        - "A rescue: A paper sentry (AC 6 [13], HD 2, hp 9, sharp edge d6, Mv 120, Ml 12) guards forty tiny scholars from [ruin], who are folding up a hut. Its owner is stuck in the door, and is creased in four rounds. A cry of “The enemy!” routs the scholars."
        - "Once folded: A baker from [town], as flat as a letter, is sidling off to look for a cure. He has tried soaking in three ponds. Promised help, he comes to [ruin], where he can slide under any door and report. He has 2 hp, and dreads candles."
      soon: The east side of [town] is laid over the west for an hour. Soup falls upward into other people’s houses.
      later: A whole quarter of [town] is folded away, with its shops. Anyone crossing a dotted line saves or takes d6.
      last: The edges of [town] rise on all sides, and the sky is a small square. Sparrows wait overhead with a ribbon.
      endings:
        - "End the war: Give Hault the treaty from the Trial Pieces, and carry him to Palace Square. He holds it an hour, then declares peace. The queen unfolds [town] and yields her key. Radmila pays 600 gp. His troops burn the palace library."
        - "Soak the map: Steal it from the Great Fold, and lay it in the pool at Reservoir Hill. The town springs flat, and Radmila pays 600 gp. The ink poisons the city’s water, and its thousands die unless the party brings more weekly."
        - "Too late: All [town] is an inch tall, on a shelf at [ruin], and is expected to be grateful. A blank square of ground marks the place."
      secret: "[ruin] is a gatehouse into which a besieged city folded itself, with the besiegers too. All are an inch tall. The scholars fold [town] by folding a map of it, which only the city’s own water can smooth. The queen will stop if the enemy general declares peace."
      plan:
        walls: masonry
        map: The round rooms are the feet of the two gate towers, and rooms 8 to 10 are upstairs. The barred gate is the south wall of 1.
        passages: [south-1 door, west-3 narrow, 1-2 door, 1-3 door, 1-4, 3-5 door, 4-5, 4-6, 6-7, 8-6 stairs, 8-9 door, 10-4 stairs, 9-10 secret]
        held: 4
        rooms:
          - {name: Gate Street, at: "10,12", size: 5x9, trap: Giant’s bane}
          - {name: Temple Hill, at: "16,15", size: 6x6, shape: round, treasure: {hidden: under the dome of a knee-high temple, valuables: ["a rose window that would fit a locket, 250 gp"]}}
          - {name: The Breach, at: "1,15", size: 6x6, shape: round, trap: The long shot}
          - {name: Market Day, at: "7,7", size: 11x4, treasure: {container: Whole bank the size of a trunk, lock: Its tiny governor opens it for three rations., valuables: [400 gp in gold dust]}}
          - {name: Reservoir Hill, at: "1,7", size: 5x5}
          - {name: Folders’ Row, at: "19,7", size: 4x7, special: A square of stiff paper}
          - {name: Bad Crease, at: "24,7", size: 2x7, monster: d4 half-folded man, treasure: {hidden: inside a pleat in the wall, valuables: ["a thousand-volume library in a silver comfit box, 300 gp"], magic: ["Folded ladder: This paper slip opens into a 20-foot ladder, and folds up again in a turn."]}}
          - {name: The Trial Pieces, at: "20,0", size: 4x5}
          - {name: The Great Fold, at: "12,0", size: 7x5}
          - {name: Palace Square, at: "2,0", size: 9x5}
  - name: Kneeling Tyrant
    entrances:
      - "The chest door: climb the clasped hands; a stair inside goes down below his knees"
      - "The left heel: mourners have kicked a hole in it, one kick a year each"
    rooms:
      - name: The Answer
        role: entrance
        features: [pews]
        look: Pews face a stone pipe that whispers “please.” The word NO has been cut on every surface, in nine hundred hands.
        search: The voice is the dead king’s. Whoever tells it no gets +1 to saves in these vaults. It learns the party’s names and pleads with each, and warns truly of one trap to seem kind.
      - name: Where It Beats
        role: heart
        features: [cage, chest]
        look: A lump of iron knocks slowly in a hanging cage, above a chest with a crown on its lock.
        search: The lump is the tyrant’s iron heart. It lifts out, weighs 30 pounds, and begs. If anyone says that he is forgiven, it opens to show the key of this chest, which holds the last 140 gp of his treasury. Nine hundred families curse the speaker, who can never again heal under a roof.
      - name: The Nine Hundred
        role: hall
        features: [coffins, pillars]
        look: Coffins are stacked into pillars, so that the whole weight of the king rests on his victims. Each has fresh flowers.
        search: Each lid tells what the king did to the person inside. Whoever reads for a turn is proof against his pleading. One coffin is empty, and waits for the informer who named all the rest.
      - name: Carvers’ Lodge
        role: chamber
        features: [statue, rack]
        look: Trial statues of the king’s face stand by a rack of kitchen knives and spoons, all worn to stubs.
        search: The families carved the great statue with these knives and spoons. A stub does d10 to anything of stone, or anyone crowned. One trial face looks truly sorry, and was rejected.
      - name: Tear Gutter
        role: chamber
        features: [pool]
        look: Salt water drips from the eyes far above, into a pool. It stops when it thinks that nobody is looking.
        search: Whoever drinks from the pool can weep at will for a day, at +2 to reactions. On next hearing the king say “please,” the drinker saves vs. spells or forgives him aloud.
      - name: The Forgiver
        role: chamber
        features: [beds, bones]
        look: Bones in a friar’s habit lie on a bed of sacking, with a splint that never knit. Nobody has brought flowers.
        search: The friar’s diary says that he forgave the king, and was cursed. The curse lifts if any of the nine hundred families gives shelter. He was refused by 899. The last, the Tarrows, tanners outside the nearest settlement, would say yes.
      - name: Small Grave
        role: cell
        features: [tomb]
        look: One small tomb is set apart, with no accusation on it. The whispering does not come in here.
        search: The tomb holds the king’s own daughter, his first victim. Her name, Annelet, is cut inside the lid, and speaking it silences him for a year. The families would pay 100 gp to learn it.
      - name: The Informer
        role: chamber
        features: [table]
        look: A very old man trims flowers at a table. He has tended every grave here for fifty years, and flinches when thanked.
        search: He is Pascal Orme, who gave the king all nine hundred names to save his own child. He confesses if asked. The families love him, and would pay 200 gp for the informer’s name.
    map: The map shows the burial vaults beneath the statue’s knees. The statue itself holds only a stair.
    monsters:
      - name: pleading shade
        number: d4
        mind: person
        stats: AC 7 [12], HD 2, clinging chill d6, Mv 90, Ml 8
        special: A scrap of the king’s voice. Whoever it hits saves or can only weep for a round.
        abilities: 1
        wants: One kind word about the king.
        doing: [wringing a pair of smoky hands, crawling along under a faint crown, explaining that times were hard]
      - name: vigil keeper
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, mason’s mallet d6, Mv 120, Ml 10
        special: A victim’s grandchild. Gags anyone who seems about to pity the king.
        abilities: 0
        wants: To hear each visitor say no.
        doing: [recutting a worn name, reciting the dead from memory, carrying an armful of lilies]
      - name: prison mastiff
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 1+1, bite d6, Mv 150, Ml 12
        special: A skeleton in a crowned collar. Ignores anyone kneeling.
        abilities: 0
        doing: [sniffing along the names on the wall, worrying an old shackle, barking without a sound]
    traps:
      - {name: Bow your head, sign: "A groove runs along both walls at neck height. The floor is worn by knees.", effect: "Pass upright: a blade from the king’s own prison swings. Save or take [damage]."}
      - {name: The king’s weight, sign: "A cracked prop groans under the ceiling, and a garland hangs from it across the way.", effect: "Pull or push past the garland: stone falls. Save or take [damage]."}
      - {name: Pity’s reward, sign: "A carved hand reaches from the wall, begging. The wrist is hinged.", effect: "Take the hand, or put alms in it: it crushes for [damage]; save to pull free."}
    specials:
      - {look: "The king’s seal lies in a dish of red wax that is still soft.", search: "One order sealed with it is obeyed by any soldier who fails a save. Whoever seals it wakes kneeling every morning afterward."}
      - {look: "A prisoner’s crust lies under a glass cover.", search: "Whoever eats it needs no food for a week, but lives its owner’s last night, and saves or is −1 to hit until dawn."}
    containers: [Chest of the victims’ unclaimed shoes, Evidence box with a defaced crown, Mourners’ subscription coffer, Long case for the king’s ax]
    hiding: [under fifty years of dead wreaths, behind a memorial tablet with no name, inside a discarded stone tear]
    objects: [a gold crown point snapped off by hand, a silver cup given to a torturer for long service, a pearl hairpin worn down by carving]
    keys: ["a cell key, wrapped in black ribbon", "a key carved from a prison spoon"]
    secrets: [One NO on the wall is cut backward; trace it with a finger., A stone ear is set in the wall; refuse it something.]
    clues: ["The king’s whisper offers a token of good faith, and truly describes some valuables hidden in [room]."]
    levers: ["A stone stopper hangs beside a pipe. Plugging the pipe sends the king’s voice into [room] as a scream, and living creatures there check morale."]
    quarrels: ["This side wants the king’s last letter, which is kept in [room]. It may show whether he is truly sorry. Fetching it earns 50 gp."]
    signs:
      - A whisper follows you along the wall, saying “please.”
      - Salt water runs down the stone, and stops when you look at it.
      - Fresh petals lie along the passage, and shears snip somewhere ahead.
      - The word NO is cut in the step, by someone who could barely write.
      - A chain drags, and something with a dog’s breath sniffs at the dark.
      - The roof creaks with a great weight, and old coffin wood creaks back.
    finds:
      - A carver’s worn spoon. It does d10 to stone, and then snaps.
      - A gold piece with the king’s face filed off, worth 10 gp to a family.
      - A flask of plain water, to sip in place of the king’s tears.
      - A mourning ring with nine names inside it, worth 25 gp.
      - A thin chisel, which lifts the lid of the Small Grave without harm.
      - A jailer’s whistle. A prison mastiff that hears it lies down.
    trouble:
      opens: The stone king is starting to lift one
      title: The Stone King Says Please
      blurb: For fifty years the stone king has knelt over his victims, begging, and been told no. Now pilgrims come home to [town] smiling and weeping, and their wounds will not heal indoors. At [ruin], one enormous knee has left the ground.
      village: "The pilgrims: Thirty pilgrims have halted here on their way to [ruin], carrying clay kings. They turn back if anyone tells them one true thing that the tyrant did, or pays for their wasted journey (30 gp). That gains a day."
      lead: "The hangman’s heir: A stonecutter in [town] says that the old hangman’s granddaughter hides near [landmark], with a paper that would shake the pilgrims."
      landmark: "The hanging list: Ansa Verrin, the hangman’s shunned granddaughter, hides near here. She gives the king’s last death list to whoever will eat with her. Read aloud in the Mercy Seat at [ruin], it sends that day’s pilgrims home, gaining a day, and the five ushers must check morale."
      hook: "The bequest: A dying stranger presses a worn spoon on one of the party. She carved the statue at [ruin] with it. Dravo Kerrith pays its keeper her savings, 400 gp, once the king is stopped."
      people:
        - "Mother Eulalie Vaud: The preacher, at [ruin]. She forgave her own son’s killer, and it saved her life. She does not know that the tears compel, or why the king counts."
        - "Dravo Kerrith: Speaks for the nine hundred families, camped outside [town] with mallets. He holds 500 gp, and will kill pilgrims if all else fails."
        - "Pascal Orme: Tends the graves at [ruin]. He was the king’s informer, and is the last who knew him."
        - "King Ordulf: The spirit in the statue at [ruin]. He wants his pardons, and then his throne."
      town: The sick and hurt lie out in the streets, since the cursed cannot heal under a roof. They smile, and weep easily. Little clay kings are on sale, all standing.
      rumors:
        - says: My sister went to [ruin] to spit on him. She had one sip of something, and forgave him.
        - says: Once he’s forgiven he’ll crumble away, poor soul, and be at peace.
          but: He will walk, and he has a list.
      rooms:
        - name: The Lifted Knee
          role: chamber
          features: [rubble]
          look: The roof has risen a yard, spilling rubble. A whisper runs along the crack, and it is counting.
          search: King Ordulf does not know that he is heard here. Between numbers he rehearses whom he will hang, beginning with the preacher. He frets about two things. Someone may open the Small Grave, or Orme may talk, for a pardon can be taken back.
        - name: The Mercy Seat
          role: hall
          features: [pews, cauldron]
          look: Five armed ushers watch twenty pilgrims in pews. A barefoot woman ladles salt water from a cauldron. Each pilgrim drinks, listens, and sobs, “I forgive you.”
          search: Vaud (3 hp) will go anywhere with someone who asks kindly. The five ushers (AC 6 [13], HD 2, hp 9, sword d8, Mv 120, Ml 8) are royalists, and fight to keep her from the Lifted Knee. If she hears the king there, she recants, and they bring pilgrims by force. The water is from the Tear Gutter, which refills hourly.
      notes:
        Small Grave: "Opening the tomb, and speaking the name inside, ends it for a year, as “Say her name.” The statue sinks back onto both knees. Raising the lid takes three rounds, and the five ushers run in to stop it."
        The Informer: "Orme’s confessing here changes nothing. He warns that the families will kill him once they know. Bringing him to [town], to confess before the pilgrims, ends it, as “Let Orme speak.” He must ride or be carried, and gathering them takes a day. The king sends three ushers after him, who catch up on the first night, and go for Orme (2 hp)."
        The Forgiver: "The last family will shelter the party, but not the five hundred pilgrims. No family takes those in until they take back their pardons."
        The Mercy Seat: "Vaud is needed in [town] to gather the pilgrims, for “Let Orme speak.” Removing her does not stop the pardons, since her ushers carry on, or else the pilgrims themselves."
      sides:
        royalist: "These royalists side with the ushers, and try to kill Orme if they see him led out."
        king’s headsman: "The headsmen side with the ushers, and try to kill Orme if they see him led out."
      wanderers:
        - "Water carriers: Two ushers (AC 6 [13], HD 2, sword d8, Mv 120, Ml 8) offer everyone a drink, and then insist."
        - "The king shifts: Stone groans overhead, and all save or take d4. His voice offers a province to whoever brings ten more pilgrims."
      abroad:
        - "Volunteers: Two ushers (AC 6 [13], HD 2, hp 9, sword d8, Mv 120, Ml 8) are marching six roped farmhands to [ruin], to be merciful. One old woman has said “No” at every step. If these two are beaten, the king has only three ushers left."
        - "No roof: A pilgrim lies in a ditch outside [town], smiling, with a broken leg and wild dogs watching. He cannot think why he forgave, but recalls a salty taste. Guarded overnight, he gives a clay king. Its bearer passes for a pilgrim at [ruin]."
      soon: The statue’s hands unclasp. In [town], a woman is stoned for saying what the king did to her father.
      later: Kerrith’s people attack a line of pilgrims, and kill six. Pity brings a hundred more.
      last: The statue has one foot flat on the ground, and has stopped saying please. It is looking toward [town].
      endings:
        - "Say her name: Open the Small Grave, and speak the name inside. The king is struck dumb, and sinks back. Kerrith pays 500 gp. It must be done again every year, and the five hundred stay cursed."
        - "Let Orme speak: Bring him and Vaud to [town], where she gathers the pilgrims and he confesses. They take back their pardons forever, and the families shelter them, lifting the curse. Kerrith pays 500 gp, then leads Orme to the empty coffin."
        - "Too late: The king walks or wades to [town], treads on the families’ camp, and sits down among the roofs. He asks for nine hundred names."
      secret: "[ruin] is a tyrant’s statue, kneeling over his victims’ graves. His spirit is in it, and his tears compel forgiveness. Whoever forgives him never again heals under a roof. His murdered daughter’s name silences him. One empty coffin waits for his informer, whose confession would make the pilgrims recant. Each pardon mends any harm to the statue or its heart."
      plan:
        walls: rock
        map: The vaults lie under the statue, with its knees to the north and its heels to the south.
        passages: [north-1 stairs, south-5 narrow, 1-2, 1-3 double, 2-4 door, 3-4 door, 4-5 door, 5-6 door, 1-7 door, 3-8 double, 8-9 door, 3-10 locked, 7-8 secret]
        key: 4
        held: 5
        rooms:
          - {name: The Answer, at: "10,1", size: 5x4, special: A prisoner’s crust}
          - {name: Tear Gutter, at: "1,0", size: 6x6, shape: round, monster: d4 pleading shade}
          - {name: The Nine Hundred, at: "8,6", size: 9x9, shape: niches, monster: d6 vigil keeper}
          - {name: The Informer, at: "2,8", size: 4x5}
          - {name: Carvers’ Lodge, at: "1,15", size: 6x6, shape: apse, facing: south, treasure: {container: Mourners’ subscription coffer, valuables: [350 gp for flowers, "a pearl hairpin worn down by carving, 100 gp"]}}
          - {name: The Forgiver, at: "8,17", size: 3x3, treasure: {hidden: under the sacking, valuables: ["a silver cup given to a torturer for long service, 150 gp"], magic: ["Friar’s cord: Whoever is tied with it, even loosely, cannot be charmed or compelled. It breaks after three such tries."]}}
          - {name: The Lifted Knee, at: "19,0", size: 6x6, shape: ragged, trap: The king’s weight}
          - {name: The Mercy Seat, at: "18,8", size: 8x8, facing: south}
          - {name: Small Grave, at: "20,18", size: 3x4, shape: coffin, facing: south}
          - {name: Where It Beats, at: "12,16", size: 5x5, shape: octagon, trap: Bow your head, treasure: {hidden: behind a memorial tablet with no name, valuables: ["a gold crown point snapped off by hand, 400 gp"]}}
troubles:
  - opens: The old duke died without an heir
    hook: "The cold supper: Bet Ladle, a cook, feeds the party for nothing and begs them to find her friend the courier, who rode for [ruin]. She offers her savings, 40 gp."
    people:
      - "Bet Ladle: Runs a soup kitchen for soldiers in [town]. She cooked the duke’s gruel every morning, and does not know that he was her father. She wants the courier found."
      - "Count Ulfric Sarn: The worst of the three cousins, lodging in the best house in [town]. Like the other two, he has sent a lawyer to [ruin] to burn the will."
      - "Perrin Askew: The duke’s courier, now at [ruin]. He died of his wounds a week ago, but swore to deliver the will to one of the household, and has not let go."
    town: Three colors of ribbon are on sale, one for each cousin, and people keep all three in a pocket. Anyone wearing the wrong one, or none, is at -1 to reactions with soldiers.
    rumors:
      - says: The old duke ate in the kitchen every morning, just to look at that cook.
      - says: The duke’s courier sold the will and ran off to live like a lord.
        but: He is at [ruin], dead, and still guarding it.
    rooms:
      - name: Courier’s Halt
        role: chamber
        features: [bones, crates]
        look: A horse’s bones lie behind a barricade of crates. Three arrows stick in the saddle, each with different feathers.
        search: "Each cousin’s archers hit Perrin Askew, the courier, once. His log ends: “Going farther in. I give it only to one who knows what the duke had for breakfast.” The saddlebag holds the answer, a recipe for gruel."
      - name: Probate
        role: hall
        features: [table, brazier]
        look: A dead courier sits upright at a table, gripping a sealed case. Three lawyers wait around a brazier, watching each other.
        search: Perrin Askew gives up the will to anyone who says “gruel,” and fights all others (AC 6 [13], HD 4, hp 20, sword d8, Mv 90, Ml 12). Each lawyer has two bravos (AC 7 [12], HD 1, hp 5, sword d8, Mv 120, Ml 7) and means to burn it. It names Bet Ladle, the duke’s daughter.
    wanderers:
      - "Two bravos: One lawyer’s pair (AC 7 [12], HD 1, sword d8, Mv 120, Ml 7) ask which cousin you serve, and attack on a wrong answer."
      - "A lawyer: He has slipped away from his two rivals to offer 100 gp for the will, unread. He smells of lamp oil."
    soon: Count Sarn’s recruiters outbid his cousins’ in the streets of [town]. Hirelings ask double, and desert for triple.
    later: Foragers strip the farms. Every road has a picket of 2d6 spears (AC 6 [13], HD 1, spear d6, Mv 120, Ml 8), who ask which cousin you are for.
    last: Three camps ring [town], and the troops are chalking claims on its doors. Nobody gets in without a cousin’s pass.
    endings:
      - "Sell it unread: Count Sarn pays 1,000 gp, burns the will and forges a better one. His cousins go home to plot, and Bet Ladle is found drowned."
      - "Crown the cook: Read the will to the troops, half of whom Bet Ladle has fed. They change sides. She can pay only in dinners, and all three cousins hire assassins."
      - "Too late: Count Sarn wins, and [town] is sacked for three days. Its shops are bare for a season, and two beaten armies turn bandit."
  - opens: Nobody has died of age or sickness
    hook: "The night nurse: Sister Amabel walks the party through her ward, where the dying beg them for help. She offers 800 gp for the key of a trunk at [ruin]."
    people:
      - "Sister Amabel: Keeps the hospice in [town], and has not slept in days. She holds the reward, and saw a mother drag a knocking trunk away from a child’s bedside."
      - "Jessamy Rudd: A cooper’s widow, now at [ruin]. She trapped the bailiff when he came for her daughter Linnet, aged seven, and will kill anyone who touches the trunk."
      - "Gaffer Tolliver: Lies in the hospice, aged ninety and past pain. He would gladly go in a child’s place, if anyone asked him and carried him there."
    town: A low moaning comes from the upper windows day and night, and the coffin maker has shut up shop. Anyone sleeping here without stopped ears saves vs. spells, or heals nothing that night.
    rumors:
      - says: Jessamy Rudd left town with her sick girl and a trunk, and the trunk was knocking.
      - says: Death’s given up on us. You could jump off a roof here and walk away.
        but: Only age and sickness have stopped killing.
    rooms:
      - name: Bailiff’s Things
        role: chamber
        features: [rack, table]
        look: A gray coat hangs on a rack. On a table, a long list is getting longer by itself.
        search: The list is Death’s, and the next name on it is Linnet Rudd. Small print allows a willing substitute, or ten years of life from each of four people. The undead never attack whoever wears the coat.
      - name: The Sickroom
        role: hall
        features: [chest, beds]
        look: A woman sits on a knocking chest, reading aloud to a gray little girl in a bed. She has a hatchet.
        search: Jessamy Rudd (AC 9 [10], HD 2, hp 9, hatchet d6, Mv 120, Ml 12) wears the trunk’s key around her neck. Nobody in this room can die until the trunk opens; those at 0 hp lie awake in pain. Linnet tells any stranger that she is very tired, and wants to stop. Her mother would yield if she heard that. Freed, the bailiff cannot be fought, but will hear an offer.
    wanderers:
      - "Overdue rats: Dozens that should have died this month drag themselves toward the knocking trunk. Following them leads there in two turns."
      - "Death’s hound: It (AC 5 [14], HD 4, bite d8, Mv 150, Ml 12) is seeking the bailiff, and follows the party. It bites only if hindered."
    soon: The hospice of [town] is laying people in the street. Sister Amabel buys every healing potion, and none is left for sale.
    later: Families cart their dying to [town] from all around, so as to keep them. Beds cost triple, and fever spreads.
    last: One door in ten has frost on it. Roll d10 for each character and hireling; on a 1, that person’s door is marked.
    endings:
      - "Open the trunk: Sister Amabel pays 800 gp for the key. A month’s deaths fall in one minute, Linnet’s first. Her mother follows the party afterward, and never speaks."
      - "Find a substitute: Carry Gaffer Tolliver to the trunk, or have four people give ten years each. Linnet lives and the hospice pays, but the cheated bailiff remembers the party: -1 to saves against death."
      - "Too late: Death walks through the realm in an afternoon. One in ten is gone from every settlement, and nobody can be raised within its borders again."
  - opens: Every child in [town] has begun to sleepwalk
    hook: "The spoon: A sleeping boy walks into the party’s camp at midnight. His mother, Thirza Cobbold, is close behind, and offers the parents’ 900 gp to find what calls him to [ruin]."
    people:
      - "Thirza Cobbold: A saddler in [town], whose son leads the sleepwalkers. She holds the parents’ purse, and has heard him answer “Present, Miss Verjuice” in his sleep."
      - "Eustace Pomfret: Aged 94, and kept upstairs in his rich family’s house in [town]. He is the last of the class that lied about its teacher, and longs to confess."
      - "Miss Verjuice: The schoolmistress, walled up alive at [ruin] as a witch, eighty-five years ago. She will call the roll until somebody owns up."
    town: Gray-faced children doze on the doorsteps with their feet in bandages, and every spoon is locked away. After dark the parents patrol with lanterns, and mob any stranger seen near a child.
    rumors:
      - says: Old Eustace Pomfret screams every night at the hour when the children get up.
      - says: It’s a witch that calls them. Our great-grandfathers caught her at it once before.
        but: She was innocent; her pupils made it up.
    rooms:
      - name: Little Coat Pegs
        role: chamber
        features: [rack, crates]
        look: A low rack of pegs has a name over each. Masons’ crates stand beneath, with trowels of a child’s size.
        search: A slate bears thirty old signatures under the words “We said Miss was a witch because she kept us in.” Every name is crossed out but Eustace Pomfret’s. The trowels show who was made to lay the bricks.
      - name: The Schoolroom
        role: hall
        features: [pews, rubble]
        look: Small pews face a rough brick wall, footed in rubble. Behind it a dry voice reads names, and waits after each.
        search: Two turns’ digging frees Miss Verjuice (AC 5 [14], HD 6, hp 27, cane d8, Mv 90, Ml 12). Whoever she hits saves vs. spells or sits silent for a turn. An adult who answers to a child’s name frees that child, and sleepwalks instead. If Eustace Pomfret confesses here, she dismisses the class. Her fingers are worn to the second joint.
    wanderers:
      - "The roll call: A dry voice reads out one character’s childhood name. Whoever answers saves vs. spells or walks toward it for a turn."
      - "Monitors: d4 child-shaped clouds of chalk (AC 7 [12], HD 1, ruler d4, Mv 120, Ml 12) strike anyone who runs or talks in the corridor."
    soon: The children get a mile out before dawn, and must be fetched. They have begun to write in an antique hand.
    later: The parents walk beside their children all night. Six wolves (AC 7 [12], HD 2, bite d6, Mv 180, Ml 7) follow, and Thirza Cobbold begs for an escort.
    last: Two hundred children stand in line in sight of [ruin], asleep. Whatever lives there has come out to look.
    endings:
      - "Silence her: Break the wall and destroy Miss Verjuice. The parents pay 900 gp. The children wake having forgotten their letters, and none of them can ever learn again."
      - "Own up: Carry Eustace Pomfret to the wall to confess. The journey kills him, and Miss Verjuice rests. His angry family sees that only half the reward is paid."
      - "Too late: The children dig her out and sit down. School is kept at [ruin] forever, and [town], with no young, will pay anything for one truant."
  - opens: A free company of 400 lances won
    hook: "The wrong sort: Treasurer Lorimer Sneyd turns the party down as too competent. His clerk, Effie Dabney, follows them out, and offers 300 gp of her own to search [ruin] properly."
    people:
      - "Treasurer Lorimer Sneyd: At the counting house in [town]. He had the wagon stolen, has spent 800 gp of it on a farm, and means to poison the robbers. Cornered, he surrenders."
      - "Effie Dabney: Sneyd’s clerk, whose parents’ farm is in the company’s path. She knows that he sends a hamper to [ruin] every Friday, and can identify his writing."
      - "Captain Radegund Oste: Leads the lances, and dines in [town] under a flag of truce. She wants all 5,000 gp or the thief, and keeps her word exactly."
    town: Farm families camp in the streets, each with a courteous receipt for everything that they owned. Off-duty lancers stroll about, choosing houses. Horses and fodder cost double.
    rumors:
      - says: The treasurer sends a hamper to [ruin] every Friday, and he’s no man for picnics.
      - says: The wagon’s own guards made off with the pay, all six of them.
        but: They were poisoned, and still sit at [ruin].
    rooms:
      - name: Escort’s Last Meal
        role: chamber
        features: [table, bones]
        look: The bones of six guards sit around a table, with a hamper and a card wishing them a safe journey.
        search: "The wine in the hamper is poisoned: a drinker saves or dies. The card is in Treasurer Sneyd’s writing, and a receipt charges the hamper to his office."
      - name: The Pay Wagon
        role: hall
        features: [cart, brazier]
        look: An iron-bound cart stands on blocks, brought here in pieces. Five sullen people at a brazier ask if you are the relief.
        search: The five robbers (AC 6 [13], HD 2, hp 9, crossbow d6, Mv 120, Ml 7) have not been paid, and would testify against Treasurer Sneyd for a pardon. The cart holds 4,200 gp, stamped with the company’s mark and weighing 420 pounds. Sneyd has spent the other 800. Their supper, now on its way, is poisoned.
    wanderers:
      - "Sneyd’s searchers: A drunk and two poets are loudly not finding the wagon. They carry his orders, which say not to look hard."
      - "The hamper: Sneyd’s porter (AC 9 [10], HD 1, cudgel d4, Mv 90, Ml 5) is taking the robbers their supper. He does not know it is poisoned."
    soon: Sneyd’s searchers, a drunk and two poets, set off the wrong way. He has the party followed.
    later: Effie Dabney’s parents reach [town] with nothing. Food costs double, and lancers are measuring the streets.
    last: Captain Oste sends in a list of the houses to be burned, with apologies. Sneyd is packing.
    endings:
      - "Pay the lances: Haul the wagon to Captain Oste and make up the missing 800 gp, by loan or loot. The company leaves, and owes the party one battle. Sneyd stays in office."
      - "Hand him over: Bring Captain Oste the proof and Sneyd. She takes his estates instead of the pay, and settles there for good. Anyone spending the company’s marked coin is hanged."
      - "Too late: The company takes [town] in an hour, and keeps it. Captain Oste rules, every road has a toll, and Sneyd is still treasurer."
  - opens: Gold coins with an unknown queen’s face
    hook: "The assay: Mungo Tressider, a money changer, knocks a coin out of a character’s hand just in time. He offers 400 gp to stop the coins at their source, [ruin]."
    people:
      - "Mungo Tressider: A money changer in the market of [town], who handles the coins with tongs. He knows that no common fire melts them, and wants his wife back."
      - "Clemence Tressider: His wife, who spent one coin on onions. She now leads the queen’s guard at [ruin], and will bring anyone who kneels safely to the throne."
      - "Queen Ethelind: Enthroned at [ruin], six centuries dead and wide awake. She ruled justly, wants to again, and cannot see why it matters how people come to love her."
    town: Purple banners hang from one house in three, and the people under them all have the same smile. Each purchase here brings one of the queen’s coins in the change, 1 in 6.
    rumors:
      - says: The money changer’s wife bought onions with one of those coins, and walked out on him next morning.
      - says: Don’t so much as touch that new gold, or the queen has you.
        but: Carrying it is safe; only spending it binds.
    rooms:
      - name: The Queen’s Mint
        role: chamber
        features: [forge, crates]
        look: Diggers with shining eyes tend a forge, filling crates with new coins. They press a handful on you, for nothing.
        search: A handful is 20 gp. Whoever spends any dreams of Queen Ethelind, and wakes her loyal subject. The gold is pared from her crown, which regrows. Only this forge can melt the crown, in three turns. The four diggers (AC 9 [10], HD 1, hp 4, spade d6, Mv 90, Ml 12) defend it.
      - name: Her Majesty
        role: hall
        features: [throne, pillars]
        look: Between pillars hung with homemade banners, a withered woman on a throne wears a crown too heavy for her neck.
        search: Queen Ethelind (AC 4 [15], HD 7, hp 30, no weapon, Mv 0, Ml 12) cannot rise until a town acclaims her. Each round she gives one command, and its hearer saves vs. spells or obeys. Clemence Tressider and seven townsfolk (AC 9 [10], HD 1, hp 4, fists d2, Mv 120, Ml 12) shield her. Any hit on her knocks the crown off. She offers a county to whoever wins her a throne.
    wanderers:
      - "Coin bearers: d4 loyal townsfolk (AC 9 [10], HD 1, spade d6, Mv 90, Ml 12) carry 200 cursed coins toward town, and urge you to take some."
      - "Clemence’s rounds: Clemence Tressider (AC 7 [12], HD 2, spear d6, Mv 120, Ml 12) escorts all who kneel to the throne, and runs to report the rest."
    soon: One coin in five in the party’s change is the queen’s. A hireling has spent one, and is humming an anthem.
    later: Half the watch wears the queen’s colors. Speaking against her in [town] starts a brawl, and shops refuse other money.
    last: A gilded litter waits in [town], with four hundred bearers. Mungo Tressider is being held down and made to shop.
    endings:
      - "Melt the crown: Use the queen’s own forge. Her subjects wake, bereft, and all her coins turn to lead. The lump is worth 1,500 gp, but [town] is bankrupt and knows whom to blame."
      - "Treat with her: Ethelind frees her subjects if [town] will hold a fair vote. Win it for her and the party has a county, under a just queen who will never die or be contradicted."
      - "Too late: Ethelind is carried in and crowned. The realm is orderly and adoring, all its coin is hers, and wagons of it are leaving for the neighbors."
  - opens: A dragon lent [town] the money for its
    hook: "The list: Matron Gudrun Sype stops the party and shows them forty names in a councilor’s writing. She begs them to take the council’s 1,200 gp, and fetch the receipt from [ruin]."
    people:
      - "Matron Gudrun Sype: Keeps the orphanage in [town]. Her grandfather was the clerk who hid the receipt, and his one saying was “Good paper doesn’t burn.”"
      - "Councilor Hilary Prewitt: At the town hall, with the reward and the list of orphans. He knows that the last payment was gilded lead, and wants that kept quiet."
      - "Old Usance: The dragon (AC 0 [19], HD 11, hp 52, bite 3d8 or fire, Mv 90 fly 240, Ml 10), who calls at [town] on market days. She is courteous, forgetful and exact, would sooner have roofs than children, and has never been offered them."
    town: Every roof has a number painted on it, large enough to read from the air. The orphans have new shoes. Nobody will lend, or sell on credit, and gems fetch a tenth more than usual.
    rumors:
      - says: The matron’s grandfather took that receipt to [ruin], with a cartload of empty boxes.
      - says: We paid that dragon every penny in good gold, and she knows it.
        but: The last payment was lead, and she has forgotten it.
    rooms:
      - name: Decoy Boxes
        role: chamber
        features: [shelves, bones]
        look: Shelves hold nine hundred identical deed boxes. The bones of a clerk sit below them, looking satisfied.
        search: "The boxes are all decoys, and one in six spits acid (d6). The clerk wrote on his cuff: “The real receipt does not burn.” His diary admits that the last payment was gilded lead."
      - name: Safe Deposit
        role: hall
        features: [statue, shelves]
        look: A bronze statue of a porter stands among shelves of countless loose papers. It holds out a hand for your ticket.
        search: Nobody has a ticket. The porter (AC 2 [17], HD 6, hp 28, fist 2d6, Mv 60, Ml 12) attacks whoever removes a paper. Finding the receipt by hand takes d6 days. It is written on dragon skin, so a fire leaves nothing else, and the porter then goes off duty. The other papers are the town’s title deeds.
    wanderers:
      - "Filing clerk: A bronze dwarf (AC 4 [15], HD 2, stamp d4, Mv 90, Ml 12) seizes any map in view, and files it with the porter."
      - "Orphans: Three runaways from the council’s list are hunting the receipt with one candle. They know the matron’s saying, “Good paper doesn’t burn.”"
    soon: Old Usance flies over [town], counting the roofs. Horses bolt, and the orphans are given unusually good dinners.
    later: The list is short, so Councilor Prewitt widens the meaning of orphan. Any character without a living parent is on it.
    last: Old Usance lies curled around [town] with her spectacles on. Forty children in clean smocks are being taught to curtsy.
    endings:
      - "Show the receipt: Old Usance apologizes, and Prewitt pays 1,200 gp. Reminded, she goes home to look at that last payment, and finds the lead within the year."
      - "Return the roofs: Tell Old Usance about the lead, and offer her what the loan bought. She carries off every roof, and trusts the party for life. The council, rained on, pays nothing."
      - "Too late: Old Usance takes forty orphans as interest, and will call yearly. She is raising them as clerks, and they remember who drew up the list."
  - opens: A gray fever is going from house to house
    hook: "The first stone: Wystan Keel, a dyer’s boy with gray fingertips, confesses that he threw a cobble at the doctor. He offers his street’s 250 gp to fetch her back from [ruin]."
    people:
      - "Doctor Maelis Lorne: At [ruin], with the cure brewed. She will give it to everyone once the man who called her a witch has knelt to her, and not before."
      - "Alderman Godric Madder: Owns the dye works in [town], and cried witch when the doctor blamed his vats. He hides a sick daughter upstairs, and might kneel for her sake."
      - "Wystan Keel: Aged fourteen, at the dye works. He knows that the first to sicken all worked at the new gray vat, and has a key to Madder’s house."
    town: Baskets hang from the upper windows of shut houses, and some have not been drawn up for days. Shops take coins only from a bowl of vinegar. No hireling here will enter a sickroom.
    rumors:
      - says: Alderman Madder buys enough fever drops for two, and says that nobody’s ill at his house.
      - says: That doctor cursed us as she left, and the fever will die when she does.
        but: It comes from Madder’s vats; she has the cure.
    rooms:
      - name: Trial Ward
        role: chamber
        features: [cage, table]
        look: Gray rats lie in one cage, and sleek ones frisk in another. Notes cover a table, weighted with a bloodstained cobble.
        search: The notes are Doctor Lorne’s, and trace the fever to Alderman Madder’s dye vats. They list the cure’s ingredients, but not the dose. The cobble is the one that was thrown at her.
      - name: The Dispensary
        role: hall
        features: [cauldron, shelves]
        look: A woman with a scarred brow stirs a cauldron among shelves of books. A cushion lies on the floor before her, unused.
        search: Doctor Maelis Lorne (AC 9 [10], HD 3, hp 10, flask of fumes, Mv 120, Ml 10) has brewed enough for everyone, and will tip it out if rushed. Whoever breathes her fumes saves vs. poison or sleeps. She wants Alderman Madder kneeling on that cushion. She has the fever herself, and has sworn not to drink until he comes.
    wanderers:
      - "Witch hunters: d4+1 dyers (AC 8 [11], HD 1, vat pole d6, Mv 120, Ml 7), sent by Madder to burn the doctor’s books. All are coughing."
      - "A gray patient: A feverish father has come to beg the cure, and cannot walk farther. Whoever carries him saves vs. poison or catches it."
    soon: Gray crosses mark one street in three. Each character who sleeps in [town] saves vs. poison or catches the fever.
    later: Archers watch the borders, and no goods come in. A quack sells chalk at 20 gp, and denounces his rivals.
    last: Carts of pitch are drawn up at every border. The healthy of [town] mean to break out at dawn, in all directions.
    endings:
      - "Bring the knees: Get Madder to [ruin], by shame or in a sack. Doctor Lorne cures everyone, and treats the party free for life. Wystan pays. The vats are shut, and the idle dyers want revenge."
      - "Take the cure: Seize the cauldron and the books. Dosed by guesswork, four in five recover. Doctor Lorne dies at [ruin], and the fever is back next year."
      - "Too late: The lords burn every village and ring the realm with gibbets. Nobody may leave for a year, and smugglers ask 200 gp a head."
  - opens: The boundary stones are walking inward
    hook: "The stranger: Aldith Weir greets one character as an old friend, and knows things that only a friend could. The stones passed her farm. She offers its deed if they will go to [ruin]."
    people:
      - "Aldith Weir: A border farmer, sleeping in a stable in [town], forgotten by everyone who knew her. She sold a hoist to four diggers bound for [ruin]."
      - "Ranulf Spurrier: Leads the diggers at [ruin]. He needs 300 gp to buy his family out of bondage, and leaves the stone’s 2,000 alone if given that."
      - "Kezia Spurrier: His sister, at the diggers’ camp. The stone kicked her, and he has forgotten that she exists. She knows how to set everything right."
    town: Strangers stand outside houses, calling the people within by pet names, and are driven off. Each has a good farm to sell for 10 gp. Everyone else has begun keeping a diary.
    rumors:
      - says: Four diggers went to [ruin] with a hoist. Their foreman swears there were only ever three.
      - says: Those beggars who claim to be our cousins are all swindlers, working together.
        but: They are real kin, whom the stones have passed.
    rooms:
      - name: Forgotten Camp
        role: chamber
        features: [beds, table]
        look: There are four beds, and a table laid for four. You keep losing count. Somebody seems to be shouting.
        search: The shouting is Kezia Spurrier, whom nobody notices unless touching her. She knows that the boundary stones will walk home if the center stone is lowered onto every one of its coins.
      - name: The Socket
        role: hall
        features: [pit, machine]
        look: A gray stone hangs from a hoisting machine, kicking like a calf. Three men are bagging gold in the pit beneath.
        search: Ranulf Spurrier and two diggers (AC 7 [12], HD 2, hp 8, pick d6, Mv 120, Ml 8) have 2,000 gp, a coin for each field in the realm. Cutting the rope drops the stone into its socket, for 4d6 to anyone below. Each coin not under it leaves a field forgotten. Whoever comes within the stone’s reach saves vs. paralysis, or is kicked and forgotten by family.
    wanderers:
      - "A boundary stone: It (AC 2 [17], HD 4, shove d8, Mv 30, Ml 12) has outrun the rest, and tramples whoever stands between it and the center."
      - "Kezia’s hand: Something unnoticed tugs a sleeve and chalks “PUT THE GOLD BACK.” Whoever grabs at it can see and hear Kezia Spurrier."
    soon: The outermost farms fade from the party’s map. A hireling cannot say where she was born, and is frightened.
    later: The stones’ grinding carries for miles. Anyone who crosses their line comes back a stranger, with no credit or friends.
    last: The stones are rocking on their heels, like runners. People in [town] are tattooing their children’s names on their arms.
    endings:
      - "Put it all back: Lower the stone onto every coin. The boundary trudges home, and Aldith and Kezia are remembered. Nobody else recalls any danger, so there is no reward but Aldith’s deed."
      - "Keep some gold: Split it with Ranulf, and lower the stone onto the rest. The boundary halts where it is. Beyond lies a ring of forgotten country, lawless, whose people know who did it."
      - "Too late: The stones meet at [ruin]. The world forgets the realm and all who were in it; no trade or help comes, and the party’s names mean nothing anywhere."
  - opens: People are waking with a chalk line
    hook: "The apology: Barnabas Tuke, a grocer, shows the party a chalked throat and a note: “Sorry. We are at [ruin]. Nib.” He offers 40 gp from each of the thirty."
    people:
      - "Barnabas Tuke: A grocer in [town], who speaks for the thirty and holds their 1,200 gp. He woke during his chalking, and found a child tucking him in."
      - "Madam Sostenuto: The school’s principal, at [ruin]. She wants good results, owns every pupil by bill of sale, and has never broken a school rule."
      - "Nib: A pupil of twelve, kept in detention at [ruin] for leaving apologies. He knows the rule book by heart, and does not want to kill the grocer."
    town: Thirty people wear scarves and jump at every sound. Small figures in black are seen on the roofs, taking notes. Guard dogs are sold out, and night watchers can earn 5 gp a shift.
    rumors:
      - says: Whoever chalked the grocer left him a note to say sorry, in a child’s writing.
      - says: It’s only students playing a prank. They’ll tire of it by the end of term.
        but: The term ends with thirty real murders.
    rooms:
      - name: Detention
        role: chamber
        features: [table, rack]
        look: A boy in black sits at a table by a rack of blunt knives, writing “I must not tuck them in.”
        search: The boy is Nib. He says quietly that pupils who fail are what next year’s class practices on. He knows a school rule that any visitor may set a harder examination in place of the usual one.
      - name: Examination Hall
        role: hall
        features: [beds, dais]
        look: Straw sleepers lie in rows of belled beds. A tiny old lady on a dais marks you down for breathing.
        search: Madam Sostenuto (AC 3 [16], HD 7, hp 26, hatpin d4 and save or die, Mv 120, Ml 10) keeps all thirty pupils’ bills of sale in her knitting. Ten pupils (AC 7 [12], HD 1, hp 4, dagger d4, Mv 120, Ml 6) hide under the beds; all the rest but Nib roam the corridors. Pupils obey whoever holds the bills. She never breaks a school rule.
    wanderers:
      - "Stalking class: Ten pupils (AC 7 [12], HD 1, dagger d4, Mv 120, Ml 6) surprise on 4 in 6. They use chalk, unless someone draws steel."
      - "Poisons class: Nine pupils (AC 7 [12], HD 1, dagger d4, Mv 120, Ml 6) offer toffee, and take notes. Eaters save vs. poison or sleep a turn."
    soon: One of the party wakes chalked, with a note giving four out of ten for their watch.
    later: The thirty are paying beggars to sleep in their beds. Locks cost triple in [town], and someone jumpy has shot the baker.
    last: Gentlemen from several courts take the best rooms in [town], to watch and hire. Nobody in the place means to sleep.
    endings:
      - "Set a harder paper: Offer the party as the targets, and live from dusk to dawn. Tuke pays. The whole class fails, and Madam Sostenuto kills them unless someone buys them, at 30 gp each."
      - "Close the school: Take the bills of sale from Madam Sostenuto. Tuke pays, and the party owns thirty children with one skill. Her former pupils, all over the world, were fond of her."
      - "Too late: Twenty-nine pass. The school settles at [ruin] for good, a murder costs only 50 gp anywhere in the realm, and Nib is not seen again."
  - opens: A girl of three has been granted a wish
    hook: "Eleven gold pieces: Marian Sedley, a washerwoman, lays all that she owns on the party’s table. Her daughter Posy is held at [ruin], and will not sleep without her cloth donkey."
    people:
      - "Marian Sedley: Posy’s mother, at the wash house in [town]. She wants her child home, wish or no wish, and knows the lullaby that always calms her."
      - "Posy Sedley: Aged three, and held at [ruin]. She wants her donkey and her mother, in that order. The first wish that she says aloud will come true."
      - "Valentine Groat: Head of the syndicate, at his warehouse in [town]. He pays 200 gp for anyone good with children, and writes them a pass for the guards."
    town: People crouch in every ditch and cellar, being nice to toads. The merchants have bought up all the cake and toys. A live toad sells for 5 gp, and harming one starts a riot.
    rumors:
      - says: Valentine Groat sends a cartload of cake to [ruin] each week, and he’s never had a child.
      - says: That little girl spent her wish already, on a pony. They’re wasting their time.
        but: She still has it, and might use it at any moment.
    rooms:
      - name: Drafting Room
        role: chamber
        features: [table, shelves]
        look: A table is buried in drafts of one sentence. Shelves hold confiscated toys, and a one-eared cloth donkey.
        search: The drafts all read “I wish that the Syndicate owned everything,” except for Valentine Groat’s, which names only himself. The donkey is Posy’s, and she will do anything for whoever brings it.
      - name: The Lesson
        role: hall
        features: [circle, beds]
        look: A cross little girl sits on a bed in a chalk circle. Gentlemen kneel around her with cake, mouthing a long word.
        search: "Four guards in felt slippers (AC 5 [14], HD 3, hp 14, padded club d6, Mv 120, Ml 8) dare not upset Posy Sedley. Each round that she is frightened, she makes her wish, 1 in 6. Roll d4: everyone here is sent a mile away, is struck dumb, becomes a donkey, or watches her mother appear."
    wanderers:
      - "A tutor: He flees with a bitten hand, and will trade his pass for a bandage. He warns that Posy must never be frightened."
      - "Toy patrol: Two of the four guards (AC 5 [14], HD 3, padded club d6, Mv 120, Ml 8) are hunting a donkey. They fight in whispers."
    soon: Marian Sedley sets out for [ruin] alone, and is brought back bruised. The partners are borrowing heavily against everything.
    later: Posy can say “sindicate.” Groat’s agents go about with labels, pricing houses, horses and the party’s boots.
    last: People in [town] are eating, drinking and burning what they own. The partners have begun to poison each other.
    endings:
      - "Let her spend it: Take Posy home, and let her wish as she likes. Her mother pays 11 gp. It rains warm milk on Tuesdays forever, and the ruined Groat blames the party."
      - "Teach her another: Coax Posy into a wish of the party’s own, in six short words at most. She gets one word wrong, of the GM’s choosing, and her mother tells everyone."
      - "Too late: Posy says it. Groat, the last living partner, owns every field, sword and shirt in the realm, and they crawl back to him unless rent is paid weekly."
  - opens: Iron is beginning to go rotten
    hook: "The lace helmet: Brunna Tew, a smith, crumbles a helmet in her fist to show the party. She has tracked the moths to [ruin], and offers each of them a suit of plate."
    people:
      - "Brunna Tew: Speaks for the smiths, at her forge in [town]. She has noticed that the moths always choose the finest steel, and will lend her +1 masterpiece as bait."
      - "Guildmaster Corvin Latten: At the bronze foundry in [town], with 4,000 swords ready to sell. He breeds the moths, and offers the party 500 gp to go elsewhere."
      - "Dunstan Ferrule: Head moth keeper at [ruin], and once a smith’s apprentice. He loves the creatures, and would help to lead them away sooner than see them burned."
    town: Shutters hang by one hinge, and red dust lies under every lock. People sleep with their knives. Any iron item left uncovered overnight is ruined, 1 in 6.
    rumors:
      - says: The bronze founders have been casting swords all year, and buying up vinegar and old nails.
      - says: Grease your blade well with butter, and the moths won’t touch it.
        but: They like butter; only vinegar keeps them off.
    rooms:
      - name: Keepers’ Mess
        role: chamber
        features: [rack, barrels]
        look: Leather armor and wooden clubs hang on a rack. Barrels of nails are marked Feed, and one of vinegar is marked Never.
        search: The rack holds four suits and four clubs. Iron wiped with the vinegar is safe from moths for a day. A wage book among the barrels bears Guildmaster Latten’s seal.
      - name: The Moth House
        role: hall
        features: [web, rack]
        look: Red cocoons hang in webs from rack after rack of crumbling armor. Something with wings like rusty shields is laying more.
        search: The mother moth (AC 3 [16], HD 5, hp 22, touch rots iron, Mv 60 fly 150, Ml 8) follows the best steel in sight, and her brood follows her. Dunstan Ferrule and two keepers (AC 7 [12], HD 2, hp 9, bronze ax d8, Mv 120, Ml 7) defend her. If the cocoons are set alight, one rack hatches and swarms, 1 in 6.
    wanderers:
      - "Stray moths: A red cloud settles on the finest iron weapon or armor present, and ruins it in three rounds. Smoke or vinegar drives them off."
      - "Feeding time: Two keepers (AC 7 [12], HD 2, bronze ax d8, Mv 120, Ml 7) leave the brood to fetch nails. They eye your armor hungrily."
    soon: Horses cast their shoes and doors drop off. Each night outdoors, one iron thing of the party’s rots, 2 in 6.
    later: The jail of [town] falls open, lock and bars together. Latten sells bronze weapons at ten times the price of steel.
    last: The sky over [ruin] is red at noon. Raiders with flint spears have gathered at the border, and are in no hurry.
    endings:
      - "Burn the brood: Kill the mother moth and fire the racks. Brunna Tew pays with a suit of plate each, once there is iron. Latten, who also casts the coinage, never forgets."
      - "Lead her away: Walk ahead of the mother moth with a magic blade, and leave it over the border. The realm is saved, Brunna pays the same, and a neighboring land is ruined."
      - "Too late: The swarm rises. No iron lasts a week in the realm; plows are wood, armor is hide, and Latten owns [town]."
  - opens: No dough has risen and no ale has worked
    hook: "The floury trail: Hobday Wort, a brewer, shows the party a sticky track that leads from his cellar toward [ruin]. He offers free ale for life to whoever brings back what made it."
    people:
      - "Hobday Wort: Speaks for the brewers, from a silent brewhouse in [town]. He can gather the whole town in a day by broaching his last twenty barrels."
      - "Canon Severin Ault: At the new temple in [town]. He banned the old kitchen rites as heresy, but misses his mother’s bread, and might be brought to look away."
      - "Granny Simnel: The oldest baker in [town], who followed the god to [ruin] to nurse it. She alone remembers how it used to be thanked."
    town: The bakers sell gray slabs that have to be broken with a mallet, and the inns are down to last year’s barrels. Drink costs triple, and a risen loaf will bribe any official.
    rumors:
      - says: Granny Simnel’s bread rose to the very last, and then she went off to [ruin] with her trough.
      - says: It’s a judgment on our sins. A good gift to the new temple will lift it.
        but: The temple’s ban on the old rite caused it.
    rooms:
      - name: Last Worshiper
        role: chamber
        features: [hearth, table]
        look: A very old baker kneads at a table by a hearth. Her one small loaf is rising, slightly.
        search: "The baker is Granny Simnel. She teaches the rite that the temple banned: throw the first crust in the fire, and say thank you. Each person who does so sincerely gives the god another hour of life."
      - name: The God’s Deathbed
        role: hall
        features: [cauldron, barrels]
        look: Something vast, pale and kindly sags over the rim of a cauldron, sighing. Men with spades wait beside empty barrels.
        search: Six relic dealers (AC 7 [12], HD 2, hp 8, spade d6, Mv 120, Ml 7) mean to sell the god by the pound, and have begun at the edges. It recovers if a whole town thanks it in one day. Or it can die, and pass its office to whoever eats its heart. Asked, it says that it would like to stop.
    wanderers:
      - "Runaway dough: A piece cut from the god creeps back toward it, whimpering. Thanked aloud, it becomes a loaf that heals d6."
      - "Barrel run: Two relic dealers (AC 7 [12], HD 2, spade d6, Mv 120, Ml 7) roll out a sighing barrel, priced at 10 gp a pound."
    soon: The last ale in [town] sells at 1 gp a mug. Hirelings who go without are at -1 morale.
    later: In [town], milk will not turn to cheese, nor cabbage to pickle. People drink water, and one in six has the flux.
    last: Sober, hungry crowds in [town] have decided that it is the bakers’ fault. Canon Ault is handing out torches.
    endings:
      - "Get it thanked: Persuade all [town] to burn a crust on one day. The god rallies, and Hobday Wort grants free ale for life. Canon Ault, unless won over, declares the party heretics."
      - "Take the office: Someone eats the heart and lets the god die. Bread rises within thirty miles of that person, who swells a little each year, and whom the realm will never let leave."
      - "Too late: The god dies, and is sold. The realm lives on flat cake and bad water, no food keeps, and a smuggled keg buys a horse."
  - opens: The dead have begun writing home
    hook: "The spelling: Honor Blakeney’s dead father could never spell, and now he can. Her mother is packing for the reunion at [ruin]. Honor offers 150 gp to learn who writes the letters."
    people:
      - "Honor Blakeney: A glover in [town], who speaks for the heirs. She has found that every house sold on the letters’ advice went to a single buyer, the undertaker."
      - "Mr. Solace: The undertaker of [town], now mostly at [ruin]. He stole a diary from every house that he served, and means to poison his guests before they compare letters."
      - "Ansel Pumice: One of the scribes whom Solace keeps chained at [ruin]. The real dead write through him while he sleeps. He will testify if freed."
    town: People in mourning sit on their doorsteps, radiant, waiting for the post. Houses and heirlooms sell at half price. Anyone who doubts the letters aloud is at -2 to reactions.
    rumors:
      - says: My wife’s diary went missing the day the undertaker called. Now she writes me bits of it.
      - says: There’s a door to the next world at [ruin], and they let you visit and come home.
        but: There is a pit, and three hundred cups of poison.
    rooms:
      - name: Sorting Office
        role: chamber
        features: [shelves, crates]
        look: Shelves of stolen diaries are filed by family. Crates of black-edged paper stand ready, beside a pan of grave dirt for scent.
        search: A ledger lists what each mourner is worth, and shows Mr. Solace buying their land. A tray marked “Not ours” holds six letters from the real dead. All six say “Stop him.”
      - name: The Scriptorium
        role: hall
        features: [table, pit]
        look: Chained scribes copy at a long table. A man in beautiful mourning stands by a newly dug pit, practicing a welcome.
        search: Mr. Solace (AC 7 [12], HD 5, hp 21, sword cane d6 and save or die, Mv 120, Ml 8) has four pallbearers (AC 7 [12], HD 2, hp 9, cudgel d6, Mv 120, Ml 9) and 1,400 gp in deeds. He offers the party a third. Three hundred poisoned cups stand ready, some of them small. Ansel Pumice, asleep, is writing “Behind you.”
    wanderers:
      - "The post: Two of Solace’s pallbearers (AC 7 [12], HD 2, cudgel d6, Mv 120, Ml 9) carry a coffin full of letters, and want no witnesses."
      - "An early guest: A widow in her best dress asks the way to the reunion. She has brought her husband’s slippers, and will not turn back."
    soon: One of the party gets a letter from someone they lost. It knows a pet name, and asks for nothing yet.
    later: Widows in [town] are selling their houses for a song, and buying traveling clothes. Doubters get stones through their windows.
    last: Three hundred people set out for [ruin] in their best, singing, with presents. They will fight anyone who stands in the way.
    endings:
      - "Show them the files: Bring the ledger and Ansel Pumice to [town]. The heirs pay a tenth of the deeds. The bereaved lose their dead twice, and some never forgive the party."
      - "Write once more: Remove Solace quietly, and forge three hundred farewells that say to live. Nobody pays or knows. The real dead object to being quoted, and begin writing to the party."
      - "Too late: The guests drink at the pit’s edge. Solace owns a third of [town], and three hundred new dead at [ruin] know that they were cheated."
  - opens: Twelve jurors once took ten minutes
    hook: "The summons: Philippa Noakes finds a jury summons on her missing father’s pillow, naming [ruin] as the court. She asks the party to go as his advocates, for 80 gp a juror saved."
    people:
      - "Garrod Vetch: The convicted man, now sitting as judge at [ruin]. He did not kill his wife, and wants to know who did even more than he wants revenge."
      - "Lambert Crozier: The jury’s foreman, a rich corn dealer in [town], who limps on a built-up heel. He killed Vetch’s wife for refusing him, and wants Vetch dead before the trial."
      - "Philippa Noakes: A juror’s daughter, and clerk at the courthouse in [town]. She knows that the foreman hurried the verdict, and that a shoe was never shown to the jury."
    town: Several good houses have a number chalked on the door, and one chair missing from the table. The jurors who remain never go out alone. Bodyguards earn 5 gp a day here.
    rumors:
      - says: Lambert Crozier used to hang about Vetch’s wife. Odd that they made him foreman of the jury.
      - says: Vetch is cutting those jurors’ throats as fast as he catches them.
        but: All are alive at [ruin], awaiting a fair trial.
    rooms:
      - name: The Evidence
        role: chamber
        features: [table, rack]
        look: A knife, a shawl and a muddy shoe lie ticketed on a table. Twelve spare nooses hang ready on a rack.
        search: The shoe was found beside the murdered woman. It is too small for Garrod Vetch, and has a built-up heel. The cobbler’s mark inside reads “L. Crozier.” Vetch cannot read.
      - name: The Retrial
        role: hall
        features: [cage, dais]
        look: Respectable people sit in a caged jury box. On a dais, a gaunt man in a sacking wig calls for order.
        search: Garrod Vetch (AC 6 [13], HD 6, hp 29, quarry hammer d10, Mv 120, Ml 11) holds a lever that drops the jurors through the floor to hang; pulling it takes him a round. Six convicts are his ushers (AC 8 [11], HD 2, hp 8, chain d6, Mv 120, Ml 9). He hears any advocate fairly. Shown that Lambert Crozier, last on his list, killed his wife, he frees the rest.
    wanderers:
      - "Two ushers: These convicts (AC 8 [11], HD 2, chain d6, Mv 120, Ml 9) drag a juror in a sack. Anyone who objects is invited to court."
      - "Crozier’s man: A killer (AC 7 [12], HD 3, crossbow d6, Mv 120, Ml 8) is after Vetch, and offers 50 gp for a certain muddy shoe."
    soon: Another juror is taken, from a locked room. Crozier hires the party as bodyguards, and asks them to shoot first.
    later: Nobody in [town] will sit on a jury, so nobody is tried. Thieves work openly, and the watch just beats people.
    last: Crozier vanishes too. Every household gets a ticket for the verdict, and the militia plans to storm [ruin], hostages or no.
    endings:
      - "Plead the case: Prove Crozier guilty, and leave him to Vetch. Eleven families pay 80 gp each. The court of [town], shown up, charges the party with abetting a murder."
      - "Storm the court: Reach the lever before Vetch pulls it. The families pay in full, and Crozier adds 500 gp and his friendship. Within the year another woman is killed in the same way."
      - "Too late: Twelve hang. The poor begin taking their own cases to [ruin], and Vetch’s ushers serve summonses all over the realm, one of them on the party."
  - opens: Words are going missing, in alphabetical order
    hook: "The blank contract: Serjeant Ottoline Frayn hires the party with a contract that already has holes in it. She offers 900 gp to stop the scholar at [ruin], by any means still sayable."
    people:
      - "Serjeant Ottoline Frayn: The senior lawyer of [town], in chambers by the court. She holds the reward, and wants the dictionary burned, not knowing that this would kill its words."
      - "Doctor Philomena Quarles: The scholar, at [ruin]. Her memory is failing, and she pins words so as not to lose them. She does not know that others go without."
      - "Tancy Quarles: Her son, a bookbinder in [town], whose name she has forgotten. He knows that she will put down any work to be read to."
    town: Signboards have gaps in them, and people stop in midsentence with their mouths open. Haggling takes an hour. Any player who says “above” here must find another way to put it.
    rumors:
      - says: The bookbinder sent his old mother ten thousand pins, and now he won’t meet anybody’s eye.
      - says: Burn that dictionary and all our words will come flying home.
        but: Burning kills them; the pins must be pulled.
    rooms:
      - name: Killing Jars
        role: chamber
        features: [shelves]
        look: Shelves of stoppered jars flutter faintly. A net leans beside them. You have something on the tip of your tongue.
        search: Each jar holds a word not yet pinned, such as “charge,” “down” or “fire.” Open one, and everyone within a mile shouts it. The net catches one spoken spell, on a hit against the caster.
      - name: The Dictionary
        role: hall
        features: [table, pillars]
        look: A ten-foot book lies on a table between pillars of index cards. Small bright things twitch on its pages, on pins.
        search: Doctor Quarles (AC 8 [11], HD 5, hp 16, pin d4, Mv 120, Ml 9) defends herself by pinning one verb a round, starting with “strike.” Nobody here can do that thing for a turn. She is frightened, and has written her own name on her wrist. Pulling all the pins takes a day. Burning the book destroys its words forever.
    wanderers:
      - "An escaped word: “Ablaze” flutters past, trailing a pin. Whoever catches it may say it once, setting fire to one thing for d6."
      - "The doctor, collecting: Quarles (AC 8 [11], HD 5, pin d4, Mv 120, Ml 9) nets the next word spoken, then asks the way back to her book."
    soon: Everything up to C is gone from [town]. Players who say “ale,” “armor” or “bed” in character must mime it instead.
    later: The loss reaches F. Nobody in [town] can cry “fire,” and a street burns. Spells named from A to F fail.
    last: Mothers are calling “help” from the windows, just to hear it. Trade is by pointing, and every bargain ends in blows.
    endings:
      - "Pull the pins: The words fly home, a few to the wrong meanings, and Serjeant Frayn pays 900 gp. Doctor Quarles is left with no words at all."
      - "Leave her some: Bring her son to read to her, and she keeps only words that nobody wants. Frayn pays half. The doctor picks “tax,” “trespass” and, by mistake, one character’s name."
      - "Too late: Doctor Quarles goes on to Z. The realm is mute; no spell is cast or order given in it, and outsiders who stay a week begin to lose their own words."
  - opens: Heroes are the chief trade of
    hook: "The warm welcome: Jollion Mabb, head of the innkeepers, offers the party a map of [ruin] and their gear at half price. A chambermaid, Sukey Darnel, slips them a note: “Test the rope.”"
    people:
      - "Jollion Mabb: Head of the innkeepers, at the outfitter’s shop in [town]. He runs the scheme, and will pay 1,000 gp for a dead monster to show the empress."
      - "Sukey Darnel: A chambermaid in [town], who has washed the blood from the same cloak four times. She knows that food for a prisoner goes out to [ruin]."
      - "Prince Tiberan: The empress’s son, alive and held at [ruin]. He watched his friends die in the pit, and wants the whole town burned for it."
    town: Touts meet every armed stranger with maps and souvenirs. Adventuring gear is half price and slightly stained. Each item bought at that price fails on its first hard use, 3 in 6.
    rumors:
      - says: I’ve seen Jollion Mabb sell the same sword to eleven heroes, and none of them brought it back.
      - says: There’s a heap of gold at [ruin], with only one old monster to guard it.
        but: The gold is brass, and the monster is a costume.
    rooms:
      - name: Returns Counter
        role: chamber
        features: [rack, crates]
        look: Racks of rope, lanterns and swords are being cleaned and crated. Some of the price tags are eleven deep.
        search: The ropes are cut half through, and the lanterns hold ten minutes’ oil. A daybook in Jollion Mabb’s writing lists fifty-nine dead, the shares of nine innkeepers, and bread for one prisoner.
      - name: Behind the Scenes
        role: hall
        features: [pit, machine]
        look: A heap of gold glitters across a covered pit. Behind a roaring machine, somebody in half a monster suit is eating lunch.
        search: The gold is brass, and the pit does 2d6. Six stagehands (AC 6 [13], HD 2, hp 10, hooked pole d6, Mv 120, Ml 8) finish off the fallen and strip them. Prince Tiberan is chained to the machine’s bellows, and has lost a hand. He has sworn to see the whole town burn, children and all. He relents if shown the daybook that names the nine guilty innkeepers.
    wanderers:
      - "The monster: Two stagehands (AC 6 [13], HD 2, hooked pole d6, Mv 120, Ml 8) roar in a spare suit, herding you toward their pit."
      - "A customer: A farm boy with a new sword, a dead lantern and half a rope is lost. His receipt is signed by Jollion Mabb."
    soon: The party’s drinks are free in [town], and everyone wants them to try on a fine cloak with a crest.
    later: Mabb’s witnesses are rehearsing in the taprooms. The prince’s ring turns up in the party’s baggage, and the roads are watched.
    last: Imperial outriders surround [town], and begin counting its people and its trees. The innkeepers come for the party with a rope.
    endings:
      - "Bring him out: Free Prince Tiberan, and persuade him to punish only Mabb and the eight other innkeepers. The empress hangs them, and gives 1,500 gp. Its trade gone, [town] has no welcome for the party."
      - "Give her a monster: Dress a carcass in the suit, and see that the prince never talks. Mabb pays 1,000 gp and a share in the business, which goes on."
      - "Too late: The empress gets no answer, and hangs every tenth householder. She leaves a garrison in [town], and adventuring anywhere in the realm is a capital crime."
