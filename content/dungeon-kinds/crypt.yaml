format: 1
title: crypt
stories:
  - name: The Early Grave
    story: Built by a duke who wished to hear his own eulogy. The rehearsal went so well that nobody came back to let him out.
  - name: Widows’ Deep
    story: Dug for the seven husbands of one countess. Compared at last, the seven epitaphs turned out to bear the same date.
  - name: The Second Burial
    story: Built for plague dead who would not stay in the churchyard. They agreed to move on certain terms, and the parish stopped paying.
  - name: The Vault of Heirs
    story: Built for a family whose fortune goes to the last one buried. Three centuries of cousins have crept in to dig each other up.
  - name: Saint Orrin’s Lack
    story: Raised over a saint’s whole body. The keepers sold him a finger at a time, until one night he went to collect.
  - name: The Unpaid Legion
    story: Cut for nine hundred soldiers who fell the day before payday. The paymaster was sealed in with them, to explain.
  - name: The Lodging Below
    story: Built as a burial club at a penny a week. When it filled, the treasurer began letting each grave to two members, in shifts.
  - name: The Queen’s Company
    story: Built for a child queen afraid of the dark. Forty courtiers swore to sit up with her, and the oil lasted eleven years.
  - name: The Wrong King
    story: Raised for a king found faceless on a battlefield. He came home a year later, and the stranger would not give up the crown.
  - name: The Long Wake
    story: Dug for a brewer who willed that none should bury him until the ale ran out. His friends kept bringing more.
entrances:
  - "Under the angel: a marble angel swings aside when two people push her wing"
  - "The open grave: freshly dug, with a ladder that goes down much too far, to a stair"
  - "Robbers’ crawl: a plank-lined burrow behind the nettles; drag packs as far as the steps"
  - "The lych gate: broad steps, chained off, with the padlock on the inside"
  - "From the charnel: a bone chute to a stair; the climb back needs rope"
  - "The sunken plot: sheep graze around it; the turf drops anyone in armor onto a stair"
  - "Sexton’s cellar: behind the potatoes in a roofless cottage, down twelve steps"
  - "The weeping drain: a culvert smelling of myrrh; one bar lifts out"
rooms:
  - name: Bearers’ Rest
    role: entrance
    features: [table]
    look: A stone table stands at shoulder height, its edge polished by grateful hands.
    search: Two padded yokes hang beneath it. Wearing them, a pair can carry a body or chest at full speed.
  - name: Mourners’ Porch
    role: entrance
    features: [shelves]
    look: Black veils lie folded on shelves, beside a bowl of withered onions.
    search: "Six veils are whole. The dead take a weeping wearer for family: +2 to reactions, −1 to hit."
  - name: Toll of Pennies
    role: entrance
    features: [statue]
    look: A hooded statue holds out one palm. Its other hand keeps count on its fingers.
    search: Pay a coin and it gives a lead ticket marked RETURN, good for +2 on one save against death.
  - name: Visitors’ Book
    role: entrance
    features: [table]
    look: A ledger lies chained to a table, with columns headed “In” and “Out.”
    search: "Maud Ferrin signed in yesterday, in a shaking hand, and out eleven years ago. Sign out beforehand: +1 to saves."
  - name: Last Ditch
    role: entrance
    features: [stream]
    look: A stream runs in a tiled gutter. Fingernails litter one bank.
    search: The dead cannot cross it while it runs. One bedroll would dam it, and somebody has begun with rags.
  - name: Stalled Cortege
    role: entrance
    features: [cart]
    look: A plumed funeral cart leans on a broken wheel, its wreaths gone to wire.
    search: The load was bricks, in a nightshirt. A turn’s work mends the wheel; it hauls 600 pounds, squealing.
  - name: Watchman’s Post
    role: entrance
    features: [brazier]
    look: A stool and a cold brazier are set to watch the crypt, not the world.
    search: Strapped under the stool are a flask of holy water, three stakes and an undelivered letter of resignation.
  - name: Paupers’ Stacks
    role: hall
    features: [shelves, bones]
    look: Bones fill the shelves, sorted by kind. One small skeleton has been put back together.
    search: Its tag says “Mine. Found her at last.” Bury her in sunlight and each digger gains 1 hp forever.
  - name: Funeral Feast
    role: hall
    features: [table]
    look: A table is laid with plaster hams. Real teeth are stuck in them.
    search: Real food set here draws the next wandering monster, which sits and eats for 3 turns.
  - name: Hall of Precedence
    role: hall
    features: [coffins]
    look: Coffins stand in order of rank. Scrapes show that they change places often.
    search: Move the last to the front and every lid bangs for 3 turns, drowning out any other noise.
  - name: Flooded Vault
    role: hall
    features: [pool, coffins]
    look: Coffins drift on a black pool, nudging one another like cattle.
    search: The water is four feet deep. Each coffin floats one rider; the one riding low holds lead worth 60 gp.
  - name: Dance of Death
    role: hall
    features: [pillars]
    look: Painted skeletons lead queens and plowmen around the pillars. One has no partner.
    search: "Take its hand and dance a turn: nothing surprises you today, but you are a year older."
  - name: Regimental Rest
    role: hall
    features: [rack, bones]
    look: Bones lie in ranks before a rack of pikes, boots on, toes aligned.
    search: Shout an order and they obey for one round, then collapse forever. Twelve pikes are sound.
  - name: Root Gallery
    role: hall
    features: [coffins, rubble]
    look: Yew roots have burst in, scattering rubble and hoisting coffins into the air.
    search: "One chop drops a coffin on whoever is beneath: 2d6, save to dodge. Five are hanging."
  - name: Lime Trench
    role: hall
    features: [pit]
    look: A pit of white powder holds the hollow shapes of people, some holding hands.
    search: Ten feet deep. There is quicklime for six bags; a thrown bag blinds for d4 rounds, save to avoid.
  - name: Unsold Plots
    role: hall
    features: [coffins]
    look: New coffins stand open, with price tags. A card says, “Try Me.”
    search: "Whoever lies in one, lid shut, passes for dead for 6 turns afterward: cold, gray and scentless."
  - name: Cinerary
    role: hall
    features: [shelves]
    look: Urns crowd the shelves. Some have spilled, and been swept back in by guesswork.
    search: Ash stirred into wine teaches a dead language for a day. Save, or speak only that.
  - name: Washing Room
    role: chamber
    features: [table, cauldron]
    look: A grooved table drains into a cauldron. Combs lie ready, still threaded with hair.
    search: A corpse washed and combed here can never rise. One of its eyes opens to show its killer’s face.
  - name: Epitaph Shop
    role: chamber
    features: [table, rubble]
    look: Spoiled headstones lie in rubble around a table. The mason could not spell “beloved.”
    search: Nothing false can be cut with his chisel; it skids. It lasts for three more sentences.
  - name: Lovers’ Tomb
    role: chamber
    features: [tomb]
    look: Two effigies lie on one tomb. Hers has edged to the very brink.
    search: Set any barrier between them and her stone hand opens, giving up a wedding ring worth 90 gp.
  - name: Waiting Mortuary
    role: chamber
    features: [beds, bell]
    look: Strings run from empty beds to one bell, in case of mistakes.
    search: One string has been bitten through. Ringing the bell wakes every sleeper on this level, however enchanted.
  - name: Hounds’ Rest
    role: chamber
    features: [tomb, bones]
    look: Dogs’ bones lie curled against a huntsman’s tomb. None was chained.
    search: Whistle, and something unseen walks at your heel until dawn, growling a round before any ambush.
  - name: Mask Room
    role: chamber
    features: [shelves]
    look: Wax faces line the shelves, eyes shut. One is sweating.
    search: Worn, it makes you the image of a dead bishop, voice and all. It melts in 6 turns.
  - name: Chantry
    role: chamber
    features: [altar, pews]
    look: Pews face an altar chalked with prayers owed. The tally stands at 9,014.
    search: Each turn spent praying rubs out one, and 1 gp rolls from the altar. The fund holds 20.
  - name: Shroud Loom
    role: chamber
    features: [machine]
    look: A weaving machine holds half a shroud. The shuttle twitches when anyone coughs.
    search: It fits whoever has the fewest hp. Unpick it, taking a turn, and they heal d6.
  - name: Sin Eater’s Room
    role: chamber
    features: [table, hearth]
    look: One greasy plate waits on a table by a hearth. The loaf is black.
    search: Eat it, naming a friend, and their curse or disease becomes yours. There are three slices.
  - name: Robbers’ Camp
    role: chamber
    features: [crates, rubble]
    look: Crates stand packed amid rubble, labeled “Turnips” and addressed to a college of surgeons.
    search: Inside are pickled arms and a crowbar. The college’s note promises 150 gp for “one that still moves.”
  - name: Heart Store
    role: chamber
    features: [shelves]
    look: Lead caskets, sent home from foreign wars, sit on shelves. One is beating.
    search: It races when anything living and unseen comes within 30 feet. Opened, it sighs a woman’s name and stops.
  - name: Drying Room
    role: chamber
    features: [rack, brazier]
    look: Leathery uncles hang from a rack over a brazier, in their best clothes.
    search: Each weighs eight pounds, stands unaided, and burns like a torch for 12 turns. There are five.
  - name: Libation Room
    role: chamber
    features: [well]
    look: Clay spouts, each with a name, feed a well that smells of old wine.
    search: Pour in a pint and a slurred voice truly describes one neighboring room. After three pints it only sings.
  - name: Vampire’s Lockup
    role: cell
    features: [coffins, cage]
    look: A coffin stands in a cage, with poppy seeds heaped all around it.
    search: "Within are dust and a note: “41,206. Or 7.” Any undead shown the seeds stops d4 rounds to count."
  - name: Sexton’s Nook
    role: cell
    features: [beds]
    look: Somebody has made a bed of stolen kneelers, with a spade on the pillow.
    search: The spade digs a grave’s worth of earth in one turn. It will dig no other shape.
  - name: Unnamed Infants
    role: cell
    features: [shelves]
    look: Tiny bundles lie along a shelf, each with a blank tag.
    search: Name all eleven, and small lights follow you, as bright as a candle, until you next see the sun.
  - name: Walled-Up Witness
    role: cell
    features: [bones]
    look: Bones sit on the floor, below a wall covered in tiny scratched writing.
    search: A turn’s reading proves that the nearest lord’s title is stolen. He would pay 300 gp, or hang you.
  - name: Tear Cellar
    role: cell
    features: [shelves]
    look: Thumb-sized bottles fill the shelves, labeled by widow and year. Most are dry.
    search: Three still hold true grief, and burn the undead as holy water does. The fullest bottle is gin.
  - name: Jester’s Niche
    role: cell
    features: [tomb]
    look: A tomb reads, “Knock Knock.” The stone below is worn smooth.
    search: Ask who’s there and it wheezes, “Nobody, now.” Whoever laughs is proof against fear for a day.
  - name: Spare Parts
    role: cell
    features: [barrels]
    look: Barrels are stenciled LEFT, RIGHT and UNSURE. Something rattles as they settle.
    search: A dry limb from here knits to any stump in a turn. On 1 in 6 it steals things.
  - name: Standing Burial
    role: cell
    features: [statue]
    look: A statue of a furious old man is posed as if interrupting.
    search: He is inside it. Insult him and he corrects you, then boasts of one thing hidden on this level.
  - name: Founder’s Vault
    role: heart
    features: [tomb, pillars]
    look: Chains run from pillars to a black tomb, holding it down. It hovers slightly.
    search: Freed, it floats waist-high and carries a ton at a push. Under open sky it rises forever.
  - name: Court of the Dead
    role: heart
    features: [throne, pews]
    look: Pews of shrouded jurors face a throne that holds only an hourglass.
    search: "Plead for someone dead under a day: on 3 in 6 they live. Otherwise the pleader ages ten years. Once."
  - name: Ship Burial
    role: heart
    features: [boat, bones]
    look: A gilded boat rides a sea of bones, its sail full without wind.
    search: The sail always has a fair wind in it. It is worth 500 gp, and fights its four porters.
  - name: Ossuary Chapel
    role: heart
    features: [altar, bones]
    look: Bones form the altar, the garlands and a chandelier. One skull-shaped gap remains.
    search: Fit any skull there, and the whole chapel sings its answer to one question. Check for wandering monsters.
  - name: Glass Sepulcher
    role: heart
    features: [dais, coffins]
    look: On a dais, a girl lies in a glass coffin. Her breath fogs it.
    search: Inside the lid is scratched NOT YET. Woken, she asks the year, heals one person fully, and goes back.
  - name: Mouth of the Dead
    role: heart
    features: [well, statue]
    look: Statues kneel around a well, lowering their stone children in. Warm air rises.
    search: Forty feet down is a gray meadow. Visit any dead person for a turn; save, or return without your name.
specials:
  - feature: statue
    look: A veiled statue holds out its arms, as if for a child.
    search: A wounded person laid in the veiled statue’s arms heals fully, but is held fast for d6 turns.
  - feature: tomb
    look: A tomb bears a blank plaque and a stick of chalk.
    search: Chalk your name on the tomb’s plaque, and the undead ignore you for a day, but nothing can heal you.
  - feature: coffins
    look: Three coffins are marked WAS, IS and WILL BE.
    search: The three coffins hold a rattle, a mirror and your corpse. Study the corpse’s wound for +4 on your next save.
  - feature: bones
    look: Three heaps of bones sit at a dice game, with one place left free.
    search: Join the dice game by staking a finger, and roll d6. On 4 or more, you win a bone finger that picks any one lock.
  - feature: brazier
    look: A brazier burns green beside a stack of paper swords.
    search: Burn one of the five paper swords, and its ghost is yours for a day. The ghost sword does d6, only to the dead.
  - feature: altar
    look: An altar is carved, “I am yours, but others use me more.”
    search: Answer the altar’s riddle with your name, and win a silver nameplate worth 80 gp. A wrong answer mutes you for 6 turns.
  - feature: pool
    look: A pool reflects everyone as a skeleton, still fully dressed.
    search: Bathe in the pool to be a skeleton for 6 turns. You need no air and take half harm from blades, but clerics can turn you.
  - feature: bell
    look: A passing bell hangs here, its rope made of gray braids.
    search: Toll the passing bell and name a creature on this level. The creature takes 2d6, and you take half. This works three times.
  - feature: table
    look: A will lies on a table, the heir’s name left blank.
    search: Sign the will to inherit a mill worth 600 gp, two lawsuits, and a ghost who criticizes you nightly.
  - feature: throne
    look: A throne of rusty nails bears the words “Hold my place.”
    search: While someone sits on the nail throne, a dead knight (HD 4, AC 3 [16], d8) serves the party, for up to 3 turns.
  - feature: fountain
    look: A fountain runs with gray water. The cup is marked FORGET.
    search: A sip of the gray water erases your last hour, and any fear, charm or curse gained then. Bottled water keeps for a day.
  - feature: cage
    look: A jawbone hangs in a cage, grinding its one tooth.
    search: Give the jawbone a fresh tooth, and it interprets any speech for a day, adding one insult to each conversation.
traps:
  - name: Hungry grave
    sign: One slab is engraved with today’s date.
    effect: "Step on the slab: save or drop ten feet for [damage]. Earth starts trickling in."
    feature: pit
  - name: Reaper’s arm
    sign: A painted reaper holds a scythe with a real edge.
    effect: "Pass the reaper without bowing: save or take [damage] and lose your hat."
  - name: Corpse gas
    sign: Flames stretch tall and blue near a swollen lead box.
    effect: "Bring fire within five feet: the box bursts for [damage] to all near; save for half."
  - name: Dropping shroud
    sign: A clean linen sheet hangs flat overhead, weighted at the hem.
    effect: "Walk beneath: save or be sewn in, smothering for [damage] each round until cut free."
  - name: Poisoned relic
    sign: Dead flies ring a silver hand labeled “Kiss Me.”
    effect: "Touch the hand with bare skin: save or take [damage] and retch for a turn. The silver is only tin."
  - name: Toppling headstone
    sign: A tall headstone leans on a single rotten wreath-stand.
    effect: "Stop to read the headstone’s small print: save or be pinned for [damage]."
  - name: Skull battery
    sign: A row of skulls has been bored neatly through the teeth.
    effect: "Walk in front of the skulls: save or darts deal [damage]. Anyone crawling is missed."
  - name: Grave wax
    sign: A patch of floor gleams like lard, and slopes toward iron spikes.
    effect: "Cross unroped: save or slide onto the spikes for [damage]."
  - name: Mourning bolt
    sign: A black ribbon is stretched at shin height.
    effect: "Break the ribbon: save or a hidden crossbow deals [damage]. A wreath then drops."
  - name: Bone quag
    sign: A helmet crest pokes from a patch of loose knucklebones.
    effect: "Step in: save or sink, taking [damage] each round until hauled out."
    feature: pit
  - name: Grave robber’s due
    sign: Severed fingers lie below a ring glinting in a slot.
    effect: "Reach into the slot: save or take [damage] and lose a finger. The ring is brass."
  - name: Sleep of lilies
    sign: Sleeping mice lie around a vase of fresh lilies.
    effect: "Breathe within ten feet of the lilies: save or sleep like the dead for d6 turns."
monsters:
  - name: hired mourner
    level: 1
    number: d6
    mind: person
    stats: AC 9 [10], HD 1, candlestick d4, Mv 120, Ml 6
    special: Wails when hurt; check for wandering monsters.
    abilities: 0
    wants: Eleven years’ back pay, or a dismissal.
    doing:
      - sobbing, with one eye on an hourglass
      - peeling an onion
      - rehearsing a faint
      - eating lunch under a veil
  - name: body snatcher
    level: 1
    number: d4+1
    mind: person
    stats: AC 8 [11], HD 1, hook d6, Mv 120, Ml 7
    special: Runs off with anyone who falls.
    abilities: 0
    wants: A fresh corpse, and will pay 25 gp for one.
    doing:
      - folding a corpse into a sack
      - greasing a wheelbarrow
      - dressing a body as a drunk
      - sniffing a shroud for freshness
  - name: misassembled skeleton
    level: 1
    number: d6
    mind: mindless
    stats: AC 7 [12], HD 1, kick d6, Mv 60, Ml 12
    special: A hit of 6 damage scatters it.
    abilities: 0
    wants: The right bones; any spare bone is a distraction.
    doing:
      - trying on a different shin
      - walking in a slow curve
      - counting ribs, and recounting
      - wearing a pelvis as a hat
  - name: coffin beetle
    level: 1
    number: 2d4
    mind: beast
    stats: AC 5 [14], HD ½, jaws d3, Mv 90, Ml 6
    special: A hit ruins a wooden shield or haft.
    abilities: 0
    wants: Seasoned wood.
    doing:
      - ticking like a clock
      - boring through a scrap of coffin lid
      - rolling a skull along
      - chewing on a wooden leg
  - name: early burial
    level: 1
    number: d4
    mind: person
    stats: AC 9 [10], HD 1+1, coffin slat d6, Mv 120, Ml 8
    special: Alive, but flees from clerics out of habit.
    abilities: 0
    wants: Proof of being alive.
    doing:
      - feeling for a pulse
      - licking damp from the wall
      - correcting a death certificate
      - tailoring a shroud into trousers
  - name: corpse candle
    level: 1
    number: d4
    mind: mindless
    stats: AC 6 [13], HD ½, scorch d4, Mv 0 fly 90, Ml 12
    special: Flies at whoever has the fewest hp.
    abilities: 1
    wants: A body to stand watch over.
    doing:
      - bobbing along at a funeral pace
      - hovering over a dying rat
      - guttering in a draft
      - tracing a coffin’s outline
  - name: shroud nibbler
    level: 1
    number: d6
    mind: person
    stats: AC 7 [12], HD 1−1, shears d4, Mv 120, Ml 6
    special: A hit snips a strap; something drops.
    abilities: 0
    wants: Silk, or any cloth with a story.
    doing:
      - sucking the dye from a ribbon
      - unpicking a monogram
      - tasting two linens in turn
      - plaiting a hammock from bandages
  - name: ghoul gourmet
    level: 2
    number: d4
    mind: person
    stats: AC 7 [12], HD 2, fork d6, Mv 90, Ml 8
    special: If hit, save or go limp for d4 rounds.
    abilities: 1
    wants: Salt, pepper and a vintage bishop.
    doing:
      - tucking in a napkin
      - sniffing a thighbone like a cork
      - pickling a squire’s ear for later
      - writing tasting notes
  - name: church grim
    level: 2
    number: d3
    mind: beast
    stats: AC 6 [13], HD 2+2, bite d8, Mv 150, Ml 10
    special: Smells grave goods; bites only those who carry some.
    abilities: 1
    wants: Every stolen thing put back.
    doing:
      - reburying a hand
      - pacing a well-worn round
      - lying with chin on paws
      - howling without a sound
  - name: brass rubbing
    level: 2
    number: d4
    mind: mindless
    stats: AC 7 [12], HD 2, paper edge d6, Mv 120, Ml 12
    special: Slips through any crack. Fire does double damage.
    abilities: 1
    wants: A blank wall to rest on.
    doing:
      - peeling off the floor
      - praying in profile
      - standing edge-on, nearly invisible
      - smoothing out a crease
  - name: dead dowager
    level: 2
    number: d3
    mind: person
    stats: AC 7 [12], HD 2+1, cane d6, Mv 60, Ml 10
    special: Whoever she snubs must save or lose a round.
    abilities: 1
    wants: News of who married whom.
    doing:
      - striking names from a will
      - inspecting for dust
      - dealing whist with damp cards
      - pinning a jaw back on
  - name: barrow bailiff
    level: 3
    number: d3
    mind: person
    stats: AC 5 [14], HD 3, tipstaff d8, Mv 90, Ml 10
    special: Each hit ages the victim a year, as a fine.
    abilities: 1
    wants: The name of anyone who cheated death.
    doing:
      - serving a writ on a skull
      - auditing an hourglass
      - tagging things for seizure
      - consulting a very long list
  - name: alabaster knight
    level: 3
    number: d3
    mind: mindless
    stats: AC 3 [16], HD 3+1, stone sword d8, Mv 60, Ml 12
    special: Arrows shatter on it. Cannot rise if tripped.
    abilities: 1
    wants: The return of a lost stone dog.
    doing:
      - lying with ankles crossed
      - feeling for a lost nose
      - scraping off carved initials
      - patting the air at knee height
  - name: marrow leech
    plural: marrow leeches
    level: 3
    number: d4
    mind: beast
    stats: AC 7 [12], HD 3, drill d6, Mv 60, Ml 8
    special: If hit, save or a limb flops until tomorrow.
    abilities: 1
    wants: Big bones, the fresher the better.
    doing:
      - threading through a rib cage
      - whistling down an emptied femur
      - hanging in glossy loops
      - wearing a spine as armor
  - name: honeyed abbot
    level: 4
    number: d2
    mind: person
    stats: AC 6 [13], HD 6, sticky fist 2d6, Mv 60, Ml 10
    special: Weapons stick on a hit; save to pull free.
    abilities: 2
    wants: To be tasted; a lick heals d6.
    doing:
      - dripping through a sermon
      - picking ants from a sleeve
      - bottling a little toe
      - meditating in a golden puddle
  - name: pale hearse horse
    level: 4
    number: d2
    mind: beast
    stats: AC 5 [14], HD 5+1, 2 hooves d8, Mv 180, Ml 9
    special: Its breath snuffs all flames within 30 feet.
    abilities: 1
    wants: A passenger, and an apple.
    doing:
      - cropping a dead wreath
      - stepping in slow time
      - tossing moth-eaten plumes
      - dragging an empty harness
  - name: common grave
    level: 5
    number: 1
    mind: person
    stats: AC 6 [13], HD 9, 4 hands d6, Mv 60, Ml 11
    special: The first time that it is asked who is in charge, it argues with itself for d4 rounds.
    abilities: 2
    wants: A separate headstone for each of its forty dead.
    doing:
      - arguing in forty voices
      - sorting out whose arm is whose
      - voting on which way to crawl
      - singing a harvest song, in parts
  - name: king in lead
    plural: kings in lead
    level: 5
    number: 1
    mind: person
    stats: AC 2 [17], HD 8, scepter 2d8, Mv 60, Ml 11
    special: Once daily commands “Kneel”; save or obey d4 rounds.
    abilities: 2
    wants: To hear that the kingdom still stands.
    doing:
      - soldering a split seam
      - knighting a rat
      - dictating terms to a vanished country
      - leaking quietly, with dignity
omens:
  - "A cortege: unseen feet shuffle past. Anyone in a hat or helmet saves or follows for a turn."
  - "Grave chill: breath smokes, and lamp oil sets solid for 2 turns."
  - "Knocking: three raps sound underfoot. If answered, they follow the party and spoil surprise for 3 turns."
  - "Settling: dozens of loose skulls roll across the floor. Anyone who runs here saves or falls."
  - "A fresh wreath: its ribbon names one of the party. Hirelings check morale."
  - "Earth on wood: shovelfuls thud overhead. Dust halves all light for a turn."
  - "Lilies: their scent rolls through, and one ration each turns to mold."
  - "Roll call: a voice reads out the party’s names. Whoever answers loses 1 hp."
keys:
  - a bone key, wired into a skeleton hand as its sixth finger
  - a black key, under the tongue of a wax head
  - a lead key, baked into a funeral biscuit
  - a green bronze key, woven into a wreath of hair
  - a small key, rattling inside a sealed urn
  - a silver key, sewn into the hem of a dropped shroud
  - a key filed from a coffin handle, in a robber’s boot
  - a cold iron key, marking the place in a burial register
levers:
  - A stone torch hangs upside down on a pin. Righting it lights [room] with ghostly flames for 6 turns.
  - A skull has a brass ear. Words spoken into the ear boom from the floor of [room].
  - A crank is marked FILL. Each of its three windings dumps a foot of grave earth into [room].
  - An hourglass swivels on a pin. Turning it makes every creature in [room] lie as if dead for one turn.
  - A black tassel dangles here. Pulling it hangs [room] with black veils, so that nobody there sees past five feet.
  - A tap is marked MYRRH. Opening it fills [room] with smoke for 3 turns; creatures there check morale.
clues:
  - An epitaph on a loose slab admits that the deceased could not take it with him, and got it only as far as [room].
  - A dead robber lies here. A sketch inked on his palm shows loot hidden in [room], with a reminder not to tell Col.
  - A torn will leaves a cache in [room] to whichever child visits.
  - A clay doll in mourning whispers to whoever picks it up that its inheritance was hidden in [room].
  - A dropped bill charges for hiding valuables in [room], and charges again for forgetting them.
  - "The ribbon on a dead wreath mourns a man’s money, and lists where the family searched: everywhere but [room]."
quarrels:
  - This side lent an old skull to [room], where it is still kept, and pays 50 gp for its return.
  - This side and [room] each claim to have been here first. Any proof, even forged, makes this side an ally.
  - This side blames [room] for the singing at night, and trades one secret of this level for a promise of silence.
  - This side says that [room] owes it 60 gp on an old bet, and offers half to whoever collects.
  - Someone in [room] spoke ill of this side’s dead. Whoever brings back an apology may come and go here freely.
  - This side believes that [room] has put a curse on it. Getting the curse taken back earns directions to any room.
secrets:
  - An epitaph on the wall has a blank for the date of death; press the blank.
  - A mourner carved on the wall has one cheek worn bright; wipe her tear.
  - Shroud threads are caught in a seam of the wall; pull them all together.
  - One of three skulls set in the wall is plaster; pull on its eye sockets.
  - A plaque says “Not Here”; slide the plaque to the left.
  - Candle smoke slips behind a brass knight; lift his visor.
  - A wreath hangs on an oiled nail; turn the nail twice.
  - Old footprints end at the wall; knock low down, with a foot.
hiding:
  - in an urn labeled “Nobody Much”
  - under a slab with fresh mortar
  - inside a rib cage stuffed with straw
  - behind a misspelled memorial plaque
  - beneath a drift of dead wreaths
  - in a rolled shroud, too lumpy to be a body
  - down a clay pipe in the floor, on a string
  - inside a hollow stone pillow
objects:
  - a jet mourning collar with nine strands
  - a gold jaw, hinged and engraved
  - a crystal tear bottle, half full
  - a pair of opal eyes for a corpse
  - a child’s silver crown, padded to fit
  - an ivory hourglass filled with someone
  - a pall of black velvet and seed pearls
  - a saint’s kneecap in a gilt case
  - an embalmer’s hooks, in a sharkskin roll
  - a locket holding two rival locks of hair
  - an alabaster jar with a jackal’s head
  - a set of silver coffin handles
  - an onyx cameo, weeping slightly
  - a golden oar, one foot long
