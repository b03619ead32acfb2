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
  - name: Saint Wenna’s
    drawing: chapel
    dungeon: crypt
    look: A chapel sunk to the eaves, with small boats tied all along the gutter.
    story: Mothers lay drowned children in the crypt. They wake and play, ageless, but drown again if carried out without the saint’s comb.
    prize: the saint’s horn comb
    rumor: My sister rows out there every month with toys. Her boy drowned twenty years ago.
    lie: Lay anyone dead in that chapel overnight and they’ll walk home with you.
    truth: Only drowned children wake, and they cannot simply leave.
  - name: Bloodiron Pits
    drawing: mine
    dungeon: mine
    look: A tarred headframe among red ponds. Every reed leans toward the shaft.
    story: The diggers struck a lodestone. Below the first ladder, anyone in iron armor moves at half speed, and dropped blades slide away downhill.
    prize: a fist of black lodestone
    rumor: Every sword lost in this fen for centuries has crept off to that pit. Imagine the heap.
    lie: The ponds there run with real blood. Go down in full plate or not at all.
    truth: It is rust, and plate is the worst choice.
  - name: Fort Wicker
    drawing: keep
    dungeon: keep
    look: A whole fortress of woven willow, taken root and in leaf.
    story: The walls grew inward and basketed the garrison, pay chest and all. A hole cut in them closes in one turn.
    prize: the captain’s pruning hook
    rumor: Cut your way into that fort for the pay chest by all means. Don’t lose the axe.
    lie: One torch would clear that fort, and you could rake the gold from the ashes.
    truth: Green willow only smokes, and grows back in a turn.
  - name: The Bride Barge
    drawing: wreck
    dungeon: crypt
    look: A gilded barge, bow down in the mud, hung with rotten garlands.
    story: A bride, on her way to a man she hated, steered it into a sunken tomb. Her 2,000 gp dowry spilled inside. She swam off, and is now a grandmother.
    prize: the unsigned marriage contract
    rumor: A duke’s dowry went down with that barge, and the old woman who told me was laughing.
    lie: The bride’s still aboard there, and makes a lord of whoever lifts her veil.
    truth: She swam off, and has eleven grandchildren.
  - name: Elver Temple
    drawing: temple
    dungeon: temple
    look: Green columns on a mound, with steps worn into grooves by something other than feet.
    story: Its priests learned to become eels, and few came back. A sip from the font gives gills for d6 hours; the third sip is permanent.
    prize: the slippery chalice
    rumor: Uncle drank there twice and salvaged a fortune. Then he went again. We keep him in the trough.
    lie: Three sips from the font there and you’ll live a hundred years, never a day sick.
    truth: The third sip makes you an eel.
  - name: Dropsy Hall
    drawing: house
    dungeon: wizard
    look: A swollen manor, its walls bellied out, sweating, and warm to the touch.
    story: Its sorcerer moved his ailments into the house, and then his life. Now its doors bleed when broken. He offers ((2d6x100)) gp to have the cellar lanced.
    prize: a gallstone like a cabbage
    rumor: That house has a pulse, and a doctor I know was paid in doorknobs for physicking it.
    lie: Burn that house down and the wizard’s gold will be lying in the ashes.
    truth: It is too wet, and it swallows.
  - name: Reckoner’s Mill
    drawing: mill
    dungeon: mine
    look: A black windmill whose chain of buckets still climbs out of a shaft.
    story: The mill dredges 10 gp of amber a day from a flooded mine. Lately the buckets also hold notes from the drowned miners, asking for a rope.
    prize: an amber with a key inside
    rumor: The buckets at that mill fetch up amber all by themselves, and lately they fetch up letters.
    lie: Ride a bucket down at that mill. It’s dry below, and the amber lies about like windfalls.
    truth: The shaft is flooded for the first forty feet.
  - name: The Otter Gate
    drawing: gate
    dungeon: keep
    look: A city gate carved with otters, standing alone in open water.
    story: The drowned citadel is dry for anyone who enters through the arch. The water returns if the portcullis drops, and the rope that holds it is fraying.
    prize: the mayor’s otter-head mace
    rumor: Row round that gate and it’s all mere. Row through it and you run aground on a street.
    lie: The citadel behind that gate stays dry until sunset, regular as a clock.
    truth: It stays dry until one frayed rope breaks.
  - name: Tanned Kings
    drawing: tomb
    dungeon: crypt
    look: Nine peat mounds in a row, the ninth cut open like a loaf.
    story: Each king was strangled to end a plague, which is still in his belly. Taking his 500 gp torc lets it out.
    prize: the ninth king’s torc
    rumor: A cutter took one gold collar from those mounds, and now there’s nobody left in his village.
    lie: The gold collars in those mounds keep off every sickness. That’s why kings wore them.
    truth: Each one stoppers a plague.
  - name: Belcher’s Hole
    drawing: cave
    dungeon: cave
    look: A mud cave that swells, gapes and blows out a stinking breath each hour.
    story: It inhales for fifty minutes, sweet air and stray boats alike. For the other ten it exhales gas, and any flame does 3d6.
    prize: the tax boat’s strongbox
    rumor: That hole swallowed the tax boat whole. Take an hourglass, and know when to douse your torch.
    lie: It’s a dragon asleep under the mud there. You can tell the hour by the snores.
    truth: Only marsh gas, though it burns as well.
  - name: Halfpenny Span
    drawing: bridge
    dungeon: keep
    look: A fortified bridge of gaunt arches, sunk deep in moss.
    story: Its lord dropped every toll down the hollow middle pier, and late payers after it. Opening the bottom door looses four tons of copper (800 gp), for 3d6 damage.
    prize: the prisoners’ worn-out spoon
    rumor: Sixty years of tolls went down a slot in that bridge, and none ever came out.
    lie: The middle pier of that bridge is packed with gold. One crowbar would do it.
    truth: It is all copper, worth 800 gp.
  - name: Mother Mud
    drawing: statue
    dungeon: temple
    look: A vast clay woman, squatting, with a doorway between her feet.
    story: A doll shaped from her clay and fired below lives a year and obeys its maker. Everyone in one hamlet is a doll, and their year is nearly up.
    prize: a crock of living clay
    rumor: A childless couple came home from there with a son. Nice lad. They keep him out of the rain.
    lie: Bring a lock of hair to that statue and she’ll give you back your dead for good.
    truth: A clay copy, which lasts a year.
  - name: The Leechery
    drawing: house
    dungeon: wizard
    look: A brick college with round windows, each stacked full of labeled jars.
    story: Its doctors drew off patients’ memories with leeches, and shelved them. Apply one (1 hp) to recall a stranger’s worst secret or best trade.
    prize: the jar marked Chancellor
    rumor: Our pig boy put his hand in a jar there and came out speaking three languages.
    lie: The doctors left a jar there that draws off old age, ten years to the bite.
    truth: The jars hold only other people’s memories.
  - name: Alder Vaults
    drawing: cave
    dungeon: cave
    look: An island of alders raised on their roots, with black tunnels running underneath.
    story: Smugglers hung ((3d6)) casks of brandy in the root caves, 50 gp each. The island floats, and settles a foot for everyone aboard.
    prize: the smugglers’ list of customers
    rumor: Three went under those trees for the brandy and did well. Next time they took nine, and drowned.
    lie: Take a big crew under those trees. There’s brandy enough, and safety in numbers.
    truth: Each person lowers the roof a foot.
  - name: Wispwright’s
    drawing: tower
    dungeon: temple
    look: A soot-streaked lantern tower, ringed with thousands of little glass chimneys.
    story: Its order caught last breaths and made lamps of them. Sixty still burn below; each will answer one question in return for being broken.
    prize: the murdered reeve’s lamp
    rumor: The lamps there are dead folk, and they’ll tell you anything if you promise to drop them.
    lie: Smash all the lamps there and you gain a year of life for each.
    truth: Each gives one answer, and nothing else.
  - name: Gaunt’s Sump
    drawing: mine
    dungeon: mine
    look: A ring of dikes around a deep dry pit, with a treadwheel on the rim.
    story: Convicts dug silver here below the waterline. Unless someone walks the wheel, the galleries flood, one every two turns, lowest and richest first.
    prize: a bundle of undelivered pardons
    rumor: There’s silver in that pit yet. Leave a friend on the wheel, and be sure it’s a friend.
    lie: The pumps there run by magic. It’s the one dry mine in the country.
    truth: Someone must tread the wheel throughout.
  - name: The Great Lodge
    drawing: cave
    dungeon: cave
    look: A dome of gnawed oak trunks, tall as a church, with one dripping entrance.
    story: Beavers the size of oxen built it, long ago, from whatever came to hand. That included a treasury, whose gold bars now hold up ceilings.
    prize: a yard-long orange tooth
    rumor: I saw a gold bar in the roof there, daubed in with mud like any other stick.
    lie: The gold in that heap of logs lies loose. A child could carry it off.
    truth: Each 200 gp bar holds up a ceiling (3d6).
landmarks:
  - name: The Stilt Saint
    drawing: statue
    look: A bronze saint on forty-foot stilts, pointing with a ladle.
    story: The ladle swings toward the nearest drowning person. Whoever rescues that person can walk on water until the next new moon.
    prize: the saint’s bronze ladle
    rumor: When that statue turns, run where it points. My brother did, and crossed the mere in dry socks.
    lie: That statue points at sunken treasure, and a different one every day.
    truth: It points at someone drowning.
  - name: Boot Willow
    drawing: tree
    look: A huge willow hung with hundreds of odd boots, all kicking gently.
    story: Each boot belonged to someone the mire took. It walks its wearer to the body, which carries ((3d6x5)) gp, and then keeps walking down.
    prize: a courier’s red boot
    rumor: Try on a boot from that tree and it’ll take you to its owner. Lace it loosely.
    lie: No one wearing a boot from that tree can ever sink.
    truth: The boots lead straight into quickmud.
  - name: Old Blue
    drawing: vent
    look: A pillar of blue flame, thirty feet high, roaring out of open water.
    story: Steel tempered here wounds wisps and ghosts for a week. Every hour the flame gutters for d6 rounds, showing an anvil and a dead smith’s tools.
    prize: the unmelted ladle
    rumor: I held my knife in that flame, and that night I made a wisp bleed.
    lie: That fire is quite cold. Walk in and help yourself to what’s on the anvil.
    truth: It burns for 4d6, except when it gutters.
  - name: The Sweetwater
    drawing: pool
    look: A round pool, clear as gin, rimmed with white sand amid the black mire.
    story: One drink cures any fever, which sinks to the bottom. Ten thousand fevers lie there, and whoever muddies the water catches d4 of them.
    prize: the silver cup on the bottom
    rumor: They carried me there raving and I walked home. Sip from the top, and don’t stir it.
    lie: Dive to the bottom of that pool and you’ll never be ill again.
    truth: All the fevers it ever cured lie there.
  - name: The Ditchers
    drawing: stones
    look: Twelve gray stones in a line, each stooped as if over a spade.
    story: The stones are a work gang, cursed for digging on a holy day. Left twelve beers, they dig a mile of channel by dawn, wherever it is staked out.
    prize: the foreman’s stone whistle
    rumor: My neighbor left beer by those stones and woke up with a moat.
    lie: Those stones stand guard all night over anyone who camps among them.
    truth: They dig, straight through any camp.
  - name: Liar’s Light
    drawing: lighthouse
    look: A timber beacon, tarred black, with two lamps burning one above the other.
    story: The keeper lights the upper lamp. The lower is a wisp, her only friend, and anyone who steers by it ends in quickmud.
    prize: the keeper’s chart of channels
    rumor: Two lamps burn there, and the keeper only buys oil for one. Follow the upper.
    lie: Steer by the lower lamp there. The top one’s just for show.
    truth: The lower is a wisp, and leads into quickmud.
  - name: The Pike Ribs
    drawing: bones
    look: A fish’s skeleton as long as a street, its jaws propped open with a mast.
    story: Hooks from every age stud the jaw. A gold one, worth 400 gp, is pinned behind the mast. If the mast shifts, the jaws shut for 4d6 damage.
    prize: the golden fishhook
    rumor: There’s a gold hook in that fish’s jaw as big as an anchor. Mind the prop.
    lie: That fish swallowed a king, and his crown’s lying in plain sight among the ribs.
    truth: No crown; only a hook, behind the prop.
  - name: Dunking Jenny
    drawing: gibbet
    look: An iron cage on a long beam, dipping in and out of the water.
    story: The witch inside has been drowning for eighty years. Each time she surfaces, she answers one question in three words. She will trade anything for the key.
    prize: the key to the cage
    rumor: Ask the woman in that cage anything you like, but keep it short. She hasn’t long.
    lie: Free the witch in that cage and she’s bound to give you three wishes.
    truth: She knows much, but grants nothing.
  - name: The Diving Stone
    drawing: obelisk
    look: A white obelisk that sinks to its tip each night, and rises streaming at dawn.
    story: "Anyone lashed to it overnight visits a drowned court. Roll d6: on 1–3 they are knighted, 4–5 fined, 6 eaten. No water beast attacks a knight."
    prize: a knight’s collar of mussels
    rumor: We tied a goat to that stone for a joke. Now the crocodiles bow to it.
    lie: Ride that stone down at dusk. There’s air all the way, and a banquet.
    truth: The court is underwater; bring your own breath.
  - name: Dustmouth Well
    drawing: well
    look: A stone well shaft standing ten feet proud of the water, blowing dust.
    story: Sixty feet down, the shaft opens on a desert. People there send up 5 gp for each bucket of water, and have started building a ladder.
    prize: a jar of desert spice
    rumor: Lower a bucket of ditchwater down that well and it comes back with gold in it.
    lie: That well turns water into gold, and there’s no end to it and no harm.
    truth: Thirsty people pay for it, and are coming up.
  - name: Eel Steeple
    drawing: spire
    look: A steeple rising from open water, with a fresh rope leading in at the belfry.
    story: The drowned parish still holds services below. Anyone who goes down to be a godparent can breathe there for an hour. The godchild will visit yearly, and grow.
    prize: a dripping christening spoon
    rumor: I stood godfather under that steeple. They gave me fifty gold, and the boy’s no trouble, in a barrel.
    lie: The church under that steeple is empty, and the plate’s still on the altar.
    truth: Two hundred attend, and they count the plate.
  - name: The Corduroy
    drawing: bridge
    look: A mile of black log causeway, humped in the middle like a cat’s back.
    story: Every tenth log is a sleeping crocodile. A local girl chalks either the safe logs or (as today) the crocodiles, and charges 5 gp to say which.
    prize: the chalker’s tally stick
    rumor: Pay the child at that causeway. My partner thought five gold was steep, and so I’m hiring.
    lie: Step only on the chalked logs there and you needn’t pay anyone.
    truth: Today the chalk marks the crocodiles.
  - name: The Brood Stones
    drawing: stones
    look: A ring of warm, speckled boulders, steaming in a nest of whole trees.
    story: Five are stones and two are hydra eggs, worth 600 gp each. An egg hatches after ((d6+2)) days of carrying, and loves its bearer. The mother returns each dusk.
    prize: a leathery speckled egg
    rumor: I dried my socks on one of those stones, and it kicked me. Several times at once.
    lie: Whatever laid those stones died long ago. Take your time choosing.
    truth: She returns at dusk, and each head can count.
  - name: The Salt Wife
    drawing: statue
    look: A gleaming white pillar, roughly a woman, in a wide circle of dead reeds.
    story: Slugs cannot come within a hundred yards. Travelers chip off salt, 30 gp a sack; she feels it, and is nearly through at the ankles.
    prize: a salt-crusted wedding ring
    rumor: No slug will go near that pillar. I slept well there, apart from the crying.
    lie: Take all the salt you like from there. It grows back overnight.
    truth: It does not, and one more sack topples her.
  - name: Candle Hulk
    drawing: wreck
    look: A slave ship lodged in the treetops, glowing green after dark.
    story: It was a slaver’s ship. A splinter of it shines for a month, and brightens near anyone who has sold a person. The owner’s heirs offer 300 gp to have it burned.
    prize: the shining figurehead
    rumor: I took a splinter of that ship to light me home, and passing the alderman it blazed like noon.
    lie: The glow from that ship is emeralds, a whole hold full of them.
    truth: It is rotten wood, with a long memory.
  - name: Midge Altar
    drawing: shrine
    look: A small roofed altar beneath a column of midges as tall as a thundercloud.
    story: Stand here naked for a turn (d6 damage) and name an enemy. The midges follow that enemy for a week, visible for miles, and allow no sleep.
    prize: the blood-brown altar cloth
    rumor: I stripped at that altar and named my landlord. You can see where he is from here.
    lie: Give a drop of blood at that altar and nothing will ever bite you again.
    truth: It takes far more, and only torments enemies.
  - name: Tea Falls
    drawing: falls
    look: A brown waterfall pours over a cliff of peat, with shapes sticking out.
    story: The cliff retreats a yard a day, uncovering an ancient army in marching order. Each day’s bronze fetches ((2d6x10)) gp. The general will emerge in a week.
    prize: a bronze boar trumpet
    rumor: Soldiers wash out of the bank there, bronze and all, and each day’s are better dressed.
    lie: They’ve already dug the general out at that waterfall. There’s nothing left but mud.
    truth: He is seven yards in, wearing 1,500 gp.
  - name: Ferryman’s Heap
    drawing: cairn
    look: A tall cairn of ballast stones, with a bell and a mooring ring.
    story: Ring the bell, and a hooded boatman takes six people anywhere in the swamp by dawn. Whoever holds his pole, even briefly, takes over his job forever.
    prize: the ferryman’s hand bell
    rumor: Ring at that cairn for the fastest boat in the fen. Keep your hands in your pockets.
    lie: The boatman there carries you free if you offer to take a turn with the pole.
    truth: Whoever takes the pole can never put it down.
settlements:
  - name: Pilings
    kind: town
    drawing: town
    look: A brick town on ten thousand oak posts, every one of them numbered.
    story: Worm is in the posts under the poor quarter. The inspector who found it is missing, and the rich are quietly sawing through the bridges.
    ruler: Portreeve Anneke Sludd
    prize: the inspector’s last report
    rumor: The best families there have all bought boats, and not one of them fishes.
    lie: That town is sinking at the rich end, and mansions are going for ten gold.
    truth: The poor end is sinking; the deeds are swindles.
  - name: Quinsy
    kind: town
    drawing: town
    look: Tall, shuttered houses under a haze of burning herbs. Everyone wears a veil.
    story: Three families own the only fever-bark trees, and guard them with crossbows. A gardener has escaped with a seedling; each family bids 400 gp.
    ruler: Doctor-Regent Ivo Marl
    prize: a fever-bark seedling
    rumor: They’ve a tree there that cures ague, and they’d sooner lend you a daughter than a twig.
    lie: Under the veils there, nobody has had a face since the plague.
    truth: The veils are for mosquitoes.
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
  - name: Lockenden
    kind: town
    drawing: town
    look: A walled town lying twelve feet below the water, inside one great dike.
    story: Someone threatens to breach the dike unless paid 2,000 gp, and leaves a wet spade on a different doorstep each night. Dike watchers get 3 gp a shift.
    ruler: Dikegrave Marit Oosting
    prize: the master sluice key
    rumor: Boats go by above the chimneys there, and some joker is threatening to let them in.
    lie: They wall a stranger into the dike there every month, for luck.
    truth: They hire strangers to guard it.
  - name: Loach End
    kind: village
    drawing: stilts
    look: Huts on poles, with a fish trap under every floor and ladders drawn up.
    story: A fish trap caught a webbed child, whom the village adores and keeps. Her mother raises the water a foot nightly; the floors are ((d4+3)) feet up.
    ruler: Headwoman Bet Grigg
    prize: the water child’s caul
    rumor: They netted a baby there, and the water’s been climbing their ladders ever since.
    lie: A monster there steals children out of their cradles. They’ll pay to have it speared.
    truth: The village did the stealing.
  - name: Reedham Bottle
    kind: village
    drawing: farm
    look: Thatched barns among cranberry ponds, where the pickers wade roped together.
    story: One pond’s berries make the old young for a day, but the pond takes pickers. A rich widow pays 50 gp a basket, to keep her bridegroom deceived.
    ruler: Reedmaster Col Yelm
    prize: a jar of the red preserve
    rumor: I danced all night with a girl from there, and at breakfast she had my grandmother’s cough.
    lie: One berry from there takes off forty years for good.
    truth: For a day, and the pond takes pickers in trade.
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
  - name: Cutter’s Luck
    kind: village
    drawing: camp
    look: Turf huts and stacked peat, with new silk curtains at every window.
    story: The cutters found a buried giant and are selling his gold mail link by link. They have uncovered him to the neck. He is warm.
    ruler: Gangmaster Jory Spit
    prize: a link of giant’s mail
    rumor: They pay for beer there with gold rings as big as bracelets, all exactly alike.
    lie: They’ve struck a gold vein in the peat there, and anyone may stake a claim.
    truth: It is one mail shirt, still occupied.
  - name: Last Plank
    kind: village
    drawing: inn
    look: A sprawling inn on its own boardwalk, its porch piled with unclaimed luggage.
    story: Guides here lead parties out, return alone, and split the luggage with the cook. One abandoned client has survived, and is under the floor.
    ruler: Landlady Philippa Crake
    prize: the guides’ secret map
    rumor: Lovely cheap gear at that inn, hardly used. I do wonder where they get it.
    lie: The guides at that inn are the best in the fen. No customer has ever complained.
    truth: No customer has come back.
  - name: Woad End
    kind: village
    drawing: mill
    look: A creaking dye mill among blue ponds. The people are blue to the elbows.
    story: The newest vat dyes things invisible for a day. The dyer’s apprentice fell in on purpose, and the pay chest left with him.
    ruler: Dame Isaude Madder
    prize: a flask of clear dye
    rumor: They’ve found a color there that you can’t see at all, nor what’s wearing it.
    lie: That village is haunted. Doors open, pies vanish, and a priest could name his fee.
    truth: It is an apprentice, dyed invisible.
  - name: Goosegarth
    kind: village
    drawing: farm
    look: A low green island, white with geese, each in little tarred boots.
    story: A thousand geese must be walked to market, for 200 gp. One has swallowed a smuggled ruby, and three of the drovers know.
    ruler: Goose-Reeve Tib Ansty
    prize: the lead gander’s bell
    rumor: They want guards for a goose drive there, and some odd sorts are offering to work for nothing.
    lie: One of the geese there lays rubies, and the fools don’t know which.
    truth: It swallowed one, once.
  - name: Castle Sedge
    kind: castle
    drawing: castle
    look: A squat green castle with three moats, and lilies in the gatehouse.
    story: The lord’s heir drowned, and something cold and courteous came home in his place. Yesterday the real heir turned up alive. The lord prefers the first.
    ruler: Baron Aumery Tench
    prize: the heir’s christening cup
    rumor: The baron there lost one son and got two back, and only one of them drips.
    lie: The baron there pays a thousand gold to whoever kills the thing posing as his son.
    truth: He would pay to be rid of the real one.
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
    wants: an escort to the wisp that has a dead spouse’s voice, and will not need escorting back
  - trade: stilt maker
    wants: a bad debt collected from robbers who are ten feet tall on credit; keep half of 80 gp
  - trade: salt weigher
    wants: a sealed sack taken off the premises tonight, for 30 gp; it is moving less now
  - trade: frog spearer
    wants: a witness that one frog begged for mercy and offered a barony, and will split the barony
  - trade: grave anchorer
    wants: help catching a coffin that has slipped its mooring, before the family visits; offers 30 gp
  - trade: midwife
    wants: rowing to a birth at an address that sank years ago, and will share the fee, in pearls
  - trade: slime interpreter
    wants: a bodyguard, at 4 gp a day, until a small mistake in a treaty blows over
  - trade: rushlight dipper
    wants: a pound of fat from a giant slug, and will repay it in candles that burn underwater
  - trade: mudlark
    wants: a partner to pull on a gold chain; forty feet are up, and something is pulling back
  - trade: ague patient
    wants: a letter carried to an estranged twin within ((d6+3)) days, and will leave the bearer a houseboat
  - trade: hat seller
    wants: a cure, discreetly, for the yellow bud behind one ear, and has saved 90 gp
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
  - {name: cautery iron, gp: 3, use: "Kills rot grubs, for d4 damage. Needs a flame."}
  - {name: charcoal mask, gp: 8, use: "+4 to saves against pollen and gas, one day."}
  - {name: reed snorkel, gp: 1, use: Hide underwater; surprise on 4 in 6.}
  - {name: bladder of marsh gas, gp: 10, use: "Lit and thrown, 2d4 within five feet."}
  - {name: tethered moorhen, gp: 2, use: Shrieks when anything large moves underwater.}
hirelings:
  - {trade: channel pilot, gp: 2, note: Lost on only 1 in 6; refuses night work.}
  - {trade: stilt scout, gp: 2, note: Sees a mile over reeds; helpless indoors.}
  - {trade: body prodder, gp: 1, note: Goes first with the pole. Has eight fingers.}
  - {trade: slugman deserter, gp: 1, note: "Climbs anything, eventually. Must be kept from beer."}
  - {trade: mud diver, gp: 3, note: Holds breath three minutes; swallows small finds.}
  - {trade: punt archer, gp: 3, note: Brings a boat-mounted crossbow (2d6). Entirely deaf.}
chief-towns:
  - name: Eelpenny
    kind: town
    drawing: town
    look: Slate roofs and smokehouse towers, with a tank of live eels where the bank should be.
    story: Eels are money here, and the bank has lent more than it holds. Its clerks want the shortfall poached by night; the fishers want to start a run on the bank.
    ruler: Comptroller Sabeth Grigson
    prize: the bank’s true eel count
    rumor: I took my savings out of the bank there, and half of them got away across the road.
    lie: The bank there keeps a golden eel that breeds coin, in an open tank.
    truth: It is brass, and lets them count the tank twice.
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
  - name: Lanthorn
    kind: town
    drawing: town
    look: Black walls and steep roofs, lit all night by pale flames in iron cages.
    story: The street lamps are caged wisps, and keep the nights safe. Mourners who recognize the voices are freeing them; the lamplighters pay 50 gp a recapture.
    ruler: Lampmaster Corvin Ashlock
    prize: the first wisp’s cage
    rumor: Safest streets in the fen, there, if you don’t mind the lamps calling you by name.
    lie: Open a lamp there and it’ll lead you to treasure out of gratitude.
    truth: It leads you to where it drowned.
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
  - name: Smolder
    kind: town
    drawing: town
    look: A stockade of bog oak around turf roofs, where red smoke rises from a hundred furnaces.
    story: Its bog iron regrows wherever blood was spilled. The ironmasters stage a yearly battle with hired strangers; the widows’ guild pays both armies to miss.
    ruler: Ironmaster Berrin Slake
    prize: a bloom of battle iron
    rumor: They’ll pay you ten gold to fight there, and some old women will pay twelve not to.
    lie: The battle there is all in fun, with blunt swords and a supper after.
    truth: The ironmasters sharpen them overnight.
  - name: Wakeford
    kind: town
    drawing: town
    look: Whitewashed walls and bell towers, with black barges moored three deep at every stair.
    story: The fen’s driest graveyard is full. Sextons evict the old dead by night for paying newcomers; the evicted have hired a lawyer.
    ruler: High Sexton Maudry Coll
    prize: the plan of the graves
    rumor: It costs more to lie down there than to live, and my grandfather’s been turned out twice.
    lie: They bury folk there in all their gold, and nobody watches the graves.
    truth: Both sides watch them, all night.
