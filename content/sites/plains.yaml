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
  - name: Hundred Wives
    drawing: tomb
    dungeon: crypt
    look: One great grass mound ringed by small ones, each with a tunnel dug inward.
    story: The khan’s wives were buried alive around him. They dug through to his tomb, broke up his gold and hid it. Only women can read the directions that they scratched.
    prize: the khan’s gilded skull
    rumor: All the digging at that barrow was done from the inside, and not by the khan.
    lie: The old khan lies there in the middle with all his gold, just as they left him.
    truth: His wives scattered it, and trapped his chamber.
  - name: Lark Tower
    drawing: tower
    dungeon: wizard
    look: A slender tower wrapped in a column of larks, all singing one tune.
    story: A war mage stored his spells in birdsong. An hour’s listening teaches anyone a random spell, good for one casting. On 1 in 6 the birds have it wrong.
    prize: the mage’s bone flute
    rumor: A shepherd whistled what the larks sing there, and his dog went invisible.
    lie: Eat one lark from that tower and you’re a wizard for life.
    truth: The spells are in the song; the meat is just lark.
  - name: Saltpeter Deep
    drawing: mine
    dungeon: mine
    look: White-crusted shafts in bare earth, ringed by signs showing a crossed-out candle.
    story: The army dug its blasting salts here. Any open flame below sets off an explosion, 1 in 6 each turn, for 3d6. A sealed keg sells for 100 gp.
    prize: the overseer’s cold lantern
    rumor: Take glowworms if you go down there. The last man took a pipe, and we found it in our field.
    lie: Rain got into those diggings years ago. It’s safe as a cellar now, torches and all.
    truth: It is bone dry, and flame sets it off.
  - name: Our Lady of Hay
    drawing: chapel
    dungeon: temple
    look: A stone chapel stuffed to the rafters with hay that smells new cut.
    story: Sixty years ago, harvesters hid their children from raiders in this hay, and the saint still keeps them there. Calling a child’s baptismal name brings that child out.
    prize: the parish baptism roll
    rumor: You can hear giggling in the hay there. My old mother says one of them’s her sister.
    lie: Burn the hay out of that chapel and you’ll find the floor is solid silver.
    truth: The floor is clay, and nineteen children are in the hay.
  - name: Fort Hindmost
    drawing: keep
    dungeon: keep
    look: A star of earth ramparts, with all its engines pointing at its own side.
    story: It was built to stop retreats. Its ballistas still shoot (2d6) at anyone moving away from it faster than a walk. Confiscated loot fills the cellars.
    prize: the provost’s black sash
    rumor: Getting into that fort’s nothing. Just stroll when you leave, whatever’s behind you.
    lie: The engines on that fort only shoot at folk coming in. Once you’ve got the loot, run.
    truth: They shoot only those who run away.
  - name: The Sod Palace
    drawing: house
    dungeon: wizard
    look: A long turf roof with forty chimneys, and sheep grazing between them.
    story: A court magician grew a palace downward, like a potato. Pale new rooms bud monthly, with soft furniture and unripe gold that hardens in sunlight.
    prize: the seed doorknob
    rumor: They say there’s more rooms under that turf every year, and nobody’s building them.
    lie: Pick the gold in the deepest rooms there and stow it somewhere dark. That’s the best of it.
    truth: Kept from the sun, it rots in a week.
  - name: Bonemeal Mill
    drawing: mill
    dungeon: mine
    look: A white windmill with ragged sails, and rank green grass for a mile downwind.
    story: Its owners mined a battlefield for fertilizer, and every field that they supplied now whispers names. For each sack of bones reburied, the dead reveal one hiding place.
    prize: the miller’s sieve of rings
    rumor: Our barley talks at night, ever since we bought meal from there. It gives its rank.
    lie: Bread from that mill’s flour gives you the strength of ten soldiers.
    truth: It gives you their nightmares, and no rest.
  - name: The Dry Span
    drawing: bridge
    dungeon: keep
    look: A towered bridge of tall arches, standing in level grass.
    story: Eleven soldiers died holding it, for lack of a twelfth. Their ghosts refight the battle each midnight. If someone fills the gap for six rounds, the armory opens.
    prize: the absent twelfth’s shield
    rumor: There’s eleven ghosts on that bridge, and they keep looking round for somebody. He was my ancestor.
    lie: The battle on that bridge is only a picture. Stand in the thick of it and enjoy the show.
    truth: The spears do d6, and the gap draws them.
  - name: Marmot Town
    drawing: cave
    dungeon: cave
    look: Acres of heaped burrows, around one hole big enough to ride into.
    story: Generations of burrowers have dragged a battlefield’s buttons and coins below, and sorted them. Floors give way under metal armor, 2 in 6 a room.
    prize: a general’s diamond button
    rumor: Every spoil heap there has a coin in it, and that’s just what they threw out.
    lie: Ride straight down the big hole there, armor and all. It’s paved the whole way.
    truth: The floors collapse under any weight.
  - name: The Sky’s Table
    drawing: temple
    dungeon: temple
    look: A stepped platform of blue tile, with stairs leading down from the top.
    story: Priests fed the sky here, and it has gone hungry for a century. Anything left on top falls upward at noon. An ox buys a week of any weather.
    prize: the sky priest’s blue bowl
    rumor: We left a lame cow on top there, and up she went. Had lovely rain all month.
    lie: Stand on top of that place at noon, and you’ll be carried up to feast with the gods.
    truth: You are the feast.
  - name: Stirrup Gate
    drawing: gate
    dungeon: crypt
    look: Two stone horses rearing over a ramp, which runs down into the earth.
    story: The clans’ dead ride in here. A living rider may race their champion to win back a dead friend, but a loser must leave the horse behind.
    prize: a bridle of black hair
    rumor: My aunt rode down between those stone horses alone, and rode back with my uncle, three weeks buried.
    lie: Walk down that ramp and ask nicely, and they’ll give you back anyone you’ve lost.
    truth: You must bring a horse, and win.
  - name: Spoils House
    drawing: house
    dungeon: wizard
    look: A sprawling mansion, no two walls of which come from the same country.
    story: The army’s wizard looted whole rooms. Slam a room’s door, and it opens for one turn on the palace that it came from, whose owners want the room back.
    prize: a doorknob from the enemy’s palace
    rumor: I slammed a door in that house and opened it on a queen in her bath.
    lie: Step through any door there and you can rob foreign kings at your leisure.
    truth: The way back closes after one turn.
  - name: The Oubliettes
    drawing: cave
    dungeon: crypt
    look: Rows of round stone lids in the grass, a few of them pushed aside.
    story: Prisoners of war were kept in these grain pits and never exchanged. Their tunnels join up. Their ghosts pay in secrets for letters carried home.
    prize: a ship made of soup bones
    rumor: Lift a lid out there and somebody asks, very politely, whether the war is over.
    lie: Those pits are the old king’s granaries, full to the lids and still sweet.
    truth: They were emptied to hold prisoners.
  - name: The Wooden Horse
    drawing: statue
    dungeon: keep
    look: A timber horse eighty feet high, standing before a city that is not there.
    story: The besieged city never took it in. The soldiers inside dug cellars, raised families and died out. If it is dragged through any gate, their ghosts sack the place.
    prize: the signal horn, never blown
    rumor: They waited three generations inside that horse, keeping quiet. There’s a nursery in the left haunch.
    lie: That big horse would make a handsome present for any town. They’d pay you to haul it in.
    truth: Two hundred ghosts would pour out that night.
  - name: The Countermine
    drawing: mine
    dungeon: mine
    look: Two timbered tunnel mouths, a bowshot apart, each under a faded flag.
    story: Rival sappers each packed a chamber with powder under the other side. Both fuses still smolder, and will reach the kegs ((2d6+6)) turns after fresh air gets in.
    prize: the master sapper’s listening drum
    rumor: Both armies left their pay down those tunnels, and you can still smell the fuse.
    lie: There’s one fuse in those tunnels, just inside. Pinch it out and take your time.
    truth: There are two, at opposite ends.
  - name: The Wolf Minster
    drawing: chapel
    dungeon: temple
    look: A broken dome, its doorway flanked by stone she-wolves worn smooth with stroking.
    story: War orphans left here were suckled by the statues, whose milk still runs. Each cup makes the drinker’s AC 1 better and Mv 30 slower, forever.
    prize: the foundlings’ silver cup
    rumor: My grandfather was nursed there. Arrows bounced off him, but it took him all day to get to church.
    lie: Drink all the milk you can hold there, and nothing will ever hurt you again.
    truth: Four cups make a statue.
  - name: Thunder Hollow
    drawing: cave
    dungeon: cave
    look: A sinkhole trampled bare all round, from which comes a noise of hooves.
    story: A herd driven over the edge still stampedes through the caves, every third turn, for 3d6. Between passes, the floor is littered with hunters’ gold.
    prize: the lead bull’s horn
    rumor: You can set your watch fires by the stampede down there. Count, and you can cross between.
    lie: That rumble’s only a stream underground. Camp in the big tunnel, it’s nice and flat.
    truth: It is flat because of the stampede.
landmarks:
  - name: The Picket Line
    drawing: stones
    look: A mile of stone hitching posts, each twice the height of a rider.
    story: Something huge rides any horse tied here overnight. The horse comes back with 60 more Mv for a week, but 1 in 6 never come back.
    prize: a giant’s curry comb
    rumor: I tied my old nag there one night, and she won at the fair, with her mane gone white.
    lie: Tie any horse to those posts and it comes back with wings. Never fails.
    truth: It comes back faster, or not at all.
  - name: Spearwood
    drawing: tree
    look: A lone, tight grove of very straight ash trees, each tipped with iron.
    story: A regiment grounded its spears, and they took root. Any tree, cut down, is a spear +1, but its dead owner comes each night to ask for it.
    prize: the ensign’s leafy flagstaff
    rumor: Best spear I ever had, I cut there. I took it back, though. I needed the sleep.
    lie: Those spear trees belong to nobody. Cut a wagonload and sell them in town.
    truth: Each has a dead owner, who calls nightly.
  - name: Count of Heads
    drawing: cairn
    look: Two cairns side by side, one enormous and the other waist high.
    story: Soldiers marching out each left a stone, and survivors moved theirs to the small cairn. Move a stone across, and its owner’s ghost guards you for one night.
    prize: a stone with a sweetheart’s name
    rumor: Shift a stone from the big heap to the little one, and you needn’t post a watch that night.
    lie: Shift a thousand stones at those cairns and you’ll have an army for life.
    truth: One ghost answers, for one night.
  - name: Mare’s Eye
    drawing: pool
    look: A perfectly round pond, fringed with reeds like lashes. Sometimes it blinks.
    story: The pond reflects whatever is following you, however far behind. It blinks 1 in 6 each turn, dragging swimmers down to the offerings on the bottom.
    prize: a drowned khan’s signet
    rumor: I looked in that pond and saw my wife’s brothers, two days back and gaining.
    lie: That pond shows the face of your true love, if you swim to the middle.
    truth: It shows pursuers, and swallows swimmers.
  - name: The Tent Pole
    drawing: spire
    look: A needle of red rock, three hundred feet high, wound with blue rags.
    story: The clans say it holds up the sky. Whoever ties a rag on top (three climbing rolls) may demand one favor of any khan.
    prize: the topmost rag
    rumor: Climb that rock and no khan can refuse you. Eleven have done it, and ninety have partly done it.
    lie: Just tie a rag round the foot of that rock, and the clans will treat you as kin.
    truth: It must be the top; lower is an insult.
  - name: Old Smoky
    drawing: vent
    look: A crack in the plain, breathing a pillar of yellow smoke.
    story: Flap a blanket over it, and your words hang in the sky for sixty miles. The clans obey such signals. Forgers are dropped down the crack.
    prize: the signaler’s scorched blanket
    rumor: One man with a blanket there called out nine clans, to help look for his goat. He’s missed.
    lie: Signal what you like from that smoke. There’s no telling who sent it.
    truth: The smoke shows the sender’s face.
  - name: Deserters’ Rest
    drawing: gibbet
    look: A wagon wheel on a forty-foot mast, hung with boots.
    story: Whoever wears a pair flees at double speed, but must save to enter any fight. The boots come off only after the wearer has stood and fought.
    prize: the first deserter’s spur
    rumor: Nothing can catch a man in boots from that wheel. Not that he gets much say.
    lie: The boots on that wheel were heroes’ boots. Wear them and you’ll never know fear.
    truth: They were deserters’, and still run.
  - name: The War Elephant
    drawing: bones
    look: A tusked skeleton as tall as a church, with a tower on its back.
    story: It kneels for anyone offering a bun, and carries eight people a day’s march toward its old enemy’s capital. Then it walks back, with anyone still aboard.
    prize: the driver’s ivory hook
    rumor: Take a bun to those big bones. I’m serious. Saved me twenty miles.
    lie: Those old tusks are worth two thousand, and the beast’s in no state to object.
    truth: It objects, as a 12 HD skeleton.
  - name: Mile Zero
    drawing: obelisk
    look: A marble pillar listing the distances to cities that nobody has heard of.
    story: Chalk the name of any place or person on it, and the true distance appears in miles. A person so named learns how far away you are.
    prize: the surveyor royal’s golden nail
    rumor: I chalked my runaway husband on that pillar. Forty miles, it said. Then forty-one.
    lie: Write a place on that pillar, shut your eyes, and you’re there.
    truth: It only gives the distance.
  - name: Muster Well
    drawing: well
    look: A well with a towering sweep, and thousands of tin mugs on nails.
    story: A doomed army drank here. A drinker has +1 to hit for a month, but takes double damage from whatever killed the mug’s owner, as scratched underneath.
    prize: the general’s unused mug
    rumor: It’s scratched under each mug there, what got him. Mine said geese, so I’m careful.
    lie: Drink from every mug at that well and you’ll fight like a whole regiment.
    truth: You gain +1, and all of their deaths.
  - name: The Yoke
    drawing: arch
    look: Three giant spears lashed into a doorway, with a deep rut beneath.
    story: Beaten armies crawled under it. Anyone who passes beneath must obey the next person to speak, for a day. The clans bring unruly horses, and sometimes sons.
    prize: the conqueror’s knotted lash
    rumor: Lead the wildest horse under those spears, say a word, and it’s a lamb until morning.
    lie: March under those spears, and you’ll win your next battle. All the old generals did it.
    truth: The losers did; it makes you obedient.
  - name: Waiting Mother
    drawing: statue
    look: A gray stone woman on a rise, shading her eyes with one hand.
    story: Each dusk she asks for news of her son. A kind lie earns a night’s safe sleep. Given proof of his death, she crumbles, uncovering her dowry.
    prize: the son’s wooden horse
    rumor: Tell the stone woman you saw her boy, and he’s well. Everyone does. Nothing will touch you there.
    lie: Tell that statue you’re her son, and she’ll give you all she has.
    truth: She embraces you (3d6), and does not let go.
  - name: Fair Prospect
    drawing: wreck
    look: A three-masted sail wagon on its side, its topmast flying a shirt.
    story: Eleven settlers have lived in it since their guide left with the oxen. They offer half their promised land for an escort to it. The guide invented the place.
    prize: a deed to Paradise Township
    rumor: There’s families in that wreck still sure that their guide’s just gone ahead to see about the orchards.
    lie: Those stranded settlers own the richest land on the plains, and they’ll sell it cheap.
    truth: The guide invented it.
  - name: Last Post
    drawing: shrine
    look: A tall-roofed shrine, thatched entirely with undelivered letters.
    story: A letter left here reaches any dead person, who answers by morning in ten words. In payment, the sender must deliver a letter from the roof to someone living.
    prize: a letter from the other side
    rumor: I wrote to my late husband there about the spare key. Under the trough, he says, and he’s cold.
    lie: Write to anyone dead at that shrine, and they have to tell you the truth.
    truth: They lie as much as they ever did.
  - name: Peace Oaks
    drawing: tree
    look: Two huge oaks grown together, with a chain sunk deep in the bark.
    story: Two champions were chained here to settle a war, and took root. Each offers a buried sword +1 for killing the other. They share one heart, and would die together.
    prize: an acorn of each oak
    rumor: Those two trees have been insulting each other for nine hundred years, and they’re hiring.
    lie: Kill either of those oaks and the other will make you rich.
    truth: Both die, before either can tell you anything.
  - name: The Lee Door
    drawing: cave
    look: A lone hummock with a black doorway, and smoke-blackened lintel above.
    story: It is a shelter from grassfires, and holds only twelve. Its walls record who was shut out to burn, and who barred the door. Some culprits are now important.
    prize: the door’s oak bar
    rumor: Read the wall in that fire hole. There’s a name on it that would pay well to be scraped off.
    lie: If the grass goes up, run for that hole. There’s room in there for a whole caravan.
    truth: It holds twelve, and is often taken.
  - name: The Square
    drawing: stones
    look: Four hundred gray pillars in a hollow square, each with a stone pike.
    story: These soldiers were ordered to stand firm. No mounted or four-legged enemy can enter their square. Saying “dismissed” turns them back into men, and ends the refuge for good.
    prize: the colonel’s stone drumstick
    rumor: Get inside those stones and nothing on hooves or paws can touch you. Only watch what you say.
    lie: Shout dismissed at those stones, and they’ll follow you out of gratitude.
    truth: They go home, and the herders blame you.
  - name: Grass Beacon
    drawing: lighthouse
    look: A brick light tower in deep grass, with a bell on top.
    story: When lit, it draws every grassfire within ten miles. Farmers pay 100 gp to whoever will light it and hide in the cellar, which is fireproof 5 times in 6.
    prize: the last keeper’s melted whistle
    rumor: Light that lamp and the fire leaves your barley and comes running. Good money, for a quick man.
    lie: If you’re caught in a grassfire, make for that light. It’s there to guide you.
    truth: It is there to guide the fire.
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
