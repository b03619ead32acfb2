format: 1
visits:
  - name: Ormund’s Dodge
    walls: stone
    closer: Ormund is alive, hiding in 6, and the bolt leaves for good once it hits him. His hat is in 5.
    way-in: The charred front door opens on 1. A forty-foot climb reaches a gap at the kink, in 3. The floors are drawn side by side, from the ground up.
    passages: [west-1 door, 2-1 stairs, 3-2 stairs, 4-3 stairs, 5-4 stairs, 4-6 secret, east-3 narrow]
    nook: 2
    rooms:
      - name: Slipper Hall
        at: 0,4
        size: 4x4
        shape: round
        features: [rack]
        look: A quilted robe hangs on a rack, above slippers. A scorch mark loops around them.
        search: Wearing either brings the bolt in d6 rounds, with a rising hum. On a save, the wearer gets it off in time.
      - name: Hall of Decoys
        at: 6,4
        size: 4x4
        shape: round
        features: [statue, rubble]
        look: One statue of a stooping man stands whole, amid the rubble of forty more.
        search: Two people can carry it. Dressed in anything of Ormund’s, it draws the bolt, which then lies spent for an hour.
      - name: The Offense
        at: 12,5
        size: 3x3
        shape: round
        features: [table]
        look: A scorched manuscript lies on a table, titled “Thunder Explained Without Gods.”
        search: A page read aloud calls the bolt, which hangs harmless for d4 rounds, doubting itself. Six pages are legible. Each works once, or sells for 40 gp.
      - name: Jar Trap
        at: 12,0
        size: 3x3
        shape: round
        features: [machine, shelves]
        look: A copper machine is wired to shelves of jars. Three jars tick.
        search: Each of the three does 2d6 if thrown, or to whoever drops it. Baited with a slipper, the machine traps the bolt for a day, 4 in 6. Someone coughs behind the west wall, which is a secret door.
      - name: The Best Chair
        at: 17,-1
        size: 5x5
        shape: round
        features: [throne, crystals]
        look: A wing chair stands amid crystals of fused floor. Blue light circles it, and stops to consider you.
        search: The hat hangs ten feet up the chair’s back, where a pole could lift it. Standing on the seat counts as sitting. Carried and never worn, the hat holds one extra spell.
      - name: The Glass-Leg Bed
        at: 8,0
        size: 3x3
        shape: octagon
        features: [beds]
        look: An ancient man crouches on a bed with bottles for legs. He says at once that he is the lodger.
        search: He is Ormund (2 hp); naming him calls the bolt. Glass hides him from it. He gives 200 gp and teaches the shield spell to whoever gets him outdoors alive.
  - name: Castle Wager
    walls: masonry
    closer: A claim needs two witnesses’ signatures beforehand. It wins two families’ hatred and 600 gp in all, paid as rent over a year. The die is in 6.
    way-in: The red and white gate opens on 1. A drain full of ash leads to 5. Rooms 5 and 6 are cellars.
    passages: [west-1 double, 1-2 door, 2-3 door, 2-4 door, 2-5 stairs, 5-6 stairs, south-5 narrow]
    nook: 3
    rooms:
      - name: Notary’s Lodge
        at: 0,3
        size: 3x3
        features: [table]
        look: A stripe of paint divides the floor and the table. A notice is nailed exactly on the line.
        search: It states the law, and has two blanks for witnesses. Anyone but the claimant may sign.
      - name: Gaming Hall
        at: 4,3
        size: 7x3
        features: [table, bones]
        look: Two charred skeletons lie under a table, each with an arm down the same drain.
        search: "The stakes are gone, and a servant’s note says “Wages.” A coin dropped down the drain rattles away east. The blackened floor sags: in a fight, it drops someone ten feet, 1 in 6 a round (d6)."
      - name: Red Lord’s Closet
        at: 4,0
        size: 5x2
        features: [forge]
        look: A jeweler’s forge stands among spoiled ivory cubes, each drilled on one side.
        search: These dice roll only fives and twos. The gold used to weight them is worth 80 gp.
      - name: White Lord’s Store
        at: 4,7
        size: 5x2
        features: [barrels]
        look: White barrels stand along the wall, with a fuse laid ready. The air reeks of oil.
        search: Two are full, with twenty flasks each. An open flame lights the fuse, 2 in 6, and three rounds later all here take 3d6.
      - name: Potboy’s Corner
        at: 13,3
        size: 3x3
        features: [beds]
        look: A child’s bed is wedged under a drainpipe. Sooty drawings cover the wall, low down.
        search: They show a boy hiding a die with two spots uppermost. Asleep in the bed is Maud, a gray heir of both lords, who has searched for nineteen years. She will witness a claim in return for the right to live here.
      - name: The Great Sump
        at: 18,1
        size: 4x7
        shape: octagon
        features: [pool, pillars]
        look: Every drain ends at this black pool. On a ledge beyond it sits an upturned chamber pot.
        search: A potboy covered the die with the pot. It is loaded, and shows a two. The water is eight feet deep, and a swimmer in armor saves or sinks, for d6 a round. A wrong call wins only the die.
  - name: Saint Anyone’s
    walls: rock
    closer: The smallest prayer counts, such as finding a cow. The niche and the halo are in 6.
    way-in: Steps behind the chapel’s altar go down to 1. A hole of about your size, punched outward through the foundations, leads to 5.
    passages: [west-1 stairs, 1-2 door, 2-3, 2-4 door, 2-6 double, 4-5 door, 5-6 secret, east-5 narrow]
    nook: 5
    rooms:
      - name: Candle Porch
        at: 0,4
        size: 3x3
        features: [brazier, shelves]
        look: A brazier warms shelves of candles, each before a portrait of the saint. No two faces are alike.
        search: One portrait is of a party member, and still wet. Its candle gutters when anyone within 60 feet is in pain.
      - name: Former Saints
        at: 4,4
        size: 9x2
        facing: east
        features: [statue, pews]
        look: Eleven plaster statues sit along the pews, in boots and backpacks. Their eyes move.
        search: Each brow bears a prayer, such as “Mend my roof.” One is “Sing to me,” from a shepherd nearby. If a prayer is granted, that victim revives. Only the first serves, as a 2nd-level follower.
      - name: Prayer Cistern
        at: 9,0
        size: 3x3
        shape: round
        features: [well]
        look: A well murmurs like a crowd in another street.
        search: "A turn’s listening gives a prayer (d4): find my cow; pay my 90 gp debt; fetch my son from three bandits; let my husband die. All come from farms a mile off; cow and bandits are easily tracked. A listener who leans in saves or falls twenty feet (2d6)."
      - name: Thank Offerings
        at: 9,7
        size: 4x2
        features: [rack, chest]
        look: Little silver legs and eyes hang on a rack, over an open chest marked “For the saint.”
        search: They are worth 220 gp. A taker who has not stood in the niche loses the use of a leg or an eye until dawn.
      - name: Saint’s Day Off
        at: 14,7
        size: 4x2
        features: [beds]
        look: Two plugs of wool lie on a narrow bed, by a letter addressed “To anyone.”
        search: It reads “Three hundred years, and nobody asked how I was. Gone to keep goats.” The plugs shut out all voices. White footprints come out of the north wall, which pivots.
      - name: The Under-Niche
        at: 14,1
        size: 6x5
        shape: apse
        facing: east
        features: [altar]
        look: Over an altar is the chapel’s empty niche again. A tin ring hangs in it, at head height.
        search: The halo comes loose only for someone standing in this niche. Worn, it shines like a lantern and gives +1 to reactions. Whoever steps in is plaster to the ankles at once, and higher each dawn. Until they harden, nobody else can grant the prayer for them.
  - name: The Nursery
    walls: rock
    closer: The boy was smothered, and does not know that he is dead. Each inner door asks for a hop, a rhyme or a forfeit, and does d6 if forced. The hobbyhorse is in 6.
    way-in: The little door opens on 1. A hidden panel in the north side leads to 5.
    passages: [west-1 door, 1-2 door, 2-3 door, 2-4 door, 3-5 door, 4-6 door, 5-6 door, north-5 secret]
    nook: 4
    rooms:
      - name: Hopscotch Porch
        at: 0,4
        size: 6x2
        features: [bones]
        look: Bones lie across numbered squares. Crayon on the wall says MY RULES.
        search: Anyone who crosses without hopping is hit by darts (d6).
      - name: Musical Coffins
        at: 7,1
        size: 5x8
        shape: octagon
        features: [coffins, machine]
        look: Seven dead courtiers stand around a ring of coffins, one too few. A music machine starts to tinkle.
        search: When it stops, whoever rolls the worst initiative shrinks to three feet for a day. If the machine is jammed, the courtiers whisper that the king never looks behind his own tomb.
      - name: Council Tea
        at: 13,1
        size: 3x3
        features: [table]
        look: Six dead ministers sit at a low table, knees to their chins. All hold cups.
        search: "Pretending to drink heals d4, once. The chancellor’s cuff hides a confession: he smothered the king with a pillow, and the boy thought it a game. His heir, Piers Malvern, a notary who lives a mile off, would pay 140 gp for it."
      - name: Forfeit Box
        at: 13,5
        size: 3x4
        features: [chest]
        look: A toy chest with a slot like a mouth asks for something that you will really miss.
        search: Once fed, it opens to show 90 gp in rings. It gives the thing back if its owner does a headstand and crows.
      - name: Bedtime
        at: 17,1
        size: 5x3
        features: [beds]
        look: A dead nursemaid sits on a small bed with a picture book. The last page is torn out.
        search: She waits for someone to finish the story of a bear far from home. For a happy ending she kisses the teller, whom no door here will then harm.
      - name: King of the Castle
        at: 17,5
        size: 5x5
        shape: octagon
        features: [tomb]
        look: A very short tomb tops a heap of toy blocks. A small voice starts counting to twenty, and skips twelve.
        search: "The king gives the hobbyhorse on his tomb, fast as a pony, to whoever wins at hide-and-seek, or loses laughing. Anyone who will not hide saves or freezes for a day. To win is to stay hidden three turns: 2 in 6, or surely if shrunk or behind the tomb. Afterward he asks if it is morning yet."
  - name: Gallowglass Pit
    walls: mine
    closer: The hands belong to a steel army, rising a foot a year. Blades sprout from every wall; running costs d4 a round. The prize is in 6.
    way-in: The wheel’s bucket drops past eight bare levels to 1. A spoil chute slides to 3, for d6 unless ridden on a shield.
    passages: [north-1, 1-2, 2-3 door, 2-4, 4-5, 4-6 stairs, 3-5 narrow, west-3 narrow]
    nook: 3
    rooms:
      - name: Ninth Landing
        at: 0,0
        size: 3x3
        features: [rails, rack]
        look: Rails start beside a rack of mail gloves. A painted order reads “If it pulls, LET GO.”
        search: Six gloves are sound. Each slips off to save its wearer from one drag.
      - name: Dagger Beds
        at: 5,0
        size: 7x3
        shape: ragged
        features: [stalagmites, stream]
        look: Young knives stand like stalagmites by a rust-red stream. The smallest are still soft.
        search: A dozen are ripe, at 5 gp each. Replanted and fed blood daily, one is a sword in a month. In two months it grows a hand.
      - name: Pruning Shop
        at: 4,5
        size: 4x3
        features: [forge, table]
        look: A chart lies on a table by a forge. Someone has joined up the dots, and then been sick.
        search: It shows ten thousand swords standing in ranks, and any castle’s commander would pay 140 gp for it. Under it is a wooden spinning top.
      - name: Tug of War
        at: 14,0
        size: 7x3
        shape: ragged
        features: [machine, cart]
        look: A winding machine strains at a chain that runs into solid rock. A cart is dragged halfway in after it.
        search: Its catch is cracked. If that is touched, the chain whips away, and all standing save or take 2d6.
      - name: The Handshake
        at: 11,5
        size: 5x3
        shape: ragged
        look: One steel hand sticks out of the wall, open and empty.
        search: It has lost its sword, and answers questions by raps, one for yes. Given a sword, it signals a hand in 6 to give up its own. Anyone who shakes it takes d6.
      - name: The Hilt Face
        at: 17,5
        size: 5x4
        shape: ragged
        features: [crystals, bones]
        look: Swords bristle like crystals, points outward, with bones among them. Something shifts its grip.
        search: A child-sized fist holds the half-grown sword, and trades it for a toy. It is a dagger now, and a +1 sword in a year. Only six others (100 gp each) are in reach. With 30 total Strength, one pulls free, and so does its steel arm (AC 3 [16], HD 2, hp 9, sword d8, Mv 30, Ml 12). Weaker pullers are dragged onto the points (2d6).
  - name: The Long Yawn
    walls: cave
    closer: The drowsiness is the breath of a huge sleeper in 6, who wears the nightcap. Anyone carried into daylight wakes unharmed. Drowsy feet need two turns to cross each cave.
    way-in: The mouth breathes warmly from 1. A shaft in the hill above whistles every half minute, and drops into 3.
    passages: [west-1, 1-2, 2-3, 2-4, 4-5 narrow, 3-6, 5-6, north-3 narrow]
    nook: 3
    rooms:
      - name: Visiting Hours
        at: 0,2
        size: 3x6
        shape: cave
        features: [shelves]
        look: Shelves of rock hold thirty portraits, some with flowers and clean socks.
        search: Only ten sleepers still have kin to pay, on farms a mile or two off. Someone has left a knitted hat, far too large.
      - name: The Dormitory
        at: 5,2
        size: 6x5
        shape: cave
        features: [mushrooms]
        look: Two dozen treasure hunters lie on beds of mushrooms, swords in hand.
        search: Each (AC 7 [12], HD 1, hp 4, sword d8, Mv 120, Ml 7) has 5 gp. Carrying one takes two people, who save against sleep at −2.
      - name: Bitter Spring
        at: 12,0
        size: 4x3
        shape: cave
        features: [pool]
        look: A brown pool steams and smells burnt. The bats above it are wide awake.
        search: A cupful gives +4 against sleep for three hours, and −2 with missiles. A third cup means no rest or spells for two nights.
      - name: The Clever Party
        at: 10,6
        size: 4x3
        shape: cave
        features: [bell]
        look: Five people snore under a bell, rigged to ring hourly. A sock is stuffed in it, and one sleeper is smiling.
        search: With the sock out, everyone in the caves may reroll a failed save against sleep. On 2 in 6, a ringing wakes d4 angry sleepers.
      - name: The Wife’s Place
        at: 15,6
        size: 3x3
        shape: cave
        features: [beds]
        look: An old woman sleeps on a camp bed, holding the hand of a swordsman of twenty.
        search: A note on her shawl says “Leave us be.” Their son offers 50 gp for each. Her purse holds 101 gp, marked “To outbid our boy,” and may be taken safely.
      - name: The First Sleeper
        at: 17,0
        size: 5x5
        shape: cave
        features: [dais, stalagmites]
        look: A huge head lies on a dais of moss. Stalagmites have grown through the blanket.
        search: The nightcap shrinks to fit, and lets its wearer heal double. If it is taken without leaving another hat, the roof falls (2d6) and all thirty sleepers wake. The swap takes two rounds, and anyone within reach saves each round or dozes. Any hat but the one from 1 needs a roll under Dexterity.
  - name: Dunning Hall
    walls: stone
    closer: A gentleman waiting at the porch is the devil. The conjurer has the bond, in 6.
    way-in: The devil lends a crowbar to break into 1 from the porch. A cold chimney drops forty feet into 4.
    passages: [south-1 stuck, 1-2 door, 2-3 door, 2-4 door, 3-5 door, 4-6 locked, north-4 narrow]
    nook: 3
    rooms:
      - name: Bailiff’s Doormat
        at: 7,4
        size: 4x3
        features: [circle, crates]
        look: A circle of salt crosses the threshold, by crates of unopened letters. Everything has a lot number.
        search: The salt keeps out the devil (AC 2 [17], HD 8, hp 36, claws 2d6, Mv 120, Ml 10). If it is broken, he still waits to be asked in, unless he believes that the conjurer is escaping. Nine true insults make him swear.
      - name: What It Bought
        at: 5,0
        size: 8x3
        features: [fountain, statue]
        look: A wine fountain plays among gilded statues. Red tags flutter on everything.
        search: The statues wear six trinkets, worth 40 gp each. A tag clings to the hand of whoever takes one, until it is put back.
      - name: Law Library
        at: 0,0
        size: 4x3
        features: [shelves, table]
        look: Shelves of infernal law surround a table. Every margin is full.
        search: "A turn’s study finds one loophole, good once: goods carried out by a beast bring no debt. A note lists the devil’s sore points: hooves, baldness, lost cases. Each counts as three insults."
      - name: Everlasting Pantry
        at: 14,0
        size: 4x3
        features: [barrels]
        look: One barrel among dozens is full, of herring. Tally marks cover the walls.
        search: It refills nightly, on credit. The south door’s key is in the brine, but the conjurer opens that door for any food but herring.
      - name: Her Sitting Room
        at: 0,4
        size: 4x4
        shape: apse
        facing: south
        features: [tomb]
        look: A plain tomb stands in a room papered with roses. Nothing here has a lot number.
        search: The conjurer first borrowed to buy his wife one more year. Her ring (90 gp) is safe to take, but he follows it, even out to the devil.
      - name: Not at Home
        at: 14,4
        size: 5x4
        shape: apse
        facing: east
        features: [hearth, throne]
        look: A tiny old man on a throne of ledgers feeds a banister to the hearth. He says that he is out.
        search: He is the conjurer (3 hp). He gladly hands over the bond sewn into his gown, and the debt with it. It will not burn. An hour’s reading finds clause nine, which voids bond and debt if the devil uses foul language, or enters uninvited.
  - name: The Grudge Mill
    walls: mine
    closer: A speculator, Crispus Haddow, feeds the wheel names to keep the ore dry. The whistle is in 6.
    way-in: A ladder goes down beside the wheel to 1. The pump’s outfall leads to 4; roll under Dexterity or be flushed out (d6).
    passages: [north-1, 1-2 door, 1-3 stairs, 3-4, 2-5 narrow, 4-5, 4-6, south-4 narrow]
    nook: 3
    rooms:
      - name: Under the Treads
        at: 0,0
        size: 3x8
        features: [machine]
        look: The great machine sweeps past, each tread bending under nobody. Names cover its frame.
        search: The newest is a party member’s, who starts treading tonight. Haddow, in 5, bought the name from an innkeeper.
      - name: Dreamers’ Benches
        at: 4,0
        size: 7x3
        shape: niches
        features: [pews]
        look: Faint people in nightshirts slump on benches. One wears a judge’s wig, and one is a child.
        search: They are the dreamers. The judge offers 100 gp to learn who named him. The girl, whose feet bleed, was named by her own mother.
      - name: Convict Lines
        at: 5,5
        size: 4x4
        features: [beds]
        look: Plank beds are threaded on one chain. The name Jabez Crake is cut deep into each.
        search: He was the overseer, and the gears in 6 stop for one round whenever his name is shouted. A file in one plank can scrape one name off the wheel, freeing that person.
      - name: Dry for Now
        at: 11,5
        size: 4x4
        shape: ragged
        features: [well, cart]
        look: A cart of bright ore stands by a shaft, where black water rises and sinks.
        search: "The ore is worth 130 gp. The wet rim crumbles: anyone on it saves or falls in, and is sucked against the pump for d6 a round."
      - name: Haddow’s Office
        at: 12,0
        size: 4x3
        features: [table]
        look: A neat man at a table reads a list into a speaking tube.
        search: This is Haddow (AC 7 [12], HD 2, hp 8, sword d8, Mv 120, Ml 6), who named the judge and is now naming orphans. He asks everyone’s name. If his own is read up the tube, he pays 150 gp to be freed.
      - name: Overseer’s Walk
        at: 17,3
        size: 5x6
        shape: octagon
        features: [machine, bones]
        look: A pumping machine fills the room. Bones in a fine coat go round in the gears.
        search: The whistle is in the dead overseer’s teeth. Unless the gears stop, a snatcher rolls under Dexterity or takes 2d6. One blast gives every dreamer a night off. Three break the wheel, and the mine floods in an hour, 4 first and 1 last.
  - name: Triumph Gate
    walls: masonry
    closer: The inch-high citizens think that the siege goes on. Their queen has the key, in 6.
    way-in: A wicket opens on 1 without touching the bar. A mousehole grows as it is neared, and leads to 2. Room 6 is upstairs.
    passages: [south-1 door, 1-2, 1-3, 2-4 door, 3-5 door, 6-5 stairs, west-2 narrow]
    nook: 4
    rooms:
      - name: Gate Street
        at: 6,4
        size: 6x3
        features: [cart]
        look: Knee-high houses line the walls, around a half-folded hay cart. Tiny alarm bells ring.
        search: Catapults do d4 a round to anyone who treads carelessly. The citizens beg friends to lift the bar, which is locked across the gate here.
      - name: The Breach
        at: 0,3
        size: 5x5
        shape: round
        features: [rubble, machine]
        look: By a toy siege machine, two tiny armies pause in the rubble and look up.
        search: The besiegers were folded in too. Told that their king is three centuries dead, they ask for a week’s bread, and sign a surrender. That is proof of peace.
      - name: Market Day
        at: 13,3
        size: 5x5
        shape: round
        features: [crates]
        look: Four thousand tiny people haggle around a well like a thimble.
        search: One ration buys a crumb-sized horse, boat or bale of silk (100 gp). They can spare three. Each springs to full size outdoors, doing 2d6 if still in a pocket.
      - name: Bad Crease
        at: 1,-1
        size: 3x3
        look: An alley runs up the wall and across the ceiling. One corner sticks out like a tab.
        search: Pulling it unfolds a tenement, and all here save or take 2d6. Nine full-sized people climb out, and the queen would believe their report of the world.
      - name: Folders’ Row
        at: 14,-1
        size: 4x3
        features: [table]
        look: Colleges line a table, where tiny scholars pace out a sheet of creased paper.
        search: They know what unfolding would do, and are forbidden to say. Asked, they silently drop a book on a paper man, flattening him. Given a week and cord, they can rig the bar to lift from a mile off.
      - name: Palace Square
        at: 6,-1
        size: 6x4
        shape: octagon
        features: [dais]
        look: A waist-high palace stands on a dais. A tiny queen watches from its roof, with two hundred archers.
        search: The key, which unlocks the bar in 1, is her flagpole; snatching it draws arrows (2d6). Queen Berengaria trades it for proof of peace, but takes no giant’s word. She adds her treasury, which unfolds to 200 gp.
  - name: Kneeling Tyrant
    walls: rock
    closer: Whoever forgives the king never again heals under a roof, until a victim’s family gives shelter. The heart and the treasury are in 6.
    way-in: A stair goes down from the chest door to 1. A hole in the left heel leads to 3.
    passages: [north-1 stairs, 1-2, 2-3 door, 1-4 door, 3-5 secret, 2-6 bars, 4-6 door, west-3 narrow]
    nook: 2
    rooms:
      - name: The Answer
        at: 7,0
        size: 4x3
        shape: apse
        facing: north
        features: [pews]
        look: Benches face a stone pipe that whispers “please.” The word NO is cut on every surface.
        search: The king learns the party’s names, and pleads with each. Whoever tells him no gets +1 to saves here.
      - name: The Nine Hundred
        at: 5,4
        size: 9x4
        features: [coffins, pillars]
        look: Coffins are stacked into pillars, bearing the king’s whole weight. Each has fresh flowers.
        search: Whoever reads the lids for a turn cannot be made to forgive him. One coffin is empty, and waits for an informer. Moving any brings down stone (2d6). The east bars lift to a combined Strength of 30.
      - name: The Informer
        at: 0,5
        size: 4x3
        features: [table]
        look: A very old man trims flowers at a table. Petals lead to a blank wall on the north.
        search: Pascal Orme gave the king every name, to save his own child, and confesses if asked. The families, who live a mile off and love him, offer 200 gp to learn who informed. The north wall pivots.
      - name: Tear Gutter
        at: 12,0
        size: 7x3
        features: [pool]
        look: Salt water drips into a pool from the eyes far above. It stops when you look away.
        search: Whoever drinks or wades must save on next hearing “please,” or forgive him aloud. Water covers all but a foot-wide ledge along the west and south walls.
      - name: Small Grave
        at: 0,1
        size: 4x3
        shape: coffin
        facing: west
        features: [tomb]
        look: One small tomb bears no accusation. The whispering does not come in here.
        search: It holds the king’s daughter, his first victim. Her name, Annelet, is inside the lid. Speaking it silences the king for a year.
      - name: Where It Beats
        at: 15,4
        size: 5x5
        shape: octagon
        features: [cage, chest]
        look: A lump of iron knocks slowly in a hanging cage, above a chest with a crown on its lock.
        search: The lump is the heart. It weighs 30 pounds, and anyone may lift it out. It begs, promises anything, and calls the chest full. If forgiven, it opens to reveal the key. The chest is the treasury, and holds only 140 gp. Forcing the lock drops the cage (2d6).
