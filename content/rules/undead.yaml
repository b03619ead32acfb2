format: 1
# How many hauntings walk a realm, by the cruelty of its ruler.
cruelty:
  merciful: 2
  stern: 4
  harsh: 6
  cruel: 9
  monstrous: 12
usual-ruler: harsh
casebook: yes  # A realm’s victims have their stories in rules/cases.yaml.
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
    stats: AC 7 [12], HD 4*, grab d8, Mv 90, Ml 12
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
    does: Each bite grows it more body and adds 10 to its Mv. At Mv 120 it is whole, and walks away.
    remedy: Outrun it while it is still small. Each round of a chase it has a 1 in 6 chance to trip.
    timer: A grown body withers away in ((2d6)) days.
    stats: AC 6 [13], HD 2*, bite d4, Mv 30, Ml 12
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
    stats: AC 7 [12], HD 3*, wring d8, Mv 120, Ml 10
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
    does: Start to feed it and then stop, and you save vs. spells or suffer (d3) endless hunger (double rations), a day’s madness, or a burst gut for 4d6.
    remedy: Food, with no pause, until it pushes the bowl away. That takes a meal for each of its hit points.
    stats: AC 9 [10], HD 4*, clutch d4, Mv 30, Ml 12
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
    stats: AC 9 [10], HD 3*, no attack, Mv 90, Ml 12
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
    stats: AC 5 [14], HD 4*, hot grip d6, Mv 90 fly 120, Ml 9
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
    stats: AC 8 [11], HD 5*, slap d8, Mv 60 swim 90, Ml 7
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
    stats: AC 6 [13], HD 4*, 2 beaks d6, Mv 120 fly 240, Ml 9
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
    stats: AC 6 [13], HD 3*, 2 stones d6, Mv 90, Ml 10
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
    stats: AC 3 [16], HD 5*, weight 2d6, Mv 30, Ml 12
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
    stats: AC 9 [10], HD 2*, no attack, Mv 60, Ml 12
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
    stats: AC 8 [11], HD 3*, flailing cord d4, Mv 90, Ml 9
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
    stats: AC 5 [14], HD 4*, touch 2d6, Mv 150, Ml 10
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
    stats: AC 6 [13], HD 5*, stake 2d6, Mv 150, Ml 11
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
    stats: AC 7 [12], HD 3*, 2 claws d6, Mv 120, Ml 10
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
    stats: AC 7 [12], HD 4*, 4 grabs d3, Mv 60, Ml 12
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
    stats: AC 8 [11], HD 3*, squeeze d4, Mv 60 fly 90, Ml 9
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
    stats: AC 5 [14], HD 5*, run down 2d6, Mv 180, Ml 11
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
    stats: AC 7 [12], HD 5*, 2 long arms d6, Mv 90, Ml 10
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
    stats: AC 6 [13], HD 3*, knife d6, Mv 90, Ml 8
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
    fate: fed to the hive beetles
    looks: A papery figure, riddled with neat holes, that speaks in the voice of a hive.
    does: Asks for a room. If refused, it swarms 10 ft around; save vs. poison or be tenanted, for 1 damage a day until smoked out.
    remedy: Offer better lodgings, a dead oak smeared with honey, and a lease. The swarm moves, the husk drops.
    timer: A house it enters falls down in ((2d6)) days.
    stats: AC 8 [11], HD 4*, swarm d4, Mv 60, Ml 10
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
