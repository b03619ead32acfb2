format: 1
realms:
  - The Guestlands
  - The White Jarldom
  - The Antler Marches
  - The Land of Late Dawn
  - The Thawing Kingdom
  - The Nine Hearths
  - The Long Night Marches
  - The Rime Hundreds
  - The Reindeer Crown
  - The Last Parishes
  - The Frost’s Freehold
  - The Ivory Barrens
  - The Sunless Riding
  - The Lichen Throne
  - The Wintering Lands
  - The North Remainder
  - The Sledge Kings’ Road
namings:
  The Guestlands: The first settlers held that the country belonged to the bears, and that people were only stopping the night.
  The White Jarldom: Its first ruler was found sitting upright after a blizzard, covered in rime, and was obeyed until the thaw.
  The Antler Marches: With no wood for posts, the old border was staked out in cast horns, which the mice have long since eaten.
  The Land of Late Dawn: Southern traders named it, after one of them agreed to be paid at sunrise and waited eleven weeks.
  The Thawing Kingdom: Its kings were crowned on a block of ice, and reigned until it melted, a custom that ended with one warm spring.
  The Nine Hearths: In the worst winter ever known, only so many fires stayed alight, and every fire since has been lit from those.
  The Long Night Marches: The name recalls an army that crossed the country in one midwinter’s darkness, and went home without having seen it.
  The Rime Hundreds: The land was once shared out at a hundred households to a district, on a morning so cold that the ink froze.
  The Reindeer Crown: The old queens followed the herds, and claimed whatever ground the deer had crossed that year, and no more.
  The Last Parishes: Missionaries numbered their churches as they went north, and it was here that they ran out of bells.
  The Frost’s Freehold: An ancient judge, weary of rival claims, awarded the whole country to the cold, as the only party that had never left.
  The Ivory Barrens: The first comers found tusks lying as thick as driftwood, and built houses of them, which their grandchildren sold to the last splinter.
  The Sunless Riding: It was the northern third of a forgotten kingdom, whose king came only once, in midwinter, and named what he saw.
  The Lichen Throne: The founder sat on a bare boulder to give judgment, and no heir might scrape it, until it grew so shaggy that it was lost for good.
  The Wintering Lands: The people descend from travelers who stopped to wait for spring, and for generations kept their bundles packed by the door.
  The North Remainder: When three brothers divided their father’s empire, this was the part that none of them troubled to write down.
  The Sledge Kings’ Road: Its early rulers had no capital, but drove from one end of the country to the other all their lives, judging as they went, and left no track that outlasted the snow.
abouts:
  - Nothing here stands taller than a deer, and the wind never drops. A boulder an hour away looks close enough to touch. There is no firewood, so travelers carry fat to burn, and count it every night.
  - The moss squelches underfoot, but a spade rings on ice a foot below. Where a bank has slumped, it smells of old meat. Camp well back from such places, because whatever thaws out wakes hungry.
  - You hear the herds before you see them, a clicking of thousands of hooves, like rain on slate. Wolves follow the deer, and herders follow both. A beast with a notched ear has an owner, who will track it.
  - On still nights, breath freezes with a rustle, and green light ripples overhead. A dog’s bark carries five miles. Walk toward any smoke, because no household may refuse a stranger three nights’ shelter, or harm one.
  - Snow blows along the ground in hissing ropes, and can wipe out the horizon in a minute. When that happens, stop and dig in. Most of the dead are found within a bowshot of shelter, having walked past it.
  - Lichen covers the ground in orange, gray and sulfur yellow, and smells of pepper when crushed. A sled track lasts fifty years in it. Food left under a cairn is for anyone starving, who must replace it within the year.
  - The sun keeps low, and even at noon your shadow stretches far across the stones. Twilight lasts for hours. With so little to mark the time, travelers walk until they drop, so let the animals choose the halts.
  - Frost has sorted the stones into rings and nets, mile after mile, as neat as a tiled floor. They clink underfoot. Walk on the stony rims, because the smooth middles are either slick ice or deep porridge.
  - Stacks of rock in the shape of people stand on the rises, with the wind fluting through them. They are often the only company for days. Sight along the longer arm to find the next one.
  - Long gravel ridges wind over the flats like abandoned roads, dry and crunching. They give the best walking in the country. Bears and wolves think so too, and dig their dens in the sides, so make some noise.
  - Willows here grow flat along the ground, and you walk over the top of a forest without knowing it. The twigs smell bitter when bruised. Anything that looks like a bush is an animal, and has seen you.
  - A white owl sits on a hummock, and small things squeak in the moss all around. The hummocks roll underfoot like loose heads. Step between them, wet as that may be, for a sprain here can be fatal.
  - A ring stands around the sun, with a false sun blazing on either side. The air glitters and stings. Herders take this to mean a storm within the day, and begin tightening the ropes of their tents.
  - Shed antlers lie everywhere, white and gnawed, and rattle when a boot catches them. A row of them set upright is part of a hunters’ fence. Keep out of the narrow end, where the archers lie waiting.
  - Lakes beyond counting lie across the plain, all the same dull pewter, and none has a name. Whether water or ice, they are least safe where a stream comes in. Go around by the higher shore.
  - Shaggy oxen stand in a ring with their horns outward, steaming, and the musk carries far downwind. They did not form up for nothing. If you are still a long way off, find out what else is near.
  - Wolves begin at dusk, one voice and then a dozen, thin with distance. The cold is the likelier killer. Go slowly enough that you never sweat, and tell a companion at once if their nose turns white.
  - Under low cloud the land and sky are one gray, and there are no shadows. A ditch looks the same as level ground. The leader should toss a dark mitten ahead, on a string, and follow it.
  - Rivers spread over a mile of gravel here, grinding and muttering in a dozen channels. Getting wet is the danger. Herders strip to cross any open water, and carry their clothes on their heads with the tinder inside.
  - Rings of stones show where tents once stood, and the wind whines over old black hearths. They may be a year old or a thousand. Camp there anyway, since whoever chose the spot knew where the drifts form.
  - Huge brown ribs curve out of the cutbanks, with hanks of red hair still blowing beside them. Foxes come to chew at what is attached. However fresh that meat looks, it is better not to join them.
  - A raven follows you for days, so close that you hear its wings creak. It has learned that travelers leave something behind. Bury supplies under the heaviest stones that you can lift, and mark them with a pole.
  - Smoke, wet hide and sour milk announce a herders’ camp from a mile away. You will be fed before anyone asks your name. Eat all that is offered, and do not admire anything, or it must be given.
  - When the wind does fall, the quiet rings like a struck bowl, and far ridges lift into the air. The flats are wider than they look. Reckon food for twice the journey that your eyes promise you.
areas:
  - The Barrens
  - Mosquito Moss
  - The Long Cold
  - Lemming Heath
  - The Hummocks
  - Wolf’s Larder
  - The Great Numb
  - Cloudberry Waste
troubles:
  - A guest was murdered at the high table in [town], and until the death is paid for, the town’s hearths give light but almost no heat. The killer has fled to [ruin] and been taken in there, so cannot lawfully be touched. The elders offer 900 gp to anyone who can make him leave. The old and the newborn have ((2d6+8)) days.
  - The herds have not come to [town]. Ninety thousand deer are walking in a ring around [ruin], where somebody is beating a dead shaman’s drum and cannot stop. The herders have eaten their dogs and are gathering outside the town’s storehouses. The town offers 800 gp to have the deer freed. In ((3d6+6)) days they begin to drop.
  - "A strip of ground is thawing from [ruin] toward [town], because ivory hunters have unwrapped a fallen piece of the sun. Whatever lay frozen in its path is getting up: mammoths, plagues, ancestors. Under [town] lies an army that its founders were lucky to freeze. The town offers 1,100 gp to stop the thaw, which arrives in ((2d6+12)) days."
  - The northern lights are coming lower each night, and have begun taking people off the hills around [town]. The lights are the dead, looking for a child who climbed down and is hiding at [ruin], wanting to be alive a little longer. The families of the taken offer 700 gp to get them back. In ((3d6+8)) nights the lights reach the rooftops.
  - A frost giant has given [town] a life-sized mammoth of solid silver, and some fool said thank you. By the law of the north, whoever cannot return a better gift becomes the giver’s thrall. The giant has collected eight towns this way. He will wait at [ruin] for ((2d6+12)) days, and is known to have everything.
  - Thirty hunters were snowed in at [ruin], and six came home to [town], looking well. Since then somebody has been eaten every third night. All six are in jail, and tell the same story in the same words. In ((2d6+9)) days they will be burned together, to be safe. Their families offer 700 gp to learn which of them is the eater.
  - At seventy, the people of [town] are walked out into the snow. It now appears that none has died of it for twenty years. They are living at [ruin], they know where every key is kept, and they have taken the winter’s stores. The council, who are their children, offer 800 gp to get the food back. The town can last ((2d6+10)) days.
  - Having failed three times to reach the North, a rich explorer has had it brought to him at [ruin]. Compass needles have begun to swing that way, and frost is spreading from the door. The glaciers have noticed, and are following. They will cross [town] in ((3d6+10)) days. The town offers 1,000 gp to have the North put back.
ruins:
  - name: The Icebound
    drawing: wreck
    dungeon: keep
    look: A three-masted ship standing in open moss, roofed over with her own sails.
    story: "The crew spent nine winters here, digging cellars and drawing lots for who would be eaten. The lottery still runs: each visitor finds a token, and everything aboard hunts whoever has the black one."
    prize: the captain’s lottery bag
    rumor: That ship had food for one winter and lasted nine. Turn out your pockets when you go aboard.
    lie: Draw the black token on that ship and you win the captain’s whole fortune.
    truth: Everything aboard hunts whoever holds it.
    closer: The captain cheated. He sits frozen in the cellars, holding the bag, and lets go once everyone present has drawn. Its false seam lets the holder choose who draws black. Slip that token into his pocket, and the hunt turns on him.
    sought: because three brothers here must draw lots to nurse a leper, and the eldest, Joren Maltvik, has heard that this bag never picks its holder. He pays 200 gp.
    abroad: "The short straw: A barefoot looter runs past, with three dead sailors (AC 8 [11], HD 1, hp 4, knife d6, Mv 90, Ml 12) from [site] behind him. He begs someone to accept a black token."
    gossip: The crew drew lots there for nine winters, and the captain died fat. I’d look at that bag’s stitching.
    trouble: Six black tokens are passing from pocket to pocket, and the poor of [town] are being paid to hold them. A ship’s boy at [ruin] once hid while six men were eaten in his place. The six have learned that he grew old in this town. In ((2d6+10)) days the whole dead crew will come to eat whoever holds the tokens.
    occupants:
      monsters:
        - name: dead messmate
          number: d6
          mind: person
          stats: AC 7 [12], HD 2, carving knife d6, Mv 90, Ml 12
          special: Undead. Passes everyone else to reach the black token’s holder.
          wants: To be told that the draw was fair.
          doing: [whetting knives on thighbones, knotting napkins under frozen whiskers, sniffing the air for the black token]
      bandits:
        - name: marooned salvager
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, boat hook d6, Mv 120, Ml 7
          special: Offers gifts with the black token hidden inside, whenever a salvager draws it.
          wants: Strangers aboard, to lengthen the odds.
          doing: [rolling up a sheet of hull copper, checking every pocket over again, hollowing out a ship’s biscuit]
      food-animals:
        - name: hold rat
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, bite d3, Mv 120, Ml 5
          special: A day’s food each. Runs up the legs of the black token’s holder.
          wants: The loser’s leftovers.
          doing: [gnawing a tarred pigtail, rolling a wooden token along, squeezing out of a sea boot]
      valuable-animals:
        - name: woolly ship’s cat
          number: d4
          mind: beast
          stats: AC 6 [13], HD ½, claws d3, Mv 150, Ml 7
          special: Sailors pay 60 gp for one, as a charm. Flees anyone who smells of cooking.
          wants: To stay out of the pot.
          doing: [batting a token across the floor, hissing at a dropped spoon, sleeping in an officer’s hat]
  - name: Sun’s Cellar
    drawing: temple
    dungeon: temple
    look: A ring of gilded posts round a stair, up which comes a warm red glow.
    story: Pilgrims believed that the sun wintered here. The glow really comes from a dragon’s egg, whose shell is flaking. Each flake heats a house for a year, and fetches 200 gp.
    prize: a scale of the sun
    rumor: Flowers grow round that stair in any weather. One flake from the bottom kept our village warm all year.
    lie: That’s the sun itself asleep down there. Wake it and we’ll have summer forever.
    truth: It is a very old red dragon’s egg.
    closer: The egg lies in the deepest shrine, one scale loose, and has only now ripened. Roll d6 for each flake taken; on a roll no higher than the number taken, a dragon (AC 2 [17], HD 9, hp 40, bite 3d6, Mv 90, Ml 9) hatches. A lullaby, written nearby, quiets it. After the hatching, only five flakes keep their worth.
    sought: because an invalid here must be kept warm, and the smoke of her fire is killing her. Her son, Edvin Harsk, pays 250 gp.
    abroad: "The fire pot: A girl’s pot has broken, and her village’s ever-hot shard from [site] has sunk into the bog. She offers a deer for an escort to fetch another."
    gossip: The priests there wrote a lullaby on the wall. They never wanted that sun to wake.
    trouble: Two thousand people are practicing on pots and pans. A widow in [town], whose children froze, preaches that the sun sleeps in [ruin], and that waking it would end winter forever. In ((2d6+10)) days she will lead them there to make all the noise they can. The thing asleep there is a dragon’s egg, and they will be its first meal.
    occupants:
      monsters:
        - name: shell louse
          plural: shell lice
          number: d6
          mind: beast
          stats: AC 4 [15], HD 1+1, hot bite d6, Mv 90, Ml 8
          special: Dog-sized and red hot. A wooden weapon that hits it catches fire.
          wants: To chew a way into the egg.
          doing: [grinding a crumb of golden shell, leaving a line of scorch marks, ticking like a cooling stove]
      bandits:
        - name: flake runner
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, hot tongs d6, Mv 120, Ml 7
          special: Wears felt overshoes, and surprises on 3 in 6. Will not shout, even wounded.
          wants: Six flakes for a southern buyer, whatever hatches.
          doing: [wrapping a chisel in rags, arguing entirely in gestures, greasing badly blistered hands]
      food-animals:
        - name: stay-behind goose
          plural: stay-behind geese
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, wing d2, Mv 60, Ml 7
          special: 3 days’ food each. Too fat to fly, and honks when chased.
          wants: To winter here and never migrate again.
          doing: [panting with wings held open, pulling apart a pilgrim’s garland, dozing with breast toward the glow]
      valuable-animals:
        - name: ember fox
          plural: ember foxes
          number: d4
          mind: beast
          stats: AC 6 [13], HD 1, bite d4, Mv 180, Ml 5
          special: The pelt stays warm for a year, and fetches 90 gp. Burns through nets.
          wants: A place to sleep near the egg.
          doing: [steaming after a roll in snow, licking singed paws, shaking sparks from red fur]
  - name: Tusk Hall
    drawing: house
    dungeon: crypt
    look: A longhouse of mammoth skulls, with every eye socket stuffed with moss.
    story: "The dead keep guest law here: nothing harms a visitor who eats. The food is 3,000 years old, so eaters must save or sicken. Taking seconds earns gifts."
    prize: the host’s ivory ladle
    rumor: Clean your plate at that hall and they’ll send you home with amber. It’s not easy, the plate.
    lie: Touch no food in that hall, and the dead there can’t lay a finger on you.
    truth: Only those who eat are protected.
    closer: Sickness is -2 to hit for a day, and seconds earn 50 gp of amber, once for each guest. Protection ends when a guest strikes a blow. A belch excuses further helpings. The withered host’s ivory ladle fills any bowl with stew. He will give it to the first visitor who cooks him a meal.
    sought: because a man here, Tormod Ekkel, owes guest right to twenty cousins, and cannot feed them for another week. He pays 300 gp in amber.
    abroad: "The amber beads: A trader lies retching beside his sled, sick from leftovers pressed on him at [site]. He shows 50 gp of amber, and offers half of it to be hauled to shelter."
    gossip: The old host there has cooked for three thousand years, and not one guest has offered to take a turn.
    trouble: Two lines of antler stakes have appeared overnight, narrowing from the edge of [town] to a freshly dug pit. The feast at [ruin] is running out of meat after 3,000 years, and its dead hunters can find no mammoths. To them, whoever has never eaten at their table is game. The drive begins in ((2d6+10)) days.
    occupants:
      monsters:
        - name: dead carver
          number: d4
          mind: person
          stats: AC 7 [12], HD 3, flint cleaver d8, Mv 90, Ml 11
          special: Undead. Serves anyone who has eaten here, and butchers anyone who refuses.
          wants: Fresh meat to set before the guests.
          doing: [knapping new edges on cleavers, carrying a gray haunch shoulder high, sorting dried roots by smell]
      bandits:
        - name: amber sponger
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, sling d4, Mv 90, Ml 6
          special: Has guest right, and goads rivals into striking first and losing theirs.
          wants: Someone else to blame for the amber hidden in one boot.
          doing: ["groaning, doubled from overeating", chewing charcoal before the next helping, stringing amber beads on a bootlace]
      food-animals:
        - name: scrap-fed dwarf horse
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1+1, kick d4, Mv 180, Ml 5
          special: 12 days’ wholesome food each. Has eaten here, so the dead defend it.
          wants: Any fodder but gray lumps.
          doing: [tugging moss out of a skull, licking an ancient bowl clean, scratching against a fallen tusk]
      valuable-animals:
        - name: ocher ermine
          plural: ocher ermine
          number: d6
          mind: beast
          stats: AC 6 [13], HD ½, bite d2, Mv 150, Ml 7
          special: The red pelt fetches 40 gp. Hides inside the ribs of the dead.
          wants: Marrow from the feast.
          doing: [dragging off a strip of gristle, peering out through an eye socket, rolling in spilled red ocher]
  - name: Century Hole
    drawing: cave
    dungeon: cave
    look: A round blue tunnel into a hill of ice, with dark shapes in the walls.
    story: Every hundred feet, the ice is a century older, with that age’s travelers frozen in its walls. An hour’s chipping frees a traveler, who is alive on 2 in 6.
    prize: a flint knife, still bloody
    rumor: You can walk down that tunnel and pick out who you’d like to rob, like a shop.
    lie: Everyone in the ice there is stone dead. Chip away, and never mind the big ones.
    truth: One in three wakes.
    closer: The oldest ice holds two brothers, caught in the first murder. An hour’s chipping frees the killer’s knife, which wounds anything, even what cannot die. If the victim wakes and is healed, nobody in the realm can kill kin for a year.
    sought: because a cursed elder has lain in agony for six years, unable to die, and has asked for it. Her son, Anders Vollum, pays 350 gp.
    abroad: "A century late: A woman lately chipped out of [site] asks if her wedding guests are still waiting. She offers 80 gp in antique coin for help freeing her groom, the peddler frozen in its first room."
    gossip: The knife at the very bottom there was the first to kill a man. It will cut a ghost.
    trouble: Every good house now has a servant from the ice. A dealer cuts them out of an ancient migration at [ruin], and sells the survivors in [town]. Every night they scream the same word, which nobody understands. His saws are working toward the thing that they were fleeing. In ((2d6+10)) days it will be free, and follow their scent.
    occupants:
      monsters:
        - name: half-thawed pilgrim
          number: d6
          mind: person
          stats: AC 5 [14], HD 2, ice-cased fist d6, Mv 60, Ml 11
          special: Died in the ice, but woke anyway. A hit numbs one arm for a turn.
          wants: A living body to hold for warmth.
          doing: [dragging one leg in a block of ice, trying to blink frozen eyes, praying in a forgotten language]
      bandits:
        - name: pocket chipper
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, ice pick d6, Mv 120, Ml 7
          special: Bares only the purse, and leaves the owner frozen. Carries d6 antique gp.
          wants: Someone to test whether the big shapes in the ice wake.
          doing: [sorting coins by the kings on them, thawing a ring off a finger, chalking a cross on the ice]
      food-animals:
        - name: thawed pack goat
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1, butt d4, Mv 120, Ml 6
          special: 8 days’ food each. Still wears panniers, holding a forgotten kind of grain.
          wants: To catch up with a caravan centuries gone.
          doing: [shaking slush from a sodden coat, licking the ice over a frozen drover, bleating and listening for an answer]
      valuable-animals:
        - name: blue ice worm
          number: d6
          mind: beast
          stats: AC 7 [12], HD ½, rasp d3, Mv 30, Ml 6
          special: Diggers pay 50 gp for one alive, to bore ice. Melts in a bare hand.
          wants: Older ice.
          doing: [boring a neat hole in the wall, glowing faintly with a swallowed coin, coiling away from any warmth]
  - name: Aurora Mast
    drawing: tower
    dungeon: wizard
    look: A copper tower, green with age, trailing long wires into the sky.
    story: A wizard fished for the northern lights and wove them. Bolts of the cloth lie below, worth 300 gp each; they whisper, and are somebody’s ancestors.
    prize: a scarf of northern lights
    rumor: There’s cloth in that tower that shines and ripples by itself. My aunt recognized her mother in it.
    lie: Grab a wire at that tower and it’ll lift you gently up to heaven.
    truth: It does 3d6, like lightning.
    closer: The wizard is dead, strangled by his own robe. The scarf, still on his loom, gives light and the advice of nine dead grandmothers. Three wires hold it, and each does 3d6 when cut. The glass clogs by the door prevent that. Three bolts of cloth are left.
    sought: because the only woman who knew how to turn a breech baby is woven into it, and a birth is near. The father, Mattis Orrend, pays 300 gp.
    abroad: "The shining cuff: A herder has a peddler by the throat. His ribbon, looted from [site], is calling to her in her dead son’s voice. Both appeal to the party."
    gossip: Those glass clogs by the door there look foolish, but I wore a pair and touched a wire and lived.
    trouble: Thirty sleepers lie breathing, and cannot be woken. Each had left a keepsake with the pawnbroker of [town], who sold the keepsakes as bait to a weaver at [ruin]. She meant to fish for the dead, and has hooked the living. Their souls are being woven into a bridal veil. Their bodies will last ((2d6+10)) days.
    occupants:
      monsters:
        - name: raveled ghost
          number: d4
          mind: person
          stats: AC 5 [14], HD 2, stinging thread d6, Mv 0 fly 120, Ml 9
          special: Half woven, and trailing loose ends. Pulling a thread does it d6 a round.
          wants: To be carried outdoors at night and released.
          doing: [winding up trailing green arms, repeating the first half of a name, drifting up against the ceiling]
      bandits:
        - name: cloth smuggler
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, shears d6, Mv 120, Ml 7
          special: Has ears stopped with wax against the whispering. Surprised on 4 in 6.
          wants: A way to keep the cloth quiet.
          doing: [gagging a glowing bundle with sacking, softening fresh wax for earplugs, measuring a whimpering ribbon by the arm]
      food-animals:
        - name: wire-struck swan
          number: d6
          mind: beast
          stats: AC 8 [11], HD 1, wing d4, Mv 60, Ml 6
          special: 4 days’ food each. The first touch gives a shock, for d4.
          wants: To find north again.
          doing: ["walking in tight, dazed circles", crackling with every feather on end, preening scorched wings]
      valuable-animals:
        - name: aurora moth
          number: d6
          mind: beast
          stats: AC 7 [12], HD ½, bite 1, Mv 30 fly 120, Ml 5
          special: Shines like a candle, and fetches 40 gp alive. Eats through cloth bags.
          wants: More of the shining cloth.
          doing: [chewing a scrap of violet light, opening wings that ripple green, whispering a word from the last meal]
  - name: Convicts’ Luck
    drawing: mine
    dungeon: mine
    look: A stockade and a headframe, beside a graveyard with numbers for names.
    story: The prisoners struck gold, told nobody, and made their chains of it, blacked with soot. Only frost holds up the galleries, and the heat of a torch can bring them down.
    prize: a sooty golden fetter
    rumor: No convict there ever asked to have his irons off. Wouldn’t be parted from them. Think about that.
    lie: That mine never gave an ounce. There’s nothing there but old iron chains.
    truth: The chains are gold.
    closer: Most convicts died of fever, still waiting to walk out rich. The first convict’s fetter (400 gp) is frozen into an ice pillar that holds the roof. Chipping takes six turns; melting takes one, and the roof falls (4d6). Elsewhere, a torch drops the roof on 1 in 6 each turn (2d6). Lanterns are safe.
    sought: because a convict’s dying letter left it to his daughter, Petra Skovel, who has been a servant here for thirty years. She offers 150 gp from its sale.
    abroad: "The heavy chain: A tinker hobbles his pony with three black links found at [site]. One shows yellow where it rubs. He has not noticed, and would take 5 sp."
    gossip: Take a lantern down there, never a torch. My brother took a torch, and he’s under the gravel yet.
    trouble: Respectable people are begging to be put in chains. The last warden’s son has reopened [ruin], and lets volunteers keep their irons, which he hints are gold. Two hundred from [town] have signed on. They are stacking firewood along the real gold chain. In ((2d6+10)) days he will thaw it loose, and the roof will fall on them all.
    occupants:
      monsters:
        - name: fettered dead man
          plural: fettered dead men
          number: d6
          mind: person
          stats: AC 7 [12], HD 2, swung chain d8, Mv 60, Ml 11
          special: Attacks anyone who mentions gold. Wears a sooty chain worth 30 gp.
          wants: To be released, irons and all.
          doing: [rubbing soot into leg irons, answering a roll call by number, cradling a chain like a baby]
      bandits:
        - name: former guard
          number: 2d4
          mind: person
          stats: AC 6 [13], HD 1, truncheon d6, Mv 90, Ml 7
          special: Has guessed the secret at last. Lights a torch in any fight, whatever the roof does.
          wants: Prisoners to do the digging.
          doing: [scraping a link with a thumbnail, "biting a rusty nail, just in case", wrapping a fresh torch in tarred rag]
      food-animals:
        - name: stockade pig
          number: d6
          mind: beast
          stats: AC 7 [12], HD 1, bite d4, Mv 120, Ml 6
          special: 10 days’ food each. Squeals and bolts a round before a roof falls.
          wants: Slops at dusk, as in the old days.
          doing: [dragging a numbered grave marker, licking fish glue off the floor, listening with one ear lifted]
      valuable-animals:
        - name: gilt-toothed marmot
          number: d6
          mind: beast
          stats: AC 7 [12], HD ½, bite d3, Mv 120, Ml 5
          special: Gnaws the chains, and has 25 gp of gold in the cheeks. Burrows under loose roof.
          wants: Something to wear down those teeth.
          doing: [gnawing a black link bright, whistling through glittering teeth, kicking gravel from a new burrow]
  - name: Fort Farthest
    drawing: keep
    dungeon: keep
    look: A log fort, heaved up and tilted by frost, with its flag frozen stiff.
    story: The garrison, mad with the long dark, elected a lamp as commandant. Its orders fill the logbook, and were all excellent. If relit, it gives new orders, and wants people rendered for oil.
    prize: the commanding lamp
    rumor: The soldiers in that fort elected a lamp, and its orders were excellent. Then it wanted more oil.
    lie: Light the lamp in that fort and do all it says. It only wants what’s best for you.
    truth: It wants oil, and knows that people contain some.
    closer: The last soldier snuffed the lamp. It stands on the commandant’s throne, and springs a crossbow (d6) if lifted without a salute. Fed three flasks nightly, it gives one order a day, worth +2 on that task. It will bargain with whoever holds the snuffer, which lies in the soldier’s bunk.
    sought: because a merchant lodging here has blundered in everything for a year, and will take orders from anything wiser. His wife, Dorte Hemmel, pays 400 gp.
    abroad: "The oil detail: Four greasy ghost soldiers (AC 6 [13], HD 1, hp 5, spear d6, Mv 120, Ml 11) from [site] demand nine flasks of oil, or one volunteer. They accept a promise to deliver it."
    gossip: One private there wouldn’t go into the pot. He took a snuffer to that lamp, and it’s afraid of the thing still.
    trouble: A sealed order arrives each dawn, and is never wrong. The orders have saved [town] from fire, wolves and fever, and now nobody acts without one. The lamp that commanded [ruin] dictated them all, years ago, before it was snuffed. The last will arrive in ((2d6+10)) days. It tells everyone to march there and line up by weight, to be rendered for oil.
    occupants:
      monsters:
        - name: tallow soldier
          number: d6
          mind: person
          stats: AC 7 [12], HD 2, spear d6, Mv 90, Ml 11
          special: Made of the scum from the rendering. Takes double damage from fire.
          wants: To see the commandant lit again.
          doing: [saluting with dripping hands, pressing slumped features back into shape, marching uphill in perfect step]
      bandits:
        - name: lamp recruit
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, crossbow d6, Mv 120, Ml 9
          special: Drills from copies of the lamp’s orders, and is never surprised.
          wants: Thirty flasks of oil, before daring to light the lamp.
          doing: [learning the flicker code by heart, guessing the weight of passersby, wringing a rag into a flask]
      food-animals:
        - name: garrison duck
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 60 fly 120, Ml 6
          special: 2 days’ food each, or a flask of oil. Bred fat by the lamp’s order.
          wants: To be fed at the bugle.
          doing: ["waddling along the slope, leaning", dabbling in a puddle of grease, standing ready for inspection]
      valuable-animals:
        - name: signal dog
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1+1, bite d6, Mv 180, Ml 8
          special: An army pays 75 gp for one. Obeys only orders flashed by lantern.
          wants: A light to obey.
          doing: [staring at a dead candle end, carrying a dispatch case by the strap, pacing a sentry’s beat]
  - name: Saint Chilblain
    drawing: chapel
    dungeon: temple
    look: A tiny stave church, with hundreds of mittens nailed to its walls.
    story: Fingers and toes lost to frost come here, and creep about the crypt. A finger may adopt a visitor who leaves a mitten. Some belonged to thieves or wizards.
    prize: the saint’s black thumb
    rumor: I left a finger on the ice and got another there. This one can pick locks.
    lie: The saint there will grow back any limb, good as new, and your very own.
    truth: Only fingers and toes, and other people’s.
    closer: A mitten attracts a finger on 3 in 6. The saint gave his own mittens to a beggar, and lost both hands. His thumb, on the crypt altar, wards off frostbite. It goes with whoever beats it at thumb wrestling (two Strength rolls of three), and keeps the losers’ thumbs.
    sought: because a fiddler here, Runa Fesk, has lost two fingers to frost, and can spare no more. Whoever shakes that thumb is safe for a year. She pays 220 gp.
    abroad: "The small procession: Five frostbitten fingers inch through the moss toward [site], and ravens are picking them off. One wears a ring (40 gp). Any finger carried there serves its bearer."
    gossip: The saint’s thumb there will wrestle anybody. That is why I hold my cup in both hands.
    trouble: Gray mittens are turning up on every doorstep, one pair for each person in [town]. The lost fingers that live at [ruin] knit only for those doomed to freeze. Eight wizards, once refused shelter in the town, each lost a forefinger. Those forefingers have adopted a maimed harper, and are drawing a spell. In ((2d6+10)) days, one night’s cold will take every finger in town.
    occupants:
      monsters:
        - name: strangler’s hand
          number: d6
          mind: mindless
          stats: AC 6 [13], HD 1*, throttle d4, Mv 90, Ml 12
          special: Five murderers’ fingers, clubbed together. After a hit, does d4 each round.
          doing: [practicing a grip on a candle, drumming five mismatched nails, crawling along in mitten scraps]
      bandits:
        - name: finger catcher
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, cleaver d6, Mv 120, Ml 7
          special: Traps thieves’ and wizards’ fingers for sale. Will also take them from the living.
          wants: A wizard’s forefinger, from any source.
          doing: [baiting a snare with a warm mitten, shaking a jar that taps back, sucking badly pinched thumbs]
      food-animals:
        - name: mitten hare
          number: 2d4
          mind: beast
          stats: AC 7 [12], HD ½, kick 1, Mv 180, Ml 4
          special: 2 days’ food each. Tame from stroking; a finger rides in the fur.
          wants: To be scratched behind the ears.
          doing: [lining a nest with unraveled wool, leaning against a scratching finger, "hopping about, blinded by mitten wool"]
      valuable-animals:
        - name: ring raven
          number: d4
          mind: beast
          stats: AC 7 [12], HD ½, beak d3, Mv 20 fly 240, Ml 6
          special: Has swallowed rings worth 50 gp. Pecks at bare fingers, and stays high.
          wants: Any finger that glitters.
          doing: [stalking a limping toe, coughing up a wedding band, tugging the thumb off a mitten]
  - name: Wind’s Door
    drawing: gate
    dungeon: wizard
    look: A stone doorway in a bank, from which the wind always blows outward.
    story: A sorcerer stabled blizzards here, each in its own stall. Going in takes ropes and spikes. Anyone who loses hold is blown back out, for 2d6 damage.
    prize: a blizzard’s bridle
    rumor: The worst storms we ever had are stabled behind that door. You can feel the draft.
    lie: It’s dead calm just inside that door. You only need to jump.
    truth: It blows harder all the way in.
    closer: The gale comes from one blizzard, a white mare. Her bridle raises or stills a snowstorm daily. Reaching her takes three Strength rolls and costs 3d6 cold damage, but she stands still if offered sugar. Unbridled, she leaves forever, and the wind stops.
    sought: because a couple here lost a child to a snowstorm last winter, and mean never to lose another. The wife, Alva Renk, pays 450 gp.
    abroad: "The stray foal: A pony-sized blizzard (AC 4 [15], HD 3, hp 13, frost d6, Mv 180, Ml 6) circles the party, killing every flame. Its halter is stamped [site]. It follows anyone with sugar."
    gossip: The big storm in there is a mare, and like any mare she’ll stand still for a lump of sugar.
    trouble: A striped post of solid ice stands in the market, and nothing will shift it. It is a winning post. Three lords of winter have come to [ruin] to race its stabled blizzards, and chose [town] for the finish because of its pretty roofs. The race is in ((2d6+10)) days, and its nine laps will bury the town.
    occupants:
      monsters:
        - name: yearling squall
          number: d4
          mind: beast
          stats: AC 5 [14], HD 2, hail d6, Mv 0 fly 180, Ml 7
          special: Anyone hit saves or is bowled ten feet and drops a held item.
          wants: To be let out for a run.
          doing: [bucking in a whirl of sleet, tossing a stolen hat about, pawing frost onto the floor]
      bandits:
        - name: storm rustler
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, spike hammer d6, Mv 60, Ml 8
          special: Wears a belt of lead, and cannot be blown over.
          wants: A blizzard to hold over a town for ransom.
          doing: [hammering in a fresh spike, patching a huge leather bag, "bellowing, deaf from the wind"]
      food-animals:
        - name: windblown hare
          number: 2d6
          mind: beast
          stats: AC 7 [12], HD ½, kick 1, Mv 180, Ml 4
          special: 2 days’ food each. Sucked in through a back hole; blows away if it jumps.
          wants: A corner out of the wind.
          doing: [creeping flat with ears streaming, sliding backward with claws out, sheltering inside a lost hat]
      valuable-animals:
        - name: gale falcon
          number: d4
          mind: beast
          stats: AC 5 [14], HD ½, talons d3, Mv 0 fly 360, Ml 8
          special: Carries letters through any storm, and fetches 120 gp. Cannot fly in calm.
          wants: Whatever the wind blows past.
          doing: [hanging motionless in the draft, snatching a lemming in midair, screaming into the wind]
    formerly:
      - "The gale comes from one blizzard, a white mare. Her bridle raises or stills a snowstorm daily. Reaching her takes three Strength rolls and 3d6 cold, but she stands for sugar. Unbridled, she leaves forever, and the wind stops."
  - name: Sledge Queen
    drawing: tomb
    dungeon: crypt
    look: A long mound, with forty stone dogs in harness strung out before it.
    story: The dead queen’s stone dogs run for whoever holds her whip and calls all forty names, which are carved throughout the tomb. After one wrong name, they attack.
    prize: the queen’s walrus-hide whip
    rumor: Learn those stone dogs’ names and they’ll take you a hundred miles a night. Get them right, though.
    lie: Just crack the whip from that tomb and the stone dogs are yours.
    truth: Without their names, they attack.
    closer: "The queen yields the whip to whoever takes her place on the sledge. The dogs (AC 3 [16], HD 2, hp 10, bite d6, Mv 180, Ml 12) run a hundred miles a night. Two carved names are wrong: her husband’s, and a dead dog’s. Calling Button, her first dog, stops one attack."
    sought: because a child here has lung rot, and the only cure is three hundred miles away. No living team could fetch it in time. Her father, Isak Tornby, pays 400 gp.
    abroad: "One wrong name: A stone dog (AC 3 [16], HD 2, hp 10, bite d6, Mv 180, Ml 12) has a thief from [site] cornered on a boulder. He offers his list of twelve names for a rescue."
    gossip: Not every name carved there is a dog’s. One is her husband’s, and you mustn’t call that.
    trouble: A fever that ended centuries ago has come back, to the same families. The queen who lies at [ruin] once outran Death with medicine for their forebears. He never stopped following, and has now reached her tomb. He is resting there, and waxing his skis. In ((2d6+10)) days he will finish the course, at [town].
    occupants:
      monsters:
        - name: half-carved dog
          number: d4
          mind: beast
          stats: AC 3 [16], HD 2, bite d6, Mv 90, Ml 10
          special: A mason’s reject, left off the team. Spares whoever first gives it a name.
          wants: A place in harness.
          doing: [hauling uncarved hindquarters along, whining through blank stone, tugging at a scrap of trace]
      bandits:
        - name: name hunter
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, dog whip d4, Mv 120, Ml 7
          special: Sells three true names (Sleet, Moth, Rook) and a false one (Harald).
          wants: A stranger to try calling the dogs first.
          doing: [chanting dogs’ names in a whisper, chiseling a name off the wall, binding up crushed wrists]
      food-animals:
        - name: offering deer
          plural: offering deer
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1, antlers d4, Mv 180, Ml 5
          special: 8 days’ food each. Left by sled drivers for the dogs; the bells carry far.
          wants: To be rid of the belled hobbles on its legs.
          doing: [shuffling in red ribbon hobbles, licking lichen from a carved name, trembling at the smell of dog]
      valuable-animals:
        - name: queen’s-blood husky
          plural: queen’s-blood huskies
          number: d6
          mind: beast
          stats: AC 7 [12], HD 1+1, bite d6, Mv 180, Ml 8
          special: Descended from the team, and worth 80 gp. Follows only someone who outruns it.
          wants: To pull with the stone dogs.
          doing: [laying a fish before a carving, howling and waiting for an answer, leaning into imaginary harness]
  - name: The Snow Mill
    drawing: mill
    dungeon: wizard
    look: A black windmill turning in still air, with snow pouring from its loft.
    story: A witch ground summers into snow here. A few whole summers remain in sacks. Opening a sack gives a mile of June for a day, with wasps.
    prize: a sack of summer
    rumor: My grandmother remembers a year with no summer. It’s in that mill, in a bag.
    lie: The white stuff pouring out of that mill is finest flour, free for the shoveling.
    truth: It is snow, and buries shovelers.
    closer: The witch melted in a spilled July, and nobody has stopped her mill. The best sack hangs over the millstones. Whoever reaches for it saves or loses the use of a hand for a month. Stopping the mill first is safe, but floods the room with snow.
    sought: because a dying woman has asked for one more day of her girlhood’s June, which was sold to that mill. Her husband, Nils Ammerud, pays 200 gp.
    abroad: "A patch of June: A looter from [site] lies in sudden meadow beside a burst sack, covered in wasps (AC 7 [12], HD 2, hp 9, stings d4, Mv 0 fly 90, Ml 11). He screams for smoke."
    gossip: Nobody has seen the witch there since a sack burst on her. They found her shawl in a puddle.
    trouble: Snowmen are measuring the fields for sacks. The mill at [ruin] is nearly out of summers, and its snow foreman will melt if it stops. He has found an old receipt by which [town], in a famine, pledged “all summers to come.” The witch never had the heart to collect. He will, in ((2d6+10)) days.
    occupants:
      monsters:
        - name: snow miller
          number: d4
          mind: person
          stats: AC 7 [12], HD 3, shovel d6, Mv 90, Ml 10
          special: A snowman hired hand. Anyone hit forgets one happy day. Fire does double damage.
          wants: Something warm to grind.
          doing: [shouldering an empty sack, packing fresh snow onto melted limbs, sweeping up a spilled sunbeam]
      bandits:
        - name: summerless farmer
          number: 2d6
          mind: person
          stats: AC 8 [11], HD 1, scythe d6, Mv 120, Ml 8
          special: Comes from a village that sold a summer. Takes all strangers for buyers.
          wants: One whole summer, to carry home.
          doing: [sniffing at a scrap of sacking, reading the years on old labels, weeping over a blade of grass]
      food-animals:
        - name: June lamb
          number: d6
          mind: beast
          stats: AC 8 [11], HD ½, butt 1, Mv 120, Ml 4
          special: 4 days’ food each. Fell out of a sack, and dies in a night outdoors.
          wants: The meadow that was here a moment ago.
          doing: [shivering in wreaths of clover, nosing through the snow for grass, skipping in a patch of warmth]
      valuable-animals:
        - name: sack-born nightingale
          number: d4
          mind: beast
          stats: AC 7 [12], HD ½, peck 1, Mv 20 fly 180, Ml 4
          special: Worth 70 gp alive; the song thaws a room. Must be carried against the skin.
          wants: A green branch.
          doing: [singing while the frost drips, pulling threads from a sack, snapping up a sluggish wasp]
  - name: Bear’s Bedroom
    drawing: cave
    dungeon: temple
    look: A cave mouth ringed with bear skulls on poles, all facing inward.
    story: Hunters came here to apologize to their prey. The ghost of each beast that a visitor ate this month waits within. A good apology earns a gift, and a poor one starts a fight.
    prize: the first bear’s pardon
    rumor: Before you go in that cave, think back over your dinners, and have something nice to say.
    lie: Boast of your kills in that cave, and the bear god makes you a mighty hunter.
    truth: Everything you boast of attacks.
    closer: The pardon, a scrap of bark, lies under the first bear’s dead paw. No beast attacks its bearer first. She yields it to anyone who apologizes for all people and gives up meat or furs for life. Against thieves, she rises (AC 4 [15], HD 9, hp 42, maul 2d6, Mv 120, Ml 12).
    sought: because a hunter here, Oula Kesk, killed a sleeping mother bear, and now beasts attack him whenever he goes for water. He pays 250 gp and his bow.
    abroad: "The pale following: A fat merchant trudges toward [site], trailed by the ghosts of thirty hens. He has not slept in weeks. He offers 60 gp for company and a good apology."
    gossip: The old bear there will give up her pardon, but only to someone who swears off meat or furs for life.
    trouble: "Boots, belts and candles are crawling out of the houses. For ten years the butcher of [town] has pocketed the fee for apologizing at [ruin], and never gone. Now the eaten beasts are taking back what is theirs: first leather and tallow, then wool and glue. In ((2d6+10)) days they will take back the meat, from the bodies that it built."
    occupants:
      monsters:
        - name: unthanked elk
          plural: unthanked elk
          number: d4
          mind: beast
          stats: AC 6 [13], HD 3, antlers d8, Mv 150, Ml 10
          special: A ghost, killed and left to rot. Fades if the arrow in its flank is pulled out.
          wants: An apology from any hunter.
          doing: [limping from old arrow wounds, bleeding pale smoke onto the floor, bellowing without a sound]
      bandits:
        - name: sham mourner
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, boar spear d6, Mv 120, Ml 6
          special: Sells apologies at 10 gp each. All are stale, and anger the ghosts.
          wants: A customer to rob, once the ghosts have attacked.
          doing: [rubbing onion under both eyes, rehearsing a speech to a herring, hiding sausages up both sleeves]
      food-animals:
        - name: willing ptarmigan
          plural: willing ptarmigan
          number: 2d4
          mind: beast
          stats: AC 9 [10], HD ½, peck 1, Mv 30 fly 150, Ml 12
          special: A day’s food each. Walks into the hand if asked, then haunts the unthankful.
          wants: To be eaten with good manners.
          doing: [waiting with neck stretched out, pecking at an offering of berries, following the ghost of a hen]
      valuable-animals:
        - name: shrine cub
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1, claws d4, Mv 120, Ml 6
          special: Shamans pay 100 gp for one. Bawls if carried, and every ghost here comes.
          wants: Milk, and a mother.
          doing: [sucking red-painted paws, cuffing at a ghostly hare, sleeping against an old bear skull]
  - name: Ivory Shafts
    drawing: mine
    dungeon: mine
    look: Gray, slumping pits, with tusks stacked like firewood and a terrible smell.
    story: The mine runs through a frozen herd of mammoths, still standing. Tusks fetch 200 gp. The herd shares one slow heartbeat, and wakes when the sixth tusk is sawn.
    prize: a calf’s first tusk
    rumor: The walls of that mine are hair. Put your hand on them, and wait, and there’s a thump.
    lie: Those mammoths are dead as mutton. Saw off all you can carry.
    truth: The sixth tusk wakes the herd.
    closer: Two tusks have been sawn; the stacked ones were found loose, and are too rotten to sell. The herd froze while shielding a calf, whose first tusk (300 gp) wiggles out if the calf is fed something sweet. Sawn or yanked, it counts as three tusks. A waking herd does 3d6 a turn to all but those beside the calf.
    sought: because an infant heir is sickly, and a child who teethes on that ivory is said to live a century. An aunt, Signe Valdrum, pays 400 gp.
    abroad: "The warm tusk: Two sawyers haul a tusk from [site], its stump still bleeding. They have lost their nerve, and will take 60 gp. Any live mammoth attacks its carrier."
    gossip: There’s a baby in the middle of that herd with a loose tooth. Take some honey there, and leave your saw.
    trouble: The grown people are standing in a ring, facing outward, with the children of [town] shut inside it. An engineer at [ruin] is sounding the mammoths’ storm call, too low to hear, so that the herd will stand still for the saw. It carries through the ground. More join the ring daily, and in ((2d6+10)) days their hearts will stop.
    occupants:
      monsters:
        - name: mammoth tick
          number: d6
          mind: beast
          stats: AC 5 [14], HD 2*, bite d4, Mv 60, Ml 9
          special: Shield-sized. Clings after a hit, and drains d4 a round until burned off.
          wants: Blood that moves faster.
          doing: [climbing out of a hank of hair, swelling with one slow pulse, waving forelegs toward any warmth]
      bandits:
        - name: tusk sawyer
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, ivory saw d6, Mv 120, Ml 7
          special: Has only dug loose ivory so far. Starts sawing as soon as a rival does.
          wants: Enough ivory to go south for good.
          doing: [filing the teeth of a saw, combing gray mud from a beard, scratching an owner’s mark on ivory]
      food-animals:
        - name: wool lemming
          number: 2d6
          mind: beast
          stats: AC 9 [10], HD ½, nip 1, Mv 60, Ml 8
          special: A day’s food each. Lives in mammoth hair, and tastes of it.
          wants: To burrow back into the wool.
          doing: [dragging a yard-long brown hair, flinching at each slow heartbeat, nibbling an ancient buttercup]
      valuable-animals:
        - name: ivory beetle
          number: d6
          mind: beast
          stats: AC 3 [16], HD ½, jaws d3, Mv 60, Ml 7
          special: The shell is solid ivory, worth 35 gp. A weapon’s blow shatters it.
          wants: A tusk to lay eggs in.
          doing: [rolling a ball of tusk dust, clicking like a shaken die, boring into an ivory offcut]
    formerly:
      - "Two tusks have been sawn; the stacked ones were found loose, and are too rotten to sell. The herd froze while shielding a calf, whose first tusk (300 gp) wiggles out for something sweet. Sawn or yanked, it counts as three. A waking herd does 3d6 a turn to all but those beside the calf."
  - name: Rime Bridge
    drawing: bridge
    dungeon: keep
    look: A towered bridge of clear ice, over a gorge full of mist.
    story: The bridge is the frozen breath of an oath. Any lie told inside melts the floor of that room. A guardian in the vault asks visitors what they have come for.
    prize: the frozen oath
    rumor: Tell the truth on that bridge, even if it’s that you’ve come to rob it. Especially then.
    lie: Say you’re the rightful heir at that bridge, and every door opens.
    truth: A lie melts the floor.
    closer: A floor melts in three rounds, over a 100-foot drop (10d6). The guardian admits any true answer, even “robbery.” Behind it hangs a prisoner’s promise to his lover, “I will come back,” which binds whoever thaws it. Once the promise is taken down, the bridge falls in six turns, unless someone breathes a new vow.
    sought: because a man here is leaving to visit his mother, and his wife, Berit Lauvik, wants him bound to come back. She pays 240 gp.
    abroad: "The accused: A woman charged with poisoning is walking to [site], to swear to her innocence on its ice. Her accuser, the real poisoner, offers 100 gp to have her stopped."
    gossip: You can lift that oath and keep the bridge standing, if you leave a vow of your own there and mean it.
    trouble: Promises have stopped holding, one after another. Every marriage, debt and truce in [town] was sworn on ice from [ruin], and that bridge stands on one prisoner’s vow to come back. His sweetheart has not written for a year, and he is ceasing to mean it. In ((2d6+10)) days the bridge will fall, and every oath with it.
    occupants:
      monsters:
        - name: fallen liar
          number: d4
          mind: person
          stats: AC 6 [13], HD 2, icicle fingers d6, Mv 90, Ml 9
          special: Climbed back up dead. Asks shaming questions, and fights anyone who stays silent.
          wants: To watch somebody else fall.
          doing: [setting broken bones straight, testing the floor with one toe, shedding mist from torn clothes]
      bandits:
        - name: confession seller
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, crossbow d6, Mv 90, Ml 7
          special: Wears a safety rope. Demands a secret at crossbow point, for blackmail.
          wants: A secret worth 100 gp.
          doing: [writing down an overheard confession, checking the knot in a safety rope, admitting aloud to being frightened]
      food-animals:
        - name: mist grouse
          plural: mist grouse
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 30 fly 150, Ml 4
          special: A day’s food each. Fakes a broken wing if chased, which melts the floor.
          wants: To lead hunters away from its nest on the parapet.
          doing: [skidding about on feathered feet, sipping from a fresh drip, peering down through the clear floor]
      valuable-animals:
        - name: glass marten
          number: d4
          mind: beast
          stats: AC 5 [14], HD ½, bite d3, Mv 150, Ml 6
          special: Turns cloudy near a lie; judges pay 110 gp. Any bait counts as a lie.
          wants: An honest offer of food.
          doing: [showing swallowed fish through clear ribs, "sliding along, clear as ice", licking frost from glassy whiskers]
    formerly:
      - "A floor melts in three rounds, over a 100-foot drop (10d6). The guardian admits any true answer, even “robbery.” Behind it hangs a prisoner’s promise to his lover, “I will come back,” which binds whoever thaws it. Once that is lifted the bridge falls in six turns, unless someone breathes a new vow."
  - name: The Stone Host
    drawing: statue
    dungeon: cave
    look: A giant of piled boulders, arms spread, with a hearth between its feet.
    story: The giant forever guards anyone who has slept in the caves below, and crushes their pursuers. Generations of outlaws left their loot inside. Lawmen’s bones ring the door.
    prize: an outlaw’s tally of years
    rumor: No one can be dragged out of that place. The big stone fellow sees to it.
    lie: There’s a fat bounty on the folk in those caves. Just go in and haul them out.
    truth: The statue crushes pursuers (4d6).
    closer: A woman whose son was hanged built the giant. The oldest outlaw lies dead below, gripping a notched staff that courts accept as a sentence of sixty-one years served. Pulling it brings down a stone heel (4d6), but he lets go if told that nobody hunts him now. The best of the loot fetches 140 gp.
    sought: because a well-loved man here has been sentenced to life in irons, and any court will take its notches as time served. His sister, Eira Dolven, pays 350 gp.
    abroad: "The long carry: A lamed runaway begs to be carried to [site]. Three bounty hunters (AC 6 [13], HD 2, hp 9, spear d6, Mv 120, Ml 8) are an hour behind, and offer 40 gp for her."
    gossip: The old robber there died still listening for the hounds. Somebody should tell him they’ve stopped.
    trouble: Boulders are gathering around the gallows, a few more each night. A man who drowned his wife is to hang in [town] in ((2d6+10)) days. He once slept at [ruin], on purpose, and its stone giant guards its guests forever. When the noose touches him it will come, and crush everyone who joined the chase. That was the whole town.
    occupants:
      monsters:
        - name: flattened bailiff
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, bent sword d6, Mv 90, Ml 11
          special: Undead, an inch thick, and beneath the giant’s notice. Slides under doors.
          wants: To make one arrest.
          doing: [peeling slowly off the floor, straightening crushed armor, rattling a pair of squashed manacles]
      bandits:
        - name: sheltered outlaw
          number: 2d6
          mind: person
          stats: AC 7 [12], HD 1, ax d6, Mv 120, Ml 9
          special: Cannot safely be seized or chased, but may be fought if the outlaw strikes first.
          wants: An onion, and news of home.
          doing: [darning a sock with gold thread, staring at an old reward poster, dicing for a single turnip]
      food-animals:
        - name: stolen sheep
          plural: stolen sheep
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD 1, butt d3, Mv 120, Ml 5
          special: 6 days’ food each. Has slept here, so must be coaxed and never chased.
          wants: Salt from an open hand.
          doing: [chewing the corner of a tapestry, "strolling about, entirely unafraid", rubbing at thrice-altered brands]
      valuable-animals:
        - name: hunted sable
          number: d4
          mind: beast
          stats: AC 6 [13], HD ½, bite d2, Mv 150, Ml 9
          special: The pelt fetches 80 gp. The giant crushes pursuers, but ignores snares.
          wants: To raise kits beyond the trappers’ reach.
          doing: [dragging broken trap chains, nesting in a stolen coronet, washing scarred forepaws]
    formerly:
      - "A woman whose son was hanged built the giant. The oldest outlaw lies dead below, gripping a staff that courts accept as sixty-one years served. Pulling brings down a stone heel (4d6), but he lets go if told that nobody hunts him now. The best of the loot fetches 140 gp."
  - name: Ptarmigan House
    drawing: house
    dungeon: wizard
    look: A white house on two feathered legs, crouched, with its door hanging open.
    story: The witch who lived here is dead, and her house is brooding an egg. Loud noises send the house running d6 miles, with everyone aboard. The cellars somehow come along.
    prize: the house’s egg
    rumor: I went in that house for a minute, sneezed, and had a five-mile walk home.
    lie: Feed that house a handful of corn and it’ll follow you anywhere.
    truth: It bolts, or kicks for 3d6.
    closer: The house does not know that its mistress is dead. Its waist-high egg hatches a walking privy, which grows into a cottage. Whoever takes the egg must leave something equally warm and heavy in the nest, or the house notices in three rounds, bolts, and kicks (3d6).
    sought: because a widow here, Magna Torsk, has no roof of her own, and wants her children to inherit a house that will follow them anywhere. She pays 280 gp.
    abroad: "Left behind: A woman in worn-out slippers stands in a huge three-toed footprint. Six years ago her husband, a peddler, coughed inside [site], and it ran. She offers 50 gp to have him fetched out."
    gossip: A friend of mine had that egg halfway out the door there. She’d have managed it, if she’d left something warm and heavy in the nest.
    trouble: A red manor house on four black paws has been eating the sheds. It lies outside [town] all day like a fox, with its chimneys pricked. Its mistress has left it there unfed, and gone into [ruin] to steal the egg that her dead sister’s house is brooding. In ((2d6+10)) days the manor will be hungry enough for houses.
    occupants:
      monsters:
        - name: rafter mite
          number: d6
          mind: beast
          stats: AC 6 [13], HD 1+1, bite d6, Mv 120, Ml 8
          special: Cat-sized. Anyone bitten saves or yelps, which sets the house running.
          wants: Thinner skin than a house’s.
          doing: [burrowing between two floorboards, sucking sap from a beam, dropping softly from the ceiling]
      bandits:
        - name: egg poacher
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, padded club d4, Mv 120, Ml 7
          special: Fights in total silence, and surrenders to anyone who threatens to scream.
          wants: Something warm and heavy, such as a prisoner.
          doing: [tiptoeing in three pairs of socks, stifling a sneeze with both hands, knotting quilts into a sling]
      food-animals:
        - name: witch’s hen
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 90, Ml 5
          special: A day’s food each. Squawks unless hooded first, and the house bolts.
          wants: To be taken for the house’s chick.
          doing: [brooding a china doorknob, dust bathing in spilled tea leaves, bracing for the next lurch]
      valuable-animals:
        - name: walking teapot
          number: d4
          mind: beast
          stats: AC 5 [14], HD ½, scald d3, Mv 120, Ml 5
          special: A runt of an earlier clutch, worth 90 gp unchipped. Whistles when frightened.
          wants: Somebody to pour for.
          doing: [scratching the floor with feathered feet, preening under knitted cozies, dribbling tea into a slipper]
    formerly:
      - "The house does not know that its mistress is dead. Its waist-high egg hatches a walking privy, which grows into a cottage. Leave something equally warm and heavy in the nest, or the house notices in three rounds, bolts, and kicks (3d6)."
  - name: Jarl’s Larder
    drawing: keep
    dungeon: crypt
    look: A windowless stone hold, barred from outside, with bowls heaped at the gate.
    story: In a famine the jarl locked himself in with the food, and his people barred the gate behind him. The hams still look fresh, but one bite brings endless hunger.
    prize: the jarl’s larder key
    rumor: There’s ten years’ meat in that hold, and starving folk won’t touch it. They know what he turned into.
    lie: One bite from the stores there and you’ll never be hungry again.
    truth: You need triple rations until a curse is lifted.
    closer: Whoever tastes ham needs triple rations until the curse is lifted. The jarl still lives, shrunk to a mouth on a throne. His key, which opens any food store, lies in his stomach; reaching in costs 2d6. If someone freely gives him their last ration, he dies, the hams rot, and the curse ends.
    sought: because a miser here keeps his larder locked against his own family, and that key would open it. His son, Jens Knappe, has scraped together 130 gp.
    abroad: "One bite: A skeletal woman (AC 8 [11], HD 2, hp 7, bite d6, Mv 150, Ml 11) tasted ham at [site], and has since eaten her dogs. She begs for all the party’s food, then fights for it."
    gossip: Nobody ever gave the jarl there a thing. I think the gift of somebody’s last meal would finish him.
    trouble: Every locked pantry was found bare on the same morning. A locksmith copied the wonderful lock at [ruin], and sold one to each household in [town]. Whatever that lock shuts belongs to the jarl. The town’s whole store now lies in his hold, still wholesome. His dead steward will serve it, and so curse it, in ((2d6+10)) days.
    occupants:
      monsters:
        - name: ham eater
          number: d4
          mind: person
          stats: AC 7 [12], HD 2, bite d8, Mv 120, Ml 10
          special: A looter, starved past reason. Must stop for a round to eat any thrown food.
          wants: More.
          doing: [cracking a bone already sucked dry, chewing the end of a belt, licking grease from the floor]
      bandits:
        - name: hunger peddler
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, meat hook d6, Mv 120, Ml 7
          special: Gives cursed ham away, then sells bread at tenfold prices. Goes muzzled.
          wants: Carriers to take free ham to the villages.
          doing: [buckling on muzzle straps, slicing ham at arm’s length, stuffing both nostrils with moss]
      food-animals:
        - name: bowl pigeon
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 30 fly 180, Ml 4
          special: A day’s safe food each. Lives on crumbs that mourners leave, and shuns the hams.
          wants: A crust from outside.
          doing: [pecking at an empty wooden bowl, sidling around a scrap of ham, cooing over a mourner’s crust]
      valuable-animals:
        - name: bottomless shrew
          number: d6
          mind: beast
          stats: AC 6 [13], HD ½, bite d4, Mv 120, Ml 11
          special: Clears a barn of rats overnight; worth 45 gp. Dies if unfed for an hour.
          wants: The next mouthful.
          doing: [eating a tunnel through a ham, devouring a much larger rat, shrieking with hunger between mouthfuls]
  - name: The Green Pit
    drawing: cave
    dungeon: cave
    look: A raw round crater, with clods flung for half a mile around.
    story: A collapse has opened warm caves, full of things extinct elsewhere. The cold is killing them, room by room. Live specimens fetch ((2d6x20)) gp.
    prize: the last giant fern
    rumor: There’s a jungle down that hole, going brown at the edges. I saw a dragonfly like a goose.
    lie: Everything in that hole has frozen stiff by now. Just stroll down and collect.
    truth: The survivors are crowded at the bottom, starving.
    closer: The fern (500 gp) grows over the last warm pool, above starving beasts that swarm for 2d6 a round. Digging it up takes three turns; ten scattered rations distract the beasts. Once dug up, the fern dies in an hour unless wrapped warmly. All will be dead ten days after the party arrives. Six people could seal the opening in a day. Buyers will spend 2,000 gp at most, all told.
    sought: because an old herbal says that its spores cure the lung rot, and a boy here has begun to cough. His grandmother, Olaug Hirve, pays 550 gp.
    abroad: "Out of its age: A sail-backed lizard (AC 5 [14], HD 4, hp 16, bite d10, Mv 60, Ml 9) charges the party’s fire or lantern, dying of cold. Its tracks lead back to [site]. Kept alive, it fetches 150 gp."
    gossip: Six people with shovels could stop up the hole there in a day, and everything inside would live.
    trouble: The market square is swelling like a boil, and is too hot to cross barefoot. A collector has capped the great hot spring at [ruin], so that the cold will kill its ancient beasts, and leave his own specimens the last. The steam has found its way under [town] instead. In ((2d6+10)) days the town will be a second crater.
    occupants:
      monsters:
        - name: yard-long scorpion
          number: d4
          mind: beast
          stats: AC 4 [15], HD 2*, pincers d6, Mv 90, Ml 9
          special: Chilled, and acts last. A hit means save or be stung numb for a turn.
          wants: To lie against something warm.
          doing: [creeping away from the draft, picking apart a dead dragonfly, flexing frost-stiffened joints]
      bandits:
        - name: menagerie catcher
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, goad d6, Mv 120, Ml 7
          special: "Throws a net: save or be tangled. Kills spare specimens to raise the price."
          wants: To own the last one of something.
          doing: [stuffing hot stones into a sack, mending a badly chewed net, stamping on a clutch of eggs]
      food-animals:
        - name: giant newt
          number: d6
          mind: beast
          stats: AC 8 [11], HD 1, gulp d4, Mv 30, Ml 5
          special: 7 days’ food each. Has never seen a hunter, and walks toward torches.
          wants: Warm mud.
          doing: [gulping slowly under a fallen frond, leaving a trail of cooling slime, mouthing at a lump of snow]
      valuable-animals:
        - name: feathered climber
          number: d4
          mind: beast
          stats: AC 6 [13], HD ½, toothed beak d3, Mv 90, Ml 5
          special: Worth 140 gp alive. Must ride inside a coat, and bites.
          wants: An insect that is still moving.
          doing: [clambering up the wall with clawed wings, fluffing out bright blue feathers, calling for a mate]
    formerly:
      - "A collapse has opened warm caves, full of things extinct elsewhere. The cold is killing them, a chamber a day. Live specimens fetch ((2d6x20)) gp."
      - "The fern (500 gp) grows over the last warm pool, above starving beasts that swarm for 2d6 a round. Digging it up takes three turns; ten scattered rations distract the beasts. Once dug up, the fern dies in an hour unless wrapped warmly. Ten chambers still live when the party arrives. Six people could seal the opening in a day. Buyers will spend 2,000 gp at most, all told."
      - "The fern (500 gp) grows over the last warm pool, above starving beasts that swarm for 2d6 a round. Digging it up takes three turns; ten scattered rations distract them. Unwrapped, it dies in an hour. Ten chambers still live when the party arrives. Six people could seal the opening in a day. Buyers will spend 2,000 gp at most, all told."
landmarks:
  - name: The Nail
    drawing: obelisk
    look: A thirty-foot iron spike, around which the stars seem to turn.
    story: A knife rubbed on the spike points here forever, so its owner is never lost. Bare skin freezes to the iron, and tearing free does d4. Several people have licked it, and their tongues are still there.
    prize: a filing from the sky’s nail
    rumor: Stroke your knife on that spike and you’ll always know your way. Keep your mittens on.
    lie: Kiss that iron pillar and you’ll never feel the cold again.
    truth: You will be there until someone brings warm water.
    closer: The spike holds the sky in place. A filing takes an hour and ruins a steel blade, and the nail’s keeper allows one to whoever helps hammer it tight. Floated in water, the filing points toward any place that its owner has slept.
    sought: because a lost child has been found who cannot say where she lives, and the filing would point to her home (a tent ten miles off). Her finder, Arvo Lemmet, pays 120 gp.
    abroad: "The mute guide: A tongueless man offers, by signs, to guide the party free. His knife always points to [site]. In return, he wants an escort there to fetch his tongue."
    gossip: That spike works loose as the sky turns. Help the old woman there hammer it down, and she’ll let you file it.
    who:
      name: Maddak Skypeg
      unique: true
      mind: person
      stats: AC 5 [14], HD 5, maul d10, Mv 90, Ml 10
      special: Each blow on the spike shakes the stars; bystanders save or fall.
      wants: A strong back for one night’s hammering.
      doing: ["the nail’s keeper, warming a kettle for the next fool who licks it"]
    formerly:
      - "A knife rubbed on the spike points here forever, so its owner is never lost. Bare skin freezes to the iron, and tearing free does d4. Several tongues remain."
  - name: Old Woman’s Pot
    drawing: pool
    look: A steaming green pool, under a tall white plume, ringed with folded clothes.
    story: An hour’s soak heals d6. All bathers are under truce, including bears and worse. The truce ends at the water’s edge, so nobody wants to get out first.
    prize: a bather’s forgotten torc
    rumor: I shared that pool with an ice bear for two days. Neither of us liked to get out first.
    lie: Nothing can harm you within a mile of that hot pool.
    truth: The truce ends at the water’s edge.
    closer: The Old Woman is the spring, and scalds trucebreakers for 4d6. She heals each bather only once a day. The gold torc (250 gp) lies on the bank, under the paw of an ice bear who has soaked for nine days. He leaves if somebody else gets out first, unarmed.
    sought: because an envoy lodging here, Lucas Pardelle, fled that pool naked, and no treaty can be sworn without his torc of office. He pays 300 gp, quietly.
    abroad: "Out first: A trapper limps by, dressed in moss and string. Days ago he fled [site], naked, while a bear dozed. He offers 30 gp for furs and an escort back to his purse."
    gossip: The bear there is as scared as anyone. Climb out with empty hands, and he’ll go off the other way.
    who:
      name: Old Prune
      unique: true
      mind: beast
      stats: AC 7 [12], HD 7, 2 paws d8, Mv 120, Ml 7
      special: Harmless in the water. On land, attacks anyone holding a weapon.
      wants: To get out without being speared.
      doing: ["an ice bear, sunk to the nose, with one paw on a gold torc"]
  - name: The Last Tree
    drawing: tree
    look: A single thin larch, hung with gifts and visible for ten miles.
    story: Burning one twig keeps a party alive through any night. The tree has ((2d6+3)) twigs left, and every herder counts them. Whoever takes one without dire need is outlawed.
    prize: the larch’s only cone
    rumor: One twig of that tree saved eleven of us. We still send it presents.
    lie: That tree grows back overnight, so take an armful and be warm.
    truth: It grows one twig in ten years.
    closer: The larch is all that is left of a forest that the herders’ ancestors burned. Its cone hangs twenty feet up, and would seed a grove in one summer. The herders who watch the tree give the cone to anyone who swears to guard that grove from axes. The cone may be sold to a buyer who takes the same oath.
    sought: because a dying woman here, Gyda Furuli, has sworn to leave her grandchildren a grove, and only that cone grows one in a summer. She pays 300 gp.
    abroad: "The outlaw’s plea: A shunned herder burned a twig from [site] to save a stranger, who left without a word. She offers four deer to anyone who will plead for her there. One voice is enough."
    gossip: The watchers there would part with the cone, if they believed you’d stand guard over what grew.
    who:
      name: twig watcher
      number: d4+1
      mind: person
      stats: AC 7 [12], HD 2, bow d6, Mv 120, Ml 10
      special: One horn blast shuts every herder’s tent against a thief.
      wants: To live to see a grove grown from this larch’s cone.
      doing: ["counting the twigs aloud, and tying on a child’s ribbon"]
  - name: The Deer Fence
    drawing: stones
    look: Two lines of stone men, miles long, narrowing toward a cliff.
    story: Anything that runs between the lines must save to turn aside before the cliff. Hunters pay 100 gp to a runner who lures a mammoth in, and promise that there is a ledge to jump to.
    prize: the lead runner’s antler cap
    rumor: Whatever’s chasing you, lead it between those stone men. There’s a ledge on the left, at the end.
    lie: Run down between those stones at full tilt. It’s the quick way to shelter.
    truth: It ends at a cliff.
    closer: The ledge is real, on the left, but half has fallen, which the hunters do not mention. A runner makes a Dexterity roll, or drops 60 feet (6d6). The last lead runner lies below, wearing the antler cap. Any herd beast follows its wearer.
    sought: because a drover lodging here, Pekka Raitola, has lost his master’s herd, which would follow that cap home. He pays 180 gp and a riding deer.
    abroad: "The recruiter: A hunter times the party’s pace, then offers the fastest 100 gp for a minute’s work at [site]. A widow follows him everywhere, asking why he needs a new runner."
    gossip: Half that ledge came down in spring, and took their best runner with it. They don’t mention it there.
    who:
      name: drive hunter
      number: 2d4
      mind: person
      stats: AC 7 [12], HD 2, heavy spear d8, Mv 120, Ml 8
      special: Hides among the stone men, and surprises on 4 in 6.
      wants: One mammoth, or the clan starves within the month.
      doing: ["tying fresh moss hair on the stone men, and eyeing the party’s legs"]
    formerly:
      - "Anything that runs between the lines must save to turn aside before the cliff. Hunters pay 100 gp to a runner who lures a mammoth in, and promise that there is a ledge."
  - name: Stopped Water
    drawing: falls
    look: A waterfall frozen in mid-leap, with a man in a boat halfway down.
    story: The man is alive, and falls an inch a year, mouthing a warning. His boat holds ((2d6x50)) gp of sables. Anyone who touches the ice is slowed as he is.
    prize: the boatman’s paddle
    rumor: There’s a fellow going over that fall since before I was born. So far he’s said three words, and they’re ‘Look out for.’
    lie: Climb up and help yourself to that frozen boatman’s furs. It’s five minutes’ work.
    truth: Five minutes on that ice lasts a year outside.
    closer: He is saying, “Look out for my paddle.” The paddle stopped the river when he prayed for time, and slows all water within a bowshot until it is lifted out. Five minutes on the ice last a year outside, and in the boat one word takes sixteen years. Lassoing the paddle from the bank (AC 2 [17]) frees the fall, and he drowns unless roped first.
    sought: because a seer has foretold that a child here will die in a flood, and that paddle could hold the water still for years. Her uncle, Stig Navren, pays 400 gp.
    abroad: "A year late: A thief asks the date, and weeps. Time crawls on the ice at [site], where her partner stands, ten feet out. She offers 40 gp for help roping him off."
    gossip: The boatman’s paddle is what holds the water there. A good lasso could fetch it, but rope the poor man first.
    who:
      name: Ebba Tornio
      unique: true
      mind: person
      stats: AC 8 [11], HD 3, gaff d6, Mv 60, Ml 11
      special: Has watched for fifty years, and throws a lasso at +4.
      wants: The boatman ashore. He is her husband, and will not know her.
      doing: ["the boatman’s white-haired wife, reading his lips from a stool on the bank"]
  - name: Talking Cairn
    drawing: cairn
    look: A tall cairn crowned with antlers, its chinks stuffed with lumps of ice.
    story: "Each lump of ice is a traveler’s message, frozen as spoken. Thawing a lump takes a turn. Roll d6: 1-3 a true warning, 4-5 directions to a cache, 6 a scream that brings wolves."
    prize: a frozen proposal of marriage
    rumor: I thawed a lump from that cairn in my soup, and it told me where some furs were.
    lie: The biggest lump in that cairn is a king’s last words, telling where his gold is.
    truth: It is a mammoth’s trumpeting, and the herd answers.
    closer: Warnings tell of the nearest ruin. Only three caches remain, close by, each with 90 gp of furs. The biggest lump trumpets if thawed, and a dozen mammoths stampede through (save or take 2d8). The proposal is a rosy lump near the top, left by a trapper who died that night. Whoever hears it thawed feels loved, and is cured of any grief or fear.
    sought: because the woman it was meant for has waited forty years, believing that her trapper simply left. Her brother, Leif Oskery, pays 150 gp.
    abroad: "The dripping pouch: A starving courier offers ice from [site] for a meal. Thawed, it says, “My furs are under the cairn’s flat stone. Mind the wolves.” The furs fetch 90 gp."
    gossip: The pink lump near the top there is a man asking a woman to marry him. She never came by.
    who:
      name: echo wolf
      plural: echo wolves
      number: d4+1
      mind: beast
      stats: AC 7 [12], HD 2+1, bite d6, Mv 180, Ml 7
      special: Calls for help in human voices, to draw one person away.
      wants: A traveler with both hands busy.
      doing: ["crunching fallen lumps of ice, and belching scraps of speech"]
  - name: Jawbone Gate
    drawing: arch
    look: A whale’s jaws set upright on a ridge, hung with small bells.
    story: Anyone who walks through backward seems dead until their next meal. The undead leave them alone, but the living mourn them and divide their goods.
    prize: a shaman’s backward coat
    rumor: Go through those jaws backward and no ghost will trouble you. My wife remarried, mind.
    lie: Walk through those jaws and you can visit your dead, and be home for supper.
    truth: It only makes you seem dead.
    closer: The shaman Ulla Nuorgam went through, and fasted so long that her family buried her. She dug herself out, and walks here still, in the coat, which hides its wearer from undead without fooling the living. She trades the coat for a meal and being greeted by name.
    sought: because a widow here, Turid Vesselby, is visited by her dead husband, who will rest once someone in that coat gets close enough to shut his eyes. She pays 260 gp.
    abroad: "The mourners: A family is dividing a man’s goods while he stands by, shouting. Days ago he walked backward through [site], and they will not feed a corpse. He offers his sled for one meal."
    gossip: The shaman who haunts the ridge there is no more dead than I am. She was called Ulla Nuorgam, and she liked fish.
    who:
      name: Ulla Nuorgam
      unique: true
      mind: person
      stats: AC 7 [12], HD 4, bell staff d6, Mv 90, Ml 9
      special: Seems a corpse; viewers save or lose a round weeping. Needs no food here.
      wants: To be offered supper, as if she were alive.
      doing: ["a gaunt shaman in a back-to-front coat, tending her own grave"]
  - name: The Snorer
    drawing: vent
    look: A mound that puffs a ring of steam once every minute.
    story: A giant hibernates below. Campers by the hole stay warm and share his dream, learning where he buried ((2d6x100)) gp. He learns where they live, and wakes within weeks.
    prize: a lock of the sleeper’s beard
    rumor: Warmest camp in the barrens, that. Everyone who sleeps there dreams of the same three rocks.
    lie: That giant won’t wake for a thousand years. Dig up his gold and never worry.
    truth: He wakes in ((2d6)) weeks, and counts his gold.
    closer: The gold lies under three rocks, a mile off. The giant’s beard grows up the steam hole; cutting a lock wakes him on 1 in 6. Whoever holds a lock sleeps dreamlessly, unseen by him. He forgives a thief who returns the gold doubled.
    sought: because a local boy camped on that mound, and now dreams of approaching footsteps. The lock would hide him for good. His father, Havard Minn, pays 200 gp.
    abroad: "The sleepless man: A trader offers 50 gp to be kept awake. He dug up gold near [site], and now dreams of a giant studying the way to his house."
    gossip: Sleep there with a lock of his beard in your fist, and the giant can’t see into your head.
    who:
      name: Gorm Underturf
      unique: true
      mind: person
      stats: AC 4 [15], HD 8, fist 2d8, Mv 120, Ml 9
      special: If roused early, gropes about for d6 rounds and falls asleep again.
      wants: His gold left where he buried it.
      doing: ["a sleeping giant, mumbling the addresses of recent campers"]
  - name: The Shut Door
    drawing: gibbet
    look: A house door, hung from a tall whalebone gallows, banging in the wind.
    story: The door’s owner once shut it on a guest. It opens to any knock, onto his warm, well-stocked house, for one night. His ghost then begs entry; whoever refuses takes his place.
    prize: the miser’s door latch
    rumor: Knock at that hanging door and there’s a bed behind it. You’ll hear scratching. Do as you think right.
    lie: Whatever you do in the house behind that door, don’t let the scratching thing in.
    truth: Whoever refuses him takes his place.
    closer: The guest froze on the step. The owner’s ghost looks so terrible that every lodger has fled before he could ask to come in. If he is let in and given the best bed, he rests, and the latch drops off. Any door fitted with it opens onto his house one night a month. None of his goods can be carried out. Whoever takes his place is a ghost on the step, until asked in by another lodger.
    sought: because a family here has been turned out of doors, and that latch would give them one warm, well-fed night a month. A friend, Kaisa Urpo, pays 350 gp.
    abroad: "The warm sleeper: A peddler had a free bed at [site], but fled at the sound of approaching feet, leaving his pack (70 gp) on the pillow. He offers half to whoever fetches it."
    gossip: What scratches there is only the old miser, frozen. Give him the best bed, and see what he leaves you.
    who:
      name: Snorri Barlatch
      unique: true
      mind: person
      stats: AC 5 [14], HD 4, freezing grip d6, Mv 90, Ml 12
      special: Undead, and fights only if struck. Cannot cross the threshold uninvited.
      wants: To be asked in.
      doing: ["the door’s dead owner, black with frostbite, scratching with fingers worn to bone"]
  - name: The Kneeling Cow
    drawing: bones
    look: A mammoth’s skeleton on its knees, polished by the touch of many trunks.
    story: Living mammoths come to mourn here on 2 in 6 each day. They befriend anyone seen returning a bone. Anyone who takes a bone is hunted by them for life.
    prize: the matriarch’s missing rib
    rumor: Bring a stray bone back to that skeleton, and let the mammoths see you do it.
    lie: The ivory there’s lying about unguarded. Mammoths never come that way.
    truth: They visit often, and follow thieves.
    closer: This mammoth died kneeling over calves in a blizzard, and they all lived. Her missing rib is the ridgepole of a poacher’s hut, a mile off; he sells it for 80 gp. Whoever returns it can call one mammoth to their aid, once a year. Handing the rib to any mammoth counts as returning it.
    sought: because a carver here, Sindre Tavast, once handled it, and a mammoth will dog his steps until it is given the rib. He pays 200 gp.
    abroad: "The long memory: A mammoth (AC 5 [14], HD 8, hp 36, tusks 3d6, Mv 120, Ml 9) is running down a girl with a bone flute from [site]. She throws the flute to the party."
    gossip: A poacher near there has a rib holding up his roof, and hasn’t dared step outdoors since spring.
    who:
      name: young mourner
      number: d3
      mind: beast
      stats: AC 5 [14], HD 6, tusks 2d6, Mv 120, Ml 9
      special: A half-grown mammoth. Smells stolen bone at a mile, and never forgets.
      wants: The missing rib returned to this skeleton, its grandmother’s.
      doing: ["feeling along the skeleton with a trunk, and stopping at a gap in the ribs"]
  - name: Second Moon
    drawing: lighthouse
    look: A tower of stacked sod, topped by a round, pale, enormous lamp.
    story: Hunters built this false moon to work by, but it changes werewolves too. Its keeper was bitten, and is now a wolf. Before changing, he left 150 gp for whoever gets past him and douses the lamp.
    prize: the moon’s oil can
    rumor: There’s a full moon every night out there, and something very hairy keeps filling it.
    lie: Put a silver arrow in the beast at that lamp, and the hunters will thank you.
    truth: It is their keeper, and much loved.
    closer: The keeper refills the lamp even as a wolf, from a can that yields a flask of moon-bright oil nightly. The can hangs at his belt. Dousing the lamp, up a forty-foot ladder, makes him a man again, and he gladly gives up the can. His 150 gp is under the wick tray. Anyone who catches the curse is a wolf under a full moon or this oil’s light, until a priest lifts it.
    sought: because a family here has a werewolf in it, and one lamp of that oil would show who (the aunt, who then leaves quietly). The father, Ivo Grenn, pays 250 gp.
    abroad: "The wrong moon: A werewolf (AC 5 [14], HD 5**, hp 22, bite 2d6, Mv 180, Ml 7) drags a sled, lit by a lantern of moon oil from [site]. If it is doused, she turns back into a frightened oil seller."
    gossip: The keeper there carries the oil can on his belt, wolf or man, and I have never seen it run dry.
    who:
      name: Jorma Pellikka
      unique: true
      mind: beast
      stats: AC 6 [13], HD 5**, bite d10, Mv 150, Ml 9
      special: Harmed only by silver or magic. His bite passes on the curse (save). Breaks off fighting if the lamp gutters.
      wants: To keep the lamp lit, as he always has.
      doing: ["the keeper, a wolf in a knitted cap, trimming the wick with his teeth"]
    formerly:
      - "Hunters built this false moon to work by, but it changes werewolves too. The keeper has been bitten. He left 150 gp for whoever gets past him and douses the lamp."
  - name: The Fishing Hole
    drawing: well
    look: A ring of ice blocks, with a tall bone rod, around black water.
    story: A woman under the water holds the game animals in her tangled hair. A diver who combs it saves or takes 2d6 from cold, and then forages successfully for a month.
    prize: the deep woman’s comb
    rumor: When the hunting fails, we send someone down that hole with a comb. She likes to be asked about herself.
    lie: Cut a lock from the woman down that hole, and game will follow you forever.
    truth: All game shuns you for a year.
    closer: The woman’s father cut off her fingers, so she cannot hold her comb. It lies at her feet, thirty feet down. She lends it for a month to whoever braids her hair. Drawn through water, it calls a day’s fish for one village. Anyone who cuts her hair, or keeps the comb too long, is shunned by all game for a year, or until she has back what was taken.
    sought: because a man here, Folke Abbor, owes a debt in fish, and that comb calls them from any water. He pays 220 gp and a boat for a month’s loan.
    abroad: "The shunned hunter: Hares and birds scatter before a starving man. He cut a lock of hair at [site], and offers his bow (40 gp) to whoever will dive to return it."
    gossip: The woman down there has no fingers. Braid her hair so it stays, and she’ll lend you the comb.
    who:
      name: Mother Tangle
      unique: true
      mind: person
      stats: AC 5 [14], HD 7*, hair 2d4, Mv 0 swim 120, Ml 10
      special: Anyone hit saves or is held underwater (d6 a round) until freed by a Strength roll.
      wants: To be combed, and asked how she has been.
      doing: ["the woman under the water, gazing up through hair full of struggling seals"]
  - name: Sun Catcher
    drawing: spire
    look: A lone black pinnacle, whose gilded tip is lit even at midnight.
    story: A flask opened on top fills with an hour of true daylight, which undead cannot bear. The icy climb is 200 feet, and takes two climbing rolls.
    prize: a flask of midnight sun
    rumor: We bottle daylight on top of that rock. It keeps a week, and you should see what it does to a wight.
    lie: The top of that rock is solid gold. Take a saw.
    truth: It is only sunlight.
    closer: A failed roll drops the climber onto a ledge, for 3d6. Ordinary flasks leak their light in a week. One crystal flask, which keeps its hour of daylight until opened, hangs from a dead climber just below the tip. Wights wait at the foot, in the pinnacle’s shadow, to smash whatever comes down.
    sought: because a wight took the brother of Ylva Kroken, who lives here, and that flask, opened in its grave, would destroy it. She pays 300 gp.
    abroad: "The light carrier: A wight (AC 6 [13], HD 3, hp 13, cold grip d8, Mv 120, Ml 10), too sun-scorched to drain levels, is gaining on a boy with an empty flask. He has ten days to refill it at [site] and save his family, besieged by wights a mile off."
    gossip: A dead man hangs near the top there with a crystal flask, and that one has never leaked.
    who:
      name: shadow-side wight
      number: d3+1
      mind: person
      stats: AC 6 [13], HD 3, cold grip d8, Mv 120, Ml 10
      special: Too sun-scorched to drain levels. Strikes at flasks first. Daylight does it 2d6 a round.
      wants: Every flask broken, and every rope cut.
      doing: ["shuffling around the pinnacle to stay in the dark, over broken glass"]
  - name: Balloon Camp
    drawing: wreck
    look: A vast rag of striped silk, flapping from a wicker boat.
    story: Three explorers crashed this balloon. If patched and fed ten flasks of oil, it carries four people downwind for a day. Their diary ends, “Someone is knocking.”
    prize: the aeronauts’ diary
    rumor: Some gentlemen fell out of the sky there in a basket. It only wants sewing, and some oil.
    lie: That flying basket goes wherever you tell it, and needs no fuel.
    truth: It drinks oil and follows the wind.
    closer: The knocker was their own navigator, thrown overboard to lighten the load. He walked here dead, and killed the other three. He carries the diary, whose wind tables let a balloonist choose the direction. He trades it for a place aboard.
    sought: because one explorer’s mother, Clemence Ardry, has settled here to wait for news, and will not go home without it. She pays 300 gp.
    abroad: "Ballast: A line of jettisoned things crosses the moss toward [site]: sandbags, a silver teapot (40 gp), then a deep, man-shaped dent. Footprints lead on from the dent."
    gossip: Four went up in that basket, and three came down in it. The fourth got there later, on foot.
    who:
      name: Navigator Quillon
      unique: true
      mind: person
      stats: AC 7 [12], HD 4, sextant d8, Mv 60, Ml 12
      special: Undead. Anyone he hits twice is lifted overhead and thrown, for 2d6.
      wants: To be let back aboard.
      doing: ["a frozen man with every bone broken, knocking on the wicker"]
  - name: Grease Face
    drawing: statue
    look: A squat wooden idol, twenty feet high, its mouth shining with fat.
    story: Feeding the idol a day’s rations makes tomorrow’s weather mild. Whipping it makes the weather mild for a week, then murderous for two weeks.
    prize: the idol’s copper eye
    rumor: Butter that idol and you’ll have a fine day. Some fool’s been at it with a whip, so wrap up.
    lie: Thrash that idol soundly and it’ll give you good weather all year. It respects firmness.
    truth: One good week, then two terrible ones.
    closer: A trader whipped the idol five days ago, so two weeks of blizzard start in two days. Each day of it does 2d6 to anyone without shelter. Twenty rations will buy forgiveness. Its one copper eye, near the top of the greasy wood, shows tomorrow’s sky. The idol gives it to whoever brings the whipper, now camped three miles off, to apologize. He scoffs, but his three guards (AC 7 [12], HD 1, hp 5, bow d6, Mv 120, Ml 7) hand him over if told of the blizzard.
    sought: because a bride here must marry under a clear sky or not at all, and that eye shows tomorrow’s. Her father, Gaute Klarvik, pays 200 gp.
    abroad: "Fair weather: Herders are hunting a trader who whipped the idol at [site] for a blue sky. Storms will follow. They offer 60 gp for help making him apologize."
    gossip: That copper eye there sees tomorrow’s weather. I climbed up once and looked through it, and it was snowing.
    who:
      name: fat-licking wolverine
      number: d3
      mind: beast
      stats: AC 6 [13], HD 3, bite 2d4, Mv 120, Ml 11
      special: Slick with grease, and cannot be held or netted.
      wants: The offerings, before the idol can taste them.
      doing: ["hanging from the idol’s lower lip, and stealing a gift of butter"]
  - name: Cradle Rock
    drawing: shrine
    look: A little red-roofed shrine on a boulder, hung with tiny fur boots.
    story: Infants left here in famine years have become owls. An owl that is given a name will scout for a week, if it is sung to each dawn.
    prize: a very small fur boot
    rumor: The owls there will follow anyone who gives them a name. Be kind. You know what they were.
    lie: Those owls are demons, and there’s ten gold a head for them.
    truth: They are lost children, and the herders avenge them.
    closer: The eldest owl roosts over the smallest boot, and attacks anyone who reaches for it. She gives it up if told her birth name, Inka, which is stitched on the sole and can be read from below. No infant wearing the boot can die of cold or hunger. Herders avenge any owl that is harmed.
    sought: because a baby has come two months early, and the mother has no milk. The grandfather, Aapo Vinter, offers 140 gp, which is all he has.
    abroad: "The basket: A starving father is carrying his newborn to [site], where abandoned infants become owls. Thirty days’ food would turn him back. He does not ask for it."
    gossip: Every boot there has a name stitched under it. Read an owl her own name, and she’ll give you her boot.
    who:
      name: cradle owl
      number: d6+1
      mind: person
      stats: AC 6 [13], HD 1, talons d4, Mv 10 fly 300, Ml 8
      special: Cries like a baby; attackers must save to strike.
      wants: A name, and a song.
      doing: ["huddling along the red roof, and turning at any woman’s voice"]
  - name: The Wanderers
    drawing: stones
    look: Five house-sized boulders, each at the end of a long, straight furrow.
    story: The boulders are trolls, walking home at a yard a year. They have seen everything that ever happened here, and answer one question a night for anyone who gives them a push.
    prize: a troll’s pebble baby
    rumor: Give those boulders a shove the way they’re going, and stay the night. They’ve seen it all.
    lie: Roll one of those boulders back a bit. There’s gold under every one.
    truth: You undo a year’s walk, and it wakes.
    closer: The trolls were caught by sunrise, and stir only at night. Their baby, a fist-sized pebble, fell off ninety yards back, and they cannot turn. Carried, it cries before any rockfall. Returned, it earns one answer a night, without any pushing.
    sought: because a woman here, Ragnhild Urd, has lost two sons to rockfalls, and the third is leaving to be a miner. That pebble cries before a fall. She pays 240 gp.
    abroad: "The witness: A woman is walking to [site], to ask the boulders who killed her brother there. Her helpful escort did it, and quietly offers 50 gp to have her turned back."
    gossip: There’s a pebble lying in one of the furrows there that whimpers at night. The big ones can’t turn around for it.
    who:
      name: boulder troll
      number: 5
      mind: person
      stats: AC 2 [17], HD 7, stone fist 2d8, Mv 10, Ml 11
      special: Stone by day, and too stony to regenerate. Fights only someone who rolls it backward.
      wants: The dropped baby, and a push toward home, the next hill.
      doing: ["leaning forward, groaning one long name into the ground"]
  - name: Wolf Mother’s
    drawing: cave
    look: A den in a high gravel ridge, with a trampled path and no bones.
    story: "An old wolf keeps guest law: three nights’ warmth and chewed meat for anyone. She will return the visit someday, with thirty relations."
    prize: a collar of braided hair
    rumor: I lodged with a wolf there, and she was a lovely host. Then they all came to us for midwinter.
    lie: That old wolf’s alone and toothless, with a pelt worth three hundred.
    truth: Her family is thirty strong, and near.
    closer: A lost girl whom the wolf raised braided the collar from her own hair. No wolf bites its wearer. The old wolf trades it for news of the girl, now a tanner called Sanni, camped five miles off. The relations (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 8) live nearby.
    sought: because a girl here must soon travel through wolf country to be married, and no wolf bites that collar’s wearer. Her mother, Tyra Hovland, pays 160 gp.
    abroad: "The return visit: A herder who once lodged at [site] has thirty wolves sitting around his tent, expecting dinner. He offers a silver knife (50 gp) for any meat, quickly."
    gossip: That old wolf raised a girl once. Bring word of her there, and you could ask for the collar off her neck.
    who:
      name: Gray Amma
      unique: true
      mind: person
      stats: AC 7 [12], HD 4, bite d6, Mv 120, Ml 9
      special: Understands speech. Her howl brings thirty wolves in d6 rounds.
      wants: News of Sanni, the girl that she raised.
      doing: ["an old wolf in a braided collar, scraping out a guest’s bed"]
settlements:
  - name: Pelt
    kind: town
    drawing: town
    look: A stockade of drying frames, around warehouses with iron shutters.
    story: The fur company pays its trappers in brass tokens, and keeps them all in debt. A very fine new fur is coming in, and some of the pelts have tattoos.
    ruler: Chief Factor Sunniva Roke
    prize: the company’s token die
    rumor: There’s a new fur selling there, soft as anything, and a whole valley of bear folk gone quiet.
    lie: The company there pays the best prices in the land, cash down.
    truth: It pays in tokens, good only there.
    closer: The pelts are from bear folk, trapped in beast shape by company hunters. Grader Vesna Okkonen has kept a tattooed skin as proof. Shown at the fur sale, six days off, it ends the trade. Four guards (AC 6 [13], HD 2, hp 9, ax d6, Mv 120, Ml 8) watch her.
    sought: because a trapper lodging here, Remy Carcajou, owes the company, and could mint his way out. He pays 300 gp. The mint boy would swap it for passage south.
    abroad: "The last of the valley: A tattooed she-bear (AC 6 [13], HD 5, hp 24, 2 paws d8, Mv 120, Ml 10) attacks anyone in fur. If spoken to, she asks the way to [site], and for help."
    gossip: The woman who grades the furs there has stopped eating, and she keeps one pelt locked in her own trunk.
    inn: "The Company Bunkhouse: bunks 3 tokens or 6 sp; each morning the trappers’ debts are read aloud over breakfast"
    people:
      - {name: Vesna Okkonen, trade: fur grader, manner: scrubs her hands until they crack, wants: "an escort to the fur sale, with one locked trunk, past the company’s guards; pays 200 gp in real coin"}
      - {name: Dagfinn Rusk, trade: company huntsman, manner: wears a splendid new brown coat, wants: "the last bear woman tracked to her den, two miles north, and will not say that she can talk; pays 150 gp"}
      - {name: Piera Lantto, trade: trapper, manner: counts on a string of brass tokens, wants: "his dead father’s debt disproved, for six fox pelts; the ledger shows it paid, and a bounty on “talking bears”"}
    goods:
      - {name: bag of brass tokens, gp: 5, use: "Buys 10 gp of goods here, and nothing elsewhere."}
      - {name: company leg trap, gp: 8, use: "Does d6, and holds a beast until it saves."}
      - {name: castor lure, gp: 3, use: "Draws any meat eater within a mile by dusk."}
      - {name: reject fur coat, gp: 6, use: "Bald in patches, but warm enough for any night."}
      - {name: fleshing knife, gp: 4, use: "Skins a beast in a turn, with the pelt unspoiled."}
    hirelings:
      - {trade: indebted trapper, gp: 1, note: "Forages on 4 in 6; the company collects half his share."}
      - {trade: pelt sorter, gp: 2, note: "Names the beast and the price from one hair."}
    amid: "The company sells whatever is said to help against the trouble, on credit. The fur sale is put off until the trouble is over; count its six days from then."
    ruling: "Strokes a visitor’s coat while talking, and names its price. Means to have the grader’s trunk burned before the fur sale."
  - name: Hotfoot
    kind: town
    drawing: town
    look: Turf roofs and cabbage beds, wrapped in steam from a hundred hot gutters.
    story: One family owns the hot spring’s valve, and freezes any street that is late with the rent. The orphanage is cut off tonight. The plumbers offer 300 gp to have the valve stolen.
    ruler: Steamwarden Hekla Brand
    prize: the great brass stopcock
    rumor: Folk grow cabbages there in the snow. You can tell who’s behind with the rent by the icicles.
    lie: The heat’s free to all there, so leave your furs at home.
    truth: Any street that is late with the rent is left to freeze.
    closer: The spring is weakening, and the Brand family hides this by cutting off debtors. Plumber Runolf Geysa knows that a lime plug is to blame. Clearing it takes a scalding dive (2d6) beneath the valve house, and gives heat enough for every street. The plumbers would pay their 300 gp for that instead.
    sought: because a brewer lodging here, Malin Humle, needs a tap for the biggest vat ever built. She pays 350 gp. The Brand family would trade it for a cleared spring.
    abroad: "The evicted: A freezing family, wrapped in sacks, has hauled a cartload of cabbages for days. Their street in [site] was cut off. They offer a stolen valve house key for furs."
    gossip: The gutters there ran hotter when I was small. The family knows it, and that’s why they’re so quick to shut a street off.
    inn: "The Warm Flagstone: floor 5 sp, and 1 sp an hour for heat; guests boil their own eggs in the gutter"
    people:
      - {name: Runolf Geysa, trade: plumber, manner: listens to pipes with a spoon, wants: "the valve house watchman drawn off for an hour, unhurt, since the man is his father, and runs to any knocking pipe; pays 40 gp"}
      - {name: Tindra Brand, trade: rent collector, manner: bare-armed in any weather, wants: "the name of whoever is tapping her family’s main at night, which is the orphanage matron; pays 80 gp"}
      - {name: Njall Kaalund, trade: cabbage grower, manner: "damp, pink and slow of speech", wants: "his cold beds explained, for 25 gp; his rent is paid, but his pipe is coughing up lime"}
    goods:
      - {name: stoppered hot brick, gp: 2, use: "Keeps one sleeper warm for two nights."}
      - {name: crock of sour cabbage, gp: 3, use: "A week’s food, and +1 to saves against disease."}
      - {name: plumber’s waxed suit, gp: 20, use: "Halves damage from steam or scalding."}
      - {name: sulfur candle, gp: 2, use: "Drives vermin from a room in a turn."}
      - {name: pipe key, gp: 7, use: "Turns any valve, bolt or seized handle."}
    hirelings:
      - {trade: gutter crawler, gp: 1, note: "Fits through a one-foot pipe; cannot bear cold."}
      - {trade: steam fitter, gp: 3, note: "Hears hollows and running water through any wall."}
    amid: "The orphanage keeps its heat until the trouble is over, and is cut off on the night after. The hearths here are big enough only for cooking."
    ruling: "Keeps one palm on a pipe, feeling it cool. Means to shut off another street each week, rather than admit why."
  - name: Lawrock
    kind: town
    drawing: town
    look: Stone booths roofed with sailcloth, around a crag where someone is always reciting.
    story: One woman recites the whole law yearly, and whatever she forgets is repealed. Someone is drugging her, and she reaches the law against murder on Thursday.
    ruler: Lawspeaker Thordis Unn
    prize: the lawspeaker’s knotted cord
    rumor: The old woman there skipped sheep stealing last week, and now it’s legal. People are taking an interest.
    lie: There’s no law left at all in that town. Do as you please.
    truth: Nearly all of it stands, so far.
    closer: Thursday is three days off. The lawspeaker’s apprentice, Isleif Morkin, drugs her tea, because his father’s killer bought acquittal and he means to kill the man lawfully. He keeps the poppy juice in his sleeve. He stops if the killer is retried. The bribed juror, now the inn’s cook, will confess for 50 gp.
    sought: because a feud here turns on a law kept only in its knots (strays go to the finder). The umpire, Njal Domstad, pays 200 gp. The lawspeaker lends it to whoever cures her drowsiness.
    abroad: "Perfectly legal: Five men (AC 7 [12], HD 1, hp 4, club d6, Mv 120, Ml 7) are driving off a widow’s sheep, shouting that [site] has repealed the law against it. She offers a ewe for help."
    gossip: The old woman there only stumbles after her tea, and it’s her own apprentice who brews it.
    inn: "The Hearing Booth: benches 4 sp; the day’s forgotten laws are chalked over the bar, to cheers and groans"
    people:
      - {name: Isleif Morkin, trade: law apprentice, manner: mouths each law a word ahead, wants: "the juror found who took silver to acquit his father’s killer, and made to confess; pays 120 gp"}
      - {name: Bergthora Stav, trade: shipowner, manner: never sits with her back exposed, wants: "bodyguards from Thursday on for her husband, who was acquitted of killing Isleif Morkin’s father; pays 20 gp a day"}
      - {name: Kolbein Ytter, trade: booth roofer, manner: has a mouthful of sail needles, wants: "his stolen ram back, for 15 gp; it ate the lawspeaker’s tea leaves, and cannot be woken"}
    goods:
      - {name: knotted law string, gp: 10, use: "Cites one precedent; +2 to a judge’s reaction."}
      - {name: hazel truce rods, gp: 6, use: "Fence a ten-foot ring where no local will strike."}
      - {name: reciter’s lozenges, gp: 1, use: "A voice carries half a mile, for a turn."}
      - {name: oath ring, gp: 25, use: "Herders accept any promise sworn on it."}
      - {name: booth sailcloth, gp: 4, use: "Roofs six people; rigs a sled for sailing."}
    hirelings:
      - {trade: sworn witness, gp: 2, note: "Repeats any conversation exactly, and will not lie."}
      - {trade: dueling proxy, gp: 5, note: "Fights as HD 2, but only one against one."}
    amid: "The reciting is adjourned until the trouble is over, and no law lapses meanwhile. It resumes on a Monday; count the three days from then."
    ruling: "Nods off in midsentence, and wakes terrified. Blames her age, and means to finish the reciting even lying down."
  - name: Winterlong
    kind: town
    drawing: town
    look: A town of low mounds and chimneys, with hardly anybody about.
    story: Nine in ten citizens hibernate, by turns, to save food. Those now awake are selling the sleepers’ goods, and do not mean to ring the waking bell.
    ruler: Wakeman Eyvind Sull
    prize: the waking bell’s clapper
    rumor: Most of that town’s asleep on shelves, and the ones who aren’t have very nice coats.
    lie: Pay five gold there, sleep till better times, and wake with your purse safe.
    truth: The wakers rob sleepers, and wake nobody.
    closer: Those now awake, called wakers, have eaten the next shift’s food, and fear hanging. Shelf tender Oili Varpu knows that the bell’s clapper is down the well. With the clapper back, the bell wakes the sleepers, who pay 180 gp. Six wakers (AC 7 [12], HD 1, hp 4, club d6, Mv 120, Ml 7) guard the belfry.
    sought: because a child here has slept for a year, and nothing else will wake her. Her father, Eilif Drommel, pays 250 gp. The wakers who hid it want 100 gp.
    abroad: "The sleepwalker: A woman in a nightshirt plods through the snow, fast asleep, with a shelf number from [site] on her wrist. She is following the peddler who bought her cradle."
    gossip: The bell there has no tongue in it now, and the well bucket keeps catching on something.
    inn: "The Long Lie: shelves 2 sp a night or 5 gp a season; a maid turns every guest at midnight"
    people:
      - {name: Oili Varpu, trade: shelf tender, manner: "whispers, even outdoors", wants: "her two sleeping sons carried to a safe cellar, before their shelf is sold for firewood; pays 50 gp"}
      - {name: Hemming Dros, trade: auctioneer, manner: wears three rings on each finger, wants: "guards for five sledloads of other people’s furniture, leaving town by night; pays 90 gp, and hints at more"}
      - {name: Signe Aalto, trade: moss brewer, manner: yawns in the middle of words, wants: "her sleeping husband found, for 30 gp; he lies in the next shift’s larder, which is bare"}
    goods:
      - {name: hibernation moss, gp: 15, use: "The eater sleeps a month, needing no food."}
      - {name: waking salts, gp: 5, use: "Ends any sleep, even a magical one."}
      - {name: felt overboots, gp: 3, use: "Move silently indoors on 3 in 6."}
      - {name: secondhand sable coat, gp: 20, use: "Worth 60 gp elsewhere; has a name sewn in."}
      - {name: month candle, gp: 4, use: "Burns dimly for thirty days."}
    hirelings:
      - {trade: sleeper turner, gp: 1, note: "Can carry or search a sleeper without waking them."}
      - {trade: off-shift insomniac, gp: 2, note: "Keeps watch all night, every night."}
    amid: "The trouble has filled the empty streets with country folk, who do all the rushing about. The sleepers lie too deep to hear any of it."
    ruling: "Red-eyed, in another man’s slippers, and starts at any clink. Means to lie down among the sleepers, and wake as a victim."
  - name: Two Sleds
    kind: village
    drawing: camp
    look: Hide tents in two clusters, with a drum set on the ground between.
    story: Quarrels here are settled by insulting songs, and the loser walks into the snow. A stammering boy must sing tomorrow. His mother offers six deer to anyone who takes his place.
    ruler: Eldest Aput Naaja
    prize: the dueling drum
    rumor: People fight with songs there, and it’s killed more than knives would. A good rhymer can name a price.
    lie: The song fights there are all in fun. Join in and lose gracefully.
    truth: The loser is exiled without a coat.
    closer: The boy saw champion singer Nukka Qillaq rob a food cache, so she challenged him, to be rid of him. Each singer makes three reaction rolls, at +2 for a verse that a player really sings, and the higher total wins. Naming the theft wins outright. Nukka opens, “Here’s a calf that cannot low. Send it out to ask the snow.”
    sought: because two families here are about to come to knives, and have agreed to sing instead. An elder, Hilja Kantel, pays 150 gp. The drum is lent to any duel’s winner.
    abroad: "The loser: A coatless man stumbles along, still muttering rhymes. He lost a song duel at [site]. For a fur, he teaches a verse worth +2 against the champion there."
    gossip: That stammering boy was out by the food caches one night, and the best singer there challenged him the very next morning.
    inn: "The Chorus Tent: hides 2 sp; every guest is greeted with a rude verse, and eats free for answering it"
    people:
      - {name: Nukka Qillaq, trade: champion singer, manner: "plump, and hums while sizing people up", wants: "the boy persuaded to run away tonight, so that he never sings what he saw; pays 60 gp in ivory"}
      - {name: Ulluriaq Sanik, trade: drum skinner, manner: flicks every hide with a fingernail, wants: "her sister, who lost a song duel, brought food by night; she is alive in a snow cave behind the tents; pays 20 gp"}
      - {name: Miteq Tulugak, trade: dog breeder, manner: flinches at any rhyme, wants: "to learn who robbed a cache, since a mocking verse blames him; his dogs follow the scent to Nukka; pays with a sled pup"}
    goods:
      - {name: ready-made insult, gp: 3, use: "Sung at a foe, it draws all attacks; save to ignore."}
      - {name: throat balm, gp: 2, use: "The voice carries a mile, for one hour."}
      - {name: loser’s coat, gp: 6, use: "Thick bearskin, hardly worn; +2 to saves against cold."}
    hirelings:
      - {trade: verse maker, gp: 2, note: "Finds what a stranger is most ashamed of, 3 in 6."}
      - {trade: duel drummer, gp: 1, note: "Signals across three miles; the sled dogs keep her pace."}
    ruling: "Listens with closed eyes, beating time on one knee. Will hold tomorrow’s duel by custom, but allows a stranger to stand in."
  - name: Stockfish
    kind: village
    drawing: stilts
    look: Storehouses on tall legs, among racks of fish that clack in the wind.
    story: Something tall has been eating the fish from the top racks, and leaving payment in ancient gold. The village is rich, and will starve in ((2d6)) weeks.
    ruler: Rackmaster Oddny Skarv
    prize: a plate-sized gold coin
    rumor: The fishers will give you gold for food there. They’ve plenty of gold.
    lie: A monster’s robbing that village. Kill it and they’ll be grateful.
    truth: It pays, and half the village would defend it.
    closer: The eater is a thawed giantess (AC 4 [15], HD 8, hp 38, fist 2d8, Mv 120, Ml 8), who takes the racks for a market. Half the village would defend her, for the gold. They will trade away only six coins. Fish hanger Torfinn Lysa has seen her. If asked, she would gladly hunt deer instead, and share.
    sought: because an old man here, Baldvin Rokke, claims descent from the king stamped on it, and hopes for a likeness. He pays 300 gp. The fishers swap one for twenty rations.
    abroad: "Rich and starving: Two fishers drag a plate-sized gold coin (100 gp) from [site]. They offer it for twenty rations, and beg the party to bring more food there."
    gossip: It’s a woman who takes the fish there, twenty feet tall. She counts them, and pays to the penny.
    inn: "The Top Rack: hammocks for a ration, no coin taken; at midnight the whole loft sways as something passes"
    people:
      - {name: Torfinn Lysa, trade: fish hanger, manner: looks upward while he talks, wants: "someone to sit on the top rack tonight and bargain with the giantess, since he dares not; pays 200 gp"}
      - {name: Sunniva Tangen, trade: net mender, manner: has pulled her belt in twice, wants: "her grandfather brought down from his storehouse; he says he is sulking, but is starving himself to feed the children; pays 60 gp"}
      - {name: Eilif Straume, trade: ladder maker, manner: wears gold buttons on a ragged coat, wants: "the frozen burrow under his storehouse dug out; a fox has cached ten days’ fish there, enough to save his children; pays 90 gp"}
    goods:
      - {name: rack ladder, gp: 12, use: "Twenty feet long, and light enough for one hand."}
      - {name: fish-bone clackers, gp: 4, use: "Strung around a camp, they rattle at any intruder."}
      - {name: last year’s cod, gp: 15, use: "Three days’ food; until soaked, a club for d4."}
    hirelings:
      - {trade: rack climber, gp: 4, note: "Climbs as a thief; would rather be paid in food."}
      - {trade: gull scarer, gp: 3, note: Slings at +2 against anything that flies.}
    ruling: "Stares at people’s lunches while they talk. Means to leave the racks full one more week, then buy grain from somewhere."
  - name: Saint Ember
    kind: village
    drawing: abbey
    look: A turf cloister, where every monk carries a small smoking pot.
    story: The monks carry fire to any hearth that fails. Three have been found frozen, their fire pots licked clean. The abbey offers 200 gp to anyone who will act as bait.
    ruler: Abbess Ragna Coal
    prize: the founder’s fire pot
    rumor: Something’s been following those monks and eating their fire. They still go out.
    lie: Carry a fire pot from that abbey and nothing in the wild will touch you.
    truth: It is exactly what the thing hunts.
    closer: The killer is a frozen novice (AC 5 [14], HD 4, hp 18, cold grip d8, Mv 120, Ml 11), whose pot went out last winter. He comes to the gate at midnight. Brother Teodor Tuli shut the gate on him. He rests if Teodor hands him a lit pot.
    sought: because a sick woman here must be kept warm for a month, and that pot never goes out. Her son, Teodor Glenne, pays 250 gp. The abbess lends it once the killings stop, and later sends for it.
    abroad: "The fire carrier: A monk from [site] has broken her ankle, with a cold household five miles ahead. She begs the party to deliver her pot. Bare footprints circle her."
    gossip: The monks lost a novice there last winter, a few steps from the gate. The porter hasn’t slept well since.
    inn: "The Warming Room: benches 2 sp or an armful of fuel; each guest tends the abbey’s flame for one hour"
    people:
      - {name: Teodor Tuli, trade: abbey porter, manner: has burn scars on both palms, wants: "companions for one night outside the gate, where he must face a novice whom he failed; gives a coal that never cools"}
      - {name: Sister Aslaug Svarva, trade: peat cutter, manner: has smoke-reddened eyes, wants: "the abbey’s peat stack pulled apart before it blazes; she hid her cracked fire pot inside, and it is smoldering; pays 25 gp"}
      - {name: Veikko Tervo, trade: potter, manner: warms his hands on other people’s cups, wants: "his kiln emptied of whatever breathes there; it is a widow, hiding from a frozen novice who ate her fire; gives three fire pots"}
    goods:
      - {name: monk’s fire pot, gp: 5, use: "Keeps a coal alive for three days, in any wind."}
      - {name: blessed peat, gp: 3, use: "One brick burns all night, even on snow."}
      - {name: ember salve, gp: 12, use: "Cures frostbite, or d4 damage from cold."}
    hirelings:
      - {trade: hearth brother, gp: 2, note: "Lights a fire in any weather; stops for every cold house."}
      - {trade: smoke reader, gp: 2, note: "Tells from distant smoke what burns, and for how many."}
    ruling: "Blows on her fire pot between sentences. Means to walk out as bait herself, if nobody has volunteered in three nights."
  - name: Latchstring
    kind: village
    drawing: inn
    look: One long turf house, with ropes running out from its door in all directions.
    story: The ropes guide lost travelers in. For two days something has been tugging one rope, from much farther off than the rope is long. The house promises free meals for life to whoever follows that rope.
    ruler: Hostess Gudrun Vik
    prize: the end of the longest rope
    rumor: Find a rope in the snow out there and it’ll lead you to soup. One of them’s got longer.
    lie: Every rope out there leads to that inn, whichever way you follow it.
    truth: One now leads somewhere else.
    closer: The rope now reaches the land of the dead, six hours’ walk away. Ropewalker Eydis Halvard’s dead husband is tugging, with nine lost travelers. All can be led home alive if nobody lets go; each rescuer saves once against the cold, or takes 2d6. Whoever lets go stays among the dead. After one rescue, the way closes forever.
    sought: because any rope spliced to it reaches the lost, and a woman here, Asta Lindrup, has a son long overdue. She pays 300 gp. The hostess gives it to whoever finds it.
    abroad: "The tugged belt: A peddler’s rope belt jerks three times, over and over. It is an offcut of the longest guide rope at [site]. He begs someone to go there and answer it."
    gossip: Three tugs and a pause, that rope goes. It’s the very signal the ropewalker there had with her dead husband.
    inn: "The Rope’s End: bunks 3 sp, soup free; every rope ends in a bell, and all talk stops when one rings"
    people:
      - {name: Eydis Halvard, trade: ropewalker, manner: keeps one hand on a rope, wants: "companions to follow the longest rope with her, because she knows the signal; pays 100 gp and her husband’s skis"}
      - {name: Hallveig Sunde, trade: soup cook, manner: counts heads over and over, wants: "a guest coaxed out of the porch; he tried the longest rope with a friend, who let go and vanished; pays 15 gp"}
      - {name: Njal Ytterby, trade: bell tuner, manner: tilts his head at every clink, wants: "the longest rope’s bell muffled, so that he can sleep; if it is, the hostess thinks the tugging has stopped; pays 10 gp"}
    goods:
      - {name: homeward cord, gp: 6, use: "A thousand feet; its knots point the way back by touch."}
      - {name: rope-end bell, gp: 3, use: Can be heard for half a mile through a blizzard.}
      - {name: frozen soup on a string, gp: 1, use: "Six hot meals, given a pot and a fire."}
    hirelings:
      - {trade: blizzard guide, gp: 3, note: "Walks a straight line blind; ropes everyone together first."}
      - {trade: rescued peddler, gp: 1, note: "Has seven fingers; never leaves anyone behind."}
    ruling: "Puts soup in a stranger’s hands before asking any name. Means to cut the tugging rope soon, unless somebody follows it."
    formerly:
      - "The ropes guide lost travelers in. For two days something has been tugging one rope, from much farther off than the rope is long. Whoever follows it eats free for life."
  - name: Qiviut
    kind: village
    drawing: farm
    look: Stone pens of musk oxen, and wool snagged on every wall.
    story: Each night the oxen form a ring, as they do against wolves, and lower their horns at one house. Last month a monster came to that house, shaped like the man who lived there. His wife prefers the monster.
    ruler: Herdmother Siku Anders
    prize: a cobweb-fine wedding shawl
    rumor: The oxen there won’t turn their backs on one man, and his wife says to leave it alone.
    lie: It’s the wife who’s the monster there. Ask anyone who’s tried to warn her.
    truth: The husband is; she prefers it.
    closer: The real husband beat his wife, Naduk Ivalu, and froze to death drunk. A snow mimic (AC 6 [13], HD 4, hp 19, claws d8, Mv 150, Ml 7) took his shape, and is gentle. It eats one ox monthly. Paying the herders 120 gp buys peace.
    sought: because a frail bride must marry outdoors, and that shawl is warmer than ten furs. The groom, Jonte Ullern, pays 200 gp. Its knitter’s price is her husband’s safety.
    abroad: "The brother: A herder found his brother in a drift, a month dead, and then met him at supper in [site]. He has fled ever since, and offers 40 gp for armed company back."
    gossip: A wife there used to come to the well with her face bruised. Not once since her husband came home different.
    inn: "The Combing Shed: wool heaps 3 sp; each night, guests hear the oxen stamping into a ring"
    people:
      - {name: Naduk Ivalu, trade: shawl knitter, manner: "sings at her work, lately", wants: "the neighbors talked out of burning her house with her husband inside; pays a shawl worth 150 gp"}
      - {name: Pipaluk Sorlak, trade: wool comber, manner: is covered in fine brown fluff, wants: "a lost calf found; Naduk’s husband is gently carrying it home, and his breath does not steam; pays with a wool hood"}
      - {name: Inuk Ungaaq, trade: pen builder, manner: "limps, and leans on a horn-tipped staff", wants: "an old bull moved from a drift that it keeps pawing; Naduk’s real husband lies there, with a jug in his hand; pays 25 gp"}
    goods:
      - {name: ox-down undershirt, gp: 30, use: "Fits under armor; +2 to saves against cold."}
      - {name: horn-boss cap, gp: 12, use: "Halves the damage of one falling stone, then splits."}
      - {name: gossamer yarn, gp: 4, use: "Two hundred feet; makes a tripwire too fine to see."}
    hirelings:
      - {trade: ox drover, gp: 3, note: "Brings a pack ox, which faces any wolf without flinching."}
      - {trade: wool gleaner, gp: 1, note: Names any beast from one snagged hair.}
    ruling: "Combs ox wool from her sleeves. Means to let the neighbors burn that house, unless someone pays for the oxen."
    formerly:
      - "Each night the oxen form a ring, as they do against wolves, and lower their horns at one house. A monster came home last month in its owner’s shape. His wife prefers it."
  - name: Lemming
    kind: village
    drawing: village
    look: Crowded huts, each with a packed sled standing ready at the door.
    story: Every eleventh year, the whole village is compelled to walk off a certain cliff. The next walk is in ((d6+1)) days. The villagers offer 250 gp to be stopped.
    ruler: Headman Toivo Rask
    prize: the pipe that calls them
    rumor: That village is buying rope, and hiring strangers who are good at knots and don’t listen to pleading.
    lie: That village is about to set off for a secret land of plenty. Tag along.
    truth: They are going over a cliff.
    closer: A bone pipe, wedged halfway down the cliff a mile off, sounds in a wind that blows every eleventh year. Orphan Pirkko Sarvi, who is deaf, has seen it. Pulling it out ends the walks, but takes 100 feet of rope and a save against jumping (10d6). The pipe has one tune left, and every hearer but the piper saves or walks off the nearest drop. The last walk spared only children tied to their beds.
    sought: because rats plague a cook here, Bodil Sleve, and that pipe will march them all off a cliff, once. She pays 280 gp. Anyone who reaches it may keep it.
    abroad: "The early walker: A weeping man, roped to his bed, set out for a cliff days ago, and went the wrong way. He begs to be hauled home to [site], and tied better."
    gossip: The deaf girl there was the only child who didn’t fight her ropes last time. She keeps drawing something stuck in the cliff.
    inn: "The Stout Post: beds 3 sp, with straps; the landlord asks each guest to check his knots at bedtime"
    people:
      - {name: Pirkko Sarvi, trade: egg gatherer, manner: "deaf, and draws quickly on a slate", wants: "her parents’ bones brought up from the foot of the cliff, and buried; gives her mother’s silver belt (90 gp)"}
      - {name: Kyllikki Suomela, trade: sled packer, manner: checks her knots again and again, wants: "her dog fetched from the cliff, where he howls whenever the wind blows; the pipe is right below him; pays 10 gp"}
      - {name: Arvo Valtonen, trade: post setter, manner: has rope scars around his waist, wants: "his bed straps guarded overnight; his nephew, who will inherit the hut, has been shaving them thin; pays 35 gp"}
    goods:
      - {name: sleeper’s harness, gp: 5, use: "Holds a charmed or raving wearer; buckles out of reach."}
      - {name: bedpost auger, gp: 4, use: "Twists into ice or frozen ground; holds six people."}
      - {name: ready-packed sled, gp: 14, use: "Has a tent and a week’s food; the owner sells cheap."}
    hirelings:
      - {trade: cliff orphan, gp: 1, note: "Ties knots that nobody can slip; eager to leave home."}
      - {trade: hired tackler, gp: 2, note: "Brings down a runner unhurt, on any hit."}
    ruling: "Keeps turning to face the cliff as he talks. Means to have every child tied down, and to walk in front himself."
  - name: Starfall Forge
    kind: village
    drawing: mill
    look: A wind-driven hammer thudding among huts, beside a pitted black boulder.
    story: The smiths make +1 blades (400 gp) from chips of a fallen star. The star is hollow and occupied. They have uncovered a hinge, and are split over going on.
    ruler: Smith Ilmar Rauta
    prize: the star’s door handle
    rumor: Best knives in the world, there, off a rock that fell from the sky. It’s started knocking back.
    lie: That star’s solid iron right through, and they’ll sell you the whole thing.
    truth: It is hollow, and occupied.
    closer: The star is a boat, sailed by a woman of white fire (AC 2 [17], HD 6, hp 27, white heat 2d6, Mv 120, Ml 9), and the chipping is wrecking it. Striker Aune Vasara has learned to understand her knocking. Six smiths (AC 8 [11], HD 2, hp 9, hammer d6, Mv 120, Ml 7) guard the star, unless their windmill jams. Freed, and given three blades as patches, the woman leaves, paying in star iron (600 gp).
    sought: because it will open any one lock, and an heirloom is shut in a keyless iron chest. The heir, Vidar Kistel, pays 400 gp. The smiths want a ton of charcoal for it.
    abroad: "The homing knife: A trader’s new +1 dagger drags him toward [site] every night, and has begun to tap. He will sell it for 100 gp, though it spoils all sleep."
    gossip: The girl who swings the hammer there knocks back at that star, and it answers. She says it’s asking them to stop.
    inn: "The Quench: forge-side cots 5 sp; when the hammer stops at night, guests can hear knocking from the boulder"
    people:
      - {name: Aune Vasara, trade: hammer striker, manner: raps out rhythms with her knuckles, wants: "the star’s door forced tonight, while someone keeps the other smiths away; pays with a +1 dagger of her own making"}
      - {name: Tuomas Seppala, trade: windmill tender, manner: "shouts, from years beside the hammer", wants: "a lamp waved at the sky from his sails, in case the star has kin; something answers, nearer each night; pays 20 gp"}
      - {name: Raakel Ylitalo, trade: slag picker, manner: has iron filings stuck to her fingers, wants: "a speck of star iron drawn from her son’s eye; in it he sees a fiery woman; pays 30 gp"}
    goods:
      - {name: star-chip arrowhead, gp: 20, use: Counts as a magic weapon for one shot.}
      - {name: star-dust needle, gp: 15, use: "Hung on a thread, it points to iron within thirty feet."}
      - {name: quencher’s mittens, gp: 8, use: Hold red-hot metal for three rounds.}
    hirelings:
      - {trade: journeyman smith, gp: 3, note: "Mends armor overnight; hard of hearing."}
      - {trade: chip prospector, gp: 2, note: "Spots buried metal under snow, 3 in 6."}
    ruling: "Flicks any metal in reach, and listens. Means to cut the hinge off for one last blade, whatever is knocking."
  - name: Castle Narwhal
    kind: castle
    drawing: castle
    look: A gray keep, its gate bristling with spiral ivory horns.
    story: The castle’s jarl sells narwhal tusks abroad as unicorn horns, proof against poison. A king died trusting one. Now the king’s heir has come to dinner, with a vial of poison for the jarl to drink.
    ruler: Jarl Ketil Longtooth
    prize: a true unicorn’s horn
    rumor: The jarl there’s been asked to demonstrate his own goods, and he’s offering anything for a real one.
    lie: A cup from there makes any poison harmless. Stake your life on it.
    truth: They are whales’ teeth, and do nothing.
    closer: The heir, Prince Audric Vellamy, has twenty knights (AC 3 [16], HD 2, hp 9, sword d8, Mv 60, Ml 9) outside, and the jarl must drink the poison at tomorrow’s toast. One true horn exists, in use as the cook’s rolling pin; it cures one poisoning a day, and the jarl pays its finder 300 gp. The prince would also settle for a public confession and 500 gp.
    sought: because a guest here has been given a slow poison, and that horn cures any. Her husband, Rurik Almgren, pays 500 gp. The jarl’s cook rolls pastry with it, and wants a better pin.
    abroad: "The demonstration: A peddler is about to drink wolfsbane before a crowd, trusting a horn cup from [site]. If saved, he offers 50 gp for help confronting the seller."
    gossip: The cook there once made a pie of bad mussels, and nobody so much as belched. She has an odd, twisted rolling pin.
    inn: "The Carvers’ Loft: bunks 5 sp; ale comes in ivory cups, and the staff drink from wooden ones"
    people:
      - {name: Audric Vellamy, trade: dead king’s heir, manner: "in mourning, and eats only boiled eggs", wants: "the castle’s back ways watched, so that the jarl cannot flee before tomorrow’s toast; pays 150 gp"}
      - {name: Solvei Tannberg, trade: tusk polisher, manner: has ivory dust in her braids, wants: "a narwhal calf released from the castle’s cistern; the steward is raising it there for its tusk, and can be shamed; pays 30 gp"}
      - {name: Hakon Vedel, trade: food taster, manner: "gray-faced, and chews very slowly", wants: "the cause of his cramps found in the castle kitchen; it is poison, and the cook’s pastry eases it; pays 40 gp"}
    goods:
      - {name: spiral ivory spear, gp: 35, use: "Does d6, never rusts, and floats."}
      - {name: taster’s charcoal, gp: 10, use: "Swallowed at once, it gives +2 to a save against poison."}
      - {name: whale sinew line, gp: 5, use: "A hundred feet; never freezes stiff."}
    hirelings:
      - {trade: floe harpooner, gp: 4, note: "Throws at +1, with a line attached."}
      - {trade: ivory carver, gp: 2, note: Copies a key or a seal in bone overnight.}
    ruling: "Sweats through his ermine, and sniffs every cup twice. Means to flee by the back stairs before the toast."
    formerly:
      - "The lord sells narwhal tusks abroad as unicorn horns, proof against poison. A king died trusting one. Now the king’s heir has come to dinner, with a vial for the lord to drink."
  - name: Wintergard
    kind: castle
    drawing: castle
    look: A black fortress, with fires burning all along one wall.
    story: The garrison has burned its furniture, floors and gate to keep a frost witch warm, since nothing can hold her once she freezes. The fuel runs out in ((d6+1)) days. Wood fetches any price.
    ruler: Marshal Asta Frey
    prize: the frost witch’s collar
    rumor: The soldiers will give you a gold piece for a broom handle there, and they run indoors with it.
    lie: Some poor woman’s being roasted alive in that castle. Put the fires out and save her.
    truth: Once cold, she has 11 HD and a grudge.
    closer: Frozen, the witch is terrible (AC 2 [17], HD 11, hp 50, frost 3d6, Mv 120, Ml 10). Warm, she is a tired woman, and forty soldiers (AC 6 [13], HD 1, hp 5, ax d6, Mv 120, Ml 9) feed her fires. They admit anyone carrying wood. Stoker Brynja Kolsrud has noticed that her collar makes the cold. Unlocking it frees her of the frost, but takes a thief’s roll, and each try does 2d6.
    sought: because a hunter here, Taavi Korpel, has more meat than he can sell, and that collar would keep it frozen forever. He pays 400 gp. The marshal gives it to whoever can remove it safely.
    abroad: "The wood party: Six sooty soldiers (AC 6 [13], HD 1, hp 5, ax d6, Mv 120, Ml 9) have ranged far from [site], and demand every pole, shield and spear shaft. They pay triple, but will not take no."
    gossip: The frost there starts at the witch’s neck, under that collar, and spreads. A stoker told me she claws at it.
    inn: "The Bare Barracks: stone floor 1 sp, or free for anything wooden; guests are woken at three to pass fuel"
    people:
      - {name: Brynja Kolsrud, trade: stoker, manner: has no eyebrows left, wants: "a lockpicker smuggled into the witch’s cell, against the marshal’s orders; pays 160 gp, saved by the whole night shift"}
      - {name: Dagfinn Skarsgard, trade: castle carpenter, manner: "carries tools, and has nothing to mend", wants: "his dead daughter’s cradle saved from tonight’s fuel heap in the courtyard; the sergeant will swap it for equal weight; pays 25 gp"}
      - {name: Ylva Torsvik, trade: ash carrier, manner: "sunburned on one side, frostbitten on the other", wants: "the ash heap sifted for her ring; a bent key there adds 30% to rolls to unlock the collar; gives melted gilding (70 gp)"}
    goods:
      - {name: sack of door nails, gp: 1, use: "Scattered as caltrops, they halve pursuers’ speed."}
      - {name: cell-wall icicle, gp: 20, use: "Never melts; freezes a bucket of water in one round."}
      - {name: stoker’s apron, gp: 12, use: Takes 2 from the first fire damage in each fight.}
    hirelings:
      - {trade: fuel scrounger, gp: 2, note: "Finds a night’s fuel anywhere; watch your spear shafts."}
      - {trade: gateless gate guard, gp: 3, note: Holds a doorway at morale 10.}
    ruling: "Gives orders from the floor, having burned her chair. Means to burn the roof next, and forbids anyone to touch the collar."
  - name: Guestright
    kind: castle
    drawing: tower
    look: A tall tower with its door off, and an armed camp sitting all round.
    story: The host and his mortal enemy, a guest, have dined together for eleven years, since custom forbids either to strike first. Each offers 400 gp to have the other provoked into a blow.
    ruler: Thane Orm Halfhand
    prize: the guest’s bread knife
    rumor: Two men there have been passing each other the salt for eleven years, and it’s terrible to see.
    lie: Knife either of those two at table, and the other will make you rich.
    truth: Both households would be bound to kill you.
    closer: Each killed the other’s brother. Both are now weary, and dread only the scorn of their armies, sixty men each (AC 7 [12], HD 1, hp 4, spear d6, Mv 120, Ml 6). The guest, Steinar Ulvang, would accept a staged quarrel in which both strike at once and both miss. The camp then goes home, and each man pays 200 gp.
    sought: to cut the loaf when two brothers here make peace, since that knife has spared an enemy for eleven years. The elder, Bard Eikrem, pays 180 gp. The guest’s price is an end to the standoff.
    abroad: "The insult carrier: A herald bound for [site] has lost his voice. He offers 30 gp to whoever will tell the thane this year’s insult, at table: “Your dog carves better.”"
    gossip: When the guest there had a fever, the thane sat up with him six nights. To be sure he suffered, he said.
    inn: "The Siege Kitchen: tent space 4 sp; soldiers of both sides, long intermarried, bet nightly on the dinner conversation"
    people:
      - {name: Steinar Ulvang, trade: guest of eleven years, manner: cuts his bread very slowly, wants: "a letter smuggled past his own army, to his wife Ragna, a furrier whose cabin is five miles off; pays 50 gp"}
      - {name: Thyra Vigdal, trade: camp midwife, manner: wears both armies’ colors, wants: "a tower sentry let into the camp to see his newborn; the picket barring him is the baby’s jealous uncle; pays 20 gp"}
      - {name: Bersi Stangeland, trade: catapult master, manner: has birdseed in his beard, wants: "his catapult’s missing arm found; it roofs a school for both armies’ children, whose fathers long for peace; pays 30 gp"}
    goods:
      - {name: guest loaf and salt, gp: 3, use: A local who shares it will not strike first that day.}
      - {name: unused scaling ladder, gp: 4, use: "Thirty feet long; one rung in six is rotten."}
      - {name: dinner mail, gp: 55, use: "Chain armor, cut to hide under a feast shirt."}
    hirelings:
      - {trade: table server, gp: 2, note: "Sees a quarrel coming, and warns a round ahead."}
      - {trade: idle besieger, gp: 2, note: "Eleven years of drill give +1 to hit; has never fought."}
    ruling: "Carves for his enemy, and knows which cut he likes. Means never to strike first, and longs for a way out."
    formerly:
      - "The host and his mortal enemy, a guest, have dined together for eleven years, since neither may strike first. Each offers 400 gp to have the other provoked into it."
wants:
  - because a guest was rashly promised any parting gift, named that, and is still eating. Offers ((2d6x20)) gp in furs.
  - because a thawed ancestor says that it was buried with her, and asks who sold it. Offers ((d4+1)) lumps of amber.
  - because a trader stole it from their herd shrine. The deer have stayed away since. Offers a sled and eight dogs.
  - because three elders dreamed that the sun will not rise after midwinter without it. Pays 300 gp.
  - because a rival has always longed for it, and could never repay such a gift. Pays ((2d4x50)) gp in ivory.
  - because the ghost of a rudely killed bear names it as amends. Offers the pelt, and a place at every fire.
  - since the shaman’s soul went traveling and got stuck in it. The body needs feeding. Offers three true forecasts.
  - because a grain merchant collects such things, and the stores fail in ((2d6+4)) days. Can offer only adoption.
  - because a hunter died going to fetch it. His ghost keeps coming home empty-handed. Pays 200 gp.
  - because the teacher has described it for years, and the children call her a liar. She has saved ((3d6x10)) gp.
people:
  - trade: dog breeder
    wants: a lead dog fetched back from the wolves, which it is now organizing; offers the pick of the litter
  - trade: ice cutter
    wants: a second opinion on the face under the pond, which was deeper yesterday; pays 10 gp
  - trade: ivory carver
    wants: a chess piece back from a grave, since the dead opponent has cheated; pays 45 gp
  - trade: boot chewer
    wants: a set of teeth, from anything, and will make boots that leave no tracks
  - trade: trapper
    wants: to know who keeps resetting the traps, larger, and baiting them with tobacco; pays in six fox pelts
  - trade: shaman’s apprentice
    wants: guards during a three-night trance, for 30 gp; stray spirits will try to steal the empty body
  - trade: deer gelder
    wants: a white calf smuggled away before the sacrifice, and offers a riding deer, trained
  - trade: lamp tender
    wants: a cask of oil replaced before anyone finds it was drunk, and knows who else is stealing
  - trade: exiled poet
    wants: a flattering ode carried south, for 50 gp; the first letters of the lines spell treason
  - trade: snow builder
    wants: someone to sleep in a new design, for 5 gp; it keeps out wind and wolves, but not bears
  - trade: berry picker
    wants: an escort to the best cloudberries, which grow in the shape of a buried ship; offers half
  - trade: grave thawer
    wants: firewood enough for one burial, from anywhere, since the deceased is getting restless; offers the man’s sword
  - trade: great-grandparent
    wants: an escort onto the ice to die, as is the custom, by way of an old enemy’s house; leaves everything
  - trade: thawed flint knapper
    wants: news of a family last seen 9,000 years ago, and can lead the way to their painted cave
inns:
  - "The Dog Pile: a place among the huskies, 2 sp; they wake for anything dead within a mile"
  - "The Third Night: beds free, then 2 gp from the fourth night; the host is counting on a blizzard"
  - "The Blubber Lamp: shelves 4 sp; guests leave so greasy that they save at +1 against cold"
  - "The Thawed Mammoth: furs 6 sp; the same joint has been served for nine years, and a spearhead just turned up"
  - "The Nine Toes: bunks 3 sp; the landlord amputates free, and knows every route by what it cost"
  - "The Hot Stone: sweat-house benches 5 sp; no weapon, clothing or disguise gets past the inner door"
  - "The Roof Hatch: beds 4 sp; entered by the chimney, and the last guest in digs everyone out"
  - "The Late Sunrise: beds 1 gp a night; ask how long the night is before agreeing"
goods:
  - {name: white stalking screen, gp: 2, use: "Creep within bowshot on snow, 4 in 6."}
  - {name: skis, gp: 8, use: "Double pace on snow; downhill, roll under Dexterity."}
  - {name: snow knife, gp: 3, use: Builds a warm shelter for four in an hour.}
  - {name: pemmican brick, gp: 4, use: Ten days’ food at the weight of three.}
  - {name: moss-wick lamp, gp: 5, use: Warms a snow hut on one ration of fat.}
  - {name: ice claws, gp: 2, use: Climb out of broken ice in one round.}
  - {name: guest token, gp: 15, use: A known family’s mark; +2 to hosts’ reactions.}
  - {name: rancid seal fat, gp: 1, use: Gives +2 to saves against cold; anything with a nose can follow.}
  - {name: sunstone, gp: 35, use: Finds the sun in fog; lost 1 less in 6.}
  - {name: eiderdown bag, gp: 20, use: Sleep without a fire in any cold.}
  - {name: bear bell line, gp: 3, use: Rings round a camp; no surprise by night.}
  - {name: fish-skin sled, gp: 6, use: Hauls three loads; can be eaten at need.}
hirelings:
  - {trade: dog driver, gp: 4, note: Brings sled and team; feeds them before you.}
  - {trade: ice sounder, gp: 2, note: Walks ahead with a pole; paid each morning.}
  - {trade: guest-law pleader, gp: 3, note: "Talks any household into giving you a bed."}
  - {trade: bear spearer, gp: 5, note: Morale 11; apologizes aloud to everything killed.}
  - {trade: thawed tracker, gp: 1, note: Born in the ice age. Tracks 5 in 6; fears wheels.}
  - {trade: fire carrier, gp: 1, note: Never lost a flame; sleeps curled around it.}
chief-towns:
  - name: Mammothgate
    kind: town
    drawing: town
    look: Stone walls with a gate at each end, forty feet high and never shut.
    story: Mammoths walk through yearly, to mourn at a grave under the market. Ivory traders are tunneling toward the grave. Householders, who fear a trampling, are digging to cut them off.
    ruler: Gatereeve Solveig Tarn
    prize: the old matriarch’s tusk ring
    rumor: Once a year they take in their washing there, and stand quiet while the mammoths pay their respects.
    lie: There’s a fortune in ivory under that market, and nobody left to miss it.
    truth: Two hundred mammoths would.
    closer: The traders’ tunnel reaches the grave in five days. If the grave is robbed, two hundred mammoths level the town two days later. The householders pay 250 gp to have the tunnel collapsed, and digger Ansgar Myrvold knows which prop to pull. Five guards (AC 7 [12], HD 1, hp 5, pick d6, Mv 120, Ml 8) stand by it.
    sought: because mammoths never trample its holder’s home, and a man here, Oddvar Plass, has a hut in their way. He pays 450 gp for a month’s loan. The gatereeve lends it to whoever saves the grave.
    abroad: "The procession: Forty mammoths walk in file toward [site], each carrying a stone. An old one has fallen, and cannot rise. Whoever helps her up may ride the rest of the way."
    gossip: The whole of the traders’ tunnel there hangs on one prop. The man who set it has changed sides.
    inn: "The High Window: top-floor beds 6 sp; a shelf of hay outside each window is kept for passing trunks"
    people:
      - {name: Ansgar Myrvold, trade: tunnel digger, manner: "stoops, even under open sky", wants: "his brother, who guards the traders’ tunnel, got out of it alive before it falls; pays 60 gp"}
      - {name: Cecilie Dantz, trade: ivory trader, manner: picks her teeth with an ivory pin, wants: "the householders’ tunnel found and flooded, and swears that she will be gone before the mammoths come; pays 200 gp"}
      - {name: Mikkel Oaivi, trade: street sweeper, manner: carries an enormous shovel, wants: "a lost mammoth calf coaxed from the brewery cellar, for 20 gp; it has found the traders’ tunnel"}
    goods:
      - {name: mammoth wool rope, gp: 5, use: "Fifty feet; never freezes stiff."}
      - {name: mourning hay, gp: 1, use: "Offered by hand, +2 to a mammoth’s reaction."}
      - {name: dung fuel cakes, gp: 1, use: "Six nights’ fire, at little weight."}
      - {name: digger’s listening horn, gp: 6, use: "Hears digging or footsteps through thirty feet of earth."}
      - {name: screw prop, gp: 9, use: "Holds up a roof or a falling door."}
    hirelings:
      - {trade: mammoth usher, gp: 3, note: "Knows a bluff charge from a real one."}
      - {trade: countertunneler, gp: 2, note: "Digs ten feet of frozen ground a day, silently."}
    amid: "The gates stay open, but the herd smells the trouble and keeps away. All digging stops until the trouble is over; count the tunnel’s five days from then."
    ruling: "Knows each mammoth by its tusks, and talks of them as neighbors. If the grave is opened, she empties the town."
  - name: Nightmarket
    kind: town
    drawing: town
    look: An unwalled town of lamplit arcades, with a black awning over every street.
    story: By an old curse, night lasts a hundred days in this town alone. Vampires come for it, and pay lavishly. The innkeepers want them to stay longer. The servants, whose blood is drunk, have altered the almanac so that sunrise will catch the guests.
    ruler: Burgrave Anneke Frost
    prize: the true date of sunrise
    rumor: Very grand folk stay there, and tip in gold. All the chambermaids wear scarves.
    lie: The hotels pay ten gold a night there, just for sitting up with invalids.
    truth: The invalids take a pint each.
    closer: The sun rises in five days, during the guests’ outdoor ball. Chambermaid Liv Sandaker made the almanac say fourteen. One vampire (AC 3 [16], HD 6**, hp 28, bite d10, Mv 150, Ml 9) has summoned an astronomer, due by the south road in three days. All twelve vampires drain a level per bite. Any tale of a fallen star delays the astronomer, and they burn. The servants pay 220 gp.
    sought: because one vampire there took the child of a couple here, who want to know when the killer burns (at the guests’ ball). The mother, Lene Sarv, pays 200 gp. A chambermaid tells anyone who helps her.
    abroad: "The late guest: A black sleigh lies overturned, with a coffin beside it. A voice within offers 100 gp for haulage to [site]. The driver, pale and scarfed, silently shakes her head."
    gossip: The maids there have all asked for the same morning off, nine days before the almanac’s sunrise.
    inn: "The Drawn Curtain: windowless rooms 1 gp; dinner is liver and red wine, and the staff are served first"
    people:
      - {name: Liv Sandaker, trade: chambermaid, manner: "pale, in a high knitted scarf", wants: "her sister, who loves one of the guests, kept from warning him; pays with a stolen ruby pin (80 gp)"}
      - {name: Osvald Krantz, trade: hotel keeper, manner: "bows from habit, even to dogs", wants: "to know why his servants have become so cheerful, and who leads them; pays 150 gp"}
      - {name: Maarit Suvanto, trade: awning mender, manner: "squints, with pins in her cuffs", wants: "the ball’s awning rigged to drop at one pull, for 40 gp; a guest has taken a fancy to the cord"}
    goods:
      - {name: steel-lined scarf, gp: 8, use: "Turns the first bite aimed at the neck."}
      - {name: blood sausage, gp: 1, use: "Restores 1 hp lost to bleeding, once a day."}
      - {name: bolt of awning cloth, gp: 6, use: "Lets no light through; hides a lit lantern."}
      - {name: sharpened bed slat, gp: 1, use: "A stake that passes any search."}
      - {name: cast-off ball gown, gp: 18, use: "Undead nobles take the wearer for somebody’s guest."}
    hirelings:
      - {trade: coffin porter, gp: 2, note: "Carries any load level, and never asks."}
      - {trade: night valet, gp: 3, note: "Spots the undead at a glance; faints if wounded."}
    amid: "Bells ring dawn and dusk. The night lasts at least as long as the trouble. Count the days to the astronomer, the ball and the sunrise from when the trouble ends."
    ruling: "Wears a steel collar under her lace. She has noticed the almanac’s error, and has ordered a dozen urns."
    formerly:
      - "Vampires come north for the long night, and pay lavishly. The innkeepers want them to stay longer. The servants, whose blood is drunk, have altered the almanac so that sunrise will catch the guests."
  - name: Plankdelve
    kind: town
    drawing: town
    look: A stockade of silvered logs, no two alike, all full of old nail holes.
    story: Every beam here is dug from one buried ship, a mile long. The miners have reached a cabin, and can hear snoring. The priests want the digging stopped, but the poor need firewood.
    ruler: Woodward Halla Birk
    prize: a nail from the great ship
    rumor: Folk mine planks there. Ready planed, some of them, and with bits of a name on.
    lie: There’s a whole forest under that town, free to anyone with a shovel.
    truth: It is a ship, and the owner is aboard.
    closer: The sleeper is the giant shipwright (AC 3 [16], HD 12, hp 55, adze 3d6, Mv 120, Ml 10), who waits for the next flood. Only a cold draft, from opening his cabin, will wake him. Forewoman Ragnfrid Tofte can seal the cabin and mine the ship’s stern instead, given 200 gp for props. Six miners (AC 8 [11], HD 1, hp 4, pick d6, Mv 120, Ml 7) want the cabin door for fuel.
    sought: because no hull that holds one can sink, and a man here, Knut Havnes, has a daughter going to sea. He pays 260 gp. The miners swap one for a month’s food.
    abroad: "The name board: A carter’s planks from [site] have spilled, and spell WAKE ME WHEN IT RAINS in giant letters. He offers 20 gp to have the priests there told."
    gossip: There’s forty years of firewood in the stern there, nowhere near the cabin. It only wants propping.
    inn: "The Porthole: bunks 4 sp, inside one enormous barrel; the soup ripples in time with a snore from below"
    people:
      - {name: Ragnfrid Tofte, trade: mine forewoman, manner: has splinters in both forearms, wants: "guards while her gang seals the cabin door, and a backer for the stern shaft; offers a tenth of its timber (400 gp)"}
      - {name: Evald Prestmo, trade: priest, manner: wears a cork belt over his robes, wants: "the mine’s winch wrecked, since he believes that the ship will be needed again; pays 120 gp"}
      - {name: Gry Hallan, trade: kindling seller, manner: "eight years old, and haggles hard", wants: "her cat fetched from the hold, for a pearl (30 gp); it is clawing a hole in the cabin door"}
    goods:
      - {name: ship’s oak shield, gp: 15, use: "Floats, and bears up an armored wearer."}
      - {name: ancient pitch, gp: 3, use: "Seals any leak; burns for an hour in rain."}
      - {name: giant’s treenail, gp: 2, use: "A club that will not break."}
      - {name: crumb of ship’s biscuit, gp: 4, use: "Ten days’ food; needs a hammer."}
      - {name: strand of the great cable, gp: 10, use: "A hundred feet of rope that holds five tons."}
    hirelings:
      - {trade: plank miner, gp: 2, note: "Takes out a wooden door silently in a turn."}
      - {trade: dry-land pilot, gp: 3, note: "Knows every part of a ship; has never seen water."}
    amid: "The trouble has set people hoarding timber, so the miners work double shifts, and have stopped testing what lies ahead."
    ruling: "Counts every log onto her own fire. Digging goes on until she is offered firewood from somewhere else."
  - name: Dogsthorpe
    kind: town
    drawing: town
    look: A stockade full of kennels, with carved doors and better roofs than the houses.
    story: Sled dogs saved the founders, and were given half the votes. The drivers interpret for them, profitably. A girl who really understands dogs needs bodyguards until the council sits.
    ruler: Speaker Joren Mush
    prize: the first dog’s chain of office
    rumor: Half the council there’s dogs, and it’s the half that can’t be bribed with money.
    lie: A string of sausages will get you any verdict you like in that town.
    truth: The drivers report whatever vote suits them.
    closer: The dogs keep voting to stop the killing of old dogs, and the drivers report votes for higher pay. Kennel girl Tuulikki Haukka can prove it in three days; her guards earn 200 gp. Four drivers (AC 7 [12], HD 2, hp 9, whip d6, Mv 120, Ml 7) mean to kidnap her.
    sought: because any dog obeys its wearer, and a wild pack is raising a boy from here. His aunt, Marja Pennu, pays 300 gp for a month’s loan. The dogs will vote to lend it, if honestly asked.
    abroad: "The councilor: An old sled dog in a silver badge limps along. Drivers from [site] left him to die. He tugs at sleeves, toward home; his kennel pays 50 gp."
    gossip: Every year the dogs there howl at the same motion, and every year the drivers say it means higher pay.
    inn: "The Second-Best Kennel: straw 3 sp; dogs get the beds, and each guest is sniffed and voted on"
    people:
      - {name: Tuulikki Haukka, trade: kennel girl, manner: tilts her head to listen, wants: "an old lead dog stolen from the drivers’ killing shed, to be her witness; the dogs will dig up 40 gp"}
      - {name: Ottar Greip, trade: chief interpreter, manner: keeps liver in his pockets, wants: "the kennel girl taken on a long journey, kindly, before the council sits; pays 150 gp"}
      - {name: Benedikte Sele, trade: harness maker, manner: stitches without looking down, wants: "a missing councilor found before the vote, for 30 gp; she is digging a way into the killing shed"}
    goods:
      - {name: retired lead dog, gp: 10, use: "Slow, but never steps on thin ice."}
      - {name: set of dog boots, gp: 2, use: "A team crosses sharp ice at full speed."}
      - {name: voter’s whistle, gp: 4, use: "Silent to people; dogs come from a mile."}
      - {name: dog-hair blanket, gp: 5, use: "Wolves take the sleeper for a dog, and hesitate."}
      - {name: paw-printed safe conduct, gp: 12, use: "No tame dog barks at the bearer."}
    hirelings:
      - {trade: enfranchised husky, gp: 2, note: "Tracks on 4 in 6, and votes on the route."}
      - {trade: unseated interpreter, gp: 1, note: "Drives a team superbly; guesses at what it says."}
    amid: "The council does not sit, and no dog is killed, until the trouble is over; count the three days from then. The drivers report that the dogs favor danger pay for drivers."
    ruling: "Calls the council to order with a whistle. He trusts the drivers, but the girl may speak if she reaches the hall."
  - name: Hornlight
    kind: town
    drawing: town
    look: Gray walls around one tall tower, where a flame burns behind sheets of horn.
    story: The tower’s flame guides travelers in, but burns a third of the fat that the town could eat. The hungry want it doused. People whose lives it saved guard the stair.
    ruler: Lightkeeper Marit Eld
    prize: the roll of the saved
    rumor: Children go to bed hungry there so that strangers can see the way. I was one of the strangers.
    lie: That light burns by a miracle, and there’s vats of spare oil for the asking.
    truth: It is rationed from people’s plates.
    closer: The horn panes are so sooty and thick that they waste most of the light. Polisher Sunna Lysne has designed a mirror that would need a tenth of the fat. It takes 300 gp of silver, and the tower must go dark for one night while it is fitted. Six stair guards (AC 7 [12], HD 1, hp 5, club d6, Mv 120, Ml 10) oppose this.
    sought: because it tells what became of a missing heir (he is Vidkun Aas, a stair guard there). His niece, Frida Kvitnes, pays 200 gp. The guards lend it to anyone who brings in a lost traveler.
    abroad: "The fat sled: Four gaunt parents (AC 8 [11], HD 1, hp 3, knife d4, Mv 120, Ml 9) from [site] are robbing a sled of tallow, meant for its beacon. Both sides shout for help."
    gossip: The girl who cleans the horn there lit up a whole street with one candle and a silver dish.
    inn: "The Last Mile: beds 4 sp, free to the frostbitten; supper is served with a third scraped off for the flame"
    people:
      - {name: Sunna Lysne, trade: horn polisher, manner: sooty to the elbows, wants: "torchbearers out on the road while the tower is dark, since her father is due home that night; pays 100 gp"}
      - {name: Vidkun Aas, trade: stair guard, manner: has no ears or nose, wants: "the flame kept from going dark for even one night, and any plotters named to him (Sunna Lysne is the only one); pays 90 gp"}
      - {name: Ketta Moberg, trade: soup cook, manner: "thin, and licks every spoon", wants: "the tower’s drippings, for 25 gp; the guards eat them, and can be blackmailed"}
    goods:
      - {name: horn storm lantern, gp: 12, use: "No wind can blow it out."}
      - {name: beacon bearing card, gp: 3, use: "Within sight of the flame, you cannot get lost."}
      - {name: rescue flare, gp: 6, use: "Seen for ten miles; does d6 at arm’s length."}
      - {name: lean biscuit, gp: 1, use: "Four days’ food, but heals nothing overnight."}
      - {name: drift probe, gp: 2, use: "Finds a buried body in a turn."}
    hirelings:
      - {trade: saved traveler, gp: 1, note: "Morale 11; will never leave anyone behind."}
      - {trade: tower lookout, gp: 2, note: "Sees a walker at three miles, by starlight."}
    amid: "People worried by the trouble steer for the light, and more arrive nightly. Each is another mouth to feed."
    ruling: "Has singed eyebrows, and a belt with four new holes. She would allow one dark night, if torches lined the road."
  - name: Thingstead
    kind: town
    drawing: town
    look: An unwalled market of turf-roofed halls, each with a painted shield hung face inward.
    story: Feuds are halted here by freezing a jar of each side’s blood. Now the vault is thawing. The old families are hauling in ice, but the young want every feud melted and fought out.
    ruler: Peaceholder Arnvid Grey
    prize: the oldest jar of blood
    rumor: One jar dripped there last week, and two old friends killed each other over a goat from before the flood.
    lie: There’s a cellar of rare red wine in that town, and they never touch it.
    truth: Drinking gives you somebody’s feud.
    closer: Young Hallbjorn Rekke has led a bathhouse flue under the vault, because his family’s frozen feud forbids his marriage. He expects a few duels; hundreds will die. Blocking the flue stops the thaw. Four vault guards (AC 6 [13], HD 1, hp 5, ax d6, Mv 120, Ml 8) admit only ice haulers. Mixing his family’s jar with that of his sweetheart, Aldis Frode, ends their feud. Whoever drinks from a jar attacks that family’s foes on sight for a week.
    sought: because it holds the feud of two families here, and they want it frozen where they can watch it. An elder, Sverre Blodstad, pays 300 gp. The peaceholder asks ten sledloads of ice.
    abroad: "The drip: Two old friends hauling ice to [site] suddenly draw axes (AC 8 [11], HD 1, hp 5, ax d6, Mv 120, Ml 12). Their families’ frozen feud has thawed. Snow calms either man."
    gossip: The vault floor there is warm on the bathhouse side, and it never was before the new stoker came.
    inn: "The Turned Shield: benches 5 sp; guests are seated by a chart of who would be killing whom"
    people:
      - {name: Hallbjorn Rekke, trade: bathhouse stoker, manner: wears a girl’s braid around his wrist, wants: "two particular jars brought out of the vault, his family’s and his sweetheart’s; pays 110 gp"}
      - {name: Aldis Frode, trade: vault keeper, manner: "wears mittens indoors", wants: "the source of the warmth found and stopped, before the top shelf melts; the old families pay 300 gp"}
      - {name: Geirmund Tveit, trade: jar potter, manner: flicks every cup to hear it ring, wants: "a stolen jar back before it thaws, for 40 gp; his apprentice took it for jam, and has left it in the larder"}
    goods:
      - {name: peace jar, gp: 20, use: "Two willing foes bleed in it; neither can strike while it stays frozen."}
      - {name: sawdust ice box, gp: 6, use: "Keeps one thing frozen for a week, anywhere."}
      - {name: chart of feuds, gp: 8, use: "Names the enemy of any local family."}
      - {name: peace knot, gp: 1, use: "Ties a sword in its sheath; +1 to reactions."}
      - {name: drop of old feud, gp: 15, use: "The drinker gets +1 damage for a fight, and cannot retreat."}
    hirelings:
      - {trade: ice hauler, gp: 1, note: "Drags a double load; will not fight kin."}
      - {trade: last of a feud, gp: 3, note: "Fights at +1, and has nobody left to hate."}
    amid: "Each family suspects its ancient enemy of bringing on the trouble, and few hands can be spared for the ice."
    ruling: "Holds the wrists of anyone who argues, until they stop. He blames the weather for the thaw, and keeps sending for ice."
  - name: Amberhithe
    kind: town
    drawing: town
    look: Stone towers with windows of amber, so that the whole town glows at dusk.
    story: The amber panes give off ancient summer light, which grows barley indoors. Merchants are selling them abroad at 300 gp each. The barley growers break the fingers of anyone caught removing a pane.
    ruler: Glazier-Royal Edda Lund
    prize: a pane with a bee inside
    rumor: I got sunburned in a cellar there, at midnight, by a summer older than people.
    lie: Nobody there would miss one little yellow windowpane. They’ve thousands.
    truth: Each feeds a family, who sleep under it.
    closer: The panes are dimming, and will be dark in ten years. Glazier Yrsa Bernhoft has found that a summer outdoors refills one. Her proof, a relit pane, lies on a hilltop a mile off, under a basking bear (AC 6 [13], HD 5, hp 22, maul 2d6, Mv 120, Ml 8). Fetching it earns 150 gp. Growers (AC 8 [11], HD 1, hp 4, mallet d4, Mv 120, Ml 9) sleep under each pane, and the merchants can afford only two more panes.
    sought: because a beekeeper here, Milla Surrin, has lost her hives, and that bee, still humming, calls swarms from fifty miles. She pays 400 gp. A grower wants a year’s barley for it.
    abroad: "The glowing sled: A smuggler with splinted fingers cannot lash down his shining pane from [site]. He offers 40 gp for help. A family’s name is scratched on the frame."
    gossip: The barley there comes in a week later every year. One of the glaziers says the panes are running down.
    inn: "The Yellow Room: beds 8 sp, among growing barley; guests wake sunburned, to the sound of extinct insects"
    people:
      - {name: Yrsa Bernhoft, trade: glazier, manner: deeply tanned on one side, wants: "an escort while she takes down a grower’s dim pane to relight it, so as to keep her fingers; pays 50 gp"}
      - {name: Lucan Steeg, trade: amber merchant, manner: has both hands in splints, wants: "four panes carried out of town by night, while they still shine enough to sell; pays 50 gp each"}
      - {name: Alvhild Korn, trade: barley grower, manner: wears a mallet on her belt, wants: "to know why her crop died, for 20 gp; Lucan Steeg has swapped her pane for yellow glass"}
    goods:
      - {name: amber chip, gp: 15, use: "Gives a candle’s worth of true sunlight for a year."}
      - {name: cellar barley beer, gp: 1, use: "Gives +1 on saves against cold for a night."}
      - {name: glazier’s leather sucker, gp: 7, use: "Makes a handhold on glass or ice."}
      - {name: finger splints, gp: 1, use: "A broken hand can hold a shield."}
      - {name: resin glue, gp: 4, use: "Sets in a round, and holds a person’s weight."}
    hirelings:
      - {trade: pane setter, gp: 3, note: "Removes any window or gem without a scratch."}
      - {trade: barley guard, gp: 2, note: "Disarms with a mallet on a hit; hates merchants."}
    amid: "The herds live indoors too, but walls keep no trouble out. The merchants call on the worst-hit families, offering cash for their windows."
    ruling: "Holds everything up to the light, even bread. One relit pane would persuade her to ban all sales and refill the rest."
  - name: Exile’s End
    kind: town
    drawing: town
    look: A stockade of log palaces, with painted marble fronts and patched smoke holes.
    story: Five deposed monarchs live here with their courts. A pardon has come for one, but the name is smudged. Each monarch will pay to get hold of it, and their creditors want it burned.
    ruler: Commandant Ilse Varga
    prize: the smudged pardon
    rumor: The man who sold me turnips there used to be an emperor, and the woman next stall deposed him.
    lie: Lend a hundred to any king there, and you’ll be a duke by spring.
    truth: Every dukedom has been promised eleven times.
    closer: The pardon is for Queen Oriel, now a laundress, who smudged it because her return would start a war. Postmaster Casimir Zelenka saw her do it. He hides the pardon in his boot. Five spies (AC 8 [11], HD 1, hp 4, dagger d4, Mv 120, Ml 6) search all but laundry. Any other monarch pays 300 gp for it, and is hanged on reaching home.
    sought: because a smudged name could be anyone’s, and it would free a woman under sentence here. Her son, Emil Fangen, pays 250 gp. The postmaster gives it to anyone going far away.
    abroad: "The royal progress: A deposed king has set out barefoot from [site], certain that he is pardoned. His footman offers a ruby button (40 gp) to have him turned back."
    gossip: That pardon was perfectly clear when it got there. It was the washerwoman queen who picked it up with wet hands.
    inn: "The Five Thrones: beds 5 sp; dinner is always late, while the monarchs dispute who goes in first"
    people:
      - {name: Casimir Zelenka, trade: postmaster, manner: "salutes everyone, to be safe", wants: "a certain document carried out of town, past five courts’ spies, and lost; pays 140 gp"}
      - {name: Honorine Malk, trade: moneylender, manner: wears a pawned tiara, wants: "the pardon burned in front of her, so that no debtor leaves town; pays 200 gp"}
      - {name: Bohumil Stasny, trade: royal taster, manner: nibbles everything he is handed, wants: "his king’s robe back from the wash, for 30 gp; Oriel’s thumb is purple with royal ink"}
    goods:
      - {name: patent of nobility, gp: 5, use: "Impresses foreigners on 2 in 6."}
      - {name: paste crown jewels, gp: 12, use: "Pass for 500 gp by candlelight."}
      - {name: palace floor plan, gp: 20, use: "Shows a secret way into a distant royal treasury."}
      - {name: marble-painted canvas, gp: 4, use: "Passes for a stone wall at twenty feet."}
      - {name: imperial turnips, gp: 1, use: "A week’s food, stamped with an eagle."}
    hirelings:
      - {trade: former field marshal, gp: 3, note: "Gives other hirelings +1 morale; carries nothing."}
      - {trade: idle court poisoner, gp: 4, note: "Identifies any poison by smell."}
    amid: "Each monarch has issued a different decree against the trouble. Only Queen Oriel, who takes in washing, has gone door to door to help."
    ruling: "Addresses all five monarchs as “Prisoner,” with a curtsy. She will send home whichever one hands her the pardon."

afoot:
  - "The antler screen: A thicket of antlers creeps closer across the moss. Seven goblins (AC 7 [12], HD ½, hp 3, bone dart d6, Mv 90, Ml 6) are beneath it, convinced that they pass for reindeer. Offered lichen, they eat it and withdraw rather than confess."
  - "The sail sled: Six raiders (AC 7 [12], HD 1, hp 5, boat hook d6, Mv 120, Ml 8) bear down over the snow under a walrus-hide sail. They cannot follow anyone who runs upwind. Captured, the sled doubles travel speed on windy days."
  - "The cold larder: Four ghouls (AC 7 [12], HD 2*, hp 9, claws d6, Mv 120, Ml 8) are breaking their teeth on a frozen corpse, and politely ask for fire. Given it, they hand over his 60 gp. Refused, they settle for something warm."
  - "Single file: One line of paw prints crosses the snow, oddly deep. Six wolves (AC 7 [12], HD 2, hp 9, bite d6, Mv 180, Ml 7) made it, and are circling behind. They rush the last walker, unless the party closes ranks until dusk."
  - "The extra cairn: One of the stone markers across the barrens is an ogre (AC 6 [13], HD 5, hp 22, club 2d6, Mv 90, Ml 8), pointing travelers toward a bog. He alone has no frost on him. Greeted, he sulkily points the right way."
  - "The snow-blind giant: A young frost giant (AC 4 [15], HD 6, hp 29, ax 2d6, Mv 120, Ml 8) stumbles across the glare, swinging at every sound. Anyone who talks him into a blindfold is carried twenty miles tomorrow, when he can see again."
  - "The breath thief: Something thin and clear (AC 5 [14], HD 3, hp 13, chill d8, Mv 150, Ml 9) is plucking the party’s frozen breaths from the air, working toward their mouths. It loses track of anyone who breathes through a mouthful of snow."
  - "Under the crust: A ridge races through the snow, with a ten-foot weasel (AC 5 [14], HD 4, hp 18, bite 2d4, Mv 150, Ml 8) beneath it. It strikes at footsteps, so a thrown pack decoys it. Its white pelt is worth 150 gp."
  - "The walrus inland: Forty miles from any sea, a walrus (AC 6 [13], HD 4, hp 18, tusks 2d4, Mv 30 swim 120, Ml 10) humps grimly the wrong way. He gores anyone who pushes. Turned around with fish, he coughs up a 50 gp pearl."
  - "The third sun: Two false suns flank the real one, and one comes down. This ring of ice light (AC 4 [15], HD 4, hp 17, freezing ray d8, Mv fly 180, Ml 9) hunts anything with a shadow. Lying flat in the snow hides a person."
  - "Frost heave: The ground has pushed up eight skeletons (AC 7 [12], HD 1, hp 4, clutch d4, Mv 0, Ml 12) as far as their waists. They hold up a 100 gp collar, and claw whoever reaches for it. Reburied, an hour’s work, they let go."
  - "The fur coat: A splendid coat lies on the snow. It is five hungry pelts (AC 7 [12], HD 1, hp 4, bite d4, Mv 90, Ml 7), which bite whoever puts it on. Fed a ration daily, they stay together and keep out any cold."
  - "Too hot: Six berserkers (AC 9 [10], HD 2, hp 9, fist d4, Mv 120, Ml 11) burst steaming from a sweat tent, and dare the party to roll in the snow. Refusing starts a brawl. Whoever accepts takes d4, and is given a bearskin."
  - "The frozen tongue: A white dragonet (AC 3 [16], HD 5, hp 21, bite 2d6, Mv 90 fly 240, Ml 7) has frozen its tongue to an iron sled runner. Warm water frees it, and earns one 80 gp scale. Pulling frees it too, and starts a fight."
  - "The sun chasers: Ten pilgrims (AC 9 [10], HD 1, hp 4, staff d4, Mv 90, Ml 10) are marching north to burn an offering, so that the sun never sets again. They demand all the party’s wood, but will accept one torch and a hymn."
  - "The white hunter: An owl as tall as a door (AC 6 [13], HD 4, hp 18, talons d10, Mv 30 fly 240, Ml 7) glides in low, and there is no cover for miles. It takes the smallest traveler. People huddled under one blanket look too big."
  - "The haulers: Five dead men (AC 8 [11], HD 2, hp 9, fist d6, Mv 60, Ml 12) drag a sled on which their living captain begs to stop. They fight whoever unties him. Cut the traces, and they march on without noticing."
  - "The thaw pool: Bubbles rise in a meltwater pond, where three giant toads (AC 7 [12], HD 3, hp 13, bite d8, Mv 90, Ml 6) are waking hungry. For five rounds they cannot move. A silver helmet, worth 120 gp, takes d8 rounds to fetch."
  - "The hare drive: Hundreds of white hares stream past, and nine gnolls (AC 5 [14], HD 2, hp 9, spear d6, Mv 90, Ml 8) follow in a line, beating pans. Whoever runs is game. Whoever bangs a pan and joins in gets three days’ meat."
  - "The bedfellow: A wolverine (AC 6 [13], HD 3, hp 14, bite d6, Mv 120, Ml 11) has moved into a trapper’s sleeping bag, with him still in it. It bites whatever moves. Smoke or meat brings it out. He whispers an offer of six fox pelts."
  - "The snow children: Four small figures of snow (AC 8 [11], HD 1, hp 4, iceball d4, Mv 120, Ml 7) are building a fifth, and want real eyes for it. Two buttons or coins will do. Otherwise they try for the party’s."
  - "Live bait: An old troll (AC 4 [15], HD 6*, hp 26, claws 2d6, Mv 120, Ml 8) fishes through a frozen lake with her own finger. Heavy footsteps scare her fish, and she eats the culprit instead. Those who crawl past are tossed a char."
  - "Frost lace: Glittering threads run ankle-high between the tussocks. Touching one brings three white spiders (AC 7 [12], HD 2, hp 9, bite d6, Mv 120, Ml 7) out of the moss. Stepping through carefully takes two hours, but a rolled stone draws them all one way."
  - "The ox ring: Eight musk oxen (AC 6 [13], HD 3, hp 14, horns d8, Mv 120, Ml 9) form a circle as a blizzard closes in. They charge anyone upright, but shelter whoever comes on all fours. Everyone left outside takes d6 from the cold."
  - "The whiteout: Ground and sky turn the same blank white. Dig in and lose a day, or walk on and end d6 miles off course. Unless the party is roped together, one walker strays, and takes d6 from cold before being found."
  - "Candle ice: The lake ahead tinkles like small bells, because its ice has rotted into upright needles. Going around takes half a day. Anyone who walks across falls through on 3 in 6, for d8; crawlers only on 1 in 6."
  - "The low lights: The northern lights come down by day, and trail along the snow. Whoever whistles is lifted forty feet, sees two days’ journey in every direction, and is dropped for 2d6 unless reeled in on a rope."
  - "The knee-high forest: A tiny woodcutter bars the way into a patch of dwarf willow, and begs the giants to go around. It costs an hour. He gives them his year’s timber, a single handful that burns for three nights."
  - "The white nose: A passing herder shouts, and runs at someone with her mittens off. She has seen frostbite, and means to warm it in her armpit. Anyone who fends her off loses the tip of the nose by morning."
  - "The cloudberry patch: Acres of golden berries ripen under a haze of blackflies. An hour’s picking gives three days’ food. Pickers who have not first smeared themselves with mud are at −2 to hit for a day, with their eyes swollen shut."
  - "Raised footprints: Wind has scoured the snow away, leaving a stranger’s packed tracks standing on little pillars. Following them takes three hours. They end at his body, with good snowshoes, 45 gp and a note saying “Help yourself.”"
  - "The empty sled: Eight dogs pull up with no driver, and wait. Anyone who boards is rushed three miles to a woman with a broken leg, who lends the team for a week. If driven elsewhere, the dogs stop and eat the harness."
  - "The breathing ground: The moss wobbles underfoot like a full waterskin, and hisses where it is poked. Any flame here blasts everyone for 2d6. Pricked with care, it fills three bladders with gas, each as good as a flask of oil."
  - "The herd crossing: Reindeer pour across the way from one horizon to the other. Waiting takes a day. Whoever pushes through saves or is trampled for d8, but anyone who grabs an antler and runs along gains ten miles northward."
  - "The lost needle: A family is on its knees, hunting for its only needle. Each helper finds it on 1 in 6 an hour. Whoever does, or gives them another, is sewn a pair of boots that never let in the cold or the wet."
  - "The late goose: A girl in a gray cloak runs south over the moss, flapping her arms and crying. She is a goose, and a fox has one of her feathers. An hour’s chase recovers it, and she leaves behind an egg that heals 2d6."
