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
namings:
  The Khanate of Ulm Tarn: The name is that of the first khan’s horse, which chose the country by refusing to go any farther.
  The Forty Days: The first settlers were granted all the land that they could ride around, and named it for the time that the ride took.
  The Unfenced Kingdom: Its first king swore that no rail should ever stand between a rider and the horizon, and the boast has outlived his line.
  The Bridle Lands: The old clans had no crowns, and swore their oaths on a chief’s reins, so the country was named for the harness.
  The Grazing of Kings: Beaten monarchs were once sent here with a tent and a few goats, and half the herders claim descent from one.
  The Old Front: Two empires faced each other here for sixty years, and the soldiers’ word for the place has outlasted them both.
  The Wide Dominion: A conqueror sent riders to find the edge of what he had won, and named it from the only report that came back.
  The Horse Lords’ Lease: The first farmers rented this ground from nomads for a sack of oats a year, and nobody has come to collect in centuries.
  The Fallow Crown: After one ruinous reign, the people rested the throne for seven years, like a tired field, and the name has stuck ever since.
  The Lark’s Acre: By old custom every plowman left one strip uncut for nesting birds, and travelers came to call the whole country after it.
  The Threshing Lands: A vanished empire once carted all its sheaves here, because the wind never failed to carry off the chaff.
  The Tallgrass Marches: When this was a frontier, the grass hid a mounted man, and the border was marked by flags tied to lances.
  The Nine Horizons: Herders once reckoned distance by riding to the skyline and starting again, and the name is their old guess at the country’s width.
  The Duchy of Stubble: An army reaped the whole harvest on its way through, and its general was given what remained as a title.
  The Windward Hundreds: The old kings’ tax men divided the plain by hundreds of hearths, and always rode out to these with dust in their teeth.
  The Old Battlefields: Neighboring kings once held their wars here, where there was nothing to burn, but the camp followers stayed to farm, and no battlefield is left to see.
  The Tithe of Barley: A dying queen left one tenth of her grain land to those who had reaped it, and this was the tenth.
  The Unfenced Country: The founders were runaway serfs, who burned their masters’ hurdles on the first night and named the land by that fire.
abouts:
  - Wind crosses the grass in long silver waves, and larks sing too high up to be seen. A rider shows on the skyline an hour before arriving. So do you, and so does your campfire.
  - The plain smells of wormwood, dust and, faintly, smoke. Nobody outruns a grassfire. Herders carry a flint so that they can burn a patch ahead of the flames, and lie down in the ashes.
  - Gray herbs cross the grass in long, straight lines, and the air above them is sweet and heavy. Horses will not graze there. Camp upwind, or the watch will sleep as soundly as the rest.
  - There is no cover here, and no sound but your own breath and the creak of harness. Streams are few, and hidden in the grass. To find water, follow the doves at evening, when they fly low and straight.
  - At night the stars come down to the ground on every side, and horse bells carry for miles. Any tent will feed a stranger who calls out and dismounts. One who walks up quietly is shot.
  - Storms walk the plain on legs of rain, three or four in sight at once, and the air tastes of iron. A rider is the tallest thing for miles. When your hair lifts, drop your spear and crouch.
  - The sky takes up nearly everything, and the grass whispers from one edge of it to the other. After three days, walkers swear that they have not moved. Lay a stick pointing your way before you sleep.
  - A line of dark treetops seems to be lying on the ground ahead. It marks a river, sunk in a trench that cannot be seen until the last few yards. Never gallop toward trees, or after dark.
  - You feel a herd through your boots before you hear it, and then comes a long mutter like thunder. There is nothing to climb. Stand close together behind a wagon or a boulder, and the animals will part.
  - Dung fires burn low and blue here, with a smell like old hay. There is no other fuel for days. Travelers pick up dry pats as they walk, and a sackful is a welcome gift for a host.
  - Ground squirrels have dug towns that cover miles, and the wind whistles across the mouths of their burrows. The earth is all holes. Lead your horse through, for a rider left on foot here seldom gets home.
  - In low places the grass grows over a rider’s head, and its dry blades rasp like knives on a stone. Paths through it are one animal wide. Have someone stand on a saddle now and then, and look.
  - Wagon ruts run side by side to the horizon, filled with shadow at dawn. Some were cut by armies that never came back. Follow those with fresh dung in them, since the others may lead to dry wells.
  - Horse skulls on poles hum in the wind, with blue rags tied through the eyes. Herders set them up to claim grazing. Passing through is free, but ask before you let your animals put their heads down.
  - The wind leans on you all day from the same side, and smells of nothing but distance. Lips split and talk dries up. Pitch tents with their backs to it, and weight anything that you mean to keep.
  - Sunset lasts an hour, and your shadow stretches away for a hundred yards over red grass. Anything on a rise can then be seen for leagues. Careful people eat early, move on, and sleep in a hollow.
  - Rust stains the soil in long streaks, and after rain the whole plain smells like a smithy. Sharp flakes of ironstone lie just under the sod. Sweep a campsite before lying down, and wash even a small cut.
  - Wild horses watch from a distance, manes streaming, and call to yours at night. Yours would like to go. Hobble them as well as tying them, and put a bell on the mare that the others follow.
  - Round ponds lie in the grass like scraps of sky, noisy with birds and trampled at the rim. Everything on the plain must visit one. Fill your skins at midday, then go a good mile before making camp.
  - Someone is singing, a long way off, one slow note with a whistle above it. Riders here sing to show that they mean no ambush. Travelers are expected to answer, and nobody minds how badly.
  - Low mounds rise from the level, each topped with a worn stone figure holding a cup. Wind has taken the faces. All of them look east, which is worth remembering on a day without sun.
  - Dry weeds as big as calves come bounding out of the distance, scratching and rustling. By moonlight they look very like wolves. Keep them away from the fire, or they will carry it for miles.
  - The soil is black, and smells rich enough to eat. A little rain turns it to glue that builds up on wheels and boots. Carters simply stop until it dries, and catch up with those who did not.
  - Hawks sit on the ground here, for want of anything higher, and turn their heads as you go by. A dark wall along the north means sudden, killing cold. Put on everything you own before it arrives.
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
    closer: The best cash bid is 2,000 gp, and each khan promises war if his bid loses. The goad is wedged in the driver’s levers as a brake; substitute a sword, or the wagon lurches (d6 to all aboard). Anyone pricked with it works tirelessly for a day, then sleeps for two.
    sought: because a dying carver, Csaba Harrop, has not finished his wife’s memorial, and if pricked with it could work day and night. He pays 250 gp.
    abroad: "Twenty pairs of legs: Six slavers (AC 7 [12], HD 1, hp 5, club d6, Mv 120, Ml 7) drive sixteen roped shepherds toward the treadwheels of [site]. They need four more."
    gossip: There’s a thin stick jammed in the levers there. It’s the only brake, so don’t go pulling it.
    trouble: A second iron wagon has come over the horizon, with dead men in its treadwheels. It is the lost Fourth Wagon, answering a distress call from [ruin], and [town] is in its way. It makes a mile a day and turns aside for nothing. In ((2d6+10)) days it will reach the first houses.
    occupants:
      monsters:
        - name: yoked ox skeleton
          number: d4
          mind: mindless
          stats: AC 6 [13], HD 3, gore d8, Mv 90, Ml 12
          special: Stops dead for one round at a shout of “Whoa.”
          doing: [leaning into broken harness, dragging a length of iron chain, chewing with empty jaws]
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
          doing: [towing anvils by ropes, nosing into a fallen ox collar, lowing at an old brass ox bell]
    formerly:
      - "The best cash bid is 2,000 gp, and the losers promise war. The goad is wedged in the driver’s levers as a brake; substitute a sword, or the wagon lurches (d6 to all aboard). Anyone pricked with it works tirelessly for a day, then sleeps for two."
  - name: Hundred Wives
    drawing: tomb
    dungeon: crypt
    look: One great grass mound ringed by small ones, each with a tunnel dug inward.
    story: The khan’s wives were buried alive around him. They dug through to his tomb, broke up his gold and hid it. Only women can read the directions that they scratched.
    prize: the khan’s gilded skull
    rumor: All the digging at that barrow was done from the inside, and not by the khan.
    lie: The old khan lies there in the middle with all his gold, just as they left him.
    truth: His wives scattered it, and trapped his chamber.
    closer: The directions lead to 140 gp of beads, under a cradle. The skull sits on the khan’s throne, tied to braids that hold up the roof (3d6 if it falls). A slipknot behind the throne frees it. The gilding is worth 300 gp.
    sought: because a dying elder has ordered his wife, Borbala Ivesk, buried with him, and she means to show him how that ends. She pays 300 gp in bracelets.
    abroad: "The stolen reader: Three robbers (AC 7 [12], HD 1, hp 4, spade d6, Mv 120, Ml 7) drag a milkmaid toward [site], where only women can read the directions to gold."
    gossip: My grandmother read the scratches there. Always go round behind the khan’s chair, they say.
    trouble: Something knocks at night beneath every cradle in [town]. Eighty years ago, a wife buried alive at [ruin] pushed her baby out through an air hole. The dead wives have dug after that child ever since, and now they are searching under the streets. In ((2d6+10)) days their tunnels will bring the houses down.
    occupants:
      monsters:
        - name: strangled tomb guard
          number: d4
          mind: person
          stats: AC 6 [13], HD 2, mace d6, Mv 90, Ml 11
          special: Dead. Attacks men, but dares not look at or strike a woman.
          wants: To put the khan’s gold back together.
          doing: [sifting dirt for flecks of gold, picking at strangling braids, stopping a small tunnel with clay]
      bandits:
        - name: khan’s grandnephew
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, saber d8, Mv 120, Ml 7
          special: Seizes any woman in the party, to read the scratches aloud.
          wants: The family gold.
          doing: [squinting at scratches by candlelight, copying a line of marks upside down, tapping the floor with saber hilts]
      food-animals:
        - name: funeral hen
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, peck d2, Mv 90, Ml 5
          special: 2 days’ food each. 1 in 6 has swallowed a 5 gp bead.
          wants: Bright grit.
          doing: [scratching in old funeral millet, pecking at a speck of gold, brooding among bridal slippers]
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
    sought: because a stray lark has sung six children into a sleep that nothing breaks, and only the flute can call it off. One mother, Cilka Jarrold, pays 350 gp.
    abroad: "The floating plowboy: A boy hangs thirty feet up, drifting and crying. He whistled a tune that he learned at [site]. Whoever gets him down may learn it, good for one flight."
    gossip: The old mage still sits there, with a nest in his ribs. Break one egg and the birds sing fire.
    trouble: Larks are gathering over the rooftops, all rehearsing one beautiful song. It is the spell with which the war mage of [ruin] shook a city to dust, and the birds have always had it wrong. Now a choirmaster from [town] is correcting them. In ((2d6+10)) days they will sing it perfectly, over his home.
    occupants:
      monsters:
        - name: spell-fed shrike
          number: d4
          mind: beast
          stats: AC 6 [13], HD 2*, beak d6, Mv 30 fly 240, Ml 8
          special: Dog-sized. Screams one stolen spell a day; the target saves or sleeps.
          wants: Larks, and anything else that sings.
          doing: [spiking a dead lark on a nail, coughing up feathers and sparks, mimicking three notes of a spell]
      bandits:
        - name: lark limer
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, limed pole d4, Mv 120, Ml 7
          special: Deafened with wax. A hit glues the victim’s weapon to a limed pole.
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
    sought: because a fallen candle killed a cook’s two boys, and she will never work by flame again. The cook, Etel Kendrak, pays 300 gp.
    abroad: "The leaking keg: A peddler’s mule trails black powder from a keg taken out of [site]. Half a mile back, a herder is lighting a pipe. A warning earns the keg."
    gossip: The overseer’s still sitting down there, with a flint in his hand. Spit on it before you touch his lamp.
    trouble: White crystals are growing on people’s skin, and a man has exploded at his own hearth. Three hundred in [town] ate bacon cured with scrapings from [ruin]. Now no fire may be lit there, and the worst cases have fled down the mine. In ((2d6+10)) days the crust will reach their hearts.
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
          wants: A sealed keg, to sell to an army.
          doing: [tying felt over both boots, feeding a jar of glowworms, chewing unlit pipes]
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
          doing: ["inching across the ceiling, shining green", lowering threads of lit beads, dimming at each loud noise]
  - name: Our Lady of Hay
    drawing: chapel
    dungeon: temple
    look: A stone chapel stuffed to the rafters with hay that smells new cut.
    story: Sixty years ago, harvesters hid their children from raiders in this hay, and the saint still keeps them there. Calling a child’s baptismal name brings that child out.
    prize: the parish baptism roll
    rumor: You can hear giggling in the hay there. My old mother says one of them’s her sister.
    lie: Burn the hay out of that chapel and you’ll find the floor is solid silver.
    truth: The floor is clay, and there are children in the hay.
    closer: The roll lies under the hand of the saint’s statue, which lifts for anyone who disarms and says that the raiders have gone. Nineteen names on it are unfaded. Each child called out is no older, and asks for its mother.
    sought: because an old man, Denes Lubbock, hid his little brother in that hay, and cannot recall the boy’s church name, which is Wystan. He offers his house and 150 gp.
    abroad: "The birthday cake: An old woman has fallen on her yearly walk to [site], and begs to be carried, cake and all. Her twin, hidden there by a saint sixty years ago, is still five."
    gossip: The saint there thinks the raiders are still outside. Somebody should lay down his sword and tell her.
    trouble: Each morning more children’s beds hold only hay. One of the raiders of sixty years ago has come back to [ruin], and its saint, in terror, is hiding every child in [town]. Those who are called out vanish again by night. In ((2d6+10)) days she will have them all, and will shut her doors for good.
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
          doing: [nibbling clover sixty years fresh, wearing daisy chains, hopping along in dolls’ bonnets]
      valuable-animals:
        - name: saint’s dormouse
          plural: saint’s dormice
          number: d4
          mind: beast
          stats: AC 8 [11], HD ½, nip 1, Mv 60, Ml 5
          special: Whoever holds one asleep stops aging. 200 gp, if never once woken.
          wants: To sleep.
          doing: [snoring in a ball of hay, sleeping among children’s mittens, twitching in a long dream]
  - name: Fort Hindmost
    drawing: keep
    dungeon: keep
    look: A star of earth ramparts, with all its engines pointing at its own side.
    story: It was built to stop retreats. Its ballistas still shoot (2d6) at anyone moving away from it faster than a walk. Confiscated loot fills the cellars.
    prize: the provost’s black sash
    rumor: Getting into that fort’s nothing. Just stroll when you leave, whatever’s behind you.
    lie: The engines on that fort only shoot at folk coming in. Once you’ve got the loot, run.
    truth: They shoot only those who run away.
    closer: The sash lifts freely off the provost’s bones. The ballistas spare its wearer, who must save to retreat from anything. A dead runner in the cells holds an order that stills them for good, if read aloud at the provost’s bench. The crates nearest the gate hold 3d4 × 10 gp.
    sought: because the ruler’s bodyguard, Egon Norvik, ran from his last fight, and wants to be unable to run from the next. He pays 280 gp.
    abroad: "The wounded carter: A man shot by a ballista has come all the way from [site] for help. His daughter is pinned in its ditch, with a week’s food, and need only be led away at a walk. He offers his mule and 40 gp."
    gossip: There’s a dead runner in the cells there, with an order to stand down. Nobody ever read it out.
    trouble: Six hundred raiders are coming, and nobody is allowed to flee. A captain has entered all of [town] on the garrison roll at [ruin], and the fort has sent its walking crossbows to shoot any householder who leaves. She believes that a town which cannot run will win. The raiders arrive in ((2d6+10)) days.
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
          doing: [trying on wolf masks, patching the backs of looted coats, rehearsing a scream of “Fire!”]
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
          doing: [placing each hoof with great care, stepping over a dead colt’s bones, trailing rotten saddlery]
  - name: The Sod Palace
    drawing: house
    dungeon: wizard
    look: A long turf roof with forty chimneys, and sheep grazing between them.
    story: A court magician grew a palace downward, like a potato. Pale new rooms bud monthly, with soft furniture and unripe gold that hardens in sunlight.
    prize: the seed doorknob
    rumor: They say there’s more rooms under that turf every year, and nobody’s building them.
    lie: Pick the gold in the deepest rooms there and stow it somewhere dark. That’s the best of it.
    truth: Kept from the sun, it rots in a week.
    closer: The magician sits rooted in the oldest closet, whose doorknob is the seed of the palace. Twisting it off takes a roll under Strength, while roots lash everyone for d6. Planted anywhere, it grows a room a month, and this palace stops. Three monthly crops of gold remain, of 140 coins each.
    sought: because the widow Fruzsi Oatby and her nine children have no home, and it would grow them each a room within the year. She offers 200 gp and lodging forever.
    abroad: "Soft money: A shepherd offers sixty pale green coins from [site] for 20 gp. A day’s sun would harden them to gold, but he has hidden them, and half are rotten."
    gossip: The magician never left there. He’s in the oldest closet, sprouting, and it all grows from the knob on his door.
    trouble: A woman came home last night to find herself already there. After a fire in [town], thirty burned people were healed in a bed at [ruin], and the bed has borne a pale copy of each. The copies remember everything, and want their lives. In ((2d6+10)) days the last will ripen, and all will come home with pruning hooks.
    occupants:
      monsters:
        - name: unripe footman
          plural: unripe footmen
          number: d6
          mind: person
          stats: AC 8 [11], HD 2, clammy grip d6, Mv 90, Ml 10
          special: Budded with the rooms. Sunlight turns one to wood in a round.
          wants: To put guests to bed until they root.
          doing: [peeling free of the wall, smoothing a livery of white leaves, feeling for features not yet grown]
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
          doing: [grazing on a tender young carpet, shaking soot from heavy fleece, bleating up at the ceiling]
      valuable-animals:
        - name: gilt potato beetle
          number: d4
          mind: beast
          stats: AC 4 [15], HD 1, nip d4, Mv 60, Ml 6
          special: Shell worth 90 gp, after a day alive in the sun. Burrows fast.
          wants: Unripe gold to eat.
          doing: [munching a soft green coin, boring into the pale wall, laying a row of golden eggs]
    formerly:
      - "The magician sits rooted in the oldest closet, and the seed is its knob. Twisting it off takes a roll under Strength, while roots lash everyone for d6. Planted anywhere, it grows a room a month, and this palace stops. Three monthly crops of gold remain, of 140 coins each."
  - name: Bonemeal Mill
    drawing: mill
    dungeon: mine
    look: A white windmill with ragged sails, and rank green grass for a mile downwind.
    story: Its owners mined a battlefield for fertilizer, and every field that they supplied now whispers names. For each sack of bones reburied, the dead reveal one place where they hid money.
    prize: the miller’s sieve of rings
    rumor: Our barley talks at night, ever since we bought meal from there. It gives its rank.
    lie: Bread from that mill’s flour gives you the strength of ten soldiers.
    truth: It gives you their nightmares, and no rest.
    closer: There are six hiding places, each with d6 × 10 gp. The sieve, woven of 300 wedding rings, hangs unfastened in the diggings. Bones shaken in it sort themselves and give their names. Sell a ring (5 gp), and its dead owner chokes the seller nightly, for d4, until it is bought back.
    sought: because robbers have jumbled one family’s graves, and the sieve could tell whose bones are whose. A son, Fodor Pavlik, pays 260 gp for one day’s use of it.
    abroad: "The whispering load: Six abandoned sacks of meal from [site] murmur names. They promise to reveal a hidden 120 gp to whoever buries them. Digging takes half a day."
    gossip: The miller’s sieve there is all wedding rings. My neighbor sold just one, and the husband came for it.
    trouble: People are waking up with dead soldiers’ names. They ate bread grown on meal from [ruin], and two hundred in [town] now know nothing of their own families. A dead sergeant is milling more on purpose, to get his whole regiment out of the ground. In ((2d6+10)) days the borrowed bodies will be theirs for good.
    occupants:
      monsters:
        - name: half-ground trooper
          number: d6
          mind: person
          stats: AC 7 [12], HD 2, broken saber d6, Mv 60, Ml 10
          special: A hit knocks out bone dust. The attacker saves or coughs a round.
          wants: More bones from the diggings, and a grave.
          doing: [trying on a horse’s leg bone, sweeping up spilled arm bones, whispering a name and rank]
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
    formerly:
      - "Its owners mined a battlefield for fertilizer, and every field that they supplied now whispers names. For each sack of bones reburied, the dead reveal one hiding place."
  - name: The Dry Span
    drawing: bridge
    dungeon: keep
    look: A towered bridge of tall arches, standing in level grass.
    story: Eleven soldiers died holding it, for lack of a twelfth. Their ghosts refight the battle each midnight. If someone fills the gap in their line for six rounds, the armory opens.
    prize: the absent twelfth’s shield
    rumor: There’s eleven ghosts on that bridge, and they keep looking round for somebody. He was my ancestor.
    lie: The battle on that bridge is only a picture. Stand in the thick of it and enjoy the show.
    truth: The spears do d6, and the gap draws them.
    closer: The river left this bed long ago. The twelfth never ran; he lies latched in the privy. His shield leans in the gap, and lifts only at midnight. Surviving two spears a round (HD 2, d6) wins it, and the armory’s twelve spears, one of them +1.
    sought: because the twelfth soldier’s family is still spat on as cowards, and wants it carried home with honor. His niece, Gizi Quennet, pays 240 gp.
    abroad: "The volunteer: A girl wearing a pot for a helmet asks the way to [site]. She means to clear her ancestor’s name at midnight. Alone, she will die in two rounds."
    gossip: Somebody hammers on the privy door there, every midnight, all through the battle. I never dared lift the latch.
    trouble: An army of ghosts is waiting for a river to fall. For centuries they have had to attack the bridge at [ruin], since a ghostly flood runs under it at midnight. Now farmers are pumping that water onto their fields. In ((2d6+10)) days the army will wade across, and finish its march on [town].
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
          doing: [wading through water that is not there, swallowing transparent fish, standing on one dripping leg]
    formerly:
      - "Eleven soldiers died holding it, for lack of a twelfth. Their ghosts refight the battle each midnight. If someone fills the gap for six rounds, the armory opens."
      - "The twelfth never ran; he lies latched in the privy. His shield leans in the gap, and lifts only at midnight. Surviving two spears a round (HD 2, d6) wins it, and the armory’s twelve spears, one of them +1."
  - name: Marmot Town
    drawing: cave
    dungeon: cave
    look: Acres of heaped burrows, around one hole big enough to ride into.
    story: Generations of burrowers have dragged a battlefield’s buttons and coins below, and sorted them. Floors give way under metal armor, 2 in 6 a room.
    prize: a general’s diamond button
    rumor: Every spoil heap there has a coin in it, and that’s just what they threw out.
    lie: Ride straight down the big hole there, armor and all. It’s paved the whole way.
    truth: The floors collapse under metal armor.
    closer: The button (500 gp) lies on an earthen dais that bears only 60 pounds, over a 30-foot drop (3d6). The marmots undermine thieves, but gladly trade for anything shinier. They have never seen their faces in a mirror. Their coins total 120 gp. A collapsing floor does d6.
    sought: because the general’s granddaughter, Hanka Rusnak, is penniless, and his estate goes to whoever can complete his coat. She promises 600 gp out of the inheritance.
    abroad: "The button thief: A far-roving marmot bolts toward [site] with a gold clasp in its teeth. A courier follows, clutching his cloak. The clasp is his badge, and he offers 30 gp."
    gossip: Don’t steal from the marmots there, trade. My girl got a silver spur for a glass bead.
    trouble: Ten thousand marmots are digging a perfect circle around [town]. They have stolen a map on which it appears as a dot of gold leaf, the finest round thing that they ever saw, and they mean to add it to their collection at [ruin]. In ((2d6+10)) days they will have cut it loose, and it will drop forty feet.
    occupants:
      monsters:
        - name: mail-coated badger
          number: d4
          mind: beast
          stats: AC 4 [15], HD 2, bite d8, Mv 60, Ml 10
          special: Tangled in old mail. Breaks the floor under a fight, 2 in 6.
          wants: Marmots for dinner.
          doing: ["digging hard, with a jingling noise", nosing down a burrow, scratching at rusty links]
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
    rumor: We left a lame ox on top there, and up he went. Had lovely rain all week.
    lie: Stand on top of that place at noon, and you’ll be carried up to feast with the gods.
    truth: You are the feast.
    closer: The bowl plugs a shaft above the buried altar. Whoever frees it is sucked skyward, unless roped down or unless 100 pounds of meat goes first. Water poured from it falls as rain for a mile around. Hungry clouds follow its owner.
    sought: because a girl has vowed not to marry until rain falls from a clear sky, and one pouring would do it. Her suitor, Kornel Sedlak, offers 400 gp.
    abroad: "Table scraps: Ox bones fall from a clear sky; save or take d6. A farmer with no oxen left leads his trusting brother toward [site], where a sacrifice buys rain."
    gossip: The blue bowl in the shaft there can make rain. Tie yourself down before you touch it.
    trouble: At noon each day, small things fall upward. An exile fed her willing husband to the sky at [ruin], and its lightning killed the tyrant of their homeland. Now the sky has a taste for people, and has found [town]. It began with hats and hens. In ((2d6+10)) days it will be able to lift a grown man.
    occupants:
      monsters:
        - name: starved cloud
          number: d4
          mind: beast
          stats: AC 7 [12], HD 2, hail d6, Mv fly 120, Ml 8
          special: A hit lifts the victim to the ceiling for a round.
          wants: Meat, of any kind.
          doing: [sucking on an ox bone, rumbling like empty stomachs, nosing along the ceiling]
      bandits:
        - name: rain seller
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, poleaxe d8, Mv 60, Ml 8
          special: Wears lead boots, and cannot be lifted or knocked down.
          wants: Stolen oxen, to turn into weather for sale.
          doing: [coiling a stolen ox halter, buckling on lead boots, checking a sandglass against noon]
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
          doing: [licking salt from a blue tile, shying from a chink of daylight, trailing gilded halters]
  - name: Stirrup Gate
    drawing: gate
    dungeon: crypt
    look: Two stone horses rearing over a ramp, which runs down into the earth.
    story: The clans’ dead ride in here. A living rider may race their champion to win back a dead friend, but a loser must leave the horse behind.
    prize: a bridle of black hair
    rumor: My aunt rode down between those stone horses alone, and rode back with my uncle, three weeks buried.
    lie: Walk down that ramp and ask nicely, and they’ll give you back anyone you’ve lost.
    truth: You must bring a horse, and win.
    closer: The champion is Altani, a girl who looks back if her name is called (−3 that lap). Each lap, roll d6, plus 1 per 60 Mv, against her d6+5; win two of three. Any horse obeys the bridle, but to race for it a rider stakes their life.
    sought: because a lodger’s stallion has killed two men, and a child who loves the horse begs that it be tamed instead. Her father, Lajos Tarrach, pays 450 gp.
    abroad: "The led horse: A widower asks to borrow the party’s fastest mount, to win his wife back from the dead in a race at [site]. He pledges 200 sheep, and rides badly."
    gossip: The champion there is just a girl, Altani. Call her name and she’ll look round, hoping it’s her mother.
    trouble: Four hundred people have woken with a hoofprint over the heart. The midwife of [town] won back her dead son at [ruin], on a horse hired from a dead dealer, and pledged for it “all that my hands have brought me.” She thought that meant her savings. In ((2d6+10)) days the dealer collects everyone whom she ever delivered.
    occupants:
      monsters:
        - name: unhorsed ghost
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, cold whip d6, Mv 90, Ml 9
          special: A hit on a rider drags the rider from the saddle.
          wants: A horse, to ride the rest of the way down.
          doing: [limping along under saddles, whistling for a horse long gone, following a line of hoofprints]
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
          doing: [eating a funeral wreath, trailing white mourning ribbons, breathing frost on the floor]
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
    closer: Any door fitted with the study’s jade doorknob opens on the enemy’s palace, 900 miles away. Unscrewing it takes a turn. Wedge the door, or a draft slams it and admits a king and six guards (AC 5 [14], HD 2, hp 9, halberd d8, Mv 90, Ml 9).
    sought: because a hostage sent from here forty years ago is still held in that palace, and one door would bring her home. Her twin, Jolan Udvar, pays 500 gp.
    abroad: "The stranded maid: A girl in foreign silks wanders with a cold teapot. She stepped through a door into the bathroom of [site], and it closed. She offers pearls (60 gp) to get home."
    gossip: Wedge the study door there before you touch the green knob. There’s a king behind it, with guards.
    trouble: Rooms are vanishing from houses, with everyone inside. A foreign queen has learned the spell that built [ruin], where her baby’s nursery was carried forty years ago. She has traced the child to [town], and is taking it a room at a time until she finds him. In ((2d6+10)) days she will lose patience and take it all.
    occupants:
      monsters:
        - name: stranded palace guard
          number: d6
          mind: person
          stats: AC 5 [14], HD 2, halberd d8, Mv 90, Ml 9
          special: Speaks no local tongue. Attacks anyone carrying loot from the house.
          wants: To be shown the study, whose door leads home.
          doing: [sketching a door from memory, standing guard over a familiar vase, weeping over a foreign coin]
      bandits:
        - name: door slammer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, cudgel d6, Mv 120, Ml 7
          special: If losing, slams a door and hides from whoever comes through.
          wants: The study’s jade doorknob, to rob a palace.
          doing: [timing a raid with a sandglass, trying on stolen court robes, studying a foreign phrase book]
      food-animals:
        - name: palace peafowl
          plural: palace peafowl
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck d2, Mv 90, Ml 5
          special: 3 days’ food each. Screams when seized, drawing whoever is in the next room.
          wants: A garden that is 900 miles away.
          doing: [trailing dusty tail feathers, displaying to a scrap of gilding, pecking at a mosaic grape]
      valuable-animals:
        - name: empress’s lapdog
          number: d3
          mind: beast
          stats: AC 8 [11], HD ½, nip 1, Mv 90, Ml 10
          special: 300 gp reward, paid through the slammed study door. Yaps at anyone sneaking.
          wants: To be carried.
          doing: [scratching at the wall and whining, jingling jade collar beads, dragging a tiny silk cushion]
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
    sought: because a woman of ninety, Katica Yarbeck, has learned that her betrothed carved its mast, and wants to hold it before she dies. She pays 250 gp.
    abroad: "The shirt-tail letter: A dying tinker holds out a letter from [site], addressed to Maud Ferriby, an old spinner a mile up the road. Whoever delivers it hears a ghost whisper that 100 gp is buried beside the pits."
    gossip: Those prisoners could all have gone home. Their own colonel there wouldn’t sign, because the enemy only sent a captain.
    trouble: Every midnight, a voice under the street tells one secret. A man from [town] swore to carry the letters of the dead prisoners at [ruin], took their pay, and burned the bundle. Now they are telling all they know, from least to worst. In ((2d6+10)) days they name whoever caused the granary fire, and forty bereaved families are sharpening knives.
    occupants:
      monsters:
        - name: starved tunneler
          number: d6
          mind: person
          stats: AC 8 [11], HD 2, sharpened spoon d6, Mv 90, Ml 9
          special: Dead. Breaks off any fight to eat offered bread.
          wants: To dig up into open grass.
          doing: [scraping at the wall with spoons, dividing one crumb into six, shaking dirt from ragged trousers]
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
    rumor: Soldiers waited three generations inside that horse, keeping quiet. There’s a nursery in the left haunch.
    lie: That big horse would make a handsome present for any town. They’d pay you to haul it in.
    truth: Two hundred ghosts would pour out that night.
    closer: The last lookout’s bones hold the horn, and give it to anyone who promises to keep her watch, one night a month. Blown inside walls, it looses the ghosts for a night. Blown on open grass, it sends all 200 home for good.
    sought: because a seer, Lidka Zelnik, has dreamed that the horse’s ghosts will kill her grandchildren, and one blast on open grass would send the ghosts home. She pays 400 gp.
    abroad: "Thirty oxen: A smiling envoy is hiring drovers, at 5 gp a day, to fetch a present from [site] for his master’s rival, Squire Dabrow, whose walled manor lies five miles beyond it. He will not sleep inside any walls himself."
    gossip: Blow the horn from there out on the open grass, and those poor soldiers could all go home.
    trouble: Two hundred toy horses have been given away to children. They were carved from the timbers of [ruin], and each has been carried through a gate or door in [town], with room inside for one ghost. After ninety years, the stratagem has worked. The general attacks at the dark of the moon, in ((2d6+10)) days.
    occupants:
      monsters:
        - name: cellar-born soldier
          number: d6
          mind: person
          stats: AC 7 [12], HD 2, wool-wrapped sword d6, Mv 120, Ml 10
          special: A ghost. Surprises on 4 in 6, and strikes the loudest foe.
          wants: To hear the lookout’s horn at last.
          doing: ["drilling in felt slippers, away from the rest of the 200", "stifling sixty-year sneezes, away from the rest of the 200", "spelling out a prayer on the fingers, away from the rest of the 200"]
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
          doing: [bleating without any sound, swinging bells with no clappers, chewing a felt boot]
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
    truth: There are two, far apart.
    closer: The fuses are in separate rooms; a fan halts both while cranked backward. Either blast does 6d6 nearby and 2d6 throughout. Both armies’ pay totals 140 gp, in copper. Two dead sappers release the drum if their free hands are joined. Peas on it hop toward any sound within 100 feet.
    sought: because faint knocking has been heard among the graves, and the drum would tell which to open. A mourner, Nandor Arkosy, offers 300 gp.
    abroad: "The pay hunters: Four brothers with picks offer a guard a fifth share at [site]. They plan to air its tunnels, not knowing that fresh air will set off buried powder."
    gossip: A boy stopped the fan down there to save them all. Turn it backward and it’ll hold both fuses.
    trouble: Everybody has bought shares in a buried fortune. A company promises [town] two armies’ pay, sealed up at [ruin], and swears that the fuses there died long ago. Its founder has vanished with the money, but the shareholders will not be put off. In ((2d6+10)) days they open both tunnels, with a band, and a picnic on top.
    occupants:
      monsters:
        - name: smothered sapper
          number: d6
          mind: person
          stats: AC 7 [12], HD 2, short pick d6, Mv 90, Ml 10
          special: Dead. A hit steals the breath; save or be mute a turn.
          wants: To stop up every hole that lets in air.
          doing: [packing clay into a crack, holding one ear to the floor, scrubbing the color from badges]
      bandits:
        - name: bladder diver
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, pry bar d6, Mv 90, Ml 6
          special: Crept in through wet hides, breathing from bladders. Flees on hearing a fuse.
          wants: Both armies’ pay, without letting in air.
          doing: [sipping air from pigs’ bladders, hanging up a wet hide, testing for drafts with a feather]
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
          doing: [glowing dully at the throat, following a trail of ash, breathing out threads of smoke]
  - name: The Wolf Minster
    drawing: chapel
    dungeon: temple
    look: A broken dome, its doorway flanked by stone she-wolves worn smooth with stroking.
    story: War orphans left here were suckled by the statues, whose milk still runs. Each cup makes the drinker’s AC 1 better and Mv 30 slower, forever.
    prize: the foundlings’ silver cup
    rumor: My grandfather was nursed there. Arrows bounced off him, but it took him all day to get to church.
    lie: Drink all the milk you can hold there, and nothing will ever hurt you again.
    truth: Four cups make a statue.
    closer: A boy not quite turned to stone holds the cup (250 gp) under the greatest statue. Asked kindly, he lets go in six hours. Break his fingers, and the statue bites for 3d6. Four cups of milk turn the drinker to stone. Green paste in the weaning room undoes milk drunk that day.
    sought: because an orphaned baby will take no milk, and no child ever refused that cup. The midwife, Nadja Bodnar, has collected 180 gp.
    abroad: "The runaway: A half-stone man, sold in childhood, plods home toward [site]. His owner’s bailiff (AC 6 [13], HD 2, hp 9, mace d6, Mv 120, Ml 8) is chaining him."
    gossip: The stone boy there will give up his cup if you ask nicely. Bring lunch, for he takes six hours.
    trouble: Eleven gray soldiers have come home to be avenged. As babies from [town] they were left at [ruin], whose abbot hardened them with its milk and sold them as living shields. They believe that their mothers took the money. They are filling casks now, and in ((2d6+10)) days will start making the whole town drink, four cups each.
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
          doing: [filing down stone knuckles, filling a flask with gray milk, flexing stiff knees]
      food-animals:
        - name: font snail
          number: 2d6
          mind: beast
          stats: AC 2 [17], HD ½, rasp 1, Mv 10, Ml 12
          special: 1 day’s food each. The stone shell takes a turn to crack.
          wants: Spilled milk.
          doing: [leaving trails like wet mortar, creeping along a dribble of milk, grating slowly up the wall]
      valuable-animals:
        - name: marble cub
          number: d3
          mind: beast
          stats: AC 3 [16], HD 1, bite d4, Mv 30, Ml 8
          special: 300 gp as a nursery guard. Weighs 200 pounds, and howls if lifted.
          wants: A child to sleep beside.
          doing: [chasing a ball very slowly, teething on a flagstone, yawning with a grinding sound]
    formerly:
      - "A boy not quite turned to stone holds the cup (250 gp) under the greatest statue. Asked kindly, he lets go in six hours. Break his fingers, and the statue bites for 3d6. Four cups make a statue. Green paste in the weaning room undoes milk drunk that day."
  - name: Thunder Hollow
    drawing: cave
    dungeon: cave
    look: A sinkhole trampled bare all round, from which comes a noise of hooves.
    story: A herd driven over the edge still stampedes through the caves, every third turn, for 3d6. Between passes, the floor is littered with hunters’ gold.
    prize: the lead bull’s horn
    rumor: You can set your watch fires by the stampede down there. Count, and you can cross between.
    lie: That rumble’s only a stream underground. Camp in the big tunnel, it’s nice and flat.
    truth: It is flat because of the stampede.
    closer: The herd is ghostly, and seeks a lost calf; only the lead bull is solid. Drop on him where he turns (roll under Dexterity), and wrench off his horn (under Strength). The herd follows that horn forever, even over a cliff. The gold comes to 140 gp.
    sought: because the six robbers who killed a widow’s sons are camped two miles off, and the horn, thrown among them, would bring the whole stampede. The widow, Olenka Corrick, pays 500 gp.
    abroad: "The straggler: A ghostly bison (AC 6 [13], HD 4, hp 18, gore 2d4, Mv 180, Ml 9) charges anyone wearing fur. Offered salt, it carries a rider to [site]."
    gossip: There’s a calf lost down there, and that’s why they run. Bring it to them and they’ll stand an hour.
    trouble: The ghostly herd has smelled grass at last. Gold hunters at [ruin] began a tunnel to let the stampede out, and now four thousand dead bison batter it longer with every pass. In ((2d6+10)) days they will break through and take their old trail to the summer pastures. Since their day, [town] has been built across it.
    occupants:
      monsters:
        - name: trampled hunter
          number: d6
          mind: person
          stats: AC 7 [12], HD 2, flint spear d6, Mv 120, Ml 9
          special: Dead, and pressed flat. Slides under doors; the stampede cannot hurt one.
          wants: To hold someone else down in the herd’s path.
          doing: [peeling up from the floor, smoothing out hoofprints, sliding out of a crack]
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
  - name: Heavylids
    drawing: tomb
    dungeon: crypt
    look: A domed black mausoleum. The grass is dead in a straight line from its door.
    story: An earth king sits below on 1,400 gp in grave gold. Whatever he looks at dies, but his iron eyelids hang to the floor, and two ghouls must lift them.
    prize: the earth king’s seeing stone
    rumor: Something’s buried there that can kill with a look, only it can’t open its own eyes.
    lie: The old king in that tomb is stone blind. Stand right in front of him and help yourself.
    truth: He sees once his lids are lifted, and the look kills.
    closer: When he hears intruders, the ghouls raise his eyelids with two forks, which takes three rounds; anyone then before him saves or dies. He never stirs. The ghouls (AC 6 [13], HD 2*, hp 9, claws d6, Mv 90, Ml 9) drop their forks for meat. The stone, in his lap, reveals invisible things.
    sought: because an invisible imp pinches two small sisters at night, and will leave forever once seen. Their father, Ondrej Drabble, pays 350 gp.
    abroad: "The fork bearer: A ghoul (AC 6 [13], HD 2*, hp 9, claws d6, Mv 90, Ml 9) drags a paralyzed blacksmith toward [site], to mend a long iron fork."
    gossip: The king’s servants there are starving. Throw them a ham and they drop whatever they’re holding.
    trouble: A thread of death is creeping across the country. Moths have eaten a pinhole in one eyelid of the earth king at [ruin], and he cannot stop looking through it. His glance reaches farther every day, straight toward [town]. In ((2d6+10)) days the lid will rust through, and he will see the whole place at once.
    occupants:
      monsters:
        - name: blindfolded ghoul
          number: 2
          mind: person
          stats: AC 6 [13], HD 2*, claws d6, Mv 90, Ml 9
          special: Claws paralyze. Hunts by ear, missing anyone still and silent.
          wants: Meat that the king has not withered.
          doing: [sniffing along the floor, tightening blindfolds of shroud linen, straightening the tines of forks]
      bandits:
        - name: backward robber
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, crowbar d6, Mv 60, Ml 7
          special: Walks backward with a mirror, and cannot be surprised from behind.
          wants: Somebody else to go in first.
          doing: [shuffling along heels first, breathing on small mirrors, binding up bruised ankles]
      food-animals:
        - name: eyeless tomb rabbit
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, kick 1, Mv 120, Ml 5
          special: 1 day’s food each. Bolts at the scrape of iron.
          wants: Roots that are still alive.
          doing: [tugging at a hanging root, listening with ears spread wide, nosing a withered littermate]
      valuable-animals:
        - name: ironlash moth
          number: d4
          mind: beast
          stats: AC 4 [15], HD ½, wing 1, Mv 10 fly 120, Ml 6
          special: 70 gp. Whoever sees the eyes on its wings saves or faints.
          wants: Rust to feed on.
          doing: [rasping at a rusty nail, resting with wings tightly shut, clinking against the ceiling]
    formerly:
      - "Lifting starts when he hears intruders, and takes two forks and three rounds; anyone then before him saves or dies. He never stirs. The ghouls (AC 6 [13], HD 2, hp 9, claws d6, Mv 90, Ml 9) drop their forks for meat. The stone, in his lap, reveals invisible things."
  - name: The Outriders’ Barrow
    drawing: tomb
    dungeon: crypt
    look: A long mound, with hoofprints worn into a deep track all around it.
    story: A queen lies here in a coat of gold scales worth 1,500 gp. Twelve dead riders, stuffed with chaff, sit their dead horses below. They ride down whoever takes the coat outside.
    prize: the queen’s golden plowshare
    rumor: My uncle got clean out of that mound with the gold. Next morning the coat was back, and we buried him.
    lie: The riders in that mound are only straw. Once you’re out in the open on a good horse, you’re safe.
    truth: They never tire, and only plowed ground stops them.
    closer: The riders (AC 6 [13], HD 2, hp 9, lance d8, Mv 240, Ml 12) start a turn behind the thief, and cannot cross a furrow. Ringed by one until dawn, they collapse. The plowshare (400 gp), under the queen’s head, cuts turf at a run when dragged.
    sought: because a dead man strays from his grave each night, and a furrow cut with it would hold him in. His daughter, Rozka Eckhoff, pays 300 gp.
    abroad: "The besieged farmer: A dead rider (AC 6 [13], HD 2, hp 9, lance d8, Mv 240, Ml 12) circles a plowed field. The woman inside has one gold scale from [site]."
    gossip: The dead horses from there won’t step over a furrow. I’ve watched one go a mile around my turnips.
    trouble: Dead horsemen ride through the streets every night. A thief picked forty gold scales from the queen’s coat at [ruin], and had them melted into the wedding rings of [town]. Each night the riders fetch one ring, with the hand. In ((2d6+10)) days comes the queen’s funeral feast, when they will burn the town and sift the ashes.
    occupants:
      monsters:
        - name: chaff-stuffed groom
          number: d6
          mind: mindless
          stats: AC 8 [11], HD 1, hoof pick d4, Mv 120, Ml 12
          special: Arrows do no harm. Fire destroys one in a round.
          doing: [stitching up leaking seams, polishing a gold cheekpiece, carrying armfuls of dusty fodder]
      bandits:
        - name: scale picker
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, spade d6, Mv 120, Ml 7
          special: Slips a gold scale into a stranger’s pack, as a decoy.
          wants: To learn how to outrun the riders.
          doing: [drawing straws with a shaking hand, snipping at a gold wire, listening for hoofs]
      food-animals:
        - name: chaff partridge
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 90, Ml 4
          special: 1 day’s food each. Flushes with a clatter heard three rooms away.
          wants: The grain left in the riders’ stuffing.
          doing: [pulling chaff from a dry sleeve, bathing in grave dust, pecking along a trail of husks]
      valuable-animals:
        - name: queen’s greyhound
          number: d3
          mind: beast
          stats: AC 7 [12], HD 1+1, bite d6, Mv 240, Ml 8
          special: 180 gp. Howls a turn before undead come. Obeys only women.
          wants: A mistress who is alive.
          doing: [lying with chin on paws, carrying a gold-stitched slipper, growling softly at a horse skull]
    formerly:
      - "A queen lies here in a coat of gold scales worth 1,500 gp. Twelve dead riders, stuffed with chaff, sit their dead horses below. They ride down whoever takes it outside."
  - name: Shroudeater’s Acre
    drawing: gate
    dungeon: crypt
    look: Two stone gateposts in empty grass. A steady sound of chewing comes from underground.
    story: Dame Orsolya lies in the family vaults, eating her sixty-yard shroud. With each yard, one of her descendants wastes and dies. She eats a yard a week, and has nine yards left.
    prize: the uneaten end of the shroud
    rumor: Put your ear to the ground there and you’ll hear a dead woman chewing. Her family’s never out of black.
    lie: Just pull the cloth away from that corpse, and there’s an end of it.
    truth: Robbed of cloth, she gets up and eats people.
    closer: If the shroud is cut or pulled, she rises (AC 5 [14], HD 5, hp 24, bite 2d6, Mv 90, Ml 12). Wedging a brick in her jaws beforehand stills her forever. Her rings are worth 700 gp. No undead will bite anyone wrapped in the shroud.
    sought: because a girl here is next in the family line, and is already coughing. Her father, Yorgi Fenyo, pays 400 gp for it, as proof of her safety.
    abroad: "The last cousins: Two children push their dying mother toward [site], with a brick to stop the jaws of the dead ancestor who drains her. She offers her farm for help."
    gossip: The old sexton there always buried that family with a brick in the mouth. The new one thought it was disrespectful.
    trouble: Everyone is losing weight, and hears chewing at night. At [ruin], a dead woman is eating her shroud, and each yard kills a descendant. To save her son, a mother has picked his name off the linen and stitched the name of [town] along it. In ((2d6+10)) days the last letter will be swallowed.
    occupants:
      monsters:
        - name: wasted descendant
          number: d6
          mind: person
          stats: AC 8 [11], HD 1, cold hands d6, Mv 90, Ml 10
          special: Dead, and thin as paper. Slides under any door.
          wants: The chewing stopped before it kills nine more.
          doing: [coughing up white threads, tracing a family tree in the dust, rocking with both ears covered]
      bandits:
        - name: heir’s cutthroat
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, sword d8, Mv 120, Ml 7
          special: Paid by an in-law who will inherit. Smashes any brick.
          wants: The shroud eaten to the last yard.
          doing: [pounding a brick to powder, crossing a name off a list, buttering a strip of linen]
      food-animals:
        - name: funeral snail
          number: 2d6
          mind: beast
          stats: AC 6 [13], HD ½, rasp 1, Mv 10, Ml 12
          special: 1 day’s food each. The eater chews loudly all night.
          wants: Fresh wreaths, which come every week.
          doing: [grazing on a wilted wreath, silvering a newly cut epitaph, creeping over a mourning glove]
      valuable-animals:
        - name: shroud silkworm
          number: d6
          mind: beast
          stats: AC 9 [10], HD ½, nip 1, Mv 10, Ml 5
          special: 60 gp. Spins black silk, but only beside a corpse.
          wants: Darkness and the dead.
          doing: [spinning black cocoons, dangling on dark threads, rearing toward the sound of chewing]
  - name: Three Hoops
    drawing: tomb
    dungeon: crypt
    look: Brick tombs shaped like hives, with a gutter around each to carry off the rain.
    story: A deathless warlock was dried out and shut in a cask here, among his victims. For a bucket of water he answers any question truly. Each bucket bursts one of the three hoops that keep him in.
    prize: the cooper’s silver mallet
    rumor: There’s a voice in a barrel there that knows everything, and all it asks is a drink.
    lie: That’s a holy martyr in the cask there. Give him three buckets and he’ll bless you.
    truth: The third bucket frees a warlock.
    closer: All three hoops are whole. Freed, the warlock (AC 3 [16], HD 8, hp 36, touch 2d6, Mv 150, Ml 11) attacks. He can reveal 900 gp walled up here. The mallet lies on the cask; nothing that it knocks shut opens for a day.
    sought: because a dead man lifts his coffin lid nightly, and a daily tap would keep him in. His widow, Sabka Gorsuch, pays 250 gp.
    abroad: "The water cart: A kindly friar has dreamed of a thirsty prisoner at [site], and asks for help with his water cart. The prisoner is a warlock, whom three buckets will free."
    gossip: Two drinks is safe there, and two questions. My grandfather was a cooper, and he said never the third.
    trouble: Water is boiling away in every cup and trough. Disciples of the warlock at [ruin] have buried his curse somewhere in [town], so that people must come and buy his answers. They count on three questions being asked, and three buckets will free him. The beer and milk will be gone in ((2d6+10)) days.
    occupants:
      monsters:
        - name: parched victim
          number: d6
          mind: mindless
          stats: AC 7 [12], HD 1+1, claws d6, Mv 90, Ml 12
          special: Attacks waterskins first, and whoever carries the most.
          doing: [mopping up a damp spot, stamping a bucket flat, stuffing rags into a crack overhead]
      bandits:
        - name: warlock’s disciple
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, carrying yoke d6, Mv 120, Ml 8
          special: Cursed so that water boils away at a touch. Scalds for d4.
          wants: A stranger to carry the water.
          doing: [staring into a steaming bucket, licking cracked lips, chanting a promise of rain]
      food-animals:
        - name: dry-vault jerboa
          number: 2d6
          mind: beast
          stats: AC 7 [12], HD ½, nip 1, Mv 150, Ml 4
          special: 1 day’s food each. Never drinks, and leaves the eater very thirsty.
          wants: Dry seeds.
          doing: [hopping in long silent bounds, burying a thistle head, kicking dust over a finger bone]
      valuable-animals:
        - name: dowsing toad
          number: d3
          mind: beast
          stats: AC 8 [11], HD ½, bite 1, Mv 30, Ml 6
          special: 90 gp. Always faces the nearest water. Dies if it gets any.
          wants: A puddle.
          doing: [turning to face a waterskin, rustling like a dead leaf, croaking without a sound]
    formerly:
      - "A deathless warlock was dried out and shut in a cask here, among his victims. For a bucket of water he answers any question truly. Each bucket bursts one of three hoops."
  - name: Whistler’s Stockade
    drawing: keep
    dungeon: keep
    look: A log stockade. For a bowshot around it, the grass lies flat, pointing away.
    story: The robber Solovar has a whistle that knocks down horses. Caravans throw him their purses from a distance, and he has 1,600 gp. He hires any cook who calls.
    prize: the robber’s drilled gold tooth
    rumor: The robber there blew a whole mule train over, just with his lips. He’s always short of a cook.
    lie: Stop your ears with wax and that robber’s whistle can’t hurt you.
    truth: It is the blast of air that does the harm.
    closer: Solovar (AC 6 [13], HD 4*, hp 19, club d6, Mv 120, Ml 8) whistles for 2d6 along sixty feet; save for half. Sour food puckers him for an hour, and toffee plugs his whistling tooth. Pulled, the tooth whistles once a week.
    sought: because a lame man must face a bully in a duel, and one blast would win it. His sister, Terka Hruska, has put up 400 gp.
    abroad: "The flattened caravan: Six carts lie on their sides. The merchant’s wife has been taken to [site] as a cook; he offers 150 gp, and a crate of lemons."
    gossip: That robber there had his last cook flogged for putting sorrel in the soup. He couldn’t whistle till supper.
    trouble: A robber has stolen every bell for miles. Solovar of [ruin] is casting them into a trumpet thirty feet long, to whistle through. He demands 5,000 gp from [town], which has not a fifth of it. The trumpet’s first section has already flattened a wood. In ((2d6+10)) days he will try the whole instrument.
    occupants:
      monsters:
        - name: whistler’s chick
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, talons d6, Mv 120, Ml 8
          special: Solovar’s feathered brood. Whistles out every flame within thirty feet.
          wants: A gold tooth like Father’s.
          doing: [practicing one piercing note, preening feathered forearms, filing gaps between teeth]
      bandits:
        - name: deaf robber
          number: 2d6
          mind: person
          stats: AC 7 [12], HD 1, ax d6, Mv 120, Ml 8
          special: Hears nothing. Drops flat if anyone puckers up.
          wants: A share big enough to leave on.
          doing: [talking in broad hand signs, tying hats on tightly, emptying a dented purse]
      food-animals:
        - name: wind-plucked turkey
          number: 2d4
          mind: beast
          stats: AC 9 [10], HD ½, peck d2, Mv 90, Ml 5
          special: 3 days’ food each. Bald already, and ready for the spit.
          wants: Somewhere out of the draft.
          doing: [shivering in bare pink skin, crouching low with eyes shut, chasing one loose feather]
      valuable-animals:
        - name: stolen racehorse
          number: d3
          mind: beast
          stats: AC 7 [12], HD 2, kick d6, Mv 270, Ml 5
          special: 200 gp from Bela Sarkany, whose stud farm is two miles off. Bolts at any whistle.
          wants: Quiet.
          doing: [trembling with ears laid flat, dragging torn silk reins, shying at a creak]
  - name: Kennel Dykes
    drawing: keep
    dungeon: keep
    look: Earth ramparts around an old fort. The sentries have long muzzles, and bark the hours.
    story: Forty dog-headed raiders are fattening nine captives here, on nuts and milk, for a feast in ((d6+4)) days. They are nearly blind, and know each other only by smell.
    prize: the pack mother’s spiked collar
    rumor: The dog-heads there keep people in a sty. My neighbor got out under a stinking blanket, right past them.
    lie: Go in there on a dark night, on tiptoe, and they’ll never know.
    truth: They go by smell, and darkness only helps them.
    closer: Anyone in a raider’s unwashed blanket passes as kin; several hang over the rampart. The pack mother (AC 5 [14], HD 4, hp 20, bite d10, Mv 150, Ml 9) sleeps on 1,100 gp. She takes off her collar for anyone who scratches her. No dog will attack its wearer.
    sought: because a dead lodger’s dogs have turned savage and killed a child, and its wearer could safely leash them. The mother, Verka Juhasz, pays 280 gp.
    abroad: "The forage party: Four dog-headed raiders (AC 7 [12], HD 1+1, hp 6, spear d6, Mv 150, Ml 8) haul walnuts and a weeping boy toward [site]. The party is downwind."
    gossip: The old she-dog there has fleas under her collar. She’ll take it off for anyone who offers to scratch.
    trouble: Every doorpost has been smeared with something rank. The dog-heads of [ruin] have marked [town] as their larder, and sent runners to six other packs. The nine captives in their sty will be eaten before the guests come. In ((2d6+12)) days three hundred raiders will gather, and follow the scent by night.
    occupants:
      monsters:
        - name: dog-headed raider
          number: d6
          mind: person
          stats: AC 7 [12], HD 1+1, spear d6, Mv 150, Ml 8
          special: Unhindered by darkness. Pepper or perfume blinds one for a turn.
          wants: The captives fat by the feast.
          doing: ["sniffing along a trail, away from the rest of the forty", "cracking walnuts into a pail, away from the rest of the forty", "whetting a carving knife, away from the rest of the forty"]
      bandits:
        - name: raiders’ go-between
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, club d6, Mv 120, Ml 6
          special: Reeks of dog, and yelps to bring d4 raiders in a turn.
          wants: Plump travelers, to sell at 30 gp a head.
          doing: [rubbing on rancid fur, knotting a cord for measuring waists, practicing a friendly bark]
      food-animals:
        - name: milk ewe
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD 1, butt d3, Mv 120, Ml 5
          special: 8 days’ food each. Her smell draws raiders, 2 in 6.
          wants: To be milked.
          doing: [bleating to be milked, cringing from a distant bark, licking at spilled cream]
      valuable-animals:
        - name: truffle-nosed hound
          number: d3
          mind: beast
          stats: AC 7 [12], HD 1, bite d4, Mv 180, Ml 7
          special: 150 gp. Follows a month-old trail, but answers only to barking.
          wants: A kinder pack.
          doing: [pointing at a week-old footprint, slinking along with tail down, burying a walnut]
    formerly:
      - "Anyone in a raider’s unwashed blanket passes as kin; several hang over the rampart. The pack mother (AC 5 [14], HD 4, hp 20, bite d10, Mv 150, Ml 9) sleeps on 1,100 gp. Her collar comes off for scratching. No dog will attack its wearer."
  - name: Quillgate
    drawing: gate
    dungeon: keep
    look: The gatehouse of a square fort, stuck all over with black spines a yard long.
    story: A manticore lairs in this toll fort, on 1,300 gp. It has eighteen tail spines, and flings six at any human shape that it sees. They take a week to regrow.
    prize: the toll keeper’s mirror shield
    rumor: The beast there shot my scarecrow to bits, then came down and tried to eat it. It can’t see much.
    lie: The beast there has one volley in its tail. Duck that, and walk in.
    truth: It has three volleys of six.
    closer: The manticore (AC 4 [15], HD 6, hp 27, bite 2d4 or spines d6 each, Mv 120, Ml 9) is nearsighted, and dummies draw its fire. With no spines left, it hides. The shield, which it uses as a mirror, turns back one missile a round.
    sought: because a hidden archer, a poacher once flogged here, has killed three, and it would send his next arrow back through him. A widow, Aranka Kovary, pays 350 gp.
    abroad: "The pinned tinker: A tinker has driven from [site] with his coat nailed to his cart by a manticore’s spine. He says that the beast has only eighteen, and sells straw decoys for 5 gp each."
    gossip: When the beast there has shot all its spines, it creeps off and hides like a shorn cat.
    trouble: The man-eater is about to get its eyesight back. Only its squint has kept the manticore close to [ruin]. Now a bandit has carried off the lens grinder of [town], and set her to making it spectacles. They will be ready in ((2d6+10)) days, and he has promised the beast a view of the market square.
    occupants:
      monsters:
        - name: manticore cub
          number: d4
          mind: beast
          stats: AC 6 [13], HD 2, bite d6, Mv 120, Ml 7
          special: Has a baby’s face, and one spine to fling for d6.
          wants: Something that runs.
          doing: [crying like a human infant, shedding tail bristles, teething on a helmet]
      bandits:
        - name: spine gatherer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, spine javelin d6, Mv 120, Ml 7
          special: "Wears a door on the back: AC 2 [17] while fleeing."
          wants: Visitors to draw the volleys.
          doing: [working a spine out of the wall, stuffing coats with straw, crawling along under a door]
      food-animals:
        - name: larder antelope
          plural: larder antelope
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD 1, horns d4, Mv 60, Ml 5
          special: 7 days’ food each. Lamed by the manticore, and kept for later.
          wants: Open ground.
          doing: [limping in a circle, licking spine wounds, staring toward the daylight]
      valuable-animals:
        - name: tooth plover
          number: d4
          mind: beast
          stats: AC 6 [13], HD ½, peck 1, Mv 60 fly 240, Ml 6
          special: 100 gp. No beast will eat it, or its bearer. Needs carrion daily.
          wants: Teeth to clean.
          doing: [picking at a shed fang, running about on quick legs, probing the jaws of a skull]
  - name: The Blind Granary
    drawing: keep
    dungeon: keep
    look: A windowless stone fortress. Narrow paths run to it through the grass from every side.
    story: Thirty rats with knotted tails share one mind, and rule here as a single king. Their subjects strip the barns for ten miles, and have brought home a famine’s worth of grain and 1,200 gp.
    prize: the rat king’s thirty-pointed crown
    rumor: The rats there walk in file, each with an ear of wheat. I saw two carrying a spoon.
    lie: One good cat would clear that place. They’re only rats.
    truth: They have a king, and they kill cats by plan.
    closer: "The king (AC 7 [12], HD 4, hp 18, bites 2d6, Mv 30, Ml 9) calls d6 giant rats a round (AC 7 [12], HD ½, hp 2, bite d3, Mv 120, Ml 8). A gift to one head sets all squabbling for a turn. Cutting the knot of tails unmakes the king. The crown’s wearer understands vermin."
    sought: because only mice saw a man murdered. To its wearer, they will name his partner at dice. The dead man’s sister, Florica Lantos, pays 260 gp.
    abroad: "The tribute train: Two hundred rats, raiding far afield, drag a sack holding a live baby toward [site]. They will trade it for its weight in cheese or silver. Its mother is a mile behind."
    gossip: The king there has thirty heads, and they can’t abide one getting what the others don’t.
    trouble: There is no bread, and the rats have offered terms. Their king at [ruin] has emptied every bin in [town], and will feed it forever, at a price. Thirty of its wisest people must be knotted to him by the hair, and think his thoughts. The last food will run out in ((2d6+10)) days, and then the town will sign.
    occupants:
      monsters:
        - name: rat halberdier
          number: d6
          mind: person
          stats: AC 7 [12], HD 1, sharpened sickle d6, Mv 120, Ml 8
          special: Dog-sized and upright. Forgets how to stand if the king’s knot is cut.
          wants: To be tied into the king.
          doing: [drilling with sickles, practicing knots on a cut-off tail, skinning a cat]
      bandits:
        - name: grain smuggler
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, flail d6, Mv 120, Ml 7
          special: Wears a rat’s tail as a pass, which the rats honor.
          wants: A famine, to raise prices.
          doing: [sewing up a bulging sack, paring a cheese for bribes, chalking a map of the local barns]
      food-animals:
        - name: granary pigeon
          number: 2d6
          mind: beast
          stats: AC 9 [10], HD ½, peck 1, Mv 30, Ml 4
          special: 1 day’s food each. Too fat to fly; the rats count them nightly.
          wants: More wheat.
          doing: [waddling through spilled grain, flapping without rising, "dozing, stuffed with grain"]
      valuable-animals:
        - name: white scribe rat
          number: d3
          mind: beast
          stats: AC 7 [12], HD ½, bite d2, Mv 120, Ml 5
          special: 120 gp. Reads and writes, but reports everything to the king.
          wants: Ink.
          doing: ["writing in ink, tail first", nibbling the margin of a tally, sorting coins by size]
    formerly:
      - "Thirty rats with knotted tails share one mind, and rule here. Their subjects strip the barns for ten miles, and have brought home a famine’s worth of grain and 1,200 gp."
      - "The king (AC 7 [12], HD 4, hp 18, bites 2d6, Mv 30, Ml 9) calls d6 giant rats a round (AC 7 [12], HD ½, hp 2, bite d3, Mv 120, Ml 8). A gift to one head sets all squabbling for a turn. Cutting the knot unmakes it. The crown’s wearer understands vermin."
  - name: The Threshing Floor
    drawing: temple
    dungeon: temple
    look: A ring of tall columns on a paved floor, with steps leading under it.
    story: Cultists called Winnowers beat the souls out of travelers with flails, and hire out the bodies as harvest hands. The souls look like barley. Sixty are to be brewed into beer in ((d6+6)) days.
    prize: the high winnower’s basket
    rumor: Those hired reapers from there never speak or eat. One of them’s my brother, and he doesn’t know me.
    lie: The brothers there beat your sins out of you. It stings a bit, and you’ve no more worries.
    truth: They beat out the soul.
    closer: The high winnower (AC 6 [13], HD 4, hp 18, flail d8, Mv 120, Ml 9) keeps the souls in her basket, with 800 gp. Anyone slack-faced passes as already soulless. Tossed from the basket, souls fly home. It also expels possessing spirits.
    sought: because five sons from here now reap for the cult there, with nobody behind their eyes. One mother, Ioana Mezey, has raised 380 gp.
    abroad: "The labor gang: Two cultists (AC 7 [12], HD 1, hp 5, flail d6, Mv 120, Ml 8) lead ten blank-eyed reapers back to [site]. A girl follows, calling one Father."
    gossip: Let your jaw hang, and the priests there think you’re threshed. Just don’t flinch at the pin.
    trouble: Two hundred debtors have been sold for their labor. The landowners of [town] have grown used to reapers who never eat or complain, and have signed over everyone who owes them rent. The Winnowers of [ruin] will come for them in ((2d6+12)) days, once their present sixty souls are brewed and the basket is empty.
    occupants:
      monsters:
        - name: threshed husk
          number: d6
          mind: mindless
          stats: AC 8 [11], HD 1+1, scythe d8, Mv 90, Ml 12
          special: A living captive. Obeys anyone who holds a flail.
          doing: [reaping the empty air, standing with mouth ajar, binding sheaves that are not there]
      bandits:
        - name: winnower
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, flail d6, Mv 120, Ml 8
          special: Anyone felled by the flail lives, but drops a soul like a barleycorn.
          wants: A taste of the soul beer.
          doing: [greasing flail hinges, sweeping carefully for one lost grain, singing a slow harvest hymn]
      food-animals:
        - name: gleaning hen
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 90, Ml 5
          special: 2 days’ food each. 1 in 6 has a soul in her crop.
          wants: Dropped barley.
          doing: [scratching between the flagstones, clucking in a man’s voice, eyeing a grain that glows]
      valuable-animals:
        - name: treading ox
          plural: treading oxen
          number: d3
          mind: beast
          stats: AC 7 [12], HD 3, gore d8, Mv 90, Ml 8
          special: Pure white, and worth 160 gp. Walks only in circles until unmuzzled.
          wants: One mouthful of grain.
          doing: [plodding in a small circle, rubbing at gilded muzzle straps, shaking garlands of barley]
    formerly:
      - "The Winnowers beat the souls out of travelers with flails, and hire out the bodies as harvest hands. The souls look like barley. Sixty are to be brewed in ((d6+6)) days."
      - "The high winnower (AC 6 [13], HD 4, hp 18, flail d8, Mv 120, Ml 9) keeps the souls in her basket, with 800 gp. Anyone slack-faced passes as threshed. Tossed from the basket, souls fly home. It also expels possessing spirits."
  - name: Saint Zhiva’s Waters
    drawing: chapel
    dungeon: temple
    look: A round chapel with a conical roof. Two runnels leave it, one black and one clear.
    story: The black spring inside mends a corpse under three days dead, and the clear then wakes it. Clear water alone makes a ghoul. A serpent allows one waking a year.
    prize: the saint’s double flask
    rumor: They carried the smith’s boy in there in two pieces, and he walked home.
    lie: It’s the clear water there that raises the dead. Leave the black alone; that’s poison.
    truth: Without the black first, the corpse wakes as a ghoul.
    closer: This year’s waking is unused. The serpent (AC 4 [15], HD 7, hp 32, bite 2d6, Mv 90, Ml 10) admits only mourners who came on foot, but sleeps after milk. The flask, under its coils, keeps one dose of each water fresh forever.
    sought: because the midwife, Klara Nyberg, will surely lose a mother before long, and wants both waters at hand. She has saved 500 gp.
    abroad: "The long carry: An old man carries his dying grandson toward [site], whose springs raise the newly dead. The boy will die just short of it. Four wolves are following."
    gossip: Black water first there, then the clear. And take a pail of milk for the snake.
    trouble: Twenty families are hiding someone in the cellar. When fever came to [town], a peddler sold them clear water stolen from [ruin], and their dead woke up as ghouls. The ghouls still know their own names, but each day they are hungrier. In ((2d6+10)) days they will forget, and the doors will not hold.
    occupants:
      monsters:
        - name: wrongly woken pilgrim
          number: d4
          mind: person
          stats: AC 6 [13], HD 2, claws d6, Mv 90, Ml 9
          special: A ghoul with open wounds. Black water lays one to rest.
          wants: The black water, but fears the serpent.
          doing: [holding wounds shut, gnawing a pilgrim’s staff, weeping clear water]
      bandits:
        - name: water thief
          plural: water thieves
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, short sword d6, Mv 120, Ml 7
          special: Fights recklessly, at +1, expecting to be revived.
          wants: This year’s waking, for a dead chief lying just outside.
          doing: [dragging a body packed in salt, rinsing out a wine bottle, quarreling over which water goes first]
      food-animals:
        - name: spring duck
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 60, Ml 5
          special: 2 days’ food each. Revives once, an hour after plucking.
          wants: Watercress.
          doing: [waddling about half plucked, shaking off black droplets, "quacking hoarsely, newly healed"]
      valuable-animals:
        - name: serpent’s hatchling
          number: d3
          mind: beast
          stats: AC 6 [13], HD 1, bite d4, Mv 90, Ml 7
          special: 200 gp. A lick heals 1 hp daily. The mother follows any thief.
          wants: Milk.
          doing: [licking a crack in the floor shut, coiling inside a milk bowl, sloughing silver skin]
  - name: Fourface
    drawing: chapel
    dungeon: temple
    look: A wooden temple of many steep roofs, with a carved face on every gable.
    story: Its four-faced idol sees down every aisle, and hurls lightning at anyone who enters the nave upright. It holds a horn full of 1,200 gp. Only its white horses come and go.
    prize: the idol’s drinking horn
    rumor: There’s nothing left of the men who walked into that nave but boots. The horses stroll through all day.
    lie: Come at the idol there from behind. It can’t turn its head.
    truth: It has a face on every side.
    closer: The lightning does 3d6; save for half. Anything on four legs is spared, so crawling works, as the priests’ worn kneepads show. The horn is eight feet up, and can be lassoed from below. Filled with mead, it foretells by its level whether a venture will prosper.
    sought: because a girl’s parents cannot agree whether her marriage would end an old feud, and the horn would tell them that it will. Her father, Zdenek Orlick, pays 320 gp.
    abroad: "The white stallion: An unbranded horse with a singed mane walks up and kneels. Whoever mounts is carried toward [site], and must roll under Dexterity to get off."
    gossip: The old priests there all had knees like camels. Not one of them ever stood up in church.
    trouble: A thundercloud with four faces has stopped overhead. Thieves took a white mare from [ruin], and she died foaling in [town]. The idol has come looking for her foal, and strikes whatever stands tallest. It has had the weathercocks and is working down through the chimneys. In ((2d6+10)) days it will reach the height of a man.
    occupants:
      monsters:
        - name: charred worshiper
          number: d6
          mind: mindless
          stats: AC 7 [12], HD 1, burning grip d6, Mv 90, Ml 12
          special: Crackles. Whoever hits one with metal takes 1 damage.
          doing: [walking barefoot and smoking, bowing to the four quarters, shedding flakes of soot]
      bandits:
        - name: sacred-horse thief
          plural: sacred-horse thieves
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, lasso and knife d4, Mv 120, Ml 7
          special: A lassoed foe saves or is hauled upright and held.
          wants: A white mare, and the secret of the nave.
          doing: [coiling a scorched rope, holding out a honey cake, mixing brown horse dye]
      food-animals:
        - name: offering goat
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD 1, butt d4, Mv 120, Ml 6
          special: 6 days’ food each. Has learned never to rear up.
          wants: Stale honey cakes.
          doing: [chewing a prayer ribbon, sniffing an empty boot, licking honey from the floor]
      valuable-animals:
        - name: oracle foal
          number: d3
          mind: beast
          stats: AC 7 [12], HD 1, kick d4, Mv 210, Ml 6
          special: 250 gp. Balks at any trap, and also at any halter.
          wants: To stay with the herd.
          doing: [stepping over crossed spears, pawing three times at the floor, sneezing out a blue spark]
  - name: The Early Mass
    drawing: chapel
    dungeon: temple
    look: A roofless church. Before dawn its windows shine, and there is singing.
    story: A parish that died in one winter still worships here, from midnight until dawn. Their silver (1,000 gp) exists only then. At the last amen they tear apart anyone living.
    prize: the dead priest’s chalice
    rumor: My grandmother mistook the hour and went to service there. She knew everyone, and they were all dead.
    lie: Sit quiet to the end of the service there, and the dead will bless you.
    truth: They kill whoever stays for the amen.
    closer: Eighty dead (AC 8 [11], HD 1, hp 4, nails d4, Mv 90, Ml 12) keep their heads bowed until the amen. Whoever carries the collection plate may take anything, even the chalice. Pursuers stop to shred any dropped cloak. Water drunk from the chalice cures plague.
    sought: because three children have the spotted fever, and the healer has nothing left to try. Their mother, Ludka Pasztor, pays 450 gp.
    abroad: "The churchgoer: A woman in her best shawl says that her dead sister has invited her to [site]. She asks for an escort, and means to stay to the end."
    gossip: Wear your cloak loose if you go there. They found my uncle’s next day, a scrap on every grave.
    trouble: Three hundred people have been invited to church by their dead. The parish at [ruin] is marking forty years since it died, and has sent to [town] for all its kin. Whoever has read an invitation walks a little farther each night, asleep. In ((2d6+10)) days they will all arrive, and stay for the amen.
    occupants:
      monsters:
        - name: dead churchwarden
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, staff d6, Mv 90, Ml 11
          special: Walks by day too. Harmless to anyone singing a hymn.
          wants: Every seat filled.
          doing: [counting heads with bony fingers, lighting candles that shed cold, holding out rotted hymnals]
      bandits:
        - name: mock mourner
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, dagger d4, Mv 120, Ml 6
          special: Painted as a corpse. Wears three cloaks, to drop when fleeing.
          wants: The silver, and a slower runner for company.
          doing: [dabbing on gray paint, loosening cloak pins, learning the order of service]
      food-animals:
        - name: belfry dove
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 10 fly 300, Ml 4
          special: 1 day’s food each. All take flight a turn before the amen.
          wants: A quiet roost.
          doing: [cooing a psalm tune, pecking at candle wax, lining a nest with shreds of cloak]
      valuable-animals:
        - name: church grim pup
          number: d3
          mind: beast
          stats: AC 6 [13], HD 1, bite d4, Mv 150, Ml 9
          special: 140 gp. Undead must check morale to pass one. Pines outside a graveyard.
          wants: A grave to guard.
          doing: [padding along without a sound, watching with coal-red eyes, tugging a shroud straight]
  - name: Emmet Diggings
    drawing: cave
    dungeon: mine
    look: A bare yellow mound, riddled with holes. The spoil glitters.
    story: Fox-sized ants have taken over a gold mine, and throw the gold out of their way. Their rubbish gallery holds 1,800 gp in dust. They rest for an hour at noon.
    prize: the ant queen’s scent gland
    rumor: The ants there dig gold and don’t want it. It’s meat they want.
    lie: Those ants sleep the whole afternoon. Take a cart, and take your time.
    truth: They rest for one hour only.
    closer: Fifty ants (AC 4 [15], HD 1, hp 5, bite d6, Mv 180, Ml 12) hunt intruders. Anyone smeared with dead ant is carried unharmed to the rubbish gallery. The last queen’s husk lies there; her gland makes insects obey, six times.
    sought: because weevils are in the flour, and could be ordered to march out. The cook, Borek Rendel, pays 240 gp.
    abroad: "The gold runner: A rider flees [site] on a failing horse. Four ants (AC 4 [15], HD 1, hp 5, bite d6, Mv 180, Ml 12) have followed him all the way. He offers 100 gp."
    gossip: My cousin fell on a dead ant there. They picked him up and threw him out with the gold.
    trouble: Winged ants as big as foxes are ready to swarm. Noon raiders have spent gold dust from [ruin] all over [town], and it carries the smell of the nest. Scouts have followed it, and chosen the cellars for a new colony. In ((2d6+10)) days two hundred young queens will fly there together, and each will need meat.
    occupants:
      monsters:
        - name: soldier emmet
          number: d4
          mind: mindless
          stats: AC 3 [16], HD 2, jaws d8, Mv 150, Ml 12
          special: Never rests, even at noon. The jaws stay locked after death.
          doing: [tapping the floor with long feelers, snipping a pick handle in two, combing gold dust off one leg]
      bandits:
        - name: noon raider
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, shovel d6, Mv 150, Ml 6
          special: Throws bloody meat at rivals, which draws d4 ants in a turn.
          wants: One full sack before the hour is up.
          doing: [watching an hourglass, cutting mutton into strips, shaking gold dust from a cuff]
      food-animals:
        - name: honeypot ant
          number: 2d4
          mind: mindless
          stats: AC 9 [10], HD ½, nip 1, Mv 10, Ml 12
          special: 4 days’ food each, as syrup. Bursts if dropped.
          doing: [hanging swollen from the roof, dripping amber syrup, "dragging along, full as wineskins"]
      valuable-animals:
        - name: winged ant princess
          plural: winged ant princesses
          number: d3
          mind: beast
          stats: AC 5 [14], HD 1, bite d4, Mv 90 fly 180, Ml 7
          special: 220 gp to a prospector. Digs toward gold, and lays eggs within a month.
          wants: Open sky.
          doing: [drying new wings, tasting a fleck of gold, buzzing against the roof]
  - name: The Knapperies
    drawing: mine
    dungeon: mine
    look: One deep hole among old flint pits. A sound of tapping never stops.
    story: Goblins below chip an arrowhead for every name that they overhear. It cannot miss that person, and does 3d6. Sales to people’s enemies have brought in 1,100 gp.
    prize: the master knapper’s antler hammer
    rumor: Never call a friend by name near those pits. Somebody underneath is listening.
    lie: Give the goblins there your full name, and they’ll make you a charm against arrows.
    truth: They make an arrow that cannot miss you.
    closer: An arrowhead takes three turns to chip. A false name sends it back at the archer. The master knapper (AC 6 [13], HD 3, hp 13, hammer d6, Mv 90, Ml 8) wears one with his own name; snatch it, and he yields. His hammer splits stone.
    sought: because a dead miser sealed his will in a block of stone, which blunts every chisel. His nephew, Ctibor Sipos, pays 220 gp. The will leaves all to his cat.
    abroad: "The flint peddler: A hooded goblin offers a tray of named arrowheads from [site], at 100 gp each. One bears a party member’s name, and an old enemy is coming to buy it."
    gossip: Call each other by wrong names there. The goblin who shoots at a false name gets the arrow back.
    trouble: Somebody has read the tax roll down a hole. The goblins of [ruin] now have every name in [town], and are chipping an arrowhead for each, which cannot miss. A mercenary captain has ordered the whole set. In ((2d6+10)) days he will take delivery, stand outside with forty archers, and ask for the keys.
    occupants:
      monsters:
        - name: goblin knapper
          number: d6
          mind: person
          stats: AC 7 [12], HD 1−1, flint knife d6, Mv 90, Ml 7
          special: Anyone whose name the goblin knows takes 2 more damage.
          wants: To be introduced.
          doing: [listening at a cow horn, muttering a name over a flint, sucking cut thumbs]
      bandits:
        - name: hired archer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, bow d6, Mv 120, Ml 7
          special: Goes by a number. Surrenders if called by the real name, sewn inside the cap.
          wants: An arrowhead for the nearest settlement’s ruler.
          doing: [binding flints to shafts, picking a name tape from a collar, counting out blood money]
      food-animals:
        - name: chalk coney
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, kick 1, Mv 150, Ml 4
          special: 1 day’s food each. Goblins name them, for target practice.
          wants: To be left unnamed.
          doing: [digging in white rubble, trailing little name tags, flinching at each tap]
      valuable-animals:
        - name: eavesdropping starling
          number: d4
          mind: beast
          stats: AC 7 [12], HD ½, peck 1, Mv 10 fly 300, Ml 5
          special: 80 gp to a spy. Repeats every name heard, including the seller’s.
          wants: New names.
          doing: [reciting a list of shepherds, listening with head cocked, calling a child in to supper]
  - name: Toothpull Adit
    drawing: mine
    dungeon: mine
    look: A timbered tunnel in a low bluff. Sacking is spread over all the ground outside.
    story: Miners found a buried dragon’s jaw, and sold its teeth. Any tooth that touches bare earth springs up as an armed warrior. A basket of teeth was dropped, and twenty warriors now hold the workings.
    prize: a bag of seven dragon’s teeth
    rumor: The crew were digging soldiers out of that mine by the basketful, until somebody tripped.
    lie: Sow a tooth from there and the warrior that comes up is your slave.
    truth: He attacks the sower, unless shown a foe.
    closer: The warriors (AC 5 [14], HD 2, hp 9, spear d6, Mv 120, Ml 12) kill each other if an unseen hand throws a stone among them. The pay chest holds the bag and 900 gp. A sown warrior attacks his sower, unless shown a foe.
    sought: because seven brothers have sworn to kill a widow’s son, and seven warriors would scare them off. The widow, Milka Takach, pays 420 gp.
    abroad: "The holed pocket: A miner fleeing [site] has dropped a dragon’s tooth. It is sprouting into a warrior (AC 5 [14], HD 2, hp 9, spear d6, Mv 120, Ml 12)."
    gossip: Those warriors there are a week old and touchy. One pebble from behind, and each blames the next.
    trouble: An army is being grown for one purpose. When the bronze warriors of [ruin] demanded an enemy, a terrified foreman pointed toward [town]. Now they have found the dragon’s upper jaw, with five hundred teeth in it, and are plowing a field. In ((2d6+10)) days they will have dug the teeth free, and will sow them all.
    occupants:
      monsters:
        - name: half-sprung warrior
          number: d6
          mind: person
          stats: AC 5 [14], HD 1, spear d6, Mv 30, Ml 12
          special: Sprouted from a chipped tooth, and has no legs. Blames the nearest for any blow.
          wants: To be shown an enemy.
          doing: [crawling along on armored elbows, spitting out earth, glaring about for an insult]
      bandits:
        - name: tooth drawer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, pincers d6, Mv 120, Ml 7
          special: Threatens to drop a tooth. Only 1 in 6 has a real one.
          wants: The rest of the jaw.
          doing: [unrolling sacking over the floor, darning a pocket twice over, scraping a fang clean]
      food-animals:
        - name: pit goat
          number: 2d4
          mind: beast
          stats: AC 6 [13], HD 1, butt d6, Mv 120, Ml 9
          special: 6 days’ food each. Has licked the jaw, and grown scales.
          wants: A fight.
          doing: [butting a pit prop, scratching at a patch of scales, snorting a wisp of smoke]
      valuable-animals:
        - name: milk-tooth drakelet
          number: d3
          mind: beast
          stats: AC 5 [14], HD 1, bite d4, Mv 90, Ml 8
          special: 200 gp. Cat-sized, and crumbles to clay if wetted.
          wants: Coins to lie on.
          doing: [curling around one copper coin, shaking dirt from new wings, hissing at a shadow]
    formerly:
      - "Miners found a buried dragon’s jaw, and sold its teeth. Any tooth that touches bare earth springs up as an armed warrior. A basket was dropped, and twenty now hold the workings."
  - name: Ruddle Pit
    drawing: mine
    dungeon: mine
    look: A timber headframe and its wheel, stained blood red, like all the ground nearby.
    story: A corpse rubbed with this mine’s ocher wakes, believing that it never died. The overseer has staffed the pit from graveyards, and has 1,300 gp put by in unpaid wages.
    prize: a pot of the deep red ocher
    rumor: I saw my husband pushing a cart there, red as a brick. We buried him in March.
    lie: The red stuff from there brings your dead back for good, just as they were.
    truth: It lasts only until it is washed off.
    closer: Washed, a miner dies again. Shown their grave clothes, from the storeroom, all thirty miners turn on Overseer Brannock (AC 6 [13], HD 3, hp 14, whip d6, Mv 120, Ml 8), who is painted too, and does not know it. His pot holds ocher for five corpses, each coat good until rain.
    sought: because a grandmother died an hour before her son, Dusan Uhlir, got home, and he wants one evening with her. He pays 200 gp.
    abroad: "The red man: A miner, painted all over, has slipped away from [site] to see his new baby, two miles on. He does not know that he is dead. Rain is coming."
    gossip: The overseer there never washes either. He had a bad fall two years back, and got up very rosy.
    trouble: Carts of empty coffins are waiting outside the town. Overseer Brannock of [ruin] has struck a new seam, and the graveyards cannot supply him. So his agent has sold [town] a cheap salt, cut with slow poison from the mine. Three hundred people are sickening, the strongest first. They will begin to die in ((2d6+10)) days.
    occupants:
      monsters:
        - name: ruddled miner
          number: d6
          mind: person
          stats: AC 8 [11], HD 1+1, pick d6, Mv 90, Ml 10
          special: Dead, and unaware. A skinful of water destroys one.
          wants: The shift to end, so as to go home.
          doing: ["unwrapping lunch and not eating, away from the rest of the thirty", "edging around a drip, away from the rest of the thirty", "feeling for a pulse, puzzled, away from the rest of the thirty"]
      bandits:
        - name: corpse carter
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, spade d6, Mv 120, Ml 7
          special: "Strikes to kill without marking: a whole body fetches 20 gp."
          wants: Strong new workers, in any condition.
          doing: [dragging a long sack, cleaning a red paintbrush, prying the plate off a coffin lid]
      food-animals:
        - name: raddled sheep
          plural: raddled sheep
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD 1, butt d3, Mv 90, Ml 5
          special: 8 days’ food each. The mutton kicks until it is rinsed.
          wants: Grass that is not red.
          doing: [rubbing against the red wall, leaving pink hoofprints, coughing up ocher dust]
      valuable-animals:
        - name: painted pit pony
          plural: painted pit ponies
          number: d3
          mind: beast
          stats: AC 7 [12], HD 2, kick d6, Mv 150, Ml 10
          special: 170 gp. Dead, so never eats or tires. Must be kept dry.
          wants: A pat on the neck.
          doing: [standing without breathing, hauling empty harness, nosing at oats from habit]
    formerly:
      - "Washed, a miner dies again. Shown their grave clothes, from the storeroom, all thirty turn on Overseer Brannock (AC 6 [13], HD 3, hp 14, whip d6, Mv 120, Ml 8), who is painted too, and does not know it. His pot holds five coats, each good until rain."
  - name: Ironnose’s Stud
    drawing: cave
    dungeon: cave
    look: A green hill with a dark mouth. Twelve stakes stand about it, and eleven wear hats.
    story: A hag stables three mares in these caves, and gives a foal to whoever rounds them up by dawn. They are her daughters, and hide. She eats those who fail.
    prize: the hag’s horsehair halter
    rumor: The best horse in the world came from there, for one night’s work. Eleven others tried for it.
    lie: If you win a foal there, take the big glossy one. She’ll try to fob you off with a runt.
    truth: The runt is the wonder; the glossy one eats riders.
    closer: The mares become a bat, a stone and a puddle, smelling of horse. The hag (AC 4 [15], HD 6, hp 26, iron nose 2d6, Mv 120, Ml 9) lends a halter that restores true shapes. Of her foals, the runt is worth 1,000 gp; the rest look finer, but eat their riders.
    sought: because a peddler’s weeping horse is a man who went missing from here, and it would restore him. His wife, Neda Vargo, pays 230 gp.
    abroad: "The twelfth groom: A cheerful boy asks the way to [site], where a hag gives a foal to whoever can herd her mares. She eats those who fail. He offers shares."
    gossip: Use your nose there. Whatever shape those mares take, they still smell of the stable.
    trouble: Forty young people wake each morning lathered in sweat. They danced with three tall sisters at the fair in [town], and each was given a horsehair bracelet. Now the hag of [ruin] rides them in their sleep, and their fingers are growing together. In ((2d6+10)) days they will be horses, and she has a buyer.
    occupants:
      monsters:
        - name: flesh-eating colt
          number: d4
          mind: beast
          stats: AC 7 [12], HD 2, bite d8, Mv 210, Ml 8
          special: Glossy and gentle until mounted, then bites at +4.
          wants: A rider.
          doing: [kneeling as if to be mounted, licking a red stain, crunching a spur]
      bandits:
        - name: bound groom
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, pitchfork d6, Mv 120, Ml 6
          special: Failed the test, and is spared while others come. Gives false hints.
          wants: A newcomer for the hag to eat first.
          doing: [sharpening a new stake, forking up bones and straw, scrubbing a very large pot]
      food-animals:
        - name: stable-fed goose
          plural: stable-fed geese
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck d3, Mv 60, Ml 8
          special: 3 days’ food each. One spared will honk at a hidden mare.
          wants: Spilled oats.
          doing: [hissing at a stone, gobbling oats from a skull, tugging at a hank of mane]
      valuable-animals:
        - name: hag’s barn cat
          number: d3
          mind: beast
          stats: AC 6 [13], HD ½, claws d2, Mv 150, Ml 6
          special: 150 gp. Speaks one true sentence a day, but only for ham.
          wants: Ham.
          doing: [washing iron-gray paws, sniffing at a puddle, muttering a word or two]
    formerly:
      - "The mares become a bat, a stone and a puddle, smelling of horse. The hag (AC 4 [15], HD 6, hp 26, iron nose 2d6, Mv 120, Ml 9) lends a halter that restores true shapes. Her runt foal is worth 1,000 gp; glossy ones eat riders."
  - name: Woe’s Fold
    drawing: cave
    dungeon: cave
    look: A cave in a lone outcrop, with a great boulder beside it and sheep droppings everywhere.
    story: A blind giantess pens her flock here at dusk, with any visitors, and rolls the boulder shut until dawn. She leaves golden tools lying about. They stick to the hand and shout.
    prize: the giantess’s golden shears
    rumor: A one-handed man told me about that cave. He said he’d got off cheap.
    lie: The giantess there is blind as a stone. Pick up the gold and stroll out.
    truth: The gold sticks to bare skin, and calls her.
    closer: Woe (AC 5 [14], HD 8, hp 38, crook 2d8, Mv 120, Ml 9) lets out whatever feels woolly. The tools, worth 1,400 gp, neither stick nor shout for hands greased with sheep’s fat. The shears hang at her bedside, and cut any rope, chain or bar.
    sought: because a child has locked herself in an old iron collar that no file will mark, and she is growing. Her father, Gavril Wojtek, pays 300 gp.
    abroad: "The shouting ladle: A thief runs by, stuck to a gold ladle (150 gp) that screams “Here, mistress!” He took it from [site], and begs for an ax or a better idea."
    gossip: The gold there never sticks to the giantess’s own hands. But then she’s greasy to the elbow from those sheep.
    trouble: Coins are sticking to people’s hands, and screaming. A thief melted down a golden pail from [ruin], and spent it in [town]. The blind giantess has followed the noise. Each day she comes and lays boulders in a ring around the town, as she would for any flock. In ((2d6+10)) days the fold will be closed.
    occupants:
      monsters:
        - name: giantess’s ram
          number: d4
          mind: beast
          stats: AC 6 [13], HD 3, butt d8, Mv 150, Ml 9
          special: Pony-sized. Butts anything that stands on two legs.
          wants: No strangers in the flock.
          doing: [striking sparks with hoof and horn, pawing at a flattened helmet, sniffing a false fleece]
      bandits:
        - name: fleece-clad castaway
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, knife d4, Mv 120, Ml 6
          special: Lives among the flock. Throws pebbles to draw the giantess to rivals.
          wants: The gold, and will not leave without it.
          doing: [practicing a bleat, crawling along on all fours, rebinding old wounds]
      food-animals:
        - name: fat-tailed ewe
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD 1, butt d3, Mv 90, Ml 5
          special: 14 days’ food each, and grease for ten hands. Missed by nightfall.
          wants: Salt.
          doing: [waddling under a load of tail fat, chewing the cud, leaving grease along the wall]
      valuable-animals:
        - name: gilt-horned lamb
          number: d3
          mind: beast
          stats: AC 8 [11], HD ½, butt 1, Mv 120, Ml 5
          special: 180 gp. Sticks to bare skin, and bleats for the giantess.
          wants: To be picked up.
          doing: [skipping in circles, trailing somebody’s stuck glove, bleating a word like “Here”]
  - name: Caller’s Earth
    drawing: cave
    dungeon: cave
    look: A wide pit with burrows in its sides. Someone below is calling for help.
    story: A beast like a stag-sized hyena learns the voices of those it eats, and calls their friends down. Its backbone is one rigid piece, so it cannot turn in a tunnel.
    prize: the stone from the caller’s eye
    rumor: My wife’s been calling me from that hole for a year. I found her shoes the first day.
    lie: There’s a lost child down that pit, alive. You can hear her plain as day.
    truth: The beast ate her, and kept the voice.
    closer: The caller (AC 5 [14], HD 6, hp 28, bite 2d8, Mv 180, Ml 8) only repeats last words. It runs a loop of tunnels, and is helpless from behind. Its victims left 950 gp. The stone in its left eye, held under the tongue, copies any voice.
    sought: because a dying woman keeps asking for her dead son, and the family would like her to hear him. Her daughter, Otilia Zabor, pays 210 gp.
    abroad: "The night voice: Beyond the firelight a girl cries, “Is that you, Father?” again and again. It is the beast of [site], ranging far for new voices. Her father is tracking it, unarmed."
    gossip: Ask the voice there a question. It can only say what somebody said at the end.
    trouble: Thirty hostages will hang for one missing prince. He vanished while hunting near [town], and his mother’s army holds the place to blame. In truth he was pushed into the pit at [ruin], and the beast that ate him still cries his last words, which name the killer. The gallows will be used in ((2d6+10)) days.
    occupants:
      monsters:
        - name: caller’s whelp
          number: d4
          mind: beast
          stats: AC 7 [12], HD 2, bite d8, Mv 150, Ml 7
          special: Knows one word. Needs a round and a whole room to turn around.
          wants: A voice.
          doing: [repeating “Please” in a child’s voice, backing stiffly along, cracking a thighbone]
      bandits:
        - name: false rescuer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, boat hook d6, Mv 120, Ml 6
          special: Lowers mourners on a rope, then gathers what is left.
          wants: Grieving people with full purses.
          doing: [fraying a rope with a knife, sorting shoes into pairs, picking wax out of one ear]
      food-animals:
        - name: den porcupine
          number: 2d4
          mind: beast
          stats: AC 5 [14], HD 1, quills d4, Mv 60, Ml 7
          special: 4 days’ food each. Keeps to crannies that the caller cannot enter.
          wants: Old bones to gnaw.
          doing: [gnawing a rib, rattling a warning, backing into a cranny]
      valuable-animals:
        - name: echo jackdaw
          number: d4
          mind: beast
          stats: AC 7 [12], HD ½, peck 1, Mv 10 fly 300, Ml 5
          special: 90 gp to the bereaved. Has one dead voice, and forgets it in a month.
          wants: Scraps.
          doing: [calling a dog in an old man’s voice, tugging at a bootlace, singing half a lullaby]
  - name: Twain’s Den
    drawing: cave
    dungeon: cave
    look: A huge toppled poplar, with a hole beneath its roots. A shed snakeskin trails out, yard after yard.
    story: A serpent with a head at each end winds through these caves. The heads have never met. Each guards 700 gp, and hears the other moving in the dark, and takes it for a thief.
    prize: the serpent’s two-ended ring
    rumor: There’s two big snake heads in that hole, and nobody has ever seen a tail.
    lie: Find the serpent’s body there and chop it through. The head’s too far off to stop you.
    truth: Cut in two, it becomes two serpents.
    closer: Each head (AC 5 [14], HD 5, hp 22, bite 2d6, Mv 60, Ml 9) spares anyone offering to lead it to the thief. Face to face, they swallow each other, leaving a ring whose wearer never needs sleep. Cutting the body makes two serpents.
    sought: because a sick child must be watched every minute for a month, and her mother is failing. The grandfather, Hynek Brezan, pays 330 gp.
    abroad: "The wishbone: A two-headed snakeling from [site] has seized a lamb with one end and a shepherd’s boy with the other. It lets go of both if its heads are brought together."
    gossip: Tell either head there that you know where the thief lives. It’ll follow you like a dog.
    trouble: Two great families are arming for war in the streets. Each secretly feeds a serpent at [ruin], and believes that its rival keeps another. One go-between has sold both sides every fear that they have. In ((2d6+10)) days each family will lead its monster into [town] by a different road, and the place will be caught in the loop.
    occupants:
      monsters:
        - name: two-ended snakeling
          number: d6
          mind: beast
          stats: AC 6 [13], HD 1, two bites d4 each, Mv 60, Ml 8
          special: Never surprised. With food on both sides, cannot move.
          wants: To go both ways.
          doing: [pulling in two directions, sleeping at one end only, "fighting over a mouse, alone"]
      bandits:
        - name: serpent’s informer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, spear d6, Mv 120, Ml 7
          special: Sells each head news of the other, and names intruders as the thief.
          wants: The heads never to meet.
          doing: [rehearsing a report in a whisper, changing one colored sash for another, biting a slimy coin]
      food-animals:
        - name: root badger
          number: 2d4
          mind: beast
          stats: AC 7 [12], HD 1, bite d4, Mv 90, Ml 8
          special: 5 days’ food each. Sleeps against the serpent’s middle, far from both mouths.
          wants: A warm flank to lie on.
          doing: [dragging bedding of shed skin, grubbing among the roots, yawning hugely]
      valuable-animals:
        - name: unhatched twainling
          number: d3
          mind: beast
          stats: AC 4 [15], HD ½, bump 1, Mv 60, Ml 5
          special: A rolling egg, worth 200 gp. Hatches if kept warm for a day.
          wants: Warmth.
          doing: ["rolling one way, then the other", tapping at both ends, nestling against a dropped torch]
    formerly:
      - "A serpent with a head at each end winds through these caves. The heads have never met. Each guards 700 gp, and hates the thief that it hears moving in the dark."
  - name: The Hare House
    drawing: house
    dungeon: wizard
    look: A shuttered manor with tall chimneys. Fine wire netting covers every opening.
    story: The sorcerer Vashko cannot be killed. He hid his death in a needle, in an egg, in a duck, in a hare, which runs loose in his halls. He has 1,700 gp.
    prize: the needle of Vashko’s death
    rumor: Three knights have run that sorcerer through, and he only asked them to shut the door.
    lie: Kill the hare in that house and the sorcerer drops dead on the spot.
    truth: His death flies on in the duck, and he attacks.
    closer: Vashko (AC 7 [12], HD 5**, hp 20, frost 2d6, Mv 60, Ml 10) heals fully each round, and freezes any visitor who is not selling greens. The hare comes to parsley. Killed, it frees the duck, which lays the egg when caught. Whoever holds the needle commands him.
    sought: because the sorcerer there wants a girl from here as housekeeper, and must obey whoever holds it. Her mother, Stana Cudlip, pays 500 gp.
    abroad: "The greengrocer: A frostbitten carter dares not deliver his parsley to the sorcerer at [site]. He will lend his cart and smock to anyone who wants a way in."
    gossip: For a man who eats nothing, the sorcerer there buys a wonderful lot of parsley.
    trouble: Snow is falling on one town and nowhere else. The hare that holds the death of the sorcerer Vashko is growing old, and he wants a safer hiding place than [ruin]. He means to put the needle in one of the people of [town], and freeze them all, so that nobody can tell which. The ice will close in ((2d6+10)) days.
    occupants:
      monsters:
        - name: frozen knight
          number: d4
          mind: mindless
          stats: AC 4 [15], HD 2, icy sword d8, Mv 60, Ml 12
          special: Shuts every open door before fighting.
          doing: [patching a hole in wire netting, dripping from every joint, carrying a dish of greens]
      bandits:
        - name: death poacher
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, sling d4, Mv 120, Ml 7
          special: "Sets wire snares: a pursuer saves or falls."
          wants: The needle, and a sorcerer for a servant.
          doing: [pegging down a snare, studying small round droppings, stuffing a ferret into a sleeve]
      food-animals:
        - name: decoy hare
          number: 2d6
          mind: beast
          stats: AC 7 [12], HD ½, kick 1, Mv 210, Ml 4
          special: 2 days’ food each. Unlike the true hare, does not quack.
          wants: Clover.
          doing: [boxing with a shadow, skidding around a corner, sitting up with nose twitching]
      valuable-animals:
        - name: deathless duckling
          number: d3
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 60, Ml 6
          special: 160 gp to a poison taster. Cannot die, and cheeps without stopping.
          wants: A pond.
          doing: [shaking off a coat of frost, following a trail of paw prints, pecking at a dropped pin]
  - name: Twist Tower
    drawing: tower
    dungeon: wizard
    look: A tower with a kink halfway up. Dust devils circle it like dogs.
    story: A wizard travels as a whirlwind, and has carried off eleven harvests and five brides to his vaults. All his strength is in his beard, which is ninety feet long.
    prize: the whirlwind wizard’s beard
    rumor: My mother threw a knife into a dust devil, and it came down bloody. The wizard there has limped since.
    lie: The wizard there is a helpless little man. Just pick him up.
    truth: He is as strong as a giant while bearded.
    closer: The wizard (AC 3 [16], HD 7*, hp 30, buffet 2d6, Mv 120 fly 360, Ml 9) has 1,200 gp. His beard trails behind him, and once it is cut he surrenders. Whirled overhead, it flies one person a mile, daily.
    sought: because a bride here fears that he will snatch her, and will not marry until she sees it cut off. Her groom, Ilie Dravec, pays 340 gp.
    abroad: "The falling slipper: A whirlwind passes overhead, bound for [site], and drops a satin slipper. A note inside says, “Bring scissors.” The bride’s father, riding after, offers 200 gp."
    gossip: You’ll meet the beard there long before you meet the wizard. The poor girls have to comb it.
    trouble: A wind has begun to circle the town, and never stops. One of the brides at [ruin] told the wizard that she would marry him only with all of [town] at the wedding. She thought it impossible. He is winding up a whirlwind big enough to fetch the place, and in ((2d6+10)) days it will lift.
    occupants:
      monsters:
        - name: house dust devil
          number: d4
          mind: mindless
          stats: AC 5 [14], HD 2, grit d4, Mv 180, Ml 12
          special: Puts out torches. A thrown knife always hits, for double damage.
          doing: [spinning a wedding veil, sweeping chaff into a heap, wobbling like a tired top]
      bandits:
        - name: beard bearer
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, iron comb d6, Mv 120, Ml 7
          special: Searches visitors for blades. Two tugs on the beard bring the wizard.
          wants: No split ends, on pain of a long fall.
          doing: [oiling a loop of gray hair, breaking a pair of scissors, picking straw from a comb]
      food-animals:
        - name: windfall pig
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD 1, bite d4, Mv 90, Ml 6
          special: 12 days’ food each. Came with a harvest, and is still dizzy.
          wants: The floor to keep still.
          doing: [staggering to the left, rooting in stolen wheat, wearing part of a thatched roof]
      valuable-animals:
        - name: beard wren
          number: d4
          mind: beast
          stats: AC 5 [14], HD ½, peck 1, Mv 10 fly 240, Ml 6
          special: 130 gp. Hatched in the beard, and lifts twenty pounds. Breaks cages.
          wants: Long hair to nest in.
          doing: [flying off with bricks, weaving gray hairs together, snapping nails in two]
  - name: Raven Mill
    drawing: mill
    dungeon: wizard
    look: A tarred black windmill whose broken sails turn against the wind. Ravens circle it.
    story: The miller teaches magic in his cellars to twelve apprentices, who are ravens out of doors. Every year he grinds one, to live a year longer. The next goes in ((d6+5)) days.
    prize: the miller’s black grammar
    rumor: That mill takes on one new lad every year, and there’s never more than twelve.
    lie: Serve a year at that mill and you leave a wizard, with no fee to pay.
    truth: The fee is that one lad a year is ground.
    closer: Name an apprentice and guess which raven he is, and the miller (AC 6 [13], HD 6*, hp 24, black bolt 2d6, Mv 120, Ml 10) dies; guess wrong, and you become a raven. Indoors, apprentices will arrange a signal. The grammar, a spellbook locked up with 800 gp, teaches raven shape.
    sought: because a lame girl longs to fly, and it would teach her raven shape. Her mother, Tekla Erdey, pays 310 gp.
    abroad: "The raven’s errand: A floury raven drops a boy’s cap and scratches “HELP, MY TURN” in the dust. It flies toward [site] in short stages, looking back."
    gossip: Pick your own lad out of the ravens there, and the miller’s done for. Settle on a sign beforehand.
    trouble: Black feathers are sprouting on a hundred children. The miller of [ruin] is tired of buying his life one year at a time, and has given the school in [town] a gift of white bread. All who ate it are bound to him. In ((2d6+12)) days his new millstones will be ready, and the children will fly to them.
    occupants:
      monsters:
        - name: flour wraith
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, choking dust d6, Mv 90, Ml 10
          special: A ground apprentice. Water turns one to helpless dough.
          wants: The millstones broken.
          doing: [sifting down from the ceiling, writing a name in spilled flour, coughing out black feathers]
      bandits:
        - name: senior apprentice
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, sack hook d6, Mv 120, Ml 7
          special: Becomes a raven when wounded, and flies to tell the miller.
          wants: A stranger to be ground instead.
          doing: [reciting a lesson backward, plucking quills from both wrists, dressing a small millstone]
      food-animals:
        - name: bran-fed piglet
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, bite d2, Mv 120, Ml 5
          special: 4 days’ food each. The eater croaks for an hour.
          wants: Sweepings.
          doing: [snuffling at gray bran, squealing in a boyish voice, rolling in black feathers]
      valuable-animals:
        - name: grammar mouse
          plural: grammar mice
          number: d4
          mind: beast
          stats: AC 7 [12], HD ½, nip 1, Mv 120, Ml 5
          special: 110 gp. Has eaten a page, and turns into a beetle when grabbed.
          wants: Another page.
          doing: [nibbling a scrap of black vellum, flickering between two shapes, squeaking in rhyme]
    formerly:
      - "Pick a named apprentice from the ravens, and their master (AC 6 [13], HD 6, hp 24, black bolt 2d6, Mv 120, Ml 10) dies; miss, and you join them. Indoors, apprentices will arrange a signal. The grammar, locked up with 800 gp, teaches raven shape."
  - name: Cockscomb Dome
    drawing: tower
    dungeon: wizard
    look: A squat, domed observatory. Stone hens and a stone dog lie in the weeds.
    story: Its wizard bred a cockatrice, and is now a statue. The beast roosts on his 1,250 gp. A cock’s crow would kill it, but no cock will crow in those dark vaults.
    prize: the cockatrice’s leathery egg
    rumor: Three men went in there with roosters under their arms. The birds thought it was night.
    lie: Take a mirror in there, and the creature will turn itself to stone.
    truth: Its peck petrifies, not its gaze.
    closer: Anyone pecked by the cockatrice (AC 6 [13], HD 5*, hp 21, peck d6, Mv 90, Ml 7) saves or turns to stone. A lantern slowly unshuttered behind red cloth makes any cock crow. The yolk of the egg, in its nest, restores three statues.
    sought: because the healer went in there after a lost child, and both are now statues. The child’s uncle, Jozef Fiala, pays 360 gp.
    abroad: "The heavy load: A woman hauls her husband, turned to stone, on a sledge. She wants a lantern bearer for [site], where she hopes that her rooster’s crow will kill the cockatrice."
    gossip: Any cock will crow at a lamp, if you bring it up slow and red like morning. They should’ve tried that there.
    trouble: People are waking with cheeks of stone. A dealer has stuffed pillows with feathers swept from [ruin], and sold them all over [town]. Six sleepers are statues already. The pillows have been burned, but the gray goes on spreading in eighty more. In ((2d6+10)) days it will reach their hearts.
    occupants:
      monsters:
        - name: half-hatched cockatrice
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1*, peck d4, Mv 90, Ml 7
          special: A pecked limb is stone for an hour; save to avoid it.
          wants: Beetles that stay soft.
          doing: [stumbling about in bits of shell, spitting out a stone beetle, tripping over scaly feet]
      bandits:
        - name: statue dealer
          number: 2d4
          mind: person
          stats: AC 5 [14], HD 1, mallet d6, Mv 60, Ml 7
          special: Padded to the waist against pecks. Shoves rivals toward the beast.
          wants: Handsome visitors in good poses.
          doing: [wrapping a stone cat in straw, chiseling a scream into a smile, strapping on thick leggings]
      food-animals:
        - name: abandoned rooster
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, spur d2, Mv 90, Ml 6
          special: 2 days’ food each. Has not crowed since coming into the dark.
          wants: Morning.
          doing: [sleeping on one leg, peering about for the sun, courting a stone hen]
      valuable-animals:
        - name: wizard’s weasel
          number: d3
          mind: beast
          stats: AC 5 [14], HD ½, bite d3, Mv 150, Ml 10
          special: 150 gp. Cannot be petrified. Bites any hand that does not smell of rue.
          wants: Eggs.
          doing: [chewing a sprig of rue, dancing sideways, rolling a stone egg along]
landmarks:
  - name: The Picket Line
    drawing: stones
    look: A mile of stone hitching posts, each twice the height of a rider.
    story: Something huge rides any horse tied here overnight. The horse comes back with 60 more Mv for a week, but 1 in 6 never come back.
    prize: a giant’s curry comb
    rumor: I tied my old nag there one night, and she won at the fair, with her mane gone white.
    lie: Tie any horse to those posts and it comes back with wings. Never fails.
    truth: It comes back faster, or not at all.
    closer: The rider is Ulagan, a dead giant seeking a mount that can bear him home; he keeps any horse that shows promise. His comb hangs atop the last post, and cures any lameness, once a month. He trades it for a horse freely given.
    sought: because a lame girl longs to run with her sisters, and one combing would cure her. Her father, Lubos Gombos, offers 300 gp.
    abroad: "The white-maned mare: A lathered horse stands trembling, with a handprint a yard wide on her flank. A tag promises 40 gp for her return to [site]. She fights every step."
    gossip: It’s a dead giant does the riding there. He hangs his comb on the last post, and it mends any lame leg.
    who:
      name: Ulagan the Outrider
      unique: true
      mind: person
      stats: AC 4 [15], HD 8, picket stake 2d8, Mv 150, Ml 10
      special: Solid only at night. Will not risk a blow near any horse.
      wants: A mount strong enough to carry him home to the land of the dead.
      doing: ["a dead giant, measuring hoofprints against his thumb"]
  - name: Spearwood
    drawing: tree
    look: A lone, tight grove of very straight ash trees, each tipped with iron.
    story: A regiment grounded its spears, and they took root. Any tree, cut down, is a spear +1, but its dead owner comes each night to ask for it.
    prize: the ensign’s leafy flagstaff
    rumor: Best spear I ever had, I cut there. I took it back, though. I needed the sleep.
    lie: Those spear trees belong to nobody. Cut a wagonload and sell them in town.
    truth: Each has a dead owner, who calls nightly.
    closer: Each night’s visit costs the spear’s holder all rest, until it is replanted, so no merchant will buy one. The flagstaff grows at the center, guarded by dead spearmen. They yield it to anyone who swears to bear it in battle. Allies near it gain +1 morale.
    sought: because the ruler’s guards have twice run from one robber, and would stand under that staff. Their sergeant, Marek Halasz, offers 350 gp and a place in the front rank.
    abroad: "The sleepless guard: A red-eyed mercenary begs someone to take his spear +1. He cut it at [site]. Its dead owner stands a bowshot behind him, waiting for dark."
    gossip: The dead there will give up their flagstaff, if you swear to carry it into a real fight.
    who:
      name: rooted spearman
      plural: rooted spearmen
      number: d6+1
      mind: person
      stats: AC 6 [13], HD 2, ash spear d6, Mv 90, Ml 11
      special: If slain, rises next dusk unless his own tree is burned.
      wants: To see the flagstaff at the grove’s center carried into battle.
      doing: ["pruning the spear trees while the rest of the regiment sleeps"]
  - name: Count of Heads
    drawing: cairn
    look: Two cairns side by side, one enormous and the other waist high.
    story: Soldiers marching out each left a stone, and survivors moved theirs to the small cairn. Move a stone across, and its owner’s ghost guards you for one night.
    prize: a stone with a sweetheart’s name
    rumor: Shift a stone from the big heap to the little one, and you needn’t post a watch that night.
    lie: Shift a thousand stones at those cairns and you’ll have an army for life.
    truth: One ghost answers, for one night.
    closer: Only one ghost answers each night. The stone marked Ysanne lies under the big cairn, a day’s digging down. Its owner, Aylmer Dunnock, fights anyone who tries to move it across, since he cannot admit that he died. Before any ambush, he wakes whoever carries it.
    sought: because an old woman still sets a place for her brother, who left that stone, and nothing else will convince her that he is dead. Her son, Neagu Ipsley, pays 150 gp.
    abroad: "The overstayed guard: A soldier’s ghost trails a peddler who took his memorial stone from [site]. The ghost begs the party to return it, and will stand their watches on the way."
    gossip: One lad there won’t have his stone touched. He wrote his girl’s name on it, and thinks he’s coming back.
    who:
      name: Aylmer Dunnock
      unique: true
      mind: person
      stats: AC 5 [14], HD 3*, sword d8, Mv 120, Ml 10
      special: Only silver or magic harms him. Yields if shown his own wound.
      wants: Word that Ysanne has been happy. She has, and is now Widow Honeysett, who keeps bees an hour’s walk off. Told so, he lets the stone be taken.
      doing: ["a young soldier’s ghost, asking when the army marches home"]
  - name: Mare’s Eye
    drawing: pool
    look: A perfectly round pond, fringed with reeds like lashes. Sometimes it blinks.
    story: The pond reflects whatever is following you, however far behind. It blinks 1 in 6 each turn, dragging swimmers down to the offerings on the bottom.
    prize: a drowned khan’s signet
    rumor: I looked in that pond and saw my wife’s brothers, two days back and gaining.
    lie: That pond shows the face of your true love, if you swim to the middle.
    truth: It shows pursuers, and swallows swimmers.
    closer: A khan saw his assassins in the pond, swam out for a better look, and drowned. His signet lies thirty feet down, among 200 gp in offerings and the drowned. A blink does 2d6 to swimmers; smoke stops the blinking for a turn. Any clan lends horses on sight of the ring.
    sought: because an old woman, Alena Jelinek, stands to inherit by a will that lacks only that khan’s seal. She pays 400 gp.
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
    closer: Failing the first, second or third roll under Dexterity means a fall for 2d6, 4d6 or 6d6. An eagle attacks during the third roll unless thrown a hare. Nobody earns a second favor, and flying up does not count. The topmost rag was tied by a climber who died coming down. Its favor is unspent, and goes to whoever shows it to a khan. The nearest khan camps two days’ ride off. He will grant a pardon, free captives or give ten horses, but nothing greater.
    sought: because a khan holds a widow’s three sons hostage, and that rag’s unspent favor would free them all. The widow, Blanka Kassai, offers 450 gp.
    abroad: "The petitioner: A one-armed woman must tie a rag on top of [site], to earn her condemned son a pardon. She offers nine ponies to anyone who will climb for her."
    gossip: The last man up there fell on the way down. His rag’s still on top, with the favor never asked.
    who:
      name: rag-nest eagle
      number: 1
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
    closer: Every message bears its sender’s face, unless sent with the blanket, which shows the face of a dead signaler, whom all will trust until the first false message. His daughter Kunsulu sleeps on the blanket. She would trade it for his bones, sixty feet down the crack, where the fumes do d6 a turn. Gathering the bones takes three turns, and a wet cloth over the face halves the harm.
    sought: because a mother, Doina Lovass, would call her runaway son home with smoke, under a face that he trusts. She pays 400 gp.
    abroad: "A face in the sky: Smoke drifting from [site] spells HELP, beneath a little girl’s face. Passing riders mean to punish the prank. Her father really lies hurt there, and will last five days."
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
    closer: The spur is nailed to the hub, and loose boots kick at climbers (a fall does 4d6). The spur belonged to a boy who rode for help and was hanged by mistake. Its wearer can leave any fight without being struck, provided that they mean to return.
    sought: because the first deserter was born here, and the courier’s mark on the spur proves that he rode for help. His grandson, Ovid Molnar, pays 200 gp.
    abroad: "The runner: A sobbing man in boots from [site] has fled from everything for six days. He offers 60 gp to be cornered until he fights, so that they will come off."
    gossip: The first one they hanged there was no deserter. He was riding for help, and his spur’s still on the hub.
    who:
      name: empty pair of boots
      plural: empty pairs of boots
      number: d4+2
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
    closer: The elephant’s driver fed her buns, and died a day’s march east; she turns back where he fell. His hook hangs in the tower, and she fights to keep it until he is buried. Whoever holds the hook can steer her anywhere, for a bun a day, but never into battle.
    sought: because an old soldier, Petru Nemeth, wants the elephant to carry him to his grave, and that hook commands her. He pays 350 gp.
    abroad: "The passenger: A baker’s boy shouts from atop a skeleton elephant, which trailed his buns all the way from [site]. Now it is going home, and he cannot get down. His tray lies in the road."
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
    closer: The nail (150 gp) is driven into the pillar’s top, and a dead surveyor guards it. He yields it to anyone who paces a mile with his chain. Hung on a thread, it points to the last name chalked here.
    sought: because a child was stolen at the last feast, and once her name is chalked, it points to a childless shepherd’s hut nearby. Her mother, Emese Ocsko, offers 220 gp.
    abroad: "Closing in: A manhunter (AC 6 [13], HD 3, hp 14, crossbow d6, Mv 120, Ml 9) has come the exact distance that [site] gave for a murderer, and finds the party. The real killer is a tinker just behind them."
    gossip: The pillar only says how far. It’s the gold nail on top there that tells you which way.
    who:
      name: Surveyor Royal Hilarion Tey
      unique: true
      mind: person
      stats: AC 6 [13], HD 4*, measuring chain d8, Mv 120, Ml 9
      special: Once a day, puts a foe exactly one mile away; save to resist.
      wants: Someone to hold the other end of his chain.
      doing: ["a dead mapmaker, correcting the distance to a drowned city"]
  - name: Muster Well
    drawing: well
    look: A well with a towering sweep, and thousands of tin mugs on nails.
    story: A doomed army drank here. A drinker has +1 to hit for a month, but takes double damage from whatever killed the soldier whose mug they use. The cause is scratched under each mug.
    prize: the general’s unused mug
    rumor: Every mug on the nails there has what killed its owner scratched underneath. Mine said geese, so I’m careful.
    lie: Drink from every mug at that well and you’ll fight like a whole regiment.
    truth: You gain +1, and all of their deaths.
    closer: "Roll d6 for a mug’s death: arrows, hooves, fire, falling, poison, geese. The general never drank, and died in bed. His mug gives the bonus with no curse, to one drinker at a time. A dead water boy keeps it, and gives it to someone who lets all their companions drink first."
    sought: because a champion here must fight a duel next month, and that mug alone gives the blessing without a death. Her backer, Rezso Polgar, pays 300 gp.
    abroad: "The careful man: A swordsman cowers on a rock among sheep. Since drinking at [site], he takes double damage from hooves. He will fight one battle for whoever gets him down."
    gossip: There’s one mug there with nothing scratched under it. The water boy keeps it inside his coat.
    who:
      name: Pipkin the Water Boy
      unique: true
      mind: person
      stats: AC 7 [12], HD 2, bucket d4, Mv 120, Ml 8
      special: If attacked, drops down the well with the general’s mug until dawn.
      wants: An officer who lets the others drink first.
      doing: ["a child’s ghost, rinsing mugs for men who will not be back"]
    formerly:
      - "A doomed army drank here. A drinker has +1 to hit for a month, but takes double damage from whatever killed the mug’s owner, as scratched underneath."
  - name: The Yoke
    drawing: arch
    look: Three giant spears lashed into a doorway, with a deep rut beneath.
    story: Beaten armies crawled under it. Anyone who passes beneath must obey the next person to speak, for a day. The clans bring unruly horses, and sometimes sons.
    prize: the conqueror’s knotted lash
    rumor: Lead the wildest horse under those spears, say a word, and it’s a lamb until morning.
    lie: March under those spears, and you’ll win your next battle. All the old generals did it.
    truth: The losers did; it makes you obedient.
    closer: A slaver, Zoltan Harrach, waits beside the arch to be the first to speak. The lash hangs from the crosspiece, out of reach except from beneath; wax in the ears makes that safe. A stroke of it breaks any charm, and uses up one of its six knots.
    sought: because a widow’s son has obeyed a passing witch since spring, and one stroke would free him. The widow, Halka Rybar, offers a suit of plate.
    abroad: "The quiet string: A slaver’s boy leads nine gagged captives, their eyes begging. Once he has marched them under [site], they will need no ropes. Lost, he offers 20 gp for directions."
    gossip: Stop your ears before you go near there. A man sits by the arch all day, waiting to say kneel.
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
    closer: Her son Ilyas died a mile behind her, where she never looks. He lies under a thornbush with his toy horse. Four wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 7) den there. The toy is proof enough, and her dowry is 400 gp in silver.
    sought: because the stone woman’s last descendant, Sandu Tolnay, wants to end her waiting, and needs that toy as proof. He pays 150 gp, or half her dowry.
    abroad: "The messenger: Once a year, an old herder takes kind lies to the stone woman at [site]. This year, the fiftieth, he cannot walk. He begs the party to go, and recites the story."
    gossip: The stone woman there is facing the wrong way. There’s a soldier’s bones under the thornbush a mile behind her.
    who:
      name: Mother Anzhel
      unique: true
      mind: person
      stats: AC 2 [17], HD 7, embrace 3d6, Mv 0, Ml 12
      special: Attacks only someone who claims to be her son. A lullaby loosens her embrace.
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
    closer: The guide, Lucan Merrow (AC 7 [12], HD 2, hp 8, knife d4, Mv 120, Ml 5), sold the oxen and hides a mile off. He will come for the sails on the first night that they seem unwatched. Captain Zillah Oakum keeps the deed in her hat, and trades it for proof that the township is a lie. Merrow confesses if caught. The deed bears Merrow’s signature, which earns a 200 gp bounty in any town.
    sought: because the same guide sold false land here under another name, and his signature on it would convict him. One victim, Jarka Sokol, offers 250 gp.
    abroad: "The scout: A sunburned boy from [site] asks the way to Paradise Township, and shows a picture of orchards. His people have a week’s water left. He offers his compass for help."
    gossip: The guide who left them there is back. I saw him lying in the grass, measuring their sails.
    who:
      name: Captain Zillah Oakum
      unique: true
      mind: person
      stats: AC 7 [12], HD 3, boathook d6, Mv 120, Ml 10
      special: Ten settlers (AC 9 [10], HD 1, hp 4, hoe d4) fight beside her, until she learns that the township is a lie.
      wants: Ground for the apple seedlings in her wagon.
      doing: ["the settlers’ leader, giving her own water to six apple seedlings"]
  - name: Last Post
    drawing: shrine
    look: A tall-roofed shrine, thatched entirely with undelivered letters.
    story: A letter left here reaches any dead person, who answers by morning in ten words. In payment, the sender must deliver a letter from the roof to someone living.
    prize: a letter from the other side
    rumor: I wrote to my late husband there about the spare key. Under the trough, he says, and he’s cold.
    lie: Write to anyone dead at that shrine, and they have to tell you the truth.
    truth: They lie as much as they ever did.
    closer: One letter from the dead, sealed in black, was never collected. It lies on the altar, and a dead courier releases it to anyone who has delivered three roof letters, to the nearest settlement’s ruler, innkeeper and oldest inhabitant. (They read “I never voted for you,” “I know about the ale” and “Do hurry up.”) Opened over a corpse, it gives that person’s last message, in full and truthfully.
    sought: because an innocent man is to hang for murder, and that letter would let the victim name the killer, his own nephew. The prisoner’s wife, Mirela Urbanek, pays 300 gp.
    abroad: "A letter for you: A footsore widow delivers a letter from the roof of [site]. It is from a dead friend of the party, and says, “Cold here. Who got my boots? Please write.”"
    gossip: The black letter on the altar there is the only one the dead can’t lie in. It costs three deliveries.
    who:
      name: Courier Nadezh
      unique: true
      mind: person
      stats: AC 5 [14], HD 5, cold touch d8, Mv 240, Ml 10
      special: Visits anyone who shirks a delivery each night, so that they get no rest.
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
    closer: Both swords lie under the shared root, two days’ digging, and the oaks fight diggers. Each drops one acorn if brought to say something good of the other, as he will if a visitor sneers that his foe must have been a weakling. Two enemies who plant the pair together can never again harm each other.
    sought: to end a feud that has killed eleven, by having both families plant them. One grandmother, Nela Wicklo, secretly offers 320 gp.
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
    closer: Judge Halloran Speke, whose manor is an hour’s ride off, shut out nine people, including his wife. He pays 300 gp to have his name scraped off. The burned dead guard the wall and the door’s bar, and yield the bar when he confesses here. He does so if he hears his wife knock, and will come only if told that he must scrape the name off himself. No fire passes a door that the bar holds.
    sought: because a jilted man has sworn to burn a woman in her bed, and no flame passes a door held by that bar. The woman, Oana Zeman, pays 280 gp.
    abroad: "The chisel: Three bravos (AC 7 [12], HD 2, hp 9, sword d8, Mv 120, Ml 8) want guides to [site], to erase a name. They mean to leave no witnesses."
    gossip: Judge Speke’s name is on the wall there, and his first wife’s is in the other column.
    who:
      name: burned latecomer
      number: 9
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
    closer: The colonel alone is half awake, and holds the drumstick. He gives it to whoever stands a full night’s watch in his place, unmoving (roll under Constitution). Beaten on any drum, it halts all horses in earshot for a round, once a day.
    sought: because a horseman has sworn to carry off a girl who refused him, and one beat would halt his mount for her brothers to seize him. Her father, Todor Ashkar, offers 380 gp.
    abroad: "The pack: Five wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 7) have trailed a family for days, as it makes for [site]. The grandfather has stopped, to buy time."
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
    closer: The cellar fails (3d6 to all inside) because its door is warped; a smith could mend it in a day. The last keeper burned there, and his ghost still wears a whistle. He gives it up once the door is sound. Once a day, the whistle halts a fire for a turn. The farmers pay only once a summer.
    sought: because a mother, Pavla Dudek, has lost one child to fire, and next time a blast would give her time to save the others. She pays 300 gp.
    abroad: "The lamplighter: A girl of twelve has run off to [site], to earn the reward for lighting its lamp, which draws grassfires. Her mother screams that a rider could get there first."
    gossip: It’s only a warped door that kills people in the cellar there. Any smith could put it right.
    who:
      name: Keeper Joss Amberley
      unique: true
      mind: person
      stats: AC 6 [13], HD 4, burning grip d8, Mv 90, Ml 10
      special: Fire heals him. He drags anyone he can away from the lamp.
      wants: The cellar door mended before another keeper dies.
      doing: ["a charred ghost, trying to pull the cellar door tight"]
  - name: Sickle Noon
    drawing: tree
    look: One bent hawthorn in a sea of wild rye, the only shade for miles.
    story: At noon a tall woman in white asks whoever is here how some work is done. She beheads those who finish answering, or falter, before the hour is out.
    prize: the noon lady’s sickle
    rumor: My sister told the white lady there all about flax, from the seed to the shirt, and lived.
    lie: Answer the white lady there short and sharp. She can’t abide a chatterer.
    truth: She kills those who run out of answer.
    closer: Have a player talk for two real minutes on one craft; friends may prompt. If the talk lasts, she fades, leaving her only sickle in the tree. It reaps an acre in an hour, and is a weapon +2 from dawn until noon. The last reaper to falter still lies under the hawthorn.
    sought: because a woman, Rodica Everle, must fight her husband’s killer at dawn, when that blade is keenest. She pays 300 gp.
    abroad: "The stammerer: A stammering reaper must fetch his father’s body from [site], where a spirit beheads those who falter in answering her. He offers 30 gp for a spokesman."
    gossip: Keep talking there until the shadows move, and the white lady leaves you her sickle.
    who:
      name: Lady Noon
      unique: true
      mind: person
      stats: AC 3 [16], HD 6, sickle 2d6, Mv 180, Ml 11
      special: Solid only at noon. Cannot strike while anyone is explaining something.
      wants: To hear how every kind of work is done.
      doing: ["a tall shimmer in white, walking through the rye"]
  - name: The Choosing Stone
    drawing: obelisk
    look: A gray obelisk where a track forks three ways. Crows sit on it.
    story: "It reads: “Left, lose your horse. Right, lose your gold. Ahead, lose your life.” A great wolf exacts each price within a mile, and then owes a service to whoever paid."
    prize: a whisker of the gray wolf
    rumor: A wolf ate my horse there, and then carried me to market himself.
    lie: The writing on that stone’s a bluff, to keep folk off the short road. Go straight on.
    truth: The wolf hunts all who go straight on.
    closer: The wolf repays a horse by carrying its rider for a week, and a purse of 100 gp or more by stealing one thing that he can carry. He serves each traveler once. Whoever goes ahead and survives three rounds against him is given a whisker, which, when burned, summons the wolf for either service. Leaving the track costs nothing.
    sought: because a physician must be fetched from two hundred miles off, and no horse could do it in time. The patient, Vasil Fazek, pays 400 gp.
    abroad: "The wolf rider: A girl on a pony-sized wolf stops to ask the way. She paid her mare for him at [site], and will race anyone for 50 gp."
    gossip: Stand up to the wolf there for half a minute, and he’ll come when you call, once.
    who:
      name: Graymantle
      unique: true
      mind: person
      stats: AC 5 [14], HD 6, bite 2d4, Mv 360, Ml 10
      special: Speaks. Takes exactly what the stone says, and never more.
      wants: Travelers who read before choosing.
      doing: ["a wolf as big as a pony, lying across the middle track"]
    formerly:
      - "It reads: “Left, lose your horse. Right, lose your gold. Ahead, lose your life.” A great wolf enforces each within a mile, and then owes a service to whoever paid."
  - name: The Little Bag
    drawing: stones
    look: Mossy boulders in a hollow. The biggest has ears, and is breathing.
    story: A giant tried to lift a small saddlebag that holds the weight of the world, and drove himself into the ground to the neck. It lies by his chin.
    prize: the little saddlebag
    rumor: There’s a giant’s head in the grass there, alive. He hurt himself picking up a purse.
    lie: That little bag there is full of gold, and wants only a good strong heave.
    truth: Whoever heaves sinks into the ground.
    closer: Whoever tries to lift the bag sinks a foot and takes d6 each round. It weighs nothing to anyone who has plowed a field, but nobody else can shift it. Dropped or thrown, it hurts nobody. Digging the giant out takes three days, and earns his 600 gp armlet.
    sought: because a thieving bear has broken every bar on a widow’s larder, and would give up if that bag held the door. Any plowman can carry it. The widow, Sanda Grozav, pays 280 gp.
    abroad: "The giant’s horse: A saddled horse twenty feet tall lifts a party member by the cloak, gently, and sets off for [site]. It drops a spade at the others’ feet."
    gossip: A plowboy moved that bag there with one finger, to sit down. The giant cried.
    who:
      name: Sunken Bohdar
      unique: true
      mind: person
      stats: AC 4 [15], HD 8, bite d10, Mv 0, Ml 9
      special: His sneeze knocks down everyone within thirty feet; save to stand.
      wants: Three days’ digging, and his nose scratched.
      doing: ["a giant buried to the neck, blowing at a fly"]
  - name: Griffon’s Cradle
    drawing: stones
    look: A nest as wide as a barn floor, full of steaming boulders. Gold glints between them.
    story: A griffon lines her nest with hot rocks and 900 gp in nuggets. Every year, while she hunts, a serpent eats her chicks. She returns hourly, and kills intruders.
    prize: the griffon’s shed claw
    rumor: The griffon there has never reared a chick. You can hear her crying for miles, each year.
    lie: The griffon there hunts all day and never looks home. Fill your pockets.
    truth: She returns hourly, and kills robbers.
    closer: The serpent (AC 6 [13], HD 4, hp 18, bite d8, Mv 90, Ml 8) comes a turn after the party. Save the two chicks, and their mother gives her claw and one flight anywhere. Used as a cup, the claw blackens at poison. The hot rocks hatch her eggs in any season.
    sought: because two brothers died of poison, and nobody knows how. It will blacken at their mead, from a lead vat. Their sister, Tinka Janda, pays 350 gp.
    abroad: "The dropped calf: A griffon, hunting far from [site] for once, is overladen, and drops a live calf beside the party. She circles back for it as its small owner runs up."
    gossip: Kill the snake that robs that nest there, and the chicks will tell their mother who did it.
    who:
      name: Goldpinion
      unique: true
      mind: beast
      stats: AC 5 [14], HD 7, beak 2d8, Mv 120 fly 360, Ml 9
      special: Attacks horses first. Stops at once if her chicks cry out.
      wants: One brood that lives.
      doing: ["a griffon, turning over old eggshells with her beak"]
  - name: The Bonesetter’s Trough
    drawing: well
    look: A long stone trough at a spring, with crutches stacked beside it.
    story: An old centaur sets any bone and cures any wound here in a night, for a promise to nurse one stranger. An arrowhead has festered in his own back for thirty years.
    prize: the centaur’s bronze probe
    rumor: I went there on a hurdle and danced home. He wouldn’t take a penny.
    lie: Take that old centaur a skin of wine. It’s the only fee he likes.
    truth: One cup sends him into a killing rage.
    closer: He cannot reach the arrowhead, and kicks when it is touched. Hold him (30 total Strength), and roll under Dexterity to draw it. He gives his probe in thanks; it draws out any barb or venom, once a day. Patients must keep their promise before he treats them again. Wine makes him attack everyone for an hour.
    sought: because a boy has a splinter of iron working toward his heart. His master, Vinko Mraz, pays 250 gp.
    abroad: "The promise: A scarred bandit insists on tending the party’s wounds (d6 healed). He vowed at [site] to nurse one stranger, and a posse is ten minutes behind him."
    gossip: The healer there has a wound himself, just where he can’t reach. Nobody’s ever offered.
    who:
      name: Old Pholander
      unique: true
      mind: person
      stats: AC 6 [13], HD 5, hoofs 2d6, Mv 120, Ml 9
      special: A night in his care restores all hit points.
      wants: One night without pain.
      doing: ["a gray centaur, grinding herbs and favoring one side"]
  - name: Cinder Bridge
    drawing: bridge
    look: A scorched log bridge over a black creek. One bank is littered with helmets.
    story: A three-headed dragon crosses each midnight, to raid the farms. He sticks his severed heads back on with one fiery finger. His 1,100 gp is under the bridge, where he sleeps.
    prize: the dragon’s fiery finger
    rumor: A soldier took two heads off the dragon there, and it just picked them up again.
    lie: Go for the heads on that dragon. Three good strokes and he’s done.
    truth: His finger puts them back.
    closer: Any blow of 6 damage takes off a head, which he replaces next round, healing that damage. The finger is AC 2 [17], and any cut severs it; he holds it out over the water while he sleeps. Once severed, it lights fires, until it is used up in rejoining one cut-off limb.
    sought: because the cook’s severed hand is packed in salt, and will keep for a month. His wife, Zlata Novotny, pays 380 gp.
    abroad: "The night’s tithe: A farmer leads his last cow toward [site], to save the dragon the walk. Next week it must be a child. He offers 90 gp and the cow."
    gossip: The dragon there sleeps with one finger stuck out, so as not to set fire to his bed.
    who:
      name: Gorun Ashgullet
      unique: true
      mind: person
      stats: AC 4 [15], HD 7*, three bites d6 each, Mv 90, Ml 10
      special: Has no fiery breath. Dies only when all three heads are off at once.
      wants: A cow a night, and no argument.
      doing: ["a wingless dragon, snoring in three keys"]
  - name: Lookout Jack
    drawing: gibbet
    look: An iron gibbet with a small cage at the top, just big enough for a hat.
    story: A highwayman’s head lives in the cage. His body still rides and robs, but sees only what the head sees. The body has buried 700 gp at the gibbet’s foot.
    prize: the highwayman’s talking head
    rumor: There’s a rider there with no head, and he can find you anywhere in sight of the gibbet.
    lie: Keep behind the headless rider there and he can’t see you.
    truth: He sees from the top of the gibbet.
    closer: A sack over the cage, twenty feet up, leaves the body blind. Smoke does as well. The head then offers the gold for its life. Carried off, it keeps perfect watch, never sleeping, but the body gropes after it at a mile a day.
    sought: because their watchman keeps dozing off, and that head never sleeps. The watchman’s wife, Agota Pekar, pays 220 gp.
    abroad: "The blind rider: A headless man has been carried out of sight of [site] by his bolting horse, and gropes along the ground. His saddlebag holds 60 gp."
    gossip: On foggy days that rider there just stands in the road with his arms out.
    who:
      name: Jack Cullimore
      unique: true
      mind: person
      stats: AC 5 [14], HD 4, saber d8, Mv 240, Ml 10
      special: Never surprised within a mile of the gibbet. Blind beyond that.
      wants: A neck, and failing that, money.
      doing: ["a headless highwayman, taking directions shouted from above"]
    formerly:
      - "A highwayman’s head lives in the cage. His body still rides and robs, but sees only what the head sees. It has buried 700 gp at the gibbet’s foot."
  - name: Shift Willow
    drawing: tree
    look: A great willow by a pond, hung with rags of white linen.
    story: Drowned girls sit in the branches at dusk, and beg for clothes. They tickle to death those who refuse, or who bring nothing. They cannot bear wormwood.
    prize: a drowned girl’s fishbone comb
    rumor: They found the peddler under that willow, dead, and grinning from ear to ear.
    lie: If the girls there ask what you’re carrying, say parsley. They can’t stand it.
    truth: Parsley delights them; it is wormwood that they fear.
    closer: Any shirt buys safe passage, and no girl will touch someone who carries wormwood. A girl given a shift sewn for her, and a name, goes to her rest, and the first to go leaves her comb. Drawn through hair, the comb pours out ten gallons of sweet water a day.
    sought: because the healer says that only the sweet water it pours will cure a wasting child. Her father, Andor Roubal, pays 360 gp.
    abroad: "The seamstress: A mother has sewn a shift for her drowned daughter, and is afraid to take it to [site] alone. She offers 25 gp and a bunch of wormwood."
    gossip: Those girls there were never buried decently. Sew one a shift and call her by a name, and she’ll go.
    who:
      name: willow girl
      number: d4+1
      mind: person
      stats: AC 7 [12], HD 2, tickling d6, Mv 120, Ml 8
      special: A victim saves or can do nothing but laugh for a round.
      wants: Something dry to wear.
      doing: [wringing out long green hair]
  - name: Crane Mere
    drawing: pool
    look: A shallow blue pond, trampled all around by dancing birds.
    story: Seven cranes shed their cloaks of feathers here at dawn, and bathe as women. A fowler stole one cloak and took its owner to wife. Her six sisters now blind any man who comes.
    prize: a cloak of crane feathers
    rumor: There were seven dancers at that water when I was young. Now it’s six, and they’ve turned savage.
    lie: Hide in the reeds there and steal a cloak. You’ll get a loving wife by it.
    truth: You get a prisoner, and her sisters go for your eyes.
    closer: The fowler, Emmerich Dace (AC 7 [12], HD 2, hp 9, bow d6, Mv 120, Ml 7), lives an hour away. He keeps the cloak under his hearthstone and a fire on top, and goes out only for a rare bird’s call. Return the cloak, and the sisters give their dead mother’s cloak, which lets its wearer fly as a crane from dawn to noon.
    sought: because a mother, Dana Strnad, must get a pardon to her son before he hangs, and nothing on legs is fast enough. She pays 420 gp.
    abroad: "The fowler’s wife: A long-necked woman, sent far off to market, watches cranes fly toward [site]. She was one, until her husband hid her feather cloak under his hearthstone. She begs help lifting it."
    gossip: The fowler near there never lets his fire go out, even in August. I’d look under that hearth.
    who:
      name: crane sister
      number: 6
      mind: person
      stats: AC 6 [13], HD 2, beak d6, Mv 120 fly 360, Ml 9
      special: On a 20, the beak takes an eye (−1 to hit for good). Will talk with women.
      wants: The seventh sister home.
      doing: [dancing a figure with one gap in it]
    formerly:
      - "Seven cranes shed their feathers here at dawn, and bathe as women. A fowler stole one cloak and took its owner to wife. Her six sisters now blind any man who comes."
  - name: Burning Money
    drawing: vent
    look: A tall flame rising from bare ground. It gives no heat, and smells of hot metal.
    story: A buried hoard of 900 gp burns here, sick of lying idle. At midnight it climbs out as a red bull, and charges whoever is waiting. Diggers find nothing.
    prize: the coin from the bull’s forehead
    rumor: My father hit the bull there with an ax, and it bled slag. He got four ribs broken for nothing.
    lie: Take spears to the bull there, and plenty of friends. Kill it and the gold’s yours.
    truth: Weapons turn the gold to slag.
    closer: Each weapon hit turns 100 gp to slag. Stand still for the charge, and slap the bull’s forehead barehanded (AC 5 [14]), and it collapses into coins. One coin sticks to the palm. It comes back a day after it is spent, but vanishes if hoarded for a week.
    sought: because six orphans are going hungry, and one coin that keeps coming back would buy bread daily. Their guardian, Bodo Tesar, pays 200 gp.
    abroad: "The bullfighter: A limping girl practices slapping a charging bull, using a haystack. The bull at [site] turns to gold if slapped. She offers half to anyone with steadier nerves."
    gossip: That money there wants to be had. It only needs a bare hand on the bull’s forehead.
    who:
      name: Red Ducat
      unique: true
      mind: beast
      stats: AC 5 [14], HD 6, gore 2d6, Mv 180, Ml 12
      special: Charges whoever is poorest. Sinks into the ground after six rounds.
      wants: To be spent.
      doing: ["a bull made of hot coins, heard snorting underground"]
  - name: The Under-Smith
    drawing: vent
    look: A chimney smokes straight out of the turf. A flat stone beside it is worn by hoofs.
    story: Leave a silver coin on the stone and look away, and an unseen smith shoes whatever stands here. The shoes never slip. He also shoes anyone who falls asleep.
    prize: a set of backward horseshoes
    rumor: Best farrier on the plain, there, and I’ve never seen him. Don’t nod off while you wait.
    lie: The foot of that chimney’s the warmest bed for miles. Put your silver by you and sleep sound.
    truth: Sleepers wake with iron shoes nailed on.
    closer: A shod sleeper takes d6, and has 30 more Mv but can never sneak. The smith lames anyone who peeks. He is lame himself, and trades a set of backward horseshoes for a good crutch. Their tracks lead pursuers the wrong way.
    sought: because a bondwoman means to run, and her master keeps trackers. Her friend, Eszter Vrabel, has collected 180 gp.
    abroad: "The clinking tramp: A barefoot man strikes sparks as he walks. He slept at [site], and its unseen smith nailed horseshoes on him. He offers 40 gp to have them drawn."
    gossip: The tracks around that stone there show one foot and a drag. Somebody should leave him a crutch.
    who:
      name: Hob Clinker
      unique: true
      mind: person
      stats: AC 4 [15], HD 4, hammer d8, Mv 30, Ml 9
      special: Invisible until he strikes. A hit halves the victim’s Mv for a day.
      wants: To work unwatched.
      doing: ["a lame earth smith, heard filing something underground"]
  - name: The Fitting Bed
    drawing: cave
    look: A huge capstone on three uprights, over an open stone coffin lined with fleece.
    story: The coffin looks just the size of whoever sees it. Lie down, and the lid slams. Each blow struck to break it adds an iron band. The air lasts a day.
    prize: the last sleeper’s sword
    rumor: My brother only lay down there for a joke. We hammered all night, and made it worse.
    lie: Lie in that coffin a minute, and you’ll get up with a giant’s strength.
    truth: The lid shuts, and force seals it tighter.
    closer: The lid lifts if those outside mourn aloud, since the coffin then thinks its work done. A sword +1 lies under the fleece with 150 gp and many bones, and can be reached only by climbing in.
    sought: because a young woman, Hajna Zajic, cannot claim her inheritance without a sword won from a grave. She pays 300 gp.
    abroad: "The hammering: A squire has ridden far for sledgehammers. His knight is shut in a coffin at [site], breathing through a scabbard caught in the lid. Each blow has made the lid stronger."
    gossip: A widow sat down and howled for her man there, and the lid came up by itself.
    who:
      name: smothered sleeper
      number: d4
      mind: person
      stats: AC 7 [12], HD 2, torn fingers d6, Mv 90, Ml 10
      special: A ghost. Whoever is hit cannot speak or breathe for a round.
      wants: To be properly wept for.
      doing: [mouthing a warning without any breath]
  - name: The Running Stones
    drawing: stones
    look: An avenue of tall stones half a mile long, with a bald track down the middle.
    story: A fat, bandy goblin races all comers here, staking 500 gp against their horses. He has never lost. However fast they run, he is waiting at the far end.
    prize: the goblin’s racing cap
    rumor: A goblin beat my best mare there, on those legs, and he wasn’t even out of breath.
    lie: Double the stakes there and ask for a return race. That goblin’s blown after the first.
    truth: He never runs at all.
    closer: The goblin’s wife looks just like him, and hides at the finish. Marking him at the start, with chalk or a sooty handshake, proves it. Exposed, they give up the stake and one of their matching caps, which makes its wearer the double of whoever last wore it.
    sought: because a lodger, Drago Balint, must be seen at supper on a night when he will be elsewhere. He pays 200 gp.
    abroad: "The man with a saddle: A courier trudges along, having lost his horse in a race at [site]. He offers 60 gp to learn how it was done."
    gossip: That goblin there buys two of everything. Two caps, two pipes, two dinners.
    who:
      name: Nib Dandiprat
      unique: true
      mind: person
      stats: AC 6 [13], HD 2, cudgel d6, Mv 60, Ml 6
      special: Ducks into the grass at the start, unseen 5 times in 6.
      wants: Horses to sell, and no close questions.
      doing: ["a stout goblin, doing stretches"]
  - name: Nightmares’ Paddock
    drawing: stones
    look: A ring of stones, full of hoofprints. No tracks lead in or out.
    story: Whoever sleeps inside wakes to find their worst dream standing over them as a black mare. If they ride her until dawn, they never fear that thing again.
    prize: a bridle of plaited elflocks
    rumor: My son was afraid of water until he slept there. He came home bruised, and swam the ford.
    lie: Sleep in that ring and your bad dreams leave you. You needn’t do a thing.
    truth: Unridden, the dream gets loose and hunts you.
    closer: Riding takes three saves, and each failure does d6; two successes tame her. Otherwise she spoils the dreamer’s rest nightly. A tamed mare leaves her bridle behind at dawn. It holds any spirit or phantom as if it were flesh.
    sought: because a phantom sits on an old man’s chest each night, and once bridled could be led away for good. His daughter, Ivka Cernik, pays 270 gp.
    abroad: "The haunted sergeant: A sleepless veteran is followed by his nightmare, a black mare from [site]. Riding her until dawn would cure him. He offers 70 gp to be tied to her back there."
    gossip: Stay on the black mare’s back there till sunup, and you’re left holding a bridle that’ll hold a ghost.
    who:
      name: loose nightmare
      number: d4
      mind: beast
      stats: AC 5 [14], HD 3, hoofs d8, Mv 240, Ml 9
      special: Whoever meets her eye saves or flees for a round.
      wants: A rider, from among those who sleep in the ring.
      doing: ["grazing, and leaving frost on the turf"]
  - name: The Supper Ox
    drawing: bones
    look: The ribs of an enormous ox, very clean, beside a ring of old cooking fires.
    story: At dusk the bones put on flesh, and the ox kneels to be slaughtered. It feeds any number, and is whole again next evening, provided that no bone is broken or taken.
    prize: the ox’s missing knucklebone
    rumor: Four hundred of us lived on one ox there, all through the hungry year.
    lie: The marrow’s the best of that ox. Crack a bone; it all grows back.
    truth: Broken bones stay broken, and the herdsman avenges them.
    closer: "Meat carried away spoils by dawn. The ox limps, since a drover took a knucklebone and dropped it in the ashes. An hour’s sifting finds it. Kept, it makes broth for ten daily, and the ox still revives, but lame. Given back instead, it earns the herdsman’s blessing: the party always finds game."
    sought: because a sick boy can keep down nothing but broth, and must have it fresh every day. His father, Endre Dolezal, pays 240 gp.
    abroad: "The hungry column: Sixty famished villagers are walking to [site]. A bone merchant with an empty cart has joined them, and asks the party to help him load afterward, for 100 gp."
    gossip: That ox there never used to limp. Somebody was playing knucklebones by the fire.
    who:
      name: Herdsman Aurel
      unique: true
      mind: person
      stats: AC 5 [14], HD 6, goad 2d6, Mv 150, Ml 11
      special: Whoever breaks a bone of the ox saves or breaks the same bone (d6, and half Mv for a month).
      wants: Everyone fed, and the ox sound.
      doing: ["a horned old man, counting ribs"]
  - name: The Gape
    drawing: arch
    look: A dragon’s jaws, set upright as an arch. The air between them is warm and damp.
    story: The dragon’s ghost does not know that it is dead. Whoever walks through is swallowed, and hangs in midair in an unseen belly, beside 800 gp and some armor.
    prize: a swallowed knight’s helm
    rumor: You can see coins there, just hanging in the air. And a fellow’s boots.
    lie: Those coins there are only floating. Walk through the arch and pick them like plums.
    truth: The arch is a mouth, and the ghost digests.
    closer: The belly can be reached only through the jaws, and burns for d4 a round. Pepper, smoke or a feather used inside makes the ghost vomit up everything. Anyone on a rope can be hauled out. Among the armor is a helm whose wearer takes half damage from acid and dragon breath.
    sought: because a girl is leaving to hunt dragons in a far country, and must not go unprotected. Her mother, Kveta Fabry, pays 320 gp.
    abroad: "The bleached man: A hairless, scalded thief sells pepper at 10 gp a pinch. For 20 more he explains how it made the ghost dragon cough him up at [site]."
    gossip: A goose feather blew through those jaws there, and the whole sky coughed. I picked up nine gold pieces.
    who:
      name: gut worm
      number: d4
      mind: mindless
      stats: AC 7 [12], HD 2, rasp d6, Mv 60, Ml 12
      special: A ghostly parasite. Harms, and is harmed by, only those who were swallowed.
      doing: [coiling slowly in midair among the coins]
  - name: Penny Gate
    drawing: arch
    look: A lone stone arch in the grass, with no wall on either side.
    story: For one hour each dawn, it opens on a vanished city’s market. The merchants beg visitors to buy anything at all, but take only the city’s own coin. Anyone who stays past the hour vanishes with the city.
    prize: a bolt of the city’s blue silk
    rumor: I saw streets through that arch, and a woman wept and offered me a carpet for a penny.
    lie: Stay for breakfast in the city there. The gate’s open until noon.
    truth: It shuts after an hour, and keeps whoever is inside.
    closer: "The city was cursed for scorning a beggar’s penny, which lies under the threshold, a foot down. It is the city’s own coin, and one purchase with it lets the people die at last and frees anyone who overstayed. The buyer keeps the goods. The best is a bolt of silk, worth 600 gp, which no blade can cut. Wound about one person, it gives AC 5 [14]."
    sought: because the champion must fight a duel unarmored, and nothing forbids a very wide sash. Her backer, Filip Gazda, pays 500 gp.
    abroad: "The penny seeker: A gray woman sieves molehills for a vanished city’s coin. Spent at [site], it would free her husband, trapped there and still twenty. She pays 100 gp for one."
    gossip: A beggar threw down his last penny in that gateway there, and stamped on it. Nobody’s dug.
    who:
      name: dawn merchant
      number: d6+1
      mind: person
      stats: AC 8 [11], HD 2, clutching hands d4, Mv 120, Ml 9
      special: Grips a departing customer, who saves or is held for a round.
      wants: To make one sale.
      doing: ["pushing ahead of the other merchants, with fine goods in shaking hands"]
    formerly:
      - "For one hour each dawn, it opens on a vanished city’s market. The merchants beg visitors to buy anything at all, but take only the city’s own coin. Lingerers vanish with it."
  - name: The Wedding Oaks
    drawing: arch
    look: Two oaks grown together over a track. Faded ribbons hang from them.
    story: An uninvited wizard buried his belt here, and a wedding party that drove over it became wolves. They still wear their ribbons. Anyone who passes between the trees must save or join them.
    prize: the wizard’s wolfskin belt
    rumor: There’s a she-wolf there with a veil on. She came and looked in at her mother’s window.
    lie: There’s a bounty on the wolves there, and they’re so tame that they walk up to you.
    truth: They are people, and their families hang wolf hunters.
    closer: The belt lies a foot down, and can be dug up without passing between the trees. Untying its twelve knots frees twelve people, whose families pay 400 gp, and hang anyone who has harmed one. The last knot also frees any newcomers to the pack. Unknotted, the belt makes its wearer a wolf for an hour a night.
    sought: because robbers hold a girl from here, and her father, Goran Hajek, could slip in as a wolf and free her. He pays 300 gp.
    abroad: "The best man: A wolf with a wilted buttonhole lays a ring at the party’s feet, and looks toward [site]. Two bounty hunters are riding up with dogs."
    gossip: The wolves there keep scratching at one spot under the trees, but paws can’t undo knots.
    who:
      name: wedding wolf
      plural: wedding wolves
      number: 12
      mind: person
      stats: AC 7 [12], HD 2, bite d6, Mv 180, Ml 7
      special: Understands speech. Fights only to keep travelers from passing between the oaks.
      wants: The buried belt untied, so that the wedding can go on.
      doing: [howling a dance tune in harmony]
  - name: Troll’s Parasol
    drawing: bridge
    look: A single stone slab across a dry gully. Gnawed bones lie in its shadow.
    story: A mountain troll, caught on the plain by sunrise, dived under here nine years ago. He hunts travelers by night, but dares not stray far from shade. He longs for home.
    prize: the troll’s lump of mountain
    rumor: Something under that slab asks everybody if they’ve got a covered wagon. Say no from a distance.
    lie: The troll there can’t come out. Camp beside the bridge and laugh at him.
    truth: He comes out at night.
    closer: Sunlight turns him to stone, and 40 total Strength tips the slab off him. For lightproof carriage to his home mountains, a week off, he pays 650 gp and his keepsake stone, but needs a sheep daily. The stone is always ice cold, and rolls toward the nearest cave.
    sought: because a fevered child must be kept cold, day and night, for a month. Her father, Horia Kubat, pays 190 gp.
    abroad: "The tent buyer: A terrified shepherd offers 50 gp for any thick tent. His brother is held under [site] until he brings one big enough for a troll."
    gossip: That troll there has a purse of gold, and he’d give it all to see a hill again.
    who:
      name: Grumbold Farfromhome
      unique: true
      mind: person
      stats: AC 4 [15], HD 6*, claws 2d6, Mv 90, Ml 8
      special: Heals 2 hp a round in darkness. Keeps any bargain about going home.
      wants: Mountains.
      doing: ["a cramped troll, building a little peak out of bones"]
  - name: Quaking Causeway
    drawing: bridge
    look: A causeway of low arches across a sodden green meadow, which ripples in the wind.
    story: The turf is a skin over a deep lake. A huge catfish follows footsteps from below, and bursts through. A tax collector’s chest sits on the grass, fifty yards out.
    prize: the tax collector’s oak chest
    rumor: The meadow there wobbles like a custard. I saw it open and take a cow.
    lie: Run across the grass there, quick and light, and you’ll not break through.
    truth: Running feet call the catfish.
    closer: The fish strikes at the loudest tread, and ignores crawlers. A drum or a driven goat draws it off for a turn. The chest holds 750 gp, weighs as much as a man, and floats. The causeway itself is safe.
    sought: because it holds the proof that a widow, Marica Lupesc, paid her tax, and she is being dunned again. She offers 200 gp, and wants only the receipt.
    abroad: "The goat seller: A girl sells belled goats, at 5 gp each, to people bound for [site]. They are decoys for the giant catfish that hunts under the turf there."
    gossip: The fish there goes for the loudest thing. My father crossed on his belly while I beat a pan.
    who:
      name: Old Barbel
      unique: true
      mind: beast
      stats: AC 6 [13], HD 8, gulp 2d6, Mv 0 swim 180, Ml 8
      special: A ripple in the turf gives one round’s warning.
      wants: Anything that trots.
      doing: ["a giant catfish, raising a slow wave in the grass"]
  - name: Poppy Cairn
    drawing: cairn
    look: A tall cairn in a patch of poppies, loud with finches.
    story: A vampire lies beneath, who must count any seeds on his grave before he can leave it. A peck of poppy seed has always lasted him until dawn. Finches have found it.
    prize: the vampire’s garnet ring
    rumor: We pour seed on that cairn every fall, and never any trouble. Pretty birds there this year.
    lie: The one under that cairn is harmless. Sit up and hear him count; it’s a great joke.
    truth: The seed is nearly gone, and he finishes early.
    closer: So little seed is left that he finishes counting an hour before dawn, and earlier each night. More seed holds him; so does calling out wrong numbers, which makes him start over. Sunrise destroys him. His ring (400 gp) tells its wearer the number of anything seen.
    sought: because two heirs must divide a jar of seed pearls, and will come to blows without a true count. The elder, Kosta Moraru, pays 200 gp.
    abroad: "The seed bearer: An old man has broken his ankle. His sack of poppy seed must reach [site] within a week, or the vampire there will have nothing left to count, and will walk."
    gossip: Shout numbers at the vampire there and he loses count. My grandfather kept him at it till the sky was gray.
    who:
      name: Boyar Drakhul
      unique: true
      mind: person
      stats: AC 3 [16], HD 7*, bite d10, Mv 120, Ml 10
      special: His bite drains a level. Must stop and count anything spilled, for a round per handful.
      wants: To reach the last seed by midnight.
      doing: ["a vampire, whispering numbers under the stones"]
  - name: The Sleeper’s Beacon
    drawing: lighthouse
    look: A timber beacon, laid ready with fresh brushwood. Nobody lives near it.
    story: A boy slept on watch here, and the riders who waited for his fire never came to save his village. Light the beacon, and their ghosts come at last, against whatever threatens you.
    prize: the watch boy’s tinderbox
    rumor: We lit that beacon with wolves all around us. I heard horses, and then there weren’t any wolves.
    lie: Light that beacon for fun. The ghost riders put on a lovely show.
    truth: Finding no enemy, they punish the false alarm.
    closer: Thirty riders arrive in three rounds, and rout any foe within a mile, but the beacon serves each party only once. A false alarm earns everyone present 2d6 in lashes. Let the boy’s ghost strike the spark in real need, and he rests. His tinderbox then calls the riders once, anywhere.
    sought: because a robber has promised to return for a widow’s daughter, and the ghost riders would rout him for good. The widow, Orsi Negoi, pays 450 gp.
    abroad: "The lure: A widow with a lame horse is luring six bandits (AC 7 [12], HD 1, hp 4, sword d8, Mv 120, Ml 7), day by day, toward the avenging ghosts of [site]."
    gossip: The little ghost there only wants to light it himself, once, when it matters.
    who:
      name: Little Imre
      unique: true
      mind: person
      stats: AC 7 [12], HD 1, cold touch d4, Mv 120, Ml 12
      special: Sees any danger a mile off. Can strike sparks only if asked.
      wants: To give the alarm in time.
      doing: ["a boy’s ghost, pinching himself to stay awake"]
    formerly:
      - "A boy slept on watch here, and the riders who waited for his fire never came to save his village. Light it, and their ghosts come at last, against whatever threatens you."
  - name: Saint Seeker’s Post
    drawing: shrine
    look: A little shrine on a post, hung with children’s shoes. A handbell hangs below.
    story: Ring the bell and name someone lost, and the grass lies down in a path to them, alive or dead. The path stays until sunset. A hag called the Rye Mother, who steals children, hates the bell.
    prize: the saint’s handbell
    rumor: I rang there for my Annika, and the grass went down like a road. She was asleep at the end of it.
    lie: Anyone who calls to you from the grass there is a lost soul. Step off the path and help.
    truth: It is the Rye Mother, and she cannot touch the path.
    closer: The Rye Mother walks beside the path, crying like a child, and can seize only those who step off. The bell works anywhere that grass grows. The saint lends it for a week to anyone who leaves their shoes; if stolen or kept longer, it will not ring.
    sought: because a boy was stolen by peddlers six years ago, and ringing it would lead to him. His father, Lorant Olaru, pays 260 gp for the loan.
    abroad: "The bowed grass: Each dawn a mother rings at [site], and the grass lies down in a path to her lost child, now three miles on. The exhausted father begs the party to run along it before sunset."
    gossip: You can borrow the bell there, if you’ll leave your shoes and go barefoot till it’s back.
    who:
      name: Mother Blackrye
      unique: true
      mind: person
      stats: AC 5 [14], HD 5, iron fingers d10, Mv 150, Ml 8
      special: She is the Rye Mother, and is invisible in standing grass until she strikes.
      wants: Children, and the bell cracked.
      doing: ["a hag the color of straw, sobbing in a small voice"]
    formerly:
      - "Ring the bell and name someone lost, and the grass lies down in a path to them, alive or dead. The path stays until sunset. The Rye Mother, who steals children, hates it."
  - name: Sorrow’s Pulpit
    drawing: spire
    look: A pillar of rock like a pulpit. People sit around its foot, very thin, gazing up.
    story: A bird with a woman’s face sings here of paradise. Hearers save or sit down to listen until they starve. She means no harm, and thinks that they are happy.
    prize: a feather of the paradise bird
    rumor: My son went to hear the singing there. I take him soup, but he won’t swallow.
    lie: The singing there cures any grief. Sit for an hour and come home mended.
    truth: Listeners never get up.
    closer: Wax earplugs shut out the song, and a loud clang frees everyone for a turn, and makes her open her eyes. Three listeners are dead, but a priest and eight others still live; their kin pay 50 gp each. Shown a corpse, she falls silent for a year and sheds the feather. Stroked with it, anyone feels no pain for a day.
    sought: because the surgeon, Nikol Pintar, must take off a girl’s leg, and has nothing to give her. He pays 230 gp.
    abroad: "The pan band: Five villagers with stopped ears carry pots toward [site], to drown out the bird whose song holds their priest. They need strong arms, and explain this at a shout."
    gossip: That bird there has never once looked down. Somebody ought to show her.
    who:
      name: Sirina
      unique: true
      mind: person
      stats: AC 6 [13], HD 4*, talons d6, Mv 30 fly 300, Ml 6
      special: Her song carries a bowshot. She sings with her eyes shut.
      wants: To comfort everyone.
      doing: ["a great bird with a woman’s face, drawing breath"]
  - name: Thunder’s Mark
    drawing: tree
    look: A dead tree, split and blackened. One small cloud hangs above it.
    story: The thunder has hunted one devil for a thousand years, and has him cornered in this tree. He begs travelers for a ride in a pocket. Lightning follows wherever he hides.
    prize: a warm thunderstone
    rumor: Lightning hits that tree every hour, rain or shine, and something inside says “Missed.”
    lie: Carry the little fellow away from that tree and you’ll have luck all your life.
    truth: His carrier is struck by lightning hourly.
    closer: Each hour, lightning strikes his hiding place for 3d6; save for half. He pays all that he has, 500 gp, for an hour’s ride in any direction, during which one bolt falls. If dice lure him into the open, the next bolt kills him, and remains as a thunderstone. Thrown, it does 4d6; each storm recharges it.
    sought: because lightning has killed two of one family, and never strikes a home where such a stone is kept. A survivor, Orban Rotaru, pays 280 gp.
    abroad: "The smoking cow: A cow gallops past, pursued by a small black cloud. The devil in her ear has changed cows hourly since leaving [site], and offers 100 gp for a ride back."
    gossip: The devil in that tree there can’t resist a rolling die. He’d run right out after it.
    who:
      name: Snickerel
      unique: true
      mind: person
      stats: AC 2 [17], HD 2, pinch d3, Mv 180, Ml 5
      special: Hides in anything hollow. Must save or chase any dice thrown.
      wants: A roof with somebody else under it.
      doing: ["a singed devil, thumb high, peering from a knothole"]
  - name: Wolfstair Pine
    drawing: tree
    look: A lone pine, clawed bare of bark for thirty feet. A knapsack hangs near the top.
    story: Wolves drive travelers up this tree, then stand on each other’s backs to reach them. The stair grows by one wolf a round, and the eighth wolf reaches the top.
    prize: the last climber’s silver kettle
    rumor: The wolves there can climb. I don’t say how, because nobody believes me.
    lie: If the wolves come there, get up the pine and wait for morning.
    truth: They stack themselves and reach the top.
    closer: The bottom wolf is always Bald Bertok, whom a cook once scalded. Any splash, or a cry of “Boiling water!”, makes him bolt, and the rest fall for 2d6. The knapsack on the top branch holds 350 gp, and a kettle that boils without fire.
    sought: because the midwife, Reka Stoica, once lost a mother while coaxing a fire to heat water. She pays 180 gp.
    abroad: "The drovers: Eight wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 7) herd a stumbling tailor toward [site], and will take all week if need be. The biggest has no fur on his back."
    gossip: The big bald wolf there runs from a teapot. My wife’s the reason.
    who:
      name: stacking wolf
      plural: stacking wolves
      number: 8
      mind: beast
      stats: AC 7 [12], HD 2, bite d6, Mv 180, Ml 7
      special: Bites only treed prey, or those who refuse to run.
      wants: Somebody up the tree.
      doing: ["spreading out to leave one way open, toward the pine"]
  - name: Death’s Pear
    drawing: tree
    look: A broad old pear tree, heavy with fruit. A scythe leans on the trunk.
    story: Whoever climbs it sticks fast until the owner says otherwise. She tricked Death up there forty years ago. Nothing can die within a mile, and the hopelessly hurt lie all around.
    prize: the whetstone of Death
    rumor: They carried my father there with his chest crushed. That was ten years ago, and he’s no better and no worse.
    lie: Nobody can be hurt near that tree. Fight whom you like.
    truth: Wounds are as bad as ever, but do not end.
    closer: "The owner, Granny Ferko, is 130 and afraid. She frees Death if someone will hold her hand while she dies. Thirty sufferers then die gladly, and Death gives his whetstone: it hones one blade each day to do double damage to undead. Since he was caught, no pear has rotted or fallen, in any season."
    sought: because a dead man keeps coming home, and one cut from a blade honed on it would lay him to rest. His widow, Vilma Toth, pays 340 gp.
    abroad: "The slow cart: A family is rushing a gored man toward [site], where he cannot die. He begs the party, in a whisper, to make them stop."
    gossip: The old woman there would let Death out of her tree tomorrow, if she didn’t have to go alone.
    who:
      name: Granny Ferko
      unique: true
      mind: person
      stats: AC 9 [10], HD 1, stick d2, Mv 30, Ml 10
      special: Anyone who climbs for her pears is stuck to the tree until she pardons them.
      wants: Not to die alone.
      doing: ["a tiny old woman, carrying water to the wounded"]
  - name: Two Rams Well
    drawing: well
    look: A stone wellhead that puffs out dust, each time with a crack of horns.
    story: Two rams fight at the bottom, on 1,000 gp. Ropes rot at once here. The white ram tosses a rider to the surface; the black, into the underworld.
    prize: a curl of the white ram’s fleece
    rumor: A shepherd came flying out of that well with his shirt full of gold. His brother’s still down there.
    lie: Grab either ram down there. They both throw you out.
    truth: The black one throws you into the underworld.
    closer: Jumping down does 2d6. Roll under Dexterity to mount the white ram and not the black; luring it with salt needs no roll. Each rider can hold 200 gp. The black ram’s riders walk home in d6 weeks. Just one curl of white fleece comes loose, and its wearer falls unharmed.
    sought: because a boy climbs in his sleep, and has fallen twice. His mother, Zorka Vlasic, pays 170 gp.
    abroad: "The long way up: A pale man climbs out of a badger hole and asks the month. A black ram at [site] tossed him into the underworld. He seeks partners, to return."
    gossip: The white ram there is mad for salt. Hold some out and he stands like a table.
    who:
      name: underworld ram
      number: 2
      mind: beast
      stats: AC 5 [14], HD 4, butt 2d4, Mv 150, Ml 12
      special: Ignores people unless struck. Tosses any rider at once.
      wants: To win.
      doing: [backing up for another charge]
  - name: The Red Kerchief
    drawing: wreck
    look: A closed wagon with a broken axle. A girl waves a red kerchief from the window.
    story: She is the Plague, and cannot walk. Her last carter broke the axle on purpose. She asks to be carried to the nearest village, and promises to spare her bearer.
    prize: the Plague’s red kerchief
    rumor: There’s a girl been waiting for a lift there since my grandmother’s day. Don’t you give her one.
    lie: There’s an heiress stranded on the road there. Carry her to town and your fortune’s made.
    truth: She is the Plague, and the town would die.
    closer: She casts no shadow. Once lifted, she clings until her bearer wades into running water, which sends her back here, or enters a settlement, where one in three then die. The carter’s 300 gp is in the wagon. Her kerchief, snatched and boiled, wards one household from all disease.
    sought: because a woman, Dobra Zupan, has lost three children to fever, and would ward her last. She pays 380 gp.
    abroad: "The good turn: A wheelwright carries an axle toward [site], for a poor girl stranded there. He means to drive her home to his family, not knowing that she is the Plague."
    gossip: That girl there has no shadow, and the flies drop dead around her.
    who:
      name: Maid Dzuma
      unique: true
      mind: person
      stats: AC 5 [14], HD 5**, kerchief d6, Mv 0, Ml 12
      special: Whoever she flicks saves or is bedridden for a week. Cannot be killed.
      wants: A ride to where the people are.
      doing: ["a pale girl in white, calling for help"]
  - name: Copycat Cave
    drawing: cave
    look: A low cave in a clay bank, with a crude copy of a campsite outside.
    story: Shaggy wild folk live here, who imitate whatever they see done. Last month they watched bandits rob a caravan. They have done it nine times since, and piled up 450 gp.
    prize: the wild folk’s lump of amber
    rumor: Hairy things held us up there, with sticks for swords. One had a leaf over his eye.
    lie: Wave your sword and roar at the hairy folk there, and they’ll run.
    truth: They do the same back, with far more strength.
    closer: "They copy any act done before them with enough show: tying one’s own legs, giving presents, going to sleep. Shown a better game, they give up robbery. Their fist-sized lump of amber (300 gp) holds a living bee, and hums before a storm."
    sought: because thunder throws a child into fits, and with warning she could be dosed in time. Her father, Prokop Benesh, pays 320 gp.
    abroad: "The second party: Four shaggy wild folk from [site] walk behind the party, in the same order, with the same limps. They will copy whatever is done to the next stranger."
    gossip: My wife gave one of the hairy folk there her bonnet, and he gave her a bag of gold, with the very same curtsy.
    who:
      name: shaggy mimic
      number: d4+2
      mind: person
      stats: AC 6 [13], HD 3, branch d8, Mv 120, Ml 8
      special: Must save or copy whatever was last done in plain view.
      wants: Something new to do.
      doing: [holding up a bush at stick-point]
    formerly:
      - "Shaggy wild folk live here, who imitate whatever they see done. Last month they watched bandits rob a caravan. They have done it nine times since, and piled up 850 gp."
  - name: Washer’s Step
    drawing: falls
    look: A low waterfall over a ledge. Wet shirts are spread on the rocks, all bloodstained.
    story: A hag here washes the shirts of those about to die by violence. One belongs to a party member, and shows where the wound will be. Its owner has three days.
    prize: the washer’s wooden paddle
    rumor: Our captain saw his own shirt in the wash there, with a hole under the arm. That’s where he got it.
    lie: If you see your shirt there, snatch it and run. Then it can’t happen.
    truth: She attacks thieves, and deals the wound herself.
    closer: The next hit on the shirt’s owner within three days does triple damage. The hag attacks anyone who steals a shirt. Help her wring, and she mends the hole, canceling the doom. She trades the paddle for soap. It beats the curse out of any garment.
    sought: because a wedding dress has killed three brides, and the family can afford no other. The next bride, Jagoda Deak, pays 150 gp.
    abroad: "The doomed man: A guard wears three shields on his left side, where a hag at [site] foretold his death wound. He offers 80 gp for a cure, or protection until the doom runs out."
    gossip: Nobody ever offers to help that old woman there with the wringing. She’s a fine hand with a needle, too.
    who:
      name: Nan Chapknuckle
      unique: true
      mind: person
      stats: AC 5 [14], HD 5*, wet shirt d8, Mv 120, Ml 9
      special: Whoever she hits saves or loses the use of both legs for a turn.
      wants: Less washing.
      doing: ["a stooped hag, beating a familiar shirt"]
  - name: Mannikin Gallows
    drawing: gibbet
    look: A wooden gallows with an empty cage. One broad-leaved plant grows below, among dog leashes.
    story: A mandrake has grown here from a hanged thief’s last tears. Pulled up, it screams, and all within sixty feet save or die. It is worth 600 gp, and knows it.
    prize: the gallows mandrake
    rumor: There’s a root there worth a farm. It’s been the death of five dogs and a doctor.
    lie: Stuff your ears with wool and that root can’t hurt you.
    truth: The scream passes through any stopping.
    closer: Pulling from beyond sixty feet is safe, but the root bites through rope; use chain. It comes quietly if promised a red coat and a weekly bath in wine. Kept so, it points out coin hidden within sixty feet, once a day; neglected, it screams. A second scream kills the mandrake too.
    sought: because a miser died without saying that his money is under the beehives. His children are in want, and one, Simo Cojan, promises 350 gp.
    abroad: "The black dog: A herbalist drags an old dog toward [site], to pull up a mandrake whose scream will kill it. A small boy follows, offering 3 sp for its rescue."
    gossip: That root there talks, if you lie down by it. It complains of being naked.
    who:
      name: Tom Dangle
      unique: true
      mind: person
      stats: AC 7 [12], HD 1, bite d4, Mv 30, Ml 7
      special: Screams only when pulled or neglected. Picks pockets with its rootlets.
      wants: A red coat, and respect.
      doing: ["a mandrake, watching from between its leaves"]
settlements:
  - name: Drovers’ Crown
    kind: town
    drawing: town
    look: Ten acres of houses inside a hundred acres of bellowing stock pens.
    story: Someone is selling the same 500 cattle weekly; they turn back into field mice after three days. The buyers offer 400 gp for the seller, and have a noose ready.
    ruler: Stockmaster Berrit Kole
    prize: the master branding iron
    rumor: I bought forty head there, and on Thursday the cat ate them.
    lie: Cattle are going for a gold piece each there. Buy all you can drive.
    truth: The cheap ones are enchanted mice.
    closer: Tibor Haszard, the rat catcher, makes the cattle with a witch’s salt lick, to buy his daughter out of bond. The mice always run home to his shed. He is 150 gp short; given that, he surrenders the salt and leaves town.
    sought: because a lodger can reclaim his rustled cattle only by matching their brands to it. The stockmaster gives it to whoever ends the fraud. The lodger, Ugrin Forgach, pays 250 gp.
    abroad: "The shrinking herd: A drover who spent his savings at [site] finds that his twenty steers have whiskers. They have an hour left. He begs for help catching them, as evidence."
    gossip: The rat catcher there hasn’t killed a mouse since spring, and he’s bought a new strongbox.
    inn: "The Long Horn: bunks 5 sp; buyers rent the house cat at 1 gp an hour, to test cattle"
    people:
      - {name: Tibor Haszard, trade: rat catcher, manner: "gentle, with something moving in each sleeve", wants: "the last 150 gp of his daughter’s bond price, lent without questions; offers a salt lick that will turn twenty more mice into cattle"}
      - {name: Marget Ullathorne, trade: cattle buyer, manner: ties and unties a noose while talking, wants: "the next cheap herd followed back to its seller before dawn; she lost her farm, and adds 50 gp to the reward"}
      - {name: Yesun Dorbet, trade: drover, manner: "hoarse, and caked in dust", wants: "his new ox found, for 25 gp; it is a mouse again, and comes to his song from the rat catcher’s shed"}
    goods:
      - {name: proving cat, gp: 5, use: Enchanted or shape-changed beasts panic at the sight of her.}
      - {name: lead steer’s bell, gp: 8, use: Loose cattle follow whoever carries it.}
      - {name: twelve-foot stock whip, gp: 4, use: Turns a charging beast aside on a hit.}
      - {name: running iron, gp: 6, use: Alters any brand in a turn; a hanging matter to own.}
      - {name: slab of drover’s jerky, gp: 2, use: A week’s food; guaranteed over three days old.}
    hirelings:
      - {trade: brand reader, gp: 2, note: Names the owner of any marked beast.}
      - {trade: pen vaulter, gp: 3, note: Runs across the backs of a herd; fears dogs.}
    amid: "The next sale day is put off until the trouble is over. Meanwhile, worried ranchers deal in private, and nobody asks where a cheap beast came from."
    ruling: "Offers cheese to every ox, and watches its nose. Means to shut the gates next sale day, and loose forty cats."
    formerly:
      - "Someone is selling the same 500 cattle weekly; they turn back into field mice after three days. The buyers offer 400 gp, and have a rope."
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
    closer: Owner Ferelith Gaunt poisoned her own crew, mildly, and has bet against her own red wagon, the favorite. The race is three rolls under the helmsman’s Dexterity; two successes win. She saws the mast the night before; unless it is mended, the third roll fails. Exposed, she pays 300 gp for silence.
    sought: because any wagon or boat that flies it always finds a breeze. Only the race’s winner may take it away. A visiting trader, Lujza Gulyas, offers 400 gp.
    abroad: "The runaway: A sail wagon on a long trial run from [site] bears down with its helmsman stunned. Boarding takes a roll under Dexterity. Whoever stops it earns 40 gp and a racing berth."
    gossip: The red wagon’s owner there has been laying bets through her maid, and not on the red wagon.
    inn: "The Luff and Linchpin: hammocks 4 sp; the odds are chalked on the ceiling, and change with the weathervane"
    people:
      - {name: Ferelith Gaunt, trade: racing wagon owner, manner: "hearty, and never asks about experience", wants: "four beginners to crew her red wagon in the great race; pays 20 gp each, and a tenth of the purse"}
      - {name: Oddo Brisling, trade: helmsman, manner: "green-faced, and carries a basin", wants: "the crew’s last pot of stew taken to an apothecary, and its giver named; pays 60 gp and teaches steering"}
      - {name: Ibolya Varga, trade: sailmaker, manner: speaks around a mouthful of pins, wants: "her silk topsail back, for 40 gp; her apprentice cut it into a wedding dress, and has seen Ferelith buy a saw"}
    goods:
      - {name: one-person sail barrow, gp: 45, use: Mv 240 downwind on level ground; no brakes.}
      - {name: turf anchor, gp: 5, use: "Stops a wagon in one round, or holds a rope anywhere."}
      - {name: silk telltale, gp: 1, use: "Shows the faintest draft, even from a secret door."}
      - {name: racing grease, gp: 3, use: "Silences a hinge, or makes ten feet of floor slick."}
      - {name: padded crash cap, gp: 6, use: Takes 2 off the damage of any fall.}
    hirelings:
      - {trade: outrigger boy, gp: 1, note: Hangs from anything at any speed.}
      - {trade: wind reader, gp: 3, note: "Foretells tomorrow’s weather, 5 in 6."}
    amid: "The race is put off until the trouble is over. Count its days from then. Families hurt by the trouble have bet what they have left, mostly on one red wagon."
    ruling: "Wets a finger to the wind before every answer. Will not wait for a sick crew, and has staked her house on the favorite."
  - name: Tribute
    kind: town
    drawing: town
    look: Mud walls, a gilded gate, and youths in garlands being measured.
    story: Each year the town gives ten youths to a horde of nomads, and mourns them. The youths have thrived, and will be back in ((2d6)) days at the head of the horde.
    ruler: Satrap Mirza Oun
    prize: the tribute lottery urn
    rumor: Only poor folk’s children ever get drawn for the horde there. I hear one’s a general now.
    lie: The horde eats the children that town sends. Rescue them and be heroes.
    truth: They are its officers, and remember the lottery.
    closer: Lottery keeper Parviz Anhalt takes bribes to leave rich names out of the urn. The general of the horde’s 900 lancers is a poor youth who was drawn in place of a banker’s son. Whoever hands over Parviz and his bribe book saves the town from being sacked, and earns 500 gp.
    sought: because three heirs must draw lots, and the eldest wrongly believes that it gives any name he wishes. Its keeper trades it for safe passage. That heir, Vidor Hornak, pays 200 gp.
    abroad: "The vanguard: Six lancers (AC 6 [13], HD 2, hp 9, lance d6, Mv 240, Ml 9) halt everyone. Their captain offers 30 gp for news of her mother, the washerwoman in [site]."
    gossip: The man who keeps the urn there has a little book of who paid. He sleeps with it.
    inn: "The Ten Garlands: beds 5 sp; ten places are laid every night, and the mothers come to sit by them"
    people:
      - {name: Parviz Anhalt, trade: lottery keeper, manner: "richly dressed, with bitten nails", wants: "an escort out of town by night, for himself and one small book; pays 200 gp at the nearest other settlement"}
      - {name: Golnar Teshik, trade: washerwoman, manner: wears ten years of withered garlands, wants: "the lottery urn emptied in public, to show that no rich child’s name is in it; the poor quarter has raised 45 gp"}
      - {name: Bahram Ilkin, trade: garland weaver, manner: measures everyone by eye, wants: "his son found, for 30 gp; the boy hopes to be sent, and hides by the urn, where he has seen Parviz paid"}
    goods:
      - {name: tribute garland, gp: 3, use: "Riders of the horde will not harm its wearer, until it wilts."}
      - {name: horde phrase book, gp: 8, use: Gives +1 to reactions with horse clans.}
      - {name: palming lot, gp: 5, use: A token that clings in the sleeve; rigs any drawing.}
      - {name: mother’s parcel, gp: 2, use: "Five days’ food, with a small knife baked in."}
      - {name: gate gilder’s leaf, gp: 12, use: Makes one object pass for gold until scratched.}
    hirelings:
      - {trade: rejected youth, gp: 1, note: "An inch too short for tribute, and eager to prove something."}
      - {trade: hired mourner, gp: 2, note: Can draw a crowd anywhere in one turn.}
    amid: "The horde has halted far off, and no lots are drawn, until the trouble is over. Count its days from then. The rich buy what shelter they can, and the poor take note."
    ruling: "Practices bowing before a mirror. Means to meet the horde with twenty youths this year, and has ordered a second drawing."
    formerly:
      - "Each year the town gives the horde ten youths, and mourns them. The youths have thrived, and will be back in ((2d6)) days at the head of the horde."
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
    closer: The scarecrows (AC 8 [11], HD 2, hp 9, scythe d8, Mv 90, Ml 12) cut anything yellow, and the factors knowingly gave the strikers yellow smocks. Dyer Hesper Loam has their written order. Published, it wins the strike; the factors pay 300 gp to burn it. The first factor wears a whistle that starts and stops the scarecrows. The wheat here ripens field by field, all year round.
    sought: because it would stop a stray scarecrow that maims children. The first factor would trade it for an end to the strike. One father, Zoran Kroupa, pays 240 gp.
    abroad: "The stray: A scarecrow (AC 8 [11], HD 2, hp 9, scythe d8, Mv 90, Ml 12) from [site] mows toward a yellow-haired goose girl. Undamaged, it fetches 25 gp."
    gossip: The factors there handed out yellow smocks for a peace offering, the same week they bought the scarecrows.
    inn: "The Last Stook: straw beds 3 sp; strikers hold the taproom and factors the parlor, and the potboy carries their offers"
    people:
      - {name: Hesper Loam, trade: dyer, manner: "yellow to the elbows, and shaking", wants: a guard while she reads the factors’ order for yellow smocks aloud in the market; the strikers will pay 80 gp}
      - {name: Thurstan Awdry, trade: grain factor, manner: checks the sky between sentences, wants: "ten scarecrows guarded from arson until the wheat is in; pays 100 gp"}
      - {name: Wenna Sprigg, trade: gleaner, manner: "tiny, and always looking at the ground", wants: "her dead husband’s yellow coat, for her 15 gp; it is on the ninth scarecrow, which the others keep mowing down"}
    goods:
      - {name: blue smock, gp: 2, use: Scarecrows ignore the wearer.}
      - {name: shield from the wall, gp: 6, use: Antique and sound; dead soldiers take its bearer for a friend.}
      - {name: twitching straw, gp: 10, use: "Stuffed into clothes, it walks straight ahead for a turn."}
      - {name: striker’s war scythe, gp: 7, use: "Does d8, and double to anything made of plants."}
      - {name: bag of granary dust, gp: 3, use: "Thrown at a flame, it flashes for d6 within ten feet."}
    hirelings:
      - {trade: striking reaper, gp: 1, note: "Tireless, but will not work beside anything enchanted."}
      - {trade: scarecrow stuffer, gp: 3, note: Mends or disables any straw or cloth creature in a turn.}
    amid: "The rain holds off, and Hesper’s reading must wait, until the trouble is over. The factors call this a wicked time to stop work. The reapers say that they have never been worth more."
    ruling: "Chews wheat grains, and prices each aloud. Means to keep the scarecrows reaping until the rain, and never wears yellow himself."
  - name: Mare’s Nest
    kind: village
    drawing: camp
    look: White felt tents in a ring, around a heap of straw with guards.
    story: A mare has laid an egg. Three clans each say that their stallion sired it, and it hatches in ((d6+2)) days. Guards earn 10 gp nightly; the true sire, a hippogriff, circles overhead.
    ruler: Khatun Saran Belgu
    prize: the sire’s shed feather
    rumor: They’ve a mare there sitting on an egg, and they’ve all taken to looking up.
    lie: That egg’s a painted melon. Crack it in front of everyone and win the bet.
    truth: It is a hippogriff’s, and the father is near.
    closer: The sire (AC 5 [14], HD 3+1, hp 16, beak d10, Mv 180 fly 360, Ml 8) will attack at the hatching unless six archers (AC 7 [12], HD 1, hp 5, bow d6, Mv 120, Ml 7) let him land. Groom Aisulu Kerei knows that he only brings food. Letting him land proves that no clan’s stallion is the father, and earns 200 gp.
    sought: because a quill cut from it writes letters that fly to their address. The mare’s groom gives it to whoever helps the sire land. A lonely scribe, Akos Lendvay, pays 180 gp.
    abroad: "The provider: A hippogriff (AC 5 [14], HD 3+1, hp 16, beak d10, Mv 180 fly 360, Ml 8) stoops on the party’s food. It carries all that it steals toward [site]."
    gossip: Every morning there’s a dead antelope dropped beside that mare. Somebody up there is trying to do right.
    inn: "The Guest Tent: felts 2 sp; three clans each send in supper, and watch whose is eaten first"
    people:
      - {name: Aisulu Kerei, trade: groom, manner: "straw in her braids, and half asleep", wants: "the six archers drawn away from the nest for one dawn, so that the sire can land; offers his feather and her own pony"}
      - {name: Tolkyn Baimurat, trade: felt beater, manner: "red forearms, and a booming laugh", wants: "her bridal felt back, for 20 gp; the hippogriff stole it, and has dropped it over the egg to keep it warm"}
      - {name: Erdeni Chuluun, trade: clan herald, manner: recites pedigrees with his eyes shut, wants: "his horn found, for 30 gp; his son keeps tadpoles in it; one blast calls every archer to the khatun’s tent"}
    goods:
      - {name: nest straw mattress, gp: 3, use: "Stays warm all night; a sleeper takes no harm from frost."}
      - {name: egg candler’s lamp, gp: 12, use: "Shows the outline of whatever is inside a sack, egg or bundle."}
      - {name: three-clan sash, gp: 8, use: "Marks a neutral; +1 to reactions with mounted nomads."}
    hirelings:
      - {trade: sky watcher, gp: 2, note: The party is never surprised from above.}
      - {trade: foaling woman, gp: 3, note: "Heals a hurt animal of d6 hit points, once a day."}
    ruling: "Speaks softly, winding a halter around her fist. Means to have the hippogriff shot, and judge the claims after the hatching."
    formerly:
      - "A mare has laid an egg. Three clans claim the sire, and it hatches in ((d6+2)) days. Guards earn 10 gp nightly; the sire, a hippogriff, circles overhead."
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
    closer: Sixty raiders (AC 7 [12], HD 1, hp 4, bow d6, Mv 240, Ml 8) come in three days. Apprentice Noll Windle could signal an apology, but it must include a rich caravan’s route. A false route buys a month. The village pays 150 gp.
    sought: because a note in it shows that raiders hold a man’s son at a horse camp, a day east of the mill. The miller parts with it once her village is safe. The father, Benko Mlynar, pays 300 gp.
    abroad: "The insulted: Eight raiders (AC 7 [12], HD 1, hp 4, bow d6, Mv 240, Ml 8), whose chief has been called a ewe, offer 20 gp for a report on [site]."
    gossip: Every caravan that stops there gets robbed two days on. The miller’s boy cries about it in his sleep.
    inn: "The Quern: loft 3 sp; the landlord asks every guest warmly about their cargo and their road"
    people:
      - {name: Noll Windle, trade: miller’s apprentice, manner: "floury, and cannot meet anyone’s eye", wants: "volunteers to pose as a rich caravan, so that he need not betray a real one; offers the village’s 150 gp"}
      - {name: Tabitha Cresswick, trade: sail mender, manner: "wears a rope harness, even at meals", wants: "the insult read back to her from the sails, for 15 gp; it calls the chief a ewe, like his mother before him"}
      - {name: Jory Bunnage, trade: ditch digger, manner: "muddy to the chest, and sucking blisters", wants: "his ditch widened against the raiders; the elder defends her leeks with a hoe; offers half his 80 gp"}
    goods:
      - {name: toy windmill, gp: 2, use: "Clacks in the wind; draws a sentry’s attention for d6 rounds."}
      - {name: "old sailcloth, ten yards", gp: 5, use: "Held by four people, it breaks a fall of up to 40 feet."}
      - {name: "ditch stakes, twenty", gp: 4, use: "Set in a turn across ten feet; a charging horse takes d8."}
    hirelings:
      - {trade: sack hoister, gp: 1, note: "Rigs a pulley in a turn, and lifts 500 pounds alone."}
      - {trade: millstone dresser, gp: 3, note: Chisels through a foot of stone in an hour.}
    ruling: "Gestures with her splinted arm, and winces. Means to buy off the raiders with the next rich caravan, whoever is in it."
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
    closer: Teacher Roswitha Verrin (AC 9 [10], HD 2*, hp 7, poison pin d4, Mv 120, Ml 11) has the muster roll. Anyone she pricks saves or dies in an hour. Her next victim is Edric, who hid her from the massacre; she never learned his name. Told so, she stops. The forty veterans (AC 7 [12], HD 3, hp 13, pruning hook d8, Mv 90, Ml 10) pay 300 gp.
    sought: because survivors of that company’s massacre live here, and want the true names. The teacher will give it up once her killings end. One survivor, Milada Nadasy, pays 260 gp.
    abroad: "The man named Fulcher: An old mercenary in a farmer’s smock is fleeing [site], where his comrades are being murdered. He offers 50 gp for an escort, and screams in his sleep."
    gossip: Old Edric there once hid a little girl in a bread oven, in the wars. He still wonders what became of her.
    inn: "The Quiet Life: cots 3 sp; blankets are inspected at dawn, and every regular sits facing the door"
    people:
      - {name: Roswitha Verrin, trade: schoolteacher, manner: "patient, with a burn scar behind one ear", wants: "to find and thank the soldier who once hid her in a bread oven; offers 70 gp, all her savings"}
      - {name: Maud Corlingham, trade: beekeeper, manner: "one-eyed, and stands at ease", wants: "her sword fished from the duck pond, for 25 gp; beside it lie four pins, like those in the teacher’s hair"}
      - {name: Wystan Bramhope, trade: plowman, manner: speaks to his oxen in drill commands, wants: "to learn why his ox balks in one field, for 20 gp; Dunstan died there, and school chalk lies in the furrow"}
    goods:
      - {name: reforged pruning hook, gp: 7, use: "Passes for a farm tool; does d8, and drags a rider down on 20."}
      - {name: wound salve in a jam pot, gp: 10, use: "Heals d4 if applied within a turn of the injury; two doses."}
      - {name: hobnailed farm boots, gp: 6, use: The wearer can force a march one extra day without tiring.}
    hirelings:
      - {trade: gray-haired hedger, gp: 6, note: "Fights as 3 HD; will not enter a town, or discuss the past."}
      - {trade: farm cook, gp: 2, note: "Finds food for six in any country, 4 in 6."}
    ruling: "Sits facing the door, and counts the exits. Means to set an ambush at Edric’s house, with Edric as the bait."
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
    closer: "The dispatch names a traitor: Major Orlec, who sells the army’s plans. The body is addressed to his lodge, half a day’s ride off. Farrier Stoyan Brule did the sewing, at the dying rider’s request. One spy, a tinker, serves Orlec, and bids 200 gp; the other, a nun, serves the crown, and pays 250 gp. Either spy (AC 8 [11], HD 3, hp 12, knife d4, Mv 120, Ml 8), if refused, lays an ambush."
    sought: because its wearer gets fresh horses at every post, and a physician must be fetched from far away. The postmaster gives it for delivering the dead rider. A nurse, Ruzena Oravec, pays 200 gp.
    abroad: "The ice cart: A boy is hauling ice to [site], to keep a corpse. Two strangers have each paid to hide under the load, and he begs for help before they find each other."
    gossip: That rider was still breathing when he got there. It was the farrier did the sewing, and he read it first.
    inn: "The Change of Horses: beds 6 sp; a horn wakes everyone whenever a rider comes, and guests help with the saddle"
    people:
      - {name: Stoyan Brule, trade: farrier, manner: scrubs his hands over and over, wants: "the dead rider taken to the crown’s spy, and not to the major named on his label; pays 60 gp and shoes every horse free"}
      - {name: Radka Belchev, trade: letter sorter, manner: "inky, and reads upside down", wants: "the writer of her unsigned love letters found, for 15 gp; he is the gatekeeper, who could forge the body a new address"}
      - {name: Iven Cantlow, trade: retired post rider, manner: "bowlegged, and eats standing up", wants: "the dead rider’s last stage ridden for him, for 20 gp; his horse shies at the tinker, who killed him"}
    goods:
      - {name: post horn, gp: 9, use: "Heard for a mile; carts pull aside and gatekeepers come out."}
      - {name: oilskin dispatch case, gp: 5, use: Keeps papers safe through a day underwater or a round in fire.}
      - {name: rider’s sleeping strap, gp: 3, use: "Gives a night’s rest in the saddle, if someone leads the horse."}
    hirelings:
      - {trade: relay girl, gp: 3, note: "Carries a message sixty miles in a day, and brings the answer."}
      - {trade: ice cutter, gp: 1, note: "Keeps meat or a body fresh for a week, in wet straw."}
    ruling: "Times every conversation with a sandglass. Means to send the body to its address at dawn, since the mail is never late."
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
    closer: The gray trusts only someone unarmored who sits out three nights with him. Brother Emlyn Roan, once the king’s squire, fled that battle and knows this. The crown (600 gp) lies a day’s walk north. The gray lies down there, and does not get up.
    sought: because no horse that wears it feels fear, and a lodger’s mare is mad with terror. The abbot gives it for the king’s burial. The lodger, Dorin Puskar, pays 220 gp.
    abroad: "The knacker’s string: Six scarred warhorses, led to slaughter, still try to form line. The knacker takes 5 gp each. The monks of [site] would pay double."
    gossip: That gray there won’t abide armor. Sit with him three nights in your shirt, and see what he does.
    inn: "The Almonry Stall: clean straw, for an hour’s grooming; whenever the bell rings, the old horses charge across the paddock"
    people:
      - {name: Emlyn Roan, trade: lay brother, manner: "stoops, and avoids the gray horse", wants: the fallen king’s bones brought home for burial; offers the warhorse armor (150 gp) that he has hidden for twenty years}
      - {name: Odilo Carrowby, trade: horse infirmarian, manner: "murmurs, and smells of liniment", wants: "a charge sounded for a dying warhorse, for 20 gp; every horse answers it but the gray, who turns to face north"}
      - {name: Linnet Aldwark, trade: oat carrier, manner: a small girl with bitten sleeves, wants: "a blind mare’s night walks explained, for a silver stirrup (15 gp); she visits the gray, who bolts at any clink of armor"}
    goods:
      - {name: monks’ liniment, gp: 6, use: Puts a lamed horse back on the road overnight.}
      - {name: blessed horseshoe, gp: 10, use: The horse that wears it does not shy at the undead.}
      - {name: dented cavalry bugle, gp: 8, use: "Any trained warhorse that hears it halts, 3 in 6."}
    hirelings:
      - {trade: novice groom, gp: 1, note: "Keeps four horses calm in a fight; will not see one whipped."}
      - {trade: one-armed lancer, gp: 3, note: "Knows every regiment’s banner, and teaches mounted fighting."}
    ruling: "Blows gently in a visitor’s face by way of greeting. Lets anyone try the gray, but turns out whoever brings spurs."
  - name: High Grass
    kind: village
    drawing: stilts
    look: Huts on twenty-foot poles, joined by planks above a waving green sea.
    story: Nobody has touched the ground since grass dogs took the goats. A toddler fell yesterday, and can be heard down there, laughing. The pack has adopted her.
    ruler: Grandmother Ipsy Tall
    prize: the goatherd’s twenty-foot crook
    rumor: They go about on stilts there, and they won’t come down for a dropped purse.
    lie: There’s nothing in the grass there. They only say so to charge for ladders.
    truth: A pack of grass dogs is there, raising a child.
    closer: Six dogs (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 7) will turn the toddler into one of themselves in four days. They cannot cross bare earth. Her father, Gervase Reedy, pays 80 gp for guards while he digs a bare ring around her.
    sought: because an heirloom has fallen down a narrow well. The goatherd gives it up once his neighbors’ toddler is safe. The heir, Svata Revesz, pays 140 gp.
    abroad: "The stilt walker: A woman strides by twelve feet up, seeking anyone with scythes and armor. Her niece is down in the grass at [site]. She offers 60 gp and lessons."
    gossip: The little one there has green coming in her hair already. Those dogs won’t cross dug ground, if anyone dared dig.
    inn: "The Crow’s Perch: hammocks 2 sp; guests are hauled up in a basket, and tied on for the night"
    people:
      - {name: Gervase Reedy, trade: thatcher, manner: "lies on the planks, listening downward", wants: the pack held off for six rounds while he digs a bare ring around his daughter; offers 80 gp and his hut}
      - {name: Sukey Crandleton, trade: stilt maker, manner: "sways, even when standing still", wants: "the toddler’s blanket lowered to her on a line, for 25 gp; a dog takes it, tucks her in, and then tries the line"}
      - {name: Abney Culpress, trade: lark netter, manner: whistles between words, wants: "his lark thief caught, for 12 gp; a hungry old neighbor walks below the nets unharmed, on a path that she has hoed bare"}
    goods:
      - {name: twelve-foot stilts, gp: 6, use: "Keep the wearer above the bite of dogs and wolves; Mv 120."}
      - {name: hauling basket and pulley, gp: 8, use: Raises one person twenty feet in two rounds.}
      - {name: long-handled gaff, gp: 3, use: Picks up a dropped object from twenty feet above it.}
    hirelings:
      - {trade: plank runner, gp: 2, note: "Crosses any beam or rope at full speed; hates standing on soil."}
      - {trade: grass watcher, gp: 2, note: "Tells what is moving in tall grass by the ripple, 5 in 6."}
    ruling: "Has not looked down in years, and grips every rail. Means to fire the grass once the child is past saving."
  - name: Thistledown
    kind: village
    drawing: village
    look: Round sod houses, each with a heavy stone tied to the door.
    story: The villagers grow lighter with age, and at last blow away. The headman slipped his tether on Monday, with the strongbox key. The village pays 100 gp to get the key back.
    ruler: Acting Headman Pell
    prize: the headman’s lead clog
    rumor: They fly their grandparents on strings there. The old folk seem to like it.
    lie: One drink from the well there and you can fly like a hawk.
    truth: It takes sixty years, and there is no steering.
    closer: Headman Aldous untied his own tether, to follow his wife, who blew away last year. He is snagged in a lone poplar six miles downwind, sixty feet up. He drops the key to anyone who promises to cut him loose. His daughter Merrily Floss wants him home.
    sought: because a baby born to a bride from that village keeps rising out of the cradle. The headman’s daughter gives it to whoever brings him home. The baby’s father, Elek Skala, pays 120 gp.
    abroad: "The drifting grandmother: An old woman sails by, knitting, trailing a broken string. She offers 20 gp to be towed back to [site], but would like one more hour first."
    gossip: The headman there untied that tether himself. His wife blew away a year ago to the day.
    inn: "The Ballast: beds 3 sp, with straps; the oldest customers drink on the ceiling, through long straws"
    people:
      - {name: Merrily Floss, trade: tether maker, manner: tests every knot twice, wants: "her father the headman brought home alive, whatever he says; adds 40 gp and his lead clog to the reward"}
      - {name: Emmot Airlie, trade: ballast carrier, manner: "young, squat and always out of breath", wants: "his grandmother’s anchor stone, for 15 gp; a neighbor is pressing cheese with it, and saw the headman untie himself"}
      - {name: Clemency Broadhurst, trade: down spinner, manner: "bobs on a short string, spinning", wants: "a lead hem sewn on her before her birthday, for 20 gp; she lies about her age, so it will be ten years too light"}
    goods:
      - {name: thistledown quilt, gp: 18, use: "Held by the corners, it halves the damage of a fall."}
      - {name: lead-soled clogs, gp: 5, use: "No wind can move the wearer; halves movement."}
      - {name: "tether cord, 200 feet", gp: 7, use: "Weighs no more than a scarf, and bears one person."}
    hirelings:
      - {trade: floating grandfather, gp: 3, note: "Scouts from the end of a 200-foot string; must not be let go."}
      - {trade: tether boy, gp: 1, note: "Lassos anything that drifts or flies within thirty feet, 3 in 6."}
    ruling: "Fills his pockets with stones, and grips the furniture. Wants the key back much more than he wants the old headman."
    formerly:
      - "The villagers grow lighter with age, and at last blow away. The headman slipped his tether on Monday, with the strongbox key; 100 gp for retrieval."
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
    closer: The wall was meant to stop a dead army of 2,000, which waits at the gate each night. Every traveler who goes around draws the dead a step nearer the wall’s end, so twenty lancers (AC 5 [14], HD 2, hp 9, lance d6, Mv 240, Ml 9) chase any who try. Twelve more steps will bring the dead around. Mason Gudrun Ashlar pays 120 gp for help digging a ditch that funnels all traffic through the gate.
    sought: because a widow, Vlasta Trnka, fears that the wall will cross her husband’s grave. It will miss by a yard. The warden trades the plan for five captured travelers. The widow pays 200 gp.
    abroad: "The long pursuit: Four lancers (AC 5 [14], HD 2, hp 9, lance d6, Mv 240, Ml 9) chase a nun who rode around [site]. She claims the party’s protection."
    gossip: There’s dead men stand outside the gate there at night. Each time somebody goes round, they’re a step nearer the end.
    inn: "The Long Room: cots 4 sp, set end to end; the whole garrison walks through at each change of watch"
    people:
      - {name: Gudrun Ashlar, trade: master mason, manner: hollow-eyed from watching at night, wants: "witnesses to sit up with her and see the dead army at the gate, then help dig a ditch; pays 120 gp"}
      - {name: Hamon Bulstrade, trade: garrison waiter, manner: "thin, and runs everywhere", wants: "the lord’s soup carried the castle’s length still hot, for 10 gp; the quick way is outside, where lancers give chase"}
      - {name: Isolt Crannage, trade: gate toll keeper, manner: bites every penny, wants: "a portcullis freed, for 30 gp; a sentry jammed it to let his sweetheart under; until it lifts, one traveler a day goes around"}
    goods:
      - {name: stamped gate token, gp: 1, use: "Proves that the bearer went through; the lancers let it pass."}
      - {name: furlong chain, gp: 12, use: "660 feet of light, numbered links; bears one climber."}
      - {name: corridor shield, gp: 14, use: "Blocks a narrow passage; 2 better AC from the front, but no attacking."}
    hirelings:
      - {trade: pursuit lancer, gp: 5, note: "Own horse; follows any trail for as long as it takes."}
      - {trade: wall builder’s heir, gp: 2, note: Throws up ten feet of chest-high turf wall in an hour.}
    ruling: "Walks as he talks, end to end, and expects company. Means to double the lancers, and will not say what he fears."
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
    closer: Lookout Perrin Sayle saw Captain Morcant Drewe (AC 4 [15], HD 5, hp 24, sword d8, Mv 120, Ml 9) drown his own brother. Drewe arrives in two days, posing as a customer, to push Perrin off the top. Taking Drewe alive earns 300 gp.
    sought: because it records that a drunken carter set fire to a load of hay. The lady gives it up once her lookouts are safe. Gyula Valko, the cook who was blamed, pays 250 gp.
    abroad: "The flashing light: A herder reads out a mirror signal from [site]. It offers the party 50 gp to delay a murderer in a red scarf, now riding up behind them."
    gossip: The lad who saw the murder there has watched the man ride closer every day since. He’s stopped eating.
    inn: "The Stair Foot: beds 5 sp; supper is ready on arrival, since guests were seen three days ago"
    people:
      - {name: Perrin Sayle, trade: lookout, manner: one eye screwed shut from habit, wants: someone to wear his coat and take his watch when the murderer comes; offers 40 gp and free questions for life}
      - {name: Verity Ansgrove, trade: lens grinder, manner: "squints, and wears spotless gloves", wants: "a monster on the horizon explained, for 25 gp; it is a spider living inside the topmost tube, reached by an outside ledge"}
      - {name: Colm Brightwen, trade: stair porter, manner: has enormous calves, wants: "his mother carried up 900 steps to see her birthplace, for 15 gp; she spots Drewe, trying on a false beard"}
    goods:
      - {name: chipped spyglass, gp: 45, use: "Shows a face at a mile, with a rainbow around it."}
      - {name: lookout’s sketch, gp: 10, use: Shows one neighboring hex as it looked this morning.}
      - {name: burning lens, gp: 8, use: Lights tinder or parts a rope in three rounds of sunshine.}
    hirelings:
      - {trade: lip reader, gp: 4, note: "Repeats any talk that she can see, even through a spyglass."}
      - {trade: mirror signaler, gp: 2, note: "Trades messages with the tower from three days’ ride, in sunshine."}
    ruling: "Studies visitors through a spyglass, from four feet away. Means to stay open for business, and seize the murderer when he pays."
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
    closer: Lord Osmer (AC 5 [14], HD 5*, hp 23, bite d10, Mv 90, Ml 10) starved in the siege, after eating his own horse. If slain, he rises again, until served a proper dinner at his table. His old cook, Bettris Malkin, knows the menu. Once fed, he crumbles, leaving only his nightshirt.
    sought: because a sleeper in it never feels hunger, and a stout penitent has vowed a long fast. Its dead owner is wearing it. The penitent, Karel Zitny, pays 300 gp.
    abroad: "The horse buyer: A groom from [site] offers double for any nag. The undead lord upstairs in the castle eats a horse each night, and only the khan’s favorites are left."
    gossip: The old lord there starved to death in the siege. His cook says nobody’s thought to take him up a dinner.
    inn: "The Outer Court: a place by the fire, 2 sp; at midnight the talk stops, and everyone listens to the horses"
    people:
      - {name: Bettris Malkin, trade: castle cook, manner: "very thin, and counts every spoonful", wants: "an escort upstairs with a roast goose, white bread and wine for her old master; offers the key to his silver (200 gp)"}
      - {name: Batu Arslang, trade: khan’s falconer, manner: "ducks at every doorway, even a tent’s", wants: "his falcon fetched from the rafters, for 30 gp; he dares not go in; up there, a voice keeps calling for dinner"}
      - {name: Sibley Crouchback, trade: former chambermaid, manner: curtsies to the horses, wants: "her 60 gp dug from under a stall in the great hall, for a quarter share; the stallion there kicks only those who shout"}
    goods:
      - {name: tapestry horse blanket, gp: 15, use: "Shows half a boar hunt; worth 40 gp to a city collector."}
      - {name: roofless tent, gp: 4, use: A felt windbreak that hides a campfire from every side.}
      - {name: ring of castle keys, gp: 10, use: "The khan has no use for them; one fits any old lock, 1 in 6."}
    hirelings:
      - {trade: khan’s archer, gp: 4, note: "Shoots at +1 from the saddle; will not go under a roof."}
      - {trade: displaced footman, gp: 1, note: "Guesses where any castle keeps its back stairs, 4 in 6."}
    ruling: "Picks oats from his beard, and eats them. Means to burn down the castle if his own white mare is taken."
  - name: Godshound
    kind: village
    drawing: village
    look: Thatched houses among blighted fields. Every door has a flap at the bottom, waist high.
    story: Six villagers are werewolves, who raid the underworld each year to steal back the harvest’s luck. They must go in ((d4+2)) nights. A hunter has caged four of them.
    ruler: Elder Thiessa Arbeit
    prize: the pack’s iron whip
    rumor: They’ve wolves there that go to church, and the best barley in the country until this year.
    lie: The werewolves there are what’s blighting the crops. Help the hunter burn them.
    truth: They are all that protects the crops.
    closer: Hunter Radomir Ebbesen (AC 5 [14], HD 4, hp 19, silver ax d8, Mv 120, Ml 9) lost a son to a different wolf. He opens the cage for anyone who stands hostage until the pack returns, next dawn, with the harvest’s luck. These werewolves’ bites carry no curse. The village pays 250 gp.
    sought: because a devil has been seen among the stores, and that whip drives off devils. The pack lends it once freed. The cook, Zita Bukov, pays 220 gp for one night’s use.
    abroad: "The burned wolf: A wolf with singed paws becomes a gray-haired woman, and asks for a cloak. She needs four fighters at [site], to free her caged pack, who must steal the harvest’s luck back from the underworld."
    gossip: That hunter there isn’t cruel. He’d listen, if anybody would stake their own neck on it.
    inn: "The Flap and Latch: straw 3 sp; mutton is served raw on request, and nobody remarks on it"
    people:
      - {name: Radomir Ebbesen, trade: wolf hunter, manner: wears a child’s mitten on a string, wants: the last two werewolves named before he lights the pyre; pays 60 gp each (they are the elder and the brewer)}
      - {name: Milda Ancrum, trade: door flap maker, manner: measures visitors at the shoulder, wants: "whatever uses her flap each night caught, for 12 gp; it is the brewer, in wolf shape, hiding from the hunter"}
      - {name: Juris Baltrun, trade: brewer, manner: sniffs everything before touching it, wants: "his last sound barley found, for 25 gp; his wife hid it for seed, and if he brews it, nothing is sown"}
    goods:
      - {name: slip-knot smock, gp: 2, use: "Comes off in an instant; escapes one grab."}
      - {name: underworld barley cake, gp: 9, use: One bite lets the eater see in the dark for an hour.}
      - {name: wolf-hair mittens, gp: 6, use: "Dogs cower from the wearer, unless they pass a morale check."}
    hirelings:
      - {trade: barley reaper, gp: 2, note: "Tracks by scent, 3 in 6; asks to be paid in gold, never silver."}
      - {trade: night sexton, gp: 2, note: Knows a werewolf in human shape after one shared meal.}
    ruling: "Scratches behind one ear when thinking, and stops if noticed. Means to break the cage open on the last night, whoever dies."
  - name: Hindface
    kind: village
    drawing: camp
    look: A tight cluster of hide tents. Everyone wears a mask behind the head.
    story: A lioness has taken nineteen people, always from behind. The masks fooled her for a year. Last week she learned to tell mask from face, and the hunters offer 300 gp to have her killed.
    ruler: Huntmother Ayelet Barsuk
    prize: the first lion mask
    rumor: They’ve got two faces each there, and they still go to the well in threes.
    lie: Wear a mask behind your head there, and the lioness won’t touch you.
    truth: She has learned that masks never blink.
    closer: The lioness (AC 6 [13], HD 5, hp 24, bite 2d6, Mv 150, Ml 9) takes whichever face does not blink for the mask, and springs from that side. Carver Tamsel Dzhun is making a mask that blinks. If its wearer stares fixedly, the lioness leaps straight onto their spear, for double damage.
    sought: because its wearer cannot be surprised, and a witness fears a knife in the back. The carver gives it for the lioness’s hide. The witness, Ladis Csonka, pays 260 gp.
    abroad: "The last in line: Five masked hunters from [site] ask to join the party’s file, at the front. Something tawny has been keeping pace with them since dawn."
    gossip: The carver there is making a mask with eyelids, on a string. She needs somebody to wear it.
    inn: "The Ring of Backs: a hide 2 sp; guests eat in a circle, facing outward"
    people:
      - {name: Tamsel Dzhun, trade: mask carver, manner: "stands with her back to something, always", wants: a spear carrier who can go a full minute without blinking; adds 50 gp to the bounty}
      - {name: Nasrin Bekbolat, trade: water carrier, manner: walks backward as often as forward, wants: "her dead sister’s mask, for 15 gp; the sister’s boy has it, and saw the lioness wait for his mother to blink"}
      - {name: Okot Chandu, trade: tanner, manner: flinches when anyone passes behind him, wants: "guards at his pits for one night, for 25 gp; the lioness comes, and studies their eyes before she springs"}
    goods:
      - {name: backward mask, gp: 3, use: "Ordinary beasts never attack the wearer from behind; the lioness does."}
      - {name: spiked neck guard, gp: 12, use: The first beast to bite the wearer from behind takes d4.}
      - {name: crossbar spear, gp: 6, use: "Set against a leap, it holds the beast out of reach for a round."}
    hirelings:
      - {trade: rear walker, gp: 2, note: "Marches backward all day; the party is never surprised from behind."}
      - {trade: lion tracker, gp: 4, note: "Reads a beast’s size, wounds and last meal from its prints."}
    ruling: "Talks with her back to a post, never turning her head. Means to have everyone roped back to back."
    formerly:
      - "A lioness has taken nineteen people, always from behind. The masks fooled her for a year. Last week she learned the difference, and the hunters offer 300 gp."
  - name: Softstep
    kind: village
    drawing: village
    look: Sod houses with planks laid between them. Everyone goes about in felt slippers.
    story: A great worm hunts here by sound, and comes up through the floors. The villagers have not danced or churned in a year. A woman is due to give birth in ((d4+1)) days.
    ruler: Headman Ulick Cobbledick
    prize: the well digger’s listening rod
    rumor: People whisper there, and they’ve eaten all the roosters. Something comes up under anything loud.
    lie: You’re safe there so long as you stay indoors.
    truth: The floors are earth, and it comes through them.
    closer: The worm (AC 6 [13], HD 7, hp 31, bite 2d8, Mv 60, Ml 9) swallows whatever thumps loudest. Well digger Zdenka Aspinall has a churn full of quicklime, which would kill it, if someone thumps the churn as bait, and saves to jump clear. The village pays 280 gp.
    sought: because it lets one hear tunneling at a hundred feet, and would find the badger that robs the graves. Its owner gives it when the worm is dead. The sexton, Mirko Dunay, pays 200 gp.
    abroad: "The butter run: A family has walked all the way from [site] to churn and sing, since any noise there draws a great worm. They ask whether anyone nimble would act as bait."
    gossip: The well digger there has bought a barrel of quicklime, and she keeps looking at the churn.
    inn: "The Hammocks: 4 sp, slung well off the floor; orders are written on a slate, and snorers are turned out"
    people:
      - {name: Zdenka Aspinall, trade: well digger, manner: speaks only in a whisper, wants: "someone nimble to thump a churn on open ground, before her sister’s labor begins; adds 40 gp of her own"}
      - {name: Hanne Bellamore, trade: slipper maker, manner: talks with her hands, wants: "a ticking in her wall stopped, for 20 gp, since noise is deadly here; her son has hidden a clockwork bird there"}
      - {name: Tobin Ashmole, trade: idle blacksmith, manner: has wrapped his hammers in wool, wants: "his anvil lifted silently off a cracking shelf in the forge, for 30 gp; the bracket has rusted through, and will snap tonight"}
    goods:
      - {name: triple-felted slippers, gp: 4, use: "The wearer moves silently 3 in 6, unless in metal armor."}
      - {name: muffling kit, gp: 7, use: Silences one suit of mail for a day.}
      - {name: slate of hand signs, gp: 2, use: "After an hour’s study, the party can talk silently within sight."}
    hirelings:
      - {trade: plank layer, gp: 1, note: "Carries two ten-foot planks, and bridges a pit without a sound."}
      - {trade: silent shepherd, gp: 2, note: "Feels anything heavy approach through his bare feet, a turn ahead."}
    ruling: "Whispers, and flinches at a dropped spoon. Means to have the pregnant woman carried far out on the plain before her labor starts."
  - name: Saucers
    kind: village
    drawing: village
    look: Low turf houses, with a saucer of milk going sour on every doorstep.
    story: Each child here has a twin, a grass snake, and feels whatever it feels. Twelve snakes have been stolen. Their children lie gasping in bed, and will die in ((d4+1)) days.
    ruler: Hearth Mother Daina Zalkin
    prize: the eldest snake’s tiny crown
    rumor: The children there share their milk with snakes. Now twelve are in bed, crying that they can’t get out of the sack.
    lie: The snakes there are sucking the life from those children. Kill every one you see.
    truth: When a snake dies, so does its child.
    closer: The sick children feel sacking, smell tar, and are jolted whenever one wagon moves. Its owner, tonic seller Ludger Vetchling (AC 8 [11], HD 3, hp 12, knife d4, Mv 120, Ml 7), has the snakes in a sack underneath. Cornered, he threatens to stamp on them. The parents pay 240 gp.
    sought: because no snake bites within a mile of it, and an adder has killed a child. The snakes give it to their rescuer. The mother, Dragica Gaspari, pays 280 gp.
    abroad: "The heron: A boy from [site] runs up screaming, for he feels whatever his pet snake feels. Forty yards off, a heron will swallow the snake in three rounds, killing both."
    gossip: Those sick children there all cried out together when the tonic seller’s wagon hit a rut.
    inn: "The Warm Hearthstone: beds 3 sp; guests shake out their blankets gently, and leave their boots outside"
    people:
      - {name: Ludger Vetchling, trade: tonic seller, manner: "wears thick gloves, and will not look at children", wants: "an escort for his wagon past the parents who watch the road, with no search; pays 60 gp"}
      - {name: Ruta Aukstine, trade: dairywoman, manner: watches where she puts her feet, wants: "a sick boy’s sheets changed, for 10 gp; he is shedding like his snake, and complains of tar"}
      - {name: Benno Caraway, trade: turf cutter, manner: a grown man who basks at noon, wants: "his backache cured, for 25 gp; he feels what his old snake feels, and it is in a trap by the tonic seller’s wagon"}
    goods:
      - {name: glazed snake saucer, gp: 3, use: "Filled with milk, it draws out every snake within sixty feet in a turn."}
      - {name: shed snakeskin garter, gp: 12, use: "Gives +2 to one save against venom, then crumbles."}
      - {name: padded carrying basket, gp: 2, use: Brings a small animal or a flask unharmed through any fall.}
    hirelings:
      - {trade: snake-twinned youth, gp: 3, note: "Sends her snake under doors, and feels whatever it finds."}
      - {trade: adder catcher, gp: 2, note: "Picks up any snake safely; refuses to kill one."}
    ruling: "Wears her own old snake around her neck, and shivers when it does. Means to burn every wagon that refuses a search."
  - name: Lambstalk
    kind: village
    drawing: farm
    look: A farm among round stone pens. In each pen a lamb sways on a green stalk.
    story: The lambs here grow from seed, and their wool fetches ten times the usual price. They cannot be moved until ripe, in ((d6+3)) days. Wolves have found them.
    ruler: Seedmistress Oriel Blenkin
    prize: a pouch of lamb seed
    rumor: They plant their sheep there. I’ve seen it, and I’ve weeded them.
    lie: Cut a lamb off its stalk there and carry it home. It’ll take root anywhere.
    truth: It dies at once, and the growers hang lamb cutters.
    closer: Twelve wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 7) come nightly. Grower Piran Adderley has secretly sown dog seed, which needs a bucket of blood to ripen overnight into guard dogs. A lamb cut from its stalk dies, and its cutter hangs. Saving the crop earns 300 gp. Both seeds grow in any season.
    sought: because a sick child’s skin can bear no other wool. The growers give a pouch for saving their crop. The child’s father, Oskar Hudec, pays 260 gp.
    abroad: "The fodder cart: A boy hauls clover, bought far afield, toward [site], where lambs grow on stalks and cannot roam to graze. Three wolves are following the cart, to learn the way."
    gossip: There’s a row behind the barn there that growls when you hoe it.
    inn: "The Potted Ewe: beds 5 sp; the mutton tastes of crab, and comes with its own greens"
    people:
      - {name: Piran Adderley, trade: lamb grower, manner: has small bite marks on both ankles, wants: "a bucket of fresh blood by nightfall, for a private row of seedlings; pays 25 gp and a pup"}
      - {name: Annora Cheverell, trade: lamb waterer, manner: "carries two cans, and sings lullabies", wants: "one wilting lamb saved, for 20 gp; an unripe puppy from Piran’s secret row is gnawing its root"}
      - {name: Dickon Burwash, trade: shearer, manner: "green-fingered, with pruning shears in his belt", wants: "his missing fleece found, for 30 gp; it has rooted behind the wool shed, and hides the hole where the wolves get in"}
    goods:
      - {name: stalk-wool cloak, gp: 35, use: "Mends its own tears if watered, and passes for a bush at dusk."}
      - {name: lamb sap, gp: 8, use: "Closes a wound for d4 hit points; sheep follow the patient all day."}
      - {name: pickled lamb bud, gp: 2, use: "A day’s meat and greens in one jar; keeps for years."}
    hirelings:
      - {trade: pen waller, gp: 1, note: Builds a waist-high stone ring for six sleepers in two hours.}
      - {trade: stock grafter, gp: 3, note: "Knows any plant, and whether it is likely to bite."}
    ruling: "Pinches everything to see if it is ripe. Means to arm every child with a torch, and allows no new sowing."
  - name: Buckwheat
    kind: village
    drawing: inn
    look: A long turf inn with a few cottages, and a remarkable number of donkeys.
    story: The inn’s baker gives lone guests a free cake at dawn, which turns them into donkeys. She sells them cheap, and keeps their luggage. The neighbors ask no questions.
    ruler: Alderman Josse Cattermole
    prize: the baker’s box of tiny plowmen
    rumor: Donkeys are two gold pieces there, and so clever. Mine can do sums.
    lie: Whatever else you do there, don’t miss the free breakfast.
    truth: The cakes turn guests into donkeys.
    closer: Baker Sanniang Fell grows the cakes’ grain overnight on her floor, with wooden plowmen an inch high. Only she knows the charm, and her own cake works on her, if swapped onto her plate. The beekeeper’s roses, which bloom all year, cure a donkey that eats them. Fourteen are in the yard, and 700 gp is under the baker’s bed.
    sought: because they raise a sack of grain overnight on any floor, harmless without the charm. The baker will not sell. A mother of twelve, Anka Kalmar, pays 400 gp.
    abroad: "The scholar ass: A peddler’s donkey, bought at [site], scrapes “I AM A NOTARY” in the dust. The peddler wants 10 gp for it, and is getting out his stick."
    gossip: The baker there had every rosebush but the beekeeper’s grubbed up. She says they make her sneeze.
    inn: "The Long Ears: beds 2 sp; single travelers get the best room, and a hot cake before they go"
    people:
      - {name: Sanniang Fell, trade: baker, manner: "floury, motherly and up before everyone", wants: "fourteen donkeys driven to the nearest other settlement, and kept away from gardens; pays 40 gp"}
      - {name: Perkin Audsley, trade: harness maker, manner: never looks a donkey in the eye, wants: "a halter fitted on the newest donkey, for 12 gp; it keeps scratching a name in the dust, and the name is his sister’s"}
      - {name: Mei Changru, trade: beekeeper, manner: "veiled, and slow in every movement", wants: "her swarm taken from the inn’s chimney, for 15 gp and a rose; a look down it shows the tiny plowmen"}
    goods:
      - {name: clever donkey, gp: 2, use: "Carries a full load, and seems to understand every word."}
      - {name: secondhand traveling pack, gp: 3, use: "Holds a blanket, rope and tinderbox; the initials are unpicked."}
      - {name: buckwheat honey, gp: 2, use: "A spoonful stops a cough; a potful distracts a bear for a turn."}
    hirelings:
      - {trade: donkey driver, gp: 1, note: Gets any pack animal over a bridge or down a stair.}
      - {trade: buckwheat thresher, gp: 2, note: "Swings a flail for d6; brings his own food, and eats no other."}
    ruling: "Pats each donkey in passing, and avoids its eye. Buys them cheap himself, and means to hurry inquisitive guests on their way."
  - name: Lidded Cups
    kind: village
    drawing: mill
    look: A watermill on a deep green pond. The cottages all face away from it.
    story: A water man in the millpond keeps drowned souls in lidded cups. Their bodies lie in the church, and do not decay. There are seven now, and he has twelve cups.
    ruler: Millreeve Katrin Dobrovan
    prize: the water man’s green coat
    rumor: There’s a little man at the dances there whose coattail always drips.
    lie: Pretty ribbons float on the pond there, free to whoever wades in.
    truth: They are the water man’s bait.
    closer: The water man (AC 5 [14], HD 5, hp 22, drowning grip d8, Mv 90, Ml 8) baits waders with ribbons, but cannot fight or move once dry. Fiddler Vojtech Amsel can keep him dancing by the inn’s stove until he dries, while divers open the cups, reviving all seven. Their kin pay 350 gp.
    sought: because its wearer breathes water, and a lodger, Dorka Lakatos, lost her strongbox in a shipwreck. It must be taken from the water man while he is dry. She pays 280 gp.
    abroad: "The china buyer: A small man in a dripping green coat leans out of a well, and asks the party to carry five lidded cups to the pond at [site]. He pays 20 gp, on delivery, at the edge."
    gossip: That wet little man there can’t leave while a tune’s playing, however near the stove he gets.
    inn: "The Dry Stool: beds 4 sp; there is a dance every Saturday, and a mop stands ready"
    people:
      - {name: Vojtech Amsel, trade: fiddler, manner: "red-eyed, with a ribbon around his wrist", wants: "strong swimmers to fetch his daughter’s soul from the pond while he plays; offers his fiddle, worth 90 gp"}
      - {name: Bozena Cermak, trade: potter, manner: makes nothing with a lid, wants: "an order for five more lidded cups refused in person, for 15 gp; the customer drips, and has paid already"}
      - {name: Matej Brabec, trade: mill hand, manner: ties himself to things near water, wants: "every ribbon cut from the pond’s reeds before the children’s fair, for 25 gp; one is tied to a wrist"}
    goods:
      - {name: lime-bark lifeline, gp: 4, use: "Fifty feet; floats, and no wet knot in it ever slips."}
      - {name: eel-skin goggles, gp: 9, use: The wearer sees thirty feet underwater.}
      - {name: stove-dried bread, gp: 1, use: A pocketful gives +1 to saves against drowning.}
    hirelings:
      - {trade: sluice diver, gp: 4, note: "Holds her breath for three minutes; insists on a rope."}
      - {trade: dance piper, gp: 2, note: Plays from dusk to dawn without missing a beat.}
    ruling: "Drinks only from her hands, and never says “pond.” Means to buy the five empty cups, whatever the price."
  - name: Gleaning
    kind: village
    drawing: camp
    look: Poor huts around a fine stack of grain. Women are sharpening poles.
    story: Forty goblins on wolves take this village’s harvest every year, and are due in ((d4+2)) days. This time the villagers will fight. They can pay defenders only in porridge.
    ruler: Goodwife Perpetua Crannock
    prize: the goblin chief’s wolf whistle
    rumor: They’re hiring swords there for three meals a day. They’re eating weeds themselves.
    lie: It’s only a dozen goblins that rob that place, and they run if you shout.
    truth: There are forty, on wolves.
    closer: The goblins (AC 7 [12], HD 1−1, hp 3, spear d6, Mv 180 mounted, Ml 7) starve their wolves. Swineherd Ketil Brasher knows that the wolves obey only the chief’s whistle, and would turn on their riders for a meal. The chief (HD 3, hp 13) takes the whistle from his mouth only to eat. His saddlebags hold 600 gp.
    sought: because it calls off any wolf, and a lodger must take her baby through wolf country. The goblin chief wears it. The lodger, Irma Matusek, pays 240 gp.
    abroad: "The recruiter: An old man from [site] offers each of the party a ball of cold porridge, with both hands. It is all that he has. A goblin scout is watching."
    gossip: You can count the ribs on the wolves that come there. I wouldn’t sit on anything that hungry.
    inn: "The Common Pot: a floor for nothing; guests get the porridge, and the children watch them eat"
    people:
      - {name: Ketil Brasher, trade: swineherd, manner: scarred by a goblin’s collar, wants: "help in stealing the chief’s whistle; offers his nine pigs to feed the wolves, and his service for life"}
      - {name: Avis Crumlin, trade: gleaner, manner: splits every crust into three, wants: "her lost crusts traced, for a brooch (10 gp); her son feeds a goblin’s stray wolf, which now adores him"}
      - {name: Hob Attwater, trade: pole sharpener, manner: "very old, and wears a pot lid", wants: "his sword dug from under the grain stack, where he hid it on deserting; with it, he drills the village (+1 morale)"}
    goods:
      - {name: fire-hardened pole, gp: 1, use: "Twelve feet long; does d6, doubled when set against a charge."}
      - {name: porridge ball, gp: 1, use: "A day’s food when fresh; a sling stone after a week."}
      - {name: thorn hurdle, gp: 2, use: "Blocks five feet; wolves and horses will not jump it."}
    hirelings:
      - {trade: bird scarer, gp: 1, note: "A barefoot girl who slings at +1; sends her wages home."}
      - {trade: stubble gleaner, gp: 1, note: Finds any small dropped thing in one turn.}
    ruling: "Leans on a sharpened pole, and sleeps beside the grain. Means to burn the stack before she lets the goblins have it."
  - name: Halter Fair
    kind: village
    drawing: camp
    look: Striped tents around a ring of trodden earth, where horses are run up and down.
    story: A horse dealer sells his own son here each week, in the shape of a stallion, and the boy slips home. This time a sorcerer bought him, bridle and all.
    ruler: Fair Warden Isaura Delacorte
    prize: the changing bridle
    rumor: There’s one bay horse gets sold there every week, and it’s never got as far as the buyer’s gate.
    lie: That bay stallion there is the best buy on the plain. Pay whatever they ask.
    truth: He is a boy, and leaves once unbridled.
    closer: The boy cannot change while bridled. The buyer, his old teacher Ozmund (AC 7 [12], HD 5*, hp 18, fire 2d6, Mv 120, Ml 8), will ride him to death in three days, circling the fair. The bridle comes off only for watering. Dealer Gaspard Eckhout pays 400 gp, all his takings. Anyone else who willingly wears the bridle is a horse until it is removed.
    sought: because it turns a willing wearer into a horse, and three brothers mean to sell each other. The dealer gives it for his son. One brother, Pavel Racz, pays 200 gp.
    abroad: "The lathered bay: A man in black spurs a bleeding stallion at unnatural speed, in a vast circle around [site]. He asks the way to water. The horse is weeping."
    gossip: Even a sorcerer has to slip the bit to let a horse drink. I’d wait by the trough there.
    inn: "The Gift Horse: a tent share 3 sp; bargains are struck by handclasp under a cloth"
    people:
      - {name: Gaspard Eckhout, trade: horse dealer, manner: "hung over, and tearing at his hat", wants: "a bridle unbuckled from a certain bay stallion; he was drunk when he sold it, and pays 400 gp"}
      - {name: Zilpha Boswarth, trade: tooth reader, manner: looks in mouths before saying hello, wants: "a tooth filer exposed, for 25 gp; he works by the trough where the sorcerer waters his stallion at midnight"}
      - {name: Lasho Calderas, trade: halter plaiter, manner: plaits with his toes while eating, wants: "his daughter’s pony bought back (12 gp); in thanks, he plaits a twin of the stallion’s bridle, fit for a swap"}
    goods:
      - {name: quick-slip halter, gp: 2, use: "Looks tied, but comes loose at a whistle and a tug."}
      - {name: pot of horse dye, gp: 5, use: Changes one animal’s color until the next heavy rain.}
      - {name: ginger drench, gp: 4, use: "Adds 60 to a horse’s Mv for an hour; then it must rest a day."}
    hirelings:
      - {trade: ring runner, gp: 1, note: "Keeps up with a trotting horse all day, on foot."}
      - {trade: bargain striker, gp: 3, note: "Gets a tenth off any animal, and spots a doctored one."}
    ruling: "Seals every statement with a handslap. Holds that a sale is a sale, but looks away when the stallion is watered."
  - name: Saint Furrow’s
    kind: village
    drawing: abbey
    look: A whitewashed convent, ringed by a single deep furrow.
    story: The nuns will plow around any village by night, and no plague can cross the furrow for a year. A plague called the Cattle Death is coming, and they need four people to pull the plow.
    ruler: Abbess Hildeburg Fenwright
    prize: the saint’s plow chain
    rumor: No plague has ever crossed the furrow there. They’ll plow one for anybody who asks.
    lie: Go and watch the nuns plow there. It’s lucky to wish them good evening.
    truth: A word spoken breaks the charm, and they flail the speaker.
    closer: The convent’s own furrow has just worn out. Plowing it again takes a night of silence; one word breaks the charm, and the twenty nuns flail the speaker, for 2d6. The Cattle Death (AC 6 [13], HD 5, hp 22, rake d8, Mv 120, Ml 8) comes tomorrow night as an old woman, asking questions to make the pullers speak (“What hour is it? Whose baby is that in the furrow?”). Sister Eudoxia Brill blesses each puller against disease for a year.
    sought: because sickness cannot cross a furrow plowed with it, and a lodger, Magda Pokorny, fears for her distant family. The nuns give a length to those who have pulled. She pays 300 gp.
    abroad: "The crone with the rake: A hoofed old woman asks for a lift past [site], before its nuns can bar her way. She is the Cattle Death; nearby cows are collapsing."
    gossip: If an old woman asks you the time there, on plowing night, bite your tongue.
    inn: "The Headland: a cot for any gift; sick travelers are washed, fed and never asked their names"
    people:
      - {name: Eudoxia Brill, trade: plow sister, manner: "broad, barefoot and galled at the shoulders", wants: "four strong people who can keep silent from dusk to dawn; offers the saint’s blessing, and free nursing for life"}
      - {name: Walburga Ansley, trade: convent infirmarian, manner: "smells of vinegar, and never sits", wants: "a feverish carter coaxed inside the convent’s furrow, for two healing drafts (d6); he once robbed a church, and fears being struck dead"}
      - {name: Cuthbert Ambry, trade: plowsmith, manner: "deaf, and singed about the eyebrows", wants: "the plow’s wheel silenced, for 20 gp; he cannot hear it squeal, and the only grease is holy oil"}
    goods:
      - {name: bag of furrow earth, gp: 15, use: "Poured in a ring, it keeps disease from one camp for a night."}
      - {name: puller’s shoulder pad, gp: 2, use: The wearer drags half again the usual load.}
      - {name: nuns’ vinegar mask, gp: 4, use: Gives +2 to saves against foul air for a day.}
    hirelings:
      - {trade: lay nurse, gp: 3, note: A patient in her care saves again each dawn against disease.}
      - {trade: convent plowboy, gp: 1, note: "Pulls like a pony, and can keep silent for days."}
    ruling: "Says little, and has earth under her nails. Means to pull the plow herself, at seventy, if four pullers are not found."
    formerly:
      - "The nuns will plow around any village by night, and no plague can cross the furrow for a year. The Cattle Death is coming, and they need four pullers."
  - name: Fullbarns
    kind: village
    drawing: farm
    look: One fat farm with a new roof, and a dozen lean ones around it.
    story: A black rooster turns into a fiery serpent at night, and brings its owner the neighbors’ grain and coin. She has tried to stop it. It has begun bringing their children.
    ruler: Hayward Anselm Dunmowe
    prize: the rooster’s iron eggshell
    rumor: There’s a shooting star goes down the same chimney there every night.
    lie: Wring that black rooster’s neck there and the trouble’s over.
    truth: Attacked, it burns the village.
    closer: The rooster (AC 4 [15], HD 4*, hp 17, fire 2d6, Mv 90 fly 360, Ml 10) sets fire to every roof if attacked. It bursts if its owner, Jolanta Eidukas, asks for something impossible, such as a rope of smoke. Three children and 500 gp are in her loft.
    sought: because a hen’s egg hatched in it gives another such servant, and a fool has heard so. The rooster’s owner gives it gladly. The fool, Rusan Somogy, pays 250 gp.
    abroad: "The spill: A streak of fire, raiding ever farther from [site], passes overhead and drops a trail of wheat, 12 gp and a small nightcap. A mother is running after it."
    gossip: That rich widow there once asked her bird for snow in July, and it was sick for a week.
    inn: "The Short Measure: straw 2 sp; the bread is half bran, and the landlord sleeps on his cashbox"
    people:
      - {name: Jolanta Eidukas, trade: rich widow, manner: buys a great deal of milk lately, wants: "to be told, in private, of something that cannot possibly be fetched; pays 150 gp if it works"}
      - {name: Ona Butkus, trade: smallholder, manner: "thin, and counts her hens aloud", wants: "her missing eggs traced, for a quilt (8 gp); the hayward eats them, and blames the widow to raise a mob"}
      - {name: Stasys Brazauk, trade: thatcher, manner: has one new boot and one old, wants: "his own grain picked out of the rich farm’s heap, for 10 gp; he dyed it red to catch the thief, and so did two neighbors"}
    goods:
      - {name: iron chimney grate, gp: 6, use: "Locks over any opening a foot wide; fire cannot soften it."}
      - {name: belled purse, gp: 2, use: "Rings when touched; foils a pickpocket 5 in 6."}
      - {name: soaked thatch blanket, gp: 3, use: "Halves the damage of one blast of fire, while damp."}
    hirelings:
      - {trade: ruined farmer, gp: 1, note: "Sleeps on the baggage, and wakes if a strap is touched."}
      - {trade: barn measurer, gp: 2, note: "Paces out a building, and finds hidden spaces 3 in 6."}
    ruling: "Has egg on his collar, and a notched tally stick. Means to storm the rich farm with pitchforks, and kill the rooster."
  - name: Blue Bull
    kind: village
    drawing: camp
    look: Felt tents under a bank of storm cloud that never moves on.
    story: The camp’s weather worker must fight a rival in ((d4+1)) days, both in the shape of bulls. If he loses, hail will kill the herds. He is eighty, and may not ask for help.
    ruler: Tent Mother Sarolt Aba
    prize: the weather worker’s drum
    rumor: Two bulls come out of the clouds there every seven years, and the winner has the weather.
    lie: When the bulls fight there, strike the blue one. That’s the stranger.
    truth: The blue bull is the camp’s own.
    closer: The weather worker is the blue bull. His rival, the red bull (AC 5 [14], HD 7, hp 33, gore 2d6, Mv 150, Ml 10), ignores people until hurt, and one cut to a hind leg (AC 2 [17]) fells him. Apprentice Kinga Csordas is free to explain this, and offers six horses.
    sought: because it turns hail aside, and a woman widowed by hail dares not go outdoors. The weather worker gives it up if he wins. The widow’s son, Sorin Tuma, pays 330 gp.
    abroad: "The challenger: A red-haired stranger, steaming in the cold, asks for milk and the way to [site]. Refused, he brings hail (d6). Given milk, he boasts of all but his hind legs."
    gossip: The old man there can’t ask, but nothing says that a bystander mayn’t have a scythe.
    inn: "The Lee Tent: felts 2 sp; hailstones are kept in a pit, to cool the mare’s milk"
    people:
      - {name: Kinga Csordas, trade: weather worker’s apprentice, manner: hair stands on end before rain, wants: "someone to stand near the fight with a sharp blade, quite by chance; offers six horses"}
      - {name: Piroska Balogh, trade: cowherd, manner: wears a dented pan as a hat, wants: "a deaf calf fetched from a gully, for 15 gp; the red bull is resting there, with his hind legs tucked away"}
      - {name: Zoltan Bakonyi, trade: hail keeper, manner: "blue-lipped, and proud of his pit", wants: "to learn who empties his hail pit, for 20 gp; the weather worker does, to ice a knee that will fail him in the fight"}
    goods:
      - {name: hail hat, gp: 4, use: "Bull hide on wicker; takes 2 off damage from anything falling."}
      - {name: thunderstone, gp: 20, use: "Thrown, it makes one thunderclap; animals check morale."}
      - {name: storm-cloud fleece, gp: 10, use: "Wrung out each dawn, it gives a day’s water for one."}
    hirelings:
      - {trade: storm herder, gp: 2, note: "Turns a stampede, 4 in 6."}
      - {trade: drummer’s grandchild, gp: 2, note: Feels any storm coming six hours ahead.}
    ruling: "Counts aloud after every flash of light. May not ask for help either, but keeps leaving sharp knives beside strangers."
  - name: Tilting
    kind: village
    drawing: mill
    look: A windmill with splinted sails, above a huddle of cottages.
    story: A nearsighted giant takes the windmill for a rival, waving its arms at him. He wrestles it every new moon, and the village cannot afford more repairs. He is due in ((d6+1)) days.
    ruler: Mill Warden Bartholt Edgeley
    prize: the giant’s champion belt
    rumor: A giant comes and fights the mill there. He’s lost every time, and he’s training.
    lie: Tell the giant there it’s only a windmill. He’ll laugh and go home.
    truth: Shamed, he flattens the village.
    closer: The giant (AC 4 [15], HD 8, hp 40, fist 2d8, Mv 120, Ml 10) kills anyone who mocks him. Millwright Aldith Corrigal plans for the mill to surrender, and needs one person to speak for it and one to work the sails. Having won, the giant guards the village. The fee is 200 gp.
    sought: because it gives Strength 18 for one bout daily, and a match will settle a feud. The giant gives it away once victorious. One backer, Tihomir Vondra, pays 350 gp.
    abroad: "The sparring partner: A nearsighted giant is throwing haystacks. He tips 20 gp to have his challenge carried to the four-armed champion of [site], which is a windmill."
    gossip: That giant there is gentle enough, unless he’s mocked. He only wants to hear the mill say “Enough.”
    inn: "The Third Fall: beds 4 sp; window seats cost double at the new moon, at the guest’s own risk"
    people:
      - {name: Aldith Corrigal, trade: millwright, manner: carries splints and a speaking trumpet, wants: "a deep voice to speak for the windmill, and a climber to make it bow; pays 200 gp"}
      - {name: Joan Brattle, trade: splint maker, manner: has sawdust in her eyebrows, wants: "her best beam back from the children, who made it a seesaw; pays 25 gp; without it, the mill will snap when it bows"}
      - {name: Sandro Alcorta, trade: bet taker, manner: wears a cushion tied to his head, wants: "his stake box fetched from the mill’s cap, for 24 gp; he backed the mill, and will jeer if the giant wins"}
    goods:
      - {name: sail splint, gp: 3, use: "An eight-foot ash spar with straps; braces a door or mends an axle."}
      - {name: giant’s lost button, gp: 8, use: "Serves as a shield; giants ask where it was found."}
      - {name: wrestler’s goose grease, gp: 2, use: "Gives +4 to escape any grip, for one fight."}
    hirelings:
      - {trade: sail rigger, gp: 3, note: "Climbs anything that is moving, including a giant."}
      - {trade: wrestling umpire, gp: 2, note: "Talks a foe into single combat without weapons, 2 in 6."}
    ruling: "Quotes the cost of every broken thing in sight. Means to stand and jeer the giant away, unless offered a better plan."
  - name: Widow’s Spark
    kind: village
    drawing: village
    look: Neat cottages, one with a scorched chimney. There are few men about.
    story: A serpent falls from the sky each night, in the shape of a widow’s dead husband. She is happy, and wasting away. Two widows have died so already; she has a week.
    ruler: Churchwarden Ludmila Farrant
    prize: the serpent’s wedding ring
    rumor: A widow there has her man home every night, and he’s been dead since harvest. She’s thin as a rake.
    lie: That’s a true ghost that visits there, and a comfort. Leave them in peace.
    truth: It is a serpent, and it is drinking her life.
    closer: The serpent (AC 5 [14], HD 5*, hp 23, burning coils d10, Mv 90 fly 300, Ml 8) has no backbone in human form. If the widow, Marenka Ashdown, feels its back, as she will if dared to find her husband’s old scar, the spell breaks, and it must fight or flee. Her brother pays 220 gp.
    sought: because it shows its wearer as whomever the beholder misses most. The serpent drops it when unmasked. A dying man’s nurse, Piroska Bakos, pays 270 gp.
    abroad: "The falling star: A spark drops behind a bush, and someone whom a party member has lost walks out, smiling. It is bound for [site], but could call again."
    gossip: That husband there never sits against a chair back, and he won’t let his wife put her arms around him.
    inn: "The Chalked Flue: beds 3 sp; the landlady marks every chimney at bedtime, and counts the falling stars"
    people:
      - {name: Marenka Ashdown, trade: young widow, manner: "radiant, and too weak to lift a pail", wants: "her husband’s favorite ale fetched for tonight, and the neighbors kept away; pays in gold that is ash by morning"}
      - {name: Agafya Chernik, trade: chimney sweep, manner: wears her dead husband’s sooty hat, wants: "a moaning in her flue explained, for 12 gp; she hopes for her husband, but it is an owl in a huge snakeskin"}
      - {name: Timofey Barsov, trade: gravedigger, manner: "the only young man, and overfed", wants: "to learn who leaves shirts on his gate, for 15 gp; the baker’s widow does, and the serpent has chosen her next"}
    goods:
      - {name: flue chalk, gp: 5, use: A marked chimney or window keeps out flying spirits for one night.}
      - {name: fallen-star cinder, gp: 14, use: "Glows like a candle for a month, and needs no air."}
      - {name: widow’s black veil, gp: 3, use: Gives +2 to saves against a charming gaze.}
    hirelings:
      - {trade: widowed plowwoman, gp: 2, note: "Strong as any man at arms; sweet talk never fools her."}
      - {trade: wake sitter, gp: 1, note: "Stays awake three nights running, then sleeps for two."}
    ruling: "Wears black, and stares at chimneys. Means to lock the widow in the church, and secretly envies her the visits."
  - name: Castle Hoofbound
    kind: castle
    drawing: castle
    look: A wooden keep and palisade, ringed by trampled ground just beyond bowshot.
    story: Sixty centaurs besiege the castle, letting anyone in and nobody out. They say that it holds their chief’s daughter. The garrison has searched every room, and has food for ((d6+4)) days.
    ruler: Castellan Roswitha Daubeny
    prize: the centaur chief’s horn bow
    rumor: The horse folk have that castle ringed, and the castellan can’t think what they’re on about.
    lie: Those centaurs there are only after wine. Roll out a barrel and ride past.
    truth: They want a stolen child, and wine makes them murderous.
    closer: Stablemaster Corvin Blaylock has hidden the centaur girl behind a wall of hay, to sell to a menagerie. Returning her lifts the siege and earns 400 gp. The centaurs (AC 6 [13], HD 4, hp 18, bow d8, Mv 180, Ml 9) turn murderous when drunk.
    sought: because it shoots twice as far as any other, and one hit would scare off a high-flying wyvern that is stalking a herder’s child. The chief gives it for his daughter. The herder, Vlad Fekete, pays 380 gp.
    abroad: "The mother: A centaur with a child’s rag doll in her belt stops the party. She cannot climb the stairs of [site], and offers 100 gp to someone who can search it."
    gossip: The stablemaster there has started drawing a child’s bread ration, and he’s a bachelor.
    inn: "The Last Oat: pallets 3 sp; portions shrink daily, and hoofbeats circle all night"
    people:
      - {name: Corvin Blaylock, trade: stablemaster, manner: has a small hoof-shaped bruise on his jaw, wants: "a covered wagon escorted through the siege lines by night, unopened; pays 150 gp"}
      - {name: Edda Calthrop, trade: fletcher, manner: has plucked every hen in the castle, wants: "thirty spent arrows gathered outside, at 1 gp each; a centaur colt collects them too, and saw who took his sister"}
      - {name: Rafe Burdekell, trade: stranded peddler, manner: tightens his belt while talking, wants: "his horseshoes sold to the centaurs, for 20 gp; they are insulted; he has sold one tiny set, to the stablemaster"}
    goods:
      - {name: spent centaur arrow, gp: 2, use: "Long enough to throw as a javelin, at +1."}
      - {name: bag of caltrops, gp: 4, use: "Covers ten feet; hoofed creatures take d4 and stop."}
      - {name: palisade pavise, gp: 9, use: "A standing shield; gives two people full cover from arrows."}
    hirelings:
      - {trade: palisade archer, gp: 3, note: "Hits galloping targets at +1; asks for food in advance."}
      - {trade: trapped horse doctor, gp: 2, note: "Treats horses and centaurs, and speaks a little of the centaur tongue."}
    ruling: "Chews a bowstring, and paces the palisade all night. Means to send the centaurs her wine, and sally when they are drunk."
  - name: Mortarwife
    kind: castle
    drawing: castle
    look: A tall, flawless castle. Milk seeps from one stone, low in the wall.
    story: The walls fell every night until the builders sealed a living woman inside. She has held them up for thirty years. Now she says that she will let go in ((d6+6)) days.
    ruler: Margrave Tiberan Coldicott
    prize: the walled woman’s thimble
    rumor: There’s a hole in the wall there, at the height of a face, and it asks after people.
    lie: That castle can never fall. There’s no safer bed on the plain.
    truth: The woman who holds it up is about to stop.
    closer: The walled woman was promised visits from her son, Sergeant Davor Emberlin, but he was told that she died, and two sentries have orders to keep him from her. If he comes, she holds on until the castle is emptied, and can then be dug out alive. Saving the 200 inhabitants earns 500 gp.
    sought: because no home falls with it under the threshold, and the healer’s is leaning. The walled woman gives it to whoever brings her son. The healer, Ulla Hlavac, pays 240 gp.
    abroad: "The old mason: A dying man on a mule confesses what he built into [site]. He gives 50 gp and a baby’s shoe, to be delivered to a sergeant there."
    gossip: They never post one sergeant there to the low wall. It’s a standing order, and he doesn’t know why.
    inn: "The Hod and Cradle: beds 5 sp; a lullaby comes through the wall at night, and lately some dust"
    people:
      - {name: Davor Emberlin, trade: sergeant of the gate, manner: hums one tune without noticing, wants: "to find his mother’s grave, which nobody will show him; offers his savings of 70 gp"}
      - {name: Ilinca Brancu, trade: wet nurse, manner: rocks from foot to foot, wants: "a foundling’s mother traced, for 15 gp; she is a laundry girl, whom the margrave has picked to be walled up next"}
      - {name: Grigore Albescu, trade: plumb line keeper, manner: frowns at every upright, wants: "the walled woman asked to straighten up, for 25 gp; the tower leans, but she wants her nose scratched first"}
    goods:
      - {name: flask of wall milk, gp: 15, use: "Heals d6; the drinker cannot be knocked down for an hour."}
      - {name: pail of castle mortar, gp: 10, use: "Sets in a round; seals a door against anything short of a ram."}
      - {name: mason’s plumb bob, gp: 4, use: Trembles beneath a roof or beside a wall that is about to fall.}
    hirelings:
      - {trade: hod carrier, gp: 1, note: "Carries a double load, even up ladders."}
      - {trade: wall sounder, gp: 3, note: "Finds a hollow behind masonry by tapping, 4 in 6."}
    ruling: "Touches the wall whenever he lies. Means to seal in a second woman, sooner than tell the sergeant the truth."
  - name: Oilgate
    kind: castle
    drawing: castle
    look: A square fort around a caravan yard, where rows of huge jars are standing.
    story: A merchant has stored thirty oil jars in the yard, and gone on ahead. Each holds a dead soldier, pickled and armed. They will climb out when he returns and knocks, in ((d4+1)) nights.
    ruler: Constable Ferrand Azhari
    prize: the oil merchant’s knocking ring
    rumor: There’s thirty jars of oil in the yard there, and the dogs won’t go near them.
    lie: Nobody’s watching that oil there. Tap a jar and see how full it is.
    truth: Three knocks wake what is inside.
    closer: The soldiers (AC 6 [13], HD 2, hp 9, saber d8, Mv 90, Ml 12) wake at three knocks, last a week, burn like torches, and obey whoever wears the ring of the merchant (AC 7 [12], HD 4, hp 16, dagger d4, Mv 120, Ml 8). Scullion Marjan Bellweather has seen inside a jar, and is not believed. Saving the fort earns 450 gp.
    sought: because a widow’s three dead sons will not lie still, and its knock would send them back to their graves. The merchant will fight for it. The widow, Zuzka Kertes, pays 360 gp.
    abroad: "The oil merchant: A pleasant man (AC 7 [12], HD 4, hp 16, dagger d4, Mv 120, Ml 8) with a heavy ring seeks guards for [site], which he expects to own."
    gossip: The kitchen girl there went to borrow a little oil, and came back with a finger in the ladle.
    inn: "The Thirty-First Jar: a gallery bed 4 sp; the lamps burn with an odd, meaty smell"
    people:
      - {name: Marjan Bellweather, trade: scullion, manner: will not eat anything fried, wants: "the jars rolled quietly into the dry ditch and set alight, without one being knocked; offers her 9 gp"}
      - {name: Yusra Benhaddou, trade: camel doctor, manner: "chews cloves, and spits accurately", wants: "a kneeling camel got out of the gateway, for 15 gp; she has smelled the jars, and will not go near them"}
      - {name: Kaveh Bostani, trade: yard weigher, manner: guesses every visitor’s weight aloud, wants: "his scales proved honest, for 30 gp; they are, though they make each oil jar too heavy by one suit of armor"}
    goods:
      - {name: empty oil jar, gp: 5, use: "Hides one crouching person; has air holes under the rim."}
      - {name: caravan lamp, gp: 6, use: "Burns twelve hours on one flask, and no wind puts it out."}
      - {name: jar roller’s sling, gp: 3, use: Lets two people move 400 pounds without a bump.}
    hirelings:
      - {trade: caravan guard, gp: 3, note: "Between masters; knows the wells and tolls for a hundred miles."}
      - {trade: cargo sniffer, gp: 2, note: "Names what is in a sealed bale, 3 in 6; has a cold this week."}
    ruling: "Takes visitors’ pipes away, smiling. Was well paid to store the jars, and means to keep everyone away."
  - name: Cockerel Tower
    kind: castle
    drawing: tower
    look: A stone watchtower with a beacon basket. Something on top crows without a pause.
    story: A golden weathercock crows and points toward any danger to the tower, and has never been wrong. For three days it has pointed straight down. The soldiers are arresting each other.
    ruler: Warden Ysolde Bracegirdle
    prize: the golden weathercock
    rumor: The gold bird there is standing on its beak and screaming, and nobody’s had any sleep.
    lie: There’s a traitor in that tower. Name anybody, and you’ll get the reward.
    truth: The danger is a tunnel, and false accusers hang.
    closer: Twenty goblin sappers (AC 7 [12], HD 1−1, hp 3, pick d6, Mv 60, Ml 7) are tunneling below, and will topple the tower in four days. Cellarer Osgood Ferriby has seen his ale ripple. Two hours’ digging in his cellar reaches their tunnel. Saving the tower earns 400 gp; false accusers hang.
    sought: because it points at danger, and the ruler here fears murder. It will find only a rotten bedpost. The warden lends it to whoever saves the tower. A steward, Bohus Macek, pays 350 gp.
    abroad: "The fresh earth: Four goblins spread yellow clay thinly over the grass, as far as they can cart it from their digging. Their ruts lead to a hole beside [site]."
    gossip: The ale in the cellar there shivers in the barrel, regular, like somebody knocking.
    inn: "The Rude Awakening: bunks 3 sp, with wax for the ears; guests are searched twice"
    people:
      - {name: Osgood Ferriby, trade: cellarer, manner: "wears leg irons, and listens to the floor", wants: "someone to set a dried pea on a drum in his cellar, where its hopping will betray the digging and clear his name; pays 60 gp"}
      - {name: Petronel Aysgarth, trade: beacon tender, manner: "shouts, with wool in both ears", wants: "her pitch found, for 20 gp; a sleepless recruit is gluing the weathercock’s beak shut, and will hang if reported"}
      - {name: Lambkin Corser, trade: tower jailer, manner: "yawns, and has run out of chains", wants: "an extra prisoner identified, for 15 gp; she is a beggar, in for the meals, and hears picks under her floor"}
    goods:
      - {name: beeswax earplugs, gp: 1, use: "Give +4 to saves against songs and screams; the wearer is deaf."}
      - {name: gilt tail feather, gp: 25, use: "Hung on a thread, it points once to the nearest danger, then tarnishes."}
      - {name: beacon brick, gp: 3, use: "Burns for an hour in any rain, and is seen for twelve miles."}
    hirelings:
      - {trade: released suspect, gp: 2, note: "A good spearman, who will go anywhere quiet."}
      - {trade: gate searcher, gp: 2, note: "Finds anything hidden on a person, 5 in 6."}
    ruling: "Red-eyed, and writes every question on a slate because of the crowing. Means to arrest the garrison floor by floor, working downward."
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
    wants: a rolled carpet carried to the next camp, for 30 gp; a runaway bride is hidden inside
  - trade: eagle keeper
    wants: an eagle back from a khan’s son who borrowed it; offers its next chick, worth 150 gp
  - trade: well sinker
    wants: someone to go down and apologize to what the spade hit; pays 40 gp and holds the rope
  - trade: fire watcher
    wants: a witness to the small red man who walks ahead of every blaze; pays 25 gp
  - trade: relic digger
    wants: help lifting a shield the size of a threshing floor, and offers half of whatever it was covering
  - trade: throat singer
    wants: a singing voice back, lost at dice to a talking tumbleweed; will teach a song that calms any horse
  - trade: drover
    wants: six riders to take 300 cattle past a battlefield by night, at 1 gp a surviving head
  - trade: wheelwright
    wants: a straight ash trunk, from anywhere, for 60 gp; the only ash nearby is worshiped as a god
  - trade: bonesetter
    wants: a flying arrowhead caught, which has passed through three patients and seeks a fourth; pays 50 gp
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
  - {name: discharge paper, gp: 15, use: "A forgery; one undead soldier who is shown it goes home."}
  - {name: man-lifting kite, gp: 40, use: Shows the six hexes around; needs two on the rope.}
  - {name: silk undershirt, gp: 25, use: "Arrows draw out cleanly, doing 1 less damage."}
  - {name: backward horseshoes, gp: 6, use: "Trackers go the wrong way, 4 in 6."}
  - {name: sod knife, gp: 2, use: Cuts a fireproof hiding hole in one hour.}
  - {name: hand mirror on a pole, gp: 8, use: Flashes a signal twelve miles in sunshine.}
hirelings:
  - {trade: outrider, gp: 3, note: Own pony; will not go anywhere on foot.}
  - {trade: water smeller, gp: 2, note: Finds a well 3 in 6; never washes.}
  - {trade: battlefield guide, gp: 2, note: "Knows the passwords that undead soldiers demand."}
  - {trade: horse archer, gp: 5, note: "Shoots best while running away, and does both."}
  - {trade: wagon reefer, gp: 2, note: Rigs a sail on any wagon; has never learned to stop.}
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
    closer: The vote on leaving is tied, and wheelwright Cuthbert Nave has yet to vote. He knows that the houses’ frames are rotten, and that half would collapse within a mile. Hauling one empty house to prove it settles the matter; the Stayers pay 250 gp.
    sought: because no wheel that it pins ever breaks, and a lodger must cart his dead wife home. The Stayers would gladly see it stolen. The lodger, Damek Palko, pays 220 gp.
    abroad: "The early start: A gabled house creaks along behind twelve oxen, shedding tiles. Its owner left [site] without waiting for the vote. The floor is giving way under his bedridden mother."
    gossip: The wheelwright there put his thumb through the church’s main beam, and he’s not said a word since.
    inn: "The One Night Only: beds 5 sp; nothing has been unpacked in two centuries, and supper is served from crates"
    people:
      - {name: Cuthbert Nave, trade: wheelwright, manner: prods all woodwork with an awl, wants: "one empty house hauled a mile by night, to prove that it will fall apart; pays 70 gp"}
      - {name: Sunniva Trundle, trade: ox dealer, manner: "dressed for the road, hat and all", wants: "the Stayers’ cellars found and mapped before the next vote; pays 10 gp each, and there are nine, all under doormats"}
      - {name: Jabez Felloe, trade: gardener, manner: "muddy, and quick to tears", wants: "his wife’s grave moved aboard, for 30 gp; it is under the bakery, whose rotten frame breaks if jacked up"}
    goods:
      - {name: house jack, gp: 15, use: "Lifts two tons by one foot, in a turn."}
      - {name: iron wheel chock, gp: 1, use: Holds any door or wagon against ten people.}
      - {name: gimbaled lamp, gp: 12, use: Never spills or goes out when dropped.}
      - {name: founders’ road map, gp: 20, use: Two centuries old; shows one forgotten well in every region.}
      - {name: folding cellar spade, gp: 3, use: "Fits in a boot, and digs quietly."}
    hirelings:
      - {trade: hereditary teamster, gp: 2, note: "Knows everything about driving, and has never done it."}
      - {trade: night digger, gp: 2, note: "Shifts earth silently, and hides the spoil."}
    amid: "The vote is put off until the trouble is over. The Rollers say that they could have driven away from it. The Stayers point to the wells, fields and graves, which have no wheels."
    ruling: "Carries a whip that has never touched an ox. Whichever way the wheelwright votes, she gives the order that same morning."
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
    sought: because a drink from it gives a night’s perfect sleep, and the healer has not slept in weeks. The warden asks 300 gp. A patient, Bozena Sykora, offers 450 gp.
    abroad: "The exiled cradle: A mother from [site] wanders the roads with her colicky baby, who may not go home until he is quiet. She offers 25 gp for a remedy."
    gossip: The old khan there doesn’t hate noise. He’s listening for something, and the smith has it wrapped in wool.
    inn: "The Soft Step: feather beds 8 sp; orders are written on slates, and snorers are carried outside the walls"
    people:
      - {name: Zsofia Kett, trade: smith, manner: "huge arms, and a tiny whisper", wants: guards while she carries a string of old bridle bells to the summit and rings them; the smiths pay 400 gp}
      - {name: Benedek Lull, trade: felt merchant, manner: winces at every footstep, wants: "the muffled bridle bells stolen from the smithy and sunk in a well; pays 150 gp, since the poorhouse lives on the khan’s gold"}
      - {name: Piroska Dunn, trade: midwife, manner: carries a pillow everywhere, wants: "a father kept from cheering whenever his twins are born; pays 30 gp; his last cheer brought a spear through the bed"}
    goods:
      - {name: felt horseshoes, gp: 4, use: A horse moves silently for one day.}
      - {name: hush syrup, gp: 6, use: One spoonful stops all speech for an hour.}
      - {name: lead-faced mallet, gp: 3, use: Drives spikes without a sound.}
      - {name: spear from below, gp: 25, use: The khan’s own make; it can wound ghosts.}
      - {name: iron-soled slippers, gp: 10, use: Halve the damage from spikes underfoot.}
    hirelings:
      - {trade: finger talker, gp: 2, note: Teaches the party silent signals in a day.}
      - {trade: idle smith, gp: 3, note: Will go anywhere that he may hit something loudly.}
    amid: "Townsfolk do any shouting outside the walls, for the khan kills those who disturb him. He ignores any noise that the trouble makes."
    ruling: "Keeps the smiths’ hammers locked up, and will not risk the yearly cup. Visitors must put on fleece slippers like hers."
  - name: Hearthless
    kind: town
    drawing: town
    look: Soot-black walls in a mile of plowed earth, and not one chimney on the roofs.
    story: The town has burned nine times, so flame is lawful only at the Bakehouse, a vault under the square. Its matrons hire smoke sniffers; the secret Candle Club hires ember smugglers.
    ruler: Oven Mother Brisa Tolland
    prize: the one licensed tinderbox
    rumor: I was offered a hot sausage in an alley there, for two gold. I paid it, too.
    lie: Fire won’t burn inside those walls. You could sleep in a bonfire.
    truth: It burns very well, hence the law.
    closer: All nine fires were started by one living ember (AC 5 [14], HD 3, hp 13, burn d8, Mv 150, Ml 9). Isaude Wick keeps it in a pot, thinking it tame. Drowning it makes flame safe here again; the matrons pay 350 gp.
    sought: because no fire lit from it ever spreads, and the cook has had two get loose. The matrons give it to whoever drowns the living ember. The cook, Jarmil Vidmar, pays 280 gp.
    abroad: "The hot turnip: A shivering girl offers 15 gp to have a hollow turnip smuggled into [site], where fire is banned. It holds a slow coal, good for a week, for her sick grandfather."
    gossip: The Candle Club there has a coal that never needs feeding. It was found in the ashes, all nine times.
    inn: "The Cold Collation: beds 4 sp, with a sheep for warmth; hot soup arrives from the Bakehouse by relay of runners"
    people:
      - {name: Isaude Wick, trade: quilt maker, manner: the only warm hands in town, wants: "a bigger iron pot smuggled in, since the thing that she keeps has outgrown its own; pays 60 gp"}
      - {name: Wolfram Snell, trade: smoke sniffer, manner: "scarred, with shaved nostrils", wants: "someone to join the Candle Club and find where it meets (Isaude Wick’s cellar); he lost two sons in the last fire, and pays 90 gp"}
      - {name: Dilys Bannock, trade: bread runner, manner: never stops jogging, wants: "to learn who steals her oven bricks, for 15 gp; Isaude Wick does, to wall in a glowing pot"}
    goods:
      - {name: quicklime warmer, gp: 2, use: Add water to heat a meal or a bed without flame.}
      - {name: foxfire lantern, gp: 8, use: "Lights ten feet for a month, with no heat."}
      - {name: alum cloak, gp: 20, use: "Halves fire damage, until washed."}
      - {name: smother blanket, gp: 4, use: Puts out a burning person or campfire in one round.}
      - {name: smuggler’s turnip, gp: 1, use: "Hides a live coal for a day, without smoke."}
    hirelings:
      - {trade: retired sniffer, gp: 3, note: "Smells any flame within 200 feet, even through doors."}
      - {trade: bucket captain, gp: 2, note: Never checks morale for fire.}
    amid: "Any part of the trouble that involves a fire, lamp or chimney happens at the Bakehouse, where the townsfolk gather every night."
    ruling: "Floury to the elbows, and feels each visitor’s pockets for warmth. The ban stands until she knows what started all nine fires."
    formerly:
      - "The town has burned nine times, so flame is lawful only at the Bakehouse outside the gate. Its matrons hire smoke sniffers; the secret Candle Club hires ember smugglers."
  - name: Two Saddles
    kind: town
    drawing: town
    look: A stone town with gates at both ends, and hoofprints up the cathedral steps.
    story: By treaty, horse clans from the plain rule the town by night and its own burghers by day, under different laws. Each side hires strangers to hold fugitives until its own law comes round.
    ruler: Day Mayor Osbert Quill
    prize: the bell rope that marks sunset
    rumor: It’s a hanging matter there at noon, and a drinking game by supper. Keep an eye on the sun.
    lie: Rob anyone you like there at dusk. It’s nobody’s law for an hour.
    truth: At dusk, both laws apply.
    closer: Bell ringer Eckhart Toll takes bribes to ring sunset early or late. The hangman bought ten more minutes of day, and used them to hang an innocent herder, whose clan will riot in three days. Eckhart’s confession, read at dusk when both courts sit, prevents it and earns 300 gp.
    sought: because a bell rung with it halts any feud until dawn. The ringer would trade it for a safe escape. A feuding man’s wife, Danica Brandl, pays 240 gp.
    abroad: "Waiting for dark: Three constables are rolling a clansman, chained to a wheel, to trial at [site]. He offers 40 gp to be delayed, so as to arrive after sunset, when his own people rule there."
    gossip: The sun was well down when they hanged that herder there, and the bell hadn’t rung. Somebody paid for that.
    inn: "The Sun and Stirrup: beds 6 sp; landlord, prices and house rules all change at the evening bell"
    people:
      - {name: Eckhart Toll, trade: bell ringer, manner: "new boots, and a sleepless stare", wants: "to be hidden from the clans by night, and from the burghers by day; pays 120 gp"}
      - {name: Bayarma Sukh, trade: night judge, manner: holds court from the saddle, wants: the name of whoever delayed the bell on the day that her brother hanged; offers three good horses}
      - {name: Alison Crewe, trade: glover, manner: glances constantly at shadows, wants: "her day and night husbands kept apart, for 25 gp; they are secretly friends, and both saw the hangman pay the bell ringer"}
    goods:
      - {name: pocket sundial, gp: 5, use: Tells the minutes left until sunset.}
      - {name: reversible coat, gp: 8, use: Burgher on one side and clansman on the other; turns in a round.}
      - {name: twelve-hour manacles, gp: 15, use: Cannot be opened until they spring by themselves.}
      - {name: book of both laws, gp: 10, use: "Finds a legal excuse for any deed, 2 in 6."}
      - {name: stair shoes for a horse, gp: 6, use: The horse can take steps and go indoors.}
    hirelings:
      - {trade: fugitive sitter, gp: 3, note: Has never lost a prisoner; sleeps with one eye open.}
      - {trade: dusk advocate, gp: 4, note: Can keep any official arguing for an hour.}
    amid: "The herder’s clan holds off its riot until the trouble is over. Count the three days from then. Whatever the burghers order by day, the clans undo by night."
    ruling: "Talks faster as the shadows lengthen. To prevent a riot, he would even share his bench with the night judge."
    formerly:
      - "By treaty the clans rule the town by night and the burghers by day, under different laws. Each side hires strangers to hold fugitives until its own law comes round."
  - name: Storkhaven
    kind: town
    drawing: town
    look: Steep red roofs inside a low wall, with a cartwheel nest on every gable.
    story: Storks really bring the babies here, but steal them from other towns. The true mothers have traced their children and camped outside; the parents within are hiring guards.
    ruler: Burgomaster Aleid Voss
    prize: the midwives’ book of arrivals
    rumor: No two children there look like their parents, or each other. Lovely kids, mind.
    lie: Leave a gold piece on a roof there, and you’ll have an heir by morning.
    truth: You will have somebody else’s.
    closer: Midwife Femke Oosterling puts scraps of blanket in the nests, and the storks fetch whichever baby smells of them. She meant to rob only cruel homes, but was wrong six times, as her book shows. Ten guards (AC 7 [12], HD 1, hp 4, spear d6, Mv 120, Ml 7) search every bundle at the gate, but never watch the roofs. Return those six, and the other thirty claimants lose heart. The town pays 300 gp. These storks stay all year.
    sought: because three babies vanished from their cradles, and it shows that a weaver there has all three. The midwife trades it for a pardon. One mother, Edda Kosir, pays 270 gp.
    abroad: "The low stork: A tired stork flaps toward [site], ten feet up, with a wailing bundle. A barefoot woman runs far behind. If the bird is shot, someone must make the catch."
    gossip: The storks there don’t choose. The midwife climbs up at night and puts bits of blanket in the nests.
    inn: "The Cartwheel: attic beds 5 sp; leave the shutters closed, or there may be a delivery"
    people:
      - {name: Femke Oosterling, trade: midwife, manner: "skinned knees, and moss on her skirt", wants: "six children carried quietly out to the right mothers in the camp; pays 20 gp each, and will not say how she knows"}
      - {name: Radka Zelen, trade: shepherd, manner: holds one knitted bootee, wants: "one hour with her son, now seven and living at the cooper’s; offers her flock of thirty"}
      - {name: Sjoerd Verhagen, trade: roofer, manner: whistles through a broken tooth, wants: "a nest taken off a gable, for 25 gp; it holds christening spoons (90 gp) and the midwife’s scissors"}
    goods:
      - {name: stork sling, gp: 4, use: "Carries twenty pounds, and leaves both hands free."}
      - {name: cradle net, gp: 3, use: No flying thing can snatch what it covers.}
      - {name: bill clapper, gp: 6, use: "Calls a stork, which carries a note to town."}
      - {name: hooked roof ladder, gp: 7, use: Grips any ridge or wall top; twelve feet long.}
      - {name: poppy teething ring, gp: 2, use: Quiets a child or small beast for an hour.}
    hirelings:
      - {trade: nest sweeper, gp: 2, note: Climbs any roof; birds never attack her.}
      - {trade: grown foundling, gp: 1, note: "Works cheaply, to look for his own face in other towns."}
    amid: "Since the trouble began, the mothers have come to the gate each dawn, begging to take the children somewhere safe."
    ruling: "Clutches a toddler who looks nothing like her. Her gate stays shut."
    formerly:
      - "Storks really bring the babies here, and they steal them. The true mothers have traced their children and camped outside; the parents within are hiring guards."
  - name: Pikestaff
    kind: town
    drawing: town
    look: A stockade of ten thousand old lances, their pennons still fluttering over the roofs.
    story: Deserters from two armies founded it. A paymaster offers sixty years’ back pay to any who admit their real names. Some families want to claim; others fear the hangman following him.
    ruler: Mayor Agnes Smith
    prize: the founders’ buried name tags
    rumor: The old families there are all called Smith, and don’t ever shout attention in the market.
    lie: Say your grandfather ran off to that town, and the army hands you his pay.
    truth: It also hands you his sentence.
    closer: Paymaster and hangman are one man, Auberon Flint (AC 5 [14], HD 4, hp 18, sword d8, Mv 120, Ml 9). His chest holds only rope, and sexton Keziah Smith has seen inside. He sits on it, but leaps up at a shout of “Attention!” Opening it in public ends the claims, and earns 250 gp.
    sought: because a grandfather vanished in the war, and one tag proves that he lived. The sexton digs them up once the paymaster is exposed. A grandchild, Gerda Medved, pays 180 gp.
    abroad: "The claimant: A deserter of eighty hobbles toward [site] in his old uniform, to claim his pay. His granddaughter fears that he will hang, and offers 20 gp to turn him around."
    gossip: Two men carried that pay chest in there, and it never clinked once. And who’s actually seen the hangman?
    inn: "The Smith’s Arms: beds 4 sp; every room has two ways out, and nobody is asked to sign"
    people:
      - {name: Keziah Smith, trade: sexton, manner: answers every question with another, wants: the paymaster’s chest opened in the market before anyone signs; the old families will pay 250 gp}
      - {name: Hezekiah Smith, trade: lance splitter, manner: "patched, proud and loud", wants: "his dead father’s name tag dug up from under the church step, to claim 900 gp in back pay; offers a tenth"}
      - {name: Oriel Smith, trade: pennon mender, manner: "squints, and hums old marches", wants: "the lance with her mother’s sleeve found, for 30 gp; the paymaster is testing a noose on it, behind the sties"}
    goods:
      - {name: papers in the name of Smith, gp: 10, use: The whole town will swear to them.}
      - {name: stockade lance, gp: 3, use: Sixty years old; breaks on a roll of 1.}
      - {name: two-faced pennon, gp: 5, use: Shows either army’s colors; dead soldiers salute it.}
      - {name: tattoo lifter, gp: 8, use: "Removes a brand or tattoo overnight, for 1 damage."}
      - {name: deserter’s soles, gp: 4, use: Leave the tracks of a cow.}
    hirelings:
      - {trade: third-generation lookout, gp: 2, note: Spots a uniform at a mile; always knows the way out.}
      - {trade: old sergeant, gp: 3, note: Denies ever serving; other hirelings gain +1 morale.}
    amid: "The paymaster takes no names until the trouble is over. Money is short, and more of the old soldiers are tempted to sign."
    ruling: "Snaps to attention when startled, at eighty. She begs every family to give no name until somebody has seen the money."
  - name: Deepdraw
    kind: town
    drawing: town
    look: Tall houses and towers huddle around a windlass bigger than the church.
    story: The well’s bucket takes a day to come up, and has begun bringing trade goods. The rope guild wants dealings with whoever is below; the priests want a lid.
    ruler: Ropemaster Judoc Fenn
    prize: the first note from below
    rumor: They sent a cheese down the well there, and got back a ruby and a drawing of more cheese.
    lie: Ride the bucket down there, and you’ll come up a rich man.
    truth: The folk below eat whatever comes down.
    closer: Pale folk below are starving, and eat whatever comes down. They mine one ruby a month. Bucket boy Nico Plumb’s brother rode down, and his buttons came back. A live goat, sent with a drawing of milking, teaches them to spare living things. That makes trade safe, and the guild pays 400 gp.
    sought: because its marks have also appeared on a grave here. Its drawings show that they mean “More, please.” The guild trades it for a cartload of cheese. A sexton, Mihai Rozman, pays 200 gp.
    abroad: "The cheese convoy: A carter bound for [site] has broken an axle under two tons of cheese. Wolves are gathering. She offers a thumb-sized ruby (80 gp) for a night’s guard."
    gossip: A lad rode the bucket down there last month. Up came his buttons, washed, and a very big ruby.
    inn: "The Slack Rope: beds 5 sp; guests take a turn at the windlass, and bet on what the bucket holds"
    people:
      - {name: Nico Plumb, trade: bucket boy, manner: wears a string of brass buttons, wants: "the folk below taught that living things are not food, before anyone else goes down; offers a ruby (100 gp) that he cannot bear to keep"}
      - {name: Sidonie Marl, trade: priest, manner: will not stand near the edge, wants: a two-ton millstone rolled over the well by night; pays 150 gp from the poor box}
      - {name: Evander Hemp, trade: rope inspector, manner: runs everything through his fingers, wants: "a gift from below identified, for 40 gp; it is a bib, cut to fit a man, with a sprig of parsley"}
    goods:
      - {name: "deep rope, 200 feet", gp: 12, use: Weighs no more than fifty feet of common rope.}
      - {name: trading cheese, gp: 3, use: Gives +1 to reactions with anything that lives underground.}
      - {name: glowing stone from below, gp: 30, use: Lights five feet forever; cold and slightly damp.}
      - {name: pocket windlass, gp: 18, use: "Lets one person raise 400 pounds, slowly."}
      - {name: sounding bell, gp: 2, use: "Lowered on a line, it rings on meeting bad air."}
    hirelings:
      - {trade: windlass walker, gp: 2, note: Hauls all day; never lets go of a rope.}
      - {trade: picture writer, gp: 3, note: "Gets a simple idea across to any creature, 4 in 6."}
    amid: "The priests blame the trouble on the well. The guild says that help may come up it, and keeps winding."
    ruling: "Drops a pebble down the well before each decision, and listens. One more life lost, and the priests may have their lid."
  - name: Bullgate
    kind: town
    drawing: town
    look: Horn-crowned walls, and streets with a stout refuge post every ten paces.
    story: A sacred aurochs roams the streets, and inherits the property of anyone he gores. He owns half the town. His tenants want a bullfighter; his priests want bodyguards.
    ruler: Bull’s Steward Maren Ock
    prize: the bull’s golden nose ring
    rumor: My landlord there was a bull. Never fixed the roof, but you could hear him coming.
    lie: Touch the bull’s horns there, and you live rent free for life.
    truth: The bull gores anyone who tries.
    closer: The bull (AC 6 [13], HD 6, hp 30, gore 2d6, Mv 150, Ml 10) gores whoever smells of cow musk. Priest Dacian Murrow smears it on rich people’s coats, and spends the bull’s rents. Finding the flask in his sleeve voids every inheritance; the tenants pay 400 gp.
    sought: because a child can lead any beast that wears it, and a lodger’s dancing bear has turned savage. The bull still wears it. The lodger, Ozren Slivka, pays 350 gp.
    abroad: "The evicted: Children push their gored father in a handcart. At [site], a sacred bull inherits from its victims. He offers 50 gp to learn why his coat smells of cow."
    gossip: Funny how the bull there never gores a poor man. And always just after the priest has blessed them.
    inn: "The Refuge Post: upstairs beds 6 sp; the door is two feet wide, and a bell rings when the landlord, the bull, is coming"
    people:
      - {name: Dacian Murrow, trade: bull priest, manner: pats everyone warmly on the back, wants: "bodyguards for the bull, at 10 gp a day each; he asks what property they own"}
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
    amid: "Whenever the trouble draws a crowd, someone must watch for his horns. The priests go among the frightened rich, patting their backs."
    ruling: "Begins each order with “The bull wishes,” and believes it. Any priest caught steering him will lose her protection at once."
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
    closer: This year’s king, Jankin Awn, has found the town’s original harvest bargain carved in the granary. It demands only that the king be “cut,” and hair would do. The farmers dare not believe it, after 200 killings. Whoever convinces them earns 300 gp in grain. These fields ripen in any season, and harvest is a week off.
    sought: because burying it doubles a field’s yield once, and a lodger, Hedda Turek, must pay off her distant farm. The king would trade it for his life. She pays 350 gp.
    abroad: "The kingmakers: Five farmers (AC 8 [11], HD 1, hp 5, sickle d6, Mv 120, Ml 8) from [site] need a spare king. They invite the youngest traveler, and carry a sack."
    gossip: The king there keeps shouting down that he’s found writing on a beam. Nobody will go up and read it.
    inn: "The King’s Portion: beds 4 sp, with all the bread you can eat; 200 young men’s tankards hang unused over the bar"
    people:
      - {name: Jankin Awn, trade: Barley King, manner: "plump, pale and nineteen", wants: "someone whom the farmers trust, such as the sickle bearer, brought into the granary, to read an old carving; offers his crown and 100 gp in gifts"}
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
    amid: "The harvest and the killing wait until the trouble is over. Count the week from then. The farmers blame it all on one thing: the king is still alive."
    ruling: "Fingers a straw braid, knotted once for each king that she has crowned, and waits for thirst to open the granary."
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
    closer: Captain Sibley Halyard, twelve, called the strike because a rotten line killed her friend. Alderman Pomfret sells the town that cheap cord, and she is saving his secret for last. He will cut her line in two nights. Stopping him ends the strike, and earns 200 gp.
    sought: because it flies without wind, and a dying boy longs to go up once. The captain gives it to whoever exposes the town’s cord seller. The boy’s father, Radko Volny, pays 260 gp.
    abroad: "The cut string: A great kite crashes, with a boy of eight strapped to it. His line was sawn through. He begs a ride to [site], to warn the others."
    gossip: A child fell there last spring when the line broke. Ask which alderman has the contract for string.
    inn: "The Reel: beds 5 sp; the yard is roofed with sailcloth for privacy, and dinners go up to the strikers by basket"
    people:
      - {name: Sibley Halyard, trade: kite captain, manner: "shouts everything, from long habit", wants: "the winches guarded by night, and a sample of the town’s cord tested in public; pays in secrets (the lord fears heights, and Pomfret cannot read)"}
      - {name: Ludovic Pomfret, trade: alderman and cord seller, manner: wears an enormously wide hat, wants: the captain’s kite hauled down and her notebook brought to him unread; pays 150 gp}
      - {name: Effie Corbie, trade: kite paperer, manner: paste in her hair, wants: "a coat taken up to her son, for 15 gp; the spare kite lifts 120 pounds, on rotten cord"}
    goods:
      - {name: child-lifting kite, gp: 35, use: Raises 80 pounds high enough to see twelve miles.}
      - {name: message climber, gp: 2, use: Runs a note or candle up any taut line.}
      - {name: glassed string, gp: 4, use: Saws through rope in one round.}
      - {name: privacy hat, gp: 1, use: Hides the face from above; birds and archers guess.}
      - {name: lookout’s falling silk, gp: 40, use: Halves the damage of any long fall.}
    hirelings:
      - {trade: grounded lookout, gp: 1, note: Too heavy at fourteen; reads lips at 400 feet.}
      - {trade: winch hand, gp: 2, note: Judges any rope’s strength at a touch.}
    amid: "Pomfret waits until the trouble is over. Count his two nights from then. The strikers refuse to report what they see. Children too small or too heavy to fly are still at home."
    ruling: "Has a permanent crick from looking up. He would sooner seat a child on the council than have his own secret dropped."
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
    closer: Only the founder’s chalk makes a binding line, and one inch remains. Line keeper Gaspar Limner has been saving it by using common chalk, so half the ring is void. There is more of the true chalk in the founder’s tomb, under the market. Its door opens only to someone who owes nothing, not even a favor. Redrawing the ring by night earns 300 gp.
    sought: to draw a ring around a widow’s house before her creditors come. The line keeper will part with it once he has more. A neighbor, Slavo Bilek, offers 150 gp.
    abroad: "The collectors: Three men (AC 7 [12], HD 2, hp 9, cudgel d6, Mv 120, Ml 7) chase a ruined merchant toward [site]. They mean to take her child as payment."
    gossip: The line there washes off in places now. It never used to, in any rain.
    inn: "The Clean Slate: beds 3 sp, in advance; a king does the sheets, and will discuss statecraft for a drink"
    people:
      - {name: Gaspar Limner, trade: line keeper, manner: "white knees, and watches for rain", wants: someone to enter the founder’s tomb and fetch the box of chalk from under her head; pays 100 gp}
      - {name: Corvina Askwith, trade: bailiff, manner: stands with her toes at the line, wants: "King Ludo the launderer lured one step outside the chalk; pays 200 gp, on behalf of his unpaid soldiers’ widows"}
      - {name: Fennimore Dace, trade: bankrupt banker, manner: "immaculate, in a paper collar", wants: "a rose laid on his wife’s grave, forty feet outside the line; offers the 80 gp that he hid behind her headstone"}
    goods:
      - {name: pinch of line dust, gp: 15, use: "Thrown, it makes one pursuer halt for a round."}
      - {name: royal promissory note, gp: 1, use: "Good for 1,000 gp, if that king is ever restored."}
      - {name: pawned court robes, gp: 18, use: "The wearer passes for a noble, 4 in 6."}
      - {name: bailiff’s crook, gp: 5, use: Hooks a person from ten feet away; save to resist.}
      - {name: hollow boot heel, gp: 3, use: Hides ten coins from any search.}
    hirelings:
      - {trade: bankrupt duke, gp: 2, note: "Knows every court’s manners; draws collectors, 1 in 6 a day."}
      - {trade: resting bailiff, gp: 3, note: "Prices any goods at a glance, and finds where they are hidden."}
    amid: "Few here dare cross the line, even to flee the trouble. Any money spent on it comes out of hollow boot heels."
    ruling: "Shows her empty pockets in greeting. Her bed stands a yard inside the line, so she backs anyone who will redraw it."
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
    closer: The follower, a barn-sized wolf (AC 4 [15], HD 9, hp 42, jaws 3d6, Mv 150, Ml 11), eats stragglers. Shut in, it would eat the town. Hunter Saule Tarpan pays 250 gp for an escort to show the butchers its old tracks, two miles out; they then relent. The herd keeps no season, and is due in three days.
    sought: because the herd follows it, and a lodger’s distant clan is hungry. It must be snatched from the doe as she passes (roll under Dexterity). The lodger, Jitka Kocsis, pays 400 gp.
    abroad: "The stragglers: Lame antelope hobble past toward [site], and a limping boy among them. The birds have stopped singing behind him. He cannot keep ahead for another night unless someone carries him."
    gossip: There was a town before that one there, and it had gates. The old hunter can show you what’s left.
    inn: "The High Hook: beds 5 sp, entered from the roof; guests catch their own supper from the window"
    people:
      - {name: Saule Tarpan, trade: hunter, manner: never stands at the back of a group, wants: guards while she takes the chief butcher out by night to see the follower’s tracks; the hunters pay 250 gp}
      - {name: Godwin Haunch, trade: butcher, manner: "cheerful, and bloody to the shoulder", wants: "two great gates hung in secret before the herd comes; he remembers the famine year, and pays 180 gp"}
      - {name: Minna Trestle, trade: bridge mender, manner: walks along the railings, wants: "her father’s tool bag fetched from the market drain, for 20 gp; it hangs on an ancient gate, bitten in half"}
    goods:
      - {name: window gaff, gp: 4, use: Lifts 100 pounds from twenty feet below.}
      - {name: roll-up roof bridge, gp: 25, use: "Spans twenty feet, and weighs thirty pounds."}
      - {name: herd musk, gp: 3, use: Grazing beasts take the wearer for one of them.}
      - {name: smoked antelope haunch, gp: 2, use: "Six days’ food; dropped, it delays any predator."}
      - {name: shutter bolt, gp: 5, use: "Fixes to any door in a round, and holds a bear."}
    hirelings:
      - {trade: herd runner, gp: 3, note: "Can cross a stampede unhurt, leading one other."}
      - {trade: tail watcher, gp: 2, note: "Walks last, facing backward; never surprised from behind."}
    amid: "The herd smells the trouble, and is milling ten miles off, so the streets are in ordinary use. Count its three days from when the trouble ends."
    ruling: "Keeps all his furniture upstairs. No gate goes up, he says, until hunters and butchers agree on it."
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
    sought: because men from here marched with that regiment, and the letter shows that they deserted, and lived. The banker gives it up once the soldiers accept wages. One wife, Petra Mihal, pays 240 gp.
    abroad: "The late soldier: A lad in an outdated uniform hurries toward [site] with a rattle for his newborn. He asks why the road has moved. The baby is now thirty."
    gossip: Those men never reached the war. The banker there has a letter that says so, locked up with her wedding ring.
    inn: "The Empty Chair: beds 6 sp; young soldiers sleep in the stable, and are served by their own grown children"
    people:
      - {name: Rosamund Teale, trade: banker, manner: "gray, exact, and newly wearing a ribbon", wants: "a go-between to show the soldiers’ captain one old letter in private, and bring back his terms; pays 300 gp"}
      - {name: Davin Teale, trade: soldier and cobbler, manner: "twenty, and keeps getting lost", wants: "an advocate to win back his shop, or at least one supper with his wife; offers his unspent pay, 45 gp"}
      - {name: Hanne Burrage, trade: armorer, manner: "thirty, with her arms folded", wants: "to learn which soldier is her father, for 30 gp; he is the drummer, who has her crooked thumb, and admits deserting"}
    goods:
      - {name: doorstep armor, gp: 35, use: "Chain mail, polished weekly for thirty years and never worn."}
      - {name: week-old army biscuit, gp: 2, use: From the soldiers’ packs; eating one wards off sleep for a night.}
      - {name: widow’s lever, gp: 6, use: Lets one person do a two-person lift.}
      - {name: letter of credit, gp: 5, use: "Turns any weight of coin into paper, good in every town."}
      - {name: mourning veil, gp: 2, use: Hides the face; guards seldom ask questions.}
    hirelings:
      - {trade: returned pikeman, gp: 2, note: Fit and drilled; all his news is thirty years old.}
      - {trade: caravan widow, gp: 4, note: Has run every road alone; haggles a tenth off any price.}
    amid: "The women lead the fight against the trouble, with their grown sons and second husbands. The returned men will help only if they get their way."
    ruling: "Wears two wedding rings, and has both husbands at home. She offers the soldiers wages, but not one shop key."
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
    closer: Climber Zephyrine Holt has hidden the storm in the cistern under the jar masters’ own hall. It will burst out in five days, for 6d6. The masters pay 400 gp for its location. Told of the danger but not the place, they free every climber to learn it.
    sought: because the healer believes that its shock will wake a girl who has lain senseless since spring. The masters ask 200 gp. Her father, Vojta Sturza, offers 380 gp.
    abroad: "The bondboy: Two catchers (AC 7 [12], HD 2, hp 9, club d6, Mv 120, Ml 8) have cornered a runaway from [site]. He holds up a jar of lightning (3d6)."
    gossip: The water in the masters’ hall there makes your hair stand up, and the floor rumbles on fine days.
    inn: "The Glass Foot: beds 5 sp, each standing on four bottles; guests leave all metal at the door"
    people:
      - {name: Zephyrine Holt, trade: bonded climber, manner: "fern-shaped scars, and a twitch", wants: "an outsider to carry the climbers’ terms to the jar masters, without being followed back; pays three jars of lightning (3d6 each when thrown)"}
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
    amid: "The hidden storm lies quiet until the trouble is over. Count its five days from then. The masters add every loss to the climbers’ bonds."
    ruling: "Has a handshake that stings. He laughs at the climbers’ threats, but will yield once he fears for his own skin."

afoot:
  - "The relay: Three wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 7) chase the party in plain view, without closing. Anyone who runs is driven onto five more, lying fresh in the grass. Standing firm for a turn sends them all after deer."
  - "The horse bargain: A trader sells fine horses for 20 gp each. A mile on, he whistles, and they bolt with their riders to his six bandits (AC 7 [12], HD 1, hp 4, spear d6, Mv 120, Ml 7). Stuffing the horses’ ears keeps them."
  - "The hunting lesson: A griffon (AC 5 [14], HD 7, hp 31, beak 2d8, Mv 120 fly 240, Ml 8) drops her cub beside the party’s pack animal, to practice killing. It does no damage. She attacks if it is hurt, and leaves if something plays dead."
  - "The empty hides: Five ghouls (AC 7 [12], HD 2*, hp 9, claws d6 and save or freeze a turn, Mv 120, Ml 9) graze on all fours in cowhides, edging toward a dozing herd girl. A shout saves her, and brings them at the party."
  - "The red bull: A wild bull (AC 7 [12], HD 4, hp 19, gore 2d4, Mv 150, Ml 9) paws the ground, with a red banner tangled on his horns. He charges whenever it flaps in his eyes. Pulled off, it calms him, and sells for 60 gp."
  - "The ball game: Three centaurs (AC 6 [13], HD 3, hp 13, kick d8, Mv 180, Ml 8) are drunk on a stolen cartload of barley beer, and want to play ball with the smallest character. The ball takes d6, and wins 50 gp. Spoilsports get kicked."
  - "Ant freight: Eight giant ants (AC 4 [15], HD 2, hp 9, bite d6, Mv 120, Ml 10) file past with sacks of stolen wheat. One carries a sleeping carter, who will be underground in a turn. They drop him for anything sweet, or fight for him."
  - "The molehills: A cow-sized mole (AC 6 [13], HD 4, hp 18, claws d8, Mv 90, Ml 8) is heaving up a line of mounds, straight toward a herder’s hut. Stamping turns it, and brings it up under the stamper. The mounds hold 70 gp in old coins."
  - "The rat toll: Six rats (AC 8 [11], HD ½, hp 2, bite d3, Mv 120, Ml 8) ride out of the grass on a fox, demanding a day’s food. Paid, they gnaw the bowstrings of the party’s next enemy. Refused, they go for the party’s."
  - "The cavalry school: Seven goblins (AC 7 [12], HD ½, hp 2, lance d6, Mv 90, Ml 6) on stolen sheep order the party to surrender, then charge. On 4 in 6, each sheep stops to graze. Their captain carries 45 gp, and sorely wants a riding lesson."
  - "The long fence: Two zombies (AC 8 [11], HD 2, hp 9, mallet d6, Mv 60, Ml 12) are fencing the plain. One plants posts, and the other, far behind, pulls them up. They attack trespassers. Shown each other, they fight, dropping 40 gp in wages."
  - "The patient escort: Four wild dogs (AC 7 [12], HD 2, hp 9, bite d6, Mv 150, Ml 7) trot beside the most wounded character, drooling. They rush in if that person sits or falls. An hour of that person’s loud, cheerful singing makes them give up."
  - "The inspection: A dead sergeant (AC 6 [13], HD 5, hp 20, halberd d10, Mv 120, Ml 9) rises up, and gives the party a turn to polish its gear. He strikes anyone who is still dirty. If all pass, he hands out 10 gp each."
  - "The plowman’s team: An ogre (AC 6 [13], HD 5, hp 22, goad 2d6, Mv 90, Ml 9) plows the open grass with six merchants in harness. He would swap them all for one real ox, or a lesson in sowing. Freed, they scrape together 90 gp."
  - "The beaters: A mile-wide line of drummers drives deer, and the party, toward six mounted nobles (AC 5 [14], HD 2, hp 9, bow d6, Mv 240, Ml 7) who shoot whatever runs. Walking up slowly and bowing earns an apology and lunch."
  - "The stone flock: Stone sheep stand in a line, ending at a cockatrice (AC 6 [13], HD 4*, hp 18, peck d6 and save or turn to stone, Mv 90, Ml 7) in a dust bath. It ignores anyone crawling. Its blood restores the flock, worth 80 gp."
  - "The chariot: A driverless chariot circles behind two bronze horses (AC 2 [17], HD 3, hp 14, wheel blades d8, Mv 180, Ml 12), swerving at anyone on foot. Leaping aboard takes a save. Reined in, they obey until they run down, thirty miles on."
  - "The crow’s friend: A scarecrow (AC 8 [11], HD 2, hp 9, flail d6, Mv 90, Ml 11) flees across the fields with a lame crow in its shirt. Its farmer follows with a torch. Hidden, it guards the party for a week. Seized, it fights."
  - "The broken wing: A huge flightless bird (AC 6 [13], HD 3, hp 14, kick 2d4, Mv 210, Ml 8) staggers about, looking easy to catch. She leads pursuers three miles astray. Searching the other way finds four eggs, worth 25 gp each, and brings her back fighting."
  - "The lance tax: Six hobgoblins (AC 5 [14], HD 1, hp 5, saber d8, Mv 90, Ml 9) ride up and plant a lance. Everyone taller than its pennant must join their army or pay 15 gp. Their orders say nothing against stooping, and they follow orders exactly."
  - "The sheep camp: Five gnolls (AC 5 [14], HD 2, hp 9, spear d8, Mv 90, Ml 8) stalk some tents through the tall grass, with their backs to the party. Unless someone attacks or lights a warning fire, they kill the dogs, then the nine herders."
  - "The empty trail: The grass parts in a line, curving toward the party, around an invisible boar (AC 3 [16], HD 3*, hp 14, tusks 2d4, Mv 150, Ml 9). Flour or dust makes it AC 7 [12]. Its skin conceals one crouching person for a month."
  - "The burr: A barrel-sized burr (AC 6 [13], HD 3, hp 13, hooks d6, Mv 120, Ml 12) bounds out of the grass and clings to someone’s back. Pulling it off starts a fight. Carried ten miles, it drops, leaving three seeds that heal d4 each."
  - "The burrow town: Hundreds of ground squirrels bark from their mounds. Four adders (AC 7 [12], HD 1*, hp 4, bite d4 and save or take d8, Mv 90, Ml 7) lie in the grass ahead. Walking where the barking is quietest avoids them."
  - "The stampede: Galloping wild cattle fill the horizon. They part around a fire, if one can be lit in three rounds. Otherwise everyone saves or takes 2d6. A dry gully offers safety to anyone who drops their pack and sprints."
  - "The wheel ruts: A wagon family has followed the same ruts for nine days, and they are its own, in a great circle. The father will not hear of it. Whoever turns him without shaming him gets a spare mule from his wife."
  - "The funnel: A tornado wanders closer, with a barn in it. Those who lie in a ditch are safe. Anyone who runs saves or is thrown for 2d6. Afterward, it rains oats, shingles and one live, furious goose."
  - "The moving house: Forty neighbors are carrying a widow’s cottage across the grass to her daughter’s village, with the widow inside, cooking. One corner is sagging. Taking it costs half a day, and earns a dinner that heals d6."
  - "The boundary run: A settler may keep all the land that he can run around by sunset, and he has been greedy. He collapses at the party’s feet. Carried the last three miles, he deeds them ten acres. Otherwise he loses everything."
  - "The guest bowl: A herder gallops three miles to bring the strangers a bowl of sour milk, without spilling any. Whoever drains it is her kin, and may borrow a horse from her camp. Kin are also expected at every shearing."
  - "The knotted grass: A courier lies with a broken ankle where her rival has tied the grass into loops. She lends her horse for a month to anyone who gets her bag to the next settlement first."
  - "The crane dance: Two hundred cranes are dancing in pairs, and one old bird has no partner. It bows to a character. Anyone who bows back, and leaps about for an hour, can jump twice as far for a week."
  - "Wash day: The wind has stripped a clothesline, and forty shirts are cartwheeling over the plain, with a laundress far behind. An hour’s chase saves her job. She gives the party an unclaimed herald’s coat, which opens most gates."
  - "Sleepy grass: A stretch of blue grass lies across the way, strewn with snoring deer. Any beast that grazes here sleeps for a day. Muzzle the animals, or lose two hours going around. An armful, brewed, makes three sleeping potions."
  - "The bee wagons: A beekeeper is moving house with sixty hives, and a wheel has come off. Everyone who helps lift the wagon saves or is stung for d4. She gives each helper a honeycomb that stops any wound from festering."
  - "The sod door: Shouts come from a chimney in the bare grass. A family has been trapped for two days by a dead ox lying on their dugout’s door. Shifting it takes 30 total Strength. They share the hide, and their roof."
