format: 1
title: keep
stories:
  - name: Castle Patience
    story: Built to outlast any siege, and it did. The besiegers settled, married and founded a town, and nobody thought to tell the garrison.
  - name: The Inward Fort
    story: Raised in one summer by a frightened king. Only when it was finished did the masons notice that every arrow slit faced in.
  - name: Two Brothers’ Hold
    story: Left to twins, who chalked a line down the middle. The war lasted thirty years and was fought mostly over the kitchen.
  - name: The Dowry
    story: Built as a wedding gift, with murder holes. The bride’s family came to the feast in mail, and found the groom’s already wearing theirs.
  - name: Fort Relief
    story: Built to guard a border, and ordered to hold until relieved. The border moved, the empire fell, and the order stood.
  - name: The Sunken Bailey
    story: Raised on soft ground against all advice. Each time a floor sank the baron added another, and left the advisers in the lowest.
  - name: Hostage House
    story: Built to lodge the children of conquered kings. Raised together, they grew fond of each other, and took it in one night.
  - name: The Open Gate
    story: Never taken by storm in four hundred years. It fell to a shivering old woman, let in out of pity, who did not stop unfolding.
  - name: Tollgrim
    story: Built by a robber knight to squeeze a busy road. One dusk he stopped a thin man on a pale horse, and insisted.
  - name: The Last Muster
    story: Built to shelter a whole valley in time of war. The lord shut it early, with his hounds inside, and the valley cursed him by name.
entrances:
  - "The gatehouse: the portcullis is stuck knee-high; roll under it"
  - "The breach: a slope of fallen wall, with the catapult stone on top"
  - "Sally port: behind brambles in the ditch, unbarred by some traitor"
  - "Up the garderobe: a stained chute above the greenest grass; climb twenty feet"
  - "Sappers’ tunnel: it starts in the old siege camp, under charred planks"
  - "The water gate: wade the moat to a grating rusted thin as pastry"
  - "The stump tower: jackdaws mark its broken top; a stair winds down inside"
  - "My lady’s postern: a small door behind a rose, still kept oiled"
rooms:
  - name: Murder Holes
    role: entrance
    features: [cauldron]
    look: A cauldron hangs tilted above a grating overhead. The floor is spotless and slightly melted.
    search: "A cord, tucked behind a sconce, still tips it: cold sand and scrap, 2d6 to all beneath, once."
  - name: Guardroom
    role: entrance
    features: [table, brazier]
    look: Cards lie on a table by a brazier, four hands dealt. Every hand is five kings.
    search: "The marked deck wins 5 games in 6. The password is carved under the table, for the forgetful: “Turnip.”"
  - name: Stuck Ram
    role: entrance
    features: [cart, rubble]
    look: A battering ram sits on its cart amid rubble, wearing a look of mild surprise.
    search: Its bronze head weighs 80 pounds. Swung by two, it bursts any lock or bar in a round, bleating.
  - name: Herald’s Lobby
    role: entrance
    features: [dais]
    look: A trumpet hangs by a dais, under a chart of who bows to whom.
    search: Anyone announced from the dais gets +2 to reactions on this level today, and can surprise nobody.
  - name: Bridge Works
    role: entrance
    features: [machine, pit]
    look: A chain machine holds planks over a pit. A sword is jammed in the gears.
    search: Pull the sword, a fine one worth 60 gp, and the planks drop 20 feet, with anyone on them.
  - name: Straw Garrison
    role: entrance
    features: [rack]
    look: Straw soldiers lean on a rack, full of arrows. One has been given a medal.
    search: There are forty good arrows. The decorated dummy, stood anywhere, draws every missile until hit three times.
  - name: Petitioners’ Bench
    role: entrance
    features: [pews]
    look: A pew is worn into hollows. Petitions are spiked beside it, none unsealed.
    search: "Open one and say “Granted”: unseen peasants leave a live hen. There are nine. “Denied” brings stones, for d4."
  - name: Great Hall
    role: hall
    features: [table, hearth]
    look: A table runs before a hearth. A silver salt dish is bolted halfway along.
    search: Whoever sits above the salt may give one-word orders to those below it, who save or obey. Unbolted, 80 gp.
  - name: Barracks
    role: hall
    features: [beds]
    look: Beds stand in rows, blankets squared. One has been slovenly for a hundred years.
    search: "Make that bed, and a sigh goes round; sleepers here are shaken awake before any danger. Inside it: 14 gp."
  - name: Tilting Yard
    role: hall
    features: [machine]
    look: A jousting machine holds out a shield and a sandbag. Teeth lie around it.
    search: Hit AC 3 [16] and gain +1 to hit today. Miss, and take d6. One try each.
  - name: Siege Larder
    role: hall
    features: [barrels, shelves]
    look: "The barrels are licked clean. On the shelves are recipes, in order: horse, dog, saddle, psalter."
    search: The last says only “Geoffrey.” The saddle recipe works, making a day’s food from any leather armor.
  - name: Undercroft Stable
    role: hall
    features: [bones, rack]
    look: A warhorse’s bones stand upright in their armor, waiting by a hay rack.
    search: Offer hay and it follows, bearing a rider at Mv 120 until first hit. The barding fetches 150 gp.
  - name: Banner Gallery
    role: hall
    features: [pillars]
    look: Captured banners hang from the pillars, all straining toward their homelands.
    search: Six are whole. Each always points home, where it is worth 100 gp and a long speech.
  - name: Siege Cistern
    role: hall
    features: [pool, pillars]
    look: Pillars stand in a green pool. A catapulted cow floats there, remarkably preserved.
    search: Drinkers save or are −2 to hit for a day. Sewn inside the cow are very generous terms of surrender.
  - name: Engine Shed
    role: hall
    features: [machine, rubble]
    look: A stone-throwing machine stands by its rubble, built indoors and too big to remove.
    search: It still throws, for 3d6, hitting as HD 4. Rewinding takes four people a turn.
  - name: Refuge
    role: hall
    features: [beds, hearth]
    look: Straw beds crowd a hearth, in family heaps. Children’s heights climb the wall for years.
    search: "The marks reach nine feet. Their porridge pot remains: one helping adds a foot and +1 damage for a day."
  - name: Countermine
    role: hall
    features: [pit, barrels]
    look: Bowls of water stand on barrels around a pit, each trembling a little.
    search: A bowl, set down anywhere, ripples when something walks within 60 feet. The pit holds two skeletons, shaking hands.
  - name: Armory
    role: chamber
    features: [rack, barrels]
    look: A rack holds fifty spears with no heads. The barrels are marked MAIL.
    search: They hold letters. The quartermaster sold everything but his own chain mail, at the bottom, which weighs nothing and squeaks.
  - name: War Room
    role: chamber
    features: [table]
    look: Lead soldiers besiege a table. A few have been moved to the edge, deserting.
    search: Thrown, a deserter grows into a pikeman (HD 1, d6), who fights one round and runs. There are five.
  - name: Lady’s Solar
    role: chamber
    features: [hearth]
    look: A tapestry of the castle hangs by the hearth, its needle still in it.
    search: Stitch a figure on its battlements, taking a turn, and that person cannot be surprised today. Thread remains for two.
  - name: Castle Kitchen
    role: chamber
    features: [hearth, cage]
    look: A treadwheel cage turns the spit in the hearth. It is still going, empty.
    search: Say “Good dog” and it stops. Something small and unseen then trips the next foe who charges you.
  - name: Question Room
    role: chamber
    features: [rack, brazier]
    look: A rack stands by a brazier. A clerk’s stool has a cushion and earplugs.
    search: The transcripts locate one trap on this level, among many inventions. A turn on the rack cures any backache.
  - name: Mews
    role: chamber
    features: [cage]
    look: Tiny hoods hang in a cage, above a glove scarred by talons.
    search: Raise the glove and a hawk’s shadow lands. It snatches one small thing within 60 feet, then is free.
  - name: Vigil Chapel
    role: chamber
    features: [altar]
    look: Spurs lie on an altar. A squire’s knees have dented the step.
    search: "Kneel 6 turns in silence: your next blow for someone else’s sake does double damage. The spurs fetch 40 gp."
  - name: Pay Office
    role: chamber
    features: [table, crates]
    look: Iron-bound crates surround a table. The muster roll lists Sir Cat and Private Boots.
    search: The captain drew pay for sixty invented men. Call the roll, and sixty voices answer; listeners check morale. Once.
  - name: Surgeon’s Room
    role: chamber
    features: [table, barrels]
    look: A scrubbed table stands by a barrel of arrowheads, each tagged “Lived” or not.
    search: A “Lived” arrowhead, worn, turns aside the next arrow that hits you. A turn’s sorting finds one; there are three.
  - name: Lord’s Bedchamber
    role: chamber
    features: [beds]
    look: A curtained bed has been stabbed a great many times, by different hands.
    search: It holds a bolster in a nightcap. He slept underneath, where his dagger +1 and hot-water bottle remain.
  - name: Pigeon Post
    role: chamber
    features: [shelves, nest]
    look: Nests fill the shelves. Every message came back, marked “Not known here.”
    search: One blank slip remains. Written on, it folds itself and flies to anyone named, within 100 miles.
  - name: Fletchery
    role: chamber
    features: [table, barrels]
    look: Feathers drift over a table and barrels. The last arrows were fletched with hair.
    search: Three, with red braid, are +2 to hit when shot in defense of a child or a home.
  - name: Hostage’s Room
    role: chamber
    features: [beds, table]
    look: A small bed and a lesson table face a painted window with a foreign view.
    search: "Behind the view is a letter: “Father, keep the treaty, they are kind.” His people pay 150 gp for it."
  - name: Oubliette
    role: cell
    features: [pit]
    look: A lid lies beside a pit. It is hard to keep your mind on it.
    search: "Whatever goes in, 15 feet down, is forgotten by everyone until it comes out. Within: a baron’s signet, 90 gp."
  - name: Garderobe
    role: cell
    features: [well]
    look: A plank seat covers a well. A crossbow bolt is stuck in it, from below.
    search: "Ten feet down hangs the assassin, long dead, with climbing claws and one dose of poison: save or take 2d6."
  - name: Archer’s Loop
    role: cell
    features: [crates]
    look: A crate faces an arrow slit packed with earth. Notches cover the wall.
    search: "They count misses, on purpose, with names. Her bow never kills: a foe brought to 0 hp sleeps 6 turns."
  - name: Noble Prisoner
    role: cell
    features: [cage, beds]
    look: A feather bed fills a cage. Ransom letters are pinned up, the price falling.
    search: The last reply offers 20 gp to keep him. His much-filed spoon opens locks on 3 in 6.
  - name: Taster’s Closet
    role: cell
    features: [shelves]
    look: Tiny spoons line a shelf, beneath eleven portraits of nervous young men.
    search: The twelfth kept a hairy gray stone in his cup. Swallowed, it cancels one poison, and can be recovered.
  - name: Alarm Post
    role: cell
    features: [bell]
    look: A bell hangs here, its clapper carefully wrapped in a woman’s stocking.
    search: The stocking holds the traitor’s 19 gp. Rung, the bell brings a wandering monster in d4 rounds, fully armed.
  - name: Drummer’s Cot
    role: cell
    features: [beds]
    look: A child’s bed is made from a drum case. The sticks lie on the pillow.
    search: "Tapped on anything, they beat a march: the party moves half again as fast, loudly, for 3 turns daily."
  - name: Beacon Store
    role: cell
    features: [brazier, barrels]
    look: A brazier stands between barrels marked HELP and NEVER MIND.
    search: Three handfuls each. Red smoke draws everything within 100 feet; white makes one fight’s foes check morale, losing interest.
  - name: Throne Room
    role: heart
    features: [throne, dais]
    look: A throne stands on a dais, under a sword hung by one hair.
    search: "Sit a full turn: on 1 in 6 it falls, for 3d6. Otherwise it descends gently, a sword +1, yours."
  - name: Last Redoubt
    role: heart
    features: [rubble, bones]
    look: Bones in two liveries lie back to back behind rubble, all facing outward.
    search: Their joint banner is two shirts knotted together. Raised, it makes any foe that talks parley for a round first.
  - name: Oath Table
    role: heart
    features: [table]
    look: Twelve shields surround a table. Eleven have been turned face down.
    search: Swear a quest on the twelfth, and it is a shield +1 until you flee a fight. Then it screams.
  - name: The Keystone
    role: heart
    features: [pillars, statue]
    look: Among cracked pillars, a statue of a mason holds up the roof. It is sweating.
    search: Take his place for a turn, suffering 2d6. He stretches, tells every secret way on this level, and resumes.
  - name: Crown Vault
    role: heart
    features: [cage, dais]
    look: A cage on a dais guards a cushion, dented by something heavy.
    search: The crown is there, invisible, worth 400 gp to a trusting buyer. Its wearer hears anyone who plots against them.
  - name: Surrender Well
    role: heart
    features: [well, machine]
    look: A winch machine stands over a well. Its chain is as thick as a thigh.
    search: Three turns’ cranking raises the garrison’s surrender, never sent. Read aloud, it lays d6 undead on this level to rest.
specials:
  - feature: statue
    look: A statue of a knight holds out a real gauntlet.
    search: Take the gauntlet, and the stone knight duels you to first blood (AC 4 [15], HD 3, d8). The winner keeps the gauntlet, which punches for d8.
  - feature: throne
    look: A camp throne is carved, “Who sits, commands. Who commands, pays.”
    search: Whoever sits on the camp throne may give one order to a creature in sight, which saves to refuse. The sitter takes all its wounds today.
  - feature: table
    look: A chess game waits on a table, one move from mate.
    search: Checkmate the chess king, and he bleeds 60 gp of garnets. Spare him, and your next captor lets you go.
  - feature: rack
    look: A rack holds one rusty sword, labeled “Leave a better.”
    search: Leave a better sword to take the rusty one, which can hit anything, even ghosts. It breaks in a month unless given away.
  - feature: hearth
    look: A hearth burns with the sound of a distant, cheerful garrison.
    search: Toast the unseen garrison, and a hand passes hot wine from the hearth, healing d4 each. Mention the year, and the fire dies for good.
  - feature: barrels
    look: A barrel is stenciled, “Reinforcements. Add Water.”
    search: A gallon poured in the stenciled barrel makes d4 soggy spearmen (HD 1, d6), loyal until they dry in 6 turns. This works twice.
  - feature: well
    look: A well challenges, “Friend or foe?” in a tired voice.
    search: Tell the well “Friend” for cold water, or “Foe” for a bolt (d6). Say “Relief,” and it sobs and gives up a 70 gp badge.
  - feature: forge
    look: A forge glows under the words “Plowshares or Swords, While You Wait.”
    search: "A tool laid on the forge becomes a weapon, and a weapon becomes a tool. Any magic is kept: a sword +1 plows superbly."
  - feature: cage
    look: A gibbet cage holds a wax king with a real crown.
    search: The wax king’s crown is worth 200 gp. Whoever takes it wakes in his cage tomorrow, unless he is given another hat.
  - feature: tomb
    look: A champion’s tomb shows her asleep, one eye slightly open.
    search: Beg the champion’s help, and she fights one battle (HD 5, AC 2 [17], d10) while you lie in her tomb.
  - feature: bell
    look: A curfew bell is chalked, “Lights Out Means Everyone.”
    search: Ringing the curfew bell snuffs every flame on this level. Everyone in this room saves or sleeps for 3 turns.
  - feature: crates
    look: A crate holds a wooden horse, knee-high, with whispering inside.
    search: Give someone the wooden horse, and that night tiny soldiers climb out and unlock everything they own. This works once.
traps:
  - name: Spare portcullis
    sign: A row of square dents crosses the floor.
    effect: "Step on the dents: save or a portcullis drops for [damage]. It takes three people to lift."
  - name: Ballista line
    sign: A gut string is stretched in front of a deep hole in the wall.
    effect: "Trip the string: everyone in line with the hole saves or is shot for [damage]."
  - name: Hot sand
    sign: Warm sand trickles from above onto one raised slab.
    effect: "Tread on the slab: sand pours for [damage], doubled in metal armor; save for half."
  - name: Wolf hole
    sign: Fresh rushes cover one square patch of the floor.
    effect: "Step there: save or fall on stakes for [damage]."
    feature: pit
  - name: Saluting armor
    sign: A suit of armor holds its axe high; the floor is notched.
    effect: "Pass without saluting: the armor chops for [damage]; save to dodge."
  - name: Caltrop carpet
    sign: A handsome rug lies in many small peaks.
    effect: "Walk on the rug: take [damage] and save or limp at half speed until healed."
  - name: Iron chandelier
    sign: A rope runs from an iron chandelier to a loose board underfoot.
    effect: "Tread on the board: the chandelier falls for [damage]; save or be pinned too."
  - name: Pitch slick
    sign: A flint dangles over a patch of sticky black pitch.
    effect: "Brush the flint: fire deals [damage] to all on the pitch; save for half."
  - name: Man-catcher
    sign: An open iron collar hangs at neck height, among shadows.
    effect: "Walk into the collar: save or be hoisted, taking [damage] each round until lifted off."
  - name: Rolling shot
    sign: A wedge holds a hatch shut, at the top of a groove in the floor.
    effect: "Disturb the wedge: a catapult stone rolls out for [damage]; save to jump."
  - name: Hornet pot
    sign: A sealed clay pot hums on a very narrow ledge.
    effect: "Stamp or shout: the pot falls. All present take [damage] and save or flee a round."
  - name: Sergeant’s tripwire
    sign: A wire leads to a teetering stack of helmets.
    effect: "Snag the wire: the crash brings a wandering monster in d4 rounds."
monsters:
  - name: deserter
    level: 1
    number: d6
    mind: person
    stats: AC 7 [12], HD 1, billhook d6, Mv 120, Ml 5
    special: Always wins initiative when running away.
    abilities: 0
    wants: Ordinary clothes.
    doing:
      - unpicking a badge
      - practicing a limp
      - sewing a white flag
      - rehearsing a story about being captured
  - name: garrison heir
    level: 1
    number: d6+1
    mind: person
    stats: AC 7 [12], HD 1−1, heirloom spear d6, Mv 90, Ml 9
    special: Raised on tales of a siege, and believes that it still goes on.
    abilities: 0
    wants: Word of the relief column.
    doing:
      - drilling with a broom
      - dividing a rat by regulation
      - growing into grandfather’s helmet
      - reciting the standing orders
  - name: masterless mastiff
    level: 1
    number: d4
    mind: beast
    stats: AC 7 [12], HD 1+1, bite d6, Mv 150, Ml 8
    special: Obeys anyone in livery.
    abilities: 0
    wants: One clear command.
    doing:
      - guarding an empty boot
      - carrying a glove about
      - worrying a greave
      - looking up hopefully at every footstep
  - name: moat toad
    level: 1
    number: d4
    mind: beast
    stats: AC 8 [11], HD 1+1, gulp d4, Mv 60, Ml 6
    special: Tongue snatches a weapon at 15 feet; save to hold.
    abilities: 1
    wants: Anything that buzzes or glitters.
    doing:
      - coughing up a spur
      - squatting in an upturned shield
      - swelling to fill a breastplate
      - blinking duckweed away
  - name: kitchen hob
    level: 1
    number: 2d4
    mind: person
    stats: AC 7 [12], HD ½, skewer d4, Mv 120, Ml 7
    special: Leaves forever, delighted, if given clothes.
    abilities: 0
    wants: Cream, and some credit.
    doing:
      - scouring a pot with a beard
      - basting an old boot
      - carrying a ladle like a pike
      - souring milk with a look
  - name: stray arrow
    level: 1
    number: 2d4
    mind: mindless
    stats: AC 5 [14], HD ½, point d6, Mv 0 fly 180, Ml 12
    special: On a miss, sticks in something for d4 rounds.
    abilities: 1
    wants: To hit anything painted with rings.
    doing:
      - nosing along the wall
      - quivering in a scrap of old shield
      - circling like a tired wasp
      - preening a bent feather
  - name: lead stripper
    level: 1
    number: d4+1
    mind: person
    stats: AC 8 [11], HD 1, crowbar d6, Mv 90, Ml 7
    special: Can tell unsafe footing at a glance, and lures pursuers onto it.
    abilities: 0
    wants: Help carrying a load of stolen lead.
    doing:
      - rolling up a stolen gutter
      - straightening a stolen hinge
      - weighing a lump of lead in one hand
      - chalking a price on everything in reach
  - name: hobgoblin sapper
    level: 2
    number: d4+1
    mind: person
    stats: AC 6 [13], HD 2, mattock d8, Mv 90, Ml 8
    special: Given 3 turns, drops any wall.
    abilities: 0
    wants: Pig fat, forty barrels if possible.
    doing:
      - watching peas on a drum for signs of digging
      - shoring up a fresh hole
      - holding a plan upside down
      - tapping the wall, and sneering
  - name: heraldic leopard
    level: 2
    number: d3
    mind: beast
    stats: AC 6 [13], HD 2+1, 2 claws d4, Mv 120, Ml 9
    special: Must rear up and hold still for a round if anyone cries “Rampant!”
    abilities: 0
    wants: A blank shield to live on.
    doing:
      - walking sideways, face front
      - untangling a second tail
      - licking blue claws
      - balancing on one hind leg
  - name: walled-up bride
    level: 2
    number: d2
    mind: person
    stats: AC 7 [12], HD 2+2, broken nails d6, Mv 90, Ml 10
    special: Steps through walls, but never through doorways.
    abilities: 1
    wants: To be carried over a threshold.
    doing:
      - combing mortar out of long hair
      - counting the years in a whisper
      - practicing a first dance
      - pressing an ear to the wall
  - name: traitor’s head
    level: 2
    number: d4
    mind: person
    stats: AC 7 [12], HD 2, own spike d6, Mv 60, Ml 7
    special: Whoever heeds it saves or strikes an ally, once.
    abilities: 1
    wants: A side to change to.
    doing:
      - hopping along, spike and all
      - shooing a remembered crow
      - plotting out of one cheek
      - drafting a fuller confession
  - name: unransomed knight
    level: 3
    number: d3
    mind: person
    stats: AC 3 [16], HD 3+1, longsword d8, Mv 60, Ml 10
    special: Keeps any promise. Yields at half hit points.
    abilities: 0
    wants: The last 80 gp of an old ransom.
    doing:
      - writing home again
      - scouring rust with a crust
      - pacing the limits of a parole
      - jousting on foot, from memory
  - name: bitter jester
    level: 3
    number: d2
    mind: person
    stats: AC 6 [13], HD 3, loaded bladder d8, Mv 150, Ml 8
    special: Its target saves or laughs helplessly for a round.
    abilities: 1
    wants: One honest laugh.
    doing:
      - heckling a skull
      - juggling three fingers
      - stuffing wool into cap bells
      - explaining a joke to the wall
  - name: iron maiden
    level: 3
    number: d2
    mind: mindless
    stats: AC 3 [16], HD 4, embrace d8, Mv 30, Ml 12
    special: Shuts on a hit; d6 each round until pried open.
    abilities: 1
    wants: To hold something; a dummy will do.
    doing:
      - waddling with arms ajar
      - dripping on the floor
      - creaking a sort of lullaby
      - smiling a cast-iron smile
  - name: siege hunger
    level: 4
    number: 1
    mind: mindless
    stats: AC 6 [13], HD 6, gnaw d10, Mv 120, Ml 12
    special: A hit spoils the victim’s rations, and costs 1 Strength.
    abilities: 2
    wants: A full table, left undefended.
    doing:
      - licking a painted apple
      - tightening a belt around nothing
      - scraping an empty barrel
      - boiling a bootlace
  - name: troll castellan
    level: 4
    number: 1
    mind: person
    stats: AC 4 [15], HD 6+1, key ring 2d6, Mv 90, Ml 10
    special: Heals 2 hp a round while it holds the keys.
    abilities: 1
    wants: A letter that confirms it as castellan.
    doing:
      - inspecting a rat’s papers
      - polishing a stolen breastplate
      - plugging a crack with an old boot
      - making up the duty roster
  - name: old warlord
    level: 5
    number: 1
    mind: person
    stats: AC 2 [17], HD 8, maul 2d8, Mv 60, Ml 11
    special: Dead, but fights on d4 rounds past 0 hp.
    abilities: 2
    wants: To be told who won.
    doing:
      - moving pebbles on a map
      - pulling arrows out, absently
      - haranguing absent troops
      - dozing upright on a maul
  - name: feral trebuchet
    level: 5
    number: 1
    mind: beast
    stats: AC 4 [15], HD 9, hurled stone 3d6, Mv 60, Ml 9
    special: Cannot hit anyone within ten feet.
    abilities: 1
    wants: Grease, and a wall to hate.
    doing:
      - grazing on loose stones
      - creeping along with its arm folded
      - scratching its arm against the wall
      - brooding a clutch of boulders
omens:
  - "Reveille: a bugle sounds. Everything asleep on this level wakes up cross."
  - "Bombardment: a stone from some old siege lands at last. One explorer saves or takes d6."
  - "The rounds: a floating lantern asks, “All well?” Any answer but yes brings a wandering monster."
  - "A white flag: it crawls past. Whoever carries it gets +1 on reaction rolls."
  - "Siege belly: everyone must eat a ration now, or fight at −1."
  - "A volley: arrows hiss from nowhere. The shieldless save or take d4."
  - "Lockdown: unseen bolts slam. Every door on this level is stuck for 2 turns."
  - "Distant cheering: an unseen army seems to be coming to help. Hirelings gain +1 morale for 6 turns."
keys:
  - a great iron key, in a gauntlet nailed to the wall
  - a filed key, inside a stale loaf
  - a steward’s key, tied to a spent arrow
  - a brass key, on a mastiff’s empty collar
  - a thin key, in the toe of a riding boot
  - a jailer’s key, an inch beyond a chained skeleton’s reach
  - a ceremonial key, on a cushion with a white flag
  - a spare key, under the lining of a split helmet
levers:
  - A windlass is chalked NOT A TOY. Releasing it bars every way out of [room] until someone winds it back.
  - A trigger juts from the wall. Pulling it fires hidden crossbows across [room], once, for d6 to everyone there.
  - A chain hangs here, slimy with duckweed. Hauling on it floods [room] waist-deep for 6 turns.
  - A horn is fixed to the wall. Blowing it sounds the retreat in [room], where creatures check morale.
  - A sooty handle is marked FLUE. Turning it fills [room] with smoke for 3 turns; creatures there check morale.
  - A counterweight hangs by one pin. Knocking out the pin tilts the floor of [room], throwing everyone there flat.
clues:
  - A crumpled order tells an officer that the pay is hidden in [room], and that the men are not to know.
  - Scratches on the wall boast that a prisoner held out nine days, and never told what he hid in [room].
  - A torn roster posts two sentries in [room], with orders to guard nothing and not to look for it.
  - The stitching on a dropped handkerchief shows a dowry hidden in [room], and begs a lover to come soon.
  - A traitor’s note, tied to an arrow, asks for his payment to be hidden in [room], as agreed.
  - A looter’s list of likely hiding places lies here. All are crossed off except [room].
quarrels:
  - This side and [room] each claim to command here. Getting the rival to yield earns 50 gp and a grand title.
  - This side’s flag is kept as a trophy in [room]. Bringing the flag back earns help in one fight.
  - A cask of ale is stashed in [room], and this side claims it. Whoever fetches the cask may keep a third.
  - This side gave [room] a keepsake as a pledge of peace, and regrets it. Getting the keepsake back earns 60 gp.
  - This side challenged [room] to a duel, and got no answer. Fetching one earns one secret of this level.
  - This side says that [room] once betrayed it. Whoever brings a confession may come and go here freely.
secrets:
  - A shield is painted upside down on the wall; press the shield.
  - A hunter on a scrap of tapestry points at nothing; push where he points.
  - A slit in the wall shows only darkness; reach in and lift the latch.
  - A manacle on the wall has no rust; pull its chain out full length.
  - A stag’s head hangs crooked; straighten it by the antlers.
  - A patch of wall is only painted cheese rind; put a shoulder to it.
  - A sword-shaped slot is worn bright; sheathe any blade there.
  - Wine drips lead to a blank wall; kick the wall twice, low down.
hiding:
  - inside a straw archery target
  - under a pyramid of catapult stones
  - in the legs of a fallen suit of armor
  - rolled in a moth-eaten banner
  - behind a stuffed boar’s grin
  - at the bottom of a pitch bucket
  - inside a drum with a patched head
  - beneath a small hatch, painted to match the floor
objects:
  - a parade helm with a silver swan
  - a marshal’s baton, chewed at one end
  - a gold cup made from an ally’s skull
  - a pair of jeweled spurs, never muddied
  - a treaty with eleven gold seals
  - a child’s gilded breastplate, dented
  - a hunting horn of carved walrus ivory
  - a falcon’s hood stitched with rubies
  - a silver model of a better castle
  - a tapestry of a victory, woven beforehand
  - an ermine cloak with one neat slit
  - a ship-shaped salt cellar on wheels
  - a gold thumbscrew, for nobility
  - a tournament prize, the name scratched out
