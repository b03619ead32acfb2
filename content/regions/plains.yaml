format: 1
title: The Plains
about: Forty days of grass, grown over a war so large that the hills are its helmets. You can see trouble coming from a long way off, and it usually looks like a horse with nobody on it.
climate: steppe
drawing: plains
distance: 4d6x10
monsters:
  hearts:
    group:
      name: horse-clan rider
      times: 1.5
      mind: person
      stats: AC 7 [12], HD 1, bow d6, Mv 240, Ml 8
      special: Thinks anyone on foot is a child or a convict.
      doing:
        - looking for someone to race, boots as stakes
        - riding backward, to shake off a ghost
        - taking a dead elder on a last tour of the wells
        - dragging a surveyor by his own chain
        - cutting a firebreak, with spades to spare
        - tracking a bride who left on the best mare
        - taking a declaration of war to the wrong camp
        - drunk on mare’s milk and shooting at a hat
        - towing a stolen door, unsure what it is for
        - seeking a stranger to name a newborn after
    jack:
      name: stray remount
      mind: beast
      looks: a riderless horse
      stats: AC 7 [12], HD 2, kick d6, Mv 240, Ml 6
      special: Just a good horse. Worth 75 gp; finds water.
      doing:
        - grazing with ((3d6x10)) gp in the saddlebags
        - trying to lead someone to a fallen rider
        - wearing a courier’s badge, good for free beds
        - trailing a lasso with a glove still gripping it
    queen:
      name: saddle-mouth
      mind: beast
      looks: a riderless horse
      stats: AC 6 [13], HD 6, bite 2d6, Mv 240, Ml 9
      special: A false horse. Its saddle is a jaw; horses shy.
      doing:
        - kneeling helpfully, a boot still in each stirrup
        - limping, though not always on the same leg
        - keeping pace with a footsore pilgrim
        - drooling from under a silver-trimmed blanket
    king:
      name: Khan of Mares
      unique: true
      mind: person
      looks: a riderless horse
      stats: AC 4 [15], HD 9, 2 hooves d10, Mv 300, Ml 10
      special: A talking mare. All horses in earshot obey her.
      wants: Her foal back from a king who made him a judge.
      doing:
        - hearing a pony’s complaint against its owner
        - breaking a captured prince to the bridle
        - stamping a heap of spurs flat, some of them gold
        - inspecting the teeth of a row of merchants
  diamonds:
    group:
      name: cinder hare
      times: 2
      mind: beast
      stats: AC 6 [13], hp 2, scorch d3, Mv 210, Ml 5
      special: Red hot; lights grass if it bolts. Water kills.
      doing:
        - dozing in a ring of scorched turf, upwind
        - nibbling at a wagonload of lamp oil
        - about to be noticed by somebody’s dog
        - lapping up the flames of a herder’s campfire
        - burrowing under a herder’s only haystack
        - cooling to gray, and dying for want of fuel
        - zigzagging toward the party’s fodder
        - caged on a cart, labeled for a rival’s camp
        - stranded on a rock in a stream, hissing
        - boxing a stone idol, in showers of sparks
    jack:
      name: arson hawk
      mind: beast
      when: day
      stats: AC 6 [13], HD 2, talons d6, Mv 10 fly 420, Ml 7
      special: Drops burning sticks, then eats whatever flees.
      doing:
        - laying the third side of a square of fire
        - carrying off a sleeping drover’s lit pipe
        - striking a flint on a dead man’s helmet
        - waiting at the only gap in the smoke
    queen:
      name: ash widow
      mind: person
      stats: AC 5 [14], HD 6, hot hands 2d6, Mv 120, Ml 9
      special: A woman of ash. Can restore any burned thing.
      doing:
        - sifting the soot for the rest of her husband
        - reading a letter you burned years ago
        - going from tent to tent, asking to be let in
        - swapping a lost spellbook for a head of hair
    king:
      name: Long Red
      unique: true
      mind: person
      stats: AC 7 [12], HD 12, burn all 2d6, Mv 180, Ml 10
      special: A talking grassfire. Can’t cross burned ground.
      wants: To be carried over the river, just one ember.
      doing:
        - driving every beast for miles ahead of him
        - smoldering in a dung heap, begging for straw
        - circling a camp in flames, and demanding tribute
        - uncovering an old battlefield, gold and all
  spades:
    group:
      name: undismissed soldier
      times: 1.5
      mind: person
      stats: AC 6 [13], HD 1, rusty pike d6, Mv 90, Ml 11
      special: Long dead. Crumbles if paid off with 10 gp.
      doing:
        - guarding a bridge whose river has moved
        - digging a trench through somebody’s tent
        - demanding a password 900 years old
        - standing in line where the cookhouse was
        - dictating a letter to a long-dead sweetheart
        - measuring a goatherd for a uniform
        - trying to surrender to a sheep
        - crawling away from a battle that ended long ago
        - bearing an empty stretcher toward the party
        - marking time knee-deep in a self-made hole
    jack:
      name: unspent arrow
      mind: mindless
      stats: AC 2 [17], HD 2, pierce 2d6, Mv 0 fly 360, Ml 12
      special: Flies at leaders. If caught, it is an arrow +3.
      doing:
        - nosing through the grass for the finest hat
        - circling a man who dares not stand up
        - hovering until somebody gives an order
        - towing the breastplate of a general it killed
    queen:
      name: walking siege tower
      mind: mindless
      distance: 4d6x30
      stats: AC 4 [15], HD 10, ram 3d6, Mv 60, Ml 12
      special: Rams any wall. Climb to the top to steer it.
      doing:
        - laying siege to a sheepfold
        - lumbering toward a town ((2d4)) days away
        - hung with the washing of a trapped family
        - limping in circles, shedding 20 gp bronze plates
    king:
      name: Marshal Ossory
      unique: true
      mind: person
      stats: AC 2 [17], HD 9, saber 2d6, Mv 180, Ml 11
      special: A dead general. Save or obey his one-word order.
      wants: To be told who won, with proof.
      doing:
        - moving mice about on a map of vanished realms
        - court-martialing a scarecrow, short a witness
        - inspecting the grass as if it were his army
        - holding a peace treaty that needs one more name
  clubs:
    group:
      name: grass dog
      times: 1
      mind: beast
      distance: 2d6x5
      stats: AC 7 [12], HD 2, bite d6, Mv 180, Ml 7
      special: Woven of living grass. Won’t cross bare earth.
      doing:
        - flattening out to pass for a lawn
        - burying a dead antelope, to take root in it
        - pacing around a tinker marooned on a rock
        - being eaten by an unconcerned cow
        - digging up a general’s baton to play with
        - shedding seed from a coat of ripe grass
        - weaving a grass puppy around a rabbit’s ribs
        - stalking a man who carries a scythe
        - rooting at a spring hidden under the turf
        - unraveling on a thornbush, whining
    jack:
      name: tumblewife
      plural: tumblewives
      mind: person
      stats: AC 8 [11], HD 3, thorns d6, Mv 210, Ml 6
      special: A woman of tumbleweed. Knows all news upwind.
      doing:
        - blowing past, shouting half of a dire warning
        - snagged on an old pike, bursting with gossip
        - rolling by with a lost will caught in her twigs
        - begging to be carried upwind to a funeral
    queen:
      name: turf angler
      mind: beast
      looks: a riderless horse
      stats: AC 5 [14], HD 8, gulp 2d8, Mv 30 dig 60, Ml 9
      special: A buried maw. Its lure is a horse, rooted fast.
      doing:
        - dangling a fine gray mare over too-green grass
        - breathing, so that half an acre rises and falls
        - lying under a thief who creeps up with a halter
        - spitting out horseshoes and a silver bit
    king:
      name: pale mower
      mind: mindless
      stats: AC 3 [16], HD 9, scythe 3d6, Mv 120, Ml 12
      special: A giant reaper. Cuts all above knee height.
      doing:
        - mowing a spiral, with the party inside it
        - whetting a blade as long as a boat
        - slicing through tents, over the heads of dogs
        - clearing ground for a battle not yet declared
  jokers:
    - name: scrap digger
      number: 2d4
      mind: person
      stats: AC 5 [14], HD 1, mattock d6, Mv 90, Ml 7
      special: Sells dug-up arms at half price; a 1 snaps them.
      doing:
        - drawing lots to hammer a humming bronze bomb
        - hauling a giant’s signet ring behind six oxen
        - filling in a hole as fast as possible
        - prying up the visor of a buried, snoring giant
    - name: land sailor
      number: 2d4
      mind: person
      stats: AC 8 [11], HD 1, boathook d6, Mv 120, Ml 8
      special: Passage by sail wagon, 10 gp for 60 miles.
      doing:
        - pushing a mastless wagon, desperate for a horse
        - chasing a wagon that left under full sail
        - marooning the captain on a small hill
        - hoisting a pirate flag over a wagon with sails
ruins:
  - Giant’s helmet: three stories high; the visor drops at a loud noise
  - Horse barrow: forty stuffed mounts in gold bits; one is breathing
  - Quartermaster’s store: sign for anything, and you have enlisted
  - Treaty pavilion: a promise made inside is kept, even in your sleep
  - Toppled catapult: still wound, and loaded with a sealed lead jar
  - Pay wagon fort: ((2d6x100)) gp, in a coin that dead soldiers can smell
  - Glass crater: a whole regiment shows below, pay chest and all
  - Burned caravanserai: each dusk it stands whole for an hour, then burns
  - Field hospital: spare limbs in brine, fit to graft on any stump
  - Signal tower: its arms move, and far away something answers
  - Victory arch: the winner’s name is blank; carve one and it’s true
  - Stone grandmothers: butter their mouths and they turn to face water
  - Buried war chariot: the reins stick out of the turf, and still pull
  - Sappers’ tunnel: it runs ((2d6)) miles and ends below a strongroom
  - Fire temple: the last coal is alive, and grants a favor for fuel
  - Royal stud farm: any mare stabled overnight is in foal to the wind
  - Fallen sword: a road runs down the blade; the pommel is amber
  - Army bakery: the biscuit is still good, as food or as a shield
  - Plowman’s folly: whatever is sown here comes up as spears
  - Drum tower: one beat, and all who hear march east for an hour
  - Invasion barge: built for a canal never dug; the wine is aboard
  - Post station: mail for the front, some of it with rings inside
settlements:
  - Nine Smokes: a camp of nine clans; one has lit no fire for days, and none dares look
  - Gauntlet: a village in a giant’s iron glove, whose fingers closed a foot last year
  - Axle: a town on wagons that leaves at dawn, with any guests who oversleep
  - Fort Until: a castle 900 years overdue for relief; the garrison hands you the keys
  - Sweetwell: a village where water is free and the rope is 5 gp
  - Hoofmeet: a horse fair whose champion was stolen, dyed, and entered against itself
  - The Tree: a market at the only one for 200 miles; someone has carved your names in it
  - Low Chimneys: a dugout village, first noticed when a horse goes through a roof
  - Backburn: a fire-watchers’ camp, paid by the blaze and suspiciously rich
  - Castle Sod: a turf keep being eaten by the besiegers’ sheep; both sides are hiring
  - Baggage: a town of camp followers’ heirs, who will follow any six armed people
  - Two Khans: a tent court where twins rule on alternate days and void all bargains
  - Rust: a smelters’ town paying 5 gp a load for old iron, 50 if it still moves
  - Widow’s Stirrup: a clan camp needing a light rider for a race; the loser joins the barrow
  - Firstfurrow: a settlers’ village whose plow has turned up a hatch
  - Curd: a milking camp where refusing a bowl means a duel; there are thirty tents
  - Windbreak: a village behind one long wall, renting out the lee at 1 gp a yard
  - Kite Hill: a monastery that flies its lookouts; one has refused to say what he saw
  - Armistice: a town at peace while one candle burns; it will pay anything for wax
  - Goodbones: a bone-pickers’ camp that has nearly finished assembling something
  - Castle Hobble: a keep of hostage princes, forgotten by their families and running it well
  - Felt: a tent city under a moth scare; all wool is burned at the gate, worn or not
occupants:
  monsters:
    - name: trench ghoul
      number: d6
      mind: person
      stats: AC 7 [12], HD 2, bite d6, Mv 90, Ml 8
      special: Bitten, save or lie as dead for a turn.
      doing:
        - forging an insult from one khan to another
    - name: bronze war hound
      number: d4
      mind: mindless
      stats: AC 3 [16], HD 3, bite d8, Mv 150, Ml 12
      special: Winds down in 6 rounds. Heels to the key holder.
      doing:
        - ticking beside a skeleton with a key
    - name: hungry banner
      number: d3
      mind: mindless
      stats: AC 8 [11], HD 4, smother d6, Mv 30 fly 90, Ml 12
      special: Grip its pole, and save or charge your friends.
      doing:
        - snapping eagerly over a dead standard-bearer
    - name: barrow centaur
      number: d4
      mind: person
      stats: AC 5 [14], HD 4, lance d10, Mv 180, Ml 9
      special: Horse and man, buried together, rose as one.
      doing:
        - arguing over which half is in charge
    - name: burr ogre
      number: d3
      mind: person
      stats: AC 5 [14], HD 4+1, hug d10, Mv 90, Ml 9
      special: Weapons stick in its coat on a miss.
      doing:
        - trying to reach a fine sword stuck on behind
    - name: mustard wraith
      number: d4
      mind: mindless
      stats: AC 6 [13], HD 3, choke d6, Mv 60, Ml 12
      special: An old war spell. Can’t rise above 4 ft.
      doing:
        - pooling yellow along the floor
  bandits:
    - name: horse dyer
      number: 2d4
      mind: person
      stats: AC 8 [11], HD 1, knife d4, Mv 120, Ml 6
      doing:
        - painting stripes on a mule, to sell to a khan
    - name: fire insurer
      number: d6+1
      mind: person
      stats: AC 7 [12], HD 1, torch d4, Mv 120, Ml 7
      special: Asks 10 gp a head, from upwind.
      doing:
        - testing the breeze with a wet finger
    - name: unhorsed outcast
      number: 2d6
      mind: person
      stats: AC 7 [12], HD 1, lasso or club d6, Mv 90, Ml 9
      special: Would trade any loot for one mount.
      doing:
        - nursing blisters and polishing a saddle
    - name: sham ghost
      number: 2d4
      mind: person
      stats: AC 5 [14], HD 1, antique axe d6, Mv 90, Ml 5
      special: Flees from a cleric, to keep up the act.
      doing:
        - flouring up for the next caravan
    - name: stilt raider
      number: 2d4
      mind: person
      stats: AC 7 [12], HD 1+1, long spear d6, Mv 180, Ml 7
      special: Takes d6 and a turn to get up if tripped.
      doing:
        - eating lunch ten feet up
    - name: well thief
      plural: well thieves
      number: d6
      mind: person
      stats: AC 7 [12], HD 2, shovel d6, Mv 120, Ml 8
      special: Turfs over wells, then sells directions.
      doing:
        - updating the only true map of the water
  food-animals:
    - name: saiga
      plural: saiga
      number: 2d6
      mind: beast
      stats: AC 7 [12], HD 1, horns d4, Mv 270, Ml 4
      special: 6 days’ food each. Comes to see a waved rag.
      doing:
        - sniffing out a blocked-up well
    - name: great bustard
      number: 2d4
      mind: beast
      stats: AC 8 [11], HD ½, kick d2, Mv 120 fly 180, Ml 5
      special: 3 days’ food each. Deaf while it struts.
      doing:
        - showing off to a polished shield
    - name: fat-tailed sheep
      plural: fat-tailed sheep
      number: 2d6
      mind: beast
      stats: AC 8 [11], HD 1, butt d3, Mv 90, Ml 5
      special: 10 days’ food each. The earmark is a khan’s.
      doing:
        - hauling a tail so fat that it has a cart
    - name: aurochs
      plural: aurochs
      number: d4
      mind: beast
      stats: AC 6 [13], HD 5, gore 2d6, Mv 150, Ml 9
      special: 60 days’ food each. Fresh blood draws wolves.
      doing:
        - wearing a hunter’s belt and purse on one horn
    - name: loaf locust
      number: 2d6
      mind: beast
      stats: AC 6 [13], hp 2, nip 1, Mv 60 fly 120, Ml 5
      special: 1 day’s food each. Eats 2 if packed alive.
      doing:
        - finishing off a tent, pegs and all
    - name: regimental goose
      plural: regimental geese
      number: 2d6
      mind: beast
      stats: AC 8 [11], HD ½, peck d2, Mv 60 fly 180, Ml 11
      special: 2 days’ food each. Never surprised.
      doing:
        - marching up and down on sentry duty
  valuable-animals:
    - name: blood-sweating horse
      number: d3
      mind: beast
      stats: AC 6 [13], HD 3, kick d8, Mv 300, Ml 8
      special: 700 gp. Every clan claims to have bred it.
      doing:
        - trailing the lassos of three failed attempts
    - name: ember fox
      number: d4
      mind: beast
      stats: AC 6 [13], HD 1, bite d4, Mv 180, Ml 6
      special: Ever-warm pelt, 150 gp. Ignites packs on 1 in 6.
      doing:
        - curled up on a scorched saddle blanket
    - name: last war pigeon
      number: d2
      mind: beast
      stats: AC 6 [13], hp 1, peck 1, Mv 10 fly 480, Ml 10
      special: Dispatch worth 400 gp. It could restart the war.
      doing:
        - resting, 900 years late, with a tube on one leg
    - name: white camel
      number: d3
      mind: beast
      stats: AC 7 [12], HD 3, bite d4, Mv 150, Ml 8
      special: 300 gp to a shrine. Holy, so may not be led.
      doing:
        - chewing the offerings, and then the dish
    - name: hoarding hamster
      number: 2d4
      mind: beast
      stats: AC 7 [12], hp 2, bite 1, Mv 90, Ml 9
      special: Holds ((2d4x10)) gp in gems stolen from graves.
      doing:
        - waddling about with clinking cheeks
    - name: dancing crane
      number: 2d4
      mind: beast
      stats: AC 7 [12], HD 1, beak d4, Mv 90 fly 300, Ml 6
      special: 200 gp a true pair. A wrong match pines away.
      doing:
        - bowing to anyone who might join in
