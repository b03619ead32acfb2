format: 1
title: The Hills
about: Sheep on top, dead kings just under the turf, and below them the holes where the silver was. The Garrows and the Tulks have been killing each other over all three since somebody borrowed a ram.
climate: upland
drawing: hills
distance: 4d6x10
monsters:
  hearts:
    group:
      name: red-mouthed ewe
      times: 2
      mind: beast
      stats: AC 7 [12], HD ½, bite d3, Mv 120, Ml 7
      special: Has tasted meat. Still obeys a whistle.
      doing:
        - cropping the last of a wolf
        - licking a shepherd’s crook very clean
        - standing in the only gate for miles
        - wearing a fleece snagged with ancient gold wire
        - staring down a hole that is calling for help
        - bearing a thief’s fresh brand over the owner’s
        - herding a terrified sheepdog
        - following the drips from a tinker’s nosebleed
        - tied with a bow, as a gift for a farmer’s enemy
        - coughing like an old man, behind a wall
    jack:
      name: prize ram
      mind: beast
      looks: a stray sheep
      stats: AC 7 [12], HD 2, butt d6, Mv 120, Ml 9
      special: Worth 100 gp to either of two feuding owners.
      doing:
        - stuck on his back, rosette and all
        - caught by the horns in a miner’s ladder
        - backing up for a run at a tomb door
        - trailing a rope and an exhausted rustler
    queen:
      name: fleece wolf
      plural: fleece wolves
      mind: beast
      looks: a stray sheep
      distance: d6x10
      stats: AC 6 [13], HD 4, bite 2d4, Mv 180, Ml 8
      special: Grows its own wool. The bleat is slightly off.
      doing:
        - limping, now on one leg and now another
        - pretending to eat grass
        - riding home on a nearsighted shepherd’s back
        - suckling a stolen baby in a plaid blanket
    king:
      name: Old Tally
      unique: true
      mind: person
      stats: AC 4 [15], HD 9, crook 2d8, Mv 120, Ml 9
      special: A giant. Hear him count 20 sheep? Save or sleep.
      wants: One more for the flock. Anything woolly will do.
      doing:
        - feeling each passerby for fleece
        - shearing a merchant, quite gently
        - mending a wall with somebody’s chapel
        - dunking a tax man in a pond of sheep dip
  diamonds:
    group:
      name: knocker
      times: 1.5
      mind: person
      stats: AC 6 [13], HD 1−1, pick d6, Mv 60, Ml 7
      special: Mine goblin. Sells tips for pie. Hates whistling.
      doing:
        - sawing through the props under the road
        - tapping along the ground, listening for silver
        - baiting a spent mine with ((2d6x5)) gp of ore
        - blindfolded against the size of the sky
        - laying turf over an open shaft
        - on strike, with a placard in runes
        - selling a map of the hill from underneath
        - hauling an ancient king’s coffin out of a drain
        - knocking replies to someone trapped below
        - walling up a mine tunnel very, very fast
    jack:
      name: chokedamp
      mind: mindless
      looks: a stray sheep
      distance: d6x10
      stats: AC 9 [10], HD 3, smother d6, Mv 30, Ml 12
      special: White gas. Only fanning hurts it. Can’t climb.
      doing:
        - lying in a hollow, ringed with dead larks
        - nosing downhill toward a sleeping drover
        - squeezing out of a rabbit hole
        - curled on a dead prospector and his full pack
    queen:
      name: lode worm
      mind: beast
      stats: AC 3 [16], HD 6, bite d10, Mv 60 dig 30, Ml 8
      special: Smells silver. ((2d6x50)) gp of it lines the gut.
      doing:
        - sucking the lead off a shrine roof
        - raising a ridge of turf toward the fattest purse
        - stuck halfway out of a well
        - shedding a skin that would make three shields
    king:
      name: Captain Underhand
      unique: true
      mind: person
      stats: AC 4 [15], HD 7, sledge d10, Mv 60, Ml 11
      special: Dead miner. Can’t be hurt while his candle burns.
      wants: Six diggers, to reach the men he left below.
      doing:
        - calling a roll, and answered from underground
        - paying ((2d4)) gp a day, in advance, in wet coin
        - setting out candles, each with a name on it
        - winding endless rope up out of a mine shaft
  spades:
    group:
      name: feuding cousin
      times: 1
      mind: person
      stats: AC 7 [12], HD 1, spear d6 or sling d4, Mv 120, Ml 8
      special: Clan Garrow on 3 in 6, else its foe, Clan Tulk.
      doing:
        - lying in ambush, facing the wrong way
        - driving home sheep stolen for the ninth time
        - carrying a bloody shirt from door to door
        - digging a grave for someone not yet told
        - working out whose turn it is to be killed
        - bringing ((2d6x10)) gp of blood money, grudgingly
        - off to serenade the enemy’s daughter, fully armed
        - damming the neighbors’ stream
        - bleeding, and in need of a neutral witness
        - carving an insult in the turf, forty feet tall
    jack:
      name: hired keener
      mind: person
      stats: AC 9 [10], HD 2, shears d4, Mv 120, Ml 7
      special: Mourner, 10 gp a day. Wail forces morale checks.
      doing:
        - rehearsing a lament with a party member’s name
        - walking to a funeral booked before the murder
        - spreading a slander, since trade is slow
        - voiceless, and seeking a stand-in by tonight
    queen:
      name: grudge
      mind: beast
      stats: AC 5 [14], HD 5, bite d10, Mv 90, Ml 12
      special: A hound. Insults add 1 HD each; apologies do d8.
      doing:
        - gnawing a very old bone with a name on it
        - being nursed by a thin, smiling widow
        - clawing up out of the place it was buried
        - riding on a boy whose father was just murdered
    king:
      name: Granny Garrow
      unique: true
      mind: person
      stats: AC 5 [14], HD 6, crossbow d8, Mv 90, Ml 12
      special: Knits shrouds for her foes, who then save at −4.
      wants: The ram back. That ram. It died sixty years ago.
      doing:
        - riding to a clan feud on a grandson’s back
        - notching her stick for one more dead enemy
        - carrying a poisoned cake to her clan’s peace talks
        - burning old love letters from her clan’s worst foe
  clubs:
    group:
      name: barrow thrall
      times: 1
      mind: mindless
      stats: AC 7 [12], HD 1, bronze axe d6, Mv 60, Ml 12
      special: Dead slave. Ignores any who lie like a corpse.
      doing:
        - plowing a field that is now the road
        - dragging a stolen cup to a tomb, thief attached
        - dragging a standing stone back into line
        - gathering tribute from a farmer’s washing line
        - standing guard over a mound long since leveled
        - dragging a dead king’s chair, inlaid with amber
        - whipping the bones of an ox
        - wading into a tarn with an armful of swords
        - heaping earth on a cottage with the lamp lit
        - pacing out a new grave mound, about party-sized
    jack:
      name: barrow bride
      mind: person
      looks: a stray sheep
      distance: d6x10
      stats: AC 6 [13], HD 4, cold hand d8, Mv 90, Ml 9
      special: Undead. Take her 300 gp necklet and you are wed.
      doing:
        - hiding under a fleece from her dead husband’s men
        - crawling away from her husband’s burial mound
        - huddled in white wool, asking who won the war
        - kneeling at a pool, pinning her face back on
    queen:
      name: chalk horse
      mind: beast
      stats: AC 2 [17], HD 7, trample 2d6, Mv 240, Ml 9
      special: Flat carving; can’t leave turf. Vinegar does 2d6.
      doing:
        - sliding over the hill with a flock standing on it
        - pawing at a wall built across its tail
        - half overgrown, and whinnying to be weeded
        - circling a hut whose owner dug up its eye
    king:
      name: King Under Turf
      unique: true
      mind: person
      when: night
      stats: AC 3 [16], HD 9, leaf sword 2d6, Mv 90, Ml 11
      special: Undead. Iron can’t cut him. Wears 2,000 gp gold.
      wants: Three thousand years’ rent, or a good poem.
      doing:
        - demanding to know where his ancient forest went
        - questioning an antiquary, held upside down
        - granting the same valley to everyone he meets
        - driving a chariot with one wheel lost to robbers
  jokers:
    - name: drover
      number: 2d4
      mind: person
      stats: AC 8 [11], HD 1, goad d4, Mv 120, Ml 8
      special: Local clans never harm a drover’s companions.
      doing:
        - shoeing three hundred geese for the road
        - offering 5 gp a head to walk last in line
        - hiding a wounded cattle raider in a woolsack
        - trading news of the next valley for dry socks
    - name: antiquary
      plural: antiquaries
      number: d3
      mind: person
      stats: AC 9 [10], HD 1−1, trowel d3, Mv 90, Ml 5
      special: Pays double for grave goods, by promissory note.
      doing:
        - reading a curse aloud to get the accent right
        - taking a rubbing of a sleeping troll
        - offering 10 gp to whoever will lift a tomb’s lid
        - aging a year an hour, and clutching a brooch
ruins:
  - Burnt tower house: the door was barred from outside with a named spear
  - Long barrow: one chamber longer on the way out
  - Engine house: free the wheel and it drains a stair in ((2d4)) hours
  - Stone circle: count the stones right and one steps aside
  - Round sheepfold: whatever sleeps in it wakes up shorn
  - Assay office: its scales tip toward any false coin or friend
  - Slate quarry: a door shows halfway up the fresh-split face
  - Glassy hill fort: the melted wall has ((2d4)) gold armbands inside it
  - Truce chapel: whoever breaks an oath sworn here goes lame
  - Beacon tower: still stacked; light it and both clans ride
  - Smelter’s flue: a half-mile crawl, furred with silver and arsenic
  - Wedding barn: the feast lies as it fell, the gifts unopened
  - Miners’ row: every hearth hides a shaft into the lord’s seam
  - Fulling mill: the hammers start when anything lies under them
  - Robbed mound: put any treasure back and get a true dream of more
  - Ore tramway: one cart, one brake pin and two miles of downhill
  - Rocking stone: nods for yes, and topples on the fourth question
  - Cheese cave: the oldest wheel is worth 200 gp, and is warm
  - Prospectors’ dam: open it and the flood strips a hillside to the ore
  - Giant’s grave: thirty feet long, and newly vacated
  - Corpse-road shelter: whoever sleeps on its slab wakes in the next valley
  - Company pay house: the strongroom has sunk ((2d4x10)) feet, still locked
settlements:
  - Garrow Peel: a tower house where dinner is free, and eating it makes you a Garrow
  - Tulk’s Rebuttal: a castle built a yard taller than the Garrows’, now leaning; masons wanted
  - Tit-for-Tat: a village with one ladder, stolen nightly; both ends are hiring guards
  - Last Ounce: a mining town selling its mine for 10 gp to anyone who will sign today
  - Tupping: a fair town where the champion ram’s dye is starting to run
  - Nether Howe: a hamlet that borrows its best plates from a barrow, and has broken one
  - Slump: a village whose inn fell down the mine; 20 gp to make the drinkers come up
  - High Shieling: a dairy camp whose cheeses, rolled downhill, carry messages for a spy
  - Saint Bride’s Fold: a nunnery of widows from both clans, quietly buying crossbows
  - Cold Comfort: an inn on the pass with one bed left, between a Garrow and a Tulk
  - Wergild: a market town that posts the price of each life; strangers are 8 gp today
  - Leadwater: a village where all are cheerful and blue-gummed; do not fill skins here
  - Fort Impartial: a garrison sent to end the feud, besieged by both sides on alternate days
  - Tenterhook: a weavers’ village whose cloth has started showing next week’s deaths
  - Spoil: a camp of slag pickers, all pretending that nobody has found anything
  - Anvil Gap: a smithy hamlet that marries runaways; needs its door held for ten minutes
  - Canary: a pit village out of finches, paying 3 gp a day for someone small to sing
  - Castle Woolsack: its lord has bought a pedigree and pays 500 gp for an ancestor to match
  - Drystone: a wallers’ camp paid by the yard, by someone unseen, to enclose one hill
  - Hob’s Bottom: a farm hamlet that gave its goblin a coat and now has to do its own work
  - Fosterling: a hall where the clans’ child hostages have united, and taken the cook
  - Dunmarrow: a hill-fort village that seats its dead at council; the dead have a majority
occupants:
  monsters:
    - name: slag troll
      number: d2
      mind: person
      stats: AC 3 [16], HD 5, 2 fists d8, Mv 60, Ml 9
      special: Still hot inside. A bucket of water does 2d6.
      doing:
        - picking the nails out of a plank and eating them
    - name: redcap
      number: d4
      mind: person
      stats: AC 6 [13], HD 3, pikestaff d8, Mv 150, Ml 9
      special: Dies if the cap dries out.
      doing:
        - wringing out a cap, and looking for a refill
    - name: urn ghost
      number: d6
      mind: mindless
      stats: AC 5 [14], HD 2, hot ash d6, Mv 90, Ml 12
      special: Pours itself into any lidded pot held open.
      doing:
        - piecing a broken jar together, wrongly
    - name: lamb-eater eagle
      number: d3
      mind: beast
      stats: AC 6 [13], HD 3, talons d8, Mv 10 fly 300, Ml 8
      special: Lifts anyone under 80 lb on a hit of 18+.
      doing:
        - mending a nest of crooks and small shoes
    - name: long miner
      number: 2d4
      mind: person
      stats: AC 7 [12], HD 1+1, gad d6, Mv 90, Ml 7
      special: Eyeless. Fits through any hole a head will.
      doing:
        - asking by touch whether the shift is over
    - name: black dog
      number: d2
      mind: beast
      stats: AC 5 [14], HD 4, bite d10, Mv 180, Ml 10
      special: Sits down by whoever has the fewest hit points.
      doing:
        - digging a neat, rectangular hole
  bandits:
    - name: rustler
      number: 2d4
      mind: person
      stats: AC 8 [11], HD 1, sling d4 or crook d6, Mv 120, Ml 7
      doing:
        - dyeing forty sheep brown in one small tub
    - name: barrow breaker
      number: d6
      mind: person
      stats: AC 7 [12], HD 1, crowbar d6, Mv 120, Ml 6
      special: Will give the loot away before dark. Insists.
      doing:
        - sawing at a gold ring that keeps tightening
    - name: laid-off hewer
      number: 2d4
      mind: person
      stats: AC 7 [12], HD 1+1, pick d6, Mv 90, Ml 8
      special: Tunnels 10 ft a day for 1 gp and beer.
      doing:
        - writing a ransom note for a mine owner, who spells it out
    - name: coiner
      number: d6
      mind: person
      stats: AC 8 [11], HD 1, hot ladle d6, Mv 120, Ml 6
      special: Carries 100 gp that bends.
      doing:
        - stamping lead with a king who faces the wrong way
    - name: disowned in-law
      number: 2d4
      mind: person
      stats: AC 7 [12], HD 1, spear d6, Mv 120, Ml 9
      special: Knows the back door of both clans’ towers.
      doing:
        - founding a third clan, and short of a grievance
    - name: wool smuggler
      number: d8
      mind: person
      stats: AC 5 [14], HD 1, cudgel d4, Mv 60, Ml 7
      special: Wears twelve fleeces. Rolls if pushed.
      doing:
        - waiting for a buyer known only by a cough
  food-animals:
    - name: unbranded wether
      number: d6
      mind: beast
      stats: AC 8 [11], HD 1, butt d3, Mv 120, Ml 5
      special: 8 days’ food each. Both clans will claim it.
      doing:
        - too overgrown with wool to see
    - name: red grouse
      plural: red grouse
      number: 2d6
      mind: beast
      stats: AC 7 [12], hp 1, no attack, Mv 30 fly 210, Ml 3
      special: 1 day’s food each; 1 crop in 6 holds a garnet.
      doing:
        - shouting what sounds like “go back”
    - name: blue hare
      number: d6
      mind: beast
      stats: AC 6 [13], hp 2, no attack, Mv 240, Ml 3
      special: 2 days’ food each. One in 20 is a witch.
      doing:
        - sitting up, ears turned to something underground
    - name: shaggy cow
      number: d3
      mind: beast
      stats: AC 7 [12], HD 3, horns d8, Mv 120, Ml 8
      special: 40 days’ food each, or milk for two daily.
      doing:
        - wearing a rustler’s coat on one horn, purse inside
    - name: miner’s hen
      number: 2d4
      mind: beast
      stats: AC 8 [11], hp 1, peck 1, Mv 60, Ml 4
      special: 1 day’s food each. Faints in bad air.
      doing:
        - scratching up grit that is mostly silver
    - name: fist-sized snail
      number: 2d6
      mind: mindless
      stats: AC 6 [13], hp 1, no attack, Mv 3, Ml 12
      special: Two make a day’s food. Unboiled, save or sick.
      doing:
        - climbing the wall, well ahead of a flood
  valuable-animals:
    - name: gilt-fleeced ewe
      number: d2
      mind: beast
      stats: AC 5 [14], HD 1, butt d3, Mv 60, Ml 5
      special: Fleece 250 gp. Alive, leads to the gold stream.
      doing:
        - clinking faintly, and too heavy to jump
    - name: pit pony
      plural: pit ponies
      number: d4
      mind: beast
      stats: AC 7 [12], HD 2, kick d4, Mv 120, Ml 9
      special: 60 gp. Smells bad air. Balks at daylight.
      doing:
        - walking in a circle, as if still turning a winch
    - name: champion sheepdog
      number: d2
      mind: beast
      stats: AC 7 [12], HD 1, nip d3, Mv 180, Ml 8
      special: 120 gp. Will not let the party split up.
      doing:
        - holding a lost pilgrim in a corner
    - name: dowsing mole
      number: d4
      mind: beast
      stats: AC 8 [11], hp 1, no attack, Mv 10 dig 10, Ml 4
      special: 80 gp to a miner. Buries your coins nightly.
      doing:
        - pushing up a molehill with an earring in it
    - name: jeweled adder
      number: d4
      mind: beast
      stats: AC 6 [13], HD ½, bite 1 (save or 2d6), Mv 60, Ml 7
      special: Brow stone 75 gp, if taken from a live one.
      doing:
        - threaded through the eyes of a skull
    - name: lawspeaker raven
      number: d2
      mind: beast
      stats: AC 7 [12], hp 2, beak 1, Mv 10 fly 240, Ml 6
      special: A clan pays 200 gp, then hunts all who heard it.
      doing:
        - reciting who really started the feud
