format: 1
realms:
  - The Sodden Hundreds
  - The Eel King’s Dowry
  - The Bailiwick of Murk
  - The Undrained Duchy
  - The Liberty of Reeds
  - The Low Palatinate
  - The Wet Riding
  - The Margravate of Sedge
  - Heron’s Tithe
  - The Seven Sloughs
  - The Leech Lords’ Due
  - The Half-Land
  - The County of Osiers
  - The Sunken See
  - Fenmark
  - The Bittern’s Barony
  - The Soke of Ague
  - The Lantern Marshes
namings:
  The Sodden Hundreds: The land was once parceled out by the hundred households, in a dry year, and the parcels kept their name when the water came back.
  The Eel King’s Dowry: A long-dead king, who took his rents in eels, gave this country away with his daughter, and the groom is said to have wept.
  The Bailiwick of Murk: The first bailiff sent to govern it saw only fog for eleven years, and dated all his letters accordingly.
  The Undrained Duchy: Its first duke was given his title on a promise to dry the land, and his neighbors have never let the matter drop.
  The Liberty of Reeds: In the old days any serf who lay hidden in its reed beds for a year and a day walked out free.
  The Low Palatinate: Two brothers once divided a prince’s lands by height, and the younger got everything that a spring tide could reach.
  The Wet Riding: It was one third of an ancient shire, and the only third where the king’s judges had to dismount and wade.
  The Margravate of Sedge: Its border lords, finding no gold or stone here, were crowned with plaited marsh grass until their line died out.
  Heron’s Tithe: The first settlers threw every tenth fish to the herons, in thanks to the bird that had shown them where to wade.
  The Seven Sloughs: The name comes from a pilgrims’ song, which gave the country one bog for each deadly sin and did not trouble to count the rest.
  The Leech Lords’ Due: A queen of old paid her physicians with this land, and the name has outlasted the last of their heirs by three centuries.
  The Half-Land: The old surveyors measured it once in summer and once in winter, and found that only one acre in two had stayed.
  The County of Osiers: Its earliest counts paid homage with a willow cradle for each royal birth, and were buried in baskets themselves.
  The Sunken See: Bishops ruled here until their cathedral went down into the peat, long ago, and no two parishes agree where it lies.
  Fenmark: The name meant the marsh border, when there were two empires to keep apart and neither would send an army across it.
  The Bittern’s Barony: Invaders once fled from a booming in the mist, which they took for war horns, and the grateful people ennobled the bird.
  The Soke of Ague: A soke was a lord’s right to hold court, and five lords running died of fever before they could use this one.
  The Lantern Marshes: After a great flood, every household hung out a light for its missing, and kept it burning for a generation.
abouts:
  - Reeds stand higher than a rider, and hiss all day without a wind. The paths are bundles of brushwood, laid on mud by people long dead. Trust brown ground before green, for the brightest lawn is weed on deep water.
  - At dusk the geese begin, so loud that companions must shout. Pale lights come out over the pools and keep pace with the boat. Tie up before dark, and if the birds stop, put out the fire.
  - The air smells of eggs, mint and cold smoke. Every stroke of the pole brings up bubbles, and sometimes a face, perfectly kept. Prod anything that floats before touching it, and use the longest pole that you have.
  - Silver trails as wide as cart tracks cross the mud, climb the alders and come down the other side. This is slug country. Carry salt where you can reach it, and keep it dry.
  - Dawn turns the mist gold, and a thousand ducks go up with a noise like surf. Nothing is as near as it sounds. Channels shift with every flood, so ask the way of whoever came through last.
  - Black water lies between the trees, so still that the boat seems to hang in the branches. Now and then comes a scent of honey. That is the yellow vine’s breath; cover your mouth and get upwind.
  - The ground quakes at each step, and trees ten yards away nod in reply. You are walking on a mat of roots over deep water. Spread out, keep moving, and never all gather to look at something.
  - In mild weather, gnats rise from the sedge like smoke, whining on one thin note. Marsh people smear themselves with mud and rancid eel fat. Visitors refuse this on the first day, and buy it on the second.
  - A bittern booms somewhere, like breath across a jug, and seems to be in every direction. Nothing here stays put as a landmark. Knot the reeds as you go, so that you will know your own way back.
  - Herons stand in the shallows, gray and motionless, each above its own reflection. They are the best chart that you will get. Where a heron stands you can wade, and where a duck dives you cannot.
  - Mud takes each boot with a long kiss, and lets out a stink of old cabbage. Anyone who sinks past the knees should lie back at once, arms wide. Friends should throw a rope, and come no closer.
  - Dead trees stand in rows, barkless and white, with cormorants hanging out their wings to dry. The trunks are as soft as cheese. Never moor to one or lean on it, because the top comes down first.
  - Everything drips. Bread grows fur overnight, bowstrings sag, and blankets smell like a wet dog. Feet suffer worst. Those who last here keep one pair of stockings dry under their hat, and wear them only to sleep.
  - Wicker eel traps creak at their stakes along the channels, each marked with a twist of colored wool. They mean that a house is near. Lift one, and you will be left to find your own way out.
  - Duckweed covers the water like a green floor, and closes slowly behind the boat. A black lane through it means that something passed within the hour. Compare its width with your own before you follow.
  - Any hump of dry land shows from afar by its crown of oaks and its racket of crows. Foxes, boar and people all want the same few yards. Arrive early, and beat the grass with a stick.
  - Rain patters over miles of open water, and the smell of peat rises to meet it. The flood may come a day later, without a sound. Sling your bed higher than the dried weed caught in the branches.
  - Gray moss hangs from the boughs in long beards, and brushes the face like a hand. It muffles every sound. Boats meet here with no warning, so honest polers knock on the hull before each bend.
  - Water lies on every side, brown as ale and shining with a skin of colors. Little of it is fit to drink. Catch rain in a cloak, and boil the rest until nothing in it moves.
  - Old causeways show as straight lines of willow, with voles plopping off the stones ahead of you. They were well built, but have gaps. Sound every puddle on them, since some go down twenty feet.
  - Smoke seeps out of the ground in places, sour and blue, where the peat is burning underneath. The crust above is thin. If your soles feel warm, go back exactly the way that you came.
  - At sunset every pool turns red at once, and starlings pour into the reeds with a rush like rain. The fever mist rises soon afterward. Locals sleep on stilts, above a smoky fire, and visitors should copy them.
  - Leeches ripple out of the sunken leaves as they feel you coming. Their bite is painless, and the first sign is a squelching boot. At each halt, companions should look over one another’s backs and necks.
  - Whole islands drift here, trees and all, groaning as they rub together. A channel open at night may be a thicket by morning. Sleep with the boat’s rope around your wrist, and take your bearings again on waking.
areas:
  - Bittern Levels
  - The Slubber
  - Widow’s Wash
  - Old Gullet
  - Blackalder Carr
  - The Quaking Mile
  - Bootless Fen
  - The Great Seep
troubles:
  - The water is rising an inch a day around [town], rain or shine. Drainers broke into [ruin] and carried off a bronze plug as wide as a cartwheel, which has since been cut in three and sold. In ((3d6+20)) days the granaries flood. The man who owns the high ground is buying the pieces, and not to put them back.
  - For centuries the bog was given one life a year, and kept the paths to [town] firm. Last year the town sent a straw dummy. Now the old victims are walking home, the most recent first, each to claim a relative. The earliest, a queen, will rise at [ruin] in ((4d6+10)) days, and the whole town is descended from her.
  - Salt has tripled in price in [town]. Someone is buying every sack and ferrying it to [ruin], meaning to tip forty tons into the slugmen’s spawning pools there in ((2d6+12)) days. The slugmen know, and have moved their eggs into the town’s wells. Each side would pay 1,000 gp to have the other stopped.
  - A healer is curing the ague in [town], for nothing, with a pinch of yellow snuff. It works, and three hundred have taken it. The earliest patients have begun to stand in the sun all day, and in ((3d6+12)) days they will go to seed. The snuff comes from one vine at [ruin], and its hold on them ends when the root dies.
  - The bounty on hydra heads is 50 gp, and [town] has paid it four hundred times this year without a hunter getting a scratch. Somebody has a hydra chained at [ruin], and is pruning it. Two heads grow for each one cut, the treasury is nearly dry, and half the council holds shares. The chain was forged for seven heads, and will last ((2d6+12)) days.
  - The mosquitoes have been at something in [ruin], and everyone they bite is a very little bit a vampire. People in [town] are off garlic, sleep late, and have never felt better; the bedridden are dancing. The priest who objected has been found pale. The year’s great hatch comes in ((3d6+10)) days, and a hundred bites make it permanent.
  - A fire is burning under the peat, and spreading toward [town] like roots. It began at [ruin], where an old man tends the hearth fire of his drowned village. It has not gone out in nine centuries. The council that drowned the village offers 900 gp to have it doused, though its smoke has ended the town’s fevers. In ((3d6+12)) days it reaches the houses.
  - Reflections are deserting the people of [town]. They slip off along the ditches by night, toward [ruin], and whoever has lost one no longer floats. Nine good swimmers have gone down like anvils. The ferry guild offers 800 gp to have the runaways brought back. The judge’s reflection left first, and has promised the rest a country of their own in ((2d6+12)) days.
ruins:
  - name: Wader’s Tower
    drawing: tower
    dungeon: wizard
    look: A tower on four iron legs, one of them lifted in mid-stride.
    story: Its wizard died walking it home. Each cask of oil poured into the hip buys one more mile, steered from the top floor.
    prize: the ivory tiller
    rumor: My father tipped lamp oil into that tower, and it stepped over his boat.
    lie: That tower kneels to anyone who whistles, and carries them wherever they like.
    truth: It moves only for oil, a mile to the cask.
    closer: The wizard’s skeleton still grips the tiller. He lets go if promised a ride home to his daughter, eleven miles off. Wrench it away and the tower stamps, for d6 to all inside. Without the tiller, the tower walks in circles. One full cask of oil is left aboard.
    sought: because a rich invalid here, Orabel Fitchew, wants the tower walked to her door, so that she can travel without leaving her bed. She pays 350 gp.
    abroad: "The oil barrow: A gray-haired woman wheels oil toward [site], which walks a mile per cask, carrying her dead father home. Her barrow has broken. She offers 15 gp for porters."
    gossip: The old wizard there is still at the helm. Promise to see him home, and he’ll let you steer.
    trouble: Eleven houses have stood up on iron legs. The imps of [ruin] must serve until their dead master is home among his neighbors, and have despaired of moving him. He was born in [town], so they are fitting legs to that instead. In ((2d6+10)) days every house will march into the mire, where nothing so heavy can stand.
    occupants:
      monsters:
        - name: joint crab
          number: d4
          mind: mindless
          stats: AC 4 [15], HD 2, pincer d6, Mv 60 climb 60, Ml 12
          special: Built of iron to oil the tower. Attacks whoever carries oil.
          doing: [squeezing a dry oilcan over a rivet, limping along on three seized legs, scraping up old grease with one claw]
      bandits:
        - name: oil hijacker
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, cooper’s adze d6, Mv 120, Ml 7
          special: Carries a flask of oil, and is loath to throw it.
          wants: Enough oil to stand the tower over a town and name a price.
          doing: [wringing oily rags into a jug, chalking miles and casks on the floor, practicing a ransom speech]
      food-animals:
        - name: stowaway coot
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 60 fly 120, Ml 5
          special: 2 days’ food each. Sits down a round before the tower moves.
          wants: To nest above the reach of pike.
          doing: [walking with a sailor’s roll, chasing an egg down the tilted floor, pecking weed from a rivet]
      valuable-animals:
        - name: copper heron
          number: d4
          mind: beast
          stats: AC 5 [14], HD 1, beak d6, Mv 120, Ml 7
          special: The wizard’s working model, worth 120 gp. Seizes up for good if wetted.
          wants: A sip of oil, and room to pace.
          doing: [ticking softly on one leg, stabbing at a painted fish, pacing ten steps and turning around]
  - name: Saint Wenna’s
    drawing: chapel
    dungeon: crypt
    look: A chapel sunk to the eaves, with small boats tied all along the gutter.
    story: Mothers lay drowned children in the crypt. They wake and play, ageless, but drown again if carried out without the saint’s comb.
    prize: the saint’s horn comb
    rumor: My sister rows out there every month with toys. Her boy drowned twenty years ago.
    lie: Lay anyone dead in that chapel overnight and they’ll walk home with you.
    truth: Only drowned children wake, and they cannot simply leave.
    closer: The comb lifts freely from the hand of the saint’s statue. One child who wears it, and never takes it out, can leave and grow up. There are nineteen children. They drew straws, and a girl named Tilly won.
    sought: because a widow here, Maudlin Abery, means to see her drowned son grow up, and he is in that crypt. She pays 400 gp, and will not hear about the other children.
    abroad: "The small bundle: A mother carries her drowned daughter to [site], where such children wake. Her husband follows, begging for a burial. Each asks the party to stop the other."
    gossip: There’s one comb there and nineteen children. They drew straws for it, poor mites, and never told their mothers.
    trouble: A gray fever has come up out of the marshes. Children shake it off, but it can kill grown people, and thirty in [town] have caught it. A widow tells them that the saint of [ruin] will wake anyone who drowns willingly. She is wrong. In ((2d6+10)) days, before the fever peaks, the thirty mean to row there and try it.
    occupants:
      monsters:
        - name: drowned nursemaid
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, wet apron d6, Mv 90 swim 90, Ml 10
          special: Died diving after a child. Smothers anyone who makes one cry.
          wants: Every child counted, and none near the door.
          doing: [counting to nineteen on swollen fingers, humming a lullaby full of bubbles, wringing out a very small shirt]
      bandits:
        - name: cradle ransomer
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, boathook d6, Mv 120, Ml 6
          special: Threatens to carry a child outside. Checks morale if dared to.
          wants: 5 gp from every mother, for every visit.
          doing: [sorting wedding rings taken as tolls, eating a stolen birthday cake, trying not to hear children singing]
      food-animals:
        - name: gift duck
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 60 swim 90, Ml 6
          special: 2 days’ food each. The children have named every one.
          wants: Cake crumbs, and to be carried.
          doing: [waddling by in dolls’ bonnets, towing a toy cart on a ribbon, dabbling in small wet footprints]
      valuable-animals:
        - name: ageless kitten
          number: d4
          mind: beast
          stats: AC 7 [12], HD ½, scratch 1, Mv 90, Ml 5
          special: Never grows; worth 80 gp. Drowns outside, unless bedded in crypt earth.
          wants: To be dry and warm.
          doing: [sneezing out a little pond water, climbing out of a knotted sack, batting a wooden top about]
  - name: Bloodiron Pits
    drawing: mine
    dungeon: mine
    look: A tarred headframe among red ponds. Every reed leans toward the shaft.
    story: The diggers struck a lodestone. Below the first ladder, anyone in iron armor moves at half speed, and dropped blades slide away downhill.
    prize: a fist of black lodestone
    rumor: Every sword lost for miles around that pit has crept off into it, for centuries. Imagine the heap.
    lie: The ponds there run with real blood. Go down in full plate or not at all.
    truth: It is rust, and plate is the worst choice.
    closer: The red ponds are only rust. The lodestone lies inside a ball of 900 swords, an hour’s prying deep. Pull it out and they all fall; save or take 3d6. Twelve are sound. Carried, it drags iron within ten feet, unless packed in wet clay.
    sought: because an arrowhead is working toward the heart of a young man here, too deep for any knife. His aunt, Joyce Brackwell, pays 300 gp.
    abroad: "The creeping sword: A silver-hilted sword (90 gp) drags itself toward [site], a yard a minute. A boy has followed it for days. It was his father’s, and he cannot hold it."
    gossip: The stone that does the pulling there is no bigger than your fist. Wet clay quiets it.
    trouble: Every nail and knife is creeping out of town. A raider queen has built a bronze horn at [ruin], which gathers the lodestone’s pull and aims it at [town]. Her two hundred warriors carry no iron at all. In ((2d6+10)) days the last spearhead and hinge will be gone, and she will walk in and take the people for slaves.
    occupants:
      monsters:
        - name: mailed drowner
          number: d4
          mind: mindless
          stats: AC 5 [14], HD 2, rusted fist d6, Mv 60, Ml 12
          special: A corpse dragged here by its armor. Cannot move away from the lodestone.
          doing: [sliding along on both heels, leaking red water from every joint, clawing at rusted buckles]
      bandits:
        - name: bronze-knife robber
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, bronze knife d4, Mv 120, Ml 7
          special: Wears no iron. Runs rings around the armored, for +2 to hit.
          wants: Knights, lured below and slowed.
          doing: [sewing bone toggles on a stolen coat, scouring a fished-up sword with sand, stringing spurs on a cord]
      food-animals:
        - name: rust crayfish
          plural: rust crayfish
          number: 2d4
          mind: beast
          stats: AC 4 [15], HD ½, pinch d3, Mv 30, Ml 6
          special: 1 day’s food each. The eater’s sweat runs red for a week.
          wants: Scabbard leather to pick at.
          doing: [nibbling the grip off a dagger, backing away with a fishhook, shedding shell like red tin]
      valuable-animals:
        - name: needle newt
          number: d6
          mind: beast
          stats: AC 7 [12], HD ½, nip 1, Mv 60 swim 90, Ml 5
          special: Floats pointing at the lodestone; pilots pay 40 gp. Sticks fast to armor.
          wants: Iron filings, and to stay wet.
          doing: [lying as straight as compass needles, wearing a fur of iron filings, struggling to get off a nail]
  - name: Fort Wicker
    drawing: keep
    dungeon: keep
    look: A whole fortress of woven willow, taken root and in leaf.
    story: The walls grew inward and basketed the garrison, pay chest and all. A hole cut in them closes in one turn.
    prize: the captain’s pruning hook
    rumor: Cut your way into that fort for the pay chest by all means. Don’t lose the axe.
    lie: One torch would clear that fort, and you could rake the gold from the ashes.
    truth: Green willow only smokes, and grows back in a turn.
    closer: The captain’s wicker hand holds the hook, whose cuts never regrow. Take it and his room closes in five feet a round, crushing for 3d6. So free the pay chest (400 gp) first, with four rounds of chopping. Fire only makes the walls smoke, but salt keeps a cut open for a day.
    sought: because a bramble from a grave creeps nightly nearer the beds of a family here, and one cut would end it. The father, Abner Twitch, pays 280 gp.
    abroad: "The sprouting shield: A peddler is pinned to the ground by a wicker shield that rooted while he slept on it. Cut free, he tells how he picked it at [site]."
    gossip: Rub salt on the cut ends there and the wall stays open a whole day. My father got out that way.
    trouble: "Tiny wicker forts are sprouting in the gutters. Each grows from a tuft of willow down, and closes on whatever is nearest: a boot, a cat, a sleeping child. An old sergeant is feeding [ruin] on troll’s blood, and it has flowered at last. These seeds are only the first. In ((2d6+10)) days the great catkin bursts, and buries [town] in down."
    occupants:
      monsters:
        - name: basket sentry
          plural: basket sentries
          number: d4
          mind: mindless
          stats: AC 6 [13], HD 2*, sprouting pike d6, Mv 60, Ml 12
          special: Regrows 1 hp a round, unless salted.
          doing: [marching with bones rattling inside, tearing one rooted foot from the floor, presenting pikes in full leaf]
      bandits:
        - name: cage weaver
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, billhook d6, Mv 120, Ml 7
          special: Shoves foes against a wall; save or be woven fast.
          wants: Rich captives, for a prison that mends itself.
          doing: [salting the edges of a bolt hole, plaiting manacles from live withies, whetting a billhook in a hurry]
      food-animals:
        - name: penned marsh deer
          plural: penned marsh deer
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1, kick d4, Mv 180, Ml 5
          special: 15 days’ food each. The willow-fed meat cures headaches.
          wants: The gap it came in by, which has closed.
          doing: [browsing shoots as fast as they sprout, tugging hoofs out of the weave, staring through a chink at the daylight]
      valuable-animals:
        - name: golden willow moth
          number: 2d4
          mind: beast
          stats: AC 7 [12], HD ½, no attack, Mv 10 fly 90, Ml 5
          special: Silk weavers pay 25 gp alive. Flies into any torch and dies.
          wants: Fresh catkins to lay eggs on.
          doing: [drying wings as wide as two hands, sipping at a cut shoot, trailing a yard of yellow silk]
  - name: The Bride Barge
    drawing: wreck
    dungeon: crypt
    look: A gilded barge, bow down in the mud, hung with rotten garlands.
    story: A bride, on her way to a man she hated, steered it into a sunken tomb. Her 2,000 gp dowry spilled inside. She swam off, and is now a grandmother.
    prize: the unsigned marriage contract
    rumor: A duke’s dowry went down with that barge, and the old woman who told me was laughing.
    lie: The bride’s still aboard there, and makes a lord of whoever lifts her veil.
    truth: She swam off, and has eleven grandchildren.
    closer: The contract is pinned to the wedding dress, on a tomb. Whoever signs it becomes spouse and heir to the groom, Duke Orlebar, who is ninety and cruel. Raking the dowry from the silt takes six turns.
    sought: because the bride’s grandson, Piers Cheverel, lives here, and wants it burned before the duke can claim her. He pays 220 gp.
    abroad: "The duke’s men: Two bravos (AC 6 [13], HD 2, hp 9, sword d8, Mv 120, Ml 8) are holding an old fiddler underwater, to trace a bride who fled [site]."
    gossip: The marriage paper’s still there, with the bride’s line blank. Anyone could sign it, and that duke is ninety.
    trouble: Soldiers have carried off every grandmother in town. Duke Orlebar, who is ninety, has heard that the bride who escaped him at [ruin] is living in [town]. He is wrong. But each of the thirty women has sworn that she is the bride, to shield whichever one it is. On the wedding’s anniversary, in ((2d6+10)) days, he will drown them all.
    occupants:
      monsters:
        - name: drowned groomsman
          plural: drowned groomsmen
          number: d4
          mind: person
          stats: AC 6 [13], HD 2, dress sword d6, Mv 90, Ml 10
          special: Carries off anyone in a veil or in white, unharmed.
          wants: A bride to deliver, as sworn. Any bride.
          doing: [straightening rotted buttonholes, calling softly for her ladyship, holding out a pair of silk manacles]
      bandits:
        - name: dowry raker
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, oyster rake d6, Mv 120, Ml 6
          special: Flings silt; save or be blind for a round.
          wants: The dowry, and somebody else to go first among the tombs.
          doing: [sieving mud through a lace stocking, biting a gilt button hopefully, trying on bridesmaids’ wreaths]
      food-animals:
        - name: banquet carp
          plural: banquet carp
          number: d6
          mind: beast
          stats: AC 8 [11], HD 1, tail slap d3, Mv 10 swim 120, Ml 5
          special: 6 days’ food each. One in six has swallowed d6 gp.
          wants: Deeper water, and more wedding cake.
          doing: [shouldering through an inch of water, mouthing a sugared almond, flopping from puddle to puddle]
      valuable-animals:
        - name: wedding swan
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1+1, wing d6, Mv 60 fly 150, Ml 9
          special: Bred to tow the barge; 90 gp alive. Pines if parted from its mate.
          wants: To be let alone with its mate, which nests on the stern.
          doing: [dragging a scrap of gilt harness, tearing up a garland for nesting, hissing at a floating glove]
  - name: Elver Temple
    drawing: temple
    dungeon: temple
    look: Green columns on a mound, with steps worn into grooves by something other than feet.
    story: Its priests learned to become eels, and few came back. A sip from the font gives gills for d6 hours; the third sip makes the drinker an eel forever.
    prize: the slippery chalice
    rumor: Uncle drank there twice and salvaged a fortune. Then he went again. We keep him in the trough.
    lie: Three sips from the font there and you’ll live a hundred years, never a day sick.
    truth: The third sip makes you an eel.
    closer: The chalice swims in the font, and keeps the water potent anywhere. Only a hand gritted with sand or ash can catch it; anyone else saves or swallows a sip. Lozenges under the last priest’s pillow cancel a fresh sip.
    sought: because a pearl diver lodging here owes a ruinous debt, and with gills could clear it in two dives. Her uncle, Nahum Fossey, pays 250 gp.
    abroad: "The bucket: A woman is carrying her husband, an eel, to his own kind at [site]. The bucket leaks, and she has miles to go. She offers his salvage, 40 gp."
    gossip: You’ll never catch the cup there with clean hands. Rub them in ashes first, and keep your mouth shut.
    trouble: Green rain has fallen twice, and everyone grew gills. It counted as two sips from the font of [ruin], where a priest who is stuck halfway to eelhood is boiling the water into a cloud. He means to share the joy that he cannot reach. All [town] now thirsts for more, and will stand open-mouthed when the third shower comes, in ((2d6+10)) days.
    occupants:
      monsters:
        - name: half-turned deacon
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, bite d6, Mv 60 swim 150, Ml 8
          special: Spilled half the third sip. Spits font water; save or swallow.
          wants: Converts, to make the change feel like a choice.
          doing: [wriggling along in sleeveless vestments, gasping a psalm through new gills, trying to turn a page without hands]
      bandits:
        - name: two-sip wrecker
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, gaff d6, Mv 120 swim 90, Ml 7
          special: Has sipped twice, and flees from any thrown liquid.
          wants: Captives with sips to spare, to do the diving.
          doing: [tattooing two strokes on a wrist, sniffing a waterskin with deep suspicion, knotting a diver’s leash]
      food-animals:
        - name: pilgrim eel
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, bite d3, Mv 30 swim 120, Ml 6
          special: 2 days’ food each. Born an eel, and safe; former people have eyelashes.
          wants: To touch the font before going to sea.
          doing: [following a groove worn in the floor, rearing up before a carved fin, crossing dry stone an inch at a time]
      valuable-animals:
        - name: glass eel
          number: d6
          mind: beast
          stats: AC 5 [14], HD ½, nip 1, Mv 30 swim 150, Ml 5
          special: Clear, with a golden heart; 50 gp alive. Invisible once in water.
          wants: Running water, and darkness.
          doing: [casting a rainbow on the wet floor, digesting minnows in plain view, sliding through a finger-wide crack]
    formerly:
      - "Its priests learned to become eels, and few came back. A sip from the font gives gills for d6 hours; the third sip is permanent."
  - name: Dropsy Hall
    drawing: house
    dungeon: wizard
    look: A swollen manor, its walls bellied out, sweating, and warm to the touch.
    story: Its sorcerer moved his ailments into the house, and then his life. Now its doors bleed when broken. He offers ((2d6x100)) gp to have a boil in the cellar lanced.
    prize: a gallstone like a cabbage
    rumor: That house has a pulse, and a doctor I know was paid in doorknobs for physicking it.
    lie: Burn that house down and the wizard’s gold will be lying in the ashes.
    truth: It is too wet, and it swallows.
    closer: Lancing the boil requires 10 damage from spears in one round; all nearby save or are sick for a day. The gallstone bobs up, and can take one illness from its owner. The sorcerer pays in gold doorknobs. If burned, or if three doors are broken, the house swallows those inside, for d6.
    sought: because a healer here is dying of a wasting sickness, and the stone could take it from her. One of her patients, Giles Gedney, has collected 260 gp.
    abroad: "The house call: A surgeon is fleeing [site], a living house with a boil in its cellar. He offers his fee, a gold doorknob (50 gp), to anyone who will lance it."
    gossip: Never break a door there. It’ll stand for two, but at the third the corridor swallows.
    trouble: The streets are warm, and one has a rash. The sorcerer who lives in the walls of [ruin] believes that his house is dying, and has chosen somewhere roomier. He has grown a vein across country to [town], and is sending his ailments ahead. In ((2d6+10)) days his life will follow, and the town will digest everyone who lives in it.
    occupants:
      monsters:
        - name: white corpuscle
          number: d4
          mind: mindless
          stats: AC 8 [11], HD 2, engulf d6, Mv 60, Ml 12
          special: Calf-sized. Ignores anyone smeared with the house’s blood.
          doing: [oozing out of a cut in the plaster, dissolving a burglar’s boot, plugging a crack with pale jelly]
      bandits:
        - name: quack doctor
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1*, bone saw d6, Mv 120, Ml 6
          special: Throws ether once; save or sleep for d4 rounds.
          wants: To keep the patient ill and paying.
          doing: [rubbing nettles into the wall, bottling the house’s sweat for sale, weighing a gold doorknob]
      food-animals:
        - name: poultice snail
          number: 2d4
          mind: beast
          stats: AC 6 [13], HD ½, no attack, Mv 10, Ml 12
          special: 2 days’ food each. Boil well, or save against a day’s fever.
          wants: Warm, salty plaster to graze.
          doing: [grazing a scab off the wall, leaving a cool trail across a rash, sleeping on a throbbing vein]
      valuable-animals:
        - name: wainscot worm
          number: d4
          mind: beast
          stats: AC 7 [12], HD 2, hooks d4, Mv 30, Ml 7
          special: A thirty-foot tapeworm. Colleges pay 100 gp, if drawn out unbroken.
          wants: Milk, for which it will leave the wall.
          doing: [looping in and out of the paneling, swallowing a candle whole, inching past like endless white ribbon]
    formerly:
      - "Its sorcerer moved his ailments into the house, and then his life. Now its doors bleed when broken. He offers ((2d6x100)) gp to have the cellar lanced."
      - "Lancing the boil in the cellar takes 10 damage from spears in one round; all nearby save or are sick for a day. The gallstone bobs up, and can take one illness from its owner. The sorcerer pays in gold doorknobs. If burned, or if three doors are broken, the house swallows, for d6."
  - name: Reckoner’s Mill
    drawing: mill
    dungeon: mine
    look: A black windmill whose chain of buckets still climbs out of a shaft.
    story: The mill dredges 10 gp of amber a day from a flooded mine. Lately the buckets also hold notes from the drowned miners, asking for a rope.
    prize: an amber with a key inside
    rumor: The buckets at that mill fetch up amber all by themselves, and lately they fetch up letters.
    lie: Ride a bucket down at that mill. It’s dry below, and the amber lies about like windfalls.
    truth: The shaft is flooded for the first forty feet.
    closer: The owner, Mortlake Pinchard, sold the lift rope, and thirty men drowned. The tunnels now hold air, and are reached through forty feet of water or by a bricked-up stair. The mine’s dead reckoner trades one special amber for 100 feet of rope; steal it and everything floods in six turns. The key inside opens the owner’s strongroom, holding 900 gp. The seam runs out in two months.
    sought: because six of the mine’s widows lodge here, and that key opens the strongroom of the owner who never paid them. The eldest, Nan Jermyn, promises 300 gp from it.
    abroad: "The amber seller: A girl has a basket of amber from [site], and a wet note that she cannot read. It is signed by her drowned father, and asks for a rope."
    gossip: There’s a dry stair behind the meal bins there. The owner had it bricked up while they were still knocking.
    trouble: Sixty people have stopped breathing, and feel quite well. All owe money to Mortlake Pinchard, who has hung their names on the shift board under [ruin]. His drowned miners have threatened to stop digging, so he has promised them a fresh shift. When the shift bell rings, in ((2d6+10)) days, the sixty will walk out of [town] and down the shaft.
    occupants:
      monsters:
        - name: amber-cased hewer
          number: d4
          mind: person
          stats: AC 4 [15], HD 2, pick d6, Mv 60, Ml 10
          special: A drowned miner, glazed in amber. Fire does double damage.
          wants: Rope, and seizes any that it sees.
          doing: ["knotting bootlaces end to end, away from the rest of the thirty", "mouthing words behind a golden glaze, away from the rest of the thirty", "knocking three times and listening, away from the rest of the thirty"]
      bandits:
        - name: owner’s bully
          plural: owner’s bullies
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, hatchet d6, Mv 120, Ml 7
          special: Cuts any rope on sight, before attacking its owner.
          wants: The dead kept below and digging.
          doing: [burning a handful of wet notes, chopping a rope into short lengths, forging a promise of rescue]
      food-animals:
        - name: bucket tench
          plural: bucket tench
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, no attack, Mv 10 swim 90, Ml 5
          special: 2 days’ food each. One in six has a miner’s note inside.
          wants: To get back into the shaft.
          doing: [gasping in a spilled puddle, circling inside a miner’s helmet, nosing at a pencil stub]
      valuable-animals:
        - name: thawed dragonfly
          plural: thawed dragonflies
          number: d4
          mind: beast
          stats: AC 5 [14], HD 1, bite d4, Mv 10 fly 180, Ml 6
          special: Hawk-sized, and out of the amber. 110 gp alive; nets tear its wings.
          wants: Open air, and reeds to hunt among.
          doing: [cleaning resin off one wing, hovering with a noise like a saw, eating a bat headfirst]
    formerly:
      - "The owner, Mortlake Pinchard, sold the lift rope, and thirty men drowned. Their galleries hold air, past forty feet of water or a bricked-up stair. Their dead reckoner trades the amber for 100 feet of rope; steal it and everything floods in six turns. The key inside opens the owner’s strongroom, holding 900 gp. The seam runs out in two months."
  - name: The Otter Gate
    drawing: gate
    dungeon: keep
    look: A city gate carved with otters, standing alone in open water.
    story: The gate leads to a drowned citadel, which is dry for anyone who enters through the arch. The water returns if the portcullis drops, and the rope that holds it is fraying.
    prize: the mayor’s otter-head mace
    rumor: Row round that gate and it’s all mere. Row through it and you run aground on a street.
    lie: The citadel behind that gate stays dry until sunset, regular as a clock.
    truth: It stays dry until one frayed rope breaks.
    closer: Six strands remain. Each hour that visitors are inside, one parts on 2 in 6. Fifty feet of rope splices it. The mayor, who has been drowning for centuries, hands over his mace and dies if someone moves to adjourn the council. The mace’s bearer swims like an otter. Snatching it snaps two strands.
    sought: because a braggart here, Rollo Kerridge, has been challenged to race across a distant lake, and cannot swim. He pays 320 gp.
    abroad: "The helpful guide: A boatman (AC 7 [12], HD 2, hp 10, gaff d6, Mv 120, Ml 7) offers free passage to [site]. Once his passengers are inside, he drops the portcullis."
    gossip: The mayor there is still in his chair, and still drowning. He can’t go until somebody closes the meeting.
    trouble: Fish are swimming down the streets at head height. The council of [ruin] has been drowning for centuries, very slowly, and all that time it has been voting on a motion to send the flood somewhere else. The place named is [town]. Six hands of thirteen are up, and a seventh is rising. It will be counted in ((2d6+10)) days.
    occupants:
      monsters:
        - name: air-swimming pike
          plural: air-swimming pike
          number: d4
          mind: beast
          stats: AC 7 [12], HD 2, bite d8, Mv 0 fly 150, Ml 8
          special: Swims in the flood that is not here. Ducks into it if bloodied.
          wants: Anything that glitters or bleeds.
          doing: [hanging motionless at head height, trailing a fishing line from nowhere, chasing perch along the ceiling]
      bandits:
        - name: cork-jacket looter
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, crowbar d6, Mv 90, Ml 6
          special: Drops everything and runs if anyone shouts, “The rope!”
          wants: One more sackful before the water comes back.
          doing: [tying floats to stolen silver, freezing at every creak, pacing out the distance to the arch]
      food-animals:
        - name: stranded sturgeon
          plural: stranded sturgeon
          number: d4
          mind: beast
          stats: AC 6 [13], HD 2, tail d6, Mv 10 swim 120, Ml 6
          special: 20 days’ food each. Swam in by the arch, and is slowly dying.
          wants: To be dragged back to water.
          doing: [thrashing over the dry flagstones, gasping through dusty gills, lying in a shrinking puddle]
      valuable-animals:
        - name: civic otter
          number: d6
          mind: beast
          stats: AC 6 [13], HD 1, bite d4, Mv 90 swim 180, Ml 8
          special: Rescues swimmers; ferrymen pay 80 gp. Deserts if one day’s fish is missed.
          wants: A fish a day, as its ancestors had.
          doing: [holding out one paw expectantly, patrolling with tarnished badges, sliding along a polished gutter]
    formerly:
      - "The drowned citadel is dry for anyone who enters through the arch. The water returns if the portcullis drops, and the rope that holds it is fraying."
      - "Six strands remain. Each hour that visitors are inside, one parts on 2 in 6. Fifty feet of rope splices it. The mayor, who has been drowning for centuries, hands over his mace and dies if someone moves to adjourn the council. Its bearer swims like an otter. Snatching it snaps two strands."
  - name: Tanned Kings
    drawing: tomb
    dungeon: crypt
    look: Nine peat mounds in a row, the ninth cut open like a loaf.
    story: Each mound holds a king who was strangled to end a plague, which is still in his belly. Taking his 500 gp torc lets it out.
    prize: the ninth king’s torc
    rumor: A cutter took one gold collar from those mounds, and now there’s nobody left in his village.
    lie: The gold collars in those mounds keep off every sickness. That’s why kings wore them.
    truth: Each one stoppers a plague.
    closer: The ninth torc holds in a plague, the Red Sweat; if the torc is lifted, all present save or die in six days. It comes off safely if a cord is first tied above it with the stranglers’ knot, which can be learned inside in an hour. The third king’s torc is cracked, and needs wax.
    sought: because a traveler lies here with the first spots of plague, and that torc would lock it inside him. His host, Eben Leverett, pays 600 gp.
    abroad: "The cutter: A gaunt man warns everyone to keep upwind. He took a dead king’s collar at [site], and loosed a plague. Another collar is cracked; he begs someone to seal it with wax."
    gossip: The old priests there had a knot that no sickness could pass. Tie that first, and the gold’s just gold.
    trouble: Nine dead kings have accepted an invitation to dinner. A schoolmistress of [town] learned what they died for, and went to [ruin] to thank them. Unluckily she used the old words for bidding a guest to a feast. They will come in ((2d6+10)) days. They believe their plagues long dead, and will take off their torcs to eat.
    occupants:
      monsters:
        - name: peat strangler
          number: d4
          mind: person
          stats: AC 6 [13], HD 2*, cord d6, Mv 60, Ml 11
          special: A dead priest. Attacks anyone who coughs; a hit chokes for d4 a round.
          wants: Every torc left on its king.
          doing: [testing cords between leather fists, listening for a cough, greasing a knot with old butter]
      bandits:
        - name: plague broker
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, peat knife d6, Mv 90, Ml 7
          special: Waves a sealed jar, and swears that it holds plague. It is empty.
          wants: A king to cart to some town’s gate, for ransom.
          doing: [soaking face cloths in vinegar, checking both armpits for swellings, rehearsing a threat in a whisper]
      food-animals:
        - name: orphaned sheep
          plural: orphaned sheep
          number: 2d4
          mind: beast
          stats: AC 7 [12], HD 1, butt d3, Mv 120, Ml 5
          special: 12 days’ food each, and wholesome. Nobody local will touch the meat.
          wants: A shepherd, since its own village died.
          doing: [staggering under two years’ fleece, dragging a dead shepherd’s crook, bleating at an old footprint]
      valuable-animals:
        - name: pest ferret
          number: d6
          mind: beast
          stats: AC 6 [13], HD ½, bite d3, Mv 150, Ml 6
          special: Screams near disease; ports pay 70 gp. Gnaws out of any sack.
          wants: Clean air, and an egg.
          doing: [sneezing at a crack in the peat, backing away with fur on end, washing over and over]
    formerly:
      - "Each king was strangled to end a plague, which is still in his belly. Taking his 500 gp torc lets it out."
      - "The ninth torc holds in the Red Sweat; if it is lifted, all present save or die in six days. It comes off safely if a cord is first tied above it with the stranglers’ knot, which can be learned inside in an hour. The third king’s torc is cracked, and needs wax."
  - name: Belcher’s Hole
    drawing: cave
    dungeon: cave
    look: A mud cave that swells, gapes and blows out a stinking breath each hour.
    story: It inhales for fifty minutes, sweet air and stray boats alike. For the other ten it exhales gas, and any flame does 3d6.
    prize: the tax boat’s strongbox
    rumor: That hole swallowed the tax boat whole. Take an hourglass, and know when to douse your torch.
    lie: There’s a dragon asleep under the mud there. You can tell the hour by the snores.
    truth: Only marsh gas, though it burns as well.
    closer: The strongbox is chained to a wreck in the deepest pool, and holds 500 gp and a list of informers. Filing takes an hour; hammering takes a turn, but ignites the pool (3d6) on 1 in 6. Green cave mushrooms give safe light, and turn orange in gas. The gas comes in d4 turns.
    sought: because it holds a list of paid informers, and a man here hangs as one in ten days. His name is not on it. His wife, Alys Nunnery, pays 180 gp.
    abroad: "The falling hats: Hats and scorched thatch drift down, blown all the way from [site]. Pinned in one hat is a fresh note that says, “Alive, leg broken, bring no fire. 60 gp.” The writer, a fowler, lies in its first cave."
    gossip: Pick the green mushrooms there and leave your torch outside. They turn orange when the gas comes.
    trouble: "A marshal has come to punish a tax revolt. There was none: [town] paid in full, and the tax boat was swallowed by [ruin]. He does not believe in caves that breathe. Unless he has proof in ((2d6+10)) days, he will hang one householder in ten. Twelve townsfolk are working to bury that proof, since the strongbox also names them as informers."
    occupants:
      monsters:
        - name: bloat toad
          number: d4
          mind: beast
          stats: AC 8 [11], HD 2, bite d6, Mv 30 fly 60, Ml 7
          special: Full of gas. Fire bursts it, for d6 to all within ten feet.
          wants: Whatever the cave breathes in.
          doing: [bumping gently along the roof, gulping air and swelling, hanging in the draft with mouth agape]
      bandits:
        - name: draft wrecker
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, wooden maul d6, Mv 120, Ml 7
          special: Fights blind without penalty. Surrenders to anyone holding flint during the gas.
          wants: Laden boats, cut adrift near the cave’s mouth.
          doing: [counting the minutes on a knotted string, eating a raw fish in the dark, wrapping a buckle in felt]
      food-animals:
        - name: inhaled teal
          plural: inhaled teal
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 30 fly 150, Ml 5
          special: 1 day’s food each. Faints a round before the gas comes.
          wants: To find the sky again.
          doing: [flying into the draft and getting nowhere, tumbling past in a ball of feathers, reeling about half stunned]
      valuable-animals:
        - name: coldfire salamander
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1, bite d3, Mv 60, Ml 6
          special: Glows without flame; miners pay 75 gp. Sparks if squeezed.
          wants: Mushrooms, and a whiff of gas each hour.
          doing: [lighting a yard of mud green, basking in a thread of bubbles, brightening and dimming with each breath]
  - name: Halfpenny Span
    drawing: bridge
    dungeon: keep
    look: A fortified bridge of gaunt arches, sunk deep in moss.
    story: Its lord dropped every toll down the hollow middle pier, and late payers after it. Opening the bottom door looses four tons of copper (800 gp), for 3d6 damage.
    prize: the prisoners’ worn-out spoon
    rumor: Sixty years of tolls went down a slot in that bridge, and none ever came out.
    lie: The middle pier of that bridge is packed with gold. One crowbar would do it.
    truth: It is all copper, worth 800 gp.
    closer: Visitors who put no coin in the toll slot save or are tipped down the pier, for 2d6. Stand on the hinge side of the bottom door and the copper misses. The spoon tumbles out last, among the prisoners’ bones. It digs through a foot of mortar an hour. Hauling the coins takes four carts.
    sought: because a woman here, Merrin Papworth, has a brother in a distant jail, where nothing bigger than a spoon gets past the guards. She pays 240 gp.
    abroad: "The far toll: Two green-stained skeletons (AC 6 [13], HD 2, hp 9, halberd d8, Mv 60, Ml 12) demand a halfpenny each for [site], and drag defaulters there."
    gossip: If you open the low door there, stand by the hinges. And drop a coin in the slot on your way in.
    trouble: A river is on the run from the bailiffs. It left its bed long ago to avoid the toll at [ruin], and the dead lord there has finally added up what it owes. His skeletons are chasing it across country, uphill and down, with buckets. It has panicked, and means to hide in [town], where it will arrive in ((2d6+10)) days, ten feet deep.
    occupants:
      monsters:
        - name: late payer
          number: d6
          mind: person
          stats: AC 5 [14], HD 1+1, coin-crusted fist d6, Mv 60, Ml 10
          special: A ghost bodied in loose copper. Falls apart if given a coin kindly.
          wants: The halfpenny that it lacked.
          doing: [turning out the same empty pockets, shedding green coins at every step, cringing from a blow from above]
      bandits:
        - name: copper clipper
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, sock of coins d6, Mv 90, Ml 7
          special: Carries 20 gp in gilded halfpennies, worth nothing.
          wants: Somebody else to open the bottom door.
          doing: [brushing gold paint on halfpennies, lowering a tarred string down a crack, scrubbing at green fingers]
      food-animals:
        - name: impounded goose
          plural: impounded geese
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 60, Ml 9
          special: 3 days’ food each. Bred from seized flocks; honks at jingling purses.
          wants: Grass, which it has never seen.
          doing: [tearing moss from between the stones, swallowing halfpennies for grit, dragging lead seals on strings]
      valuable-animals:
        - name: toll jackdaw
          number: d6
          mind: beast
          stats: AC 6 [13], HD ½, peck 1, Mv 30 fly 180, Ml 6
          special: Steals d4 coins a day for its owner; worth 60 gp. Picks cage latches.
          wants: A coin, and a slot to drop it in.
          doing: [croaking the word halfpenny, posting a button into a crack, sorting coins by size]
  - name: Mother Mud
    drawing: statue
    dungeon: temple
    look: A vast clay woman, squatting, with a doorway between her feet.
    story: A doll shaped from her clay and fired below lives a year and obeys its maker. Everyone in one hamlet is a doll, and their year is nearly up.
    prize: a crock of living clay
    rumor: A childless couple came home from there with a son. Nice lad. They keep him out of the rain.
    lie: Bring a lock of hair to that statue and she’ll give you back your dead for good.
    truth: A clay copy, which lasts a year.
    closer: The crock stands on the altar by the kiln, with clay for one adult. Mother Mud’s price is a pound of flesh (d6 hp, forever); thieves find every floor knee-deep mud. Dolls have smooth palms, and soften in rain. A jar of gold glaze, kept inside, gives one doll a second year.
    sought: because an ogre wants a girl here as his servant for a year. Her father, Tobit Rayment, pays 350 gp, to send a doll instead. Any fire bakes this clay.
    abroad: "The gray boy: A clay child shelters under a dock leaf, one hand already washed away. He must reach [site] to be mended, and asks to be carried under a cloak."
    gossip: Look at the palms of anyone who’s come from there. The clay ones have no lines.
    trouble: Sleepers are waking with huge gray thumbprints on them. For centuries [ruin] saved every pound of flesh that she was paid, and last year she shaped it into a son. Like any doll, he has one year. It ends in ((2d6+10)) days, and then she will stand up and go to [town] for the makings of another. She is choosing already.
    occupants:
      monsters:
        - name: misfired doll
          number: d4
          mind: person
          stats: AC 5 [14], HD 2, sharp stump d6, Mv 90, Ml 9
          special: Cracked in the kiln and left. Obeys whoever gives it a face.
          wants: A maker, or a face to copy.
          doing: [thumbing eyeholes into blank clay, holding split seams shut, trying on strangers’ clay noses]
      bandits:
        - name: doll slaver
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, potter’s wire d6, Mv 120, Ml 7
          special: Takes captives alive, to pay Mother Mud with their flesh.
          wants: Obedient servants to sell, with no mention of the year.
          doing: [testing a pair of butcher’s scales, etching lines on clay palms, scraping the date off a clay foot]
      food-animals:
        - name: kiln-warm mudfish
          plural: kiln-warm mudfish
          number: 2d4
          mind: beast
          stats: AC 6 [13], HD ½, bite 1, Mv 30, Ml 5
          special: 2 days’ food each. Keeps a year, asleep in its clay jacket.
          wants: Wet clay to roll in.
          doing: [breaking out of balls of clay, walking on two stubby fins, blowing bubbles in gray slip]
      valuable-animals:
        - name: porcelain wren
          number: d6
          mind: beast
          stats: AC 6 [13], HD ½, peck 1, Mv 30 fly 120, Ml 5
          special: A practice piece, with d12 months to live. Worth 60 gp unchipped.
          wants: To hatch something.
          doing: [singing like a tapped cup, brooding a clay marble, preening with a faint scraping sound]
  - name: The Leechery
    drawing: house
    dungeon: wizard
    look: A brick college with round windows, each stacked full of labeled jars.
    story: Its doctors drew off patients’ memories with leeches, and shelved them. Apply one (1 hp) to recall a stranger’s worst secret or best trade.
    prize: the jar marked Chancellor
    rumor: Our pig boy put his hand in a jar there and came out speaking three languages.
    lie: The doctors left a jar there that draws off old age, ten years to the bite.
    truth: The jars hold only other people’s memories.
    closer: The Chancellor’s jar, sealed with wax, stands in a pool whose leeches take d4 hp and a memory from each wader. His own leech, good for one bite, shows him abandoning the true heir at an eel smokery. He now remembers nothing of it, and is a kind man.
    sought: because a foundling living here has the royal birthmark, and that jar holds the only proof. Her foster father, Hugh Setchell, pays 500 gp, or a future favor.
    abroad: "The blank man: A well-dressed stranger has a leech scar, a ticket for jar 212 at [site], and no name. He offers 50 gp for the jar. It holds a murder that he committed."
    gossip: The Chancellor went in there a wicked man and came out a saint. What he left behind has a wax seal on it.
    trouble: Strangers’ names are being screamed in the night. Twelve years ago a thing called the Caller took eighty people from [town]. It can find only those who remember it, so the survivors had the memory drawn at [ruin], and with it all memory of the eighty. Now a widow is sending the leeches home, one by one. The Caller returns in ((2d6+10)) days.
    occupants:
      monsters:
        - name: doctor leech
          plural: doctor leeches
          number: d4
          mind: person
          stats: AC 8 [11], HD 2, bite d4, Mv 60, Ml 8
          special: Its bite takes the last hour’s memories; save to keep them.
          wants: To go on practicing, having drunk a whole physician.
          doing: [rearing up inside doctors’ gowns, lecturing wetly on the humors, trying to hold a pen]
      bandits:
        - name: jar blackmailer
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, scalpel d4, Mv 120, Ml 6
          special: Full of strangers’ secrets. Called by any name, stops for a round.
          wants: A secret worth retiring on.
          doing: [peeling leeches off both temples, weeping for somebody else’s wife, drafting an unsigned letter]
      food-animals:
        - name: feeder goat
          number: d6
          mind: beast
          stats: AC 8 [11], HD 1, butt d4, Mv 120, Ml 6
          special: 10 days’ food each. The eater dreams a stranger’s childhood.
          wants: To go home, to a house that it never saw.
          doing: [bleating most of a drinking song, chewing labels off a string, attempting a courtly bow]
      valuable-animals:
        - name: scholar leech
          plural: scholar leeches
          number: d6
          mind: beast
          stats: AC 9 [10], HD ½, bite 1, Mv 10, Ml 7
          special: Holds a whole language; worth 100 gp. Spoiled if it bites its catcher.
          wants: A warm ankle.
          doing: [tracing foreign letters in slime, dragging tiny numbered tags, swaying in perfect meter]
  - name: Alder Vaults
    drawing: cave
    dungeon: cave
    look: An island of alders raised on their roots, with black tunnels running underneath.
    story: Smugglers hung ((3d6)) casks of brandy in the root caves, 50 gp each. The island floats, and settles a foot for everyone aboard.
    prize: the smugglers’ list of customers
    rumor: Three went under those trees for the brandy and did well. Next time they took a crowd, and nine drowned.
    lie: Take a big crew under those trees. There’s brandy enough, and safety in numbers.
    truth: Each person lowers the roof a foot.
    closer: The roof starts nine feet above the water, so six visitors stoop and nine drown. The list is in the highest cask, the one that does not slosh. It names Judges Harbin and Stroud, and either would pay 300 gp for it.
    sought: because Judge Harbin, who is on that list, means to hang the son of a cook here for smuggling. The cook, Joan Tebbutt, pays 330 gp.
    abroad: "The recruiter: A widow pays 10 gp a head to fetch brandy from [site]. The six recruits with her let her husband drown. Three more people’s weight will sink the place on them."
    gossip: Knock on the casks there. The top one’s dry, and there are two judges who lose sleep over it.
    trouble: Every ceiling sinks a foot for each person under it. Families in [town] must sleep in separate rooms, and a wedding has been crushed. Nine smugglers drowned beneath [ruin] while their lookout kicked them away from the air, and the town has just made him a hero. Their curse is deepening. In ((2d6+10)) days the ceilings will stop going back up.
    occupants:
      monsters:
        - name: pickled smuggler
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, cask hook d6, Mv 60 swim 90, Ml 10
          special: Drowned, and steeped in brandy; fire does double damage. Weighs nothing on the island.
          wants: Fewer people aboard, by any means.
          doing: [counting heads and starting again, pressing both palms against the roof, dripping brandy from the nose]
      bandits:
        - name: wading bootlegger
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, bung mallet d6, Mv 90, Ml 7
          special: Floats on bladders, so adds no weight. Bursting them tests morale.
          wants: The brandy out, and no newcomer to step aboard.
          doing: [blowing up a spare bladder, measuring the headroom with a stick, topping up a flask with fen water]
      food-animals:
        - name: tipsy muskrat
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, bite d3, Mv 60 swim 90, Ml 9
          special: 1 day’s food each, ready marinated. Too light to lower the roof.
          wants: A leaking cask.
          doing: [lapping drips from a root, swimming in a lopsided circle, picking a fight with a cork]
      valuable-animals:
        - name: gauger’s mink
          plural: gauger’s mink
          number: d4
          mind: beast
          stats: AC 6 [13], HD ½, bite d4, Mv 120 swim 120, Ml 7
          special: Bred to smell out contraband; worth 90 gp. Betrays its owner’s too.
          wants: An egg for every cask found.
          doing: [pointing rigidly at a brandy stain, threading in and out of the roots, scratching at brass collar studs]
  - name: Wispwright’s
    drawing: tower
    dungeon: temple
    look: A soot-streaked lantern tower, ringed with thousands of little glass chimneys.
    story: Its order caught last breaths and made lamps of them. Sixty still burn below; each will answer one question in return for being broken.
    prize: the murdered reeve’s lamp
    rumor: The lamps there are dead folk, and each will answer one question if you promise to drop it.
    lie: Smash all the lamps there and you gain a year of life for each.
    truth: Each gives one answer, and nothing else.
    closer: Each lamp knows only what it knew in life, and all scream if one is cheated. The reeve’s is under the altar, hooded in lead. He will not be broken until a court hears that his deputy, Saul Mawdsley, killed him.
    sought: because the reeve died here, and a boy will hang for it in ten days unless the lamp names the killer, Saul Mawdsley. The boy’s mother, Ede Upwell, pays 150 gp and her ring.
    abroad: "The last breath: A dying eel catcher begs to reach [site], where last breaths become speaking lamps, so that he can await his daughter. He has a week, and 35 gp."
    gossip: One lamp there is kept in a lead hood, under the altar. Somebody doesn’t want the old reeve talking.
    trouble: An empty lamp glass stands on every doorstep. The dead monks of [ruin] can smell deaths coming, and expect nine hundred in [town] on one night, ((2d6+10)) days from now. That is the feast when free bread is baked from the public store. Saul Mawdsley stole the good grain, and put back blighted rye. He murdered the reeve who found out.
    occupants:
      monsters:
        - name: breath catcher
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, pillow d6, Mv 90, Ml 9
          special: A dead monk. Attacks the most wounded, and bottles whoever it kills.
          wants: A sixty-first lamp.
          doing: [holding a mirror to a dead rat, polishing an empty lamp glass, tiptoeing along with a pillow]
      bandits:
        - name: legacy hunter
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, lead-tipped cane d6, Mv 120, Ml 6
          special: Never pays for an answer. The lamps betray this gang to anyone.
          wants: Family secrets from the lamps, to sell to the heirs.
          doing: [stuffing both ears with wax, practicing a long-lost nephew’s voice, marking a map with little spades]
      food-animals:
        - name: chimney pigeon
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 30 fly 150, Ml 5
          special: 1 day’s food each. Gasps somebody’s last word when killed.
          wants: A warm flue to roost in.
          doing: [shaking soot from both wings, cooing something very like a name, pecking at splinters of glass]
      valuable-animals:
        - name: sigh moth
          number: d6
          mind: beast
          stats: AC 6 [13], HD ½, no attack, Mv 10 fly 90, Ml 5
          special: Hums in a dead voice; mourners pay 50 gp. Falls silent if touched.
          wants: A blue flame to circle.
          doing: [whispering half a prayer, glowing blue along the wing veins, settling on a gauze mask]
  - name: Gaunt’s Sump
    drawing: mine
    dungeon: mine
    look: A ring of dikes around a deep dry pit, with a treadwheel on the rim.
    story: Convicts dug silver here below the waterline. Unless someone walks the wheel, the galleries flood, one every two turns, lowest and richest first.
    prize: a bundle of undelivered pardons
    rumor: There’s silver in that pit yet. Leave a friend on the wheel, and be sure it’s a friend.
    lie: The pumps there run by magic. It’s the one dry mine in the country.
    truth: Someone must tread the wheel throughout.
    closer: A dead convict walks the wheel, but steps off when the living come. A living walker tires after six turns. The pardons are in a chest in the lowest gallery, beside silver worth 60 gp a turn for ten turns. The governor hid them to keep his best diggers. Four still live, as outlaws.
    sought: because an outlaw named in them, Colm Vergette, has been hidden here for twenty years, and wants to walk at his daughter’s wedding. He pays 200 gp in silver.
    abroad: "The old convicts: Three graybeards (AC 7 [12], HD 1, hp 5, pick d6, Mv 90, Ml 8) demand food. They escaped [site], and would pay 100 gp for their rumored pardons."
    gossip: Pardons came for those convicts, and the governor used the chest for a step. It’s down there yet.
    trouble: Leg irons are appearing on people who tell fibs. The drowned governor of [ruin] is short of labor, and has found that his commission lets him sentence any wrongdoer in [town]. Short weight will do, or an unkind thought spoken aloud. Four hundred are in irons so far. In ((2d6+10)) days he will wind in the chain, and they will all go down the pit.
    occupants:
      monsters:
        - name: silvered convict
          number: d6
          mind: person
          stats: AC 6 [13], HD 1+1, leg iron d6, Mv 60, Ml 10
          special: Drowned; its bones hold 15 gp of silver. Panics when the pumps stop.
          wants: To know who is on the wheel.
          doing: [listening for the beat of the pumps, bailing with cupped hands, hopping along with one foot missing]
      bandits:
        - name: claim flooder
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, pick d6, Mv 120, Ml 7
          special: Offers to walk the wheel for visitors, then steps off.
          wants: Others to dig the silver, and drown holding it.
          doing: [emptying water from a dead man’s purse, rubbing a cramp out of one calf, coiling a drag line]
      food-animals:
        - name: sump catfish
          plural: sump catfish
          number: d4
          mind: beast
          stats: AC 7 [12], HD 2, bite d6, Mv 30 swim 120, Ml 7
          special: 12 days’ food each. Heads for whichever room will flood next.
          wants: The pumps to stop.
          doing: [elbowing across the wet floor, sucking on an ankle bone, feeling for seepage with long whiskers]
      valuable-animals:
        - name: wire mole
          number: d4
          mind: beast
          stats: AC 5 [14], HD ½, claws d3, Mv 60, Ml 6
          special: Silver pelt worth 70 gp. Chased, it digs and starts a leak.
          wants: A fresh vein to gnaw.
          doing: [chewing a whisker of silver, glittering through a heap of spoil, shedding bright wire against a stone]
  - name: The Great Lodge
    drawing: cave
    dungeon: cave
    look: A dome of gnawed oak trunks, tall as a church, with one dripping entrance.
    story: Beavers the size of oxen built it, long ago, from whatever came to hand. That included a treasury, whose gold bars now hold up ceilings.
    prize: a yard-long orange tooth
    rumor: I saw a gold bar in the roof there, daubed in with mud like any other stick.
    lie: The gold in that heap of logs lies loose. A child could carry it off.
    truth: Each 200 gp bar holds up a ceiling (3d6).
    closer: There are ten bars, worth 200 gp each. Pulling one drops a ceiling for 3d6, unless a stout prop goes in first. The treasurer’s plan, inside, marks one that holds up nothing. The tooth is sunk in the main post, and fells a tree in a round. Drawing it drops that roof in d4+1 rounds.
    sought: because a woodcutter lodging here has wagered his freedom on felling a hundred trees in a day. His brother, Wat Bedwell, pays 300 gp.
    abroad: "The crushed partner: A woman drags a groaning man on a hurdle, and a gold bar from [site]. She cannot haul both much farther, and offers half its 200 gp for help."
    gossip: Take your own props there. And the treasurer left a plan, with one bar marked that holds up nothing.
    trouble: Something is leaving whole oak trees on the doorsteps. One beaver of the old size has been born at [ruin], and he has heard a female slapping her tail, far off. It is the washerwomen of [town], beating linen. The trees are love gifts. In ((2d6+10)) days he will come to build her a lodge, out of whatever is standing there.
    occupants:
      monsters:
        - name: runt beaver
          number: d4
          mind: beast
          stats: AC 6 [13], HD 3, bite d8, Mv 60 swim 120, Ml 8
          special: Dwindled to pony size. Bites through a spear on a miss.
          wants: Building material, such as poles, shields and unconscious people.
          doing: [daubing a helmet into the wall, slapping out an alarm, dragging a sapling by the butt]
      bandits:
        - name: prop kicker
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, mallet d6, Mv 120, Ml 7
          special: Once, yanks a rigged prop; one foe saves or takes 2d6.
          wants: Captives, to pull the bars out.
          doing: [padding hats with moss, tying a long cord to a prop, flinching at a trickle of dust]
      food-animals:
        - name: loaf grub
          number: 2d4
          mind: beast
          stats: AC 9 [10], HD ½, nip 1, Mv 10, Ml 12
          special: 2 days’ food each. Its ticking marks timber too rotten to trust.
          wants: Old oak to bore.
          doing: [backing out of a hole in a log, ticking like a slow clock, pushing out a heap of sawdust]
      valuable-animals:
        - name: gilt-toothed vole
          number: d6
          mind: beast
          stats: AC 7 [12], HD ½, bite d3, Mv 120, Ml 5
          special: Runs to the nearest gold; worth 65 gp alive. Ruins coins by gnawing.
          wants: Soft metal to wear its teeth on.
          doing: [filing coins into crescents, lining a burrow with gold shavings, sniffing along the ceiling]
landmarks:
  - name: The Stilt Saint
    drawing: statue
    look: A bronze saint on forty-foot stilts, pointing with a ladle.
    story: The ladle swings toward the nearest drowning person. Whoever rescues that person can walk on water until the next new moon.
    prize: the saint’s bronze ladle
    rumor: When that statue turns, run where it points. My brother did, and crossed the mere in dry socks.
    lie: That statue points at sunken treasure, and a different one every day.
    truth: It points at someone drowning.
    closer: The ladle swings as the party arrives. The victim, an eel catcher, is 2d6 minutes off by boat, and will last ten. The ladle unscrews after a forty-foot climb, and works anywhere, but the saint cannot point without it. Past rescuers wait here, and chase thieves over open water.
    sought: because a seer says that a child here will drown this year, and that ladle would point to her in time. Her mother, Sib Luckhurst, pays 270 gp.
    abroad: "The dry runner: A woman blessed by the statue at [site] sprints across open water, carrying a half-drowned man. She begs someone to warm him while she runs back for his brother."
    gossip: Some of those lifesavers there push people in, when the moon’s nearly new and they need another rescue.
    who:
      name: water walker
      number: d4+1
      mind: person
      stats: AC 8 [11], HD 2, rescue hook d6, Mv 150, Ml 8
      special: Runs on water. Near the new moon, shoves strangers in to rescue them.
      wants: One more rescue, before the gift runs out.
      doing: ["crouched on the water like sprinters, watching the ladle"]
  - name: Boot Willow
    drawing: tree
    look: A huge willow hung with hundreds of odd boots, all kicking gently.
    story: Each boot belonged to someone the mire took. It walks its wearer to the body, which carries ((3d6x5)) gp, and then keeps walking down.
    prize: a courier’s red boot
    rumor: Try on a boot from that tree and it’ll take you to its owner. Lace it loosely.
    lie: No one wearing a boot from that tree can ever sink.
    truth: The boots lead straight into quickmud.
    closer: Cutting the laces stops a boot at once; untying them takes three rounds, and the wearer sinks in four. Only six bodies lie shallow enough to reach. The red boot hangs highest. Its courier lies under ten feet of quickmud, with 100 gp and a rich man’s will, which leaves everything to his sons’ old nurse. A roped wearer can bring up gold and will.
    sought: because two brothers here have drawn knives over a will that sank with that courier (all goes to their nurse). Their mother, Averil Dring, pays 350 gp for a way to the body.
    abroad: "The borrowed boot: A sobbing boy has been marched all the way from [site] by one huge boot. Its laces are knotted, and quickmud is six rounds ahead. He knows where richer boots hang."
    gossip: Go roped and carry a knife, and you can rob the dead there. The red boot’s the one to try.
    who:
      name: Hopping Annis
      unique: true
      mind: person
      stats: AC 6 [13], HD 4, bootjack d8, Mv 90, Ml 9
      special: Never sinks. Laces that she ties can only be cut with silver.
      wants: Company under the mud, and a boot that fits.
      doing: ["a one-legged drowned woman, offering to help visitors with their laces"]
  - name: Old Blue
    drawing: vent
    look: A pillar of blue flame, thirty feet high, roaring out of open water.
    story: Steel tempered here wounds wisps and ghosts for a week. Every hour the flame gutters for d6 rounds, showing an anvil and a dead smith’s tools.
    prize: the unmelted ladle
    rumor: I held my knife in that flame, and that night I made a wisp bleed.
    lie: That fire is quite cold. Walk in and help yourself to what’s on the anvil.
    truth: It burns for 4d6, except when it gutters.
    closer: The ladle lies on the anvil, two rounds’ wade in and two back. The flame does 4d6 when it returns; on 4 in 6, the water shivers a round beforehand. Nothing melts the ladle, and fire scooped in it burns for a week. Whoever holds the smith’s tongs for a round in each of three lulls helps him finish a sword +1, and may keep it.
    sought: to carry home a scoop of that flame and temper a spear, since one wound would drive off the ghost that haunts an old woman here. Her son, Denzil Corke, pays 380 gp.
    abroad: "The wounded wisp: A bleeding light begs to hide in the party’s lantern, and offers a day’s guidance. Its hunter has a knife tempered at [site], and a drowned son."
    gossip: Watch the water there, when the flame’s down. More often than not it shivers just before the fire comes back.
    who:
      name: Cinder Wystan
      unique: true
      mind: person
      stats: AC 4 [15], HD 5*, hammer d8, Mv 90, Ml 10
      special: Only steel tempered here can hurt him. Warns helpers before the flame returns.
      wants: Someone to hold the tongs while he finishes a sword.
      doing: ["the dead smith, hammering as a shadow inside the flame"]
  - name: The Sweetwater
    drawing: pool
    look: A round pool, clear as gin, rimmed with white sand amid the black mire.
    story: One drink cures any fever, which sinks to the bottom. Ten thousand fevers lie there, and whoever muddies the water catches d4 of them.
    prize: the silver cup on the bottom
    rumor: I was carried there raving and I walked home. Sip from the top, and don’t stir it.
    lie: Dive to the bottom of that pool and you’ll never be ill again.
    truth: All the fevers it ever cured lie there.
    closer: The cup lies twelve feet down, and a diver always stirs the sand. A hooked line lifts it cleanly on 2 in 6. Each fever costs 1 hp a day for a week, and the muddied pool cures nothing for three days. The water keeps its virtue in that cup, which holds twenty sips, and in no other vessel.
    sought: because a family here is down with fever, too ill to be moved, and only that cup carries the cure. An uncle, Jethro Feary, pays 400 gp.
    abroad: "The litter: Two exhausted sisters are carrying their raving father to [site]. He will die on the way unless fresh bearers take over. They offer their boat."
    gossip: The water there loses its virtue in any bottle. Only the silver cup could carry it, and some fool dropped that in.
    who:
      name: risen fever
      number: d4
      mind: mindless
      stats: AC 7 [12], HD 2, hot touch d4, Mv 90 swim 90, Ml 12
      special: Rises only if the water is muddied. Its touch infects; save to resist.
      doing: ["lying on the white sand atop thousands more, in the shapes of shivering people"]
  - name: The Ditchers
    drawing: stones
    look: Twelve gray stones in a line, each stooped as if over a spade.
    story: The stones are a work gang, cursed for digging on a holy day. If twelve beers are left for them, they dig a mile of channel by dawn, wherever it is staked out.
    prize: the foreman’s stone whistle
    rumor: My neighbor left beer by those stones and woke up with a moat.
    lie: Those stones stand guard all night over anyone who camps among them.
    truth: They dig, straight through any camp.
    closer: The whistle hangs at the foreman’s neck, and lifts off only while the gang is digging. The stones follow its bearer by night, and dig where told, for the usual beer. Blown on a holy day, to send the men home, it ends the curse. Holy days fall weekly, the next in five days. If two pass with the curse unbroken, the foreman attacks whoever has the whistle.
    sought: because a debtor here must dig seven miles of ditch or be sold, and the gang could do it in a week. His sister, Joan Gotobed, pays 300 gp and the beer.
    abroad: "The stakes: A man is pegging a line through a widow’s cottage. Next week the stone laborers of [site] will come and dig a canal along it. He offers 20 gp for silence."
    gossip: All that gang there needs is to be whistled off work on a holy day. But then who’d dig for us?
    who:
      name: Foreman Dunstable
      unique: true
      mind: person
      stats: AC 2 [17], HD 6, stone spade 2d6, Mv 60, Ml 11
      special: Moves only at night. Trades the whistle for an oath to free his men.
      wants: A day of rest for his gang.
      doing: ["the first stone in the line, with tears worn down his face"]
    formerly:
      - "The stones are a work gang, cursed for digging on a holy day. Left twelve beers, they dig a mile of channel by dawn, wherever it is staked out."
  - name: Liar’s Light
    drawing: lighthouse
    look: A timber beacon, tarred black, with two lamps burning one above the other.
    story: The keeper lights the upper lamp. The lower is a wisp, her only friend, and anyone who steers by it ends in quickmud.
    prize: the keeper’s chart of channels
    rumor: Two lamps burn there, and the keeper only buys oil for one. Follow the upper.
    lie: Steer by the lower lamp there. The top one’s just for show.
    truth: The lower is a wisp, and leads into quickmud.
    closer: The wisp was the keeper’s twin, who drowned at nine and only wants playmates. The chart is sewn into the keeper’s quilt, and halves travel time by boat. The keeper trades it to anyone who sits up a night playing with the wisp. Quickmud holds a boat fast, and swallows a wader in four rounds, unless a rope is thrown.
    sought: because a trader lodging here, Marget Hurn, must take all that she owns through that mire, where two pilots have sunk. She pays 260 gp.
    abroad: "The sinking barge: A bargeman stands on his cabin roof in quickmud, lost ever since he steered by the wrong lamp at [site]. He offers 50 gp for rescue, and swears to burn the beacon."
    gossip: The keeper there had a twin who drowned. She still lays two places at supper.
    who:
      name: Keeper Emmot Sayce
      unique: true
      mind: person
      stats: AC 8 [11], HD 2*, lamp hook d6, Mv 90, Ml 9
      special: If she is hurt, the wisp burns her attacker for 2d6 a round.
      wants: Her sister kept happy, and no more drownings.
      doing: ["an old woman, reading a picture book aloud to the lower lamp"]
  - name: The Pike Ribs
    drawing: bones
    look: A fish’s skeleton as long as a street, its jaws propped open with a mast.
    story: Hooks from every age stud the jaw. A gold one, worth 400 gp, is pinned behind the mast. If the mast shifts, the jaws shut for 4d6 damage.
    prize: the golden fishhook
    rumor: There’s a gold hook in that fish’s jaw as big as an anchor. Mind the prop.
    lie: That fish swallowed a king, and his crown’s lying in plain sight among the ribs.
    truth: No crown; only a hook, behind the prop.
    closer: The hook weighs eighty pounds, and levering it out shifts the mast on 4 in 6. A second prop, a day’s work, makes it safe. Cast unbaited, the hook always takes the biggest creature in that water.
    sought: because an angler lodging here, Izaak Ingle, has spent years hunting the fish that ate his wife, and it will take no other hook. He pays 500 gp.
    abroad: "The mast haulers: Three anglers tow a tree trunk to [site], as a prop. They offer 100 gp to whoever fetches a gold hook from the giant jaws there."
    gossip: That gold hook there needs no bait. It takes the biggest thing in the water, whether you want it or not.
    who:
      name: rib pike
      plural: rib pike
      number: d3+1
      mind: beast
      stats: AC 6 [13], HD 3, bite 2d4, Mv 0 swim 150, Ml 8
      special: When wounded, rams the mast, shifting it on 1 in 6.
      wants: To grow as big as its mother.
      doing: ["lying in the shade of the skull, each as long as a punt"]
  - name: Dunking Jenny
    drawing: gibbet
    look: An iron cage on a long beam, dipping in and out of the water.
    story: The witch inside has been drowning for eighty years. Each time she surfaces, she answers one question in three words. She will trade anything for the key.
    prize: the key to the cage
    rumor: Ask the woman in that cage anything you like, but keep it short. She hasn’t long.
    lie: Free the witch in that cage and she’s bound to give you three wishes.
    truth: She knows much, but grants nothing.
    closer: She surfaces once a turn, and answers a party’s first three questions truly. After that, she lies. The key is under the beam’s counterweight, which takes four people to lift. She was caged for drowning six men who burned her house. Freed, she keeps no bargain, and goes after the grandchildren of those who caged her, starting with Abel Tench, a thatcher whose hut is a mile off.
    sought: because three grandchildren of the men who caged the witch live here, and want that key melted. The eldest, Seth Kisby, pays 250 gp.
    abroad: "The three words: A farmer seeking his daughter was told at [site], “Miller’s boat, alive.” It is passing now, with three kidnappers (AC 8 [11], HD 1, hp 4, club d6, Mv 120, Ml 7)."
    gossip: The key’s never left there. It was put under the counterweight, where the witch could see the place and not reach it.
    who:
      name: Jenny Coldwater
      unique: true
      mind: person
      stats: AC 6 [13], HD 6*, nails d6, Mv 120 swim 120, Ml 10
      special: Once uncaged, fills one foe’s lungs each round; save or take 2d6.
      wants: One whole breath, and then revenge.
      doing: ["the witch, coming up streaming with her lips already moving"]
  - name: The Diving Stone
    drawing: obelisk
    look: A white obelisk that sinks to its tip each night, and rises streaming at dawn.
    story: "Anyone lashed to it overnight visits a drowned court. Roll d6: on 1–3 they are knighted, 4–5 fined, 6 eaten. No water beast attacks a knight."
    prize: a knight’s collar of mussels
    rumor: We tied a goat to that stone for a joke. Now the crocodiles bow to it.
    lie: Ride that stone down at dusk. There’s air all the way, and a banquet.
    truth: The court is underwater; bring your own breath.
    closer: Visitors need their own way to breathe, but the court gives air to anyone who wears a ribbon, taking them for a present. The fine is 50 gp. Anyone sentenced to be eaten may fight the court’s champion instead, while its thirty courtiers watch. Each knight gets a collar, and water beasts spare whoever wears it.
    sought: because a penitent lodging here has vowed to swim a river full of crocodiles, and water beasts spare that collar’s wearer. Her brother, Leof Lavender, pays 280 gp.
    abroad: "Sir Goat: A goat, knighted at [site], passes with a crocodile bodyguard (AC 5 [14], HD 3, hp 14, bite d10, Mv 60 swim 120, Ml 9). Its owner offers 20 gp for it."
    gossip: Tie a ribbon on whoever rides the stone there. The court gives air to anything that looks like a present.
    who:
      name: Sir Lamprey
      unique: true
      mind: person
      stats: AC 4 [15], HD 5, trident d8, Mv 60 swim 150, Ml 10
      special: Yields his own collar to anyone who beats him in the water.
      wants: A worthy opponent, or a gift for the drowned court.
      doing: ["the drowned court’s champion, leaning on the stone in weedy mail"]
  - name: Dustmouth Well
    drawing: well
    look: A stone well shaft standing ten feet proud of the water, blowing dust.
    story: Sixty feet down, the shaft opens on a desert. People there send up 5 gp for each bucket of water, and have started building a ladder.
    prize: a jar of desert spice
    rumor: Lower a bucket of ditchwater down that well and it comes back with gold in it.
    lie: That well turns water into gold, and there’s no end to it and no harm.
    truth: Thirsty people pay for it, and are coming up.
    closer: The desert folk number four hundred, and their last spring has failed. They have 300 gp in all. In nine days their ladder is done, and all come up to take land. Rig them a pipe and they stay home, and send up their spice (200 gp). Hollow reeds will serve, but someone must hang inside the shaft and bore through its wall, and saves or is swept down for 3d6. A pinch keeps a person or a sack dry for a day.
    sought: because mold is eating the books of a scholar here, Hypatia Murfitt, and that spice dries whatever it touches. She pays 300 gp.
    abroad: "The first one up: A veiled girl weeps at a puddle. She climbed from a desert beneath [site], seeking water for her people, and offers 30 gp for a guide back."
    gossip: The people under there don’t want our land. Run them a pipe and they’d stay where they are.
    who:
      name: desert climber
      number: d4+1
      mind: person
      stats: AC 7 [12], HD 2, hooked sword d6, Mv 120, Ml 9
      special: Cannot swim. Attacks anyone seen wasting clean water.
      wants: Water for the children below, by trade if possible.
      doing: ["scouting up the bucket rope for the rest, and staring at all the water"]
  - name: Eel Steeple
    drawing: spire
    look: A steeple rising from open water, with a fresh rope leading in at the belfry.
    story: The drowned parish still holds services below. Anyone who goes down to be a godparent can breathe there for an hour. The godchild will visit yearly, and grow.
    prize: a dripping christening spoon
    rumor: I stood godfather under that steeple. They gave me fifty gold, and the boy’s no trouble, in a barrel.
    lie: The church under that steeple is empty, and the plate’s still on the altar.
    truth: Two hundred attend, and they count the plate.
    closer: There is one christening a year, and all two hundred parishioners attend. The godparent gets 50 gp and the spoon, which drips a gallon of fresh water a day, and must swear to shelter the child for a week each year. It grows a yard a year, and comes to their aid on any water, with 1 HD for each yard and a slap for d8.
    sought: because a rich old man here, Gervase Mulcaster, fears poison, and means to drink nothing but what drips from that spoon. He pays 240 gp.
    abroad: "The godson: A drowned boy, twelve feet tall (AC 6 [13], HD 4, hp 19, slap d8, Mv 90, Ml 7), cannot find his godmother. He howls to be taken to [site]."
    gossip: Stand godparent there and you keep the spoon. My cousin hasn’t been to the well in six years.
    who:
      name: Verger Obadiah Smelt
      unique: true
      mind: person
      stats: AC 6 [13], HD 3, staff d6, Mv 60 swim 120, Ml 10
      special: One toll of his bell brings 2d6 drowned parishioners (AC 8 [11], HD 1, hp 4, grip d4, Mv 60, Ml 10).
      wants: A living godparent, before the service ends.
      doing: ["a drowned man in a black gown, paying out the rope and looking anxious"]
  - name: The Corduroy
    drawing: bridge
    look: A mile of black log causeway, humped in the middle like a cat’s back.
    story: Every tenth log is a sleeping crocodile. A local girl chalks either the safe logs or (as today) the crocodiles, and charges 5 gp to say which.
    prize: the chalker’s tally stick
    rumor: Pay the child at that causeway. My partner thought five gold was steep, and so I’m hiring.
    lie: Step only on the chalked logs there and you needn’t pay anyone.
    truth: Today the chalk marks the crocodiles.
    closer: The girl, Wren Tapsell, feeds five brothers on her fees. Her tally stick has a notch for each crocodile, and hums within ten feet of any hidden beast. She parts with it for 100 gp, or a safe trade to learn.
    sought: because a rat creeps out at night and bites a baby here, and that stick would find its hole. The mother, Tilda Negus, pays 200 gp.
    abroad: "The chalk errand: A boy of six, sent to buy chalk for his sister at [site], has been lost for days. Carried home, he whispers that her marks now mean crocodiles."
    gossip: That child there has five brothers to feed. Find her a safe trade, and she’d give you her humming stick.
    who:
      name: causeway crocodile
      number: d4+1
      mind: beast
      stats: AC 5 [14], HD 3, bite d8, Mv 90 swim 120, Ml 7
      special: When stepped on, rolls over; save or fall into the water.
      wants: Sleep, and the fish heads that the girl brings.
      doing: ["dozing nearest of the many among the logs, each with a chalk cross on its back"]
  - name: The Brood Stones
    drawing: stones
    look: A ring of warm, speckled boulders, steaming in a nest of whole trees.
    story: Five are stones and two are hydra eggs, worth 600 gp each. An egg hatches after ((d6+2)) days of carrying, and loves its bearer. The mother returns each dusk.
    prize: a leathery speckled egg
    rumor: I dried my socks on one of those stones, and it kicked me. Several times at once.
    lie: Whatever laid those stones died long ago. Take your time choosing.
    truth: She returns at dusk, and each head can count.
    closer: The eggs give slightly under a thumb; the stones do not. Digging an egg out takes two turns, and each turn the mother comes home early on 1 in 6. She counts her clutch at dusk, and tracks a thief for a week, unless a warm boulder makes up the number. A hatchling (AC 7 [12], HD 3, hp 12, 3 bites d4, Mv 60, Ml 10) has three heads and eats a goat daily.
    sought: because a much-hated moneylender lodging here, Jasper Peckover, wants a loving hydra for a bodyguard. He pays 600 gp, if it comes unhatched.
    abroad: "The hatchling: A hydra (AC 7 [12], HD 3, hp 12, 3 bites d4, Mv 60, Ml 10) guards the corpse and purse (70 gp) of whoever carried it from [site]."
    gossip: The mother hydra there can count, but she can’t tell an egg from a warm rock. Leave her seven.
    who:
      name: Old Sevenfold
      unique: true
      mind: beast
      stats: AC 5 [14], HD 7*, 7 bites d6, Mv 60 swim 120, Ml 10
      special: Lost heads regrow in a turn, unless seared. Will not bite toward anyone who is holding an egg.
      wants: Seven warm, round things in her nest at dusk.
      doing: ["the mother hydra, fishing a mile off until dusk with one head turned home"]
  - name: The Salt Wife
    drawing: statue
    look: A gleaming white pillar, roughly a woman, in a wide circle of dead reeds.
    story: Slugs cannot come within a hundred yards. Travelers chip off salt, 30 gp a sack; she feels it, and is nearly through at the ankles.
    prize: a salt-crusted wedding ring
    rumor: No slug will go near that pillar. I slept well there, apart from the crying.
    lie: Take all the salt you like from there. It grows back overnight.
    truth: It does not, and one more sack topples her.
    closer: She stood here while slugs took her village, and wept until she turned to salt. Pack her ankles with two sacks of salt, and her hand opens to give up her ring. No slug comes within ten feet of its wearer. Taking one more sack topples her, and she dissolves, ring and all.
    sought: because an envoy lodging here, Verena Skeels, must go among the slugmen beyond the border, who ate the last one, and no slug can approach that ring. She pays 260 gp.
    abroad: "The weeping sack: A carrier’s salt, chipped from a living statue at [site], sobs all night. He will give it to anyone who swears to take it back."
    gossip: Everyone chips a bit off the salt woman there. A girl once brought a cupful back, and swears that the fingers moved.
    who:
      name: salt chipper
      number: d4+2
      mind: person
      stats: AC 7 [12], HD 1, chisel d4, Mv 120, Ml 7
      special: Throws salt; save or be blind for a round.
      wants: One last sack, to keep slugs from his hamlet, two miles off.
      doing: ["measuring the pillar’s ankles, with wool stuffed in their ears"]
  - name: Candle Hulk
    drawing: wreck
    look: A rotting ship lodged in the treetops, glowing green after dark.
    story: It was a slaver’s ship. A splinter of it shines for a month, and brightens near anyone who has sold a person. The owner’s heirs offer 300 gp to have it burned.
    prize: the shining figurehead
    rumor: I took a splinter of that ship to light me home, and passing the alderman it blazed like noon.
    lie: The glow from that ship is emeralds, a whole hold full of them.
    truth: It is rotten wood, with a long memory.
    closer: The heirs, the three Scropes (AC 6 [13], HD 2, hp 9, cutlass d6, Mv 120, Ml 8), have a shuttered house three miles off. They are still slavers, and fear the figurehead. It took the face of a girl who died in the hold, and burns any slaver in sight for d6 a round. It weighs 200 pounds, and is forty feet up. The dead aboard release it to anyone who learns their sixty names, a night’s work.
    sought: because a couple here lost a son to slavers, and its light would burn whoever sold him (Odo Lusk, a visiting toy seller). The father, Amos Utting, pays 340 gp.
    abroad: "The torch party: Four hirelings (AC 7 [12], HD 1, hp 5, axe d6, Mv 120, Ml 7) go to burn [site] for slavers. One old freedman bars their way."
    gossip: The heirs want that ship burned because they’re still in the trade. The eldest daren’t go within a mile of there.
    who:
      name: chained passenger
      number: d6
      mind: person
      stats: AC 6 [13], HD 2, chain d6, Mv 60, Ml 11
      special: Dead. Fights only slavers, and those who bring fire.
      wants: Someone living to learn all sixty names.
      doing: ["standing at the rail for the rest of the sixty, reciting names"]
  - name: Midge Altar
    drawing: shrine
    look: A small roofed altar beneath a column of midges as tall as a thundercloud.
    story: Stand here naked for a turn (d6 damage) and name an enemy. The midges follow that enemy for a week, visible for miles, and allow no sleep.
    prize: the blood-brown altar cloth
    rumor: I stripped at that altar and named my landlord. Now you can see him coming for miles.
    lie: Give a drop of blood at that altar and nothing will ever bite you again.
    truth: It takes far more, and only torments enemies.
    closer: Nobody may name a second enemy. The cloth lies loose on the altar, but the swarm attacks any clothed person who touches it. No insect bites its wearer, and throwing it over a victim sends the midges home. Each sleepless night gives a victim another −1 on all rolls.
    sought: because a healer here, Ysanne Allpress, exposed a quack, whose many cousins take turns setting the midges on her. That cloth keeps them off. She pays 190 gp.
    abroad: "The pillar of midges: A cursed bandit stumbles under a column of midges, which hunters are following. He offers his loot, 120 gp, for a cloth from [site] that repels midges."
    gossip: You can lift the cloth there, if you go in bare. Drop it over whoever’s cursed and the midges go home.
    who:
      name: The Congregation
      unique: true
      mind: beast
      stats: AC 7 [12], HD 5**, bites d4 to all nearby, Mv 0 fly 120, Ml 10
      special: Weapons do 1 damage. Smoke scatters it for a turn.
      wants: Bare skin, and a name.
      doing: ["the swarm itself, taking the shape of each visitor’s worst enemy"]
  - name: Tea Falls
    drawing: falls
    look: A brown waterfall pours over a cliff of peat, with shapes sticking out.
    story: The cliff retreats a yard a day, uncovering an ancient army in marching order. Each day’s bronze fetches ((2d6x10)) gp. The general will emerge in a week.
    prize: a bronze boar trumpet
    rumor: Soldiers wash out of the bank there, bronze and all, and each day’s are better dressed.
    lie: The general has already been dug out at that waterfall. There’s nothing left but mud.
    truth: He is seven yards in, wearing 800 gp.
    closer: The bronze runs out in a week. The trumpeter emerges tomorrow. His trumpet makes foes check morale once a day, but blown here it wakes three hundred spearmen, who attack all looters. Tunneling seven yards to the general and his 800 gp takes two days, and the tunnel caves in on 2 in 6, for 3d6.
    sought: because a family here is outnumbered in a feud, and the songs say that no enemy ever stood against that trumpet. The grandfather, Murdo Behagg, pays 360 gp.
    abroad: "The straggler: A leathery soldier (AC 5 [14], HD 2, hp 10, spear d6, Mv 60, Ml 12), washed down from [site], attacks anyone who will not lead him back."
    gossip: The next one out of the bank there has a trumpet. For pity’s sake, carry it well off before you blow it.
    who:
      name: peat spearman
      plural: peat spearmen
      number: d6
      mind: mindless
      stats: AC 5 [14], HD 2, bronze spear d6, Mv 60, Ml 12
      special: Lets itself be stripped. Wakes for the trumpet, or if the general is touched.
      doing: ["leaning out of the cliff ahead of the other hundreds, helmets streaming"]
  - name: Ferryman’s Heap
    drawing: cairn
    look: A tall cairn of ballast stones, with a bell and a mooring ring.
    story: Ring the bell, and a hooded boatman takes six people anywhere in the swamp by dawn. Whoever holds his pole, even briefly, takes over his job forever.
    prize: the ferryman’s hand bell
    rumor: Ring at that cairn for the fastest boat in the fen. Keep your hands in your pockets.
    lie: The boatman there carries you free if you offer to take a turn with the pole.
    truth: Whoever takes the pole can never put it down.
    closer: The boatman will fumble, feign cramp and beg, to make a passenger catch the pole. The bell lifts off its hook, and calls him to any water, once a month. Lashing the pole to a dead man’s hands frees him without a successor.
    sought: because the boatman’s old mother, Gytha Crowson, lives here, and wants to call him to supper once more. She pays 160 gp.
    abroad: "The free woman: A ferrywoman with clawed hands asks the way to a village long gone. She tricked a man into taking her pole at [site], and begs someone to free him."
    gossip: Any hands will do for that pole, living or not. It’s a wonder nobody’s ever brought a corpse there.
    who:
      name: Lemuel Quant
      unique: true
      mind: person
      stats: AC 5 [14], HD 4*, pole d8, Mv 0 boat 240, Ml 9
      special: Whoever parries his pole must save, or grasps it and takes over his job.
      wants: To go home to his wife Dorcas, a basket maker whose hut is two miles off.
      doing: ["the hooded boatman, gliding up with a show of great weariness"]
settlements:
  - name: Pilings
    kind: town
    drawing: town
    look: A brick town on ten thousand oak posts, every one of them numbered.
    story: Worm is in the posts under the poor quarter. The inspector who found it is missing, and the rich are quietly sawing through the bridges, to keep the worm from spreading.
    ruler: Portreeve Anneke Sludd
    prize: the inspector’s last report
    rumor: The best families there have all bought boats, and not one of them fishes.
    lie: That town is sinking at the rich end, and mansions are going for ten gold.
    truth: The poor end is sinking; the deeds are swindles.
    closer: The inspector, Aldith Verrill, is held in a shed on post 4,019 by two sawyers (AC 7 [12], HD 2, hp 9, saw d6, Mv 120, Ml 7). Freed, she proves that the worm swims, so cutting bridges is useless. The rich then pay to tar every post, and stop selling doomed houses to strangers.
    sought: because a widow here, Clemency Daintree, has bought a house there (the report condemns it). She pays 150 gp. The inspector has the report in her boot, and gives it to her rescuers.
    abroad: "The deed seller: A smiling man offers a mansion at [site] for 10 gp. Its stilts are worm-eaten. Cornered, he tells where a missing inspector is locked up."
    gossip: Somebody carries three dinners to post four thousand and nineteen there, and only two men guard it.
    inn: "The Plumb Line: bunks 4 sp; guests roll a marble across the floor each morning, and bet on the direction"
    people:
      - {name: Aldith Verrill, trade: inspector of posts, manner: raps everything with one knuckle, wants: "to get out, and to be guarded while she reads her report in the square; pays 120 gp"}
      - {name: Thurlow Pettigrew, trade: timber merchant, manner: has sawdust in his velvet cuffs, wants: "the last bridge to the poor quarter cut by night, to save his half of town; pays 150 gp"}
      - {name: Bettrys Ullage, trade: pile driver, manner: shouts from long habit, wants: "a diver to learn what knocks under post 77; pays 25 gp; it is a bottled note, “Help, post 4,019”"}
    goods:
      - {name: sounding mallet, gp: 3, use: "Finds rotten or hollow wood, on 5 in 6."}
      - {name: jar of shipworm, gp: 12, use: Eats through a wooden door overnight.}
      - {name: pole spikes, gp: 5, use: Climb any timber at half walking speed.}
      - {name: felt-backed saw, gp: 8, use: "Cuts a beam in a turn, without a sound."}
      - {name: screw jack, gp: 20, use: Lifts or holds up two tons.}
    hirelings:
      - {trade: post diver, gp: 2, note: Works by touch underwater; counts aloud in her sleep.}
      - {trade: bridge carpenter, gp: 2, note: Spans twenty feet in an hour; will not cut one down.}
    amid: "Streets here are planked, cellars are tarred hulls, and fields and wells lie along the causeway. With every eye on the trouble, few look at the posts underfoot."
    ruling: Carries a marble, and sets it on every floor. Means to let the bridges fall unless someone brings her the inspector.
    formerly:
      - "Worm is in the posts under the poor quarter. The inspector who found it is missing, and the rich are quietly sawing through the bridges."
  - name: Quinsy
    kind: town
    drawing: town
    look: Tall, shuttered houses under a haze of burning herbs. Everyone wears a veil.
    story: Three families own the only fever-bark trees, and guard them with crossbows. A gardener has escaped with a seedling; each family bids 400 gp.
    ruler: Doctor-Regent Ivo Marl
    prize: a fever-bark seedling
    rumor: There’s a tree there that cures ague, and its owners would sooner lend you a daughter than a twig.
    lie: Under the veils there, nobody has had a face since the plague.
    truth: The veils are for mosquitoes.
    closer: The gardener, Pim Sallowby, hides veiled among his own hunters. His seedling dies unless planted within six days. Get him past four gate guards (AC 7 [12], HD 1, hp 4, crossbow d6, Mv 120, Ml 7), and bark is soon cheap everywhere.
    sought: because a couple here have lost two infants to ague. The wife, Ellin Dewsbery, pays 450 gp. The runaway gardener gives it to anyone who will plant it on common land.
    abroad: "The pot search: Three veiled men (AC 7 [12], HD 1, hp 4, crossbow d6, Mv 120, Ml 7) from [site] search packs for a stolen fever-bark seedling. News earns 20 gp."
    gossip: That gardener never left there. Under a veil, he could be marching with the search party.
    inn: "The Gauze House: netted beds 7 sp; supper is eaten behind screens, and guests know each other only by voice"
    people:
      - {name: Pim Sallowby, trade: hired searcher, manner: has black earth under his nails, wants: "a false sighting of the gardener cried across town, to draw off the gate guards; pays 30 gp and a cutting"}
      - {name: Leocadia Chinchon, trade: bark heiress, manner: wears a veil sewn with seed pearls, wants: "the seedling brought to her family before either rival gets it; pays 400 gp, and no questions about the gardener"}
      - {name: Hamo Sprake, trade: herb burner, manner: has red eyes and no eyebrows, wants: "to learn who douses his street brazier nightly; pays 20 gp; it is Pim, whose seedling wilts in smoke"}
    goods:
      - {name: true fever bark, gp: 25, use: "Cures one fever overnight, with no save needed."}
      - {name: citizen’s veil, gp: 2, use: Keeps off mosquitoes and hides the face.}
      - {name: smudge pot, gp: 4, use: Clears insects from a room for an hour.}
      - {name: orchard bell wire, gp: 6, use: "Rings a camp, which is then never surprised from the ground."}
      - {name: bitter tonic, gp: 5, use: Anything that bites the drinker today checks morale.}
    hirelings:
      - {trade: orchard crossbowman, gp: 3, note: "Never sleeps on watch; shoots first, even at friends."}
      - {trade: fever nurse, gp: 2, note: Her patients get a second save; demands boiled water.}
    amid: "Nobody shows a face in the street. The hunt for the gardener stops until the trouble is over; count his seedling’s six days from then."
    ruling: Takes each visitor’s pulse through a glove. Means to seize the seedling himself, and become the fourth family.
  - name: Slick Market
    kind: town
    drawing: town
    look: Half the streets are cobbled and half glisten. Signs hang at two heights.
    story: Humans and slugmen trade here under truce. The slug envoy died of a kiss, and his human lover hangs in ((d4+2)) days. Somebody salted her lip paint.
    ruler: Truce-Warden Hobb Tansy
    prize: the treaty, written in slime
    rumor: A girl there kissed the slug ambassador and he melted. She swears she loved him, and I believe her.
    lie: The slugs have taken that town, and keep the people in lettuce frames.
    truth: The truce holds, for a few days more.
    closer: Slugmen are upright slugs (AC 7 [12], HD 1, hp 4, spear d6, Mv 60, Ml 8). Apothecary Fabian Dulwort salted the paint, because a war on slugmen would sell his forty tons of salt. His mortar is still red and briny. Shown to both peoples, it saves the lover, Nan Ferrable, and the slugmen pay 300 gp.
    sought: to copy its terms, because a peddler lodging here, Dickon Edgoose, means to trade with slugmen. He pays 200 gp. The Truce-Warden lends it to whoever finds the envoy’s killer.
    abroad: "The mourners: Six slugmen (AC 7 [12], HD 1, hp 4, spear d6, Mv 60, Ml 8) carry their murdered envoy from [site] in a basin. They demand all the party’s salt."
    gossip: The apothecary there has rented three warehouses, and not a slug will go down that street.
    inn: "The Two Doors: dry beds 5 sp, wet beds 2 sp; both peoples dine together, and nothing is seasoned"
    people:
      - {name: Fabian Dulwort, trade: apothecary, manner: "has dry, cracked, red-stained fingertips", wants: "a heavy mortar dropped in deep water by night, unwashed and unexamined; pays 40 gp"}
      - {name: Nan Ferrable, trade: condemned interpreter, manner: has scrubbed her lips raw, wants: "someone to trace her pot of lip paint to whoever mixed it; offers the envoy’s love gift, a 150 gp pearl"}
      - {name: Oolm Underleaf, trade: slugman grocer, manner: dips both eyestalks to customers, wants: "a mourning wreath taken to the jailed lover; pays 25 gp; by custom she must eat it"}
    goods:
      - {name: climbing slime, gp: 10, use: Bare hands stick to walls for a turn.}
      - {name: trail primer, gp: 15, use: Read slugman messages left in slime.}
      - {name: truce lettuce, gp: 1, use: "Offered whole, gives +2 to slugman reactions."}
      - {name: slime plaster, gp: 8, use: "Heals d3 hp, once a day. Cold and horrible."}
      - {name: cleated clogs, gp: 3, use: Never slip on slime or ice.}
    hirelings:
      - {trade: slugman porter, gp: 1, note: Hauls a double load up sheer walls; Mv 60.}
      - {trade: truce constable, gp: 3, note: Speaks both tongues; will never strike first.}
    amid: "Each people blames the other for the trouble. The hanging is put off until the trouble is over; count its days from then."
    ruling: Says everything twice, once slowly for the slugmen. Doubts the lover’s guilt, but will hang her to keep the truce.
  - name: Lockenden
    kind: town
    drawing: town
    look: A walled town lying twelve feet below the water, inside one great dike.
    story: Someone threatens to breach the dike unless paid 2,000 gp, and leaves a wet spade on a different doorstep each night. Dike watchers get 3 gp a shift.
    ruler: Dikegrave Marit Oosting
    prize: the master sluice key
    rumor: Boats go by above the chimneys there, and some joker is threatening to let them in.
    lie: A stranger is walled into the dike there every month, for luck.
    truth: They hire strangers to guard it.
    closer: Retired dike mason Wouter Haaks leaves the spades, each at the door nearest a leak. Nobody heeded his warnings, and he wants the ransom for repairs. Show the Dikegrave the leaks, and she mends the dike, paying 200 gp.
    sought: because it also fits the strongbox of a widow here, Thomasin Ludgate, who lost her key. She pays 180 gp for one turn of it. The Dikegrave lends it for a week to whoever stops the threats.
    abroad: "The clay cart: A boy’s clay cart has bogged near the path. It hides spades, like those left as threats on doorsteps in [site]. He offers 10 gp for a push and no questions."
    gossip: Every house there that got a spade has a wet cellar. I’d call that a warning more than a threat.
    inn: "The Keel View: attic beds 6 sp; boats pass above the skylight, and every pillow is stuffed with cork"
    people:
      - {name: Wouter Haaks, trade: retired dike mason, manner: lays his palm on every wall, wants: "help packing clay into the worst leak by night, unseen by the watch; pays his savings, 60 gp"}
      - {name: Griet Zandvoort, trade: captain of the watch, manner: has not slept for a week, wants: "whoever leaves the spades caught and hanged before the town panics; pays 150 gp"}
      - {name: Joost Tiddeman, trade: mole catcher, manner: wears a velvety patchwork coat, wants: "his terrier back from a hole in the dike; pays 20 gp; she is stuck thirty feet in, plugging a leak"}
    goods:
      - {name: puddling clay, gp: 2, use: Stops any leak up to a foot wide.}
      - {name: listening rod, gp: 6, use: Hear water or digging through ten feet of earth.}
      - {name: cork nightshirt, gp: 9, use: "Floats a wearer face up, even unconscious."}
      - {name: breach rattle, gp: 3, use: Heard a mile off; any local comes running.}
      - {name: hand pump, gp: 25, use: Drains a foot from a room each hour.}
    hirelings:
      - {trade: dike walker, gp: 3, note: Spots weak walls on 4 in 6; dreads rain.}
      - {trade: sandbagger, gp: 1, note: Walls up a doorway in one turn.}
    amid: "The town’s fields and pastures lie inside the dike too, and one road runs along its top. Watchmen keep leaving their posts to guard their families from the trouble."
    ruling: Wears a cork vest, even at table. Will never pay the ransom, and believes in no leak that she has not touched.
  - name: Loach End
    kind: village
    drawing: stilts
    look: Huts on poles, with a fish trap under every floor and ladders drawn up.
    story: A fish trap caught a webbed child, whom the village adores and keeps. Her mother raises the water a foot nightly; the floors are ((d4+3)) feet up.
    ruler: Headwoman Bet Grigg
    prize: the water child’s caul
    rumor: The fishers there netted a baby, and the water’s been climbing their ladders ever since.
    lie: A monster there steals children out of their cradles. They’ll pay to have it speared.
    truth: The village did the stealing.
    closer: Sib Marrable, who lost her own baby, nurses the child and will not give her up. The true mother (AC 5 [14], HD 5, hp 24, claws d8, Mv 60 swim 150, Ml 10) would let the child spend summers ashore, if asked. She pays a go-between 200 gp in pearls.
    sought: because nobody who carries it can drown, and a woman here, Hester Fendick, has a godchild going to sea. She pays 300 gp. The foster mother gives it to whoever stops the water rising.
    abroad: "The wet cradle: A webbed woman with an empty cradle has swum far to find a messenger. She offers a pearl (50 gp) to anyone who will ask at [site] whether her daughter is eating."
    gossip: Whatever’s under the floors there sings at night, and the baby sings back. Nobody has tried talking to it.
    inn: "The Top Rung: hammocks 2 sp; the landlord raises them each evening, and guests take turns bathing the baby"
    people:
      - {name: Sib Marrable, trade: trap weaver, manner: carries a wet baby in a sling, wants: "any way to stop the water without losing the child forever; offers her boat and 30 gp"}
      - {name: Loveny Oxenbridge, trade: loach smoker, manner: "coughs, and smells of alder smoke", wants: "her iron stove raised from the flooded shed under her hut, for 20 gp; a pike (AC 7 [12], HD 2, hp 8, bite d6, Mv 0 swim 150, Ml 7) lairs inside, and chases anything shiny"}
      - {name: Medad Quantrill, trade: ladder maker, manner: tests each rung twice, wants: "a foot added to every ladder by dusk, for 15 gp; the only wood left is the webbed child’s playpen, which Sib guards"}
    goods:
      - {name: wicker loach trap, gp: 3, use: "Set overnight in water, catches a day’s food on 4 in 6."}
      - {name: pull-up ladder, gp: 5, use: "Fifteen feet of cane and cord; rolls up like a mat."}
      - {name: weather loach in a jar, gp: 4, use: Thrashes an hour before any storm or flood.}
    hirelings:
      - {trade: trap lifter, gp: 1, note: "Finds things by touch in black water; swims well."}
      - {trade: pole setter, gp: 2, note: Builds a dry sleeping platform for six in two hours.}
    ruling: Notches the water’s height on her crutch. When it wets her floor, she means to give the child back by night.
  - name: Reedham Bottle
    kind: village
    drawing: farm
    look: Thatched barns among cranberry ponds, where the pickers wade roped together.
    story: One pond’s berries make the old young for a day, but the pond drowns pickers. A rich widow pays 50 gp a basket, to hide her age from her bridegroom.
    ruler: Reedmaster Col Yelm
    prize: a jar of the red preserve
    rumor: I danced all night with a girl from there, and at breakfast she had my grandmother’s cough.
    lie: One berry from there takes off forty years for good.
    truth: For a day, and the pond takes pickers in trade.
    closer: Warm springs keep the ponds in fruit all year. The deadly one drowns one picker in twenty, and its berries hold their unlived years. The widow, Eudora Brandreth, does not know that. Her bridegroom has guessed her age, and loves her. Get the couple talking and she stops buying, and pays the party 150 gp.
    sought: because a dying singer here needs one day’s youth to teach her songs. Her pupil, Lark Emberson, pays 170 gp. The widow has the last jar, and gives it to whoever tells her the truth about the berries.
    abroad: "The hurrying girl: A young woman has eaten her last berry from [site], and offers 25 gp for a lift there. At dusk she turns eighty, and is too frail to walk."
    gossip: The bridegroom there has known for months. He leaves his spectacles off at breakfast, to spare her.
    inn: "The Pickers’ Rope: loft 2 sp; the roll is called at supper, and any unclaimed bowl goes to a guest"
    people:
      - {name: Eudora Brandreth, trade: rich widow, manner: looks twenty and talks like seventy, wants: "a basket from the deadly pond every day until her wedding next week, since the pickers now refuse; pays 50 gp each"}
      - {name: Sisley Oddy, trade: preserve boiler, manner: "red to the wrists, and licks her thumb", wants: "the sobbing in her barn explained, for 20 gp; it is the berries, in the voices of drowned pickers"}
      - {name: Jabin Rushbrook, trade: thatcher, manner: wears a picker’s rope with a cut end, wants: "his drowned wife’s rake fetched from the deadly pond, for 25 gp; whoever eats a berry off it dreams of her unlived years"}
    goods:
      - {name: pickers’ rope, gp: 4, use: "Links six waders; one who sinks is hauled out in a round."}
      - {name: greased waders, gp: 7, use: "Chest high; keep out cold and leeches."}
      - {name: sour cranberry cordial, gp: 3, use: "Ordinary berries; +2 to one save against fever."}
    hirelings:
      - {trade: pickers’ anchorwoman, gp: 2, note: "Broad and steady; cannot be dragged off her feet."}
      - {trade: berry raker, gp: 1, note: "Combs a pond bottom for dropped things, finding them 4 in 6."}
    ruling: Has berry stains on both cuffs. Means to double the price of a basket while the widow’s gold lasts.
    formerly:
      - "One pond’s berries make the old young for a day, but the pond takes pickers. A rich widow pays 50 gp a basket, to keep her bridegroom deceived."
  - name: Saint Ebba’s
    kind: village
    drawing: abbey
    look: A whitewashed abbey on rafts, chained in a ring, with bundles sunk on labeled ropes.
    story: The nuns hide fugitives under the peat, asleep, for 20 gp a year. Somebody has switched the labels, and tomorrow they will wake a poisoner by mistake.
    ruler: Prioress Hawise Dunnock
    prize: the register of sleepers
    rumor: If you need to be nowhere for ten years, see the nuns there. You come up a bit brown.
    lie: Those nuns drown their guests and keep the luggage. I saw the ropes myself.
    truth: The guests are alive, and paid in advance.
    closer: Novice Edith Carbery switched the labels to wake her mother early, and put one on the poisoner’s rope by mistake. Promised forgiveness, she shows which ropes she changed. The nuns pay 100 gp to keep the poisoner (AC 9 [10], HD 3*, hp 10, venomed needle 2d6, Mv 120, Ml 8) asleep.
    sought: because only a sleeper (on rope 40) can clear an accused man here. His wife, Rhoda Fovargue, pays 200 gp for that page. The Prioress allows a copy once her labels are sorted.
    abroad: "The early riser: A peat-stained man was woken at [site] five years too soon. His enemies are still alive, and close behind. He offers 40 gp for an escort back."
    gossip: One novice there sits by the same rope every evening, and calls it Mother.
    inn: "The Guest Raft: pallets 3 sp; a nun wakes every guest at midnight, to be sure that they still wake"
    people:
      - {name: Edith Carbery, trade: novice, manner: has rope burns on both palms, wants: "help hauling up one sleeper tonight, to look at the face; offers a year’s free hiding for one"}
      - {name: Sister Sidwell Pargiter, trade: chain keeper, manner: "jingles with shackles, and smells of oil", wants: "a night watch on the chapel raft, for 30 gp; its chain is being filed by a nun who longs to see the sea"}
      - {name: Fulbright Quested, trade: newly woken guest, manner: "stained brown, and twenty years out of fashion", wants: "someone to ask a woman on the guest raft whether she remarried, for 25 gp; she wed the poisoner, and knows his face"}
    goods:
      - {name: sleeper’s draft, gp: 30, use: "A willing drinker seems dead, and needs no air, for a day."}
      - {name: abbey hartshorn, gp: 8, use: "One sniff ends any sleep, even a magical one; one use."}
      - {name: waxed shroud, gp: 6, use: Keeps a body or a pack sound underwater for a year.}
    hirelings:
      - {trade: waking sister, gp: 3, note: "Revives the newly drowned, 3 in 6; carries no weapon."}
      - {trade: long sleeper, gp: 1, note: Knows the fen’s people and paths as they were forty years ago.}
    ruling: Whispers, as if everyone were asleep. Has sworn to wake each guest on the promised day, and will go by the labels tomorrow.
  - name: Cutter’s Luck
    kind: village
    drawing: camp
    look: Turf huts and stacked peat, with new silk curtains at every window.
    story: The cutters found a buried giant and are selling his gold mail link by link. They have uncovered him to the neck. He is warm.
    ruler: Gangmaster Jory Spit
    prize: a link of giant’s mail
    rumor: The peat cutters there pay for beer with gold rings as big as bracelets, all exactly alike.
    lie: Diggers have struck a gold vein in the peat there, and anyone may stake a claim.
    truth: It is one mail shirt, still occupied.
    closer: The cutters are digging from the feet up. In four days they bare the eyes of the giant (AC 4 [15], HD 10, hp 48, fist 3d6, Mv 120, Ml 10), and he wakes and flattens the village. Hodge Yarwood knows, and is shouted down. Reburial takes twenty people one night. Only twelve more links can be cut, worth 25 gp each.
    sought: because a smith lodging here, Brenna Gathergood, believes that she can copy its weld, and make mail that never breaks. She pays 100 gp. Any cutter sells one for 25 gp.
    abroad: "The gold links: Two footpads (AC 8 [11], HD 1, hp 4, club d4, Mv 120, Ml 6) rob a digger from [site] of gold links, cut from a sleeping giant’s mail."
    gossip: The buried giant there will have his face uncovered in four days. One digger says that his heart is beating.
    inn: "The Golden Link: turf bunks with silk sheets, 2 gp; the floor rises and falls a little, all night"
    people:
      - {name: Hodge Yarwood, trade: peat digger, manner: whispers and walks on tiptoe, wants: "the gangmaster made to lay an ear on the giant’s chest, before witnesses; pays eight links, worth 200 gp"}
      - {name: Tryphosa Peatling, trade: turf stacker, manner: wears silk over muddy boots, wants: "the smoke in her hut traced, for 40 gp; her new stove has lit the peat beneath, and a trench must be dug tonight"}
      - {name: Zachy Ruddlesden, trade: curtain peddler, manner: drapes samples over both arms, wants: "a curtain hung over the giant’s face before it is dug out, for 30 gp; his breath will suck in any cloth that is not weighted"}
    goods:
      - {name: winged peat spade, gp: 4, use: Digs soft ground at twice the usual speed.}
      - {name: sack of black peat, gp: 1, use: "Burns all night, even in rain."}
      - {name: silk curtain, gp: 12, use: "Keeps midges off two sleepers; holds a person’s weight."}
    hirelings:
      - {trade: peat prober, gp: 3, note: Her iron rod finds anything buried within ten feet of the surface.}
      - {trade: newly rich cutter, gp: 5, note: "Digs like two men; brings his own wine and feather pillow."}
    ruling: Wears a gold link on every finger, and shouts down bad news. Has ordered double shifts, hoping for a crown.
  - name: Last Plank
    kind: village
    drawing: inn
    look: A sprawling inn on its own boardwalk, its porch piled with unclaimed luggage.
    story: Guides here lead parties out, return alone, and split the luggage with the cook. One abandoned client has survived, and is under the floor.
    ruler: Landlady Philippa Crake
    prize: the guides’ secret map
    rumor: Lovely cheap gear at that inn, hardly used. I do wonder where they get it.
    lie: The guides at that inn are the best in the fen. No customer has ever complained.
    truth: The guides maroon their customers, and sell the luggage.
    closer: The survivor, Ysanne Corbould, has listened through the floor for nine days, and knows the whole scheme. Five guides (AC 7 [12], HD 1, hp 5, knife d4, Mv 120, Ml 7) hide 400 gp in the cook’s flour bin. Four more clients are still alive, on a mudbank two miles north.
    sought: because the wife of a man here hired a guide there and vanished. The map marks her mudbank (she is alive). Her husband, Alban Frisby, pays 220 gp. The cook keeps it, and would trade it for mercy.
    abroad: "The marooned: A surveyor waves from a mudbank, barefoot and starving. His guide from [site] went to find firewood three days ago. He offers half his luggage, worth 160 gp."
    gossip: Food goes missing from the kitchen there, and I’ve seen an eye between the floorboards.
    inn: "The Last Plank: best room 1 sp; the staff admire each guest’s boots, and ask who is expecting them home"
    people:
      - {name: Ysanne Corbould, trade: traveling gem buyer, manner: muddy to the hair and very hoarse, wants: "the guides seized, and a boat sent for four marooned travelers; pays 150 gp, from her own stolen trunk"}
      - {name: Minty Ovenden, trade: boot girl, manner: "wears fine boots, three sizes too big", wants: "a trunk on the porch opened, for her 5 gp; it was her missing father’s, and holds a doll and 40 gp for her"}
      - {name: Shadrach Plimmer, trade: boardwalk mender, manner: carries nails in his hatband, wants: "a warning carved on the last plank, since he cannot write, for 20 gp; the guides can read, and turn it over"}
    goods:
      - {name: secondhand pack, gp: 4, use: "Holds rope, six torches and a tinderbox, hardly used."}
      - {name: secondhand mail, gp: 25, use: "Sound and well oiled; somebody’s initials are on the collar."}
      - {name: pair of walking planks, gp: 2, use: "Laid in turn, they cross any mud at quarter speed."}
    hirelings:
      - {trade: porch porter, gp: 1, note: "Carries two loads; guesses any bag’s contents by its weight."}
      - {trade: stranded lady’s maid, gp: 1, note: "Mends, cooks and sleeps lightly; eager to leave with anyone."}
    ruling: Wears other people’s initials. Has heard coughing under her floor, and means to have the boards up tomorrow.
  - name: Woad End
    kind: village
    drawing: mill
    look: A creaking dye mill among blue ponds. The people are blue to the elbows.
    story: The newest vat dyes things invisible for a day. The dyer’s apprentice fell in on purpose, and the pay chest left with him.
    ruler: Dame Isaude Madder
    prize: a flask of clear dye
    rumor: The dyers there have found a color that you can’t see at all, nor what’s wearing it.
    lie: That village is haunted. Doors open, pies vanish, and a priest could name his fee.
    truth: It is an apprentice, dyed invisible.
    closer: The apprentice, Kester Lovibond, sneaks a dip in the vat each dawn, and will fade for good unless dyed blue. Anyone else dipped saves or is blind until cured by magic. He has given 120 gp from the chest to dyers whom the new vat has blinded. Flour on the floor shows his footprints. Returning the other 180 gp earns 60 gp.
    sought: because a father here, Conrad Goakes, must walk unseen among kidnappers and take back his child. He pays 250 gp. Dame Madder trades it for her pay chest.
    abroad: "The unseen dog: Pawprints cross the mud, made by nobody. A hungry dog drank the dye at [site], and faded for good. Fed, it can track an invisible thief there."
    gossip: The blind dyers there keep finding coins in their aprons. And the new vat’s always lower at dawn.
    inn: "The Blue Sheets: beds 3 sp; guests wake faintly blue, and the cook keeps one hand on the pies"
    people:
      - {name: Kester Lovibond, trade: dyer’s apprentice, manner: is a voice and a smell of woad, wants: "a bath in true blue dye before he fades forever, and safe conduct; offers the 180 gp that he has left"}
      - {name: Dyonis Openshaw, trade: woad grinder, manner: "blue to the shoulders, and sneezing", wants: "the jammed mill wheel freed, for 25 gp; a furious snapping turtle (AC 3 [16], HD 2, hp 9, bite d8, Mv 30 swim 60, Ml 10) is wedged in the paddles"}
      - {name: Lemmy Posnett, trade: cloth drier, manner: wears pegs all down his apron, wants: "a washing line of invisible sheets taken in before the rain, for 15 gp; the apprentice is asleep in one of them"}
    goods:
      - {name: pot of woad paste, gp: 3, use: "Stops a wound festering, and heals 1 hp."}
      - {name: dye bladder, gp: 2, use: "Thrown, it stains a creature blue for a month."}
      - {name: dusk-blue cloak, gp: 12, use: "At twilight, the wearer surprises on 3 in 6."}
    hirelings:
      - {trade: woad paddler, gp: 2, note: "Fights with a ten-foot paddle (d6); no stench troubles her."}
      - {trade: blind dyer, gp: 1, note: "Names any potion or poison by smell, 3 in 6."}
    ruling: Swishes a cane through every empty corner. Means to drain the new vat in three days, to flush out the thief.
  - name: Goosegarth
    kind: village
    drawing: farm
    look: A low green island, white with geese, each in little tarred boots.
    story: A thousand geese must be walked to market, for 200 gp. One has swallowed a smuggled ruby, and three of the drovers know.
    ruler: Goose-Reeve Tib Ansty
    prize: the lead gander’s bell
    rumor: Guards are wanted for a goose drive there, and some odd sorts are offering to work for nothing.
    lie: One of the geese there lays rubies, and the fools don’t know which.
    truth: It swallowed one, once.
    closer: Goose girl Avice Pinnock saw which bird swallowed the ruby, and gave it one red boot. The three drovers (AC 8 [11], HD 2, hp 8, knife d4, Mv 120, Ml 7) mean to gut the flock on the second night. Castor oil recovers the ruby (500 gp). The buyer, Poulterer Gedge, meets the flock on the road, three days’ waddle from here.
    sought: because a man here, Humphrey Gosnell, has inherited 300 unruly geese, and any goose will follow it. He pays 130 gp. The goose girl gives it to whoever saves her birds.
    abroad: "The strays: Forty booted geese from [site] block the path. A drover with a knife feels each throat for a swallowed ruby. He offers 5 gp to be left alone."
    gossip: A thousand geese there in black boots, and one with a red. Ask the goose girl why.
    inn: "The Down and Out: the deepest feather beds in the fen, 2 sp; guests help to boot geese before breakfast"
    people:
      - {name: Avice Pinnock, trade: goose girl, manner: calls every bird by name, wants: "honest guards to bring every goose to market alive; in return she points out the one with the ruby"}
      - {name: Ibby Quickfall, trade: goose cobbler, manner: has tar on her chin, wants: "her tar kettle found, for 15 gp; three drovers took it to patch a hidden boat, which holds their gutting knives"}
      - {name: Wilkie Pudsey, trade: down plucker, manner: "bruised all over, with feathers in his eyebrows", wants: "the fox in the brooding shed killed, for 20 gp; it proves to be his own old dog, and he then begs a home for her"}
    goods:
      - {name: watch goose, gp: 4, use: A camp with it is surprised only on 1 in 12.}
      - {name: crock of goose grease, gp: 2, use: "Swim in cold water unharmed, or slip one set of bonds."}
      - {name: down sleeping sack, gp: 10, use: A full night’s rest in it heals 1 extra hp.}
    hirelings:
      - {trade: goose driver, gp: 1, note: "Steers any flock or herd along a plank, with one flag."}
      - {trade: goose-quill fletcher, gp: 3, note: "Makes ten arrows a night, and shoots a short bow."}
    ruling: Hisses through a gap in the teeth when crossed. Knows of no ruby, and will dock the escort for every missing bird.
  - name: Castle Sedge
    kind: castle
    drawing: castle
    look: A squat green castle with three moats, and lilies in the gatehouse.
    story: The lord’s heir was thought drowned, and something cold and courteous came home in his place. Yesterday the real heir turned up alive. The lord prefers the impostor.
    ruler: Baron Aumery Tench
    prize: the heir’s christening cup
    rumor: The baron there lost one son and got two back, and only one of them drips.
    lie: The baron there pays a thousand gold to whoever kills the thing posing as his son.
    truth: He would pay to be rid of the real one.
    closer: The real heir, Jocelin Tench, is a brute who shammed drowning to escape his debts. His double (AC 5 [14], HD 4, hp 18, grip d8, Mv 120, Ml 9) must leave if served from the christening cup, which it sank in the innermost moat. The double sleeps down there, and hears any splash unless busy with a guest.
    sought: because it scalds any changeling, and a couple here doubt their own child (who is only shy). The father, Ralf Gowler, pays 230 gp. The double has hidden it, and wants it taken far away.
    abroad: "The baron’s offer: A steward from [site] seeks strangers to take a young man abroad, by force if need be, for 200 gp. He will not admit that this is the baron’s true heir."
    gossip: The dripping son there has never once drunk from the christening cup. The servants hope that it stays lost.
    inn: "The Lily Gate: damp rooms 5 sp; the heir’s double calls to ask if guests are comfortable, and leaves a puddle"
    people:
      - {name: Jocelin Tench, trade: returned heir, manner: starts to shout and stops himself, wants: "his christening cup fetched from the bottom of the innermost moat; promises 300 gp, and to be a better man"}
      - {name: Basilia Pauncefoot, trade: moat gardener, manner: wears a wet lily behind one ear, wants: "her dying lilies saved, for 30 gp; they are frostbitten in a ring, right above the double’s bed and the sunken cup"}
      - {name: Ogier Ravenhill, trade: keeper of three drawbridges, manner: always out of breath, wants: "the middle drawbridge unjammed, for 25 gp; a creditor lies groaning in the counterweight pit, where Jocelin threw him"}
    goods:
      - {name: lily-pad float, gp: 6, use: "Oiled hide, a yard wide; carries a pack across water."}
      - {name: sedge cloak, gp: 5, use: "Lying still among reeds, go unseen on 4 in 6."}
      - {name: potted moat carp, gp: 2, use: "Three days’ food, sealed under butter."}
    hirelings:
      - {trade: moat guard, gp: 3, note: "Swims in leather armor, spear in hand."}
      - {trade: the heir’s old tutor, gp: 2, note: "Knows every noble family; flinches at raised voices."}
    ruling: Wears furs to sit beside the cold double, and pats its hand. Means to name it heir at a feast in five days.
    formerly:
      - "The lord’s heir drowned, and something cold and courteous came home in his place. Yesterday the real heir turned up alive. The lord prefers the first."
  - name: Mirewatch
    kind: castle
    drawing: tower
    look: A lean brick prison tower with one boat, and warders in ill-fitting coats.
    story: Last month the prisoners overpowered the guards and took their clothes. The real garrison is in the cells, saying so. An inspector needs rowing out there.
    ruler: Captain Ysolde Rudd
    prize: the roll of prisoners’ tattoos
    rumor: Every convict in that tower claims to be a warder, and the warders do have a lot of tattoos.
    lie: The prisoners there have all gone mad with fever. Pay no heed to what they shout.
    truth: They are the real guards.
    closer: Forger Zeb Harrowsmith leads twelve convicts (AC 7 [12], HD 1, hp 4, club d6, Mv 120, Ml 7), and the garrison’s own captain has joined them. The convicts had finished their terms, but the eight real guards (same figures) kept them as labor. Exposing either side earns the inspector’s 150 gp.
    sought: because a tattooed stranger is courting an heiress here (it lists him as a bigamist). Her guardian, Lionel Harlock, pays 140 gp. The head warder trades it for a second boat.
    abroad: "The bottle: A note from [site] floats by. “We guards are locked in our own cells. 100 gp to whoever tells the inspector.” The inspector is a mile on, looking for rowers."
    gossip: Not one convict there should still be inside. My brother’s five years were up eight years ago.
    inn: "The Visitors’ Cell: cots 2 sp; the door is left open, and the staff keep forgetting which key is which"
    people:
      - {name: Zeb Harrowsmith, trade: head warder, manner: keeps his sleeves pulled well down, wants: "the inspector delayed for three days, or else persuaded to read the release dates; pays 90 gp"}
      - {name: Nehemiah Orrick, trade: prison boatman, manner: rows with his eyes on the tower, wants: "the leak in the only boat explained, for 20 gp; the captain has fitted a plug, to be pulled under the inspector"}
      - {name: Bashy Rickwood, trade: prison cook, manner: guards her plate with one arm, wants: "a loose brick in cell nine pulled, for 15 gp; she hid her baby’s hair there when a prisoner, and cannot go back in"}
    goods:
      - {name: leg irons, gp: 6, use: "Cut a captive to one-third speed; key included."}
      - {name: spoon-handle lockpick, gp: 8, use: "Lets anyone open a plain lock, 2 in 6; breaks on a failure."}
      - {name: warder’s greatcoat, gp: 5, use: "Turns rain, and passes for official at a distance."}
    hirelings:
      - {trade: tattooed turnkey, gp: 3, note: "Opens locks 3 in 6, with or without the key."}
      - {trade: cell searcher, gp: 2, note: "Finds hiding places in any room, 3 in 6."}
    ruling: Calls the false warders by cell numbers, then coughs. Means to bluff the inspector, and sink the boat if that fails.
  - name: Caltrop Hold
    kind: castle
    drawing: castle
    look: White-crusted walls behind a ditch of brine, with slime trails stopping at the edge.
    story: Only salt keeps the slugmen out, and the castle’s barrels now hold sand. A slugman prisoner has found out, and is to be sent home tomorrow.
    ruler: Castellan Gerent Pask
    prize: a captured slug banner
    rumor: The cook at that castle has stopped salting the porridge, and was flogged for mentioning it.
    lie: That castle has salt enough for a hundred years, and sells it cheap to friends.
    truth: The barrels are full of sand.
    closer: Quartermaster Ralf Ingledew sold the salt to buy bread for the garrison of thirty. The prisoner, Mulm, will keep silent if the castle stops salting slugman nurseries. Otherwise 200 of these upright slugs (AC 7 [12], HD 1, hp 4, spear d6, Mv 60, Ml 8; salt does d6) attack in twelve days. Ten sacks of salt would keep them out; peddler Hob Sallis, camped two days down the road, asks 10 gp a sack.
    sought: because slugmen hold the husband of a woman here, Idony Baskett, and will trade him for it. She pays 280 gp. The Castellan parts with it for five sacks of salt.
    abroad: "The slow scouts: Four slugmen (AC 7 [12], HD 1, hp 4, spear d6, Mv 60, Ml 8) offer 40 gp for a sample from the salt barrels at [site], and attack if refused."
    gossip: Nobody there went hungry last winter, though no pay came. Ask the quartermaster what he had to sell.
    inn: "The Brine Tub: barrack cots 3 sp; guests must wade a footbath at the door, and the food is strangely bland"
    people:
      - {name: Ralf Ingledew, trade: quartermaster, manner: sits on a barrel whenever possible, wants: "ten sacks of salt brought in secretly, or the prisoner talked into silence; pays 200 gp and his own armor"}
      - {name: Jenefer Polglase, trade: wall scraper, manner: has white crust in her eyebrows, wants: "a slime trail inside the gate explained, for 25 gp; it runs from Mulm’s cell to the barrels and back"}
      - {name: Gerrans Restarick, trade: castle smith, manner: "rust-stained, and oils everything he touches", wants: "the prisoner’s rusted chain struck off before he goes home, for 30 gp; he slid out of it weeks ago, and stays from politeness"}
    goods:
      - {name: bag of barbed caltrops, gp: 5, use: "Covers ten feet; d4 damage to anything that crawls across."}
      - {name: slime scraper, gp: 2, use: Frees a stuck person or door in one round.}
      - {name: brine-soaked gaiters, gp: 6, use: No slug or leech will touch the wearer’s legs for a week.}
    hirelings:
      - {trade: ditch sentry, gp: 3, note: Tells the age and number of slime trails at a glance.}
      - {trade: brine sprayer, gp: 4, note: "Carries a hand pump; three squirts, each d6 to slugs."}
    ruling: Licks his cracked lips before each order. Believes the barrels full, and means to show them off to the departing prisoner.
wants:
  - because the bog oracle demands either that or a child this year. The parents have ((3d6x10)) gp.
  - because a man drowned going after it, and knocks nightly to ask for it. Forty houses offer ((d4+1)) gp each.
  - since the slugmen say that it was stolen from their embassy. Their army is a month away. Pays ((2d6x25)) gp.
  - because thieves dug it out of their dike. No patch has held since. Offers a punt and ((2d6x10)) gp.
  - since every fever patient raves about it in the same words. The physician offers ((3d6x20)) gp.
  - because a dead friend always meant to go and get it, and her wake is waiting. Pays ((2d4x25)) gp.
  - because a miser’s will leaves his dry field to whichever niece produces it. The youngest offers an acre.
  - because it was the trophy at their eel fair, until a sore loser stole it. Pays ((2d6)) sacks of salt.
  - because a hag hid a bridegroom’s wits in it. His bride offers her dowry, ((4d6x10)) gp.
  - because a wisp owned it in life, and will lead three lost children home in exchange. Pays ((2d6x20)) gp.
people:
  - trade: leech gatherer
    wants: the return of one leech that fed on a wizard and now floats; offers 25 gp
  - trade: punt builder
    wants: a new hull tried out through hydra water, and whoever brings it back may keep it
  - trade: bog-butter dealer
    wants: a taster for a keg with runes on it, at 10 gp a spoonful
  - trade: widowed fowler
    wants: an escort to a marsh light that has a dead spouse’s voice, and will not need escorting back
  - trade: stilt maker
    wants: a bad debt collected from robbers who never paid for their stilts; keep half of 80 gp
  - trade: salt weigher
    wants: a sealed sack taken off the premises tonight, for 30 gp; a slugman is dying inside it
  - trade: frog spearer
    wants: a witness that one frog begged for mercy and offered a barony, and will split the barony
  - trade: grave anchorer
    wants: help catching a coffin that has slipped its mooring, before the family visits; offers 30 gp
  - trade: midwife
    wants: rowing to a birth at an address that sank years ago, and will share the fee, in pearls
  - trade: slime interpreter
    wants: a bodyguard, at 4 gp a day, after mistranslating a treaty with the slug people
  - trade: rushlight dipper
    wants: a pound of fat from a giant slug, and will repay it in candles that burn underwater
  - trade: mudlark
    wants: a partner to pull on a gold chain; forty feet are up, and something is pulling back
  - trade: ague patient
    wants: a letter carried to an estranged twin within ((d6+3)) days, and will leave the bearer a houseboat
  - trade: hat seller
    wants: a discreet cure for the vine budding behind one ear, before it takes root, and has saved 90 gp
inns:
  - "The Bittern and Boot: rush beds, 2 sp; guests are roped together at night, in case of sleepwalking toward lights"
  - "The High Water: lower bunks 1 sp, upper bunks 1 gp; the landlord will not say why tonight"
  - "The Smoked Guest: a shelf in the eel smokery, 3 sp; no insect will touch you for two days"
  - "The Three Leeches: feather beds, 5 sp; a barber attends at breakfast and buys odd blood at 2 gp"
  - "The Upturned Punt: floor space under a hull, 1 sp; the trapdoor opens on a channel out of town"
  - "The Slow Courier: damp cots, 4 sp; slugmen lodge on the ceiling and talk politics all night"
  - "The Inside-Out Coat: netted beds, 6 sp; leave your route on the slate and searchers follow in three days"
  - "The Jolly Bubble: straw, 2 sp; lit by marsh gas, so pipes and tinderboxes are left at the door"
goods:
  - {name: bog shoes, gp: 3, use: "Cross quickmud safely, at half speed."}
  - {name: ten salt bullets, gp: 5, use: For a sling; d6 extra damage to slugs.}
  - {name: corpse pole, gp: 2, use: "Twelve feet, hooked. Tries floating bodies from a distance."}
  - {name: fever bark, gp: 15, use: One dose; a second save against any disease.}
  - {name: eelskin sack, gp: 4, use: "Keeps a spellbook dry, even on the bottom."}
  - {name: midge grease, gp: 1, use: Biting insects choose someone else for a day.}
  - {name: hide coracle, gp: 12, use: Floats two; one can carry it.}
  - {name: cautery iron, gp: 3, use: "Burns out flesh-boring grubs, for d4 damage. Needs a flame."}
  - {name: charcoal mask, gp: 8, use: "+4 to saves against pollen and gas, one day."}
  - {name: reed snorkel, gp: 1, use: Hide underwater; surprise on 4 in 6.}
  - {name: bladder of marsh gas, gp: 10, use: "Lit and thrown, 2d4 within five feet."}
  - {name: tethered moorhen, gp: 2, use: Shrieks when anything large moves underwater.}
hirelings:
  - {trade: channel pilot, gp: 2, note: Lost on only 1 in 6; refuses night work.}
  - {trade: stilt scout, gp: 2, note: Sees a mile over reeds; helpless indoors.}
  - {trade: body prodder, gp: 1, note: Pokes floating corpses first. Has eight fingers.}
  - {trade: slugman deserter, gp: 1, note: "A man-sized slug. Climbs anything; craves beer."}
  - {trade: mud diver, gp: 3, note: Holds breath three minutes; swallows small finds.}
  - {trade: punt archer, gp: 3, note: Brings a boat-mounted crossbow (2d6). Entirely deaf.}
chief-towns:
  - name: Eelpenny
    kind: town
    drawing: town
    look: Slate roofs and smokehouse towers, with a tank of live eels where the bank should be.
    story: Eels are money here, and the bank has lent more than it holds. Its clerks want eels poached by night to cover the shortfall; the fishers want to start a run on the bank.
    ruler: Comptroller Sabeth Grigson
    prize: the bank’s true eel count
    rumor: I took my savings out of the bank there, and half of them got away across the road.
    lie: The bank there keeps a golden eel that breeds coin, in an open tank.
    truth: There is no such eel, and the bank is 9,000 short.
    closer: Teller Ambrose Snigg is 9,000 eels short. They left by a cracked drain, and are in the old moat, with six pike (AC 7 [12], HD 2, hp 8, bite d6, Mv 0 swim 150, Ml 7). Netting them takes a night, and earns 300 gp.
    sought: because a servant here, Polly Hemmant, has savings in that bank (it is 9,000 eels short). She pays 200 gp. The chief teller has the count, and yields it to anyone who refills his tank.
    abroad: "The withdrawal: Eels are escaping from a split tub. They are a farmer’s life savings, drawn from the eel bank at [site]. He offers one in ten to catchers."
    gossip: The old moat there is boiling with eels, and every one has the bank’s notch in its fin.
    inn: "The Small Change: beds 4 sp, or two elvers; each room has a lidded tub for valuables"
    people:
      - {name: Ambrose Snigg, trade: chief teller, manner: has bandages on every finger, wants: "the cracked drain plugged from inside the tank, after dark, by someone who does not mind bites; pays 50 gp"}
      - {name: Merrin Glaive, trade: fishers’ spokeswoman, manner: points with an eel spear, wants: "the tank drained and counted in public, before more of her people deposit; pays 120 gp"}
      - {name: Noll Fazackerly, trade: smokehouse keeper, manner: is kippered a deep brown, wants: "to learn who steals from his locked tower; pays 30 gp; a clerk pads the tank with smoked eels"}
    goods:
      - {name: teller’s glove, gp: 4, use: "Grips anything slippery, and is never disarmed."}
      - {name: smoked savings, gp: 6, use: A week’s food that weighs one pound.}
      - {name: wet purse, gp: 2, use: "Keeps an eel alive, to bite pickpockets."}
      - {name: vault slime, gp: 7, use: "Slip any rope or manacle, once."}
      - {name: eelskin bowstring, gp: 3, use: Works in rain or after a swim.}
    hirelings:
      - {trade: bank netter, gp: 2, note: Entangles a foe on a hit; counts everything twice.}
      - {trade: debt spearer, gp: 3, note: Strikes into water at no penalty; widely hated.}
    amid: "Strangers may still pay in coin. The bank is shut until the trouble is over, so the run on it must wait until then."
    ruling: "Will put off any public count until the tank is refilled. Asked for a number, she wipes her hands and offers lunch."
    formerly:
      - "Eels are money here, and the bank has lent more than it holds. Its clerks want the shortfall poached by night; the fishers want to start a run on the bank."
  - name: Upper Yesterday
    kind: town
    drawing: town
    look: Gabled houses built on the roofs of sunken ones, with old chimneys for bollards.
    story: The town sinks one floor each generation. The poor, pumping out buried rooms, have reached the founders’ vaults, and the heirs upstairs claim everything. Both sides hire guards.
    ruler: Burgrave Tobit Underhay
    prize: the founders’ ground-floor key
    rumor: There’s seven towns under that one, all furnished, and a fight on every staircase.
    lie: The bottom floors there are dry and deserted, and it’s finders keepers.
    truth: They are crowded, wet and disputed.
    closer: Pump boss Tamsin Delve has reached the founders’ door, seven floors down. The Burgrave lends its key if both sides swear a day’s truce. The heirs send six bailiffs (AC 7 [12], HD 1, hp 4, club d6, Mv 120, Ml 7) against the pumps, but swear once shown who sleeps below. Behind the door are 400 gp, some family deeds and a charter giving each floor to whoever keeps it dry. Reading that aloud ends the fight, and Delve pays 250 gp.
    sought: because a family here left its deeds in the founders’ vault. The heir, Osbert Lyddon, pays 240 gp for the deeds. The Burgrave lends the key to whoever arranges a day’s truce.
    abroad: "The antique: A muddy boy offers a silver jug (80 gp) for 15. It came from six floors under [site], and two heirs’ bailiffs are a few minutes behind him."
    gossip: The founders there wrote that a floor belongs to whoever keeps it dry. The heirs would burn that page.
    inn: "The Old Attic: cellar beds 3 sp; each floor down is cheaper, wetter, and furnished in an older fashion"
    people:
      - {name: Tamsin Delve, trade: pump boss, manner: wears a dredged-up ball gown, wants: "her pumps guarded nightly, since nine families sleep below the waterline; pays 60 gp in old silver"}
      - {name: Everard Loftus, trade: founder’s heir, manner: holds a scented sponge to his nose, wants: "the pumps stopped for one night, and swears that nobody sleeps down there; pays 200 gp"}
      - {name: Godeleva Issott, trade: lace maker, manner: knows every street by its old name, wants: "her wedding portrait from a flooded room three floors down; pays 35 gp; its back quotes the charter"}
    goods:
      - {name: chimney ladder, gp: 6, use: Thirty feet of chain; hooks over any ledge.}
      - {name: ring of old keys, gp: 15, use: One fits any ancient lock on 2 in 6.}
      - {name: stair shield, gp: 12, use: "A further +1 AC against foes above or below."}
      - {name: floating candle, gp: 1, use: Drifts ahead to light a flooded room.}
      - {name: ancestor’s finery, gp: 10, use: "The old dead take the wearer for kin, +1 reactions."}
    hirelings:
      - {trade: stair fighter, gp: 3, note: "+2 to hit in narrow places; uneasy outdoors."}
      - {trade: cellar child, gp: 1, note: Fits any flue and sees in near darkness.}
    amid: "Old rooftops serve for streets and gardens, and buried bedrooms for cellars."
    ruling: "Wears a green key at his neck, and coughs from the damp. Whatever the founders wrote, he has sworn to enforce it."
  - name: Heronry
    kind: town
    drawing: town
    look: Gray towers crowned with enormous nests. Everyone in the street wears a wide hat.
    story: Sacred herons warn of every raid, and eat half the catch. Hungry fishers plan to smash the eggs; the priests say that raiders are paying the fishers.
    ruler: Nest-Warden Ilse Harn
    prize: a blue egg, still warm
    rumor: No enemy’s ever surprised that town, and no child there has had a whole fish.
    lie: The birds there carry off babies, and the priests pay to hush it up.
    truth: They take only fish, but far too many.
    closer: The herons lay in every season. Only one fisher, Udall Garfish, is in the raiders’ pay. Forty raiders (AC 7 [12], HD 1, hp 5, axe d6, Mv 120, Ml 8) await his signal, a mile off. The priests’ own carp would feed the birds, leaving the catch to the hungry. If Garfish is exposed, the priests open their ponds, and pay 200 gp.
    sought: to hatch a sentinel for a miser here, Ezra Jolley, who has twice been robbed by night. He pays 260 gp. The Nest-Warden gives one to whoever saves the rest.
    abroad: "The hidden boat: Five raiders (AC 7 [12], HD 1, hp 5, axe d6, Mv 120, Ml 8) are taking a purse to their spy in [site], but fear its sentry herons. They offer 50 gp to have it delivered."
    gossip: Every fisher there is thin but one. And the priests have three ponds of carp behind their wall.
    inn: "The Wide Brim: beds 4 sp, hat included; supper is fish tails, and a heron watches every mouthful"
    people:
      - {name: Udall Garfish, trade: fisher, manner: is loud and noticeably well fed, wants: "climbers to smash the eggs on the tallest tower, then show a lantern there; pays 100 gp, in foreign silver"}
      - {name: Ardea Hanser, trade: nest priestess, manner: has beak scars on both forearms, wants: "watchers on the tallest tower for three nights, who will not hurt a hungry egg thief; pays 60 gp"}
      - {name: Dickon Sprot, trade: hat scraper, manner: never stops glancing upward, wants: "his wife’s ring back from a nest, sixty feet up; pays 20 gp; a climber sees raiders’ boats"}
    goods:
      - {name: tower hat, gp: 3, use: "Halves damage from things dropped on the head, once."}
      - {name: sacred plume, gp: 18, use: "Quivers before an ambush, once."}
      - {name: heron call, gp: 4, use: Sounds the alarm; raiders check morale.}
      - {name: beak dagger, gp: 7, use: "Does d4, and contains no metal."}
      - {name: nest-robber’s crook, gp: 5, use: Lifts fragile things from fifteen feet away.}
    hirelings:
      - {trade: nest climber, gp: 2, note: Climbs walls on 5 in 6; has one eye.}
      - {trade: bird reader, gp: 2, note: Tells from birds what moves within a mile; no use indoors.}
    amid: "The birds gave no warning of the trouble, and people ask what they are fed for. The egg smashing and the raid both wait until it is over."
    ruling: "Stands on one leg to think, and stares without blinking. Hunger alone will not open her carp ponds; a traitor’s name will."
  - name: Lanthorn
    kind: town
    drawing: town
    look: Black walls and steep roofs, lit all night by pale flames in iron cages.
    story: The street lamps are caged wisps, the souls of the drowned, and keep the nights safe. Mourners who recognize their voices are freeing them; the lamplighters pay 50 gp a recapture.
    ruler: Lampmaster Corvin Ashlock
    prize: the first wisp’s cage
    rumor: Safest streets in the fen, there, if you don’t mind the lamps calling you by name.
    lie: Open a lamp there and it’ll lead you to treasure out of gratitude.
    truth: It leads you to where it drowned.
    closer: Candle maker Isbel Tallowin opens the cages. Each freed wisp (AC 3 [16], HD 2, hp 8, spark d6, Mv 0 fly 150, Ml 7) flies to its bones, and rests once they are buried. The recapture fund holds 300 gp. The wisps’ relatives would pay for oil lamps instead; getting the Lampmaster to agree earns 200 gp.
    sought: because a wisp lures a boy here out at night, and any wisp must enter that cage when called. His mother, Cecily Kilby, pays 270 gp. The Lampmaster trades it for three recaptures.
    abroad: "The escaped lamp: A ghost light, once a street lamp in [site], begs the party to dig up its bones, close by. A lamplighter, panting behind, offers 25 gp to block its way."
    gossip: A freed lamp there only wants its bones found. Bury them and it goes out, with a kind of sigh.
    inn: "The Shuttered Room: beds 5 sp, wax earplugs free; the lamp outside asks each guest for news of its family"
    people:
      - {name: Isbel Tallowin, trade: candle maker, manner: says good night to every lamp, wants: "her son’s wisp followed a mile into the fen when she frees it, and his bones brought home; pays 110 gp"}
      - {name: Garrick Snuffe, trade: head lamplighter, manner: wears his coat inside out, wants: "the cage opener named, because his daughter was murdered on a street left dark; pays 150 gp"}
      - {name: Damaris Wyre, trade: cage smith, manner: has frost scars on her fingers, wants: "to learn why lamp 31 never speaks; pays 20 gp; its flame is one of Isbel Tallowin’s candles"}
    goods:
      - {name: pocket wisp cage, gp: 20, use: Holds one small spirit that fails a save.}
      - {name: iron-thread net, gp: 15, use: Entangles bodiless things on a hit.}
      - {name: smoked spectacles, gp: 8, use: "+4 to saves against luring or blinding lights."}
      - {name: lamp soot, gp: 5, use: Writing in it glows for a month.}
      - {name: reversible coat, gp: 4, use: "Turns in a round. Wisps cannot lie to its wearer, inside out."}
    hirelings:
      - {trade: wisp netter, gp: 3, note: Never follows a false light; has no friends.}
      - {trade: bone finder, gp: 2, note: Locates a sunken body in an hour; insists on burying it.}
    amid: "The lamps are no defense against the trouble. Dark lanes lie between them now, and people are afraid to go out after dusk."
    ruling: "Hums loudly when passing one lamp, which has his brother’s voice. No cage opens by his order until oil is paid for."
    formerly:
      - "The street lamps are caged wisps, and keep the nights safe. Mourners who recognize the voices are freeing them; the lamplighters pay 50 gp a recapture."
  - name: Raffle
    kind: town
    drawing: town
    look: An unwalled market town on floating islands, its streets lashed together with rope.
    story: Each year the streets are untied, and drift to new neighbors. The rich have secretly anchored theirs. The tanners, nine years on the outer edge, want divers to cut the cables.
    ruler: Knotmaster Jennet Scarth
    prize: the map of the anchors
    rumor: I went to sleep there beside a bakery, and woke up next door to my wife.
    lie: Any street that drifts loose there is salvage, houses and all.
    truth: Towing one off is piracy, and hanged for.
    closer: Six anchor cables lie twenty feet down, each a turn’s sawing, all guarded by one turtle (AC 3 [16], HD 3, hp 15, bite d8, Mv 30, Ml 9). Tanner Bram Oakbark pays 40 gp apiece. Any left uncut will tear the town apart when the streets are untied.
    sought: because a trader lodging here, Ragna Larham, wants to salvage those anchors. She pays 190 gp. Fulke Hitchens, who laid them, sells the map for 80 gp, or a place on a better street.
    abroad: "The lost street: Four houses drift past, torn loose from [site] by somebody’s hidden anchor cable. A baker offers 60 gp for a tow home, before he is taken for a pirate."
    gossip: Goldsmith Street there has come up beside the fountain nine years running. Drop a hook off the end and feel why.
    inn: "The Loose End: hammocks 3 sp; guests are given a ball of string, for finding the inn again"
    people:
      - {name: Bram Oakbark, trade: tanner, manner: stands downwind from habit, wants: "one anchor with the goldsmiths’ stamp raised and shown in the market, so that they cannot deny it; pays 50 gp"}
      - {name: Celestine Moorcock, trade: goldsmith, manner: is seasick on her own doorstep, wants: "night guards for the water under her street, where she says thieves are diving; pays 10 gp a night each"}
      - {name: Fulke Hitchens, trade: rope splicer, manner: ties knots while he talks, wants: "last year’s neighbor found, so that he can propose; pays 15 gp; she is a tanner, and saw him lay the anchors"}
    goods:
      - {name: street hawser, gp: 10, use: Fifty feet; floats and holds ten tons.}
      - {name: parting knot, gp: 3, use: Unties itself at a whistle.}
      - {name: island turf, gp: 8, use: Unrolls into a raft for two; looks like weeds.}
      - {name: diver’s saw, gp: 6, use: Cuts rope or timber underwater at full speed.}
      - {name: homing float, gp: 5, use: Always drifts toward this town.}
    hirelings:
      - {trade: street poler, gp: 2, note: Can steer anything that floats; lost on land.}
      - {trade: knot wife, gp: 2, note: No captive slips her ropes; will not tie a noose.}
    amid: "The larger islands carry fields, wells and even shallow cellars, and a raft road runs to shore. The streets stay tied until the trouble is over; count the six days from then."
    ruling: "Ties a knot for yes, and slips it for no. She will untie the streets in six days, anchors or none."
  - name: Saint Shiver
    kind: town
    drawing: town
    look: Mossy walls and a tall minster, where people sit on the roofs wrapped in blankets.
    story: The local ague brings true visions, which the abbey sells. A physician is killing off the mosquitoes, and mothers hide her. The monks are breeding more.
    ruler: Dean Audric Pell
    prize: the book of ravings
    rumor: A child there told me where my ring was, between shivers. I’ve felt bad ever since.
    lie: Catch the fever there and you’ll see your fortune, and be well by morning.
    truth: It lasts for years, and shows only other people’s.
    closer: The ague lasts years, and its visions show only other people’s affairs. Sleepers with no net save or catch it, and are at −2 every third day. The physician, Ursel Kemp, oils the ponds to kill mosquitoes. Three monks (AC 8 [11], HD 2, hp 9, staff d6, Mv 120, Ml 8) breed more in a cistern under the minster’s locked vision ward, which admits anyone who shivers and raves. Mothers pay 180 gp to have that oiled, ending the ague and the town’s living.
    sought: because a fevered child foretold how a man here, Simeon Lenton, will die (by a bad flue), and the abbey wants 1,000 gp for the page. He pays 250 gp. The infirmarian trades the book for medicine.
    abroad: "The shivering child: A father is smuggling his daughter out of [site], with monks behind. Between chills she raves of a purse (30 gp) lost under the next dead tree. It is there."
    gossip: Put your ear to the minster floor there. That whining isn’t the organ.
    inn: "The Nine Blankets: beds 4 sp, net 2 gp extra; a monk sits on the landing, noting whatever sleepers say"
    people:
      - {name: Ursel Kemp, trade: physician, manner: smells strongly of lamp oil, wants: "a girl of seven brought out of the abbey’s vision ward before the next chill kills her; pays 70 gp"}
      - {name: Botolph Tremlett, trade: abbey almoner, manner: shakes too hard to hold a cup, wants: "the physician found and banished unharmed, since the visions feed six hundred people; pays 200 gp"}
      - {name: Joan Haverill, trade: blanket weaver, manner: tucks in anyone who sits still, wants: "to know what her son’s raving about a blue door means; pays 20 gp; a man is trapped behind it, in the dyer’s cellar"}
    goods:
      - {name: sealed raving, gp: 20, use: One true fact about a stranger whom you will meet.}
      - {name: abbey mosquito, gp: 10, use: "Its bite gives one true vision, and ague for years."}
      - {name: triple blanket, gp: 4, use: "+2 to saves against cold."}
      - {name: pond oil, gp: 2, use: "Calms and clears a pool, so that the bottom shows."}
      - {name: chatter strap, gp: 1, use: Keeps the frightened or freezing silent.}
    hirelings:
      - {trade: ague seer, gp: 3, note: One true vision a week; helpless every third day.}
      - {trade: bedside scribe, gp: 2, note: Recalls any speech exactly; repeats it to the abbey.}
    amid: "Between fits, people climb down and face the trouble like anyone else. No vision of it has yet shown a remedy."
    ruling: "Sweats and shakes, and lets slip things about strangers’ relatives. He will banish the physician unless shown another living for the town."
  - name: Smolder
    kind: town
    drawing: town
    look: A stockade of bog oak around turf roofs, where red smoke rises from a hundred furnaces.
    story: Its bog iron regrows wherever blood was spilled. The ironmasters stage a yearly battle with hired strangers; the widows’ guild pays both armies to miss.
    ruler: Ironmaster Berrin Slake
    prize: a bloom of battle iron
    rumor: The ironmasters there will pay you ten gold to fight, and some old women will pay twelve not to.
    lie: The battle there is all in fun, with blunt swords and a supper after.
    truth: The ironmasters sharpen them overnight.
    closer: The battle, forty a side (AC 8 [11], HD 1, hp 4, sword d8, Mv 120, Ml 6), is in three days. The ironmasters promise blunt swords, and sharpen them overnight, in an armory that admits only people with whetstones. Any blood grows iron; Widow Hild Brannock proved it with a pig, but men are cheaper. Her plan needs forty bladders of ox blood and a convincing sham battle. When the iron grows anyway, the killing ends, and she pays 250 gp.
    sought: because a smith lodging here, Hildy Maxey, means to seed an old battlefield with it. She pays 210 gp. The widows’ guild gives one to anyone who spoils the battle.
    abroad: "The recruiter: A drummer from [site] offers 10 gp a head for one day’s mock battle. Three farm boys have signed. Their mother offers her cow to have them brought back."
    gossip: The best iron there last year came up behind the slaughterhouse. The masters had it fenced off.
    inn: "The Red and Blue: cots 3 sp, paid in advance; both armies lodge here, and drink together the night before"
    people:
      - {name: Hild Brannock, trade: guild widow, manner: wears three wedding rings, wants: "the armory entered on the eve of battle, and every sharpened sword blunted again; pays 80 gp"}
      - {name: Thurstan Clinker, trade: furnace owner, manner: tastes the soil as he walks, wants: "two real fighters in each army, to make sure that it starts in earnest; pays 60 gp each"}
      - {name: Emblyn Gadd, trade: ore raker, manner: is rust-red to the knees, wants: "the ore from where her brother fell; pays 20 gp; it is shaped like him, and shows the cut of a sharp sword"}
    goods:
      - {name: battle-iron knife, gp: 15, use: "Mends its own edge, or a break, when bloodied."}
      - {name: widow’s bladder, gp: 2, use: Bursts bloodily; foes believe you dead on 4 in 6.}
      - {name: folding spearhead, gp: 6, use: Seems to run a person through and does no harm.}
      - {name: red smoke pot, gp: 5, use: Hides a twenty-foot circle for a turn.}
      - {name: bog-oak buckler, gp: 12, use: A shield that neither burns nor rusts.}
    hirelings:
      - {trade: professional casualty, gp: 2, note: Has died in six battles; can lie still for hours.}
      - {trade: field stitcher, gp: 3, note: "After a fight, heals 1 hp each; will not carry weapons."}
    amid: "The battle is put off until the trouble is over. Count its three days from then."
    ruling: "Hefts a lump of ore, and names who bled for it. Only iron grown without a death will stop his battle."
  - name: Wakeford
    kind: town
    drawing: town
    look: Whitewashed walls and bell towers, with black barges moored three deep at every stair.
    story: The fen’s driest graveyard is full. Sextons evict the old dead by night for paying newcomers; the evicted have hired a lawyer.
    ruler: High Sexton Maudry Coll
    prize: the plan of the graves
    rumor: It costs more to lie down there than to live, and my grandfather’s been turned out twice.
    lie: Folk are buried there in all their gold, and nobody watches the graves.
    truth: Both sides watch them, all night.
    closer: Sexton Enoch Mould dumps the evicted in the canal and resells their plots. Sixty dead (AC 7 [12], HD 1, hp 4, claws d4, Mv 60, Ml 12) will riot if their case fails, next week. His plan of the graves records every resale, and would win the case. It lies under his pillow, on a thread that rings the graveyard bell. Their lawyer pays 300 gp.
    sought: because a man here, Barty Meadwell, must fetch his dead mother home before she is evicted. He pays 160 gp to learn her plot (under the yew). The night sexton shows that corner for 20 gp.
    abroad: "The evicted: A skeleton sits on its coffin in the reeds, turned out of [site] after ninety years. It offers its burial ring (45 gp) for a tow to any dry ground."
    gossip: One sexton there has sold the same dry corner eleven times. It’s all on his plan, in red.
    inn: "The Mourners’ Arms: beds 6 sp, coffins stored 1 sp; a different wake is held nightly, and guests make up the numbers"
    people:
      - {name: Enoch Mould, trade: night sexton, manner: measures everyone by eye, wants: "guards for his night digging, since the occupants have started to resist; pays 20 gp each"}
      - {name: Honoria Lychfield, trade: advocate for the dead, manner: keeps office hours after midnight, wants: "her chief witness fished out of the canal before the hearing, jaw included; pays 50 gp in grave goods"}
      - {name: Simeon Pallister, trade: funeral bargeman, manner: hums hymns at double speed, wants: "to find who owns a coffin adrift in the canal; pays 25 gp; its plate names the High Sexton’s own mother"}
    goods:
      - {name: pitched coffin, gp: 12, use: A watertight trunk or a boat for one.}
      - {name: dry grave earth, gp: 8, use: One of the restless dead will lie down on it for a night.}
      - {name: sexton’s probe, gp: 3, use: Finds buried wood or hollows six feet down.}
      - {name: funeral pennant, gp: 5, use: Bandits let a boat that flies it pass on 4 in 6.}
      - {name: muffled spade, gp: 4, use: Digs without a sound.}
    hirelings:
      - {trade: pallbearer, gp: 1, note: Carries double and never stumbles; will not hurry.}
      - {trade: grave watcher, gp: 2, note: Unafraid of undead; sleeps all day.}
    amid: "The hearing is adjourned until the trouble is over, and the dead will wait for it. Count its week from then. Meanwhile, the price of a grave has doubled."
    ruling: "Greets everyone with condolences. She judges the case next week, and will trust a written plan over any skeleton’s word."

afoot:
  - "The open mouth: A fen drake (AC 5 [14], HD 3, hp 14, bite d10, Mv 60 swim 120, Ml 8) lies gaping while birds clean its teeth. A 70 gp bracelet is jammed at the back. It bites anyone who reaches in without picking the other teeth first."
  - "The frog chorus: Five giant frogs (AC 8 [11], HD 2, hp 9, bite d6, Mv 90 swim 90, Ml 7) croak in turn around a pool, leaving a gap for one who has died. Whoever croaks in the gap may wade through. Anyone else is attacked."
  - "The stilt gang: Six bandits (AC 7 [12], HD 1, hp 4, long spear d6, Mv 150, Ml 7) stride up on ten-foot stilts, demanding 5 gp a head. Any blow to a stilt topples its owner. Captured stilts double a walker’s speed in the marsh."
  - "The egg mound: Five lizard folk (AC 6 [13], HD 2, hp 9, spear d6, Mv 60 swim 120, Ml 10) are frantically damming floodwater away from their eggs. They attack anyone who comes armed. An hour’s digging beside them earns a guide and a smoked eel each."
  - "The mired cow: Nine stirges (AC 7 [12], HD 1*, hp 4, beak d3 a round, Mv 30 fly 180, Ml 8) sleep in a willow. Below, a boy whispers for help with his sinking cow. Freeing her takes a turn, and she bellows unless blindfolded, waking them."
  - "The green hair: A doll floats in the duckweed, just out of reach. Below waits a hag (AC 6 [13], HD 4, hp 18, claws d8, Mv 90 swim 120, Ml 8), who drags waders down. Gripped by the hair, she surrenders, and shows a ford."
  - "The mud bath: A troll (AC 5 [14], HD 6*, hp 27, claws 2d6, Mv 120, Ml 9) soaks in warm mud, with lily pads over his eyes. He takes the party for his servants. Scrubbing his back earns 20 gp. Refusing makes him look, and attack."
  - "The big trap: The path enters a narrowing wicker tunnel, and anyone who goes on is stuck for two turns. A marsh giant (AC 6 [13], HD 6, hp 27, club 2d6, Mv 120, Ml 8) comes to empty it in one. He throws back any catch that claims to be undersized."
  - "The tall fisher: Two gray saplings in the shallows are the legs of a heron (AC 7 [12], HD 5, hp 22, beak 2d6, Mv 120 fly 240, Ml 7). It stabs whatever moves first. Keep still, or throw something. Its plumes are worth 100 gp."
  - "The vintage: Four ghouls (AC 7 [12], HD 2*, hp 9, claws d6 and save or freeze a turn, Mv 120, Ml 9) are sinking corpses in the peat to ripen. They offer 30 gp for the plumpest character, and attack if refused without compliments on their stock."
  - "The gas bags: Seven goblins (AC 7 [12], HD ½, hp 2, dart d6, Mv 90, Ml 6) drift overhead at treetop height, under hides swollen with marsh gas, throwing darts. One burning arrow ends them, but does 2d6 to anyone beneath. They have no way to steer."
  - "The alder knees: Knobby roots stand all around, and six are the heads of bog imps (AC 6 [13], HD 1, hp 4, pinch d4, Mv 90, Ml 7). They tie waders’ bootlaces together and pile on. Rapping each knob with a stick sends them off howling."
  - "Morning dew: Glittering red stalks arch over a stuck, struggling fowler. The giant sundew (AC 8 [11], HD 4, hp 18, sticky stalk d6, Mv 0, Ml 12) closes on him in five rounds. Weapons that hit it stick fast. Anyone smeared with mud can walk in freely."
  - "The walking eels: Six man-long eels (AC 7 [12], HD 2, hp 9, bite d6, Mv 30 swim 150, Ml 8) crawl from a fouled pool, lashing at anything near. Each is a week’s food. Sloshed with water, they lead to a clean spring."
  - "The fever: A shivering woman of yellow mist (AC 7 [12], HD 3*, hp 13, touch d4 and save or be sick for three days, Mv 90, Ml 10) wades after the party, asking to be warmed. Smoke holds her off. Given a blanket, she sighs and dissolves."
  - "The moss beard: A mass of hanging moss (AC 8 [11], HD 3, hp 13, strangling d6, Mv 30, Ml 12) lifts the last in line by the neck. Fire kills it at once, but burns its victim for d6. Older victims overhead carry 110 gp."
  - "The hiding place: Eight escaped convicts (AC 9 [10], HD 1, hp 4, chain d4, Mv 90, Ml 8) lie underwater, breathing through reeds, around the party’s feet. Their warden poles up, offering 10 gp a head. If betrayed, they fight. If not, they give up their punt."
  - "The toad’s jewel: A cart-sized toad (AC 7 [12], HD 4, hp 18, gulp d10, Mv 60, Ml 7) squats in the reeds, with a 150 gp stone in its brow. It swallows anyone who pries. Made to sneeze, it sheds the stone and hops off."
  - "The reed cutters: Five skeletons (AC 7 [12], HD 1, hp 4, sickle d6, Mv 90, Ml 12) are cutting reeds for a barge that sank long ago. They cut through anyone in their row. Calling “That’s a full load” lets them lie down."
  - "The mud mason: A giant crayfish (AC 3 [16], HD 3, hp 14, 2 claws d6, Mv 60, Ml 8) is building its mud chimney around a sleeping eel catcher, and has reached his chin. It attacks anyone who breaks the wall. It wanders off after thrown pebbles."
  - "The dry hummock: Floodwater rises. Four adders (AC 7 [12], HD 1*, hp 4, bite d4 and save or take d8, Mv 90, Ml 7) share the only hummock with a hare, and bite only if struck. Join them for three hours, or swim and lose a pack."
  - "The darning needles: Three dragonflies as long as oars (AC 5 [14], HD 2, hp 9, bite d6, Mv fly 300, Ml 7) hover about the party, eating the midges. Swatted at, they attack. Left alone, they keep off all stinging things until dusk, and take one hat."
  - "The borrowed shape: Mud rises from the party’s footprints, as a lumpy copy (AC 8 [11], HD 4, hp 18, fist d8, Mv 60, Ml 12) of the heaviest character. It wants that person’s clothes, and fights for them. Given any one garment, it struts away delighted."
  - "The sunken herd: Horns dot a pool where six wild oxen (AC 7 [12], HD 3, hp 14, gore d8, Mv 120, Ml 8) wallow. They charge anyone standing upright. Crawling through, plastered in mud, is safe, but spoils a day’s food. Going around takes three hours."
  - "The quaking lawn: A smooth green lawn ripples at every step, being a mat of moss over deep water. Crossing saves three hours. Walkers break through on 2 in 6, and must be cut free within four rounds. Crawling, well spaced, is safe."
  - "The peat crust: Smoke leaks from warm ground ahead, where a fire has hollowed out the peat. Anyone crossing without a probing pole saves or drops in, for 2d6. A family is baking eels in the cracks, and shows the way for some news."
  - "The floating school: Nine children are poling themselves to school in washtubs, and the smallest is going in circles, crying. Towing her there takes an hour. The children know every channel, and draw a map that saves half a day."
  - "The lost boots: Gray mud sucks a boot off each walker who fails a save. Groping for it brings up somebody else’s first, and on 1 in 6 that one holds 25 gp. Anyone who goes on barefoot travels at half speed."
  - "The bog oak: A black trunk, worth 200 gp to a carver, has risen from the mire. Dragging it out takes four people a day. Unless it is kept wrapped in wet blankets all the way to market, it splits into firewood."
  - "The golden bough: Mistletoe worth 120 gp grows forty feet up a rotten poplar. A druid has waited below for three days, afraid to climb, and offers half. The tree falls under anyone in armor, for 3d6. The sprig must be cut today."
  - "The mud baptism: Twenty singing pilgrims are ducking each other in a scummy pool, and invite the party in. Whoever goes under comes up free of any disease, but stained bright green for a month, and is hailed everywhere as a convert."
  - "The decoy man: A fowler stands neck-deep with a stuffed duck on his head, and hisses at the party to get down. Crouching in the water for an hour earns six ducks. Otherwise the flock rises, and he gives them false directions."
  - "The second wading: Splashing footsteps follow the party, with nobody making them. They belong to a traveler who drowned lost. If the party slows down for it, losing two hours, dry ground brings a sigh and a wet purse of 40 gp."
  - "The straying island: A woman’s floating garden has broken loose, and is drifting past with her beans, her hens and her husband. She runs along the bank with a rope. Whoever swims it out gets a week’s food, and a leech."
  - "The sweet pitchers: Waist-high pitcher plants hold the only clear liquid for miles. The green ones hold rainwater, and the red ones burn a drinker for d6. A mouse’s bones show which is which. A flask of the red eats through a lock."
  - "The reed gossips: The reeds whisper everything said among them this year. An hour’s listening reveals where a smuggler sank 80 gp, close by. They also repeat whatever the party says here to the next person who comes looking for them."
