format: 1
realms:
  - The Stairs of Heaven
  - The Cantons of Rime
  - The Overhung Kingdom
  - The Nine Passes
  - The Thin Air Marches
  - The Crown of Scree
  - The Thin Air Cantons
  - The Toll Kingdoms
  - The Eyrie Lands
  - The Stair of Dukes
  - The Rimward March
  - The League of Passes
  - The Goat King’s Roof
  - The Echoing Cantons
  - The Scree Palatinate
  - The Anvil Heights
  - The Hanging Valleys
  - The Avalanche See
areas:
  - The Old Molars
  - Widowhorn
  - The Gasps
  - Giant’s Woodpile
  - The White Choir
  - Ravenstair
  - Mule’s Despair
  - The Shatterings
troubles:
  - A glacier has dammed the valley above [town], and the lake behind it is nine miles long. The ice will go in ((3d6+14)) days. An old drain runs under it from [ruin], and could let the water down gently. Opening it would drown the pastures of the high herders, who have worked this out and are guarding the way.
  - The cairns are moving. Each night they shuffle a little, and the road that they mark to [town] now leads to [ruin], where three caravans have ended. No grain has arrived in a month, and the town’s stores will last ((2d6+14)) days. Somebody is paying the cairns, in something that stones want, and selling the caravans’ flour at ten times the price.
  - For sixty years a hermit at [ruin] held up the peak above [town] by thinking about it. A disciple has sent word that the old man is dead, and that she has been doing it since, without sleep. She can last ((2d6+8)) more days. His method is written on the wall of his cell. Please do not distract her.
  - An army that froze in the pass three centuries ago is thawing, a company a day, and mustering at [ruin]. Its orders are to sack [town]. It will march when the general melts, in ((4d6+10)) days. The war ended long ago, but he will believe that only from his own king’s seal, and his pay wagons are already drawing looters.
  - The royal survey has found our mountain to be the second highest in the world, by eleven feet. Patriots have discovered a giants’ jack under [ruin], and are winding the mountain upward, 200 feet a day, with [town] on it. They passed the mark at once and see no reason to stop. In ((3d6+12)) days the town’s air will be too thin for children.
  - A very old giantess has come down to die, and finds that [town] has been built in her family plot. She is very sorry. She has the deed, and has given everyone ((3d6+12)) days to move, while she holds her own wake at [ruin]. Callers say that there is nothing much wrong with her. The council is pricing poison by the barrel.
  - Four thousand people are fleeing a war beyond the pass. Their guides took everything they had, led them as far as [ruin], and told them to wait. By eleven votes to ten, [town] has refused to take them in, for it has food for its own and no more. The army that they ran from is ((2d6+10)) days behind. Someone has to choose.
  - A woman who can sing down avalanches is holding an auction at [ruin]. Six villages and [town] may each put in one sealed bid, and in ((2d6+10)) days she will bury the lowest bidder. All seven have sworn to bid nothing and stand together. Most are quietly selling their cattle, and would like a word with some discreet strangers.
ruins:
  - name: Icicle Tower
    drawing: tower
    dungeon: wizard
    look: A tower hanging point down from an overhang, dripping steadily.
    story: Its wizard froze his spells into the walls. A flame carried inside thaws one spell each turn. After ((2d6+6)) turns of flame, the whole tower falls.
    prize: an icicle with a spell inside
    rumor: Snap a bit off that tower and suck it, and you might fly. Go in the dark, mind.
    lie: Light a good fire in that tower and the treasure just melts out of the walls.
    truth: So does the tower, from its ceiling.
  - name: Saint Vertigo
    drawing: chapel
    dungeon: temple
    look: A chapel on a needle of rock, with its door opening on empty air.
    story: Novices stepped out of the door on faith, and an unseen hand caught the worthy. It still catches anyone who has given away everything.
    prize: the saint’s empty purse
    rumor: A beggar fell off the step there and was handed back. The merchant with him wasn’t.
    lie: Say a prayer and step off at that chapel. Everyone gets caught.
    truth: Only those who own nothing.
  - name: Deepdelver’s End
    drawing: mine
    dungeon: mine
    look: A dwarf-cut portal, bricked up from outside, with an apology carved above it.
    story: The dwarves mined the mountain’s pulse, a ruby vein that beats. They cut five 200 gp stones, each with a worse tremor. A sixth will bring an eruption.
    prize: a ruby that still beats
    rumor: The rubies in that mine are warm, and the dwarves took five and ran.
    lie: The dwarves left there because the rubies ran out. Anything you find is a leftover.
    truth: Plenty remain, and cutting them wakes the mountain.
  - name: The Cold Court
    drawing: tomb
    dungeon: crypt
    look: A wall of blue ice with a stair cut in it, and crowned figures within.
    story: Kings were frozen here while dying, to await a cure. Each will pay ((2d6x100)) gp for one, and then want the kingdom back.
    prize: a king’s list of symptoms
    rumor: The kings in the ice there aren’t dead, just poorly. One’s only got what my sister had.
    lie: The kings there are long dead, so build a good fire and melt out the crowns.
    truth: They wake, ill and armed.
  - name: Eyrie Keep
    drawing: keep
    dungeon: keep
    look: A castle on a crag, with no gate, no stair, and perches on the battlements.
    story: Its knights rode griffons, and starved when the beasts left. Their saddles and whistle remain; on 2 in 6, a blast brings a hungry griffon.
    prize: the griffon whistle
    rumor: There’s a whistle in that castle that calls griffons. Bring a horse you aren’t fond of.
    lie: The griffons from that castle are still tame, and will kneel for any rider.
    truth: They have been wild for six generations.
  - name: The Sky Barge
    drawing: wreck
    dungeon: wizard
    look: A ship wedged between two peaks, with its anchor chain running straight up.
    story: A wizard’s cloud-ship lies wrecked here, with its anchor caught in a giant’s fishing boat overhead. Each of its planks lifts ten pounds, and falls into the sky if let go.
    prize: a plank that falls upward
    rumor: I’ve a splinter from that ship. I keep it on the ceiling.
    lie: Climb the chain at that wreck and you’ll come to heaven, without the trouble of dying.
    truth: It ends at a giant’s fishing boat.
  - name: Gate of Breath
    drawing: gate
    dungeon: keep
    look: A fortress gate across a gorge, hung with thousands of small, plump bladders.
    story: The toll was one breath, taken from the end of the traveler’s life and kept in a bladder. Each keeps a dying person alive for a round. The castellan hoarded years’ worth.
    prize: a bladder of a king’s breath
    rumor: I bought my father ten more minutes with a sack from that gate, and he changed the will.
    lie: There’s enough breath stored in that gatehouse to make you live forever.
    truth: Three years’ worth, inhaled without sleeping.
  - name: Echo’s Cradle
    drawing: cave
    dungeon: cave
    look: A cave shaped like an ear, from which comes a babble of old shouts.
    story: Echoes come here to die, so every word ever shouted in these mountains is somewhere within. An hour’s listening finds any of them, even the dwarves’ lost password.
    prize: a shell holding a dying confession
    rumor: I heard my father in that cave, calling the goats. Further in there’s kings.
    lie: Shout a question into that cave and a god answers.
    truth: It only repeats what others once shouted.
  - name: The Sitting God
    drawing: statue
    dungeon: temple
    look: A seated figure carved from a whole peak, with a monastery in its lap.
    story: Its monks hollowed it out, seeking its thoughts. Anyone who sits in the skull learns the answer to one question, and loses a level of experience.
    prize: the pearl from its brow
    rumor: My aunt climbed into that statue’s head. She knows why we’re here, but not how to knit.
    lie: Sit in the head of that statue and you come down wiser, with nothing lost.
    truth: One answer costs a level.
  - name: Gale Mill
    drawing: mill
    dungeon: mine
    look: A windmill with iron sails, chained to a ridge above a shaft.
    story: The mill blew air down to the deepest gold workings. With its brake off, they are breathable for ((d4+2)) hours; then the sails tear loose forever.
    prize: the iron brake key
    rumor: There’s gold at the bottom of that shaft, and air enough for one trip, if the sails hold.
    lie: The air in that mine is sweet all the way down. Never mind the windmill.
    truth: Without it, the lower galleries kill in a turn.
  - name: Devil’s Bargain
    drawing: bridge
    dungeon: crypt
    look: A black bridge, too graceful for human work, with tombs built along both sides.
    story: A devil built it, for the first soul to cross. Nobody has crossed yet; the dead are carried halfway and buried. Gold lies untouched at the far end.
    prize: the contract, signed in soot
    rumor: Three hundred years, and no one’s been right across that bridge. You can see gold on the far side.
    lie: They sent a goat over that bridge long ago, so the devil’s paid and it’s safe.
    truth: The contract excludes goats.
  - name: Starwatch
    drawing: tower
    dungeon: wizard
    look: A domed tower on a summit, surrounded by small, neat craters.
    story: Its astronomer fished for stars, and his winch still works. An hour’s cranking brings down 500 gp of sky iron somewhere nearby, doing 6d6 where it lands.
    prize: a fallen star, still ticking
    rumor: You can wind down a star at that tower, if you’re not particular where it lands.
    lie: The engine there drops a star on any town you name. Kings would pay for that.
    truth: It drops them only on itself, roughly.
  - name: The Wintering
    drawing: cave
    dungeon: cave
    look: A huge cave mouth, closed by a door of whole pine trunks.
    story: Giants stored travelers here for the lean months, asleep in fat. Each of the ((2d6)) crocks still sealed holds somebody with an urgent, outdated errand.
    prize: a giant’s pickle fork
    rumor: They opened a crock in that cave and a man sat up and asked who’d won.
    lie: The crocks in that cave are full of giants’ butter, and a spoonful makes you strong.
    truth: They hold people, alive.
  - name: Guide’s Rest
    drawing: house
    dungeon: crypt
    look: A stone chalet at a glacier’s foot, with numbered boots along the porch.
    story: The glacier delivers its dead into the cellar, forty years late. The ledger says who is due; next is a jewel courier, in ((d6+1)) days.
    prize: the ledger of the overdue
    rumor: There’s an old woman waiting at that house for her bridegroom. The ice is bringing him.
    lie: The jewel courier came out of the ice there last year, and he’s been picked clean.
    truth: He is due this week, with 1,400 gp.
  - name: Thinstone Adit
    drawing: mine
    dungeon: mine
    look: A tunnel with nets over its mouth, and boulders bobbing against them.
    story: The ore falls upward. A sackful cancels a person’s weight and fetches 150 gp. The deepest working is a pit in the ceiling, 200 feet high.
    prize: a tethered lump of thinstone
    rumor: My uncle filled his pockets in that mine and stepped outside. We see him on clear days.
    lie: Eat a pinch of the ore there and you can fly like a bird.
    truth: You rise, and that is all.
  - name: Fane of Steps
    drawing: temple
    dungeon: temple
    look: A small temple atop nine thousand steps, each worn into two hollows by knees.
    story: Pilgrims left their sins here, as black pebbles. Whoever holds one gains the sinner’s skill, and the urge to use it. A king-killer’s pebble lies on the altar.
    prize: a regicide’s black pebble
    rumor: Our curate brought a pebble home from that temple, and now no lock in the parish is safe.
    lie: The black stones there are holy relics. Carry one and you’ll never sin again.
    truth: Each is a sin, looking for work.
  - name: Last Redoubt
    drawing: keep
    dungeon: keep
    look: A fort half buried in scree, its flag replaced by a frozen shirt.
    story: Its garrison rigged the whole slope to fall on attackers, who never came. One lever drops it on the village since built below, and uncovers the treasury.
    prize: the commander’s unsent surrender
    rumor: Pull the lever in that fort and you’ll find the treasury. First see who’s living downhill.
    lie: The big lever in that fort only works the drawbridge.
    truth: It drops half the mountain.
  - name: Dragon’s Molt
    drawing: cave
    dungeon: cave
    look: A scorched cave, with a hollow, transparent dragon lying across its mouth.
    story: The owner shed this skin and moved somewhere roomier, leaving ((4d6x50)) gp stuck in the floor. The skin makes six fireproof shields.
    prize: a dragon’s shed eyelid
    rumor: That dragon’s only a skin. I threw a rock and it rustled. The cave behind it glitters.
    lie: The dragon there has turned invisible, all but its outline, and it never sleeps.
    truth: It is an empty skin.
landmarks:
  - name: The Patriarch
    drawing: cairn
    look: A cairn sixty feet high, with small cairns gathered about its foot.
    story: Carry one of the small cairns to a place where someone died lost, and no cairn will mislead you again. Each weighs ninety pounds, and fidgets.
    prize: the patriarch’s capstone
    rumor: I carried a baby cairn from there up to the pass, and I’ve not been lost since.
    lie: There’s a king’s gold under that big cairn. Start by kicking the little ones over.
    truth: No gold, and it is their father.
  - name: The Bride’s Veil
    drawing: falls
    look: A thousand-foot waterfall that turns to mist before it reaches the ground.
    story: Whatever goes over turns to mist too, and re-forms at dawn wherever the wind has taken it, ((2d6)) miles off. Smugglers watch the weathervane closely.
    prize: a smuggler’s silk wind sock
    rumor: I went over that waterfall with the law behind me, and came down as dew in a stranger’s garden.
    lie: Jump from that waterfall thinking of home, and that’s where you’ll wake.
    truth: The wind decides, and it likes glaciers.
  - name: Hermit’s Pine
    drawing: tree
    look: One lean pine on a bare ledge, with a beard growing from it.
    story: A hermit sat here until the tree grew around him. He will judge any question of right and wrong, in return for news of Marta, whom he left.
    prize: a cone of the hermit’s pine
    rumor: That tree gives good advice, but you’ll have to tell it how Marta’s keeping.
    lie: Burn a branch of that tree and breathe the smoke, and you’ll know everything.
    truth: You will know that a hermit can scream.
  - name: Sky Tarn
    drawing: pool
    look: A black tarn that shows stars at noon, and tomorrow’s clouds at night.
    story: A stone thrown in brings a storm within the hour, lasting a day for each pound. A shepherd with a grudge is levering a boulder toward the edge.
    prize: a hailstone that never melts
    rumor: My boy skipped a pebble on that tarn, and we had hail until suppertime.
    lie: Throw something heavy in that tarn and you’ll have fair weather for the whole crossing.
    truth: Each pound brings a day of storm.
  - name: The Roc’s Cage
    drawing: bones
    look: A bird’s rib cage, big as a barn, with an elephant’s skeleton inside.
    story: The elephant still wears its howdah, and 800 gp of gilding. The bones sing in the wind; when they stop, the roc’s mate is overhead.
    prize: a hollow roc quill
    rumor: There’s a gilded elephant inside that dead bird. Work fast, and keep looking up.
    lie: That was the last roc in the world, so take your time there.
    truth: Its mate visits, 1 in 6 each hour.
  - name: The Old Pipe
    drawing: vent
    look: A cone of yellow rock that blows smoke rings, with a ladder leaning on it.
    story: The rings are solid for an hour, bear two people each, and drift six miles downwind. They soften without much warning; the ladder’s owner sells hourglasses.
    prize: a smoke ring, bottled
    rumor: I crossed three gorges on a smoke ring from there. Get off while it’s still yellow.
    lie: The rings from that chimney last all day. Have a nap, enjoy the view.
    truth: They last one hour.
  - name: Frost Gallows
    drawing: gibbet
    look: An iron arm over an abyss, with a cage furred white by rime.
    story: The dead guide in the cage led forty people to their deaths, and still lies about every path. Carry his skull, ask the way, and do the opposite.
    prize: the false guide’s skull
    rumor: Ask that dead guide the way, thank him nicely, and take the other path. Never fails.
    lie: The guide in that cage has repented, and gives true directions to save his soul.
    truth: He lies every time.
  - name: The Sun’s Door
    drawing: arch
    look: A hole clean through a peak, which throws a spot of sunlight miles away.
    story: At dawn the beam destroys any undead and shows all things in their true shape. A well-dressed gentleman is paying masons to brick it up.
    prize: a mirror holding one dawn
    rumor: Someone’s bricking up that hole in the mountain. Pays well, but he only inspects at night.
    lie: The light through that hole strikes people blind. It’s a mercy somebody’s closing it.
    truth: It harms only the undead.
  - name: Emperor’s Nail
    drawing: obelisk
    look: An iron obelisk, driven into a ridge, with a crack running from either side.
    story: It pins two halves of a mountain together, and is working loose. A dwarf with a sledge needs relieving for one night; she offers 300 gp.
    prize: the dwarf’s spare sledge
    rumor: One old dwarf hits that iron spike all day long, and she’s not had a night off in years.
    lie: Draw that iron spike and the mountain opens on an emperor’s tomb.
    truth: It opens on two villages.
  - name: The Rope Party
    drawing: stones
    look: Seven tall stones climbing a ridge in file, with a real rope between them.
    story: Climbers, petrified by a basilisk that still nests above. Their rope cannot break, and reaches any distance. The leader’s face shows exactly where not to look.
    prize: the unbreakable rope
    rumor: Best rope in the world is on those stones. Go up backward, and don’t follow his gaze.
    lie: Look where the top stone there is pointing and you’ll see a golden city.
    truth: You will see a basilisk’s ledge.
  - name: Widow’s Lamp
    drawing: lighthouse
    look: A stone lamp tower on a pass, with frosted figures standing all around it.
    story: Those who froze nearby crowd around the light. Let one warm its hands on you (d6 damage), and it guides you for a day.
    prize: the everlasting wick
    rumor: The dead stand round that lamp like cattle. Give one a warm and he’ll see you over the pass.
    lie: Put out that lamp and the poor frozen souls can rest at last.
    truth: They go looking for other warmth.
  - name: The Organ
    drawing: spire
    look: A cluster of hollow basalt spires, moaning in several keys.
    story: Stopping the holes with cloaks plays one of three chords. One calls every goat for miles, one clears the sky, and one brings avalanches. The labels have fallen off.
    prize: the slate of chords
    rumor: A herd girl played those rocks with three blankets, and the clouds just packed up and left.
    lie: Any tune you play on those rocks brings fine weather.
    truth: One chord in three brings an avalanche.
  - name: Breath Well
    drawing: well
    look: A frosted wellhead on a summit, from which warm, thick air overflows.
    story: The shaft goes down to sea level, and a skin of its air cures mountain sickness for a day. A lonely prisoner’s letters come up on the draft.
    prize: a prisoner’s floating letter
    rumor: You can smell seaweed at that well, and now and then a note flutters out.
    lie: Jump down that well and the draft sets you gently on a beach.
    truth: Two miles down, into a locked cell.
  - name: Mother of Mules
    drawing: statue
    look: A stone mule, three times life size, with real mules standing before it.
    story: Pack animals report on their owners here. A well-treated beast never slips again. The owner of a beaten one must carry its load, on all fours, for a day.
    prize: the mule’s bronze bell
    rumor: I passed a wool merchant there on his hands and knees, and his mule strolling behind with the stick.
    lie: Lead any beast past that statue and it’ll carry double ever after.
    truth: It depends on what the beast reports.
  - name: Grass Bridge
    drawing: bridge
    look: A sagging bridge of plaited grass, two hundred feet long, and partly grazed.
    story: It bears three people at once, and one fewer each week. The last bridge weaver is eighty, and will teach anyone who carries a new rope across for her.
    prize: the weaver’s bone shuttle
    rumor: Cross that bridge soon if you’re going. The goats have been at it, and she’s no apprentice.
    lie: That bridge is stronger than it looks. An army crossed it last month, with carts.
    truth: An army started across.
  - name: Glove Shrine
    drawing: shrine
    look: A tiny shrine under an overhang, hung with black, frostbitten fingers.
    story: Leave a finger and the other nine will never lose their grip. The saint sometimes borrows the hand, at night, to write warnings.
    prize: the saint’s fur mitten
    rumor: All the best climbers have been to that shrine. Count their fingers, and see how old they get.
    lie: Any finger will do at that shrine. It needn’t be your own.
    truth: The blessing goes to the finger’s owner.
  - name: The Quick Way
    drawing: cave
    look: An ice cave in a glacier’s face, glowing blue and gulping slowly.
    story: A meltwater chute runs nine miles to the valley in ten minutes. Riders on shields take d6. At the fork, left ends in soft snow and right in a sixty-foot drop.
    prize: a shield worn mirror-smooth
    rumor: Sit on a shield in that ice cave and you’re down in ten minutes. Lean left!
    lie: Lean right at the fork in that ice cave. Nobody who did has ever complained.
    truth: Right is a sixty-foot drop.
  - name: Smiting Stone
    drawing: stones
    look: A flat, glassy boulder on a summit, ringed with smoking boots.
    story: A blade held on the stone through a storm becomes +1 for a month. The person holding it must save vs. breath or take 4d6.
    prize: a lightning-glass dagger
    rumor: My sword was struck on that stone, and it still hums. So do I.
    lie: Just leave your sword on that stone and collect it after the storm.
    truth: Unheld, it is flung a mile.
settlements:
  - name: Switchback
    kind: town
    drawing: town
    look: One street, folded nineteen times up a cliff, each roof a neighbor’s doorstep.
    story: The top street’s drains empty on all the rest. The bottom street has tunneled under it, packed the hole with firewood, and sent an ultimatum.
    ruler: Syndic Beatrix Zurfluh
    prize: the plan of the tunnel
    rumor: The higher you lodge there the sweeter it smells, but this week I’d stay low.
    lie: The top street there is the safest address in the mountains, and rooms are suddenly cheap.
    truth: It is undermined, and the fire is laid.
  - name: Bellfound
    kind: town
    drawing: town
    look: A smoky town of foundries, where every doorway has a bell and every bell a gag.
    story: The great bell has cracked in three castings, and the founders believe that the metal needs a human life. A beggar has been made guest of honor.
    ruler: Guildmaster Urs Kolb
    prize: a handbell that sobs
    rumor: They’re treating some tramp like a prince there, right up until the day they pour the bell.
    lie: They love strangers in that town. Free bed, free wine, and the best seat at the casting.
    truth: The best seat tips.
  - name: Portage
    kind: town
    drawing: town
    look: A walled town of warehouses, whose people all lean forward even when unloaded.
    story: The porters carry everything over the pass, and have refused one crate, which whispers its bearers’ names and grows heavier. Its owner offers outsiders 600 gp, and no questions.
    ruler: Loadmistress Greta Imboden
    prize: the porters’ golden tumpline
    rumor: There’s a box there that no porter will touch, and the fee goes up every day.
    lie: The crate they won’t carry there is only a parrot. It’s the easiest money going.
    truth: It knows each bearer’s name, and gets heavier.
  - name: Anvilhead
    kind: town
    drawing: town
    look: A town cut into a cliff, with human doors below and dwarf doors above.
    story: The dwarves have not opened their doors for ((2d6+4)) days. Ghouls have eaten them, and keep paying the rent, in tooth-marked coins, to prevent inquiries.
    ruler: Landamman Reto Casutt
    prize: a key to the upper town
    rumor: Nobody’s seen a dwarf there in a week or two, but something’s keeping up their payments.
    lie: The dwarves there have gone off and left everything. You could just walk in.
    truth: Something is home, and wants no inquiries.
  - name: Tiedown
    kind: village
    drawing: village
    look: Stone huts on a steep meadow. Children, hens and cabbages are all tied on.
    story: A child with second sight secretly cuts the tether of whatever a rock is about to hit. A goat, a cradle and an uncle have slid downhill. The village suspects murder.
    ruler: Ropewarden Lisl Amrein
    prize: a cleanly cut tether
    rumor: Somebody’s going round that village with a knife, and oddly enough nobody’s dead yet.
    lie: A murderer’s loose there. They’ll pay a hundred gold to see him thrown off the edge.
    truth: The cutter is a child with second sight.
  - name: Saint Corbin’s
    kind: village
    drawing: abbey
    look: A whitewashed monastery stuck to a cliff like a swallow’s nest.
    story: The monks’ tests show that their dead abbot is reborn as one of the party’s animals or hirelings. They offer 500 gp for him, and won’t accept no.
    ruler: Regent-Prior Tenno Vash
    prize: the late abbot’s begging bowl
    rumor: The monks there stop every traveler and show their mule a tray of spoons.
    lie: The monks there are looking for a chosen one, and any stranger could pass the test.
    truth: Only the least of the party will pass.
  - name: Icehewn
    kind: village
    drawing: camp
    look: Sledges, saws and straw-roofed huts, beneath a quarry of blue ice.
    story: The cutters sold a lowland duke a block of ice with a small, clawed shape inside. Now they have uncovered its mother, and she is thawing.
    ruler: Sawyer-Chief Brida Firn
    prize: a claw in clear ice
    rumor: They want a fast rider there, to catch an ice cart before it gets anywhere warm.
    lie: There’s a mammoth in the ice there, quite dead, and the ivory’s free for the cutting.
    truth: It is no mammoth, and not dead.
  - name: Snowed Inn
    kind: village
    drawing: inn
    look: A three-story inn with a door on every floor, for different depths of snow.
    story: Nine guests were snowed in for a month, and ten came out. All remember each other from years back. The landlord offers 200 gp to learn which is the extra.
    ruler: Innholder Jost Calonder
    prize: the guest book, one name over
    rumor: Count the company at that inn, then count the plates. Then do what I did, and leave.
    lie: They ate a guest at that inn during the big snow, and have kept the taste.
    truth: Nobody was eaten; they gained one.
  - name: High Hay
    kind: village
    drawing: farm
    look: Tiny hayfields on ledges, linked by wires along which bundles go whizzing.
    story: A giant has been leaving cheeses for the widow who farms the top ledge. She is willing; her sons have sent for a giant killer.
    ruler: Alpmaster Vreni Stoll
    prize: a giant’s betrothal ring
    rumor: There’s a widow there gets a cheese every morning, six feet across, with a flower on it.
    lie: A giant is terrorizing that village, hurling cheeses. There’s a reward for his head.
    truth: He is courting, and she has accepted.
  - name: Grindle
    kind: village
    drawing: mill
    look: A gem-polishing mill under a torrent, with glittering mud in the street.
    story: The polishers have ground a lens that sets fire to things six miles off. They meant it for reading. Three warlords’ buyers are at the inn.
    ruler: Lapidary Odo Spar
    prize: the burning lens’s twin
    rumor: A haystack went up six miles from there, and now the place is full of foreign captains.
    lie: The mud in the street there is diamond dust. Fill your boots.
    truth: It is mica, and worthless.
  - name: Eggers’ Ledge
    kind: village
    drawing: stilts
    look: Huts on struts over a gorge, with ropes dangling from every floor.
    story: The villagers steal one griffon egg a year, to sell for 1,000 gp. This year’s has hatched early, and will take the next stranger for its mother. The real one is circling.
    ruler: Cragswoman Ottilie Gyr
    prize: a gilded griffon eggshell
    rumor: They’re very keen for a visitor there. They keep asking if anyone’s fond of animals.
    lie: They’ll give you a griffon chick there for nothing, and no strings attached.
    truth: Its real mother is circling.
  - name: Castle Cornice
    kind: castle
    drawing: castle
    look: A white castle on a ridge, a good third of it overhanging nothing.
    story: A surveyor has found that the great hall stands on old snow. The countess has jailed him, and invited all her enemies to a dance.
    ruler: Countess Sidonia Rauth
    prize: the surveyor’s cross-section
    rumor: Grand ball coming at that castle. She’s asked everyone she hates, and she’s sitting it out herself.
    lie: The countess there has forgiven everybody. Get an invitation if you can; there’ll be presents.
    truth: The ballroom will drop a thousand feet.
  - name: Glintwatch
    kind: castle
    drawing: tower
    look: A slim tower with a great mirror on top, winking at the horizon.
    story: It trades signals daily with a fort that was found empty a year ago. Today’s message promises a visit. The sender is whatever ate the garrison.
    ruler: Signal-Captain Aldo Prenn
    prize: the signal code book
    rumor: They chat all day there with a fort where I know for a fact there’s nobody.
    lie: That tower’s expecting a relief column, with a year’s pay. They’ll be hiring and feasting.
    truth: Whatever is coming is not the garrison.
  - name: Ibex Hold
    kind: castle
    drawing: castle
    look: A horned keep astride a steep path, which runs in through its dining hall.
    story: The toll is one night’s company and a tale the blind lord hasn’t heard. ((2d6)) travelers who failed are still at dinner, and plotting.
    ruler: Margrave Conrad Steinbock
    prize: the lord’s book of tales
    rumor: Have a fresh story ready for that castle. My brother tried the one about the bishop, three years ago.
    lie: The lord there feeds all comers for free and never asks a thing.
    truth: He keeps those who bore him.
wants:
  - because it was stolen from the glacier’s shrine. The ice now comes a yard nearer daily. Pays ((2d6x20)) gp.
  - because a hermit has broken forty years’ silence to ask for it by name. Disciples offer ((3d6x15)) gp.
  - because it was a giant child’s favorite toy. His howling is bringing down the snow. Pays ((2d6x25)) gp.
  - because a lost climber’s mark on it would prove that she got there first. Her family pays ((3d4x25)) gp.
  - since a devil has named it as his fee for their bridge. Otherwise he takes the mason. Offers ((d4+1)) mules.
  - since the echo has been asking for it by name all night for a month. The sleepless offer ((4d6x10)) gp.
  - because their saint is holding it in every painting, and pilgrims keep asking. Pays ((2d6x20)) gp and a blessing.
  - because the dwarves lent it to their grandfathers, and will take the spring instead. Offers ((d4+1)) garnets, worth 80 gp each.
  - because a guide’s brother died fetching it, and she will not work until it is here. Merchants offer ((3d6x20)) gp.
  - because a courier froze trying to fetch it. He comes nearer each snowfall, still looking. Pays ((2d4x30)) gp.
people:
  - trade: avalanche listener
    wants: the loan of younger ears for a week, at 3 gp a day, before anyone finds out
  - trade: rope maker
    wants: a certain broken rope fetched from a ledge, to prove that it was cut; pays 80 gp
  - trade: crystal hunter
    wants: lowering into a cleft by people with no local friends, and offers a third of the find
  - trade: goatherd
    wants: one goat fetched off a pinnacle, where it has stood for two years without eating; offers 20 gp
  - trade: failed hermit
    wants: someone to sit in the cave for a week so the disciples won’t notice; keep the offerings
  - trade: muleteer
    wants: to learn why the lead mule now refuses one stretch of road, and will lend it meanwhile
  - trade: snow-blind painter
    wants: leading back to a view that had a golden roof in it, and will share the roof
  - trade: echo catcher
    wants: help netting a late spouse’s last words, loose in a gorge, and has 45 gp
  - trade: toe surgeon
    wants: a customer’s toes returned, as a ring was on one; the vulture went that way; 30 gp
  - trade: pilgrim by proxy
    wants: a subcontractor for eleven barefoot pilgrimages, at 15 gp each; the sins come along
  - trade: yodeler
    wants: an escort to answer a call for help that comes, in perfect form, from inside a cliff
  - trade: tea blender
    wants: one leaf from a bush above the harpies’ roost, and will pay its weight in rubies, about 50 gp
  - trade: bridge toller
    wants: a passenger traced who paid with a coin dated next year, and will hand over the coin
  - trade: dog keeper
    wants: an old rescue dog followed on its nightly errand with the brandy, and offers a pup
inns:
  - "The Halfway Up: shelf beds, 4 sp; the outer row has straps and costs half"
  - "The Thawed Traveler: a place on the stove, 5 sp; anyone carried in frozen stays free"
  - "The Second Echo: quiet rooms, 6 sp; whatever is said in the taproom is repeated there at dawn"
  - "The Goat Above: a hayloft, 1 sp; the goats leave an hour before any avalanche"
  - "The Spare Mitten: bunks, 3 sp; lost gear hangs from the rafters, yours for a plausible story"
  - "The Boiled Pilgrim: mats by a hot spring, 8 sp; a soak restores 1 extra hit point"
  - "The Short Rope: one bed for twelve, 2 sp; guides bid for parties over breakfast, lowest last"
  - "The Cloud Cellar: feather beds, 1 gp; the roof commands every path for a day’s walk"
goods:
  - {name: crampons, gp: 5, use: Full speed on ice; a kick does d4.}
  - {name: slit goggles, gp: 2, use: Prevent snow blindness; +1 to saves against gazes.}
  - {name: red avalanche cord, gp: 1, use: "Buried, you are found in d4 rounds."}
  - {name: felt overboots, gp: 3, use: Silent on stone; will not wake a slope.}
  - {name: brick of butter tea, gp: 2, use: Six brews; each cancels a night’s cold.}
  - {name: boxed echo, gp: 20, use: "Repeats ten words, once, when opened."}
  - {name: cairn hammer, gp: 4, use: One tap tells whether a stone is alive.}
  - {name: yak-hair rope, gp: 6, use: Sixty feet; never freezes or frays on rock.}
  - {name: ember horn, gp: 3, use: Carries live fire for two days.}
  - {name: dwarf piton, gp: 8, use: Sets in any rock without a sound.}
  - {name: marmot grease, gp: 2, use: Heals frostbite overnight. Leopards adore it.}
  - {name: folding sledge, gp: 14, use: "Hauls 300 pounds; downhill, Mv 240 and no brake."}
hirelings:
  - {trade: high porter, gp: 1, note: Carries double; stops at every shrine.}
  - {trade: pass guide, gp: 3, note: "Knows the true cairns, and greets them by name."}
  - {trade: step cutter, gp: 2, note: "Makes any ice a stair, ten feet a turn."}
  - {trade: expelled novice, gp: 1, note: Needs no blanket. Answers questions with questions.}
  - {trade: chamois hunter, gp: 3, note: Crossbow at +2 from above; never comes lower.}
  - {trade: snow prober, gp: 1, note: "Finds crevasses 5 in 6, the sixth personally."}
chief-towns:
  - name: Noonlight
    kind: town
    drawing: town
    look: Walls and tall gables deep in a gorge, with one bright patch moving over the roofs.
    story: A mirror on the peak gives the only sunshine, which is auctioned weekly. The rich buy it all; the sickly lower streets want climbers to turn the mirror.
    ruler: Heliarch Ursina Planta
    prize: the mirror’s aiming crank
    rumor: They sell sunshine by the hour there. I saw a banker’s cat get more than a whole street.
    lie: That bright spot falls on buried gold, and the townsfolk are too stupid to dig.
    truth: It falls on the highest bidder.
  - name: Plowstone
    kind: town
    drawing: town
    look: A walled town shaped like a ship’s prow, its sharpest tower pointing uphill.
    story: The prow splits avalanches onto two hamlets, left and right. It is being rebuilt a yard off center, and each hamlet is bribing the masons.
    ruler: Wallwarden Gion Derungs
    prize: the master mason’s true line
    rumor: Safest town in the mountains, that. Just don’t lodge to either side of it.
    lie: No avalanche has ever come near that town. They have a saint’s toe that stops them.
    truth: Six a year hit it, and are passed on.
  - name: Twice Taxed
    kind: town
    drawing: town
    look: Stone walls across a saddle, with a different king’s flag on each gate tower.
    story: Two kingdoms claim the town, which tells each that the other has conquered it. Both are sending governors. Half the council would pick a king; half would stage another occupation.
    ruler: Burgomaster Livia Zweifel
    prize: the town’s two-faced seal
    rumor: Every portrait there has another king on the back. They’ll pay you to dress up as an occupying army.
    lie: That town is groaning under a foreign tyrant, and will shower gold on its liberators.
    truth: It has paid no tax for sixty years.
  - name: Kettles
    kind: town
    drawing: town
    look: An unwalled town of wet, steep roofs, with steam rising from every street drain.
    story: The hot springs are warmed by a sleeping dragon, and are cooling. The innkeepers want her prodded; the fire watch, who remember last time, guard the hole.
    ruler: Bathmistress Seraina Salis
    prize: the long bronze prod
    rumor: My knees were cured there. They say the water’s not what it was, and look at the floor.
    lie: The dragon under that town is dead, and the hoard’s lying there in warm water.
    truth: She is only comfortable.
  - name: Long Tether
    kind: town
    drawing: town
    look: Towers and gables on a crag, with baskets creeping up to the walls on ropes.
    story: The winch families haul up everything, and have dropped two critics. Their rivals are cutting a stair by night, with forty steps to go, and need lookouts.
    ruler: Windlass Reeve Curdin Motta
    prize: the great winch’s silver pawl
    rumor: Agree the fare before you get in the basket there. They like to reopen the matter halfway.
    lie: There’s a secret stair to that town, all finished, and it comes out in the treasury.
    truth: It stops forty steps short.
  - name: Overwinter
    kind: town
    drawing: town
    look: A timber stockade around great barns of houses, with shuttered windows and very few chimneys.
    story: Half the people sleep for six months while the rest keep watch, then they swap. The watchers have spent the sleepers’ savings; the sleepers’ children want to wake them early.
    ruler: Waking Mayor Flurin Caduff
    prize: the horn that wakes sleepers
    rumor: My sister’s married to a man there she’s met twice. They leave each other notes.
    lie: Everyone in that town’s asleep, with their purses on the nightstand.
    truth: Only half, and the rest have crossbows.
  - name: Slow Minster
    kind: town
    drawing: town
    look: Cracked walls and leaning spires on a rubble-covered glacier, trailing old gateposts behind.
    story: The town rides the glacier, and next year crosses into a realm where serfs go free. The landlords are sinking anchors; their servants are lighting fires to speed the ice.
    ruler: Dean Perpetua Jenatsch
    prize: the pin of the great anchor
    rumor: That town’s moved half a mile since I was a girl, and the kitchen maids have started counting days.
    lie: The ice under that town is hollow, and full of everything they ever dropped.
    truth: It is solid, and grinds things to flour.
  - name: Lastbed
    kind: town
    drawing: town
    look: An unwalled town of gabled lodging houses, with a graveyard twice its size.
    story: The town lives off climbers of an unclimbed peak, but a goatherd has often been to the top. The guides want her silenced; the climbers’ widows want her heard.
    ruler: Chief Guide Balthasar Lauener
    prize: a pebble from the summit
    rumor: There’s a girl there says there’s an easy way round the back, and now she can’t get served.
    lie: A crown lies on top of that peak, for the first who gets there.
    truth: There is a goat shed.
