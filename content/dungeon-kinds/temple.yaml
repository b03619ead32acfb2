format: 1
title: temple
stories:
  - name: The Answered House
    story: Built to pray for rain, without ceasing, in shifts. After two centuries every prayer was granted on the same afternoon.
  - name: The Vacant Throne
    story: Raised for a god to be chosen later. The priests interviewed eleven, and the ten who were refused all knew the address.
  - name: The Split Tabernacle
    story: Built by one faith, which divided over a comma. Each half walled the other in, on the same night.
  - name: The Lullaby Fane
    story: Dug around a sleeping god, to keep it so with endless song. The choir dwindled to one old woman, who caught a cold.
  - name: The Honest Oracle
    story: Built for a prophet who was never wrong. She told the king’s army when to come, and left the day before.
  - name: The Tithe Barrow
    story: Raised to a god who asked a tenth of everything. It was years before the priests learned that he counted fingers, children and days.
  - name: Our Lady of Locks
    story: Built as a sanctuary where no fugitive could be touched. In time every murderer in the province lived there, and they elected the abbess.
  - name: The Morning Office
    story: Built to make the sun rise by daily sacrifice. One day the priests overslept, and it rose anyway; the town came up with torches.
  - name: The Hollow Idol
    story: Built by frauds, with a speaking tube behind the god. One festival it gave an excellent sermon while all of them were at lunch.
  - name: The Outgrown Shrine
    story: Raised over a small, kind god found in a spring. Pilgrims fed it faithfully, and the walls had to be moved four times.
entrances:
  - "Pilgrims’ steps: ninety-nine of them, hollowed by knees, in plain view"
  - "The god’s mouth: a fallen stone face; climb in over the lower teeth"
  - "Offering chute: behind a wayside shrine, slick with ancient butter; it ends at a stair"
  - "Through the dome: it barely clears the turf; drop twenty feet from the skylight to a stair"
  - "The priests’ way: a discreet tunnel from the cellar of a ruined tavern"
  - "The holy spring: duck under the ribbon-hung ledge and swim ten feet to a stair"
  - "Goat gate: low steps with hoofprints, all going in"
  - "The lepers’ squint: a slot behind ivy, passable without armor, then steps"
rooms:
  - name: Foot Washing
    role: entrance
    features: [pool]
    look: A shallow pool spans the floor. Clean footprints lead from it, shining faintly.
    search: Wade barefoot, and for 6 turns you make no sound until shod again. Boots come out squeaking for as long.
  - name: Peace Porch
    role: entrance
    features: [rack]
    look: Weapons rust on a rack, tied with white ribbons. None was collected.
    search: Eight spare ribbons hang ready. A party with every weapon tied gets +2 to reactions; untying takes a round.
  - name: Souvenir Stall
    role: entrance
    features: [table, crates]
    look: A table displays the saint’s only thumb. Crates nearby hold several hundred more.
    search: One thumb is real, and warm; finding it takes 3 turns. Its bearer rerolls one failed save, then it crumbles.
  - name: Two Guardians
    role: entrance
    features: [statue]
    look: Two lion statues bare their teeth. Someone has knitted one a scarf.
    search: "Give the other anything to wear, and both roar at whatever next follows you: it checks morale."
  - name: Foundling Wheel
    role: entrance
    features: [machine]
    look: A turning machine is set in the wall, padded inside, beneath rows of half coins.
    search: Each half is tagged with a baby’s name. One names the local ruler, whose mother would pay 200 gp.
  - name: Money Changers
    role: entrance
    features: [table, rubble]
    look: An overturned table lies in rubble, with a whip of cords on top.
    search: The whip deals d4, and its victim must save or drop all money. It frays after five hits.
  - name: Crutch Porch
    role: entrance
    features: [pillars]
    look: Discarded crutches are lashed to the pillars, with spectacles and one wooden head.
    search: "The crutches were bought wholesale. The head is real: it sees through illusions and says so, if carried facing forward."
  - name: Nave of Ranks
    role: hall
    features: [pews, pillars]
    look: Pews run between pillars, from velvet in front to spikes at the back.
    search: Sit a turn on the spikes, taking 1 damage, and your next save succeeds. The velvet has fleas.
  - name: Prayer Mill
    role: hall
    features: [machine, stream]
    look: A stream turns a machine of brass drums, mumbling one prayer very fast.
    search: It blesses a long-dead wool merchant. Scratch in your name instead for +1 to hit until you leave the dungeon.
  - name: Fasting Hall
    role: hall
    features: [table]
    look: Empty bowls line a table, beneath a lovingly detailed fresco of a goose.
    search: Sit a turn without eating, and need no food for three days. Behind the goose is the prior’s sausage.
  - name: Buried Cloister
    role: hall
    features: [fountain, pillars]
    look: Pillars ring a fountain. Feet have worn a trench around it, ankle deep.
    search: Seven laps, taking 2 turns, restore one spent first-level spell, once each. Backward laps erase one.
  - name: Old Gods’ Attic
    role: hall
    features: [statue]
    look: Statues of discontinued gods stand under dust sheets. One sheet is breathing.
    search: It is the god of hinges, down to no worshipers. Pray, and nothing you open ever creaks again.
  - name: Penitents’ Walk
    role: hall
    features: [pit, brazier]
    look: A pit of coals glows beside a brazier, with sandals lined up at one end.
    search: Cross barefoot for d6 damage, and fire cannot hurt you for 6 turns. Nobody came back for the sandals.
  - name: Choir of Pipes
    role: hall
    features: [machine, pews]
    look: Pews face an organ, a machine of throats. One key is boarded over.
    search: That note shatters all glass within 60 feet, potions included. Any hymn holds the undead still while it lasts.
  - name: Tithe Store
    role: hall
    features: [barrels, crates]
    look: "Barrels and crates hold a tenth of everything: cheese, ladders, a tenth of a horse."
    search: A turn’s rummaging finds any common item on 4 in 6, though always a bit short.
  - name: Labyrinth Floor
    role: hall
    features: [circle]
    look: A tiled circle winds in upon itself. A hat lies partway, on nobody.
    search: "Walk it, taking a turn, to vanish for 3 more. Leave the path early: save, or be gone until dawn."
  - name: Schism Hall
    role: hall
    features: [pews, chasm]
    look: A chasm divides the pews. Hymnbooks have been thrown from both sides.
    search: It is 20 feet deep, and shuts for a turn whenever two people sincerely concede an argument here.
  - name: Robing Room
    role: chamber
    features: [rack]
    look: Vestments hang on a rack, by rank. The grandest has four sleeves.
    search: Wear that one and grow two ghostly arms, able to hold but not fight, for 6 turns daily. They bless things, unasked.
  - name: Copying Room
    role: chamber
    features: [table, shelves]
    look: Shelves of scripture surround a table. The margins are full of armed snails.
    search: One copy omits a “not” from each commandment. Bishops pay 150 gp to burn it; rakes pay 200.
  - name: Wafer Bakery
    role: chamber
    features: [hearth, table]
    look: Iron molds lie on a table by a hearth. The dough is still rising.
    search: A turn’s baking makes six wafers. Each heals 1 hp; whoever eats three can tell no lie today.
  - name: Augury Room
    role: chamber
    features: [altar]
    look: A bronze liver lies on an altar, mapped like a city.
    search: Lay any fresh liver beside it, and a blemish shows whether one named plan will meet a monster. Thrice only.
  - name: Votive Room
    role: chamber
    features: [shelves]
    look: Clay ears, legs and eyes crowd the shelves, each thanking someone.
    search: A matching piece cures one blindness, deafness or lameness. Somewhere an old pilgrim gets theirs back.
  - name: Dream Ward
    role: chamber
    features: [beds, statue]
    look: Stone beds surround a statue of a physician with a finger to his lips.
    search: "Sleep 6 turns and wake healed of 2d6, neatly stitched. On 1 in 6 he has kept something: −1 Constitution."
  - name: Thunder Loft
    role: chamber
    features: [machine, barrels]
    look: Ropes join a machine to tin sheets and a barrel of dried peas.
    search: "A cue sheet explains Wrath and Mild Displeasure. Wrath works once: everything on this level that talks checks morale."
  - name: Sacred Carp Pond
    role: chamber
    features: [pool]
    look: Gold rings glint in a pool, among the skeletons of enormous, pampered fish.
    search: The rings, 80 gp in all, are wedding rings. Whoever wears one breathes water, and is married to a carp.
  - name: Novices’ Dorter
    role: chamber
    features: [beds]
    look: Hard little beds stand in rows, under a painted eye.
    search: The eye misses one bed. Under it are a slingshot, letters from home, and a plan showing one secret way.
  - name: Scapegoat Pen
    role: chamber
    features: [cage]
    look: Red ribbons are tied all over a cage, each inked with a sin.
    search: Tie one on any beast, and it takes your next curse or failed save. It will remember you.
  - name: Chapter House
    role: chamber
    features: [throne, pews]
    look: Pews face a throne. Black and white beans lie where the last vote was thrown.
    search: "The motion, “That God has left,” is tied. Vote no: clerics here regain a spell. Vote yes: all lights die."
  - name: Oil Press
    role: chamber
    features: [cauldron, barrels]
    look: Scented oil drips from barrels into a cauldron labeled KINGS ONLY.
    search: Enough for one head. For a day, hirelings never check morale, and every enemy attacks the anointed first.
  - name: Fallen Carillon
    role: chamber
    features: [bell, rubble]
    look: A bell lies mouth down in rubble. Sandaled toes stick out.
    search: Four people can tip it. Beneath are a flattened ringer and his earmuffs, proof against any song or scream.
  - name: Confessional
    role: cell
    features: [pews]
    look: One pew faces a brass lattice. The wax behind it is full of grooves.
    search: A needle drawn along the wax plays old confessions. A turn’s listening gets blackmail on a miller, worth 100 gp.
  - name: Anchorhold
    role: cell
    features: [beds, bones]
    look: Bones kneel by a plank bed. Forty years of dinner bowls are stacked neatly.
    search: "Her diary has one entry: “Nearly.” Kneel a turn beside her, and she whispers the answer to one yes-or-no question."
  - name: Relic Closet
    role: cell
    features: [shelves]
    look: "A shelf holds three skulls of one saint: as child, man and elder."
    search: The child’s giggles near hidden things, the man’s curses near traps, the elder’s snores. Each works once.
  - name: Eternal Flame
    role: cell
    features: [brazier]
    look: A brazier is inscribed NEVER ONCE EXTINGUISHED. Used tinderboxes are heaped behind it.
    search: Relight it and, embarrassed, it lends a flame that no wind or water can put out for a day.
  - name: God’s Bedroom
    role: cell
    features: [beds]
    look: A golden bed is made up fresh. The dent in it is not human.
    search: The sheets are worth 120 gp. Whoever lies in the dent hears every prayer nearby, and cannot sleep tonight.
  - name: Vow Cupboard
    role: cell
    features: [shelves]
    look: Knotted cords fill the shelves, each tagged with a vow of silence.
    search: Untie one and thirty years of remarks burst out, deafening all within 20 feet for a turn. Four remain.
  - name: Holy Water Tank
    role: cell
    features: [well, barrels]
    look: Barrels marked HOLY stand beside a very ordinary well, with a funnel.
    search: The fraud never knew that the well really is holy. It yields d4 flasks a day; the barrels have spoiled.
  - name: Doubter’s Cell
    role: cell
    features: [table]
    look: One chair faces a table carved all over with the word “But.”
    search: Argue aloud here for a turn, and the next illusion or charm fails against you. So does the next blessing.
  - name: Holy of Holies
    role: heart
    features: [dais]
    look: Seven veils surround a dais. A rope for dragging out priests trails beneath them.
    search: "Inside is a child’s clay cow. Touch it: save or take 3d6; on a success, gain 1 Wisdom. Once each."
  - name: Oracle’s Cleft
    role: heart
    features: [chasm, throne]
    look: A three-legged throne straddles a chasm, in sweet yellow smoke.
    search: The sitter answers one question truly, in rhyme, then saves or raves for 6 turns. The drop is 50 feet.
  - name: Colossus
    role: heart
    features: [statue, altar]
    look: A seated statue stoops under the roof, one hand cupped behind its ear, over an altar.
    search: Wax plugs the ear, 30 feet up. Dig it out, and the god grants one first-level spell, very surprised.
  - name: Sun Stable
    role: heart
    features: [boat, pillars]
    look: A golden boat is moored between scorched pillars. Its cushions are warm.
    search: "At midnight the sun rests here for a turn: 3d6 to all present. Its spare lamp sheds true daylight."
  - name: Red Altar
    role: heart
    features: [altar, pit]
    look: Gutters run from an altar to a pit. The knife is worn thin as grass.
    search: Each hp bled here buys +1 on one roll today, up to 5. The pit, 20 feet deep, says “More.”
  - name: Font of Names
    role: heart
    features: [fountain, dais]
    look: A fountain on a dais murmurs names, none of them twice.
    search: Go under and rise with a new one. Curses, debts and warrants miss you; old friends need introducing.
specials:
  - feature: statue
    look: A many-armed statue has one empty hand, and looks at yours.
    search: Put a weapon in the statue’s empty hand, and it drops you another. The new one is +1 for a week, and demands grace before each fight.
  - feature: altar
    look: An altar has two hollows, marked FOR ME and FOR ANOTHER.
    search: Coins in the altar’s FOR ME hollow vanish. Ten gold in FOR ANOTHER heals a companion d8, once a day.
  - feature: bell
    look: A muffled bell is inscribed, “Name me and you break me.”
    search: Say “silence,” and the bell cracks and drops its 90 gp silver tongue. Strike the bell, and everyone here is mute for 3 turns.
  - feature: brazier
    look: A brazier’s smoke forms a hand, palm up, waiting.
    search: Burn something worth 25 gp in the brazier. Once today, when called, the smoke hand carries one person anywhere in sight.
  - feature: pool
    look: A pool shows each gazer with a halo, some very small.
    search: Fish your halo out of the pool, and it lights 20 feet around you until you next lie, steal or strike first.
  - feature: throne
    look: A cushioned throne is labeled SUBSTITUTE GOD.
    search: Whoever sits on the labeled throne hears a shepherd pray for a lost lamb. Granting the prayer costs d6 hp, and brings 50 gp at dawn.
  - feature: fountain
    look: A fountain runs with wine on one side, water on the other.
    search: Any liquid carried clockwise around the fountain becomes wine. Wine carried the other way becomes holy water, three flasks a day.
  - feature: cage
    look: A cage holds one huge white feather, beating against the bars.
    search: If freed, the feather returns to stop your next fall. If kept, it sells for 200 gp, and an angel comes asking.
  - feature: circle
    look: A circle of kneeling-mats has one gap, and a waiting hush.
    search: Kneel in the gap between the mats, and swear off blades, meat or speech. You get +1 to saves until you lapse, and then take d6.
  - feature: table
    look: A table offers blank pardons, signed and sealed in advance.
    search: Each of the three pardons, filled in, makes one creature forget one offense. The writer dreams of that offense nightly.
  - feature: pillars
    look: A ladder leans on a lone pillar, which has a cushion on top.
    search: Sit on the pillar’s cushion for a turn, and nothing can see or smell you until you come down or speak.
  - feature: tomb
    look: A martyr’s tomb bristles with arrows, which are in leaf.
    search: Pulling one of the five arrows from the tomb costs you d4 hp. That arrow never misses, but cannot kill.
traps:
  - name: Swinging censer
    sign: A curved streak of ash crosses the floor, under a chain.
    effect: "Cross the streak: a huge censer swings for [damage]; save to dodge."
  - name: Alms box
    sign: An alms box has a hand-sized slot, with a brown stain beneath.
    effect: "Reach in: save or take [damage] and be held until someone donates 10 gp."
  - name: Wrath from above
    sign: A copper cloud hangs over a glassy, blackened spot.
    effect: "Carry metal under the cloud: lightning deals [damage]; save for half."
  - name: Short way down
    sign: A hairline seam surrounds a floor mosaic of falling sinners.
    effect: "Tread on a sinner: save or drop ten feet for [damage]."
    feature: pit
  - name: Unspeakable name
    sign: Gilt letters run above a scorched pair of sandals.
    effect: "Read the letters aloud: save or take [damage] and lose your voice for 6 turns."
  - name: Loaded kneeler
    sign: A plump new kneeling-cushion faces a small hole in the wall.
    effect: "Kneel: a spear shoots out for [damage]; save for none."
  - name: Drowsy incense
    sign: Sweet smoke hangs at head height, above a litter of moths.
    effect: "Walk upright through the smoke: save or give away one possession to whoever next asks."
  - name: Boiling unction
    sign: A stone cherub tips a jug over a greasy patch of floor.
    effect: "Step under: hot oil deals [damage]; save or also fall flat."
  - name: Backward glance
    sign: Salt lies in heaps, beyond the words LOOK NOT BEHIND.
    effect: "Look back after passing the words: save or turn to salt for d6 turns."
  - name: Clapping hands
    sign: Giant stone palms face each other, with something flat between.
    effect: "Pass between without praying: the palms clap for [damage]; save to leap clear."
  - name: Judgment trumpet
    sign: A stone angel’s trumpet points at a cracked, dustless patch of wall.
    effect: "Walk in front of the trumpet: take [damage], save for half, and be deaf for a turn. Check for wanderers."
  - name: Sacred asps
    sign: A holy basket is full of air holes and shed skins.
    effect: "Lift the lid: save or take [damage]. The asps are gone before you can swing."
monsters:
  - name: stranded pilgrim
    level: 1
    number: 2d4
    mind: person
    stats: AC 9 [10], HD 1−1, staff d4, Mv 90, Ml 7
    special: Follows anyone who seems to work a miracle.
    abilities: 0
    wants: One more pilgrim’s badge, to complete a set.
    doing:
      - advancing on bandaged knees
      - kissing a pebble, in case it is a relic
      - consulting an outdated guidebook
      - chipping off a keepsake
  - name: temple monkey
    level: 1
    number: 2d4
    mind: beast
    stats: AC 7 [12], HD ½, bite d3, Mv 150, Ml 6
    special: Steals one item on a hit, and will swap it back for food.
    abilities: 0
    wants: Fruit, offered with a bow.
    doing:
      - aping a solemn rite
      - wearing a miter, eating another
      - picking lice off a wooden doll
      - drinking from a flask of lamp oil
  - name: last acolyte
    level: 1
    number: d4+1
    mind: person
    stats: AC 7 [12], HD 1, snuffer d6, Mv 120, Ml 9
    special: Must stop and give the response to any blessing.
    abilities: 0
    wants: Someone senior to take over.
    doing:
      - performing both halves of a litany
      - trimming wicks long since dry
      - guessing at the torn half of a prayer
      - sweeping, and humming a hymn
  - name: gilt cherub
    level: 1
    number: d6
    mind: mindless
    stats: AC 6 [13], HD 1, toy bow d4, Mv 30 fly 90, Ml 12
    special: Its gilding scrapes off for 10 gp.
    abilities: 1
    wants: Something to hold a garland over.
    doing:
      - bumping along the wall
      - blowing a silent trumpet
      - draping a ribbon on a rat
      - circling on one chipped wing
  - name: idol smasher
    level: 1
    number: d6
    mind: person
    stats: AC 7 [12], HD 1+1, sledge d6, Mv 90, Ml 9
    special: Strikes at holy symbols and painted shields first.
    abilities: 0
    wants: To be shown an idol to smash.
    doing:
      - filling a sack with stone noses
      - whitewashing a small, lovely painting
      - checking a stain for signs of a face
      - secretly sketching an angel
  - name: reprieved goat
    level: 1
    number: d6
    mind: beast
    stats: AC 7 [12], HD 1+1, gilded horns d6, Mv 120, Ml 9
    special: Charges anyone holding a knife, for double damage.
    abilities: 0
    wants: To get at the garland that hangs just out of mouth’s reach.
    doing:
      - chewing through a book of prophecies
      - climbing on anything at all
      - trailing a cut halter
      - staring without forgiveness
  - name: stray prayer
    level: 1
    number: d6
    mind: person
    stats: AC 6 [13], HD ½, pleading d3, Mv 0 fly 120, Ml 8
    special: Only fire or an answer harms it.
    abilities: 1
    wants: Any answer, even no.
    doing:
      - whispering a sick child’s name
      - drifting upward, and sinking again
      - begging for a good harvest
      - wearing thin with repetition
  - name: flagellant
    level: 2
    number: d4+1
    mind: person
    stats: AC 9 [10], HD 2+2, scourge d6, Mv 120, Ml 11
    special: Gains +2 to hit once wounded. Checks morale if treated kindly.
    abilities: 0
    wants: A sin worth all this whipping.
    doing:
      - counting up the day’s welts
      - knotting a better whip
      - apologizing for enjoying a breeze
      - sewing burrs into a shirt
  - name: spout gargoyle
    level: 2
    number: d3
    mind: person
    stats: AC 4 [15], HD 2, claw d6, Mv 60, Ml 8
    special: Spits water 30 feet, dousing one flame.
    abilities: 1
    wants: To feel rain again.
    doing:
      - gargling a psalm
      - practicing a worse face
      - unclogging a spout with a twig
      - crouching, and waiting for a drip
  - name: censer wraith
    level: 2
    number: d3
    mind: mindless
    stats: AC 7 [12], HD 2, smother d6, Mv 0 fly 60, Ml 12
    special: Weapons do half damage; a flapped cloak does d6.
    abilities: 1
    wants: Something fragrant to burn.
    doing:
      - swinging a censer on a chain
      - hanging in a sweet gray cloud
      - fumigating a dead mouse
      - coiling into a bishop’s shape
  - name: oracle python
    level: 2
    number: d2
    mind: beast
    stats: AC 6 [13], HD 3, squeeze d6, Mv 90, Ml 8
    special: Foresees and dodges the first attack of each fight.
    abilities: 1
    wants: Honey cakes.
    doing:
      - flinching before a stone falls
      - coiling into a letter of the alphabet
      - waiting where a mouse will be
      - shedding a skin covered in writing
  - name: traveling inquisitor
    level: 3
    number: d3
    mind: person
    stats: AC 4 [15], HD 3, hot tongs d8, Mv 90, Ml 9
    special: Whoever lies to it takes d4 damage.
    abilities: 1
    wants: The names of three heretics; any three will do.
    doing:
      - questioning a wooden puppet
      - drying out some kindling
      - filling in a confession beforehand
      - suppressing a doubt
  - name: window saint
    level: 3
    number: d3
    mind: mindless
    stats: AC 5 [14], HD 3, glass sword d10, Mv 90, Ml 12
    special: Freezes in darkness. Blunt weapons do double damage.
    abilities: 1
    wants: Light to stand before.
    doing:
      - casting colors on the floor
      - tinkling at every step
      - patching a crack with bottle glass
      - acting out a martyrdom in colored glass
  - name: brazen calf
    plural: brazen calves
    level: 3
    number: d2
    mind: beast
    stats: AC 3 [16], HD 4, butt d10, Mv 120, Ml 8
    special: Hirelings who see it check morale or bow down.
    abilities: 1
    wants: Dancing, and to be admired.
    doing:
      - lowing like a gong
      - licking a gilded flank
      - nosing a tambourine hopefully
      - posing, with one hoof raised
  - name: grounded angel
    level: 4
    number: 1
    mind: person
    stats: AC 2 [17], HD 6, burning sword 2d6, Mv 120, Ml 10
    special: "Unveils its face once: all who see it save or are blind for d6 rounds."
    abilities: 2
    wants: To deliver a message to someone 300 years dead.
    doing:
      - rehearsing glad tidings
      - gluing feathers back on
      - shutting its eyes, a dozen at once
      - rereading a smudged address
  - name: tithe collector
    level: 4
    number: d2
    mind: person
    stats: AC 4 [15], HD 5+1, sickle d10, Mv 90, Ml 10
    special: Leaves in peace for a tenth of everything carried.
    abilities: 1
    wants: Exact change.
    doing:
      - slicing a tenth off a candle
      - counting beans, and keeping every tenth
      - dragging a bulging, whimpering sack
      - writing out a receipt
  - name: dwindled god
    level: 5
    number: 1
    mind: person
    stats: AC 4 [15], HD 9, small thunderbolt 2d8, Mv 120, Ml 8
    special: Heals d6 whenever anyone says its name or swears.
    abilities: 2
    wants: One sincere worshiper.
    doing:
      - turning water slightly pink
      - sniffing an old burnt offering
      - answering its own prayers
      - creating a rather poor beetle
  - name: festival juggernaut
    level: 5
    number: 1
    mind: mindless
    stats: AC 2 [17], HD 8, wheels 3d6, Mv 60, Ml 12
    special: Takes a full round to turn. Spares anyone riding it.
    abilities: 1
    wants: A crowd to part.
    doing:
      - shedding petals and teeth
      - rolling to its own chimes
      - waving a dozen wooden arms
      - backing ponderously around
omens:
  - "Vespers: a gong sounds. Every monster that can talk stops to pray for one turn."
  - "Manna: sweet flakes fall, d6 rations’ worth. They turn wormy by morning."
  - "Attention: something vast listens. Whoever breaks the next oath sworn takes 2d6."
  - "A small plague: frogs drop everywhere. Nobody moves silently for 3 turns."
  - "Tongues: for 2 turns, companions understand every language except each other’s."
  - "The plate: a collection plate floats past. Whoever gives nothing takes −1 on their next save."
  - "Weeping walls: oil runs down. A turn’s scraping fills one flask."
  - "A procession: candles drift by unheld, toward the nearest unvisited room."
keys:
  - a gilt key, in the halo of a plaster saint
  - a long key, serving as the clapper of a handbell
  - an iron key, inside a candle as thick as a leg
  - a plain key, among the buttons in a collection plate
  - a greasy key, sewn into a hair shirt
  - a silver key, strung on a rosary of peach stones
  - a blackened key, in the ash of a censer
  - a slim key, down the spine of a hymnal
levers:
  - A brass mouthpiece is marked REVELATIONS. Words spoken into it thunder from overhead in [room].
  - A hinged stone hand is raised in blessing. Lowering it stops all spells from working in [room] for 3 turns.
  - A pump is labeled MIRACLE. Working it makes the walls of [room] bleed; creatures there check morale.
  - A prayer wheel squeaks here. While someone spins it, nobody in [room] can strike a blow.
  - A silk rope hangs here. Pulling it showers [room] with holy water, once, for d8 to any undead there.
  - An eye painted on the wall has a hinged lid. Whoever lifts the lid sees into [room], where a huge eye opens.
clues:
  - Chalk on the wall warns against laying up treasures, as the writer did in [room].
  - A dropped slip of paper sets a penance of forty lashes for hiding gold in [room].
  - A pilgrim’s sketch of paradise lies here. It shows the blessed finding treasure in [room].
  - A thief has scratched a confession on the wall. He hid it all in [room], and is nearly sorry.
  - A child’s prayer, folded small, asks pardon for watching Father hide money in [room].
  - A page of psalms lies here. Pinpricks under its letters spell out the way to treasure in [room].
quarrels:
  - This side and [room] disagree on what day it is. Any calendar that proves this side right earns friendship.
  - This side has a saint’s right foot, and the left one is in [room]. Completing the pair earns 60 gp.
  - This side and [room] each claim to be heaven’s favorite. Staging a sign for this side earns help in one fight.
  - This side says that [room] mocked its prayers. An apology earns one secret of this level.
  - Someone in [room] once harmed a guest of this side. Revenge earns a night’s safe rest here.
  - A handbell is rung in [room] every dawn, and this side hates it. Bringing the clapper earns a flask of holy water.
secrets:
  - One of three sinners painted on the wall is smiling; poke him in the eye.
  - Two knee hollows face a blank wall; kneel in them.
  - Smoke has stained the outline of a door; press the top with both palms.
  - A commandment is carved twice on the wall; push in the second one.
  - A carved saint’s toe is kissed to a stub; twist the toe.
  - A candle bracket has no drips; light a candle there.
  - Voices echo late from one patch of wall; sing any low note there.
  - A mosaic halo sticks out from the wall; turn the halo like a wheel.
hiding:
  - inside a hollowed book of sermons
  - inside the head of a broken idol
  - under a century of candle drippings
  - in a poor box with two bottoms
  - inside a suspiciously hard cushion
  - beneath a loose slab scratched with a halo
  - in a cracked incense jar, under the ash
  - behind a plaque that lists generous donors
objects:
  - a gold halo with a chin strap
  - a jeweled fly whisk for the god
  - a chalice with a poisoner’s compartment
  - an idol’s ruby navel
  - a psalter bound in silver and hedgehog
  - a censer shaped like a burning city
  - a miter sewn with river pearls
  - a silk-lined hair shirt, gold-buttoned
  - an ivory crozier, notched for converts
  - a pair of gilded horn sheaths
  - an icon whose eyes avoid you
  - a crystal reliquary holding one sigh
  - an obsidian knife with a coral grip
  - a rosary of nine black pearls
