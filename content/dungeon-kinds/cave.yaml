format: 1
title: cave
stories:
  - name: The Breathing Hill
    story: Hollowed by a river, and used by shepherds for ripening cheese. It breathed out for six hundred years; last spring it began breathing in.
  - name: First House
    story: Home to the first people, who painted every beast they ate. The last painting shows something painting them.
  - name: Brandy Hole
    story: Carved by floods and fitted out by smugglers. They hid a cargo so well that they went in after it one by one.
  - name: The Piper’s Mile
    story: Opened by an earthquake, and explored by a piper, playing so that those above could follow. They still hear him on wet nights.
  - name: Wyrm’s Leavings
    story: Melted out by a dragon, turning over in her sleep. She left one morning without her hoard, and nobody has dared ask why.
  - name: The Wonder Grotto
    story: Shown to visitors at a penny a head, until a guide counted twenty in and twenty-one out. Next day it was twenty-three.
  - name: Hermits’ Warren
    story: Settled by a holy man who wished to be alone. Three hundred disciples followed him in, and he kept going deeper.
  - name: The Thief of Rivers
    story: Cut by a river that vanished underground overnight, taking the mill, the ferry and a wedding party. The valley has been dry since.
  - name: Winter’s Larder
    story: Worn by ancient ice, and used by a village to sleep through famines. One year the person left to wake them did not.
  - name: The Giant’s Ear
    story: Taken for limestone by those who quarried it. They gave up when they struck wax, and the hill said “What?”
entrances:
  - "The bat gape: at dusk it seems to smoke; walk straight in"
  - "The swallet: a brook vanishes here; slide in with it, soaking everything"
  - "Under the falls: a slick ledge behind the water, one at a time"
  - "The bear scrape: a low hole with fur on its edges; crawl"
  - "The blowhole: it lifts dropped hats; rope down thirty feet against the wind"
  - "Fallen oak: its roots tore open the roof; climb down them"
  - "The frost crack: rimed even in summer; edge in sideways, packs off"
  - "Shepherd’s fold: a hurdle at the back hides a steep, trodden slope"
rooms:
  - name: Twilight Ferns
    role: entrance
    features: [pool]
    look: Ferns lean over a pool, each paler than the last. The final one is glass.
    search: "Snapped, it sheds a century of stored dusk: 20 feet of light for 12 turns, which no monster notices."
  - name: Ancient Hearth
    role: entrance
    features: [hearth, bones]
    look: Split bones surround a hearth whose ash goes down ten feet.
    search: A buried ember is still alive. Fire kindled from it makes beasts check morale, until it first goes out.
  - name: String Ends
    role: entrance
    features: [stalagmites]
    look: Dozens of strings are tied to one stalagmite. All lie slack but one.
    search: Reeled in for a turn, it brings a belt, still buckled, with 11 gp. The rest splice into 300 feet.
  - name: Bear Wallows
    role: entrance
    features: [nest, bones]
    look: Bones litter a nest polished by fur. Claw marks go up twelve feet.
    search: "Roll in it and smell of bear for a day: beasts check morale before attacking, and mules bolt."
  - name: Flood Wrack
    role: entrance
    features: [rubble, boat]
    look: A boat is wedged in the roof above rubble. Straw hangs from everything.
    search: "Poked, it drops: 2d6, save to dodge. It is sound, carries three, and has somebody’s lunch in the locker."
  - name: Guide’s Pitch
    role: entrance
    features: [table]
    look: "A table offers candle ends, beneath a sign: “See the Bishop! See the Bacon!”"
    search: His patter book names every rock. It marks one trap on this level, as “where we lost the alderman.”
  - name: Owl Midden
    role: entrance
    features: [bones]
    look: Tiny bones crunch underfoot, packed in gray pellets. One enormous pellet has buckles.
    search: Pulled apart, taking a turn, it yields a whole suit of halfling’s mail and a very clean halfling.
  - name: Stone Organ
    role: hall
    features: [stalagmites]
    look: Ranks of stalagmites ring softly under the drips, nearly making a tune.
    search: Strike the missing note, and every creature present saves or stands listening for d6 rounds. It works once a day.
  - name: Black Ferry
    role: hall
    features: [pool, boat]
    look: A hide boat waits on a pool so clear that it seems to hang.
    search: "The bottom, 40 feet down, looks four. A 150 gp torc lies there, in numbing cold: d4 a dive."
  - name: Fungus Orchard
    role: hall
    features: [mushrooms]
    look: Mushrooms stand in planted rows, taller than a man. Some have been pollarded.
    search: A cap, held overhead, makes any fall harmless, once. Cutting one takes a turn, and it screams.
  - name: Painted Hunt
    role: hall
    features: [bones]
    look: Ocher bison run along the wall when a flame moves. Fresh bones lie below.
    search: "Throw a spear and hit AC 5 [14]: ten rations fall out. Miss, and be trampled for d8. Once daily."
  - name: Guano Dunes
    role: hall
    features: [pit]
    look: Soft gray dunes slope into a pit. The air makes your eyes run.
    search: Ten feet down grows niter for three flares, each blinding a room for a round. Diggers stink for days.
  - name: Windy Gulf
    role: hall
    features: [chasm]
    look: Wind roars up a chasm. A hat hovers over the middle, turning.
    search: Anyone unarmored with a spread cloak floats across. The armored sink gently 60 feet, and must undress to return.
  - name: Rimstone Steps
    role: hall
    features: [pool, stream]
    look: A stream spills from pool to pool, each hotter than the one below.
    search: A turn in the middle one heals d4, once daily. The top one scalds for d6 and cooks anything.
  - name: False Night
    role: hall
    features: [web]
    look: Blue stars crowd the roof. Each lets down a thread of web.
    search: They are harmless glowworms. A jarful lights ten feet for a week, and goes dark when anything speaks.
  - name: Boulder Choke
    role: hall
    features: [rubble]
    look: Rubble towers on all sides, balanced on one pebble. Someone has labeled it NO.
    search: "Yank the pebble by a string: 4d6 to all present, save for half. It is a 60 gp agate."
  - name: Ice Gallery
    role: hall
    features: [pillars, bones]
    look: Pillars of ice hold a mammoth, its front half eaten to the bones.
    search: The back half is forty rations. A tusk takes 3 turns to free, weighs 90 pounds, and fetches 200 gp.
  - name: Petrifying Drip
    role: chamber
    features: [fountain]
    look: Boots, dolls and a wig hang under a natural fountain, all turned to stone.
    search: "Anything soaked for 3 turns stiffens to stone: rope into pole, cloak into shield. Drinkers take d4."
  - name: Wall of Hands
    role: chamber
    features: [altar]
    look: Red handprints crowd above a boulder altar. One is just your size.
    search: Match it, and something warm presses back. It will catch you, once, the next time you fall.
  - name: Cheese Cave
    role: chamber
    features: [shelves]
    look: Cheeses ripen on rock shelves, furred like sleeping cats. One has moved.
    search: Six are worth 20 gp each. The seventh follows at Mv 30; anything tracking by scent follows it instead.
  - name: Slow Echo
    role: chamber
    features: [chasm]
    look: Voices drift from a chasm, discussing whether the rope will hold.
    search: Echoes here take ten years. A turn’s listening gives one secret way, then a snap. It drops 50 feet.
  - name: Smugglers’ Shelf
    role: chamber
    features: [barrels, crates]
    look: Barrels and crates sit on dry ledges, beside a ghost costume on a pole.
    search: "The costume glows, and makes superstitious folk check morale. One keg of brandy remains: 50 gp, 40 pounds."
  - name: Blind Fishery
    role: chamber
    features: [stream]
    look: White fish hang in a stream. They turn to face whoever is thinking hardest.
    search: "Eat one raw: for 6 turns you sense minds within 30 feet, and your eyes skin over."
  - name: Moonmilk Grotto
    role: chamber
    features: [stalagmites]
    look: White paste oozes over the stalagmites, scooped by many small fingers.
    search: It sets like plaster in a round, mending a bone for d4 hp or copying a key. Four handfuls.
  - name: Skull Ring
    role: chamber
    features: [circle, bones]
    look: Bear bones lie in a circle, skulls inward, around a worn sitting place.
    search: "Sit, and hibernate: 3 turns count as a night’s rest. You wake hairier, and must eat three rations."
  - name: Clay Studio
    role: chamber
    features: [statue]
    look: A clay statue of a bison is still wet. Children’s heel marks dance around it.
    search: A beast modeled from the spare clay lives for 3 turns, cat-sized and obedient. There is enough for three.
  - name: Pearl Nests
    role: chamber
    features: [pool, nest]
    look: Stone eggs roll in a dripping nest beside a pool, polishing each other.
    search: Twelve pearls, 5 gp each. Cracked, 1 in 6 holds a 50 gp gem; the rest hold baby teeth.
  - name: Root Curtain
    role: chamber
    features: [stream]
    look: Roots hang down to a stream, and lift their tips when light comes near.
    search: They are a village’s orchard. Tug, and a voice far above offers to lower d6 apples or take a message.
  - name: Outlaw’s Parlor
    role: chamber
    features: [hearth, beds]
    look: A bracken bed lies by a hearth. Wanted posters are hung like family portraits.
    search: The rewards rise to 300 gp. His pardon lies among them, used as a plate; he could not read.
  - name: Sulfur Kitchen
    role: chamber
    features: [well, crystals]
    look: Yellow crystals fur the lip of a natural well, which gulps and steams.
    search: "It spouts every third turn, after a gurgle: 2d6 within ten feet. Anything dropped in comes back spotless."
  - name: The Squeeze
    role: cell
    features: [bones]
    look: Leg bones in good boots stick out of a crack. A pot of lard sits nearby.
    search: Pulled free, he clutches an 80 gp nugget. He could have got out by letting go.
  - name: Hermit’s Scoop
    role: cell
    features: [beds]
    look: A stone bed has been worn to fit one person exactly, curled up.
    search: "Whoever lies there is overlooked by every creature until they speak. Scratched above: “At last.”"
  - name: Drip Clock
    role: cell
    features: [stalagmites]
    look: A stalagmite is a hair short of meeting its twin. Tally marks cover the wall.
    search: Close the gap with a coin, and time stops for everyone else for d4 rounds. It works once.
  - name: Flint Shop
    role: cell
    features: [rubble]
    look: A rubble of flint chips outlines two knees. One perfect blade lies between them.
    search: It is a dagger that does d8, cuts any hide or rope at a touch, and shatters on a 1.
  - name: Hoarder’s Cranny
    role: cell
    features: [nest]
    look: A nest is woven from bootlaces, bowstrings and one long gray beard.
    search: It holds 17 gp, nine spoons and a glass eye, through which the last person to lick it can see.
  - name: Puffball Closet
    role: cell
    features: [mushrooms]
    look: Round mushrooms cover the floor, tight as drums. One has a face’s dents.
    search: Each, thrown, fills 20 feet with blinding spores for d4 rounds. Four are ripe; a fall bursts any carried.
  - name: Flower Burial
    role: cell
    features: [bones]
    look: Small bones lie under ocher and cornflowers, with a toy horse. The flowers are fresh.
    search: One flower cures a fever or poison. The ivory horse fetches 120 gp; take it, and the flowers die.
  - name: Air Bell
    role: cell
    features: [pool]
    look: A pool rises and falls, and your ears pop in time with it.
    search: Fat bubbles cling below the rim. Each, swallowed, gives a turn’s breath and a drowned stranger’s voice. There are five.
  - name: Crystal Cathedral
    role: heart
    features: [crystals, pillars]
    look: Crystals cross like fallen pillars, passing your light from one to another.
    search: "A broken-off shard stores a torch’s whole light, until tapped, and fetches 100 gp. Each breaking rings: check for wanderers."
  - name: Dragon’s Mold
    role: heart
    features: [pit, bones]
    look: Knights’ bones ring a pit melted to the shape of something curled asleep.
    search: Ten feet deep, and warm enough to hatch anything. A shed scale makes a shield that halves fire damage.
  - name: River’s Cradle
    role: heart
    features: [fountain, stream]
    look: A fountain rises from a stone lap, and a stream crawls away, babbling real syllables.
    search: The river is an infant here. Teach it your name, taking a turn, and it will never drown you.
  - name: The Stone Court
    role: heart
    features: [throne, stalagmites]
    look: Stalagmites bow toward a flowstone throne. Under the glaze, some have earrings.
    search: A sitter feels every footstep on this level, but saves each round or sticks. Chipping free costs d6 hp.
  - name: Mother Cap
    role: heart
    features: [mushrooms, circle]
    look: A circle of mushrooms surrounds one vast parent, its gills slowly rippling.
    search: A corpse laid here sprouts a pale copy in 6 turns, with its memories, 1 hp and a week.
  - name: Navel of the World
    role: heart
    features: [well, altar]
    look: A slab altar stands by a well, from which rises a taut cord of living rock.
    search: "Pluck it and the earth shivers: every trap on this level springs. Pluck twice, and the roof falls for 3d6."
specials:
  - feature: pool
    look: The blind salamanders in a small pool all wear your face.
    search: Put your head in the salamanders’ pool to gain gills for a day. Save each hour on dry land, or lose 1 hp.
  - feature: stalagmites
    look: A stalagmite has a mouth, and has nearly finished a word.
    search: Water hurries the talking stalagmite. Each skinful poured on buys one true word about any room you name.
  - feature: crystals
    look: A crystal shows a tiny campsite, with someone asleep.
    search: The sleeper in the crystal is you, tonight. Watch for a turn, and whatever creeps up then cannot surprise you.
  - feature: mushrooms
    look: "Three mushrooms grow from a skull: red, white and nibbled."
    search: The red mushroom doubles your size for 3 turns. The white deals 2d6, save for half. The nibbled one lets you talk with rats today.
  - feature: bones
    look: Bones of no known beast lie sorted, almost assembled.
    search: A turn’s work finishes the bone beast. It carries a rider up sheer rock at Mv 90, until it sees the sky.
  - feature: web
    look: A web spells out TRADE, above several neat silk parcels.
    search: "A ration left in the web buys a parcel (d4): 1 rope, 2 antidote, 3 a 40 gp ring, 4 wasps, for d4 damage."
  - feature: stream
    look: A thin stream runs uphill here, and dead leaves turn green on it.
    search: Anything dipped in the uphill stream becomes as it was yesterday. A bather heals d6, and forgets today.
  - feature: statue
    look: A fat little statue is glossy with ages of handling.
    search: Rub the little statue with fat, and you need no food for a week, but are too stout for your armor.
  - feature: nest
    look: A nest holds one stone egg, which leans toward warmth.
    search: Carried against the skin for a day, the stone egg hatches a pebble that rolls ahead of you and stops at any drop.
  - feature: chasm
    look: A narrow chasm repeats whatever is said, but more wisely.
    search: Tell the wise chasm a plan, and it names the worst flaw. It then keeps your voice for d6 turns.
  - feature: circle
    look: Antlers lie in a circle of ocher, strapped for wearing.
    search: Wear the antlers to run at Mv 180 and gore for d8, for 6 turns. Every beast that you meet hunts you first.
  - feature: pit
    look: A small pit is full of darkness, which slops at the brim.
    search: The darkness can be bottled, and a smashed flask blacks out 20 feet for a turn. Dipped hands stay invisible till dawn.
traps:
  - name: Hanging daggers
    sign: Stone spikes hang overhead, and broken ones litter the floor.
    effect: "Speak above a whisper: all present save or take [damage]."
  - name: False floor
    sign: A patch of floor rings like china, and has one boot-sized hole.
    effect: "Cross in metal armor: save or crash through for [damage]."
    feature: pit
  - name: Flood pulse
    sign: Wet foam clings to the walls, and a crack gurgles.
    effect: "Linger a turn: water surges through for [damage], dousing lights; save for half."
  - name: Fishing lines
    sign: Beaded threads hang down, with a bat’s skeleton among them.
    effect: "Touch a thread: save or hang numb and stuck for d6 turns. Fire clears the threads."
  - name: Hunter’s deadfall
    sign: A slab leans on a stick, above a strip of meat.
    effect: "Touch meat or stick: save or be flattened for [damage]."
  - name: Mud slide
    sign: Long finger marks run down a glossy slope.
    effect: "Step on the slope unroped: save or shoot into rocks for [damage]."
  - name: Spore mat
    sign: Yellow mold covers the shape of a sleeping dog.
    effect: "Tread on the mold: save or take [damage] and sprout harmless fur for a month."
  - name: Steam crack
    sign: A fissure is ringed with cooked, pink crickets.
    effect: "Step over the fissure: steam deals [damage]; save for half. The next round is safe."
  - name: Rocking stone
    sign: A boulder blocks the path, with crushed gravel on both sides.
    effect: "Climb the boulder with nobody steadying it: save or be rolled on for [damage]."
  - name: Snottite drip
    sign: Slimy strings hang overhead, and the floor beneath is pitted.
    effect: "Pass under uncovered: acid deals [damage] and eats through one rope or strap."
  - name: Glass needles
    sign: White fluff on the walls glitters, and is tipped with red.
    effect: "Brush the fluff: save or take [damage] and drop whatever that hand holds."
  - name: Hidden pothole
    sign: One puddle among many is black and never ripples.
    effect: "Step in the black puddle: save or sink, taking [damage] each round until hauled out or unburdened."
    feature: pit
monsters:
  - name: lost sightseer
    level: 1
    number: d6
    mind: person
    stats: AC 9 [10], HD 1, parasol d4, Mv 120, Ml 6
    special: Gone feral, but still respects a guide’s voice.
    abilities: 0
    wants: A guide who knows the way home, and a refund.
    doing:
      - eating a candle with a fork
      - carving initials, again
      - admiring a rock, from habit
      - waiting for the guide, as instructed
  - name: moon cricket
    level: 1
    number: 2d4
    mind: beast
    stats: AC 7 [12], HD ½, kick d4, Mv 150, Ml 5
    special: Leaps at faces when a light is uncovered.
    abilities: 0
    wants: Leather to chew.
    doing:
      - sweeping yard-long feelers about
      - falling suddenly silent
      - backing out of an old skin
      - nibbling a saddlebag
  - name: brandy runner
    level: 1
    number: d6
    mind: person
    stats: AC 7 [12], HD 1, cudgel d6, Mv 120, Ml 7
    special: Spits lit brandy once, for d6.
    abilities: 0
    wants: No witnesses, or else customers.
    doing:
      - watering a keg
      - practicing ghost noises
      - signaling with a shuttered lamp
      - sampling the cargo for damage
  - name: olm child
    plural: olm children
    level: 1
    number: d6+1
    mind: person
    stats: AC 8 [11], HD 1−1, flint d4, Mv 90 swim 120, Ml 6
    special: Blind; hears heartbeats at 30 feet.
    abilities: 0
    wants: To have colors explained.
    doing:
      - tickling for fish
      - tasting a footprint
      - feeling a lost spectacle lens
      - lying in a puddle, humming
  - name: blanket bat
    level: 1
    number: d4
    mind: beast
    stats: AC 7 [12], HD 1, smother d4, Mv 30 fly 120, Ml 6
    special: Wraps the head on a hit, blinding until pulled off.
    abilities: 1
    wants: Warmth; a shared bedroll will do.
    doing:
      - hanging like wet washing
      - shuffling along on both elbows
      - folding and refolding a wing
      - lying spread over something that snores
  - name: ocher hunter
    level: 1
    number: d6
    mind: mindless
    stats: AC 7 [12], HD 1, drawn spear d6, Mv 120, Ml 12
    special: A painting that never leaves the walls. A wet rag does d8 to it.
    abilities: 1
    wants: Something painted to chase.
    doing:
      - stalking a stain
      - running along the wall on stick legs
      - retouching a smudged arm
      - dancing when the light flickers
  - name: cap farmer
    level: 1
    number: d4+1
    mind: person
    stats: AC 8 [11], HD 1+1, dung fork d6, Mv 60, Ml 8
    special: A walking toadstool; bursts when killed, dousing lights.
    abilities: 0
    wants: Manure, or any dead friends.
    doing:
      - tucking in a row of sprouts
      - turning a suspicious compost heap
      - dusting spores off a hat brim
      - milking a slug
  - name: first cousin
    level: 2
    number: d4
    mind: person
    stats: AC 7 [12], HD 2+2, hand axe d8, Mv 120, Ml 8
    special: Of an elder people, and never surprised.
    abilities: 0
    wants: To know whether the ice has gone.
    doing:
      - knapping a broken bottle
      - playing a bone flute
      - chewing a hide soft
      - tying flowers for a very old grave
  - name: glass crayfish
    plural: glass crayfish
    level: 2
    number: d4
    mind: beast
    stats: AC 4 [15], HD 2, 2 claws d4, Mv 60, Ml 8
    special: Invisible in water, except for its last meal.
    abilities: 1
    wants: Carrion, the riper the better.
    doing:
      - digesting a visible ring
      - stacking pebbles into a wall
      - fanning a clutch of eggs
      - snipping a rope into lengths
  - name: drip maiden
    level: 2
    number: d3
    mind: person
    stats: AC 5 [14], HD 2, cold kiss d6, Mv 60, Ml 9
    special: If kissed, save or stiffen, acting last for a day.
    abilities: 1
    wants: A suitor who can wait a century.
    doing:
      - wringing out endless hair
      - growing a spike, drop by drop
      - glazing a dead moth
      - weeping in strict time
  - name: creeping flowstone
    level: 2
    number: d2
    mind: mindless
    stats: AC 4 [15], HD 3, engulf d6, Mv 30, Ml 12
    special: Cements feet on a hit. Vinegar or wine does d8 to it.
    abilities: 1
    wants: Bones, for the lime.
    doing:
      - oozing over a helmet
      - posing as a frozen waterfall
      - smoothing away footprints
      - bulging around an old lantern
  - name: sleepless bear
    level: 3
    number: 1
    mind: beast
    stats: AC 6 [13], HD 4+1, 2 paws d6, Mv 120, Ml 9
    special: A lullaby makes it save or doze off.
    abilities: 0
    wants: Five months of quiet.
    doing:
      - turning round and round
      - dragging bedding somewhere else
      - yawning with a terrible jaw
      - lying with paws over ears
  - name: squeeze hag
    level: 3
    number: d2
    mind: person
    stats: AC 6 [13], HD 3+1, long fingers d8, Mv 90, Ml 8
    special: Fits through any crack, dragging small victims along.
    abilities: 1
    wants: Company, somewhere snug.
    doing:
      - pouring out of a crevice
      - popping a shoulder back in
      - knitting with explorers’ string
      - calling for help, sweetly
  - name: lantern angler
    level: 3
    number: d2
    mind: beast
    stats: AC 6 [13], HD 3, bite d10, Mv 60, Ml 8
    special: Its lure resembles daylight; surprises on 4 in 6.
    abilities: 1
    wants: Anything that hurries toward the light.
    doing:
      - dangling a patch of sunshine
      - imitating birdsong, badly
      - gnawing a rock to clean long teeth
      - waddling on stubby fins
  - name: limestone elder
    level: 4
    number: d2
    mind: person
    stats: AC 2 [17], HD 6, fist 2d8, Mv 30, Ml 10
    special: Acts last. Remembers every footstep ever taken here.
    abilities: 1
    wants: News of the sea, where all limestone is born.
    doing:
      - finishing last year’s sentence
      - picking a seashell out of one elbow
      - dissolving slightly, with regret
      - standing very still, and dripping
  - name: mile centipede
    level: 4
    number: 1
    mind: beast
    stats: AC 4 [15], HD 7, fangs d10, Mv 150, Ml 8
    special: If bitten, save or dance uselessly for d4 rounds.
    abilities: 1
    wants: Someone to scratch an itch, half a mile back.
    doing:
      - going past, and still going past
      - cleaning its feet in order
      - meeting its own tail warily
      - rippling along the wall
  - name: original dark
    level: 5
    number: 1
    mind: person
    stats: AC 3 [16], HD 8, chill 2d6, Mv 120, Ml 10
    special: Swallows one light each round. A newly struck flame does d8 to it.
    abilities: 2
    wants: One turn with every light out.
    doing:
      - tasting the edge of a glow
      - remembering before the stars
      - pooling in a skull
      - stroking a blind fish
  - name: unfledged dragon
    level: 5
    number: 1
    mind: person
    stats: AC 3 [16], HD 7, bite 2d8, Mv 90, Ml 8
    special: "Twice daily hiccups fire: 3d6, save for half."
    abilities: 2
    wants: Its mother, or a starter hoard.
    doing:
      - sleeping on eleven coins
      - wearing part of its shell
      - flapping hard, to no effect
      - rehearsing a terrible name
omens:
  - "The cave inhales: a gale blows inward. Torches go out on 3 in 6."
  - "Bats: thousands pour past. Nobody can shoot, cast or hear for d6 rounds."
  - "Rain above: water rises shin-deep for 3 turns, wiping out all tracks."
  - "Fog: it smells alive, and cuts sight to ten feet for 2 turns."
  - "Extra footsteps: one pair too many follows for a turn. Hirelings check morale."
  - "A tremor: everyone saves or falls. The nearest secret door, if any, cracks ajar."
  - "Spore fall: everyone glows for 6 turns, shedding five feet of light, and cannot hide."
  - "A blind trout: it flops past, heading for the nearest fresh water."
keys:
  - a key glazed to the floor by a thin skin of stone
  - a rusty key, inside a dried white fish
  - an antler key, hung in a niche ringed with red dots
  - a smuggler’s key, corked in a bottle under a drip
  - a key lifted head-high on the cap of a toadstool
  - a green key, at the end of a very long string
  - a bent key, in a heap of bear droppings
  - a bright key, frozen in an icicle that never melts
levers:
  - A little clay dam holds back a trickle. Kicking it in turns the floor of [room] to knee-deep mud for 6 turns.
  - A stone plug whistles in a hole. Pulling it sends a gale through [room] for 3 turns, foiling flames and arrows.
  - A thick root hangs here. Hauling on it shakes stones down on [room], once, for d6 to everyone there.
  - A hollow stone spike booms when struck. Bats then swarm through [room], blinding everyone there for a turn.
  - A warm crack hisses. Stuffing it with a cloak fills [room] with steam for 3 turns; creatures there check morale.
  - A vein of glowing fungus flinches at a touch. Pinching it lights up all of [room] for 3 turns.
clues:
  - A drawing in ocher shows people hiding something bright in [room], with fingers to their lips.
  - A smuggler’s tally stick lies here. Marks by the last notch show that the best goods are hidden in [room].
  - The tag on a ball of string says that its owner found treasure in [room], hid it again, and will be back soon.
  - An old echo comes round once a turn. It is a robber, telling another to hide the loot in [room].
  - A snail has crawled here from [room], and its trail is flecked with treasure dust.
  - A dropped guidebook insists, with three underlinings, that nothing is hidden in [room].
quarrels:
  - Someone in [room] took the best sleeping place from this side. Winning an apology earns a night’s safe rest here.
  - This side blames [room] for a foul smell, and pays 40 gp in nuggets to have the place scrubbed.
  - Someone in [room] smashed a crystal that this side spent years growing. Revenge earns directions to any room.
  - This side says that [room] spies on it. Whoever spies back and reports is told one secret of this level.
  - This side says that its pet newt was killed in [room]. Any live replacement earns friendship.
  - A rude drawing of this side is on show in [room]. Whoever scrubs the drawing off may come and go here freely.
secrets:
  - A bat vanishes behind a fold in the wall; edge in sideways.
  - A patch of wall is only candle wax and grit; pull the lowest drip.
  - One of five red handprints is sunk into the wall; lean on that one.
  - A boulder against the wall has worn a groove; roll the boulder left.
  - A trickle runs under a slab in the wall; lift the slab by its lip.
  - A curtain of roots stirs without wind; unhook the roots and part them.
  - A painted bison has a hole where the spear should be; poke a stick in.
  - A stone spike sits loose in the wall, like a tooth; waggle the spike.
hiding:
  - under a skin of fresh flowstone
  - on a high ledge, under old swallows’ nests
  - inside a broken stalactite, hollow and stoppered
  - beneath a foot of bat droppings
  - in a hole in the floor, under a flat stone
  - behind a shelf fungus, pegged in place
  - inside a cave bear’s skull
  - down a crack, an arm’s length in
objects:
  - a mammoth-ivory woman with no face
  - a necklace of matched cave pearls
  - an amber bear, worn by kissing
  - a gypsum rose in a padded hat
  - a smuggler’s bolt of contraband lace
  - a swan-bone flute banded with gold
  - a saber tooth carved with a calendar
  - a pelt of something white and extinct
  - a geode that chimes when tilted
  - a gold sickle, crusted in stone
  - an explorer’s silver lamp, engraved too soon
  - a lump of sky iron in a sling
  - a black truffle as big as a head
  - a jade axe too fine to swing
