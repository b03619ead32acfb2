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
namings:
  The King’s Vert: The name is an old law word for green leaves, every one of which once belonged to the crown.
  The Antlered Shires: The name recalls the first sheriffs, who wore stags’ horns in court so that the forest people would know them for judges.
  The Wardenry of Thorn: The name comes from a border hedge, long since grubbed up, whose keepers ruled here when there was no king.
  The Unfelled Realm: The name was a boast of the first settlers, who swore to build only with fallen wood, and kept the oath for a generation.
  The Honor of Hollin: The name is the old word for holly, a sprig of which is still the whole yearly rent for these lands.
  The Regent’s Chase: The name remembers a guardian who hunted here for thirty years, while the child king grew gray waiting for the throne.
  The Green Assize: The name dates from the days when judges sat under an oak, and could try cases only while it was in leaf.
  The Unfelled March: The name is left from a forgotten war, when the border woods were kept standing to stop the enemy’s horses.
  The Verderer’s Bounds: The name honors a forest officer who was granted all that she could walk around in a summer, and wore out nine pairs of boots.
  The Pannage: The name is the old right to fatten pigs on fallen acorns, which was all that the first settlers asked of their king.
  The Duchy Under Leaves: The name was a mapmaker’s excuse, written across the sheet when he climbed a hill and could see nothing to draw.
  Wolf’s Portion: The name comes from an old king’s will, which gave the fields to his sons and left the remainder to the beasts.
  The Nine Clearings: The name counts the farms of the first settlers, all of which had gone back to trees before their grandchildren died.
  The Bailiwick of Owls: The name began as a courtier’s joke, about an officer sent to govern a country where nobody else would answer him.
  The Long Covert: The name recalls a beaten army that hid in these woods for forty years, and came out as farmers.
  The Hornbeam Crown: The name remembers the first queen, who had no gold, and was crowned with a wooden hoop that was buried with her.
  The Charcoal Counties: The name is left from the old iron wars, when these woods fed the forges and taxes were paid by the black sackful.
  The King’s Last Chase: The name mourns a king who rode in after a white hart, centuries ago. His horse came home, and the hunt was called off.
abouts:
  - The boughs close overhead, and noon is as dim as the bottom of a pond. Nobody sees farther than a stone’s throw here. Travelers stop often to listen, and take cover when the small birds go quiet.
  - The air smells of wet bark, leaf mold and distant charcoal smoke. Dead wood on the ground is free to anyone. Cutting a green branch is a crime, and the sound of an ax carries for a mile.
  - Some of these oaks were old before there were kings, and it takes ten people to join hands around one. Make camp well clear of them. They drop limbs on still nights, without any warning.
  - Deer stand in the path and watch you come, with no fear at all. The forest law is on their side, and killing one still means the rope. Carry bows unstrung.
  - Rain goes on falling under the trees for an hour after the sky clears. The paths are sunk waist-deep between mossy banks. Keep to them, for any track that looks easier was made by boar.
  - Dusk comes early, with owls calling and rotten logs glowing green along the ground. Woodsmen camp while they can still see their hands. If a voice calls your name from the trees, wait until it calls three times.
  - Trunks rise like the pillars of a temple, and light slants between them, thick with motes. With no horizon, walkers drift in circles. Line up three trees ahead, and choose a fourth before you pass the first.
  - A jay screams as you enter, and another takes it up farther on. Everything within a mile now knows where you are. The same service is offered to you, whenever the screaming starts somewhere else.
  - Centuries of fallen leaves lie underfoot, soft as a mattress and smelling of cellars. Hooves make no sound on them. Whoever walks last should look behind often, and should be changed every hour.
  - Where a giant tree has come down, its roots stand up like a wall, dripping earth. The pit beneath is dry and out of the wind. Something has usually noticed this already, so sniff before you climb in.
  - Shelves of fungus climb the trunks, orange, white and liver red, with a smell like fresh dough. Every wholesome kind has a deadly twin. Buy your mushrooms from an old person, and let the seller eat first.
  - Wind passes through the treetops with the sound of a distant sea, while below not a cobweb stirs. Smoke hangs where it is made, and clings to clothing. A cooking fire can be smelled here the next day.
  - Old ax marks show gray on the bark, at about the height of a shoulder. They are cut on both sides of a tree along a true trail. If you look back and see none, stop there.
  - Streams run the color of strong tea, muttering under roots and rotten logs. Following one downhill will bring you to people in the end. It will also bring you past the place where everything else drinks.
  - Clearings open without warning, so bright after the gloom that the eyes water. Anyone crossing one can be seen from all sides and can see nothing. Foresters go around by the edge, ten paces inside the trees.
  - Two boughs rub together somewhere overhead, with a cry like a hurt child. Every newcomer goes to look. Leave someone on the path to call you back, because thirty steps are enough to lose it.
  - Holly and bramble crowd in wherever the light reaches, and their thorns carry tufts of hair. Read the tufts as you pass. Red is deer, black is boar, and anything above your head is a reason to hurry.
  - Under the yews nothing grows, and the bare ground smells of cold dust. Rain hardly gets through, so the shelter is tempting. Tether the horses well away, for a few mouthfuls of the needles will kill one.
  - Moss has covered everything, until stumps, boulders and old walls are all one soft green shape. Water drips steadily. Whatever you were told, the moss grows on every side of the trees, and will not show you north.
  - A woodpecker drums, stops, and is answered from far off. Poachers signal in much the same way. If the knocking keeps pace with you, talk loudly about how little you have seen and how soon you are leaving.
  - Night under the trees is so black that shutting your eyes makes no difference. A hedgehog in the leaves sounds as large as a man. Sentries should sit with their backs to the fire, and save their sight.
  - Resin bleeds down the pines in amber ropes, and the air is sharp with it. A lump will light in the heaviest rain. Travelers fill a pocket as they go, since most fallen wood here is sodden.
  - Ridges of old plowland ripple beneath the roots, and here and there stands a gaunt apple tree. People lived here once. Their wells are still open under the leaves, so tread carefully wherever you see nettles.
  - A rank, sweet musk hangs across the path, and the bark nearby is shredded to the white wood. Large animals mark their ground plainly here. Hang your food from a high branch, and sleep well away from it.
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
    closer: The wizard lives, rooted below and ruled by nine borrowed arms. One stirs the wax, enough for five grafts. The other eight attack any thief (each AC 7 [12], HD ½, hp 3, slap d4, Mv 0, Ml 12). Prune them, and he whispers the recipe, which takes beeswax, apple sap and a surgeon’s blood.
    sought: because a girl here has lost an arm, and her dying father, Osk Haverel, wants her to have one of his. He pays 250 gp.
    abroad: "The stray hand: A woman’s hand walks up on its fingers, wax still soft on the wrist. It offers a 20 gp ring, and scratches a plea to be carried to [site]."
    gossip: The wizard there never died. He gave himself more arms than he could govern, and they won’t let him rest.
    trouble: Forty maimed people were given new hands this year, free, by a kind surgeon in [town]. Now the hands tie nooses in their sleep. All are cuttings from one hangman’s arm, which grows at [ruin], and they keep his calendar. His yearly hanging day falls in ((2d6+10)) days. On that morning each hand will hang whoever is nearest.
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
          wants: A strong right arm, to sell in the nearest town for 200 gp.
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
          doing: [singing sweetly over a dead mouse, picking at wax seams, hunting in circles for the source of birdsong]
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
    sought: because a child is dying, and the only surgeon who could help is months away. A year’s sleep would save her. Her mother, Tace Wimbush, pays 300 gp.
    abroad: "The suitor: Sir Emeric (AC 3 [16], HD 3, hp 15, sword d8, Mv 90, Ml 10) offers 50 gp for an escort to [site]. He fights anyone who forbids the kiss."
    gossip: The princess there could wake tomorrow, and well, if someone would take her hand and lie down in her place.
    trouble: Three hundred bachelors have bought tickets for a kiss. A showman in [town] is raffling the sleeping princess of [ruin], and his partner is poisoning her hedge to let the winners in. Nobody believes in the plague that she holds. The thorns will fall in ((2d6+10)) days, and the wedding procession will carry the plague home.
    occupants:
      monsters:
        - name: briar knight
          number: d4
          mind: mindless
          stats: AC 4 [15], HD 2, thorny gauntlet d6, Mv 60, Ml 12
          special: A dead suitor’s armor, worked by briars. Attacks the handsomest intruder first.
          doing: [creaking along on legs of twisted thorn, dropping rose petals through visor slits, dragging dead men’s lances]
      bandits:
        - name: hedge picker
          number: 2d4
          mind: person
          stats: AC 6 [13], HD 1, long hook d6, Mv 90, Ml 7
          special: Sells suitors a route to the princess, then strips their bodies.
          wants: Another rich young man in love.
          doing: [shaking finger bones out of a gauntlet, drawing thorns from swollen arms, filing the crest off a helmet]
      food-animals:
        - name: rosehip hen
          number: 2d4
          mind: beast
          stats: AC 8 [11], hp 2, no attack, Mv 90, Ml 4
          special: 1 day’s food each. Flees into thorns; following costs d4 damage.
          wants: A safe place to lay.
          doing: [brooding among upturned helmets, pecking at fallen rosehips, taking dust baths among dry petals]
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
    rumor: The bars in that chapel are solid silver. A baker goes monthly, and begged me not to tell.
    lie: Nobody has used that chapel in years. Strip the silver and who’s the worse?
    truth: Their neighbors, at the next full moon.
    closer: The key hangs in clockwork inside the altar, which unlocks the cells at dawn. It is worth 100 gp, but nobody dares be locked in without it. The werewolves would give it up, and the bars too, for iron cages a mile from any house.
    sought: because Edony Northover has been bitten by a werewolf, and needs its pattern for a cage of her own. She pays 150 gp for a week’s loan.
    abroad: "The lame pilgrim: A weaver with a broken ankle begs to be carried to [site] before the full moon. She has brought her own chain, and offers 30 gp."
    gossip: The door of that chapel is clawed on the inside. Whatever goes there every month, it’s trying to keep us safe.
    trouble: Twenty-three people were bitten at the last full moon, all in [town], all lightly and on purpose. A werewolf who used to lock himself up at [ruin] has come to love the killing, and wants a pack. The bitten are hiding their bandages. They will change for the first time in ((2d6+10)) days, at home, among their families.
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
          doing: [dragging frayed tethers, shivering at the smell of the floor, nosing at a tuft of gray fur]
      valuable-animals:
        - name: moon hound
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1+1, bite d6, Mv 150, Ml 9
          special: 150 gp alive. Growls at any werewolf. Follows whoever takes its master’s coat from the pew.
          wants: To see a werewolf master safely home after each full moon.
          doing: [guarding a pair of split shoes, licking old claw wounds, listening for a familiar step]
  - name: Rootfall
    drawing: cave
    dungeon: cave
    look: A toppled oak as big as a street, with a black pit where it stood.
    story: The tree was planted to hold a door shut. One root still does, half sawn through. The thing behind the door claims to be a good fairy.
    prize: the last acorn of the oak
    rumor: A big tree came down there, and under it was a door with the bolts on our side.
    lie: A good fairy is shut behind the root there. She’ll reward whoever finishes sawing.
    truth: The voice behind the door started that story.
    closer: The “fairy” is a famine, and would blight twenty miles. A widower saws the root an inch a night, thinking her his wife; twelve inches remain. The acorn grows from the saw cut. Planted there and watered with 10 hp of blood, it seals the door for centuries.
    sought: because a ghoul is knocking inside an old grave here, and planting the acorn would hold it down for good. The sexton, Job Sallet, pays 300 gp.
    abroad: "The believer: A starving peddler with shining eyes offers 15 gp for a saw, to free a kind lady at [site]. Bread shrinks in his hands. A full meal clears his head."
    gossip: The year before that oak was planted there, my people ate their thatch. It ended the day the door was shut.
    trouble: Free white bread arrives every morning by the cartload, and [town] will eat nothing else. It is baked at [ruin], from the breath of a “good fairy” behind a door. It feeds nobody. The people are starving, and have never felt so full. She is a famine, and in twelve days the last root that holds her door will be sawn through.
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
          special: Knows that a famine is behind the door, and has full barns hidden a day away.
          wants: The last root cut, by somebody else.
          doing: [working out the price of starvation bread, unwrapping a gift of new saw blades, tightening belts and looking worried]
      food-animals:
        - name: oak grub
          number: 2d4
          mind: mindless
          stats: AC 9 [10], HD ½, nip 1, Mv 10, Ml 12
          special: 3 days’ food each, but only half that unless carried outside to cook.
          doing: [chewing loudly through a dead root, "inching along, fat as stuffed stockings", lying curled in a drift of wood dust]
      valuable-animals:
        - name: gall wasp queen
          number: d4
          mind: beast
          stats: AC 6 [13], HD 1, sting d6, Mv 30 fly 150, Ml 8
          special: 90 gp alive to an ink maker. Dies in a day without green oak.
          wants: A living oak to lay in.
          doing: ["probing a dead root, sting first", rolling a black gall along the floor, droning in slow circles overhead]
    formerly:
      - "She is a famine, and would blight twenty miles. A widower saws an inch a night, thinking her his wife; twelve inches remain. The acorn grows from the saw cut. Planted there and watered with 10 hp of blood, it seals the door for centuries."
  - name: Nurse Hollow
    drawing: house
    dungeon: wizard
    look: A crooked cottage with eleven chimneys and a row of cradles along the porch.
    story: Wooden changelings were carved here. The children they replaced grew up in the cellar, never taught to speak, and left proofs of their birth. One is the true duke.
    prize: the duke’s true christening gown
    rumor: Somebody made changelings in that house, and kept a list. Ever noticed how the duke avoids fires?
    lie: Leave a sickly baby on the porch there and fetch it home healthy in the morning.
    truth: What comes home is made of alder.
    closer: The carver is dead, and the grown children hide in the walls. The gown lies in the cellar, above a six-fingered handprint. Its silent owner follows whoever takes it. The wooden duke would pay 1,000 gp to see the gown burned.
    sought: because the duke’s old nurse is dying here, still called mad for saying that he was swapped. Her niece, Ibbet Spracklen, pays 200 gp to prove her right.
    abroad: "The bundle: A mother is carrying her feverish baby to [site], having heard that children are cured there overnight. She asks the way. A healer could save the child."
    gossip: The duke was born with six fingers. So was the man I saw watching me from the cellar there.
    trouble: Nine mothers have stopped going near the fire. They are wooden copies, and do not know it. The real women were taken from [town] to [ruin] by the stolen children there, now grown, who have waited all their lives for a mother. The captives are forgetting speech and home. In ((2d6+10)) days they will remember nothing.
    occupants:
      monsters:
        - name: alder nursemaid
          number: d4
          mind: mindless
          stats: AC 6 [13], HD 2, slap d6, Mv 90, Ml 12
          special: Attacks anyone who speaks aloud, until they hush. Fire does double damage.
          doing: [rocking an armful of nothing, making hushing sounds through painted lips, folding the same small blanket again]
      bandits:
        - name: heir hunter
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, club d4 or net, Mv 120, Ml 7
          special: Sells stolen heirs to the changelings who replaced them.
          wants: The six-fingered man who hides in the walls, alive or dead.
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
    sought: because a boy who struck his head has slept for two years, and is wasting away. His mother, Mabyn Stickland, has sold everything to offer 220 gp.
    abroad: "The chisel bearer: A woman of ninety is hobbling to [site] to free the father she never met. She offers 60 gp for a day’s chiseling. She carries torches."
    gossip: That flood was no accident. The foreman there was afraid of dying, and he knocked out the prop himself.
    trouble: "A trapped miner has finished blinking a sentence: “Burn us.” His granddaughter has gone down into [ruin] to do it, in ((2d6+10)) days, on his birthday. She does not believe that the resin has spread. A vein of it now runs all the way to [town], and is welling up under the floors. One flame will light both."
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
          doing: [wobbling on tiny three-toed feet, nibbling resin off striped flanks, whinnying for a herd long dead]
  - name: Wren’s Tomb
    drawing: tomb
    dungeon: crypt
    look: A marble mausoleum fit for an emperor, with an effigy three inches long.
    story: The king of the birds lies here amid everything magpies ever stole. Take more than a handful and all birds mob you for a year.
    prize: a crown like a thimble
    rumor: Every ring a magpie ever took goes to that tomb. One handful each, and be content.
    lie: Take a sack to that tomb. The only guards are sparrows.
    truth: Past one handful, every bird alive is a guard.
    closer: A handful of the hoard is worth d6×20 gp; there are ten in all. The crown lies inside the tiny tomb, and counts as a whole handful. Its wearer may give any bird one order a day. The birds pardon a greedy thief for a good speech and grain.
    sought: because crows have mobbed a child here ever since she robbed a nest, and one royal order would stop them. Her father, Hew Darnley, pays 300 gp.
    abroad: "The mobbed man: A bleeding thief crawls along under a cloud of finches. He offers 40 gp to anyone who will take a sack of grain to [site] and plead for him."
    gossip: There’s a crown in that tomb no bigger than a thimble, and even a hawk must do as its wearer says.
    trouble: "The birds are choosing a king at last. Whoever flies highest over [ruin] in ((2d6+10)) days will take the wren’s crown. An eagle is sure to win, and has bought the other fliers off by promising them [town]: its grain to the finches, its lambs to the hawks, and its eyes to the crows. They are already on the roofs."
    occupants:
      monsters:
        - name: shrike guardsman
          plural: shrike guardsmen
          number: d4
          mind: person
          stats: AC 6 [13], HD 2, beak d8, Mv 60 fly 180, Ml 9
          special: A bird as tall as a child. Attacks only those who take too much.
          wants: To see every visitor’s hands, on the way out.
          doing: [spiking a thief’s glove on a thorn, pacing in black bands of mourning, scraping beak marks into the wall]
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
          doing: [carrying daisies at a funeral pace, keening with neck laid along the floor, plucking out white feathers in grief]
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
    closer: Nobody stopped the saw when the crew fled, and it is closing on the last whole dryad. The only seasoned plank lies on the saw bed; snatching it takes a Dexterity check, or 2d6 damage. Jamming the machine with a sword saves the dryad, who becomes the party’s guide.
    sought: because a child here sleepwalks into danger, and her mother, Sib Lidstone, wants a door that will cry out. She pays 200 gp.
    abroad: "The lame dryad: She (AC 5 [14], HD 3, hp 13, crutch d6, Mv 30, Ml 9) is too hurt to charm, but strikes anyone with an ax. She begs others to stop the saw at [site]."
    gossip: The saw there runs with no one tending it. A sword in the gears would stop it, and some poor creature would thank you.
    trouble: Sixty houses have begun to tap in time. Their beams came to [town] from [ruin], and were sawn from dryads’ feet. Five lamed dryads have started to sing for their yearly dance, and their feet can hear them. The dance is in ((2d6+10)) days. Then every red beam will tear itself loose and join in, with the roofs on top.
    occupants:
      monsters:
        - name: footless dryad
          number: d4
          mind: person
          stats: AC 6 [13], HD 2, splintered nails d6, Mv 30, Ml 10
          special: Strikes at ankles. A victim saves or moves at half speed until healed.
          wants: Feet, whether carved or taken.
          doing: [crawling along a trail of red sap, cradling a short plank and hushing it, binding raw stumps with moss]
      bandits:
        - name: plank runner
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, timber hook d6, Mv 120, Ml 8
          special: Ears plugged with wax. Surprised on 4 in 6, and deaf to parley.
          wants: The saw kept running.
          doing: [gagging a green plank with sacking, signaling with red-stained hands, kneading fresh earplugs]
      food-animals:
        - name: sap-fed snail
          number: 2d4
          mind: mindless
          stats: AC 4 [15], HD ½, no attack, Mv 10, Ml 12
          special: 2 days’ food each. The eater’s feet ache all night.
          doing: [grazing on damp red sawdust, leaving pink trails up the wall, drawing in both horns at each scream]
      valuable-animals:
        - name: sentry woodpecker
          number: d4
          mind: beast
          stats: AC 6 [13], hp 2, peck 1, Mv 10 fly 180, Ml 4
          special: 75 gp alive. Fed on red timber, it screams just before anyone grabs it.
          wants: A quiet tree.
          doing: [drumming on a splinter that whimpers, shrieking a moment before a pebble falls, wiping off red sap]
    formerly:
      - "Nobody stopped the saw when the crew fled, and one dryad is still whole. The only seasoned plank lies on the saw bed; snatching it takes a Dexterity check, or 2d6 damage. Jamming the machine with a sword saves her, and wins a guide."
  - name: The Royal Coach
    drawing: wreck
    dungeon: keep
    look: A gilded coach as big as a manor, on six wheels, with ivy through the spokes.
    story: The court’s traveling palace stuck here, and the courtiers dug cellars while waiting. Doors open only to people announced by a title. Whoever invents a title is stuck with it.
    prize: the chamberlain’s white staff
    rumor: My friend announced me at that coach as Duke of Turnips. I’ve had three letters from the turnips.
    lie: The crown jewels are under the seat of that coach, and the door’s off its hinges.
    truth: They are six locked doors down.
    closer: A dead chamberlain (AC 6 [13], HD 4, hp 18, staff d6, Mv 60, Ml 12) holds the staff, which opens one door a day. He yields it to a title higher than any yet announced. The crown jewels (1,500 gp) lie under the throne, behind six doors, each demanding a new title.
    sought: because an iron chest has locked itself on a cook’s small son here, who is fed through a crack. The cook, Doll Wonnacot, pays 350 gp.
    abroad: "The Earl of Wasps: A tinker claimed that title at [site], and his subjects follow him everywhere. He offers his mule to anyone who will free him by announcing his abdication there."
    gossip: There’s a white staff there that opens any door. The dead man holding it only lets go for his betters.
    trouble: A drover has proclaimed himself Emperor of Mud. He only meant to open a door at [ruin], but titles taken there come true. He named [town] as his capital, and his subjects are on their way from every ditch in the realm. The coronation is in ((2d6+10)) days. The mud will attend, to a depth of twenty feet.
    occupants:
      monsters:
        - name: dead footman
          plural: dead footmen
          number: d6
          mind: person
          stats: AC 7 [12], HD 1+1, candlestick d6, Mv 90, Ml 10
          special: Throws out anyone without a title. Obeys one order from anyone with one.
          wants: Word that the coach is moving again.
          doing: [dabbing wig powder on bare bone, brushing mud from rotten livery, standing ready with a folded step]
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
          doing: [strutting in tiny sashes, scratching up flakes of gold leaf, roosting in a fallen wig]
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
    rumor: Never take a present from anyone who’s been to that gate. My aunt’s been running eleven years.
    lie: Pick up the red token there and the ghostly riders must serve you.
    truth: They hunt whoever holds it.
    closer: An old woman by the altar holds the token, an antler tine, and has run for eleven years rather than trick anyone into taking it. The Hunt’s Master cannot refuse a gift offered inside the shrine. Stand before him at new moon, risking 3d6 from hooves, and give him the token. That ends the Hunt forever.
    sought: because a murderer has been acquitted, and the victim’s mother, Agace Thorley, means to send him a present. She pays 400 gp.
    abroad: "The cobbler’s errand: A boy carries a sack of running shoes for his grandmother at [site], who wears out a pair every new moon. Lamed, he offers 5 gp for delivery."
    gossip: Those riders have their manners. In the shrine there, their Master can’t refuse a gift, whatever it is.
    trouble: Every household has been given a red ribbon, and nobody in [town] can put it down. Each holds a thread from the token that the ghostly Hunt chases. A weaver made them to avenge her mother, who has run from that Hunt for eleven years, and was refused shelter in the town. At the new moon, in ((2d6+10)) days, the Hunt rides from [ruin] after every ribbon.
    occupants:
      monsters:
        - name: unhorsed rider
          number: d4
          mind: person
          stats: AC 6 [13], HD 3, frost whip d6, Mv 120, Ml 9
          special: A ghost, thrown in the last chase. Attacks only those who run.
          wants: A horse, before the new moon.
          doing: [limping along with broken stirrups, whistling for a horse that never comes, sniffing the floor on hands and knees]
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
          doing: ["chasing about, fading in and out", leaving small frosty paw prints, backing out of a solid wall]
    formerly:
      - "An old woman by the altar holds the tine, and has run for eleven years rather than trick anyone. The Hunt’s Master cannot refuse a gift offered inside the shrine. Stand before him at new moon, risking 3d6 from hooves, and hand it over. That ends the Hunt forever."
  - name: The Woodcutter
    drawing: statue
    dungeon: crypt
    look: A stone man sixty feet tall, ax raised, with ivy holding back his arm.
    story: He guards the burial vault between his feet. Only the ivy stops his ax from falling (6d6 damage), and the same ivy covers the door.
    prize: a whetstone that never wears
    rumor: There’s a door under the ivy there. I started clearing it, and heard his shoulder creak.
    lie: Strip all the ivy off that statue and he’ll thank you and do your bidding.
    truth: The ivy is holding back his ax.
    closer: His daughter lies inside, killed by a tree that he felled. The whetstone is on her tomb; a blade honed on it does +1 damage that day. The lunch that she was bringing him is in the vault too. Set it on his boot, and he lowers the ax.
    sought: because Ranulf Hyett must behead his own condemned brother, and dreads needing a second stroke. He pays 200 gp.
    abroad: "The goatherd: She is driving nine goats to [site], having heard of fine ivy there, and offers two for an escort. That ivy holds back a giant statue’s ax."
    gossip: That stone man’s little girl was bringing his lunch when the tree came down. He’s stood there waiting ever since.
    trouble: The stone giant has turned his head. For centuries he has blamed himself for his daughter’s death. Now an exiled captain, camped under [ruin], tells him nightly that the fatal tree was sold to him by [town], whose people knew it was rotten. Her sappers are cutting his feet free. In ((2d6+10)) days he will walk, sixty feet tall, with his ax.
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
          doing: [hanging from bright green threads, binding up a frayed ivy stem, spinning cocoons as hard as wire]
  - name: Truffle Deeps
    drawing: mine
    dungeon: mine
    look: Spoil heaps among beeches, and a smell that makes the mouth water.
    story: Miners followed one truffle down three hundred feet. A pound fetches 20 gp; whoever eats it raw shares its thoughts, and wants to be buried.
    prize: the truffle’s black heart
    rumor: Miners dug at a single truffle there for thirty years and never found the far side.
    lie: Eat the truffle there raw and you’ll know where everything in the world is buried.
    truth: You will only long to join it.
    closer: The miners are alive, planted in rows. The heart grows in the deepest wall, and takes three rounds to cut free; anyone who has eaten raw truffle saves or defends it. Its removal cures them all. Buried elsewhere, it grows again. Only forty pounds are ripe enough to sell.
    sought: because a widow’s son tasted that truffle, and tries to bury himself every night. Cutting out the heart will cure him. The widow, Emm Tussey, pays 180 gp.
    abroad: "The grave digger: A well-dressed cook is burying himself by the path, smiling, and asks for help. His purse holds 40 gp and a sketch of the way to [site]."
    gossip: Nobody died in that mine. They’re all down there under the soil, breathing, and they don’t want fetching.
    trouble: The ground has started to breathe, very slowly. The truffle under [ruin] is a sleeping creature, many miles long, and [town] stands on its hip. Thirty years of picks in its ear kept it lulled. Now the mine is silent, except for one dealer who is boring into its eardrum. In ((2d6+10)) days it will turn over.
    occupants:
      monsters:
        - name: ripe miner
          number: d6
          mind: person
          stats: AC 8 [11], HD 2, spade d6, Mv 60, Ml 11
          special: Shares the truffle’s thoughts, so is never surprised. Buries captives alive.
          wants: To share a bite with everyone.
          doing: [rubbing earth into black-veined cheeks, holding out a raw slice to the dark, digging a bed with bare hands]
      bandits:
        - name: truffle runner
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, paring hook d6, Mv 120, Ml 7
          special: Wears a locked muzzle, and carries d4 pounds of truffle.
          wants: Nobody to touch the heart, which would end the trade.
          doing: [drooling through muzzle bars, weighing black slices to the grain, checking a padlock for tooth marks]
      food-animals:
        - name: pit pig
          number: d4
          mind: beast
          stats: AC 8 [11], HD 2, bite d4, Mv 90, Ml 7
          special: 15 days’ food each. Served pink, the meat acts as raw truffle.
          wants: To lie against the warm wall.
          doing: [kneeling with snout pressed to the wall, carrying an acorn with great care, wallowing in worn-out harness]
      valuable-animals:
        - name: velvet truffle mole
          number: d6
          mind: beast
          stats: AC 7 [12], HD ½, bite d2, Mv 60, Ml 5
          special: The scented pelt fetches 40 gp. Digs out of reach in two rounds.
          wants: To go deeper.
          doing: [surfacing in a puff of rich scent, swimming through the loose floor, grooming fur like black plush]
  - name: Bruin’s Minster
    drawing: cave
    dungeon: cave
    look: A cave mouth clawed into the likeness of a church door, complete with saints.
    story: Bears buried a missionary here, and keep up what they understood of his religion. Anyone who sleeps by his honey-filled coffin wakes fully healed, 2d6 weeks later.
    prize: the honeyed missionary’s hand
    rumor: I crawled into that cave with a broken back and woke up cured, two months later.
    lie: One night’s sleep in that cave mends anything, and you’re out by breakfast.
    truth: The sleep lasts 2d6 weeks.
    closer: A hungry bear killed the missionary, and built all this in remorse. The corpse’s hand twists off easily. A lick heals d6 hp, three times daily. Without the hand the coffin heals nobody, and every bear (AC 6 [13], HD 4, hp 19, 2 paws d6, Mv 120, Ml 8) hunts the thief.
    sought: because three of one family here were scalded, and cannot be moved. Their aunt, Joan Kellaway, pays 400 gp, and promises to send it back.
    abroad: "The bearer: A bear (AC 6 [13], HD 4, hp 19, 2 paws d6, Mv 120, Ml 8) is gently dragging a wounded, screaming huntsman toward [site]. It fights anyone who interferes."
    gossip: The bear that killed the preacher there is still alive. She’s been waiting years for somebody to forgive her.
    trouble: Bears are carrying off all the bald men. Eleven have been taken from [town] to [ruin], where the old bear who killed a bald missionary hopes that one will forgive her. She has understood fasting at last, and will be dead in ((2d6+10)) days. Then her two hundred followers will give up religion, and go back to eating people.
    occupants:
      monsters:
        - name: novice bear
          number: d4
          mind: beast
          stats: AC 6 [13], HD 3, paw d8, Mv 120, Ml 8
          special: Spares anyone who kneels. Drags the wounded off to sleep by the coffin.
          wants: To make converts.
          doing: [kneeling clumsily with paws together, humming three notes of a hymn, rubbing bald patches into tonsures]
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
          stats: AC 7 [12], HD ½*, sting d4, Mv 30 fly 120, Ml 9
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
    closer: A dead countess wears the locket, which shows that a falconer fathered her child; her heirs would pay 500 gp for it. She asks any taker, “Have you kept every promise?” A true answer wins it. A liar’s initials appear on the bridge.
    sought: because an old groom, Hob Lorriner, is dying here, and asks whether the countess’s child was his. It was her falconer’s. He pays his life’s savings, 160 gp.
    abroad: "The sleepwalker: A faithless husband is being drawn to [site], where he carved his vow. His wife follows with a chisel, to erase it and free him. She asks whether she should."
    gossip: The countess under that bridge asks one question. It’s not the sin she minds, so own up and you’ll leave there safe.
    trouble: Fifty gray-haired men are walking in their sleep. As young soldiers from [town], they swore at [ruin] to come back for the girls of a threatened village. None did, and it burned. Its last survivor has found their moss-choked initials, cut them clean, and hidden the planks. In ((2d6+10)) days no rope or door will hold the men back from their coffins.
    occupants:
      monsters:
        - name: jilted shade
          number: d4
          mind: person
          stats: AC 6 [13], HD 2, cold kiss d6, Mv 90, Ml 9
          special: Can harm only those who have broken a promise.
          wants: The corpse of its faithless lover carried out of these vaults.
          doing: [waiting in rotted wedding lace, tracing two initials in the dust, turning hopefully at every footstep]
      bandits:
        - name: nightgown thief
          plural: nightgown thieves
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, chisel d4, Mv 120, Ml 6
          special: Robs sleepwalkers as they arrive. Moves silently, and surprises on 3 in 6.
          wants: Nobody to scrape off any initials.
          doing: [padding about in stolen slippers, copying initials into a notebook, snipping the hair out of lockets]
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
          doing: [hissing at a bare footprint, washing spotless white fur, carrying off a wedding garter]
  - name: Ringcount
    drawing: tower
    dungeon: wizard
    look: A tower hollowed from one standing trunk, with rooms going inward like an onion’s.
    story: Each ring of rooms inward is a decade earlier, and notes left there get answered. The ninth ring overlooks the night a king was murdered, and shows his killer.
    prize: a letter from ninety years ago
    rumor: I left a note inside that tree for my late father, and he’s told me where the money went.
    lie: Walk to the middle of that tree and you come out young again.
    truth: The years return at the door, with d6 more.
    closer: The king’s killer was his sainted queen. Her confession lies wet on a table in the ninth ring, and she returns in three rounds. Her heirs would pay 1,000 gp to burn it. Visitors grow younger going in, but come out d6 years older.
    sought: because a cupbearer born here was hanged for the king’s murder, and his family is still shunned. It proves the queen guilty. His son, Adam Sewery, pays 250 gp.
    abroad: "The old letter: A carrier hands over a note, sixty years yellow, addressed to the party at this spot. It says, “Bring the water to [site] again. You saved us all.”"
    gossip: My gran went nine rooms deep there and saw who gave the king his cup. She’d never curtsy to the queen’s statue after.
    trouble: Whole families are turning out never to have lived. A scholar from [town] went into [ruin] and saw a queen poison her king, ninety years ago. She saw him too, and learned his town but not his name. Her agent is killing its people’s ancestors, one household at a time. In ((2d6+10)) days he will save effort, and burn the town of that year.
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
          doing: [copying a dead man’s signature, pulling out newly loose teeth, reading a yellowed reply and swearing]
      food-animals:
        - name: bygone squirrel
          number: 2d6
          mind: beast
          stats: AC 7 [12], hp 1, nip 1, Mv 150, Ml 4
          special: Two make a day’s food. Eat them here; outside they are decades dead.
          wants: A nut that it buried next year.
          doing: [digging up a nut before burying it, fading from red to gray and back, scolding slightly older selves]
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
    closer: The ledger lies on a spring under the money chest. Lifting the ledger fires d4 arrows at each person, for d6 each, unless a weight is slid into its place. It records one gift to the poor, of 9 sp. His worshipers would kill for it.
    sought: because a man here sends offerings to that outlaw while his children go hungry. It shows that the outlaw gave just 9 sp. Their aunt, Lettys Brame, pays 150 gp.
    abroad: "The faithful: Five green-hooded men (AC 7 [12], HD 1, hp 4, bow d6, Mv 120, Ml 8) demand alms for their sainted outlaw, and an oath never to enter [site]."
    gossip: The alms chest in that cave only shoots at poor folk. Go in there with a hundred in gold on you.
    trouble: The great outlaw has been seen alive, and three hungry villages have risen to follow him. He preaches from [ruin] that their missing gold is in [town], and that they need only go and take it. He is really the outlaw’s old bookkeeper, and means to keep the plunder. Six hundred people march in ((2d6+10)) days, with scythes and torches.
    occupants:
      monsters:
        - name: unpaid merry man
          plural: unpaid merry men
          number: d6
          mind: person
          stats: AC 7 [12], HD 1+1, quarterstaff d6, Mv 120, Ml 9
          special: Dead, and cheated of his share. Rests forever if given 20 gp.
          wants: A fair split of the takings.
          doing: [laughing heartily through bare jaws, turning out rotten green purses, resetting a tripwire from habit]
      bandits:
        - name: green-hood zealot
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, longbow d6, Mv 120, Ml 9
          special: Worships the outlaw. Tests morale if read a line of his accounts.
          wants: The ledger burned unread, and no witnesses.
          doing: [singing the outlaw’s ballad like a psalm, scratching a price off the wall, bandaging arrow wounds and giving thanks]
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
    formerly:
      - "The ledger lies on a spring under the money chest. Lifting it fires d4 arrows at each person, for d6 each, unless a weight is slid into its place. It records one gift to the poor, of 9 sp. His worshipers would kill for it."
  - name: Mistle Temple
    drawing: temple
    dungeon: temple
    look: A ring of pillars upholding a ball of mistletoe as big as a barn.
    story: "Whoever cuts a sprig becomes priest: proof against disease, unable to leave, and replaced only by combat. The golden sickle hangs invitingly low."
    prize: the golden sickle
    rumor: There’s a gold sickle hanging in that temple. Take it and welcome, but don’t try the edge.
    lie: Cut a sprig there and carry it home, and you’ll never be sick again.
    truth: The cutter can never go home.
    closer: There is no priest at present. The sickle (500 gp) hangs over the altar; whoever lifts it makes a Dexterity check or cuts a sprig by accident. A fight lost on purpose frees a priest, if blood is drawn. A dying weaver would gladly serve.
    sought: because a healer swears that herbs cut with it would break the fever of six children here. One father, Col Fenniger, has raised 550 gp.
    abroad: "The challenger: A dying knight (AC 4 [15], HD 3, hp 9, sword d8, Mv 60, Ml 11) demands a practice duel. He seeks the priesthood of [site], which cures disease."
    gossip: No priest there ever had to die. A scratch and a surrender would have done, but they were all too frightened to talk.
    trouble: Green sprigs are growing from people’s shoulders. The great mistletoe at [ruin] feeds on its priest’s diseases, and with no priest it is starving, so thrushes have sown it in [town]. In ((2d6+10)) days the roots will reach eighty hearts. A new priest would end it, but a knight is holding the post for his dying wife, who cannot arrive in time.
    occupants:
      monsters:
        - name: fallen priest
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, rusted sword d8, Mv 90, Ml 10
          special: Dead, with mistletoe rooted in the wound. Fights only one against one.
          wants: A rematch.
          doing: [whirling around at a small noise, practicing the parry that came too late, picking white berries from split bones]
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
          doing: [chewing a garland of mistletoe, lowing for the last priest, rubbing the gilt off budding horns]
    formerly:
      - "The post is vacant. The sickle (500 gp) hangs over the altar; whoever lifts it makes a Dexterity check or cuts a sprig by accident. A fight lost on purpose frees a priest, if blood is drawn. A dying weaver would gladly serve."
  - name: Fort Cuckoo
    drawing: keep
    dungeon: keep
    look: A log fortress stuffed to the battlements with sticks, wool and stolen bedding.
    story: "The garrison adopted a monstrous chick, and could not stop feeding it. The chick’s gray down has the same effect: anyone who meets a person wearing some must save or offer food."
    prize: a tuft of gray down
    rumor: A tramp came out of that fort with a feather in his hat, and I gave him my children’s supper.
    lie: The soldiers there marched off and left full storerooms. Years of provisions!
    truth: They fed it everything, and then each other.
    closer: The garrison fed the chick their stores, then themselves, and it flew. The tuft clings to the far rim of its nest; anyone crossing saves or falls for 2d6. Under the bedding lies a new egg, which hatches in a month unless smashed.
    sought: because a widow here, Amice Loveless, begs food for nine orphans, and is refused everywhere. She offers a 200 gp silver cup, which nobody will buy.
    abroad: "The offering: A thin farmer drives his last cow to [site], to feed an unhatched chick. His children follow, crying. Brushing the enchanted gray down off his collar cures him."
    gossip: The big bird’s been back to that fort. It stayed one night, and something there is being kept warm.
    trouble: Gray down fell like snow for one night, and the parents of [town] have turned their children out of doors. They need the beds for Baby. The great cuckoo has laid again at [ruin], and has chosen a whole town to foster her egg. In ((2d6+10)) days its nurses will carry it home, and after that no one there will ever be free of it.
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
          doing: [sitting up with mouth wide open, rolling along too fat to walk, accepting crumbs from a starving rat]
    formerly:
      - "The garrison adopted a monstrous chick, and could not stop feeding it. Its down keeps the charm: anyone who meets a person wearing some must save or offer food."
  - name: Quiver Howes
    drawing: tomb
    dungeon: crypt
    look: Green burial mounds in a yew wood. The grass between them is thick with arrows.
    story: A queen lies here with 1,400 gp and twelve dead archers, who shoot down the passages at anything warm. In life they swore never to harm a yew.
    prize: the queen’s black yew bow
    rumor: Twelve dead bowmen guard a queen there. They’ve been shooting trespassers for centuries, and never once a tree.
    lie: Take a good oak shield to those mounds and the arrows can’t touch you.
    truth: They shoot through oak; only yew stops them.
    closer: The archers (AC 7 [12], HD 1, hp 5, bow d6, Mv 60, Ml 12) cannot shoot past a green yew bough, so they creep around behind anyone who carries one. The queen holds her bow, which is +1. Unstring it, and every string in the tomb goes slack.
    sought: because an eagle that took a child still circles here, and only that bow can kill it. The mother, Ede Oxenbury, pays 350 gp.
    abroad: "The long stalk: A dead archer (AC 7 [12], HD 1, hp 5, bow d6, Mv 60, Ml 12) trails a thief, who offers a 40 gp armlet from [site] for rescue."
    gossip: My brother ran out of there without a scratch. He’d only cut a yew branch to keep off the flies.
    trouble: One black arrow falls out of the dawn each day, and each lands nearer the middle of [town]. A bowyer there felled the yew that grew from a prince’s grave at [ruin]. The prince has risen, and is finding the range. In ((2d6+10)) days he will have it, and will loose the ten thousand arrows that were buried with him.
    occupants:
      monsters:
        - name: barrow fletcher
          number: d4
          mind: mindless
          stats: AC 7 [12], HD 2, knife d6, Mv 90, Ml 12
          special: A dead servant. Pulls the finger bones from the fallen, to point arrows.
          doing: [sighting along crooked shafts, splitting a crow’s feather with one nail, tugging an arrow out of a skull]
      bandits:
        - name: stave cutter
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, billhook d6, Mv 120, Ml 7
          special: Wears a cape of green yew. Strips captives of theirs.
          wants: Grave yew, which bowyers buy at 20 gp a stave.
          doing: [tying fresh sprigs to hoods, sawing at a thick red root, edging along back to the wall]
      food-animals:
        - name: yewberry thrush
          plural: yewberry thrushes
          number: 2d4
          mind: beast
          stats: AC 7 [12], hp 1, no attack, Mv 10 fly 180, Ml 4
          special: 1 day’s food each. Unless gutted with care, the eater saves or takes d6.
          wants: Berries, and a perch that keeps still.
          doing: [wiping red pulp on the floor, perching on a spent arrow, cracking a snail against a helmet]
      valuable-animals:
        - name: queen’s ferret
          number: d4
          mind: beast
          stats: AC 6 [13], HD ½, bite d2, Mv 150, Ml 7
          special: 70 gp alive. Fetches spent arrows, and carries them to the nearest dead archer.
          wants: An arrow to bring back.
          doing: [dragging an arrow by the feathers, peering out of a rotten quiver, slipping between a skeleton’s ribs]
    formerly:
      - "The archers (AC 7 [12], HD 1, hp 5, bow d6, Mv 60, Ml 12) cannot shoot past a green yew bough, so they creep around behind. The queen holds her bow, which is +1. Unstring it, and every string in the tomb goes slack."
  - name: The Red Aspens
    drawing: tomb
    dungeon: crypt
    look: A lone barrow with a stone door, among aspens that stay red all year.
    story: A vampire count was staked here with green aspen, and the stake took root. The whole grove drinks for him. Anyone who sleeps under it loses d6 hp to the rootlets.
    prize: the count’s garnet collar
    rumor: Don’t camp under the red trees there. My mule lay down for the night and got up half the weight.
    lie: Chop through the great root in that barrow and the whole wicked grove will die.
    truth: That root is the stake, and holds a vampire down.
    closer: The count (AC 2 [17], HD 7*, hp 30, bite d10, Mv 120, Ml 11) lies pinned, wearing his collar (900 gp). He grabs anyone in reach, unless busy drinking. A goat occupies him for a turn. Opening the roof by day destroys him.
    sought: because those trees killed Griet Maslen’s son, and she wants to see the count robbed. She pays 450 gp just to spit on it.
    abroad: "The sapling seller: A pale gardener sells cuttings from [site], unaware that their roots drink sleepers’ blood. Shown the punctures on her arms, she begs help in warning her six customers, whose cottages lie along the next mile of road."
    gossip: When that count is feeding he shuts his eyes like a baby, and wouldn’t notice if you took his boots.
    trouble: Red shoots are coming up between the floorboards of [town], and everyone wakes tired. A gardener has led one root all the way from [ruin], where a vampire lies staked under the grove that feeds him. He has never had a whole town to drink. In ((2d6+10)) days he will be strong enough to pull out the stake.
    occupants:
      monsters:
        - name: sucker thrall
          number: d4
          mind: mindless
          stats: AC 7 [12], HD 2, rootlets d6, Mv 60, Ml 12
          special: A drained camper, strung on a root. Drops if that is cut.
          doing: [trailing red roots from the spine, trembling all over like a leaf, pressing white fingers into an old stain]
      bandits:
        - name: count’s gardener
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, pruning hook d6, Mv 120, Ml 8
          special: Has been promised eternal life. Invites travelers to camp in the grove.
          wants: A stranger with an ax, to cut the stake.
          doing: [pouring a pail of blood along a root, bandaging much-cut wrists, potting a small red cutting]
      food-animals:
        - name: pale rabbit
          number: 2d4
          mind: beast
          stats: AC 8 [11], hp 2, no attack, Mv 60, Ml 4
          special: 1 day’s food each. Already bled, and too faint to run far.
          wants: A burrow with no roots in it.
          doing: [swaying with drooping ears, gnawing rootlets off pale paws, dozing with white gums bared]
      valuable-animals:
        - name: crimson hawk moth
          number: d6
          mind: beast
          stats: AC 6 [13], hp 1, no attack, Mv 10 fly 150, Ml 5
          special: 40 gp unbruised, for dye. Settles only on an open wound.
          wants: A sip of red sap.
          doing: [sipping at a red root, fanning wings like wet silk, hovering over a dropped bandage]
  - name: Robin’s Charnel
    drawing: chapel
    dungeon: crypt
    look: A chapel sunk to the eaves in dead leaves. Robins watch from every branch.
    story: Robins heap leaves on all who die in the forest, and the bodies sink through to these vaults, purses and all. The birds no longer wait for death. A sleeper wholly covered wakes here, in a niche.
    prize: a red-breasted burial shirt
    rumor: I woke up near there with leaves to my chin, and a robin standing by with one more.
    lie: There’s no safer place to sleep than by that chapel. The little birds tuck you in.
    truth: Whoever they cover sinks into the vaults.
    closer: A dead child (AC 7 [12], HD 3, hp 12, cold hand d6, Mv 90, Ml 9) sends the robins, seeking her sister, whose bones lie among the purses (800 gp). Reunited, both rest, leaving the shirt. Undead never attack its wearer first.
    sought: because a boy’s bones lie in a haunted tomb, and its wearer could safely fetch them. His father, Warin Tebb, pays 300 gp.
    abroad: "The leaf heap: Robins are dropping the last leaves on a snoring peddler, who is sinking into the ground. His pack has already gone to [site]. He offers 30 gp for it."
    gossip: Two little girls were lost there, in matching blue shoes. The birds found them a day apart, and laid them apart.
    trouble: Seven little girls have vanished from their beds, leaving only leaves. A cobbler in [town] has made blue shoes the fashion, and a dead child at [ruin] is seeking a sister who wore them. Her robins have fetched every pair. The seven lie asleep in her vaults, growing colder, and in ((2d6+10)) days they will be as cold as she is.
    occupants:
      monsters:
        - name: leaf-wrapped corpse
          number: d6
          mind: mindless
          stats: AC 8 [11], HD 2, smother d6, Mv 60, Ml 12
          special: Attacks only those who stand upright. Fire does double damage.
          doing: [rustling along with arms held out, shedding beech leaves at each step, patting a heap of leaves smooth]
      bandits:
        - name: purse raker
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, iron rake d6, Mv 120, Ml 6
          special: Drugs rich travelers, leaves them to the robins, and collects here.
          wants: Strangers to share a flask at bedtime.
          doing: [raking through a drift for rings, watching the ceiling for an arrival, chewing bitter bark to stay awake]
      food-animals:
        - name: leaf-mold hedgehog
          number: 2d4
          mind: beast
          stats: AC 5 [14], hp 2, no attack, Mv 30, Ml 5
          special: 1 day’s food each. Sank here while asleep; a robin follows whoever carries one.
          wants: To finish a long sleep.
          doing: [uncurling in great confusion, snuffling along a dead man’s sleeve, trundling under a load of leaves]
      valuable-animals:
        - name: sexton robin
          number: d6
          mind: beast
          stats: AC 6 [13], hp 1, peck 1, Mv 10 fly 180, Ml 6
          special: 60 gp alive. Leads to any body within a mile. Covers its owner nightly.
          wants: Someone lying still.
          doing: [laying a leaf over an eye socket, measuring a boot in hops, singing a thin winter song]
    formerly:
      - "Robins cover all who die in the forest, and the bodies sink through to these vaults, purses and all. The birds no longer wait. A sleeper wholly covered wakes here, in a niche."
  - name: Bristle Howe
    drawing: tomb
    dungeon: crypt
    look: A long mound under oaks, with tusk marks scored deep in the doorposts.
    story: A swineherd king lies here with 1,200 gp. His bronze boar charges down the passages at any footstep, for 3d6. It fills them from wall to wall, and cannot turn quickly.
    prize: the golden comb from the boar’s crest
    rumor: There’s a bronze boar in that mound with a gold comb between its ears. You hear it before you see it.
    lie: Set a stout spear against the boar there and it will spit itself like any other.
    truth: Spears snap on it. Step into a niche.
    closer: Burial niches are safe from the boar (AC 2 [17], HD 6, hp 28, tusks 3d6, Mv 150, Ml 12). It stops for a turn to crunch any acorns. The comb (400 gp) then lifts off; any beast combed with it sleeps.
    sought: because a blind woman’s dog has turned savage with pain, and must be made to sleep before anyone can treat it. The woman, Nest Vallance, pays 250 gp.
    abroad: "The flattened squire: He rides in a turnip cart, holding half a spear. His knight has been trapped by a boar at [site] for days. He offers 50 gp for a rescue."
    gossip: We used to tip acorns in at the door there every fall. Nothing else ever stopped the galloping.
    trouble: Somebody has paved a very straight road through the forest, one boar wide, with a wall on each side. It runs from [ruin] to [town]. A banished captain means to let the mound’s bronze boar out along it, and to loot whatever is left standing. Her masons will break through the end of the mound in ((2d6+10)) days.
    occupants:
      monsters:
        - name: bronze shoat
          number: d4
          mind: mindless
          stats: AC 4 [15], HD 1+1, tusks d6, Mv 150, Ml 12
          special: Charges in a straight line. On a miss, it sticks in the wall for a round.
          doing: [striking sparks with small hooves, whetting green tusks on the wall, rooting uselessly at solid stone]
      bandits:
        - name: bristle plucker
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, long tongs d4, Mv 120, Ml 7
          special: Knows every niche, and shoves rivals out of them.
          wants: Someone heavy-footed to draw the boar past.
          doing: [listening with one ear to the floor, bundling bronze bristles for needles, tying rags over both boots]
      food-animals:
        - name: tomb sow
          number: d4
          mind: beast
          stats: AC 7 [12], HD 2, bite d4, Mv 120, Ml 7
          special: 15 days’ food each. A squeal brings the bronze boar in d6 rounds.
          wants: The notice of the bronze boar.
          doing: [crunching a stolen heap of acorns, scratching against a king’s thighbone, grunting hopefully into the dark]
      valuable-animals:
        - name: gilt-striped piglet
          number: d6
          mind: beast
          stats: AC 6 [13], HD ½, nip 1, Mv 180, Ml 4
          special: 80 gp alive; grows a golden bristle weekly. Slips from any grip, 3 in 6.
          wants: To gallop like its father.
          doing: [charging a beetle at full tilt, glinting faintly along the spine, skidding around in a tight circle]
  - name: The Castings
    drawing: keep
    dungeon: keep
    look: A broken stone keep, streaked white, with gray bundles as big as barrels around it.
    story: An owl as big as a haystack roosts here, and swallows riders whole. Her pellets fill the rooms, each with someone’s bones and gear. She hunts by ear, and makes no sound.
    prize: a knight’s undigested silver helm
    rumor: A knight rode past that keep at dusk, and his horse came home. We found him in spring, in a ball.
    lie: Put out your lights and creep in there by night. What can’t see you can’t catch you.
    truth: She hears a heartbeat at sixty feet.
    closer: The owl (AC 5 [14], HD 6, hp 27, talons 2d6, Mv 30 fly 240, Ml 8) is helpless amid bells or clanging pans, and cannot fly wet. Twenty pellets hold d6×20 gp each. The helm (500 gp) is in the newest, under her perch.
    sought: because a lady here, Isolt Devenay, may not inherit or remarry until her husband, who wore it, is proved dead. She pays 300 gp.
    abroad: "The pellet: A gray bundle blocks the path, with a spur sticking out. Inside are bones, 35 gp, and a letter from Hugh Tolland, a drover living a mile down this road, promising 200 gp for killing the owl at [site]."
    gossip: The tinker goes by there every week with all his pans clattering, and it just sits and shakes its head.
    trouble: Every bell has been stolen in a single night, and [town] has learned what they were keeping away. The great owl of [ruin] now takes someone from its streets each dusk, and carries them home alive. She is stocking a larder for five young. They will fly in ((2d6+10)) days, and she will bring them all to the town to learn.
    occupants:
      monsters:
        - name: giant owlet
          number: d4
          mind: beast
          stats: AC 7 [12], HD 3, beak d8, Mv 60, Ml 7
          special: Flightless. Swallows any dead animal thrown, and is then helpless for a turn.
          wants: To be fed.
          doing: [staring with head turned upside down, choking down a whole saddle, hissing and swaying from foot to foot]
      bandits:
        - name: pellet breaker
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, mattock d6, Mv 120, Ml 7
          special: Hung with cowbells, so never surprises. Cuts the bells off rivals.
          wants: The newest pellet, fetched by someone else.
          doing: [teasing a mail shirt out of felted hair, polishing a badly etched buckle, replacing a cowbell’s lost clapper]
      food-animals:
        - name: larder fawn
          number: d4
          mind: beast
          stats: AC 8 [11], HD 1, no attack, Mv 90, Ml 3
          special: 4 days’ food each. Dropped here alive, and bleats when touched.
          wants: To keep perfectly still.
          doing: [lying flat with ears down, licking a talon wound, creeping under a huge feather]
      valuable-animals:
        - name: owl-down dormouse
          plural: owl-down dormice
          number: d6
          mind: beast
          stats: AC 6 [13], hp 1, no attack, Mv 120, Ml 4
          special: 50 gp alive. Its carrier’s footsteps make no sound. Bolts if it hears a bell.
          wants: More down for a nest.
          doing: [tumbling over bones without a sound, stuffing both cheeks with down, squeaking in complete silence]
  - name: Paper Keep
    drawing: keep
    dungeon: keep
    look: A gray, windowless keep, banded like a wasps’ nest. Every tree near it is peeled.
    story: Giant hornets chewed up a wizard’s castle, library and all, and rebuilt it in paper. Whole spells can be read in the walls. The hornets paralyze woodcutters, and store them for the grubs.
    prize: a wall sheet bearing three spells
    rumor: That castle is made of paper, with wizard’s writing in it. Four woodcutters are inside, alive.
    lie: One torch will finish that paper castle, and you can sift the gold out afterward.
    truth: Fire kills the captives and burns the spells.
    closer: Smoke from damp leaves stupefies the twenty hornets (AC 6 [13], HD 1*, hp 4, sting d4, Mv 30 fly 150, Ml 9) for an hour. Anyone stung saves or is paralyzed overnight. The sheet (900 gp) walls the queen’s cell, beside four living woodcutters.
    sought: because a family here is cursed, and one of its spells would free them. The eldest, Gil Larcombe, pays 400 gp.
    abroad: "The pulpers: Two giant hornets (AC 6 [13], HD 1*, hp 4, sting d4, Mv 30 fly 150, Ml 9) steal a scholar’s books. He offers 60 gp for pursuit to [site]."
    gossip: A charcoal burner walked right through that place, reeking of his trade, and the hornets dropped off the walls asleep.
    trouble: A letter has come, written on wasp paper, giving the people of [town] notice to leave. A young queen at [ruin] was reared in a cell made from a history of conquests, and she can read. She needs a home of her own, with plenty of timber and meat. Her swarm will hatch in ((2d6+10)) days.
    occupants:
      monsters:
        - name: ink-fed hornet
          number: d4
          mind: beast
          stats: AC 6 [13], HD 2*, sting d6, Mv 30 fly 150, Ml 9
          special: Reared on spell books. Whoever is stung saves or floats helplessly for a turn.
          wants: Paper, and anyone carrying it.
          doing: [spreading gray pulp along a wall, buzzing what sounds like a spell, stripping the cover from a book]
      bandits:
        - name: spell peeler
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, razor d4, Mv 120, Ml 7
          special: Carries a smoke pot. Escapes by cutting through the nearest wall.
          wants: Someone who can tell spells from laundry lists.
          doing: [steaming a strip off the wall, feeding wet leaves into a pot, piecing together half a sentence]
      food-animals:
        - name: hornet grub
          number: 2d4
          mind: mindless
          stats: AC 9 [10], HD ½, nip 1, Mv 10, Ml 12
          special: 3 days’ food each. Scrapes for help when lifted; a hornet comes, 2 in 6.
          doing: [rasping hungrily at the wall, bulging out of a paper cap, swallowing the corner of a page]
      valuable-animals:
        - name: lettered silverfish
          plural: lettered silverfish
          number: d6
          mind: beast
          stats: AC 5 [14], hp 2, no attack, Mv 180, Ml 4
          special: 90 gp alive; each bears one readable spell word. Eats any scroll packed with it.
          wants: Fresh ink.
          doing: [grazing along a line of script, flickering between two layers of wall, shedding skin covered in runes]
  - name: Firebreak
    drawing: gate
    dungeon: keep
    look: A sooty stone gatehouse in a ring of bare earth. Nothing wooden is left in it.
    story: A forest fire was lured into this fort and starved. Now cat-sized, it lies on the paymaster’s 1,600 gp, crying like a child. It leaps twenty feet to any fuel.
    prize: the coal at the fire’s heart
    rumor: Soldiers shut the great fire up in that fort. If you hear a child crying for kindling, walk on.
    lie: There’s a child freezing in that fort. Carry in an armful of wood and you’ll be well rewarded.
    truth: The voice is a forest fire, begging for fuel.
    closer: The fire (AC 5 [14], HD 1*, hp 4, burn d6, Mv 120, Ml 10) gains 1 HD for each torch, shaft or cloak that it eats. It cannot burn wet leather. Any metal pot traps it. Quenched, it leaves a coal that lights anything, forever.
    sought: because a witch has cursed one family here never to light a fire, and only a wild one can break the spell. The father, Tam Coldrey, pays 300 gp.
    abroad: "The good deed: A boy drags a bundle of sticks toward [site], having been told that a child there cries with cold. He asks for help carrying it, and will go alone if refused."
    gossip: The old wardens went in there dressed in wet cowhide, with not so much as a wooden button.
    trouble: There has been no rain for nine weeks, and a lord who wants pasture sees his chance. His men are laying a rope of tarred straw from [ruin], where a forest fire lies starving, to the dry trees. It will be finished when the wind turns, in ((2d6+10)) days. He has not troubled to notice that [town] lies downwind.
    occupants:
      monsters:
        - name: charred warden
          number: d4
          mind: mindless
          stats: AC 6 [13], HD 2, iron beater d6, Mv 90, Ml 12
          special: Died luring the fire in. Attacks whoever carries a flame, until it is out.
          doing: [beating at a spark long dead, sweeping up every last twig, crumbling a little at the elbows]
      bandits:
        - name: land clearer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, mattock d6, Mv 120, Ml 7
          special: Paid by a distant lord, who wants the forest turned to pasture.
          wants: A trail of straw laid from the fire to the trees.
          doing: [paying out a rope of twisted straw, greasing blistered hands, wringing out wet leather hoods]
      food-animals:
        - name: ash-bath grouse
          plural: ash-bath grouse
          number: 2d4
          mind: beast
          stats: AC 8 [11], hp 2, no attack, Mv 60 fly 120, Ml 4
          special: 1 day’s food each. If flushed toward the fire, it carries flame outdoors.
          wants: Warm dust.
          doing: [wallowing in soft gray ash, sneezing out a puff of soot, preening singed tail feathers]
      valuable-animals:
        - name: cinder newt
          number: d6
          mind: beast
          stats: AC 6 [13], HD ½, burn d2, Mv 90, Ml 6
          special: 100 gp alive; keeps a room warm. Burns through any box but metal.
          wants: A log to crawl into.
          doing: [glowing along the ribs, licking soot off the wall, leaving small scorched footprints]
  - name: Marten’s Hold
    drawing: keep
    dungeon: keep
    look: A small castle on a crag, with the tops of tall pines all around it.
    story: Eighteen robbers travel from here by ropes through the treetops, and leave no tracks. They fish riders out of the saddle with nooses. Their floors are strewn with leaves, which hide mantraps.
    prize: the robber queen’s silken noose
    rumor: Look up when you ride near there. My master went straight out of his saddle, and never came down.
    lie: The robbers there leave their gate open and unwatched. Just walk in.
    truth: They go by the rafters; the floors are trapped.
    closer: A ladder in a dead pine reaches the ropes. The robbers (AC 7 [12], HD 1, hp 4, sword d6, Mv 120, Ml 7) dread their own mantraps (d8). Their queen (AC 5 [14], HD 4, hp 17, sword d8, Mv 150, Ml 9) keeps 1,100 gp in her hammock. Her noose knots itself.
    sought: because it hanged a merchant from here, and his widow, Sabra Limbrick, means to use it on the robber queen. She pays 280 gp.
    abroad: "The anglers: Three robbers (AC 7 [12], HD 1, hp 4, sword d6, Mv 120, Ml 7) lower nooses from a bough. Any captured will betray the way into [site]."
    gossip: There’s one dead pine there that I’ve seen six men walk behind, and none walk out the other side.
    trouble: Twelve jurors were fished out of their beds through the windows of [town], on the night after they condemned a young robber. His mother is the robber queen of [ruin]. She has stood them on a plank there, with ropes on their necks. The boy hangs in ((2d6+10)) days, and within the hour so will they.
    occupants:
      monsters:
        - name: rafter wildcat
          number: d4
          mind: beast
          stats: AC 6 [13], HD 2, claws d6, Mv 150, Ml 8
          special: Trained to drop on anyone caught in a mantrap, at +4 to hit.
          wants: The sound of a spring snapping shut.
          doing: [stepping exactly between hidden traps, prowling high overhead, chewing a boot with a foot in it]
      bandits:
        - name: noose robber
          number: 2d6
          mind: person
          stats: AC 7 [12], HD 1, sword d6 or noose, Mv 120, Ml 7
          special: A noosed victim saves or is hoisted. Surrenders if the rope underfoot is threatened.
          wants: A hostage worth 200 gp.
          doing: ["hanging by the knees to eat, away from the rest of the eighteen", "splicing a frayed line, away from the rest of the eighteen", "sprinkling fresh leaves from above, away from the rest of the eighteen"]
      food-animals:
        - name: hoisted sheep
          plural: hoisted sheep
          number: d4
          mind: beast
          stats: AC 8 [11], HD 1, butt d2, Mv 120, Ml 4
          special: 8 days’ food each. Driven ahead, each will spring one mantrap.
          wants: Solid ground.
          doing: [revolving slowly in slings, nibbling leaves off a steel jaw, bleating down from the ceiling]
      valuable-animals:
        - name: line-running squirrel
          number: d6
          mind: beast
          stats: AC 5 [14], hp 1, nip 1, Mv 180, Ml 5
          special: 60 gp alive. Carries a cord to any branch pointed at. Obeys only for walnuts.
          wants: A walnut.
          doing: [towing a thread along the wall, scratching under tiny harness straps, scolding from a swaying rope]
  - name: The Gorged God
    drawing: chapel
    dungeon: temple
    look: A low gray dome among bracken, with deer trails leading to it and none away.
    story: A tick once bit the god of the forest, and still holds a drop of his blood. Its cult feeds it deer and travelers, so that it need never digest that drop.
    prize: a bead of the forest god’s blood
    rumor: The folk at that dome pay well for live deer, and lately they don’t ask how many legs.
    lie: The priests there give a free bed and a blessing to anyone in good health.
    truth: The bed is under a giant tick.
    closer: The tick (AC 4 [15], HD 7*, hp 33, drain d8, Mv 10, Ml 12) fills the sanctuary, among nine priests too bloodless to fight. Smeared with lard, it chokes and spits out the drop. This hard red bead raises one dead person.
    sought: because a rich guest, Oriel Daunce, has lost her only child here, and forbids a burial. She pays 600 gp, and asks no questions.
    abroad: "The drovers: Four bloodless men lead a string of hobbled deer toward [site]. One bundle on a pole is a live shepherd. They would sell him for 40 gp, or two mules."
    gossip: The priests there won’t have butter or bacon in the place. They search you for it at the door.
    trouble: The deer have run out at last. The cult of [ruin] has penned the last twenty for its holy tick, and now offers free physic in [town], bleeding all comers by the pint. It is not enough. The high priestess has invited the whole town to a healing feast in ((2d6+10)) days, and has ordered forty wagons and enough poppy to drug everyone.
    occupants:
      monsters:
        - name: holy nymph tick
          number: d6
          mind: beast
          stats: AC 5 [14], HD 1*, bite d4, Mv 60, Ml 10
          special: Hangs on, draining d4 a round. Grease makes it let go.
          wants: Warm breath to follow.
          doing: [waving two forelegs at the air, "dragging along, full as wineskins", backing into a crack to wait]
      bandits:
        - name: blood almoner
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, club d4 or net, Mv 90, Ml 8
          special: Never uses a blade, which would be wasteful. Faints after three rounds’ running.
          wants: A large, ruddy stranger.
          doing: [resting with head between knees, painting eight legs on a hood, pinching color into gray cheeks]
      food-animals:
        - name: offering doe
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1, kick d4, Mv 60, Ml 4
          special: 8 days’ food each. Hobbled; if freed, it runs straight for an exit.
          wants: The open air.
          doing: [hopping in a braided hobble, shaking off a garland, straining away from the walls]
      valuable-animals:
        - name: tick-picking starling
          number: d6
          mind: beast
          stats: AC 6 [13], hp 2, peck 1, Mv 10 fly 180, Ml 5
          special: 70 gp alive. Fed on holy crumbs, it sings plants into flower. Bites through nets.
          wants: One more fat tick.
          doing: [probing a crack for nymphs, trailing tiny flowers from each footprint, mimicking a weak hymn]
  - name: Fernseed Priory
    drawing: chapel
    dungeon: temple
    look: A roofless church, waist-deep in ferns that part and close when there is no wind.
    story: Its monks grew fern seed, which makes a person invisible. Unseen for forty years, they have turned to cruelty, and follow visitors about with knives. Their thefts fill the vestry with 1,000 gp.
    prize: a pyx of fern seed
    rumor: Things go missing near that church. My wife’s plait went, off her head, in broad day.
    lie: There are only harmless ghosts at that church. Take holy water and pay them no mind.
    truth: They are living men, unseen, with knives.
    closer: Seven monks (AC 5 [14], HD 1*, hp 4, knife d4, Mv 120, Ml 6) wear the seed in their shoes. Flour shows them, and once seen, they cower. The pyx, on the altar, holds six pinches. Each, in a shoe, works for a day.
    sought: because a girl from here is a hostage in a distant castle, and must be fetched out unseen. Her uncle, Bertram Huck, pays 400 gp.
    abroad: "The follower: Footprints keep pace with the party. An unseen novice from [site] has forgotten his own face. For a mirror and protection, he whispers that the monks vanish by wearing fern seed in their shoes."
    gossip: I trod on something’s heel there, and a sandal came off, and there stood a filthy old man, screaming.
    trouble: Sixty mercenaries have ordered new boots, a size too large. Their captain has bought this year’s whole crop of fern seed from the unseen monks of [ruin], and it ripens in ((2d6+10)) days. That night his company will walk into [town], invisible. The monks have asked for no money. They only want to come along and watch.
    occupants:
      monsters:
        - name: unseen mastiff
          number: d4
          mind: beast
          stats: AC 7 [12], HD 2, bite d6, Mv 150, Ml 8
          special: Fern seed in its paws gives attackers −4 to hit. Water washes it out.
          wants: To be looked at and patted.
          doing: [panting in an empty corner, dripping slobber from midair, dragging chains with no visible end]
      bandits:
        - name: seed gatherer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, cudgel d6, Mv 120, Ml 6
          special: A burglar by trade. Throws flour at every sound.
          wants: One pinch of fern seed.
          doing: [shaking fronds over a pewter plate, swinging a stick through empty air, nursing freshly cropped ears]
      food-animals:
        - name: half-seen goose
          plural: half-seen geese
          number: d6
          mind: beast
          stats: AC 6 [13], HD ½, peck d2, Mv 90, Ml 7
          special: 3 days’ food each. The eater’s stomach is transparent for a day.
          wants: Young fern tips.
          doing: [waddling along with no middle, honking from empty air, laying eggs that cannot be found]
      valuable-animals:
        - name: glass-clear mouse
          plural: glass-clear mice
          number: d6
          mind: beast
          stats: AC 3 [16], hp 1, no attack, Mv 120, Ml 4
          special: 80 gp to a wizard. Visible only by what it last ate.
          wants: Crumbs.
          doing: [carrying floating crusts along, showing as a few swallowed berries, printing tiny tracks in brown dust]
  - name: House of the Fall
    drawing: temple
    dungeon: temple
    look: Pale columns in a wood where it is always autumn. Gold leaves drift between them.
    story: "Autumn is kept here. Each turn inside, everyone sheds something: first buttons, then buckles, hair, armor and teeth. Leaves of real gold lie in the sanctuary, 1,500 gp in all."
    prize: the first leaf that ever fell
    rumor: The leaves in that temple are real gold. My uncle got three, and came home bald and holding up his breeches.
    lie: Wear a crown of oak leaves in that temple and the god will do you no harm.
    truth: Oak sheds. Only evergreens protect.
    closer: Anyone wearing holly or pine sheds nothing. The keeper (AC 6 [13], HD 4, hp 18, rake d8, Mv 90, Ml 10), a man of twigs, snatches at such sprigs. The first leaf hangs above the altar; its touch makes one curse drop away.
    sought: because a cursed iron mask has grown onto a young man’s face here, and no smith can shift it. His mother, Maud Jolliff, pays 350 gp.
    abroad: "The molting man: A youth shed his buttons, hair and teeth at [site], and dropped his father’s sword there. He offers a gold leaf (20 gp) now, and two on its return."
    gossip: There’s one holly bush growing right inside the door there, and it’s never dropped so much as a berry.
    trouble: Nails are dropping out of the houses, and hair is coming out on the pillows. A goldsmith in [town] has stolen a living branch from [ruin], where Autumn is kept, and has planted it for the gold leaves. Autumn has come with it. So far only small things fall. In ((2d6+10)) days it will be the roofs, and then the old people.
    occupants:
      monsters:
        - name: leaf devil
          number: d4
          mind: mindless
          stats: AC 6 [13], HD 2, gilt edges d6, Mv 150, Ml 12
          special: A whirl of sharp leaves. A bucket of water drops it for a turn.
          doing: [spinning up a heap of buttons, scraping along the foot of the wall, settling into an innocent pile]
      bandits:
        - name: holly-hatted gleaner
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, staff d6, Mv 120, Ml 7
          special: Tells newcomers that oak protects, then follows them with a basket.
          wants: Whatever drops off other people.
          doing: [sorting teeth from pearl buttons, pinning sprigs more firmly, biting the edge of a yellow leaf]
      food-animals:
        - name: self-plucked pheasant
          number: 2d4
          mind: beast
          stats: AC 9 [10], hp 2, no attack, Mv 90, Ml 4
          special: 1 day’s food each. Quite bald, and will climb into any warm bag.
          wants: Somewhere out of the draft.
          doing: [shivering beside a heap of feathers, trying hard to take off, huddling in a fallen wig]
      valuable-animals:
        - name: ever-shedding roebuck
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1, butt d4, Mv 180, Ml 5
          special: 150 gp alive; drops antlers weekly. Any halter falls off it in a turn.
          wants: To keep one pair until the rut.
          doing: [shaking loose more antlers, browsing on fallen gold, rubbing new velvet knobs]
  - name: Green Choir
    drawing: chapel
    dungeon: temple
    look: A small stone church, whole and silent, with oak leaves pouring from every window.
    story: Carved faces spit acorns into any open mouth. Whoever swallows one sprouts leaves from the throat, and in three days takes root in the choir. Thirty stand there, with their eyes moving.
    prize: the cantor’s silver pruning knife
    rumor: My sister went into that church calling for her dog. I’ve seen her since, and she’s in leaf.
    lie: Sing a hymn as you go into that church and nothing there can hurt you.
    truth: An open mouth gets an acorn.
    closer: Anyone speaking unmasked saves or swallows an acorn. The rooted cantor (AC 5 [14], HD 4, hp 17, boughs d8, Mv 0, Ml 12) strikes to make people yell. His knife (300 gp), on the lectern, cuts out seedlings harmlessly, and can free the choir.
    sought: because a traveler arrived here coughing leaves, and only daily clipping keeps him from rooting. His wife, Annot Pugsley, pays 250 gp.
    abroad: "The cough: A girl with a twig between her teeth walks stiffly toward [site]. Her father clips her daily to stop her rooting, and offers his 60 gp of savings for a cure."
    gossip: The beekeeper went all through that church in her veil, chattering away, and heard things pattering off it like hail.
    trouble: A generous stranger has given forty carved faces to decorate the streets of [town]. They come from [ruin], whose rooted cantor has written an anthem for a thousand voices. In ((2d6+10)) days the town holds its yearly singing, when everyone opens their mouths on the same note. The faces cannot be pried off, and their cheeks are filling.
    occupants:
      monsters:
        - name: foliate verger
          number: d4
          mind: mindless
          stats: AC 6 [13], HD 2, fists d6, Mv 60, Ml 12
          special: Not yet rooted. On a second hit, pries the victim’s jaws open.
          doing: [tearing each foot free of the floor, breathing with a rustle of leaves, holding out palmfuls of acorns]
      bandits:
        - name: gagged planter
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, dibber d4, Mv 120, Ml 9
          special: A cultist who thinks trees happier than people. Stamps on toes to make victims yell.
          wants: More voices for the choir.
          doing: [watering a pair of empty shoes, tightening mossy gags, signing a prayer with green fingers]
      food-animals:
        - name: choir pigeon
          number: 2d4
          mind: beast
          stats: AC 8 [11], hp 2, no attack, Mv 10 fly 150, Ml 4
          special: 1 day’s food each. Its crop holds a live acorn, which a careless eater swallows.
          wants: Acorns.
          doing: [catching acorns in midair, "waddling along, stuffed with acorns", nesting in a leafy wig]
      valuable-animals:
        - name: treble cricket
          number: d6
          mind: beast
          stats: AC 6 [13], hp 1, no attack, Mv 90, Ml 4
          special: 50 gp alive. Sings in a rooted chorister’s voice, and listeners save or gape.
          wants: A warm throat to live in.
          doing: [chirping a boy’s pure high note, climbing out of a carved mouth, nibbling a leaf that flinches]
  - name: Taproot Shaft
    drawing: mine
    dungeon: mine
    look: A headframe over a shaft. Around it, whole wedges of the forest stand dead.
    story: Miners uncovered the root from which the whole forest springs, and a pale dragon gnawing it. Each week another acre dies. He cannot bear sunlight, or the eagle who nests overhead.
    prize: a flask of the taproot’s sap
    rumor: The trees are dying in slices there, and if you put your ear to one, you can hear chewing.
    lie: The dragon down that mine is toothless with age. Walk up and finish him.
    truth: He bites through oak; only sunlight finishes him.
    closer: A squirrel carries insults between the eagle and the dragon (AC 2 [17], HD 8, hp 36, bite 3d6, Mv 90, Ml 10). A vile insult sends the dragon up to die in the sun. Sap drips onto his 1,300 gp; a flask revives an orchard.
    sought: because an old woman here will live only as long as her potted birth tree, and it is withering. Her son, Jory Chilcot, pays 350 gp.
    abroad: "The messenger: An exhausted squirrel carries insults from an eagle to the dragon of [site], and has come this far to find new ones. It pays 1 gp for each really wounding remark."
    gossip: Somebody once told that dragon what the eagle said about his mother, and he got halfway up the shaft there before he cooled.
    trouble: A well-meaning friar has made peace between two ancient enemies. He has been rewriting the insults that pass between the eagle and the dragon at [ruin], and the dragon, no longer upset, has got his appetite back. He has reached the root whose branches hold up the ground under [town]. He will be through it in ((2d6+10)) days.
    occupants:
      monsters:
        - name: root wormling
          number: d4
          mind: beast
          stats: AC 6 [13], HD 2, bite d6, Mv 90, Ml 8
          special: A hit on a shield eats it. Sunlight does d8 a round.
          wants: Wood, living or dead.
          doing: [stripping a rootlet like a bone, teething on a pick handle, coughing up wet splinters]
      bandits:
        - name: deadwood dealer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, ax d6, Mv 120, Ml 7
          special: Sells the dead trees, which anyone may lawfully take. Warns the dragon of visitors.
          wants: The dragon steered toward the best oaks.
          doing: [smearing honey on a chosen root, tracing a root on a map, baiting a squirrel trap]
      food-animals:
        - name: sap-swollen cicada
          number: 2d4
          mind: mindless
          stats: AC 7 [12], HD ½, no attack, Mv 10, Ml 12
          special: 2 days’ food each. Shrieks when picked up, 2 in 6.
          doing: [drinking from a wounded root, clawing slowly toward the roof, splitting down the back]
      valuable-animals:
        - name: talebearing squirrel
          number: d4
          mind: person
          stats: AC 5 [14], hp 2, nip 1, Mv 180, Ml 5
          special: 100 gp alive. Carries any message, and makes it slightly ruder.
          wants: Something new to tell the dragon.
          doing: [rehearsing an insult in two voices, blowing on blistered paws, giggling behind both paws]
    formerly:
      - "A squirrel carries insults between the eagle and the dragon (AC 2 [17], HD 8, hp 36, bite 3d6, Mv 90, Ml 10). A vile insult sends him up to die in the sun. Sap drips onto his 1,300 gp; a flask revives an orchard."
  - name: Downpull
    drawing: mine
    dungeon: mine
    look: A raw pit and a treadwheel among oaks. One oak has sunk to its crown.
    story: Goblins need timber and fear the sky, so they winch trees down by the roots, with whatever is in them. Last week they got an outlaw’s tree house, holding 900 gp.
    prize: the goblins’ root-finding rod
    rumor: I leaned on an oak there and it went down like a carrot. There was cheering underneath.
    lie: If the ground shakes there, climb the biggest tree you can find.
    truth: The biggest trees are pulled under first.
    closer: Twenty goblins (AC 7 [12], HD 1−1, hp 3, hatchet d6, Mv 90, Ml 7) flee daylight. Knock out the great winch’s peg, and a half-sunk oak springs up, tearing the roof open. Their foreman carries the rod, which tells what lies directly above or below.
    sought: because an old man here, Elias Mundy, buried his savings on a journey, and has forgotten the spot. It would show where to dig. He pays 220 gp.
    abroad: "The sinking tree: A beech is going down in jerks, with a nest robber screaming at the top. Roving goblins from [site] are winching it under. He offers 12 gp, and has ten rounds left."
    gossip: The goblins have hooked one oak there that’s too strong for them. It’s bent like a bow, and only a peg is holding it.
    trouble: A privy went straight down into the ground last week, and the goblins of [ruin] have made a discovery. There is a place where timber grows already sawn. They have tunneled to [town], and are hooking a chain to every house. All the chains run to one new capstan, and they will turn it in ((2d6+10)) days.
    occupants:
      monsters:
        - name: winch goblin
          number: d6
          mind: person
          stats: AC 7 [12], HD 1, root hook d6, Mv 90, Ml 7
          special: Hooks ankles; save or fall. Screams and hides from a mirror’s flash.
          wants: An explanation of what leaves are for.
          doing: ["greasing a length of chain, away from the rest of the twenty", "poking a bird’s nest with great suspicion, away from the rest of the twenty", "chalking a cross on a taproot, away from the rest of the twenty"]
      bandits:
        - name: timber fence
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, ax d6, Mv 120, Ml 7
          special: Sells the goblins maps of the best oaks, and robs whoever comes down with them.
          wants: A rich traveler asleep under a marked tree.
          doing: [unrolling a map full of crosses, shaking soil out of a bedroll, counting muddy goblin coins]
      food-animals:
        - name: sunken squirrel
          number: 2d4
          mind: beast
          stats: AC 7 [12], hp 1, nip 1, Mv 150, Ml 4
          special: 1 day’s food each. Came down with a tree; if followed, finds a way out.
          wants: Up.
          doing: [running up the wall and falling off, burying a nut in the ceiling, chattering from a broken bough]
      valuable-animals:
        - name: pit-blind goshawk
          number: d4
          mind: beast
          stats: AC 6 [13], HD ½, talons d2, Mv 10 fly 240, Ml 7
          special: 110 gp alive. Has learned to hunt in the dark; panics in daylight unless hooded.
          wants: Bats.
          doing: [mantling over a dead bat, shaking grit from barred wings, guarding a crushed nest]
  - name: The Nether Wood
    drawing: mine
    dungeon: mine
    look: Two timbered tunnels in a bank, with pale fronds curling out of both.
    story: Miners broke into a forest buried before there were birds. It is alive, and starved of light. Any flame makes it grow, filling a room with crushing stems in three turns (2d6).
    prize: a seed cone of black gold
    rumor: There’s a whole forest down that mine, white as lard. It grew through my mate while he trimmed his lamp.
    lie: Take all the lanterns you can carry down that mine. What lives there hates the light.
    truth: It feeds on light, and grows.
    closer: Rotten wood from outside glows enough to see by, and wakes nothing. A lantern left behind draws all growth toward it. The cone (800 gp) hangs in the deepest grove, inside a miner’s ribs. In sunlight it sprouts, and covers an acre in an hour.
    sought: because an exile lodging here, Raoul Tessier, wants to plant it by night, and bury his usurping brother’s house in forest. He pays 450 gp.
    abroad: "The load: A carter’s tarpaulin has slipped, and white ferns are bursting from his load, dug at [site]. Unless shaded, they crush his leg in five rounds. He pays 25 gp."
    gossip: The last man out of there had dropped his lamp. He found his way by a bit of glowing stump.
    trouble: A scholar has taken pity on a forest that has not seen the sun since before there were birds. She is digging a shaft up out of [ruin], to give it daylight. One sprig of it, on a windowsill in [town], destroyed a street. The whole wood would reach the town in a day. Her diggers will break through in ((2d6+10)) days.
    occupants:
      monsters:
        - name: yard-long millipede
          number: d4
          mind: beast
          stats: AC 4 [15], HD 2, bite d6, Mv 90, Ml 8
          special: Rears at any lamp, and smashes it on a hit.
          wants: The dark, as it always was.
          doing: [pouring over a fallen white trunk, rasping at a miner’s boot, coiling up with a dry clatter]
      bandits:
        - name: dark-lantern cutter
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, billhook d6, Mv 120, Ml 7
          special: Kills by tossing a lit torch among rivals and shutting them in.
          wants: White timber, worth 10 gp a log.
          doing: [feeling along a knotted guide rope, rubbing foxfire on a cap, wrapping a log in black cloth]
      food-animals:
        - name: blanched newt
          number: d6
          mind: beast
          stats: AC 8 [11], HD 1, bite d2, Mv 60, Ml 5
          special: 5 days’ food each. As long as a man, and has never learned fear.
          wants: Warm mud.
          doing: [gaping with tiny blind eyes, leaving wet tail marks, swallowing a frond by inches]
      valuable-animals:
        - name: elder dragonfly
          plural: elder dragonflies
          number: d4
          mind: beast
          stats: AC 5 [14], HD 1, bite d4, Mv 10 fly 240, Ml 6
          special: The yard-wide wings fetch 120 gp, and shatter under any weapon blow.
          wants: Room to fly.
          doing: [rattling wings like window glass, hovering an inch below the roof, climbing out of split husks]
  - name: Heartwood Adit
    drawing: mine
    dungeon: mine
    look: A mine tunnel in a mossy ridge, which has bark. Round holes pierce the top.
    story: The ridge is one fallen tree, mined for its scented heartwood. A woodpecker as tall as a tower takes the miners for grubs. Its tongue comes through the wall d4 rounds after any knock.
    prize: a billet of crimson heartwood
    rumor: Men mined the inside of a log there, until something started knocking back from outside.
    lie: Rap on the walls as you go there. The hollow ones hide treasure.
    truth: Knocking brings a giant woodpecker.
    closer: The tongue (AC 6 [13], HD 4, hp 18, barbs d8, Mv 120, Ml 7) drags a victim out to be eaten on a second hit. Water dripping on tin decoys it. Stacked wood is worth 1,000 gp. The billet, sawn from the core, cures plague when burned.
    sought: because a family here has caught the plague, and has been shut away to die. A neighbor, Kit Dunkley, pays 400 gp.
    abroad: "The carpenter: He offers 20 gp for help mending a wagon, but begs that nobody hammer. He escaped from [site], and a giant woodpecker is hunting him by ear."
    gossip: Old Sawyer worked there ten years after the rest were eaten. He hung a leaky bucket over a tin plate, far off.
    trouble: The spotted fever has come, and the gates of [town] are shut from outside. Smoke from the crimson core of [ruin] would cure everyone. Two parties have gone for it, and neither has come back, for a perfumer has hired men to see that none does. The soldiers around the town have orders to burn it in ((2d6+10)) days.
    occupants:
      monsters:
        - name: timber grub
          number: d4
          mind: mindless
          stats: AC 8 [11], HD 3, jaws d8, Mv 30, Ml 12
          special: Eats shields and hafts first. Its thrashing, when hurt, counts as knocking.
          doing: [boring slowly out of the wall, packing a tunnel with sawdust, chewing through a pit prop]
      bandits:
        - name: felt-shod sawyer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, saw d6, Mv 120, Ml 7
          special: Throws a wooden rattle among enemies, and runs.
          wants: The stacked heartwood, carried out by others.
          doing: [oiling a saw to silence, binding a mallet in fleece, sniffing a red splinter with closed eyes]
      food-animals:
        - name: shelf-fungus slug
          number: 2d4
          mind: mindless
          stats: AC 9 [10], HD ½, no attack, Mv 10, Ml 12
          special: 2 days’ food each. The eater smells of incense, and is easily tracked.
          doing: [rasping at a ledge of fungus, sliding along the grain, hanging from ropes of slime]
      valuable-animals:
        - name: incense beetle
          number: d6
          mind: beast
          stats: AC 4 [15], hp 2, nip 1, Mv 60, Ml 5
          special: 60 gp alive, to perfumers. Knocks loudly on any box that holds it.
          wants: A mate, who will answer a knock.
          doing: [trailing a smell of temples, rearing up to tap, polishing crimson wing cases]
  - name: Linden Hole
    drawing: cave
    dungeon: cave
    look: Lindens standing on arched roots, over wet, dark openings hung with rags of snakeskin.
    story: A lindworm coils here on 1,500 gp, wearing nine skins as hard as plate. It is vain and courtly, and matches any guest who takes off a garment by shedding one skin.
    prize: the lindworm’s ninth skin
    rumor: A bride was sent to the worm there, and came home. She’d put on every shift that she owned.
    lie: Go naked to the worm there. It spares anyone who has nothing to hide.
    truth: Bring nine layers; it sheds one for each.
    closer: The worm (AC 0 [19], HD 6, hp 26, bite 2d6, Mv 90, Ml 9) is 1 easier to hit for each skin shed, and bites any guest who runs out of garments first. Skinless, it surrenders, and becomes a prince. The ninth skin makes leather armor +2.
    sought: because a child here was terribly burned, and the healer says it would take as her own skin. Her father, Hal Burdon, pays 400 gp.
    abroad: "The next bride: A girl in seven dresses waddles toward [site], whose serpent sheds one of nine skins for each garment that a guest removes. She begs two more shirts, and company."
    gossip: The old queen had twins, they say, and the midwife threw the first one out of the window. It crawled there.
    trouble: The elder brother must marry first, says the law, and the worm of [ruin] has invoked it. His twin, a duke, is to be wed in [town] in ((2d6+10)) days. Unless the worm has a wife by then, he will come to the wedding and object. The duke is sending him a girl every third day, and has bought up all the cloth, so that no bride can wear layers.
    occupants:
      monsters:
        - name: walking slough
          number: d4
          mind: mindless
          stats: AC 6 [13], HD 2, constrict d6, Mv 90, Ml 12
          special: A cast skin, seeking a body. Anyone who sheds a garment distracts it for a round.
          doing: [rippling along full of nothing, trying to swallow an empty boot, rearing up with clouded eye scales]
      bandits:
        - name: bride broker
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, club d6, Mv 120, Ml 7
          special: Seizes travelers to stand in for rich men’s daughters, and takes their coats.
          wants: Anyone who could pass for a bride.
          doing: [shaking out a secondhand veil, bundling up confiscated petticoats, weighing a father’s purse]
      food-animals:
        - name: dowry ewe
          number: d6
          mind: beast
          stats: AC 8 [11], HD 1, butt d2, Mv 120, Ml 4
          special: 8 days’ food each. The worm counts a shorn fleece as one garment.
          wants: A girl to follow, since the worm ate its mistress.
          doing: [eating a wedding garland, trailing white ribbons, sniffing at a dropped slipper]
      valuable-animals:
        - name: linden wormling
          number: d4
          mind: beast
          stats: AC 5 [14], HD ½, bite d2, Mv 90, Ml 6
          special: 100 gp alive. When gripped it sheds and escapes, up to three times.
          wants: Warm milk.
          doing: [wriggling out of tiny skins, coiling around a single coin, "bowing, with crest raised"]
    formerly:
      - "The worm (AC 0 [19], HD 6, hp 26, bite 2d6, Mv 90, Ml 9) is 1 easier to hit for each skin shed, and bites any guest left naked. Skinless, it surrenders, and becomes a prince. The ninth skin makes leather armor +2."
  - name: Graybeard’s Sett
    drawing: cave
    dungeon: cave
    look: A sandy bank under beeches, riddled with holes that a pony could walk into.
    story: A badger as big as an ox has dug through a graveyard, and beds on shrouds and 1,100 gp of grave goods. He never lets go until he hears bone crack.
    prize: a bishop’s tooth-marked crozier
    rumor: The badger there put out his old bedding last spring, and there was a gold ring in it, finger and all.
    lie: If the badger there gets your leg, lie quiet and he’ll soon lose interest.
    truth: He holds on until something cracks.
    closer: The badger (AC 4 [15], HD 5, hp 24, bite d10, Mv 90, Ml 10) lets go if a stick is snapped. Each dusk he airs his shrouds outdoors, leaving the crozier (450 gp) and the gold unguarded for an hour.
    sought: because a dying pilgrim here, Odo Fewtrel, believes that only its touch can absolve him of a murder. He pays 300 gp.
    abroad: "The terrier man: He offers 30 gp for help fetching his dog from [site]. His boots are stuffed with sticks, since the giant badger there bites until it hears a crack."
    gossip: The badger there is a clean beast. Every evening he hauls his whole bed out to air, and sits by it.
    trouble: The dead are getting into bed with the living. They walk to [town] each night from [ruin], where a giant badger has taken their shrouds, and they only want to be warm. Whoever they lie beside wakes gray and shaking. So far there are a dozen. In ((2d6+10)) days the badger will break into the plague pit, where there are six hundred.
    occupants:
      monsters:
        - name: evicted skeleton
          number: d6
          mind: mindless
          stats: AC 7 [12], HD 1, thighbone d6, Mv 90, Ml 12
          special: Dug out of its grave. Lies down for good if given a shroud or blanket.
          doing: [clutching a last scrap of linen, trying to dig with bare knuckles, searching the floor for a jawbone]
      bandits:
        - name: badger baiter
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, iron tongs d6, Mv 120, Ml 8
          special: Wears sticks down both boots, and carries a chain net.
          wants: A live cub for the fighting pit.
          doing: [stuffing dry twigs into a legging, taking bets in a whisper, stitching up a torn net]
      food-animals:
        - name: lodger rabbit
          number: 2d4
          mind: beast
          stats: AC 7 [12], hp 2, no attack, Mv 150, Ml 4
          special: 1 day’s food each. Thumps a warning a turn before the badger comes.
          wants: To go unnoticed.
          doing: [kicking sand over a coffin handle, nibbling a funeral wreath, sitting bolt upright to listen]
      valuable-animals:
        - name: giant badger cub
          number: d4
          mind: beast
          stats: AC 6 [13], HD 1, bite d4, Mv 90, Ml 8
          special: 140 gp alive; digs ten feet a turn. Its bite locks until a stick snaps.
          wants: Something to wrestle.
          doing: [worrying the end of a shroud, rolling a skull along by nose, digging furiously in one spot]
  - name: Hollowback Hall
    drawing: cave
    dungeon: cave
    look: A green hill among firs, with a low opening. Cowbells sound from inside it.
    story: Lovely people feast here, keeping their backs to the walls, for behind they are hollow like rotten trees. They keep their guests’ hearts in the hollows. Six heartless woodsmen wait on them.
    prize: a woodsman’s heart, wrapped in moss
    rumor: My man danced one night at that hill. He came home cold as a stone, and then went back.
    lie: If you see anything odd about the ladies there, say so boldly. They admire frankness.
    truth: They kill anyone who mentions their backs.
    closer: Guests who dance save or lose their hearts. Nine hosts (AC 6 [13], HD 2*, hp 9, nails d6, Mv 120, Ml 8) each grant one favor, once, for a cloak tactfully offered to cover their backs. A favor is 150 gp, or one stolen heart, which its owner must swallow.
    sought: because its owner’s wife, Gytha Inchley, lives here, and means to make him swallow it and come home. She pays 160 gp and her wedding ring.
    abroad: "The herd girl: A beauty walks backward out of the firs, and invites the party to the endless feast at [site]. Her shawl falls, baring a hollow back. Returning it without comment earns 20 gp."
    gossip: My grandfather only said, Madam, your petticoat is showing, and lent her his coat. He came back from there rich.
    trouble: Grief has been cured, and the cure is spreading. Since a fever took forty children from [town], their parents have been walking to [ruin], and coming home calm. They have given their hearts to the hollow people there, and now they forget to feed the children who lived. In ((2d6+10)) days the hill closes for a century, with the hearts inside.
    occupants:
      monsters:
        - name: hollow dancer
          number: 9
          mind: person
          stats: AC 6 [13], HD 2, nails d6, Mv 120, Ml 8
          special: Attacks from behind do double damage. Will do anything to avoid turning around.
          wants: A heart, to feel warm for a while.
          doing: [sidling along with back to the wall, shaking woodlice out of rotten skirts, listening to borrowed heartbeats]
      bandits:
        - name: heartless woodsman
          plural: heartless woodsmen
          number: 6
          mind: person
          stats: AC 7 [12], HD 1, ax d6, Mv 120, Ml 12
          special: Feels no fear or pity. Stands still for a round on hearing his own name.
          wants: Nothing, but has orders to fetch more guests.
          doing: [staring blankly at a child’s mitten, splitting kindling at one even pace, feeling absently for a pulse]
      food-animals:
        - name: blue hill cow
          number: d4
          mind: beast
          stats: AC 7 [12], HD 2, horns d6, Mv 120, Ml 6
          special: 20 days’ food each. Follows whoever throws steel over its back.
          wants: To be milked by warm hands.
          doing: [chewing mouthfuls of moss, tolling small wooden bells, shedding braided flowers]
      valuable-animals:
        - name: heart-nesting wren
          number: d4
          mind: beast
          stats: AC 6 [13], hp 1, no attack, Mv 10 fly 150, Ml 4
          special: 90 gp alive. Sings near anyone in love. Flies into the nearest hollow back.
          wants: A hollow with a heart in it.
          doing: [carrying a tuft of warm moss, ticking in time like a pulse, darting into a crack and out]
    formerly:
      - "Guests who dance save or lose their hearts. Nine hosts (AC 6 [13], HD 2, hp 9, nails d6, Mv 120, Ml 8) each grant one favor, once, for a cloak tactfully offered. That buys 150 gp, or one heart. Its owner must swallow it."
  - name: Burl’s Cellar
    drawing: cave
    dungeon: cave
    look: A cave mouth among lumpy old oaks, whose number is hard to agree on.
    story: A troll keeps 1,200 gp and a pen of captives here. By day he stands outside as one of the oaks, and sees who goes in. At dusk he follows them.
    prize: the troll’s burlwood bowl
    rumor: There’s nobody home in that cave by day, and yet no one who’s gone in has come out again.
    lie: The troll there turns to stone at sunrise, so you’ve all day to loot at leisure.
    truth: He turns to oak, and roots the door shut.
    closer: His roots shut visitors in until dusk. No bird perches on the troll (AC 4 [15], HD 6, hp 29, 2 fists d8, Mv 120, Ml 9), and girdling his bark by day kills him. His bowl, by the pen, turns acorns into bread.
    sought: because a cook here, Bess Norrish, has thirty poor folk to feed, and a swindler sold her acorns for flour. She offers 250 gp, all she has.
    abroad: "The marked tree: A forester nailed his tag to an oak at [site]. That night, something wearing the tag carried off his wife. He offers 40 gp for help."
    gossip: Twelve oaks there by day and eleven by moonlight. Watch which one the jays won’t sit in.
    trouble: Sixty fine young oaks were planted along the streets of [town] this year, bought cheap from a drover. They are the children of the troll of [ruin], put out to nurse. Each has rooted under a doorstep. In ((2d6+10)) days their father will blow his horn at dusk, and they will wake up hungry, with every door already held shut.
    occupants:
      monsters:
        - name: sapling troll
          number: d4
          mind: person
          stats: AC 6 [13], HD 2*, knotty fist d6, Mv 120, Ml 7
          special: Regains 1 hp a round on bare earth. Sunlight roots it to the spot.
          wants: A captive to play with.
          doing: [picking acorns out of mossy ears, practicing standing like a tree, sharpening twiggy fingers on the wall]
      bandits:
        - name: troll’s drover
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, goad d6, Mv 120, Ml 6
          special: Spared for luring travelers here. Swears that the cave is safe by day.
          wants: One more victim, or be eaten instead.
          doing: [lettering a sign that promises shelter, glancing anxiously toward the daylight, trying on a captive’s coat]
      food-animals:
        - name: bread-fattened hog
          number: d4
          mind: beast
          stats: AC 8 [11], HD 2, bite d4, Mv 60, Ml 5
          special: 18 days’ food each. Too fat for any gap narrower than a door.
          wants: More acorn bread.
          doing: [snoring on a heap of crusts, nosing an empty wooden trough along, wheezing after three steps]
      valuable-animals:
        - name: troll-bark stag beetle
          number: d6
          mind: beast
          stats: AC 4 [15], HD ½, pinch d2, Mv 60, Ml 7
          special: 50 gp alive. Regrows any limb, and saws out of wooden boxes.
          wants: To get back under the troll’s bark.
          doing: [growing new legs visibly, wrestling with a fallen twig, sipping a drip of dark sap]
  - name: Crumbling Cottage
    drawing: house
    dungeon: wizard
    look: A ruined cottage with a broken roof, brown and sticky. Wasps crawl on the walls.
    story: Children pushed the witch into her oven, and she baked. Now she is gingerbread, seven feet tall, and fattens strays in her cellars. Whoever eats of the house saves or obeys her.
    prize: the witch’s sugar-glass eye
    rumor: The witch there was baked sixty years ago, and I still smell it fresh every morning. Two children are missing.
    lie: The witch there is long dead, and the house is good eating all winter.
    truth: She is alive, and commands whoever eats.
    closer: The witch (AC 5 [14], HD 5*, hp 22, ladle d8, Mv 90, Ml 9) is nearly blind. Thrown water does her 2d6 a pail. Her oven hides 1,000 gp in pearls. Her eye, kept in a jar, sees any child’s hiding place.
    sought: because a small boy has hidden somewhere here for three days, and has stopped answering. He is stuck in a cask. His mother, Ann Cowper, pays 200 gp.
    abroad: "The sweet trail: Iced cakes hang from the bushes at a child’s height. Such trails run for days, to [site]. Small footprints follow this one. A shepherd, calling a name, offers 25 gp and his dog."
    gossip: The witch never stirs out of there in the rain. She got caught in a shower once, and it took her nose off.
    trouble: A new stall is giving away gingerbread, and every child in [town] has had some. It is cut from the walls of [ruin]. The witch there is going stale, and needs a great deal of fresh dough. In ((2d6+10)) days her new oven will be hot, and she will call. Everyone who has eaten will get up and walk to her.
    occupants:
      monsters:
        - name: gingerbread child
          plural: gingerbread children
          number: d6
          mind: person
          stats: AC 7 [12], HD 1, sugar teeth d4, Mv 180, Ml 7
          special: Too quick to be caught in a chase. Water slows it to Mv 30.
          wants: Not to be eaten again.
          doing: [pressing currant eyes back in, running in circles and giggling, icing over bite marks]
      bandits:
        - name: sweet-toothed stray
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, rolling pin d6, Mv 90, Ml 9
          special: Ate the house, and obeys the witch. A day’s fast ends it.
          wants: One more mouthful, and children to pay for it.
          doing: [licking a hollow in the wall, moaning with toothache, dragging a sack of stolen sugar]
      food-animals:
        - name: sugar-fed goose
          plural: sugar-fed geese
          number: d6
          mind: beast
          stats: AC 9 [10], HD ½, peck d2, Mv 30, Ml 5
          special: 4 days’ food each. Its wishbone, held out, passes with the witch for a finger.
          wants: Something green, for a change.
          doing: [panting under rolls of fat, pecking almonds out of the floor, sitting stuck in spilled treacle]
      valuable-animals:
        - name: sugar mouse
          plural: sugar mice
          number: 2d4
          mind: beast
          stats: AC 6 [13], hp 1, no attack, Mv 120, Ml 4
          special: 30 gp alive, to confectioners. Melts in a warm hand within a turn.
          wants: Somewhere cool and dry.
          doing: [grooming whiskers of string, leaving a trail of pink crumbs, backing away from a drip]
  - name: Moth Light
    drawing: tower
    dungeon: wizard
    look: A tower with a great lantern, shining just above the treetops in a blizzard of moths.
    story: Sleepers’ souls leave as moths, and this lamp draws them from all the forest. A collector pins the finest, whose owners never wake. Anyone who dozes within a mile saves or loses their soul to the lamp.
    prize: a case of nine pinned souls
    rumor: Nine people near that tower have gone to bed and not woken, and each had a pinprick over the heart.
    lie: Swat every moth you see at that tower. They’re the wizard’s spies.
    truth: Each moth killed is a sleeper dead.
    closer: The collector (AC 8 [11], HD 4, hp 13, long pin d6, Mv 90, Ml 7) will follow a rare moth anywhere, even a painted one. The case hangs in his study; drawing a pin wakes its sleeper. His lamp’s moonstone is worth 900 gp.
    sought: because a midwife who slept one night near that lamp has not woken, and her soul is among the nine. Her neighbor, Ida Semple, pays 280 gp.
    abroad: "The night netter: A servant from [site] (AC 7 [12], HD 2, hp 8, staff d6, Mv 120, Ml 7) crouches over a sleeping tinker, holding a net above her mouth."
    gossip: The collector once chased a green moth three miles from there in his nightshirt, and left every door standing open.
    trouble: Everybody is having the same dream, about a beautiful light. The collector at [ruin] once saw a green moth, the rarest of souls, and has traced it to [town]. He does not know whose it is. He is grinding a lens that will reach the town, and in ((2d6+10)) days he will draw out every soul there, and sort through them.
    occupants:
      monsters:
        - name: nightmare moth
          number: d4
          mind: beast
          stats: AC 6 [13], HD 2, dust d4, Mv 30 fly 150, Ml 8
          special: A murderer’s soul, a yard wide. Whoever it hits saves or flees for a round.
          wants: To put out every light.
          doing: [opening wings marked with a face, battering at a patch of lamplight, squeaking a confession over and over]
      bandits:
        - name: soul netter
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1*, net pole d6, Mv 120, Ml 7
          special: Throws poppy dust; save or sleep for a turn.
          wants: A wizard’s soul, for which the collector pays 100 gp.
          doing: [mending a fine gauze net, painting treacle on the wall, holding a fluttering jar to one ear]
      food-animals:
        - name: moth-fat nightjar
          number: d6
          mind: beast
          stats: AC 7 [12], hp 2, no attack, Mv 10 fly 180, Ml 4
          special: 1 day’s food each. The eater dreams a dead stranger’s last dream.
          wants: More moths.
          doing: [gaping through stiff whiskers, lying flat like loose bark, churring in a human voice]
      valuable-animals:
        - name: moon caterpillar
          number: d6
          mind: mindless
          stats: AC 9 [10], hp 1, hairs 1, Mv 10, Ml 12
          special: 50 gp alive. Its silk brings dreamless sleep. Bare-handed takers save or doze.
          doing: [spinning faintly shining thread, looping toward the nearest light, eating the label off a jar]
    formerly:
      - "Sleepers’ souls leave as moths, and this lamp draws them from all the forest. A collector pins the finest. Their owners never wake. Anyone who dozes within a mile saves or joins them."
  - name: Dapple Tower
    drawing: tower
    dungeon: wizard
    look: A slender tower, pierced all over with leaf-shaped holes. Spots of light prowl around it.
    story: A wizard made hunting cats out of sunlight and leaf shadow, and they ate her. They exist only in dappled light. Her pierced lamps still burn in the vaults, above 1,200 gp.
    prize: a lantern pierced with leaf shapes
    rumor: The patches of sun under the trees there got up and killed my dog. On dull days the woods are safe.
    lie: Hood your lantern with a bit of sacking there, so that the cats won’t notice.
    truth: Speckled light is what they are made of.
    closer: Three cats (AC 4 [15], HD 3*, hp 13, claws d8, Mv 180, Ml 12) ignore weapons, but vanish in darkness or unbroken light. Sling stones smash the lamps. The wizard’s skeleton holds a lantern. Its light makes another cat, which obeys the bearer for an hour daily.
    sought: because rats keep biting a baby here, and its cat would soon clear them. The father, Rolf Tansey, pays 300 gp.
    abroad: "The sunny patch: A woodcutter crouches in a hollow log’s darkness. A cat of dappled light from [site] waits outside. He offers 20 gp for a blanket thrown over it."
    gossip: A tinker held up a bright tin tray there, and the sun off it wiped one of those cats out like chalk.
    trouble: Pierced tin lanterns are all the rage, and five hundred have been sold in [town] for the Feast of Lamps. Their pattern comes from [ruin], where such light turns into cats. The seller’s sister was burned as a witch at that feast. In ((2d6+10)) days a flame will be brought from the tower, and every lantern lit from it.
    occupants:
      monsters:
        - name: dapple kitten
          number: d6
          mind: beast
          stats: AC 5 [14], HD 1, claws d4, Mv 150, Ml 7
          special: Lives in any flickering light, torches included. A steady lantern erases it.
          wants: Something that moves.
          doing: [pouncing from spot to spot of light, scattering into flecks and gathering again, stalking a shadow along the wall]
      bandits:
        - name: lamp stealer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, sling d4, Mv 120, Ml 7
          special: Holds a colander over a candle to loose a cat on enemies, for one round.
          wants: An unbroken lamp, to sell in the nearest town for 200 gp.
          doing: [creeping along under a black blanket, punching holes in a tin pot, bandaging a row of sunburned scratches]
      food-animals:
        - name: spotless fawn
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1, no attack, Mv 180, Ml 3
          special: 4 days’ food each. Robbed of its spots, and will not enter any light.
          wants: The darkest corner.
          doing: [licking plain brown flanks, shying from a fleck of light, standing with head in a crack]
      valuable-animals:
        - name: sunspot finch
          plural: sunspot finches
          number: d6
          mind: beast
          stats: AC 5 [14], hp 1, no attack, Mv 10 fly 180, Ml 4
          special: 70 gp alive; glows like a candle. Only a mirrored box will hold it.
          wants: A way back to the leaves.
          doing: [flitting like a glint off water, singing in a warm gold flicker, bathing in a smear of lamplight]
    formerly:
      - "Three cats (AC 4 [15], HD 3, hp 13, claws d8, Mv 180, Ml 12) ignore weapons, but vanish in darkness or unbroken light. Sling stones smash the lamps. The wizard’s skeleton holds the lantern, whose cat obeys its bearer an hour daily."
  - name: Ringwalk
    drawing: tower
    dungeon: wizard
    look: A leaning tower, soft with rot, amid toadstool rings of red, white and blue.
    story: Step into any toadstool ring here, and you step out of another of that color. A bugbear has killed the witch who bred them, and is sowing red rings beside far-off cottages.
    prize: a box of ring spawn
    rumor: If red toadstools come up by your door, kick them over. They come from that tower, and so does he.
    lie: The red rings at that tower lead straight to the treasure room.
    truth: They lead to the bugbear’s chopping block.
    closer: White rings lead outdoors, blue to the witch’s study, and red to the bugbear (AC 5 [14], HD 4, hp 19, cleaver d10, Mv 150, Ml 9). Breaking a ring as he steps through kills him. The study holds 800 gp, and a box of toadstool spawn, enough to grow two linked rings.
    sought: because a mother here, Morwen Peverly, is caught in a blood feud, and wants a way out for her children that no enemy can watch. She pays 450 gp.
    abroad: "The new ring: A widow shows the party red toadstools by her step, and huge footprints. Such rings come from [site]. She pays 30 gp for one night’s watch."
    gossip: A cow ate one toadstool from a ring there while a fox was going through. We only ever found the back half.
    trouble: A line of red toadstools is growing through the fields, and it curves. The bugbear of [ruin] has tired of taking one cottage at a time, and has sown a ring around the whole of [town]. Kicked over, it comes back by morning. The two ends will meet in ((2d6+10)) days, and everyone inside will arrive in his cellar.
    occupants:
      monsters:
        - name: half-arrived hound
          number: d4
          mind: beast
          stats: AC 5 [14], HD 2, bite d6, Mv 120, Ml 8
          special: Caught between two rings. Flickers; half of all blows pass through it.
          wants: To be wholly in one place.
          doing: [fading out from the tail forward, barking from across the room, sniffing at a circle of stalks]
      bandits:
        - name: ring burglar
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, short sword d6, Mv 120, Ml 6
          special: Carries a small white ring in a tray, and escapes by jumping into it.
          wants: Spawn to sow under a treasury.
          doing: [misting a tray of toadstools, checking a color by candlelight, poking a stick into thin air]
      food-animals:
        - name: strayed heifer
          number: d4
          mind: beast
          stats: AC 7 [12], HD 2, horns d4, Mv 120, Ml 5
          special: 20 days’ food each. Grazed into a ring; her bell names Goody Marl, a mile off, who pays 10 gp.
          wants: Her own field.
          doing: [lowing at the strange walls, chewing a mouthful of distant clover, edging away from a red toadstool]
      valuable-animals:
        - name: ring-hopping toad
          number: d6
          mind: beast
          stats: AC 5 [14], hp 2, no attack, Mv 30, Ml 5
          special: 70 gp alive. Turns the color of wherever a ring leads. Vanishes ten feet when grabbed.
          wants: A toadstool to sit on.
          doing: [blushing from white to blue, hopping and landing somewhere else, gulping down a spotted slug]
    formerly:
      - "White rings lead outdoors, blue to the witch’s study, and red to the bugbear (AC 5 [14], HD 4, hp 19, cleaver d10, Mv 150, Ml 9). Breaking a ring as he steps through kills him. The study holds 800 gp, and spawn for two linked rings."
landmarks:
  - name: The Nail Tree
    drawing: tree
    look: A dead elm, so full of nails that it shines like a fish.
    story: Drive in a nail, and the tree takes one pain or curse from you. Pull a nail, and you get someone else’s. Some nails are gold, worth 50 gp.
    prize: a king’s golden nail
    rumor: I left my toothache in that tree. There’s gold nails too, but think what the rich must’ve had.
    lie: Pull a gold nail from that tree and you get the luck of whoever drove it.
    truth: You get the curse that they left.
    closer: There are six gold nails, each holding a rich man’s gout (half speed), blindness (−4 to hit) or nightmares (no healing from rest). The king’s is highest, forty feet up, and worth 400 gp. Whoever pulls it believes that every cup is poisoned, and refuses all potions, until someone else accepts this nail as a gift. A nail driven back in takes its curse back. The tree accepts only one new nail from each person.
    sought: because a young heir lodging here has grown reckless and trusting, and his tutor, Lambert Endacot, thinks that a king’s fear would cure it. He pays 450 gp.
    abroad: "The blind thief: A boy sits weeping by the path, clutching a gold nail. He could see until he pulled it, days ago. He offers it for a guide back to [site]."
    gossip: If you’ve pulled a nail there and regret it, knock it back into the same hole. The tree bears no grudge.
    who:
      name: Sister Ankaret
      unique: true
      mind: person
      stats: AC 8 [11], HD 4*, claw hammer d6, Mv 60, Ml 10
      special: Her touch passes on one pain; save or be unable to act for a turn.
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
    closer: The real hare, in the baron’s body, is kept indoors by his family, two miles off. They admit only physicians, and he bolts from anyone who has no lettuce. If the baron bites it here, they change back, and he pays the 500 gp. His signet (80 gp) lies under a pike; whoever reaches in saves, or is bitten (d4) and changes bodies with the fish.
    sought: because twelve of the baron’s bondsmen are hiding here, and the deed that frees them lacks only his seal. Their leader, Wat Fogwill, has 130 gp.
    abroad: "The grazing man: A nobleman in a nightshirt bounds across the path, nose twitching. Two servants, days into the chase, offer 25 gp for help netting him. He has been like this since he hunted at [site]."
    gossip: There’s a hare there that scratches letters in the mud. Whatever you do, don’t so much as nick it.
    who:
      name: Baron Ivo Maulever
      unique: true
      mind: person
      stats: AC 6 [13], HD 1*, bite 1, Mv 180, Ml 7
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
    closer: The sisters are looking for their youngest, who ran off with a fiddler and left one shoe in the gap. Whoever steps in to take it saves or takes root for a year; hooking it with a pole is safe. Its wearer never tires of dancing, and needs no saves to finish their dance. The youngest, Betula, takes in washing at a cottage two miles off, and has leaves in her hair. She will visit only if they swear to let her leave again. The sisters answer only one question a month.
    sought: because a frail widow here, Cecily Bazeley, wants to dance once more before she dies. She pays with her wedding necklace, worth 250 gp.
    abroad: "The stiffening man: A shepherd with white bark up to his knees fled the dance at [site] before it ended. He offers twenty sheep to whoever finishes it for him."
    gossip: There were eight birch sisters there once. The youngest ran off with a fiddler, and left her shoe behind.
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
    story: Its last tenant, a famous poacher, wriggled out. Whoever lies in it overnight can slip any bond for a month, but on 2 in 6, foresters padlock the cage before dawn.
    prize: the famous poacher’s thumb bone
    rumor: One night in that cage and no cuffs will hold you. It’s a bad night to be found, though.
    lie: No forester dares go near that gibbet. You could sleep there like a lord.
    truth: They check it some mornings, with a padlock.
    closer: The poacher bit off his own thumb to escape, and the bone is still wedged in the cage’s hinge, sixty feet up. It opens any padlock, three times. The foresters lie in wait for his admirers, but will stay away one morning for 20 gp.
    sought: because a girl is chained for stealing bread, and her brothers would rather pick the lock than kill the guard. The elder, Ned Mintern, pays 110 gp.
    abroad: "The nine-fingered man: An old fellow shrugs out of a forester’s handcuffs and asks to hide among the party. In thanks, he tells where his thumb bone lies at [site]. It opens padlocks."
    gossip: The last prisoner left a thumb behind in that cage, and there’s no padlock made that won’t fall open for it.
    who:
      name: gibbet watcher
      number: d4+1
      mind: person
      stats: AC 7 [12], HD 2, bow d6, Mv 120, Ml 7
      special: A forester with a padlock. Always shoots at climbers first.
      wants: To fill the cage again, with anyone.
      doing: [hiding in the bracken and eating the admirers’ venison]
    formerly:
      - "Its last tenant wriggled out. Whoever lies in it overnight can slip any bond for a month, but on 2 in 6, foresters padlock the cage before dawn."
  - name: The Locked Stags
    drawing: bones
    look: Two elk skeletons, each as tall as a church, with antlers locked overhead.
    story: The skeletons are still pushing. Anything wedged between the skulls is crushed, even a cursed thing. If pried apart, both charge off through the nearest settlement.
    prize: a lance-long antler tine
    rumor: Nothing’s too hard to crack between those skulls. A bishop brought a crown there, with tongs.
    lie: Pry those great skeletons apart and they’ll carry you anywhere, out of gratitude.
    truth: They bolt, trampling for 4d6.
    closer: They fought over a hind, and think her still alive. Her skull lies under the brambles nearby; shown it, both lie down for good. One tine hangs cracked above the skulls. It makes a lance +1, but a climber saves or is pinched (2d6). If the elk charge, they trample for 4d6, flatten d6 houses, and are never seen again.
    sought: because a woman here must duel a knight whom wood and iron cannot hurt, but antler can. Her second, Piers Lovat, pays 350 gp.
    abroad: "The burden: A hollow-eyed squire drags a whispering helmet on a chain, to be crushed at [site]. He pays 60 gp to whoever carries it. The carrier saves nightly, or dons it and runs amok for a turn."
    gossip: The hind that those two stags fought over is still there, under the brambles. Nobody’s had the heart to show them.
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
    closer: A forester can quit early only by pressing another person’s hand into the hollow. The bronze table of fines is bolted to the pillar’s back, and comes off only for a green hand. One fine at a time, of up to 20 gp, may be scratched on it, and is law until the next full moon.
    sought: because Hamon Cadle was ruined by a forester’s fines, and the true rates would prove him cheated. He pays 200 gp from the refund.
    abroad: "The green hand: A sobbing bride sprints toward a distant horn. Touching a pillar at [site] made her a forester, bound to answer every call. She offers 50 gp for a replacement."
    gossip: Shake no green hands near that stone. They can only get free by shoving yours into the hole there.
    who:
      name: Hamlin Orrery
      unique: true
      mind: person
      stats: AC 7 [12], HD 3*, staff d6, Mv 150, Ml 7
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
    closer: The fall is the hair of a lady who lies along the clifftop, uncombed since her maid died. Her plait is 300 feet of the same rope, worth 500 gp. She gives it to whoever climbs up and frees the dead pine tangled at her scalp, eighty feet up. It must be cut up and lifted out, since dragging it counts as a tug. Combing yields only one strand a month.
    sought: because a girl from here is held 200 feet up a distant tower, and visitors may bring her nothing but water. Her father, Giles Samways, pays 550 gp.
    abroad: "The comb seller: A girl pours fifty feet of rope from a flask, climbs it, and pours it back. She sells combs, with directions to [site], for 5 gp."
    gossip: The water there moans at night. The lady of the falls has a whole pine tree snarled in her hair, and it must pull dreadfully.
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
    rumor: One family has been cooking diamonds there since my gran’s gran, and the old man needs a hand.
    lie: The diamonds in that mound are done. Just kick a hole and reach in.
    truth: Opened early, it erupts for 4d6 and spoils.
    closer: Tending takes two people, awake day and night; each saves daily or dozes, and a second lapse spoils the batch. The mound yields three 200 gp diamonds. The tender wears a half-made one (150 gp), forever hot, and gives it to whoever promises to stay.
    sought: because it never cools, and a sick child here shivers beside any common fire. A neighbor, Meg Thorner, has collected 200 gp.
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
    rumor: A pebble from there rolls to whoever would be gladdest to see you. Mine didn’t lead to my wife.
    lie: Follow any of the pebble trails from there and you’ll come to a house of cake.
    truth: They lead to the parents’ doors.
    closer: The children who never got home still wait here, as ghosts. The first pebble lies at the bottom, a day’s digging down. It rolls toward any lost child that its holder names. The ghosts give it to whoever leads them to a village, where they fade. They were told to wait, and stir only for someone who says that Father sent for them.
    sought: because a girl of five wandered off last week, and the searchers have found nothing. Her father, Robin Askey, pays 200 gp. She is with a hermit, three miles off.
    abroad: "The pebble: A white stone from [site] rolls up against a party member’s boot. It seeks whoever would be gladdest to see its owner, a tired stranger, who proves to be a lost cousin."
    gossip: The bottom stone of that heap can find any lost child. You’d have to ask the little ones there for it.
    who:
      name: waiting child
      plural: waiting children
      number: 2d4
      mind: person
      stats: AC 7 [12], HD 1, flung pebble d4, Mv 120, Ml 6
      special: A ghost. Whoever abandons one saves or walks in circles for d4 days.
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
    closer: Sixty wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 8) vote by lying down; make a reaction roll, at +1 for each extra sheep. On 9 or more they agree, and on 5 or less they eat the speaker. A plea to spare someone is rolled in the same way. The eldest wolf lies on a staff whose holder speaks Wolf, and gives it to whoever pulls her rotten tooth. The puller saves or is bitten, unless her jaws are propped open.
    sought: because wolves follow Jankin Yeatman, a peddler lodging here, whenever he travels, and he wants to ask why. He pays 150 gp. His fur hat was their cub.
    abroad: "The named man: Three wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 8) have treed a schoolmaster. A pupil named him at [site]. He offers 80 gp for a defender there."
    gossip: Bring more than one sheep if you go there. When the wolves don’t like the name, they eat the speaker.
    who:
      name: Old Frostmuzzle
      unique: true
      mind: person
      stats: AC 6 [13], HD 5, bite 2d4, Mv 150, Ml 10
      special: Her howl brings 2d6 wolves in a turn.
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
    closer: The gift runs out at 50 gp, and each skull gives it only once a year. The skulls were three beggars, drowned here by a miser. His own jaw lies thirty feet down, turned to gold (200 gp). The skulls give the jaw to whoever buries their bones, which lie beside it.
    sought: because it belonged to a miser who lived here, and if wired to any skull will tell that his money is under the privy. His heir, Urse Gillard, pays 300 gp.
    abroad: "The toads: A young lord spits a toad whenever he speaks. The skulls at [site] cursed him for a day, and he keeps renewing it by calling them names. He offers 40 gp for a cure."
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
    closer: The sword was their teacher’s, and each believes that she left it to him. Its hilt, thirty feet up, reads “To both.” Read that aloud, and they let go and drop it. If one oak is lopped, the party gets lost in his half of the wood, 3 in 6, ever after.
    sought: because two brothers here are about to duel over a will, and their mother, Averil Rabjohn, wants them to read its hilt, which says “To both.” She pays 400 gp.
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
    closer: The order names Lord Sarrazin, who had the courier petrified. Sarrazin’s heirs, two miles off, would pay 500 gp for it. The satchel lifts off for anyone who says, “I relieve you.” That person must deliver it to any settlement’s ruler within a month, or turn to stone.
    sought: because the wrong family was attainted for Lord Sarrazin’s treason, and its last daughter, Elin Whittle, scrubs pots here. She pays 500 gp once the ruler has read it.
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
    closer: A hunter’s wife fled into the woods and died. Laid here, she named him as what she fled from. Now he guts travelers, hoping to hear of some other terror that she might have fled. A drugged tinker lies under the slab, to be gutted at dawn. The hunter’s flint knife does the slab’s work on any corpse, anywhere, once a month.
    sought: because a runner dropped dead at the feet of Parnel Niblett, and she must know what was behind him. She pays 250 gp. It was his brother, who arrives next week.
    abroad: "One shoe: A tinker with a rope burn and one bare foot has been running for days. A kind hunter offered him a bed at [site], and still keeps his brother there, drugged."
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
    closer: The spider counts only those who can count, so goats are no use. She would take an ox in place of the hundredth traveler, if anyone asked. Her skein hangs under the span, and bridges any gap of 200 feet, once. She trades it for ten oxen.
    sought: because a widower here, Aldous Bickle, means to fetch his wife’s bones from a crag that no rope has reached. He pays 400 gp.
    abroad: "The free toll: A smiling agent offers each traveler 5 gp to cross the bridge at [site] ahead of his master. He does not mention that a spider eats every hundredth to cross."
    gossip: The spider there is no monster. She’d as soon have an ox, but nobody’s ever stopped to ask her.
    who:
      name: Madam Tally
      unique: true
      mind: person
      stats: AC 4 [15], HD 6*, bite 2d6, Mv 120, Ml 9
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
    closer: The bees’ keeper died and nobody told them, so they question everyone. Her grave is in the nettles behind the tree. Tell them of her death, and they give up the red comb from the treetop, which cures any poison or disease, three times. Smoke enrages them.
    sought: because a healer here has caught the sickness that she was treating, and nothing else will save her. A patient, Tom Eckley, pays 350 gp.
    abroad: "The questioners: Bees settle on a tree trunk in the shape of the words WHERE IS BRIDIE. She was their keeper. Unanswered, they form an arrow toward [site]."
    gossip: Old Bridie kept those bees forty years. We buried her right there, and not one of us dared to tell them.
    who:
      name: listening swarm
      number: d4
      mind: person
      stats: AC 7 [12], HD 3*, stings 2d6, Mv 30 fly 150, Ml 10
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
    closer: Every arrow in her was meant for someone, and flies on to that person if pulled out. The one in her heart is +3, and meant for the shrine’s keeper, who guards it. It spares him only if he draws it himself. He dares to if a friend climbs with him, and gives them the arrow. Jackdaws tug out one of the others daily, until driven off.
    sought: because the archer who loosed it, Rhoda Flitch, lives here, has repented, and wants to break it before she dies. She pays 300 gp.
    abroad: "Long shot: A weathered arrow drops from nowhere and wounds a carter. A statue at [site] catches arrows meant for pilgrims, and jackdaws are pulling them out. One is meant for the carter’s son."
    gossip: The keeper there never sleeps out of sight of her. That arrow in her heart has his name on it.
    who:
      name: Brother Wystan
      unique: true
      mind: person
      stats: AC 6 [13], HD 4, longbow d6, Mv 120, Ml 10
      special: Shoots twice a round at anyone who climbs the post without him.
      wants: The courage to draw his own arrow.
      doing: ["a soldier turned shrine keeper, wedging loose arrows more firmly into the saint"]
  - name: Foxfire Hole
    drawing: cave
    look: A hillock with a glowing green mouth, and tiny market stalls stacked outside.
    story: Foxes trade here at midnight, upright, in gloves. They sell stolen keys for live hens. Their coin turns to leaves, but the keys are sound.
    prize: a key to the treasury
    rumor: Take a live hen there at midnight and you can have the key to almost any door in those parts.
    lie: The little merchants there pay triple for anything, in good red gold.
    truth: It is beech leaves by morning.
    closer: The foxes steal one key a month to order, from within ten miles; it is missed in d6 days. Their eldest wears the key to moneylender Gaspard Mull’s cellar (800 gp), three miles off. Six guards (AC 5 [14], HD 1, hp 5, sword d8, Mv 90, Ml 8) sit on its stairs, but all run out if a fox gets among his prize hens. The key costs a hundred hens, or her mate’s pelt. A forester a mile off wears it as a hat, and bares his head only for a toast to the king.
    sought: because the clerk who lost it, Osbert Nunn, is hiding here, and will hang when the loss is found. He pays 300 gp, and asks nothing.
    abroad: "The small customer: A fox in gloves offers ten red gold coins for any live bird. One of the party’s own keys hangs from its belt. If chased, it runs for [site]."
    gossip: The old vixen there wears a moneylender’s key. She’d give it up for her husband, who’s a hat now.
    who:
      name: gloved fox
      plural: gloved foxes
      number: 2d4
      mind: person
      stats: AC 6 [13], HD 1, bite d4, Mv 180, Ml 6
      special: On a hit, it may steal a key or ring instead of biting.
      wants: Live hens, and no dogs near the market.
      doing: [sorting stolen keys by smell]
  - name: The Knife Tree
    drawing: tree
    look: A dead oak, with five knives stuck in it and clothes folded below.
    story: Five robbers become wolves by leaping over their own knives, and men by leaping back. They are out hunting now. If a knife is pulled, its owner stays a wolf.
    prize: a horn-handled turning knife
    rumor: The wolves near there take purses, and leave the horses. I found five pairs of boots by a dead tree.
    lie: Those knives were left for luck. Take one, and no wolf will ever come near you.
    truth: Its owner will hunt you to get it back.
    closer: The pack returns in d6 turns, and will trade its 400 gp, buried under the clothes, for the knives. Anyone may stick one of them in a stump and leap it, to be a wolf for a night. On 1 in 6, the leaper eats someone.
    sought: because Linet Kibble keeps a wolf on a chain, and thinks that it is her husband. She is right, and a leap over it restores him. She pays 150 gp.
    abroad: "The toll wolves: Two wolves (AC 6 [13], HD 3, hp 13, bite d8, Mv 180, Ml 8) drop an open bag on the path, and wait. Their takings go to [site]."
    gossip: There used to be six robbers there who turned wolf. A boy took one’s knife to whittle with, and that wolf’s still a wolf.
    who:
      name: turnskin robber
      number: 5
      mind: person
      stats: AC 6 [13], HD 3*, bite d8, Mv 180, Ml 8
      special: In wolf shape, only silver or its own knife can wound it.
      wants: Purses, and the knives left alone.
      doing: [trotting home in wolf shape with a saddlebag]
  - name: The Pollard Knight
    drawing: bridge
    look: A wooden bridge over black water. A huge ax is stuck in one end, sprouting leaves.
    story: "A knight of living willow lets nobody cross without a game: strike him once with his ax, then stand for the same. His head always grows back. Eleven helmets lie in the shallows."
    prize: the knight’s budding ax
    rumor: A green knight there lets you have first swing. My cousin took his head clean off, and lost his own.
    lie: Hit the knight there with all your strength. Nobody can strike back without a head.
    truth: He regrows it, and returns the same blow.
    closer: He returns exactly the blow that he got, so a tap earns a tap. The first challenger who only taps him with the ax ends the game, cancels every blow still owed, and may keep the ax. It is +1, and mends itself in water. The helmets’ owners left 260 gp among their bones.
    sought: because a swordsman lodging here, Conn Devlish, beheaded that knight and ran, and cannot sleep until the game is won. He pays 300 gp.
    abroad: "The appointment: A gray-faced squire beheaded the knight at [site], and was given a week to settle his affairs. He offers his horse to anyone who will plead for him."
    gossip: A child smacked that knight with a daisy once, and he picked one and smacked her back, just as hard.
    who:
      name: Sir Osier Greenhaugh
      unique: true
      mind: person
      stats: AC 4 [15], HD 7*, ax 2d6, Mv 90, Ml 12
      special: Regrows any lopped part in a round. Only fire leaves lasting wounds.
      wants: One challenger who does not try to kill him.
      doing: ["a knight of willow, kneeling to bare a much-scarred neck"]
  - name: Woodlord’s Lawn
    drawing: stones
    look: A ring of stones around a lawn, where the tallest pines stop dead.
    story: "The lord of the wood is as tall as whatever grows beside him: a hundred feet among pines, three inches on this lawn. He leads travelers in circles, and cannot resist dice."
    prize: a pair of pine-knot dice
    rumor: I passed the same stones there five times, and something higher than the trees was laughing.
    lie: If you’re chased near there, get off the open grass and hide among the tall trees.
    truth: He is a giant among trees, and tiny on grass.
    closer: He steps onto the lawn for any game (highest on 2d6 wins), and can then be caught under a hat, but only once. His ransom is 300 gp in lost purses, or his dice. Whoever rolls them in a forest learns the way out. Anyone he leads astray loses half a day, but clothes worn inside out prevent it.
    sought: because a bride from here is lost in a far forest, and her father, Godwin Upjohn, dares not search without a sure way out. He pays 240 gp.
    abroad: "The lost stake: Thousands of squirrels stream across the path, lost at dice by the lord of [site]. Their harried driver, an owl, offers a 30 gp ring for help with stragglers."
    gossip: My gran put her apron on inside out and walked straight home from there. She heard the lord of the wood swearing for miles.
    who:
      name: Grandfather Highmoss
      unique: true
      mind: person
      stats: AC 4 [15], HD 8, uprooted pine 3d6, Mv 180, Ml 9
      special: On short grass he has 1 hp and does no damage.
      wants: A game of dice, for high stakes.
      doing: ["the lord of the wood, peering down between two treetops"]
  - name: Wyvern’s Run
    drawing: stones
    look: A nest of whole saplings, full of round boulders, at the end of a long clearing.
    story: A wyvern has torn out this clearing, because it needs two hundred yards to take off. Among trees it can only waddle. It hunts the roads at noon, and brings everything home.
    prize: a green wyvern’s egg
    rumor: The wyvern there runs the whole length of that clearing before it flies. It’s had three pack mules this month.
    lie: Keep to the open ground there, where you can see the wyvern coming.
    truth: It can only catch you in the open.
    closer: A rope or felled tree across the clearing wrecks its takeoff or landing, for 4d6, and grounds it. It is away for two hours each noon. The nest holds 300 gp in mule packs, and among the boulders, one egg (500 gp).
    sought: because a rich youth lodging here, Florian Deverel, wants a winged mount, and has already had the saddle made. He pays 500 gp if it arrives warm.
    abroad: "The hung mule: A live mule dangles in a treetop, dropped by the wyvern of [site]. Its packs hold 80 gp of cloth. A shadow is circling back."
    gossip: A birch blew down across the clearing there once, and that brute sat on the ground for a week, howling.
    who:
      name: Old Scythewing
      unique: true
      mind: beast
      stats: AC 3 [16], HD 7*, bite 2d6, Mv 30 fly 240, Ml 9
      special: May sting instead; save or die in a turn, unless the wound is lanced.
      wants: Mules, and a clear run.
      doing: ["a wyvern, dragging a fallen branch off her clearing"]
  - name: Bender’s Pine
    drawing: tree
    look: A lone, springy pine, with frayed ropes at the top and boots in the branches.
    story: An ogre hauls this pine down to the ground, and asks passersby to help him hold it. Then he lets go. He gathers the purses from where his helpers land.
    prize: the ogre’s plaited hauling rope
    rumor: A big fellow there asks for a hand with a tree. They found the last helper half a mile off.
    lie: Help the woodsman there with his tree and he’ll give you gold for a minute’s work.
    truth: He lets go, and the tree throws you.
    closer: A helper saves or is thrown, for 4d6. The ogre winds the rope around his wrist to show how, and is thrown himself if someone then knocks out the peg that anchors the rope. His hut holds 450 gp. The rope gives whoever hauls on it an ogre’s strength.
    sought: because a man here has staked his freedom on a tug of war, alone against six. His sister, Avis Holker, pays 250 gp.
    abroad: "The arrival: A peddler limps up, still full of holly. An ogre shot him from a bent pine at [site] last week. He offers half of the 60 gp that he left there."
    gossip: The ogre there always takes a turn of rope around his own wrist first, and there’s just the one peg holding it all.
    who:
      name: Gurth Longhaul
      unique: true
      mind: person
      stats: AC 5 [14], HD 5, log 2d6, Mv 90, Ml 8
      special: May throw a grabbed foe into the branches instead, for d6.
      wants: To beat his longest throw.
      doing: ["an ogre in a woodsman’s smock, puffing over a bent pine"]
  - name: The Whitethorn Jail
    drawing: tree
    look: A bent hawthorn, in flower at every season. A man’s voice comes out of it.
    story: An enchanter taught his pupil one spell too many, and she shut him in this tree. He identifies any magic thing hung on a twig, in return for an hour’s company.
    prize: a spray of undying may blossom
    rumor: There’s a wizard inside the thorn tree there. Hang up any charm, and he’ll tell you what it does.
    lie: Walk nine times around that thorn and the grateful wizard will grant you a wish.
    truth: The ninth circuit puts you in his place.
    closer: "He asks visitors to circle the tree nine times, which would put them in his place. His pupil visits daily, and warns them that he poisoned six earlier apprentices. Whoever refuses him gets her spray of blossom, which bars wizards from any door."
    sought: because a sorcerer robs a family here through any lock, and hanging it at their door would stop him for good. The mother, Nell Dimond, pays 260 gp.
    abroad: "The dizzy man: A tinker walked eight times around the thorn at [site], and fled when his toes grew bark. He offers 15 gp to whoever fetches his pack from among its roots."
    gossip: An old lady comes there every day with her knitting. She says she’s the only reason any of us are safe.
    who:
      name: Dame Ysolt Larrimore
      unique: true
      mind: person
      stats: AC 8 [11], HD 6*, thorn wand d6, Mv 90, Ml 9
      special: Whoever she walks around saves or is held for a day.
      wants: Someone to keep watch when she is dead.
      doing: ["an aged enchantress, sweeping away a circle of footprints"]
  - name: Three Cross Oaks
    drawing: tree
    look: Old oaks hung with moss, above stumps that are each cut with three crosses.
    story: Little moss wives shelter here from a gray hunter, who cannot touch them on a crossed stump. The stumps are rotting, and the wives cannot hold iron to cut new crosses. He comes at dusk.
    prize: an apronful of golden wood chips
    rumor: Cut three crosses in a stump there, and keep whatever rubbish the little women give you.
    lie: The little green women there steal babies. Help the gray hunter and you’ll do good.
    truth: They are healers, and he kills for sport.
    closer: Five more stumps must be cut with crosses, at an hour each. The hunter (AC 4 [15], HD 5, hp 23, spear d8, Mv 180, Ml 10) leaves forever after one night without a kill. The wives pay in wood chips, which turn to 350 gp outside the forest.
    sought: because a penitent here, Beatrix Ibsley, has vowed to gild her mother’s coffin with gold that nobody mined or stole. She pays 450 gp.
    abroad: "The stowaway: A knee-high woman of moss climbs into a pack, and begs to be carried to [site]. Each dusk on the way, one hound gives tongue, a little nearer."
    gossip: That hunter’s sworn to kill one every night there. If he ever goes home with nothing, he can’t come back.
    who:
      name: moss wife
      plural: moss wives
      number: 2d4
      mind: person
      stats: AC 7 [12], HD 1, no attack, Mv 90, Ml 4
      special: Heals d6 hp with a poultice, once a day, for a kindness.
      wants: Five more crossed stumps by dusk.
      doing: [crowding onto a crumbling stump]
    formerly:
      - "Little moss wives shelter here from a gray hunter, who cannot touch them on a crossed stump. The stumps are rotting, and they cannot hold iron to cut more. He comes at dusk."
  - name: The Burnt Lookout
    drawing: lighthouse
    look: A timber lookout, taller than the trees, with a little roof and charred legs.
    story: Its watchman slept through a great fire, and has not closed his eyes since, though he died in it. He knows every smoke within twenty miles, and who is sitting at it.
    prize: the watchman’s blistered horn
    rumor: The burnt man up that tower can tell you where anyone’s camped, and how many, and what’s for supper.
    lie: Light a good big fire under that tower, and the watchman will come down to chat.
    truth: He comes down to kill whoever lit it.
    closer: He answers one question for each abandoned campfire that the party goes and puts out; one always smolders within a mile. He senses such fires at any distance, and sends word of them in ash. If someone takes his watch for a night, awake, he sleeps at last and leaves his horn. It calls rain, once a year. The tower rocks like a cradle, so a watcher saves or nods off unless kept talking.
    sought: because Denzil Vowles’s mother faces the stake in a far town, where custom frees anyone whose pyre is rained out. He pays 320 gp.
    abroad: "The message: Flakes of ash settle on a sleeve, spelling FIRE and an arrow. A deserted camp smolders that way. When it is doused, more ash brings thanks from [site]."
    gossip: All that the watchman there wants is one night’s sleep, but he won’t trust anyone who yawns on the ladder.
    who:
      name: Wilmot Gawthorne
      unique: true
      mind: person
      stats: AC 6 [13], HD 4, burning grip d8, Mv 120, Ml 12
      special: Cannot be surprised. Any flame within thirty feet goes out.
      wants: Every fire in the forest accounted for.
      doing: ["a charred watchman, turning slowly with one hand shading his eyes"]
  - name: The Green Rover
    drawing: wreck
    look: A ship lodged in the treetops, with leaves heaped at her bow like foam.
    story: In a gale, this pirate ship sails over the forest on the tossing leaves, and robs villages by grapnel. In calm weather she is stuck fast, as now, with 900 gp aboard.
    prize: the ship’s leaf-shaped rudder pin
    rumor: Pirates took a church bell, from above, in the big wind. Their ship’s becalmed in the trees there.
    lie: That ship’s an old wreck, left by a flood. Climb up and help yourself.
    truth: Her crew are aboard, waiting for wind.
    closer: A gale comes on 1 in 6 each day. The crew believe that the ground would drown them, and surrender if anyone starts chopping the tree beneath. The rudder pin can be drawn from outside, sixty feet up. Any boat fitted with it floats on leaves.
    sought: because a trader lodging here, Zillah Bastow, dreams of sailing over forests without paying one toll. She pays 400 gp.
    abroad: "Man overboard: A pirate clings to a branch six feet up, screaming that he cannot swim. He offers a 25 gp earring to be carried back to [site] without touching ground."
    gossip: Not one of that crew has set foot on earth. Show them an ax at the trunk there, and hear them pray.
    who:
      name: treetop pirate
      number: 2d6
      mind: person
      stats: AC 7 [12], HD 1, cutlass d6 or grapnel, Mv 120, Ml 8
      special: A grapnel hit snatches one carried thing up into the ship.
      wants: Wind, and fresh water.
      doing: ["whistling for a breeze, and fishing for squirrels"]
  - name: The Fruit Wagon
    drawing: wreck
    look: A tall, painted wagon sunk among brambles. It smells of ripe peaches at every season.
    story: Goblins sell fruit here for a lock of hair. Whoever eats can never see the wagon again, and pines for it, losing 1 Constitution a week. The goblins spin the hair into gold.
    prize: a flask of goblin fruit juice
    rumor: My daughter bought one plum there. Now she sits at the gate, going gray, and says that the wagon’s gone.
    lie: The fruit there costs no money at all, and one bite keeps you fed for life.
    truth: You will never want other food, and so starve.
    closer: A second taste cures the pining, but the goblins let no fruit leave. Anyone who refuses to eat is pelted with it (d6 in all), and can wring three doses of juice from their clothes. Burning the locks of hair, kept under the seat with 380 gp, cures everyone.
    sought: because two brothers here ate that fruit, and now weigh less than their dog. Their mother, Hester Gaunce, pays 180 gp.
    abroad: "The searcher: A wasted girl ate goblin fruit at [site], and can no longer see the place. She offers her 30 gp dowry for one peach."
    gossip: One girl stood there with her mouth shut while the goblins threw their whole stock at her. Her sister licked her clean, and lived.
    who:
      name: fruit goblin
      number: 2d4
      mind: person
      stats: AC 6 [13], HD 1, claws d4, Mv 120, Ml 7
      special: Two together can force a plum on a held foe; save to spit.
      wants: Hair, especially red or golden.
      doing: [polishing a peach and crying the wares]
  - name: Hart’s Trough
    drawing: well
    look: A stone trough at a spring, grown with woolly herbs. Its bed glitters with arrowheads.
    story: Wounded beasts drag themselves here from all over the forest. The water draws out anything lodged in flesh, whether barb, venom or worm, and heals d8 hp. It works once for each wound.
    prize: a silver arrowhead from the trough
    rumor: I followed a gut-shot stag there. He drank, and my arrow dropped out of him, and I hadn’t the heart.
    lie: Lie up by that trough with a bow, and the game walks right up to you.
    truth: Every beast healed there comes to avenge it.
    closer: An old hind leads the hurt here, people included. Whoever hunts within sight of the trough meets an angry boar (AC 7 [12], HD 3, hp 13, tusks d8, Mv 150, Ml 9) daily for a month. One silver arrowhead in the trough always returns to its archer’s quiver. The hind gives it for destroying a poacher’s twelve snares nearby. A searcher saves or is hoisted by one ankle, unless probing ahead with a pole. The water loses its power when carried away.
    sought: because a hunter lodging here, Brida Falk, keeps losing her silver arrows, and wants one that comes back. She pays 200 gp.
    abroad: "The guide: A scarred hind sniffs the most wounded traveler, and tugs a sleeve toward [site]. A boar with a spear in its side is already following her, and growing impatient."
    gossip: My father carried a lance tip by his spine for thirty years. One drink there, and we heard it clink on the stone.
    who:
      name: Mother Dittany
      unique: true
      mind: beast
      stats: AC 6 [13], HD 4, hooves d8, Mv 240, Ml 10
      special: Her bark brings d4 healed boars in a turn.
      wants: The snares nearby torn up.
      doing: ["a scarred old hind, nudging a lame fox toward the water"]
  - name: The Months’ Fire
    drawing: vent
    look: A tall flame in a glade, with snow on one side and ripe strawberries on the other.
    story: The twelve months sit around this fire, passing a staff. Whoever holds it brings their own weather to the glade. For a courteous guest they will pass it out of turn.
    prize: a brand from the months’ fire
    rumor: A girl was sent out for violets at midwinter, and she got them there, just by asking nicely.
    lie: Tell the old men there what you think of their weather. They like plain speaking.
    truth: The insulted month follows you for a week.
    closer: Each asks what the guest thinks of him. Twelve different, true compliments win any season’s herb or fruit, and a burning brand. Planted in the ground, it brings any month’s weather to one acre for a day, and then burns out. An insulted February does d4 cold damage nightly for a week.
    sought: because a woman here will not live until next May, and longs for one more day of it. Her daughter, Jen Tilling, pays 300 gp.
    abroad: "The errand: A barefoot boy must fetch fruit that is six months out of season, or not come home. He has heard of [site], but is afraid to go alone."
    gossip: Nobody ever has a good word for November there. Find one for him and each of his brothers, and you’ll get a present.
    who:
      name: Old Janiveer
      unique: true
      mind: person
      stats: AC 5 [14], HD 7*, frost 2d6, Mv 120, Ml 10
      special: Whoever he points at saves or is frozen to the spot for a turn.
      wants: To be somebody’s favorite month.
      doing: ["January, the eldest of the twelve, combing icicles out of his beard"]
  - name: Tanwater
    drawing: pool
    look: A pool as brown as strong beer, under oaks. The frogs in it creak.
    story: Oak leaves have steeped here for ages. Each turn of bathing tans the skin, improving bare armor class by 1 and costing 1 Dexterity, for a month. A fourth turn makes the tanning permanent.
    prize: a tanned champion’s belt
    rumor: Soak in that pool and knives will hardly mark you. Take a friend who can count to three.
    lie: The longer you lie in that pool the better. Stay all night and nothing can kill you.
    truth: After four turns, you cannot climb out.
    closer: A bather saves each turn or dozes. On the fourth turn, any bather will stiffen and sink. A wrestler is dozing in the shallows now, at the end of his third turn. A champion has lain alive on the bottom for a century; hauled out and oiled, he gives his belt (250 gp). Its wearer takes 1 less damage from every blade.
    sought: because a young woman here must fight a duel in a week, and is sure to lose. Her uncle, Saul Henniker, pays 280 gp.
    abroad: "The stiff man: A wrestler, brown as a saddle, has seized up in mid-stride. He whispers for oil, and offers 20 gp. He soaked at [site], and his brother has gone to outdo him."
    gossip: There’s a man at the bottom there who follows you with his eyes. A gallon of goose grease would set him right.
    who:
      name: Hamelin Leathart
      unique: true
      mind: person
      stats: AC 2 [17], HD 5, fist d8, Mv 30, Ml 11
      special: Feels nothing. Cannot move at all until rubbed with four flasks of oil.
      wants: To be pulled out, and to feel the sun.
      doing: ["a champion turned to leather, staring up through the water"]
    formerly:
      - "Oak leaves have steeped here for ages. Each turn of bathing tans the skin, improving bare armor class by 1 and costing 1 Dexterity, for a month. A fourth turn is permanent."
  - name: The Jam
    drawing: falls
    look: A waterfall choked at the lip with a thousand gray logs, all groaning.
    story: Seven log drivers died under this jam, and their ghosts call for someone to free the key log. The timber’s owner offers 600 gp for the job. Any other log rolls onto whoever pulls it, for 3d6.
    prize: the foreman’s iron cant hook
    rumor: You can hear the dead men singing on the logs there. They can’t go home until the drive’s in.
    lie: Any log you pull from that jam is yours, and it’s as solid as a floor.
    truth: A wrong log rolls, and crushes for 3d6.
    closer: The ghosts point out the key log to anyone who joins their song, “Roll her down, boys, and home by dark.” A cant hook is stuck in it. One heave frees everything; the heaver saves or takes 4d6, unless roped to the bank. The hook can roll any round thing, whatever it weighs. The timber’s owner, Osbert Crale, is camped just downstream with the money.
    sought: because a dying man here, Abel Stoddard, wants to lie beside his wife, and twenty people cannot roll the boulder off her distant grave. He pays 200 gp.
    abroad: "The recruiter: A dripping man in spiked boots offers a day’s work at [site], and 10 gp in advance. The coins are thirty years old. Daylight shows through his chest."
    gossip: The foreman there had the right log, and he’d have lived if he hadn’t been too proud to wear a rope.
    who:
      name: drowned log driver
      number: 7
      mind: person
      stats: AC 5 [14], HD 2*, pike pole d6, Mv 150, Ml 10
      special: Only silver or magic harms it. Knocks timber thieves into the water.
      wants: To finish the drive.
      doing: ["treading a log that never turns, and singing"]
    formerly:
      - "Seven log drivers died under this jam, and their ghosts call for someone to free the key log. The timber’s owner offers 600 gp. Any other log rolls, for 3d6."
  - name: The Ravens’ Wheel
    drawing: gibbet
    look: A wagon wheel on a tall mast, above the trees, crowded with ravens.
    story: These ravens find travelers for the wolves, and take the eyes as their share. Whoever hoists meat to the wheel is passed over for a week. Everyone else is followed.
    prize: a raven’s scrying eye of jet
    rumor: Leave a ham on the wheel there. If a raven starts tumbling over your head, it’s too late.
    lie: Follow the ravens from that wheel, and they’ll lead you to dead men’s gold.
    truth: They lead you to the wolves.
    closer: Six wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 8) reach anyone followed in an hour. Hoisting a whole carcass sets them on an enemy of the giver’s choice. The wheel’s hub holds 220 gp and a jet eye, which shows what the nearest raven sees.
    sought: because robbers killed a man near here, and only the carrion birds know that he lies in a hollow elm. His widow, Edith Goodey, pays 240 gp.
    abroad: "The pointer: A raven tumbles and croaks above an old couple with a handcart, calling wolves. The meat that they left at [site] bought only a week. They offer 12 gp for protection."
    gossip: Somebody hauled a whole calf up there, with a scrap of the bailiff’s coat. You’ll have heard about the bailiff.
    who:
      name: wolf raven
      number: 2d6
      mind: person
      stats: AC 7 [12], HD ½, beak d4, Mv 10 fly 240, Ml 6
      special: Speaks a little. On a 20, it takes an eye.
      wants: Meat, opened by somebody else.
      doing: [looking over each traveler like a butcher]
  - name: The Gilding Pond
    drawing: gibbet
    look: An iron cage on a dipping beam, over a forest pond with a golden scum.
    story: Hunters caged a wild man here, to make him tell how his pond turns things to gold. They duck him daily. While he is caged, no game breeds in the forest.
    prize: a lock of gilded hair
    rumor: Hunters have caught the wild man at that pond, and there hasn’t been a fawn born since.
    lie: Dip your hand in the pond there and you’ll draw it out full of gold.
    truth: The hand itself turns to gold, and is dead.
    closer: The pond turns only living flesh and hair to gold. After making another 300 gp, its power is gone forever. Six hunters (AC 7 [12], HD 1, hp 5, spear d6, Mv 120, Ml 7) keep the cage’s key under their leader’s pillow. He sleeps lightly, but all six leave their tent for the noon ducking. The freed wild man gives a lock of his gilded hair; burning it summons him, once.
    sought: because a widow here, Judith Voyce, must face trial by combat, and has no champion. She pays 350 gp for the wild man’s help.
    abroad: "The heavy hand: A hunter stumbles along, his right hand solid gold to the wrist. Two comrades from [site] are following with a hatchet. He offers a finger (50 gp) for protection."
    gossip: One girl leaned over that pond and let just her plait fall in. She cut it off and bought a farm.
    who:
      name: Rusty Lodden
      unique: true
      mind: person
      stats: AC 5 [14], HD 7, fists 2d6, Mv 150, Ml 10
      special: Cannot fight or escape while iron surrounds him. No wild beast will harm his friends.
      wants: The key, and then to be left alone.
      doing: ["a shaggy, rust-red giant of a man, folded up in the cage"]
  - name: The Sower
    drawing: bones
    look: A vast beast’s ribs among the oldest trees, each with a different sapling at its foot.
    story: This beast sowed the forest, from seeds caught in her fur. The last seeds lie heaped under her ribs. Each becomes a sixty-foot tree in one round, in soil or a stomach.
    prize: a handful of the sower’s seeds
    rumor: A boy found a seed among those bones and dropped it. It took us two days to get him down.
    lie: Swallow a seed from those bones and you’ll grow as tall as an oak.
    truth: It sprouts inside you, fatally.
    closer: A huge jay guards the heap, and remembers where each tree was meant to go. She gives five seeds, and never more, to a party that swears to plant one on bare land. A sprouting tree lifts whoever stands over it, and bursts any wall for 4d6.
    sought: because a dying exile here longs to sit once more under a tree from her homeland. Her son, Milo Kidner, pays 300 gp.
    abroad: "The sudden oak: A full-grown tree stands in the path, with a cart in its crown. The carter had a seed from [site] in a torn pocket. He offers 20 gp to get the cart down."
    gossip: The big bird there isn’t mean, only anxious. Tell her about some place with no trees, and see how she listens.
    who:
      name: Dame Acorn
      unique: true
      mind: person
      stats: AC 5 [14], HD 5, beak d10, Mv 30 fly 240, Ml 9
      special: Can drop a seed under a foe; save or be carried sixty feet up.
      wants: A tree planted on the bare hilltop a mile north.
      doing: ["a jay as big as a pony, counting seeds into a heap"]
    formerly:
      - "This beast sowed the forest, from seeds caught in her fur. The last lie heaped under her ribs. Each becomes a sixty-foot tree in one round, in soil or a stomach."
  - name: The High Mark
    drawing: obelisk
    look: A tall, tapering stone, scored with claw marks. The highest is eighteen feet up.
    story: Bears settle rank by reaching up this stone. Whoever leaves the highest mark is obeyed by them all. The present holder is a man-eater, and has taught the others his taste.
    prize: the king bear’s broken claw
    rumor: The bears never touched us until that big one made his mark there. Now they all do as he does.
    lie: Climb that stone and scratch the very top, and every bear will bow to you.
    truth: Climbing is cheating, and they tear cheats apart.
    closer: A mark counts if made by a claw, from feet on the ground. Bears see nothing wrong with stilts, or three people in one coat. The man-eater’s shed claw lies below. If outreached, he fights his rival. Six lesser bears (AC 6 [13], HD 3, hp 14, paw d8, Mv 120, Ml 6) den within earshot, and come to judge any attempt. Whoever beats him may give any bear one order daily.
    sought: because a hunter lodging here, Garret Luxton, lost his son to a bear, and must know which one. The claw matches the wounds. He pays 140 gp.
    abroad: "The pupil: A young bear (AC 6 [13], HD 3, hp 14, paw d8, Mv 120, Ml 6) stalks a berry picker, under orders from [site]. It would rather have berries."
    gossip: A juggler on stilts went by there once, and every bear in the place lay down flat until he’d gone.
    who:
      name: Reaches-the-Crows
      unique: true
      mind: beast
      stats: AC 5 [14], HD 7, 2 paws d8, Mv 120, Ml 9
      special: Flees from anything that seems taller than he is, unless it bleeds.
      wants: Human meat, and no rivals.
      doing: ["a vast, grizzled bear, stretching up to freshen his mark"]
  - name: Root Well
    drawing: well
    look: A well with a long wooden sweep. Its shaft is lined with living roots.
    story: Every tree in the forest drinks here. Words spoken into the bucket and poured back are whispered by the leaves to any named person under a tree, or else to everyone.
    prize: a cup of woven rootlets
    rumor: Speak into the bucket there, and your man will hear it, if he’s anywhere under leaves.
    lie: Tell that well your secrets. It eases the heart, and they go no farther.
    truth: With no name given, the leaves tell everyone.
    closer: Tonight four ruffians (AC 7 [12], HD 1, hp 5, club d6, Mv 120, Ml 7) will salt the well, so that their master, Jasper Quennell, a dealer waiting in a wagon a mile off, can buy the dead forest cheaply. Stopping them earns the keeper’s cup, whose drinker hears all talk under trees within a mile, for an hour.
    sought: because Thirza Colley means to track her runaway son among forest outlaws, and it would let her hear him. She pays 260 gp.
    abroad: "The whisper: The leaves call a party member’s name. The keeper of [site] begs for armed help within the week, and offers to carry any message to anyone, forever, free."
    gossip: A man has been carting salt up there all week, and there’s nothing there to pickle.
    who:
      name: Avelina Hatherell
      unique: true
      mind: person
      stats: AC 7 [12], HD 3*, bucket d6, Mv 120, Ml 9
      special: Once a day, roots hold up to four foes (HD 1) for a turn.
      wants: The ruffians’ ten sacks of salt, hidden in the ferns, taken far away.
      doing: ["the well’s keeper, murmuring a message into a bucket"]
  - name: The Hung Supper
    drawing: arch
    look: Two spears as tall as pines, with a third lashed across, over a trampled camp.
    story: A giant hangs his food from these spears, sixty feet up, to keep it from bears. The bag holds three live peddlers and a cheese. He hunts by day, and eats at dusk.
    prize: the giant’s bone toggle
    rumor: There’s a sack hung up there, higher than the trees, and it calls for help in three voices.
    lie: Just cut the rope at the bottom there, and the prisoners are free.
    truth: They fall sixty feet.
    closer: Lowering the bag needs 40 total Strength, or its rope wound twice around a trunk. The giant dreads bears, having been mauled as a child, and runs from good growling. The peddlers pay 210 gp. The bag’s toggle holds any knot until its owner says otherwise.
    sought: because Marget Widger ties up her werewolf son each full moon, and he unpicks every knot. She pays 180 gp.
    abroad: "The dropped note: A crow drops a cheese rind, wrapped in a note. Three peddlers in a giant’s bag at [site] promise 210 gp for rescue. He is saving them for last."
    gossip: That giant sleeps with a fire on every side of him. I saw a cub wander in there, and he climbed a tree.
    who:
      name: Hob Gundermaw
      unique: true
      mind: person
      stats: AC 4 [15], HD 8, club 2d8, Mv 120, Ml 8
      special: Checks morale at any sight, sound or smell of a bear.
      wants: A supper that no bear has touched.
      doing: ["a giant with old claw scars, peering nervously into the bushes"]
  - name: Wildwood Door
    drawing: arch
    look: A lone stone arch. The forest seen through it is three times as tall.
    story: It opens on the forest as it was before people came, where beasts are huge and unafraid. Amber lies on the ground. Iron cannot pass, and at sunset the arch closes for a year.
    prize: a lump of first amber
    rumor: Leave your iron at that arch and you can pick up amber like windfalls. Be back by sundown.
    lie: Make camp beyond that arch. Nothing there has learned to hunt people.
    truth: The door shuts at sunset, for a year.
    closer: Each hour’s search finds d6×20 gp of amber, and a great wolf (AC 6 [13], HD 5, hp 24, bite 2d4, Mv 180, Ml 8) on 2 in 6. Fire terrifies it. The world’s first amber, a sun-warm lump worth 400 gp, lies three hours’ walk in.
    sought: because a dying scholar here, Honor Gidley, has sought proof of the first forest all her life, and wants to hold it. She pays 450 gp.
    abroad: "The stray: An elk twelve feet tall stands tangled by the antlers, quite unafraid. It came out of [site] last year. Freed, it will carry three riders back there."
    gossip: There’s a pile of swords by that arch, all rusted. Those are the ones who thought that they had one more hour.
    who:
      name: Edony Gathercole
      unique: true
      mind: person
      stats: AC 6 [13], HD 4, flint spear d8, Mv 150, Ml 9
      special: Has spent a year inside. Never surprised, and tracks anything.
      wants: Help to find her brother, who is treed by a wolf two hours inside.
      doing: ["an amber hunter in raw hides, watching the height of the sun"]
    formerly:
      - "It opens on the forest before people, where beasts are huge and unafraid. Amber lies on the ground. Iron cannot pass, and at sunset the arch closes for a year."
  - name: Sleepers’ Beech
    drawing: tree
    look: One huge beech, with soft dry moss beneath it and packs lying about unopened.
    story: The tree keeps the best campsite in the forest, and drops a limb on whoever sleeps there (3d6). Its roots take the bodies by morning. Forty years of purses lie in the moss.
    prize: a bough-dented gold reliquary
    rumor: It’s lovely and dry under that beech, with firewood all stacked. Ask yourself who stacked it.
    lie: You can’t do better than camp under the big beech there. People even leave their things.
    truth: It drops limbs on sleepers.
    closer: It drops a limb on anything lying there, even a dummy, then needs an hour to loosen another. Gathering the 520 gp takes three turns. A gold reliquary (300 gp) is gripped by a root, which opens to receive fresh meat.
    sought: because two families here are ready to swear peace, but only on a relic that neither has ever touched. The mediator, Seth Alloway, pays 320 gp.
    abroad: "The recommendation: A friendly tramp with mossy teeth urges the party to camp at [site], and draws a map. He is wearing three dead men’s rings, worth 45 gp."
    gossip: My dog snored under that tree and it missed him by an inch. For an hour after, we walked about as we pleased.
    who:
      name: Old Lullaby
      unique: true
      mind: person
      stats: AC 3 [16], HD 8, dropped limb 3d6, Mv 0, Ml 12
      special: Its rustling makes anyone who sits down save or sleep until shaken.
      wants: Rich soil.
      doing: ["a great beech, easing one dead limb out over the moss"]
  - name: Lynx Ledge
    drawing: cave
    look: A cave in a low cliff, above fir trees. The sand before it is neatly raked.
    story: The lynx here sees through wood and stone, and her urine hardens into gems, which she buries out of spite. Nobody has ever crept up on her. She eats those who dig.
    prize: a honey-colored lynx stone
    rumor: The cat there can see you through a hill. She’s got jewels buried all over that sand.
    lie: Dig a pit and hide in it, and you can take the lynx there as she passes.
    truth: She sees through earth, and drops in.
    closer: She cannot see through anything woven, so a blanket hides a person entirely. Each turn of digging finds a 60 gp stone, up to eight. The finest is under her bed; held to the eye, it shows what lies behind a foot of wall.
    sought: because a dead miser sealed two orphans’ money in one of forty jars, and his will lets them break only one. Their guardian, Luke Isbell, pays 300 gp.
    abroad: "The stare: A huge lynx (AC 5 [14], HD 5, claws 2d4, Mv 180, Ml 8) gazes through a boulder at a jeweler. She has trailed his 60 gp stone from [site]."
    gossip: A washerwoman walked right past that cat with a sheet over her head, and it looked everywhere but at her.
    who:
      name: Tuft
      unique: true
      mind: beast
      stats: AC 5 [14], HD 5, claws 2d4, Mv 180, Ml 8
      special: Sees through wood and stone, and surprises on 5 in 6.
      wants: Nobody to have her stones.
      doing: ["a lynx as big as a pony, scraping sand over something bright"]
  - name: Urchin’s Door
    drawing: cave
    look: A mossy capstone on four uprights, over a burrow. Bagpipes drone somewhere below.
    story: A man who is a hedgehog from the waist up lives here. He guides anyone to any place in the forest by nightfall. His fee is whatever first greets them when they get home.
    prize: a set of hedgehog’s bagpipes
    rumor: The hedgehog man there knows every path. He got the miller home, and now he’s come for the miller’s girl.
    lie: Promise the hedgehog there anything. He never comes to collect.
    truth: He always comes, however far.
    closer: He always collects, but wants only one evening’s company, which nobody has stayed long enough to learn. At midnight he peels off his hide, and a guest saves or runs screaming, unless looking away. The first to sit until dawn may burn his shed quills, making him a man. He gives that guest 300 gp and his pipes, which all pigs follow.
    sought: because a swineherd lodging here, Diccon Rundle, lost his master’s whole herd on the way, and dares not go home until he calls it back. He pays 220 gp.
    abroad: "The promised girl: A miller’s daughter walks toward [site] in her best dress, shaking. Her father promised her to a monster. She offers a 20 gp brooch for company."
    gossip: I promised the hedgehog man my old dog, and it came back from there next morning, brushed, with a sausage.
    who:
      name: Jankin Hirchoun
      unique: true
      mind: person
      stats: AC 3 [16], HD 4, quills d8, Mv 180, Ml 9
      special: Whoever strikes him barehanded or grapples him takes d8.
      wants: One guest who does not scream.
      doing: ["a hedgehog from the waist up, saddling a cockerel as tall as a horse"]
    formerly:
      - "A man who is a hedgehog from the waist up lives here. He guides anyone to any place in the forest by nightfall, for whatever first greets them at home."
  - name: The Lek
    drawing: stones
    look: Boulders in a pine clearing, around ground trampled as flat as a dance floor.
    story: A black grouse as big as a bull holds this ground, and kills whatever enters. He swallows gems to grind his food. While he sings, he is deaf and blind.
    prize: a gizzard-polished emerald
    rumor: There’s a cock grouse there that killed a bear. He’s got a fortune rattling in his crop.
    lie: Creep up on the great bird there while he’s quiet, and freeze when he sings.
    truth: That is backward; he hears nothing while singing.
    closer: He sings one round in three; a stalker can creep thirty feet during each song. It takes six songs to reach his roost, which holds 360 gp of coughed-up gems. An emerald (400 gp) is still in him. He disgorges it for anyone who approaches dressed as a hen.
    sought: because a jeweler lodging here, Lys Carbonel, has cracked a patron’s emerald, and must replace it before he finds out. She pays 420 gp.
    abroad: "The rival: A battered man in black feathers tried to rob the giant grouse of [site]. He thinks that a hen’s brown would work, and sells his notes for 10 gp."
    gossip: Three steps when the great grouse sings, then stand like a post. My father got near enough there to pull a tail feather.
    who:
      name: Cock o’ the Wood
      unique: true
      mind: beast
      stats: AC 5 [14], HD 6, beak 2d6, Mv 150 fly 120, Ml 11
      special: Attacks anything black or red first. Always surprised while singing.
      wants: A hen of his own size.
      doing: ["a gigantic grouse, fanning his tail and clicking"]
  - name: Hindmost Walk
    drawing: stones
    look: An avenue of thin stones through close, dark firs. Each is narrower than a man.
    story: Something here can hide behind any trunk or stone, however thin, and has never been seen. It takes the last in any line, without a sound. The path saves half a day.
    prize: a coat of the hider’s gray fur
    rumor: Six of us went in at those stones. I was talking to Col the whole way, and he’d stopped answering.
    lie: Put your best fighter last on that path, and keep a sharp lookout ahead.
    truth: It takes whoever has nobody watching their back.
    closer: It cannot move while watched, so a pair walking back to back is safe. A mirror shows it, and it freezes. Its victims hang behind the last stone, with 340 gp. Its pelt makes a coat whose wearer can hide behind a broom handle, 5 in 6.
    sought: because a witness sheltering here, Una Horrel, fears for her life, and in that coat could reach the trial unseen. She pays 380 gp.
    abroad: "The count: Four carters walk in a ring, facing outward. Something unseen took their hindmost man at [site], and may be following. They pay 30 gp for someone to go last."
    gossip: The barber goes through there every week, with his glass held up before him. He won’t say what he sees.
    who:
      name: The Hider
      unique: true
      mind: beast
      stats: AC 4 [15], HD 5, long fingers 2d6, Mv 180, Ml 7
      special: Always surprises from behind. Cannot move while anyone sees it.
      wants: Whoever is last.
      doing: ["a thin gray thing, standing exactly behind the nearest tree"]
  - name: The Vermin Rail
    drawing: stones
    look: A row of gray, pointed posts beside the path, hung with small things that glitter and twitch.
    story: A gamekeeper nails up pixies here like stoats, by the wings, with iron. Nineteen are still alive. Their kin cannot come near the nails, and are souring every churn for miles.
    prize: a thimble of pixie dust
    rumor: That’s not moles hung on the rail there. One of them asked me for water.
    lie: Pull those little folk off the nails, quick as you can, and they’ll each grant a wish.
    truth: Torn free, they die cursing you.
    closer: Each nail must be drawn with pincers, or the pixie dies with a curse (−1 to saves for a month). The keeper leaves a pair on the last post, and comes by every third turn. He hates pixies because they led his son away. The pixies return the boy, unaged, if asked. Rescuers get dust that lets one person fly for an hour.
    sought: because a lame child here has a month to live, and has always wanted to fly. Her aunt, Peg Dibben, has collected 140 gp.
    abroad: "The envoy: A pixie with a torn wing stands on a toadstool, offering three acorn cups of gold (30 gp) for anyone who can touch iron. Her sisters hang at [site]."
    gossip: The keeper there was a gentle man until his boy followed some lights. He’s never thought of simply asking for him.
    who:
      name: Gervase Kilvert
      unique: true
      mind: person
      stats: AC 5 [14], HD 4, crossbow d6 or hammer d6, Mv 120, Ml 10
      special: Hung with cold iron. No charm or illusion touches him.
      wants: His son, and failing that, every pixie dead.
      doing: ["a gamekeeper, sorting nails with a wriggling bag under one boot"]
  - name: The Lit Window
    drawing: well
    look: A mossy wellhead in a clearing, beside nettles and the footing stones of a house.
    story: After dark a cottage stands here, and a woodcutter’s family welcomes guests. At midnight wolves come through the door, as they did sixty years ago, and kill everyone. Guests’ wounds are real.
    prize: the cottage’s oak door bar
    rumor: I had supper there with such nice people. I left early, thank heaven. By day there’s no house.
    lie: The cottage there is only a ghostly show. Stay and watch, for nothing in it can hurt you.
    truth: The wolves’ bites are real.
    closer: The little son took the door bar for a hobbyhorse, and hid it under his bed. If the door is barred until dawn, the family rests, leaving the bar and 180 gp beneath the hearth. No beast can pass a door that it bars.
    sought: because a black hound breaks in on a child here each new moon, and that bar would stop it for good. Her father, Ivo Hayter, pays 240 gp.
    abroad: "The invitation: At dusk a small boy, casting no shadow, asks the party to supper at [site], any night they like. He says that he has done something bad, and wants grown-ups there."
    gossip: Every night the father there hunts high and low for the door bar, and the little one goes red and says nothing.
    who:
      name: midnight wolf
      plural: midnight wolves
      number: 2d4
      mind: beast
      stats: AC 7 [12], HD 2, bite d6, Mv 180, Ml 10
      special: A ghost, but solid from dusk to dawn. Cannot pass a barred door.
      wants: The woodcutter’s family, as on that night.
      doing: [pacing as a faint shape around the footing stones]
  - name: Saint Morel
    drawing: shrine
    look: A small stone shrine, with a shelf in front and toadstools growing from its roof.
    story: This saint tasted every fungus in the forest, to learn which were safe, and died of the last. Anything poisonous blackens on her shelf. A poisoned person laid before her recovers by dawn.
    prize: the saint’s tasting spoon
    rumor: We carried my boy there stiff and blue from a bad mushroom, and at dawn he walked home.
    lie: Whatever stays white on the shelf there is safe to eat, without exception.
    truth: She cannot judge the kind that killed her.
    closer: A small violet toadstool killed her, and still passes her test; eaters save or die in a day. Her hermit gives her spoon to whoever brings the antidote, a slug that eats the toadstool by night. The slugs hide from any light, and whoever gropes for them barehanded is poisoned like an eater. The spoon blackens in any other poison.
    sought: because a rich widow here has dreamed of poison, and will hardly eat until every dish can be tested. Her cook, Sam Izzard, pays 300 gp.
    abroad: "The barrow: A woman runs by, wheeling her gray-faced husband. He ate the wrong mushroom, and will die in a week unless he reaches [site]. The wheel is coming off. She offers 14 gp."
    gossip: There’s a yellow slug there that eats those violet caps all night, and thrives. Somebody should look into that.
    who:
      name: Brother Odo Lathbury
      unique: true
      mind: person
      stats: AC 8 [11], HD 3*, staff d6, Mv 90, Ml 8
      special: Throws a pinch of spores; save or do nothing but see visions for a turn.
      wants: One of the slugs that eat the violet toadstool by night.
      doing: ["a nearsighted hermit, sorting a child’s basket into two heaps"]
  - name: Firebird’s Perch
    drawing: spire
    look: A bare pinnacle above the pines. At night its tip shines like a second moon.
    story: A firebird roosts here, on the only perch that will not burn. She is molting. Each dawn a feather drifts down, and starts a blaze unless someone catches it.
    prize: a firebird’s tail feather
    rumor: Feathers of fire come down off that rock. Catch one in a pot and you’ll never buy candles again.
    lie: Net the bird there while she sleeps, and a king will give you half his realm.
    truth: A netted firebird falls, and the forest burns.
    closer: Catching a feather takes a metal vessel and a Dexterity check; a miss does d6 and lights the undergrowth. Five more will fall, worth 100 gp each. For five catches she gives a tail feather, which sheds true daylight. For apples, she tells where the next will drift, and that catch needs no check. A family of catchers lies below, too burned to run.
    sought: because a shadow sits on a sick child’s bed here every night, and the feather’s light would destroy it. Her father, Owen Bugler, pays 400 gp.
    abroad: "The pot boy: A scorched lad with a saucepan begs for fast runners. His family catches burning feathers at [site], and all are hurt. He offers half of what is caught."
    gossip: The firebird has no wish to burn anyone. Put out a dish of apples there, and she’ll tell you which way the next will drift.
    who:
      name: Zharya
      unique: true
      mind: person
      stats: AC 3 [16], HD 6*, burning wings 2d6, Mv 30 fly 360, Ml 7
      special: Anyone who looks straight at her saves or is dazzled (−2 to hit) for a turn.
      wants: To finish molting without killing the forest.
      doing: ["a firebird, holding a loose feather in place with her beak"]
  - name: Bluebell Causeway
    drawing: bridge
    look: A causeway on low arches, crossing what looks like a lake. It is bluebells.
    story: Whoever steps down among the bluebells hears them ring, and saves or lies down to listen. Sleepers do not age or wake. Dozens lie in sight, some in crowns and jewels.
    prize: a sleeping bride’s sapphire wreath
    rumor: Keep to the stones there. You can see my mother from the third arch, and she’s younger than I am.
    lie: The scent of the bluebells is what puts people to sleep there. Tie a wet cloth over your nose and you’re safe.
    truth: It is the sound; stop your ears.
    closer: These bluebells flower all year. Wax in the ears protects. Sleepers wake when carried onto the causeway, and six can name kin on nearby farms, who pay 50 gp each. An elf tends them, and shoots at anyone who carries off more than one a day. A bride lies farthest out; her wreath is worth 400 gp, and all the other finery 200 gp.
    sought: because an old man here, Jasper Cleall, has waited fifty years, and wants proof that his bride is still there. He pays 200 gp.
    abroad: "The angler: A boy with a rope and a hook asks for strong arms. His father lies in an enchanted sleep at [site], thirty feet from safe ground. He can pay 8 gp."
    gossip: Deaf Margery cuts straight across there every market day, and can’t think what the fuss is about.
    who:
      name: Ilithe Harebell
      unique: true
      mind: person
      stats: AC 5 [14], HD 4, bow d6, Mv 150, Ml 8
      special: Her arrows whistle the flowers’ note; a hit knocks out one earplug.
      wants: Her garden of sleepers kept beautiful.
      doing: ["an elf gardener, turning a sleeper’s face toward the light"]
  - name: Puffball Hollow
    drawing: vent
    look: A hole among rotten stumps, breathing brown smoke with no smell of fire.
    story: One puffball fills the ground here, and this is its mouth. Any heavy step nearby sends up a cloud; save or be blind for a day. The dust stops any bleeding at once.
    prize: a bag of staunching dust
    rumor: Surgeons pay well for the brown dust from there. Go on tiptoe, and don’t take a horse.
    lie: That smoke comes from a dwarf’s forge. Stamp three times and he’ll come up to trade.
    truth: Stamping brings a blinding cloud of spores.
    closer: Blind boars live around it, and stamp on purpose before they charge. They have treed a gatherer beside the hole. Rain, or a few buckets of water, lays the dust for an hour. The ripest dust lies ten feet down the hole. A bagful (200 gp) has ten doses, each healing d4 hp. Only one bagful ripens each year.
    sought: because a woman here nearly bled to death bearing her last child, and is near her time again. Her husband, Noel Dominy, pays 220 gp.
    abroad: "The chain: Three gatherers grope along in file, blinded anew each day by their dusty clothes. They left a fourth up a tree at [site], with boars beneath. They offer 25 gp."
    gossip: Only go there in the wet. The ground just squelches, and those pigs stand stamping like fools.
    who:
      name: blind boar
      number: d3+1
      mind: beast
      stats: AC 7 [12], HD 3, tusks d8, Mv 150, Ml 9
      special: Hunts by smell, and fights at no penalty in dust or darkness.
      wants: Something that cannot see it coming.
      doing: [standing stock-still and listening]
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
    closer: Treasurer Osbern Quennell spent the money on grain in three famines, and saved the town. He pays 200 gp to a false king, who will be hanged. The miller’s old books prove where the money went, but he overcharged, and hides them. Read out in the square, they win Quennell a pardon.
    sought: because a bride here, born in that town, swore not to marry until she had held it. The groom, Robert Tizard, pays 200 gp. The steward lends it to anyone crowned.
    abroad: "The rehearsal: Twelve children with paper flags surround the tallest party member, cheering. Their teacher has marched them from [site] to find someone to practice on, and offers a picnic and 5 gp."
    gossip: Three famines, and nobody starved there. They never asked where the treasurer found the money.
    inn: "The Royal Bed: attic 4 sp; the best room is warmed and turned down nightly, and nobody has ever slept in it"
    people:
      - {name: Osbern Quennell, trade: treasurer, manner: measures every stranger’s head by eye, wants: "someone to wear a crown for one day and accept a sealed vault; pays 200 gp in advance"}
      - {name: Eglantine Larkspur, trade: mistress of the welcome, manner: curtsies without noticing, wants: "the vault opened and counted before any king comes, since she has heard it echo; pays 60 gp"}
      - {name: Perkin Sennet, trade: trumpeter, manner: keeps one eye on the gate, wants: "his mouthpiece, for 20 gp; his sleepless wife hid it in the mill loft, on top of the famine books"}
    goods:
      - {name: ten yards of red carpet, gp: 8, use: "Unrolled before a visitor, gives +1 to reactions."}
      - {name: pasteboard crown, gp: 2, use: Passes for gold at ten feet.}
      - {name: welcome rocket, gp: 6, use: Seen six miles off; horses bolt.}
      - {name: ninety-year fruitcake, gp: 3, use: "Feeds one for a week, and never spoils."}
      - {name: lookout’s spyglass, gp: 40, use: Reads a banner at two miles.}
    hirelings:
      - {trade: gate lookout, gp: 1, note: Spots riders first on 5 in 6; cheers them all.}
      - {trade: understudy herald, gp: 2, note: Knows every noble’s arms and proper greeting.}
    amid: "Frightened people say that the king must surely come now. Others want the savings spent on the trouble, and the treasurer has stopped eating."
    ruling: "Walks backward out of rooms, for practice. Believes the vault full, and means to hand it to the first crowned head."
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
    closer: The broken fingers are the work of Warin Nockley (AC 7 [12], HD 2, hp 9, mallet d4, Mv 120, Ml 7), whose timid son shoots fourth best. Warin’s mallet is under his workbench, dented by a victim’s ring. The victims pay 150 gp for proof. To win the match, hit AC 2 [17] three times running.
    sought: because a ghost scratches at the door of Mab Hodder, a widow, and that arrow, hung there for one night, would banish it. She pays 200 gp. It goes to the match’s winner, who may lend it.
    abroad: "The finger breakers: Three hooded men (AC 7 [12], HD 1, hp 5, mallet d4, Mv 120, Ml 7) order any archer to turn back from [site], or hold out a hand."
    gossip: Nobody’s touched the fourth best archer there. His father’s already ordered him a mayor’s robe.
    inn: "The Clout: beds 5 sp; guests shoot down the taproom for their rooms, and the worst shot sleeps over the stable"
    people:
      - {name: Warin Nockley, trade: master bowyer, manner: praises his son in every sentence, wants: "any skilled stranger to enter the match and miss on purpose; pays 75 gp and a fine bow"}
      - {name: Isaut Veal, trade: champion archer, manner: drums a splinted finger, wants: "the name of the hooded man who broke her finger and dented her ring; the three victims pay 150 gp"}
      - {name: Thurstan Gosse, trade: goose keeper, manner: sheds small feathers, wants: "to know who plucks his geese, for 15 gp; his daughter does, for arrows, and Warin has seen her shoot"}
    goods:
      - {name: heart-yew longbow, gp: 70, use: Shoots half again as far.}
      - {name: line arrow, gp: 2, use: Carries a cord 100 feet and holds 50 pounds.}
      - {name: crescent arrow, gp: 1, use: "Cuts a rope on a hit against AC 4 [15]."}
      - {name: steel finger stalls, gp: 5, use: Save a hand from one trap or blow.}
      - {name: waxed bowstring, gp: 1, use: Shoots true even after a swim.}
    hirelings:
      - {trade: former mayor, gp: 4, note: "Shoots at +2, and gives orders from habit."}
      - {trade: butt marker, gp: 1, note: Tells where any arrow came from; ducks first.}
    amid: "The match is put off until the trouble is over. Count its days from then."
    ruling: "Shuts one eye to look at people. Is retiring, and plans to hold the match on the day, broken fingers or not."
  - name: Stumps
    kind: town
    drawing: town
    look: A raw plank town in a mile of stumps, with its gates barred toward the trees.
    story: For each great tree that the loggers fell, the trees come by night and fell a house, with the town’s own axes. The loggers refuse to slow down.
    ruler: Timber-Reeve Garrod Beech
    prize: the first ax of the town
    rumor: Something’s been chopping down houses there, and stacking them. Night watch pays five gold.
    lie: Nothing worse than beavers is wrecking that town. Easy money for anyone with a dog.
    truth: It is the trees, with the town’s own axes.
    closer: The trees (AC 4 [15], HD 6, hp 27, ax 2d6, Mv 60, Ml 10) come three at a time, and always let the family out first. Gunnora Kerfoot could halt the crews, given 400 gp to cancel their timber contract.
    sought: because a cursed thorn grows from a child’s grave here, and has broken every other blade. The mother, Jill Sumption, pays 250 gp. The reeve trades it for three nights’ watch.
    abroad: "The roofless: A family trudges by with a stove. Their house at [site] was felled and neatly stacked. They offer 20 gp to fetch Grandmother, who sits on the stack and must be carried."
    gossip: The trees there knock first, and wait till the children are out. That’s more than we ever did for the nests.
    inn: "The Last Rafter: bunks 3 sp; guests sleep in their boots, and the landlord listens at the shutter all night"
    people:
      - {name: Gunnora Kerfoot, trade: gang boss, manner: spits sawdust and never looks up, wants: "400 gp to buy off the timber contract, or else her house guarded at 5 gp a night"}
      - {name: Eustace Tuckett, trade: house carpenter, manner: wears a new coat and gold rings, wants: "the felling to go on, since he rebuilds every house; pays 80 gp to have peace talks spoiled"}
      - {name: Hankin Reese, trade: camp cook, manner: wipes clean hands on his apron, wants: "an ax begged back from the trees, to split kindling, for 25 gp; they will swap it for a planted acorn"}
    goods:
      - {name: chained ax, gp: 9, use: Locks to the wrist; cannot be dropped or stolen.}
      - {name: felling wedges, gp: 2, use: Hold any door shut against one battering.}
      - {name: stump powder, gp: 20, use: "Bursts a door, or does 2d6; fuse takes a round."}
      - {name: two-man saw, gp: 8, use: Cuts a foot of timber in a turn.}
      - {name: folding hut, gp: 25, use: Sleeps four; one mule carries it.}
    hirelings:
      - {trade: night listener, gp: 1, note: Hears a tree move at 200 yards; sleeps by day.}
      - {trade: log roller, gp: 2, note: Never loses footing; any dryad attacks him first.}
    amid: "They blame the trouble on the forest. Their wagons hold the gates open by day, and homeless families crowd the houses still standing."
    ruling: "Sleeps in boots, in a different house each night. Intends to fill the timber contract before the trees reach his own roof."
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
    closer: Twelve exiles (AC 7 [12], HD 1, hp 4, bow d6, Mv 120, Ml 8) were banished for calling the bough rotten. It is rotten, and their cut will drop it clear of the temple. Verity Loppard has proof, but four guards (AC 5 [14], HD 1, hp 5, mace d6, Mv 90, Ml 8) turn her away. Convincing the priests earns 300 gp.
    sought: because a runaway son lives somewhere up that tree, and his mother, Dorcas Ridout, means to climb. She pays 120 gp. The alderwoman gives it to any hired climber.
    abroad: "The dropped note: A squirrel, badly lost, wears a tag reading, “Clear the temple. They shoot our messengers.” The exiles who wrote it promise 50 gp to whoever carries the warning into [site]."
    gossip: The sawdust that falls there is black and wet. Sound wood doesn’t make dust like that.
    inn: "The Noon Lamp: beds 4 sp; guests pay 1 sp more for ten minutes in the town’s only sunbeam"
    people:
      - {name: Verity Loppard, trade: tree surgeon, manner: whispers and keeps glancing upward, wants: "an escort to the temple with a rotten core from the bough, past the four guards who banished her husband; pays 50 gp"}
      - {name: Canon Ebbe Thirlby, trade: priest of the beech, manner: pats the trunk like a horse, wants: "the saw brought down, since the holy tree cannot be sick; pays climbers 20 gp a day"}
      - {name: Sukey Tolliver, trade: lamplighter, manner: squints at any daylight, wants: "to know what drinks her oil, for 20 gp; a huge dormouse does, having fled the rotten bough"}
    goods:
      - {name: beechnut oil, gp: 3, use: "Burns eight hours, without smoke or smell."}
      - {name: nut helmet, gp: 6, use: Halves damage from one falling object.}
      - {name: bark claws, gp: 8, use: Climb wood at half walking speed.}
      - {name: leaf canopy, gp: 30, use: Turns one long fall into d6 damage.}
      - {name: jar of real rain, gp: 1, use: A marvel here; +1 to a native’s reaction.}
    hirelings:
      - {trade: bough walker, gp: 3, note: Crosses any beam at a run; terrified of rain.}
      - {trade: dusk-eyed porter, gp: 1, note: Sees by starlight; is at −2 in full sun.}
    amid: "The great beech is no shelter from the trouble. Fields and open sky begin at the outermost twigs, where lookouts sit."
    ruling: "Wears a helmet to council, and never looks up. Has resolved to hire climbers until the exiles run out of arrows."
  - name: Trail’s End
    kind: village
    drawing: village
    look: Stout cottages with iron shutters, and not one person between seven and twenty.
    story: In a famine the villagers left their children in the woods. The children throve, and have sent word that they are coming to dinner in ((d4+1)) days.
    ruler: Goodman Piers Lovell
    prize: a bag of stale crumbs
    rumor: The villagers there are laying a feast for some relations, and hiring swordsmen to wait at table.
    lie: A witch stole all the children from that village. The poor parents deserve help.
    truth: The parents led them out themselves.
    closer: Thirty youths are coming (AC 7 [12], HD 1, hp 5, spear d6, Mv 150, Ml 9). Unless one parent says aloud what was done, they will burn the village. Maerwen Oatley would say it, but her neighbors keep her locked in. She offers 40 gp to be freed.
    sought: because a foundling here, Tansy Wakely, would know her mother’s bread by its taste, and pays 100 gp. Maerwen Oatley baked it. Goodman Lovell would gladly be rid of the bag.
    abroad: "The dinner guests: Six barefoot youths in wolfskins ask how one holds a fork, and what one says to a mother. They invite the party to come along to [site]."
    gossip: One mother there went back for hers, too late. They keep her shut in now, for fear of what she’ll say.
    inn: "The Spare Room: small beds 2 sp; the landlady looks in on every guest, several times a night"
    people:
      - {name: Maerwen Oatley, trade: baker, manner: speaks through the bars of a shutter, wants: "to be let out in time for the dinner, to tell her son the truth; pays 40 gp"}
      - {name: Godwit Dunnage, trade: shutter smith, manner: stops work whenever a child laughs, wants: "his hoard of flour left on poor neighbors’ steps, unseen; he hid it all through the famine, and pays 25 gp"}
      - {name: Emmot Fieldfare, trade: "goose girl, aged six", manner: keeps white pebbles in every pocket, wants: "to know why Mother measures her at night (for a dress); she pays by showing a flour chute into Maerwen’s room"}
    goods:
      - {name: famine loaf, gp: 1, use: "Half bark; feeds one for three days, with cramps."}
      - {name: iron shutter, gp: 12, use: "Carried by two, it covers both from arrows."}
      - {name: child’s belled belt, gp: 2, use: Heard at 200 yards; unbuckles only with a key.}
    hirelings:
      - {trade: famine forager, gp: 1, note: Feeds three a day on roots and grubs; hides crusts.}
      - {trade: idle schoolmaster, gp: 2, note: Reads old scripts; has had no pupils for years.}
    ruling: "Counts heads at every table, twice. Means to serve the children a fine dinner, and say that they wandered off."
  - name: Sootfoot
    kind: village
    drawing: camp
    look: Cone-shaped huts among smoking mounds. Only the people’s eyes are clean.
    story: The burners sell a charcoal whose drawings move. A child has drawn something with many legs on a hut wall, and it has left.
    ruler: Master Collier Wat Brindle
    prize: a stick of quick charcoal
    rumor: Draw a mouse with the charcoal from there and the cat will chase it round the walls.
    lie: Draw gold with the charcoal from there and you can pick it up and spend it.
    truth: Drawings stay flat, though they can bite.
    closer: The drawing (AC 5 [14], HD 4*, hp 17, bite d8, Mv 150, Ml 9) runs along walls, and only wet cloths hurt it (d8). Wrenna Smeath drew it to frighten her violent stepfather, who leaves for good if anyone accuses him in public. It comes when she calls. Only her drawings can bite. Getting rid of it earns 100 gp.
    sought: because a dying painter, Lucas Beddoe, wants to see his late wife smile once more. He pays 180 gp. The burners sell a stick for 50 gp.
    abroad: "The flat dog: A charcoal dog runs from trunk to trunk beside the path, barking silently. Rain is coming. Offered a shield or page, it jumps on, and points toward [site]."
    gossip: That scribble only ever bites one man there, and it’s the one who took his belt to the child.
    inn: "The Black Blanket: warm turf 2 sp; drawings by past guests wander the walls, and one snores"
    people:
      - {name: Wrenna Smeath, trade: burner’s child, manner: hides her drawing hand behind her, wants: "her stepfather sent away for good; then she will call her monster home, and draw the party a watchdog"}
      - {name: Hamlet Dampney, trade: mound watcher, manner: dozes on a one-legged stool, wants: "his mound watched while he sleeps, for 15 gp; at midnight, watchers see Wrenna call the monster and pet it"}
      - {name: Sidony Fettle, trade: sack mender, manner: has one clean cheek, wants: "her dead husband’s moving portrait found, for 20 gp; it is in the sack shed, half wiped out by one drip of water"}
    goods:
      - {name: sketched sentry, gp: 15, use: A charcoal man on a board; waves when anyone nears.}
      - {name: drawn mouse, gp: 8, use: "Runs under a door, and returns to mime what it saw."}
      - {name: collier’s fire pot, gp: 3, use: Keeps an ember alive for three days.}
    hirelings:
      - {trade: hut sketcher, gp: 2, note: Draws any face from memory; the likeness blinks.}
      - {trade: smoke reader, gp: 1, note: "Tells from distant smoke what is burning, and since when."}
    ruling: "Carries a wet rag, and stands well clear of walls. Plans to wash every hut, and find which child drew the monster."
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
    closer: The cipher’s key is Mercy, the name of the dead monk’s sister, now a doe. Brother Ailred Hyssop heard him repeat it, and thought it a prayer. The cure needs a day’s brewing. The abbey pays 250 gp; nineteen poachers will then need smuggling past four foresters (AC 7 [12], HD 2, hp 9, bow d6, Mv 120, Ml 7), who never look under a cowl.
    sought: because Alison Jeynes keeps a stag that wears her husband’s ring, and wants him changed back. She pays 150 gp. The abbot lends it to whoever breaks the cipher.
    abroad: "The kneeling stag: Two hunters (AC 7 [12], HD 2, hp 9, bow d6, Mv 120, Ml 7) have cornered a stag, which scratches PLEASE in the dirt. It strayed from [site]."
    gossip: The old herbalist there said one word over and over as he died. They thought that he was praying.
    inn: "The Guest Stall: clean straw 2 sp; no meat is served, and deer come in to listen to travelers’ news"
    people:
      - {name: Ailred Hyssop, trade: infirmary monk, manner: says good morning to each deer, wants: "the herbal deciphered before the oldest deer forget that they were men; the abbey pays 250 gp"}
      - {name: Botolph Eversley, trade: abbey gardener, manner: wears a cowl with a nibbled hem, wants: "his bean thief caught, for 15 gp; it is a novice on hoofed stilts, who may tell the foresters if punished"}
      - {name: Ismay Dewhurst, trade: abbey laundress, manner: folds sheets with a fawn at her heels, wants: "a doe lifted from the drain before it floods, for 30 gp; her collar says “Mercy,” in the dead monk’s writing"}
    goods:
      - {name: hind’s milk cheese, gp: 3, use: The eater smells like a deer to hounds for a day.}
      - {name: cloister salt lick, gp: 2, use: Draws d6 tame deer within an hour.}
      - {name: shed antler crutch, gp: 4, use: "A lame walker keeps pace, and leaves hoofprints."}
    hirelings:
      - {trade: lay brother, gp: 1, note: Calms any hoofed beast; will not travel with venison.}
      - {trade: abbey bonesetter, gp: 3, note: Splints people or animals; adds 1 hp to a night’s rest.}
    ruling: "Keeps salt in his sleeve for the deer. Intends to hide them from the foresters until somebody can read the cipher."
  - name: Tithe Apple
    kind: village
    drawing: farm
    look: Orchards around a cider press, with one tree fenced off behind spikes.
    story: The fenced tree bears one apple a year, which adds ten years to a life. It is ripe in ((d4+1)) days, and sold three times over.
    ruler: Pressmistress Annis Codlin
    prize: last year’s apple core
    rumor: Three rich old men have bought the same apple at that village, and each has sent swordsmen.
    lie: Any cider from there puts ten years on your life.
    truth: Only one apple does; the cider is ordinary.
    closer: The tree keeps its own calendar, and may fruit in any season. Cellarer Lubin Pearmain made all three sales, at 500 gp each. Each buyer has four swordsmen (AC 5 [14], HD 1, hp 5, sword d8, Mv 90, Ml 8). Each would settle for a third of the apple, worth three years, if shown that a part works. Lubin’s maggot only nibbled one, and has lived nine years.
    sought: because it would give Ruth Ellery, who is dying, one more month, enough to see her son home. She pays 150 gp. The pressmistress wants 50 gp.
    abroad: "The litter: A gasping old banker offers 100 gp to be carried to [site] before an apple ripens there. He has paid for it, and fears that others have too."
    gossip: A maggot got into that apple once. It’s still alive there, in a jar, so even a nibble must do something.
    inn: "The Windfall: apple loft 3 sp; three parties of swordsmen drink at separate tables, facing the window"
    people:
      - {name: Lubin Pearmain, trade: cellarer, manner: sweats and agrees with everyone, wants: "three buyers persuaded to share one apple, and pays 150 gp; his proof is a nine-year-old maggot in a jar"}
      - {name: Jocosa Dabinett, trade: apple picker, manner: juggles windfalls while she talks, wants: "birds kept off the one apple until it ripens, for 20 gp; each buyer’s swordsmen take any thrown stone for an attack"}
      - {name: Alard Foxwhelp, trade: orchard grafter, manner: carries twigs in his hatband, wants: "to learn who cuts his pear tree, for 25 gp; his estranged son does, practicing to steal the apple by night"}
    goods:
      - {name: frost cider, gp: 4, use: One cup gives +2 to saves against fear for an hour.}
      - {name: picker’s long claw, gp: 5, use: Plucks anything apple-sized from fifteen feet away.}
      - {name: cider press screw, gp: 22, use: "Forces bars apart, or lifts a ton, in one turn."}
    hirelings:
      - {trade: orchard watchman, gp: 2, note: Slings green apples for d4; never sleeps on watch.}
      - {trade: press hand, gp: 1, note: Rolls a full barrel all day; wasps follow him.}
    ruling: "Peels apples in one long strip while she listens. Plans to hand over her cellarer, and let the buyers fight it out."
  - name: Halloo
    kind: village
    drawing: inn
    look: A tall inn with a lamp on its roof, where someone shouts every quarter hour.
    story: The shout guides in the lost. For a month a huge mouth in the ground has been shouting too, a mile off, and drawing more travelers than the inn.
    ruler: Hostess Gilly Thrupp
    prize: the great speaking trumpet
    rumor: If you’re lost near there, walk toward the voice that sounds bored. Not the friendly one.
    lie: There are two inns there now, and the new one’s free. Just follow the friendly voice.
    truth: There is one inn, and one large mouth.
    closer: The mouth (AC 7 [12], HD 7, hp 32, gulp 2d6, Mv 0, Ml 12) only repeats what it hears. If Toller Bawcombe shouts “Keep away!” for three nights, it copies him and starves. Fetching in the lost meanwhile earns 150 gp.
    sought: because a mother here, Sarra Surman, wants to call her lost son home across many miles. She pays 140 gp. The hostess parts with it once the false voice is silenced.
    abroad: "Two voices: A family bound for [site] asks for company. They have heard that two voices call “This way” there, and mean to follow the warm one. It is a huge mouth in the ground."
    gossip: That other voice there never says anything their own lad hasn’t said first. It even has his cough.
    inn: "The Halloo: beds 4 sp, earplugs free; guests are counted at dusk, and the missing are called by name"
    people:
      - {name: Toller Bawcombe, trade: shouter, manner: speaks only in a hoarse whisper, wants: "the other voice silenced, since it has stolen his own words and nine travelers; the inn pays 150 gp"}
      - {name: Amice Flintoff, trade: roof lamp keeper, manner: has no eyebrows left, wants: "a moth as wide as a door shooed off her lamp, for 20 gp; next night, the mouth is shouting “Shoo!” too"}
      - {name: Jolyon Dwelly, trade: long-term guest, manner: "stands on the doorstep, fully packed", wants: "to be walked around the paddock after dark, for 30 gp; once lost for a month, he bolts toward the mouth’s call"}
    goods:
      - {name: shouter’s lozenge, gp: 2, use: "The voice carries a mile for one turn, then fails for an hour."}
      - {name: searcher’s rattle, gp: 1, use: Heard for half a mile; no voice can imitate it.}
      - {name: glowing blaze paint, gp: 4, use: "Marks fifty trees, and shines for a week."}
    hirelings:
      - {trade: finder of the lost, gp: 3, note: "Tracks a wanderer on 4 in 6, even by lantern."}
      - {trade: relief shouter, gp: 1, note: "Knows the time to the quarter hour, and announces it."}
    ruling: "Hoarse by noon, and sucks honey. Intends to have the shout made louder, which will only teach the mouth to match it."
    formerly:
      - "The shout guides in the lost. For a month a huge mouth in the ground has been shouting too, a mile off, and getting more of them."
  - name: Bodger’s Mill
    kind: village
    drawing: mill
    look: A mill that turns chair legs, amid drifts of shavings and stacks of chairs.
    story: A batch of chairs, made from a walking tree, has run home with a judge asleep in one. The village must get him out of the treetops before his escort sobers up.
    ruler: Turner-in-Chief Edda Spoke
    prize: a stool that follows its owner
    rumor: A dozen chairs galloped out of that village last week, and one was wearing a wig.
    lie: The villagers there murdered a judge, and they’ll do the same to anyone who asks about it.
    truth: He is alive, and forty feet up a tree.
    closer: Twelve chairs (AC 7 [12], HD 1, hp 4, kick d4, Mv 150, Ml 6) are roosting forty feet up their parent tree. They come down for beeswax polish. Japhet Whittaker, who cut the wood knowingly, pays 120 gp for the judge’s rescue. The escort sobers up tomorrow noon.
    sought: because an old midwife here can no longer stand for long, or carry a seat. Her niece, Bea Wintle, pays 100 gp. Edda Spoke gives it for rescuing the judge.
    abroad: "The stray: A three-legged chair limps along the path, with a judge’s wig caught on its back. It shies from axes, but would carry a gentle rider to [site]."
    gossip: Those chairs will do anything for beeswax. I’ve seen one there roll over to have its rungs done.
    inn: "The Four Legs: beds 3 sp; the furniture is tethered, and six drunken guards never see an empty cup"
    people:
      - {name: Japhet Whittaker, trade: chair turner, manner: will not sit down, wants: "a judge fetched out of a treetop by noon tomorrow, still asleep if possible; pays 120 gp"}
      - {name: Tamsin Dowell, trade: seat weaver, manner: plaits rushes without looking, wants: "her baby’s cradle followed, for 15 gp; it walks him to sleep nightly, under the tree where the judge is stuck"}
      - {name: Aldwin Froe, trade: millwright, manner: has shavings curled in his beard, wants: "a table of the same wood held while he trims its legs, for 25 gp; it kicks (d4) until it smells beeswax"}
    goods:
      - {name: restless chair leg, gp: 6, use: "A club that hops back to its owner, ten feet a round."}
      - {name: pegged pole, gp: 3, use: Ten feet long; comes apart to fit in a pack.}
      - {name: sack of shavings, gp: 1, use: "Lights in any weather; strewn, it crackles under sneaking feet."}
    hirelings:
      - {trade: furniture drover, gp: 2, note: Ropes a running thing on 4 in 6.}
      - {trade: lathe boy, gp: 1, note: "Copies any small object in wood, overnight."}
    ruling: "Tests every seat with a stick before sitting. Means to keep the judge’s escort drinking for as long as the ale lasts."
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
    closer: Unpaid, thirty boars topple the poles. Their king (AC 5 [14], HD 6, hp 29, tusks 2d6, Mv 150, Ml 10) alone enforces the bargain. Guide Richenda Sounder will lead the party to his wallow, a mile off, where he lies alone by day. The boy’s mother pays 300 gp for her son alive.
    sought: because Ama Corless’s son carried it, and she suspects that somebody sawed the shaft. She pays 250 gp. The headman did, and hides it under his bed.
    abroad: "The tutor: An old man with a turned ankle offers 30 gp to anyone who will hurry to [site] and stop his pupil from hunting. His last pupil died there."
    gossip: Look at the poles there. Every one’s been tusked halfway through, and then left, like a reminder.
    inn: "The High Trough: hammocks 6 sp, truffles with everything; the ladder is drawn up at dusk, and the poles shake"
    people:
      - {name: Richenda Sounder, trade: hunting guide, manner: cannot look young people in the eye, wants: "the king of the boars killed before she must lead out another boy; pays ten pounds of truffles, worth 200 gp"}
      - {name: Ebba Gristwood, trade: pole greaser, manner: lets everything slip through her fingers, wants: "her dying grandfather lowered to touch the ground, for 25 gp; once down, he confesses the bargain with the boars"}
      - {name: Tancred Duckering, trade: ladder keeper, manner: counts rungs under his breath, wants: "his rope ladder found, for 15 gp; his daughter took it to visit the doomed boy, and means to join his hunt"}
    goods:
      - {name: pot of pole grease, gp: 2, use: Nothing can climb a coated trunk or post for a week.}
      - {name: boar-high stilts, gp: 5, use: "Lift the wearer above tusks, at half speed."}
      - {name: quilted thigh guards, gp: 14, use: Take 2 off the damage from any tusk or horn.}
    hirelings:
      - {trade: stilt porter, gp: 1, note: "Carries a load dry over thorns, mud or shallows."}
      - {trade: gore stitcher, gp: 3, note: "Heals d4 hp of a fresh wound, once a day."}
    ruling: "Smells of truffles, and never comes down the ladder. Intends to send the boy out tomorrow, sooner than lose the poles."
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
    closer: The brother, Sir Drogo (AC 4 [15], HD 4, hp 18, sword d8, Mv 90, Ml 8), stirs enchanted antler velvet into the lord’s posset. Douce Garbutt has seen the jar in his room, where a hound barks at anyone without meat. One night without it, and the antlers drop. The lord pays 400 gp for a cure.
    sought: because a physician here, Hugh Cundy, has a patient budding horns. It would show the cause, a tonic of antler velvet. He pays 150 gp. The lord gives it to anyone who cures him.
    abroad: "The practice: Four hounds (AC 7 [12], HD 1, hp 5, bite d6, Mv 180, Ml 8) chase a terrified servant in tied-on antlers. They are training for a hunt at [site]."
    gossip: The lord’s brother never showed him a kindness in his life, and now he carries up the posset there every night.
    inn: "The Widened Door: beds 5 sp; dogs are turned away, and the salt keeps being sent up to the castle"
    people:
      - {name: Douce Garbutt, trade: castle cook, manner: sniffs every cup before serving it, wants: "a brown jar stolen from Sir Drogo’s room and shown to the lord, who would pay 400 gp"}
      - {name: Fulcher Dagworth, trade: door widener, manner: is white with stone dust, wants: "a kitchen arch propped secretly, for 35 gp; he cut away too much, and has opened a hole into Sir Drogo’s room"}
      - {name: Clarice Dewsnap, trade: antler duster, manner: carries a feather mop twelve feet long, wants: "a wailing on the roof stopped, for 12 gp; a kitten licked Sir Drogo’s spoon, and is stuck there by its antlers"}
    goods:
      - {name: antler caltrops, gp: 3, use: "Cover ten feet; look like twigs, and do d4."}
      - {name: hartshorn salts, gp: 6, use: Wake a sleeping or fainted person at once; three uses.}
      - {name: antler parrying hook, gp: 12, use: Catches a foe’s blade whenever its attack roll is 1 or 2.}
    hirelings:
      - {trade: dismissed kennelman, gp: 1, note: Quiets any dog on 4 in 6; misses his own.}
      - {trade: antler hanger, gp: 2, note: Fixes a peg in any wall that will bear a climber.}
    ruling: "Turns sideways for doors, and starts at any horn. Has resolved to bar himself in, comforted by his nightly posset."
  - name: Mewstower
    kind: castle
    drawing: tower
    look: A stone tower twice the height of the trees, with hawks at every window.
    story: The royal falconers bring down carrier pigeons, and blackmail the senders. One letter in their drawer would stop an innocent’s hanging, due in ((d4+1)) days.
    ruler: Grand Falconer Sabra Quill
    prize: a drawer of intercepted letters
    rumor: Never send a pigeon past that tower. Mine was to a lady, and it costs me five gold a month.
    lie: The falconers will fly a message anywhere from that tower, sealed and private, for a silver piece.
    truth: It is read, copied and priced.
    closer: A traveling judge, lodging at the inn, will hang carter Wat Liddle at the tower gate for killing a drover. The real killer, the inn’s cook Joan Skillicorn, confessed in a letter to her sister, and pays 20 gp a month for silence. Aveline Varvel can leave a window open, eighty feet up. Six hawks (AC 6 [13], HD 1, hp 4, talons d4, Mv 10 fly 240, Ml 8) guard the drawer.
    sought: because six people here pay hush money, and want one bonfire. Ralf Mimms offers their 400 gp. The Grand Falconer sleeps beside it, and asks 2,000 gp.
    abroad: "The wounded pigeon: It lands, with a hawk close behind. Its note begs someone at [site] to release a letter, and offers 100 gp to save a brother from hanging."
    gossip: One of the hawk girls there has stopped eating. She read something that she shouldn’t have, and she can’t sleep.
    inn: "The Lure: beds 4 sp; pigeon pie every night, and free pens and paper in every room"
    people:
      - {name: Aveline Varvel, trade: under-falconer, manner: has bitten her nails to the quick, wants: "one letter stolen from the top room and carried to the carter’s judge; pays with a trained hawk"}
      - {name: Jehane Gyrling, trade: hood stitcher, manner: moves slowly and never blinks, wants: "a shrieking hawk’s tight hood eased; she pays with six spare hoods, and hooded hawks sleep through any theft"}
      - {name: Otwell Fairbrass, trade: stair sweeper, manner: has enormous calves, wants: "to know who puts mice on his pillow, for 10 gp; a hawk that guards the drawer loves him, and obeys him"}
    goods:
      - {name: "hawk hood, any size", gp: 4, use: A hooded beast saves or stands still.}
      - {name: eagle gauntlet, gp: 10, use: No bite or talon can hurt the hand inside.}
      - {name: swung lure, gp: 3, use: "Draws a flying hunter’s first attack, 3 in 6."}
    hirelings:
      - {trade: hawk carrier, gp: 3, note: Her kestrel hovers over anyone hiding within 200 yards.}
      - {trade: nest climber, gp: 2, note: Scales sheer stone on 5 in 6; pockets any egg.}
    ruling: "Quotes people’s private letters to them, softly. Means to let the hanging go ahead, since the killer pays on time."
  - name: Hollybar
    kind: castle
    drawing: castle
    look: A keep inside three rings of holly hedge, with iron nailed over every opening.
    story: The lady promised her firstborn to the elves, who collect in ((d6+2)) days. The child is now thirty, six feet tall, and eager to go.
    ruler: Dame Rohese Vavasour
    prize: the elves’ leaf-written bond
    rumor: The lady is hiring guards at that castle, and half of them are to face inward.
    lie: There’s a poor baby at that castle that the elves mean to steal.
    truth: The baby is thirty, and has packed.
    closer: Her written promise, which the lady keeps unread in the old cradle, says “my firstborn, for one dance.” Twelve elves (AC 5 [14], HD 2, hp 9, bow d6, Mv 120, Ml 9) are coming. They would return him by morning, but if refused they take everyone. The heir, Aylwin Vavasour, pays 100 gp to be smuggled out.
    sought: because a mother here, Elspet Loder, signed its twin, and forgets the terms. It asks only one dance. She pays 150 gp. Dame Rohese gives it up once the elves have gone.
    abroad: "The tailors: Three elves are carrying a cradle and a tiny dancing suit to [site]. They have lost track of time, and offer a 50 gp moonstone for the child’s measurements."
    gossip: The lady there has never once reread that bargain. Her old nurse says it was only ever for one night.
    inn: "The Cold Iron: beds 5 sp; each guest must hold a horseshoe for a count of ten before being served"
    people:
      - {name: Aylwin Vavasour, trade: heir, manner: clanks with iron charms, wants: "to be smuggled past three hedges on the night the elves come, having never been outdoors; pays 100 gp"}
      - {name: Sayer Dunthorne, trade: hedge layer, manner: is scratched from wrist to shoulder, wants: "his apprentice unhooked from the middle hedge, for 20 gp; the boy’s nesting tunnel runs under all three hedges"}
      - {name: Mabyn Faircloth, trade: nail smith, manner: holds three nails in her teeth, wants: "an iron plate taken off her sick mother’s window, to show her a sunset; pays 30 gp, and the elves will get in there"}
    goods:
      - {name: "cold iron nails, a dozen", gp: 3, use: No fairy can open a door that has one in it.}
      - {name: holly-lined cloak, gp: 9, use: Whoever grabs the wearer takes 1 damage a round.}
      - {name: inside-out coat, gp: 6, use: Gives +2 to saves against being led astray.}
    hirelings:
      - {trade: hedge sentry, gp: 2, note: Slips through thorns at full speed; distrusts all music.}
      - {trade: retired nursemaid, gp: 1, note: "Wakes at the least sound, after thirty years of listening."}
    ruling: "Touches iron before every sentence. Plans to refuse the elves at the gate, and has not reread the bond in thirty years."
  - name: Mastfold
    kind: village
    drawing: farm
    look: A farm among oaks, ringed with pens, where people lean on the walls and listen.
    story: Seven pigs came back from the woods able to say one word each, in a missing peddler’s voice. Somebody has poisoned two. The rest go to slaughter in ((d4+1)) days.
    ruler: Hogreeve Sibley Hembrow
    prize: a peddler’s brass-bound tally book
    rumor: The pigs there have been at some odd acorns, and one of them keeps saying Under.
    lie: The talking pigs there are devils. Kill one and the village will thank you.
    truth: They are the only witnesses to a murder.
    closer: The pigs ate acorns from the peddler’s grave, a mile off, and can lead to it. Lined up by size, the five survivors say, “Butcher Gorringe buried me under.” Gorringe (AC 7 [12], HD 2, hp 10, cleaver d8, Mv 120, Ml 7) has the peddler’s 240 gp, which goes to his accuser.
    sought: because a weaver here, Tilda Webling, left her savings with that peddler, and his heirs want proof. She offers 100 gp. The butcher hides it in his salt tub.
    abroad: "The runaway: A pig trots up and says “Butcher” in a man’s voice, urgently. Its ear is notched for [site]. A lad with a mallet is following, and claims it."
    gossip: Once those pigs came to the trough there biggest first, and it very nearly sounded like a sentence.
    inn: "The Ringed Snout: loft 2 sp; guests hear single words called from the sties all night"
    people:
      - {name: Tibby Huckvale, trade: swine girl, manner: answers the pigs as if they were people, wants: "her five talking pigs guarded until somebody makes sense of them; pays 30 gp and a piglet"}
      - {name: Hugon Farrowby, trade: pig ringer, manner: wears spare nose rings on every finger, wants: "his boar driven out of the chapel before a wedding, for 20 gp; it has rooted up the peddler’s bloody pack"}
      - {name: Lettice Gammon, trade: smokehouse keeper, manner: weeps constantly from the smoke, wants: "the smallest talking pig spared, for 15 gp; she has noticed that it always lets the biggest begin"}
    goods:
      - {name: acorn-fed ham, gp: 5, use: Feeds four for three days; any ogre will bargain for it.}
      - {name: swineherd’s horn, gp: 3, use: "Pigs, wild or tame, come to it on 4 in 6."}
      - {name: bladder float, gp: 1, use: Holds up one swimmer in light armor.}
    hirelings:
      - {trade: hog driver, gp: 1, note: "Her lead sow finds truffles, and food hidden within ten feet."}
      - {trade: mast knocker, gp: 1, note: Brings down whatever is in a tree with one thrown stick.}
    ruling: "Scratches everyone’s back with a stick, absently. Intends to have the pigs slaughtered on the day, as the butcher keeps advising."
  - name: Tarkiln
    kind: village
    drawing: camp
    look: Black huts among pine stumps, with barrels stacked high and every door barricaded.
    story: A troll takes one tar burner every third night, and is due tonight. Wounds close on him, and he is too wet to burn. He flies at anyone who ignores his greeting.
    ruler: Kilnmaster Brannock Illsley
    prize: a keg of never-drying tar
    rumor: There’s a troll at the tar camp who says good evening before he kills. Answer him, and he takes someone else.
    lie: Keep still and silent when the troll comes there, and he’ll pass you by.
    truth: Silence enrages him.
    closer: The troll (AC 4 [15], HD 6*, hp 30, 2 fists d8, Mv 120, Ml 10) would punch a silent dummy of tar, and stick until sunrise turned him to stone. Making it takes every barrel. Sabeth Jolliffe knows the way to his den, which holds 200 gp.
    sought: because water drips on a bedridden man here, and nothing else will seal the leak. His son, Ben Scutt, pays 150 gp. The kilnmaster gives it to whoever ends the troll.
    abroad: "The greeting: At dusk a troll (AC 4 [15], HD 6*, hp 30, 2 fists d8, Mv 120, Ml 10) says good evening. He roams between visits to [site]. He attacks the silent, and his wounds close."
    gossip: The troll fought a scarecrow there for a whole hour once, because it wouldn’t say good evening back.
    inn: "The Stuck Latch: bunks 2 sp; everyone practices saying good evening, and guests’ blankets have to be peeled off"
    people:
      - {name: Sabeth Jolliffe, trade: tar boiler, manner: has feathers and moss stuck to both arms, wants: "the other burners talked into risking a year’s tar on one trap, since her brother was taken last; pays 40 gp"}
      - {name: Eskil Dreng, trade: cooper, manner: knocks on everything to hear it ring, wants: "to know why his barrels weigh short, for 30 gp; his partner has skimmed off enough tar to repay half the trap"}
      - {name: Runa Granlund, trade: stump grubber, manner: has hair cropped to the scalp, wants: "her mule greased out of the tar pit, for 25 gp; a patch of the troll’s own hide is stuck fast there"}
    goods:
      - {name: tar torch, gp: 1, use: "Burns for two hours, in any wind or rain."}
      - {name: tarred boots, gp: 5, use: Waterproof; +2 to keep footing on ice or slopes.}
      - {name: barricade bar, gp: 4, use: Wedges any door against three blows from a giant.}
    hirelings:
      - {trade: barricade builder, gp: 2, note: "Blocks a doorway in one turn, with whatever is there."}
      - {trade: kiln tapper, gp: 1, note: Makes any boat watertight overnight; greets everyone twice.}
    ruling: "Answers every greeting instantly, and loudly. Has resolved to sell the year’s tar and move everyone away, unless shown a better plan."
  - name: Sable Camp
    kind: village
    drawing: camp
    look: Hide tents among firs, with every drying frame empty and every flap laced shut.
    story: The season’s pelts have left their frames. They creep back at night, and lie on sleepers’ faces. Three trappers have smothered, and the rest are afraid to travel or to sleep.
    ruler: Factor Ragna Istead
    prize: a black sable mother’s pelt
    rumor: Four hundred sables got up and walked there, after they were skinned. Sleep sitting up.
    lie: There are furs lying loose all over the woods there. Wrap up warm in one.
    truth: They smother whoever wears them.
    closer: Trappers must return their catch’s bones to the forest, but Ketil Garmond kept them to sell for glue. They are on his sledge. Scattered in the woods, they quiet the pelts (AC 7 [12], HD ½, hp 2, smother d4, Mv 90, Ml 12). Until then, 2d6 creep in each night. The camp pays 250 gp.
    sought: because a newborn here cannot get warm, and nothing laid in it ever freezes. The father, Eric Lunnon, pays 300 gp. The factor sells it once it lies still.
    abroad: "The stole: A living sable pelt (AC 7 [12], HD ½, hp 2, smother d4, Mv 90, Ml 12) from [site] lies waiting for a wearer. It looks worth 40 gp."
    gossip: They always gave the bones back there, with a word of thanks. This year nobody saw the heap go out.
    inn: "The Laced Flap: a place by the stove 3 sp; guests are lent wicker cages to wear over their heads"
    people:
      - {name: Ketil Garmond, trade: skinner, manner: sleeps on top of his loaded sledge, wants: "an escort out of camp for himself and six rattling sacks, unopened; pays 50 gp"}
      - {name: Solveig Fjeld, trade: trapper, manner: props her eyelids open with a finger, wants: "her traps sprung, since she dares not go out; pays 24 gp; the pelts’ tracks all lead back to Ketil’s sledge"}
      - {name: Torsten Dahlby, trade: sledge dog keeper, manner: smells of dried fish, wants: "his tightening fur hat taken off; it lets go for a bone from Ketil’s sacks; pays with a sledge pup"}
    goods:
      - {name: wicker sleeping cage, gp: 3, use: "Worn over the head, stops any smothering or strangling."}
      - {name: fir needle tea, gp: 2, use: "Keeps a sentry awake all night, with shaking hands."}
      - {name: silk snare, gp: 4, use: "Takes a small beast alive and unmarked, 3 in 6 a night."}
    hirelings:
      - {trade: fur grader, gp: 2, note: "Prices any hide, and skins a monster without spoiling it."}
      - {trade: sleepless trapper, gp: 1, note: Spots snares on 4 in 6; will not wear fur.}
    ruling: "Sleeps sitting up, with a basket over her head. Means to search every sledge before she lets anyone leave camp."
  - name: Cinderlea
    kind: village
    drawing: village
    look: Turf houses dug into a bank, among black-barked pines hung with tight gray cones.
    story: Someone keeps setting fires here. The pines’ cones open only in flame, and their dryads have had no children for eighty years, because the villagers put out every blaze. A stranger is blamed.
    ruler: Reeve Annot Larwood
    prize: a dryad’s sealed cone
    rumor: A tinker is to hang there for fire raising, and there was another fire while he was locked up.
    lie: The green women there hate fire. Run to them if the woods catch.
    truth: They are the ones lighting it.
    closer: Six dryads (AC 5 [14], HD 2, hp 9, brand d6, Mv 120, Ml 8) are too old to charm anyone, and will fire the wood at the next wind. Hawise Gledhill could burn it safely in strips, given ten helpers. The dryads would pay 300 gp in amber.
    sought: because a dying dryad is sheltering here, and could live on in its seedling. Her friend Iris Pilch pays 250 gp. The pine dryads trade it for one good fire.
    abroad: "The borrower: A gray-haired woman with bark on her wrists begs a tinderbox, and offers 20 gp of amber. She cradles a pine cone like a baby, and heads for [site]."
    gossip: There’s not one seedling in the woods there. My grandfather said that they came up like grass after the last big burn.
    inn: "The Full Bucket: earth bunks 3 sp; no candles are allowed, and each guest is given a place in the bucket line"
    people:
      - {name: Hawise Gledhill, trade: fire warden, manner: sniffs the wind between sentences, wants: "witnesses to watch the woods with her tonight, before an innocent tinker hangs; pays 40 gp"}
      - {name: Aldous Fernihough, trade: well digger, manner: carries a full bucket everywhere, wants: "his cheating bucket crew beaten in a race, for 30 gp; once humbled, all ten will help Hawise burn the wood"}
      - {name: Edith Damper, trade: turf cutter, manner: eats everything cold, wants: "one hot meal cooked in secret for her dying husband, for 15 gp; a cone opens by the fire, and a watching dryad weeps"}
    goods:
      - {name: wet turf cape, gp: 4, use: Halves damage from one fire; needs soaking daily.}
      - {name: fire beater, gp: 2, use: Clears a five-foot path through burning brush each round.}
      - {name: foxfire jar, gp: 5, use: "Lights ten feet for a month, without any flame."}
    hirelings:
      - {trade: bucket runner, gp: 1, note: "Smells smoke a mile off, and puts out campfires unasked."}
      - {trade: firebreak digger, gp: 2, note: Digs ten feet of trench in an hour.}
    ruling: "Pinches out every candle that she passes. Intends to hang a passing tinker for the fires, and will not hear of any fire lit on purpose."
  - name: Seventh Shaft
    kind: village
    drawing: inn
    look: A tall hunters’ inn, deep in the trees, with a target nailed to the gable.
    story: A young hunter got seven arrows from a stranger. Six have hit whatever he wished. He needs one more hit to win his bride, at a trial in ((d4+1)) days.
    ruler: Huntmaster Corvin Gascoyne
    prize: a black-fletched seventh arrow
    rumor: A lad there who couldn’t hit a barn has dropped six birds out of the clouds. He doesn’t look happy.
    lie: The lad’s arrows there never miss. Buy the last one, whatever he asks.
    truth: The seventh kills whoever its archer loves best.
    closer: The seventh will kill whoever its archer loves best. Broken, it mends. Loosed by someone who loves nobody, it flies back and kills the stranger, a devil. The hunter, Emmerich Ludlam, pays 120 gp for help. With coaching, he could pass the trial honestly, 3 in 6.
    sought: because a pilgrim here, Maisry Quare, collects the devil’s gifts, to keep them from use. She pays 200 gp. The young hunter will give it to anyone who understands it.
    abroad: "The fletcher: A lame man in a green hat offers any archer seven arrows, free, that cannot miss. He names a satisfied customer at [site]. One of his footprints is cloven."
    gossip: A hunter there had seven charmed arrows in my mother’s day too. The seventh went around a corner, and the bride was behind it.
    inn: "The Six Birds: beds 4 sp; a wedding feast is being laid, and the groom’s portrait keeps falling off its nail"
    people:
      - {name: Emmerich Ludlam, trade: under-huntsman, manner: keeps one hand clamped over his quiver, wants: "to learn what his last arrow will do, and to marry without using it; pays 120 gp"}
      - {name: Liesl Eichhorn, trade: wedding cook, manner: is floured to the elbows, wants: "her bridal cake back from the inn’s tame bear, for 20 gp; she confides that the huntmaster has never loved anyone"}
      - {name: Kuno Drossel, trade: target painter, manner: ducks at any twang, wants: "his old love letter fetched from an arrow high in the gable, for 15 gp; in thanks, he tells how a seventh arrow once killed a bride"}
    goods:
      - {name: blessed bowstring, gp: 8, use: Snaps sooner than loose a cursed arrow.}
      - {name: stag call, gp: 3, use: "Brings a stag within bowshot, 2 in 6 each dusk."}
      - {name: straw huntsman, gp: 5, use: A life-sized target; draws an ambusher’s first shot.}
    hirelings:
      - {trade: shooting coach, gp: 3, note: A day’s lessons give +1 on one chosen shot.}
      - {trade: arrow fetcher, gp: 1, note: "Finds every spent arrow, and counts them twice."}
    ruling: "Sights along anything straight. Suspects six such perfect shots, and means to inspect every arrow at the trial."
  - name: Ribbons
    kind: village
    drawing: village
    look: Cottages and a steeple beside a green, where a ring of dancers has worn a trench.
    story: This year’s maypole was an elf’s birch, and has taken root. Twelve dancers cannot let go of the ribbons, or stop. They will die in three days. Cutting the pole cuts them.
    ruler: Goodwife Petronel Hebblewick
    prize: a ribbon from the living maypole
    rumor: Twelve dancers are still going around the pole there, and their mothers run alongside with spoons.
    lie: One stroke of an ax through that maypole will set the dancers free.
    truth: Each cut opens on a dancer’s legs.
    closer: The village holds its May Day when it likes, in any season. The dancers drop free if they unwind the ribbons. That needs the tune played backward for an hour, while the elf (AC 5 [14], HD 4*, hp 16, bow d6, Mv 150, Ml 8) hunts the musician. The dancers’ parents pay 240 gp.
    sought: because whoever holds one end cannot let go, and a sleepwalking boy here slips every knot. His mother, Susan Faunt, pays 160 gp. Any rescuer may keep one.
    abroad: "The relief: A cart races by, seeking fiddlers for [site], whose only one has bleeding fingers. The driver offers 10 gp a day to anyone who can carry a tune."
    gossip: When the fiddler there stumbled and played a bar wrong way around, one girl’s little finger came loose.
    inn: "The Garland Bush: beds 3 sp; the same tune comes through the shutters all night, a little slower each hour"
    people:
      - {name: Noll Kitteridge, trade: fiddler, manner: plays on with bandaged fingers, wants: "someone to take over the fiddle for one night, so that he can think; his daughter is dancing, and he offers 40 gp"}
      - {name: Joan Dimity, trade: ribbon weaver, manner: trails colored threads from her hem, wants: "her blue dye, for 15 gp; the sexton is painting stars in the steeple, and can see where the elf hides"}
      - {name: Crispin Gambrel, trade: cobbler, manner: looks at feet before faces, wants: "his brother unglued from a hobbyhorse with hot vinegar, for 12 gp; its wicker body would shield a fiddler from arrows"}
    goods:
      - {name: double-soled dancing shoes, gp: 12, use: Add three miles to a day’s march.}
      - {name: shin bells, gp: 2, use: Fairies who hear them save or must beat time for a round.}
      - {name: blister balm, gp: 3, use: Lets one exhausted walker go two more hours.}
    hirelings:
      - {trade: spoon runner, gp: 1, note: "Can feed or dose anyone, even at a run."}
      - {trade: stick dancer, gp: 2, note: "Parries with two staves, giving a neighbor +1 to armor."}
    ruling: "Taps one foot to the tune, and hates it. Plans to have the pole cut on the third day, whatever that does."
  - name: Highsails
    kind: village
    drawing: mill
    look: A windmill built tall to clear the oaks, with one of its sails newly patched.
    story: Last week the mill’s sails knocked a witch out of the sky. She lies in the loft with a broken hip. Her two sisters are searching the forest, a village a night.
    ruler: Miller Godeleva Kimbrey
    prize: a witch’s flying pestle
    rumor: Something hit the mill there at midnight, and swore. They’ve been buying a lot of gin since.
    lie: Kill the witch that they’re hiding there, and her sisters will never know.
    truth: They would know at once, and blight the village.
    closer: The sisters (AC 5 [14], HD 5*, hp 21, claws d8, Mv 90 fly 240, Ml 9) arrive in three nights, and will repay kindness or cruelty to her tenfold. So far she has been beaten, for which they would blight the village for a year. Feeding her, and helping Lambin Jephcott set her hip, earns 400 gp, which is all that they have. Her pestle flies one rider for an hour a day.
    sought: because a healer here, Frida Hibbs, must reach the distant sick, and keeps arriving too late. She pays 400 gp. The witch gives it to whoever sets her hip.
    abroad: "The searchers: Two hags drop through the branches in a stone mortar, and sniff everyone. They offer 50 gp for news of their sister, last seen flying toward [site]."
    gossip: Whatever you do to one of those three, the others give you back ten times. My gran lent one an egg.
    inn: "The Acorn Loaf: sacks to sleep on 2 sp; someone overhead thumps the floor and curses, and the milk turns"
    people:
      - {name: Lambin Jephcott, trade: bonesetter, manner: has a fresh bite on one hand, wants: "four strong people to hold a witch still while he sets her hip; pays 30 gp"}
      - {name: Ralf Entwhistle, trade: sail mender, manner: wets a finger to test the wind, wants: "his needle case fetched from the topmost sail, where it snagged; the mill’s brake slips after three rounds; pays 18 gp"}
      - {name: Avis Grindrod, trade: acorn grinder, manner: has hands stained brown, wants: "the witch’s broom caught before her sisters see it; it sweeps the lane, and comes to crumbs; pays 20 gp in honey"}
    goods:
      - {name: sailcloth wings, gp: 20, use: Glide 100 feet from a height; save or crash for d6.}
      - {name: bag of fine flour, gp: 1, use: "Thrown, shows the invisible; near flame, bursts for d6."}
      - {name: sack hoist, gp: 9, use: "One person lifts 400 pounds, given a beam."}
    hirelings:
      - {trade: sail rider, gp: 2, note: Climbs anything that moves; foretells tomorrow’s wind.}
      - {trade: sack carrier, gp: 1, note: "Bears a double load, or one wounded person, all day."}
    ruling: "Shouts, as if over millstones, and watches the sky. Intends to have the witch hidden down the well before her sisters come."
  - name: Saint Linnet’s
    kind: village
    drawing: abbey
    look: A stone abbey in deep woods. Ivy is growing up several of the monks.
    story: A monk followed a bird into the forest, listened for a moment, and came home three centuries later. The bird has followed him. Whoever hears it stands entranced; twenty do already.
    ruler: Prior Everard Glanfield
    prize: a feather of the timeless bird
    rumor: Half the abbey there is standing in the cloister with its mouth open, looking happier than I’ve ever been.
    lie: Go and hear the bird there. It only sings for a minute.
    truth: That minute lasts three hundred years.
    closer: Listeners wake if their ears are stopped, and weep. The bird wants only to finish its song for the returned monk, Felix Imber, who left before the end. If he walks back into the forest, it follows. The abbey pays 250 gp to see him safely there. On the way, thorns pluck out each escort’s earplugs on 1 in 6.
    sought: because a dying woman here, Olive Rantoul, wants to last until her son returns, and it would give her a month. She pays 200 gp. The old monk gives it to his guide.
    abroad: "The listener: A carter stands in the path, smiling, with cobwebs on his hat. A bird from [site] has sung him into a trance. Two thieves are unloading his 90 gp of cloth."
    gossip: That bird always perches nearest the old brother there, and starts again from the same note, like someone interrupted.
    inn: "The Wax Ear: cells 2 sp; guests are issued earplugs at the gate, and all business is done by signs"
    people:
      - {name: Felix Imber, trade: monk, manner: asks after people three centuries dead, wants: "three days to see how the world has changed, with a guide, before he gives it up again; pays with a 60 gp psalter"}
      - {name: Anselm Dunkerley, trade: bell ringer, manner: rings by watching the rope, wants: "his bell’s clapper found, for 10 gp; nobody heard it fall in the nettles; once mended, the bell drowns out the bird"}
      - {name: Hilary Frome, trade: abbey librarian, manner: talks rapidly with inky fingers, wants: "a blotted hymnal that a novice hid in the dovecote, for 30 gp; Felix wrote the bird’s song in it, with no ending"}
    goods:
      - {name: abbey earplugs, gp: 1, use: Give +4 to saves against song; the wearer is deaf.}
      - {name: book of hand signs, gp: 6, use: A day’s study teaches forty silent words.}
      - {name: three-century cordial, gp: 35, use: From the oldest cask; heals 2d4 hp.}
    hirelings:
      - {trade: deaf lay sister, gp: 2, note: No song can charm her; reads lips at thirty feet.}
      - {trade: ivy clipper, gp: 1, note: "Frees anyone from vines or webs in a round, unhurt."}
    ruling: "Wears wax in both ears, and reads lips badly. Plans to net the bird, sooner than send Brother Felix away again."
  - name: Saltstump
    kind: village
    drawing: village
    look: Round huts at the edge of very old trees, facing one broad, polished stump.
    story: For centuries the villagers have left salt on the stump, and found furs there by morning. Nobody has seen who takes the salt. Last week someone left sand, and six children have vanished.
    ruler: Eldest Maddoc Leafe
    prize: a wild folk’s carved tally
    rumor: The villagers there trade with somebody they’ve never seen. Now they’re finding straw dolls in the children’s beds.
    lie: Hide by the stump there with a bow, and you’ll soon get those children back.
    truth: If they are seen, the wild folk leave forever.
    closer: Twenty wild folk (AC 7 [12], HD 2, hp 9, club d6, Mv 150, Ml 6), who bring the furs, hold the children in a dell two miles off, and will leave with them forever if spied on. Jory Gannock stole the salt, and has it under his floor. Each sack of it put on the stump brings back one child, well fed. The parents pay 180 gp.
    sought: because its bearer may walk unharmed in any old forest, and a healer here, Leah Simcox, must cross one. She pays 150 gp. It is left on the stump after honest dealing.
    abroad: "The offer: Three fine furs (45 gp) lie on a log, beside a child’s shoe and a pinch of salt. Hidden folk, cheated at [site], want salt as ransom."
    gossip: One man there has a new cow, and his hearthstone’s sweating the way things do over salt.
    inn: "The Turned Back: hut floor 2 sp; at dusk everyone faces the wall, while the stump is visited"
    people:
      - {name: Jory Gannock, trade: salt carrier, manner: flinches at every child’s name, wants: "six sacks moved from his hut to the stump by night, with no questions; pays 35 gp"}
      - {name: Nesta Elvery, trade: fur dresser, manner: keeps her eyes on the ground, wants: "a wolf cub, found in her furs, taken home; pays 20 gp; the way passes the wild folk’s dell, and looking is spying"}
      - {name: Cadoc Gwilt, trade: stump polisher, manner: announces himself before every corner, wants: "his blind sister’s guide rope restrung, for 25 gp; deer chew it for salt, but only where it passes Jory’s hut"}
    goods:
      - {name: seamless fur hood, gp: 18, use: The wearer sleeps warm in any frost.}
      - {name: sealed trading salt, gp: 3, use: "Left as a gift, gives +1 to shy creatures’ reactions."}
      - {name: trader’s blinkers, gp: 2, use: Show only the ground; +2 to saves against a gaze.}
    hirelings:
      - {trade: silent trader, gp: 2, note: Strikes a fair bargain without any shared language.}
      - {trade: sack weigher, gp: 1, note: "Tells any weight by hand, to the ounce."}
    ruling: "Leaves a pinch of each meal on the sill. Plans to offer the stump honey instead of salt, and forbids all spying."
    formerly:
      - "For centuries the villagers have left salt on the stump, and found furs there by morning. Nobody has seen who takes it. Last week someone left sand, and six children have vanished."
  - name: Barebough
    kind: village
    drawing: stilts
    look: Houses on tall posts among nut trees. On the skyline, the woods are stripped bare.
    story: A column of caterpillars, each as long as a cow, will reach the village’s nut groves in ((d4+1)) days. There are four hundred. Their hairs blister, and if burned, blow about and blind.
    ruler: Headwoman Orla Kenward
    prize: a bale of procession silk
    rumor: There’s a caterpillar half a mile long coming at that village, or a lot of them nose to tail.
    lie: Set fire to the caterpillars there. They go up like tow.
    truth: The burning hairs blow for miles, and blind.
    closer: Each caterpillar (AC 7 [12], HD 2, hp 9, hairs d6, Mv 30, Ml 12) follows the thread of the one ahead. They eat bark as well as leaves, and march in any season. Lure the leader with an oak bough until it meets the column’s tail, and they circle until they die. If they burn, all downwind save or are blind for a week. The village pays 220 gp.
    sought: because a dying woman here, Winifred Lamey, wants a shroud that will never rot. She pays 180 gp. The headwoman gives it to whoever turns the column.
    abroad: "The crossing: Huge, hairy caterpillars bound for [site] block the path, nose to tail, for three hours. A midwife must get through now, and offers 15 gp."
    gossip: My boy put some little ones on the rim of a jug there, and they went around and around for a week.
    inn: "The Greased Post: hammocks 3 sp; wet sheets hang over every window, and guests can hear chewing, far off"
    people:
      - {name: Perrin Hazelgrove, trade: nut grower, manner: is swollen and pink with rash, wants: "fast runners to drag a green bough ahead of the first caterpillar, since his own legs have failed; pays 60 gp"}
      - {name: Filbert Endicott, trade: post setter, manner: leans on things to test them, wants: "his house lifted, wife and all, to replace a post; pays 20 gp; she is in bed, blind from burning one caterpillar"}
      - {name: Sabina Eastcott, trade: nut store keeper, manner: cracks shells with her teeth, wants: "her nuts found, for 15 gp; squirrels hid them in a jar, where tiny caterpillars circle the rim until they die"}
    goods:
      - {name: dock leaf ointment, gp: 2, use: Ends the pain of any sting or rash; five uses.}
      - {name: pot of blister hairs, gp: 6, use: "Thrown downwind, foes save or fight at −2 for a turn."}
      - {name: iron nutcracker, gp: 7, use: Breaks a small padlock on 3 in 6.}
    hirelings:
      - {trade: tree shaker, gp: 1, note: "Dislodges any climber from a tree, 3 in 6 a round."}
      - {trade: skyline scout, gp: 2, note: "From a treetop, judges a column’s numbers and hour of arrival."}
    ruling: "Scratches her forearms raw as she thinks. Intends to set fire to the column, and does not believe that the hairs blind."
  - name: Manroot
    kind: village
    drawing: camp
    look: Patched tents in a shady hollow, with red threads running off among the trees.
    story: Diggers hunt an ancient root, worth 900 gp, which runs about at night as a small boy. He plays with the cook’s daughter, who has been told to pin a thread to him.
    ruler: Camp Boss Marden Grice
    prize: a whisker of the thousand-year root
    rumor: There’s a root there that walks, and a slice of it cures any disease. They’ve nearly got it.
    lie: Grab the little bare boy at that camp and you’re rich. He’s only a vegetable.
    truth: His scream does 2d6 to whoever grabs him.
    closer: If grabbed, he screams (2d6). The thread would lead ten diggers (AC 8 [11], HD 1, hp 4, spade d6, Mv 120, Ml 7) to where he is rooted. The cook’s daughter, Minna Larchet, keeps stalling. Replanted three miles away, he gives three whiskers, each curing any disease.
    sought: because an old teacher here is wasting away, and it would cure him. His pupil Edwy Mizen pays 250 gp. The root gives whiskers only to friends.
    abroad: "The thread: A red thread crosses the path, pinned to a furious badger. Three diggers have followed it from [site], hoping for a priceless walking root, and blame the party."
    gossip: That child’s pinned her thread to a hare, a stump and the boss’s own shirt. The root diggers there will lose patience with her soon.
    inn: "The Forked Root: tent space 2 sp; diggers sleep by day, and an extra bowl is always missing from supper"
    people:
      - {name: Minna Larchet, trade: cook’s daughter, manner: has earth on her hands and two toys, wants: "a friend dug up gently and carried far away by night; offers 3 sp, and says that he can pay better"}
      - {name: Jasper Dibbler, trade: root digger, manner: "walks bent double, peering", wants: "his bone spade, hidden under his tentmate’s bed; he lends it in thanks, and it lifts the root unhurt"}
      - {name: Orrel Gentian, trade: herb buyer, manner: sniffs each coin before taking it, wants: "a 200 gp root examined, for 30 gp; it is a parsnip with glued hairs, and a better fake would end the hunt"}
    goods:
      - {name: five-year root, gp: 10, use: "Chewed, it stands in for one night’s sleep."}
      - {name: bone digging spoon, gp: 2, use: "Lifts any plant, or bares a trap, without disturbing it."}
      - {name: belled tripline, gp: 3, use: Rings a camp with 200 feet of red thread.}
    hirelings:
      - {trade: thread follower, gp: 1, note: "Trails anything by night, on hands and knees."}
      - {trade: root appraiser, gp: 3, note: "Names any herb, and its price, on 5 in 6."}
    ruling: "Winds red thread around one finger until it whitens. Means to pin it to the boy, if the cook’s daughter stalls."
    formerly:
      - "Diggers hunt an ancient root, worth 2,000 gp, which runs about at night as a small boy. He plays with the cook’s daughter, who has been told to pin a thread to him."
  - name: Eldermother
    kind: village
    drawing: farm
    look: A farm in a clearing, hedged with elder bushes. Some of them wear hats.
    story: Whoever cuts elder here promises, “I will give you my wood when I am a tree.” It was only manners. Now the spirit of the bushes, the Elder Mother, is collecting, and a villager takes root each week.
    ruler: Goodman Saffrey Hollier
    prize: an elder-wood cradle
    rumor: People are turning into bushes there, one at a time, and it’s always the ones who did the hedging.
    lie: Cut what you like there, so long as you say the old rhyme first.
    truth: The rhyme is a promise, and she collects.
    closer: The Elder Mother (AC 5 [14], HD 5*, hp 22, switch d8, Mv 90, Ml 10) began collecting when her own trunk was cut, unasked, for a cradle. If Wilkin Ingleby plants the cradle and confesses, she frees her five victims, and grows the party a second cradle overnight. The village pays 200 gp.
    sought: because no child laid in it can sicken, and a mother here, Anna Sealy, has buried three. She pays 220 gp. If it is planted, the Elder Mother grows the party another.
    abroad: "The slow walker: A hedger with twigs in his ears has fled this far from [site], but must now be pulled free at each step. He offers 25 gp to be carried to a healer."
    gossip: The biggest elder there is only a stump now, and nobody will own to it. The carpenter’s baby never coughs.
    inn: "The Pith and Whistle: loft 3 sp; no wood is burned, and the landlord is watered twice a day"
    people:
      - {name: Wilkin Ingleby, trade: carpenter, manner: stands between visitors and the cradle, wants: "a doctor for his frail baby, so that he dares give up her cradle; pays 70 gp; Doctor Pennock, three miles off, once cut elder, and will come only if carried clear of the ground"}
      - {name: Bettris Dellow, trade: wine maker, manner: has purple lips and fingers, wants: "a popping in her cellar faced, for 15 gp; bottles are bursting (d4), but only those from the elder that Wilkin felled"}
      - {name: Simkin Furze, trade: cowman, manner: raises his hat to every bush, wants: "a hat put back on his father, the bush that leans toward the cows; pays 12 gp, and the bush whispers “cradle”"}
    goods:
      - {name: elderberry syrup, gp: 5, use: One spoonful allows a second save against fever.}
      - {name: dried elderflower eyewash, gp: 12, use: "Shows any tree spirit as a person, for one turn."}
      - {name: peat bricks, gp: 1, use: A night’s campfire that offends no tree.}
    hirelings:
      - {trade: hedge waterer, gp: 1, note: Can tell any enchanted plant from a common one.}
      - {trade: dry stone waller, gp: 2, note: Builds waist-high cover in an hour; will not touch an ax.}
    ruling: "Flexes his toes every few minutes, to be sure. Plans to burn the hedge, once he learns which bushes are not kin."
    formerly:
      - "Whoever cuts elder here promises, “I will give you my wood when I am a tree.” It was only manners. Now the Elder Mother is collecting, and a villager takes root each week."
  - name: Longlog
    kind: village
    drawing: inn
    look: A long, turf-roofed inn, with a whole tree trunk going in at the door.
    story: The inn burns one tree a year, feeding it into the hearth by inches. This year’s has begun to knock. A pegged knothole in it reaches the fire in ((d4+1)) days.
    ruler: Hostess Berrin Lockyer
    prize: a rowan peg, cut with runes
    rumor: There’s something inside the log at that inn, and it knocks faster the nearer it gets to the fire.
    lie: Pull the peg from the log there. It’s a trapped fairy, and good for three wishes.
    truth: It is a plague hag, pegged in on purpose.
    closer: A plague hag (AC 5 [14], HD 6*, hp 25, touch d8, Mv 120, Ml 10) is inside; fire frees her. Anyone touched saves or dies of plague in a week. Sawing out her section takes a day, while she imitates loved ones. Once buried, it holds her without the peg. If loose, she climbs back in when told that she is too fat to fit. The inn pays 200 gp.
    sought: because it will shut any spirit in any timber, and a ghost torments a child here. Her mother, Kate Mabey, pays 260 gp. The hostess gives it to whoever buries the hag.
    abroad: "The warden: A crone stares at a stump. Her ancestors shut a plague hag in that tree. Drag marks lead toward [site], and she offers 40 gp to be hurried there."
    gossip: There’s a witch in the log there. Folk only got her in by saying that she was too fat to fit. She’s terribly vain.
    inn: "The Burning End: benches 3 sp; guests sit along the trunk, and all shift down one place each morning"
    people:
      - {name: Ansgar Hewlett, trade: woodcutter, manner: jumps at every knock, wants: "someone steady on the other end of his saw, since the log speaks in his dead wife’s voice; pays 50 gp"}
      - {name: Gerda Frostrup, trade: ox driver, manner: steers people by the shoulder, wants: "her ox backed out of the pantry, for 12 gp; unless shown its calf, it kicks the log a day nearer the fire"}
      - {name: Osmund Embry, trade: hearth tender, manner: is red on one side of his face, wants: "the log shoved in a foot, to cook a wedding dinner; that brings the knothole a day nearer; pays 25 gp"}
    goods:
      - {name: year-fire ember, gp: 5, use: Stays alight in its horn for a month.}
      - {name: log rollers, gp: 6, use: "With these, two people can move a ton over level ground."}
      - {name: hearth ash soap, gp: 1, use: "Washes off any scent, slime or contact poison."}
    hirelings:
      - {trade: log shifter, gp: 2, note: Levers open a stuck door on 4 in 6.}
      - {trade: bench storyteller, gp: 1, note: Knows an old tale about any monster; half are true.}
    ruling: "Talks loudly over the knocking, and offers more ale. Intends to keep the hearth burning, since it has never once gone out."
  - name: Limetwig
    kind: village
    drawing: village
    look: Cottages hung with wicker birdcages, under trees that glisten. Every ladder is chained up.
    story: A harpy is stuck in the fowlers’ birdlime, sixty feet up an elm. She sings, and people climb to her and stick. She has eaten two. Three are waiting.
    ruler: Fowler Royal Ede Goshawke
    prize: a pot of master birdlime
    rumor: Stop your ears before you go near there. Something up a tree is singing, and folk climb to it.
    lie: There’s an angel caught in a tree there, and she’ll bless whoever climbs to free her.
    truth: She is a harpy, and eats the climbers.
    closer: The harpy (AC 7 [12], HD 4*, hp 17, talons d8, Mv 0, Ml 7) shelters behind her captives. Whoever hears her saves or climbs. Lamp oil loosens the lime. The village’s caged finches, roused, drown her song. The village pays 180 gp.
    sought: because a thief robs the widow Prue Olver nightly, and it would hold an ox. She pays 130 gp. The fowlers give it for a rescue.
    abroad: "The drawn man: A carter walks dreamily toward [site], dragging his deaf wife. He heard a harpy there last week, and keeps turning back. She offers 20 gp for help tying him down."
    gossip: At dawn, when all the caged birds there start up, you can’t hear her at all, and the poor souls scream for help.
    inn: "The Cage and Feather: beds 3 sp; guests are tied down by one ankle, at no extra charge"
    people:
      - {name: Cissot Lapwing, trade: bird catcher, manner: shouts through earfuls of tallow, wants: "her son brought down from the elm before the harpy is hungry again, tomorrow; adds 60 gp to the village’s reward"}
      - {name: Wymark Finchley, trade: cage weaver, manner: whistles instead of saying yes, wants: "his linnet freed from a limed twig on the roof, for 20 gp; while it sings, its bearer cannot hear the harpy"}
      - {name: Tib Glewe, trade: lime boiler, manner: has a spoon stuck to her sleeve, wants: "her hand parted from her enemy the baker’s, for 10 gp; each poured the lime, hoping to make friends, and only lamp oil loosens it"}
    goods:
      - {name: "limed twigs, a dozen", gp: 2, use: "Catch d4 small birds a day, or one pickpocket."}
      - {name: caged warning finch, gp: 6, use: Falls silent when anything large comes within 100 feet.}
      - {name: fowler’s mist net, gp: 12, use: Unseen at ten feet; holds a flier of up to 2 HD.}
    hirelings:
      - {trade: bird mimic, gp: 2, note: Signals across half a mile in calls that nobody suspects.}
      - {trade: deaf fowler, gp: 2, note: Proof against any song; nets a flier on 3 in 6.}
    ruling: "Has feathers stuck to both hands with birdlime. Has resolved to fell the elm, captives and all, if anyone else climbs."
  - name: Evershade
    kind: castle
    drawing: castle
    look: A castle under huge trees, curved over it with chains so that no sky shows.
    story: No sunbeam has touched this castle in a century, and pruning is forbidden. Its gracious old chamberlain is a vampire, who works all day like anyone else. The servants are always tired.
    ruler: Castellan Aymer Harcla
    prize: the chamberlain’s black parasol
    rumor: It’s green dusk all day at that castle, and the maids all wear high collars.
    lie: There can’t be a vampire at that castle. I’ve seen the whole household about at noon.
    truth: No sunlight gets through the leaves.
    closer: The chamberlain (AC 2 [17], HD 7*, hp 31, bite d10, Mv 120, Ml 10) crosses the courtyard each noon, under yews that never drop their leaves. His bite can drain a level. Cutting three chains at once, eighty feet up, lets in the sun, which destroys him. Rosamund Keevil needs two more climbers. The vampire’s coffin holds 900 gp.
    sought: because a child here blisters in any sunlight, and it casts perfect night. Her father, Simon Trott, pays 200 gp. The chamberlain keeps it in his room, for journeys.
    abroad: "The new maid: A rosy girl asks the way to [site], where she has been hired for her healthy looks. Her sister, Blanche Dormer, went last year, and has stopped writing."
    gossip: A gale took one branch off there last fall, and the chamberlain kept to his room until it was thatched over.
    inn: "The Green Gloom: beds 5 sp; lamps burn at noon, and breakfast is always liver and red wine"
    people:
      - {name: Rosamund Keevil, trade: tree trainer, manner: wears a scarf and a deep tan, wants: "two climbers who can file a chain quietly and keep a secret; pays 75 gp each"}
      - {name: Blanche Dormer, trade: chambermaid, manner: yawns behind a pale hand, wants: "her dying geranium carried up for one day’s sun, for 9 gp; the climber sees that three chains hold all the shade"}
      - {name: Ferrand Gloam, trade: moss scraper, manner: has green knees and elbows, wants: "the hour found out, for a 20 gp bet; the sundial is useless, but the chamberlain crosses the yard exactly at noon"}
    goods:
      - {name: castle noon lamp, gp: 9, use: Runs for twelve hours on one flask of oil.}
      - {name: liver and nettle tonic, gp: 6, use: Restores d4 hp lost to bleeding.}
      - {name: "bough chain, twenty feet", gp: 15, use: Holds any creature of up to 8 HD.}
    hirelings:
      - {trade: pale footman, gp: 1, note: Sees well in dim light; must rest every hour.}
      - {trade: chain rigger, gp: 3, note: Works at any height; can set a bent tree as a catapult.}
    ruling: "Pale and listless, in a high collar. Means to leave everything to the chamberlain, who has always been so capable."
  - name: Fort Frass
    kind: castle
    drawing: castle
    look: A log fort in a clearing, with little cones of sawdust along the foot of its walls.
    story: Goblins besiege the fort by night, without a single assault. They are piping to woodworms as long as arms, which are eating the walls from within. The gate falls in ((d4+2)) days.
    ruler: Captain Idony Kynnersley
    prize: the goblins’ worm flute
    rumor: The goblins around that fort just sit and play music. A sentry there put his hand through the wall.
    lie: The walls of that fort are two feet thick. There’s no safer bed in the forest.
    truth: They are eaten hollow.
    closer: Forty goblins (AC 7 [12], HD 1−1, hp 3, spear d6, Mv 90, Ml 7) sleep by day in a hollow oak, half a mile off. The worms follow the goblins’ flute. The piper sleeps with it in his teeth, but lets go if tickled. With the flute, or its tune, anyone can lead them away to eat that oak. The fort pays 350 gp.
    sought: because a carver here, Joris Kemble, has woodworm in his life’s work, and wants it led away. He pays 240 gp. The goblin piper sleeps with it in his teeth.
    abroad: "The reinforcements: Three goblins (AC 7 [12], HD 1−1, hp 3, spear d6, Mv 90, Ml 7) herd giant woodworms toward [site]. The worms make for the party’s shields and spears."
    gossip: The drummer boy there was whistling that goblin tune, and a worm came out of the wall and followed him to bed.
    inn: "The Soft Plank: bunks 3 sp; guests are asked not to lean on anything, and dust sifts into the beer"
    people:
      - {name: Dickon Jellicoe, trade: drummer boy, manner: whistles the same five notes, wants: "an escort to the goblins’ camp at night, to hear the rest of their tune; offers his 20 gp of pay"}
      - {name: Walter Deathwatch, trade: fort carpenter, manner: walks only on the nail heads, wants: "his tools raised from the cellar, for 25 gp; the stairs bear only a child, and a worm tunnel there leads to the goblins"}
      - {name: Alys Gimlet, trade: quartermaster, manner: shakes sawdust out of her hair, wants: "her wooden leg caught, for 15 gp; it has a worm in it, and hops after the drummer boy whenever he whistles"}
    goods:
      - {name: giant woodworm in a tin, gp: 14, use: Bores a fist-sized hole through any door in a turn.}
      - {name: worm-hollowed beam, gp: 2, use: "Looks solid, weighs four pounds, and breaks under a foot."}
      - {name: cedar oil, gp: 4, use: Keeps vermin off a shield or a sleeper for a week.}
    hirelings:
      - {trade: wall tapper, gp: 2, note: Finds hollows and rotten floors on 4 in 6.}
      - {trade: light-footed sentry, gp: 2, note: Sets off pits and pressure plates only on 1 in 6.}
    ruling: "Leans on nothing, and treads like a cat. Intends to sally out when the gate falls, and has no time for tunes."
  - name: Trophy Crag
    kind: castle
    drawing: castle
    look: A castle on a crag above the forest, its gate splintered and shored with beams.
    story: The head of a monstrous elk hangs in the hall, and has not died. Its body comes out of the forest each night and rams the gate, which will last ((d4+1)) more nights.
    ruler: Baroness Maheut Gournay
    prize: a tine of the deathless elk
    rumor: There’s a head on the wall there that watches you eat, and something with no head knocking to come in.
    lie: Burn the elk’s head at that castle and the body will drop dead.
    truth: The body would rampage blindly, forever.
    closer: The body (AC 5 [14], HD 8*, hp 36, trample 2d8, Mv 150, Ml 12) steers by the head’s eyes, and cannot die. Blindfolding the head halts it. Given its head back, the elk departs. The castle pays 300 gp, but huntsman Raoul Kestevan wants to keep his trophy. He yields if he is allowed to pardon the elk in public.
    sought: because a splinter of it keeps a wounded person from dying for one day. A healer here, Eva Crang, pays 280 gp. The elk sheds one for whoever restores it.
    abroad: "The body: A headless elk (AC 5 [14], HD 8*, hp 36, trample 2d8, Mv 150, Ml 12) strayed far while its head dozed at [site]. It drags a roped hunter who screams for a knife."
    gossip: A maid hung her duster over the stuffed elk’s eyes there one night, and the thing outside wandered off and fell in a ditch.
    inn: "The Shaken Cup: beds 5 sp; from midnight on, the crockery jumps at every blow on the gate"
    people:
      - {name: Raoul Kestevan, trade: huntsman, manner: sits with his back to the trophy, wants: "the body destroyed and his one great trophy kept, or else a way to give it up without shame; pays 100 gp"}
      - {name: Ysolde Duvernay, trade: trophy stuffer, manner: keeps glass eyes in her apron, wants: "her stuffed wolf back from the porter’s son, for 20 gp; he has seen the body trip when the head blinks"}
      - {name: Barnard Estover, trade: gate shorer, manner: flinches at regular intervals, wants: "a beam hauled up the crag by dusk, as his carters dare not; pays 30 gp, and the gate gains a night"}
    goods:
      - {name: stuffed bear’s head, gp: 16, use: "Thrust around a corner, makes small foes test morale."}
      - {name: screw shoring prop, gp: 8, use: Holds a door or a sagging ceiling for one night.}
      - {name: pair of glass eyes, gp: 3, use: "Set on a sleeper’s lids, they pass for a watchful sentry."}
    hirelings:
      - {trade: trophy bearer, gp: 1, note: Keeps any severed head fresh for a month.}
      - {trade: gate bracer, gp: 2, note: Holds a door alone against three attackers.}
    ruling: "Dines facing the head, and stares it down. Means to give it back, if that can be done without shaming her huntsman."
  - name: Castle Inchling
    kind: castle
    drawing: castle
    look: A keep on a mound, ringed by a trench two inches deep and hundreds of tiny tents.
    story: The heir kicked over a toadstool that was a fairy king’s palace. Ten thousand inch-high soldiers now besiege the castle. Their arrows bring a week’s sleep, and half the garrison is snoring.
    ruler: Lord Bevis Hautrive
    prize: a fairy king’s tiny helmet
    rumor: That castle’s under siege, though you have to kneel down to see it. Don’t laugh. The sergeant laughed.
    lie: A pair of heavy boots would end the siege there in five minutes.
    truth: Every stamp draws a hundred sleep arrows.
    closer: Each of the ten companies (AC 7 [12], HD 3*, hp 12, arrows 1, Mv 30, Ml 10) fights as one; a hit means save or sleep. The king wants an apology and a new palace; Linota Hautrive’s dollhouse would do. The heir will apologize if his father is kept from seeing it. The castle pays 300 gp for peace.
    sought: because its wearer is an inch tall for an hour, and an heirloom fell down a crack here. The owner, Paul Dench, pays 300 gp. The king gives it to any peacemaker.
    abroad: "The baggage train: Two hundred mice in harness cross the path, hauling a siege tower toward [site]. A tiny officer demands the loan of a mule, and offers a 25 gp pearl."
    gossip: The little daughter there has a dollhouse with real glass windows. I’ve seen their king looking at it through a spyglass.
    inn: "The Lifted Foot: beds 4 sp; guests shuffle everywhere, and must shake out their boots for spies"
    people:
      - {name: Linota Hautrive, trade: lord’s small daughter, manner: carries a doll under a flag of truce, wants: "her brother made to say sorry; then she will give the fairies her dollhouse, and the party her 40 gp pony"}
      - {name: Jankin Doddle, trade: sergeant’s orderly, manner: tiptoes in stockinged feet, wants: "the cellar key from under a sergeant who punches in his sleep (d4), for 15 gp; fairy sappers are coming up down there"}
      - {name: Annora Fitzwarin, trade: castle dairymaid, manner: wears a colander as a visor, wants: "to know who milks her cow dry, for 20 gp; three tiny deserters do, and know that their king covets the dollhouse"}
    goods:
      - {name: spent fairy arrow, gp: 12, use: A pinprick; save or sleep for an hour. Works once.}
      - {name: sentry’s reading glass, gp: 15, use: "Shows tiny tracks, needle traps and fine writing."}
      - {name: captured fairy tent, gp: 4, use: A thimble-sized cover that keeps tinder dry under water.}
    hirelings:
      - {trade: floor watcher, gp: 1, note: Spots tripwires and small creatures on 4 in 6.}
      - {trade: fairy deserter, gp: 2, note: "One inch tall; scouts through keyholes, and resents pockets."}
    ruling: "Shuffles, for fear of treading on an envoy. Would pay for peace, but will not let his son apologize."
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
    wants: to find yesterday’s customer, two miles off, within six hours, with this antidote, and will pay 30 gp for speed
  - trade: lamer of poachers’ dogs
    wants: to quit the trade, and needs twenty condemned hounds led away by night; pays with the best one
  - trade: one-handed poacher
    wants: a severed hand caught, since it still crawls about setting snares, and offers a hidden yew bow
  - trade: acorn counter
    wants: a witness that one oak has moved, and will pay 2 gp a night to watch it
  - trade: ballad seller
    wants: an outlaw worth singing about, and will give a tenth of the takings for one daring crime
  - trade: bark stripper
    wants: to know who is writing on the inside of the trees, since the latest message is a threat; it is a dryad
  - trade: honey hunter
    wants: someone to hold the rope and not run from the bear, for a third of 90 gp
  - trade: falconer’s orphan
    wants: a hawk lured down from a gallows; it wears a 150 gp bell, and bites
  - trade: hedge priest
    wants: two witnesses for a fairy wedding, at 10 gp each; any who eat there must stay
  - trade: retired hangman
    wants: to apologize to eleven gallows trees, and needs guarding while doing it; pays in excellent rope
  - trade: swineherd
    wants: a sow ransomed from outlaws, a mile off, before they learn that it can smell gold, and offers a week’s use
  - trade: antler carver
    wants: one tine from a living royal stag, and will pay 60 gp and deny everything
  - trade: foundling
    wants: an escort to the stump where a baby was left, two miles off, and pays with a royal-looking spoon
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
  - {name: deer-hoof overshoes, gp: 4, use: The wearer leaves only a deer’s tracks.}
  - {name: climbing spurs, gp: 6, use: Climb any tree as a thief would.}
  - {name: aniseed drag, gp: 2, use: "Draws hounds off a trail, 5 in 6."}
  - {name: mantrap key, gp: 8, use: Opens any sprung trap in one round.}
  - {name: leaf cloak, gp: 12, use: "Unseen among trees while still, 4 in 6."}
  - {name: blank venison permit, gp: 25, use: "Excuses a killed deer, 4 in 6."}
  - {name: whistling arrow, gp: 1, use: Heard a mile off; beasts test morale.}
  - {name: rowan collar, gp: 10, use: "+2 to one save against charm, then withers."}
  - {name: crossbar boar spear, gp: 7, use: "Set against a charge, double damage."}
  - {name: bag of crow bribes, gp: 1, use: Stops a talking crow informing for a day.}
  - {name: flask of pine gum, gp: 3, use: Holds a hand or foot for d4 rounds.}
  - {name: mile of red thread, gp: 2, use: "Retrace your steps, unless something moves it."}
hirelings:
  - {trade: lapsed forester, gp: 2, note: "Knows every patrol, and is known to them."}
  - {trade: tree climber, gp: 1, note: Finds the way from above; hates open ground.}
  - {trade: hound handler, gp: 2, note: "Brings two trackers, and feeds them first."}
  - {trade: forest attorney, gp: 4, note: Delays any hanging by d6 days.}
  - {trade: wolf-reared youth, gp: 1, note: Smells ambushes on 3 in 6; barely speaks.}
  - {trade: feller, gp: 2, note: "Drops a tree on any spot named, given warning."}
chief-towns:
  - name: Crookyard
    kind: town
    drawing: town
    look: Stone walls and bowed gables, among oaks chained into the shapes of ships’ ribs.
    story: Six generations have grown a warship from living oaks, and she has begun to talk. The admiralty wants her felled and launched; the gardeners are stealing every ax.
    ruler: Master Bender Aldith Mast
    prize: the ship’s first word, in bark
    rumor: There’s a ship growing there, in full leaf, and she’s frightened of water.
    lie: The ship there can fly, and goes to whoever cuts her loose.
    truth: She is rooted, and felling will kill her.
    closer: The ship fears water, and felling would kill her. The admiralty needs only a hull by spring. Orabel Futtock has enough spare ribs in her sheds to build a twin, for 800 gp. The ship would reward that with her acorns, worth 1,000 gp.
    sought: because a mute child here keeps drawing the same marks, which spell “Stay.” Her father, Dan Meech, pays 150 gp. The gardeners trade it for the ax in Captain Strang’s belt.
    abroad: "The ax wagon: Six marines (AC 7 [12], HD 1, hp 5, cutlass d6, Mv 120, Ml 8) are hauling new axes to [site]. They arrest anyone muddy as a thieving gardener."
    gossip: There’s a whole second ship’s worth of ribs in the sheds there, if anybody would pay to peg them together.
    inn: "The Dry Dock: hammocks 4 sp; after dark, guests can hear the ship asking the night watchman for a story"
    people:
      - {name: Orabel Futtock, trade: head gardener, manner: walks stiffly and clinks, wants: "800 gp raised to build a twin ship from spare ribs; the living ship’s acorns, worth 1,000 gp, are the reward"}
      - {name: Peverel Strang, trade: admiralty captain, manner: rolls as if on deck, wants: "forty stolen axes found, since a coast lies undefended; pays 150 gp, and they are down the town well"}
      - {name: Ranald Treenail, trade: chain tender, manner: leans to the left like his trees, wants: "oyster brine to show the ship, for 20 gp; her scream wins a hearing from the captain"}
    goods:
      - {name: grown grapnel, gp: 4, use: "All oak: lands silently, and floats."}
      - {name: bending chain, gp: 12, use: Bows an iron bar or a sapling in a turn.}
      - {name: living coracle, gp: 35, use: Carries two; heals its own leaks overnight.}
      - {name: one-piece shield, gp: 18, use: Regrows in a week if split.}
      - {name: ax head in a loaf, gp: 3, use: Passes any search for weapons.}
    hirelings:
      - {trade: dry-land sailor, gp: 1, note: Rigs any rope or hoist; has never seen water.}
      - {trade: ax thief, gp: 3, note: Lifts a weapon from a belt on 3 in 6.}
    amid: "The admiralty’s officers call the trouble one more reason to hurry. Whatever comes of it, the gardeners will not leave her, and sleep among the roots."
    ruling: "Taught the ship to talk, and still speaks to everyone slowly and in small words. She will stall the admiralty until spring."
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
    closer: The oak saw Magistrate Serlo Adlard bribe a witness against the hanged man. Four bailiffs (AC 7 [12], HD 1, hp 5, staff d6, Mv 120, Ml 7) guard the tree, and search all sacks. One fallen branch would make a pane, and the man who sweeps under the oak has a shedful. Glazier Orielda Frith, the hanged man’s daughter, pays 200 gp for a sack of that wood.
    sought: because it shows how a man from here vanished, killed by a falling bough. His wife, Lucy Chubb, pays 180 gp. The glaziers would swap it for gallows oak.
    abroad: "The shard: A peddler asks 10 gp for glass from [site] that shows what a tree once saw: a man burying a box at the next milestone. It is still there, and holds 60 gp."
    gossip: The magistrates there guard that oak day and night, and nobody’s thought to ask who sweeps up under it.
    inn: "The Long View: beds 6 sp; each window shows a different century, and the one with wolves is cheapest"
    people:
      - {name: Orielda Frith, trade: glazier, manner: wears a frayed rope as a belt, wants: "a sack of wood from the guarded gallows oak, to clear her father’s name; pays 200 gp"}
      - {name: Serlo Adlard, trade: magistrate, manner: sits with his back to windows, wants: "the gallows oak felled by night and sunk in a bog, every twig; pays 250 gp"}
      - {name: Eudo Sandiver, trade: ash sifter, manner: gray from head to foot, wants: "a pane of his dead mother, from her oak stump; he pays by showing the sweeper’s shed"}
    goods:
      - {name: witness pane, gp: 40, use: Made to order; shows one hour that a given oak saw.}
      - {name: green spectacles, gp: 15, use: Show tracks up to a week old among oaks.}
      - {name: bag of cullet, gp: 1, use: Covers ten feet; bare feet take d4.}
      - {name: glass dagger, gp: 6, use: "Does d8 once, and ignores rust and lodestones."}
      - {name: bottled autumn, gp: 10, use: "Glows like a candle, without heat, for a month."}
    hirelings:
      - {trade: pane reader, gp: 3, note: Reads lips at any distance within sight.}
      - {trade: furnace stoker, gp: 1, note: Takes half damage from fire; always cold.}
    amid: "Pleading the trouble, they have forbidden all gatherings near the tree. The man’s daughter, Orielda Frith, still goes every morning."
    ruling: "Studies visitors through a green lens, with one eye shut. Bring him gallows wood, and he will fire the pane in public."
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
    closer: The merchants’ sham thief hides the “stolen” goods in Mercer Godric Samite’s loft. Two porters (AC 8 [11], HD 1, hp 5, cudgel d6, Mv 150, Ml 7) watch its stairs, but must run at any horn. If the goods truly vanish, the merchants are ruined and dare not complain. Parnel Leggett has a key, and offers half the haul, 600 gp. A thief caught is whipped through the streets.
    sought: because a deaf old man here wanders off, and could hear no lesser horn. His wife, Madge Jesty, pays 300 gp. The constable gives it for outrunning the town (three Constitution checks).
    abroad: "The chase: A man sprints by and tosses the party a silver jug, worth 30 gp. Two hundred gasping citizens have chased him from [site], and are a minute behind."
    gossip: I’ve chased the same silver jug three times there, and between times it’s in the mercer’s loft.
    inn: "The Stitch: beds 4 sp, foot bath 1 sp; guests are citizens for the night, and must run when horns blow"
    people:
      - {name: Parnel Leggett, trade: laundress, manner: limps and is never out of breath, wants: "a mercer’s loft emptied of goods already reported stolen; has the key, and offers half the haul, 600 gp"}
      - {name: Godric Samite, trade: mercer, manner: the only fat man in town, wants: "a fast stranger to snatch his jug at noon and return it by the back door; pays 40 gp"}
      - {name: Hodierna Harrier, trade: tower horn blower, manner: shouts because she is deaf, wants: "her husband, who is dodging chases in the next tower; she pays by blowing one false alarm to order"}
    goods:
      - {name: chasing shoes, gp: 10, use: Add 30 to Mv for one chase.}
      - {name: thief crook, gp: 4, use: A hit trips a runner within ten feet.}
      - {name: second wind cordial, gp: 6, use: Lets a tired drinker run for an hour.}
      - {name: dye egg, gp: 2, use: Marks its target scarlet for a week.}
      - {name: pocket horn, gp: 3, use: Anyone raised here must run toward it.}
    hirelings:
      - {trade: front runner, gp: 2, note: "Mv 180, unarmored; chases anything that flees."}
      - {trade: retired decoy, gp: 3, note: Draws off pursuers on 4 in 6.}
    amid: "Horns now sound for news of the trouble as well as for thieves, and citizens must run at every blast."
    ruling: "Hears cases at a trot, with the witnesses running alongside. She suspects the merchants, and would chase their robber rather slowly."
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
    closer: The song owed as rent takes a year to sing, which the tenants have not been told. Ilvane Thessaly would accept a verse a day, if told that humans must work. The landlords would leave for 500 gp of the elves’ silver. Each side pays 150 gp for peace.
    sought: because a bride’s dowry here is in a chest with an elvish lock. The bride, Rose Fudge, pays 250 gp. The elves will lend it to anyone who sings for a night.
    abroad: "The latecomer: An elf with a picnic basket asks the way to [site], where she left a human friend waiting two centuries ago. She offers a 40 gp cup for an escort."
    gossip: Ask those elves how long the song is before you sign anything there. My cousin’s been at it since spring.
    inn: "The Narrow Door: beds 5 sp, eight feet long; an elf comes nightly to look for a book that he put down"
    people:
      - {name: Ilvane Thessaly, trade: elf householder, manner: calls people by their ancestors’ names, wants: "someone to explain why everyone is so angry, and to arrange terms; pays 150 gp in old silver"}
      - {name: Bertram Mudge, trade: landlord, manner: jingles with new padlocks, wants: "his nine houses kept, or 500 gp for two centuries of repairs; pays 150 gp for either"}
      - {name: Cecily Daub, trade: bricklayer, manner: apologizes to the buildings, wants: "a humming wall opened, for 20 gp; an elf naps inside, and lets slip how long the rent song lasts"}
    goods:
      - {name: afternoon bread, gp: 8, use: "Two centuries old, and still warm; feeds one for three days."}
      - {name: elf roof tile, gp: 5, use: Sheds starlight in a five-foot circle.}
      - {name: rent song primer, gp: 3, use: One verse gives +1 to elves’ reactions.}
      - {name: door grease, gp: 1, use: Slips an armored person through a narrow gap.}
      - {name: slow hourglass, gp: 25, use: Runs backward near any elf enchantment.}
    hirelings:
      - {trade: elf with an hour to spare, gp: 4, note: "Stays for years, then leaves without warning."}
      - {trade: evicted tenant, gp: 1, note: Finds elvish secret doors on 3 in 6.}
    amid: "The elves watch the trouble with grave interest. The landlords say that the elves brought it, and a few tenants are starting to listen."
    ruling: "Rubs shoulders bruised by his own front door. Being both landlord and tenant, he will sign whatever the two sides agree on."
  - name: Waxhaven
    kind: town
    drawing: town
    look: Honey-colored walls and domed roofs, with hives in every niche and a hum in the paving.
    story: Bees choose the next ruler by swarming, and have settled on a tramp. The chandlers say that he was sugared to attract them; the poor guard him day and night.
    ruler: Regent Melisent Skep
    prize: the beekeeper’s veil of office
    rumor: The bees there want a tramp for lord, and hang on him like a beard. He’s not bad, either.
    lie: Rub yourself with sugar there and you’ll be lord by supper.
    truth: Eleven have tried, and two survived.
    closer: The town’s warm walls let its bees swarm in any season. Nobody sugared Obed Tatterby. He once carried a drowning queen bee out of a ditch, and the hives remember. If he is publicly scrubbed and chosen again, the chandlers must yield. They plan to poison him first. The poor offer 120 gp to have him guarded.
    sought: because a wild swarm has settled in a widow’s bed here, and its wearer could move the bees unstung. The widow, Gwen Pollitt, pays 150 gp. The regent lends it once the succession is settled.
    abroad: "The candidate: A man glazed in sugar lies by the path, stung nearly blind. Bees choose the lord of [site], and he was practicing on wild ones. He offers 25 gp for rescue."
    gossip: I saw that tramp fish a queen bee out of a ditch there, years back, and dry her on his sleeve.
    inn: "The Sixth Cell: six-sided bunks 4 sp; the walls are warm, and guests must tell the bees their names"
    people:
      - {name: Obed Tatterby, trade: tramp, manner: speaks softly through a beard of bees, wants: "to reach the public bath alive, and be chosen again clean; his friends have raised 120 gp"}
      - {name: Honora Cerecloth, trade: master chandler, manner: pinches out other people’s candles, wants: "a honey cake delivered to the tramp, without questions; pays 100 gp, and it is poisoned"}
      - {name: Fulbert Drane, trade: mead brewer, manner: hums between words, wants: "to know why one hive’s honey is blue, for 25 gp; its bees found Honora’s poison pot"}
    goods:
      - {name: day candle, gp: 2, use: "Burns 24 hours, and marks each one."}
      - {name: pocket hive, gp: 15, use: "Thrown, routs HD 1 foes for d4 rounds."}
      - {name: key wax, gp: 1, use: Takes a perfect print of a key or seal.}
      - {name: wound honey, gp: 10, use: Doubles one night’s healing.}
      - {name: homing bee, gp: 4, use: Flies straight toward town from anywhere.}
    hirelings:
      - {trade: swarm catcher, gp: 2, note: Calms any insects on 4 in 6.}
      - {trade: beggar bodyguard, gp: 1, note: Tastes all food first; takes large tastes.}
    amid: "The bees will not swarm again until the trouble is over, so the second choosing must wait. A regent governs, and the chandlers call for a man of property."
    ruling: "Moves very slowly, and never swats at anything. If the bees choose the same man twice, she will crown him that hour."
    formerly:
      - "Bees choose the next ruler by swarming, and have settled on a tramp. The chandlers say that he was sugared; the poor guard him day and night."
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
    closer: The enemy is the Skinless Bear (AC 5 [14], HD 8*, hp 38, 2 claws d8, Mv 120, Ml 11), which heals each night. It wants its hide, now the town hall’s rug, as Aldreda Hogget has guessed. The watchman sleeps on the rug, but goes out to any hurt wolf. Thirty wolves harry it, and are fed at its den, two miles off. Returning the hide ends the war, and earns 500 gp.
    sought: because a scholar here, Sidony Moxom, studies the laws of beasts, and longs to copy it. She pays 200 gp. The reeve will lend it to anyone who guards one delivery.
    abroad: "The casualty: A gashed wolf drags itself toward [site]. Its collar promises 20 gp to whoever brings it in. Far behind, something huge is breaking branches."
    gossip: The wolves’ war there began the winter they got that great bearskin for the hall. It’s never once gathered dust.
    inn: "The Low Gate: beds 3 sp; wounded wolves have the places by the fire, and guests help to change bandages"
    people:
      - {name: Aldreda Hogget, trade: mutton carter, manner: knows every wolf by name, wants: "guards for the next delivery, and help stealing the town hall’s rug to take along; pays 80 gp"}
      - {name: Gamel Woolnough, trade: shepherd, manner: counts things under his breath, wants: "the payments stopped, unless somebody sees the wolves’ enemy and describes it; pays 60 gp for either"}
      - {name: Ursula Petch, trade: wolf surgeon, manner: has seven fingers and no fear, wants: "an orphaned cub found, for 20 gp; it is in the town hall, snarling at the bearskin rug"}
    goods:
      - {name: town wolf badge, gp: 15, use: Wolves let the wearer pass on 4 in 6.}
      - {name: spiked gorget, gp: 8, use: A beast that bites the wearer takes d4.}
      - {name: howling pipe, gp: 6, use: "Calls d4 wolves, who expect mutton."}
      - {name: wolf surgeon’s kit, gp: 10, use: "Heals a beast d6 hp, three times."}
      - {name: smoked wage mutton, gp: 2, use: "Dropped, stops hungry pursuers on 4 in 6."}
    hirelings:
      - {trade: invalided wolf, gp: 1, note: "Three legs, a perfect nose; paid in mutton."}
      - {trade: howl reader, gp: 2, note: Learns the news for ten miles each dusk.}
    amid: "The low gate is for the wolves, and people have a bigger one. Since the trouble began, every sheep fed to those wolves is grudged."
    ruling: "Shows his teeth when challenged, a habit caught from the wolves. “They get their mutton while I live,” he tells the shepherds."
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
    closer: Pruning an oak costs its alderman the use of a limb. But a sapling can be moved unharmed, by night, with its baby held close. Midwife Elswyth Garland has done it once. She needs nine moved past six sentries (AC 7 [12], HD 1, hp 5, spear d6, Mv 120, Ml 7), who come if a baby cries. The parents pay 30 gp each.
    sought: to plant at an heir’s birth, and give the child an oak’s long life. The father, Guy Restall, pays 500 gp. Eldest Lorimer gives it for a week’s sentry duty.
    abroad: "The potted tree: A pale girl from [site] carries a wilting sapling in a bucket, and will die when it does. She needs water, and help rescuing her baby brother’s tree."
    gossip: One baby there has got its color back. Its tree isn’t where it used to be, and the midwife has muddy shoes.
    inn: "The Nursery: beds 4 sp; no fire is allowed, and the landlord shivers whenever wind shakes the ash outside"
    people:
      - {name: Elswyth Garland, trade: midwife, manner: carries a trowel beside her scissors, wants: "nine saplings moved into sunlight by night, each with its baby, past the sentries; pays 30 gp apiece"}
      - {name: Theobald Quarles, trade: alderman, manner: creaks and is two centuries old, wants: "his oak guarded from pruners, since the last cut withered his arm; pays 10 gp a night"}
      - {name: Tacey Sorrel, trade: fence painter, manner: scratches one shoulder constantly, wants: "her itch cured, for 25 gp; beetles are up her elm, which shows every sentry"}
    goods:
      - {name: life twig, gp: 10, use: Bound to one person; wilts when they are in danger.}
      - {name: wound tar, gp: 5, use: "Stops bleeding in flesh or wood, healing 1 hp."}
      - {name: copper lightning rod, gp: 15, use: Takes one bolt meant for its bearer.}
      - {name: sun mirror, gp: 8, use: Throws daylight 100 feet into a dark place.}
      - {name: root-ball sling, gp: 2, use: Keeps any uprooted plant alive for a month.}
    hirelings:
      - {trade: yew-born guard, gp: 4, note: "Saves at +4 against death, while his yew stands."}
      - {trade: night pruner, gp: 2, note: "Climbs and saws in silence, without a light."}
    amid: "Fires are kept in stone pits, far from any branch. Since the trouble came, mothers count their children’s leaves every morning."
    ruling: "Her hair turns red each fall, and drops out. As mayor, she forbids all pruning, but has never thought to forbid moving a sapling."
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
    closer: Six hawkers (AC 7 [12], HD 1, hp 5, hawk d4, Mv 120, Ml 7) are really paid by Spicer Saher Merriott, who strangled his partner within hearing of one rook. It keeps shrieking, “Saher, let go!” unless hooded. Fishwife Scholace Grayling hides it under her stall, and pays 150 gp to have it carried to the provost.
    sought: because the murdered man was born here, and his sister, Alys Paull, longs to hear his voice. She pays 160 gp. A fishwife will part with it after the trial.
    abroad: "The fugitive rook: A bird with a hawk-torn wing lands on a pack. It says, in a man’s voice, “Fifty more when the white-capped one is dead.” Its leg ring says [site]."
    gossip: There’s one rook there with a white cap that only makes choking noises and says a name.
    inn: "The Sealed Lip: beds 5 sp, or 2 gp with felted shutters; at breakfast, rooks repeat what guests said in the night"
    people:
      - {name: Scholace Grayling, trade: fishwife, manner: talks loudly over noises from her stall, wants: "one white-capped rook carried alive to the provost, past six hawkers; pays 150 gp"}
      - {name: Saher Merriott, trade: spice merchant, manner: writes on a slate instead of speaking, wants: "the rooks thinned, for the sake of privacy; pays 1 gp a bird, and 100 gp for any with a white cap"}
      - {name: Robin Ouzel, trade: slater, manner: blushes whenever a rook lands, wants: "to know whose love for him the rooks repeat (the bell ringer’s); he shows a roof path to court"}
    goods:
      - {name: fledgling rook, gp: 20, use: "Left in a room, repeats an hour’s talk."}
      - {name: whisper hood, gp: 4, use: Two wearers can talk without being overheard.}
      - {name: finger-talk primer, gp: 6, use: A week’s study teaches silent signals.}
      - {name: honest scales, gp: 8, use: Detect false coin or short weight.}
      - {name: stuffed hawk, gp: 3, use: Keeps small birds and spies 30 feet off.}
    hirelings:
      - {trade: rook listener, gp: 2, note: Knows any voice heard once; repeats secrets.}
      - {trade: mute porter, gp: 2, note: "Silent by choice, for twenty years; signs fluently."}
    amid: "Now every frightened whisper about the trouble is cried from the rooftops, all night long. People who once fed the birds have begun to throw stones."
    ruling: "Speaks only what he would like to hear repeated. A rook’s word is evidence in his court, if the bird arrives alive."

afoot:
  - "The thrown sausage: A sausage lands at the party’s feet, and six wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 7) come after it. Thrown onward, it draws them off. The treed tinker who threw it pays 20 gp in shame."
  - "Timber toll: Five goblins (AC 7 [12], HD ½, hp 2, hatchet d6, Mv 90, Ml 6) have sawed a fir almost through, and want 30 gp not to drop it on the party. Anyone who looks at the cut sees that it will fall on the goblins."
  - "The leaf drift: Dead leaves lie waist deep in a hollow, and three ripples cross them. These are centipedes (AC 8 [11], HD ½*, hp 2, bite 1 and save or retch d6 rounds, Mv 90, Ml 8), which chase any rustle, even a thrown stick’s. Going around takes two hours."
  - "The truffle hunters: Three muzzled ghouls (AC 7 [12], HD 2*, hp 9, claws d6 and save or freeze a turn, Mv 120, Ml 9) sniff out truffles for an old woman, and strain toward anyone wounded. Holding their leashes for an hour earns 40 gp in truffles. Dropping one starts a fight."
  - "The thorn larder: A live peddler hangs by his coat on a thorn tree, between two dead deer. The giant shrike (AC 6 [13], HD 4, hp 18, beak d10, Mv 30 fly 180, Ml 8) returns in a turn. It hunts his rescuers unless they leave meat."
  - "Flying lessons: A griffon chick tumbles through the branches and lands, squalling, beside the party. Its mother (AC 5 [14], HD 7, hp 32, beak 2d8, Mv 120 fly 240, Ml 9) tears through the treetops in six rounds. She spares anyone who is carrying it upward."
  - "The back scratcher: An owlbear (AC 5 [14], HD 5, hp 23, 2 claws d8, Mv 120, Ml 9) is rubbing against the trees, mad with an arrow that it cannot reach. It charges anyone it sees. Pulled out from behind, the arrow proves to be +1."
  - "The fresh stump: Beside her felled oak, a dying dryad (AC 7 [12], HD 3, hp 13, touch d8, Mv 120, Ml 11) lunges at anyone with an ax. Planting one of her acorns calms her, and she gives the planter her amber comb, worth 90 gp."
  - "The drunkard: A bull elk (AC 7 [12], HD 4, hp 19, antlers d10, Mv 180, Ml 10), reeling from a brewer’s mash, challenges whoever has the tallest hat. It charges anyone who stays upright. If everyone lies down, it bellows in triumph and falls asleep."
  - "The bent saplings: Four young birches are bowed to the ground ahead. Whoever walks between them saves or is hoisted by one ankle. Seven kobolds (AC 8 [11], HD ½, hp 2, stick d4, Mv 90, Ml 6) then run out to beat the coins loose."
  - "The red bush: One bush is as red as a wound. Its leaves are eight roosting stirges (AC 7 [12], HD 1*, hp 4, drain d3 a round, Mv 30 fly 180, Ml 9). Beneath lies a drained hunter with 70 gp. Clinking armor wakes them; smoke stupefies them."
  - "The crock: A bear (AC 6 [13], HD 4, hp 18, claws d10, Mv 120, Ml 7) blunders among the trees with its head in a crock, swiping at sounds. Any blow breaks the crock. If it is eased off whole, the gnome who owns it gives a healing potion."
  - "The extra walker: Among the trunks, the party keeps counting one too many. The extra (AC 6 [13], HD 3, hp 14, strangling d8, Mv 120, Ml 8) has a face of bark, and takes the first person to stray. Calling the roll aloud drives it off."
  - "The stalking bush: Six bandits (AC 7 [12], HD 1, hp 4, bow d6, Mv 120, Ml 7) creep up, dressed as shrubs, and freeze whenever anyone looks. They attack in a turn. Anyone who loudly proposes cutting firewood makes them surrender their 45 gp."
  - "The white tent: Silk wraps a whole grove, where ten yard-long caterpillars (AC 8 [11], HD 1, hp 4, bristles d4, Mv 30, Ml 12) are stripping the boughs. Anyone wearing green is taken for food. An hour’s cutting yields silk worth 120 gp, and provokes them all."
  - "Kindling: An ogre (AC 6 [13], HD 4, hp 18, fist d10, Mv 90, Ml 8) is gathering firewood, and has bundled up a thin forester by mistake. He fights anyone who tugs at his load, but will swap any stick in it for a better one."
  - "Playing dead: A boar (AC 7 [12], HD 2, hp 9, tusks d8, Mv 150, Ml 12) stands among dead hounds, over a huntress playing dead. It charges the first thing that moves, and cannot turn quickly among trees. She gives her rescuer a 100 gp horn."
  - "The lowered net: Twigs patter down. Overhead, two giant spiders (AC 7 [12], HD 2*, hp 9, bite d6 and save or sleep an hour, Mv 90, Ml 7) are lowering a net. Whoever stops to look up is caught. Runners escape, and a torch burns it."
  - "The nurse log: A mossy log is really a troll (AC 5 [14], HD 6*, hp 27, claws 2d6, Mv 120, Ml 9) pinned by saplings that grew through him. He offers his buried 150 gp to be cut loose. He pays, then hunts his rescuers."
  - "The fruiting knight: A dead knight (AC 4 [15], HD 3*, hp 14, sword d8, Mv 60, Ml 12), bursting with toadstools, plods toward the nearest village to scatter spores. Whoever hits him saves or coughs for a week. He always walks around sunlight, and can be herded."
  - "The salt tooth: A six-foot porcupine (AC 6 [13], HD 4*, hp 17, tail 2d4, Mv 90, Ml 8) barges in to gnaw the party’s sweaty straps. Whoever strikes it takes d4. Given salt, it shakes with joy, shedding twelve quills that serve as arrows."
  - "The dam builders: Four giant beavers (AC 6 [13], HD 3, hp 13, bite d8, Mv 90, Ml 8) are short of timber, and start taking the party’s spears and poles. They fight if refused. Given six, they fell a tree across a ravine, saving six miles."
  - "Hide and seek: An antlered child (AC 5 [14], HD 5, hp 22, antlers 2d6, Mv 180, Ml 9), nine feet tall, faces a beech and counts. It gores anyone it finds, and finds hiders on 2 in 6. Anyone unfound wins a 50 gp golden acorn."
  - "The tree shakers: Five bugbears (AC 6 [13], HD 3, hp 13, club d8, Mv 90, Ml 8) are shaking a chestnut tree to bring down three frightened monks. One monk falls every two rounds. The bugbears have left their clubs in a pile, ten yards behind them."
  - "Crown fire: Deer and foxes run past together, and smoke follows. The fire arrives in two turns. Those who drop their packs can outrun it. Those who lie in a nearby stream keep everything, but save or take 2d6."
  - "The hanging bough: A broken limb sways high overhead, with a dead climber’s satchel caught on it. The satchel holds 80 gp. Any tug brings the limb down too, and everyone beneath saves or takes 2d6. An arrow can cut the strap."
  - "The swarm: Tiny sprites settle on one character’s pack, with their queen inside it. A blow earns d6 in stabs. Carried gently to a hollow tree, an hour away, they move in, and no thorn ever pricks that person again."
  - "The crumb trail: Two small children are following a line of crumbs home, and do not see that it is their own, and runs in a circle. Taking them home costs half a day. Their frantic father gives the party his mule."
  - "Stuck fast: A tar maker is stuck to the knees in his own spilled resin, and the crows have come. Pulling him out takes 30 total Strength, and glues one helper’s hands together until morning. He gives twelve rainproof torches."
  - "The unfinished oak: Chips fly from an oak, though nobody is chopping. A woodcutter’s bones lie beneath it. Whoever picks up his ax and finishes the job hears a sigh, and thereafter can fell any tree in a turn. The job takes three hours."
  - "The mushroom seller: A cheerful woman with a full basket is about to fry her lunch, and offers to share. Any woodsman sees that one mushroom is deadly; eaters save or take 3d6. Warned, she gives three others that each heal d4."
  - "The squirrel’s hoard: A squirrel runs down a trunk with a gold ring in its mouth, and buries it. An hour’s digging turns up 60 gp in trinkets. Unless paid in nuts, it follows the diggers for a day, scolding, so they surprise nobody."
  - "The elves’ picnic: Silent elves lie under a linden, watching the moss grow, and make room for guests. Whoever joins them is healed of all wounds and sickness. It seems to take ten minutes, but takes three days."
  - "Moss all around: Here the moss grows on every side of the trees, and the party passes its own footprints twice. Each further hour of walking gets them out on 1 in 6. Someone who climbs a tree, risking a 2d6 fall, sees the way."
  - "The carved initials: An old widower is trying to climb a beech, to see the initials that he carved as a boy. Hoisting him up takes rope and an hour. Left alone, he falls. From the top, he points out a shortcut that saves six miles."
  - "The log slide: Someone uphill shouts a warning, and peeled trunks come thundering down a wooden chute. Crossing between them means a save or 2d6. Waiting takes three hours. For a drink, the loggers let the party ride one, gaining four miles."
