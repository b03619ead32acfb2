format: 1
ruins:
  - name: Icicle Tower
    entrances:
      - "The root door: along a ledge under the overhang, to rooms hollowed in the ice"
      - "The drip hole: a rope climb up the tower’s side, through falling water"
    rooms:
      - name: Snuffing Room
        role: entrance
        features: [rack]
        look: Candle snuffers and jars of glowworms hang on a rack, under a sign reading PLEASE. Colored shapes glimmer deep in the walls.
        search: "The sign means it. In this tower, a flame thaws one spell onto its bearer each turn (d4: sleep, web, darkness, magic missile), and weakens the ice. The glowworms light ten feet safely."
      - name: The Point
        role: heart
        features: [crystals, throne]
        look: Crystals of ice hang around a throne, with a man frozen inside it. A small gold storm turns in the longest icicle.
        search: The longest icicle holds a fly spell, which lasts six turns for whoever sucks it. It keeps a week in straw. Snapping it off weakens the tower as much as three turns of flame; cutting it with a warm knife, as much as one. The man in the throne is the wizard, who mouths “Gently.” Thawed, he dies within a turn.
      - name: Root Hall
        role: hall
        features: [pillars]
        look: Pillars of ice grip the rock overhead. Each has a crack in it, with a date scratched at the tip.
        search: The cracks show how many more turns of flame the tower can bear before it falls. Each barrel of water dashed on them freezes, and adds one turn.
      - name: Fireball, Halted
        role: chamber
        features: [brazier]
        look: An orange globe hangs in the wall above a brazier, just beginning to unfold. A thief’s hand is frozen to the tongs.
        search: The globe is a frozen fireball, which one round of flame sets off (6d6), and the tower falls a turn later. Sawing it out takes two turns. The forty-pound block explodes an hour after it is taken anywhere warm.
      - name: Cold Kitchen
        role: chamber
        features: [table, barrels]
        look: Raw fish and sherbet are set on a table, by three barrels of icy water. The oven is painted on.
        search: Each of four helpings of sherbet gives a day’s immunity to cold. Hidden behind the fish is one guilty match.
      - name: Puddle of Spells
        role: chamber
        features: [pool]
        look: Drips of many colors collect in a pool. A mouse on the brink has antlers, and is floating.
        search: "A sip from the pool changes the drinker for an hour (d4: invisible above the waist, weightless, glowing, or able to speak only with mice). The mouse knows the whole tower."
      - name: Apprentice, Warm
        role: cell
        features: [beds]
        look: A bed has sunk six feet into the floor, in a shaft of its own shape. A book lies on the quilt, and daylight shows beneath the bed.
        search: The apprentice took a hot brick to bed. The book holds her spells (read magic, shield). More than fifty pounds of weight sends the bed through the ice, and out of the tower.
      - name: The Last Summer
        role: chamber
        features: [table]
        look: A rose stands in a glass on a table of ice. Around it, a yard of warm June afternoon is frozen in the air.
        search: This is the day on which the wizard’s wife last sat up in bed. Whoever leans into it for a turn heals d6, and hears her laugh. Each visit weakens the tower as much as a turn of flame.
    map: The map shows the tower’s wide root, hollowed in the ice under the overhang. The point hangs below its innermost room.
    monsters:
      - name: glowworm keeper
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, snuffer d4, Mv 120, Ml 8
        special: Born here, and sees in the dark. Puts out one flame a round, at ten feet.
        abilities: 0
        wants: The tower to last one more generation.
        doing: [feeding moss to a jar of worms, packing a crack with slush, "counting drips, and frowning"]
      - name: rime familiar
        number: d4
        mind: beast
        stats: AC 5 [14], HD 1+1, icy claws d4, Mv 150, Ml 8
        special: A cat of clear ice. On a hit, save or lose a memorized spell to it.
        abilities: 1
        wants: Spells, to carry back to the wizard.
        doing: [batting at a light inside the wall, coughing up a frozen word, sharpening claws with a glassy squeal]
      - name: walking icicle
        number: d6
        mind: mindless
        stats: AC 6 [13], HD 1, point d8, Mv 60, Ml 12
        special: Drops from above, surprising on 3 in 6. Shatters if it misses.
        abilities: 1
        doing: [inching along the ceiling, "growing longer, drip by drip", turning slowly toward any warmth]
    traps:
      - {name: Thin floor, sign: One patch of floor is bright with daylight from below., effect: "Step on it: save or plunge to the armpits, for [damage], and drop whatever is held into the gorge."}
      - {name: Shallow lightning, sign: "A white zigzag lies just under the wall’s surface, where the way is narrowest.", effect: "Brush the wall: body heat frees a bolt, for [damage]; save for half."}
      - {name: Wizard’s handrail, sign: A bright steel rail has scraps of skin stuck to it., effect: "Touch it barehanded: stick fast. Tearing free does [damage]; water frees the hand unhurt."}
    specials:
      - {look: "A word hangs in the air, frozen into a fist-sized cloud.", search: "Breathe on it, and it is spoken. On 1–4 in 6 it opens every lock in the room; otherwise it puts the breather to sleep for a turn."}
      - {look: A pair of skates is frozen to the wall by the laces., search: "They double the wearer’s speed on ice. To stop in a hurry, save or hit a wall for d4."}
    containers:
      - Straw-packed ice chest
      - Coffer of blue ice, hinged with silver
      - Sealskin trunk, stiff with frost
      - Long box of frosted glass
    hiding:
      - behind a pane of cloudy ice
      - under a drift of hoarfrost
      - inside a hollow icicle as thick as a leg
    objects:
      - a snowflake as wide as a plate, set in silver
      - a diamond-edged ice saw
      - a white fox muff, lined with star charts
    keys:
      - a key of ice, which lasts one turn in a bare hand
      - a silver key, frozen into a cup of milk
    secrets:
      - Frost ferns on the wall all curl toward one spot; breathe on it.
      - One slab of the wall never drips; slide it sideways.
    clues:
      - An apprentice’s sketch, scratched in the frost, shows her master freezing his valuables away in [room].
    levers:
      - A copper shutter handle juts from the ice. Turning it lets a gale into [room], which puts out every flame there.
    quarrels: ["This side wants the wizard’s sealskin mitten, which is kept in [room]. Fetching it earns a frozen sleep spell, ready to throw."]
    signs:
      - Green and violet lights drift in the wall, like fish under a frozen pond.
      - Ice groans overhead, and a crack runs one inch farther.
      - A scent of roses comes and goes on the freezing air.
      - Mouse tracks cross the frost, and carry on through the air as drips.
      - A smear of glowworm light shows where a small hand felt its way.
      - The wall glows orange, from something deep inside that never flickers.
    finds:
      - A glass straw. Through it, a drinker picks the Puddle of Spells’ effect.
      - Iron boot spikes, worth 8 gp. The wearer never slips on ice.
      - A silver sherbet spoon, frozen into the wall. It is worth 15 gp.
      - A straw-lined case, in which the icicle from the Point keeps a week.
      - A locket of a thin woman propped on pillows, worth 45 gp.
      - A mouse’s shed antler, as fine as a pin. A wizard pays 25 gp.
    trouble:
      opens: Slates are dripping from the roofs like wax
      title: Stone Runs Like Wax
      blurb: The windows of [town] went first. Now slates drip from the roofs and doorsteps take footprints, though nothing is warm. Every drop slants toward [ruin], where a wizard’s spells hang frozen in the walls.
      village: "The last sound load: Carter Imre Gadmer has hauled the plowshares of [town] here, where they keep their shape. His axle has slumped. For half a day’s help he gives 30 gp, and an order from the smith worth two new blades."
      lead: "The ice pilot: A plumber says that a woman who once worked inside [ruin] is camped at [landmark]. She knows how to cut that ice quickly."
      landmark: "The notched wire: Ice sawyer Nesa Curschellas camps within sight of this place. For 40 gp or a warm coat, she lends a toothed wire. At [ruin] it cuts the Last Summer free in one turn, or the globe out of Fireball, Halted, in one round."
      hook: "The running window: The glazier Ottavia Zurbrig shows the party her life’s work, in a bucket. Every drip slants toward [ruin]. Her neighbors offer 700 gp to have the melting stopped."
      people:
        - "Ottavia Zurbrig: A glazier, bailing out her shop in [town]. Her fingernails have begun to soften. She wants the tower brought down, whoever lives in it."
        - "Grandam Isenau: Eldest of the glowworm keepers, at [ruin]. She has forty kin who have never seen daylight. She loosed the spell, and has not asked where the melting goes."
        - "Florentin Isenau: Her grandson, begging in [town] with bandaged eyes. He ran away to give warning. He knows that the thaw spreads from a room with a rose in it."
      town: Doorsteps take footprints, and the chimneys droop. Coins left in a purse overnight run into one lump. Each day spent in town, a character’s blade bends on 1 in 6.
      rumors:
        - says: That blind beggar Florentin says there’s a summer’s day shut up in [ruin], and it’s getting out.
        - says: Pack your things in snow and they’ll keep their shape.
          but: Cold makes no difference. Only leaving [town] helps.
      rooms:
        - name: Keepers’ Nursery
          role: chamber
          features: [beds]
          look: Nine pale children sleep in beds of moss, under jars of glowworms. An ice saw hangs by a plan scratched in the wall, which has rings spreading from a rose.
          search: The plan traces the thaw to the Last Summer, whose warmth is leaking. With the saw, that yard of June can be cut free in three turns. The children know of no other home.
        - name: The Sending
          role: hall
          features: [circle, pillars]
          look: Water runs down the pillars into a glowing circle, and vanishes. An old woman kneels there among six pale guards, with roofs reflected in her face.
          search: Grandam Isenau (3 hp) and six keepers (AC 8 [11], HD 1, hp 4, snuffer d4, Mv 120, Ml 10) guard the spell. It sends the thaw to town, but not the harm done by flames. Only the tower’s fall or her word ends it. She says the word once the Last Summer is out of doors. She has never dared to rob the wizard of that day.
      notes:
        The Last Summer: "The saw from the Keepers’ Nursery cuts this June free in three turns, and one person can carry it. At the first stroke, the wizard sends d4+1 rime familiars, who arrive in three rounds and attack whoever has the saw or the June. The June melts the ice underfoot, so on each stair its bearer saves or falls for d6. Taking it outdoors wins Isenau’s word, as “Carry out the summer.”"
        Fireball, Halted: "Ten feet of oiled rope, laid to the globe, is a one-turn fuse, for “Drop the tower.” The smell of oil brings the six guards from the Sending in d4 rounds, to cut the fuse and fight. Only when they are beaten does Isenau lead her keepers out. Any who stay die."
        Snuffing Room: "The tower can bear the turns of flame given in this dungeon’s introduction. Each visit to the Last Summer uses up one, and taking the icicle in the Point uses one or three. Each barrel of water dashed in the Root Hall adds one. A flame that burns for a turn brings the six guards from the Sending, to snuff it. If the tower falls, even by accident, that ends it, as “Drop the tower.”"
        The Sending: "Told of the town, Isenau puts her kin first. Once the Last Summer is outdoors, she says the word here, and that ends it, as “Carry out the summer.” The word is “Ours.” It works only for her, or for Florentin if she dies."
      wanderers:
        - "A breath of June: Warm air passes, with a woman’s laugh in it. The floor turns slick; anyone running saves or falls."
        - "Slush carriers: Two keepers (AC 8 [11], HD 1, snuffer d4, Mv 120, Ml 8) hurry by with pails. They lead anyone without a flame to their grandam."
      abroad:
        - "The ice raid: Four pale keepers (AC 8 [11], HD 1, snuffer d4, Mv 120, Ml 8) hide from the sky under a sledge of stolen ice, meant to patch [ruin]. Its owner is close behind. If saved from him, they lead the party past their kin at the door."
        - "The limp sword: A knight rides from [town] with her sword draped over one arm. She means to storm [ruin] with torches. If talked out of it, she lends her shield and her spiked boots, which never slip on ice. If not, she gets there in three days."
      soon: Every lock in [town] has run solid, and the bells hang in long strings. Sound metal goods cost triple.
      later: Upper floors sag into the streets. Many sleep in the fields, and Ottavia is buying lamp oil by the barrel.
      last: Teeth bend on bread. Ottavia sets out for [ruin] with thirty neighbors and a cartload of torches.
      endings:
        - "Carry out the summer: Saw the Last Summer free and take it outdoors, where it fades. Isenau ends the spell in the Sending, and Ottavia pays 700 gp. The wizard loses his last memory of his wife, and his rime familiars hunt the party."
        - "Drop the tower: Lay a fuse in Fireball, Halted, and beat the guards. Get the keepers out, light it, and run. Ottavia pays 700 gp, and d6 frozen spells survive the fall. The wizard dies, and forty keepers beg in the daylight."
        - "Too late: [town] runs into a smooth gray pond, with shapes in it. The spell moves on to the nearest village."
      secret: "[ruin] hangs from a cliff, with spells frozen in its walls. Flames free them, and weaken it. Its wizard sits frozen, but alive. The thaw leaks from the Last Summer, a yard of June that he saved from his dead wife’s sickroom. Another room holds a frozen fireball. If [town] is emptied, Isenau’s spell moves to the next village."
      plan:
        walls: stone
        map: "The tower hangs point down, and is drawn so: each row of rooms is one floor lower, every wall is ice, and the gorge is 200 feet below."
        upright: yes
        passages: [west-1, 1-2 door, 2-3 door, 2-4 stairs, 2-5 stairs, 4-5 door, 5-6, east-6 narrow, 6-7 stairs, 7-8 secret, 4-9 stairs, 9-8 door, 9-10 stairs]
        held: 6
        rooms:
          - {name: Snuffing Room, at: "0,0", size: 4x4, monster: d4 glowworm keepers}
          - {name: Root Hall, at: "5,0", size: 13x4, monster: d6 walking icicles}
          - {name: Cold Kitchen, at: "19,0", size: 4x4, monster: d4 rime familiars, treasure: {container: Straw-packed ice chest, valuables: ["twelve silver sherbet cups, 240 gp"]}}
          - {name: Keepers’ Nursery, at: "2,6", size: 6x4}
          - {name: "Fireball, Halted", at: "9,6", size: 5x4, shape: octagon, trap: Shallow lightning, treasure: {hidden: "under a drift of hoarfrost, where the thief dropped it", valuables: ["a snowflake as wide as a plate, set in silver, 300 gp"]}}
          - {name: Puddle of Spells, at: "15,6", size: 6x4, special: A word hangs}
          - {name: "Apprentice, Warm", at: "17,12", size: 3x3, trap: Thin floor, treasure: {container: "Sealskin trunk, stiff with frost", valuables: ["a white fox muff, lined with star charts, 150 gp"], magic: ["Rime mitten: Once a day, it catches a thrown or shot missile and holds it frozen in midair, to fly on at a word."]}}
          - {name: The Last Summer, at: "12,12", size: 4x4, shape: round}
          - {name: The Sending, at: "4,12", size: 7x4}
          - {name: The Point, at: "7,18", size: 7x4, shape: apse, facing: south, treasure: {container: "Coffer of blue ice, behind the throne", lock: "Its lid is frozen shut, and yields to a turn of warm breath.", valuables: [400 gp in coin, "a wife’s sapphire comb, 250 gp"]}}
  - name: Saint Vertigo
    entrances:
      - "The side door: forty feet of pegs lead up the needle, to a narrow sill"
      - "The alms hoist: a basket on a rotten rope, rising into the hollow needle"
    rooms:
      - name: Leaving-Off Room
        role: entrance
        features: [shelves]
        look: Shelves hold shoes, purses and spectacles, each with a note giving it to somebody. Wind moans through the rock.
        search: The purses hold 60 gp, all promised to named paupers. One note says “Mine, back shortly.” Its writer’s bones can be seen from the door, a long way down.
      - name: The Step
        role: heart
        features: [chasm, statue]
        look: A laughing woman’s statue leans over a chasm full of sky. A limp purse hangs on nothing, ten feet beyond.
        search: The saint’s empty purse rests in a giant unseen hand. The hand catches anyone who steps out after truly giving away everything; others fall 200 feet. It gently returns hooks and arrows. Whoever carries the purse, and keeps it empty, is caught in any fall.
      - name: Practice Ledges
        role: hall
        features: [dais, beds]
        look: A dais rises in steps of one foot, two, four and eight. Straw beds lie below, thinner under each.
        search: The steps are for practice. Whoever falls backward off all four in turn takes d6 damage, and gets +2 to saves against fear for a month.
      - name: Property Court
        role: chamber
        features: [table]
        look: A table bears a gold tooth, a wig and a pet’s collar, each tagged as evidence. All are badly dented.
        search: The tags explain why each owner fell. The unseen hand counts buried savings, money lent out, and anything that a friend is “just holding.” Borrowed clothes are safe. The tooth fetches 15 gp.
      - name: The Palm Print
        role: chamber
        features: [rubble]
        look: One wall has been pushed in, leaving rubble and the print of a hand twelve feet high.
        search: The print was made by the unseen hand, reaching in after a thieving abbot. It flicks anyone who passes here with goods stolen from this chapel, for 2d6.
      - name: Abbot’s Harness
        role: chamber
        features: [machine]
        look: A winding machine holds a reel of nearly invisible wire, ending in a belt cut to fit beneath a robe.
        search: The abbot used the wire to fake being caught, every feast day. It is 100 feet long, and bears one person. Someone has filed it near the belt, so it snaps on 3 in 6 unless retied.
      - name: Not Quite Ready
        role: cell
        features: [beds]
        look: A very old novice sits on a bare bed, holding a wooden horse. He says that he is nearly ready.
        search: The toy is the last thing that the novice owns. He can explain whom the hand catches. If someone asks for the horse, for a real child, he steps off that evening and is caught.
      - name: Those Who Were Caught
        role: chamber
        features: [pews]
        look: Pews face a wall of small clay handprints. Each print has a name, and a few words pressed beneath it.
        search: Everyone whom the unseen hand caught has described it here. All say that it was warm, and trembling. Whoever reads every line, in three turns, knows exactly what they themselves still own, and where it is.
    map: The map shows the cloister hollowed through the head of the needle, just under the chapel. Cracks open on the sky.
    monsters:
      - name: unready novice
        number: d6
        mind: person
        stats: AC 9 [10], HD 1, staff d4, Mv 120, Ml 6
        special: Forces gifts on strangers, and fights anyone who gives them back.
        abilities: 0
        wants: To be rid of one more possession.
        doing: [unpicking a name from a shirt, hopping with both eyes shut, weeping over a mother’s comb]
      - name: dizziness
        number: d4
        mind: mindless
        stats: AC 6 [13], HD 2, lurch d4, Mv 0 fly 120, Ml 12
        special: A swirl in the air. On a hit, save or stagger ten feet toward the worst hazard.
        abilities: 1
        doing: [making the floor seem to tilt, spinning dust in a slow funnel, stretching the room like a shaft]
      - name: alms jackdaw
        number: 2d4
        mind: beast
        stats: AC 7 [12], HD ½, beak d2, Mv 10 fly 240, Ml 6
        special: On a hit, takes one coin or ring, and flies it to a beggar.
        abilities: 0
        wants: Anything bright, for the poor.
        doing: [tugging at a purse string, hopping along with a thimble, eyeing the nearest buckle]
    traps:
      - {name: Weighing slab, sign: "A wide slab rocks slightly, under a carving of a laden camel.", effect: "Cross it carrying over twenty pounds: it tips into a ten-foot shaft, for [damage]; save to jump."}
      - {name: Leaning rail, sign: "Wind whistles behind a carved rail, whose pegs lie on the floor.", effect: "Lean on it: it swings out over the cliff. Save or drop to a ledge for [damage]."}
      - {name: Grasping lesson, sign: "A gold cup sits in a niche with a narrow, stained mouth.", effect: "Close a fist on the cup: a spring clamps the wrist, for [damage]. It opens when the hand does. The cup is painted tin."}
    specials:
      - {look: "A begging bowl sits on the floor, with one copper in it.", search: "Put in all the coins you carry: they vanish, and you heal fully, once only. Take the copper, and your purse splits at the next fight."}
      - {look: "A novice’s blindfold hangs on a peg, worn soft.", search: "Its wearer walks any ledge without slipping. On taking it off, save or be too dizzy to fight for a turn."}
    containers:
      - Alms chest with a wide slot
      - Merchant’s trunk, labeled FOR ANYONE
      - Dowry box, never claimed
      - Badly dented traveling strongbox
    hiding:
      - sewn into a hair shirt
      - on a string, let down through a crack
      - under a heap of surrendered shoes
    objects:
      - a gold model of an open hand
      - a bishop’s ring, with a gift tag
      - a silver lark that balances on its beak
    keys:
      - a house key, tagged “I shall not need this”
      - an iron key, held out by a small stone hand
    secrets:
      - A carved hand on the wall is held palm up; put anything in it.
      - Two heel marks face away from a blank wall; stand in them and fall backward.
    clues:
      - A novice’s scratched confession admits that she kept something back, and hid it in [room].
    levers:
      - A bell rope hangs through the roof. Pulling it opens wind hatches in [room], where anyone standing saves or is blown flat.
    quarrels: ["This side wants the saint’s worn left sandal, which is kept in [room]. Fetching it earns all that they own, which is 45 gp."]
    signs:
      - A draft tugs gently at every purse and pack strap.
      - Something thumps onto straw, far off. A voice says, “Again.”
      - The floor seems to tilt toward the nearest patch of daylight.
      - A jackdaw hops by, with somebody’s coin in its beak.
      - A groove as wide as a door has been pressed in the rock by a fingertip.
      - Small wooden wheels roll to and fro, and an old man sighs.
    finds:
      - A pilgrim’s shift, marked ON LOAN. It does not count as owned at the Step.
      - A wedding ring, pushed deep into a crack. It is worth 20 gp.
      - A small file, with wire dust in its teeth. It cuts a bar in three turns.
      - Pliers, which retie the wire of the Abbot’s Harness safely in a round.
      - A clay tile with a child’s handprint. Pilgrims would pay 10 gp for it.
      - A hollow boot heel, holding a garnet worth 50 gp.
    trouble:
      opens: Three hundred people have given away everything they
      title: Three Hundred Will Step Off
      blurb: The people of [town] are giving away their shoes, their beds and their wedding rings. A washerwoman fell from [ruin], and something caught her. Now three hundred of her neighbors mean to jump, singing.
      village: "Given away: Six-year-old Mina Cadosch has been left here with a label, by parents bound for [ruin]. She says that a neat man gave her mother a ticket for her. Her grandfather in [town] pays 40 gp to have her brought home."
      lead: "The usher who left: A barefoot baker says that one of the steward’s ushers ran off by night. He was seen at [landmark], and wants to talk."
      landmark: "The frightened usher: Jori Spadin hides a stone’s throw from here. Promised safe passage out of the realm, he gives up his staff and sash. At [ruin], whoever bears them can take the stub book from the Pilgrims’ Cloakroom unchallenged, and see Apollina at once."
      hook: "The ticket: Wendelin Anderegg saw his wife sew a cloakroom ticket into her pilgrim shift. He fears that it counts as property. He offers his last 400 gp to keep her alive."
      people:
        - "Wendelin Anderegg: A cooper, alone with four children in [town]. His wife has already gone to [ruin]. He can name a dozen other pilgrims who sewed something into a hem."
        - "Blessed Apollina: The washerwoman, preaching at [ruin]. She truly was caught, and has not been afraid since. She knows nothing of the tickets, and trusts her steward."
        - "Steward Zurkinden: At Apollina’s elbow in [ruin]. He holds the pilgrims’ goods, and keeps whatever is not claimed. He has read the tags in the Property Court, and knows who falls."
      town: Many houses stand open and bare. Barefoot people sing in the streets, and topple backward off barrels into each other’s arms. Any common gear can be had by asking, on 2 in 6.
      rumors:
        - says: My sister gave her things to Zurkinden, and came home to sew something into her hem.
        - says: Zurkinden stepped off himself, and the hand caught him. I saw it.
          but: He wore the wire from the Abbot’s Harness.
      rooms:
        - name: Pilgrims’ Cloakroom
          role: chamber
          features: [crates, chest]
          look: Numbered crates hold clocks, cradles and wedding linen. A chest beside them has a book of ticket stubs lying on its lid.
          search: The chest holds 1,500 gp of pilgrims’ money, and their deeds. The book promises it all back. Its first page says that every pilgrim’s ticket is void if the book is burned. Zurkinden has already found buyers for the houses.
        - name: The Joyful Line
          role: hall
          features: [pews]
          look: Three hundred people in white shifts pack the pews, singing. Many finger their hems. A red-armed woman walks among them, with a neat man and four ushers behind her.
          search: The woman is Apollina, and the man is her steward. Zurkinden (AC 8 [11], HD 2, hp 9, knife d4, Mv 120, Ml 6) has four ushers (AC 7 [12], HD 1, hp 5, staff d6, Mv 120, Ml 7). Each pilgrim believes that nobody else has a ticket, and denies it. Apollina calls off the leap only if shown both the stub book and the tags from the Property Court. Pilgrims return to the step if dragged away, and tear down any barrier or net.
      notes:
        The Step: "A ticket counts as property, so its holder falls. Pilgrims who have given up everything step off here and are caught, as “Make it true.” If burning the book is all that is done, one in three still falls."
        Those Who Were Caught: "The pilgrims come here if Apollina is asked to send them, and in a day all learn what they still own. They must give it all away, which a spoken word does, and the stub book must burn, for “Make it true.” Zurkinden spends that day handing out fresh tickets, until he and his ushers are driven off."
        Pilgrims’ Cloakroom: "Burning the stub book voids every ticket, and begins “Make it true.” Kept whole, the book is half the proof for “Call it off.” Whoever takes it without an usher’s sash is chased by the four ushers."
        The Joyful Line: "Showing Apollina the stub book and the tags from the Property Court ends it, as “Call it off.” Strangers without an usher’s sash must wait an hour to see her. She needs four rounds to read them. Zurkinden knows his book on sight, cries “Thieves!” and has the ushers seize it, sash or no sash. Killing Zurkinden voids no ticket. Wendelin’s wife and Mina’s parents are among the pilgrims."
      wanderers:
        - "A kind offer: Two ushers (AC 7 [12], HD 1, staff d6, Mv 120, Ml 7) offer to mind the party’s goods, and whisper that there is a ticket."
        - "Wendelin’s wife: She is practicing, with her eyes shut. Asked about her children, she admits that she kept a ticket for their sake."
      abroad:
        - "The collection: Three ushers (AC 7 [12], HD 1, staff d6, Mv 120, Ml 7) are carting a pilgrim’s house to [ruin], bed and all. Her old father is still in the bed, and says that he gave nobody anything. They hire porters at 2 gp, and ask no questions."
        - "The early buyer: A dealer has a steward’s letter, promising him six houses in [town] once their owners have leaped from [ruin]. He sells it for 20 gp. The steward’s ushers check morale if shown it, for it leaves out their share."
      soon: The bakers of [town] have joined the pilgrims. Rations cost double, and children are being left with neighbors.
      later: One eager pilgrim steps off early, and dies. Zurkinden says that the man lacked faith, and fifty more sign up.
      last: The pilgrims are lined up at the step. Zurkinden’s wagons wait below, well back from the foot of the needle.
      endings:
        - "Call it off: Show Apollina the stub book and the Property Court’s tags, in the Joyful Line. All go home, and Wendelin pays 400 gp. Apollina never preaches again, and nobody thanks the party."
        - "Make it true: Burn the stub book from the Pilgrims’ Cloakroom. Have the pilgrims read the wall in Those Who Were Caught, and give up all that they still own. All are caught at the Step. They leave their families forever, as joyful beggars, and the party keeps the 1,500 gp."
        - "Too late: They step off hand in hand, and only Apollina is caught. Zurkinden owns a third of [town], and the fallen crawl home to claim their things."
      secret: "[ruin] is a chapel whose great door, the Step, opens on a 200-foot drop. An unseen hand catches only those who own nothing. Each pilgrim’s secret cloakroom ticket counts as property, until its stub is burned. Tags on earlier victims’ goods prove the rule. The steward holds 1,500 gp."
      plan:
        walls: stone
        map: The chapel crowns the needle, and rooms 5 to 7 are hollowed in the rock beneath it, where the alms hoist comes up.
        passages: [west-1, 1-2 door, 2-3 door, 1-4 door, 4-5 stairs, south-5, 5-6 door, 6-7 door, 2-9 double, 9-6 stairs, 9-10 double, 3-8 door, 8-10 secret, east-10 double]
        held: 4
        exits: ["The great door: it opens on a 200-foot drop, and only a flier could come in by it"]
        rooms:
          - {name: Leaving-Off Room, at: "0,1", size: 4x4, special: A begging bowl}
          - {name: Practice Ledges, at: "5,0", size: 6x5, monster: d6 unready novices}
          - {name: Those Who Were Caught, at: "12,1", size: 7x4}
          - {name: Property Court, at: "0,7", size: 4x4, treasure: {container: "Badly dented strongbox, tagged as evidence", valuables: [180 gp in coin, "a bishop’s ring, 120 gp"]}}
          - {name: The Palm Print, at: "0,15", size: 5x5, shape: ragged, monster: 2d4 alms jackdaws, treasure: {hidden: "under the rubble, with the abbot’s bones", valuables: ["a gold model of an open hand, 250 gp"]}}
          - {name: Pilgrims’ Cloakroom, at: "7,15", size: 8x5, shape: ragged, trap: Weighing slab}
          - {name: Not Quite Ready, at: "17,16", size: 3x3, shape: ragged}
          - {name: Abbot’s Harness, at: "20,1", size: 4x4, trap: Grasping lesson, treasure: {hidden: "on a string, let down through a crack", valuables: [200 gp in feast-day offerings], magic: ["Silver lark: Balanced on a fingertip, it sings while its holder is within ten feet of a hidden drop."]}}
          - {name: The Joyful Line, at: "5,6", size: 14x7, facing: east}
          - {name: The Step, at: "20,6", size: 6x7, shape: apse, facing: east, monster: d4 dizziness}
  - name: Deepdelver’s End
    entrances:
      - "The bricked portal: an hour with picks, under the words “We Are Very Sorry”"
      - "The hot crack: a split in the scree that puffs steam once a minute"
    rooms:
      - name: The Apology
        role: entrance
        features: [rubble, table]
        look: Tools lie dropped among rubble. On a table stands a stone model of a village, scorched, with five pebbles beside it.
        search: "Runes on the table tell what each ruby cost: a shiver, a landslide, a split peak, a boiled lake, this village. A sixth line is left blank, with room for a long entry."
      - name: The Pulse
        role: heart
        features: [crystals]
        look: A vein of red crystals as thick as an oak clenches and loosens. Five sockets in it are oozing.
        search: Cutting out a ruby that still beats (200 gp) takes a turn. Five are gone already, and cutting a sixth makes the mountain erupt an hour later, killing everyone within a mile. For each old ruby put back, a new one can be cut with only a tremor (d6 to everyone).
      - name: Shaken Gallery
        role: hall
        features: [chasm, rails]
        look: Rails cross a chasm that opens and closes by a yard, in slow time. They are hinged to allow for it. A pack is caught ten feet down.
        search: Anyone who crosses without timing the chasm’s beat must save vs. paralysis or fall thirty feet, for 3d6. The pack holds one of the five cut rubies.
      - name: Physician’s Post
        role: chamber
        features: [machine]
        look: A brass machine presses a cup to the wall, and scratches a jagged line on a roll of lead.
        search: The machine records the mountain’s pulse, which weakened with each ruby cut. A note prescribes warm clay. Packing all five sockets with it lets one more ruby be cut safely.
      - name: Runners’ Bunks
        role: chamber
        features: [beds]
        look: Every bed has been left in mid-leap, blankets trailing. In one, a dwarf lies with his beard shaved off.
        search: The dwarf died of shame, with one of the five rubies sewn into his chest. It has kept his body warm for a century. His lips still move, asking for it to be put back.
      - name: Tourniquet
        role: chamber
        features: [machine]
        look: An iron band is cinched around a bulge in the rock, by a machine with a screw as tall as a man.
        search: Tightening the screw for three turns delays an eruption by a day. If it is loosened, the bulge sprays lava a round later (4d6 to all in the room), then scabs over.
      - name: The Vote
        role: cell
        features: [barrels]
        look: Two small barrels stand on a ledge, marked ONE MORE and ENOUGH. Stone ballots fill them nearly level.
        search: The ballots show that ENOUGH won by one vote, which is a gold button (20 gp) and plainly fraudulent. Dwarves would honor whoever cast it, if they knew.
      - name: The Cradles
        role: chamber
        features: [well]
        look: Stone cradles, each the size of a loaf, surround a dry well. A slow, warm thud comes up the shaft.
        search: Dwarves brought sickly babies here, to sleep to the mountain’s heart. Anyone who rests by the well for six turns heals d6, once a day, and must afterward save vs. spells to cut the vein.
    map: The map shows the workings behind the bricked portal. Every gallery was driven toward the sound of the beating.
    monsters:
      - name: walled-in dwarf
        plural: walled-in dwarves
        number: d4
        mind: person
        stats: AC 5 [14], HD 2, hammer d6, Mv 60, Ml 10
        special: Stayed behind on purpose. Attacks anyone carrying a cutting tool toward the vein.
        abilities: 0
        wants: All five rubies brought home.
        doing: [stroking the wall and humming, bandaging a crack with sacking, blunting a chisel on the floor]
      - name: white crawler
        number: d6
        mind: mindless
        stats: AC 8 [11], HD 1, engulf d4, Mv 60, Ml 12
        special: The mountain’s defense against wounds. Clings after a hit, for d4 each round.
        abilities: 1
        doing: [dissolving a dropped pick, squeezing out of a pore in the rock, flowing along a scratch in the wall]
      - name: tremor cricket
        number: 2d4
        mind: beast
        stats: AC 7 [12], HD ½, bite d2, Mv 90, Ml 5
        special: Shrieks when struck, drawing a wandering monster on 2 in 6.
        abilities: 0
        wants: Warmth, and boot leather.
        doing: [chirping once to every beat, leaping at each small shudder, chewing a dwarf’s lost glove]
    traps:
      - {name: Steam pore, sign: "A wet hole in the wall puffs once a minute, and the rock opposite is bleached.", effect: "Pass without counting: on 3 in 6 it scalds for [damage]; save for half."}
      - {name: Clenching gap, sign: "The walls are polished at one spot, where a helmet lies pressed flat.", effect: "Linger there: the rock squeezes for [damage]; save to slip out."}
      - {name: Scab, sign: A dark crust on the floor glows red along its cracks., effect: "Step on it: it breaks, burning for [damage] and ruining one boot."}
    specials:
      - {look: "A thread of red crystal, fine as a hair, throbs in the wall.", search: "Press a wound to it and heal d6. Save, or your heart keeps the mountain’s time, and you act last for a day."}
      - {look: A dwarf’s razor lies on a folded beard., search: "Shave your head with it, and dwarves greet you at +2, as a mourner. Pocket it, and they react at −2."}
    containers:
      - Lead-lined gem safe, warm to the touch
      - Tool chest, sealed with clay
      - Half-packed dwarf trunk
      - Basalt coffer that shivers each minute
    hiding:
      - in a drill hole plugged with clay
      - under a tongue of cooled lava
      - behind five newly laid bricks
    objects:
      - a gem cutter’s wheel of solid silver
      - a gold beard ring, cut through
      - an obsidian bowl that ripples to a beat
    keys:
      - a dwarf key, half sunk in cooled lava
      - a bronze key, walking across the floor with each tremor
    secrets:
      - A seam in the wall gapes slightly at each beat; wedge it then.
      - The rune for “sorry” is cut in the wall; lay your forehead on it.
    clues:
      - A list of things abandoned in the flight, chalked in runes, puts the crew’s valuables in [room].
    levers:
      - A valve wheel is wrapped in scorched rags. Turning it vents steam into [room], hiding everything there for a round and scalding any person for d6.
    quarrels: ["This side wants the chisel that cut the first ruby, which is kept in [room]. Fetching it earns a 60 gp garnet."]
    signs:
      - The walls swell against both shoulders, and slowly let go.
      - Dust jumps from the floor, in time with a thud far below.
      - A pen scratches on metal somewhere, once for each tremor.
      - The air smells of hot copper, and of wet clay warming.
      - Small, broad boot prints all run outward, a long stride apart.
      - Crickets fall silent together, just before the ground shakes.
    finds:
      - A dwarf’s braided beard, shaved off whole. Its gold clasps fetch 40 gp.
      - A pot of clay, enough for one socket in the Pulse if warmed.
      - A flask of grease. With it, the Tourniquet’s screw tightens in one turn.
      - A stone rattle from the Cradles, worth 15 gp to any dwarf.
      - A pinch of ruby dust, which twitches in its paper. It is worth 30 gp.
      - An uncast stone ballot, marked ENOUGH. A dwarf gives 10 gp for it.
    trouble:
      opens: Four hundred hearts are beating in exact time
      title: Four Hundred Hearts, One Beat
      blurb: In [town], four hundred people have exactly the same pulse, and it is slowing. When it skips, they fall down in every street together. Up at [ruin], behind a dwarves’ apology, the rubies are still warm.
      village: "The runner: Post boy Elio Maissen rode here from [town], hoping to outdistance his own pulse, and has collapsed. He says that only those who once drank the fever cordial are ill. Carried home, he gives the party his 25 gp and his mountain pony."
      lead: "The old shift boss: A fainting smith remembers a dwarf who worked [ruin] to the last day. She lives at [landmark], and kept some of her gear."
      landmark: "The timing line: Hedra Orehand, a lame dwarf, has a hut on the way here. For a promise to cut no ruby for gain, she lends a grapnel and teaches the miners’ counting song. At [ruin], singers cross the Shaken Gallery with no save, and the grapnel lifts a lost pack from its chasm."
      hook: "Two wrists: Doctor Salvisberg has the party feel the pulses of two strangers. They match, and miss the same beat. He confesses what he put in the cordial, and offers 700 gp."
      people:
        - "Doctor Salvisberg: On his rounds in [town]. He ground one of the dwarves’ five rubies for the cordial. He believes that a fresh one, kept in town, would keep his patients’ hearts beating."
        - "Thurid Cinderbraid: A dwarf, driving a spike into the mountain at [ruin]. Her children died in the village that the fifth ruby burned. She knows nothing of the cordial."
        - "Arnkel Slagwright: Her husband, bricked inside [ruin] by his own choice. He cut that fifth ruby, and has nursed the mountain since. He dares not face her."
      town: Young men stop on the stairs to rest. When the mountain misses a beat, people fall down in every street at once. Half of all hirelings drank the cordial, and move at half speed.
      rumors:
        - says: A dwarf woman bought thirty feet of iron bar here, and took it to [ruin]. We’ve been fainting ever since.
        - says: It’s the old fever come back. Another dose of cordial would fix it.
          but: The cordial is the cause, and none is left.
      rooms:
        - name: Arnkel’s Vigil
          role: chamber
          features: [cauldron]
          look: A shaven dwarf stirs a cauldron of warm clay. He flinches at every distant hammer blow.
          search: Arnkel Slagwright gives clay enough for five sockets. Only a fresh-cut ruby, he says, could keep the town’s hearts beating. Two old ones lie in the Shaken Gallery and the Runners’ Bunks. With both put back, the mountain will sleep too soundly to erupt by itself. Told of the town, Arnkel agrees to face Thurid.
        - name: The Long Spike
          role: hall
          features: [machine]
          look: Five dwarves work a trip-hammer machine. It pounds an iron spike into the floor, which shudders and bleeds. Small scorched shoes are tied to the frame.
          search: Thurid Cinderbraid (AC 4 [15], HD 4, hp 20, sledge d8, Mv 60, Ml 11) has four kin (AC 5 [14], HD 1, hp 5, pick d6, Mv 60, Ml 8). Told of the town, she weeps, and works on. The spike kills the mountain even if left where it is. If anyone else draws it, the mountain erupts in an hour. She will draw it if two rubies are put back and Arnkel asks her.
      notes:
        The Pulse: "Two old rubies go back here, for “Heal the mountain.” Each must be held in its socket for three rounds. That scalds the holder for d6, and d4 more white crawlers ooze out to attack. Or pack the sockets with clay and cut one for Salvisberg, as “Give the town a heart.” That stone beats forever, but must reach town before the mountain stops. Any cutting brings Arnkel, who begs the party to heal the mountain instead."
        Arnkel’s Vigil: "Arnkel must go to Thurid, for “Heal the mountain.” His clay makes the cut safe, for “Give the town a heart.”"
        The Long Spike: "With two rubies back in the Pulse, Thurid draws the spike when Arnkel asks. That ends it, as “Heal the mountain.”"
      wanderers:
        - "A missed beat: The mine goes silent and cold for a round. Then it lurches; everyone saves or takes d4."
        - "Thurid’s kin: Two dwarves (AC 5 [14], HD 1, pick d6, Mv 60, Ml 8) from the Long Spike are fetching oil. They will tell the names of her dead children, Asa, Brand and little Tove."
      abroad:
        - "More iron: Two dwarves (AC 5 [14], HD 1, pick d6, Mv 60, Ml 8) are prying the tie bars out of a bridge, to lengthen a spike at [ruin]. A wedding party is about to cross. Anyone who carries a bar for them is led safely to the spike."
        - "The drummer: Six reapers from [town] lie in the road, while a girl drums to keep their hearts going. Her arms are failing. Whoever drums for an hour learns the beat, and has +4 on the save to cross the chasm at [ruin]."
      soon: Those who drank the cordial cannot lift a pail. Work in [town] takes twice as long, and costs twice as much.
      later: The six frailest patients die on the same beat. The hot springs around [ruin] have gone cold.
      last: Four hundred people lie in rows in [town], with their families counting aloud between the beats.
      endings:
        - "Heal the mountain: Return to the Pulse the rubies from the Shaken Gallery and the Runners’ Bunks, and bring Arnkel to Thurid at the Long Spike. She draws the spike, and Salvisberg pays 700 gp. A thief who cuts three rubies can still cause an eruption."
        - "Give the town a heart: Pack the Pulse with clay, cut one ruby, and take it to Salvisberg, for 700 gp. Thurid kills the mountain, and its vein turns to slag. The four hundred can never again go ten miles from the stone."
        - "Too late: The mountain stops, and four hundred people with it. Thurid walks to [town] with the good news."
      secret: "The mountain lives. Its heart is the Pulse, a ruby vein in the dwarf mine of [ruin]. Five stones were cut from it, and a sixth means an eruption, unless the wounds are packed with clay. Two of the five still lie in the mine, and can be put back. One went into the cordial, and two are lost. No ruby from elsewhere fits."
      plan:
        walls: mine
        map: The mine runs level from the portal to the vein, 10, and only room 9 lies deeper.
        passages: [west-1 stuck, 1-2 door, 1-3 door, 1-4, north-5 narrow, 5-4, 5-6 door, 4-7, 7-8, 8-9 stairs, 10-9 stairs, 4-10, 3-7 secret]
        held: 6
        rooms:
          - {name: The Apology, at: "0,8", size: 5x4}
          - {name: The Vote, at: "1,3", size: 3x3, special: A dwarf’s razor, treasure: {container: "Lead-lined pay safe, behind the barrels", lock: It opens when a ballot marked ENOUGH is dropped in its slot., valuables: [450 gp in wages that nobody would take]}}
          - {name: Runners’ Bunks, at: "0,14", size: 7x4, treasure: {container: Half-packed dwarf trunk, valuables: ["a gold beard ring, cut through, 120 gp", 90 gp in coin], magic: ["Beating pebble: Held to a wall, it throbs once for each living heart within thirty feet beyond. It works once a day."]}}
          - {name: Shaken Gallery, at: "7,8", size: 11x4, shape: ragged, monster: 2d4 tremor crickets}
          - {name: Tourniquet, at: "8,1", size: 5x5, shape: ragged, trap: Steam pore}
          - {name: Physician’s Post, at: "15,1", size: 4x4, treasure: {hidden: in a drill hole plugged with clay, valuables: ["a gem cutter’s wheel of solid silver, 250 gp", "an obsidian bowl, 150 gp"]}}
          - {name: The Cradles, at: "9,14", size: 5x5, shape: round, monster: d4 walled-in dwarf}
          - {name: Arnkel’s Vigil, at: "15,15", size: 4x4}
          - {name: The Long Spike, at: "21,14", size: 7x6, shape: ragged}
          - {name: The Pulse, at: "20,4", size: 8x8, shape: cave, monster: d6 white crawlers, trap: Scab}
  - name: The Cold Court
    entrances:
      - "The blue stair: cut in the ice, and slick; rope up or save"
      - "The melt tunnel: a wet crawl, made by someone pushing a lantern ahead"
    rooms:
      - name: Admissions
        role: entrance
        features: [table]
        look: A table of ice holds a register and a row of little hammers. A sign forbids fires, and excitement.
        search: The register lists seven kings, each with “a wasting fever.” Any fire larger than a lantern wakes a king in one turn. He is armed, angry, and has a day to live.
      - name: Ward of Kings
        role: heart
        features: [throne, coffins]
        look: Seven kings sit in coffins of clear ice, swords on their knees. All face one vacant throne, sidelong.
        search: The seven kings (AC 5 [14], HD 4, hp 9, sword d8, Mv 60, Ml 10) will each pay for a cure, and then want the kingdom back. The list of symptoms is frozen in the eldest’s fist; chipping it out wakes him on 2 in 6. It describes slow poison (white nails, thirst, a taste of coins), and accuses his son, who sits beside him. Each crown is worth 200 gp.
      - name: Loyal Household
        role: hall
        features: [statue]
        look: "Twelve ice statues crowd together, bowing: pages, cooks, a man with hounds. They are extremely lifelike, and none looks ill."
        search: The statues are living servants, frozen to save rehiring. A lantern thaws one in a turn, who then serves whoever offers soup. The laundress knows what really ails the kings. The eldest was poisoned, the third has scurvy, and the rest are just old.
      - name: Cures to Date
        role: chamber
        features: [shelves]
        look: Shelves hold one remedy for each year, sent by dutiful heirs. The bottles get smaller and cheaper, and then stop.
        search: A crock of pickled limes cures the third king, who has only scurvy. The last bottle, labeled “For Dear Grandfather,” is three doses of hemlock (save or die).
      - name: Freezing Bath
        role: chamber
        features: [pool]
        look: Steps lead into a pool so cold that it does not ripple. A towel with a crown on it lies ready.
        search: The pool freezes anyone dipped in it, unharmed, until warmed; poison, bleeding and curses all halt. Whoever tests it with a finger must save vs. paralysis, or the finger snaps off.
      - name: Doctors’ Fees
        role: chamber
        features: [cage]
        look: Three men in long gowns are frozen in a cage, each pointing at one of the others.
        search: The three doctors are jailed until they find a cure. One is a real surgeon, who heals d6 a day if thawed; the others bleed patients for d4. Each claims to be the real one, but only the real one has clean hands.
      - name: The Small Crown
        role: cell
        features: [beds]
        look: A girl of six lies in a bed of ice, with a doll. Her crown is padded to fit.
        search: The girl was never ill. An uncle put her here, awake, and took her throne. If thawed, she has a better claim than anyone, and asks for her nurse. The crown is worth 140 gp.
      - name: The Queen’s Vigil
        role: chamber
        features: [throne]
        look: A woman’s furs lie collapsed on a wooden throne. Before it, a patch of the ice wall has been rubbed perfectly clear.
        search: A queen sat here for fifty years, rather than be frozen. Her diary, in the furs, is addressed to the second king. If it is read to him, he gives up his claim and his 200 gp crown, and asks to be left to die.
    map: The map shows the wards cut into the glacier behind the blue wall. The niches hold courtiers, frozen upright.
    monsters:
      - name: distant heir
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, rapier d6, Mv 120, Ml 6
        special: Carries a firepot, and drops it if hit.
        abilities: 0
        wants: One ancestor thawed, and left to die.
        doing: [comparing a profile with a coin, unrolling a long family tree, blowing on a hidden coal]
      - name: royal fever
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, hot touch d4, Mv 0 fly 90, Ml 12
        special: A red mist, escaped from a king. On a hit, save or be at −2 for a day.
        abilities: 1
        doing: [melting a trail along the ceiling, shivering in the shape of a man, seeping out of a crack]
      - name: ice leech
        plural: ice leeches
        number: d6
        mind: beast
        stats: AC 8 [11], HD ½, bite d3, Mv 30, Ml 9
        special: Numbs as it bites, and goes unnoticed on 4 in 6. Draws out poison.
        abilities: 0
        wants: Warm blood, after centuries of cold.
        doing: [wriggling out of a frozen jar, rasping toward a shape in the ice, lying stiff as a twig]
    traps:
      - {name: Draft of preservation, sign: A frozen mouse stands in mid-stride before a row of nozzles., effect: "Pass the nozzles: they spray for [damage]; save or be frozen stiff for a turn."}
      - {name: Canopy of state, sign: "Icicles fringe a sagging canopy, over the word HUSH.", effect: "Speak aloud beneath it: they fall for [damage]; save to dodge."}
      - {name: Bowing line, sign: "A purple line crosses the floor. A wire glints above it, at neck height.", effect: "Cross without bowing: the wire cuts for [damage]."}
    specials:
      - {look: "A silver cup of medicine is frozen solid, with the spoon upright.", search: "Thawed and drunk, it cures one disease. A healthy drinker saves or loses all hair and d4 hp."}
      - {look: "A royal hand, wearing a signet, sticks out of the ice.", search: "Kiss the ring, and the kings take you for a subject, at +2 to reactions. Pull it (60 gp), and the hand grips for d4."}
    containers:
      - Physician’s chest with forty drawers
      - Regalia case, furred with frost
      - Crowned trunk, packed for a recovery
      - Cedar box of bed linen
    hiding:
      - inside a cold warming pan
      - behind a frozen tapestry
      - under a snowdrift molded like a pillow
    objects:
      - a gold invalid’s cup with a spout
      - a scepter, padded to serve as a crutch
      - a pomander set with sapphires
    keys:
      - a chamberlain’s key, frozen to a cushion
      - a small gold key, in a pillbox
    secrets:
      - A red thread runs into the ice of the wall; pull it twice.
      - A crown is carved on the wall, with a worn spot below; kneel there.
    clues:
      - A king’s note to himself, to be read on waking, recalls that he hid his valuables in [room].
    levers:
      - A bellpull is embroidered with the word NURSE. Pulling it rings in [room], and brings whatever is there.
    quarrels: ["This side wants the royal physician’s silver tongue scraper, which is kept in [room]. Fetching it earns an ermine hood, worth 60 gp."]
    signs:
      - A faint cough comes from somewhere deep inside the wall.
      - The cold air smells of camphor, and very slightly of limes.
      - A hound’s frozen breath hangs at knee height, and tinkles when touched.
      - Something thin and clear wriggles through the ice, keeping pace.
      - A path has been worn in the floor by one pair of a woman’s slippers.
      - Blue light throws the shadow of a small crown across the passage.
    finds:
      - A tin of hot-stone liniment, which spares a finger in the Freezing Bath.
      - An ermine tail, dropped from a royal robe. It is worth 20 gp.
      - A padded ice pick, which frees the eldest king’s list without waking him.
      - A surgeon’s silver lancet, very clean, and worth 25 gp.
      - A cake of dried soup. It wins over one servant of the Loyal Household.
      - A doll’s slipper, sewn with seed pearls. It is worth 35 gp.
    trouble:
      opens: A wasting sickness turns the fingernails white. It
      title: Until There Is a Cure
      blurb: White fingernails are the first sign. One house in five in [town] has the wasting sickness, and sledges carry the dying to [ruin], to wait in the ice beside seven crowned kings. No visitors are allowed.
      village: "Off the sledge: Cooper Aldo Bezzola rolled off the sledge to [ruin], and a peddler brought him here. He dies in a week unless cured. His gift bag of salt kills any mouse that licks it. He pays 30 gp to have his wife warned."
      lead: "The nurse’s kin: A gravedigger says that a family camped at [landmark] once nursed a royal child. They still keep something of hers, in case she wakes."
      landmark: "The nurse’s shawl: Oda Wyss, a drover, pastures her goats near here. She gives up her ancestor’s shawl to whoever swears to protect the child queen at [ruin]. Wrapped in it, the girl in the Small Crown thaws in a round, trusts the giver, and says whatever she is asked."
      hook: "The empty beds: Rosalba Vonmoos sent both her sons away on the sledge, and was refused a visit. The families offer 600 gp to learn what ails them, and bring them home from [ruin]."
      people:
        - "Rosalba Vonmoos: A weaver in [town]. She has noticed that the sickness takes one of every useful trade, and only in houses that accepted a gift of salt."
        - "Chamberlain Ildefons: Thawed by accident, and receiving patients at [ruin]. He mixed the eldest king’s poison long ago, and gathers subjects to make amends. He cannot disobey a crowned head."
        - "Sepp Plattner: His sledge driver, in [town] between trips. He hands out the salt, believing it charity, and gives anyone a ride. His own nails are turning."
      town: People study each other’s hands. The sick wait at their doors, wrapped and labeled. Anyone who eats a meal in town saves, or loses 1 hp a day until treated or frozen.
      rumors:
        - says: There’s a ballad about an old king whose nails went white. He’s at [ruin], holding a list of it all.
        - says: Rub yourself with the gentleman’s free salt, and take a pinch at meals. It keeps the sickness off.
          but: The salt is the poison.
      rooms:
        - name: The New Subjects
          role: chamber
          features: [coffins]
          look: Sixty townsfolk stand in coffins of fresh ice, posed as if cheering. Each has a label, such as Baker, Smith or Loyal Child.
          search: They are frozen alive, and a lantern thaws one in a turn. Once thawed, they die in a week unless cured. Labeled spaces wait for people who are not yet ill. One frozen man has an ice leech on his wrist, and pink nails.
        - name: Chamberlain’s Pantry
          role: hall
          features: [table, barrels]
          look: An old man in antique velvet spoons salt from barrels into gift bags, among four halberdiers. The table before him holds a plan of a town.
          search: Ildefons (AC 8 [11], HD 3, hp 12, staff d6, Mv 90, Ml 10) has four bodyguards (AC 4 [15], HD 2, hp 9, halberd d10, Mv 60, Ml 10). He alone knows the antidote (milk and gentian, which grows outside), and tells it only at a monarch’s order. Sick kings forbid it, since they want subjects. The guards arrest him if shown the list from the Ward of Kings, which describes the same poison.
      notes:
        The New Subjects: "Rosalba’s two sons are among the sixty."
        Ward of Kings: "The eldest’s list is needed for “Name the poison.” Even if cured, these kings want subjects, and will not order the antidote."
        Doctors’ Fees: "Thawed and shown the list from the Ward of Kings, the real surgeon nets ice leeches in these halls, and cures the sick in three days. That ends it, as “Name the poison.” He warns that one in ten will die, and Ildefons brings his guards, who interfere until shown the list. In other hands, leeches kill half the sick."
        The Small Crown: "This girl is the one monarch who will order Ildefons to tell the antidote. Thaw her and take her to him, for “Wake a queen.” Without her nurse’s shawl, she first screams for an hour, drawing his four bodyguards. Even with it, d2 kings burst from their ice as she passes, and attack whoever carries her, for she has a better claim than theirs."
        Chamberlain’s Pantry: "At an order from the girl in the Small Crown, Ildefons tells the antidote. That ends it, as “Wake a queen.” A stolen crown does not fool him."
      sides:
        frozen bodyguard: "These bodyguards serve the kings, not Ildefons, and do not come at his call."
        traveling quack: "The quacks’ tonic does not cure the wasting sickness."
      wanderers:
        - "A new patient: Sepp drags in a sick girl on a sledge. She asks the party whether being frozen hurts."
        - "Recruiters: Two bodyguards (AC 4 [15], HD 2, halberd d10, Mv 60, Ml 10) ask each character’s trade. They seize any cleric, as the kingdom lacks one."
      abroad:
        - "The press gang: Two halberdiers in antique livery (AC 4 [15], HD 2, halberd d10, Mv 60, Ml 10) are strapping a healthy beekeeper to a sledge, as the kingdom at [ruin] lacks one. They release her only for a rarer trade, or a beating."
        - "The leech gatherer: An old woman from [town] has the only pink nails in her street, and her legs are hung with leeches. For a meal, she says that bigger ones live at [ruin], and that a doctor worth trusting has clean hands."
      soon: The last smith and midwife of [town] leave on the sledge. No armor can be mended there.
      later: Healthy people are following their families to [ruin]. Whole streets are shuttered, and hirelings cost triple.
      last: Ildefons sends a farewell feast to [town], with a hundred salted hams. Forty sledges wait behind it.
      endings:
        - "Name the poison: Take the list from the Ward of Kings to the real surgeon in Doctors’ Fees. He cures the sick with ice leeches, but one in ten dies. Ildefons’s guards turn on him, and Rosalba pays 600 gp."
        - "Wake a queen: Thaw the girl in the Small Crown, and have her order the antidote in the Chamberlain’s Pantry. All live, and Rosalba pays 600 gp. Ildefons goes unpunished, and raises an army to give the child the realm."
        - "Too late: [town] stands empty. Its people line the halls of [ruin] with their hats in the air, waiting for a king to get well."
      secret: "[ruin] is an ice palace where dying kings wait, frozen, for cures. Anyone frozen there lives, and a lantern thaws them. The poison is in gifts of salt. The eldest king was given the same poison, and holds a list of its symptoms, which a frozen surgeon could use. One monarch is a healthy child. Shunning the salt cures nobody, and Ildefons then poisons the water."
      plan:
        walls: rock
        map: Every wall and door is ice, and all the rooms lie on one level, at the foot of the blue stair.
        passages: [north-1 stairs, 1-2 double, 1-3 door, 3-4 door, west-4 narrow, 4-5 door, 1-6 door, 6-7 door, 7-10 door, 2-7, 2-8 double, 5-8 secret, 8-9 locked]
        key: 3
        held: 6
        rooms:
          - {name: Admissions, at: "10,0", size: 5x3, trap: Draft of preservation}
          - {name: Loyal Household, at: "9,5", size: 7x6, shape: octagon}
          - {name: Cures to Date, at: "3,0", size: 5x3, monster: d4 distant heirs, treasure: {container: Physician’s chest with forty drawers, valuables: ["a gold invalid’s cup with a spout, 200 gp"], magic: ["Lozenge of delay: It halts one poison or disease for a week, while it is kept under the tongue."]}}
          - {name: Doctors’ Fees, at: "3,5", size: 4x4, treasure: {hidden: in the doctors’ sleeves, valuables: [200 gp in fees]}}
          - {name: The Queen’s Vigil, at: "3,12", size: 4x3, monster: d6 ice leech, treasure: {hidden: "inside a cold warming pan, under the throne", valuables: ["a pomander set with sapphires, 300 gp"]}}
          - {name: Freezing Bath, at: "18,0", size: 5x4, shape: octagon, special: A silver cup}
          - {name: The New Subjects, at: "17,6", size: 9x6}
          - {name: Ward of Kings, at: "8,13", size: 9x9, shape: apse, facing: south, trap: Canopy of state}
          - {name: The Small Crown, at: "4,16", size: 3x3, treasure: {container: "Crowned trunk, packed for a child", valuables: [250 gp in coin, "a silver hobbyhorse, 200 gp"]}}
          - {name: Chamberlain’s Pantry, at: "19,14", size: 6x5}
  - name: Eyrie Keep
    entrances:
      - "The landing perch: a ninety-foot climb, to a beam scored by talons"
      - "The mucking hole: a sheer ninety-foot chimney in the crag, white with old droppings"
    rooms:
      - name: Alighting Deck
        role: entrance
        features: [rack]
        look: Saddles with very long girths sit on a rack, facing the sky. The stirrup leathers have been chewed, by people.
        search: Three saddles are sound, and worth 40 gp each. Anyone riding a griffon without one must save vs. paralysis each round or fall.
      - name: Marshal’s Roost
        role: heart
        features: [nest, throne]
        look: A knight’s skeleton sits on a throne at the edge of a huge nest, head tipped back, cheeks to the wind.
        search: The griffon whistle is between the knight’s teeth. On 2 in 6, a blast brings a wild, hungry griffon, which allows one flight if fed a whole horse. The wind sounds the whistle as it is drawn out, unless a thumb covers the hole.
      - name: Last Mess
        role: hall
        features: [table, bones]
        look: Twenty knights’ bones sit at table in order of rank. The plates hold buckles, and the boiled covers of books.
        search: The menu cards run for sixty days. From the fiftieth, two squires are missing from the seating, and there is meat. The silver spoons are worth 100 gp, but nobody local will touch them.
      - name: Clipping Room
        role: chamber
        features: [cage]
        look: A cage stands burst from within. Shears, hoods and spiked bits hang around it, with a tuft of gold down.
        search: "A logbook tells why the griffons left: they saw a chick’s wings clipped. Anyone who throws the shears off the crag while a griffon watches gets +4 to its reaction."
      - name: Rope of Banners
        role: chamber
        features: [machine]
        look: Banners, sheets and braided hair are knotted into a rope, wound on a machine made from a spit. One great banner hangs untouched, twenty feet up the wall.
        search: "The rope is sound, and seventy feet long: twenty short of the ground. The order’s great banner (75 gp) would have made up the length."
      - name: Wing Shop
        role: chamber
        features: [table]
        look: A pair of wings lies on a table, made of molted feathers and candle wax. There are pegs for a second pair.
        search: The wings carry one unarmored person a mile, but on 2 in 6 they fail at once, over the ninety-foot drop. A note on the empty pegs says, “If it works I shall send help.”
      - name: Egg Cupboard
        role: cell
        features: [hearth, nest]
        look: A nest of cloaks sits by a tiny hearth. A skeleton in a cap is curled around something, with its back to you.
        search: The skeleton is a stable boy, who starved rather than eat the last egg. It hatched, and the griffon still leaves him fresh hares. No griffon will harm whoever wears his cap.
      - name: Signal Room
        role: chamber
        features: [brazier]
        look: A brazier stands under a smoke hole, full of burnt lances. Days are tallied in soot on every wall.
        search: "The knights burned all that they could to call for help. The last page of their signal book records an answer from the valley, whose horses had fed the griffons: “Good.” One flare is left, which blinds a griffon for a round."
    map: The map shows the whole castle, which covers the top of its crag. Beyond every outer wall is a ninety-foot drop.
    monsters:
      - name: hungry squire
        number: d4
        mind: person
        stats: AC 7 [12], HD 2, carving knife d6, Mv 120, Ml 8
        special: Dead, having starved rather than eat a friend. Strikes at +2 against anyone in plate armor.
        abilities: 1
        wants: A knight to admit what was done.
        doing: ["counting ribs, which all show", polishing a spoon with hatred, hiding from a dinner gong]
      - name: griffon runt
        number: d2
        mind: beast
        stats: AC 6 [13], HD 2, beak d8, Mv 120, Ml 7
        special: Too weak to fly. Its scream brings a parent to the roof, on 1 in 6.
        abilities: 1
        wants: Horse, or anything that smells of it.
        doing: [pouncing on an old stirrup, beating two stunted wings, shredding a saddle blanket]
      - name: stranded climber
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, hammer d4, Mv 90, Ml 6
        special: Weak with hunger. Will steal a rope before asking for it.
        abilities: 0
        wants: Ninety feet of rope.
        doing: [boiling a bootlace over a candle, plaiting cobwebs into string, writing a farewell on one cuff]
    traps:
      - {name: Mounting hatch, sign: "A square of floor has hinges, and the words MOUNT HERE.", effect: "Stand on it: it drops open. Save or fall to a perch below, for [damage]."}
      - {name: Feeding hook, sign: "A meat hook is drawn back on a chain, above a line of old stains.", effect: "Trip the chain: the hook swings for [damage]; save or be hoisted."}
      - {name: Training net, sign: "Lead weights hang around the edge of the ceiling, and a hare skin lies below.", effect: "Touch the skin: a griffon net falls for [damage]. Cutting free takes a turn."}
    specials:
      - {look: "A golden feather, as long as an arm, drifts without ever landing.", search: "Whoever holds it takes no damage from one fall. Until then, griffons attack that person first."}
      - {look: A flying helmet with crystal goggles hangs on a nail., search: "Its wearer can see a hare at two miles, but is at −2 to hit anything within ten feet."}
    containers:
      - Saddle trunk with talon marks
      - Meat safe, licked clean
      - Courier’s pannier with steel straps
      - Knight’s footlocker, its leather eaten
    hiding:
      - inside a griffon’s pellet, among horseshoes
      - in the stuffing of a bitten saddle
      - up on a rafter, under old down
    objects:
      - a gold beak sheath
      - a set of silver talon rings
      - a map of the realm from above, on silk
    keys:
      - a pantry key, worn thin with handling
      - a key on a leather jess as thick as a belt
    secrets:
      - A perch juts from the wall at a slight tilt; hang from it.
      - A carved griffon wears a real leather hood; take the hood off.
    clues:
      - A knight’s will, scratched on a plate, leaves what he hid in [room] to whoever brings bread.
    levers:
      - A crank is marked MUCK OUT. Turning it dumps a roof tank through [room], knocking down whatever stands there.
    quarrels: ["This side wants the grand master’s hawking glove, which is kept in [room]. Fetching it earns ninety feet of silk rope."]
    signs:
      - The leather has been gnawed from every door hinge, by human teeth.
      - A thin whistle rises and falls with the wind.
      - Gold down drifts along the floor, and gathers in the corners.
      - Drops of fresh hare’s blood lead toward a very small door.
      - The walls smell of old smoke, and are tallied with days in soot.
      - Talons scrape on the roof overhead, and keep pace with you.
    finds:
      - A gilt spur, with its strap eaten away. It is worth 20 gp.
      - A griffon’s flight feather, four feet long. A fletcher pays 30 gp.
      - Twenty feet of plaited bowstrings, which complete the Rope of Banners.
      - A pot of glue. Patched with it, the Wing Shop’s wings fail only on 1 in 6.
      - A cork. Pushed into the marshal’s whistle, it lets it be drawn silently.
      - A squire’s silver cup, engraved for his fifteenth birthday, worth 25 gp.
    trouble:
      opens: Griffons are taking people alive from the streets
      title: Wings over the Market
      blurb: Every dawn, smoke above [ruin] spells a name. Then the griffons come down on [town], and someone is carried off alive. The castle has no gate and no stair, and its knights died long ago.
      village: "Next on the list: Dyer Renzo Caprez has fled here, because the smoke spelled his name. A griffon comes for him at dawn. If hidden, he pays 50 gp. Anyone who stands outside in his red coat is flown to the Second Sitting instead, unhurt."
      lead: "The one who flew: A feather seller says that long ago somebody escaped from [ruin] on wax wings. A gale dropped him near [landmark], with a message on him."
      landmark: "The fallen flier: Bones in waxed feathers hang in a cleft on the way here. They hold a letter telling how Dame Richildis cheated with the straws at [ruin]. Shown it, she confesses without the menu cards. Amaury, told that someone went for help, asks no oath of the party."
      hook: "The place card: A griffon lifts a man from beside the party, and drops a card with his name on it. His wife, Notta Lauber, offers the families’ 700 gp to fetch everyone down."
      people:
        - "Notta Lauber: A saddler in [town]. Her forebears and her husband’s moved here from the valley below the castle, after griffons ate their horses. They answered the starving knights with one word, “Good.”"
        - "Squire Amaury: Dead at fifteen, and serving at table in [ruin]. He wants the living to learn what hunger does. He would rest if one knight admitted eating him."
        - "Dame Richildis: A dead knight, hiding in [ruin]. She held the straws that chose who would be eaten, and cheated. She says that the squires died of cold, until she is shown the menu cards."
      town: People cross the street under doors and tabletops. Smoke drifts over from [ruin] every dawn, spelling a name. Anyone who spends a day outdoors is dived at, on 1 in 6.
      rumors:
        - says: Those griffons cry all the way here and back. I’ve heard a ewe make that noise, for a lamb.
        - says: No use going after them. They were eaten on the wing.
          but: All are alive, and very hungry.
      rooms:
        - name: The Short Straw
          role: chamber
          features: [barrels]
          look: A knight in loose armor crouches behind empty barrels. She is sorting a handful of straws, over and over.
          search: Dame Richildis (AC 4 [15], HD 2, hp 8, dagger d4, Mv 60, Ml 6) is dead, and denies everything. Shown the menu cards from the Last Mess, she agrees to confess. She knows that Amaury rules the wild griffons by holding their chick.
        - name: Second Sitting
          role: hall
          features: [table, cage]
          look: Twelve gaunt townsfolk sit at a table of empty plates. A boy with very little flesh pours water. A golden chick cries in a cage, and two griffons peer through the broken roof.
          search: Amaury (AC 6 [13], HD 4, hp 18, carving knife d8, Mv 120, Ml 11) has twelve guests, and rises each dusk if slain. Two griffons (AC 5 [14], HD 6, hp 27, beak 2d6, Mv 120 fly 360, Ml 8) fetch back any who leave. The cage is only latched, but the chick’s scream brings them down on whoever meddles with it, even from afar, unless that person wears the stable boy’s cap.
      notes:
        Marshal’s Roost: "While Amaury holds their chick, the griffons carry none of his guests away, even for the whistle and a horse."
        Last Mess: "These menu cards make Richildis, in the Short Straw, agree to confess. They, or the fallen flier’s letter, are needed for “Let him hear it.”"
        Egg Cupboard: "The griffons let whoever wears this cap open the cage in the Second Sitting, for “Free the chick.”"
        Second Sitting: "Notta’s husband is one of the guests. Richildis’s confession here ends it, as “Let him hear it.” Amaury attacks her on sight, and must be held off for the four rounds that she takes to say, “I held the straws, and I cheated, and we ate you.” The Rope of Banners, with the great banner added, then gets the guests down. Whoever breaks the oath to Amaury is haunted by hunger, and heals nothing by rest until they next answer a call for help. Opening the cage in the stable boy’s cap also ends it, as “Free the chick.” The cap does not stop Amaury, who fights to keep the cage shut."
      sides:
        starved knight: "These knights died before the squires were eaten, and have nothing to confess to Amaury."
      wanderers:
        - "A guest: A starving draper has slipped away to lick moss. He asks, too casually, which of the other guests looks the weakest."
        - "The dinner gong: Amaury is calling the roll. Everyone saves, or must stop and eat a ration at once."
      abroad:
        - "The invitation: A griffon (AC 5 [14], HD 6, beak 2d6, Mv 120 fly 360, Ml 8) is digging a goatherd out of his hut, with a place card in its beak. It never hurts him. It flies off to [ruin] with him in five rounds, or with any horse offered instead."
        - "The flying pie: A cook from [town] is trying to send her sister dinner by kite. Griffons have taken eleven pies. She gives the party her 100 feet of stout line, and a grapnel, if they will carry the twelfth up to [ruin]."
      soon: Three more are taken from [town]. Few will work outdoors, and food prices double.
      later: The guests have eaten their shoes. Neighbors in [town] are chalking marks on the roofs of those whose forebears refused the knights.
      last: Amaury has laid out the carving knife, and cut the straws. The guests have stopped using each other’s names.
      endings:
        - "Let him hear it: Bring Richildis to confess in the Second Sitting. Amaury frees the chick and lies down, and the guests can be roped to the ground. Notta pays 700 gp. The party must first swear to answer every call for help, or be haunted."
        - "Free the chick: Open the cage in the Second Sitting, wearing the cap from the Egg Cupboard. The griffons fly everyone home, and owe the party three flights. Notta pays 700 gp. Amaury remains, and starts on climbers."
        - "Too late: Five guests come home to [town], well fed, and will not speak of it. The next dawn, the smoke spells a new name."
      secret: "[ruin] has no gate. Its knights rode griffons, starved when the beasts left, and ate two squires. Their menu cards record it. One of the two, Amaury, commands the wild griffons by keeping their chick in a cage. No griffon will harm whoever wears the cap of a dead stable boy. Griffons snatch any food brought to his guests. If the chick dies, they kill everyone."
      plan:
        walls: masonry
        map: The castle covers the top of the crag, with a ninety-foot drop on every side, and room 10 is the top of its great tower.
        passages: [north-1, 1-2 door, 1-3 door, 1-4 double, 2-5 door, 4-5 door, 4-6 door, east-6 narrow, 6-7 door, 5-8 door, 4-9 double, 8-9 secret, 10-9 stairs]
        held: 6
        rooms:
          - {name: Alighting Deck, at: "6,1", size: 11x4, trap: Mounting hatch}
          - {name: Signal Room, at: "0,0", size: 5x5, shape: round, special: A flying helmet}
          - {name: Rope of Banners, at: "18,0", size: 5x5, shape: round, monster: d4 stranded climbers, treasure: {container: Courier’s pannier with steel straps, valuables: ["a map of the realm from above, on silk, 300 gp"]}}
          - {name: Last Mess, at: "6,6", size: 11x4, monster: 1 hungry squire, treasure: {container: "Meat safe, licked clean", valuables: ["350 gp, which could buy nothing here"]}}
          - {name: Wing Shop, at: "0,6", size: 5x4, treasure: {hidden: "up on a rafter, under old down", valuables: ["a set of silver talon rings, 160 gp"], magic: ["Pinion cloak pin: Once a day, its wearer glides down any drop of up to thirty feet, unhurt."]}}
          - {name: Clipping Room, at: "18,6", size: 5x4, trap: Training net}
          - {name: Egg Cupboard, at: "20,11", size: 3x2}
          - {name: The Short Straw, at: "1,11", size: 4x3}
          - {name: Second Sitting, at: "6,11", size: 9x8}
          - {name: Marshal’s Roost, at: "17,14", size: 7x7, shape: round, monster: d2 griffon runts, treasure: {hidden: "inside a griffon’s pellet, among horseshoes", valuables: ["a gold beak sheath, 400 gp"]}}
  - name: The Sky Barge
    entrances:
      - "The stove-in bow: scramble up to a gash that opens on a warren of workshops"
      - "The hawsehole: climb the hull to an empty cable port, and squeeze in"
    rooms:
      - name: Ballast Hold
        role: entrance
        features: [rubble]
        look: Rubble is strapped to the floor in nets. Splinters, sawdust and a broken oar lie about on the ceiling.
        search: The nets of rubble hold the ship down. Each takes a round to cut, which jolts her, and everyone must save or fall prone. Three rounds after the fourth is cut, she floats away with all still aboard.
      - name: Keel Shop
        role: heart
        features: [machine, boat]
        look: A half-built boat strains at its ropes beside a winding machine, and a plank tugs upward in a vise. The anchor chain goes up through the roof, and twitches.
        search: The plank in the vise falls upward, and lifts ten pounds. Twenty more can be pried from the boat, taking a turn each. On 1 in 6 each turn, the work shakes the chain, and a giant fishing overhead starts to reel in the ship. Those aboard have three rounds to jump clear.
      - name: Cloud Hold
        role: hall
        features: [barrels]
        look: Barrels are lashed in tiers, marked Fleecy, Mackerel and Do Not Shake. One leaks a small, steady drizzle.
        search: Each barrel holds a cloud. Fleecy carries six people for an hour; Mackerel makes fog; Do Not Shake strikes the tallest person nearby for 4d6. The barrels weigh nothing, but are bulky.
      - name: Chart Room
        role: chamber
        features: [table]
        look: The charts on the table show only blue, with soundings. One patch is marked “Good Fishing (Theirs).”
        search: The ship’s log says that her anchor caught in a giant’s fishing boat. The chain still ends there, an hour’s climb up. He throws back anything small, from a mile high.
      - name: Timber Nursery
        role: chamber
        features: [crates]
        look: Saplings grow downward from crates bolted overhead, their leaves brushing your hair. They rustle toward any draft.
        search: One sapling is alive, and worth 120 gp to a shipwright. Each of its three nuts makes the eater fall upward for a turn, which is safe only indoors.
      - name: Crew’s Ceiling
        role: chamber
        features: [beds, bones]
        look: The beds are on the floor, but the crew’s bones are on the ceiling, in a comfortable row. Four pairs of boots stand below.
        search: The crew ate the ship’s sawdust when the biscuit ran out. Their boots are soled with lead. A wearer moves at half speed, but cannot be knocked down.
      - name: The Bait Box
        role: cell
        features: [cage]
        look: A cage holds a tin woman with feathers in her hair and a barbed spike, a yard long, down her back.
        search: The tin woman is a giant’s fishing lure. She sings when wet, and listeners must save vs. spells or embrace her (d8). The giant would carry the party anywhere to get her back.
      - name: Captain’s Window
        role: chamber
        features: [circle]
        look: A circle of thick glass is set in the floor. Through it, fields and roofs slide by, far below.
        search: The glass shows the land that the ship would be crossing, had she sailed on. Naming a place within 100 miles brings it into view for a turn. The glass bears one person; two fall through to the rocks, for 3d6.
    map: The map shows the ship’s one wide deck, where the wizard lashed cabins of every shape together with covered gangways.
    monsters:
      - name: cloud deckhand
        number: d6
        mind: person
        stats: AC 7 [12], HD 1, wet rope d4, Mv 120, Ml 7
        special: Made of fog. Slips under doors, and takes double damage from fire.
        abilities: 0
        wants: Orders, and the anchor freed.
        doing: [swabbing the ceiling with care, coiling a rope of mist, "raining slightly, from homesickness"]
      - name: giant’s bait worm
        number: d2
        mind: beast
        stats: AC 8 [11], HD 2, coil d8, Mv 60, Ml 8
        special: Twelve feet long. After a hit, squeezes for d4 each round.
        abilities: 1
        wants: Soil, of any kind.
        doing: [trying to burrow into the deck, dragging a hook like an anchor, knotting and unknotting blindly]
      - name: stowaway squall
        number: d4
        mind: mindless
        stats: AC 6 [13], HD 1, hail d4, Mv 0 fly 150, Ml 12
        special: Blows out open flames within ten feet.
        abilities: 0
        doing: [chasing sawdust round and round, grumbling in a high corner, pelting one spot with sleet]
    traps:
      - {name: Sprung plank, sign: "One floorboard bows upward, held by a single bent nail.", effect: "Tread on it: it flies up, with you. Save or hit the ceiling for [damage]."}
      - {name: Stray hook, sign: A ham hangs on a gleaming line that comes through the roof., effect: "Pull the ham: a hook strikes for [damage]; save or be held against the rafters."}
      - {name: Lightning cleat, sign: Hair rises near a copper strip across the deck., effect: "Cross it in metal armor: take [damage]; save for half."}
    specials:
      - {look: A cord with three knots in it tugs at a nail., search: "Untied, the knots loose a breeze, a stiff wind, and a gale. The gale throws everyone present down, for d4."}
      - {look: A ship’s biscuit rests on the ceiling., search: "The eater weighs half as much for a day, jumps twice as far, and is knocked down by any hit."}
    containers:
      - Sea chest chained to the deck
      - Sail locker, stuffed with cloud
      - Cabin trunk, resting on the ceiling
      - Lead-bottomed purser’s box
    hiding:
      - on top of a beam, where it fell up
      - in a small, stubborn patch of fog
      - inside a sandbag with new stitching
    objects:
      - a silver sextant for sighting the ground
      - a giant’s fishing bead of solid amber
      - a pennant woven from sunset
    keys:
      - a wooden key, lying on the ceiling
      - a brass key, tied to a sounding lead
    secrets:
      - A knot in the wall planks whistles; stop it with a thumb.
      - One panel strains upward against a peg; draw the peg.
    clues:
      - The purser’s stowage plan, pinned to a beam, marks his private cargo in [room].
    levers:
      - A lever is marked TRIM. Pulling it makes everything on the floor of [room] fall to the ceiling for a turn, for d6 each way.
    quarrels: ["This side wants the ship’s silver fog whistle, which is kept in [room]. Fetching it earns two floating planks, on a string."]
    signs:
      - A heavy chain twitches overhead, twice, and is still.
      - Sawdust trickles up from the floor, and settles on the ceiling.
      - A knee-high drizzle crosses the passage, and goes under a door.
      - Somewhere a drip falls on tin, and a woman’s voice sings one note.
      - Thunder mutters nearby, muffled as if by a barrel.
      - Green leaves hang from the planks above, growing toward the floor.
    finds:
      - A splinter that lifts one pound, caught under a beam. It is worth 20 gp.
      - An oilskin cape. Wrapped in it, the tin woman stays dry and cannot sing.
      - A felt-wrapped crowbar, which pries Keel Shop planks without a shake.
      - A brass sounding lead, marked in miles. It is worth 15 gp.
      - A cloud herring’s scale, as wide as a plate. A jeweler pays 35 gp.
      - A hooked knife, which cuts one net in the Ballast Hold at a stroke.
    trouble:
      opens: Hams are descending from the clouds on hooks
      title: Don’t Take the Ham
      blurb: Hooks are coming down out of the clouds over [town], baited with hams and purses. Nine cows have gone up, and a roof. Between two peaks lies [ruin], a wrecked ship whose timbers fall toward the sky.
      village: "Snagged: A man-sized hook has caught in the ground here. In a turn it will rip through everything nearby. Cutting the line takes 20 damage. The grateful locals give 40 gp, and the bait is ten days’ ham."
      lead: "The ship’s boy: A roofer has heard of an old man at [landmark] who sailed on [ruin] as a child. He still has a piece of her cargo."
      landmark: "The last of the crew: Old Pippo Sarn sleeps nearby, tied to a keg of cloud. He trades it for a promise to save his shipmates. Broached in the Ballast Hold at [ruin], it floats the party and Nimbald’s crew safely clear as the ship goes up."
      hook: "The one thrown back: Resi Stoffel was hooked, measured and dropped, and hit a haystack. She heard a voice directing the giant from [ruin]. The householders offer 600 gp to stop the fishing."
      people:
        - "Resi Stoffel: A dairymaid in [town], in splints. She has seen the giant close up. He talked the whole time about a lost lure, shaped like a tin woman."
        - "Bosun Nimbald: A ghost made of fog, at [ruin]. The giant has promised to unhook the anchor after one really good day. He has never been ashore, and thinks that people bounce."
        - "Old Hrothmund: The giant, in his boat above [ruin]. He has caught nothing worth mounting in thirty years, and will not go home until he does."
      town: Hams, purses and a stuffed bridegroom dangle in the streets. Children are roped to railings. Whoever grabs a bait saves or is hauled aloft, with two rounds to cut the line.
      rumors:
        - says: A little cloud hung over my barn all morning, like it was taking notes. Then it went off toward [ruin].
        - says: You’re safe if you’re small. He puts the little ones back.
          but: He does so from a mile up.
      rooms:
        - name: The Keep Net
          role: chamber
          features: [web]
          look: A web of cable hangs through the roof, holding nine cows and a stout man in a nightshirt.
          search: The man was just big enough to keep, and pays 50 gp to be cut out. He has heard the giant say that whatever must be reeled in is junk, but a catch that rises by itself is a monster, to be rowed home at once. The cows fetch 10 gp each.
        - name: Pilot’s Horn
          role: hall
          features: [machine, table]
          look: A sailor made of fog bends over a town map on a table, with four deckhands. He bawls “Left a bit!” into a machine like a great horn.
          search: Nimbald (AC 6 [13], HD 3, hp 13, wet rope d6, Mv 120, Ml 8) has four deckhands (AC 7 [12], HD 1, hp 4, rope d4, Mv 120, Ml 7). Hrothmund (AC 4 [15], HD 14, hp 60, oar 4d6, Mv 150, Ml 10) listens through the horn, but can now find the town unaided. He would give up the town for his lure, or for one enormous catch.
      notes:
        Ballast Hold: "Cutting four nets, after crying “Monster!” into the Pilot’s Horn, ends it, as “Give him a monster.” Each jumper saves or takes 2d6 on the rocks, and anyone who stays is caught too."
        Keel Shop: "Two people can winch the tin woman up this chain in ten rounds. The noise brings Nimbald and his deckhands, who fight. Once she is up, Hrothmund asks where to fish instead, and naming a place ends it, as “Return the lure.” If the giant must reel in the ship, he thinks it junk, and fishes on."
        The Bait Box: "This is Hrothmund’s lost lure. Hoisting her up the chain in the Keel Shop ends it, as “Return the lure.”"
        Pilot’s Horn: "Crying “Monster!” here begins “Give him a monster,” which is finished in the Ballast Hold. Nimbald’s crew fight to keep strangers from the horn, and from the nets. Silencing Nimbald or freeing the anchor does not stop the fishing. False directions gain one day. Hrothmund is a white-bearded angler in oilskins, as tall as a steeple."
      wanderers:
        - "A back cast: A hook like an anchor rips through the room. The tallest character saves or takes d6, and loses a pack."
        - "Spotters: Two deckhands (AC 7 [12], HD 1, rope d4, Mv 120, Ml 7) drift in from town, and ask what bait people like best."
      abroad:
        - "Baiting up: Three deckhands of fog (AC 7 [12], HD 1, rope d4, Mv 120, Ml 7) from [ruin] are tying a live shepherd to a giant’s hook, as bait for other people. In four rounds they signal, and up he goes. They will take any better bait instead."
        - "The line stripper: A butcher from [town] steals hams off the giant’s hooks, with a knife on a pole. A hook now has him by the belt, twelve feet up. Cut down within two rounds, he gives the knife, which cuts a net at [ruin] from ten feet away."
      soon: The giant tries gold as bait. Eleven people in [town] are sure that they can get it off the hook.
      later: He scatters ground bait, and it rains loaves. Beggars pour into [town] from all over the realm.
      last: Lead weights as big as barns come down in a ring around [town]. The sky is crisscrossed with rope.
      endings:
        - "Return the lure: Hoist the tin woman from the Bait Box up the chain in the Keel Shop. Hrothmund owes the party a ride anywhere, and Resi’s neighbors pay 600 gp. He fishes on, at whichever inhabited place the party names instead."
        - "Give him a monster: Cry “Monster!” into the Pilot’s Horn, cut four nets in the Ballast Hold, and jump clear. Hrothmund takes the rising ship for a catch, and rows home. The party gets 600 gp. The crew, and anyone else aboard, are mounted over his fireplace."
        - "Too late: The net takes every roof in [town], and most of the people. He sorts the catch overhead, all afternoon."
      secret: "[ruin] is a flying ship, held down by nets of rubble. Her anchor is snagged in the giant’s boat, and her bosun directs him through a horn. The giant’s lost lure lies aboard. He scorns whatever he must reel in, but a catch that rises by itself would send him home. His casts reach any distance, so fleeing is useless."
      plan:
        walls: timber
        map: The upper deck (5 to 8, and 10) is drawn above the lower, with the bow to the west; the anchor chain rises from 9 through 10.
        passages: [west-1, 1-2 door, 2-3 door, 3-9 door, 2-4 locked, west-5 narrow, 5-6 door, 6-2 stairs, 6-7 door, 6-8 door, 7-10 door, 10-9 stairs, 8-10 secret]
        key: 7
        held: 3
        rooms:
          - {name: Ballast Hold, at: "0,10", size: 7x7, shape: apse, facing: west, trap: Sprung plank}
          - {name: Cloud Hold, at: "8,10", size: 6x7, monster: d4 stowaway squalls}
          - {name: Timber Nursery, at: "15,10", size: 4x3}
          - {name: Captain’s Window, at: "15,14", size: 4x3, treasure: {container: "Cabin trunk, resting on the ceiling", valuables: [400 gp in coin, "a pennant woven from sunset, 300 gp"], magic: ["Sky plumb: Its lead falls upward, and carries a hundred feet of cord over any beam or branch."]}}
          - {name: Crew’s Ceiling, at: "0,0", size: 7x7, shape: apse, facing: west, special: A ship’s biscuit, treasure: {hidden: "on top of a beam, where it fell up", valuables: [130 gp in dice winnings]}}
          - {name: The Keep Net, at: "8,0", size: 6x7, trap: Stray hook}
          - {name: Chart Room, at: "15,0", size: 4x3, treasure: {container: Lead-bottomed purser’s box, valuables: ["a silver sextant for sighting the ground, 200 gp"]}}
          - {name: The Bait Box, at: "15,4", size: 4x3, monster: d2 giant’s bait worms, treasure: {hidden: in the straw of the cage, valuables: ["a giant’s fishing bead of solid amber, 250 gp"]}}
          - {name: Keel Shop, at: "20,10", size: 7x7}
          - {name: Pilot’s Horn, at: "20,0", size: 7x7}
  - name: Gate of Breath
    entrances:
      - "The toll arch: duck through the hanging bladders, without bursting any"
      - "The sighing vent: a slit in the gorge wall, which mists a blade"
    rooms:
      - name: Toll Bench
        role: entrance
        features: [machine]
        look: A leather mouthpiece dangles from a bellows machine. A sign says “One Breath Each. You Will Not Miss It Yet.”
        search: The machine still works. It takes one breath from the end of the blower’s life, and fills a bladder with it. Each bladder keeps a dying person alive for a round.
      - name: Castellan’s Bed
        role: heart
        features: [beds, barrels]
        look: A gray man lies in bed among barrels of bladders, emptying one after another into his mouth. He cannot spare a word.
        search: The castellan has been dying for two years, and dares not sleep. The bladder of a king’s breath is under his pillow; one order spoken with that breath must be obeyed. By signs, he offers it for a night’s sleep, while someone else feeds him a bladder every round.
      - name: Bonded Store
        role: hall
        features: [rack]
        look: Racks of bladders rise into the dark, each with a name tag. They stir and whisper as you pass.
        search: "Each bladder holds what would have been its owner’s last word. A turn spent pricking them finds a useful one on 2 in 6: “The miller’s wife poisoned me,” or “Under the first milestone,” where 100 gp is buried. Only these two are useful."
      - name: Overdrawn
        role: chamber
        features: [bones, cart]
        look: A carrier’s bones sit upright on his cart, reins in hand. His toll card is punched to lace.
        search: The carrier paid the toll daily for years, and died of it. Sixty of his bladders are under the seat, bought back too late. They would last one diver a turn.
      - name: Garrison’s Defense
        role: chamber
        features: [machine]
        look: A machine like an organ points its pipes at the room. Its bag is as big as a haystack, and taut.
        search: The machine’s pedal looses ten thousand death rattles, once. All who hear must save vs. spells or flee for a turn. Any missed attack here bursts the bag on 1 in 6, doing 2d6 to everyone.
      - name: Grading Room
        role: chamber
        features: [table]
        look: "Bladders are sorted on a table into trays: Singers, Infants, Garlic, Clergy. A magnifying glass lies by them."
        search: Each tray holds three bladders. For an hour after inhaling, a Singer lends a fine voice, Clergy turns undead once as a first-level cleric, and Garlic repels vampires. The Infants are very small.
      - name: Toller’s Own
        role: cell
        features: [shelves]
        look: Bare shelves hold a single bladder, tied with a hair ribbon. The wall around it is worn by a leaning head.
        search: The bladder holds the last word of the toll keeper’s wife, which he never dared to hear. It is “stove.” She hid 80 gp in the stove of their cottage, below the gate.
      - name: First Breaths
        role: chamber
        features: [beds]
        look: Tiny beds line a warm room. Over each hangs a bladder the size of a plum, given freely and tied with wool.
        search: Midwives brought stillborn children here, and mothers gave breaths to start them. Three bladders remain. Each revives someone who died within the past round, at 1 hp, crying like a newborn.
    map: The map shows the floor above the toll arch, spanning the gorge. The round towers are set into the cliffs.
    monsters:
      - name: winded toller
        number: d6
        mind: person
        stats: AC 6 [13], HD 1, bill d6, Mv 60, Ml 8
        special: Lives on stolen breaths. A hit at −4 bursts the supply, and fells the toller.
        abilities: 0
        wants: One breath from each visitor.
        doing: [sipping from a bladder between steps, wheezing out half a challenge, resting with hands on knees]
      - name: breath cat
        number: d4
        mind: beast
        stats: AC 6 [13], HD 1+1, claws d4, Mv 150, Ml 7
        special: Leaps for the face. On a hit, save or faint for d4 rounds.
        abilities: 1
        wants: A sleeper’s chest to sit on.
        doing: [patting a bladder across the floor, purring in a stolen voice, sniffing along at mouth height]
      - name: escaped bellows
        plural: escaped bellows
        number: d2
        mind: mindless
        stats: AC 7 [12], HD 2, clap d6, Mv 60, Ml 12
        special: Can suck out every flame within twenty feet, in place of attacking.
        abilities: 0
        doing: [humping along like a caterpillar, groping about with a leather mouthpiece, "swelling, and holding it"]
    traps:
      - {name: Evader’s slab, sign: "A floor slab is pierced with holes, and dust creeps into them.", effect: "Step on it: the air is torn from your lungs, for [damage]; save for half."}
      - {name: Plague bladders, sign: "Yellow bladders hang at head height, each tagged with a black cross.", effect: "Walk through upright: one bursts. Save or cough for [damage], loudly."}
      - {name: Wind gun, sign: "A brass pipe points across the way, hissing, above a taut cord.", effect: "Trip the cord: a stone ball is blown out for [damage]; save to duck."}
    specials:
      - {look: A bladder tagged PEARL DIVER bobs on a string., search: "Inhale it, and need no air for three turns. Save, or spend the first of them reliving her drowning."}
      - {look: "A small mirror hangs on a chain, with numbers round its rim.", search: "Breathe on it to learn your next saving throw, rolled now. It cannot be rolled again."}
    containers:
      - Toll chest with a leather valve
      - Airtight copper drum
      - Trunk seized from a toll dodger
      - Wax-sealed locker that sighs when opened
    hiding:
      - inside the one bladder that hangs straight down
      - in the folds of a split bellows
      - up an air pipe that does not whistle
    objects:
      - a gold mouthpiece, for noble travelers
      - a silver flute that plays when uncorked
      - a glass globe holding a saint’s sigh
    keys:
      - a key, rattling inside a blown-up bladder
      - a hollow key that whistles
    secrets:
      - A mouthpiece is set in the wall; blow until your ears ring.
      - Hanging tags flutter beside one blank stone; push it.
    clues:
      - A punctured bladder whispers a toller’s last words, which place his savings in [room].
    levers:
      - A pump handle sticks out of the wall. Working it draws the air from [room], and drives out whatever breathes there, unless it carries a bladder of breath.
    quarrels: ["This side wants the bladder tagged with their founder’s name, which is kept in [room]. Fetching it earns twenty plain breaths and 40 gp."]
    signs:
      - A slow wheeze and a small pop repeat, every ten seconds, without end.
      - Many voices whisper behind the wall, each saying a single word.
      - A warm puff touches your cheek. It smells of garlic.
      - Empty bladders lie in drifts, like dead leaves.
      - Torch flames all lean one way, pause, and lean back.
      - A cat sits on a dead man’s chest, with its nose close to his lips.
    finds:
      - A carrier’s toll token, of silver, bitten nearly through, worth 8 gp.
      - A toller’s brass punch, with an ivory grip. It is worth 15 gp.
      - A rack list. With it, the Bonded Store yields a useful word on 4 in 6.
      - A silver mouthpiece, kept for noble travelers. It is worth 40 gp.
      - Two wax earplugs, which are proof against the Garrison’s Defense.
      - A bladder of a soprano’s top note. Pricked, it shatters one glass thing.
    trouble:
      opens: An unpaid toll has been gathering interest. The
      title: The Noon Gasp
      blurb: At noon, everyone born in [town] gasps at once, and the oldest fall dead. Wheezing tollers are chalking numbers on the doors. They come from [ruin], where thousands of breaths hang in bladders, and one is a king’s.
      village: "Born too near: Livia Tuor, heavy with child, has come here so that her baby will not be born in [town]. Two tollers want her back. If they are sent off, she gives 30 gp, and says that only natives owe the debt."
      lead: "The night nurse: An apothecary says that the castellan of [ruin] once had a hired nurse. She was dismissed for asking a question, and lodges near [landmark]."
      landmark: "The nurse’s pump: Berta Ganzoni, dismissed for asking whether the castellan of [ruin] wished to live, gathers herbs hereabouts. For 50 gp she sells the pump that she built for him. At the Castellan’s Bed it feeds him all night, unattended, and so earns the king’s breath."
      hook: "The first installment: Everyone born in [town] gasps at once, and an old man drops dead. His son, Balz Oberholt, offers the party 700 gp to go to [ruin] and cancel the debt."
      people:
        - "Balz Oberholt: A ropemaker in [town]. He has listed everyone who has less than ten years to spare. His mother heads the list, and he is ready to kill."
        - "Irmentrud Stenn: The castellan’s daughter, building her bellows at [ruin]. She has nursed her father for two years, and never dares let him sleep. She is sure that he wants to live, for he has never said otherwise."
        - "Sergeant Puorger: A winded toller, counting heads in [town]. He took the castellan’s own toll forty years ago, and knows that Irmentrud has hidden it, and keeps a diary."
      town: Wheezing tollers chalk a number on each door. People speak in short words, and nobody sings. At noon every native gasps, and loses a day of life. The old are making their wills.
      rumors:
        - says: Even the castellan paid the toll once. His last word’s hanging in [ruin] with all the rest.
        - says: Get far enough from [town], and the bellows can’t find you.
          but: The debt follows every native, to any distance.
      rooms:
        - name: Daughter’s Cot
          role: chamber
          features: [beds]
          look: A narrow bed has hardly been slept in. Above it hang a child’s drawings of a big man with a key.
          search: Irmentrud’s diary records each night that her father looked at her and moved his lips. She takes it for “More.” She cannot bear to open his own last word, and has hidden it untagged on the top rack of the Bonded Store, on green string.
        - name: The Great Bellows
          role: hall
          features: [machine]
          look: A machine of oak and forty oxhides fills the room. A gray-faced woman and six tollers are stitching its last seam. An old parchment is nailed to its nozzle.
          search: Irmentrud (AC 6 [13], HD 3, hp 14, awl d6, Mv 120, Ml 11) has six tollers (AC 6 [13], HD 1, hp 4, bill d6, Mv 60, Ml 8). The parchment is the pledge. Whoever destroys it frees the town, but loses half their Constitution for good, as its heading warns. Wrecking the bellows gains a week. She scorns gold, but a toller stands aside for 50 gp. She can forgive the debt with a word. If she dies, the tollers inherit it, and sell it for 2,000 gp. Her father’s last word is “Enough.”
      notes:
        Castellan’s Bed: "The king’s breath, earned here, can make Irmentrud forgive the debt, as “Command her.” Whoever feeds him all night by hand saves, or nods off and lets him die. If robbed, he rings for Irmentrud’s six tollers. If he dies, she will trade the debt for whoever is to blame, to be pumped dry."
        Bonded Store: "The castellan’s bladder hangs here untagged. Without the diary from the Daughter’s Cot, finding it takes d6 days. Opening it at Irmentrud’s ear ends it, as “Let him speak.”"
        The Great Bellows: "Irmentrud forgives the debt on hearing her father’s last word, as “Let him speak,” or when ordered with the king’s breath, as “Command her.” She knows his bladder on sight, and hammers on the bellows to drown it. It speaks just once. To reach her ear, its bearer must roll under Dexterity, adding 1 to the die for each toller in the way; on a failure, a toller runs off with it. A good ruse, or the secret door, leaves only one toller in the way. Balz pays however the debt is ended."
      wanderers:
        - "A trial stroke: All the air rushes toward the bellows. Flames go out, and everyone saves or is speechless for a turn."
        - "Hide carriers: Two tollers (AC 6 [13], HD 1, bill d6, Mv 60, Ml 8) rest on a roll of leather. They beg the party to make Irmentrud sleep."
      abroad:
        - "Hides on account: Three tollers (AC 6 [13], HD 1, bill d6, Mv 60, Ml 8) are seizing a widow’s plow oxen, to patch the bellows at [ruin], and paying her in bladders. They cannot run for more than a round. Without the hides, the work slips by a day."
        - "The borrowed birthplace: A forger outside [town] sells papers saying that the buyer was born at sea. They do no good, and his buyers want blood. If hidden, he writes the party a pass to [ruin], which one toller in two will step aside for."
      soon: The noon gasp kills three more of the old. Breath peddlers reach [town], and ask 5 gp a bladder.
      later: Women near their time are carted out of [town], to give birth elsewhere. Balz is arming forty neighbors.
      last: The old people of [town] sit together in their best clothes. Each has a last word ready, though they will lack the breath.
      endings:
        - "Let him speak: Open the castellan’s bladder from the Bonded Store at Irmentrud’s ear, by the Great Bellows. She forgives the debt, and lets him die. Balz pays 700 gp. She buries the king’s breath with him, unless it is already traded."
        - "Command her: Earn the king’s breath at the Castellan’s Bed, and order her to forgive the debt at the Great Bellows. Balz pays 700 gp. The castellan suffers on, and Irmentrud starts taking travelers for their breath."
        - "Too late: One in five in [town] falls dead at noon. The castellan has ten thousand years to live, and cannot spare a word about it."
      secret: "[ruin] took each traveler’s last breath as toll, and stored it in a bladder, last word and all. The castellan lives on these, one a round, and cannot speak. His own bladder holds the word “Enough.” He also has a king’s breath, with which one order must be obeyed."
      plan:
        walls: masonry
        map: The road enters at 1, and a rockfall ends it in 2. Rooms 6 to 10 are upstairs.
        passages: [south-1, 1-2 bars, 1-3 door, 3-4 door, 1-5 door, east-5 narrow, 6-5 stairs, 7-2 stairs, 8-3 stairs, 7-10 double, 7-9 door, 8-9 door, 6-10 secret]
        held: 2
        rooms:
          - {name: Toll Bench, at: "11,16", size: 5x5, trap: Evader’s slab}
          - {name: Overdrawn, at: "11,9", size: 5x6, special: A small mirror}
          - {name: Grading Room, at: "4,16", size: 6x5, monster: d6 winded tollers, treasure: {container: Airtight copper drum, valuables: ["a gold mouthpiece, for noble travelers, 250 gp", 120 gp in coin]}}
          - {name: Toller’s Own, at: "0,17", size: 3x3, treasure: {hidden: up an air pipe that does not whistle, valuables: ["a silver flute, 150 gp"], magic: ["Shepherd’s whistle in a bladder: Squeezed, it sounds from any spot in sight. It holds six blasts."]}}
          - {name: Garrison’s Defense, at: "17,15", size: 7x6, monster: d2 escaped bellows}
          - {name: First Breaths, at: "18,9", size: 5x4, monster: d4 breath cats}
          - {name: Bonded Store, at: "8,2", size: 11x5, trap: Plague bladders, treasure: {container: Trunk seized from a toll dodger, valuables: [380 gp in coin, "a glass globe holding a saint’s sigh, 300 gp"]}}
          - {name: Daughter’s Cot, at: "3,8", size: 4x3}
          - {name: Castellan’s Bed, at: "0,1", size: 7x6, shape: octagon}
          - {name: The Great Bellows, at: "20,0", size: 7x8}
  - name: Echo’s Cradle
    entrances:
      - "The outer ear: follow the curl of rock inward, against a draft of hallooing"
      - "The throat: a narrow tube from a lower gully, which pops the ears"
    rooms:
      - name: The Newly Dead
        role: entrance
        features: [stalagmites]
        look: Last week’s shouts flap among the stalagmites, still quite loud. Some of them are yours.
        search: The echoes include everything that the party has shouted in these mountains, for anyone to hear. A wet sack will catch one shout, to be let out later.
      - name: The Inmost Whorl
        role: heart
        features: [pool, crystals]
        look: Crystals fine as hair stand around a pool. The oldest words come here, too faint to stir the water.
        search: An hour’s listening finds any word ever shouted, even “Daughter,” the lost password to every dwarf gate. The shell holding a dying confession lies in the pool; in it, a famous guide admits to cutting his partner’s rope. One loud noise here destroys the oldest words for good.
      - name: Goat Calls
        role: hall
        features: [nest]
        look: The roof is crusted with nests, like swallows’ but made of nothing much. Ten thousand herders are calling their goats.
        search: Anyone born in the mountains hears a dead parent among them, and must save vs. spells or stay listening for d6 turns. A call learned here brings d6 goats on any high slope; they bolt for home at dusk.
      - name: The Drum
        role: chamber
        features: [web, pit]
        look: A web of pale skin is stretched across a pit. It quivers at every footfall, and magnifies it.
        search: The skin bears one person at a time. Anything shouted onto it is heard throughout the mountains, starts d4 avalanches, and deafens the shouter for a day.
      - name: Kings’ Corner
        role: chamber
        features: [bones]
        look: Battle cries circle the bones of a scholar, who sits with a pencil, and an ear trumpet in each ear.
        search: "The scholar’s notes are worth 90 gp to a historian. The battle cries follow whoever takes them: hirelings gain +1 morale, but the party can never surprise anyone."
      - name: Wax Works
        role: chamber
        features: [pool]
        look: A pool of amber wax oozes from the wall. Bubbles hang in it, each with something trembling inside.
        search: Each bubble holds a cry for help that nobody answered, and names the place. One is only two days old, from a herder down a cleft a mile off. He lasts three more days, and gives his rescuers four goats. Anyone wading in must save vs. paralysis or stick fast until hauled out.
      - name: The Oracle’s Seat
        role: cell
        features: [throne]
        look: A cushioned throne hides behind a curtain of stone, among jars labeled Yes, No and Beware.
        search: A false oracle sat here, and answered questions by uncorking jars of echoes. Five are still full. Her takings, 65 gp, are in the jar marked Perhaps.
      - name: Names Called Once
        role: chamber
        features: [stream]
        look: A stream runs without a sound. Over it hang names, hundreds of them, each shouted joyfully from a summit.
        search: Each name was shouted by someone in love. Drinking from the stream, a person hears who has ever called out their own name, and from where. A flask of the water, poured out, makes ten feet of silence for a turn.
    map: The map shows the caverns behind the ear. Sounds drift inward through them, and grow older with every room.
    monsters:
      - name: bereaved listener
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, stick d4, Mv 90, Ml 7
        special: Has been here for years. Attacks anyone who talks above a whisper.
        abilities: 0
        wants: Help finding one dead person’s voice.
        doing: [creeping along with a cupped ear, mouthing one sentence again and again, wrapping both feet in fleece]
      - name: cave earwig
        number: d4
        mind: beast
        stats: AC 5 [14], HD 2, pincers d6, Mv 120, Ml 8
        special: Blind, and as long as a man. Hits at +4 against whoever spoke last.
        abilities: 1
        wants: Whatever is making the noise.
        doing: [tapping the floor with long feelers, rolling a ball of wax, snapping at a passing yodel]
      - name: old command
        number: d6
        mind: mindless
        stats: AC 7 [12], HD ½, bark d2, Mv 0 fly 120, Ml 12
        special: "On a hit, save or obey for a round (d3: Halt, Down, Charge)."
        abilities: 1
        doing: [bawling at an army long dead, "marching up and down, unseen", calling a roll that nobody answers]
    traps:
      - {name: Stored avalanche, sign: "A deep rumble comes from a hole, stopped by one loose stone underfoot.", effect: "Kick the stone: the roar bursts out for [damage]; save or be deaf for a day."}
      - {name: Helpful voice, sign: "A voice calls “This way, it’s safe,” always in the same tone, from behind a hump.", effect: "Walk toward it: save or drop into a cleft for [damage]."}
      - {name: Ringing needles, sign: Thin stone needles overhead hum along with every word., effect: "Speak above a whisper: they shatter and fall, for [damage]; save for half."}
    specials:
      - {look: "A child’s laugh is caught in a snail shell, on a ledge.", search: "Shaken out, it ends all fear in those who hear, once. It also brings a wandering monster on 3 in 6."}
      - {look: A fist-sized hole in the wall is sucking in every sound., search: "Speak into it, and your voice is gone for a day. Until then, nothing that you do makes any noise."}
    containers:
      - Felt-lined listener’s trunk
      - Stone jar, stopped with wax
      - Great herding horn with an iron cap
      - Box that mutters when shaken
    hiding:
      - under a plug of amber wax
      - in the one hollow that gives no echo
      - behind a thin stone curtain that rings
    objects:
      - a silver ear trumpet
      - a conch holding a lost queen’s song
      - three tiny ear bones, carved in gold
    keys:
      - a key wrapped in wool, so as not to clink
      - a key on a goat’s collar, with the bell stuffed
    secrets:
      - A voice by the wall keeps saying “Knock, knock”; answer it.
      - Footsteps are heard walking into one wall; follow them, and push.
    clues:
      - A robber’s shout still circles here, telling his partner that the loot is stowed in [room].
    levers:
      - A stone flap covers a funnel in the wall. While it is lifted, anything said here is bellowed in [room].
    quarrels: ["This side wants a corked jar holding their old leader’s laugh, which is kept in [room]. Fetching it earns 50 gp and felt overshoes for all."]
    signs:
      - Your footsteps arrive a little before you do.
      - A herder’s call flutters past at head height, worn almost to nothing.
      - Amber wax beads the wall, and a tiny voice in it cries for help.
      - The floor quivers like a drumskin at every step.
      - A battle cry goes by, in a language that nobody now speaks.
      - Someone joyfully calls a name, and then all sound stops for a moment.
    finds:
      - Felt overshoes, whose wearer makes no noise in the Inmost Whorl.
      - A silver ear trumpet, worth 30 gp. It adds 1 in 6 to listening at doors.
      - A scholar’s gold pencil case, much chewed, and worth 25 gp.
      - A lump of amber wax, enough to stop twelve ears. It is worth 10 gp.
      - A wet sack holding a bear’s roar. Let out, it makes animals check morale.
      - A goat bell stuffed with wool, on a chased collar worth 15 gp.
    trouble:
      opens: Dead people’s shouts are roosting under the eaves
      title: Nobody Sleeps for the Shouting
      blurb: The voices of the dead have come to roost in [town]. They yodel under the eaves and scream in the kitchens, and each night’s are louder. They come from [ruin], where every lost word can still be found.
      village: "The stray: A dead girl’s cry of “Wait for me!” has settled here, and her father, Curdin Pitsch, has followed it from [town]. A wet sack catches it on 3 in 6 each hour. He pays 40 gp, and warns that avalanches echo too."
      lead: "The deathbed nurse: A neighbor writes on a slate that the nurse who watched old Brantschen die has gone to [landmark]. She knows her way around [ruin]."
      landmark: "The fleece pad: Nurse Ursina Barblan camps near here. She hid the guide’s confession in the Inmost Whorl at [ruin]. For a vow to clear the hanged porter, she gives a fleece pad. Laid on the Drum, it lets words carry without starting any avalanche."
      hook: "The written plea: Kathri Zenklusen holds up a slate, since nobody can hear her. Her dead husband has been screaming in her kitchen for days. The neighbors offer 600 gp to send the voices home to [ruin]."
      people:
        - "Kathri Zenklusen: A widow in [town], with wool in her ears. She once herded goats, and has noticed that the echoes come to a herder’s call, if it is loud enough."
        - "Severine Brantschen: A famous guide’s daughter, leading the beaters at [ruin]. She heard what her father cried out on his deathbed. She wants it found and smothered before anyone else does."
        - "Meinrad Kalbermatt: A porter, mending packs in [town]. His father was hanged for cutting a rope. He has saved 300 gp for proof that the guide did it."
      town: Yodels, curses and cries for help fill every street. Bargaining is done on slates. Nobody regains spells or hit points here without wax in the ears, and wax costs ten times the usual.
      rumors:
        - says: Old Brantschen died shouting, and the nurse held a seashell to his mouth. She took it to [ruin].
        - says: Brantschen’s girl is only after a keepsake of her father’s voice.
          but: She means to destroy it.
      rooms:
        - name: Beaters’ Camp
          role: chamber
          features: [beds]
          look: Beds of coiled rope surround a portrait of a bearded guide. Wet sacks hang in a row, squirming and muttering.
          search: Each sack holds something that Brantschen once shouted. One says to his partner, “Hold still, Toni, I have to!” The beaters were told that they are gathering his sayings for a memorial. Listening has not found his last words, since they are shut in a shell.
        - name: Where Avalanches Sleep
          role: hall
          features: [chasm]
          look: A rumble rises from a chasm, more felt than heard. Ten people with padded poles are levering at the dark, while a woman listens.
          search: Severine (AC 7 [12], HD 4, hp 17, ice axe d8, Mv 120, Ml 10) leads the beaters, ten guides (AC 7 [12], HD 1, hp 5, pole d6, Mv 120, Ml 9), who revere her father. Each round of fighting here frees an avalanche’s roar on 1 in 6, for 2d6 to all. She stops if given the shell from the Inmost Whorl; her guides stop if they hear the confession in it.
      notes:
        The Inmost Whorl: "Only the shell holds Brantschen’s confession, “I cut Toni’s rope, and let Kalbermatt hang.” Out of the water it never stops muttering, and within a turn d4+1 cave earwigs come for its bearer. Take it to Severine, for “Give her the shell,” or to the Drum, for “Let it be heard.”"
        Goat Calls: "A call learned here brings the echoes home, but only if shouted onto the Drum. It is needed for “Let it be heard.”"
        The Drum: "Holding the shell to the skin, then shouting a call from Goat Calls, ends it, as “Let it be heard.” Doing both takes five rounds. At the first word, Severine rushes in to bid for the shell, or seize it. The echoes fly home in a night. Avalanches close the passes for a month, but not the way to town. After the call alone, the beaters drive the echoes out again."
        Where Avalanches Sleep: "Handing Severine the shell from the Inmost Whorl ends it, as “Give her the shell.” Her guides herd the echoes home within a week, and the beating stops at once. If they hear the shell instead, they quit, and the echoes stay in town until called from the Drum. No plea or false shell moves Severine. If she dies, they beat on in her honor."
      wanderers:
        - "The drive: Three guides (AC 7 [12], HD 1, pole d6, Mv 120, Ml 9) flap blankets behind a stampede of shouts. Save or be deaf for a turn."
        - "The porter: A young man’s voice limps past, crying “I never touched the rope!” It follows anyone who says that they believe it."
      abroad:
        - "The dumping: Three guides (AC 7 [12], HD 1, pole d6, Mv 120, Ml 9) from [ruin] are emptying wet sacks of screams over a sheepfold. The flock is edging toward a cliff. They stop for anyone who praises old Brantschen, and offer work as beaters."
        - "Help, help: Cries come from a dry ditch near [town]. Twelve are old echoes, and one is a real peddler with a broken leg, whom everyone has walked past. Carried to shelter, he gives wax for six pairs of ears, which stops any shout’s power at [ruin]."
      soon: The battle cries reach [town]. Horses bolt, and hirelings check morale each morning.
      later: The thunderclaps arrive, and break every window. Sleepless neighbors come to blows over things their grandfathers shouted.
      last: One small avalanche gets loose, and flattens a barn outside [town] without a flake of snow.
      endings:
        - "Give her the shell: Carry it from the Inmost Whorl to Where Avalanches Sleep. Severine crushes it, pays 500 gp, and has her guides herd every echo home. Kathri pays 600 gp. Meinrad’s father stays a murderer."
        - "Let it be heard: Hold the shell to the Drum. Then shout a herder’s call onto it, learned in Goat Calls, to bring the echoes home. Kathri pays 600 gp, and Meinrad 300. The Drum’s avalanches close the passes for a month, and Severine swears revenge."
        - "Too late: The roar passes through [town] on a still, clear day, and leaves no wall standing. The survivors are all deaf."
      secret: Every echo comes to die in the ear-shaped cave of [ruin]. The guide Brantschen cut his partner’s rope, let a porter hang for it, and confessed as he died. His words are hidden in a shell. The Drum, a skin across a pit, carries any sound to [town] and beyond.
      plan:
        walls: cave
        map: The cave curls like an ear, around the still pool in 10. The Drum’s pit fills room 6, but for a ledge around it.
        passages: [west-1, 1-2, 2-3, 3-4, 4-9, 1-5, south-5 narrow, 5-6, 6-7 secret, 6-9, 5-8 narrow, 2-8, 8-10 narrow]
        held: 2
        rooms:
          - {name: The Newly Dead, at: "0,15", size: 6x6, shape: cave, trap: Helpful voice}
          - {name: Goat Calls, at: "0,3", size: 6x9, shape: cave}
          - {name: Kings’ Corner, at: "8,0", size: 7x5, shape: cave, monster: d6 old commands, treasure: {container: The scholar’s felt-lined trunk, valuables: ["a conch holding a lost queen’s song, 350 gp", 110 gp in coin]}}
          - {name: Beaters’ Camp, at: "18,0", size: 8x5, shape: cave}
          - {name: Wax Works, at: "8,16", size: 6x5, shape: cave, monster: d4 cave earwigs}
          - {name: The Drum, at: "18,16", size: 6x6, shape: round, trap: Ringing needles}
          - {name: The Oracle’s Seat, at: "25,17", size: 3x3, shape: cave, treasure: {hidden: "behind the throne, under a plug of amber wax", valuables: ["three tiny ear bones, carved in gold, 300 gp"], magic: ["Jar of Again: Uncorked, it repeats the last words spoken in a room before its bearer came in. It works once a day."]}}
          - {name: Names Called Once, at: "8,7", size: 4x7, shape: cave, monster: d4 bereaved listeners, treasure: {hidden: in the one hollow that gives no echo, valuables: ["a silver ear trumpet, 120 gp", "betrothal rings left as offerings, 220 gp"]}}
          - {name: Where Avalanches Sleep, at: "20,7", size: 7x7, shape: ragged}
          - {name: The Inmost Whorl, at: "14,8", size: 4x5, shape: round, special: A child’s laugh}
  - name: The Sitting God
    entrances:
      - "The lap gate: through the monastery, to a tunnel at the navel"
      - "The left ear: two hundred feet of chain, hung as an earring"
    rooms:
      - name: The Navel
        role: entrance
        features: [circle]
        look: Kneeling mats lie in a circle, each with a chisel. The first tunnel is labeled “Not Here,” and so is the next.
        search: A rule on the wall says “Write down all you know before entering the Skull.” Whoever spends a day doing so can relearn a level lost there in one month.
      - name: The Skull
        role: heart
        features: [throne]
        look: A small stone throne stands in an enormous hush. Daylight comes through a pearl set in the wall, and falls on it.
        search: Whoever sits on the throne learns the answer to one question, and loses one level. The pearl is the one in the god’s brow (800 gp). Pushed out, it drops 300 feet and shatters, unless netted. Without it the god wakes, and in a week stands up.
      - name: The Lungs
        role: hall
        features: [pillars, bell]
        look: Pillars branch overhead like trees. A bell hangs among them, leaning slightly, though you feel no wind.
        search: The bell leans because the god is breathing in, and has been for ninety years. Anyone who sits and breathes with it for three turns needs no air for the next six.
      - name: Those Who Asked
        role: chamber
        features: [beds]
        look: "Five old monks sit on their beds, radiant. Labels are pinned to everything: BED, FOOT, BROTHER ANSO."
        search: Each monk knows one great truth, and has forgotten everything else. If spoon-fed, one points toward the nearest dragon, or at the character who will die first (the one with the fewest hit points).
      - name: Question Mill
        role: chamber
        features: [table, shelves]
        look: Drafts cover a table and fill the shelves, all of a single sentence, growing longer with each revision.
        search: The final draft packs three questions into one. Recited in the Skull, it wins three answers for one level, but a speaker who fails an Intelligence check loses two levels.
      - name: Where the Heart Is
        role: chamber
        features: [well]
        look: The monks dug here and found a well, already made. The water is warm, and tastes of salt.
        search: The monks’ report on the well says “No thoughts here; abandoned.” A drinker learns what one chosen person truly feels about them, and can never forget it.
      - name: Mislaid Things
        role: cell
        features: [crystals]
        look: Crystals have formed along a drain in the ceiling, like frost. Each has a tiny moving picture inside.
        search: "The crystals are what the monks forgot. Six are ripe; swallowing one gives a skill for a week (d4: knitting, picking locks, a dead language, +1 to hit)."
      - name: The Tongue
        role: chamber
        features: [dais]
        look: A long red dais fills the room, fenced by white boulders. Its tip is curling upward, too slowly to see.
        search: The god has been starting to speak since before the monks came. Anything said from the dais is heard for twenty miles, and believed for an hour. Each use closes the boulders, its teeth, on 2 in 6, for 3d6.
    map: The map shows the monks’ tunnels as if laid flat. In truth they climb steadily, from the navel to the skull.
    monsters:
      - name: digging monk
        number: d6
        mind: person
        stats: AC 9 [10], HD 1, chisel d4, Mv 120, Ml 9
        special: Has forgotten everything but digging, and tunnels through whatever is in the way.
        abilities: 0
        wants: To be told that this is far enough.
        doing: ["chipping at the wall, blissfully", reading a name off one wrist, listening to a lump of rock]
      - name: god’s doubt
        number: d4
        mind: mindless
        stats: AC 6 [13], HD 2, gnaw d6, Mv 120, Ml 12
        special: A gray, doglike shadow. On a hit, save or cast no spell for a turn.
        abilities: 1
        doing: [worrying at a carved prayer, "starting one way, then another", growing larger in the corner]
      - name: stone mite
        number: 2d4
        mind: beast
        stats: AC 5 [14], HD ½, nip d3, Mv 60, Ml 6
        special: When three die in one room, the god twitches; everyone saves or falls.
        abilities: 0
        wants: Fresh chisel dust.
        doing: [burrowing into a pore in the rock, grazing on flakes of gold leaf, rolling up like a pebble]
    traps:
      - {name: Nerve, sign: "A silver thread crosses the floor, where the monks have chalked NO.", effect: "Tread on it: the whole room flinches, for [damage]; save to keep your feet and take none."}
      - {name: Swallow, sign: "A ring of ridged stone surrounds the way, and it is wet.", effect: "Pass through carrying food: it gulps, for [damage], and keeps the food."}
      - {name: Rod of attention, sign: A long staff is bent back above a row of worn footprints., effect: "Step outside the footprints: it strikes for [damage]."}
    specials:
      - {look: "A bead of golden sweat, as big as an apple, clings to the wall.", search: "Drink it to learn whether one plan is wise. Save, or forget one language for a week."}
      - {look: "A monk’s slate has a question on one side, and is tied face down.", search: Turn it over to learn where the nearest trap is. You forget the name of someone you love.}
    containers:
      - Scripture chest, labeled CHEST
      - Lacquered box of unasked questions
      - Offering coffer shaped like a lotus
      - Mason’s locker, white with dust
    hiding:
      - in a trial boring, marked “Not Here”
      - inside a prayer wheel that clunks
      - behind a fold of stone like a vein
    objects:
      - a gold chisel, never used
      - a jade model of the god, with a lid
      - a rosary of one hundred seed pearls
    keys:
      - a key, labeled “You will want this”
      - a bronze key, tied to a finger bone as a reminder
    secrets:
      - One patch of wall has gooseflesh; tickle it.
      - A note on the wall says THERE IS A DOOR HERE; push.
    clues:
      - A monk’s reminder, inked on a dropped sleeve, says that he put the offerings in [room].
    levers:
      - A stone tendon stands taut from floor to roof. Striking it cramps [room], squeezing its doors shut for a turn.
    quarrels: ["This side wants a slate with the one answer that they came for, which is kept in [room]. Fetching it earns a 60 gp pearl snail."]
    signs:
      - The air slides inward, very slowly, and never comes back out.
      - A label on the wall says WALL. Another, lower down, says FLOOR.
      - Chisels tap in a side tunnel. A voice calls, “Not here either.”
      - Warm water beads on the rock, and tastes like tears.
      - For a moment you understand something vast. Then it is gone.
      - A pale, pearly light falls down a shaft from far above.
    finds:
      - A monk’s hammock, strong enough to net the pearl from the Skull.
      - A crib of the Question Mill’s draft, giving +4 to the check to recite it.
      - A silver-edged chisel, awarded for forty years’ digging, worth 25 gp.
      - An iron jack, which stops the teeth from closing on the Tongue, once.
      - A prayer wheel, whose paper says only “What was it?” It is worth 30 gp.
      - A horn feeding spoon, rimmed with turquoise, and worth 12 gp.
    trouble:
      opens: Ordinary people have started to understand everything. A
      title: The Baker Understands Everything
      blurb: One by one, the people of [town] are grasping the secrets of creation, and forgetting how to use a spoon. A hum comes at dusk from [ruin], the mountain carved like a god, with a pearl in its brow.
      village: "The radiant carter: Mattiu Derungs has arrived here, beaming, because his horse knew the way. A label on him says “Return to [town].” His wife pays 40 gp for that. Fed by hand, he answers one question about [ruin] truly, yes or no."
      lead: "The nun who came back: A schoolteacher says that one pilgrim sat in the head of [ruin], and kept her wits. She is at [landmark], and sells the method."
      landmark: "The memory cord: Sister Yangchen sits in the open near here, knotting string. For 80 gp, or a day spent hauling her water, she knots a character’s life into a cord. Held in the Skull at [ruin], it gives back one lost level after a week, with no writing needed."
      hook: "The shining baker: Elsi Gadient is spoon-feeding her husband, who has never looked so happy. She offers the party 700 gp, from thirty such households, to keep the god at [ruin] quiet."
      people:
        - "Elsi Gadient: Running a bakery alone in [town]. She has labeled everything in the house, including herself. She does not care what life means, and wants help with the ovens."
        - "Abbess Dolkhar: At [ruin], warming the god’s throat to hurry it. Nine generations have waited for this word, and she is eighty-eight. She thinks it a gift to the town."
        - "Brother Tsewin: A runaway scribe, lodging in [town]. He spent his life in the Question Mill. He knows that the god cannot speak while it is thinking."
        - "The god: Sitting at [ruin], and talking in its sleep. It means no harm, and wants only to finish its thought."
      town: Radiant people stand about in the wrong clothes, with labels on. A low hum comes at dusk. Any tradesman whom the party needs has forgotten the trade, on 2 in 6.
      rumors:
        - says: That monk Tsewin says they have a riddle up there that would keep it quiet for centuries.
        - says: Stop your ears with wax on the day, and you’ll be spared.
          but: The word comes up through the feet.
      rooms:
        - name: Listeners’ Gallery
          role: chamber
          features: [pews]
          look: Pews face a wall that hums. A chart, kept in nine handwritings, shows a line climbing toward a red mark.
          search: The chart tracks the god’s progress toward speech. Each hard question asked in the Skull set it back a day, but easy ones did not. A note forbids anyone to ask the final draft from the Question Mill, which would delay the word nine hundred years.
        - name: The Voice Box
          role: hall
          features: [pillars, cauldron]
          look: Two rows of pillars quiver like harp strings. Eight monks baste them with hot honey from a cauldron, while a tiny old woman beats time.
          search: Dolkhar (AC 7 [12], HD 4, hp 14, ladle d6, Mv 90, Ml 11) has eight monks (AC 9 [10], HD 1, hp 4, chisel d4, Mv 120, Ml 9). Spilling the honey gains only a day, and the pillars cannot be cut. Whoever touches one forgets the past hour. Dolkhar admits that the god would not speak if it woke, since it is only talking in its sleep.
      notes:
        The Skull: "Reciting the Question Mill’s final draft on the throne ends it, as “Change the subject.” The recital takes six rounds, and in the third, four monks run in to drag the speaker off. Pushing out the pearl also ends it, as “Wake it.” Loosening it takes six rounds, and brings Dolkhar, who warns that the god will trample the farms. Her monks then attack. A climber roped from the ear can net the pearl in a cloak. A hireling or monk put on the throne forgets everything before finishing the draft."
        Question Mill: "The final draft has blanks for three questions of the speaker’s choice. It ends “And how would you know if you were wrong?” which would keep the god thinking for nine hundred years. Reciting the draft in the Skull ends it, as “Change the subject.”"
      wanderers:
        - "Ahem: The tunnel booms. Everyone saves, or forgets one spell or language for a day and understands why cats purr."
        - "Honey bearers: Two monks (AC 9 [10], HD 1, chisel d4, Mv 120, Ml 9) have forgotten their errand, and accept any new one."
      abroad:
        - "The honey tithe: Four monks (AC 9 [10], HD 1, chisel d4, Mv 120, Ml 9) are carrying off a farm’s hives, to soothe the god’s throat at [ruin]. The farmer has just understood that nothing is owned. His children have not, and beg for help."
        - "The examiner: A scholar is hurrying to [town], to hear the god’s word. She has not thought who will feed her afterward. If asked, she turns back, and drills one character in long sentences, for +2 to recite the monks’ question at [ruin]."
      soon: The only surgeon in [town] sees that all things are one, and cannot tell a leg from a table.
      later: Philosophers crowd into [town], and beds cost triple. A third of the cows have gone unmilked.
      last: The god’s lips have parted. Parents in [town] are pinning feeding instructions to their children, and to themselves.
      endings:
        - "Change the subject: Recite the final draft from the Question Mill in the Skull, which costs a level or two. The speaker gets three answers, and the god ponders for centuries. Elsi pays 700 gp. Dolkhar dies without hearing the word."
        - "Wake it: Push the pearl (800 gp) out of the Skull, into a net. The humming stops, and Elsi pays 700 gp. In a week the god stands, spills its monastery, and walks off across the realm’s farms."
        - "Too late: The word is quite short. Everyone in [town] sits down, smiling, and unless strangers feed them they are dead in a week."
      secret: "[ruin] is a hollowed mountain, asleep. Whoever sits in its Skull has one question answered, and loses a level. The monks have drafted a question so hard that it would silence the god for centuries. A pearl in its brow keeps it sleeping. Awake, it would walk instead of speaking. Its word will reach the townsfolk, however far they flee."
      plan:
        walls: rock
        map: "The god is drawn upright, facing you: its knees are 2 and 3, and its head is 10."
        upright: yes
        passages: [south-1, 1-2 door, 1-3 door, 4-1 stairs, 4-5, 5-3 stairs, 6-5 stairs, east-6, 6-7 narrow, 7-8 secret, 9-4 stairs, 7-9 stairs, 10-7 stairs]
        held: 5
        rooms:
          - {name: The Navel, at: "10,19", size: 5x3, shape: round, monster: d6 digging monks}
          - {name: Those Who Asked, at: "1,19", size: 7x3, treasure: {container: "Scripture chest, labeled CHEST", valuables: ["a rosary of one hundred seed pearls, 300 gp"]}}
          - {name: Question Mill, at: "17,19", size: 7x3, monster: d4 god’s doubts, treasure: {container: Lacquered box of unasked questions, valuables: [350 gp in fees, "a gold chisel, never used, 150 gp"]}}
          - {name: The Lungs, at: "4,14", size: 13x4, shape: cave, special: A bead of golden sweat}
          - {name: Where the Heart Is, at: "18,12", size: 5x5, shape: cave}
          - {name: Listeners’ Gallery, at: "18,4", size: 4x5, shape: apse, facing: east, trap: Rod of attention}
          - {name: The Tongue, at: "9,5", size: 7x3, trap: Swallow}
          - {name: Mislaid Things, at: "5,5", size: 3x3, shape: cave, treasure: {hidden: behind a fold of stone like a vein, valuables: ["a jade model of the god, with a lid, 400 gp"], magic: ["Monk’s label: Pinned to any object for a turn, it shows in one word what the thing is for. It works once a day."]}}
          - {name: The Voice Box, at: "9,9", size: 7x4}
          - {name: The Skull, at: "8,0", size: 9x4, shape: round}
  - name: Gale Mill
    entrances:
      - "The shaft ladder: down beside a canvas air pipe, under the chained sails"
      - "The exhaust adit: a hole in the ridge, ringed with dead marmots"
    rooms:
      - name: Brake Floor
        role: entrance
        features: [machine]
        look: An iron band grips the axle of the machine. Its square socket is bare, and the whole mill groans.
        search: The band is the mill’s brake, and its key is missing. A crowbar releases it, and the sails blow air to the Gold End for the hours given in this dungeon’s introduction. Without the key, they then tear loose, and the air fails.
      - name: The Gold End
        role: heart
        features: [crystals, bones]
        look: Gold threads the quartz crystals on every side. A man’s bones lie beneath a limp air pipe. Flames shrink and turn blue.
        search: The air here kills in one turn, unless the mill is running. The iron brake key is on the bones, which are the miller’s; with it, the sails can be stopped before they tear loose, and run afresh an hour later. Two diggers can each cut 200 gp of gold an hour, up to 2,400 gp in all.
      - name: Bellows Gallery
        role: hall
        features: [machine]
        look: Leather lungs as big as cottages hang from a machine of rods. Ribbons are tied along the pipes.
        search: The ribbons flutter while the air is good, and droop a turn before it fails. One bellows is split; stitching it up gives an extra hour of air.
      - name: Candle Line
        role: chamber
        features: [rails]
        look: Rails slope through a row of candle stubs, each burned less than the last. The final one is whole.
        search: The candles mark bad air, which lies waist deep. Dwarves, halflings and anyone knocked down must save vs. poison each round or faint, and die in a turn unless lifted. A sackful of it puts out any fire.
      - name: Miller’s Share
        role: chamber
        features: [table, chest]
        look: A table by a speaking tube holds a price list and a cash chest. The only item is “Air.”
        search: The price list shows that the miller raised his rate every hour, while the miners were below. The chest holds 120 gp and their nine wedding rings (5 gp each), sent up in a bucket.
      - name: The Climb
        role: chamber
        features: [bones]
        look: The bones of nine miners form a ladder, each on another’s shoulders, up to a hole in the roof.
        search: "The bones bear a climber, but rubble now chokes the way out. Words are carved beside the hole: “Nine lifted me out. When the miller went down to see his gold, I stopped his air.” The woman who wrote them is still alive."
      - name: Diver’s Hood
        role: cell
        features: [rack]
        look: A leather hood with glass eyes hangs on a rack, joined by a hose to a goatskin.
        search: The hood gives three turns of air when the goatskin is pumped up, or half that unless its cracked eyepiece is waxed. The wearer is surprised on 3 in 6.
      - name: The Air Pocket
        role: chamber
        features: [cart]
        look: A cart lies upside down, its seams stopped with shirts. Small boots stick out from under one end.
        search: The miners sealed their water boy under the cart, with the last good air. The boots are empty; he dug out through the floor. His tunnel has fallen in, but still brings a thread of fresh air to this room.
    map: The map shows the workings under the mill, whose axle comes down the shaft. They slope toward the gold.
    monsters:
      - name: miller’s bailiff
        number: d4
        mind: person
        stats: AC 7 [12], HD 2, pipe wrench d6, Mv 90, Ml 9
        special: Dead. Demands 1 gp a head for the air, and doubles it at each meeting.
        abilities: 0
        wants: Payment for every breath taken.
        doing: [counting someone’s breaths on a slate, tying a knot in an air hose, biting a wedding ring]
      - name: choke damp
        number: d2
        mind: mindless
        stats: AC 9 [10], HD 2, smother d6, Mv 30, Ml 12
        special: Weapons do it only 1 damage. A flapped cloak does d6.
        abilities: 1
        doing: [pooling along the floor like ink, turning a candle flame blue, creeping over a dead marmot]
      - name: lost gust
        number: d6
        mind: beast
        stats: AC 6 [13], HD ½, grit d3, Mv 0 fly 180, Ml 6
        special: Caught in a sack, it gives one person a turn of good air.
        abilities: 0
        wants: The way back outdoors.
        doing: [whining at a blocked pipe, nosing through scraps of canvas, lifting a dead man’s hair]
    traps:
      - {name: Bad hollow, sign: "The floor dips, and dead moths lie in a neat line around the dip.", effect: "Stoop or search there: save or faint, taking [damage] each round until dragged out."}
      - {name: Fire damp, sign: Flames grow tall near a hissing crack., effect: "Bring a flame within five feet: a blast does [damage] to all nearby; save for half."}
      - {name: Wound shaft, sign: "An iron drive rod crosses at knee height, twisted and creaking.", effect: "Touch it: it spins free for [damage]; save to jump."}
    specials:
      - {look: A brass tap on a pipe has a slot for coins., search: "A gold coin buys a lungful that heals 1 hp. The price doubles each time; underpay, and foul air does d4."}
      - {look: "A toy windmill turns on a ledge, though nothing blows.", search: "It spins while the air ten feet ahead is good. It also squeaks, so its bearer never surprises anyone."}
    containers:
      - Flour bin with an assay stamp
      - Bellows mender’s iron chest
      - Ore bucket with a hinged lid
      - Miner’s box, scratched with a farewell
    hiding:
      - inside a dead length of canvas pipe
      - under a heap of burnt-down candles
      - behind an air vent stuffed with rags
    objects:
      - a nugget shaped like a lung
      - a gold-wire canary cage
      - a silver wind gauge
    keys:
      - a key, sent down in a bucket with a bill
      - a key, turning on a thread in the draft
    secrets:
      - A candle flame leans toward one wall; push where it points.
      - An air pipe runs into blank rock; twist the collar.
    clues:
      - A miner’s last message, in candle smoke, tells his wife that his share is hidden in [room].
    levers:
      - An iron damper juts from a pipe. Closing it fouls the air of [room] in a turn, driving out whatever breathes there.
    quarrels: ["This side wants the miners’ last whole candle, which is kept in [room]. Fetching it earns a 50 gp nugget and a goatskin of good air."]
    signs:
      - The torch flame shrinks to a blue bead, and slowly recovers.
      - Iron groans overhead, like something straining at a chain.
      - Dead moths lie along the wall, in a line at waist height.
      - A speaking tube gives a dry cough, and the chink of counted coins.
      - A ribbon tied to a pipe lifts once, and droops.
      - A small gust runs around your ankles, looking for the way out.
    finds:
      - A sailmaker’s needle and thread, to mend the split in the Bellows Gallery.
      - A lump of beeswax, enough to seal the eyepiece of the Diver’s Hood.
      - A gold nugget, hidden in a dead man’s cheek, worth 45 gp.
      - A sealed goatskin of good air, which lasts one person a turn.
      - A short crowbar, which frees the band on the Brake Floor.
      - A brass canary cage, with a pit number on it. It is worth 10 gp.
    trouble:
      opens: No breath of wind has stirred for a
      title: Air, One Gold Piece a Sack
      blurb: No wind has stirred in [town] for a week. Candles burn blue, the birds are walking, and dead men sell air from door to door. On the ridge stands [ruin], with its sails chained and its gold still below.
      village: "Stale air: The Riedi family fled here from [town], and their bad air came too. Their baby is blue. A dead bailiff follows, selling air at 1 gp a sack. If the party buys them ten sacks, they lend their town house, and say that the miller dreads nine dead miners."
      lead: "The sailmaker: A gasping carpenter says that the woman who rigged the sails of [ruin] is still alive, at [landmark]. She always said that they needed one more part."
      landmark: "The storm stays: Old Menga Florin twists rope within sight of this place. She gives four wire stays for 60 gp, or free to anyone who defends Josefa Truog. Rigged from the Brake Floor at [ruin], they hold the sails for six hours without the key."
      hook: "The price list: A dead bailiff nails up a bill, reading “Air: 2,000 gp, or Josefa Truog.” Her grandson offers the party 500 gp to go to [ruin] before the neighbors decide."
      people:
        - "Josefa Truog: The tenth miner, old and hoarse, in [town]. She stopped the miller’s air, and is not sorry. She knows that her nine friends sold their wedding rings for breath."
        - "Miller Grimsel: A ghost at [ruin], with his hand on a stopcock. He has never given anything away, or refused a sale, or broken a bargain once it was paid."
        - "Luzi Fopp: Once the mine’s water boy, now a chandler in [town]. He let slip Josefa’s name while laying flowers at the shaft. He will guide the party for nothing."
      town: Flags hang straight, and birds walk. People sleep upstairs, since the cellars kill. Dead bailiffs sell air at 1 gp a sack. Without one, a night in town restores no hit points.
      rumors:
        - says: Nine men are still standing on each other’s shoulders in [ruin]. They won’t rest without their rings.
        - says: Just walk out of town, and you’ll breathe easy.
          but: The stale air follows anyone who lives in [town], for the miller has their names.
      rooms:
        - name: Bailiffs’ Sacking Room
          role: chamber
          features: [rack]
          look: Plump sacks tug at a rack. One smells of baking, one of wet washing, and one of a lilac tree.
          search: The twelve sacks hold the town’s air; each gives one person a turn of breath. A notice orders the bailiffs never to let the rings in the Miller’s Share near the bones in the Climb, since the miners would then rise against the miller.
        - name: The Stopcock
          role: hall
          features: [machine]
          look: Pipes from every side meet in a machine with one brass tap. A blue-faced man, clear as smoke, leans on it. Three dead bailiffs stand by.
          search: Grimsel (AC 5 [14], HD 5, hp 22, choke d8, Mv 90, Ml 12) is hurt only by magic, and returns in an hour. The tap turns for him alone, or once he is gone for good. Three bailiffs (AC 7 [12], HD 2, hp 9, wrench d6, Mv 90, Ml 9) attend him. He asks 2,000 gp, and takes raw gold, even from his own mine. He fears only the nine miners.
      notes:
        The Gold End: "With the mill running, two diggers cut Grimsel’s 2,000 gp in five hours, for “Buy him out.” After “Return the rings,” this gold is buried with him."
        Miller’s Share: "These nine rings belong to the bones in the Climb. Giving them back ends it, as “Return the rings.”"
        The Climb: "Josefa carved the words. Giving these bones their rings from the Miller’s Share ends it, as “Return the rings.” It takes three rounds. Grimsel warns through the pipes that the gold will be lost, and his three bailiffs attack. The nine then rise, and drag him to the Gold End."
        The Stopcock: "Paying Grimsel his price here ends it, as “Buy him out.” Running the mill gives the town no air while this tap is shut. Nor does smashing the pipes, which are too narrow to crawl along. Handed Josefa, he stifles her, opens the tap halfway, and charges rent."
      sides:
        stifled miner: "These miners died in older accidents. They are not among the nine in the Climb, and the wedding rings are nothing to them."
      wanderers:
        - "A delivery: Two bailiffs (AC 7 [12], HD 2, wrench d6, Mv 90, Ml 9) drag sacks toward town. They offer a week’s air for Josefa’s address."
        - "The speaking tube: A pipe whispers today’s price. It drops by 200 gp, once, for anyone who haggles and then walks away."
      abroad:
        - "The seizure: Two dead bailiffs (AC 7 [12], HD 2, wrench d6, Mv 90, Ml 9) from [ruin] are sacking up the air in a herder’s hut, for arrears of 6 gp. He is inside, and turning blue. Each of their four full sacks gives one person a turn of breath."
        - "The bellows boy: A smith’s boy wheels his grandmother away from [town], pumping a bellows in her face. He has not slept for two days. If someone takes a night’s turn, he lends his spare pair, which does 2d6 a round to a choke damp at [ruin]."
      soon: The cats and hens of [town] are dead. Air is 2 gp a sack, and the poor share one between a family.
      later: Fires barely burn. People pay in wedding rings, and a crowd stands outside Josefa’s door, saying nothing.
      last: Everyone in [town] is on the roofs, holding the children up. Josefa has asked for her pit boots.
      endings:
        - "Return the rings: Take them from the Miller’s Share to the bones in the Climb. The nine drag Grimsel to the Gold End, and bury him with all the gold. The air returns at once, and Josefa’s grandson pays 500 gp."
        - "Buy him out: Run the mill, dig 2,000 gp at the Gold End, resting the sails with the brake key, and pay at the Stopcock. The party gets the grandson’s 500 gp, and a deed to the air of [town]. Grimsel stays in business, and starts pricing other towns."
        - "Too late: Josefa is carried to the shaft, but a third of [town] has already stifled. Grimsel opens the tap halfway, and charges rent."
      secret: "[ruin] pumped air to a gold mine, whose deepest end kills without it. Grimsel sold ten trapped miners their breath, and took nine wedding rings for it. Those nine died lifting Josefa out, and will rise if given the rings. The mill wrecks itself in hours, unless stopped with its brake key."
      plan:
        walls: mine
        map: Rooms 1 and 2 are the mill, each row below is deeper, and the squeeze from 6 is the hole in the roof of 8, twenty feet up. The secret door hides a ladder.
        upright: yes
        passages: [north-1 door, 1-2 locked, 1-3 stairs, 3-4 door, 3-5, 5-6 stairs, east-6, 3-7 stairs, 6-7 door, 6-8 narrow, 8-10, 7-9 door, 4-9 secret]
        key: 7
        held: 5
        rooms:
          - {name: Brake Floor, at: "9,0", size: 5x5, shape: round, trap: Wound shaft}
          - {name: Miller’s Share, at: "15,1", size: 4x3, treasure: {container: Flour bin with an assay stamp, valuables: ["a nugget shaped like a lung, 300 gp"]}}
          - {name: Bellows Gallery, at: "5,7", size: 13x4, monster: d6 lost gusts, treasure: {container: Bellows mender’s iron chest, valuables: ["a silver wind gauge, 120 gp"], magic: ["Tin canary: It sings when carried within thirty feet of bad air or poison gas."]}}
          - {name: Diver’s Hood, at: "1,8", size: 3x3, special: A brass tap}
          - {name: The Air Pocket, at: "20,7", size: 5x4, shape: ragged, treasure: {hidden: behind a vent stuffed with rags, valuables: ["a gold-wire canary cage, 180 gp"]}}
          - {name: Candle Line, at: "18,13", size: 9x3, shape: ragged, monster: d2 choke damps}
          - {name: Bailiffs’ Sacking Room, at: "11,13", size: 5x3, monster: d4 miller’s bailiffs}
          - {name: The Climb, at: "20,18", size: 5x4, shape: ragged}
          - {name: The Stopcock, at: "1,13", size: 7x6, shape: octagon}
          - {name: The Gold End, at: "10,18", size: 7x4, shape: cave, trap: Fire damp}
  - name: Devil’s Bargain
    entrances:
      - "The near tollhouse: steps lead into the bridge itself, hollow and lined with graves"
      - "The mason’s cradle: it hangs beneath the arch, by a tomb’s loose back"
    rooms:
      - name: Near End
        role: entrance
        features: [cart]
        look: A bier on a cart stands ready, with a measuring rope tied to it. The rope is half the bridge long.
        search: A carving overhead says “The First Soul Across Is Mine.” The rope stops anyone tied to it halfway over. A list of rejected substitutes includes a goat, a rooster and a lawyer.
      - name: The Far End
        role: heart
        features: [table, tomb]
        look: Beyond a white line stand a gilded tomb, a table with a paper and a heap of gold, and a chair with a dented cushion.
        search: The contract, signed in soot, lies on the table with 900 gp, ten feet past the line. The first person to get there, by any route, dies with no save; hooks and poles are safe, but gold taken so is soot by dawn. Voussoir, the devil who built the bridge, sits in the chair, invisible, and no weapon touches him. Clause nine voids the bargain if he crosses first.
      - name: Halfway Houses
        role: hall
        features: [tomb, coffins]
        look: Tombs and coffins are jammed together like a crowd at a rope, each a few inches farther along than the last.
        search: The foremost coffin is on rollers, and someone is scratching inside it. It is a woman, buried in a trance. One good bump sets her rolling to the Far End in three rounds, to be the first soul.
      - name: Goat’s Reward
        role: chamber
        features: [statue]
        look: A statue of a goat stands on a plinth, with a parchment tucked under its chin. It smells of sulfur, and reproach.
        search: "The parchment reads “See clause four: no goats.” The real goat, returned unharmed and immortal, is inside the plinth. It will fetch things from the Far End, if they seem edible."
      - name: Builder’s Lodge
        role: chamber
        features: [forge, table]
        look: Drawings of heartbreaking beauty cover a table by a forge. The stool has a hole for a tail.
        search: The devil’s diary shows that he longs to see his bridge from the near bank. Sincere praise of the view would tempt him across. The drawings (140 gp) show that from there the arches look like spread wings.
      - name: Bearers’ Dice
        role: chamber
        features: [pews]
        look: A pew is worn smooth by waiting pallbearers. One of them lies dead on it, his boots pointing toward the far bank.
        search: The man’s friends got him drunk, meaning to roll him across and then take the gold, but he died first. Their signed plan is in his hat. Two of them are now aldermen.
      - name: The Volunteer
        role: cell
        features: [beds]
        look: A bed is made up with a traveling bag on it. A slate says “Tomorrow,” and has been much rubbed.
        search: The bed was a nun’s, who spent forty years meaning to cross and so free the bridge. Her rosary, held up, makes a devil visible and obliges him to answer one question.
      - name: Arrow Post
        role: chamber
        features: [shelves]
        look: Shelves hold arrows by the hundred, each with a letter tied to it. All were shot from the far side.
        search: Two villages have courted across this gorge for three centuries, rather than use the bridge. The newest letter accepts a proposal. The young man who made it calls here each dusk. He pays 60 gp for the letter, and then tries the bridge.
    map: The map shows the tombs inside the bridge’s hollow deck. Only the innermost room reaches the far bank.
    monsters:
      - name: halfway ghost
        number: d6
        mind: person
        stats: AC 7 [12], HD 1, cold hand d4, Mv 90, Ml 8
        special: Cannot pass on until the bridge is crossed. Pleads first, then pushes.
        abilities: 0
        wants: The bargain ended, by any means.
        doing: [walking forward without getting anywhere, holding out a ferry coin, asking how much farther it is]
      - name: bridge hound
        number: d2
        mind: beast
        stats: AC 5 [14], HD 2, hot bite d8, Mv 150, Ml 9
        special: Herds like a sheepdog. On a hit, save or retreat twenty feet toward the far end.
        abilities: 1
        wants: To fetch the devil one soul.
        doing: ["crouching low, with smoking jaws", circling to get behind something, scorching a bone by licking it]
      - name: loose clause
        number: 2d4
        mind: mindless
        stats: AC 8 [11], HD ½, sting d3, Mv 90, Ml 12
        special: A crawling line of soot. A wet cloth kills it outright.
        abilities: 0
        doing: [crawling up the wall in fine print, adding a word to an epitaph, curling into a signature]
    traps:
      - {name: Hastening floor, sign: "A stretch of floor is polished like glass, and tilts very slightly.", effect: "Step on it: save or slide thirty feet into a wall, for [damage]."}
      - {name: Mourners’ brake, sign: "A spiked bar is folded overhead, above the words THUS FAR.", effect: "Run beneath it: it swings down for [damage]. Walkers are safe."}
      - {name: Builder’s hoofprint, sign: A cloven print in one slab is still glowing., effect: "Step on that slab: fire spouts for [damage]; save for half."}
    specials:
      - {look: "A black quill stands in a pot of soot, beside a blank slip.", search: "Sign, and one roll of your choice succeeds. The GM later makes one of your successes fail."}
      - {look: A mason’s plumb bob hangs sideways from a nail., search: "It points to the nearest gold. Its bearer saves each night, or sleepwalks d6 × 10 feet that way."}
    containers:
      - Child’s coffin, too heavy for a child
      - Toll box that has never been used
      - Black stone casket without a seam
      - Pallbearers’ chest with six handles
    hiding:
      - under a wreath of iron lilies
      - behind a tablet with no name
      - inside a hollow black baluster
    objects:
      - a gold trowel with a scorched grip
      - a jet model of the bridge
      - a pair of silver compasses, made for claws
    keys:
      - a black key, too hot to hold for long
      - a sexton’s key, on a rope cut exactly in half
    secrets:
      - One stone in the flawless wall is crooked; set it straight.
      - A carved devil offers his hand; shake it.
    clues:
      - An undertaker’s notebook records grave goods that he lifted from the biers and hid in [room].
    levers:
      - A horn-shaped handle juts from the wall. Pulling it swings open every grave in [room], with a crash.
    quarrels: ["This side wants the devil’s own plumb line, which is kept in [room]. Fetching it earns two gold coffin handles, worth 60 gp."]
    signs:
      - Every joint in the black stone is too fine to admit a hair.
      - Fingernails scratch on wood, and small rollers creak.
      - A goat bleats, very close, as if from inside solid stone.
      - A whiff of sulfur comes with a long, bored sigh.
      - An arrow clatters in through a slit, with a ribbon tied to it.
      - Claws click behind you, and stop exactly when you stop.
    finds:
      - An imp’s trowel, always warm, and worth 30 gp to a mason.
      - An iron wedge, which chocks the rolling coffin in the Halfway Houses.
      - A pot of honey. The goat will fetch anything that is smeared with it.
      - A twelve-foot bier pole with a hook, which reaches the Far End’s table.
      - A pallbearer’s loaded dice, of jet and silver. They are worth 20 gp.
      - A sketch of one arch, signed with a hoofprint, and worth 40 gp.
    trouble:
      opens: Exquisite little bridges are appearing overnight. They span
      title: Nine Hundred Little Bridges
      blurb: Overnight, every gutter and doorstep in [town] has been given a tiny, perfect black bridge. They are just like [ruin], which nobody has crossed in three hundred years. Gold lies at its far end, in plain view.
      village: "The bridge that followed: Widow Cla Bundi moved here from [town], and a black bridge has appeared at her new door. The locals mean to drive her out. If defended, she gives 30 gp, and the imps’ gossip: their master craves praise."
      lead: "The painter: A mason’s boy says that a woman spent her life painting [ruin] from the near bank. She is at [landmark], and someone keeps trying to buy her pictures."
      landmark: "The view: Painter Ilaria Sottas works within hail of here, and sells her best picture for 70 gp. If the devil of [ruin] is given it as he is lured across, he lets his bridge stand for a day, which is time enough to empty its graves."
      hook: "The small print: The mason Plasch Taugwald lends the party a lens, and shows them what is carved under his new doorstep. His guild offers 600 gp to end the bargain at [ruin]."
      people:
        - "Plasch Taugwald: A mason in [town], with stone dust in his lungs and a year to live. He thinks the great bridge the finest thing ever built, and would cross it if asked."
        - "Forewoman Scoria: Chief of the imps, at [ruin]. She came for one night’s work, three hundred years ago. She takes no pleasure in killing, and only wants the job closed."
        - "Liseli Taugwald: The mason’s daughter, in [town]. She is soon to marry, and wants him there. She has counted nine hundred new bridges."
        - "Voussoir: The devil, sitting unseen at the far end of [ruin]. He is owed one soul, but would rather be admired."
      town: Tiny black arches cross every puddle, stair and threshold. Smashed ones are rebuilt by dawn, with more ornament. Those who have read the carving climb in by the window, and find a bridge on the sill.
      rumors:
        - says: I heard those imps grumbling. Their master just sits at the far end, wishing someone would admire his arches.
        - says: Send a cat over yours first, and it’s paid for.
          but: The contract excludes animals.
      rooms:
        - name: Imps’ Barracks
          role: chamber
          features: [beds]
          look: Forty small beds of slag each have a packed bag at the foot. Pictures of a burning city are pinned above them.
          search: A copy of clause twelve says that all further works share the contract’s fate. If one soul is paid, and the contract is handed to the forewoman, every bridge stands, safe forever. If the bargain is void, all of them fall within the hour, the great one included.
        - name: The Pattern Floor
          role: hall
          features: [table, forge]
          look: A model town covers a table by a forge. Twelve imps with tweezers are setting bridges in it, as small as eyelashes, while their forewoman watches.
          search: Scoria (AC 4 [15], HD 4, hp 17, hot trowel d8, Mv 90 fly 90, Ml 9) has twelve imps (AC 5 [14], HD 1, hp 4, trowel d4, Mv 90 fly 90, Ml 7). Slain imps are back by dawn, and rebuild the model. She is forbidden to say how the bargain can be voided, but suggests reading the diary in the Builder’s Lodge. Her master knows flattery when he hears it; praise must name something true.
      notes:
        The Far End: "The devil crosses only if told that his arches look like spread wings. The speaker must walk back with him, to point. That takes six rounds, while two fresh bridge hounds try to herd the party over the line. The devil’s arrival on the near bank ends it, as “Lure him over,” and the bridge falls in an hour. If a person crosses first, the line is safe afterward, but whoever forced that person over is damned as well. Taking the contract to Scoria at the Pattern Floor then ends it, as “Pay the soul.” The hounds from Bearers’ Dice attack its bearer, since their hunting would be over. Burning the contract changes nothing."
        Halfway Houses: "If the woman in the coffin rolls over the line at the Far End, she is damned. That begins “Pay the soul.”"
        Builder’s Lodge: "Tell the devil at the Far End that his arches look like spread wings, for “Lure him over.” Nobody sees the likeness without these drawings."
        Arrow Post: "Given the letter, the young man crosses unless he is stopped. He is damned, and that begins “Pay the soul.”"
      wanderers:
        - "Night shift: Four imps (AC 5 [14], HD 1, trowel d4, Mv 90 fly 90, Ml 7) pass with hods. They bridge a character’s dropped rope, beautifully."
        - "A delegate: A frightened man from town is leading his trusting brother along, and telling him that there is a fair on the other side."
      abroad:
        - "The improvement: Four imps (AC 5 [14], HD 1, trowel d4, Mv 90 fly 90, Ml 7) from [ruin] are bridging the only door of a shepherd’s hut, while she throws pots. If shown a true flaw in their work, they pull it down, and go home to sulk."
        - "A day out: Two aldermen of [town] are driving a pauper to [ruin] in a new suit, to be first over the devil’s bridge. He has never been so well treated. If warned, he flees, leaving the party a ham that will draw off one bridge hound."
      soon: Bridges now ring [town], on every path out. Anyone who moves away finds one at the new door.
      later: Jails and sickbeds in [town] are searched for someone who would not be missed. Strangers are offered free drinks.
      last: Everyone in [town] has chosen a spot to stand on, and laid in food. The imps are polishing the keystones.
      endings:
        - "Lure him over: Study the drawings in the Builder’s Lodge, then tell the devil at the Far End how his bridge looks from the near bank. He crosses. The party gets his 900 gp, and the guild’s 600. In an hour the bridge falls, with all its graves."
        - "Pay the soul: Let Plasch or another cross at the Far End. Then take Scoria the contract. Every bridge stands, safe forever, and the party gets the 900 gp and the guild’s 600. The one who crossed is damned, and the family knows who asked."
        - "Too late: Morning comes, and sooner or later people have to move. The imps go home with nine hundred souls."
      secret: "A devil built the bridge of [ruin] for the first soul to cross. None has, and the dead are buried halfway. He waits unseen at the far end, with 900 gp as bait. If he crosses first, the bargain is void. He longs to see his bridge from the near bank. If the townsfolk flee, the imps bridge every road ahead."
      plan:
        walls: stone
        map: The bridge runs east through 1, 3 and 10, and the other rooms are in its piers, 200 feet above the river. The white line lies ten feet west of the table in 10.
        passages: [west-1 stairs, 1-2 door, 1-3, 3-4 door, north-4 narrow, 4-5 door, 3-5 door, 3-6 stairs, 3-7 stairs, 7-9 door, 9-8 door, 6-8 secret, 3-10]
        held: 5
        rooms:
          - {name: Near End, at: "0,5", size: 4x5, trap: Mourners’ brake}
          - {name: Goat’s Reward, at: "0,1", size: 4x3, special: A mason’s plumb bob, treasure: {hidden: behind a tablet with no name, valuables: ["a gold goat bell, sent in apology, 150 gp"]}}
          - {name: Halfway Houses, at: "5,5", size: 12x5, shape: niches, facing: east, monster: d6 halfway ghosts, treasure: {container: "Child’s coffin, too heavy for a child", valuables: ["400 gp, hidden here by a miser"]}}
          - {name: Bearers’ Dice, at: "7,1", size: 4x3, monster: d2 bridge hounds}
          - {name: Arrow Post, at: "12,0", size: 5x4, shape: apse, facing: north}
          - {name: The Volunteer, at: "6,12", size: 3x3, treasure: {hidden: in the traveling bag, valuables: ["a gold reliquary, 200 gp"]}}
          - {name: Imps’ Barracks, at: "11,12", size: 7x4, monster: 2d4 loose clauses}
          - {name: Builder’s Lodge, at: "5,17", size: 5x4, trap: Builder’s hoofprint, treasure: {container: Black stone casket without a seam, lock: It opens to anyone who says what is beautiful about it., valuables: ["a gold trowel with a scorched grip, 300 gp"], magic: ["Pocket arch: Set down, this jet model grows into a footbridge twenty feet long, for a turn. It works three times."]}}
          - {name: The Pattern Floor, at: "11,17", size: 7x5}
          - {name: The Far End, at: "23,5", size: 5x5, shape: apse, facing: east}
  - name: Starwatch
    entrances:
      - "The dented door: a dash between craters, under an iron awning"
      - "The newest crater: it has broken through a wall, and is still warm"
    rooms:
      - name: Helmet Lobby
        role: entrance
        features: [rack]
        look: Padded helmets hang on a rack, each more dented than the last. Daylight falls through several neat holes.
        search: Five helmets are wearable, and take 2 off each die of damage from above. A target painted on the floor marks the only spot that has never been hit.
      - name: The Winch
        role: heart
        features: [machine]
        look: A machine like a vast fishing reel pays a hair-thin line up through the dome. Something in a net beside it is ticking.
        search: "The ticking thing is a fallen star, which burns bare hands for d6. An hour’s cranking brings down 500 gp of sky iron, doing 6d6 where it lands. Only three catches are left within the line’s reach. Roll d6: on a 1 it hits this room; otherwise it falls that many hundred yards away. The aiming wheel does nothing."
      - name: Trophy Wall
        role: hall
        features: [shelves]
        look: Lumps of black iron sit on shelves, labeled by weight. Above them is the outline of one that got away.
        search: The lumps are painted plaster, except for one worth 130 gp. The outline is forty feet across, and labeled “Still has my hook in it. Circling.”
      - name: Fly-Tying Room
        role: chamber
        features: [table]
        look: Lures of mirror and comet hair lie on a table, each shaped like a small, attractive moon.
        search: Three lures are finished. Any left under the night sky draws a falling star (6d6) to within ten feet, and both burn to ash. A fourth snags, unnoticed, on the back of whoever leans closest.
      - name: Gaps in the Sky
        role: chamber
        features: [circle]
        look: Constellations are inlaid in a circle on the floor. Several stars have been pried out, and the Archer has no eye.
        search: The Archer’s eye socket fits any fallen star bigger than a pea. One left in it overnight returns to the sky, and the giver has +1 to hit with bows for life.
      - name: Quenching Tank
        role: chamber
        features: [pool]
        look: A pool steams gently. Dozens of sparks, no bigger than peas, dart about in it like minnows.
        search: The sparks are stars too small to keep. A jarful gives light for a month. Let go outdoors, they form an arrow for one night, pointing to any place named.
      - name: Astronomer’s Bed
        role: cell
        features: [beds, pit]
        look: Half a bed stands at the edge of a pit. The slippers are still side by side.
        search: "The astronomer lies thirty feet down the pit, under a star that weighs a ton. His hand sticks out, with a note: “Nibble. Big one.”"
      - name: The Wild Cast
        role: chamber
        features: [table]
        look: A table is covered with letters, weighted by a child’s scorched shoe. Only one letter has been opened.
        search: A wild cast once killed a shepherd’s daughter, and the astronomer shortened his line that night. The opened letter holds 110 gp and his unsent reply, “No star was worth her.” Her father still lives, and would rather have the reply than the gold.
    map: The map shows the tower’s ground floor, which sprawls over the summit under iron roofs. The dome stands above the winch.
    monsters:
      - name: astronomer’s gillie
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, gaff d6, Mv 120, Ml 8
        special: Half blind from starlight, and immune to gazes and dazzling.
        abilities: 0
        wants: To land one great star before retiring.
        doing: [mending a net of steel wire, showing a size with outstretched arms, greasing a hook with comet fat]
      - name: piece of night
        plural: pieces of night
        number: d4
        mind: mindless
        stats: AC 6 [13], HD 2, cold d6, Mv 0 fly 90, Ml 12
        special: Came down on the hook. On a hit, save or be blind for a turn.
        abilities: 1
        doing: [spreading across the ceiling, swallowing a beam of daylight, "twinkling faintly, deep inside"]
      - name: crater hatchling
        number: d6
        mind: beast
        stats: AC 3 [16], HD ½, ram d4, Mv 60, Ml 7
        special: A lodestone with legs. Sticks to metal armor, slowing the wearer by 30.
        abilities: 0
        wants: Iron to cling to.
        doing: ["trundling along, furred with nails", cracking out of a black shell, pointing north and trembling]
    traps:
      - {name: Star line, sign: "A hair-thin glint crosses the way, with half a moth beneath it.", effect: "Walk into it: it cuts for [damage], doubled if running."}
      - {name: Lodged meteor, sign: "The roof bulges downward, over one slender prop.", effect: "Jostle the prop: a lump of slag drops for [damage]; save to dodge."}
      - {name: Great lodestone, sign: Nails and spoons are stuck flat to one wall., effect: "Pass in metal armor: save or be slammed there for [damage], and held until unbuckled."}
    specials:
      - {look: A short telescope is aimed through a hole in the roof., search: "Look, and see any one place as a star sees it. On 1 in 6 the star looks back, blinding that eye for a day."}
      - {look: A saucer of silver dust is labeled GROUND BAIT., search: "Thrown at a foe, it makes every missile seek that foe, at +2, for a turn. On 2 in 6 it sticks to the thrower too."}
    containers:
      - Tackle box of sky iron
      - Wire creel with a steel lid
      - Chart chest with a hole through it
      - Long case for a telescope
    hiding:
      - at the bottom of a fist-sized crater
      - inside a dented globe of the heavens
      - under a tangle of steel line
    objects:
      - a gold astrolabe, missing several stars
      - a fishhook cut from one diamond
      - a bead of green sky glass
    keys:
      - a key of sky iron, stuck to a lodestone
      - a key, tied with feathers like a fishing fly
    secrets:
      - Seven studs on the wall form the Plow, but for one; slide it into place.
      - A painted moon on the wall is worn at the rim; turn it to full.
    clues:
      - The astronomer’s catch book notes his best takings, put by in [room].
    levers:
      - A crank is marked SHUTTERS. Turning it rolls back the roof of [room], letting in the wind and sky.
    quarrels: ["This side wants the astronomer’s lucky float, which is kept in [room]. Fetching it earns a sky iron dagger, worth 60 gp."]
    signs:
      - A quick, light ticking comes through the wall, like a bird’s heart.
      - Daylight falls through a round hole, and on through the floor.
      - Every buckle and blade leans a little toward the same door.
      - A line as fine as hair hums across the ceiling.
      - A spark the size of a pea darts past, trailing steam.
      - One corner is full of night, with a cold wind blowing from it.
    finds:
      - A knob of sky iron, still warm, and worth 40 gp.
      - Long tongs, which carry the ticking star from the Winch without a burn.
      - A hank of comet hair, which shines like a candle. It is worth 30 gp.
      - A lidded jar, right for taking sparks from the Quenching Tank.
      - A hand mirror, which shows any lure snagged on its holder’s back.
      - A silver flask, holed clean through by something tiny, worth 10 gp.
    trouble:
      opens: A new star is circling, and growing nightly
      title: The Star That Ticks
      blurb: There is a new star over [town], and every night it is bigger. It circles. It ticks. On the summit above stands [ruin], ringed with craters, where an astronomer once brought down iron worth a fortune.
      village: "Bright bargains: Peddler Lurench Gabathuler is here with a cart of mirror tiles, bought cheap at [ruin]. Unless they are buried, a small star strikes them tonight, for 3d6. Warned, he gives 25 gp and the name of the seller, Murtagh."
      lead: "The net boy: A tinsmith says that the astronomer’s old net boy has settled at [landmark]. He has handled live stars, and still has the gear for it."
      landmark: "The landing gloves: Scarred Fadri Noll, once of [ruin], digs for sky iron nearby. He trades his comet-hair gloves for 50 gp, or a day’s digging. They carry the ticking star without burns, and soothe it: it leaves the Gaps in the Sky in one hour, instead of overnight."
      hook: "The bargain roof: Fridolina Russi climbed up to admire her new tiles, and saw that the roofs make a crescent. The tiles will not come off. She and her neighbors offer 700 gp to stop the tile seller at [ruin]."
      people:
        - "Fridolina Russi: A chimney sweep in [town]. She has noticed that the star ticks, and shepherds tell her that something at [ruin] ticks back, higher and faster."
        - "Gillie Murtagh Orr: At [ruin], strapped into a chair. The star escaped when he fumbled the gaff, and his master never reproached him. He means to land it at last, and assumes that people will move."
        - "Jodok Bass: A shepherd, drinking in [town]. A star that Murtagh helped to hook killed his daughter. He will come to [ruin] if brought the astronomer’s reply, from the Wild Cast."
      town: The roofs blaze like silver, through any paint or sacking. Everything has two shadows at night. Small stars nibble at the chimneys; each night, 1 in 6, one hits the party’s lodging for d6.
      rumors:
        - says: Round and round [ruin] that star goes. I had a ewe do that once, all night, at a shut barn.
        - says: There’s an aiming wheel in that tower. One turn, and the star lands on someone else.
          but: The wheel does nothing.
      rooms:
        - name: Tile Works
          role: chamber
          features: [forge, crates]
          look: Crates of mirror tiles stand by a cold forge. A chalk drawing shows a large star with a very small one beside it.
          search: Murtagh’s notes say that the great star has circled ever since its young was netted at the Winch. It would leave if the young one went home through the Gaps in the Sky. A postscript says that three lures, lit with sparks from the Quenching Tank and set on the roof, would outshine the town.
        - name: The Fighting Chair
          role: hall
          features: [throne]
          look: An old man is strapped to a throne bolted under a hole in the roof, beside a ladder. His rod is a whole pine, bent double. Three men stand by with gaffs.
          search: Murtagh (AC 6 [13], HD 4, hp 18, gaff d8, Mv 90, Ml 11) has three gillies (AC 7 [12], HD 1, hp 5, gaff d6, Mv 120, Ml 8). He has caught the line that trails from the star; cutting it changes nothing. He will help to land the star anywhere. He fights to stop its release, unless Jodok is there to shame him.
      notes:
        The Winch: "The ticking star is the great star’s young. Carry it to the Gaps in the Sky, for “Throw it back.” Cranking cannot bring down the great star. The young one cannot rise by itself."
        Fly-Tying Room: "Light all three lures with sparks from the Quenching Tank, and set them on the roof at dusk, by the ladder in the Fighting Chair. A turn later, the great star flattens all within a hundred yards, and each runner saves or takes 2d6 from flying stone. That ends it, as “Land it.” Lures that are unlit, too few or set lower draw only small stars."
        Gaps in the Sky: "The ticking star, left in the socket overnight, ends it, as “Throw it back.” No other star will do. Murtagh fights to prevent it, unless Jodok is here. Either way, d4 more pieces of night seep from the floor as the star leaves, and attack its guards."
        The Wild Cast: "The shepherd is Jodok Bass. Given the reply, he comes and shames Murtagh, so that “Throw it back” needs no fight."
      wanderers:
        - "A run: The line screams out through the wall at waist height. Everyone saves or takes d6."
        - "Tile sellers: Two gillies (AC 7 [12], HD 1, gaff d6, Mv 120, Ml 8) offer the party a very shiny hat, free."
      abroad:
        - "Ground bait: Three gillies (AC 7 [12], HD 1, gaff d6, Mv 120, Ml 8) from [ruin] are strewing broken mirror over a pasture, to tempt the great star. At dusk a small one will hit the sheepfold, for 3d6. Sweeping up takes an hour, and they object."
        - "The nibbler: A star like a hot plum is chasing a bride from [town], whose dress is sewn with mirrors. It burns for d4 a round, but can be caught in a pot. Let out at [ruin], it makes one piece of night flee."
      soon: The star can be seen by day. Needles and nails in [town] stand on end as it passes.
      later: Its ticking shakes plaster from the walls. Iron dealers camp two miles from [town], with carts.
      last: There is no night in [town], and the thatch is smoking. Hundreds are too old, ill or stubborn to leave.
      endings:
        - "Throw it back: Carry the ticking star from the Winch to the Gaps in the Sky, and guard it overnight. Both stars leave. The carrier gains +1 with bows. Fridolina pays 700 gp. The ticking star is lost, and Murtagh’s heart breaks."
        - "Land it: Light the Fly-Tying Room’s lures with sparks, set them on the roof, and run. The star flattens the tower and Murtagh. Fridolina pays 700 gp, and the party gets 1,500 gp of iron. Pieces of night leak from the hole in the sky, and hunt travelers."
        - "Too late: [town] is a round lake with an iron island. Murtagh has himself painted, standing beside it."
      secret: "The astronomer of [ruin] fished for stars, until one fell on him. The great star circles because its young, a small ticking star, lies netted at his winch. A socket in a floor map can send the young one home. Three moon-shaped lures, lit with tiny stars, would draw the parent onto the tower instead. Emptying [town] would save lives, but half refuse to go."
      plan:
        walls: stone
        map: Rooms 1 to 6 are the ground floor, and 7 to 10, drawn beside it, are upstairs under the dome; the secret door hides a ladder.
        passages: [south-1 door, 1-2 door, 2-3, 2-4 door, 4-5 door, west-5, 5-3 door, 1-6 locked, 7-2 stairs, 7-8 door, 7-9 door, 7-10 door, 9-4 secret]
        key: 5
        held: 3
        rooms:
          - {name: Helmet Lobby, at: "6,16", size: 5x4, trap: Lodged meteor}
          - {name: Trophy Wall, at: "5,8", size: 7x7, shape: round, monster: d6 crater hatchlings, treasure: {hidden: inside a dented globe of the heavens, valuables: ["a bead of green sky glass, 150 gp"]}}
          - {name: Quenching Tank, at: "0,9", size: 4x5, shape: apse, facing: west}
          - {name: Tile Works, at: "5,2", size: 7x5, shape: apse, facing: north, monster: d4 astronomer’s gillies}
          - {name: Astronomer’s Bed, at: "0,3", size: 4x4, special: A short telescope}
          - {name: The Wild Cast, at: "1,16", size: 4x4, treasure: {container: Chart chest with a hole through it, valuables: ["a gold astrolabe, missing several stars, 450 gp", 200 gp in coin]}}
          - {name: Fly-Tying Room, at: "14,9", size: 4x5, treasure: {container: Tackle box of sky iron, trap: "Sprung hooks, d6 damage. Sign: a barb pokes out under the lid", valuables: ["a fishhook cut from one diamond, 400 gp"], magic: ["Comet-hair line: Sixty feet long and thin as thread, it bears a ton, and glows faintly."]}}
          - {name: Gaps in the Sky, at: "13,16", size: 5x5, shape: round, monster: d4 piece of night}
          - {name: The Fighting Chair, at: "14,1", size: 6x6, shape: octagon}
          - {name: The Winch, at: "19,7", size: 9x9, shape: round, trap: Star line}
  - name: The Wintering
    entrances:
      - "The pine door: forty feet high, with a gap beneath it fit for crawling"
      - "The mouse hole: gnawed through the rock by something as big as a calf"
    rooms:
      - name: Boot Scraper
        role: entrance
        features: [crates]
        look: Crates overflow with hats, staves and packs, peeled off and tossed aside like the tops of carrots.
        search: The packs hold 45 gp and many urgent letters, a century old. A giant’s calendar on the wall shows one long winter, nearly ended.
      - name: Top Shelf
        role: heart
        features: [shelves, barrels]
        look: Crocks like barrels stand sealed on shelves twenty feet up. A fork as long as a pike is wedged beneath.
        search: Each crock holds a traveler asleep in fat, who wakes a turn after being wiped clean. The giant’s pickle fork (d10, two hands) can lift anyone unharmed out of any pit, bog or jaws. It props up the shelf; once it is taken, a crock falls each round, killing its sleeper.
      - name: Rendering Hall
        role: hall
        features: [cauldron, hearth]
        look: A cauldron the size of a pond sits on a cold hearth, full of white fat. It smells of poppies and juniper.
        search: The fat preserves people. Anyone coated in it must save vs. poison or sleep, unaging, until wiped clean; a spoonful eaten brings a day’s sleep. Its crust will not bear a person’s weight.
      - name: Labeling Table
        role: chamber
        features: [pillars]
        look: The legs of a table rise like trees. Labels as big as doors have drifted down, written in pictures.
        search: The labels show a herald, a bride, a midwife, and a man with a skull beside him, marked “Gone Off.” That man’s crock has a black lid, and he has the plague. Whoever touches him saves, or loses d4 hp a day for a week.
      - name: Opened Last Year
        role: chamber
        features: [barrels]
        look: A greasy man has made a bed in a broken crock, big as a barrel. He asks at once who won.
        search: The man is a messenger, a century late with an order to call off a battle. If told that the battle never happened, he weeps, and serves faithfully as a second-level fighter.
      - name: Mousetrap
        role: chamber
        features: [machine]
        look: A machine of bent pine and anchor cable sits on a plank. On it lies a whole gold-rinded cheese.
        search: The machine is a giant mousetrap, which does 5d6 to anything on the plank. The cheese makes sixty rations. Four people can drag the trap elsewhere, still set.
      - name: Giant Child’s Pet
        role: cell
        features: [cage]
        look: A wicker cage holds a little chair, a wheel for running in, and a heap of clumsily made dresses.
        search: A diary in the cage was kept by a woman who lived here fifty years, as a giant child’s doll. It teaches some Giant, and a lullaby at which one grown giant will weep.
      - name: The Spice Rack
        role: chamber
        features: [rack]
        look: A rack holds jars as tall as children. Each has a picture of a person on it, smiling or sneezing.
        search: The jars hold what giants eat with people. A handful of the pepper, thrown, makes a foe save or sneeze for d4 rounds. The saffron is worth 150 gp. Anyone rubbed with the rue is spat out by whatever bites them.
    map: The map shows the larder caves behind the pine door. Every roof is at least forty feet high.
    monsters:
      - name: half-woken traveler
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, staff d4, Mv 60, Ml 6
        special: Too greasy to grab. Takes anyone tall for a giant’s servant.
        abilities: 0
        wants: The date, and then a moment to sit down.
        doing: [wiping fat from both eyes, looking for a horse long eaten, rehearsing a very old message]
      - name: giant’s kitten
        number: 1
        mind: beast
        stats: AC 6 [13], HD 2+2, paw d8, Mv 150, Ml 6
        special: Pony-sized, and newly thawed. On a hit, save or be carried to the next room, and dropped.
        abilities: 1
        wants: Something small that runs.
        doing: [stalking the end of a rope, licking lard from one huge paw, batting a helmet about]
      - name: creeping mold
        number: d4
        mind: mindless
        stats: AC 9 [10], HD 1, spores d4, Mv 30, Ml 12
        special: A hit spoils all of the victim’s rations. Salt or vinegar kills it.
        abilities: 0
        doing: [furring over a dropped crust, puffing out blue dust, feeling along a smear of grease]
    traps:
      - {name: Flypaper, sign: "A brown strip, wide as a sail, hangs low with bats stuck to it.", effect: "Brush it: save or stick. Tearing free does [damage]; oil frees you unhurt."}
      - {name: Spilled dripping, sign: "The floor shines, and slopes toward the shards of a crock.", effect: "Cross faster than a crawl: save or slide into the shards for [damage]."}
      - {name: Propped bowl, sign: "A huge clay bowl is tilted on a stick, over a shiny coin.", effect: "Take the coin: the bowl drops for [damage]; save or be shut beneath. Three people can lift it."}
    specials:
      - {look: "A pickled onion, as big as a head, sits in a puddle of brine.", search: One bite wakes anyone from any sleep. Whoever cuts it saves or is blind with tears for a turn.}
      - {look: "A giant’s thimble is full of old, dark honey.", search: "Each of three helpings heals d4. The eater smells delicious, and is attacked first for a day."}
    containers:
      - Giant’s salt box, latched with a beam
      - Butter crock with a wired lid
      - Traveler’s trunk, tossed aside
      - Giant’s snuffbox, big as a trough
    hiding:
      - under a rind of red sealing wax
      - in a tub of rancid lard
      - inside a marrowbone as long as a canoe
    objects:
      - a giant’s silver mustard spoon
      - a herald’s tabard, stiff with gold thread
      - a bride’s garland of pearls, greasy
    keys:
      - a key, spat out among buttons and buckles
      - a small key, used by a giant to pin a label
    secrets:
      - Greasy handprints, human-sized, end at a wall; push the lowest.
      - A cork as wide as a door is set in the rock; twist it.
    clues:
      - A giant’s picture on the wall shows travelers being shaken by the heels, and the shiny bits put in [room].
    levers:
      - A rope as thick as a leg hangs here. Three people hauling on it tip a vat of brine over [room], dousing all flames.
    quarrels: ["This side wants a giant’s peppercorn, as big as a fist, which is kept in [room]. Fetching it earns 50 gp in century-old coin."]
    signs:
      - A slow double snore shakes grit from the roof.
      - The floor is slick with white fat, and smells of juniper.
      - A drift of pepper lies in a crack. Every nose begins to itch.
      - A whisker as long as a spear lies across the way.
      - A greasy bare footprint, of human size, wanders in circles.
      - Somewhere a hoarse voice asks, over and over, who won.
    finds:
      - A giant’s bone button, which serves as a shield. It is worth 10 gp.
      - A giant’s pin, which serves as a spear. Its pearl head is worth 50 gp.
      - A ball of giant’s thread, which makes 100 feet of good rope.
      - A pit prop, tall enough to hold up the Top Shelf in place of the fork.
      - A pair of broad snowshoes, on which the Rendering Hall’s crust will bear.
      - A herald’s silver badge, a century out of date. It is worth 20 gp.
    trouble:
      opens: Enormous empty crocks have been set out in
      title: A Crock for Everyone
      blurb: Huge empty crocks have appeared in the fields of [town], one for each person, with a picture on the label. Some are very small. The footprints lead to [ruin], and a door made of whole pine trees.
      village: "A wrong delivery: A crock has been left here, bearing the picture of Pina Albin, a child visiting from [town]. A giantess comes for her at dawn, weeping. Hiding the girl earns 40 gp. Anyone who goes instead is carried to [ruin]."
      lead: "The doll’s kin: A lid maker recalls a family whose daughter was kept by the giants of [ruin]. The last of them lives near [landmark], and knows her songs."
      landmark: "The music box: Old Ghita Salis keeps bees along the way here. Her kinswoman was the giants’ doll at [ruin]. Promised that woman’s diary, Ghita gives a box that plays the lullaby’s tune. If the words in the diary are sung to it, Ulfhild keeps the box, and does not follow the singer."
      hook: "A good fit: Dorothe Hassler has found a crock with her own picture on the label, and a little one beside it. She offers the party 700 gp, from all the mothers, to go to [ruin]."
      people:
        - "Dorothe Hassler: A potter in [town]. She has seen the giantess at dawn, measuring doors, and crying. She has found tiny pillows in the bottoms of the crocks."
        - "Young Ulfhild: The giants’ daughter, at [ruin]. She once kept a woman as a doll, and loved her, and has never eaten people since. She is terrified of her father."
        - "Tinker Veit Abyberg: Lately out of a crock, and begging in [town]. Ulfhild’s mother once bit him, and spat him back into the crock. He had been caught sleeping in a bed of rue."
      town: Crocks stand at every crossroads, and are replaced if broken. People who flee are set gently back by morning. Many are fasting, to look stringy, so rations are half price.
      rumors:
        - says: That giantess hums half a lullaby, over and over. She can’t remember how it ends.
        - says: They only take the fat ones. Stay thin and you’re safe.
          but: The thin ones are for stock.
      rooms:
        - name: Ulfhild’s Sewing
          role: chamber
          features: [table]
          look: Hundreds of tiny nightshirts lie on a table. One old rag dress has been put apart, on a cushion.
          search: Ulfhild has sewn a nightshirt for every victim. Her picture diary shows her doll, a living woman, singing to her from the cage in the Giant Child’s Pet. It also shows her father once tasting something bitter, and leaving a whole valley in disgust.
        - name: The Family Bed
          role: hall
          features: [dais]
          look: Two giants snore in a bed of whole pines. A young giantess sits on its edge, counting lids.
          search: Ulfhild (AC 5 [14], HD 8, hp 36, ladle 2d8, Mv 120, Ml 7) knows a little human speech, and can walk to town and back in a night, wading any water. The two old giants (AC 4 [15], HD 12, hp 55, fist 3d6, Mv 120, Ml 10), her parents, wake early only if wounded, and no one blow kills them. They are too big for the party to coat with fat, but she could do it. She dares only if sung the whole lullaby. Otherwise she will agree to let her father, half asleep, taste one person before she pots the rest.
      notes:
        Rendering Hall: "Only Ulfhild can coat her parents with this fat, and she dares only if sung the lullaby. That ends it, as “Prolong the winter.”"
        Giant Child’s Pet: "The giant who weeps is Ulfhild. She has forgotten the second of its two lines: “Hush now, mountain, the day is done. Big as you are, you’re my little one.” Sing her the whole lullaby at the Family Bed, for “Prolong the winter.”"
        The Spice Rack: "Rub a volunteer with this rue, to be tasted by Ulfhild’s father at the Family Bed, for “Spoil the sample.”"
        The Family Bed: "Singing Ulfhild the whole lullaby ends it, as “Prolong the winter.” Someone must sing on from the pillow while she works. Three times her father slaps at the noise, and the singer saves or takes d8. Serving him someone rubbed with rue also ends it, as “Spoil the sample.”"
      wanderers:
        - "Father turns over: The cave jumps. Everyone saves or takes d6 from falling crockery."
        - "An errand: Ulfhild (AC 5 [14], HD 8, ladle 2d8, Mv 120, Ml 7) passes with firewood, and puts anyone she notices in her apron, to talk to."
      abroad:
        - "The kitten’s errand: A pony-sized kitten (AC 6 [13], HD 2+2, paw d8, Mv 150, Ml 6) is carrying a live monk home to the larder at [ruin], and keeps dropping him to watch him run. It leaves him for anything dragged on a rope, and remembers a playmate."
        - "The stowaway: A crock on the road from [town] is snoring. A debtor has greased himself with the giants’ fat, to sleep until his creditors die. His wife wants him wiped. The scrapings will put any one creature smaller than a giant to sleep at [ruin]."
      soon: Ulfhild pots the people of one outlying farm, for practice. She leaves their dog a dish of water.
      later: Cartloads of juniper and poppies are stacked around [town]. Giant killers come, look at the footprints, and leave.
      last: The snoring has stopped. Ulfhild kneels outside [town] with a ladle, asking everyone to form a line.
      endings:
        - "Prolong the winter: At the Family Bed, sing Ulfhild the lullaby from the Giant Child’s Pet. She coats her parents with fat from the Rendering Hall, for another century, and Dorothe pays 700 gp. Ulfhild is now alone, and follows the singer everywhere."
        - "Spoil the sample: Rub a volunteer with rue from the Spice Rack, to be served to Ulfhild’s father at the Family Bed. The bite does 2d6. He spits, and moves the family to another realm, which is not warned. Dorothe pays 700 gp, and Ulfhild leaves a 400 gp thimble."
        - "Too late: [town] is put up in a morning, and shelved. The family gets through about six a day."
      secret: "The giants of [ruin] keep people in crocks, asleep in an enchanted fat that would work on giants too. Ulfhild dares not use it on her parents, unless she hears the lullaby of her doll, a captive woman now dead. Her father will leave any country whose people taste of rue. He scorns other meat, and without her would pot [town] himself."
      plan:
        walls: cave
        map: Everything is cut to the measure of giants, and the squeezes are mouse runs. The dais in 9 is the bed.
        passages: [south-1 double, 1-2, west-3 narrow, 3-4, 3-5 narrow, 5-6, 4-6, 2-4, 2-7, 7-9, 2-8, 8-9 secret, 6-10]
        held: 6
        rooms:
          - {name: Boot Scraper, at: "0,15", size: 6x6, shape: cave, treasure: {container: "Traveler’s trunk, tossed aside", valuables: ["a herald’s tabard, stiff with gold thread, 200 gp", 160 gp in coin]}}
          - {name: Rendering Hall, at: "8,13", size: 10x8, shape: ragged, trap: Spilled dripping}
          - {name: Mousetrap, at: "0,7", size: 5x5, shape: cave, monster: 1 giant’s kitten}
          - {name: The Spice Rack, at: "8,7", size: 5x4, shape: ragged, monster: d4 creeping molds, treasure: {container: Giant’s salt box, lock: "Its latch is a beam, which takes three people to lift.", valuables: ["a giant’s silver mustard spoon, 400 gp"]}}
          - {name: Opened Last Year, at: "0,1", size: 4x4, shape: cave, special: A pickled onion}
          - {name: Labeling Table, at: "6,0", size: 7x5, shape: ragged}
          - {name: Ulfhild’s Sewing, at: "20,16", size: 7x6, shape: cave}
          - {name: Giant Child’s Pet, at: "15,7", size: 3x4, shape: ragged, treasure: {hidden: among the dresses, valuables: ["a garland of pearls, made for a doll, 350 gp"], magic: ["Doll’s slippers: No giant can hear or smell their wearer."]}}
          - {name: The Family Bed, at: "19,6", size: 9x8, shape: ragged}
          - {name: Top Shelf, at: "15,0", size: 12x4, shape: ragged, monster: d6 half-woken travelers, trap: Flypaper}
  - name: Guide’s Rest
    entrances:
      - "The porch: past the numbered boots, and down the cellar steps"
      - "The glacier’s snout: a blue crawl beside the meltwater, closing an inch a day"
    rooms:
      - name: Waiting Parlor
        role: entrance
        features: [hearth, pews]
        look: An old woman in a yellowed veil sits on a pew by the hearth. She looks past you, hopefully.
        search: The woman’s bridegroom fell into the glacier forty years ago, and is due out soon. She guides anyone who promises to tell her whether he was walking toward the church or away. He was going toward it, ring in hand.
      - name: Delivery Wall
        role: heart
        features: [table, crystals]
        look: A table with a great chained book faces a wall of ice crystals. A man with a satchel hangs just inside, in mid-stride, with a younger man behind him.
        search: The book is the ledger of the overdue; filing through its chain takes a turn. The man is a jewel courier with 1,400 gp, due out this week. Hacking him out early takes six turns, and brings down the ice (3d6, save for half). That also shatters a young bridegroom, who is due three days after him.
      - name: Unclaimed
        role: hall
        features: [coffins]
        look: Seven young people in their grandparents’ fashions lie in open coffins, each wearing one boot. They look ready to get up.
        search: Each corpse’s other boot is on the porch. Given the right boot, a corpse walks home, leaving a 20 gp tip. Given the wrong one, it limps after the giver, day and night.
      - name: Thawing Room
        role: chamber
        features: [table, brazier]
        look: A body lies on a grooved table, between a brazier and a drain. A notice asks relatives to allow for last words.
        search: Any body thawed on the table finishes what it was saying when it died. The one lying here says, “Bruno, what are you doing with that knife?” Bruno Imhof, a retired judge, lives in the nearest town.
      - name: Small Deliveries
        role: chamber
        features: [shelves]
        look: "Shelves hold what the ice brings between bodies: pipes, sausages, a trumpet. All have been stretched long and thin."
        search: An ice axe, drawn out to nine feet, serves as a pole arm. A bottle of brandy, forty years in the ice, heals d4 for each of five drinkers.
      - name: Too Early
        role: chamber
        features: [bones]
        look: The bones of something with six arms lie on a sheet, beside a stone knife. The tag has a question mark where its number should be.
        search: The creature fell into the ice before there were people. The guide’s note says that eleven more are coming, and that those have their eyes open. Its stone knife is +1.
      - name: The Guide’s Peg
        role: cell
        features: [rack]
        look: One new boot stands on a rack, already numbered. A card gives a date some years ahead.
        search: The boot is the last guide’s, who entered himself in the ledger and went up the glacier. A map inside shows every crevasse, and one place marked “Alive in here, I think. Going to see.”
      - name: Letters Held
        role: chamber
        features: [shelves]
        look: Shelves of pigeonholes are stuffed with letters, addressed to people in the ice. Some have one for every birthday.
        search: Families leave letters to be buried with their dead. One bundle is addressed to the jewel courier, from a daughter who has been called a thief’s child for forty years. She would give her house to see his satchel reach Aurel Zgraggen, a jeweler in the nearest town.
    map: The map shows the chalet’s cellars, which run back into the glacier. Each niche is cut where a body once came out.
    monsters:
      - name: waiting relative
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, walking stick d4, Mv 60, Ml 9
        special: Old, and knows every cellar. Screams for the others if a body is robbed.
        abilities: 0
        wants: One face, before it is too late.
        doing: [rubbing a clear patch in the ice, holding a coat forty years out of fashion, counting off days on a string]
      - name: crevasse eel
        number: d4
        mind: beast
        stats: AC 6 [13], HD 2, bite d6, Mv 60, Ml 8
        special: Swims through ice, and surprises on 4 in 6. Has learned to like fresh meat.
        abilities: 1
        wants: The next delivery.
        doing: [gliding along inside the wall, nibbling a frozen sleeve, leaving a neat round hole]
      - name: empty coat
        number: d6
        mind: mindless
        stats: AC 8 [11], HD ½, wet sleeve d3, Mv 90, Ml 12
        special: Wraps itself round anyone cold. Worn willingly, it is only a good coat.
        abilities: 0
        doing: [dragging along by the cuffs, patting every pocket in turn, dripping at the height of a man]
    traps:
      - {name: Snow bridge, sign: "A strip of the floor is whiter than the rest, and sags.", effect: "Step on it: save or drop into a crevasse for [damage]."}
      - {name: Arriving axe, sign: "An ice axe juts from the wall, bent like a bow by the ice behind it.", effect: "Pass close by: it springs out for [damage]; save to duck."}
      - {name: Water pocket, sign: "A wall bulges, with bubbles moving inside, around one wooden plug.", effect: "Knock the plug or the wall: it bursts for [damage], and douses all flames."}
    specials:
      - {look: A flask with a dent in it is just coming out of the ice., search: "A swig gives immunity to cold for a day. Save, or relive its owner’s fall, screaming for a round."}
      - {look: A guide’s whistle hangs on a numbered nail., search: "Blown, it makes everyone dead within sixty feet knock once. On 2 in 6, a wandering monster knocks too."}
    containers:
      - Numbered chest of unclaimed effects
      - Peddler’s trunk, squeezed long and thin
      - Mail box from a lost sledge
      - Guide’s iron-shod locker
    hiding:
      - in the toe of an unnumbered boot
      - a hand’s depth inside the ice
      - under a folded shroud
    objects:
      - a gold locket, pressed flat as a leaf
      - a silver-headed alpenstock
      - a wedding crown, never delivered
    keys:
      - a key, an inch inside the ice
      - a key, on a bootlace with a numbered tag
    secrets:
      - A rope end sticks out of the wall; give it three tugs.
      - A boot scraper is fixed before a blank wall; stamp on it.
    clues:
      - A guide’s tally of things that no relative claimed ends with a note that they are stored in [room].
    levers:
      - A sluice handle drips beside the wall. Lifting it sends meltwater through [room], knee deep, for three turns.
    quarrels: ["This side wants the boot numbered 114, which is kept in [room]. Fetching it earns 50 gp and a guide through the cellars."]
    signs:
      - The ice creaks forward by a hair, and a button drops out of it.
      - Wet tracks cross the floor, made by one boot and one bare foot.
      - A scrap of yellowed lace is caught on a nail, smelling of lavender.
      - A voice by a drain gasps half a sentence, and stops.
      - Deep in the blue wall hangs a handprint, with far too long a reach.
      - A coat stands at the turn of the passage, with nobody in it.
    finds:
      - A boot tag, which shows the right boot for one corpse in Unclaimed.
      - A good file, which cuts the ledger’s chain in a single round.
      - A gold coin, stretched by the ice as long as a finger, and worth 10 gp.
      - A small sapphire, leaked from the courier’s satchel. It is worth 60 gp.
      - Slitted snow goggles, which give +2 to saves against any gaze.
      - A birthday letter to a man in the ice, with 5 gp folded inside.
    trouble:
      opens: Sleepers are getting up and limping toward the
      title: One Boot on the Doorstep
      blurb: Each night, sleepers in [town] get up, take off one boot, and limp away toward the glacier. Their tracks end at [ruin], where the ice gives back its dead, and a courier’s jewels are due this week.
      village: "The sleepwalker: Schoolboy Nuot Perl, sent here for safety, limps outdoors at midnight, asleep, with one bare foot turning black. Warmed at a fire, he wakes, and tells of six-armed people calling for their child. Left alone, he dies by dawn. His parents in [town] pay 50 gp."
      lead: "The guide’s partner: A rope seller says that the last guide of [ruin] had a partner, who heard the ice calling and resisted. She has moved to [landmark]."
      landmark: "The waking bell: Guide Aita Ruinatscha camps just downhill, and lends her glacier bell to whoever swears to bring Andenmatt out. Rung before the eleven at [ruin], it wakes all the sleepers at once, without a fire. Its ringer is safe from the Eldest’s gaze."
      hook: "One boot: Flurina Lagger has tied her son to his bed, where he walks without stopping. Her husband has already gone. The families offer 700 gp to follow the limping tracks to [ruin]."
      people:
        - "Flurina Lagger: A cobbler in [town], who has not slept for days. Her son talks as he walks. He says, “We were twelve. Where is the little one?”"
        - "Guide Andenmatt: The last guide, delivered early, and alive, at [ruin]. He lay beside the eleven for years, and learned their speech. He pities them, and is very afraid."
        - "The Eldest: Foremost of the eleven, a yard inside the ice at [ruin]. It has followed its fallen child for longer than there have been people. It thinks of humans as firewood."
      town: Single boots stand on the doorsteps. Families sleep roped together, with bells on. A character who sleeps here saves, or wakes a mile toward [ruin], with one bare foot.
      rumors:
        - says: Something came out of the ice there years ago, with six arms. The guide said that it was only a young one.
        - says: The walkers are dead already. It’s a mercy to let them go.
          but: They are alive, and wake if warmed beside a fire.
      rooms:
        - name: The Guide Delivered
          role: chamber
          features: [hearth]
          look: A man with one boot and very long fingers huddles at a hearth. He has turned his stool to face the wall.
          search: This is Andenmatt, who will interpret for the eleven. He says that they want the bones and knife from the room called Too Early, and will tear the realm apart looking. He knows too that hacking out the Delivery Wall, even once the courier is out, would bring the glacier down on them.
        - name: The Eleven
          role: hall
          features: [crystals]
          look: Twenty people in nightshirts press themselves to a wall of ice crystals. Behind it hang eleven tall shapes with six arms. Their eyes move to you.
          search: Twenty sleepers have melted hollows in the ice. The call froze any water in their way, and keeps them alive at this wall until the last day. Dragged off, they walk back, unless warmed by a fire. The Eldest (AC 3 [16], HD 8, hp 38, three hands d8 each, Mv 120, Ml 12) and its ten kin cannot yet move. Anyone who meets its gaze saves or joins the sleepers. It can be bargained with through Andenmatt. The child’s bones, laid in a hollow, sink in to the Eldest.
      notes:
        Delivery Wall: "Hacking out this wall, even after the courier is out, crushes the eleven, as “Bring down the ice.” At the first blow, the Eldest sends any remaining sleepers to shield the wall. Those not dragged out and warmed are crushed too."
        Too Early: "This is the Eldest’s child. Take both the bones and the knife to the room called the Eleven, for “Give back the child.”"
        The Eleven: "Flurina’s husband is one of the sleepers. Laying the bones and knife from Too Early in a hollow ends it, as “Give back the child.” They must be held there for five rounds, under the Eldest’s gaze, and the cold does d4 a round to the holder. Holders may take turns. Clear the sleepers out before trying “Bring down the ice.” Melted out with fire, the eleven go searching cradles."
      wanderers:
        - "A walker: A girl in a nightshirt has lost her way, asleep and blue with cold. She dies in six turns unless wrapped up and carried to a fire."
        - "The call: A note too low to hear comes through the floor. Everyone saves, or takes off one boot and walks for a round."
      abroad:
        - "The firewood: Six sleepers limp toward [ruin], herded by three empty coats (AC 8 [11], HD ½, wet sleeve d3, Mv 90, Ml 12), which beat out any fire. The sleepers wake if warmed. One mutters, “Not the bones alone. The knife too.”"
        - "The boot cart: A rag dealer is leaving [town] with ninety odd boots, taken from the doorsteps. Each has a name inside. He sells the load for 15 gp. At [ruin], a sleeper who is given back the missing boot wakes without a fire."
      soon: Ten more leave [town] each night. The first are found frozen on the way, still pointing toward [ruin].
      later: People nod off at noon, and start walking. Rope is sold out, and hirelings will not sleep in town.
      last: One long gray hand is out of the ice. In [town], everyone has begun unlacing the same boot.
      endings:
        - "Give back the child: Lay the bones and the +1 knife from Too Early against the ice, in the room called the Eleven. The eleven withdraw, and Flurina pays 700 gp. The glacier retreats with them. After the courier and the bridegroom, no family gets its dead again."
        - "Bring down the ice: Get the sleepers clear, then hack out the Delivery Wall, and dodge the ice. The eleven are crushed. The party has 700 gp, the knife and the courier’s satchel. The bridegroom, if still inside, is shattered while his bride watches."
        - "Too late: All of [town] walks to the ice, and it is enough. The eleven step out over the bodies, and begin searching cradles."
      secret: "The glacier delivers its dead into the cellar of [ruin], forty years late. Next come a jewel courier and a bridegroom, whose bride still waits. The eleven things in the ice seek their dead child, whose bones and knife came out long ago. Hacking at the wall that holds the courier would crush the eleven. Sleepers woken by a fire are called again next night."
      plan:
        walls: stone
        map: Rooms 1 to 3 are the half-sunken chalet, and the rest are its cellars, with 9 and 10 cut into the glacier; the secret door hides a ladder.
        passages: [north-1 stairs, 1-2 door, 1-3 door, 1-4 stairs, 4-5 door, 4-6 door, west-6 narrow, 5-7 door, 7-10, 4-9, 9-10, 2-5 secret, 9-8 locked]
        key: 3
        held: 6
        rooms:
          - {name: Waiting Parlor, at: "7,0", size: 7x4}
          - {name: Letters Held, at: "15,0", size: 5x4, monster: d4 waiting relatives, treasure: {container: Mail box from a lost sledge, valuables: [220 gp in coin, "a wedding crown, never delivered, 250 gp"]}}
          - {name: The Guide’s Peg, at: "3,1", size: 3x3, special: A guide’s whistle, treasure: {container: Guide’s iron-shod locker, valuables: ["a silver-headed alpenstock, 120 gp"], magic: ["Sounding piton: Driven into ice or rock, it hums if there is a hollow within twenty feet."]}}
          - {name: Unclaimed, at: "6,6", size: 9x4, monster: d6 empty coats}
          - {name: Thawing Room, at: "16,6", size: 5x4, trap: Water pocket}
          - {name: Small Deliveries, at: "0,6", size: 4x5, shape: ragged, trap: Arriving axe}
          - {name: The Guide Delivered, at: "18,11", size: 5x3}
          - {name: Too Early, at: "0,14", size: 4x4, treasure: {hidden: under the folded end of the sheet, valuables: ["six armlets of a green gold, 360 gp"]}}
          - {name: Delivery Wall, at: "6,13", size: 8x7, shape: cave, monster: d4 crevasse eels}
          - {name: The Eleven, at: "15,16", size: 11x6, shape: cave}
  - name: Thinstone Adit
    entrances:
      - "The netted mouth: unlace one corner, and mind the boulders that want out"
      - "The sky shaft: a hole on the summit, where pebbles now and then fall up"
    rooms:
      - name: Weighting Room
        role: entrance
        features: [rack]
        look: "Lead belts hang on a rack, beside a sign: “Empty Your Pockets BEFORE Going Outside.” Hats cover the ceiling."
        search: Each of the six belts offsets one sack of ore. A sackful cancels a person’s weight. Anyone carrying more rises ten feet a round, and outdoors never stops.
      - name: The High Pit
        role: heart
        features: [pit, machine]
        look: A pit opens in the ceiling, 200 feet high. A taut rope leads up into it from a winding machine.
        search: The rope holds the tethered lump of thinstone, which lifts 400 pounds. Winding it down takes three turns; each turn, on 1 in 6, the handle slips and hits the winder for 2d6. Four sacks of ore (150 gp each) lie at the top, among the miners who fell up. The seam is worked out.
      - name: Overhead Railway
        role: hall
        features: [rails, cart]
        look: Rails run along the roof, and a loaded cart hangs on them, wheels upward. Its shadow lies in your way.
        search: "The cart holds two sacks of ore (150 gp each), which are all that keep it up. When unloaded, it drops: anyone beneath must save vs. paralysis or take 3d6."
      - name: Crushing Shed
        role: chamber
        features: [machine]
        look: Glittering dust pours upward from a grinding machine, and lies in dunes among the rafters.
        search: Breathing the dust for a turn halves falling damage for a day. Eating a pinch lifts the eater to the ceiling for d6 hours, with no means of steering.
      - name: Old Hands’ Mess
        role: chamber
        features: [table, beds]
        look: The beds have straps, and the table has a rail to hook your feet under. One old man bobs in a corner.
        search: The old man has breathed so much dust that he is lighter than air, and dares not leave. If walked home on a string, he gives his savings, 90 gp.
      - name: Upper Cemetery
        role: chamber
        features: [coffins]
        look: Coffins rest against the roof in rows, moored to their headstones. One rope hangs slack.
        search: The slack rope leads to a coffin on the floor. It holds the manager, who never went near the ore, and his 70 gp chain. Any other coffin will lift a halfling.
      - name: Uncle’s Locker
        role: cell
        features: [chest]
        look: A tin chest of coins stands open. A spyglass has been fixed above it, aimed up a crack at the sky.
        search: The spyglass shows a tiny man who circles past at noon, a hundred feet above the summit. He has lived on geese for six years. The 100 gp in the chest is labeled for whoever gets a rope to him.
      - name: The Hanging Lake
        role: chamber
        features: [pool]
        look: A pool lies on the ceiling, gray with ore dust. Fish and a drowned man look down out of it, and a pail hangs upward on a chain.
        search: The pail hauls down water that falls upward; a full skin lifts ten pounds. Anyone who jumps high enough to touch the pool is drawn in, and must be roped down. The drowned man wears a 90 gp belt buckle.
    map: The map shows the workings behind the nets, where hooked rails held the ore carts down. The miners dug upward, so the roofs are rough.
    monsters:
      - name: dust-lung miner
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, pick d6, Mv 90, Ml 7
        special: Wears lead boots. Kicks them off to escape, straight up.
        abilities: 0
        wants: A roofed wagon, to get home in.
        doing: [clumping along in lead boots, coughing glitter toward the roof, checking a tether for the third time]
      - name: loose boulder
        number: d2
        mind: mindless
        stats: AC 3 [16], HD 2, bump d8, Mv 0 fly 60, Ml 12
        special: On a hit, save or be pinned to the ceiling, for d4 each round until a save succeeds.
        abilities: 1
        doing: [grinding along the roof, trailing the rags of a net, nosing upward into every hollow]
      - name: ballast spider
        number: d4
        mind: beast
        stats: AC 7 [12], HD 1, bite d4, Mv 120, Ml 7
        special: Glues ore to whoever it hits. After two hits, the victim floats.
        abilities: 1
        wants: Prey that cannot run.
        doing: [flying a wrapped bat like a kite, sticking pebbles along a thread, reeling something down from the roof]
    traps:
      - {name: Rich patch, sign: "The floor glitters in one place, and the roof above is stained.", effect: "Step there: it breaks loose and rises. Save or hit the roof for [damage]."}
      - {name: Spent ore, sign: "A gray slab hangs overhead, untethered, and has lost its glitter.", effect: "Make a loud noise beneath it: it remembers its weight, for [damage]; save to dodge."}
      - {name: Tether peg, sign: A humming rope runs up from a loose peg in the path., effect: "Trip on it: the peg whips upward for [damage]; save or be hoisted by the ankle."}
    specials:
      - {look: "A corked bottle of beer stands on the ceiling, with a string hanging down.", search: The drinker can walk on ceilings for a turn. It wears off without warning.}
      - {look: A small black stone has sunk halfway into the floor., search: "It is thickstone, and weighs sixty pounds. Its bearer cannot be lifted or pushed. Dropped, it breaks a foot on 2 in 6."}
    containers:
      - Ore chest, bolted to the floor
      - Strongbox bobbing on a chain
      - Lead-lidded sample case
      - Miner’s trunk, wedged against the roof
    hiding:
      - in a hollow of the roof, where it fell
      - inside a hollow lead weight
      - at the top of a thread that rises into the dark
    objects:
      - a gold balance that weighs upward
      - a necklace of floating beads
      - a silver tether reel, for a manager’s child
    keys:
      - a key, tied to a pebble on the ceiling
      - a lead key, as heavy as a brick
    secrets:
      - A slab in the wall is held down by a hook; unhook it.
      - Boot prints climb one wall and stop; press the highest.
    clues:
      - A message chalked on the ceiling, by a man who could not get down, leaves his savings in [room] to the finder.
    levers:
      - A winch is marked NETS. Releasing it sends ore rushing up through [room], for d6 to everyone there.
    quarrels: ["This side wants the manager’s lead-weighted hat, which is kept in [room]. Fetching it earns half a sack of ore, worth 75 gp."]
    signs:
      - Glittering dust streams up from a crack, and pools on the ceiling.
      - Boot prints cross the roof, and go around a hanging lamp.
      - A drop of water leaves the floor, and hits you under the chin.
      - Coffin wood knocks softly on stone, somewhere overhead.
      - A boulder noses along the ceiling, like a cow looking for a gate.
      - Wheels rumble above you, and a cart’s shadow slides over the floor.
    finds:
      - A pebble of thinstone on a string, which lifts five pounds, worth 15 gp.
      - A pair of lead insoles, which offset half a sack of ore.
      - A long-handled shovel, for unloading the Overhead Railway from one side.
      - A ball of strong twine, for walking home the man in the Old Hands’ Mess.
      - A miner’s silver watch charm, stuck to the roof with dust, worth 20 gp.
      - A tether and snap hook, which keep a wearer out of the Hanging Lake.
    trouble:
      opens: An anvil has fallen out of a clear
      title: An Anvil from a Clear Sky
      blurb: It came through a kitchen roof in [town], with a demand for surrender tied on. Now everyone sleeps in cellars. Hammering can be heard from [ruin], the mine whose ore falls upward, at 150 gp the sack.
      village: "The snagged scout: Private Odile Ferrand has drifted here, and hangs upward from a snagged rope. Hauled down and freed, she tells of the raft, and gives her sack of ore (150 gp). The locals would rather cut the rope, and watch her rise."
      lead: "The winding man: A miner’s wife says that the man who worked the great winch at [ruin] got out in lead boots. He is at [landmark], with his tools."
      landmark: "The ratchet: Winchman Gion Tschalèr lives near here, in a tent weighted with stones. For 40 gp, or a promise to fetch his mates home, he gives a steel ratchet. It winds down the lump in the High Pit at [ruin] in one turn, with no kicks."
      hook: "The hole in the roof: Barla Zgraggen’s kitchen has an anvil in it, where her sister was sitting. The householders offer 800 gp to stop the raft at [ruin] from ever flying."
      people:
        - "Barla Zgraggen: A wagon builder in [town]. She was once asked for roofed wagons to bring the miners home, and refused them credit. She has six standing in her yard."
        - "Captain Ghislaine Varrane: At [ruin]. She lost a company and an eye storming a town from the ground, and will never spend soldiers that way again. She keeps her promises."
        - "Foreman Tschenett: Tethered in [ruin], too full of dust to go outdoors. He has not seen his children for four years. Varrane has promised his crew the best houses in town."
      town: People walk about looking up, and sleep in cellars. One of Varrane’s scouts floats overhead at noon, and drops something. Each day, on 1 in 6, it lands by the party; save or take d6.
      rumors:
        - says: Those miners aren’t traitors. They wrote every month, begging to be fetched, and nobody went.
        - says: We’ll shoot her down with the big crossbow, easy as a goose.
          but: The raft will fly at three times its range.
      rooms:
        - name: The Trim Table
          role: chamber
          features: [table]
          look: A model raft hovers above a table, exactly level. Beside it lie unsent letters, addressed to children.
          search: Tschenett’s sums show that the raft is balanced to within 300 pounds. With more lift than that, it would snap its moorings and never stop rising. His crew could unload its ore in an hour. They trust no promise from the town, but would do it on seeing roofed wagons to take them home.
        - name: The Slipway
          role: hall
          features: [boat, rubble]
          look: A boat as broad as a barn floor strains at its ropes, under a shaft full of sky. Twenty soldiers and eighteen tethered miners are loading it with rubble, under a one-eyed captain.
          search: Varrane (AC 4 [15], HD 5, hp 23, sword d8, Mv 90, Ml 10) and twenty soldiers (AC 6 [13], HD 1, hp 5, crossbow d6, Mv 90, Ml 8) sleep aboard. Eighteen miners (AC 8 [11], HD 1, hp 4, pick d6, Mv 90, Ml 7) work for her, under Tschenett. Anyone who brings ore is waved through. Cutting the ropes launches the raft early, to be over the town next dawn. The raft rides on netted boulders, too poor to sell.
      notes:
        The Trim Table: "Only roofed wagons will do. Tschenett’s crew saw a friend lose his lead boots on the road, and will not trust weights or ropes under an open sky."
        The High Pit: "Three people can walk this lump along on its rope. It has lift enough to snap the raft’s moorings. Hook it on at the Slipway by night, for “Send her up.”"
        The Slipway: "Hooking the High Pit’s lump to the raft ends it, as “Send her up.” That takes three rounds, and even at night two sentries see it and wake Varrane. Shown Barla’s wagons, the miners strip the raft instead, as “Bring the miners home.” Varrane sends six soldiers to burn the wagons first, and gives up once three have fallen. The wagons go fifteen miles a day, and can ford any water. Mere sacks of ore are noticed, and offset with rubble. If the raft burns, the miners build another in a month."
      sides:
        ore runner: "The ore runners are stealing from Varrane, and dare not raise the alarm."
      wanderers:
        - "Ceiling patrol: Three soldiers (AC 6 [13], HD 1, crossbow d6, Mv 90, Ml 8) bound along overhead, and surprise on 3 in 6."
        - "A homesick miner: He bobs on a tether, and asks for news of his street. Given any, he leads the party to the Trim Table."
      abroad:
        - "Target practice: Three soldiers (AC 6 [13], HD 1, crossbow d6, Mv 90, Ml 8) from [ruin] float sixty feet up on one rope, dropping rocks on a hay barn. The rope is tied to a stump. They surrender to anyone who holds a knife to it."
        - "The roof: A miner’s small daughter is carrying a door from [town] to [ruin], so that her father can walk home under it and not fall into the sky. If taken back, she gives her drawing of him. Any miner shown it hides the party from the soldiers."
      soon: A scout drops fire pots on [town], and burns a granary. Rations cost double.
      later: Varrane’s horsemen close the roads. The miners’ families are stoned in the street, and some are held as hostages.
      last: A square shadow slides toward [town]. People are sewing a white flag from bedsheets, an acre wide.
      endings:
        - "Send her up: Wind down the lump in the High Pit, and hook it to the raft in the Slipway by night. Varrane and her soldiers rise forever, and can be heard for hours. Barla pays 800 gp. The lump is gone, and the miners stay stranded."
        - "Bring the miners home: Get Barla’s wagons to the mine, which costs 300 of her 800 gp. The miners strip the raft in the Slipway, and give the party three sacks of ore. Varrane marches off unhurt, and knows whom to blame."
        - "Too late: It takes eleven minutes, and half of [town] is in ashes. Varrane rules the rest from overhead, by basket."
      secret: "The ore of [ruin] falls upward. Its miners have breathed so much that they would fall into the sky, and can go home only under a roof. The raft is finely balanced. One great lump, tethered in a pit in the ceiling, would carry it up forever. If Varrane dies, her sergeant launches the raft, and keeps no promises."
      plan:
        walls: mine
        map: The adit runs level to the east, and the sky shaft comes down into 6, beside the spyglass. The raft’s own shaft, over 9, is always watched.
        passages: [west-1 bars, 1-2, 1-3 door, 2-4 door, 4-5, 6-2 stairs, north-6 narrow, 2-7, 3-7 secret, 2-8 door, 8-9 door, 2-10, 10-9]
        held: 4
        rooms:
          - {name: Weighting Room, at: "0,8", size: 4x4, special: A corked bottle}
          - {name: Overhead Railway, at: "6,8", size: 13x3, monster: d4 ballast spiders}
          - {name: Old Hands’ Mess, at: "0,14", size: 6x4}
          - {name: Crushing Shed, at: "6,1", size: 5x5, trap: Rich patch, treasure: {container: "Ore chest, bolted to the floor", valuables: ["a gold balance that weighs upward, 300 gp"]}}
          - {name: Upper Cemetery, at: "0,0", size: 4x6, shape: ragged, monster: d6 dust-lung miners, treasure: {hidden: inside a hollow lead weight, valuables: ["a necklace of floating beads, 250 gp", 140 gp in coin]}}
          - {name: Uncle’s Locker, at: "13,2", size: 3x3, treasure: {hidden: at the top of a thread that rises from the chest, valuables: ["a silver tether reel, 120 gp"], magic: ["Thinstone heel plates: Once a day, their wearer leaps twenty feet straight up."]}}
          - {name: The Hanging Lake, at: "8,13", size: 6x7, shape: cave}
          - {name: The Trim Table, at: "15,13", size: 4x4, treasure: {container: Strongbox bobbing on a chain, lock: "Captain Varrane wears the key, and a crowbar takes a turn.", valuables: [350 gp in soldiers’ pay]}}
          - {name: The Slipway, at: "20,13", size: 8x9, shape: ragged}
          - {name: The High Pit, at: "21,5", size: 6x6, shape: ragged, monster: d2 loose boulders, trap: Spent ore}
  - name: Fane of Steps
    entrances:
      - "The last step: the nine thousandth, before a door just high enough for kneeling"
      - "The way down: a back stair, barely worn, for those who felt lighter"
    rooms:
      - name: Knee Wash
        role: entrance
        features: [fountain]
        look: A fountain runs pink over a heap of worn-out kneepads. Wooden tongs hang beside it on a hook.
        search: Anyone who climbed the steps on their knees coughs up a black pebble here, and loses one sin and all skill at it. The tongs handle any pebble safely.
      - name: Altar of the Worst
        role: heart
        features: [altar]
        look: One small black pebble lies on a white altar, which has cracked beneath it from end to end.
        search: This is the regicide’s black pebble. Its holder hides and backstabs as a ninth-level thief, but must save vs. spells daily or set out to kill the nearest ruler. It rolls toward bare skin, a foot a round, and is hard to notice in a boot.
      - name: Gravel Garden
        role: hall
        features: [rubble]
        look: Black gravel covers the floor, raked into waves around heaps of rubble and a line of white stepping stones. It mutters.
        search: "The gravel is small sins. Anyone who falls in it picks one up (d4: lying, arson, gluttony, cheating). Until their clothes are shaken out, they must save vs. spells daily or commit it."
      - name: Sorting Trays
        role: chamber
        features: [shelves]
        look: Shelves of pebbles are labeled in a calm hand. The tray for Burglary has a clean gap and a curate’s glove.
        search: Two Burglary pebbles remain. The holder of one picks locks on 4 in 6, and cannot pass a lock without trying. The Forgery pebble is itself a fake, made of licorice.
      - name: The Boulder
        role: chamber
        features: [cart]
        look: A black stone as big as a sheep sits on a cart. Its label says “Did Nothing.”
        search: The stone is the sin of a magistrate who watched a massacre. Anyone touching it goes unnoticed by friend and foe, but must save vs. spells to help anyone who is being hurt.
      - name: Sweeper’s End
        role: chamber
        features: [bones, beds]
        look: A monk’s bones lie on a bed beside a broom, one sandal worn through. Eleven knives are stuck in the wall.
        search: A murderer’s pebble got into the monk’s sandal. He fought it for thirty years, throwing a knife at the wall whenever the urge came. His broom sweeps any curse off a person, once.
      - name: Not Sins
        role: cell
        features: [barrels]
        look: "A barrel of white pebbles stands under a sign: “Brought in Error.” There are a great many."
        search: The white pebbles are loves and doubts that people mistook for sins. Holding one gives +2 to saves against fear. Each bears its owner’s name, and could be returned.
      - name: The Forgiving Room
        role: chamber
        features: [well, pews]
        look: Two pews face each other across a narrow well. Both have been gripped until the wood is dented.
        search: A pebble dropped down the well by the person whom it wronged is gone for good. Any other pebble comes back up, hard, for d4. Anyone who sits and forgives a real injury here is freed from one curse.
    map: The map shows the halls cut into the summit behind the small temple, dug wider as the pebbles piled up.
    monsters:
      - name: pebble raker
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, rake d6, Mv 90, Ml 9
        special: Wrapped to the eyes in felt. Searches everyone who leaves, by force if need be.
        abilities: 0
        wants: No sin to go back down the steps.
        doing: [sewing up a hole in one glove, lifting a speck with tweezers, "shaking out a sandal, twice"]
      - name: scapegoat
        number: d4
        mind: beast
        stats: AC 7 [12], HD 2, horns d6, Mv 120, Ml 9
        special: Hung with bags of pebbles. On a hit, save or betray a friend within the day.
        abilities: 1
        wants: The bags cut off.
        doing: [staggering under many little bags, rubbing a raw neck on the wall, lying down without any hope]
      - name: small regret
        number: 2d4
        mind: mindless
        stats: AC 7 [12], HD ½, prick 1, Mv 60, Ml 12
        special: A pebble with legs. Follows whoever it hits, and spoils a night’s sleep.
        abilities: 0
        doing: [clicking along the foot of the wall, whispering one unkind remark, climbing into an empty shoe]
    traps:
      - {name: Proud lintel, sign: "A low blade crosses the way, above two hollows worn by knees.", effect: "Pass upright in poor light: it cuts for [damage]. Kneelers are safe."}
      - {name: Overfull bin, sign: "Boards bulge overhead, and black grit trickles between them.", effect: "Bump the post beneath: pebbles pour down for [damage]; save or tell only lies for a turn."}
      - {name: First stone, sign: A smooth throwing stone lies before a painting of a cowering thief., effect: "Pick it up: a dozen more fly from holes in the wall, for [damage]; save for half."}
    specials:
      - {look: A pebble lies in a dish marked COWARDICE., search: "Its holder can always escape from a fight unhurt, but must save to enter one."}
      - {look: A pilgrim’s knee pad is stiff with old blood., search: "Kneel on it and confess a real wrong aloud, to heal d6 once a day. Lie or boast, and take d6."}
    containers:
      - Pilgrim’s chest, dragged up every step
      - Black-lacquered box of restitution
      - Poor box bound with three iron straps
      - Felt-lined bin for dangerous pebbles
    hiding:
      - under a layer of black gravel
      - inside a stack of worn kneepads
      - in a hollow step
    objects:
      - a pair of gold tongs
      - a duke’s jeweled scourge, unused
      - a silver sieve for small sins
    keys:
      - a burglar’s key, left with a note of apology
      - a white key, in a bowl of black pebbles
    secrets:
      - Two hollows are worn in the floor before a blank wall; kneel in them.
      - A carved ear in the wall is polished by lips; whisper any fault.
    clues:
      - A thief’s written confession says that he brought the goods along too, and left them in [room].
    levers:
      - A handle is marked EMPTY THE CHUTE. Pulling it pours gravel into [room], halving all movement there.
    quarrels: ["This side wants a white pebble with their leader’s name on it, which is kept in [room]. Fetching it earns 50 gp and a pair of tongs."]
    signs:
      - A black pebble rolls out of a corner, and stops beside your boot.
      - Gravel mutters nearby, like many people making excuses.
      - A rake scrapes, slowly and evenly, just out of sight.
      - Two grooves run along the floor, stained pink by knees.
      - A thrown knife stands in the wall, with dust thick on the handle.
      - One white pebble lies in a niche, and is warm to the touch.
    finds:
      - A felt glove, with which any black pebble can be handled safely.
      - A pair of embroidered kneepads, never used, and worth 12 gp.
      - A pilgrim’s silver medal, stamped with the number 9,000, worth 20 gp.
      - Tight gaiters, whose wearer picks up no sin in the Gravel Garden.
      - A curate’s other glove, with a set of lockpicks in it, worth 25 gp.
      - A pebble of Lying, in a box. Its holder is believed once, and then lies all day.
    trouble:
      opens: A child drowned in a trough while forty
      title: Forty People Watched
      blurb: A child drowned in [town], in plain sight, and nobody moved. Nobody answers a knock there now, and black grit crunches underfoot. Nine thousand steps above stands [ruin], where pilgrims once left their sins behind.
      village: "The leaking bag: A pack goat has strayed here, spilling black grit. An old man has fallen, and people step around him. An hour’s sweeping and shaking of clothes cures them, and earns 30 gp. The goat knows the way to [ruin]."
      lead: "The gravedigger: One of the judge’s orphans says that a stranger at [landmark] keeps a list of ninety names. The judge sends him money, and he sends it back."
      landmark: "The burial list: Sexton Toma Vrabie, who buried the massacred, prays within sight of this place. Told of the drowned child, he comes along, with a plea that Mirel’s mother made for mercy. If Mirel hears it at [ruin], she has Travella banished instead of hanged."
      hook: "The man who ran: Old Judge Travella alone tried to reach the child, and was too slow. He knows the grit, for the sin was his, but will not say so. He offers 700 gp to be taken to [ruin]."
      people:
        - "Judge Travella: Retired, in [town]. He watched a massacre, and carted the sin up the steps. Now he cannot pass anyone in need, and keeps thirty orphans. He has never confessed."
        - "Mirel Oshanu: The massacre’s one survivor, grinding at [ruin]. The town calls Travella a saint, and would not hear her story. She does not know about the child."
        - "Raker Benedetg: A monk in felt, sweeping the streets of [town] alone. He saw Mirel chipping the stone, and was too ashamed to stop her. He lends felt overshoes, which keep the grit off."
      town: A fallen horse lies in the street, and people step around it. Few answer a knock. After a day here, a character must save to help anyone, until their clothes are shaken out.
      rumors:
        - says: A woman with a scarred neck came asking us to put the judge on trial. We laughed. Then the grit started.
        - says: Judge Travella’s the one good man here. He never did a wrong thing in his life.
          but: He let ninety people be killed under his window.
      rooms:
        - name: Ninety Names
          role: chamber
          features: [altar]
          look: Ninety clothes pegs stand on a rough altar, each with a painted face. One more lies apart, with a scratch across its neck.
          search: The pegs are Mirel’s village. A raker’s rule, nailed above, says that chips share the fate of their stone. The Boulder can be ended by the one it wronged, in the Forgiving Room, or taken back by its owner’s bare hand.
        - name: The Quern
          role: hall
          features: [machine]
          look: A woman turns a grinding machine, and black flour trickles into little bags. Three goats wait in line to be loaded.
          search: Mirel (AC 8 [11], HD 3, hp 13, chisel d6, Mv 120, Ml 11) is so dusty that attackers must save to notice her. Three goats (AC 7 [12], HD 2, hp 9, horns d6, Mv 120, Ml 9) defend her. Told of the child, she stops grinding, but enough has been sown. She will forgive Travella only if he reads the ninety names aloud in town, confesses, and then asks her. Shown her pegs from Ninety Names, Travella agrees to that, or to touch the Boulder.
      notes:
        The Boulder: "Travella’s bare hand on this stone ends it, as “Give it back.” Mirel can instead break it up for the Forgiving Room, as “Have it forgiven.” If he comes here, she brings her goats to stop him, and demands a trial. If he is forced, he pays nothing. If she dies, only his hand will do."
        Sweeper’s End: "The broom can free one person from the grit. It does nothing to the Boulder, or for the rest of the town."
        The Forgiving Room: "Once Travella has confessed in town and asked her pardon here, Mirel drops the broken Boulder down the well. He will not lie to her about the confession, and the steps take him half a day. Two helpers must haul the pieces here, and each saves, or for a week cannot help anyone who is hurt. The last piece down the well ends it, as “Have it forgiven.” The plea of Mirel’s mother was “Let nobody else die of this.”"
      wanderers:
        - "The next load: A goat (AC 7 [12], HD 2, horns d6, Mv 120, Ml 9) trots toward town, leaking grit. Whoever strikes it saves, or stands idle through the next fight."
        - "A call for help: A raker lies under a fallen bin, while two others look on. Freed, he shows the way to the Boulder."
      abroad:
        - "The spill: Two goats (AC 7 [12], HD 2, horns d6, Mv 120, Ml 9) from [ruin] leak black grit past a ford, where five drovers watch a sixth drown. He lasts six rounds. Anyone who crosses the grit must save to help, unless their boots are wrapped."
        - "The bystander: A woman from [town] has walked until the grit fell out of her shoes, and is sick that she watched a child drown. She begs to be of use. Taken to [ruin], she tells Mirel, who grinds the grit, and will haul any load."
      soon: A house burns in [town], and the neighbors watch. No healer there will treat anyone.
      later: Robbers have learned that nobody will interfere. They work by daylight, one house at a time.
      last: Babies cry all over [town], and nobody gets up. Travella is going from cradle to cradle, and failing.
      endings:
        - "Have it forgiven: Get Travella to confess in [town], and bring him and Mirel to the Forgiving Room. She breaks up the Boulder and drops it down the well, and the grit vanishes. He pays 700 gp, and is tried and hanged."
        - "Give it back: Put Travella’s bare hand on the Boulder. All the grit flies home to him. The party keeps his 700 gp, and he sits there unnoticed until he dies. His orphans lose their keeper, and Mirel gets no hearing."
        - "Too late: [town] goes on, in a way. Nobody there is cruel, and nobody who falls ill or falls down gets up again."
      secret: "Pilgrims leave their sins at [ruin], as black stones. The Boulder is Judge Travella’s, who watched ninety villagers killed. The survivor, Mirel, wants the town that honors him to share his sin. A sin ends if its victim drops it down the temple’s well, and returns if its owner touches it. The townsfolk cannot be roused to wash, sweep or leave."
      plan:
        walls: stone
        map: The temple stands on the summit, all on one level, around an open garden, 2.
        passages: [south-1 door, 1-2, 2-3 door, 2-4 door, 2-5 door, east-5 stairs, 5-6 door, 2-7 double, 3-7 door, 7-8 door, 8-9 door, 2-10 locked, 9-10 secret]
        key: 4
        held: 3
        rooms:
          - {name: Knee Wash, at: "10,18", size: 5x4, shape: apse, facing: south, trap: Proud lintel}
          - {name: Gravel Garden, at: "8,8", size: 9x9, monster: d4 pebble rakers}
          - {name: Sorting Trays, at: "2,14", size: 5x3, trap: Overfull bin, treasure: {container: Felt-lined bin for dangerous pebbles, valuables: ["a pair of gold tongs, 250 gp", "a silver sieve, 80 gp"]}}
          - {name: Sweeper’s End, at: "18,14", size: 4x3, monster: 2d4 small regrets}
          - {name: The Forgiving Room, at: "18,8", size: 5x5, shape: round}
          - {name: Not Sins, at: "19,4", size: 3x3, special: A pilgrim’s knee pad, treasure: {hidden: at the bottom of the barrel, valuables: ["a lover’s gold locket, 150 gp"], magic: ["Gray pebble: It grows warm in the hand when anyone within ten feet is truly sorry."]}}
          - {name: The Boulder, at: "2,9", size: 5x4, monster: d4 scapegoats}
          - {name: Ninety Names, at: "2,5", size: 5x3}
          - {name: The Quern, at: "1,0", size: 7x4}
          - {name: Altar of the Worst, at: "10,0", size: 5x7, shape: apse, facing: north, treasure: {container: Black-lacquered box of restitution, valuables: [500 gp in blood money, "a duke’s jeweled scourge, unused, 350 gp"]}}
  - name: Last Redoubt
    entrances:
      - "The sally port: dig through a yard of scree, under the frozen shirt"
      - "The trip-wire tunnel: a crawl beside a greased cable, which must not be pulled"
    rooms:
      - name: Sentry’s Log
        role: entrance
        features: [table]
        look: A table holds a spyglass and nineteen volumes. The open page says “Nobody,” and so does the one before.
        search: The spyglass (50 gp) is aimed where the rigged slope would fall. A village of sixty people has since been built there. Getting them all out would take a day.
      - name: The Lever
        role: heart
        features: [machine, table]
        look: An iron lever, labeled DRAWBRIDGE, stands out of a machine, polished by hands that never pulled it. A skeleton sits at table, pen lifted over a paper.
        search: The skeleton is the commander. His unsent surrender is under his elbow, and whoever accepts it commands the fort’s dead soldiers. His belt is hooked to the lever, and moving him without unhooking it pulls the lever on 3 in 6. The lever drops half the mountain on the village below, and uncovers a treasury of 2,000 gp.
      - name: Prop Gallery
        role: hall
        features: [pillars, rubble]
        look: Timber pillars lean under a hanging sea of rubble. A cable is threaded through the foot of every one.
        search: The pillars hold back the rockslide. Unhooking the left-hand row from the cable takes six turns, and sends any slide down an empty gully instead of onto the village.
      - name: Sand Table
        role: chamber
        features: [table]
        look: A model of the slope fills a table, with a tiny lever, a hopper of gravel and much-mended tin enemies.
        search: "The model works: its lever buries the valley, and uncovers a treasury door. With the left-hand props unhooked, the gravel misses the valley. The tin army is worth 35 gp."
      - name: Victory Stores
        role: chamber
        features: [barrels, crates]
        look: Barrels and crates are stacked beneath a banner reading WELL DONE. Each is stenciled “Not Until.”
        search: The garrison starved beside these stores. The wine is superb (100 gp). Six signal rockets still fly, and the villagers below know to run if they see one.
      - name: Drawbridge Drill
        role: chamber
        features: [machine]
        look: A wooden copy of a great lever stands in a dummy machine, labeled DRAWBRIDGE. The fort has no ditch.
        search: This is a practice lever; the real one has the same false label, to fool spies. Pulling this one releases a biscuit and rings a gong, which draws a wandering monster.
      - name: The Enemy
        role: cell
        features: [cage]
        look: A cage holds a good armchair, a quilt and the bones of a peddler. Someone has left flowers.
        search: The peddler was the only prisoner that the garrison ever took, and they doted on him. His pack holds a letter that he never dared deliver, saying that the war was over.
      - name: The Garden
        role: chamber
        features: [crates]
        look: Crates of earth stand under a crack of daylight. A rose has outlived the beans, and climbed the wall.
        search: The soldiers carried this earth up in their helmets. Their names are on the plant labels, with their home villages. The rose’s roots have pried out a wall stone, behind which are six spare pins; any one jams the great lever.
    map: The map shows the whole fort, including the half that lies under scree. Stones press against every uphill wall.
    monsters:
      - name: village watcher
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, hay fork d6, Mv 120, Ml 11
        special: Has family below. Fights to the death against anyone who makes for the lever.
        abilities: 0
        wants: The slope made safe, by someone who understands it.
        doing: [tiptoeing past a cable, praying at every creak, painting PLEASE DON’T on the wall]
      - name: scree crawler
        number: d4
        mind: mindless
        stats: AC 5 [14], HD 2, grind d6, Mv 60, Ml 12
        special: A piece of the slide, tired of waiting. On a hit, save or be buried to the waist, and unable to walk for d4 rounds.
        abilities: 1
        doing: [pouring in through a crack, "heaping up, ready to fall", rattling a little way downhill]
      - name: cable rat
        number: 2d4
        mind: beast
        stats: AC 8 [11], HD ½, bite d3, Mv 120, Ml 5
        special: Black with grease, and bursts into running flame at a torch’s touch.
        abilities: 0
        wants: Tallow, and the rope beneath it.
        doing: [gnawing one strand of a cable, licking grease from both paws, running along a taut wire]
    traps:
      - {name: Trial slide, sign: "A board holds back a chute of stones, stenciled TEST NO. 4.", effect: "Kick the stake below it: the stones pour out for [damage]; save for half."}
      - {name: Frayed stay, sign: "A cable hums across the way, with all but two strands parted.", effect: "Touch it: it snaps and lashes for [damage]; save to duck."}
      - {name: Enemy’s welcome, sign: "A mat says THIS WAY, in a foreign language, and has never been trodden on.", effect: "Step on it: spikes spring up for [damage]."}
    specials:
      - {look: "A dented bugle hangs on a nail, with a card of calls.", search: "Sound “Stand Down,” and all undead within earshot check morale. Fail a Charisma check, and the call is “Stand To,” which brings a wandering monster."}
      - {look: "A medal lies ready in a box, inscribed FOR THE BATTLE.", search: "Its wearer has +2 to hit in the next fight, but cannot retreat from it."}
    containers:
      - Pay chest, half buried in gravel
      - Engineer’s case, bound in brass
      - Arms locker with unbroken seals
      - Footlocker packed for going home
    hiding:
      - in a tub of cable grease
      - behind a wedge marked DO NOT REMOVE
      - under a spill of scree
    objects:
      - a silver victory cup, its date left blank
      - the regiment’s flag, folded in gold tissue
      - an engineer’s gilded level
    keys:
      - a key, frozen into a shirt pocket
      - a key, serving as the pin of a small pulley
    secrets:
      - One cable on the wall is slack and ungreased; pull it.
      - A painted enemy on the wall has a hole over the heart; put a finger in.
    clues:
      - A sentry’s unposted letter tells his sweetheart that all he has saved for their wedding is hidden in [room].
    levers:
      - A small lever is marked SAMPLE. Pulling it drops a cartload of scree into [room], for d6 to everyone there.
    quarrels: ["This side wants the garrison’s roll book, which is kept in [room]. Fetching it earns a bottle of the victory wine and 40 gp."]
    signs:
      - A greased cable hums along the wall, as tight as a harp string.
      - Timber creaks, and a trickle of gravel runs down your collar.
      - A gong sounds far off, and something small drops on a plate.
      - The scent of one rose comes through a crack in the stones.
      - The word “Nobody” is penciled on the wall, with a long row of dates.
      - Something has gnawed a cable, and left grease on its whisker marks.
    finds:
      - A seam knife, which cuts the commander’s belt from the Lever safely.
      - A victory medal, struck in advance and never awarded, worth 15 gp.
      - A sapper’s cable hook. It halves the time to unhook the Prop Gallery.
      - A tin enemy general, with his head soldered back on, worth 5 gp.
      - An officer’s brass spirit level, worth 30 gp. It shows sloping floors.
      - A rag to muffle the gong. The Drawbridge Drill then gives biscuits quietly.
    trouble:
      opens: Someone has been putting props under the cellars
      title: Do Not Cut the Cable
      blurb: The streets of [town] boom underfoot, and picks are heard all night. Dancing has been banned. A greased cable runs from beneath the cellars to [ruin], a fort that nobody ever attacked, with its treasury still buried.
      village: "The survey: A dead sapper has come here with a chart of enemy colors, and is eyeing the washing. Hide whatever matches, and he leaves. Convince him that his chart is upside down, and his report delays the digging under [town] two days."
      lead: "The peddler’s heir: A carter says that a tinker at [landmark] descends from the only prisoner ever held at [ruin]. She has his looks, and his spare hat."
      landmark: "The familiar face: Tinker Zaira Moll mends pots by the path here. For 60 gp she comes along, and the dead sappers of [ruin] let her party pass. If peace is declared, they fill in the cavern at her asking, and [town] needs no props."
      hook: "The missing floor: Gretli Amstutz went down for turnips, and met a skeleton with a spirit level. It saluted. She and her street offer 700 gp to follow the cable to [ruin]."
      people:
        - "Gretli Amstutz: A greengrocer in [town]. She has talked to the sappers, who are homesick, and still talk of a peddler they were fond of. They would believe anything from him."
        - "Major Quadri: The dead engineer, at [ruin]. He built a perfect trap, and never saw it work. He chose the town by its flag, which is nearly the enemy’s color."
        - "Corporal Zinsli: A dead sapper, on watch under [town]. He suspects that the commander meant to give up. He leads anyone with a white flag to the fort."
      town: The streets boom underfoot, and picks can be heard all night. Carts are banned, and so is dancing. Signs say DO NOT CUT THE CABLE, since its tension is what holds the props upright.
      rumors:
        - says: Their commander was writing something when he died, and none of them has dared to look.
        - says: One good axe through that cable and we can all go to bed.
          but: That would drop a quarter of [town] at once.
      rooms:
        - name: Sappers’ Mess
          role: chamber
          features: [table]
          look: Six muddy skeletons sit at a table with empty mugs. A painted board lists the ways in which a war may end.
          search: Six sappers (AC 6 [13], HD 1, hp 4, spade d6, Mv 90, Ml 8) are glad to talk. The board gives victory, a surrender accepted aloud, or written news of peace. After a surrender, they must do any work that they are set. At peace, all go home at once.
        - name: Forward Works
          role: hall
          features: [machine]
          look: A new cable winds onto a machine with a red handle. A skeleton in spectacles is polishing it, and trembling. Eight more lean on spades.
          search: Quadri (AC 5 [14], HD 4, hp 18, saber d8, Mv 90, Ml 11) has eight sappers (AC 6 [13], HD 1, hp 4, spade d6, Mv 90, Ml 10) here, out of two hundred. If attacked, he pulls the handle in two rounds, dropping a quarter of the town. A pin from the Garden jams it for a day. His cable runs to town by a tunnel, under any water. Cutting it also drops a quarter of the town. He heeds only the commander’s surrender, from the Lever, or the dead peddler’s letter.
      notes:
        The Lever: "The dead obey Quadri instead, until this paper is read aloud to him in the Forward Works, for “Accept the surrender.”"
        The Enemy: "The letter says, “Peace is signed. Thank the men, and send them home.” Reading it to Quadri in the Forward Works ends it, as “Declare peace.”"
        The Garden: "A pin also jams Quadri’s handle in the Forward Works, but only for a day."
        Forward Works: "Reading Quadri the paper from the Lever ends it, as “Accept the surrender.” So does reading him the peddler’s letter, as “Declare peace.” Either takes three rounds. He guesses what is coming, and makes for his handle, to see it work just once. Four sappers fight anyone who blocks him, or tries a pin. He sees through forgeries, and calls the town’s surrender or change of flag a ruse. His tunnel to town is not the trip-wire tunnel, and only a skeleton fits it."
      sides:
        dead picket: "The pickets are Quadri’s men. They heed the surrender or the peddler’s letter only after he has."
      wanderers:
        - "Spoil party: Four sappers (AC 6 [13], HD 1, spade d6, Mv 90, Ml 10) wheel barrows of earth, with somebody’s turnips in it. They ask, hopefully, if the party is the enemy."
        - "A tension test: Every cable twangs. Everyone saves or takes d4 from falling scree."
      abroad:
        - "Requisition: Four skeleton sappers (AC 6 [13], HD 1, spade d6, Mv 90, Ml 10) from [ruin] are taking the beams out of a farmhouse, for props, with the family still upstairs. The house falls in a turn. They obey a barked order, on a Charisma check."
        - "The well digger: A woman leaving [town] broke through into the cavern, and stole a sapper’s iron pin as proof. Two dead pickets (AC 6 [13], HD 1, spade d6, Mv 90, Ml 10) want it back. If saved, she gives it up. It jams any handle at [ruin]."
      soon: Quadri tests one prop, and a stable in [town] drops forty feet. He sends a note, asking how it looked.
      later: Dead pickets surround [town], and turn back anyone who leaves. Food prices double.
      last: The digging has stopped. The sappers are drawn up outside [town] in their parade rags, to watch.
      endings:
        - "Accept the surrender: Unhook the commander at the Lever, and read his paper to Quadri in the Forward Works. The sappers fill in the cavern, and Gretli pays 700 gp. Two hundred dead prisoners then follow the party. They work, but are sworn not to fight, and no settlement admits them."
        - "Declare peace: In the Forward Works, read Quadri the peddler’s letter, from the room called the Enemy. The dead go home to their graves, leaving the party their pay, 500 gp. Gretli pays 700 gp. [town] stays on props, which must be greased forever."
        - "Too late: It works perfectly. [town] is at the bottom of a neat square hole, and Quadri has noticed another flag."
      secret: "The garrison of [ruin] starved, waiting for an attack. Their commander died at the lever of a rigged landslide, with his surrender unsent. The slide hangs over a village below the fort, too small for the map. A captive peddler died too, holding a letter that said the war was over. Quadri and his two hundred skeleton sappers would obey either paper. If Quadri is destroyed, the next in rank carries on."
      plan:
        walls: masonry
        map: Rooms 7 and 9 run back under the scree, and the treasury is buried outside, under the slope. The left-hand props are 7’s west row. Quadri’s cable leaves by 9’s north wall.
        passages: [south-1 stuck, 1-2 door, 1-3 door, 2-4 door, 1-5 locked, 2-6 door, 6-7 door, east-7 narrow, 2-8 door, 6-9, 8-9 door, 8-10 door, 4-3 secret]
        key: 8
        held: 3
        rooms:
          - {name: Sentry’s Log, at: "9,17", size: 5x4, trap: Enemy’s welcome}
          - {name: Drawbridge Drill, at: "8,10", size: 7x6, monster: d6 village watchers}
          - {name: The Garden, at: "3,16", size: 5x5, shape: octagon}
          - {name: The Enemy, at: "3,11", size: 4x4, treasure: {hidden: under the quilt, valuables: ["the soldiers’ gifts of rings and buckles, 180 gp"], magic: ["Peddler’s white kerchief: Waved, it makes foes who can speak hold their attack for a round and listen. It works once a day."]}}
          - {name: Victory Stores, at: "15,17", size: 5x4, treasure: {container: Arms locker with unbroken seals, valuables: ["a silver victory cup, its date left blank, 350 gp", "the regiment’s flag, in gold tissue, 200 gp"]}}
          - {name: Sappers’ Mess, at: "16,10", size: 5x5, special: A dented bugle}
          - {name: Prop Gallery, at: "23,5", size: 5x15, monster: 2d4 cable rats, trap: Frayed stay}
          - {name: Sand Table, at: "8,4", size: 7x5, treasure: {container: "Engineer’s case, bound in brass", valuables: ["a gilded level, 220 gp"]}}
          - {name: Forward Works, at: "16,1", size: 6x7, shape: ragged}
          - {name: The Lever, at: "0,3", size: 7x7, shape: octagon}
  - name: Dragon’s Molt
    entrances:
      - "Through the skin: in at the split back, and out between the hollow jaws"
      - "The smoke hole: a glazed flue, slick as a bottle, thirty feet deep"
    rooms:
      - name: Inside the Dragon
        role: entrance
        features: []
        look: You stand within a clear statue of a dragon, every scale perfect. It rustles, and the wind makes it sigh.
        search: The skin yields six fireproof shields, at an hour’s cutting each. They halve damage from fire. If left whole, four people can walk it about, and any monster that sees it must check morale.
      - name: The Old Bed
        role: heart
        features: [nest, crystals]
        look: Coins are pressed into a nest of melted rock, like currants. A clear dish a yard wide hangs from the crystals above.
        search: The coins can be chiseled out at 50 gp a turn, up to the sum given in this dungeon’s introduction. The dish is the dragon’s shed eyelid, twenty feet up, and cracks if dropped. Anything seen through it shows its price. The dragon, wherever she is, sees through it too whenever she blinks.
      - name: Scratching Posts
        role: hall
        features: [stalagmites]
        look: The stalagmites are worn to waists, and hung with shreds like dirty window glass. One has a lance stuck in it.
        search: The lance is +1, and two people can pull it free. The shreds are old skin, and show that the dragon lacks one scale under her left wing. A dragon slayer would pay 100 gp to know.
      - name: Growth Marks
        role: chamber
        features: [bones]
        look: "Claw marks climb the wall, each with bones heaped below: hare, goat, pony, knight. The top mark is in the roof."
        search: The knight’s armor has been opened neatly, like a boiled egg. His map shows three larger caves where she may have gone. Two are crossed out; the third is under a town.
      - name: Left Behind
        role: chamber
        features: [crates]
        look: "Crates hold what was not worth moving: copper, portraits, a harp, several hundred glass beads sorted by color."
        search: The copper comes to 60 gp and weighs 600 pounds. A toy sheep, scorched and much sucked, was left by mistake. The dragon would give 1,000 gp to get it back.
      - name: Ash Bath
        role: chamber
        features: [pit]
        look: A pit of soft gray ash holds the print of a huge, contented back. It is warm at arm’s depth.
        search: The ash hides embers, which do 2d6 to anyone who wades in. A coat of it halves the next fire damage taken, but makes horses and dogs bolt for a week.
      - name: Princess’s Room
        role: cell
        features: [beds, shelves]
        look: A good bed and shelves of account books fill a dry nook. A note on the pillow says “Gone with her.”
        search: The books are the hoard’s accounts, kept by a willing princess. They list every treasure and its former owner, and end with a forwarding address and “No more rescuers, please.”
      - name: The First Shell
        role: chamber
        features: [nest]
        look: Half an eggshell, big enough to bathe in, sits in a nest of singed wool. It has been dusted for centuries.
        search: The dragon hatched from this shell, and means to come back for it. Water left in it overnight heals any burn. It is worth 250 gp whole, weighs eighty pounds, and breaks if its bearer is hit.
    map: The map shows the caverns behind the skin. Every wall is glazed by fire, and every corner rubbed round.
    monsters:
      - name: late dragon slayer
        number: d2
        mind: person
        stats: AC 3 [16], HD 2, great sword d10, Mv 60, Ml 8
        special: Has sworn not to go home without a kill, and is growing less particular.
        abilities: 0
        wants: The dragon’s new address.
        doing: [shouting a challenge at nothing, stabbing a scrap of skin, rehearsing a modest speech]
      - name: shed claw
        number: d4
        mind: mindless
        stats: AC 5 [14], HD 1+1, rake d8, Mv 60, Ml 12
        special: Hollow, and still greedy. Attacks whoever carries the most gold.
        abilities: 1
        doing: [raking three coins into a heap, walking along on talon tips, clenching around a glass bead]
      - name: leftover flame
        number: d6
        mind: beast
        stats: AC 7 [12], HD ½, scorch d4, Mv 120, Ml 5
        special: A stray bit of dragon’s breath. Fed oil, it lives in a lantern for a week.
        abilities: 0
        wants: Anything to burn.
        doing: [licking at a charred bone, guttering in a corner, hopping from splinter to splinter]
    traps:
      - {name: Glass slope, sign: "The floor is melted smooth, and tilts toward a row of shed spines.", effect: "Walk on it in boots: save or slide onto them for [damage]. Bare feet grip."}
      - {name: Old spittle, sign: A green puddle has eaten a neat bowl in the floor. A coin gleams at the bottom., effect: "Reach in: take [damage]. The coin is a brass button."}
      - {name: Clear scale, sign: A cut bat lies below a faint line in the air., effect: "Walk into the line: the edge of a wedged scale slices for [damage]."}
    specials:
      - {look: "A milk tooth, as long as a dagger, is stuck in the wall.", search: "Planted in earth, it grows a warrior (AC 5 [14], HD 2, hp 9, spear d6, Mv 120, Ml 12) for a day. On 2 in 6 he attacks."}
      - {look: "One gold coin lies by itself, on a patch of swept floor.", search: It always returns to its owner’s purse overnight. The owner must save to give away or share any treasure.}
    containers:
      - Tribute chest with a melted hasp
      - Knight’s saddle box, bitten once
      - Iron coffer, fused to the floor
      - Dowry trunk, scorched on one side
    hiding:
      - under a sheet of shed skin
      - in a bubble of melted rock
      - wedged in a claw mark
    objects:
      - a crown, bent to fit a talon
      - a lump of forty fused rings
      - a jeweled lance head, used as a toothpick
    keys:
      - a key, pressed into the floor by a great weight
      - a sooty key, on a lady’s hair ribbon
    secrets:
      - A clean rectangle shows in the soot of the wall; push its edge.
      - Five claw holes pierce the wall; put something in all five at once.
    clues:
      - A packing list in a lady’s handwriting has one load not ticked off, left in [room].
    levers:
      - A chain with a bitten ring hangs here. Hauling on it opens a flue in [room], which fills with soot for a turn.
    quarrels: ["This side wants the dragon’s first shed scale, which is kept in [room]. Fetching it earns a fireproof glove and 40 gp."]
    signs:
      - A shred of clear skin, as big as a sail, rustles in the draft.
      - The walls are glazed smooth, and still faintly warm.
      - A wisp of scorched wool is caught on a spike of rock.
      - Soft gray ash drifts along the floor, with a red spark in it.
      - A neat column of figures has been chalked at a woman’s height.
      - One huge claw drags itself across the passage, and is gone.
    finds:
      - A clear scale, as wide as a plate. Fire cannot pass it. It is worth 25 gp.
      - Nine coins melted into a lump, with a tooth mark, worth 9 gp.
      - A dragon’s milk tooth, which serves as a dagger, and is worth 50 gp.
      - A thick quilt, which safely catches the eyelid above the Old Bed.
      - A cold chisel, which doubles the coins cut each turn from the Old Bed.
      - A rescuer’s gold ring, sent back in its box. It is worth 40 gp.
    trouble:
      opens: The ground is warm, and sobs at night
      title: Something Sobs Under the Streets
      blurb: Bread bakes on the flagstones of [town], and every night the ground weeps hard enough to crack walls. Up at [ruin], a hollow dragon lies across the cave mouth, and the floor behind it glitters with coins.
      village: "The princess’s pony: A riderless pony has trotted in here, with a sword cut through its reins and a ledger in its saddlebag. The last entry says “Fetch her sheep.” The pony leads anyone to [ruin], where Aldegund pays 50 gp for the ledger."
      lead: "The slayer’s sister: An innkeeper says that a knight rode to [ruin], and that his sister begged him not to. She waits at [landmark], with something to tell him."
      landmark: "The other survivor: Alix Montfaucon waits by the track here. Escorted to the Ambush at [ruin], she tells her brother Gaudry that the dragon is sorry, and has secretly paid her keep ever since the fire. He then frees Aldegund himself, and does not hunt the party."
      hook: "The voice in the cellar: A huge, hoarse voice asks the party to find Princess Aldegund at [ruin]. It is too embarrassed to say what she went for. The cellar’s owner offers 600 gp for some peace."
      people:
        - "Vespertilla: The dragon, who can be spoken to down any deep cellar in [town]. Her new skin is still soft. She has harmed nobody there, and is close to screaming."
        - "Princess Aldegund: Her bookkeeper and friend, held at [ruin]. She has been rescued, against her will, for the fifth time. She wants to finish her errand and go home."
        - "Sir Gaudry Montfaucon: A dragon slayer, at [ruin]. Vespertilla burned his village when he was six. He is using the princess as bait, and does not know that the dragon lies under a town."
      town: Cellars are too hot to enter, and bread bakes on the flagstones. Each sob cracks a wall. Nobody needs firewood, and few can sleep; a night here restores no hit points.
      rumors:
        - says: Put your ear to the ground. She keeps saying “Baa,” very softly, and then crying.
        - says: It’s a hot spring coming up. We’ll all be rich.
          but: It is sixty feet of dragon.
      rooms:
        - name: The Rescue
          role: chamber
          features: [cage]
          look: A woman with inky fingers sits in a cage, among bouquets. She has been sawing one bar with a hairpin.
          search: Aldegund came for the toy sheep in Left Behind. With it, the dragon would sleep for a month, too deeply to feel a blow. Aldegund admits that the dragon did burn Gaudry’s village. The bar breaks with two turns’ work.
        - name: The Ambush
          role: hall
          features: [machine]
          look: A machine like a giant crossbow is aimed at the roof. A knight with a burned face sits beside it, wide awake, among four squires.
          search: Gaudry (AC 2 [17], HD 5, hp 24, sword d8, Mv 60, Ml 11) has four squires (AC 6 [13], HD 1, hp 5, spear d6, Mv 90, Ml 7). He hunts down anyone who frees Aldegund, his bait. Told of the town, he is appalled, and offers to kill the dragon asleep instead. Vespertilla (AC 2 [17], HD 10, hp 48, bite 3d8 or fire 6d6, Mv 90 fly 240, Ml 9) would kill him if she were awake.
      notes:
        The Ambush: "Vespertilla is sixty feet long and soot black, with bat’s ears and eyes swollen from crying."
        Scratching Posts: "One thrust of this lance at the missing scale kills the sleeping dragon, for “Kill her sleeping.”"
        Left Behind: "Both “Put her to bed” and “Kill her sleeping” need the toy sheep. Given it in town, Vespertilla sleeps for a month. Unless Aldegund is back by then, the dragon comes up. No other toy will do, except one that Aldegund sews from the wool in the First Shell."
        Princess’s Room: "The forwarding address is the dragon’s cave under [town], by a tunnel from a quarry at its edge. Lead Gaudry there once she has the sheep, for “Kill her sleeping.”"
        The Rescue: "Free Aldegund, and take her to Vespertilla with the sheep from Left Behind. The sheep must be carried in by the quarry tunnel, and the dragon sobs fire at the sight of it. Its bearer saves or takes 2d6, halved by a shield of her shed skin. That ends it, as “Put her to bed.” Gaudry hears any work on the cage, and comes with his squires in two rounds."
      sides:
        larder ewe: "The ewes were only the dragon’s larder. None is the sheep that she wants."
      wanderers:
        - "Firewood: Two squires (AC 6 [13], HD 1, spear d6, Mv 90, Ml 7) are gathering fuel for a signal fire. Unless stopped within six turns, they burn the crates in Left Behind, with the toy sheep if it is still there."
        - "A far sob: Every leftover flame in the cave flares at once. Anyone carrying a light saves or takes d4."
      abroad:
        - "Spreading the news: Two squires (AC 6 [13], HD 1, spear d6, Mv 90, Ml 7) from [ruin] are nailing up a princess’s torn sleeve, to draw a dragon. They are seizing a farmer’s sheep as well. For help with the flock, they bring the party in as friends."
        - "The wrong sheep: A toymaker is wheeling forty toy lambs home from [town]. Each was lowered to the dragon there, and came back scorched, to a sob of “Not mine.” For a push uphill, he gives his thick apron, which halves one blast of fire."
      soon: Water comes up hot all over [town], and the ale is ruined. One street has risen by a yard.
      later: The dragon turns over, and twenty houses fall. Smoke rises between the cobbles.
      last: A ridge of spines has broken through the middle of [town]. A voice below is counting down from a thousand.
      endings:
        - "Put her to bed: Bring Vespertilla the sheep from Left Behind, and Aldegund from the Rescue. She gives 1,000 gp, and the cellar’s owner 600. [town] lives on top of a growing dragon, and Gaudry hunts the party."
        - "Kill her sleeping: Give her the sheep. Then lead Gaudry to her new cave, whose address is in the Princess’s Room, with the lance from the Scratching Posts. The party gets 600 gp, and 2,500 from the hoard. Aldegund sends the party’s names to the dragon’s mother."
        - "Too late: Vespertilla comes up, and a third of [town] falls into the hole. She burns the way to [ruin], looking."
      secret: "[ruin] is the dragon’s old cave. She cannot sleep without the toy sheep that she left there, and with it would not feel a blow. Gaudry has the princess in a cage. A lance stuck in the rock could pierce the one bare spot in the dragon’s hide. The dragon has outgrown the tunnel by which she moved in, from a quarry at the edge of [town]."
      plan:
        walls: cave
        map: Room 1 is the shed skin itself, lying in the cave’s mouth with its jaws to the east; the smoke hole drops into 4.
        passages: [west-1, 1-2, 2-3, 3-4, north-4 narrow, 2-5, 5-6 door, 5-7, 7-9, 2-10, 10-9, 10-8, 3-8 secret]
        held: 3
        rooms:
          - {name: Inside the Dragon, at: "0,9", size: 8x3, shape: coffin, facing: east, trap: Clear scale}
          - {name: Scratching Posts, at: "10,7", size: 7x7, shape: cave, monster: d4 shed claws}
          - {name: Growth Marks, at: "10,0", size: 7x5, shape: cave, special: A milk tooth, treasure: {container: "Knight’s saddle box, bitten once", valuables: ["a jeweled lance head, 200 gp"]}}
          - {name: Ash Bath, at: "2,0", size: 6x5, shape: cave, monster: d6 leftover flames}
          - {name: Left Behind, at: "10,16", size: 6x5, shape: cave}
          - {name: Princess’s Room, at: "4,16", size: 4x4, shape: ragged, treasure: {container: "Dowry trunk, scorched on one side", valuables: ["300 gp, never touched"], magic: ["Counting ring: Its wearer knows the exact number of any heap, herd or crowd at a glance."]}}
          - {name: The Rescue, at: "17,17", size: 4x4, shape: ragged}
          - {name: The First Shell, at: "22,0", size: 5x4, shape: cave, treasure: {hidden: in a bubble of melted rock, valuables: ["a crown, bent to fit a very small talon, 400 gp"]}}
          - {name: The Ambush, at: "22,15", size: 6x6, shape: ragged}
          - {name: The Old Bed, at: "20,6", size: 8x7, shape: cave, trap: Glass slope}
  - name: The Breathless
    entrances:
      - "The low door: a crawl into the largest tomb, after a climb that leaves all panting for a turn"
      - "The looters’ hole: a gap in a fallen tomb, marked by spat green leaves"
    rooms:
      - name: Place of Resting
        role: entrance
        features: [statue]
        look: A stone priest’s statue has one hand over its mouth. Seats are cut in the wall, every three paces.
        search: Whoever runs, fights or carries a heavy load in these tombs pants for a turn. Each turn of panting brings a blind lord from the Seated Six on 2 in 6. Sitting here ends panting at once.
      - name: The Seated Six
        role: heart
        features: [dais]
        look: Six dried lords sit on a dais, knees to chins, around a stack of gold. Their eyelids are sewn shut, and the eldest holds a mask.
        search: The lords (AC 6 [13], HD 2, hp 9, claws d6, Mv 150, Ml 12) attack only those who pant. The twelve ingots are worth 100 gp each; in this air, two make a heavy load. The mask is gold and mouthless, and its wearer needs no air for an hour daily. Wresting it from the eldest sets the thief panting. All six will chase a working bellows, and leave the mask behind.
      - name: The Runners’ Road
        role: hall
        features: [pillars, bones]
        look: Two rows of pillars flank a paved track. Bones lie along it, all face down and pointing the same way.
        search: "Each pillar hums when touched, and carries the sound of panting: anyone out of breath here brings a lord in d4 rounds. The foremost skeleton wears a courier’s sandals (40 gp), which let the wearer run three rounds without panting."
      - name: Goldsmith’s Grave
        role: chamber
        features: [forge]
        look: A dried smith sits at a clay forge. Two goatskin bellows lie by his feet.
        search: One bellows works, and an hour’s stitching mends the other. While one is pumped, the lords ignore all else but the Muster Horn, and spend a turn tearing it apart once they catch it. Tied to a walking beast, it pumps itself.
      - name: Drying Room
        role: chamber
        features: [rack]
        look: Wind pours through slots in the wall. On a rack, bundles of cloth sit in a row, each with a face.
        search: One bundle is a living looter, who has hidden here for two days and dares not sob. Walked outside, she gives her four leaves; each stops panting for an hour. Anyone wrapped in these shrouds passes for dead, at half speed.
      - name: Jars of Lowland Air
        role: chamber
        features: [shelves]
        look: Shelves hold sealed jars, painted with parrots and green trees. Each stopper bulges outward.
        search: Nine jars hold thick valley air, and one gulp ends panting. A thrown jar bursts with a long gasp, which draws all the dead in earshot for three rounds.
      - name: The Litter
        role: chamber
        features: [throne]
        look: A throne of feathers and silver stands on carrying poles, among the footprints of its bearers.
        search: The throne is worth 400 gp whole, and is a heavy load for two. Its silver strips off for 90 gp. If anyone sits in it and claps, four dead bearers come and carry that person once to any room named.
      - name: The Seventh Lord
        role: cell
        features: [tomb]
        look: A small tomb stands open. A dried boy sits inside, with his eyes unsewn, and turns to look.
        search: He was left one sense, to be the lords’ lookout, and has never told them a thing. He speaks by drawing in the dust. If promised one sunrise outdoors, he draws a true map of the tombs.
    map: The map shows the burial passages that join the stone tombs, under the shoulder of the mountain.
    monsters:
      - name: breath priest
        number: d4
        mind: person
        stats: AC 8 [11], HD 2, cord d4, Mv 90, Ml 9
        special: Alive, and breathes once a minute. A hit leaves the victim panting.
        abilities: 1
        wants: Silence, and the gold left where it is.
        doing: [taking one very slow breath, sewing up a dried eyelid, sweeping away footprints with a feather]
      - name: dried hound
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 1, bite d4, Mv 180, Ml 12
        special: Blind. Snaps at heels, to make the living run.
        abilities: 0
        doing: [pricking two ears like dead leaves, panting without a sound, pointing stiffly at a draft]
      - name: shroud moth
        number: 2d4
        mind: beast
        stats: AC 8 [11], HD ½, dust 1, Mv 10 fly 90, Ml 6
        special: On a hit, save or cough loudly for d6 rounds.
        abilities: 0
        wants: Wool, old or new.
        doing: [eating a pattern out of a shroud, crawling from a dried mouth, shedding a fine gray dust]
    traps:
      - {name: Sliding ramp, sign: "A stretch of floor slopes up, deep in round pebbles.", effect: "Cross without a rope or staff: save or slide back for [damage], and pant for a turn."}
      - {name: Pepper pot, sign: Red dust lies under a clay face in the roof., effect: "Tread on the slab beneath: burning dust falls, for [damage]; save or cough for a turn."}
      - {name: Slow ceiling, sign: "A roof slab hangs in grooves, above a flattened pack.", effect: "Pass under: it starts down. Run clear, and pant for a turn, or walk, and save or take [damage]."}
    specials:
      - {look: A gourd of gray lime has a silver spoon in it., search: "A spoonful stops all panting for three turns. Save, or the tongue is too numb to speak or cast for as long."}
      - {look: A clay whistle is shaped like a gasping face., search: "Swung on its cord, it pants, and draws the dead to the spot. On 1 in 6 the cord snaps, and it lands at the swinger’s feet."}
    containers:
      - Stone box shaped like a hive
      - Grave bundle, bound with copper bands
      - Painted chest of cactus wood
      - Long coffer covered in parrot feathers
    hiding:
      - in the lap of a dried servant
      - under a heap of black seed corn
      - behind a plug of mud and hair
    objects:
      - a pair of gold ear spools
      - a cape of hummingbird feathers
      - a silver llama with shell eyes
    keys:
      - a copper key, sewn between dried lips
      - a bone key, on a cord of many knots
    secrets:
      - A carved ear stands out from the wall; pant into it.
      - A thread of cold air whistles between two stones; push the lower one.
    clues:
      - A dead looter has scratched a plan on his own belt. It marks what he had to put down and hide, in [room].
    levers:
      - A stone plug is set in a wind hole. Pulling it makes a sound of panting in [room], which draws the dead there.
    quarrels: ["This side wants a bag of green leaves, which is kept in [room]. Fetching it earns three leaves, each good for an hour without panting."]
    signs:
      - Your own breathing comes back from the walls, much too loud.
      - Dry fingers brush along stone somewhere, feeling the way.
      - A spat green leaf lies on the floor, and is still wet.
      - A cork creaks nearby, and there is a whiff of warm, wet forest.
      - Someone has drawn a rising sun in the dust, with a small finger.
      - A pillar hums, and carries the sound of one muffled sob.
    finds:
      - A padded yoke, with which two ingots no longer make a heavy load.
      - An awl and gut, which mend the Goldsmith’s Grave’s bellows in a turn.
      - A gold ear spool, as wide as a palm, and worth 45 gp.
      - A fan of scarlet parrot feathers, worth 20 gp.
      - A gasping clay whistle. Thrown, it draws the dead for one round.
      - A gold needle, still threaded from sewing eyelids. It is worth 15 gp.
    trouble:
      opens: Three hundred dried soldiers are feeling their way
      title: Walk, Do Not Run
      blurb: Three hundred dead soldiers are feeling their way down the mountain toward [town]. They are blind, and they kill whatever pants. Nine women there are about to give birth. The tombs of [ruin] stand open, and full of gold.
      village: "Stragglers: Three dried soldiers (AC 7 [12], HD 1, hp 4, spear d6, Mv 120, Ml 12) have strayed here, and are closing on a wheezing boy. Anyone who pants can lead them off. His mother gives four leaves; each stops panting for an hour."
      lead: "The herders’ piper: A cooper says that a piper at [landmark] can hold one note for a quarter of an hour, and never gasp. He has taught others."
      landmark: "The unbroken breath: Piper Amaru Sisa plays within earshot of this place. For 30 gp he spends a day teaching one pupil to breathe in while blowing. That pupil can sound the Muster Horn at [ruin] almost without panting, so that just two lords come."
      hook: "The midwife: Kunigund Gamsjager stops the party in the street. Nine women are near their time, too near to be moved, and nobody gives birth quietly. She has no money, and says so."
      people:
        - "Kunigund Gamsjager: The midwife of [town]. She is lining a cellar with mattresses. Her grandmother told her that a horn used to call the dead soldiers home."
        - "Ruprecht Oxbrow: The looter, camped inside [ruin]. He wanted the soldiers gone, and meant the mule to go over a cliff. His sister is one of the nine women near their time, and nobody has told him."
        - "Sister Quilla: A breath priest, walking beside the column, between [ruin] and [town]. She tells all comers that the soldiers obey only the muster horn at [ruin], or whoever wears the gold mask."
      town: Running is forbidden. Most smiths have slit their bellows, so metalwork costs double. Children practice lying still, and those who wheeze are being sent away.
      rumors:
        - says: Ruprecht’s mule came home from [ruin] with a bellows on its back. He didn’t.
        - says: They’re only bones and leather. Fifty stout men could finish them.
          but: Fifty men fighting would be heard by all three hundred.
      rooms:
        - name: The Empty Barracks
          role: chamber
          features: [coffins]
          look: Three hundred wicker coffins stand open. A painted wall shows soldiers following a gold face, and soldiers turning toward a horn.
          search: The painting teaches both commands. Whoever wears the mask from the Seated Six can lead the column on foot, for the blind soldiers sense it. Or the muster horn recalls them from any distance, if blown for a full turn; the blower pants hard, and all six lords come.
        - name: The Muster Horn
          role: hall
          features: [dais, crates]
          look: A horn twenty feet long runs from a dais out through the wall. Six men in felt shoes are packing crates beside it.
          search: Ruprecht Oxbrow (AC 7 [12], HD 3, hp 13, sword d8, Mv 120, Ml 8) and five looters (AC 8 [11], HD 1, hp 4, sling d4, Mv 120, Ml 7) fight to keep the horn from being blown. The crates hold 600 gp of grave goods. Told of his sister, Ruprecht helps, and leaves the crates. A bellows, led away through the tombs, would draw some lords from the blower.
      notes:
        The Seated Six: "Whoever wears the gold mask can lead the marching soldiers on foot. They creep along the mule’s track, under any water, and are halfway to town when half the days are gone. A precipice is always within a mile. Leading them to it, and stepping aside, ends it, as “Lead them away.”"
        Goldsmith’s Grave: "A bellows, kept moving through the tombs, draws some lords from whoever blows the Muster Horn, for “Sound the muster.” Outdoors, it draws a dozen soldiers for a turn, and then they rejoin the column."
        Jars of Lowland Air: "A thrown jar draws soldiers or lords for only three rounds. It cannot turn the column back."
        The Muster Horn: "Blowing the horn for a full turn ends it, as “Sound the muster.” All six lords come, unless a bellows draws them off, and even then d3 turn back at the sound. The blower cannot fight, and must start again if hit."
      sides:
        leaf-chewing looter: "These looters are Ruprecht’s rivals, but they too fight to keep the Muster Horn silent."
      wanderers:
        - "A straggler: One dried soldier (AC 7 [12], HD 1, spear d6, Mv 120, Ml 12) has been left behind. He walks toward anyone who is panting."
        - "Slow work: Two looters (AC 8 [11], HD 1, sling d4, Mv 120, Ml 7) are carrying one crate, ten steps at a time. They would sooner talk than fight."
      abroad:
        - "The flankers: Four blind, dried soldiers (AC 7 [12], HD 1, spear d6, Mv 120, Ml 12) from [ruin] stand around a hut, where a winded woodcutter is holding his breath. He can last three rounds. They turn on anyone who runs, or pants louder."
        - "The wheezers: A carter is taking nine wheezing children out of [town], and a wheel is off. One dried soldier is feeling his way up the road. If the cart is lifted without a grunt, the carter gives a hand bellows, which the dead of [ruin] will chase."
      soon: A shepherd is found dead near the column, with his dog. His old mother, who could not run, is unhurt.
      later: The militia marches out of [town], and eleven come back. Those who can walk far begin to leave.
      last: The column stands in the fields at dusk, with every head on one side. In the cellar, the first labor has begun.
      endings:
        - "Sound the muster: Draw off some lords with a bellows from the Goldsmith’s Grave, and blow the Muster Horn. The tombs can be looted for two days, until the soldiers return for good. Nine babies are named for the party, whom nine families always shelter."
        - "Lead them away: Take the gold mask from the Seated Six, and walk the column over a precipice. Grateful [town] raises 500 gp. The tombs lie open to every thief, and the breath priests hunt the mask’s wearer."
        - "Too late: People hold still until someone screams, and then everyone runs. The soldiers sit down in the houses of [town], and stay."
      secret: "[ruin] is a city of tombs, in air so thin that any effort brings on panting. Six dead lords sit there, blind, and hunt that sound. They hold the gold mask that the soldiers follow. A muster horn would recall the soldiers, but blowing it brings all six lords, unless a bellows, which pants louder, draws some away. The column climbs over any barrier, and smothers any fire."
      plan:
        walls: stone
        map: Each round room is a hive-shaped tomb, and low covered ways join them to the road, 3.
        passages: [west-1 narrow, 1-2, 1-3 door, 3-4 door, 2-4, 3-5 door, 3-6 door, south-6 narrow, 3-7 double, 7-9 door, 3-10 double, 5-8 narrow, 8-10 secret]
        held: 4
        rooms:
          - {name: Place of Resting, at: "0,7", size: 7x7, shape: round, special: A gourd of gray lime}
          - {name: The Litter, at: "1,1", size: 5x5, shape: round, monster: 2d4 shroud moths, treasure: {container: Long coffer covered in parrot feathers, valuables: ["a cape of hummingbird feathers, 300 gp"]}}
          - {name: The Runners’ Road, at: "8,9", size: 12x3, monster: d4 dried hounds, trap: Sliding ramp}
          - {name: Goldsmith’s Grave, at: "7,1", size: 5x5, shape: round, treasure: {hidden: in the lap of the dried smith, valuables: ["a pair of gold ear spools, 250 gp"]}}
          - {name: Jars of Lowland Air, at: "13,1", size: 5x5, shape: round, monster: d4 breath priests}
          - {name: Drying Room, at: "7,14", size: 5x5, shape: round}
          - {name: The Empty Barracks, at: "13,13", size: 8x9, trap: Slow ceiling}
          - {name: The Seventh Lord, at: "23,2", size: 3x3, shape: round, treasure: {hidden: under a heap of black seed corn, valuables: ["a silver llama with shell eyes, 150 gp"], magic: ["Cord of seven knots: Each knot, untied, lets one weary walker march a second day without rest."]}}
          - {name: The Muster Horn, at: "22,15", size: 6x5, shape: apse, facing: east}
          - {name: The Seated Six, at: "21,7", size: 7x7, shape: round}
  - name: Thunder King’s Tomb
    entrances:
      - "The bronze doors: welded ajar by lightning; squeeze through without armor"
      - "The blast hole: a glassy shaft where a bolt missed the rod; twenty feet by rope"
    rooms:
      - name: Porch of Ferns
        role: entrance
        features: [bones]
        look: Branching burns cover the walls. Among the bones on the floor lie a sandglass and a slate.
        search: "The slate times the king’s walks: three turns from each strike. Between noon and dusk, lightning hits the rod on 1 in 6 each turn. Hair stands on end a round before. The sandglass runs for exactly three turns."
      - name: The Iron Bier
        role: heart
        features: [tomb]
        look: An iron rod comes down through the roof to a tomb. A blackened king lies on top, crowned, in a bed of coins.
        search: Touching the crown or the 1,100 gp calls a bolt at any hour. Each bolt wakes the king (AC 3 [16], HD 5, hp 24, shock 2d6, Mv 90, Ml 12) for three turns, to roam and kill. A chain from the rod to the ground outside keeps him dead. The crown’s wearer is proof against lightning.
      - name: The King’s Walk
        role: hall
        features: [pillars]
        look: Footprints are melted into the floor, between copper pillars. The prints go up to every niche, and turn away.
        search: "The waking king comes here first, and looks into each niche as if for someone. While he walks, sparks leap between the pillars: 2d6 to anyone here in metal armor, save for half. Lying flat avoids them."
      - name: Captives’ Chain
        role: chamber
        features: [statue]
        look: Statues of twelve conquered chiefs kneel in a ring, joined at the neck by a green chain.
        search: The chain is copper, 200 feet long, and worth 150 gp. Freeing it takes three turns, and two must carry it. It would reach from the king’s rod to the ground outside. Whoever is fastening it during a strike takes 3d6.
      - name: Rain Cistern
        role: chamber
        features: [pool]
        look: Gutters feed a black pool. Three dead men in mail lie on the bottom, and four buckets stand on the rim.
        search: Water drains the dead of their lightning. A bucketful fells any of the king’s dead housecarls, or cuts a turn from the king’s walk. One sunken housecarl (AC 5 [14], HD 2, hp 9, ax d8, Mv 60, Ml 12) wears a gold arm ring (120 gp), and gets up if pulled out.
      - name: The Storm Chariot
        role: chamber
        features: [cart]
        look: A war cart of black bronze stands behind two iron rams. Blue light crawls on their horns.
        search: At each strike the rams charge across the room and back, for 2d6; save to dodge. A wheel can be chocked beforehand. Three glass javelins ride in the cart, and each bursts for 2d6 when thrown.
      - name: Amber Wardrobe
        role: chamber
        features: [rack]
        look: Felt robes and amber-soled shoes hang on a rack. A mural shows servants in them, combing the king’s beard.
        search: There are three sets. Each halves damage from lightning and shocks, if no metal is worn. The king takes the wearer for a servant, and does not strike unless robbed. The soles fetch 30 gp a pair.
      - name: The Plastered Niche
        role: cell
        features: [coffins]
        look: Fallen plaster shows two coffins, a long one and a short one. Both are thickly coated in wax.
        search: The queen’s epitaph asks that she and her daughter be hidden from the lightning, and left to sleep. The long coffin holds pearls (150 gp). The short one holds a small girl’s body, with hands over her ears.
    map: The map shows the vaults cut in the summit under the dome. The iron rod comes down into the innermost.
    monsters:
      - name: storm devotee
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, iron staff d6, Mv 120, Ml 9
        special: Deaf from thunder, and talks by signs. Knows of each strike a turn ahead.
        abilities: 0
        wants: To be struck a second time.
        doing: [tracing a branching scar with one finger, holding an iron staff aloft, sniffing the air for rain]
      - name: lightning ball
        number: d2
        mind: mindless
        stats: AC 5 [14], HD 2, burst 2d6, Mv 0 fly 60, Ml 12
        special: Drifts toward the most metal, and is gone after one hit. Follows thrown iron.
        abilities: 1
        doing: [hissing along at head height, rolling slowly across the roof, nuzzling a dropped nail]
      - name: crawling gauntlet
        number: d6
        mind: mindless
        stats: AC 4 [15], HD ½, grip d3, Mv 30, Ml 12
        special: A lodestone fist. Sticks to a metal weapon, which then strikes at −2.
        abilities: 0
        doing: [creeping along in a fur of rust, pointing stubbornly north, dragging a string of buckles]
    traps:
      - {name: Live threshold, sign: "A copper strip crosses the floor, lined with dead beetles.", effect: "Step on it: a shock does [damage]; save or drop whatever is held."}
      - {name: Lodestone roof, sign: "Knives, buckles and a helmet cling to the ceiling.", effect: "Pass under in metal armor: be snatched up, for [damage], and hang there until unstrapped."}
      - {name: Bottled thunder, sign: "A cord runs at shin height to a tall clay jar, which mutters.", effect: "Trip the cord: the jar bursts, for [damage]; save or be deaf for an hour."}
    specials:
      - {look: A root of lightning glass glows faintly on the floor., search: "Snap it over a blade: the next hit does an extra 2d6. On 2 in 6 the wielder takes d6 as well."}
      - {look: Two copper handles stand on a humming jar., search: "Grip both: take d4, and act first in every fight today. Pressed to someone dead less than a turn, the jar revives them on 2 in 6, once."}
    containers:
      - Copper chest on glass feet
      - Scorched oak coffer, split and mended
      - War chest embossed with rams
      - Wax-coated tribute box
    hiding:
      - under a puddle of hardened lead
      - inside a burst war drum
      - behind a slab glazed by lightning
    objects:
      - an amber drinking cup
      - a silver thunderbolt, as long as a forearm
      - a collar of gold coins, fused together
    keys:
      - an iron key, clinging to a lodestone
      - a copper key that makes the hair rise
    secrets:
      - A branching burn on the wall stops at a straight edge; push there.
      - Iron filings stand up on one stone; touch a blade to it.
    clues:
      - A dead thief’s chalk marks count down three turns. The last shows that he hid his takings in [room].
    levers:
      - A copper bar swings between two studs. Throwing it sends sparks through [room], for d6 to everyone there in metal.
    quarrels: ["This side wants the king’s amber comb, which is kept in [room]. Fetching it earns a turn’s warning of every strike."]
    signs:
      - Hair lifts on every arm, and the air tastes of metal.
      - A burn like a fern spreads across the wall, from floor to roof.
      - Bare footprints are melted into the stone, a long stride apart.
      - Blue light crawls along a buckle, and drips off the end.
      - Iron hooves stamp once, behind the wall, at a mutter of thunder.
      - There is a smell of beeswax, from a crack in some old plaster.
    finds:
      - A twig of glass, made by lightning in sand. It is worth 15 gp.
      - An oak wedge, cut to chock the wheel of the Storm Chariot.
      - An amber comb, with a scorched beard hair in it, worth 35 gp.
      - A full waterskin. Burst on a dead housecarl, it fells him.
      - A child’s pair of fur earmuffs, sewn with gold thread, worth 25 gp.
      - Waxed mittens, which halve the shock to whoever fastens the chain.
    trouble:
      opens: Every storm in the country is going to
      title: Kites in the Lightning
      blurb: No rain has fallen on [town] for a month. Every storm goes by overhead to [ruin], where kites fly above a dead king’s dome. Now a corpse in mail has walked in, demanding surrender, and an envoy is needed.
      village: "The humming jar: A dead housecarl, lost on his way to [town], has stalled here, hugging a humming jar. Children dare each other to stone it; broken, it does 2d6 within ten feet. A bucket of water drains both corpse and jar, and earns 30 gp."
      lead: "The kite maker: A water seller says that the woman who built the kites over [ruin] has quit in fright. She is at [landmark], with some stock."
      landmark: "The thin wire: Kite maker Sunna Degiacomi hides in a nearby hollow. For 75 gp she sells a pocket spool of braided silver. It grounds the iron rod of [ruin] as the Captives’ Chain would, and guards notice it only on 1 in 6."
      hook: "The herald: A corpse in mail jerks into [town], hands the nearest of the party a demand for surrender, and drops. Whoever holds the demand is by custom the envoy to [ruin], and keeps the 500 gp put up for the errand."
      people:
        - "Countess Irmentraud Strahl: At [ruin], with her hair on end. She wants [town] for her own, and believes that the king will obey his own blood. She has never dared to be in the room when he wakes."
        - "Odilo Krugg: Chained at [ruin], making the countess’s jars. He is a potter from [town], and listens to the king calling out on every walk."
        - "Benedikta Krugg: His wife, in [town]. She knows the old ballad: the king’s daughter feared thunder, and died while he was away at war."
      town: No rain has fallen for a month, and water costs as much as wine. Every afternoon people watch the clouds go by overhead, all toward [ruin].
      rumors:
        - says: The ballad says he isn’t hunting thieves up there. He’s looking for his little girl.
        - says: Cut the countess’s kite strings, and that’s the end of it.
          but: She has spares, and the full jars keep.
      rooms:
        - name: Potter’s Corner
          role: chamber
          features: [forge]
          look: A chained man feeds a forge that has been made into a kiln. He is lining clay jars with copper.
          search: Odilo Krugg has heard the king call “Little one, it is only thunder.” He has seen a short coffin in the Plastered Niche. The jars are wired to the rod, he says, so grounding the rod would drain them all for good.
        - name: The Hundred Jars
          role: hall
          features: [shelves, machine]
          look: Humming jars crowd the shelves. A winding machine pays out kite wire through a crack in the roof. A woman with her hair on end tends it, with five guards.
          search: Irmentraud Strahl (AC 5 [14], HD 3, hp 14, sword d8, Mv 90, Ml 9) has five guards (AC 8 [11], HD 1, hp 4, club d6, Mv 120, Ml 7). She receives envoys, and lets them tour the tomb. A broken jar does 2d6 within ten feet, and every ten broken delay her a day. Once all are full, the jars will keep the king marching for four days, over land or under water. She attacks anyone seen laying a chain or moving a coffin. At night only two guards are awake.
      notes:
        The Iron Bier: "Chaining this rod to the ground outside ends it, as “Ground the rod.” So does showing the woken king the short coffin, as “Give him his daughter.” He attacks for two rounds before he knows the coffin. When a chain or wire is made fast, the jars drain through the king, and he fights for a last three rounds. An iron chain melts. Cutting the rod or moving the king calls a bolt. If slain, he rises at the next strike."
        Captives’ Chain: "This is the chain for “Ground the rod.” Laying it from the Iron Bier out through the porch takes two turns. Its clanking brings the countess and any waking guards, who attack."
        The Plastered Niche: "The girl is the king’s daughter. Showing him her coffin while he is awake ends it, as “Give him his daughter.”"
      sides:
        twitching housecarl: "The housecarls obey the countess, and fight on her side."
      wanderers:
        - "Wire menders: Two guards (AC 8 [11], HD 1, club d6, Mv 120, Ml 7) are checking the wires. They raise the alarm if they find a chain."
        - "A leak: One of the jars empties itself into the rod. The king wakes, and walks for a turn, calling for someone."
      abroad:
        - "The cloud thieves: Three guards (AC 8 [11], HD 1, club d6, Mv 120, Ml 7) are towing a farm’s only rain cloud to [ruin], on a kite wire. The farmer hangs on to the end. Cutting the wire with metal does d6, and the rain falls at once."
        - "The ballad seller: A hoarse man on the road from [town] sings, for a drink of water, “The king came late from the war, and they hid his girl in the wall.” For a full skin, he adds that the dead of [ruin] fall down when wetted."
      soon: The gardens of [town] are dead. Twenty of the king’s housecarls are said to be drilling at [ruin], with jars on their backs.
      later: A housecarl walks into the market and breaks his jar. Six people die, and a street burns.
      last: The king is carried out under a canopy, with forty mules behind him, all laden with jars.
      endings:
        - "Ground the rod: Run the Captives’ Chain from the rod at the Iron Bier to the ground outside. The jars drain, and the king stays dead; crown and coins can be taken. The envoy keeps 500 gp. A month’s storms break at once over [town], and flood its cellars."
        - "Give him his daughter: Wake the king at the Iron Bier, and show him the short coffin from the Plastered Niche. He takes her up, gives the party his crown, and smashes every jar. The envoy keeps 500 gp. He still guards his coins, and the girl now wakes at every strike, afraid."
        - "Too late: The king burns [town] a second time. He does not know the countess, and kills her at the gate."
      secret: "An iron rod brings lightning down to the dead king of [ruin]. Each strike wakes him for three turns, to kill, and to search for his little daughter. Her coffin was plastered over to let her sleep. A copper chain in the tomb could ground the rod for good. If the countess dies, her guards still wake him to march."
      plan:
        walls: stone
        map: The dome is over room 10, and the rod comes down through its center; the blast hole drops into 4.
        passages: [south-1 narrow, 1-2 double, 2-3 door, 3-4 door, west-4 narrow, 2-5 locked, 2-6 double, 6-7 door, 7-8 narrow, 8-2 secret, 7-9 door, 9-10 door, 2-10 double]
        key: 4
        held: 3
        rooms:
          - {name: Porch of Ferns, at: "10,18", size: 7x3, trap: Live threshold}
          - {name: The King’s Walk, at: "11,8", size: 5x9, shape: niches, facing: north, monster: d2 lightning balls}
          - {name: Captives’ Chain, at: "5,13", size: 5x5, shape: round, treasure: {hidden: behind a slab glazed by lightning, valuables: ["a collar of gold coins, fused together, 250 gp"]}}
          - {name: Rain Cistern, at: "0,13", size: 4x5, special: A root of lightning glass}
          - {name: Amber Wardrobe, at: "6,9", size: 4x3, treasure: {container: Copper chest on glass feet, valuables: ["an amber drinking cup, 200 gp"], magic: ["Amber comb: Drawn through the hair, it gives a spark that lights even wet wood."]}}
          - {name: The Storm Chariot, at: "17,13", size: 8x4, monster: d6 crawling gauntlets, treasure: {container: War chest embossed with rams, valuables: ["a silver thunderbolt, as long as a forearm, 180 gp"]}}
          - {name: Potter’s Corner, at: "21,8", size: 4x4}
          - {name: The Plastered Niche, at: "17,9", size: 3x3}
          - {name: The Hundred Jars, at: "19,0", size: 7x7, shape: octagon}
          - {name: The Iron Bier, at: "10,0", size: 7x7, shape: round, trap: Lodestone roof}
  - name: The Kind Hospice
    entrances:
      - "The barred door: knock as a guest, or lie in the snow and be dragged in unsearched"
      - "The dog hatch: a greasy flap at the back, wide enough for anyone without a pack"
    rooms:
      - name: Warming Room
        role: entrance
        features: [hearth, beds]
        look: Clean beds stand before a roaring hearth. Two monks come forward with blankets and a cup. Their habits are too short.
        search: Two robbers (AC 7 [12], HD 1, hp 4, knife d6, Mv 120, Ml 7), out of a band of ten, play the monks here. Whoever drinks saves or sleeps for an hour. They tie sleepers up and leave them here unwatched until midnight, then rob and kill them.
      - name: The Prior’s Parlor
        role: heart
        features: [table, chest]
        look: A stout monk with a bone whistle at his neck sits at a table, weighing rings. Two others lean on a chest.
        search: Gallus Harsch (AC 6 [13], HD 3, hp 14, cleaver d8, Mv 120, Ml 8), the chief, has two robbers (AC 7 [12], HD 1, hp 4, knife d6, Mv 120, Ml 7). The chest holds 900 gp. He knows only the whistle’s call for dinner. Three short blasts mean “wolves,” and turn the dogs on the robbers.
      - name: Refectory
        role: hall
        features: [table, cauldron]
        look: Six monks dice at a long table, beside a cauldron of soup. One hurriedly starts to say grace.
        search: The six robbers (AC 7 [12], HD 1, hp 4, knife d6, Mv 120, Ml 7) keep up the act while guests do. The whole band eats from this cauldron at dusk. They would not know a stranger in a habit with the hood up.
      - name: The Kennel
        role: cell
        features: [nest]
        look: Six huge dogs lie in a nest of straw. They are all lying in front of one corner, where there is a heap of crusts.
        search: The dogs (AC 7 [12], HD 2, hp 10, bite d6, Mv 150, Ml 9) fight only to guard Prior Emmeram, who hides there with a broken hip. He says that three short blasts of his whistle would turn them on the robbers. He begs the party to find a gentler way.
      - name: Keg Room
        role: chamber
        features: [barrels]
        look: Little kegs with collars hang above three barrels. The place smells of plums, and of something sweeter.
        search: "Two barrels hold good brandy (50 gp each). The third is drugged with poppy: a drinker saves or sleeps for an hour. A jug of pure syrup stands behind it, enough to put twenty to sleep for twelve hours, with no save."
      - name: Dead House
        role: chamber
        features: [shelves]
        look: Frozen bodies lie on stone shelves. Twelve are old men with shaved crowns. Thirty more wear only shirts, and one a traveling dress.
        search: The woman in the dress still breathes, and dies an hour after she is found unless warmed. She is a merchant’s wife, Liesl Tannauer, worth 100 gp to her family. A dead monk (AC 8 [11], HD 2, hp 9, frozen hands d6, Mv 60, Ml 12) rises if a habit is laid on him, and fights one battle against the robbers.
      - name: Guests’ Things
        role: chamber
        features: [crates]
        look: "Crates are sorted by kind: boots, cloaks, spectacles, toys. Three spare habits hang over them."
        search: Any common gear can be found in a turn, on 4 in 6, up to ten items in all. One coat has 80 gp sewn into the hem. One habit has a knife hole in the back, which a robber notices on 2 in 6.
      - name: Storm Bell
        role: chamber
        features: [bell]
        look: A bell hangs under a louvered roof. Its rope is worn thin, and a sack is tied over the clapper.
        search: Rung, it means travelers in trouble. The six dogs run out into the snow for an hour, and the robbers from the Refectory follow to see what they catch. The door can be barred behind them.
    map: The map shows the refuge’s one floor. It has no windows, and its corner towers are rounded to turn avalanches aside.
    monsters:
      - name: robbers’ drudge
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, ladle d4, Mv 90, Ml 5
        special: A guest spared to do the work. Betrays any plot, unless promised escape.
        abilities: 0
        wants: To get down the pass alive.
        doing: [scrubbing at a stain, unpicking initials from a shirt, carrying six pairs of boots]
      - name: snow ghoul
        number: d2
        mind: person
        stats: AC 7 [12], HD 2, cold claws d6, Mv 90, Ml 8
        special: Burrowed in after the bodies. On a hit, save or be numb for a round.
        abilities: 1
        wants: The murders to go on.
        doing: [thawing a finger under one arm, sniffing for the newly dead, wearing three stolen hats]
      - name: old rescue dog
        number: d2
        mind: beast
        stats: AC 7 [12], HD 2, bite d6, Mv 90, Ml 9
        special: Drags anyone who falls toward the robbers, and barks for them.
        abilities: 0
        wants: Praise, from a voice that it knows.
        doing: [carrying a dead monk’s sandal, whining at a bloodstain, wagging hopefully under a dented keg]
    traps:
      - {name: Guest’s welcome, sign: "A thick mat lies askew, with a hinge showing at one edge.", effect: "Step on it: drop ten feet into an ice pit, for [damage]; save to catch the rim."}
      - {name: Wolf trap, sign: A chain runs from the wall into a heap of clean straw., effect: "Tread in the straw: iron jaws bite for [damage], and the chain rings a bell."}
      - {name: Snow hatch, sign: "Water drips from a sagging hatch, held by a prop in the way.", effect: "Jostle the prop: a ton of snow falls, for [damage]; save or be buried until dug out."}
    specials:
      - {look: A small keg on a dog collar has a cross scratched under it., search: This is the monks’ own cordial. Each of three drinks heals d4. The smell brings a barking dog on 2 in 6.}
      - {look: "A wooden saint with a lantern stands in a niche, turned to the wall.", search: "Turn him back: he lights the way to the nearest person in need. The next robber to pass sees it, and raises the alarm."}
    containers:
      - Alms chest, newly dented
      - Merchant’s trunk, scored by dogs’ teeth
      - Medicine chest marked with a cross
      - Bride’s traveling box
    hiding:
      - in a keg with a false bottom
      - under a stack of snowshoes
      - inside a hollowed book of hymns
    objects:
      - a silver-mounted dog collar
      - a string of eleven wedding rings
      - a gilt chalice, used for dice
    keys:
      - an iron key, on a bloodied rope belt
      - a well-chewed key, under a dog’s blanket
    secrets:
      - Paw prints lead up to a blank wall; push at knee height.
      - One peg in a row is worn pale; hang a wet cloak on it.
    clues:
      - A robber’s note to his mother, never sent, says that he has cheated the others and hidden his share in [room].
    levers:
      - A chain hangs from a flue. Pulling it fills [room] with smoke, and drives out whatever breathes there for a turn.
    quarrels: ["This side wants the hospice’s guest book, which is kept in [room]. Fetching it earns a fur cloak worth 60 gp."]
    signs:
      - Something heavy has been dragged this way, between huge paw prints.
      - Dice rattle, a man swears, and another hastily says “Amen.”
      - A smell of plum brandy hangs here, with a sickly sweetness under it.
      - A trail of dropped crusts leads toward a smell of straw and dog.
      - The wall has been scrubbed in one patch, at the height of a head.
      - A bitter draft comes under a door, and frost furs the latch.
    finds:
      - A sponge on a neck cord, for pretending to drink in the Warming Room.
      - A monk’s rosary of cherry stones and silver, worth 15 gp.
      - A small razor, easily hidden. It cuts the Warming Room’s ropes in a round.
      - A wedding ring, rolled into a crack. It is worth 25 gp.
      - A marrow bone, for which the dogs let one person reach the prior.
      - Smelling salts, which wake one drugged sleeper at once.
    trouble:
      opens: Letters have come from people given up for
      title: Good News from the Pass
      blurb: Thirty travelers were lost in the snow, and mourned. Now their letters have reached [town]. All are safe at [ruin], all are taking vows, and their families are invited to attend. They are asked to bring silver.
      village: "The proud father: Old Gaudenz Prader is setting out from here for [ruin], with 60 gp of spoons. His daughter’s letter uses a name that she hated. Talked into waiting, he gives the party half the spoons. Otherwise he is murdered on arrival."
      lead: "The absent brother: A candle maker says that one monk of [ruin] was away buying dogs’ meat last autumn. He is at [landmark], and will not go home."
      landmark: "The kennel master: Brother Notker sleeps rough along the way here, ashamed. Promised his prior’s rescue, he teaches a secret call on the prior’s whistle, two long blasts. The dogs of [ruin] then pin the robbers without tasting blood, and can work again."
      hook: "The letter: A blind weaver, Ottilia Zwirner, asks the party to read her son’s letter aloud (see the Writing Room). The first letters of its lines spell WE ARE DEAD. She asks why the reader has stopped."
      people:
        - "Ottilia Zwirner: In [town], knitting her son a pair of thick stockings. She will believe that he is dead only when she has touched his face. The other families follow her lead."
        - "Pankraz Blatt: A schoolmaster, kept alive at [ruin] to write the letters. He copies each hand from the papers of the dead, and hides a warning in every one."
        - "Gallus Harsch: The robbers’ chief, at [ruin]. He wants the families’ silver, and means this for his last job. He sends word that novices may see nobody before the day."
      town: Black is being taken down from thirty doors. Families sell beds and cows for silver, so such things go at half price. Anyone who doubts the letters is spat at.
      rumors:
        - says: Young Zwirner never could write more than his name. They must be fine teachers at [ruin].
        - says: A carter saw all thirty through the door, singing in a row.
          but: The robbers paid him 5 gp to say so.
      rooms:
        - name: Writing Room
          role: chamber
          features: [table]
          look: A man is chained to a table, among bundles of other people’s letters. His fingers are black with ink and frost.
          search: Pankraz Blatt has a list of the thirty, who all lie in the Dead House. He knows that the robbers share one pot at dusk, that only the Storm Bell draws them from it, and that there is poppy syrup in the Keg Room. He will be killed once the families arrive.
        - name: Chapel Made Ready
          role: hall
          features: [pews, altar]
          look: The pews are hung with fir boughs. Ninety cups stand on the altar, and thirty hooded figures kneel before it. Behind it, two men are sharpening axes.
          search: The figures are straw. The doors have new bars, on the outside. Two hired killers (AC 6 [13], HD 2, hp 9, ax d8, Mv 120, Ml 8) wait here for the families. They eat with the robbers, and leave if the chief falls. Six sledges wait under a cloth, for the bodies.
      notes:
        Writing Room: "Ottilia’s letter has one sentence to a line: “Weep no more, Mother. Every day I am fed. All here are kind. Rejoice, for I take vows. Everyone must come. Do bring silver. Expect a cup at the door. Ask for me. Dress warmly.”"
        Dead House: "If her son’s body is brought to her, Ottilia keeps the families home. The robbers then kill Pankraz, and flee with their gold."
        The Prior’s Parlor: "Taking the chief’s whistle and giving three short blasts ends it, as “Blow the whistle.” The dogs kill the robbers. Beating the band by force also ends it, and spares the dogs."
        Refectory: "Poppy syrup from the Keg Room, put in this cauldron before dusk, drops all but the chief, who dines last. He sees heads nod, and goes to kill Pankraz. Once the chief is beaten, the dogs can haul the band to town, bound, on the chapel’s sledges, at twenty miles a day. That ends it, as “Take them alive.” The six robbers here attack anyone who meddles with the pot, even in a habit, but the Storm Bell draws them outside."
        Keg Room: "The jug of syrup is enough for the whole band. Pour it into the soup in the Refectory, for “Take them alive.”"
        Storm Bell: "Barring six robbers out does not end it. The chief and the rest are still inside, and the families are still coming."
      sides:
        false monk: "These are the ten robbers from the Warming Room, the Refectory and the Prior’s Parlor, picking over the goods. Those who are not slain go back to their posts in a turn."
      wanderers:
        - "The postman: A false monk (AC 7 [12], HD 1, knife d6, Mv 120, Ml 7) is back from [town] with the families’ replies, and a cake."
        - "An early mother: She could not wait, and has walked up alone. She is going from room to room, calling a name."
      abroad:
        - "The rescue: Two huge dogs (AC 7 [12], HD 2, bite d6, Mv 150, Ml 9) are dragging a drugged peddler to [ruin]. A monk in a short habit (AC 7 [12], HD 1, knife d6, Mv 120, Ml 7) follows, wearing the peddler’s hat, and cannot finish any prayer."
        - "The last cow: A girl is leading her family’s last cow from [town], to buy silver for her brother, a new monk at [ruin]. For 15 gp she sells it, and lends her letter of invitation. Whoever shows that is let in as early kin, and is not searched."
      soon: Second letters reach [town], asking that the children be brought as well.
      later: One father goes up early, to see for himself. A letter comes to say that he too has found a vocation.
      last: Ninety people set out in their best clothes, singing, with the silver on a sledge.
      endings:
        - "Blow the whistle: Get it from the chief in the Prior’s Parlor, and give three short blasts. The dogs kill the robbers, and the prior sends the dead home to [town]. He lets the party keep the 900 gp. The dogs have tasted blood, and can never be sent after a traveler again."
        - "Take them alive: Put the Keg Room’s syrup in the Refectory’s soup, beat the chief, and sledge the band and the dead to [town]. The families claim the 900 gp, and give back 300. The prior reopens the hospice, and gives the party a pup worth 90 gp."
        - "Too late: Ninety cups are drunk. The robbers are over the pass by morning, and the dogs go on bringing people to an empty house."
      secret: Robbers have killed the monks of [ruin], and wear their habits. The rescue dogs still bring them travelers, and hide the crippled prior. The chief wears the prior’s whistle, not knowing that it can set the dogs on him. The band drugs guests with poppy, and has 900 gp.
      plan:
        walls: stone
        map: The hospice has one floor and no windows, and its front door faces the pass, to the south.
        passages: [south-1 door, 1-2 door, 1-3 door, 3-4 door, 4-5 door, 3-6 door, north-6 narrow, 5-6 door, 3-7 door, 3-8 door, 3-9 double, 8-10 door, 7-10 secret]
        held: 4
        cast: [false monk]
        rooms:
          - {name: Warming Room, at: "8,12", size: 6x5, special: A wooden saint}
          - {name: Storm Bell, at: "3,12", size: 4x4, monster: d2 old rescue dogs, trap: Snow hatch}
          - {name: Refectory, at: "6,6", size: 12x5}
          - {name: Guests’ Things, at: "0,6", size: 5x5, treasure: {container: Bride’s traveling box, valuables: ["a string of eleven wedding rings, 220 gp"]}}
          - {name: Dead House, at: "0,0", size: 7x5, treasure: {hidden: "inside a hollowed book of hymns, on a dead monk’s breast", valuables: ["a pearl rosary, 150 gp"], magic: ["Brother’s candle end: No wind can put it out, and its flame leans toward the nearest roof. It has six hours left."]}}
          - {name: The Kennel, at: "8,0", size: 5x5}
          - {name: Keg Room, at: "14,0", size: 4x5, monster: d4 robbers’ drudges, treasure: {hidden: in a keg with a false bottom, valuables: ["a gilt chalice, 200 gp"]}}
          - {name: Writing Room, at: "19,6", size: 5x5, treasure: {hidden: among the letters, valuables: ["90 gp, sent by the families"]}}
          - {name: Chapel Made Ready, at: "15,12", size: 12x7, shape: apse, facing: east}
          - {name: The Prior’s Parlor, at: "19,0", size: 5x5, trap: Guest’s welcome}
  - name: Alpenglow
    entrances:
      - "The thorn gate: solid stone, except for six turns at dawn and at dusk, when it swings open"
      - "The gardener’s wicket: behind the briars; it too opens only at twilight"
    rooms:
      - name: Porter’s Lodge
        role: entrance
        features: [statue]
        look: Statues of people in many fashions crowd toward the door, all running. The nearest is a girl with a tambourine.
        search: The court wakes for six turns at dawn and dusk. When the glow fades, visitors become stone, and join it, unless lit by a red lantern. These guests wake too, but can no longer cross the sill. The girl, a fiddler’s sister, explains all this when she is awake.
      - name: The Queen’s Garden
        role: heart
        features: [throne, fountain]
        look: An elf queen sits on a throne beside a fountain. Of all the roses around her, only one is not stone.
        search: Queen Ysmerande (AC 4 [15], HD 4, hp 18, thorn d8, Mv 120, Ml 9) trades the rose and 800 gp for one dance, which lasts seven turns. It goes on after dark if a red lantern lights both dancers. The rose cures petrification once. Plucked without leave, it screams for four thorn knights (AC 4 [15], HD 2, hp 9, briar sword d6, Mv 90, Ml 9).
      - name: The Long Supper
        role: hall
        features: [table]
        look: Twenty elves and mortals sit along a table. At twilight the color runs back into them, and the wine finishes pouring.
        search: Courtiers press visitors to sit. Each course takes a turn and heals d4, and the eater must save or stay for the next. The gold plate (250 gp) is stone and fixed fast, except at twilight, when it is watched.
      - name: Glazier’s Bench
        role: chamber
        features: [forge]
        look: Chips of ruby glass glitter around a small forge. Someone has left a mortal’s leather apron here.
        search: One finished red lantern hangs under the apron, with oil for six turns; a flask gives four hours more. It keeps everyone within ten feet from turning to stone, and opens the castle’s doors from within at any hour. There is glass for a second, which takes three turns to fit. A blow breaks either.
      - name: Clock of Petals
        role: chamber
        features: [machine]
        look: A silver machine holds a great rose of six petals. A page stands beside it, with one finger raised.
        search: One petal closes for each turn of twilight. The page has orders to tell guests that it is earlier than it is. For a story of what noon looks like, he tells the truth, and gives a bud that closes a turn before dark.
      - name: Falcons’ Mews
        role: chamber
        features: [cage]
        look: Stone hawks fill a tall cage. One has hung in the air at its open door for years, on a stone leash.
        search: At twilight it strains at the leash, and drops a feather. Cut loose and carried outside, it stays flesh, and serves its rescuer or sells for 200 gp. The other hawks scream at the theft, drawing a wandering monster.
      - name: Room of the Curse
        role: chamber
        features: [circle]
        look: "A circle of burnt words rings the floor: STONE BY DAY AND STONE BY NIGHT. A thorn pen lies inside it."
        search: The pen has one stroke of the curse left in it. A creature whose name is written in the circle must save or be stone, except at twilight. The writer’s hand turns to stone for a week.
      - name: The Late Thief
        role: cell
        features: [chest]
        look: A stone man kneels with both arms in a stone chest. A broken red lantern lies by his knee.
        search: At twilight he wakes, and the lid bites down on his arms again. Two people can lift it, for the 150 gp inside; each saves or is bitten for d6. Freed, he says that a red lantern hangs at the Glazier’s Bench, and that thorn knights are slow enough to outrun.
    map: The map shows the keep inside its thorns. The queen’s garden is an inner room, roofed with briars.
    monsters:
      - name: stranded guest
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, dress sword d6, Mv 120, Ml 7
        special: A mortal who stayed too long. Snatches at any red lantern.
        abilities: 0
        wants: News of a family that is long dead.
        doing: [counting lost years on gray fingers, dancing in worn-out shoes, brushing gravel from a wig]
      - name: creeping briar
        number: d4
        mind: mindless
        stats: AC 5 [14], HD 2, thorns d4, Mv 30, Ml 12
        special: On a hit, holds fast. Cutting someone free takes a turn.
        abilities: 1
        doing: [weaving across the way back, flushing red from root to tip, putting out one stone bud]
      - name: elf hound
        number: d4
        mind: beast
        stats: AC 6 [13], HD 1+1, bite d6, Mv 180, Ml 8
        special: White, with red ears. Herds guests away from the doors.
        abilities: 0
        wants: To finish one whole hunt.
        doing: [stretching four stiff gray legs, finishing a leap begun yesterday, baying at the fading light]
    traps:
      - {name: Drowsy arbor, sign: "Poppies hang from the roof, above a statue that is yawning.", effect: "Brush the flowers: save or sleep for two turns, falling on thorns for [damage]."}
      - {name: Halted arrow, sign: "A stone arrow stands out of a stone bow, in the hands of a carved huntress.", effect: "Cross her aim in any red light: she shoots, for [damage]; save to duck."}
      - {name: Dancing floor, sign: "A ring of tiles is worn hollow, and spotted with old blood.", effect: "Step in the ring: dance for a turn, and take [damage]; save to stumble out."}
    specials:
      - {look: A stone goblet has a skin of real wine at the bottom., search: "Drink: the skin turns gray, and AC improves by 2 for an hour. Save, or movement is halved as well."}
      - {look: "A hand mirror shows a sunset, whichever way it faces.", search: "Once, its light keeps one person flesh for a turn after dark. Whoever looks into it saves, or gazes for a turn."}
    containers:
      - Rosewood chest, gray at the corners
      - Coffer woven of silver briars
      - Guest’s trunk, a century out of fashion
      - Long casket of pink quartz
    hiding:
      - under a drift of stone petals
      - in the fold of a statue’s cloak
      - behind a tapestry as stiff as slate
    objects:
      - a circlet of coral thorns
      - a lute inlaid with rose gold
      - a pair of garnet dancing buckles
    keys:
      - a key shaped like a rosebud, in a stone hand
      - a copper key, grown into a briar
    secrets:
      - One carved rose on the wall stays pink; smell it.
      - A carved sun sits on a carved horizon; press it down.
    clues:
      - A guest has scratched one word at each twilight on a stone sleeve. The message tells of valuables hidden in [room].
    levers:
      - A silver crank turns a red pane in the roof. It gives [room] one more turn of twilight, once a day.
    quarrels: ["This side wants the queen’s left dancing slipper, which is kept in [room]. Fetching it earns a pane of red glass, and the true time."]
    signs:
      - A moth of gray stone hangs on the wall, with one wing raised.
      - A tambourine gives one faint shiver, back toward the gate.
      - There is a scent of one living rose, among all the stone ones.
      - Crumbs of ruby glass glint between the flagstones.
      - A briar lies across the way, a little nearer than it was.
      - Something silver clicks, like a petal folding shut.
    finds:
      - A petal of rose quartz, thin enough to read through, worth 20 gp.
      - A flask of lamp oil, which feeds a red lantern for four hours.
      - A pane of ruby glass, which mends one broken red lantern.
      - An elf’s dancing slipper, sewn with moonstones, and worth 45 gp.
      - A picture of a hayfield at noon. The page at the Clock of Petals trades for it.
      - An iron wedge, which holds up the Late Thief’s lid with no risk of a bite.
    trouble:
      opens: A hedge of stone roses is circling the
      title: A Ring of Stone Roses
      blurb: A hedge of stone roses is closing around [town], and everyone there has a gray spot on one hand. At dawn and dusk, music drifts down from [ruin], and its doors open for an hour. Do not stay late.
      village: "The gray hand: Fiddler Linard Vital fled here from [town], but his hand is still graying. His sister took her tambourine into [ruin] years ago. For a promise to seek her, he gives 25 gp, and a warning to leave before the glow fades."
      lead: "The dancing teacher: A cheesemonger says that an old woman at [landmark] learned her steps from an elf. She knows a way to please the queen of [ruin]."
      landmark: "The goatherds’ reel: Old Staschia Fanzun spins wool beside the approach. For a day’s help with the wool, she teaches Veitli’s wedding reel. At [ruin], Queen Ysmerande accepts it in place of her own dance. It lasts only four turns, and needs no lantern if begun early."
      hook: "The gift: At sunset a rose opens in the hedge, and speaks. It welcomes everyone now in [town] to the queen’s household. A gray spot appears on the hand of each of the party."
      people:
        - "Queen Ysmerande: At [ruin]. She cursed her castle to keep her husband young, but six centuries of twilights have aged him. She refuses him nothing, except leave to go."
        - "Old Veitli: Her husband, in bed at [ruin]. Once a goatherd of [town], he has a week of life left, and spends it two hours at a time. He has no idea what his wish has done."
        - "Roswith Rubin: A glazier’s daughter in [town]. Her father left [ruin] alive, and left a spare red lantern on his bench there. She has no more of the glass."
      town: Everyone has a gray spot on one hand, and it is spreading. The hedge blunts any ax, and is so lovely at sunset that work stops. Cats that sleep under it do not get up.
      rumors:
        - says: They say a goatherd from here went up to [ruin] once, and married the lady.
        - says: Wear something red, and the curse will pass you over.
          but: Only a red lantern’s light does, while it burns.
      rooms:
        - name: The Goatherd’s Bed
          role: chamber
          features: [beds]
          look: A very old man lies in a bed of silver, holding a wooden goat bell. Views of one small town are painted all around him.
          search: Veitli is horrified to learn of the hedge. He would rather go home and die. Alone of the court, he was never bound to it, and stays flesh once outside. The queen allows it only if he asks her himself, and someone first gives her the dance that he cannot.
        - name: The Taproot
          role: hall
          features: [pillars]
          look: A root as thick as a horse winds among the pillars and into the floor. An elf in gloves is watering it with wine, between two knights in thorns.
          search: The gardener (AC 6 [13], HD 3, hp 13, billhook d8, Mv 120, Ml 9) has two thorn knights (AC 4 [15], HD 2, hp 9, briar sword d6, Mv 90, Ml 9). The root can be cut only in twilight or red light, and takes six turns with an ax. After dark the guards are stone, until the lantern comes within ten feet; one knight stands that near the root.
      notes:
        The Queen’s Garden: "In any dance, her partner rolls under Dexterity, or stumbles and must try again next twilight. In its last turn, two jealous thorn knights cut in, and strike at the lantern or the partner. The dance alone does not stop the hedge. After it, Veitli must ask her leave here, in twilight or red light, and be carried to town, as “Bring him home.”"
        Porter’s Lodge: "Count each twilight’s six turns afresh, with no rests. The track of turns carries over, and only brings wanderers. A room takes a turn to explore, or two rounds to hurry through. Between twilights, any wanderer who belongs to the castle is stone until red light falls on it."
        Glazier’s Bench: "This lantern lets the party finish the dance, for “Bring him home,” or chop the Taproot after dark, for “Cut the root.”"
        The Goatherd’s Bed: "Veitli must be carried to the Queen’s Garden, to ask her leave, and then to town, for “Bring him home.” He cannot take back his wish. If he is stolen away, or the queen is killed, the hedge grows on."
        The Taproot: "Chopping through the root ends it, as “Cut the root.” At the first stroke, it speaks in the queen’s voice, and offers her rose and gold for a dance instead. The living rose in the Queen’s Garden dies with the root. Outside the castle, the root runs too deep to reach or follow."
      wanderers:
        - "The surveyor: An elf (AC 7 [12], HD 1, rod d4, Mv 120, Ml 7) carries a plan of [town], with every house marked as a guest room. Except in twilight or red light, he is stone."
        - "A goat bell: It clanks faintly, even when all the court is stone. The sound leads to Veitli’s bed."
      abroad:
        - "The cutting: A stone elf kneels at a cottage door, trowel in hand. At twilight he wakes (AC 7 [12], HD 1, rod d4, Mv 120, Ml 7), and goes on planting a briar, to add the house to [ruin]. Until then he can be carried off, or faced the other way."
        - "The sitter: A sculptor from [town] is hauling his own pedestal up the road, to be stone somewhere with a view. His right hand is gray already. For a day’s help he gives a scrap of red glass, which makes any lantern a red one for two turns at [ruin]."
      soon: The gray has reached every wrist in [town]. Fine work is impossible, and missile attacks are at −1.
      later: The hedge has closed every road but one. Babies are stone from midnight until dawn.
      last: People put on their best clothes, and choose where to stand.
      endings:
        - "Bring him home: Dance with Ysmerande in the Queen’s Garden, by the lantern from the Glazier’s Bench, and carry Veitli to her, then to [town]. The hedge crumbles. The party has the rose and 800 gp. Veitli dies within the week, and her court never plays music again."
        - "Cut the root: Chop for six turns at the Taproot. The hedge dies, and yields 600 gp of rose quartz. The queen’s one living rose dies too. Veitli never sees his home, and at every twilight her hounds are out after the party."
        - "Too late: The ring closes, and all who bear the spot are stone. For two hours a day, [town] is the loveliest place in the mountains."
      secret: "[ruin] and its court are stone, except for six turns at dawn and dusk. Visitors turn to stone with it, unless lit by a red lantern. The queen will release Veitli only after a dance that outlasts the twilight. Her one living rose, which cures petrification, shares the hedge’s root."
      plan:
        walls: masonry
        map: The keep is built around the open garden, 9, with a tower at each corner.
        passages: [south-1 double, 1-2 double, 2-3 door, 3-4 door, 4-5 door, 2-6 door, east-6 door, 6-7 door, 7-8 door, 2-9 double, 7-9 door, 9-10 door, 5-10 secret]
        held: 5
        rooms:
          - {name: Porter’s Lodge, at: "10,18", size: 5x4}
          - {name: The Long Supper, at: "6,13", size: 13x4, special: A stone goblet}
          - {name: Clock of Petals, at: "0,12", size: 5x5, shape: round, trap: Dancing floor}
          - {name: The Late Thief, at: "1,7", size: 3x3, treasure: {hidden: in the fold of the thief’s cloak, valuables: ["a pair of garnet dancing buckles, 160 gp"]}}
          - {name: Room of the Curse, at: "0,0", size: 5x5, shape: round, treasure: {container: Long casket of pink quartz, lock: "It is solid stone, except at twilight or in red light.", valuables: ["a circlet of coral thorns, 300 gp"], magic: ["Vial of afterglow: Unstopped, it fills one room with dusk for a turn, whatever the hour. It works once."]}}
          - {name: Falcons’ Mews, at: "20,12", size: 5x5, shape: round, monster: d4 elf hounds, trap: Halted arrow}
          - {name: Glazier’s Bench, at: "20,7", size: 5x3, monster: d6 stranded guests}
          - {name: The Goatherd’s Bed, at: "20,0", size: 5x5, shape: round, treasure: {container: Coffer woven of silver briars, valuables: ["a lute inlaid with rose gold, 250 gp"]}}
          - {name: The Queen’s Garden, at: "8,5", size: 9x7, shape: octagon}
          - {name: The Taproot, at: "7,0", size: 11x4}
  - name: House of Last Warmth
    entrances:
      - "The ring of columns: follow the dropped clothes to a stair, which seems to breathe warm air"
      - "The sun well: a shaft in the snowfield, with a scarf tied at its lip; thirty feet by rope"
    rooms:
      - name: Disrobing Porch
        role: entrance
        features: [rack]
        look: Furs hang on a long rack. The air feels like June, though breath smokes and the walls glitter.
        search: The warmth is false. Each hour in these halls, visitors save or shed a garment; each garment shed costs d4 hp an hour, unfelt. Clothes knotted on by a friend stay on. Sworn worshipers take months to freeze. The rack holds forty good coats, worth 5 gp each.
      - name: The Goddess
        role: heart
        features: [statue, altar]
        look: A smiling statue in an ermine mantle stands over an altar of ice. Twelve people in linen lie basking at her feet.
        search: The mantle (600 gp) stops all cold. The twelve worshipers (AC 9 [10], HD 1, hp 4, icicle d4, Mv 90, Ml 11) attack whoever touches it, and smother any torch at the door, but overlook a closed firepot. Lighting a real fire before her gives them back their pain, and they flee. Kindling one takes three rounds, or one with oil.
      - name: Summer Meadow
        role: hall
        features: [pillars]
        look: Frost flowers cover the floor, between pillars carved as birches. Twenty people lie among them, hand in hand, white and smiling.
        search: Whoever sits down here saves or falls asleep, losing d6 hp a turn until shaken. Of twenty sleepers, only a young man and a girl are alive, having just lain down. The dead wear 140 gp in rings, which come off with the fingers.
      - name: The Hot Spring
        role: chamber
        features: [pool]
        look: Mist curls from a blue pool, and towels lie ready. Gold gleams on the bottom, six feet down.
        search: The water feels delicious, and is on the point of freezing. Each round in it costs d4 hp, which the GM keeps secret. A diver brings up 40 gp a round, to a total of 200. A dipped towel goes stiff at once.
      - name: Forbidden Things
        role: chamber
        features: [crates]
        look: Crates marked with a black flame are stacked under a crust of ice.
        search: "They hold all that was taken from converts: thirty tinderboxes, six flasks of oil, and four bundles of dry pine. Chipping one crate free takes a turn, and draws a wandering monster on 2 in 6. A bundle can be hidden under a coat."
      - name: Noon Feast
        role: chamber
        features: [table]
        look: A table is heaped with peaches, new bread and roast fowl, all steaming. A hostess with no nose holds out a plate.
        search: The food is carved snow, and each helping costs d4 hp, unfelt. Refused twice, she calls d4 worshipers from before the Goddess. Whoever eats is garlanded, and worshipers take that person for one of themselves.
      - name: The Founder’s Drift
        role: chamber
        features: [tomb]
        look: A woman lies in a tomb of clear ice, in her shift, curled around a hollow the size of a child.
        search: The inscription says that she gave her son her clothes, and told him that she was warm. He lived, believed her, and built this place. Whoever reads it aloud need not save against the warmth today. Worshipers who are told that she lied check morale.
      - name: The Doubter
        role: cell
        features: [cage]
        look: A man in three coats sits in a cage, with his sleeves tied shut. He is the only one here who shivers.
        search: Thaddo Abgottspon came for his wife, who knotted his coats on and then locked him up to be cured. He knows that a fire before the idol would rout its worshipers. He can tell anyone’s true hit points by the color of their lips.
    map: The map shows the halls under the ring of columns. Daylight comes down through the snow, and looks golden.
    monsters:
      - name: handmaid of summer
        number: d4
        mind: person
        stats: AC 9 [10], HD 2, small shears d4, Mv 120, Ml 9
        special: Cuts laces. On a hit, one garment falls off, even if knotted on.
        abilities: 1
        wants: Everyone to be comfortable.
        doing: [folding a stranger’s shirt, humming a haymaking song, waving a fan of ice]
      - name: heat leech
        plural: heat leeches
        number: d6
        mind: mindless
        stats: AC 8 [11], HD ½, chill d3, Mv 30, Ml 12
        special: Clear as glass. Clings unfelt, for 1 hp a turn, until a friend sees it.
        abilities: 1
        doing: [glowing pink from a recent meal, inching along a warm footprint, hanging among the icicles]
      - name: temple fox
        plural: temple foxes
        number: d4
        mind: beast
        stats: AC 7 [12], HD 1, bite d4, Mv 150, Ml 6
        special: Runs off with any dropped garment. Flees from anyone who shivers.
        abilities: 0
        wants: The sleepers, once they stop moving.
        doing: [trotting along with a mitten, licking a frozen ear, waiting with white tail curled]
    traps:
      - {name: Summer shower, sign: "A fine, warm-seeming rain falls on a heap of clear ice.", effect: "Walk through: clothes soak and freeze, for [damage], unfelt."}
      - {name: Sunny spot, sign: "A shaft of golden light falls on a dead bird, furred with frost.", effect: "Stand in the light: it is the coldest air of all, and does [damage]; save for half."}
      - {name: Green lawn, sign: "A patch of floor is painted with grass, and creaks.", effect: "Step on it: thin ice breaks over a cistern, for [damage]; save to catch the edge."}
    specials:
      - {look: A cup of what seems to be mulled wine stands steaming on the floor., search: "Drink: feel no pain for an hour, and fight on for three rounds past 0 hp. It costs d4 hp."}
      - {look: "A child’s red mittens hang on a nail, joined by a string.", search: "Whoever wears them around the neck feels the true cold, and sheds nothing. Shivering gives −1 to hit."}
    containers:
      - Picnic hamper, sheathed in ice
      - Cedar chest for unwanted furs
      - White coffer carved with wheat
      - Pilgrim’s trunk, frozen to the floor
    hiding:
      - in the toe of a cast-off boot
      - under a bank of frost flowers
      - in the arms of a smiling corpse
    objects:
      - a gold sun on a chain
      - an ivory fan painted with poppies
      - a garland of silver cornflowers
    keys:
      - an iron key, frozen to a strip of skin
      - a brass key, in the pocket of a dropped coat
    secrets:
      - One painted sun on the wall has no frost on it; press it.
      - A carved traveler wears a real scarf; unwind it.
    clues:
      - A convert’s diary, in a hand that grows larger and happier, says that she left her worldly goods hidden in [room].
    levers:
      - A gilded wheel opens a vent. Turning it blows snow through [room], which puts out all flames and feels like blossom.
    quarrels: ["This side wants a pair of fur-lined boots, which is kept in [room]. Fetching it earns a tinderbox and 40 gp."]
    signs:
      - A shirt lies frozen to the floor. A few steps on lies an undershirt.
      - The air feels like a June evening, but your eyelashes are freezing.
      - There is a smell of peaches and new bread, with no warmth in it.
      - Someone’s teeth are chattering, a long way off.
      - A bare footprint in the frost has only two toes.
      - Drowsy voices hum together, and one by one leave off.
    finds:
      - A stick of fat pine, which kindles a fire in one round, as oil does.
      - A garland of frost flowers. Worshipers take its wearer for one of them.
      - A sable mitten, thrown away, and worth 15 gp.
      - Six feet of cord, enough to knot one person’s clothes on.
      - A gold ring, with the finger still in it. It is worth 30 gp.
      - A long-handled ladle, which lifts the Hot Spring’s gold without a dive.
    trouble:
      opens: Nobody has felt the cold for nine nights
      title: Such Lovely Weather
      blurb: There is ice in the jugs of [town], yet people sleep on the roofs in their shirts, with blue lips, and have never felt warmer. A trail of dropped coats leads up through the snow to [ruin].
      village: "The picnic: Five people from [town] have come here by sleigh in their shirts, frostbitten and laughing. They die tonight unless coats are knotted onto them by force. Saved, they give 40 gp, and recall a barefoot woman taking a firepot toward [ruin]."
      lead: "The one who left: A baker’s girl says that a man with no fingers walked out of [ruin] alive. He is at [landmark], and has a cure for the warmth."
      landmark: "The bitter salve: Fingerless Rudi Camenisch tends a fire, visible from here. For a day’s woodcutting he gives a pot of nettle grease. It keeps six people from the false warmth of [ruin] for a day. Mother Solenne, smeared with it, feels the cold and loses three rounds."
      hook: "The toes: A laughing boy shows the party that his toe has come off. His father, Luzius Pelzli, has an old wound that aches in frost, and alone knows how cold it is. He offers 500 gp to have the cause sought at [ruin]."
      people:
        - "Luzius Pelzli: A furrier of [town]. He goes about at night, tying blankets onto his neighbors. He saw a barefoot woman leave with a firepot."
        - "Mother Solenne: The priestess, at [ruin]. She nursed [town] through a hard winter, and watched sixty die in pain. She means nobody there to suffer again."
        - "Sefferl Abgottspon: Her acolyte, at [ruin], who keeps the firepot. Her own children are in [town], and she has begun to count the days."
      town: People go about in shirts, with blue lips. Furs and firewood are free for the taking. A night here costs a newcomer d4 hp, unfelt, unless a friend ties the blankets on.
      rumors:
        - says: The old bakehouse fire went dull the night that barefoot woman left for [ruin].
        - says: It’s a warm wind off the mountains. We get one every hundred years.
          but: The troughs are frozen solid.
      rooms:
        - name: Acolyte’s Watch
          role: chamber
          features: [beds]
          look: A woman sits among beds of snow, hiding an empty clay firepot under her skirt.
          search: Sefferl Abgottspon gives up the pot if asked about her children; it keeps even a dying coal alive for a week. The town recovers, she says, if the coal goes home, or kindles a blaze before the Goddess. Pine is stored with the Forbidden Things. She can draw Solenne away for one turn. The caged man in the Doubter is her husband.
        - name: The Dying Coal
          role: hall
          features: [brazier, pews]
          look: One red coal lies in a brazier of ice. A barefoot woman sings it a lullaby, and six people in the pews hum along.
          search: Mother Solenne (AC 8 [11], HD 4, hp 17, numbing touch d8, Mv 90, Ml 11) has six pilgrims (AC 9 [10], HD 1, hp 4, icicle d4, Mv 90, Ml 11). The pilgrims are nearly blind with frost, and would not notice if the coal were swapped, but Solenne would, on sight. Solenne will not quench the coal, for the end must be gentle. Carried off without the firepot, it lives for three turns.
      notes:
        The Goddess: "A fire lit here from the Dying Coal ends it, as “Kindle the temple.” So weak a coal takes two rounds longer to catch, and the worshipers attack at the first smoke. Any other fire routs them, but does nothing for the town."
        Disrobing Porch: "After “Kindle the temple,” these coats save Solenne and her people, half of whom otherwise die."
        Acolyte’s Watch: "Sefferl’s firepot keeps the coal alive on the way to town. It is needed for “Carry it home.”"
        The Dying Coal: "Taking this coal to town in Sefferl’s firepot ends it, as “Carry it home.” So does lighting a fire with it before the Goddess, as “Kindle the temple.” As soon as Solenne misses the coal, she chases the thief with her pilgrims. The coal cannot be fed in this room, even if she dies. If it goes out, that is “Too late.”"
      wanderers:
        - "A neighbor: A baker from [town] has walked here in his nightshirt, looking for shade. He dies in six turns unless dressed."
        - "Coat takers: Two pilgrims (AC 9 [10], HD 1, icicle d4, Mv 90, Ml 11) offer to take the party’s coats, and sniff them for smoke."
      abroad:
        - "The mercy visit: Four barefoot pilgrims (AC 9 [10], HD 1, icicle d4, Mv 90, Ml 11) from [ruin] have put out a sick herder’s fire, and are gently taking his blankets. He thanks them, and will die in an hour. They back away from a lit torch."
        - "The coat harvest: A dealer is leaving [town] with a cart of furs that people threw at him. He is unbuttoning his own coat. If it is tied on him, he comes to his senses, and gives each helper a laced coat that cannot be shed at [ruin]."
      soon: Hens are found frozen on their nests. The people of [town] hold a picnic.
      later: Eleven old people die smiling in one night. Luzius is locked up for lighting fires.
      last: All of [town] carries its bedding out to the fields, to sleep under the stars.
      endings:
        - "Carry it home: Take the Dying Coal back to [town], in the firepot from the Acolyte’s Watch. The cold lifts slowly, and Luzius pays 500 gp. The worshipers go on dying happily, and Solenne chooses another town."
        - "Kindle the temple: Use the coal to light a fire before the Goddess. The cult is ended, the mantle lies unguarded, and Luzius pays 500 gp. Everyone feels everything at once. Solenne and half her people die of it, unless dressed in coats from the Disrobing Porch."
        - "Too late: The coal goes out. Travelers find [town] lying in the fields, hand in hand, under a frost that never lifts."
      secret: "[ruin] is a buried temple to the false warmth that the freezing feel. It seems like summer, and kills. In any season, the town’s heat is bound to the coal, which can travel only in the acolyte’s firepot. A fire lit from the coal before the Goddess, an idol in an ermine mantle, would end the illusion. The cold follows any townsfolk who leave."
      plan:
        walls: rock
        map: The halls lie under the snowfield, all on one level, and the sun well drops into 5.
        passages: [north-1 stairs, 1-2 locked, 1-3 double, 3-4, 4-5, east-5, 3-6 door, 3-7 door, 7-9 door, 9-10 door, 3-10 double, 4-8 door, 8-10 secret]
        key: 7
        held: 8
        rooms:
          - {name: Disrobing Porch, at: "10,0", size: 5x5, shape: round, monster: d4 temple fox}
          - {name: Forbidden Things, at: "4,1", size: 4x3, treasure: {container: Cedar chest for unwanted furs, valuables: ["a sable robe, 250 gp"], magic: ["Drover’s hand warmer: This brass egg gives its bearer +2 to saves against cold, so long as it is fed a pinch of bread each day."]}}
          - {name: Summer Meadow, at: "7,6", size: 11x7, trap: Green lawn}
          - {name: Noon Feast, at: "19,8", size: 6x4, treasure: {container: "Picnic hamper, sheathed in ice", valuables: ["an ivory fan painted with poppies, 120 gp"]}}
          - {name: The Hot Spring, at: "19,1", size: 5x5, shape: round, monster: d6 heat leech, trap: Sunny spot}
          - {name: The Doubter, at: "2,6", size: 4x3, special: A child’s red mittens}
          - {name: Acolyte’s Watch, at: "2,10", size: 4x3}
          - {name: The Founder’s Drift, at: "19,14", size: 5x5, shape: apse, facing: south, treasure: {hidden: under a bank of frost flowers, valuables: ["a gold sun on a chain, 300 gp"]}}
          - {name: The Dying Coal, at: "0,15", size: 7x5, facing: west}
          - {name: The Goddess, at: "8,15", size: 9x7, shape: apse, facing: south}
  - name: Harpies’ Dome
    entrances:
      - "The wood gate: a cliff path, open to anyone who carries a load of firewood"
      - "The bone chute: a forty-foot climb from the heap below, on footholds slick with grease"
    rooms:
      - name: Wood Tally
        role: entrance
        features: [crates]
        look: A month’s logs and kindling are stacked to the roof, and two men are counting them. A hot wind blows inward, carrying a scrap of song.
        search: Two overseers (AC 7 [12], HD 1, hp 4, fire iron d6, Mv 120, Ml 7) count loads, and never look under them. Both have wax in their ears, and a pot holds enough for six more people. Whoever hears the harpies sing saves, or goes to stoke for an hour.
      - name: The Roost
        role: heart
        features: [altar, nest]
        look: A nest of shrouds and coins covers the altar. Five vast harpies wheel above it, on the hot air from a grating.
        search: The harpies (AC 7 [12], HD 3, hp 13, talons d6, Mv 20 fly 150, Ml 7) drop to the floor a round after the furnace damper is shut. Their song makes listeners save or start stoking. The nest holds 1,000 gp and the silver corpse flute, which calls every vulture for miles.
      - name: The Furnace
        role: hall
        features: [forge, machine]
        look: Eight chained travelers feed a roaring forge, under three overseers. Over it is a machine of rods and pulleys, with an iron handle tied back.
        search: The handle shuts the damper, and grounds the harpies. It burns bare hands for d4, and takes two people three rounds to pull. Three overseers (AC 7 [12], HD 1, hp 4, fire iron d6, Mv 120, Ml 7) have the keys to the chains. Freed, and given wax for their ears, the stokers fight for the party. Unfed, the fire fails in an hour, which also grounds the harpies.
      - name: Laying-Out Room
        role: chamber
        features: [table]
        look: A dead priest lies on a grooved stone table. Murals show the dead being carried to the sky, piece by piece, by gentle birds.
        search: No bird has touched the priest. If he is carried outside for the vultures, no bird or harpy attacks his bearers until they strike first. His set of silver knives is worth 120 gp; taking it forfeits the blessing.
      - name: The Great Flue
        role: chamber
        features: [pit]
        look: A gale of hot air rises from a pit. Feathers and scraps of cloth hang dancing above it.
        search: While the furnace burns, anyone who spreads a cloak here floats up thirty feet, to a ledge with a harpy’s spare jewels (180 gp). If the damper shuts meanwhile, the fall does 3d6.
      - name: Fattening Pen
        role: cell
        features: [cage]
        look: A girl sits in a wicker cage, beside a bowl of dumplings that she has not touched.
        search: Burgl Holzer is hostage for her father, who hauls wood. She has listened for a month, and can sing a tune that cancels the harpies’ song within ten feet. She goes nowhere unless the party promises to find him.
      - name: Hall of Flags
        role: chamber
        features: [pillars]
        look: Prayer flags stream between the pillars, on cords strung at every height. Nothing with wings has fouled this floor.
        search: Harpies will not fly among the cords, and any lured in must save or hang tangled. There are 200 feet of cord; a turn’s work rigs another room the same way. One flag is a scroll of bless.
      - name: Marrow Kitchen
        role: chamber
        features: [cauldron, bones]
        look: A cauldron of fat bubbles among split bones. A gaunt cook with one wing stirs it.
        search: She is the harpies’ sister, and has no song. For a promise that she will be spared, she tells of the damper, and of the wax. The fat, thrown on the furnace, fills every room with smoke for two turns.
    map: The map shows the temple under the black dome. Gratings in every floor carry the furnace’s heat.
    monsters:
      - name: song-struck stoker
        number: d6
        mind: person
        stats: AC 9 [10], HD 1, shovel d6, Mv 90, Ml 10
        special: Seizes anything wooden, to burn. Comes to if both ears are stopped.
        abilities: 0
        wants: More wood for the lovely ladies.
        doing: [breaking up a crutch for fuel, humming through cracked lips, staggering under a log]
      - name: cinder bat
        number: d6
        mind: beast
        stats: AC 6 [13], HD ½, hot bite d3, Mv 10 fly 150, Ml 6
        special: On a hit, save or clothes catch fire, for d4 next round.
        abilities: 1
        wants: Something dry to nest in.
        doing: [trailing a thread of smoke, glowing dully overhead, tumbling in the hot draft]
      - name: unflown corpse
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 2, grasp d6, Mv 60, Ml 12
        special: Denied its sky burial. Follows peaceably anyone who points upward.
        abilities: 0
        doing: [holding both arms up to the roof, trailing a white shroud, offering a finger to a pigeon]
    traps:
      - {name: Hot grating, sign: "The air shimmers over an iron grid, which has a boot sole stuck to it.", effect: "Step on it: burn for [damage]; save or fall and take as much again."}
      - {name: Bone drop, sign: "Smashed shinbones lie under a sagging net, whose cord crosses the floor.", effect: "Trip the cord: a load of skulls and rocks falls, for [damage]; save for half."}
      - {name: Corpse slide, sign: "The floor slopes toward a low flap, and shines with grease.", effect: "Step on the slope: save or shoot out onto a ledge, for [damage]."}
    specials:
      - {look: A prayer wheel spins by itself in the hot draft., search: "Add a written name: that person’s next fall does no harm. Stop the wheel, and every bird in the temple screams."}
      - {look: A long black feather stands in a cup of oil., search: "Stroke the throat with it, and sing like a harpy once: one listener saves or obeys a one-word order. The singer is then mute for an hour."}
    containers:
      - Sooty chest of funeral gifts
      - Woodcutter’s toolbox, scored by talons
      - Casket made of fitted bones
      - Iron ash bin with a hasp
    hiding:
      - under a crust of droppings
      - inside a hollow log marked with chalk
      - in a cold branch of the flue
    objects:
      - a skull cup lined with silver
      - a string of turquoise prayer beads
      - a gold comb, clogged with feathers
    keys:
      - a fetter key, in a ball of ear wax
      - a black key, too hot to hold barehanded
    secrets:
      - Soot streaks bend into a crack in the wall; pry there.
      - A carved vulture has an open beak; put a bone in it.
    clues:
      - A priest’s last prayer, inked on a flag, asks the sky to guard what he hid in [room].
    levers:
      - An iron handle works a side flue. Pulling it cuts off the heat to [room], and stills the updraft. Nothing as heavy as a grown person can then fly there.
    quarrels: ["This side wants a cake of good beeswax, which is kept in [room]. Fetching it earns 50 gp and a guide to the furnace."]
    signs:
      - A hot wind blows past, carrying three notes that make your arms lift.
      - Chains clink somewhere, in time with the thud of logs.
      - A greasy black feather, as long as an arm, rises along the ceiling.
      - The air is thick with the smell of boiling marrow.
      - A girl is humming, a little off key, and it clears your head.
      - A faded prayer flag tumbles by, with its cord snapped.
    finds:
      - A woodcutter’s pack frame. With it, a stranger passes as a wood hauler.
      - Thick leather mitts, for pulling the Furnace’s handle without a burn.
      - An overseer’s spare key, which unlocks the chains of two stokers.
      - A priest’s bowl, made of a skull and lined with silver, worth 40 gp.
      - A pink seashell, worn smooth by talons. It is worth 10 gp.
      - A coral earring, blown out of the Great Flue, and worth 25 gp.
    trouble:
      opens: Each morning there is more firewood against the
      title: Who Stacks the Firewood?
      blurb: Every morning the people of [town] wake with splinters in their hands, and more wood is piled against their houses. Fences have gone into the stacks, and cradles. Black feathers blow down from [ruin], where a furnace never cools.
      village: "The lost singer: A harpy fledgling has crashed here, and last night everyone stacked wood in their sleep. The locals offer 30 gp to have her killed. Splinted and carried to [ruin], she tells of its furnace damper, and gets the party inside."
      lead: "The last bird priest: A charcoal burner says that one priest escaped when [ruin] was taken. He feeds the vultures at [landmark], and they still obey him."
      landmark: "The old vulture: Priest Tashi Gyal feeds birds nearby. For a vow to carry out the corpse in the Laying-Out Room at [ruin], he lends a huge tame vulture. It hangs on the Furnace’s damper handle, which one person can then pull in a round."
      hook: "Splinters: The party wakes in [town] with raw hands, to find their own spear shafts and door stacked neatly under their window. A black feather lies on top. The town has posted 600 gp to have it stopped."
      people:
        - "Emerenz Scheit: The deaf night watchwoman of [town]. She has seen it all, and cannot wake anyone. She has tracked the singers to [ruin]."
        - "Grandmother Gorge: The eldest of the five harpies at [ruin]. She was hatched by a warm sea beyond the range, and talks of nothing else."
        - "Kaspar Holzer: A woodcutter, hauling logs from [town] to [ruin], where his daughter is caged. He can hide two people under his load."
      town: Fences and furniture vanish nightly. Stacks pulled down by day are rebuilt by dawn, and sleepers pick the wax from their own ears. Nobody is rested, so spells return only on 4 in 6.
      rumors:
        - says: Kaspar says the old one at [ruin] cries at night, about the sea.
        - says: It’s a good fairy, warning us of a hard winter.
          but: There is tinder at the bottom of every stack.
      rooms:
        - name: The Bearers’ Loft
          role: chamber
          features: [rack]
          look: A great net with a hundred small harnesses hangs on a rack. A mural shows vultures carrying a fat abbot over the peaks in it.
          search: The net is sound, and would lift five harpies. The mural gives a tune that sets vultures to carry it, if played on the silver flute from the Roost. The harpies have no fingers, and have never understood the picture. They lend the flute to anyone who explains.
        - name: Singing School
          role: hall
          features: [pews, dais]
          look: Eight young harpies perch along the pews. On the dais is a model of a town in kindling, which a man with a taper is about to light.
          search: Eight fledglings (AC 7 [12], HD 1, hp 4, talons d4, Mv 60 fly 120, Ml 6) are learning the song of striking sparks. They are here by day, and ride the dusk wind to town. They leave if their mothers do. If the mothers die, they scatter and forget the song. The overseer (AC 7 [12], HD 1, hp 4, fire iron d6, Mv 120, Ml 7) with the taper has been promised the burned town to loot. If only the fledglings are killed, he and his fellows fire the town by hand.
      notes:
        The Roost: "Grandmother Gorge speaks for the five. Killing them ends it, as “Bring them down.” Once grounded, they shelter from arrows behind the altar, and scream for the overseers. Offered the net from the Bearers’ Loft, they lend the flute; playing it brings vultures through the open top of the dome in a turn, as “Fly them home.” Whoever plays must start again if hit. Every overseer still at large comes to stop the tune, for fear of being left to the stokers."
        The Furnace: "Shutting the damper only grounds the five harpies; the fledglings still fly and sing. The five must then be killed in the Roost, for “Bring them down.”"
        The Bearers’ Loft: "Take this net and the mural’s tune to the harpies in the Roost, for “Fly them home.”"
      wanderers:
        - "A truant: One fledgling (AC 7 [12], HD 1, talons d4, Mv 60 fly 120, Ml 6) has slipped away from her sisters. Praised for her voice, she tells the whole plan."
        - "A sleepwalker: A woman of [town] plods by in her nightgown, carrying a cradle to the furnace. It is empty."
      abroad:
        - "The wood levy: Two overseers (AC 7 [12], HD 1, fire iron d6, Mv 120, Ml 7) drive six dreaming travelers to [ruin], each carrying part of a footbridge. A fledgling sings on the load. Listeners save or pick up a plank. Stopped ears wake anyone."
        - "The sleepless cooper: A man from [town] has chained himself to a milestone, to stop stacking wood, and has swallowed the key. If filed free, he gives a mallet and two oak wedges. Once the furnace damper at [ruin] is shut, they keep it so."
      soon: The stacks reach the windowsills. Few carts, ladders or buckets are left in [town].
      later: The fledglings try the new song on one outlying farm. The family burns it, and stands watching.
      last: Five harpies are hauled toward [town] on wood sledges. Every sleeper has a tinderbox under the pillow.
      endings:
        - "Bring them down: Shut the damper at the Furnace, and kill the five on the floor of the Roost. The fledglings scatter, [town] pays 600 gp, and the hoard is the party’s. The orphans grow up lean, and remember faces."
        - "Fly them home: Offer the net from the Bearers’ Loft, and play the flute in the Roost. The harpies free every captive, leave the flute, and are carried off with their young and their gold. The party gets 600 gp from [town]. Ships begin to vanish beyond the range."
        - "Too late: The sleepers light the stacks, and go back to bed. Five specks circle up on the smoke of [town], singing."
      secret: "[ruin] was a temple of sky burial. Its five harpies are so fat that they fly only on the heat of a furnace, stoked by captives. Shutting its damper grounds them. The priests left a carrying net, and a flute that calls vultures, which could bear all five home. If the chimneys are stopped, the fledglings sing at the keyholes."
      plan:
        walls: stone
        map: Rooms 1 to 4 are the undercroft, and the rest stand above them, around the dome, 10; the bone chute comes up in 3.
        passages: [west-1 door, 1-2, 2-3 door, south-3 narrow, 3-4 door, 5-1 stairs, 5-6 door, 6-8 door, 8-9 door, 7-3 stairs, 7-9 door, 7-10 double, 5-10 secret]
        held: 8
        rooms:
          - {name: Wood Tally, at: "0,15", size: 5x5, treasure: {hidden: inside a hollow log marked with chalk, valuables: ["110 gp, taken from the stokers"]}}
          - {name: The Furnace, at: "6,15", size: 9x6, trap: Hot grating}
          - {name: Marrow Kitchen, at: "16,16", size: 6x4, trap: Bone drop}
          - {name: Fattening Pen, at: "23,16", size: 3x3}
          - {name: The Great Flue, at: "0,6", size: 5x5, shape: round, monster: d6 cinder bats, treasure: {hidden: in a cold branch of the flue, valuables: ["a gold comb, clogged with feathers, 150 gp"]}}
          - {name: Laying-Out Room, at: "0,0", size: 5x4, monster: d4 unflown corpses, treasure: {container: Sooty chest of funeral gifts, valuables: ["a skull cup lined with silver, 180 gp"]}}
          - {name: Hall of Flags, at: "18,6", size: 4x8, special: A prayer wheel}
          - {name: The Bearers’ Loft, at: "8,0", size: 8x3, treasure: {container: Casket made of fitted bones, valuables: ["a string of turquoise prayer beads, 200 gp"], magic: ["Vulture’s pinion: Thrown up, it drifts toward the nearest unburied body within a mile."]}}
          - {name: Singing School, at: "17,0", size: 7x5, shape: apse, facing: east}
          - {name: The Roost, at: "7,4", size: 9x9, shape: round}
  - name: The High Seabed
    entrances:
      - "The ladder way: sixty feet of ladders, to a plank walk that leads inside"
      - "The spoil chute: a wooden trough above the scree; crawl up it without touching the sides"
    rooms:
      - name: Hammock Room
        role: entrance
        features: [planks, beds]
        look: "Beds hang from the roof on ropes. A walk of planks runs inward, past six spare planks and a sign: FEET UP."
        search: A plank walk runs through every room. Each round that anyone stands on bare rock, a stone shark comes on 1 in 6, fin first, and bites a round later. The spare planks are ten feet long. The sign’s back says that the shark chases thrown stones.
      - name: The Last Plank
        role: heart
        features: [planks, crystals]
        look: The planks end in splinters. Thirty feet beyond, among crystals, a coiled shell as big as a shield burns green and red. One stone fin circles it.
        search: The shark (AC 3 [16], HD 6, hp 27, bite 2d6, Mv 150, Ml 9) circles here when not hunting. It cannot pass through wood, and chases any thrown stone for two rounds. The opal shell (900 gp) takes three rounds to pry loose. The shark leaps at bait hung in the air; if it lands on timber, it is stranded.
      - name: The Timber Deck
        role: hall
        features: [planks, pillars, machine]
        look: A floor of heavy beams lies half built between pillars of rock. A hoisting machine dangles a hook above it.
        search: The miners meant to strand the shark here. Three turns’ work finishes the deck. With meat on the hook, the shark comes within a turn, leaps, and lands on the timber. It then bites only those within five feet. Its teeth are worth 300 gp.
      - name: Stone Reef
        role: chamber
        features: [planks, stalagmites]
        look: Stalagmites branch like coral. Small bright fish of stone dart out of one and into another.
        search: Each fish is an opal worth 10 gp, and a wooden bucket catches d4 a turn, up to twenty. The planks do not reach, so the fisher must stand on rock or lay more. The fish all vanish a round before the shark arrives.
      - name: Sorting Shed
        role: chamber
        features: [planks, table, barrels]
        look: Chips of shell cover a table. Barrels of dull pebbles stand by it, one marked FOR THROWING.
        search: Licking and sorting the chips for a turn finds 60 gp of opal, twice. Two pairs of stilts lie underneath, with four buckets and a side of very old bacon. Anyone on stilts is safe from the shark, but saves or falls when hit.
      - name: The Marooned Man
        role: cell
        features: [planks, cart]
        look: A bearded miner crouches in a wooden cart, twenty feet from the planks. A groove is worn in the rock all around him.
        search: Anderl Kofler has lived for months on drips and rock oysters. He will not touch rock, even to be saved. Brought off, he gives his 100 gp opal, and can tell by ear which room the shark is in.
      - name: The Old Wreck
        role: chamber
        features: [planks, boat]
        look: The prow of a boat juts from the wall, built of black wood, with benches too narrow for people.
        search: The hull is safe footing. A turn’s digging frees a skiff that floats on rock as if on water, and carries two. It can be paddled anywhere in the mine. The shark rams it on 2 in 6 a trip; riders save or fall out.
      - name: Giant Clam
        role: chamber
        features: [planks, rubble]
        look: A stone clam six feet wide gapes among rubble, just off the planks. Inside lies a pearl like a fist.
        search: The pearl is worth 250 gp. The clam shuts on any arm, for d8, and holds its victim on bare rock until two people pry it open. A pit prop from the rubble will wedge it.
    map: The map shows the opal workings inside the crag. Planks are laid along the rails, and across the rooms.
    monsters:
      - name: rafter miner
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, pick d6, Mv 90, Ml 7
        special: Has not touched rock in a year. Swings along the roof on ropes.
        abilities: 0
        wants: Timber, at any price.
        doing: [hanging by the knees to listen, splicing a frayed rope, dropping a pebble and counting]
      - name: stone jellyfish
        plural: stone jellyfish
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 1, sting d4, Mv 30, Ml 12
        special: Trails from the roof. On a hit, save or topple off the planks.
        abilities: 1
        doing: [pulsing slowly through the ceiling, trailing threads like spun glass, glowing a faint violet]
      - name: stone shipworm
        number: d6
        mind: beast
        stats: AC 6 [13], HD ½, rasp d3, Mv 30, Ml 7
        special: Rears out of the rock to gnaw. Ruins a plank or shield in three rounds.
        abilities: 0
        wants: Wood, after an age without.
        doing: [spitting out sawdust, rasping at a pick handle, poking a blunt head from the floor]
    traps:
      - {name: Painted plank, sign: "One plank has no grain, and no nail holes.", effect: "Step on it: it is painted rock, and a stone eel bites for [damage]; save to hop on."}
      - {name: Seesaw board, sign: A long plank has lost the trestle from one end., effect: "Walk past its middle: it tips. Save or land on bare rock, for [damage]."}
      - {name: Urchin bed, sign: Black needles stand up through the gaps between the planks., effect: "Tread there: spines do [damage]; save or limp at half speed for a day."}
    specials:
      - {look: A stone conch is wet at the lip., search: "Listen, and hear where the shark is now. On 1 in 6 the listener’s lungs fill with brine, for d6."}
      - {look: "A stone sponge sits in a wooden bowl, oozing blue oil.", search: "Rubbed on the skin, the oil lets one person swim through rock for three rounds. The shark smells it at once."}
    containers:
      - Sea chest slung from the roof
      - Opal box packed with wet wool
      - Tool chest with a bite out of it
      - Pay chest on four wooden legs
    hiding:
      - inside a stone oyster
      - lashed under a plank
      - in a bucket hung high on a rope
    objects:
      - an opal starfish
      - a shark’s tooth of banded agate, a span long
      - a sea lily turned to fool’s gold
    keys:
      - a key tied to a cork float
      - an iron key, in a boot with the foot still in it
    secrets:
      - Stone fish swim into one patch of wall and do not come back; push it.
      - A spiral shell stands out from the wall; turn it inward.
    clues:
      - A tally cut in a plank shows that one miner held back his best finds, and hid them in [room].
    levers:
      - A rope runs to a hopper. Pulling it spills pebbles in [room], which draws the shark there for a turn.
    quarrels: ["This side wants the foreman’s pair of ash stilts, which is kept in [room]. Fetching it earns an opal worth 60 gp."]
    signs:
      - A ripple crosses the rock floor, and slaps against the planks.
      - The air smells of low tide, two miles above the sea.
      - The rock beside the planks has a bite out of it, a yard across.
      - A fish of green fire leaps from one wall, and dives into the other.
      - A hoarse man is singing to himself, and beating time on a cart.
      - A hat lies on the bare stone, with a groove circling it.
    finds:
      - A stone shark’s tooth, which serves as a dagger. It is worth 15 gp.
      - An opal cockle, as big as a thumbnail, and worth 35 gp.
      - A bag of six flat pebbles. Each, thrown, draws the shark for two rounds.
      - Tall wooden clogs, safe on bare rock for three rounds before they split.
      - A pry bar, which frees the shell at the Last Plank in one round.
      - A stout oak stake, long enough to wedge the Giant Clam.
    trouble:
      opens: A small gray fin has been seen in
      title: Fins Among the Cobbles
      blurb: Something is swimming through the streets of [town], and it has begun with the dogs. People walk on planks, and sleep on tables. High above, at [ruin], the seashells are solid opal, and the miners never touched the floor.
      village: "The bargain block: Carter Vital Stecher has dropped a gray block from [ruin] here, and it is ticking. It hatches tonight. If planks are laid all around it, the pup leaps onto them, and sells for 50 gp. Otherwise it takes a child’s foot."
      lead: "The deck builder: A timber merchant says that the carpenter of [ruin] ran off, with a trap half built. She is at [landmark], and still has the fittings."
      landmark: "The missing pegs: Carpenter Dora Planta slings her hammock close by. For 40 gp, or a promise to rescue Anderl, she gives pegs and an oak muzzle. The pegs finish the Timber Deck at [ruin] in one turn. The muzzle, dropped from above, stops the stranded shark biting."
      hook: "The doorstep: As the party passes, a mason sinks to the knee in his own doorstep, screaming. A yard-long stone shark (AC 5 [14], HD 1, hp 5, bite d6, Mv 120, Ml 7) has him. It flops helplessly on wood."
      people:
        - "Pirmin Quader: A bitten mason, in [town]. He laid all the blocks, and knows that some are warm. His guild will pay 600 gp to be rid of them."
        - "Zenzi Ammon: A quarry boss, cutting more blocks at [ruin]. She has seen what is inside them, and has orders from three other towns."
        - "Anderl Kofler: A miner, stranded in a cart inside [ruin]. He has watched the pups for months, and knows that they follow opal, and flee a dead shark."
        - "The mother shark: In the rock of [ruin], circling the great opal shell. She laid every block, and wants only meat."
      town: People cross the streets on planks, and sleep on tables. Timber costs five times its price. Anyone who stands on stone or earth for a turn is bitten on 1 in 6, for d6.
      rumors:
        - says: Those blocks from [ruin] have a little curl at each corner. So has a dogfish’s egg.
        - says: Take a hammer to the blocks now, before they ripen.
          but: A struck block hatches, and the pup is hungry.
      rooms:
        - name: The Nursery
          role: chamber
          features: [planks, pool]
          look: The rock floor ripples like a pool. Six small fins circle a chip of opal shell, which hums. Three more shy from the body of a dead pup.
          search: Pups follow the hum of opal; the great shell from the Last Plank would call every egg in a town to hatch and follow. They flee the smell of a dead shark, and their mother’s hide would kill them in the egg. Lesser opals and dead pups do nothing to eggs, and work only within ten feet. Anderl Kofler can confirm both.
        - name: The Egg Bed
          role: hall
          features: [planks, cart, rails]
          look: Square gray blocks stand in rows, each with four curled horns. A woman and five workers, all on stilts, are easing one into a padded cart, on rails.
          search: Zenzi Ammon (AC 7 [12], HD 3, hp 13, maul d8, Mv 90, Ml 8) has five cutters (AC 8 [11], HD 1, hp 4, long pole d6, Mv 90, Ml 7), and 400 gp. Only new-laid eggs can be moved without hatching. Zenzi fights to keep the mother alive and laying, and shoves foes off the planks. For 100 gp she lends stilts, and asks no questions about the shell.
      notes:
        The Last Plank: "Taking this shell to town and back draws every pup home, as “Lead them home.” They keep pace, pass under any water, and bite nobody on the way. Once the shell is loose, the mother ignores thrown stones, and rams the planks. In each room, its bearer saves or falls on the rock beside her. She never leaves the crag. If the shell leaves the mine again, the pups all follow it."
        The Timber Deck: "Stranding the shark does not end it. Her thrashing brings Zenzi and the cutters in two rounds, and breaks the deck in six. Kill the shark here, and drag her hide through town, as “Land the mother.” Skinning takes an hour. The hide is a load for two, and keeps its smell a month."
      wanderers:
        - "A pup: A little shark (AC 5 [14], HD 1, bite d6, Mv 120, Ml 7) follows beside the planks, and takes whatever is dropped."
        - "Feeding time: Two cutters (AC 8 [11], HD 1, long pole d6, Mv 90, Ml 7) are leading a goat out onto the rock, to keep the mother busy."
      abroad:
        - "The delivery: Three cutters on stilts (AC 8 [11], HD 1, long pole d6, Mv 90, Ml 7) are selling a warm gray block from [ruin] to a farmer, as a hearthstone for his nursery. They will not set it down hard, or say why, and run if anyone lifts a hammer."
        - "The marooned tailor: A man from [town] stands on his table, while a shark pup (AC 5 [14], HD 1, bite d6, Mv 120, Ml 7) swims around it in the road. It chases thrown stones. If rescued, he gives his stilts, which are safe on the rock of [ruin]."
      soon: A dozen pups have hatched. A horse is pulled down in the market, up to its neck.
      later: The first pups are six feet long. The graves of [town] are found to be empty.
      last: Every wall in [town] is ticking. Families sit on their roofs, with what they could carry.
      endings:
        - "Lead them home: Take the opal shell from the Last Plank to [town], and haul it back on a wooden cart, with two hundred fins behind. A few walls fall as the eggs hatch. The guild pays 600 gp. The shell must stay in the mine to hold them, and nobody can enter there again."
        - "Land the mother: Strand her on the Timber Deck, kill her, and drag her hide through [town]. The eggs die, and the pups flee. The guild pays 600 gp, and the party keeps the shell. The pups already hatched grow up along the roads."
        - "Too late: The eggs hatch in one night, and the walls that held them fall. No one sets foot in [town] again, except on stilts."
      secret: "[ruin] is an opal mine, where the mother shark swims in the rock and takes anyone who leaves the plank walk. She cannot pass through wood, and would be stranded on a timber deck. Her pups would follow the great opal shell that she guards, or flee her hide. No egg can be boxed in wood without being moved."
      plan:
        walls: cave
        map: A plank walk runs through every passage and room, and ends in 10.
        passages: [west-1, 1-2, west-2 narrow, 1-3, 2-4, 3-4, 3-5, 4-6, 6-7, 2-7 secret, 4-8, 8-9, 6-10]
        held: 3
        rooms:
          - {name: Hammock Room, at: "0,1", size: 6x4, shape: ragged, monster: d6 rafter miners, treasure: {container: Sea chest slung from the roof, valuables: ["an opal starfish, 200 gp"]}}
          - {name: Sorting Shed, at: "0,8", size: 5x4, treasure: {container: Pay chest on four wooden legs, valuables: [240 gp in coin]}}
          - {name: Stone Reef, at: "8,0", size: 7x5, shape: cave}
          - {name: The Timber Deck, at: "7,7", size: 8x7, shape: ragged, monster: d6 stone shipworms}
          - {name: The Marooned Man, at: "17,0", size: 7x5, shape: cave, trap: Seesaw board}
          - {name: Giant Clam, at: "9,16", size: 5x5, shape: cave, monster: d4 stone jellyfish, trap: Urchin bed}
          - {name: The Old Wreck, at: "0,15", size: 6x6, shape: ragged, treasure: {hidden: lashed under a bench, valuables: ["a shark’s tooth of banded agate, 180 gp"], magic: ["Narrow folk’s bailer: Once a day, it scoops out a bucketful of solid rock as if it were water."]}}
          - {name: The Nursery, at: "16,7", size: 5x5, shape: cave, special: A stone sponge}
          - {name: The Egg Bed, at: "22,6", size: 6x7, shape: ragged}
          - {name: The Last Plank, at: "17,15", size: 11x7, shape: cave}
  - name: Goblins’ Flute
    entrances:
      - "The lower mouth: the wind blows in here by day, and out by night"
      - "The upper mouth: an hour’s climb; the wind blows in here by night, and out by day"
    rooms:
      - name: The Mouthpiece
        role: entrance
        features: [rails]
        look: Rails run into a hooting tunnel. Ribbons tied to the props show the wind. Two eyeless goblins sit with their noses lifted.
        search: The two sentries (AC 7 [12], HD 1−1, hp 3, pick d6, Mv 90, Ml 7) smell anyone upwind, and hoot for the rest. The wind runs inward from here by day, and outward by night. Its noise hides footsteps, so anyone downwind can walk right past.
      - name: The King’s Draft
        role: heart
        features: [throne, chest]
        look: A throne stands where all the drafts meet, among six goblin guards and a chest. The goblin on the throne wears a silver nose a foot long.
        search: King Snuffet (AC 6 [13], HD 3, hp 12, pick d6, Mv 90, Ml 8) has six guards (AC 7 [12], HD 1−1, hp 3, pick d6, Mv 90, Ml 7). The chest holds 1,000 gp in silver. He sleeps from noon to dusk, with the nose on a cushion. Whoever wears the nose tracks like a hound.
      - name: The Pot
        role: hall
        features: [cauldron, table]
        look: Eight blind goblins sit at a table, passing a boot from nose to nose. A cauldron is coming to the boil, beside a trussed man.
        search: The goblins (AC 7 [12], HD 1−1, hp 3, pick d6, Mv 90, Ml 7) lie in ambush if they have smelled the party. They chase any strong new scent, such as thrown soap or cheese. The man, a smuggler, offers 50 gp and his guidance.
      - name: Silver Face
        role: chamber
        features: [cart, rubble]
        look: Four goblins sniff along the rock, and chalk where it smells richest. A cart stands among the rubble.
        search: The miners (AC 7 [12], HD 1−1, hp 3, pick d6, Mv 90, Ml 7) are deafened by their own picks. The cart holds ore worth 150 gp, and its reek hides anyone lying in it. They wheel it to the king at dusk.
      - name: The Bad Place
        role: chamber
        features: [crates]
        look: Crates are sealed with pitch, and ringed with warning spikes at shin height. No goblin footprint comes near.
        search: "The crates hold all the juniper that the goblins could uproot: six bundles. One, burned upwind, sets every goblin sneezing for three turns, helpless and unable to smell. An unwrapped bundle is smelled at once by any goblin downwind."
      - name: Air Doors
        role: chamber
        features: [machine]
        look: A machine of ropes and counterweights holds up two great leather flaps. The hooting is loudest here.
        search: Dropping the flaps takes two people a round, and stills the wind throughout the mine. The goblins can then smell only within ten feet, and attack at −2. Four of them grope here in two turns, and mend it in one more.
      - name: Grease Tubs
        role: chamber
        features: [barrels]
        look: Barrels of gray grease stand open, with a bathing ladle. The smell makes the eyes run.
        search: Whoever is smeared all over passes for a goblin until washed, but is turned away from inns for a week. There is enough for five. A goblin who touches a tall “goblin” sees through the trick on 3 in 6.
      - name: The Scented Captive
        role: cell
        features: [cage]
        look: A clean, plump man sits in a cage, among little bottles. Nose prints cover the bars.
        search: Fidelis Duft, a perfumer, is kept to be smelled on holidays. He knows that the king sleeps from noon to dusk, and that there is juniper in the Bad Place. Freed, he gives three vials of musk; each, thrown, makes goblins attack whoever it hits.
    map: The map shows the silver workings between the two mouths. The wind blows through every room, from one mouth to the other.
    monsters:
      - name: goblin outcast
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, sling d4, Mv 90, Ml 6
        special: Born with eyes, and driven out for it. Sees torches from far off.
        abilities: 0
        wants: A place where seeing is no shame.
        doing: [peeping from under a blindfold, pretending to sniff the way, gazing at a scrap of red cloth]
      - name: star-nosed hunter
        number: d2
        mind: beast
        stats: AC 6 [13], HD 2, claws d8, Mv 90, Ml 8
        special: A mole as big as a hog. Bursts from the floor, surprising on 3 in 6.
        abilities: 1
        wants: Whoever owns the sock that it was shown.
        doing: [spreading a wet pink snout, dragging a broken leash, shouldering up through the floor]
      - name: draft spider
        number: d4
        mind: beast
        stats: AC 7 [12], HD ½, bite d3, Mv 60 fly 120, Ml 7
        special: Sails on a silk sheet, and can attack only from upwind.
        abilities: 0
        wants: Whatever the wind brings.
        doing: [paying out a long thread, furling a gray sail, tumbling along in the draft]
    traps:
      - {name: Stink pot, sign: "A bladder hangs at head height, above a brown stain.", effect: "Brush it: it bursts, burning for [damage]. Goblins smell the victim whichever way the wind blows, for a day."}
      - {name: Scented path, sign: A line of cheese rind swerves around a plain patch of floor., effect: "Cross the patch: fall down a ten-foot shaft, for [damage]; save to catch the edge."}
      - {name: Sail cart, sign: "An ore cart with a leather sail strains against a chock, which has a cord on it.", effect: "Trip the cord: the cart runs down the party, for [damage]; save to leap aside."}
    specials:
      - {look: A horn snuffbox has a nose carved on the lid., search: "A pinch lets the taker smell all creatures upwind for an hour. Save, or sneeze at the worst moment."}
      - {look: "A wooden plug stops a hole in the wall, like a stop on a flute.", search: "Pull it, and the mine’s note changes. On 1–4 in 6 it means “dinner,” and goblins leave their posts for a turn; otherwise, “intruders.”"}
    containers:
      - Ore chest rubbed with garlic
      - Smuggler’s case, wrapped in oilskin
      - Unpainted box covered in nose prints
      - Assayer’s iron coffer
    hiding:
      - under a very old cheese
      - down a whistling drill hole
      - in a sack of rancid fleeces
    objects:
      - a silver pomander, sniffed smooth
      - a crystal bottle of attar of roses
      - a branch of native silver, like a fern
    keys:
      - a key that smells strongly of onion
      - a tin key, chiming on a string in the wind
    secrets:
      - One spot on the wall is greasy from noses; press it.
      - A crack in the wall whistles a higher note; stop it with a finger.
    clues:
      - A smuggler’s chalk marks, which no goblin can see, point the way to a cache in [room].
    levers:
      - A rope works a leather shutter. Pulling it reverses the draft in [room] for a turn.
    quarrels: ["This side wants a silver nose ring, which is kept in [room]. Fetching it earns a 50 gp bar of silver."]
    signs:
      - The tunnel hoots on one low note, and a ribbon stands out from a prop.
      - Something sniffs in the dark, long and thoughtfully.
      - A thread of violet perfume winds through the stink of goblin.
      - The wall is polished by groping hands, at the height of your hip.
      - A rancid smell of grease makes every eye water.
      - Chalk rings mark the rock, each with a damp nose print in the middle.
    finds:
      - A sprig of juniper, sealed in wax. Burned, it sets one goblin sneezing.
      - A cake of lavender soap. The goblins in the Pot chase it if it is thrown.
      - A nugget of silver, licked clean, and worth 20 gp.
      - A goblin’s filthy vest. Its wearer passes for a goblin, for one turn.
      - A perfumer’s crystal stopper, cut like a rose, and worth 15 gp.
      - A smuggler’s wind vane, of brass and feathers, worth 10 gp.
    trouble:
      opens: One stocking has been stolen from every house
      title: One Stocking from Every House
      blurb: Something creeps into [town] by night, and steals a single stocking. It ought to be funny, but the people are terrified, and will not say why. The tracks lead to [ruin], a silver mine that hoots in the wind.
      village: "The onion woman: Resa Giger has fled here from [town], reeking of onions, with a serf’s brand under her sleeve. A goblin is tracking her. Dragging her shawl ten miles, as a false trail, earns 20 gp, and delays the king’s work by two days."
      lead: "The scent peddler: A dyer says that a peddler at [landmark] used to trade with the goblins of [ruin], and came out uneaten. She knows what their king loves."
      landmark: "Attar of roses: Peddler Jasmina Roux, met nearby, sells a vial of true attar for 90 gp. The goblins of [ruin] lead its bearer unharmed to King Snuffet. If he smells it after the huntsman’s vinegar, he forgets all forty scents forever."
      hook: "The oath: Ten householders come to the party by night, and each claims to be a runaway. They will not say which of them really are. Together they have raised 450 gp."
      people:
        - "Vefa Brezner: A baker of [town], and one of the forty. Her husband does not know. By the lord’s law, her three children are his property too."
        - "Huntsman Wolfhart: At [ruin], with a cloth over his nose. He wants the forty for his lord. He has promised the goblins a cask of perfume, and brought vinegar with a scented bung."
        - "King Snuffet: At [ruin], working through the stockings. He keeps the answers in his head, and tells none until paid. No other goblin could do it, and he needs his silver nose."
      town: Everyone wears odd stockings. People swap clothes daily, and rub themselves with onions. Strangers who ask where anyone was born are refused service.
      rumors:
        - says: That huntsman bought a cask of vinegar here, and one drop of rose oil. Then he left for [ruin].
        - says: Goblins took the stockings to eat. They’ll not be back.
          but: They keep returning, for the houses that they missed.
      rooms:
        - name: The Stocking Gallery
          role: chamber
          features: [rack]
          look: Hundreds of stockings hang on a rack, in the draft. Forty straw pallets lie below, some with a stocking pinned on.
          search: "Burning all this stops new matches, but the king remembers the scents of the pallets, and can hunt them while he has his nose. A goblin’s knotted tally shows his price: one cask of roses, unopened until the work is done."
        - name: The Huntsman’s Camp
          role: hall
          features: [barrels, cage]
          look: Five men in green sit around a wheeled cage, hung with forty collars. One small barrel stands apart from the rest, under guard.
          search: Wolfhart (AC 5 [14], HD 3, hp 15, boar spear d8, Mv 120, Ml 9) has four men (AC 7 [12], HD 1, hp 5, club d6, Mv 120, Ml 7) and 200 gp. The small barrel is the promised cask, and holds vinegar, sealed in wax. One drop, brought to the king, turns him against them. Without a tracker, Wolfhart goes home.
      notes:
        The King’s Draft: "While the king sleeps, a guard keeps one hand on the silver nose, and hoots for Wolfhart if it moves. Taking it ends the trouble, as “Steal the nose.” So does giving the king a drop of Wolfhart’s vinegar, as “Broach the cask.” Until he tastes it, he heeds no warning or better offer. Killing him counts as stealing the nose."
        The Bad Place: "Juniper keeps the king sneezing for three turns, long enough for “Steal the nose.” It does not trouble Wolfhart and his men, who run to the throne in d4 rounds. If the king keeps the nose, his work goes on."
        Air Doors: "Stilling the wind delays the king only until the flaps are mended. He still remembers every scent."
        The Huntsman’s Camp: "Take a drop from the small barrel to the King’s Draft, for “Broach the cask.” Wolfhart and his men fight anyone who touches the barrel, and chase a thief right to the throne. If Wolfhart dies, his lord sends another in a month."
      wanderers:
        - "Laundry thieves: Three goblins (AC 7 [12], HD 1−1, pick d6, Mv 90, Ml 7) are back from [town], with a sack of stockings."
        - "Lost: A man in green (AC 7 [12], HD 1, club d6, Mv 120, Ml 7) has strayed from Wolfhart’s camp. His own mother is among the forty, and he will help."
      abroad:
        - "The trial run: A huntsman (AC 7 [12], HD 1, club d6, Mv 120, Ml 7) from [ruin] has three blind goblins (AC 7 [12], HD 1−1, pick d6, Mv 90, Ml 7) on leashes. They have treed the wrong woman, who bought a shawl in [town]. Cheese draws them off."
        - "The stocking swap: A peddler from [town] begs to trade stockings with every traveler, to muddle his scent. Whoever agrees is chased first by every goblin at [ruin], but gets a twist of juniper, whose smoke sets one goblin sneezing."
      soon: A goblin is found in Vefa’s yard, sniffing the children’s shoes.
      later: Someone in [town] offers to sell the forty names, and is found drowned before he can. Neighbors stop speaking.
      last: The cage rolls toward [town], with the goblin king riding on top.
      endings:
        - "Steal the nose: Take it from the King’s Draft while the king sleeps, or sneezes. Wolfhart goes home, and the householders pay 450 gp. The party keeps the nose. The goblins have the party’s scent, and follow it for a year."
        - "Broach the cask: Bring a taste of the vinegar from the Huntsman’s Camp to the King’s Draft. The huntsmen go into the pot, and the householders pay 450 gp. The king still knows who ran, and wants 100 gp of perfume from [town] each year."
        - "Too late: The king walks down the street, pointing. Forty people and their children are taken away in collars."
      secret: "[ruin] is a silver mine with a mouth on each side of a pass. Its goblins are blind, and smell whatever is upwind. The king’s silver nose comes off when he sleeps, from noon to dusk, or sneezes at juniper smoke. Wolfhart means to pay him in vinegar, and one taste would enrage him. Count Rabanus, the lord, is far off, and refuses every plea or price."
      plan:
        walls: mine
        map: The lower mouth is to the west, so the wind blows from west to east by day, and back by night.
        passages: [west-1, 1-2, 1-3 door, 2-4, 4-5, 5-7 door, 2-6 stuck, 2-10, 10-7, 7-8, east-8, 7-9 door, 9-6 secret]
        held: 3
        cast: [long-nosed goblin]
        rooms:
          - {name: The Mouthpiece, at: "0,9", size: 4x3, trap: Stink pot}
          - {name: The Pot, at: "5,8", size: 5x5}
          - {name: Grease Tubs, at: "0,3", size: 4x4, treasure: {container: "Smuggler’s case, wrapped in oilskin", valuables: ["a silver pomander, sniffed smooth, 150 gp"]}}
          - {name: Silver Face, at: "5,1", size: 7x5, shape: ragged, treasure: {hidden: down a whistling drill hole, valuables: ["a branch of native silver, like a fern, 250 gp"]}}
          - {name: The Scented Captive, at: "19,2", size: 3x3, special: A horn snuffbox}
          - {name: The Bad Place, at: "5,15", size: 5x4, shape: ragged, monster: d2 star-nosed hunters, treasure: {hidden: in a sack of rancid fleeces, valuables: [160 gp in stolen ore], magic: ["Tin nose clip: Its wearer smells nothing, and gives off no smell."]}}
          - {name: The Stocking Gallery, at: "17,9", size: 7x3, monster: d4 draft spiders}
          - {name: Air Doors, at: "25,9", size: 3x3, trap: Sail cart}
          - {name: The Huntsman’s Camp, at: "16,14", size: 7x6, shape: ragged}
          - {name: The King’s Draft, at: "11,8", size: 5x5, shape: octagon}
  - name: Marrow Crag
    entrances:
      - "The goat ledge: a foot wide, and safe enough for anyone who shows no metal"
      - "The bone crack: a chimney behind the heaps of burst armor; eighty feet, out of the wyvern’s sight"
    rooms:
      - name: Shepherds’ Shelter
        role: entrance
        features: [hearth]
        look: Fleeces hang by a cold hearth. A drawing in soot shows a winged beast lifting a knight, while a shepherd waves.
        search: There are five fleeces. One, worn over armor, hides it from the wyvern until its wearer fights or runs. Soot from the hearth dulls a blade or helmet for a day. The wyvern ignores people in wool, unless they hurt her or touch her hoard.
      - name: The Bright Bed
        role: heart
        features: [nest]
        look: A wyvern lies on a nest of spurs, buckles and coins, before a gap full of sky. A gilded helm sits under her chin.
        search: The wyvern (AC 4 [15], HD 7, hp 30, sting 2d6, Mv 60 fly 240, Ml 9) sleeps here on 4 in 6, and is otherwise hunting. Whoever she stings saves or takes 2d6 more from venom. The nest holds 1,300 gp; each 100 gp taken wakes her on 1 in 6. The helm has no dent, and halves falling damage. She flies out at any glint below.
      - name: The Anvil
        role: hall
        features: [chasm, bones]
        look: A chasm opens on the rocks, 200 feet below. Bones lie along the edge, and a boulder as big as a cow is poised there.
        search: The wyvern passes here each noon, and at any glint. She strikes at full speed. An armored dummy that smells of meat, chained to the boulder, drags her down with it, and strands her below with a broken wing. Whoever she snatches instead has three rounds to shed armor before being dropped to die.
      - name: Eleven Shells
        role: chamber
        features: [rubble]
        look: Eleven suits of plate lie among rubble, each split down the back and licked clean.
        search: Three turns’ work pieces together one suit, fit to wear or to stuff as a dummy. The eleven crests are worth 20 gp each to the knights’ families. Moving the armor clangs, and draws a wandering monster on 2 in 6.
      - name: The Hunter’s Engine
        role: chamber
        features: [machine]
        look: A huge crossbow on a winding machine points a chained harpoon at a hole in the cliff. Its owner’s iron boots stand behind it.
        search: The harpoon has sixty feet of anchor chain, which is sound, and takes two to carry. The bow has one shot left in it, for 3d6, but a wyvern on the chain tears the whole machine loose. Something heavier would hold her.
      - name: Egg Ledge
        role: chamber
        features: [nest]
        look: Three leathery eggs lie in a nest of rotting surcoats, which steams. One is rocking.
        search: Each egg weighs thirty pounds, and sells for 150 gp if kept warm. The rocking one hatches in d6 turns. The chick follows the first person it sees, and shrieks for its mother whenever it sees metal.
      - name: Sting Stone
        role: chamber
        features: [stalagmites, pool]
        look: A stalagmite is worn to a groove, where something has been whetted. Yellow drops run down it into a small pool.
        search: The pool yields three doses of venom, each adding 2d6 to one hit; whoever fills a flask saves or takes d6. White moss on the brink is the antidote, and heals d6 of any sting, four times.
      - name: The Twelfth Knight
        role: cell
        features: [bones]
        look: A woman in a quilted shirt is wedged in a cleft, behind a fence of bones. Her leg is splinted with a scabbard.
        search: Dame Ortrud Falkner (AC 9 [10], HD 2, hp 9, dagger d4, Mv 60, Ml 9) cut her own straps in midair, fell on the ledge, and crawled here. She has watched the wyvern through a crack for nine days, and says that armor stuffed with meat, and chained to the Anvil’s boulder, would ground the beast. Carried down, she pays 100 gp, or serves a month.
    map: The map shows the caves just inside the cliff. Several have holes that open on the drop.
    monsters:
      - name: masterless squire
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, short sword d6, Mv 120, Ml 7
        special: Dressed in a sack. Tackles anyone who shows metal, to save them.
        abilities: 0
        wants: Enough of a knight to take home.
        doing: [matching two halves of a helmet, wrapping a sword in stockings, sorting bones by length]
      - name: wyvern tick
        number: d6
        mind: beast
        stats: AC 5 [14], HD ½, bite d3, Mv 60, Ml 9
        special: Crawls inside armor, and bites each round until the armor is taken off.
        abilities: 1
        wants: A warm gap between two plates.
        doing: [squeezing out of a steel elbow, waving both forelegs, lying gorged and gray]
      - name: broken knight
        number: d2
        mind: mindless
        stats: AC 4 [15], HD 2, bent sword d6, Mv 30, Ml 12
        special: Dead, and crushed into the armor. Clatters loudly enough to draw other monsters.
        abilities: 0
        doing: [crawling upward an inch at a time, trying to raise a flattened visor, dragging a banner by one corner]
    traps:
      - {name: Ice fringe, sign: Icicles as long as lances hang above a dented shield., effect: "Clank or shout beneath them: they fall, for [damage]; save for half."}
      - {name: Pickers’ tinsel, sign: "A thread crosses the way, below a bag that glitters at the seams.", effect: "Break the thread: tin scraps and glue fall, cutting for [damage]. The victim shines like a knight until washed."}
      - {name: Shed sting, sign: A curved black thorn sticks up from a heap of scales., effect: "Wade through the heap: save or be pricked, for [damage]."}
    specials:
      - {look: A ball of coughed-up mail and hair is as big as a stool., search: "Picking it apart takes a turn, and finds a 40 gp ring. Save, or the acid does d4."}
      - {look: A silver hunting horn has been bent double., search: "Blown, it bleats like a hurt chick, and the wyvern comes in d6 rounds to wherever it was sounded."}
    containers:
      - Knight’s campaign chest, burst at one corner
      - Steel saddle box, pierced by a claw
      - Shepherd’s salt chest
      - Brass-bound trunk, dropped from a height
    hiding:
      - inside a flattened helmet
      - under a drift of shed scales
      - in a bale of greasy wool
    objects:
      - a pair of gold spurs
      - a silver gorget with one tooth mark
      - a jeweled sword hilt, with no blade
    keys:
      - a steel key, inside a clenched gauntlet
      - a key wound thickly in yarn
    secrets:
      - Tufts of wool are caught in a crack in the wall; pull the slab there.
      - A lance butt sticks out of the rock; lean on it.
    clues:
      - A picker’s tally, scratched on a backplate, shows that the best of the season is hidden in [room].
    levers:
      - A cord turns a polished shield in a roof hole. Pulling it flashes daylight into [room], and the wyvern comes to look.
    quarrels: ["This side wants a lady’s embroidered sleeve, which is kept in [room]. Fetching it earns a sound suit of mail."]
    signs:
      - A long scrape runs down the wall, with flakes of bright steel in it.
      - Far below, something clangs on the rocks, and bounces twice.
      - A yellow drop smokes on the floor. White moss grows around it.
      - A warm reek of rotting cloth comes with a faint tapping.
      - A woman swears quietly somewhere, and drags one leg.
      - A gauntlet lies here, cracked like a nut and licked clean.
    finds:
      - A tin of lampblack, which dulls one suit of armor for a day.
      - A gilt spur, bent double by a fall. It is worth 20 gp.
      - A fleece-lined sling, which keeps one egg warm for a week.
      - A strap knife. Whoever is snatched can shed armor with it in one round.
      - A steel mirror. Its glint, far below, draws the wyvern off the Bright Bed.
      - A lady’s sleeve, worn as a favor and sewn with pearls, worth 40 gp.
    trouble:
      opens: For the first time, a shepherd has been
      title: Wool Is No Longer Safe
      blurb: The wyvern of [ruin] has taken eleven knights, and everyone in [town] knew that she never touched wool. Now a shepherd has been carried off. Nobody knows what to wear, and her nest is full of gold.
      village: "The flock in hiding: Shepherd Tina Caviezel has driven ninety sheep here. At dusk a young wyvern comes, with straw in its teeth. One wound drives it off. She gives 30 gp, and sackcloth cloaks, which no wyvern attacks."
      lead: "The venom milker: A fuller says that a woman at [landmark] makes her living from what drips at [ruin]. She can get in and out with no fuss."
      landmark: "The milker’s kit: Orsina Dazzi boils her flasks downwind of here. For 60 gp she sells horn tongs and a jar of aniseed. At [ruin], the tongs gather venom safely from the Sting Stone. Flightless yearlings ignore people while there is an aniseed-scented dummy to eat."
      hook: "Out of the sky: A straw man in a wool coat bursts on the road before the party, spilling mutton. The coat has a name sewn in it. Its owner, in [town], sold it to a man bound for [ruin]."
      people:
        - "Eckbrecht Harnasch: The armorer, at [ruin]. His children went hungry, with eighty unsold suits in the house. He wanted only a scare, to sell armor, and has not heard about the shepherd."
        - "Afra Lammert: The dead shepherd’s mother, in [town]. She speaks for the wool guild, which offers 600 gp. She wants whoever did it."
        - "Sixtus Harnasch: The armorer’s son, minding the shop in [town]. He has been told to raise prices soon. He herds sheep to make ends meet."
      town: Those in metal fear the mother, and those in wool fear the young. People run between doorways, and fight over sacks to wear. Armor is half price.
      rumors:
        - says: Harnasch bought every old coat in town, and a cartload of mutton, and went off toward [ruin].
        - says: It’s the old wyvern. She’s run out of knights.
          but: She still ignores wool. The killer was half her size.
      rooms:
        - name: Dummy Shop
          role: chamber
          features: [table, barrels]
          look: Straw people in wool coats lie on a table, with their bellies open. Barrels of mutton stand by.
          search: Twelve dummies wait to be stuffed. A notebook says that the yearlings never again touch anything that has once made them sick, and warns against venom from the Sting Stone. Three doses would do for all six. It adds that they cannot live without their mother until all can fly.
        - name: Flying School
          role: hall
          features: [nest, machine]
          look: Six young wyverns jostle in a nest. A man in a sack works a machine that swings a woolen figure past them.
          search: The yearlings (AC 6 [13], HD 2, hp 9, soft sting d4, Mv 90, Ml 7) attack anyone in wool; one flies at 180, and can reach town. Eckbrecht Harnasch (AC 8 [11], HD 2, hp 9, hammer d6, Mv 120, Ml 8) sets them on intruders. Told of the shepherd, or that his son now herds sheep, he helps. The mother broods them in the cold hour before dawn.
      notes:
        The Bright Bed: "If the wyvern is killed, her yearlings freeze in two nights. That also ends it, as “Ground the mother.”"
        The Anvil: "The dummy needs armor from Eleven Shells, mutton from the Dummy Shop, and the chain from the Hunter’s Engine. Chaining it takes four rounds, and Eckbrecht comes to warn that the wyvern keeps raiders off. Unless won over, he calls her here in d6 rounds. Stranding her ends it, as “Ground the mother,” and her yearlings freeze in two nights."
        Sting Stone: "All three doses are needed for “Spoil the lesson.” Put them in the dummies from the Dummy Shop, and swing those past the yearlings, who sicken in a turn."
        Flying School: "Feeding all six yearlings on dummies dosed with venom from the Sting Stone ends it, as “Spoil the lesson.” The flier has tasted shepherd, and scorns dummies. Someone in wool must draw its attack, and score a hit to ram the meat down its throat. Stopping Eckbrecht does not undo their training. Killing the yearlings ends it too, but their mother comes in d4 rounds, and hunts the killers ever after."
      sides:
        wyvern chick: "The chicks are too young for lessons, and are not among the six yearlings."
      wanderers:
        - "The flier: A yearling (AC 6 [13], HD 2, soft sting d4, Mv 90 fly 180, Ml 7) comes by with a crook in its jaws. It goes for wool."
        - "The butcher’s boy: He is hauling mutton to the Dummy Shop, and thinks that it is for dogs. He shows the way."
      abroad:
        - "The field lesson: A yearling wyvern (AC 6 [13], HD 2, soft sting d4, Mv 90 fly 180, Ml 7) from [ruin] is gutting a row of scarecrows in wool coats. The last is a boy, keeping very still. It reaches him in four rounds, unless it sees other wool."
        - "The compromise: A wool merchant from [town] is traveling inside a barrel, being afraid of both wool and steel. It has rolled into a ditch. Hauled out, he gives a bolt of sacking, enough to hide four people’s clothes from the yearlings at [ruin]."
      soon: Two yearlings are flying. The flocks are brought into the streets of [town], and begin to starve.
      later: A washerwoman is taken from her own yard. Sixtus sells nine suits, and the mother wyvern takes two of the buyers.
      last: Six shapes circle over [town] on market day, with a larger one above them.
      endings:
        - "Spoil the lesson: Dose the Dummy Shop’s dummies with venom from the Sting Stone, and feed all six yearlings in the Flying School. They never touch wool again, and the guild pays 600 gp. There will soon be seven wyverns that hunt anyone in armor."
        - "Ground the mother: With the chain from the Hunter’s Engine, fasten armor stuffed with mutton to the boulder at the Anvil. She is stranded, the yearlings freeze in two nights, and the hoard lies open. The guild pays 600 gp. Raiders in mail, whom she kept off, are back within the year."
        - "Too late: The yearlings feed in [town] daily, and their mother takes those who buy armor. Sixtus is among the first."
      secret: "The wyvern of [ruin] snatches anyone in metal, drops them to crack the shell, and ignores wool. Her yearlings never touch again what once made them sick, and her own venom would do it. She strikes so hard that bait chained to a boulder would break her wing. No other poison sickens the yearlings."
      plan:
        walls: cave
        map: The caves lie in a corner of the cliff, and the chasm in 3 and gaps in the east walls of 4 and 10 open on a 200-foot drop; the bone crack comes up in 2.
        passages: [west-1, 1-2, south-2 narrow, 2-3, 3-4, 1-5 narrow, 2-6, 5-6 secret, 6-7, 7-9, 9-8, 8-10, 3-10]
        held: 6
        rooms:
          - {name: Shepherds’ Shelter, at: "0,16", size: 5x5, shape: cave, treasure: {container: Shepherd’s salt chest, valuables: ["a pair of gold spurs, found on the rocks, 150 gp"], magic: ["Crook of fleece: Once a day, its bearer looks like a sheep to anything flying, for six turns."]}}
          - {name: Eleven Shells, at: "7,16", size: 6x5, shape: cave, monster: d2 broken knights, treasure: {hidden: inside a flattened helmet, valuables: ["a jeweled sword hilt, with no blade, 250 gp"]}}
          - {name: The Anvil, at: "15,16", size: 8x6, shape: ragged, trap: Ice fringe}
          - {name: The Hunter’s Engine, at: "24,17", size: 4x4, shape: ragged, monster: d4 masterless squires, treasure: {container: The hunter’s campaign chest, valuables: [180 gp in coin]}}
          - {name: The Twelfth Knight, at: "1,10", size: 3x3, shape: ragged}
          - {name: Sting Stone, at: "7,8", size: 6x6, shape: cave, trap: Shed sting}
          - {name: Dummy Shop, at: "7,1", size: 5x4, shape: ragged, special: A silver hunting horn}
          - {name: Egg Ledge, at: "22,1", size: 5x4, shape: cave, monster: d6 wyvern ticks}
          - {name: Flying School, at: "13,0", size: 7x6, shape: cave}
          - {name: The Bright Bed, at: "18,7", size: 10x7, shape: cave}
  - name: The Unpicked Glacier
    entrances:
      - "The funnel: sixty feet of smooth ice, by rope; a slide does 2d6"
      - "A loose seam: pull out the stitches, and drop ten feet into a heap of snow"
    rooms:
      - name: The Catch Heap
        role: entrance
        features: [rubble]
        look: Packs and broken sledges lie in a rubble of snow. The blue roof is crossed with stitches of brown and yellow hair.
        search: "A turn’s digging finds rope, spikes and three spare shirts. Every sledge cover has been beautifully mended. One has words stitched in it by another hand: TEAR SOMETHING AND RUN."
      - name: The Sewing Room
        role: heart
        features: [throne, chest]
        look: A long gray woman sits on a throne of ice, with her feet on a chest. Her needle is an icicle.
        search: Mother Nadla (AC 5 [14], HD 5, hp 22, shears d10, Mv 120, Ml 9), the hag, must stop to mend any torn cloth that she sees, a turn for each garment. While she mends, her needle is easily snatched, and she finishes with a bone one. The icicle needle sews up ice or stone. The chest holds 800 gp.
      - name: The Hair Garden
        role: hall
        features: [beds]
        look: Three people lie sewn into beds of ice. Their hair is trained up strings, toward the light.
        search: The captives are a guide, a nun, and a peddler’s wife named Traudl. Cutting one free takes a turn. Traudl’s hair is thinning, and the others have been giving her theirs. They know of the hag’s mending, and that she sleeps for an hour at noon.
      - name: Spinning Room
        role: chamber
        features: [machine]
        look: A spinning machine made of ribs turns by itself. Skeins hang beside it, sorted by color.
        search: "Three skeins of gold hair are worth 50 gp each. A gray one is 100 feet long, and cannot be broken. Loose hair or a beard within five feet is caught: save, or take d4 a round until it is cut."
      - name: Larder of the Bald
        role: chamber
        features: [shelves]
        look: Six hairless bodies lie on shelves, in neat cloth bags. Each bag has a name embroidered on it.
        search: The names are worth 20 gp each to the families. One body has a gold tooth (10 gp), and a razor under the tongue. Anyone lying in a spare bag is carried to the hag at suppertime, unsearched.
      - name: The Basted Crevasse
        role: chamber
        features: [chasm]
        look: A chasm is drawn almost shut by huge, loose stitches. One end of the thread hangs within reach.
        search: The stitches bear anyone who crawls. A hard pull undoes them all, and drops whatever is on them forty feet, for 4d6. A dead climber hangs ten feet down, with a silver-headed ax (90 gp).
      - name: Rag Bag
        role: chamber
        features: [crates]
        look: Crates overflow with dead travelers’ clothes, all darned and folded. A fine tapestry of a hunt covers one wall.
        search: There are thirty garments, and tearing one takes a round. The sound brings the hag on 2 in 6. The tapestry is worth 200 gp whole; ripped across, it would keep her mending for a day.
      - name: The Quiet One
        role: cell
        features: [cage]
        look: A man sits in a cage of icicles. His lips are sewn shut, and his scalp is as bare as an egg.
        search: The fourth captive is a hair buyer who cheated the hag, and is being fattened for the pot. Unpicked, he tells where every seam is, so the party notices traps on 4 in 6. He betrays the party to the hag at the first chance.
    map: The map shows the hag’s caves, melted out inside the glacier. Blue daylight comes through the seams in the roof.
    monsters:
      - name: thimble wight
        number: d4
        mind: person
        stats: AC 6 [13], HD 1, bodkin d4, Mv 90, Ml 7
        special: Knee high. On a hit, save or have both feet sewn together, until a round is spent cutting.
        abilities: 1
        wants: To finish an apprenticeship of ninety years.
        doing: [threading a needle with an eyelash, sucking a pricked thumb, rolling a huge ball of hair]
      - name: hair snarl
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 2, strangle d6, Mv 60, Ml 12
        special: Made of combings. Holds on after a hit. Fire kills it at once.
        abilities: 1
        doing: [rolling along in the draft, groping with one long braid, coughing up a comb]
      - name: patchwork wolf
        plural: patchwork wolves
        number: d4
        mind: beast
        stats: AC 7 [12], HD 1+1, bite d6, Mv 150, Ml 7
        special: Sewn from several wolves. Comes apart on any blow of 5 or more.
        abilities: 0
        wants: To be scratched along the seams.
        doing: [limping on one brown leg, licking a row of stitches, howling in two voices]
    traps:
      - {name: Tacked floor, sign: A line of long stitches runs around a patch of floor., effect: "Step inside it: the thread parts. Save or fall into a crevasse, for [damage]."}
      - {name: Pincushion, sign: A mound of snow bristles with tiny bright points., effect: "Brush past it: needles of ice fly out, for [damage]; save for half."}
      - {name: Hair snare, sign: "One long red hair is stretched across the way, beaded with frost.", effect: "Break it: a noose whips the victim to the roof, for [damage], and a far bell rings."}
    specials:
      - {look: A horn comb stands in a pot of green grease., search: "Comb with it: hair grows a foot a round for a turn, and makes sound rope. Save, or it all falls out next day."}
      - {look: A bone needle is threaded with one white hair., search: "It sews a wound shut, healing d8, once. The hag afterward always knows where the patient is."}
    containers:
      - Sewing box as big as a coffin
      - Peddler’s trunk, patched with skin
      - Ice coffer with embroidered hinges
      - Sledge chest, bound in braids
    hiding:
      - in a pocket sewn into the ice
      - at the center of a ball of hair
      - under a patch of whiter snow
    objects:
      - a gold thimble, made for a very long finger
      - a pair of silver swan scissors
      - a jar of pearl buttons
    keys:
      - a key hanging by a golden braid
      - an iron key, sewn into a mitten
    secrets:
      - A row of bone buttons runs down the wall; undo them.
      - A thread end sticks out of the ice; pull it steadily.
    clues:
      - A captive’s sampler has a plan worked into its border. One red cross marks something hidden in [room].
    levers:
      - A thick drawstring hangs from the roof. Hauling on it puckers the doorways of [room] shut, for a turn.
    quarrels: ["This side wants a wig of real red hair, which is kept in [room]. Fetching it earns 50 gp, and a warning of the nearest seam."]
    signs:
      - A crack in the ice has been closed with tiny stitches of red hair.
      - Shears snip twice, far off, and an old voice counts under its breath.
      - A wheel whirs nearby, and every beard leans toward it.
      - A ball of tangled hair rolls across the passage, against the draft.
      - Paw prints cross the frost, and no two are from the same wolf.
      - Someone is humming urgently, as if through closed lips.
    finds:
      - A linen shirt, nicked to tear easily. Mending it takes the hag a turn.
      - A silver thimble, as cold as ice, and worth 15 gp.
      - A seam ripper, which frees a captive in the Hair Garden in one round.
      - A braid of auburn hair, six feet long. A wig maker pays 30 gp.
      - A tight leather cap, which keeps hair safe in the Spinning Room.
      - Nine pearl buttons, stitched to a card of skin, worth 25 gp.
    trouble:
      opens: People are waking with one neat stitch, and
      title: One Neat Stitch
      blurb: In [town], people wake with one stitch in the skin. A singer has lost her voice, a father his patience, a bride her laugh. Tiny wet footprints lead to [ruin], where the ice itself has been sewn shut.
      village: "The night’s takings: A thimble wight is stuck here, frozen to a bucket, with a bag that chuckles. It holds the good humor of Barnaba Zala, of [town], who pays 40 gp for it. The wight, if freed, shows a safe way into [ruin]."
      lead: "The willing giver: A seamstress says that a dying woman at [landmark] has heard of the thefts. She has something that she wants to give away, while she can."
      landmark: "A gift in a thimble: Old Celestina Rauch lies dying within sight of here. Given one night’s company, she breathes her courage into a thimble. Sewn into Hem, the snow daughter at [ruin], it counts as one of the three gifts that let her live."
      hook: "The stitch: After a night in [town], one of the party finds a stitch of gray hair behind the ear. The player chooses what is missing: a skill, a virtue or a dear memory. Tiny wet footprints lead toward [ruin]."
      people:
        - "Amarella Zirbel: A singer of [town], who now writes on a slate. She has listed all sixty losses. The victims have pooled 500 gp."
        - "Hem: The snow daughter, awake at [ruin] and nearly finished. She is the kindest person that the party will ever meet. She does not know what she is made of."
        - "Eustach Rainer: A father in [town], robbed of his patience, who has sent his children away for their safety. He is filling jars with oil, to melt whatever he finds."
        - "Mother Nadla: The hag, sewing in her caves under [ruin]. She lost a baby long ago, and wants a daughter again."
      town: Sixty people each lack the thing that they were loved for. They meet in the evenings, and sit. Each night here, a sleeper loses something on 1 in 6.
      rumors:
        - says: A drover heard Amarella’s voice coming up through the ice at [ruin], singing to itself.
        - says: Snip the stitch, and it all comes back.
          but: The cut bleeds for d4, and nothing returns.
      rooms:
        - name: Pattern Room
          role: chamber
          features: [table]
          look: The outline of a girl is pinned to a table, marked with sixty names. A very small, very old bonnet lies beside it.
          search: The pattern shows that one thread at the girl’s wrist undoes her, and sends everything home. A note adds that a thing freely given is worth twenty stolen. With the icicle needle from the Sewing Room, three such gifts could be sewn in, and the sixty let go.
        - name: The Daughter’s Room
          role: hall
          features: [beds]
          look: A girl of snow sits singing on a bed, between two snowmen. Her seams are very fine. She looks up, and laughs with delight.
          search: Hem (AC 9 [10], HD 2, hp 8, no attack, Mv 90, Ml 12) has two snowmen (AC 7 [12], HD 2, hp 9, ice fist d6, Mv 60, Ml 12), who attack whoever touches her without leave. Told the truth, she holds out her wrist, and asks if it will hurt. If she is melted or slain, the sixty things are lost.
      notes:
        The Sewing Room: "The icicle needle is needed for “Give her something.” Killing the hag sends nothing home, for the sixty things are sewn into Hem, with whatever the party lost."
        The Daughter’s Room: "Pulling the thread at Hem’s wrist ends it, as “Pull the thread.” So does sewing in three free gifts with the icicle needle, a turn each, as “Give her something.” Pulling the thread takes six rounds, but the hag feels the first tug, and comes in two. A gift that is bought or forced does not hold, and no captive or hireling will offer one. Off the ice, Hem melts in a day."
      wanderers:
        - "The night’s work: Two thimble wights (AC 6 [13], HD 1, bodkin d4, Mv 90, Ml 7) are back from [town], by a seam that only they can pass. An old man’s whistling comes from their bag."
        - "A familiar thing: From the Daughter’s Room comes a sound or a feeling that the stitched character knows at once, and can follow."
      abroad:
        - "The fitting: Three thimble wights (AC 6 [13], HD 1, bodkin d4, Mv 90, Ml 7) from [ruin] are drawing a bright thread from a sleeping goatherd’s ear. It is her head for heights, and she lies on a ledge. They drop everything to mend a torn shirt."
        - "The honest man: A judge of [town] has been robbed of his tact, and run out of the place. He tells each of the party their worst fault. Whoever thanks him gets his rotten robe. If it is torn before the hag of [ruin], she must mend it for three turns."
      soon: The healer of [town] loses her steady hands. No wounds can be tended there.
      later: The bride’s wedding is called off. Eustach sets out with his oil, and is sewn under the ice.
      last: The wights go through [town] one last time, looking for a conscience.
      endings:
        - "Pull the thread: Unpick Hem’s wrist in the Daughter’s Room. Hem falls to snow, and everything goes home. Amarella pays 500 gp. The hag howls for a month, and opens the ice under the party whenever they cross it."
        - "Give her something: Snatch the Sewing Room’s needle, and sew in three gifts in the Daughter’s Room, each a skill, virtue or memory lost for good. Everything stolen goes home, and Amarella pays 500 gp. Hem lives, and makes her mother free the captives."
        - "Too late: The knot is tied, and sixty people stay as they are. Hem learns the truth, and walks into [town] on a warm day to say that she is sorry."
      secret: The hag lives in ice caves under [ruin], and grows thread on her captives’ heads. She must stop to mend any torn cloth. The sixty stolen things are sewn into Hem, her snow daughter, and go home if one thread is pulled. Three free gifts, sewn in with the hag’s needle, could keep her alive without them.
      plan:
        walls: cave
        map: Every cave is ice, the funnel comes down into 1, and the loose seam drops into 2.
        passages: [north-1, 1-2, west-2 narrow, 1-3, 1-4, 4-5, 3-5, 5-6 narrow, 5-7, 7-10, 3-8, 8-9 door, 9-10 secret]
        held: 2
        rooms:
          - {name: The Catch Heap, at: "9,0", size: 7x6, shape: round, trap: Pincushion}
          - {name: Rag Bag, at: "1,1", size: 6x4, shape: ragged, treasure: {container: "Peddler’s trunk, patched with skin", valuables: ["a jar of pearl buttons, 180 gp"]}}
          - {name: The Basted Crevasse, at: "4,8", size: 14x3, shape: ragged, monster: d4 thimble wights}
          - {name: Larder of the Bald, at: "19,1", size: 6x4, shape: ragged, monster: d4 patchwork wolf, treasure: {hidden: in a pocket sewn into the ice, valuables: [200 gp from the dead]}}
          - {name: The Hair Garden, at: "20,7", size: 8x6, shape: cave, special: A horn comb}
          - {name: The Quiet One, at: "24,15", size: 3x3, shape: ragged}
          - {name: Spinning Room, at: "18,15", size: 5x4, shape: ragged, monster: d4 hair snarls, trap: Hair snare}
          - {name: Pattern Room, at: "2,13", size: 6x3, shape: ragged, treasure: {container: Sewing box as big as a coffin, valuables: ["a pair of silver swan scissors, 220 gp"], magic: ["Darning egg: Any cloth, rope or leather left against it overnight is whole by morning."]}}
          - {name: The Daughter’s Room, at: "2,18", size: 5x4, shape: round}
          - {name: The Sewing Room, at: "9,14", size: 7x7, shape: cave}
  - name: Specter Light
    entrances:
      - "The cloud door: it stands open, with mist pouring out; feel for the steps down"
      - "The oil hatch: an iron lid on the ridge, found by its smell; a ladder leads in"
    rooms:
      - name: Hall of Hoods
        role: entrance
        features: [rack]
        look: Cloud fills the room to the roof. Black cloaks and lamp hoods hang on a rack, under the words LIGHT GOES FIRST.
        search: Whoever walks ahead of a light in these halls casts a shadow (AC 7 [12], HD 2, hp 9, grip d6, Mv 120, Ml 12), which strangles its owner, but drains no Strength. It lasts until that light is covered. There are four cloaks; throwing one over a lamp is an attack against AC 7 [12].
      - name: The Strangled Wizard
        role: heart
        features: [throne, chest]
        look: A corpse sits on a throne, with a rainbow lantern burning behind it. A huge shadow crouches in front, over a chest.
        search: The wizard’s shadow (AC 7 [12], HD 2, hp 9, grip d6, Mv 120, Ml 12) guards 900 gp. If slain, it is cast again next round. It lasts until a cloak is thrown over the lantern. Anyone who keeps to the walls gets behind the light, and casts no shadow. The lantern shines through any fog.
      - name: Gallery of Lamps
        role: hall
        features: [pillars, brazier]
        look: A brazier burns white at one end of a row of pillars. The cloud beyond it is as smooth as a sheet.
        search: Anyone who crosses in the open casts a shadow. Dodging from pillar to pillar avoids this, with a save. The brazier’s iron lid lies at the far end, and is inlaid with 100 gp of silver.
      - name: Cloud Well
        role: chamber
        features: [well, machine]
        look: Cloud boils out of a well. A machine beside it holds a stone cap, on a rusty screw.
        search: Two people can screw down the cap in a turn. The halls then clear for an hour, and no new shadows rise, though the old ones remain. After that the cap blows off, for 2d6 to anyone here.
      - name: Cutting Room
        role: chamber
        features: [table]
        look: "Black paper shapes cover a table: a hound, a ladder, a key, and a thing with many arms."
        search: Held before a light, each shape casts a solid shadow that serves the holder for a turn, and then the paper burns. The hound fights as a shadow does. The many-armed thing attacks everyone.
      - name: The First Climber
        role: chamber
        features: [bones]
        look: Bones in climbing boots lie before a tiny, everlasting lamp. A tall shadow kneels on the cloud, trying to lift them.
        search: This shadow never turned on its owner, who died of cold. If the bones are promised burial, it follows whoever carries the lamp and the skull, and wrestles one hostile shadow in each fight.
      - name: Mirror Closet
        role: chamber
        features: [shelves]
        look: Round mirrors stand along the shelves. One candle would make a hundred here.
        search: Any light carried in casts d4 shadows of its bearer, unless the mirrors are first turned in the dark. Six are silver, and worth 30 gp each. A mirror, held to light a shadow from the other side, destroys it.
      - name: The Dark Room
        role: cell
        features: [beds]
        look: Every crack here is stuffed with rags. Someone on the bed whispers, “Put it out, put it out.”
        search: The apprentice, Quirin Dunst, has lived in the dark for three years, and knows every room by touch. He guides anyone who will go without light. He saw his master die, and knows that a cloak over the lantern would have saved him.
    map: The map shows the wizard’s halls, in the ridge under the tower. Cloud fills them all, and sight reaches twenty feet.
    monsters:
      - name: shadowless climber
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, ice ax d6, Mv 120, Ml 7
        special: Casts no shadow now. Smashes any light that comes near.
        abilities: 0
        wants: To be led out, in the dark.
        doing: [groping along with both eyes shut, rubbing a bruised throat, glancing back again and again]
      - name: corpse candle
        number: d4
        mind: mindless
        stats: AC 4 [15], HD ½, scorch d2, Mv 0 fly 120, Ml 12
        special: A loose flame. Darts behind someone, who then casts a hostile shadow.
        abilities: 1
        doing: [bobbing in a ring of color, hunting for a wick, dwindling to a blue bead]
      - name: cloud eel
        number: d4
        mind: beast
        stats: AC 7 [12], HD 1+1, bite d6, Mv 0 fly 90, Ml 7
        special: Swims in the mist, and surprises on 3 in 6. Falls helpless in clear air.
        abilities: 0
        wants: Moths, and fingers.
        doing: [leaving a curl in the mist, coiling just under the roof, snapping at a drip]
    traps:
      - {name: Following lamp, sign: A shuttered lamp on the wall has a wire running to the floor., effect: "Tread on the wire: the lamp flashes behind the victim, whose shadow strikes once, for [damage]."}
      - {name: Floor of cloud, sign: "The mist underfoot turns slowly, like water over a drain.", effect: "Walk on: there is no floor. Save or fall ten feet, for [damage]."}
      - {name: Shadow of an ax, sign: "A small tin ax swings before a candle. Its shadow sweeps the way, ten feet tall.", effect: "Cross the shadow: it cuts for [damage]; save to time it. Snuffing the candle ends it."}
    specials:
      - {look: A stub of black candle stands in a dish., search: "Lit, it sheds darkness for ten feet, for three turns, and no shadow can enter. Its bearer saves or is blind for a turn after."}
      - {look: "A prism hangs on a thread, in a small round rainbow.", search: "Look through it, and see through cloud for an hour. On 2 in 6 the looker’s halo stays, and foes strike it at +1 for the day."}
    containers:
      - Lamp chest, beaded with wet
      - Black lacquer box that casts no shadow
      - Climber’s trunk, green with mildew
      - Long lens case, lined in velvet
    hiding:
      - in the oil well of a dead lamp
      - under a shadow that nothing casts
      - above the cloud, on a ledge by the roof
    objects:
      - a crystal lens in a gold rim
      - a silver lamp hood, pierced with stars
      - a portrait in profile, cut from jet
    keys:
      - a black key, as thin as paper
      - a glass key, seen only by its shadow
    secrets:
      - The shadow of a door handle lies on a bare wall; grasp it with your own shadow.
      - Mist slides into a crack at the foot of the wall; lift there.
    clues:
      - Fingerprints in lampblack lead to an apprentice’s note, which says that something is hidden in [room].
    levers:
      - A brass chain works a shutter. Pulling it opens or covers a lamp in [room], behind whoever is there.
    quarrels: ["This side wants a dark lantern with a silent shutter, which is kept in [room]. Fetching it earns 50 gp and a thick cloak."]
    signs:
      - Your shadow on the cloud turns its head a moment after you do.
      - Mist pours along the floor, with a sound like a slow kettle.
      - A ring of rainbow colors glows in the fog ahead, and fades.
      - Snips of black paper lie about. One of them wags its tail.
      - Rags have been stuffed into every crack of a door, from inside.
      - A tall shadow stoops in the distance, trying to lift something.
    finds:
      - Cloak weights. Sewn in a hem, they give +2 to throw it over a lamp.
      - A ten-foot lamp pole, which keeps a light ahead of the whole party.
      - A pocket mirror. Held to light a shadow from behind, it destroys it, once.
      - A prism from the wizard’s lantern, worth 35 gp.
      - Silver scissors, black at the tips, and worth 20 gp.
      - A pot of grease. With it, one person can screw down the Cloud Well’s cap.
    trouble:
      opens: A giant stands on the clouds every night
      title: The Giant Is Pointing
      blurb: Each night a giant stands on the clouds, and points at [town]. Each dawn the finger marks in the roofs are deeper. Tribute goes up to [ruin], the tower where shadows walk by themselves, and it is never enough.
      village: "The collector: Showman Beppo Lanz is here with a cart, demanding tribute for the giant. He has greasepaint behind his ears. Exposed, he gives back 50 gp, and admits that the giant is his master’s shadow. His master, at [ruin], has not sat down for weeks."
      lead: "The lamp trimmer: A chandler says that the wizard of [ruin] kept a lamp trimmer, who got away without her shadow. She is at [landmark], and knows the lights."
      landmark: "The black oil: Shadowless Nives Togni lives ten minutes from here, and goes out only at noon. For 50 gp she sells a flask of sooty oil. Poured into the Great Lamp at [ruin] from behind, it dims the beam, and the shadow hands cannot attack for three rounds."
      hook: "The other hand: While the giant points at [town], the party notices its left hand, low down, making small shapes: a rabbit, a tower, a man on his knees. Someone is signaling for help."
      people:
        - "Valerio Schemen: The showman, held before the great lamp at [ruin]. Only his left hand is still his own. He would give back all the tribute to sit down."
        - "Ombretta Schemen: His daughter and puppet cutter, hiding in [ruin]. She creeps in to feed him. She thinks that a kinder shadow might be put in his place."
        - "Deacon Damasus Zagg: In [town], where he collects the giant’s tribute, and believes in it utterly. He has begun to wonder whom it is pointing at."
        - "The giant: Valerio’s shadow, cast on the clouds from [ruin]. It wants to be solid, and to close its hands on something alive."
      town: Few go out after dark, or light a lamp. Oil and candles are half price. Each dawn shows finger marks in the roofs, a little deeper.
      rumors:
        - says: That giant has the same hat as the puppet man who went up to [ruin].
        - says: It points at a sinner. Give him up, and it will go.
          but: It points wherever there are most people.
      rooms:
        - name: Puppeteer’s Corner
          role: chamber
          features: [cart]
          look: A painted cart is hung with puppets. A girl works behind it by touch, cutting a figure of a woman with a shield.
          search: Ombretta Schemen says that the great lamp cannot be covered or put out, and that mirrors melt in it. The rainbow lantern, shone on her father from the front, would destroy the giant. Or her puppet could take his place, if backed with paper from the Cutting Room, while someone holds off the giant’s hands for five rounds.
        - name: The Great Lamp
          role: hall
          features: [machine, dais]
          look: A machine of lenses hurls light up a shaft. A haggard man stands in the beam, on a dais, with one arm out and gold at his feet. Two huge shadow hands hold him.
          search: Two shadow hands (AC 7 [12], HD 3, hp 13, grip d8, Mv 120, Ml 12) hold Valerio, and attack all who come near. Missiles pass through them. Slain, they return in three rounds. Killing Valerio only leaves his corpse standing. The gold is the tribute, 700 gp. The hands cannot reach behind the lamp.
      notes:
        The Strangled Wizard: "This rainbow lantern is needed for “Light him from both sides,” at the Great Lamp. Covering it does nothing to the giant."
        Cutting Room: "Paper from here must back Ombretta’s figure, for “Change the puppet.” Used so, it does not burn."
        Mirror Closet: "No mirror can destroy the giant or its hands. Mirrors melt in the beam of the Great Lamp."
        The Great Lamp: "Shining the rainbow lantern on Valerio’s front for four rounds, within reach of the hands, ends it, as “Light him from both sides.” So does putting Ombretta’s paper-backed figure in his place, which takes five, as “Change the puppet.” If he is merely pulled clear, the hands drag him back. No blow marks the lamp, and whatever blocks the shaft burns. Capping the Cloud Well does nothing to the giant."
      sides:
        shadow showman: "The showmen are Valerio’s troupe. They live on the tribute, and do not want him freed."
      wanderers:
        - "The troupe: Three showmen (AC 8 [11], HD 1, lamp pole d6, Mv 120, Ml 7) bring in more tribute. They like things as they are."
        - "A finger: A shadow as thick as a tree feels along the passage. Anyone carrying a light saves, or is flicked for d6."
      abroad:
        - "The sideshow: Three showmen (AC 8 [11], HD 1, lamp pole d6, Mv 120, Ml 7) from [ruin] are throwing a wolf’s shadow on a farm wall, until the family pays. It has begun to move by itself, and they have not noticed. A light from the other side ends it."
        - "The tribute bearer: A widow from [town] is taking the giant her only silver, a hand mirror. If someone pays her 10 gp share, she gives them the mirror instead. By lighting their far side, it destroys the living shadows of [ruin], all but the giant."
      soon: The giant pushes over a chimney. The deacon doubles the tribute.
      later: It lifts the roof from a house, and looks in. The deacon chains a vagrant in the fields, as an offering.
      last: The giant is there by day as well. It kneels, and lays a hand on each side of [town].
      endings:
        - "Light him from both sides: At the Great Lamp, shine the rainbow lantern on Valerio from the front. The giant vanishes, and both lamps crack for good. Valerio gives up the 700 gp, and [town] lets the party keep it."
        - "Change the puppet: Stand Ombretta’s figure in the beam of the Great Lamp, and pull Valerio clear. A shield maiden guards [town] each night, and the party keeps the lantern and 300 gp of the tribute. Someone must watch the new shadow, for it too is learning."
        - "Too late: The hands close. Afterward the giant stands up, and looks about for the next lights."
      secret: "[ruin] is full of cloud, on which any shadow comes alive. Its wizard was strangled by his own, and his rainbow lantern still burns behind him. Light from a second side destroys a shadow, but only that lantern is strong enough for the giant. The tribute is 700 gp."
      plan:
        walls: stone
        map: Room 9 is the lantern tower, and the rest is the wizard’s house, sunk in the ridge beside it; the oil hatch drops into 6.
        passages: [west-1 stairs, 1-2 door, 1-3, 3-4 door, 3-5 door, 3-6 door, south-6 narrow, 6-2 door, 3-7 door, 6-8 door, 9-8 stairs, 3-10 double, 7-10 secret]
        held: 4
        rooms:
          - {name: Hall of Hoods, at: "0,8", size: 4x5, trap: Following lamp}
          - {name: The First Climber, at: "0,14", size: 4x5, treasure: {hidden: in the climber’s rotted pack, valuables: ["a portrait in profile, cut from jet, 140 gp"]}}
          - {name: Gallery of Lamps, at: "5,9", size: 12x3, monster: d4 corpse candles}
          - {name: Cutting Room, at: "5,4", size: 4x4, treasure: {container: Black lacquer box that casts no shadow, valuables: ["a silver lamp hood, pierced with stars, 200 gp"], magic: ["Shadow pin: Stuck in a creature’s shadow, it holds the owner still for a round, unless it saves. It works once a day."]}}
          - {name: Mirror Closet, at: "10,6", size: 2x2, treasure: {container: "Long lens case, lined in velvet", valuables: ["a crystal lens in a gold rim, 300 gp"]}}
          - {name: Cloud Well, at: "6,14", size: 5x5, shape: round, monster: d4 cloud eels, trap: Floor of cloud}
          - {name: The Dark Room, at: "13,5", size: 3x3}
          - {name: Puppeteer’s Corner, at: "12,14", size: 4x5, special: A prism}
          - {name: The Great Lamp, at: "18,13", size: 7x7, shape: round}
          - {name: The Strangled Wizard, at: "18,4", size: 8x8, facing: east}
  - name: The Cold Still
    entrances:
      - "The copper door: green, and sticky with red drips; it opens to a shoulder"
      - "The waste pipe: a crawl of thirty feet, under a fan of pink ice"
    rooms:
      - name: Snow Porch
        role: entrance
        features: [barrels]
        look: Barrels of snow stand under a roof hole. A kettle is boiling on the floor, with no fire, and is barely warm. A copper shield on the wall is streaked red.
        search: Noses bleed a round before the alchemist enters a room; he leaves his still, to come through the pipes, on 1 in 6 each turn. The shield is red where he once condensed on it. Snow packed into metal lasts for six turns indoors.
      - name: The Great Still
        role: heart
        features: [machine, cauldron]
        look: A machine of gold tubes coils over a cauldron, and drips into a flask. Red steam hangs above it, in the shape of a man.
        search: Magister Sublimus (AC 9 [10], HD 4, hp 18, blood draw d6, Mv 0 fly 60, Ml 10) is the alchemist. Weapons pass through him. A hit with snow-packed metal condenses him for three rounds, and he can be bottled in one. The tubing is worth 700 gp, and takes three turns to strip. Whoever drinks the flask becomes steam for three turns.
      - name: Condensing Hall
        role: hall
        features: [pillars, stream]
        look: Frosted copper pillars sweat into a stream, which runs along a gutter. The red stains stop at the doorways.
        search: The alchemist never enters, so this is a safe place to rest. Bare skin sticks to the pillars, for d4. Three copper plates can be pried off, a turn each; they work as snow-packed metal for an hour.
      - name: Bottle Store
        role: chamber
        features: [shelves]
        look: Shelves of bottles tremble and chink. Most are empty, and three hold colored mists that press against the glass.
        search: "Any empty bottle will hold the alchemist, if corked with wax from here. The blue mist is a night’s sleep, and the gold heals 2d4. The gray is an old assistant’s terror: all within ten feet save or flee for a turn."
      - name: The Last Bath
        role: chamber
        features: [pool]
        look: A dressing gown lies folded beside a dry pool. A white crust on the bottom has the outline of a man.
        search: The crust is the salt of the alchemist’s body, and fills a small sack. He will not harm whoever threatens to wet it, and bargains instead. A gold ring (100 gp) lies where the hand was.
      - name: Brandy Tap
        role: chamber
        features: [barrels, table]
        look: A pipe drips into barrels. Three very pale men sit at a table, with snow melting on their helmets.
        search: The three spirit runners (AC 7 [12], HD 1, hp 4, bottle d4, Mv 120, Ml 8) offer drinks and wrong directions. A drinker takes double damage from the alchemist for an hour. Four kegs are worth 40 gp each. A runner who loses his helmet tells everything.
      - name: Room of No Air
        role: chamber
        features: [machine, bell]
        look: A pumping machine sighs beside a glass bell as tall as a door. Inside it, a diamond lies on a dead man’s palm.
        search: The diamond is worth 250 gp. The bell cannot be lifted until a valve is opened, which screams, and brings the alchemist in d4 rounds. Smashing it does 2d6 to all here. Anything made of steam is sucked in by the open valve on 3 in 6.
      - name: The Housekeeper
        role: cell
        features: [beds]
        look: A woman as white as paper lies in bed, inside a tent of frosted tin trays.
        search: Irmelin Bleicher has fed her master a little blood daily for ten years, and is nearly used up. She explains that snow-packed metal condenses him for bottling, if the party swears to keep the bottle somewhere with a view. Taken downhill, she recovers, and gives her 80 gp.
    map: The map shows the workrooms in the summit, under the copper tower. Pipes run through every wall.
    monsters:
      - name: bottle washer
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, wire brush d4, Mv 90, Ml 6
        special: A bloodless little made man, whom the alchemist ignores. Always has a bottle.
        abilities: 0
        wants: One drop of blood, to know what it is like.
        doing: [holding a flask up to one eye, chewing a cork to size, mopping up red drips]
      - name: boiled-off temper
        number: d2
        mind: mindless
        stats: AC 6 [13], HD 2, scald d6, Mv 0 fly 90, Ml 12
        special: The alchemist’s rage, as yellow steam. On a hit, save or strike a friend.
        abilities: 1
        doing: [whistling like a kettle, shaking a cloudy fist, beating against the wall]
      - name: pipe leech
        plural: pipe leeches
        number: d6
        mind: beast
        stats: AC 8 [11], HD ½, bite d3, Mv 30, Ml 8
        special: Its bite bleeds until bound, which draws the alchemist on 2 in 6.
        abilities: 0
        wants: The master’s leavings.
        doing: [dangling from a leaky joint, lapping at a red puddle, swelling in the thin air]
    traps:
      - {name: Weeping joint, sign: "A pipe at face height is bound with rags, and ticks.", effect: "Jostle it: steam bursts out, for [damage]; save for half."}
      - {name: Ether sink, sign: "Dead moths lie in a dip in the floor, and the air smells sweet.", effect: "Carry a flame across: the air flashes, for [damage] to all within ten feet."}
      - {name: Cupping wall, sign: "Glass cups stud the walls of a narrow place, some with red rings.", effect: "Brush one: it sucks fast, for [damage]; save to twist free unhurt."}
    specials:
      - {look: "A tiny still has a mouthpiece, and a label: FOR WHAT AILS.", search: "Breathe into it: one poison or sickness drips out, as a black bead. Save, or a happy memory comes out too."}
      - {look: "A cup of tea is boiling away, stone cold.", search: "Drink: weigh half as much for an hour. Any wound taken in that time does 1 more damage."}
    containers:
      - Copper chest, green at the rivets
      - Padded case for glassware
      - Lead-lined cabinet of reagents
      - Smuggler’s keg with a hinged lid
    hiding:
      - in a pipe that leads nowhere
      - under a crust of pink salt
      - at the bottom of a jar of leeches
    objects:
      - a platinum spoon
      - an alembic of rock crystal
      - a gold bleeding bowl
    keys:
      - a copper key, frozen in red ice
      - a glass key, in a bottle of brandy
    secrets:
      - Red drips run sideways into a crack in the wall; press above it.
      - One tap on the wall is dry; turn it.
    clues:
      - Words written by a wet red finger have dried on the wall. They remind the writer of what he hid in [room].
    levers:
      - A frosted stopcock juts from a pipe. Opening it sprays snowmelt through [room], which condenses any steam there.
    quarrels: ["This side wants a silver funnel, which is kept in [room]. Fetching it earns a keg of brandy worth 40 gp."]
    signs:
      - A red drop gathers on a copper pipe, and runs uphill.
      - Every nose prickles, and there is a taste of blood.
      - The water in your flask starts to bubble, though it is barely warm.
      - Bottles chink together behind the wall, as if shivering.
      - Wet boot prints weave from side to side, smelling of brandy.
      - A pump sighs behind the wall, and everyone’s ears pop.
    finds:
      - A copper funnel, frosted inside. It strikes as snow-packed metal, once.
      - A foot of gold tubing, coiled like a spring, and worth 35 gp.
      - An oilskin pouch, which keeps snow from melting for twelve turns.
      - A wad of felt, which silences the valve in the Room of No Air.
      - A bead of quicksilver in a vial, worth 15 gp.
      - A spirit runner’s hip flask, full of fine brandy, and worth 10 gp.
    trouble:
      opens: At every sunset a small pink cloud comes
      title: Blood on Every Pillow
      blurb: At sunset a small pink cloud settles on [town]. At dawn it leaves, dark red, and the children are a little paler. It goes home to [ruin], a copper tower said to be plumbed with gold.
      village: "Followed: Little Anetta Gross was brought here from [town], but a wisp of pink cloud has followed. Another night will kill her. A ring of snow-filled pans keeps it off, if refilled hourly. Her father gives 30 gp, and the party learns what the cloud fears."
      lead: "The coppersmith: A butcher says that the smith who built the tubes of [ruin] now works at [landmark]. He made a thing for catching steam, and never delivered it."
      landmark: "The cold flask: Coppersmith Ivo Schmelzer can be heard hammering from here. For 80 gp he sells a double-walled flask, which never warms. A blow from it condenses the alchemist of [ruin], as snow-packed metal would. Corked inside it, he never needs cooling again."
      hook: "The red rain: A cloud snags on a crag above the party, and rains warm blood. A carrier, Blasius Oehler, stands weeping in it. He says that it is his children’s, and offers his wagon and team (400 gp) to have the bleeding stopped."
      people:
        - "Blasius Oehler: A carrier of [town], with three sick daughters. He has followed the cloud to [ruin], and can take the party there."
        - "Magister Sublimus: The alchemist, at [ruin]. He has not touched, tasted or slept in ten years. He talks by writing on misted glass, and would settle for any body that was his own."
        - "Irmelin Bleicher: His housekeeper, bedridden at [ruin]. She has kept dry the salt that he left in his bath, and has never dared to suggest that he take it back."
      town: Many people are white and slow, with wool in both nostrils. The cloud finds those who leave. Nobody heals by resting here, and liver costs more than silver.
      rumors:
        - says: I left a cold pan out overnight, and it was full of blood. That cloud from [ruin] can’t abide cold metal.
        - says: Sleep in the cellar, and it can’t get at you.
          but: It comes through any crack.
      rooms:
        - name: The Notebooks
          role: chamber
          features: [table]
          look: Notebooks cover a table. The later pages are written in red drips, and grow wilder.
          search: "The cloud is part of the alchemist, and reaches town in any wind. It falls as rain if he is bottled, which can be done only at the Great Still, where the pipes end. A struck-out page gives another way: boil him in the Great Still with the salt from the Last Bath, the still’s own flask, and 10 hp of blood freely given. He would be seventy, and lame. He agrees if shown the salt, or once bottled. Beasts’ blood is useless to him."
        - name: The New Body
          role: hall
          features: [cauldron, machine]
          look: A beautiful young man of red glass lies half formed in a cauldron. Above him, four pale men work a machine that wrings out a cloud.
          search: Four spirit runners (AC 7 [12], HD 1, hp 4, bottle d4, Mv 120, Ml 8) work the wringer, for a promised share of the gold. The new body (AC 6 [13], HD 3, hp 14, fist d8, Mv 90, Ml 12) rises if struck. Breaking it only makes the alchemist begin again, with the same town.
      notes:
        The Great Still: "Corking the condensed alchemist ends it, as “Bottle him.” So does boiling him here for an hour with his salt, the flask and 10 hp of blood, as “Give him back his body.” Boiling will ruin the gold tubing, so once the blood is given, the four runners from the New Body attack, to tip the cauldron. If the still is wrecked or the flask drunk, the cloud feeds on, and only bottling is left."
        Bottle Store: "A bottle and wax from here are needed for “Bottle him.” He can be corked only at the Great Still. Condensed anywhere else, he drains down a pipe, and is back at the still at once."
        The Last Bath: "This salt is needed for “Give him back his body,” at the Great Still. Threatening it buys a parley, but does not stop the cloud."
        Room of No Air: "If the alchemist is sucked in, shutting the valve holds him for three turns. He then seeps back to the Great Still."
      wanderers:
        - "A stray wisp: A piece of the cloud drifts by, dark and heavy. It shuns the Condensing Hall. Anyone not carrying cold metal loses d4 hp."
        - "Writing on the wall: Red letters, still wet, ask what bread tastes like. The alchemist spares anyone who writes a good answer, for an hour."
      abroad:
        - "The gleaners: Three spirit runners (AC 7 [12], HD 1, bottle d4, Mv 120, Ml 8) from [ruin] are fanning a stray pink wisp over some drunken reapers, whose drinks they bought. The wisp turns on any runner who loses his snow-packed helmet."
        - "The liver cart: A butcher is racing to [town] with liver packed in ice, and his horse has fainted. If the party hauls the cart a mile, he gives a steel cleaver and a box of ice. For a week the iced cleaver can condense the alchemist of [ruin]."
      soon: People faint in the streets of [town]. Hirelings from there have half their hit points.
      later: Five infants and the oldest man in [town] do not wake. The body at [ruin] has grown eyelids.
      last: A cloud a mile wide gathers on the summit, perfectly white, and starts downhill.
      endings:
        - "Bottle him: Condense the alchemist at the Great Still, and cork him. The cloud falls, Blasius gives his wagon, and the tubing and flask are the party’s. The bottle must be kept cold forever, or in a day he blows the cork."
        - "Give him back his body: Boil him in the Great Still with his salt, the flask and the party’s blood. A lame old man climbs out, and doctors [town] for life. Blasius gives his wagon. The still is ruined, but the alchemist brews the party a healing potion each month."
        - "Too late: The cloud goes home black. A beautiful young man walks down through [town], tasting things, and finds nobody to talk to."
      secret: "[ruin] is a copper tower, whose alchemist boiled away his own body. Metal packed with snow condenses him for long enough to be bottled, but only at his still. His salt still lies in his bath. With that, a flask of his essence, and 10 hp of willing blood, he could be remade. Cold metal keeps his cloud off a sleeper for only an hour."
      plan:
        walls: timber
        map: The tower is drawn upright, with each row a floor above the last, and the secret door hides a ladder. Every wall is copper.
        upright: yes
        passages: [west-1 stuck, 1-2 door, 2-3 door, east-3 narrow, 4-2 stairs, 4-5 door, 5-6 door, 4-7 door, 7-3 stairs, 8-5 stairs, 8-9 door, 9-10 door, 10-7 secret]
        held: 1
        rooms:
          - {name: Snow Porch, at: "4,17", size: 4x4, special: A cup of tea}
          - {name: Condensing Hall, at: "9,16", size: 7x6, shape: octagon, trap: Cupping wall}
          - {name: The Last Bath, at: "17,16", size: 5x5, shape: round, monster: d6 pipe leech, treasure: {hidden: under the dressing gown, valuables: ["a platinum spoon, 150 gp"]}}
          - {name: Bottle Store, at: "10,8", size: 5x5, shape: round, monster: d4 bottle washers, treasure: {container: Padded case for glassware, valuables: ["an alembic of rock crystal, 300 gp"]}}
          - {name: Brandy Tap, at: "4,8", size: 5x5, shape: round, treasure: {container: Smuggler’s keg with a hinged lid, valuables: [140 gp in coin]}}
          - {name: The Housekeeper, at: "0,9", size: 3x3}
          - {name: Room of No Air, at: "17,8", size: 5x5, shape: round, trap: Ether sink}
          - {name: The Notebooks, at: "4,1", size: 4x5, monster: d2 boiled-off tempers, treasure: {container: Lead-lined cabinet of reagents, trap: "Acid spray, d6 damage. Sign: the floor before it is pitted", valuables: ["a gold bleeding bowl, 200 gp"], magic: ["Pocket still: It turns a pint of any liquid into clean water, in a turn, with no fire."]}}
          - {name: The Great Still, at: "9,0", size: 7x6, shape: octagon}
          - {name: The New Body, at: "17,0", size: 5x6, shape: octagon}
troubles:
  - opens: A glacier has dammed the valley above
    hook: "The dry mill: Lorenz Pfister shows the party the empty riverbed, then the wall of ice above it. He offers the council’s 900 gp to go to [ruin] and open the drain."
    people:
      - "Lorenz Pfister: A miller and councilor, at his stopped mill in [town]. He refused the herders hay in the hungry year. He can get them a grazing charter, if he is made to apologize."
      - "Barbla Tschudi: The herders’ leader, chained to the drain gates at [ruin]. She lost her herd and a child in the hungry year. She wants new pasture, in writing."
      - "Sister Notburga: An abbey’s cellarer, selling wine at the inn in [town]. She knows of a fourth gate, which would flood only her vineyard, and offers 200 gp for silence about it."
    town: The river has shrunk to a trickle, and the ice can be heard cracking at night. People are carrying their furniture upstairs. Ground-floor beds are free, and attics cost 2 gp.
    rumors:
      - says: My grandfather said that drain had four gates. Ask Sister Notburga why she only counts three.
      - says: Those herders are hired bandits. One good charge and they’ll scatter.
        but: They are families, chained in place, with their children.
    rooms:
      - name: Drain Keeper’s Log
        role: chamber
        features: [table]
        look: A table holds a model valley with a wax glacier, and a jug. Someone has been pouring, and taking notes.
        search: The notes show that opening the three gates drowns the herders’ pastures for good. A fourth gate, walled up, would send the water down a dry gorge and over Sister Notburga’s vineyard.
      - name: The Three Gates
        role: hall
        features: [machine, stream]
        look: Three wheels stand on a dripping machine above a thread of stream. Families have chained themselves to the spokes, and brought lunch.
        search: Barbla Tschudi and twenty herders (AC 8 [11], HD 1, hp 5, sling d4, Mv 120, Ml 10) will unlock their chains only for a charter to graze the town’s fields. Opening each gate takes four people a turn, and would crush anyone still chained to its wheel. A fourth wheel is walled up, and takes a day to dig out.
    wanderers:
      - "Herders’ watch: d6 of Barbla’s twenty (AC 8 [11], HD 1, sling d4, Mv 120, Ml 10), off their chains for an hour, turn back anyone from town."
      - "The ice shifts: Meltwater sweeps the corridor, waist deep. Everyone saves vs. breath or takes d4 and loses whatever light they carry."
    soon: The river through [town] has stopped, and its mills with it. Flour doubles in price, and boatbuilders are taking deposits.
    later: Water spouts from cracks in the ice, and travel near [town] is at half speed. Lorenz drills the militia to attack the herders.
    last: The dam calves blocks as big as houses. The valley road is jammed with carts, and closed to anyone going up.
    endings:
      - "Open the gates: Get Barbla her charter from Lorenz, or cut the chains. The pastures drown, and [town] pays 900 gp. It must now house three hundred resentful people and their goats."
      - "Dig out the fourth: Send the water down the dry gorge. The town pays 900 gp, and the herders feast you. Sister Notburga’s abbey loses its vineyard, and no priest in the realm will heal you."
      - "Too late: The lake passes through [town] in four minutes. Survivors live on the towers, the valley is nine miles of mud, and all travel goes by the herders’ paths and tolls."
  - opens: The cairns are moving. Each night they shuffle
    hook: "The missing drivers: Annatina Caprez has lost three caravans, and her husband with the last. She offers the party 600 gp, raised by the town, to follow the cairns and set the road right."
    people:
      - "Annatina Caprez: A carrier, in her empty stables in [town]. She has found her own mark on the costly new flour sacks. She keeps a list of everyone ever lost on the passes."
      - "Gaudenz Meisser: A carver of gravestones, whose shop sells flour in [town] while he pays the cairns at [ruin]. He wants to own the town that haggled over every headstone."
      - "Duri Caprez: Annatina’s husband, a muleteer, hiding in [ruin] with a broken leg. He has seen how the cairns are paid, and wants his drivers out before the next pay night."
    town: The bakeries are shut, and a silent line waits outside the gravestone carver’s, the only shop with flour. Rations cost five times the usual price, and children follow anyone who is chewing.
    rumors:
      - says: Meisser hasn’t sold a headstone in weeks, and yet he’s wearing out a chisel every night.
      - says: Keep the cairns on your left, same as ever, and you’ll get through.
        but: The cairns now lead every traveler to [ruin].
    rooms:
      - name: Caravan’s End
        role: chamber
        features: [cart, crates]
        look: Carts stand unloaded among crates. A muleteer, left for dead, has been living on spilled oats and watching through a crack.
        search: This is Duri Caprez. He has watched Meisser pay each cairn with a carved name and a driver to lie under it. The cairns only want to be memorials; the drivers were alive.
      - name: Pay Night
        role: hall
        features: [rubble, barrels]
        look: Heaps of rubble wait in line before a man with a chisel. Behind him, flour barrels are stacked to the roof.
        search: Gaudenz Meisser (AC 8 [11], HD 2, hp 9, mallet d6, Mv 120, Ml 7) keeps thirty drivers tied up behind the barrels, as future wages. Three paid cairns (AC 3 [16], HD 4, hp 18, topple 2d6, Mv 30, Ml 10) defend him; a hand shows under one. The twenty unpaid cairns will change sides for anyone who offers them names of the dead to commemorate.
    wanderers:
      - "An unpaid cairn: It (AC 3 [16], HD 4, topple 2d6, Mv 30, Ml 10) follows the weakest character, waiting. Given a dead person’s name, it changes sides."
      - "Flour run: Meisser’s three carters (AC 8 [11], HD 1, whip d4, Mv 120, Ml 6) lead stolen mules toward town. They think that the drivers went home."
    soon: Bread in [town] is 1 gp a loaf. Anyone following cairns is lost on 3 in 6, and always toward [ruin].
    later: A fourth caravan is led astray. Pack animals left unwatched in town are eaten, and rations cannot be bought at any price.
    last: People are signing their houses over to Meisser for a sack of flour. A crowd sets out to level every cairn, honest or not.
    endings:
      - "Outbid him: Give every cairn a name from Annatina’s list of the lost. They shuffle back to their places, and [town] pays 600 gp. Each now expects flowers from passersby."
      - "Seize the flour: Capture Meisser and cart the flour home, for a 900 gp share. The town eats. The cairns stay where they are, pointing wrong, and guides charge triple."
      - "Too late: Half of [town] starves, and Meisser owns the rest. The cairns have learned to get their own bodies, and topple on anyone who camps beside them."
  - opens: For sixty years a hermit at
    hook: "The whispered plea: Councilor Sprecher tiptoes up to the party with an offer on a slate: 1,000 gp to go quietly to [ruin], read the hermit’s method, and relieve his disciple."
    people:
      - "Councilor Sprecher: At the town hall of [town], in felt slippers. He has told everyone that there is no danger, and sent his own family away. He can call a town meeting."
      - "Mengia: The disciple, aged sixteen, who has gone back to the hermit’s cell at [ruin]. She is holding up the peak, and is terrified. She wants somebody to say that she may stop."
      - "Brother Placi: The hermit’s cook, at [ruin]. He brews the tea that keeps Mengia awake, and knows that his master slept soundly whenever pilgrims were staying."
    town: The peak hangs over the rooftops at an impossible angle, and nobody looks up. Everyone whispers, in case the disciple should hear. A shout or a drawn sword is fined 10 gp.
    rumors:
      - says: Brother Placi says the old hermit snored like a bull on feast days. So who was holding it then?
      - says: That peak stays up by itself. The girl’s a fraud, and wants a good shaking.
        but: It falls on [town] the moment that she faints.
    rooms:
      - name: Disciples’ Kitchen
        role: chamber
        features: [hearth]
        look: "Three old monks tiptoe around a hearth, brewing tea as black as tar. They hold up a card: NOT A SOUND."
        search: Brother Placi offers tea; a cup replaces three nights’ sleep. He mentions that the hermit slept whenever pilgrims were here, thinking of the peak, and that nothing fell.
      - name: The Holding
        role: hall
        features: [circle, bones]
        look: A red-eyed girl sits in a chalk circle, beside an old man’s bones. Tiny writing covers the wall, and continues behind her.
        search: Mengia dares not turn around. Any loud noise distracts her on 2 in 6, and a crag falls on the town. Learning the method from the wall takes a day and a Wisdom check. Its last line, hidden until she is asked to lean forward, says that a hundred people could share the load, by remembering it at breakfast. The hermit was too proud to ask.
    wanderers:
      - "Mengia nods: For one breath the whole peak leans. Everyone saves vs. paralysis or takes d6 from falling stones. Then she catches it."
      - "The hushers: Two of the three old monks hurry up with felt, to wrap all boots and armor. It takes a turn, and gives silence."
    soon: Mengia yawns, and a rock the size of a barn lands outside [town]. Sprecher bans bells, dogs and carts.
    later: "Mengia has begun to dream awake. The peak sags like dough, and her dreams walk the slopes: check for encounters twice as often."
    last: "The peak leans so far that [town] has no noon. Gravel falls steadily: 1 hp an hour to the bareheaded."
    endings:
      - "Take her place: One of you learns the method and sits, for life or until relieved. Mengia sleeps for a week. Sprecher pays the rest of you 1,000 gp, and sends the sitter soup."
      - "Share it out: Persuade a hundred townsfolk to think of the peak each morning. It holds. They threaten to forget whenever taxes come up, and Sprecher blames you."
      - "Too late: Mengia sleeps. [town] lies under a new hill, and for nine days there is tapping from the cellars. She wanders the roads, asking to be forgiven."
  - opens: An army that froze in the pass
    hook: "The old proclamation: A dripping herald nails a demand for surrender to the inn door. The archivist Cilgia Bundi reads the date, and offers the party 800 gp of town money to stop the army."
    people:
      - "Cilgia Bundi: Keeper of the records in [town]. She knows that a recall was sent, and that its rider vanished at [ruin]. She can forge the old court handwriting, but has no seal."
      - "General Orsk: At [ruin], frozen from the neck down. He dislikes his orders, and will carry them out exactly. He obeys nothing but his king’s seal."
      - "Sergeant Matti: One of the first to thaw, buying food in the market of [town]. He knows the sentries’ password, “Home by harvest.” He keeps asking for news of his wife and baby."
    town: Wet soldiers in antique helmets stroll about, counting the doors and chalking numbers on them. Townsfolk are burying their spoons. Weapons and armor cost double, and every hireling has been drafted.
    rumors:
      - says: Cilgia at the archive says their king did call it off. The rider got as far as [ruin].
      - says: They’re only ghosts. Show them a holy symbol and they’ll run like water.
        but: They are living men, and cannot be turned.
    rooms:
      - name: Dispatch Rider
        role: chamber
        features: [bones]
        look: A horse’s bones lie across a rider, still frozen, who came by a shortcut. One arm holds out a satchel.
        search: The satchel holds the king’s recall, but damp has eaten the “not” from “Do not attack.” Moving its seal to a fresh letter takes a Dexterity check; failure cracks the wax.
      - name: Headquarters
        role: hall
        features: [cart, brazier]
        look: Dripping officers feed braziers around a cart. On it stands a general in a block of ice, head free, dictating.
        search: General Orsk (AC 3 [16], HD 7, hp 33, saber d8 once thawed, Mv 0, Ml 11) has twelve guards (AC 6 [13], HD 1, hp 5, pike d6, Mv 90, Ml 9); his army is thawing outside. He obeys any sealed order, but spots forgeries on 2 in 6, and cracked wax always. The cart holds the pay, 3,000 gp; unpaid, the soldiers sack the town regardless. Nobody has told the men the year.
    wanderers:
      - "Thawed patrol: 2d4 dripping pikemen (AC 6 [13], HD 1, pike d6, Mv 90, Ml 9) arrest strangers for the general. Shown a modern coin, they check morale."
      - "Looters: Four (AC 8 [11], HD 1, ice pick d4, Mv 120, Ml 6) are sledging out a frozen captain for his rings. His eyes follow you."
    soon: Sergeant Matti finds his own grandson’s grave, mossy with age, and is arrested by his officers. Foragers strip the farms around [town].
    later: Pickets hold the passes, and demand a password three centuries old. Two looters hang by the road; their friends are recruiting.
    last: Ten companies parade, and ladders are issued. Orsk is free to the ankles. A herald gives [town] until dawn.
    endings:
      - "Show the seal: Hand Orsk a convincing recall, and leave the pay for his men. He salutes, and marches home to a kingdom that is now somebody else’s. Cilgia pays 800 gp; that kingdom will want a word."
      - "Tell the men: Help Matti prove the year to the ranks, and see them paid. They desert. The realm gains two thousand grieving pikemen, cheap to hire, and Orsk swears revenge."
      - "Too late: [town] is sacked, correctly, and garrisoned in the name of a dead king. Old law and old coin prevail, and Orsk is studying his map for what comes next."
  - opens: The royal survey has found our mountain
    hook: "The blue baby: The midwife Onna Derms shows the party a newborn who can hardly breathe. The mothers of [town] have secretly raised 700 gp for anyone who will go to [ruin] and stop the winding."
    people:
      - "Onna Derms: A midwife, on her rounds in [town]. She has been called a traitor for counting the blue babies. She knows the patriots’ password, which is “Higher.”"
      - "Colonel Gurtner: The patriots’ leader, at the jack in [ruin]. He has never won a battle, and wants one victory that nobody can take away. Flattery works on him."
      - "Letta Coaz: The royal surveyor, caged at [ruin] for her measurement. She has since found a mistake in it, and wants new instruments and a chance to say so."
    town: Bunting hangs everywhere, and a board in the square shows today’s height. People cheer it, then sit down to rest. Anyone who runs or fights in town for three rounds must save or faint.
    rumors:
      - says: They’ve locked that surveyor up at [ruin], and she keeps shouting that she forgot to carry a one.
      - says: Colonel Gurtner’s stopping on Friday. He only wants a little margin.
        but: He has said so every week, and will never stop unprompted.
    rooms:
      - name: Surveyor’s Arrest
        role: chamber
        features: [cage, table]
        look: A woman in a cage is checking sums. Her instruments lie on a table, each hit once with a hammer.
        search: "This is Letta Coaz. She has found her error: the mountain was the highest all along, by a yard. Given a weight on a string and an hour, she can prove it to anyone who watches."
      - name: The Great Jack
        role: hall
        features: [machine, pillars]
        look: A screw as thick as a tower rises from a giants’ machine, among cracked pillars. Singing volunteers march the capstan round.
        search: Colonel Gurtner (AC 6 [13], HD 3, hp 14, saber d8, Mv 90, Ml 10) leads thirty patriots (AC 8 [11], HD 1, hp 4, capstan bar d6, Mv 90, Ml 9). One iron catch, the pawl, holds the screw. Knocking it out, or pulling it by rope from outside, drops the mountain at once, for 4d6 to everyone here. Winding it down gently needs all thirty patriots, and lowers the town 200 feet a day.
    wanderers:
      - "Off shift: d6 of the thirty patriots (AC 8 [11], HD 1, bar d6, Mv 90, Ml 9) wheeze the anthem. They attack unless greeted with “Higher.”"
      - "Another notch: The floor jumps a yard, and ears pop. Everyone in metal armor saves vs. paralysis or must rest a turn, gasping."
    soon: Water boils lukewarm in [town], and every road out ends in a cliff. Travelers are lowered by basket, for 5 gp each.
    later: The town’s orchards are above the tree line, and dying. Near [town], travelers must rest one turn in three, and torches burn dim.
    last: The sky over [town] is dark at noon, and birds are walking. All rolls there are at −2, and Onna is lowering babies down the cliff.
    endings:
      - "Wind it down: Convince Gurtner, by Letta’s figures or by flattery, that he has won. The mountain settles, and Onna pays 700 gp. The rival kingdom has meanwhile found its own jack."
      - "Knock out the pawl: The air returns with a bang. Every chimney falls, hot springs open, and the mountain ends fifth highest. You are paid in secret, and burned in effigy yearly."
      - "Too late: The thread strips, and the mountain stays up. [town] is ringed by cliffs and has no children; newcomers are at −2 for a week. It is undeniably the highest."
  - opens: A very old giantess has come down
    hook: "The poisoner’s doubts: The apothecary Nuot Bazzell has been ordered to brew nine barrels of hemlock. He offers the party the council’s 600 gp to call on the giantess first, and find another way."
    people:
      - "Nuot Bazzell: An apothecary, at his shop in [town]. He has examined the giantess, and found nothing wrong but loneliness. He knows that she waited years for a letter."
      - "Old Gerda: The giantess, holding her wake at [ruin]. She believes that her only son has forgotten her. She wants to lie beside her husband, and to be no trouble."
      - "Sexton Tumasch: At the burial ground of [town]. He knows that the market’s cellars are the ribs of Gerda’s husband, and could get the bones out in six days with twenty diggers."
    town: An eviction notice the size of a sail hangs in the square, with “So Sorry” at the bottom. Half the shops are packing, and sell at half price. Carts and mules cannot be had.
    rumors:
      - says: I called on Old Gerda at [ruin]. She asked me three times if there’d been any post.
      - says: That giantess is only shamming, to get us out on the road and eat us.
        but: She means every word, and has stopped eating altogether.
    rooms:
      - name: Her Luggage
        role: chamber
        features: [crates]
        look: A shroud like a mainsail lies folded on crates of keepsakes. One holds a baby’s shoe, in which you could row.
        search: Gerda’s diary mourns a son who went over the sea and never wrote. His letter lies unopened in the shroud’s folds, mislaid ninety years ago. It says that she has grandchildren.
      - name: The Wake
        role: hall
        features: [table, barrels]
        look: A giantess lies with her chin on her fists, filling half the room. A table and barrel are set for callers.
        search: Old Gerda (AC 4 [15], HD 12, hp 31, slap 3d6, Mv 90, Ml 12) is dying of loneliness. She means to lie beside her husband, who is under the market. She would go elsewhere if his bones were moved, and would live on for news of her son. If attacked, she shuts her eyes and lets it happen.
    wanderers:
      - "Council’s condolences: Four porters (AC 8 [11], HD 1, cudgel d4, Mv 90, Ml 6) roll poisoned mead to the wake. They would love to be stopped."
      - "Gerda sighs: A warm gale, smelling of caraway, puts out every torch. After it comes her voice, asking whether there was any post."
    soon: Gerda visits [town] with a knotted rope, and chalks her outline across eleven streets. Houses inside it sell for 5 gp.
    later: Gerda has turned the first sod, which was the tannery. Giant killers are arriving, and quarrel in every inn about shares.
    last: Gerda has washed her hair and put on the shroud. Two hundred people refuse to leave, and sit on their roofs.
    endings:
      - "Move the husband: Help Tumasch haul the bones to a high valley. Gerda follows, and leaves you her comb (1,200 gp). The middle of [town], which rested on his ribs, caves in."
      - "Give her a reason: Bring Gerda her son’s letter. She unpacks, and writes back. Nuot pays you 600 gp; in a year, fourteen giants come to look after Grandmother."
      - "Too late: Gerda lies down, as gently as she can. [town] is a ring of houses around a long green mound, and robbers tunnel for her rings."
  - opens: Four thousand people are fleeing a war
    hook: "The list: A barefoot child hands the party a letter from Ilse Varga, at [ruin]. It lists four thousand names, and asks for someone to come. She can pay nothing."
    people:
      - "Ilse Varga: A schoolmistress, who keeps the refugees alive and counted at [ruin]. She wants all of them brought to safety, and knows whom the army is really chasing."
      - "Doctor Benedek: The refugees’ only physician, at [ruin]. He poisoned an enemy garrison’s well, and children drank from it. He will give himself up if asked, but nobody has asked."
      - "Captain Rudolf Stuck: At the guardhouse of [town]. He cast the eleventh vote, and takes a share from the guides who robbed the refugees. He would change his vote to hide that."
    town: Guards turn back anyone with a foreign accent, and neighbors who voted differently no longer speak. Strangers are questioned for an hour on arrival, and may buy only one day’s food at a time.
    rumors:
      - says: Captain Stuck voted to shut them out, and now his wife’s wearing three foreign wedding rings.
      - says: They’ve all got plague up at [ruin]. It’s a kindness to keep them out.
        but: They have only hunger and frostbite, so far.
    rooms:
      - name: Guides’ Takings
        role: chamber
        features: [chest, table]
        look: A table is heaped with door keys, for houses that have been burned. The chest beneath it holds wedding rings.
        search: The rings are worth 140 gp. The guides’ account book shows an unwatched goat road down to the town, and monthly payments to Captain Stuck for keeping the refugees out.
      - name: The Waiting Room
        role: hall
        features: [beds, hearth]
        look: Beds of coats cover the floor, around one small hearth. Hundreds of faces turn, and someone asks if you are the guide.
        search: Thousands more are camped close by. Ilse Varga’s lists show that 600 cannot walk; dragging them on coats adds two days to the journey. Six guides (AC 7 [12], HD 2, hp 9, axe d6, Mv 120, Ml 7) are selling the last firewood. Ilse admits, in private, that the army wants only Doctor Benedek. He is guilty, and is at this moment delivering a baby.
    wanderers:
      - "Two guides: These (AC 7 [12], HD 2, axe d6, Mv 120, Ml 7) are dragging off a refugee’s last blanket. They offer 20 gp for your silence."
      - "Enemy scouts: Three (AC 6 [13], HD 2, bow d6, Mv 120, Ml 9), dressed as refugees, ask after a doctor. One carries his dead daughter’s cup."
    soon: Children come down alone to beg outside [town]. Feeding them is a 10 gp fine; some people are paying it.
    later: Fever breaks out at [ruin]. Enemy scouts are met on the heights, and offer 300 gp for the way there.
    last: Enemy campfires fill the far side of the pass. Ilse has put the children in front, and the refugees are walking toward [town].
    endings:
      - "Bring them in: Lead them down the goat road, and shame or blackmail Stuck into changing his vote. [town] goes hungry, and faces a siege. Four thousand people will hide you anywhere."
      - "Give up the doctor: The army takes Benedek and turns back, leaving you 1,000 gp. The rest go home to ashes. Fever takes one in five, and Ilse writes down your names."
      - "Too late: They are caught at the edge of [town], while it watches. Nobody there meets an eye afterward. The pass is haunted, and every night something knocks to be let in."
  - opens: A woman who can sing down avalanches
    hook: "A discreet word: Elder Vital Candrian buys the party dinner, and swears that [town] will bid nothing. Then he offers 200 gp to go to [ruin] and learn what the others have bid."
    people:
      - "Elder Vital Candrian: At the cattle market in [town], selling the common herd. Twenty years ago he talked all seven places out of digging for a buried village. He has recognized the singer."
      - "Madlaina: The singer, at [ruin]. As a child she lay nine days under the snow, listening to her family stop calling. She wants to see whether the seven will abandon each other too."
      - "Aita Pitsch: Headwoman of the poorest village, lodging in a stable in [town]. She alone has kept the oath and bid nothing. She can get the party into the auction as her kin."
    town: "“We Stand Together” is painted on every wall, and cattle are driven out by night. Singing is forbidden. Everyone needs coin, so goods sell at half price, and nobody will buy treasure."
    rumors:
      - says: There used to be an eighth village. Ask Elder Candrian why nobody went up with a shovel.
      - says: Whoever bids the most gets the singer for their own, to bury anyone they like.
        but: She serves nobody, and means to throw the money away.
    rooms:
      - name: The Bid Box
        role: chamber
        features: [chest]
        look: A chest with a slot in it stands between two candles. A clerk’s stool has been kicked over beside it.
        search: The chest holds seven sealed bids and 2,500 gp, unseen by Madlaina until the last day. The bids can be steamed open and altered. Only Aita’s village bid nothing. A note to the cook warns that cheese takes away Madlaina’s voice for an hour.
      - name: Auction Room
        role: hall
        features: [dais, pews]
        look: Village elders sit far apart on pews. On a dais, a woman with a wrapped throat is gargling beside a map.
        search: Madlaina (AC 8 [11], HD 4, hp 15, high note 2d6, Mv 120, Ml 9) has four deaf guards (AC 7 [12], HD 2, hp 9, axe d8, Mv 120, Ml 9). Her note hurts all who hear it; save for half. These elders left her village buried, to save the cost of digging. If all seven bids are nothing, she will spare everyone. She is certain that they won’t be.
    wanderers:
      - "Scales: Madlaina is warming up, and the ceiling answers. Everyone with unstopped ears saves vs. breath or takes d6."
      - "A furtive elder: He is creeping back to raise his village’s bid, with 200 gp. Caught, he offers 50 gp to learn what the others put."
    soon: Madlaina gives a free sample, and an empty hamlet vanishes. Envoys from every village try to borrow money from the party.
    later: Villages are robbing each other’s messengers, to lower the rival bids. Every path has an ambush of respectable people, 2 in 6.
    last: Candrian has melted the bells of [town] to bid. Aita’s people have put on their good clothes, and are digging their own graves.
    endings:
      - "Empty the box: Get all seven to bid nothing, or alter the bids and remove the coin. Madlaina keeps her word, and stays to sing slopes down safely. Candrian and the elders must dig out her dead."
      - "Stop her voice: Gag or kill Madlaina, and take the 2,500 gp bid so far; the bidders will want it back. The slopes that she has loosened fall at random all year."
      - "Too late: Aita’s village is buried, with ninety people. Madlaina announces next year’s auction. No village will shelter, guide or trade with anyone who has been to another."
