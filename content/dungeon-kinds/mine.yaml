format: 1
title: mine
stories:
  - name: Old Perseverance
    story: Sunk for tin, and worked at a loss for ninety years. On the day it finally paid, the whole shift walked down and kept walking.
  - name: The Salted Claim
    story: Dug by swindlers who planted gold for investors to find. They kept finding more than they had planted, already minted.
  - name: The Red Vein
    story: Opened to follow a seam of ruby. The seam grew warmer with depth, and on the ninth level somebody noticed the pulse.
  - name: Breakthrough Pit
    story: Driven down for silver, until it met another mine being driven up. The two companies went to law, and then to war.
  - name: The Long Shift
    story: Dug for coal under a contract that ran until the whistle blew. To save on wages, the owner sold the whistle.
  - name: Bishop’s Folly
    story: Sunk by a bishop who meant to rescue the damned by tunnel. He got eleven out before the parish saw what they were like.
  - name: The Widowmaker
    story: Worked for lead until a fall trapped thirty men. The owners saved the cost of digging; the knocking went on for nineteen years.
  - name: Nobody’s Luck
    story: Cut for copper by convicts promised freedom at a thousand feet. The warden kept lengthening the foot, until they measured him.
  - name: The King’s Salt
    story: Carved for salt by miners who left a tenth to whatever lived below. A new manager found a way to save ten percent.
  - name: Fallen Star Lode
    story: Dug to reach a star that had buried itself in the hill. It was always six feet farther on, and plainly digging too.
entrances:
  - "The main adit: boarded up and marked EXHAUSTED; the boards pull off easily"
  - "The headframe: a bucket lowers two at a time, if someone cranks"
  - "Air shaft: found by its warm breath in the heather; needs rope"
  - "The spoil heap: a fox hole in the slag widens after ten feet"
  - "Drainage level: follow the orange water upstream, wading bent double"
  - "The ore chute: a greasy slide behind the ruined mill, noisy but safe"
  - "Swallowed cottage: only the chimney shows; climb down it and leave by the kitchen"
  - "Pilferers’ hole: under the seat of the old company privy; rungs lead down to a tunnel"
rooms:
  - name: Tally Board
    role: entrance
    features: [rack]
    look: Brass tags hang on a rack, one for each miner above ground. Most hooks are bare.
    search: Hang up something of yours. It falls if you die, and tugs you toward this spot while you live.
  - name: Lamp Room
    role: entrance
    features: [shelves, barrels]
    look: Dented lamps line the shelves above a barrel that reeks of fish.
    search: Three lamps work, burning blue a round before bad air. The oil fills eight flasks and interests beasts.
  - name: Searching Shed
    role: entrance
    features: [table]
    look: A table holds combs, tongs and a long spoon, under the words OPEN WIDE.
    search: The searcher stole too. One table leg unscrews, holding 18 gp in dust and a list of bribable guards.
  - name: Railhead
    role: entrance
    features: [rails, cart]
    look: A cart waits on rails, chocked with a boot. Someone has painted flames on it.
    search: Unchocked, it hurtles across the room for 2d6, save to dodge. Riders strike first in any fight there.
  - name: Pay Window
    role: entrance
    features: [cage, table]
    look: A cage protects a clerk’s table. The bars are bent inward.
    search: A sack holds 900 tin company tokens. Anything on this level that talks takes each as a silver piece, bitterly.
  - name: Wives’ Wall
    role: entrance
    features: [rubble]
    look: Ribbons and dinner pails cover a slope of rubble. One pail is warm.
    search: "A fresh pasty appears daily, marked J. It heals d4, and J goes hungry. Leave it: +1 to saves today."
  - name: Changing House
    role: entrance
    features: [hearth]
    look: Clean clothes hang on chains above a hearth, like a crowd hanged in its Sunday best.
    search: Whoever changes into some passes for a miner’s ghost, +1 to reactions, and is expected at a stranger’s for supper.
  - name: Robbed Stope
    role: hall
    features: [pillars]
    look: Ore pillars hold up the roof, whittled thin as apple cores. They glitter.
    search: "Each turn’s chipping yields 40 gp of ore. On 1 in 6 the roof falls: 3d6, save for half."
  - name: Stamp Mill
    role: hall
    features: [machine]
    look: A machine holds six iron feet poised over a trough. Its brake is a spoon.
    search: Started, it crushes anything to powder, for 4d6, and cannot be stopped. Check for wandering monsters each turn.
  - name: Washing Floor
    role: hall
    features: [stream]
    look: A stream runs over pegged fleeces, which have turned faintly yellow.
    search: Five fleeces hold 15 gp of dust each. The sixth is dry, warm, and keeps its wearer from freezing.
  - name: Pony Stables
    role: hall
    features: [bones, crates]
    look: Small horse bones lie among feed crates. Someone painted a meadow on the wall for them.
    search: Painted grass can be picked here, a sackful daily. Any beast fed on it is calm for 6 turns.
  - name: Great Crosscut
    role: hall
    features: [chasm, rails]
    look: Rails sag across a chasm. The bridge beneath them is gone.
    search: They bear one person; two, and both save or fall 30 feet. A pick +1 is stuck halfway down.
  - name: Strike Meeting
    role: hall
    features: [barrels, pews]
    look: Plank pews face a barrel. A banner says, NOT ONE MORE INCH.
    search: A speech from the barrel makes any listening underlings check morale or desert their leader. Your own hirelings are listening.
  - name: Timber Forest
    role: hall
    features: [pillars, mushrooms]
    look: Pine pillars groan under the roof, shaggy with luminous mushrooms.
    search: A picked cap lights five feet for a day. It goes dark a round before any roof falls.
  - name: Fossil Face
    role: hall
    features: [bones]
    look: Stone bones run along the wall, with a saddle among the ribs.
    search: A turn’s work frees a tooth, good as a dagger, or the stone bridle, worth 200 gp to scholars.
  - name: Blue Sump
    role: hall
    features: [pool]
    look: A sky-blue pool is littered with shovels, all turned to copper.
    search: Iron dipped for a turn becomes copper, shackles and locks included, soft enough to twist apart. Drinkers take d6.
  - name: Runaways’ End
    role: hall
    features: [cart, rubble]
    look: Cart after cart lies smashed in rubble, beneath ever larger signs saying SLOW.
    search: The wrecks yield a brake, never unwrapped. Pulled, it stops any one moving thing dead for a round, once.
  - name: Assay Office
    role: chamber
    features: [table, brazier]
    look: Tiny scales sit on a table beside a brazier. The weights have been hollowed.
    search: A black touchstone screams at false metal. Its acid, two vials, eats through a lock in a turn.
  - name: Pick Smithy
    role: chamber
    features: [forge]
    look: Blunt picks are heaped by a forge. One has been bitten through.
    search: "Two turns’ work here tempers a weapon to cut stone: double damage to stone foes, for one fight."
  - name: Hot Bunks
    role: chamber
    features: [beds]
    look: Each of the beds bears three names and three dents. They are still warm.
    search: Sleepers are shaken awake after two hours, fully rested, with blistered hands and 1 gp in wages.
  - name: Company Store
    role: chamber
    features: [shelves]
    look: Shelves offer rope, candles and boots at astonishing prices. A slate says, “Take Now, Pay Later.”
    search: The goods are sound. Takers’ names appear on the slate, and 1 gp leaves their purses daily until returned.
  - name: Pump House
    role: chamber
    features: [machine, pool]
    look: A beam machine nods over a pool, slower than breathing.
    search: A rag chokes the valve. Clear it, and a turn drains the pool, baring a drowned engineer’s 70 gp spectacles.
  - name: Canary Loft
    role: chamber
    features: [cage]
    look: Dozens of tiny perches fill one cage. A stuffed canary has been wired upright.
    search: It was made to fool inspectors. Wound up, it sings for a turn, and listeners feel sure nothing is wrong.
  - name: Dowser’s Office
    role: chamber
    features: [table, rack]
    look: Hazel forks twitch on a rack above a table, each a different way.
    search: They are tagged Water, Gold and Trouble. Each points to the nearest such thing once, then snaps.
  - name: Rescue Station
    role: chamber
    features: [beds, crates]
    look: Stretcher beds stand beside crates stenciled EMERGENCY. The seals are unbroken.
    search: One crate holds two bladders, each a turn’s air. The rest hold printed letters of condolence.
  - name: Knockers’ Share
    role: chamber
    features: [altar]
    look: Pasty crusts cover a knee-high altar. Tiny pick marks surround it.
    search: Leave a ration, and tapping warns you of the next trap. Take a crust, and tapping betrays your next ambush.
  - name: Quicksilver Still
    role: chamber
    features: [cauldron]
    look: Bright beads creep up the side of a cauldron and drop back in.
    search: Poured out, they roll toward the nearest gold. There are three flasks; carriers save daily or tremble, −1 to hit.
  - name: Owner’s Luncheon
    role: chamber
    features: [table]
    look: A damask table stands on a carpet. The rock around it has been whitewashed.
    search: Staged for shareholders. The nuggets are painted, but the brandy is real, and the share certificates fool most people.
  - name: Winze Head
    role: chamber
    features: [pit, machine]
    look: A winding machine leans over a pit. Its rope ends in a neat bow.
    search: "The pit is 40 feet deep. Below lie a miner’s clothes, folded, and a note: “Married. Do not follow.”"
  - name: Sorting Floor
    role: chamber
    features: [table, rubble]
    look: A low table runs through rubble, with very small stools. Hopscotch is scratched beneath.
    search: "The children hid the prettiest stones in a rag doll: 60 gp of agates. It says “Thank you” in sunlight."
  - name: Powder Store
    role: cell
    features: [barrels]
    look: Felt slippers wait beside three barrels. A pipe rests on one lid.
    search: Two are damp. The third, lit, deals 4d6 within 20 feet, save for half. It weighs 50 pounds.
  - name: Last Refuge
    role: cell
    features: [bones]
    look: Five sets of bones lie around a sixth, who was given all the coats.
    search: The boy’s slate lists six families. Each gives lodging for life to whoever brings the news.
  - name: Trapper’s Seat
    role: cell
    features: [crates]
    look: A crate serves as a seat, beside a string worn shiny by one small hand.
    search: Pull the string and a gale clears all smoke and gas from this level. Torches fail on 3 in 6.
  - name: Toad’s Hollow
    role: cell
    features: [rubble]
    look: A split boulder lies in rubble, with a toad-shaped hollow at its center.
    search: Anything alive shut between the halves sleeps unaging, wounds and poison halted, until let out. It fits a curled adult.
  - name: Secret Still
    role: cell
    features: [barrels, hearth]
    look: Copper pipe coils from a hearth to a barrel marked EYEWASH.
    search: Six pints. Each burns like oil, or gives a drinker d4 extra hp and −2 to hit for 6 turns.
  - name: Surveyor’s Niche
    role: cell
    features: [table]
    look: A plumb line hangs over a table, at a noticeable angle.
    search: It leans toward the heaviest creature on this level. The surveyor’s notes say, “Mountain has moved again.”
  - name: Core Store
    role: cell
    features: [rack]
    look: Stone rods lie on a rack, labeled by depth. The deepest has wallpaper on it.
    search: That one is hollow. Held to the ear, it lets you hear through any wall; someone far below says “Shh.”
  - name: Docking Hole
    role: cell
    features: [cage]
    look: "A cage hangs under a list of fines: whistling, limping, being buried."
    search: Whistle here and 1 gp jumps from your purse into a slot. Smashed, the box gives up 19 gp.
  - name: Mother Lode
    role: heart
    features: [pillars, crystals]
    look: Pillars of raw silver rise through crystals. Every pick has been laid down in a row.
    search: A turn’s digging yields 100 gp and a groan. From the third turn, each digger saves or petrifies one hand.
  - name: Salt Cathedral
    role: heart
    features: [statue, altar]
    look: Miners carved an altar here, and statues of their dead. One statue is unfinished.
    search: "Carve a dead friend’s face on it, taking 6 turns. It works one shift for you: eight hours, HD 4."
  - name: The Great Wheel
    role: heart
    features: [machine, stream]
    look: A stream drives a machine of oak and iron, hauling up an endless chain.
    search: "A bucket each turn (d6): 1–3 mud, 4 a hat, 5 ore worth 30 gp, 6 a hand, gripping (d8)."
  - name: The Other Side
    role: heart
    features: [chasm, rails]
    look: Across a chasm, rails of green glass arrive from somebody else’s mine.
    search: Throw over anything made of wood; a gem worth 50 gp comes back. After three, they throw a wooden toy.
  - name: Living Geode
    role: heart
    features: [crystals]
    look: Violet crystals cover everything, including a lunch, a ladder and a foreman.
    search: Things left here a day grow a crust worth 50 gp. Chipped out, the foreman lives, and wants everyone working.
  - name: Deepest Point
    role: heart
    features: [well, circle]
    look: A painted circle surrounds a drilled well. Stars show at the bottom.
    search: Things dropped in fall from the sky outside, a turn later, unharmed. People too, on a save; otherwise 3d6.
specials:
  - feature: cart
    look: An empty cart is chalked FILL ME, and creeps after people.
    search: Loaded with 200 pounds of rock, the cart follows you for a day and carries your gear too. It rams whoever takes the rock out, for d8.
  - feature: statue
    look: A statue of coal holds its fist shut, straining.
    search: Help the coal statue squeeze, and lose d6 hp. On 3 in 6, the fist opens on a 150 gp diamond. Each person gets one try.
  - feature: bell
    look: A signal bell is labeled, “One Stop, Two Lower, Three Raise.”
    search: Two rings of the signal bell sink the floor 20 feet, and three bring it back. Four fling everyone upward for 2d6.
  - feature: crystals
    look: Crystals hum here, each holding a tiny, motionless miner.
    search: Crack one of the three crystals, and its miner digs ten feet of tunnel in a turn, salutes, and crumbles.
  - feature: pool
    look: A pool of molten-looking gold gives off no heat.
    search: A hand dipped in the golden pool turns to gold for good. It punches for d6, cannot grip, and is worth 300 gp sawn off.
  - feature: forge
    look: A forge burns on one coal, under the words FEED ME SWEAT.
    search: Pump the forge’s bellows for 3 turns to mend any one broken thing. The pumper is −2 to hit until rested.
  - feature: machine
    look: A punch-clock machine offers a card with your name on it.
    search: Punch your card in the machine, and you see in the dark here, but cannot leave for eight hours. Punching out then pays 5 gp.
  - feature: rubble
    look: A hand of living stone sticks out of rubble, waving weakly.
    search: Two turns’ digging frees the stone hand, which has no body. It clings to your belt, and catches you the next time you fall.
  - feature: table
    look: "Three nuggets lie on a table: “The true one is meekest.”"
    search: The dull, soft nugget is worth 120 gp. Each of the two shiny ones sticks to the hand until dawn, and weighs 40 pounds.
  - feature: cage
    look: A lift cage stands here, with a cable that rises into nothing.
    search: The lift cage takes four people to any room here that they have seen and can name. On the third trip it drops, for 2d6.
  - feature: well
    look: A well is full of candle flames, with no candles.
    search: Each flame in the well is a dead miner’s unused year. Swallow one to grow a year younger, and cough black for life.
  - feature: pillars
    look: Two timber pillars are budding, and one has a blossom.
    search: Show the budding pillars sunlight, or sing of it, and they drop three cones. A thrown cone becomes a ten-foot prop.
traps:
  - name: Rotten prop
    sign: Grit trickles past a timber as soft as cake.
    effect: "Brush the timber: everyone near saves or is hit by falling rubble for [damage]."
  - name: Firedamp pocket
    sign: A crack hisses overhead, and flames grow tall blue caps.
    effect: "Raise a flame overhead: all present take [damage]; save for half."
  - name: Blackdamp hollow
    sign: Dead rats lie in a dip, all below one level.
    effect: "Stoop in the dip: lights die; save or faint, taking [damage] each turn until lifted."
  - name: Boarded winze
    sign: A patch of mud has straight cracks, and sounds like a drum.
    effect: "Cross the patch two at a time: both save or fall for [damage]."
    feature: pit
  - name: Baited nugget
    sign: A nugget shines in the wall, with a wire behind it.
    effect: "Pull the nugget: slag pours down for [damage]; save for half. The nugget is fool’s gold."
  - name: Straining cable
    sign: A taut cable sings, shedding one strand at a time.
    effect: "Touch the cable: it snaps, lashing all within ten feet for [damage]; save for none."
  - name: Misfired charge
    sign: A stub of fuse pokes from one of six drilled holes.
    effect: "Strike or poke near the holes: a charge blows for [damage] to all near; save for half."
  - name: Clay plug
    sign: A clay patch bulges and sweats, marked DON’T.
    effect: "Prod the clay: water blasts out for [damage]; save or lose whatever you hold."
  - name: Vitriol drip
    sign: A drip falls on a helmet, which is eaten into lace.
    effect: "Pass under the drip: save or your armor is 1 worse until repaired."
  - name: Slurry crust
    sign: One stretch of floor is perfectly smooth, with a hat on it.
    effect: "Step on the smooth stretch: save or sink chest-deep. Getting out takes a turn, and costs your boots."
    feature: pit
  - name: Claim jumper’s pick
    sign: A stake says MINE, beneath a pick tied back with cord.
    effect: "Pass the stake: the pick swings down for [damage]; save to duck."
  - name: Arsenic bloom
    sign: White fur coats one wall and smells strongly of garlic.
    effect: "Run or fight here: save or take [damage] and cough, spoiling surprise, for 6 turns."
monsters:
  - name: claim jumper
    level: 1
    number: d6
    mind: person
    stats: AC 8 [11], HD 1, pick d6, Mv 120, Ml 7
    special: Backs down before any official-looking paper.
    abilities: 0
    wants: A witness to sign a mining claim.
    doing:
      - moving a boundary stake
      - biting a pebble hopefully
      - forging a dead man’s signature
      - hiding a hole behind a blanket
  - name: prop knocker
    level: 1
    number: 2d4
    mind: person
    stats: AC 6 [13], HD ½, mallet d4, Mv 90, Ml 7
    special: Any three of them, working together, can drop a stone for d8.
    abilities: 0
    wants: Crusts, and an end to whistling.
    doing:
      - tapping out a rude message
      - tapping the wall, and wincing
      - sawing partway through a pick handle
      - carrying off a sack of left boots
  - name: feral pit pony
    plural: feral pit ponies
    level: 1
    number: d4
    mind: beast
    stats: AC 7 [12], HD 1+1, kick d6, Mv 150, Ml 7
    special: Blind. Obeys “Whoa,” and knows the way out.
    abilities: 0
    wants: Sugar, and to be out of harness.
    doing:
      - walking an old circuit
      - licking salt from the wall
      - chewing a rope through
      - waiting to be unhitched
  - name: soot canary
    plural: soot canaries
    level: 1
    number: 2d4
    mind: mindless
    stats: AC 6 [13], HD ½, peck d2, Mv 0 fly 150, Ml 12
    special: If pecked, save or choke for a round.
    abilities: 1
    wants: To lie down in clean air.
    doing:
      - singing in a dead whisper
      - dropping off a perch, repeatedly
      - shedding black dust
      - roosting in a helmet
  - name: slag crawler
    level: 1
    number: d6
    mind: beast
    stats: AC 5 [14], HD 1, hot nip d4, Mv 60, Ml 8
    special: Water cracks its shell to AC 9 [10].
    abilities: 0
    wants: Coal, or a lit torch.
    doing:
      - cooling off, with a ticking noise
      - grazing on cinders
      - leaving a scorched trail
      - curling around a dropped lamp
  - name: picket goblin
    level: 1
    number: d6+1
    mind: person
    stats: AC 8 [11], HD 1−1, placard d4, Mv 90, Ml 9
    special: Attacks only those who carry tools or treasure past.
    abilities: 0
    wants: An employer to negotiate with.
    doing:
      - chanting an unrhymed demand
      - warming hands over a helmet
      - painting a placard, misspelled
      - hanging a straw foreman
  - name: runaway convict
    level: 1
    number: d4+1
    mind: person
    stats: AC 9 [10], HD 1+1, leg iron d6, Mv 60, Ml 8
    special: Fights in darkness without penalty.
    abilities: 0
    wants: A file for leg irons, and today’s date.
    doing:
      - rubbing a chain on a stone
      - tunneling with a spoon
      - slicing a candle for supper
      - drawing the sun from memory
  - name: night shifter
    level: 2
    number: d4+1
    mind: mindless
    stats: AC 7 [12], HD 2, shovel d8, Mv 60, Ml 12
    special: Any whistle stops it for a round.
    abilities: 0
    wants: The end of the shift.
    doing:
      - shoveling where nothing is left
      - coughing up gravel
      - opening an empty dinner pail
      - holding out a hand for pay
  - name: rail eel
    level: 2
    number: d3
    mind: beast
    stats: AC 5 [14], HD 2, bite d6, Mv 120, Ml 8
    special: Foes in metal armor take 2 extra shock damage.
    abilities: 1
    wants: Iron nails.
    doing:
      - lying straight, posing as track
      - sparking in a puddle
      - swallowing a crowbar
      - humming like an oncoming load
  - name: pyrite peddler
    level: 2
    number: d4
    mind: person
    stats: AC 6 [13], HD 2, sharp elbow d6, Mv 120, Ml 6
    special: In torchlight, save or believe its first offer.
    abilities: 1
    wants: To be mistaken for gold.
    doing:
      - buffing a glittering forehead
      - gluing spangles to a rock
      - painting over a tarnished elbow
      - laying out dazzling samples
  - name: star-nosed digger
    level: 2
    number: d3
    mind: beast
    stats: AC 7 [12], HD 2+2, 2 claws d4, Mv 90 dig 30, Ml 7
    special: Cannot find anyone who stands still.
    abilities: 0
    wants: Worms, or wet rope.
    doing:
      - feeling the air with pink fingers
      - backing out of the floor
      - eating a bootlace lengthwise
      - heaving up a hill of spoil
  - name: dead overseer
    level: 3
    number: d2
    mind: person
    stats: AC 6 [13], HD 3+2, knotted rope d8, Mv 90, Ml 10
    special: If hit, save or dig for d4 rounds.
    abilities: 1
    wants: Ten more tons by morning.
    doing:
      - docking a skeleton’s pay
      - shaking a stopped watch
      - shaving the weights of a pocket scale
      - calling a roll, unanswered
  - name: quicksilver mimic
    level: 3
    number: d3
    mind: mindless
    stats: AC 5 [14], HD 3, splash d8, Mv 150, Ml 12
    special: Blades do half damage; it can be bottled when beaten.
    abilities: 1
    wants: Gold to dissolve.
    doing:
      - flowing uphill
      - copying a dead miner’s face
      - gathering up stray silver beads
      - lying flat as a mirror
  - name: deep prospector
    level: 3
    number: d4
    mind: person
    stats: AC 4 [15], HD 3, glass drill d8, Mv 90, Ml 8
    special: Daylight or a described sky forces a morale check.
    abilities: 0
    wants: Wood, the rarest of minerals.
    doing:
      - assaying a broom handle
      - staking a claim to a broken chair leg
      - digging cautiously upward
      - admiring a splinter through a lens
  - name: lode mother
    level: 4
    number: 1
    mind: person
    stats: AC 2 [17], HD 6, 2 fists d8, Mv 60, Ml 9
    special: Walks through rock, leaving a fist-wide hole.
    abilities: 1
    wants: Her children back; any silver will do.
    doing:
      - crooning to a coin
      - pressing ore back into the wall
      - fingering a drill scar on her arm
      - rocking an ingot to sleep
  - name: boring engine
    level: 4
    number: 1
    mind: mindless
    stats: AC 3 [16], HD 7, auger 2d8, Mv 60, Ml 12
    special: Charges in a straight line. An iron spike driven into its back stops it.
    abilities: 1
    wants: To dig one more mile of tunnel.
    doing:
      - grinding against something too hard
      - shaking out its driver’s bones
      - backing up for another try
      - venting rusty steam
  - name: seam wyrm
    level: 5
    number: 1
    mind: person
    stats: AC 3 [16], HD 8, bite 2d8, Mv 90, Ml 9
    special: "Twice daily breathes coal smoke: 3d6, save for half."
    abilities: 2
    wants: News of the ferns it remembers.
    doing:
      - smoldering along one flank
      - counting the bites mined from it
      - coughing up a rough diamond
      - pressing itself into a crack
  - name: walking cave-in
    level: 5
    number: 1
    mind: mindless
    stats: AC 4 [15], HD 9, crush 3d6, Mv 60, Ml 12
    special: Follows the loudest noise. Propping it with a timber holds it for d6 rounds.
    abilities: 2
    wants: Something to lean on.
    doing:
      - trickling dust and settling
      - grinding along, boots sticking out
      - knocking from deep inside
      - towering up, about to topple
omens:
  - "The whistle: the shift is changing. The next wandering check succeeds on 2 in 6."
  - "A bump: the floor jumps. Save or fall, dropping what you hold."
  - "Rats leaving: hundreds stream past. In one turn, rubble falls on this spot for d6."
  - "Foul air: flames shrink to beads, lighting five feet for 2 turns."
  - "A dinner pail: it slides by on a string, with one hot ration inside."
  - "Distant blasting: ears ring, and nobody can listen at doors for 3 turns."
  - "Gold fever: the walls glitter. Hirelings check morale or dig for a turn."
  - "Black snow: soot settles, showing all tracks on this level for 6 turns."
keys:
  - a brass key, at the bottom of a pail of cold tea
  - a square key, stuck in a helmet’s candle wax
  - a foreman’s key, on a dropped belt that is still buckled
  - a rusty key, driven into a crack as a wedge
  - a tiny key, in a birdcage with a dead canary
  - a steel key, half sunk in a lump of slag
  - a tagged key, hanging down a drill hole by a thread
  - a copper key, crimped inside a petrified pasty
levers:
  - A sluice handle is wired shut. Freeing it sends a foot of orange water through [room] for 3 turns.
  - A crank is marked FAN. Winding it for a turn fills [room] with blinding dust for the next turn.
  - A plunger is marked STAND CLEAR. Pushing it sets off a blast in [room], once, for 2d6 to everyone there.
  - A cord hangs here. Pulling it sounds a deafening whistle in [room], where creatures check morale.
  - A pedal juts from the floor. Stamping on it pours gravel into [room], which halves movement there.
  - A mirror swivels under a thread of daylight. Turning the mirror to a marked notch lights up [room].
clues:
  - A dropped note tells a partner to report finding nothing, and to look for his half in [room].
  - A miner has drawn on the wall in candle smoke, to show where his pension is hidden in [room].
  - A scrap of map marks [room] as unsafe. A note on the back hopes that this will keep people off the writer’s savings.
  - Scratches inside a dropped dinner pail tell Annie to fetch the money hidden in [room], and buy the cow.
  - The wall taps in miners’ code, which any dwarf knows. It tells of riches hidden in [room].
  - A snapped dowsing rod lies here. Its tag says that it broke in [room], and to come back with sacks.
quarrels:
  - This side and [room] both claim this whole level. Getting the rival to drop the claim earns a third of any future finds.
  - This side says that [room] broke a sworn bargain. Whoever finds out why may come and go here freely.
  - This side’s best lamp has ended up in [room]. Bringing the lamp back earns 40 gp.
  - This side blames [room] for a flood last spring. Soaking the culprit earns a spare pick and a coil of rope.
  - This side says that someone in [room] once cut a friend’s rope. A confession earns one secret of this level.
  - This side’s lucky horseshoe was stolen, and is now in [room]. Bringing it back earns help in one fight.
secrets:
  - A timber prop by the wall holds up nothing; pull it like a lever.
  - Wheel ruts run under the wall; shove hard just above them.
  - A patch of wall is painted sacking; unhook the top.
  - A drill hole whistles; push a stick into the hole.
  - A stripe in the wall jogs six inches sideways; slide the stripe into line.
  - A lamp hook has no soot above it; hang ten pounds on the hook.
  - A stack of rubble is glued together; swing the whole stack aside.
  - A DANGER sign has worn edges; turn the sign upside down.
hiding:
  - under the false bottom of an ore tub
  - down a drill hole plugged with clay
  - inside a hollow log marked ROTTEN
  - in a pony’s rotted nosebag
  - beneath a heap of worthless slag
  - inside a row of hollow tallow candles
  - at the bottom of an orange puddle
  - in a boot sticking from the wall
objects:
  - a nugget shaped like a rude gesture
  - a silver presentation shovel, never dirtied
  - an assayer’s balance with agate pans
  - a gold canary in a filigree cage
  - a foreman’s whistle set with garnets
  - a tree of native silver, hand-high
  - an opalized snail as big as a bun
  - a platinum plumb bob
  - a chess set of jet and rock salt
  - an ingot stamped with tomorrow’s king
  - a brass band’s silver cornet, dented
  - a malachite snuffbox, “From the Grateful Men”
  - a dowsing fork tipped with electrum
  - a set of gold teeth, home-cast
