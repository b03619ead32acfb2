format: 1
visits:
  - name: The Icebound
    walls: timber
    closer: The captain cheated. Roll for whose token is black. If thrown away it returns, but anyone may accept it. The bag is in 6.
    way-in: A ramp of frozen slops climbs to 1. Rooms 4 to 6 are cellars, cut in peat. A tunnel, dug with spoons, runs to 5 from a bowshot off.
    passages: [north-1, 1-2 door, 1-3 door, 1-4 stairs, 4-5 stuck, 4-6 door, west-5 narrow]
    nook: 5
    rooms:
      - name: Muster Hatch
        at: 6,0
        size: 7x4
        features: [table]
        look: Sixty tin plates are stacked on a table, and one is laid. Loose ropes stir, with no wind.
        search: Each visitor finds a token in a pocket. The holder of the black one saves here, or is hanged by the ropes (d4 a round until cut down).
      - name: The Galley
        at: 0,0
        size: 5x4
        shape: pentagon
        facing: west
        features: [cauldron]
        look: Two cleavers quiver over a cauldron. The later dishes on the menu have surnames.
        search: The cleavers (AC 5 [14], HD 1, hp 4, chop d6, Mv 90, Ml 12) fly after the black token. The cook’s log says that the captain never drew it.
      - name: Surgeon’s Berth
        at: 14,0
        size: 4x4
        features: [shelves]
        look: Shelves of jars flank a chart of every sailor’s weight, with the heaviest circled.
        search: Each circled man drew black next. Reading the chart aloud halts the hunt for d6 rounds. The jars hold 120 gp of laudanum.
      - name: Winter Theater
        at: 7,6
        size: 6x3
        shape: ragged
        facing: north
        features: [pews]
        look: Pews face a painted garden. Nine playbills hang here, each with a shorter cast.
        search: The costumes are silk (150 gp). The first song sung here halts the hunt until it ends.
      - name: The Abstainers
        at: 1,6
        size: 4x3
        shape: ragged
        features: [beds]
        look: Five thin men lie dead in their beds, hands folded.
        search: They starved sooner than draw lots. If asked, one takes the black token, and is hunted for six turns before it returns.
      - name: Drawing Room
        at: 15,5
        size: 6x4
        shape: ragged
        facing: east
        features: [throne]
        look: A stout man, white with frost, holds out a canvas bag from a throne of sea chests.
        search: "The frozen captain lets go of the bag once everyone present has drawn. Its false seam, which shows by lamplight, lets the holder choose who draws black. Slip that token into his pocket, and the hunt turns on him: ropes drag him off. Only then do the chests open, on the crew’s rings (300 gp)."
  - name: Sun’s Cellar
    walls: rock
    closer: The egg, in 6, has only now ripened. Roll d6 for each flake taken; on a roll no higher than the number taken, it hatches.
    way-in: The stair between the posts goes down to 1. A steaming burrow in the snow leads to 2.
    passages: [west-1 stairs, 1-2 stairs, 1-3 door, 3-4 door, 2-4, 4-5 door, 5-6 stairs, north-2 narrow]
    nook: 3
    rooms:
      - name: Coat Room
        at: 0,0
        size: 4x4
        shape: round
        features: [rack]
        look: Furs steam on a rack. A sign begs pilgrims to tiptoe, for the sun has had a long year.
        search: Six pairs of felt overshoes here are silent on stone. Beyond this room, anyone in furs or plate fights at −1 from the heat.
      - name: Midwinter Garden
        at: 6,0
        size: 7x3
        shape: cave
        features: [stream]
        look: Poppies and beans crowd a warm stream, all leaning southeast. Bees work in the red gloom.
        search: The plants point to 6. There is honey for four, which halves burns for a day.
      - name: Borrowers’ Hall
        at: 0,5
        size: 4x4
        shape: niches
        features: [shelves]
        look: Seven clay pots, lined with ash, wait on shelves. Each bears a village’s name.
        search: A flake burns through any other container in an hour. The villages, days away, have no other fuel, and each has left 30 gp in its pot.
      - name: Lullaby School
        at: 6,5
        size: 4x4
        shape: plain
        facing: west
        features: [pews]
        look: Little pews face a wall of music. Every verse ends, “Not yet, my dear, not yet.”
        search: The lullaby takes a turn to learn and two rounds to sing, and puts the hatchling to sleep for a year. Gilded claw marks, translated by a priest, spell “Haurrask.” The hatchling obeys one order given in that name, its mother’s.
      - name: Chapel of Dawn
        at: 11,4
        size: 3x5
        shape: apse
        facing: south
        features: [bell, altar]
        look: A gold bell hangs over an altar. Its clapper is bound in rotting fleece.
        search: The bell (150 gp) rings if moved, unless the clapper is held. Each ringing counts as a flake taken.
      - name: The Sun’s Bed
        at: 16,2
        size: 6x6
        shape: round
        features: [dais]
        look: A red-gold globe, twice your height, glows on a dais. One loose flake shines like a shield.
        search: The loose flake is the prize, and counts as one taken. Others take a turn each to chisel off. Bare hands are burned for d6. Seen through smoke, a dragon (AC 2 [17], HD 9, hp 40, bite 3d6, Mv 90, Ml 9) turns over inside. It hatches too young to breathe fire, and the lullaby from 4 quiets it. After the hatching, only three flakes keep their worth.
  - name: Tusk Hall
    walls: stone
    closer: Sickness is −2 to hit for a day. A belch excuses further helpings. Protection ends when a guest strikes a blow. The ladle is in 6.
    way-in: A hide door between two tusks is lifted from within, at 1. Pulling the moss from a low eye socket opens a crawl to 4.
    passages: [west-1 door, 1-2, 2-3, 2-4 door, 4-5 door, 2-6 double, south-4 narrow]
    nook: 4
    rooms:
      - name: Welcome Bowl
        at: 0,1
        size: 4x6
        shape: apse
        facing: west
        features: [brazier]
        look: Two dry brown hands reach through a curtain, holding a dish of gray lumps over a brazier.
        search: Whoever eats one mouthful is a guest. If refused, the hands clap, and the diners in 2 fall silent.
      - name: The Long Feast
        at: 5,0
        size: 11x4
        features: [table, bones]
        look: Eight dead diners pass dishes along a table of bones. They shuffle up to leave a gap.
        search: The diners (AC 7 [12], HD 1, hp 5, flint d6, Mv 60, Ml 12) attack any who have not eaten. They press a helping on each guest every turn. Pretending to eat is noticed on 2 in 6.
      - name: Painted Manners
        at: 5,5
        size: 3x3
        features: [hearth]
        look: Over a hearth, a painted stranger eats, pats his belly, and lets out a red spiral.
        search: The spiral is a belch. The hearth has fuel and a cooking stone, never used.
      - name: Guest Furs
        at: 9,5
        size: 3x3
        features: [beds]
        look: A man in new boots lies in a bed of lion skins, with his throat cut.
        search: His guidebook says to touch no food here. His purse holds 60 gp, and the skins fetch 180 gp.
      - name: Meat Pit
        at: 13,5
        size: 3x3
        features: [pit]
        look: Joints of strange animals fill a pit. One haunch has stripes. The rim is slick with fat.
        search: Anyone but a guest saves at the rim or falls 20 feet (2d6). At the bottom are six frozen, wholesome portions, fit to cook.
      - name: The Host’s Place
        at: 17,1
        size: 5x6
        shape: apse
        facing: east
        features: [cauldron, throne]
        look: A withered man leans from a throne of jaws to stir a cauldron. He is delighted to see you.
        search: Once for each guest who takes seconds, the host hands out 50 gp of amber. His ivory ladle fills any bowl with stew, twenty times a day. Asked what he likes to eat, he weeps. He gives the ladle to the first visitor who cooks him a meal; rations, or meat from 5, cooked in 3 will do. If he is robbed or struck, he does not fight, but the diners in 2 do.
  - name: Century Hole
    walls: cave
    closer: The oldest ice, in 6, holds the first murder and its knife.
    way-in: "The blue tunnel slopes to 1. A 40-foot shaft (rope needed) drops from the hilltop to 3. Tunnels are drawn short: each is a turn’s walk."
    passages: [west-1, 1-2, 2-3, 3-4 stairs, 4-5, 5-6 narrow, north-3 narrow]
    nook: 2
    rooms:
      - name: Living Memory
        at: 0,0
        size: 4x3
        shape: cave
        features: [cart]
        look: A peddler and his cart hang in the blue wall. His purse is gone.
        search: Three ice picks lie within reach. If he wakes, he asks the way to his wedding, a century ago.
      - name: Late Arrivals
        at: 7,0
        size: 5x3
        shape: cave
        features: [brazier, beds]
        look: Beds ring a brazier. “Please sit down” is painted up in a dozen languages.
        search: A traveler thawed slowly here lives on 4 in 6. There is charcoal to thaw two.
      - name: The Bride’s Sleigh
        at: 15,0
        size: 5x3
        shape: cave
        features: [cart]
        look: A sleigh as big as a cart hangs in the ice. Pearls hover around a furious young woman.
        search: Freeing her frees the pearls (240 gp). She is the rightful queen of a land a month’s ride south, four centuries late.
      - name: Robbers’ Progress
        at: 17,5
        size: 4x4
        shape: cave
        features: [crystals]
        look: Behind frost crystals, a frozen thief robs a frozen knight. A later thief robs him. The roof drips.
        search: The knight’s ring is worth 140 gp. Unless a shield is held overhead, whoever chips here saves or is frozen in by slush until chipped out.
      - name: The Migration
        at: 8,5
        size: 7x4
        shape: cave
        features: [pillars]
        look: A whole people walks through pillars of ice, with sleds and babies. All are looking back.
        search: The last man’s gold collar (200 gp) is hooked on a claw. Chipping it out frees the white beast that chased them (AC 4 [15], HD 7, hp 31, claw 2d6, Mv 120, Ml 10), which is sure to be alive. It cannot squeeze into 6.
      - name: The First Murder
        at: 1,5
        size: 5x4
        shape: cave
        features: [statue]
        look: Two brothers stand like statues in black ice. One is falling. The other has just begun to understand.
        search: An hour’s chipping frees the killer’s knife, which wounds anything, even what cannot die. If the killer wakes, he begs by signs for help. His brother, once freed, bleeds to death in three turns unless healed. If the brother wakes and is healed, nobody in the realm can kill kin for a year.
  - name: Aurora Mast
    walls: timber
    closer: The wizard is dead, in 4. The scarf is still on his loom, in 6.
    way-in: The buzzing door to 1 does d6 unless pushed with wood. A buried cable has melted a crawl to the cellar, 2. The floors, 1 and then 3 to 6, are drawn side by side.
    passages: [west-1 door, 1-2 stairs, 3-1 stairs, 4-3 stairs, 5-4 stairs, 6-5 stairs, west-2 narrow]
    nook: 2
    rooms:
      - name: Earthing Room
        at: 0,0
        size: 4x4
        shape: round
        features: [rack]
        look: Glass clogs stand in a rack, below the scorched outline of a man. Your hair lifts.
        search: The four pairs stop any shock here. They halve speed, and shatter in a fall.
      - name: Bolt Store
        at: 0,6
        size: 5x3
        features: [shelves]
        look: Rose and violet light leaks from the shelves. The whispering stops, then starts again, about you.
        search: Two bolts of cloth are left. Carried past a local, a bolt knows its kin on 2 in 6, and shouts for help.
      - name: Tackle Room
        at: 6,0
        size: 4x4
        shape: round
        features: [table]
        look: "Kites and silver hooks cover a table. The bait is in trays: baby shoes, wedding bread, a fiddle."
        search: The hooks fetch 80 gp. Each of three kites works once. Flown by night with a keepsake, it hooks the dead owner for three questions. Its line shocks for 3d6.
      - name: Fitting Room
        at: 12,0
        size: 4x4
        shape: round
        features: [statue]
        look: A wizard stands stiff as a statue in a shining robe. Its collar is very tight.
        search: His shears parted a family of souls in the cloth, and it strangled him. The robe (AC 7 [12], HD 3, hp 13, strangle d6, Mv 60, Ml 12) attacks anyone who touches it. Sewing on the offcuts from his pocket quiets it.
      - name: The Keep Net
        at: 18,0
        size: 3x3
        shape: round
        features: [cage]
        look: A copper cage is full of slow green light. Faces rise to the mesh, look at you, and sink.
        search: Its latch does 3d6 unless lifted with wood. The twelve souls inside, if freed, light the party’s nights for a year.
      - name: The Sky Loom
        at: 17,5
        size: 4x4
        shape: round
        features: [machine]
        look: Three wires run from the sky into a tall machine, where a green strip ripples and murmurs.
        search: The strip is the scarf. Each wire does 3d6 when cut, unless the cutter wears glass clogs from 1. The scarf gives light and the advice of nine dead grandmothers. They only scold until the dead in 5 are freed, then answer one question a day.
  - name: Convicts’ Luck
    walls: mine
    closer: Most convicts died of fever, still waiting to walk out rich. A torch drops the roof on 1 in 6 each turn (2d6). Lanterns are safe. The fetter is in 6.
    way-in: The headframe’s bucket drops 60 feet to 1. The marker of grave 114 has hinges, and hides a shaft to 4.
    passages: [west-1, 1-2 locked, 1-3, 3-4 door, 4-5 narrow, 3-5, 3-6 bars, north-4 secret]
    nook: 4
    rooms:
      - name: Ironing Room
        at: 0,5
        size: 4x4
        features: [forge]
        look: Rusty fetters are heaped behind a forge. The gravel roof glitters with frost.
        search: Every convict swapped these irons for gold ones. Soot and glue lie under them. The key to 2 hangs on the forge.
      - name: Warden’s Office
        at: 0,0
        size: 4x3
        features: [table]
        look: Reports cover a table, regretting that no gold was found, and praising the spirit of the men.
        search: The black paperweight, a gift from the convicts, is gold (80 gp). Under it is the key to the bars of 6.
      - name: The Long Chain
        at: 6,5
        size: 11x3
        shape: plain
        facing: east
        features: [rails]
        look: A black chain runs beside the rails. It has not rusted.
        search: It is gold. Twelve loose links fetch 10 gp each. The rest is frozen around a cracked prop, and prying at it drops the roof (2d6) and buries the gold.
      - name: Fever Ward
        at: 6,0
        size: 5x3
        shape: ragged
        features: [beds]
        look: Plank beds stand in a row, each with a groove worn by a chain. One blanket is folded.
        search: Under it, a pact leaves each man’s irons to his family. One such family camps three miles off, and for one gold link will hide the party from the law.
      - name: Slumped Gallery
        at: 13,0
        size: 4x3
        shape: cave
        features: [rubble]
        look: A burned-out torch sticks from the rubble, with a hand still around it. The walls weep.
        search: A turn’s digging finds a jar of glowworms, safe as a lantern, and a gold pin (50 gp). In a second turn, body heat drops the roof (2d6).
      - name: Number One’s Face
        at: 18,3
        size: 4x6
        shape: cave
        features: [pillars, bones]
        look: A convict’s bones sit against a pillar of dirty ice, with one ankle sunk in it.
        search: The golden fetter (400 gp) is on that ankle, and the pillar holds the roof. Chipping takes six turns. Melting takes one; the roof then groans for three rounds, and falls (4d6). This first convict holds a pardon that he never signed, since freed men leave their irons behind.
  - name: Fort Farthest
    walls: timber
    closer: The last soldier snuffed the lamp. He lies in 5, and it stands in 6.
    way-in: Frost has lifted a gatepost, leaving a crawl to 1. The southwest bastion, 3, has sunk until its arrow loops are level with the moss.
    passages: [west-1 narrow, 1-2 double, 2-3 door, 2-4 door, 2-5 stuck, 4-6 door, south-3 narrow]
    nook: 3
    rooms:
      - name: Orders Board
        at: 0,0
        size: 4x4
        shape: octagon
        features: [table]
        look: Everything slopes. Over a nailed-down table, the orders end, “By command, the Lamp.”
        search: A card gives the lamp’s alphabet of flickers. Anything round that is dropped rolls toward 6.
      - name: Parade Floor
        at: 5,1
        size: 7x7
        features: [rack]
        look: A rack of spears leans overhead, roped to pulleys. A painted sun lies on the ground.
        search: Two ropes hang here. The gilded one hoists the painted sun, and undead who see it check morale. The frayed one tips the spears on whoever pulls (save or 2d6).
      - name: Polling Room
        at: 0,5
        size: 4x4
        shape: octagon
        features: [barrels]
        look: Barrels are labeled Captain Orre, Lieutenant Vey and The Lamp. The last is full of buttons.
        search: Each button was a vote. Twenty are silver (80 gp), and the captain’s own is among them.
      - name: Rendering Shed
        at: 13,5
        size: 4x4
        shape: octagon
        features: [cauldron]
        look: Thirty uniforms are folded beside a greasy cauldron. There is no sign of a struggle.
        search: "Nine flasks of oil bear a corporal’s name, and the uniforms’ pockets hold 240 gp. The floor shines with fat: any dropped flame does 2d6 to all here."
      - name: Mutineer’s Bunk
        at: 13,0
        size: 4x4
        shape: octagon
        features: [beds]
        look: Beyond the wedged door, a dead soldier lies in bed, holding a snuffer like a sword.
        search: His note says, “I was next. It was always right. Do not light it.” Once a day, the snuffer kills a flame within 30 feet.
      - name: Commandant’s Room
        at: 18,4
        size: 4x5
        shape: apse
        facing: north
        features: [throne, table]
        look: A brass lamp in a tiny sash stands on a throne. A logbook lies open on a table.
        search: The log begins, “Salute on approach.” Lifting the lamp without a salute springs a crossbow that peeps from the rafters (d6). Relit, the lamp asks which of the party is least useful. Fed three flasks nightly, it gives one order a day, worth +2 on that task. It will bargain with whoever holds the snuffer from 5.
  - name: Saint Chilblain
    walls: timber
    closer: The saint gave his own mittens to a beggar, and lost both hands. His thumb is in 6.
    way-in: Something small lifts the latch of 1 from inside. A tiny beaten track leads to a crawl under the sill, and 3. Rooms 3 to 6 are the crypt.
    passages: [west-1 door, 1-2 door, 2-3 stairs, 3-4, 3-5, 4-6 locked, 5-6, north-3 narrow]
    nook: 3
    rooms:
      - name: Mitten Porch
        at: 0,3
        size: 3x3
        features: [rack]
        look: Mittens cover a rack from floor to rafters. Several are occupied.
        search: "A mitten left for a turn attracts a finger on 3 in 6; each visitor gets one try. Roll d6: 1, a thief’s (see 4); 2, a wizard’s (see 5); otherwise it is just affectionate."
      - name: Knitting Chapel
        at: 4,1
        size: 5x7
        shape: cross
        features: [web]
        look: Hundreds of fingers run along a web of gray wool, knitting mittens.
        search: Each mitten tugs toward someone who is freezing, d6 miles off. Anyone who cuts the wool saves or is knitted in for three turns.
      - name: Toe Pasture
        at: 11,0
        size: 5x4
        shape: niches
        features: [brazier]
        look: Herds of toes huddle around a dying brazier. A big one stands guard.
        search: If the fire is fed, a dozen toes patter ahead of the party, and shy from the circle in 5.
      - name: Thieves’ Corner
        at: 17,0
        size: 4x3
        features: [chest]
        look: Slim fingers open a chest with seven locks, look in, and lock it again.
        search: It holds 230 gp in rings and, by now, the party’s purses. For a gift, they open it or unlock 6. A thief’s finger that adopts a visitor picks locks on 2 in 6, and steals unasked.
      - name: Wizards’ Row
        at: 11,5
        size: 4x4
        shape: octagon
        features: [circle]
        look: Inky forefingers trace a circle in the dust. It has a gap, which spits sparks.
        search: Crossing to 6 does 2d6, unless a visitor’s thumb plugs the gap. A wizard’s finger that adopts a visitor casts a random first-level spell daily, at whatever interests it.
      - name: The Saint’s Hand
        at: 16,4
        size: 6x5
        shape: chancel
        facing: east
        features: [altar]
        look: A black thumb stands on the altar. Thousands of fingers kneel around it, bent at the knuckle.
        search: The thumb wards off frostbite. It beckons, and goes with whoever beats it at thumb wrestling (two Strength rolls of three). It keeps the losers’ thumbs, and nine stand behind it; a thumbless hand is −1 to hit. If the thumb is snatched, the fingers swarm the thief (d4 a round) until it is dropped.
  - name: Wind’s Door
    walls: rock
    closer: The gale comes from one blizzard, the bridled white mare in 6. In 1, 2 and 6, anyone unroped saves or is blown out, and only lanterns stay lit.
    way-in: The doorway opens on 1. A hole behind the bank sucks in snow, and leads to 4.
    passages: [east-1, 1-2, 1-3 door, 3-4 door, 2-4 door, 4-5 secret, 2-6, south-4 narrow]
    nook: 4
    rooms:
      - name: The Draft
        at: 17,0
        size: 5x3
        features: [pillars]
        look: Old spikes lead between polished pillars. A pair of boots flaps on a frayed rope.
        search: The rope snaps if two use it. The spikes hold.
      - name: The Stalls
        at: 7,0
        size: 8x4
        features: [cage]
        look: Snow whirls in barred cages, named Widow, Three-Day, Lambkiller and Little Nip.
        search: The latches look like handholds, and open if grabbed. A freed blizzard does 2d6 to all here as it leaves. Little Nip is tame, and hides the party’s tracks for a week.
      - name: Blizzard Tack
        at: 17,5
        size: 4x3
        features: [rack]
        look: Lead boots stand under a rack, where a saddle with silver stirrups streams sideways.
        search: The three pairs of boots hold in any wind, at half speed. The saddle (250 gp), thrown over a storm, carries a rider d6 hexes downwind.
      - name: Feed Store
        at: 10,5
        size: 5x4
        features: [barrels]
        look: Barrels are labeled Warmth, Breath and Sense of Direction. The dust by the west wall lies still.
        search: Blizzards took these from the dead. One scoop of Warmth is left, and stops all cold damage for a turn. A secret door in the west wall leads to 5.
      - name: The Eye
        at: 6,6
        size: 3x3
        shape: round
        features: [beds]
        look: Not a breath stirs. An old man lies dead in bed, beside a house of cards and a silver bowl.
        search: He is the sorcerer. The bowl (120 gp) holds three lumps of sugar. His diary says, “She only wants to go north.”
      - name: The White Mare
        at: 0,0
        size: 5x5
        shape: octagon
        features: [cage]
        look: The gale pours from a broken cage of icicles. Something huge and white rears inside, with a glint of silver.
        search: Weapons cannot hurt the mare. Reaching her takes three Strength rolls and costs 3d6 cold damage, but she stands still if offered sugar. Her bridle, which has rubbed her raw, raises or stills a snowstorm daily. Unbridled, she leaves forever, and the wind stops. As she goes, anyone standing in 1 or 2 is blown out, roped or not.
  - name: Sledge Queen
    walls: rock
    closer: Two carved names, in 2 and 4, are wrong. The dogs (AC 3 [16], HD 2, hp 10, bite d6, Mv 180, Ml 12) run a hundred miles a night, but fight for no new owner. The whip is in 6.
    way-in: The stone harness leads back to 1. A dog flap in the mound’s side opens on 2. Finding a room’s names takes a turn. Read them out to the players.
    passages: [west-1, 1-2, 1-3, 2-4, 3-4, 4-5 narrow, 4-6 double, north-2 door]
    nook: 2
    rooms:
      - name: Harness Porch
        at: 0,1
        size: 3x7
        features: [rack]
        look: Collars hang on a rack, over chewed bones and a slate chalked “Biter.”
        search: The slate is a thief’s misspelling of Bitter. Eight collars read Bitter, Sleet, Tallow, Moth, Ember, Rook, Thistle and Gull. A garnet (70 gp) lies among the bones.
      - name: Feeding Floor
        at: 4,0
        size: 4x4
        shape: octagon
        features: [bones]
        look: Stone bowls stand among fish bones. One has a spoon.
        search: The bowls read Ash, Bran, Cod, Dusk, Eel, Flint, Grub, Hob, Imp, Jet, Kelp, Lark and Harald. The spoon is Harald’s; he was the queen’s husband, so his name is wrong.
      - name: The Saved Town
        at: 4,5
        size: 4x4
        shape: octagon
        features: [statue]
        look: Statues of children hold up silver fish.
        search: The fish (25 gp each) read Mist, Nip, Oat, Pike, Quill, Rust, Soot and Tern. Taking one without thanks brings a dog in, to attack.
      - name: The Great Run
        at: 9,0
        size: 3x9
        features: [pillars]
        look: Around the pillars, a carved sledge of medicine outruns Death on skis. One dog lies fallen.
        search: Its dogs are Urchin, Vole, Wick, Yarrow, Burr, Crumb, Drift, Fern, Gale, Husk, Moss and Wren. The fallen one, Swift, is dead, so that name is wrong.
      - name: Old Leader’s Bed
        at: 13,0
        size: 3x3
        shape: round
        features: [tomb]
        look: A small tomb is worn hollow on top, as if someone often sat here.
        search: A gold locket (120 gp) on it reads, “Button, who always made them stop.” Button, the queen’s first dog, is not one of the forty, but calling that name stops one attack.
      - name: The Queen’s Sledge
        at: 14,4
        size: 8x5
        shape: coffin
        facing: west
        features: [cart, tomb]
        look: A dead woman in white furs stands on a sledge, long as a cart, by her unused tomb. Her arm is raised.
        search: The queen yields the whip to whoever mounts and takes her place. She nods at each true name, and shuts her eyes as a wrong one begins. If a wrong name is finished, or the whip is snatched, d6 dogs arrive each round.
  - name: The Snow Mill
    walls: timber
    closer: The witch melted in a spilled July, and nobody has stopped her mill. The best sack is in 6.
    way-in: A turn’s digging in a drift bares the doors of 1, which are soon buried again. A turning sail passes the hatch of 4 (Dexterity roll, or fall for 2d6). Floors 4, 5 and 6 rise above 1, and are drawn beside it.
    passages: [south-1 double, 1-2 door, 2-3 door, 4-1 stairs, 5-4 stairs, 6-5 stairs, east-4 door]
    nook: 2
    rooms:
      - name: Summer Scales
        at: 5,1
        size: 5x7
        shape: octagon
        features: [cart]
        look: A cart stands by the scales, its boards sprouting daisies.
        search: Tallies show that villages sold their summers here, for flour. The silver weights fetch 150 gp.
      - name: Witch’s Sunroom
        at: 0,1
        size: 4x4
        look: A deck chair stands in a patch of late afternoon, which comes from no window.
        search: An hour in the chair heals d6, once a day. The sitter then saves or stays until dragged away.
      - name: The Spilled July
        at: 0,6
        size: 4x3
        shape: round
        features: [pool]
        look: A shawl floats in a warm pool, among buttercups.
        search: The pool is the witch, and whispers. For a promise of shade, she warns of the drought in 5. Carried out in two buckets and frozen, she lives again, pays 200 gp, and resumes her trade.
      - name: The Bolting Room
        at: 12,5
        size: 4x4
        shape: octagon
        features: [barrels]
        look: "Barrels hold what would not grind: cherry stones, wasp stings and a few first kisses."
        search: A kiss, slipped in a drink, makes the drinker fond (+2 to reactions) for an hour. There are three (30 gp each).
      - name: Sack Store
        at: 12,0
        size: 4x3
        shape: octagon
        features: [crates]
        look: "Limp sacks lie over crates. Two are full: one buzzes, and one is scorched."
        search: The first holds a June, with wasps (AC 7 [12], HD 2, hp 9, stings d4, Mv 0 fly 90, Ml 11). The second is a drought, and does 2d6 to all nearby if opened.
      - name: The Millstones
        at: 18,0
        size: 4x5
        shape: octagon
        features: [machine]
        look: Gold light trickles into a black machine, with a sound of larks. One fat sack hangs above.
        search: That sack is the prize. Whoever reaches for it while the stones turn saves or loses the use of a hand for a month. A brake lever by the stairs stops the mill. Snow then fills the room in three rounds, and anyone still here takes d6 a turn until dug out.
  - name: Bear’s Bedroom
    walls: cave
    closer: Ask the players what they ate this month. The first bear keeps the pardon, in 6.
    way-in: The mouth between the skulls opens on 1. A frost-rimmed chimney, smelling of old fur, drops 20 feet to 4.
    passages: [west-1, 1-2, 2-3, 2-4, 4-5 narrow, 2-6 stairs, north-4 narrow]
    nook: 4
    rooms:
      - name: Place of Washing
        at: 0,5
        size: 4x3
        shape: cave
        features: [pool]
        look: Red handprints ring a pool. Behind your reflection, several animals are waiting.
        search: Washing here gives +1 to apologies.
      - name: Hall of Dinners
        at: 6,4
        size: 8x5
        shape: cave
        features: [pillars]
        look: Pale hares, hens and herring wait among clawed pillars, with part of a pig. All are listening.
        search: Each visitor apologizes once, with a reaction roll. On 8 or more, the gift is double speed for one turn, when wished. On 5 or less, a ghost attacks (AC 7 [12], HD 2, hp 9, bite d6, Mv 120, Ml 10).
      - name: Boaster’s End
        at: 3,0
        size: 4x3
        shape: cave
        features: [bones]
        look: A fine hunting costume lies over a wide area, with bones in it. One glove holds a list of trophies.
        search: The dead hunter’s bow and horn fetch 240 gp. Boasting, or reading the list aloud, brings a ghostly boar (AC 6 [13], HD 4, hp 18, tusk d10, Mv 150, Ml 12).
      - name: Excuse Wall
        at: 9,0
        size: 4x3
        shape: cave
        features: [statue]
        look: Clay statues of hunters point at one another. One only hangs its head.
        search: Any apology that blames luck or another person fails. Whoever carries the bowed figure may try a failed one again.
      - name: The Cub’s Bed
        at: 15,0
        size: 3x3
        shape: cave
        features: [nest]
        look: A small ghost turns round and round in a nest of moss.
        search: This is the first bear’s cub, still waiting for her. It is afraid of the ghosts in 2, but can be carried. Amber toys (90 gp) lie in the moss.
      - name: The First Bear
        at: 16,4
        size: 6x5
        shape: cave
        features: [altar, bones]
        look: Bones as big as boat ribs curl around an altar. One paw rests on a scrap of birch bark.
        search: The bark is the pardon; no beast attacks its bearer first. The bear shakes the floor, asking, “Why did you kill us?” She yields it to anyone who apologizes for all people and gives up meat or furs for life. Against thieves, she rises (AC 4 [15], HD 9, hp 42, maul 2d6, Mv 120, Ml 12), but she never harms anyone who brings the cub from 5.
  - name: Ivory Shafts
    walls: mine
    closer: Two tusks have been sawn; the stacked ones are too rotten to sell. A waking herd does 3d6 a turn to all but those beside the calf, in 6.
    way-in: Rails slope down between hairy walls to 1. A ribbed, leathery shaft, with a faint draft in and out, drops to 4.
    passages: [west-1, 1-2, 1-3 door, 2-4, 4-5, 5-6 narrow, 2-6 secret, north-4 narrow]
    nook: 3
    rooms:
      - name: Sawyers’ Lobby
        at: 0,0
        size: 4x3
        features: [rack]
        look: Saws hang on a rack pegged into brown hair. A pan of water on the floor shivers, once.
        search: The water shows the heartbeat. It comes once a turn, and doubles with each new tusk sawn.
      - name: Tusk Avenue
        at: 6,0
        size: 10x3
        shape: plain
        facing: east
        features: [rails]
        look: Rails run under an arch of twelve tusks. Two stumps drip. On the south wall, the hair stirs.
        search: Only four tusks are sound. Sawing one takes three turns, and the sawyer saves or is tossed for 2d6. If the stump is packed with moss at once, on 3 in 6 that tusk does not count. The hair hides a way between two legs to 6, drawn as a secret door.
      - name: Foreman’s Hut
        at: 0,5
        size: 4x4
        features: [table, hearth]
        look: A cold hearth backs on a singed flank. A pulse chart lies on the table.
        search: A tin holds 85 gp, and a crock holds honey. Each hour that a fire burns here counts as a tusk.
      - name: Buttercup Drift
        at: 18,0
        size: 4x4
        shape: cave
        features: [stream]
        look: A stream runs from a vast mouth. Buttercups fill the teeth.
        search: "Whoever eats a flower seems dead for a day. The whole bunch, pushed down this mammoth’s throat, takes two tusks off the count."
      - name: The Rear Guard
        at: 16,6
        size: 5x3
        shape: cave
        features: [bones]
        look: An old bull with splintered tusks stands over the bones of six great cats. His trunk twitches.
        search: The cats’ fangs fetch 90 gp. At any loud noise, or a tug at the bones, his trunk sweeps the room (save or d8). Stroking it quiets him.
      - name: Middle of the Herd
        at: 7,4
        size: 7x5
        shape: round
        features: [pillars]
        look: Legs rise like pillars, all facing outward. Between them stands a calf, with frost on its lashes.
        search: The herd froze while shielding this calf, whose trunk feels slowly through pockets. Its first tusk (300 gp) wiggles out if it is fed something sweet. Sawn or yanked, the tusk counts as three. A woken herd walks off with the calf in three turns, leaving open sky.
  - name: Rime Bridge
    walls: stone
    closer: A floor melts in three rounds, over a 100-foot drop (10d6). Jokes and “I’m fine” only make the ice drip. The oath is in 6.
    way-in: The door of 1 asks your business, and opens to the truth. A roped climb into the mist reaches a drip hole in 3. The far gate, at 5, lifts only from within. Rooms 3 and 6 are in the piers.
    passages: [west-1 door, 1-2, 2-3 stairs, 2-4, 4-5 door, 5-6 stairs, south-3 narrow, east-5 bars]
    nook: 3
    rooms:
      - name: Honest Porch
        at: 0,0
        size: 4x4
        shape: octagon
        features: [table]
        look: Mist shows through the floor. A visitors’ list on a table reads, “Burglary, Burglary, Pilgrimage,” beside a hole.
        search: The pilgrim lied.
      - name: Lovers’ Gallery
        at: 5,0
        size: 4x3
        features: [pews]
        look: Pews for two line the wall. There are many neat holes.
        search: A ring (200 gp) lies on a wet lip of ice, which breaks under an adult (save or fall). A rest in the pew carved with sixty anniversaries heals d4, once.
      - name: Envoys’ Room
        at: 5,5
        size: 4x3
        shape: hexagon
        features: [table]
        look: An inkwell stands on a table, by an unsigned treaty one line long.
        search: Anything false written with this ink runs off the page. There is enough for six sentences, worth 20 gp each to a court.
      - name: The Span
        at: 10,0
        size: 7x3
        shape: plain
        facing: east
        features: [chasm]
        look: One rib of ice crosses a chasm. A herald’s silver trumpet is frozen to the edge.
        search: The herald’s boasts melted the rest of the span. Crossers make a Dexterity roll or fall, until five painful truths, told aloud, rebuild it. The trumpet fetches 90 gp.
      - name: Her Window
        at: 18,0
        size: 4x4
        shape: octagon
        features: [beds]
        look: A bed faces the far road. The ice by the pillow is worn thin from being wiped.
        search: A woman died here, waiting for the prisoner who swore the oath. He still lives, and her comb tugs toward his cell, four days south. His jailer would free him for 100 gp.
      - name: Vault of the Oath
        at: 12,5
        size: 5x3
        shape: hexagon
        facing: west
        features: [statue, dais]
        look: An ice statue guards a dais, where a puff of breath hangs. It asks, “What have you come for?”
        search: The statue (AC 3 [16], HD 5, hp 22, fist d10, Mv 60, Ml 12) admits any true answer, even “robbery,” and fights only those who give none. The breath is the oath, “I will come back,” and keeps in snow. Whoever thaws it must come home yearly, or die. Once it is taken down, the bridge falls in six turns, unless someone breathes a new vow.
  - name: The Stone Host
    walls: cave
    closer: A woman whose son was hanged built the giant. The tally is in 6.
    way-in: The hearth between the feet is in 1. A smoke hole in the giant’s armpit, a 40-foot climb, drops to 3.
    passages: [south-1, 1-2 stairs, 2-3, 3-4, 2-5, 5-6 narrow, north-3 narrow]
    nook: 3
    rooms:
      - name: Pursuers’ Limit
        at: 0,5
        size: 5x4
        shape: cave
        features: [bones, hearth]
        look: Flattened bones ring a hearth, with lawmen’s badges among them.
        search: One badge is gold (60 gp). If anyone wears a badge or speaks of a bounty, grit falls, and a round later so does a stone foot (4d6).
      - name: Common Room
        at: 7,4
        size: 7x5
        shape: cave
        features: [table]
        look: A long table is carved with the names of famous robbers, and the house rules.
        search: "“Sleep one night, and you are a guest. Take what a guest has left, but nothing from a guest’s hand.”"
      - name: Useless Riches
        at: 7,0
        size: 5x3
        shape: cave
        features: [chest]
        look: A chest props up a shelf. Crowns are in use as bowls, and a tapestry as a doormat.
        search: The chest holds the best of the loot (140 gp), all famously stolen. The crowns are tin. A deed shows a duchy traded for one onion.
      - name: The Hard Case
        at: 1,0
        size: 4x3
        shape: cave
        features: [rubble]
        look: A niche has been walled up with rubble, each stone wrapped in rags. Something behind it breathes.
        search: A murderer (AC 6 [13], HD 4, hp 18, bite d8, Mv 120, Ml 10), ninety years unfed, offers his rings (120 gp) for release. He attacks unless fed at once. The giant crushes any who chase him (4d6).
      - name: The Mother’s Cairn
        at: 16,6
        size: 4x3
        shape: cave
        features: [tomb]
        look: A worn carrying strap and a boy’s cap lie on a small tomb.
        search: The giant’s builder lies here. Her strap lets its wearer carry double, but strangles (d6 a round) a wearer who hands anyone to the law.
      - name: The Oldest Guest
        at: 15,0
        size: 7x4
        shape: cave
        features: [beds, pillars]
        look: A second, half-built giant stands on legs like pillars. Under its raised heel, a dead man sits up in bed with a notched staff.
        search: This oldest outlaw whispers, “Are they still out there?” He lets go of the staff if told that nobody hunts him now. Pulling it brings down the heel (4d6). Courts accept it, once, as a sentence of sixty-one years served.
  - name: Ptarmigan House
    walls: timber
    closer: The house does not know that its mistress is dead. Boots creak loudly on 1 in 6 per room. Jumping from the running house does 2d6. The egg is in 6.
    way-in: The open door leads to 1. A burrow through the warm feathers of one wing reaches 3. Room 4 is the attic, and 5 and 6 are cellars.
    passages: [south-1, 1-2 door, 1-3 door, 4-2 stairs, 1-5 stairs, 5-6 stuck, west-3 narrow]
    nook: 4
    rooms:
      - name: Tiptoe Hall
        at: 5,5
        size: 4x3
        features: [shelves]
        look: All the crockery on the shelves is tied down. A sampler says HUSH.
        search: Six pairs of silent slippers wait.
      - name: Witch’s Kitchen
        at: 5,0
        size: 5x4
        features: [hearth, cauldron]
        look: An old woman sits dead by the hearth, tucked in a rug. Four hundred cups of tea surround her. A cauldron steams.
        search: The full cauldron, wrapped in the rug, passes for the egg. A crock holds lard. If the house sees the witch buried, it will come to a whistle, once.
      - name: Lodger’s Room
        at: 1,5
        size: 3x3
        features: [beds]
        look: "A peddler lies on the bed. He holds up a card: “Please. It is nearly back at my village.”"
        search: He coughs on 1 in 6 each turn, and the house runs. For six years he has been trying to get home to the nearest settlement. For honey or healing, he gives a map of the realm (100 gp).
      - name: Steering Room
        at: 0,0
        size: 3x4
        shape: pentagon
        facing: north
        features: [machine]
        look: Reins run from a machine like a spinning wheel, out through the gable. A willow twig dangles from a rod.
        search: With the twig as bait, a driver steers the running house on 4 in 6.
      - name: The Gizzard
        at: 11,4
        size: 4x4
        shape: round
        features: [rubble]
        look: Rounded rubble and doorknobs cover the floor. The ridged walls flex.
        search: While the house runs, this room grinds for d6 a round. A turn’s search finds three agates (60 gp each). The door to 6 shrieks unless greased.
      - name: Brooding Room
        at: 16,1
        size: 5x7
        shape: round
        features: [nest]
        look: A speckled egg with a tiny door knocker lies in a nest of quilts. The ceiling presses on it tenderly.
        search: The waist-high egg takes two to carry, and hatches a walking privy, which grows into a cottage. If anyone knocks, it knocks back, loudly. Whoever takes it must leave something equally warm and heavy in the nest, or the house notices in three rounds, bolts, and kicks (3d6).
  - name: Jarl’s Larder
    walls: masonry
    closer: Whoever tastes ham needs triple rations until the curse is lifted. The jarl still lives, in 5, and has the key.
    way-in: Nine beams bar the gate of 1, and take a turn to lift. A begging hatch, widened by teeth, opens on 3.
    passages: [south-1 bars, 1-2, 1-3 door, 3-4 door, 2-5 double, 5-6 locked, south-3 narrow]
    nook: 4
    rooms:
      - name: Hall of Bowls
        at: 5,5
        size: 5x3
        features: [rubble]
        look: Rubble was piled inside the gate, then clawed away. The smell of ham is wonderful.
        search: Anyone who has not eaten today saves or makes for 2 to take a bite, unless held.
      - name: Ham Gallery
        at: 0,0
        size: 4x8
        features: [rack]
        look: Pink hams hang from rack after rack. Each has one bite gone. The beams sag.
        search: Tugging a ham brings a rack down (save or 2d6), with a crash. Any beast thrown a ham stops to eat, then follows the party for more.
      - name: Housecarls’ Mess
        at: 11,5
        size: 5x3
        features: [bones, table]
        look: Twelve mail shirts, with thin bones inside, sit at a table. One sum is cut into it, over and over.
        search: The sum shows that there was enough for everyone, with two hams over. The guards’ arm rings fetch 180 gp.
      - name: Daughter’s Room
        at: 17,4
        size: 4x4
        shape: round
        features: [beds]
        look: A child’s bed stands under an air hole, with a little basket on a long string.
        search: The jarl’s daughter, Svala, lowered her dinners to the crowd until she starved. Her basket makes one meal a day, which its holder can only give away.
      - name: The Jarl’s Table
        at: 5,0
        size: 7x4
        shape: apse
        facing: east
        features: [table, throne]
        look: On a throne, at a bare table, sits a crowned mouth. The body below has dwindled to a strap.
        search: The jarl (AC 8 [11], HD 6, hp 27, bite 2d6, Mv 0, Ml 12) begs for food, and asks why his daughter never visits. His key, which opens 6 and any food store, lies in his stomach; reaching in costs 2d6. Told her fate, or the sum from 3, he cannot bite for three rounds. If someone freely gives him their last ration, he dies, the hams rot, and the curse ends.
      - name: Seed Corn
        at: 13,0
        size: 4x4
        shape: octagon
        features: [barrels]
        look: Sealed barrels bear the marks of thirty farms. These alone are untouched.
        search: The seed is not cursed, and its first crop ripens in three weeks on frozen ground. It fills four sacks (100 gp each), and one would save a village.
  - name: The Green Pit
    walls: cave
    closer: Once the party arrives, the cold kills all in one room every two days, from room 2 to room 6 in order. Buyers will spend 900 gp at most, all told. The fern is in 6.
    way-in: Loose clods slope down to 1. A steaming crack, ringed with dead moths, leads to 2.
    passages: [west-1, 1-2, 1-3 narrow, 2-4, 3-5, 5-6 stairs, 2-5, north-2 narrow]
    nook: 0
    rooms:
      - name: The Brown Edge
        at: 0,0
        size: 5x5
        shape: round
        features: [rubble]
        look: Snow sifts over rubble and fronds. A dragonfly as big as a goose lies here, one wing ticking.
        search: It lives if warmed in a coat, and is a specimen. Six people could seal this opening in a day, and keep out the cold.
      - name: Scale-Tree Forest
        at: 7,0
        size: 7x4
        shape: cave
        features: [pillars]
        look: Trunks like scaly pillars are dropping their leaves. The air is so rich that flames roar.
        search: A torch starts a blaze on 1 in 6 each turn (2d6 a round), which halts the cold for a week. Amber (150 gp) studs the bark.
      - name: Hatchery
        at: 0,6
        size: 6x3
        shape: cave
        features: [nest]
        look: A sail-backed lizard lies dead across a nest, with her back to the draft.
        search: Three eggs are still warm. Carried against the skin, they hatch into specimens in a week.
      - name: Somebody’s Home
        at: 16,0
        size: 4x3
        shape: cave
        look: A tiny hammock hangs by five shell cups. Four are upside down.
        search: A knee-high, feathered person hides in the roof, the last of her kind. For a warm sock, she mimes how to dig safely in 5, and gives a quilt to wrap the fern.
      - name: Choked Vent
        at: 9,5
        size: 5x4
        shape: cave
        features: [mushrooms, rubble]
        look: Tall, shining mushrooms lean toward a heap of hissing rubble.
        search: Six turns’ digging frees a hot spring, which halts the cold. Diggers save or are scalded for 2d6, unless they work from the north side. Five mushrooms (20 gp each) glow for a month.
      - name: Last Warm Place
        at: 16,4
        size: 6x5
        shape: cave
        features: [pool]
        look: One tree fern spreads over a steaming pool. All that can still crawl is packed beneath it, watching you.
        search: Digging up the fern (500 gp) takes three turns, and it then dies in an hour unless wrapped warmly. The starving beasts keep their truce until they smell food or blood, or a spade strikes; then they swarm for 2d6 a round. Ten scattered rations distract them. They will not climb the steps.
