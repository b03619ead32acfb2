format: 1
realms:
  - The Khanate of Ulm Tarn
  - The Forty Days
  - The Unfenced Kingdom
  - The Bridle Lands
  - The Grazing of Kings
  - The Old Front
  - The Wide Dominion
  - The Horse Lords’ Lease
  - The Fallow Crown
  - The Lark’s Acre
  - The Threshing Lands
  - The Tallgrass Marches
  - The Nine Horizons
  - The Duchy of Stubble
  - The Windward Hundreds
  - The Old Battlefields
  - The Tithe of Barley
  - The Unfenced Country
abouts:
  - Wind crosses the grass in long silver waves, and larks sing too high up to be seen. A rider shows on the skyline an hour before arriving. So do you, and so does your campfire.
  - The plain smells of wormwood, hot dust and, faintly, smoke. Nobody outruns a grassfire. Herders carry a flint so that they can burn a patch ahead of the flames, and lie down in the ashes.
  - Every hoof turns up a buckle or a tooth, and poppies still grow in the lines where regiments stood. Camp away from the poppies. After dark, the dead go back to their posts.
  - There is no shade here, and no sound but grasshoppers and the creak of harness. The lakes on the horizon are only heat. To find real water, follow the doves at evening, when they fly low and straight.
  - At night the stars come down to the ground on every side, and horse bells carry for miles. Any tent will feed a stranger who calls out and dismounts. One who walks up quietly is shot.
  - Storms walk the plain on legs of rain, three or four in sight at once, and the air tastes of iron. A rider is the tallest thing for miles. When your hair lifts, drop your spear and crouch.
areas:
  - The Long Graze
  - Helmet Downs
  - The Great Rout
  - Larkfall
  - Sea of Fescue
  - The Left Flank
  - Mare’s Acre
  - The Burnt Ride
troubles:
  - Someone at [ruin] has found the old army’s bugle, and is learning to play it. Each call that comes out right raises another dead regiment from under the grass. So far these only wash and line up. The council of [town] offers 1,000 gp for the bugle, since in ((2d6+10)) days the bugler will learn the Charge.
  - No foal has been born alive this year in the herds around [town]. The clans blame the town’s plows, and will burn it when the last mare gives birth, in ((3d6+8)) days. In truth a khan’s son was buried at [ruin] without a horse, to save money, and is taking the foals unborn. His stepmother knows, and will pay 700 gp for a quiet remedy.
  - The locusts have a queen this year, and she has sent terms. She is laying in the depths of [ruin], and will spare whichever settlement brings her the most meat. Neighbors have begun to go missing. The grain factors of [town] offer 900 gp for her head, before the eggs hatch in ((2d6+12)) days.
  - The wind has stopped at [town]. Sail wagons lie becalmed outside, the pumps stand still, and the herds are drinking mud. A miller bought the town’s wind in a bag, to ruin a rival, and was robbed on the way home. The bag is at [ruin], swelling. In ((3d6+6)) days it bursts, and flattens everything for twenty miles.
  - A grassfire has been burning in one spot at [ruin] for thirty years, waiting. It spared [town] in return for a bride from the mayor’s house, and has guarded the town’s fields ever since. The wedding is in ((2d6+10)) days. The old mayor has one daughter, and offers 800 gp to break the engagement. The neighbors are making her dress.
  - The great khan has been dead eleven months, and only his household knows. They have him at [ruin], resting, and the orders sent in his name are the wisest he ever gave. In ((2d6+12)) days he must ride before the clans at [town], or his three sons will divide the realm with sabers. The eldest offers 900 gp for news of his health.
  - Two heralds have measured out a battlefield, and [town] is in the middle of it. A pair of dead kings at [ruin] refight their war on that spot every few centuries, and the settlers never asked why the land was cheap. The armies muster in ((3d6+10)) days. The council offers 1,000 gp for a change of venue; the innkeepers are renting out windows.
  - The grass is growing a foot a day around [town]. A giantess used to mow it by night, unseen, for the last sheaf of each harvest. This year the tax farmer seized that sheaf, and she went to bed at [ruin]. Herds are lost within earshot, and the graziers offer 800 gp for help. In ((2d6+10)) days it will all be dry enough to burn.
ruins:
  - name: The Ninth Wagon
    drawing: wreck
    dungeon: keep
    look: An iron wagon as big as a castle, sunk to its axles, with arrow slits.
    story: Four hundred oxen drew it to war. Twenty people in its treadwheels can still drive it a mile a day, through anything. Three khans are bidding for it.
    prize: the wagon master’s goad
    rumor: There’s a fort out there on wheels, and my cousin says the axles are still greased.
    lie: One child can drive that iron wagon. There’s a lever, and off it goes like a racehorse.
    truth: It takes twenty people to make a mile a day.
    closer: The best cash bid is 2,000 gp, and the losers promise war. The goad is wedged in the driver’s levers as a brake; substitute a sword, or the wagon lurches. Anyone pricked with it works tirelessly for a day, then sleeps for two.
    sought: because the only well has caved in, and diggers pricked with it could work day and night. The households have pooled 250 gp.
    abroad: "Twenty pairs of legs: Six slavers (AC 7 [12], HD 1, hp 5, club d6, Mv 120, Ml 7) drive sixteen roped shepherds toward the treadwheels of [site]. They need four more."
    gossip: There’s a thin stick jammed in the levers there. It’s the only brake, so don’t go pulling it.
    occupants:
      monsters:
        - name: yoked ox skeleton
          number: d4
          mind: mindless
          stats: AC 6 [13], HD 3, gore d8, Mv 90, Ml 12
          special: Stops dead for one round at a shout of “Whoa.”
          doing: [leaning into a broken harness, dragging a length of iron chain, chewing with an empty jaw]
      bandits:
        - name: khan’s wagon thief
          plural: khan’s wagon thieves
          number: 2d6
          mind: person
          stats: AC 7 [12], HD 1, saber d8, Mv 120, Ml 8
          special: Strikes to stun, and chains captives to the treadwheels.
          wants: Twenty walkers, to steal the wagon before it is sold.
          doing: [counting out twenty sets of leg irons, chalking a khan’s mark over a rival’s, scraping rust from a drive chain]
      food-animals:
        - name: fodder pig
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD 1, bite d4, Mv 120, Ml 6
          special: 12 days’ food each. Coated in axle grease, and slips any hold.
          wants: The last of the oxen’s oats.
          doing: [licking grease from a rivet, rooting through spilled oats, skidding on the iron floor]
      valuable-animals:
        - name: draft-line calf
          plural: draft-line calves
          number: d3
          mind: beast
          stats: AC 7 [12], HD 2, butt d6, Mv 90, Ml 8
          special: 200 gp to a breeder. Walks only when given something to pull.
          wants: A heavy load.
          doing: [towing an anvil by a rope, nosing into a fallen ox collar, lowing at an old brass ox bell]
  - name: Hundred Wives
    drawing: tomb
    dungeon: crypt
    look: One great grass mound ringed by small ones, each with a tunnel dug inward.
    story: The khan’s wives were buried alive around him. They dug through to his tomb, broke up his gold and hid it. Only women can read the directions that they scratched.
    prize: the khan’s gilded skull
    rumor: All the digging at that barrow was done from the inside, and not by the khan.
    lie: The old khan lies there in the middle with all his gold, just as they left him.
    truth: His wives scattered it, and trapped his chamber.
    closer: The directions lead to cradles and cookpots. The skull sits on the khan’s throne, tied to braids that hold up the roof (3d6 if it falls). A slipknot behind the throne frees it. The gilding is worth 300 gp.
    sought: because a dying elder has ordered his widow buried with him, and she means to show him how that ends. She pays 300 gp in bracelets.
    abroad: "The stolen reader: Three robbers (AC 7 [12], HD 1, hp 4, spade d6, Mv 120, Ml 7) drag a milkmaid toward [site], to read its walls. She would guide her rescuers."
    gossip: My grandmother read the scratches there. Go round behind the khan’s chair, they say, and never stand in front.
    occupants:
      monsters:
        - name: strangled tomb guard
          number: d4
          mind: person
          stats: AC 6 [13], HD 2, mace d6, Mv 90, Ml 11
          special: Dead. Attacks men, but dares not look at or strike a woman.
          wants: To put the khan’s gold back together.
          doing: [sifting dirt for flecks of gold, picking at a braid knotted around the throat, stopping a small tunnel with clay]
      bandits:
        - name: khan’s grandnephew
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, saber d8, Mv 120, Ml 7
          special: Seizes any woman in the party, to read the scratches aloud.
          wants: The family gold.
          doing: [squinting at scratches by candlelight, copying a line of marks upside down, tapping the floor with a saber hilt]
      food-animals:
        - name: funeral hen
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, peck d2, Mv 90, Ml 5
          special: 2 days’ food each. 1 in 6 has swallowed a 5 gp bead.
          wants: Bright grit.
          doing: [scratching in old funeral millet, pecking at a speck of gold, brooding in a bride’s slipper]
      valuable-animals:
        - name: harem sable
          number: d4
          mind: beast
          stats: AC 6 [13], HD 1, bite d4, Mv 150, Ml 6
          special: 120 gp alive. Bred from the wives’ pets; only women can catch one.
          wants: A warm sleeve to sleep in.
          doing: [dragging a scrap of bridal silk, slipping out of an air hole, curling up in a fur hat]
  - name: Lark Tower
    drawing: tower
    dungeon: wizard
    look: A slender tower wrapped in a column of larks, all singing one tune.
    story: A war mage stored his spells in birdsong. An hour’s listening teaches anyone a random spell, good for one casting. On 1 in 6 the birds have it wrong.
    prize: the mage’s bone flute
    rumor: A shepherd whistled what the larks sing there, and his dog went invisible.
    lie: Eat one lark from that tower and you’re a wizard for life.
    truth: The spells are in the song; the meat is just lark.
    closer: The flute is in a nest in the dead mage’s ribs, under four eggs. Roll under Dexterity to free it, or an egg breaks and the flock sings fire (3d6). The larks follow whoever plays it, spells and all.
    sought: because a stray lark has sung six children into a sleep that nothing breaks, and only the flute can call it off. The parents pay 350 gp.
    abroad: "The floating plowboy: A boy hangs thirty feet up, drifting and crying. He whistled a tune that he learned at [site]. Whoever gets him down may learn it, good for one flight."
    gossip: The old mage still sits there, with a nest in his ribs. Break one egg and the birds sing fire.
    occupants:
      monsters:
        - name: spell-fed shrike
          number: d4
          mind: beast
          stats: AC 6 [13], HD 2, beak d6, Mv 30 fly 240, Ml 8
          special: Dog-sized. Screams one stolen spell a day; the target saves or sleeps.
          wants: Larks, and anything else that sings.
          doing: [spiking a dead lark on a nail, coughing up feathers and sparks, mimicking three notes of a spell]
      bandits:
        - name: lark limer
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, limed pole d4, Mv 120, Ml 7
          special: Deafened with wax. A hit glues the victim’s weapon to the pole.
          wants: Fifty live larks, to sell to an army.
          doing: [smearing twigs with birdlime, tying a lark’s beak with thread, kneading fresh wax for earplugs]
      food-animals:
        - name: millet quail
          plural: millet quail
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 90, Ml 4
          special: 1 day’s food each. The eater hiccups harmless sparks for an hour.
          wants: The larks’ spilled seed.
          doing: [gleaning millet from the cracks, bobbing in time to the larks, floating an inch above the floor]
      valuable-animals:
        - name: true-noted lark
          number: d3
          mind: beast
          stats: AC 5 [14], HD ½, peck 1, Mv 10 fly 360, Ml 5
          special: 250 gp. Never sings a spell wrong, but falls silent if caged.
          wants: A shoulder to ride on.
          doing: [singing a feather into the air, repeating one phrase for a fledgling, glowing faintly on the high notes]
  - name: Saltpeter Deep
    drawing: mine
    dungeon: mine
    look: White-crusted shafts in bare earth, ringed by signs showing a crossed-out candle.
    story: The army dug its blasting salts here. Any open flame below sets off an explosion, 1 in 6 each turn, for 3d6. A sealed keg sells for 100 gp.
    prize: the overseer’s cold lantern
    rumor: Take glowworms if you go down there. The last man took a pipe, and we found it in our field.
    lie: Rain got into those diggings years ago. It’s safe as a cellar now, torches and all.
    truth: It is bone dry, and flame sets it off.
    closer: The lantern lights thirty feet and ignites nothing. It is frozen in the dead overseer’s fist, and his other hand holds a flint to steel. Wet the flint first, or prying the lantern loose sets off a blast, 3 in 6.
    sought: because a candle blew up the flour store and killed two boys, and nobody will work there by flame again. The millers pay 300 gp.
    abroad: "The leaking keg: A peddler’s mule trails black powder from a keg taken out of [site]. Half a mile back, a herder is lighting a pipe. A warning earns the keg."
    gossip: The overseer’s still sitting down there, with a flint in his hand. Spit on it before you touch his lamp.
    occupants:
      monsters:
        - name: niter-cured miner
          number: d6
          mind: mindless
          stats: AC 7 [12], HD 2, wooden pick d6, Mv 60, Ml 12
          special: Dead and dry. Explodes for 2d6 if touched by flame.
          doing: [scraping white crust into a sack, shedding crystals at every step, pinching out a long-dead candle]
      bandits:
        - name: powder runner
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, sandbag d4, Mv 120, Ml 8
          special: Carries no steel. Threatens to strike a flint if cornered.
          wants: Ten kegs, for a siege.
          doing: [tying felt over both boots, feeding a jar of glowworms, chewing an unlit pipe]
      food-animals:
        - name: salt-lick goat
          number: 2d4
          mind: beast
          stats: AC 7 [12], HD 1, butt d4, Mv 120, Ml 6
          special: 8 days’ food each, which never spoils. Explodes for d6 if roasted.
          wants: More of the white crust.
          doing: [licking a hollow in the wall, sneezing out white dust, chewing a length of fuse]
      valuable-animals:
        - name: overseer’s glowworm
          number: d4
          mind: beast
          stats: AC 9 [10], HD ½, nip 1, Mv 10, Ml 5
          special: Arm-long, and lights twenty feet. 80 gp, but dies in sunlight.
          wants: Snails and darkness.
          doing: ["inching across the ceiling, shining green", lowering a thread of lit beads, dimming at each loud noise]
  - name: Our Lady of Hay
    drawing: chapel
    dungeon: temple
    look: A stone chapel stuffed to the rafters with hay that smells new cut.
    story: Sixty years ago, harvesters hid their children from raiders in this hay, and the saint still keeps them there. Calling a child’s baptismal name brings that child out.
    prize: the parish baptism roll
    rumor: You can hear giggling in the hay there. My old mother says one of them’s her sister.
    lie: Burn the hay out of that chapel and you’ll find the floor is solid silver.
    truth: The floor is clay, and nineteen children are in the hay.
    closer: The roll lies under the hand of the saint’s statue, which lifts for anyone who disarms and says that the raiders have gone. Nineteen names on it are unfaded. Each child called out is no older, and asks for its mother.
    sought: because an old man hid his little brother in that hay, and cannot recall the boy’s church name. He offers his house and 150 gp.
    abroad: "The birthday cake: An old woman has fallen, holding a cake clear of the dirt. She begs to be carried to [site], where her sister is still five years old."
    gossip: The saint there thinks the raiders are still outside. Somebody should lay down his sword and tell her.
    occupants:
      monsters:
        - name: hay nurse
          number: d4
          mind: person
          stats: AC 8 [11], HD 2, smother d6, Mv 90, Ml 11
          special: Woven by the saint. Attacks only those who carry steel or flame.
          wants: To keep the children hidden.
          doing: [humming a lullaby through straw, darning a very small stocking, tucking hay over a child’s bare foot]
      bandits:
        - name: child stealer
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, hay hook d6, Mv 120, Ml 6
          special: Throws a sack. The target saves or is blind for a round.
          wants: Children whom nobody will miss, to sell.
          doing: [calling out names from a list, laying a trail of sugared almonds, probing the hay with a pole]
      food-animals:
        - name: manger rabbit
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, kick 1, Mv 150, Ml 4
          special: 1 day’s food each. If one is killed, hidden children sob all night.
          wants: To be petted.
          doing: [nibbling clover sixty years fresh, wearing a daisy chain, hopping along in a doll’s bonnet]
      valuable-animals:
        - name: saint’s dormouse
          plural: saint’s dormice
          number: d4
          mind: beast
          stats: AC 8 [11], HD ½, nip 1, Mv 60, Ml 5
          special: Whoever holds one asleep stops aging. 200 gp, if never once woken.
          wants: To sleep.
          doing: [snoring in a ball of hay, sleeping in a child’s mitten, twitching in a long dream]
  - name: Fort Hindmost
    drawing: keep
    dungeon: keep
    look: A star of earth ramparts, with all its engines pointing at its own side.
    story: It was built to stop retreats. Its ballistas still shoot (2d6) at anyone moving away from it faster than a walk. Confiscated loot fills the cellars.
    prize: the provost’s black sash
    rumor: Getting into that fort’s nothing. Just stroll when you leave, whatever’s behind you.
    lie: The engines on that fort only shoot at folk coming in. Once you’ve got the loot, run.
    truth: They shoot only those who run away.
    closer: The sash lifts freely off the provost’s bones. The ballistas spare its wearer, who must save to retreat from anything. A dead runner in the cells holds an order that stills them for good, if read aloud at the provost’s bench.
    sought: because the captain of the watch ran from the last raid, and wants to be unable to run from the next. He pays 280 gp.
    abroad: "The wounded carter: A man staggers along with a ballista bolt through his shoulder. His daughter is still in [site], too frightened to walk out. He offers his mule and 40 gp."
    gossip: There’s a dead runner in the cells there, with an order to stand down. Nobody ever read it out.
    occupants:
      monsters:
        - name: provost’s hound
          number: d4
          mind: beast
          stats: AC 7 [12], HD 2, bite d6, Mv 180, Ml 10
          special: Bites only those who turn away or run, at +4 to hit.
          wants: Something to chase.
          doing: [worrying the back of an old tunic, pacing with hackles raised, gnawing the heel of a boot]
      bandits:
        - name: bolt picker
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, knife d4, Mv 60, Ml 10
          special: Never runs. Frightens visitors into bolting, then robs the bodies.
          wants: A visitor who panics easily.
          doing: [trying on a wolf mask, patching the back of a looted coat, rehearsing a scream of “Fire!”]
      food-animals:
        - name: rampart tortoise
          number: 2d4
          mind: beast
          stats: AC 3 [16], HD 1, bite d2, Mv 10, Ml 12
          special: 4 days’ food each. The only game here too slow to be shot.
          wants: Dandelions, in good time.
          doing: [plodding over a fallen bolt, eating the corner of a warrant, dozing among thrown-away helmets]
      valuable-animals:
        - name: strolling charger
          number: d3
          mind: beast
          stats: AC 7 [12], HD 3, kick d8, Mv 90, Ml 12
          special: 250 gp as a parade horse. Fears nothing, and cannot be hurried.
          wants: To be led away at a walk.
          doing: [placing each hoof with great care, stepping over a dead colt’s bones, trailing a deserter’s rotten saddle]
  - name: The Sod Palace
    drawing: house
    dungeon: wizard
    look: A long turf roof with forty chimneys, and sheep grazing between them.
    story: A court magician grew a palace downward, like a potato. Pale new rooms bud monthly, with soft furniture and unripe gold that hardens in sunlight.
    prize: the seed doorknob
    rumor: They say there’s more rooms under that turf every year, and nobody’s building them.
    lie: Pick the gold in the deepest rooms there and stow it somewhere dark. That’s the best of it.
    truth: Kept from the sun, it rots in a week.
    closer: The magician sits rooted in the oldest closet, and the seed is its knob. Twisting it off takes a roll under Strength, while roots lash everyone for d6. Planted anywhere, it grows a room a month, and this palace stops.
    sought: because nine families lost their homes to a fire, and it would grow them each a room within the year. They offer 200 gp and lodging forever.
    abroad: "Soft money: A shepherd offers sixty pale green coins from [site] for 20 gp. A day’s sun would harden them to gold, but he has hidden them, and half are rotten."
    gossip: The magician never left there. He’s in the oldest closet, sprouting, and it all grows from the knob on his door.
    occupants:
      monsters:
        - name: unripe footman
          plural: unripe footmen
          number: d6
          mind: person
          stats: AC 8 [11], HD 2, clammy grip d6, Mv 90, Ml 10
          special: Budded with the rooms. Sunlight turns one to wood in a round.
          wants: To put guests to bed until they root.
          doing: [peeling free of the wall, smoothing a livery of white leaves, feeling for a face not yet grown]
      bandits:
        - name: gold picker
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, pruning hook d6, Mv 120, Ml 7
          special: Carries d10 unripe coins, and flees toward sunlight if hurt.
          wants: To keep the crop secret.
          doing: [squeezing a coin for ripeness, grafting a copper penny onto a root, sniffing a basket for rot]
      food-animals:
        - name: chimney-fallen sheep
          plural: chimney-fallen sheep
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD 1, butt d3, Mv 90, Ml 5
          special: 10 days’ food each. Fattened on furniture, and tastes of varnish.
          wants: To get back on the roof.
          doing: [grazing on a tender young carpet, shaking soot from a heavy fleece, bleating up at the ceiling]
      valuable-animals:
        - name: gilt potato beetle
          number: d4
          mind: beast
          stats: AC 4 [15], HD 1, nip d4, Mv 60, Ml 6
          special: Shell worth 90 gp, after a day alive in the sun. Burrows fast.
          wants: Unripe gold to eat.
          doing: [munching a soft green coin, boring into the pale wall, laying a row of golden eggs]
  - name: Bonemeal Mill
    drawing: mill
    dungeon: mine
    look: A white windmill with ragged sails, and rank green grass for a mile downwind.
    story: Its owners mined a battlefield for fertilizer, and every field that they supplied now whispers names. For each sack of bones reburied, the dead reveal one hiding place.
    prize: the miller’s sieve of rings
    rumor: Our barley talks at night, ever since we bought meal from there. It gives its rank.
    lie: Bread from that mill’s flour gives you the strength of ten soldiers.
    truth: It gives you their nightmares, and no rest.
    closer: A hiding place holds d6 × 10 gp. The sieve, woven of 300 wedding rings, hangs unfastened in the diggings. Bones shaken in it sort themselves and give their names. Sell one ring, and its dead owner comes for the seller.
    sought: because a flood has jumbled the graveyard, and the sieve could tell whose bones are whose. The families pay 260 gp, and will sell no ring.
    abroad: "The whispering load: Six abandoned sacks of meal from [site] murmur names. They promise to reveal a hidden 120 gp to whoever buries them. Digging takes half a day."
    gossip: The miller’s sieve there is all wedding rings. My neighbor sold just one, and the husband came for it.
    occupants:
      monsters:
        - name: half-ground trooper
          number: d6
          mind: person
          stats: AC 7 [12], HD 2, broken saber d6, Mv 60, Ml 10
          special: A hit knocks out bone dust. The attacker saves or coughs a round.
          wants: The rest of a body, and a grave.
          doing: [trying on a horse’s leg bone, sweeping up a spilled left arm, whispering a name and rank]
      bandits:
        - name: bone carter
          number: 2d6
          mind: person
          stats: AC 8 [11], HD 1, shovel d6, Mv 120, Ml 7
          special: Has not slept well in years. Surprised on 4 in 6.
          wants: Forty more sacks, and fresh bones will do.
          doing: [stamping a sack flat to quiet it, prying gold from a jawbone, mumbling a dead man’s name]
      food-animals:
        - name: meal-fat goose
          plural: meal-fat geese
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck d3, Mv 60, Ml 9
          special: 3 days’ food each. The eater dreams of battle, and gets no rest.
          wants: More bonemeal.
          doing: [dabbling in white dust, honking something like a surname, tugging at a finger bone]
      valuable-animals:
        - name: gravedigger mole
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1, claws d4, Mv 60, Ml 6
          special: 100 gp to a sexton. Buries any bone, including a sleeper’s limbs.
          wants: To put every bone back underground.
          doing: [dragging a rib into a hole, patting down a tiny grave, tearing open a sack of meal]
  - name: The Dry Span
    drawing: bridge
    dungeon: keep
    look: A towered bridge of tall arches, standing in level grass.
    story: Eleven soldiers died holding it, for lack of a twelfth. Their ghosts refight the battle each midnight. If someone fills the gap for six rounds, the armory opens.
    prize: the absent twelfth’s shield
    rumor: There’s eleven ghosts on that bridge, and they keep looking round for somebody. He was my ancestor.
    lie: The battle on that bridge is only a picture. Stand in the thick of it and enjoy the show.
    truth: The spears do d6, and the gap draws them.
    closer: The twelfth never ran; he lies latched in the privy. His shield leans in the gap, and lifts only at midnight. Surviving two spears a round (HD 2, d6) wins it, and the armory’s twelve spears, one of them +1.
    sought: because the twelfth soldier’s family is still spat on as cowards, and wants it carried home with honor. They have saved 240 gp.
    abroad: "The volunteer: A girl wearing a pot for a helmet asks the way to [site]. She means to clear her ancestor’s name at midnight. Alone, she will die in two rounds."
    gossip: Somebody hammers on the privy door there, every midnight, all through the battle. I never dared lift the latch.
    occupants:
      monsters:
        - name: fallen stormer
          number: d6
          mind: person
          stats: AC 6 [13], HD 2, spear d6, Mv 90, Ml 10
          special: One of the dead attackers. Turns to mist for a turn when wounded.
          wants: To reach the far end of the bridge.
          doing: [splicing a broken scaling ladder, wringing river water from a cloak, "counting to eleven, over and over"]
      bandits:
        - name: armory breaker
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, crowbar d6, Mv 120, Ml 7
          special: Takes prisoners, and gives each one a helmet and a good meal.
          wants: Someone else to stand in the gap at midnight.
          doing: ["drawing straws, and cheating", hammering spear holes out of a breastplate, digging a grave well in advance]
      food-animals:
        - name: ghost-river eel
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, bite d3, Mv 30, Ml 6
          special: 2 days’ food each. Swims away through the air at midnight.
          wants: The river back.
          doing: [wriggling over the dry stones, gasping in a damp crack, knotting around an old fishhook]
      valuable-animals:
        - name: midnight heron
          number: d3
          mind: beast
          stats: AC 7 [12], HD 1, beak d6, Mv 60 fly 240, Ml 7
          special: 150 gp to a well digger. Finds buried rivers; stabs at eyes.
          wants: Fish from the vanished river.
          doing: [wading through water that is not there, swallowing a transparent fish, standing on one dripping leg]
  - name: Marmot Town
    drawing: cave
    dungeon: cave
    look: Acres of heaped burrows, around one hole big enough to ride into.
    story: Generations of burrowers have dragged a battlefield’s buttons and coins below, and sorted them. Floors give way under metal armor, 2 in 6 a room.
    prize: a general’s diamond button
    rumor: Every spoil heap there has a coin in it, and that’s just what they threw out.
    lie: Ride straight down the big hole there, armor and all. It’s paved the whole way.
    truth: The floors collapse under any weight.
    closer: The button (500 gp) lies on an earthen dais that bears only 60 pounds, over a 30-foot drop. The marmots undermine thieves, but gladly trade for anything shinier. They have never seen their faces in a mirror.
    sought: because the general’s granddaughter is penniless, and his estate goes to whoever can complete his coat. She promises 600 gp out of the inheritance.
    abroad: "The button thief: A marmot bolts toward [site] with a gold clasp in its teeth. A courier follows, clutching his cloak. The clasp is his badge, and he offers 30 gp."
    gossip: Don’t steal from the marmots there, trade. My girl got a silver spur for a bit of looking glass.
    occupants:
      monsters:
        - name: mail-coated badger
          number: d4
          mind: beast
          stats: AC 4 [15], HD 2, bite d8, Mv 60, Ml 10
          special: Tangled in old mail. Breaks the floor under a fight, 2 in 6.
          wants: Marmots for dinner.
          doing: ["digging hard, with a jingling noise", forcing a snout down a burrow, scratching at rusty links]
      bandits:
        - name: burrow crawler
          number: 2d4
          mind: person
          stats: AC 9 [10], HD 1, trowel d4, Mv 120, Ml 7
          special: Wears no armor, and lures armored foes onto the thinnest floor.
          wants: The coins, without the buttons.
          doing: [wriggling out of a hole feet first, biting a button in hope, strapping planks to both feet]
      food-animals:
        - name: sorting marmot
          number: 2d6
          mind: beast
          stats: AC 7 [12], HD ½, bite d3, Mv 90, Ml 6
          special: 3 days’ food each. Kill one, and the rest give no more warnings.
          wants: Anything round or pointed.
          doing: [rolling a coin along on edge, comparing two brass buttons, whistling over a bent nail]
      valuable-animals:
        - name: assayer marmot
          number: d2
          mind: beast
          stats: AC 7 [12], HD 1, bite d4, Mv 90, Ml 7
          special: 150 gp to a banker. Spots false coin, but sleeps half the year.
          wants: One perfect coin.
          doing: [nibbling the rim of a gold piece, kicking a lead slug away, ranking five pennies by weight]
  - name: The Sky’s Table
    drawing: temple
    dungeon: temple
    look: A stepped platform of blue tile, with stairs leading down from the top.
    story: Priests fed the sky here, and it has gone hungry for a century. Anything left on top falls upward at noon. An ox buys a week of any weather.
    prize: the sky priest’s blue bowl
    rumor: We left a lame cow on top there, and up she went. Had lovely rain all month.
    lie: Stand on top of that place at noon, and you’ll be carried up to feast with the gods.
    truth: You are the feast.
    closer: The bowl plugs a shaft above the buried altar. Whoever frees it is sucked skyward, unless roped down or unless 100 pounds of meat goes first. Water poured from it falls as rain for a mile around. Hungry clouds follow its owner.
    sought: because no rain has fallen on its gardens since spring, and one pouring would save them. The growers offer 400 gp.
    abroad: "Table scraps: Frosted ox bones fall from a clear sky; save or take d6. A farmer hurries by toward [site], leading his simple brother. He needs rain, and has no more oxen."
    gossip: The blue bowl in the shaft there can make rain. Tie yourself down before you touch it.
    occupants:
      monsters:
        - name: starved cloud
          number: d4
          mind: beast
          stats: AC 7 [12], HD 2, hail d6, Mv fly 120, Ml 8
          special: A hit lifts the victim to the ceiling for a round.
          wants: Meat, of any kind.
          doing: [sucking on an ox bone, rumbling like an empty stomach, nosing along the ceiling]
      bandits:
        - name: rain seller
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, poleaxe d8, Mv 60, Ml 8
          special: Wears lead boots, and cannot be lifted or knocked down.
          wants: Stolen oxen, to turn into weather for sale.
          doing: [coiling a stolen ox halter, buckling on a lead boot, checking a sandglass against noon]
      food-animals:
        - name: ceiling goat
          number: 2d4
          mind: beast
          stats: AC 7 [12], HD 1, butt d4, Mv 120, Ml 6
          special: 8 days’ food each. An escaped offering; falls upward if taken outdoors.
          wants: Fodder held within reach.
          doing: [trotting along upside down, straining down toward a wisp of straw, chewing an offering garland overhead]
      valuable-animals:
        - name: sky-blue calf
          plural: sky-blue calves
          number: d2
          mind: beast
          stats: AC 7 [12], HD 2, butt d4, Mv 120, Ml 6
          special: 300 gp. Lows a day before rain. Draws lightning outdoors unless blanketed.
          wants: To stay under a roof.
          doing: [licking salt from a blue tile, shying from a chink of daylight, trailing a gilded halter]
  - name: Stirrup Gate
    drawing: gate
    dungeon: crypt
    look: Two stone horses rearing over a ramp, which runs down into the earth.
    story: The clans’ dead ride in here. A living rider may race their champion to win back a dead friend, but a loser must leave the horse behind.
    prize: a bridle of black hair
    rumor: My aunt rode down between those stone horses alone, and rode back with my uncle, three weeks buried.
    lie: Walk down that ramp and ask nicely, and they’ll give you back anyone you’ve lost.
    truth: You must bring a horse, and win.
    closer: The champion is Altani, a girl who looks back if her name is called. Race three laps at d6, plus 1 per 60 Mv, against her d6+5. Any horse obeys the bridle, but to race for it a rider stakes their life.
    sought: because a stallion has killed two grooms, and a child who loves him begs that he be tamed instead. Her father pays 450 gp.
    abroad: "The led horse: A widower asks to borrow the party’s fastest mount, to race for his wife at [site]. He pledges his 200 sheep. He is a very poor rider."
    gossip: The champion there is just a girl, Altani. Call her name and she’ll look round, hoping it’s her mother.
    occupants:
      monsters:
        - name: unhorsed ghost
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, cold whip d6, Mv 90, Ml 9
          special: A hit on a rider drags the rider from the saddle.
          wants: A horse, to ride the rest of the way down.
          doing: [limping along under a saddle, whistling for a horse long gone, following a line of hoofprints]
      bandits:
        - name: mourner robber
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, lasso or knife d4, Mv 120, Ml 7
          special: Poses as a groom, and lames a horse so as to buy it.
          wants: The fine horses that the grieving bring.
          doing: [rubbing an onion under both eyes, sharpening a hoof pick, sorting a bag of mourning rings]
      food-animals:
        - name: grave-gift ewe
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD 1, butt d3, Mv 90, Ml 5
          special: 10 days’ food each. A dead owner sits in on every meal.
          wants: Green grass.
          doing: [eating a funeral wreath, trailing a white mourning ribbon, breathing frost on the floor]
      valuable-animals:
        - name: shadowless colt
          number: d2
          mind: beast
          stats: AC 6 [13], HD 2, kick d6, Mv 300, Ml 7
          special: Foaled here by a forfeited mare. 400 gp; bolts at first sunlight.
          wants: To run against something.
          doing: [pawing the ground without a sound, nuzzling a hand that is not there, cantering in a tight circle]
  - name: Spoils House
    drawing: house
    dungeon: wizard
    look: A sprawling mansion, no two walls of which come from the same country.
    story: The army’s wizard looted whole rooms. Slam a room’s door, and it opens for one turn on the palace that it came from, whose owners want the room back.
    prize: a doorknob from the enemy’s palace
    rumor: I slammed a door in that house and opened it on a queen in her bath.
    lie: Step through any door there and you can rob foreign kings at your leisure.
    truth: The way back closes after one turn.
    closer: The jade doorknob is in the stolen study; any door fitted with it opens on the enemy’s palace, 900 miles away. Unscrewing it takes a turn. Wedge the door, or a draft slams it and admits six guards and a king.
    sought: because a hostage sent from here forty years ago is still held in that palace, and one door would bring her home. Her twin pays 500 gp.
    abroad: "The stranded maid: A girl in foreign silks wanders with a cold teapot. She stepped through a door into [site], and it closed. She offers pearls (60 gp) to get home."
    gossip: Wedge the study door there before you touch the green knob. There’s a king behind it, with guards.
    occupants:
      monsters:
        - name: stranded palace guard
          number: d6
          mind: person
          stats: AC 5 [14], HD 2, halberd d8, Mv 90, Ml 9
          special: Speaks no local tongue. Attacks anyone carrying loot from the house.
          wants: The one door that leads home.
          doing: [sketching a door from memory, standing guard over a familiar vase, weeping over a foreign coin]
      bandits:
        - name: door slammer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, cudgel d6, Mv 120, Ml 7
          special: If losing, slams a door and hides from whoever comes through.
          wants: A door that opens on a treasury.
          doing: [timing a raid with a sandglass, trying on a stolen court robe, studying a foreign phrase book]
      food-animals:
        - name: palace peafowl
          plural: palace peafowl
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck d2, Mv 90, Ml 5
          special: 3 days’ food each. Screams when seized, drawing a wandering monster.
          wants: A garden that is 900 miles away.
          doing: [dragging a dusty tail, displaying to a scrap of gilding, pecking at a mosaic grape]
      valuable-animals:
        - name: empress’s lapdog
          number: d3
          mind: beast
          stats: AC 8 [11], HD ½, nip 1, Mv 90, Ml 10
          special: 300 gp reward, payable through the right door. Yaps at anyone sneaking.
          wants: To be carried.
          doing: [scratching at the wall and whining, jingling a jade collar, dragging a tiny silk cushion]
  - name: The Oubliettes
    drawing: cave
    dungeon: crypt
    look: Rows of round stone lids in the grass, a few of them pushed aside.
    story: Prisoners of war were kept in these grain pits and never exchanged. Their tunnels join up. Their ghosts pay in secrets for letters carried home.
    prize: a ship made of soup bones
    rumor: Lift a lid out there and somebody asks, very politely, whether the war is over.
    lie: Those pits are the old king’s granaries, full to the lids and still sweet.
    truth: They were emptied to hold prisoners.
    closer: The prisoners’ own colonel refused their release, over a point of rank. His ghost gives the ship (200 gp to a collector) to whoever swears to deliver ten letters. Snatching it brings down the roof, for 2d6.
    sought: because a woman of ninety has learned that her betrothed carved its mast, and wants to hold it before she dies. She pays 250 gp.
    abroad: "The shirt-tail letter: A dying tinker holds out a letter from [site], addressed to the nearest settlement. Whoever delivers it hears a ghost whisper where 100 gp is buried."
    gossip: Those prisoners could all have gone home. Their own colonel there wouldn’t sign, because the enemy only sent a captain.
    occupants:
      monsters:
        - name: starved tunneler
          number: d6
          mind: person
          stats: AC 8 [11], HD 2, sharpened spoon d6, Mv 90, Ml 9
          special: Dead. Breaks off any fight to eat offered bread.
          wants: To come up outside the fence.
          doing: [scraping at the wall with a spoon, dividing one crumb into six, shaking dirt from a trouser leg]
      bandits:
        - name: secret monger
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, knife d4, Mv 120, Ml 6
          special: Takes the ghosts’ letters and burns them. Exposed, is hounded by ghosts.
          wants: Secrets fit for blackmail.
          doing: [unpicking a letter written on linen, swearing a solemn oath to the wall, forging a sweetheart’s reply]
      food-animals:
        - name: chaff rat
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, bite d2, Mv 120, Ml 5
          special: 1 day’s food each. Tame, and the ghosts know each by name.
          wants: Crumbs.
          doing: [sitting up to beg from nobody, pulling a tiny straw cart, nesting in a prisoner’s cap]
      valuable-animals:
        - name: prisoners’ pigeon
          number: d4
          mind: beast
          stats: AC 7 [12], HD ½, peck 1, Mv 10 fly 360, Ml 6
          special: Flies to any named person. 120 gp, but the ghosts fight its removal.
          wants: A letter to carry.
          doing: [holding out one leg for a message, cooing over a twist of rag, circling below the ceiling]
  - name: The Wooden Horse
    drawing: statue
    dungeon: keep
    look: A timber horse eighty feet high, standing before a city that is not there.
    story: The besieged city never took it in. The soldiers inside dug cellars, raised families and died out. If it is dragged through any gate, their ghosts sack the place.
    prize: the signal horn, never blown
    rumor: They waited three generations inside that horse, keeping quiet. There’s a nursery under the left haunch.
    lie: That big horse would make a handsome present for any town. They’d pay you to haul it in.
    truth: Two hundred ghosts would pour out that night.
    closer: The last lookout’s bones hold the horn, and give it to anyone who promises to keep her watch. Blown inside walls, it looses the ghosts for a night. Blown on open grass, it sends all 200 home for good.
    sought: because an enemy is pricing oxen to haul the horse here, and one blast in open country would empty it. The elders pay 400 gp.
    abroad: "Thirty oxen: A smiling envoy is hiring drovers, at 5 gp a day, to fetch a present from [site] for his master’s rival. He will not sleep inside any walls himself."
    gossip: Blow the horn from there out on the open grass, and those poor soldiers could all go home.
    occupants:
      monsters:
        - name: cellar-born soldier
          number: d6
          mind: person
          stats: AC 7 [12], HD 2, wool-wrapped sword d6, Mv 120, Ml 10
          special: A ghost. Surprises on 4 in 6, and strikes the loudest foe.
          wants: To hear the signal at last.
          doing: [drilling in felt slippers, stifling a sixty-year sneeze, spelling out a prayer on the fingers]
      bandits:
        - name: would-be sacker
          number: 2d6
          mind: person
          stats: AC 7 [12], HD 1, hatchet d6, Mv 120, Ml 7
          special: Dares not shout in here, so never calls for help.
          wants: To haul the horse into a town, and loot behind the ghosts.
          doing: [splicing a tow rope, tying an enormous ribbon, sewing a sack for plunder]
      food-animals:
        - name: voiceless goat
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD 1, butt d4, Mv 120, Ml 6
          special: 8 days’ food each. Bred mute, and dies of fright at a shout.
          wants: Mushrooms and quiet.
          doing: [bleating without any sound, swinging a bell with no clapper, chewing a felt boot]
      valuable-animals:
        - name: ambush cat
          number: d3
          mind: beast
          stats: AC 6 [13], HD 1, claws d3, Mv 150, Ml 7
          special: 150 gp to a thief. Obeys hand signs; vanishes if spoken to.
          wants: Someone who knows the garrison’s hand speech.
          doing: [crossing loose boards in silence, watching a knothole without blinking, rubbing against an unseen leg]
  - name: The Countermine
    drawing: mine
    dungeon: mine
    look: Two timbered tunnel mouths, a bowshot apart, each under a faded flag.
    story: Rival sappers each packed a chamber with powder under the other side. Both fuses still smolder, and will reach the kegs ((2d6+6)) turns after fresh air gets in.
    prize: the master sapper’s listening drum
    rumor: Both armies left their pay down those tunnels, and you can still smell the fuse.
    lie: There’s one fuse in those tunnels, just inside. Pinch it out and take your time.
    truth: There are two, at opposite ends.
    closer: The fuses are at opposite ends; a fan by a child’s stool halts both while cranked backward. Two dead sappers hold the drum, and release it if their free hands are joined. Peas on it hop toward any sound within 100 feet.
    sought: because a cellar has fallen in on three children, and nobody can tell where to dig. The neighbors offer 300 gp.
    abroad: "The pay hunters: Four brothers with picks are off to [site], and offer a fifth share to a guard. They plan to open both tunnels wide, to air the place overnight."
    gossip: A boy stopped the fan down there to save them all. Turn it backward and it’ll hold both fuses.
    occupants:
      monsters:
        - name: smothered sapper
          number: d6
          mind: person
          stats: AC 7 [12], HD 2, short pick d6, Mv 90, Ml 10
          special: Dead. A hit steals the breath; save or be mute a turn.
          wants: To stop up every hole that lets in air.
          doing: [packing clay into a crack, holding one ear to the floor, scrubbing the color from a badge]
      bandits:
        - name: bladder diver
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, pry bar d6, Mv 90, Ml 6
          special: Crept in through wet hides, breathing from bladders. Flees on hearing a fuse.
          wants: Both armies’ pay, without letting in air.
          doing: [sipping air from a pig’s bladder, hanging up a wet hide, testing for drafts with a feather]
      food-animals:
        - name: prop grub
          number: 2d6
          mind: beast
          stats: AC 9 [10], HD ½, bite d2, Mv 10, Ml 6
          special: Loaf-sized; 2 days’ food each. Pulling one loose drops stones, for d4.
          wants: Old timber.
          doing: [boring into a roof beam, oozing out of a rotten plank, munching with a steady tick]
      valuable-animals:
        - name: fuse newt
          number: d4
          mind: beast
          stats: AC 7 [12], HD ½, hot nip d2, Mv 60, Ml 6
          special: Keeps an ember alive for years. 100 gp; lights any powder it touches.
          wants: A warm cord to suck.
          doing: [glowing dully at the throat, following a trail of ash, breathing out one thread of smoke]
  - name: The Wolf Minster
    drawing: chapel
    dungeon: temple
    look: A broken dome, its doorway flanked by stone she-wolves worn smooth with stroking.
    story: War orphans left here were suckled by the statues, whose milk still runs. Each cup makes the drinker’s AC 1 better and Mv 30 slower, forever.
    prize: the foundlings’ silver cup
    rumor: My grandfather was nursed there. Arrows bounced off him, but it took him all day to get to church.
    lie: Drink all the milk you can hold there, and nothing will ever hurt you again.
    truth: Four cups make a statue.
    closer: A boy not quite turned to stone holds the cup (250 gp) under the greatest statue. Asked kindly, he lets go in six hours. Break his fingers, and the statue bites for 3d6. Green paste in the weaning room undoes fresh milk.
    sought: because an orphaned baby will take no milk, and no child ever refused that cup. The midwife has collected 180 gp.
    abroad: "The runaway: A half-stone man, sold in childhood, plods home toward [site]. His owner’s bailiff (AC 6 [13], HD 2, hp 9, mace d6, Mv 120, Ml 8) is chaining him."
    gossip: The stone boy there will give up his cup if you ask nicely. Bring lunch, for he takes six hours.
    occupants:
      monsters:
        - name: stone-jawed she-wolf
          plural: stone-jawed she-wolves
          number: d4
          mind: beast
          stats: AC 4 [15], HD 2, bite d8, Mv 60, Ml 10
          special: Raised on the milk. Never harms a child or anyone on all fours.
          wants: To carry off the smallest visitor as a cub.
          doing: [carrying a baby’s shoe very gently, lapping at a gray puddle, scratching with a noise like millstones]
      bandits:
        - name: milk-hardened brigand
          number: 2d4
          mind: person
          stats: AC 5 [14], HD 1, maul d8, Mv 60, Ml 9
          special: Has drunk two cups. Always strikes last, and sinks in water.
          wants: Recruits to try a third cup on.
          doing: [filing down a stone knuckle, filling a flask with gray milk, flexing a stiff knee]
      food-animals:
        - name: font snail
          number: 2d6
          mind: beast
          stats: AC 2 [17], HD ½, rasp 1, Mv 10, Ml 12
          special: 1 day’s food each. The stone shell takes a turn to crack.
          wants: Spilled milk.
          doing: [leaving a trail like wet mortar, creeping along a dribble of milk, grating slowly up the wall]
      valuable-animals:
        - name: marble cub
          number: d3
          mind: beast
          stats: AC 3 [16], HD 1, bite d4, Mv 30, Ml 8
          special: 300 gp as a nursery guard. Weighs 200 pounds, and howls if lifted.
          wants: A child to sleep beside.
          doing: [chasing a ball very slowly, teething on a flagstone, yawning with a grinding sound]
  - name: Thunder Hollow
    drawing: cave
    dungeon: cave
    look: A sinkhole trampled bare all round, from which comes a noise of hooves.
    story: A herd driven over the edge still stampedes through the caves, every third turn, for 3d6. Between passes, the floor is littered with hunters’ gold.
    prize: the lead bull’s horn
    rumor: You can set your watch fires by the stampede down there. Count, and you can cross between.
    lie: That rumble’s only a stream underground. Camp in the big tunnel, it’s nice and flat.
    truth: It is flat because of the stampede.
    closer: The herd is ghostly, and seeks a lost calf; only the lead bull is solid. Drop on him where he turns (roll under Dexterity), and wrench off his horn (under Strength). The herd follows that horn forever, even into the chasm.
    sought: because raiders are expected at the new moon, and the horn, thrown into their camp, would bring the whole stampede. The defenders pay 500 gp.
    abroad: "The straggler: A ghostly bison (AC 6 [13], HD 4, hp 18, gore 2d4, Mv 180, Ml 9) charges anyone wearing fur. Offered salt, it carries a rider to [site]."
    gossip: There’s a calf lost down there, and that’s why they run. Bring it to them and they’ll stand an hour.
    occupants:
      monsters:
        - name: trampled hunter
          number: d6
          mind: person
          stats: AC 7 [12], HD 2, flint spear d6, Mv 120, Ml 9
          special: Dead, and pressed flat. Slides under doors; the stampede cannot hurt one.
          wants: To hold someone else down in the herd’s path.
          doing: [peeling up from the floor, smoothing out a hoofprint in the chest, sliding out of a crack]
      bandits:
        - name: foil peeler
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, scraper d4, Mv 150, Ml 7
          special: Holds the safe ledges, and charges 10 gp a head for room.
          wants: The hunters’ gold, peeled by someone else.
          doing: [counting steadily under the breath, rolling gold foil into a ball, watching a pebble for the first tremor]
      food-animals:
        - name: ledge grouse
          plural: ledge grouse
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 60 fly 120, Ml 5
          special: 1 day’s food each. Flies up two rounds before each stampede.
          wants: Grass seed shaken from ghostly coats.
          doing: [bathing in fine dust, pecking along a line of hoofprints, drumming in answer to distant hooves]
      valuable-animals:
        - name: thunder calf
          plural: thunder calves
          number: d2
          mind: beast
          stats: AC 6 [13], HD 2, butt d6, Mv 180, Ml 6
          special: A live stray, reared by ghosts. 250 gp; runs through walls when frightened.
          wants: To keep up with the herd.
          doing: [stamping loudly enough to shake the floor, backing out of solid rock, licking salt from the wall]
landmarks:
  - name: The Picket Line
    drawing: stones
    look: A mile of stone hitching posts, each twice the height of a rider.
    story: Something huge rides any horse tied here overnight. The horse comes back with 60 more Mv for a week, but 1 in 6 never come back.
    prize: a giant’s curry comb
    rumor: I tied my old nag there one night, and she won at the fair, with her mane gone white.
    lie: Tie any horse to those posts and it comes back with wings. Never fails.
    truth: It comes back faster, or not at all.
    closer: The rider is Ulagan, a dead giant seeking a mount that can bear him home; those that can, he keeps. His comb hangs atop the last post, and cures any lameness. He trades it for a horse freely given.
    sought: because hoof rot has lamed every working beast in the place, and one grooming cures it. The owners offer 300 gp.
    abroad: "The white-maned mare: A lathered horse stands trembling, with a handprint a yard wide on her flank. A tag promises 40 gp for her return to [site]. She fights every step."
    gossip: It’s a dead giant does the riding there. He hangs his comb on the last post, and it mends any lame leg.
    who:
      name: Ulagan the Outrider
      unique: true
      mind: person
      stats: AC 4 [15], HD 8, picket stake 2d8, Mv 150, Ml 10
      special: Solid only at night. Will not risk a blow near any horse.
      wants: A mount strong enough to carry him home.
      doing: ["a dead giant, measuring hoofprints against his thumb"]
  - name: Spearwood
    drawing: tree
    look: A lone, tight grove of very straight ash trees, each tipped with iron.
    story: A regiment grounded its spears, and they took root. Any tree, cut down, is a spear +1, but its dead owner comes each night to ask for it.
    prize: the ensign’s leafy flagstaff
    rumor: Best spear I ever had, I cut there. I took it back, though. I needed the sleep.
    lie: Those spear trees belong to nobody. Cut a wagonload and sell them in town.
    truth: Each has a dead owner, who calls nightly.
    closer: Each night’s visit costs the spear’s holder all rest, until it is replanted. The flagstaff grows at the center, guarded by dead spearmen. They yield it to anyone who swears to bear it in battle. Allies near it gain +1 morale.
    sought: because the militia has broken twice before raiders, and would stand under that staff. Its sergeant offers 350 gp and a place in the front rank.
    abroad: "The sleepless guard: A red-eyed mercenary begs someone to take his spear +1. He cut it at [site]. Its dead owner stands a bowshot behind him, waiting for dark."
    gossip: The dead there will give up their flagstaff, if you swear to carry it into a real fight.
    who:
      name: rooted spearman
      plural: rooted spearmen
      number: d6+1
      mind: person
      stats: AC 6 [13], HD 2, ash spear d6, Mv 90, Ml 11
      special: If slain, rises next dusk unless his own tree is burned.
      wants: To see the regiment’s colors carried again.
      doing: [pruning the spear trees and oiling the iron tips]
  - name: Count of Heads
    drawing: cairn
    look: Two cairns side by side, one enormous and the other waist high.
    story: Soldiers marching out each left a stone, and survivors moved theirs to the small cairn. Move a stone across, and its owner’s ghost guards you for one night.
    prize: a stone with a sweetheart’s name
    rumor: Shift a stone from the big heap to the little one, and you needn’t post a watch that night.
    lie: Shift a thousand stones at those cairns and you’ll have an army for life.
    truth: One ghost answers, for one night.
    closer: The stone marked Ysanne lies under the big cairn, a day’s digging down. Its owner, Aylmer Dunnock, fights anyone who tries to move it across, since he cannot admit that he died. Whoever carries it is woken by him before any ambush.
    sought: because Ysanne, now very old, still sets a place for her soldier, and will believe only that stone. Her nephew pays 150 gp.
    abroad: "The overstayed guard: A ghost trails a peddler who pocketed his stone. He begs the party to carry it back to [site], and will stand their watches on the way."
    gossip: One lad there won’t have his stone touched. He wrote his girl’s name on it, and thinks he’s coming back.
    who:
      name: Aylmer Dunnock
      unique: true
      mind: person
      stats: AC 5 [14], HD 3, sword d8, Mv 120, Ml 10
      special: Only silver or magic harms him. Yields if shown his own wound.
      wants: Word that Ysanne has been happy.
      doing: ["a young soldier’s ghost, asking when the army marches home"]
  - name: Mare’s Eye
    drawing: pool
    look: A perfectly round pond, fringed with reeds like lashes. Sometimes it blinks.
    story: The pond reflects whatever is following you, however far behind. It blinks 1 in 6 each turn, dragging swimmers down to the offerings on the bottom.
    prize: a drowned khan’s signet
    rumor: I looked in that pond and saw my wife’s brothers, two days back and gaining.
    lie: That pond shows the face of your true love, if you swim to the middle.
    truth: It shows pursuers, and swallows swimmers.
    closer: A khan swam out for a better look at his assassins. His signet lies thirty feet down, among 200 gp in offerings and the drowned. Smoke keeps the pond from blinking for a turn. Any clan lends horses on sight of the ring.
    sought: because an old grant of grazing lacks only that khan’s seal, and the clans arrive soon to dispute it. The graziers pay 400 gp.
    abroad: "The hunted man: A gaunt rider saw a hooded pursuer in the water at [site], and offers 50 gp for an ambush. The pursuer is his son, bringing a pardon."
    gossip: Burn wet reeds upwind of the water there. It weeps, but it can’t blink until the smoke clears.
    who:
      name: drowned fugitive
      number: d4
      mind: person
      stats: AC 7 [12], HD 2, cold grip d6, Mv 60 swim 120, Ml 9
      special: Cannot resist looking back if told that someone is behind.
      wants: To hear that the pursuit has been called off.
      doing: ["peering out from the reeds, with only the eyes above water"]
  - name: The Tent Pole
    drawing: spire
    look: A needle of red rock, three hundred feet high, wound with blue rags.
    story: The clans say it holds up the sky. Whoever ties a rag on top (three climbing rolls) may demand one favor of any khan.
    prize: the topmost rag
    rumor: Climb that rock and no khan can refuse you. Eleven have done it, and ninety have partly done it.
    lie: Just tie a rag round the foot of that rock, and the clans will treat you as kin.
    truth: It must be the top; lower is an insult.
    closer: An eagle nests at the top, and attacks during the third climbing roll unless thrown a hare. The topmost rag was tied by a climber who died coming down. Its favor is unspent, and goes to whoever shows it to a khan.
    sought: because a khan holds twelve of its children hostage, and that rag’s unspent favor would free them all. The parents offer 450 gp.
    abroad: "The petitioner: A one-armed woman carries a blue rag toward [site], to win her condemned son’s life. She offers her nine ponies to anyone who will climb in her place."
    gossip: The last man up there fell on the way down. His rag’s still on top, with the favor never asked.
    who:
      name: rag-nest eagle
      number: d2
      mind: beast
      stats: AC 6 [13], HD 4, talons d8, Mv 10 fly 420, Ml 9
      special: A climber who is hit must save or fall.
      wants: Fresh hare, and blue cloth for the nest.
      doing: [wheeling overhead with a climber’s sleeve in one claw]
  - name: Old Smoky
    drawing: vent
    look: A crack in the plain, breathing a pillar of yellow smoke.
    story: Flap a blanket over it, and your words hang in the sky for sixty miles. The clans obey such signals. Forgers are dropped down the crack.
    prize: the signaler’s scorched blanket
    rumor: One man with a blanket there called out nine clans, to help look for his goat. He’s missed.
    lie: Signal what you like from that smoke. There’s no telling who sent it.
    truth: The smoke shows the sender’s face.
    closer: Every message bears its sender’s face, unless sent with the blanket, which shows the face of the old signaler, whom all trust. His daughter Kunsulu sleeps on it. She would trade it for his bones, sixty feet down the crack.
    sought: to call the clans to its defense, under a face that they will trust. The elders pay 400 gp, and will deny everything.
    abroad: "A face in the sky: Smoke over [site] spells HELP, beneath a child’s face. Passing riders mean to punish the prank. Her father really lies there, with a broken back."
    gossip: The old signaler fell down the crack there, and his daughter would give anything to have his bones up.
    who:
      name: Kunsulu the Signaler
      unique: true
      mind: person
      stats: AC 7 [12], HD 3, fire hook d6, Mv 120, Ml 9
      special: One flap of her blanket brings 2d6 riders within the hour.
      wants: Her father’s bones, out of the crack.
      doing: ["the smoke’s yellow-stained keeper, coughing and reading the horizon"]
  - name: Deserters’ Rest
    drawing: gibbet
    look: A wagon wheel on a forty-foot mast, hung with boots.
    story: Whoever wears a pair flees at double speed, but must save to enter any fight. The boots come off only after the wearer has stood and fought.
    prize: the first deserter’s spur
    rumor: Nothing can catch a man in boots from that wheel. Not that he gets much say.
    lie: The boots on that wheel were heroes’ boots. Wear them and you’ll never know fear.
    truth: They were deserters’, and still run.
    closer: The spur is nailed to the hub, and loose boots kick at climbers. It belonged to a boy who rode for help and was hanged by mistake. Its wearer can leave any fight without being struck, provided that they mean to return.
    sought: because the first deserter was born here, and his kin say that the spur will prove he rode for help. They pay 200 gp.
    abroad: "The runner: A sobbing man in boots from [site] has fled from everything for six days. He offers 60 gp to be cornered until he fights, so that they will come off."
    gossip: The first one they hanged there was no deserter. He was riding for help, and his spur’s still on the hub.
    who:
      name: empty pair of boots
      plural: empty pairs of boots
      number: d6
      mind: mindless
      stats: AC 6 [13], HD 1, kick d4, Mv 240, Ml 5
      special: A climber who is kicked must save or fall.
      doing: ["shuffling around the wheel’s rim, toes pointed toward home"]
  - name: The War Elephant
    drawing: bones
    look: A tusked skeleton as tall as a church, with a tower on its back.
    story: It kneels for anyone offering a bun, and carries eight people a day’s march toward its old enemy’s capital. Then it walks back, with anyone still aboard.
    prize: the driver’s ivory hook
    rumor: Take a bun to those big bones. I’m serious. Saved me twenty miles.
    lie: Those old tusks are worth two thousand, and the beast’s in no state to object.
    truth: It objects, as a 12 HD skeleton.
    closer: Her driver fed her buns, and died halfway to the capital; she turns back where he fell. His hook hangs in the tower, and she fights to keep it until he is buried. With it, she can be steered anywhere.
    sought: because a new bell lies stuck on the road, too heavy for any team, and that hook commands an elephant. The bell founder pays 350 gp.
    abroad: "The passenger: A baker’s boy shouts from the back of a striding skeleton. He cannot get down, and is being carried back to [site]. His tray of buns lies in the road."
    gossip: Those bones there always turn back at the same spot. Her driver’s lying in the grass, and nobody’s buried him.
    who:
      name: Old Begum
      unique: true
      mind: beast
      stats: AC 5 [14], HD 12, tusks 2d8, Mv 120, Ml 10
      special: Harmless unless her tusks or her driver’s hook are touched.
      wants: A bun, and her driver buried.
      doing: ["the skeleton elephant, feeling in the grass for crumbs"]
  - name: Mile Zero
    drawing: obelisk
    look: A marble pillar listing the distances to cities that nobody has heard of.
    story: Chalk the name of any place or person on it, and the true distance appears in miles. A person so named learns how far away you are.
    prize: the surveyor royal’s golden nail
    rumor: I chalked my runaway husband on that pillar. Forty miles, it said. Then forty-one.
    lie: Write a place on that pillar, shut your eyes, and you’re there.
    truth: It only gives the distance.
    closer: The nail (150 gp) is driven into the pillar’s top, and the dead surveyor guards it. He yields it to anyone who paces a mile with his chain. Hung on a thread, it points to the last name chalked here.
    sought: because a child was stolen at the last fair, and the nail will point to her once her name is chalked. Her mother offers 220 gp.
    abroad: "Closing in: A manhunter (AC 6 [13], HD 3, hp 14, crossbow d6, Mv 120, Ml 9) learned a murderer’s distance at [site]. The party stands exactly that far away."
    gossip: The pillar only says how far. It’s the gold nail on top there that tells you which way.
    who:
      name: Surveyor Royal Hilarion Tey
      unique: true
      mind: person
      stats: AC 6 [13], HD 4, measuring chain d8, Mv 120, Ml 9
      special: Once a day, puts a foe exactly one mile away; save to resist.
      wants: Someone to hold the other end of his chain.
      doing: ["a dead mapmaker, correcting the distance to a drowned city"]
  - name: Muster Well
    drawing: well
    look: A well with a towering sweep, and thousands of tin mugs on nails.
    story: A doomed army drank here. A drinker has +1 to hit for a month, but takes double damage from whatever killed the mug’s owner, as scratched underneath.
    prize: the general’s unused mug
    rumor: It’s scratched under each mug there, what got him. Mine said geese, so I’m careful.
    lie: Drink from every mug at that well and you’ll fight like a whole regiment.
    truth: You gain +1, and all of their deaths.
    closer: "Roll d6 for a mug’s death: arrows, hooves, fire, falling, poison, geese. The general never drank, and died in bed. His mug gives the bonus with no curse. The dead water boy keeps it, for someone who will drink after all their companions."
    sought: because its champion must fight a duel next month, and that mug alone gives the blessing without a death. Her backers pay 300 gp.
    abroad: "The careful man: A swordsman sits on a rock, surrounded by sheep. His mug at [site] said TRAMPLED. He will fight one battle for whoever gets him safely down."
    gossip: There’s one mug there with nothing scratched under it. The water boy keeps it inside his coat.
    who:
      name: Pipkin the Water Boy
      unique: true
      mind: person
      stats: AC 7 [12], HD 2, bucket d4, Mv 120, Ml 8
      special: If attacked, drops down the well with the general’s mug until dawn.
      wants: An officer who lets the others drink first.
      doing: ["a child’s ghost, rinsing mugs for men who will not be back"]
  - name: The Yoke
    drawing: arch
    look: Three giant spears lashed into a doorway, with a deep rut beneath.
    story: Beaten armies crawled under it. Anyone who passes beneath must obey the next person to speak, for a day. The clans bring unruly horses, and sometimes sons.
    prize: the conqueror’s knotted lash
    rumor: Lead the wildest horse under those spears, say a word, and it’s a lamb until morning.
    lie: March under those spears, and you’ll win your next battle. All the old generals did it.
    truth: The losers did; it makes you obedient.
    closer: A slaver, Zoltan Harrach, waits beside the arch to be the first to speak. The lash hangs from the crosspiece, out of reach except from beneath; wax in the ears makes that safe. One stroke of it breaks any charm.
    sought: because the smith’s son has obeyed a passing witch since spring, and one stroke would free him. The smith offers a suit of plate.
    abroad: "The quiet string: Nine unbound captives follow a slaver’s boy, their eyes begging. Unless he marches them under [site] again by dusk, they go free. Lost, he offers 20 gp for directions."
    gossip: Stop your ears before you go near there. A man sits in the rut all day, waiting to say kneel.
    who:
      name: Zoltan Harrach
      unique: true
      mind: person
      stats: AC 5 [14], HD 4, saber d8, Mv 120, Ml 8
      special: Instead of wounding, his hit can shove a foe under the arch.
      wants: Strong captives, who need no chains.
      doing: ["a soft-spoken slaver, laying a purse just beyond the arch"]
  - name: Waiting Mother
    drawing: statue
    look: A gray stone woman on a rise, shading her eyes with one hand.
    story: Each dusk she asks for news of her son. A kind lie earns a night’s safe sleep. Given proof of his death, she crumbles, uncovering her dowry.
    prize: the son’s wooden horse
    rumor: Tell the stone woman you saw her boy, and he’s well. Everyone does. Nothing will touch you there.
    lie: Tell that statue you’re her son, and she’ll give you all she has.
    truth: She embraces you (3d6), and does not let go.
    closer: Her son Ilyas died one mile short of home. He lies under a thornbush just behind her, where she never looks, with his toy horse. Wolves den there. The toy is proof enough, and her dowry is 400 gp in silver.
    sought: because the stone woman’s last descendant wants to end her waiting, and needs that toy as proof. He pays 150 gp, or half her dowry.
    abroad: "The messenger: For fifty years, an old herder has brought kind lies to the stone woman at [site]. Today he cannot walk. He begs the party to go, and recites the story."
    gossip: She’s facing the wrong way there. There’s a soldier’s bones under the thornbush a mile behind her.
    who:
      name: Mother Anzhel
      unique: true
      mind: person
      stats: AC 2 [17], HD 7, embrace 3d6, Mv 0, Ml 12
      special: Embraces only one who claims to be her son. A lullaby frees them.
      wants: News of her son Ilyas.
      doing: ["the stone woman, asking whether he had a warm coat"]
  - name: Fair Prospect
    drawing: wreck
    look: A three-masted sail wagon on its side, its topmast flying a shirt.
    story: Eleven settlers have lived in it since their guide left with the oxen. They offer half their promised land for an escort to it. The guide invented the place.
    prize: a deed to Paradise Township
    rumor: There’s families in that wreck still sure that their guide’s just gone ahead to see about the orchards.
    lie: Those stranded settlers own the richest land on the plains, and they’ll sell it cheap.
    truth: The guide invented it.
    closer: The guide, Lucan Merrow, sold the oxen and has crept back to steal the sails. Captain Zillah Oakum keeps the deed in her hat, and trades it for the truth, proved. Its back bears his signature, which is worth a 200 gp bounty.
    sought: because the same guide sold false land here under another name, and his signature on it would convict him. His victims offer 250 gp.
    abroad: "The scout: A sunburned boy from [site] asks the way to Paradise Township, and shows a picture of orchards. His people have four days’ water left. He offers his compass for help."
    gossip: The guide who left them there is back. I saw him lying in the grass, measuring their sails.
    who:
      name: Captain Zillah Oakum
      unique: true
      mind: person
      stats: AC 7 [12], HD 3, boathook d6, Mv 120, Ml 10
      special: Ten settlers (HD 1, d4) fight beside her, unless her faith is broken.
      wants: Ground to plant her apple trees in.
      doing: ["the settlers’ leader, giving her own water to six apple seedlings"]
  - name: Last Post
    drawing: shrine
    look: A tall-roofed shrine, thatched entirely with undelivered letters.
    story: A letter left here reaches any dead person, who answers by morning in ten words. In payment, the sender must deliver a letter from the roof to someone living.
    prize: a letter from the other side
    rumor: I wrote to my late husband there about the spare key. Under the trough, he says, and he’s cold.
    lie: Write to anyone dead at that shrine, and they have to tell you the truth.
    truth: They lie as much as they ever did.
    closer: One answer, sealed in black, was never collected. It lies on the altar, and the dead courier releases it to anyone who has delivered three roof letters. Opened over a corpse, it gives that person’s last message, in full and truthfully.
    sought: because a man hangs next week for a killing that he denies, and that letter would let the victim speak. His wife pays 300 gp.
    abroad: "A letter for you: A footsore widow delivers a letter from the roof of [site]. It is for one of the party, from someone dead, who begs for a reply."
    gossip: The black letter on the altar there is the only one the dead can’t lie in. It costs three deliveries.
    who:
      name: Courier Nadezh
      unique: true
      mind: person
      stats: AC 5 [14], HD 5, cold touch d8, Mv 240, Ml 10
      special: Takes one hour of sleep nightly from anyone who shirks a delivery.
      wants: The roof emptied, so that she can rest.
      doing: ["the dead letter carrier, knocking grave dirt from her boots"]
  - name: Peace Oaks
    drawing: tree
    look: Two huge oaks grown together, with a chain sunk deep in the bark.
    story: Two champions were chained here to settle a war, and took root. Each offers a buried sword +1 for killing the other. They share one heart, and would die together.
    prize: an acorn of each oak
    rumor: Those two trees have been insulting each other for nine hundred years, and they’re hiring.
    lie: Kill either of those oaks and the other will make you rich.
    truth: Both die, before either can tell you anything.
    closer: Both swords lie under the shared root, two days’ digging, and the oaks fight diggers. Each drops one acorn if brought to say something good of the other. Two enemies who plant the pair together can never again harm each other.
    sought: to end a feud that has killed eleven, by having both families plant them. The two grandmothers secretly offer 320 gp.
    abroad: "The duel: Two axemen (AC 7 [12], HD 2, hp 9, axe d8, Mv 120, Ml 8), hired by rival trees at [site], are fighting. Each offers half his pay for help."
    gossip: Get either tree there to say one kind word about the other, and it drops an acorn. I’ve seen it nearly happen.
    who:
      name: champion oak
      number: 2
      mind: person
      stats: AC 4 [15], HD 6, bough 2d6, Mv 0, Ml 12
      special: Reaches twenty feet. Damage to either oak is felt by both.
      wants: To outlive the other, if only by a moment.
      doing: [trading insults in a language nine hundred years old]
  - name: The Lee Door
    drawing: cave
    look: A lone hummock with a black doorway, and smoke-blackened lintel above.
    story: It is a shelter from grassfires, and holds only twelve. Its walls record who was shut out to burn, and who barred the door. Some culprits are now important.
    prize: the door’s oak bar
    rumor: Read the wall in that fire hole. There’s a name on it that would pay well to be scraped off.
    lie: If the grass goes up, run for that hole. There’s room in there for a whole caravan.
    truth: It holds twelve, and is often taken.
    closer: Judge Halloran Speke shut out nine people, including his wife. He pays 300 gp to have his name scraped off. The burned dead guard the wall and the bar, and yield the bar for his public confession. No fire passes a door that it holds.
    sought: because the children’s sleeping loft has caught fire twice, and no flame passes a door held by that bar. The mothers pay 280 gp.
    abroad: "The chisel: Three bravos (AC 7 [12], HD 2, hp 9, sword d8, Mv 120, Ml 8) want guides to [site], to erase a name. They mean to leave no witnesses."
    gossip: Judge Speke’s name is on the wall there, and his first wife’s is in the other column.
    who:
      name: burned latecomer
      number: d6
      mind: person
      stats: AC 7 [12], HD 2, hot hands d6, Mv 120, Ml 10
      special: Never harms anyone who holds the door open and invites them in.
      wants: To hear the judge confess.
      doing: [knocking at the doorpost with blackened knuckles]
  - name: The Square
    drawing: stones
    look: Four hundred gray pillars in a hollow square, each with a stone pike.
    story: These soldiers were ordered to stand firm. No mounted or four-legged enemy can enter their square. Saying “dismissed” turns them back into men, and ends the refuge for good.
    prize: the colonel’s stone drumstick
    rumor: Get inside those stones and nothing on hooves or paws can touch you. Only watch what you say.
    lie: Shout dismissed at those stones, and they’ll follow you out of gratitude.
    truth: They go home, and the herders blame you.
    closer: The colonel alone is half awake, and holds the drumstick. He gives it to whoever stands a full night’s watch in his place, unmoving (roll under Constitution). Beaten on any drum, it halts all horses in earshot for a round.
    sought: because mounted raiders ride through every autumn, and one beat would stop them under the archers. The watch offers 380 gp.
    abroad: "The pack: A family runs for [site], with five wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 7) gaining. The grandfather has stopped, to buy time."
    gossip: The colonel there can still talk. Stand his watch for one night, and he’ll give you his drumstick.
    who:
      name: Colonel Radomir Voyle
      unique: true
      mind: person
      stats: AC 2 [17], HD 5, stone fist d10, Mv 30, Ml 12
      special: Strikes anyone who begins to say “dismissed,” before the word is finished.
      wants: One night’s sleep, with his men still at their posts.
      doing: ["the half-stone commander, calling the roll through stiff lips"]
  - name: Grass Beacon
    drawing: lighthouse
    look: A brick light tower in deep grass, with a bell on top.
    story: When lit, it draws every grassfire within ten miles. Farmers pay 100 gp to whoever will light it and hide in the cellar, which is fireproof 5 times in 6.
    prize: the last keeper’s melted whistle
    rumor: Light that lamp and the fire leaves your barley and comes running. Good money, for a quick man.
    lie: If you’re caught in a grassfire, make for that light. It’s there to guide you.
    truth: It is there to guide the fire.
    closer: The cellar fails because its door is warped; a smith could mend it in a day. The last keeper burned there, and still wears his whistle. He gives it up once the door is sound. One blast halts a fire for a turn.
    sought: because the roofs are all thatch, and one blast would hold a fire while the houses were emptied. The householders pay 300 gp.
    abroad: "The turning fire: A mile of flame swings toward a light at [site]. A girl of twelve lit the lamp for the reward, her mother screams. A rider could get there first."
    gossip: It’s only a warped door that kills them in the cellar there. Any smith could put it right.
    who:
      name: Keeper Joss Amberley
      unique: true
      mind: person
      stats: AC 6 [13], HD 4, burning grip d8, Mv 90, Ml 10
      special: Fire heals him. He drags anyone he can away from the lamp.
      wants: The cellar door mended before another keeper dies.
      doing: ["a charred ghost, trying to pull the cellar door tight"]
settlements:
  - name: Drovers’ Crown
    kind: town
    drawing: town
    look: Ten acres of houses inside a hundred acres of bellowing stock pens.
    story: Someone is selling the same 500 cattle weekly; they turn back into field mice after three days. The buyers offer 400 gp, and have a rope.
    ruler: Stockmaster Berrit Kole
    prize: the master branding iron
    rumor: I bought forty head there, and on Thursday the cat ate them.
    lie: Cattle are going for a gold piece each there. Buy all you can drive.
    truth: The cheap ones are enchanted mice.
    closer: Tibor Haszard, the rat catcher, makes the cattle with a witch’s salt lick, to buy his daughter out of bond. The mice always run home to his shed. He is 150 gp short; given that, he surrenders the salt and leaves town.
    sought: because rustled cattle can be reclaimed only if matched against it. The stockmaster lends it to whoever ends the fraud. The herders pay 250 gp.
    abroad: "The shrinking herd: A drover who spent his savings at [site] finds that his twenty steers have whiskers. They have an hour left. He begs for help catching them, as evidence."
    gossip: The rat catcher there hasn’t killed a mouse since spring, and he’s bought a new strongbox.
    inn: "The Long Horn: bunks 5 sp; buyers bring the house cat to every sale, and rent her at 1 gp an hour"
    people:
      - {name: Tibor Haszard, trade: rat catcher, manner: "gentle, with something moving in each sleeve", wants: "the last 150 gp of his daughter’s bond price, lent without questions; offers a salt lick that turns mice into cattle"}
      - {name: Marget Ullathorne, trade: cattle buyer, manner: ties and unties a noose while talking, wants: "the next cheap herd followed back to its seller before dawn; she lost her farm, and adds 50 gp to the reward"}
      - {name: Yesun Dorbet, trade: drover, manner: "hoarse, and caked in dust", wants: "his lead ox found, for 25 gp; it is in the slaughter pens under a fresh brand, and comes to his song"}
    goods:
      - {name: proving cat, gp: 5, use: Enchanted or shape-changed beasts panic at the sight of her.}
      - {name: lead steer’s bell, gp: 8, use: Loose cattle follow whoever carries it.}
      - {name: twelve-foot stock whip, gp: 4, use: Turns a charging beast aside on a hit.}
      - {name: running iron, gp: 6, use: Alters any brand in a turn; a hanging matter to own.}
      - {name: slab of drover’s jerky, gp: 2, use: A week’s food; guaranteed over three days old.}
    hirelings:
      - {trade: brand reader, gp: 2, note: Names the owner of any marked beast.}
      - {trade: pen vaulter, gp: 3, note: Runs across the backs of a herd; fears dogs.}
  - name: Spokes
    kind: town
    drawing: town
    look: Masts above the rooftops, and streets wide enough to tack in.
    story: The great sail-wagon race is in ((d6+2)) days, for 1,000 gp. The favorite’s crew have all been poisoned, and the owner will hire anybody upright.
    ruler: Commodore Anka Sarrasin
    prize: the racing pennant
    rumor: They’re so short of crew for the big race there, they asked my grandmother.
    lie: The race there’s fixed for the red wagon. Put your shirt on it.
    truth: Its crew are all sick in bed.
    closer: Owner Ferelith Gaunt poisoned her own crew, mildly, and has bet against her red wagon. The race is three rolls under the helmsman’s Dexterity; two successes win. She saws the mast the night before. Exposed, she pays 300 gp for silence.
    sought: because any wagon or boat that flies it always finds a breeze. Only the race’s winner may take it away. A carrier offers 400 gp.
    abroad: "The runaway: A sail wagon on trial from [site] bears down with its helmsman stunned. Boarding takes a roll under Dexterity. Whoever stops it earns 40 gp and a racing berth."
    gossip: The red wagon’s owner there has been laying bets through her maid, and not on the red wagon.
    inn: "The Luff and Linchpin: hammocks 4 sp; the odds are chalked on the ceiling, and change with the weathervane"
    people:
      - {name: Ferelith Gaunt, trade: racing wagon owner, manner: "hearty, and never asks about experience", wants: "four beginners to crew her red wagon in the great race; pays 20 gp each, and a tenth of the purse"}
      - {name: Oddo Brisling, trade: helmsman, manner: "green-faced, and carries a basin", wants: "the crew’s last pot of stew taken to an apothecary, and its giver named; pays 60 gp and teaches steering"}
      - {name: Ibolya Varga, trade: sailmaker, manner: speaks around a mouthful of pins, wants: "a stolen silk topsail back, for 40 gp; her apprentice has cut it into a wedding dress, and is hiding in the ropewalk"}
    goods:
      - {name: one-person sail barrow, gp: 45, use: Mv 240 downwind on level ground; no brakes.}
      - {name: turf anchor, gp: 5, use: "Stops a wagon in one round, or holds a rope anywhere."}
      - {name: silk telltale, gp: 1, use: "Shows the faintest draft, even from a secret door."}
      - {name: racing grease, gp: 3, use: "Silences a hinge, or makes ten feet of floor slick."}
      - {name: padded crash cap, gp: 6, use: Takes 2 off the damage of any fall.}
    hirelings:
      - {trade: outrigger boy, gp: 1, note: Hangs from anything at any speed.}
      - {trade: wind reader, gp: 3, note: "Foretells tomorrow’s weather, 5 in 6."}
  - name: Tribute
    kind: town
    drawing: town
    look: Mud walls, a gilded gate, and youths in garlands being measured.
    story: Each year the town gives the horde ten youths, and mourns them. The youths have thrived, and will be back in ((2d6)) days at the head of the horde.
    ruler: Satrap Mirza Oun
    prize: the tribute lottery urn
    rumor: Only poor folk’s children ever get drawn for the horde there. I hear one’s a general now.
    lie: The horde eats the children that town sends. Rescue them and be heroes.
    truth: They are its officers, and remember the lottery.
    closer: Lottery keeper Parviz Anhalt takes bribes to leave rich names out of the urn. The returning general was drawn in place of a banker’s son. Whoever hands over Parviz and his bribe book saves the town from the sack, and earns 500 gp.
    sought: because it is said to draw whichever name its holder wishes, and a hard choice is coming. Its keeper wants safe passage. The elders pay 200 gp.
    abroad: "The vanguard: Six lancers (AC 6 [13], HD 2, hp 9, lance d6, Mv 240, Ml 9) halt everyone. Their captain offers 30 gp for news of her mother in [site]."
    gossip: The man who keeps the urn there has a little book of who paid. He sleeps with it.
    inn: "The Ten Garlands: beds 5 sp; ten places are laid every night, and the mothers come to sit by them"
    people:
      - {name: Parviz Anhalt, trade: lottery keeper, manner: "richly dressed, with bitten nails", wants: "an escort out of town by night, for himself and one small book; pays 200 gp at the far end"}
      - {name: Golnar Teshik, trade: washerwoman, manner: wears ten years of withered garlands, wants: "the lottery urn emptied in public, to show that no rich child’s name is in it; the poor quarter has raised 45 gp"}
      - {name: Bahram Ilkin, trade: garland weaver, manner: measures everyone by eye, wants: "his son found before the next drawing, for 30 gp; the boy is hiding in the gate tower, hoping to be sent"}
    goods:
      - {name: tribute garland, gp: 3, use: "Riders of the horde will not harm its wearer, until it wilts."}
      - {name: horde phrase book, gp: 8, use: Gives +1 to reactions with horse clans.}
      - {name: palming lot, gp: 5, use: A token that clings in the sleeve; rigs any drawing.}
      - {name: mother’s parcel, gp: 2, use: "Five days’ food, with a small knife baked in."}
      - {name: gate gilder’s leaf, gp: 12, use: Makes one object pass for gold until scratched.}
    hirelings:
      - {trade: rejected youth, gp: 1, note: "An inch too short for tribute, and eager to prove something."}
      - {trade: hired mourner, gp: 2, note: Can draw a crowd anywhere in one turn.}
  - name: Harrowgarth
    kind: town
    drawing: town
    look: Granaries like giant beehives, over a wall of stacked antique shields.
    story: The reapers are on strike, so the grain factors have bought sixty walking scarecrows. These reap well, but cannot tell wheat from strikers. Both sides are hiring.
    ruler: First Factor Lambert Oake
    prize: the scarecrows’ command whistle
    rumor: The scarecrows there do the reaping now. Don’t wear yellow.
    lie: The scarecrows there are men under a spell. Pull off the sack and they’ll thank you.
    truth: They are straw, and swing scythes for d8.
    closer: The scarecrows (AC 8 [11], HD 2, hp 9, scythe d8, Mv 90, Ml 12) cut anything yellow, and the factors knowingly gave out yellow smocks. Dyer Hesper Loam has the order. Published, it wins the strike; the factors pay 300 gp to burn it.
    sought: because a stray scarecrow is reaping its way toward the houses. The first factor would trade it for an end to the strike. The householders pay 240 gp.
    abroad: "The stray: A scarecrow (AC 8 [11], HD 2, hp 9, scythe d8, Mv 90, Ml 12) from [site] mows toward a yellow-haired goose girl. Undamaged, it fetches 25 gp."
    gossip: The factors there handed out yellow smocks for a peace offering, the same week they bought the scarecrows.
    inn: "The Last Stook: straw beds 3 sp; strikers hold the taproom and factors the parlor, and the potboy carries their offers"
    people:
      - {name: Hesper Loam, trade: dyer, manner: "yellow to the elbows, and shaking", wants: a guard while she reads the factors’ order for yellow smocks aloud in the market; the strikers will pay 80 gp}
      - {name: Thurstan Awdry, trade: grain factor, manner: checks the sky between sentences, wants: "ten scarecrows guarded from arson for three nights, before rain ruins the wheat; pays 100 gp"}
      - {name: Wenna Sprigg, trade: gleaner, manner: "tiny, and always looking at the ground", wants: "her dead husband’s coat back, for her 15 gp; it is on the ninth scarecrow, which stands idle in the barn at night"}
    goods:
      - {name: blue smock, gp: 2, use: Scarecrows ignore the wearer.}
      - {name: shield from the wall, gp: 6, use: Antique and sound; dead soldiers take its bearer for a friend.}
      - {name: twitching straw, gp: 10, use: "Stuffed into clothes, it walks straight ahead for a turn."}
      - {name: striker’s war scythe, gp: 7, use: "Does d8, and double to anything made of plants."}
      - {name: bag of granary dust, gp: 3, use: "Thrown at a flame, it flashes for d6 within ten feet."}
    hirelings:
      - {trade: striking reaper, gp: 1, note: "Tireless, but will not work beside anything enchanted."}
      - {trade: scarecrow stuffer, gp: 3, note: Mends or disables any straw or cloth creature in a turn.}
  - name: Mare’s Nest
    kind: village
    drawing: camp
    look: White felt tents in a ring, around a heap of straw with guards.
    story: A mare has laid an egg. Three clans claim the sire, and it hatches in ((d6+2)) days. Guards earn 10 gp nightly; the sire, a hippogriff, circles overhead.
    ruler: Khatun Saran Belgu
    prize: the sire’s shed feather
    rumor: They’ve a mare there sitting on an egg, and they’ve all taken to looking up.
    lie: That egg’s a painted melon. Crack it in front of everyone and win the bet.
    truth: It is a hippogriff’s, and the father is near.
    closer: The sire (AC 5 [14], HD 3+1, hp 16, beak d10, Mv 180 fly 360, Ml 8) will attack at the hatching unless allowed to land. Groom Aisulu Kerei knows that he only brings food. Proving it voids all three claims, and earns 200 gp.
    sought: because a quill cut from it writes letters that fly to their address. The mare’s groom would trade it for help. A lonely scribe pays 180 gp.
    abroad: "The provider: A hippogriff (AC 5 [14], HD 3+1, hp 16, beak d10, Mv 180 fly 360, Ml 8) stoops on the party’s food. It carries all that it steals toward [site]."
    gossip: Every morning there’s a dead antelope dropped beside that mare. Somebody up there is trying to do right.
    inn: "The Guest Tent: felts 2 sp; three clans each send in supper, and watch whose is eaten first"
    people:
      - {name: Aisulu Kerei, trade: groom, manner: "straw in her braids, and half asleep", wants: "the archers drawn away from the nest for one dawn, so that the sire can land; offers his feather and her own pony"}
  - name: Four Sails
    kind: village
    drawing: mill
    look: Low cottages under a huge windmill, whose sails stop at odd angles.
    story: The miller signals tips to raiders with her sails, so they spare the village. Working with a broken arm, she has just sent them an insult by mistake.
    ruler: Miller Dorcas Threap
    prize: the miller’s code book
    rumor: Luckiest village on the plains, that, never once raided. Only now they’re all out digging a ditch.
    lie: A saint guards that village. Leave your valuables there and no raider will touch them.
    truth: Sixty offended raiders are coming.
    closer: Sixty raiders (AC 7 [12], HD 1, hp 4, bow d6, Mv 240, Ml 8) come in three days. Apprentice Noll Windle could signal an apology, but it must include a rich caravan’s route. A false one buys a month. The village pays 150 gp.
    sought: to read the raiders’ signals before the next attack. The miller will part with it only once her village is safe. The watch pays 300 gp.
    abroad: "The insulted: Eight raiders (AC 7 [12], HD 1, hp 4, bow d6, Mv 240, Ml 8), whose chief has been called a ewe, offer 20 gp to scout [site]."
    gossip: Every caravan that stops there gets robbed two days on. The miller’s boy cries about it in his sleep.
    inn: "The Quern: loft 3 sp; the landlord asks every guest warmly about their cargo and their road"
    people:
      - {name: Noll Windle, trade: miller’s apprentice, manner: "floury, and cannot meet anyone’s eye", wants: "volunteers to pose as a rich caravan, so that he need not betray a real one; offers the village’s 150 gp"}
  - name: Plowshare
    kind: village
    drawing: farm
    look: Tidy farms, worked by scarred old people who keep perfect step.
    story: A notorious mercenary company retired here under false names. The new schoolteacher survived their last massacre, and is killing them in alphabetical order. She has reached D.
    ruler: Gaffer Conrad Ash
    prize: the company’s muster roll
    rumor: Never saw such straight furrows. They’ve buried four this year, though, Abel to Dunstan.
    lie: Just soft old farmers there, with gold under every bed. A child could rob them.
    truth: They are forty veterans of 3 HD.
    closer: Teacher Roswitha Verrin (AC 9 [10], HD 2, hp 7, poison pin d4, Mv 120, Ml 11) has the muster roll. Next is Edric, who hid her from the massacre; she never learned his name. Told so, she stops. The veterans pay 300 gp.
    sought: because that company burned a hamlet nearby, and the survivors want the true names. The teacher will give it up when finished. They pay 260 gp.
    abroad: "The man named Fulcher: An old farmer with a sword under his smock is fleeing [site]. He offers 50 gp for an escort, and wakes screaming the name of a burned town."
    gossip: Old Edric there once hid a little girl in a bread oven, in the wars. He still wonders what became of her.
    inn: "The Quiet Life: cots 3 sp; blankets are inspected at dawn, and every regular sits facing the door"
    people:
      - {name: Roswitha Verrin, trade: schoolteacher, manner: "patient, with a burn scar behind one ear", wants: "to find and thank the soldier who once hid her in a bread oven; offers 70 gp, all her savings"}
  - name: Remount
    kind: village
    drawing: inn
    look: A walled posting inn, with a saddled horse always waiting at the gate.
    story: A rider arrived dead, with a dispatch sewn inside him. The post pays 150 gp to have him delivered unopened; two spies are bidding for the dispatch.
    ruler: Postmaster Yevka Droll
    prize: the post rider’s badge
    rumor: They’ve a dead courier in the cold room there, with a stamp on him.
    lie: Anyone can take the saddled horse at that gate. It’s a custom, for travelers.
    truth: It is the post’s, and taking it is treason.
    closer: "The dispatch names a traitor: the very officer to whom the body is addressed. Farrier Stoyan Brule sewed it in, at the dying rider’s request. One spy serves the traitor; the other serves the crown, and pays 250 gp."
    sought: because its wearer gets fresh horses at every post, and a physician must be fetched from far away. The postmaster gives it for the delivery. Reward, 200 gp.
    abroad: "The ice cart: A boy is hauling ice to [site], to keep a corpse. Two strangers have each paid to hide under the load, and he begs help before they meet."
    gossip: That rider was still breathing when he got there. It was the farrier did the sewing, and he read it first.
    inn: "The Change of Horses: beds 6 sp; a horn wakes everyone whenever a rider comes, and guests help with the saddle"
    people:
      - {name: Stoyan Brule, trade: farrier, manner: scrubs his hands over and over, wants: "the dead rider taken to the crown’s own officers, and not to the address on his label; pays 60 gp and shoes every horse free"}
  - name: Saint Fetlock
    kind: village
    drawing: abbey
    look: A whitewashed cloister amid paddocks of very old, very scarred horses.
    story: The monks pension off warhorses. One gray alone knows where a king fell with his crown, and will lead whoever wins its trust.
    ruler: Abbot Fulk the Groom
    prize: the old king’s saddlecloth
    rumor: There’s a gray horse there that walks to the same corner every dawn, and looks out, and cries.
    lie: Those monks’ horses are all enchanted knights. Cut their halters and be rewarded.
    truth: They are old horses, and would starve.
    closer: The gray trusts only someone unarmored who sits out three nights with him. Brother Emlyn Roan, once the king’s squire, fled that battle and knows this. The crown (900 gp) lies a day away. The gray lies down there, and does not get up.
    sought: because no horse that wears it feels fear, and a fire has left theirs unmanageable. The abbot gives it for the king’s burial. The carters pay 220 gp.
    abroad: "The knacker’s string: Six scarred warhorses, led to slaughter, still try to form line. The knacker takes 5 gp each. The monks of [site] would pay double."
    gossip: That gray there won’t abide armor. Sit with him three nights in your shirt, and see what he does.
    inn: "The Almonry Stall: clean straw, for an hour’s grooming; whenever the bell rings, the old horses charge across the paddock"
    people:
      - {name: Emlyn Roan, trade: lay brother, manner: "stoops, and avoids the gray horse", wants: the fallen king’s bones brought home for burial; offers the warhorse armor (150 gp) that he has hidden for twenty years}
  - name: High Grass
    kind: village
    drawing: stilts
    look: Huts on twenty-foot poles, joined by planks above a waving green sea.
    story: Nobody has touched the ground since grass dogs took the goats. A toddler fell yesterday, and can be heard down there, laughing. The pack has adopted her.
    ruler: Grandmother Ipsy Tall
    prize: the goatherd’s twenty-foot crook
    rumor: They go about on stilts there, and they won’t come down for a dropped purse.
    lie: There’s nothing in the grass there. They only say so to charge for ladders.
    truth: There are ((2d4)) grass dogs, raising a child.
    closer: The dogs (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 7) are weaving her into one of themselves, within four days. They cannot cross bare earth. Her father, Gervase Reedy, pays 80 gp for cover while he digs around her.
    sought: to lift a trapped child out of a well too narrow to climb. The goatherd lends it once the toddler is safe. The family pays 140 gp.
    abroad: "The stilt walker: A woman strides by twelve feet up, seeking anyone with scythes and armor. Her niece is down in the grass at [site]. She offers 60 gp and lessons."
    gossip: The little one there has green coming in her hair already. Those dogs won’t cross dug ground, if anyone dared dig.
    inn: "The Crow’s Perch: hammocks 2 sp; guests are hauled up in a basket, and tied on for the night"
    people:
      - {name: Gervase Reedy, trade: thatcher, manner: "lies on the planks, listening downward", wants: the pack held off for six rounds while he digs a bare ring around his daughter; offers 80 gp and his hut}
  - name: Thistledown
    kind: village
    drawing: village
    look: Round sod houses, each with a heavy stone tied to the door.
    story: The villagers grow lighter with age, and at last blow away. The headman slipped his tether on Monday, with the strongbox key; 100 gp for retrieval.
    ruler: Acting Headman Pell
    prize: the headman’s lead clog
    rumor: They fly their grandparents on strings there. The old folk seem to like it.
    lie: One drink from the well there and you can fly like a hawk.
    truth: It takes sixty years, and there is no steering.
    closer: Headman Aldous untied his own tether, to follow his wife. He is snagged in a lone poplar six miles downwind, sixty feet up. He drops the key to anyone who promises to cut him loose. His daughter Merrily Floss wants him home.
    sought: because a baby born to a bride from that village keeps rising out of the cradle. The headman’s daughter trades it for news. The father pays 120 gp.
    abroad: "The drifting grandmother: An old woman sails by, knitting, trailing a broken string. She offers 20 gp to be towed back to [site], but would like one more hour first."
    gossip: The headman there untied that tether himself. His wife blew away a year ago to the day.
    inn: "The Ballast: beds 3 sp, with straps; the oldest customers drink on the ceiling, through long straws"
    people:
      - {name: Merrily Floss, trade: tether maker, manner: tests every knot twice, wants: "her father the headman brought home alive, whatever he says; adds 40 gp and his lead clog to the reward"}
  - name: Castle Furlong
    kind: castle
    drawing: castle
    look: A castle one room wide and a furlong long, across open grass.
    story: It is the only finished piece of a great wall. Its lord pays 50 gp for each traveler caught going around and brought back through.
    ruler: Wallwarden Hugo Strake
    prize: the plan of the whole wall
    rumor: Go through the gate there, and pay your penny. I know you can see round it. Go through.
    lie: Just ride round the end of that castle. They never do anything about it.
    truth: Twenty lancers follow, for as long as it takes.
    closer: The wall was meant to stop a dead army, which waits at the gate each night. Every traveler who goes around shows the dead the way. Mason Gudrun Ashlar pays 120 gp for help digging a ditch that funnels all traffic through the gate.
    sought: because the wall’s line is said to run through its houses, and builders may come. The warden sells a look for five captured travelers. Owners pay 200 gp.
    abroad: "The long pursuit: Four lancers (AC 5 [14], HD 2, hp 9, lance d6, Mv 240, Ml 9) chase a nun who rode around [site]. She claims the party’s protection."
    gossip: There’s dead men stand outside the gate there at night. Each time somebody goes round, they’re a step nearer the end.
    inn: "The Long Room: cots 4 sp, set end to end; the whole garrison walks through at each change of watch"
    people:
      - {name: Gudrun Ashlar, trade: master mason, manner: hollow-eyed from watching at night, wants: "witnesses to sit up with her and see the dead army at the gate, then help dig a ditch; pays 120 gp"}
  - name: Farsight
    kind: castle
    drawing: tower
    look: A thin, immensely tall tower, with brass tubes bristling from the top.
    story: Its lookouts can see as far as three days’ ride, and answer questions at 10 gp each. They have witnessed a murder, and the murderer saw their lenses glint.
    ruler: Lady Ottilie Spurling
    prize: the lookouts’ day book
    rumor: They’ll tell you there what’s coming three days off. Lately they’ve doubled the guard on the door.
    lie: From that tower they can see next year, and it’s only ten gold a look.
    truth: They see far, but only the present.
    closer: Lookout Perrin Sayle saw Captain Morcant Drewe (AC 4 [15], HD 5, hp 24, sword d8, Mv 120, Ml 9) drown his own brother. Drewe arrives in two days, posing as a customer, to push Perrin off the top. Taking him alive earns 300 gp.
    sought: because it records who set fire to the barns last autumn. The lady lends it once her lookouts are safe. The farmers pay 250 gp.
    abroad: "The flashing light: A herder reads out a mirror signal from [site]. It offers the party 50 gp to delay a murderer in a red scarf, now riding up behind them."
    gossip: The lad who saw the murder there has watched the man ride closer every day since. He’s stopped eating.
    inn: "The Stair Foot: beds 5 sp; supper is ready on arrival, since guests were seen three days ago"
    people:
      - {name: Perrin Sayle, trade: lookout, manner: one eye screwed shut from habit, wants: someone to wear his coat and take his watch when the murderer comes; offers 40 gp and free questions for life}
  - name: Khan’s Folly
    kind: castle
    drawing: castle
    look: A fine stone castle full of horses. The court camps outside it.
    story: The khan won this castle, but is afraid of roofs. Its old lord, undead upstairs, eats a horse each night, and the khan offers twenty mares to whoever goes up.
    ruler: Khan Toregh the Younger
    prize: the last owner’s nightshirt
    rumor: The khan there’s never been up his own stairs, and something’s walking about at the top.
    lie: The upper floors there are empty, and all the old lord’s silver is still laid out.
    truth: The old lord is still up there, and hungry.
    closer: Lord Osmer (AC 5 [14], HD 5, hp 23, bite d10, Mv 90, Ml 10) starved in the siege, after eating his own horse. He rises again unless served a proper dinner at his table. His old cook, Bettris Malkin, knows the menu.
    sought: because a sleeper in it never feels hunger, and the stores will not last the winter. Its dead owner is wearing it. The elders pay 300 gp.
    abroad: "The horse buyer: A groom from [site] offers double for any nag, however old. He must stable one at the foot of the stairs each night, or the khan’s favorites are eaten."
    gossip: The old lord there starved to death in the siege. His cook says nobody’s thought to take him up a dinner.
    inn: "The Outer Court: a place by the fire, 2 sp; at midnight the talk stops, and everyone listens to the horses"
    people:
      - {name: Bettris Malkin, trade: castle cook, manner: "very thin, and counts every spoonful", wants: "an escort upstairs with a roast goose, white bread and wine for her old master; offers the key to his silver (200 gp)"}
wants:
  - because a herder bet it on a horse race, without owning it, and lost. Offers ((d4+1)) good mares.
  - because a dead khan’s will demands either that or his wife in the barrow. She offers ((2d6x40)) gp in bangles.
  - because it was theirs until a fool sold it, and every year since has been lean. Offers forty acres and an ox.
  - because a dead sergeant signed for it, and turns out every house at midnight to search. Pays ((3d6x20)) gp.
  - because a trampled herder’s clan claims it as an heirloom, and will forgive all within ((d6+3)) days. Pays 350 gp.
  - because a whirlwind carried it off, with a girl’s soul inside. Her father offers a sail wagon.
  - because a suitor was told to fetch it, as an impossible task. The bride secretly pays 300 gp.
  - because raiders took it from their shrine, and no cow has calved since. Offers ten heifers.
  - because a collector here owns its twin, and cannot sleep for wanting the pair. Pays ((2d6x30)) gp.
  - because an old treaty gives the best grazing to whichever clan holds it. Offers remounts for life.
people:
  - trade: horse breaker
    wants: one ride out of a black stallion that has killed three; whoever stays on may keep it
  - trade: dung gatherer
    wants: a partner to follow whatever left a pat six feet wide, with a gold spur in it
  - trade: felt maker
    wants: a rolled carpet carried to the next camp, for 30 gp, and given water twice a day
  - trade: eagle keeper
    wants: an eagle back from a khan’s son who borrowed it; offers its next chick, worth 150 gp
  - trade: well sinker
    wants: someone to go down and apologize to what the spade hit; pays 40 gp and holds the rope
  - trade: fire watcher
    wants: a witness to the small red man who walks ahead of every blaze; pays 25 gp
  - trade: relic digger
    wants: help lifting a shield the size of a threshing floor, and offers half of whatever it was covering
  - trade: throat singer
    wants: a second voice back, lost at dice to a tumblewife; will teach a song that calms any horse
  - trade: drover
    wants: six riders to take 300 cattle past a battlefield by night, at 1 gp a surviving head
  - trade: wheelwright
    wants: a straight ash trunk, from anywhere, for 60 gp; the only one nearby is a god
  - trade: bonesetter
    wants: an arrowhead followed, which has left three patients and is heading for a fourth; pays 50 gp
  - trade: mare milker
    wants: to be abducted, as custom requires, on behalf of a sweetheart too shy to do it; offers a pony
  - trade: sheep shearer
    wants: the rest of the flock found, since one ewe came home with a third of a map tattooed on
  - trade: bowyer
    wants: sinew from anything over 8 HD, and will make the bringer a bow of double range
inns:
  - "The Loose Girth: beds 4 sp, stalls 8 sp; the stalls are better, and horse thieves know it"
  - "The Upturned Helm: bunks in a giant’s helmet, 5 sp; every whisper carries to the landlord’s bed"
  - "The Only Stairs: an upstairs room, 1 gp; clan chiefs come to try the steps, and can be met there"
  - "The Lee Side: hammocks 3 sp; the inn is on wheels, and may be six miles off by morning"
  - "The Sour Mare: felt mats 2 sp; outdrink the grandmother and the whole clan owes you a favor"
  - "The Last Muster: cots 3 sp; one table is kept for dead soldiers, who tip in antique gold"
  - "The Firebreak: dugout beds 5 sp; guests hoe for an hour, and it has never yet burned"
  - "The Bustard and Boot: beds 6 sp; the roof lookout cries all comers an hour ahead, or for 5 gp doesn’t"
goods:
  - {name: fire flail, gp: 2, use: "Beats a path through burning grass, ten feet a round."}
  - {name: grass stilts, gp: 4, use: See over tall grass; surprised only 1 in 6.}
  - {name: "whistling arrows, six", gp: 3, use: Heard two miles off; strange horses check morale.}
  - {name: iron hobbles, gp: 5, use: Foil horse thieves; lock with a key.}
  - {name: dried curd, gp: 1, use: A week’s food in a pocket; hard on teeth.}
  - {name: pole lasso, gp: 3, use: "On a hit, a rider saves or falls."}
  - {name: discharge paper, gp: 15, use: "Dismisses one dead soldier; forged, but they hardly read."}
  - {name: man-lifting kite, gp: 40, use: Shows the six hexes around; needs two on the rope.}
  - {name: silk undershirt, gp: 25, use: "Arrows draw out cleanly, doing 1 less damage."}
  - {name: backward horseshoes, gp: 6, use: "Trackers go the wrong way, 4 in 6."}
  - {name: sod knife, gp: 2, use: Cuts a fireproof hiding hole in one hour.}
  - {name: hand mirror on a pole, gp: 8, use: Flashes a signal twelve miles in sunshine.}
hirelings:
  - {trade: outrider, gp: 3, note: Own pony; will not go anywhere on foot.}
  - {trade: water smeller, gp: 2, note: Finds a well 3 in 6; never washes.}
  - {trade: battlefield guide, gp: 2, note: "Knows the dead by regiment, and their passwords."}
  - {trade: horse archer, gp: 5, note: "Shoots best while running away, and does both."}
  - {trade: wagon reefer, gp: 2, note: Sails anything with wheels; has never learned stopping.}
  - {trade: herd child, gp: 1, note: Holds ten horses in any panic; bites.}
chief-towns:
  - name: Axle Fair
    kind: town
    drawing: town
    look: An unwalled ring of gabled houses, every one still standing on its wagon wheels.
    story: The founders only stopped to mend an axle, and it is finally ready. The Roller faction wants to drive on; the Stayers are secretly digging cellars.
    ruler: Wagonmistress Hedda Crake
    prize: the mended axle’s linchpin
    rumor: Two hundred years they’ve been stopping there for the night. Now somebody’s gone and bought oxen.
    lie: That town’s leaving on Friday. Run up any bill you like there.
    truth: The vote is tied, and debt collectors have wheels.
    closer: The vote is tied, and wheelwright Cuthbert Nave has not cast his. He knows that the houses’ frames are rotten, and that half would collapse within a mile. Hauling one empty house to prove it settles the matter; the Stayers pay 250 gp.
    sought: because no wheel that it pins ever breaks, and a holy statue must be carted far. The Stayers would gladly see it stolen. The priest pays 220 gp.
    abroad: "The early start: A gabled house creaks along behind twelve oxen, shedding tiles. Its owner left [site] without waiting for the vote. The floor is giving way under his bedridden mother."
    gossip: The wheelwright there put his thumb through the church’s main beam, and he’s not said a word since.
    inn: "The One Night Only: beds 5 sp; nothing has been unpacked in two centuries, and supper is served from crates"
    people:
      - {name: Cuthbert Nave, trade: wheelwright, manner: prods all woodwork with an awl, wants: "one empty house hauled a mile by night, to see whether it holds together; pays 70 gp"}
      - {name: Sunniva Trundle, trade: ox dealer, manner: "dressed for the road, hat and all", wants: "the Stayers’ cellars found and mapped before the next vote; pays 10 gp each, and there are nine"}
      - {name: Jabez Felloe, trade: gardener, manner: "muddy, and quick to tears", wants: "his wife’s grave moved aboard, in case the town leaves; pays 30 gp, and the coffin lies under the bakery’s rear wheel"}
    goods:
      - {name: house jack, gp: 15, use: "Lifts two tons by one foot, in a turn."}
      - {name: iron wheel chock, gp: 1, use: Holds any door or wagon against ten people.}
      - {name: gimbaled lamp, gp: 12, use: Never spills or goes out when dropped.}
      - {name: founders’ road map, gp: 20, use: Two centuries old; shows one forgotten well in every region.}
      - {name: folding cellar spade, gp: 3, use: "Fits in a boot, and digs quietly."}
    hirelings:
      - {trade: hereditary teamster, gp: 2, note: "Knows everything about driving, and has never done it."}
      - {trade: night digger, gp: 2, note: "Shifts earth silently, and hides the spoil."}
  - name: Kurgan Cross
    kind: town
    drawing: town
    look: Walls and towers crowd one huge green mound, whose summit nobody has built on.
    story: The dead khan in the mound pays the town a gold cup yearly to keep quiet. The smiths want their hammers back; those who live on his gold will fight for silence.
    ruler: Hushwarden Ilka Marosh
    prize: this year’s gold cup
    rumor: They shoe horses in felt there, and nobody pays tax. Don’t take a baby.
    lie: Make enough noise there and the old khan pays you to stop.
    truth: He sends up a spear, through the floor.
    closer: The khan is listening for his lost daughter’s bridle bells; any loud noise brings a spear through the floor (d10). Smith Zsofia Kett has dug up the bells. Rung on the summit, they end both his watch and his gold. The smiths pay 400 gp.
    sought: because a drink from it gives a night’s perfect sleep, and the healer has not slept in weeks. The warden asks 300 gp. Her patients offer 450 gp.
    abroad: "The exiled cradle: A mother from [site] lives in a ditch with her colicky baby, who may not go home until he is quiet. She offers 25 gp for a remedy."
    gossip: The old khan there doesn’t hate noise. He’s listening for something, and the smith has it wrapped in wool.
    inn: "The Soft Step: feather beds 8 sp; orders are written on slates, and snorers are carried outside the walls"
    people:
      - {name: Zsofia Kett, trade: smith, manner: "huge arms, and a tiny whisper", wants: guards while she carries a string of old bridle bells to the summit and rings them; the smiths pay 400 gp}
      - {name: Benedek Lull, trade: felt merchant, manner: winces at every footstep, wants: "a muffled bundle stolen from the smithy and sunk in a well; pays 150 gp, since the poorhouse lives on the khan’s gold"}
      - {name: Piroska Dunn, trade: midwife, manner: carries a pillow everywhere, wants: "a woman in labor carried beyond the walls tonight, in silence; pays 30 gp, and the tanners’ postern is the only unlocked way"}
    goods:
      - {name: felt horseshoes, gp: 4, use: A horse moves silently for one day.}
      - {name: hush syrup, gp: 6, use: One spoonful stops all speech for an hour.}
      - {name: lead-faced mallet, gp: 3, use: Drives spikes without a sound.}
      - {name: spear from below, gp: 25, use: The khan’s own make; it can wound ghosts.}
      - {name: iron-soled slippers, gp: 10, use: Halve the damage from spikes underfoot.}
    hirelings:
      - {trade: finger talker, gp: 2, note: Teaches the party silent signals in a day.}
      - {trade: idle smith, gp: 3, note: Will go anywhere that he may hit something loudly.}
  - name: Hearthless
    kind: town
    drawing: town
    look: Soot-black walls in a mile of plowed earth, and not one chimney on the roofs.
    story: The town has burned nine times, so flame is lawful only at the Bakehouse outside the gate. Its matrons hire smoke sniffers; the secret Candle Club hires ember smugglers.
    ruler: Oven Mother Brisa Tolland
    prize: the one licensed tinderbox
    rumor: I was offered a hot sausage in an alley there, for two gold. I paid it, too.
    lie: Fire won’t burn inside those walls. You could sleep in a bonfire.
    truth: It burns very well, hence the law.
    closer: All nine fires were one living ember (AC 5 [14], HD 3, hp 13, burn d8, Mv 150, Ml 9). Chandler Isaude Wick keeps it in a pot, thinking it tame. Drowning it makes flame safe here again; the matrons pay 350 gp.
    sought: because no fire lit from it ever spreads, and their ovens stand among thatch. The matrons lend it for a great service. The bakers pay 280 gp.
    abroad: "The hot turnip: A shivering girl offers 15 gp to have a hollow turnip carried into [site]. There is a live coal inside, for her sick grandfather. The gate has sniffers."
    gossip: The Candle Club there has a coal that never needs feeding. It was found in the ashes, all nine times.
    inn: "The Cold Collation: beds 4 sp, with a sheep for warmth; hot soup arrives from the Bakehouse by relay of runners"
    people:
      - {name: Isaude Wick, trade: chandler, manner: the only warm hands in town, wants: "a bigger iron pot smuggled in, since the thing that she keeps has outgrown its own; pays 60 gp"}
      - {name: Wolfram Snell, trade: smoke sniffer, manner: "scarred, with shaved nostrils", wants: "someone to join the Candle Club and find where it meets; he lost two sons in the last fire, and pays 90 gp"}
      - {name: Dilys Bannock, trade: bread runner, manner: never stops jogging, wants: "to learn who steals her hot bricks, for 15 gp; it is the jailer, who puts them in the prisoners’ beds"}
    goods:
      - {name: quicklime warmer, gp: 2, use: Add water to heat a meal or a bed without flame.}
      - {name: foxfire lantern, gp: 8, use: "Lights ten feet for a month, with no heat."}
      - {name: alum cloak, gp: 20, use: "Halves fire damage, until washed."}
      - {name: smother blanket, gp: 4, use: Puts out a burning person or campfire in one round.}
      - {name: smuggler’s turnip, gp: 1, use: "Hides a live coal for a day, without smoke."}
    hirelings:
      - {trade: retired sniffer, gp: 3, note: "Smells any flame within 200 feet, even through doors."}
      - {trade: bucket captain, gp: 2, note: Never checks morale for fire.}
  - name: Two Saddles
    kind: town
    drawing: town
    look: A stone town with gates at both ends, and hoofprints up the cathedral steps.
    story: By treaty the clans rule the town by night and the burghers by day, under different laws. Each side hires strangers to hold fugitives until its own law comes round.
    ruler: Day Mayor Osbert Quill
    prize: the bell rope that marks sunset
    rumor: It’s a hanging matter there at noon, and a drinking game by supper. Keep an eye on the sun.
    lie: Rob anyone you like there at dusk. It’s nobody’s law for an hour.
    truth: At dusk, both laws apply.
    closer: Bell ringer Eckhart Toll has been selling sunsets, ringing early or late. Ten bought minutes hanged an innocent herder, whose clan will riot in three days. Eckhart’s confession, read at dusk when both courts sit, prevents it and earns 300 gp.
    sought: because a bell rung with it ends any quarrel until dawn. The ringer would trade it for a safe escape. Two feuding families’ wives pay 240 gp.
    abroad: "Waiting for dark: A clansman chained to a wheel offers 40 gp to be delayed until sunset. Three constables are rolling him to [site], and offer 20 gp to help push."
    gossip: The sun was well down when they hanged that herder there, and the bell hadn’t rung. Somebody paid for that.
    inn: "The Sun and Stirrup: beds 6 sp; landlord, prices and house rules all change at the evening bell"
    people:
      - {name: Eckhart Toll, trade: bell ringer, manner: "new boots, and a sleepless stare", wants: "to be hidden from the clans for three nights, and from the burghers by day; pays 120 gp"}
      - {name: Bayarma Sukh, trade: night judge, manner: holds court from the saddle, wants: the name of whoever delayed the bell on the day that her brother hanged; offers three good horses}
      - {name: Alison Crewe, trade: glover, manner: glances constantly at shadows, wants: "her night husband and day husband kept apart at her daughter’s dusk wedding; pays 25 gp, though the two are secretly old friends"}
    goods:
      - {name: pocket sundial, gp: 5, use: Tells the minutes left until sunset.}
      - {name: reversible coat, gp: 8, use: Burgher on one side and clansman on the other; turns in a round.}
      - {name: twelve-hour manacles, gp: 15, use: Cannot be opened until they spring by themselves.}
      - {name: book of both laws, gp: 10, use: "Finds a legal excuse for any deed, 2 in 6."}
      - {name: stair shoes for a horse, gp: 6, use: The horse can take steps and go indoors.}
    hirelings:
      - {trade: fugitive sitter, gp: 3, note: Has never lost a prisoner; sleeps with one eye open.}
      - {trade: dusk advocate, gp: 4, note: Can keep any official arguing for an hour.}
  - name: Storkhaven
    kind: town
    drawing: town
    look: Steep red roofs inside a low wall, with a cartwheel nest on every gable.
    story: Storks really bring the babies here, and they steal them. The true mothers have traced their children and camped outside; the parents within are hiring guards.
    ruler: Burgomaster Aleid Voss
    prize: the midwives’ book of arrivals
    rumor: No two children there look like their parents, or each other. Lovely kids, mind.
    lie: Leave a gold piece on a roof there, and you’ll have an heir by morning.
    truth: You will have somebody else’s.
    closer: Midwife Femke Oosterling puts scraps of blanket in the nests, and the storks fetch whichever baby smells of them. She robbed only cruel homes, but was wrong six times. Return those six, and the other claimants lose heart. The town pays 300 gp.
    sought: because three babies vanished from their cradles, and it shows who has them now. The midwife trades it for a pardon. The mothers pay 270 gp.
    abroad: "The low stork: A tired stork flaps toward [site], ten feet up, with a wailing bundle. A barefoot woman runs far behind. If the bird is shot, someone must make the catch."
    gossip: The storks there don’t choose. The midwife climbs up at night and puts bits of blanket in the nests.
    inn: "The Cartwheel: attic beds 5 sp; leave the shutters closed, or there may be a delivery"
    people:
      - {name: Femke Oosterling, trade: midwife, manner: "skinned knees, and moss on her skirt", wants: "six children carried quietly out to the right mothers in the camp; pays 20 gp each, and will not say how she knows"}
      - {name: Radka Zelen, trade: shepherd, manner: holds one knitted bootee, wants: "one hour with her son, now seven and living at the cooper’s; offers her flock of thirty"}
      - {name: Sjoerd Verhagen, trade: roofer, manner: whistles through a broken tooth, wants: "help getting a nest off a sagging gable, for 25 gp; the weight is 300 silver christening spoons (90 gp)"}
    goods:
      - {name: stork sling, gp: 4, use: "Carries twenty pounds, and leaves both hands free."}
      - {name: cradle net, gp: 3, use: No flying thing can snatch what it covers.}
      - {name: bill clapper, gp: 6, use: "Calls a stork, which carries a note to town."}
      - {name: hooked roof ladder, gp: 7, use: Grips any ridge or wall top; twelve feet long.}
      - {name: poppy teething ring, gp: 2, use: Quiets a child or small beast for an hour.}
    hirelings:
      - {trade: nest sweeper, gp: 2, note: Climbs any roof; birds never attack her.}
      - {trade: grown foundling, gp: 1, note: "Works cheaply, to look for his own face in other towns."}
  - name: Pikestaff
    kind: town
    drawing: town
    look: A stockade of ten thousand old lances, their pennons still fluttering over the roofs.
    story: Deserters from two armies founded it. A paymaster offers sixty years’ back pay to any who admit their real names. Some families want to claim; others fear the hangman following him.
    ruler: Mayor Agnes Smith
    prize: the founders’ buried name tags
    rumor: Everyone there’s called Smith, and don’t ever shout attention in the market.
    lie: Say your grandfather ran off to that town, and the army hands you his pay.
    truth: It also hands you his sentence.
    closer: Paymaster and hangman are one man, Auberon Flint (AC 5 [14], HD 4, hp 18, sword d8, Mv 120, Ml 9). His chest holds only rope, and sexton Keziah Smith has seen inside. Opening it in public ends the claims, and earns 250 gp.
    sought: because a grandfather vanished in the war, and one tag would prove that he lived. The sexton digs them up for friends only. His family pays 180 gp.
    abroad: "The claimant: A man of eighty hobbles toward [site] in a moth-eaten uniform, practicing his real name. His granddaughter offers 20 gp to anyone who can turn him around."
    gossip: Two men carried that pay chest in there, and it never clinked once. And who’s actually seen the hangman?
    inn: "The Smith’s Arms: beds 4 sp; every room has two ways out, and nobody is asked to sign"
    people:
      - {name: Keziah Smith, trade: sexton, manner: answers every question with another, wants: the paymaster’s chest opened in the market before anyone signs; the old families will pay 250 gp}
      - {name: Hezekiah Smith, trade: lance splitter, manner: "patched, proud and loud", wants: "his dead father’s name tag dug up from under the church step, to claim the pay; offers a tenth of 900 gp"}
      - {name: Oriel Smith, trade: pennon mender, manner: "squints, and hums old marches", wants: "one lance found among the ten thousand, for 30 gp; it bears her mother’s green sleeve, and stands behind the pigsties"}
    goods:
      - {name: papers in the name of Smith, gp: 10, use: The whole town will swear to them.}
      - {name: stockade lance, gp: 3, use: Sixty years old; breaks on a roll of 1.}
      - {name: two-faced pennon, gp: 5, use: Shows either army’s colors; dead soldiers salute it.}
      - {name: tattoo lifter, gp: 8, use: "Removes a brand or tattoo overnight, for 1 damage."}
      - {name: deserter’s soles, gp: 4, use: Leave the tracks of a cow.}
    hirelings:
      - {trade: third-generation lookout, gp: 2, note: Spots a uniform at a mile; always knows the way out.}
      - {trade: old sergeant, gp: 3, note: Denies ever serving; other hirelings gain +1 morale.}
  - name: Deepdraw
    kind: town
    drawing: town
    look: Tall houses and towers huddle around a windlass bigger than the church.
    story: The well’s bucket takes a day to come up, and has begun bringing trade goods. The rope guild wants dealings with whoever is below; the priests want a lid.
    ruler: Ropemaster Judoc Fenn
    prize: the first note from below
    rumor: They sent a cheese down the well there, and got back a ruby and a drawing of more cheese.
    lie: Ride the bucket down there, and you’ll come up a rich man.
    truth: They take whatever is sent for cheese.
    closer: Pale folk below are starving, and eat whatever comes down. Bucket boy Nico Plumb’s brother rode down, and his buttons came back. They would understand a live goat, sent with a drawing of milking. That makes trade safe, and the guild pays 400 gp.
    sought: because the same marks have appeared inside its own well, and nobody can read them. The guild lends it for a cartload of cheese. Reward, 200 gp.
    abroad: "The cheese convoy: A carter bound for [site] has broken an axle under two tons of cheese. Wolves are gathering. She offers a thumb-sized ruby (80 gp) for a night’s guard."
    gossip: A lad rode the bucket down there last month. Up came his buttons, washed, and a very big ruby.
    inn: "The Slack Rope: beds 5 sp; guests take a turn at the windlass, and bet on what the bucket holds"
    people:
      - {name: Nico Plumb, trade: bucket boy, manner: wears a string of brass buttons, wants: "the folk below taught that living things are not cheese, before anyone else goes down; offers a ruby (100 gp) that he cannot bear to keep"}
      - {name: Sidonie Marl, trade: priest, manner: will not stand near the edge, wants: a two-ton millstone rolled over the well by night; pays 150 gp from the poor box}
      - {name: Evander Hemp, trade: rope inspector, manner: runs everything through his fingers, wants: "someone lowered 200 feet to find what frays the rope, for 40 gp; it is a dropped sword, wedged in the wall"}
    goods:
      - {name: "deep rope, 200 feet", gp: 12, use: Weighs no more than fifty feet of common rope.}
      - {name: trading cheese, gp: 3, use: Gives +1 to reactions with anything that lives underground.}
      - {name: glowing stone from below, gp: 30, use: Lights five feet forever; cold and slightly damp.}
      - {name: pocket windlass, gp: 18, use: "Lets one person raise 400 pounds, slowly."}
      - {name: sounding bell, gp: 2, use: "Lowered on a line, it rings on meeting bad air."}
    hirelings:
      - {trade: windlass walker, gp: 2, note: Hauls all day; never lets go of a rope.}
      - {trade: picture writer, gp: 3, note: "Gets a simple idea across to any creature, 4 in 6."}
  - name: Bullgate
    kind: town
    drawing: town
    look: Horn-crowned walls, and streets with a stout refuge post every ten paces.
    story: A sacred aurochs roams the streets, and inherits the property of anyone he gores. He owns half the town. His tenants want a bullfighter; his priests want bodyguards.
    ruler: Bull’s Steward Maren Ock
    prize: the bull’s golden nose ring
    rumor: My landlord there was a bull. Never fixed the roof, but you could hear him coming.
    lie: Touch the bull’s horns there, and you live rent free for life.
    truth: True, but only for a few seconds.
    closer: The bull (AC 6 [13], HD 6, hp 30, gore 2d6, Mv 150, Ml 10) is steered. Priest Dacian Murrow smears cow musk on rich people’s coats, and spends the rents. Finding his flask voids every inheritance; the tenants pay 400 gp.
    sought: because any beast that wears it can be led by a child, and theirs has killed. The bull still wears it. The herders pay 350 gp.
    abroad: "The evicted: Children push their gored father in a handcart. His house in [site] now belongs to a bull. He offers 50 gp to learn why his coat smells of cow."
    gossip: Funny how the bull there never gores a poor man. And always just after the priest has blessed them.
    inn: "The Refuge Post: upstairs beds 6 sp; the door is two feet wide, and a bell rings when the landlord is coming"
    people:
      - {name: Dacian Murrow, trade: bull priest, manner: pats everyone warmly on the back, wants: "bodyguards for the bull during the feast week, at 10 gp a day each; he asks what property they own"}
      - {name: Ximena Thorle, trade: baker, manner: "limps, and stands near posts", wants: "the bull killed or lured out of town, by someone who owns nothing; the tenants have raised 400 gp"}
      - {name: Dob Gammage, trade: street sweeper, manner: "fond of the bull, and says so", wants: "a thorn drawn from the bull’s hind hoof, for 20 gp; the beast stands still for anyone who brings pears"}
    goods:
      - {name: vaulting pole, gp: 3, use: Clears a charging beast or a ten-foot gap.}
      - {name: red decoy cloak, gp: 5, use: "Thrown down, it draws a beast’s next charge."}
      - {name: cork belly guard, gp: 12, use: "Halves the first goring or spear wound, then splits."}
      - {name: pauper’s deed, gp: 2, use: "Signs all that you own over to a friend, until torn up."}
      - {name: sacred hoof paring, gp: 8, use: No cattle will attack the bearer first.}
    hirelings:
      - {trade: street crier, gp: 1, note: "Hears hooves, or anything else, a round before others."}
      - {trade: failed bullfighter, gp: 4, note: Draws any foe’s attacks; AC 5 while only dodging.}
  - name: Barleycrown
    kind: town
    drawing: town
    look: Golden thatch and stone towers, in wheat that grows right up to the walls.
    story: The fields yield tenfold so long as a Barley King is feasted and then killed each year. This year’s king has barricaded the granary with forty friends. The farmers want him out.
    ruler: Reeve Annis Garner
    prize: the barley crown
    rumor: Best bread in the world there, and they’re ever so nice to one young man a year.
    lie: They’ll make any stranger king there, with all he can eat, and no catch.
    truth: The reign ends at harvest, with a sickle.
    closer: This year’s king, Jankin Awn, has found the first bargain carved in the granary. It demands only that the king be “cut,” and hair would do. The farmers dare not believe it, after 200 killings. Whoever convinces them earns 300 gp in grain.
    sought: because any field where it is buried yields double once, and famine is near. The king would trade it for his life. The growers pay 350 gp.
    abroad: "The kingmakers: Five farmers (AC 8 [11], HD 1, hp 5, sickle d6, Mv 120, Ml 8) from [site] need a spare king. They invite the youngest traveler, and carry a sack."
    gossip: The king there keeps shouting down that he’s found writing on a beam. Nobody will go up and read it.
    inn: "The King’s Portion: beds 4 sp, with all the bread you can eat; 200 young men’s tankards hang unused over the bar"
    people:
      - {name: Jankin Awn, trade: Barley King, manner: "plump, pale and nineteen", wants: "someone whom the farmers trust brought into the granary, to read an old carving; offers his crown and 100 gp in gifts"}
      - {name: Goditha Threlkeld, trade: sickle bearer, manner: "dry-eyed, in old mourning", wants: "the king brought out alive by harvest, since her own son went willingly; the farmers pay 200 gp"}
      - {name: Elric Dibble, trade: brewer, manner: smells everything before speaking, wants: "his best yeast crock fetched from the barricaded granary, for 35 gp; the defenders will swap it for clean water"}
    goods:
      - {name: king’s loaf, gp: 2, use: One slice is a day’s food; ten slices.}
      - {name: tenfold seed, gp: 15, use: "A handful sprouts waist high overnight, on any soil."}
      - {name: last-night ale, gp: 5, use: The drinker feels no fear for an hour.}
      - {name: straw king, gp: 6, use: "Passes for a sleeping man, even to hungry spirits."}
      - {name: harvest sickle, gp: 20, use: "Does d6, and its wounds cause no pain or outcry."}
    hirelings:
      - {trade: next year’s favorite, gp: 1, note: "Strong, handsome, and keen to be far away."}
      - {trade: granary ratter, gp: 2, note: "Fits through any vent, with a terrier."}
  - name: Kitewatch
    kind: town
    drawing: town
    look: A walled town under a hundred great kites, each with a small figure dangling.
    story: Children keep watch from the kites, and are on strike for a council seat. Each day they drop a note telling one citizen’s secret. The aldermen want them hauled down.
    ruler: Lord Tether Emeric Daw
    prize: the captain’s red kite
    rumor: I was walking there when a note fell on my hat, about the baker’s wife. It had a diagram.
    lie: The children up those kites are prisoners. Cut the strings and set them free.
    truth: They are 400 feet up, by choice.
    closer: Captain Sibley Halyard, twelve, struck because a rotten line killed her friend. Alderman Pomfret sells the town that cheap cord, and she is saving his secret for last. He will cut her line in two nights. Stopping him ends the strike, and earns 200 gp.
    sought: because it flies without wind, and a lookout must be raised before the raiding season. Its captain trades it for justice. The watch pays 260 gp.
    abroad: "The cut string: A great kite crashes, with a boy of eight strapped to it. His line was sawn through. He begs a ride to [site], to warn the others."
    gossip: A child fell there last spring when the line broke. Ask which alderman has the contract for string.
    inn: "The Reel: beds 5 sp; the yard is roofed with sailcloth for privacy, and dinners go up to the strikers by basket"
    people:
      - {name: Sibley Halyard, trade: kite captain, manner: "shouts everything, from long habit", wants: "the winches guarded for three nights, and a sample of the town’s cord tested in public; pays with any three secrets"}
      - {name: Ludovic Pomfret, trade: alderman and cord seller, manner: wears an enormously wide hat, wants: the captain’s kite hauled down and her notebook brought to him unread; pays 150 gp}
      - {name: Effie Corbie, trade: kite paperer, manner: paste in her hair, wants: "a warm coat taken up to her son, for 15 gp; the spare kite will lift anyone under 120 pounds"}
    goods:
      - {name: child-lifting kite, gp: 35, use: Raises 80 pounds high enough to see twelve miles.}
      - {name: message climber, gp: 2, use: Runs a note or candle up any taut line.}
      - {name: glassed string, gp: 4, use: Saws through rope in one round.}
      - {name: privacy hat, gp: 1, use: Hides the face from above; birds and archers guess.}
      - {name: lookout’s falling silk, gp: 40, use: Halves the damage of any long fall.}
    hirelings:
      - {trade: grounded lookout, gp: 1, note: Too heavy at fourteen; reads lips at 400 feet.}
      - {trade: winch hand, gp: 2, note: Judges any rope’s strength at a touch.}
  - name: Chalkline
    kind: town
    drawing: town
    look: An unwalled market of tall countinghouses, ringed by a white chalk line.
    story: No debt can be collected inside the chalk. Bailiffs pay to have the line moved inward by night; the bankrupts, including two kings, promise more to have it moved back.
    ruler: Receiver Philippa Groat
    prize: the founder’s stick of chalk
    rumor: I saw a king there, taking in washing. He wouldn’t step over the line for his own hat.
    lie: Borrow all you can and run for that town. You’ll live like a lord.
    truth: Nobody there gives credit, or has anything.
    closer: Only the founder’s chalk makes a binding line, and one inch remains. Line keeper Gaspar Limner has been saving it by using common chalk, so half the ring is void. More lies in the founder’s tomb. Redrawing the ring by night earns 300 gp.
    sought: to draw a ring around a widow’s house before her creditors come. The line keeper will part with it once he has more. Her neighbors offer 150 gp.
    abroad: "The collectors: Three men (AC 7 [12], HD 2, hp 9, cudgel d6, Mv 120, Ml 7) chase a ruined merchant toward [site]. They mean to take her child as payment."
    gossip: The line there washes off in places now. It never used to, in any rain.
    inn: "The Clean Slate: beds 3 sp, in advance; a king does the sheets, and will discuss statecraft for a drink"
    people:
      - {name: Gaspar Limner, trade: line keeper, manner: "white knees, and watches for rain", wants: someone to enter the founder’s tomb and fetch the box of chalk from under her head; pays 100 gp}
      - {name: Corvina Askwith, trade: bailiff, manner: stands with her toes at the line, wants: "King Ludo the launderer lured one step outside the chalk; pays 200 gp, on behalf of his unpaid soldiers’ widows"}
      - {name: Fennimore Dace, trade: bankrupt banker, manner: "immaculate, in a paper collar", wants: "a rose laid on his wife’s grave, forty feet outside the line; offers the secret of a vault that holds 80 gp"}
    goods:
      - {name: pinch of line dust, gp: 15, use: "Thrown, it makes one pursuer halt for a round."}
      - {name: royal promissory note, gp: 1, use: "Good for 1,000 gp, if that king is ever restored."}
      - {name: pawned court robes, gp: 18, use: "The wearer passes for a noble, 4 in 6."}
      - {name: bailiff’s crook, gp: 5, use: Hooks a person from ten feet away; save to resist.}
      - {name: hollow boot heel, gp: 3, use: Hides ten coins from any search.}
    hirelings:
      - {trade: bankrupt duke, gp: 2, note: "Knows every court’s manners; draws collectors, 1 in 6 a day."}
      - {trade: resting bailiff, gp: 3, note: "Prices any goods at a glance, and finds where they are hidden."}
  - name: Herdsway
    kind: town
    drawing: town
    look: Stout walls, enormous gateways with no gates, and bridges from roof to roof.
    story: A million antelope migrate through the town. The butchers want gates built to trap them; the old hunters say that something follows the herd, and must not be shut in.
    ruler: Bridgereeve Tomas Arrowby
    prize: the lead doe’s collar
    rumor: You can fish for venison from your bedroom there. But when the last one’s gone by, close the shutters.
    lie: The night after the herd goes through, that street’s full of free meat for the taking.
    truth: That is the night the follower comes.
    closer: The follower, a barn-sized wolf (AC 4 [15], HD 9, hp 42, jaws 3d6, Mv 150, Ml 11), eats stragglers. Shut in, it would eat the town. Hunter Saule Tarpan pays 250 gp for an escort to show the butchers its tracks; they then relent.
    sought: because the herd follows it, and a hungry winter is coming. It must be taken from the living doe as she passes. The hunters pay 400 gp.
    abroad: "The stragglers: Lame antelope hobble past toward [site], and a limping boy among them. The birds have stopped singing behind him. He cannot keep ahead for another night unless someone carries him."
    gossip: There was a town before that one there, and it had gates. The old hunter can show you what’s left.
    inn: "The High Hook: beds 5 sp, entered from the roof; guests catch their own supper from the window"
    people:
      - {name: Saule Tarpan, trade: hunter, manner: never stands at the back of a group, wants: guards while she takes the chief butcher out by night to see the follower’s tracks; the hunters pay 250 gp}
      - {name: Godwin Haunch, trade: butcher, manner: "cheerful, and bloody to the shoulder", wants: "two great gates hung in secret before the herd comes; he remembers the famine year, and pays 180 gp"}
      - {name: Minna Trestle, trade: bridge mender, manner: walks along the railings, wants: "her father’s tool bag fetched from the street before the herd arrives, for 20 gp; it hangs in the drain under the market"}
    goods:
      - {name: window gaff, gp: 4, use: Lifts 100 pounds from twenty feet below.}
      - {name: roll-up roof bridge, gp: 25, use: "Spans twenty feet, and weighs thirty pounds."}
      - {name: herd musk, gp: 3, use: Grazing beasts take the wearer for one of them.}
      - {name: smoked antelope haunch, gp: 2, use: "Six days’ food; dropped, it delays any predator."}
      - {name: shutter bolt, gp: 5, use: "Fixes to any door in a round, and holds a bear."}
    hirelings:
      - {trade: herd runner, gp: 3, note: "Can cross a stampede unhurt, leading one other."}
      - {trade: tail watcher, gp: 2, note: "Walks last, facing backward; never surprised from behind."}
  - name: Widows’ Muster
    kind: town
    drawing: town
    look: Neat walls hung with washing, and a suit of armor on every doorstep.
    story: The men marched off thirty years ago, and the women have prospered. Now 200 are back, alive and a week older, wanting their shops. Both sides seek advocates.
    ruler: Alderwoman Greta Stroud
    prize: the regiment’s last letter home
    rumor: My cousin’s husband came home there, aged twenty. She’s fifty-two and owns the bank.
    lie: Those soldiers are ghosts. Throw salt on one and claim the bounty.
    truth: They are alive, and think it has been a week.
    closer: The men deserted, and hid one week in a fairy hill; their last letter admits the plan. Banker Rosamund Teale has concealed it, to protect the widows’ pensions. Shown it privately, the men settle for wages. Brokering that earns 300 gp.
    sought: because its own men marched with that regiment, and the letter may say where they went. The banker trades it for peace. The families pay 240 gp.
    abroad: "The late soldier: A lad in an outdated uniform hurries toward [site] with a rattle for his newborn. He asks why the road has moved. The baby is now thirty."
    gossip: Those men never reached the war. The banker there has a letter that says so, locked up with her wedding ring.
    inn: "The Empty Chair: beds 6 sp; young soldiers sleep in the stable, and are served by their own middle-aged children"
    people:
      - {name: Rosamund Teale, trade: banker, manner: "gray, exact, and newly wearing a ribbon", wants: "a go-between to show the soldiers’ captain one old letter in private, and bring back his terms; pays 300 gp"}
      - {name: Davin Teale, trade: soldier and cobbler, manner: "twenty, and keeps getting lost", wants: "an advocate to win back his shop, or at least one supper with his wife; offers his unspent pay, 45 gp"}
      - {name: Hanne Burrage, trade: armorer, manner: "thirty, with her arms folded", wants: "to learn which soldier is her father, for 30 gp; he is the drummer, who has her crooked thumb and is afraid to speak"}
    goods:
      - {name: doorstep armor, gp: 35, use: "Chain mail, polished weekly for thirty years and never worn."}
      - {name: week-old army biscuit, gp: 2, use: From the soldiers’ packs; eating one wards off sleep for a night.}
      - {name: widow’s lever, gp: 6, use: Lets one person do a two-person lift.}
      - {name: letter of credit, gp: 5, use: "Turns any weight of coin into paper, good in every town."}
      - {name: mourning veil, gp: 2, use: Hides the face; guards seldom ask questions.}
    hirelings:
      - {trade: returned pikeman, gp: 2, note: Fit and drilled; all his news is thirty years old.}
      - {trade: caravan widow, gp: 4, note: Has run every road alone; haggles a tenth off any price.}
  - name: Thunderstead
    kind: town
    drawing: town
    look: Squat stone houses under a forest of iron spires, all slightly melted.
    story: Bonded climbers bottle lightning here, and seldom live three years. They have hidden a whole storm, to bargain for their freedom; the jar masters will pay to have it found.
    ruler: Jarmaster Casimir Roke
    prize: a jar of ball lightning
    rumor: They sell lightning by the pint there. You can tell the workers, they’ve no eyebrows and they tick.
    lie: Get struck once there and you’re proof against it for life.
    truth: It does 6d6, every time.
    closer: Climber Zephyrine Holt has the storm in the cistern under the jar masters’ own hall. It will burst out in five days, for 6d6. The masters pay 400 gp for its location. Told of the danger but not the place, they free everyone.
    sought: because the healer believes that its shock will wake a girl who has lain senseless since spring. The masters ask 200 gp. Her father offers 380 gp.
    abroad: "The bondboy: Two catchers (AC 7 [12], HD 2, hp 9, club d6, Mv 120, Ml 8) have cornered a runaway from [site]. He holds up a jar of lightning (3d6)."
    gossip: The water in the masters’ hall there makes your hair stand up, and the floor rumbles on fine days.
    inn: "The Glass Foot: beds 5 sp, each standing on four bottles; guests leave all metal at the door"
    people:
      - {name: Zephyrine Holt, trade: bonded climber, manner: "fern-shaped scars, and a twitch", wants: "an outsider to carry the climbers’ terms to the jar masters, without being followed back; pays three jars of lightning"}
      - {name: Mordecai Stopple, trade: jar master, manner: wears thick gloves at table, wants: "the hidden storm found before it kills someone; pays 400 gp, and privately would free the youngest climbers"}
      - {name: Ludmila Frit, trade: glassblower, manner: "deaf, and watches lips closely", wants: "her brother’s body brought down from the tallest spire, for 40 gp; it takes three climbing rolls, and is safe only at dawn"}
    goods:
      - {name: pint of lightning, gp: 60, use: "Thrown, it does 3d6; it breaks if the bearer falls, 2 in 6."}
      - {name: glass-soled boots, gp: 15, use: Halve lightning damage; noisy on stone.}
      - {name: spark vial, gp: 4, use: "Lights any fire, even in rain; ten uses."}
      - {name: bottled thunder, gp: 12, use: "Uncorked, it forces a morale check on beasts."}
      - {name: spire iron needle, gp: 6, use: "Points north, and hums an hour before a storm."}
    hirelings:
      - {trade: freed climber, gp: 4, note: Climbs any spire; hair rises before any magic is cast.}
      - {trade: jar packer, gp: 2, note: Nothing that she carries ever breaks.}
