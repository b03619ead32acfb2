format: 1
title: wizard’s house
stories:
  - name: The House of Shortly
    story: Built by a wizard who stepped out for a moment, leaving everything on the boil. That was ninety years ago.
  - name: Ombrel’s Remainder
    story: Built by a mage who copied herself to share the chores. The copies did the same, and each was a little less particular.
  - name: The Inverted Tower
    story: Raised three hundred feet to study the stars. The stars objected, and it now goes the same distance the other way.
  - name: The Apprentice’s Turn
    story: Built by a master who promised to teach real magic next year. After forty years, the apprentice looked up one word for himself.
  - name: Quill’s Collateral
    story: Built in a night by a devil, against the owner’s soul. On the due date, the soul turned out to be mortgaged to six others.
  - name: The Kept Afternoon
    story: Built by an enchanter to preserve the last day that his daughter was well. The day has worn thin with use.
  - name: The Party Wall
    story: Built as two homes by rival sorcerers who shared a wall. The dispute began with an overhanging pear tree and ended with geometry.
  - name: Hatchling Hall
    story: Built by a witch to breed the perfect familiar. She succeeded, and was kept in some comfort until she died.
  - name: The Safe Place
    story: Dug by an archmage to hide his death where nobody could find it. At six hundred, very tired, he tore the house apart looking.
  - name: Vesper’s Proof
    story: Built by a scholar to demonstrate that magic does not exist. The demonstration worked, in patches, and she was standing in one.
entrances:
  - "The front door: it stands alone in a field; knock, then wipe your feet"
  - "Tradesmen’s hatch: behind the nettles; it opens for anyone carrying groceries"
  - "The blast hole: a glassy crater, still warm, with a rafter for a ladder down to the steps"
  - "Down the chimney: green smoke marks it; the rungs are cool enough, and end at a stair"
  - "The cat flap: sized for a very large cat, and swinging slightly"
  - "The waste pipe: follow the two-headed frogs upstream, and touch nothing"
  - "The painted arch: daubed on a cliff; walk at it with eyes shut"
  - "Apprentices’ window: at ground level, with knotted sheets still hanging in"
rooms:
  - name: Hat Stand
    role: entrance
    features: [rack]
    look: Pointed hats hang on a rack. They turn to follow the cleverest person present.
    search: One, worn, supplies a random first-level spell, once, then sneers and goes limp. The rest bite for 1.
  - name: Unwelcome Mat
    role: entrance
    features: [circle]
    look: A woven circle on the floor says GO AWAY in whichever language you like best.
    search: Whoever stands on it is flung ten feet backward. It rolls up, weighs 15 pounds, and has four flings left.
  - name: Parcel Drop
    role: entrance
    features: [crates]
    look: Undelivered crates are stacked here. One has air holes, and one is hovering.
    search: "The first is all holes: ten, peelable, each an inch wide. The second lifts 100 pounds until opened."
  - name: Callers’ Gallery
    role: entrance
    features: [statue]
    look: Statues of peddlers stand in a row, each with one foot forward.
    search: "Buy something, putting 1 gp in a hand, and that one revives: a grateful hireling, with brushes. There are four."
  - name: Porter’s Head
    role: entrance
    features: [table]
    look: A brass head dozes on a table, beside a tray of visiting cards.
    search: "It says the master is out. Polished for a turn, it gossips: what lives in any two rooms."
  - name: Rinsing Booth
    role: entrance
    features: [fountain]
    look: A fountain sprays sideways beneath a sign, “Have You Been Anywhere?”
    search: A soaking strips off any spell, curse or potion under a day old, and all your hair.
  - name: Broom Park
    role: entrance
    features: [rack, rubble]
    look: Brooms are chained to a rack, above the rubble of many landings.
    search: One still flies, at knee height and Mv 180, for 3 turns. Dismounting takes a save, or d4 damage.
  - name: Chained Library
    role: hall
    features: [shelves]
    look: Books strain at their chains along the shelves. Feathers and a bookmark lie below.
    search: A turn’s stalking catches one that answers a question of lore. Save, or it takes d4 and a fingertip.
  - name: Orrery
    role: hall
    features: [machine]
    look: Brass planets swing around a machine. One small blue one has real clouds.
    search: "Cranking turns day to night outside, for an hour. Touch the blue one: everyone saves or falls, under a fingerprint."
  - name: Summoning Floor
    role: hall
    features: [circle, brazier]
    look: A brazier stands by a silver circle. Inside are an armchair and a worn-out carpet.
    search: Whoever steps in cannot leave until someone outside dismisses them. Pried up, the silver is worth 120 gp.
  - name: Hothouse
    role: hall
    features: [pool, mushrooms]
    look: Mushrooms and potted hands crowd a pool, under a small, bottled sun.
    search: The sun lights 60 feet for 12 turns once unhooked, then sets. The hands clutch after it, and wilt.
  - name: Menagerie
    role: hall
    features: [cage, bones]
    look: Each cage is labeled with two animals and a plus sign. The bones are confusing.
    search: Two creatures shut in the end one emerge as one, with the best of both, for 6 turns.
  - name: Lecture Theater
    role: hall
    features: [pews, dais]
    look: Pews face a dais, where chalk is still writing. It is down to a crumb.
    search: "Give it fresh chalk and it finishes the proof: watchers save or sleep 3 turns. Those awake gain 100 XP."
  - name: Endless Dinner
    role: hall
    features: [table]
    look: Dishes walk up and down a table, looking for guests. The soup has aged.
    search: Sit, and be served nine courses over 3 turns, healing d6. Leave early and the forks pursue, for d4.
  - name: Proving Range
    role: hall
    features: [statue, rubble]
    look: A statue stands amid rubble, partly glass, partly cheese, and smoking a little.
    search: "Five wands have one spark each (d4): 1–2 fire for 2d6, 3 sleep, 4 the wielder’s boots become cheese."
  - name: Folded Ballroom
    role: hall
    features: [pillars]
    look: Pillars meet their own tops. Across the floor you can see your own backs.
    search: Anything thrown hits the thrower from behind. Pick your own pocket, and one small thing is doubled until dawn.
  - name: Weather Cellar
    role: hall
    features: [barrels]
    look: Barrels rumble and drip, chalked with years. One is furred with frost.
    search: "Three kegs are portable. Broached, each fills a room for a turn: thick fog, slick ice, or a lovely June."
  - name: Alembic Room
    role: chamber
    features: [table, cauldron]
    look: Glass tubes wander over a table and into a cauldron, turning gold into lead.
    search: "It works backward if cranked by someone upside down: 10 gp a turn, exploding on 1 in 6 for 2d6."
  - name: Master’s Study
    role: chamber
    features: [table, hearth]
    look: Slippers pace before a hearth. A letter on the table begins, “By the time you...”
    search: Worn, the slippers walk to the nearest hidden treasure, grumbling, then fall apart. The letter’s remainder is a laundry list.
  - name: Portrait Room
    role: chamber
    features: [hearth]
    look: Portraits of one man surround a hearth, each aging in a different part.
    search: One canvas is blank. Sketch yourself, and it takes your next 6 points of damage, visibly.
  - name: Spare Bodies
    role: chamber
    features: [coffins]
    look: Glass coffins hold the same bald man, at several stages of ripeness.
    search: One is ready. Whoever next dies on this level wakes in it, with their own mind and his creditors.
  - name: Scrying Bath
    role: chamber
    features: [pool]
    look: A tiled pool shows a stranger’s kitchen. A wooden duck floats in it.
    search: Climb in and name a place to see it for a round. On 2 in 6, it sees you, bathing.
  - name: Golem Pottery
    role: chamber
    features: [forge, statue]
    look: A clay statue waits by a forge, mouth open. Paper slips litter the floor.
    search: "It obeys one written order of three words, literally, for 3 turns: HD 4, d10. Then it cracks."
  - name: Dream Bedroom
    role: chamber
    features: [beds]
    look: A bed floats at anchor. Last night’s dream is still lying on it, rumpled.
    search: Shaken out, it fills a room with harmless horses and aunts for a turn. Creatures there save or stand bewildered.
  - name: Self-Made Kitchen
    role: chamber
    features: [cauldron, hearth]
    look: A cauldron on the hearth stirs itself, tastes, and adds more pepper.
    search: Anything dropped in becomes good soup in a turn, even iron or a cursed ring. It will not be moved.
  - name: Ink Room
    role: chamber
    features: [well, table]
    look: Quills drink at a well of ink, then return to roost on a table.
    search: A caught quill writes down everything said near it for a day, then flies back to you. Three are tame.
  - name: Specimen Room
    role: chamber
    features: [shelves]
    look: Jars fill the shelves, and their contents all pretend to be asleep.
    search: A pickled imp trades the rule of any one monster here for a change of vinegar. Wine will do.
  - name: Moving Day
    role: chamber
    features: [crates]
    look: Crates are labeled “Lake,” “Tuesday” and “Misc. Screams.” Packing straw lies everywhere.
    search: "Each weighs 30 pounds. Opened, in order: a room floods waist-deep; casters regain one spell; everything in earshot checks morale."
  - name: Wardrobe of Skins
    role: chamber
    features: [rack]
    look: A fox, a heron and a tax inspector hang on a rack, unbuttoned.
    search: Each can be worn for 6 turns, once, giving its shape. On 1 in 6 the buttons stick until dawn.
  - name: Wife’s Room
    role: chamber
    features: [table, beds]
    look: A plain bed, a sewing table, a vase. Nothing here glows, floats or whispers.
    search: No magic works here, by a promise he kept. Her thimble, carried, gives +2 against spells, and stops your own.
  - name: Apprentice’s Hole
    role: cell
    features: [beds]
    look: A bed is wedged under a pipe. “I must not” covers every inch of wall.
    search: "Her one spell, under the mattress, works once for anyone: it cleans a room utterly, slime and tracks included."
  - name: Familiar’s Basket
    role: cell
    features: [nest]
    look: A velvet nest lies beside a dish marked BELPHEGOR, and a much-killed toy.
    search: The toy, squeaked, brings an unseen cat that stares at anything magical for a turn. It comes three times.
  - name: Failure Cupboard
    role: cell
    features: [shelves]
    look: The shelves hold a square bubble, a dry water and a jar of almost.
    search: The bubble cages one cat-sized thing. The water, drunk, lasts a week. The jar turns one hit into a miss.
  - name: Thinking Closet
    role: cell
    features: [throne]
    look: A padded throne sits under a copper hood. Scorch marks ring the headrest.
    search: "Sit and take d6 damage: the GM points out one thing the party has overlooked. Once each."
  - name: Boiler Imp’s Room
    role: cell
    features: [machine]
    look: "A copper machine has a tiny chair inside, and a note: “Gave notice.”"
    search: His contract remains, with his true name. Spoken, it fetches him to light or heat one thing, thrice, resentfully.
  - name: Lost Property
    role: cell
    features: [pit]
    look: A pit exhales socks, quills and rabbits’ fur. Things that were vanished land here.
    search: Ten feet deep. Each turn’s rummaging finds a common item, or on 1 in 6 a conjurer’s assistant, furious.
  - name: Mirror Store
    role: cell
    features: [crates]
    look: Mirrors stand in crates, faces to the wall. One is tapping.
    search: Turned around, it holds someone else’s reflection, who will spy from any mirror for a week if promised a body.
  - name: Hourglass Closet
    role: cell
    features: [shelves]
    look: Hourglasses line a shelf, labeled “Saved by hurrying.” Most hold a few grains.
    search: Three hold a whole round. Break one to act twice; you then miss a round at the GM’s choosing.
  - name: Great Work
    role: heart
    features: [machine, circle]
    look: A machine towers within a circle, lacking one small cog. A note says “Tomorrow!”
    search: Any ring fits, and is consumed. Out hops one perfect wren, which can sing a day-old corpse alive, once.
  - name: Tethered Star
    role: heart
    features: [cage, pillars]
    look: A star sulks in a cage slung between pillars, dimmed to a red coal.
    search: Freed, it burns a shaft to the sky and lights your nights ever after. Kings pay 500 gp, caged.
  - name: Sanctum
    role: heart
    features: [throne, dais]
    look: Empty robes sit on a throne, on a dais, one sleeve raised to object.
    search: Finish his sentence aloud, in ten words. It comes true in this room for a turn. Then the robes collapse.
  - name: Well of Elsewhere
    role: heart
    features: [well, crystals]
    look: Crystals ring a well. At the bottom is a beach, with two moons.
    search: It is 30 feet down. Hours there take no time here; each visit, save or return left-handed and blue.
  - name: The House’s Heart
    role: heart
    features: [hearth, machine]
    look: A red machine beats in a hearth, with pipes running off into every wall.
    search: Promise to move in, and no trap here harms you. Leave, and the house follows, a mile a night.
  - name: Soul Cabinet
    role: heart
    features: [altar, shelves]
    look: Shelves of eggs surround an altar. One egg lies open, with a needle beside it.
    search: "Prick yourself and seal it: you survive one death, with 1 hp. Whoever holds the egg can command you."
specials:
  - feature: cauldron
    look: A cauldron simmers under a label, “One Part Volunteer.”
    search: Sit in the cauldron for a turn to swap any two of your ability scores, for good. You will always smell of leeks.
  - feature: circle
    look: Two halves of a chalk circle are marked HERE and THERE.
    search: Two people who stand in the halves of the chalk circle trade bodies for 6 turns. If either dies, the trade is final.
  - feature: machine
    look: A machine has a funnel, a crank and a tiny spout.
    search: Anything fed into the machine’s funnel comes out a tenth the size and weight, for a day. Living things take d4 damage.
  - feature: statue
    look: A statue of a wizard stares pleadingly at a wand by its feet.
    search: Whoever waves the wand turns to stone, and frees the wizard. He knows one spell, sleep, and will swap back for 100 gp.
  - feature: table
    look: A book lies on a table, open at this very sentence.
    search: "Peek ahead in the book, and reroll any one die today. Peek twice, and find the page torn out: −2 on your next save."
  - feature: cage
    look: A cage holds a small thundering word, pacing.
    search: Swallow the caged word, and it bursts out when you next speak, dealing 3d6 to everyone else within 20 feet.
  - feature: crystals
    look: Three crystals are labeled Childhood, Algebra and Her.
    search: Each crystal works once, held to the brow. Childhood takes off ten years, Algebra adds 1 Intelligence, and Her brings a week of tears and immunity to charms.
  - feature: fountain
    look: A fountain pours upward into a floating basin.
    search: A drink from the upward fountain makes you weightless for 3 turns. The water keeps for a day, in a bottle held upside down.
  - feature: shelves
    look: A shelf of bottles says, “Only the liar is safe.”
    search: The three bottles are labeled Poison, Healing and Empty. “Empty” is full, and heals 2d6. The other two deal d6.
  - feature: brazier
    look: A brazier’s flame asks, politely, whether you have any books.
    search: Feed the polite flame a scroll or a map, and it rides your torch for a day, reading any script aloud.
  - feature: throne
    look: A throne with clawed feet is begging to be sat on.
    search: The clawed throne carries a sitter at Mv 90 for a day, and kicks for d6. It howls if you sit anywhere else.
  - feature: bell
    look: A servants’ bell is marked, “Ring Once. Wages Apply.”
    search: Ring the servants’ bell, and an unseen butler does one turn’s chore anywhere on this level. His wage is a year of your life.
traps:
  - name: Exploding footnote
    sign: A tiny asterisk glows on the wall, above some tinier writing.
    effect: "Read the writing: it bursts for [damage]; save for half."
  - name: Upward pit
    sign: Loose change and a skeleton lie on the underside of a slab, high overhead.
    effect: "Walk beneath: save or fall up for [damage]. Getting down safely takes a rope."
  - name: Frog line
    sign: A chalk line crosses the floor. Beyond it sits a tiny helmet.
    effect: "Cross without saying please: save or be a frog for d6 turns."
  - name: Painted hole
    sign: A black disk on the floor shifts when nobody looks.
    effect: "Stand still nearby: the disk slides underfoot. Save or fall for [damage]."
    feature: pit
  - name: Hungry rug
    sign: A lumpy rug has a shoe caught in its fringe.
    effect: "Step on the rug: save or be rolled up, taking [damage] each round until unrolled."
  - name: Spark globes
    sign: Hair lifts between two copper balls on stalks.
    effect: "Pass between the balls: sparks deal [damage], doubled in metal armor; save for half."
  - name: Slow patch
    sign: A moth hangs in midair, halfway through a wingbeat.
    effect: "Walk near the moth: save or take d6 turns to get past. A rope pulls you out at once."
  - name: Invisible shelf
    sign: A row of dust hangs level in the air, at head height.
    effect: "Walk into the dust: unseen acids fall for [damage]; save for none."
  - name: Shrinking ray
    sign: A lens in the wall overlooks some very small footprints.
    effect: "Walk in front of the lens: save or stand a foot tall for 6 turns. Gear stays full-sized."
  - name: Jealous mirror
    sign: A mirror shows everyone with their weapons already drawn.
    effect: "Meet your own eye: save or your reflection stabs you for [damage]."
  - name: Cutlery swarm
    sign: Knives are stuck in the wall, outlining a person.
    effect: "Stand before the outline: more fly in for [damage], unless you match its pose."
  - name: Mind wipe
    sign: Beside a brass knob, “Don’t touch” is chalked nine times in one handwriting.
    effect: "Touch the knob: save or forget the last 6 turns and one prepared spell."
monsters:
  - name: overdue apprentice
    level: 1
    number: d4
    mind: person
    stats: AC 9 [10], HD 1, ladle d4, Mv 120, Ml 6
    special: Casts sleep once, but on 3 in 6 only the caster dozes off.
    abilities: 1
    wants: A signed certificate.
    doing:
      - growing back an eyebrow
      - stirring something, as told years ago
      - mispronouncing a dangerous word
      - hiding a breakage
  - name: unstopped broom
    level: 1
    number: d6
    mind: mindless
    stats: AC 7 [12], HD 1, handle d4, Mv 120, Ml 12
    special: An edged hit splits it into two, sharing its hp.
    abilities: 0
    wants: To hear the words “That will do.”
    doing:
      - carrying two leaking buckets
      - sweeping one spotless patch of floor
      - herding dust into ranks
      - beating a rug to death
  - name: draft homunculus
    plural: draft homunculi
    level: 1
    number: 2d4
    mind: person
    stats: AC 8 [11], HD ½, scalpel d4, Mv 90, Ml 7
    special: "Each has one huge organ: ear, nose, eye or thumb."
    abilities: 0
    wants: To be called a success.
    doing:
      - reading a recipe for homunculi
      - huddling in a jar for warmth
      - modeling a friend from candle wax
      - trying to rub off a batch number
  - name: former burglar
    level: 1
    number: d6
    mind: person
    stats: AC 7 [12], HD 1, hatpin d4, Mv 90, Ml 7
    special: Now a large toad, but still picks locks.
    abilities: 0
    wants: A kiss, from anyone titled.
    doing:
      - casing the place from floor level
      - eating a fly, ashamed
      - dragging a tiny sack
      - adjusting a mask that no longer fits
  - name: flapping primer
    level: 1
    number: 2d4
    mind: beast
    stats: AC 7 [12], HD ½, paper cut d3, Mv 0 fly 120, Ml 6
    special: Its victim saves or reads for a round.
    abilities: 1
    wants: To be read to the end.
    doing:
      - roosting spine upward
      - molting index pages
      - pecking at spilled ink
      - displaying color plates, like a peacock
  - name: dismissed familiar
    level: 1
    number: d4
    mind: person
    stats: AC 6 [13], HD 1, claws d4, Mv 150, Ml 7
    special: A cat. Anyone whose path it crosses rerolls their next success.
    abilities: 1
    wants: A new wizard, with references.
    doing:
      - batting a glass vial about
      - correcting a chalk diagram
      - washing, with contempt
      - waiting by a pair of slippers
  - name: spilled potion
    level: 1
    number: d4
    mind: mindless
    stats: AC 8 [11], HD 1+1, fizz d6, Mv 60, Ml 12
    special: If hit, save or float helplessly for a round.
    abilities: 1
    wants: A bottle.
    doing:
      - changing color thoughtfully
      - seeping toward the lowest point
      - giving a beetle antlers
      - trying to climb into a cup
  - name: contract imp
    level: 2
    number: d3
    mind: person
    stats: AC 5 [14], HD 2, pen nib d6, Mv 60 fly 120, Ml 7
    special: Cannot harm anyone who is reading its terms.
    abilities: 1
    wants: A signature on a contract.
    doing:
      - shrinking some small print
      - warming a pot of blood
      - notarizing a bone
      - falling behind on a quota
  - name: owlpig
    level: 2
    number: d4
    mind: beast
    stats: AC 7 [12], HD 2+1, beak d8, Mv 120, Ml 8
    special: Smells out magic items, and swallows the small ones.
    abilities: 0
    wants: Truffles or mice, and cannot decide which.
    doing:
      - looking straight backward
      - failing to perch
      - rooting about for truffles
      - hooting through a snout
  - name: walking wardrobe
    level: 2
    number: d2
    mind: mindless
    stats: AC 5 [14], HD 3, slam d6, Mv 60, Ml 12
    special: On a hit, swaps the victim’s armor for evening dress.
    abilities: 0
    wants: Something to hang up.
    doing:
      - leaving a trail of mothballs
      - holding out a gown, to judge the fit
      - tiptoeing on ball feet
      - sulking, with every drawer out
  - name: rival’s agent
    level: 2
    number: d4
    mind: person
    stats: AC 7 [12], HD 2, sword cane d6, Mv 120, Ml 7
    special: Vanishes in smoke once, reappearing 30 feet away.
    abilities: 1
    wants: Any wizard’s notes, and will pay 20 gp a page.
    doing:
      - copying a shopping list in cipher
      - labeling things in another’s name
      - whispering into a snail
      - posing as a lamp
  - name: inferior copy
    plural: inferior copies
    level: 3
    number: d3
    mind: person
    stats: AC 8 [11], HD 3, sparks d8, Mv 120, Ml 8
    special: A copy of a wizard, whose sparks reach 60 feet. Melts if proved a copy.
    abilities: 2
    wants: To be taken for the real wizard.
    doing:
      - practicing a signature
      - sticking an ear back on
      - misremembering a childhood
      - denouncing a hand mirror
  - name: stuffed crocodile
    level: 3
    number: d2
    mind: mindless
    stats: AC 5 [14], HD 4, bite d10, Mv 30 fly 60, Ml 12
    special: Swims through the air. Fire does double damage.
    abilities: 1
    wants: A new glass eye.
    doing:
      - drifting along at head height
      - weeping a little sawdust
      - trailing loose wires
      - basking under a candle
  - name: loose spell
    level: 3
    number: d3
    mind: beast
    stats: AC 4 [15], HD 3, jolt d8, Mv 0 fly 150, Ml 8
    special: A blank book traps it, and gains one use of magic missile.
    abilities: 2
    wants: A head to live in.
    doing:
      - turning the dust to violets
      - chasing a dropped syllable
      - nosing at a skull’s ear
      - making the shadows spin
  - name: brass tutor
    level: 4
    number: d2
    mind: person
    stats: AC 2 [17], HD 5+1, ruler 2d6, Mv 90, Ml 11
    special: Sets a sum each round; spares whoever answers first.
    abilities: 1
    wants: One pupil who sits up straight.
    doing:
      - marking an essay in red
      - reaching for a key between the shoulders
      - teaching a row of jars
      - confiscating a rat’s crumb
  - name: unsent demon
    level: 4
    number: 1
    mind: person
    stats: AC 3 [16], HD 6, 2 claws d8, Mv 120, Ml 9
    special: Cannot cross chalk. Plain iron does half damage.
    abilities: 2
    wants: The words “You may go.”
    doing:
      - sorting barley from sand, still
      - scratching off another century
      - spinning rope from smoke
      - gazing wistfully into a coal
  - name: wizard’s remainder
    level: 5
    number: 1
    mind: person
    stats: AC 5 [14], HD 8, lightning 2d8, Mv 0 fly 90, Ml 9
    special: Only a hat and hands. Reflects spells, 3 in 6.
    abilities: 2
    wants: The rest of its body, or a loan of yours.
    doing:
      - drumming its fingers on nothing
      - stroking an absent beard
      - hunting for its spectacles
      - gesturing through half a spell
  - name: escaped angle
    level: 5
    number: 1
    mind: mindless
    stats: AC 2 [17], HD 7, edge 3d6, Mv 150, Ml 12
    special: Steps between any two corners. Cannot enter a drawn ring.
    abilities: 2
    wants: To be measured.
    doing:
      - unfolding from a crack
      - adding a side to a square
      - slicing the light thin
      - standing behind itself
omens:
  - "A hiccup: gravity lapses for a round. Save or land for d4."
  - "Rhyme: for 2 turns, spells and orders fail unless spoken in couplets."
  - "A memo: it flaps past, demanding tea, and leads any follower to the nearest monster."
  - "Tidying: unseen hands remove all spikes, chalk marks and dropped things."
  - "Again: the last turn repeats, but only for torches, which burn a turn longer."
  - "A leak: violet drips fall. Magic items glow and giggle for 3 turns."
  - "Rabbits: d6 climb out of any hat or helmet. Each is one ration."
  - "An eye: it opens in the wall. The next monster knows everyone’s names."
keys:
  - a glass key, visible only by its shadow on the floor
  - a winged key, asleep upside down on a peg
  - a silver key, pickled in a jar marked “Not Key”
  - a key drawn on a slate, which peels off when wetted
  - a brass key, orbiting a candle at arm’s length
  - a soft key, rising in a bowl of dough
  - a tiny key, inside a ship inside a bottle
  - a talking key, under a cushion, muffled and indignant
levers:
  - A dial is marked UP and DOWN. Turning it flips gravity in [room] for a round, and everyone there falls for d6.
  - A dollhouse here is a model of [room]. Any small thing put inside appears in the real room for a turn, ten times larger.
  - A snow globe holds a model of [room]. Shaking the globe raises a blinding blizzard in the real room for a turn.
  - A metronome ticks here. While someone holds it still, everyone in [room] is frozen, and cannot be harmed.
  - A switch is marked SWAP. Once a day, throwing it exchanges everyone here with everyone in [room].
  - A tuning fork is chained here. Striking it makes the walls of [room] transparent for 3 turns.
clues:
  - A knotted handkerchief lies here. When picked up, it mutters a reminder about the valuables in [room].
  - A loose page records that the wizard hid money in [room], and then meant to erase the memory of it.
  - A dropped list of chores ends by forbidding anyone to look for savings in [room], on pain of newts.
  - A compass marked TREASURE is fixed to the floor. Its needle points hard toward [room].
  - A note in one character’s own handwriting says that the treasure was in [room], and asks to be trusted.
  - Whenever anyone mentions money, a stuffed raven croaks directions to some that is hidden in [room].
quarrels:
  - This side and [room] each claim to have inherited this place. Any plausible will in this side’s favor earns 75 gp.
  - This side lent a book to [room], where it still lies. Whoever fetches the book may come and go here freely.
  - This side and [room] each claim to be the cleverer. Stumping the rival with a riddle earns directions to any room.
  - This side blames [room] for a smell that has learned to talk. Bottling the smell there earns one secret of this level.
  - This side says that [room] stole its best idea. Getting the rival to admit the theft earns help in one fight.
  - This side carries a frog, and says that [room] made a friend into it. The word that undoes the spell earns 50 gp.
secrets:
  - A book titled “Pull” sticks out of the wall; push the book.
  - Birds painted on the wall all avoid one spot; scatter crumbs there.
  - A chalk doorknob is drawn on the wall; turn the knob.
  - Your shadow falls on the shadow of a handle; mime pulling it.
  - The wall flinches from torches; tickle it low down.
  - A portrait holds its breath when examined; pinch the painted nose.
  - A mouse hole has a tiny doormat; wipe one finger on the mat.
  - A patch of wall is warm and purring; stroke it downward.
hiding:
  - inside a hat deeper than it looks
  - behind an illusion of a damp patch
  - in a jar labeled “Ordinary Spiders”
  - under the shadow of a missing chair
  - inside a painting of a table, within easy reach
  - inside a treatise nobody could finish
  - under a small rug that lies flat on the wall
  - in a globe, hinged at the equator
objects:
  - an astrolabe for some other sky
  - a silver alembic, tied in a knot
  - a crystal ball with one fish in it
  - a robe embroidered with moving comets
  - a gold nose, with spectacles attached
  - a narwhal wand, all used up
  - a clockwork beetle with emerald wings
  - a half-gold brick, still half lead
  - a bestiary bound in its last entry
  - a teapot carved from one moonstone
  - a mandrake in a jeweled christening gown
  - a platinum ruler, thirteen inches to the foot
  - a phoenix feather in a fireproof case
  - a mirror that runs a minute slow
