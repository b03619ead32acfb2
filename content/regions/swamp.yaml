format: 1
title: The Swamp
about: Black water, yellow flowers and a kingdom of slugs, where salt is a weapon and dry ground is worth a feud. Nothing stays buried here, and one floating body in four is worth a fortune.
climate: wetland
drawing: swamp
distance: 2d6x10
monsters:
  hearts:
    group:
      name: leech
      plural: leeches
      times: 2.5
      mind: mindless
      distance: d4
      stats: AC 9 [10], hp 1, drain 1 a turn, Mv 10, Ml 12
      special: Salt or flame lifts one. Doctors pay 1 gp each.
      doing:
        - thick in the only ford for miles
        - dropping from the willows like slow rain
        - coating a sword hilt that juts from the mud
        - sliding off a peddler who has a pint left
        - wriggling toward whoever is secretly ill
        - in a labeled jar, fat with a duke’s blood
        - lining the one spring that runs clear
        - passing for the fringe on a good lost cloak
        - pickling in a leaky cask of good brandy
        - blinding a saddled mule that walks in circles
    jack:
      name: giant leech
      plural: giant leeches
      mind: mindless
      distance: d4x5
      looks: a floating body
      stats: AC 8 [11], HD 4, bite d6, Mv 30 swim 90, Ml 11
      special: Drains d4 a round. Drops off after 12 hp.
      doing:
        - wearing the coat of the last man it emptied
        - drifting closer, against the current
        - too gorged to move, plugging the boat channel
        - trailing a harpoon and fifty feet of good rope
    queen:
      name: rot grub infested corpse
      mind: none
      distance: d4x5
      looks: a floating body
      special: If touched, grubs kill in d6 turns unless burned out.
      doing:
        - rippling under a purse of ((3d6x5)) gp
        - seeming, very slightly, to breathe
        - in fine boots, ringed by dead crows
        - clutching a sealed letter in a charred hand
    king:
      name: will-o-wisp
      mind: person
      when: night
      stats: AC 1 [18], HD 6, cold spark 2d6, Mv 0 fly 180, Ml 7
      special: A living light. Can’t lie if your coat is reversed.
      doing:
        - burning in the window of a house long sunk
        - calling the party’s names like a search party
        - sitting in a lantern, offering to be carried
        - marking real gold, across forty feet of quickmud
  diamonds:
    group:
      name: hairy spider
      times: 1
      mind: beast
      distance: d6x5
      stats: AC 8 [11], HD ½, bite 1 + venom, Mv 120, Ml 7
      special: Save or the bitten limb is useless for a day.
      doing:
        - ballooning in on long gray threads
        - huddled on a stump like a lost fur hat
        - running over the water from something bigger
        - wrapping a carrier pigeon, message and all
        - nesting under a sound, upturned boat
        - fishing, with a gold earring for a lure
        - rolling an egg sac that has started to hatch
        - webbing over the useful half of a signpost
        - dancing to a whistle from deep in the reeds
        - backing out of a dead piper’s silver bagpipes
    jack:
      name: giant spider
      mind: beast
      distance: d6x5
      stats: AC 6 [13], HD 3+1, bite d8 + venom, Mv 120, Ml 8
      special: Save or lie rigid for d6 hours, wide awake.
      doing:
        - hauling a live bailiff down to its air bubble
        - waiting under a rope bridge of its own making
        - tugging a thread that makes a dead man wave
        - molting, soft and helpless for one more turn
    queen:
      name: big anaconda
      mind: beast
      distance: d4x5
      stats: AC 6 [13], HD 6, bite d6, Mv 60 swim 120, Ml 8
      special: A hit coils for 2d4 a round. Skin worth 150 gp.
      doing:
        - coiled in a ferry, under the passengers’ bench
        - lying across the creek, mossy as a footbridge
        - stretching out beside the path to measure someone
        - swallowing a knight, who is asking for help
    king:
      name: hydra
      mind: beast
      stats: AC 5 [14], HD 7, 7 bites d6, Mv 60 swim 120, Ml 10
      special: A blow of 6+ lops a head. Burn it or two grow.
      doing:
        - fighting itself over one drowned cow
        - sending the smallest head ahead to look harmless
        - standing in the reeds like seven dead trees
        - dragging seven chains and part of a temple
  spades:
    group:
      name: slugman
      plural: slugmen
      times: 1.5
      mind: person
      stats: AC 7 [12], HD 1, spear d6, Mv 60 climb 60, Ml 8
      special: An upright slug. Salt does d6 and tests morale.
      doing:
        - sinking a raft of captured salt, at arm’s length
        - carrying a sacred cabbage on a throne
        - posting a 500 gp reward for an exiled prince
        - fleeing a battle that was lost last month
        - drunk and drowning in a trough of beer
        - searching all travelers for salt, tears included
        - herding gilded snails worth ((2d6x10)) gp
        - lowering a net from a bough, an inch a minute
        - delivering a declaration of war, six years late
        - laying a slime road straight at the next village
    jack:
      name: giant slug
      mind: mindless
      stats: AC 8 [11], HD 8, rasp 2d6 or spit, Mv 30, Ml 12
      special: Spit ruins armor at 20 yd. Clubs do no harm.
      doing:
        - eating a thatched roof, with the family beneath
        - bearing an empty howdah, reins in easy reach
        - leaving a trail that sets hard enough to walk on
        - squeezing out of a well, yard after yard
    queen:
      name: slugwitch
      plural: slugwitches
      mind: person
      stats: AC 7 [12], HD 4, ladle d4 or hex, Mv 60, Ml 8
      special: A slug. Her hex softens bones; save or crawl a day.
      doing:
        - reading the party’s future in her slime trail
        - selling a slime that lets you breathe water
        - stuck inside a ring of salt, naming rewards
        - growing a copy of one of the party in a tub
    king:
      name: Exiled Slugprince
      unique: true
      mind: person
      stats: AC 4 [15], HD 6, saber d8+1, Mv 60 climb 60, Ml 10
      special: A man-sized slug. His kind obey his signet on 3 in 6.
      wants: His brother salted, by someone deniable.
      doing:
        - holding court on a stump, with every post vacant
        - selling dukedoms at 50 gp, valid once he is king
        - disguised as a commoner, apart from the crown
        - dueling an assassin, very slowly, and losing
  clubs:
    group:
      name: yellow musk zombie
      times: 1
      mind: mindless
      stats: AC 8 [11], HD 2, tool or fist d6, Mv 60, Ml 12
      special: A flowering corpse. Ignores anyone dusted in pollen.
      doing:
        - standing chest-deep, facing the brightest light
        - planting something in a row of man-sized holes
        - holding out a bouquet, from upwind
        - still working the ferry, for no fare
        - carrying a goatherd off to feed a yellow vine
        - lurching along, head bursting with seed pods
        - wearing the livery of a lord who pays for news
        - dripping good honey from a hive in the ribs
        - repeating “it doesn’t hurt, come and see”
        - bailing a sunken barge with the cargo still in it
    jack:
      name: inactive floater corpse
      mind: none
      distance: d4x5
      looks: a floating body
      special: Harmless. Buoyant enough to float a man in mail.
      doing:
        - face down, with ((3d6)) gp sewn into the hem
        - tattooed with a map of the next day’s dry ground
        - stuck with ((2d6)) arrows by nervous travelers
        - tagged “20 gp if returned to my widow”
    queen:
      name: yellow musk creeper
      mind: mindless
      distance: d4x5
      stats: AC 7 [12], HD 4, 2 tendrils d6, Mv 0, Ml 12
      special: Save or its scent lures you. Victims rise as zombies.
      doing:
        - smelling exactly like home
        - arching over a dry bench and a heap of packs
        - rooted in a scout who has one hour left
        - in a pot on a raft, addressed to a bishop
    king:
      name: Jeweler Zombie
      unique: true
      mind: person
      distance: d4x5
      looks: a floating body
      stats: AC 6 [13], HD 5, graver d8, Mv 60, Ml 12
      special: Seven gems worth 200 gp each rattle inside him.
      wants: A finger to fit the last ring he made.
      doing:
        - face down, sorting the gravel through a loupe
        - winking, with an eye that is a sapphire
        - murmuring the true price of all the party wears
        - trailing a string of fingers, all the wrong size
  jokers:
    - name: peat-cutting villager
      number: 2d6
      mind: person
      stats: AC 9 [10], HD 1−1, peat spade d6, Mv 120, Ml 6
      special: Will guide for a pound of salt a day.
      doing:
        - digging out a leathery king in a gold collar
        - hastily reburying a head that spoke
        - drawing lots for this year’s sacrifice to the bog
        - selling a keg of butter 900 years old, still good
    - name: adventurer
      number: d4+2
      mind: person
      stats: AC 4 [15], HD 2, sword d8 or bow d6, Mv 90, Ml 8
      special: Would trade a healing potion for a boat.
      doing:
        - drawing straws to poke a floating body
        - sinking slowly rather than let go of a chest
        - carrying a friend with a vine sprouting from him
        - selling a dead friend’s gear, still wet
ruins:
  - Sunken toll-house: its gate still lifts for any coin thrown in
  - Drowned chapel: the font is dry, and so is anything dipped in it
  - Peat kiln: still burning below, under a crust that bears one man
  - Leaning watchtower: a hundred pounds more on the top floor will fell it
  - Mired war galley: beat the drum and the oars still pull
  - Salt store: ((2d4)) sound barrels, behind a door glued with slime
  - Drainage mill: turn the sails for an hour and a street surfaces
  - Slug embassy: no stairs, and the strongroom is on the ceiling
  - Fever hospital: one bed cures any sleeper and sickens the next
  - Colossal stone head: sunk to the nostrils, and bubbling
  - Perfumer’s glasshouse: the first yellow vine’s pot, and notes on killing it
  - Jeweler’s cottage: the order book names a bride who is still alive
  - Manor, attic only: three flooded floors below, and a lamp lit in one
  - Floating graveyard: tied to a willow, and small enough to tow
  - Eel god’s shrine: ((3d6x10)) gp in a bowl, down an arm-wide hole
  - Duck decoy: its wicker funnels have been rebuilt to fit people
  - Causeway inn: every bed is a punt, and the knots are poor
  - Great sluice: one rusted pin holds a lake back from the next village
  - Ring of oak posts: whatever is sunk here comes up gilded in a year
  - Tannery pits: a night’s soak gives AC 7 [12] and a smell, for life
  - Giant snail shell: furnished, each room smaller and richer than the last
  - Gas-filled mint: silver lies ankle-deep in the dark; any flame, 4d6
settlements:
  - Eelwick: a stilt village that pays 5 gp a night for someone to sit up with the mayor
  - Castle Withy: sinks a floor each reign; its lady needs a deed fetched from six reigns down
  - Brine: a salt-boilers’ fort, besieged by slugmen who should arrive in ((2d4)) days
  - Little Adrift: a raft village that crossed a border last night; both lords want the tax
  - Nosegay: a hamlet of lovely yellow gardens, where everyone keeps their hat on
  - Saint Osk’s: a leech-farming abbey that gives bed and board for d4 hp a head
  - Turfside: a cutters’ camp that dug up an old judge and now abides by his rulings
  - Glisten: a slugman market town; salt is a hanging matter, and lettuce is 1 gp a leaf
  - Dry Inch: a village on the only hill, renting graves by the week and evicting today
  - Fort Progress: a drainage camp hiring guards, since something refills the ditch nightly
  - Gaffer’s Hook: a hamlet that fishes for corpses and sells them unopened, 10 gp each
  - Heron Court: a keep whose knights joust on stilts; a boat goes to whoever fells one
  - Ague: a village where all have the fever at noon; raiders have learned the hour
  - Lampless: a fishing village that bans all lights, since the last one answered back
  - Seven Suppers: a village that feeds the hydra a goat per head, and is two goats short
  - The Merry Widow: an inn on a barge that casts off at midnight, never toward your road
  - Croaking: a frog-catchers’ village, packing in haste because the frogs have stopped
  - Madam Sabine’s: a silk farm with the spider pens open; 10 gp a head, returned unbruised
  - Pretender’s Rest: a camp of dukes made by the Slugprince, who all hold the same duchy
  - Upper Sallow: a village built on Lower Sallow, which has begun knocking about the rent
  - Smolder Keep: a castle of dried peat, on fire since last year; the armory is going cheap
  - Nobody’s: a smugglers’ camp offering 80 gp to walk a coffin that sloshes past a fort
occupants:
  monsters:
    - name: bog mummy
      plural: bog mummies
      number: d3
      mind: person
      stats: AC 6 [13], HD 4, noose d8, Mv 60, Ml 11
      special: Rests if told that the harvest came in.
      doing:
        - asking whether the sacrifice worked
    - name: mud ghoul
      number: d4+1
      mind: person
      stats: AC 7 [12], HD 2, 2 claws d4, Mv 90 swim 90, Ml 9
      special: If both claws hit, save or go limp for a turn.
      doing:
        - turning the pickled dead and checking the dates
    - name: doorway toad
      number: d2
      mind: beast
      stats: AC 7 [12], HD 5, gulp d10, Mv 60, Ml 7
      special: Swallows on 19+. Pepper brings it all back up.
      doing:
        - posing as a doorway, tongue out for a carpet
    - name: goose-sized mosquito
      plural: goose-sized mosquitoes
      number: 2d4
      mind: mindless
      stats: AC 7 [12], HD ½, stab d4, Mv 10 fly 150, Ml 9
      special: Too heavy to fly after one hit. Shuns smoke.
      doing:
        - whining on one note that hides all other sound
    - name: duckweed hag
      number: d2
      mind: person
      stats: AC 5 [14], HD 4, 2 claws d6, Mv 60 swim 150, Ml 8
      special: Can reach out of any water, even a cup.
      doing:
        - combing weed over a deep hole to look like lawn
    - name: drowned legionary
      plural: drowned legionaries
      number: 2d4
      mind: mindless
      stats: AC 5 [14], HD 1+1, bronze sword d6, Mv 60, Ml 12
      special: Falls in behind whoever holds the standard.
      doing:
        - standing guard over a standard lying in the mud
  bandits:
    - name: eel poacher
      number: 2d4
      mind: person
      stats: AC 8 [11], HD 1, eel fork d6, Mv 120, Ml 6
      special: Knows a channel that saves a day’s travel.
      doing:
        - sitting on a barrel with a gamekeeper in it
    - name: stilt robber
      number: d6+1
      mind: person
      stats: AC 7 [12], HD 1, long hook d6, Mv 150, Ml 7
      special: Out of sword reach. A stilt has 3 hp.
      doing:
        - playing cards on a table ten feet high
    - name: false wisp
      number: d4+2
      mind: person
      stats: AC 8 [11], HD 1, cudgel d6, Mv 120, Ml 6
      special: Charges 20 gp to pull a victim out of the mire.
      doing:
        - rehearsing with green lanterns on fishing rods
    - name: salt runner
      number: 2d4
      mind: person
      stats: AC 7 [12], HD 1+1, sling d4 or axe d6, Mv 120, Ml 8
      special: Has a sack of salt, worth 30 gp hereabouts.
      doing:
        - cutting the goods with white sand
    - name: ditch-gang runaway
      number: 2d6
      mind: person
      stats: AC 9 [10], HD 1, shovel d6, Mv 60, Ml 9
      special: Drags a length of chain. A file buys lasting loyalty.
      doing:
        - wondering whether to eat or ransom a captive overseer
    - name: corpse impersonator
      number: d4+1
      mind: person
      stats: AC 8 [11], HD 2, knife d4, Mv 120 swim 60, Ml 7
      special: Double damage to anyone who stoops to loot.
      doing:
        - touching up gray greasepaint and trimming reeds
  food-animals:
    - name: feral water buffalo
      plural: feral water buffalo
      number: d4
      mind: beast
      stats: AC 7 [12], HD 4, gore 2d4, Mv 120, Ml 8
      special: 60 days’ food each, if smoked within two days.
      doing:
        - wallowing in a heap of wet sacks
    - name: barrel eel
      number: d6
      mind: beast
      stats: AC 8 [11], HD 2, bite d6, Mv 30 swim 120, Ml 7
      special: 8 days’ food each. The cut-off head still bites.
      doing:
        - crossing the floor between two puddles
    - name: fen goose
      plural: fen geese
      number: 2d6
      mind: beast
      stats: AC 8 [11], HD ½, peck 1, Mv 60 fly 180, Ml 10
      special: 3 days’ food each. Keeps watch if spared.
      doing:
        - holding a yard of floor against all comers
    - name: snapping turtle
      number: d3
      mind: beast
      stats: AC 3 [16], HD 2, bite d8, Mv 30 swim 60, Ml 10
      special: 10 days’ food each. The shell makes a shield.
      doing:
        - lying still, and passing for a stepping stone
    - name: lapdog crayfish
      plural: lapdog crayfish
      number: 2d4
      mind: beast
      stats: AC 5 [14], HD ½, pinch d3, Mv 60, Ml 6
      special: 2 days’ food each. Follows any bait into a pot.
      doing:
        - stripping a skeleton that still has its rings
    - name: marsh pig
      number: 2d4
      mind: beast
      stats: AC 8 [11], HD 1+1, tusk d4, Mv 120, Ml 7
      special: 20 days’ food each. Alive, it finds firm ground.
      doing:
        - wearing a collar that says “not for eating”
  valuable-animals:
    - name: white egret
      number: 2d6
      mind: beast
      stats: AC 7 [12], HD ½, beak d3, Mv 60 fly 180, Ml 5
      special: Plumes 15 gp a bird, or nothing if bloodied.
      doing:
        - stalking frogs, one slow step at a time
    - name: silver otter
      number: d4+1
      mind: beast
      stats: AC 6 [13], HD 1, bite d4, Mv 90 swim 180, Ml 7
      special: Pelt 60 gp. No boatman will carry the wearer.
      doing:
        - playing catch with an important-looking key
    - name: bishop frog
      number: 2d4
      mind: beast
      stats: AC 7 [12], hp 1, no attack, Mv 60, Ml 4
      special: 40 gp alive. Touch it, save or confess all day.
      doing:
        - glowing purple and intoning
    - name: pearl snail
      number: 2d4
      mind: beast
      stats: AC 4 [15], HD ½, no attack, Mv 10, Ml 12
      special: Shell 30 gp. Sacred to slugmen, who can tell.
      doing:
        - grazing an inscription clean, line by line
    - name: albino crocodile
      number: d2
      mind: beast
      stats: AC 5 [14], HD 4, bite d10, Mv 60 swim 120, Ml 8
      special: Hide 300 gp, less 50 for each cut in it.
      doing:
        - lying so still as to pass for a marble bench
    - name: lantern moth
      number: 2d6
      mind: beast
      stats: AC 6 [13], hp 1, no attack, Mv 0 fly 90, Ml 5
      special: 20 gp alive, bright as a candle. Wisps follow.
      doing:
        - eating the last of a very fine tapestry
