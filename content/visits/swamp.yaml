format: 1
visits:
  - name: Wader’s Tower
    walls: timber
    closer: When the tower sets off, anyone aboard who is not seated or tied saves or falls, for d4. The one full cask is in 3, and the tiller in 6.
    way-in: Rungs climb one leg to 1. The lifted foot hangs open ten feet up, and its hollow shin leads to 2. The floors are drawn side by side, rising eastward.
    passages: [west-1, south-2 narrow, 3-1 stairs, 3-2 stairs, 4-3 stairs, 4-5 door, 6-4 stairs]
    nook: 4
    rooms:
      - name: Boot Room
        at: 0,0
        size: 3x4
        shape: round
        features: [rack]
        look: Waders swing on a rack. A notice asks callers to sit while the house is moving.
        search: The longest waders keep out leeches.
      - name: Knee Locker
        at: 6,6
        size: 3x3
        shape: round
        look: A cable as thick as a thigh hums from floor to ceiling. A mallet hangs by a painted cross.
        search: Once a day, a blow on the cross makes the lifted leg kick. Anyone in the shin or under the foot saves or takes 3d6.
      - name: The Hip
        at: 5,0
        size: 5x4
        shape: octagon
        features: [machine, barrels]
        look: A rusty machine grips a ball joint as big as a haystack. Barrels lie around its funnel.
        search: Knocking on them finds the full cask (twenty flasks’ worth). Once it is poured into the funnel, the tower walks a mile, steered or not.
      - name: Gimbal Kitchen
        at: 12,0
        size: 4x4
        shape: round
        features: [hearth, table]
        look: Hearth and table hang level in brass rings. It is the floor that is crooked.
        search: A bowl on the table (90 gp) cannot be spilled, even upside down. The frying oil, strained, is good for half a mile.
      - name: Homecoming Room
        at: 12,5
        size: 4x4
        shape: round
        features: [shelves]
        look: Shelves of presents run from a skipping rope, through dancing shoes, to an old woman’s shawl.
        search: All are tagged for the wizard’s daughter, and would sell for 220 gp. If they are delivered, she gives up his spare spellbook (light, hold portal).
      - name: The Wheelhouse
        at: 18,0
        size: 4x4
        shape: round
        features: [throne]
        look: A skeleton sits strapped in a throne, staring at the horizon. His jaw creaks open.
        search: The wizard grips the ivory tiller, and asks whether his little girl still keeps a lamp lit. She does, eleven miles off. He believes that he is a week late, and lets go if promised a ride home. Wrench the tiller away and the tower stamps, for d6 to all inside. Without it, the tower walks in circles.
  - name: Saint Wenna’s
    walls: rock
    closer: There are nineteen children. One who is told the year weeps until comforted, flooding the crypt a foot a turn; the roof is eight feet high. The comb is in 6.
    way-in: From the gutter, step through the belfry louvers and go down to 1. Or dive along a skipping rope, through the rose window, and surface in 2.
    passages: [north-1 stairs, west-2 narrow, 1-3 door, 2-3, 3-4 door, 3-5 narrow, 3-6 double]
    nook: 4
    rooms:
      - name: Mothers’ Landing
        at: 6,0
        size: 4x2
        features: [pews]
        look: Shawls lie on a pew. The doorpost is notched with children’s heights, cut deeper every year.
        search: A slate begs visitors not to mention dates.
      - name: Toy Harbor
        at: 0,2
        size: 5x5
        shape: round
        features: [pool]
        look: Toy boats circle a black pool, with no wind to move them.
        search: A boat launched in someone’s name sinks if water will endanger that person this week.
      - name: The Long Playtime
        at: 6,3
        size: 9x3
        features: [boat, pillars]
        look: Damp children crew a boat among the pillars, under a sail of christening gowns.
        search: Their game needs a sea monster. Whoever plays the part for a turn is told where the comb is. Perrin, a widow’s son, has been six for twenty years, and begs to be carried out, comb or no comb.
      - name: Birthday Room
        at: 6,7
        size: 5x2
        features: [table]
        look: Nineteen places are laid at a low table, around one cake.
        search: Each place has a christening spoon (15 gp). Eleven places are for children whom nobody visits now. Whoever first gives such a child a present cannot drown for a year.
      - name: Best Hiding Place
        at: 12,7
        size: 3x2
        features: [coffins]
        look: Behind the short coffins, somebody is trying not to giggle.
        search: Wilkin has been hiding for sixty years. He peeped, and saw Perrin draw the winning straw and slip it to Tilly.
      - name: Wenna’s Lap
        at: 16,2
        size: 5x5
        shape: apse
        facing: east
        features: [statue]
        look: A girl sits on the knees of a statue, gazing at its raised hand.
        search: The horn comb lifts freely from the hand. One child who wears it, and never takes it out, can leave and grow up. The children drew straws, and this girl, Tilly, won. She is afraid to go alone, and asks to be taken to her mother, Goody Marram, now eighty, who spins in a hut two miles off. If anyone else takes the comb, all the children weep.
  - name: Bloodiron Pits
    walls: mine
    closer: The red ponds are only rust. All iron is drawn toward the lodestone, in 6.
    way-in: The first ladder goes down from the headframe to 1. A gully, scored bright by creeping blades, squeezes into 2.
    passages: [north-1 stairs, south-2 narrow, 1-2, 1-3, 2-4, 3-5, 4-6, 6-5 stairs]
    nook: 3
    rooms:
      - name: Ladder Foot
        at: 0,0
        size: 4x3
        features: [rack]
        look: Bone-toggled coats hang on a rack. Its one iron hook points east, trembling.
        search: The six coats are quilted, for AC 7 [12]. Wooden shovels stand by a tub of wet clay.
      - name: Blade Road
        at: 0,5
        size: 7x3
        shape: ragged
        features: [stream]
        look: Knives, scythes and fishhooks inch along the bed of a red stream.
        search: Wading it does d4, but a shovel from 1 sweeps a path. A dagger +1, which lodestone repels, is struggling the other way.
      - name: Bronze Smithy
        at: 6,0
        size: 4x3
        features: [forge]
        look: Every tool at this forge is bronze. An iron anvil strains eastward at four ropes.
        search: Two bronze picks halve the prying in 6. If cut loose, the anvil flies through 5; anyone in its way saves or takes 3d6.
      - name: Knight’s Wall
        at: 9,5
        size: 4x4
        shape: ragged
        features: [bones]
        look: A suit of plate is spread-eagled on the east wall. Bones have dribbled out below it.
        search: "Four people can peel it off. It is sound, with 160 gp of silver inlay. Scratched in the visor: “Do not go on in armor. Squire went for help.”"
      - name: Uphill Tramway
        at: 12,0
        size: 8x2
        features: [rails, cart]
        look: An iron-shod cart stands chocked on oak rails, beside steps that climb south.
        search: A payroll of 145 gp is under the seat. Unchocked, the cart leaps the steps and crashes into 6. Riders save or take 2d6.
      - name: The Hedgehog
        at: 15,4
        size: 6x5
        shape: cave
        features: [crystals]
        look: A great ball of swords stands among black crystals, hilts outward. One more scrapes across the floor to join it.
        search: The lodestone is an hour’s prying deep in 900 swords, twelve of them sound. Anyone in iron armor within ten feet sticks fast until unbuckled. Pull the stone out and the swords all fall; save or take 3d6. The cart from 5, overturned, shelters two. Carried, the stone drags iron within ten feet, unless packed in wet clay.
  - name: Fort Wicker
    walls: timber
    closer: Fire only makes the walls smoke, but salt keeps a cut open for a day. Anything set down in the fort is woven in after a turn. The hook and the pay chest are in 6.
    way-in: The woven gate into 1 takes a turn to chop through, as does the door of 6. Badgers keep a crawl gnawed open under the east wall, into 5.
    passages: [west-1 stuck, east-5 narrow, 1-2, 2-3 door, 2-4 door, 2-5, 5-6 stuck]
    nook: 3
    rooms:
      - name: Hurdle Porch
        at: 0,3
        size: 3x3
        features: [rack]
        look: A weapon rack has sprouted. Its axes have withies grown through their handles.
        search: Three axes can be freed.
      - name: Green Parade
        at: 4,3
        size: 9x3
        features: [pillars]
        look: Forty man-shaped baskets stand in ranks between living pillars. Wrens nest in them.
        search: Each holds a soldier’s bones. They obey one shouted drill order a day. Told to brace the walls of 6, they march there and hold them for two rounds.
      - name: Pruners’ Roster
        at: 4,0
        size: 5x2
        features: [table]
        look: "A table has rooted by all four legs. The roster on it gives every man one duty: pruning."
        search: The last entry grants a night off for the captain’s birthday. A sack of salt hangs from a rafter, and the shoots bend away from it. There is enough for six cuts.
      - name: Bark Infirmary
        at: 8,7
        size: 5x2
        features: [beds]
        look: The beds have grown wicker lids. Fingers are laced through one from inside.
        search: Six strips of bark on the pillows each cure a fever (20 gp each). Whoever leans in saves or is woven down, for d4 a turn until cut out.
      - name: Well of the Root
        at: 14,4
        size: 5x5
        shape: octagon
        features: [well]
        look: Roots crowd down a well of dark red water. You can hear them swallowing.
        search: The red is troll’s blood. One drink a day heals d6; save or sprout twigs, for −1 to reactions for a week. The whole sack of salt from 3, tipped in, stills every wall for a week, even in 6.
      - name: Captain’s Basket
        at: 14,0
        size: 4x3
        features: [throne, chest]
        look: A wicker officer sits on a throne, boots on a chest, reaching for a shoot that he missed.
        search: The captain holds the pruning hook, whose cuts never regrow. The walls creak if it is touched. Once it is taken they close in five feet a round, and meet in three, crushing for 3d6. So free the pay chest (400 gp) first, with four rounds of chopping.
  - name: The Bride Barge
    walls: rock
    closer: The groom, Duke Orlebar, is ninety and cruel, and lives a week away. The dowry and the contract are in 6.
    way-in: Walk down the tilted deck into 1, where the barge broke into the tomb. A shifted slab in the reeds leaves room to squeeze down into 4.
    passages: [west-1 stairs, north-4 narrow, 1-2, 2-3 door, 2-4 door, 2-5, 5-6 double, 4-6 secret]
    nook: 4
    rooms:
      - name: The Stove Bow
        at: 0,3
        size: 5x3
        shape: coffin
        facing: east
        features: [boat, rubble]
        look: A gilded boat juts through the wall, over rubble. Water spits around its hull.
        search: The helm is lashed on course with a garter. Stripping the gilding (100 gp) unplugs the breach. The tomb then floods a foot a turn, and at four feet the dowry in 6 is out of reach.
      - name: Wedding Breakfast
        at: 6,3
        size: 6x3
        shape: niches
        features: [table, coffins]
        look: A banquet table has slid in among the coffins.
        search: If someone toasts the bride, the dead knock once. If anyone toasts the duke, three climb out (AC 7 [12], HD 1, hp 4, claw d6, Mv 60, Ml 12).
      - name: Groom’s Gifts
        at: 6,7
        size: 5x2
        features: [crates, cage]
        look: Ribboned crates have burst around a gilt cage, tall enough to stand in.
        search: The crates hold lead-soled slippers and a bridle made for a woman’s head. The cage locks on whoever enters, and takes three turns to file open.
      - name: The Host’s Niche
        at: 9,0
        size: 12x2
        features: [statue]
        look: The statue of an abbess points south. Small bare footprints come out of the wall there.
        search: "The wall pivots there, into 6. The prints are the bride’s."
      - name: Chaperone’s Rest
        at: 13,3
        size: 3x3
        features: [bones]
        look: Bones in gray silk sit by the doors. A chain runs from one wrist to an open bracelet.
        search: The chaperone’s prayer book says, “I unlocked your chain, child. Do not look back.” The bride, now Granny Teal, a knitter in a cottage three miles off, never knew who freed her. She gives a 150 gp necklace for the book.
      - name: The Dowry Spill
        at: 17,3
        size: 5x5
        shape: octagon
        features: [tomb]
        look: Gold glints in the silt. A veiled figure in a wedding dress lies on a tomb.
        search: Under the veil is a turnip. The contract is pinned to the bodice; whoever signs it becomes the duke’s spouse and heir. Raking finds 200 gp of the dowry a turn, and the roof sags. Each turn, on 2 in 6, it falls and buries the rest for good; all here save or take 3d6.
  - name: Elver Temple
    walls: stone
    closer: Keep count of each person’s sips; eating an eel counts as one. The font and the chalice are in 6.
    way-in: The grooved steps outside 1 are slick; anyone who walks upright saves or falls, for d4. A narrow, wet pipe in the mound leads to 3.
    passages: [west-1, south-3 narrow, 1-2 double, 2-3 door, 2-4 door, 4-5 door, 2-6 double]
    nook: 5
    rooms:
      - name: Shedding Porch
        at: 0,0
        size: 3x4
        features: [pews]
        look: Robes lie along the pews, still belted, with sandals side by side beneath.
        search: The priests counted their sips in stitches. Each collar has two, and a needle ready for the third. The pockets hold 30 gp.
      - name: The Wet Choir
        at: 4,0
        size: 13x4
        features: [pool, pillars]
        look: Between green pillars, a pool seethes with eels. They rise together and open their mouths.
        search: "A response is carved overhead: “And also downstream.” If it is spoken, they fetch up 300 gp of altar silver. Divers are bitten for d6 a round."
      - name: Visiting Trough
        at: 4,5
        size: 4x3
        features: [stream]
        look: A stream runs along a trough. One eel waits over an alphabet cut in the bottom.
        search: The eel, Brother Anse, noses out words. He tells how to catch the chalice if the party will tell his wife Maudlin, a laundress at a ford a mile off, that he is happy. Then he slowly spells COLD.
      - name: Hall of Letting Go
        at: 9,5
        size: 4x3
        features: [machine]
        look: A machine of padded hoops narrows from barrel width to bracelet width.
        search: Whoever wriggles to the fifth hoop takes d4, and for a week can slip ropes and pass between prison bars.
      - name: The One Who Stayed
        at: 14,5
        size: 3x3
        features: [beds, hearth]
        look: A bed stands on stilts by a hearth full of ash. “No” is scratched all over the walls.
        search: The last priest took two sips, and lived forty years thirsty. Three lozenges lie under his pillow. Each cancels a sip taken within the hour.
      - name: Font of Three Sips
        at: 18,0
        size: 4x4
        shape: round
        features: [fountain]
        look: Green water twists up out of a fountain and back in. A cup swims around the basin.
        search: "The cup is the slippery chalice, which keeps the water potent anywhere. Only a hand gritted with sand or ash can catch it. It splashes at the mouth of anyone else who grabs: save or swallow a sip."
  - name: Dropsy Hall
    walls: timber
    closer: The sorcerer hears and speaks in every room. If burned, or if three doors are broken, the house swallows those inside, for d6. The boil is in 6.
    way-in: The front door, into 1, opens if asked to say “ah.” The scullery drain stretches to admit a person to 3. The stuck doors are swollen, and open if greased or cooled with wet cloths.
    passages: [south-1 door, west-3 narrow, 1-2 door, 2-3 door, 2-4 stuck, 2-5 stuck, 5-6 stairs]
    nook: 3
    rooms:
      - name: Waiting Room
        at: 5,5
        size: 4x3
        features: [pews]
        look: The pews are feverishly warm. A voice wheezes, “Good of you to come, Doctor.”
        search: The sorcerer gives directions to 6, and begs callers not to touch anything in 5.
      - name: The Long Lung
        at: 5,0
        size: 8x4
        shape: octagon
        features: [web]
        look: The walls draw in and out. Gray webs of damp rattle at every breath.
        search: Torch smoke makes the room wheeze, and a round later cough; save or be thrown for d6. If the webs are cleared (three turns), the sorcerer opens every door.
      - name: Minor Ailments
        at: 0,0
        size: 4x4
        shape: round
        features: [crates]
        look: Crates are stacked to the ceiling, stenciled Hiccups, Warts, Dread on Waking.
        search: Whoever opens one has its ailment for a week (−1 to all rolls). Four can be thrown. Three boar spears and a tub of goose grease stand behind them.
      - name: The Perfect Body
        at: 14,0
        size: 4x4
        shape: round
        features: [beds]
        look: A rosy man of thirty lies on a bed, breathing gently, with dust on his eyeballs.
        search: This is the sorcerer’s body, which he cannot reenter. It walks wherever it is led. His voice asks whether it still looks well.
      - name: Heart Closet
        at: 10,5
        size: 3x4
        features: [hearth]
        look: A red hearth clenches and opens. Every ninth beat is missing.
        search: Dealing it 20 damage kills the sorcerer, and the house falls in three turns, for 3d6. Foxglove from the mantel steadies the beat, and he adds 100 gp to the fee.
      - name: The Cellar
        at: 15,5
        size: 6x4
        shape: round
        features: [pit, barrels]
        look: A tight yellow dome bulges from a pit among the barrels, and throbs.
        search: Lancing this boil takes 10 damage from spears in one round. Each failure makes the house thrash; save or take d4. When it bursts, all nearby save or are sick for a day (−2 to all rolls). The gallstone bobs up, and can take one illness from its owner. The sorcerer pays in gold doorknobs.
  - name: Reckoner’s Mill
    walls: mine
    cast: [amber-cased hewer]
    closer: The owner, Mortlake Pinchard, sold the lift rope, and thirty men drowned. The tunnels now hold air. The amber with the key is in 6.
    way-in: The bucket chain goes through forty feet of water and up into 1. Behind the mill’s meal bins, two turns with a pick open the bricked-up stair to 2.
    passages: [north-1, west-2 stairs, 2-3 stuck, 1-3, 1-4, 3-5, 4-6, 5-6 door]
    nook: 0
    rooms:
      - name: Bucket Landing
        at: 6,0
        size: 4x3
        features: [machine, pool]
        look: A bucket machine clanks up out of a pool. A pencil hangs on a string beside it.
        search: "The ride is three rounds underwater; anyone in metal armor saves or takes d6. Pinchard’s replies are pinned up: “Who is this?” “More amber first.”"
      - name: Air Pocket
        at: 0,5
        size: 3x3
        shape: ragged
        features: [bones]
        look: Small bones sit on a ledge, with the skull tipped back against the roof.
        search: This was a pit boy. His flask holds a turn of air, saved for his father. The dead never harm whoever carries it.
      - name: Tally Pegs
        at: 5,5
        size: 4x3
        features: [rack]
        look: Thirty name tags hang on a rack marked Below. One hangs on the side marked Above.
        search: That one is Pinchard’s. Anyone whose name is hung under Below needs no air, but cannot leave until someone else moves the tag.
      - name: Dinner Hole
        at: 12,0
        size: 5x3
        shape: ragged
        features: [pews]
        look: Thirty dinner pails stand along a pew. The food in each has been cut into thirty pieces.
        search: The men lasted nine days. Each lid bears a farewell, and a widow’s name. Most live in huts two miles off, and repay a lid with free lodging for life.
      - name: The Amber Face
        at: 10,6
        size: 11x2
        features: [crystals, rails]
        look: Honey-colored crystals glow in blue clay. Picks rise and fall with nobody holding them.
        search: Each unseen miner hands over 5 gp of amber, once, if called by a name from 3. The picks strike anyone who digs here, for d6 a round. The seam runs out in a week.
      - name: The Reckoning
        at: 18,0
        size: 4x5
        features: [table, cage]
        look: A lift cage with no rope stands by a table. A wet sleeve moves a pen over a ledger.
        search: The sleeve is the dead reckoner, who answers in writing. His paperweight is the amber, whose key opens Pinchard’s strongroom (600 gp), a mile off. Steal it and everything floods in six turns. He trades it for 100 feet of rope, and sends the dead up in the cage to walk home.
  - name: The Otter Gate
    walls: masonry
    closer: Six strands remain. Each hour that visitors are inside, one parts on 2 in 6. If the portcullis drops, the citadel floods thirty feet deep in three rounds. The mace is in 6.
    way-in: Row through the arch, under the raised portcullis, and run aground in 1.
    passages: [west-1 bars, 1-2, 2-3 door, 2-4, 3-5 door, 4-5 door, 4-6 double]
    nook: 0
    rooms:
      - name: Portcullis Winch
        at: 0,3
        size: 3x4
        features: [machine]
        look: A winding machine holds up the portcullis by one rope. The broken strands curl back like hair.
        search: Splicing takes fifty feet of rope, and two people for a turn. Lifting the fallen portcullis takes a combined Strength of 40.
      - name: Dry Fish Market
        at: 4,3
        size: 7x5
        features: [fountain, boat]
        look: Pike swim through the air over a dusty fountain. A boat lies on the cobbles, loaded with silver.
        search: The silver, a drowned salvager’s haul, is worth 330 gp. Whoever steps into the fountain is thirty feet underwater; save or take d6 each round until pulled out.
      - name: Unfinished Cable
        at: 0,0
        size: 11x2
        features: [rack]
        look: Hemp hangs on a rack, beside a fine new cable, not quite finished.
        search: It was meant for the portcullis. Finishing it takes two turns, and carrying it two people. It would hold for a century.
      - name: Otter Court
        at: 12,3
        size: 4x4
        features: [pool, statue]
        look: A statue of an otter stands over a pool, with one paw out.
        search: It is inscribed, “A fish a day, and none shall drown.” Whoever lays a fish from 2 in the paw is towed clear of the next flood by otters.
      - name: Bakehouse
        at: 12,0
        size: 4x2
        features: [hearth]
        look: Loaves are browning in a hearth. Bubbles rise from the flames.
        search: Each of six loaves holds air for five rounds underwater. They go stale a day after leaving the arch.
      - name: Mayor’s Parlor
        at: 17,2
        size: 5x5
        shape: apse
        facing: east
        features: [throne, table]
        look: A man sits on a throne at the council table, hair floating straight up. He raps for order.
        search: The mayor has been drowning for centuries, and takes visitors for aldermen. Between bubbles he asks, “Is there any other business?” If a motion to adjourn is made and seconded, he hands over his mace and dies. Its bearer swims like an otter (Mv 180). Snatching it snaps two strands.
  - name: Tanned Kings
    walls: rock
    closer: A torc comes off safely if a cord is first tied above it with the stranglers’ knot, taught in 5. A king hums if a knot on his neck is going to slip. The ninth torc is in 6.
    way-in: A spade cut in the ninth mound leads to 1. A knotted cord on the first mound marks a plank crawl to 5. Room 4 runs under the other eight mounds.
    passages: [south-1, west-5 narrow, 1-2, 1-3, 3-4, 4-5, 4-6, 2-6 narrow]
    nook: 5
    rooms:
      - name: Cutter’s Bench
        at: 12,6
        size: 4x3
        shape: ragged
        features: [cart]
        look: A peat cart holds a wrapped lunch and a note.
        search: “I have put the collar back. It was too late for my wife and boys.” Whoever eats the lunch catches the Red Sweat (save or die in six days).
      - name: The Royal Gruel
        at: 18,6
        size: 3x3
        shape: round
        features: [cauldron]
        look: A cauldron is crusted black. The walls show a crowd spitting into it, and one man with a spoon.
        search: If all who have a plague spit in it, whoever eats from it takes over their sickness. The eater must be strangled within the hour, or the plague gets out.
      - name: Clay Babies
        at: 6,5
        size: 4x4
        shape: round
        features: [shelves]
        look: Shelves carry thousands of clay babies.
        search: Each marks a life saved. One, taken with thanks, gives +2 to saves against disease. A cake of beeswax lies among them.
      - name: Eight Bellies
        at: 4,0
        size: 12x3
        shape: niches
        features: [coffins]
        look: Each log coffin holds a king and a gleam of gold. One is hissing.
        search: Swollen flesh locks in all but the first king’s torc. If robbed, he rises (AC 5 [14], HD 5, hp 22, strangle d8, Mv 60, Ml 12). Without the knot, all here also save or are bedridden for a month. The hiss is the third king’s cracked torc. Until it is waxed, a plague leaks out, and anyone close saves or dances for an hour.
      - name: Knot School
        at: 0,0
        size: 3x3
        shape: round
        features: [rack]
        look: Cords hang on a rack, over a wooden neck worn thin with practice.
        search: Carvings teach the stranglers’ knot, in an hour, with a Dexterity check. Roll in secret. A failed pupil’s knots all slip.
      - name: The Ninth King
        at: 17,0
        size: 5x4
        shape: round
        features: [throne]
        look: A man of brown leather sits on a throne, gold at his throat. His belly is as tight as a drum.
        search: His torc holds in a plague, the Red Sweat. If it is lifted without the knot, all present save or die in six days.
  - name: Belcher’s Hole
    walls: cave
    closer: The gas first comes d4 turns after the party enters. The strongbox is in 6.
    way-in: Ride the indrawn air across the mud, into 1. A chimney among dead reeds drops to 3, and whistles just before the gas comes.
    passages: [west-1, north-3 narrow, 1-2, 2-3, 2-4, 4-5, 5-6]
    nook: 3
    rooms:
      - name: The Gullet
        at: 0,3
        size: 4x3
        shape: cave
        features: [boat]
        look: A boat is wedged in the roof, scorched on one side. Rags tied along it all stream inward.
        search: The rags droop a round before the gas comes. In the boat are a file, a hammer and a fowler with a broken leg.
      - name: Cold Lamps
        at: 5,4
        size: 4x4
        shape: cave
        features: [mushrooms]
        look: Mushrooms like drowned ears give off a green light.
        search: A picked one safely lights ten feet for a day, and turns orange in gas. Whoever eats one can belch fire once, for d6.
      - name: Hat Drift
        at: 5,0
        size: 5x3
        shape: cave
        features: [nest]
        look: Hats, washing, thatch and kites have settled in one great nest.
        search: A turn’s rummage finds any common garment, or, once, a bishop’s miter (120 gp). It is all tinder. If gas is lit anywhere, this room burns for an hour, shutting the chimney.
      - name: The Bellows
        at: 11,2
        size: 4x5
        shape: cave
        features: [chasm]
        look: A chasm with soft gray edges opens and narrows. It sounds very like snoring.
        search: It must be crossed to reach 5, and is thirty feet deep (3d6). A jumper who times the leap by the snores crosses safely; others must save. While the gas blows, anyone who spreads a cloak floats across.
      - name: Collector’s Camp
        at: 17,0
        size: 4x3
        shape: cave
        features: [bones]
        look: Bones in a chain of office sit behind a mud wall, holding a pipe and a tinderbox.
        search: The tax collector’s hourglass is marked to show when the gas comes. His diary ends, “Surely just one pipe.” His chain is worth 80 gp.
      - name: Wreck Pool
        at: 16,4
        size: 6x5
        shape: cave
        features: [pool, boat]
        look: Wrecks turn slowly in a pool of fat bubbles. The middle boat flies the revenue flag.
        search: Hopping the wrecks takes a Dexterity check; whoever falls in is sucked under in three rounds, unless roped. The strongbox is chained aboard. Filing takes an hour; hammering takes a turn, but ignites the pool (3d6) on 1 in 6. It holds 500 gp and a list of twelve informers, headed by a midwife, Mildreth Sowter, who lives a mile off.
  - name: Halfpenny Span
    walls: stone
    closer: The toll is still enforced, in 1. The copper and the spoon are in 6.
    way-in: A ramp climbs to the unlocked gate of 1. Rooms 1 to 4 fill the arches; 5 and 6 are at the foot of the piers. A crack under the moss squeezes into 5.
    passages: [west-1 bars, south-5 narrow, 1-2 door, 2-3 door, 3-4 door, 3-6 stairs, 5-6 stuck]
    nook: 5
    rooms:
      - name: Toll Slot
        at: 0,0
        size: 3x3
        features: [well]
        look: A coin slot is worn in the lid of a well. Beside it is a second slot, as wide as a man.
        search: After a turn, anyone who has put no coin in saves or is tipped into the wide slot, for 2d6. They land on the heap inside the pier (6), and can dig out with the spoon in three hours.
      - name: Distraint Hall
        at: 4,0
        size: 6x3
        features: [cart, cage]
        look: A cart, a goose cage and a wooden leg are each ticketed one halfpenny.
        search: Whoever pays may keep the item. A thief’s coins all turn to copper by dawn.
      - name: Listening Gallery
        at: 11,0
        size: 6x2
        features: [pews]
        look: A cushioned pew faces a brass ear trumpet, set in the wall.
        search: The lord listened here to coins landing. Now a dead prisoner whispers through it. If promised burial, he says, “Stand to the hinge side of the bottom door.”
      - name: Lord’s Economy
        at: 18,0
        size: 4x3
        features: [beds, hearth]
        look: A great bed is made up with sacks. In the hearth is one coal, painted red.
        search: The lord froze to death here. His candle end, under the sacks, never burns down, but gives light only to its holder.
      - name: Eleven Diggers
        at: 4,6
        size: 6x2
        features: [rubble]
        look: Fine rubble lies under a hole in the wall. Names run along it, a new one every yard.
        search: Eleven prisoners dug here in turn. When they were caught, the last was dropped down the pier with their spoon. Whoever reads the names aloud can slip any fetter, once.
      - name: The Bottom Door
        at: 11,4
        size: 5x4
        shape: octagon
        features: [pillars]
        look: One huge pillar has an iron door that bulges westward, oozing green coins from hinges on the north.
        search: One blow breaks the latch. The copper does 3d6 to anyone not on the hinge side, and buries the stairs, which take three turns to clear. Hauling it takes four carts. The spoon tumbles out last, among the prisoners’ bones. It digs through a foot of mortar an hour.
  - name: Mother Mud
    walls: rock
    closer: Dolls have smooth palms, and soften in rain. The crock is in 6.
    way-in: Steps between her feet go down to 1. A sooty vent behind her heel comes out in 5; the crawl does d4 while the kiln is firing.
    passages: [south-1 stairs, north-5 narrow, 1-2, 1-3, 2-4, 3-4, 4-5 door, 4-6]
    nook: 3
    rooms:
      - name: Handprint Porch
        at: 0,0
        size: 4x9
        features: [pool]
        look: A pool of gray slip lies under walls covered in handprints. Half have no lines on them.
        search: In the pool, a doll softens, and regrows any lost limb. The newest prints, sixty from one hamlet, are all smooth.
      - name: The Petition
        at: 5,0
        size: 4x4
        shape: round
        features: [pews]
        look: Three gray villagers sit on a pew under an umbrella. A crack runs down the eldest’s cheek.
        search: Their hamlet is two miles off. Its last living woman made sixty dolls, paying in flesh until she died. They have three weeks left, and no flesh to pay with. They offer 300 gp to whoever fires a doll to outlive them.
      - name: Shard Yard
        at: 5,5
        size: 4x4
        shape: round
        features: [rubble]
        look: The rubble is all faces and fingers. Some heaps have flowers on them.
        search: A face that is pieced together speaks once. Eleven are the same little girl, asking, “Was I right this time?”
      - name: Modeling Floor
        at: 10,0
        size: 4x9
        features: [table, statue]
        look: Half-made husbands and babies stand about a table. The statue of a dog wags its tail.
        search: The dog has a month left, and obeys whoever wipes its eyes. If the crock is stolen, three husbands lurch after it (AC 7 [12], HD 2, hp 9, fist d6, Mv 60, Ml 12). A bucket of water does them 2d6.
      - name: Glaze Store
        at: 15,0
        size: 5x3
        features: [shelves]
        look: Jars of glaze line the shelves, in every color of skin. One is gold.
        search: The gold glaze (110 gp) gives one doll a second year. Six others each make a doll rainproof, or improve a person’s AC by 2 until the first hit.
      - name: The Womb Kiln
        at: 15,4
        size: 6x5
        shape: round
        features: [forge, altar]
        look: A kiln glows like a forge. On the altar, something under a wet cloth is breathing.
        search: It is the crock, with living clay for one adult; firing a doll takes a night. A knife and scales lie beside it, for Mother Mud’s price is a pound of flesh (d6 hp, forever). Thieves find every floor knee-deep mud, and move at quarter speed.
  - name: The Leechery
    walls: stone
    closer: The Chancellor, a month’s ride away, remembers nothing of what he left here, and is now a kind man. His jar is in 6.
    way-in: The patients’ door opens into 1. A brick culvert leads to 5; waders with loose trousers lose 1 hp and all memory of yesterday.
    passages: [south-1 door, west-5 narrow, 1-2 double, 1-3 door, 2-4 door, 2-5 door, 2-6 locked]
    nook: 3
    rooms:
      - name: Patients’ Register
        at: 7,5
        size: 4x3
        features: [table]
        look: A register lies on a table. Each patient signed in firmly, and signed out with a cross.
        search: One of the party signed it eight years ago. Their lost memory is shelved in 2, and shows Judge Orme, now retired to a lodge two miles off, taking a bribe. The cash drawer holds 240 gp.
      - name: Useful Trades
        at: 5,0
        size: 10x4
        shape: niches
        features: [shelves]
        look: Jars crowd the shelves, labeled Cooper, Midwife, Three Languages. A leech in each turns to follow you.
        search: Each leech lends its trade once, for a month. On 2 in 6 the jar was misfiled, and gives only some dead stranger’s shame. Jar 212 holds a peddler’s murder, as the killer saw it.
      - name: Forgetting Ward
        at: 2,5
        size: 4x3
        features: [beds]
        look: Leather beds face a ceiling painted with the words Now Think Of It.
        search: Three hungry leeches wait in a dish. Each can draw off one chosen memory, ending a fear, grief or charm.
      - name: Doctors’ Commons
        at: 12,5
        size: 4x3
        features: [table, hearth]
        look: Skeletons in gowns sit smiling around a table. Their jars are labeled First Kiss, Snow, Father Home.
        search: The doctors relived these until they starved. A bite from one heals d6, once; save or sit until dragged away. The dean wears the key to 6.
      - name: The Breakage
        at: 0,0
        size: 4x4
        shape: round
        features: [rubble]
        look: A leech as long as an arm lies in a rubble of glass. It has arranged some labels to spell HELP US.
        search: It ate the other leeches, and holds forty people’s memories. If promised a ride out in a wet sack, it spells SALT YOUR LEGS. There is a crock of salt here.
      - name: The Locked Stack
        at: 16,0
        size: 5x5
        shape: round
        features: [pool, shelves]
        look: Shelves rise around a black pool. On a stone in the middle stands one sealed jar.
        search: The pool’s leeches take d4 hp and a memory from each wader, and a spell from a caster, but shun salted skin. The wax-sealed jar is marked Chancellor. Its leech, good for one bite, shows him abandoning the true heir at an eel smokery.
  - name: Alder Vaults
    walls: cave
    closer: The roof starts nine feet above the water. Six visitors stoop, and fight at −2; with eight, torches go out; nine drown. The list is in 6.
    way-in: Wade under a root arch into 1, and feel the island dip. A turf lid among the trunks drops into 4. Creatures that already live here do not lower the roof.
    passages: [west-1, north-4 narrow, 1-2, 1-3, 2-4, 3-5, 4-5, 5-6]
    nook: 4
    rooms:
      - name: The Gauge Root
        at: 0,2
        size: 4x5
        shape: cave
        features: [pillars]
        look: Roots stand like pillars in black water. One is painted with rings, numbered up to nine, where there is a skull.
        search: The water rises one ring for each visitor.
      - name: Smugglers’ Scales
        at: 5,0
        size: 4x3
        shape: cave
        features: [machine]
        look: A weighing machine hangs from the roots. Names and weights are chalked beside it.
        search: Four cork harnesses hang behind it. A wearer does not lower the roof, but moves at half speed.
      - name: Breathing Tree
        at: 6,6
        size: 3x3
        shape: round
        look: A hollow trunk opens overhead, showing a coin of sky. Its lip has been gripped until it shines.
        search: It holds air for one, even with the island sunk. A survivor of the drowning in 5 carved nine times, “I kicked you. It should have been your air.”
      - name: Ballast Room
        at: 11,0
        size: 4x3
        shape: cave
        features: [crates]
        look: Crates of stones are slung from ropes, each with a knife tied beside it.
        search: If all are cut loose, the roof leaps four feet; save or fall for d4.
      - name: The Nine
        at: 10,4
        size: 5x4
        shape: cave
        features: [bones]
        look: Bones are tangled in the roof, with their faces pressed up into the roots.
        search: Each of the nine has a purse of 10 gp. If a purse is taken, the dead hands grip the roots and pull, lowering the roof a foot a round. They stop when it is returned, or they are given brandy.
      - name: The Hanging Cellar
        at: 16,2
        size: 6x6
        shape: cave
        features: [barrels]
        look: Barrels hang from the roots like fruit, dripping. The fumes sting your eyes.
        search: The list is in the highest cask, the one that does not slosh. It names Judges Harbin and Stroud, who ride the nearest road each week, on circuit. Either would pay 300 gp for it. Every third cask cut down lifts the roof a foot. A bare flame within five feet of a cask lights the fumes, for 2d6.
  - name: Wispwright’s
    walls: rock
    closer: Each lamp knows only what it knew in life. In every room, loose flames drift to unmasked mouths, for 1 hp a turn. The reeve is in 6.
    way-in: A sooty door at the tower’s foot opens on a stair down to 1. From the top, a rope down the sixty-foot flue reaches the cold forge in 4.
    passages: [west-1 stairs, north-4 narrow, 1-2 door, 1-3 door, 2-4 door, 3-5 door, 4-6 door, 5-6 bars]
    nook: 4
    rooms:
      - name: Hush Lobby
        at: 0,0
        size: 3x8
        features: [rack]
        look: "Gauze masks hang on a rack, under a sign: Breathe Gently, Some Of Us Cannot."
        search: A mask keeps off the loose flames.
      - name: Deathbed Ward
        at: 4,0
        size: 7x4
        shape: niches
        features: [beds]
        look: Glass funnels hang over rows of beds. They swivel toward whoever is most hurt.
        search: The pillows have tooth marks. A funnel clamps on anyone who lies down, for d6 a round until smashed. Six can be unscrewed (40 gp each), and still point to the dying.
      - name: Index of Lights
        at: 4,5
        size: 5x3
        features: [table]
        look: A ledger on a table lists sixty names, and what each is Good For.
        search: On 4 in 6, it names a lamp that can answer a given local question. The reeve’s line is struck out, and marked “Hooded, for S. M., 100 gp.” The money is in the drawer. S. M. is Saul Mawdsley, who now lends money at a house three miles off.
      - name: Glassblowers’ Fire
        at: 12,0
        size: 4x3
        features: [forge]
        look: Blowpipes lean on a forge, among lamp glasses as thin as onion skin.
        search: Two glasses are finished. If one is held to a dying person’s lips, that person becomes a talking lamp.
      - name: Visitors’ Grille
        at: 10,5
        size: 6x3
        features: [pews]
        look: Flowers and knitting lie on a pew, beside an unlocked gate.
        search: A widow comes weekly to see her husband, lamp 12, and never asks him a question. Her note begs visitors to spare him, and take the 60 gp in the knitting.
      - name: The Sixty
        at: 17,0
        size: 4x8
        facing: east
        features: [shelves, altar]
        look: Blue flames burn on shelves around an altar. They lean toward you, and all beg at once.
        search: The reeve’s lamp is under the altar, hooded in lead. He will not be broken until a court hears that his deputy, Saul Mawdsley, killed him. Lamp 12 begs hardest to be broken, for he wants his wife to stop coming and live. If a lamp answers and is left whole, screams do d6 a round to all here until it is broken.
  - name: Gaunt’s Sump
    walls: mine
    closer: A dead convict walks the wheel, but steps off when the living come. A living walker tires after six turns. Swimmers save or take d6 in each flooded room. The pardons are in 6.
    way-in: A stair passes the treadwheel and goes down to 1. A drainpipe reaches 4, but only while the wheel is still. Rooms flood from 6 back to 1, and drain as fast once the wheel turns.
    passages: [west-1 stairs, north-4 narrow, 1-2 stairs, 2-3, 2-4, 4-5, 5-6 stairs]
    nook: 0
    rooms:
      - name: Gauge Room
        at: 0,0
        size: 3x3
        features: [machine]
        look: Pump rods pass through a machine with a dial. The dial shows six rooms, and has a fish for a needle.
        search: The fish points to the room that is filling. A voice pipe goes to the wheel.
      - name: Chain Gallery
        at: 5,0
        size: 10x3
        features: [rails]
        look: One long chain lies by the rails, with forty ankle rings. Thirty-nine still have ankles in them.
        search: The fortieth man quit the wheel, and the rest drowned. He is the dead convict on it now. Shown his pardon from 6, he walks for the party. The chain guides a swimmer from any room to 1.
      - name: Election Room
        at: 5,4
        size: 3x3
        features: [table]
        look: Straws, dice and a bloody shovel lie on a table, under a list headed Who Walks.
        search: Anyone chosen here by every vote can walk the wheel all day without tiring.
      - name: Pump Valve
        at: 16,0
        size: 4x3
        features: [machine]
        look: A leather-lunged machine wheezes. Its valve is patched with convicts’ shirts.
        search: Mending it with leather takes a turn, and halves the speed of flooding. If the wheel turns meanwhile, the mender saves or takes 2d6.
      - name: Warders’ Lifeboat
        at: 16,5
        size: 5x3
        shape: ragged
        features: [boat]
        look: A neat boat sits on chocks, far underground. Its gunwale is spiked.
        search: In a flood it crushes its passengers against the roof, for 2d6. Upside down, it holds air for four people for three turns, and can be walked along the bottom.
      - name: Governor’s Stope
        at: 9,4
        size: 5x5
        shape: cave
        features: [crystals, chest]
        look: Wire silver sprouts like white crystals. A dispatch chest is doing duty as a step.
        search: The pardons are in it, sealed in oilskin. The governor hid them to keep his best diggers; four still live, as outlaws. The silver yields 60 gp a turn for ten turns. Water bubbles from the floor a turn before the room fills.
  - name: The Great Lodge
    walls: timber
    closer: There are six bars, worth 200 gp each. Mud trickles if one is touched; pulling it drops a ceiling for 3d6, but a stout prop holds on 4 in 6. The tooth is in 6.
    way-in: A dripping ramp, polished by huge bellies, leads under the logs to 1. Climbers can drop through the smoke vent into 4.
    passages: [south-1, north-4 narrow, 1-2, 1-3, 2-4, 3-4, 4-6, 3-5 narrow]
    nook: 4
    rooms:
      - name: Drying Shelf
        at: 1,5
        size: 6x4
        shape: round
        features: [pool]
        look: A pool laps a mud ledge. Overhead, among the trunks, are a church door, a mast and a yellow glint.
        search: The glint is one gold bar. If this ceiling falls, the only way out is the vent in 4.
      - name: Winter Pantry
        at: 1,0
        size: 5x4
        shape: round
        features: [pool]
        look: Whole trees stand upright in a cold pool, still in leaf.
        search: The straight trunks make six props, at a turn’s cutting each. One tree bears four silver pears. Each is a week’s food.
      - name: Treasury Wall
        at: 8,5
        size: 6x4
        shape: round
        features: [pillars]
        look: Marble pillars have been laid in with the logs, gnawed to points. Gold shows between them.
        search: There are two bars, and each needs its own prop. A clerk’s shoe lies in a crack that leads to 5.
      - name: Kits’ Corner
        at: 8,0
        size: 5x4
        shape: round
        features: [statue]
        look: The statue of a king has been used for teething. Only its bronze scepter is unmarked.
        search: A twist extends the scepter from two feet to twelve. It will prop any weight, even the roof of 6, but cannot then be recovered.
      - name: Treasurer’s Nook
        at: 16,5
        size: 4x4
        shape: round
        features: [table]
        look: A table has been built into the wall, with a skeleton still seated at it.
        search: The treasurer would not leave his post. His plan marks all six bars. The one that holds up nothing is in the floor, under his stool.
      - name: The Old Dam’s Bed
        at: 14,0
        size: 7x4
        shape: round
        features: [pillars, nest, bones]
        look: The bones of a beaver as big as an ox lie in a nest of tapestry. Two gold bars meet overhead, on one pillar.
        search: The orange tooth, which fells a tree in a round, is sunk in this main post, where the beaver died gnawing. Drawing it takes a combined Strength of 25, and drops the roof in d4+1 rounds, for 3d6. Each buried bar then takes a day to dig out.
