format: 1
title: The Mountains
about: Everything here is on its way down, except the hermits. Cairns mark the only safe road over the passes, but not all of them are cairns, and not every echo began with you.
climate: alpine
drawing: mountains
distance: 3d6x10
monsters:
  hearts:
    group:
      name: crag goat
      times: 1.5
      mind: beast
      stats: AC 7 [12], HD 1, butt d4, Mv 150, Ml 7
      special: Butts 5 ft back. Follows anyone with salt.
      doing:
        - chewing the anchor rope of a footbridge
        - licking the arrow off a signpost
        - kicking stones down from a ledge overhead
        - eating a pilgrim’s letter of safe conduct
        - trailing a climber’s rope and an empty belt
        - climbing a stair that nobody had noticed
        - saddled with tiny packs of smuggled pepper
        - standing on a fallen peddler, for the view
        - gilded about the horns, late for a sacrifice
        - backing slowly out of a cave
    jack:
      name: bonedropper vulture
      mind: beast
      when: day
      stats: AC 7 [12], HD 3, beak d6, Mv 30 fly 360, Ml 7
      special: Drops rocks for 2d6. Aims at anything shiny.
      doing:
        - circling with a stolen anvil, tiring
        - cracking a knight’s helmet to get at the inside
        - making off with a saint’s jeweled thighbone
        - dropping stones at a bald hermit’s head
    queen:
      name: scree leopard
      mind: beast
      looks: a cairn
      distance: 2d6x5
      stats: AC 5 [14], HD 5, 2 claws d4 + bite d8, Mv 180, Ml 8
      special: Never pounces while watched. Pelt 400 gp.
      doing:
        - sitting very upright where the path narrows
        - crouched over a courier, satchel untouched
        - draped in prayer flags, accepting offerings
        - waiting out a shepherd wedged in a crack
    king:
      name: Mother Updraft
      unique: true
      mind: person
      when: day
      stats: AC 4 [15], HD 11, 2 talons d10, Mv 30 fly 420, Ml 9
      special: A barn-sized eagle. On a hit, lifts, then drops.
      wants: Her egg, now the dome of a valley chapel.
      doing:
        - weaving a bridge into her nest, carter and all
        - brooding a boulder in place of her stolen egg
        - holding a bishop over the drop for questioning
        - tugging at a ballista bolt stuck in her wing
  diamonds:
    group:
      name: stackling
      times: 1
      mind: beast
      looks: a cairn
      distance: 2d6x5
      stats: AC 4 [15], HD 1+1, topple d6, Mv 60, Ml 9
      special: A living cairn. Take its top stone to tame it.
      doing:
        - marking a path straight off a cliff
        - shuffling closer whenever heads are turned
        - trying on a skull for a top stone
        - stealing the footings from under a bridge
        - piled on a peddler who is not yet dead
        - teetering on the lip of an overhang
        - scattered by a fall, crawling back together
        - topped with a garnet worth ((3d6x10)) gp
        - wearing the hat of an overdue guide
        - courting a milestone
    jack:
      name: honest cairn
      mind: none
      looks: a cairn
      special: Add a stone and you can’t get lost tomorrow.
      doing:
        - hiding ((2d4)) days’ oatcake and a dry blanket
        - chalked “count your party, then count again”
        - raised over a guide with 100 ft of good rope
        - holding a letter, and ((3d6)) gp to deliver it
    queen:
      name: homing boulder
      mind: mindless
      stats: AC 2 [17], HD 7, crush 3d6, Mv 120, Ml 12
      special: Rolls uphill too. Needs a round to turn.
      doing:
        - grinding uphill to roll at travelers again
        - rocking outside a hut until someone comes out
        - turning over a flattened knight, purse and all
        - pursued by an old man sentenced to push it
    king:
      name: White Bride
      unique: true
      mind: person
      stats: AC 6 [13], HD 10, 2d8 to all, Mv 30 slide 480, Ml 10
      special: A living avalanche. Falls at any raised voice.
      wants: The groom who dug himself out 40 years ago.
      doing:
        - hanging over the pass, whispering wedding vows
        - dragging a train of snow with a church in it
        - throwing a bouquet of uprooted pines
        - trying a 500 gp ring on every hand she digs up
  spades:
    group:
      name: rejected disciple
      times: 1.5
      mind: person
      stats: AC 9 [10], HD 1−1, staff d4, Mv 120, Ml 6
      special: Takes any baffling remark as a commandment.
      doing:
        - carrying water in a sieve, on a sage’s orders
        - renouncing a good pair of boots
        - smoking a hermit out to ask one more question
        - breaking a fast behind a rock, guiltily
        - worshiping a stray mule, luggage and all
        - about to step off a cliff, expecting to fly
        - robbing a merchant for the good of his soul
        - vowed to silence, miming that a bridge is down
        - selling half the meaning of life for 5 gp
        - walking backward to undo a pilgrimage
    jack:
      name: stone-still hermit
      mind: person
      looks: a cairn
      distance: 2d6x5
      stats: AC 3 [16], HD 4, slap d8, Mv 30, Ml 11
      special: Answers one question truly, for your best coat.
      doing:
        - an hour from enlightenment, with an itch
        - sitting on the only map of the pass
        - spying on the holier hermit across the gorge
        - thirty years into a game of hide and seek
    queen:
      name: weightless nun
      mind: person
      stats: AC 6 [13], HD 6, touch d6, Mv 0 fly 90, Ml 9
      special: If she hits, save or fall upward for d6 rounds.
      doing:
        - tethered to a stake by a fraying cord
        - begging for a sin heavy enough to land with
        - flying three penitents on strings
        - clutching a gold idol, strictly as ballast
    king:
      name: Abbot of Nobody
      unique: true
      mind: person
      stats: AC 2 [17], HD 9, crook 2d6, Mv 150, Ml 10
      special: A hermit. If he snubs you, save or vanish a day.
      wants: One whole day without a visitor. Pays in relics.
      doing:
        - sawing through the last bridge to his cave
        - repainting signs to point to a rival sage
        - wearing a false beard and giving bad advice
        - burying a crown that admirers keep giving him
  clubs:
    group:
      name: feral echo
      plural: feral echoes
      times: 1
      mind: beast
      stats: AC 7 [12], HD 1, shriek d4, Mv 0 fly 180, Ml 7
      special: A voice that ripples the air. A jug can trap it.
      doing:
        - calling for help in a voice long dead
        - answering every footstep with two
        - saying “it’s quite safe, jump”
        - herding sheep off with a stolen whistle
        - rehearsing the password to a border fort
        - barking at a dog until it drops
        - counting coins somewhere behind the rock face
        - repeating a dead wizard’s unfinished spell
        - working up a yodel under a loose slope
        - starving around a monk sworn to silence
    jack:
      name: early echo
      plural: early echoes
      mind: none
      special: The party’s voices, from one possible tomorrow.
      doing:
        - shouting “cut the rope, just cut it”
        - whispering “that one wasn’t there before”
        - laughing “under the hearth, all this time”
        - calling one name over and over, farther off
    queen:
      name: extra climber
      mind: person
      distance: d4x5
      stats: AC 5 [14], HD 6, ice axe d8, Mv 120, Ml 10
      special: A ghost all recall as a friend. Has no tracks.
      doing:
        - joining the end of the line, like an old comrade
        - offering to check everyone’s knots
        - holding out a bowl, the back of his head missing
        - pointing out his own corpse, far below
    king:
      name: thunder in the gorge
      plural: thunders in the gorge
      mind: mindless
      stats: AC 5 [14], HD 9, boom 2d6 to all, Mv 0 fly 150, Ml 12
      special: Hunts the loudest. A silent round costs it 2d6.
      doing:
        - booming from cliff to cliff, a living noise
        - shaking a silver seam out of the cliff
        - stalking a mule train hung with saucepans
        - rumbling in a cave where a baby is waking
  jokers:
    - name: ice carrier
      number: 2d4
      mind: person
      stats: AC 8 [11], HD 1+1, ice hook d6, Mv 120, Ml 8
      special: Knows a way down that saves a day. Won’t wait.
      doing:
        - racing downhill with ice for a duke’s sherbet
        - hauling a block with a crowned woman inside
        - offering 10 gp for help slowing a loaded sledge
        - sledging out a fugitive under the straw
    - name: royal surveyor
      number: d4+1
      mind: person
      stats: AC 7 [12], HD 2, measuring rod d6, Mv 90, Ml 7
      special: Carries a true map of the passes, worth 200 gp.
      doing:
        - counting one more peak than yesterday
        - moving the border to take in a silver mine
        - shortening a summit that outranks the king’s
        - paying out a plumb line that something tugs
ruins:
  - Pass hospice: the beds are warm, and one more than you need
  - Fallen monastery: it landed upside down, with the vault on top
  - Half a bridge: the missing half bears anyone with eyes shut
  - Customs tunnel: whoever walks through declares one secret aloud
  - Silver mine: the last pit prop is solid silver, worth ((4d6x100)) gp
  - Winch house: the basket is on its way up, and heavy
  - Hermit’s pillar: forty years of gifts lie unopened at the foot
  - Avalanche wall: forty winters of lost baggage lie packed behind it
  - Glacier fort: the ice lets go of one more room each year
  - Unfinished colossus: the plans show a treasury behind the left eye
  - Cliff tombs: the coffins hang on pegs, the richest on the worst
  - Listening gallery: brass funnels catch all talk within ten miles
  - Cliff-edge inn: the floor has gone over, but not the brandy shelf
  - Cracked bathhouse: the spring heals d6, and boils without much warning
  - Prayer mill: jammed on a curse; the name on it can be changed
  - Elephant stable: an invader’s ivory lies stacked, ((2d4)) loads of it
  - Stranded ark: every stall was opened, but for one
  - Weather house: four winds in four jars, and one jar is cracked
  - Great horn: sixty feet long; one blast clears the pass or fills it
  - Execution ledge: the condemned threw their rings on a shelf below
  - Hanging keep: slung in the gorge on three chains; there were four
  - Butter temple: forty gods are carved of it, and one has a gold core
settlements:
  - Hush: a village under an overhang, where a sneeze costs 5 gp and a cold is exile
  - Upper Nether: a hamlet that slid onto Lower Nether; both want a judge from outside
  - Castle Bung: a fort plugging the pass; its captain has lost the key to the far gate
  - Saint Orla’s: a hospice whose dogs keep rescuing people who won’t be lost till next year
  - Longdrop: a cliff village that lives on what falls, and greases the path above
  - Ninety Ladders: a mining town on strike; the owner is at the top, without a ladder
  - Last Onion: a porters’ camp renting out dead men’s gear, some for the third time
  - Sunless: a gorge village offering 300 gp to get a mirror up the opposite peak
  - Solitude: a town of six hundred hermits, hiring strangers to carry messages next door
  - Fort Meanwhile: a border post with two garrisons, each holding the other prisoner
  - Whey: a dairy camp whose prize cheese rolled off downhill with the deeds inside
  - Answer: a village ruled by its echo, which has lately begun to disagree
  - Buzzard’s Perch: a robber castle reached by basket; the winch man is open to offers
  - Snout: a village in a glacier’s way, hiring anyone who can carry part of a church
  - Simmer: a hot-spring resort where three exiled kings share one bath and one assassin
  - The Knot: a guides’ lodge trying a man for cutting a rope; the jury is one short
  - Lickstone: a salt camp that broke into a gallery dug from the other side
  - Highgrave: a village too rocky for burials, paying 20 gp a head to walk its dead down
  - Castle Plummet: a keep whose heiress will wed whoever fetches her glove off a ledge
  - Featherbed: a convent that nets the gorge for fallers, who then owe it a year’s work
  - Twice Married: a border village where all keep a spouse in each realm; a census is due
  - Short Breath: the highest market town; bottled valley air is 10 gp, and some of it works
occupants:
  monsters:
    - name: rime troll
      number: d2
      mind: person
      stats: AC 5 [14], HD 6, 2 fists d8, Mv 90, Ml 9
      special: Heals 2 a round in shade, none near a fire.
      doing:
        - icing the floor, one mouthful at a time
    - name: crag harpy
      plural: crag harpies
      number: d4+1
      mind: person
      stats: AC 7 [12], HD 3, talons d6, Mv 60 fly 150, Ml 7
      special: Hear the yodel and save, or seek a ledge.
      doing:
        - auditioning a captive tenor
    - name: frozen pilgrim
      number: 2d4
      mind: mindless
      stats: AC 7 [12], HD 2, embrace d6, Mv 60, Ml 12
      special: Lets go of anyone who gives up a cloak.
      doing:
        - kneeling at a fire that went out years ago
    - name: piton imp
      number: 2d6
      mind: person
      stats: AC 6 [13], HD 1−1, spike d4, Mv 90 climb 90, Ml 7
      special: Loosens one spike or buckle a round, at 30 ft.
      doing:
        - gloating over pegs pulled from climbers’ ropes
    - name: stub-legged wyrm
      number: d2
      mind: beast
      stats: AC 4 [15], HD 5, bite 2d4, Mv 90, Ml 8
      special: Bites its tail to roll downhill at Mv 360.
      doing:
        - sleeping off a mule, saddlebags included
    - name: giant’s toddler
      number: d2
      mind: person
      stats: AC 7 [12], HD 4+1, grab d10, Mv 90, Ml 5
      special: If it cries, mother comes in d6 turns.
      doing:
        - dropping things to see them break
  bandits:
    - name: false guide
      number: d6
      mind: person
      stats: AC 7 [12], HD 1+1, hatchet d6, Mv 120, Ml 7
      doing:
        - haggling with a client over the way back
    - name: rock roller
      number: 2d4
      mind: person
      stats: AC 8 [11], HD 1, crowbar d6, Mv 120, Ml 7
      special: One boulder is ready. Save or take 3d6.
      doing:
        - chalking a target on the ground
    - name: unfrocked monk
      number: 2d4
      mind: person
      stats: AC 8 [11], HD 2, iron beads d6, Mv 120, Ml 8
      doing:
        - boiling a mule down for saints’ bones
    - name: tea smuggler
      number: 2d4
      mind: person
      stats: AC 7 [12], HD 1, crossbow d6, Mv 120, Ml 8
      special: Each carries a brick of tea worth 25 gp.
      doing:
        - wide awake for the fourth day running
    - name: sacked customs man
      plural: sacked customs men
      number: d6+1
      mind: person
      stats: AC 5 [14], HD 1, halberd d10, Mv 90, Ml 6
      special: Takes a tenth of everything, even of a rope.
      doing:
        - setting up a border where there isn’t one
    - name: avalanche looter
      number: 2d6
      mind: person
      stats: AC 8 [11], HD 1, sling d4, Mv 120, Ml 10
      special: Has a dog that finds the buried, purse first.
      doing:
        - thawing a glove to get at the rings
  food-animals:
    - name: fat marmot
      number: 2d6
      mind: beast
      stats: AC 8 [11], hp 2, bite 1, Mv 90, Ml 4
      special: 1 day’s food each. One whistle hides them all.
      doing:
        - dragging a bishop’s stocking home for bedding
    - name: stray yak
      number: d4
      mind: beast
      stats: AC 7 [12], HD 4, horns d8, Mv 90, Ml 7
      special: 40 days’ food each, or carries 300 lb anywhere.
      doing:
        - wearing a bell loud enough to start a slide
    - name: snow grouse
      plural: snow grouse
      number: 2d6
      mind: beast
      stats: AC 8 [11], hp 1, peck 1, Mv 30 fly 150, Ml 4
      special: 1 day’s food each. Can be picked up by hand.
      doing:
        - trusting to the wrong season’s camouflage
    - name: chamois
      plural: chamois
      number: 2d4
      mind: beast
      stats: AC 6 [13], HD 1, horns d4, Mv 210, Ml 5
      special: 8 days’ food each, wherever it lands.
      doing:
        - balancing on a ledge an inch wide
    - name: blind trout
      plural: blind trout
      number: 2d6
      mind: beast
      stats: AC 7 [12], hp 1, nip 1, Mv 0 swim 120, Ml 5
      special: 1 day’s food each. Rises to a hummed note.
      doing:
        - circling a helmet in a flooded pit
    - name: hermit’s pig
      number: d3
      mind: beast
      stats: AC 8 [11], HD 2, bite d4, Mv 120, Ml 6
      special: 20 days’ food each. Kneels when it sees a knife.
      doing:
        - keeping a dead master’s hours of prayer
  valuable-animals:
    - name: griffon chick
      number: d3
      mind: beast
      stats: AC 7 [12], HD 2, beak d6, Mv 90, Ml 6
      special: 600 gp alive. Screams until fed horse.
      doing:
        - gaping upward for dinner, which is due shortly
    - name: musk deer
      plural: musk deer
      number: d4
      mind: beast
      stats: AC 7 [12], HD 1, tusks d4, Mv 180, Ml 4
      special: Musk 120 gp. Hunters smell you a mile off.
      doing:
        - scenting the place like a duchess’s bedroom
    - name: cloud-wool ewe
      number: d6
      mind: beast
      stats: AC 8 [11], HD 1, butt d3, Mv 120, Ml 5
      special: Fleece 80 gp. Tie it down or it floats off.
      doing:
        - touching the ground only now and then
    - name: chinchilla
      number: d2
      mind: beast
      stats: AC 6 [13], hp 1, nip 1, Mv 150, Ml 3
      special: Pelt 90 gp. Sheds the lot if grabbed.
      doing:
        - taking a dust bath in a saint’s ashes
    - name: fox-sized gold ant
      number: 2d4
      mind: beast
      stats: AC 4 [15], HD 2, bite d6, Mv 150, Ml 10
      special: Spoil holds ((4d6x10)) gp. Tracks thieves for days.
      doing:
        - heaping up dirt that glitters
    - name: bezoar ibex
      plural: bezoar ibex
      number: d4
      mind: beast
      stats: AC 6 [13], HD 3, horns 2d4, Mv 150, Ml 8
      special: 1 in 3 has a 300 gp gut stone. Meat is poison.
      doing:
        - eating wolfsbane with every sign of enjoyment
