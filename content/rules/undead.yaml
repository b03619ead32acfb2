format: 1
# How many hauntings walk a realm, by the cruelty of its ruler.
cruelty:
  merciful: 2
  stern: 4
  harsh: 6
  cruel: 9
  monstrous: 12
usual-ruler: harsh
# The first twelve make a d12. Those marked as additions bring the executions up to a d20.
# In a realm, `where` is for a town, `where-village` for any smaller settlement, and `where-wild`
# for open country. The signs, provocations and rumors go with all three.
creatures:
  - name: Headless
    execution: beheading
    fate: beheaded
    looks: A body with its collar turned neatly down, groping along with both arms out.
    does: On sight, save vs. paralysis or freeze d4 rounds in fear. Two hits running pull off a head (save vs. death), which it wears.
    remedy: Put its own head into its hands. The headsman kept it, and asks 40 gp.
    timer: A stolen head sees and speaks for ((2d6)) days.
    stats: AC 7 [12], HD 4, grab d8, Mv 90, Ml 12
    where:
      - The thorny waste ground behind the tannery
      - A back path marked with white stakes
      - The basket makers’ yard, where people stoop
      - A rubbish hollow on the north side of town
    where-village:
      - The far side of the midden, where things are thrown
      - Along the fence, hand over hand
      - The burial ground, feeling each marker
      - The path to the well, after dark
    where-wild:
      - A narrow stretch of track, marked with stakes
      - A cairn, where it tries on the rounder stones
      - Round and round the outside of a lone hut
      - The edge of a spring, where travelers stoop
    signs:
      - Everything fragile is broken at the height of an outstretched arm.
      - A round pot lies in the path, tried on and thrown away.
      - Bare tracks run straight into a post, back up, and go around.
      - Dirty fingers have felt their way all over a dead beast’s face.
    provoked:
      - A voice, which it feels through its feet.
      - Brushing against its fingertips.
      - Laughter when it stumbles.
    rumors:
      - I met my cousin out there at dusk. He was a foot taller than last week and didn’t know me.
      - Something patted my donkey all over in the dark, got as far as the ears, and gave up.
      - Folk go by that place on their knees now, and not one of them will hum.
      - The missing shepherd wished me good evening. Since when has he had a blacksmith’s shoulders?

  - name: Hungry Head
    execution: beheading
    fate: beheaded
    looks: A gibbering head that rolls along, with a bud of pink body sprouting at the neck.
    does: Each bite grows it more body and adds 10 to its Mv (1″). At Mv 120 (12″) it is whole, and walks away.
    remedy: Outrun it while it is still small. Each round of a chase it has a 1 in 6 chance to trip.
    timer: A grown body withers away in ((2d6)) days.
    stats: AC 6 [13], HD 2, bite d4, Mv 30, Ml 12
    where:
      - The trampled ground below the scaffold
      - A narrow lane of butchers’ shops
      - The yard behind the inn, where balls roll
      - Under the benches of the feast hall
    where-village:
      - Among the peelings on the midden
      - Behind the lowest sacks in the store
      - The well bucket, some mornings
      - A gap under the fence, worn smooth
    where-wild:
      - The bottom of a long dip in the track
      - A cairn with one stone that has hair
      - The bone heap of an old camp
      - Under the bunk in a lone hut
    signs:
      - A wet furrow winds through the dirt, some of it uphill.
      - Babble comes from ankle height, with a bump between the words.
      - Tiny footprints grow larger with each dead bird they pass.
      - A shriveled body lies in a hollow, soft as spoiled fruit.
    provoked:
      - Bare ankles.
      - The smell of a cut, however small.
      - Being kicked, or picked up by the hair.
    rumors:
      - Every beast I own is lame, and the marks on their shins were never made by a dog.
      - The boys found a ball out there. They won’t talk about it, and Wat is short two toes.
      - I saw a baby toddling down the road at midnight. It had wrinkles, and it swore at me.
      - First a doll’s smock went off my line, then my son’s shirt, then my husband’s.

  - name: Brokeneck
    execution: hanging
    fate: hanged
    looks: A soft-footed figure in a noose, propping its head up with one hand to see.
    does: Creeps up on lawmen and judges, surprising on 4 in 6. Anyone it surprises must save vs. death or have their neck broken.
    remedy: Get a grip on the noose. It obeys whoever holds it, even an order to lie down and stay dead.
    stats: AC 7 [12], HD 3, wring d8, Mv 120, Ml 10
    where:
      - Gallows Lane, between the last two lamps
      - The market square, behind the stocks
      - The steps where sentences are read out
      - The lane that the condemned are led down
    where-village:
      - The gate, just behind whoever keeps it
      - The beam over the well
      - The doorstep where disputes are heard
      - The rafters of the store, by the hoist
    where-wild:
      - The track along which prisoners are marched
      - A cairn where the law’s notices are left
      - A lone hut where bailiffs break their journey
      - Just outside the firelight of a patrol’s camp
    signs:
      - A thin line drags through the dust behind a set of tiptoe prints.
      - Hemp creaks close by, though there is no wind.
      - A dead bailiff sits at his ease, facing backward with only his head.
      - There is one shadow too many, and its ear is flat on its shoulder.
    provoked:
      - A badge, a warrant or a chain of office.
      - Anyone saying “guilty,” even in jest.
      - Tying up a prisoner.
    rumors:
      - Three bailiffs have fallen downstairs this month. One was nowhere near any stairs.
      - The magistrate has had mirrors sewn to his hat, so that he can see who’s following.
      - They’re paying constables triple, and you can have the uniform free. It’s hardly worn.
      - A stranger with a toothache, cheek in palm, asked me very hoarsely where the sheriff sleeps.

  - name: Whimpering Haunt
    execution: starvation
    fate: starved
    looks: A huddle of rags and wrists in the darkest corner, holding up a bowl.
    does: Start to feed it and then stop, and you save vs. spells or suffer (d3) endless hunger, madness, or a ruptured gut for 4d6.
    remedy: Food, with no pause, until it pushes the bowl away. That takes a meal for each of its hit points.
    stats: AC 9 [10], HD 4, clutch d4, Mv 30, Ml 12
    where:
      - The lowest cell of a disused lockup
      - A beggars’ alley behind the cookshops
      - A walled-up cell beside the food stores
      - The blind passage where paupers sleep
    where-village:
      - Against the locked door of the store
      - The midden, sorting what the dogs left
      - An empty dwelling, barred from outside
      - Outside the gate, where scraps are given
    where-wild:
      - A lone hut with the bolt on the outside
      - The cold fire pit of an old camp
      - The lee of a cairn, where travelers stop to eat
      - A pit beside the track, with a grating on it
    signs:
      - Someone is crying very quietly, with long rests between.
      - Every stone has been licked clean, as high as a child can reach.
      - Every stomach in the party growls at once.
      - A shoe lies on the ground, chewed down to the nails.
    provoked:
      - A single crust, kindly meant.
      - Eating where it can watch.
      - The words “That’s all there is.”
    rumors:
      - Goodwife Pask did one good turn on her way home, and now she has gnawed the legs off her table.
      - The almoner has given up charity. He says it’s safer to be damned.
      - We sat down nine to eat there, and I heard ten of us swallowing.
      - The surgeon says the friar burst like a sausage, and him fasting since the new moon.

  - name: Dripping Soul
    execution: drowning
    fate: drowned
    looks: A pale, barefoot figure, wet through, that waits politely and never dries.
    does: Whoever tries to drown someone near it changes places with the victim, no save. Cats count as someone. Bugs don’t.
    remedy: Wait, and drown nothing. It moves on by itself.
    timer: It stays for ((2d6)) days.
    stats: AC 9 [10], HD 3, no attack, Mv 90, Ml 12
    where:
      - The water carrier’s house, among the jars
      - A wash-house with one very deep tub
      - The inn, in the damp room nobody rents
      - A back yard with too many kittens
    where-village:
      - The rim of the well, with its feet inside
      - Beside the water butt behind the store
      - The dwelling where the washing is done
      - A household with too many kittens
    where-wild:
      - A spring with a flat stone for kneeling
      - A lone hut whose roof drips in dry weather
      - The one puddle on the track that never dries
      - A camp, in the place nearest the water skins
    signs:
      - Wet footprints pass by, and each toe is distinct.
      - Locks and buckles that were fast an hour ago hang open.
      - Every flask has been unstoppered, and stands in a puddle.
      - The best place to sit is soaked, and has green slime on it.
    provoked:
      - A head held under, even in play.
      - A sack carried toward water.
      - A ducking, or an overlong baptism.
    rumors:
      - They found old Garrick drowned, tied up in a flour bag. His tabby sat beside him, washing.
      - Nothing stays locked at that place. A locksmith went out six times, and now refuses the fee.
      - We put the witch to the test, and somehow it was the witchfinder we buried.
      - My little girl says the wet lady needs a towel. There was nobody there but us.

  - name: Charred Man
    execution: burning
    fate: burned at the stake
    looks: Ash pours down the chimney and stands up as a black, cracked, thirsty figure.
    does: If challenged, it spews soot (save vs. breath or be blind d4 rounds), then a 20 ft cone of cinders (2d6, save for half).
    remedy: It cannot pass a chimney that is lit or clean. Sweep or light every one in the place.
    stats: AC 5 [14], HD 4, hot grip d6, Mv 90 fly 120, Ml 9
    where:
      - A row of poor houses that share one flue
      - The back room of a tavern gone cold
      - The shut wing of the grandest house
      - A drink seller’s house with eleven hearths
    where-village:
      - The flue of the common oven, long unswept
      - A shut-up dwelling with a cold hearth
      - The smoke hole of the store where the drink is kept
      - The ash pit, and every chimney in turn
    where-wild:
      - The choked chimney of a lone hut
      - A chimney by the track, whose house is gone
      - The clay oven of a drink peddlers’ camp
      - A hollow cairn, once used as a kiln
    signs:
      - Sooty handprints lead from the ashes toward the nearest drink.
      - The strong drink is all gone, and the cups are still warm.
      - A plume of ash rises, looks about, and dives down again.
      - Something coughs inside the flue.
    provoked:
      - A shout of “Who’s there?”
      - Coming between it and a drink.
      - Being offered water.
    rumors:
      - Three lads have been thrashed for tippling there, and the kegs still ring hollow by morning.
      - My uncle took a poker to have words with a prowler. He’s learning to get about with a stick.
      - Dirty snow fell all over that place, and I’ll swear it went back up again.
      - Someone kissed the cook while she slept. It took lye to get the mark off, and it reeked of claret.

  - name: Bloated One
    execution: boiling
    fate: boiled alive
    looks: A huge, red, tight-skinned shape that wallows and moans, its belly seething.
    does: Heats streams and dries up ponds; wading near it does d4 a round. Vents steam from its belly, 15 ft (2d6, save for half).
    remedy: Drive it off. It checks morale whenever it is hurt, or hears pot lids beaten together.
    stats: AC 8 [11], HD 5, slap d8, Mv 60 swim 90, Ml 7
    where:
      - A rich man’s pool, or what is left of it
      - A flooded cellar under the wash-house
      - The only watering place for the town’s beasts
      - The deep tank where the dyers rinse
    where-village:
      - The well, which has begun to steam
      - The trough where the beasts are watered
      - The soakaway below the midden
      - The cistern behind the store
    where-wild:
      - A spring that used to run cold
      - The only water hole on a day’s track
      - A flooded pit where a cairn’s stones were dug
      - The washing pool of a deserted camp
    signs:
      - Small things float in the water, cooked through.
      - A moan comes over the water, rising to a kettle’s whistle.
      - Cracked mud rings water that was a yard deeper yesterday.
      - One wisp of steam smells of broth.
    provoked:
      - Damming or drawing off its water.
      - A cooking pot set up nearby.
      - A prod in the belly.
    rumors:
      - Washing has never been so easy, but nobody will go down to the water except in threes.
      - A man is selling baths at a penny a dip. He has to move his sign every few days.
      - The frogs all left on the same night. They went up the road like a procession.
      - I took it for a dead cow in the water, until it rolled over and sighed. Look at my blisters.

  - name: Crow Caller
    execution: carrion birds
    fate: left to the crows
    looks: Crows drop out of a clear sky and crowd together into one bleeding figure.
    does: Attacks only people who are alone. If both beaks hit, save vs. paralysis or lose an eye. It scatters when help comes.
    remedy: Exorcise it while it is in human form, or catch every crow in the district at once.
    timer: If slain, it forms again in ((1d6)) days.
    stats: AC 6 [13], HD 4, 2 beaks d6, Mv 120 fly 240, Ml 9
    where:
      - A mile of straight road without a tree
      - The open ground beyond the last house
      - A drovers’ road past an empty iron cage
      - The farthest grazing, where one boy herds
    where-village:
      - The long walk out to the burial ground
      - The far end of the fence, out of earshot
      - The midden, where people go one at a time
      - The lookout over the gate
    where-wild:
      - A mile of track with no cover at all
      - A cairn topped with an empty iron cage
      - The walk from a camp to its spring
      - A lone hut, where one herder used to live
    signs:
      - All the crows in sight turn their heads together.
      - A drop of blood falls out of a cloudless sky.
      - Bird tracks run in from all sides, and one human track leads out.
      - The flock overhead casts the shadow of a person.
    provoked:
      - Straying out of sight of your friends.
      - Lying down in the open.
      - Robbing a nest.
    rumors:
      - The post rider won’t set out on a fine day unless his mother comes too.
      - Two went to market and came home safe. One went back for his hat.
      - A sergeant killed that thing last month. He killed it again last week, and he’s getting tired.
      - Pray for rain. Nobody has ever gone missing out there in the rain.

  - name: Vengeful Rattler
    execution: stoning
    fate: stoned
    looks: An eyeless thing on limbs broken in many places, which throws very well.
    does: Stones windows and lone walkers from 60 ft, and joins any stone fight. Picks those who have stoned someone first, at +2 to hit.
    remedy: The six neighbors who threw must each lay a stone on its grave. Two deny that they were there.
    stats: AC 6 [13], HD 3, 2 stones d6, Mv 90, Ml 10
    where:
      - The pitted wall behind the temple
      - A worked-out quarry where children play
      - The potters’ street, now mostly shards
      - A stony stretch of the way to market
    where-village:
      - The pitted back wall of the store
      - An unmarked corner of the burial ground
      - The bare patch outside the gate
      - Behind the well, where children play
    where-wild:
      - A cairn that nobody built on purpose
      - A stretch of track swept clean of stones
      - A lone hut with its shutters beaten in
      - The stony ground above a spring
    signs:
      - There is a clatter like stones falling down a well.
      - A pot has been smashed from far off. The one beside it is untouched.
      - The ground is pocked where stones are missing, all of them fist-sized.
      - A pebble lands at your feet, with hair stuck to it.
    provoked:
      - Anything thrown, even to a dog.
      - One set of footsteps with no others near.
      - A crowd forming a ring.
    rumors:
      - The most respectable people hereabouts have taken to wearing saucepans under their hoods.
      - The lads were having their usual war with the next parish, and both sides say the other had a ringer.
      - The deacon says it was hail that knocked his teeth out. It has hailed on him four times.
      - It walked past me like a dropped bag of dice and never touched me. But then, I was ill in bed that day.

  - name: Heavy Heart
    execution: crushing
    fate: pressed to death
    looks: Only a shelter that feels dim, low and stale, and a broad dent in the bedding.
    does: Presses on sleepers, who save vs. paralysis or suffocate in d6 rounds unless dragged clear. Strikes any who kneel or fall.
    remedy: Exorcise it, standing, as if turning HD 5 undead. A failure riles it to double damage until dawn.
    stats: AC 3 [16], HD 5, weight 2d6, Mv 30, Ml 12
    where:
      - The best bedroom of the oldest inn
      - A small shrine with a cracked floor
      - The bottom bunks of the guardhouse
      - An attic nursery, lately repainted
    where-village:
      - The bed that is kept for guests
      - The floor of the store, where the watchman naps
      - The mourners’ shelter at the burial ground
      - A low dwelling that newlyweds keep leaving
    where-wild:
      - The only bunk in a lone hut
      - A tent left standing at an old camp
      - A crawl-in shelter under a cairn
      - A roofed shrine by the track, with a cracked kneeler
    signs:
      - Everyone stoops, though there is room to stand.
      - Candle flames burn squat and flat, and light very little.
      - The air tastes as if it has been breathed already.
      - Whatever is set down sinks an inch into the floor.
    provoked:
      - Kneeling, to pray or to pick a lock.
      - An exorcism that fails.
      - Demanding that it answer.
    rumors:
      - No loaf will rise in that place, and lately one of the guests didn’t either.
      - A girl bent down there after a thimble and broke five ribs. There was no one else about.
      - My uncle spent one night there, and the undertaker had to build wide and shallow.
      - You can stay there for nothing. The last who did slept standing up, and did quite well.

  - name: White Sleeper
    execution: exsanguination
    fate: bled dry
    looks: A stranger as white as tallow, fast asleep in your bath or at your table.
    does: If woken, it begs for blood, and does not stop. Nobody under that roof can rest, heal or prepare spells until it has some.
    remedy: Give it a cup of your own blood (d6 damage). It thanks you and leaves.
    timer: Once gone, it settles elsewhere in ((1d6)) days.
    stats: AC 9 [10], HD 2, no attack, Mv 60, Ml 12
    where:
      - The copper bath in a merchant’s house
      - The head of the table in the feast hall
      - The end tub of the wash-house
      - A family kitchen, in grandfather’s chair
    where-village:
      - The head of the common table
      - A washtub in the largest dwelling
      - On the softest sacks in the store
      - The gatekeeper’s chair, by the stove
    where-wild:
      - At the table of a lone hut, spoon in hand
      - The best tent of a camp, whose owners sleep outside
      - A roofed trough beside a spring
      - The bench of a travelers’ shelter on the track
    signs:
      - Boots have been left outside, with a note begging you to do the same.
      - Someone breathes slowly nearby, about once a minute.
      - Everything red nearby has faded to pink.
      - Fleas are leaving, in a line.
    provoked:
      - A dropped dish or a slammed door.
      - Feeling for its pulse.
      - Tidying up around it.
    rumors:
      - They’ve had a visitor for nine days, and each of them thought one of the others had invited it.
      - The folk there have stopped washing and take their meals outdoors. They say they prefer it.
      - Somebody’s baby cried there, and ever since there’s been a little voice saying please, all night long.
      - I took it for a marble statue and hung my hat on it. Then it snored.

  - name: Gibbering Wailer
    execution: disembowelment
    fate: disemboweled
    looks: It trails loose bonds and holds its guts in both arms, trying to explain.
    does: On sight, save vs. spells or flee in revulsion. Those who stay save vs. paralysis or slip in its blood, which later vanishes.
    remedy: Hear it out without flinching, then sew it shut. It takes three rounds and a steady hand.
    stats: AC 8 [11], HD 3, flailing cord d4, Mv 90, Ml 9
    where:
      - The slippery steps of the meat market
      - A tailors’ arcade, after closing
      - The yard of the barber-surgeon
      - The corner where traitors are shown
    where-village:
      - The place behind the store where beasts are butchered
      - The well, trying to wash
      - From door to door, asking for thread
      - The gatepost where it was shown
    where-wild:
      - A steep, slippery stretch of the track
      - A spring, where it rinses things and puts them back
      - The door of a lone hut, knocking with an elbow
      - Among the guy ropes of a camp, tangled
    signs:
      - A slick of blood runs across the way. Look again and it is gone.
      - A howl breaks up into something very like an apology.
      - Four knotted cords slither out of sight.
      - Scavengers are following something, at a hopeful distance.
    provoked:
      - Screaming or retching at the sight of it.
      - A knife drawn or sharpened.
      - Treading on what it drops.
    rumors:
      - The captain ran two miles in full armor, and he hasn’t looked at a sausage since.
      - I broke my hip in a great red puddle. When they came to lift me, the ground was dry as a biscuit.
      - I thought it was some poor soul with an armful of wet washing, and I offered to help carry.
      - My wife scrubbed her boots at midnight, sobbing. The bucket was clean by morning, but she’s left me.

  - name: Bright Widow
    addition: true
    execution: electrocution
    fate: chained out in a storm
    looks: A twitching figure under a veil of upright hair, its bones showing in blue flashes.
    does: Offers its hand. The shock does 2d6 and leaps to all in metal within 10 ft (save vs. wands for half). Metal weapons carry it.
    remedy: Hand it one end of a chain whose other end is down a well. Let go first.
    timer: After a shock, iron clings to you for ((2d4)) days.
    stats: AC 5 [14], HD 4, touch 2d6, Mv 150, Ml 10
    where:
      - The temple roof, beside the weathercock
      - An armory where the mail hums
      - The split mast of the signal beacon
      - A chainmaker’s loft
    where-village:
      - The highest roof in the place
      - The ironwork of the gate, which hums
      - The corner of the store where the tools hang
      - A scorched post in the burial ground
    where-wild:
      - A cairn split from top to bottom
      - An iron stake at the track’s highest point
      - A lone hut with a melted latch
      - The tallest tent pole of an abandoned camp
    signs:
      - Hair lifts, and every buckle spits a spark.
      - A line of footprints has been melted into glass.
      - Dead flies lie all about, kicking in time.
      - Every nail and needle has turned to point the same way.
    provoked:
      - A sword or spear raised overhead.
      - Thunder, or a drum that sounds like it.
      - Refusing to shake hands.
    rumors:
      - Sir Gervase was found ten yards from his boots, and the spoons still follow him about.
      - I carried a plucked goose past that place, and it got down and ran.
      - There’s a lamp up there that nobody lights, and it paces.
      - The coins in my purse have run together in one lump, and all I did was bid someone good evening.

  - name: Stiltwalker
    addition: true
    execution: impalement
    fate: impaled
    looks: It rides twelve feet up on its own stake, and gets about in long, thudding hops.
    does: Drops on whoever stands highest in rank; save vs. paralysis or be pinned. Only missiles and polearms can reach it.
    remedy: Lure it onto soft ground and water the stake. The wood takes root, and it sleeps in the branches.
    timer: If stuck in mud, it works free in ((2d6)) hours.
    stats: AC 6 [13], HD 5, stake 2d6, Mv 150, Ml 11
    where:
      - The paved way to the ruler’s door
      - A drying yard with one pole too many
      - A builder’s yard, among the scaffolding
      - A street of overhanging bedrooms
    where-village:
      - The fence, which has one post too many
      - The hard-trodden ground around the well
      - Behind the store, looking over the roof
      - Outside the gate, where it was set up
    where-wild:
      - A line of marker poles along the track
      - Beside a cairn, and taller than it
      - The smoke hole of a lone hut, looking in
      - Among the tent poles of a camp
    signs:
      - Round holes, five yards apart, keep to the hardest ground.
      - A face has left a greasy smear, twelve feet up a pole.
      - A long splinter lies on the ground, with one green bud on it.
      - A slow knocking comes nearer, like a single enormous crutch.
    provoked:
      - Looking down on it from a height.
      - The sound of a mallet.
      - Anyone being bowed to.
    rumors:
      - Somebody looked in and watched me undress. Through the hole in the roof, this was.
      - A baron’s litter came back with a hole through roof, seat and floor. He had just leaned forward to sneeze.
      - The gentry are going about in their servants’ clothes, and the servants want double pay.
      - I felt two cold feet brush my hat, and I was on horseback at the time.

  - name: Green Host
    addition: true
    execution: poisoning
    fate: made to drink hemlock
    looks: A gracious, green-lipped figure that joins the company and pours for everyone.
    does: Proposes a toast. One cup in six is deadly (save vs. poison, or die at the next dawn). It claws anyone who won’t drink.
    remedy: Switch cups with it unseen; its own is always safe. Tricked, it dies, and its victims recover.
    timer: Its surviving guests have green lips for ((2d6)) days.
    stats: AC 7 [12], HD 3, 2 claws d6, Mv 120, Ml 10
    where:
      - The back room of the Three Cups
      - A banquet hall laid for a wedding
      - The apothecary’s back parlor
      - A drinking circle, short of members
    where-village:
      - The common table, on any feast night
      - Among the kegs at the back of the store
      - The burial ground, at every wake
      - The well, with a tray of cups
    where-wild:
      - A lone hut with the table already laid
      - A welcoming campfire, just off the track
      - A spring where six cups hang on a chain
      - A cairn where travelers drink to the road
    signs:
      - There is one more cup set out than there are people.
      - The silver in every purse has turned black on one side.
      - A smell of mice and bitter roots comes from a jug.
      - A ring of dead flies lies around a small spill.
    provoked:
      - A toast to the ruler’s health.
      - Sniffing a drink before tasting it.
      - Leaving the company early.
    rumors:
      - Six sat down to supper and seven stood up to sing. Next day there were five.
      - Such lovely manners! We all took it for one of the bride’s people.
      - If a stranger offers you a drink in those parts, make your will before you say thank you.
      - They blame the sausage, but that’s four suppers now, and only one had sausage.

  - name: Scattered Man
    addition: true
    execution: drawing and quartering
    fate: drawn and quartered
    looks: Four quarters, each with one limb, creeping toward each other from four directions.
    does: Each quarter seizes a limb of the same victim. When all four have hold they pull, for 4d6 a round (save vs. death for half).
    remedy: Bury all four quarters in one grave. They follow anyone who carries the head.
    timer: Left alone, the quarters meet in ((2d6)) days.
    stats: AC 7 [12], HD 4, 4 grabs d3, Mv 60, Ml 12
    where:
      - The crossroads at the center of town
      - A carrier’s stable with four empty stalls
      - The ditch that links the town’s four ends
      - A yard where four properties meet
    where-village:
      - The four corners of the fence
      - The trampled place where the paths meet
      - The shed where the harness is kept
      - The burial ground, where only part of it belongs
    where-wild:
      - A place where two tracks cross
      - Four small cairns, a bowshot apart
      - The picket line of a beast traders’ camp
      - A lone hut, with something at each wall
    signs:
      - A single left footprint repeats itself down the road.
      - Pack beasts plant their feet and will not be harnessed.
      - Knocking comes from the north, and is answered from the south.
      - A tarred hand is feeling its way along the ground.
    provoked:
      - The crack of a whip.
      - A party splitting up.
      - Anyone lying with arms and legs spread.
    rumors:
      - It was seen in four places, a mile apart, all at sunset. Nobody saw much of it.
      - Somebody stole one boot from me, and one glove from my sister, who lives three miles off.
      - I was kicked out there last night. I turned around, and there was nobody attached.
      - My dog brought home something horrid, and in the morning it had let itself out.

  - name: Empty Coat
    addition: true
    execution: flaying
    fate: flayed
    looks: A whole skin, soft as a glove, that hangs among the clothes and waits to be worn.
    does: Wraps one victim, who must save vs. spells or walk toward its old home. Half of all damage done to it goes to the wearer.
    remedy: Stuff it with wool and sit it by its own hearth. It only wants to be warm and full.
    timer: A wearer takes on its face in ((2d4)) days.
    stats: AC 8 [11], HD 3, squeeze d4, Mv 60 fly 90, Ml 9
    where:
      - The back rail of a secondhand clothes shop
      - A drying yard, among the sheets
      - The room where the judge’s robes hang
      - A glove maker’s store of fine leathers
    where-village:
      - A washing line behind the dwellings
      - Among the hides and sacks in the store
      - The peg where the gatekeeper’s cloak hangs
      - Over the fence, as if put out to air
    where-wild:
      - The back of the door in a lone hut
      - Spread on a cairn, like something lost and found
      - Among the bedrolls of an empty camp
      - Beside a spring, where bathers leave their clothes
    signs:
      - Something hung up to dry is flapping against the wind.
      - A sleeve has goosebumps.
      - Something flat and freckled slides away through a crack.
      - Wool has been pulled from a blanket and heaped in a human shape.
    provoked:
      - Anyone undressing.
      - A cold draft.
      - Scissors, or someone peeling an apple.
    rumors:
      - The curate has a tattoo he never had before, and he keeps letting himself into the wrong house.
      - I reached for my cloak in the dark, and it held my hand.
      - That’s the third person this year with the very same mole on the chin, and none of them related.
      - A kite went over on a dead calm evening. I didn’t care for its expression.

  - name: Roundabout
    addition: true
    execution: breaking wheel
    fate: broken on the wheel
    looks: A cartwheel bowling along alone, with limbs plaited through the spokes.
    does: Runs down all in a line (save vs. breath to dodge), then needs a round to turn. Each 6 it rolls for damage breaks a limb.
    remedy: Thrust a pole through the hub as it passes, then unplait it and splint each limb straight.
    timer: Tipped on its side, it spins for ((2d6)) hours.
    stats: AC 5 [14], HD 5, run down 2d6, Mv 180, Ml 11
    where:
      - The long, straight street into town
      - A wheelwright’s yard, among the spares
      - The road that rings the whole town
      - A fairground, between fairs
    where-village:
      - A worn ring just outside the fence
      - Leaning on the store, among the spare wheels
      - The well, pretending to be the winding gear
      - The straight run from the gate to the midden
    where-wild:
      - The longest, straightest reach of the track
      - A broken cart by a cairn, with five wheels
      - A deep groove around a lone hut
      - A wagoners’ camp, struck in a hurry
    signs:
      - One deep rut runs down the road, with a handprint every yard.
      - A scream comes and goes, comes and goes, getting louder.
      - Every ring and spindle nearby is turning slowly by itself.
      - A gap one foot wide goes straight through everything in its way.
    provoked:
      - Running away in a straight line.
      - A wagon overtaking it.
      - An iron bar in anyone’s hand.
    rumors:
      - The post rider was passed at a gallop last night, by something that had no horse.
      - It looked at me right way up, then upside down, then right way up, and then I was on my back.
      - The bonesetter has bought a second house. All his patients were just crossing the road.
      - Get up on something. Whatever it is, it has never been known to manage a step.

  - name: Long Tom
    addition: true
    execution: rack
    fate: racked to death
    looks: Thirty feet of thin, clicking body, paid out like rope.
    does: Reaches 30 ft, around corners, to ask for names. Whoever it grips must save vs. spells or accuse a friend, who is its next prey.
    remedy: Read out its confession from the court rolls, and declare that it is enough.
    timer: Those it grips are a foot taller for ((2d6)) days.
    stats: AC 7 [12], HD 5, 2 long arms d6, Mv 90, Ml 10
    where:
      - The winding stair of the jailer’s house
      - A ropewalk, from end to end
      - The drains under the guardroom
      - Three adjoining lofts in one street
    where-village:
      - Down the well, with its chin on the rim
      - Threaded through the whole length of the fence
      - In at one dwelling and out at the next
      - Coiled with the ropes in the store
    where-wild:
      - Lying in a rut of the track, for thirty feet
      - Wound three times around a cairn
      - A lone hut, which it fills
      - Through every tent of a camp at once
    signs:
      - Joints pop, one after another, away into the distance.
      - A foot rests on the ground. Its shin goes on out of sight.
      - There are finger marks thirty feet from the nearest footprint.
      - A whisper is listing everyone for miles, family by family.
    provoked:
      - The click of a winch or a crossbow.
      - Saying “I don’t know.”
      - A yawn and a stretch.
    rumors:
      - My wife saw it leaving while I was watching it arrive, and we were ten yards apart.
      - The cobbler’s trousers end at his knees now, and he can’t look his partner in the eye.
      - First it had the baker, then the baker’s crony, then the crony’s sweetheart. I’m glad nobody likes me.
      - I hung my lantern on what I took for a new rail, and it asked who my associates were.

  - name: Better Half
    addition: true
    execution: sawing
    fate: sawn in two
    looks: One side of a person, always in profile. The other side is about somewhere, and worse.
    does: The right half gives true warnings. The left, alike in a poor light, lies and then stabs, surprising on 3 in 6.
    remedy: Get both halves to one place and buckle a belt around them. Each refuses to apologize first.
    timer: The left half is ((2d6)) hours behind the right.
    stats: AC 6 [13], HD 3, knife d6, Mv 90, Ml 8
    where:
      - The sawpit behind the carpenter’s
      - A house divided between two heirs
      - The mirror maker’s showroom
      - Both ends of a covered passage
    where-village:
      - The trestles behind the store
      - A dwelling divided between two heirs
      - One at each gatepost
      - Two narrow graves in the burial ground
    where-wild:
      - A fork in the track, one half to each way
      - Opposite sides of a cairn
      - A lone hut with a line chalked down the middle
      - A camp with two fires, far apart
    signs:
      - Half a loaf, half a candle and half a blanket are gone.
      - Someone peers out from behind cover, and never comes any farther.
      - Two trails of damp sawdust set off in opposite directions.
      - A voice says the first part of a sentence. Far off, another ends it.
    provoked:
      - Walking around to see its other side.
      - An offer to split something evenly.
      - Taking the other half’s part.
    rumors:
      - It saved my life at noon and pushed me down a hole that night. I’d know that nose anywhere.
      - There’s a beggar there who only ever stands sideways. Good advice, some days.
      - The shoemaker has sold one pair to two customers, and he’s been drunk ever since.
      - Mind which eye it winks at you with. My brother got that wrong.

  - name: Humming Lodger
    addition: true
    execution: burrowing insects
    fate: fed to the beetles
    looks: A papery figure, riddled with neat holes, that speaks in the voice of a hive.
    does: Asks for a room. If refused, it swarms 10 ft around; save vs. poison or be tenanted, for 1 damage a day until smoked out.
    remedy: Offer better lodgings, a dead oak smeared with honey, and a lease. The swarm moves, the husk drops.
    timer: A house it enters falls down in ((2d6)) days.
    stats: AC 8 [11], HD 4, swarm d4, Mv 60, Ml 10
    where:
      - A boarding house with a sagging roof
      - A sweet seller’s yard, among the sticky jars
      - Two troughs, one upturned on the other
      - The wormy loft of an old storehouse
    where-village:
      - The dwelling with the sagging roof
      - The store, among last year’s food
      - The gate, asking each comer about rooms
      - The warm side of the midden
    where-wild:
      - A lone hut that is mostly holes
      - The track at dusk, with a bundle on a stick
      - A camp whose tent poles have all crumbled
      - A cairn that buzzes, where it is making do
    signs:
      - Fine dust sifts from everything wooden, and the wood is ticking.
      - The wind plays a chord on something, as if on many flutes.
      - Birds stand about in rows, looking hungry.
      - A stout post crumbles like cake under your hand.
    provoked:
      - Swatting anything.
      - Being told there is no room.
      - The smell of milk and honey.
    rumors:
      - A traveler came asking after a bed, and said “we” the whole time. I could see the sunset through that face.
      - The sergeant’s wooden leg went to powder under him, just from sharing a bench.
      - My husband turned a caller away last week. Now when I lie beside him I can hear something chewing.
      - Three roofs have fallen in along that way, one after another, at about a walking pace.

# In a realm, a settlement's first victim of each kind gets the trade and crime of one of these,
# and a gazetteer tells the rest. [town] is where [victim] was put to death.
cases:
  Headless:
    - trade: a pewterer
      crime: passing false coin
      truth: "The pewterer was guilty, and struck the coins for a moneylender, Jasper Crouch. Three nights ago it pulled off Crouch’s head, and wears it now, complaining."
      plea: "Crouch’s clerk, Nesta Pugh, cannot return the pledges of half [town] without the word that opens his strongbox. She offers 120 gp for it, and lends the pewterer’s skull, which Crouch used as a paperweight."
      rest: "Putting the skull into its hands ends it, and silences Crouch, so question him first. He trades the word for a promise of a fine funeral. He cannot stop the body from grabbing, but will blind it by shutting his eyes if promised mourners too."
    - trade: a fiddler
      crime: playing a rude song at a sentencing
      truth: "The headsman dropped the head into a sack with five others, and has since forgotten which skull is whose."
      plea: "The innkeeper of [town], Barnaby Thrupp, misses the music and offers 70 gp. He remembers a chipped front tooth. The fiddler’s sister, Gwen, remembers a broken nose, if anyone asks her."
      rest: "Put the right skull into its hands. The headsman, Old Mabbott, rents out the sack for 10 gp. Three skulls have chipped teeth, three have broken noses, and only one has both. Handed a wrong one, it attacks the giver. It dances for as long as anyone stamps out a jig, and cannot grab meanwhile."
    - trade: a goatherd
      crime: preaching without leave
      truth: "The goatherd only shouted at goats, but a passing judge heard blasphemy. The skull is now shown as a martyr’s, and pilgrims pay to kiss it."
      plea: "Dilys Harbottle of [town] lost a brother to the thing, and offers 90 gp. She knows that the skull lies in the house of Ambrose Feake, whose takings also feed eleven paupers."
      rest: "Put the skull into its hands. Feake sleeps beside his relic, with two cudgel men at the door. He will trade it for a better wonder: let his pilgrims watch the handing over. Twenty come, singing, which draws it, and any who freeze in fear must be dragged clear."
    - trade: a toll keeper
      crime: murdering seven travelers
      truth: "The toll keeper killed all seven and buried their goods. The head still talks, and knows that it will die for good when the body takes it back."
      plea: "Rhodri Vaughan, son of the seventh traveler, dug the head up in [town] and has not slept since. He hands it over in a basket, with 100 gp."
      rest: "Put the head into its hands. On the way, the head screams for help at every passerby. Then it offers to locate the loot (300 gp, under its old doorstep) if spared for one more night. That offer is honest, but tonight the body will kill a peddler unless someone keeps it busy."
    - trade: a lady’s groom
      crime: stealing a christening cup
      truth: "The groom was innocent, and secretly loved by Dame Honor Quarles. Her dying order was to put the head in her coffin."
      plea: "Her nephew, Piers Quarles, offers 150 gp to end the scandal in [town], and swears that dogs took the head. The gravedigger, Iolo, says that he was paid double to ignore a hatbox."
      rest: "Put the head into its hands. Piers has set four servants to guard her grave, and pays nothing if the secret gets out. The guards can be drugged or drawn off. Or lead the thing there by shouting, and dig while they stand frozen. It climbs in beside the lady and lies still."
    - trade: a thatcher
      crime: striking a lord’s steward
      truth: "The thatcher had a hot temper and perfect teeth. A traveling tooth drawer, Lemuel Dunnock, bought the skull for his stock."
      plea: "The thatcher’s father, Huw Bevan of [town], sold it to pay for the coffin, and is ashamed. He offers his two mules. Dunnock left yesterday, on foot, and his handbills list his next stops."
      rest: "Put the skull into its hands, with every tooth in place, since it counts them. Dunnock takes 15 gp for the skull, and admits that two teeth are now in the mouth of a prizefighter, Big Maud, who travels with him. She will stake them on a wrestling match."
    - trade: a chandler
      crime: signaling to the enemy
      truth: "The candle in the window was for a friend who was out late. Soldiers burned the head, and the body now wears the head of a carter, Edmund Lisle."
      plea: "Carys Lisle of [town] asks for an escort to say goodbye to her husband, and offers 60 gp. She mentions that a wax mask of the chandler’s face still hangs over the shop."
      rest: "Build a head from the mask and the ashes, which the gravedigger kept, and put it into its hands. But Edmund begs for his few remaining days, and shouts warnings to the body. Only Carys can persuade him, and she needs five rounds with nobody being grabbed."
    - trade: a surveyor
      crime: moving a boundary stone
      truth: "The stone never moved, and the judge never looked. The head is sealed in a jar as evidence, pending an appeal that nobody has brought."
      plea: "Tabitha Goodrich, keeper of the court’s chest in [town], will pay 75 gp to be rid of the jar, but cannot release it until the appeal is heard. The accused must attend."
      rest: "Lead the body to the inn by shouting, and keep it off the three jurors (blindfolded against fear) while someone argues the case. The surveyor’s notebook, in the same chest, shows the stone just where it stands today. On any verdict, Tabitha breaks the seal. Put the head into its hands."
    - trade: a wrestler
      crime: breaking a champion’s neck
      truth: "The wrestler was paid to do it by Gethin Stroud, a bookmaker. Stroud now sends his debtors to meet the thing, and it has worn three of their heads."
      plea: "Stroud offers 200 gp in [town] to anyone who will carry it a sealed box, which he says holds its head. He has bet heavily that the carriers will die. The potboy, Alf, holds the stakes and talks too much."
      rest: "The box holds a cabbage. The head that it now wears belongs to Stroud’s cook, who calls out that the real skull is in Stroud’s flour bin. Put that into its hands. Stroud pays only if he is asked before witnesses."
  Hungry Head:
    - trade: a pastry cook
      crime: licking a lord’s wedding cake
      truth: "The cook was promised a last meal, and ordered a goose pie. The jailer, Simeon Tuck, ate it."
      plea: "Tuck has lost three toes, and offers 60 gp from the top of a wardrobe in [town]. He claims to have no idea why it wants him. Anyone who listens to its gibbering makes out “my pie.”"
      rest: "It dies content if Tuck himself serves it a goose pie. The cook’s apprentice, Megan, saw him eat the first, and bakes another only after he begs her pardon at the well. It prefers ankles to pastry, so keep them out of reach. Tuck bolts if it bites him, and he is slow."
    - trade: a courier
      crime: losing a sealed pardon
      truth: "The courier hid the pardon from robbers, and was beheaded before being allowed to explain. Whenever it grows whole, it sets off for the hiding place, but withers on the way."
      plea: "Eluned Prosser of [town] has a brother still in chains for want of that pardon. She has watched the thing take the same road twice, and offers 110 gp to learn why."
      rest: "Carry it down that road in a bucket until it stops gibbering, at a cairn. It needs hands to show which stone, so volunteers must give it nine bites. Once whole, it digs out the pardon and runs. Catch up and sign for the delivery, and it drops dead."
    - trade: a rat catcher
      crime: breeding the rats
      truth: "The rat catcher did breed them. The head was thrown away, and two brothers have found that it races well."
      plea: "Widow Agnes Tolliver of [town] offers 80 gp, because her son has bet away the house. Ned and Noll Gudgeon net the thing for their weekly races, in which runners stake money on outpacing it. Their bandaged hands show that they feed it seven bites beforehand, to make it fast."
      rest: "Between races it strains toward the Gudgeons’ locked handcart, which holds its body. They will stake the key on a race of ten laps. Run unburdened, and strew things for it to trip on. Laid at its own neck, the head knits on and dies."
    - trade: a tax gatherer
      crime: collecting the same tax twice
      truth: "The tax gatherer was guilty, and still means to take one bite from every household that was in arrears."
      plea: "Idris Cheetham, who keeps the store in [town], has the old ledger and offers 100 gp. Six names are unpaid, and he shows the party five. The last leaf, freshly cut out, is in his apron, and shows that he owes 200 gp."
      rest: "Carry it from door to door. It rests when every debt is dropped into its mouth, or bitten out of the debtor. It gibbers the six names, Cheetham’s last. The other five owe 4 gp each, and have nothing. Pay for them, or it will be much faster by the time it reaches Cheetham."
    - trade: a shepherd
      crime: sheltering a deserter
      truth: "The shepherd’s mother, Blodwen Rees, lets it bite her until it is whole. She then has her child back for a week, until the body withers."
      plea: "Her neighbor, Martin Oakshott, sees her growing weaker, and offers 50 gp and a trained sheepdog. She tells all [town] that her bandages cover boils. Anyone who follows her at dusk sees the truth."
      rest: "The next feeding will kill her. If others give the nine bites, the shepherd becomes whole, can speak, and asks to be buried. Blodwen will not believe that from anyone else. It dies when she says good night at the graveside. If attacked, it is defended by Blodwen, with shears."
    - trade: an actor
      crime: impersonating a bishop
      truth: "The actor never finished the speech from the scaffold, and is still trying to deliver it. Without lungs, it comes out as gibberish."
      plea: "Crispin Lovelace, whose troupe is stranded in [town], knows this, and has the script. He offers 90 gp, and means to sell tickets."
      rest: "Five bites grow it enough chest to speak. It then needs an audience of twenty, and dies happy if they applaud. The speech insults the smith, the midwife and the innkeeper in turn, as the script shows, and each must be kept from heckling. At every interruption it bites someone in the front row. At nine bites in all, it walks out."
    - trade: a poisoner
      crime: killing four lodgers
      truth: "The poisoner was guilty, and has a partner still living, Lettice Marl. She has learned from a hedge wizard that the new body will last if its ninth bite is taken from a spellcaster."
      plea: "Lettice, posing in [town] as a grieving cousin, offers 200 gp to have it brought to her unharmed. She asks twice which of the party knows magic. The innkeeper remembers her from the trial, and has seen arsenic in her room."
      rest: "One bite of a ham dosed with that arsenic ends the thing. If it is delivered instead, Lettice lets it bite eight tethered goats, serves the party drugged wine, and unlaces the spellcaster’s boots."
    - trade: a bowls maker
      crime: weighting the bowls at a lord’s match
      truth: "The maker’s rival, Oswin Tarr, put lead in the bowls. Afterward he bought the body, and buried it in secret so that the dead could not accuse him."
      plea: "Sian Maddock, the maker’s old apprentice, offers 85 gp in [town]. She has noticed that it always rolls toward one spot, until some ankle distracts it."
      rest: "Set it down in two places and sight along its tracks: the lines cross at Tarr’s woodpile. Dig there, and let it roll in to join its body. That means clearing its path of ankles on a busy day, while Tarr, who has guessed, turns loose his twelve pigs."
    - trade: a hermit
      crime: refusing to kneel to a general
      truth: "The hermit fasted for thirty years, and the head is making up for it. It is mortified, and gibbers apologies between bites."
      plea: "A disciple, Brother Cadoc, offers a potion of healing and 40 gp if it is ended before [town] learns whose head it is. He knows that the hermit’s vow had just one night left to run."
      rest: "Keep it from biting anything from dusk to dawn, and it dies a saint. The fast must be freely kept, so it cannot be caged or gagged. Each hour it gives chase for six rounds, unless someone asks it a good question about virtue. At midnight, three barefoot pilgrims arrive."
  Brokeneck:
    - trade: a poacher
      crime: taking a lord’s deer
      truth: "The poacher did take the deer. Three men sat in judgment, and two have since been found facing backward."
      plea: "The third, Justice Aldous Penhale, has stood with his back to a wall in [town] for six days. He offers 200 gp, and will not be bait. He will lend his wig and chain."
      rest: "Someone must wear them and pronounce a sentence aloud, while the others hide and watch that person’s back. Nobody who is warned by a shout can be surprised. It obeys whoever seizes its trailing noose: order it to stay dead. It tiptoes around its ground once beforehand, looking for snares, and springs any that it finds."
    - trade: a rope maker
      crime: selling rotten rope to the hangman
      truth: "The rope maker spoiled the rope on purpose, to save a friend, and was hanged with what remained of it."
      plea: "That friend, Morwenna Gale, walked free when her rope broke. She offers 70 gp in [town] to give the rope maker peace, and warns that the noose will snap at the first hard pull."
      rest: "It obeys whoever holds the noose, but the rope parts after a single word of command. “Stop” holds it for three rounds. In that time, someone must splice sound rope to the stump (Morwenna can teach the knack), and then order it to stay dead. It comes for anyone who is tying up a prisoner."
    - trade: a laundry hand
      crime: stealing eleven spoons
      truth: "The spoons turned up later in a drain. A smuggler, Silas Crake, found that the thing obeys whoever holds its noose, and now sends it after any officer who troubles him."
      plea: "Constable Bronwen Ash is the last law left in [town]. She offers 130 gp and a blank pardon. She has noticed that every dead officer had just searched Crake’s cart, and that he has rope burns."
      rest: "Crake visits it each dusk to give orders, and can be followed. He holds the noose while he talks. Cut the rope from his hand, or grip it nearer the knot, which overrules him. Then order the thing to stay dead."
    - trade: a bailiff
      crime: taking bribes from both sides
      truth: "The bailiff was guilty, and is still technically in office. Being a lawman, it stalks its own reflection, as anyone sees who watches it pass a puddle."
      plea: "Humphrey Dabb has been named the next bailiff of [town], and would like to live. He offers 65 gp. The post cannot pass to him until the old badge is handed in, and the thing is wearing it."
      rest: "It has wound the noose under its coat, out of reach. A large mirror holds its attention for three rounds. Unbutton the coat, grip the noose, and it obeys an order to stay dead. The only such mirror belongs to Dabb’s jilted sweetheart, Olwen."
    - trade: a drover
      crime: murdering a traveling companion
      truth: "The companion, Tobias Wren, is alive. He ran off to escape his debts, and let the drover hang. He came home last week, bearded, under another name."
      plea: "The drover’s daughter, Angharad, offers 90 gp in [town] to have the thing brought to the inn on court day, to clear the family name. She suspects the bearded lodger."
      rest: "Lure it with a shout of “Guilty!” and grip the noose. It obeys the holder, and will point out Wren. Someone must keep hold through the whole hearing, six feet from a judge, while Wren dives for the rope to save himself. Once the verdict is struck out, order it to lie down and stay dead."
    - trade: a bandit
      crime: burning a mill with the miller inside
      truth: "The bandit was guilty, and left 400 gp hidden. The thing has killed two honest watchmen."
      plea: "A gentle old man, Ellis Godbold, comes to [town] as the bandit’s father, and offers 100 gp for one minute holding the noose. He was really the bandit’s fence. The gravedigger knows that the bandit was a foundling, and Godbold gets the hair color wrong."
      rest: "It comes to anyone who reads a warrant aloud. Grip the noose, and it obeys any order, even to stay dead. Given the rope, Godbold asks where the money is, then tells it that the party are all constables. The party could ask about the money themselves."
    - trade: a porter
      crime: breaking curfew
      truth: "The porter was fetching help for a birth. A young sentry, Dafydd Lorne, made the arrest, and never dreamed that his captain would hang anyone for it."
      plea: "Dafydd’s wife, Prudence, offers 55 gp, all they have. Dafydd has put on his old uniform and set off through [town] to let the thing kill him. He has an hour’s start, and is stopping to pay debts along the way."
      rest: "Overtake him, or use him as bait. He fights off rescuers until he is told that the baby lived, as the neighbors all know. When it creeps up behind him, grip the noose, and it must obey. Ordered to speak, it forgives him. Ordered to stay dead, it does."
    - trade: a locksmith
      crime: helping prisoners escape
      truth: "The locksmith freed nine debtors. Fear of the thing has since kept every bailiff away, and nobody has been evicted for a year."
      plea: "A landlord, Sir Roger Maule, offers 300 gp to end it. His tenants in [town], led by Hester Quill, offer a safe house for life to leave it be. Last week it killed a carter who merely wore a brass buckle."
      rest: "It obeys whoever grips its noose: order it to stay dead. Hester has greased the rope, as her hands show, so sand or a hook is needed. She will help lure it, with a stolen warrant, if the party swears to keep its end secret, so that bailiffs stay away. That forfeits Maule’s money."
    - trade: a steeple mender
      crime: spitting on a judge from above
      truth: "It was an accident, but a very good shot. The mob used a bell rope, and nobody could reach to untie the handbell that some joker added."
      plea: "Emrys Coote, a retired beadle in [town], offers 80 gp. He knew that it was coming by the jingle, until it stuffed the bell with rag. He reports that it now keeps overhead, and drags sixty feet of rope."
      rest: "It obeys whoever holds the rope, whose end trails a full round behind it. Parade Coote in his hat, let the thing follow him, and grab the end. Orders travel down that much rope slowly, taking three rounds, so Coote must keep running. Order it to stay dead."
  Whimpering Haunt:
    - trade: a grain factor
      crime: hoarding in a famine
      truth: "The factor was guilty, and was walled up by the neighbors, who never found the hoard. It is under the floor of the factor’s house."
      plea: "Joan Pettifer offers her mother’s 60 gp necklace to end the crying. Food is still so short in [town] that nobody will sell a meal. She mentions that the mice in the factor’s empty house are fat."
      rest: "Feed it 18 meals without a pause. The hoard holds enough for 200, but the starving neighbors come running when they smell porridge, and will seize the pot halfway through. Feed them first, or post a guard. It pushes the bowl away sooner, at 12, if it sees them eating."
    - trade: a lord’s taster
      crime: eating the whole dish
      truth: "The taster had a fine palate, and death has not dulled it. It will not take the same dish twice."
      plea: "Gwilym Sayce, the cook at the inn in [town], gave it two bowls of the same soup, and has been ravenous ever since. He offers 100 gp, and explains the trouble with his mouth full. He recovers when it rests."
      rest: "Serve it 14 different dishes without a pause. The inn can manage eight, and the store three. The rest must be foraged, begged or invented, and it accepts anything that is announced with a grand enough name. Gwilym insists on coming to help, and eats any dish left unguarded."
    - trade: a basket maker
      crime: owing nine silver pieces
      truth: "The jailer went to a wedding and forgot the prisoner. Now a kind old man has begun to feed the thing, and dares not stop."
      plea: "Ffion Garrod runs through [town] shouting for help, and offers 75 gp. Her grandfather has been feeding it one loaf since dawn, a crumb at a time, and has about two hours of crumbs left."
      rest: "It needs 20 meals without a pause. Gather them and get there in time. The storekeeper, Obadiah Flint, who was owed the nine silver pieces, triples his prices on hearing of the need. Reminded of that debt before his customers, he gives the food free and lends a pony. The old man is dozing off."
    - trade: a beggar
      crime: stealing from an offering dish
      truth: "The beggar was proud, and took only what was owed for a month of sweeping. It still will not take charity, and weeps over gifts as it swallows them."
      plea: "Parson Wilfred Amory, who withheld the wage, offers 90 gp in [town]. He says only that alms do not fill it: his curate gave it forty meals, ran out, and went mad. The curate keeps repeating, “Not a gift.”"
      rest: "Only earned food counts. Give it a broom, let it sweep, and pay it 16 meals without a pause. Amory must hand over the first, calling it wages, which admits that he lied at the trial. He would rather double the fee."
    - trade: a cheesemonger
      crime: giving short weight
      truth: "The cheesemonger’s scales were false. So is its bowl, which has a hole in it, and half of every meal drops through."
      plea: "Rhiannon Budge of [town] offers 70 gp. Her brother counted out the 15 meals that a wise woman prescribed, ran out, and burst. She noticed that his dog came home remarkably full."
      rest: "Feed it 30 meals without a pause, or mend the bowl and feed it 15. Anyone who looks from below sees the hole. It clutches at whoever touches the bowl, unless offered a trade, and it wants only its own brass scale pan. That is nailed over the store door as a warning."
    - trade: a peddler
      crime: spying for a rebel
      truth: "The peddler was no spy, and died of a sergeant’s impatience. An heiress, Cecily Varne, means to use the thing to kill her uncle."
      plea: "Cecily offers 150 gp in [town] to escort her rich uncle, Josiah, while he feeds it for the good of his soul. She has packed the hamper herself, and asks the party not to open it. It is very heavy, and clinks."
      rest: "It needs 18 meals without a pause. The hamper holds ten, on top of stones, and stopping will kill Josiah. If he has already begun, the party’s rations, the mule’s oats and boiled harness all count. He pays 200 gp on learning who packed the hamper."
    - trade: a turnkey
      crime: smuggling bread to prisoners
      truth: "The turnkey was locked in with a friend, Tegan Howells, and gave her every scrap, claiming to have eaten already. Tegan lived."
      plea: "Tegan has barely eaten since, and is wasting away in [town]. Her brother, Gareth, offers 50 gp and a good bow. She tells the story to anyone who sits with her for an hour."
      rest: "It needs 12 meals without a pause, but passes the bowl to the thinnest person present, and will not eat until that person has. Only Tegan’s eating satisfies it. Coax her there, and keep her matching each of its meals with one spoonful. She falters at the fourth and ninth, and needs a reason to go on."
    - trade: a pie seller
      crime: putting rats in the pies
      truth: "The pie seller was guilty. The thing will now eat only what it used to sell, and weeps at anything better."
      plea: "Alderman Lucius Gedge offers 85 gp to end the scandal before his bride reaches [town]. He has the recipe, which was read out at the trial: one rat to a pie."
      rest: "Serve it 17 rat pies without a pause. The only rats in such numbers are under the store, along with three giant ones, which make four pies each. The baker, Mair Onslow, will not have them in her oven, and must be deceived or bribed. Leftover pies tend to reach Gedge’s table."
    - trade: a glutton for hire
      crime: winning an eating match against a lord
      truth: "The lord was a poor loser. Now a showman, Perkin Rudd, takes bets on how much the thing can eat, and hires paupers to do the feeding. He sees to it that the food runs out."
      plea: "Catrin Llewellyn’s father was one such pauper, and sits raving in [town]. She offers 45 gp, and knows that Rudd gives ten to one against anyone filling it."
      rest: "Feed it 24 meals without a pause, which also cures its victims. Rudd takes bets of up to 30 gp. Catrin has seen his tricks: his man tips over the cart, his dog steals the meat, and Rudd himself shouts “Fire!” near the end. Have an answer ready for each."
  Dripping Soul:
    - trade: a herb seller
      crime: witchcraft
      truth: "The herb seller sank, and so was proved innocent. Nobody has said so aloud, and it is waiting to hear the result."
      plea: "Keziah Thorne’s sister is to be ducked in [town] tomorrow by the same witchfinder, Matthias Grubb. Keziah offers 80 gp to stop him. She knows that the thing follows anyone who politely offers an arm."
      rest: "It departs when Grubb declares it innocent. Bring it to the ducking, hidden from his four guards in spite of the drips, and he changes places with his victim. He will say anything to be hauled up. If the party lets him drown, nobody else can give the verdict, and it stays forever."
    - trade: a ferry hand
      crime: overloading a boat
      truth: "The boat’s owner, Bartram Skeat, ordered the extra load, and then held the ferry hand under himself to please the mob."
      plea: "Skeat offers 150 gp in [town] for a small rite that he says will end it: drown this cat in front of it. He will watch from a distance. His last hireling, the gravedigger says, was found drowned inside a tied sack. Skeat hopes that enough deaths will satisfy it."
      rest: "It wants its last fare, and holds out a palm. Skeat wears that coin on his watch cord, and boasts of it at the inn. Win, steal or wring the coin from him, and pay the thing."
    - trade: a cobbler
      crime: selling paper shoes to soldiers
      truth: "The cobbler was guilty, and the soldiers took the cobbler’s own boots before the drowning. It cannot face the road to the next world barefoot."
      plea: "Lowri Meacham, the cobbler’s partner, offers 60 gp in [town]. It keeps looking at people’s feet. She has offered it every pair in the shop, but it knows how they were made."
      rest: "Give it back its boots. Sergeant Hob Rackham wears them, and drinks at the inn with five comrades. He will bet the boots that nobody can bear his ducking in a tub. The thing will come along if invited. Let Rackham hold you under, and he changes places and loses."
    - trade: a well digger
      crime: fouling a well
      truth: "The water was bad by nature, and the digger died trying to warn people. It is waiting for someone to ask what was wrong."
      plea: "Dr. Anwen Fitch has nine patients sick in [town], and offers 100 gp for the cause. The thing cannot speak in air, but she has seen its lips move. Its words can be heard underwater."
      rest: "Someone must listen, head in a tub, for three minutes, which is too long to bear without being held down. Near it, holder and held change places whenever drowning begins, so two friends can share the ordeal by turns. It names a lead seam, twenty feet down the well. Wall that off, and the thing is gone."
    - trade: a burglar
      crime: robbing a shrine
      truth: "The burglar was guilty, and is sorry. Locks fall open near it, which it finds embarrassing."
      plea: "Gideon Tapley offers 120 gp to have it escorted through [town] to the burial ground at midnight, by a route that he has drawn. The route passes the strong room of the store, and Tapley’s handcart is already waiting there. Burial does nothing."
      rest: "It rests once a stolen silver ewer is returned to the shrine. If asked, it points to Tapley, its old accomplice, and leads the way to his locked chest. His two bullies try to put snoopers down the well, and do not know about changing places. They will need rescuing."
    - trade: a mole catcher
      crime: drowning a lord’s hound
      truth: "The hound fell in by itself, and the mole catcher was caught trying to save it. The thing now stands guard against all drownings, and is very tired."
      plea: "Old Marged Yorath of [town] has thirty-one cats, since nobody dares to thin them. She offers 40 gp and a ring of water walking that she cannot get off without soap. It leaves its haunt every evening to count the cats."
      rest: "It leaves when every cat has a safe home, and it follows along to inspect each. The neighbors will take twenty. The rest need salesmanship. A dealer, Japheth Snell, offers to take them all, but has a wet sack and a stall of fur mittens."
    - trade: a weaver
      crime: eloping with a guild master’s heir
      truth: "The lovers were to meet at dawn. The heir, Rosamund Ffoulkes, lost her nerve and told her father. The weaver has come back every year for fifty years."
      plea: "Rosamund, who is dying in [town], offers 200 gp to be carried to it. She asks the party to hold her under when they arrive, so that the two can go together. She does not know that this would drown the holder."
      rest: "It needs only to hear from her why she never came. She will confess that if pressed kindly. Her son, Aubrey, pursues the litter with three servants. The weaver takes her hand, dries, and is gone. She lives until spring."
    - trade: a dyer
      crime: running away from a master
      truth: "The dyer’s master, Cuthbert Raikes, had it done. He has since discovered that he cannot be drowned near the thing, and makes a show of it."
      plea: "Challengers pay 10 gp to hold Raikes under, and win 50 if he stays down. Three strong men have drowned trying. One widow, Siwan Parry of [town], offers 90 gp to finish him. She has seen the thing arrive for each show and stare at a paper in his belt."
      rest: "The paper is its indenture, and it must come when he calls. His nephew guards the belt during shows. Tear the paper, and the thing goes forever. Warn Raikes, or let him drown at his next show."
    - trade: a clerk
      crime: signing a false oath
      truth: "The sentence was “to be drowned until the judge returns from dinner.” The judge left by the back door, and the clerk, a stickler, is still serving it."
      plea: "Edith Pomfret keeps the records of [town], and the thing asks her the time whenever she passes. She offers 70 gp, and shows the wording."
      rest: "Judge Hywel Bulstrode, now retired to the inn, must walk up to it and say that he has dined. He refuses, because he believes that it will drown him. He has hired two ruffians to put meddlers in the horse trough. Invite the thing along, and they find themselves in the trough instead. Bulstrode also insists on a real dinner."
  Charred Man:
    - trade: a brewer
      crime: watering the ale
      truth: "The brewer never watered a drop. The innkeeper, Jolyon Tripp, did it after delivery, and lit the pyre himself."
      plea: "Tripp offers 100 gp to keep it from his cellar in [town]. It leaves its haunt nightly to break his casks, taste them, and spit. Anyone who tries his ale can tell why."
      rest: "It cannot pass a lit or clean chimney. Light five of the inn’s six, and it must come down the last. Have a cask of the brewer’s true ale waiting, and say nothing until it has finished. It then falls to cold ash. The only such cask is being saved by Elin Probert for her wedding, and her price is Tripp’s public confession."
    - trade: a chimney sweep
      crime: starting a great fire
      truth: "The sweep took pay for seven chimneys and swept none, and one of them caught. The thing leaves its haunt to sleep in each of the seven by turns."
      plea: "The sweep’s old partner, Dorcas Vimble, has a list of the seven, and offers 70 gp and her brushes. She is too stout now to climb the flues of [town] herself."
      rest: "It cannot enter a clean chimney. Sweep all seven between dawn and dusk, and it blows away. One householder, Caleb Winslade, bars his door, because he hides stolen plate up his flue. The thing will be in the last chimney swept. Lure it out with brandy, and warn the household not to ask who is there."
    - trade: a preacher
      crime: denouncing strong drink
      truth: "A mob of drinkers did it. The preacher never touched a drop in life, and is horrified by its own thirst."
      plea: "Temperance Jukes, the last of the congregation in [town], offers 60 gp. Each morning she finds “Stop me” written in soot beside an empty keg."
      rest: "It rests if it passes one night sober. Invite it down the chimney of a house with no drink, then light the fire, which it cannot pass. Sit up with it. It begs, bargains and ransacks, but spews cinders only if openly challenged, so distract it instead. Someone has a flask: Temperance herself, who smells of cloves and will not admit it."
    - trade: a glassblower
      crime: bottling souls
      truth: "The glassblower bottled nothing but brandy, untaxed. The accuser, Marmaduke Orr, wanted the business, and got it."
      plea: "Orr offers 180 gp in [town] to have it caught in a great jar that the glassblower made, and delivered to him. He says that he will bury it. His carter, Twm, lets slip that the thing is to go down a rival’s chimney."
      rest: "It cannot pass a lit chimney. Light all of Orr’s but one, and set the jar under that, with brandy inside to draw it. It pours in as ash, and there is one round to cork it. Buried in the jar, it rests. The cork chars through in an hour, and Orr’s three porters block the way to the burial ground."
    - trade: a charcoal burner
      crime: keeping a fire on a forbidden night
      truth: "The burner lit it to keep a sick neighbor alive. The thing now leaves its haunt to visit cold houses, and warms their hearths."
      plea: "The fuel seller, Enoch Pargeter, offers 140 gp to be rid of it, calling it a killer. It has blinded only his rent collector, who shouted at it. Any poor household in [town] will say so."
      rest: "It cannot pass a lit chimney, and it rests on the first night that it finds all of them lit. Twelve households cannot afford fuel. A year’s supply costs 120 gp from Pargeter, but any test shows that his scales are false, and he will pay in fuel for silence."
    - trade: a sentry
      crime: being drunk on watch
      truth: "The sentry was drunk, and raiders got in. It longs to be challenged properly, but nobody knows that night’s password, and every bungled exchange ends in cinders."
      plea: "Captain Meredith Gaunt, scorched and retired in [town], offers 110 gp. He has forgotten the password, but the raiders knew it. One of them, Black Ifor, now washes pots at the inn."
      rest: "Stand behind wet hides, challenge it, and endure the blast. Then give the password, “Barley,” and say, “You are relieved.” It crumbles. Ifor talks only for a pardon from Gaunt, whose brother died in the raid."
    - trade: a scribe
      crime: copying a forbidden book
      truth: "The scribe hid the book up a chimney, and was burned without saying which. Soot has confused its memory, and it leaves its haunt nightly to search them all."
      plea: "A scholar, Philippa Dunstable, offers 160 gp for the book, and has come to [town] before winter fires can burn it. Sooty handprints show that only three chimneys remain unsearched: the inn’s, the store’s and the priest’s."
      rest: "The book is in the priest’s, which is always lit, so the thing cannot get in. Father Osric never leaves his fire, and would burn the book. Get him out and the fire doused. The thing rests once it sees the book in a reader’s hands. Its own hands would char the pages."
    - trade: a moneylender
      crime: setting fire to a debtor’s house
      truth: "The moneylender was guilty, and leaves its haunt by night to call on the twelve jurors in order. Four have been burned in their beds."
      plea: "The fifth, Nathaniel Bowen, offers 220 gp. He has kept his fire in [town] roaring for nine nights, and has burned all his furniture. Tonight the fuel runs out, and the neighbors will sell none for fear."
      rest: "It cannot pass a lit or clean chimney. Let the fire die, and put a dummy in his bed. When the thing comes down, someone on the roof must sweep the flue behind it, which takes four rounds. Keep it drinking that long. With door and shutters sealed, it is trapped, and dawn turns it to dead ash. Bowen, hiding nearby, tends to shout."
    - trade: a toastmaster
      crime: drinking to the wrong king
      truth: "The toastmaster was merely behind on the news. The pyre was lit before anyone drank, and the toast still hangs unanswered."
      plea: "Betsan Lightfoot marries in [town] tomorrow, and offers 90 gp. The thing has flown in to the last three feasts, raised a cup, croaked “King Aldred,” and blasted whoever objected."
      rest: "Leave a chimney unlit to let it in. It ends when the whole room drinks its toast. That is still treason, and one guest, Magistrate Fulke, would report it. Get him out of the room, or too drunk to hear, or find some dog or horse that can be named King Aldred first."
  Bloated One:
    - trade: a soap boiler
      crime: poisoning a guild’s dinner
      truth: "A cake of soap fell into the soup, and nobody died. The thing wants only to be cool, and heats all that it touches."
      plea: "Phoebe Ormerod of [town] offers 120 gp before it dries up any more water. She has seen it sigh and shrink in a hailstorm."
      rest: "Drive it with beaten pot lids into somewhere truly cold, and it shrinks to a corpse. The only such place is the ice pit of Squire Ludlow, who is saving the ice for a banquet, and keeps two mastiffs. It flees directly away from the noise, so steering takes three beaters, each at least 20 ft off."
    - trade: a bath attendant
      crime: scalding a visiting prince
      truth: "The attendant did it on purpose, and had good reason. Now Fabian Cope sells its hot water as a cure, and pens it in with ropes of pot lids, whose clatter it fears."
      plea: "The attendant’s brother, Rhys Tudor, cannot bear the moaning. He offers 65 gp in [town]. He knows that it always strains toward the burial ground, where their mother lies."
      rest: "Muffle or cut down the lids, and it drags itself to her grave and goes cold. Cope’s two guards carry lids to turn it back. It cracks and dies in torment unless kept wet on the way, so someone must walk beside it with buckets, inside the reach of its steam."
    - trade: a coiner
      crime: clipping the coinage
      truth: "The coiner swallowed the evidence, 250 gp in gold clippings, which keep it hot, and clink when it moves."
      plea: "Ursula Nankivell, who says that she is a priestess, offers 50 gp in [town] to have it driven to her, with beaten pot lids, for blessing. Her luggage, the inn’s maid reports, is a cleaver and a sieve. Her thumbs are scarred from shears, like any coiner’s."
      rest: "It dies once the gold is out. Cutting it open scalds everyone within 15 ft, and Ursula means to hand someone else the cleaver. A bucket of mustard and salt makes it vomit, as any healer knows. Throw that in when it moans, and stand well aside."
    - trade: a cook
      crime: serving a lord his own falcon
      truth: "The cook was handed the bird already plucked. What galls it is that the soldiers boiled it without any seasoning."
      plea: "Ianto Bellamy, once the cook’s scullion, offers 55 gp and a year of free dinners in [town]. He has made out its moan, which is “Needs salt.” He salted its water, and it moaned, “Bay leaf.”"
      rest: "It asks next for onions, wine and pepper. Each must be stirred in from within reach of its steam, which it vents, after a warning whistle, at any clumsy cookery. The only pepper belongs to the miser Ezekiel Hoad, who wants 100 gp or a compliment that he believes. Finally someone must taste the water and approve, which ends it."
    - trade: a water carrier
      crime: selling water during a siege
      truth: "The carrier only gave water away to the wrong side’s wounded. Two families have since been driving the thing back and forth onto each other’s land."
      plea: "Gwladys Pryce offers 90 gp in [town] to drive it onto the Hallams for good. Jethro Hallam offers the same for the reverse. Each family has water left for a week."
      rest: "It flees from beaten pot lids, so when ringed by them on every side it has nowhere to go, and boils itself away in five rounds. The ring takes twenty people, which means both families. Unless they are mingled, each family leaves a gap facing the other’s land. Anyone closer than 15 ft is scalded."
    - trade: a tinker
      crime: selling pots that burst
      truth: "The tinker’s pots were bad, but the cauldron used for the execution held. Years of hammering left the tinker deaf, so no noise can drive the thing off."
      plea: "Constance Yelland of [town] was scalded finding that out, and offers 100 gp. She saw it groping over an old kettle, trying to mend it. The cauldron, since cracked, stands behind the store."
      rest: "Lay a trail of broken pots, and it follows, stopping at each. Lead it to the cauldron, and it climbs in to see to the crack. Then drop the lid, which takes three people, and wedge it. It boils dry in ten minutes. The crack jets steam, and must be plugged with clay."
    - trade: a fishmonger
      crime: poisoning a rival
      truth: "The fishmonger was guilty, and the rival, Peredur Finch, survived. Finch begged the judge for mercy, and was ignored. The thing flees from him in shame."
      plea: "Finch, who walks with two sticks, offers 80 gp in [town] to be brought close enough to forgive it. He has tried four times, and it always wallows away."
      rest: "It cools and dies if Finch lays a hand on it. It shuns the din of pot lids, so beaters can cut off its retreat while someone carries him in. Cornered, it vents steam, and then needs three rounds to build more, as Finch has counted. One blast would kill him. Somebody else must draw that blast first."
    - trade: a reeve
      crime: diverting a spring for profit
      truth: "The reeve was guilty, and hid the spring under a slab so as to sell its water. The mob boiled the reeve before asking where."
      plea: "The well of [town] is failing. Its keeper, Alys Merrick, offers 150 gp for the lost spring, and reasons that the thing would make for it if it had no other water."
      rest: "Drive it from its haunt by beating pot lids, and head it off from the well and the inn’s trough. It then crawls to the slab, under Widow Catchpole’s henhouse, and starts to pry. Stop it there: if it gets in, the spring boils dry. Lift the slab, and give the thing one cold bucketful, free. It melts away."
    - trade: a laundry keeper
      crime: shrinking a judge’s robes
      truth: "The judge had grown fatter. The sentence said that the keeper should boil “until the robes fit again,” and it has boiled ever since."
      plea: "The judge’s own tailor, Wilmot Scrope, has a bad conscience and 95 gp. He knows the wording, and says that Judge Tewkes is lodging in [town] for one night, with the robes in his trunk."
      rest: "Steal the robes, let Scrope add a yard of cloth, and have Tewkes put them on where it can see. He will not go near it, so drive it to the inn by beating pot lids. He always robes before addressing a disturbance. When the last button closes, it goes cold."
  Crow Caller:
    - trade: a thatcher
      crime: eating the seed grain in a famine
      truth: "The thatcher gave it all to a blind sweetheart. The neighbors hung the thatcher in a cage and forbade visits. The thatcher died calling for company."
      plea: "The sweetheart, Grietje Maas of [town], offers 60 gp to be led to the thing and left alone with it. Her brother Ulrich loudly swears to prevent this."
      rest: "It ends if one person keeps it company from dusk to dawn. It pecks Grietje once, knows her voice, and sits down. Anyone else who comes within 100 feet scatters it. Ulrich tries three times: with lanterns and friends, with a false cry of fire, and at last creeping up alone, when it goes for him."
    - trade: a carter
      crime: abandoning a passenger on the road
      truth: "The carter was guilty. The flock would have broken up by now, but Joost Kreel feeds it, and charges a silver piece to walk people safely past it."
      plea: "Aldona Rimkus, storekeeper of [town], offers 90 gp, since her customers have nothing left to spend. She wonders why Joost buys so much offal."
      rest: "Catch every crow at once and hold them until sunrise. Anyone who trails Joost at dusk sees the whole flock follow his bucket into a shed. Its roof has three holes to stop. He has four hired toughs, and bolts the door on any lone snoop. Whoever shuts the birds in had better have company."
    - trade: a ballad singer
      crime: singing forty verses about a judge’s nose
      truth: "There were forty-one. The singer died before the last, and the crows ate the words. Now they croak the song all day, and stop short."
      plea: "Pim Oosterhuis, innkeeper of [town], has had the tune in his head for a year. He offers 70 gp, and says that the retired judge, Dagobert Stumpf, confiscated the only copy."
      rest: "Someone must stand alone and sing it the last verse, which takes three rounds under the beaks. Stumpf lodges at the inn and keeps the page in his wig. He will trade it for a flattering ballad of equal merit. A new verse also serves, if it rhymes and makes the GM laugh."
    - trade: a tutor
      crime: forging a will
      truth: "The will was real, and left everything to a servant, Liesl. The disinherited nephew cried forgery. He has since learned that a second copy survives, sewn into the coat that Liesl was left."
      plea: "The nephew, Casimir Thun of [town], offers 200 gp to take Liesl to the thing and leave her alone with it. He claims that her prayers will free it, and insists that she dress warmly."
      rest: "Casimir expects her to die, and follows by himself to collect the coat, whose lining crackles. The thing ends when one person, alone, reads it the will. That takes four rounds under attack, unless it has Casimir to peck."
    - trade: a bone carver
      crime: robbing graves for stock
      truth: "The carver did it, and thought nothing of scattering the dead. Now the crows have scattered the carver. One white-winged bird still carries a finger bone."
      plea: "Ilze Ozola, gravedigger of [town], has gathered every bone but that one, and hates an unfinished job. She offers 80 gp and lends a net. She has watched the white-winged crow drop the bone to snatch at silver."
      rest: "Bury the skeleton whole. When the figure scatters, that crow flies off low, perching every hundred yards to jeer. Once the bone is taken, the whole flock chases it to the grave. Runners of different speeds soon string out, and whoever falls out of sight is alone."
    - trade: a notary
      crime: missing a summons to court
      truth: "The summons was never delivered. The notary, a stickler, died objecting, and will recognize no order that has not been properly served."
      plea: "Wendelin Fuchs, clerk of [town], offers 100 gp to have it summoned to a new trial. He says that a writ must be put into the hand, and it has hands only when it attacks."
      rest: "Serve the writ alone, with a successful attack roll. Next noon, every crow attends court at the inn. An acquittal ends it. The jury needs the undelivered summons, which the bailiff, Dirk Haring, used to patch his window. Any passerby can read it there. He owns up if Wendelin is persuaded to spare his job."
    - trade: a rat catcher
      crime: keeping watch for burglars
      truth: "The rat catcher was told to stay put and caw if anyone came, and never gave up the gang’s names. It is still on watch. Nobody has given the all clear."
      plea: "Saskia Roon, now the most respectable person in [town], offers 150 gp, and admits in private that she led the gang. The signal was three tunes, one known to each burglar."
      rest: "It ends if someone alone with it whistles all three, one a round. Saskia teaches hers and names her partners. Big Mindaugas wants his share of the loot, which Saskia spent. Fritz has lost his teeth and cannot whistle, but hums his tune whenever he is drunk. He has sworn off drink."
    - trade: a fowler
      crime: shooting a lord’s falcon
      truth: "It was an accident. What remains of the fowler lives in one old crow, the first to feed. That bird has since swallowed the eye of a weaver, who still sees through it."
      plea: "The weaver’s daughter, Femke Dool of [town], offers 120 gp to end the attacks. Her bedridden father, Anselm, smiles all day and murmurs about rooftops."
      rest: "Kill that crow, or cage it for good, and the figure never forms again. Nothing marks it out. Carry Anselm along and wave a flag at each bird, and he can say when he sees the flag. He lies at first, because flying is all that he has left. He helps if the party promises to cage the crow and take it traveling."
    - trade: a peddler
      crime: murdering travelers who walked alone
      truth: "The peddler killed nine, and is enjoying the extra time. Only the iron cage used for the execution can hold this killer, and it was sold for scrap."
      plea: "Rasa Vilkas of [town], whose brother was the ninth, offers 140 gp and will be the bait if nobody else dares. She knows that Egbert Wiersma bought the cage, and keeps hens in it."
      rest: "Lock the figure in that cage, and it falls to feathers. Egbert wants a new henhouse first. The bait must sit inside, let it follow, and squeeze out past it (roll under Dexterity). Helpers within 100 feet scatter it, so the door needs a long rope. Rasa means to shut herself in with it."
  Vengeful Rattler:
    - trade: a dyer
      crime: poisoning the well
      truth: "A dead badger fouled the water, and was found a day too late. Five neighbors threw. Four have laid stones on the grave in penance, but the fifth has never been named."
      plea: "Marijke Stoop, the dyer’s mother, offers 70 gp to find the fifth. It once pelted her, and she has not been outdoors in [town] since."
      rest: "Every thrower must lay a stone on the grave. The other four all saw Marijke throw, and tell if asked kindly. She aimed well, to make it quick, and has refused to remember. Once she accepts it, she needs a roof of shields for the walk, because it comes to the grave and aims at her first."
    - trade: a juggler
      crime: cheating at quoits
      truth: "The juggler never cheated, and was simply that good. The losing team started the stoning, and has been champion ever since."
      plea: "Their captain, Bram Tuinstra of [town], has a broken collarbone and offers 80 gp. He has noticed that it stops to listen whenever someone calls out a score."
      rest: "Give it a fair rematch: three throws each at a pot 60 feet off (AC 5 [14]), with someone calling the score. Win or lose, it rests when the match is finished. Bram’s teammate Gesa means to stuff the pot with wool so that it cannot hear its hits. She buys the wool openly. Cheating starts a stone fight."
    - trade: a goatherd
      crime: putting the evil eye on a neighbor
      truth: "The goatherd had a squint, and nothing worse. Three people threw, and each has laid a stone on the grave to end it. But the glazier, Lothar Zink, steals the stones each night, because broken windows are good business."
      plea: "Daina Kalns of [town] has laid her stone eleven times. She offers 60 gp to learn why it does not work. There are crumbs of putty on the grave."
      rest: "All three stones must lie there from dusk to dawn. Lothar comes at midnight with two apprentices, in padded coats. If chased off, he lobs a pebble at the guards from hiding, to start a stone fight. The thing comes to join in, and aims at him first."
    - trade: a moneylender
      crime: seizing a family’s beds in winter
      truth: "The moneylender did that and worse. Every debtor threw, and it is collecting: one hit for each gold piece owed."
      plea: "Hedwig Pauls of [town] owes 212 gp and has taken nine hits. She offers a sound mule to anyone who can settle things. She says that the account book was buried with its owner."
      rest: "Dig up the book, which brings it running. Each of four debtors must then lay a stone on the grave while the debt is struck out. Three come gladly. The book shows that the fourth is Radvila, the local holy man, who denies ever borrowing or throwing. He will come only in disguise, and it aims for him."
    - trade: a tinker
      crime: stealing a silver ladle
      truth: "The ladle turned up behind a dresser. Only one man threw, a passing soldier named Kuno Brandt, while the neighbors stood and watched. He has come back to make amends, and lost his nerve."
      plea: "The tinker’s sister, Jolanta, offers 90 gp to fetch him from the inn at [town] to the grave. She says that she forgives him. She has been asking the storekeeper which knife is sharpest."
      rest: "Kuno must lay a stone on the grave. The thing leaves its haunt to hunt him, and he bolts at the first clatter. Jolanta waits at the graveside. If she kills him first, the only cure is for the twelve neighbors who watched to lay stones instead."
    - trade: a mason
      crime: building a wall that fell on a wedding
      truth: "The mason warned that the mortar was wet, but the wedding would not wait. The guests threw pieces of the wall. The stones that it throws now land in neat rows."
      plea: "The bride, Annelies Verhage of [town], still limps. She offers 100 gp, and admits that she ignored the warning. She thinks that it wants to finish the job."
      rest: "Rebuild the wall as its tomb. Lead it to its grave, stand on the far side with shields, and toss one pebble. It returns two stones a round, and each miss lands squarely in place. Twelve finish the work. Then Annelies and her spouse, Tancred, who threw first, must set the capstone. He comes only if called a coward."
    - trade: a night watcher
      crime: ringing a false alarm at night
      truth: "The alarm was true. Raiders heard the handbell and turned back, so nobody ever saw them. The neighbors, woken for the third time that month, lost their tempers."
      plea: "Vytas Girnius, a peddler in [town], offers 110 gp and will not say why. He has a raider’s tattoo under his scarf, which he scratches."
      rest: "The four throwers must each lay a stone on the grave, but they still think that they were right. Only Vytas can convince them, by admitting that he was a raider, and they will want to stone him. Get him a safe hearing, or carry his proof: a map of their houses, marked for burning. If one stone flies at the hearing, the thing comes to join in."
    - trade: a beekeeper
      crime: blasphemy
      truth: "The beekeeper only swore at a sting. Three zealots threw. Two have laid stones on the grave in penance, but the third, Gottlob Eisen, died last month without doing so. It leaves its haunt to pelt his grave and his household."
      plea: "His daughter Trijntje offers 75 gp and all the honey in [town]. She has asked a priest, who says that the last stone must fall from the thrower’s own hand."
      rest: "Dig up Gottlob, carry him across the burial ground, and let his hand drop a stone on the right grave. It aims at the corpse first, and three hits knock the arm off. The arm alone will do. Gottlob’s two old friends guard his grave by turns, and would call this blasphemy."
    - trade: a schoolteacher
      crime: teaching servants to read their contracts
      truth: "A hiring agent, Reinout Slager, paid six servants a penny each to throw, and threatened their jobs. He threw nothing himself, so it ignores him, and he finds that funny."
      plea: "Milda, one of the six, offers their pooled savings of 45 gp. They cannot leave his yard in [town] without breaking their contracts, which he keeps in his strongbox."
      rest: "All six must lay stones on the grave. Anyone who reads a contract sees that it expired last year. Reinout wears the key, and shows the papers to anyone who offers to hire the six. Or goad him into throwing one stone at anybody, as he does at dogs. The thing then leaves its haunt to besiege him, and the six can slip out."
  Heavy Heart:
    - trade: a miller
      crime: refusing to answer a charge of smuggling
      truth: "A convicted smuggler forfeits everything, so the miller died without pleading, and the family kept the house. It is still holding its breath."
      plea: "The miller’s son, Tjerk Aalders of [town], offers 120 gp to let it rest. He knows that it must be asked for its plea again, and hopes for “not guilty.”"
      rest: "Stand in its shelter with an officer of the law, and put the charge. It gasps “guilty,” and is gone. The only officer at hand, Ottilie Rehm, will then seize the house, unless Tjerk has already sold it to someone he trusts. She explains that law to anyone. She also has a bad knee, which gives way on 2 in 6."
    - trade: a cheesemaker
      crime: selling short weight
      truth: "The cheeses were honest. The guild’s own weights were too heavy, and were piled on the cheesemaker to make a point."
      plea: "Berend Kaag, a guild inspector lodging in [town], offers 100 gp for a quiet exorcism. He asks that any old weights be returned to him unexamined. They lie under the haunted bedding, stamped ten pounds, and each weighs twelve."
      rest: "Weigh it truly, and it goes. Lay a plank across a log, have someone sleep on one end, and pile the weights on the other until the sleeper can breathe. Then call out the real total, at twelve pounds each. Reaching the weights without kneeling takes a hook. Berend’s two porters try to kick the plank over."
    - trade: a house servant
      crime: smothering a rich invalid
      truth: "The invalid died naturally. The servant had only been tucking him in, and is still trying to tuck people in, with no idea of its own weight."
      plea: "Edita Lapin of [town], who was raised by the servant, offers 50 gp and wants it treated gently. She remembers that the servant never went to bed until everyone else was asleep."
      rest: "Bring a spare bed to its shelter. The whole party must sham sleep convincingly (roll under Charisma) while it makes its rounds, with ropes on their ankles and Edita outside with a mule to drag them clear. It presses on anyone who fidgets or really dozes. When the spare bed sags, stand, draw up the blanket, and say good night."
    - trade: a locksmith
      crime: refusing to say where a treasure was hidden
      truth: "The locksmith robbed a pay wagon, and died rather than share. Now it lies on the loot, which is under the floor of its shelter."
      plea: "Gerrit Snoek, the locksmith’s partner, offers half of the 500 gp. He buys drinks in [town] and says that the digging is easy. His last two helpers are in the burial ground, as anyone can tell you."
      rest: "It ends when the last coin leaves the shelter. Lifting the box out means kneeling for three rounds, unless a hoist is rigged. A sleeper will draw it off, but must then be dragged clear by a rope. Gerrit volunteers to hold the rope, and drops it when he sees gold."
    - trade: a porter
      crime: refusing to kneel to a passing duke
      truth: "The porter had a stiff back and could not kneel. It now flattens anyone who does, out of pure resentment."
      plea: "Sister Walburga, a pilgrim stopping in [town], offers 80 gp and a healing potion for an escort. She has vowed to exorcise it, and can. But her order prays only on its knees, and she is stubborn."
      rest: "Her rite takes five rounds and cannot fail if she finishes it. One blow would kill her. Her rule book, which she gladly lends, says “on bended knee” but mentions no floor, so she can be carried or slung from a beam. Her novice, Piet, faints in the third round. He warns you that he might."
    - trade: a quarry worker
      crime: hiding a runaway serf
      truth: "The quarry worker never told. Seven stones were piled on, one for each time that the soldiers asked. It does not know that the runaway got away, and so dares not let go."
      plea: "The runaway, now a prosperous cooper called Laima Straume, has come back to [town] under a veil. She offers 200 gp to be brought to it unseen."
      rest: "Laima must lie down in its shelter and say that she is safe. It lifts after three rounds, and she needs a stout table over her meanwhile. Horst Nagel, a serf catcher, is asking at the inn about veiled women. He will trail her, and while he is free and within a mile, the thing will not believe her."
    - trade: a wrestler
      crime: breaking a young nobleman’s neck in a bout
      truth: "The bout was fair. The wrestler had never been pinned, and the executioners counted to three over the body as a joke. It has been demanding a rematch from everyone who lies down."
      plea: "Dries Bokma, the wrestler’s old trainer, offers 60 gp and the champion’s belt. He tells all [town] that the champion was ticklish on the left side."
      rest: "Beat it in a bout, or lose to it honorably. Either way someone must lie down, with Dries counting. Throwing it off takes a combined Strength of 50, or 25 if it is tickled. Losing means 2d6 damage, and being dragged clear. Dries has bet on the champion, and counts very slowly unless he is watched."
    - trade: a clerk
      crime: refusing to name a fellow plotter
      truth: "There was no plot, and so no name to give. The clerk’s accuser invented it to win a promotion, and has slept standing up ever since."
      plea: "That accuser, Ewald Lindt, is gray with weariness. He offers 150 gp in [town] to be guarded through one night’s sleep. He talks when he nods off, and tells everything."
      rest: "When Ewald lies down to sleep, it leaves its shelter and crawls after him, flattening a trail. It ends if it kills him, or if sunrise catches it outdoors. Drag his bed ahead of it all night, across open ground, without waking him or tripping in the dark."
    - trade: a chandler
      crime: keeping silent about a house fire
      truth: "The chandler saw a beloved brother drop the lamp, and said nothing. It carries that secret still, and the secret is what weighs."
      plea: "Ruta Balode of [town], the chandler’s spouse, offers 90 gp. She was once dragged from under it, and heard it begin to whisper something. She wants to be told what."
      rest: "Someone must lie under it and listen for two rounds, then be dragged clear. It ends there, but the listener takes the weight, and moves at half speed until the secret is told to Ruta. The brother, Maarten, has supported her ever since the fire, and begs the party to spare her."
  White Sleeper:
    - trade: a barber
      crime: bleeding a rich patient to death
      truth: "The barber took one bowl too many, and the heirs demanded blood for blood. The barber’s blood went into three bottles, which the heirs kept."
      plea: "Cornelis Baak, innkeeper of [town], has housed it twice and offers 90 gp. He can name the heirs: Agathe, Rupert and Nele."
      rest: "A cup of anyone’s blood (d6 damage) only moves it on. Give it all three bottles and it dies content. Agathe sells hers for 20 gp. Rupert has mislaid his in a cellar of 200 red wines, where a leech could find it. Nele refuses, until the thing is carried asleep into her kitchen and woken there."
    - trade: a pastry cook
      crime: putting blood in a bishop’s pudding
      truth: "That is how the pudding is made. The thing begs for blood only to make another, and is too polite to say so."
      plea: "Lieke Tromp of [town], the cook’s apprentice, offers 50 gp and a year of pies. She has noticed that it pockets an onion at each house, and never drinks the blood that it is given."
      rest: "Wake it in a kitchen and give it a cup of blood (d6 damage), oats, suet and a pan. It cooks for an hour. It rests when someone in holy orders eats the result and praises it. The only one at hand is Brother Eusebius, who is fasting and must not learn the recipe."
    - trade: a drover
      crime: wounding a tax collector
      truth: "The drover was guilty, and is now somebody’s tool. Jurgis Mauer carts it asleep into a house, wakes it, and buys the place cheaply a week later. Then he pays it a cup of his blood to leave."
      plea: "Hanne Wessel of [town] offers 100 gp, having just refused to sell. Jurgis owns five houses, and has five bandaged fingers."
      rest: "It ends if it sleeps an hour in its own bed, for which it mumbles. Hanne saw Jurgis buy that bed. Carry the sleeper into his house, past two dogs and up the stairs, without a loud noise. He is away most nights with his cart, and returns at about three."
    - trade: a shoemaker
      crime: taking a sibling’s place in a blood feud
      truth: "The feud demanded one life, and the shoemaker volunteered. Both families swore peace over the blood. It wanders because they have quietly started again."
      plea: "Old Birute Sakal of [town], head of one family, offers 130 gp. She says that it woke at her table and begged for “both kinds.”"
      rest: "It needs one cup of blood, half from Birute and half from her enemy, Volker Dahl, both willing. Volker refuses until his stolen bull is returned. Birute denies having it, though it can be heard in her back room. Her nephews plan to jump Volker when he bares his arm, and are boasting about it at the inn."
    - trade: a lamplighter
      crime: falling asleep on watch
      truth: "The lamplighter had sat up six nights with a sick father. The father, Tomas, recovered, was told that his child is only ill, and is delighted whenever the pale thing comes home."
      plea: "His neighbor, Sieglinde Abt of [town], offers 60 gp. Old Tomas fetches the thing home and gives it a cup of his blood every week, and she thinks that two more will kill him."
      rest: "It rests when Tomas tells it that he is well and needs no more watching. But he is now too weak to be believed. He needs three days of meat and sleep, so others must give the blood (d6 damage a night). Somebody must also tell him that his child is dead."
    - trade: a tailor
      crime: claiming to have noble blood
      truth: "The claim was true, and the offended family had the blood taken back. Common blood only sends the thing off to another house, a little disappointed."
      plea: "Floris Uyl, who keeps the store in [town], offers 110 gp. He has heard it murmur “not quite” after every cup, and has noticed that it has the same remarkable ears as a traveler at the inn."
      rest: "One cup of a relative’s blood ends it. The traveler is Baroness Irmgard, who denies any connection, and leaves at dawn with four guards. She cannot resist a wager, believes in being bled for headaches, and fights duels to first blood. Any of those will do, if someone is holding a cup."
    - trade: a sawyer
      crime: cutting down a sacred tree
      truth: "The sawyer did it for firewood, and was bled over the stump. The stump drank, and has sent up a red sapling whose sap closes wounds."
      plea: "Katrien Moll of [town], the sawyer’s daughter, offers 70 gp to get the blood back. Everyone knows where it went."
      rest: "Fell the sapling and give the sleeper its sap, and the haunting ends. So does the only medicine for miles. The healer, Algis, guards the tree with six grateful patients. He will admit that a cutting might take root, if it were watered with four cups of freely given blood (d6 damage each). The patients can be shamed into giving two."
    - trade: an actor
      crime: playing a vampire too convincingly
      truth: "It was only beet juice, but the audience was taking no chances. The play was stopped one scene short of the actor’s great death."
      plea: "Roelof Zwart, whose troupe is stranded in [town], offers 80 gp and his costume trunk. He points out that its begging is, word for word, the end of Act Four."
      rest: "Stage Act Five. Wake it, give it a cup of real blood (d6 damage), and have the party improvise the hunt, the accusation and the wooden stake. It dies magnificently, provided that twenty people applaud. The neighbors are ashamed and must be coaxed into coming. One of them, Mechthild, still believes, and stands up halfway through with a torch."
    - trade: a herbalist
      crime: selling a cure that did not work
      truth: "The herbalist was a fraud, but the blood was bought by a better one. Doktor Quirin Hase drank it as a tonic, and the thing has been working toward him ever since, house by house."
      plea: "Hase offers 250 gp to have it crated and carried far from [town]. He says that this is for the public good. He is unusually rosy, and the sleeper’s head turns to follow him."
      rest: "Crated, it is back within six days. It ends only with three cups of Hase’s blood, one a night, which he will survive. His unpaid servant, Ieva, tells the story for 5 gp. Once suspected, Hase flees by mule, and the sleeper’s head points the way."
  Gibbering Wailer:
    - trade: a courier
      crime: swallowing a letter meant for a general
      truth: "The courier swallowed it to keep it from a spy, and was not allowed to explain. The letter is still in there, sealed in wax."
      plea: "Sabine Terhorst of [town], the courier’s captain, offers 120 gp to learn who the spy was. She brings her helpful sergeant, Udo, to hold the lantern."
      rest: "Hear it out, take the letter, and sew the wound shut, which takes three rounds. Its story is hard to follow, but it keeps pointing toward the lantern. The letter names Udo. He drops the lantern at the first stitch, grabs for the letter, and runs. Pursuers must cross the blood. It will not hold still again until Sabine has read the name."
    - trade: a goose keeper
      crime: swallowing a lady’s pearl
      truth: "A goose ate the pearl. The goose keeper knew which one, and loved that goose too much to say."
      plea: "Wiebke Harms of [town] inherited the flock, and offers 40 gp and the pearl, if it is ever found. She mentions that one goose, Duchess, keeps waddling off to visit the thing."
      rest: "Hear it out and sew it shut, which takes three rounds. It will not be sewn until it has seen Duchess safe, and made the listener swear that she will never be cut open. The pearl is worth 300 gp. Klaas the poulterer overhears this, and runs off with the goose before the first stitch."
    - trade: a steward
      crime: selling the gate key to raiders
      truth: "The steward did it, and eleven people died. It has a great many excuses, and has never once admitted it."
      plea: "Gintaras Norkus of [town] lost his family that night. He offers 150 gp to hear it confess, and has already run from it twice."
      rest: "It rests once sewn shut, but stitches burst while it tells lies. It offers three excuses in turn: the key was stolen, there was no payment, and nobody was meant to die. Refute each to its face, then sew for three rounds. Gintaras can list the witnesses. The smith copied the key for the steward, the storekeeper changed the raiders’ gold, and an aunt was warned to leave. The aunt denies it unless she is promised secrecy."
    - trade: an interpreter
      crime: insulting a foreign envoy
      truth: "The interpreter translated correctly, and the insult was the envoy’s own. Terror has driven out every language but the interpreter’s first, which nobody here speaks."
      plea: "Marthe Dekker of [town] has bravely listened twice and understood nothing. She offers 70 gp. She has heard the same sounds from Zigmas, an old beggar, when he curses."
      rest: "It must be understood, and then sewn shut, which takes three rounds. Zigmas can translate, but faints at blood. A blindfold works, if someone carries him over the slippery ground. He also improves whatever he translates, adding bequests to himself. It howls and flails at each false word, and must begin again."
    - trade: a sausage maker
      crime: putting a missing bailiff in the sausages
      truth: "The bailiff had only run off with the rents. Nobody has believed a word against him, since they all think that they ate him."
      plea: "Ludger Pfann of [town], the victim’s partner, offers 80 gp to clear the firm’s name. He says that a bearded pilgrim at the inn has the bailiff’s laugh."
      rest: "It will not stop explaining until it is believed. The pilgrim is the bailiff, Evert Roos, back to dig up the rents from the burial ground tonight. Bring him before it with three neighbors as witnesses, and keep them all from running. Then sew it shut, which takes three rounds. It insists on doing the knots itself."
    - trade: a glover
      crime: plotting against an earlier lord
      truth: "The glover only lent the plotters a room. The glover’s twin informed on them, and afterward could not face sewing up the body."
      plea: "That twin, Elske Vroom of [town], offers 60 gp for help in trying again. Her hands have shaken ever since. She says that it pulls out anyone else’s stitches."
      rest: "Elske must hear it out and sew for three rounds. She flees on sight, but can sew blindfolded if someone stays, looks, and guides her hands. Sand or sacking prevents slips. It loudly forgives her for informing. Her spouse, Hendrik, lost his father in the arrests, does not know who informed, and insists on coming along."
    - trade: a fortune teller
      crime: foretelling a lord’s death correctly
      truth: "It was a lucky guess. But the fortune teller’s entrails really do show the future, and Notker Blum has been reading them from a hiding place and selling the results."
      plea: "Jurate Simkus of [town], the victim’s niece, offers 90 gp. She has sewn it shut, but someone keeps unpicking the stitches. Notker has lately won every bet at the inn, and carries small scissors."
      rest: "Hear it out, sew it shut in three rounds, and keep Notker off until dawn. He offers the party one true answer to any question if they will wait a week, and he can deliver. If refused, he brings five customers with cudgels. None of them has ever seen the thing, so all must save or flee."
    - trade: a toll keeper
      crime: delaying a royal messenger
      truth: "The toll keeper was telling a story, and the messenger could not get away. The judge granted some last words, and gave up after two days."
      plea: "Adelheid Korn of [town], the toll keeper’s spouse, offers 75 gp. In thirty years she never heard the end, but she knows the three digressions: a cousin’s roof, the price of eels, and whether it was a Tuesday."
      rest: "Hear the story out, then sew for three rounds. Each digression starts it over, unless a listener supplies the missing fact at once. The cousin, Sjoerd, is touchy about his roof. The storekeeper looks up the price of eels for a favor. The day is carved on a grave that Adelheid can point out."
    - trade: a surgeon
      crime: opening corpses to study them
      truth: "The surgeon did, and learned how to cure a swelling that kills. It is not pleading. It is giving a lecture, with the only specimen that it has."
      plea: "Ansgar Veit, the surgeon’s pupil, offers 100 gp. His mother lies in [town] with that swelling, and has two days to live. He heard it name the disease before he ran."
      rest: "Someone must watch the whole lesson, saving against revulsion three times, though friends may hold the watcher in place. It then lies down to be sewn, which takes three rounds, and corrects the stitching. The watcher can now save the mother by rolling under Dexterity. It rests once it is told the result, good or bad."
  Bright Widow:
    - trade: a dancing teacher
      crime: eloping with a guildmaster’s heir
      truth: "The couple were caught a mile from the wedding. It offers its hand because it is still waiting for the vows."
      plea: "The heir, Leopold Amsel of [town], offers 150 gp for a wedding that he can survive. His mother, Gudrun, has locked away the rings. He has seen its sparks run harmlessly down a wet chain."
      rest: "Lead it to a well for the wedding. Hang a chain in the water, hook a ring to the top link, and let Leopold offer the ring on a wooden spoon. Taking it drains the thing away. Gudrun wears both rings on her neck, and arrives to object with three guards in mail. Leopold privately means to take its hand, and has given away his dog."
    - trade: a well digger
      crime: taking pay for a dry well
      truth: "The well digger stopped one yard short of water, and begged for another day. Only that well can drain its charge."
      plea: "Austra Liepa of [town] paid for the shaft, and is sorry that she complained. She offers 80 gp. It leaves its haunt to peer down the hole."
      rest: "Finish the well, then hand it a chain that reaches the water, letting go before it grips. The last yard takes three hours with iron tools, or six with wooden ones. It comes running at the sound of digging, and offers a hand to help each worker out. Someone above must keep it busy. It will always stop to inspect a badly tied knot."
    - trade: a horse dealer
      crime: breaking a bargain sealed with a handshake
      truth: "The dealer sold the same mare twice, and now wants to shake on a deal and keep it. Nobody has stayed to haggle."
      plea: "Wouter Graaf of [town], the first buyer, offers 70 gp. He says that it points at his mare and holds up fingers."
      rest: "Sell it the mare. It bids in fingers, distrusts anyone who accepts too quickly, and pays with 200 gp in fused coins. Close the deal by handing it a long halter chain whose far end is down a well, letting go before it grips. It drains away. The second buyer, Renate, also has a receipt. She steals the mare that afternoon, and it will accept no other horse."
    - trade: a weather prophet
      crime: selling a fair day that turned out foul
      truth: "The prophet guessed, and a harvest was lost. Since the execution, every storm has struck the thing and spared the roofs."
      plea: "Imke Sandt of [town], the prophet’s daughter, offers 90 gp. She has heard it scream at each stroke. The neighbors have hidden every chain in the place, and do not deny it."
      rest: "It drains away if it takes a chain whose other end is down a well. The chains are under the inn floor, and clink beneath anyone whom it has shocked. The neighbors yield if given another protection. The prophet’s notebook, which Imke has, shows an iron rod for the highest roof. Someone must climb up and fix it as a storm arrives."
    - trade: a jailer
      crime: letting prisoners slip their chains
      truth: "The jailer freed three debtors out of pity, and was fastened in their irons. It shies from every chain, and offers its hand only to show the locked cuff."
      plea: "Tadas Morkus, one of the three, has crept back to [town] and offers 60 gp. He knows that the key was thrown down the well."
      rest: "Dive for the key, thirty feet down, and unlock the cuff. Turning an iron key in that lock means taking the shock, unless the key is given a long wooden handle. Freed, it fades. Anyone who has already been shocked finds the key at once, because it leaps to them. Tadas’s creditor, Philippa, sits by the well all day, hoping to catch him."
    - trade: a pickpocket
      crime: stealing the iron from a shrine
      truth: "The pickpocket was guilty, and worked with a partner. Anyone it shocks attracts iron for days, and the partner has found a use for that."
      plea: "Nikolaus Ferber, storekeeper of [town], offers 100 gp. His keys, knives and nails keep leaving with customers. One customer, Doortje, has burned fingertips and hair that will not lie down."
      rest: "It drains away if it takes a chain whose other end is down a well. It knows that trick, and will take a chain from nobody but Doortje. She wants a pardon and 50 gp. If chased, she runs to it and lets it greet her armored pursuers. She is slowed by every pot and horseshoe that she passes."
    - trade: a ferry hand
      crime: letting go of a drowning nobleman
      truth: "The nobleman’s glove came off. The ferry hand has been reaching out ever since, and wants only to pull somebody to safety."
      plea: "Geertje Visser of [town], who worked the same boat, offers 65 gp. She says that it comes at a dead run whenever anyone cries for help, and killed a man who had only fallen in a ditch."
      rest: "Let it make one rescue. Lead it near a well, where someone must go down and scream, with a chain lowered into the water beside them. It hauls on the chain, and the charge drains in three rounds. The volunteer must hang dry from a rope until then, and afterward take its hand. Geertje’s rope is visibly rotten."
    - trade: an armorer
      crime: selling tin mail to a company of soldiers
      truth: "The armorer was guilty, and six soldiers died of it. Their comrades did the chaining. The survivors now wear good steel, and have come back to finish the thing with swords."
      plea: "Their cook, Benno Raab, offers 120 gp to save them from themselves. They are drinking in [town], and attack at midnight, all eight in close order."
      rest: "It ends if it takes a chain whose other end is down a well. The only chain long enough secures the company’s pay chest. Captain Solveiga will lend it to anyone who beats her at arm wrestling, or shows her what the shock does to a helmet. The thing can be lured anywhere by a jingling purse."
    - trade: a tax assessor
      crime: counting the same chimneys twice
      truth: "The assessor was honest, and badly wanted to be liked. In eleven years, nobody here would shake hands. The mob that did the chaining still insists that the storm was to blame."
      plea: "Hubert Quade, the new assessor of [town], offers 100 gp from public funds. He lends you the victim’s lonely diary."
      rest: "It wants one handshake from a resident, freely given. The shock is harmless if shared among twenty people holding hands, with the last one gripping a chain that hangs down a well, as Hubert has worked out. Nobody may wear metal. Three heads of families can supply the twenty: Griet wants her tax cut, Osvalds wants to be begged, and Lutz secretly wears mail."
  Stiltwalker:
    - trade: a gardener
      crime: saying that all people are born equal
      truth: "The gardener said it to a margrave. It has been making the point ever since, from above."
      plea: "Eberhard Plessen, the richest man in [town], offers 150 gp, and is wounded that it has never dropped on him. It always goes for his scullion, Mieke, who has a crowned locket and no idea why."
      rest: "Lure it onto soft ground and water the stake, which takes six buckets, and it roots and sleeps. Mieke is the margrave’s lost heir, as the locket’s inscription shows, and no other bait will do while she holds that rank. She may risk it, or renounce her claim before witnesses. If she renounces, Eberhard ranks highest, and becomes the bait."
    - trade: a swineherd
      crime: wearing a paper crown at a feast
      truth: "The swineherd was that year’s Lord of Fools, and passing soldiers took it for rebellion. The thing honors that title above any real one."
      plea: "Jantje Bol, brewer of [town], offers 80 gp. The feast is tomorrow, and few dare stand for the title. She explains that it goes to whoever tells the biggest lie."
      rest: "Win the title, and the thing follows you anywhere. Lead it onto soft ground and water the stake until it takes root. The revelers will soak a field and pour the ale, if commanded in rhyme. Old Kaspar, who is deaf and has heard nothing of the danger, enters every year, and is a magnificent liar."
    - trade: a forester
      crime: poaching a lord’s deer
      truth: "The stake once took root, and the thing slept in its branches until a timber dealer, Arend Stam, cut the tree down."
      plea: "Arend offers 100 gp in [town], and claims not to know why it is so angry. He has a fine new staff of office as head of his guild, and the staff is budding."
      rest: "Lure it onto soft ground and water the stake. It will not root until the staff, which was cut from it, is bound back on, which must be done while it is stuck and thrashing. Arend will not give up the staff, since whoever holds it leads the guild. That also makes the holder the bait."
    - trade: a drummer
      crime: leading a mutiny
      truth: "The drummer only beat the step, and the real leaders were pardoned. It still hops in time to any drum, and halts on a long roll."
      plea: "Vilhelms Krauze, an old soldier in [town], offers 70 gp. He knows the calls, but has lost an arm, and the drum is in pawn at the store for 25 gp."
      rest: "March it onto soft ground and water the stake until it roots. Whoever drums must roll under Dexterity three times along the way, and each fumble frees it for a round. The route passes the inn, where Major Sixtus, who led the mutiny, is dining in all his medals. Vilhelms chose the route."
    - trade: a roofer
      crime: spying over a lord’s wall
      truth: "The roofer was watching the road for a daughter who had gone to the wars. It avoids soft ground, where its stake would root and put it to sleep before she comes."
      plea: "The daughter, Annika Rehbein, reached [town] yesterday. She offers 120 gp to get close enough to be recognized. She came home a colonel, and it has already dropped on her once."
      rest: "It sees only the top of her head. She must meet it face to face, twelve feet up, or first become the lowest in rank by resigning her commission and pension. Once it knows her, it follows her onto soft ground. Water the stake, and it takes root and sleeps."
    - trade: a bandit
      crime: robbing eleven noble coaches
      truth: "The bandit was guilty and popular. It still shakes down the mighty, and their purses and rings hang all over the stake."
      plea: "Countess Apolonia, stranded in [town], offers 200 gp and wants her signet back. She travels dressed as her own maid, which has not fooled it. Her maid is enjoying the gowns."
      rest: "Lure it onto soft ground and water the stake until it roots. The poor live on what it drops, and their leader, Teun, lays planks over any mud that the party makes. He stops if promised the 300 gp that hangs there. The countess expects that too. She will not be bait, but can be talked into knighting someone to go instead."
    - trade: a surveyor
      crime: moving a boundary marker
      truth: "The surveyor moved the marker back to where it belonged. The thing leaves its haunt by night to hop along the true line, which runs through the best garden in the district."
      plea: "Hillegonda Praal of [town] owns that garden, and offers 140 gp to have the thing planted anywhere else. Her poor neighbor, Stasys, has been quietly putting pegs in its tracks."
      rest: "It will root only at the true corner, where the two rows of pegs point. That is under Hillegonda’s paved terrace. Lift the stones, soak the soil, stand someone of rank there, and water the stake when it lands. She will not pay for that, and sets her three sons on the diggers. Stasys can offer only a home for life."
    - trade: a herald
      crime: announcing two lords in the wrong order
      truth: "The order was correct, and the lesser lord never forgave it. The thing’s judgment of rank is now famous, and people travel to be dropped on."
      plea: "Ursel Mohn, bonesetter of [town], offers 60 gp to stop the foolishness. Two rival knights, Diederik and Gerlach, have come to settle which is senior. Each has brought a mattress."
      rest: "Lure it onto soft ground and water the stake until it roots. Both knights volunteer, and neither is the right bait. Their pedigrees, which they recite unasked, show that the squire, Lene, outranks them through a shared grandmother. Unless someone notices, she is holding the horses on hard ground when it drops on her. Both knights will fight to hush this up."
    - trade: an orchard keeper
      crime: refusing an earlier lord the first fruit
      truth: "The stake was cut from the keeper’s own pear tree, the last of its kind. The wood is drying out. After three more days it can never root, and the thing will hop forever."
      plea: "Emmerich Saal of [town], the keeper’s apprentice, offers 50 gp and the first pears, each of which heals d6. He shows you a splinter with one dying bud."
      rest: "Lure it onto soft ground and water the stake. There is a drought, and that needs forty buckets, two days’ ration for everyone. The warden of the well, Brigita, refuses unless the neighbors agree. The innkeeper’s ten barrels of beer would also do. Brigita’s chain of office makes good bait."
  Green Host:
    - trade: a food taster
      crime: outliving a lord at supper
      truth: "The lord choked on a plum stone, and his guests wanted someone to blame. The taster still checks every cup for others, out of habit."
      plea: "Ysabeau Crail drank with it an hour ago, and her feet are already numb. She offers her mule and 120 gp to anyone in [town] who can save her before dawn."
      rest: "Switch cups with it unseen; tricked, it dies and she recovers. The old cook, Fergus Mouat, remembers that the taster inspected any doubtful dish with both eyes shut, sniffing. Bring something that smells suspicious. It begins with a toast, so somebody must drink before supper is served."
    - trade: a conjurer
      crime: winning a judge’s house at cups and balls
      truth: "The conjurer cheated, beautifully. Three people have since tried switching cups with it, and it caught them all and corrected their technique."
      plea: "Its apprentice, Pepita Lorne, cannot draw a crowd in [town] while her teacher is killing people. She offers 60 gp and loaded dice, and warns that the conjurer could never resist a heckler."
      rest: "It dies if tricked into drinking from a guest’s cup. Bet that it cannot swap its cup with yours and back again unnoticed. Pepita knows the tell: it coughs once for each swap. After the first cough, snatch up the cup in front of you, which is now its own, and call the toast. Manners oblige it to drink."
    - trade: a brewer
      crime: watering the beer of a thirsty regiment
      truth: "The beer was sound. Doctor Anselme Baird swore otherwise for a fee, and now sells the thing’s guests an antidote of colored water. Five cups in six are harmless, so his reputation is excellent."
      plea: "Morag Quiroga paid 50 gp for a bottle and buried her brother anyway. She offers 100 gp to rid [town] of both poisoner and doctor."
      rest: "Switch cups with it unseen, and it dies. Baird attends every toast from a safe distance, with two bodyguards, and shouts if he sees a hand move. Get him a seat at the table. Handed a cup, he ignores his own antidote and offers the party all 300 gp of his takings to make the switch."
    - trade: a matchmaker
      crime: arranging three marriages for the same colonel
      truth: "The matchmaker took all three fees, and still cannot see two unmarried people without trying to pair them."
      plea: "Thibault Ogilvy of [town] offers 150 gp to escort his aunt Urraca to a farewell supper with her old friend. He says that the thing is harmless. The innkeeper knows that he has already sold her furniture."
      rest: "Switch cups with it unseen, and it dies. It looks away only to watch a courtship, so two of the party must stage one. Urraca insists on coming and drinks every toast, believing that her friend was pardoned. Shown what her nephew intended, she pays the party double and changes her will."
    - trade: a schoolteacher
      crime: telling servants what they were owed
      truth: "The servants’ masters held the trial over dinner. The teacher’s blind father was told that his child had moved away. He has since found the thing, and is overjoyed."
      plea: "Elspet Duarte nurses the father, Gaspard, in [town], and leads him to it every week. She secretly spills his wine and drinks her own. Her lips are green, and she offers 45 gp before her luck runs out."
      rest: "Switch cups with it unseen, and it dies. It watches everyone except Gaspard, whose hands are quick and sure. He must be told the truth, or tricked into killing his child. If told, he asks for one more supper first, with the whole party as guests."
    - trade: a poet
      crime: an ode that lasted five hours
      truth: "Soldiers stopped the ode with one verse to go. The poet recites it again at every gathering, with a toast after each of its three parts. Nobody has stayed to the end."
      plea: "Ninian Belcastel, the poet’s patron, is blamed by all [town]. He offers 90 gp and the only copy, whose last verse is marked “eyes to heaven, weep.”"
      rest: "Switch cups with it during the last verse, and it dies, curing all whom it has poisoned. Listeners must save vs. spells or doze off, unless they have arranged some way to stay awake. Sleepers miss a toast and are clawed. Ninian snores, and a snore makes it start again."
    - trade: an herbalist
      crime: easing the death of a rich invalid
      truth: "The invalid had begged for it. The thing’s own cup holds the herbalist’s fever cure, and it gives a sip to any sick person who brings five healthy guests."
      plea: "Amaury Kinloch of [town] offers 200 gp for five companions at a supper. His wife Leonor is dying. Asked why the pay is so high, he breaks down and explains."
      rest: "Switch cups with it unseen, and it dies, leaving one dose in the stolen cup. That would save Leonor. But the gravedigger, Sancho Rae, has the same fever, and comes along to guard his only hope. Flattered about its skill, the thing dictates the recipe, one ingredient per toast, four in all."
    - trade: a potter
      crime: putting a magistrate’s face on chamber pots
      truth: "The potter made hundreds. For its own cup it uses a mug with the same face, so that any ordinary switch is spotted at once."
      plea: "Griselda Foix, the potter’s partner in [town], offers 70 gp to have it stopped. She says that the mug had one twin, which the magistrate seized as evidence."
      rest: "Bring the twin as your own cup and switch the two unseen. Tricked, it dies. The retired magistrate, Odilon Strachan, lodges at the inn and keeps his false teeth in the twin, beside his bed. He will trade it for the six pots still in use locally. Their owners are very fond of them."
    - trade: a wine seller
      crime: poisoning a rival at a guild dinner
      truth: "Seven guild members voted for death without hearing the defense. The rival had only fainted, and has been too ashamed to come forward. Four of the seven have since accepted a drink."
      plea: "Their foreman, Ruy Dalgleish, offers 180 gp to save the last three. He has noticed that someone in [town] leaves food at an empty house."
      rest: "Hold a new trial at its table. Once acquitted, it lets its cup be switched, and dies. The rival, Blanche Tulloch, is hiding in that house and must appear alive. The other two survivors, Inigo and Maud, fear repaying the seized estate and need persuading. Every speech ends in a toast, so make the case in as few as possible."
  Scattered Man:
    - trade: a courier
      crime: carrying a letter to the wrong army
      truth: "The courier could not read, and was given bad directions. The head is still anxious to deliver something, and shouts “Urgent!” whenever it is moved."
      plea: "Jehanne Moncur, who gave the directions, has the head in a mailbag in [town]. She has dug a grave and offers 80 gp to whoever will do the running."
      rest: "Bury all four quarters in one grave. They follow the head, but its shouts bring them from all sides at once. Pass the head along in relays so that nobody is surrounded, then throw it into the grave. They climb out again unless someone leans in, takes the letter from the head’s teeth and signs for it."
    - trade: a wandering preacher
      crime: blessing a rebel’s goats
      truth: "The preacher blessed anything that stood still. The right arm has been caught, and is shown in a glass case as a holy relic. The other quarters are coming for it."
      plea: "Brother Fulk Arriaga offers 100 gp to guard his relic in [town] from “thieves.” The arm visibly taps on the glass. He keeps the head under his bed, where it mutters grace."
      rest: "Bury all four quarters in one grave; they follow whoever carries the head. Fulk’s takings feed twenty paupers, who will link arms to protect the case. Find them another living, or persuade Fulk that a whole saint’s tomb would draw more pilgrims than an arm."
    - trade: a highway robber
      crime: robbing the same tax collector eleven times
      truth: "The robber was guilty and trusted nobody. A quarter of the map to the loot is tattooed on each limb."
      plea: "Catriona Vaz says that she is the robber’s grieving sister, and offers 50 gp in [town] to see the body assembled. She supplies the head. She also brings tracing paper, and gets the robber’s name wrong."
      rest: "Bury all four quarters in one grave; they follow the head. The map can be read only while all four are holding someone. The head warns that Catriona will trip its carrier for that purpose. The quarters will also seize a dummy wearing the head. The map leads to 400 gp down the well."
    - trade: a dancing teacher
      crime: teaching a duke’s heir a peasant jig
      truth: "The quarters still keep time. While music plays they dance toward their goal in strict figures, and seize nobody. In silence they are furious."
      plea: "Lachlan Perrot was the teacher’s fiddler, and has survived by playing whenever they come near. His fingers are bleeding. He keeps the head in [town], and offers 60 gp and a good fiddle."
      rest: "Bury all four quarters in one grave. They follow the head, but the dance goes three steps forward and two back, so the trip takes all night. Lachlan lasts an hour, and then the party must make the music. The sexton, Ximena Gault, forbids dancing in her burial ground and has dogs."
    - trade: a peddler
      crime: spying for four different enemies
      truth: "The peddler was no spy, but did have four sweethearts, which explained the coded diary. Each sweetheart has dug a grave and will hear of no other."
      plea: "Aveline Roig offers 90 gp to bring the body to her plot in [town]. She has the head. The other sweethearts, Dougal, Benoit and Mencia, each call within the hour to offer the same."
      rest: "All four quarters must lie in one grave, and they follow the head. The losers will dig up a quarter apiece unless satisfied. The storekeeper is using the diary as a doorstop; read backward, it praises each of them for something different. It also says that the peddler liked an old dog best, and all four would accept the dog’s grave."
    - trade: a porter
      crime: opening a gate to besiegers
      truth: "The porter’s twin, Esteve, opened it. The porter took the blame because Esteve had a family. The quarters now want only to be near him."
      plea: "Esteve Carnegie sleeps in a different house in [town] every night. He offers 110 gp, hands over the head, and insists on coming along. The head tells anyone who listens, “Don’t let him.”"
      rest: "Bury all four quarters in one grave. They follow the head, and Esteve plans to grab it, jump in and be torn apart. His will is sticking out of his pocket. If he is held back long enough to hear the head forgive him, the four limbs lie down without a struggle."
    - trade: a surveyor
      crime: moving a boundary stone by night
      truth: "The surveyor was putting it back. The stone had been shifted by Hamish Orellana, whose stolen strip now includes the surveyor’s family plot."
      plea: "The surveyor’s daughter, Perrine, a grown woman with a spade, offers 75 gp and a house lot in [town]. She has the head and the old survey."
      rest: "The quarters follow the head, but stay buried only in family ground. Hamish and six hired hands stand on it. By custom he must yield if the original surveyor paces the bounds before witnesses, and he laughingly agrees to this. Lead all four quarters around the four corner stones and into the grave, without being caught. Hamish’s men drop hurdles in the way."
    - trade: a wrestler
      crime: throwing a prince who expected to win
      truth: "The quartering took eight horses. The wrestler considers the bout unfinished, and the head calls out holds to the limbs."
      plea: "Bertrade Munro trained the wrestler, and keeps the head on her shelf in [town]. She offers 130 gp and a champion’s belt. She knows that the left knee is ticklish, and that the wrestler never broke a rule."
      rest: "The quarters follow the head, and will go into one grave if fairly beaten. Each must be held down for a count of three, all at once. Whoever issues the challenge may set the rules, including teams, grease and the size of the ring. The head agrees to anything that is called “too hard for you.”"
    - trade: a sergeant
      crime: leading a mutiny over unpaid wages
      truth: "The sergeant had lost a leg years before, so the fourth quarter is mostly oak. The executioner sold that one. The burial has been tried twice with three, and they got out."
      plea: "Corporal Iago Buchan offers the company’s whole savings, 65 gp, in [town]. He has the head, which keeps calling the roll and stopping at four."
      rest: "Bury all four quarters in one grave; they follow the head. The innkeeper, Sidonie Keir, has the wooden quarter nailed on as a leg of her best table, which shuffles toward Iago whenever he visits. She wants the mutineers’ 100 gp bar bill paid first. Pry it loose, or lead the table away during dinner."
  Empty Coat:
    - trade: a shepherd
      crime: hiding a flock from army foragers
      truth: "The shepherd never told where the flock was. The shepherd’s true home was a hidden fold, so the skin’s wearers march off into the wilds, and two have died of exposure."
      plea: "Ailsa Montoya, the shepherd’s sister, has twice sat it by her own fire in [town], and twice it left. She offers half the flock, worth 150 gp, to whoever finds the fold."
      rest: "Stuff the skin with wool and sit it by the hearth at the fold. Only a wearer can lead the way, and walks two days without resting, straight across any obstacle. Bring ropes. The shepherd’s three starving dogs hold the fold and obey only the wearer. The wool is still on the sheep."
    - trade: a moneylender
      crime: charging interest on a famine loan
      truth: "The debtors did the flaying, then shared out the house. Each took one of the four hearthstones as a keepsake. Wearers now stand shivering on the bare site until they drop."
      plea: "Gautier Skene’s wife is the present wearer, and her nose is changing. He offers 100 gp, returns his stone, and names the other holders in [town]."
      rest: "Rebuild the hearth, stuff the skin with wool and sit it there. Brianda uses her stone as a doorstep, and fears that returning it admits guilt. Mungo has carved his mother’s epitaph on his. Old Pons will sell for 40 gp. The skin’s mouth recites what each still owes, which makes useful leverage."
    - trade: an actor
      crime: impersonating a bishop for a whole year
      truth: "The actor was guilty, and by all accounts the better bishop. It has been worn by three people since, each of whom found the experience improving."
      plea: "Rosamonde Leal offers 120 gp to bring the skin to her in [town] for burial. Her luggage holds a miter, a crozier and a list of wealthy parishes. She means to wear it until she has its face."
      rest: "Stuff it with wool and sit it by its own hearth. The actor’s only home was a painted fireplace, now among the unpaid baggage at the inn. The skin stays only if its homecoming is played as a scene, with an audience and applause. Rosamonde will try to steal it mid-performance."
    - trade: a weaver
      crime: wearing a color reserved for nobles
      truth: "The weaver’s spouse, Alasdair, put the skin on willingly. He sits at home, warm for the first time since the execution, looking into a mirror as the dear face comes back."
      plea: "His mother, Constanza Reith, offers 85 gp in [town] to get it off him. In three days there will be nothing left of his own face."
      rest: "Stuff it with wool and sit it by its hearth. Blows hurt Alasdair too, and he has barred the door. The skin has been tracing one word in the ashes with his finger, and he keeps sweeping it away. The word is “enough.” A neighbor has seen this through the shutters. Make him read the word aloud, and he takes the skin off."
    - trade: a poacher
      crime: skinning a baron’s favorite deer
      truth: "The baron thought the sentence witty. The poacher’s cottage went to the informer, Crispin Galbraith, who sleeps badly and lets no fire be lit there."
      plea: "Crispin offers 160 gp in [town] to have the skin burned. The poacher’s old friend, Nuala Ferrer, tells the party who informed, and offers a map of every game trail nearby to have it brought home instead."
      rest: "Stuff it with wool and sit it by its own lit hearth, where it must stay for good. Crispin has nailed up the door and keeps a crossbow. The skin can slide down the chimney and will happily wrap him, after which he agrees to anything, including moving out."
    - trade: a sailor
      crime: deserting a ship on dry land
      truth: "The sailor was tattooed from neck to heel, and the skin has been sold to collectors five times. It always walks the buyer to its old home, where a dealer takes it back."
      plea: "The fifth buyer, Dame Oriane Baillie, arrived in [town] barefoot after forty miles. She offers 200 gp to end the racket, and remembers being peeled by a man who smelled of cloves."
      rest: "Stuff it with wool and sit it by its own hearth. The dealer, Tello Crichton, rents that house, chews cloves, and strips wearers by pouring warm oil down their collars. He has a sixth buyer coming tonight. Cornered, he throws the skin over that buyer, who then takes half of every blow at it."
    - trade: a charcoal burner
      crime: burning a lord’s woods by accident
      truth: "The charcoal burner lived with a frail old mother. The skin takes wearers home so that there will be hands to fetch her water and cook. It releases them when they collapse."
      plea: "Evrard Pinto lost nine days that way, and offers 70 gp to have it stopped. He can point out the house in [town], and admits that the old woman was kind."
      rest: "Stuff it with wool and sit it by its hearth. It gets up again unless its mother, Grizel, is provided for. She has driven off every relative. Her niece Inés would return for an apology, but Grizel will apologize only to someone who has first beaten her at checkers. She cheats."
    - trade: a wool merchant
      crime: packing bales with sand and thistles
      truth: "The merchant was guilty, and knows bad wool at a touch. It has been stuffed three times from the family warehouse, and spat it all out."
      plea: "The heir, Florimond Bruce, wants its wearers to stop coming to his house in [town]. He offers 140 gp, and swears that his wool is pure. Any bale, lifted, leaks sand."
      rest: "Stuff it with honest wool and sit it by its hearth. The only clean fleece nearby is on Almanzor, a prize ram who fights as a boar. His owner, Kirsty Valcour, was ruined by the merchant. She allows the shearing if Florimond wears the skin through the street while it cries its frauds. Somebody must get him into it."
    - trade: a thief
      crime: stealing blankets from a garrison
      truth: "The thief never had a home, and the blankets went to other beggars. With nowhere to go, its wearers walk from door to door all night, looking in at fires."
      plea: "Malise Ortega still has one of the blankets. He begs in [town], and offers the secret of a buried strongbox that he is too weak to dig up (180 gp)."
      rest: "It needs stuffing with wool and seating by a hearth of its own, so somebody must give it one. Malise and friends will give up their blankets for stuffing, though winter is near. Widow Clémence Napier would adopt it, for company. Her nephew Rab, expecting the house, brings shears to the adoption."
  Roundabout:
    - trade: a runner
      crime: beating a count’s horse in a race
      truth: "The count had wagered his estate, and called it sorcery. The runner was seized ten yards short of the finish, and has been looking for the line ever since."
      plea: "Isaut Drummond held one end of the finishing ribbon. She still has it in [town], along with the 100 gp prize, which she will give to whoever finishes the race."
      rest: "It slows to a walk after breaking the ribbon, but only if it has had someone to beat. One rider must race it for a mile; it gains on straights and loses a round at every bend. The party lays out the course. At the finish, thrust a pole through the hub, unplait the limbs and splint them straight."
    - trade: a bonesetter
      crime: setting a general’s leg backward
      truth: "The general would not lie still. The bonesetter is a perfectionist, and has twice been caught and splinted, only to tear off the splints in disgust."
      plea: "Aldonza Pirie, the bonesetter’s failed apprentice, offers 60 gp and free doctoring in [town]. She faints at the sound of bones, but knows the work by heart."
      rest: "Thrust a pole through the hub as it passes, then unplait and splint its limbs. It shouts insults but no instructions. Aldonza must direct from out of earshot, by signs or messenger: left arm, right leg, right arm, left leg. After each mistake it wrenches free and makes another run before it can be caught again."
    - trade: a miller
      crime: giving short weight in a hungry year
      truth: "The miller was guilty. The thing has since been caught, mounted on an axle behind a shutter, and made to turn a millstone. It escapes to its haunt most nights, and is lured back by morning."
      plea: "Renaud Maxwell’s leg was broken by it. He offers 90 gp, and wonders aloud how [town] gets such cheap flour without wind, water or a mule."
      rest: "Hold the wheel still, then unplait and splint its limbs. By day this is easy, since it is already on an axle. But Fenella Osorio, who owns the millstone, feeds thirty poor households from the profit, and they will turn out to defend her. She would settle for two good mules. Renaud owns two."
    - trade: a carter
      crime: running over a tax assessor
      truth: "The carter’s sweetheart, Lisette, was driving, and did it on purpose. The carter said nothing. Now the thing leaves its haunt to run down anyone who courts her."
      plea: "Lisette Abernethy is to marry in [town] on Saturday, and offers 150 gp to get the procession through safely. She claims not to know why it follows her. Her three previous suitors are on crutches, and say that it screams “Tell him!”"
      rest: "Thrust a pole through the hub as it charges the groom, then unplait and splint its limbs. It keeps its fists clenched in the spokes until Lisette tells the groom, Duncan, what she did. He is the assessor’s son. He may need disarming."
    - trade: a juggler
      crime: dropping a torch on a royal pavilion
      truth: "The juggler dropped it once in thirty years, and has now become the greatest act in the country. Crowds pay to watch young fools dodge it."
      plea: "Marsaili Gaudin offers 80 gp to end it before her grown son Quentin takes his turn tomorrow. All [town] has tickets."
      rest: "Thrust a pole through the hub, then unplait and splint its limbs. The showman, Baltasar Hume, bans poles and has four ushers with clubs. He will admit any new act that sounds dangerous enough, so stilts or a tightrope walker’s balance bar can get in. If the crowd is cheering, the juggler holds still for the splints and takes a bow."
    - trade: a burglar
      crime: emptying a guild’s strongroom
      truth: "The burglar was guilty, and hid the jewels in the hub of a spare wheel, which the executioner then happened to borrow."
      plea: "Guy Salcedo, who calls himself a priest, offers 40 gp in [town] to have the poor soul stopped. He asks to pray over the wheel alone. He has lockpicks in his prayer book, and asks whether it rattles."
      rest: "Thrust a pole through the hub as it passes, then unplait and splint its limbs. The pole knocks out twelve garnets worth 25 gp each. Guy drops his end of the pole to grab them. If the other end is dropped too, the wheel runs down everyone who is gathering gems."
    - trade: a lookout
      crime: sleeping while raiders crossed the border
      truth: "The lookout was awake, and ran six miles with the warning, but the captain was too drunk to wake. It is still trying to raise the alarm, and lately it has grown frantic."
      plea: "Torquil Baeza, once that captain and now sober, offers his sword and 70 gp in [town]. He thinks that it is screaming words, but it passes too fast."
      rest: "Ride alongside, or stop it with a pole through the hub, to hear: “Twelve raiders, tomorrow, at dawn.” It is right. It lets its limbs be unplaited and splinted, and rests, once Torquil has heard the report and roused the people. The party might first lead it through the raiders, who march in single file, but it will need catching again."
    - trade: a wheelwright
      crime: building a coach that overturned a duchess
      truth: "The wheelwright was broken on a wheel from the family shop, and was proud that it held. Its patent hub has an iron cap that no pole will pierce."
      plea: "The wheelwright’s partner, Eudes Lamont, offers 110 gp in [town], since nobody will buy a wheel now. He explains that the cap unscrews to the left, with a special wrench."
      rest: "Bait it over a slanted plank, so that it falls and spins. Hold the wrench still against the cap and the cap unscrews itself. Thrust a pole through the hub, then unplait and splint its limbs. Eudes pawned the wrench to a rival, Jacinta Wemyss, who wants the hub’s design."
    - trade: a bandit
      crime: murdering nine travelers for their boots
      truth: "The bandit did all that and enjoyed it. The victims’ families asked for the wheel, and are glad that the pain has not stopped."
      plea: "Sister Mahaut Erskine offers 50 gp and a healing potion to end it, because it is maiming strangers. Nobody else in [town] will lend her so much as a pole."
      rest: "Thrust a pole through the hub, then unplait and splint its limbs, which takes an hour. The families arrive halfway through, ten strong, led by Vasco Ruthven, who lost two brothers. He will cut the splints unless he gets something better than revenge. The bandit knows where the bodies lie, and tells one hiding place for each limb straightened."
  Long Tom:
    - trade: a baker
      crime: belonging to a conspiracy that did not exist
      truth: "The baker knew no plotters, so named every customer, with their usual orders. A clerk wrote this down as a confession, and the thing is hunting each customer in turn."
      plea: "Huguette Sinclair is next on the list, as “two seeded rolls.” She offers 75 gp in [town], and knows that the old court papers were sold to the store as wrapping."
      rest: "Read it the whole confession and declare that it is enough. The storekeeper remembers who took the three sheets. One is around a cheese at the inn, one lines Widow Paz’s birdcage, and one is pasted over a crack in deaf Angus’s window. It leaves its haunt for Huguette at dusk, and anyone it grips may send it after a friend instead."
    - trade: a barber
      crime: refusing to say where a rebel was hiding
      truth: "The barber never said a word. The confession in the court rolls is a blank page, and the thing cannot stop asking the question that it would not answer."
      plea: "The rebel, Beltran Forbes, lives quietly in [town] under another name. He stole the page, and offers 130 gp to learn what can be done with it."
      rest: "Stand within its reach, hold up the page, and keep silent for three rounds while it grips and questions. Then declare that this is enough. Anyone who fails the save and blurts a name must start again, though a gag is permitted. If Beltran holds the page, it knows him and is gentle, but onlookers recognize him too."
    - trade: a clerk
      crime: forging a dead lord’s will
      truth: "The clerk named the one real accomplice on the first turn of the rack. That accomplice was the examiner, who cut the line out of the written confession and kept turning."
      plea: "The retired examiner, Maître Aymer Lindsay, offers 250 gp in [town] to have the thing chopped up. He lends the confession if pressed, and blames the neat hole on mice."
      rest: "Read out the whole confession and declare that it is enough. With the line missing, it seizes the reader. Aymer’s housekeeper, Teresa, has seen the strip in his locket. He has no friends, so nobody gripped has ever accused him. A party member who befriends him and is then gripped will send it after him, and he gives up the strip to be saved."
    - trade: a tavern storyteller
      crime: boasting of having robbed a royal mint
      truth: "The storyteller had robbed nobody, but had never had such attentive listeners. The confession runs to ninety pages, and includes a sea serpent."
      plea: "Euphemia Cid keeps the inn at [town], where the regulars have all accused each other and no longer buy rounds. She has the confession, and offers 60 gp and free beds for life."
      rest: "Read out the confession and declare that it is enough. That takes six hours, and it grabs any reader who is dull. Euphemia recalls that the storyteller would skip ahead whenever a listener guessed the ending. Each wild guess that improves the tale saves an hour. Each poor one earns a swipe of its arm."
    - trade: a goatherd
      crime: answering a patrol in a foreign tongue
      truth: "The goatherd was asking the way home. Nobody understood, so the clerk wrote down the sounds and called them accomplices. It learned just one local word, “names.”"
      plea: "That clerk, Lorens Haldane, offers 90 gp in [town]. He has twice read this confession to it, and it only wept and gripped him. He suspects that a peddler at the inn speaks the language."
      rest: "The confession must be read, and declared enough, in the goatherd’s own tongue. The peddler, Zoraida, hides her origins for fear of the same rack, and will only coach a reader in private. The supposed accomplices are goats. It lies down once someone rounds up all fourteen from the neighbors’ pens."
    - trade: a smuggler
      crime: running brandy past a guild’s inspectors
      truth: "The smuggler gave up the whole gang, and every name was true. The five are now the most respected people for miles."
      plea: "Niall Carvajal, a young constable of [town], offers 100 gp to whoever will read it the sealed confession, as he has a stammer. He has not looked inside. The fifth name is his mother’s."
      rest: "Read out the confession and declare that it is enough. It needs a lawful officer present, and Niall will arrest everyone he hears named. His mother, Berthe, visits the night before and offers 200 gp to skip her. It notices any omission and grabs the reader. Nothing says that Niall must be able to hear."
    - trade: a roofer
      crime: looking in at a council’s window
      truth: "The roofer saw nothing. The thing is now being used: Gil Pringle walks up to it, lets it grip him, and names whichever neighbor has not paid him that week."
      plea: "Sancha Dunbar has run out of money. She offers her late husband’s mail and shield in [town], and says that Gil, now seven feet tall, has been calling on everyone with cakes."
      rest: "Read out the confession and declare that it is enough. Gil keeps that paper in his hat, well out of reach. The thing pursues only an accuser’s friends, hence the cakes. If everyone publicly disowns him, he has nobody to name, and it keeps hold of him until he hands the paper over."
    - trade: a tailor
      crime: sewing a rebel banner
      truth: "The tailor held out for three days, then named a best friend, Davina, who had already fled. The tailor died believing that she would hang."
      plea: "Davina Aguilar has come back to [town], safe and prosperous, and offers 160 gp to be brought face to face with it. She has bought the written confession."
      rest: "Davina must read out the confession and declare that it is enough. It flees from her in shame, lashing at anyone in the way. It is thirty feet long, so its feet are still in reach after its head has left. Tie them to something, then hold off the arms for three rounds while she reads."
    - trade: a locksmith
      crime: making keys for an unknown prisoner
      truth: "The locksmith was ready to confess at once, but the torturer was new and forgot to fetch a clerk. Nothing was ever written down."
      plea: "The torturer, Roland Geddes, now knits for a living in [town]. He offers 85 gp, blank paper and advice."
      rest: "Take its confession properly, read it back, and declare that it is enough. The law requires a judge, a clerk and two witnesses, all seated within its reach. Roland supplies the three questions: who paid, how much, and where is the money? For each answer it demands a name in return. Roland suggests naming the dead. The fee for the keys, 120 gp, is under Roland’s own doorstep."
  Better Half:
    - trade: an advocate
      crime: taking fees from both sides of a lawsuit
      truth: "The advocate was guilty. Each half has now filed suit against the other for the whole estate, and the heirs cannot touch a penny."
      plea: "The advocate’s niece, Melisende Kerr, offers 150 gp from the estate to anyone in [town] who will sit as judge. She notes that both halves always obey a summons."
      rest: "Bring both halves to court and buckle a belt around them. They must first make peace. Neither will apologize, but both will sign a settlement in which regret is expressed jointly and nobody admits fault. Each must believe that it won. The left demands a private word with the judge, with its knife. The right warns of this, for a fee of 10 gp."
    - trade: a guide
      crime: leading a caravan into an ambush
      truth: "The guide took the bandits’ money, repented, and shouted a warning too late. The right half calls the left a murderer. The left says that the right spent the money too."
      plea: "Ferran Wishart survived the ambush, and offers 120 gp in [town] before his next caravan leaves. He knows that the guide wore a ring on the right hand."
      rest: "Get both halves together and buckle a belt around them. Each offers to lead the party to the other; the left leads to a pit. The left exaggerates wildly, but the right, asked directly, admits buying that ring with the bribe. They join only after an apology, which the right gives if Ferran can be persuaded to accept the ring."
    - trade: a cobbler
      crime: courting two sweethearts in one street
      truth: "Each sweetheart has led one half home, and each believes that she has the good one."
      plea: "Annot Berenguer offers 70 gp to have her rival’s half destroyed. She says that hers is all compliments. Her arm is bandaged, and she has told [town] that it was the cat. The rival, Douce, is sick of being warned about her cooking."
      rest: "Get both halves together and buckle a belt around them. They join only after apologizing to the two women, which they do if the women stand side by side and demand it. Annot must first be shown that her half lies. Ask it, in her hearing, whether it has ever met Douce. It says no."
    - trade: a fortune teller
      crime: foretelling both outcomes of a battle
      truth: "The fortune teller sold victory to both generals. The right half’s warnings are now infallible, and have saved eleven lives. The left half has taken four."
      plea: "Calum Figueroa’s brother was the fourth. He offers 100 gp in [town], where the elders have forbidden anyone to meddle."
      rest: "Get both halves together and buckle a belt around them. Elder Radegonde consults the right half daily and has it followed by three guards. It will go willingly once it has delivered its last warning, which Radegonde keeps interrupting: her own roof falls tonight. The left will come to tell her that the roof is sound. Be there with the belt, and be quick."
    - trade: a quartermaster
      crime: eating a siege’s last ham
      truth: "The quartermaster ate it alone, in the dark. Each half blames the other, since one held the ham and one held the knife. Both have gone on eating, and no ordinary belt will meet around them."
      plea: "The storekeeper of [town], Onfroy Meldrum, loses half of every delivery to them. He offers 80 gp and a ham."
      rest: "Both halves come to the smell of ham, the left some hours late. Keep the right from finishing it. They must make peace, and will if neither is served until both apologize. Then buckle a belt around them. The only one long enough is the girth of Paloma Scrymgeour’s bull, and the bull is wearing it."
    - trade: a soldier
      crime: deserting to visit a dying parent
      truth: "Half of the soldier wanted to stay and half wanted to go. The colonel said that this could be arranged. The parent recovered, and knows nothing."
      plea: "That parent, Eachann Sotelo, offers 45 gp and his old longbow in [town]. He thinks that his child has two moods, and only ever sits sideways out of pride. Last night the left half cut him."
      rest: "Get both halves together and buckle a belt around them. Both leave their haunt to visit Eachann, hours apart; stall the right until the left arrives. Each says that the other broke his heart. They hold still only if Eachann scolds them both and does the buckling. He does not know that this ends them, and will ask."
    - trade: a pickpocket
      crime: cutting a judge’s purse during a trial
      truth: "The left hand did it. The right half has always been honest, and is tired of being chased for the other’s work."
      plea: "A hooded figure, keeping side-on in a dim corner of the inn at [town], offers 200 gp to have “the wicked half” tied up and burned. This is the left half, which signs left-handed and pays in buttons."
      rest: "Get both halves together and buckle a belt around them. The right, once found, warns that the client is behind you. It cooperates once the judge’s purse, in the left’s boot, is promised to the judge’s widow, Agnès Moray. She pays 100 gp. The left comes to gloat at any bonfire."
    - trade: a carpenter
      crime: building a scaffold that collapsed under a bishop
      truth: "The carpenter measured twice, and each half says that the other misread the measure. In fact the timber was rotten, and neither was to blame."
      plea: "The timber seller, Lope Cathcart of [town], offers 140 gp to be rid of both halves. He begs the party not to discuss carpentry with them. His own new porch is propped up."
      rest: "Get both halves together and buckle a belt around them. They refuse until the wood is proved bad. Lope built his porch from the wreckage, and a thumb goes through it. Both halves will come to inspect it. The left then goes for Lope, who has not yet paid the party; the right says exactly when."
    - trade: a duelist
      crime: killing a captain who had already yielded
      truth: "The duelist could never accept an apology. The halves have challenged each other, and have arranged forty dawn duels, but the left is always hours late and stabs a bystander instead."
      plea: "Yolande Gow has been second to both, and is exhausted. She offers 110 gp and the duelist’s silvered rapier to anyone in [town] who will take over."
      rest: "The halves join only after an apology. A second may make it for them, Yolande says, if each half gives leave. The right agrees if flattered. The left lies, so its refusal counts as consent. Tell it an earlier hour, so that it arrives on time. Then stand them together to count off paces, and buckle a belt around them before they step."
  Humming Lodger:
    - trade: an innkeeper
      crime: turning away a prince on a wet night
      truth: "The inn really was full. The swarm has picked up the innkeeper’s standards, and has rejected three perfectly good logs as homes."
      plea: "Gervaise Tolmie led it home yesterday, out of pity, and her stairs are already soft. She offers 90 gp to get it out before [town] has one house fewer."
      rest: "The swarm quits the body for good if given dead timber smeared with honey, and a lease. It insists on a viewing, and asks about drafts, neighbors and birds; any flat “no” counts as a refusal and sets it swarming. It signs at once if it thinks that another tenant wants the place. The storekeeper has honey. Somebody must pose as the agent for a family of wasps."
    - trade: a rent collector
      crime: evicting forty families in one winter
      truth: "The collector only obeyed the owner, Dame Aliénor Rattray, who then handed the collector to the mob. Her tenants now lead the thing to her properties, one by one."
      plea: "Aliénor offers 220 gp in [town] to save her last house, her own. Her tenants’ spokesman, Jock Almeida, tells the whole story and begs the party to fail."
      rest: "Move the swarm into dead timber smeared with honey, with a lease. It will sign only the same terms that Aliénor gives her human tenants, and it reads them first. At the present terms it swarms. The party must bargain out a lease that beetles will accept and she will sign."
    - trade: a beekeeper
      crime: selling honey that drove a garrison mad
      truth: "The bees had been at the wrong flowers. The beekeeper’s last six jars are the only honey for miles, and tasters must save vs. poison or see visions for an hour."
      plea: "Tiphaine Urquhart has been tenanted for three days, and is too frail to bear the smoke. She offers 100 gp in [town], and says that the beetles in her will leave when the swarm moves."
      rest: "Smear dead timber with honey and offer a lease; the swarm moves and the body drops. The jars belong to a hermit, Nuño, whose prophecies depend on them. He gives up two if the party first shares a spoonful each with him. The thing arrives, asking for a room, while the visions are at their height."
    - trade: a builder
      crime: putting up a granary that fell down
      truth: "The builder’s partner, Ramiro Elphinstone, skimped the beams. He now hands the thing addresses, and gets the work of rebuilding each house that falls."
      plea: "Margot Innes found a card in the rubble of her home: “Rooms, ask for Margot.” She offers 60 gp in [town]. The writing matches Ramiro’s estimate."
      rest: "Offer the swarm dead timber smeared with honey, and a lease; it moves, and the body drops. It will not break its present agreement, which makes Ramiro its sole agent, unless he himself refuses it a room. Send it to his fine new house during his housewarming. If he refuses, it swarms among twenty guests, so have smoke ready."
    - trade: a pilgrim
      crime: sleeping in a lord’s tomb
      truth: "The pilgrim had knocked at every door that night, and every household had said no. The thing leaves its haunt by night to try the same doors in the same order."
      plea: "Brice Navarro’s door is next but one. He offers 80 gp, collected from all [town], and claims that he was away that night. Everybody claims that."
      rest: "It will move into dead timber smeared with honey, with a lease, but only after one household has sincerely asked it in for the night. That house will fall. Old Ishbel is willing, and has nothing else in the world. Get the neighbors to pledge her a new one in writing, or run up a hut and become a household yourselves."
    - trade: an archivist
      crime: letting worms eat a duke’s pedigree
      truth: "The archivist knew that the pedigree was forged. The swarm has since eaten every deed in the district, and remembers them all."
      plea: "Léonie Balfour will lose her farm to a cousin, Artal, at a hearing in [town] tomorrow. She offers 130 gp to bring the thing as her witness, and then be rid of it."
      rest: "It testifies in return for dead timber smeared with honey, and a lease. Once it moves in, the body drops and the voice is gone, so the order matters. At the hearing it will ask the magistrate for a room, and swarm if she says no. Artal has honey too, and will try to house it first."
    - trade: a woodcarver
      crime: carving a saint with a tax collector’s ears
      truth: "The swarm has the carver’s eye, and wants to live in the carver’s masterpiece. That is the ten-foot oak saint in the burial ground."
      plea: "Father Gonzalo Reid offers 120 gp to keep it from the statue. He has refused it twice, and is smoked daily like a herring to drive out the beetles. All [town] can smell him."
      rest: "Give it dead oak smeared with honey, and a lease. The statue would do, and would be dust in two weeks. It will accept a plain beam from the store if that is carved into something it admires. The carver’s pupil, Fleur, could do it, but has sworn off carving and must be coaxed. It likes caricature."
    - trade: a spy
      crime: listening at a general’s tent
      truth: "The spy was guilty, and so are the beetles. The thing repeats in its sleep whatever is said near a tenanted person."
      plea: "Corentin Ayala offers 150 gp in [town] to have it brought to him unharmed, for study. He has lately grown rich, and five neighbors who scratch constantly turn pale at his name. He is blackmailing them with what he overhears."
      rest: "Offer dead timber smeared with honey, and a lease; the swarm moves and the body drops. Corentin spoils each attempt by setting hens on the beetles. Anyone tenanted can feed him false news, such as a treasure far away. One victim, Muriel Tait, has honey, and gives it if the party burns his notebook unread."
    - trade: a stretcher bearer
      crime: carrying plague victims across a cordon
      truth: "The swarm is now two swarms, with two queens, and the thing argues with itself. The old queen wants quiet. The young queen wants to be near the inn."
      plea: "Seoras Villalba keeps that inn, in [town], and was asked in passing for two single rooms. He said that he would check, and has been hiding in the cellar since. He offers 95 gp."
      rest: "Each swarm needs its own dead timber, honey and lease. Both must sign at the same moment, a mile apart, or the one left behind counts itself refused. The body can be carried in two pieces. The store has one pot of honey, and each queen will ask whether she got more."
