format: 1
visits:
  - name: Grafter’s Tower
    walls: stone
    closer: The wizard lives, rooted in 6 and ruled by nine borrowed arms. The wax is there too.
    way-in: Unwind the bandages from the door of 1, while an apple tree tries to help. Room 2 is upstairs, 3 is a lean-to, and the rest are cellars.
    passages: [north-1 door, 2-1 stairs, 1-3 door, 1-4 stairs, 4-5 door, 4-6 door]
    nook: 2
    rooms:
      - name: Potting Porch
        at: 6,0
        size: 4x4
        shape: round
        features: [crates]
        look: Crates of apples stand by a row of left hands in flowerpots. One hand reaches for your coat.
        search: The apples bite whoever eats them (d4), and cure nothing. The hands pick pockets, 2 in 6, and have 65 gp buried in their pots.
      - name: Unlikely Unions
        at: 0,0
        size: 4x4
        shape: round
        features: [cage]
        look: In a cage, a teapot on hen’s legs sits on a clutch of cups. A candle wags its tail.
        search: The six gold cups are worth 40 gp each. Reaching in means a save or a scalding (d6). The candle follows anyone who feeds it tallow.
      - name: Espalier
        at: 4,5
        size: 6x3
        features: [pillars]
        look: A man has been trained flat on wires between pillars. He is in blossom, and says good morning.
        search: He stole pears thirty years ago. For water, he reveals that the wizard’s arms cannot resist catching a thrown apple.
      - name: Scion Store
        at: 12,0
        size: 5x3
        features: [rack]
        look: Labeled limbs hang on a rack in wet moss. The legs jog as you come in.
        search: "Two are fit to graft: a fencer’s arm (+1 to hit, accepts every challenge) and a deserter’s legs (Mv 150, always flee first)."
      - name: Donors’ Ward
        at: 18,0
        size: 3x5
        features: [beds]
        look: Bandaged torsos lie in beds, with green shoots at the shoulders. One opens her eyes.
        search: They sold their limbs. A week of sun regrows them in applewood. The woman, a locksmith whose hand ran off, then serves her rescuer for a year.
      - name: The Rootstock
        at: 12,4
        size: 5x4
        shape: octagon
        features: [cauldron, table]
        look: An old man grows from a trunk, beside a table. One of his nine arms stirs a pot.
        search: "The pot holds the prize wax, enough for five grafts. The other eight arms (each AC 7 [12], HD ½, hp 3, slap d4, Mv 0, Ml 12) attack any thief within ten feet; one that catches an apple loses a round. The wizard mouths, “Prune me.” Pruned, he whispers the recipe: beeswax, apple sap, a surgeon’s blood and a year’s brewing."

  - name: Bramblehold
    walls: masonry
    closer: The princess’s father planted the hedge to keep suitors out. Anyone who runs in the castle takes d4 from thorns. The spindle is in 6.
    way-in: A tunnel hacked through the thorns reaches 1. The gardener’s crawlway, behind the compost heap, reaches 3. Room 6 is up in the tower.
    passages: [west-1, 1-2 double, 2-3 door, 2-4 door, 2-5 door, 6-5 stairs, south-3 narrow]
    nook: 3
    rooms:
      - name: Porter’s Warning
        at: 0,1
        size: 3x3
        shape: octagon
        features: [table]
        look: A notice stands on a table. Roses have grown over all but the word KISS.
        search: It reads “Do not kiss me,” and is signed by the princess.
      - name: Suitors’ Arbor
        at: 4,0
        size: 8x4
        features: [bones]
        look: Armor hangs in the briars over the courtyard, dropping small bones. Every gauntlet holds a bouquet.
        search: Here are the forty suitors. A suit of plate, a gilt helm (150 gp) and a betrothal ring (200 gp) are worth fetching. Each climb costs d6 hp.
      - name: Royal Toolshed
        at: 4,5
        size: 3x3
        features: [rack]
        look: A tin crown and a leather apron hang on the rack, between shears and twine.
        search: The king tended his hedge until he died. Whoever wears his apron takes no harm from thorns.
      - name: Physicians’ Room
        at: 8,5
        size: 4x3
        features: [shelves]
        look: Ninety numbered flasks fill the shelves. A pen lies by the last.
        search: That flask cures one person of the plague. With the notes, an alchemist could make enough for all, in a year, for 3,000 gp.
      - name: Maid’s Truckle
        at: 13,1
        size: 3x3
        features: [beds]
        look: A maid snores on a low bed by the stair, hugging a poker.
        search: The stair creaks, and wakes Hild (AC 9 [10], HD 1, hp 4, poker d6, Mv 120, Ml 11). She explains the plague and how a volunteer can take it over, but fights any suitor.
      - name: The Sleeper
        at: 18,0
        size: 4x5
        shape: round
        features: [beds]
        look: A young woman sleeps on a plain bed, frowning with effort. Something gray moves under her skin.
        search: Taking the spindle from her fist needs a Dexterity check, or it pricks the taker. A prick brings a year’s sleep; it works three times, and a foe may save. A volunteer, pricked while holding her hand, takes over the plague, and she wakes clean. If she is kissed, all here save or die in three days, infecting others.

  - name: Saint Hubb’s
    walls: timber
    closer: The moon is full in 2d6 nights. The werewolves would give up the key (in 5), and the bars too, for iron cages a mile from any house, which cost 300 gp.
    way-in: The scratched door of 1 bolts from outside. A floury handle in the woodpile opens a hidden hatch to 4.
    passages: [west-1 door, 1-2 double, 2-3 door, 2-4 door, 2-5, 5-6 bars, 6-4 door, south-4 secret]
    nook: 3
    rooms:
      - name: Undressing Room
        at: 0,3
        size: 3x3
        features: [pews]
        look: Clean blankets lie folded on a pew. A calendar has one night ringed in each month.
        search: Laundry marks name the werewolves, among them Hodge Pell, a baker.
      - name: Gnawed Nave
        at: 4,3
        size: 8x3
        features: [pews, pillars]
        look: Pews and pillars are chewed to the height of a man. Above that hangs a hymn board.
        search: Anyone who sits or goes barefoot saves at +4, or a splinter makes them a werewolf until uncursed. The board’s third hymn, sung by two, makes a werewolf check morale or lie down.
      - name: Book of Amends
        at: 7,0
        size: 4x2
        features: [table]
        look: "A ledger lies on a table by a money box. It reads: two ewes; a gate; the Marten boy."
        search: The box holds 85 gp for victims. The miller killed the boy nineteen years ago. The boy’s parents want only the killer’s name.
      - name: Morning Room
        at: 9,7
        size: 5x2
        features: [hearth]
        look: Towels, splints and a teapot wait by a hearth. The east door is thick oak.
        search: The baker comes at dusk, pleads for them all, and lends the key between moons. At full moon the rest come, and all change (AC 5 [14], HD 4**, hp 17, bite 2d4, Mv 180, Ml 8). Only silver or magic hurts them, and their bites pass on the curse.
      - name: The Silver Cells
        at: 13,2
        size: 7x4
        shape: apse
        facing: east
        features: [cage, altar]
        look: Cages with shining bars face an altar. A child’s drawing hangs just out of reach of each.
        search: The key (100 gp) hangs in clockwork inside the altar, which unlocks the cells at dawn. Nobody dares be locked in without it. Reaching in takes a Dexterity check, or the gears do d6. Stripping the bars takes a day.
      - name: The Bent Bars
        at: 15,7
        size: 3x2
        features: [bones]
        look: This cell’s bars have been bent from inside, and its name card is scratched out.
        search: Its werewolf has grown to like killing, and comes no more. A button in the straw leads to Rusk, a forester, two miles off.

  - name: Rootfall
    walls: cave
    closer: The “fairy” is a famine, and would blight twenty miles. A widower saws the root an inch a night, and twelve inches remain. The acorn is in 6.
    way-in: Torn roots, thick as stairs, go down the pit to 1. A shaft under a bush, ringed with sawdust, reaches 3.
    passages: [west-1, 1-2, 1-3 narrow, 2-4, 3-5, 4-6, 5-6 narrow, south-3]
    nook: 2
    rooms:
      - name: Root Plate
        at: 0,0
        size: 5x4
        shape: cave
        features: [rubble]
        look: Rubble hangs overhead in dead roots. One green root runs east, as taut as a bowstring.
        search: The green root leads through 2 and 4 to 6. A shout here brings down stones, for d6 to everyone.
      - name: Planters’ Picture
        at: 6,0
        size: 4x4
        shape: cave
        features: [bones]
        look: Thin bones lie in rows. On the wall, painted stick people push a door shut on a smiling lady.
        search: Half of any food carried through here shrivels away. Whoever studies the painting is proof against the voice in 6.
      - name: Sawyer’s Camp
        at: 1,5
        size: 5x4
        shape: cave
        features: [hearth]
        look: A gaunt young man sharpens a saw by a hearth. He offers to share his supper, which is gravel.
        search: Eamon the widower (AC 9 [10], HD 1, hp 3, saw d4, Mv 90, Ml 11) thinks that the fairy is his wife, and fights for his right to saw. A real meal clears his head.
      - name: Dryad’s Deathbed
        at: 11,0
        size: 9x3
        shape: cave
        features: [nest]
        look: A woman the color of dead leaves lies in a nest of rootlets, both fists clenched.
        search: She is the oak’s dryad, and only her grip keeps the root tight. She tells how to plant the acorn, and whoever does it grows bark (AC 1 better).
      - name: Guarded Wheat
        at: 7,6
        size: 5x3
        shape: cave
        features: [barrels, bones]
        look: Sealed barrels stand in a ring of bones. The dead face outward, holding sticks.
        search: They starved guarding three barrels of wheat that no famine can blight, worth 150 gp each. Whoever eats any needs double rations for life.
      - name: The Bolted Door
        at: 13,4
        size: 8x5
        shape: cave
        features: [circle]
        look: A bolted door lies in a stone circle, under one half-sawn root. A sweet voice says hello.
        search: Each listener saves, or works to free the fairy until fed a meal. A healthy sawyer needs only three turns. The acorn grows from the saw cut. Planted there and watered with 10 hp of blood, it seals the door for centuries.

  - name: Nurse Hollow
    walls: timber
    closer: The carver is dead, and thirty grown children (AC 9 [10], HD 1, hp 4, chisel d4, Mv 120, Ml 6) hide in the walls. The gown is in 6.
    way-in: The cradles start rocking as you cross the porch to 1. The one cold chimney has handholds, and drops into 3. Rooms 5 and 6 are the cellar.
    passages: [west-1 door, 1-2 door, 2-3 door, 2-4 door, 3-5 stairs, 5-6 door, 4-5 secret, north-3 narrow]
    nook: 2
    rooms:
      - name: Exchange Counter
        at: 0,3
        size: 3x4
        features: [table]
        look: On a table stand baby scales, with a log in one pan and a blanket in the other.
        search: A hand laid on the blanket turns to alder, costing 1 Dexterity. An infant left for an hour is replaced by a wooden one.
      - name: Carving Shop
        at: 4,4
        size: 4x4
        features: [table, rack]
        look: Wooden babies lie along a table, from rough log to eyelashes. Gouges hang on a rack.
        search: The finished baby wakes if named. An order book lists thirty living changelings, starting with the duke, a week’s ride away.
      - name: Eleven Flues
        at: 4,0
        size: 7x3
        features: [hearth]
        look: One hearth has eleven dampers, each labeled with a great house. Soot falls upward.
        search: Each opens a flue to that house’s nursery for a turn. An adult sticks on 3 in 6, taking d4 a round from smoke until pulled out.
      - name: Carver’s Rest
        at: 9,5
        size: 3x3
        features: [beds]
        look: An old woman’s mummy lies tucked in bed. Her hair is freshly combed. Bare footprints end at the east wall.
        search: A secret door there opens on a ladder to 5. She is the carver, and her pillow hides 340 gp in fees. Jostling her brings four of the grown children.
      - name: Quiet Nursery
        at: 13,0
        size: 3x8
        features: [beds]
        look: Cribs have been lengthened with planks, again and again, into beds. Someone breathes in the wall.
        search: Scratches on the beds teach the children’s signs in an hour. The most worn means “Is anyone coming?” Sign yes, and all thirty come out as friends.
      - name: Cellar of Marks
        at: 17,2
        size: 4x4
        shape: ragged
        features: [shelves]
        look: Tiny bundles fill the shelves, each above a handprint.
        search: The gown lies above a print with six fingers. Its silent owner watches through a crack, and follows whoever takes it. The wooden duke would pay 500 gp to see it burned.

  - name: Pitch Delve
    walls: mine
    closer: The foreman flooded the mine on purpose, to live forever. An open flame catches on 1 in 6 in each room, and anyone not greased in 1 moves at half speed. The lump is in 6.
    way-in: Sticky steps go down the shaft to 1. One drift runs east from there, sinking to the lake.
    passages: [west-1 stairs, 1-2, 2-3, 2-4, 2-5, 5-6 stairs]
    nook: 4
    rooms:
      - name: Greasing Room
        at: 0,3
        size: 3x3
        features: [barrels]
        look: Barrels of goose grease stand among boots, all stuck fast. A candle hangs in a little noose.
        search: The grease is still good. Six jars of glowworms give safe light.
      - name: Slow Falls
        at: 4,3
        size: 7x3
        shape: ragged
        features: [stream]
        look: A stream of resin pours from the roof, too slowly to see. A dropped lunch is halfway down.
        search: It is five feet wide; whoever steps in saves or sticks. A dying person coated in it waits unchanged for a cure, fully awake.
      - name: Turpentine Still
        at: 4,0
        size: 4x2
        features: [machine]
        look: A copper machine drips into a flask. The fumes make your eyes swim.
        search: Each of four flasks frees one stuck person in a turn, stinging for d4.
      - name: Older Things
        at: 7,7
        size: 5x2
        shape: ragged
        features: [crystals]
        look: Resin stands in great crystals. One holds somebody not quite human.
        search: She takes a day to free, and warns of an ice age that ended long ago. Six loose lumps of amber are worth 40 gp each.
      - name: The Knocked Prop
        at: 12,2
        size: 3x5
        shape: ragged
        features: [rubble]
        look: A split prop lies in rubble, under a trembling gold bulge. A sledgehammer hangs inside the bulge.
        search: "The hammer bears the foreman’s name, and Edda Garrick, a miner’s grandchild living by the shaft, pays 150 gp for this proof of his guilt. Cutting it out bursts the bulge on 2 in 6: all save or stick."
      - name: The Golden Shift
        at: 17,1
        size: 5x8
        shape: cave
        features: [pool]
        look: Twelve men hang in a pool of clear gold, in mid-stride. Slowly, their eyes turn to you.
        search: The farthest is the foreman, and the rest blink to beg that he be left in. Wading to him takes three saves, at +2 if greased; one failure sticks the wader fast. He clutches the lump, which wakes any sleeper and keeps its holder from dying. A holder brought to 0 hp never heals or acts again, and dies if it is taken.

  - name: Wren’s Tomb
    walls: stone
    closer: A mobbed thief has −2 to hit outdoors, and never surprises anyone. The hoard and the crown are in 6.
    way-in: The bronze door of 1 is twenty feet tall and unlocked, with a tiny door set in its foot.
    passages: [west-1 double, 1-2 double, 2-3 door, 3-4, 3-5, 3-6 double]
    nook: 4
    rooms:
      - name: Porch of Perches
        at: 0,2
        size: 3x4
        features: [statue]
        look: The statue of an eagle bows low, over a carving of one cupped hand. Three sparrows watch from its head.
        search: The sparrows count all that leaves.
      - name: Parliament
        at: 4,1
        size: 5x6
        shape: octagon
        features: [pews]
        look: Tiers of little pews rise to the roof, labeled from Albatross to Wryneck.
        search: "Birds fill them whenever anyone speaks, and pardon a greedy thief for a good speech and grain. Mockery, or the bell from 5, brings them down in a rage: d4 a round to all who stay."
      - name: Dawn Chorus
        at: 10,3
        size: 5x2
        features: [fountain]
        look: Tiny skulls line a marble fountain, with their beaks open.
        search: Light makes them sing. Whoever listens in silence and drinks understands birds until dawn.
      - name: Not Shiny Enough
        at: 10,0
        size: 5x2
        features: [nest]
        look: "Rejected tribute fills a vast nest: dull keys, pebbles, spectacles."
        search: Nothing here counts as a handful. A turn’s search finds an uncut sapphire (140 gp).
      - name: The Cat
        at: 10,6
        size: 5x2
        features: [cage]
        look: A cat’s skeleton sits in a birdcage, wearing a bell. Its tail bones twitch.
        search: It killed the wren, and springs if the cage is opened (AC 6 [13], HD 2, hp 8, claws d6, Mv 150, Ml 12). Outside this tomb, its bell scatters birds for a turn.
      - name: Three-Inch King
        at: 16,1
        size: 6x6
        shape: round
        features: [tomb]
        look: A tiny tomb stands on a hill of rings, spoons and broken glass. The effigy has its tail cocked.
        search: The hoard is ten handfuls, each worth d6×20 gp. Whoever grabs one without sorting it for a turn saves or takes d4 from glass. The crown is inside the tomb, and counts as a whole handful. Its wearer may give any bird one order a day.

  - name: Shrieking Mill
    walls: mine
    closer: Nobody stopped the saw when the crew fled. Whenever timber screams, anyone without earplugs saves or drops what they hold. The only seasoned plank is in 6.
    way-in: Steps by the log hoist go down the shaft to 1. A chute of red sawdust, behind the bunkhouse, slides to 2. The belt from the mill drives the saw in 6.
    passages: [north-1 stairs, 1-2, 2-3 door, 2-4, 4-5 narrow, 5-6, 2-6 stuck, south-2 narrow]
    nook: 3
    rooms:
      - name: Wax Issue
        at: 0,0
        size: 3x3
        features: [barrels]
        look: "A barrel of beeswax stands under a sign: Two Pinches Per Man. The floor hums."
        search: The wax is for earplugs.
      - name: Seasoning Stacks
        at: 0,5
        size: 13x3
        features: [rack]
        look: Red planks lie on racks, whimpering. The nearest draw breath.
        search: These are unseasoned, and scream at anyone, unless sung a lullaby. Three would fetch 100 gp each after a year’s drying.
      - name: Owner’s Office
        at: 4,1
        size: 3x3
        features: [bones]
        look: Bones crouch in a room paneled in red. The fingers are in the ear holes.
        search: "The mill’s owner wanted warning of every danger. Taking his 190 gp makes the panels shriek: all without earplugs take d6, and are deaf for a day."
      - name: Sawn Circle
        at: 9,0
        size: 5x4
        shape: ragged
        features: [circle]
        look: A circle of small footprints is pressed into the roof from above. Half is sawn away.
        search: Whoever dances the missing half, with a Dexterity check, is a friend to all dryads. Failure feels like the saw, for d6.
      - name: Sap Bucket
        at: 16,0
        size: 4x3
        shape: ragged
        features: [pool]
        look: Red sap drips into a pool, around a shoot with five buds in a row.
        search: It is a foot, growing back. A cup of sap heals d6 hp. Taking a third cup kills the shoot.
      - name: The Stump Face
        at: 15,4
        size: 7x5
        shape: ragged
        features: [machine]
        look: Roots hang from the roof, ending in ankles. A machine draws the last pair of feet toward its teeth.
        search: The teeth reach the last whole dryad ten rounds after the party enters. She calls down, begging for iron in the gears. A sword jams them, and she becomes the party’s guide. Snatching the prize plank from the saw bed takes a Dexterity check, or the saw does 2d6.

  - name: The Royal Coach
    walls: timber
    closer: Note every title used. An invented title becomes real, but its subjects only pester, and never obey. Denying it costs d4 hp. The staff is in 5.
    way-in: Folding steps, with a herald’s trumpet, climb to 1. The coach faces west. Rooms 3 and 6 are dug beneath it. The courtiers are long dead.
    passages: [north-1 door, 1-2 door, 1-3 stairs, 1-4 door, 4-5 double, 3-6 narrow, 5-6 secret]
    nook: 3
    rooms:
      - name: The Running Board
        at: 5,0
        size: 3x4
        features: [dais]
        look: A dais bears a card for the herald. Each door has raised one carved eyebrow.
        search: The card reads, “Announce each guest by title.”
      - name: Coachman’s Box
        at: 0,0
        size: 4x4
        shape: apse
        facing: west
        features: [bones]
        look: Bones on the driver’s seat still hold sixty pairs of reins.
        search: The dead coachman may not speak first. Greeted, he warns against starting with grand titles. His whip (100 gp) frees any stuck wheel.
      - name: Waiting Ballroom
        at: 4,6
        size: 8x3
        shape: ragged
        features: [pillars]
        look: This ballroom was dug with spoons. A wheel hangs among the pillars for a chandelier, over the words PRECEDENCE IS ALL.
        search: The wheel falls for 2d6 on anyone who crosses ahead of a higher title.
      - name: The Last Horse
        at: 9,0
        size: 4x4
        features: [statue]
        look: A statue of a horse, made of candle ends, wears a real coronet. A menu leans on it.
        search: "The court made him an earl, to get him through the dining room door. The coronet (120 gp) carries a real earldom: one marsh, a month’s ride away."
      - name: Sprung Throne
        at: 14,0
        size: 6x4
        shape: apse
        facing: east
        features: [throne]
        look: A sprung throne faces a window of painted scenery. A skeleton in livery lifts a white staff.
        search: This chamberlain (AC 6 [13], HD 4, hp 18, staff d6, Mv 60, Ml 12) strikes anyone who sits. He yields the staff, which opens one door a day, to a title higher than any yet announced. The crown jewels (600 gp) lie under the throne, behind six ever smaller doors, each demanding a new title.
      - name: Nobody’s Room
        at: 14,6
        size: 4x3
        shape: ragged
        features: [beds]
        look: A scullion’s bed has an ermine blanket. A draft blows from the north wall.
        search: The scullion had no title to open doors, so she dug. Her crawlway, hidden behind the bed, comes up in 5.

  - name: Hunt Gate
    walls: rock
    closer: The moon is new in d6 nights. The Hunt’s Master then rides at the token’s holder, wherever they are, and his hooves do 3d6 (save to avoid). The token is in 6.
    way-in: Follow the hoofprints between the gateposts, and down to 1. The Hunt’s track runs straight out from 6, through 5, 2 and 1.
    passages: [west-1 stairs, 1-2, 2-3 bars, 2-4 door, 2-5, 5-6 double, 3-5 narrow]
    nook: 4
    rooms:
      - name: Stirrup Cups
        at: 0,3
        size: 3x3
        features: [dais]
        look: Cold stirrup cups stand on a dais, under a carving of the moon.
        search: The carving shows when the moon is next new. A drink lets one see ghosts until then. The six cups are worth 30 gp each.
      - name: Laws of the Chase
        at: 4,3
        size: 7x3
        features: [pillars]
        look: Pillars show riders reining in at a stream, at a plowed field, and at a birth. A fourth carving faces the wall.
        search: The Hunt must halt for a turn at any stream, plowed field or birth. The fourth shows its Master forced to accept a gift.
      - name: Ghost Kennels
        at: 7,0
        size: 8x2
        features: [cage]
        look: Dents in the straw of the cages rise and fall. The air smells of wet dog.
        search: Four unseen hounds (AC 5 [14], HD 2*, hp 8, bite d6, Mv 180, Ml 9) attack anyone who runs. They lose the scent of whoever feeds them, for a night.
      - name: Tack Room
        at: 4,7
        size: 6x2
        features: [rack]
        look: Saddles smoke with frost on a rack. One is new, and about your size.
        search: Whoever sits in it rides with the next Hunt, and saves at dawn or rides forever. Its silver stirrups are worth 150 gp.
      - name: Master’s Stall
        at: 12,3
        size: 3x4
        features: [throne]
        look: An antlered shadow sits on a throne, with nobody to cast it.
        search: This is the Master, who has no hands to take a gift until new moon. He longs to stop, and answers three questions truly. Whoever asks a fourth saves or flees for a turn.
      - name: Quarry’s Altar
        at: 16,1
        size: 5x6
        shape: apse
        facing: east
        features: [altar]
        look: An old woman in worn-out shoes sits against an antlered altar, holding something small and red.
        search: It is the token, an antler tine. She has run for eleven years rather than trick anyone into taking it, and cannot last another run. She tells the whole truth before giving it. The Master cannot refuse a gift offered inside the shrine. Braving his hooves at new moon to give him the tine ends the Hunt forever.

  - name: The Woodcutter
    walls: rock
    closer: His daughter lies inside, killed by a tree that he felled. Ten strands of ivy hold his arm, and the ax falls on 1 when the last goes. The whetstone is in 6.
    way-in: A crawlway through the ivy, between his feet, reaches 1. Each person going in or out snaps a strand on 2 in 6.
    passages: [south-1 narrow, 1-2, 1-3 door, 3-4 door, 2-5 door, 3-6 stairs, 6-5 secret]
    nook: 3
    rooms:
      - name: Where It Lands
        at: 8,5
        size: 3x4
        features: [rubble]
        look: Daylight falls through a slot in the roof, onto a groove a yard deep. The rubble holds halves of things.
        search: The falling ax hits everyone here. Half a robber has half a purse, with 120 gp.
      - name: Ivy Root
        at: 2,5
        size: 5x4
        shape: apse
        facing: west
        features: [well]
        look: An ivy stem as thick as a man rises from a dry well. Its leaves are yellowing.
        search: Each skin of water regrows a strand, up to three a day. Fire or salt kills every strand in a turn.
      - name: Cordwood Vault
        at: 12,5
        size: 6x3
        shape: coffin
        facing: east
        features: [coffins]
        look: Coffins are stacked like firewood, with the bark on. A silver ax handle sticks out of the lowest.
        search: This hand ax is worth 190 gp. Pulling it topples the stack for 2d6, unless someone first calls “Timber.”
      - name: Lunch Niche
        at: 19,5
        size: 2x3
        features: [shelves]
        look: A little basket sits on a shelf, under a checked cloth. The bread is warm.
        search: A tag in a child’s writing says FOR DA. This is the lunch that she was bringing him, and it refills each noon. Set it on his boot, and he lowers the ax.
      - name: The Fatal Tree
        at: 3,0
        size: 6x4
        features: [tomb]
        look: An ash trunk lies chained in an open tomb, hacked all over. Curved scrapes mark the floor by the east wall.
        search: This is the tree. It is hollow with rot, and nobody could have known how it would fall. Showing a piece to the stone man regrows d6 strands. The east wall pivots.
      - name: Daughter’s Tomb
        at: 10,0
        size: 8x3
        shape: apse
        facing: east
        features: [tomb]
        look: A child’s tomb is carved like a felled tree. A man’s cap lies on top.
        search: The whetstone is under the cap. It hones one blade a day, which does +1 damage that day. Lifting the cap makes the statue flinch, snapping d4 strands.

  - name: Truffle Deeps
    walls: mine
    cast: [ripe miner]
    closer: Whoever has eaten raw truffle saves each dawn, or tries to be buried. Any loud noise makes the truffle stir, and falling earth does d4 to all. The heart is in 6.
    way-in: A worn pig ramp among the beeches winds down to 1. The workings follow the truffle, and 6 is the deepest.
    passages: [west-1 stairs, 1-2, 2-3 stuck, 2-4 stairs, 4-5, 5-6 stairs, 3-5 narrow]
    nook: 3
    rooms:
      - name: Muzzle Room
        at: 0,0
        size: 3x3
        features: [rack]
        look: Muzzles hang on a rack, in pig sizes and in men’s. Every stomach growls.
        search: A muzzle keeps its wearer from eating raw truffle in 4 and 6.
      - name: Survey of the Edge
        at: 4,0
        size: 6x3
        shape: ragged
        features: [cart, rails]
        look: A cart on rails holds thirty years of plans, each glued to the last.
        search: They show that the truffle is shaped like a curled sleeper, with the mine in its ear.
      - name: Cook’s Bolt-Hole
        at: 11,0
        size: 3x3
        features: [brazier]
        look: A pan sits on a brazier, behind butter tubs. Chalk says COOK IT FIRST.
        search: Cooked truffle is harmless. Fried in here, its smell draws every raw eater for a turn. A crack behind the tubs leads to 5.
      - name: The Dining Club
        at: 3,5
        size: 5x4
        shape: ragged
        features: [table]
        look: A table is laid for twelve. Rich clothes lie folded beside twelve mounds.
        search: The pockets hold 130 gp. The diners are alive below. Ten ripe pounds lie on the platters. Anyone unmuzzled saves or eats some raw.
      - name: The Planted Shift
        at: 9,5
        size: 5x4
        shape: ragged
        look: Miners’ caps lie in rows in a bed of soft earth. The soil rises and falls.
        search: Twenty planted miners gladly talk, if uncovered. When the heart is cut, d6 rise (AC 9 [10], HD 1, hp 4, pick d6, Mv 90, Ml 12), and reach 6 in two rounds.
      - name: The Black Heart
        at: 16,3
        size: 5x6
        shape: cave
        features: [mushrooms]
        look: The walls are marbled black, and warm. Among pale mushrooms, a knob like a fist opens and shuts.
        search: Anyone unmuzzled saves or eats from the wall. Cutting out the knob, which is the heart, takes three rounds, and any raw eater saves or defends it. The first cut brings miners from 5. The heart’s removal cures everyone; buried elsewhere, it regrows in decades. Only thirty pounds here are ripe, and cutting five takes a turn.

  - name: Bruin’s Minster
    walls: cave
    closer: A hungry bear killed the missionary, and built all this in remorse. If his hand is stolen from 5, every bear (AC 6 [13], HD 4, hp 19, 2 paws d6, Mv 120, Ml 8) hunts the thief.
    way-in: The clawed portal opens on 1. The bears have dug their cave into the shape of a church, as nearly as they could.
    passages: [west-1, 1-2, 2-3, 2-4, 2-5, 5-6 narrow, 6-3 narrow]
    nook: 3
    rooms:
      - name: Rubbing Stoup
        at: 0,3
        size: 3x3
        shape: cave
        features: [pool]
        look: A paw print marks the rim of a pool. The rock is polished at the height of a kneeling bear.
        search: Bears take anyone who dabs on this water for one of the faithful. They attack anyone in a bearskin.
      - name: Nave of Logs
        at: 4,3
        size: 11x3
        shape: ragged
        features: [pews]
        look: Two bears doze on log pews, facing a much-licked book.
        search: They cuff anyone who talks loudly (d6). The book is the missionary’s diary, with twelve words of Bear. “Hrumma” means “I forgive you.”
      - name: Window of Honey
        at: 8,0
        size: 6x2
        shape: ragged
        features: [crystals]
        look: Honey has set in tall crystals, lit by glowworms. Petals inside them form a bald man.
        search: The center pane is worth 250 gp, but the noise of snapping it out brings the two bears from 2 to fight.
      - name: Sleepers’ Aisle
        at: 8,7
        size: 6x2
        shape: ragged
        features: [nest]
        look: A knight and a girl with a splinted back snore in a nest of bracken.
        search: They were rolled here to finish healing, and need two more weeks. If the hand leaves the cave sooner, the girl never walks.
      - name: The Honey Coffin
        at: 16,3
        size: 6x4
        shape: ragged
        features: [coffins]
        look: A log coffin brims with honey. A small bald man lies in it, with one hand raised.
        search: The hand twists off easily, and the coffin then heals nobody. A lick of it heals d6 hp, three times daily. Unless sealed in a jar, it drips a trail that any bear can follow.
      - name: Confession Hole
        at: 16,0
        size: 5x2
        shape: ragged
        features: [rubble]
        look: A gray she-bear lies by a screen of sticks, staring at a little hat.
        search: She is the killer, and the hat was the missionary’s. If someone wears the hat and forgives her in Bear, she lets the hand be borrowed for a month, and no bear follows.

  - name: Tryst Bridge
    walls: stone
    closer: Finding one pair of initials on the bridge takes a day without the index in 2. The locket is in 6.
    way-in: A hatch midway along the bridge opens on steps to 1. Rooms 4 and 6 are down in the abutments, and a swollen door in the ravine also reaches 4.
    passages: [north-1 stairs, 1-2 door, 1-3 door, 2-4 stairs, 3-5 door, 5-6 stairs, south-4 stuck]
    nook: 2
    rooms:
      - name: Sleepwalkers’ Mat
        at: 9,0
        size: 3x3
        features: [pews]
        look: A register lies open on a pew. Bare footprints lead only inward.
        search: It names Odo the glover and Dame Perpetua, who will come sleepwalking in tonight. Each would pay 50 gp to be saved.
      - name: Index of Initials
        at: 1,0
        size: 7x2
        features: [shelves]
        look: Shelves hold wood shavings, filed in pairs. Some are green, and some black.
        search: Black means a broken oath. A turn here locates any initials.
      - name: Single Beds
        at: 13,0
        size: 4x3
        features: [coffins]
        look: Corpses in nightclothes fill narrow coffins. Their feet are worn to the bone.
        search: Ten wear love tokens, worth 25 gp each. A taker dreams of the one betrayed, and heals nothing by rest until the token is sold or returned.
      - name: Well of Rings
        at: 0,4
        size: 5x4
        shape: octagon
        features: [well]
        look: Rings glitter in a shallow well. The water whispers “always.”
        search: They are worth 160 gp. Whoever reaches in saves, or shouts the last promise that they broke.
      - name: The Wronged Man
        at: 18,0
        size: 3x3
        features: [beds]
        look: An old man sits by a stone bed, brushing a dead woman’s hair.
        search: He tried to save his faithless wife, but scraped off the wrong initials. He lends his wood plane, and says that the countess minds only lies.
      - name: The Countess
        at: 16,5
        size: 6x3
        shape: apse
        facing: west
        features: [tomb]
        look: A lady lies on a tomb in her nightgown, with a locket at her throat. Room is left beside her for five.
        search: The countess (AC 7 [12], HD 4, hp 17, cold grip d8, Mv 90, Ml 12) fights a snatcher, and asks any taker, “Have you kept every promise?” A true answer wins the locket. A liar’s initials appear on the bridge, and the liar sleepwalks here tonight. The locket shows that a falconer fathered her child. Her heirs, at Valmont Manor two miles off, would pay 500 gp for it.

  - name: Ringcount
    walls: timber
    closer: Visitors grow a year younger with each ring, but come out d6 years older. A note left in any ring is answered from that time within a turn. The letter is in 6.
    way-in: A split in the bark opens on 1. A woodpecker hole, thirty feet up, bores through to 3. The plan runs from bark to pith, and skips the empty rings.
    passages: [west-1 narrow, 1-2 door, 2-3 door, 3-4, 4-5 door, 5-6 door, north-3 narrow]
    nook: 1
    rooms:
      - name: Sapwood
        at: 0,0
        size: 3x9
        shape: octagon
        features: [table]
        look: Fresh notes lie on a table. The answers pinned to them are yellow.
        search: This is the present. A full rain butt stands here.
      - name: The First Ring
        at: 4,0
        size: 3x9
        shape: octagon
        features: [hearth]
        look: A woman tends a hearth, and your scars itch and fade.
        search: It is ten years ago. Her plague cannot touch her here, so she dares not leave. She warns that leaving ages people, and pays 80 gp, once, for a book.
      - name: The Fire Year
        at: 8,1
        size: 3x7
        shape: octagon
        features: [pillars]
        look: The fourth ring is burning, slowly. People shelter among the pillars, and one holds out a baby.
        search: Crossing does d6 to anyone not soaked. Carried out, the baby is forty years old on reaching the door.
      - name: The Drought Ring
        at: 12,1
        size: 2x7
        features: [barrels]
        look: The sixth ring is parched. Notes in dry barrels all say Please.
        search: Water poured in saves the Ashbys, whose heirs, on a farm a mile off, will always house the party.
      - name: The Wedding Year
        at: 15,2
        size: 3x5
        shape: octagon
        features: [table]
        look: In the seventh ring, guests fill a table. The bride has the face of one of you.
        search: She is that person’s ancestor, and has doubts. Reassured, she hides a 250 gp brooch under the floor of 1. If she flees, her descendant loses 1 Charisma.
      - name: The Ninth Ring
        at: 19,3
        size: 3x3
        shape: round
        features: [table]
        look: Candles burn on a table. Through a knothole, a queen hands a king a cup.
        search: The king’s killer is his sainted queen (AC 9 [10], HD 2, hp 7, bodkin d4, Mv 120, Ml 6). Her confession, the prize, lies wet on the table, and she returns in three rounds. Her heirs, at Corvel Hall three miles off, would pay 500 gp to burn it. She writes down a description of anyone she sees, and the heirs will hunt them.

  - name: Outlaw’s Larder
    walls: cave
    closer: The outlaw’s worshipers (AC 7 [12], HD 1, hp 4, bow d6, Mv 120, Ml 8) would kill for his ledger, which is in 6. Five pray outside each dusk.
    way-in: The cleft behind the holly leads to 1, under a sign reading All Poor Folk Welcome.
    passages: [west-1 narrow, 1-2, 2-3 door, 2-4, 4-5, 5-6 locked, 3-6 secret]
    nook: 3
    rooms:
      - name: Alms Step
        at: 0,5
        size: 3x3
        shape: cave
        features: [chest]
        look: An open chest of loaves stands at the height of a child’s hand. The far wall is pocked with holes.
        search: The loaves are wood. Lifting one fires an arrow (d6), but never at anyone carrying 100 gp.
      - name: Venison Hall
        at: 4,2
        size: 5x7
        shape: cave
        features: [table, hearth]
        look: A long table stands by a hearth. Each merry man’s place has a coin slot.
        search: Whoever sits without paying 1 sp drops ten feet, for d6. A jar in the hearth holds the key to 6.
      - name: Ballad Factory
        at: 10,0
        size: 5x3
        shape: ragged
        features: [shelves]
        look: Shelves hold drafts of songs that you grew up with. “Some” has been changed to “all.” A breeze stirs the pages.
        search: The east shelf is a secret door to 6. One ballad has a blank for the hero’s name. Sung for a week, it gives whoever it names +2 to reactions among the poor.
      - name: Widow’s Mite
        at: 10,4
        size: 5x5
        shape: ragged
        features: [pit]
        look: A penny lies in the middle of the floor, beside an open pit.
        search: The penny is on the lid of a second pit (2d6). Below lie a woman, a child, and a letter beginning, “Knowing your goodness.”
      - name: Famine Relief
        at: 16,6
        size: 5x3
        shape: cave
        features: [barrels, crates]
        look: Barrels and crates of flour rot to the roof, marked For Famine Relief. The north door has an iron lock.
        search: The outlaw was waiting for the price to rise. Worshipers shown it check morale or lose faith. A bag of salt here weighs as much as a ledger.
      - name: The Counting Cave
        at: 16,0
        size: 6x4
        shape: ragged
        features: [chest, table]
        look: A green hat lies on a table, by a chest with its corners hugged round. Small holes ring the walls.
        search: The chest is bolted down, and holds the 1,800 gp. Each 300 gp taken fires an arrow (d6) at everyone. Lifting the ledger, on a spring beneath, fires d4 at each person, unless a weight takes its place. It records one gift to the poor, of 9 sp.

  - name: Mistle Temple
    walls: rock
    closer: There is no priest at present. A new one finds the steps and the drain as solid as a wall, but is freed by losing a fight on purpose, if blood is drawn. The sickle is in 6.
    way-in: Steps go down amid the pillars to 1. A stained drain outside, big enough for a body, leads to 5.
    passages: [west-1 stairs, 1-2 door, 1-3, 2-4 door, 3-4, 4-5 door, 3-6 double, east-5 narrow]
    nook: 4
    rooms:
      - name: Challengers’ Porch
        at: 2,0
        size: 5x5
        shape: octagon
        features: [bell]
        look: A bell hangs by a list of names, each crossed out in the handwriting of the next.
        search: The last priest crossed out his own. Ringing the bell raises him for single combat (AC 6 [13], HD 3, hp 13, sword d8, Mv 90, Ml 12). His torc is worth 200 gp.
      - name: The Sick Queue
        at: 2,6
        size: 5x3
        features: [beds]
        look: Beds stand in line, each with a crutch and a cheap sword. In the first, a woman coughs.
        search: Annet the weaver has a week to live, and cannot walk. She would gladly be priest. Carried to 6 to cut a sprig, she gives up the sickle, and later her 90 gp.
      - name: The Circuit
        at: 8,0
        size: 5x5
        shape: round
        features: [pillars]
        look: A path is worn knee-deep around the pillars, by people who kept looking behind them.
        search: "Whoever walks it cannot be surprised today, or sleep tonight. A priest left a wire across the double door: save or take d8 from a falling blade."
      - name: Predecessors
        at: 8,6
        size: 5x3
        features: [tomb]
        look: Tombs crowd together. One is open and empty.
        search: Each was built by its tenant’s killer. The empty tomb’s inscription tells of a priest who dropped his sword for his sick daughter, took a scratch, and went home.
      - name: Berry Press
        at: 14,6
        size: 5x3
        features: [barrels]
        look: White berries ferment in barrels. Small birds are stuck to the rims.
        search: Three pots of berry glue stand here. One sticks a foe fast for d6 rounds. Smeared on the sickle’s edge, it keeps the blade from cutting a sprig.
      - name: The Low Bough
        at: 14,0
        size: 7x5
        shape: apse
        facing: east
        features: [altar]
        look: Mistletoe comes down through the roof to an altar. A golden sickle hangs among the shoots.
        search: The sickle is worth 500 gp. Whoever lifts it makes a Dexterity check, or cuts a sprig by accident and becomes priest.

  - name: Fort Cuckoo
    walls: timber
    closer: The garrison fed the chick their stores, then themselves, and it flew. The tuft is in 6.
    way-in: A barrow ramp leads to the gate of 1. A hole high in the north wall, above a heap of thrown-out furniture, opens on 5.
    passages: [west-1 double, 1-2, 2-3 door, 1-4 door, 4-5 door, 3-6 stuck, 5-6 door, north-5 narrow]
    nook: 2
    rooms:
      - name: Ration Gate
        at: 0,0
        size: 3x8
        features: [cart]
        look: A cart is loaded with boiled boots, cut small. A note says, For Baby.
        search: A ration book runs from oats, to horses, to soldiers’ names. Its reader has +2 to saves against the down.
      - name: Bare Stores
        at: 4,5
        size: 4x3
        features: [barrels, shelves]
        look: Shelves and barrels are scraped white. Even the labels have been soaked off for the paste.
        search: The quartermaster hid his 140 gp behind a barrel, with a list of farms that still had cows.
      - name: Mess Kitchen
        at: 9,5
        size: 4x3
        features: [cauldron]
        look: A ladle like a shovel stands in the cauldron. Helmets are stacked beside it.
        search: "Each helmet holds a cheerful farewell from a soldier who went into the pot. The last helmet holds 210 gp, and a note: “Nobody left to stir.”"
      - name: Sneezer’s Post
        at: 4,0
        size: 3x4
        features: [cage]
        look: A starved corporal sits in a cage, aiming a crossbow and sneezing.
        search: Sneezing kept him from loving the chick. He (AC 7 [12], HD 1, hp 2, crossbow d6, Mv 60, Ml 9) shoots anyone wearing down. For food, he gives four pinches of snuff. Each blocks the charm for an hour.
      - name: The Colonel’s Own
        at: 8,0
        size: 5x4
        features: [beds]
        look: Small beds have been shoved against a hole in the wall.
        search: The chick pushed out the colonel’s children, and he never noticed. A scrawl outside says that they lived, and walked to town.
      - name: Mattress Nest
        at: 14,0
        size: 8x8
        features: [nest, throne]
        look: Loose mattresses cover the yard, around a throne and a nest. Something gray flutters on its rim.
        search: That is the tuft, on the far rim; anyone crossing saves or falls for 2d6. The nest’s middle is warm, and ticks. A new egg lies under it, and hatches in a month unless smashed. Whoever uncovers the egg saves, or guards it against all comers for a day.

  - name: Quiver Howes
    walls: rock
    closer: The archers (AC 7 [12], HD 1, hp 5, bow d6, Mv 60, Ml 12) shoot through shields, but never past a green yew bough, so they creep around behind anyone who carries one. The bow is in 6.
    way-in: Crawl under a lintel stone to 1, or climb down inside a split yew to 3, past green boughs that are easily cut. Each round room is a mound.
    passages: [west-1 narrow, 1-2, 2-3, 2-4, 2-5 stuck, 4-6, south-3 stairs]
    nook: 3
    rooms:
      - name: Robbers’ Rest
        at: 0,0
        size: 5x5
        shape: round
        features: [bones]
        look: Bones lie behind oak shields, each pierced clean through. A yew root overhead has not one scratch.
        search: One robber holds a dry yew branch, shot to splinters. Only green boughs protect.
      - name: Long Butts
        at: 6,1
        size: 11x3
        features: [pillars]
        look: Straw targets hang on two rows of pillars. Three dead archers lean out.
        search: Three more are creeping around behind. A thrown torch draws every shot for a round.
      - name: Cold Bath
        at: 5,5
        size: 4x4
        shape: round
        features: [pool]
        look: Ice rims a black pool. A crock of clay stands at the edge.
        search: Bathing and smearing on clay does d4, and hides a person’s warmth from the archers for three turns.
      - name: Oath Stone
        at: 10,5
        size: 4x4
        shape: round
        features: [altar]
        look: Two dead archers kneel to a yew seedling on an altar.
        search: They rise if it is touched. The first to swear here never to harm a yew has +1 to hit with bows, until they cut a yew.
      - name: The Thirteenth
        at: 18,0
        size: 3x3
        shape: round
        features: [coffins]
        look: A coffin is bound with bowstrings. A dry voice inside asks whether the others are listening.
        search: This archer refused to die with the queen. For a promise of burial outdoors, he reveals that unstringing her bow disarms the rest.
      - name: The Queen’s Draw
        at: 15,5
        size: 7x4
        shape: round
        features: [throne]
        look: A dead queen sits on a throne, with a black bow across her knees. Four archers turn toward you.
        search: The bow is +1. Unstringing it takes a round and a Strength check; every string in the tomb then goes slack, and the archers kneel. Her footstool holds the 1,400 gp.

  - name: The Red Aspens
    walls: rock
    closer: The count lies in 6, awake but pinned, wearing the collar. Rootlets shrink from salt or flame.
    way-in: Two people can drag open the stone door of 1, tearing a mat of red rootlets.
    passages: [west-1 stuck, 1-2 door, 1-3, 3-4, 3-5 door, 3-6 double, 2-4 narrow]
    nook: 2
    rooms:
      - name: Hunters’ Porch
        at: 0,3
        size: 3x3
        features: [table]
        look: "A live goat is tethered to a stone table. Words are cut above: We staked him with green wood, and it grew. Cut no root."
        search: The goat was left for the count’s supper. It follows whoever unties it.
      - name: Sexton’s Store
        at: 0,0
        size: 5x2
        features: [rack]
        look: Picks hang on a rack, by a drawing of the barrow with the sun over it.
        search: The drawing marks the thinnest spot in the roof of 6. A jar holds six handfuls of salt.
      - name: Hall of Campers
        at: 4,3
        size: 9x3
        shape: ragged
        features: [bones]
        look: Rootlets hang like a red curtain, full of bones and blankets. One pale man still moves.
        search: Pushing through costs d6 hp. The camper has 1 hp, and has seen the count shut his eyes to drink.
      - name: Sap Cellar
        at: 7,0
        size: 5x2
        shape: apse
        facing: east
        features: [barrels]
        look: Spigots in the roots drip into barrels. It smells like a butcher’s.
        search: A cup heals d6 hp, once. For a week, the count may give the drinker a one-word command each day (save to resist).
      - name: The Glass Lid
        at: 7,7
        size: 5x2
        shape: coffin
        facing: east
        features: [coffins]
        look: A woman lies in a glass-lidded coffin, holding a silver dagger. Rootlets feel for a crack.
        search: Her dagger and rings are worth 280 gp. If the lid is left open, she rises in a turn (AC 7 [12], HD 2, hp 9, nails d6, Mv 60, Ml 12).
      - name: The Staked Count
        at: 14,1
        size: 7x7
        shape: round
        features: [tomb]
        look: A red root like a mast comes through the roof into a tomb. A man in a garnet collar lies under it, smiling.
        search: The count (AC 2 [17], HD 7*, hp 30, bite d10, Mv 120, Ml 11) poses as a trapped knight, and offers 2,000 gp to have the root chopped, which frees him. Staked, he cannot drain levels, but grabs anyone in reach of his collar (600 gp), unless busy drinking. A goat occupies him for a turn. Opening the roof by day destroys him, and takes three turns, or one with the drawing from 2.

  - name: Robin’s Charnel
    walls: rock
    closer: A dead child in 6 sends the robins to seek her sister, whose bones are in 4. The child wears the shirt.
    way-in: Wade through the leaves to the belfry, and go down its steps to 1. A sleeper whom the robins cover sinks through to 1 or 2.
    passages: [north-1 stairs, 1-2, 2-3 door, 2-4 stairs, 4-5 narrow, 4-6 door]
    nook: 2
    rooms:
      - name: Leaf Fall
        at: 0,0
        size: 4x4
        shape: octagon
        features: [bones]
        look: Leaves sift down onto bones and a peddler’s pack. A pair of boots is coming slowly through the roof.
        search: The boots belong to a sleeping tinker, who falls for d6 unless caught. He dreamed that a cold girl felt his feet, and said, “Wrong shoes.”
      - name: Fresh Niches
        at: 5,0
        size: 8x4
        shape: niches
        facing: east
        features: [shelves]
        look: Long bundles of leaves lie tucked on stone shelves. Two are snoring.
        search: One is a midwife, who pays 30 gp for an escort. The other, a friar with bloody cuffs (AC 8 [11], HD 2, hp 8, knife d4, Mv 120, Ml 7), robs his rescuers.
      - name: Drowned Font
        at: 14,0
        size: 4x3
        shape: apse
        facing: east
        features: [fountain]
        look: Leaves float in a brown fountain, each with a name pricked out by beaks.
        search: Ask after a missing person, and their leaf rises if they are dead. Whoever asks for their own saves or sleeps for an hour.
      - name: Purse Drift
        at: 7,6
        size: 7x3
        shape: ragged
        features: [bones]
        look: Bones lie in a deep drift, with purses among them like fallen fruit.
        search: The purses hold 800 gp. Each turn’s digging yields 200 gp, and on 2 in 6 a skeleton (AC 7 [12], HD 1, hp 4, claws d6, Mv 90, Ml 12). The second turn uncovers the sister’s bones, in blue shoes.
      - name: Blackberry Cell
        at: 2,6
        size: 3x3
        shape: ragged
        look: A bramble fruits in the dark, among small purple handprints.
        search: Whoever eats a berry learns a lullaby, which stops each dead thing here once, for a round.
      - name: The Waiting Child
        at: 15,5
        size: 6x4
        shape: chancel
        facing: east
        features: [tomb]
        look: A dead child in blue shoes sits on a tomb. Robins come and go from her hands.
        search: The child (AC 7 [12], HD 3, hp 12, cold hand d6, Mv 90, Ml 9) asks for her sister. She cannot leave, and fights only if grabbed or lied to. Reunited, both rest, leaving the shirt. Undead never attack its wearer first.

  - name: Bristle Howe
    walls: rock
    closer: The boar (AC 2 [17], HD 6, hp 28, tusks 3d6, Mv 150, Ml 12) gores anyone not in a burial niche (save to avoid), and needs two rounds to turn around. Its comb lifts off only when it stops.
    way-in: Wait for the galloping to pass, and run between the doorposts to 1. The boar runs a circuit of 2, 3, 5 and 6. It meets anyone in those rooms on 2 in 6 each turn, heard a round ahead.
    passages: [east-1, 1-2, 2-3, 2-4 narrow, 3-5, 5-6, 6-2]
    nook: 4
    rooms:
      - name: Acorn Porch
        at: 19,1
        size: 3x3
        features: [crates]
        look: Crates of acorns stand on a high ledge. The passage ahead is polished to shoulder height.
        search: Two handfuls are sound, and the boar stops for a turn to crunch any. The boar never comes in here.
      - name: The Long Run
        at: 7,1
        size: 11x3
        shape: niches
        facing: west
        features: [bones]
        look: Burial niches line a passage grooved by hooves. A knight is folded into one, among the bones.
        search: The knight has hidden from the boar for days, and gives his 60 gp spurs for rescue.
      - name: Founder’s Pit
        at: 1,0
        size: 5x4
        shape: octagon
        features: [forge]
        look: A clay mold of a huge boar lies in halves by a cold forge.
        search: The mold shows a plug under the boar’s jaw. A blow there, at −4, lets out the boar’s fire, and stops it forever.
      - name: Feast of Champions
        at: 15,5
        size: 5x3
        features: [table]
        look: Six skeletons sit at a table, knives drawn, around a steaming joint.
        search: The pork heals 2d6 hp, once each. Its carver must boast of a true deed, or all six attack (AC 7 [12], HD 1, hp 4, knife d4, Mv 90, Ml 12).
      - name: Quiet Mud
        at: 1,5
        size: 4x4
        shape: ragged
        features: [pool]
        look: Warm gray mud bubbles in a pool.
        search: Feet caked in it are silent for three turns, and do not draw the boar.
      - name: The King’s Sty
        at: 7,5
        size: 7x4
        shape: coffin
        facing: west
        features: [tomb]
        look: A crowned skeleton lies in a tomb shaped like a trough, on a bed of gold.
        search: Bagging the 1,200 gp takes four turns. Each turn, the clinking brings the boar in d4 rounds. The comb in its crest is worth 400 gp, and any beast combed with it sleeps for an hour.

  - name: The Castings
    walls: masonry
    closer: The owl (AC 5 [14], HD 6, hp 27, talons 2d6, Mv 30 fly 240, Ml 8) hears a heartbeat at sixty feet, always surprises in flight, and swallows anyone at 0 hp. Each of twenty pellets holds d4×10 gp.
    way-in: Climb over the fallen gate to 1, or crawl up the drain to 4. Room 6 is the roofless top floor. Shouting brings the owl anywhere in d4 rounds.
    passages: [south-1, 1-2, 2-3 door, 1-4 door, 3-4 door, 2-5 stuck, 6-5 stairs, west-4 narrow]
    nook: 3
    rooms:
      - name: Tinker’s Lodge
        at: 6,5
        size: 4x3
        features: [cart]
        look: A cart is hung with pans. Chalk on it says TAKE ONE AND KEEP BANGING.
        search: Five pans are left. Beating one takes both hands, and makes the owl helpless within thirty feet. Each turn, a beater saves or must rest for d4 rounds.
      - name: Hall of Pellets
        at: 5,0
        size: 6x4
        features: [bones]
        look: Gray bundles as big as barrels are heaped to the windows, with bones and spurs sticking out.
        search: Twelve pellets lie here. Each takes a turn to break, and on 1 in 6 grubs bite for d4.
      - name: Old Barracks
        at: 0,0
        size: 4x4
        features: [beds]
        look: Pellets have been laid in the beds, with a name chalked over each.
        search: A widow has named these seven. Taking their coins home to their families, on farms nearby, earns seven friends.
      - name: Bucket Pool
        at: 0,5
        size: 5x3
        features: [pool]
        look: Leather buckets hang by a pool. No feather lies near the water.
        search: Two bucketfuls ground the owl for an hour. She cannot hear a swimmer.
      - name: Muffled Chapel
        at: 12,0
        size: 3x6
        shape: apse
        facing: south
        features: [bell]
        look: A clawed bell is packed with moss. Beneath it, a bleached, hairless man taps two spoons.
        search: The owl coughed him up alive, and he says that a swallowed person lasts six turns. Clearing the bell takes a turn. While it rings, the owl is helpless anywhere in the keep.
      - name: The Perch
        at: 17,0
        size: 5x5
        shape: round
        features: [pillars]
        look: A beam rests across pillars. The haystack on top turns a white face toward you.
        search: This is the owl. The helm (500 gp) is in the newest pellet, still wet, below her.

  - name: Paper Keep
    walls: timber
    cast: [ink-fed hornet]
    closer: Whoever is stung by one of the twenty hornets (AC 6 [13], HD 1*, hp 4, sting d4, Mv 30 fly 150, Ml 9) saves or is paralyzed overnight. Flame on a wall burns the keep in three turns, with captives and spells.
    way-in: A flight hole, ten feet up, opens on 1. Rain has softened a dark patch of the south wall, where a knife cuts silently into 3.
    passages: [west-1, 1-2, 1-3, 2-5, 3-4, 2-4, 4-6, south-3 narrow]
    nook: 3
    rooms:
      - name: Pulp Porch
        at: 0,0
        size: 5x4
        shape: hexagon
        features: [rubble]
        look: Wet leaves have blown over chewed book covers and rubble. An iron pot lies among them.
        search: The leaves make three potfuls of smoke. Each stupefies the hornets in one room for an hour.
      - name: Fanning Gallery
        at: 6,0
        size: 5x4
        shape: hexagon
        features: [pit]
        look: Four hornets stand around a pit, roaring with their wings. A gale blows into the walls.
        search: They fight only if touched. Smoke made here is blown through the whole keep.
      - name: Mixed Wall
        at: 0,5
        size: 5x4
        shape: hexagon
        look: Scraps of a hundred books run together on the walls. Some lines glow.
        search: "Each reader casts one patched spell, once only. Roll d4: invisible for a turn; floats for a turn; takes d6 from frost; speaks with insects for a day."
      - name: Great Comb
        at: 6,5
        size: 9x4
        shape: hexagon
        features: [shelves]
        look: Cells rise like shelves, each with a pale head turning in it. Ten hornets crawl over them.
        search: They ignore anyone who brings meat. A tickled grub gives a drop of syrup that ends paralysis.
      - name: Paper Wizard
        at: 12,0
        size: 5x3
        shape: hexagon
        features: [table]
        look: A gray paper man sits at a table, copied down to his look of alarm.
        search: He answers three questions, in a rustle. Inside him are the wizard’s bones, and a 220 gp ring.
      - name: Queen’s Cell
        at: 16,4
        size: 6x5
        shape: hexagon
        features: [nest]
        look: Six hornets tend a vast queen on her nest. Four men are pasted up beside a wall of silver script.
        search: That wall is the prize sheet (600 gp), and takes a turn to cut free. Its spells are sleep, levitate and remove curse. The queen cannot fight. The men are woodcutters, alive but paralyzed.

  - name: Firebreak
    walls: masonry
    closer: The fire (AC 5 [14], HD 1*, hp 4, burn d6, Mv 120, Ml 10) gains 1 HD for each torch, shaft or cloak that it eats. Any metal pot traps it. It lies in 6.
    way-in: The iron gate of 1 lifts with a Strength check, under the words LEAVE ALL WOOD HERE. A water conduit leads to 3, and soaks whoever crawls it. The steel doors are not locked.
    passages: [south-1 bars, 1-2 steel, 2-3, 1-4, 2-5 steel, 5-6, west-3 narrow]
    nook: 3
    rooms:
      - name: Wardens’ Lobby
        at: 7,5
        size: 5x3
        features: [rack, pool]
        look: Cowhide suits hang on an iron rack, by a pool. Far off, a child’s voice begs for one stick.
        search: There are four suits. A soaking makes one proof against the fire for six turns.
      - name: The Lure
        at: 5,0
        size: 9x4
        features: [bones]
        look: A trail of ash crosses the yard, and ends at black bones in a runner’s pose.
        search: This warden led the fire in. Her medal gives +2 to saves against fire to whoever buries her.
      - name: Hose Tower
        at: 0,0
        size: 4x8
        shape: octagon
        features: [machine, well]
        look: An iron machine stands over a well, with a leather hose. Its wooden handle is gone.
        search: With a sword for a handle, two people can send water to any room, doing 2d6 a round to fire. The hose bursts after four rounds.
      - name: Iron Kitchen
        at: 13,5
        size: 5x3
        features: [cauldron, hearth]
        look: A lidded cauldron sits in a swept hearth. Even the stools are iron.
        search: The cauldron takes two to carry. One candle was overlooked, up the chimney, and the fire would leap into any pot to get it.
      - name: Seed Vault
        at: 15,0
        size: 3x3
        look: Something rattles in a jar, under a loose slab marked AFTERWARD.
        search: It holds the burned forest’s last pine cones, worth 100 gp. If the jar is opened, the fire comes in two rounds, and gains 4 HD by eating them.
      - name: Paymaster’s Vault
        at: 19,0
        size: 3x8
        shape: octagon
        features: [chest]
        look: A flame the size of a cat lies on an iron chest of smoking coins, and offers them for one torch.
        search: Quenched, the fire leaves the prize coal, which lights anything, forever. The coins hide embers that no water reaches. Each 400 gp taken makes them flare for 2d6 on all here, suited or not (save for half).

  - name: Marten’s Hold
    walls: masonry
    cast: [noose robber]
    closer: The robbers (AC 7 [12], HD 1, hp 4, sword d6, Mv 120, Ml 7) dread their own mantraps (d8). In each room, a walker hits one on 1 in 6, unless probing. The noose is in 6.
    way-in: The gate of 1 stands open. A ladder in a dead pine reaches a rope to the window of 2. Ropes cross every room overhead; anyone struck while on them saves or falls on a trap. Room 6 is the tower top.
    passages: [west-1, 1-2, 1-3 door, 2-4 door, 3-4 door, 4-5 door, 6-4 stairs, north-2 narrow]
    nook: 0
    rooms:
      - name: Leafy Gatehall
        at: 0,0
        size: 4x8
        features: [bones]
        look: Leaves cover the floor. Leg bones stand upright here and there, in boots.
        search: Each leg stands in a sprung mantrap.
      - name: Rope Store
        at: 5,0
        size: 4x3
        features: [rack]
        look: Red and white ropes hang on a rack. Six people sleep among them, slung like hams.
        search: The six robbers can be tied in their slings with a Dexterity check. The white ropes are cut half through, and break if climbed.
      - name: Trapsmith’s Shop
        at: 5,5
        size: 4x3
        features: [forge]
        look: A man with two wooden legs is filing steel teeth at a forge.
        search: For a promise to carry him out, he reveals that every trap lies under an oak leaf.
      - name: Hanging Mess
        at: 10,0
        size: 4x8
        features: [table]
        look: A table hangs from the rafters on chains. Eight diners sit on its edge, with their boots dangling.
        search: The mantraps lie thickest under the table. These robbers surrender to anyone who reaches the winch that lowers it, by the stair.
      - name: Ransom Cage
        at: 15,5
        size: 4x3
        features: [cage]
        look: A merchant and a groom share a wicker cage. One robber sits on top.
        search: The merchant pays 100 gp for rescue. The groom is a spy, and whistles at the worst moment.
      - name: Queen’s Hammock
        at: 16,0
        size: 5x4
        shape: octagon
        features: [web]
        look: A small woman lies in a hammock, in a web of ropes, playing with a silk cord. Three robbers squat nearby.
        search: "She is the queen (AC 5 [14], HD 4, hp 17, sword d8, Mv 150, Ml 9). The cord is the prize noose, and knots itself: her target saves or dangles, unable to fight, until cut down. Cutting down the hammock spills 1,100 gp, which spring every trap here."

  - name: The Gorged God
    walls: rock
    closer: The tick fills 5, and its nine priests are too bloodless to fight. The prize bead is inside the tick.
    way-in: Deer trails lead down a ramp to 1. A chute in the bracken, where dry hides are thrown out, reaches 4. The dome covers 5.
    passages: [east-1 stairs, 1-2 bars, 1-3 door, 2-5 double, 3-2 door, 5-4 door, 2-6 locked, west-4 narrow]
    nook: 4
    rooms:
      - name: No Lard
        at: 18,0
        size: 3x9
        features: [barrels]
        look: Barrels stand under a painted pig, crossed out. A notice offers a free bed to the healthy.
        search: The barrels hold plenty of confiscated lard. The key to 6 hangs behind them.
      - name: Holy Stockyard
        at: 12,3
        size: 5x3
        features: [cage]
        look: Twenty hobbled deer stand in a cage, wearing garlands. So does one peddler.
        search: "He is the tick’s next meal, and gives his 40 gp pack for rescue. Loosed deer stampede: all in the way save or take d6."
      - name: Fattening Room
        at: 13,7
        size: 4x2
        features: [table]
        look: A table is spread with liver, beets and cloudy red wine.
        search: Whoever drinks the wine saves or sleeps for an hour. A chart shows the breathing holes in the tick’s sides, marked NEVER GREASE.
      - name: Chapel of the Bite
        at: 0,3
        size: 3x3
        features: [statue]
        look: A statue of an antlered god twists to scratch his back. A ruby is set between his shoulders.
        search: Scratching the spot heals d6 hp, once each. Whoever takes the ruby (250 gp) itches, for −1 to hit, until it is sold.
      - name: The Sanctuary
        at: 4,1
        size: 7x7
        shape: round
        features: [altar]
        look: The gray ceiling is breathing. A tiny head hangs from it, over an altar made up as a bed. Nine priests lie about.
        search: The tick (AC 4 [15], HD 7*, hp 33, drain d8, Mv 10, Ml 12) reaches twenty feet from the altar. Smeared with lard, it chokes and spits out the red bead, which raises one person under ten days dead, who loses 2 Constitution forever. Smearing takes three rounds, while priests grab ankles. Killing the tick bursts the bead.
      - name: Doubter’s Cell
        at: 13,0
        size: 4x2
        look: A ruddy man sits in chains, with a bacon rind in his fist.
        search: He was the cook, and knows that lard chokes the tick. Freed, he helps smear, and then begs to bury the bead in the forest.

  - name: Fernseed Priory
    walls: stone
    closer: Seven monks (AC 5 [14], HD 1*, hp 4, knife d4, Mv 120, Ml 6) wear the seed in their sandals, and stab at +4 while unseen. One who is floured or loses a sandal shows, and cowers.
    way-in: The west door of 1 opens by itself. A path of trodden ferns leads to a hidden hatch in 4.
    passages: [west-1 door, 1-2, 2-3 door, 3-4 door, 4-5 door, 2-6 locked, south-4 secret]
    nook: 0
    rooms:
      - name: Porch of Whispers
        at: 0,0
        size: 3x3
        features: [pews]
        look: There is a dent in the cushion of a pew. As you watch, it fills out.
        search: One monk now follows the party, cutting a strap or purse each turn.
      - name: High Altar
        at: 4,0
        size: 11x4
        shape: chancel
        facing: east
        features: [altar]
        look: Far up the ferny nave, a silver box stands on an altar. A censer swings in the air, and two voices chant filth.
        search: The box is the prize pyx, with six pinches. Each, in a shoe, works for a day. If alarmed, one of the two monks runs to 3 with the box bobbing in plain sight.
      - name: Floating Spoons
        at: 9,5
        size: 6x3
        features: [table]
        look: Spoons rise and dip along a table. They are laid down, and the knives are picked up.
        search: Flung soup shows these three monks for d4 rounds. The key to 6 hangs on a nail.
      - name: Nailed Barrels
        at: 4,5
        size: 4x3
        features: [barrels, hearth]
        look: Barrels stand by a cold hearth, with their lids nailed down. White dust leaks from one.
        search: They hold twelve bags of flour. A thrown bag coats all within ten feet. Near a flame it explodes, for d6.
      - name: The Plaything
        at: 0,5
        size: 3x3
        features: [beds]
        look: A woman crouches on a bed, swinging a stick around her. Her hair is cut in patches.
        search: This pilgrim has been kept for a month, and can hear a monk breathe. She points them out for anyone who lets her feel their face.
      - name: Thieves’ Vestry
        at: 16,0
        size: 3x5
        features: [chest, shelves]
        look: Plaits, crutches and children’s shoes fill the shelves. The coins in a chest are pressed into a man’s shape.
        search: The seventh monk is lying on the 1,000 gp. Each trophy’s label says how long its owner cried.

  - name: House of the Fall
    walls: stone
    closer: Anyone wearing holly or pine sheds nothing. The first leaf is in 6, with the keeper.
    way-in: A path of buttons crunches between the columns to 1. Allow a turn for each room, and another for each search.
    passages: [south-1, 1-2, 2-3 door, 1-4 door, 4-5, 2-6 double]
    nook: 3
    rooms:
      - name: Holly Porch
        at: 8,5
        size: 5x3
        features: [pillars]
        look: Yellow leaves blow between pillars. Oak wreaths hang on one, and a glossy holly bush grows by another.
        search: The wreaths are bare in a round. The bush has one good sprig for each visitor, and no spares.
      - name: Nave of Leavings
        at: 7,0
        size: 7x4
        features: [rubble]
        look: Buckles, hair, teeth and armor lie in drifts, like rubble.
        search: "Each turn of sorting finds one thing: a youth’s sword, then plate without straps, then 60 gp in gold teeth. Wading tears off a visitor’s holly on 2 in 6."
      - name: The Bare Hermit
        at: 3,0
        size: 3x3
        shape: round
        look: A hairless, toothless man sits on the floor, entirely happy.
        search: He has shed even his name. He says that the keeper must stop to rake any heap that is kicked over.
      - name: Swallows’ Vestry
        at: 4,5
        size: 3x3
        features: [nest]
        look: Hundreds of swallows crowd a mud nest, asking whether it is time.
        search: Told that it is time to leave, they pour out, tearing off each sprig on 3 in 6. One stays with the speaker, and always knows the way south.
      - name: Winter’s Door
        at: 0,5
        size: 3x3
        features: [statue]
        look: A hooded statue stands with one foot forward. A pine wreath binds her ankle, and frost spreads from her toes.
        search: The keeper cannot snatch this wreath from a wearer. If it is taken, she finishes her step, and snow does d4 a turn to all in the temple until it is put back.
      - name: Autumn’s Sanctuary
        at: 15,0
        size: 7x7
        shape: octagon
        features: [altar, pillars]
        look: One brown leaf turns in the air above an altar. A man of twigs rakes gold into heaps among the pillars.
        search: This keeper (AC 6 [13], HD 4, hp 18, rake d8, Mv 90, Ml 10) snatches a sprig of holly or pine instead of doing damage. The prize leaf is twelve feet up, and its touch makes one curse drop away, once. Each 500 gp takes a turn to gather, and the gatherer sheds 1 hp forever, holly or not.

  - name: Green Choir
    walls: stone
    closer: The faces are in every room. Anyone who speaks, yells or casts a spell with an uncovered mouth saves or swallows an acorn. The knife is in 5.
    way-in: Push through oak leaves to the door of 1, or climb a flinching bough to the window of 6.
    passages: [south-1 door, 1-3, 3-2, 3-4 door, 3-5, 5-6 door, east-6 narrow]
    nook: 4
    rooms:
      - name: Porch of Faces
        at: 4,6
        size: 3x2
        features: [pews]
        look: Stone faces with bulging cheeks stare from every corner. A beekeeper’s veil lies on a pew.
        search: The veil, or any cloth over the mouth, stops an acorn.
      - name: Swine Bell
        at: 0,1
        size: 3x3
        shape: octagon
        features: [bell]
        look: A bell hangs low in the tower, engraved I CALL THE SWINE TO MAST.
        search: Ringing brings d6 wild pigs (AC 7 [12], HD 1, hp 5, tusks d4, Mv 150, Ml 6) in a turn. The faces then spit only at the pigs for an hour.
      - name: The Choir
        at: 4,0
        size: 8x5
        features: [pews]
        look: Thirty people stand rooted in the pews, with boughs pouring from their mouths. A dog lies at one woman’s feet.
        search: They blink once for yes, and know every danger. Cutting them free kills them, unless done with the cantor’s knife. Their purses hold 110 gp, and they watch who takes it.
      - name: Mummers’ Press
        at: 8,6
        size: 4x2
        features: [chest]
        look: "A chest is heaped with masks: a fox, a gilt sun and a smiling girl."
        search: The sun mask is worth 190 gp. The girl’s mask rattles, for an acorn is lodged behind its lips, and a careless wearer swallows it.
      - name: Cantor’s Lectern
        at: 13,0
        size: 7x5
        shape: apse
        facing: east
        features: [dais]
        look: An oak in a rotted surplice stands on a dais, beating time. A silver knife lies on his lectern.
        search: This cantor (AC 5 [14], HD 4, hp 17, boughs d8, Mv 0, Ml 12) reaches twenty feet. His hit tears off a mask, and the victim saves or yells. He stops to conduct anyone who hums. The knife (300 gp) cuts out seedlings harmlessly, and frees one chorister a turn.
      - name: Silent Brother
        at: 14,6
        size: 4x2
        features: [beds]
        look: An old monk sits on a bed, with a finger to his lips.
        search: His vow of silence saved him. He writes on a slate that the cantor cannot resist a hummed tune.

  - name: Taproot Shaft
    walls: mine
    closer: The dragon lies in 6, with the sap. A vile enough insult sends him raging up through 5 and 3 to the shaft, to die in the sun.
    way-in: Ladders go down the shaft to 1, under the eye of the eagle on the headframe. Sun falls there from midmorning to midafternoon.
    passages: [north-1 stairs, 1-2 door, 1-3, 3-4 narrow, 3-5 stairs, 5-6, 2-5 stairs]
    nook: 2
    rooms:
      - name: Shaft Foot
        at: 6,0
        size: 3x3
        shape: round
        features: [cart]
        look: A squirrel sits on an ore cart in a spot of daylight, getting its breath back.
        search: It carries insults between the eagle and the dragon, and takes any message as the eagle’s. It has tried every common insult, and needs something personal.
      - name: Reflector Store
        at: 1,0
        size: 4x3
        features: [shelves]
        look: Shelves hold four big tin reflectors. A chalk diagram shows a sunbeam turning corners.
        search: With a person holding each, the reflectors carry sunlight to 6. It does d8 a round to the dragon, who attacks the nearest holder.
      - name: Parting of Roots
        at: 10,0
        size: 6x3
        shape: ragged
        features: [web]
        look: Roots fan across the roof like a web, tagged with the names of woods. Many hang dead.
        search: Hold a live one, and see all that passes under its trees. A dead one falls when touched, for d6.
      - name: Broken Egg
        at: 17,0
        size: 4x3
        shape: ragged
        features: [nest]
        look: A nest of pit props holds a leathery eggshell, and two tiny, shriveled wings.
        search: The dragon’s mother took him for a worm, bit off his wings, and left. Any insult about this is vile enough.
      - name: Last Shift
        at: 1,5
        size: 13x3
        features: [bones, rails]
        look: Bones lie along the rails, behind a sagging oak barricade. A long tooth is stuck in it.
        search: "The tooth makes a dagger +1. Drawing it drops the beams: save or take d6. The foreman’s diary says that the dragon weeps over something in 4."
      - name: The Taproot
        at: 15,4
        size: 7x5
        shape: ragged
        features: [pillars]
        look: A root like a cathedral pillar is half chewed through. A pale dragon lies around it, on sticky gold.
        search: The dragon (AC 2 [17], HD 8, hp 36, bite 3d6, Mv 90, Ml 10) chats, but bites whoever touches the sap or his 800 gp. Sap has put out his fiery breath. It fills only three flasks, a turn each, and a flask revives an orchard.

  - name: Downpull
    walls: mine
    cast: [winch goblin]
    closer: The twenty goblins (AC 7 [12], HD 1−1, hp 3, hatchet d6, Mv 90, Ml 7) flee daylight. Their foreman has the rod, in 6.
    way-in: Climb down the treadwheel’s chain to the door of 1, or down through the crown of the sunken oak to 2.
    passages: [west-1 door, 1-2, 2-3, 5-4 narrow, 2-5, 5-6, 3-6, north-2 narrow]
    nook: 3
    rooms:
      - name: Sacking Porch
        at: 0,1
        size: 3x3
        features: [rack]
        look: Broad hats fill a rack, under a painting of the sun with fangs. Two goblins stand guard with their eyes shut.
        search: Anyone in a hat passes for a timber dealer. Propping the door open by day makes the guards flee.
      - name: Indoor Forest
        at: 4,0
        size: 9x5
        shape: ragged
        features: [pillars]
        look: Whole oaks stand like pillars. Birds sing in the dark, and eight goblins clamber overhead.
        search: The goblins drop branches on intruders (d4), but stop to hear anyone explain rain.
      - name: Things from Trees
        at: 14,1
        size: 3x3
        features: [shelves]
        look: Shelves hold a swing, a kite, a beehive and a hanged man, all labeled FRUIT.
        search: The hive, if thrown, scatters any group for a turn. No goblin will go near the kite, which has touched the sky.
      - name: The Tree House
        at: 1,6
        size: 7x3
        shape: ragged
        features: [chest]
        look: A wooden house creaks in a broken beech. Inside are a chest, and a woman with a drawn bow.
        search: The outlaw (AC 7 [12], HD 3, hp 9, bow d6, Mv 120, Ml 8) gives half her 900 gp for water and a way out. A third person inside brings the house down, for d6.
      - name: Saw Pit
        at: 9,6
        size: 7x3
        features: [pit]
        look: Three goblins argue over a crooked door, beside a pit of sawdust.
        search: They pay 30 gp for one carpentry lesson, and grumble that one peg holds the winch in 6.
      - name: The Great Winch
        at: 18,0
        size: 4x9
        features: [machine]
        look: A chain runs from a groaning machine to an oak, bent like a bow. Seven goblins tend it, one with a rod.
        search: The foreman’s rod tells what lies directly above or below. Two blows knock out the winch’s peg, and the oak springs up, tearing the roof open to the sky. Everyone here then saves or takes d6.

  - name: The Nether Wood
    walls: mine
    closer: Glowing rotten wood gives light enough to see by, and wakes nothing. A lantern left behind draws all growth toward it. The cone is in 6.
    way-in: The upper tunnel, beside a rotten stump that glows, leads to 1. The lower one is knee-deep in water, and leads to 3.
    passages: [west-1, west-3, 1-2, 2-4 stairs, 3-4, 2-5 narrow, 4-6 narrow]
    nook: 2
    rooms:
      - name: Lamp Check
        at: 0,0
        size: 3x3
        features: [rack]
        look: Lamps hang on a rack, each crushed in a fist of white stems. Chalk above says DARK.
        search: One lantern is whole. A basket of glowing wood lights ten feet.
      - name: The Breakthrough
        at: 4,0
        size: 8x3
        features: [cart, rails]
        look: A cart with a lamp stands on rails. Beyond it a miner hangs on the wall, with stems through him, and asks for news of his wife.
        search: For any news, true or invented, he describes every danger here. Shoved off with its lamp lit, the cart draws all growth for three turns. Its coal hides 120 gp.
      - name: Black Mere
        at: 0,5
        size: 6x4
        shape: cave
        features: [pool]
        look: Bubbles rise in a warm pool. The air smells of bad eggs.
        search: A flame here explodes, for 2d6. Six shells of fool’s gold on the bottom are worth 15 gp each.
      - name: Horsetail Hall
        at: 7,5
        size: 8x4
        shape: cave
        features: [pillars]
        look: Jointed stems stand like pillars, as close as a crowd. An arm sticks out, holding a purse.
        search: "The purse holds 65 gp. Crossing between the stems takes a turn, and plate must come off. Cutting a path drops the tops: save or take d6."
      - name: Sun Shrine
        at: 13,0
        size: 5x4
        shape: cave
        features: [circle]
        look: Pale trees bow in a circle around a yellow pebble.
        search: This amber (100 gp) is all that they remember of the sun. They flog a thief for d6 a round, but give it up for one round of real flame.
      - name: Deepest Grove
        at: 16,4
        size: 6x5
        shape: cave
        features: [bones]
        look: Scaly trunks rise out of sight. A miner’s bones hang among them, with something black in the ribs.
        search: That is the cone (800 gp), fifteen feet up. In sunlight it sprouts, and covers an acre in an hour. Stems work the skeleton (AC 6 [13], HD 3, hp 14, pick d8, Mv 0, Ml 12), which swings at climbers, but turns to reach for any flame.

  - name: Heartwood Adit
    walls: timber
    closer: On its second hit, the tongue (AC 6 [13], HD 4, hp 18, barbs d8, Mv 120, Ml 7) drags a victim out to be eaten. Each round of fighting counts as a knock on 2 in 6.
    way-in: The adit is sawn through the bark to 1. A rope down a round hole on top reaches 3. The miners are all dead or fled.
    passages: [west-1, 1-2, 2-3, 2-4, 3-5 door, 4-6, 5-6 door, north-3 narrow]
    nook: 5
    rooms:
      - name: Soft Shoes
        at: 0,2
        size: 3x3
        features: [shelves]
        look: Felt slippers fill the shelves, with a tin plate and a leaky bucket. The hammers are locked in a padded box.
        search: A bucketful, dripping on the plate, decoys the tongue to that room for six turns.
      - name: The Knocker
        at: 4,0
        size: 3x7
        features: [bones]
        look: A miner’s bones sit by the wall, with one knuckle raised an inch from the wood.
        search: His ghost follows the party, and knocks once in each room to warn of danger. Explaining the harm, or padding the finger, lays him to rest.
      - name: The Peephole
        at: 8,0
        size: 4x3
        shape: round
        features: [rubble]
        look: Splinters lie like rubble under a round hole. The daylight goes out, and an eye as wide as a shield looks in.
        search: For d4 rounds, the tongue strikes at anyone who moves. A red feather in the heap is worth 130 gp.
      - name: Stacking Floor
        at: 8,4
        size: 9x3
        features: [crates]
        look: Red planks lean in open crates, up to the roof. One is teetering.
        search: Here are ten loads, worth 60 gp each (600 gp in all). Lifting one takes a Dexterity check, or a plank falls with a knock. Wrapping it first in fleece from 5 is safe.
      - name: Old Sawyer’s Home
        at: 13,0
        size: 4x3
        features: [beds]
        look: A bed hangs on ropes. Fleece covers the walls, and even the spoon is wrapped in wool.
        search: No sound leaves this room. A diary explains the bucket in 1. A water cask is still full.
      - name: The Core
        at: 18,0
        size: 4x7
        shape: octagon
        features: [pillars]
        look: One crimson pillar runs from floor to roof, and its scent stops you short. A saw is stuck in it.
        search: Three turns of sawing free the prize billet, which cures plague when burned. It drops with a loud knock, unless someone is holding it.

  - name: Linden Hole
    walls: cave
    closer: The worm waits in 6. In its game, a cloak, a shirt, armor or a pair of boots counts as one garment.
    way-in: The largest arch among the roots, hung with wilted garlands, leads to 1.
    passages: [west-1, 1-2, 2-3, 3-4, 4-5, 5-6, 3-5 narrow]
    nook: 2
    rooms:
      - name: Brides’ Landing
        at: 0,0
        size: 5x3
        shape: cave
        features: [pool]
        look: Wreaths and a shawl float in a pool. Girls have scratched their names above it.
        search: One added, “He sheds a skin for each garment. He has nine. I stopped at seven, and ran.”
      - name: Trousseau Cave
        at: 6,0
        size: 5x3
        shape: cave
        features: [chest]
        look: Moldy dowry chests line the wall. One is moving slightly.
        search: They hold four linen shifts. In the moving one are a pearled veil (100 gp) and a snake (AC 7 [12], HD 1, hp 4, bite d4, Mv 90, Ml 7).
      - name: Table for Two
        at: 12,0
        size: 5x4
        shape: cave
        features: [table, bones]
        look: A table is laid for two. Small bones are stacked under one chair, with eleven slippers.
        search: The wine heals d4 hp once, but the drinker saves or throws off d4 garments from the heat.
      - name: Gallery of Skins
        at: 18,0
        size: 4x7
        shape: cave
        features: [stalagmites]
        look: Cast skins hang on the stalagmites in order of size, brushed and oiled.
        search: The worm hears every remark made here. It spares a flatterer its first bite, and attacks a mocker on sight.
      - name: Milk and Lye
        at: 11,5
        size: 6x4
        shape: cave
        features: [cauldron, barrels]
        look: An old woman waits by a cauldron of lye and a barrel of milk.
        search: This midwife threw the worm, a queen’s firstborn, out of a window. Once it is skinless, scrubbing it with lye and milk leaves the prince unscarred, and he gives up his gold.
      - name: Bridal Chamber
        at: 1,4
        size: 9x5
        shape: cave
        features: [dais]
        look: A crested serpent lies coiled on a dais of coins. It bows, and asks whether you would care to take off your cloak.
        search: The worm (AC 0 [19], HD 6, hp 26, bite 2d6, Mv 90, Ml 9) plays with one guest only, allows no lending once the game starts, and bites a guest who runs out of garments first. It is 1 easier to hit for each skin shed. The ninth takes three rounds to peel off, while the worm bites. Skinless, it becomes a prince. The ninth skin makes leather armor +2.

  - name: Graybeard’s Sett
    walls: cave
    closer: The badger (AC 4 [15], HD 5, hp 24, bite d10, Mv 90, Ml 10) holds on, doing damage every round, until a stick is snapped. Each dusk he airs his shrouds outdoors, leaving 6 unguarded for an hour.
    way-in: A ramp of trodden sand leads to 1. A hole under a leaning headstone drops into 2. The badger goes out through 3 and 1.
    passages: [south-1, 1-2, 1-3, 2-4, 4-5 narrow, 3-6, 5-6, north-2 narrow]
    nook: 2
    rooms:
      - name: Spoil Heap
        at: 1,5
        size: 5x4
        shape: cave
        features: [rubble]
        look: Coffin handles lie in the rubble, by a bundle of dry sticks.
        search: "A note says: SNAP ONE. HE LETS GO."
      - name: Under the Graves
        at: 0,0
        size: 7x4
        shape: cave
        features: [coffins]
        look: Coffins stick out of the walls, and feet dangle from the roof. Sand trickles down.
        search: "Four are whole, with 20 gp each. Opening one brings down sand on 2 in 6: save or be buried, taking d4 a round until dug out."
      - name: Worm Larder
        at: 7,5
        size: 6x4
        shape: cave
        features: [pit]
        look: A pit seethes with earthworms as thick as ropes.
        search: A thrown worm occupies the badger for d4 rounds. A chalice (80 gp) is sinking among them, and whoever climbs in needs help to get out.
      - name: Bishop’s Vault
        at: 9,0
        size: 4x3
        features: [tomb]
        look: A skeleton in a miter sits on a broken tomb, hugging its ribs.
        search: The bishop (AC 7 [12], HD 3, hp 12, fist d6, Mv 60, Ml 12) is cold. For a blanket, he lets the party keep his stolen crozier, and tells what happens at dusk. If refused, he takes a cloak by force.
      - name: Fox’s Lodging
        at: 15,0
        size: 5x3
        shape: cave
        features: [bones]
        look: A very old vixen lies among chicken bones, and asks what you have brought.
        search: For three days’ food she fouls the badger’s bed, and he takes it out to air at once. She then sells him news of the party. A lost terrier cowers behind her.
      - name: The Great Bed
        at: 14,4
        size: 8x5
        shape: cave
        features: [nest]
        look: A huge badger lies in a nest of shrouds, chewing a bishop’s staff. Gold glints under him.
        search: The staff is the prize crozier (450 gp). Gathering the gold takes four turns, and each turn the clinking brings him back on 3 in 6.

  - name: Hollowback Hall
    walls: cave
    cast: [hollow dancer, heartless woodsman]
    closer: "Nine hosts (AC 6 [13], HD 2*, hp 9, nails d6, Mv 120, Ml 8) attack anyone who mentions their backs. For a cloak, tactfully offered, each grants one favor, once: 80 gp or a stolen heart."
    way-in: Stoop in at the low door of 1, and be welcomed. A rotten fir stump behind the hill hides a passage to 5.
    passages: [south-1 door, 1-2, 1-3, 3-4 door, 2-5, 3-6, 5-6 narrow, north-5 secret]
    nook: 5
    rooms:
      - name: Mossy Coats
        at: 7,6
        size: 4x3
        shape: ragged
        features: [rack]
        look: Mossy coats hang on a rack. A woodsman takes yours, without a flicker of interest.
        search: He answers anything truly, since he does not care. Three cloaks here are fit to cover a host’s back.
      - name: Servants’ Bench
        at: 1,5
        size: 5x4
        shape: ragged
        features: [pews]
        look: Five woodsmen stare ahead from a pew, with unopened letters at their feet.
        search: These five and the woodsman in 1 (AC 7 [12], HD 1, hp 5, ax d6, Mv 120, Ml 12) fight if a host orders it. Read a wife’s letter aloud in 6, and her husband’s heart pounds.
      - name: Inward Dance
        at: 12,4
        size: 5x5
        shape: round
        features: [circle]
        look: Three beauties dance around a circle, always facing inward. They hold out their hands.
        search: Refusing needs a graceful excuse. A guest who dances saves, or joins the servants and loses their heart to 6. The first three who save get 60 gp rings.
      - name: Tiring Room
        at: 18,5
        size: 3x3
        shape: ragged
        features: [shelves]
        look: Shelves hold bark, glue and paint. Two hosts stand back to back, with their eyes shut.
        search: They are pretending to be whole, and attack if they know that they were seen. A cough outside gives them time to part.
      - name: Moss Garden
        at: 1,0
        size: 5x3
        shape: cave
        features: [mushrooms]
        look: Mushrooms ring a patch of warm red moss, set with things like walnuts.
        search: These are hearts that wore out, after ten years. Holding one gives its dearest memory.
      - name: The High Table
        at: 8,0
        size: 9x3
        shape: ragged
        features: [table]
        look: Four lovely people sit along a table, with their backs to the wall. Hearts are beating somewhere.
        search: These hosts keep all six hearts in their backs. Any one is the prize, and its owner must swallow it. A letter from 2 shows whose it is. A blow from behind bursts a heart on 2 in 6.

  - name: Burl’s Cellar
    walls: cave
    closer: Girdling the bark of the troll (AC 4 [15], HD 6, hp 29, 2 fists d8, Mv 120, Ml 9) by day kills him, but each turn he drops a bough on the cutter (save or take 2d6). At dusk he comes in, and visits 2, 4, 6 and 5, a turn in each. The bowl is in 6.
    way-in: The cave mouth, among twelve oaks, leads to 1. A way out can be dug from 3.
    passages: [east-1, 1-2, 2-3 narrow, 2-4, 2-5, 4-6, 5-6]
    nook: 0
    rooms:
      - name: Root Door
        at: 18,5
        size: 4x4
        shape: cave
        features: [bones]
        look: Thick roots frame the way in. Bones lie just inside, with their fingers worn down.
        search: The troll’s roots shut visitors in until dusk, and only they heal when cut. Through the gaps, birds can be seen in every oak but his.
      - name: Troll’s Kitchen
        at: 11,2
        size: 6x7
        shape: cave
        features: [cauldron]
        look: A huge cauldron stands among onions. Axes hang twelve feet up, like trophies.
        search: One ax is +1, and girdles a tree in one turn, not three. The cold stew would hide two people from the troll’s nose.
      - name: Jays’ Larder
        at: 17,0
        size: 5x3
        shape: cave
        features: [rubble]
        look: A jay pops out of a chink above a slope of rubble, and screams.
        search: Three turns of digging let unarmored people out among the oaks. At the first cut, the troll offers his gold, and then his bowl. He breaks his word at dusk.
      - name: Bed of Leaves
        at: 5,0
        size: 5x4
        shape: cave
        features: [nest]
        look: Strips of shed bark lie around a vast nest of leaves.
        search: Anyone tied up in the bark passes for the troll’s sapling, until they speak. Whoever lies down saves or sleeps until dusk.
      - name: Coin Towers
        at: 5,5
        size: 5x4
        shape: cave
        features: [stalagmites]
        look: Little towers of coins stand on the stalagmites, with threads of root among them.
        search: The 1,200 gp take four turns to gather. Each turn, roots lash a thief on 2 in 6, for d4. The troll must stop a turn to recount any mess.
      - name: The Pen
        at: 0,1
        size: 4x8
        shape: cave
        features: [cage]
        look: Five plump captives sit in a cage of living roots, by a knobbly bowl and a sack of acorns.
        search: The prize bowl turns acorns into bread for twenty a day. The cage takes two turns to chop. A forester’s wife inside knows that cutting a ring of the troll’s bark by day would kill him.

  - name: Crumbling Cottage
    walls: timber
    closer: The witch (AC 5 [14], HD 5*, hp 22, ladle d8, Mv 90, Ml 9) is nearly blind, and has −4 to hit the silent. Thrown water does her 2d6 a pail. She and her eye are in 6.
    way-in: The candy door opens on 1, and children have eaten a hole through the back wall of 2. Rooms 3 to 6 are the cellars.
    passages: [west-1 door, 1-2 door, 1-3 stairs, 3-4 door, 3-5 door, 4-6 door, 5-6 door, north-2 narrow]
    nook: 2
    rooms:
      - name: Sweet Parlor
        at: 0,4
        size: 5x3
        features: [table]
        look: A table is heaped with warm cakes. A full pail stands under a drip, and the floor has melted where it splashed.
        search: An eater who fails the save obeys the witch until they have fasted a day. A licorice cat offers to mew and mislead the witch, for a dry home.
      - name: Cutter Room
        at: 0,0
        size: 5x3
        features: [rack]
        look: Child-shaped cutters hang on a rack, each with a name. A sheet of dough is breathing.
        search: There is dough for three. Each shape gets up, runs errands for a day, and asks to go home.
      - name: Fattening Cellar
        at: 7,0
        size: 5x7
        features: [cage]
        look: Two stout children sit in a barley-sugar cage. The girl holds out a chicken bone.
        search: Water melts the bars. The boy obeys the witch, and screams for her unless gagged. She comes in d4 rounds. The children’s parents, a mile off, pay 60 gp.
      - name: Treacle Well
        at: 13,0
        size: 3x3
        shape: octagon
        features: [well]
        look: A well brims with treacle. Beside it, a wet rope runs down through a grating. Three pails hang here.
        search: The grating covers water, and takes a turn to chip free of toffee. Spilled treacle holds anyone for d4 rounds.
      - name: Spice Closet
        at: 13,4
        size: 3x3
        features: [crates]
        look: Crates of ginger and cloves make your eyes water.
        search: The spices are worth 160 gp. A thrown handful deafens the witch with sneezing for d4 rounds.
      - name: The Oven
        at: 17,0
        size: 5x7
        features: [hearth, shelves]
        look: A gingerbread woman with no nose is stoking a hearth. From a jar on the shelves, an eye watches you.
        search: The witch hunts by voices. The prize eye sees any child’s hiding place. Pearls worth 1,000 gp lie at the back of the oven, which does d6 until doused.

  - name: Moth Light
    walls: stone
    closer: Killing a moth kills its sleeper. The collector and his case are in 4.
    way-in: The door of 1 is ajar, and thick with moths. The floors are drawn side by side, from the ground up.
    passages: [south-1 door, 1-2 door, 3-1 stairs, 4-3 stairs, 4-5 door, 6-4 stairs]
    nook: 2
    rooms:
      - name: Moth Porch
        at: 0,3
        size: 5x5
        shape: round
        features: [pews]
        look: Moths cover the floor and a pew like fur. Each has a tiny sleeping face on its back.
        search: Crossing without killing any takes a turn, or a light set down to draw them off.
      - name: Killing Jars
        at: 0,0
        size: 5x2
        features: [barrels]
        look: Glass barrels hold crushed laurel. In one, a brown moth is slowing down.
        search: It dies in three rounds. Whoever opens the jar saves or faints for a turn. The moth is the soul of Tib Harbottle, a traveling cook, who dreams of the rescuer, and turns up next day with 200 gp.
      - name: Green Emperor
        at: 7,3
        size: 4x5
        shape: round
        features: [shelves]
        look: "Paints, silk and wire fill the shelves. A book lies open at an empty page, headed The Green Emperor, Seen Once."
        search: Faking that moth takes two turns and a Dexterity check. Shot out on an arrow, it draws the collector off for an hour.
      - name: Collector’s Study
        at: 13,3
        size: 4x5
        shape: round
        features: [table]
        look: A stooped man peers through a lens at a table. Nine splendid moths stir feebly in a case on the wall.
        search: The collector (AC 8 [11], HD 4, hp 13, long pin d6, Mv 90, Ml 7) will follow a rare moth anywhere, even a painted one. If threatened, he holds a moth hostage. Drawing a pin from the prize case wakes its sleeper, and dropping the case kills d4.
      - name: The Dull Specimen
        at: 13,0
        size: 4x2
        look: A gray moth lives under a tumbler, with a saucer of ink. Its footprints spell TAKE ME TO HIM.
        search: It is the collector’s soul, which he found too common to mount. If it touches him, he feels what he has done, and draws every pin.
      - name: Lamp Engine
        at: 19,4
        size: 3x3
        shape: octagon
        features: [machine]
        look: A brass machine turns a white stone among mirrors. Moths come down like snow.
        search: Whoever looks straight at the moonstone (600 gp) saves or sleeps for an hour. Taking it does d6, unless a crowbar jams the gears. Without the stone, all unpinned souls go home.

  - name: Dapple Tower
    walls: stone
    closer: Three cats (AC 4 [15], HD 3*, hp 13, claws d8, Mv 180, Ml 12) ignore weapons, but vanish in darkness or unbroken light. Sling stones smash the lamps (AC 7 [12]).
    way-in: The fretted door opens on 1, the foot of the tower, and the rest are vaults. A dark coal chute drops into 3.
    passages: [west-1 door, 1-2 stairs, 2-3 door, 3-4 door, 2-5, 5-6, 4-5 door, west-3 narrow]
    nook: 4
    rooms:
      - name: Blanket Porch
        at: 0,4
        size: 3x3
        shape: round
        features: [rack]
        look: Black blankets and a tin tray hang on a rack. A pierced lamp throws leafy spots on the floor, and some have claws.
        search: One cat forms in d4 rounds. A blanket thrown over it, or a flash from the tray, wipes it out for a turn.
      - name: Brass Orchard
        at: 5,3
        size: 5x5
        shape: octagon
        features: [pillars]
        look: Brass trees stand like pillars in the dark, with thousands of tinkling leaves.
        search: Any light is broken into dapples here, and brings the cat from 1. Twenty leaves are gold (8 gp each), and ring dull.
      - name: Piercing Bench
        at: 5,0
        size: 5x2
        features: [table]
        look: Tin lampshades on a table are labeled MOUSE and DO NOT.
        search: Over a candle, the first makes a mouse that any cat chases for a turn. The second makes an angry bear (AC 4 [15], HD 5, hp 20, claws 2d6, Mv 120, Ml 12) until the candle is out.
      - name: White Room
        at: 11,0
        size: 4x3
        features: [beds]
        look: Walls, floor and bed glow white, without one shadow.
        search: No cat can enter. The wizard’s diary ends with her fatal plan to run for her lantern under a lace shawl.
      - name: Sun Cistern
        at: 11,4
        size: 3x3
        shape: octagon
        features: [well]
        look: A lidded well leaks gold light around its rim.
        search: Lifting the lid blinds the unwary for a turn. A bottleful, uncorked, fills any room with unbroken light for three rounds. The well fills four bottles.
      - name: The Wizard’s Glade
        at: 16,0
        size: 6x9
        shape: octagon
        features: [bones, chest]
        look: Three lamps turn overhead, and the vault seems a summer wood. Two spotted cats bask by a chest, and by bones that hold a lantern.
        search: The cats last until all three lamps are out. The chest has the 1,200 gp, and the wizard’s bones hold the prize lantern. Its light makes another cat, which obeys the bearer for an hour daily.

  - name: Ringwalk
    walls: stone
    closer: White rings lead outdoors, blue to the witch’s study (6), and red to the bugbear (5). Breaking a ring as he steps through kills him.
    way-in: The rotten door of 1 comes away like cake. The rest are cellars.
    passages: [west-1 door, 1-2 stairs, 2-3 bars, 2-4 door, 4-5 door, 4-6 secret]
    nook: 2
    rooms:
      - name: Three Rings
        at: 0,2
        size: 5x5
        shape: round
        features: [circle, mushrooms]
        look: Mushrooms grow in red, white and blue rings. A sign by the red one reads TREASURE, in big new letters.
        search: A pole poked into the red comes back shorter. The blue has a gap, and does nothing until mended with muck from 2.
      - name: Compost Vault
        at: 7,3
        size: 4x4
        features: [pit]
        look: A pit of black muck steams, beside a sack of salt.
        search: "Muck mends a ring in a turn, and salt kills one for good. Whoever enters the pit saves or takes d4 a round until pulled out."
      - name: Stolen Sleepers
        at: 7,0
        size: 4x2
        features: [cage]
        look: A family in nightclothes huddles behind bars. They ask what country this is.
        search: The bugbear has the key. They know that he needs a whole round to squeeze through a ring. The father will be bait, once his children are out.
      - name: Cottage Doors
        at: 12,4
        size: 4x4
        features: [shelves]
        look: Trays of red toadstools fill the shelves, each labeled with a cottage and its number of children.
        search: Each is twinned with a doorstep d4 days’ walk off. Salting all twelve saves those homes. Blue mold outlines a secret door in the north wall.
      - name: Chopping Block
        at: 17,3
        size: 5x5
        shape: octagon
        features: [circle, table]
        look: A shaggy brute stands by a table, with his cleaver raised over a red circle of toadstools.
        search: The bugbear (AC 5 [14], HD 4, hp 19, cleaver d10, Mv 150, Ml 9) gets a free blow at whoever arrives by ring, and has his back to the door. If anyone flees, he steps through the ring to 1 to cut them off.
      - name: Witch’s Study
        at: 12,0
        size: 5x3
        shape: octagon
        features: [table, circle]
        look: A dead woman sits at a table, by a blue circle of toadstools.
        search: "Her box, the prize, holds spawn enough to grow two linked rings. A drawer holds 800 gp. Her last note reads: The red ring is his. Break it when he is halfway through."
