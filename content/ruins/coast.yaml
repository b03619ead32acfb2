format: 1
ruins:
  - name: The Stump Light
    entrances:
      - "The keeper’s door: papered with tax demands, each sterner than the one beneath"
      - "The unseen window: a rope hangs from nothing, and gulls mark the sill"
    rooms:
      - name: Assessor’s Wait
        role: entrance
        features: [table]
        look: A skeleton in a good coat sits at a table, among bricked-up windows. Both its legs are splinted.
        search: His notebook says “Nine. Eighteen. Mind twenty-sev”. His assessor’s chalk outlines any invisible thing that it is thrown at; three throws remain.
      - name: The Lantern
        role: heart
        features: [machine]
        look: A clockwork machine turns a shaft that ends in air. Overhead, gulls sit in a ring on nothing, around a sweeping beam.
        search: "An invisible stair climbs to the lamp. Every ninth step is gone: anyone not counting saves or falls 60 feet (6d6). The invisible lamp lens unclips in a turn and shows hidden things to whoever looks through it. Tonight a ship will need the light."
      - name: Window Store
        role: hall
        features: [rack]
        look: Sixty windows stand in a rack, each still showing the view that it had when it was taken out.
        search: One shows tomorrow’s weather. Any, propped against a wall and opened, lets out onto the air above the tower, once; then it is glass.
      - name: Varnish Shop
        role: chamber
        features: [cauldron]
        look: Brush handles stand in a cauldron that seems to have no bottom. Holes in the floor look exactly like drips.
        search: The dregs will make one shield, door or person’s head invisible for good. Painted eyes are blind until scrubbed with lamp oil.
      - name: Keeper’s Supper
        role: chamber
        features: [hearth]
        look: Before the hearth, a pair of slippers rests on air at the height of a footstool. Dust outlines two knees.
        search: The keeper varnished himself, fell ill, and the doctor could not find him. His unseen coat hides anything in its pockets, now 40 gp.
      - name: Oil Cellar
        role: chamber
        features: [barrels]
        look: Barrels of whale oil line the wall. One has a bung, a puddle and a smell, but no barrel.
        search: "Twenty flasks can be drawn. Oil from the unseen cask burns without visible flame: full damage, and victims take a round to understand."
      - name: Gull Hospital
        role: cell
        features: [nest]
        look: Gulls with bandaged heads glare from a nest of old stockings. All have flown into the same thing.
        search: Fed a ration, one waddles ahead for a day and refuses, loudly, to step on anything that is not there.
  - name: Saint Limpet’s
    entrances:
      - "The lifted rim: at low water the whole chapel stands four feet clear"
      - "The weathercock: it unscrews from outside, uncovering a flue one child wide"
    rooms:
      - name: The Lip
        role: entrance
        features: [bones]
        look: The wall’s edge hangs overhead, wet and muscular. A row of leg bones lies beneath it, all pointing inward.
        search: "The chapel clamps at high tide: save or 3d6 if under the rim. Shut, it holds six hours’ air for six. Each torch breathes as one person."
      - name: The Holdfast
        role: heart
        features: [altar]
        look: Gold plate gleams on an altar that grows out of the floor. The floor is warm, gray and faintly rippling.
        search: Touching the plate clamps the chapel until the ebb after everything is put back. The saint’s mother-of-pearl chalice stands in the midst of it. Butter rubbed into the floor relaxes it for a round; so does one sincere vow never to move house.
      - name: Low-Breath Nave
        role: hall
        features: [pews]
        look: The pews are built for lying down. A board lists the hymns, all of them marked “to be thought.”
        search: "Anyone lying here uses half the air. Scratched on one bench: “Eight of us.” Lower down, in the same hand: “Six. Forgive me.”"
      - name: Bladder Vestry
        role: chamber
        features: [rack]
        look: Seal bladders hang from a rack, plump and tied with ribbon, each labeled with the name of a donor.
        search: Nine still hold an hour’s breath for one. The bishop’s makes its breather speak with authority, and smell of onions, all day.
      - name: The Rasp
        role: chamber
        features: [pool]
        look: A ribbon of iron-colored teeth slides out of a rock pool, scours a yard of floor, and slides back.
        search: It takes anything left lying, and does 2d4 to sleepers. A shed length saws through an iron bar in a turn.
      - name: Saint’s Scar
        role: chamber
        features: [statue]
        look: A statue shows a woman hugging a rock, while six bailiffs and an ox fail to shift her.
        search: Whoever hugs it for a turn cannot be pushed, lifted or swept away until the next tide, and walks at half speed.
      - name: Doorkeeper’s Niche
        role: cell
        features: []
        look: A lead starfish hangs in a niche behind a curtain, turned to the wall like something indecent.
        search: "Shown to the living wall, it makes the chapel flinch: everyone saves or falls, and the rim lifts a foot for two rounds. It works once."
  - name: The Royal Anne
    entrances:
      - "The anchor cable: ninety feet of wet hemp, climbing to a hawsehole"
      - "The stove-in side: smugglers’ tunnels in the cliff break through into her hull"
    rooms:
      - name: Cable Tier
        role: entrance
        features: [bell]
        look: Decks and cliff tunnels run together here. The ship’s bell hangs a little off true, and clinks whenever anyone moves.
        search: The bell rings a round before she slips. Anyone who grabs a rope then is unhurt; the rest take d6 as she drops a deck’s height.
      - name: Admiral’s Cabin
        role: heart
        features: [table, chest]
        look: The admiral sits lashed to his table, a conch at his jaw. An iron pay chest has slid against the windows.
        search: The admiral’s speaking shell carries a voice five miles; cut him loose to get it. The chest holds the fleet’s pay, 6,000 sp. For each 1,000 coins taken off her she shifts, dropping a deck on 1 in 6. Equal weight left behind prevents it.
      - name: Engine Deck
        role: hall
        features: [machine]
        look: A two-ton bolt-throwing machine strains downhill against one frayed lashing. Its wheels have worn a track across the deck.
        search: "Cut loose, or when the ship drops, the machine crosses the room: save or 3d6. If it leaves the hull she shifts three times."
      - name: Ballast Hold
        role: chamber
        features: [rubble]
        look: Pigs of iron lie among rubble that has burst in from the cliff. Daylight shows between the planks underfoot.
        search: Each pig weighs as much as 1,000 coins. Wedged into the gap between hull and rock, one cancels her next drop. Three can be shifted.
      - name: Carpenter’s Walk
        role: chamber
        features: [shelves]
        look: Shelves of wedges run from toothpick to tombstone. A plumb line hangs before a wall covered in worried sums.
        search: "The carpenter stayed six years, keeping her up. His last sum is right: four drops, then the beach, and 10d6 for everyone aboard."
      - name: The Wave’s Mark
        role: chamber
        features: [pool]
        look: A pool of deep-sea water fills the low corner. Small lights swim in it, a long way from home.
        search: A piece of the great wave was left behind. Carried down in a bucket and freed, it will lift one boat over any reef in thanks.
      - name: Purser’s Hutch
        role: cell
        features: []
        look: A muster book lies chained to the wall, with four hundred names and no signatures.
        search: Each name has a home port. Any family brought its 15 sp of back pay will hide the party, lend a boat or lie in court.
  - name: Mermaids’ Jail
    entrances:
      - "The rusted grille: pull out three combs, and a bar comes with them"
      - "The feeding hole: a slick shaft from the clifftop, silvered with old fish scales"
    rooms:
      - name: Turnkey’s Ledge
        role: entrance
        features: [barrels]
        look: Barrels of candle ends stand open, pocked with fingermarks. Somewhere women are singing, a long time ago.
        search: Wax in the ears stops the song, and all talk. Otherwise, save every third turn or weep a pearl (10 gp) and lose d4 hp.
      - name: Weeping Gallery
        role: heart
        features: [throne, pool]
        look: Neck irons ring a green pool. On a coral throne sits a helmeted skeleton, holding a sieve. The singing is loudest here.
        search: "The jailer’s wax-lined helmet is proof against all songs. It is strapped under his jaw: three rounds’ work, saving each round or weeping a pearl (10 gp, d4 hp). Opening all seven irons lets the song finish, and the cave is silent for good."
      - name: The Tanks
        role: hall
        features: [cage, stream]
        look: A stream runs through cages half sunk in the floor. Each was set to give a view of the open sea.
        search: One is scratched with a chart of a drowned city, and a child’s name. Any mermaid will trade a day’s service for a rubbing.
      - name: Sad Library
        role: chamber
        features: [shelves]
        look: Swollen tragedies fill the shelves, with the deaths marked in ribbon. There is also a sack of onions.
        search: A slim book of letters from home, never delivered, worked best. Read aloud, it makes any sea creature check morale.
      - name: Grading Room
        role: chamber
        features: [table]
        look: Trays on a table are labeled Pain, Temper, Homesickness and Joy. The last is very small, and has one dent.
        search: "Its single pearl, from the day the lord died, has rolled into a crack: 120 gp. Swallowed, it ends any fear or despair."
      - name: Prospectors’ Camp
        role: chamber
        features: [bones]
        look: Three sets of bones sit around a dead lantern, dry as biscuit, with their hats held out under their chins.
        search: The hats hold thirteen pearls at 10 gp. A diary, in weakening script, says “Just one more” for four pages.
      - name: Dry Cell
        role: cell
        features: []
        look: A stone bench stands well above the tide line. Nail marks lead from it toward the water, and stop short.
        search: One scale is left. Its holder can breathe water until it is returned to the sea, and must save to avoid doing so at every swim.
  - name: Jet Stairs
    entrances:
      - "The black ladders: a hundred tarred rungs down the cliff, with crape tied to each"
      - "The surf hole: swim in between two waves, or be thrown in for d6"
    rooms:
      - name: Mourners’ Counter
        role: entrance
        features: [table]
        look: A table holds a tray of blank black beads and a heap of handkerchiefs. Someone has left a wreath, and skipped away.
        search: Six beads are unused. One, held for a turn, takes away a grief or a magical fear, along with all fondness for its cause.
      - name: The Queen’s Seam
        role: heart
        features: [statue, pit]
        look: A veiled statue of jet stands on a plank across a pit. The pit is full of beads, and quietly creaking.
        search: The queen’s mourning brooch is at its throat. The plank bears one unarmored person; a fall breaks hundreds of beads, and everyone here saves or sobs for a day. Whoever pins the brooch on misses a dead king terribly, and knows his palace by heart.
      - name: Century Gallery
        role: hall
        features: [pillars]
        look: Strings of beads hang between pillars like black rain, each with a paper tag. Many have dropped and rolled.
        search: "Anyone who runs or fights here breaks a bead on 3 in 6: save or sob for a turn. Slung, they do the same to others."
      - name: Turning Shop
        role: chamber
        features: [machine]
        look: A treadle machine stands deep in brown dust. Its seat is worn smooth, and the wall beside it is kicked hollow.
        search: This lathe grinds a full bead open gently, showing its memory. One on the spindle shows a husband being pushed off a quay, and by whom.
      - name: The Great Storm
        role: chamber
        features: [boat]
        look: A boat has been dragged in and filled with beads, all tagged with the same date.
        search: A whole village’s grief for its men. One woman’s note begs to have hers back, since she cannot remember his face. She offers her house.
      - name: Fossil Grove
        role: chamber
        features: [rubble]
        look: Black tree trunks lean out of the rubble, with the bark still on. Water runs down them like sweat.
        search: "Raw jet worth 90 gp can be cut in three turns. One piece is already full: something mourned here before people, and it was very large."
      - name: Overseer’s Nook
        role: cell
        features: []
        look: A cheerful sampler hangs over a stool. Beneath it, a hammer lies beside one tiny bead.
        search: The tag says “Biscuit, a good dog.” Broken, it allows no save, and a small ghost follows the breaker, barking at ambushes.
  - name: Sandcastle
    entrances:
      - "The scallop gate: it opens for anyone who says what a fine gate it is"
      - "The moat channel: a crawl along a wet trench, dug by two small hands"
    rooms:
      - name: Bucket Porch
        role: entrance
        features: [pillars]
        look: Every pillar is the shape of an upturned bucket. Small bare footprints run everywhere, and a new one appears as you watch.
        search: "Any door here opens for a fresh compliment. Kicking or digging at anything brings that room’s ceiling down: 2d6, and save or be buried."
      - name: The Best Room
        role: heart
        features: [throne]
        look: A tin spade is patting a sand throne into shape, all by itself, about three feet from the floor.
        search: "The small tin spade digs a ten-foot cube of sand a turn. Snatched, it brings a tantrum: a ceiling falls each round. The dead child swaps it for a better toy, or gives it to whoever calls her in, using her father’s words."
      - name: Horse Room
        role: hall
        features: [statue]
        look: Statues of horses fill the room, each with a different number of legs. They have seaweed manes and hopeful expressions.
        search: The first one to be sincerely admired will carry the speaker at Mv 240 until it gets wet.
      - name: Papa’s Study
        role: chamber
        features: [table]
        look: A sand man sits at a sand table, bent over a book. He has been modeled only from behind.
        search: The book is real, and holds a failed spell to raise the drowned. Every margin says, “Time to come in now, Minnow.”
      - name: Treasure Room
        role: chamber
        features: [chest]
        look: A driftwood chest, marked SECRIT in pebbles, overflows with sea glass, crab claws and corks.
        search: Among them lies a real emerald, worth 140 gp. She will trade it for anything bluer. Thieves find the next doorway has been patted shut.
      - name: Dungeon for Boys
        role: chamber
        features: [cage]
        look: A cage of razor shells holds one hermit crab, under a sentence of a hundred million years.
        search: It has seen every plan that she ever built, one for each spring tide. Freed, it walks straight to the nearest secret door.
      - name: The Hole
        role: cell
        features: [pit]
        look: A small pit has filled with seawater. A sun hat floats in it. Nothing here has been decorated.
        search: This is the only room that she never changes, or enters. Ceilings do not fall on whoever wears the hat.
  - name: The Oar Barrow
    entrances:
      - "The empty oar port: one oar is drawn in; squeeze through beside its blade"
      - "The wake: a trench of torn turf behind the mound ends at loose stones"
    rooms:
      - name: Boarding Plank
        role: entrance
        features: [rack]
        look: Forty shields hang on a rack, with forty pairs of boots beneath. The floor gives a slow, regular lurch.
        search: Whoever leaves boots and shield here counts as crew, and is let alone by the rowers. Anyone else is cargo, and may be stowed.
      - name: The Stern
        role: heart
        features: [boat, throne]
        look: A dead king steers a boat through solid earth. Beside him stands an empty throne, cushioned, with a gutter around it.
        search: "That seat is the sacrifice’s: straps close, and a knife falls in three rounds (3d6). The sea king’s steering oar holds any course in any wind. He yields it to one who has rowed an hour and can truthfully tell him the way to go."
      - name: Rowing Benches
        role: hall
        features: [pews]
        look: Dead men heave on pews of black oak, their oars thrust out through the walls. One shifts over to make room.
        search: An hour’s rowing earns a 100 gp arm ring, once each. Save on rising, or keep the stroke in your sleep and wake a yard nearer the sea.
      - name: The Prow
        role: chamber
        features: [statue, rubble]
        look: A dragon-headed statue has its snout buried in rubble. Every so often a pebble falls.
        search: The headland moves a yard a year. The dragon, asked politely, admits to having been aimed the wrong way, and has not liked to say.
      - name: Bailing Well
        role: chamber
        features: [well]
        look: A leather bucket rises from a well, throws out a load of earthworms and soil, and goes down again.
        search: It bails whatever its owner is sinking in, a barrel a round. Take it, and the barrow fills with earth in three days.
      - name: Voyage Stores
        role: chamber
        features: [barrels]
        look: Barrels of ale and hard bread are chalked with a ration for each day. Only the first day is crossed off.
        search: They reckon it is still the first morning. The ale is accordingly fresh; a horn of it lets the drinker work all night untired.
      - name: Stroke Boy’s Perch
        role: cell
        features: []
        look: A very small skeleton beats time on a shield with a spoon. His wrist has worn nearly through.
        search: Relieve him for a turn and he gives up the spoon. Its beat makes any mindless dead save or stop to row.
  - name: Chain Gate
    entrances:
      - "The dealers’ ramp: planks and a handcart track, red with iron filings"
      - "The hawse: go hand over hand along the chain, and in where it does"
    rooms:
      - name: Scrap Weighing
        role: entrance
        features: [cart]
        look: A cart sags under one iron link, as long as a calf. Its spikes are all on one side.
        search: A link weighs 400 pounds and sells for 50 gp. A blunted spike has a scale stuck on it, the size of a door.
      - name: Windlass Room
        role: heart
        features: [machine]
        look: The chain winds onto a machine as tall as a house. It tightens, slackens and tightens, at the pace of breathing.
        search: The windlass pawl, which no force can bend, is all that holds it. Knock it out on the slack and the chain runs, freeing a 15 HD sea serpent. Any stout iron bar will do instead for d6 days, and then shears.
      - name: Inward Battery
        role: hall
        features: [rack]
        look: Harpoons like roof beams stand in a rack. All the arrow loops face the inlet, and none the sea.
        search: Two people can hurl one for 3d6. A painted chart marks a single soft spot, under the jaw, with a tally of those who tried.
      - name: Filers’ Bench
        role: chamber
        features: [table]
        look: The chain passes over a table, bright where it has been filed halfway through. Four lunches are laid out, uneaten.
        search: Six more hours of filing parts it. The files cut any bar in a turn. A wet track, a yard wide and forked, crosses the lunches.
      - name: Link Smithy
        role: chamber
        features: [forge]
        look: A cold forge holds a new link, finished but for the closing. An order to cut costs is nailed above it.
        search: A day’s hot work by three people splices it over the filed place. Any port on this coast would pay 500 gp, if convinced.
      - name: Lullaby Loft
        role: chamber
        features: [bell]
        look: A bell hangs mouth down in seawater, its clapper wrapped in sheepskin. A duty roster covers two hundred years.
        search: Tolled softly for a turn, it puts the serpent to sleep for six, and the chain goes slack. Rung hard, it does the opposite.
      - name: Sounding Closet
        role: cell
        features: []
        look: A hatch gives onto black water. Beside it, a growing creature’s length is marked along the wall, with dates.
        search: The first mark is four inches, and says “Wriggles, the prince’s pet.” It still knows the name, and hesitates a round on hearing it.
  - name: Captain’s Rest
    entrances:
      - "The gangplank: it runs up to the front door, under a sign, SHIPMATES WELCOME"
      - "The bilge hatch: a cellar flap, its sill worn by something heavy being dragged"
    rooms:
      - name: Visitors’ Pegs
        role: entrance
        features: [rack]
        look: Nineteen hats hang on a rack, swaying as the house rocks. A twentieth peg has been freshly dusted.
        search: Each hatband has an invitation for a different day, and says “Bring your bit of the chart.” Landsmen save, or fight at -1 indoors from seasickness.
      - name: The Twentieth
        role: heart
        features: [tomb, table]
        look: The captain sits dead at a table beside an open tomb, with a tankard raised to one eye.
        search: "The captain’s glass-bottomed tankard is scratched with a cross: set on the nineteen scraps of chart from the graves, it marks his island hoard. His fingers open only for a toast to absent friends, drunk from it. The dregs are poison: save or 3d6."
      - name: The Lower Deck
        role: hall
        features: [coffins]
        look: Seventeen coffins swing in hammocks, each lettered with a name and “Paid in full.”
        search: Each holds a scrap of chart, gripped tight. Put in any coin as his share and he lets go; otherwise he bites for d4.
      - name: Snug
        role: chamber
        features: [hearth]
        look: Two armchairs face a hearth, one much worn and one with a hole through the back. The hearthstone has a ring.
        search: Under it lies the bosun, with his scrap of chart and no gold. His whistle, blown, makes the dead within earshot stand to attention for a round.
      - name: Cook’s Last Berth
        role: chamber
        features: [barrels]
        look: Rum barrels roll an inch each way with the house. A wooden leg sticks out of one.
        search: "The cook is inside, with his scrap tattooed on his scalp. The rum has taken on his knack: a drinker can smell poison for a day."
      - name: Wave Room
        role: chamber
        features: [machine]
        look: An enormous pendulum swings through a machine of cams and ropes. A lever is set at “Light Airs.”
        search: The captain could not sleep on land. At “Gale,” everyone in the place saves each round or falls. At “Calm,” all the dead wake.
      - name: Parrot’s Cabin
        role: cell
        features: [cage]
        look: A bald, ancient parrot hunches in a cage. It says, “Come in, old friend,” and then makes a thud.
        search: For a biscuit it does the last words of all nineteen. The cabin boy’s are “But it’s the bottom of the mug, sir.”
  - name: Wrack Mill
    entrances:
      - "The miller’s door: a stair runs down from it, weedy from the third step"
      - "The wheel: ride a sieve paddle down on the ebb, holding your breath"
    rooms:
      - name: Tide Board
        role: entrance
        features: [machine]
        look: A machine of floats and rods moves little tin fish across a painted plan. One fish is just going under.
        search: The rooms flood one at a time, in key order, for a turn each. The board shows which is next. Jam the wheel, and all flood in six turns.
      - name: The Hopper
        role: heart
        features: [machine, chest]
        look: Seawater pours through a shining cloth in a great machine. A yellow thread of dust trickles into a drawer-fronted chest.
        search: "The drawer is rotten; years of dust have leaked away, leaving 140 gp. The golden sieve cloth strains 5 gp a tide anywhere. Unlacing it takes a turn with the wheel stopped, and the wheel is the pump: six turns until everything floods."
      - name: Settling Beds
        role: hall
        features: [pool]
        look: Pools step down one below another, each floored with finer silt. The crabs in the last are gilded.
        search: Twelve crabs, worth 8 gp each, take a round apiece to catch. They all climb the walls a minute before this room floods.
      - name: Pump Gallery
        role: chamber
        features: [well]
        look: A leather hose as thick as an ox gulps at a well. It has been patched with trousers.
        search: A chalked warning says WHEEL WORKS PUMP. Four people on the hand cranks can keep the water down while the wheel is stopped.
      - name: Other Catches
        role: chamber
        features: [shelves]
        look: "Jars on the shelves hold what else the sea gave up: tin, ink, tears, and something labeled “Voices, drowned.”"
        search: That jar, uncorked underwater, supplies air for one person for a turn, in the form of other people’s last breaths and words.
      - name: Miller’s Mistake
        role: chamber
        features: [bones]
        look: Bones hang from a ceiling hook by the belt, a hand’s breadth below the high-water mark.
        search: The boots are packed with 110 gp of dust. A clear foot of air stays under the roof, for anyone light enough to float.
      - name: Dry Cupboard
        role: cell
        features: [beds]
        look: A tarred door closes on a tiny bed, with a candle, a cork mattress and a book of puzzles.
        search: Shut from within, it stays dry through any flood and holds an hour’s air for three. The latch sticks on 1 in 6.
  - name: Neap Temple
    entrances:
      - "The colonnade: walk down the beach singing, and the sea lifts like a tent"
      - "The breathing hole: a marble chimney offshore, bare at low water, and very deep"
    rooms:
      - name: First Fathom
        role: entrance
        features: [pillars]
        look: The sea lies across the tops of green pillars like a ceiling. One line of a hymn is carved on each.
        search: "Any song keeps a room dry. One round after it stops, the sea falls: 2d6, and swim. A singer lasts as many turns as half their Constitution."
      - name: Ninth Hall
        role: heart
        features: [altar, statue]
        look: Nine fathoms of dark water tremble over a golden altar. A statue holds a red fork to its ear, lips parted.
        search: "The precentor’s coral tuning fork, struck, holds a note for a turn, and the sea with it. The statue trades it for a song that it has never heard. Stripping the altar yields 140 gp, and a cloud of dust: singers save or sneeze."
      - name: Drowned Choir
        role: hall
        features: [pews, bones]
        look: Bones in surplices fill the pews, a shoal wheeling just above their skulls. Every head is turned toward one small boy.
        search: He had a frog in his pocket, and they laughed. Given a first line, they hum along for three turns, and follow the singer one room.
      - name: Gargling Room
        role: chamber
        features: [fountain]
        look: A fountain runs with warm honey and water. Scarves hang around it, drifted with sand.
        search: A drink restores a spent voice and cures hiccups. It cannot be drunk while singing. A flask keeps its virtue for a day.
      - name: The High Note
        role: chamber
        features: [dais]
        look: Above a dais the watery ceiling rises into a dome, where a wrecked skiff hangs with its cargo.
        search: The higher the note, the higher the water. A low one brings the skiff in reach (90 gp of pepper, sealed), and the sea to everyone’s ears.
      - name: Whale’s Stall
        role: chamber
        features: [throne]
        look: A throne as wide as a barn has been kept for a visiting soloist. Barnacles have worn off on the arms.
        search: Sing something slow here and a whale answers from far off, keeping the whole temple dry for six turns. She expects applause, by stamping.
      - name: Silent Penance
        role: cell
        features: []
        look: A gag hangs on a hook, above a drain. A notice gives the penalty for singing flat.
        search: The penitents hummed, which works as well, and can be done while fighting. They have scratched this on the wall, small, with a rude drawing.
  - name: The Giant’s Pier
    entrances:
      - "The hollow column: a basalt lid, slid aside, and hand-sized chisel marks for rungs"
      - "The broken end: eighty feet above the rocks, with a cleft just beneath it"
    rooms:
      - name: Mason’s Pocket
        role: entrance
        features: [pillars]
        look: Six-sided pillars wall in a hollow of the pier. A thumbprint in the mortar is as wide as a shield.
        search: "His tally is cut overhead: 9,000 stones laid, 212 to go. Beneath, in a different huge hand, is one scratch for every year since."
      - name: The Proposal
        role: heart
        features: [table]
        look: A slate the size of a door leans on a table of basalt, covered in crossings-out. A gold hoop lies against it.
        search: The slate is the giant’s love letter; two can carry it. The hoop is an earring, hollow gold, 140 gp. Moving either rings the whole pier, and his sweetheart (12 HD) wades in within six turns. She thinks that he changed his mind. She cannot read.
      - name: The Bouquet
        role: hall
        features: [rubble]
        look: Thirty whole cherry trees lie on the rubble, tied with a ship’s sail. They have rooted, and lean toward a crack.
        search: They are always in blossom. Any giant offered a sprig must save or ask who it is from, and sit down.
      - name: Sweetmeats
        role: chamber
        features: [crates]
        look: Crates are set out in frilled rows. Each holds one entire cow, dipped in honey.
        search: "The honey has kept them: a month’s rations each. One has been bitten and put back. The tooth left in it makes a mace that does d8."
      - name: Scent Bottle
        role: chamber
        features: [barrels]
        look: A barrel with a cut-glass stopper fills the air with violets. Your eyes run.
        search: A flask of it sells for 30 gp. Anyone splashed can be tracked for a week, and the giantess, smelling it, will think that he is back.
      - name: Where He Lies
        role: chamber
        features: [pool, bones]
        look: The bones of one vast hand reach up from a tide pool, holding a last stone clear of the water.
        search: Set that stone on the end of the pier (it takes six people) and the remaining 211 rise by themselves, bridging the sea for one day.
      - name: Practice Room
        role: cell
        features: [statue]
        look: A rough statue of a large woman stands here. The floor before it has two deep dents, from kneeling.
        search: The echo still has his speech, and gives it to whoever kneels. Repeated to anyone, stammer and all, it earns +2 to reactions, once.
  - name: Old Lookout
    entrances:
      - "The door in the hat: rungs climb his back; a stair winds down inside"
      - "The boot heel: a split seam, knee-deep at low tide, leads into the plinth"
    rooms:
      - name: Under the Hat
        role: entrance
        features: [shelves]
        look: The stair ends among halls in the reef he stands on. Shelves hold thank-offerings, each with a black ribbon.
        search: Every plaque names a treasure recovered and one person, “who went along.” They are all the youngest of their party, or the plumpest.
      - name: The Belly
        role: heart
        features: [altar]
        look: Steps rise into a bronze stomach. Over the altar hangs a hook as long as a man, on a line without end.
        search: "Name any sunken thing, and he lands it by dawn, with one of the asker’s company as bait: save, or be hooked and gone. The fisher god’s hook unties only by a sailor’s hands, in a turn. Anyone pricked (1 in 6) has volunteered."
      - name: The Creel
        role: hall
        features: [bell, boat]
        look: A boat, a church bell and a marble staircase lie heaped and dripping, each with a hole through its lip.
        search: "These were landed and never collected, the askers having lost heart. Under the boat’s thwart are 130 gp and a note: “It was not worth Tom.”"
      - name: Bait Box
        role: chamber
        features: [beds]
        look: Soft beds lie on damp moss, with dishes of cream beside them. The lid overhead has air holes.
        search: A night here heals 2d6 and leaves the sleeper glossy. Such a person is always the one taken, and gets no save.
      - name: Fly-Tying Room
        role: chamber
        features: [table]
        look: A half-made figure of feathers and tinsel lies clamped to a table. It has a wig, and a winning smile.
        search: The last priest’s great idea. Six turns’ work and a pint of blood finish it, and the god accepts it as bait on 5 in 6.
      - name: The Reel
        role: chamber
        features: [machine]
        look: A drum of wet line fills most of a bronze machine. It ticks out a foot, and stops.
        search: Some bait is still on the line. Four people winding for three turns land a girl cast sixty years ago, alive, who has seen every wreck on this coast.
      - name: The One That Went
        role: cell
        features: []
        look: Two bronze handprints are set in opposite walls, as far apart as they will go. Between them is written THIS BIG.
        search: Say that you believe him, and the whole statue sighs. He will throw the speaker back, once, if hooked.
  - name: The Lazaret
    entrances:
      - "The yellow door: ring, and a hatch asks to see your tongue"
      - "The laundry drain: it runs out along the spit, and nothing grows beside it"
    rooms:
      - name: Vinegar Bath
        role: entrance
        features: [pool]
        look: A pool of vinegar lies across the way in. Tongs of increasing length hang beside it.
        search: Wading through gives +4 to saves against disease for six turns. The bottled fevers can smell it, and will be rude.
      - name: The Dispensary
        role: heart
        features: [shelves, cage]
        look: Shelves of bottles turn their small faces toward you and tap. In a padded cage, one vial holds its breath.
        search: That is the bottled sneeze; opened, it flattens everyone within 30 feet. It goes off if jolted or dusted. The others each offer to lay one named enemy low for a pulled cork. They keep their word, then visit d6 of that enemy’s neighbors.
      - name: Long Ward
        role: hall
        features: [beds]
        look: The beds are all neatly stripped. Over each hangs a glass funnel, and a chart ending “Cured.”
        search: An hour under a funnel draws out any disease, into whatever bottle is held there. Without a bottle, it picks the nearest healthy person.
      - name: Doctor’s Rooms
        role: chamber
        features: [table]
        look: A beaked mask lies on a table set for two. At the other place stands an open bottle, on cushions.
        search: His diary grows fond of a consumption named Lily, who only wanted to be held. The mask gives immunity to foul air.
      - name: Glassblowing Shop
        role: chamber
        features: [forge]
        look: Bottles cool beside a little forge. Some have been blown with room for a nose.
        search: There are six empties, with corks. Unstopped at a sufferer’s lips, one catches a poison or fever on 3 in 6.
      - name: Nursery
        role: chamber
        features: [crates]
        look: Tiny phials lie in crates of straw, spotted and gurgling. One has just learned to wave.
        search: A cowpox, who wants a friend. Whoever uncorks her is at -1 for three days, and no other disease in this house can touch them after.
      - name: Isolation
        role: cell
        features: [chest]
        look: A lead chest stands alone, chained shut. A calm, pleasant voice inside asks what year it is.
        search: The gray plague killed a third of the world. It answers any question of medicine truly, and asks only that one chain be loosened. There are three.
  - name: Guano Keep
    entrances:
      - "The diggers’ adit: a plank-lined hole in the white slope, marked WALK"
      - "The chimney pot: it stands ankle high among the nests, and still draws"
    rooms:
      - name: Slow Lobby
        role: entrance
        features: [cart]
        look: A cart of white muck stands beneath a chandelier’s lowest drops. The air makes your teeth itch.
        search: Anyone who runs in these tunnels saves or faints for a turn. Six vinegar rags on the cart handle give +4 until they dry.
      - name: Governor’s Levee
        role: heart
        features: [throne]
        look: A tunnel has been cut to a gilt throne. Its occupant is a smooth white cone, with curls on top.
        search: "He refused to give way to birds. The governor’s whitened wig comes off with a turn’s gentle chiseling, and no bird will attack its wearer. A hard blow cracks the crust overhead: it falls in four rounds (3d6), and the way out is five, walking."
      - name: Buried Ballroom
        role: hall
        features: [pillars]
        look: Diggers have left pillars of droppings to hold up a painted heaven. A strip of parquet winds between them.
        search: "The end of a harp sticks out of one: 130 gp, for three turns’ digging. That pillar then gives way on 2 in 6, for 2d6."
      - name: State Bedroom
        role: chamber
        features: [beds]
        look: A four-poster bed has been mined out whole. Someone’s boots stick out from under the quilt.
        search: A digger who ran, and was tucked in by his mates. He has been fainting afresh on each waking for days, and knows every tunnel.
      - name: Niter Pocket
        role: chamber
        features: [crystals]
        look: Yellow crystals fur a row of family portraits. Torches burn tall and violet here, and spit.
        search: A sackful thrown on a fire does 3d6 within ten feet. A torch dropped here does the same to the room. There are three sackfuls.
      - name: The First Pair
        role: chamber
        features: [nest]
        look: A glass dome covers one small nest on a velvet stool. A card says that they must on no account be disturbed.
        search: The governor’s daughter’s order, aged six. The egg inside is still warm. Wherever it hatches, ten thousand birds will come to live within the year.
      - name: Air Shaft
        role: cell
        features: []
        look: A speaking tube pokes from the wall, whistling. The muck around it is polished by cheeks.
        search: "Clean air: a minute here wakes the fainted, and allows three rounds of running. Shouting up it stampedes the birds, who can be heard for miles."
  - name: Sailors’ Tithe
    entrances:
      - "The tarred porch: duck low, since the ceiling is crowded with keels"
      - "The tide door: a crypt hatch on the beach, with wet footprints going in"
    rooms:
      - name: Launching Porch
        role: entrance
        features: [table]
        look: Little ships hang overhead, rolling in different weathers. On a table, one lies in splinters beside a child’s apology.
        search: Whatever is done to a model is done to its ship. A lens on the table shows the crews, who look up.
      - name: Fleet Chancel
        role: heart
        features: [altar]
        look: A gilded three-decker hangs high over the altar, sails drawing. Hundreds of lesser ships crowd the air around it.
        search: The model of the royal flagship hangs twenty feet up, with 600 souls aboard the real one. Each climb or cast of a rope knocks down another vessel on 2 in 6. It must be kept level; every fall its bearer takes drowns d20.
      - name: Arrivals
        role: hall
        features: [pews]
        look: Drowned sailors sit dripping along the pews, each holding a blank wooden tag. They look up hopefully.
        search: The sea washed off their names. Given any, one lies down in peace; given his right one, he tells where his ship and cargo lie.
      - name: Wreckers’ Laundry
        role: chamber
        features: [cauldron]
        look: A copper washtub, big as a cauldron, has a rock in the middle. Bellows and a shipping list lie handy.
        search: "A grain ship is in it now, circling nearer: three turns until she strikes. The list names next week’s victims, and the insurer who chose them."
      - name: Model Shop
        role: chamber
        features: [shelves]
        look: Hulls wait on shelves, beside tweezers, glue, and packets of splinters labeled with ships’ names.
        search: A splinter binds a model to its vessel. One blank is left. A dab of glue on it would mend the real hull, anywhere at sea.
      - name: Widows’ Knitting
        role: chamber
        features: [rack]
        look: Swatches of blue wool hang on a rack, no two patterns alike, each with a name stitched on.
        search: Every family knits its own. Matched against a drowned man’s jersey, which takes a turn, a swatch gives his right name.
      - name: Ship in a Bottle
        role: cell
        features: []
        look: One model has been put in a bottle, for safety, by someone who loved the mate. Its sails hang dead.
        search: She has been becalmed for thirty years, and nobody has aged. Draw the cork, and she makes port in a week, owing the party everything.
  - name: The Gullet
    entrances:
      - "The throat: row in at slack water, and start counting"
      - "The spit hole: a crack above the tide, bristling with planks it has coughed up"
    rooms:
      - name: Cork and Feathers
        role: entrance
        features: [barrels]
        look: Empty barrels, hats and oars are wedged across the roof. Everything drips. Far inside, something gurgles and settles.
        search: Slack water lasts six turns; then the whirlpool does 4d6 to all within. Anyone headed up in a barrel takes d6 instead, and is spat out.
      - name: The Crop
        role: heart
        features: [pit, chest]
        look: The floor spirals down to a pit scoured bright with gold. An iron chest is jammed in the very bottom.
        search: "The ship’s strongbox, never opened, takes two turns to lever out and two people to carry. It has been plugging the drain: once it is moved, the whirlpool comes back a turn early. Loose coin can be scraped up at 40 gp a turn."
      - name: Timber Reach
        role: hall
        features: [statue]
        look: Masts lie combed all one way. Figureheads stand among them, a crowd of statues with their noses worn off.
        search: Crossing takes a turn, or a round and a save against a broken ankle. One wooden queen, carried out, will name her ship’s betrayer.
      - name: Crew’s Quarters
        role: chamber
        features: [bones]
        look: Bones have been graded along the floor, from ear bones up to thighs. The skulls have a bay to themselves.
        search: Whatever weighs the same lands together. Among the skulls is a sealed jar of like heft, with a bishop’s dispensation for any one sin, name blank.
      - name: Iron Bend
        role: chamber
        features: [rubble]
        look: Anchors, stoves and swords have rusted into a reef of red rubble. One hilt is still bright.
        search: A silvered sword, two turns’ chipping away. Anyone lashed to an anchor here rides out the whirlpool for half damage.
      - name: The Sorter’s Doubt
        role: chamber
        features: [pool]
        look: A cradle goes round and round in a pool, never landing on any heap. It is dry inside.
        search: The cave cannot tell what it weighs. Anything put in it floats unharmed through any water, up to the size of a halfling.
      - name: Last Gasp
        role: cell
        features: []
        look: A ledge under the roof has a blanket, a heap of limpet shells and 412 scratches.
        search: The water never quite reaches it; two can fit. The last scratch is followed by “Going to try for the gold on the way out.”
  - name: Windseller’s
    entrances:
      - "The shop door: behind a bead curtain of knots, every one whispering"
      - "The lee window: the tower leans so far that one can crawl up to it"
    rooms:
      - name: Shop Counter
        role: entrance
        features: [table, web]
        look: A web of humming rope bars the way past a table. A card says, “All breakages will be felt.”
        search: Ropes bar every stair. Wriggling through takes a turn; cutting one looses a gale, for 2d6. A tub of tallow under the counter halves the wriggling.
      - name: The Witch’s Knot
        role: heart
        features: [web, throne]
        look: Every rope runs to one great web. A dead woman sits on a wicker throne within it, her hair streaming.
        search: "The cord with three knots (breeze, gale, hurricane) ties her braid. She put her last breath in the bow: undone, it says which end is the breeze. Reaching her takes three Dexterity rolls; each miss snaps a rope, for 2d6."
      - name: Ropewalk
        role: hall
        features: [machine]
        look: A twisting machine stands at the end of a half-laid cable. Something is caught in it by the tail, and howling.
        search: A young north wind. Freed, it follows the party for a week, slamming doors and blowing away gas. Cranked in, it makes a knot worth 100 gp.
      - name: Fair Winds
        role: chamber
        features: [rack]
        look: Silk bows flutter on a rack, smelling of cloves, hay and rain. Each is ticketed with a port.
        search: Most have gone stale. One will still blow a ship to its port from anywhere; skippers pay 100 gp, if it stays tied.
      - name: Returns
        role: chamber
        features: [crates]
        look: Crates of frayed ends are tagged with complaints. A weathercock has been driven into the wall, up to its tail.
        search: "A widow’s letter encloses two knots of three: “He only meant to undo the first.” She has rightly worked out that the witch labeled them backward."
      - name: The Doldrum
        role: chamber
        features: [circle]
        look: Inside a circle of slack gray rope, a moth hangs motionless. No sound comes from there.
        search: The rope holds a calm. Laid out anywhere, it stops wind, arrows and speech from crossing. Anyone inside must save to bother leaving.
      - name: Practice Strings
        role: cell
        features: [beds]
        look: Clumsy granny knots hang over an apprentice’s bed, each with a very small draft in it.
        search: There are twelve. Untied, one snuffs a candle, lifts a hat or turns a page, thirty feet away.
troubles:
  - opens: Each year the lord of
    rooms:
      - name: Goldsmith’s Bench
        role: chamber
        features: [table]
        look: Brass filings glitter on a folding table. A thread of seawater crosses the floor, uphill, feeling its way.
        search: An order under the lord’s seal says to use brass, and split the difference. The water leads to the ring, and carries back whatever is said near it.
      - name: The Other Man
        role: hall
        features: [pool, dais]
        look: A thin man stands on a dais in a rising pool, one fist held high. The water is stroking his ankles.
        search: Goldsmith Perrin Lisle tried the ring on, and it will not come off. The sea thinks that he has proposed, and that the town is hiding him. A wave guards him (AC 5 [14], HD 6, hp 27, slap 2d6, Mv 120, Ml 10). Grease, a knife, or his honest refusal frees the ring.
    soon: The quays of [town] are under. Boats tie up at the market cross, and every cellar’s rats are upstairs.
    later: The wells turn salt, and water costs 1 gp a skin. Low roads are drowned, so travel takes twice as long.
    last: Every gift from three hundred weddings is flung back through the windows. Anyone outdoors saves each turn or takes d6.
    endings:
      - "Renew the vows: Bring back the ring, for 1,000 gp. The sea withdraws once the lord has waded out chin deep and confessed, and he will not forgive the witnesses."
      - "A better match: Persuade the goldsmith to go through with it. The tides turn gentle and he rules [town] by right of marriage, but the old lord pays nothing, and hires knives."
      - "Too late: She takes the house. The streets of [town] are canals, its people live in attics, and no boat with brass aboard ever comes home."
  - opens: A fleet that sank forty years ago
    rooms:
      - name: Wreckers’ Share
        role: chamber
        features: [crates]
        look: Crates of rotted finery are chalked with seven names, all since painted on better doors. A child’s shoe lies among them.
        search: An oath, thumbed in blood, tells who held the lamp and who held the clubs. The aldermen would pay 500 gp for it. The drowned would take it instead.
      - name: The False Light
        role: hall
        features: [cart, boat]
        look: A huge lamp burns on a cart, under wet sacking. A ship’s boat has arrived ahead of the fleet, and is waiting.
        search: "The lamp shines through any covering, and draws the fleet to wherever it was last lit: still the town. Snuffing and relighting it moves the landfall. Four drowned scouts (AC 7 [12], HD 2, hp 9, boathook d6, Mv 60, Ml 12) stop anyone touching it, unless promised a true harbor, or seven names."
    soon: Topmasts stand off the point, in line, coming on at a walk. No fisher will put out, and food prices double.
    later: An alderman is found drowned in a dry bed. The other six hire guards, and have the party followed.
    last: Weedy decks rise in the harbor mouth. Nine hundred dead are forming up in the shallows, and calling for a pilot.
    endings:
      - "Light it elsewhere: Haul the lamp to an empty shore and kindle it, for 900 gp. The fleet wrecks there again every night, and that hex is deadly after dark."
      - "Bring them in: Hang it honestly on the pier, and read out the guilty names. The dead dock, take the aldermen, and rest. Nobody pays, but the cargo is worth 1,500 gp."
      - "Too late: The fleet sails up the streets and anchors. The dead hold [town] from dusk to dawn, and put out the eyes of anyone showing a light."
  - opens: Raiders have beached thirty ships
    rooms:
      - name: The Trousseau
        role: chamber
        features: [chest]
        look: A bridal chest is in use as a workbench. The veil has been cut up to strain pitch.
        search: Inside are shipwrights’ bills, and a letter from the groom to a poisoner, delivered to her by mistake. Shown it, she trusts the bearer; so would her father.
      - name: Sigrun’s Shipyard
        role: hall
        features: [boat]
        look: A half-planked boat fills the room with the smell of shavings. A tall girl with an adze says, “No.”
        search: Sigrun (AC 6 [13], HD 4, hp 21, adze d8, Mv 120, Ml 10) is building a ship of her own, to be carried out in pieces. Her six well-paid carpenters will fight. She needs 300 gp more, and a sail. She will face her father if someone first swears to stand as her champion.
    soon: Raiders stop every traveler to compare them with a portrait. Tall women are detained, apologized to, and kept.
    later: The groom’s family produces a veiled impostor. She lasts until supper, and the raiders burn the fishing fleet.
    last: Thirty crews draw lots for villages. The roads to [town] are jammed with carts, and a bed there costs 5 gp.
    endings:
      - "Deliver the bride: Bring her in, willing or not, and collect 800 gp. The ships leave. Within a year she is a widow, rules [town], and remembers faces."
      - "Stand for her: Beat her father’s champion (HD 6) on the beach. He pays the 800 gp, proudly, and demands the dowry back from [town]. She offers the party berths."
      - "Too late: The shore villages burn, and the raiders winter in the ashes. Their king takes a third of every cargo, and still asks each stranger if they have seen her."
  - opens: Something’s egg was netted
    rooms:
      - name: Packing Room
        role: chamber
        features: [cart, barrels]
        look: A cart lined with wet kelp stands among barrels of seawater. A porter sits by it, with his arm in splints.
        search: "He is unpaid, and talks: cold brine keeps it quiet, while warmth or jolting makes it cry. The cart, kept wet, will carry it safely for three days."
      - name: The Prize Exhibit
        role: hall
        features: [brazier, pool]
        look: A leathery egg, as big as a haystack, steams in a pool ringed with braziers. An eye slides past inside.
        search: Doctor Ambrose Quill is warming it, to be the first thing that it sees. He has three harpooners (AC 7 [12], HD 2, hp 10, harpoon d8, Mv 120, Ml 8). Dousing the braziers gains three days. Any missed blow hits the egg on 1 in 6; the second hit hatches it.
    soon: Half a boat is found on the temple roof. No captain will carry passengers at any price.
    later: The limpets are gone, and rations cost triple. Something lays an arm along the main street by night, feeling in at windows.
    last: A new island lies off [town], and is listening. Every dog has left, and the egg can be heard for a mile.
    endings:
      - "Row it out: Return the egg to deep water, for the fishers’ 700 gp. The mother takes the boat as well unless it is cut loose smartly. Next year there are two."
      - "Hatch it yourselves: Be what it sees first, and walk it down to the sea. The mother spares any boat that you are in, and no others. The fishers pay half."
      - "Too late: She comes ashore through [town], and leaves a trench to [ruin] that fills with the tide. The realm is cut in two, and the pair hunt along it."
  - opens: Three hundred sailors are home from the war
    rooms:
      - name: Surgeon’s Trail
        role: chamber
        features: [beds]
        look: A blue coat, stiff with salt, is spread over a makeshift bed. A crossbow bolt and some tweezers lie in a dish.
        search: "The bolt has the harbor watch’s flights. Sewn into the coat is the crew’s prize account, 12,000 gp, with a clause: dead men’s shares go to the owners."
      - name: The Only Case
        role: hall
        features: [rubble, barrels]
        look: Men in plague masks are rolling barrels of pitch toward a barricade of rubble. Behind it, a woman is swearing learnedly.
        search: Surgeon Ida Marrack has the log, which proves that the spots were painted on one corpse. The five masked men (AC 7 [12], HD 1, hp 5, billhook d6, Mv 120, Ml 7) honestly think her infectious, and light the pitch in three rounds. Her wound has given her a fever, which looks bad.
    soon: The ship’s water is down to a cup a day. Wives who row out with casks are shot at, and need escorts.
    later: A swimmer is killed on the harbor steps, in front of his mother. Anyone who coughs in [town] is boarded in.
    last: The fire ships are towed into place. The crew run out their catapults, and take aim at their own homes.
    endings:
      - "Lower the flag: Get surgeon and log before the council, past the watch. The crew land and vote the party 900 gp. The owners are ruined, and so is half of [town]."
      - "Run them ashore: Pilot the ship to a cove by night, and let an empty hull burn. Three hundred officially dead men owe the party their lives, and turn pirate."
      - "Too late: The ship burns, with [town] watching. The owners build mansions, the widows learn why, and a blackened hull now takes every vessel of theirs that sails."
  - opens: Half the mothers in
    rooms:
      - name: Husbands’ Club
        role: chamber
        features: [table]
        look: Pipes and a bottle stand on a table, by a rota for oiling something. The last two years are blank.
        search: Each man thought that another was doing it. A letter, never sent, gives the password (“She’s happy here”) and ends, “I should have asked her.”
      - name: The Skin Store
        role: hall
        features: [rack]
        look: Sixty sealskins hang on a rack, each labeled with a woman’s name. Gray mold furs them, and they are breathing.
        search: "Only the sea will cure them. Old Jory Keast (AC 6 [13], HD 4, hp 18, gaff d8, Mv 90, Ml 11) holds a torch to the rack: he would rather be a widower. Damage to a skin wounds its owner. His own wife’s has a note inside; she found it years ago, and stayed."
    soon: Daylight shows through the baker’s hand. Shops are shut all over [town], and children follow the party about, asking for news.
    later: Seals fill the harbor, silent, and sink any boat with a husband in it. The eldest of the wives dies.
    last: The women lie in rows along the tide line. Their children have begun to spot with gray, and to bark.
    endings:
      - "Give them back: Hand each woman her skin. Forty leave and twenty stay. The party gets 11 sp, and no seal will ever see one of them drown."
      - "Rinse and return: Wash the skins in the sea by night and lock them up again, for 800 gp. The wives recover, and one of them saw who did it."
      - "Too late: Sixty graves are dug. The seal folk drive off the fish for a generation, and come by night to take their grandchildren home."
  - opens: A fog is spreading from
    rooms:
      - name: The Same Morning
        role: chamber
        features: [table]
        look: Breakfast for two is laid on a table, in thick fog. A boy’s voice says that he mustn’t miss the tide.
        search: It repeats every turn. His mother never looked up, or said goodbye. His forgotten scarf is real; anyone wearing it can stay in the fog unharmed, at any age.
      - name: The Fog Kettle
        role: hall
        features: [cauldron]
        look: Fog pours from a cauldron, which a gray woman is feeding with calendars. A boy of fifteen is forever lacing his boots.
        search: Annis Roe means to keep him from sailing. Tipping the cauldron ends it; three drowned shipmates (AC 7 [12], HD 3, hp 13, knife d6, Mv 120, Ml 10), alive again and liking it, resist. Here everyone is nineteen years younger, and a level lower. The boy, told the truth, asks only for a goodbye.
    soon: The fog takes the nearest farms. Their dead are out haymaking, and a cradle is found rocking, empty.
    later: Mourners walk in by the hundred, carrying flowers. Parents are driving carts the other way, and pay 50 gp for an escort.
    last: The fog stands at the gates of [town]. Its children are on the highest roof, and some grandparents have unbarred the door.
    endings:
      - "Tip the kettle: The fog lifts, the vanished children return, and the parents pay 800 gp. Everyone who had their dead back loses them again, and knows whom to blame."
      - "Let her finish: Bring her to say goodbye. She keeps one cupful simmering, where anyone may visit that morning for an hour. The parents pay half, and never sleep easily."
      - "Too late: It is nineteen years ago in [town], the same day over and over. There are no children to be seen, and the party’s money has not been minted."
  - opens: The pirates are electing a king
    rooms:
      - name: The Hustings
        role: chamber
        features: [barrels]
        look: Barrels of free rum bear the candidates’ portraits. A clerk with two hooks is struggling with the electoral roll.
        search: "For help with the pen, he explains: anyone may stand who has stolen a boat, of any size. Four captains can be bought, at 100 gp each."
      - name: Captains’ Moot
        role: hall
        features: [dais, cauldron]
        look: Thirteen captains bawl at a dais. Votes are cast by throwing a knife into a cauldron, or near it.
        search: Red Morwenna (AC 5 [14], HD 6, hp 29, cutlass d8, Mv 120, Ml 10) has six votes, for a sack. Gentleman Pask has three, for a sack with receipts. Four are undecided. A richer target, a duel won or a splendid lie each moves d3 votes. Blood shed outside a duel unites them all.
    soon: Canvassers land and burn a village, as a sample. Every inn is full of large strangers measuring the doors.
    later: Both candidates now promise no survivors. The harbor is blockaded, and all goods from outside cost double.
    last: Two dozen ships lie off [town], dressed with flags for the count. The councilors have put on their servants’ clothes.
    endings:
      - "Win: Take seven votes, and the town’s 1,000 gp. The new monarch must find the fleet a prize every season or be marooned, and is wanted in five kingdoms."
      - "Split the vote: Contrive a tie, and the captains fight it out at sea. The council pays half. Wrecks and starving crews come ashore all year."
      - "Too late: Red Morwenna is crowned in the ashes of the customs house. Now [town] is a pirate port, where anything can be sold and anyone may be."
