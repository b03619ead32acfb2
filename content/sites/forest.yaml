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
abouts:
  - The leaves close overhead, and noon is as dim as the bottom of a pond. Nobody sees farther than a stone’s throw here. Travelers stop often to listen, and take cover when the small birds go quiet.
  - The air smells of wet bark, wild garlic and distant charcoal smoke. Dead wood on the ground is free to anyone. Cutting a green branch is a crime, and the sound of an ax carries for a mile.
  - Some of these oaks were old before there were kings, and it takes ten people to join hands around one. Make camp well clear of them. They drop limbs on still nights, without any warning.
  - Deer stand in the path and watch you come, with no fear at all. They belong to a king who has been dead for ninety years, and killing one still means the rope. Carry bows unstrung.
  - Rain goes on falling under the trees for an hour after the sky clears. The paths are sunk waist-deep between mossy banks. Keep to them, for any track that looks easier was made by boar.
  - Dusk comes early, with owls calling and rotten logs glowing green along the ground. Woodsmen camp while they can still see their hands. If a voice calls your name from the trees, wait until it calls three times.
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
    closer: The wizard lives, rooted below and ruled by nine borrowed arms. One stirs the wax, enough for five grafts. Seven attack any thief (each AC 7 [12], HD ½, hp 3, slap d4, Mv 0, Ml 12). Prune them, and he whispers the recipe.
    sought: because the smith’s daughter has lost an arm, and her dying father wants her to have one of his. He pays 250 gp.
    abroad: "The stray hand: A woman’s hand walks up on its fingers, wax still soft on the wrist. It offers a 20 gp ring, and scratches a plea to be carried to [site]."
    gossip: The wizard there never died. He gave himself more arms than he could govern, and they won’t let him rest.
    occupants:
      monsters:
        - name: walking scion
          number: d4
          mind: mindless
          stats: AC 6 [13], HD 2, 2 fists d4, Mv 90, Ml 12
          special: An apple sapling on human limbs. Heat melts the joins in a round.
          doing: [limping on one long leg and one short, groping along the wall for a spare limb, shedding blossom and cracking borrowed knuckles]
      bandits:
        - name: limb snatcher
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, bone saw d6, Mv 120, Ml 7
          special: Takes captives alive, to keep the goods fresh.
          wants: A strong right arm, for a maimed knight who pays 200 gp.
          doing: [packing a forearm in wet moss, measuring a leg with knotted string, setting the teeth of a saw]
      food-animals:
        - name: six-hammed pig
          number: d4
          mind: beast
          stats: AC 8 [11], HD 2, bite d4, Mv 150, Ml 6
          special: 20 days’ food each. Two hams peel off without harming the pig.
          wants: An apple that does not bite back.
          doing: [tripping over a spare pair of legs, backing away from a snapping apple, scratching both ears and still standing]
      valuable-animals:
        - name: lark-throated cat
          number: d4
          mind: beast
          stats: AC 7 [12], HD ½, claws d2, Mv 150, Ml 6
          special: 120 gp alive. Sings at dawn, however badly its captor needs silence.
          wants: To catch the bird that it keeps hearing.
          doing: [singing sweetly over a dead mouse, picking at a collar of wax, hunting in circles for the source of birdsong]
  - name: Bramblehold
    drawing: keep
    dungeon: keep
    look: A castle wrapped in thorns, with armor hanging in them like washing.
    story: A princess sleeps within, by her own order, with a plague shut inside her. A kiss wakes both her and the plague. Forty suitors’ gear hangs in the thorns.
    prize: the princess’s spindle
    rumor: Forty knights hang in the thorns there, fully equipped, and her own father planted the hedge.
    lie: Kiss the sleeper in that castle and you get her hand and half a kingdom.
    truth: You get the plague that she is holding.
    closer: Her father planted the hedge to keep suitors out. The spindle is in her fist, and one prick brings a year’s sleep; taking it needs a Dexterity check. A volunteer, pricked while holding her hand, takes over the plague and lets her wake clean.
    sought: because a child is dying, and the only surgeon who could help is months away. A year’s sleep would save her. Her parents pay 300 gp.
    abroad: "The suitor: Sir Emeric (AC 3 [16], HD 3, hp 15, sword d8, Mv 90, Ml 10) offers 50 gp for an escort to [site]. He fights anyone who forbids the kiss."
    gossip: The princess there could wake tomorrow, and well, if someone would take her hand and lie down in her place.
    occupants:
      monsters:
        - name: briar knight
          number: d4
          mind: mindless
          stats: AC 4 [15], HD 2, thorny gauntlet d6, Mv 60, Ml 12
          special: A dead suitor’s armor, worked by briars. Attacks the handsomest intruder first.
          doing: [creaking along on legs of twisted thorn, dropping rose petals through a visor, dragging a dead man’s lance]
      bandits:
        - name: hedge picker
          number: 2d4
          mind: person
          stats: AC 6 [13], HD 1, long hook d6, Mv 90, Ml 7
          special: Sells suitors a route to the princess, then strips their bodies.
          wants: Another rich young man in love.
          doing: [shaking finger bones out of a gauntlet, drawing thorns from a swollen arm, filing the crest off a helmet]
      food-animals:
        - name: rosehip hen
          number: 2d4
          mind: beast
          stats: AC 8 [11], hp 2, no attack, Mv 90, Ml 4
          special: 1 day’s food each. Flees into thorns; following costs d4 damage.
          wants: A safe place to lay.
          doing: [brooding in an upturned helmet, pecking at fallen rosehips, taking a dust bath among dry petals]
      valuable-animals:
        - name: lullaby nightingale
          number: d4
          mind: beast
          stats: AC 6 [13], hp 1, no attack, Mv 10 fly 180, Ml 4
          special: 100 gp alive. Whoever comes close enough to grab one saves or sleeps.
          wants: Quiet, so that the princess sleeps on.
          doing: [singing the old king’s lullaby, carrying a long golden hair, piping softly over a sleeping rat]
  - name: Saint Hubb’s
    drawing: chapel
    dungeon: temple
    look: A wooden chapel, hairy with moss, its door scratched to splinters from within.
    story: Werewolves lock themselves in here each full moon. The silver bars of the cells are worth 900 gp, but ((d4+1)) decent people still depend on them.
    prize: the silver master key
    rumor: The bars in that chapel are solid silver. Our baker goes monthly, and begged me not to tell.
    lie: Nobody has used that chapel in years. Strip the silver and who’s the worse?
    truth: Their neighbors, at the next full moon.
    closer: The key hangs in clockwork inside the altar, which unlocks the cells at dawn. It is worth 100 gp, but nobody dares be locked in without it. The werewolves would give it up, and the bars too, for iron cages a mile from any house.
    sought: because the midwife has been bitten by a werewolf, and a locksmith needs the pattern to build her a cell. She pays 150 gp for a week’s loan.
    abroad: "The lame pilgrim: A weaver with a broken ankle begs to be carried to [site] before the full moon. She has brought her own chain, and offers 30 gp."
    gossip: The door of that chapel is clawed on the inside. Whatever goes there every month, it’s trying to keep us safe.
    occupants:
      monsters:
        - name: courting wolf
          plural: courting wolves
          number: d6
          mind: beast
          stats: AC 7 [12], HD 2, bite d6, Mv 180, Ml 8
          special: A wild wolf, drawn by the howling. Attacks anyone carrying keys or chains.
          wants: The werewolves let out to run with the pack.
          doing: [digging at the foot of a wall, whining over a scrap of floury apron, howling and waiting for an answer]
      bandits:
        - name: silver stripper
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, crowbar d6, Mv 120, Ml 7
          special: Knows what the bars are for, and lives a long way off.
          wants: One undisturbed day with the silver bars.
          doing: [oiling a long hacksaw, counting the nights to the full moon, testing a silver filing with acid]
      food-animals:
        - name: decoy ewe
          number: d6
          mind: beast
          stats: AC 8 [11], HD 1, butt d2, Mv 120, Ml 4
          special: 8 days’ food each. Left here to delay any werewolf that escapes.
          wants: To follow somebody out.
          doing: [dragging a frayed tether, shivering at the smell of the floor, nosing at a tuft of gray fur]
      valuable-animals:
        - name: moon hound
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1+1, bite d6, Mv 150, Ml 9
          special: 150 gp alive. Growls at any werewolf. Follows only those who bring its master’s coat.
          wants: To see a werewolf master safely home after each full moon.
          doing: [guarding a pair of split shoes, licking an old claw wound, listening for a familiar step]
  - name: Rootfall
    drawing: cave
    dungeon: cave
    look: A toppled oak as big as a street, with a black pit where it stood.
    story: The tree was planted to hold a door shut. One root still does, half sawn through. The thing behind the door claims to be a good fairy.
    prize: the last acorn of the oak
    rumor: A big tree came down there, and under it was a door with the bolts on our side.
    lie: A good fairy is shut behind the root there. She’ll reward whoever finishes sawing.
    truth: The voice behind the door started that story.
    closer: She is a famine, and would blight twenty miles. A widower saws an inch a night, thinking her his wife; twelve inches remain. The acorn grows from the saw cut. Planted there and watered with 10 hp of blood, it seals the door for centuries.
    sought: because something is knocking under a slab in the graveyard, and only that oak’s roots could hold it down. The sexton pays 300 gp.
    abroad: "The believer: A starving peddler with shining eyes offers 15 gp for a saw, to free a kind lady at [site]. Bread shrinks in his hands. A full meal clears his head."
    gossip: The year before that oak was planted there, my people ate their thatch. It ended the day the door was shut.
    occupants:
      monsters:
        - name: hunger whelp
          number: d6
          mind: beast
          stats: AC 7 [12], HD 1+1, bite d4, Mv 150, Ml 8
          special: Thin enough to slip under any door. Each bite spoils a day’s rations.
          wants: Food to carry back to its mother, the famine.
          doing: [sliding out of a hairline crack, licking the place where a crumb fell, turning sideways and nearly vanishing]
      bandits:
        - name: grain hoarder
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, flail d6, Mv 120, Ml 7
          special: Knows that a famine is behind the door, and has full barns.
          wants: The last root cut, by somebody else.
          doing: [working out the price of starvation bread, unwrapping a gift of new saw blades, tightening a belt and looking worried]
      food-animals:
        - name: oak grub
          number: 2d4
          mind: mindless
          stats: AC 9 [10], HD ½, nip 1, Mv 10, Ml 12
          special: 3 days’ food each, but only half that unless carried outside to cook.
          doing: [chewing loudly through a dead root, inching along like a stuffed stocking, lying curled in a drift of wood dust]
      valuable-animals:
        - name: gall wasp queen
          number: d4
          mind: beast
          stats: AC 6 [13], HD 1, sting d6, Mv 30 fly 150, Ml 8
          special: 90 gp alive to an ink maker. Dies in a day without green oak.
          wants: A living oak to lay in.
          doing: [probing a dead root with a long sting, rolling a black gall along the floor, droning in slow circles overhead]
  - name: Nurse Hollow
    drawing: house
    dungeon: wizard
    look: A crooked cottage with eleven chimneys and a row of cradles along the porch.
    story: Wooden changelings were carved here. The children they replaced grew up in the cellar, never taught to speak, and left proofs of their birth. One is the true duke.
    prize: the duke’s true christening gown
    rumor: They made changelings in that house, and kept a list. Ever noticed how the duke avoids fires?
    lie: Leave a sickly baby on the porch there and fetch it home healthy in the morning.
    truth: What comes home is made of alder.
    closer: The carver is dead, and the grown children hide in the walls. The gown lies in the cellar, above a six-fingered handprint. Its silent owner follows whoever takes it. The wooden duke would pay 1,000 gp to see the gown burned.
    sought: because the duke’s old nurse is dying here, still called mad for saying that he was swapped. Her family pays 200 gp to prove her right.
    abroad: "The bundle: A mother is carrying her feverish baby to [site], having heard that children are cured there overnight. She asks the way. A healer could save the child."
    gossip: The duke was born with six fingers. So was the man I saw watching me from the cellar there.
    occupants:
      monsters:
        - name: alder nursemaid
          number: d4
          mind: mindless
          stats: AC 6 [13], HD 2, slap d6, Mv 90, Ml 12
          special: Attacks anyone who speaks aloud, until they hush. Fire does double damage.
          doing: [rocking an armful of nothing, holding a wooden finger to painted lips, folding the same small blanket again]
      bandits:
        - name: heir hunter
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, club d4 or net, Mv 120, Ml 7
          special: Sells stolen heirs to the changelings who replaced them.
          wants: A six-fingered man, alive or dead.
          doing: [knocking on the walls and listening, baiting a net with gingerbread, studying a list of birthmarks]
      food-animals:
        - name: wet-nurse goat
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1, butt d4, Mv 120, Ml 8
          special: 6 days’ food each, or milk for one person daily. Runs toward crying.
          wants: A baby to feed.
          doing: [standing patiently over a wooden doll, chewing the ribbon off a bonnet, bleating in the tune of a lullaby]
      valuable-animals:
        - name: alder kitten
          number: d6
          mind: beast
          stats: AC 6 [13], HD ½, claws 1, Mv 120, Ml 5
          special: 60 gp each. A practice carving that never eats. Bolts from any flame.
          wants: A warm lap, far from the fire.
          doing: [chasing a curl of wood shaving, purring with a sound like a rasp, clattering after a woodworm beetle]
  - name: Pitch Delve
    drawing: mine
    dungeon: mine
    look: A timber shaft among bleeding pines. Everything is sticky, including the birds.
    story: Miners tapped a lake of resin, which keeps things alive. Twelve men are visible in it, still awake; chipping one out takes a day. Flame ignites the resin (3d6).
    prize: a lump of waking resin
    rumor: My great-grandfather’s down that mine, set in resin. Mother swears he’s blinked since last year.
    lie: That mine is solid amber, and safe as a church so long as you carry plenty of torches.
    truth: It is resin, and burns for 3d6.
    closer: The foreman flooded the mine on purpose, to live forever. He stands deepest in the lake, clutching the lump, which wakes any sleeper and keeps its holder from dying. Wading to him takes three saves; one failure sticks the wader fast.
    sought: because a boy kicked by a horse has slept for two years, and is wasting away. His mother has sold everything to offer 220 gp.
    abroad: "The chisel bearer: A woman of ninety is hobbling to [site] to free the father she never met. She offers 60 gp for a day’s chiseling. She carries torches."
    gossip: That flood was no accident. The foreman there was afraid of dying, and he knocked out the prop himself.
    occupants:
      monsters:
        - name: resin-cased wolf
          plural: resin-cased wolves
          number: d4
          mind: beast
          stats: AC 5 [14], HD 3, bite d6, Mv 60, Ml 10
          special: Mad from centuries awake. A weapon that hits one sticks, 2 in 6.
          wants: Darkness, and sleep at last.
          doing: [pulling one paw free at a time, staring through a glaze of gold, finishing a howl begun long ago]
      bandits:
        - name: amber faker
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, hatchet d6, Mv 120, Ml 6
          special: Sets live things in resin, to sell as amber. Surrenders if threatened with flame.
          wants: Something rarer than a beetle, such as an elf’s hand.
          doing: [dipping a live lizard in resin, rubbing goose grease into both boots, polishing a pendant that blinks]
      food-animals:
        - name: glazed grouse
          plural: glazed grouse
          number: 2d4
          mind: beast
          stats: AC 7 [12], hp 2, no attack, Mv 10, Ml 4
          special: 1 day’s food each, and never spoils. Explodes if roasted unpeeled (d6).
          wants: To be unstuck.
          doing: [flapping with both feet stuck down, toppling over very slowly, trailing long golden threads]
      valuable-animals:
        - name: dawn horse
          number: d4
          mind: beast
          stats: AC 7 [12], HD ½, kick d2, Mv 180, Ml 4
          special: Cat-sized, and ages old. 200 gp alive, but a bad fright kills it.
          wants: A kind of leaf that no longer grows.
          doing: [wobbling on tiny three-toed feet, nibbling resin off a striped flank, whinnying for a herd long dead]
  - name: Wren’s Tomb
    drawing: tomb
    dungeon: crypt
    look: A marble mausoleum fit for an emperor, with an effigy three inches long.
    story: The king of the birds lies here amid everything magpies ever stole. Take more than a handful and all birds mob you for a year.
    prize: a crown like a thimble
    rumor: Every ring a magpie ever took goes to that tomb. One handful each, and be content.
    lie: Take a sack to that tomb. The only guards are sparrows.
    truth: Past one handful, every bird alive is a guard.
    closer: A handful of the hoard is worth d6×20 gp. The crown lies inside the tiny tomb, and counts as a whole handful. Its wearer may give any bird one order a day. The birds pardon a greedy thief for a good speech and grain.
    sought: because starlings have eaten the seed corn three years running, and one royal order would send them elsewhere. The growers pay 300 gp.
    abroad: "The mobbed man: A bleeding thief crawls along under a cloud of finches. He offers 40 gp to anyone who will take a sack of grain to [site] and plead for him."
    gossip: There’s a crown in that tomb no bigger than a thimble, and even a hawk must do as its wearer says.
    occupants:
      monsters:
        - name: shrike guardsman
          plural: shrike guardsmen
          number: d4
          mind: person
          stats: AC 6 [13], HD 2, beak d8, Mv 60 fly 180, Ml 9
          special: A bird as tall as a child. Attacks only those who take too much.
          wants: To see every visitor’s hands, on the way out.
          doing: [spiking a thief’s glove on a thorn, pacing in a black band of mourning, whetting a hooked beak on the wall]
      bandits:
        - name: handful farmer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, cudgel d6, Mv 120, Ml 7
          special: Forces each captive to fetch one handful, and keeps it.
          wants: Strangers with large hands.
          doing: [tracing a huge hand on paper, sorting rings from broken glass, bowing nervously to a sparrow]
      food-animals:
        - name: mourning goose
          plural: mourning geese
          number: d6
          mind: beast
          stats: AC 8 [11], HD ½, peck d2, Mv 60 fly 180, Ml 7
          special: 3 days’ food each. Too heartbroken to flee unless one is hurt.
          wants: To lay a flower before the king.
          doing: [carrying a daisy at a funeral pace, keening with neck laid along the floor, plucking out white feathers in grief]
      valuable-animals:
        - name: tribute magpie
          number: d6
          mind: beast
          stats: AC 6 [13], hp 2, peck 1, Mv 20 fly 180, Ml 5
          special: 80 gp alive; steals 1 gp a day for its keeper. Unpicks any latch.
          wants: One more bright thing for the king.
          doing: [dragging a necklace backward, comparing two earrings with one eye, prying the stone out of a ring]
  - name: Shrieking Mill
    drawing: mill
    dungeon: mine
    look: A sawmill over a shaft, its blade running, its sawdust a deep red.
    story: The mill sawed up roots mined from below, which were dryads’ feet. Its planks warn their owners of danger by screaming, and fetch 100 gp.
    prize: a plank that screams
    rumor: A door made from that mill’s timber will scream at burglars. There’s a stack of it left.
    lie: The screams at that mill are captive maidens, and their fathers are rich.
    truth: It is the timber that screams.
    closer: Nobody stopped the saw when the crew fled, and one dryad is still whole. The only seasoned plank lies on the saw bed; snatching it takes a Dexterity check, or 2d6 damage. Jamming the machine with a sword saves her, and wins a guide.
    sought: because three children have been taken from their beds without a sound, and the parents want a door that will cry out. They pay 200 gp.
    abroad: "The lame dryad: She (AC 5 [14], HD 3, hp 13, crutch d6, Mv 30, Ml 9) strikes at anyone with an ax. She begs others to stop the saw at [site]."
    gossip: The saw there runs with no one tending it. A sword in the gears would stop it, and some poor creature would thank you.
    occupants:
      monsters:
        - name: footless dryad
          number: d4
          mind: person
          stats: AC 6 [13], HD 2, splintered nails d6, Mv 30, Ml 10
          special: Strikes at ankles. A victim saves or moves at half speed until healed.
          wants: Feet, whether carved or taken.
          doing: [crawling along a trail of red sap, cradling a short plank and hushing it, binding two stumps with moss]
      bandits:
        - name: plank runner
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, timber hook d6, Mv 120, Ml 8
          special: Ears plugged with wax. Surprised on 4 in 6, and deaf to parley.
          wants: The saw kept running.
          doing: [gagging a green plank with sacking, signaling with red-stained hands, kneading a fresh pair of earplugs]
      food-animals:
        - name: sap-fed snail
          number: 2d4
          mind: mindless
          stats: AC 4 [15], HD ½, no attack, Mv 10, Ml 12
          special: 2 days’ food each. The eater’s feet ache all night.
          doing: [grazing on damp red sawdust, leaving a pink trail up the wall, drawing in both horns at each scream]
      valuable-animals:
        - name: sentry woodpecker
          number: d4
          mind: beast
          stats: AC 6 [13], hp 2, peck 1, Mv 10 fly 180, Ml 4
          special: 75 gp alive. Fed on red timber, it screams just before anyone grabs it.
          wants: A quiet tree.
          doing: [drumming on a splinter that whimpers, shrieking a moment before a pebble falls, wiping a red beak clean]
  - name: The Royal Coach
    drawing: wreck
    dungeon: keep
    look: A gilded coach as big as a manor, on six wheels, with ivy through the spokes.
    story: The court’s traveling palace stuck here, and the courtiers dug cellars while waiting. Doors open only to people announced by a title. Whoever invents a title is stuck with it.
    prize: the chamberlain’s white staff
    rumor: My friend announced me at that coach as Duke of Turnips. I’ve had three letters from the turnips.
    lie: The crown jewels are under the seat of that coach, and the door’s off its hinges.
    truth: They are six locked doors down.
    closer: A dead chamberlain holds the staff, which opens one door a day. He yields it to a title higher than any yet announced. The crown jewels (1,500 gp) lie under the throne, behind six locked doors, and each door demands a new title.
    sought: because the strongroom door has jammed with the steward’s small son inside, fed through the keyhole. The steward pays 350 gp.
    abroad: "The Earl of Wasps: A tinker claimed that title at [site], and his subjects follow him everywhere. He offers his mule to anyone who will go there and announce his abdication."
    gossip: There’s a white staff there that opens any door. The dead man holding it only lets go for his betters.
    occupants:
      monsters:
        - name: dead footman
          plural: dead footmen
          number: d6
          mind: person
          stats: AC 7 [12], HD 1+1, candlestick d6, Mv 90, Ml 10
          special: Throws out anyone without a title. Obeys one order from anyone with one.
          wants: Word that the coach is moving again.
          doing: [powdering a bare skull, brushing mud from rotten livery, standing ready with a folded step]
      bandits:
        - name: self-made duke
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, rapier d6, Mv 120, Ml 7
          special: A robber stuck with a title. Loses d4 hp if tricked into denying it.
          wants: A captive to bear the next six titles.
          doing: [scraping gilt into a hat, trying out grander titles in a whisper, shooing away a delegation of frogs]
      food-animals:
        - name: banquet capon
          number: 2d4
          mind: beast
          stats: AC 9 [10], hp 2, no attack, Mv 60, Ml 4
          special: 2 days’ food each. Holds a knighthood, so doors open when it is announced.
          wants: Cake crumbs.
          doing: [strutting in a tiny sash, scratching up flakes of gold leaf, roosting in a fallen wig]
      valuable-animals:
        - name: royal lapdog
          number: d4
          mind: beast
          stats: AC 8 [11], hp 2, nip 1, Mv 90, Ml 9
          special: 150 gp alive, as the last of the breed. Howls if a commoner carries it.
          wants: To be addressed by its full title.
          doing: [dragging a velvet cushion, growling at a muddy footprint, burying a courtier’s finger bone]
  - name: Hunt Gate
    drawing: gate
    dungeon: temple
    look: Two antlered gateposts with no wall, and a hoof-churned track between them.
    story: A ghostly hunt rides out each new moon from the shrine below. It chases whoever holds its token, which can be given but not dropped.
    prize: a tine wrapped in red thread
    rumor: Never take a present from anyone who’s been to that gate. My cousin’s been running since.
    lie: Pick up the red token there and the ghostly riders must serve you.
    truth: They hunt whoever holds it.
    closer: An old woman by the altar holds the tine, and has run for eleven years rather than trick anyone. The Hunt’s Master cannot refuse a gift offered inside the shrine. Stand before him at new moon, risking 3d6 from hooves, and hand it over.
    sought: because a murderer has been acquitted, and the victim’s mother means to send him a present. She pays 400 gp.
    abroad: "The cobbler’s errand: A boy carries a sack of running shoes for his grandmother at [site], who wears out a pair every new moon. Lamed, he offers 5 gp for delivery."
    gossip: Those riders have their manners. In the shrine there, their Master can’t refuse a gift, whatever it is.
    occupants:
      monsters:
        - name: unhorsed rider
          number: d4
          mind: person
          stats: AC 6 [13], HD 3, frost whip d6, Mv 120, Ml 9
          special: A ghost, thrown in the last chase. Attacks only those who run.
          wants: A horse, before the new moon.
          doing: [limping along with a broken stirrup, whistling for a horse that never comes, sniffing the floor on hands and knees]
      bandits:
        - name: hunt follower
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, knife d4 or sling d4, Mv 150, Ml 6
          special: Robs those whom the Hunt tramples. Will accept no gift, even a bribe.
          wants: The token passed to somebody rich.
          doing: [hammering a hoofprint out of a goblet, marking off nights on a moon chart, sewing every pocket shut]
      food-animals:
        - name: spent hare
          number: 2d4
          mind: beast
          stats: AC 7 [12], hp 2, no attack, Mv 180, Ml 3
          special: 1 day’s food each. The eater cannot sit still for an hour.
          wants: A hole too small for hounds.
          doing: [crouching flat in a hoofprint, running in place while asleep, flinching from something unseen]
      valuable-animals:
        - name: half-ghost pup
          number: d4
          mind: beast
          stats: AC 5 [14], HD ½, bite d2, Mv 150, Ml 6
          special: 200 gp alive. Tracks anything, but slips through any leash except red thread.
          wants: Something to chase.
          doing: [chasing a tail that fades in and out, leaving small frosty paw prints, backing out of a solid wall]
  - name: The Woodcutter
    drawing: statue
    dungeon: crypt
    look: A stone man sixty feet tall, ax raised, with ivy holding back his arm.
    story: He guards the burial vault between his feet. Only the ivy stops his ax from falling (6d6 damage), and the same ivy covers the door.
    prize: a whetstone that never wears
    rumor: There’s a door under the ivy there. I started clearing it, and heard his shoulder creak.
    lie: Strip all the ivy off that statue and he’ll thank you and do your bidding.
    truth: The ivy is holding back his ax.
    closer: His daughter lies inside, killed by a tree that he felled. The whetstone is on her tomb; a blade honed on it does +1 damage that day. Her lunch basket is in the vault too. Set it on his boot, and he lowers the ax.
    sought: because the headsman needed five strokes last time, and his own brother is condemned next. He pays 200 gp to do it in one.
    abroad: "The goatherd: She asks for help finding nine strayed goats, and offers two of them. Their trail leads toward [site], where they will eat the ivy off the statue’s arm."
    gossip: That stone man’s little girl was bringing his lunch when the tree came down. He’s stood there waiting ever since.
    occupants:
      monsters:
        - name: halved robber
          number: d4
          mind: mindless
          stats: AC 7 [12], HD 1, half a pick d6, Mv 60, Ml 12
          special: Split lengthwise by the ax. Cannot see anyone on its missing side.
          doing: [hopping along with one hand on the wall, trying on the wrong other half, stuffing pebbles into half a sack]
      bandits:
        - name: outlaw feller
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, ax d8, Mv 120, Ml 8
          special: Hides here because no forester dares the door. Threatens to cut the ivy.
          wants: A stranger to lift the whetstone for them.
          doing: [splicing a torn strand of ivy, freezing at a creak from overhead, honing an ax with a worn-out pebble]
      food-animals:
        - name: ivy goat
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1, butt d4, Mv 150, Ml 6
          special: 6 days’ food each. If chased, it bolts out through the ivy, snapping a strand.
          wants: More ivy.
          doing: [tugging hard at a long green runner, chewing a funeral wreath, rearing to reach one last leaf]
      valuable-animals:
        - name: ivy silkworm
          number: 2d4
          mind: mindless
          stats: AC 9 [10], hp 1, no attack, Mv 10, Ml 12
          special: 25 gp each. Its green thread holds a ton. Eats only the statue’s ivy.
          doing: [hanging from a bright green thread, binding up a frayed ivy stem, spinning a cocoon as hard as wire]
  - name: Truffle Deeps
    drawing: mine
    dungeon: mine
    look: Spoil heaps among beeches, and a smell that makes the mouth water.
    story: Miners followed one truffle down three hundred feet. A pound fetches 20 gp; whoever eats it raw shares its thoughts, and wants to be buried.
    prize: the truffle’s black heart
    rumor: They mined a single truffle there for thirty years and never found the far side.
    lie: Eat the truffle there raw and you’ll know where everything in the world is buried.
    truth: You will only long to join it.
    closer: The miners are alive, planted in rows. The heart grows in the deepest wall, and takes three rounds to cut free; anyone who has eaten raw truffle saves or defends it. Its removal cures them all. Buried elsewhere, it grows a new truffle.
    sought: because a widow’s son tasted that truffle, and she digs him out of the garden every morning. Cutting it out will cure him. She pays 180 gp.
    abroad: "The grave digger: A well-dressed cook is burying himself by the path, smiling, and asks for help. His purse holds 40 gp and a sketch of the way to [site]."
    gossip: Nobody died in that mine. They’re all down there under the soil, breathing, and they don’t want fetching.
    occupants:
      monsters:
        - name: ripe miner
          number: d6
          mind: person
          stats: AC 8 [11], HD 2, spade d6, Mv 60, Ml 11
          special: Shares the truffle’s thoughts, so is never surprised. Buries captives alive.
          wants: To share a bite with everyone.
          doing: [rubbing earth into a black-veined face, holding out a raw slice to the dark, digging a bed with bare hands]
      bandits:
        - name: truffle runner
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, paring hook d6, Mv 120, Ml 7
          special: Wears a locked muzzle, and carries d4 pounds of truffle.
          wants: Nobody to touch the heart, which would end the trade.
          doing: [drooling through an iron muzzle, weighing black slices to the grain, checking a padlock for tooth marks]
      food-animals:
        - name: pit pig
          number: d4
          mind: beast
          stats: AC 8 [11], HD 2, bite d4, Mv 90, Ml 7
          special: 15 days’ food each. Served pink, the meat acts as raw truffle.
          wants: To lie against the warm wall.
          doing: [kneeling with snout pressed to the wall, carrying an acorn with great care, wallowing in a worn-out harness]
      valuable-animals:
        - name: velvet truffle mole
          number: d6
          mind: beast
          stats: AC 7 [12], HD ½, bite d2, Mv 60, Ml 5
          special: The scented pelt fetches 40 gp. Digs out of reach in two rounds.
          wants: To go deeper.
          doing: [surfacing in a puff of rich scent, swimming through the loose floor, grooming a coat like black plush]
  - name: Bruin’s Minster
    drawing: cave
    dungeon: cave
    look: A cave mouth clawed into the likeness of a church door, complete with saints.
    story: Bears buried a missionary here, and keep up what they understood of his religion. Anyone who sleeps by his honey-filled coffin wakes fully healed, 2d6 weeks later.
    prize: the honeyed missionary’s hand
    rumor: I crawled into that cave with a broken back and woke up cured, two months later.
    lie: One night’s sleep in that cave mends anything, and you’re out by breakfast.
    truth: The sleep lasts 2d6 weeks.
    closer: A hungry bear killed the missionary, and built all this in remorse. His hand sticks up from the honey, and twists off easily. A lick heals d6 hp, three times daily. Without the hand the coffin heals nobody, and every bear hunts the thief.
    sought: because a roof fell on a wedding, and eleven of the injured cannot be moved. Their families pay 400 gp, and promise to send it back.
    abroad: "The bearer: A bear (AC 6 [13], HD 4, hp 19, 2 paws d6, Mv 120, Ml 8) is gently dragging a wounded, screaming huntsman toward [site]. It fights anyone who interferes."
    gossip: The bear that killed the preacher there is still alive. She’s been waiting years for somebody to forgive her.
    occupants:
      monsters:
        - name: novice bear
          number: d4
          mind: beast
          stats: AC 6 [13], HD 3, paw d8, Mv 120, Ml 8
          special: Spares anyone who kneels. Drags the wounded off to sleep by the coffin.
          wants: To make converts.
          doing: [kneeling clumsily with paws together, humming three notes of a hymn, rubbing a bald patch into a tonsure]
      bandits:
        - name: sleeper robber
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, knife d4, Mv 120, Ml 6
          special: Strips pilgrims during their long sleep. Daubed with holy water, which fools the bears.
          wants: The missionary’s hand, stolen by somebody else.
          doing: [trying on a sick man’s boots, greasing a ring with honey, practicing a pious growl]
      food-animals:
        - name: tithe trout
          plural: tithe trout
          number: 2d4
          mind: mindless
          stats: AC 9 [10], hp 1, no attack, Mv 10, Ml 12
          special: 1 day’s food each. A bear’s offering, and the bear will be back.
          doing: [flapping on a bed of wet ferns, gasping in a shallow puddle, flopping toward the sound of water]
      valuable-animals:
        - name: coffin bee
          number: d6
          mind: beast
          stats: AC 7 [12], HD ½, sting d4, Mv 30 fly 120, Ml 9
          special: Fist-sized, and 50 gp alive. Whoever is stung saves or sleeps for a day.
          wants: To keep the coffin full of honey.
          doing: [laboring along under a load of pollen, building a halo out of wax, droning on one deep organ note]
  - name: Tryst Bridge
    drawing: bridge
    dungeon: crypt
    look: A covered bridge over a deep ravine, carved all over with paired initials.
    story: Lovers who swore here and broke faith are drawn back to lie in its vaults, jewels and all. Scraping off the initials ends the pull.
    prize: a faithless countess’s locket
    rumor: My husband’s started sleepwalking toward that bridge, and I should very much like to know why.
    lie: Carve your initials with anyone’s on that bridge and they’re bound to love you.
    truth: It binds only the carver, on pain of burial.
    closer: A dead countess wears the locket, which shows her child’s real father; her heirs would pay 500 gp for it. She asks any taker, “Have you kept every promise?” A true answer wins it. A liar’s initials appear on the bridge.
    sought: because an old groom is dying here, and wants to know whether the countess’s child was his. He pays his life’s savings, 160 gp.
    abroad: "The sleepwalker: A barefoot man in a nightshirt plods toward [site]. His wife follows with a chisel, to scrape off his initials. She asks whether he is worth saving."
    gossip: The countess under that bridge asks one question. It’s not the sin she minds, so own up and you’ll leave there safe.
    occupants:
      monsters:
        - name: jilted shade
          number: d4
          mind: person
          stats: AC 6 [13], HD 2, cold kiss d6, Mv 90, Ml 9
          special: Can harm only those who have broken a promise.
          wants: To hear why the lover never came.
          doing: [waiting in a rotted wedding veil, tracing two initials in the dust, turning hopefully at every footstep]
      bandits:
        - name: nightgown thief
          plural: nightgown thieves
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, chisel d4, Mv 120, Ml 6
          special: Robs sleepwalkers as they arrive. Moves silently, and surprises on 3 in 6.
          wants: Nobody to scrape off any initials.
          doing: [padding about in stolen slippers, copying initials into a notebook, snipping the hair out of a locket]
      food-animals:
        - name: pledge dove
          number: 2d6
          mind: beast
          stats: AC 7 [12], hp 1, no attack, Mv 10 fly 180, Ml 4
          special: Two make a day’s food. Kill one, and its mate follows you for life.
          wants: To be rid of the ribbon that lovers tied on it.
          doing: [pecking at a faded ribbon, shredding a love letter for a nest, cooing over a dropped ring]
      valuable-animals:
        - name: constancy ermine
          number: d4
          mind: beast
          stats: AC 6 [13], HD ½, bite d2, Mv 150, Ml 6
          special: 120 gp alive, to the jealous. Bites any unfaithful hand and escapes.
          wants: To sleep in a faithful person’s sleeve.
          doing: [hissing at a bare footprint, washing a spotless white coat, carrying off a wedding garter]
  - name: Ringcount
    drawing: tower
    dungeon: wizard
    look: A tower hollowed from one standing trunk, with rooms going inward like an onion’s.
    story: Each ring of rooms inward is a decade earlier, and notes left there get answered. The ninth ring overlooks the night a king was murdered, and shows his killer.
    prize: a letter from ninety years ago
    rumor: I left a note inside that tree for my late father, and he’s told me where the money went.
    lie: Walk to the middle of that tree and you come out young again.
    truth: The years return at the door, with d6 more.
    closer: The killer was his sainted queen. Her confession lies wet on a table in the ninth ring, and she returns in three rounds. Her heirs would pay 1,000 gp to burn it. Visitors grow younger going in, but come out d6 years older.
    sought: because a cupbearer born here was hanged for the king’s murder, and his family is still shunned. They pay 250 gp to clear him.
    abroad: "The old letter: A carrier hands over a note, sixty years yellow, addressed to the party at this spot. It says, “Bring the water to [site] again. You saved us all.”"
    gossip: My gran went nine rooms deep there and saw who gave the king his cup. She’d never curtsy to the queen’s statue after.
    occupants:
      monsters:
        - name: year borer
          number: d4
          mind: mindless
          stats: AC 4 [15], HD 2, bite d6, Mv 90, Ml 12
          special: A beetle that tunnels between decades. Its bite ages the victim a year.
          doing: [crawling out of a hole not yet bored, shrinking to a grub and growing back, leaving tracks a few feet ahead]
      bandits:
        - name: will forger
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, sword cane d6, Mv 90, Ml 6
          special: Sends false letters to the past, to inherit. Aged twenty, and looks seventy.
          wants: Someone young to carry notes inward.
          doing: [copying a dead man’s signature, pulling out a newly loose tooth, reading a yellowed reply and swearing]
      food-animals:
        - name: bygone squirrel
          number: 2d6
          mind: beast
          stats: AC 7 [12], hp 1, nip 1, Mv 150, Ml 4
          special: Two make a day’s food. Eat them here; outside they are decades dead.
          wants: A nut that it buried next year.
          doing: [digging up a nut before burying it, fading from red to gray and back, scolding a slightly older self]
      valuable-animals:
        - name: king’s gyrfalcon
          number: d2
          mind: beast
          stats: AC 6 [13], HD 1, talons d4, Mv 10 fly 240, Ml 7
          special: A lost breed, 300 gp alive. Ages to death at the door unless hooded.
          wants: The murdered king’s fist.
          doing: [trailing jesses stamped with an old crown, calling for a master ninety years dead, mantling over a royal glove]
  - name: Outlaw’s Larder
    drawing: cave
    dungeon: cave
    look: A cleft behind a holly brake, the rock around it stuck with old arrows.
    story: A famous outlaw kept back what the ballads say he gave away. His accounts are here, with 1,800 gp, behind many traps. Three villages worship him.
    prize: the outlaw’s honest ledger
    rumor: I’m poor, my people were always poor, and we never saw a penny. Look in that cave.
    lie: The great outlaw left his gold in that cave, free to anyone poor, with no traps.
    truth: He trapped every yard, against the poor especially.
    closer: The ledger lies on a spring under the money chest. Lifting it fires d4 arrows at each person, for d6 each, unless a weight is slid into its place. It records one gift to the poor, of 9 sp. His worshipers would kill for it.
    sought: because the poor here tithe to the outlaw’s shrine while their children go hungry, and the priest wants it stopped. He pays 150 gp.
    abroad: "The faithful: Five green-hooded men (AC 7 [12], HD 1, hp 4, bow d6, Mv 120, Ml 8) demand alms for their sainted outlaw, and an oath never to enter [site]."
    gossip: The alms chest in that cave only shoots at poor folk. Go in there with a hundred in gold on you.
    occupants:
      monsters:
        - name: unpaid merry man
          plural: unpaid merry men
          number: d6
          mind: person
          stats: AC 7 [12], HD 1+1, quarterstaff d6, Mv 120, Ml 9
          special: Dead, and cheated of his share. Rests forever if given 20 gp.
          wants: A fair split of the takings.
          doing: [laughing heartily through a bare jaw, turning out a rotten green purse, resetting a tripwire from habit]
      bandits:
        - name: green-hood zealot
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, longbow d6, Mv 120, Ml 9
          special: Worships the outlaw. Tests morale if read a line of his accounts.
          wants: The ledger burned unread, and no witnesses.
          doing: [singing the outlaw’s ballad like a psalm, scratching a price off the wall, bandaging an arrow wound and giving thanks]
      food-animals:
        - name: stolen tithe goose
          plural: stolen tithe geese
          number: d6
          mind: beast
          stats: AC 8 [11], HD ½, peck d2, Mv 90, Ml 7
          special: 3 days’ food each. Bred from the outlaw’s loot, and honks at ragged clothes.
          wants: Grain from a well-dressed hand.
          doing: [stepping neatly over a tripwire, hissing at a beggar’s lost shoe, pecking at a painted wooden loaf]
      valuable-animals:
        - name: purse ferret
          number: d4
          mind: beast
          stats: AC 6 [13], HD ½, bite d2, Mv 150, Ml 6
          special: 90 gp alive. Bred to pick pockets, and starts with its captor’s.
          wants: A coin to hide.
          doing: [biting a penny to test it, backing along with a stolen purse, wriggling through a ragged sleeve]
  - name: Mistle Temple
    drawing: temple
    dungeon: temple
    look: A ring of pillars upholding a ball of mistletoe as big as a barn.
    story: "Whoever cuts a sprig becomes priest: proof against disease, unable to leave, and replaced only by combat. The golden sickle hangs invitingly low."
    prize: the golden sickle
    rumor: There’s a gold sickle hanging in that temple. Take it and welcome, but don’t try the edge.
    lie: Cut a sprig there and carry it home, and you’ll never be sick again.
    truth: The cutter can never go home.
    closer: The post is vacant. The sickle (500 gp) hangs over the altar; whoever lifts it makes a Dexterity check or cuts a sprig by accident. A fight lost on purpose frees a priest, if blood is drawn. A dying weaver would gladly serve.
    sought: because a healer swears that herbs cut with it would break the fever in the children’s ward. The parents have raised 550 gp.
    abroad: "The challenger: A dying knight (AC 4 [15], HD 3, hp 9, sword d8, Mv 60, Ml 11) demands a practice duel. He means to win health as priest of [site]."
    gossip: No priest there ever had to die. A scratch and a surrender would have done, but they were all too frightened to talk.
    occupants:
      monsters:
        - name: fallen priest
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, rusted sword d8, Mv 90, Ml 10
          special: Dead, with mistletoe rooted in the wound. Fights only one against one.
          wants: A rematch.
          doing: [whirling around at a small noise, practicing the parry that came too late, picking white berries from a split skull]
      bandits:
        - name: cure peddler
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, pruning pole d6, Mv 120, Ml 6
          special: Sells useless fallen sprigs to the dying. Dares not cut a live one.
          wants: A fool to lift down the sickle.
          doing: [painting dead leaves green, counting a sick man’s last coins, tying sprigs into 10 gp bunches]
      food-animals:
        - name: berry thrush
          plural: berry thrushes
          number: 2d6
          mind: beast
          stats: AC 8 [11], hp 1, no attack, Mv 10 fly 90, Ml 4
          special: Two make a day’s food. Eaten ungutted, they bring a day of cramps.
          wants: One more berry.
          doing: [staggering about on fermented berries, wiping a gluey beak on the floor, singing loudly and off the note]
      valuable-animals:
        - name: white altar calf
          plural: white altar calves
          number: d2
          mind: beast
          stats: AC 7 [12], HD 2, butt d4, Mv 120, Ml 6
          special: 200 gp alive, as it can never sicken. Balks at leaving unless blindfolded.
          wants: A priest to follow.
          doing: [chewing a garland of mistletoe, lowing for the last priest, rubbing the gilt off a budding horn]
  - name: Fort Cuckoo
    drawing: keep
    dungeon: keep
    look: A log fortress stuffed to the battlements with sticks, wool and stolen bedding.
    story: "The garrison adopted a monstrous chick, and could not stop feeding it. Its down keeps the charm: anyone who meets a person wearing some must save or offer food."
    prize: a tuft of gray down
    rumor: A tramp came out of that fort with a feather in his hat, and I gave him my children’s supper.
    lie: The soldiers there marched off and left full storerooms. Years of provisions!
    truth: They fed it everything, and then each other.
    closer: The garrison fed the chick their stores, then themselves, and it flew. The tuft clings to the far rim of its nest; anyone crossing saves or falls for 2d6. Under the bedding lies a new egg, which hatches in a month unless smashed.
    sought: because the orphanage has nothing left, and the rich pass its collector without a glance. The matron offers a 200 gp silver cup, which nobody will buy.
    abroad: "The offering: A thin farmer is driving his last cow to [site], with gray fluff on his collar. “It’s for the egg,” he says. His children follow, crying. Brushing cures him."
    gossip: The big bird’s been back to that fort. It stayed one night, and something there is being kept warm.
    occupants:
      monsters:
        - name: nest louse
          plural: nest lice
          number: d6
          mind: mindless
          stats: AC 6 [13], HD 1, bite d4, Mv 90, Ml 12
          special: Dog-sized, and coated in down. A victim saves or lets it feed another round.
          doing: [burrowing into a stolen pillow, creeping along in a coat of gray fluff, sucking at an empty sleeve]
      bandits:
        - name: doting forager
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, pitchfork d6, Mv 120, Ml 10
          special: Charmed by loose down. Robs only food, and recovers if washed.
          wants: A full larder before the egg hatches.
          doing: [knitting an enormous bonnet, mashing stolen bread and going without, dragging in somebody’s quilt]
      food-animals:
        - name: foster pigeon
          number: 2d6
          mind: beast
          stats: AC 8 [11], hp 1, no attack, Mv 10 fly 120, Ml 4
          special: Three make a day’s food. Charmed, and walks into any open pot.
          wants: To feed the egg.
          doing: [offering a worm to a gray feather, stumbling along under a whole crust, searching for something to sit on]
      valuable-animals:
        - name: down-nest dormouse
          plural: down-nest dormice
          number: d6
          mind: beast
          stats: AC 9 [10], hp 1, no attack, Mv 30, Ml 3
          special: 50 gp alive, to beggars. Its carrier saves daily or feeds it every ration.
          wants: To be fed, again.
          doing: [sitting up with mouth wide open, rolling along too fat to walk, accepting a crumb from a starving rat]
landmarks:
  - name: The Nail Tree
    drawing: tree
    look: A dead elm, so full of nails that it shines like a fish.
    story: Drive in a nail, and the tree takes one pain or curse from you. Pull a nail, and you get someone else’s. Some nails are gold, worth 50 gp.
    prize: a king’s golden nail
    rumor: I left my toothache in that tree. There’s gold nails too, but think what the rich must’ve had.
    lie: Pull a gold nail from that tree and you get the luck of whoever drove it.
    truth: You get the curse that they left.
    closer: There are six gold nails, each holding a rich man’s gout, blindness or nightmares. The king’s is highest, forty feet up, and worth 400 gp. Whoever pulls it believes that every cup is poisoned. A nail driven back in takes its curse with it.
    sought: because the ruler’s heir has grown reckless and trusting, and a tutor thinks that a king’s fear would cure it. He pays 450 gp.
    abroad: "The blind thief: A boy sits weeping by the path, clutching a gold nail. He could see until he pulled it. He offers it for a guide back to [site]."
    gossip: If you’ve pulled a nail there and regret it, knock it back into the same hole. The tree bears no grudge.
    who:
      name: Sister Ankaret
      unique: true
      mind: person
      stats: AC 8 [11], HD 4, claw hammer d6, Mv 60, Ml 10
      special: Her touch passes on one pain; save or be helpless for a turn.
      wants: Someone to bear one stranger’s pain, so that she can sleep.
      doing: ["a bent nun, pulling rusted nails so that the tree has room for more"]
  - name: Hunter’s Mirror
    drawing: pool
    look: A still pool in a glade, where hares and foxes drink side by side.
    story: Whoever draws blood within sight of it changes bodies with the victim. The hare that keeps approaching is a baron, with 500 gp at home.
    prize: the baron’s dropped signet
    rumor: The baron went hunting by that pool, and he’s eaten nothing but lettuce since.
    lie: The game at that pool’s so tame you can knock it down with a stick. Do!
    truth: Hunter and quarry change bodies.
    closer: The real hare, in the baron’s body, is kept indoors by his family. If the baron bites it here, they change back, and he pays the 500 gp. His signet (80 gp) lies under a pike; whoever reaches in saves or is bitten.
    sought: because the baron promised to free twelve bondsmen here, and the deed lacks only his seal. They have pooled 130 gp.
    abroad: "The grazing man: A nobleman in a nightshirt bounds across the path, nose twitching. Two servants offer 25 gp for help netting him. He has been so since he hunted at [site]."
    gossip: There’s a hare there that scratches letters in the mud. Whatever you do, don’t so much as nick it.
    who:
      name: Baron Ivo Maulever
      unique: true
      mind: person
      stats: AC 6 [13], HD 1, bite 1, Mv 180, Ml 7
      special: If he draws blood here, he takes the victim’s body.
      wants: His own body back, though after a week he will settle for anyone’s.
      doing: ["a nobleman in a hare’s body, scratching HELP in the mud"]
  - name: Seven Sisters
    drawing: tree
    look: Seven white birches in a ring, holding hands. There is a gap for an eighth.
    story: They dance at dusk. A partner who makes three saves vs. paralysis wins a true answer. A partner who fails becomes the eighth birch for a year.
    prize: a birch-bark dancing shoe
    rumor: Dance with the birches there and they’ll tell you anything. Get your wind up first.
    lie: Those birches only want company. Sit the dance out in the gap and they’ll pay you.
    truth: Whoever stands in the gap takes root.
    closer: The sisters are looking for their youngest, who ran off with a fiddler and left one shoe in the gap. Whoever steps in to take it saves or roots; a pole is safe. Its wearer never tires of dancing, and passes their saves unrolled.
    sought: because a fiddler’s widow here, with skin like birch bark, wants to dance once more before she dies. She pays with his fiddle, worth 250 gp.
    abroad: "The stiffening man: A shepherd with white bark up to his knees fled the dance at [site] before it ended. He offers twenty sheep to whoever finishes it for him."
    gossip: There were eight of them there once. The youngest ran off with a fiddler, and left her shoe behind.
    who:
      name: birch sister
      number: 7
      mind: person
      stats: AC 6 [13], HD 3, whipping twigs d6, Mv 120, Ml 9
      special: Rooted until dusk. Harm one, and none will ever answer a question.
      wants: News of the eighth sister.
      doing: [swaying together and holding out a hand toward the gap]
  - name: Poacher’s Perch
    drawing: gibbet
    look: An empty iron gibbet above the treetops, with venison hung in it by admirers.
    story: Its last tenant wriggled out. Whoever lies in it overnight can slip any bond for a month, but on 2 in 6, foresters padlock the cage before dawn.
    prize: the famous poacher’s thumb bone
    rumor: One night in that cage and no cuffs will hold you. It’s a bad night to be found, though.
    lie: No forester dares go near that gibbet. You could sleep there like a lord.
    truth: They check it most mornings, with a padlock.
    closer: The poacher bit off his own thumb to escape, and the bone is still wedged in the cage’s hinge, sixty feet up. It opens any padlock, three times. The foresters lie in wait for his admirers, but will miss a morning for 20 gp.
    sought: because a girl is chained for stealing bread, and her brothers would rather pick the lock than kill the guard. They pay 110 gp.
    abroad: "The nine-fingered man: An old fellow shrugs out of a forester’s handcuffs and asks to hide among the party. In thanks, he tells what he left in the hinge at [site]."
    gossip: He left a thumb behind in that cage, and there’s no padlock made that won’t fall open for it.
    who:
      name: gibbet watcher
      number: d4+1
      mind: person
      stats: AC 7 [12], HD 2, bow d6, Mv 120, Ml 7
      special: A forester with a padlock. Always shoots at climbers first.
      wants: To fill the cage again, with anyone.
      doing: [hiding in the bracken and eating the admirers’ venison]
  - name: The Locked Stags
    drawing: bones
    look: Two elk skeletons, each as tall as a church, with antlers locked overhead.
    story: The skeletons are still pushing. Anything wedged between the skulls is crushed, even a cursed thing. If pried apart, both charge off through the nearest settlement.
    prize: a lance-long antler tine
    rumor: Nothing’s too hard to crack between those skulls. A bishop brought a crown there, with tongs.
    lie: Pry those great skeletons apart and they’ll carry you anywhere, out of gratitude.
    truth: They bolt, trampling for 4d6.
    closer: They fought over a hind, and think her still alive. Her skull lies under the brambles nearby; shown it, both lie down for good. One tine hangs cracked above the skulls. It makes a lance +1, but a climber saves or is pinched (2d6).
    sought: because their champion must joust with a knight who cannot be hurt by wood or iron. His backers pay 350 gp.
    abroad: "The burden: A hollow-eyed squire drags a whispering helmet on a chain, to be crushed at [site]. He pays 60 gp to whoever carries it, saving nightly or donning it."
    gossip: The hind they fought over is still there, under the brambles. Nobody’s had the heart to show them.
    who:
      name: antler hunter
      number: d4+1
      mind: person
      stats: AC 7 [12], HD 2, pry bar d6, Mv 120, Ml 7
      special: Will have the skulls apart in six turns, unless stopped.
      wants: Both racks of antlers, whoever gets trampled.
      doing: [winding a great screw jack between the skulls]
  - name: Verderer’s Mark
    drawing: obelisk
    look: A granite pillar with a hand-shaped hollow, and the forest laws in tiny letters.
    story: A hand laid in the hollow turns green for a month. Its owner is then a forester, who may arrest anyone and must run to every horn call.
    prize: the bronze table of fines
    rumor: Put your hand in that stone and you’re the law for a month. Mind, it’s all hours.
    lie: Touch the hollow in that stone and every crime you’ve done is pardoned.
    truth: It makes you a forester, crimes and all.
    closer: A forester can quit early only by pressing another person’s hand into the hollow. The bronze table is bolted to the pillar’s back, and comes off only for a green hand. Any fine scratched on it becomes law, until the next full moon.
    sought: because their people are fined more each year for the same offenses, and the true rates would prove it. They pay 200 gp from the refund.
    abroad: "The green hand: A sobbing bride sprints past, toward a distant horn. She leaned on the pillar at [site], and offers 50 gp to anyone who will take her place."
    gossip: Shake no green hands near that stone. They can only get free by shoving yours into the hole there.
    who:
      name: Hamlin Orrery
      unique: true
      mind: person
      stats: AC 7 [12], HD 3, staff d6, Mv 150, Ml 7
      special: Anyone he arrests must save or follow him for an hour.
      wants: Another hand in the hollow, so that he can go home.
      doing: ["a green-handed peddler with bleeding feet, urging travelers to feel how smooth the hollow is"]
  - name: Lady’s Hair
    drawing: falls
    look: A thin, bright waterfall that parts in the middle and is plaited at the bottom.
    story: "Combed for an hour, the waterfall gives up a strand: fifty feet of rope that pours into a flask. Anyone who tugs at the fall must save or drown."
    prize: a rope of plaited water
    rumor: Take a comb to that waterfall and be gentle. I keep my rope in a bottle now.
    lie: Give that waterfall a good hard pull and the lady comes down with a purse.
    truth: She comes down with forty tons of water.
    closer: The lady lies along the clifftop, and has had nobody to comb her since her maid died. Her plait is 300 feet of the same rope, worth 500 gp. She gives it to whoever climbs up and frees the dead pine tangled at her scalp.
    sought: because a hostage must be got out of a high window, and visitors may bring her nothing but water. Her father pays 550 gp.
    abroad: "The comb seller: A girl pours fifty feet of rope from a flask, climbs it, and pours it back. She sells combs, with directions to [site], for 5 gp."
    gossip: The water there moans at night. She’s got a whole pine tree snarled in at the top, and it must pull dreadfully.
    who:
      name: Lady Sabrine
      unique: true
      mind: person
      stats: AC 5 [14], HD 8, torrent 2d6, Mv 60, Ml 9
      special: Made of water. Blades do 1 damage, but cold does double.
      wants: The dead pine out of her hair.
      doing: ["a giantess of clear water, lying on the clifftop and wincing"]
  - name: The Old Burn
    drawing: vent
    look: A turf mound the size of a hill, leaking smoke from a dozen holes.
    story: One family has kept this charcoal mound burning for two centuries, to make diamonds. It needs ((2d6)) more days of tending, and erupts (4d6) if opened sooner. The last tender is dying.
    prize: a half-made black diamond
    rumor: They’ve been cooking diamonds there since my gran’s gran, and the old man needs a hand.
    lie: The diamonds in that mound are done. Just kick a hole and reach in.
    truth: Opened early, it erupts for 4d6 and spoils.
    closer: Tending takes two people, awake day and night; each saves daily or dozes, and a second lapse spoils the batch. It yields three 500 gp diamonds. The tender wears a half-made one (150 gp), forever hot, and gives it to whoever promises to stay.
    sought: because it never cools, and would keep the sickroom warm through a winter without fuel. The nurses have collected 200 gp.
    abroad: "The daughter: A clean, well-dressed woman fled the family’s work at [site] thirty years ago. She pays 30 gp to have medicine taken to her father, and cannot decide whether to come."
    gossip: The old man there wears a black stone that’s never cooled. He’ll give it to anyone who sees the job through.
    who:
      name: Gaffer Culm
      unique: true
      mind: person
      stats: AC 9 [10], HD 2, rake d4, Mv 30, Ml 11
      special: Knows from the smoke where the mound will split, a turn ahead.
      wants: To live long enough to see one diamond.
      doing: ["the last tender, crawling up the mound with a turf on his back"]
  - name: Crumb Cairn
    drawing: cairn
    look: A tall heap of white pebbles, with faint trails of them leading off all ways.
    story: Abandoned children built it. A pebble from it rolls toward whoever would be gladdest to see you, which is not always toward home.
    prize: the first white pebble
    rumor: Take a pebble from there and you’ll never be lost. Mine didn’t lead to my wife, though.
    lie: Follow any of the pebble trails from there and you’ll come to a house of cake.
    truth: They lead to the parents’ doors.
    closer: The children who never got home still wait here, as ghosts. The first pebble lies at the bottom, a day’s digging down. It rolls toward any lost child named. They give it to whoever leads them to a village, where they fade.
    sought: because a girl of five wandered off last week, and the dogs have found nothing. Her father pays 200 gp and his best horse.
    abroad: "The pebble: A white stone from [site] rolls up against a party member’s boot. The tired stranger following it asks, “Why would you be glad to see me?”"
    gossip: The bottom stone of that heap can find any lost child. You’d have to ask the little ones there for it.
    who:
      name: waiting child
      plural: waiting children
      number: 2d4
      mind: person
      stats: AC 7 [12], HD 1, flung pebble d4, Mv 120, Ml 6
      special: A ghost. Whoever abandons one saves or is lost for d4 days.
      wants: To be taken by the hand and led out of the woods.
      doing: [sitting exactly where Father said to wait]
  - name: Wolf’s Pulpit
    drawing: spire
    look: A crag shaped like a pulpit, above a clearing worn bare in tidy rows.
    story: Wolves meet here at night to settle whom to eat. Anyone who brings a sheep may address them, and propose a name.
    prize: a wolf-gnawed speaking staff
    rumor: Our miller took a sheep to that rock, and the next week wolves ate his landlord.
    lie: Wolves won’t come within a mile of that rock. It’s the safest camp in the woods.
    truth: Sixty of them meet there nightly.
    closer: Sixty wolves vote by lying down; make a reaction roll, at +1 for each extra sheep. On a bad roll they choose the speaker. The staff’s holder speaks Wolf. The eldest wolf lies on it, and trades it for pulling her rotten tooth.
    sought: because wolves have sat outside one cottage for nine nights, and the family wants to ask why. They pay 150 gp.
    abroad: "The named man: Three wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 8) have treed a schoolmaster. He offers 80 gp for a defender at [site]."
    gossip: Bring more than one sheep if you go there. When the wolves don’t like the name, they eat the speaker.
    who:
      name: Old Frostmuzzle
      unique: true
      mind: person
      stats: AC 6 [13], HD 5, bite 2d4, Mv 150, Ml 10
      special: Her howl brings 2d6 wolves (HD 2, bite d6) in a turn.
      wants: A rotten tooth pulled, before the pack sees her weakness.
      doing: ["the eldest wolf, lying on the crag with a staff under her swollen jaw"]
  - name: Beggar’s Well
    drawing: well
    look: A mossy wellhead with three golden skulls set along the rim.
    story: The skulls ask to be washed and combed. For a day, whoever obliges spits 1 gp with each sentence, and whoever is rude spits toads. Either spoils spellcasting.
    prize: a golden jawbone
    rumor: My stepsister was civil to the heads at that well and coughed up gold till bedtime.
    lie: The skulls at that well are just gold. Knock one off and run.
    truth: They bite (d6), and the thief talks toads.
    closer: The gift runs out at 50 gp, and works once for each person. The skulls were three beggars, drowned here by a miser. His own jaw lies thirty feet down, turned to gold (200 gp). They allow it to whoever first buries their bodies.
    sought: because it belonged to a miser who lived here, and will tell where he hid his money if wired to any skull. His heirs pay 300 gp.
    abroad: "The toads: A trail of toads leads to a young lord with a bitten hand. He writes that he will pay 40 gp to have his apology delivered to [site]."
    gossip: Those three were beggars, and a rich man drowned them there. What’s left of him is at the bottom too.
    who:
      name: golden skull
      number: 3
      mind: person
      stats: AC 3 [16], HD 2, bite d6, Mv 30, Ml 12
      special: Carried off, it is back on the rim by dawn.
      wants: A wash, a combing, and a grave for the bones down the well.
      doing: [asking in small voices whether anyone has a comb]
  - name: The Wrestlers
    drawing: arch
    look: Two great oaks locked in an arch, groaning, with a sword swallowed at the join.
    story: The oaks are two druids, three centuries into a fight. Lop either, and the other hands over the +1 sword. The loser’s half of the wood never forgives you.
    prize: the sword in the arch
    rumor: Both those trees offered me a sword to take an ax to the other. I said I’d think.
    lie: Those oaks are lovers, and bless anyone who sleeps beneath them.
    truth: They are enemies, and drop limbs (2d6).
    closer: The sword was their teacher’s, and each believes that she left it to him. Its hilt, thirty feet up, reads “To both.” Read that aloud, and they let go and drop it. A betrayed oak’s trees lead the party astray, 3 in 6, forever.
    sought: because two brothers here are about to go to war over a will, and their mother wants them to read its hilt. She pays 400 gp.
    abroad: "The recruiter: A walking holly (AC 6 [13], HD 3, hp 13, lash d6, Mv 60, Ml 9) bars the path until someone swears to lop the taller oak at [site]."
    gossip: There’s writing on the hilt of that sword, and neither tree there has ever been able to see it.
    who:
      name: druid oak
      number: 2
      mind: person
      stats: AC 3 [16], HD 8, dropped limb 2d6, Mv 0, Ml 11
      special: Can strike only those beneath the arch, and only every other round.
      wants: To be proved the teacher’s favorite.
      doing: [groaning out rival offers to anyone with an ax]
  - name: Mossback
    drawing: statue
    look: A stone rider, furred with moss, whose horse is a little farther on each year.
    story: He is a petrified royal courier, still on his way. The late king’s last order shows in his stone satchel, readable with a mirror. It names a traitor.
    prize: the courier’s stone satchel
    rumor: That statue’s moved nine yards in my lifetime. I’d give something to read what it’s carrying.
    lie: Climb up behind that stone rider and he’ll gallop you to the king’s treasure.
    truth: He travels six inches a year.
    closer: The order names Lord Sarrazin, who had the courier petrified; his heirs would pay 500 gp for it. The satchel lifts off for anyone who says, “I relieve you.” That person must deliver it to a judge within a month, or turn to stone.
    sought: because the wrong family was attainted for the treason, and its last daughter scrubs floors here. She offers a tenth of her estate, 500 gp.
    abroad: "Mirror breakers: Four liveried men (AC 6 [13], HD 1, hp 5, mace d6, Mv 120, Ml 8) search packs and smash every mirror, lest anyone read what is carved at [site]."
    gossip: That rider’s a soldier still. Tell him there that he’s relieved, in proper form, and he’ll hand over the bag.
    who:
      name: Sarrazin retainer
      number: d4
      mind: person
      stats: AC 6 [13], HD 2, sledge d8, Mv 120, Ml 8
      special: Attacks anyone who produces a mirror. Hammers cannot chip the courier.
      wants: The satchel kept unread for one more generation.
      doing: [pasting fresh moss over the satchel]
  - name: The King’s Table
    drawing: stones
    look: A mossy slab on four boulders, with a gutter cut around the edge.
    story: Any creature gutted here speaks once, naming what it last fled from. It works on people too. The gutter is wet, and a shoe lies beside it.
    prize: the flint gutting knife
    rumor: Open a hare on that stone and it’ll tell you what’s in the woods. Somebody’s been asking bigger questions.
    lie: Sleep on that slab and the beasts will tell you their secrets.
    truth: Only the gutted speak, and sleepers are tempting.
    closer: A hunter’s wife fled into the woods and died. Laid here, she named him. He guts travelers, hoping to hear of some other terror. He carries the knife, which does the slab’s work on any corpse, anywhere, once a month.
    sought: because a messenger ran himself to death at their gate, and they must know what was behind him. They pay 250 gp.
    abroad: "One shoe: A tinker with a rope burn and one bare foot stumbles out of the trees. A kind hunter offered him a bed at [site]. His brother is still there."
    gossip: A hunter camps there who lost his wife. He’s very hospitable, and he’s got a lot of other people’s shoes.
    who:
      name: Joachim Teague
      unique: true
      mind: person
      stats: AC 6 [13], HD 5, flint knife d6 or bow d6, Mv 120, Ml 9
      special: His broth is drugged. Drinkers save or sleep for an hour.
      wants: One corpse that names some other terror in these woods.
      doing: ["a soft-spoken hunter, rinsing the slab and offering broth"]
  - name: Spinner’s Span
    drawing: bridge
    look: A gray silk bridge strung between two pines, high above a mile of thorns.
    story: The bridge saves hours, but its spider eats every hundredth traveler, and posts an honest count. The hundredth is ((d4+1)) crossings off. A merchant politely waves you ahead.
    prize: a skein of bridge silk
    rumor: There’s a number chalked up at that bridge. If everyone’s being very polite, go round.
    lie: Send a goat over that bridge on the unlucky number and you’re safe.
    truth: The spider counts only those who can count.
    closer: The spider counts only those who can count, so goats are no use. She would take an ox instead, if anyone asked. Her skein hangs under the span, and bridges any gap of 200 feet, once. She trades it for ten oxen.
    sought: because a child is stranded on a ledge that no rope has reached, living on thrown bread. Her family pays 400 gp.
    abroad: "The free toll: A smiling agent offers each traveler 5 gp to cross the bridge at [site] ahead of his master. He says that it is only to test the ropes."
    gossip: She’s no monster, the spider there. She’d as soon have an ox, but nobody’s ever stopped to ask her.
    who:
      name: Madam Tally
      unique: true
      mind: person
      stats: AC 4 [15], HD 6, bite 2d6, Mv 120, Ml 9
      special: Whoever she bites saves or is paralyzed for a day. Never cheats.
      wants: One large meal for each hundred crossings.
      doing: ["a spider as big as a wagon, chalking up the count"]
  - name: The Humming Pine
    drawing: tree
    look: A dead pine, two hundred feet high, black with bees and glazed with honey.
    story: Each honeycomb heals d6 hp, and ((2d4)) hang within reach. The bees allow one comb for each piece of true news, and sting liars for 2d6 damage.
    prize: a royal comb of red honey
    rumor: Tell the bees there who’s died and who’s married, and they’ll let you take honey that closes wounds.
    lie: A puff of smoke puts the bees there to sleep, and you can take the lot.
    truth: Smoke brings down the whole tree’s worth.
    closer: The bees’ keeper died and nobody told them, so they question everyone. Her grave is in the nettles behind the tree. Tell them, and they give up the red comb from the treetop, which cures any poison or disease, three times. Smoke enrages them.
    sought: because their only healer has caught the sickness that she was treating, and nothing else will save her. Her patients pay 350 gp.
    abroad: "The questioners: Bees settle on a tree trunk in the shape of the words WHERE IS BRIDIE. They wait for an answer, then form an arrow toward [site]."
    gossip: Old Bridie kept those bees forty years. We buried her right there, and not one of us dared to tell them.
    who:
      name: listening swarm
      number: d4
      mind: person
      stats: AC 7 [12], HD 3, stings 2d6, Mv 30 fly 150, Ml 10
      special: Smells any lie. Only fire and smoke can hurt it.
      wants: News of Bridie, the keeper who stopped coming.
      doing: [hanging in the air in the shape of a great ear]
  - name: Arrow Shrine
    drawing: shrine
    look: A little roofed saint on a tall post, bristling with arrows like a hedgehog.
    story: Hit her from the hundred-yard stone (AC 2 [17], one try) and she takes the next arrow that would have killed you.
    prize: the arrow from her heart
    rumor: I shot that saint fair and square, and a year later she took one in the neck for me.
    lie: Pull the arrows out of that poor saint and she’ll bless you for it.
    truth: Each returns to whoever it was meant for.
    closer: Every arrow in her was meant for someone, and flies on to them if pulled. The one in her heart is +3, and meant for the shrine’s keeper, who guards it. It spares him only if he draws it himself.
    sought: because the archer who loosed it lives here, has repented, and wants to break it before she dies. She pays 300 gp.
    abroad: "Long shot: A weathered arrow drops from nowhere and wounds a carter. He gasps that someone is pulling them from the saint at [site]. His son’s is there too."
    gossip: The keeper there never sleeps out of sight of her. That arrow in her heart has his name on it.
    who:
      name: Brother Wystan
      unique: true
      mind: person
      stats: AC 6 [13], HD 4, longbow d6, Mv 120, Ml 10
      special: Shoots twice a round at anyone who climbs the post.
      wants: The courage to draw his own arrow.
      doing: ["a soldier turned shrine keeper, wedging loose arrows more firmly into the saint"]
  - name: Foxfire Hole
    drawing: cave
    look: A hillock with a glowing green mouth, and tiny market stalls stacked outside.
    story: Foxes trade here at midnight, upright, in gloves. They sell stolen keys for live hens. Their coin turns to leaves, but the keys are sound.
    prize: a key to the treasury
    rumor: Take a live hen there at midnight and you can have the key to any door you name.
    lie: The little merchants there pay triple for anything, in good red gold.
    truth: It is beech leaves by morning.
    closer: Order a key tonight, and the foxes steal it by tomorrow; its owner notices in d6 days. The key to the realm’s treasury hangs around their eldest’s neck. Her price is a hundred hens, or the return of her mate’s pelt, now a forester’s hat.
    sought: because their treasurer lost it, and will hang when the loss is found at quarter day. He pays 300 gp, and asks nothing.
    abroad: "The small customer: A fox in gloves offers ten red gold coins for any live bird. One of the party’s own keys hangs from its belt. If chased, it runs for [site]."
    gossip: The old vixen there wears the treasury key. She’d give it up for her husband, who’s a hat now.
    who:
      name: gloved fox
      plural: gloved foxes
      number: 2d4
      mind: person
      stats: AC 6 [13], HD 1, bite d4, Mv 180, Ml 6
      special: On a hit, it may steal a key or ring instead of biting.
      wants: Live hens, and no dogs near the market.
      doing: [sorting stolen keys by smell]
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
    closer: Treasurer Osbern Quennell spent the money on grain in three famines, and saved the town. He pays 200 gp to a false king, who will be hanged. The miller’s old books prove where it went; read out in the square, they win him a pardon.
    sought: because a bride from that town swore never to marry until it was turned for her. The groom pays 200 gp. The steward lends it to anyone crowned.
    abroad: "The rehearsal: Twelve children with paper flags surround the tallest party member, cheering. Their teacher explains that [site] needs someone to practice on, and offers dinner and 5 gp."
    gossip: Three famines, and nobody starved there. We never asked where the treasurer found the money.
    inn: "The Royal Bed: attic 4 sp; the best room is warmed and turned down nightly, and nobody has ever slept in it"
    people:
      - {name: Osbern Quennell, trade: treasurer, manner: measures every stranger’s head by eye, wants: "someone to wear a crown for one day and accept a sealed vault; pays 200 gp in advance"}
      - {name: Eglantine Larkspur, trade: mistress of the welcome, manner: curtsies without noticing, wants: "the vault opened and counted before any king comes, since she has heard it echo; pays 60 gp"}
      - {name: Perkin Sennet, trade: trumpeter, manner: keeps one eye on the gate, wants: "his silver mouthpiece found, for 20 gp; his wife hid it in the flour bin, to get one night’s sleep"}
    goods:
      - {name: ten yards of red carpet, gp: 8, use: "Unrolled before a visitor, gives +1 to reactions."}
      - {name: pasteboard crown, gp: 2, use: Passes for gold at ten feet.}
      - {name: welcome rocket, gp: 6, use: Seen six miles off; horses bolt.}
      - {name: ninety-year fruitcake, gp: 3, use: "Feeds one for a week, and never spoils."}
      - {name: lookout’s spyglass, gp: 40, use: Reads a banner at two miles.}
    hirelings:
      - {trade: gate lookout, gp: 1, note: Spots riders first on 5 in 6; cheers them all.}
      - {trade: understudy herald, gp: 2, note: Knows every noble’s arms and proper greeting.}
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
    closer: The broken fingers are the work of Warin Nockley, whose timid son shoots fourth best. His mallet is under his workbench, with a ring’s print in it. The victims pay 150 gp for proof. To win the match, hit AC 2 [17] three times running.
    sought: because only silver can kill what is taking their lambs. The shepherds pay 200 gp. It goes to the match’s winner, who may lend it.
    abroad: "The finger breakers: Three hooded men (AC 7 [12], HD 1, hp 5, mallet d4, Mv 120, Ml 7) order any archer to turn back from [site], or hold out a hand."
    gossip: Nobody’s touched the fourth best archer there. His father’s already ordered him a mayor’s robe.
    inn: "The Clout: beds 5 sp; guests shoot down the taproom for their rooms, and the worst shot sleeps over the stable"
    people:
      - {name: Warin Nockley, trade: master bowyer, manner: praises his son in every sentence, wants: "any skilled stranger to enter the match and miss on purpose; pays 75 gp and a fine bow"}
      - {name: Isaut Veal, trade: champion archer, manner: drums a splinted finger, wants: "the name of the hooded man who broke her finger and dented her ring; the three victims pay 150 gp"}
      - {name: Thurstan Gosse, trade: goose keeper, manner: sheds small feathers, wants: "to know who plucks his geese at night, for 15 gp; it is his daughter, fletching arrows to enter the match"}
    goods:
      - {name: heart-yew longbow, gp: 70, use: Shoots half again as far.}
      - {name: line arrow, gp: 2, use: Carries a cord 100 feet and holds 50 pounds.}
      - {name: crescent arrow, gp: 1, use: "Cuts a rope on a hit against AC 4 [15]."}
      - {name: steel finger stalls, gp: 5, use: Save a hand from one trap or blow.}
      - {name: waxed bowstring, gp: 1, use: Shoots true even after a swim.}
    hirelings:
      - {trade: former mayor, gp: 4, note: "Shoots at +2, and gives orders from habit."}
      - {trade: butt marker, gp: 1, note: Tells where any arrow came from; ducks first.}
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
    closer: The trees (AC 4 [15], HD 6, hp 27, ax 2d6, Mv 60, Ml 10) come three at a time, and always let the family out first. Gunnora Kerfoot could halt the crews, if 400 gp bought off their timber contract.
    sought: because a cursed tree in their graveyard has broken every other blade. They pay 250 gp. The reeve will trade it for three nights’ watch.
    abroad: "The roofless: A family trudges by with a stove. Their house at [site] was felled and neatly stacked. They offer 20 gp to fetch Grandmother, who refused to leave."
    gossip: The trees there knock first, and wait till the children are out. That’s more than we ever did for the nests.
    inn: "The Last Rafter: bunks 3 sp; guests sleep in their boots, and the landlord listens at the shutter all night"
    people:
      - {name: Gunnora Kerfoot, trade: gang boss, manner: spits sawdust and never looks up, wants: "400 gp to buy off the timber contract, or else her house guarded at 5 gp a night"}
      - {name: Eustace Tuckett, trade: house carpenter, manner: wears a new coat and gold rings, wants: "the felling to go on, since he rebuilds every house; pays 80 gp to have peace talks spoiled"}
      - {name: Hankin Reese, trade: camp cook, manner: wipes clean hands on his apron, wants: "his late wife’s portrait back, for 25 gp; the trees stacked it with his rafters, just outside the gate"}
    goods:
      - {name: chained ax, gp: 9, use: Locks to the wrist; cannot be dropped or stolen.}
      - {name: felling wedges, gp: 2, use: Hold any door shut against one battering.}
      - {name: stump powder, gp: 20, use: "Bursts a door, or does 2d6; fuse takes a round."}
      - {name: two-man saw, gp: 8, use: Cuts a foot of timber in a turn.}
      - {name: folding hut, gp: 25, use: Sleeps four; one mule carries it.}
    hirelings:
      - {trade: night listener, gp: 1, note: Hears a tree move at 200 yards; sleeps by day.}
      - {trade: log roller, gp: 2, note: Never loses footing; any dryad attacks him first.}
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
    closer: Twelve exiles (AC 7 [12], HD 1, hp 4, bow d6, Mv 120, Ml 8) were banished for calling the bough rotten. It is, and their cut will drop it clear. Verity Loppard has proof. Convincing the temple earns 300 gp.
    sought: because a runaway son lives somewhere up that tree, and his mother means to climb. She pays 120 gp. The alderwoman gives it to any hired climber.
    abroad: "The dropped note: A squirrel wears a tag reading, “Clear the temple. They shoot our messengers.” It promises 50 gp to whoever carries the warning into [site]."
    gossip: The sawdust that falls there is black and wet. Sound wood doesn’t make dust like that.
    inn: "The Noon Lamp: beds 4 sp; guests pay 1 sp more for ten minutes in the town’s only sunbeam"
    people:
      - {name: Verity Loppard, trade: tree surgeon, manner: whispers and keeps glancing upward, wants: "an escort to the temple with a rotten core from the bough, past guards who banished her husband; pays 50 gp"}
      - {name: Canon Ebbe Thirlby, trade: priest of the beech, manner: pats the trunk like a horse, wants: "the saw brought down, since the holy tree cannot be sick; pays climbers 20 gp a day"}
      - {name: Sukey Tolliver, trade: lamplighter, manner: squints at any daylight, wants: "to know what drinks her lamp oil, for 20 gp; a huge dormouse does, and sleeps in the bell loft"}
    goods:
      - {name: beechnut oil, gp: 3, use: "Burns eight hours, without smoke or smell."}
      - {name: nut helmet, gp: 6, use: Halves damage from one falling object.}
      - {name: bark claws, gp: 8, use: Climb wood at half walking speed.}
      - {name: leaf canopy, gp: 30, use: Turns one long fall into d6 damage.}
      - {name: jar of real rain, gp: 1, use: A marvel here; +1 to a native’s reaction.}
    hirelings:
      - {trade: bough walker, gp: 3, note: Crosses any beam at a run; terrified of rain.}
      - {trade: dusk-eyed porter, gp: 1, note: Sees by starlight; is at −2 in full sun.}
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
    closer: Thirty youths are coming (AC 7 [12], HD 1, hp 5, spear d6, Mv 150, Ml 9). Unless one parent says aloud what was done, they will burn the village. Maerwen Oatley would, but her neighbors keep her locked in. She offers 40 gp.
    sought: because a foundling here hopes to know her mother by the taste of the bread. She pays 100 gp. Goodman Lovell would gladly be rid of it.
    abroad: "The dinner guests: Six barefoot youths in wolfskins ask how one holds a fork, and what one says to a mother. They invite the party to come along to [site]."
    gossip: One mother there went back for hers, too late. They keep her shut in now, for fear of what she’ll say.
    inn: "The Spare Room: small beds 2 sp; the landlady looks in on every guest, several times a night"
    people:
      - {name: Maerwen Oatley, trade: baker, manner: speaks through the bars of a shutter, wants: "to be let out in time for the dinner, to tell her son the truth; pays 40 gp"}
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
    closer: The drawing (AC 5 [14], HD 4, hp 17, bite d8, Mv 150, Ml 9) runs along walls, and only wet cloths hurt it (d8). Wrenna Smeath drew it to frighten her violent stepfather. It comes when she calls. Ending it earns 100 gp.
    sought: because a dying painter wants to see his late wife smile once more. He pays 180 gp. The burners sell a stick for 50 gp.
    abroad: "The flat dog: A charcoal dog runs from trunk to trunk beside the path, barking silently. Rain is coming. Offered a shield or page, it jumps on, and points toward [site]."
    gossip: That scribble only ever bites one man there, and it’s the one who took his belt to the child.
    inn: "The Black Blanket: warm turf 2 sp; drawings by past guests wander the walls, and one snores"
    people:
      - {name: Wrenna Smeath, trade: burner’s child, manner: hides her drawing hand behind her, wants: "her stepfather sent away for good; then she will call her monster home, and draw the party a watchdog"}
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
    closer: The cipher’s key is the dead monk’s pet name for a doe, Mercy, who was his sister. Brother Tancred has heard it, but not guessed. The cure needs a day’s brewing. The abbey pays 250 gp; nineteen poachers will then need smuggling away.
    sought: because a stag in a wedding ring keeps coming to one door here. His wife pays 150 gp. The abbot lends it to whoever breaks the cipher.
    abroad: "The kneeling stag: Two hunters (AC 7 [12], HD 2, hp 9, bow d6, Mv 120, Ml 7) have cornered a stag, which scratches PLEASE in the dirt. It strayed from [site]."
    gossip: The old herbalist there said one word over and over as he died. They thought that he was praying.
    inn: "The Guest Stall: clean straw 2 sp; no meat is served, and deer come in to listen to travelers’ news"
    people:
      - {name: Ailred Hyssop, trade: infirmary monk, manner: says good morning to each deer, wants: "the herbal deciphered before the oldest deer forget that they were men; the abbey pays 250 gp"}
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
    closer: Cellarer Lubin Pearmain made all three sales, at 500 gp each. Each buyer has four swordsmen (AC 5 [14], HD 1, hp 5, sword d8, Mv 90, Ml 8). A third of the apple gives three years, and all would accept that, if shown proof.
    sought: because it would give a dying woman one more month, enough to see her son home. She pays 150 gp. The pressmistress wants 50 gp.
    abroad: "The litter: A gasping old banker offers 100 gp to be carried to [site] within two days. He has paid for an apple there, and fears that others have too."
    gossip: A maggot got into that apple once. It’s still about the orchard there, so even a nibble must do something.
    inn: "The Windfall: apple loft 3 sp; three parties of swordsmen drink at separate tables, facing the window"
    people:
      - {name: Lubin Pearmain, trade: cellarer, manner: sweats and agrees with everyone, wants: "three buyers persuaded to share one apple, and pays 150 gp; his proof is a nine-year-old maggot in a jar"}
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
    closer: The mouth (AC 7 [12], HD 7, hp 32, gulp 2d6, Mv 0, Ml 12) only repeats what it hears. If Toller Bawcombe shouts “Keep away!” for three nights, it learns that and starves. Fetching in the lost meanwhile earns 150 gp.
    sought: because a search party must be called home across many miles. They pay 140 gp. The hostess will part with it once the false voice is silenced.
    abroad: "Two voices: Far off, one voice calls “This way” wearily, and another calls it warmly. A lost family is hurrying toward the warm one. The weary one is at [site]."
    gossip: That other voice there never says anything our lad hasn’t said first. It even has his cough.
    inn: "The Halloo: beds 4 sp, earplugs free; guests are counted at dusk, and the missing are called by name"
    people:
      - {name: Toller Bawcombe, trade: shouter, manner: speaks only in a hoarse whisper, wants: "the other voice silenced, since it has stolen his own words and nine travelers; the inn pays 150 gp"}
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
    closer: Twelve chairs (AC 7 [12], HD 1, hp 4, kick d4, Mv 150, Ml 6) are roosting forty feet up their parent tree. They come down for beeswax polish. Japhet Whittaker, who cut the wood knowingly, pays 120 gp. The escort sobers up tomorrow noon.
    sought: because their old midwife can no longer stand for long, or carry a seat. Her neighbors pay 100 gp. Edda Spoke gives it for rescuing the judge.
    abroad: "The stray: A three-legged chair limps along the path, with a judge’s wig caught on its back. It shies from axes, but would carry a gentle rider to [site]."
    gossip: Those chairs will do anything for beeswax. I’ve seen one there roll over to have its rungs done.
    inn: "The Four Legs: beds 3 sp; the furniture is tethered, and six drunken guards are never let see an empty cup"
    people:
      - {name: Japhet Whittaker, trade: chair turner, manner: will not sit down, wants: "a judge fetched out of a treetop by noon tomorrow, still asleep if possible; pays 120 gp"}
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
    closer: Unpaid, the boars topple the poles. Their king (AC 5 [14], HD 6, hp 29, tusks 2d6, Mv 150, Ml 10) alone enforces the bargain. Guide Richenda Sounder will lead hunters to him instead. The boy’s mother pays 300 gp for her son alive.
    sought: because it was her son’s, and a mother here suspects that somebody sawed through the shaft. She pays 250 gp. The headman hides it under his bed.
    abroad: "The tutor: An old man with a turned ankle offers 30 gp to anyone who will hurry to [site] and stop his pupil from hunting. His last pupil died there."
    gossip: Look at the poles there. Every one’s been tusked halfway through, and then left, like a reminder.
    inn: "The High Trough: hammocks 6 sp, truffles with everything; the ladder is drawn up at dusk, and the poles shake"
    people:
      - {name: Richenda Sounder, trade: hunting guide, manner: cannot look young people in the eye, wants: "the king of the boars killed before she must lead out another boy; pays ten pounds of truffles, worth 200 gp"}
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
    closer: The brother, Sir Drogo (AC 4 [15], HD 4, hp 18, sword d8, Mv 90, Ml 8), stirs enchanted velvet into the lord’s posset. Douce Garbutt has seen the jar. One night without it, and the antlers drop. The lord pays 400 gp.
    sought: because a physician here has a patient budding horns, and must compare them. He pays 150 gp. The lord would give it to anyone who cures him.
    abroad: "The practice: Four hounds (AC 7 [12], HD 1, hp 5, bite d6, Mv 180, Ml 8) chase a terrified servant in tied-on antlers. They are training for a hunt at [site]."
    gossip: The lord’s brother never showed him a kindness in his life, and now he carries up the posset there every night.
    inn: "The Widened Door: beds 5 sp; dogs are turned away, and the salt keeps being sent up to the castle"
    people:
      - {name: Douce Garbutt, trade: castle cook, manner: sniffs every cup before serving it, wants: "a brown jar stolen from Sir Drogo’s room and shown to the lord, who would pay 400 gp"}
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
    closer: The letter is the real killer’s confession, and he pays 20 gp a month for silence. Aveline Varvel can leave a window open, eighty feet up. Six hawks (AC 6 [13], HD 1, hp 4, talons d4, Mv 10 fly 240, Ml 8) guard it.
    sought: because half their households pay hush money, and want one bonfire. They offer 400 gp. The Grand Falconer sleeps beside it, and asks 2,000 gp.
    abroad: "The wounded pigeon: It lands, with a hawk close behind. Its note begs someone at [site] to release a letter, and offers 100 gp to save a brother from hanging."
    gossip: One of the hawk girls there has stopped eating. She read something that she shouldn’t have, and she can’t sleep.
    inn: "The Lure: beds 4 sp; pigeon pie every night, and free pens and paper in every room"
    people:
      - {name: Aveline Varvel, trade: under-falconer, manner: has bitten her nails to the quick, wants: "one letter stolen from the top room and carried to a judge before a hanging; pays with a trained hawk"}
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
    closer: The bond, which the lady cannot bear to reread, says “my firstborn, for one dance.” The elves would return him by morning, but if refused they take everyone. Her son, Aylwin Vavasour, pays 100 gp to be smuggled out.
    sought: because a mother here has signed one like it, and needs to compare the wording. She pays 150 gp. Dame Rohese keeps it in an iron box.
    abroad: "The tailors: Three elves are carrying a cradle and a tiny dancing suit to [site]. They have lost track of time, and offer a 50 gp moonstone for the child’s measurements."
    gossip: The lady there has never once reread that bargain. Her old nurse says it was only ever for one night.
    inn: "The Cold Iron: beds 5 sp; each guest must hold a horseshoe for a count of ten before being served"
    people:
      - {name: Aylwin Vavasour, trade: heir, manner: clanks with iron charms, wants: "to be smuggled past three hedges on the night the elves come, having never been outdoors; pays 100 gp"}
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
    closer: The ship fears water, and felling would kill her. The admiralty needs only a hull by spring. Orabel Futtock has enough spare ribs in her sheds to build a twin, for 800 gp. The ship would reward that with her acorns, worth 1,000 gp.
    sought: because a mute child here has begun drawing the same marks. Her father pays 150 gp. The gardeners would trade it for the admiralty’s last ax.
    abroad: "The ax wagon: Six marines (AC 7 [12], HD 1, hp 5, cutlass d6, Mv 120, Ml 8) are hauling new axes to [site]. They arrest anyone muddy as a thieving gardener."
    gossip: There’s a whole second ship’s worth of ribs in the sheds there, if anybody would pay to peg them together.
    inn: "The Dry Dock: hammocks 4 sp; after dark, guests can hear the ship asking the night watchman for a story"
    people:
      - {name: Orabel Futtock, trade: head gardener, manner: walks stiffly and clinks, wants: "800 gp raised to build a twin ship from spare ribs; the living ship’s acorns, worth 1,000 gp, are the reward"}
      - {name: Peverel Strang, trade: admiralty captain, manner: rolls as if on deck, wants: "forty stolen axes found, since a coast lies undefended; pays 150 gp, and they are down the town well"}
      - {name: Ranald Treenail, trade: chain tender, manner: leans to the left like his trees, wants: "a jar of seawater to show the ship, for 20 gp; the oyster seller’s barrel holds some"}
    goods:
      - {name: grown grapnel, gp: 4, use: "All oak: lands silently, and floats."}
      - {name: bending chain, gp: 12, use: Bows an iron bar or a sapling in a turn.}
      - {name: living coracle, gp: 35, use: Carries two; heals its own leaks overnight.}
      - {name: one-piece shield, gp: 18, use: Regrows in a week if split.}
      - {name: ax head in a loaf, gp: 3, use: Passes any search for weapons.}
    hirelings:
      - {trade: dry-land sailor, gp: 1, note: Rigs any rope or hoist; has never seen water.}
      - {trade: ax thief, gp: 3, note: Lifts a weapon from a belt on 3 in 6.}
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
    closer: The oak saw Magistrate Serlo Adlard bribe the witness, beneath its boughs. One fallen branch would make a pane, and the gallows’ sweeper has a shedful. Glazier Orielda Frith, the hanged man’s daughter, pays 200 gp for a sack of that wood.
    sought: because the face is that of a man who vanished from here. His wife pays 180 gp. The glaziers would swap it for gallows oak.
    abroad: "The shard: A peddler sells green glass for 10 gp. In it, a man buries a box beside a forked rock. The glaziers at [site] know where that tree stood."
    gossip: They guard that oak day and night there, and nobody’s thought to ask who sweeps up under it.
    inn: "The Long View: beds 6 sp; each window shows a different century, and the one with wolves is cheapest"
    people:
      - {name: Orielda Frith, trade: glazier, manner: wears a frayed rope as a belt, wants: "a sack of wood from the guarded gallows oak, to clear her father’s name; pays 200 gp"}
      - {name: Serlo Adlard, trade: magistrate, manner: sits with his back to windows, wants: "the gallows oak felled by night and sunk in a bog, every twig; pays 250 gp"}
      - {name: Eudo Sandiver, trade: ash sifter, manner: gray from head to foot, wants: "one pane showing his dead mother, for 25 gp; the oak stump behind her cottage would do"}
    goods:
      - {name: witness pane, gp: 40, use: Made to order; shows one hour that a given oak saw.}
      - {name: green spectacles, gp: 15, use: Show tracks up to a week old among oaks.}
      - {name: bag of cullet, gp: 1, use: Covers ten feet; bare feet take d4.}
      - {name: glass dagger, gp: 6, use: "Does d8 once, and ignores rust and lodestones."}
      - {name: bottled autumn, gp: 10, use: "Glows like a candle, without heat, for a month."}
    hirelings:
      - {trade: pane reader, gp: 3, note: Reads lips at any distance within sight.}
      - {trade: furnace stoker, gp: 1, note: Takes half damage from fire; always cold.}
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
    closer: The merchants’ runner hides the “stolen” goods in Mercer Godric Samite’s loft. If those truly vanish, the merchants are ruined and dare not complain. Parnel Leggett has a key, and offers half the haul, 600 gp. A thief caught is whipped through the streets.
    sought: because raiders strike faster than their outlying houses can be warned. They pay 300 gp. The constable gives it to anyone who outruns the town.
    abroad: "The chase: A man sprints by and tosses the party a silver jug, worth 30 gp. Two hundred gasping citizens of [site] are a minute behind him."
    gossip: I’ve chased the same silver jug three times there, and between times it’s in the mercer’s loft.
    inn: "The Stitch: beds 4 sp, foot bath 1 sp; guests are citizens for the night, and must run when horns blow"
    people:
      - {name: Parnel Leggett, trade: laundress, manner: limps and is never out of breath, wants: "a mercer’s loft emptied of goods already reported stolen; has the key, and offers half the haul, 600 gp"}
      - {name: Godric Samite, trade: mercer, manner: the only fat man in town, wants: "a fast stranger to snatch his jug at noon and return it by the back door; pays 40 gp"}
      - {name: Hodierna Harrier, trade: tower horn blower, manner: shouts because she is deaf, wants: "her husband found, who never returned from a chase; pays 20 gp, and he is resting in the next tower"}
    goods:
      - {name: chasing shoes, gp: 10, use: Add 30 to Mv for one chase.}
      - {name: thief crook, gp: 4, use: A hit trips a runner within ten feet.}
      - {name: second wind cordial, gp: 6, use: Cancels exhaustion for an hour.}
      - {name: dye egg, gp: 2, use: Marks its target scarlet for a week.}
      - {name: pocket horn, gp: 3, use: Anyone raised here must run toward it.}
    hirelings:
      - {trade: front runner, gp: 2, note: "Mv 180, unarmored; chases anything that flees."}
      - {trade: retired decoy, gp: 3, note: Draws off pursuers on 4 in 6.}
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
    closer: The elves’ song takes a year to sing, which the tenants have not been told. Ilvane Thessaly would accept a verse a day, if told that humans must work. The landlords would take 500 gp in elf silver. Each side pays 150 gp for peace.
    sought: because a door in their oldest cellar has an elvish lock. They pay 250 gp. The elves will lend it to anyone who sings for a night.
    abroad: "The latecomer: An elf with a picnic basket asks the way to [site], where she left a human friend waiting. She offers a 40 gp cup for an escort."
    gossip: Ask those elves how long the song is before you sign anything there. My cousin’s been at it since spring.
    inn: "The Narrow Door: beds 5 sp, eight feet long; an elf comes nightly to look for a book that he put down"
    people:
      - {name: Ilvane Thessaly, trade: elf householder, manner: calls people by their ancestors’ names, wants: "someone to explain why everyone is so angry, and to arrange terms; pays 150 gp in old silver"}
      - {name: Bertram Mudge, trade: landlord, manner: jingles with new padlocks, wants: "his nine houses kept, or 500 gp for two centuries of repairs; pays 150 gp for either"}
      - {name: Cecily Daub, trade: bricklayer, manner: apologizes to the buildings, wants: "the humming in a wall explained, for 20 gp; her grandfather bricked up an elf, who is still napping"}
    goods:
      - {name: afternoon bread, gp: 8, use: "Two centuries old, and still warm; feeds one for three days."}
      - {name: elf roof tile, gp: 5, use: Sheds starlight in a five-foot circle.}
      - {name: rent song primer, gp: 3, use: One verse gives +1 to elves’ reactions.}
      - {name: door grease, gp: 1, use: Slips an armored person through a narrow gap.}
      - {name: slow hourglass, gp: 25, use: Runs backward near any elf enchantment.}
    hirelings:
      - {trade: elf with an hour to spare, gp: 4, note: "Stays for years, then leaves without warning."}
      - {trade: evicted tenant, gp: 1, note: Finds elvish secret doors on 3 in 6.}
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
    closer: Nobody sugared Obed Tatterby. He once carried a drowning queen bee out of a ditch, and the hives remember. If he is publicly scrubbed and chosen again, the chandlers must yield. They plan poison first. The poor offer 120 gp for his escort.
    sought: because a wild swarm has filled their chapel, and no bee will sting its wearer. They pay 150 gp. The regent lends it once the succession is settled.
    abroad: "The candidate: A man glazed in sugar lies by the path, stung nearly blind. He tried for the lordship of [site], and offers 25 gp to be carried back for the ointment."
    gossip: I saw that tramp fish a queen bee out of a ditch there, years back, and dry her on his sleeve.
    inn: "The Sixth Cell: six-sided bunks 4 sp; the walls are warm, and guests must tell the bees their names"
    people:
      - {name: Obed Tatterby, trade: tramp, manner: speaks softly through a beard of bees, wants: "to reach the public bath alive, and be chosen again clean; his friends have raised 120 gp"}
      - {name: Honora Cerecloth, trade: master chandler, manner: pinches out other people’s candles, wants: "a honey cake delivered to the tramp, without questions; pays 100 gp, and it is poisoned"}
      - {name: Fulbert Drane, trade: mead brewer, manner: hums between words, wants: "to know why one hive’s honey is blue, for 25 gp; the bees are robbing the dyer’s vat"}
    goods:
      - {name: day candle, gp: 2, use: "Burns 24 hours, and marks each one."}
      - {name: pocket hive, gp: 15, use: "Thrown, routs HD 1 foes for d4 rounds."}
      - {name: key wax, gp: 1, use: Takes a perfect print of a key or seal.}
      - {name: wound honey, gp: 10, use: Doubles one night’s healing.}
      - {name: homing bee, gp: 4, use: Flies straight toward town from anywhere.}
    hirelings:
      - {trade: swarm catcher, gp: 2, note: Calms any insects on 4 in 6.}
      - {trade: beggar bodyguard, gp: 1, note: Tastes all food first; takes large tastes.}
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
    closer: The enemy is the Skinless Bear (AC 5 [14], HD 8, hp 38, 2 claws d8, Mv 120, Ml 11), which heals each night. It wants its hide, the town hall’s rug. Aldreda Hogget has guessed. Returning it ends the war, and earns 500 gp.
    sought: because they hope to make the same peace with their own wolves. They pay 200 gp. The reeve will lend it to anyone who guards one delivery.
    abroad: "The casualty: A gashed wolf drags itself toward [site]. Its collar promises 20 gp to whoever brings it in. Far behind, something huge is breaking branches."
    gossip: The trouble there began the winter they got that great bearskin for the hall. It’s never once gathered dust.
    inn: "The Low Gate: beds 3 sp; wounded wolves have the places by the fire, and guests help to change bandages"
    people:
      - {name: Aldreda Hogget, trade: mutton carter, manner: knows every wolf by name, wants: "guards for the next delivery, and help stealing the town hall’s rug to take along; pays 80 gp"}
      - {name: Gamel Woolnough, trade: shepherd, manner: counts things under his breath, wants: "the payments stopped, unless somebody sees the wolves’ enemy and describes it; pays 60 gp for either"}
      - {name: Ursula Petch, trade: wolf surgeon, manner: has seven fingers and no fear, wants: "an orphaned cub found, for 20 gp; a shepherd’s daughter is hiding it in the wool store"}
    goods:
      - {name: town wolf badge, gp: 15, use: Wolves let the wearer pass on 4 in 6.}
      - {name: spiked gorget, gp: 8, use: A beast that bites the wearer takes d4.}
      - {name: howling pipe, gp: 6, use: "Calls d4 wolves, who expect mutton."}
      - {name: wolf surgeon’s kit, gp: 10, use: "Heals a beast d6 hp, three times."}
      - {name: smoked wage mutton, gp: 2, use: "Dropped, stops hungry pursuers on 4 in 6."}
    hirelings:
      - {trade: invalided wolf, gp: 1, note: "Three legs, a perfect nose; paid in mutton."}
      - {trade: howl reader, gp: 2, note: Learns the news for ten miles each dusk.}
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
    closer: Pruning an oak costs its alderman a limb’s use. But a sapling can be moved unharmed, by night, with its baby held close. Midwife Elswyth Garland has tried it once. She needs nine moved past the sentries, and the parents pay 30 gp each.
    sought: to plant at an heir’s birth, and give the child an oak’s long life. The family pays 500 gp. Eldest Lorimer asks a year’s sentry duty.
    abroad: "The potted tree: A pale girl carries a wilting sapling in a bucket. It is her own, dug up at [site]. She needs water, and help rescuing her baby brother’s."
    gossip: One baby there has got its color back. Its tree isn’t where it used to be, and the midwife has muddy shoes.
    inn: "The Nursery: beds 4 sp; no fire is allowed, and the landlord shivers whenever wind shakes the ash outside"
    people:
      - {name: Elswyth Garland, trade: midwife, manner: carries a trowel beside her scissors, wants: "nine saplings moved into sunlight by night, each with its baby, past the sentries; pays 30 gp apiece"}
      - {name: Theobald Quarles, trade: alderman, manner: creaks and is two centuries old, wants: "his oak guarded from pruners, since the last cut withered his arm; pays 10 gp a night"}
      - {name: Tacey Sorrel, trade: fence painter, manner: scratches one shoulder constantly, wants: "her itch cured, for 25 gp; beetles are under her elm’s bark, thirty feet up"}
    goods:
      - {name: life twig, gp: 10, use: Bound to one person; wilts when they are in danger.}
      - {name: wound tar, gp: 5, use: "Stops bleeding in flesh or wood, healing 1 hp."}
      - {name: copper lightning rod, gp: 15, use: Takes one bolt meant for its bearer.}
      - {name: sun mirror, gp: 8, use: Throws daylight 100 feet into a dark place.}
      - {name: root-ball sling, gp: 2, use: Keeps any uprooted plant alive for a month.}
    hirelings:
      - {trade: yew-born guard, gp: 4, note: "Saves at +4 against death, while his yew stands."}
      - {trade: night pruner, gp: 2, note: "Climbs and saws in silence, without a light."}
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
    closer: The hawkers’ real paymaster is Spicer Saher Merriott, who strangled his partner within hearing of one rook. It repeats the victim’s last words, naming him. Fishwife Scholace Grayling hides it under her stall, and pays 150 gp to get it before the provost.
    sought: because the murdered man was born here, and his sister longs to hear his voice. She pays 160 gp. A fishwife will part with it after the trial.
    abroad: "The fugitive rook: A bird with a hawk-torn wing lands on a pack. It says, in a man’s voice, “Fifty more when the white-capped one is dead.” Its leg ring says [site]."
    gossip: There’s one rook there with a white cap that only makes choking noises and says a name.
    inn: "The Sealed Lip: beds 5 sp, or 2 gp with felted shutters; rooks recite last night’s guests at breakfast"
    people:
      - {name: Scholace Grayling, trade: fishwife, manner: talks loudly over noises from her stall, wants: "one white-capped rook carried alive to the provost, past six hawkers; pays 150 gp"}
      - {name: Saher Merriott, trade: spice merchant, manner: writes on a slate instead of speaking, wants: "the rooks thinned, for the sake of privacy; pays 1 gp a bird, and 100 gp for any with a white cap"}
      - {name: Robin Ouzel, trade: slater, manner: blushes whenever a rook lands, wants: "to know whose voice the rooks use to say that she loves him, for 15 gp; it is the bell ringer’s"}
    goods:
      - {name: fledgling rook, gp: 20, use: "Left in a room, repeats an hour’s talk."}
      - {name: whisper hood, gp: 4, use: Two wearers can talk without being overheard.}
      - {name: finger-talk primer, gp: 6, use: A week’s study teaches silent signals.}
      - {name: honest scales, gp: 8, use: Detect false coin or short weight.}
      - {name: stuffed hawk, gp: 3, use: Keeps small birds and spies 30 feet off.}
    hirelings:
      - {trade: rook listener, gp: 2, note: Knows any voice heard once; repeats secrets.}
      - {trade: mute porter, gp: 2, note: "Silent by choice, for twenty years; signs fluently."}
