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
namings:
  The Stairs of Heaven: The first settlers believed that the dead climbed these ridges one by one, and left bread on each for the journey.
  The Cantons of Rime: The founders swore their alliance outdoors in midwinter, and talked so long that frost whitened every beard.
  The Overhung Kingdom: Its first king was crowned under a leaning cliff, to remind him how quickly a reign can end; the cliff fell on him before the anthem was over.
  The Nine Passes: The name counts the roads by which an emperor once tried to invade, and the ice has long since buried every one.
  The Thin Air Marches: Lowland soldiers named this border, in the years when they were sent up to guard it and fainted on parade.
  The Crown of Scree: The last king threw his circlet down a stony slope, and said that whatever it landed on could rule after him.
  The Thin Air Cantons: Their old assemblies met on a summit, where nobody had breath for a long speech, and the name outlived the custom.
  The Toll Kingdoms: Once, anyone with a chain and a narrow place could charge travelers and be called a king, and mapmakers have not forgotten.
  The Eyrie Lands: In the days of the raids, families built where only eagles had nested, and pulled their ladders up at night.
  The Stair of Dukes: Seven brothers once split the country by height, the eldest taking the vineyards and the youngest the snow; all their lines have failed.
  The Rimward March: Old maps ended at these peaks, which were taken for the lip of the world, and a guard was posted against whatever climbed over.
  The League of Passes: The name recalls an ancient oath among the valleys, to dig out one another’s roads each spring, even in time of war.
  The Goat King’s Roof: A herdsman who ruled here long ago never slept indoors, and told envoys that these peaks were all the rafters he needed.
  The Echoing Cantons: Before there were roads, laws were shouted from valley to valley, and held good as far as they could be heard.
  The Scree Palatinate: An emperor, long dead, rewarded a tiresome general with royal rights over all this land, believing it to be loose stones.
  The Anvil Heights: The first herders took the summer thunder for a god at his forge, and used to leave broken tools on the summits.
  The Hanging Valleys: Lowlanders, looking up at green pastures above the cliffs, once told their children that the fields were let down from heaven on ropes.
  The Avalanche See: Long ago a man was dug alive from the snow after twelve days, and made bishop before he had thawed; he had no church, and no successor.
abouts:
  - The peaks turn rose an hour before daylight reaches the path. Start then, while the snow is hard. By noon the sun has loosened the slopes, and stones come humming down the gullies.
  - The air smells of cold iron and crushed thyme, and there is not enough of it. Lowlanders wake with headaches and tire by midday. Anyone who begins to cough pink must be carried down at once.
  - Goat bells carry for miles here, and so does talk. A herder across the gorge can hear your plans, though reaching her would take all day. Ask distances in hours, and never trust your eyes.
  - Cloud fills the valleys like milk, and the summits stand out of it as islands. When it rises, you will not see your own boots. Sit down and wait. The drop is seldom far from the path.
  - Water runs everywhere, gray with ground rock and cold enough to hurt the teeth. A stream that is ankle deep at dawn will roll a mule by late afternoon, when the ice above is melting. Cross early.
  - At night the stars do not twinkle, and the glaciers groan like cattle. Nothing grows up here that will burn. Carry your own wood, and if you find a stack left for travelers, leave some behind.
  - The path climbs in endless zigzags, and the place where you had breakfast stays in sight until supper. Mule shoes ring on the rock. When two parties meet, the one going down waits, on the inner side.
  - A banner of blown snow streams from the highest peak, in perfect silence. That wind will be down in the passes by evening. Porters who see it will start looking for shelter, and should not be argued with.
  - Scree clatters away under each step, and goes on falling long after you have stopped. Cross it side by side, or far apart. Most people struck by stones in these mountains were walking below a friend.
  - Pines shrink as you climb, until trees older than kingdoms stand knee high, smelling of resin. Above the last of them there is no cover from weather or from eyes. Eat, rest and decide things here.
  - Ice shows in the clefts overhead, a deeper blue than any sky. Smooth snow may be only a lid on such a crack. Guides rope everyone together on level white ground, which is just where strangers relax.
  - When thunder comes, it sounds below you as often as above, and rolls around the walls for a full minute. Before a strike, buckles buzz and the air smells scorched. Get off the ridge, and leave the armor until later.
  - Small lakes lie in the hollows, green as bottle glass, with every drowned stone visible. The water stops a swimmer’s breath in moments. Walk around, and dry anyone who falls in before you go another step.
  - The sun leaves a gorge by early afternoon, and the cold falls like a dropped cloth. Far up, the summits go on burning gold. Their light is no guide to how long you have for making camp.
  - Broad lanes run straight down the mountainsides, littered with snapped trunks and smelling of splintered wood. Snow and rock have come that way, and will again. Cross one at a time, and never stop in the middle.
  - Black birds with yellow beaks play in the updraft, whistling, over a mile of empty air. Watching them makes the ledge seem to tilt. Those who freeze are best led on with their eyes on a companion’s heels.
  - Waterfalls drop so far that they turn to smoke, and rainbows stand in the spray. The rock nearby is slimed or glazed. A rope left hanging by earlier travelers has been wet for years, so use your own.
  - A shout comes back three times here, the last so late that it seems like someone else. No sound is where it appears to be. Anyone lost should stay put and wave something bright, and let searchers move.
  - Wild goats stand on the cliffs with no visible support, and rattle pebbles down on the road. Their trails look like shortcuts. Never climb down anything that you could not climb up again, for many end in air.
  - Sunlight off the high snow is so fierce that it burns the roof of the mouth. The eyes feel nothing until night, and then seem full of sand. Mountain people wear slitted masks, and are not all bandits.
  - Footbridges here are three ropes and some planks, creaking over a river too far down to hear. Each is kept up by whoever last needed it. Look at the anchor posts, and send the baggage across separately.
  - Faded ribbons snap in the wind at every pass, one for each person who did not get over. The view makes people want to linger. Most accidents happen on the way down, when the worst seems done.
  - Bands of red and gray rock run across the cliffs, folded like blankets, and quartz winks in the seams. Much of it is rotten. Knock on a handhold before trusting it, and refuse any that sounds hollow.
  - A warm, dry wind sometimes pours down from the heights, and makes the farthest peaks look painfully sharp. It loosens snow and shortens tempers. Herders put off both journeys and arguments until it has blown out.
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
    truth: The tower melts too, and falls.
    closer: "Each thawed spell goes off at once, on the flame’s bearer (d4: sleep, web, darkness, magic missile). Glowworms at the door give safe light. The longest icicle, beside the frozen wizard’s throne, gives six turns of flight if sucked. Snapping it off counts as three turns of flame; cutting it with a warm knife counts as one."
    sought: because a young man here has wagered his whole inheritance that he can fly, and must show it within the month. His mother, Orla Fenchurst, pays 250 gp.
    abroad: "Bad water: A carter floats at the end of his reins, screaming. He drank from a colored stream that drips from [site]. Haul him down, and he shows the way."
    gossip: The wizard’s still in there, froze into his own chair. My cousin saw his lips move.
    trouble: Slates are dripping from the roofs like wax. All of [town] is melting, though nothing there is warm. A thaw has begun at [ruin], and the families who live in the ice have loosed an old spell that sends their melting elsewhere. Glass and lead went first, and now stone. In ((2d6+10)) days it will start on bone.
    occupants:
      monsters:
        - name: half-thawed spell
          number: d4
          mind: mindless
          stats: AC 6 [13], HD 2, cold spark d6, Mv 0 fly 90, Ml 12
          special: Flies at the warmest body. When slain, casts darkness on the spot.
          doing: [dripping violet light on the floor, "repeating one syllable, over and over", straining loose from the wall]
      bandits:
        - name: spell sawyer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, ice saw d6, Mv 120, Ml 7
          special: One carries a frozen magic missile. All attack anyone who strikes a light.
          wants: One whole spell, cut out and packed for sale.
          doing: [packing a glowing shard in straw, "sawing at the wall, very gently", chewing raw bacon in the dark]
      food-animals:
        - name: hasted hare
          number: d6
          mind: beast
          stats: AC 4 [15], HD ½, kick 1, Mv 240, Ml 4
          special: 1 day’s food each. The eater cannot sit still or sleep that night.
          wants: Another lick of the haste spell, a green streak in the wall.
          doing: [licking a green streak in the ice, running laps along the walls, thumping one foot in a blur]
      valuable-animals:
        - name: lantern grub
          number: d4
          mind: beast
          stats: AC 9 [10], HD ½, nip 1, Mv 30, Ml 6
          special: 60 gp each alive, as a heatless lamp. Dies if warmed by a body.
          wants: Ice with a spell in it, to eat.
          doing: [boring bright tunnels through the wall, pulsing slowly from blue to gold, spinning cocoons of frost]
    formerly:
      - "Each thawed spell goes off at once, on the flame’s bearer (d4: sleep, web, darkness, magic missile). Glowworms at the door give safe light. The longest icicle, beside the frozen wizard’s throne, gives six turns of flight if sucked. Snapping it off weakens the tower like three turns of flame; a warm knife, like one."
  - name: Saint Vertigo
    drawing: chapel
    dungeon: temple
    look: A chapel on a needle of rock, with its door opening on empty air.
    story: Novices stepped out of the door on faith, and an unseen hand caught the worthy. It still catches anyone who has given away everything.
    prize: the saint’s empty purse
    rumor: A beggar fell off the step there and was handed back. The merchant with him wasn’t.
    lie: Say a prayer and step off at that chapel. Everyone gets caught.
    truth: Only those who own nothing.
    closer: The purse lies in the unseen hand, ten feet out over a 200-foot drop; any hook thrown at it is handed back. Buried savings and goods left with friends count as owned; borrowed clothes do not. Whoever carries the purse, and keeps it empty, is caught in any fall.
    sought: because an acrobat lodging here fell to his death, and his daughter must take over the act. She owns nothing anyway. A neighbor, Wick Dallimer, has raised 180 gp.
    abroad: "Giving it all away: A wool merchant presses his mule and 40 gp on you. He is on his way to step off at [site]. He mentions, fondly, some savings under his hearth."
    gossip: You needn’t go off that step there naked. Borrowed clothes don’t count against you.
    trouble: Three hundred people have given away everything they own. A washerwoman of [town] fell from the step at [ruin] and was caught, and her neighbors long to feel that hand. They will step off together in ((2d6+10)) days. But her steward has privately promised each of them their goods back afterward, and so every one of them will fall.
    occupants:
      monsters:
        - name: fallen miser
          number: d4
          mind: person
          stats: AC 8 [11], HD 2, broken fingers d6, Mv 60, Ml 10
          special: Dead and shattered. Stops fighting to pick up any dropped coin.
          wants: Someone to accept the coin under its tongue, as a gift.
          doing: [crawling along on backward elbows, clenching one fist very tight, whispering that it was only a penny]
      bandits:
        - name: false pauper
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, crutch d6, Mv 120, Ml 6
          special: Begs for all that pilgrims own, and shoves those who refuse.
          wants: A rich pilgrim, about to give everything away.
          doing: [pulling rags over silk shirts, painting on fresh sores, trying on a dead pilgrim’s boots]
      food-animals:
        - name: given-away goose
          plural: given-away geese
          number: d6
          mind: beast
          stats: AC 8 [11], HD ½, peck d2, Mv 60, Ml 7
          special: 2 days’ food each. Follows whoever feeds it, and then counts as property.
          wants: An owner, and barley.
          doing: [trailing ribbons and gift tags, pulling straw from a pilgrim’s hat, hissing at an empty shoe]
      valuable-animals:
        - name: renounced falcon
          number: d2
          mind: beast
          stats: AC 6 [13], HD ½, talons d3, Mv 10 fly 360, Ml 7
          special: 150 gp each. Comes only to a bare wrist, and cuts it for 1 hp.
          wants: A new master, since its own stepped off and fell.
          doing: [picking at silver ankle bells, mantling over a dead swift, turning sharply at every whistle]
    formerly:
      - "The purse lies in the unseen hand, ten feet out over a 200-foot drop; hooks are handed back. Buried savings and goods left with friends count as owned; borrowed clothes do not. Whoever carries the purse, and keeps it empty, is caught in any fall."
  - name: Deepdelver’s End
    drawing: mine
    dungeon: mine
    look: A dwarf-cut portal, bricked up from outside, with an apology carved above it.
    story: The dwarves mined the mountain’s pulse, a ruby vein that beats. They cut five 200 gp stones, and each cut brought a worse tremor. A sixth will bring an eruption.
    prize: a ruby that still beats
    rumor: The rubies in that mine are warm, and the dwarves cut five and ran.
    lie: The dwarves left there because the rubies ran out. Anything you find is a leftover.
    truth: Plenty remain, and cutting them wakes the mountain.
    closer: The vein is in the deepest working, and the eruption comes an hour after a sixth cut, killing all within a mile. Putting back an old ruby allows one new cut, with only a tremor. So does packing the five sockets with warm clay. Two old rubies are still inside.
    sought: because the midwife’s own heart is failing, and a beating stone worn over it would keep the time. One mother, Bettris Oakhurn, offers 400 gp.
    abroad: "The penitent: A dwarf with a shaved chin is warning every household to move away. She offers 100 gp to anyone who will check the brickwork at [site], since she dares not."
    gossip: Two of the five rubies never left that mine. Put one back there, and the mountain might spare you another.
    trouble: Four hundred hearts are beating in exact time. Years ago a fever in [town] was cured with a cordial of ground ruby from [ruin], and all who drank it have shared the mountain’s pulse since. Now that pulse is slowing. Someone is killing the mountain, so that it can never erupt, and in ((2d6+10)) days it will stop.
    occupants:
      monsters:
        - name: mountain’s clot
          number: d4
          mind: mindless
          stats: AC 5 [14], HD 3, scald d6, Mv 60, Ml 12
          special: Half-cooled lava. Attacks whoever carries a pick. Water halts it for a round.
          doing: [oozing into an old pick mark, crusting over and cracking open, throbbing dull red in the dark]
      bandits:
        - name: ruby thief
          plural: ruby thieves
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, pick d6, Mv 120, Ml 7
          special: Has drawn lots for the sixth cut, and lost nerve twice.
          wants: A stranger to make the cut, once the gang is miles off.
          doing: [timing the tremors on one wrist, practicing a sprint in full pack, wrapping a chisel in wet rag]
      food-animals:
        - name: steam crab
          number: 2d4
          mind: beast
          stats: AC 5 [14], HD ½, pinch d2, Mv 60, Ml 6
          special: 1 day’s food each, and cooks itself on dying. Scalds bare hands.
          wants: A warm crack to hide in.
          doing: [sidling in time with the pulse, whistling faintly at every joint, scraping red crust off the rock]
      valuable-animals:
        - name: garnet tick
          number: d4
          mind: beast
          stats: AC 4 [15], HD 1, bite d4, Mv 30, Ml 8
          special: Each holds a 70 gp garnet. Any edged blow shatters the stone.
          wants: The mountain’s blood, or any other.
          doing: [sucking at a red seam, "dragging along, swollen and glassy", probing the wall for a pulse]
    formerly:
      - "The dwarves mined the mountain’s pulse, a ruby vein that beats. They cut five 200 gp stones, each with a worse tremor. A sixth will bring an eruption."
      - "The vein is in the deepest working, and the eruption comes an hour after the cut, killing all within a mile. Putting back an old ruby allows one new cut, with only a tremor. So does packing the five sockets with warm clay. Two old rubies are still inside."
  - name: The Cold Court
    drawing: tomb
    dungeon: crypt
    look: A wall of blue ice with a stair cut in it, and crowned figures within.
    story: Kings were frozen here while dying, to await a cure. Each will pay ((2d6x100)) gp for one, and then want the kingdom back.
    prize: a king’s list of symptoms
    rumor: The kings in the ice there aren’t dead, just poorly. One’s only got what my sister had.
    lie: The kings there are long dead, so build a good fire and melt out the crowns.
    truth: They wake, ill and armed.
    closer: Any fire larger than a lantern wakes a king (AC 5 [14], HD 4, hp 9, sword d8, Mv 60, Ml 10). One has only scurvy; a frozen laundress knows which. The list, in the eldest’s fist, describes poisoning; chipping it out wakes him on 2 in 6.
    sought: because a rich widow here, Amabel Crowdace, is wasting just as that king did. The list would show her physician that her nephew’s cordial is poison. She pays 300 gp.
    abroad: "The royal page: A boy in antique livery, blue with cold, begs for a doctor. He thawed by accident at [site], and offers his silver buttons (30 gp) for an escort back."
    gossip: One of those kings only wants a bit of fresh fruit. The laundress froze in there could tell you which.
    trouble: A wasting sickness turns the fingernails white. It has struck one house in five in [town], and a kind old gentleman is sledging the sick to [ruin], to be frozen until there is a cure. He is the kings’ chamberlain, and is poisoning the town so that they will have subjects when they wake. In ((2d6+10)) days he will dose everyone.
    occupants:
      monsters:
        - name: frozen bodyguard
          number: d4
          mind: person
          stats: AC 4 [15], HD 2, halberd d10, Mv 60, Ml 10
          special: Stiff with ice, and always strikes last. Lets any physician pass.
          wants: Every flame put out, and no noise near the kings.
          doing: [cracking the ice from one elbow, pinching out a candle stub, standing guard with frosted eyes]
      bandits:
        - name: traveling quack
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1*, lancet d4, Mv 120, Ml 6
          special: Throws ether once; the target saves or sleeps for a turn.
          wants: A king’s fee, for a tonic that works for one hour.
          doing: [watering a bottle of red tonic, rehearsing a very low bow, warming leeches in both armpits]
      food-animals:
        - name: broth hen
          number: 2d4
          mind: beast
          stats: AC 9 [10], HD ½, peck 1, Mv 60, Ml 5
          special: 1 day’s food each. Frozen for royal soup; the broth heals 1 hp.
          wants: Somewhere warm to lay.
          doing: [shaking off a coat of rime, sitting on eggs of ice, pecking at a spilled pill]
      valuable-animals:
        - name: robe ermine
          number: d6
          mind: beast
          stats: AC 6 [13], HD ½, bite d2, Mv 150, Ml 6
          special: Bred for the kings’ robes. Pelt 50 gp; 5 gp if bloodied.
          wants: Fur to nest in.
          doing: [dragging off a purple tassel, nosing into a velvet slipper, "standing upright, white on white"]
  - name: Eyrie Keep
    drawing: keep
    dungeon: keep
    look: A castle on a crag, with no gate, no stair, and perches on the battlements.
    story: Its knights rode griffons, and starved when the beasts left. Their saddles and whistle remain; on 2 in 6, a blast brings a hungry griffon.
    prize: the griffon whistle
    rumor: There’s a whistle in that castle that calls griffons. Bring a horse you aren’t fond of.
    lie: The griffons from that castle are still tame, and will kneel for any rider.
    truth: They have been wild for six generations.
    closer: The crag is a ninety-foot climb. The whistle is in the dead marshal’s teeth, and sounds in the wind if drawn out with its hole uncovered. A griffon (AC 5 [14], HD 6, hp 27, beak 2d6, Mv 120 fly 360, Ml 8) gives one flight if fed a horse. None harms whoever wears the dead stable boy’s cap.
    sought: because a knight lodging here has sworn not to wed until she has called down a griffon and ridden it. Her betrothed, Florian Tebbold, pays 300 gp.
    abroad: "Horse taker: A griffon (AC 5 [14], HD 6, hp 27, beak 2d6, Mv 120 fly 360, Ml 8) dives at your animals. Fed or hurt, it flies off to circle [site]."
    gossip: A griffon still brings hares to that castle. There was one stable boy there they loved, and they know his cap.
    trouble: Griffons are taking people alive from the streets. They carry them from [town] to [ruin], and set them down at a bare table. A squire who was eaten there has risen, and is gathering the descendants of those who ignored the castle’s signals. He gives them only water. In ((2d6+10)) days he will have them draw lots.
    occupants:
      monsters:
        - name: starved knight
          number: d4
          mind: person
          stats: AC 4 [15], HD 2, broken lance d6, Mv 60, Ml 10
          special: Dead, and light as straw. Stops fighting to eat any food thrown.
          wants: A meal, and then a way down.
          doing: [gnawing the strap of a gauntlet, whistling through bare teeth, holding out empty halters]
      bandits:
        - name: nest robber
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, climbing hook d6, Mv 120, Ml 7
          special: Climbs as fast as walking, and cuts other people’s ropes.
          wants: A live griffon, and someone else’s horse for bait.
          doing: [knotting a very large net, stitching up talon wounds, smearing a decoy with horse fat]
      food-animals:
        - name: mews pigeon
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 30 fly 240, Ml 4
          special: 1 day’s food each. All fall silent a round before a griffon lands.
          wants: Grain, and a low roof.
          doing: [gathering gold down for a nest, roosting among upturned helmets, strutting along a thighbone]
      valuable-animals:
        - name: gilt-feather moth
          number: d6
          mind: beast
          stats: AC 7 [12], HD ½, no attack, Mv 10 fly 120, Ml 4
          special: Fed on griffon down. Wings 40 gp a pair, but it flies into any flame.
          wants: Old feathers to eat.
          doing: [fanning wings like gold leaf, chewing along a yard-long quill, laying eggs in a helmet plume]
    formerly:
      - "The crag is a ninety-foot climb. The whistle is in the dead marshal’s teeth, and sounds if drawn out uncovered. A griffon (AC 5 [14], HD 6, hp 27, beak 2d6, Mv 120 fly 360, Ml 8) gives one flight if fed a horse. None harms whoever wears the dead stable boy’s cap."
  - name: The Sky Barge
    drawing: wreck
    dungeon: wizard
    look: A ship wedged between two peaks, with its anchor chain running straight up.
    story: A wizard’s cloud-ship lies wrecked here, with its anchor caught in a giant’s fishing boat overhead. Each of its planks lifts ten pounds, and falls into the sky if let go.
    prize: a plank that falls upward
    rumor: I’ve a splinter from that ship. I keep it on the ceiling.
    lie: Climb the chain at that wreck and you’ll come to heaven, without the trouble of dying.
    truth: It ends at a giant’s fishing boat.
    closer: One plank waits in the keel shop’s vise. Twenty more take a turn each to pry free. Each turn of work, on 1 in 6, the giant feels a bite and reels in the ship. He throws back anything small, from a mile up.
    sought: because a lame child here could walk with a crutch cut from it. Her father, the joiner Hamo Grindrow, has saved 150 gp.
    abroad: "Driftwood: A shepherd girl clings to a bundle of boards, twenty feet up and rising. Get a rope to her, and she shows where she took them from [site]."
    gossip: Don’t hammer on that wreck. Whatever’s on the other end of the chain there takes it for a nibble.
    trouble: Hams are descending from the clouds on hooks. The giant who fishes above [ruin] has been told of a wonderful new spot, and is casting at [town]. So far he has landed nine cows and a roof. Someone aboard the wreck is guiding his aim. In ((2d6+10)) days he will finish mending his net, which is half a mile wide.
    occupants:
      monsters:
        - name: sky barnacle
          number: d6
          mind: mindless
          stats: AC 3 [16], HD 1, lash d4, Mv 10, Ml 12
          special: Lives on ceilings. On a hit, save or be hauled up ten feet.
          doing: [combing the air with feathery legs, spitting out a sparrow’s bones, clacking shut and creeping open]
      bandits:
        - name: plank wrecker
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, pry bar d6, Mv 120, Ml 7
          special: Wears stolen boards, and can leap fifteen feet.
          wants: Twenty planks, and no hammering near the chain.
          doing: [leading a board on a string, filling coat pockets with stones, drawing a nail in total silence]
      food-animals:
        - name: cloud herring
          plural: cloud herring
          number: 2d6
          mind: beast
          stats: AC 7 [12], HD ½, nip 1, Mv 0 fly 150, Ml 4
          special: 1 day’s food each. The giant’s spilled bait; the eater belches fog.
          wants: A way back to the clouds.
          doing: [swimming along at head height, nibbling sawdust off the ceiling, flashing silver in a tight circle]
      valuable-animals:
        - name: rainbow eel
          number: d2
          mind: beast
          stats: AC 5 [14], HD 2, shock d6, Mv 0 fly 120, Ml 7
          special: 180 gp alive. Shocks anyone who holds it without dry gloves.
          wants: Damp air and darkness.
          doing: [arching from wall to wall, shedding seven colors on the floor, coiling around a wisp of mist]
  - name: Gate of Breath
    drawing: gate
    dungeon: keep
    look: A fortress gate across a gorge, hung with thousands of small, plump bladders.
    story: The toll was one breath, taken from the end of the traveler’s life and kept in a bladder. Each keeps a dying person alive for a round. The castellan hoarded years’ worth.
    prize: a bladder of a king’s breath
    rumor: I bought my father ten more minutes with a sack from that gate, and he changed the will.
    lie: There’s enough breath stored in that gatehouse to make you live forever.
    truth: It would last three years, and its user could never sleep.
    closer: The castellan still lives, a bladder at a time, on a three-year supply, and dares not sleep. The king’s breath is under his pillow; one order spoken with it must be obeyed. He trades it for a night’s sleep while someone feeds him air.
    sought: because a dead king ordered an old soldier here to stand until relieved, and only royal breath can dismiss him. The soldier’s son, Edric Pallow, offers 220 gp.
    abroad: "The deathbed run: A boy carrying bladders of life-giving breath from [site] has turned his ankle. He begs you to run them two miles, to keep his dying mother alive until he comes."
    gossip: The old castellan’s not dead there. Two years he’s been on his last breath, and he’d give anything for a nap.
    trouble: An unpaid toll has been gathering interest. The first settlers of [town] passed through [ruin] on credit, and the dying castellan’s daughter has found their pledge. Three more years of her father are not enough for her. In ((2d6+10)) days her great bellows will draw ten years of breath from everyone born in the town, wherever they may hide.
    occupants:
      monsters:
        - name: last gasp
          number: d6
          mind: mindless
          stats: AC 7 [12], HD 1, smother d4, Mv 0 fly 90, Ml 12
          special: An escaped breath. On a hit, save or be unable to speak for a turn.
          doing: [rattling faintly in midair, misting one patch of the wall, nudging at an empty bladder]
      bandits:
        - name: breath peddler
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, cudgel d6, Mv 120, Ml 7
          special: Each has three bladders, and fights three rounds past 0 hp.
          wants: Captives, to be pumped for fresh stock.
          doing: ["listening to a bladder, and pricing it", patching a small pair of bellows, forging a bishop’s name tag]
      food-animals:
        - name: bladder pig
          number: d4
          mind: beast
          stats: AC 8 [11], HD 1, bite d4, Mv 120, Ml 6
          special: 12 days’ food each. Has eaten many breaths, and squeals for a turn after death.
          wants: Anything soft enough to chew.
          doing: ["chewing a bladder, tag and all", sighing in an old woman’s voice, rooting through scraps of string]
      valuable-animals:
        - name: deathless linnet
          number: d4
          mind: beast
          stats: AC 6 [13], HD ½, peck 1, Mv 10 fly 240, Ml 5
          special: 90 gp alive, for it sings people’s last words. Silent forever if squeezed.
          wants: Another bladder to peck open.
          doing: [singing “Forgive me” very sweetly, sipping at a pinhole leak, puffing up to twice the size]
  - name: Echo’s Cradle
    drawing: cave
    dungeon: cave
    look: A cave shaped like an ear, from which comes a babble of old shouts.
    story: Echoes come here to die, so every word ever shouted in these mountains is somewhere within. An hour’s listening finds any of them, even the dwarves’ lost password.
    prize: a shell holding a dying confession
    rumor: I heard my father in that cave, calling the goats. Further in there’s kings.
    lie: Shout a question into that cave and a god answers.
    truth: It only repeats what others once shouted.
    closer: The oldest words gather at the inmost pool, where one loud noise destroys them all. The password, “Daughter,” opens any dwarf gate. The shell lies in the pool. In it a famous guide confesses to cutting his partner’s rope, for which their porter hanged.
    sought: because a porter born here was hanged for cutting a rope. In the shell, his guide owns to the deed. The porter’s sister, Jutta Marlack, pays 200 gp.
    abroad: "A failing voice: A child’s call of “Wait for me!” drags along the ground toward [site], barely audible. A wet sack will hold it. The child’s mother, Verena Stucki, whose cottage is a mile down this road, would pay 50 gp to hear it."
    gossip: Go barefoot at the back of that cave. One sneeze there would wipe out the oldest words in the world.
    trouble: Dead people’s shouts are roosting under the eaves. Beaters are driving every echo out of [ruin], hunting for one confession, and the homeless voices have flocked to [town]. Nobody there has slept for a week. The loudest echoes are the hardest to shift. In ((2d6+10)) days the beaters will flush out a thousand years of avalanches.
    occupants:
      monsters:
        - name: undying scream
          number: d4
          mind: mindless
          stats: AC 6 [13], HD 2, shriek d6, Mv 0 fly 150, Ml 12
          special: A ripple in the air. Cannot hurt anyone with stopped ears.
          doing: [rebounding from wall to wall, "sinking to a sob, then swelling", shaking grit from the roof]
      bandits:
        - name: eavesdropper
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, felt sap d4, Mv 120, Ml 7
          special: Moves in silence. Knows one thing that the party has shouted.
          wants: Old quarrels, to sell back to those who had them.
          doing: [stalking a whisper with a wet sack, taking notes through an ear trumpet, corking a jar of threats]
      food-animals:
        - name: called goat
          number: d6
          mind: beast
          stats: AC 7 [12], HD 1, butt d4, Mv 150, Ml 6
          special: 8 days’ food each. Came to a dead herder’s call, and bleats if led away.
          wants: The herder whose voice it hears.
          doing: [trotting after a faint halloo, waiting patiently to be milked, answering a name called long ago]
      valuable-animals:
        - name: word-eating bat
          number: d6
          mind: beast
          stats: AC 6 [13], HD ½, nip 1, Mv 10 fly 180, Ml 5
          special: 80 gp alive to a thief, as it swallows small noises. Hears any net coming.
          wants: Fresh speech, still warm.
          doing: [snapping the end off a shout, hanging in a pocket of silence, hiccuping half of an oath]
  - name: The Sitting God
    drawing: statue
    dungeon: temple
    look: A seated figure carved from a whole peak, with a monastery in its lap.
    story: Monks hollowed out this stone god, seeking its thoughts. Anyone who sits in the skull learns the answer to one question, and loses a level of experience.
    prize: the pearl from its brow
    rumor: My aunt climbed into that statue’s head. She knows why we’re here, but not how to knit.
    lie: Sit in the head of that statue and you come down wiser, with nothing lost.
    truth: One answer costs a level.
    closer: A day spent writing down all that one knows lets the lost level be relearned in a month. The pearl (800 gp) can be pushed out through the skull’s wall, but falls 300 feet unless netted. Without it the god wakes, and stands up in a week.
    sought: because a seer lodging here, Sabra Quennick, has gone blind, and one sunrise seen through a god’s pearl would cure her. She pays 600 gp for a day’s use of it.
    abroad: "The answered man: A radiant old monk sits in the road, labeled RETURN TO [site]. He has forgotten how to eat. Led home, he tells of 200 gp buried under the god’s left foot."
    gossip: Write down everything you know before you sit in that head. Those who did it there were themselves in a month.
    trouble: Ordinary people have started to understand everything. A baker in [town] grasped the nature of time, and forgot how to bake. The stone god at [ruin] is about to speak, and these are only the clearings of its throat. In ((2d6+10)) days it will say its word. All who hear will know the meaning of life, and nothing else.
    occupants:
      monsters:
        - name: stray thought
          number: d4
          mind: mindless
          stats: AC 5 [14], HD 2, touch d4, Mv 0 fly 90, Ml 12
          special: One of the god’s. On a hit, save or stand lost in wonder for a round.
          doing: [drifting along as a knot of light, "branching in two, then rejoining", circling back to the same spot]
      bandits:
        - name: answer broker
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, staff d6, Mv 120, Ml 7
          special: Fights to capture, and sells the answers that captives are made to ask for.
          wants: Experienced people, to seat in the skull by force.
          doing: [sorting rich clients’ sealed questions, padding a pair of manacles, questioning a blankly smiling captive mule]
      food-animals:
        - name: forgotten yak
          number: d2
          mind: beast
          stats: AC 7 [12], HD 3, horns d6, Mv 90, Ml 7
          special: 30 days’ food each. Follows anyone who milks it.
          wants: To be milked; the monks no longer know how.
          doing: [lowing in the middle of the floor, wearing labels that say YAK, eating a page of scripture]
      valuable-animals:
        - name: pearl snail
          number: d6
          mind: beast
          stats: AC 4 [15], HD ½, no attack, Mv 10, Ml 12
          special: Shell 60 gp. Whoever touches it bare-handed forgets the past hour.
          wants: Lost memories, to graze on.
          doing: [leaving a trail of tiny letters, rasping at a patch of frost, glowing softly through the shell]
    formerly:
      - "Its monks hollowed it out, seeking its thoughts. Anyone who sits in the skull learns the answer to one question, and loses a level of experience."
      - "A day spent writing down all that one knows lets the lost level be relearned in a month. The pearl (800 gp) pushes out of the skull’s wall, and falls 300 feet unless netted. Without it the god wakes, and stands up in a week."
  - name: Gale Mill
    drawing: mill
    dungeon: mine
    look: A windmill with iron sails, chained to a ridge above a shaft.
    story: The mill blew air down to the deepest gold workings. With its brake off, they are breathable for ((d4+2)) hours; then the sails tear loose forever.
    prize: the iron brake key
    rumor: There’s gold at the bottom of that shaft, and air enough for one trip, if the sails hold.
    lie: The air in that mine is sweet all the way down. Never mind the windmill.
    truth: Without it, the lower galleries kill in a turn.
    closer: Without the mill, the deep air kills in a turn. A crowbar frees the brake. Its key, which can stop the sails before they tear, is below on the bones of the miller, who sold his men their air. Two diggers can each cut 200 gp an hour, up to 2,400 gp in all.
    sought: because a millwright lodging here, Tobit Harnage, has staked his savings on building as good a brake, and needs the key to copy. He pays 160 gp.
    abroad: "The tenth miner: A hoarse old woman asks you to fetch the wedding rings of nine miners who suffocated at [site]. She warns of bad air, and offers her cottage, a mile off."
    gossip: The miller there sold his own men their air. He’s at the bottom now, with the key on his belt.
    trouble: No breath of wind has stirred for a week. Smoke lies in the streets of [town], and candles burn blue. The dead miller of [ruin] has learned that the woman who stifled him lives in the town, and has shut off its air. He will reopen it for her, or for a price. What is left will last ((2d6+10)) days.
    occupants:
      monsters:
        - name: stifled miner
          number: d6
          mind: mindless
          stats: AC 8 [11], HD 2, grip d6, Mv 60, Ml 12
          special: On a hit, sucks the victim’s breath; save or lose the next round.
          doing: [clawing at collar buttons, sucking on a length of dry pipe, "holding up a coin, blue-faced"]
      bandits:
        - name: claim jumper
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, shovel d6, Mv 120, Ml 7
          special: Can hold a breath for ten rounds, and fights where the air is worst.
          wants: Others to dig below, while the gang holds the brake.
          doing: [lowering a candle on a string, "blowing up goatskins, red-faced", nursing a splitting headache]
      food-animals:
        - name: drowsy marmot
          number: 2d4
          mind: beast
          stats: AC 9 [10], HD ½, bite 1, Mv 30, Ml 5
          special: 1 day’s food each. Faints a round before a person would, in bad air.
          wants: A draft to lie in.
          doing: [panting at a crack in the wall, staggering in a slow circle, shredding canvas pipe for bedding]
      valuable-animals:
        - name: deep canary
          plural: deep canaries
          number: d6
          mind: beast
          stats: AC 6 [13], HD ½, peck 1, Mv 10 fly 180, Ml 4
          special: 50 gp alive to miners, for it sings only in good air. Keeps to the roof.
          wants: Seed, which it has never tasted.
          doing: [bathing in a pinch of gold dust, "singing, then stopping short", fluttering close under the roof]
  - name: Devil’s Bargain
    drawing: bridge
    dungeon: crypt
    look: A black bridge, too graceful for human work, with tombs built along both sides.
    story: A devil built it, in return for the first soul to cross. Nobody has crossed yet; the dead are carried halfway and buried. Gold lies untouched at the far end.
    prize: the contract, signed in soot
    rumor: Three hundred years, and no one’s been right across that bridge. You can see gold on the far side.
    lie: A goat was sent over that bridge long ago, so the devil’s paid and it’s safe.
    truth: The contract excludes goats.
    closer: The contract and 900 gp lie ten feet past a white line. Whoever crosses first dies; reaching over with poles is safe, and goats do not count. The devil waits there unseen. If praise of the view from the near bank lures him across first, the bargain is void.
    sought: because a stranger offers a widow here a tomb, for the first soul inside. The contract, in his writing, proves him a devil. Her son, Anselm Drubb, pays 250 gp.
    abroad: "The kind escort: Four men (AC 7 [12], HD 1, hp 5, club d6, Mv 120, Ml 7) lead a blind beggar toward [site], a bridge that kills the first to cross. They want the gold beyond."
    gossip: The devil there has never seen his bridge from our side, and they say it eats at him.
    trouble: Exquisite little bridges are appearing overnight. They span every gutter and doorstep in [town], black and flawless, and people were delighted. The imps who built [ruin] cannot go home until a soul is paid, so they are extending the works. In ((2d6+10)) days the new bridges will come under the old contract, and the first person over each will die.
    occupants:
      monsters:
        - name: mason imp
          number: d6
          mind: person
          stats: AC 5 [14], HD 1, hot trowel d4, Mv 90 fly 90, Ml 7
          special: Mimics any voice, calling for help from farther along.
          wants: Any soul across, so that the crew can go home.
          doing: [polishing one flawless black stone, painting an arrow marked WAY OUT, practicing a child’s cry]
      bandits:
        - name: soul drover
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, goad d6, Mv 120, Ml 7
          special: Shoves ten feet on a hit, in place of damage.
          wants: A stranger to push across, and then the gold.
          doing: [hemming thick blindfolds, measuring the floor with knotted cord, lacing a flask with poppy]
      food-animals:
        - name: rejected rooster
          number: d6
          mind: beast
          stats: AC 8 [11], HD ½, spur d2, Mv 90, Ml 7
          special: 1 day’s food each. Offered to the devil and sent back; tastes of sulfur.
          wants: Dawn, which never comes in here.
          doing: [crowing at a glint of gilding, preening singed tail feathers, scratching among funeral barley]
      valuable-animals:
        - name: soot cat
          number: d2
          mind: beast
          stats: AC 5 [14], HD 1, claws d3, Mv 150, Ml 7
          special: 200 gp to a priest, for it stares at any devil. Slips through bars as smoke.
          wants: A warm lap.
          doing: [leaving black prints up the wall, staring hard at one corner, "washing, and smoking slightly"]
    formerly:
      - "A devil built it, for the first soul to cross. Nobody has crossed yet; the dead are carried halfway and buried. Gold lies untouched at the far end."
      - "The contract and 900 gp lie ten feet past a white line. Whoever crosses first dies; poles are safe, and goats do not count. The devil waits there unseen. If praise of the view lures him across first, the bargain is void."
  - name: Starwatch
    drawing: tower
    dungeon: wizard
    look: A domed tower on a summit, surrounded by small, neat craters.
    story: Its astronomer fished for stars, and his winch still works. An hour’s cranking brings down 500 gp of sky iron somewhere nearby, doing 6d6 where it lands.
    prize: a fallen star, still ticking
    rumor: You can wind down a star at that tower, if you’re not particular where it lands.
    lie: The engine there drops a star on any town you name. Kings would pay for that.
    truth: Every star falls on the tower, or near it.
    closer: Only three catches are left within the line’s reach. The aiming wheel does nothing. Each catch hits the winch room on 1 in 6, and otherwise lands within 600 yards. The ticking star hangs netted beside the winch, and burns bare hands for d6. It keeps perfect time, and never cools. A target painted on the lobby floor has never been hit.
    sought: because a bedridden man here shivers through every night, and a star would warm him forever. His sister, Maud Ketterill, has begged 240 gp.
    abroad: "The iron cart: A scorched smith’s cart has tipped, and a lump of sky iron from [site] pins her partner’s leg. She offers half its worth, 250 gp, for help levering it off."
    gossip: There’s a target painted on the floor there. Stand right on it. It’s the one spot that’s never been hit.
    trouble: A new star is circling, and growing nightly. It is the one that got away from [ruin], forty feet across, and the astronomer’s old gillie has sworn to land it. He needed a bigger lure, so he has sold cheap mirror tiles to every roof in [town]. From above, the town now looks like a moon. It will bite in ((2d6+10)) days.
    occupants:
      monsters:
        - name: landed star
          number: d4
          mind: beast
          stats: AC 4 [15], HD 2, hot point d6, Mv 90, Ml 8
          special: Five-armed and white hot. A bucket of water stuns it for a turn.
          wants: Open sky, and the hook taken out.
          doing: [flopping about in scorch marks, trailing a length of snapped line, dimming and flaring like gills]
      bandits:
        - name: iron poacher
          number: 2d4
          mind: person
          stats: AC 6 [13], HD 1, tongs d6, Mv 90, Ml 7
          special: Wears a padded helmet, and dives flat at any whistle.
          wants: Someone else to stand at the winch.
          doing: [hammering dents from helmets, sweeping the floor with a lodestone, flinching and glancing up]
      food-animals:
        - name: crater grouse
          plural: crater grouse
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 60 fly 120, Ml 4
          special: 1 day’s food each. Stone deaf, and scatters a round before anything falls.
          wants: Warm grit to nest in.
          doing: [dust bathing in warm ash, swallowing beads of black glass, cocking one eye at the ceiling]
      valuable-animals:
        - name: comet kit
          number: d2
          mind: beast
          stats: AC 5 [14], HD 1, bite d4, Mv 210, Ml 5
          special: A fox-like cub, with a shining tail worth 200 gp. Returns to one spot every turn.
          wants: To finish a very long circuit.
          doing: ["racing round a long, narrow loop", shedding sparks of frost, chasing streaks of white light]
  - name: The Wintering
    drawing: cave
    dungeon: cave
    look: A huge cave mouth, closed by a door of whole pine trunks.
    story: Giants stored travelers here for the lean months, asleep in crocks of fat. Each of the ((2d6)) crocks still sealed holds somebody with an urgent, outdated errand.
    prize: a giant’s pickle fork
    rumor: Some herders opened a crock in that cave and a man sat up and asked who’d won.
    lie: The crocks in that cave are full of giants’ butter, and a spoonful makes you strong.
    truth: They hold people, alive.
    closer: Wiped clean, a sleeper wakes in a turn. The one under a black lid has plague (d4 hp daily for a week). The fork (d10, two hands) lifts anyone unharmed from any pit, bog or jaws. It props up the top shelf, and without it one crock falls each round.
    sought: because a boy is wedged alive far down a hole nearby, fed by string, and ropes only hurt him. His father, Garrod Plimsey, offers 300 gp.
    abroad: "The late midwife: A greasy woman asks the way to a birth a century past. Giants kept her asleep in a crock at [site]. She begs help for those still sealed there."
    gossip: Open any crock you like there, except the one with the black lid. Even the giants wouldn’t touch that.
    trouble: Enormous empty crocks have been set out in rows. They stand in the fields around [town], one for each inhabitant, and some are very small. The giants of [ruin] are near the end of a century’s sleep. Their daughter has woken first, and found the larder almost bare. She must fill it before they rise for breakfast, in ((2d6+10)) days.
    occupants:
      monsters:
        - name: larder mouse
          plural: larder mice
          number: d4
          mind: beast
          stats: AC 7 [12], HD 3, bite d8, Mv 150, Ml 6
          special: As big as a calf. Flees from any convincing meow.
          wants: To gnaw through one more lid.
          doing: [gnawing a plug of red wax, licking fat from yard-long whiskers, dragging off a pilgrim’s boot]
      bandits:
        - name: crock robber
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1*, ladle d6, Mv 120, Ml 7
          special: Flings fat once; the target saves or sleeps until wiped clean.
          wants: Sleepers with rings, or with heirs who would pay.
          doing: [scraping grease off a necklace, yawning over greasy gloves, copying a crest from a sleeper’s cloak]
      food-animals:
        - name: potted goose
          plural: potted geese
          number: d6
          mind: beast
          stats: AC 8 [11], HD ½, peck d2, Mv 60, Ml 5
          special: 3 days’ food each. Unless it is washed, eaters save or sleep for a day.
          wants: To finish flying south.
          doing: [sliding about in a coat of lard, nodding off in mid-honk, flapping wings too greasy to lift]
      valuable-animals:
        - name: potted silk ram
          number: d2
          mind: beast
          stats: AC 7 [12], HD 2, butt d6, Mv 120, Ml 7
          special: 200 gp alive, as the breed has died out. Too greasy to hold without a net.
          wants: A flock that died a century ago.
          doing: [shaking lard from shining fleece, butting a fallen crock lid, "calling, and listening for an answer"]
    formerly:
      - "Giants stored travelers here for the lean months, asleep in fat. Each of the ((2d6)) crocks still sealed holds somebody with an urgent, outdated errand."
  - name: Guide’s Rest
    drawing: house
    dungeon: crypt
    look: A stone chalet at a glacier’s foot, with numbered boots along the porch.
    story: The glacier delivers its dead into the cellar, forty years late. A ledger says who is due; next is a jewel courier, in ((d6+1)) days.
    prize: the ledger of the overdue
    rumor: There’s an old woman waiting at that house for her bridegroom. The ice is bringing him.
    lie: The jewel courier came out of the ice there last year, and he’s been picked clean.
    truth: He is due this week, with 1,400 gp.
    closer: The ledger is chained in the cellar, and names everyone in the ice, with dates. The courier carries 1,400 gp. Hacking him out early brings down the ice (3d6, save for half), and shatters a frozen bridegroom, for whom an old woman is waiting upstairs. A corpse given its own boot, from the porch, walks home.
    sought: because three of its people vanished crossing that glacier, and their families want to know which year to dig the graves. One widow, Ilse Vandrock, pays 150 gp.
    abroad: "Walking home: A frozen youth in forty-year-old clothes asks the way to a farm long since sold. He has come from [site]. Find him a grave, or his sister Trudi, who knits in a hut a mile down this road, for 20 gp."
    gossip: Match a boot from the porch there to the right foot, and the poor soul gets up and goes home.
    trouble: Sleepers are getting up and limping toward the ice. Each leaves one boot behind. Eleven things older than mankind have reached the cellars of [ruin], awake inside the glacier, and are calling the people of [town] to melt them out with their bodies. In ((2d6+10)) days they will be near enough to call everyone.
    occupants:
      monsters:
        - name: ice-drawn climber
          number: d4
          mind: mindless
          stats: AC 7 [12], HD 2, long arms d6, Mv 90, Ml 12
          special: Dead, and stretched nine feet tall by the glacier. Strikes from ten feet away.
          doing: [climbing along the level floor, paying out rope tied to nobody, unfolding very long legs]
      bandits:
        - name: false mourner
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, ice pick d6, Mv 120, Ml 7
          special: Claims any rich corpse as kin, and hides a pick under the crape.
          wants: The courier’s satchel, and no other claimants.
          doing: [rubbing both eyes with an onion, learning a dead man’s pet name, sharpening something under black veiling]
      food-animals:
        - name: thawed chamois
          plural: thawed chamois
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1, horns d4, Mv 120, Ml 5
          special: 8 days’ food each. Forty years in the ice, and the meat never spoils.
          wants: To finish a leap.
          doing: [trying out four stiff legs, dripping and shivering all over, licking salt from a numbered boot]
      valuable-animals:
        - name: guide’s mastiff
          number: d2
          mind: beast
          stats: AC 7 [12], HD 2, bite d6, Mv 120, Ml 9
          special: 150 gp each, for it smells bodies through ice. Leaves only with his boot, the one new boot here.
          wants: The last guide to come home.
          doing: [pawing at a shadow in the ice, carrying a mitten very gently, lying with one ear to the floor]
    formerly:
      - "The glacier delivers its dead into the cellar, forty years late. The ledger says who is due; next is a jewel courier, in ((d6+1)) days."
      - "The ledger is chained in the cellar, and names everyone in the ice, with dates. The courier carries 1,400 gp. Hacking him out early brings down the ice (3d6, save for half), and shatters the bridegroom for whom an old woman is waiting. A corpse given its own boot, from the porch, walks home."
  - name: Thinstone Adit
    drawing: mine
    dungeon: mine
    look: A tunnel with nets over its mouth, and boulders bobbing against them.
    story: The ore falls upward. A sackful cancels a person’s weight and fetches 150 gp. The deepest working is a pit in the ceiling, 200 feet high.
    prize: a tethered lump of thinstone
    rumor: My uncle filled two sacks in that mine and stepped outside. We see him on clear days.
    lie: Eat a pinch of the ore there and you can fly like a bird.
    truth: You rise, and that is all.
    closer: The tethered lump lifts 400 pounds, and hangs far up the ceiling pit. Winding it down takes three turns; each turn the handle kicks for 2d6, on 1 in 6. Anyone who takes more than a sackful outdoors rises forever. Lead belts offset the lift. Only six sackfuls remain.
    sought: because a sick man here is too heavy for anyone to lift, and has not left his bed in two years. His wife, Dorcas Umbrey, pays 350 gp.
    abroad: "The light mule: A mule drifts past at head height, its panniers full of ore from [site]. Its owner, running behind, offers 50 gp. In three rounds it is out of reach."
    gossip: Put on a lead belt before you touch a thing there. They hang just inside, and there’s a reason.
    trouble: An anvil has fallen out of a clear sky. Tied to it was a demand for the surrender of [town]. A mercenary captain has seized [ruin], and is building a raft that will float above bowshot, loaded with rocks and fire pots. The stranded miners are digging for her willingly. She will launch in ((2d6+10)) days, and nothing can reach her then.
    occupants:
      monsters:
        - name: upfallen miner
          number: d6
          mind: mindless
          stats: AC 8 [11], HD 1, pick d6, Mv 90, Ml 12
          special: Dead, and walks on the ceiling. Strikes at heads, for +2 against the unhelmeted.
          doing: [trudging across the ceiling, reaching down toward the floor, shoveling dust that falls upward]
      bandits:
        - name: ore runner
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, sling d4, Mv 150, Ml 7
          special: Nearly weightless. Leaps twenty feet, and is knocked as far by any hit.
          wants: Heavy people, to walk the sacks out.
          doing: [sewing lead into hems, bounding along on tiptoe, towing sacks like kites]
      food-animals:
        - name: roof rabbit
          number: 2d4
          mind: beast
          stats: AC 7 [12], HD ½, kick 1, Mv 120, Ml 4
          special: 1 day’s food each. Must be cooked under a lid, or it leaves.
          wants: Greens, which all grow out of reach.
          doing: [hopping along the roof, digging upward in a hurry, stretching down toward a tuft of moss]
      valuable-animals:
        - name: floating mole
          number: d4
          mind: beast
          stats: AC 7 [12], HD ½, claws d2, Mv 30, Ml 6
          special: Its 70 gp pelt makes a weightless purse. Burrows into the roof in two rounds.
          wants: Ore to line a burrow.
          doing: [paddling helplessly through the air, bumping softly against the roof, sneezing out glittering dust]
  - name: Fane of Steps
    drawing: temple
    dungeon: temple
    look: A small temple atop nine thousand steps, each worn into two hollows by knees.
    story: Pilgrims left their sins here, as black pebbles. Whoever holds one gains the sinner’s skill, and the urge to use it. A king-killer’s pebble lies on the altar.
    prize: a regicide’s black pebble
    rumor: Our curate brought a pebble home from that temple, and now no lock in the parish is safe.
    lie: The black stones there are holy relics. Carry one and you’ll never sin again.
    truth: Each is a sin, looking for work.
    closer: The king-killer’s pebble rolls toward bare skin; tongs from the entrance hold it safely. Its bearer hides and backstabs as a ninth-level thief, and must save daily or go after the nearest ruler. Climbing the steps on one’s knees makes one cough up one’s own worst sin, as a pebble.
    sought: because a young hothead here means to fetch it and use it. His mother, Hedda Scorrow, wants it ground to dust first, and pays 300 gp.
    abroad: "The gentle killer: A weeping pilgrim (AC 9 [10], HD 3, hp 12, knife d6, Mv 120, Ml 12) attacks, begging you to run. Her sandal holds a cursed pebble from [site]."
    gossip: Shake out your boots when you leave there. Those pebbles roll toward you when you aren’t looking.
    trouble: A child drowned in a trough while forty people watched. Nobody in [town] can say why they did not move. Black grit is being scattered in the streets, ground from a stone at [ruin] that is the sin of doing nothing. The grinder has her reasons. In ((2d6+10)) days it will have worked under the skin for good.
    occupants:
      monsters:
        - name: heap of wrath
          plural: heaps of wrath
          number: d4
          mind: mindless
          stats: AC 5 [14], HD 2, gravel fist d6, Mv 60, Ml 12
          special: Black pebbles in human shape. On a hit, save or strike the nearest person.
          doing: [pounding one spot on the wall, muttering in a hundred voices, gathering up a spilled arm]
      bandits:
        - name: sin picker
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, knife d4, Mv 120, Ml 8
          special: Carries a cutpurse’s pebble, and steals one item on any hit.
          wants: Rare sins, to sell to people who lack the talent.
          doing: [sifting black gravel with a sieve, holding a pebble to one ear, "stealing a glove, then putting it back"]
      food-animals:
        - name: glutton hen
          number: d6
          mind: beast
          stats: AC 9 [10], HD ½, peck d2, Mv 30, Ml 8
          special: 3 days’ food each. Has gluttony in its gizzard, and the careless cook catches it.
          wants: Everything in the party’s packs.
          doing: [swallowing one black pebble after another, "waddling along, too fat to flap", eating a pilgrim’s kneepad]
      valuable-animals:
        - name: vain peacock
          number: d2
          mind: beast
          stats: AC 8 [11], HD 1, spur d3, Mv 90, Ml 6
          special: Swallowed a queen’s pride, and is worth 180 gp. Follows only a mirror.
          wants: To be looked at.
          doing: [spreading tail feathers of black and gold, admiring a reflection in a spoon, stepping around a speck of dirt]
    formerly:
      - "The king-killer’s pebble rolls toward bare skin; tongs from the entrance hold it safely. Its bearer hides and backstabs as a ninth-level thief, and must save daily or go after the nearest ruler. Climbing the steps on one’s knees brings up one’s own worst sin."
  - name: Last Redoubt
    drawing: keep
    dungeon: keep
    look: A fort half buried in scree, its flag replaced by a frozen shirt.
    story: Its garrison rigged the whole slope to fall on attackers, who never came. One lever drops it on the village since built below, and uncovers the treasury.
    prize: the commander’s unsent surrender
    rumor: Pull the lever in that fort and you’ll find the treasury. First see who’s living downhill.
    lie: The big lever in that fort only works the drawbridge.
    truth: It drops half the mountain.
    closer: The treasury holds 2,000 gp; the village, sixty people. An hour spent unhooking the left-hand props sends the slide down an empty gully. The surrender lies under the dead commander, whose belt is hooked to the lever. Whoever accepts the surrender commands any dead soldiers here.
    sought: because an old soldier here swore never to lie in a bed until that fort surrendered, and he is failing. His daughter, Avice Rendlow, pays 200 gp.
    abroad: "Downhill neighbors: Three treasure hunters, resting just ahead, mean to pull a lever at [site]. They do not know that it would bury a village. A mother from there offers 25 gp to have them stopped."
    gossip: That slope needn’t fall on anybody. The soldiers left a model there that shows how to send it down the gully.
    trouble: Someone has been putting props under the cellars. They stand beneath every street in [town], in a cavern that was not there last year, and a greased cable runs from them to [ruin]. The fort’s dead engineer has tired of waiting for the enemy, and has gone and found one. He will finish digging, and pull, in ((2d6+10)) days.
    occupants:
      monsters:
        - name: dead picket
          number: d6
          mind: person
          stats: AC 6 [13], HD 1, pike d6, Mv 90, Ml 10
          special: If attacked, runs for the great lever, and reaches it in a turn.
          wants: To be told that the enemy is not coming.
          doing: [peering out from under bony hands, greasing a length of cable, reporting “Nobody” to the wall]
      bandits:
        - name: treasury hunter
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, mattock d6, Mv 120, Ml 6
          special: One was born in the village below, and will change sides.
          wants: The treasury, with someone else to blame for the slide.
          doing: ["drawing straws, and drawing again", counting village roofs on a sketch, stitching a very large sack]
      food-animals:
        - name: victory pig
          number: d4
          mind: beast
          stats: AC 8 [11], HD 1, bite d4, Mv 120, Ml 6
          special: 12 days’ food each. Bred from the pair saved for a victory feast.
          wants: Something taut to scratch against.
          doing: [rooting at the foot of the wall, chewing a string of old bunting, scratching hard against a loose stone]
      valuable-animals:
        - name: slide pika
          number: d6
          mind: beast
          stats: AC 6 [13], HD ½, nip 1, Mv 150, Ml 4
          special: 50 gp alive, for it screams a turn before any rockfall. Hides in fist-sized holes.
          wants: Dry grass, and quiet.
          doing: [stacking hay in a helmet, listening closely to the ceiling, darting between cracks in the wall]
  - name: Dragon’s Molt
    drawing: cave
    dungeon: cave
    look: A scorched cave, with a hollow, transparent dragon lying across its mouth.
    story: The owner shed this skin and moved somewhere roomier, leaving ((4d6x50)) gp stuck in the floor. The skin makes six fireproof shields.
    prize: a dragon’s shed eyelid
    rumor: That dragon’s only a skin. I threw a rock and it rustled. The cave behind it glitters.
    lie: The dragon there has turned invisible, all but its outline, and it never sleeps.
    truth: It is an empty skin.
    closer: The eyelid hangs twenty feet above the coins, and cracks if dropped. Anything seen through it shows its price, but the dragon sees through it too whenever she blinks. She would give 1,000 gp for a toy sheep left here.
    sought: because a peddler has paid a wool dealer here in gems, and the eyelid would show which are glass (all but one). The dealer, Nessa Twyle, offers 280 gp.
    abroad: "The false dragon: A transparent dragon’s tail, torn from [site], waves behind a rock. Five robbers (AC 7 [12], HD 1, hp 4, spear d6, Mv 120, Ml 6) roar for tribute."
    gossip: The dragon left her old toy sheep there. She’s not had a good night’s sleep since.
    trouble: The ground is warm, and sobs at night. The dragon who left [ruin] has moved into a cavern under [town], and has not slept since, for want of something that she left behind. Her princess went back for it, and has not returned. In ((2d6+10)) days the dragon will go and look for her, straight up through the streets.
    occupants:
      monsters:
        - name: dragon louse
          plural: dragon lice
          number: d6
          mind: beast
          stats: AC 4 [15], HD 1, bite d6, Mv 90, Ml 9
          special: Dog-sized and fireproof. Clings to metal armor, mistaking it for scales.
          wants: A new host, large and hot.
          doing: [chewing a flake of clear skin, hugging a stone that is still warm, waving feelers toward any heat]
      bandits:
        - name: skin cutter
          number: 2d4
          mind: person
          stats: AC 6 [13], HD 1, shears d6, Mv 120, Ml 6
          special: Wears scraps of shed skin, and takes half damage from fire.
          wants: To cut up the skin before its owner visits.
          doing: [grinding a ruined pair of shears, holding a scale over a candle, "listening for wings, mouth open"]
      food-animals:
        - name: larder ewe
          number: d6
          mind: beast
          stats: AC 8 [11], HD 1, butt d3, Mv 120, Ml 4
          special: 8 days’ food each. Left behind in the move; lies flat at any flame.
          wants: Grass, dimly remembered.
          doing: [licking soot off the wall, growing back scorched fleece, trembling in the darkest corner]
      valuable-animals:
        - name: ember newt
          number: d4
          mind: beast
          stats: AC 7 [12], HD ½, hot bite d3, Mv 60, Ml 6
          special: 90 gp alive, as it lights any fire. Burns through sacks and boxes.
          wants: Warm ash, which is running out.
          doing: [glowing along the spine, licking gold from a crack, leaving tiny scorched footprints]
  - name: The Breathless
    drawing: tomb
    dungeon: crypt
    look: Stone tombs like hives, on a shoulder of rock higher than birds fly.
    story: The dried lords buried here are blind, and hunt by the sound of panting. In this thin air, anyone who runs, fights or carries a heavy load pants for a turn.
    prize: a gold mask with no mouth
    rumor: The dead up there can’t see you. Walk like an old man, and never get out of breath.
    lie: The dead in those tombs are slow as tortoises. Grab the gold and run for it.
    truth: They are fast, and hear runners panting.
    closer: Six lords (AC 6 [13], HD 2, hp 9, claws d6, Mv 150, Ml 12) sit around 1,200 gp in heavy ingots. The eldest holds the mask, whose wearer needs no air for an hour daily. All six will chase a working bellows.
    sought: because a pit of foul air nearby has killed three of its people, and their bodies are still in it. Their foreman, Col Brathorn, pays 300 gp.
    abroad: "The listener: A blind, dried corpse (AC 6 [13], HD 2, hp 9, claws d6, Mv 150, Ml 12) from [site] stalks an exhausted thief. She drops a 100 gp ingot, gasping."
    gossip: A tinker got out of there alive by tying his bellows to a goat. Every corpse went after the goat.
    trouble: Three hundred dried soldiers are feeling their way downhill. A looter lured them out of [ruin] with a bellows tied to a mule, and the mule has come home to [town]. The mule has died, but the blind column is still groping along its track, killing whatever pants. They will be in earshot of the streets in ((2d6+10)) days.
    occupants:
      monsters:
        - name: dried litter bearer
          number: d4
          mind: mindless
          stats: AC 7 [12], HD 1, carrying pole d6, Mv 120, Ml 12
          special: Blind. Cannot find anyone who holds a breath and stands still.
          doing: [turning shriveled ears from side to side, shouldering one end of nothing, feeling the air for warm breath]
      bandits:
        - name: leaf-chewing looter
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, sling d4, Mv 120, Ml 7
          special: Chews a bitter leaf, and never pants. Carries one spare dose.
          wants: Strangers to chase through the tombs, as decoys.
          doing: [creeping along with bulging cheeks, "taking three steps, then resting", counting out dry green leaves]
      food-animals:
        - name: offering cavy
          plural: offering cavies
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, nip 1, Mv 90, Ml 4
          special: 1 day’s food each. Wheezes when carried, which draws the dead.
          wants: The grain left for the lords.
          doing: [nibbling the hem of a shroud, stuffing both cheeks with old corn, freezing at the smallest sound]
      valuable-animals:
        - name: shroud vicuña
          number: d2
          mind: beast
          stats: AC 7 [12], HD 1, kick d4, Mv 180, Ml 5
          special: Fleece 120 gp. Never tires, so anyone who chases it pants.
          wants: Lichen, and room to run.
          doing: [shaking red tassels in both ears, stepping lightly over a dried hand, breathing without the least sound]
  - name: Thunder King’s Tomb
    drawing: tomb
    dungeon: crypt
    look: A domed mausoleum on a bare summit, scorched all over and tipped with iron.
    story: An iron rod runs from the dome to a dead king’s bier. Each lightning strike wakes him for three turns, to walk his vaults and kill. Storms gather here every afternoon.
    prize: the thunder king’s iron crown
    rumor: The king up there only walks after lightning. Be in at dawn and gone by noon.
    lie: Go into that tomb during a storm. The thunder covers your noise, and nothing wakes.
    truth: Lightning is what wakes the king.
    closer: Touching his crown or his 1,100 gp calls a bolt at any hour. Running a chain from the rod to the ground outside keeps the king (AC 3 [16], HD 5*, hp 24, shock 2d6, Mv 90, Ml 12) dead. The crown’s wearer is proof against lightning.
    sought: because lightning killed the father and both brothers of a woman here, Linnet Garsby, and she is sure that she is next. She pays 350 gp.
    abroad: "The fern scar: A dazed woman with a branching burn drags a melted chain. Lightning wakes a dead king at [site]; for 30 gp she tells how to prevent it."
    gossip: A smith told me that a good chain, from that iron rod to the ground, would keep the king there lying down.
    trouble: Every storm in the country is going to one summit. Kites fly above [ruin], where a disinherited countess is storing the lightning in jars. Her ancestor lies there, who once burned [town] for defying him. In ((2d6+10)) days she will have jars enough to keep him awake for the march, and to take the place for her own.
    occupants:
      monsters:
        - name: twitching housecarl
          number: d4
          mind: mindless
          stats: AC 5 [14], HD 2, ax d8, Mv 60, Ml 12
          special: Dead, and moved by stored lightning. Collapses if drenched.
          doing: [jerking forward one limb at a time, spitting blue sparks between the teeth, saluting over and over]
      bandits:
        - name: copper stripper
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, mallet d6, Mv 120, Ml 7
          special: Wears no metal, and flees when anyone’s hair stands on end.
          wants: Someone in armor to lift the crown.
          doing: [winding green wire onto a stick, binding both feet in dry felt, watching a tuft of wool for sparks]
      food-animals:
        - name: singed ptarmigan
          plural: singed ptarmigan
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 60 fly 150, Ml 5
          special: 1 day’s food each. Fluffs up a round before lightning strikes.
          wants: Shelter from the afternoon.
          doing: [preening a row of burnt quills, pecking at beads of melted stone, crackling faintly at every step]
      valuable-animals:
        - name: amber marten
          number: d4
          mind: beast
          stats: AC 6 [13], HD 1, bite d3, Mv 150, Ml 6
          special: Pelt 80 gp, for it glows when stroked. Shocks a metal weapon’s wielder for d4.
          wants: Wire to chew.
          doing: [trailing sparks from bristling fur, gnawing through a copper strand, "rolling in the dust, and glowing"]
    formerly:
      - "Touching his crown or his 1,100 gp calls a bolt at any hour. A chain from the rod to the ground outside keeps the king (AC 3 [16], HD 5, hp 24, shock 2d6, Mv 90, Ml 12) dead. The crown’s wearer is proof against lightning."
  - name: The Kind Hospice
    drawing: keep
    dungeon: keep
    look: A windowless stone refuge on a pass, with great paw prints all around its barred door.
    story: Robbers have killed the monks and taken their habits. The rescue dogs know no better, and still drag in anyone found lying in the snow. Nobody comes out.
    prize: the prior’s bone whistle
    rumor: The dogs there bring in as many as ever, but I’ve not met one who was sent on his way.
    lie: If you’re caught out near that refuge, drink from the dog’s keg and let the brothers nurse you.
    truth: The brandy is drugged, and the brothers are robbers.
    closer: Anyone playing dead is hauled in unsearched. The dogs’ brandy is drugged. Ten robbers (AC 7 [12], HD 1, hp 4, knife d6, Mv 120, Ml 7) hold 900 gp. The prior hides in the kennel. Three short blasts of his whistle, which the robber chief wears, turn the dogs on the robbers.
    sought: because a herder here, Emmet Sarrowden, who once lost a child in the snow, has bought two rescue pups that will work to no other call. He pays 200 gp.
    abroad: "The rescuer: A huge, far-ranging dog with a keg is dragging a sleeping merchant toward [site]. His breath smells of poppy. Woken, he pays 100 gp for the return of his wife, Liesl, whom another dog took there."
    gossip: The dogs there carry half their dinner to the back of the kennel. I think they’re keeping somebody alive.
    trouble: Letters have come from people given up for dead. Thirty travelers lost on the pass write that they were saved, and are taking vows at [ruin]. Each asks the family in [town] to attend, and to bring a gift of silver. All thirty were murdered. In ((2d6+10)) days their kin will go up, and be given a cup of brandy at the door.
    occupants:
      monsters:
        - name: murdered brother
          number: d4
          mind: person
          stats: AC 8 [11], HD 2, frozen hands d6, Mv 60, Ml 12
          special: Dead and stripped. Attacks anyone in a habit, and blesses the rest.
          wants: A grave, and the dogs turned on the robbers.
          doing: [shivering in bloody linen, ladling soup from empty air, mouthing the prayer for travelers]
      bandits:
        - name: false monk
          number: 10
          mind: person
          stats: AC 7 [12], HD 1, knife d6, Mv 120, Ml 7
          special: Offers drugged brandy; the drinker saves or sleeps for an hour.
          wants: Guests with heavy purses and no companions.
          doing: [scratching freshly shaved skin, sorting wedding rings by size, getting the words of a hymn wrong]
      food-animals:
        - name: dead guest’s mule
          number: d4
          mind: beast
          stats: AC 7 [12], HD 2, kick d6, Mv 120, Ml 7
          special: 20 days’ food each. Brays at the sight of any robber.
          wants: An owner who never came back out.
          doing: [dragging emptied saddlebags, nosing at a dropped glove, chewing the end of a monk’s cord]
      valuable-animals:
        - name: hospice pup
          number: d4
          mind: beast
          stats: AC 8 [11], HD 1, bite d3, Mv 120, Ml 8
          special: 90 gp each, for it finds the buried. One yelp brings the grown dogs.
          wants: Someone to rescue.
          doing: [tripping over tiny kegs, digging eagerly at solid stone, hauling a boot along to safety]
  - name: Alpenglow
    drawing: keep
    dungeon: keep
    look: A gray keep wrapped in stone thorns, which flush rose red at sunrise and sunset.
    story: An elf queen cursed her castle to be stone by day and by night, but forgot twilight. For six turns at dawn and dusk, its doors open and its court wakes.
    prize: a rose from the queen’s garden
    rumor: When the peaks go pink, there’s music in that keep. Be out before the color fades.
    lie: Once you’re through the door of that keep, you can stay and feast all night.
    truth: Whoever stays becomes stone, and one of the court.
    closer: Visitors become stone when the glow fades, unless lit by a red lantern; a glazier left one inside. The queen (AC 4 [15], HD 4, hp 18, thorn d8, Mv 120, Ml 9) trades her rose and 800 gp for one dance, which lasts seven turns. The rose cures petrification once.
    sought: because a man here met a basilisk’s eye on his travels, and was brought home as stone. His wife, Corisande Pelk, pays 400 gp.
    abroad: "The late leaver: A fiddler with one stone leg hops away from [site], where visitors turn to stone. His sister is still inside, holding a tambourine. He offers 70 gp and his fiddle for her return."
    gossip: A glazier stayed there past dark and never turned to stone. He’d nothing with him but a red lantern.
    trouble: A hedge of stone roses is circling the fields. It grows at dawn and dusk, from a root that runs back to [ruin]. The elf queen’s mortal husband has asked to see his birthplace again, so she is adding [town] to her castle. When the ring closes, in ((2d6+10)) days, the curse will follow, and find the people wherever they have fled.
    occupants:
      monsters:
        - name: thorn knight
          number: d4
          mind: person
          stats: AC 4 [15], HD 2, briar sword d6, Mv 90, Ml 9
          special: Fights only to delay. On a hit, save or be snagged for a round.
          wants: Every guest kept until the light goes.
          doing: [flexing fingers still gray at the tips, bowing low across the way, brushing lichen from a crimson cloak]
      bandits:
        - name: twilight thief
          plural: twilight thieves
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, short sword d6, Mv 150, Ml 6
          special: One carries a red lantern, and all flee if it breaks.
          wants: A dancer to keep the queen busy.
          doing: [shaking a nearly empty sandglass, chipping a ring from a stone finger, chalking arrows toward the way out]
      food-animals:
        - name: banquet hare
          number: d6
          mind: beast
          stats: AC 7 [12], HD ½, kick 1, Mv 180, Ml 4
          special: 1 day’s food each. Turns to stone by day and night, until carried outside.
          wants: To finish escaping from the cook.
          doing: [shaking grit from both ears, bolting with a sprig of parsley, nibbling a fallen red petal]
      valuable-animals:
        - name: rose finch
          plural: rose finches
          number: d6
          mind: beast
          stats: AC 6 [13], HD ½, peck 1, Mv 10 fly 180, Ml 5
          special: 60 gp alive. Sings for the last turn before dark, and hides among thorns.
          wants: One whole day.
          doing: [singing faster and faster, fading from crimson to gray, tugging a thread of elf silk]
  - name: House of Last Warmth
    drawing: temple
    dungeon: temple
    look: A ring of white columns in a snowfield. Coats, boots and shirts litter the way up.
    story: Its cult worships the warmth that the freezing feel at the end. The halls below seem like summer, and are deadly cold. Visitors save each hour, or shed a garment.
    prize: the goddess’s ermine mantle
    rumor: People are found near there stark naked, frozen hard and smiling. Keep your coat on, however you feel.
    lie: There’s a hot spring under that temple. You can hang up your furs and sleep.
    truth: The warmth is what freezing feels like.
    closer: Each garment shed costs d4 hp an hour, unfelt. Clothes knotted on by a friend stay on. The idol wears the mantle (600 gp), which stops all cold. Lighting any real fire before her gives the worshipers back their pain, and they flee.
    sought: because its midwife must go out in all weathers, and has already lost six toes. One mother, Gilda Norrage, has collected 300 gp.
    abroad: "A fine day: A barefoot girl with blue lips offers you her coat, and walks on toward [site]. She dies by dusk unless restrained. Her father, a mile behind, would give 80 gp."
    gossip: The worshipers allow no fire in front of the idol there. One good blaze, and they’d all feel what’s become of their feet.
    trouble: Nobody has felt the cold for nine nights. There is ice in the jugs of [town], yet people sleep on the roofs and praise the weather. A priestess has carried a coal from its oldest hearth to [ruin], and is letting it die. Each day the town grows colder, and feels warmer. The coal will last ((2d6+10)) days.
    occupants:
      monsters:
        - name: smiling sleeper
          number: d4
          mind: mindless
          stats: AC 6 [13], HD 2, embrace d6, Mv 60, Ml 12
          special: Frozen dead. Its hits feel pleasant; the GM keeps the damage secret.
          doing: [holding out both arms in welcome, basking on a sheet of ice, fanning frost-furred cheeks]
      bandits:
        - name: summer pilgrim
          number: 2d4
          mind: person
          stats: AC 9 [10], HD 1, icicle d4, Mv 90, Ml 11
          special: Feels no wound. Tears off a cloak or hat on any hit.
          wants: To free everyone from heavy clothes.
          doing: [weaving a garland with black fingers, strolling barefoot in thin linen, mopping at sweat that is not there]
      food-animals:
        - name: shorn ewe
          number: d6
          mind: beast
          stats: AC 9 [10], HD 1, butt d3, Mv 90, Ml 5
          special: 8 days’ food each. Not fooled, and follows anyone who is really warm.
          wants: Wool, anyone’s.
          doing: [shivering under paper garlands, burrowing into a dropped coat, bleating out clouds of steam]
      valuable-animals:
        - name: frost butterfly
          plural: frost butterflies
          number: d6
          mind: beast
          stats: AC 6 [13], HD ½, no attack, Mv 10 fly 90, Ml 5
          special: 60 gp to a surgeon, for its touch numbs. Melts unless packed in snow.
          wants: Bare skin to settle on.
          doing: [sipping at a frozen tear, opening wings of clear ice, drifting about as if in a meadow]
  - name: Harpies’ Dome
    drawing: chapel
    dungeon: temple
    look: A black dome on a precipice, with hot air shimmering above it and bones below.
    story: Harpies have seized this temple of sky burial. They are too fat to fly in thin air, so chained travelers stoke a furnace, and the flock rides its heat through the halls.
    prize: the silver corpse flute
    rumor: The harpies there carry off woodcutters, wood and all. You never see one fly far from the smoke.
    lie: Those harpies are too fat to leave the floor. Walk in with a stick and help yourself.
    truth: They fly well while their furnace burns.
    closer: Five harpies (AC 7 [12], HD 3*, hp 13, talons d6, Mv 20 fly 150, Ml 7) roost on 1,000 gp and the flute, which calls every vulture for miles. Shutting the furnace damper grounds them. Their song makes listeners save or start stoking.
    sought: because a pilgrim has died here whose faith requires that vultures eat him, and none will come. His widow, Parvin Oshkani, pays 220 gp.
    abroad: "The wood carrier: A man with a talon-torn back has come far to find firewood for [site]. His daughter, Burgl, is eaten unless he returns. There is room to hide under his load."
    gossip: There’s an iron damper on the furnace there. It stuck shut once, and the whole flock came down like wet washing.
    trouble: Each morning there is more firewood against the houses. The people of [town] stack it in their sleep, while fledglings from [ruin] sing down the chimneys. The old harpies long to soar over the range once more, and only a burning town would give them lift enough. In ((2d6+10)) days the stacks will reach the eaves, and the song will change.
    occupants:
      monsters:
        - name: harpy fledgling
          number: d4
          mind: person
          stats: AC 7 [12], HD 1, talons d4, Mv 60 fly 120, Ml 6
          special: Still light enough to fly anywhere. Shrieks for mother when hurt.
          wants: Marrow, and to be told that it sings well.
          doing: [practicing three notes of a lullaby, dropping a shinbone to crack it, hovering over a warm crack]
      bandits:
        - name: stokers’ overseer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, fire iron d6, Mv 120, Ml 7
          special: Has wax in both ears, so is immune to song and easily surprised.
          wants: New stokers, so as not to be eaten next.
          doing: [softening a plug of ear wax, dragging a set of empty leg irons, splitting a holy image for kindling]
      food-animals:
        - name: flue pigeon
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 30 fly 180, Ml 4
          special: 1 day’s food each, and tastes smoked. Always flees toward the furnace.
          wants: A warm roost, out of talon reach.
          doing: [shaking out a puff of soot, circling upward without a wingbeat, pecking bark from the floor]
      valuable-animals:
        - name: temple vulture
          number: d2
          mind: beast
          stats: AC 7 [12], HD 2, beak d6, Mv 30 fly 240, Ml 8
          special: 150 gp to any priest of the dead. Follows only someone who carries a corpse.
          wants: The harpies gone, and the rites resumed.
          doing: [bowing gravely to a skull, rattling strings of prayer beads, laying finger bones in order]
  - name: The High Seabed
    drawing: mine
    dungeon: mine
    look: A pale crag riddled with holes and ladders. Stone seashells lie all over the scree.
    story: This peak was once a sea floor, and its shells have turned to opal. The miners uncovered a stone shark, which swims through the mountain and takes anyone standing on bare rock.
    prize: a coiled shell of solid opal
    rumor: The miners there slept in hammocks and never stepped off the planks. One climbed down for his hat, and the floor ate him.
    lie: The timbers in that mine are all rotten. Keep off them, and walk on good solid rock.
    truth: The shark can reach only those on rock.
    closer: The shark (AC 3 [16], HD 6, hp 27, bite 2d6, Mv 150, Ml 9) cannot pass through wood, and chases any thrown stone. The shell (900 gp) lies thirty feet beyond the end of the miners’ plank walk. Lured into leaping onto timber, the shark is stranded.
    sought: because a dowser lodging here, Thirza Wendrick, has lost her gift, and swears that the shell, held to the ear, tells where water runs under rock. She pays 500 gp.
    abroad: "Wooden shoes: A one-legged miner crosses bare rock on two stools, moving one at a time. A shark swims through the stone at [site]. For 20 gp he tells where its opal lies."
    gossip: Skip a pebble down the gallery there, and you’ll see a fin go after it. That’s your moment.
    trouble: A small gray fin has been seen in the street. The builders of [town] bought two hundred handsome blocks from [ruin], and set them in walls and doorsteps everywhere. They are the eggs of a shark that swims through stone. Three have hatched, and are taking dogs. The rest will hatch in ((2d6+10)) days, or at once if struck or moved.
    occupants:
      monsters:
        - name: stone sea scorpion
          number: d4
          mind: beast
          stats: AC 4 [15], HD 1, pincer d6, Mv 90, Ml 8
          special: Swims in rock, and surprises on 3 in 6. Cannot pass through wood.
          wants: The shark’s leavings.
          doing: ["surfacing from the floor, eyes first", sculling slowly up the wall, pulling a boot down into the rock]
      bandits:
        - name: stilted opal thief
          plural: stilted opal thieves
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, long pole d6, Mv 90, Ml 7
          special: Walks on low stilts, and shoves foes onto bare rock.
          wants: Live bait, to draw the shark elsewhere.
          doing: [lashing on spare stilts, licking a pebble to see the colors, laying a board and testing it]
      food-animals:
        - name: rock oyster
          number: 2d6
          mind: mindless
          stats: AC 3 [16], HD ½, snap 1, Mv 0, Ml 12
          special: 1 day’s food each, fresh and salty. Hammering one open draws the shark.
          doing: [gaping from the wall, squirting a jet of fine sand, clapping shut at a footfall]
      valuable-animals:
        - name: opal nautilus
          plural: opal nautiluses
          number: d4
          mind: beast
          stats: AC 4 [15], HD 1, beak d3, Mv 90, Ml 5
          special: Shell 90 gp. Dives into the rock unless scooped up in a wooden bucket.
          wants: A tide, after all this time.
          doing: [bobbing half out of the floor, flashing green and violet, jetting backward through the wall]
    formerly:
      - "This peak was once a sea floor, and its shells have turned to opal. The miners uncovered a stone shark, which swims through rock and takes anyone standing on it."
      - "The shark (AC 3 [16], HD 6, hp 27, bite 2d6, Mv 150, Ml 9) cannot pass through wood, and chases any thrown stone. The shell (900 gp) lies thirty feet beyond the last plank. Lured into leaping onto timber, the shark is stranded."
  - name: Goblins’ Flute
    drawing: mine
    dungeon: mine
    look: Two timbered tunnels under a pass, which hoot on one low note as the wind goes through.
    story: Blind goblins hold these silver workings. The mountain wind blows in at the lower mouth by day, and the upper by night. The goblins smell whatever comes in with it.
    prize: the goblin king’s silver nose
    rumor: Go into that mine with the wind in your face, or they’ll have the pot on before you’re through the door.
    lie: The goblins there are stone blind. Tiptoe in by either hole and they’ll never know.
    truth: They smell anyone who is upwind.
    closer: Twenty goblins (AC 7 [12], HD 1−1, hp 3, pick d6, Mv 90, Ml 7) guard 1,000 gp in silver. Juniper burned upwind leaves them helpless with sneezing for three turns. Their king removes his false nose to sleep, from noon to dusk; its wearer tracks like a hound.
    sought: because a family here keeps waking to small fires. The nose would track down the culprit, their sleepwalking cook. The father, Osmer Gadlow, pays 240 gp.
    abroad: "Downwind: Five blind goblins (AC 7 [12], HD 1−1, hp 3, pick d6, Mv 90, Ml 7) from [site] are sniffing a small shoe. The child who lost it hides in the rocks nearby."
    gossip: A herd boy lit a juniper fire by the tunnel there, and he could hear the sneezing from across the valley.
    trouble: One stocking has been stolen from every house. Years ago [town] took in forty runaway serfs, and swore that they were born there. Now their lord’s huntsman has brought their old bedding to [ruin], where the blind goblin king is matching the smells. He will have all forty in ((2d6+10)) days, and can then track them anywhere.
    occupants:
      monsters:
        - name: long-nosed goblin
          number: d6
          mind: person
          stats: AC 7 [12], HD 1−1, pick d6, Mv 90, Ml 7
          special: Blind. Never surprised from upwind, and always from downwind.
          wants: Something to eat that smells of soap.
          doing: ["holding up one wet finger, away from the rest of the twenty", "snuffling along an old footprint, away from the rest of the twenty", "passing a stolen sock under both nostrils, away from the rest of the twenty"]
      bandits:
        - name: under-pass smuggler
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, hatchet d6, Mv 120, Ml 7
          special: Smeared with goblin grease, and passes for one. Throws perfume on foes.
          wants: This way under the pass kept secret.
          doing: [rubbing gray grease behind the ears, watching which way a feather drifts, wrapping pepper in three oilskins]
      food-animals:
        - name: stinking billy
          plural: stinking billies
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1, butt d4, Mv 120, Ml 7
          special: 8 days’ food each. Hides the scent of anyone within ten feet.
          wants: Salt, and company.
          doing: [reeking from thirty feet away, eating a length of old fuse, rubbing both horns on the wall]
      valuable-animals:
        - name: ore shrew
          number: d6
          mind: beast
          stats: AC 6 [13], HD ½, nip 1, Mv 120, Ml 5
          special: 70 gp alive, for it smells silver through rock. Starves in a day unfed.
          wants: Beetles, hourly.
          doing: ["pointing at the wall, snout quivering", trailing tiny goblin leashes, scrabbling at a buried coin]
    formerly:
      - "Blind goblins hold these silver workings. The mountain wind blows in at the lower mouth by day, and the upper by night. They smell whatever comes in with it."
  - name: Marrow Crag
    drawing: cave
    dungeon: cave
    look: An ice-fringed cave high in a cliff. The rocks below are littered with burst armor.
    story: A wyvern lairs here. She snatches anyone in metal, drops them on the rocks to crack the shell, and carries the bright bits home. She ignores people in wool.
    prize: a gilded helm without a dent
    rumor: That wyvern’s had eleven knights, and never one shepherd. Think about what you wear.
    lie: Wear the best plate you can buy on that crag. Her sting can’t get through steel.
    truth: She picks out the armored, and drops them.
    closer: A goat ledge leads in. The wyvern (AC 4 [15], HD 7*, hp 30, sting 2d6, Mv 60 fly 240, Ml 9) sleeps on 1,300 gp and the helm, which halves falling damage. If she snatches at an armored dummy chained to a boulder, she breaks a wing and is stranded below.
    sought: because a boy here climbs in his sleep, and that helm would soften his falls. His mother, Rhoda Finchett, pays 350 gp.
    abroad: "The shadow: A wyvern (AC 4 [15], HD 7*, hp 30, sting 2d6, Mv 60 fly 240, Ml 9) from [site] circles your best-armored companion for five rounds, then dives. A cloak would hide the shine. Anyone stung saves or takes 2d6 more."
    gossip: The wyvern there hits at full speed, and never looks first. I’d like to see her try a suit that was chained down.
    trouble: For the first time, a shepherd has been taken. Nobody near [town] has bought armor since the wyvern came, and a ruined armorer has gone to [ruin] to change that. He is feeding her six yearlings from dummies dressed in wool. One has learned to fly. In ((2d6+10)) days they all will, and wool is all that most people own.
    occupants:
      monsters:
        - name: wyvern chick
          number: d4
          mind: beast
          stats: AC 6 [13], HD 2, soft sting d4, Mv 90, Ml 7
          special: Flightless. Drags anyone in metal toward the nearest drop.
          wants: Something hard, with meat inside.
          doing: [banging a gauntlet on the floor, flapping hard and going nowhere, licking out a steel boot]
      bandits:
        - name: armor picker
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, crook d6, Mv 120, Ml 6
          special: Dresses as a shepherd. Throws a tinsel net over foes, to draw the wyvern.
          wants: More knights to hear about the hoard.
          doing: [rubbing soot over belt buckles, "beating a breastplate flat, quietly", shaking teeth out of a visor]
      food-animals:
        - name: ledge sheep
          plural: ledge sheep
          number: d6
          mind: beast
          stats: AC 7 [12], HD 1, butt d4, Mv 150, Ml 6
          special: 8 days’ food each. Flees by the safest ledge, which anyone can follow.
          wants: To stay where no wolf dares come.
          doing: [licking rust from a mail shirt, dozing against a shed scale, chewing the plume off a helmet]
      valuable-animals:
        - name: mail-nest chough
          number: d4
          mind: beast
          stats: AC 6 [13], HD ½, peck 1, Mv 10 fly 240, Ml 5
          special: Has a 60 gp gem in its crop. Screams for the wyvern if grabbed.
          wants: Anything that the wyvern drops.
          doing: [prying a garnet from a hilt, weaving mail rings into a nest, tugging at a gold spur]
    formerly:
      - "A goat ledge leads in. The wyvern (AC 4 [15], HD 7, hp 30, sting 2d6, Mv 60 fly 240, Ml 9) sleeps on 1,300 gp and the helm, which halves falling damage. An armored dummy, chained to a boulder, strands her below with a broken wing."
  - name: The Unpicked Glacier
    drawing: cave
    dungeon: cave
    look: A great dark funnel in a glacier. Long seams run from it, crossed by what look like stitches.
    story: A hag unpicks the ice under travelers, and sews it shut above them. She keeps them in her caves below, growing hair for her thread, and eats the bald.
    prize: the hag’s icicle needle
    rumor: The ice there opened under my brother and closed again, neat as a hem. I can still hear him.
    lie: Walk along the stitched places on that glacier. They’ve been mended, so they’re the soundest.
    truth: The seams are her trapdoors.
    closer: The hag (AC 5 [14], HD 5, hp 22, shears d10, Mv 120, Ml 9) must stop to mend any torn cloth, a turn for each garment. She keeps four captives and 800 gp. Her needle, easily snatched while she mends, sews up ice or stone.
    sought: because a man here, Barnaby Ulstone, has found his wife’s gravestone split in two, and no mortar will hold it. He pays 300 gp.
    abroad: "The shorn man: A blue-lipped peddler with a stubbled head has escaped a hag at [site], who spins captives’ hair and eats the bald. He offers 60 gp for the rescue of his wife, Traudl."
    gossip: That hag can’t abide a tear. My gran ripped her own apron there, and climbed out while it was being mended.
    trouble: People are waking with one neat stitch, and something gone. A singer in [town] has lost her voice, a father his patience, a bride her laugh. The hag of [ruin] is sewing herself a daughter out of snow, and sends her servants for the best of everyone. In ((2d6+10)) days she will tie the last knot, and nothing can be given back.
    occupants:
      monsters:
        - name: stitched snowman
          plural: stitched snowmen
          number: d4
          mind: mindless
          stats: AC 7 [12], HD 2, ice fist d6, Mv 60, Ml 12
          special: Snow sewn into a dead climber’s clothes. Collapses if its one loose thread is pulled.
          doing: [leaking snow at one elbow, winding gray hair onto a bone, patting the wall for split seams]
      bandits:
        - name: hair buyer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, razor d4, Mv 120, Ml 7
          special: Shaven bald. Leads long-haired travelers onto the seams, for their purses.
          wants: One fine head of hair, to pay the hag.
          doing: [measuring a braid against one arm, stropping a razor on a boot, combing out a stolen beard]
      food-animals:
        - name: fallen yak
          number: d2
          mind: beast
          stats: AC 7 [12], HD 3, horns d6, Mv 90, Ml 7
          special: 30 days’ food each. Clipped bare, and follows anyone with a blanket.
          wants: The way back up.
          doing: [shivering in patchwork hide, licking a groove in the ice, limping on neatly sewn legs]
      valuable-animals:
        - name: glacier silkworm
          number: d6
          mind: beast
          stats: AC 9 [10], HD ½, nip 1, Mv 10, Ml 6
          special: 60 gp alive, for its thread never freezes. Melts in a warm hand.
          wants: Red snow to graze on.
          doing: [spinning thread as clear as water, oozing out of solid ice, "hanging from the roof, slowly turning"]
  - name: Specter Light
    drawing: tower
    dungeon: wizard
    look: A lantern tower on a ridge. Cloud pours from its door, and huge shadows walk on the cloud.
    story: A wizard gave life to the giant shadows that climbers cast on mist, and his own strangled him. Cloud fills his halls. Whoever walks ahead of a light casts a shadow that attacks them.
    prize: the wizard’s rainbow lantern
    rumor: I saw myself on the cloud there, forty feet tall. Then I put my arm down, and it didn’t.
    lie: Keep your torchbearer safe at the back in that tower, and you’ll see everything coming.
    truth: A light behind you casts a hostile shadow.
    closer: Each shadow (AC 7 [12], HD 2, hp 9, grip d6, Mv 120, Ml 12) lasts until its light is covered. The wizard’s own shadow guards 900 gp, until a cloak is thrown over the lantern behind his corpse. That lantern shines through any fog.
    sought: because a guide lodging here once lost a whole party in fog, and will not work again without that lantern. Her brother, Joss Merridock, pays 280 gp.
    abroad: "The tall companion: At sunrise a climber’s shadow, thrown on the mist, is throttling her. It has done so since she left [site]. Shade her, and she gives 40 gp and directions."
    gossip: Carry your light in front of you there, and throw a coat over any lamp you find burning.
    trouble: A giant stands on the clouds every night, pointing. A showman at [ruin] threw his own shadow over [town] with a great lamp, and frightened it into leaving tribute. Now the shadow has stopped copying him, and will not let him move. It is more solid each night. In ((2d6+10)) days it will be able to close its hand.
    occupants:
      monsters:
        - name: haloed shadow
          number: d4
          mind: mindless
          stats: AC 7 [12], HD 2, long grip d6, Mv 120, Ml 12
          special: Left by a dead visitor. Vanishes in darkness, or when lit from two sides.
          doing: [stooping under rings of rainbow, stretching one arm along the whole wall, miming a long fall]
      bandits:
        - name: shadow showman
          plural: shadow showmen
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, lamp pole d6, Mv 120, Ml 7
          special: Slips behind foes and unhoods a lamp, to raise their shadows.
          wants: The wizard’s lantern, for robbing foggy roads.
          doing: [oiling the shutter of a lamp, making a wolf with both hands, "edging along, back to the wall"]
      food-animals:
        - name: mist grouse
          plural: mist grouse
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 60 fly 120, Ml 4
          special: 1 day’s food each. Casts a shadow like a dragon’s, which is harmless.
          wants: To look large.
          doing: [strutting before an enormous shadow, sipping drops from the wall, drumming somewhere in the whiteness]
      valuable-animals:
        - name: glory moth
          number: d6
          mind: beast
          stats: AC 7 [12], HD ½, no attack, Mv 10 fly 120, Ml 4
          special: Wings 50 gp a pair. Glows when alarmed, and flits behind its pursuer.
          wants: The wizard’s lantern.
          doing: [circling inside small rainbows, drying pearly wings, dimming to a faint spark]
    formerly:
      - "A wizard gave life to the giant shadows that climbers cast on mist, and his own strangled him. Cloud fills his halls. Whoever walks ahead of a light casts an enemy."
  - name: The Cold Still
    drawing: tower
    dungeon: wizard
    look: A slender copper tower on a summit, sprouting tubes that drip something red.
    story: An alchemist built here because things boil so easily at this height, and boiled away his own body. He roams his halls as a red steam, and draws blood through the skin.
    prize: a flask of the alchemist’s quintessence
    rumor: Your tea boils lukewarm up there. When your nose starts bleeding, the master of the house is in the room.
    lie: The red mist in that tower is the elixir of life. Breathe in all you can.
    truth: It is the alchemist, feeding.
    closer: Weapons pass through the alchemist (AC 9 [10], HD 4*, hp 18, blood draw d6, Mv 0 fly 60, Ml 10). He condenses on snow-packed metal, and can be bottled. His still holds 700 gp of gold tubing and the flask, whose drinker becomes steam for three turns.
    sought: because its ruler’s great iron chest has locked itself with the key inside, and only a vapor could get through the keyhole. The steward, Piers Lathbane, pays 260 gp.
    abroad: "The red bottle: A bloodless porter lies dying, with a flask from [site] packed in melting snow. Unless fresh snow is fetched, red steam bursts out, and drains d6 hp from everyone."
    gossip: The alchemist there ran down my cold shield like breath on a window. If I’d only had a bottle, I’d have had him.
    trouble: At every sunset a small pink cloud comes down. It lies on [town] until dawn, and every pillow is bloody; then it goes back to [ruin], dark red. The alchemist there has tired of being steam, and is distilling a new body, a drop from each gallon. In ((2d6+10)) days he will send for the rest of the blood at once.
    occupants:
      monsters:
        - name: alchemist’s dregs
          plural: alchemist’s dregs
          number: d4
          mind: mindless
          stats: AC 8 [11], HD 2, scald d6, Mv 30, Ml 12
          special: Brown sludge with teeth in it. Snow sets it hard for a turn.
          doing: [bubbling without any heat, trying to form a hand, oozing along in one embroidered slipper]
      bandits:
        - name: spirit runner
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, bottle d4, Mv 120, Ml 8
          special: Wears a helmet packed with snow, which the alchemist avoids.
          wants: Full-blooded visitors, to keep the alchemist fed and busy.
          doing: [plugging nosebleeds with wool, tapping a copper pipe for brandy, repacking a dripping helmet]
      food-animals:
        - name: pale goat
          number: d4
          mind: beast
          stats: AC 8 [11], HD 1, butt d3, Mv 90, Ml 5
          special: 8 days’ food each, ready bled. Lies down a round before the alchemist comes.
          wants: Salt, and a long rest.
          doing: [swaying on four weak legs, licking a crust from a pipe, blinking white eyelids]
      valuable-animals:
        - name: quicksilver newt
          number: d4
          mind: beast
          stats: AC 5 [14], HD ½, nip 1, Mv 120, Ml 5
          special: 80 gp to an alchemist. Boils away in a warm hand, and re-forms on the ceiling.
          wants: Somewhere cold to settle.
          doing: [dripping from the roof and reassembling, splitting in two around a pebble, simmering gently at the tail]
landmarks:
  - name: The Patriarch
    drawing: cairn
    look: A cairn sixty feet high, with small cairns gathered about its foot.
    story: Carry one of the small cairns to a place where someone died lost, and no cairn will mislead you again. Each weighs ninety pounds, and fidgets.
    prize: the patriarch’s capstone
    rumor: I carried a baby cairn from there up to the pass, and I’ve not been lost since.
    lie: There’s a king’s gold under that big cairn. Start by kicking the little ones over.
    truth: No gold, and it is their father.
    closer: Each small cairn leans toward a lost traveler’s bones, d6 miles off. Whoever carries one there is never again lost in mountains. The Patriarch shakes off climbers, but gives his capstone to whoever carries three small cairns to such bones. Set on the ground, the capstone turns toward the nearest lost person. No gold lies beneath him.
    sought: because a goatherd here, Wat Ferrowby, has had no word of his daughter in five years, and the capstone would point to her. He has borrowed 260 gp.
    abroad: "The foundling: A knee-high cairn is toiling along the road, a yard an hour. It strayed from [site] years ago, and leans toward a gully where a dead peddler lies with 35 gp."
    gossip: Find homes for three of the little cairns there, and the big one bows right down to you.
    who:
      name: The Patriarch
      unique: true
      mind: person
      stats: AC 2 [17], HD 8, falling stone 2d8, Mv 10, Ml 11
      special: Speaks in slow knocks. Attacks only climbers, and those who hurt his children.
      wants: A marker for everyone who died lost.
      doing: ["the great cairn himself, nudging a small one back into line"]
  - name: The Bride’s Veil
    drawing: falls
    look: A thousand-foot waterfall that turns to mist before it reaches the ground.
    story: Whatever goes over turns to mist too, and re-forms at dawn wherever the wind has taken it, ((2d6)) miles off. Smugglers watch the weathervane closely.
    prize: a smuggler’s silk wind sock
    rumor: I went over that waterfall with the law behind me, and came down as dew in a stranger’s garden.
    lie: Jump from that waterfall thinking of home, and that’s where you’ll wake.
    truth: The wind decides, and it likes glaciers.
    closer: Jumpers re-form unhurt, with their gear; 2 in 6 land on a glacier. The smugglers’ wind sock, flying at the brink, shows the coming night’s wind, and therefore where a jumper will land. The gang rents a look for 10 gp, and fights to keep the sock.
    sought: because a widow here, Zenia Corvath, must scatter her husband’s ashes on a night wind bound for his homeland, and the sock foretells one. She pays 140 gp.
    abroad: "Heavy dew: A smuggler and six kegs of brandy (20 gp each) condense on the grass, blown as mist from [site] by a freak gale. He offers two kegs for help hiding the rest."
    gossip: Never jump there until you’ve seen the smugglers’ silk sock. It blows the way tonight’s wind will.
    who:
      name: mist runner
      number: 2d4
      mind: person
      stats: AC 7 [12], HD 2, short sword d6, Mv 120, Ml 7
      special: Always damp. Once a day, turns to mist to let a blow through.
      wants: Someone to go over first, on a doubtful wind.
      doing: [rolling kegs to the brink and watching the sky]
  - name: Hermit’s Pine
    drawing: tree
    look: One lean pine on a bare ledge, with a beard growing from it.
    story: A hermit sat here until the tree grew around him. He will judge any question of right and wrong, in return for news of Marta, whom he left.
    prize: a cone of the hermit’s pine
    rumor: That tree gives good advice, but you’ll have to tell it how Marta’s keeping.
    lie: Burn a branch of that tree and breathe the smoke, and you’ll know everything.
    truth: It only hurts the hermit inside.
    closer: Marta waited nine years, married a cooper, and died happy last spring; any passing herder knows it. The hermit detects lies, and nobody has dared tell him the truth. Hearing it, he drops his only cone, which snaps shut near any liar.
    sought: because two brothers each swear that the other robbed their father’s grave. The cone closes at a lie, and would expose the elder. Their mother, Agnes Threaple, pays 200 gp.
    abroad: "Marta’s daughter: A cooper’s girl carries her dead mother’s last letter (“I was happy”) to [site]. She has lost her nerve, and offers 15 gp to have it read to the hermit in the tree."
    gossip: Marta died last spring, with her grandchildren round her. None of us has had the heart to go up there.
    who:
      name: Brother Zeno
      unique: true
      mind: person
      stats: AC 5 [14], HD 5, bough d8, Mv 0, Ml 12
      special: Knows any lie told in his shade. Fire does double damage to him.
      wants: To hear that Marta was happy without him.
      doing: ["the hermit in the pine, peering from a knothole down the path"]
  - name: Sky Tarn
    drawing: pool
    look: A black tarn that shows stars at noon, and tomorrow’s clouds at night.
    story: A stone thrown in brings a storm within the hour, lasting a day for each pound. A shepherd with a grudge is levering a boulder toward the edge.
    prize: a hailstone that never melts
    rumor: My boy skipped a pebble on that tarn, and we had hail until suppertime.
    lie: Throw something heavy in that tarn and you’ll have fair weather for the whole crossing.
    truth: Each pound brings a day of storm.
    closer: The boulder weighs 300 pounds, and goes in tomorrow. The storms reach only five miles. The shepherd’s son froze outside a barred door; an apology from the door’s owner would stop the shepherd. That farmer lives an hour away, and comes if told of the boulder. The hailstone lies ten feet deep, in plain view, and can chill a whole room. Swimmers raise no storm.
    sought: because twins here are down with fever, and the hailstone would keep them cool day and night. Their father, Noll Bexwith, offers 220 gp.
    abroad: "Hail from a blue sky: A farmwife with a bandaged head has walked far for help. A neighbor raises storms by throwing stones into [site]. She offers 60 gp to have it stopped. Her husband once shut that neighbor’s son out to freeze."
    gossip: That shepherd there lost his boy to a barred door on a cold night. Nobody ever told him sorry.
    who:
      name: Jachen Cuorad
      unique: true
      mind: person
      stats: AC 8 [11], HD 3*, iron bar d8, Mv 120, Ml 11
      special: If threatened, kicks in a pebble; hail then does d4 to everyone unsheltered.
      wants: To hear the owner of the barred door say the dead boy’s name, Andri.
      doing: ["a gray shepherd, working his boulder forward an inch at a time"]
  - name: The Roc’s Cage
    drawing: bones
    look: A bird’s rib cage, big as a barn, with an elephant’s skeleton inside.
    story: The elephant still wears its howdah, and 800 gp of gilding. The bones sing in the wind; when they stop, the roc’s mate is overhead.
    prize: a hollow roc quill
    rumor: There’s a gilded elephant inside that dead bird. Work fast, and keep looking up.
    lie: That was the last roc in the world, so take your time there.
    truth: Its mate visits, 1 in 6 each hour.
    closer: Stripping the gilding takes four hours, and the mate comes on 1 in 6 each hour. She cannot reach between the ribs. The last sound quill lies in the open, a hundred yards out. It is thirty feet long, light, and stronger than iron.
    sought: because a ropewalker lodging here, Mirabel Tazzi, wants a balancing pole that will never snap, as her last one did. She pays 180 gp.
    abroad: "An offering: A live ox drops out of the sky into a snowdrift, unhurt. A vast bird was carrying it to [site], and is turning back. The ox is worth 30 gp."
    gossip: If the bones there stop singing, get in between the ribs. That bird’s mate won’t break them, not even to get you.
    who:
      name: The Gray Widow
      unique: true
      mind: beast
      stats: AC 4 [15], HD 8*, talons 2d8, Mv 30 fly 480, Ml 9
      special: Anyone hit saves, or is lifted and dropped by the bones, for 3d6. Never harms the bones.
      wants: Her dead mate, whose ribs these are, to eat what she brings him.
      doing: ["the dead roc’s mate, a speck circling very far off"]
  - name: The Old Pipe
    drawing: vent
    look: A cone of yellow rock that blows smoke rings, with a ladder leaning on it.
    story: The rings are solid for an hour, bear two people each, and drift six miles downwind. They soften without much warning; the ladder’s owner sells hourglasses.
    prize: a smoke ring, bottled
    rumor: I crossed three gorges on a smoke ring from there. Get off while it’s still yellow.
    lie: The rings from that chimney last all day. Have a nap, enjoy the view.
    truth: They last one hour.
    closer: A ring fades from yellow to white in its last five minutes, then drops its riders thirty feet. Hourglasses cost 5 gp. Their seller bottled one ring by luck, and parts with it for 150 gp or for finding her husband’s body, six miles downwind. Uncorked, it gives one ride.
    sought: because a dying man here has always longed to ride the air, just once. His wife, Edda Louthby, has gathered 250 gp.
    abroad: "A pale ring: A gale has blown a smoke ring all the way from [site]. Two pilgrims sleep on it, thirty feet up, as it dissolves. Wake them or catch them, and they give 40 gp."
    gossip: The woman with the ladder there lost her husband off a ring. That’s why her hourglasses run a little fast.
    who:
      name: Tina Sulser
      unique: true
      mind: person
      stats: AC 8 [11], HD 2, boat hook d6, Mv 120, Ml 8
      special: Can tell where the next ring will come down, to within fifty yards.
      wants: Her husband found and buried, and no more riders lost.
      doing: ["the ladder’s owner, yellow with sulfur, sifting sand for hourglasses"]
  - name: Frost Gallows
    drawing: gibbet
    look: An iron arm over an abyss, with a cage furred white by rime.
    story: The dead guide in the cage led forty people to their deaths, and still lies about every path. Carry his skull, ask the way, and do the opposite.
    prize: the false guide’s skull
    rumor: Ask that dead guide the way, thank him nicely, and take the other path. Never fails.
    lie: The guide in that cage has repented, and gives true directions to save his soul.
    truth: He lies every time.
    closer: The cage hangs ten feet out. Its iron arm bears one unarmored person, and snaps under more, over a 300-foot drop. The skull answers only questions of direction, one a day, about places within these mountains. Ask which way his blood money lies, and an hour’s walk the opposite way finds 400 gp.
    sought: because a mapmaker lodging here, Ione Strethick, has three times lost her way, and a perfect liar would do for a guide. She pays 240 gp.
    abroad: "The misled: Six frozen travelers (AC 8 [11], HD 1, hp 4, staff d6, Mv 60, Ml 12) demand the way to [site], where their guide hangs. They attack anyone who lies."
    gossip: That guide was paid for every one of the forty, and the money’s still hid near there. Only he knows where.
    who:
      name: Smiling Fadri
      unique: true
      mind: person
      stats: AC 6 [13], HD 3, bite d4, Mv 0, Ml 12
      special: Whoever hears his directions without knowing his crime saves, or follows them until held back.
      wants: To be carried along, and to lose one more party.
      doing: ["the dead guide, pointing warmly at a ledge that ends in air"]
  - name: The Sun’s Door
    drawing: arch
    look: A hole clean through a peak, which throws a spot of sunlight miles away.
    story: At dawn the beam destroys any undead and shows all things in their true shape. A well-dressed gentleman is paying masons to brick it up.
    prize: a mirror holding one dawn
    rumor: Someone’s bricking up that hole in the mountain. Pays well, but he only inspects at night.
    lie: The light through that hole strikes people blind. It’s a mercy somebody’s closing it.
    truth: It harms only the undead.
    closer: The gentleman is a vampire (AC 3 [16], HD 7**, hp 30, bite d10, Mv 120, Ml 9), whose new house, three miles off, lies in the beam’s path. In a fight, each bite drains a level. Six days’ work remain. The foreman sells the mirror for 200 gp; uncovered, it shines the dawn’s beam, once.
    sought: because a dead thing has come home in the shape of a woman’s lost husband, and that dawn would destroy it. The wife, Marget Hollan, pays 400 gp.
    abroad: "Bricks by night: A pale coachman offers 5 gp a day to haul bricks to [site]. One of his laborers, with a bandaged neck, shakes her head at you."
    gossip: The foreman there dug out an old mirror, too bright to look at. He sleeps with it under his shirt.
    who:
      name: night-paid mason
      number: 2d4
      mind: person
      stats: AC 8 [11], HD 2, hammer d6, Mv 120, Ml 6
      special: Weak from unexplained blood loss. Stops work if shown what the employer is.
      wants: To finish and go home, before another mason dies in the night.
      doing: ["laying bricks slowly, collar turned high"]
  - name: Emperor’s Nail
    drawing: obelisk
    look: An iron obelisk, driven into a ridge, with a crack running from either side.
    story: It pins two halves of a mountain together, and is working loose. A dwarf keeps driving it back with a sledge, and offers 300 gp to be relieved for one night.
    prize: the dwarf’s spare sledge
    rumor: One old dwarf hits that iron spike all day long, and she’s not had a night off in years.
    lie: Draw that iron spike and the mountain opens on an emperor’s tomb.
    truth: It opens on two villages.
    closer: Unless struck each minute, the nail slips, and each half falls on a village. A night’s relief takes three Strength checks, shared as the party likes; two failures wake the dwarf and forfeit the fee, which she can pay only once. Success earns her spare sledge, a +1 hammer that drives any spike into any rock.
    sought: because a dead murderer keeps lifting the slab off his grave, and only that sledge can spike it down for good. A victim’s son, Rafe Dunnerby, pays 350 gp.
    abroad: "The missed beat: A tremor runs along the road. A footsore boy has been sent to find strong arms for [site], where the dwarf who hammers a mountain together keeps nodding off."
    gossip: There’s a village under each half of that mountain. They take turns sending soup up there, but none can lift her hammer.
    who:
      name: Hildrun Zapp
      unique: true
      mind: person
      stats: AC 5 [14], HD 5, sledge d10, Mv 60, Ml 11
      special: Strikes the nail once a minute, whatever else is happening.
      wants: One whole night’s sleep.
      doing: ["an old dwarf, swinging her sledge with her eyes shut"]
    formerly:
      - "It pins two halves of a mountain together, and is working loose. A dwarf with a sledge needs relieving for one night; she offers 300 gp."
  - name: The Rope Party
    drawing: stones
    look: Seven tall stones climbing a ridge in file, with a real rope between them.
    story: The stones are climbers, petrified by a basilisk that still nests above. Their rope cannot break, and reaches any distance. The leader still faces the nest, showing exactly where not to look.
    prize: the unbreakable rope
    rumor: Best rope in the world is on those stones. Go up backward, and don’t follow his gaze.
    lie: Look where the top stone there is pointing and you’ll see a golden city.
    truth: You will see a basilisk’s ledge.
    closer: Climbing backward is safe from the basilisk’s gaze, and takes an hour. The rope (500 gp) has seven knots, taking a turn each to untie; the last is under the nest. The basilisk’s blood can revive three climbers, who will want their rope.
    sought: because a woman here, Sunniva Braylock, lost her husband when a rope parted, and now her son means to be a climber. She pays 400 gp.
    abroad: "Stone birds: An old peddler sells finches of perfect stone, at 5 gp each. He is saving up, and offers 200 gp to revive his daughter, last of seven climbers petrified by a basilisk at [site]."
    gossip: Blood from the beast there turns stone back to flesh, but it has only enough for three of those seven.
    who:
      name: ledge basilisk
      number: 1
      mind: beast
      stats: AC 4 [15], HD 5*, bite d10, Mv 60, Ml 9
      special: Meet its gaze and save or turn to stone. Fighting blind is at −4.
      wants: Sun on its eggs, and nothing climbing toward them.
      doing: ["basking above the top stone, with one lid open"]
    formerly:
      - "Climbers, petrified by a basilisk that still nests above. Their rope cannot break, and reaches any distance. The leader’s face shows exactly where not to look."
  - name: Widow’s Lamp
    drawing: lighthouse
    look: A stone lamp tower on a pass, with frosted figures standing all around it.
    story: Those who froze nearby crowd around the light. Let one warm its hands on you (d6 damage), and it guides you for a day.
    prize: the everlasting wick
    rumor: The dead stand round that lamp like cattle. Give one a warm and he’ll see you over the pass.
    lie: Put out that lamp and the poor frozen souls can rest at last.
    truth: They go looking for other warmth.
    closer: A widow lit the lamp for her husband, who stands at the back, ashamed to come in. The wick needs no oil. Forty dead follow whoever takes it, and invade homes if it goes out. Lead the husband inside, and they all rest.
    sought: because a man here, Aldous Penhask, lost a son on the way home in the dark, and wants a beacon that will never run dry. He pays 200 gp.
    abroad: "Cold hands: A frozen drover (AC 7 [12], HD 2, hp 9, touch d6, Mv 60, Ml 12) follows your lantern. Warm him or lead him to [site], or he attacks."
    gossip: One of the dead there never comes near the light. He’s wearing the scarf the widow knitted.
    who:
      name: frozen wayfarer
      number: 2d6
      mind: person
      stats: AC 7 [12], HD 2, cold touch d6, Mv 60, Ml 12
      special: Harms nobody unasked while the lamp burns. Follows it anywhere.
      wants: A moment’s warmth, and to be of use.
      doing: ["shuffling out from among the forty dead, with hands held out"]
  - name: The Organ
    drawing: spire
    look: A cluster of hollow basalt spires, moaning in several keys.
    story: The spires have holes, and stopping these with cloaks plays one of three chords. One calls every goat for miles, one clears the sky, and one brings avalanches. The holes’ labels have fallen off.
    prize: the slate of chords
    rumor: A herd girl played those rocks with three blankets, and the clouds just packed up and left.
    lie: Any tune you play on those rocks brings fine weather.
    truth: One chord in three brings an avalanche.
    closer: Stopping the three lowest holes calls goats; the highest clear the sky; the middle ones bring an avalanche (4d6, save for half). The slate shows this, and lies forty feet down the widest spire, under the choughs’ nests. Its chords work on any pipes, once a day, within a hundred yards. An avalanche needs a snowy slope.
    sought: because a piper here, Fergal Widdowe, has promised his daughter a clear sky on her wedding day, and needs the right chord. He pays 150 gp.
    abroad: "The summons: Two hundred goats pour across the road toward a chord that a freak wind has carried from the stone pipes at [site]. Their herder offers 40 gp to have the pipes silenced."
    gossip: Low holes for goats and high for sunshine, my gran said. She never would say what the middle ones there do.
    who:
      name: pipe chough
      number: 2d4
      mind: beast
      stats: AC 7 [12], HD 2, beak d4, Mv 30 fly 240, Ml 8
      special: Steals a cloak on a hit, and stuffs it in a random hole.
      wants: Warm cloth, to stop the draft through its nest.
      doing: [dragging a blanket toward the middle holes]
    formerly:
      - "Stopping the holes with cloaks plays one of three chords. One calls every goat for miles, one clears the sky, and one brings avalanches. The labels have fallen off."
  - name: Breath Well
    drawing: well
    look: A frosted wellhead on a summit, from which warm, thick air overflows.
    story: The shaft goes down to sea level, and a skin of its air cures mountain sickness for a day. A lonely prisoner’s letters come up on the draft.
    prize: a prisoner’s floating letter
    rumor: You can smell seaweed at that well, and now and then a note flutters out.
    lie: Jump down that well and the draft sets you gently on a beach.
    truth: Two miles down, into a locked cell.
    closer: The shaft drops two miles into a locked sea cell, where Captain Ysolde Maur has lain eleven years, forgotten. Her newest letter is caught in a nest of crabs, twenty feet down. It begs for a 500 gp ransom, dropped down the shaft. Freed, she arrives in a month, and repays double. Notes dropped with a pebble reach her. Mountain sickness gives −1 to hit on any summit, until a night’s rest.
    sought: because a sea captain born here vanished eleven years ago. The letter shows that she is alive, and held for ransom. Her brother, Lorne Maddrick, pays 250 gp.
    abroad: "A scrap on the wind: A paper smelling of seaweed blows against your leg. It reads, “Is anyone there? Please drop a stone.” A herder says that they all come from [site]."
    gossip: Drop a note down there, tied to a pebble, and next day you’ll get an answer. The poor woman likes to hear about weather.
    who:
      name: updraft crab
      number: d4+2
      mind: beast
      stats: AC 4 [15], HD 2, 2 claws d4, Mv 60, Ml 7
      special: Rides the draft, and cuts any rope let down the shaft.
      wants: Paper, to line a nest.
      doing: [sailing up out of the well with legs spread]
  - name: Mother of Mules
    drawing: statue
    look: A stone mule, three times life size, with real mules standing before it.
    story: Pack animals report on their owners here. A well-treated beast never slips again. The owner of a beaten one must carry its load, on all fours, for a day.
    prize: the mule’s bronze bell
    rumor: I passed a wool merchant there on his hands and knees, and his mule strolling behind with the stick.
    lie: Lead any beast past that statue and it’ll carry double ever after.
    truth: It depends on what the beast reports.
    closer: The statue judges only the past month, so kindness can mend a record. The bell hangs at her neck, guarded by freed mules. They yield it to anyone who buys and frees a beaten animal. Beasts that follow the bell never stray, panic or balk.
    sought: because a peddler, Tibby Scandrett, is stranded nearby with mules that have balked ever since a fire. They would follow the bell anywhere. She pays 170 gp.
    abroad: "The long way round: A carter is flogging a galled mule up a dangerous detour, to avoid [site], where cruel owners are punished. He would sell her for 25 gp. She watches you steadily."
    gossip: That statue only asks about the last month. Four weeks of oats and kind words, and you can walk past there upright.
    who:
      name: freed mule
      number: 2d4
      mind: beast
      stats: AC 7 [12], HD 2, kick d8, Mv 120, Ml 10
      special: Knows by smell who has beaten an animal, and hits them at +2.
      wants: Every whip dropped over the cliff.
      doing: ["sniffing each newcomer’s hands, with old scars showing"]
  - name: Grass Bridge
    drawing: bridge
    look: A sagging bridge of plaited grass, two hundred feet long, and partly grazed.
    story: It bears three people at once, and one fewer each week. The last bridge weaver is eighty, and will teach anyone who carries a new rope across for her.
    prize: the weaver’s bone shuttle
    rumor: Cross that bridge soon if you’re going. The goats have been at it, and she’s no apprentice.
    lie: That bridge is stronger than it looks. An army crossed it last month, with carts.
    truth: It bears three people. The army fell.
    closer: The new rope weighs as much as two people. The drop is 200 feet. Halfway over, d4 goats are grazing, and each counts as half a person; a whistle moves them off. The weaver’s pupil gets her shuttle, which turns any grass into fifty feet of sound rope a day.
    sought: because a blind widow here has no living, and with the shuttle she could make rope to sell. Her neighbor, Hob Yarrick, pays 160 gp.
    abroad: "The hay train: Six children are carrying a great coil of grass rope toward [site], and can go no farther. Their grandmother needs it this week. They offer a cheese."
    gossip: Whistle the goats off the bridge there before you start. Two of them weigh as much as you do.
    who:
      name: Nesa Tgetgel
      unique: true
      mind: person
      stats: AC 9 [10], HD 2, sickle d4, Mv 60, Ml 10
      special: Can tell by touch exactly what any rope will bear.
      wants: One pupil, before her hands fail.
      doing: ["the last bridge weaver, plaiting by feel at the near end"]
  - name: Glove Shrine
    drawing: shrine
    look: A tiny shrine under an overhang, hung with black, frostbitten fingers.
    story: Leave a finger and the other nine will never lose their grip. The saint sometimes borrows the hand, at night, to write warnings.
    prize: the saint’s fur mitten
    rumor: All the best climbers have been to that shrine. Count their fingers, and see how old they get.
    lie: Any finger will do at that shrine. It needn’t be your own.
    truth: The blessing goes to the finger’s owner.
    closer: A warning comes one night in six, and truly names tomorrow’s worst danger. Only one’s own finger counts. The mitten lies in the shrine, and its wearer cannot be frostbitten or disarmed. The hanging fingers attack any taker who still has all ten.
    sought: because a surgeon here has begun to tremble, and the mitten would hold a knife steady. A patient, Giles Ormery, offers 300 gp.
    abroad: "Night writing: A climber who left a finger at [site] shows what her hand wrote overnight: your names, and NOT THE LOWER PATH. The lower path collapses at noon."
    gossip: The saint’s own mitten is lying loose there, but don’t reach for it with a whole hand.
    who:
      name: knot of fingers
      plural: knots of fingers
      number: d4
      mind: mindless
      stats: AC 6 [13], HD 2*, grip d6, Mv 60, Ml 12
      special: Never lets go after a hit, doing damage each round until warmed.
      doing: [drumming softly on the rock around a fur mitten]
  - name: The Quick Way
    drawing: cave
    look: An ice cave in a glacier’s face, glowing blue and gulping slowly.
    story: A meltwater chute runs nine miles to the valley in ten minutes. Riders on shields take d6. At the fork, left ends in soft snow and right in a sixty-foot drop.
    prize: a shield worn mirror-smooth
    rumor: Sit on a shield in that ice cave and you’re down in ten minutes. Lean left!
    lie: Lean right at the fork in that ice cave. Nobody who did has ever complained.
    truth: Right is a sixty-foot drop.
    closer: Leaning left takes a Dexterity check, at +4 if warned. The mirror-smooth shield lies below the right-hand drop, among six dead riders whom wreckers misdirected and robbed. It is a shield +1, turns back gazes, and carries a rider down any ice unhurt. A boy lies beside it with a broken leg. A rope from the fork reaches both.
    sought: because a basilisk has nested among a trader’s goods here, and one look at that shield would turn it to stone. The trader, Yeva Polders, pays 300 gp.
    abroad: "The pot lid: A footsore girl has been begging help all along the road. She rode a pot lid down the ice chute at [site], and her brother leaned the other way. She offers 12 gp."
    gossip: Those helpful fellows at the cave mouth there all have lovely boots, and no two pairs the same size.
    who:
      name: chute wrecker
      number: d4+1
      mind: person
      stats: AC 7 [12], HD 2, ice hook d6, Mv 120, Ml 7
      special: Escapes down the chute if losing, and always leans left.
      wants: Well-dressed riders, who will lean right.
      doing: ["renting out shields, beside a fresh sign that says KEEP RIGHT"]
  - name: Smiting Stone
    drawing: stones
    look: A flat, glassy boulder on a summit, ringed with smoking boots.
    story: A blade held on the stone through a storm becomes +1 for a month. The person holding it must save vs. breath or take 4d6.
    prize: a lightning-glass dagger
    rumor: My sword was struck on that stone, and it still hums. So do I.
    lie: Just leave your sword on that stone and collect it after the storm.
    truth: Unheld, it is flung a mile.
    closer: Storms come on 3 in 6 each afternoon. A blade left unheld is flung a mile. The dagger is fused upright in the stone, and comes free only as lightning strikes its holder. It is +1 forever; shattered, it looses one 6d6 bolt.
    sought: because a spirit is robbing one family’s graves here, and would flee for good if that dagger were planted among them. A daughter, Ursel Gravenby, pays 400 gp.
    abroad: "The humming sword: A scorched duelist held up his blade at [site], where lightning enchants steel for a month. The hum is fading. He offers 50 gp to whoever holds it next time."
    gossip: A glass knife is stuck in the stone there. It only comes loose in the flash, and you have to be holding it.
    who:
      name: thrice-struck duelist
      number: d4
      mind: person
      stats: AC 6 [13], HD 3, humming sword d8+1, Mv 120, Ml 9
      special: Stone deaf. Hits do 2 more damage to anyone in metal armor.
      wants: The next storm, and no one ahead in line.
      doing: ["waiting barefoot by the stone, with hair on end"]
  - name: Troll’s Curtain
    drawing: falls
    look: A frozen waterfall, facing the sun, with something dark moving behind it.
    story: A troll lives behind the ice, which dims the daylight enough for him. He watches the path all day, choosing a victim, and comes out at dusk to track that person down.
    prize: the troll’s snow spectacles
    rumor: If the shape behind that ice points at you, don’t make camp. Keep walking until sunrise.
    lie: The troll there is frozen in for good. You can camp beside him and pull faces.
    truth: He walks out every dusk.
    closer: Thirty points of damage bring down the ice, and sunlight then turns him to stone. Three rounds after the first blow he finds his spectacles, which let any creature bear daylight for an hour daily. His cave holds 700 gp.
    sought: because a child here is blistered and blinded by the faintest sun, and has never been outdoors. Her mother, Annis Welkirk, offers 200 gp.
    abroad: "Chosen: A muleteer has walked two nights without sleep, since a troll at [site] picked her as prey. She can go no farther, and offers 60 gp for guards tonight."
    gossip: The troll there keeps patching his ice with handfuls of snow. He’s terrified of the smallest hole.
    who:
      name: Old Glass-Eye
      unique: true
      mind: person
      stats: AC 4 [15], HD 6*, 2 claws d8, Mv 120, Ml 9
      special: Heals 2 hp a round while touching ice. Sunlight turns him to stone.
      wants: The plumpest traveler who passed today.
      doing: ["a troll, rubbing a clear spot in the ice to see better"]
    formerly:
      - "A troll lives behind the ice, which dims the daylight enough for him. He watches the path all day, choosing, and comes out at dusk on the trail of his choice."
  - name: Goldhorn’s Pulpit
    drawing: spire
    look: A pulpit of rock above a gulf, with red flowers growing from its snow.
    story: A white ibex with golden horns stands here at dawn. Healing flowers spring from his blood. Wounded, he eats one, and drives the hunter over the edge.
    prize: a blood-red snow flower
    rumor: Nine hunters have hit the white buck there, and all nine were found at the bottom.
    lie: One good arrow and those gold horns are yours. He never fights back.
    truth: He heals at once, and charges.
    closer: The old flowers have lost their power. For anyone who carries a sick or wounded friend up unarmed, he gashes his own leg, once a year. Blood taken by force heals only him. The flower that springs up cures any wound or illness, and keeps a month. His horns are worth 1,000 gp.
    sought: because a woman here broke her back in a fall, and will not see another month. Her son, Dunstan Rooksby, has sold everything to raise 300 gp.
    abroad: "The burden: An old man carries his fevered wife to [site], where a golden-horned ibex heals the sick. Two hunters follow, to shoot it. He has 15 gp."
    gossip: My mother carried me up there with the spotted fever, and not so much as a knife on her. He bled for me.
    who:
      name: Goldhorn
      unique: true
      mind: beast
      stats: AC 4 [15], HD 5**, horns 2d6, Mv 180, Ml 10
      special: Eats a flower to heal fully. Those he hits save or fall sixty feet.
      wants: To be approached without weapons.
      doing: ["a white ibex, standing on the very brink with the sun on his horns"]
  - name: The Seesaw
    drawing: bridge
    look: One great slab across a chasm, which creaks in the wind. Burst luggage lies below.
    story: An ogress sits knitting on the far end, and only her weight holds the slab level. When a rich party reaches the middle, she stands up. Her sons wait below with sacks.
    prize: the ogress’s lead girdle
    rumor: Cross there one at a time, in your worst clothes. She doesn’t get up for beggars.
    lie: The old dame at that bridge is harmless. Bunch up close against the wind, and go over together.
    truth: She tips the slab for any good haul.
    closer: Her two sons (AC 6 [13], HD 3, hp 13, club d8, Mv 90, Ml 7) cannot climb. A wedge under the near end stops the slab from tipping; the ogress gives her last 600 gp and her girdle to have the wedge pulled out. The girdle’s wearer cannot be knocked over.
    sought: because a wrestler here has been thrown in three bouts running, and his friends have bet everything on the fourth. One friend, Perkin Jollow, pays 200 gp.
    abroad: "Secondhand: Two young ogres (AC 6 [13], HD 3, hp 13, club d8, Mv 90, Ml 7) are selling dented, stained luggage. They warmly recommend the shortcut by [site]."
    gossip: There’s a gap under the near end of that slab, just right for a wedge. She’d be out of business there.
    who:
      name: Granny Plumb
      unique: true
      mind: person
      stats: AC 5 [14], HD 5*, iron needle d10, Mv 60, Ml 8
      special: If she rises, all on the slab save or fall for 4d6.
      wants: A whole mule train on the slab at once.
      doing: ["an ogress in a shawl, calling out that it is perfectly safe"]
  - name: The Long Stride
    drawing: cairn
    look: Two cairns, one huge and one small, at the edge of a high, foggy plateau.
    story: Something follows all who cross, taking one step to their three. Each turn, walkers save or bolt for the cliffs. It has never been seen, and has never struck first.
    prize: a gray hair nine feet long
    rumor: You’ll hear something walking behind you there. Rope yourselves together, and whatever you do, don’t run.
    lie: If you hear steps on that plateau, run. It’s slow, and the ground is flat for miles.
    truth: The plateau ends in cliffs.
    closer: Crossing takes three turns. A bolter falls 200 feet unless caught within two rounds. Anyone who stands and lets the steps catch up feels a huge hand on their head, finds a long gray hair left there, and is immune to fear while wearing it. Only one hair is left each year.
    sought: because a boy here has screamed every night since he saw his father killed, and nothing else will calm him. His mother, Elspet Carnock, pays 180 gp.
    abroad: "Still running: A surveyor bursts out of the fog, bootless and blind with terror, heading for a drop. Tackled, he offers 70 gp for the notebooks that he left by the small cairn at [site]."
    gossip: My lame cousin couldn’t run, so the thing that follows people there caught up with her. She’s not been afraid of anything since.
    who:
      name: The Gray Follower
      unique: true
      mind: person
      stats: AC 2 [17], HD 8, fist 2d8, Mv 180, Ml 12
      special: Unseen in fog. Strikes only those who strike first.
      wants: To walk beside someone, once.
      doing: ["a crunch of gravel in the fog, and after a long pause another"]
  - name: Chamois Dairy
    drawing: cave
    look: A green hillock among the snows, with a low door, and wild chamois waiting outside.
    story: Three white-haired fairies milk the chamois here. They give any hunter a cheese that grows whole each night, for an oath never to kill a wild beast again.
    prize: a cheese that grows back
    rumor: My father hung up his crossbow there, and we’ve eaten the same cheese for thirty years.
    lie: Swear whatever those ladies ask. Their power stops at the snow line.
    truth: An oath breaker becomes a chamois, anywhere.
    closer: The cheese feeds four daily, if a crumb is left. Monsters do not count as beasts. An oath breaker becomes a chamois for seven years; half the herd were hunters. The fairies also give a cheese to whoever brings in a wounded doe. They have only three to give.
    sought: because an old woman here, Gudrun Applin, has taken in four orphans, and the cheese would feed them after she is gone. She pays 250 gp.
    abroad: "The ringed hoof: A chamois with a wedding ring sunk in its foreleg limps up, an arrow in its side. It pulls toward [site]. The archer, its own son, is close behind."
    gossip: You needn’t swear to anything there. Carry in a hurt doe, and they’ll give you a cheese for nothing.
    who:
      name: snow milkmaid
      number: 3
      mind: person
      stats: AC 5 [14], HD 3*, milking stool d6, Mv 180, Ml 9
      special: Her glance brings vertigo; save or cling to the ground for a turn.
      wants: Every bow in the mountains unstrung.
      doing: ["calling the chamois in, some of them by men’s names"]
  - name: Wind Horse Mast
    drawing: gibbet
    look: A wheel on a tall mast, turning in the wind of the pass, with prayers cut in its rim.
    story: Shout a dying person’s name into the wheel, and a horse of wind comes down. It carries that person to the nearest healer within a turn, and asks nothing.
    prize: a bridle of prayer flags
    rumor: My husband broke his back near there, and was at the surgeon’s door before I’d done shouting.
    lie: Lie down and groan at that mast, and you get a free ride over the mountains.
    truth: The horse throws fakers, from high up.
    closer: Nobody dies on the horse’s back. Fakers are thrown, for 3d6. The wheel is cracking, and needs an iron rim (20 gp at any settlement) carried up and fitted, a day’s work. The horse gives the mender its bridle, which calls it once to any place.
    sought: because a woman here is carrying twins who lie crosswise, and may have to reach a healer in minutes. Her husband, Martel Heskin, pays 280 gp.
    abroad: "The iron hoop: An old wheelwright is rolling a rim to [site], to mend a wheel that saves the dying. His heart is failing. He asks you to finish the job."
    gossip: That wheel has a crack in it you could put your hand in. Whoever mends it there will have a friend for life.
    who:
      name: The Wind Horse
      unique: true
      mind: beast
      stats: AC 2 [17], HD 6, hooves 2d6, Mv 0 fly 480, Ml 11
      special: Knows at a sniff who is dying. Takes one rider at a time.
      wants: To arrive soon enough.
      doing: ["a horse of blown snow, pacing the air around the mast"]
  - name: The Growing Post
    drawing: obelisk
    look: A stone pillar in a high valley, scored with notches and runes, each above the last.
    story: A frost giantess marks her son’s height here each year, and winter’s snow comes up to the mark. He has shot up. The new notch is higher than the valley’s chimneys.
    prize: the giantess’s flint marking knife
    rumor: The snow comes exactly to the top notch there, every year. Have you seen where it is now?
    lie: Knock that pillar down, and there’ll be no more hard winters.
    truth: With no mark to stop at, the snow keeps coming.
    closer: The boy stood on tiptoe, on a boulder. If he owns up, his mother cuts the notch ten feet lower, and leaves the knife as an apology. Snow never rises above a mark cut with it. Without the pillar, snow would fill the valley. Whatever the season elsewhere, winter comes to this one valley in ten days.
    sought: because a trapper lodging here, Ivo Skarrett, lost a child when snow buried his far-off cabin, and one low notch would keep its door clear. He pays 240 gp.
    abroad: "Moving out: A family is carting its farm downhill, since a giantess’s notch at [site] foretells snow above the chimneys. Grandmother has refused to leave. They offer 50 gp for any remedy."
    gossip: There’s a boulder been rolled up to that pillar, with two big toe prints on it. That boy’s not as tall as she thinks.
    who:
      name: Little Hrim
      unique: true
      mind: person
      stats: AC 5 [14], HD 6, snowball 2d6, Mv 120, Ml 6
      special: Accepts any dare. Cannot keep a secret if called short.
      wants: To be thought as tall as the new notch.
      doing: ["a giant boy, kicking snow over a boulder and looking guilty"]
  - name: Fledgling Ledge
    drawing: stones
    look: A nest of whole trees, full of warm eggs like boulders. A child is singing among them.
    story: A giant eagle stole a baby six years ago, and has loved her ever since. New eggs hatch in three days, and the eagle will then push the girl out to fly.
    prize: the eagle’s golden breast feather
    rumor: There’s a little girl in that nest, flapping her arms all day. The old bird’s started nudging her.
    lie: The eagle there is fattening that child to eat. Shoot it, and she’ll run into your arms.
    truth: The girl would fight for her mother.
    closer: The nest is 150 feet up a cliff. The girl speaks only Eagle. If the bird sees her glide down safely, even on a rope, she counts as fledged and may go. The eagle gives the girl’s teacher a feather, which calls her once when burned, to fight or carry one rider for an hour.
    sought: because a lesser eagle has twice swooped at a baby here, and would never come near that feather. The mother, Bryde Ollery, pays 220 gp.
    abroad: "The kite maker: A woman carries child-sized wings of cane and linen toward [site], where her stolen daughter lives. She cannot climb, and offers her farm’s price, 150 gp."
    gossip: That bird lets every chick go, once she’s seen it fly. I don’t suppose she’d notice a rope there.
    who:
      name: Mother Talon
      unique: true
      mind: beast
      stats: AC 6 [13], HD 6, talons 2d6, Mv 20 fly 480, Ml 10
      special: Plucks climbers off the cliff, unless they carry meat for her chick.
      wants: To see her slowest chick fly.
      doing: ["a giant eagle, showing a small girl how to spread her arms"]
  - name: The Barefoot Road
    drawing: stones
    look: Two lines of hooded stones, leading up a moraine and onto the ice.
    story: Each midnight the year’s dead walk between the stones, barefoot, to cross the glacier. Anyone may find a lost friend here, and walk beside them, talking, as far as the ice.
    prize: a dead pilgrim’s staff
    rumor: I had a quarter hour with my Anna there. Stay outside the stones, and bring a pair of shoes.
    lie: Step in among the dead there and take your darling’s hand, and you can lead her home.
    truth: Whoever steps between the stones goes with them.
    closer: The walk takes two turns. Any living person between the stones at midnight saves, or crosses the ice and dies. Only one walker has a staff, and gives it in thanks for shoes. It finds every hidden crevasse or pit, and the undead ignore its bearer until attacked.
    sought: because a dead pilgrim haunts a family here, and will walk on for good once he is handed that staff. The father, Simkin Varlish, pays 260 gp.
    abroad: "Small shoes: A cobbler carries boots to [site], where his dead daughter walks each midnight. He means to follow her into death. His wife begs you to hold him back."
    gossip: The dead who walk there have their poor feet cut to ribbons. Hand shoes to the one with the staff, and you’ll be given something for it.
    who:
      name: barefoot walker
      number: 2d6
      mind: person
      stats: AC 8 [11], HD 2, cold hand d6, Mv 60, Ml 12
      special: Cannot stop or lie. Harms only those who bar the way.
      wants: Shoes, and “I forgive you” said to a brother, Jost Amstutz, a tinsmith who lives two miles off.
      doing: ["waiting among the stones ahead of the rest of the year’s dead, faint as breath"]
  - name: Giants’ Skittles
    drawing: stones
    look: Nine tall stones in a ring, chipped and leaning, at the foot of a long, smooth gully.
    story: "Two giants bowl at these stones from the peak above, one boulder a turn, all day. Their stakes lie in the middle: 800 gp and a drinking horn."
    prize: a giant’s ale horn
    rumor: That’s not thunder you hear there. Count between the rumbles, and you’ll know how long you’ve got.
    lie: The gold in that ring is an old offering. Nobody’s watching it.
    truth: Two giants are aiming at it.
    closer: Gathering the stakes takes three turns. A boulder does 4d6 to those in the ring who fail a save; behind the leftmost stone is safe, since both giants hook right. The giants need two turns to climb down. The horn refills with ale nightly.
    sought: because a brewer here, Hawise Tunbrill, has grown too old to lift a cask, and the horn refills with nine gallons. She pays 300 gp.
    abroad: "A wide ball: A round boulder, bowled over several ridges, bounds across the road; save or take 2d6. Letters cut in it offer 50 gp for rolling it back to [site]."
    gossip: The left-hand stone there hasn’t a chip on it. Two hundred years, and neither of them has hit it once.
    who:
      name: bowling giant
      number: 2
      mind: person
      stats: AC 4 [15], HD 8, boulder 3d6, Mv 120, Ml 8
      special: Nearsighted. Blames the other giant first for anything that goes missing.
      wants: To knock down all nine, once.
      doing: ["squinting down the gully, and arguing about the score"]
  - name: Hoop Worm’s Pine
    drawing: tree
    look: A dead pine atop a long scree slope, with one deep rut running down from it.
    story: A crowned serpent coils here. She takes her tail in her mouth, and rolls down on travelers faster than a horse. The crawl back up takes her an hour.
    prize: the hoop worm’s little crown
    rumor: When that snake comes rolling, go sideways. She can’t steer, and she can’t do it uphill.
    lie: If the worm there comes at you, run straight downhill. She never leaves her tree for long.
    truth: Downhill, nothing outruns her.
    closer: She leaves her crown on a branch before each roll. A dummy on the path sends her to the bottom, giving an hour to take the crown, and 500 gp from the hollow trunk. No snake will bite the crown’s wearer.
    sought: because a rich man here, Crispin Zellwort, was foretold to die of snakebite, and has hardly dared to sleep since. He pays 230 gp.
    abroad: "Overshot: A great serpent (AC 5 [14], HD 5, bite d8, Mv 30, Ml 8) lies dizzy in the road, having rolled miles from [site]. Her nest is unguarded, and the crawl home will take days."
    gossip: The serpent there hangs her crown on the tree before she rolls. A scarecrow on a mule would fetch her down.
    who:
      name: hoop worm
      number: 1
      mind: beast
      stats: AC 5 [14], HD 5*, bite d8, Mv 30, Ml 8
      special: Rolls downhill at Mv 360, for 3d6. Anyone dodging sideways may save.
      wants: Something slow, directly below.
      doing: ["sliding out along a dead bough, and feeling for her tail"]
  - name: Chimera’s Hearth
    drawing: vent
    look: A flame burning from bare rock, high on a snowy mountainside, with no fuel in sight.
    story: Thin air puts out the chimera’s fire while she sleeps, so she relights it here each dawn. Then she burns a sheepfold, and eats what runs out.
    prize: a lump of ever-burning rock
    rumor: That beast comes to the flame there every morning, coughing, and goes off smoking like a forge.
    lie: Catch the chimera as she leaves that flame. She’s drowsy then, and has no fire in her.
    truth: She has just refilled.
    closer: If a wet hide smothers the flame, gas gathers; she claws a spark to relight it, and takes 6d6. Her den, a ledge above, holds 650 gp in melted coin. Only one lump can be chipped from the vent, and it burns like a torch forever.
    sought: because a widow here, Ottla Pendrey, vowed to keep a flame on her husband’s grave, and it has gone out three times. She pays 250 gp.
    abroad: "Burnt wool: A scorched shepherd sits among forty dead ewes. The chimera that burned them flew toward [site]. He tells of a gully up to her den, and offers his last 45 gp for her death."
    gossip: Snow put that flame out once. The chimera scratched a spark to light it, and we found fur a mile from there.
    who:
      name: chimera
      number: 1
      mind: beast
      stats: AC 4 [15], HD 7*, 2 bites d8, Mv 120 fly 180, Ml 9
      special: "Once lit, breathes fire three times that day: 3d6, save for half."
      wants: Fire first, and then mutton.
      doing: ["hunched over the flame, with lion, goat and snake heads all coughing"]
  - name: The Parting Trough
    drawing: well
    look: A stone trough on the very crest of the range, spilling toward two different seas.
    story: The water divides whatever is mixed. Anyone who lies in it is parted from their curse, poison or possessing spirit, which climbs out on the other side with a body.
    prize: the trough’s two-spouted cup
    rumor: My brother left his wolf in that trough. It took five of us to kill it, but he’s been well ever since.
    lie: One dip there and any curse just washes away. Go alone, for modesty.
    truth: The curse climbs out, and attacks.
    closer: The bather cannot move or act for three rounds. Slain, or driven down the far slope, the affliction is gone forever; if it reaches the bather, it returns. The cup lies underwater, free to any victor, and parts any drink, pouring its poison from one spout and the rest from the other.
    sought: because a rich old man here dreads poison, and the cup would part it from any drink. His taster, Lambert Sippet, pays 270 gp.
    abroad: "The chained sister: Two brothers lead a snarling woman toward [site], where her curse can be drawn out and fought. Neither has ever held a sword. They offer 90 gp."
    gossip: You needn’t kill what comes out of you there. Shove it down the far side, and it can never cross back.
    who:
      name: parted curse
      number: 1
      mind: person
      stats: AC 6 [13], HD 4, claws d8, Mv 120, Ml 10
      special: Has its last owner’s face. Enters any sleeper who fails a save, giving −2 to hit until a bath here.
      wants: A new body to live in.
      doing: ["crouching wet on the far slope, and asking to be helped over"]
  - name: Melon Snow
    drawing: well
    look: An abandoned fishing rod over a hole in the ice, amid pink snow that smells of melon.
    story: The pink snow is alive. It lies still while frozen, and when the sun softens it, it flows over anything warm. The hole is its gullet.
    prize: a jar of living pink snow
    rumor: Cross the pink snow there before the sun’s on it, and never mind how nice it smells.
    lie: That pink snow is as good as sherbet. Wait for noon, when it’s soft enough to scoop.
    truth: At noon it wakes and feeds.
    closer: The snow is harmless at night and in shadow, even a tent’s. A mule’s rider, marooned on a rock fifty yards out, does not know this. Twenty feet down the gullet lie clean bones and 550 gp, which can be fished for. A jarful cut while frozen eats only dead flesh, and cures one festering wound. It keeps for a month.
    sought: because a young man’s leg has turned black, and the snow would eat the rot and spare the limb. His aunt, Joyce Hathersby, pays 200 gp.
    abroad: "Pink footprints: A mule stumbles by, its hooves stained pink and eaten half through. Its rider is marooned on a rock at [site], with a week’s food, and has pinned a 60 gp promise to the saddle."
    gossip: A lady walked right across there at midday under a big parasol. The stuff won’t stir in the shade.
    who:
      name: pink drift
      number: d4
      mind: mindless
      stats: AC 9 [10], HD 4*, engulf d8, Mv 60, Ml 12
      special: Weapons do 1 damage. Freezes still in any shadow.
      doing: ["sliding gently uphill, toward the warmest traveler"]
  - name: The Flood Ship
    drawing: wreck
    look: The broken hull of a huge, ancient ship, lying on a glacier two miles above any sea.
    story: It saved the beasts from a great flood. One pair overslept, missed the naming of the animals, and will not come out until somebody tells them what they are.
    prize: a dove’s evergreen olive sprig
    rumor: There’s two of something still aboard that ship. Whatever you call them, say it kindly.
    lie: Those are man-eating devils in that ship. Shout it at them, and they’ll slink away.
    truth: They become whatever they are first called.
    closer: The first description spoken to them comes true, for them and their young, but cannot change their size, or give more than one second-level spell a day. Named kindly, they follow the namer for a month, and give up the sprig from their bedding. No floodwater rises above the spot where it is planted.
    sought: because a woman here, Merrin Dowlass, keeps dreaming that her children drown in their beds, and the sprig would hold back any flood. She pays 320 gp.
    abroad: "The scholar: Two beasts at [site] will become whatever they are named. A naturalist is climbing there to name them Greater Devouring Horrors. His porter offers 25 gp to have him delayed."
    gossip: A goatherd nearly said what the two beasts there looked like, and they started growing the teeth before he’d finished. He shut his mouth.
    who:
      name: unnamed beast
      number: 2
      mind: beast
      stats: AC 7 [12], HD 4, nudge d4, Mv 120, Ml 6
      special: Pony-sized and vague. Gains one small power that its namer describes.
      wants: To be told what it is.
      doing: ["peering hopefully from a hatch, hard to describe"]
  - name: Heel-First Cave
    drawing: cave
    look: A cave under a huge capstone. Great bare footprints lead away from it, and none lead in.
    story: A shaggy snow giant lives here, whose feet are on backward. Hunters see the tracks leaving, and walk in. He copies whatever he sees people do, before he eats them.
    prize: a cap of snow giant’s fur
    rumor: When the tracks there say the giant’s gone out, he’s home. Wait until they say he’s home.
    lie: Check the snow at that cave. If the prints lead away, you have all day.
    truth: His feet point backward.
    closer: He must copy any action that is new to him, so he can be led to drink, bind his own legs, or leap off a cliff. Inside are 600 gp and a cap woven from his combings. Its wearer’s tracks point the wrong way.
    sought: because a witness hiding here must be moved before her enemies’ trackers come. Her protector, Gawen Stroyle, pays 220 gp.
    abroad: "The mimic: A shaggy giant (AC 6 [13], HD 6, fist 2d6, Mv 150, Ml 8) from [site] sits near your camp, copying your every move. When bored, he attacks."
    gossip: A porter got away from there by pretending to tie his own ankles together. The brute did it properly.
    who:
      name: Old Backfoot
      unique: true
      mind: beast
      stats: AC 6 [13], HD 6, fist 2d6, Mv 150, Ml 8
      special: Spends his round copying any action that he has not seen before.
      wants: A new game, and then meat.
      doing: ["a shaggy giant, standing just inside and shading his eyes as you do"]
  - name: Cloud Ford
    drawing: arch
    look: A slender arch on a cliff edge, opening onto a level sea of cloud.
    story: Whoever passes through at dawn can walk on the cloud until it lifts. A mile out stands a summit that nobody can climb, with an orchard on it, in fruit.
    prize: a pear from the sky orchard
    rumor: I walked out on the clouds from there, and it was like wet sheep. Turn back when you sink to the ankle.
    lie: The clouds there will hold you from sunrise to sunset. Take a picnic.
    truth: They thin within two hours.
    closer: The cloud holds for twelve turns, and walkers sink to the ankle in the last four; each crossing takes four. A pear keeps a week, and heals all wounds, but only once for each person. Anyone carrying two sinks through in three rounds, and falls a mile, unless one pear is dropped. Latecomers can wait for dawn in the orchard, which fruits in every season.
    sought: because an old woman here is dying, and asks only to taste it and plant the pips. Her grandson, Kit Pomfray, has scraped up 180 gp.
    abroad: "A fall of fruit: A hat and five golden pears drop and burst. A man is sinking through a stray cloud, blown here from [site], forty feet up. Four people with a cloak can catch him."
    gossip: Take one pear there, and no more. It’s the ones with full pockets that come down through the clouds.
    who:
      name: cloud heron
      number: d4
      mind: beast
      stats: AC 6 [13], HD 3, beak d8, Mv 120 fly 240, Ml 7
      special: Twelve feet tall. Steps only where the cloud is firm.
      wants: Swifts, speared from above.
      doing: ["wading far out on the cloud, and stabbing down through it"]
  - name: Serpent’s Bath
    drawing: pool
    look: A steaming pool among snowfields, with a flat stone beside it, worn into a cup.
    story: A winged serpent bathes here each dusk. She first takes out her only eye, a great ruby, and leaves it on the stone. For one turn she is blind.
    prize: the serpent’s ruby eye
    rumor: The serpent there leaves her eye on the bank when she bathes. Plenty have picked it up, and none have kept it.
    lie: Once you’ve got that ruby in your hand, she’s blind and you’re safe. Admire it all you like.
    truth: She still sees through it.
    closer: She sees whatever the ruby (500 gp) sees, and flies straight to it. Bagged at once, it tells her nothing. Blind, she offers 400 gp and a flight over the range for its return, and keeps her word, but never bathes here again.
    sought: because a moneylender lodging here, Silvan Groatley, wants the finest stone in the mountains. He pays 600 gp and unwraps it, and the serpent comes for it that night.
    abroad: "The last thief: A man with a clawed back once stole a winged serpent’s ruby from [site]. He cannot think how she found him, and offers half for another try."
    gossip: Take a thick bag there, and come up behind the ruby. What it doesn’t see, she doesn’t know.
    who:
      name: The Lady of the Steam
      unique: true
      mind: person
      stats: AC 3 [16], HD 7, bite 2d8, Mv 90 fly 300, Ml 9
      special: Without her eye, attacks at −4 and dares fly only toward it.
      wants: One bath in peace.
      doing: ["a winged serpent, circling down with one red light in her brow"]
  - name: The Summit Book
    drawing: shrine
    look: A little house on a post, on a sharp summit, with a book and pencil inside.
    story: The mountain kills everyone who signs, in order, one each month, by a fall or a falling stone. Distance is no help. Only three names are not yet crossed out.
    prize: the summit’s own pencil
    rumor: Climb that peak if you must, but don’t sign. My uncle did, and a slate got him in his own street.
    lie: Sign the book up there, and the mountain knows you for a friend. You’ll never fall.
    truth: It is a list of those to be killed.
    closer: "Every page is headed “We have conquered,” which offends the mountain. Writing thanks after a name spares its owner; a burned book regrows. Stone hands guard the pencil, and yield it to whoever saves all three: a famous climber, due in six days, and her two porters. The pencil writes on any rock, and the marks glow."
    sought: because an old man here wanders at night and loses his way, and glowing marks would lead him home. His daughter, Emmot Larchby, pays 170 gp.
    abroad: "Next in line: A famous climber in three helmets cowers in a meadow. All who sign at [site] die in order, and she is next. She pays 200 gp for rescue."
    gossip: One shepherd signed there sixty years ago, and he’s alive yet. He wrote thank you after his name.
    who:
      name: stone hand
      number: d3+1
      mind: mindless
      stats: AC 3 [16], HD 3, shove d6, Mv 60, Ml 12
      special: Rises from the rock. Attacks anyone who boasts, or pockets the pencil.
      doing: ["holding out the pencil, and turning to a fresh page"]
  - name: Fleece Falls
    drawing: falls
    look: A waterfall of gray meltwater, with sheepskins pegged in the stream below, glittering.
    story: A one-eyed giant pegs out fleeces to catch the glacier’s gold. The stream is knee deep at dawn, when he watches it. He sleeps after noon, when it runs in spate.
    prize: a fleece heavy with gold
    rumor: The giant there naps every afternoon. So would you, with that much water guarding your gold.
    lie: Wade in there after dinner, while the giant’s asleep. It never comes above your knees.
    truth: The afternoon melt sweeps waders away.
    closer: Afternoon waders save or are swept off for 3d6, unless roped from both banks. Five fleeces hold 60 gp each; the oldest, under the fall, holds 500. A new fleece gathers 60 gp a year. The giant is snow-blind by midmorning, and would trade that fleece for an eyeshade.
    sought: because a rich suitor here, Aubrey Flincham, has been refused until he brings a golden fleece, and is too frightened to go himself. He pays 600 gp.
    abroad: "Shearing: A one-eyed giant (AC 5 [14], HD 7, crook 2d8, Mv 120, Ml 8) from [site] is collecting sheep, with his eye streaming. He grabs anyone wearing fur."
    gossip: That giant’s eye is red raw from the glare there. He’d give a lot for a bit of shade to wear.
    who:
      name: Orbo the Washer
      unique: true
      mind: person
      stats: AC 5 [14], HD 7, crook 2d8, Mv 120, Ml 8
      special: Attacks at −4 in sunlight on snow. Counts his fleeces by touch.
      wants: Something to stop his eye from hurting.
      doing: ["a one-eyed giant, wringing out a sheepskin over a pan"]
settlements:
  - name: Switchback
    kind: town
    drawing: town
    look: One street, folded nineteen times up a cliff, each roof a neighbor’s doorstep.
    story: The top street’s drains empty on all the rest. The bottom street’s people have tunneled under the top street, packed the hole with firewood, and sent an ultimatum.
    ruler: Syndic Beatrix Zurfluh
    prize: the plan of the tunnel
    rumor: The higher you lodge there the sweeter it smells, but this week I’d stay away.
    lie: The top street there is the safest address in the mountains, and rooms are suddenly cheap.
    truth: It is undermined, and the fire is laid.
    closer: The ultimatum allows three days. The fire will then drop all nineteen streets, as only Ladina Bivetti has worked out. A proper sewer would cost 600 gp. The top street will pay for it, and give the party 150 gp, if shown the tunnel, which four tanners (AC 8 [11], HD 1, hp 4, club d4, Mv 120, Ml 8) guard.
    sought: because a treasure hunter lodging here, Dirk Mallendry, has had two tunnels fall in, and wants to copy the props. Ladina Bivetti sells for 30 gp. The hunter pays 130 gp.
    abroad: "Firewood: Ten mules go by, loaded with pitch pine for [site]. A rider in a fine, stained hat offers 40 gp to learn why that town’s poorest street needs so much."
    gossip: The woman who dug that tunnel has moved her own children out of town. She lives at the bottom there, too.
    inn: "The Tenth Bend: bed 5 sp, umbrella included; when the drain bell rings, the whole terrace lifts its plates"
    people:
      - {name: Ladina Bivetti, trade: well digger, manner: "clay in her ears, never sits", wants: "a top-street householder brought down her tunnel, willing or not, to see what it will do; pays 50 gp"}
      - {name: Ruedi Oberholzer, trade: tanner, manner: "speaks for the bottom street, hoarsely", wants: "the woodpile guarded until it is lit, since the drains gave his son the fever that killed him; pays 60 gp"}
      - {name: Pia Schorta, trade: laundress, manner: "enormous calves, counts stairs aloud", wants: "a top-street lady’s gown delivered between the hourly slops; she would chase it into any tunnel; pays 20 gp"}
    goods:
      - {name: oilskin hood, gp: 3, use: +2 to saves against anything poured from above.}
      - {name: roof ladder, gp: 6, use: "Twelve feet long; hooks over any wall, and folds."}
      - {name: clove nose plug, gp: 1, use: Ignore any stench for a day.}
      - {name: drain rods, gp: 4, use: Screw together into a thirty-foot pole.}
      - {name: ratchet barrow, gp: 9, use: "Takes 200 pounds up stairs, and never rolls back."}
    hirelings:
      - {trade: stair runner, gp: 1, note: Full speed uphill; bored and slow on the flat.}
      - {trade: drain boy, gp: 1, note: Fits any pipe a foot wide; eats apart.}
    amid: "Whatever needs level ground happens on the roofs, or in the terraced fields below. The ultimatum’s three days do not begin until the trouble is over."
    ruling: "Carries an umbrella indoors and out. Thinks the ultimatum a bluff, and means to wait it out on the top street."
    formerly:
      - "The top street’s drains empty on all the rest. The bottom street has tunneled under it, packed the hole with firewood, and sent an ultimatum."
  - name: Bellfound
    kind: town
    drawing: town
    look: A smoky town of foundries, where every doorway has a bell and every bell a gag.
    story: The great bell has cracked in three castings, and the founders believe that the metal needs a human life. A beggar has been made guest of honor.
    ruler: Guildmaster Urs Kolb
    prize: a handbell that sobs
    rumor: The founders there are treating some tramp like a prince, right up until the day they pour the bell.
    lie: That town loves strangers. Free bed, free wine, and the best seat at the casting.
    truth: The best seat tips its guest into the melt.
    closer: The beggar, Nicolo Brasca, will be tipped from his seat into the melt at the pouring, in four days. The bell cracks only because Guildmaster Kolb’s supplier cuts the tin with lead. Melting one ingot in front of the guild proves it, saves the beggar, and earns 200 gp. If asked for a sample, the supplier hands over his only pure ingot.
    sought: because nobody here can weep for a dead miser, and that bell would do the mourning. The guild sells for 50 gp. The miser’s heir, Jocelyn Skeatley, pays 180 gp.
    abroad: "The invitation: Two bell founders in good coats are asking every beggar whether he has family. They need an understudy for a feast at [site], and offer 20 gp for a friendless one."
    gossip: I’ve carted tin for thirty years, and the tin I take there is a sight too heavy.
    inn: "The Muffled Clapper: bed 6 sp; at midnight one bell is ungagged, and whoever names its note drinks free"
    people:
      - {name: Nicolo Brasca, trade: guest of honor, manner: "new velvet coat, bare black feet", wants: "to learn why the cook cries whenever she serves him (she knows his fate); pays with his gold chain of office, worth 70 gp"}
      - {name: Regula Rüetschi, trade: master founder, manner: "burn-scarred, and will not meet an eye", wants: "the guest of honor kept in town until the pouring, since a fourth failure ruins sixty families; pays 80 gp"}
      - {name: Wendel Ammann, trade: bell tuner, manner: hums a note at everyone he meets, wants: "the shards of three cracked bells sorted by note; the dullest are soft enough to bite; pays 25 gp"}
    goods:
      - {name: bell gag, gp: 2, use: Felt wraps that silence one suit of armor.}
      - {name: tuning fork, gp: 8, use: "Held to a wall, finds hollows on 4 in 6."}
      - {name: trip bells, gp: 3, use: Sixty feet of wire; a camp is never surprised.}
      - {name: founder’s apron, gp: 15, use: Takes 2 off any fire damage from the front.}
      - {name: molding clay, gp: 1, use: Copies a key or seal in one round.}
    hirelings:
      - {trade: deaf ringer, gp: 1, note: Immune to songs and shrieks; reads lips.}
      - {trade: ladle man, gp: 2, note: Carries anything hot or brimming without a spill.}
    amid: "Only the bells are kept quiet here; the people are as loud as any. The pouring is put off until the trouble is over; count its four days from then."
    ruling: "Has bronze burns on both thumbs. Trusts his tin merchant, and means to go through with the pouring."
  - name: Portage
    kind: town
    drawing: town
    look: A walled town of warehouses, whose people all lean forward even when unloaded.
    story: The porters carry everything over the pass, and have refused one crate, which whispers its bearers’ names and grows heavier. Its owner offers outsiders 600 gp to carry it over without asking questions.
    ruler: Loadmistress Greta Imboden
    prize: the porters’ golden tumpline
    rumor: There’s a box there that no porter will touch, and the fee goes up every day.
    lie: The crate they won’t carry there is only a parrot. It’s the easiest money going.
    truth: It knows each bearer’s name, and gets heavier.
    closer: The crate holds Orsola Venzin’s dead father, a porter whom his crew left on the pass. It weighs 200 pounds, and gains fifty whenever set down. Carried over the pass without touching the ground, it falls silent forever. At the top, it begs each bearer to rest (save or let go). Dropped down a crevasse, it is back by morning.
    sought: because a widow here, Berta Holloby, carries her lame son everywhere, and the strap halves any load. The porters give it to whoever shifts their crate. She pays 250 gp.
    abroad: "Flattened: A porter lies by the road with a wrenched back, bound away from [site]. A crate there said his name, he says, in an old friend’s voice. He wants carrying home."
    gossip: That box only gets heavier when you put it down. And the old porters there know the voice, whatever they tell you.
    inn: "The Set-Down: plank bed 4 sp; the cook walks on every guest’s back, and guesses what they carry"
    people:
      - {name: Orsola Venzin, trade: owner of the crate, manner: wears mourning and a porter’s boots, wants: "her crate carried over the pass without touching the ground, a full day’s march; pays the 600 gp at the far side"}
      - {name: Bastian Furrer, trade: senior porter, manner: "bent double, flinches at whispers", wants: the crate dropped down a crevasse before it tells that he cut its occupant loose; pays 150 gp}
      - {name: Emerita Lutz, trade: warehouse keeper, manner: guesses the weight of everyone, wants: "her floor shored up under the crate; it whispers to each helper, “They will leave you too”; pays 20 gp"}
    goods:
      - {name: porter’s frame, gp: 8, use: Carry forty pounds more without slowing.}
      - {name: resting stick, gp: 2, use: "Props a load, so that its bearer rests standing."}
      - {name: carrying chair, gp: 12, use: "One person bears another at half speed, hands free."}
      - {name: spring scale, gp: 6, use: Shows up false bottoms and plated coin.}
      - {name: back plaster, gp: 1, use: Lets the wearer march two more hours; smells of camphor.}
    hirelings:
      - {trade: relay pair, gp: 3, note: Twins who pass a load without breaking step.}
      - {trade: packer, gp: 1, note: Nothing she has packed breaks in a fall.}
    amid: "Few merchants will risk the trouble, so loads are scarce and the porters go hungry. Even so, none of them will touch the crate."
    ruling: "Has a strap groove worn across her forehead. Means to have the crate out of town before it names anyone else."
    formerly:
      - "The porters carry everything over the pass, and have refused one crate, which whispers its bearers’ names and grows heavier. Its owner offers outsiders 600 gp, and no questions."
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
    closer: Nine ghouls (AC 6 [13], HD 2*, hp 9, claws d4 and save or be paralyzed for a turn, Mv 90, Ml 9) hold the upper town. Five dwarf children survive in the strongroom, tapping on the pipes to Sabina Cathomen. Their clan pays 500 gp for their rescue.
    sought: because a dwarf living here, Orm Delvenny, has had no letter from his kin, and means to go in. Sabina Cathomen gives it to any rescuer. The dwarf pays 150 gp.
    abroad: "The shopper: A hooded ghoul (AC 6 [13], HD 2*, hp 9, claws d4 and save or be paralyzed for a turn, Mv 90, Ml 9) from [site], in a tied-on beard, offers chewed gold for your plumpest companion."
    gossip: Put your ear to the water pipes there. Somebody upstairs is tapping, and it’s low down, like a child would.
    inn: "The Low Lintel: bed 5 sp; the dwarves’ table is still laid every night, and their beer poured"
    people:
      - {name: Sabina Cathomen, trade: pipe fitter, manner: "sleepless, with one ear to the wall", wants: "an armed escort upstairs, where someone taps on her pipes more weakly each day; gives her key and 40 gp"}
      - {name: Florian Huonder, trade: rent collector, manner: wears gloves to count money, wants: "the upper doors left shut, since he has guessed the truth and fears what hunger would do next; pays 75 gp for bricklaying"}
      - {name: Trina Solèr, trade: baker, manner: "floury, and shouts her greetings", wants: "the dwarves’ bread bill collected at their door; they now order only mustard; pays 10 gp and a week’s bread"}
    goods:
      - {name: dwarf door bar, gp: 10, use: Holds any door for three turns.}
      - {name: tapping primer, gp: 3, use: "Teaches miners’ code, for talk through stone."}
      - {name: iron collar, gp: 12, use: Stops the first bite that would hit the wearer.}
      - {name: smelling salts, gp: 15, use: Ends one paralysis or faint; one use.}
      - {name: low lantern, gp: 8, use: "Straps to the shin, and leaves both hands free."}
    hirelings:
      - {trade: dwarf’s nursemaid, gp: 2, note: Speaks Dwarvish; knows the upper town by heart.}
      - {trade: flue sweep, gp: 1, note: "Climbs any chimney, in silence."}
    amid: "The human quarter spills out from the cliff, with roofs and fields like any other. Its people suppose that the dwarves are only hiding from the trouble. The children upstairs can last until it is over."
    ruling: "Glances at the ceiling between sentences. Will force no dwarf’s door while the rent is paid, unless someone brings proof."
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
    closer: The cutter is Mierta Baselgia, aged seven; all whom she cut loose lived. She foresees a slide taking the whole meadow in three days. Showing that a rock fell wherever she cut convinces the village, which moves, and pays the 100 gp raised to catch a killer.
    sought: because a seer here, Sidony Wrayle, needs an heir, and the cut end would show her that the cutter has the gift. Lisl Amrein gives it freely. The seer pays 120 gp.
    abroad: "The uncle: A bruised man with a cut rope at his waist has slid all the way from [site]. A boulder crushed his bed just after he left it. He wants witnesses, and revenge."
    gossip: Go and look where each cut rope was pegged there. There’s a fresh rock sitting on every spot.
    inn: "The Stout Peg: hammock 2 sp; guests are tied on at dusk, and the landlady checks each knot twice"
    people:
      - {name: Mierta Baselgia, trade: hen girl, manner: "seven years old, stares uphill", wants: "a grown person to believe her about the big rocks, before she must cut everyone loose; offers a hen, and a warning of when to duck, so that one later save succeeds"}
      - {name: Chasper Lardelli, trade: cabbage grower, manner: one leg much stouter than the other, wants: "his runaway cabbages traced; they lie under an overhang that no rock can hit, with room for the whole village; pays 15 gp"}
      - {name: Notburga Muoth, trade: peg driver, manner: ties herself to whoever she talks to, wants: "a humming peg dug up; it has pierced the chimney of a dwarf, who is packing to flee the slide; pays 30 gp"}
    goods:
      - {name: pegged tether, gp: 3, use: "Twenty feet; set in one round, it stops its wearer’s fall."}
      - {name: uphill stool, gp: 1, use: Two long legs and one short; shoot from any slope without penalty.}
      - {name: hen on a string, gp: 1, use: "Lays an egg a day, and squawks when anything touches her cord."}
    hirelings:
      - {trade: knot checker, gp: 1, note: Sees at a glance whether a rope will bear the load.}
      - {trade: slope mower, gp: 2, note: Scythe d8; fights on steep ground as if it were level.}
    ruling: "Checks a visitor’s knots before saying hello. Means to sit up each night with a cudgel, until the cutter is caught."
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
    closer: The tests are sound. Thirty monks (AC 8 [11], HD 1, hp 4, staff d6, Mv 120, Ml 10) will bar the gate to keep their abbot. But Luregn Fry can testify that the abbot longed to travel. The monks then let him leave as a pilgrim, with 100 gp for expenses.
    sought: because a hermit here forgets to beg, and the bowl is never quite empty. The monks give it up if their new abbot nods. The hermit’s sister, Prue Kembleton, pays 200 gp.
    abroad: "The tray: Three monks, seeking their reborn abbot, lay six spoons before your humblest animal or hireling, who picks the abbot’s own. They weep, and beg you all to come to [site]."
    gossip: The old abbot there kept maps under his mattress. Sixty years, and he never once got past the gate.
    inn: "The Guest Ledge: mat and barley 1 sp; animals and servants get the beds, and are watched all night"
    people:
      - {name: Luregn Fry, trade: late abbot’s servant, manner: brings carrots for everyone’s mule, wants: "to keep his promise that the abbot would see the world, and to come along; serves free, and gives a 60 gp rosary"}
      - {name: Pemba Lhundup, trade: wall painter, manner: whitewashed to the elbows, wants: "the new abbot made to sit for a portrait; he keeps still only if shown a map, as the old one did; gives a 40 gp earring"}
      - {name: Odilo Nauser, trade: monastery cook, manner: "floury, and hums the chants flat", wants: "the new abbot coaxed to taste the old one’s favorite turnips; he gags on them, and ten monks doubt him; pays 20 gp"}
    goods:
      - {name: swallow’s nest mortar, gp: 4, use: Sticks a foothold to bare rock in a turn; six uses.}
      - {name: butter lamp, gp: 2, use: "Burns twelve hours in any wind, and can be eaten."}
      - {name: blessed nosebag, gp: 8, use: A beast fed from it gets +2 morale for the day.}
    hirelings:
      - {trade: lay brother, gp: 1, note: "Staff d6; bows to every animal, and can calm a bolting one."}
      - {trade: reader of birthmarks, gp: 2, note: "Sees through a disguise on 4 in 6, if he has met its wearer."}
    ruling: "Bows to every mule and porter, just in case. Means to enthrone the abbot this week, with the gate barred."
  - name: Icehewn
    kind: village
    drawing: camp
    look: Sledges, saws and straw-roofed huts, beneath a quarry of blue ice.
    story: The cutters sold a lowland duke a block of ice with a small, clawed shape inside. Now they have uncovered its mother, and she is thawing.
    ruler: Sawyer-Chief Brida Firn
    prize: a claw in clear ice
    rumor: A fast rider’s wanted there, to catch an ice cart before it gets anywhere warm.
    lie: There’s a mammoth in the ice there, quite dead, and the ivory’s free for the cutting.
    truth: It is no mammoth, and not dead.
    closer: The mother wyrm (AC 3 [16], HD 8*, hp 38, bite 2d8, Mv 120, Ml 10) breathes frost (3d6), and thaws in five days. Given her cub, she leaves. The cub’s cart is slow, and can be caught and brought back in four days; its driver wants 100 gp. Peider Zanetti pays 300 gp for the cub’s return.
    sought: because a butcher here, Hugh Brisketh, is tired of salting, and the claw freezes whatever lies near. Brida Firn swaps it for a fast horse. The butcher pays 200 gp.
    abroad: "Meltwater: A wet trail runs down the road, behind an ice cart from [site]. Something in the load is mewing. The carter offers 10 gp for help making it stop."
    gossip: The big one’s eye is clear of the ice there. It doesn’t follow the cutters. It just looks down the road the cart took.
    inn: "The Sawdust Bed: bunk 3 sp; the drinks come with ice a thousand years old, which whispers as it melts"
    people:
      - {name: Peider Zanetti, trade: ice sawyer, manner: "frost-split hands, keeps glancing back", wants: "the block that he sold brought home unmelted, since he saw the little thing move and said nothing; pays 300 gp"}
      - {name: Barbla Luzzi, trade: saw filer, manner: "wool in both ears, and shouts", wants: "her frozen father cut out of the quarry floor; the sawing would free the mother wyrm a day sooner; pays 50 gp"}
      - {name: Duri Mathiuet, trade: straw packer, manner: "sneezes, and sheds chaff", wants: "straw packed around the mother’s thawing jaw; her one free eye follows the work, and she sneezes frost (d6); pays 15 gp"}
    goods:
      - {name: block of blue ice, gp: 5, use: Twenty pounds; keeps meat or a corpse fresh for ten days.}
      - {name: two-handled ice saw, gp: 9, use: Cuts a doorway through a yard of ice in two turns.}
      - {name: ice tongs, gp: 3, use: "Grip anything slick, hot or venomous, at arm’s length."}
    hirelings:
      - {trade: quarry sledger, gp: 2, note: "Takes 500 pounds down any snow slope, and can stop."}
      - {trade: ice sounder, gp: 1, note: "Raps ice once, and tells what weight it will bear."}
    ruling: "Chews ice while she thinks. Means to pack the mother in straw and snow, and to flee on the fourth day."
  - name: Snowed Inn
    kind: village
    drawing: inn
    look: A three-story inn with a door on every floor, for different depths of snow.
    story: Nine guests were snowed in for a month, and ten came out. All remember each other from years back. The landlord offers 200 gp to learn which is the extra.
    ruler: Innholder Jost Calonder
    prize: the guest book, one name over
    rumor: Count the company at that inn, then count the plates. Then do what I did, and leave.
    lie: The people at that inn ate a guest during the big snow, and have kept the taste.
    truth: Nobody was eaten; they gained one.
    closer: The extra is Annetta Roffler, made by the snow from nine people’s loneliness, and she does not know. Her breath never fogs. She is harmless, and melts if told. Naming her earns the 200 gp; the other nine will pay 250 gp for silence.
    sought: because a family here has one uncle too many. His writing matches the book’s extra name, for both are harmless snow folk. Jost Calonder asks 40 gp. A niece, Tilda Overby, pays 160 gp.
    abroad: "An old friend: A tinker describes his dear cousin Annetta, whom he left at [site]. Halfway through, he recalls that he has no cousins. He offers 20 gp for company going back."
    gossip: Get all ten guests there out in the yard on a cold morning, and count the puffs of breath.
    inn: "The Third Door: bed 6 sp; ten old friends hold the fireside, and finish each other’s stories"
    people:
      - {name: Annetta Roffler, trade: lace maker, manner: "kind, and sits far from the fire", wants: "an escort to her childhood home, five miles off; her memories are borrowed, and it is another guest’s; pays with a lace shawl worth 80 gp"}
      - {name: Placi Nuotclà, trade: door shoveler, manner: enters rooms by the window, wants: "company to open the lowest door, where a goat is knocking; the drift outside has a woman-shaped hollow; pays 10 gp"}
      - {name: Emerita Lechmann, trade: innkeeper’s cook, manner: counts the candles twice a day, wants: "her mother’s trunk dug out of the yard; all ten guests help, and the snow does not melt on one woman’s hands; pays 25 gp"}
    goods:
      - {name: snowbound box, gp: 4, use: "Cards, dice and riddles; hirelings keep their morale through any long wait."}
      - {name: chimney flag, gp: 2, use: "A jointed twenty-foot pole; marks a buried camp, and keeps an air hole open."}
      - {name: month loaf, gp: 6, use: Ten days’ food in five pounds; needs an ax.}
    hirelings:
      - {trade: snow tunneler, gp: 1, note: Digs ten feet of safe passage through a drift each turn.}
      - {trade: winter potboy, gp: 1, note: "Makes three days’ rations last four, and settles quarrels over them."}
    ruling: "Chalks a number on each guest. Means to let none of the ten leave until he knows which to fear."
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
    closer: The giant (AC 4 [15], HD 8, hp 40, fist 2d8, Mv 120, Ml 8) will not fight back. The killer (AC 5 [14], HD 5, hp 24, crossbow 2d6, Mv 120, Ml 9) comes in two days, but leaves for 100 gp. The sons fear only for the farm; a deed to it from their mother, Uorschla Denoth, satisfies them.
    sought: because its cook’s great tub needs a hoop that will never rust. Uorschla Denoth gives it once she is safely wed. The cook, Madge Suetter, pays 300 gp.
    abroad: "The professional: A woman (AC 5 [14], HD 5, hp 24, crossbow 2d6, Mv 120, Ml 9) is off to kill a giant at [site]. She demands your mule, as bait."
    gossip: Those boys there don’t hate the giant. They just think he’ll get the top field, and nobody’s asked her.
    inn: "The Wire’s End: hayloft 2 sp; supper arrives by cable, and there is always far too much cheese"
    people:
      - {name: Uorschla Denoth, trade: widowed hay farmer, manner: "sixty, with a huge flower in her hat", wants: "her sweetheart warned, in his cave a mile up, and her sons brought to one supper with him; pays 120 gp and a six-foot cheese"}
      - {name: Jachen Melcher, trade: wire greaser, manner: "black palms, ducks without looking", wants: "a giant’s cheese sent down the hay wire; it outweighs the brake, so someone must ride it; pays 30 gp"}
      - {name: Aita Nogler, trade: ledge mower, manner: "tiny, with a scythe twice her height", wants: "to know who mows her ledge by night; the giant does, and the killer will lie in wait there; pays 12 gp"}
    goods:
      - {name: wire pulley, gp: 5, use: "Carries one rider down any taut rope, 200 feet a round."}
      - {name: wedge of giant cheese, gp: 2, use: A week’s food; the rind serves as a shield against one blow.}
      - {name: netted hay bale, gp: 1, use: Landing on it takes 2d6 off a fall; or three days’ fodder.}
    hirelings:
      - {trade: wire rigger, gp: 2, note: "Shoots a line across a 100-foot gap, and crosses first."}
      - {trade: bale catcher, gp: 1, note: Catches a falling person or parcel on 4 in 6.}
    ruling: "Shouts, from a lifetime of talking between ledges. Likes the giant, but will not stand between a widow and her sons."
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
    closer: The half-ton lens does 6d6 in sunshine, but takes an hour to aim. If one buyer gets it, the other two will burn the village. Each has six guards (AC 5 [14], HD 1, hp 5, sword d8, Mv 90, Ml 8). Given one night, Seraphin Gisler can spoil the lens, so all three leave; he pays 150 gp.
    sought: because a scholar here, Erasmus Pellick, needs stronger light to read by. The twin is flawed, and only shines; Odo Spar asks 100 gp. The scholar pays 300 gp.
    abroad: "The bright spot: A shepherd is driving singed ewes as far as he can from [site], where a lens burned his fold from six miles off. It was a demonstration. He offers 20 gp to have the lens spoiled."
    gossip: One of those captains there will get the lens. I’ve seen the other two buying lamp oil by the barrel.
    inn: "The Loupe: bed 7 sp, glitter in the sheets; three foreign captains dine at three tables, each facing the door"
    people:
      - {name: Seraphin Gisler, trade: lens grinder, manner: "nearly blind, with polished fingertips", wants: "the buyers’ guards drawn off for one night, so that he can spoil the best thing he ever made; pays 150 gp"}
      - {name: Ladina Morell, trade: facet cutter, manner: wears three pairs of spectacles, wants: "the lens’s cover sewn shut before sunrise; it points at her own barn, and each buyer keeps lifting it for a look; pays 60 gp"}
      - {name: Eusebi Lanfranchi, trade: mud sweeper, manner: glitters from head to foot, wants: "a stone valued; it is a 200 gp topaz, and the news would send every guard off to sift mud; pays a tenth"}
    goods:
      - {name: jeweler’s loupe, gp: 15, use: "Tells a true gem from paste, and finds a needle trap on 4 in 6."}
      - {name: ruby grit, gp: 6, use: "Rubbed on a wet cord, cuts an iron bar in three turns."}
      - {name: pocket burning glass, gp: 8, use: "Lights tinder in one round of sunshine, from ten feet."}
    hirelings:
      - {trade: journeyman polisher, gp: 3, note: A day’s work adds a tenth to one rough gem’s price.}
      - {trade: wheel tender, gp: 1, note: Can jam or free any wheel or gear in a turn.}
    ruling: "Peers at faces through a loupe. Means to keep all three buyers bidding, because he dares not let any of them lose."
  - name: Eggers’ Ledge
    kind: village
    drawing: stilts
    look: Huts on struts over a gorge, with ropes dangling from every floor.
    story: The villagers steal one griffon egg a year, to sell for 1,000 gp. This year’s has hatched early, and will take the next stranger for its mother. The real one is circling.
    ruler: Cragswoman Ottilie Gyr
    prize: a gilded griffon eggshell
    rumor: The villagers there are very keen for a visitor. They keep asking if anyone’s fond of animals.
    lie: The villagers there will give you a griffon chick for nothing, and no strings attached.
    truth: Its real mother is circling.
    closer: The frightened villagers keep the chick hooded. The griffon (AC 5 [14], HD 7, hp 32, beak 2d8, Mv 120 fly 360, Ml 9) hunts whoever the chick follows. Returning the chick to its nest, still hooded, takes a 200-foot climb, and it screams for its mother unless fed all the way; Gian Fluor pays 120 gp.
    sought: because a sickly heir was foretold to thrive only if cradled in one. Ottilie Gyr asks 90 gp. An aunt, Alison Drewitt, pays 250 gp.
    abroad: "The welcome party: Two villagers in climbing harness offer free beds at [site], and ask who among you is kindest. A huge winged shadow passes, and both dive under a rock."
    gossip: The villagers there keep a hood on that griffon chick, and not one of them will be in the room when it comes off.
    inn: "The Trapdoor: sling bed 3 sp; guests fish for swifts through the floor, and shutters close at every shadow"
    people:
      - {name: Gian Fluor, trade: egg climber, manner: "one arm strapped, watches the sky", wants: "the chick carried back to the nest that he robbed, because he cannot bear its mother’s crying; pays 120 gp"}
      - {name: Tumasch Lozza, trade: strut carpenter, manner: stamps on a floor before trusting it, wants: "lowering beneath his hut, to learn what ticks in the main strut; beetles have left it a week’s life; pays 35 gp"}
      - {name: Cilgia Neuhäusler, trade: egg packer, manner: carries everything in both hands, wants: "to know who ties flowers to her rope; he is a charcoal burner, who knows that the griffon naps at noon; pays 15 gp"}
    goods:
      - {name: down-lined egg pack, gp: 10, use: One fragile thing inside survives any fall.}
      - {name: hat with painted eyes, gp: 2, use: Flying beasts surprise the wearer only on 1 in 6.}
      - {name: swift line, gp: 1, use: A feather lure on sixty feet of silk; catches a meal off any cliff.}
    hirelings:
      - {trade: nest scout, gp: 2, note: "Tells from a feather or dropping what lairs above, and how many."}
      - {trade: rope anchor, gp: 1, note: A very heavy man; holds two falling climbers at once.}
    ruling: "Has three fingers, and sits on railings. Means to sell the chick to the next stranger, and let the griffon follow."
  - name: Castle Cornice
    kind: castle
    drawing: castle
    look: A white castle on a ridge, a good third of it overhanging nothing.
    story: A surveyor has found that the great hall stands on old snow. The countess has jailed him, and invited all her enemies to a dance.
    ruler: Countess Sidonia Rauth
    prize: the surveyor’s cross-section
    rumor: Grand ball coming at that castle. The countess has asked everyone she hates, and she’s not even out of mourning.
    lie: The countess there has forgiven everybody. Get an invitation if you can; there’ll be presents.
    truth: The ballroom will drop a thousand feet.
    closer: In three nights the hall will fall, with forty guests and twelve servants. One guest, Sir Lothar, killed the countess’s son, and the rest hid it. Accused, he confesses, and she calls off the dance. Or the surveyor, Tobias Wehrli, can be freed from two guards (AC 5 [14], HD 1, hp 5, spear d6, Mv 90, Ml 8) to warn the guests, who give 400 gp.
    sought: because a weaver here, Edith Warpole, has a son serving in that hall, and the drawing would show him that it stands on snow. Tobias Wehrli trades it for freedom. The weaver pays 180 gp.
    abroad: "The band: Five musicians are bound for [site], hired at triple pay, in advance, with a pension for their widows. The fiddler has begun to wonder, and offers 20 gp for advice."
    gossip: Every guest the countess has asked there was at the hunt where her son died. She’s ordered plenty of stamping dances.
    inn: "The Landward Lodge: bed 8 sp; marbles set on the floor all roll toward the great hall"
    people:
      - {name: Tobias Wehrli, trade: jailed surveyor, manner: "calls through a grating, very hoarse", wants: "to be let out before the dance, because his daughter will be serving the wine; pays with instruments worth 150 gp"}
      - {name: Philomena Lussi, trade: castle laundress, manner: "red hands, a mouthful of pegs", wants: "a bundle fetched from forty feet below the wall; it is the dead son’s cloak, holding Lothar’s arrow; pays 30 gp"}
      - {name: Gaudenz Marugg, trade: dancing master, manner: "powdered, and counts under his breath", wants: "a partner for the guard captain’s secret lessons; the captain hangs up his coat, with the jail key; pays 20 gp"}
    goods:
      - {name: white castle cloak, gp: 8, use: "Unseen against snow on 4 in 6, while standing still."}
      - {name: bag of marbles, gp: 1, use: Show any slope in a floor; pursuers save or fall.}
      - {name: secondhand ball dress, gp: 20, use: Coat or gown; the wearer passes for gentry by candlelight.}
    hirelings:
      - {trade: spare footman, gp: 1, note: "Knows every noble in the mountains by face, and their feuds."}
      - {trade: ridge sentry, gp: 2, note: Spear d6; never loses her footing in a wind.}
    ruling: "Wears mourning, with dancing shoes. Means to lead the first dance herself, and to be in the hall when it goes."
  - name: Glintwatch
    kind: castle
    drawing: tower
    look: A slim tower with a great mirror on top, winking at the horizon.
    story: It trades signals daily with a fort that was found empty a year ago. Today’s message promises a visit. The sender is whatever ate the garrison.
    ruler: Signal-Captain Aldo Prenn
    prize: the signal code book
    rumor: The signalers there chat all day with a fort where I know for a fact there’s nobody.
    lie: That tower’s expecting a relief column, with a year’s pay. They’ll be hiring and feasting.
    truth: Whatever is coming is not the garrison.
    closer: The sender (AC 5 [14], HD 7, hp 31, bite 2d6, Mv 120, Ml 9) is a long, hairless crawler, with the voice and memories of everyone that it has eaten. It comes the ten miles tomorrow night, but cannot pass its own reflection. Corsina Tuor pays 200 gp for help lowering the great mirror to the gate.
    sought: because a far-off light winks nightly at a herder here, who cannot read it (a hermit wants salt). Corsina Tuor copies the book for 25 gp. The herder, Nan Tressick, pays 150 gp.
    abroad: "Flashes: A retired signaler with a spyglass reads a far-off winking aloud: HOW MANY ARE YOU. ARE ANY FAT. She sees [site] answer truthfully, and begs you to carry a warning."
    gossip: Whatever signals to the garrison there works its mirror from behind. Every other glass in that empty fort was found smashed.
    inn: "The Off Watch: cot 4 sp; the day’s signals are read out at supper, and everyone flirts by spoon"
    people:
      - {name: Corsina Tuor, trade: signaler, manner: "squints, and blinks in code", wants: to know why her sweetheart at the far fort now signs with all forty of the garrison’s names; pays 200 gp for protection}
      - {name: Reto Lombriser, trade: mirror silverer, manner: "gray gums, and trembling hands", wants: "to know who smashes his spare mirrors; the captain does, because the fort’s signals asked him to; pays 20 gp"}
      - {name: Onna Maranta, trade: tower log keeper, manner: sunburned on one side only, wants: "someone to answer the tiny flashes from the slope below; her banished son herds there, in the sender’s path; pays 25 gp"}
    goods:
      - {name: pair of signal mirrors, gp: 10, use: "Send ten words a minute over five miles, in sunshine."}
      - {name: shuttered signal lamp, gp: 12, use: "Throws a beam 120 feet, and goes dark in an instant."}
      - {name: sighting tube, gp: 4, use: "Fixed on a far light at night, points to the spot next morning."}
    hirelings:
      - {trade: cadet signaler, gp: 1, note: "Reads any flash, flag or smoke code on 4 in 6."}
      - {trade: horizon watcher, gp: 2, note: Counts riders at three miles; cannot see to read.}
    ruling: "Speaks in clipped signals, and ends with “Message ends.” Believes that the garrison survived, and means to open the gate."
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
    closer: The lord has twenty guards (AC 5 [14], HD 1, hp 5, spear d6, Mv 90, Ml 8). He listens for news of his runaway daughter. She is Flavia Arquint, a guest too frightened to speak, who eloped with a muleteer and is now a widow. Told her story, he forgives her, frees everyone, and pays 300 gp.
    sought: because a granny here died in mid-tale, and the book has the end (the wolf was the bride). The lord gives it for news of his daughter. A mourner, Davy Luscott, pays 140 gp.
    abroad: "The story buyer: A thin woman offers 25 gp for any true adventure that has never been told. Her husband has been at dinner in [site] for two years."
    gossip: One guest there has never said a word, and she has the old lord’s chin. Of course, he can’t see it.
    inn: "The Long Table: bench and dinner free; mule trains pass between the courses, and someone is always beginning a story"
    people:
      - {name: Flavia Arquint, trade: dinner guest, manner: "never speaks, and writes on a slate", wants: "someone to tell the lord her life as a stranger’s tale, and see whether he forgives the runaway; pays a 90 gp ring"}
      - {name: Valentin Lutzi, trade: hall carver, manner: steps aside for mules without looking, wants: "a mule stopped from stealing spoons as it crosses the dining hall; it greets Flavia as an old friend; pays 40 gp"}
      - {name: Orsola Mengiardi, trade: lord’s reader, manner: "hoarse, and does all the voices", wants: "the daughter’s farewell note found; a kitchen boy is learning to read it, and the writing is Flavia’s; pays 20 gp"}
    goods:
      - {name: chapbook of old tales, gp: 3, use: "The lord knows them all; elsewhere, one earns a night’s lodging."}
      - {name: honey throat drops, gp: 1, use: Six; each lets a speaker or singer go on all night.}
      - {name: ibex drinking horn, gp: 7, use: "Holds a quart; unplugged and blown, it is heard two miles off."}
    hirelings:
      - {trade: released storyteller, gp: 1, note: Holds a crowd or a sentry spellbound for d4 turns.}
      - {trade: hall muleteer, gp: 2, note: Leads a laden beast up stairs and through any doorway.}
    ruling: "Cocks his head, and finishes old tales himself. Will claim to know every story until one mentions his daughter."
  - name: Moonless
    kind: village
    drawing: village
    look: Steep, shuttered houses at the bottom of a valley so deep that the sun seldom finds it.
    story: Every adult here is a werewolf, and has lived gently for years where the moon never reaches. A rockfall has notched the ridge. The next full moon will shine straight in.
    ruler: Eldress Gaudenzia Tschuor
    prize: a chart of the moon’s shadows
    rumor: Kindest folk in the mountains, there, but they won’t take silver, and they never travel.
    lie: There’s a moon-viewing at that village, the first ever. Visitors are specially welcome.
    truth: The moon will turn them all to wolves.
    closer: In four nights, thirty villagers (AC 5 [14], HD 4**, hp 18, bite 2d4, Mv 180, Ml 8) will become wolves, but their children will not. Only silver hurts the wolves. Anyone bitten saves, or turns wolf at each later full moon. Vigeli Spescha’s tarpaulin would close the notch, if hauled up 300 feet and held all night (three Strength checks; two failures let in the moon). He pays 300 gp. The village then has a month to wall up the notch.
    sought: because a bitten man is chained up here, and needs a route hidden from moonlight. Vigeli Spescha copies it for helpers. The man’s wife, Isbet Corvey, pays 180 gp.
    abroad: "The children: Eleven children are being led away from [site] by the eldest, with a note: KEEP THEM UNTIL THE MOON WANES. Three have already slipped off home."
    gossip: The people there have been sewing every sheet and tent into one great cloth, and they keep looking up at that new gap.
    inn: "The Drawn Shutter: bed 3 sp, paid in copper; supper is all vegetables, and the landlord asks when you are leaving"
    people:
      - {name: Vigeli Spescha, trade: almanac keeper, manner: "gentle, with eyebrows that meet", wants: "climbers to close the notch, and to chain him first, since his own daughter was never bitten; pays 300 gp"}
      - {name: Benedetg Livers, trade: turnip grower, manner: "soft-spoken, with very clean nails", wants: "a silver coin lifted out of his water trough, where a peddler dropped it; the water blisters his family; pays 20 gp in copper"}
      - {name: Mengia Nuth, trade: village weaver, manner: "pale, and knows people by smell", wants: "her toddler’s wooden horse fetched from the wolfsbane patch behind the chapel, which no adult here can bear to enter; pays 10 gp"}
    goods:
      - {name: blackout hood, gp: 1, use: No light gets through; a hooded beast is led quietly.}
      - {name: shade-grown valerian, gp: 3, use: Three cups; whoever drinks one saves or sleeps for an hour.}
      - {name: nut and turnip sausage, gp: 2, use: "A week’s food, with no smell to draw beasts."}
    hirelings:
      - {trade: valley-floor tracker, gp: 2, note: Follows a day-old trail on 5 in 6; will not leave the valley.}
      - {trade: youth who wants to travel, gp: 1, note: "Sees twice as far by candlelight, and has never seen the moon."}
    ruling: "Eats only turnips, and smiles with closed lips. Means to lock the children in the chapel, and hope that it holds."
  - name: Strawmaid
    kind: village
    drawing: farm
    look: A summer dairy and its cattle pens, on a high pasture already white with frost.
    story: The herdsmen made a straw woman, and used her as a drudge and a butt for jokes. She came alive. She will let them go down for winter only if they leave her one man’s skin.
    ruler: Herdmaster Sigisbert Solinger
    prize: the straw woman’s wooden spoon
    rumor: The herds should have come down from there long ago. I saw one more at table than went up.
    lie: The herders there need a caretaker for one night, when the herds leave. Good pay, and a woman to cook.
    truth: She skins whoever is left behind.
    closer: Whatever the season below, she keeps this pasture at autumn’s end. Her snow closes the path in five days. The straw woman (AC 7 [12], HD 6*, hp 27, cheese knife d10, Mv 150, Ml 12) re-forms nightly, even from ash. She wants warmth. A name, a fur coat and all six herdsmen’s apologies content her.
    sought: because a sick boy here is wasting on gruel, and whatever that spoon stirs turns to cream. Its owner gives it to whoever names her. The boy’s father, Robin Attery, pays 200 gp.
    abroad: "The hiring: A gray-faced herdsman offers 100 gp for one night’s caretaking at [site]. He looks over your arms and back as though measuring. There is straw in his bedroll."
    gossip: That straw thing sits so close to the fire there that she smolders. Only the boy ever thought to give her a blanket.
    inn: "The Cheese Loft: straw 2 sp; a life-size doll sits at the head of the table, and is served first"
    people:
      - {name: Gieri Wolfisberg, trade: herd boy, manner: "twelve, and has given away his blanket", wants: "someone to make the men apologize before they draw lots, since the lots are fixed against him; pays the summer’s wages, 120 gp"}
      - {name: Luzi Monsch, trade: cheese maker, manner: "scalded forearms, never sits down", wants: "his lead cow hauled out of an old cheese cellar; the only fur coat on the pasture hangs down there; pays 25 gp"}
      - {name: Florian Niggli, trade: oldest herdsman, manner: "wrapped in sacks, and coughing", wants: "help digging up forty summers’ savings; he then flees by night, leaving the straw woman one apology short; gives 30 gp of the 150"}
    goods:
      - {name: summer cheese, gp: 2, use: "Five days’ food; thrown, it distracts a hungry beast on 4 in 6."}
      - {name: lead cow’s bell, gp: 6, use: "Cattle, sheep and goats follow whoever rings it."}
      - {name: tub of udder balm, gp: 1, use: Five uses; each gives +2 to saves against cold for a day.}
    hirelings:
      - {trade: herd caller, gp: 1, note: Her call carries three miles; she can start only when the herds go down.}
      - {trade: dairy hand, gp: 1, note: "Carries 120 pounds; eager to leave, and asks to be paid in the valley."}
    ruling: "Laughs too loudly, and keeps his back to the wall. Means to hold a lottery for the skin, and has fixed it."
    formerly:
      - "The herdsmen made a straw woman, and used her as a drudge and a butt for jokes. She came alive. They may go down for winter when they leave her one man’s skin."
  - name: Castle Drift
    kind: castle
    drawing: castle
    look: A castle on a windy pass, with tents around it, and a long snowdrift climbing one wall.
    story: Goblins besiege it with nothing but wicker fences, set so that the wind drops its snow against the wall. The ramp will reach the battlements in four nights.
    ruler: Castellan Ermentrud Zurbriggen
    prize: the goblin snow-reader’s vane
    rumor: The goblins there haven’t shot one arrow. They just move their little fences about, and the drift gets higher.
    lie: That siege is a joke. The goblins have no ladders, and the castle is the safest bed on the pass.
    truth: The wind is building them a ramp.
    closer: Eighty goblins (AC 7 [12], HD 1−1, hp 3, spear d6, Mv 90, Ml 7) sleep by day, when visitors can slip into the castle. Snow blows here all year, and burned fences are replaced. Moving three of them ten paces, unnoticed, buries the goblin camp in snow overnight. Ladislaus Truffer knows which; the castle pays 400 gp.
    sought: because a peddler lodging here, Cissy Tranwick, is snowed out of the passes yearly, and the vane shows where to fence. It hangs in the goblins’ camp. She pays 220 gp.
    abroad: "Wicker: Six goblins (AC 7 [12], HD 1−1, hp 3, spear d6, Mv 90, Ml 7) are driving captive basket makers toward [site], under loads of new fencing."
    gossip: The old road sweeper there says he could put that whole drift on the goblins’ tents, if anyone would listen.
    inn: "The Broad Shovel: cot 4 sp, or free for an hour’s shoveling; another window goes dark each night"
    people:
      - {name: Ladislaus Truffer, trade: road sweeper, manner: "models everything in flour, and blows", wants: "three people in white to move fences with him at noon, as the officers only laugh; the castle pays 400 gp"}
      - {name: Walburga Lengacher, trade: castle quartermaster, manner: wears her keys inside her mittens, wants: "the woodshed found under the courtyard snow before every chair is burned; it holds three white snow cloaks; pays 40 gp"}
      - {name: Isidor Mutter, trade: wall archer, manner: "frost in his beard, whistles lullabies", wants: "a blanket left below the wall for whoever cries there nightly; the goblin chief’s son is stuck in a drain; pays 15 gp"}
    goods:
      - {name: captured wicker fence, gp: 3, use: "Set across the wind, builds a six-foot drift overnight."}
      - {name: garrison snowshoes, gp: 4, use: Full speed over deep snow.}
      - {name: iron-edged shovel, gp: 3, use: Clears a buried door in a turn; d6 as a weapon.}
    hirelings:
      - {trade: wall shoveler, gp: 1, note: Builds a snow shelter for six in three turns.}
      - {trade: night sortie scout, gp: 2, note: "Speaks Goblin, and crosses snow without a sound."}
    ruling: "Wears snowshoes, and measures the drift hourly. Means to sally out on the last night, and burn the fences again."
  - name: Icewed
    kind: village
    drawing: farm
    look: Apricot orchards under a bare gray mountain, beside a dry channel.
    story: The village’s glacier has died. A new one can be bred by bedding a block of white she-ice with gray he-ice. The groom is ready; the bride must be stolen.
    ruler: Waterwarden Ottavia Vonmoos
    prize: a jar of newborn glacier
    rumor: The villagers there are holding a wedding for two lumps of ice, and hiring armed bridesmaids.
    lie: Fetching ice for that village is easy money. Take a cart, and sing as you go.
    truth: One spoken word brings the bride’s guardians.
    closer: The bride must be cut from a white glacier, a day off. Its three ice hounds (AC 5 [14], HD 3, hp 13, bite d8, Mv 150, Ml 10) hunt any bearer who speaks before she is bedded. On the way, a child asks the bearers’ names, and wasps sting (save or yelp). Tarsilla Stupan pays 250 gp. Water runs within the month.
    sought: because a pilgrim lodging here, Idris Palmery, must cross a desert, and the jar trickles all summer. Tarsilla Stupan gives one to the bride’s bearers. The pilgrim pays 260 gp.
    abroad: "The silent bearers: Two villagers with a dripping, veiled basket have lost the way to [site]. One has broken an ankle, and is biting a strap. They beg for help by signs."
    gossip: The last party got within sight of the orchards there. Then one of them spoke, and the ice hounds came.
    inn: "The Dry Dipper: bed 3 sp, water 5 sp; a block of gray ice in a groom’s hat has the coolest room"
    people:
      - {name: Tarsilla Stupan, trade: matchmaker, manner: "cracked lips, talks mostly with her hands", wants: "four bearers who can keep silent for a whole day, since her own son could not, and died; pays 250 gp"}
      - {name: Ruben Lanicca, trade: apricot grower, manner: gives his own cup to a sapling, wants: "to know why one tree in his orchard stays green; its roots have cracked a forgotten cistern, with a month’s water; pays 40 gp"}
      - {name: Madlaina Nicolay, trade: channel keeper, manner: sweeps a ditch with nothing in it, wants: "the culvert cleared, or the new water will flood the village; a badger and four cubs live there, and must not be hurt; pays 20 gp"}
    goods:
      - {name: string of dried apricots, gp: 1, use: "Three days’ food, weighing almost nothing."}
      - {name: willow ice basket, gp: 5, use: Lined with chaff; nothing inside melts for three days.}
      - {name: bearer’s mouth strap, gp: 1, use: "The wearer cannot cry out, even when wounded."}
    hirelings:
      - {trade: water carrier, gp: 1, note: "Brings ten gallons up any path, and never spills."}
      - {trade: teacher of hand signs, gp: 2, note: "In one evening, teaches a party twenty silent signals."}
    ruling: "Wets her lips from a thimble. Has set the wedding day, and will go for the bride herself if nobody else does."
  - name: Stillhammer
    kind: village
    drawing: mill
    look: A watermill under a precipice, fed by a wooden flume pinned along the cliff.
    story: A hammer on the wheel knocks while the flume runs. When the knocking stops, a mender must walk the flume’s planks to find the break. The hammer has stopped three nights running, and no mender has come back.
    ruler: Flume Reeve Theodul Zenklusen
    prize: the first mender’s silver hook
    rumor: The people there draw lots for who mends the flume, and lately they hold the funeral first.
    lie: It’s only rotten planks killing the menders there. Take a good rope and you’ll be fine.
    truth: Gargoyles break the flume, as bait.
    closer: Two gargoyles (AC 4 [15], HD 4*, hp 18, claws d8, Mv 90 fly 150, Ml 10) pose as brackets half a mile along the flume, and break it to lure menders. Only magic weapons hurt them. Water in the mouth turns one to a harmless spout for as long as it flows. The village pays 300 gp.
    sought: because a one-handed man here needs work, and that hook never slips from any hold. Apollonia Willisch gives it to whoever takes her turn. The man, Ned Garlock, pays 190 gp.
    abroad: "The dropped mender: A dying man lies far from any cliff, with stone claw marks in his shoulders. He whispers, “Count the brackets,” and asks you to warn [site]."
    gossip: That flume had forty brackets when I was a girl. There’s forty-two there now, and two keep well out of the wet.
    inn: "The Steady Knock: bed 4 sp; everyone sleeps soundly through the hammering, and wakes screaming if it stops"
    people:
      - {name: Apollonia Willisch, trade: flume mender, manner: "eight months pregnant, coiling a rope", wants: "someone to walk the flume tonight in her place, since she has drawn the lot; gives her silver hook and 50 gp"}
      - {name: Alois Meichtry, trade: miller, manner: nods in time with the hammer, wants: "the hammer worked by hand for one night, so that no mender is sent; by dawn the dry wheel gives the trick away; pays 25 gp"}
      - {name: Katharina Millius, trade: plank sawyer, manner: sawdust in her black shawl, wants: "to know who takes planks from her yard; an old man is building his coffin, having seen two brackets fly; pays 15 gp"}
    goods:
      - {name: wind-up knocker, gp: 8, use: Knocks steadily for an hour; stops if its trip thread is touched.}
      - {name: length of larch flume, gp: 3, use: "Ten feet; carries a stream of water, or bridges a gap for one."}
      - {name: pot of flume pitch, gp: 2, use: "Seals a leak in one round, even under water."}
    hirelings:
      - {trade: plank walker, gp: 2, note: "Runs along a six-inch beam, wet or dry, by day or night."}
      - {trade: hammer listener, gp: 1, note: Wakes the instant that any steady sound changes.}
    ruling: "Stops dead in mid-word to listen for the hammer. Blames rotten planks, and means to keep sending menders by lot."
    formerly:
      - "A hammer on the wheel knocks while the flume runs. When it stops, a mender must walk the planks. It has stopped three nights running, and no mender has come back."
  - name: Sproutings
    kind: village
    drawing: camp
    look: Hide tents on a high meadow, where people crawl in rows with their noses to the turf.
    story: They gather a fungus that sprouts from caterpillars, worth its weight in gold. It has begun to take people. The infected climb to the highest point in sight, and grip it.
    ruler: Weighmaster Dolma Yangtso
    prize: a pouch of caterpillar fungus
    rumor: Pickers there keep walking off uphill in the night. You can see them on the skyline, not moving.
    lie: Eat the fungus there raw, straight from the turf. You’ll climb like a goat and never tire.
    truth: Raw, it takes root, and makes you climb.
    closer: Five infected pickers cling to a crag upwind, and will burst into spores in three days, infecting everyone. They fight (AC 8 [11], HD 2, hp 9, grip d6, Mv 90, Ml 12), but recover if carried below the tree line. A day’s picking yields 5 gp. Raw fungus also infects; boiled, a pouchful heals 2d6. Norbu Sangdrup pays 280 gp for their rescue.
    sought: because an old man here is wasting, and the boiled fungus restores strength. Dolma Yangtso sells a pouch for 100 gp. The man’s heir, Odile Brantwick, pays 250 gp.
    abroad: "Up: A picker from [site] is climbing the tallest rock in sight, weeping, with a brown stalk budding from her brow. She begs you to drag her downhill."
    gossip: One of the sick there fell in a torrent on his way up, and washed down to the woods. He woke up cured.
    inn: "The Low Tent: felt 2 sp; guests are pegged down by one ankle, and asked whether they feel like a walk"
    people:
      - {name: Norbu Sangdrup, trade: fungus boiler, manner: "stained hands, keeps watching one crag", wants: "five pickers brought down alive before the others burn them, because the highest is his wife; pays 280 gp"}
      - {name: Tsering Lhazom, trade: row picker, manner: leather pads on knees and elbows, wants: "her brother watched for a day, since he keeps climbing things; he is well, and only wants a view of a girl; pays 30 gp"}
      - {name: Karma Namdrol, trade: tent mender, manner: smells of smoke and yak butter, wants: "her turquoise back from an infected marmot, which grips her tent pole, and bursts tonight unless moved; pays 20 gp"}
    goods:
      - {name: pinch of boiled fungus, gp: 15, use: "Drunk in tea, it replaces one night’s sleep."}
      - {name: picker’s knee pads, gp: 2, use: "Crawl at walking speed, without a sound."}
      - {name: yak hide tent, gp: 12, use: "Sleeps four, and stands in any gale."}
    hirelings:
      - {trade: turf crawler, gp: 1, note: "Finds a dropped coin or a tripwire on 5 in 6, given a turn."}
      - {trade: picker’s bodyguard, gp: 2, note: Sling d4; pins a struggling person without hurting them.}
    ruling: "Wears a wet scarf over her mouth, and touches nobody. Means to burn the crag in two days, pickers and all."
  - name: Shortbreath
    kind: village
    drawing: inn
    look: A long inn under a turf roof, with a few sheds, at the very top of a pass.
    story: Guests wake gasping, and one a month never wakes. All blame the thin air. In truth a hag comes in through a knothole, and sits on their chests.
    ruler: Passkeeper Meinrad Schnydrig
    prize: the hag’s red nightcap
    rumor: Everyone sleeps badly at that height, but only there do you wake with two bruises the shape of knees.
    lie: It’s just the thin air there. Take a sleeping draft, lie on your back, and you’ll be fine.
    truth: A hag smothers the soundest sleeper.
    closer: The hag (AC 6 [13], HD 4*, hp 17, smother d6, Mv 120, Ml 7) cannot be hurt by weapons, but must leave by the hole that let her in. If it is plugged, she surrenders her cap and 350 gp. Kreszenz Venetz has found the knothole, over the top bunk.
    sought: because a widower here, Mungo Wakeley, has not slept for a year, and the cap’s wearer sleeps at will. The hag must be caught first. He pays 210 gp.
    abroad: "The bruised courier: A rider sits coughing by the road, with two knee marks on his ribs. His companion died in the next bed at [site]. He offers 40 gp for the truth."
    gossip: The shepherds sleep higher up than that inn, and they breathe well enough. It’s something in the house there.
    inn: "The Top Bunk: bed 5 sp, paid in advance; the maid counts the sleepers each hour, with a feather"
    people:
      - {name: Kreszenz Venetz, trade: chambermaid, manner: "red-eyed, always whittling a peg", wants: "a guest to feign sleep as bait, while she waits by the knothole that let in her father’s killer; pays 60 gp"}
      - {name: Ignaz Lorétan, trade: turf roofer, manner: "grass in his hair, speaks in short bursts", wants: "another sack of lowland air for his wife; she has slept well since he hung the first over a knothole; pays 30 gp"}
      - {name: Rosina Mangisch, trade: pass ostler, manner: "blue-lipped, and never hurries", wants: "a collapsed mule in her shed saved; its owner hid sixty pounds of smuggled silver in the saddle, and fled; pays 25 gp"}
    goods:
      - {name: goatskin of valley air, gp: 5, use: "Ten good breaths, for a height, a dive or a room full of smoke."}
      - {name: garlic pass soup, gp: 1, use: One flask gives +2 to saves against cold or smothering for a day.}
      - {name: sitting-up pillow, gp: 2, use: "The user sleeps upright, and can rise and fight in the same round."}
    hirelings:
      - {trade: pass-born porter, gp: 1, note: Never winded by height; prefers to sleep in the shed.}
      - {trade: pulse taker, gp: 2, note: "Tells sleep from faint, poison or death at a touch."}
    ruling: "Speaks three words to a breath. Blames the air, and means to go on burying guests quietly, lest the pass lose trade."
  - name: Saint Thaw’s
    kind: village
    drawing: abbey
    look: A squat abbey on a snowbound pass, in a circle of green grass.
    story: Its nuns burn with an inner fire, and sit out in the drifts to melt the road open. They teach the art free. White wolves have begun to take them as they sit.
    ruler: Abbess Scholastika Wyrsch
    prize: a nun’s ever-warm shawl
    rumor: The sisters there dry wet sheets on their backs at midnight. They’ll show you how, if you can stand it.
    lie: No beast will come near those holy women. Camp beside one, and you needn’t set a watch.
    truth: Wolves are hunting them.
    closer: "A sitting nun cannot move or wake. Five wolves (AC 6 [13], HD 3, hp 13, bite d8, Mv 180, Ml 8) come nightly, and flee if their leader is soaked in meltwater. Three nights’ guard earns a lesson in the inner fire: natural cold never harms the pupil again."
    sought: because a baby born here too early cannot keep warm. Sister Wiborada Sialm gives hers to anyone who guards her. The father, Alard Timms, pays 150 gp.
    abroad: "The green track: A line of crocuses crosses the snow, ending at a mauled nun who still steams. Carried to [site], she lives, and keeps her bearers warm all the way."
    gossip: The big wolf there is half frost, and goes a long way round the puddles. I’d take a bucket.
    inn: "The Wet Sheet: pallet free; there is no hearth, only a very old nun asleep in the middle"
    people:
      - {name: Wiborada Sialm, trade: road-melting nun, manner: "barefoot, and steams in the cold", wants: "guards for three nights while she thaws the road for a grain train; gives her shawl, and teaches the inner fire"}
      - {name: Hildegard Litscher, trade: novice, manner: "shivers, and says that she is warm", wants: "to sit out tonight, having dried wet sheets; a pitying nun swapped them, so she would freeze; pays a 15 gp comb"}
      - {name: Pirmin Nay, trade: abbey gardener, manner: "bare-armed, with a basket of beans", wants: "the cold patch in the abbey lawn dug up; a frozen pilgrim lies there, with 60 gp and a letter for Barbla Caduff, a weaver who lives two miles down the pass; gives half"}
    goods:
      - {name: sat-upon stone, gp: 5, use: Warmed by a nun; melts a pot of snow each hour for three days.}
      - {name: midwinter greens, gp: 1, use: Fresh from the abbey lawn; a meal adds 1 hp to a night’s rest.}
      - {name: copper meltwater pail, gp: 3, use: Water carried in it does not freeze for a day.}
    hirelings:
      - {trade: second-year novice, gp: 2, note: "Keeps two companions warm all night, and eats for three."}
      - {trade: road marker, gp: 1, note: Finds a road under any depth of snow.}
    ruling: "Snow hisses where she walks. Will not let the road close, and means to take the next night’s sitting herself."
  - name: Wyvern Gap
    kind: castle
    drawing: tower
    look: A watchtower with an unlit fire basket, in the only notch of a wall of peaks.
    story: Each year two hundred wyverns migrate through this notch in one night, and dive at any light. They are due in two days. Someone has soaked the beacon in oil.
    ruler: Beacon Warden Hilarius Supersaxo
    prize: a lantern of black wyvern wing
    rumor: One night a year the people there put out every spark, even pipes, and lie on the floor till morning.
    lie: Wyverns fear fire. If you’re there when they come over, light everything you have.
    truth: They dive at any light.
    closer: Crispin Zehnder (AC 8 [11], HD 2, hp 8, venomed knife 2d4, Mv 120, Ml 7), a venom dealer lodging as a pilgrim, will light the beacon and milk the wyverns that crash; his sleeves smell of oil. Each light draws d6 wyverns (AC 4 [15], HD 6*, hp 27, sting 2d6, Mv 60 fly 240, Ml 8). Anyone stung saves or takes 2d6 more. Catching the dealer earns 300 gp.
    sought: because a hunted woman here must leave by night, and that lantern’s light shows only to its bearer. Eufemia Tscherrig sells for 80 gp. The woman, Vesna Orrech, pays 230 gp.
    abroad: "The early one: A tired wyvern (AC 4 [15], HD 6*, hp 27, sting 2d6, Mv 60 fly 240, Ml 8), bound for [site] ahead of its flock, drops toward your campfire. Anyone stung saves or takes 2d6 more."
    gossip: There’s a pilgrim stopping there with sixty empty vials and a long knife. I never saw him pray.
    inn: "The Snuffed Wick: bunk 4 sp; flints are handed in at the door, and supper is eaten by feel, for practice"
    people:
      - {name: Eufemia Tscherrig, trade: lamp snuffer, manner: "sniffs everyone’s sleeves, apologizing", wants: "whoever oiled the beacon found before the flock comes, since she will hang for any light; the garrison pays 300 gp"}
      - {name: Severin Mooser, trade: tower cook, manner: chops onions with his eyes shut, wants: "a glow in the cellar put out; it is fungus, shining on a pilgrim’s oil keg; pays 25 gp"}
      - {name: Agnesa Loretz, trade: scale gatherer, manner: walks with her head pulled in, wants: "everything shiny on the walls blacked; the captain will not give up his gilt helmet; pays 40 gp"}
    goods:
      - {name: pot of lampblack, gp: 1, use: "Dulls one suit of armor, so that it never glints."}
      - {name: knotted guide cord, gp: 2, use: A hundred feet; a party holding it moves at full speed in the dark.}
      - {name: wyvern scale collar, gp: 25, use: Gives +2 to saves against venomous stings.}
    hirelings:
      - {trade: dark-drilled soldier, gp: 2, note: Spear d6; fights without light at only −1.}
      - {trade: flock counter, gp: 1, note: "Names any flying thing by its wingbeat, a turn before it comes."}
    ruling: "Has had his buttons dulled with soot. Trusts every pilgrim, and holds his own lamp snuffer to answer for any light."
  - name: Castle Cinder
    kind: castle
    drawing: castle
    look: A castle on a mound of old cinders, below a smoking mountain.
    story: The heir found a glass ring at the crater and put it on, and the volcano considers itself betrothed to her. A tongue of lava follows her, a hundred yards a day.
    ruler: Baron Leodegar Zumstein
    prize: the volcano’s obsidian ring
    rumor: The lava there has turned two corners and gone uphill. It’s making for one bedroom window.
    lie: That castle stands too high for any lava. They’re letting rooms with a view of it.
    truth: It climbs, and follows the heir.
    closer: The lava arrives in five days, and follows wherever she flees. The ring comes off only at the crater, three hours’ climb away, where she must refuse the volcano aloud. Three cinder groomsmen (AC 5 [14], HD 3, hp 13, burn d8, Mv 90, Ml 10) fight to stop her. The freed ring halves fire damage.
    sought: because a fire-eater lodging here, Baldo Ferranzi, has lost his nerve, and the ring halves burns. Richenza Zumstein gives it up gladly, once free. He pays 350 gp.
    abroad: "The love gift: A glowing boulder lands beside the road and splits, showing 80 gp of olivines and a woman’s name. A herder says that they usually fall nearer [site]."
    gossip: Somebody there ought to tell the mountain no. My gran did, at the crater, and the ring dropped right off.
    inn: "The Warm Doorstep: bed 5 sp; ash is swept from the pillows hourly, and guests read by the red window"
    people:
      - {name: Richenza Zumstein, trade: heir to the castle, manner: "one hand bandaged, ash in her hair", wants: "an escort to the crater by night, before the servants decide to put her outside the walls; pays 300 gp in jewelry"}
      - {name: Gaspare Lucchini, trade: ash sweeper, manner: "gray all over, except the eyes", wants: "ash cleared off the chapel roof, to save its painted ceiling, where a bride refuses the crater; pays 30 gp"}
      - {name: Irmina Mazzola, trade: castle vine dresser, manner: "purple hands, and scorched clogs", wants: "to know why sparrows die in her vines; bad air (d6) fills any hollow, even on the crater path; pays 35 gp"}
    goods:
      - {name: cinder clogs, gp: 3, use: "Cross embers or crusted lava unhurt, for one turn."}
      - {name: obsidian razor, gp: 4, use: Cuts rope or leather at one stroke; shatters on metal.}
      - {name: damp ash veil, gp: 1, use: Breathe in smoke or falling ash for three turns.}
    hirelings:
      - {trade: crust walker, gp: 3, note: Tells by the color which lava will bear a person.}
      - {trade: furniture mover, gp: 1, note: Has packed the castle twice; empties a room in one turn.}
    ruling: "Eats under a cloth, and coughs up gray. Means to wall his daughter in the keep, and dig a ditch against the lava."
    formerly:
      - "The heir found a glass ring at the crater and put it on, and the volcano considers them betrothed. A tongue of lava follows her, a hundred yards a day."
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
    wants: someone to listen for avalanches for a week, at 3 gp a day, and tell nobody that old ears have failed
  - trade: rope maker
    wants: a certain broken rope fetched from a ledge, to prove that it was cut; pays 80 gp
  - trade: crystal hunter
    wants: lowering into a cleft by people with no local friends, and offers a third of the find
  - trade: goatherd
    wants: one goat fetched off a pinnacle, where it has stood for two years without eating; offers 20 gp
  - trade: failed hermit
    wants: a stand-in to sit in a hermit’s cave for a week and fool the disciples; keep the offerings
  - trade: muleteer
    wants: to learn why the lead mule now refuses one stretch of road, and will lend it meanwhile
  - trade: snow-blind painter
    wants: leading back to a ridge from which a golden roof can be seen, and will share the gold
  - trade: echo catcher
    wants: help netting the echo of a late spouse’s last words, loose in a gorge; pays 45 gp
  - trade: toe surgeon
    wants: a patient’s cut-off toe fetched from a vulture’s nest, as a ring is still on it; pays 30 gp
  - trade: pilgrim by proxy
    wants: someone to walk eleven barefoot pilgrimages for rich sinners, at 15 gp each
  - trade: yodeler
    wants: an escort to answer a call for help that someone is yodeling from inside a cliff
  - trade: tea blender
    wants: one leaf from a tea bush that grows above a roost of harpies; pays a 50 gp ruby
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
  - {name: slit goggles, gp: 2, use: Cancel the −2 for snow glare; +1 to saves against gazes.}
  - {name: red avalanche cord, gp: 1, use: "Buried, you are found in d4 rounds."}
  - {name: felt overboots, gp: 3, use: Silent on stone; will not start an avalanche.}
  - {name: brick of butter tea, gp: 2, use: Six brews; each cancels a night’s cold.}
  - {name: boxed echo, gp: 20, use: "Repeats ten words, once, when opened."}
  - {name: cairn hammer, gp: 4, use: One tap tells a heap of stones from a creature posing as one.}
  - {name: yak-hair rope, gp: 6, use: Sixty feet; never freezes or frays on rock.}
  - {name: ember horn, gp: 3, use: Carries live fire for two days.}
  - {name: dwarf piton, gp: 8, use: Sets in any rock without a sound.}
  - {name: marmot grease, gp: 2, use: Heals d4 cold damage overnight. The smell draws leopards.}
  - {name: folding sledge, gp: 14, use: "Hauls 300 pounds; downhill, Mv 240 and no brake."}
hirelings:
  - {trade: high porter, gp: 1, note: Carries double; stops at every shrine.}
  - {trade: pass guide, gp: 3, note: "Knows which cairns mark the safe path, and which mislead."}
  - {trade: step cutter, gp: 2, note: "Makes any ice a stair, ten feet a turn."}
  - {trade: expelled novice, gp: 1, note: Needs no blanket. Answers questions with questions.}
  - {trade: chamois hunter, gp: 3, note: Crossbow at +2 from above; will not go down to the lowlands.}
  - {trade: snow prober, gp: 1, note: "Finds a hidden crevasse on 5 in 6; otherwise falls in."}
chief-towns:
  - name: Noonlight
    kind: town
    drawing: town
    look: Walls and tall gables deep in a gorge, with one bright patch moving over the roofs.
    story: A mirror on the peak gives the only sunshine, which is auctioned weekly. The rich buy it all; the sickly lower streets want climbers to turn the mirror.
    ruler: Heliarch Ursina Planta
    prize: the mirror’s aiming crank
    rumor: Sunshine’s sold by the hour there. I saw a banker’s cat get more than a whole street.
    lie: That bright spot falls on buried gold, and the townsfolk are too stupid to dig.
    truth: It falls on the highest bidder.
    closer: The climb is 400 feet, to four guards (AC 7 [12], HD 1, hp 5, crossbow d6, Mv 120, Ml 7). The mirror has two more leaves, folded to keep prices high. Opened, they light the whole town. Annalisa Rhyner pays 150 gp to have it done.
    sought: because a miser here, Jabez Scrimple, has let his coffer rust shut, and only that geared crank could force it. The mirror guards sell their spare for 60 gp. The miser pays 200 gp.
    abroad: "The sun cure: A father has carried a bowlegged, gray-faced child out of [site], for a week of daylight. He must soon go back, and asks if any of you can climb."
    gossip: My grandmother said that mirror used to be three times as wide, and there was sun on every doorstep there.
    inn: "The Ten Past Twelve: bed 5 sp; sunlight crosses the yard for one minute daily, and everyone stands in it"
    people:
      - {name: Annalisa Rhyner, trade: children’s nurse, manner: "pale as a root, walks fast", wants: "climbers to unfold the mirror’s two hidden leaves, before another winter bends her patients’ legs; pays 150 gp"}
      - {name: Melchior Sarasin, trade: sunshine auctioneer, manner: the only tan in town, wants: "the names of any climbers hired, since the auction pays for the town’s grain; pays 30 gp a name"}
      - {name: Fida Locher, trade: mushroom grower, manner: "whispers, and smells of cellars", wants: to know what scorches her beds; a boy steals sun with a glass that could dazzle the guards; pays 15 gp}
    goods:
      - {name: bottled noon, gp: 20, use: "Uncorked, gives true sunlight for one round."}
      - {name: pole mirror, gp: 7, use: "Sees round corners, or throws daylight sixty feet indoors."}
      - {name: gorge moss, gp: 2, use: "Glows like a candle for a week, if kept wet."}
      - {name: smoked spectacles, gp: 4, use: The wearer cannot be dazzled.}
      - {name: trout liver oil, gp: 3, use: Six doses; each gives +1 to a save against disease.}
    hirelings:
      - {trade: low-street lamplighter, gp: 1, note: Sees thirty feet by starlight; −1 in sunshine.}
      - {trade: mirror polisher, gp: 2, note: No fear of heights; flashes signals ten miles.}
    amid: "Fields and flocks lie up on the rim, under open sky. Down in the gloom, the trouble has made people desperate for sunshine, and its price has doubled."
    ruling: "Wears a gilt sunburst over a sallow face. Find another way to pay for grain, such as a gate toll, and she ends the auction."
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
    closer: The peak sheds snow all year, and whichever hamlet loses will be buried within two months. The master mason, Clau Vinzens, spends both bribes on stone for a ramp that would throw the snow into an empty ravine. He lacks 300 gp and both hamlets’ labor. Whoever gets him these earns a house here.
    sought: because two families here are feuding over a boundary. That cord cannot be strung crooked, and proves both wrong. Clau Vinzens gives it to any helper. An elder, Mabel Thorrock, pays 200 gp.
    abroad: "Two purses: Delegates from two hamlets are fighting in the road, each bringing home 80 gp borrowed to bribe the masons at [site]. Each offers you 20 gp to carry his and delay the other."
    gossip: That mason there takes everybody’s money and lives on crusts. He’s got a quarry full of stone nobody ordered.
    inn: "The Prow: bed 6 sp; when the snow strikes, guests hold their cups and drink to both hamlets"
    people:
      - {name: Clau Vinzens, trade: master mason, manner: "gaunt, draws ramps in spilled salt", wants: "both hamlets’ elders brought to one table, to see his model of a ramp that spares them; pays 60 gp"}
      - {name: Agatha Imhof, trade: left hamlet’s elder, manner: wears three small mittens on a cord, wants: "the marker stakes moved a yard by night, so that she need never dig for a grandchild again; pays 90 gp"}
      - {name: Sep Maissen, trade: snow salvager, manner: dressed in other people’s things, wants: "a dug-up cradle taken home; the right hamlet’s elder will grant any favor for it; pays 10 gp"}
    goods:
      - {name: snow probe, gp: 3, use: Finds a buried body in d6 rounds.}
      - {name: breathing cane, gp: 2, use: A buried wearer has air for six turns.}
      - {name: wedge shield, gp: 18, use: A shield; also halves damage from slides and floods.}
      - {name: frost mortar, gp: 5, use: "Seals a doorway in a turn, in any cold."}
      - {name: tremor bowl, gp: 6, use: Rings a minute before snow or rock falls.}
    hirelings:
      - {trade: digger, gp: 1, note: Shifts snow or rubble as fast as three.}
      - {trade: prow lookout, gp: 2, note: Reads a dangerous slope on 5 in 6.}
    amid: "The trouble has drawn the masons off the prow, and the snow holds off until it is over. Count the hamlets’ two months from then."
    ruling: "Breaks off talking whenever snow slides from a roof. With a sister in each hamlet, he would seize on any third choice."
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
    closer: Both governors arrive in six days, with secret orders to withdraw from any larger force. Baldassare Zuan has uniforms for both armies, and needs sham generals to face both governors at once. Each governor has forty men, so the town’s thirty a side must march past twice. The council pays 400 gp; failure means sixty years’ back tax.
    sought: because a knight here, Sir Emery Doublay, owes two lords a sealed oath, and each would take that seal for his own. Livia Zweifel rents it for 50 gp. He pays 220 gp for one use.
    abroad: "The enemy: Twelve soldiers are drilling badly in coats that turn inside out. They are bakers from [site], rehearsing in secret, and offer 10 gp for a lesson in holding a pike."
    gossip: Neither king wants a war over that place. Show either governor enough helmets there, and he’ll turn round and be thankful.
    inn: "The King’s Head: bed 6 sp; the sign, the menu and the anthem all change when a bell rings"
    people:
      - {name: Baldassare Zuan, trade: theatrical tailor, manner: mouth full of pins, wants: "strangers to play two conquering generals, one on each road, on the same morning; the council pays 400 gp"}
      - {name: Dorothea Sprüngli, trade: councilor, manner: "blunt, and wears neither color", wants: "her letter of submission carried to either governor, since a town with no king gets no help in famine; pays 70 gp"}
      - {name: Linard Bezzola, trade: portrait painter, manner: paints with both hands, wants: "the new king’s face, from a toll box coin; outdated banners would expose the sham; pays 20 gp"}
    goods:
      - {name: reversible surcoat, gp: 8, use: Either kingdom’s livery; turns in one round.}
      - {name: two-headed coin, gp: 2, use: A different king on each side; always lands heads.}
      - {name: straw sentry, gp: 5, use: Folds flat; passes for a soldier at sixty feet.}
      - {name: battle in a box, gp: 20, use: Crank it for the noise of fifty men fighting.}
      - {name: stage blood, gp: 1, use: Pass for dead on 4 in 6.}
    hirelings:
      - {trade: professional captive, gp: 1, note: "Surrenders convincingly, and comes back with news."}
      - {trade: false herald, gp: 2, note: Has both accents; +1 to reactions from officers.}
    amid: "Both governors have halted until the trouble is over; count their six days from then. The council dares not ask either king for help."
    ruling: "Favors one more sham occupation, and auditions every stranger for general. She switches accents whenever somebody knocks."
  - name: Kettles
    kind: town
    drawing: town
    look: An unwalled town of wet, steep roofs, with steam rising from every street drain.
    story: The hot springs are warmed by a sleeping dragon, and are cooling. The innkeepers want her prodded; the fire watch, who remember when she last woke, guard the way down to her.
    ruler: Bathmistress Seraina Salis
    prize: the long bronze prod
    rumor: My knees were cured there. They say the water’s not what it was, and look at the floor.
    lie: The dragon under that town is dead, and the hoard’s lying there in warm water.
    truth: She is only asleep.
    closer: Prodded, the dragon (AC 1 [18], HD 10*, hp 48, bite 3d8, Mv 90, Ml 10) burns a street with her breath (6d6). She has merely rolled off the water channel. Jelscha Padrutt knows that a turn’s scratching under one wing will roll her back, still asleep; she purrs at the right spot. The innkeepers pay 350 gp for that. Six of the fire watch (AC 7 [12], HD 1, hp 4, fire hook d6, Mv 120, Ml 9) guard the stair.
    sought: because a giant sleeps on a herder’s hay here, and one poke would send him home. The fire watch wants the prod stolen. The herder, Jory Mawditt, pays 150 gp.
    abroad: "The cure: A lame old soldier is being wheeled to [site] on his last savings. He has heard that the water is cooling, and offers his sword +1 to whoever warms it."
    gossip: The woman who clears the drains there has been right up to the dragon. Says she purrs if you find the spot.
    inn: "The Slow Simmer: bed and bath 9 sp; the water rises and falls an inch with something’s breathing"
    people:
      - {name: Jelscha Padrutt, trade: drain cleaner, manner: "boiled pink, and speaks softly", wants: quiet companions to pass the fire watch and help scratch a dragon with rakes; shares the innkeepers’ 350 gp}
      - {name: Hitsch Gredig, trade: fire watch captain, manner: "no eyebrows, half a face", wants: "the bronze prod stolen from the bathhouse wall and never seen again, because he carried out the children when the dragon last woke; pays 80 gp"}
      - {name: Verena Saratz, trade: egg boiler, manner: times everything by a hymn, wants: "to know who takes her eggs; otters do, by a drain that leads past the fire watch; pays 10 gp"}
    goods:
      - {name: flask of spring water, gp: 10, use: Heals d4 while warm; stays warm two days.}
      - {name: hot stone, gp: 4, use: Warms one bedroll for three nights.}
      - {name: wet fire cloak, gp: 14, use: Halves damage from one blast of flame.}
      - {name: sulfur soap, gp: 1, use: Hides human scent for a day.}
      - {name: cork slippers, gp: 2, use: Silent and sure on wet or hot stone.}
    hirelings:
      - {trade: bath pummeler, gp: 2, note: An hour’s work adds 1 hp to a night’s rest.}
      - {trade: fire watchman, gp: 2, note: Smells smoke first; will enter any burning room.}
    amid: "The trouble keeps bathers away, and the innkeepers face ruin. They now talk openly of rushing the guards."
    ruling: "Gives audiences neck deep in a bath. On the day that she starts to shiver, she will have the dragon prodded."
    formerly:
      - "The hot springs are warmed by a sleeping dragon, and are cooling. The innkeepers want her prodded; the fire watch, who remember last time, guard the hole."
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
    closer: The stair needs four more nights. Each night, on 2 in 6, six winchmen (AC 7 [12], HD 1, hp 6, hook d6, Mv 120, Ml 8) come to drop rocks. One, Jöri Camenisch, dropped the critics; his confession to Menga Rascher would ruin the winch families.
    sought: because a rigger here, Katrin Halyer, killed a man when her hoist slipped, and that pawl never slips. If ruined, the winch families sell it for 100 gp. She pays 250 gp.
    abroad: "Muffled chisels: A peddler with a clinking pack asks you to carry it into [site], as the winchmen know her face. She pays 30 gp. Baskets are searched halfway up."
    gossip: One of the winchmen there has stopped eating. He leaves flowers at the foot of the crag, in two places.
    inn: "The Counterweight: bed 7 sp; guests are weighed on arrival, and the heaviest rides down free to lift the beer"
    people:
      - {name: Menga Rascher, trade: stonecutter, manner: "widow’s black, gray with dust", wants: "lookouts for four nights, and the name of the man who dropped her husband; pays 25 gp a night"}
      - {name: Jöri Camenisch, trade: winchman, manner: "huge arms, has stopped eating", wants: "the stair given up before he is ordered to kill again, or else safe passage out of town; pays 60 gp"}
      - {name: Lucrezia Prevost, trade: rope splicer, manner: runs everything through her fingers, wants: "her new rope proved by a ride down; the winchmen take strangers for critics; pays 30 gp"}
    goods:
      - {name: pocket windlass, gp: 25, use: "One person lifts 400 pounds, ten feet a round."}
      - {name: wire-cored rope, gp: 12, use: Fifty feet; takes three rounds to cut.}
      - {name: lead-faced chisel, gp: 4, use: Cuts stone with no more noise than a cough.}
      - {name: basket hook, gp: 3, use: A falling wearer catches the cliff on 3 in 6.}
      - {name: silk canopy, gp: 40, use: Halves the damage of one long fall.}
    hirelings:
      - {trade: basket boy, gp: 1, note: Works happily at the end of any rope.}
      - {trade: night mason, gp: 2, note: "Cuts a foothold each turn, in the dark."}
    amid: "Even carts and cattle ride the baskets, and the fields lie below. Work on the stair has stopped until the trouble is over; count its four nights from then."
    ruling: "Greets visitors by guessing their weight. He has ruled both deaths accidents, and only a confession will budge him."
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
    closer: The watchers let the barns rot, and spent the savings to replace the sleepers’ grain. Waking everyone would empty the stores in a month. Risch Tomaschett has the proof. Shown it, the children relent, and the mayor pays 150 gp.
    sought: because a girl here has slept for months, and nothing rouses her. The mayor lends it, to get it out of town. The girl’s mother, Lettice Norvane, pays 200 gp for one blast.
    abroad: "The sleepwalker: A barefoot man in a nightshirt is walking steadily toward a cliff. His label offers 30 gp for his return to [site], and says DO NOT WAKE."
    gossip: The watchers there spent the money, all right, but look how thin they are. It never went on themselves.
    inn: "The Warm Side: half a bed 2 sp; the other half is asleep until the changeover, and must be turned at midnight"
    people:
      - {name: Risch Tomaschett, trade: granary keeper, manner: "very thin, and starts to apologize", wants: "someone to show the sleepers’ children the rotted barns and the grain bills, since he cannot face them; pays 40 gp"}
      - {name: Zilli Andeer, trade: children’s ringleader, manner: "twelve, in her mother’s coat", wants: "the waking horn stolen from under the mayor’s pillow; he lifts his head to yawn each hour; offers 35 gp, from sixty children’s money boxes"}
      - {name: Martina Guler, trade: sleeper turner, manner: walks on tiptoe everywhere, wants: to know why a sleeper’s feet are moldy each morning; he walks to his rotted barn; pays 15 gp}
    goods:
      - {name: winter draft, gp: 30, use: "A willing drinker sleeps a month, needing no food."}
      - {name: watcher’s gum, gp: 2, use: Stay awake one night with no penalty.}
      - {name: sleeper’s quilt, gp: 9, use: "Safe sleep in any cold, without a fire."}
      - {name: marrow cake, gp: 3, use: A week’s food in one very heavy meal.}
      - {name: candle alarm, gp: 1, use: Drops a nail on a plate at the chosen hour.}
    hirelings:
      - {trade: night watcher, gp: 2, note: Never dozes on guard; must be home in three months.}
      - {trade: early riser, gp: 1, note: Just slept half a year; immune to sleep spells.}
    amid: "The sleepers lie deep in the inner rooms, and have not been told of the trouble. The watchers bear it all, and the children will wake nobody until it is over."
    ruling: "Red-eyed, and yawns through his own speeches. Ashamed of the rotted barns, he sleeps on the waking horn rather than explain."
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
    closer: The anchors cannot stop the ice, and will tear the town in half within a month. The fires are only undermining the servants’ own street. Domenica Pitschen has measured both. If the dean hears her, the landlords will free all their serfs now, for 500 gp from the minster’s chest. The free realm is one small valley.
    sought: because a smith lodging here, Brand Ostrey, has promised an unbreakable sword, and no lesser iron will do. Any servant would help draw the pin. The smith pays 220 gp.
    abroad: "Too soon: A serf girl has fled [site], and begs for cover. Three catchers (AC 7 [12], HD 1, hp 5, club d6, Mv 120, Ml 7) are close behind."
    gossip: Every crack in that town starts at an anchor chain. The bell ringer there has them all on a map.
    inn: "The Shifted Sign: bed 5 sp; the doors are planed every morning, and the border’s distance is chalked above the bar"
    people:
      - {name: Domenica Pitschen, trade: bell ringer, manner: carries a plumb line everywhere, wants: "an escort down a crevasse to the great anchor, to bring back proof that it is splitting the town; the chain groans, then lashes (2d6), once a turn; pays 70 gp"}
      - {name: Anselm Travers, trade: landlord, manner: "fur coat, with worn-out cuffs", wants: "the servants’ six cellar fires found and put out, as he owes more than his house is worth; pays 20 gp a fire"}
      - {name: Babina Koch, trade: gravedigger, manner: "cheerful, with frozen skirts", wants: "a grave dug where it will cross the border first, for a serf who would lie free; his lord says no; pays 25 gp"}
    goods:
      - {name: house jack, gp: 20, use: "Lifts two tons by a foot, in a turn."}
      - {name: crack glass, gp: 1, use: "Glued across a gap, snaps loudly if anything shifts."}
      - {name: black melting salt, gp: 4, use: A bag eats through a yard of ice in a turn.}
      - {name: anchor screw, gp: 5, use: Holds half a ton in ice.}
      - {name: crevasse pole, gp: 3, use: "Worn crosswise, stops a fall into any narrow pit."}
    hirelings:
      - {trade: door planer, gp: 1, note: "Opens any stuck door quietly, in a turn."}
      - {trade: hired-out serf, gp: 1, note: Morale 11 if promised a trip over the border.}
    amid: "The rubble on the ice lies deep enough for cellars, wells and thin fields, and no heat gets through it quickly. The ice stands still until the trouble is over; count its month from then."
    ruling: "Wedges her cup before she pours. Given sound measurements, she will preach against anchors and fires in the same sermon."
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
    closer: An easy path reaches a goat shed on top. The guides hide this, though ninety climbers have died. Those who walk up as witnesses with the goatherd, Nina Barandun, earn 250 gp, and face three guides (AC 7 [12], HD 2, hp 10, axe d6, Mv 120, Ml 8).
    sought: because a climber from here died swearing to bring one home, and his grave will not stay shut without it. Nina Barandun gives them away. The climber’s son, Alun Sedgemoor, pays 120 gp.
    abroad: "The hopeful: A young man with new boots and a fresh will is walking to [site]. His mother, following a mile behind, offers 80 gp to anyone who brings him home alive."
    gossip: Ask the guides there why none of their own sons ever goes up the face, and who built that shed.
    inn: "The Early Start: bed 1 gp, in advance; each climber leaves a letter behind the bar, and the rack is full"
    people:
      - {name: Nina Barandun, trade: goatherd, manner: "sunburned, and eats alone outside", wants: two respectable witnesses to walk to the summit with her; the widows will pay them 250 gp}
      - {name: Ulrich Perren, trade: guide, manner: "grave, handsome, missing four fingers", wants: "the goatherd taken to his sister Afra, who keeps a dairy a day’s walk down the valley, before his colleagues do worse; pays 100 gp"}
      - {name: Hortensia Gugelberg, trade: headstone letterer, manner: asks how names are spelled, wants: "to know who keeps scraping one name off a stone; its owner lives, having come down the easy path; pays 20 gp"}
    goods:
      - {name: dead man’s boots, gp: 4, use: Fine and hardly worn; +1 to climbing checks.}
      - {name: summit spyglass, gp: 35, use: Shows a face at a mile.}
      - {name: name tag, gp: 1, use: Whoever finds the body is paid to bring it home.}
      - {name: hanging tent, gp: 15, use: Two can sleep on a sheer wall.}
      - {name: widow’s cordial, gp: 5, use: Three drinks; each gives a second save against fear.}
    hirelings:
      - {trade: body fetcher, gp: 2, note: Gets a corpse or casualty down from anywhere.}
      - {trade: climber’s widow, gp: 1, note: "Checks every knot, and spots a lying guide."}
    amid: "Climbers keep arriving in spite of the trouble, and are counted with the townsfolk. The guides, who have lost all other custom, will do anything to keep them coming."
    ruling: "Bares his head whenever the summit shows, and will deny the easy path until outsiders swear that they have walked it."

afoot:
  - "Right of way: On a narrow ledge, an ogre (AC 6 [13], HD 5, hp 22, club 2d6, Mv 90, Ml 9) comes the other way with a stove, ordering everyone back a mile. He shoves anyone who argues. Asked politely, he lies down to be walked over."
  - "The helpful rope: A knotted rope hangs down a cliff, saving three hours. Above, six goblins (AC 7 [12], HD ½, hp 3, knife d6, Mv 90, Ml 7) wait until a climber is halfway, then lower a basket for valuables. A hard tug brings down their chief."
  - "The ledge singers: Three harpies (AC 7 [12], HD 2*, hp 9, talons d6, Mv 60 fly 150, Ml 7) sing from across a chasm. Listeners save or walk toward the edge, so rope together. Loud, bad singing ruins the harmony, and they turn on each other."
  - "The missed dive: A griffon (AC 5 [14], HD 7, hp 31, beak 2d8, Mv 120 fly 240, Ml 8) is wedged in a crevice, where she dived after a marmot. Hauled out, she carries one person over the next ridge. She bites anyone who smells of horse."
  - "The thaw: Four ancient raiders (AC 6 [13], HD 2, hp 9, bronze ax d6, Mv 60, Ml 12) are melting out of a glacier, with their arms already free. They wear 160 gp in gold collars. Unless packed with snow, they get loose and follow the party."
  - "The bad tooth: A young stone giant (AC 4 [15], HD 6, hp 27, fist 2d6, Mv 120, Ml 7) has tied his tooth to a boulder, and dares not push it off the cliff. He swats anyone he sees trying. Whoever does it may keep the tooth, a 60 gp crystal."
  - "The miners’ fuse: Six dwarves (AC 4 [15], HD 1, hp 5, pick d8, Mv 60, Ml 9) sprint past without a word. The cliff blows out in two rounds, doing 2d6 to anyone who stayed. It scatters 100 gp in silver, which they fight to keep."
  - "The iron ladder: A rust beetle (AC 4 [15], HD 3, hp 14, jaws d6, Mv 90, Ml 8) is eating the only ladder up a cliff, and will ruin it in six rounds. It bites anyone in mail, but chases thrown iron. The way around takes half a day."
  - "The grub feast: Two bears (AC 6 [13], HD 4, hp 18, claws d10, Mv 120, Ml 8) are flipping slabs to eat grubs, and the slabs slide across the way below. Dash past, saving or taking d8, or wait three hours. Shouting brings both bears down."
  - "The quiet robbery: Five orcs (AC 7 [12], HD 1, hp 5, ax d6, Mv 120, Ml 7) tiptoe up beneath an overhang of snow, and whisper a demand for 50 gp. Any clash or shout drops it on everyone, for 2d6. They flee from anyone who seems about to sneeze."
  - "The wool comb: A white ape (AC 6 [13], HD 4, hp 18, 2 fists d6, Mv 120, Ml 7) scrapes miserably against a crag, unable to shed its matted coat. It chases anyone who runs. An hour’s combing yields 70 gp of wool, and a crushing hug."
  - "The blind ambush: Seven snow-blind bandits (AC 7 [12], HD 1, hp 4, crossbow d6, Mv 60, Ml 6) demand the party’s money, facing slightly the wrong way. They shoot at sounds, at −4. Led down to the trees, they give up their 80 gp and their trade."
  - "The warm draft: Sleet is falling, and warm air breathes from a cave. A wyvern (AC 4 [15], HD 7*, hp 31, sting 2d6 and save or take 2d6, Mv 60 fly 210, Ml 9) sleeps inside. Quiet guests can dry off safely, but cooking wakes it."
  - "The rockfall makers: Eight kobolds (AC 8 [11], HD ½, hp 2, sling d4, Mv 90, Ml 6) strain at a lever under a boulder, high above some pilgrims. A warning saves the pilgrims, and the party gets the next boulder, for 2d6. One arrow scatters the crew."
  - "One more push: A dead climber (AC 7 [12], HD 3, hp 13, ice ax d6, Mv 60, Ml 12) ropes himself to the last in line, and hauls uphill. He fights if cut loose. If any knoll is cheered as the summit, he plants his flag and lies down."
  - "The upper berths: Coffins hang on pegs along a cliff. Four ghouls (AC 7 [12], HD 2*, hp 9, claws d6 and save or freeze a turn, Mv 120, Ml 9) reach out for passing heads. Knocking out a peg drops one, scattering 30 gp in coin."
  - "The barbers: Two giant ravens (AC 7 [12], HD 2, hp 9, beak d6, Mv 30 fly 180, Ml 7) want bedding, and dive at the longest beard or braid. Anyone hit saves or slips, for d6. Given a good hank of hair, they bring a 50 gp earring."
  - "The cliff diver: A troll (AC 5 [14], HD 6*, hp 27, claws 2d6, Mv 120, Ml 9) throws himself off a cliff, mends, and climbs back, laughing. He wants the party to try it, and will help them over. Each landing leaves him helpless for six rounds."
  - "The rival suitor: A pony-sized ram (AC 6 [13], HD 3, hp 15, butt 2d4, Mv 150, Ml 10) sees himself in someone’s helmet, and backs up for a run. Anyone hit saves or falls twenty feet. Lying down concedes the match, and the ewes."
  - "The summit view: Four porters (AC 8 [11], HD 1, hp 4, staff d6, Mv 120, Ml 7) hold a count’s chair over the brink, voting on whether to drop it. He owes them 60 gp. Settle his debt, or fight them for his 100 gp reward."
  - "The flue: Soot streaks the snow around a steaming vent, where three fire lizards (AC 5 [14], HD 2, hp 9, hot bite d8, Mv 90, Ml 8) bask on crusts of sulfur worth 90 gp. They attack anyone who digs. A snowball does them d6."
  - "The ice borer: Blue light moves under the glacier, following the party’s footsteps. It is a worm (AC 5 [14], HD 5, hp 22, bite 2d6, Mv 90, Ml 8), and surfaces in d4 rounds. Bare rock is three rounds’ run away. A rolled pack draws it off."
  - "The homesick gargoyle: A gargoyle (AC 5 [14], HD 3*, hp 13, claws d6, Mv 90 fly 150, Ml 10) is squeezing back into the crag that it was carved from. It attacks anyone who laughs. Pushed in, it sleeps, and sheds 80 gp of gilding."
  - "The snow line: Six wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 8) race over a pass on crusted snow, where anyone in armor sinks to the hips and fights at −2. They leave if given a mule, or if two die."
  - "The snow bridge: A crevasse is spanned by an arch of old snow, which breaks on 1 in 6, or 3 in 6 under armor. The fall does 3d6, unless roped. By tomorrow’s dawn it will be frozen hard enough for anyone."
  - "The rising ford: A torrent roars across the way, still safe to wade but rising by the hour. A woman with twelve goats begs for help. Anyone who stays to carry goats saves or takes d6, and earns a cheese."
  - "Thin air: The strongest character begins to giggle, and to take off their boots. Climbing down for half a day cures it. If the party goes on over the pass, that character takes d6, and tells everyone exactly what they think of them."
  - "The scree run: A thousand feet of loose stone slopes down toward the party’s goal. Running it saves half a day. Each runner saves or takes d6, and breaks something in their pack. An old woman with a basket of eggs goes first, perfectly."
  - "The honor hut: A stone hut holds dry wood, barley and a sign asking guests to replace what they use. Doing so takes three hours. If the party does not, they later hear of a family that reached it in a blizzard."
  - "The crystal pocket: A rockfall has opened a hollow lined with purple crystals, under a slab that is still groaning. Each round inside yields 20 gp. The slab drops on 1 in 6 each round, for 3d6. A propped shield saves one person."
  - "The cheese basket: A dairymaid sends her cheeses down to the valley in a basket on a long rope. She lets travelers ride, saving half a day, but weighs them first. Anyone over her limit who insists falls into the hay barn, for 2d6."
  - "The long horn: A herdsman has split his lip, and cannot blow the ten-foot horn that tells his wife, across the valley, that he is alive. Anyone with Constitution 13 can. Otherwise she starts over the glacier alone, and needs rescuing by dusk."
  - "The boiling pot: A scholar is boiling eggs on the pass, and cannot understand why they stay raw. He has burned his tent poles trying. Unless someone talks him into going down, he freezes tonight. Saved, he hands over his 100 gp spyglass."
  - "The customs post: An officer on the pass has seen nobody for a year, and begs to search the baggage. Allowing it takes three hours, with soup. He then stamps a paper that excuses the party from its next toll."
  - "The wind’s hoard: An updraft roars through a notch, holding aloft everything ever dropped there: hats, maps, and a silk cloak worth 90 gp. A roped person can float out and grab it. Anyone in metal armor falls for 2d6."
  - "The marmot watch: Marmots whistle from rock to rock, announcing the party to the whole mountain. Until they are fed a day’s rations, nothing can be taken by surprise. Once fed, they whistle only at the party’s enemies, for two days."
