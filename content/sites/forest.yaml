format: 1
realms:
  - The King’s Vert
  - The Antlered Shires
  - The Wardenry of Thorn
  - The Unfelled Realm
  - The Honor of Hollin
  - The Regent’s Chase
  - The Green Assize
  - The Unfelled March
  - The Verderer’s Bounds
  - The Pannage
  - The Duchy Under Leaves
  - Wolf’s Portion
  - The Nine Clearings
  - The Bailiwick of Owls
  - The Long Covert
  - The Hornbeam Crown
  - The Charcoal Counties
  - The King’s Last Chase
areas:
  - Hanging Holt
  - The Tanglings
  - Owlet Wood
  - Old Nevercut
  - Hartsblood Chase
  - The Long Dusk
  - Crookbeam Weald
  - Gallowshaw
troubles:
  - The trees are closing on [town] at forty yards a night. Its founders leased the clearing from the forest for three hundred years, and the term is up. The lease, with a clause for renewal, lies at [ruin]. In ((3d6+14)) days the trees reach the houses. The timber merchants have never been so rich, and mean to burn the lease unread.
  - A horn has been sounding from [ruin] at dusk. Each night a few more people leave [town] on all fours, and by morning they have hooves. The foresters count them as the king’s deer and will not let their families near. A great hunt is proclaimed for ((2d6+14)) days from now, and somebody’s heirs have paid for the hounds.
  - A girl who can cure boils by touch, as only royalty can, was found keeping pigs near [town]. If she is crowned, the forest laws can be repealed at last. Everyone who lives by fines is hunting her. She has fled toward [ruin], aged nine, with one sow, and her claim lapses on her birthday in ((4d6+10)) days.
  - A gray rot is spreading from [ruin], in a long tongue, and leaves the trees as dry as tinder. Everything that lived in them is fleeing toward [town], smallest first; this week it is squirrels. The council means to fire the woods in ((2d6+10)) days, with three hamlets still inside, unless someone digs out what was buried at the ruin.
  - The paths are being taken up around [town]. Each morning another is gone, with whoever was on it, and the trees stand as if it had never been. A spinner at [ruin] is winding them on bobbins for a foreign king, whose army wants roads. The carters offer 700 gp to have them back. In ((3d6+10)) days she takes the last way out of town.
  - The year has stopped in [town] and its fields. Twice a year the Oak King and the Holly King meet at [ruin], where one kills the other and the town’s season turns. This time they got talking. Nothing has ripened or withered since, and the farmers have raised 900 gp for a murder. In ((3d6+10)) days the weather that is owed arrives all at once.
  - The unicorn has begun killing, the innocent first. For two centuries it dipped its horn below the tanneries of [town] and made the water sweet, and now it is full of their poison. It lairs at [ruin], black and mad. The tanners offer 1,000 gp for its head. In ((2d6+12)) days it will go to the town’s spring to die, and let everything out.
  - Some of the neighbors are wolves. A tailor held at [ruin] is sewing them suits of human skin, so good that wives cannot tell, or say that they cannot. The wolves pay their rent in [town], and come to every meeting. The shepherds offer 800 gp for proof. In ((2d6+12)) days the town votes on a motion to save money by dismissing the night watch.
ruins:
  - name: Grafter’s Tower
    drawing: tower
    dungeon: wizard
    look: A tower bound in wax and bandages, in an orchard whose branches have elbows.
    story: Its wizard grafted anything to anything. His wax still joins any limb to any stump, though the limb keeps its old owner’s habits.
    prize: a pot of grafting wax
    rumor: A poacher got a new hand there. It’s a fine one, but it will keep crossing itself.
    lie: Eat an apple from the orchard there and anything you’ve lost grows back.
    truth: The apples have teeth; only the wax works.
  - name: Bramblehold
    drawing: keep
    dungeon: keep
    look: A castle wrapped in thorns, with armor hanging in them like washing.
    story: A princess sleeps within, by her own order, with a plague shut inside her. A kiss wakes both her and the plague. Forty suitors’ gear hangs in the thorns.
    prize: the princess’s spindle
    rumor: Forty knights hang in the thorns there, fully equipped, and her own father planted the hedge.
    lie: Kiss the sleeper in that castle and you get her hand and half a kingdom.
    truth: You get the plague that she is holding.
  - name: Saint Hubb’s
    drawing: chapel
    dungeon: temple
    look: A wooden chapel, hairy with moss, its door scratched to splinters from within.
    story: Werewolves lock themselves in here each full moon. The silver bars of the cells are worth 900 gp, but ((d4+1)) decent people still depend on them.
    prize: the silver master key
    rumor: The bars in that chapel are solid silver. Our baker goes monthly, and begged me not to tell.
    lie: Nobody has used that chapel in years. Strip the silver and who’s the worse?
    truth: Their neighbors, at the next full moon.
  - name: Rootfall
    drawing: cave
    dungeon: cave
    look: A toppled oak as big as a street, with a black pit where it stood.
    story: The tree was planted to hold a door shut. One root still does, half sawn through. The thing behind the door claims to be a good fairy.
    prize: the last acorn of the oak
    rumor: A big tree came down there, and under it was a door with the bolts on our side.
    lie: A good fairy is shut behind the root there. She’ll reward whoever finishes sawing.
    truth: The voice behind the door started that story.
  - name: Nurse Hollow
    drawing: house
    dungeon: wizard
    look: A crooked cottage with eleven chimneys and a row of cradles along the porch.
    story: Wooden changelings were carved here. The children they replaced grew up in the cellar, never taught to speak, and left proofs of their birth. One is the true duke.
    prize: the duke’s true christening gown
    rumor: They made changelings in that house, and kept a list. Ever noticed how the duke avoids fires?
    lie: Leave a sickly baby on the porch there and fetch it home healthy in the morning.
    truth: What comes home is made of alder.
  - name: Pitch Delve
    drawing: mine
    dungeon: mine
    look: A timber shaft among bleeding pines. Everything is sticky, including the birds.
    story: Miners tapped a lake of resin, which keeps things alive. Twelve men are visible in it, still awake; chipping one out takes a day. Flame ignites the resin (3d6).
    prize: a lump of waking resin
    rumor: My great-grandfather’s down that mine, set in resin. Mother swears he’s blinked since last year.
    lie: That mine is solid amber, and safe as a church so long as you carry plenty of torches.
    truth: It is resin, and burns for 3d6.
  - name: Wren’s Tomb
    drawing: tomb
    dungeon: crypt
    look: A marble mausoleum fit for an emperor, with an effigy three inches long.
    story: The king of the birds lies here amid everything magpies ever stole. Take more than a handful and all birds mob you for a year.
    prize: a crown like a thimble
    rumor: Every ring a magpie ever took goes to that tomb. One handful each, and be content.
    lie: Take a sack to that tomb. The only guards are sparrows.
    truth: Past one handful, every bird alive is a guard.
  - name: Shrieking Mill
    drawing: mill
    dungeon: mine
    look: A sawmill over a shaft, its blade running, its sawdust a deep red.
    story: The mill sawed up roots mined from below, which were dryads’ feet. Its planks warn their owners of danger by screaming, and fetch 100 gp.
    prize: a plank that screams
    rumor: A door made from that mill’s timber will scream at burglars. There’s a stack of it left.
    lie: The screams at that mill are captive maidens, and their fathers are rich.
    truth: It is the timber that screams.
  - name: The Royal Coach
    drawing: wreck
    dungeon: keep
    look: A gilded coach as big as a manor, on six wheels, with ivy through the spokes.
    story: The court’s traveling palace stuck here, and the courtiers dug cellars while waiting. Doors open only to people announced by a title. Whoever invents a title is stuck with it.
    prize: the chamberlain’s white staff
    rumor: My friend announced me at that coach as Duke of Turnips. I’ve had three letters from the turnips.
    lie: The crown jewels are under the seat of that coach, and the door’s off its hinges.
    truth: They are six locked doors down.
  - name: Hunt Gate
    drawing: gate
    dungeon: temple
    look: Two antlered gateposts with no wall, and a hoof-churned track between them.
    story: A ghostly hunt rides out each new moon from the shrine below. It chases whoever holds its token, which can be given but not dropped.
    prize: a tine wrapped in red thread
    rumor: Never take a present from anyone who’s been to that gate. My cousin’s been running since.
    lie: Pick up the red token there and the ghostly riders must serve you.
    truth: They hunt whoever holds it.
  - name: The Woodcutter
    drawing: statue
    dungeon: crypt
    look: A stone man sixty feet tall, ax raised, with ivy holding back his arm.
    story: He guards the burial vault between his feet. Only the ivy stops his ax from falling (6d6 damage), and the same ivy covers the door.
    prize: a whetstone that never wears
    rumor: There’s a door under the ivy there. I started clearing it, and heard his shoulder creak.
    lie: Strip all the ivy off that statue and he’ll thank you and do your bidding.
    truth: The ivy is holding back his ax.
  - name: Truffle Deeps
    drawing: mine
    dungeon: mine
    look: Spoil heaps among beeches, and a smell that makes the mouth water.
    story: Miners followed one truffle down three hundred feet. A pound fetches 20 gp; whoever eats it raw shares its thoughts, and wants to be buried.
    prize: the truffle’s black heart
    rumor: They mined a single truffle there for thirty years and never found the far side.
    lie: Eat the truffle there raw and you’ll know where everything in the world is buried.
    truth: You will only long to join it.
  - name: Bruin’s Minster
    drawing: cave
    dungeon: cave
    look: A cave mouth clawed into the likeness of a church door, complete with saints.
    story: Bears buried a missionary here, and keep up what they understood of his religion. Anyone who sleeps by his honey-filled coffin wakes fully healed, 2d6 weeks later.
    prize: the honeyed missionary’s hand
    rumor: I crawled into that cave with a broken back and woke up cured, two months later.
    lie: One night’s sleep in that cave mends anything, and you’re out by breakfast.
    truth: The sleep lasts 2d6 weeks.
  - name: Tryst Bridge
    drawing: bridge
    dungeon: crypt
    look: A covered bridge over a deep ravine, carved all over with paired initials.
    story: Lovers who swore here and broke faith are drawn back to lie in its vaults, jewels and all. Scraping off the initials ends the pull.
    prize: a faithless countess’s locket
    rumor: My husband’s started sleepwalking toward that bridge, and I should very much like to know why.
    lie: Carve your initials with anyone’s on that bridge and they’re bound to love you.
    truth: It binds only the carver, on pain of burial.
  - name: Ringcount
    drawing: tower
    dungeon: wizard
    look: A tower hollowed from one standing trunk, with rooms going inward like an onion’s.
    story: Each ring of rooms inward is a decade earlier, and notes left there get answered. The ninth ring overlooks the night a king was murdered, and shows his killer.
    prize: a letter from ninety years ago
    rumor: I left a note inside that tree for my late father, and he’s told me where the money went.
    lie: Walk to the middle of that tree and you come out young again.
    truth: The years return at the door, with d6 more.
  - name: Outlaw’s Larder
    drawing: cave
    dungeon: cave
    look: A cleft behind a holly brake, the rock around it stuck with old arrows.
    story: A famous outlaw kept back what the ballads say he gave away. His accounts are here, with 1,800 gp, behind many traps. Three villages worship him.
    prize: the outlaw’s honest ledger
    rumor: I’m poor, my people were always poor, and we never saw a penny. Look in that cave.
    lie: The great outlaw left his gold in that cave, free to anyone poor, with no traps.
    truth: He trapped every yard, against the poor especially.
  - name: Mistle Temple
    drawing: temple
    dungeon: temple
    look: A ring of pillars upholding a ball of mistletoe as big as a barn.
    story: "Whoever cuts a sprig becomes priest: proof against disease, unable to leave, and replaced only by combat. The golden sickle hangs invitingly low."
    prize: the golden sickle
    rumor: There’s a gold sickle hanging in that temple. Take it and welcome, but don’t try the edge.
    lie: Cut a sprig there and carry it home, and you’ll never be sick again.
    truth: The cutter can never go home.
  - name: Fort Cuckoo
    drawing: keep
    dungeon: keep
    look: A log fortress stuffed to the battlements with sticks, wool and stolen bedding.
    story: "The garrison adopted a monstrous chick, and could not stop feeding it. Its down keeps the charm: anyone who meets a person wearing some must save or offer food."
    prize: a tuft of gray down
    rumor: A tramp came out of that fort with a feather in his hat, and I gave him my children’s supper.
    lie: The soldiers there marched off and left full storerooms. Years of provisions!
    truth: They fed it everything, and then each other.
landmarks:
  - name: The Nail Tree
    drawing: tree
    look: A dead elm, so full of nails that it shines like a fish.
    story: Drive in a nail, and the tree takes one pain or curse from you. Pull a nail, and you get someone else’s. Some nails are gold, worth 50 gp.
    prize: a king’s golden nail
    rumor: I left my toothache in that tree. There’s gold nails too, but think what the rich must’ve had.
    lie: Pull a gold nail from that tree and you get the luck of whoever drove it.
    truth: You get the curse that they left.
  - name: Hunter’s Mirror
    drawing: pool
    look: A still pool in a glade, where hares and foxes drink side by side.
    story: Whoever draws blood within sight of it changes bodies with the victim. The hare that keeps approaching is a baron, with 500 gp at home.
    prize: the baron’s dropped signet
    rumor: The baron went hunting by that pool, and he’s eaten nothing but lettuce since.
    lie: The game at that pool’s so tame you can knock it down with a stick. Do!
    truth: Hunter and quarry change bodies.
  - name: Seven Sisters
    drawing: tree
    look: Seven white birches in a ring, holding hands. There is a gap for an eighth.
    story: They dance at dusk. A partner who makes three saves vs. paralysis wins a true answer. A partner who fails becomes the eighth birch for a year.
    prize: a birch-bark dancing shoe
    rumor: Dance with the birches there and they’ll tell you anything. Get your wind up first.
    lie: Those birches only want company. Sit the dance out in the gap and they’ll pay you.
    truth: Whoever stands in the gap takes root.
  - name: Poacher’s Perch
    drawing: gibbet
    look: An empty iron gibbet above the treetops, with venison hung in it by admirers.
    story: Its last tenant wriggled out. Whoever lies in it overnight can slip any bond for a month, but on 2 in 6, foresters padlock the cage before dawn.
    prize: the famous poacher’s thumb bone
    rumor: One night in that cage and no cuffs will hold you. It’s a bad night to be found, though.
    lie: No forester dares go near that gibbet. You could sleep there like a lord.
    truth: They check it most mornings, with a padlock.
  - name: The Locked Stags
    drawing: bones
    look: Two elk skeletons, each as tall as a church, with antlers locked overhead.
    story: The skeletons are still pushing. Anything wedged between the skulls is crushed, even a cursed thing. If pried apart, both charge off through the nearest settlement.
    prize: a lance-long antler tine
    rumor: Nothing’s too hard to crack between those skulls. A bishop brought a crown there, with tongs.
    lie: Pry those great skeletons apart and they’ll carry you anywhere, out of gratitude.
    truth: They bolt, trampling for 4d6.
  - name: Verderer’s Mark
    drawing: obelisk
    look: A granite pillar with a hand-shaped hollow, and the forest laws in tiny letters.
    story: A hand laid in the hollow turns green for a month. Its owner is then a forester, who may arrest anyone and must run to every horn call.
    prize: the bronze table of fines
    rumor: Put your hand in that stone and you’re the law for a month. Mind, it’s all hours.
    lie: Touch the hollow in that stone and every crime you’ve done is pardoned.
    truth: It makes you a forester, crimes and all.
  - name: Lady’s Hair
    drawing: falls
    look: A thin, bright waterfall that parts in the middle and is plaited at the bottom.
    story: "Combed for an hour, the waterfall gives up a strand: fifty feet of rope that pours into a flask. Anyone who tugs at the fall must save or drown."
    prize: a rope of plaited water
    rumor: Take a comb to that waterfall and be gentle. I keep my rope in a bottle now.
    lie: Give that waterfall a good hard pull and the lady comes down with a purse.
    truth: She comes down with forty tons of water.
  - name: The Old Burn
    drawing: vent
    look: A turf mound the size of a hill, leaking smoke from a dozen holes.
    story: One family has kept this charcoal mound burning for two centuries, to make diamonds. It needs ((2d6)) more days of tending, and erupts (4d6) if opened sooner. The last tender is dying.
    prize: a half-made black diamond
    rumor: They’ve been cooking diamonds there since my gran’s gran, and the old man needs a hand.
    lie: The diamonds in that mound are done. Just kick a hole and reach in.
    truth: Opened early, it erupts for 4d6 and spoils.
  - name: Crumb Cairn
    drawing: cairn
    look: A tall heap of white pebbles, with faint trails of them leading off all ways.
    story: Abandoned children built it. A pebble from it rolls toward whoever would be gladdest to see you, which is not always toward home.
    prize: the first white pebble
    rumor: Take a pebble from there and you’ll never be lost. Mine didn’t lead to my wife, though.
    lie: Follow any of the pebble trails from there and you’ll come to a house of cake.
    truth: They lead to the parents’ doors.
  - name: Wolf’s Pulpit
    drawing: spire
    look: A crag shaped like a pulpit, above a clearing worn bare in tidy rows.
    story: Wolves meet here at night to settle whom to eat. Anyone who brings a sheep may address them, and propose a name.
    prize: a wolf-gnawed speaking staff
    rumor: Our miller took a sheep to that rock, and the next week wolves ate his landlord.
    lie: Wolves won’t come within a mile of that rock. It’s the safest camp in the woods.
    truth: Sixty of them meet there nightly.
  - name: Beggar’s Well
    drawing: well
    look: A mossy wellhead with three golden skulls set along the rim.
    story: The skulls ask to be washed and combed. For a day, whoever obliges spits 1 gp with each sentence, and whoever is rude spits toads. Either spoils spellcasting.
    prize: a golden jawbone
    rumor: My stepsister was civil to the heads at that well and coughed up gold till bedtime.
    lie: The skulls at that well are just gold. Knock one off and run.
    truth: They bite (d6), and the thief talks toads.
  - name: The Wrestlers
    drawing: arch
    look: Two great oaks locked in an arch, groaning, with a sword swallowed at the join.
    story: The oaks are two druids, three centuries into a fight. Lop either, and the other hands over the +1 sword. The loser’s half of the wood never forgives you.
    prize: the sword in the arch
    rumor: Both those trees offered me a sword to take an ax to the other. I said I’d think.
    lie: Those oaks are lovers, and bless anyone who sleeps beneath them.
    truth: They are enemies, and drop limbs (2d6).
  - name: Mossback
    drawing: statue
    look: A stone rider, furred with moss, whose horse is a little farther on each year.
    story: He is a petrified royal courier, still on his way. The late king’s last order shows in his stone satchel, readable with a mirror. It names a traitor.
    prize: the courier’s stone satchel
    rumor: That statue’s moved nine yards in my lifetime. I’d give something to read what it’s carrying.
    lie: Climb up behind that stone rider and he’ll gallop you to the king’s treasure.
    truth: He travels six inches a year.
  - name: The King’s Table
    drawing: stones
    look: A mossy slab on four boulders, with a gutter cut around the edge.
    story: Any creature gutted here speaks once, naming what it last fled from. It works on people too. The gutter is wet, and a shoe lies beside it.
    prize: the flint gutting knife
    rumor: Open a hare on that stone and it’ll tell you what’s in the woods. Somebody’s been asking bigger questions.
    lie: Sleep on that slab and the beasts will tell you their secrets.
    truth: Only the gutted speak, and sleepers are tempting.
  - name: Spinner’s Span
    drawing: bridge
    look: A gray silk bridge strung between two pines, high above a mile of thorns.
    story: The bridge saves hours, but its spider eats every hundredth traveler, and posts an honest count. The hundredth is ((d4+1)) crossings off. A merchant politely waves you ahead.
    prize: a skein of bridge silk
    rumor: There’s a number chalked up at that bridge. If everyone’s being very polite, go round.
    lie: Send a goat over that bridge on the unlucky number and you’re safe.
    truth: The spider counts only those who can count.
  - name: The Humming Pine
    drawing: tree
    look: A dead pine, two hundred feet high, black with bees and glazed with honey.
    story: Each honeycomb heals d6 hp, and ((2d4)) hang within reach. The bees allow one comb for each piece of true news, and sting liars for 2d6 damage.
    prize: a royal comb of red honey
    rumor: Tell the bees there who’s died and who’s married, and they’ll let you take honey that closes wounds.
    lie: A puff of smoke puts the bees there to sleep, and you can take the lot.
    truth: Smoke brings down the whole tree’s worth.
  - name: Arrow Shrine
    drawing: shrine
    look: A little roofed saint on a tall post, bristling with arrows like a hedgehog.
    story: Hit her from the hundred-yard stone (AC 2 [17], one try) and she takes the next arrow that would have killed you.
    prize: the arrow from her heart
    rumor: I shot that saint fair and square, and a year later she took one in the neck for me.
    lie: Pull the arrows out of that poor saint and she’ll bless you for it.
    truth: Each returns to whoever it was meant for.
  - name: Foxfire Hole
    drawing: cave
    look: A hillock with a glowing green mouth, and tiny market stalls stacked outside.
    story: Foxes trade here at midnight, upright, in gloves. They sell stolen keys for live hens. Their coin turns to leaves, but the keys are sound.
    prize: a key to the treasury
    rumor: Take a live hen there at midnight and you can have the key to any door you name.
    lie: The little merchants there pay triple for anything, in good red gold.
    truth: It is beech leaves by morning.
settlements:
  - name: Kingsawaiting
    kind: town
    drawing: town
    look: A timbered town hung with faded bunting, a red carpet rotting at the gate.
    story: The town has saved ninety years of taxes for the king’s visit. The treasurer has spent them, and needs a false king to take the blame.
    ruler: Steward Oriel Fanshaw
    prize: the key of the town
    rumor: A gentleman there is measuring strangers for a crown. He says it’s for a play.
    lie: Walk into that town in a crown and they’ll hand you ninety years of taxes.
    truth: They hand over an empty vault, then want it explained.
  - name: Yewmarket
    kind: town
    drawing: town
    look: A stockaded town of bowyers, where every weathercock is full of holes.
    story: The mayor is chosen by a yearly archery match, due in ((2d4)) days. The three best archers have each had a finger broken, and strangers may enter.
    ruler: Mayor Linnet Strake
    prize: the silver prize arrow
    rumor: Best shot gets to be mayor there, and this year the favorites keep having accidents.
    lie: Whoever loses the shooting match there has to stand as next year’s target.
    truth: Losers only buy the beer.
  - name: Stumps
    kind: town
    drawing: town
    look: A raw plank town in a mile of stumps, with its gates barred toward the trees.
    story: For each great tree that the loggers fell, the trees come by night and fell a house, with the town’s own axes. The loggers refuse to slow down.
    ruler: Timber-Reeve Garrod Beech
    prize: the first ax of the town
    rumor: Something’s been chopping down houses there, and stacking them. Night watch pays five gold.
    lie: It’s only beavers wrecking that town. Easy money for anyone with a dog.
    truth: It is the trees, with the town’s own axes.
  - name: Undereaves
    kind: town
    drawing: town
    look: A whole town beneath one beech tree, lamplit at noon and never rained on.
    story: A bough weighing six hundred tons is cracking above the temple, for the town’s exiles are sawing it. Climbers get 20 gp a day; three have been shot.
    ruler: Alderwoman Maud Hazeldine
    prize: the map of the upper boughs
    rumor: Somebody’s living up the tree there, and I’ve heard sawing. They’re hiring climbers.
    lie: The tree over that town bears golden nuts, up top where nobody looks.
    truth: Up top are the town’s exiles, with a saw.
  - name: Trail’s End
    kind: village
    drawing: village
    look: Stout cottages with iron shutters, and not one person between seven and twenty.
    story: In a famine the villagers left their children in the woods. The children throve, and have sent word that they are coming to dinner in ((d4+1)) days.
    ruler: Goodman Piers Lovell
    prize: a bag of stale crumbs
    rumor: They’re laying a feast there for some relations, and hiring swordsmen to wait at table.
    lie: A witch stole all the children from that village. The poor parents deserve help.
    truth: The parents led them out themselves.
  - name: Sootfoot
    kind: village
    drawing: camp
    look: Cone-shaped huts among smoking mounds. Only the people’s eyes are clean.
    story: The burners sell a charcoal whose drawings move. A child has drawn something with many legs on a hut wall, and it has left.
    ruler: Master Collier Wat Brindle
    prize: a stick of quick charcoal
    rumor: Draw a mouse with their charcoal there and the cat will chase it round the walls.
    lie: Draw gold with the charcoal from there and you can pick it up and spend it.
    truth: Drawings stay flat, though they can bite.
  - name: Hindwell Abbey
    kind: village
    drawing: abbey
    look: A low stone abbey with deer grazing in the cloister and looking out of windows.
    story: The monks hide condemned poachers by turning them into deer. The only brother who could turn them back has died, leaving notes in cipher.
    ruler: Abbot Fulk Merriman
    prize: the ciphered herbal
    rumor: A stag at that abbey scratched my brother’s name in the dirt, and spelled it his way.
    lie: The monks there sell venison at the back door, and no questions asked.
    truth: They would kill anyone who tried it.
  - name: Tithe Apple
    kind: village
    drawing: farm
    look: Orchards around a cider press, with one tree fenced off behind spikes.
    story: The fenced tree bears one apple a year, which adds ten years to a life. It is ripe in ((d4+1)) days, and sold three times over.
    ruler: Pressmistress Annis Codlin
    prize: last year’s apple core
    rumor: Three rich old men have come to that village for one apple, and each brought swordsmen.
    lie: Any cider from there puts ten years on your life.
    truth: Only one apple does; the cider is ordinary.
  - name: Halloo
    kind: village
    drawing: inn
    look: A tall inn with a lamp on its roof, where someone shouts every quarter hour.
    story: The shout guides in the lost. For a month a huge mouth in the ground has been shouting too, a mile off, and getting more of them.
    ruler: Hostess Gilly Thrupp
    prize: the great speaking trumpet
    rumor: If you’re lost near there, walk toward the voice that sounds bored. Not the friendly one.
    lie: There are two inns there now, and the new one’s free. Just follow the friendly voice.
    truth: There is one inn, and one large mouth.
  - name: Bodger’s Mill
    kind: village
    drawing: mill
    look: A mill that turns chair legs, amid drifts of shavings and stacks of chairs.
    story: A batch of chairs, made from a walking tree, has run home with a judge asleep in one. The village must get him out of the treetops before his escort sobers up.
    ruler: Turner-in-Chief Edda Spoke
    prize: a stool that follows its owner
    rumor: A dozen chairs galloped out of that village last week, and one was wearing a wig.
    lie: They murdered a judge there, and they’ll do the same to anyone who asks about it.
    truth: He is alive, and forty feet up a tree.
  - name: Roost
    kind: village
    drawing: stilts
    look: Huts on tall greased poles, above ground that is plowed by tusks.
    story: The village sells boar hunts to lordlings, and sells the lordlings to the boars, who pay in truffles. A nice boy goes out tomorrow.
    ruler: Headman Osric Pollard
    prize: a lordling’s unused boar spear
    rumor: That’s four young heirs gored there this year, and the village has never looked so well fed.
    lie: The boars there are half tame. It’s the place to win a name without risk.
    truth: The guides are working for the boars.
  - name: Castle Tine
    kind: castle
    drawing: castle
    look: A gray castle so thickly hung with antlers that it looks like a thicket.
    story: The lord has grown antlers, and is legally game. His brother has applied for a hunting license, which comes in ((2d4)) days.
    ruler: Lord Warden Ranulf Brock
    prize: the lord’s first shed antler
    rumor: The lord there has had all his doorways widened, and won’t come out if there’s a dog about.
    lie: A horned devil has eaten the lord there. His brother pays well for its head.
    truth: The horned one is the lord.
  - name: Mewstower
    kind: castle
    drawing: tower
    look: A stone tower twice the height of the trees, with hawks at every window.
    story: The royal falconers bring down carrier pigeons, and blackmail the senders. One letter in their drawer would stop an innocent’s hanging, due in ((d4+1)) days.
    ruler: Grand Falconer Sabra Quill
    prize: a drawer of intercepted letters
    rumor: Never send a pigeon past that tower. Mine was to a lady, and it costs me five gold a month.
    lie: They’ll fly a message anywhere from that tower, sealed and private, for a silver piece.
    truth: It is read, copied and priced.
  - name: Hollybar
    kind: castle
    drawing: castle
    look: A keep inside three rings of holly hedge, with iron nailed over every opening.
    story: The lady promised her firstborn to the elves, who collect in ((d6+2)) days. The child is now thirty, six feet tall, and eager to go.
    ruler: Dame Rohese Vavasour
    prize: the elves’ leaf-written bond
    rumor: They’re hiring guards at that castle, and half of them are to face inward.
    lie: There’s a poor baby at that castle that the elves mean to steal.
    truth: The baby is thirty, and has packed.
wants:
  - because six children here are to be tried for stealing it, and never did. The parents offer ((3d6x10)) gp.
  - because it was stolen from inside their oldest oak, which now drops a limb daily. Pays ((2d6x20)) gp.
  - because the ballad says that their champion brought it home, and a visitor has asked to look. Pays ((3d6x15)) gp.
  - since a fiddler borrowed it from the elves, and lost it. The elves have the fiddler. Offers ((d4+1)) fine longbows.
  - as the missing exhibit in a lawsuit ninety years old. Offers a tenth of the damages, ((4d6x20)) gp.
  - because a witch tied her curse to it, and the reeve is a wolf until it is destroyed. Pays ((2d4x25)) gp.
  - because it was once left with a foundling, and may prove him a prince. Pays ((2d6x10)) gp now and an earldom later.
  - because a crow keeps telling everyone that it will name a murderer. Three people each quietly offer ((2d6x25)) gp.
  - because a dead woodcutter always promised it to his wife. He gets up nightly to try again. She offers ((d4+1)) mules.
  - because the reeve staked it at cards without owning it. The masked winner will not leave. Pays ((3d4x25)) gp.
people:
  - trade: hurdle maker
    wants: a sibling fetched out of a dryad’s tree, willing or not, and has put by 70 gp
  - trade: mushroom seller
    wants: to find yesterday’s customer within six hours, with this antidote, and will pay 30 gp for speed
  - trade: dog lamer
    wants: to quit the trade, and needs twenty condemned hounds led away by night; keep the pick
  - trade: one-handed poacher
    wants: the other hand caught before it commits a hanging offense, and offers a hidden yew bow
  - trade: acorn counter
    wants: a witness that one oak has moved, and will pay 2 gp a night to watch it
  - trade: ballad seller
    wants: an outlaw worth singing about, and will give a tenth of the takings for one daring crime
  - trade: bark stripper
    wants: to know who is writing on the inside of the trees, since the latest message is a threat
  - trade: honey hunter
    wants: someone to hold the rope and not run from the bear, for a third of 90 gp
  - trade: falconer’s orphan
    wants: a hawk lured down from a gallows; it wears a 150 gp bell, and bites
  - trade: hedge priest
    wants: two witnesses for a wedding in the deep woods, at 10 gp each; do not eat anything
  - trade: retired hangman
    wants: to apologize to eleven trees, and needs guarding while doing it; pays in excellent rope
  - trade: swineherd
    wants: a sow ransomed from outlaws before they learn that it can smell gold, and offers a week’s use
  - trade: antler carver
    wants: one tine from a living royal stag, and will pay 60 gp and deny everything
  - trade: foundling
    wants: an escort to the stump where it all began, and has a royal-looking spoon to pay with
inns:
  - "The Hare and Hatchet: bracken beds, 3 sp; the stew is listed as turnip, and foresters eat free"
  - "The Hollow Welcome: bunks inside a living oak, 5 sp; late sleepers must be cut out"
  - "The Mask and Mutton: curtained beds, 8 sp; masks are issued at the door, to lawmen and outlaws alike"
  - "The Sow’s Ear: a loft over the sty, 1 sp; the pigs scream if anything unnatural approaches"
  - "The Three Wishes: one bed, 4 sp; the landlord has a sausage for a nose and one wish left"
  - "The Lost Huntsman: pelts by the fire, 2 sp; a stray hound adopts one guest a night"
  - "The Split Wand: good beds, 6 sp, or free to anyone who can hit the sign at eighty yards"
  - "The Owl’s Breakfast: hammocks, 2 sp; open only from dusk, and crows are checked for at the door"
goods:
  - {name: deer-hoof overshoes, gp: 4, use: Leave tracks that no forester dares follow.}
  - {name: climbing spurs, gp: 6, use: Climb any tree as a thief would.}
  - {name: aniseed drag, gp: 2, use: "Draws hounds off a trail, 5 in 6."}
  - {name: mantrap key, gp: 8, use: Opens any sprung trap in one round.}
  - {name: leaf cloak, gp: 12, use: "Unseen among trees while still, 4 in 6."}
  - {name: blank venison permit, gp: 25, use: Fools a forester on 4 in 6.}
  - {name: whistling arrow, gp: 1, use: Heard a mile off; beasts test morale.}
  - {name: rowan collar, gp: 10, use: "+2 to one save against charm, then withers."}
  - {name: crossbar boar spear, gp: 7, use: "Set against a charge, double damage."}
  - {name: bag of crow bribes, gp: 1, use: Buys one crow’s silence for a day.}
  - {name: flask of pine gum, gp: 3, use: Holds a hand or foot for d4 rounds.}
  - {name: mile of red thread, gp: 2, use: "Retrace your steps, unless something moves it."}
hirelings:
  - {trade: lapsed forester, gp: 2, note: "Knows every patrol, and is known to them."}
  - {trade: tree climber, gp: 1, note: Finds the way from above; hates open ground.}
  - {trade: hound handler, gp: 2, note: "Brings two trackers, and feeds them first."}
  - {trade: forest attorney, gp: 4, note: Delays any hanging by d6 days.}
  - {trade: wolf-reared youth, gp: 1, note: Smells ambushes on 3 in 6. Eleven words.}
  - {trade: feller, gp: 2, note: "Drops a tree on any spot named, given warning."}
chief-towns:
  - name: Crookyard
    kind: town
    drawing: town
    look: Stone walls and bowed gables, among oaks chained into the shapes of ships’ ribs.
    story: Six generations have grown a warship from living oaks, and she has begun to talk. The admiralty wants her felled and launched; the gardeners are stealing every ax.
    ruler: Master Bender Aldith Mast
    prize: the ship’s first word, in bark
    rumor: They’ve a ship growing there, in full leaf, and she’s frightened of water.
    lie: The ship there can fly, and goes to whoever cuts her loose.
    truth: She is rooted, and felling will kill her.
  - name: Greenglass
    kind: town
    drawing: town
    look: Stone walls and smoking cones, with every gable glazed and glittering green.
    story: Glass made with an oak’s ashes shows what the tree saw. The glaziers want the gallows oak burned, to clear a hanged man’s name; the magistrates guard it.
    ruler: Master Glazier Piers Verrin
    prize: a pane with a face in it
    rumor: I looked out of a window there and saw deer, two hundred years ago.
    lie: The windows there show the future, if you pay for a good one.
    truth: They show only what a tree once saw.
  - name: Hue and Cry
    kind: town
    drawing: town
    look: A walled town with a horn on every tower, and running tracks worn in the streets.
    story: Every citizen must chase any thief, or repay the loss. Merchants stage thefts to collect. The exhausted poor want to hire a real thief, to ruin the merchants.
    ruler: High Constable Wenna Tarrant
    prize: the town’s great horn
    rumor: Someone shouted Stop Thief there, and I ran nine miles with a bishop and a bride.
    lie: Nobody locks a door in that town. You could stroll off with anything.
    truth: Two thousand people would stroll after you.
  - name: Elfshot
    kind: town
    drawing: town
    look: Tall, graceful towers patched with clumsy brick, and doors too narrow for their owners.
    story: Elves left this town for an afternoon, two centuries ago, and are back. Landlords are barring the doors. Tenants side with the elves, who ask one song for rent.
    ruler: Burgess Hamo Thackeray
    prize: the elves’ door key
    rumor: Some tall folk have turned up there, asking who moved their furniture.
    lie: The elves there are giving away houses to anybody who can sing.
    truth: Only to sitting tenants, and the song takes a year.
  - name: Waxhaven
    kind: town
    drawing: town
    look: Honey-colored walls and domed roofs, with hives in every niche and a hum in the paving.
    story: Bees choose the next ruler by swarming, and have settled on a tramp. The chandlers say that he was sugared; the poor guard him day and night.
    ruler: Regent Melisent Skep
    prize: the beekeeper’s veil of office
    rumor: Their new lord was found in a ditch, wearing a beard of bees. He’s not bad, either.
    lie: Rub yourself with sugar there and you’ll be lord by supper.
    truth: Eleven have tried, and two survived.
  - name: Wolfsilver
    kind: town
    drawing: town
    look: A stockade with one small, low gate, polished smooth, that is never shut.
    story: The town pays wolves in mutton to fight something worse, and the wolves are losing. Shepherds want the payments stopped; the old folk want guards for the next delivery.
    ruler: Wolf-Reeve Osgood Tarn
    prize: the treaty, signed with a bite
    rumor: The wolves there draw wages, and some mornings they come in wounded.
    lie: Those wolves are a swindle. Kill the leader and the town will make you rich.
    truth: There is something worse, and they are losing.
  - name: Birthwood
    kind: town
    drawing: town
    look: An unwalled market town in a grove, every tree with a name and a little fence.
    story: Each citizen lives as long as a tree planted at their birth. The ancient aldermen’s oaks are shading out the babies’ saplings. Parents want pruners; the aldermen want sentries.
    ruler: Eldest Avice Lorimer
    prize: the mayor’s first acorn
    rumor: The mayor there is three hundred, and screams if you lean on a certain oak.
    lie: Plant a tree there in your own name and you’ll live for centuries.
    truth: It works only on the day of your birth.
  - name: Rookhaven
    kind: town
    drawing: town
    look: Steep black roofs and leaning towers, under a wheeling cloud of talkative birds.
    story: The rooks repeat whatever they overhear, so nobody can cheat. Lovers and merchants are hiring hawkers to kill them; the market wives will pay more to save the rooks.
    ruler: Provost Edric Daw
    prize: a rook that heard a murder
    rumor: You’ll get honest weight there, and by noon everyone will know what you said in bed.
    lie: The birds there know where every hoard is buried, and tell for cheese.
    truth: They only repeat, and people bait them with lies.
