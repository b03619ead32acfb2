format: 1
ruins:
  - name: Wader’s Tower
    entrances:
      - "The shin ladder: rungs climb one iron leg, past a heron’s nest, to a hatch"
      - "The lifted foot: its sole hangs open ten feet up, and the leg is hollow"
    rooms:
      - name: Boot Room
        role: entrance
        features: [rack]
        look: Waders swing on a rack, though there is no draft. A notice asks callers to be seated while the house is moving.
        search: Whenever the tower takes a step, anyone not seated or tied must save or fall for d4 damage. The longest waders keep out leeches, rot grubs and water.
      - name: The Wheelhouse
        role: heart
        features: [throne, machine]
        look: "Up six steps, the top floor: a skeleton sits strapped in a throne, steering a dead machine toward the horizon."
        search: "The skeleton grips the ivory tiller. Promised a ride home, eleven miles off, he lets go. If the tiller is wrenched away, the tower stamps: d6 damage to everyone inside. Each cask of oil in the hip buys one mile, in circles if nobody has the tiller."
      - name: The Hip
        role: hall
        features: [machine, barrels]
        look: An iron ball joint, big as a haystack, fills a machine furred with rust. Casks lie drained around its funnel.
        search: One cask of oil is still full. Poured into the funnel, it sets the tower walking a mile at once, steered or not. Lard also works, with a limp.
      - name: Gimbal Kitchen
        role: chamber
        features: [hearth, table]
        look: Hearth and table hang in brass rings, perfectly level. It is the floor that is crooked.
        search: "A bowl on the table cannot be spilled, even upside down: 90 gp. The frying oil, skimmed and strained, makes half a cask."
      - name: Sole Scrapings
        role: chamber
        features: [crates]
        look: "Crates hold things pried from the tower’s feet, all flat: a punt, a helmet, most of a shrine."
        search: Each flattened thing is tagged with its owner’s name and an apology. Five owners live in the nearest village, and each pays 20 gp to have one back. The helmet can be thrown as an ax.
      - name: Homecoming Room
        role: chamber
        features: [shelves]
        look: Shelves of wrapped presents run from a skipping rope, through dolls and dancing shoes, to a shawl for an old woman.
        search: The presents are for the wizard’s daughter, who still keeps a lamp lit. They would sell for 120 gp. If they are delivered, she gives the party his spare spellbook, which holds light, hold portal and read languages.
      - name: Knee Locker
        role: cell
        features: []
        look: A cable as thick as a thigh runs from floor to ceiling, humming. A mallet hangs beside a painted cross.
        search: "The cross marks the tower’s reflex. Struck with the mallet, once a day, it makes the lifted leg kick: 6d6 damage to whatever stands in front of the tower."
      - name: Chart Room
        role: chamber
        features: [table]
        look: A map is nailed to a table. A line of pins crosses it, turns aside again and again, and stops just short of a drawn cottage.
        search: Each detour is labeled with something that the wizard wanted to see first. The pins mark ground firm enough for the tower; following them, a party is never mired. Guides pay 80 gp for the map.
    map: The map shows the tower’s one broad deck, slung between the legs. The Wheelhouse is raised a few steps above it.
    monsters:
      - name: trodden fenman
        plural: trodden fenmen
        number: d4
        mind: person
        stats: AC 7 [12], HD 2, flat eel spear d6, Mv 90, Ml 9
        special: Dead, and an inch thick. Slides under doors, and surprises on 4 in 6.
        abilities: 1
        wants: The tower never to take another step.
        doing: [peeling slowly off the wall, pouring sand into an oil pipe, flapping a little in the draft]
      - name: stoker imp
        number: d6
        mind: person
        stats: AC 7 [12], HD ½, spanner d4, Mv 120, Ml 6
        special: Bound to serve until the journey ends. Obeys whoever brings oil.
        abilities: 0
        wants: To arrive.
        doing: [asking how far it is now, tightening a bolt with both feet, sucking on an oily rag]
      - name: loose mainspring
        number: d2
        mind: mindless
        stats: AC 5 [14], HD 2, lash d8, Mv 120, Ml 12
        special: Runs down after four rounds, and must rewind for one.
        abilities: 0
        doing: [coiling tighter with a steady click, walking end over end, scoring bright curves in the floor]
    traps:
      - {name: Piston, sign: "A round patch of floor is hammered bright, under a greasy hole.", effect: "Step on the patch: a piston drops for [damage]; save to dodge."}
      - {name: Sliding counterweight, sign: "A lead block rests at the high end of a long scrape.", effect: "Cross the scrape: the floor dips, and the block slides for [damage]; save to jump."}
      - {name: Rusted plate, sign: "Daylight shows through pinholes in one floor plate.", effect: "Tread on the plate: save or drop into the mire below for [damage], and climb a leg to return."}
    specials:
      - {look: "A brass spyglass is clamped to the wall, aimed at one spot.", search: "It shows a lamp in a cottage window. A watcher cannot get lost for a week, but must save or lose a turn weeping."}
      - {look: "A pair of small iron boots marks time in a corner.", search: "Oiled and worn, they walk all night while the wearer sleeps. Each night, on 1 in 6, they head for the wizard’s home instead."}
    containers: [Sea chest lashed to ringbolts, Drained oil drum with a padlock, Traveling trunk with many labels, Riveted tool locker]
    hiding: [inside a dry oil pipe, behind an inspection plate, in a hammock slung against the ceiling]
    objects: [a gold spirit level, a silver oilcan with a heron’s beak, a jeweled dial that counts miles]
    keys: ["a winding key, swinging on a plumb line", "an iron key, jammed between two cogs"]
    secrets: [One wall plate has wing nuts instead of rivets; unscrew them., A dry oil cup juts from the wall; fill it.]
    clues: ["A loading plan on the wall blames the tower’s limp on the weight of coin hidden in [room]."]
    levers: ["A handle is marked TRIM. Pulling it tips [room] steeply, and everyone there saves or falls for d4."]
    quarrels: ["This side wants the wizard’s long-spouted oilcan, which is kept in [room]. Fetching it earns half a cask of oil and 30 gp."]
    signs:
      - The floor tilts a few degrees, holds there, and slowly comes level.
      - A smell of scorched lamp oil rises between the iron plates.
      - Small sooty handprints run along the pipes at knee height.
      - Somewhere a thick cable hums one low note, felt in the teeth.
      - A wet boot, pressed as flat as a leaf, is sliding under a door.
      - A shrill voice asks how far it is now. Another says, “Nearly there.”
    finds:
      - An imp’s oil can, still full. A stoker imp obeys one order for it.
      - A belt with two iron hooks. Clipped on, it stops any fall at a step.
      - A coral teething ring, tagged “For Iolanthe,” worth 20 gp.
      - A brass spirit level whose bubble has never been centered, 15 gp.
      - A key for a mainspring. Jammed in, it stops a loose one for a turn.
      - A silver flagon, trodden as thin as a plate, worth 35 gp.
    trouble:
      opens: Eleven houses have stood up on iron legs
      title: When the Houses Stood Up
      blurb: Eleven houses in [town] have risen on iron legs, and something hammers under the rest all night. Out in the mire stands [ruin], one foot lifted, where it stopped years ago. The householders will pay to sleep at ground level.
      village: "The runaway henhouse: A henhouse on iron legs has bolted here from [town]. Its owner, Lettice Garrow, pays 30 gp to whoever trips it. An imp pinned underneath talks if freed: his foreman has ten casks of oil for whoever holds the tiller at [ruin]."
      lead: "The carrier’s story: A lamplighter in [town] says that the old carrier who sold presents to the wizard of [ruin] has retired to [landmark], and still talks of him."
      landmark: "The last present: Old Emmet Rudge camps nearby. For 25 gp he sells a music box, which the wizard of [ruin] ordered for his daughter Iolanthe. If she hears it, she agrees to visit the Homecoming Room, which saves carrying the presents to her."
      hook: "A rising in the night: The party’s lodging gets to its feet at midnight. An imp under the floor asks them to hold a bolt, and says to take any complaint to Tappet, at [ruin]."
      people:
        - "Tappet: Foreman of the imps, at [ruin]. He has been “nearly there” for sixty years, and wants the journey over. He drops his plan the moment that the wizard can be said to be home."
        - "Iolanthe Ondrey: The wizard’s gray daughter, visiting [town]. Once met, she goes back to her cottage, four miles from [ruin] on the way to [town]. She keeps a lamp lit for him, but thinks that he forgot her, and will not enter his tower."
        - "Zebulon Colzey: An oil seller in [town], robbed of ten casks by imps. He has collected 400 gp from the householders, for whoever makes their homes sit down."
      town: "Houses shift from foot to foot, twelve feet above their doorsteps. Hammering comes from under the rest all night. There is no lamp oil at any price, and ladders cost five times the usual."
      rumors:
        - says: "Old Iolanthe’s father went out for one afternoon in that tower. He never gave her another thought."
          but: "He bought her a present every year. They are all at [ruin]."
        - says: "Saw one leg off your house and it’s back by morning. They’re forging them at [ruin], hundreds of them."
      rooms:
        - name: Leg Shop
          role: chamber
          features: [forge, rack]
          look: "Iron legs hang on a rack beside a forge, in sizes from privy to granary. One is practicing."
          search: "The imps’ oath is nailed to the rack: “Until the master is home.” A sampler hangs under it, in a child’s stitches: “Home is where I light the lamp. Iolanthe, aged six.”"
        - name: Marching Orders
          role: hall
          features: [table, barrels]
          look: "A model town marks time on a table, ringed by casks. An imp in a paper hat beats the step with a wrench, for eight smaller imps."
          search: "The imp in the hat is Tappet (AC 5 [14], HD 3, hp 13, wrench d6, Mv 120, Ml 9). He has eight fitters (AC 7 [12], HD ½, hp 3, spanner d4, Mv 120, Ml 6). Slain imps return at dawn. Smashing the model topples the real houses, for 2d6 to all inside. Imps may not steer, so Tappet gives up his ten casks of oil to anyone who has the ivory tiller, from the Wheelhouse."
      notes:
        The Wheelhouse: "Steering eleven winding miles to Iolanthe’s cottage ends it, as “Walk him home.” At the sixth mile, the steerer makes a Dexterity check, or the tower stumbles, for d6 to all inside. If Iolanthe lights her lamp here instead, that ends it, as “Bring home to him.” The wizard’s bones, if carried off, are back by dawn: he must arrive tower and all."
        The Hip: "“Walk him home” takes eleven casks, poured in here: this one, and the ten that Tappet keeps in Marching Orders. Other oil or lard serves, but takes a week to gather. At the first step, four trodden fenmen slide in with sand. Each round, any who is not fought spoils a cask."
        Homecoming Room: "Given these presents, Iolanthe knows that her father never forgot her. She will then carry her lamp to the Wheelhouse, for “Bring home to him.” Tappet meets anyone taking the presents, and urges walking the tower home, so that she keeps her garden. He doubts that a lamp will satisfy the oath, and if refused, he and his fitters fight to keep the presents aboard."
      sides:
        oil hijacker: "The hijackers have no oil to spare, and will try to steal Tappet’s casks from whoever gets them."
      wanderers:
        - "Fitters: d4 of Tappet’s imps stagger by under an iron shin. They measure the party’s packs for legs, and ask how far it is now."
        - "A test piece: A privy (AC 5 [14], HD 2, hp 10, kick d6, Mv 150, Ml 12) gallops past. Someone inside is asking to be let down."
      abroad:
        - "Scrap iron: Four imps (AC 7 [12], HD ½, hp 3, spanner d4, Mv 120, Ml 6) are unbolting a sluice gate, to forge into legs at [ruin]. Its keeper’s fields will flood by dusk. She has a cask of eel oil for whoever drives them off."
        - "The pilot’s bed: An old barge pilot was tipped out of his house in [town], bed and all, and has rolled this far. Pushed home, which takes half a day, he explains how to steer anything heavy. That gives +4 to checks at the tiller of [ruin]."
      soon: "A whole street in [town] is standing. Its houses stroll at night, and finding any address takes an hour."
      later: "A bakery bolts from [town], and sinks a mile out with its ovens lit. Food costs double."
      last: "Every house in [town] faces [ruin], with one foot raised. The bedridden cannot be got down."
      endings:
        - "Walk him home: Take the tiller in the Wheelhouse. Pour Tappet’s ten casks, and the tower’s last, into the Hip. The tower kneels by Iolanthe’s cottage, and never moves again. The imps vanish, the houses sit, and Colzey pays 400 gp, less 100 for his oil."
        - "Bring home to him: Give Iolanthe the presents from the Homecoming Room, and she lights her lamp in the Wheelhouse. The imps vanish, the houses sit, and Colzey pays 400 gp. The party keeps the tower, with Iolanthe in it, pining for her garden."
        - "Too late: [town] marches to [ruin] and sinks to the eaves around it. The survivors live in their attics, and the imps go free."
      secret: The wizard died steering [ruin], his walking tower, home to his daughter Iolanthe. By its winding way it stands eleven miles short, and each mile, wet or dry, takes a turn and a cask of oil. His skeleton holds the tiller, and his presents for her lie undelivered. To the imps’ oath, home is wherever she lights her lamp.
      plan:
        walls: timber
        map: The floors are drawn one above another, with the two hollow legs at the bottom.
        upright: yes
        passages: [south-1, south-4 narrow, 2-1 stairs, 2-3 door, 3-5 door, 5-4 stairs, 6-2 stairs, 8-3 stairs, 6-8 door, 7-6 stairs, 9-5 stairs, 8-9 secret, 10-8 stairs]
        held: 2
        rooms:
          - {name: Boot Room, at: "3,18", size: 4x4, shape: round, special: A pair of small iron boots}
          - {name: Sole Scrapings, at: "2,12", size: 5x4, treasure: {hidden: behind an inspection plate, valuables: ["a silver shrine lamp, trodden flat, 180 gp"]}}
          - {name: The Hip, at: "8,12", size: 9x6, shape: octagon, monster: d6 stoker imps, trap: Piston}
          - {name: Knee Locker, at: "19,18", size: 3x3, shape: round, monster: d2 loose mainsprings}
          - {name: Leg Shop, at: "18,12", size: 5x4}
          - {name: Gimbal Kitchen, at: "3,6", size: 5x4, trap: Sliding counterweight}
          - {name: Homecoming Room, at: "3,0", size: 4x4, shape: round, treasure: {container: Traveling trunk with many labels, valuables: [350 gp for the journey, "a silver oilcan with a heron’s beak, 120 gp"]}}
          - {name: Chart Room, at: "10,6", size: 5x4, treasure: {container: Sea chest lashed to ringbolts, trap: "Sprung lid, d6 damage. Sign: the hinges tick", valuables: ["a gold spirit level, 280 gp"], magic: ["Homing pin: Stuck in any map, it creeps to the spot where that map now is."]}}
          - {name: Marching Orders, at: "16,5", size: 7x5}
          - {name: The Wheelhouse, at: "10,0", size: 5x4, shape: apse, facing: north}
  - name: Saint Wenna’s
    entrances:
      - "The belfry louvers: step from the gutter, and take a tarred stair down to the crypt"
      - "The rose window: a short dive, guided by a skipping rope tied to the tracery"
    rooms:
      - name: Mothers’ Landing
        role: entrance
        features: [pews]
        look: Dry shawls lie folded along a pew. The doorpost is notched with children’s heights, the same notches cut deeper every year.
        search: A slate begs visitors not to mention dates. A child who is told the year weeps until comforted, flooding the room by a foot each turn.
      - name: Wenna’s Lap
        role: heart
        features: [statue, tomb]
        look: The saint’s statue sits on her own tomb, one hand raised. Small wet footprints lead up to her knees and away.
        search: The saint’s horn comb lifts freely from her hand. One child who wears it can leave and grow up, but must never take it out. Any other child carried outside drowns again. All nineteen children know this. They have drawn straws; Tilly won, and the losers are being brave.
      - name: The Long Playtime
        role: hall
        features: [boat]
        look: A dozen damp children crew a rowboat on the dry floor, under a sail of christening gowns. They are short of a sea monster.
        search: Anyone who plays the monster for a turn is shown one trap or secret door. The captain, Perrin, has been six for twenty years, and is tired of it.
      - name: Waking Beds
        role: chamber
        features: [beds]
        look: Little beds stand ready, each with a towel and a bucket. One pillow is freshly dented.
        search: A drowned child laid in these beds coughs and wakes in an hour. Nobody else does. Under one bed lies a drowned man, whose mother folded him up as small as she could.
      - name: Toy Harbor
        role: chamber
        features: [pool]
        look: Hundreds of toy boats circle a black pool, with no wind to move them.
        search: A toy boat, launched in a living person’s name, sinks if that person will be in danger on water this week. The children use it to learn who is coming to play.
      - name: Mending Corner
        role: chamber
        features: [table]
        look: A table is heaped with small clothes, patched until little but the patches remains. None has ever been let out.
        search: A letter in the workbasket offers a farm to whoever brings little Tilly home. Her mother, Goody Marram, wrote it from her cottage outside the nearest village. She is eighty, and Tilly no longer recognizes her.
      - name: Best Hiding Place
        role: cell
        features: [coffins]
        look: Behind a stack of short coffins, somebody is trying very hard not to giggle.
        search: The giggler, Wilkin, has been winning hide-and-seek for sixty years. If the party keeps his secret, he whispers what has passed this way today.
      - name: Birthday Room
        role: chamber
        features: [table]
        look: Nineteen places are laid at a low table. One cake has five candles, and holes where there have been many more.
        search: The mothers bring one cake for everyone. Eleven place cards are turned over, for children whom nobody visits now. Anyone who gives one of those a present cannot drown for a year.
    map: The map shows the crypt beneath the sunken chapel. The saint keeps the water out, and children sleep in the niches.
    monsters:
      - name: mother who stayed
        plural: mothers who stayed
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, sewing shears d4, Mv 90, Ml 11
        special: White-haired and half blind. Her scream brings a wandering monster.
        abilities: 0
        wants: Someone to look after her child when she dies.
        doing: [calling a child in to supper, darning a sock by touch, hiding gray hair under a scarf]
      - name: undertow
        number: d2
        mind: mindless
        stats: AC 7 [12], HD 2, drag d6, Mv 90, Ml 12
        special: Water that wants its dead back. Its victim saves or loses d4 rounds choking.
        abilities: 1
        doing: [flowing uphill after small footprints, feeling along the wall with wet fingers, carrying off a little shoe]
      - name: made-up bear
        number: d2
        mind: beast
        stats: AC 8 [11], HD 2, hug d6, Mv 90, Ml 8
        special: The children invented it. Cannot see anyone whose eyes are covered.
        abilities: 0
        wants: To chase somebody who will shriek.
        doing: [growling the actual word growl, shedding blue chalk from five legs, peering around for someone to chase]
    traps:
      - {name: Hopscotch, sign: "Chalk squares cross the floor. Number four has a sad face.", effect: "Step on the fourth square: it tips into a grave for [damage]; save to hop clear."}
      - {name: Bucket prank, sign: "A string runs up to a stone font, balanced on a ledge.", effect: "Trip the string: the font falls for [damage]; save to dodge. The children forget that people can die."}
      - {name: Weeping wall, sign: "A rag doll is stuffed into a dripping crack.", effect: "Touch the doll: it pops out, and a jet of water deals [damage] and douses all lights."}
    specials:
      - {look: "A tin cup hangs on a string that vanishes into the wall.", search: "A child answers one question about the crypt, then sets a dare, such as going ten steps with no light. Whoever refuses the dare gets no save against the next trap."}
      - {look: "A wooden top spins by itself, and never slows.", search: "Whoever stops it grows a year younger, once. They must save, or forget that year and one spell or skill learned in it."}
    containers: [Toy box painted with ducks, Small unused coffin, Parish poor box on a chain, Trunk of dressing-up clothes]
    hiding: [inside a rocking horse, under a heap of outworn shoes, in a niche walled up with toy bricks]
    objects: [a silver rattle with coral teeth, a gold locket holding a wet curl, an ivory ark with nineteen animals]
    keys: ["a church key, used as a doll’s sword", "a brass key, at the end of a trail of chalk arrows"]
    secrets: [A door is chalked on the wall at child height; knock and ask to play., Small handprints climb the wall; press the highest.]
    clues: ["A child’s pirate map, in chalk, puts a large cross on real treasure in [room]."]
    levers: ["A bell rope ends in a rag handle. Pulling it rings bedtime in [room], where living creatures save or sleep for a turn."]
    quarrels: ["This side wants a tin whistle that calls the children to supper, which is kept in [room]. Fetching it earns 40 gp and a guide."]
    signs:
      - Small wet footprints cross the floor, hopping on every other stone.
      - A child is counting to a hundred, with a gurgle between the numbers.
      - A bear is chalked on the wall, with six legs. The chalk is warm.
      - A puddle slides against the slope, and tugs at the nearest ankle.
      - An old woman’s voice sings a lullaby, and stops to get her breath.
      - The air smells of wet wool and, faintly, of freshly baked cake.
    finds:
      - A wooden top. Given to a child in the Birthday Room, it is a present.
      - A silver christening spoon, bent from digging, worth 12 gp.
      - A blindfold, sticky with jam. No made-up bear can see its wearer.
      - A bark boat with a leaf sail, ready to launch in the Toy Harbor.
      - A mother’s locket with one damp curl inside it, worth 30 gp.
      - Eighteen short straws, tied in a ribbon. Any child talks to get them.
    trouble:
      opens: A gray fever has come up out of
      title: Thirty White Boats
      blurb: Gray fever has come to [town]. The children recover, but the grown sick are giving away their tools and ordering boats. They speak of [ruin], the sunken chapel where mothers row with toys, and laughter comes up through the water.
      village: "One who could not wait: A fevered cooper, Alwin Treece, has collapsed here, lost on his way to [ruin] to drown. Nursed for two nights, he recovers. He then goes home to [town], where the sick wait three days longer to see whether he relapses."
      lead: "An old playmate: A nurse in [town] remembers a boy who was with the widow’s son when he drowned. Now grown, he cuts reeds near [landmark]."
      landmark: "The friend who grew up: Jago Lenn cuts reeds nearby. He comes to [ruin] if told that Perrin’s drowning was not his fault. In the Long Playtime, Perrin tells him at once that grown people never wake, and the other children name every trap and secret door."
      hook: "The white boat: A joiner, Merle Dowsett, stops the party with a boat on a cart. Her sick brother ordered it, and has just told her why. She begs them to learn the truth at [ruin]."
      people:
        - "Orlenda Sallowmere: The widow, at [ruin]. Her son, Perrin, has been six there for twenty years. She needs to believe that grown people can wake and mind him."
        - "Doctor Cuthred Orpwood: Going from bed to bed in [town]. He expects most to live, but cannot say which, and will not lie. He has 300 gp for whoever stops the boats."
        - "Sewal Dowsett: In bed in [town], where he speaks for the thirty. His sister is Merle, the joiner. He would rather be visited in a crypt than mourned. He would heed a child from that crypt, or a sign from the saint."
      town: "Straw is laid in the streets to quiet the wheels. Children, nearly well, play at the windows. The grown sick are giving away their tools."
      rumors:
        - says: "We’re all children to the saint. Drown willingly, and you’ll wake at [ruin], cured."
          but: "No grown person has ever woken there."
        - says: "They used to light birthday candles at [ruin], to ask the saint if a sick person would see another birthday."
      rooms:
        - name: Candle Shelf
          role: chamber
          features: [shelves]
          look: "Old wax has run down a shelf in every color. A painted saint holds a cake, and shields one flame with her hand."
          search: "Words under the saint explain the custom. A candle from the Birthday Room, laid first in Wenna’s Lap and then lit in a sick person’s name, goes out only if that person will die. One candle serves for any number."
        - name: The New Ward
          role: hall
          features: [beds]
          look: "Thirty full-sized beds stand in rows, each with a name and a towel. A tired woman is warming the sheets, while four men hammer at the frames."
          search: "Orlenda (AC 9 [10], HD 1, hp 4, warming pan d4, Mv 120, Ml 11) is helped by four men (AC 8 [11], HD 1, hp 5, mallet d4, Mv 120, Ml 8), kin of the sick. Harming her only hastens the boats. Her son Perrin, in the Long Playtime, knows that the drowned man in the Waking Beds never woke, and hides it to spare her. He tells her if someone holds his hand. She then lets him go."
      notes:
        Wenna’s Lap: "For “Let Perrin speak,” Perrin must wear the comb to [town], and keep it for life. Tilly gives up her turn if asked. For “Ask the saint,” a birthday candle must be laid in this lap before it is lit."
        The Long Playtime: "Perrin knows that grown people never wake here, and says so if someone holds his hand. He will not leave before he has told his mother, in the New Ward. Taking him to [town] then, wearing the comb, ends it, as “Let Perrin speak.” As he leaves the crypt, two undertows rise to take him back, and attack whoever leads him. Anyone hit saves, or jolts the comb loose. Perrin drowns unless it is found within three rounds, by a Wisdom check."
        Birthday Room: "One of these candles, laid in Wenna’s Lap and then lit at each sickbed in [town], ends it, as “Ask the saint.” It goes out for the six who will die. Orlenda comes as a candle is taken, and asks who would want to be told that they must die. If the party keeps the candle, her four men try to take it back."
        Waking Beds: "The drowned man is proof that Orlenda is wrong, but the sick will not take the party’s word. They heed only a child from here, or the saint."
        The New Ward: "If the white boats are wrecked, the sick drown themselves at home, for kin to carry here. A faked sign from the saint holds them only until the first dies of fever."
      sides:
        drowned nursemaid: "The nursemaids never woke as the children do. They are walking corpses, and Orlenda will not look at them."
      wanderers:
        - "Tilly: The girl who won the draw for the saint’s comb is practicing being seven. Asked outright, she gives up her turn, and goes away to cry."
        - "A husband: He carries a bed for his sick wife, whom he cannot talk out of going. He has not slept for five nights."
      abroad:
        - "Bed timber: Two men (AC 8 [11], HD 1, hp 5, mallet d4, Mv 120, Ml 8) are tearing up the causeway, to build beds at [ruin] for their sick wives. If they are talked or driven home, only two men are left at work there."
        - "A bribe for the saint: A girl of eight, just over the fever, has left [town] to offer the saint her rag horse for her father’s life. Taken home, she trusts the party with it. In exchange for it, any child at [ruin] shows a trap or secret door."
      soon: "Boats are being painted white in [town]. The sick no longer open their doors to Doctor Orpwood."
      later: "One sick carter sleeps soundly, and asks for an egg. The others call it a fluke."
      last: "The thirty say their goodbyes, and are helped into their best clothes. Merle has hidden her brother’s oars, and begs the party to lie."
      endings:
        - "Let Perrin speak: Bring him from the Long Playtime to [town], wearing the comb from Wenna’s Lap. The sick hear what he saw, and stay home. Twenty-four recover and six die. Orpwood pays 300 gp. Perrin grows up, and Tilly never will."
        - "Ask the saint: Lay a birthday candle in Wenna’s Lap, and light it at each bedside. It goes out six times. Twenty-four take heart and recover, and nobody rows out. The six die knowing, and their families never forgive the party. Orpwood pays 300 gp."
        - "Too late: Thirty are laid in the beds at [ruin], and none wakes. Twenty-four would have lived. Orlenda goes on warming the sheets."
      secret: Drowned children wake in the crypt of [ruin], and play there without aging. Adults never wake, as Perrin, the widow’s son, has seen. Only one child can leave, wearing the saint’s comb, and little Tilly has won the draw for it. The saint’s birthday candles go out for those who will die.
      plan:
        walls: rock
        map: This is the crypt, which stays dry; the dive through the rose window comes up in the pool in 4.
        passages: [west-1 stairs, north-4 narrow, 1-2 door, 1-3, 3-4, 2-5 door, 3-5, 5-6 narrow, 3-7, 7-8 door, 8-9 door, 7-10, 9-10 secret]
        held: 2
        rooms:
          - {name: Mothers’ Landing, at: "0,8", size: 4x5}
          - {name: Mending Corner, at: "1,15", size: 4x4, treasure: {container: Trunk of dressing-up clothes, valuables: ["a gold locket holding a wet curl, 220 gp"]}}
          - {name: The Long Playtime, at: "6,7", size: 9x7, trap: Hopscotch}
          - {name: Toy Harbor, at: "8,0", size: 5x5, shape: round, monster: d2 undertows}
          - {name: Waking Beds, at: "7,15", size: 7x4, shape: niches, facing: east, monster: d4 mothers who stayed}
          - {name: Best Hiding Place, at: "9,20", size: 3x2, treasure: {container: "Small unused coffin, full of Wilkin’s finds", valuables: ["an ivory ark with nineteen animals, 300 gp", "a silver rattle, 80 gp"], magic: ["Counting blindfold: While its wearer stands still and counts aloud to twenty, one companion cannot be seen. It works once a day."]}}
          - {name: Birthday Room, at: "16,8", size: 5x5, special: A wooden top}
          - {name: Candle Shelf, at: "17,14", size: 3x2}
          - {name: The New Ward, at: "16,17", size: 12x5}
          - {name: Wenna’s Lap, at: "22,7", size: 6x7, shape: apse, facing: east, trap: Weeping wall, treasure: {container: Parish poor box on a chain, valuables: [320 gp in mothers’ offerings]}}
  - name: Bloodiron Pits
    entrances:
      - "The first ladder: wooden pegs under the headframe, where buckles begin to tug"
      - "The sword run: a gully scored bright by blades creeping in from the fen"
    rooms:
      - name: Ladder Foot
        role: entrance
        features: [rack]
        look: Wooden shovels and bone-toggled coats hang on a rack. Its one iron hook points sideways, trembling.
        search: Beyond the rack, iron armor halves its wearer’s speed, and a dropped blade slides off 10 feet a round. The six coats are quilted, and give AC 7 [12].
      - name: The Hedgehog
        role: heart
        features: [crystals]
        look: Centuries of swords bristle from a mass of black crystals, hilts outward. Another scrapes across the floor to join them.
        search: "A fist of black lodestone lies at the core, reached by an hour’s prying. Anyone in iron armor within ten feet sticks until unbuckled. When the lodestone is pulled out, all 900 swords fall: everyone near saves or takes 3d6 damage. Twelve of the swords are sound."
      - name: Blade Road
        role: hall
        features: [stream]
        look: A red stream crosses the floor. Knives, scythes and fishhooks inch along its bed like caddis worms.
        search: The stream is red with rust. Its blades all crawl toward the lodestone, and cut anyone wading against them for d4 damage. One dagger +1, which lodestone repels, is struggling the other way.
      - name: Knight’s Wall
        role: chamber
        features: [bones]
        look: A suit of plate is spread-eagled on the wall, six feet up. Its owner’s bones have dribbled out below.
        search: "The armor takes four people to peel off. It is sound, but tugs toward the lodestone forever, like a compass. Scratched inside the visor: “Squire went for help.”"
      - name: Bronze Smithy
        role: chamber
        features: [forge]
        look: Every tool at this forge is bronze. The anvil, which is not, strains at four ropes.
        search: If its ropes are cut, the anvil flies across the room, smashing a door or doing 3d6 damage. A bronze sword and two bronze picks here ignore the lodestone.
      - name: Uphill Tramway
        role: chamber
        features: [rails, cart]
        look: An iron-shod cart stands chocked on oak rails, at the bottom of a slope, facing up.
        search: Unchocked, the cart races uphill toward the lodestone. Riders save or take 2d6 damage at the buffer. A week’s wages, 45 gp, are hidden under its seat.
      - name: Surgeon’s Crevice
        role: cell
        features: [beds]
        look: A cot with straps faces a wall stuck all over with arrowheads, nails and one pair of scissors.
        search: The cot is for surgery. After a turn on it, any iron in the patient’s body leaves by the shortest way, doing d4 damage and curing old wounds.
      - name: Nail Garden
        role: chamber
        features: [stalagmites]
        look: Iron filings have grown into furry black stalagmites, all bowing one way. They turn a little to follow a helmet.
        search: Anyone in iron armor who brushes one is furred over, and blind for a turn. A bagful, thrown, does the same to an armored foe. There is enough loose for three bags.
    map: The map shows the workings below the first ladder. Their rails are oak, because iron ones would not stay down.
    monsters:
      - name: knife shoal
        number: d2
        mind: mindless
        stats: AC 5 [14], HD 2, blades d8, Mv 90, Ml 12
        special: Clings to iron armor, hitting every round until scraped off.
        abilities: 1
        doing: [rippling over the floor like sprats, circling a dropped buckle, splitting around a stone and rejoining]
      - name: stranded squire
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, wooden mallet d4, Mv 120, Ml 6
        special: Can strip anyone of armor in two rounds.
        abilities: 0
        wants: Help to pry a master off a wall, somewhere.
        doing: [hauling on a leashed sword, calling a knight’s name hoarsely, holding up hose with no buckle]
      - name: red digger
        number: d6
        mind: person
        stats: AC 7 [12], HD 1, antler pick d6, Mv 90, Ml 8
        special: Drank the ponds for years. Too full of iron to climb the ladder.
        abilities: 0
        wants: The lodestone carried off, so as to go home.
        doing: [leaning hard against nothing, coughing rust into a rag, picking pins off one cheek]
    traps:
      - {name: Tethered scythe, sign: "A scythe blade floats level, straining at a rotten cord.", effect: "Brush the cord: the blade flies for [damage]; save to duck."}
      - {name: Lodestone seam, sign: "Hobnails and a helmet are stuck to the roof.", effect: "Walk beneath in iron armor: save or be snatched up for [damage], and hang until unbuckled."}
      - {name: Keg of nails, sign: "A small keg bulges on one side, prickling with points.", effect: "Jar the keg: it bursts, and all nearby take [damage]; save for half."}
    specials:
      - {look: "A black whetstone hangs on a thong, furred with filings.", search: "A blade stroked on it is +1 to hit iron armor for a day. On a roll of 1, it sticks to the foe."}
      - {look: "A clay cup catches a drip as red as blood.", search: "The rusty water heals d4 hp. For a day, iron weapons are +1 to hit the drinker."}
    containers: [Oak chest with wooden pegs, Iron box stuck to the wall, Bronze ore tub with a lid, Clay-lined assay case]
    hiding: [under a crust of red ochre, inside a clot of horseshoes, behind a shield stuck flat to the rock]
    objects: [a gold hilt with the blade rusted away, a silver compass that only spins, a bronze helm with garnet eyes]
    keys: ["an iron key, straining at the end of a string", "a key carved from antler, hung on a peg"]
    secrets: [Nails cling to the wall in the outline of a door; push it., An iron bead sits in a groove in the wall; slide it against the pull.]
    clues: ["A tally cut on an oak slat shows that the diggers hid everything that was not iron in [room]."]
    levers: ["A wooden crank raises a clay shutter. While it is up, all iron in [room] slams against one wall, wearers included."]
    quarrels: ["This side wants the foreman’s bronze pry bar, which is kept in [room]. Fetching it earns 50 gp and a sack of wet clay."]
    signs:
      - Every buckle in the party lifts a little, and points the same way.
      - A thin scraping comes along the floor, like many knives on a plate.
      - Red water seeps from the wall. The air tastes like a bitten tongue.
      - Bare rust-colored footprints lead to a ladder, and turn back.
      - Black fur grows on the rock, and bristles when a helmet passes.
      - Far off, a young voice calls, “Hold on, sir, I am coming back.”
    finds:
      - A crock of wet clay, sealed with wax. It is enough for the lodestone.
      - A bronze crowbar. It halves the time spent prying at the Hedgehog.
      - A gold sword pommel, shed by a blade that crawled on, worth 45 gp.
      - A horn scraper. It clears a knife shoal from armor in one round.
      - A needle in a glass tube, worth 10 gp. It points to the Hedgehog.
      - A knight’s silver spur, 25 gp. A stranded squire serves a day for it.
    trouble:
      opens: Every nail and knife is creeping out of
      title: Not a Nail Left
      blurb: The knives of [town] are crawling out of their drawers. Hinges, horseshoes and spearheads follow, all plowing the same furrow toward the red ponds of [ruin]. The watch drills with sticks, and there are campfires in the reeds.
      village: "The runaway plow: The horn’s pull has strayed here, and a plowshare is dragging a boy, Wat Hurrell, by its tangled chain. Stopping it takes three people. His father gives the party a bronze hatchet, and says to wear no mail at [ruin]."
      lead: "A spear thrown down: A watchman in [town] saw a woman in green bronze throw down her spear and walk off toward [landmark]. She has kin in the camp near [ruin]."
      landmark: "A raider’s price: Suvra, who has deserted Queen Ketha, hides a bowshot away. Given 50 gp for food, she goes ahead to [ruin], and leads the raiders’ families away. Reversing the Great Horn then kills only warriors, and no fen village shuts its doors to the party."
      hook: "The deserters: The party wakes to find its weapons gone. Fresh furrows lead out of the door, and the blades are caught a mile off, still crawling toward [ruin]."
      people:
        - "Queen Ketha Varn: At [ruin], beside her horn. Iron drove her people into the fen, and she was born in an iron collar. She never attacks a town that is armed."
        - "Brictric Swage: A smith in [town], sitting on his last anvil. He holds 500 gp, raised for the defense. He knows that wet clay quiets a lodestone."
        - "Hamnet Ochiltree: A red digger at [ruin], too full of iron to leave. He cast the horn, for a promise of freedom that the queen has not kept."
      town: "Shutters drop off, and horses walk out of their shoes. Anything iron slides away unless tied down. The watch is drilling with sharpened poles, and anything bronze costs ten times the usual."
      rumors:
        - says: "I followed my plow nearly to [ruin]. There’s an army camped in the reeds, all in green bronze."
        - says: "It’s our own smith’s doing. He’s calling it all in, so that he can sell it to us twice."
          but: "Swage has lost more than anyone."
      rooms:
        - name: Casting Floor
          role: chamber
          features: [forge, rubble]
          look: "A broken clay mold lies in rubble around a forge. A rust-red man leans at a slant, chained with bronze."
          search: "The man is Hamnet. He says that the horn is dead without the lodestone in the Hedgehog. Turned around, the horn would push instead, and fire all 900 swords at the raiders’ camp. Sentries at that camp march any visitor to Ketha."
        - name: The Great Horn
          role: hall
          features: [machine, throne]
          look: "A machine like a bronze trumpet, twenty feet long, hums on a stone bed. A scarred woman listens from a throne, among four guards with spears."
          search: "Ketha (AC 5 [14], HD 4, hp 19, bronze ax d8, Mv 120, Ml 10) has four guards (AC 7 [12], HD 1, hp 5, spear d6, Mv 120, Ml 8). Foes in iron are −2 to hit here. Told of an attack on the camp, Ketha leaves for six turns, but three guards stay. Reversing the horn takes two turns, with the picks from the Bronze Smithy."
      notes:
        The Hedgehog: "Prying out the lodestone and packing it in wet clay ends it, as “Still the stone.” Prying makes the horn stutter, bringing everyone from the Great Horn in two turns. If the horn is reversed first, these swords burst out through the roof, leaving the stone bare."
        The Great Horn: "Turning the horn around, while the lodestone is still in the Hedgehog, ends it, as “Reverse the horn.” The swords kill everyone in the raiders’ camp. Smashing the horn delays the raid a week. Killing Ketha starts the raid at once, and the raiders, who fight as her guards do, make for [town] at fifteen miles a day, by punt and on foot. Arming the town with clubs or poles does not deter her."
        Bronze Smithy: "The two bronze picks are the tools needed in the Great Horn, for “Reverse the horn.”"
        Casting Floor: "Soaked in water, the broken mold gives enough clay to pack the lodestone, for “Still the stone.”"
      sides:
        bronze-knife robber: "The robbers do not serve Ketha, and hide from her guards."
      wanderers:
        - "Gleaners: Two of Ketha’s guards are heaping up the iron that arrives. They take anyone who wears none for a recruit."
        - "New arrivals: A flock of kitchen knives comes along the floor. Everyone saves or takes d4. A cradle hook follows, still tied with ribbon."
      abroad:
        - "No witnesses: Five raiders in bronze (AC 7 [12], HD 1, hp 5, spear d6, Mv 120, Ml 8) are roping a reed cutter who strayed too near [ruin]. One has an alarm drum. If it is sounded near the mine, their queen thinks that her camp is attacked."
        - "Losing ground: A carter is hauling forty spearheads to [town], but his oxen are being dragged slowly backward, toward [ruin]. If the party hauls with him for a day, the town stays armed three days longer, and he gives them his bronze crowbar."
      soon: "Nails draw out of the roofs of [town]. Each day someone is hurt by a falling beam."
      later: "The locks go, and the cells of [town] empty. Scouts in bronze sit in plain view, counting heads."
      last: "One chained anvil is all the iron left in [town]. The raiders are plaiting neck ropes, in three sizes."
      endings:
        - "Still the stone: Pry the lodestone out of the Hedgehog, and pack it in wet clay. The raid is called off, and Swage pays 500 gp. The red diggers go home. Ketha keeps her army, and hunts the party for the stone."
        - "Reverse the horn: Lever it around in the Great Horn, with the picks from the Bronze Smithy. The swords fly, and the camp is destroyed, families and all. The town’s iron comes skidding home. Swage pays 500 gp, and the dead have 400 gp in bronze. The lodestone, laid bare, is the party’s. Every fen village shuts its doors to them."
        - "Too late: [town] falls in an hour. Its people are marched into the fen, and owning iron is punished with death."
      secret: "The mine at [ruin] holds a lodestone, buried under nine hundred swords in a mass called the Hedgehog. It drags all iron, ten miles a night, even under water. Wet clay stills it. Reversed, the horn would fire those swords into the raiders’ camp, a mile from the mine. The red diggers are miners, too full of iron to climb out."
      plan:
        walls: mine
        map: The galleries sink toward the east, except for 6, which climbs. All loose iron creeps toward 10.
        passages: [west-1 stairs, north-3 narrow, 1-2 door, 1-3, 3-4, 4-5 narrow, 3-6, 2-7 door, 6-7, 7-8, 8-9 door, 6-10, 9-10 secret]
        held: 2
        rooms:
          - {name: Ladder Foot, at: "0,3", size: 4x4}
          - {name: Bronze Smithy, at: "0,10", size: 5x4, special: A black whetstone, treasure: {container: Oak chest with wooden pegs, valuables: ["a bronze helm with garnet eyes, 300 gp"]}}
          - {name: Blade Road, at: "6,2", size: 9x5, shape: ragged, monster: d2 knife shoals}
          - {name: Knight’s Wall, at: "17,1", size: 5x5, shape: ragged, monster: d4 stranded squires, trap: Lodestone seam}
          - {name: Surgeon’s Crevice, at: "24,2", size: 3x3, shape: ragged, treasure: {hidden: behind a shield stuck flat to the rock, valuables: [260 gp in fees], magic: ["Drawing stone: Held to a wound, it pulls out any barb or splinter and heals d4 hp, once a day."]}}
          - {name: Uphill Tramway, at: "7,10", size: 11x3, trap: Tethered scythe}
          - {name: Nail Garden, at: "0,16", size: 9x5, shape: cave}
          - {name: Casting Floor, at: "10,16", size: 5x5}
          - {name: The Great Horn, at: "17,17", size: 10x4, shape: apse, facing: east}
          - {name: The Hedgehog, at: "20,8", size: 7x7, shape: cave, treasure: {hidden: inside a clot of horseshoes, valuables: ["a gold hilt with the blade rusted away, 350 gp"]}}
  - name: Fort Wicker
    entrances:
      - "The woven gate: ten minutes with an axe, and it heals in one turn"
      - "The badger run: a crawl beneath the roots, kept open by nightly gnawing"
    rooms:
      - name: Hurdle Porch
        role: entrance
        features: [rack]
        look: A weapon rack has sprouted. Axes hang at all heights in the walls, with withies grown neatly through their handles.
        search: The walls close any hole in one turn, and weave in anything set down as quickly. Fire only makes them smoke. Three of the axes can be freed.
      - name: Captain’s Basket
        role: heart
        features: [throne, chest]
        look: A wicker officer sits on a wicker throne, boots on a pay chest, one arm reaching for a shoot he missed.
        search: That wicker hand holds the captain’s pruning hook, whose cuts never regrow. Once it is taken, this room’s walls close in five feet a round, and meet after four rounds, crushing for 3d6. Freeing the pay chest takes four rounds of chopping. It holds 400 gp, in packets marked with soldiers’ names.
      - name: Green Parade
        role: hall
        features: [pillars]
        look: Dozens of man-shaped baskets stand in ranks between living pillars. Catkins hang from their chins. Wrens go in and out.
        search: Each basket holds a soldier’s bones. They obey one shouted drill order a day, moving a step each round, and can form a wall or a corridor.
      - name: Pruners’ Roster
        role: chamber
        features: [table]
        look: "A table has rooted by all four legs. The roster on it gives every man the same duty, every hour: pruning."
        search: The roster’s last entry grants everyone a night off for the captain’s birthday. A note adds that salt keeps a cut in the walls open for a day.
      - name: Bark Infirmary
        role: chamber
        features: [beds]
        look: The cots have grown wicker lids. Under one lid, fingers are laced through the weave from inside. Strips of bark hang above.
        search: Six strips of bark each cure a fever. Anyone who lies on a cot is woven in, and shoots pierce them for d4 damage a turn until they are cut out.
      - name: Osier Armory
        role: chamber
        features: [shelves]
        look: Shields are ripening along the shelves, still on the stalk. The smallest are no bigger than saucers.
        search: Three shields are ripe. Each mends itself overnight if stood in water. A shield left on bare earth for a week starts growing a new fort.
      - name: The Last Gap
        role: cell
        features: [bones]
        look: Bones lie before a patch of wall paler than the rest, among heaps of tiny shavings.
        search: This soldier had a penknife, and cut exactly as fast as the wall grew. His diary blames a Sergeant Harkaway, who watered the fort with troll’s blood to thicken its walls.
      - name: Well of the Root
        role: chamber
        features: [well]
        look: Roots as thick as legs crowd down a well. The water at the bottom is dark red, and the roots can be heard swallowing.
        search: Troll’s blood still taints the water. A drink heals d6 hp, once a day, but the drinker saves or sprouts twigs, for −1 to reactions for a week. A sack of salt, tipped in, stops all the walls from growing for a week.
    map: The map shows the fort’s ground floor. Every wall and round tower is living willow, woven into yard-thick blocks and laid in courses like stone.
    monsters:
      - name: grafted soldier
        number: d4
        mind: person
        stats: AC 6 [13], HD 2, branch arm d6, Mv 60, Ml 9
        special: Half willow, and still alive. Takes root if still for a turn.
        abilities: 0
        wants: To be pruned, and to have his pay sent home.
        doing: [snapping buds off one elbow, shuffling to keep from rooting, whispering a sweetheart’s address]
      - name: strangling withy
        plural: strangling withies
        number: d6
        mind: mindless
        stats: AC 8 [11], HD 1, whip d4, Mv 30, Ml 12
        special: A hit binds one limb, until cut for a round.
        abilities: 1
        doing: [weaving a basket around a rat, groping toward the warmth, threading through an empty boot]
      - name: bark hornet
        number: d6
        mind: beast
        stats: AC 6 [13], HD ½, sting d4, Mv 30 fly 150, Ml 8
        special: Chews through a wall in a round, and knows every shortcut.
        abilities: 0
        wants: Dry wood, such as spear shafts, to make paper.
        doing: [rasping a strip from a pike, drinking at a bleeding twig, squeezing out through the weave]
    traps:
      - {name: Bent sapling, sign: "One wall stave is bowed to the floor, held by a tendril.", effect: "Step on the tendril: the stave whips up for [damage]; save to dodge."}
      - {name: Eel-trap weave, sign: "Sharp rods ring the way ahead, all slanting inward.", effect: "Back up or turn among the rods: take [damage]. Going straight on is safe."}
      - {name: Spear shoots, sign: "Hard red buds stud the floor, around a pierced boot.", effect: "Stand still on the buds: they shoot up for [damage]; save or be pinned."}
    specials:
      - {look: "A willow bugle grows from the wall, by its mouthpiece.", search: "Blow it, and the nearest wall parts for one round. Whoever goes through last saves, or is caught for d6."}
      - {look: "A green slip stands in a helmet full of water.", search: "Bound to a wound, it heals d8 hp. Unless it is pulled out by dusk, that limb is wood for life, and −2 to use."}
    containers: [Hamper grown shut, Footlocker gripped by roots, Wicker arrow case in leaf, Iron ration bin split by shoots]
    hiding: [inside a swollen gall, under a wren’s nest in the weave, behind a patch of plaited bark]
    objects: [a silver gorget with a twig through it, a birthday cup engraved to the captain, a pair of gilded pruning shears]
    keys: ["a key, carried ten feet up by a growing branch", "a key of green wood, ripe on the stalk"]
    secrets: [One rod in the wall is dead and gray; draw it out., The weave runs backward in one patch of wall; unpick the top knot.]
    clues: ["Letters cut in the bark, stretched by years of growth, tell where the mess fund was hidden in [room]."]
    levers: ["A taut root crosses the wall. Plucking it makes every way out of [room] weave shut, until cut open."]
    quarrels: ["This side wants the cook’s copper ladle, which is kept in [room]. Fetching it earns 40 gp and a ripe wicker shield."]
    signs:
      - The walls creak steadily, like a basket being packed too full.
      - A brass button sits in the weave, with a shoot through each hole.
      - A wren flies past, carrying a tuft of gray beard for its nest.
      - The sap from a broken twig runs dark red, and the break closes.
      - A round hole has been chewed in the wall. Something large drones beyond.
      - A hoarse voice calls the roll, and leaves rustle after each name.
    finds:
      - A soldier’s salt horn. It holds enough to keep one cut open a day.
      - A pair of shears. A grafted soldier, pruned with them, acts as guide.
      - A silver cup, engraved for the captain’s birthday, worth 40 gp.
      - A dry ash pole. Bark hornets leave the party alone to chew it.
      - A drill book. With it, the Green Parade obeys a second order that day.
      - A wedding ring with a twig grown through it, worth 15 gp.
    trouble:
      opens: Tiny wicker forts are sprouting in the gutters
      title: Sleep with a Knife
      blurb: White down is falling on [town], and wherever it settles a little wicker fort springs up, closing on a boot, a cat, a cradle. Every one is the image of [ruin], which swallowed forty soldiers and their pay.
      village: "First down: Willow down from [ruin] has come here in a pack, and woven a fort around Nessa Croyle, a sleeping peddler. Cutting her out takes a turn, and costs each rescuer d4 hp. She pays with a sack of salt, which she has seen kill such seedlings."
      lead: "The troll trapper: A salt seller in [town] says that the man who caged a troll for Sergeant Harkaway is drinking the proceeds near [landmark], and knows its ways."
      landmark: "A troll’s child: The trapper Barnet Skeel camps close by, wearing a troll cub’s tooth. For 40 gp he sells it, and says that the cub went north. Given tooth and news, Old Grue, the troll at [ruin], swears to follow her cub out of the realm once freed."
      hook: "Basketed: One of the party wakes inside a wicker keep, with little towers, and must be cut out. The flag on top is a leaf. Any old soldier knows the outline of [ruin]."
      people:
        - "Sergeant Maud Harkaway: At [ruin]. Years ago she watered its walls with troll’s blood, and was on leave when they closed. She believes that the fort’s fruit will be her forty comrades, alive."
        - "Osgar Wyvill: A basket maker in [town], who cuts people free all day. He holds the householders’ 400 gp, and gives the party two sacks of salt."
        - "Old Grue: A troll, woven into a wall at [ruin], and tapped like a maple. Harkaway has now caught her twice, and she wants out. She keeps any oath sworn on her own liver."
      town: "White down drifts along the streets, and people chase it with brooms. Knee-high forts stand everywhere, some of them mewing. Everyone sleeps in shifts, with a knife in hand."
      rumors:
        - says: "Old Sergeant Harkaway sold her house for a troll in a cage. She had forty uniforms made, too."
        - says: "Burn the little forts as they come up, and that’s the end of them."
          but: "They only smoke. Salt kills them."
      rooms:
        - name: Potting Shed
          role: chamber
          features: [table]
          look: "Forty flowerpots stand on a table, each labeled with a soldier’s name. Each holds a small wicker fort."
          search: "Harkaway has not dared to open one. All are empty, or hold a dead mouse. Her notes say that the great catkin regrows from any common cut, and would drop if the roots were salted."
        - name: The Great Catkin
          role: hall
          features: [pillars, cauldron]
          look: "A catkin as big as a cow hangs between living pillars. A troll, woven fast, drips into a cauldron. An old soldier stirs it."
          search: "Harkaway (AC 5 [14], HD 3, hp 14, billhook d8, Mv 90, Ml 10) fights for the troll and the catkin, until shown both the inside of a seedling from the Potting Shed and the diary from the Last Gap. The troll, Old Grue (AC 5 [14], HD 6, hp 12, claws 2d6, Mv 120, Ml 9), takes a turn to cut loose. For that, she swears to spare the party. She mends 3 hp a round, but only once freed. While she bleeds, salt cannot harm the roots."
      notes:
        Captain’s Basket: "Only this hook can cut down the Great Catkin for good, for “Prune it.” Any other cut regrows."
        The Great Catkin: "Cutting the catkin with the captain’s hook ends it, as “Prune it.” The fort grows solid in six turns. Freeing Old Grue is the first step of “Starve it.” Cutting at catkin or troll wakes four strangling withies in the pillars, whatever Harkaway says. Killing the troll serves as well as freeing her; killing Harkaway does not. Fire bursts the catkin at once, as “Too late.” In a fight, Harkaway shouts for the grafted soldiers in the Bark Infirmary, who come in three rounds."
        Well of the Root: "Salt does nothing while Old Grue still bleeds, in the Great Catkin. Once she is free, a sack tipped in here ends it, as “Starve it.”"
        Bark Infirmary: "These men are more willow than flesh, and die outside the walls. They still obey Harkaway, who takes them as a sign that the rest will ripen."
        Potting Shed: "Her last note reads, “I would believe them dead only if a pot were empty, and one of them had left word. I dare not look in the Last Gap.”"
      sides:
        cage weaver: "The cage weavers are outsiders, and will not help Harkaway."
      wanderers:
        - "Blown down: A white drift rolls by. Everyone saves or is seeded, and a turn later one limb is basketed, and useless until cut free."
        - "The bucket round: Harkaway, if still at work, carries blood to the Well of the Root and back, telling the dead their family news."
      abroad:
        - "The siege: Knee-high forts from [ruin] have ringed a salt boiler’s hut. Four withies (AC 8 [11], HD 1, whip d4, Mv 30, Ml 12) lash from their gates, binding a limb at each hit. If rescued, he salts the party’s blades, to kill any withy at a blow."
        - "Unpaid for: A tailor from [town] is wheeling six new uniforms toward [ruin], and has lost his nerve. They were ordered for men long dead. He sells them at 10 gp each. The grafted soldiers there never strike first at anyone who wears one."
      soon: "Forts in [town] are waist high. Anyone who sleeps unwatched is woven in, on 2 in 6."
      later: "A fort closes over one corner of the market of [town], with nine people in it. Shoots pierce whoever falls asleep there, for d4."
      last: "The sky toward [ruin] is white. Wyvill’s hands have given out, and families are salting their own beds."
      endings:
        - "Prune it: Cut down the Great Catkin with the hook from the Captain’s Basket. The seedlings wither, and Wyvill pays 400 gp. The wounded fort grows solid in six turns, sealing in whatever is left. Harkaway stays with her men, and will not be moved."
        - "Starve it: Free Old Grue in the Great Catkin, then tip a sack of salt into the Well of the Root. The catkin drops, and the seedlings wither. Wyvill pays 400 gp, and the fort lies open to looting for a week. A hungry troll is loose."
        - "Too late: [town] is a thicket of four thousand forts, one inside another. Voices are heard in it for about a week."
      secret: The walls of [ruin] are living willow, and heal any cut. They grew inward and wove in forty soldiers, who will not come back. The down seeks the men’s birthplace, [town], against any wind. Their dead captain holds a pruning hook whose cuts never regrow. Salt in the well would starve the roots, once the troll’s blood stops.
      plan:
        walls: timber
        map: The gate is to the south and the keep to the north, and the badger run comes up in 6.
        passages: [south-1 stuck, east-6 narrow, 1-2 door, 1-3 double, 2-4 door, 3-4 door, 4-5 door, 3-6, 1-7 door, 3-8 door, 6-8 secret, 8-9 door, 5-10 stuck]
        held: 2
        rooms:
          - {name: Hurdle Porch, at: "10,17", size: 5x4, trap: Eel-trap weave}
          - {name: Pruners’ Roster, at: "1,16", size: 6x6, shape: round, special: A willow bugle}
          - {name: Green Parade, at: "7,7", size: 11x9, monster: d6 bark hornets}
          - {name: Bark Infirmary, at: "1,8", size: 5x6, monster: d4 grafted soldiers}
          - {name: The Last Gap, at: "2,2", size: 4x4, shape: round, treasure: {hidden: under the heap of shavings, valuables: ["a silver gorget with a twig through it, 160 gp"]}}
          - {name: Well of the Root, at: "19,8", size: 5x6, trap: Spear shoots}
          - {name: Osier Armory, at: "18,16", size: 6x6, shape: round, treasure: {container: Wicker arrow case in leaf, valuables: ["a pair of gilded pruning shears, 240 gp"], magic: ["Rooting arrow: Shot into earth or wood, it grows a thirty-foot willow ladder in a turn. There are two."]}}
          - {name: Potting Shed, at: "15,2", size: 7x4}
          - {name: The Great Catkin, at: "23,0", size: 5x7}
          - {name: Captain’s Basket, at: "8,2", size: 4x4, shape: octagon, treasure: {hidden: inside a swollen gall, valuables: ["a birthday cup engraved to the captain, 200 gp"]}}
  - name: The Bride Barge
    entrances:
      - "The stern cabin: walk down the tilted deck, through the bows, into the tomb they broke"
      - "The robbers’ hatch: a slab in the reeds, shifted from below by somebody barefoot"
    rooms:
      - name: The Stove Bow
        role: entrance
        features: [boat, rubble]
        look: The prow of a gilded boat juts through the tomb wall, over rubble. Its plaster cupid has lost his head.
        search: "The barge’s helm is lashed on course with a garter. Its hull plugs the breach: stripping the gilding, worth 100 gp, lets the fen in ankle-deep."
      - name: The Dowry Spill
        role: heart
        features: [tomb]
        look: Something glints in the silt, all across the floor. On a stranger’s tomb, someone has laid out a wedding dress and veil.
        search: Under the veil is a turnip. The unsigned marriage contract is pinned to the dress; whoever signs becomes spouse and heir to cruel old Duke Orlebar. The glints are the 2,000 gp dowry, six turns’ raking. The bride, now a grandmother, wants none of it.
      - name: Wedding Breakfast
        role: hall
        features: [table, coffins]
        look: A banquet table has slid in whole and fetched up among the coffins. The place cards have been moved onto the lids.
        search: The dead in these coffins have never been invited to anything before. If someone toasts the bride, they all knock once, and that person’s next save against undead succeeds.
      - name: Groom’s Gifts
        role: chamber
        features: [crates, cage]
        look: Ribboned crates have burst around a gilt cage, tall enough to stand in, with a cushion.
        search: "The crates hold the groom’s gifts: slippers with lead soles, and a bridle made for a woman’s head. The cage’s silver padlock, worth 70 gp, cannot be picked."
      - name: Musicians’ Shoal
        role: chamber
        features: [pool]
        look: Viols and a drum drift on a pool, nudging each other. Six pairs of shoes are lined up at its edge.
        search: The bride warned the musicians, who swam off. The drum holds their signed oath of silence. The groom would pay 140 gp for it, and hunt down all six.
      - name: The Host’s Niche
        role: chamber
        features: [statue]
        look: A statue of the tomb’s owner, a stern old abbess, has one arm newly broken so that it points.
        search: "The statue points at a loose stone. Behind it is the bride’s note: “Forgive me for taking a nun’s robe.” Any fugitive who rests here heals twice as fast."
      - name: Practice Closet
        role: cell
        features: [barrels]
        look: A water barrel stands under a wall of chalked numbers, rising from twelve to two hundred and six.
        search: "The numbers are seconds: the bride came here for a year, learning to hold her breath. Her spare cork corset, behind the barrel, will float someone in chain mail."
      - name: Chaperone’s Rest
        role: chamber
        features: [bones]
        look: Bones in gray silk sit against the wall. A chain runs from one wrist to an open bracelet.
        search: "The chaperone secretly unlocked the bride, then drowned. Her prayer book holds a farewell: “I turned the key, child. Do not look back.” The bride, now Widow Ansty at an inn three miles from here, never knew who freed her, and would give a 150 gp necklace to read it."
    map: The map shows the sunken tomb that the barge broke into. Only the bow is inside; wedding goods washed down the passages.
    monsters:
      - name: tomb sister
        number: d6
        mind: person
        stats: AC 7 [12], HD 1, candlestick d6, Mv 60, Ml 10
        special: A dead nun, who gives sanctuary to anyone running from anything.
        abilities: 0
        wants: The bride’s secret kept from the groom.
        doing: [sweeping away a barefoot print, trying on a ribbon in private, mopping up fen water]
      - name: rotten garland
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 1+1, thorns d4, Mv 60, Ml 12
        special: A hit ties the victim’s wrist to the nearest person’s, until cut.
        abilities: 1
        doing: [slithering along shedding black petals, tying two old bones together, curling into a lover’s knot]
      - name: groom’s bloodhound
        number: d4
        mind: beast
        stats: AC 7 [12], HD 2, bite d6, Mv 150, Ml 10
        special: Drowned, and still hunting. Attacks anyone carrying the bride’s things.
        abilities: 0
        wants: A scent that was lost in the water.
        doing: [snuffling at a satin slipper, baying a gurgle of black water, casting about in circles]
    traps:
      - {name: Swollen rice, sign: "Burst sacks of wedding rice bulge from a high niche.", effect: "Disturb the sacks: the niche collapses for [damage]; save or be buried to the waist."}
      - {name: Saluting crossbow, sign: "A white ribbon runs ankle-high to a bunch of silk flowers.", effect: "Snag the ribbon: a hidden crossbow fires for [damage]; save to duck. It was meant to stop the bride."}
      - {name: Carpeted grave, sign: "A sodden red carpet sags in the middle.", effect: "Walk on the carpet: save or plunge into a flooded grave for [damage], wrapped tight."}
    specials:
      - {look: "A bouquet lies on the floor, perfectly fresh.", search: "Thrown, it makes whoever catches it save or be charmed by the next person they see, for a day. On a miss it returns to the thrower."}
      - {look: "A two-handled loving cup stands full of wine.", search: "Two who drink together may share their hit points for a day. Neither can go more than thirty feet from the other."}
    containers: [Bridal chest with two painted crests, Lead casket of a nun, Ribboned plate hamper, Locked trunk of linen]
    hiding: [inside a plaster wedding cake, under a drift of rotten petals, behind a skull crowned with orange blossom]
    objects: [a pearl tiara bent by a heel, a miniature of the groom with gold teeth, a wedding ring with inward spikes]
    keys: ["a gilt key, on a white satin cushion", "a tomb key, filed from a hairpin"]
    secrets: [A shred of lace is caught in a wall joint; push beside it., A carved nun on the wall holds a finger to her lips; press the finger.]
    clues: ["A bridesmaid’s list of wedding gifts marks the best as hidden from the groom in [room]."]
    levers: ["A mooring line runs through the wall. Hauling on it shifts the barge, and floods [room] waist-deep for a turn."]
    quarrels: ["This side wants the bride’s left slipper, which is kept in [room]. Fetching it earns 50 gp and a bottle of the wedding wine."]
    signs:
      - Flakes of gilding and brown rose petals float along the passage.
      - A viol string sounds once, far off, as if something had bumped it.
      - Something snuffles along the far side of the wall, and bays underwater.
      - Women’s voices murmur a psalm behind the stones, and hush at a step.
      - One small bare footprint has dried in the mud. It points outward.
      - A rope of rotten flowers hangs from the vault, feeling for a wrist.
    finds:
      - Nine dowry coins stamped with two joined hands, worth 18 gp in all.
      - The bride’s glove. Thrown, it draws off any groom’s bloodhound.
      - A corked bottle of wedding wine, for a toast at the Wedding Breakfast.
      - A pearl hairpin, bent from being tried in a lock, worth 35 gp.
      - A nun’s wooden beads. The tomb sisters hide whoever wears them.
      - A silver cake knife that has never been used, worth 20 gp.
    trouble:
      opens: Soldiers have carried off every grandmother in town
      title: Every Grandmother in Town
      blurb: Soldiers came to [town] and took thirty old women from their firesides. A duke of ninety is holding a wedding at [ruin], where a dowry has lain in the mud for a lifetime. Nobody will say who the bride is.
      village: "The one they missed: Gammer Oda Thripp has fled here from [town], and two soldiers are a day behind her. If the party hides her or misleads them, she gives 30 gp and a fact: the duke’s bravos overlook any trick for 10 gp each."
      lead: "The last musician: A fiddler in [town] says that his teacher played aboard [ruin] on the day that it sank, and now begs near [landmark]."
      landmark: "The viol player: Blind Ambry Voss begs on the way here. Promised that nobody will seek the real bride, he teaches the burial hymn of the nuns entombed at [ruin]. Sung in the Chaperone’s Rest, it lets the party take the bones there with no curse."
      hook: "The invitation: A gilt card commands the party to a wedding at [ruin], as witnesses, since no local will serve. The bride’s name is blank. A small boy asks them to take his grandmother, Keturah Pould, her shawl."
      people:
        - "Duke Orlebar: At [ruin], in his wedding suit, and almost blind. He wants her signature or her corpse. If he dies with neither, his captain has orders to drown the thirty."
        - "Gammer Keturah Pould: A prisoner at [ruin], and the first to say, “I am the bride.” She has never been on a barge. She will leave last or not at all."
        - "Captain Evrard Mallender: Holding [town] with eighty soldiers. He hates this work, and will do it. He obeys the duke’s lawful heir the moment that the duke is dead."
      town: "Soldiers lounge on the corners. Thirty chairs stand empty by thirty hearths, and nobody knows where anything is kept. The families have pooled 400 gp for a rescue."
      rumors:
        - says: "It’s Keturah Pould. I always thought she had a look of the quality, and she can swim."
          but: "None of the thirty is the bride."
        - says: "The duke can’t see past his own cuffs. He only ever met the girl once, and she was veiled."
      rooms:
        - name: The Thirty Brides
          role: chamber
          features: [cage, pews]
          look: "Thirty old women in paper veils sit on pews, inside a cage of boat chains. They are knitting one long rope."
          search: "One, Keturah Pould, says that the duke will know his bride by the bracelet that he had her chained with, or by her dress. Few here could walk a mile, and any escape would be avenged on the town."
        - name: The Waiting Groom
          role: hall
          features: [altar, pool]
          look: "A tiny old man in yellowed satin sits at an altar, guarded by six swordsmen. Thirty pairs of lead slippers are lined up beside a pool."
          search: "Orlebar (AC 9 [10], HD 1, hp 2, cane d4, Mv 30, Ml 12) has six bravos (AC 6 [13], HD 2, hp 9, sword d8, Mv 120, Ml 8), who will not search among the dead. He accepts any veiled figure in the wedding dress, or any bones in the bracelet. The bravos see through both, and keep quiet for 10 gp each."
      notes:
        The Dowry Spill: "Signing here frees nobody. For “Give him a bride,” someone must wear the dress and veil, and sign before the duke, in the Waiting Groom."
        Chaperone’s Rest: "Moving the bracelet or the dress brings two of the groom’s bloodhounds. The bracelet snaps shut without a key. Lock it on these bones, and carry them to the duke in the Waiting Groom, for “Give him a corpse.” Other bones fool him too, and bring the same curse. Told of the thirty, Widow Ansty comes at once and signs, for “Give him a bride.” She dies in his cage."
        The Waiting Groom: "Showing Orlebar bones in the bracelet ends it, as “Give him a corpse.” Signing the contract before him, in the wedding dress, ends it, as “Give him a bride.” Keturah would sign, and die in his cage. Taken hostage, the duke orders the drowning. If he dies unwed, Mallender (AC 4 [15], HD 3, hp 15, sword d8, Mv 90, Ml 9) marches his soldiers (AC 6 [13], HD 1, spear d6, Mv 90, Ml 8) from [town] to drown the women. A spouse who kills the duke frees the women, but is outlawed."
      sides:
        drowned groomsman: "The groomsmen drowned in the wreck, and carry their captives to the duke."
        dowry raker: "The rakers are hiding from the duke."
      wanderers:
        - "Ushers: Two of the duke’s bravos ask, “Bride or groom?” Anyone with a card may wander freely. Others are marched to the duke."
        - "A dead nun: She is smuggling broth to the prisoners. She shows the way to the dress or the bracelet, to anyone who means to fool the duke."
      abroad:
        - "The fitting: Two bravos (AC 6 [13], HD 2, hp 9, sword d8, Mv 120, Ml 8) are trying lead slippers on an old eel wife, to see how fast she sinks. They stop for 10 gp each. If they are beaten, only four bravos are left at [ruin]."
        - "The wedding cake: A baker is carting it to the duke at [ruin], who holds her mother. She has poisoned it, and has begun to wonder what his soldiers will do if he dies. Whoever takes over the cart is let in anywhere, unsearched."
      soon: "Mallender’s soldiers begin taking more gray-haired women from [town]. Some old men put on bonnets, and are taken too."
      later: "One prisoner is sent home to [town], drowned, in a veil. The rest still say that they are the bride."
      last: "The grandchildren of [town] gather with scythes, against eighty soldiers. The duke’s barber is sent for."
      endings:
        - "Give him a corpse: Lock the bracelet on the bones in the Chaperone’s Rest, and show them as the bride’s in the Waiting Groom. He sends the women home, and the families pay 400 gp. He hangs the bones on his gate, and the dead nuns curse the party as grave robbers: rest heals nothing for a month."
        - "Give him a bride: Fetch the dress and contract from the Dowry Spill. Someone wears the dress, and signs in the Waiting Groom. He sends the women home, and the families pay 400 gp. The spouse lives caged for d6 months, until he dies, and inherits 3,000 gp and all his enemies."
        - "Too late: The prisoners are drowned, holding hands. The duke, still unsure, moves on to the next town."
      secret: To escape her groom, the duke, the bride wrecked her barge in a nuns’ tomb, now [ruin]. She is none of the thirty, but Widow Ansty, at an inn three miles from [ruin], on the way to [town]. She left her dress, the unsigned marriage contract, and a drowned chaperone with the open bracelet that had chained her. The duke takes anyone in the dress or bracelet for his bride.
      plan:
        walls: rock
        map: Only the barge’s bow, in 1, has entered the tomb; the rest is the nuns’ stonework.
        passages: [west-1, north-5 narrow, 1-2, 1-3, 3-4, 2-4, 2-5 door, 5-6 secret, 4-7, 2-8 door, 8-9 double, 7-10, 8-10 stuck]
        held: 3
        rooms:
          - {name: The Stove Bow, at: "0,7", size: 6x6, shape: pentagon, facing: east, monster: d4 rotten garlands}
          - {name: Wedding Breakfast, at: "7,7", size: 10x5, shape: niches, facing: east, special: A two-handled loving cup}
          - {name: Groom’s Gifts, at: "1,15", size: 5x4, trap: Saluting crossbow, treasure: {container: Ribboned plate hamper, valuables: ["a miniature of the groom with gold teeth, 150 gp"]}}
          - {name: Musicians’ Shoal, at: "8,14", size: 6x6, shape: round, trap: Carpeted grave}
          - {name: The Host’s Niche, at: "9,1", size: 4x4, monster: d6 tomb sisters}
          - {name: Practice Closet, at: "5,2", size: 2x2, treasure: {hidden: at the bottom of the barrel, valuables: ["a pearl tiara bent by a heel, 260 gp"], magic: ["Bride’s garter: Once a day, its wearer may untie any knot in sight by tugging it."]}}
          - {name: Chaperone’s Rest, at: "15,15", size: 3x4}
          - {name: The Thirty Brides, at: "18,8", size: 7x5}
          - {name: The Waiting Groom, at: "18,0", size: 7x7, shape: apse, facing: north}
          - {name: The Dowry Spill, at: "19,14", size: 7x6, treasure: {container: "Bridal chest with two painted crests, burst open", valuables: ["a wedding ring with inward spikes, 90 gp"]}}
  - name: Elver Temple
    entrances:
      - "The grooved steps: slick as soap, and easier on the belly than on foot"
      - "The elver pass: a wet stone pipe in the mound, just wider than shoulders"
    rooms:
      - name: Shedding Porch
        role: entrance
        features: [pews]
        look: Robes lie along the pews, still belted and buttoned, with the sandals side by side beneath.
        search: "The robes were left by priests who became eels. Each collar counts its owner’s sips from the font: two stitches, and a needle left ready. The pockets hold 30 gp."
      - name: Font of Three Sips
        role: heart
        features: [fountain]
        look: Green water twists up out of a font and back in, without a splash. A cup swims around the basin.
        search: A sip from the font gives gills for d6 hours; the third in a lifetime makes the drinker an eel. The cup is the slippery chalice, which keeps the water potent anywhere. Only a hand gritted with sand or ash can catch it. Anyone else is splashed, and saves or swallows a sip.
      - name: The Wet Choir
        role: hall
        features: [pool, pillars]
        look: Between green pillars, a pool seethes with eels. At intervals they all rise together and open their mouths.
        search: The eels are the clergy. If someone gives the response carved on the pillars, “And also downstream,” they fetch anything lost underwater here. Eating one of them counts as one sip from the font.
      - name: Salvors’ Vestry
        role: chamber
        features: [shelves]
        look: "Shelves sag with things from the bottom: anchors, spectacles, a weathercock, each dripping on its label."
        search: A chart marks a sunken wool ship with 900 gp aboard, two miles north and forty feet down. Its last owner noted that it needs three dives.
      - name: Hall of Letting Go
        role: chamber
        features: [machine]
        look: A machine of padded hoops runs from barrel width down to bracelet width. Murals show a smiling man, progressively limbless.
        search: The hoops trained priests for eelhood. Whoever wriggles as far as the fifth takes d4 damage, and for a week can slip ropes and pass between prison bars.
      - name: Visiting Trough
        role: chamber
        features: [stream]
        look: A stream runs along a stone trough with stools beside it. One eel waits over an alphabet cut in the bottom.
        search: An eel, once Brother Anse, spells by nosing the letters. He reveals a secret door if the party will tell his wife that he is happy. Then he slowly spells COLD.
      - name: The One Who Stayed
        role: cell
        features: [beds]
        look: "A bed stands on stilts, as far from the damp as possible. The walls are scratched with one word: No."
        search: The last priest took two sips and lived forty years thirsty. Three bitter lozenges lie under his pillow. Each cancels one sip from the font, if sucked within the hour.
      - name: Chapel of the Sea
        role: chamber
        features: [altar]
        look: A great shell lies on an altar, under a ceiling painted with floating weed. The air tastes of salt.
        search: The shell sounds the call that draws eels to the sea. A listener always knows the way to open water. Anyone who has sipped from the font must save, or go at once to sip again.
    map: The map shows the nave and chapels inside the mound, beneath the green columns. A wet groove runs along every floor.
    monsters:
      - name: returned priest
        number: d4
        mind: person
        stats: AC 8 [11], HD 1+1, crook d6, Mv 60, Ml 7
        special: One of the few who came back. Slips out of any hold.
        abilities: 0
        wants: To be taught the use of hands again.
        doing: [practicing walking with great care, trying to remember how to blink, lying full length in a puddle]
      - name: temple conger
        number: d2
        mind: beast
        stats: AC 7 [12], HD 2, bite d8, Mv 60 swim 150, Ml 9
        special: Holds on and spins, for d4 a round.
        abilities: 1
        wants: To eat whoever smells of smoked eel.
        doing: [tying and untying a slow knot, wearing a miter pushed far down, gaping from a drain hole]
      - name: elver tide
        number: d2
        mind: mindless
        stats: AC 9 [10], HD 2, smother d4, Mv 60, Ml 12
        special: Thousands of finger-long eels. Anyone running through them falls.
        abilities: 0
        doing: [pouring up the wall like wet glass, seething along a groove, carrying a sandal away]
    traps:
      - {name: Slime chute, sign: "A groove in the floor deepens, and shines with slime.", effect: "Step in the groove: save or slide into a stone grating for [damage]."}
      - {name: Baptismal spout, sign: "A carved eel gapes at face height, over a green stain.", effect: "Step on the stain: it squirts font water. Save or swallow one sip."}
      - {name: Poacher’s comb, sign: "Barbed tines glint in a slot at knee height.", effect: "Pass upright: the tines spring for [damage]; save to leap. Crawlers are safe."}
    specials:
      - {look: "A pot of gray chrism stands open, with a thumbprint in it.", search: "Anointed skin cannot be grabbed or bound for a day. Anointed hands drop a weapon on any attack roll of 1 to 3."}
      - {look: "A copper eel is coiled on the wall, ticking faintly.", search: "Gripping it does d4 damage. The gripper’s next touch does 2d6, to friend or foe."}
    containers: [Green bronze offering trap, Long narrow reliquary, Vestment chest sealed with wax, Salvaged sea chest]
    hiding: [an arm’s length down a drain, under a mat of dried slime, in a heap of outgrown gloves]
    objects: [a gold collar too narrow for any neck, a jade eel swallowing its tail, a psalter engraved on mother-of-pearl]
    keys: ["a wavy bronze key, made to be held in the teeth", "a key, inside a shed human skin"]
    secrets: [A groove in the floor runs straight into the wall; push at ankle height., A carved eel on the wall has dry gills; wet them.]
    clues: ["A novice’s farewell, scratched low on the wall, leaves his worldly goods hidden in [room]."]
    levers: ["A bronze fin sticks out of the wall. Turning it coats the floor of [room] with slime; anyone fighting there on foot saves or falls."]
    quarrels: ["This side wants a waterproof hymnal, which is kept in [room]. Fetching it earns 40 gp in salvage and a bag of gritty ash."]
    signs:
      - A smooth groove runs down the middle of the floor, slick and green.
      - Many small wet mouths are singing somewhere, almost in tune.
      - A draft brings the smell of the open sea, and is gone again.
      - The wall carvings show a procession. Each priest has fewer limbs.
      - A sandal lies in the passage, still laced, with slime inside it.
      - Something fumbles at a latch, as if it had forgotten fingers.
    finds:
      - A pouch of altar ash. It grits a hand for the Font of Three Sips.
      - A jar of eel grease. Its user takes no damage in the Hall of Letting Go.
      - A priest’s gold ring, which slid off when the finger went, 40 gp.
      - A smoked eel in a cloth. Thrown, it draws a temple conger away.
      - A waxed mask. It gives +4 to saves against swallowing a sip.
      - A diver’s knife with a mother-of-pearl grip, worth 15 gp.
    trouble:
      opens: Green rain has fallen twice, and everyone grew
      title: Green Rain, Third Shower
      blurb: Twice a green rain has fallen on [town], and now everyone has gills and a terrible thirst. The cloud has not moved. A thread of steam ties it to [ruin], whose priests left their robes neatly behind, long ago.
      village: "Roped to a cart: Dunstan Meer has hauled his gilled wife here from [town], and every night she breaks loose to go back. He pays 40 gp for one night’s watch. Asleep, she sings of a priest, half eel, afraid to go alone."
      lead: "One who came back: A fishwife in [town] says that a priest of [ruin] once turned from eel to man again. He lives in a barrel near [landmark]."
      landmark: "The barrel: Brother Sile, once an eel, soaks close by. Fed by hand for an evening, he teaches the words that dismiss the eels to the sea. Spoken in the Wet Choir at [ruin], they empty the temple in an hour, so that souring the cloud kills none."
      hook: "Caught in it: The second shower catches the party on the road, and they gasp in a ditch for an hour. That is one sip each. A thread of green steam leads from the cloud toward [ruin]."
      people:
        - "Archdeacon Ullin: At [ruin], an eel from the ribs down. He has heard the others sing of the sea for forty years. The font does nothing more for him, because he is afraid."
        - "Marabel Anse: A net mender in [town]. She has sewn her own lips half shut against the rain. Her husband, Brother Anse, is an eel at [ruin]. She begs that the eels not be harmed."
        - "Galenus Pycroft: A physician in [town]. He offers 500 gp for a cure. He knows that the last priest had lozenges, and thinks that they might be dissolved in the cloud."
      town: "A small green cloud hangs overhead, whatever the wind. People have red slits under their ears, drink all day, and keep looking up. Those who leave town come back by evening."
      rumors:
        - says: "A bolted door will keep us all in for the next one, right as ninepence."
          but: "Anyone who has sipped twice will break down a door to reach it."
        - says: "Marabel’s husband knew the archdeacon. He told her the old man stuck at the fifth hoop, and screamed to be pulled out."
      rooms:
        - name: Fuel Store
          role: chamber
          features: [crates]
          look: "Crates of chopped pews are stacked to the roof. A wide, wet groove runs between them, flanked by handprints."
          search: "Ullin’s diary lies on a crate: “If someone went through the hoops ahead of me, with the shell sounding, I think that I could follow.” He adds that the last priest’s lozenges, boiled, would cure the town and poison every eel here."
        - name: The Cloud Boiler
          role: hall
          features: [cauldron]
          look: "Green steam climbs from a cauldron to a hole in the roof. A mitered man feeds the fire, dragging ten feet of tail."
          search: "Ullin (AC 6 [13], HD 5, hp 22, tail d8, Mv 60 swim 150, Ml 9) welcomes converts, and gladly lets them add an offering to the pot. Splashed foes save or swallow a sip. Dousing the fire or killing him brings the third shower at once. Only he knows the hymn that scatters the cloud."
      notes:
        The Cloud Boiler: "Dropping the last priest’s lozenges into the cauldron ends it, as “Sour the cloud.” They take four rounds to melt, and Ullin smells them at once. He ladles them out in any round in which nobody hits or holds him. An hour after they melt, rain cures [town], and kills every eel here. Eels carried out first live, but only Marabel’s husband lets himself be caught. The cloud follows townsfolk who flee."
        The One Who Stayed: "Boiled into the cloud, even one lozenge cancels sips of any age. Take them to the Cloud Boiler, for “Sour the cloud.”"
        Chapel of the Sea: "The shell can be carried. For “See him through,” it must be sounded in the Hall of Letting Go, where Ullin can hear it. The temple’s eels are used to it, and do not leave."
        Hall of Letting Go: "Ullin comes here if anyone offers to lead the way. With the shell sounding, he follows whoever wriggles to the fifth hoop. There he panics, and lashes his guide for d8 a round, until calmed by a Charisma check. Before changing, he sings the cloud away. That ends it, as “See him through.”"
      sides:
        half-turned deacon: "The deacons serve Ullin, but do not know his hymn."
        two-sip wrecker: "The wreckers would steal the last priest’s lozenges for themselves."
      wanderers:
        - "A pilgrim: A baker from town could not wait, and is crawling toward the font. Held for a turn, she comes to herself and weeps."
        - "A leak of steam: Green mist fills the passage. Anyone who goes through without holding their breath saves or takes a sip."
      abroad:
        - "Firewood: Two scaly deacons (AC 7 [12], HD 2, bite d6, Mv 60 swim 150, Ml 8) are chopping up a ferry to burn at [ruin], and urging its owner to drink. They spit font water; save or take a sip. Saving the ferry delays the rain a day."
        - "The dry man: A well digger, underground for both showers, is fleeing [town] with his baby niece. Her gilled mother is close behind, and wants her home for the rain. If helped, he gives his waxed hood: +4 to saves against a sip at [ruin]."
      soon: "People in [town] sleep in tubs. Each dawn d4 of them set off for [ruin], and their clothes are found."
      later: "Fingers are webbing together in [town]. Smiths and tailors fumble, and everything but fish costs double."
      last: "The cloud is low enough to touch. Everyone is in the street, undressed, holding up the babies."
      endings:
        - "Sour the cloud: Drop the lozenges from The One Who Stayed into the Cloud Boiler. A bitter rain cancels everyone’s sips, and Pycroft pays 500 gp. The runoff kills every eel in the temple, Marabel’s husband too, if he is there."
        - "See him through: Sound the shell from the Chapel of the Sea, and lead Ullin through the Hall of Letting Go. Before changing, he scatters the cloud, and leaves the party 400 gp of salvage. The people of [town] stay at two sips, thirsty for life."
        - "Too late: [town] goes down the gutters in one night, singing. Its doors stand open, and the dogs wait by the drains."
      secret: "The priests of [ruin] became eels by choice. One sip from its font gives gills; a third changes the drinker forever. The last human priest, now dead, left lozenges that cancel sips. Ullin could finish changing, if led through the temple’s training hoops while its holy shell sounds. The townsfolk break out of any shelter to reach the rain."
      plan:
        walls: stone
        map: The temple stands on top of its mound, 5 is a dry loft, and the elver pass feeds the trough in 3.
        passages: [west-1, south-3 narrow, 1-2 double, 2-3, 2-4 door, 5-4 stairs, 4-6 door, 6-7, 3-8 door, 8-9 door, 9-10 secret, 2-10 double, 7-10 door]
        held: 4
        rooms:
          - {name: Shedding Porch, at: "0,7", size: 4x7, trap: Slime chute}
          - {name: The Wet Choir, at: "5,7", size: 11x7, monster: d2 temple congers}
          - {name: Visiting Trough, at: "4,16", size: 8x3}
          - {name: Salvors’ Vestry, at: "6,1", size: 5x4, treasure: {container: Salvaged sea chest, lock: "It is rusted shut, and takes a turn to force.", valuables: ["400 gp, which is Ullin’s salvage"]}}
          - {name: The One Who Stayed, at: "1,1", size: 3x3, treasure: {hidden: in a heap of outgrown gloves, valuables: ["a psalter engraved on mother-of-pearl, 240 gp"], magic: ["Dry stole: No rain, splash or spray touches its wearer, though a pool or river does."]}}
          - {name: Hall of Letting Go, at: "12,2", size: 8x3, monster: d4 returned priests, special: A pot of gray chrism}
          - {name: Chapel of the Sea, at: "21,1", size: 6x5, shape: apse, facing: east}
          - {name: Fuel Store, at: "13,16", size: 5x4}
          - {name: The Cloud Boiler, at: "19,15", size: 6x6, shape: round}
          - {name: Font of Three Sips, at: "19,7", size: 7x7, shape: round, trap: Baptismal spout, treasure: {container: Green bronze offering trap, valuables: ["a jade eel swallowing its tail, 300 gp"]}}
  - name: Dropsy Hall
    entrances:
      - "The front door: swollen in its frame, it opens if asked to say ah"
      - "The scullery drain: it weeps steadily, and stretches to admit a person"
    rooms:
      - name: Waiting Room
        role: entrance
        features: [pews]
        look: The pews are feverishly warm. A voice from the chimney wheezes that it is good of you to come, Doctor.
        search: "The voice is that of the sorcerer in the walls. He offers his fee, in gold doorknobs, for lancing the Cellar. Broken doors bleed. When a third is broken, he swallows: d6 damage to everyone in a corridor."
      - name: The Cellar
        role: heart
        features: [pit, barrels]
        look: Down four steps, a tight yellow dome bulges from a pit among the wine barrels. It throbs in time with the floor.
        search: Lancing the boil takes 10 damage from spears in one round. Everyone within twenty feet then saves or is sick for a day, at −2 to all rolls. A gallstone like a cabbage bobs up in the mess; its owner may move one illness into it. The sorcerer weeps with relief, and owes his fee.
      - name: The Long Lung
        role: hall
        features: [web]
        look: The walls draw in and out. Gray webs of damp hang from the rafters and rattle at every breath.
        search: "Smoke or dust makes the room cough: everyone saves or is thrown 20 feet, for d6 damage. If the webs are cleared (three turns), the grateful sorcerer opens any one lock."
      - name: Gouty Wing
        role: chamber
        features: [pillars]
        look: One pillar is red, shiny and twice its proper size. Cushions have been tied all around it.
        search: The red pillar has gout. If it is touched, the house screams, bringing a wandering monster. If it is only threatened, the sorcerer tells what is in any one room.
      - name: Minor Ailments
        role: chamber
        features: [crates]
        look: Crates of small complaints are stacked to the ceiling, stenciled Hiccups, Warts, Dread on Waking.
        search: Whoever opens a crate suffers its ailment for a week (−1 to all rolls), with no save. Four crates are small enough to throw. The sorcerer denies that Baldness was ever his.
      - name: The Perfect Body
        role: chamber
        features: [beds]
        look: On a bed lies a rosy, splendid man of thirty, breathing gently, with dust on his eyeballs.
        search: This is the sorcerer’s own body, which he left and cannot reenter. It walks wherever it is led. Any ghost would trade all that it knows to have it.
      - name: Inner Ear
        role: cell
        features: [machine]
        look: A small machine of hammer, anvil and stirrup quivers at each footstep, beside a spiral of pink plaster.
        search: "The sorcerer takes anything whispered here for his own idea. Spinning the spiral makes the house dizzy for a turn: floors tilt, and everyone attacks at −2."
      - name: Heart Closet
        role: chamber
        features: [hearth]
        look: A red hearth clenches and opens, with no fire in it. Every ninth beat is missing. Dried foxglove lies on the mantel.
        search: The sorcerer’s life is here. Dealing it 20 damage kills him, and the house collapses in three turns, for 3d6, with his fee unpaid. The foxglove, dropped in the hearth, steadies the beat, and he answers three questions.
    map: The map shows the manor’s ground floor. Its rooms have swollen out of square, and the passages between them have stretched.
    monsters:
      - name: bedside servant
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, warming pan d6, Mv 90, Ml 7
        special: Knows where the house is ticklish, and can open any stuck door.
        abilities: 0
        wants: One night’s sleep.
        doing: [sponging down the wall, spooning broth into a knothole, taking the floor’s temperature]
      - name: escaped cough
        number: d4
        mind: mindless
        stats: AC 6 [13], HD 1, rack d4, Mv 0 fly 120, Ml 12
        special: Its victim saves, or coughs for a day and cannot sneak or cast.
        abilities: 1
        doing: [barking along the ceiling, hanging in the air like gray wool, rattling in a keyhole]
      - name: walking wen
        number: d4
        mind: beast
        stats: AC 8 [11], HD 2, stray teeth d6, Mv 60, Ml 8
        special: Clubs do it no harm.
        abilities: 0
        wants: Somebody warm to grow on.
        doing: [budding off from the plaster, rolling along in a tuft of hair, trying out a new tooth]
    traps:
      - {name: Cramp, sign: "The floorboards are knotted, and twitching.", effect: "Tread on them: the floor clenches for [damage]; save or be held a turn."}
      - {name: Heartburn, sign: "A floor grate gurgles. The boards around it are eaten away.", effect: "Step near the grate: acid wells up for [damage]; save for half."}
      - {name: Loose tooth, sign: "A yellow ceiling boss hangs by a red thread.", effect: "Shout or slam a door: it drops for [damage]; save to dodge."}
    specials:
      - {look: "A patch of wallpaper has a rash, just out of reach of a nail.", search: "Scratch it, and the house sighs up a 50 gp doorknob, once. The scratcher saves, or itches for a day, at −1 to hit."}
      - {look: "A silver tube is stuck in a blue vein in the wall.", search: "A drink from the tube gives one casting of a first-level spell. The drinker saves, or swells too much for armor until dawn."}
    containers: [Medicine chest with forty drawers, Clammy linen press, Strongbox half healed into the wall, Padlocked walnut commode]
    hiding: [under a yard-wide mustard plaster, in a fold of sagging wall, behind a row of stitches]
    objects: [a gold bleeding bowl, a crystal flask for inspecting urine, a set of ivory teeth on silver springs]
    keys: ["a key, lodged in the wall like a splinter", "a warm key, at the bottom of a gargling glass"]
    secrets: [A long scar runs down the wall; unpick it., One patch of wall has gooseflesh; warm it with a hand.]
    clues: ["A physician’s chart notes a hard lump, which clinks when pressed, hidden in [room]."]
    levers: ["A raw nerve hangs like a bell pull. Tugging it throws [room] into spasm, for d4 damage to everyone there."]
    quarrels: ["This side wants a yard-long thermometer, which is kept in [room]. Fetching it earns one gold doorknob, worth 50 gp."]
    signs:
      - The wallpaper is damp and hot, and comes up in goose pimples.
      - A slow thud comes through the floor. Every ninth beat is missing.
      - Warm air sighs down the passage, pauses, and rattles back again.
      - A doorframe has been bandaged. Red is coming through the linen.
      - A cough goes by at head height, with nobody attached to it.
      - A sweet, bad smell of wine and poultices rises from below.
    finds:
      - A small gold doorknob, dropped by a fleeing doctor, worth 30 gp.
      - A goose feather. Drawn along a swollen door, it tickles it open.
      - A long mop. It clears the webs of the Long Lung in one turn.
      - A tin of horehound drops. One cures the victim of an escaped cough.
      - A silver bleeding bowl, engraved with the days of the week, 25 gp.
      - A sleeping draft. A bedside servant will do any one favor for it.
    trouble:
      opens: The streets are warm, and one has a
      title: The Town Is Unwell
      blurb: The market of [town] has hiccups. Doors swell shut, cobbles run a fever, and a blue vein as thick as a barrel throbs beside the road. It leads to [ruin], where the walls sweat and doctors are paid in gold.
      village: "Lost in transit: A branch of the blue vein from [ruin] has surfaced here, and the ground hiccups all night. Tying off the branch takes an hour and 50 feet of rope. The vein swells and slows, and [town] gains two days."
      lead: "The last doctor: An apothecary in [town] says that one surgeon came back from [ruin] unharmed. He has pitched a tent at [landmark], and still has his instruments."
      landmark: "The long lancet: Surgeon Lambert Thessaly pulls teeth nearby. He lends his twelve-foot lancet for 30 gp, or to anyone who will be bled before his customers. At [ruin], it bursts the boil in the Cellar at one stroke, from the steps, and nobody is sickened."
      hook: "Second opinion: A voice from a drain asks the party if this cobblestone looks inflamed. It takes them for doctors, and invites them to [ruin], to certify that it is fit to travel."
      people:
        - "Magister Pomfrey Glandry: The sorcerer, in every wall of [ruin]. He is terrified of death, and loves to be examined. He takes no advice, but trusts any idea that he thinks is his own."
        - "Nurse Gundred Bask: At [ruin], packing. She has tended him for thirty years, and knows that it is only a boil. She will help anyone who does not mean to kill him."
        - "Uzziah Crewkerne: A paver in [town], who put his pick through the vein and saw it heal. The householders have given him 400 gp to hire a surgeon."
      town: "The market has hiccups, and stalls jump a foot every minute. Doors are swollen shut until noon. A blue vein as thick as a barrel runs in from the direction of [ruin], throbbing."
      rumors:
        - says: "It’s the plague, and the houses have caught it first. We should burn the sick ones."
          but: "The ailments are one man’s, sent from [ruin]."
        - says: "His nurse buys foxglove here. She says he’s been at death’s door since before she was born."
      rooms:
        - name: Packing Room
          role: chamber
          features: [crates]
          look: "Crates marked Lumbago and Wind stand ready to go. A broad woman in an apron sits on one, nursing a teapot."
          search: "Nurse Bask says that the sorcerer would feel well if the Cellar were lanced and he had foxglove, from the Heart Closet. Even then, staying must be his own idea. Killing him would leave his ailments in the town forever."
        - name: The Great Vein
          role: hall
          features: [machine]
          look: "A machine of glass and gut pumps something gray into a huge blue vein. A spare nozzle hangs on a hook."
          search: "The vein heals any cut, and bursts any rope. Harming the pump brings two clots (AC 8 [11], HD 3, hp 13, engulf d6, Mv 60, Ml 12). If the sorcerer so chooses, his life goes into whatever is tied to the spare nozzle, and not into the town. His old body will not take it. He will believe anything whispered in the Inner Ear."
      notes:
        The Cellar: "Lancing the boil is only the first step of “Cure him.” Curtain rods from any room serve as spears. However it is done, the two clots from the Great Vein ooze down the steps a round later, to plug the wound with the surgeons. The sorcerer still means to move, and holds back his fee until he decides to stay."
        Heart Closet: "Giving him the foxglove is one step of “Cure him.” Killing him stops the move, but leaves his ailments in [town] forever."
        Inner Ear: "After lancing and foxglove, whispering “There’s no place like home” ends it, as “Cure him.” With the teapot on the nozzle, praising small homes ends it, as “Rehouse him.” Whispered sooner, either idea lasts one turn."
        The Great Vein: "For “Rehouse him,” tie Bask’s teapot to the spare nozzle, which brings the clots, then whisper in the Inner Ear. The manor falls three turns after he moves, for 3d6. The vein runs to [town] underground, and is too full to crawl along."
      sides:
        quack doctor: "The quacks live on the sorcerer’s fees, and will fight to stop a cure."
      wanderers:
        - "Movers: Two servants carry a crate marked Vertigo, walking in spirals. If they are jostled, everyone saves or falls down for a turn."
        - "A consultation: A mouth opens in the plaster, and asks for a diagnosis. Any cheerful answer offends it, and the nearest door slams."
      abroad:
        - "Sent ahead: Three coughs (AC 6 [13], HD 1, rack d4, Mv 0 fly 120, Ml 12) from [ruin], each with a luggage label, are resting inside a goose girl. A thump on the back brings them out fighting. The labels read, “Mine. Probably fatal. Keep warm.”"
        - "The patient: A carter is hauling a feverish toll booth out of [town], to burn it. It moans that nobody takes it seriously. Whoever buys it, for 15 gp, and examines it gravely is known at [ruin] as a specialist. Stuck doors there open for them."
      soon: "Gout settles in the main street of [town]. It screams when trodden on, and carts must go around."
      later: "Cellars in [town] fill with something like bile. A dog that falls into one is digested overnight."
      last: "Teeth are coming through in every doorway of [town]. The chimneys have begun to breathe together."
      endings:
        - "Cure him: Lance the Cellar, give the foxglove in the Heart Closet, and whisper in the Inner Ear that there is no place like home. He takes his ailments back and pays his fee, and Crewkerne adds 400 gp. At every twinge he sends for the party, and threatens to move."
        - "Rehouse him: Tie Bask’s teapot to the nozzle in the Great Vein, and whisper in the Inner Ear that small homes are healthier. The manor falls in three turns, with his fee unpaid. The party gains a pot that casts one first-level spell a day. Crewkerne pays half, since the ailments stay in [town]."
        - "Too late: [town] wakes, stretches and swallows. Those who are spared work as nurses, and nobody may slam a door."
      secret: "The manor, [ruin], is now the sorcerer’s body, and its rooms are his organs. He has only a boil in the cellar and a skipping heart, which foxglove steadies. He takes anything whispered in his Inner Ear for his own idea. A spare nozzle could pour him into something smaller. The sweating walls will not burn."
      plan:
        walls: timber
        map: The manor has a hall between two wings; 10 is below ground, and the stuck doors are swollen.
        passages: [south-1 stuck, east-4 narrow, 1-2 double, 2-3 door, 2-4 door, 3-5 door, 5-6 door, 6-7 secret, 2-7 stuck, 4-8 door, 8-9 door, 2-8 door, 3-10 stairs]
        held: 4
        rooms:
          - {name: Waiting Room, at: "10,12", size: 6x4, special: A patch of wallpaper}
          - {name: The Long Lung, at: "6,7", size: 14x4, monster: d4 escaped coughs}
          - {name: Gouty Wing, at: "0,6", size: 5x8, trap: Cramp}
          - {name: Minor Ailments, at: "21,7", size: 5x8, treasure: {container: Medicine chest with forty drawers, trap: "Lancet in the wrong drawer, d4 damage. Sign: one knob is unworn", valuables: ["a gold bleeding bowl, 280 gp"]}}
          - {name: The Perfect Body, at: "0,0", size: 5x5, monster: d4 bedside servants, treasure: {container: Padlocked walnut commode, lock: The sorcerer opens it for anyone who clears the webs in 2., valuables: [300 gp in coin, "ivory teeth on silver springs, 120 gp"]}}
          - {name: Inner Ear, at: "6,2", size: 3x3, shape: round}
          - {name: Heart Closet, at: "10,2", size: 3x3, trap: Heartburn}
          - {name: Packing Room, at: "17,2", size: 7x4}
          - {name: The Great Vein, at: "25,0", size: 3x6, shape: apse, facing: north}
          - {name: The Cellar, at: "0,16", size: 7x6, shape: round, treasure: {hidden: behind a row of stitches, valuables: ["a crystal physician’s flask, 220 gp"], magic: ["Borrowing plaster: Worn for a night, it takes one sickness from its wearer, and holds it for a week."]}}
  - name: Reckoner’s Mill
    entrances:
      - "The bucket chain: ride it through forty feet of water, and up into trapped air"
      - "The clerk’s stair: behind the meal bins, bricked up in a hurry, and dry"
    rooms:
      - name: Bucket Landing
        role: entrance
        features: [machine, pool]
        look: The chain machine clanks up out of a pool and back in. A pencil hangs on a string beside it.
        search: Riding the chain takes three rounds underwater; anyone in metal armor saves or takes d6 damage. Drafts of notes litter the floor, each begging harder for a rope.
      - name: The Reckoning
        role: heart
        features: [table, cage]
        look: A lift cage with no rope stands by a counting table. A pen moves over a ledger, held by a wet sleeve.
        search: The sleeve is the drowned reckoner, who cannot close his books until thirty miners are hauled up. His paperweight is an amber with a key inside. He gives it to whoever hauls them up with 100 feet of rope, and the dead go home, dripping. If it is stolen, the mine floods in six turns.
      - name: The Amber Face
        role: hall
        features: [crystals]
        look: Honey-colored crystals glow in a wall of blue clay. Picks rise and fall along it, with water running down their handles.
        search: The picks are swung by unseen drowned miners, who send up amber so as not to be forgotten. Each of the thirty hands over 10 gp of it, once, if called by his name.
      - name: Tally Pegs
        role: chamber
        features: [rack]
        look: Thirty name tags hang on a rack marked Below. One hangs on the side marked Above.
        search: The tags name the drowned. The one under Above names the owner, Mortlake Pinchard, who sold the lift rope and still lives. Anyone whose name hangs under Below needs no air, but cannot leave.
      - name: Answers Received
        role: chamber
        features: [shelves]
        look: Scraps of paper have been dried and set out on shelves like holy relics.
        search: "The scraps are replies from the surface: “Who is this?” “More amber first.” “Next week.” The miners’ unsent answer says that the key in the reckoner’s amber opens a strongroom in the owner’s house, holding 900 gp."
      - name: Inclusions
        role: chamber
        features: [crates]
        look: "Crates hold the amber that nobody would buy, with things inside: a thimble, an eye, a very small horse."
        search: Melting a lump of amber frees its contents unharmed. Whoever holds the eye can see through it. The horse, four inches high, is furious.
      - name: Air Pocket
        role: cell
        features: [bones]
        look: Bones sit on a high ledge, with the skull tipped back against the roof.
        search: The bones are a boy’s. His stoppered flask holds one turn of air, which he was saving for his father. The drowned stand aside for whoever carries it.
      - name: Dinner Hole
        role: chamber
        features: [pews]
        look: Thirty dinner pails stand along a pew. Each has been opened, and its food cut into thirty pieces.
        search: The men shared everything, and lasted nine days. Each lid has a message scratched in it. A family that receives one shelters the party for life, and tells how the owner sold the rope.
    map: The map shows the galleries under the mill. The shaft is flooded, but trapped air keeps these workings open.
    monsters:
      - name: drowned pit pony
        plural: drowned pit ponies
        number: d2
        mind: beast
        stats: AC 7 [12], HD 2, kick d6, Mv 120, Ml 8
        special: Given an apple, leads the way to the shaft.
        abilities: 0
        wants: To see grass.
        doing: [plodding along in an empty harness, streaming water from both nostrils, waiting for a boy’s whistle]
      - name: resin creep
        number: d2
        mind: mindless
        stats: AC 8 [11], HD 2, smear d6, Mv 30, Ml 12
        special: Its victim saves or sticks, and in three rounds is sealed in amber until melted out.
        abilities: 1
        doing: [closing over a struggling beetle, dripping from the roof like honey, carrying a lit candle deep inside]
      - name: miner’s orphan
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, hand pick d4, Mv 120, Ml 8
        special: No drowned miner will harm anyone holding this youngster’s hand.
        abilities: 0
        wants: To find a father, having brought ten feet of clothesline.
        doing: [calling a name down a crack, rereading a sodden note, shivering in a man’s coat]
    traps:
      - {name: Air plug, sign: "A wooden bung whistles in the roof, with a cord dangling.", effect: "Pull the cord: air escapes and water slams in for [damage]; save for half. It stays waist-deep."}
      - {name: Blue clay, sign: "A smooth patch of floor has a cap lying on it.", effect: "Step on the patch: save or sink to the neck, taking [damage] each turn until dug out."}
      - {name: Runaway bucket, sign: "A loaded bucket hangs from a rail by one rusted link.", effect: "Jostle the rail: the bucket swings for [damage]; save to duck."}
    specials:
      - {look: "A slate and chalk hang on a nail. The slate is wet.", search: "A drowned miner answers any question about the mine that is written here. He then asks for rope; promise it falsely, and choke for d6."}
      - {look: "A knob of amber, rubbed smooth, makes the hair rise.", search: "Rubbed with wool, it gives torchlight for an hour. Each time, on 1 in 6, it shocks the holder for d6."}
    containers: [Lidded dredge bucket, Tarred amber chest, Owner’s box marked Samples, Tool bin swollen shut]
    hiding: [in a plug of blue clay, under a bucket wired to the floor, inside a hollow pit prop]
    objects: [an amber rosary with a fly in each bead, a silver shift whistle, a pair of gold amber scales]
    keys: ["a key, tied to a rope made of beard hair", "a green key, in a bottle with a note"]
    secrets: [Bubbles creep from a crack in the wall; pry there., Three knocks sound behind the wall; knock three times back.]
    clues: ["An unsent note offers a rescuer all the men’s savings, which are hidden in [room]."]
    levers: ["A clutch handle shakes with the mill’s turning. Throwing it empties the buckets into [room], dousing every light there."]
    quarrels: ["This side wants the banksman’s signal bell, which is kept in [room]. Fetching it earns 50 gp in amber."]
    signs:
      - Picks tap steadily behind the clay. There are no voices, and no breath.
      - A chain clanks somewhere, and water slops from bucket to bucket.
      - Nine strokes are scratched on a pit prop. The last is very faint.
      - Wet hoofprints go up the passage, and stop under every air hole.
      - Warm resin oozes from a crack, smelling of pines. A rat is set in it.
      - A child’s voice calls, “Dad?” down one gallery after another.
    finds:
      - A withered apple. For it, a drowned pit pony leads the way to the shaft.
      - A lump of clear amber with a fern inside, worth 35 gp.
      - Twenty feet of rope, plaited from shirts. It counts toward the hundred.
      - A note signed “Will Tarn.” Called by name at the Amber Face, he pays.
      - A flask of turpentine. It frees one victim of a resin creep.
      - A miner’s brass lamp, with its wick trimmed ready, worth 8 gp.
    trouble:
      opens: Sixty people have stopped breathing, and feel quite
      title: Please Send Down a Rope
      blurb: Sixty people in [town] have stopped breathing, and go about their work with wet hair. At [ruin], the buckets still climb from the flooded shaft, heavy with amber. Lately there are letters in them.
      village: "The rope buyer: Silas Orme has come here to buy and burn every rope, on Pinchard’s orders. He pays triple for the party’s. Stood a drink, he admits that a hundred feet of it, let down at [ruin], would finish his master."
      lead: "The winding man: A miner’s widow in [town] says that the man who worked the lift has not spoken since the flood. He sits near [landmark], guarding part of its tackle."
      landmark: "The winder: Mute Job Arkell sits a little way off, beside the lift’s pulley block. He follows anyone who puts a rope in his hands. With Job and his block in the Reckoning at [ruin], hauling up the drowned miners takes one hour, not all night."
      hook: "The mirror: A mother, Goodwife Sumpter, holds a mirror to her own lips to show that it stays clear. She cannot pay her debt to Pinchard. She asks the party to go to [ruin], or else to take her baby."
      people:
        - "Mortlake Pinchard: The mine’s owner, lending money in [town]. He sold the lift rope, and has not slept in the dark since. He offers 300 gp to have the miners kept below."
        - "Reckoner Abner Tennick: Drowned, at his table in [ruin]. Only he can strike out a name, and only when the shift is closed. He believes that the sixty are volunteers."
        - "Hezek Cundall: Pinchard’s overseer, at [ruin]. He has orders to cut every rope. His own brother, Wat, is one of the thirty drowned, and he avoids hearing the name."
      town: "One person in twenty has no breath. They cannot sing or blow on soup, and their hair is always wet. Pinchard has bought up all the rope in town."
      rumors:
        - says: "Pinchard’s given sixty debtors more time, out of pure kindness. All he asked was a name on a little brass tag."
          but: "Each tag binds its signer to the mine."
        - says: "The notes in the buckets at [ruin] have changed. Some of them say thank you now."
      rooms:
        - name: The Relief Board
          role: chamber
          features: [rack, bell]
          look: "Sixty bright tags hang on a rack, under a bell whose clapper is slowly rising. Water runs from every tag."
          search: "A tag that is taken down returns, and its owner chokes for a turn. The rules are posted: “A shift closes when all hands are hauled up, or when the owner comes Below to relieve them.”"
        - name: Overseer’s Post
          role: hall
          features: [table, barrels]
          look: "Six men with hatchets play cards at a table, among barrels of chopped rope. One long coil serves as a seat."
          search: "Cundall (AC 6 [13], HD 3, hp 14, hatchet d6, Mv 120, Ml 8) has five bullies (AC 7 [12], HD 1, hp 4, hatchet d6, Mv 120, Ml 7). They come to stop any hauling, or any meddling with tags. The coil is 100 feet long. Cundall changes sides if given his brother’s message, scratched on a lid in the Dinner Hole. His bullies do not, for it is Pinchard who pays them."
      notes:
        The Reckoning: "The reckoner is Tennick. Working the lift all night, with rope from anywhere, ends it, as “Haul them up.” The bullies come within the hour, with or without Cundall. Any of them left unfought for a round cuts the rope, and the night’s work is lost. The dead can leave only by the lift. For “Send the owner down,” Tennick asks for written proof that Pinchard refused the men a rope. The replies in Answers Received will do."
        Tally Pegs: "If Pinchard’s tag is moved to Below, it slips back until Tennick enters the move in his ledger, in the Reckoning. Pinchard then walks here, even if dead, at ten miles a night, while Cundall’s men attack each night to move the tag back. His arrival ends it, as “Send the owner down.”"
        Dinner Hole: "One lid bears a message from Cundall’s brother: “Hezek will come with a rope. He always does.” Given it in the Overseer’s Post, Cundall changes sides, and hands over his rope."
        The Relief Board: "Paying the debts frees nobody. The bell rings even if broken, and anyone held back from it drowns in dry air."
      sides:
        amber-cased hewer: "The hewers are among the thirty drowned, and give back a seized rope if told that it is for the lift."
        owner’s bully: "The bullies answer to Cundall."
      wanderers:
        - "Rope cutters: Two of Cundall’s bullies search the party for rope, and pay 1 sp for each piece that they chop up."
        - "An early starter: A breathless boy from town has walked here in his sleep, with a dinner pail. He asks where he is."
      abroad:
        - "Easy terms: Three bullies (AC 7 [12], HD 1, hp 4, hatchet d6, Mv 120, Ml 7) from [ruin] have holed a fenman’s punt, and offer him a loan for a new one. He need only sign a brass tag, which would bind him to the mine. He asks if it seems fair."
        - "The shorn girls: Six daughters of debtors sit outside [town], plaiting their own hair into rope. They have forty feet, and give it to whoever swears to take it to the miners at [ruin]. Worn under a hat, it passes any search for rope."
      soon: "The sixty wake with blistered hands, and blue clay under their nails. Their beds are soaked."
      later: "The sixty cannot bear daylight, and sit in the cellars of [town]. Pinchard is offering new loans, on the same terms."
      last: "The sixty line up in the street with picks. Their families have tied them to the doorposts, with sheets."
      endings:
        - "Haul them up: Rope the lift cage in the Reckoning, and work it for a night. The shift closes and the sixty breathe. Tennick gives the amber, whose key opens Pinchard’s 900 gp strongroom in [town]. Thirty dead men go home to wives who have remarried, and Pinchard hires killers."
        - "Send the owner down: Move Pinchard’s tag to Below, and have Tennick enter it. The bell waits while he walks in, ten miles a night, under any water. Then the sixty breathe, free of debt. The miners stay to watch him dig, and never see home. They send the party 10 gp of amber a day, for two months."
        - "Too late: Sixty go down, and the thirty are not let up after all. The notes in the buckets are now in handwriting that [town] knows."
      secret: Thirty miners drowned under [ruin] because Pinchard had sold the lift rope. They still dig amber. Whoever’s name tag hangs under “Below,” or on the Relief Board, needs no air, and must come to work. The shift ends only when the dead are hauled up in the lift, or their owner comes down.
      plan:
        walls: mine
        map: All these rooms lie beyond the flooded shaft, in air that the buckets keep fresh; the clerk’s stair is bricked up at the top, and takes three turns to open.
        passages: [north-1, west-3 stairs, 1-2, 1-3 door, 2-4, 3-5 door, 4-5, 5-6 secret, 4-7, 2-8 door, 8-9 door, 4-10, 9-10 door]
        held: 5
        cast: [amber-cased hewer]
        rooms:
          - {name: Bucket Landing, at: "7,0", size: 5x5, shape: round, trap: Runaway bucket}
          - {name: Tally Pegs, at: "14,1", size: 5x4, special: A slate and chalk}
          - {name: Answers Received, at: "1,1", size: 4x4, treasure: {container: Owner’s box marked Samples, valuables: ["a pair of gold amber scales, 260 gp"]}}
          - {name: The Amber Face, at: "7,7", size: 14x5, trap: Blue clay}
          - {name: Inclusions, at: "1,7", size: 5x5, treasure: {container: Tarred amber chest, valuables: ["an amber rosary with a fly in each bead, 340 gp"]}}
          - {name: Air Pocket, at: "2,14", size: 3x3, shape: cave, treasure: {hidden: under the boy’s bones, valuables: ["a lump of clear amber, 320 gp"], magic: ["Shift whistle: It sounds as well underwater as in air, and all who hear it wake at once."]}}
          - {name: Dinner Hole, at: "6,14", size: 7x3, monster: d4 miner’s orphans}
          - {name: The Relief Board, at: "21,1", size: 6x4}
          - {name: Overseer’s Post, at: "22,8", size: 5x9}
          - {name: The Reckoning, at: "14,14", size: 7x6, monster: d2 drowned pit ponies}
  - name: The Otter Gate
    entrances:
      - "The arch: row through under the portcullis, and run aground on a dry street"
      - "The porter’s wicket: a low door inside the arch, just past the portcullis"
    rooms:
      - name: Portcullis Winch
        role: entrance
        features: [machine]
        look: A winch machine holds up the portcullis by one rope. As you watch, a strand parts and curls back.
        search: The rope has six strands left. Each hour that visitors are inside, one parts on 2 in 6. When the portcullis drops, the citadel floods thirty feet deep in three rounds. Two people with 50 feet of rope can splice it. Heaving the portcullis up again takes two people five rounds, and the water goes at once.
      - name: Mayor’s Parlor
        role: heart
        features: [throne, table]
        look: The mayor sits enthroned at the council table, hair floating straight up, holding a mace out as if calling for order.
        search: The mayor has been drowning, very slowly, for centuries. His otter-head mace lets its bearer swim at Mv 180. Pulling it from him snaps two strands of the portcullis rope. If someone moves to adjourn and someone seconds, he takes a turn to hand it over, and dies.
      - name: Dry Fish Market
        role: hall
        features: [fountain]
        look: Pike and perch swim through the air above a dusty fountain. Green light wobbles on the cobbles.
        search: The fish swim in the flooded citadel, which overlaps this dry one. They scatter a round before any monster arrives. Whoever steps into the fountain joins them, thirty feet underwater.
      - name: Ropewalk
        role: chamber
        features: [rack]
        look: Hemp hangs combed on a rack, beside a fine new cable that stops six feet short of finished.
        search: The cable is the portcullis’s new rope, and its order is marked “No hurry.” Finishing it takes two turns. It weighs 200 pounds, and would hold for a century.
      - name: Otter Court
        role: chamber
        features: [pool, statue]
        look: A bronze otter stands over a stone pool, paw out. Little collars with aldermen’s badges lie around it.
        search: An inscription says that otters guarded the city for a fish a day, until the council economized. Whoever lays a fish in the paw is towed clear of the next flood.
      - name: Salvager’s Camp
        role: chamber
        features: [boat]
        look: A modern punt lies on the flagstones, loaded with candlesticks. Its owner’s hat is stuck to the ceiling.
        search: The candlesticks are worth 130 gp. A receipt names the dead salvager’s guide, Jory Teal (AC 7 [12], HD 2, hp 9, boat hook d6, Mv 120, Ml 7), who lurks in the reeds outside. He drops the portcullis on his clients, winds it up again, and collects their loot.
      - name: Upturned Bell
        role: cell
        features: [bell]
        look: A bell hangs low from a beam, with a stool and a blanket wedged up inside it.
        search: If the citadel floods, the bell holds air for three people for six turns, after which each takes d6 a turn. The way to the Portcullis Winch is scratched inside, counted in swimming strokes.
      - name: Bakehouse
        role: chamber
        features: [hearth]
        look: Loaves are still browning in a hearth. Bubbles rise from the flames, and a minnow circles the chimney.
        search: It is always the morning of the flood here. Each of six loaves holds a lungful of air in its crumb, good for five rounds underwater. They go stale a day after leaving the arch.
    map: The map shows the drowned citadel as it is for those who come in dry. Green water hangs overhead like a ceiling.
    monsters:
      - name: slow-drowning burgher
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, walking stick d4, Mv 30, Ml 7
        special: Moves as if underwater, and always acts last.
        abilities: 0
        wants: To be led out through the arch, and breathe.
        doing: [running for the gate very slowly, letting out one silver bubble, reaching after a floating hat]
      - name: stone otter
        number: d2
        mind: beast
        stats: AC 4 [15], HD 2, bite d6, Mv 120, Ml 10
        special: Swims through masonry. Attacks anyone carrying the citadel’s goods.
        abilities: 1
        wants: Everything put back.
        doing: [surfacing from the flagstones, cracking a carved mussel, rolling over and over in the wall]
      - name: hemp crab
        number: d6
        mind: beast
        stats: AC 5 [14], HD ½, snip d3, Mv 60, Ml 6
        special: Goes for ropes, straps and bowstrings first.
        abilities: 0
        wants: The portcullis rope.
        doing: [teasing out a strand of hemp, sidling toward the gate, snipping up a bootlace]
    traps:
      - {name: Wet patch, sign: "A column of air wobbles, with duckweed hanging in it.", effect: "Walk into it: the whole depth of the mere lands on you for [damage]; save for half."}
      - {name: Anchor from above, sign: "A chain hangs out of nowhere, swaying, over a gouged floor.", effect: "Touch the chain: a fisherman far above drops his anchor for [damage]; save to dodge."}
      - {name: Baited line, sign: "A fat worm hangs in midair, on a glint of wire.", effect: "Brush the worm: save or be hooked for [damage], and hauled ten feet up each round."}
    specials:
      - {look: "A water clock drips upward.", search: "Turn it over, and one parted strand of the portcullis rope mends. Each later turning parts two, on 3 in 6."}
      - {look: "An otter-skin cap hangs on a peg, dripping.", search: "Its wearer breathes water and chokes in air, for d4 a round. Getting it off takes a save, which can be tried each round."}
    containers: [Guild coffer crusted with mussels, Chest floating on a short chain, Otter-footed linen chest, Lead-lined fish locker]
    hiding: [in a sack bobbing against the ceiling, behind a curtain of waving weed, under a paving stone carved with a paw]
    objects: [an alderman’s chain of silver fish, a gold otter with a pearl in its paws, a crystal flood gauge]
    keys: ["a fish-shaped key, drifting at eye level", "a bronze key, under a sleeping snail"]
    secrets: [Minnows swim in and out of one wall; push where they vanish., A carved otter on the wall has an empty mouth; put in any food.]
    clues: ["A half-packed bag holds a note, telling a wife to fetch the silver hidden in [room] before the water comes."]
    levers: ["A sluice wheel is set in the wall. Turning it lets the mere into [room] alone, for three rounds."]
    quarrels: ["This side wants the town crier’s handbell, which is kept in [room]. Fetching it earns 50 feet of sound rope and 40 gp."]
    signs:
      - Green light ripples over the ceiling, though the floor is bone dry.
      - A shoal of minnows turns the corner at shoulder height.
      - Far behind, a heavy rope creaks, and something small goes ping.
      - A smell of new bread drifts by, shut inside a wobbling bubble.
      - A paw print is sunk in the solid wall, and the stone still ripples.
      - A very deep, slow voice is partway through the word “order.”
    finds:
      - A smoked perch, fit to lay in the bronze paw in the Otter Court.
      - A rigger’s spike. With it, the cable in the Ropewalk takes one turn.
      - A silver toast rack, worth 30 gp. Stone otters attack its carrier.
      - A ball of tarred twine. Hemp crabs go for it before any other rope.
      - A child’s slate and chalk. The drowning can read it, and blink replies.
      - Five coins of the lost city, each with an otter, worth 25 gp in all.
    trouble:
      opens: Fish are swimming down the streets at head
      title: Fish in the High Street
      blurb: Perch are nosing along the eaves of [town], and the daylight has turned green. Far out on the water stands [ruin], all that shows of a drowned city. Those who row through its arch say that the streets are dry.
      village: "The surveyor: An otter in a collar has strayed here from [ruin], dragging a measuring chain and looking for [town]. For a fish a day it dawdles, delaying the flood by up to three days. Its collar reads, “By order of the Council.”"
      lead: "Old maps: A drover in [town] says that the old engineers knew how to empty a flooded valley. A dowser who camps at [landmark] has their plans."
      landmark: "The dowser’s plan: Annis Quill, camped nearby, sells for 60 gp a plan of a drain under Haylock’s meadows. Shown on the Voting Floor at [ruin], it improves any amendment that sends the flood there. The farms dry out in a year, and Haylock pays half."
      hook: "Due notice: An otter in a tarnished badge hands the party a wet scroll, since they are the first people that it meets. Objections to the flooding of [town] may be made in person, at [ruin]."
      people:
        - "Alderman Ermentrude Brayne: At [ruin], raising the seventh hand. Her children are drowning in the next street. When the motion was put, nobody lived where [town] now stands."
        - "Recorder Fabyan Minnett: At [ruin], beside the vote. He stood in an air bubble, and so speaks at a normal pace. He knows every rule, and wants his six hundred neighbors saved."
        - "Hawkin Haylock: A grazier in [town]. He holds the 500 gp raised to stop the flood. His meadows, and forty tenants’ farms, lie a mile from [town], in the only other hollow that would hold it."
      town: "The light is green, and hair drifts upward. Perch nose along the eaves, and cannot be caught. Anyone who runs is out of breath in a round, and candles burn badly."
      rumors:
        - says: "My grandfather saw the council at [ruin] with five hands up. I looked in last spring, and it was six."
        - says: "They’re all long dead behind that gate. You could drop the portcullis and harm nobody."
          but: "Six hundred are alive there, and the vote would go on underwater."
      rooms:
        - name: Recorder’s Bubble
          role: chamber
          features: [table]
          look: "A man in antique black sits at a table, inside a wobbling ball of air. He looks up eagerly."
          search: "Minnett explains that anyone may move to adjourn, in the Mayor’s Parlor, which kills the motion and everyone in the citadel. Only an alderman may amend it. Any badge from the Otter Court makes its wearer one. An amendment also needs his map, which he lends. It shows one other hollow that would hold the flood, now Haylock’s meadows. The citizens are too slow to lead out in time."
        - name: The Voting Floor
          role: hall
          features: [pews]
          look: "Thirteen aldermen sit along pews, with robes afloat. Six hands are up. A weeping woman has raised a seventh as far as her ear. Two stone otters watch the aisle."
          search: "Hands cannot be forced down, and the slain still count. Two stone otters (AC 4 [15], HD 2, hp 10, bite d6, Mv 120, Ml 10) attack anyone who tries either. The woman, Brayne, can read a slate, and answers by blinking, a word a turn. Told that a town now stands in the way, she will vote for any amendment that names another hollow."
      notes:
        Mayor’s Parlor: "Moving and seconding an adjournment ends it, as “Adjourn.” The mayor does not die alone: all six hundred citizens finish drowning with him. To save them, Minnett calls the two stone otters from the Voting Floor. If they drive the mover or seconder from the room before the mace is handed over, the motion fails."
        Otter Court: "Any of these badges makes its wearer an alderman, who may speak on the Voting Floor, for “Amend.”"
        The Voting Floor: "Someone wearing a badge from the Otter Court, and holding Minnett’s map from the Recorder’s Bubble, may move to flood Haylock’s meadows instead. Brayne and the six who sat still vote for it, by blinking. That takes three hours, and starts over if the mover leaves. In the second hour, Jory Teal creeps in to drop the portcullis. Carrying the vote ends it, as “Amend.” No sea, river or marsh will do: the flood must have a dry hollow. Brayne will not simply abstain."
        Portcullis Winch: "Dropping the portcullis drowns only visitors. The council is already underwater, and its vote goes on."
      wanderers:
        - "The civic otter: It checks the party for badges, and bows to any. For a fish, it leads the way to the Otter Court."
        - "Brayne’s daughter: A girl of five drifts in from the street on an unfelt current, still reaching for a doll. She has one bubble of breath left. Saving her does not stop the vote."
      abroad:
        - "Groundworks: Two stone otters (AC 4 [15], HD 2, hp 10, bite d6, Mv 120, Ml 10) are digging a channel from [ruin], straight at a fisher’s hut. They bite meddlers, but halt a round for “Point of order!” A well-argued objection turns them aside."
        - "The ropemaker: She is leaving [town] with her stock, too short of breath to carry it. For half a day’s portering she gives 50 feet of rope, and a warning: a guide at [ruin] keeps selling his clients’ boots, and they are always wet."
      soon: "Rain falls upward in [town]. Fires will not draw, and all food is served cold."
      later: "A pike takes a cat off a roof in [town]. On 1 in 6, it bites anyone outdoors at night, for d8."
      last: "People in [town] move slowly, and speak in bubbles. The shadow of a rowboat passes over the market."
      endings:
        - "Adjourn: Propose and second this in the Mayor’s Parlor. The flood motion lapses, and six hundred people finish drowning. The mayor hands over his mace, and Haylock pays 500 gp. Divers can raise 300 gp of the citadel’s goods."
        - "Amend: Wear a badge from the Otter Court, and take Minnett’s map to the Voting Floor. Name Haylock’s meadows. Forty farms go under at the count, empty if warned, and Haylock pays nothing. The citadel rises, with six hundred living people. They give the party a house and 600 gp."
        - "Too late: The motion carries. [town] lies under thirty feet of water, and [ruin] sends a wreath."
      secret: The citadel behind [ruin] lies under a lake, but is dry to anyone who enters by its arch. Its six hundred people are alive, and almost motionless. Anyone may ask the mayor to adjourn, which kills all six hundred. Anyone wearing an alderman’s badge may amend the motion, to flood another place.
      plan:
        walls: masonry
        map: The portcullis is raised, and the wicket leads from inside its arch to 2. The town hall fills the north side.
        passages: [south-1 bars, south-2 door, 1-2 door, 1-3 double, 3-4 door, 4-5 door, 3-6, 2-7 door, 6-7 door, 3-8 double, 8-9 double, 8-10 door, 6-9 secret]
        held: 7
        rooms:
          - {name: Portcullis Winch, at: "9,17", size: 5x4}
          - {name: Salvager’s Camp, at: "15,17", size: 5x4, trap: Anchor from above, treasure: {hidden: in a sack bobbing against the ceiling, valuables: ["an alderman’s chain of silver fish, 240 gp"]}}
          - {name: Dry Fish Market, at: "6,8", size: 11x8, monster: d6 slow-drowning burghers, trap: Baited line}
          - {name: Ropewalk, at: "2,6", size: 3x11, monster: d6 hemp crabs}
          - {name: Upturned Bell, at: "2,18", size: 3x3, shape: round, treasure: {hidden: under the blanket, valuables: ["a crystal flood gauge, 280 gp"], magic: ["Porter’s cork: Held in the fist, it carries its holder up through any water at 60 feet a round."]}}
          - {name: Otter Court, at: "18,8", size: 7x7, shape: octagon, special: An otter-skin cap}
          - {name: Bakehouse, at: "21,16", size: 4x5}
          - {name: Recorder’s Bubble, at: "9,1", size: 5x5, shape: round}
          - {name: The Voting Floor, at: "15,0", size: 10x7, shape: apse, facing: east}
          - {name: Mayor’s Parlor, at: "2,1", size: 6x4, treasure: {container: Guild coffer crusted with mussels, valuables: ["a gold otter with a pearl in its paws, 400 gp"]}}
  - name: Tanned Kings
    entrances:
      - "The ninth mound: walk in by the spade cut, between walls of wet peat"
      - "The priests’ creep: a plank tunnel under the first mound, marked by a knotted cord"
    rooms:
      - name: Cutter’s Bench
        role: entrance
        features: [cart]
        look: A peat cart stands half loaded. On it are a spade, a wrapped lunch, and a note in a shaking hand.
        search: "The note is a peat cutter’s: “I have put the collar back. It was too late for my wife and boys.” Whoever eats his lunch must save or die in six days."
      - name: The Ninth King
        role: heart
        features: [throne]
        look: A man of brown leather sits enthroned, gold at his throat. His belly is as tight as a drum, and it ticks.
        search: "The ninth king’s torc is worth 500 gp. Removing it lets out the Red Sweat: everyone present saves or dies in six days, infecting others meanwhile. A cord tied above the torc first, with the stranglers’ knot, holds the plague in. The king hums if the knot is slipping."
      - name: Eight Bellies
        role: hall
        features: [coffins]
        look: Eight log coffins lie open, each with a swollen king and a gleam of gold. Every face is patient.
        search: "Each king’s torc is worth 500 gp, and holds in the plague pictured on his lid: boils, blindness, dancing, palsy, flux, lockjaw, fever and rot. If a torc is lifted, all present save or are bedridden for a month. The third torc is cracked, and hisses; anyone close saves or can do nothing but dance for an hour. Wax would seal it."
      - name: Knot School
        role: chamber
        features: [rack]
        look: Cords hang from a rack, over a wooden neck worn thin with practice.
        search: An hour’s study and a Dexterity check teach the stranglers’ knot, which no sickness can pass. Tied on a limb, it also stops poison for a day.
      - name: The Royal Gruel
        role: chamber
        features: [cauldron]
        look: A cauldron is crusted with black gruel. The walls show a crowd coughing into it, and one man with a spoon.
        search: The cauldron still works. If every sufferer from a plague spits in it, whoever eats the gruel takes the sickness from them all. The eater must then be strangled within the hour.
      - name: Thank Offerings
        role: chamber
        features: [shelves]
        look: "Shelves carry thousands of clay babies, each the size of a thumb: one for everyone who lived."
        search: A clay baby, taken with a word of thanks, gives +2 to saves against disease until it breaks. Anyone who takes a second hears all the rest begin to cry.
      - name: The Runner-Up
        role: cell
        features: [bones]
        look: Bones in a fine cloak sit facing the wall. A plain gold collar, never bent, lies just out of reach.
        search: This man was chosen king and refused, so his brother was strangled instead. The collar holds no plague, and is worth 140 gp. Its wearer cannot volunteer for anything without a save.
      - name: The Tenth Place
        role: chamber
        features: [tomb]
        look: An open tomb has been cut to a person’s size and lined with fresh moss. There is no name on it.
        search: It waits for the next plague. Whoever lies in it dreams where sickness will next break out, and is cured of any now. From then on, the dead here bow and offer that person a cord.
    map: The map shows the plank-lined passages that join the nine mounds underground. The kings’ households lie in the niches.
    monsters:
      - name: leaked pox
        plural: leaked poxes
        number: d2
        mind: mindless
        stats: AC 7 [12], HD 2, breath d4, Mv 0 fly 60, Ml 12
        special: Its victim saves, or heals nothing for a week. Vinegar repels it.
        abilities: 1
        doing: [drifting along like red pollen, raising blisters on the peat, settling over a dead mouse]
      - name: tanned queen
        number: d2
        mind: person
        stats: AC 6 [13], HD 2, bronze pin d6, Mv 60, Ml 10
        special: Knows on sight who is sick, and with what.
        abilities: 0
        wants: To hear that her husband’s death saved somebody.
        doing: [braiding hair dyed red by the bog, carrying a bowl of last gruel, keening with no breath]
      - name: barrow hound
        number: d4
        mind: beast
        stats: AC 7 [12], HD 1+1, bite d6, Mv 120, Ml 10
        special: Boneless leather. Lets anyone in, but nobody out with gold.
        abilities: 0
        wants: A king’s hand on its head.
        doing: [lying folded like an old coat, sniffing the floor for gold, wagging a flat brown tail]
    traps:
      - {name: Priest’s noose, sign: "A greased loop of sinew hangs among the roots, at chin height.", effect: "Walk into the loop: save or be throttled for [damage] each round until cut down."}
      - {name: Quicklime hurdle, sign: "White dust sifts from a wicker panel overhead.", effect: "Knock the panel’s prop: lime falls for [damage]; save or be blind for a turn."}
      - {name: Staked bog hole, sign: "The planks give way to bright green moss.", effect: "Step on the moss: save or drop onto hazel stakes for [damage]."}
    specials:
      - {look: "A griddle cake lies broken in nine, with one piece burnt.", search: "Roll d10 for an eater. On 1, the burnt piece: the dead here hunt that person. Otherwise, +2 to saves for a day."}
      - {look: "A small keg of butter is stamped with a crown.", search: "Smeared on, it tans the skin: AC is 1 better for a week. The wearer saves, or stiffens to half speed for as long."}
    containers: [Bog-oak chest tied with nine knots, Bronze pail sealed with wax, Hollow log pegged shut, Stitched hide coffer]
    hiding: [in a tub of ancient butter, behind a loose turf, under a flattened brown horse]
    objects: [a gold sickle worn thin, an amber cup for a last drink, a bronze mask with a calm face]
    keys: ["a bronze latch lifter, on a knotted cord", "a yew key, in a leathery fist"]
    secrets: [A knotted cord hangs from the wall; draw the knot tight., One turf in the wall is laid grass side in; pull it out.]
    clues: ["Pictures burned on a plank show grateful survivors burying their gifts in [room]."]
    levers: ["A bronze stopper is set in the wall. Drawing it fills [room] with juniper smoke, which drives out whatever breathes there for a turn."]
    quarrels: ["This side wants a cake of priests’ sealing wax, which is kept in [room]. Fetching it earns 50 gp and a flask of vinegar."]
    signs:
      - The peat walls smell of old leather, and give under a hand like skin.
      - A soft ticking comes from ahead, like a beetle shut in a drum.
      - Dead mice lie in a ring, their feet worn raw with dancing.
      - A flat brown hound pours itself through a crack, and is gone.
      - A tiny clay baby has been pressed into the wall, beside a thumbprint.
      - A woman’s dry voice asks one question, over and over, in a dead tongue.
    finds:
      - A cake of beeswax, enough to seal the third torc in Eight Bellies.
      - A jug of vinegar. Sprinkled about, it keeps off a leaked pox for a day.
      - A queen’s bronze pin with an amber head, worth 40 gp.
      - A cord, half knotted. It gives +2 to the check in the Knot School.
      - A king’s leather glove. A barrow hound stroked with it lets gold pass.
      - A horn cup rimmed with gold, stained by mistletoe, worth 25 gp.
    trouble:
      opens: Nine dead kings have accepted an invitation to
      title: Nine Guests for Dinner
      blurb: Tables are being laid down the main street of [town], for the nine kings of [ruin] are coming to dine. They have been dead a thousand years, and each wears a fortune in gold. Every rat has already left.
      village: "Bound for the feast: Hanna Rooke stops here, taking six children to see the kings. She has heard that birds drop dead at [ruin], and is uneasy. Escorted three miles home, she gives 15 gp and wax, which seals a cracked torc."
      lead: "The cord maker: A midwife in [town] ties every navel with an old knot that keeps off sickness. She learned it from a woman who lives near [landmark]."
      landmark: "The stranglers’ heir: Mab Corrigle, last of the priests’ line, twists cord nearby. For a day’s help cutting nettles, she gives nine ready-tied nooses. They stopper the plagues of the kings at [ruin], with no lesson in the Knot School and no check."
      hook: "The herald: A boneless brown hound lays a hazel rod at the party’s feet. It appoints them cupbearers to nine kings. The schoolmistress sees it, turns white, and begs a word in private."
      people:
        - "Philadora Ussher: The schoolmistress, in [town]. She has told nobody what she did. She offers her savings, 300 gp, and teaches the party enough of the old tongue to be understood."
        - "Queen Aoibh: The ninth king’s widow, at [ruin], who speaks for all nine. She tied his cord herself. She has waited a thousand years for him to have one happy evening."
        - "Lucius Gallimore: A merchant in [town], who has heard that kings give their gold to their hosts. He is laying the tables, and has hired twenty men to see that the feast goes on."
      town: "Tables are being set end to end down the main street, and children are learning a song of welcome. Every rat has left. One woman sits on the school steps, with her head in her hands."
      rumors:
        - says: "Those kings are coming to give us their collars, and bless us with health for a thousand years."
          but: "Each collar holds in a living plague."
        - says: "A peat cutter heard them at [ruin], all nine, humming. He says that it sounded like men getting ready for a fair."
      rooms:
        - name: Robing Room
          role: chamber
          features: [rack, table]
          look: "Nine cloaks of new moss hang on a rack. Nine horn spoons lie polished on a table, where a few brown feathers stick out from under a napkin."
          search: "A wren flew past the third king’s cracked torc, and danced until it died. Its body would prove that the plagues still live, so the lesser queens have hidden it. A dropped feather every few yards leads to the Runner-Up."
        - name: The Queen’s Table
          role: hall
          features: [table, throne]
          look: "A leather woman on a throne rehearses a banquet at an empty table. She thanks each absent guest by name."
          search: "Aoibh (AC 5 [14], HD 5, hp 22, bronze pin d8, Mv 60, Ml 11) can call eight queens (AC 6 [13], HD 2, hp 9, pin d6, Mv 60, Ml 10). The kings come even if every queen is slain. Shown the dead wren, she admits the danger, and allows new cords to be tied. She calls off the feast only for proof that the deaths saved anyone; nobody ever told her what the Thank Offerings mean."
      notes:
        Thank Offerings: "Once Aoibh has seen the dead wren, bring her here and explain the clay babies. That ends it, as “Let them lie.” The queens here do not know what the babies mean, and cannot call off the feast."
        The Runner-Up: "The dead wren that Aoibh must see is under his cloak. Three rounds after it is lifted, two tanned queens come to take it back, for their husbands’ sake. They fight until Aoibh has seen it."
        Knot School: "This is the knot for “Let them come.” It must be tied on all nine kings, in Eight Bellies and the Ninth King."
        Eight Bellies: "Tying the stranglers’ knot on these eight, and on the ninth king, ends it, as “Let them come.” Aoibh comes at the first cord, and has her queens cut every one until she is shown the wren from the Runner-Up. Then she warns that the knots must be retied yearly, forever. Taking a torc early brings her queens too."
        The Ninth King: "Knotting his throat, and all those in Eight Bellies, ends it, as “Let them come.” Taking his torc before the feast brings Aoibh and her queens."
        The Queen’s Table: "The kings (AC 7 [12], HD 4, hp 18, shove d4, Mv 60, Ml 12) heed only Aoibh, and no invitation can be withdrawn. They reach [town] in time for the feast, walking under any water. They dig out if buried, and follow hosts who flee. Burning or cutting one frees his plague."
      sides:
        peat strangler: "The stranglers are mute, and can neither teach the knot nor warn Aoibh."
        plague broker: "The brokers are Gallimore’s rivals."
      wanderers:
        - "A queen: She asks the party what people eat nowadays, and whether her husband will be laughed at for his clothes."
        - "Gallimore’s men: Three thugs (AC 7 [12], HD 1, hp 5, club d6, Mv 120, Ml 7) have come to collect a torc early. One has pliers."
      abroad:
        - "A gift for the hosts: Two leathery queens (AC 6 [13], HD 2, hp 9, pin d6, Mv 60, Ml 10) from [ruin] are leading off a widow’s only cow, for the feast. They fight to keep it, but will trade it for any garment that is said to be in fashion."
        - "Out of work: Every rat in [town] has left, and the ratcatcher is trudging after them. For three days’ food he lends his ferret, which screams near disease. At [ruin] it screams at a wrapped lunch, and at a cracked torc."
      soon: "A brown road of planks rises from the peat, and grows daily toward [town]. Reeds die on both sides."
      later: "The kings send a cheese ahead. Nine people in [town] who taste it fall sick, each differently."
      last: "Families pour into [town] from miles around, to see the kings. Ussher tells the truth, and is locked up."
      endings:
        - "Let them lie: Show Aoibh the wren from the Runner-Up, then lead her to the Thank Offerings and explain the clay babies. The kings stay in their mounds, awake now, and knowing that their plagues will never die. Ussher pays 300 gp. Nobody in the party ever catches a disease again."
        - "Let them come: Show Aoibh the wren, learn the knot in the Knot School, and tie all nine kings’ throats. The kings sit at the feast, unable to swallow, and are cheered. They give the party two torcs (1,000 gp), and stay on. Someone in [town] must retie nine cords yearly, and never slip."
        - "Too late: Nine torcs are laid beside nine plates. The kings sit among the dead of [town], slowly understanding."
      secret: Each king in [ruin] was strangled to end a plague, which his gold torc still holds in his belly. The stranglers’ knot would hold it too. A wren, killed by one leaking torc, proves that the plagues live. Thousands of clay babies, one for each life saved, would show Queen Aoibh that the deaths mattered.
      plan:
        walls: rock
        map: The mounds run from the first in the west to the ninth in the east, and the long gallery, 6, lies under eight of them.
        passages: [east-1, west-7 narrow, 1-2, 2-3, 3-4 narrow, 1-5, 5-6, 3-6, 6-7, 6-8 door, 8-9 door, 5-10, 9-10 secret]
        held: 2
        rooms:
          - {name: Cutter’s Bench, at: "24,7", size: 4x6, trap: Staked bog hole}
          - {name: The Royal Gruel, at: "23,1", size: 5x5, shape: round, special: A griddle cake}
          - {name: Thank Offerings, at: "10,1", size: 9x4, monster: d2 tanned queens, treasure: {container: Bronze pail sealed with wax, valuables: ["an amber cup for a last drink, 180 gp"]}}
          - {name: The Runner-Up, at: "5,1", size: 3x3, shape: round, treasure: {hidden: behind a loose turf, valuables: ["a bronze mask with a calm face, 140 gp"], magic: ["Peat salve: Rubbed on, it tans the skin for a day, and no insect or leech can pierce it. There are four uses."]}}
          - {name: The Tenth Place, at: "19,8", size: 4x4, shape: round}
          - {name: Eight Bellies, at: "5,7", size: 13x6, shape: niches, facing: east, monster: d4 barrow hounds}
          - {name: Knot School, at: "0,8", size: 4x4, shape: round, trap: Priest’s noose}
          - {name: Robing Room, at: "4,15", size: 5x4}
          - {name: The Queen’s Table, at: "10,15", size: 7x6, shape: apse, facing: east}
          - {name: The Ninth King, at: "18,15", size: 6x6, shape: round, treasure: {container: Bog-oak chest tied with nine knots, valuables: ["a gold sickle worn thin, 220 gp"]}}
  - name: Belcher’s Hole
    entrances:
      - "The lips: ride the indrawn air across the mud, any time in fifty minutes"
      - "The nostril: a chimney among dead reeds, which whistles just before the gas comes"
    rooms:
      - name: The Gullet
        role: entrance
        features: [boat]
        look: A punt is wedged in the roof, scorched on one side. Rags tied along it all stream the same way.
        search: The rags show the cave’s breath, and droop a round before it turns. It inhales for fifty minutes, then blows gas for ten, when any flame does 3d6 damage to everyone near. The first gas comes d4 turns after the party enters.
      - name: The Crop
        role: heart
        features: [boat, pool]
        look: Swallowed boats turn slowly in a pool of fat bubbles. The one in the middle flies the revenue flag.
        search: The tax boat’s strongbox is chained aboard, and reached by hopping across the wrecks. Filing the chain takes an hour. A hammer takes a turn, but on 1 in 6 ignites the pool’s bubbles, for 3d6 to all here. Inside are 500 gp of taxes and a list of informers, naming eleven shopkeepers and a midwife, Mildreth Sowter.
      - name: The Bellows
        role: hall
        features: [chasm]
        look: A chasm with soft gray edges opens and narrows, opens and narrows. It sounds very like snoring.
        search: The snoring is only gas from rotting peat. The chasm is thirty feet deep (3d6), and shuts for one round each hour. While the cave is blowing out, anyone who spreads a cloak can float across.
      - name: Collector’s Camp
        role: chamber
        features: [bones]
        look: Bones in a chain of office sit behind a mud wall, holding a pipe and a tinderbox. An hourglass and a diary lie near.
        search: The tax collector lasted nine days by his hourglass, which is marked to show when the gas comes. His diary lists the taxes paid, and ends, “Surely just one pipe.” His chain is worth 80 gp.
      - name: Cold Lamps
        role: chamber
        features: [mushrooms]
        look: Mushrooms like drowned ears give a green light. Now and then they all blush orange.
        search: The mushrooms turn orange when there is gas. A picked one lights ten feet for a day, without flame. Whoever eats one can belch once for d6 damage.
      - name: Hat Drift
        role: chamber
        features: [nest]
        look: "Everything light that the cave ever inhaled has settled in one great nest: hats, washing, thatch, kites."
        search: A turn’s rummage finds any common garment. It is all tinder, and burns for a full turn if gas is lit here.
      - name: Bladder Works
        role: cell
        features: [rack]
        look: Pigs’ bladders are tied to a rack by their necks. They are all straining upward.
        search: Eight bladders are full of marsh gas. Lit and thrown, each does 2d4 damage within five feet. Any flame in this room sets off all eight.
      - name: Sweet Pocket
        role: chamber
        features: [hearth]
        look: A hearth of boat nails and clay stands behind three wet leather curtains. Its ashes are warm, and the air is clean.
        search: Gas never reaches this room while the curtains hang, so flame is safe. A castaway lived here for years. One curtain, worn as a wet cloak, halves the damage of a blast.
    map: The map shows the mud caverns behind the mouth, at their widest. The walls draw in a little at every breath.
    monsters:
      - name: singed castaway
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, broken oar d6, Mv 120, Ml 7
        special: Always knows the minute. Attacks anyone with a flame.
        abilities: 0
        wants: A boat, and a hot meal outside.
        doing: [breathing through a wet sock, feeling for eyebrows long gone, muttering the minutes aloud]
      - name: flint beetle
        number: d4
        mind: beast
        stats: AC 4 [15], HD 1, jaws d4, Mv 90, Ml 7
        special: Fireproof. Sparks when struck with steel, lighting any gas.
        abilities: 1
        wants: Cooked meat.
        doing: [grazing on a scorched rat, clicking two stony wing cases, waiting for the wind to turn]
      - name: gullet worm
        number: d2
        mind: beast
        stats: AC 8 [11], HD 2, rasp d8, Mv 30, Ml 9
        special: Feels the air for prey, and misses anyone who holds their breath.
        abilities: 0
        wants: Whatever blows in.
        doing: [streaming in the draft like a stocking, spreading a sticky fan, spitting out a wad of feathers]
    traps:
      - {name: Gas blister, sign: "The mud floor bulges in a tight gray dome.", effect: "Step on the dome: it bursts for [damage], doubled if anyone carries a flame; save for half."}
      - {name: Swinging tinderbox, sign: "A flint and steel dangle from one string, an inch apart.", effect: "Brush the string: a spark lights a pocket of gas, for [damage] to all near; save for half."}
      - {name: Suck hole, sign: "Straws and feathers stream into a hole at hip height.", effect: "Pass within a yard: save or be sucked against it for [damage], and held until the cave exhales."}
    specials:
      - {look: "A reed pipe is stuck in the mud, playing one note.", search: "Stop it with a finger, and the next gas comes ten minutes late. It then lasts twice as long."}
      - {look: "A silver bubble as big as a head rests in a hollow.", search: "Worn over the head, it gives clean air for an hour. Any hit pops it, deafening the wearer for a day."}
    containers: [Scorched boat locker, Eel catcher’s padlocked well box, Peddler’s pack baked hard, Mud-caked revenue crate]
    hiding: [inside a hardened mud bubble, under an upturned coracle, behind a plaster of blown leaves]
    objects: [a silver pipe never lit, a revenue officer’s gilt speaking horn, a weathercock with ruby eyes]
    keys: ["a key, tied to the tail of a kite", "a sooty key, blown an inch into the wall"]
    secrets: [A slit in the wall whistles; widen it by hand., A flap of mud wall trembles with each breath; lift it as the cave inhales.]
    clues: ["A boatman’s last message, scratched on a paddle, says that he buried his cargo in [room]."]
    levers: ["An oar is wedged in a vent. Pulling it out sends gas into [room] for a turn, whatever the hour."]
    quarrels: ["This side wants a boatman’s ten-minute sandglass, which is kept in [room]. Fetching it earns 40 gp and a glowing mushroom."]
    signs:
      - The draft slackens, stops, and turns. It smells of bad eggs.
      - A long, wet snore comes up through the mud, and shakes the boots.
      - A baby’s bonnet and a kite tail are plastered to the roof.
      - The wall is baked as hard as brick, around the outline of a man.
      - Something with many legs clicks over stone, and leaves a tiny spark.
      - Hollow hulls knock together somewhere below, slowly circling.
    finds:
      - A bronze mallet. It breaks the chain in the Crop in a turn, with no spark.
      - A fine beaver hat with a silver buckle, only a little singed, 20 gp.
      - A fresh green mushroom in a jar. It lights ten feet for a day.
      - A strip of roast pork. Flint beetles follow wherever it is thrown.
      - A canvas cloak with hand loops, made for floating over the Bellows.
      - The tax collector’s silver tobacco box, empty, worth 30 gp.
    trouble:
      opens: A marshal has come to punish a tax
      title: One in Ten Shall Hang
      blurb: The taxes of [town] never arrived, and a marshal is building a gallows with forty hooks. The town swears that it paid. The tax boat was last seen near [ruin], a cave that breathes. Bring an hourglass, and mind your torch.
      village: "A blue wrist: Perkin Ashe, branded to hang, has fled here from [town]. Two pikemen offer 50 gp for him. If the party hides him instead, he tells of seeing twelve neighbors set off for [ruin], hooded in flour sacks, with a load of bladders."
      lead: "The boatman: A bargeman in [town] says that the tax boat’s steersman jumped clear in time. He hides near [landmark], afraid of the marshal, and still has his keys."
      landmark: "The steersman’s key: Noll Faraday sleeps rough nearby. Promised that the marshal will never hear his name, he gives up the key to the strongbox’s chain. In the Crop at [ruin], it frees the box in one round, with no spark, and leaves the seal whole."
      hook: "The short straw: The marshal’s men number everyone who slept in [town] last night, and one of the party is picked to hang. A blue brand goes on the wrist. They may leave to look for proof."
      people:
        - "Marshal Hugon Tallemache: Camped at [town] with three hundred pikes. He is exact, and not cruel. He must read out in public whatever the strongbox holds, and rejects it if the seal is broken."
        - "Mildreth Sowter: The town’s best-loved midwife, now at [ruin]. She informed for nine years, to keep her son from the galleys. Four people were hanged on her word. She leads the twelve, and wants the list of names buried."
        - "Dobbe Lindsell: A carter in [town], whose father was one of four hanged on an informer’s word. He holds 400 gp for whoever saves the town, and wants the names."
      town: "Carpenters are building a gallows with forty hooks. Every tenth householder has a blue wrist, and the neighbors are being very kind. Soldiers take a quarter of all that is sold."
      rumors:
        - says: "The collector ran off with our money. He’s living on an island, with a parrot."
          but: "His bones are in [ruin], with his chain and diary."
        - says: "Somebody’s bought every pig’s bladder in town, and twelve respectable people have gone to visit their cousins."
      rooms:
        - name: The Mask Room
          role: chamber
          features: [table]
          look: "Scraps of flour sack litter a table, some cut out like eyes. Good town shoes stand beneath it in pairs."
          search: "A plan shows gas bladders packed into the roof, to bring the cave down when there are a thousand. A note adds: “The collector’s diary would clear the town of revolt, but not of the debt.”"
        - name: The Thousand Bladders
          role: hall
          features: [rack, web]
          look: "Hundreds of bladders strain in a web of nets, above a rack. Eleven people in flour-sack hoods are tying on more. A twelfth holds a flint."
          search: "The twelve informers (AC 9 [10], HD 1, hp 3, cudgel d4, Mv 120, Ml 6) are led by Sowter, who holds the flint. Any spark does 6d6 to all here. She threatens to strike one, but cannot if called by name; anyone who has been to town knows her voice. The twelve help whoever swears to keep the list secret, and ambush anyone else who takes the strongbox."
      notes:
        The Crop: "Taking the strongbox to the marshal, still sealed, ends it, as “Deliver the box.” A file and a hammer lie among the wrecks, and cutting the chain leaves the seal whole. Opening the lid breaks it past mending."
        Collector’s Camp: "The diary’s page for [town] has been cut out. Touching diary or chain brings two informers, who say that their leader has it, in the Thousand Bladders. They beg that the strongbox not be delivered, but admit that the town would then be taxed again. Taking diary, page and chain to the marshal ends it, as “Deliver the diary.” The marshal will not visit the cave, or accept witnesses or money instead. If Tallemache (AC 3 [16], HD 5, hp 23, sword d8, Mv 90, Ml 10) is killed, his pikemen (AC 6 [13], HD 1, pike d6, Mv 90, Ml 8) burn [town]."
        The Thousand Bladders: "The diary’s missing page proves that there was no revolt, but its margin names Sowter. She blots that out and hands it over, to whoever swears to keep the list secret. The marshal asks what was under the blot. Unless told, he fines the party 300 gp for defacing a record, or has one of them flogged, for 2d6."
      sides:
        draft wrecker: "The wreckers are not informers, and want the strongbox for themselves."
      wanderers:
        - "Hooded neighbors: Two informers have left the rest to fill bladders. They disguise their voices, even from each other."
        - "A stray bladder: It bumps along the roof toward the party’s light. Touching any flame, it does 2d4 to all within five feet."
      abroad:
        - "The witness: Three hooded people (AC 9 [10], HD 1, hp 3, cudgel d4, Mv 120, Ml 6) have tied up a boy who saw the tax boat go into [ruin]. Each is asking another to drown him. Freed, the boy leads the way, and knows when the gas is due."
        - "Forty ropes: A hangman bound for [town] has broken an axle. If the party mends it, he lends them his hourglass, which will time the gas at [ruin]. If his ropes go missing instead, the hangings wait two days, and he remembers their faces."
      soon: "Tallemache’s soldiers have eaten the town’s pigs. Blue wrists are being bought and sold, for 100 gp."
      later: "A man is beaten to death in [town], on a guess that he was an informer. He was not."
      last: "Forty people are shut in a barn, with a priest. At [ruin], the last bladders are being tied."
      endings:
        - "Deliver the box: Bring it sealed from the Crop. Tallemache reads out the list, and marches away. Lindsell pays 400 gp. By morning the twelve have been killed by their neighbors, and [town] has no midwife."
        - "Deliver the diary: Bring it, the collector’s chain and Sowter’s page. Nobody hangs, but [town] must pay its tax again, and goes hungry. Lindsell pays half. The party may keep the strongbox and its 500 gp, and the twelve give 200 gp for the list."
        - "Too late: The cave is blown shut, and forty hang. The twelve come home, and bring food to the widows."
      secret: The cave breathes in for fifty minutes, then blows out gas that any flame ignites. The sealed strongbox is chained to its boat inside, with the taxes and the informers’ names. The dead collector’s diary and chain of office would also disprove the revolt, with the page that Sowter has cut out. The twelve are planting gas bladders, to bring the cave down.
      plan:
        walls: cave
        map: The cave runs from its lips in the west to its belly in the east, and the nostril drops into 3.
        passages: [west-1, north-3 narrow, 1-2, 1-3, 3-4, 2-5, 4-5, 2-6 narrow, 4-7, 7-8, 8-9, 5-10, 9-10 secret]
        held: 2
        rooms:
          - {name: The Gullet, at: "0,8", size: 10x4, shape: cave, trap: Suck hole}
          - {name: Cold Lamps, at: "4,13", size: 6x5, shape: cave, special: A reed pipe}
          - {name: Hat Drift, at: "3,2", size: 7x5, shape: cave, treasure: {hidden: behind a plaster of blown leaves, valuables: ["a weathercock with ruby eyes, 260 gp"]}}
          - {name: The Bellows, at: "11,1", size: 6x10, shape: cave, monster: d2 gullet worms, trap: Gas blister}
          - {name: Collector’s Camp, at: "11,14", size: 6x5, shape: cave}
          - {name: Sweet Pocket, at: "0,14", size: 3x4, shape: cave, monster: d4 singed castaways, treasure: {container: Eel catcher’s well box, valuables: [220 gp from swallowed boats], magic: ["Cold tinder: It lights a wick with a green flame that gives no heat and ignites nothing. There are six pinches."]}}
          - {name: Bladder Works, at: "18,3", size: 4x4, shape: cave}
          - {name: The Mask Room, at: "23,2", size: 5x5, shape: cave}
          - {name: The Thousand Bladders, at: "19,8", size: 9x6, shape: cave}
          - {name: The Crop, at: "18,15", size: 9x6, shape: cave, treasure: {container: Scorched boat locker, valuables: ["a revenue officer’s gilt speaking horn, 150 gp", "a silver pipe never lit, 70 gp"]}}
  - name: Halfpenny Span
    entrances:
      - "The toll gate: up the ramp, into the rooms that fill the arches"
      - "The pier foot: a gap scraped between two stones, just wide enough to squeeze through"
    rooms:
      - name: Toll Slot
        role: entrance
        features: [well]
        look: A slot is worn in the lid of a stone well. Beside it is a second, larger slot, with handles.
        search: "The small slot takes the toll, any coin each. After a turn, the floor tips nonpayers toward the large slot: they save, or slide down a long chute (2d6 damage) into the pier, behind the Bottom Door."
      - name: The Bottom Door
        role: heart
        features: [pillars]
        look: The middle pier stands among lesser pillars, with an iron door bulging from it. Green coins ooze around the hinges.
        search: "Opening the door looses four tons of copper, worth 800 gp: 3d6 damage to everyone before it, save for half. Last out come the late payers’ bones, and the prisoners’ worn-out spoon, which digs through a foot of mortar an hour. Anyone trapped inside can dig out with it."
      - name: Distraint Hall
        role: hall
        features: [cart, cage]
        look: "Seized goods fill the vault: a hay cart, a goose cage, a wooden leg, each ticketed one halfpenny."
        search: Whoever pays a ticket may keep that item, which becomes as good as new. Whoever takes one without paying finds all their coins turned to copper by dawn.
      - name: River Room
        role: chamber
        features: [table]
        look: A table holds a model of the country, with a blue ribbon pinned across it. Old pinholes run under the bridge.
        search: The ribbon is the river, which moved to avoid the toll. Pinning it back under the model bridge brings the real river back for a day, ten feet deep.
      - name: Lord’s Economy
        role: chamber
        features: [beds, hearth]
        look: A great bed is made up with sacks. In the hearth is one coal, painted red.
        search: The lord froze to death in this bed. His candle end, under the sacks, never burns down, but only the person holding it can see by its light.
      - name: Listening Gallery
        role: chamber
        features: [pews]
        look: A cushioned pew faces a brass ear trumpet set into the masonry.
        search: "The lord used the trumpet to hear coins land. It now carries every sound in the bridge, including a dead prisoner’s advice about the Bottom Door: “Stand to the hinge side.”"
      - name: Spoon Tunnel
        role: cell
        features: [rubble]
        look: Fine rubble lies under a hole in the wall. Names run along the hole, a new one every yard.
        search: Eleven prisoners, chained here, dug in turn with one spoon, each leaving his name. The spoon gained its power only when the last died, four inches from daylight, and was dropped down the pier with it. One kick opens an air hole, and eleven voices sigh. The kicker can slip any fetter, once.
      - name: Waiting Side
        role: chamber
        features: [beds]
        look: Beds of rags lie below a grating that looks toward the far bank. A family’s names cover the wall, three generations long.
        search: The family paid to get on the bridge, and could not pay to get off. Their jar holds a farthing. Add any coin, and unseen hands press back a ring that lets its wearer pass one guard unnoticed.
    map: The map shows the rooms inside the bridge, under the roadway. The round ones are the towers at its four corners.
    monsters:
      - name: tollman
        plural: tollmen
        number: d4
        mind: person
        stats: AC 6 [13], HD 2, halberd d8, Mv 60, Ml 10
        special: A green-stained skeleton. Lets anyone by for a coin, at each meeting.
        abilities: 0
        wants: The toll, exactly.
        doing: [biting a coin with a bare jaw, holding out a bony palm, dragging an empty sack for defaulters]
      - name: verdigris patch
        plural: verdigris patches
        number: d2
        mind: mindless
        stats: AC 8 [11], HD 2, green touch d6, Mv 30, Ml 12
        special: Its victim saves or loses d4 rounds retching. Vinegar does it d8.
        abilities: 1
        doing: [creeping over a spilled coin, furring the wall with green, holding the shape of a hand]
      - name: pier rat
        number: 2d4
        mind: beast
        stats: AC 7 [12], HD ½, bite d3, Mv 120, Ml 6
        special: Comes running at the sound of a falling coin.
        abilities: 0
        wants: Whatever drops next.
        doing: [staring hopefully at the ceiling, tugging at a finger bone, squeezing out of the mortar]
    traps:
      - {name: Turnstile, sign: "A spiked arm bars the way, beside a worn slot.", effect: "Push through without paying a coin: it spins for [damage]; save to duck."}
      - {name: Choked chute, sign: "A tin pipe sags overhead, dribbling halfpennies.", effect: "Take a coin from it: the pipe bursts for [damage]; save for half. The spill is worth 3 gp."}
      - {name: Cheap mortar, sign: "The floor joints are filled with moss and nothing else.", effect: "Cross two abreast: the slabs drop both for [damage]; save to catch the edge."}
    specials:
      - {look: "A gold piece is nailed to the floor, worn by fingernails.", search: "Pried up, it returns to its spender each dawn. Each merchant cheated so learns the spender’s name, on 2 in 6."}
      - {look: "A brass scale has a halfpenny in one pan, and nothing in the other.", search: "Anything put in the empty pan weighs as little as that coin for a day. On 1 in 6 it becomes a halfpenny."}
    containers: [Toll box with a narrow slot, Coffer patched with tin, Seized peddler’s trunk, Keg marked Foreign Coin]
    hiding: [under a layer of worthless tokens, behind a cushion of moss, inside a blocked coin pipe]
    objects: [a silver toll plate worn thin, a bishop’s ring left as a pledge, a gold-rimmed glass for examining coins]
    keys: ["a key, hammered out of six halfpennies", "a toll key, on a string knotted many times to save buying more"]
    secrets: [A slot in the wall has no label; put in a coin., One wall stone is set in bread instead of mortar; pull it out.]
    clues: ["A tollman’s private tally shows that he skimmed off the good coin, and hid it in [room]."]
    levers: ["A handle is marked ARREARS. Pulling it rains old copper on [room], for d6 damage to everyone there, once."]
    quarrels: ["This side wants the tollkeeper’s ticket punch, which is kept in [room]. Fetching it earns 30 gp, all in copper, and free passage."]
    signs:
      - A single coin rolls somewhere inside the wall, and falls a long way.
      - Green stains weep from the mortar, and the air tastes of pennies.
      - A faint scraping, like a spoon on stone, stops when anyone listens.
      - Bony footsteps pace to and fro, with the jingle of a money bag.
      - Every second torch bracket has been unscrewed and sold.
      - Rats sit in a row, staring up at a crack in the ceiling.
    finds:
      - A roll of twelve halfpennies. Each pays a tollman, or the Toll Slot.
      - A coin on a long thread. It pays the Toll Slot, and can be pulled back.
      - A flask of vinegar, much watered. It does d8 to a verdigris patch.
      - A gold tooth, offered as toll and refused for want of change, 10 gp.
      - A pair of silver coin scales, weighted to cheat, worth 40 gp.
      - A ticket stamped Paid, good for any one item in the Distraint Hall.
    trouble:
      opens: A river is on the run from the
      title: A River on the Run
      blurb: A river has left its bed and is tearing across country, uphill and down, with skeletons after it carrying buckets. It is heading for [town]. The skeletons come from [ruin], where sixty years of tolls lie unspent.
      village: "A pond in hiding: A pond arrived here last night, and begs not to be given away. Two skeletons with buckets come asking at dusk. If the party sends them the wrong way, the runaway river calms down, and reaches [town] two days later."
      lead: "The mason’s daughter: A bricklayer in [town] says that the builder of [ruin] was never paid, and kept something back. His daughter has it now, near [landmark]."
      landmark: "The mason’s crank: Old Petra Lusk has a stall nearby. For her father’s unpaid wage, 35 gp, she gives up the crank to a hoist hidden behind the Bottom Door at [ruin]. It lifts all the copper to the Toll Slot in one day, instead of three."
      hook: "A word from the ditch: A trickle crosses the party’s path, looks both ways, and asks if they were followed. It offers all the gold in its gravel, 400 gp, to have the matter settled at [ruin]."
      people:
        - "The Wend: The river, now loose between [ruin] and [town]. She speaks from any puddle, as a breathless old woman. She owes 800 gp. She has never been in a town, and thinks that nobody will notice her."
        - "Lord Nithing Skerritt: At [ruin], frozen to death and still counting. He never looks at his money, and knows it only by the sound of its fall. He has never forgiven a debt."
        - "Cicely Dabb: A miller’s widow, camped in [town] and speaking for six hamlets. They stand halfway to [ruin], on the course that the river has just fled, and want her back there, free."
      town: "Fish arrive daily, sent ahead with the luggage. Water peers out of the gutters, and ducks back. People are hauling their goods upstairs, and boats cost triple."
      rumors:
        - says: "The old lord at [ruin] never once opened his own hoard. You could pay him with it, and he’d not know."
        - says: "Throw up a good bank, and that river will go around us like any other."
          but: "She climbs hills when frightened."
      rooms:
        - name: Bailiffs’ Room
          role: chamber
          features: [barrels]
          look: "Barrels of muddy water stand in rows, each labeled Part Payment. Some of them are whimpering."
          search: "A writ on one barrel sets the debt at 800 gp, payable at the Toll Slot. It offers 600 gp to whoever returns the debtor, and then hands this writ to Lord Skerritt. A bailiff has scrawled, “Could we not just move the ribbon?”"
        - name: The Cold Audit
          role: hall
          features: [table, throne]
          look: "A corpse furred with frost sits on a throne of old crates, at a table. He has one hand cupped behind his ear. Four skeletons stand by with buckets."
          search: "Skerritt (AC 5 [14], HD 5, hp 21, freezing grip d8, Mv 60, Ml 11) has four bailiffs (AC 6 [13], HD 2, hp 9, bucket d6, Mv 60, Ml 12). Slain, all rise at the next clink of a coin. He comes to any crash, unless warned beforehand of repairs. His touch can freeze the river for good, if she is brought under the bridge."
      notes:
        Toll Slot: "Feeding all four tons of copper from the Bottom Door through the small slot takes three days. That ends it, as “Pay him in his own coin.” Once each day, two bailiffs come upon the work, and know the green coins. Unless caught and tied, they fetch Skerritt to seize the copper. Gold is no quicker: Skerritt counts every coin as copper."
        The Bottom Door: "This is the copper for “Pay him in his own coin.” Unless Skerritt has been warned of repairs, the crash brings him and his bailiffs, who shovel the copper back and fight anyone who takes it. A hoist hidden behind the door needs Petra Lusk’s crank."
        River Room: "As a hand nears the pin, the river pleads from a puddle for herself and the six hamlets. If she is pinned under the bridge, and Skerritt is handed the writ from the Bailiffs’ Room that day, he freezes her there forever. That ends it, as “Turn her in.” Pinned anywhere else, she floods that place for a day, then runs on toward [town]."
        The Cold Audit: "Skerritt listens only for coins, and will not notice the river’s return. He goes to freeze her only if handed the writ from the Bailiffs’ Room."
        Listening Gallery: "These tollmen never ask where a coin came from."
      wanderers:
        - "Bailiffs: Two skeletons slop past with buckets. They seize all waterskins, as possible accomplices."
        - "An escaped gallon: It creeps along the wall, and begs to hide in a boot. It knows the way to the River Room."
      abroad:
        - "An arrest: Three skeletons (AC 6 [13], HD 2, hp 9, bucket d6, Mv 60, Ml 12) from [ruin] are taking a family’s well into custody, a bucket at a time. Slain, they rise at the next clink of a coin. They leave if handed anything like a receipt."
        - "High and dry: A barge lies in a field near [town], where the river dropped it. Its four bargemen will follow anyone who swears to get the river home. They will not fight, but with them, three days of hauling copper at [ruin] take two."
      soon: "The river crosses the road to [town] twice a day, in different places. Journeys take half again as long."
      later: "The river tries hiding in a hamlet, which is swept away. Its people reach [town] with nothing."
      last: "A wall of brown water stands behind a small tree outside [town], keeping very still."
      endings:
        - "Pay him in his own coin: Open the Bottom Door, and spend three days feeding all four tons through the Toll Slot. Skerritt is content, and has the copper again. The river goes home to the six hamlets, gives 400 gp in gold dust, and will never drown the party."
        - "Turn her in: Pin the ribbon under the bridge, in the River Room. She is dragged back. Handed his writ, Skerritt freezes her and pays 600 gp. [town] is safe, six hamlets are ruined, and every ford is a foot deeper for the party."
        - "Too late: The river moves into [town], up to the bedroom windows. The bailiffs follow, and charge everyone as her lodgers."
      secret: "The bridge, [ruin], has a hollow pier, which holds every toll ever paid: four tons of copper, worth just what the river owes. Its dead lord, Skerritt, would never know his own coins if they were paid in again. A ribbon on his model of the country moves the real river."
      plan:
        walls: stone
        map: The bridge is drawn from the side, with rooms in its arches above and its piers below. The chute from 1 ends behind the iron door at the center of 10.
        upright: yes
        passages: [west-1 double, south-4 narrow, 1-2 door, 1-3 stairs, 3-4 stairs, 2-5 door, 5-6 door, 2-7 stairs, 5-8 stairs, 8-9 stairs, 7-10 stairs, 3-7 door, 9-10 secret, east-6 bars]
        held: 2
        exits: ["The far end: a grating closes the bridge"]
        rooms:
          - {name: Toll Slot, at: "0,0", size: 5x4, trap: Turnstile}
          - {name: Distraint Hall, at: "6,0", size: 10x4, treasure: {container: "Seized peddler’s trunk, ticketed 50 gp", valuables: ["a bishop’s ring left as a pledge, 350 gp"]}}
          - {name: River Room, at: "1,7", size: 5x4, special: A brass scale}
          - {name: Bailiffs’ Room, at: "1,14", size: 5x5}
          - {name: Listening Gallery, at: "17,0", size: 6x4, monster: d4 tollmen, trap: Choked chute}
          - {name: Waiting Side, at: "24,0", size: 4x4, treasure: {hidden: behind a cushion of moss, valuables: ["a silver toll plate worn thin, 160 gp"], magic: ["Bad halfpenny: However it is spent or lost, it is back in its owner’s pocket by dawn."]}}
          - {name: Spoon Tunnel, at: "10,7", size: 4x4}
          - {name: Lord’s Economy, at: "18,7", size: 5x4, treasure: {container: Coffer patched with tin, lock: "Its key is frozen into the lock, and thaws in a turn by any real fire.", valuables: ["600 gp, set aside as the reward for the river"]}}
          - {name: The Cold Audit, at: "18,14", size: 6x6}
          - {name: The Bottom Door, at: "8,14", size: 7x7, shape: octagon, monster: 2d4 pier rats}
  - name: Mother Mud
    entrances:
      - "Between her feet: a doorway of wet clay, with steps going down under her"
      - "The kiln flue: it comes up behind her heel, warm and furred with soot"
    rooms:
      - name: Handprint Porch
        role: entrance
        features: [pool]
        look: A pool of gray slip lies under walls covered in handprints. Half of the prints have no lines on them.
        search: "The pool is a test: a clay doll’s hand softens in it. Dolls also have smooth palms. The newest prints, sixty from one hamlet, are all smooth."
      - name: The Womb Kiln
        role: heart
        features: [forge, altar]
        look: A kiln glows like a forge between two clay knees. On the altar before it, something under a wet cloth is breathing.
        search: Under the cloth is a crock of living clay, enough for one adult. Shaped and fired overnight, a doll lives a year and obeys its maker. Mother Mud’s price is a pound of flesh (d6 hp, forever). If the crock is stolen, every floor turns to knee-deep mud.
      - name: Modeling Floor
        role: hall
        features: [table, statue]
        look: "Half-made statues stand about a long table: husbands, babies, a dog. Locks of hair are pressed into their heads. The dog wags its tail."
        search: The clay dog is finished and alive, with a month left. It obeys whoever wipes its eyes. The rest are copies of the dead, abandoned when their makers could not recall the faces.
      - name: Shard Yard
        role: chamber
        features: [rubble]
        look: The rubble is all faces and fingers. Each heap has been swept together carefully, and some have flowers.
        search: Dolls are laid here once they have crumbled. A face that is pieced together speaks one sentence. Eleven faces are the same little girl, asking, “Was I right this time?”
      - name: The Petition
        role: chamber
        features: [pews]
        look: Three gray villagers sit very straight on a pew, holding an umbrella. A crack runs down the eldest’s cheek.
        search: The three are dolls. Their hamlet is two miles off, and sends all visitors here. Its last living woman gave all her flesh to make sixty of them, and died of it. They have three weeks left, and offer their harvest to whoever shapes them heirs.
      - name: Glaze Store
        role: chamber
        features: [shelves]
        look: Jars of glaze line the shelves, in every color of skin, with one jar of gold.
        search: Glaze makes a doll rainproof. On a living person, a coat improves AC by 2 until the first hit. The gold glaze, worth 110 gp, gives one doll a second year.
      - name: Potter’s Stool
        role: cell
        features: [machine]
        look: A potter’s wheel, a plain foot-driven machine, is still turning. The seat is warm, and slightly sticky.
        search: Forty notes by the wheel read, “Remember to make yourself again,” each in a clumsier hand. The potter was a doll, who paid for her clay in work. Her last copy lies unfinished under the stool.
      - name: Room of Last Days
        role: chamber
        features: [beds]
        look: A bed stands ready, with two stools beside it. Tiny clay shoes line the wall, each pair marked with a single year.
        search: Makers sit here with their dolls at the end. A pinch of dust from the bed, worked into new clay, lets a doll remember its last life. Nobody has told the makers.
    map: The map shows the temple dug under the statue, in the pit that her clay came from.
    monsters:
      - name: grieving maker
        number: d4
        mind: person
        stats: AC 9 [10], HD 1−1, modeling knife d4, Mv 60, Ml 10
        special: Has paid too often, and is mostly bandages.
        abilities: 0
        wants: Someone else’s pound of flesh, for one more year.
        doing: [pinching the same small face in clay, rewinding a stained bandage, kissing a lock of hair]
      - name: slip crawler
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 2, smother d6, Mv 60, Ml 12
        special: A hit coats the face; save or lose a round. Fire hardens it.
        abilities: 1
        doing: [putting out fingers and losing them, oozing along in a borrowed footprint, trying to stand up]
      - name: mud-dauber
        number: d4
        mind: beast
        stats: AC 6 [13], HD 1, sting d4, Mv 30 fly 150, Ml 7
        special: Its nests are living clay, and cry out when anyone passes.
        abilities: 0
        wants: A sleeper to wall up for its grubs.
        doing: [rolling a squirming pellet of clay, plastering over a live frog, buzzing inside a hollow head]
    traps:
      - {name: Kiln vent, sign: "One patch of floor is baked red, below a round hole.", effect: "Step on the patch: heat blasts for [damage]; save for half."}
      - {name: Body mold, sign: "Two hollows, each half a person, face each other across the way.", effect: "Walk between them: they clap shut for [damage]; save or be held until pried out."}
      - {name: Mother’s hand, sign: "Five soft ridges cross the clay floor.", effect: "Tread on the ridges: they close for [damage]; save or be cradled for a turn."}
    specials:
      - {look: "A fist of wet clay sits on a tile, with a pulse.", search: "Pressed into a wound, it heals 2d4 hp, once. In a year it crumbles, and does the same damage."}
      - {look: "A blank clay mask hangs on a peg, still soft.", search: "Worn, it takes any face that the wearer remembers, for a day. The wearer must save or obey the first order given."}
    containers: [Lidded urn with a wire seal, Terracotta chest shaped like a cradle, Potter’s damp box, Hollow clay torso with a hasp]
    hiding: [inside an unfired loaf, under a fresh smear of slip, in a stack of cracked molds]
    objects: [a pair of sapphire eyes never set, a gold modeling tool, a porcelain hand mended with silver]
    keys: ["a key of fired clay, still warm", "a bronze key, pressed into the wall like a currant"]
    secrets: [A huge thumbprint marks the wall; press it with both hands., One stretch of wall is still wet; walk slowly through it.]
    clues: ["A clay tablet, in a doll’s careful writing, leaves a year’s wages hidden in [room]."]
    levers: ["A clay damper slides in the wall. Closing it heats [room] until everyone there leaves or takes d4 a turn."]
    quarrels: ["This side wants a boxwood tool for shaping eyelids, which is kept in [room]. Fetching it earns 40 gp and a pot of glaze."]
    signs:
      - The clay walls are ridged in whorls, like the tip of a huge finger.
      - Warm air comes up the passage, smelling of a kiln and of milk.
      - A wheel whirs somewhere, slows almost to a stop, and is kicked again.
      - A lump of mud on the ceiling opens a small mouth and wails.
      - A trail of gray crumbs runs along the floor, and ends in a shoe.
      - A stained bandage hangs on a peg, with a lock of hair pinned to it.
    finds:
      - A pot of clear glaze. It makes one doll rainproof, or sells for 20 gp.
      - A child’s portrait in a silver frame, thumbed with clay, worth 35 gp.
      - A potter’s sponge. It wipes a slip crawler from a face at once.
      - A clay ear, still alive. A doll in the Petition guides whoever returns it.
      - A butcher’s scale with a single one-pound weight, worth 10 gp.
      - A pair of blue glass eyes, wrapped in a bib, worth 25 gp.
    trouble:
      opens: Sleepers are waking with huge gray thumbprints on
      title: She Is Choosing Already
      blurb: In [town], sleepers wake with a gray thumbprint a foot across, on a hand, a jaw, a pair of eyes. It does not wash off. Only one thumb is so large, and it belongs to [ruin], who has never yet stood up.
      village: "The marked singer: Linnet Ashby has fled here with a gray thumbprint on her throat, and means to spoil her voice with lye. Talked out of it, she gives 40 gp, and tells her dream: a giantess rocking a grown man, counting days."
      lead: "A box of shards: A sexton in [town] says that Berthilde Saggar’s husband left her when the last doll crumbled. He took something with him, to [landmark]."
      landmark: "The father’s drawing: Joram Saggar camps nearby. To anyone who sits a night and hears about his dead daughter, he lends a drawing of her. With it, her eleven clay faces in the Shard Yard at [ruin] are found and pieced together in one turn."
      hook: "Chosen: One of the party wakes with a clay thumbprint, a foot across, over the ribs. A smooth-palmed stranger, Goodman Slipware, knows whose it is, and offers to lead them to [ruin]."
      people:
        - "Firstling: Mother Mud’s son, at [ruin], a gentle man made of a thousand scraps. He is not afraid to die, but dreads what she will do."
        - "Mother Mud: The clay giantess herself, squatting over her kiln. She cannot bear to be without a son. She speaks only through Firstling’s mouth."
        - "Goodman Slipware: A clay doll, come to warn [town]. The sixty dolls of his hamlet have weeks to live, and need the kiln for heirs."
        - "Berthilde Saggar: A potter in [town], who had her dead daughter remade eleven times, and then learned to mourn. She holds the town’s 500 gp."
      town: "People compare gray marks: a jaw, a hand, a child’s two eyes. Only the best parts are chosen. The handsome go about in sacks, and everyone avoids stepping in mud."
      rumors:
        - says: "A gray thumb’s good luck. It means that the old mother has taken a fancy to you."
          but: "She has marked the part that she will take."
        - says: "There’s a man at [ruin] with my father’s forearm. I knew the tattoo. He asked me if it had hurt."
      rooms:
        - name: The Son’s Room
          role: chamber
          features: [beds, shelves]
          look: "A bed of clay has been smoothed by a giant finger. Shelves hold a year’s treasures: a feather, a snail shell, a red leaf."
          search: "Firstling’s notebook says, “Gold glaze will not take on flesh. Mother could remake me in clay, but I would not know her. She has never watched anyone grieve. She shuts her eyes when the makers cry.”"
        - name: Her Face
          role: hall
          features: [statue, pool]
          look: "The face of a statue fills one wall, upside down, weeping into a pool of slip. A patchwork man sits stroking its brow."
          search: "Firstling (AC 9 [10], HD 3, hp 12, fists d4, Mv 90, Ml 8) will not fight. If he is hurt, two hands (AC 4 [15], HD 6, hp 27, crush 2d6, Mv 60, Ml 12) rise from the floor. Mother Mud listens to any offer. She does not know that dust from the Room of Last Days carries memory into new clay."
      notes:
        The Womb Kiln: "Mix the crock’s clay with dust from the Room of Last Days, pay the pound of flesh, and fire a doll in Firstling’s likeness overnight. That ends it, as “Remake him.” Firstling must be fetched from Her Face to sit for it, and warns that the hamlet will get no more clay."
        Shard Yard: "The girl is Berthilde Saggar’s daughter. Piecing together all eleven faces takes six turns, and Mother Mud hears them speak. That is the first step of “Teach her to mourn.” As the sixth face speaks, d4 grieving makers come to smash them, fearing that Mother Mud will let her kiln go out. Each maker not held off breaks one face a round, which takes a turn to mend."
        Room of Last Days: "This dust is needed for “Remake him.” Once Mother Mud has heard the eleven faces, bringing Firstling here from Her Face, and sitting with him on his last day, ends it, as “Teach her to mourn.”"
        Glaze Store: "The gold glaze cannot give Firstling a second year. He is made of flesh, and it will not take."
        Her Face: "Mother Mud refuses the flesh of beasts or corpses. If Firstling is slain or stolen, or her kiln is doused, she rises that night. She wades any water, reaches [town] before dawn, and follows the marked wherever they flee."
      sides:
        doll slaver: "The slavers need the kiln kept burning, and will smash the girl’s faces if they learn why the party is mending them."
      wanderers:
        - "A finger: It slides from the wall, as thick as a log, and feels someone’s face. That person saves or is marked with a thumbprint."
        - "The armature: A wicker man walks by, hung with labels. Each names a body part, and its owner in town."
      abroad:
        - "Taking a cast: Two slip crawlers (AC 8 [11], HD 2, smother d6, Mv 60, Ml 12) from [ruin] have pinned a reed cutter, to take a mold of his fine nose. He smothers in four rounds. Fire hardens them. The mold is labeled “For the next one.”"
        - "A last job: A pot mender is leaving [town] with Mother Mud’s mark on each hand, and wants one more fine job before she takes them. Escorted to [ruin], he pieces together any broken clay in half the time. He has 3 hp, and freezes in a fight."
      soon: "Three hundred in [town] are marked. Dotted lines appear around the thumbprints."
      later: "Mother Mud lifts one heel, and the tremor cracks plaster in [town]. Marked limbs go numb."
      last: "Firstling can no longer stand. Mother Mud has picked up a potter’s wire, forty feet long."
      endings:
        - "Remake him: Mix the crock from the Womb Kiln with dust from the Room of Last Days, and pay a pound of flesh. He wakes in clay, remembering. The marks fade, and Saggar pays 500 gp. Mother Mud keeps all her clay for him, and the hamlet gets no heirs."
        - "Teach her to mourn: Mend the girl’s eleven faces in the Shard Yard, so that Mother Mud hears them. Then sit with Firstling to the end, in the Room of Last Days. The marks fade, and Saggar pays 500 gp. Mother Mud gives the hamlet heirs for nothing, and then lets her kiln go out."
        - "Too late: She kneels over [town] for one night, working. The new son is very beautiful, and has a year."
      secret: A living woman of clay, [ruin] sells her substance for flesh. Dolls fired in her kiln live one year, and mourners make them to replace their dead. She has never watched anyone grieve. Dust from the dolls’ deathbed, mixed into her crock of living clay, would carry a memory over.
      plan:
        walls: rock
        map: The rooms lie under her body, with her feet to the south; the kiln’s flue has a soot hatch in 4.
        passages: [south-1 stairs, east-4 narrow, 1-2, 1-3, 3-4 door, 3-5 door, 2-6, 3-6, 6-7 door, 7-8 door, 8-9, 3-10, 9-10 secret]
        held: 6
        rooms:
          - {name: Handprint Porch, at: "10,19", size: 5x3}
          - {name: The Petition, at: "3,18", size: 5x4}
          - {name: Modeling Floor, at: "8,14", size: 12x4, monster: d4 grieving makers, trap: Body mold}
          - {name: Potter’s Stool, at: "21,14", size: 4x4, shape: round, special: A fist of wet clay, treasure: {container: Potter’s damp box, valuables: ["a gold modeling tool, 250 gp"]}}
          - {name: Glaze Store, at: "17,8", size: 4x5, treasure: {container: Lidded urn with a wire seal, valuables: ["a pair of sapphire eyes never set, 400 gp"], magic: ["Mending slip: Brushed on, it joins any broken pot, bone or blade overnight. There is enough for three."]}}
          - {name: Shard Yard, at: "2,12", size: 5x5, treasure: {hidden: in a stack of cracked molds, valuables: ["a porcelain hand mended with silver, 260 gp"]}}
          - {name: Room of Last Days, at: "2,6", size: 5x5, shape: round}
          - {name: The Son’s Room, at: "2,0", size: 5x5, shape: round}
          - {name: Her Face, at: "9,0", size: 7x5, shape: round}
          - {name: The Womb Kiln, at: "9,7", size: 7x6, shape: round, monster: d4 slip crawlers, trap: Kiln vent}
  - name: The Leechery
    entrances:
      - "The patients’ door: it has a brass plate, and a mat that says Forget It"
      - "The culture drain: a brick culvert, best waded quickly and with tucked trousers"
    rooms:
      - name: Admissions
        role: entrance
        features: [table]
        look: A register lies open on a table. Each patient signed in firmly, and signed out with a cross.
        search: The register matches patients to their jars of memories. One of the party signed it eight years ago, and does not remember. That jar, in Useful Trades, shows Judge Orme, now retired to the nearest town, taking a bribe. The judge paid the fee.
      - name: The Locked Stack
        role: heart
        features: [shelves, pool]
        look: Shelves of jars rise around a pool of black water. On an island in it stands one jar with a wax seal.
        search: The sealed one is the jar marked Chancellor. Leeches in the pool take d4 hp and one memory (a spell, if any) from each wader. The jar’s leech, applied once for 1 hp, shows the Chancellor abandoning the true heir at an eel smokery outside the nearest town, where she still works as Elsie Grig. The Chancellor, at the capital, is now a kind man, and has no idea.
      - name: Useful Trades
        role: hall
        features: [shelves]
        look: Jars crowd the shelves, labeled Cooper, Midwife, Three Languages. A fat leech in each turns to follow you.
        search: Applying a leech costs 1 hp and gives a stranger’s best trade for a month. On 2 in 6 the jar was misfiled, and gives only some dead stranger’s shame.
      - name: Drawing Room
        role: chamber
        features: [beds]
        look: Leather beds face a painted ceiling, on which is written, Now Think Of It. Three leeches stir in a dish.
        search: Each leech can draw off one chosen memory, ending a fear, grief or charm. The next person that it bites gains the memory.
      - name: Doctors’ Commons
        role: chamber
        features: [table, hearth]
        look: "Armchairs surround a table by the hearth. Little jars stand on it like a dessert: First Kiss, Snow, Father Home."
        search: Five jars hold happy memories, which the doctors stole and relived until they starved. Each heals d6 hp, but the user must save or spend a turn craving another.
      - name: The Breakage
        role: chamber
        features: [rubble]
        look: A rubble of broken glass covers the floor. Among it, one leech as long as an arm has arranged some labels.
        search: The leech ate the others, and holds forty people’s memories. Its labels spell HELP US. Carried in a wet sack, it spells out answers to local questions, correctly on 3 in 6.
      - name: Porter’s Own
        role: cell
        features: [chest]
        look: "A small chest sits under a coat hook, with a card: Mine. Do Not Open. You Asked Me Not To."
        search: The chest holds the porter’s own jar. Its leech gives the memory of every secret door in the college, and of watching the doctors empty his son’s mind.
      - name: Discharge Ward
        role: chamber
        features: [rack]
        look: Coats hang on a rack, each with a label sewn in the cuff, giving a name, a street and “You like plums.”
        search: These patients walked out without their labels. Twelve families still offer 25 gp each for news. Anyone who wears a coat for a day knows where its owner is now, and begins to like plums.
    map: The map shows the college’s ground floor. Each room has an odd shape, to help forgetful patients tell them apart.
    monsters:
      - name: emptied patient
        number: d6
        mind: person
        stats: AC 9 [10], HD 1, fists d3, Mv 90, Ml 5
        special: Believes whatever it is told about itself.
        abilities: 0
        wants: A name, and somebody who is glad to see it.
        doing: [studying a wedding ring with interest, starting a sentence again and again, reading a label on one wrist]
      - name: spilled nightmare
        number: d2
        mind: mindless
        stats: AC 6 [13], HD 2, terror d6, Mv 120, Ml 12
        special: Its victim saves or flees for d4 rounds, from a stranger’s fear.
        abilities: 1
        doing: [flickering like a house on fire, making footsteps on an unseen stair, leaking out of a cracked jar]
      - name: duelist’s leech
        plural: duelist’s leeches
        number: d4
        mind: beast
        stats: AC 6 [13], HD 1, lancet d4, Mv 60, Ml 9
        special: Remembers forty duels. Always accepts a challenge, and a surrender.
        abilities: 0
        wants: Satisfaction.
        doing: [saluting with a lancet, lunging at a shadow, measuring out ten very short paces]
    traps:
      - {name: Ceiling culture, sign: "A wet black fringe hangs from a crack overhead.", effect: "Walk beneath: leeches drop for [damage]; save or forget the way out."}
      - {name: Scarifier, sign: "A brass floor plate is cut with twelve neat slits.", effect: "Step on the plate: blades spring up for [damage]; save to hop off."}
      - {name: Forgotten trap, sign: "A chalked warning is on the floor, in the reader’s own handwriting.", effect: "Step past the chalk: a needle deals [damage]; save or forget it, and step there again."}
    specials:
      - {look: "A jar with no label holds a leech that is trying to get out.", search: "It holds a spell. Applied, for 1 hp, it gives one casting of sleep, and takes the memory of the user’s mother."}
      - {look: "Twelve leeches sit in a ring of bottles, under a tiny bell.", search: "Carried, they ring the bell when anyone near tells a lie. Each needs blood: 1 hp a day for the set."}
    containers: [Doctor’s bag with a brass lock, Case of patients’ valuables, Great pierced leech jar, Cabinet labeled Do Not Recall]
    hiding: [in a jar labeled Nothing Much, under a tray of wet moss, inside a plaster model of a head]
    objects: [a gold leech tube, a locket that its owner no longer wanted, a silver head mapped into memories]
    keys: ["a key, with a knotted handkerchief for a reminder", "a glass key, at the bottom of an occupied jar"]
    secrets: [A note on the wall says that there is no door here; push it., One round window is painted on the wall; turn its frame.]
    clues: ["A miser’s case notes record the memory drawn from him, of hiding his money in [room]."]
    levers: ["A tap is marked VAPORS. Opening it makes everyone in [room] save or forget the last turn."]
    quarrels: ["This side wants a small jar labeled Mother’s Voice, which is kept in [room]. Fetching it earns 50 gp and a leech that holds a trade."]
    signs:
      - A smell of someone else’s childhood kitchen comes and goes.
      - Glass clinks softly on every side, as things turn over in their jars.
      - A paper label lies underfoot. It reads, “Her Face, Do Not Shake.”
      - Bare feet shuffle near, and a mild voice asks, “Is it me?”
      - A slime trail runs along the floor, in the steps of a fencing lesson.
      - Everyone is suddenly afraid of a red door that they have never seen.
    finds:
      - A twist of salt. It clears one wader of leeches in the Locked Stack.
      - A pair of silver leech tongs, much chewed, worth 25 gp.
      - A name tag, “Tom Avery.” An emptied patient follows whoever gives it.
      - A vial marked Swimming. Its leech gives that skill for a month, for 1 hp.
      - A shelf list. With it, nobody takes a misfiled jar in Useful Trades.
      - A wedding ring, left by a patient who did not know it, worth 30 gp.
    trouble:
      opens: Strangers’ names are being screamed in the night
      title: Who Slept in the Spare Bed?
      blurb: Every adult in [town] has a small scar behind one ear, and nobody knows why. Now jars are arriving from [ruin], and those who open them sit in the road, screaming names that no one has ever heard.
      village: "Wrong address: A jar from [ruin] has come here for Elspet Marrow, once of [town]. She asks whether to open it. If she does, she remembers twin sons, and a very tall man at the door. Otherwise she pays 20 gp to have it returned."
      lead: "The one without a scar: A barber in [town] recalls one man who refused the leeches, twelve years ago. He has lived near [landmark] since, and never sleeps indoors."
      landmark: "The man who drank instead: Corvin Daw lies nearby, having drowned his memory in gin. Kept sober for a day, he hands over the bell that once saved him. Rung in the Breakage at [ruin], it keeps the Caller feeding three rounds longer, then cracks."
      hook: "The parcel: A jar is left for the party by mistake. Whoever opens it is bitten, remembers a tall shape at a door, and misses a son terribly. The label says [ruin]."
      people:
        - "Ismay Wrayburn: The widow, packing jars at [ruin]. She found her own by chance, and remembered a husband and three daughters. She holds that the dead have a right to be missed."
        - "Constable Wystrel Undle: In [town]. He has a note in his own writing: “If people start remembering, stop it. Do not ask why.” Pinned to it is a draft for 500 gp."
        - "The Forty: A leech as long as an arm, in the Breakage at [ruin]. It holds forty minds, and would like to be of use."
        - "The Caller: A stooping man, twelve feet tall, out in the fen. It devours all who remember it."
      town: "Every adult has a small scar behind one ear. Houses have spare beds that nobody can explain. Here and there someone sits in the road, clutching a jar and howling a name."
      rumors:
        - says: "There’s a madness going about in jars. It makes you believe that you had children."
          but: "The children were real."
        - says: "The doctors at [ruin] bought eight hundred jars in one week, twelve years ago. None of us can think why."
      rooms:
        - name: Case Eight Hundred
          role: chamber
          features: [table]
          look: "A casebook is chained to a table. Its cover says, Do Not Picture What You Read."
          search: "The book says that only a true memory draws the Caller, never hearsay. It goes first to whichever creature holds most memories of it, and only those who remember it can hurt it. Leeches from the Drawing Room can be salted and used again."
        - name: The Town’s Shelf
          role: hall
          features: [shelves, crates]
          look: "Eight hundred jars fill the shelves, every leech pressed to the far side of its glass. A woman is packing crates."
          search: "Ismay (AC 9 [10], HD 2, hp 7, thrown jar d3, Mv 120, Ml 11) gives the memory to anyone she hits. She stops if promised that the eighty names will be carved on a wall. Broken jars spill leeches that crawl to the town, ten miles a day. Each memory shows the Caller (AC 5 [14], HD 6*, hp 26, beckon 2d6, Mv 90, Ml 12), a stooping man twelve feet tall. Its beckoning needs no roll to hit: one person who remembers it saves, or walks up to be bitten."
      notes:
        Drawing Room: "Salted after each use, these leeches pass nothing on. Once Ismay is stopped, using them on all who remember the Caller (thirty in [town] at first, later two hundred) takes a day, and ends it, as “Forget again.” Six people will not lose their dead twice. Each takes a Charisma check to persuade, and any who refuse are devoured on the night."
        The Breakage: "This leech is the Forty, and will eat the leeches from the Town’s Shelf. The Caller then comes here first. Slaying it as it feeds ends it, as “Bait it.”"
        The Town’s Shelf: "For “Forget again,” Ismay must be stopped from sending more jars. For “Bait it,” carry these leeches to the Breakage, an hour’s work. Killing Ismay or burning the jars saves nobody already bitten. The Caller finds them wherever they go."
      wanderers:
        - "The carrier: A boy with a barrow of addressed jars asks the way out. He gets a penny each, and has been bitten by none."
        - "A knock: Three slow knocks come from the nearest door. Only those who remember the Caller hear them, and they save or flee for d4 rounds."
      abroad:
        - "Broken in the post: Ten leeches from [ruin] are crawling toward [town], under a spilled nightmare (AC 6 [13], HD 2, terror d6, Mv 120, Ml 12). Its victims save or flee. Salt kills the leeches. Whoever stamps on them saves, or remembers the Caller."
        - "The spare bed: A woman from [town] is selling a small bed that she found in her house, and cannot think why she is crying. She asks the party to read what a child has scratched under it: “The tall man does not look up while he eats.”"
      soon: "Thirty people in [town] remember. They nail their doors shut, and cannot make anyone understand."
      later: "Two hundred remember. Each finds a chalk mark on the door, twelve feet from the ground."
      last: "Those who remember are laying places for their dead. Something tall is standing in the fields."
      endings:
        - "Forget again: Stop Ismay, and use the Drawing Room’s leeches on everyone bitten, the party included. The Caller passes by. Undle pays 500 gp, not knowing why. Eighty names on a wall mean nothing to anyone, and the Caller goes to another town."
        - "Bait it: Feed the leeches from the Town’s Shelf to the Forty, in the Breakage. On the night, the Caller comes there first, and feeds for six rounds, heedless of blows. Only those bitten by a town leech can hurt it. If it is slain, they keep their memories, and Undle pays 500 gp. If not, the party is next."
        - "Too late: The Caller knocks at four hundred doors in [town]. The survivors set out for [ruin], carrying empty jars."
      secret: The doctors of [ruin], now dead, drew memories into leeches and shelved them. A leech’s bite gives its memory to the bitten. The Caller goes first to whoever remembers it most, and only those who remember can hurt it. Fresh leeches can draw the memory out again.
      plan:
        walls: stone
        map: The college is one floor of brick, and the culture drain comes up in 5.
        passages: [south-1 door, west-5 narrow, 1-2 door, 1-3 door, 1-4 double, 4-5 door, 4-6 door, 3-6 door, 6-7 door, 4-8 door, 8-9 door, 7-10 locked, 8-10 secret]
        key: 2
        held: 3
        rooms:
          - {name: Admissions, at: "9,17", size: 6x4, trap: Forgotten trap}
          - {name: Porter’s Own, at: "6,18", size: 2x2, treasure: {hidden: behind the coat hook’s loose board, valuables: ["a locket that its owner no longer wanted, 140 gp"]}}
          - {name: Discharge Ward, at: "16,17", size: 9x4, treasure: {container: Case of patients’ valuables, valuables: [320 gp in rings and purses]}}
          - {name: Useful Trades, at: "7,10", size: 11x6, shape: niches, facing: east, monster: d4 duelist’s leeches, special: A jar with no label}
          - {name: The Breakage, at: "0,10", size: 6x6, trap: Ceiling culture}
          - {name: Drawing Room, at: "19,10", size: 6x6, monster: d6 emptied patients}
          - {name: Doctors’ Commons, at: "19,3", size: 6x6, shape: octagon, treasure: {container: Doctor’s bag with a brass lock, lock: Its number is scratched under the jar marked Snow., valuables: ["a gold leech tube, 180 gp"], magic: ["Remembering knot: Whatever is said while this cord is tied is recalled word for word when it is untied."]}}
          - {name: Case Eight Hundred, at: "8,4", size: 3x5}
          - {name: The Town’s Shelf, at: "0,0", size: 7x9}
          - {name: The Locked Stack, at: "12,2", size: 6x7, shape: round, treasure: {hidden: "on the island, inside a plaster head", valuables: ["a silver model of the brain, 300 gp"]}}
  - name: Alder Vaults
    entrances:
      - "The root arch: wade in under the trees, and feel the island dip"
      - "The brandy hatch: a turf lid among the trunks, with a rope and a hook"
    rooms:
      - name: The Gauge Root
        role: entrance
        features: [pillars]
        look: Roots stand like pillars in shin-deep water. One is painted with rings, numbered up to nine, where there is a skull.
        search: The painted root is a gauge. The roof starts nine feet above the water, and sinks a foot for each visitor. Six visitors must stoop (−2 to hit), eight lose their torches, and nine drown.
      - name: The Hanging Cellar
        role: heart
        features: [barrels]
        look: Casks hang from the roots overhead like fruit, dripping. The air alone would get a bishop singing.
        search: "Each cask of brandy is worth 50 gp, and floats. The highest one does not slosh: it holds the smugglers’ list of customers, which names two judges, Harbin and Stroud. Every third cask cut down lifts the island a foot, with a lurch, and everyone saves or is ducked, losing any light."
      - name: The Nine
        role: hall
        features: [bones]
        look: Nine sets of bones are tangled in the roof, their faces pressed up into the roots, where the last air was.
        search: The leader’s tally shows eight, crossed out, and “cousin came too.” Each skeleton has a sack with 10 gp. Cutting them all loose raises the roof a foot.
      - name: Ballast Room
        role: chamber
        features: [crates]
        look: Crates of stones are slung from ropes, each with a knife tied handily beside it.
        search: The crates are ballast, for sinking the island when the tax men called. If all four are cut loose, the roof leaps four feet, and everyone saves or falls.
      - name: The Mooring
        role: chamber
        features: [machine]
        look: A windlass, the only machine here, holds a chain that goes straight down, creaking.
        search: The chain is the island’s anchor. If it is let go, the island drifts a mile a day downwind. Winding it in lowers the roof a foot a round.
      - name: Tasting Raft
        role: chamber
        features: [table]
        look: A table floats at its tether, with glasses set in holes. The chairs have cork feet.
        search: One bottle on the table is full, and worth 60 gp; a glass gives +2 to saves against cold and fear. One person can ride the table without weighing down the island.
      - name: Breathing Tree
        role: cell
        features: []
        look: A hollow trunk opens overhead, showing a coin of sky. Its lip has been gripped until it shines.
        search: "The trunk holds air for one person, even with the island fully sunk. The smugglers’ lookout, afloat in a cork harness, survived here by kicking the others away. He carved an apology to each of the nine: “I kicked you. It should have been your air.”"
      - name: Weighing Room
        role: chamber
        features: [machine]
        look: A steelyard, a machine as tall as a man, hangs from the roots. Names and weights are chalked beside it, the fattest crossed out.
        search: Four harnesses of cork and bladders hang behind it. A wearer floats, and does not lower the roof, but moves at half speed. Any hit from a blade bursts one.
    map: The map shows the hollows among the roots, under the floating island. Every floor is a mat of roots, shin-deep in water.
    monsters:
      - name: drowned exciseman
        plural: drowned excisemen
        number: d4
        mind: person
        stats: AC 7 [12], HD 1+1, cutlass d6, Mv 60 swim 90, Ml 10
        special: Floats, adding no weight. Ignores anyone who carries no drink.
        abilities: 0
        wants: The name of whoever sank the island on him.
        doing: [drifting face up with a dead lantern, chalking a seizure mark on a root, sniffing the water for brandy]
      - name: thirsty root
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, grip d6, Mv 30, Ml 12
        special: Its victim saves or is held under (d6 a round). Lets go for brandy or a Strength roll.
        abilities: 1
        doing: [feeling around for a bung, swaying drunkenly from the roof, sucking at an empty bottle]
      - name: root catfish
        plural: root catfish
        number: d2
        mind: beast
        stats: AC 8 [11], HD 2, bite d6, Mv 30 swim 120, Ml 7
        special: Gets +2 to hit anyone who is stooping.
        abilities: 0
        wants: The roof to come lower.
        doing: [nudging a floating hat, cruising with whiskers above the water, waiting with a wide patient mouth]
    traps:
      - {name: Thin mat, sign: "The water underfoot is blacker and colder in one place.", effect: "Wade there: save or drop through the roots, taking [damage] before finding the hole again."}
      - {name: Swinging cask, sign: "A cask of stones is hauled to one side, on a tarred line.", effect: "Snag the line: the cask swings for [damage]; save to duck."}
      - {name: Brandy fumes, sign: "The air shimmers over a stove-in keg, and stings the eyes.", effect: "Bring a flame near: blue fire deals [damage] to all; save for half."}
    specials:
      - {look: "A dark lantern hangs on a root, with a code scratched on it.", search: "Flash it outdoors by night, and a smugglers’ punt comes within the hour. On 2 in 6, the revenue comes instead."}
      - {look: "A flask is labeled Angels’ Share, and tugs upward on its string.", search: "A drinker weighs nothing for an hour, and is too drunk to fight at better than −2. Two swallows remain."}
    containers: [Cask with a false end, Tarred chest on cork floats, Oilskin bale chained to a root, Coffin that never held a body]
    hiding: [on a sunken line tied to a cork, in a hollow root, inside a wooden decoy duck]
    objects: [a silver tasting cup, a bolt of smuggled lace in waxed silk, a judge’s gold snuffbox left in payment]
    keys: ["a key, bobbing on a cork", "a key that doubles as a corkscrew, stuck in a root"]
    secrets: [A curtain of roots is tied with a sailor’s knot; slip it., A spigot is driven into the wall; turn it.]
    clues: ["Notches on a cask stave, in an easy code, show that the gang’s takings are hidden in [room]."]
    levers: ["A tarred rope ends in a toggle. Pulling it ducks [room] underwater for two rounds."]
    quarrels: ["This side wants a smuggler’s cork belt, which is kept in [room]. Fetching it earns a cask of brandy, worth 50 gp."]
    signs:
      - The roots overhead groan, and the water climbs a finger’s width.
      - A drip lands on someone’s lip. It is very good brandy.
      - Fingernail marks score the roof, all leading toward one spot.
      - A chain creaks far below, and the whole cave swings a little.
      - A three-cornered hat floats by, against the current, with a head in it.
      - A pale root lifts from the water, and sniffs at the waterskins.
    finds:
      - A flask of brandy, worth 10 gp. A thirsty root lets go for it.
      - A long cane tube. One person can breathe by it with the island sunk.
      - A pot of pitch. It mends one burst harness from the Weighing Room.
      - An exciseman’s silver gauging rod, worth 35 gp.
      - A roll of smuggled lace, sewn into an oilskin, worth 55 gp.
      - A hooked knife on a pole. It cuts down casks from ten feet away.
    trouble:
      opens: Every ceiling sinks a foot for each person
      title: Room for One More
      blurb: In [town], every ceiling sinks a foot for each person beneath it. Families sleep apart, and a wedding has been crushed. The plaster drips brandy, like that which still hangs under [ruin], where nine smugglers drowned.
      village: "Out of doors: Ysella Penhale has brought five children here from [town], but ceilings still sink over them. For a day spent building them a shelter each, she gives 25 gp and a memory: Zennor, who says that he dived nine times, came home with dry hair."
      lead: "The wreath maker: A net dyer in [town] says that somebody buys the drowned smugglers a wreath every year, in secret. The woman who makes them works near [landmark]."
      landmark: "Ten years of wreaths: Kerra Bolitho weaves rushes nearby. She has sold Zennor every wreath, and heard him weep. Asked kindly, she comes to speak for him. If the skulls are raised in the Breathing Tree at [ruin], and he confesses, [town] lets him stay."
      hook: "Mind your head: The party walks into a shop together, and the beams come down to their shoulders. Brandy and black water drip from the plaster, with an alder leaf. The shopkeeper screams at them to get out."
      people:
        - "Zennor Farthingale: The lookout, in [town], where his statue is new. He has always said that he dived nine times to save them. He was fifteen. He will face the dead only if they send for him."
        - "Captain Bess Tregunna: Leader of the nine, dead at [ruin]. She wants Zennor under the roof with her. She believes that he has never been sorry."
        - "Morwen Tregunna: The captain’s daughter, in [town], who is married to Zennor and expecting his child. She has guessed the truth. She holds the 400 gp that the town has raised."
      town: "A bowl of pebbles stands at every door, to count who is inside. Meals and prayers are held in the street, in all weathers. Sick children call to their parents through the window."
      rumors:
        - says: "Zennor went down nine times for those poor souls. It’s jealousy, that’s why they haunt us."
          but: "He kicked them away from the only air."
        - says: "Zennor rows out to [ruin] every year, alone, with a chisel. He comes back with his hands bleeding."
      rooms:
        - name: The Wreath Room
          role: chamber
          features: [rubble]
          look: "Withered wreaths float among a rubble of ballast stones. Each has a card, and each card has been torn across unread."
          search: "There are ten years of wreaths. Pieced together, every card says, “Look in the Breathing Tree.” The dead cannot, for they are unable to rise above the water by themselves."
        - name: The Low Court
          role: hall
          features: [table]
          look: "Nine drowned faces look up from the shallow water around a sunken table. Eighteen hands grip the air, and pull downward."
          search: "Captain Tregunna (AC 6 [13], HD 4, hp 18, drag under d8, Mv 60 swim 120, Ml 11) speaks for eight smugglers (AC 7 [12], HD 1, hp 4, grip d4, Mv 60, Ml 11). They do not lower the roof, and return nightly if slain. They see whatever their skulls, in The Nine, are shown. They ask the party to bring Zennor, and offer the gang’s 600 gp, which is under the table."
      notes:
        The Low Court: "Bringing Zennor into this water ends it, as “Bring them Zennor.” He comes once the party has brought him Tregunna’s demand. The nine pull him under, and keep him. The dead believe no apology until they see it in the Breathing Tree. Toppling Zennor’s statue gains a week. If he dies elsewhere, the curse stays."
        The Nine: "Cutting the bones loose does not lift the curse. For “Lift them to the air,” carry all nine skulls to the Breathing Tree. As her skull comes down, Captain Tregunna speaks through it, and offers 600 gp for Zennor instead. If the party refuses, she sends d4 smugglers from the Low Court to drag the skulls under."
        Breathing Tree: "Raise each skull from The Nine to read its apology. On hearing that the dead have read his words, Zennor tells [town] the truth. That ends it, as “Lift them to the air.”"
        The Mooring: "Setting the island adrift lifts no ceiling in [town]. Nor does cutting loose its ballast or its brandy."
      sides:
        pickled smuggler: "The pickled smugglers are not among the nine, and have no part in the curse."
        wading bootlegger: "The bootleggers belong to another gang, and have no part in the curse."
      wanderers:
        - "The cousin: A face slides by underwater. This ninth smuggler, whose weight sank the roof, asks whether it was his fault. Told that it was not, he shows the way to any room."
        - "A pull from below: The roof drops one more foot for a turn, and a voice counts the party aloud."
      abroad:
        - "The low ferry: Three drowned smugglers (AC 7 [12], HD 1, hp 4, grip d4, Mv 60, Ml 11) from [ruin] are pulling a ferry under, because one old woman aboard is from [town]. It sinks in five rounds, unless they are beaten or she is taken off."
        - "Newlyweds: A couple from [town] are walking until they find a ceiling that stays up over two. For a night’s watch while they sleep outdoors, the bride gives her father’s old cork jacket. Its wearer does not lower the roof at [ruin]."
      soon: "Ceilings in [town] sink for dogs and cats as well. The school and the sickhouse close."
      later: "Water rises through the floors of [town], shin-deep. A woman in labor and her two helpers are nearly crushed."
      last: "Rain drives everyone in [town] indoors, one to a room. Hundreds have no room, and are knocking."
      endings:
        - "Bring them Zennor: He wades into the Low Court, and they keep him. The curse ends, and the dead give their 600 gp. He is remembered as a hero who gave his life. Morwen pays nothing, and raises her child to hate the party."
        - "Lift them to the air: Cut the skulls from The Nine, and raise each into the Breathing Tree to read Zennor’s apology. The dead let go, if he tells [town] the truth. Morwen pays 400 gp. Zennor is driven out, and the lightened island drifts away with its brandy."
        - "Too late: Every roof in [town] comes down to the floor and stays there. The survivors live in the open, far apart."
      secret: "The island of [ruin] floats, and its root caves sink a foot for each person inside. Zennor, the lookout, survived at the one air hole, the Breathing Tree, and carved an apology there to each smuggler. The dead cannot rise to read them, but they see whatever their skulls are shown. Tents in [town] sink too."
      plan:
        walls: cave
        map: Every room is a wading-deep cave under the roots, and the brandy hatch, which opens only from above, drops into 3.
        passages: [west-1, north-3 narrow, 1-2, 2-3, 1-4, 3-5, 4-5, 4-6, 5-7, 7-8 narrow, 6-9, 5-10, 9-10 secret]
        held: 3
        rooms:
          - {name: The Gauge Root, at: "0,8", size: 6x5, shape: cave}
          - {name: Weighing Room, at: "2,2", size: 5x4, shape: cave, special: A dark lantern}
          - {name: Tasting Raft, at: "9,0", size: 6x5, shape: cave, treasure: {container: Cask with a false end, valuables: ["a silver tasting cup, 90 gp", "a judge’s gold snuffbox left in payment, 260 gp"]}}
          - {name: Ballast Room, at: "0,15", size: 8x5, shape: cave, monster: d4 drowned excisemen, trap: Swinging cask}
          - {name: The Nine, at: "8,7", size: 9x8, shape: cave}
          - {name: The Wreath Room, at: "10,16", size: 6x4, shape: cave}
          - {name: The Mooring, at: "16,1", size: 6x5, shape: cave, monster: d2 root catfish}
          - {name: Breathing Tree, at: "23,2", size: 3x3, shape: round, treasure: {hidden: in a hollow root, valuables: ["a bolt of smuggled lace in waxed silk, 200 gp"], magic: ["Lookout’s reed: It stretches to ten feet, and whoever has it in the mouth can breathe through it."]}}
          - {name: The Low Court, at: "18,16", size: 7x6, shape: cave}
          - {name: The Hanging Cellar, at: "19,8", size: 8x7, shape: cave, trap: Brandy fumes, treasure: {container: Tarred chest on cork floats, valuables: [350 gp from the last run]}}
  - name: Wispwright’s
    entrances:
      - "The sooty door: at the tower’s foot, with a stair down to the cloister"
      - "The great flue: climb down from the lantern, among glass chimneys that whisper"
    rooms:
      - name: Hush Lobby
        role: entrance
        features: [rack]
        look: "Gauze masks hang on a rack under a sign: Breathe Gently, Some Of Us Cannot."
        search: Loose flames drift toward any unmasked mouth, and scorch it for 1 hp. Two empty lamp glasses stand under the rack. If one is held to a dying person’s lips, that person becomes a talking lamp.
      - name: The Sixty
        role: heart
        features: [shelves, altar]
        look: Fifty-nine small blue flames burn on shelves around an altar. They all lean toward you, and begin asking at once.
        search: Each lamp answers one question, from what it knew in life, in return for being broken. If one is cheated, they all scream, bringing a wandering monster. The murdered reeve’s lamp is under the altar, in a lead hood. He refuses to be broken until he has named his killer, Saul Mawdsley, in court.
      - name: Deathbed Ward
        role: hall
        features: [beds]
        look: Beds stand in rows, each under a glass funnel on a jointed arm. The funnels swivel toward whoever is most hurt.
        search: "The pillows have tooth marks: the order did not always wait for a last breath. Six funnels can be unscrewed. Each still points toward the nearest dying person, and sells for 15 gp."
      - name: Glassblowers’ Fire
        role: chamber
        features: [forge]
        look: Blowpipes lean on a small forge, among lamp chimneys as thin as onion skin.
        search: Blowing a lamp glass here costs 1 hp. The glass stores twenty words of the blower’s choosing, and speaks them to whoever breaks it.
      - name: Index of Lights
        role: chamber
        features: [table]
        look: A ledger on a table lists sixty names, each with a trade, a date and a column headed Good For.
        search: The ledger finds a lamp that can answer any local question, on 4 in 6. Number 31, a child, is marked “Knows nothing. Keep for the color.”
      - name: The Ones That Blew
        role: chamber
        features: [cage]
        look: A wire cage hangs open under a scorch mark. Broken glass is swept into the corner.
        search: A label on the cage explains that lamps broken by accident become wisps, still owing an answer. Baited with a question, the cage traps one wisp, which must then guide truly.
      - name: Founder’s Glass
        role: cell
        features: [dais]
        look: One great lamp stands on a dais, polished daily for years, and unlit.
        search: The lamp was meant for the founder, who refused to be kept. Her last breath is in a corked flask behind it. Uncorked, it puts out every flame and lamp in the building.
      - name: Visitors’ Grille
        role: chamber
        features: [pews]
        look: One worn pew faces a lamp bracket. Someone has left fresh flowers and a half-knitted lamp cover.
        search: A widow comes weekly to talk with number 12, and is careful never to ask him a question. Her note begs visitors to spare him, and offers her 60 gp instead. He was a locksmith.
    map: The map shows the order’s cloister and chapels, which spread underground from the foot of the tower.
    monsters:
      - name: unasked wisp
        number: d2
        mind: person
        stats: AC 4 [15], HD 1, cold flame d6, Mv 0 fly 150, Ml 8
        special: Its lamp broke by accident. Goes out once it answers a question.
        abilities: 0
        wants: To be asked something that it knows.
        doing: [offering facts about barley, bumping against the ceiling, hovering over broken glass]
      - name: death rattle
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 1+1, stolen breath d4, Mv 0 fly 90, Ml 12
        special: Its victim saves or cannot speak for a turn.
        abilities: 1
        doing: [dragging in and never out, misting the air at mouth height, clattering in a glass chimney]
      - name: wick trimmer
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, snuffers d4, Mv 90, Ml 8
        special: A living lay sister, who knows every lamp by name.
        abilities: 0
        wants: The courage to break them all.
        doing: [whispering good night sixty times, wiping soot from a lamp glass, hefting a hammer and lowering it]
    traps:
      - {name: Breath funnel, sign: "A glass cone juts from the wall, and dust drifts into it.", effect: "Speak near the cone: it sucks out the breath for [damage]; save for half."}
      - {name: Hanging chimneys, sign: "Hundreds of lamp glasses hang overhead on scorched threads.", effect: "Carry a torch beneath: the threads part, and glass falls for [damage]; save for half."}
      - {name: Soot fall, sign: "Black flakes sift from a flue, onto a loose tile.", effect: "Tread on the tile: soot puts out all lights, and everyone saves or chokes for [damage]."}
    specials:
      - {look: "A corked vial holds a tiny golden flame, labeled First Breath.", search: "It revives someone dead less than a turn, once. That person has a newborn’s mind for d6 days."}
      - {look: "A small bellows on a hook is breathing by itself.", search: "It gives one person air for an hour, anywhere. At each use, on 1 in 6, it screams its owner’s last words."}
    containers: [Straw-packed crate for lamp glasses, Lead-lined lamp case, Chest of deathbed bequests, Soot-black vestry coffer]
    hiding: [up a cold flue, inside a smoked lamp glass, in a pillow that is oddly heavy]
    objects: [a silver mirror for testing breath, a lamp chimney of rock crystal, a pair of gold wick scissors]
    keys: ["a key, sealed inside a glass bulb", "a black key, hanging in a flue"]
    secrets: [A small mirror is set in the wall; breathe on it., Soot streaks bend toward a crack in the wall; pull the nearest bracket.]
    clues: ["A deathbed transcript breaks off just after the speaker admits to hiding money in [room]."]
    levers: ["A chain works a great snuffer. Pulling it puts out every ordinary flame in [room]."]
    quarrels: ["This side wants a pair of felt-tipped lamp tongs, which is kept in [room]. Fetching it earns 40 gp and the name of a useful lamp."]
    signs:
      - Blue light flickers around the corner, and many voices whisper at once.
      - Thin glass crunches underfoot, and one shard gives a tiny sigh.
      - Everyone’s breath shows, and drifts away down the passage in a string.
      - A dry rattle, like a last breath, travels along the ceiling.
      - A muffled voice is shouting, as if from under a metal pot.
      - A lone flame bobs up, waits hopefully to be asked something, and goes.
    finds:
      - A gauze mask, which keeps loose flames from scorching the mouth.
      - Silver wick scissors, 20 gp. A wick trimmer names any lamp for them.
      - A padded box. A lamp carried in it cannot be broken by a fall.
      - A slip from the Index of Lights. The next search there cannot fail.
      - A lamp chimney of ruby glass, never used, worth 45 gp.
      - A small mirror for testing breath, in an ivory case, worth 15 gp.
    trouble:
      opens: An empty lamp glass stands on every doorstep
      title: Nine Hundred Empty Lamps
      blurb: One morning there is a lamp glass on every doorstep in [town], each labeled with a name and the same date. They come from [ruin], where the dead burn as small blue flames, and will answer any one question.
      village: "No glass for her: Marget Sool has moved here from [town], and the lamp glass with her name has cracked, for she is now safe. She pays 30 gp to have her sister fetched too. The sister’s glass cracks only when she agrees to miss the feast."
      lead: "A lapsed sister: A chandler in [town] says that a woman who trimmed the lamps at [ruin] has run away. She sits in the dark near [landmark]."
      landmark: "The false lamp: Sister Averil hides close by. For a promise to break lamp 31 at [ruin], freeing a child, she gives a hooded lamp that mutters. Left under the altar in The Sixty, it passes for the reeve’s, and no monk gives chase for a day."
      hook: "One each: The party wakes to find a lamp glass by each pillow, neatly labeled with a name and a date. A gray monk is tiptoeing away toward [ruin]. He will say only that it is no trouble."
      people:
        - "Saul Mawdsley: Once the reeve’s deputy, now keeper of the public store in [town], and much trusted. He thinks that the rye will cause only a bellyache. He visits the good grain weekly, in a barn just outside [town]."
        - "Prior Evensong: A dead monk at [ruin], happier than he has been for centuries. He knows when people will die, and does not ask how. He will not have his harvest spoiled."
        - "Thomasine Manchet: A baker in [town], who holds 400 gp for whoever explains the glasses. She says that no court will unseal the store without a sworn witness."
      town: "People carry their lamp glasses about, not daring to break them. All bear the same date. Some are making wills, but most have agreed to put a brave face on it, and hold the feast as usual."
      rumors:
        - says: "It’s to be a fire. We’re all going to spend the feast out in the fields, with just our bread."
          but: "The bread is what will kill them."
        - says: "The old reeve was on his way to court when he was killed. He had a handful of something black in his pocket."
      rooms:
        - name: The Order Book
          role: chamber
          features: [table, crates]
          look: "Crates of new lamp glasses surround a table. A ledger lists nine hundred names, with a few struck out."
          search: "Those struck out are all nursing babies, or people too proud for free bread. A note reads, “The reeve keeps shouting about rye. Leave his hood on.” His lamp is in The Sixty, under the altar."
        - name: The New Gallery
          role: hall
          features: [shelves]
          look: "Empty shelves climb into the dark, each with a fresh label. A gray monk goes along them with a duster, singing. Four more follow him with pillows."
          search: "Evensong (AC 6 [13], HD 5, hp 21, stolen breath d8, Mv 90, Ml 10) and four monks (AC 7 [12], HD 2, hp 8, pillow d6, Mv 90, Ml 9) pursue anyone who takes the reeve’s lamp. They kneel and obey whoever holds the flask from the Founder’s Glass. The lamp is in The Sixty. Unhooded, it tells everything, for no price but a hearing."
      notes:
        The Sixty: "Carrying the reeve’s lamp to court ends it, as “Let the reeve speak.” Taking it to Mawdsley instead is “Sell the lamp.” In its hood, the lamp survives any fall or ducking. Evensong and his monks give chase, twenty miles a night over land or water, until the reeve has spoken, unless someone stays behind with the founder’s flask. Mawdsley’s three thugs wait outside [town], to buy the lamp or else smash it."
        Founder’s Glass: "The monks obey whoever holds the corked flask. Taken outdoors, it bursts harmlessly, and all its orders lapse. Uncorking it saves nobody, and puts out the reeve, the only witness, if his lamp is still in the building."
        Index of Lights: "Only the reeve knows why nine hundred will die. For that question the ledger always points to his lamp, under the altar in The Sixty. The trimmers fear Evensong, but will not hinder a thief."
        The Order Book: "Neither [town] nor Mawdsley believes a warning, except from the reeve. Finding the barn of good grain proves nothing without him. Burning the store saves the nine hundred, but brings famine, and the party is hunted for it."
      sides:
        breath catcher: "The breath catchers obey Evensong, or whoever holds the founder’s flask."
        legacy hunter: "The legacy hunters would sell the reeve’s lamp to Mawdsley."
      wanderers:
        - "A monk: He holds a glass to each mouth, to check the fit. He mentions that one of the party may be early."
        - "Mawdsley’s men: Three thugs (AC 7 [12], HD 1, hp 5, club d6, Mv 120, Ml 7) seek the reeve’s lamp. They offer 700 gp for it."
      abroad:
        - "Not waiting: Two dead monks (AC 7 [12], HD 2, hp 8, pillow d6, Mv 90, Ml 9) from [ruin] have found a fowler with a broken leg. One holds a lamp glass, and one is plumping a pillow. If rescued, he says that they whispered fearfully of a flask."
        - "Night work: A carter sits outside [town], staring at the lamp glass with his name on it. Pressed, he admits to moving good grain out of the public store after dark. He shows the barn where it went, if the party swears to keep him out of court."
      soon: "Sparrows lie dead around the public store in [town]. Mawdsley has them swept up before dawn."
      later: "Monks stand at the foot of every bed in [town], all night. Families who flee promise to come back for the free bread."
      last: "The ovens are lit in [town], and the dough is a little gray. The monks are taking off their gloves."
      endings:
        - "Let the reeve speak: Carry his lamp from The Sixty to court in [town], and break it afterward. The rye is burned, and Manchet pays 400 gp. Mawdsley hangs. Unless his barn of good grain is found first, the poor go hungry for months."
        - "Sell the lamp: Fetch it from The Sixty, and let the reeve convince Mawdsley that the rye kills. He puts the good grain back by night, and pays 700 gp for the lamp. Nobody dies or starves. He keeps the reeve hooded in a cellar forever, and a boy is blamed for the murder."
        - "Too late: [town] eats the bread, and dies raving in one night. The nine hundred new lamps at [ruin] can be seen for thirty miles."
      secret: The monks of [ruin] catch last breaths in glasses, where each burns on as a talking lamp until broken. The murdered reeve is one of their sixty lamps. He is the only witness against Mawdsley, so the monks, who want nine hundred new lamps, keep him hooded. Indoors, they obey whoever holds their founder’s last breath.
      plan:
        walls: rock
        map: This is the cloister under the tower, and the great flue comes down in 3.
        passages: [south-1 stairs, west-3 narrow, 1-2 door, 1-4 door, 2-3 door, 3-5 door, 4-6 door, 5-6 door, 5-7 locked, 6-8 door, 8-9 door, 6-10 double, 9-10 secret]
        key: 4
        held: 2
        rooms:
          - {name: Hush Lobby, at: "9,17", size: 5x5, shape: round, trap: Breath funnel}
          - {name: Deathbed Ward, at: "0,17", size: 8x5, shape: niches, facing: east, treasure: {hidden: in a pillow that is oddly heavy, valuables: ["a silver mirror for testing breath, 160 gp"]}}
          - {name: Glassblowers’ Fire, at: "1,12", size: 4x4, trap: Soot fall, special: A small bellows}
          - {name: Visitors’ Grille, at: "15,17", size: 4x4}
          - {name: The Ones That Blew, at: "1,7", size: 5x4, monster: d2 unasked wisps}
          - {name: Index of Lights, at: "9,8", size: 9x4, monster: d4 wick trimmers}
          - {name: Founder’s Glass, at: "1,1", size: 4x4, shape: round, treasure: {container: Chest of deathbed bequests, valuables: [420 gp in coin, "a pair of gold wick scissors, 110 gp"], magic: ["Bottled sigh: Opened, it sends one angry creature into a turn of quiet regret, unless it saves. It works once."]}}
          - {name: The Order Book, at: "19,8", size: 5x4}
          - {name: The New Gallery, at: "17,1", size: 11x5, shape: niches, facing: east}
          - {name: The Sixty, at: "9,0", size: 7x7, shape: round, treasure: {container: Lead-lined lamp case, valuables: ["a lamp chimney of rock crystal, 280 gp"]}}
  - name: Gaunt’s Sump
    entrances:
      - "The wheel stair: down the pit wall, past the treadwheel, which somebody must walk"
      - "The pump main: a wooden pipe, passable only while the wheel stands still"
    rooms:
      - name: Gauge Room
        role: entrance
        features: [machine]
        look: Pump rods pass through a machine with a painted dial. The dial has pictures of rooms, and a fish for a needle.
        search: "The dial shows the water level. A dead convict walks the treadwheel outside, but steps off when the living come. Unless someone takes over, one room floods every two turns: the Governor’s Stope first, this room last. A walker tires after six turns, and must rest for one. Walking drains the rooms as fast as they filled."
      - name: Governor’s Stope
        role: heart
        features: [crystals, chest]
        look: Wire silver sprouts like white crystals from the lowest rock. An official dispatch chest is doing duty as a step.
        search: The chest holds a bundle of undelivered pardons, which the governor withheld from his best diggers. Four of those men escaped, and still live nearby as outlaws. Mining the silver yields 60 gp a turn for ten turns. This room floods first, and the watertight chest floats into the next.
      - name: Chain Gallery
        role: hall
        features: [rails]
        look: One long chain lies beside the rails, with forty ankle rings. Thirty-nine are locked, and still have ankles in them.
        search: The fortieth convict was on the treadwheel, and walked away; his corpse came back to it. Anyone who follows the chain by hand reaches the Gauge Room, even underwater and in the dark.
      - name: Election Room
        role: chamber
        features: [table]
        look: Straws, dice and a bloodied shovel lie on a table, under a list headed Who Walks.
        search: The convicts voted here on whom to trust with the treadwheel. Anyone elected unanimously at this table can walk it all day without tiring, and knows if a voter is drowning.
      - name: Eel Ceiling
        role: chamber
        features: [pool]
        look: A pool fills the floor’s low end. Tide marks stripe the walls, and there are snails on the roof.
        search: The pool bubbles one turn before any room floods. On its bottom lies a convict’s hoard of silver, molded to look like a loaf, worth 120 gp.
      - name: Warders’ Lifeboat
        role: chamber
        features: [boat]
        look: A neat boat sits on chocks, far underground. It has six seats, with cushions, and spikes along the gunwale.
        search: In a flood, the boat crushes its passengers against the roof. Turned upside down, it holds air for four people for three turns, and can be walked along the bottom. After that, each takes d6 a turn.
      - name: Short-Timer’s Hole
        role: cell
        features: [beds]
        look: A plank bed lies under a wall of crossed-off days. The crosses go on long past the one that is circled.
        search: "A wooden horse, carved for a son, waits in the straw. The son, Edric Pellow, is now a notary in the nearest town, and has always been told that his father ran off. He pays 100 gp for the horse and the truth: his father was kept past his term, and died here."
      - name: Pump Valve
        role: chamber
        features: [machine]
        look: A leather-lunged machine wheezes against the wall. Its valve has been patched with pieces of convicts’ shirts.
        search: A turn’s work with a hide or leather armor mends the valve. Rooms then flood half as fast when the treadwheel stops. While the work goes on, the pumps do nothing.
    map: The map shows the galleries that open off the bottom of the pit. All slope down toward the Governor’s Stope.
    monsters:
      - name: bloated warder
        number: d4
        mind: person
        stats: AC 7 [12], HD 2, wet lash d6, Mv 60, Ml 9
        special: A hit snaps on a leg iron; save or move at half speed.
        abilities: 1
        wants: Forty convicts at roll call. Anyone will do.
        doing: [calling a roll through a throatful of water, counting to thirty-nine again, dragging a spare shackle]
      - name: sump lamprey
        number: d6
        mind: beast
        stats: AC 8 [11], HD ½, suck d4, Mv 30 swim 120, Ml 8
        special: Arrives just ahead of rising water.
        abilities: 0
        wants: Ankles.
        doing: [squirming out of a seep, clinging to the wall at the tide mark, rasping at a boot sole]
      - name: deserted prospector
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, pick d6, Mv 120, Ml 6
        special: Has survived three floods, and knows where the air collects.
        abilities: 0
        wants: To find the friend who left the wheel.
        doing: [wringing out a shirt, breathing deeply while there is time, scratching a friend’s name on a blade]
    traps:
      - {name: Pump rod, sign: "A greased beam lies across the way, with scrapes on either side.", effect: "Step over the beam: it lurches for [damage]; save to time it."}
      - {name: Caulked seam, sign: "A silver nugget sits in a crack that is stuffed with rags.", effect: "Pull the nugget (10 gp): the fen jets in for [damage]; save or be swept off your feet."}
      - {name: Flooded winze, sign: "One puddle has a ladder’s top rung in it.", effect: "Step in the puddle: it is thirty feet deep. Save or take [damage], doubled in metal armor."}
    specials:
      - {look: "A signal cord hangs by a sign: One For Faster, Two For Rest.", search: "One tug, and a dead convict walks the treadwheel for six turns. Then the tugger must walk six, or be dragged there."}
      - {look: "An open ankle ring lies on the floor, made of pure silver.", search: "It is worth 50 gp, and locks on whoever lifts it. Its wearer can breathe water, and cannot swim or run."}
    containers: [Ore box with the governor’s seal, Warder’s watertight locker, Bullion keg on a float line, Crate of spare leg irons]
    hiding: [inside a hollow iron ball, on a ledge above the tide mark, in a dead length of pump pipe]
    objects: [a chess set of chewed silver wire, the governor’s gilt hourglass, an ingot stamped with a broad arrow]
    keys: ["a key, cast in silver from a soap mold", "a warder’s key, caught in a drain grating"]
    secrets: [Water drains away under one wall; lift there., A ringbolt in the wall has no chain; twist it.]
    clues: ["A convicts’ work song, scratched on a shovel, tells verse by verse of silver hidden in [room]."]
    levers: ["A sluice handle drips. Throwing it floods [room] waist-deep for two turns."]
    quarrels: ["This side wants a file that was baked in a loaf, which is kept in [room]. Fetching it earns 40 gp in silver wire and six turns on the wheel."]
    signs:
      - Pump rods thump behind the wall. When they falter, water starts to run.
      - Dried weed hangs from the roof, and a snail is crossing it.
      - A long chain drags over rails, somewhere below, all in step.
      - A thick, bubbling voice counts to thirty-nine, swears, and starts over.
      - A thread of silver glints in the rock, and thickens downhill.
      - Lampreys lie waiting in the ruts, all facing the lower galleries.
    finds:
      - A twist of wire silver, hidden in a hollow boot heel, worth 30 gp.
      - A square of greased oxhide, big enough to mend the Pump Valve.
      - A warder’s key. It opens any leg iron that a bloated warder snaps on.
      - A pair of padded clogs. Their wearer can walk the wheel twelve turns.
      - A cork float on a line. Tied to a chest, it marks it in any flood.
      - The governor’s snuffbox, with his own portrait on the lid, 45 gp.
    trouble:
      opens: Leg irons are appearing on people who tell
      title: Twenty Years for a Fib
      blurb: Tell a lie in [town], and a wet iron closes on your ankle. Four hundred people are clanking already, and no file will bite. Every tag gives the same address, [ruin], where the silver was never worked out.
      village: "A smith’s last hope: Bram Tolley has clanked here from [town], trying every file on the road. His iron is dragging him away. Held until it stops, he gives 20 gp, and a warning: [ruin] floods unless somebody stays outside to walk its wheel."
      lead: "An old convict: A jailer in [town], who can no longer lie, admits to feeding an outlaw near [landmark]. The man escaped from [ruin], and knows its governor."
      landmark: "The outlaw: Old Simeon Latch hides nearby. Promised his own pardon, he teaches the trick of moving a royal seal. At the Sentencing Bench in [ruin], a blank bundle then passes for the outlaws’ pardons. Gaunt burns that unread, and all four can go free."
      hook: "Guilty: The next time that one of the party lies, haggles or swears, a wet iron closes on one ankle. No tool marks it. Its tag reads, “Twenty years. Report to [ruin].”"
      people:
        - "Governor Horatius Gaunt: Drowned, at [ruin], and still behind on his quota. He obeys any paper with the royal seal. He is vain, and has always believed that the men loved him."
        - "Number Nineteen: Once Col Brannagh, now spokesman of the thirty-nine drowned convicts at [ruin]. They vote on everything. He wants the pardons to reach the four men who still live."
        - "Temperance Allgood: The only adult in [town] without an iron, and unbearable about it. She holds the town’s 500 gp. She will come and walk the treadwheel, and never step off."
      town: "The whole town clanks. People speak slowly and with terrible honesty, and several marriages have ended. Shops give exact weight, and every fault of the goods is pointed out."
      rumors:
        - says: "Confess what you did, good and loud in the market, and the iron drops off."
          but: "It stays, and the governor adds ten years."
        - says: "Old Gaunt used to ask the convicts whether they’d vote for him, if they were free. They always said yes."
      rooms:
        - name: Convicts’ Meeting
          role: chamber
          features: [pews]
          look: "Thirty-nine drowned men with one foot apiece sit along pews. One has the floor, and water runs from his mouth as he speaks."
          search: "The speaker, Number Nineteen, explains that one pardon in the Governor’s Stope covers “the persons listed overleaf,” with room to add a town. He must witness the addition, and will. Or the men could elect Gaunt to the wheel, if somebody lured him to the Election Room."
        - name: The Sentencing Bench
          role: hall
          features: [throne, machine]
          look: "A swollen man in a wig listens at a pipe, from a throne flanked by four warders. Beside him a winding machine holds four hundred thin chains."
          search: "Gaunt (AC 5 [14], HD 6, hp 26, gavel d8, Mv 60, Ml 10) has four warders (AC 7 [12], HD 2, hp 9, lash d6, Mv 60, Ml 9). Anyone who lies to him is put in irons, and held fast for a turn. Told truthfully that the men wish to vote for him, he hurries to them. If he is slain, the chains go slack but never come off, and Allgood pays half."
      notes:
        Governor’s Stope: "One pardon covers “the persons listed overleaf.” Write [town] on its back, have Number Nineteen witness it in the Convicts’ Meeting, and take it to the Sentencing Bench, for “Pardon the town.”"
        The Sentencing Bench: "Serving Gaunt the pardon from the Governor’s Stope, with [town] added and witnessed by Number Nineteen, ends it, as “Pardon the town.” It must be read aloud, which takes three rounds. His warders attack the reader, who starts again if hit. The pardons are numbered, and Gaunt frees nobody until he has burned all the rest. He spots any forgery that he reads. If the winding machine is wrecked, he hauls the chains by hand. His chains and pipe run through solid ground, and cannot be followed."
        Election Room: "If Gaunt is brought here, the drowned convicts follow to vote him onto the wheel forever. The count takes four rounds. His four warders see the trick, and fight to reach the table, where one “nay” spoils the vote until the next day. If they are held off, that ends it, as “Elect the governor.”"
        Gauge Room: "Letting the mine flood stops nothing. Gaunt is drowned already, and can wind in his chains underwater."
      sides:
        silvered convict: "The silvered convicts drowned in an earlier gang, and have no vote."
      wanderers:
        - "A warder: He carries an armful of irons, and asks whether the party has ever done anything wrong. Either answer earns one."
        - "A volunteer: A grocer from town has come early, hoping for time off. He will walk the treadwheel for six turns, if asked."
      abroad:
        - "A hardened case: Two drowned warders (AC 7 [12], HD 2, hp 9, lash d6, Mv 60, Ml 9) are dragging a boy to [ruin], for saying that he had washed. They drop him to chase anyone who confesses to something worse."
        - "Counsel: A lawyer lies on the road from [town], under eleven leg irons. Carried home, which takes half a day, he pays with a lesson in courtroom gabble. His pupil can read out any legal paper at [ruin] in one round less."
      soon: "Children in [town] are getting irons, in small sizes. Nobody dares to say good morning, in case it is not."
      later: "The irons tug. Their wearers in [town] walk at half speed, except toward [ruin]."
      last: "The chains rise out of the road, taut and dripping. People are roping themselves to their beds."
      endings:
        - "Pardon the town: Add [town] to the pardon in the Governor’s Stope, have Nineteen witness it, and serve it on Gaunt. Every iron drops, and Allgood pays 500 gp. Gaunt demands the rest of the bundle and burns it, so four old outlaws stay outlaws, and his convicts dig on."
        - "Elect the governor: Bring him to the Election Room, and hold off his warders. He walks the wheel forever. The mine stays dry, and the convicts give the party the Stope’s 600 gp of silver. Allgood pays half, for the irons stop pulling but never come off."
        - "Too late: Everyone in irons is dragged down the pit, to dig and take turns on the wheel. Allgood has [town] almost to herself."
      secret: Convicts dug silver at [ruin], a pit that floods unless someone walks its treadwheel. Governor Gaunt hid their royal pardons in his richest gallery. All but a few of the men later drowned with him. One pardon has room for more names. The dead still elect the wheel’s walker, and could elect him.
      plan:
        walls: mine
        map: The rooms are numbered from the highest to the lowest, so they flood from 10 back to 1.
        passages: [north-1 stairs, west-2 narrow, 1-2 door, 1-3 stairs, 3-4 door, 4-5 door, 2-6 stairs, 3-6, 3-7 door, 7-8 door, 8-9 door, 6-10 stairs, 9-10 secret]
        held: 4
        rooms:
          - {name: Gauge Room, at: "8,0", size: 5x4, special: A signal cord}
          - {name: Pump Valve, at: "1,0", size: 5x4, trap: Pump rod}
          - {name: Chain Gallery, at: "8,7", size: 12x3, monster: d4 bloated warders}
          - {name: Warders’ Lifeboat, at: "15,1", size: 6x4, treasure: {container: Warder’s watertight locker, valuables: [280 gp in wages, "a gilt hourglass, 120 gp"]}}
          - {name: Short-Timer’s Hole, at: "22,2", size: 3x2, treasure: {hidden: on a ledge above the tide mark, valuables: ["a chess set of chewed silver wire, 200 gp"], magic: ["Convict’s file: It cuts a common iron bar in a turn, without a sound. It cannot mark Gaunt’s irons."]}}
          - {name: Eel Ceiling, at: "0,6", size: 7x6, shape: cave, monster: d6 sump lampreys, trap: Flooded winze}
          - {name: Election Room, at: "21,6", size: 5x5}
          - {name: Convicts’ Meeting, at: "18,13", size: 9x6}
          - {name: The Sentencing Bench, at: "10,14", size: 7x6, shape: apse, facing: west}
          - {name: Governor’s Stope, at: "0,14", size: 8x6, shape: ragged, treasure: {container: Ore box with the governor’s seal, valuables: ["an ingot stamped with a broad arrow, 300 gp"]}}
  - name: The Great Lodge
    entrances:
      - "The plunge hole: a dripping ramp under the logs, polished by enormous bellies"
      - "The smoke vent: climb the dome, and drop through where the sticks are thinnest"
    rooms:
      - name: Drying Shelf
        role: entrance
        features: [pool]
        look: A pool laps a mud ledge. Overhead, among the oak trunks, are a church door, a mast and a yellow glint.
        search: The glint is a gold bar, worth 200 gp. Like every bar here, it holds up a ceiling. Pulling it out does 3d6 damage to everyone beneath, unless a prop goes in first.
      - name: The Old Dam’s Bed
        role: heart
        features: [nest, bones]
        look: The bones of a beaver as big as an ox lie in a nest of shredded tapestry. Five gold bars meet overhead. Something orange juts from the main post.
        search: A yard-long orange tooth is sunk in the main post, where the beaver died gnawing. It can fell a tree in a round. Pulling it out brings down this room’s roof in d4+1 rounds, for 3d6 damage. Each of the five 200 gp bars then takes a day to dig out.
      - name: Treasury Wall
        role: hall
        features: [pillars]
        look: Marble pillars have been laid in with the logs, gnawed to points. A strongroom door is daubed in sideways, still locked.
        search: Three gold bars show in the wall, worth 200 gp each. Pulling one drops the ceiling for 3d6 damage. Tapping finds the loosest, which does so on only 2 in 6.
      - name: Winter Pantry
        role: chamber
        features: [pool]
        look: Whole trees are stuck upright in a cold pool, still in leaf. Some are of kinds that nobody has seen for centuries.
        search: One tree bears four silver pears, each a week’s food. Any herbalist would pay 140 gp for a single live cutting. The straight trunks make six good ceiling props.
      - name: Kits’ Corner
        role: chamber
        features: [statue]
        look: A statue of a king has been used for teething. It is now about the shape of a pear.
        search: The statue’s bronze scepter was too hard for the young beavers. It extends from two feet to twelve, and will prop up any weight, once.
      - name: Castor Mound
        role: chamber
        features: [rubble]
        look: A mound of mud and rubble gives off a smell of vanilla and wet dog that makes the eyes run.
        search: "The mound holds six pounds of beaver musk, worth 20 gp a pound. For a week, animals take whoever handled it for a giant beaver: wolves flee, and otters pester."
      - name: Treasurer’s Nook
        role: cell
        features: [table]
        look: A clerk’s table has been built into the wall with its inkwell, its stool, and a pair of shoes.
        search: The treasurer would not leave his post. His plan, on the table, marks every gold bar, including one in this floor (200 gp) that holds up nothing.
      - name: Stolen Cottage
        role: chamber
        features: [hearth, beds]
        look: Half a cottage has been built into the wall, with its hearth and bed. The bed is made.
        search: Its owner came with it, and stayed. Her diary lists the beavers’ tail signals. Three quick slaps on mud send every beast in the lodge to hide for a turn. It works twice.
    map: The map shows the chambers gnawed out inside the dome. Every wall is logs and mud, many yards thick.
    monsters:
      - name: treasury guard
        number: d4
        mind: person
        stats: AC 5 [14], HD 1+1, gnawed halberd d6, Mv 60, Ml 10
        special: Bones and mud, daubed in with the gold. Smells a stolen bar.
        abilities: 0
        wants: Every bar to stay where it is.
        doing: [pulling one leg out of the wall, standing guard under a yellow glint, picking twigs from between bare ribs]
      - name: beaver tick
        number: d6
        mind: mindless
        stats: AC 6 [13], HD 1, bite d4, Mv 30, Ml 12
        special: Plate-sized, and starved for centuries. Drains d4 a round until burned off.
        abilities: 1
        doing: [lying flat as a dry leaf, waving two hooked legs, creeping out of a mat of old fur]
      - name: lodger otter
        number: d4
        mind: beast
        stats: AC 7 [12], HD 1+1, bite d6, Mv 90 swim 180, Ml 7
        special: Bolts one round before any ceiling falls.
        abilities: 0
        wants: To be left its dry corner.
        doing: [juggling a treasury seal, cocking an ear at the roof, sliding down a mud ramp]
    traps:
      - {name: Gnawed post, sign: "A trunk is chewed to an hourglass, a finger thick at the waist.", effect: "Brush against it: logs fall for [damage]; save to jump clear."}
      - {name: Brass bar, sign: "A yellow bar juts from the wall, green at one corner.", effect: "Pull the bar: it is brass, and a log swings loose for [damage]; save to duck."}
      - {name: Mud slide, sign: "The floor slopes, polished, toward a thicket of pointed stumps.", effect: "Step on the slope: save or slide onto the points for [damage]."}
    specials:
      - {look: "A pat of wet mud bears the print of a huge paw.", search: "It sets like stone in a round, and will seal one door or secure one ceiling. The user saves, or a hand is set in too, and takes a turn to chip out."}
      - {look: "A peeled stick, chewed in patterns, smells of sweet sap.", search: "Whoever chews it can bite through wood for a day, for d6. That person must save to pass running water without damming it."}
    containers: [Treasury chest with tooth marks, Church coffer daubed into the wall, Hollow log plugged with clay, Mint crate wedged under a beam]
    hiding: [under a yard of wood chips, inside a ball of shed fur, in a bell used as a brick]
    objects: [a crown flattened by a tail, a gilt bedpost gnawed at both ends, a pair of silver coin dies]
    keys: ["a vault key, woven in among the twigs", "an iron key, with a bite out of the bow"]
    secrets: [One log in the wall is sawn instead of gnawed; pull it., A wardrobe door is daubed into the wall; scrape it clear and turn the knob.]
    clues: ["A carpenter’s sketch of the lodge circles some treasure in [room] that bears no weight."]
    levers: ["A long pole runs away through the wall. Leaning on it shakes logs down in [room], for d6 to everyone there."]
    quarrels: ["This side wants a carpenter’s screw jack, which is kept in [room]. Fetching it earns 50 gp and two sound props."]
    signs:
      - Wood chips as big as roof tiles lie in drifts along the passage.
      - A reek of vanilla and wet dog rolls by, and makes the eyes run.
      - The logs overhead shift and groan. Mud patters down around a glint.
      - An otter bolts past, looking back over its shoulder at the ceiling.
      - A skeletal arm in a guard’s sleeve is daubed into the wall. It twitches.
      - A shed tick skin, as wide as a plate, clings to a gnawed bedpost.
    finds:
      - An oak prop, cut to length. It lets one gold bar be pulled safely.
      - A curl of gold, shaved from a bar by a huge tooth, worth 50 gp.
      - A broad wooden paddle, just right for slapping tail signals on mud.
      - The treasurer’s seal ring. Treasury guards let its wearer take one bar.
      - A scrap of royal tapestry showing half a unicorn, worth 20 gp.
      - A pitch torch. One touch of its flame makes a beaver tick let go.
    trouble:
      opens: Something is leaving whole oak trees on the
      title: Oaks on the Doorstep
      blurb: Each morning another oak lies on a doorstep in [town], peeled and tied with waterweed. The tooth marks are as wide as spades. The drag trail leads to [ruin], where a king’s gold is daubed into the roof.
      village: "The dropped oak: A peeled oak lies here, with a carter, Edric Mool, pinned beneath. Freed, he gives six stout props, and tells what he saw: a huge beaver, out gathering timber, who dropped it and sighed on hearing a rug beaten."
      lead: "The timber rafter: A sawyer in [town] says that a raftsman from far upcountry is resting at [landmark], with proof that his homeland has a giant beaver too."
      landmark: "The way upcountry: Raftsman Osk Venn dries his gear nearby. For 50 gp he sells a stick gnawed by a giant female beaver. Given it in the Bridal Timber at [ruin], Goliard is eager to go, and leading him away takes ten days, not a month."
      hook: "Wash day: Hebe Tunnock, a laundress, has had nine oaks and a church door left at her tub. Last night something sighed outside her window, and took the porch. She offers 300 gp in timber to be rid of it."
      people:
        - "Goliard: The beaver, at [ruin], as big as an ox. He has never seen another like himself. He understands only tail signals, and anything that smells of beaver musk."
        - "Granny Poyle: At [ruin], where she reared him on a bottle. She knows of one female, a hundred miles upcountry and off the map, and cannot bear to lose him."
        - "Sir Baldwin Harbottom: A hunter in [town], with a ballista. He offers 500 gp to have the beast lured before it. His first bolt will only enrage it, in the middle of town."
      town: "Tree trunks block three streets, each peeled and tied with waterweed. The washing has been stopped, and everyone smells. At dusk a huge, questioning slap comes from far away."
      rumors:
        - says: "We’ve stopped the washing, so he’ll soon lose interest."
          but: "The beaver thinks that his sweetheart is in trouble, and is hurrying."
        - says: "A peddler told me of gnawed stumps as wide as tables, a hundred miles upcountry. Fresh ones, he said."
      rooms:
        - name: The Practice Lodge
          role: chamber
          features: [nest, table]
          look: "A nest of chewed furniture surrounds a table. An old woman is combing a heap of shed fur as big as a haycock."
          search: "Granny Poyle says that Goliard would follow anyone who wore musk from the Castor Mound and slapped “Come,” from the diary in the Stolen Cottage. If someone in musk gave him the tooth from the Old Dam’s Bed, he would believe that all his kind are dead. If pressed, she admits that one female lives, a hundred miles upcountry."
        - name: The Bridal Timber
          role: hall
          features: [pool, pillars]
          look: "Stolen pillars and masts are stacked around a pool. A beaver the size of an ox is practicing a bow to his reflection."
          search: "Goliard (AC 5 [14], HD 8, hp 36, bite 2d8, Mv 60 swim 150, Ml 9) ignores visitors, unless they touch his timber. If he is hurt, he slaps the water, and the roof sheds logs for 2d6 on everyone else; save for half. Anyone who smells of clean linen is picked up gently, and kept until muddied."
      notes:
        The Bridal Timber: "Goliard follows anyone who wears musk and slaps “Come.” Walking him upcountry ends it, as “Lead him away.” Giving him the old tooth, while wearing musk, ends it, as “Tell him,” but his last slap brings down the logs. Linen beaten elsewhere distracts him for one day. Killing him ends it too, but the lodge falls in d4+1 rounds, for 3d6."
        Castor Mound: "Both “Lead him away” and “Tell him” need someone to wear this musk. The walk upcountry takes a month, so carry enough to renew it weekly. [town] is safe once he sets out, and he ferries his guides over water. On the first day, Harbottom (AC 4 [15], HD 3, hp 14, boar spear d8, Mv 90, Ml 9) and his three beaters try to seize the musk, and lure Goliard to the ballista."
        Stolen Cottage: "The diary also gives “Come,” two slow slaps, the signal for “Lead him away.” Goliard obeys it any number of times. Sending him to hide only delays him for a turn."
        The Old Dam’s Bed: "Carry this tooth to Goliard, in the Bridal Timber, for “Tell him.” He heeds it only in the hands of someone wearing musk from the Castor Mound, and takes it as proof that all his kind are dead. Before the tooth is pulled, Granny Poyle comes to warn that grief will kill him."
      sides:
        runt beaver: "Goliard takes these runts for another kind of animal, and none will do as a bride."
      wanderers:
        - "A delivery: A peeled trunk comes down the passage, pushed by two pony-sized beavers, too small for Goliard to take for kin. Everyone saves or is pinned, for d6."
        - "Harbottom’s beaters: Three spearmen (AC 7 [12], HD 1, hp 4, spear d6, Mv 120, Ml 6) are lost, and are about to pull a gold bar."
      abroad:
        - "Timber: Three pony-sized beavers (AC 6 [13], HD 3, bite d8, Mv 60 swim 120, Ml 8) are felling an oak for [ruin], with a boy up it. It falls in five rounds. The boy shouts that they hide if the mud is slapped three times, quickly."
        - "Secret washing: Two laundresses have crept out of [town] with a month’s sheets. If guarded, they will beat them wherever the party likes, which draws the giant beaver from [ruin] for a day. Whoever guards them smells of clean linen for a week."
      soon: "Every tree within a mile of [town] is felled overnight, and laid out in a pattern."
      later: "He takes a barn from the edge of [town], as a sample. Half the houses have a trial bite in the corner post."
      last: "A wall of mud and logs rings [town]. Harbottom has wound his ballista, and aimed it down the busiest street."
      endings:
        - "Lead him away: Wear musk from the Castor Mound, learn the signal in the Stolen Cottage, and walk him a hundred miles upcountry, where a female does live. It takes a month. Tunnock pays 300 gp. Untended, the lodge falls in behind him, on its gold and on Granny Poyle’s home."
        - "Tell him: Wear musk, and bring him the tooth from the Old Dam’s Bed. He smells it, and slaps a last time. Tunnock pays 300 gp. He lets the party take three gold bars (600 gp), holding up the roof himself, and soon dies of grief."
        - "Too late: [town] is a dome of beams and bedsteads, ninety feet high. Goliard waits inside, with a washtub."
      secret: "Giant beavers built [ruin] long ago, partly from a stolen treasury, and gold bars hold up its ceilings. Goliard, the young giant, would follow anyone who wore their musk and slapped their signal for “Come.” The tooth of the last old beaver, who died here, would tell him that his kind are gone. Goliard hears through the ground, and swims or runs to [town] overnight. Stopping the washing only brings him looking."
      plan:
        walls: cave
        map: The walls are gnawed logs and mud, and the smoke vent drops into 5.
        passages: [south-1, west-5 narrow, 1-2, 1-3, 3-4 secret, 2-5, 5-6, 3-10, 1-7, 7-8, 8-9, 6-10, 9-10 narrow]
        held: 2
        rooms:
          - {name: Drying Shelf, at: "9,17", size: 6x5, shape: cave, trap: Mud slide}
          - {name: Winter Pantry, at: "1,15", size: 6x6, shape: cave}
          - {name: Treasury Wall, at: "9,9", size: 8x7, shape: cave, monster: d4 treasury guards, trap: Brass bar}
          - {name: Treasurer’s Nook, at: "18,11", size: 3x3, treasure: {container: Treasury chest with tooth marks, valuables: ["a pair of silver coin dies, 180 gp"], magic: ["Treasurer’s rod: Tapped on a wall or post, it hums if that holds up the roof."]}}
          - {name: Stolen Cottage, at: "1,9", size: 4x4, special: A peeled stick}
          - {name: Kits’ Corner, at: "2,2", size: 6x5, shape: cave, treasure: {hidden: under a yard of wood chips, valuables: ["a crown flattened by a tail, 240 gp"]}}
          - {name: Castor Mound, at: "16,16", size: 6x5, shape: cave, monster: d6 beaver ticks}
          - {name: The Practice Lodge, at: "23,11", size: 5x9, shape: cave}
          - {name: The Bridal Timber, at: "17,1", size: 9x8, shape: cave}
          - {name: The Old Dam’s Bed, at: "9,1", size: 7x6, shape: cave, treasure: {hidden: inside a ball of shed fur, valuables: ["a gilt bedpost gnawed at both ends, 120 gp"]}}
troubles:
  - opens: The water is rising an inch a day
    hook: "The cracked peal: Sexton Winnet asks the party to guard her new bell, which thieves have tried for twice. She offers 150 gp to learn why. The thieves, Haddow’s men, rowed off toward [ruin]."
    people:
      - "Alderman Haddow: At his mansion on the highest ground in [town]. He has bought two pieces of the plug and wants the third, for a flood will make him everyone’s landlord."
      - "Sexton Winnet: At the bell tower in [town]. She had the third piece cast as a bell, in memory of her son. She will part with it only if shown Jessop’s bills of sale."
      - "Foreman Jessop: Hiding at [ruin], sick with shame. His drainers pulled the plug. He kept the bills of sale, and will testify to anyone who gets him safely home."
    town: The low streets are ankle-deep, and families are carrying their beds upstairs. Crossing town takes an hour by plank, or 1 sp by punt. A new bronze bell rings each inch.
    rumors:
      - says: Alderman Haddow’s bought three hundred tents, and he started before anyone’s feet were wet.
      - says: Jessop the drainer ran off rich with that plug. He’ll be drinking it in some city.
        but: He is at [ruin], penniless, and longs to confess.
    rooms:
      - name: Drainers’ Camp
        role: chamber
        features: [table, crates]
        look: Crowbars and a bronze saw lie on a table, among crates. A coughing man is building a very small boat.
        search: The man is Jessop. His bills of sale show that Haddow bought two pieces of the plug, and Winnet the third. He warns that Haddow’s bargemen are here now, to sink their two.
      - name: The Plughole
        role: hall
        features: [well, boat]
        look: Water stands up from a well as wide as a cartwheel, in a smooth column. Men are unloading a boat beside it.
        search: Haddow’s six bargemen (AC 7 [12], HD 1, hp 5, boathook d6, Mv 120, Ml 7) are about to drop two 300-pound pieces of the plug into a sump. Reminded that their own homes will flood, they test morale. A person lying in the well can replace the missing third piece, and does not drown.
    wanderers:
      - "Haddow’s lookouts: Two of his six bargemen (AC 7 [12], HD 1, boathook d6, Mv 120, Ml 7) are hunting Jessop. Both live on low ground."
      - "A surge: The open plughole belches, and water runs chest deep for a turn. Everyone saves vs. breath or loses one thing held."
    soon: The causeways into [town] go under. Walking there takes half again as long, and boats double in price.
    later: Ground floors in [town] are given up to eels. Haddow rents out tents on his high ground, at 1 gp a night.
    last: Grain is being passed up to the roofs by hand. Food costs triple, and every boat has an armed guard.
    endings:
      - "Put it back: win Haddow’s two pieces at [ruin], talk Winnet out of her bell, and have a smith braze all three together in the well (two days, 50 gp). The water falls. Haddow is ruined, but can still afford two assassins (AC 7 [12], HD 3, hp 12, knife d6, Mv 120, Ml 8)."
      - "Stop the gap: plug the well with two pieces and a volunteer, who lies there awake until relieved. Jessop offers to go first. The water falls, and [town] needs a new volunteer yearly."
      - "Too late: the granaries burst. Every low hex needs a boat, bread costs fivefold, and Haddow is lord of the only island, taking oaths for rent."
  - opens: For centuries the bog was given one life
    hook: "The thatcher’s child: Hesper Quarrell has found wet footprints under her daughter’s window. She offers her house to anyone who will go to [ruin] and learn why the bog refused her dummy."
    people:
      - "Hesper Quarrell: At her thatching yard in [town]. Her daughter, aged eight, drew last year’s lot, so Hesper made the dummy. She will give her own life if nothing else serves."
      - "The Straw Man: At [ruin], where the bog sent him back alive. He spent a year below with the dead, knows what the queen intended, and longs to be of use."
      - "Queen Ysmay: Rising at [ruin]. She was the first to drown, and went willingly. She comes to collect one missed payment, and does not know that hundreds were drowned after her."
    town: Each morning there is peat on another doorstep, and an empty bed inside. Families sleep roped together. No door opens to a knock after dark, so the party must find beds by dusk.
    rumors:
      - says: Hesper Quarrell’s dummy got up and walked. My brother saw it going into [ruin], wringing its hands.
      - says: The dead only want the Quarrell girl. Put her in the bog and they’ll all lie down.
        but: She is unwilling, and only a willing life counts.
    rooms:
      - name: The Straw Man
        role: chamber
        features: [pews]
        look: A straw dummy sits on a pew, in a garland, dripping. It turns its sacking face and apologizes for being no good.
        search: The Straw Man explains that Ysmay died to buy one year’s firm paths, and never meant to start a custom. He would gladly drown for the town, but his life will not count until someone has named him, fed him and would miss him.
      - name: The Queen’s Rising
        role: hall
        features: [pool, throne]
        look: A throne is inching up through a pool of peat. A crowned brown head has cleared the surface, and is whispering the names of living children.
        search: Ysmay (AC 5 [14], HD 7, hp 32, strangling cord d8, Mv 90, Ml 11) will take every descendant unless slain or given one willing life. The Straw Man’s life counts if someone has named him, fed him and would miss him. Told of the later victims, she is appalled, and offers to revoke the bargain.
    wanderers:
      - "The bog’s dead: d4 leathery victims (AC 7 [12], HD 2, cord d6, Mv 60, Ml 12) feel each face for a family likeness, and seize any townsfolk."
      - "Soft going: The floor turns to peat, now that the bog is unpaid. The leader saves vs. paralysis or sinks, and drowns in six rounds unless pulled out."
    soon: The last ten victims stand outside their families’ doors in [town]. Each night one relative follows them out, barefoot.
    later: The paths near [town] go soft. Travelers there stray into quickmud, 1 in 6 daily, and meet leathery strangers in antique clothes.
    last: Three hundred dead kneel along the way from [ruin], waiting for Ysmay. Hesper kisses her daughter and sets out alone.
    endings:
      - "Give her a life: let Hesper drown, or the Straw Man, once he is loved. The dead lie down and the paths hold, but the bog expects another life next year."
      - "Break the bargain: slay Ysmay, or have her revoke it. Nobody is given to the bog again, and no path to [town] stays firm: every journey needs a guide."
      - "Too late: Ysmay holds court in [town] and calls her descendants under, a street each month. Only foreigners are safe, and parents beg travelers to take their children."
  - opens: Salt has tripled in price
    hook: "The voice in the well: Envoy Ulmoss calls up to the party as they draw water. He offers 1,000 gp to save the pools. First, will they ask Tunnicliffe who is buying the salt?"
    people:
      - "Envoy Ulmoss: A slugman (AC 7 [12], HD 3, hp 13, spear d6, Mv 60, Ml 10), guarding the eggs in a well in [town]. He once wrote to a drowned boy’s mother, and had no reply. He can recite the boy’s last words."
      - "Benet Tunnicliffe: At his salt warehouse in [town]. For 20 gp he names his buyer, Widow Garrity, and sells places on her next boat. He holds her 1,000 gp reward."
      - "Widow Garrity: At [ruin], beside the salt. Her only son drowned in a spawning pool, and she believes that the slugmen watched. She has sold everything to kill their young."
    town: Salt is sold by the spoon, under guard, and preserved rations cost double. Every bucket comes up from the wells with a gray jelly in it, and something below asks for it back.
    rumors:
      - says: Tunnicliffe sends a boatload of salt to [ruin] every night, and the orders come edged in black.
      - says: The slugs held the Garrity boy under until he stopped kicking. Ask anyone.
        but: Three slugmen died trying to pull him out.
    rooms:
      - name: Tally of Sacks
        role: chamber
        features: [crates, table]
        look: Salt crates reach the roof. On a table, among the receipts, stands a child’s shoe with a silvery crust.
        search: Under the shoe is Ulmoss’s letter to Garrity, unopened. It says that three slugmen died trying to save her son, whose last words were, “Tell Mam I slipped.”
      - name: Spawning Pools
        role: hall
        features: [pool, machine]
        look: Forty tons of salt hang in a timber tipping machine, above warm, milky pools. A woman in black sits by the lever.
        search: Garrity (AC 9 [10], HD 1, hp 3, no attack, Mv 90, Ml 12) can tip the salt with one pull. Eight porters (AC 7 [12], HD 1, hp 5, shovel d6, Mv 120, Ml 7) guard her. Five slugman nurses (AC 8 [11], HD 2, hp 8, rasp d4, Mv 60, Ml 10) remain below, with hatchlings too young to move. Hearing her son’s last words, she lets go. Wetted salt sets solid in three turns.
    wanderers:
      - "Salt porters: d4 of Garrity’s eight (AC 7 [12], HD 1, shovel d6, Mv 120, Ml 7) trudge by under sacks. They take strangers for new hands."
      - "A slugman nurse: One of the five (AC 8 [11], HD 2, rasp d4, Mv 60, Ml 10) begs you to carry out a hatchling in a bucket."
    soon: The wells of [town] taste of oysters. Drinkers save or lose a day to cramps, and beer costs double.
    later: Unsalted fish rots in the market of [town]. Rations bought there spoil in three days, and Ulmoss’s pickets search every boat.
    last: The eggs have eyes. Ulmoss and his spearmen ring each well in [town], facing a crowd with boiling kettles.
    endings:
      - "Spare the pools: stop Garrity, by force or with her son’s last words. Ulmoss pays 1,000 gp and takes the eggs home. Tunnicliffe, his best customer gone, has every shop overcharge you."
      - "Tip the salt: then clear the wells of eggs and of Ulmoss’s twelve spearmen (AC 7 [12], HD 1, spear d6, Mv 60, Ml 8), and Tunnicliffe pays Garrity’s 1,000 gp. The slugmen dwindle, and their last generation has nothing to do but hunt you."
      - "Too late: Garrity salts the pools, and the eggs hatch in the wells. Ten thousand infant slugmen think [town] is home. Their parents besiege it, and all water must be bought."
  - opens: A healer is curing the ague
    hook: "The leaf: Thomasin Gault shows the party a leaf that she pulled from her husband’s ear. She offers 300 gp to find where the snuff comes from. Lambkin’s supply boat leaves tonight."
    people:
      - "Thomasin Gault: At her apothecary’s shop in [town]. Her husband is one of the twelve earliest patients. She wants him back, ague and all, and supplies masks and a sack of salt."
      - "Novice Lambkin: Handing out snuff in the market of [town], and rowing to [ruin] for more. The cure saved his mother. He means everyone to have it, asked or not."
      - "Brother Fennimore: The healer, at [ruin]. He took the first pinch himself, and has put down roots. He suspects what he has done, and answers any question truthfully."
    town: A cheerful line waits for snuff in the market. People stand on the roofs with their faces tilted up, and do not blink. While the sun is out, half the shops are untended.
    rumors:
      - says: Gault the apothecary shut her husband in a cupboard for two days, and he almost knew her.
      - says: Brother Fennimore’s gone off to cure the king. That’s why we never see him now.
        but: He is at [ruin], rooted to the floor.
    rooms:
      - name: Drying Loft
        role: chamber
        features: [rack]
        look: Yellow flowers hang drying on a rack. A casebook lies open beneath it, its handwriting sprouting little curls.
        search: The casebook is Fennimore’s. It shows that a week of total darkness kills the seedling inside a patient, though the ague returns. The last page reads, “I can feel it behind my eyes.”
      - name: The Yellow Root
        role: hall
        features: [pit, pillars]
        look: A vine as thick as a horse climbs the pillars from a pit. A smiling man stands ankle-deep beside it.
        search: "The man is Fennimore. The vine (AC 7 [12], HD 6, hp 30, 3 tendrils d6, Mv 0, Ml 12) puffs pollen: anyone unmasked saves or defends it for d4 rounds. A sack of salt kills it. Fennimore warns that he will die with it, as will the twelve earliest patients, unless they first spend a week in darkness."
    wanderers:
      - "Novice Lambkin: He (AC 9 [10], HD 1, no weapon, Mv 120, Ml 10) has come for more snuff, and blows a pinch at anyone who looks pale."
      - "A runner: The vine’s tendril (AC 7 [12], HD 2, squeeze d6, Mv 30, Ml 12) gropes toward the brightest light. It shrinks from salt."
    soon: Forty people stand in the square at [town], turning with the sun. Their shops are open and untended.
    later: Lambkin puts snuff in the inn’s stew. Anyone who eats there must save, or becomes a patient and craves sunshine.
    last: Three hundred heads are swollen, and rattle when they turn. Gault is sewing masks, and watching which way the wind blows.
    endings:
      - "Kill the root now: Fennimore and twelve patients die, Gault’s husband among them. The rest wake with ague, and never quite forgive you."
      - "Wean them first: shut the twelve in darkness for a week, against Lambkin and twenty patients (AC 9 [10], HD 1, club d4, Mv 120, Ml 7), then kill the root. Only Fennimore dies. Gault pays 300 gp. Lambkin keeps a cutting."
      - "Too late: the patients burst into seed. Yellow flowers cover [town] and each hex downwind, where travelers save daily or stop walking. Nobody there will ever have ague again."
  - opens: The bounty on hydra heads
    hook: "The same scar: Treasurer Prewitt has noticed that all four hundred heads have the same scar. She offers 400 gp for proof of fraud, and suggests following Farrago’s empty cart out of town."
    people:
      - "Treasurer Prewitt: At the counting house in [town]. The law makes her pay for every head. She wants the list of shareholders, and can have the bounty repealed with it."
      - "Councillor Farrago: At a newly gilded house in [town]. He owns the hydra, and his cart fetches its heads from [ruin]. He offers any nosy stranger a 200 gp share."
      - "Gam Huckle: The chief stockman, at [ruin]. He raised the hydra from the egg, and hates the chopping. He knows the lullaby that brings up its first head."
    town: Hydra heads are stacked outside the counting house like cabbages, drawing flies. The watch has not been paid for a month, and answers no call without 5 gp in advance.
    rumors:
      - says: Councillor Farrago’s slain ninety hydras this year, and I’ve seen him beaten by a flight of stairs.
      - says: All those heads are leather and sawdust. There’s no more a hydra at [ruin] than in my hat.
        but: The hydra is real, and has hundreds of heads.
    rooms:
      - name: Shipping Room
        role: chamber
        features: [barrels, table]
        look: Barrels of brine stand by a table, a snout showing in each. They are all the same snout.
        search: The share book on the table lists Farrago and half the council. A note from Huckle warns that the first head, which has a notched ear, keeps all the others alive.
      - name: The Head Farm
        role: hall
        features: [pit, machine]
        look: Necks fill a pit like worms in a cup, beneath a chopping machine. A stockman is oiling the one chain, which groans.
        search: The hydra (AC 5 [14], HD 12, hp 60, 6 bites d6, Mv 30, Ml 12) has hundreds of heads; six can reach. It dies if the notch-eared head is severed and the stump burned. Finding that head takes d6 rounds in the pit, or a lullaby. Huckle, the stockman, knows the tune, but offers 500 gp for help rechaining it instead, with a spare anchor chain. That takes three turns, while he sings it quiet.
    wanderers:
      - "Farrago’s carters: Four (AC 7 [12], HD 1, cleaver d6, Mv 120, Ml 7) wheel out six heads, worth 300 gp in bounty. One still bites, for d6."
      - "Gam Huckle: The stockman (AC 8 [11], HD 2, goad d6, Mv 120, Ml 8) fetches eels, humming the hydra’s lullaby. A listener learns it in a turn."
    soon: Heads arrive in [town] by the cartload. Prewitt pays in paper, and new taxes add half to every price.
    later: The hydra’s fodder runs short. Cattle vanish, then beggars. Farrago offers strangers well-paid night work at [ruin].
    last: The chain can be heard five miles off. Farrago is moving his family, and selling shares to his neighbors.
    endings:
      - "Kill it: sever the first head and burn the stump. Prewitt pays her 400 gp, and 50 gp for one head. Farrago bids 1,000 gp for the share book. Huckle never forgives you."
      - "Repeal the bounty: bring Prewitt the share book, and help Huckle rechain the beast. Left unpruned, it sheds a head a day. Farrago and the ruined councillors turn bandit."
      - "Too late: the hydra breaks loose and wallows in the main channel, too heavy to go farther. No boat passes, [town] withers, and heroes keep coming and making it worse."
  - opens: The mosquitoes have been at something
    hook: "The curate’s net: Curate Sayle, veiled to the knees, offers the party 250 gp of church plate. He sent a vampire hunter to [ruin] a month ago, and wants to know why she stopped writing."
    people:
      - "Curate Sayle: At the church in [town], unbitten and afraid. He buried the priest, and lends nets and holy water. His bedridden sister is dancing, and a cure will kill her."
      - "Keziah Pike: A vampire hunter, camped at [ruin]. She staked the count forty years ago, but never finished the job. She knows how, and is too badly bitten to want to."
      - "Count Vaszary: In his coffin at [ruin], staked, awake and helpless. The mosquitoes have been drinking him all year. He wants the stake out, and keeps his word."
    town: Shutters stay closed until noon, and the garlic seller has gone out of business. Everyone is rosy and friendly, and stands a little too close. Nothing can be bought in the morning.
    rumors:
      - says: Curate Sayle’s sister hadn’t walked in nine years. Last night I saw her on the church roof.
      - says: Old Keziah Pike burned the count to ashes forty years back, so it can’t be him.
        but: She only staked him. He lies awake at [ruin].
    rooms:
      - name: Hunter’s Kit
        role: chamber
        features: [beds]
        look: An old woman lies on a camp bed under three layers of netting, with a mallet on her chest.
        search: The woman is Keziah Pike (AC 7 [12], HD 4, hp 16, mallet d6, Mv 120, Ml 9). She admits that the count must be beheaded and burned. Her arthritis is gone, so she begs for one more week, and will beg again next week.
      - name: The Count’s Puddle
        role: hall
        features: [coffins, pool]
        look: An open coffin lies awash in a pool. Its tenant has a stake through him, and a gray fur that whines.
        search: The fur is a mosquito swarm (AC 7 [12], HD 5, hp 22, bites d4 to all, Mv fly 120, Ml 12), which smoke drives off. Count Vaszary cannot move. He swears, if unstaked, to call his blood out of everyone, harming none. Freed, he is weak for a month (AC 4 [15], HD 7, hp 20, bite d10, Mv 120, Ml 11). Beheading and burning him also cures everyone, but old ailments return at once.
    wanderers:
      - "Mosquitoes: A red cloud gives 2d6 bites to anyone without net or smoke. The bitten heal 1 hp, and cast a fainter shadow."
      - "Bathers: d6 former invalids (AC 9 [10], HD 1, bite d4, Mv 150, Ml 9) stroll bare-armed, collecting their hundred bites. They attack anyone carrying a stake."
    soon: The bitten cannot cross running water, which cuts [town] into eleven parts. Anyone unbitten can earn 1 gp a message.
    later: The market opens at dusk. Anyone who sleeps without a net must save, or gains 1 Strength and fights at −2 in sunlight.
    last: The butchers are sold out of blood. Sayle’s sister stands at his door all night, asking nicely to be invited in.
    endings:
      - "Destroy the count: behead and burn him. Everyone is cured by dawn, and thirty invalids die that week, Sayle’s sister first. Sayle pays his 250 gp, and the families know who did it."
      - "Pull the stake: Vaszary takes back every drop, gently, sparing the invalids, and pays 1,000 gp. The realm has a whole vampire again, who considers you friends. Pike hunts you and him."
      - "Too late: the hatch darkens the sky. All [town] is one-tenth vampire, awake by night and civil to visitors, who pay for their beds in pints."
  - opens: A fire is burning under the peat
    hook: "The bucket brigade: Councillor Blythe offers the party 900 gp to douse one hearth at [ruin]. As they leave, a laundress, Sukey, begs them to carry a loaf to the old man who tends it."
    people:
      - "Councillor Blythe: At the council hall in [town]. She flooded the village of Ember Hythe to spare the town, and would do it again. She holds the reward, and has land to grant."
      - "Sukey Lumb: At a washhouse in [town]. She speaks for the thirty scattered families of Ember Hythe, who want a street of their own. Her grandfather, Tolly, trusts her friends."
      - "Gaffer Tolly: At [ruin], where he carried the village’s hearth fire on the night of the flood. He wants it to outlive him, and does not know that it has spread."
    town: The ground is warm underfoot, and cats lie all over the streets. Smoke hides anything beyond sixty feet. Anyone who sleeps here gets a new save against fever.
    rumors:
      - says: Sukey at the washhouse says her grandfather talks to that fire, and I’ve heard that it answers.
      - says: It’s one old man and a few sods burning at [ruin]. A bucket would earn the reward.
        but: The fire is alive, and kills whoever brings water.
    rooms:
      - name: Village in a Room
        role: chamber
        features: [shelves]
        look: Thirty door knockers are laid out on shelves, in the order of a street. Each has a cold lamp before it.
        search: "The knockers come from drowned Ember Hythe. A tablet gives the village’s one law: its fire will move only to a hearth that is freely given, with neighbors around it."
      - name: The Kept Fire
        role: hall
        features: [hearth, chasm]
        look: A tiny old man feeds a hearth. Behind it the floor has burned through, into a red chasm that breathes.
        search: The man is Tolly. His fire (AC 4 [15], HD 8, hp 36, burn 2d6, Mv 60, Ml 12) fights only if he is hurt or water is brought near. Each bucket does it d6, and its death quenches the peat. Honestly promised a home, it draws in its roots and climbs into a pot.
    wanderers:
      - "A root of fire: The floor glows and sags. The leader saves vs. breath or goes through to the knee, for d6. Probing ahead finds it."
      - "Bucket men: Four council laborers (AC 8 [11], HD 1, shovel d6, Mv 120, Ml 6) grope through the smoke. They mean to drag Tolly out, roughly."
    soon: Smoke rises in lines from the fields of [town]. Anyone off the paths there breaks through, 1 in 6 daily, for 2d6 damage.
    later: The ditches around [town] are hot enough to bathe in. Snakes and everything else come indoors; sight is down to thirty yards.
    last: Floors glow along the edge of [town]. Blythe marks another village for flooding, and sends men with spades.
    endings:
      - "Quench it: kill the fire, or breach a dike over it. Blythe pays 900 gp. Tolly dies that night, and the town’s fevers return with the damp."
      - "Carry it home: get Blythe to give Sukey’s thirty families a street, which she does if shown that dousing the fire brings back the fevers. Then bring the fire there in a pot. Nobody pays you, but no fire in the realm will burn you again."
      - "Too late: [town] sinks by streets into hot ash. Its people live on rafts, the hexes around it smolder for years, and much that was buried lies bare."
  - opens: Reflections are deserting
    hook: "The ninth funeral: Guildmistress Tarr has just buried her sister, a ferrywoman. She offers the party 800 gp to fetch the reflections home, and a boat for following them along the ditches tonight."
    people:
      - "Guildmistress Tarr: At the ferry steps in [town]. She wants the drownings stopped, and holds the reward. Her dead sister’s reflection is at [ruin], and helps anyone who names Tarr."
      - "Judge Stannard: At the courthouse in [town], with every mirror covered. He drowned his ward for her fortune, and only his reflection saw. He offers 500 gp to have it smashed."
      - "The Other Judge: Stannard’s reflection, who leads the runaways at [ruin]. It wants Stannard tried. It knows that the deserted drown, and has not told its followers."
    town: People stop at every puddle to make sure of themselves. Some walk down the exact middle of the street, wearing corks. Ferries cost triple, and passengers must first look into a bucket.
    rumors:
      - says: Judge Stannard’s went first, the very week that his ward drowned. He’s not shaved straight since.
      - says: Some witch at [ruin] is stealing them. Break her big mirror and they’ll all come home.
        but: They left freely, and there is no witch.
    rooms:
      - name: Left Luggage
        role: chamber
        features: [pool]
        look: A pool shows a room crowded with bundles and hats, though the room itself has none. One face looks out, wretchedly.
        search: The face is the reflection of Tarr’s drowned sister. It writes, backward, that the runaways never knew that they held people up in water. Only their leader knew.
      - name: The Still Country
        role: hall
        features: [pool, dais]
        look: A dais overlooks a pool like black glass. In it, hundreds of people are building a town, and dancing badly, each differently.
        search: The Other Judge (AC 6 [13], HD 5, hp 23, glass sword d8, Mv 120, Ml 9) climbs out to meet threats. Anyone who looks into the pool must save or lose their reflection. Constant ripples drive all the runaways home. Told of the drownings, they offer to return, for Stannard’s trial and one free night a month.
    wanderers:
      - "New arrivals: d6 reflections slide from puddle to puddle, carrying bundles. One character’s own waves to them, and leaves too unless a save vs. spells succeeds."
      - "Stannard’s bailiffs: Three (AC 7 [12], HD 2, hammer d6, Mv 120, Ml 7) smash every shiny thing, your gear included. None has a reflection, or can float."
    soon: One person in five in [town] casts no reflection, and sinks like a stone. Tarr’s ferries refuse to carry them.
    later: The party’s reflections start to lag and look over their shoulders. Each character saves nightly, or has none by morning.
    last: Nobody in [town] will go near water, so no fish is landed. Boats are losing their reflections too, and sinking at their moorings.
    endings:
      - "Trouble the water: dig a ditch to drip into the pool, a day’s work while the Other Judge fights back. The reflections come back, and Tarr pays 800 gp. Stannard goes free, and every mirror in the realm looks at you with hatred."
      - "Strike a bargain: bring Stannard to trial, carrying the Other Judge to court in a mirror as witness. The reflections return and Tarr pays. At each new moon they take their night off, and nobody in [town] floats."
      - "Too late: the runaways shut the pool behind them. No native or boat of [town] floats again. Stilts and causeways are everything, and foreigners who can swim name their price."
