format: 1
quarrels:
  - realm: The Sodden Hundreds
    title: The Hundred Below
    teaser: One hundred went under with its parcel, and has just sent a man up to ask about its vote.
    rumor: There’s a man in a tub here, Drownham, two hundred years dead, and he says he’s owed a vote.
    names: [Annot Clewer, Jenkin, Jabez Orrery, Dorcas Vellacott, Gam]
    told: This land was shared out in a dry year, in districts called hundreds. When the water returned, one whole hundred drowned, at [church]. Its dead now want a place in the moot, where each hundred’s reeve, or headman, has a vote. Meanwhile they have stopped mending [dike] from underneath. Nobody knew that they had been doing it.
    truth: The moot is evenly split, and waits at a pool in [spot] for three undecided reeves. Any reeve knows the way. If [dike] fails, it takes every lesser dike with it. The moot cannot vote until all three come, and they will travel only with outsiders. A reeve whom nobody has won over tosses a coin. The drowned have an unspoken plan, which is to have the dead of every later flood enrolled too, and outvote the living.
    factions:
      - name: The Nether Hundred
        charge: anchor
        leader: "Goodman Ulph Drownham: sits in a tub in [town], two centuries dead, and speaks when he has drained."
        wants: A vote, and some thanks.
        offers: A pebble for each of the party. Held in the mouth, it gives an hour’s breath under water each day.
        crossed: Every boat that the party boards springs a leak, and sinks in an hour unless two of them bail.
        met: Six drowned men (AC 8 [11], HD 2, hp 9, spade d6, Mv 60, Ml 12) stand with folded arms, watching a dike dribble.
      - name: The Breathing Interest
        charge: garb
        leader: "Asenath Threadgill: makes speeches in [seat], and begins each with a deep breath."
        wants: Government by people who can still be hurt by it.
        offers: A punt, and 100 gp for each reeve who promises to vote no.
        crossed: She gives out that the party are dead. No inn admits them until each has bled 1 hp on the step.
        met: Five canvassers (AC 8 [11], HD 1, hp 4, pole d6, Mv 120, Ml 7) are holding a mirror under travelers’ noses.
    trail: Three Reeves
    steps:
      - "The widow: Only a belfry stands above the water at [church], where Reeve Annot Clewer fishes. Her drowned husband Jenkin taps on her boat nightly, and she dares not look. He only wants to say that she should marry again. She votes as bidden by whoever dives down and brings back his message."
      - "The embezzler: [dike] is a turf bank, spurting in nine places. Reeve Jabez Orrery spent its repair fund, and is plugging the worst hole with his arm. He cannot leave until a diver stakes a hide over the hole (save or take d6, and try again). He votes with whoever makes good the 200 gp, or credibly threatens to tell."
      - "The eldest: Reeve Dorcas Vellacott, who is ninety, camps a mile from [landmark], choosing a grave. The drowned have already canvassed her, so she knows their plan, and tells it. She votes with whoever carries her to the moot dry. Each day that she is not in a boat, her bearer must save or drop her in the wet, and then she tosses a coin."
    signs:
      The eldest: Some way off, a very old woman is trying the ground with a stick.
    places:
      dike: {name: Mother Dike, drawing: bridge, lies: near}
      church: {name: Nether Church, drawing: chapel, lies: beside}
    spot:
      name: Moot Water
      drawing: pool
      look: A pool under one tree, with boulders for benches. Under the surface, rows of hats are waiting.
      closer: Votes are cast by standing right of the tree for yes, or left of it for no. Drownham’s hasty nephew Gam (AC 7 [12], HD 4, hp 18, fists d8, Mv 60 swim 120, Ml 10) grabs the first reeve who goes left. The reeve must save or be dragged under, to drown in four rounds and then vote yes. Gam lets go if anyone points out that this is out of order. The moot awards its silver mace (500 gp) to whoever brought all three reeves alive.
    weeks:
      - The dikes seep. Paths near [town] are knee deep.
      - One end of [dike] slumps, and eleven people drown. Drownham calls on their families to welcome them.
      - Threadgill’s people tip quicklime in at [church], and the drowned begin pulling out sluice boards.
    endings:
      - "Ayes: Win two reeves for the drowned, who pay 900 gp in lost rings. The dikes hold. If the moot is told of their plan, it limits them to one vote forever. If not, they rule in ten years, and ban swimming lessons."
      - "Noes: Win two against. Threadgill pays 750 gp, and every household works on the dikes one day in seven."
      - "No quorum: The dikes fail, and the dead get their majority the quick way."

  - realm: The Eel King’s Dowry
    title: The Bride Goes Home
    teaser: He is weeping still, and after three hundred years his wife has had enough of it.
    rumor: Eat your eels while you can. The princess has left her husband, and Sniggle says they’re hers.
    names: [Princess Anguilla, Prince Florimond, Old Grig]
    told: The Eel King gave this country away with his daughter, and the groom wept. She was an eel from the waist down, and neither of them can die while the marriage lasts. Now Princess Anguilla has left him alone at [hall]. When she quits the country, her dowry goes too, and that means every eel in it.
    truth: The groom, Prince Florimond, wept because he was happy, and has always been too shy to say so. She thinks that she disgusts him. She is gathering her eels under a bridge at [spot], and has not told even her aunts where. She threw away her wedding ring, and misses it. Both leaders know that it will drift toward her if floated on a leaf.
    factions:
      - name: The Glaivers’ Company
        charge: tun
        leader: "Jeremoth Sniggle: speaks for the glaivers, or eel spearers, in [town], and has never before given advice on love."
        wants: The couple reconciled, since half the swamp lives on eels.
        offers: 100 gp down, a boat, and all the pie that the party can carry.
        crossed: His men slip live eels into the party’s packs. Whoever grabs for an item in a hurry gets an eel instead, on 2 in 6.
        met: Six eel spearers (AC 8 [11], HD 1, hp 5, spear d6, Mv 120, Ml 7) are rehearsing a serenade.
      - name: The Bride’s Aunts
        charge: escallop
        leader: "Aunt Murena: holds court in [seat], in very long skirts, and never liked him."
        wants: A proper divorce. The aunts would then leave half the eels behind, as a courtesy.
        offers: A pearl worth 100 gp for each unkind thing proved against the prince.
        crossed: Her curse makes the party’s hands slimy for a week. A weapon is dropped on an attack roll of 1 or 2.
        met: Three aunts (AC 6 [13], HD 3, hp 13, bite d8, Mv 60 swim 180, Ml 8) are crossing a meadow with the luggage.
    trail: What Went Wrong
    steps:
      - "The husband: [hall] stands on stilts, with brine running down its steps. Florimond has locked himself in a bedroom full of tears, and whoever forces the door must save or be washed downstairs for d6. He cannot speak of his wife for sobbing, but can write if given dry paper. He writes, “I love you, and have since the day I saw you.” He comes along if somebody promises to do the talking."
      - "The ring: A jackdaw carried it to [room] of [ruin], where a turn’s search finds it. It is worth 200 gp, and floats the way to [spot]. Inside it the prince had these words engraved, too small for her eyes: “More than I deserved.”"
      - "The nurse: Old Grig, who raised the bride, sulks in a ditch near [landmark]. For an hour of having her back scratched, she lists the prince’s faults, which are snoring, damp pillows and a forgotten birthday. She adds that eels cannot weep, and that nobody ever told the princess there was more than one reason for tears."
    signs:
      The ring: A jackdaw’s feather lies here, and a few bright scraps.
      The nurse: From a ditch nearby comes an old woman’s steady grumbling.
    places:
      hall: {name: Honeymoon Hall, drawing: stilts, lies: near}
    spot:
      name: Parting Bridge
      drawing: bridge
      look: A broken bridge with a tower stands in wet grass. The grass is moving, all one way.
      closer: Anguilla (AC 5 [14], HD 6, hp 27, tail 2d6, Mv 60 swim 180, Ml 9) drives off all comers, unless they hold up the ring. Then she asks why her husband wept. She believes the truth only if she hears his letter or the engraving read, and is also told that people weep for joy. If he is there, he cries within three rounds. Unless she believes by then, she knocks him off the bridge, and he must be fished out from among the eels, which bite for d4 a round.
    weeks:
      - Eels are seen crossing the roads by night. The traps come up half empty.
      - The Glaivers net the channels near [seat], and the aunts overturn nine boats.
      - The last elver leaves [town]. People are trying recipes for frog.
    endings:
      - "Second honeymoon: Convince her. She weeps, to her great surprise, and her tears are pearls worth 600 gp. Sniggle adds 500 gp, and the eels go home."
      - "Divorce: Bring Florimond, the ring and an aunt, and leave her unconvinced. She hands the ring back to him. Murena pays 900 gp. The couple begin to age, and half the eels stay."
      - "Desertion: She leaves without a word, and takes every eel. A salt lake spreads around [hall]."

  - realm: The Bailiwick of Murk
    title: A Spell of Clear Weather
    teaser: The fog was made by hand, and its maker has stopped work, just as a tax assessor is coming.
    rumor: I never knew the sky was that color, and Obed Larrikin would pay well to have it covered up.
    names: [Quintilian Pruce, Merrial Smeech, Lumb Gathercole, Sukey Tintern]
    told: The first bailiff saw only fog, and so has every official sent from abroad since. None of them has ever counted or taxed a thing. But the great fog has been gone for a month, and Assessor Quintilian Pruce has come from abroad as far as [inn], where he is ruling lines in forty empty ledgers.
    truth: One family has always brewed the fog, over a hot vent at [spot], and kept the place secret. The last of them, Merrial Smeech, stopped when her small son walked off a path in the fog and drowned. She has sold her gear, and will brew again only if the paths are made safe. Both leaders know her trade, but not where she works or why she stopped.
    factions:
      - name: The Friends of Weather
        charge: crescent
        leader: "Obed Larrikin: owns six warehouses in [town], and officially lives in a hut."
        wants: The fog back before Pruce has counted anything. The poor would be taxed hardest, as he often says.
        offers: Untaxed brandy, and 100 gp each for the herbs, the sprinkler and the bells.
        crossed: Signposts are turned ahead of the party, who get lost on 3 in 6 each day.
        met: Eight farmers (AC 9 [10], HD 1, hp 4, fork d6, Mv 120, Ml 6) are disguising a barn as a thicket.
      - name: The Daylight League
        charge: sun
        leader: "Doctor Clarimond Lucombe: treats coughs in [seat], and has just seen her first sunset."
        wants: The vent stopped for good. Fog kills thirty people a year, and taxes would buy causeways.
        offers: Free nursing, at 3 hp a night, and a spyglass worth 150 gp.
        crossed: She posts an inventory of the party’s goods. Pruce’s clerks take a tenth of their coin.
        met: Four sunburned volunteers (AC 8 [11], HD 1, hp 4, staff d6, Mv 120, Ml 8) are mapping everything in sight.
    trail: The Makings of a Fog
    steps:
      - "The carrier: Lumb Gathercole delivered the herbs, and waits unpaid near [landmark] with twelve bales of mugwort. For his 90 gp, or help in shifting the load, he leads the way to [spot]. The fog needs the bales. Both leaders have asked him, but he trusts only strangers."
      - "The bell founder: Sukey Tintern camps a mile from [other landmark], with 200 wind bells that nobody wants. Hung along the paths, they would guide a child through any fog. She asks 300 gp. She tells of the drowned boy, and Larrikin pays for the bells if told that story to his face. She also lends her hoist, which has Strength 15."
      - "The sprinkler: Merrial sold this copper nozzle to [inn], a damp posting house, where Pruce now uses it as a shower bath. He swaps it for a true list of Larrikin’s warehouses. Or it can be stolen while he has soap in his eyes, by a roll under Dexterity. If he is harmed, a sterner man is sent. The fog needs the nozzle over the vent, to tame the blasts into mist."
    signs:
      The carrier: A carrier waits nearby, beside twelve bales of bitter-smelling herbs.
      The bell founder: A faint tinkling, as of many small bells, comes from far off.
    places:
      inn: {name: Frontier Inn, drawing: inn, lies: edge}
    spot:
      name: The Smeech Kettle
      drawing: vent
      look: Steam pours from a heap of split rocks, and thins to nothing. A small pair of shoes stands on one.
      closer: Merrial (AC 9 [10], HD 2, hp 8, ladle d4, Mv 120, Ml 10) talks to anyone who asks her son’s name, which was Col. Since she left off work, two giant toads (AC 7 [12], HD 3, hp 14, bite d6, Mv 90, Ml 6) have moved into the warm rocks. The vent blows every fifth round, for 2d6 within ten feet, and the toads hop clear a round before. Levering in the top rock takes a combined Strength of 45, and stops the vent forever. Her family’s fees, 500 gp, lie beneath a flat stone, and she gives them to whoever ends the drownings, by either means.
    weeks:
      - People see their neighbors’ houses for the first time. Several feuds begin.
      - The Friends burn wet straw around [town], and set fire to a street.
      - Pruce reaches [town], and sharpens his pen.
    endings:
      - "Murk, as usual: Bring Merrial the bales, the sprinkler and the bells. Larrikin pays 650 gp. Pruce sees nothing, and the whole country tinkles."
      - "Set fair: Stop the vent. Lucombe pays 800 gp, and gets Pruce to spend half the tax on causeways."
      - "Assessed: With nobody to bargain for it, the country is billed for two centuries of arrears. One boat in three is seized."

  - realm: The Undrained Duchy
    title: The Duke’s Engine
    teaser: In fact he built an engine that worked, for one night, and it was the neighbors who broke it.
    rumor: They slit open an old chair and found the duke’s drawings. Now Vandersluys is after a windmill.
    names: [Hob Yelverton, Mother Issick]
    told: The first duke promised to dry the land, and became a byword for failing. Now his drawings have turned up in the lining of a chair. They show a wind pump that could empty miles of swamp, but they do not show where he built it.
    truth: The pump stands at [spot]. On its one night of work it sent the water down a buried culvert, many miles long, into [village], the border village of Upper Averil. The villagers crept up the culvert, stole three parts, scattered them, and have jeered ever since to discourage repairs. The pump would flood them again. Nobody living knows that it has a second outfall, into a bottomless sinkhole, which the duke died before opening. Both leaders have traced the parts, but each has the other’s people watched, so they need outsiders.
    factions:
      - name: The Adventurers for Land
        charge: wheel
        leader: "Cornelia Vandersluys: draws drains in [town], on any flat surface."
        wants: The pump running, and ten acres for each landless family.
        offers: 150 gp for each part, and four laborers with a sledge.
        crossed: She turns a drain into the party’s camp by night. Each scroll, map and day’s ration is spoiled on 3 in 6.
        met: Six ditchers (AC 8 [11], HD 1, hp 6, spade d6, Mv 120, Ml 8) are asking everyone about windmills.
      - name: The Good Neighbors
        charge: tower
        leader: "Consul Aubrec Montravers: represents Upper Averil in [seat], and has stopped making jokes."
        wants: The pump burned, and its parts handed over. He tells why, and where it stands, to anyone who brings him a part. Sending his own men there would mean war.
        offers: 150 gp for each part, and three flasks of fire oil.
        crossed: He has a comic song made about the party. Their hirelings lose 2 from morale.
        met: Five men (AC 6 [13], HD 1, hp 5, sword d8, Mv 90, Ml 8) in very new marsh clothes claim to be watching birds.
    trail: Three Missing Parts
    steps:
      - "The brake pin: It is the clapper of the flood bell in [village], where every wall has a tide line. The people refuse it even to their consul. They trade it for a hostage, to lodge in their lowest cellar until the end. A thief must roll under Dexterity, or ring the bell. The duke’s notebook, stolen and never read, wedges the bell frame. It describes the second outfall and its lever."
      - "The great cog: It weighs as much as a cow, and Hob Yelverton’s family have built their hut on it, near [landmark]. They give it up for another dry floor, which is two days’ work. Directions to [spot] are cast on its underside."
      - "The valve: Mother Issick uses it as a still, in sight of [other landmark], guarded by three sons (AC 8 [11], HD 2, hp 9, club d6, Mv 120, Ml 8). She swaps it for a copper kettle worth 80 gp, or stakes it on a drinking match, won by the first to make three saves against poison. She saves on 10."
    signs:
      The great cog: A hut stands nearby, on a round floor with teeth along its edge.
      The valve: A reek of raw spirits drifts from a camp where three big men lounge.
    places:
      village: {name: Averil Bottom, drawing: village, lies: edge}
    spot:
      name: Duke’s Folly
      drawing: mill
      look: A stone windmill with ragged sails, leaning a little. Its door has been nailed shut from outside.
      closer: Fitting the parts takes a day. Without the cog and valve nothing is pumped, and without the pin the mill shakes itself down in an hour. The outfall lever is twelve feet under water in the sump, and takes three rounds to haul over. A crocodile (AC 5 [14], HD 4, hp 19, bite 2d4, Mv 90, Ml 8) lives there, but follows meat outside. The rival faction’s band from the road trails the party here, and attacks at dusk. The duke’s gold coronet (600 gp) hangs on a nail, where he left it until he should have earned it.
    weeks:
      - Shares in dry land are selling in [town]. Families spend their savings.
      - The Adventurers find the mill, and begin forging rough copies of the parts.
      - Militia muster at [village]. The sails begin to turn.
    endings:
      - "Drained: Fit all three parts. Vandersluys pays 700 gp, and the six empty hexes nearest the mill become farmland. If the second outfall is open, nobody is flooded, and Montravers adds 300 gp and an apology."
      - "Undrained: Burn the mill, and give Montravers all three parts, so that no other can be built. He pays 900 gp, and the shareholders are ruined."
      - "Backwash: The copied parts last just long enough to drown [village]. The militia breaks every dike in reach."

  - realm: The Liberty of Reeds
    title: A Year and a Day
    teaser: The custom was never repealed, and forty people have three weeks to go.
    rumor: Thirza Bunyard lives on thatch money, so what does she want with ten sacks of meal?
    names: [Garrod Gralloch, Avice Tarn, Tippet Mabb, Linnet Hindmarch]
    told: A serf who hides in these reeds for a year and a day is free. Nobody had tried it in living memory, until forty ran together from a foreign manor, whose land begins at [gate]. Their time is up at the end of the third week. Their lord has sent three famous hunters.
    truth: The forty are in a stranded hulk at [spot], and nearly starving. Neither leader knows where. Each hunter has one clue written down, and is too jealous to share it. Once the party has any two clues, tell them the hex. For each serf who goes free, the lord has sworn to sell one who stayed, unless 25 gp a head is paid to his steward at [gate]. Edric Hindmarch tells this to anyone, and has no hope of raising the 1,000 gp.
    factions:
      - name: The Reed Cutters
        charge: trefoil
        leader: "Thirza Bunyard: sells thatch in [town], and has taken care never to learn the hiding place."
        wants: The hunters stopped, and food taken to the forty.
        offers: Ten sacks of meal to deliver, and 100 gp for each hunter who goes home.
        crossed: Whistles follow the party through the reeds. They can surprise nobody.
        met: Five cutters (AC 8 [11], HD 1, hp 5, hook d6, Mv 120, Ml 9) are laying false footprints with a boot on a pole.
      - name: Those Who Stayed
        charge: garb
        leader: "Edric Hindmarch: has been let out to beg for news in [seat]. His son ran, and his daughters will be sold for it."
        wants: The runaways talked into coming home, before the hunters find them.
        offers: The village’s savings of 200 gp, and letters from home that will get the party a hearing.
        crossed: He tells the hunters that the party knows the place. One of them trails the party from then on.
        met: Four gray serfs (AC 9 [10], HD 1, hp 3, flail d6, Mv 90, Ml 6) are calling their children’s names across the water.
    trail: The Hunters
    steps:
      - "The houndsman: Garrod Gralloch (AC 7 [12], HD 3, hp 14, spear d6, Mv 120, Ml 8) camps near [landmark] with four dogs (AC 7 [12], HD 1, hp 5, bite d4, Mv 180, Ml 8). He knows which channel the forty took. His dogs have foot rot, and he will talk and quit for whoever cures them, by magic or three days’ nursing."
      - "The reckoner: [gate] is a toll gate, with a new pen for forty. Here Sister Avice Tarn (AC 9 [10], HD 2, hp 7, staff d4, Mv 120, Ml 6) has worked out how far away the forty are, from the price of stolen flour. She stakes her answer and her post against 50 gp, on a contest of sums (two of three rolls under Intelligence)."
      - "The friend: Jolly Tippet Mabb (AC 8 [11], HD 3, hp 12, knife d4, Mv 120, Ml 6) poses as a runaway, a mile from [other landmark]. A child has told him that the forty live in a ship. His soft hands give him away, and he trades the clue and leaves if threatened with the Cutters."
    signs:
      The houndsman: Four dogs limp about a camp nearby, whining and licking their feet.
      The friend: Some way off, a ragged, jolly man waves a greeting.
    places:
      gate: {name: Harrowgarth Bar, drawing: gate, lies: edge}
    spot:
      name: The Patience
      drawing: wreck
      look: The ribs and prow of a ship stand in the reeds. There is no smoke and no sound. Rows of notches run along the keel.
      closer: The forty, led by Linnet Hindmarch, Edric’s niece, know nothing of the lord’s oath. If they hear Edric’s letters (“Come home, or your sisters will be sold”), they vote to go home, unless someone thinks of paying the lord. The ship’s ballast is three boatloads of tin, worth 1,200 gp in any settlement, but they dare not go and sell it. Any hunter still at work arrives a day after the party, with six catchers (AC 7 [12], HD 1, hp 5, cudgel d6, Mv 120, Ml 7). A serf who leaves the reeds, or is carried out, loses the year.
    weeks:
      - The hunters’ men fire the reeds around [gate].
      - A runaway gives up, is caught in [seat], and will not speak.
      - The hunters still at work pool their clues, and reach the hulk on the last night.
    endings:
      - "Free: Feed the forty, and stop all three hunters. Bunyard pays 600 gp, and a new village is founded. Sell the tin and give Edric 1,000 gp for the lord, or forty others are sold. The change is the party’s."
      - "Home: Read out the letters, and escort the forty to Edric. They leave the party the tin. Nobody is sold, and nobody tries the reeds again."
      - "One day short: The forty are led off on a rope, and the lord sells ten as a lesson."

  - realm: The Low Palatinate
    title: The Witch’s Moon
    teaser: Nobody said how high a tide might go, and one has begun creeping over the elder’s land.
    rumor: The water comes higher every midnight, and Puddephat’s out there measuring it and grinning.
    names: [Ombeline Crake, Nib Foyle, Gudrun Oxlade]
    told: Two brothers split this land, and the younger got whatever a tide could reach. His share became common, while the elder’s is fenced. The fences begin at [park]. The swamp has begun rising every midnight, a little higher each time, and by law each field that it wets belongs to everyone.
    truth: The witch Ombeline Crake has a piece of the moon, and is winching it up a tower at [spot]. The higher it hangs, the higher the water. She meant to stop at the second floor, which would wet half the fenced land, but the stone has begun pulling upward by itself. She is too proud to say so, and has barred the door. Both leaders know her name, but not where she lives.
    factions:
      - name: The Lowlanders
        charge: crescent
        leader: "Wystan Puddephat: speaks for the evicted in [town], with a wet measuring rod."
        wants: The tide held at a safe height for good. He hired the witch by pigeon, and she has stopped answering.
        offers: A barrel of coppers, worth 150 gp, and a guide in any hex.
        crossed: His people hide the party’s baggage each night. Finding it takes d4 hours.
        met: Seven cottagers (AC 9 [10], HD 1, hp 4, hoe d6, Mv 120, Ml 8) are waiting with a cow at the edge of a lawn.
      - name: The Upper Bench
        charge: fir tree
        leader: "Lady Honor Alticott: has moved to [seat] with her furniture, which stands on bricks."
        wants: The cause found and smashed. Her orchards feed the poor as well, and they are dying.
        offers: 200 gp down, a ladder, and two crossbows.
        crossed: She has the party posted as witches. Reaction rolls in [seat] are at −2.
        met: Four gamekeepers (AC 7 [12], HD 1, hp 5, bow d6, Mv 120, Ml 7) are building a wall of sandbags around a pear tree.
    trail: Preparing a Siege
    steps:
      - "The bag: [park] is Lady Honor’s empty manor, among dying pear trees. The witch’s cat has four kittens in the cellar, on the moleskin sack that the stone came in. Inside that sack, the stone pulls at nothing. The kittens hide until midnight, when the tide breaks in and fills the cellar in five rounds. Catching one takes a roll under Dexterity. The cat follows whoever carries a kitten."
      - "The apprentice: Nib Foyle ran away, and is tethered to a stump near [landmark], since handling the stone has left him weightless. For something heavy to fill his pockets, and a promise of protection, he tells where the tower is and what has gone wrong."
      - "The chain: Smith Gudrun Oxlade, in sight of [other landmark], forged a mooring chain for the witch and was never paid. She wants 150 gp, or the witch’s apology in writing. The chain would hold the stone at one height forever."
    signs:
      The apprentice: A boy bobs in the air nearby, on the end of a tether.
      The chain: A smith is at work within sight, beside a great heap of chain.
    places:
      park: {name: Alticott Park, drawing: farm, lies: beside}
    spot:
      name: Neap Tower
      drawing: tower
      look: A roofless stone tower. White light shows at a high window, and the puddles all lean toward it.
      closer: Ombeline (AC 9 [10], HD 4*, hp 14, broom d4, Mv 120, Ml 9) drops slates for d6, and once a day points at someone, who must save or sleep for a turn. Her door stands 20 damage, but she opens it for her cat, and then fights only those who would break the stone or take it away. The stone, as big as a cheese, strains at a fraying rope on the third floor. Everyone there weighs nothing, and whoever misses a blow flies out of the top, to fall for 2d6, unless tied to the chain. Three people together can haul it down a floor, or bag it. It breaks at 15 damage, into moonstones worth 700 gp.
    weeks:
      - The tide takes the last orchard at [park]. There is dancing in [town].
      - It enters the Lowlanders’ own cottages, and puts out their fires.
      - The rope parts, and the stone lodges under the last rafter.
    endings:
      - "High water mark: Chain the stone on the second floor. Puddephat pays 600 gp, and the witch adds a moonstone ring worth 400 gp. Half the fenced land is common for good."
      - "Ebb: Break the stone, or bring it bagged to Lady Honor, who buys it for 900 gp. Either way she pays 600 gp, and the fences go back up."
      - "Moonrise: The stone goes home, and the swamp stands up forty feet to see it off. Every swamp settlement loses one house in three."

  - realm: The Wet Riding
    title: The Unfinished Assize
    teaser: One such judge waded in ninety years ago with cases still to hear, and he has just come up.
    rumor: They dug a judge out of the peat, and he asked what was next. Mumbray has him in a cupboard.
    names: [Hildebrand Oyer, Sabra Toll, Odger Quarendon, Ursel Dimmock, Jory Toll, Maud Ketteridge]
    told: The old judges had to wade this circuit, and Justice Hildebrand Oyer never finished his. Peat cutters have dug him out, brown as a saddle and asking for his list of cases. His prisoners were ordered to await his coming, and so not one of them has been able to die. One is still locked up in [jail].
    truth: He has three cases, and then a fourth, which is his own murder. His legs are gone, so he must be carried, and he accepts only bearers with no kin here. The Clerks lend him to any such party, whichever side it favors. He tries each prisoner where they are found. After the third verdict he directs them to a gibbet at [spot]. His guide, Sabra Toll, drowned him there to save her brother from hanging. The peat has carried him far since, and only he knows the place. The bearers are the jury. He hangs whoever they convict, and the acquitted die peacefully within the hour.
    factions:
      - name: The Clerks of Assize
        charge: sword
        leader: "Prothonotary Ives Mumbray: keeps the judge in a damp cupboard in [town]."
        wants: Every case heard and the murderer hanged, so that the law is seen to arrive in the end.
        offers: A carrying chair, and 100 gp for each verdict.
        crossed: The judge finds the party in contempt. None heals by resting until they apologize in court.
        met: Four ushers (AC 7 [12], HD 1, hp 5, staff d6, Mv 120, Ml 8) are serving a summons on a gravestone.
      - name: The Prisoners’ Kin
        charge: rose
        leader: "Emmot Quarendon: takes in washing in [seat], to keep a great-grandfather of 120."
        wants: Four acquittals. The goods of the guilty are forfeit, with all that their heirs have made of them.
        offers: 100 gp for each acquittal, and a bed in any settlement.
        crossed: Her cousins steal the judge by night, and leave him up a tree d3 hexes away.
        met: Six cousins (AC 9 [10], HD 1, hp 4, paddle d4, Mv 120, Ml 7) are learning an alibi by heart.
    trail: The List
    steps:
      - "The sheep: Odger Quarendon waits in a hammock near [landmark], charged with stealing a ewe. He did it, in a famine, and the flock now feeds sixty people. If acquitted, he whispers the one thing that he has learned of law, which is that no man may judge his own cause."
      - "The witch: [jail] has sunk to its eaves. Ursel Dimmock, charged with souring a well, waits in the one dry cell, no bigger than a doll. The judge must be taken to her along a flooded passage, where each bearer saves or takes d4 from half drowning. She is innocent. Through her bars she heard Sabra beg for Jory Toll’s life, and then swear that the judge would never reach dry land."
      - "The brother: Jory Toll sits in sight of [other landmark], charged with burning a barn. He was nine, and had dropped a candle. The barn’s heir, Maud Ketteridge, brings four men (AC 8 [11], HD 1, hp 4, cudgel d6, Mv 120, Ml 7) to demand a hanging, but would take 120 gp. Jory says that his death warrant is in the judge’s sleeve, signed before any trial, and so it is."
    signs:
      The sheep: An impossibly old man lies in a hammock nearby, watching for someone.
      The brother: Within sight, five people stand scowling over one ancient man.
    places:
      jail: {name: Circuit Jail, drawing: keep, lies: near}
    spot:
      name: Oyer’s Ford
      drawing: gibbet
      look: An iron cage hangs from a post beside the water. It is unlocked, and somebody very old is sitting in it.
      closer: The drowning judge ordered Sabra to wait, and she has. She pleads guilty. The judge (AC 7 [12], HD 5*, hp 22, gavel d8, Mv 0, Ml 12) will hear of no acquittal this time, and once a round can order a juror to save or sink to the neck for a turn. Shown the warrant, or reminded that no man may judge his own cause, he must hand his chain (600 gp) to a juror and abide by the result. He crumbles after the verdict.
    weeks:
      - The judge orders twelve sick people in [town] to await his pleasure. They can neither mend nor die.
      - He makes the same order against a barrel of eels, which are already in pies.
      - He gives up waiting, and calls for his black cap.
    endings:
      - "The law: Convict Sabra. Mumbray pays 700 gp, and adds the judge’s chain. The families of all who were convicted are turned out."
      - "Mercy: Unseat the judge and acquit her. The party keeps the chain, the Kin raise 500 gp, and juries here are unmanageable ever after."
      - "In absence: The judge convicts everyone on the list unheard, and crumbles. The Clerks seize two hundred homes."

  - realm: The Margravate of Sedge
    title: The Green Crown
    teaser: The line died out because the crown takes root, and somebody has begun plaiting another.
    rumor: Old Haulm’s teaching a girl to wear a grass crown, and can’t look her in the face. Why’s that?
    names: [Isaut Cladwell, Margrave Odilo, Margravine Berthe, Margrave Luitpold]
    told: The old margraves wore crowns of marsh grass, and it is said that the water went where they told it. There has been none for a century. Now the peat is on fire underground, the smoke has reached [hamlet], and a girl of nineteen has offered to be crowned.
    truth: The crown works. It also roots in the skull, and in ten years the wearer is a tussock. The girl, Isaut Cladwell, knows this. A new crown needs a strand from each of three old margraves, who will not deal with their own subjects. The fire is the work of a burning worm at [spot], where all the smoking cracks lead. Whoever wears the crown can drown it, or diggers can starve it at great risk. Neither leader dares go there without a crown or a plan.
    factions:
      - name: The Plaiters
        charge: crown
        leader: "Grandam Oda Haulm: is teaching Isaut deportment in [town], and cannot look at her."
        wants: The crown on Isaut’s head for good, and one life spent in place of hundreds. Haulm can plait it in an hour.
        offers: 100 gp a strand, and grass cloaks that halve damage from fire.
        crossed: Sedge cuts at the party’s legs, for 1 hp a day, until they make amends.
        met: Five old women (AC 9 [10], HD 1, hp 3, sickle d4, Mv 90, Ml 10) are curtsying to a clump of grass.
      - name: The Trench Gang
        charge: axe
        leader: "Rafe Cladwell: is hiring diggers in [seat], and is the girl’s father."
        wants: The fire put out with spades, whatever it costs.
        offers: Twenty diggers, who will not go until someone can tell them how to do it and live.
        crossed: Unless the finished crown is guarded, he steals it and puts it on, to spare his daughter. It works as well for him.
        met: Six blackened diggers (AC 8 [11], HD 1, hp 5, spade d6, Mv 120, Ml 8) are carrying a seventh on a door.
    trail: Three Old Margraves
    steps:
      - "The first: Margrave Odilo is a tussock near [landmark], and whispers when the wind blows. He gives a strand only to a stranger, in return for a true account of how the country has fared. He fought this fire before, and says that a ring trench, cut from upwind, will starve it in six hours."
      - "The mad one: Margravine Berthe grows a mile from [other landmark], and lashes at all comers (AC 7 [12], HD 4, hp 17, two blades d6, Mv 0, Ml 12). A strand can be cut if she is beaten, or sung any lullaby. She screams that the crown comes off harmlessly until the first sunrise, and that nobody told her."
      - "The last: Smoke rises through the floors in [hamlet]. Margrave Luitpold ran from his duty, withered, and was stacked in its hay barn, which is now smoldering. Each searcher finds him on 1 in 6 a round, and must save each round or take d4. He wears a gold belt (300 gp). A cup of water revives one strand, and he whispers that the worm cannot cross wet ground."
    signs:
      The first: A tall tussock nearby seems to whisper whenever the wind blows.
      The mad one: Far off, a clump of sedge is thrashing about and screaming.
    places:
      hamlet: {name: Turbary End, drawing: village, lies: beside}
    spot:
      name: The Smother
      drawing: vent
      look: Yellow smoke rolls from a heap of cracked rocks. The ground is warm, and ticks.
      closer: Under the rocks lies a fire worm (AC 4 [15], HD 7, hp 30, bite 2d6, Mv 60, Ml 10). The crown’s wearer can drown it by calling the water for three rounds, from within its reach. The worm cannot enter a ring of soaked ground, which shelters the wearer. Isaut, who has 5 hp, will not take the crown off unless told that she can. A trench kills it too, but it attacks in each of the six hours on 2 in 6, and kills a digger a round until driven off by 8 damage or a barrel of water. Its cold heart is a garnet worth 600 gp.
    weeks:
      - Ash falls on [town], and the old people cough.
      - Half of [hamlet] drops through the crust in the night.
      - Rafe takes his gang in without a plan. Four come back.
    endings:
      - "A reign: Drown the worm, and let the crown stay on. The Plaiters pay 800 gp. There is no flood or peat fire for ten years, and then there is another tussock."
      - "A night’s work: Dig the trench, or drown the worm and lift the crown before sunrise. Rafe pays 500 gp, which is his house. The country must manage its own water."
      - "Burned out: The fire runs until it meets clay. The five empty hexes nearest the worm become ash pits, and Isaut never forgives herself."

  - realm: Heron’s Tithe
    title: Every Tenth Fish
    teaser: The custom has lapsed, and it turns out that the herons were never the ones eating them.
    rumor: We stopped paying the herons, and now the cows go missing. A heron’s come to town to discuss it.
    names: [Grandmother Barbel, Anketil Roe, Widow Sele, Lemuel Dace]
    told: The settlers paid the herons every tenth fish, for showing them the fords. After three lean years, people have stopped. Since then something has been taking boats, and cattle at [wade], and a heron has walked into [town] and asked for a meeting.
    truth: The herons carried the tithe to a catfish as long as a street, called Grandmother Barbel, who slept so long as she was fed. She is awake. She ranges far along creeks and ditches to feed at three places, and turns up at each when the party does. Her wake can be followed from any of them to her pool at [spot], but no fisher has dared to try. The herons keep the pool secret, since if she died nobody would need them.
    factions:
      - name: The Standing Council
        charge: arrow
        leader: "Stilt-in-Shallows: is a heron, lodges on a roof in [town], and speaks about once a minute."
        wants: The catfish put back to sleep, and the tithe restored. Even dozing, she keeps the crocodiles down.
        offers: A heron guide, with whom the party crosses swamp at the pace of open ground.
        crossed: Herons stand on floating sticks, to make deep water look like a ford. Each day, the party’s leader saves or loses an item in a ducking.
        met: Nine herons (AC 7 [12], HD 1, hp 3, beak d4, Mv 60 fly 240, Ml 7) are watching a man count his catch.
      - name: The Whole Catch
        charge: ship
        leader: "Bettris Garfitt: mends nets in [seat], and buried a child in the last lean year."
        wants: The monster dead, and ten fish in every ten.
        offers: Three harpoons (d10), and 100 gp for each feeding ground scouted.
        crossed: Her fishers rub the party’s gear with bait. Wandering monsters come twice as often until it has all been boiled.
        met: Six fishers (AC 8 [11], HD 1, hp 5, gaff d6, Mv 120, Ml 8) are baiting an anchor with a pig.
    trail: Where She Feeds
    steps:
      - "The cattle wade: [wade] is a mile of flooded track, between the flat stones where the tithe used to be left. Drover Anketil Roe must get thirty cows along it. The catfish takes d4 of them, unless drawn off by splashing elsewhere. Whoever splashes must save to reach a stone in time, or take d8. Roe has seen that she is blind, and strikes at the loudest thing, and he gives the party his drum."
      - "The poppy beds: Widow Sele grows poppies a mile from [landmark], and has been on her roof for six days, because the catfish keeps coming back to her flooded yard. Whoever gets the widow off, in silence or under cover of a louder noise, may have her cask of syrup. It would put anything to sleep for a year."
      - "The landing: The catfish comes up a creek and rams a boatyard, a mile from [seat]. Lemuel Dace, the boatwright, needs four people to haul boats clear, and each must save or take d8. He has noticed a rusty spear behind the fish’s left gill, and gives the party a maul to drive it home."
    signs:
      The poppy beds: Far off, a woman is waving an apron from a roof.
      The landing: A boatwright is going about, asking for four strong backs.
    places:
      wade: {name: Drovers’ Wade, drawing: stones, lies: near}
    spot:
      name: Tithe Pool
      drawing: pool
      look: A still pool under a single tree. The white bank is made of fish bones.
      closer: Grandmother Barbel (AC 5 [14], HD 8*, hp 40, bite 2d8, Mv 30 swim 150, Ml 10) swallows on a 19 or 20, for d6 a round until she is killed. Only drumming brings her into the shallows, where she lies stranded for three rounds and cannot bite. In that time the cask can be rolled down her throat, or the spear struck with a maul, for 20 damage a hit. Plate and coin from sunken boats, worth 700 gp, lie in her bed.
    weeks:
      - She takes a ferry near [seat], with five aboard.
      - Fishers shoot herons at [wade], and the rest leave the fords. Travelers get lost on 3 in 6.
      - She learns to cross wet grass, and is seen on the road to [town].
    endings:
      - "The old bargain: Drug her. The herons pay 800 gp in things dropped at fords. If the party threatens to tell where she sleeps, they settle for every twentieth fish."
      - "A great fry: Kill her. Garfitt pays 600 gp, and everyone eats for a year. The herons leave, and the crocodiles multiply."
      - "Every fifth fish: She eats a village and dozes off. The herons name their new rate, and nobody argues."

  - realm: The Seven Sloughs
    title: The Eighth Deadly Sin
    teaser: There is room in the tune for one more verse, and whatever sin it names will sink for good.
    rumor: Drink up. There’s a bog going spare that’ll take one sin for good, and Deaconess Prynne has heard.
    names: [Ninian Sloke, Petronel Hush]
    told: The pilgrims’ song gave this country a bog for each deadly sin. Five have dried up, leaving [sloth] and [greed], where pilgrims still call. A scholar has now shown that an eighth bog was blessed and never used, though he cannot say where. Whoever sings the song’s lost last verse there may name a sin and sink it, and nobody in the country will be able to commit it again.
    truth: It is true, though the sin takes a year to die out. The first seven sins survived only because the pilgrims did not mean what they sang. The singer must have passed the three stations of the old pilgrimage, and must be guilty of the sin and sorry. Both leaders are blameless, and need a sinner. Each station yields a line of the verse, which runs, “Go where the crooked rushes lean, / And on, till not a frog is seen, / And sink your sin where the mud is clean.” For anyone who knows all three lines, the rushes lean toward [spot]. Any tune will do.
    factions:
      - name: The Cold Water Band
        charge: chalice
        leader: "Deaconess Zillah Prynne: runs a refuge for drunkards’ children in [town]."
        wants: Drunkenness sunk.
        offers: 100 gp a station, and a bar bill paid in advance, so that one of the party may qualify.
        crossed: Hymn singers stand under the party’s window. No spells are regained in a settlement.
        met: Six abstainers (AC 9 [10], HD 1, hp 4, banner pole d6, Mv 120, Ml 9) are emptying a cask among some very loud frogs.
      - name: The Cheated
        charge: key
        leader: "Mungo Gullifer: sleeps in a shed in [seat], having bought the same island three times."
        wants: Lying sunk. He assumes that the party will qualify.
        offers: A dog that sneezes at the first lie it hears each day, and 50 gp a station.
        crossed: His members follow the party about, correcting them aloud. Any lie or disguise fails on 4 in 6.
        met: Five ruined investors (AC 9 [10], HD 1, hp 4, stick d4, Mv 120, Ml 6) are ducking a man who sold them a map.
    trail: The Stations
    steps:
      - "The burden: Brother Ninian Sloke, who is enormously fat, lolls in the warm mud of [sloth]. He teaches the first line, “Go where the crooked rushes lean,” to any two who carry him across without complaining. He talks throughout, and each bearer must save (at +4 with stopped ears) or complain. They may try daily."
      - "The confession: The anchoress Petronel Hush lives in a barrel in sight of [landmark]. She trades the third line, “And sink your sin where the mud is clean,” for the worst thing that each of the party has done, told before the others. She mentions that a sin shrinks when it is owned up to, and that any sin may be named."
      - "The alms: A bowl of 200 gp stands on a post, amid the yellow scum of [greed]. Whoever wades out to it carrying money sinks, for d6 a round, until the purse is dropped. When every coin has been given to a stranger, the bowl shows the second line, “And on, till not a frog is seen,” and a warning that the sin will fight."
    signs:
      The confession: A barrel stands within sight, and a woman is praying inside it.
    places:
      sloth: {name: Slough of Sloth, drawing: pool, lies: near}
      greed: {name: Slough of Greed, drawing: pool}
    spot:
      name: The Spare Slough
      drawing: shrine
      look: A small stone shrine stands by a patch of perfectly clean mud. Its name plate is blank.
      closer: When the verse is sung and a sin named, it climbs out of the singer’s mouth, with the singer’s face and a whole country’s weight (AC 6 [13], HD 8, hp 32, slap d10, Mv 90, Ml 12). It offers 500 gp, in real coin, to be let go, which spoils the bog forever. Each true instance of it that anyone confesses aloud takes 1 HD and 4 hp from it. At 2 HD or less it can be pushed into the mud. The shrine then opens, showing a gold scallop worth 700 gp.
    weeks:
      - Everyone is sinning while they can. Little work is done.
      - The brewers and the lawyers hire the same thugs. Both leaders are beaten.
      - A boy named Tib Dabchick, who has been following the stations for fun, learns the third line.
    endings:
      - "Sober: Sink drunkenness. Prynne pays 550 gp. Drink has no effect here, many children sleep safely, and weddings end by eight."
      - "Honest: Sink lying, and Gullifer’s members raise 600 gp. Nobody here can tell an untruth, the party included. Any other sin may be sunk instead, for no pay."
      - "Wasted: Tib names the worst thing that he knows. Nobody in the country can ever again wipe their nose on their sleeve."

  - realm: The Leech Lords’ Due
    title: A Second Opinion
    teaser: The grant runs for as long as the patient is under their care, and she still is.
    rumor: I woke up a pint short, with a receipt on my pillow. Complaints go to a doctor in a jar.
    names: [Queen Osthryth, Hamo Lugg, Gammer Tweak]
    told: An ancient queen paid her physicians with this land. Their heirs are long gone, but leeches a yard long have been calling at houses by night, taking a pint from each sleeper, and leaving a receipt from [clinic].
    truth: The physicians turned themselves into leeches, and have kept Queen Osthryth alive for four centuries at [spot], on borrowed blood. She needs more each year. They call themselves the College, and keep the land while she lives, but will die if she ever says that she is well. She came to them with a fishbone in her throat, and they have taken care not to find it. Their skill is real, and they treat the poor for nothing at [clinic]. They never tell where she lies. The bled are too weak to look for her, and nobody else will risk offending them.
    factions:
      - name: The College
        charge: chalice
        leader: "Doctor Hirudine: is a leech, and consults in [town] from a glass jar, which a footman carries."
        wants: The collections left in peace, and its lost casebook returned unread.
        offers: The cure of any disease or poison, and 200 gp for the book.
        crossed: It certifies one of the party as mad. No hireling or official heeds that one until a second doctor is found to disagree.
        met: Three leeches (AC 7 [12], HD 2, hp 9, bite d6, Mv 60, Ml 8) in small black caps are conferring over a sleeping carter.
      - name: The Pale
        charge: rose
        leader: "Josian Blanchflower: organizes the bled in [seat], and has to sit down between sentences."
        wants: The patient found, and cured or killed.
        offers: 80 gp for each thing learned of her case, and a bag of salt each, which does 2d6 to a leech.
        crossed: Its members sign the party up to be bled in their place. Each has 2 hp less for a week.
        met: Six white-faced farmers (AC 9 [10], HD 1, hp 2, scythe d6, Mv 60, Ml 7) are salting a doorstep.
    trail: Taking the History
    steps:
      - "The casebook: A junior leech with a conscience crawled off with it, and dried up in [room] of [ruin]. The book lies under his husk. Its first page says that the queen was taken ill at dinner, during the pike, and that her doctors will live until she says that she is well."
      - "The porter: Hamo Lugg carts the full leeches to [spot], and rests near [landmark]. He shows the way to anyone who pulls the load for his bad back, or pays 60 gp. He says that visitors in black gowns are never questioned."
      - "The bonesetter: [clinic] is a white hall on stilts, with the sick lined up outside and black gowns drying on the rail. Gammer Tweak is in the stocks here for pulling teeth, under two beadles (AC 7 [12], HD 2, hp 9, staff d6, Mv 120, Ml 7). Her fine is 40 gp, and a fight shuts the hall for a day. Once freed, she lends her long tweezers, and remarks that a physician will look anywhere but down a throat."
    signs:
      The casebook: A dry black husk, a yard long, lies curled over something square.
      The porter: A man rests nearby, rubbing his back, by a cart whose load squirms.
    places:
      clinic: {name: Free Dispensary, drawing: stilts, lies: near}
    spot:
      name: The Royal Infirmary
      drawing: temple
      look: A ruined portico of white columns. From somewhere behind them comes a small, dry cough.
      closer: The queen lies in a marble bath, rosy and furious, and can only point at her neck. Six leeches (AC 7 [12], HD 2, hp 9, bite d6, Mv 60, Ml 8) attend her, under the President (AC 6 [13], HD 6, hp 26, bite 2d6, Mv 60, Ml 9). They attack anyone who lacks a black gown or touches her, but any long medical word sets them all arguing for a turn. The bone comes out at once with tweezers, or on 2 in 6 a round with fingers. She gives her rings, worth 800 gp, to whoever draws it. Her voice returns in a day. Without fresh blood she lasts a month.
    weeks:
      - The levy rises to a quart. Field work stops at noon.
      - The Pale salt a doctor. The College closes [clinic], and a spotted fever spreads.
      - The leeches begin calling on children.
    endings:
      - "Discharged: Draw the bone, and let her say that she is well. Blanchflower pays 600 gp, for that or her death. Her words turn the leeches to dust, and the poor have no doctors."
      - "A new contract: Show Hirudine the bone or the first page, and threaten to tell. The College pays 900 gp, lets her die unheard, and lives on as a hospital, for a spoonful of blood a head."
      - "Treatment continues: The queen enters her fifth century. Everyone born here has 1 hp less."

  - realm: The Half-Land
    title: The Acre Rustlers
    teaser: The surveyors blamed the water, but much of this swamp floats, and somebody is towing it away.
    rumor: Squire Grimsditch has lost his best acre in the night, and his mother was on it.
    names: [Wilkin Sprote, Crispin Nettleship, Ibbot]
    told: The old survey found that only one acre in two stayed put. People are used to a field wandering a little. But sixty of the best acres have vanished in a month, starting with those around [hall], and one of them had a grandmother on it.
    truth: Laborers who were paid for years in land that sank have been cutting their masters’ fields loose by night, and towing them far off by back channels. They are pinning the fields together around a ruined farmhouse, on firm ground at [spot]. By custom, ground belongs to whoever has kept it still for a month, and their month ends with the third week. The whole island hangs on one cable. The witnesses are afraid of both sides, and talk only to strangers.
    factions:
      - name: The Fast Holders
        charge: anchor
        leader: "Squire Botolph Grimsditch: has come to [town] to complain, having woken up surrounded by water."
        wants: The fields back. Many belong to smallholders who never cheated anyone.
        offers: A six-oared boat, and 75 gp for each theft explained.
        crossed: He puts 50 gp on each of the party’s heads. Bounty hunters find them on 1 in 6 each day.
        met: Five yeomen (AC 7 [12], HD 1, hp 5, bill d8, Mv 120, Ml 7) are sitting up all night on a turnip patch.
      - name: The Moonlight Haulers
        charge: horseshoe
        leader: "Damaris Tugwell: sells rope in [seat], and sounds out anyone who speaks well of laborers."
        wants: The trail muddled until the month is out. She names the place once the party has covered up one theft.
        offers: An acre each, and 100 gp for each witness talked into silence or brought to her.
        crossed: The party’s campsite is towed off as they sleep. They wake in a random adjoining hex.
        met: Eight people (AC 9 [10], HD 1, hp 5, pole d6, Mv 120, Ml 8) are standing on a moving meadow, and pretending that it is not.
    trail: Three Thefts
    steps:
      - "The informer: [hall] stands in a square lake. Paymaster Crispin Nettleship saw the thieves’ faces, and eight haulers (AC 9 [10], HD 1, hp 5, pole d6, Mv 120, Ml 8) maroon him there. He gives the route to [spot] for a safe escort. On the way he tries to sink his wage book, but it floats for a round. It shows Grimsditch knowingly paid forty families in sinking land."
      - "The orchard: It took a wrong creek and stuck near [landmark], and Wilkin Sprote was left to guard it. He is twelve, and has eaten nothing but stored apples. If frightened or fed, he tells that it was bound for [spot]. Refloating takes a day, and hides the evidence."
      - "The grandmother: The squire’s mother, Ibbot, stepped off her acre, and is enjoying a holiday in sight of [other landmark]. For a pipe of tobacco and a fair account of the quarrel, she tells of the cable, and comes along. Nobody on either side dares to fight if she forbids it."
    signs:
      The orchard: An orchard stands nearby at a slant, with a queasy boy sitting in it.
      The grandmother: An old lady sits within sight, with her feet up and an empty pipe.
    places:
      hall: {name: Grimsditch Hall, drawing: house, lies: near}
    spot:
      name: Newfound Farm
      drawing: house
      look: A roofless farmhouse stands among fields that do not match. The furrows run in all directions.
      closer: Twenty haulers (AC 9 [10], HD 1, hp 4, pole d6, Mv 120, Ml 8) live here with their children. The cable is tied around the chimney, and parts at 12 damage. A bull (AC 7 [12], HD 4, hp 20, horns 2d4, Mv 120, Ml 9), stolen with his pasture, is tethered beside it. Grimsditch has the party followed, and lands twelve yeomen next dawn. Anyone who runs across a seam between fields must save or fall through, and lose d4 rounds. One stolen acre has 600 gp buried under its scarecrow, as Ibbot tells her friends.
    weeks:
      - A graveyard near [town] goes missing, with a funeral in progress.
      - The Holders burn laborers’ huts near [seat], to make someone talk.
      - Grimsditch finds the island on its last night, and attacks in the dark.
    endings:
      - "Returned: Cut the cable, and let the yeomen tow the fields home. Grimsditch pays 800 gp. The haulers go back to work in irons."
      - "Settled: Beat off the yeomen, or show Ibbot the wage book and bring her here. Tugwell pays 500 gp, and there is a new village on the map. Ibbot, if she has read the book, makes her son repay the smallholders."
      - "Adrift: The island breaks up in the fighting, and sinks with both sides’ crops. The country is now rather less than half land."

  - realm: The County of Osiers
    title: The Counts in the Cradles
    teaser: The baskets took root, somebody has been cutting them, and three babies have begun giving orders.
    rumor: No child sickens in those new cradles. But ask Midwife Swaddell how the babies have started talking.
    names: [Hawise Withy, Count Drogo, Count Fulbert, Countess Leofrun]
    told: The old counts of [court] sent willow cradles to kings, and were buried in baskets. This year the strangling cough is killing infants, and a witch is giving away cradles in which no child ever sickens. The first three to sleep in them now talk like elderly noblemen.
    truth: The wicker coffins of the counts and all their kin grew into one willow, at [spot]. A cradle cut from it lets one of the dead move into the child, which is how they once meant to get a throne. The witch, Hawise Withy, knows, and thinks half a child better than none. She delivers by night, and neither leader knows where she works. The change becomes permanent after the third week. Each count knows the way to the tree, and can be put out of the child only there.
    factions:
      - name: The Rockers
        charge: acorn
        leader: "Midwife Sidony Swaddell: keeps a list in [town] of ninety mothers who want a cradle."
        wants: The tree kept safe, and the three babies taken there, to bargain for cradles with no counts in them.
        offers: 100 gp for each baby, and a nanny goat.
        crossed: She leaves a coughing baby with the party. It takes up one person’s arms until they bring it back to her and apologize.
        met: Five fathers (AC 8 [11], HD 1, hp 5, billhook d6, Mv 120, Ml 10) are escorting one cradle as if it were gold.
      - name: The Three Mothers
        charge: axe
        leader: "Gunnild Hackshaw: has followed her son’s trail as far as [seat], with a hatchet."
        wants: Their own children back, and the tree felled. The counts have hired servants and left home.
        offers: Two good axes, and 120 gp for each baby caught.
        crossed: She follows the party, and cuts up one boat, rope or bow each night.
        met: Four uncles (AC 8 [11], HD 1, hp 4, hatchet d6, Mv 120, Ml 8) are burning every basket that they meet.
    trail: Their Lordships
    steps:
      - "The soldier: Count Drogo, in Gunnild’s son, drills six mercenaries (AC 6 [13], HD 1, hp 5, spear d6, Mv 90, Ml 7) near [landmark]. He has paid them in promises, and 60 gp buys them off. He naps at noon, and can then be carried off. He boasts that the tree never strikes anyone who holds a child."
      - "The scholar: Countess Leofrun is dictating her memoirs in sight of [other landmark], and is ashamed. She comes if someone listens for a day. She says that the cure is in the bark, and needs no cradle, and that her kinsmen have kept this from the witch."
      - "The miser: [court] is a tall hall whose wicker floors have rotted away. Count Fulbert had himself hoisted to his savings, and his servant ran off. His cradle has kept him alive, on a beam twenty feet up. Whoever climbs out to it must roll under Dexterity, or fall for 2d6. He lies on 400 gp, and trades it for milk and a change of linen."
    signs:
      The soldier: Six spearmen are drilling nearby, to orders in a very high voice.
      The scholar: Within sight, a servant sits by a cradle, taking dictation.
    places:
      court: {name: Wicker Court, drawing: keep, lies: near}
    spot:
      name: The Family Tree
      drawing: tree
      look: A huge, round willow, hollow at the foot. The knots in the bark all have the same chin.
      closer: Hawise (AC 9 [10], HD 3*, hp 11, knife d4, Mv 120, Ml 8) sits weaving, and fights for the tree. Once a day she can bind someone in withies for a turn, unless they save. She changes sides if told about the bark. The tree (AC 5 [14], HD 7, hp 32, two boughs d8, Mv 0, Ml 12) spares anyone carrying a baby, and offers terms at half its hit points, or at once if Leofrun pleads. A child passed through the hollow comes out itself again, and so does every child if the tree dies. Nine coronets, worth 700 gp together, are grown into the roots.
    weeks:
      - Twenty more cradles go out. The cough takes six children who had none.
      - The infants of [town] form a council, and demand wine.
      - Hawise finishes the ninetieth cradle.
    endings:
      - "Felled: Kill the tree. The mothers pay 600 gp. Its bark, if anyone knows to save it, cures the cough for this year only."
      - "Pruned: Pass the babies through, and take the tree’s terms. It calls home its other dead and yields bark yearly, if the news is read to it. Each side pays 400 gp, and the cough is ended."
      - "The old families: No more children die. In fifteen years the country has ninety counts and countesses, and a civil war."

  - realm: The Sunken See
    title: The Long Amen
    teaser: All of them are right, for it is moving, and people have begun to hear singing under the ground.
    rumor: There’s a choir under the peat, singing one word a day, and they’re very near the Amen.
    names: [Bishop Audoen, Wymond Arch, Clemence Orle, Scurrile, Little Osmer]
    told: The cathedral sank into the peat five centuries ago, during a service, with three hundred people inside. The parishes of [first] and [second] each claim to stand on top of it. The congregation’s Hymn of Ten Thousand Verses has been heard from below, at one word a day, and it has 21 words to go. They are “The night is old, the candles low, / We held our ground against the foe, / Now let your weary servants go. Amen.”
    truth: Bishop Audoen sank it on purpose, to trap a fiend that had come in to mock. While the hymn lasts, time inside barely passes, and the fiend must stand and listen. The cathedral has drifted with the peat, and its rooftop chapel has surfaced at [spot]. Neither leader knows where. The ground carries the singing for many miles, and any two bearings on it cross there. Each parish has a holy place that gives one, after a silent night with an ear to a pole, and a strayed choirboy gives another. The parishes let no neighbor listen.
    factions:
      - name: The Raisers
        charge: mallet
        leader: "Engineer Tamsin Derrickson: is collecting pulleys in [town], and has an ancestor in the choir."
        wants: The congregation out alive.
        offers: A windlass, thirty laborers, and 100 gp a bearing.
        crossed: She signs the party on as laborers. Any crew that meets them sets them hauling for a day, unless beaten or paid 30 gp.
        met: Six well sinkers (AC 8 [11], HD 1, hp 5, pick d6, Mv 120, Ml 7) are lying in a row with their ears in the mud.
      - name: The Vergers
        charge: bell
        leader: "Canon Eusebius Antiphon: fasts in [seat], and heads an order sworn to keep the secret."
        wants: The hymn begun again, for five centuries more. He tells about the fiend, but has lost track of the church.
        offers: Six flasks of holy water, and a relic worth 250 gp.
        crossed: He reads a curse over the party. Their clerics cannot turn undead for a week.
        met: Four vergers (AC 7 [12], HD 1, hp 4, mace d6, Mv 120, Ml 9) are filling in somebody’s well.
    trail: Three Bearings
    steps:
      - "The first parish: [first] is six huts around a railed patch of moss. Sexton Wymond Arch lets nobody listen there who will not swear that his parish was right. He has the bishop’s tuning fork, which the peat threw up, and lends it to anyone who will sing for him. It can restart the hymn, or once hold the fiend still for two rounds."
      - "The second parish: At [second], a chapel on piles, Dame Clemence Orle leads a noisy, endless vigil. Her people stop for a night if outsung, or given 50 gp of ale. Their litany preserves the fiend’s name, Scurrile, and says that it must come when called."
      - "The choirboy: Little Osmer lost his place in the hymn, woke, climbed out, and ran for days. He is up a tree near [landmark], and takes everyone for a devil until they say a prayer or show him a bun. He can point toward the singing. He says that the sanctuary gate would hold the fiend, if it were inside and everyone else out."
    signs:
      The choirboy: A boy in an antique surplice is sitting up a tree nearby.
    places:
      first: {name: Old Minster, drawing: village, lies: near}
      second: {name: True Minster, drawing: chapel, lies: beside}
    spot:
      name: The Roof Chapel
      drawing: chapel
      look: A small broken chapel, with gargoyles at ankle height. One long note is coming out of the door.
      closer: A stair leads down to the nave, where visitors move at their own pace among motionless singers. Each can be carried up, and thirty laborers clear them all in a day. The fiend (AC 2 [17], HD 8, hp 36, claws 2d6, Mv 120, Ml 11) is too heavy to move, and wakes when the last singer leaves. It walks toward anyone who calls its name. The sanctuary has a silver gate that it cannot open or break, and a slit by which an unarmored person can wriggle out in two rounds. The altar plate is worth 900 gp.
    weeks:
      - The hymn reaches its last line but one. Milk turns all over the country.
      - The parishes come to blows at [first].
      - The choir sings Amen.
    endings:
      - "Raised: Empty the nave, with Derrickson’s laborers, and kill the fiend or shut it in. She pays 750 gp. Three hundred people need homes, and the bishop wants his tithes."
      - "From the top: Strike the fork in the nave, sing the first line, “Stand still, and hear us to the end,” which Antiphon teaches, and run. He pays 800 gp. The choir takes it up, and the chapel sinks."
      - "Dismissal: The fiend eats the congregation, and comes up the stair in the bishop’s hat."

  - realm: Fenmark
    title: The War Nobody Sent
    teaser: In truth each sent one, in secret, and the soldiers’ descendants have just found each other.
    rumor: The woman at the soup stall commands a legion. She saw a hat at the fair, and now we’re at war.
    names: [Ulpia Bogg, Temur Pochard, Annis Frontera, Varro Smew, Orda Teal]
    told: This marsh once kept two empires apart, and both are dust. But each had smuggled in a legion, with orders to take the Middle Fort and wait. Both got lost, married locally, and handed the orders down. Last month their descendants met at [fair], recognized the hats, and went to war.
    truth: Neither army has ever found the fort, which is at [spot]. It was built by both empires together, and holds their last dispatch, which sends everybody home. By the rules of war that both sides keep, the fort falls to whoever holds two of its three far-flung outposts. Each outpost keeps a piece of the map, and any two pieces show the way. The soldiers live at home, all over the country, and turn out when their leaders send word. So far, every fight stops at the first wound.
    factions:
      - name: The Ninth Purple
        charge: sun
        leader: "Legate Fausta Paludina: commands from a soup stall in [town], in a wicker breastplate."
        wants: The fort and its pay chest, to buy her people some dry land.
        offers: Commissions, 150 gp an outpost, and a file of four spearmen.
        crossed: She declares war on the party. Eight legionaries give battle next dawn, to the first wound, and the losers give up their shields.
        met: Eight legionaries (AC 7 [12], HD 1, hp 4, eel spear d6, Mv 120, Ml 8) are forming a tortoise in a punt.
      - name: The Immortal Horse
        charge: horseshoe
        leader: "Hetman Bayan Gadwall: holds councils in [seat], on a saddle. He has never been on a horse."
        wants: The fort, so that his people can stop drilling and learn trades.
        offers: 150 gp an outpost, and stilts that add half to the party’s pace in swamp.
        crossed: Raiders take the party’s boots by night. They move at half speed until reshod.
        met: Six lancers (AC 8 [11], HD 1, hp 5, lance d6, Mv 150, Ml 8) go by on stilts, clicking their tongues.
    trail: The Outposts
    steps:
      - "The colors: This outpost is wherever its flag is. Ensign Temur Pochard, who is fifteen, lost the flag at dice among the booths of [fair]. It now tops the greasy pole, with its map sewn on. A climb costs 5 gp, and takes three rolls under Dexterity. Pochard surrenders to any winner who will swear that he fought. He has seen hotheads of both sides buying real poison here."
      - "The redoubt: Ten of whichever army the party opposes hold a mud bank near [landmark], under Sergeant Ulpia Bogg, who has changed sides twice. They have the figures of their comrades on the road. They stop at four for tea, and surrender if their kettle is taken."
      - "The neutral: Goodwife Annis Frontera keeps pigs on one outpost, in sight of [other landmark], and has routed both armies. She cedes it for a mended sty, which is a day’s work. Descended from the interpreter, she alone reads Old Imperial, and will come if asked politely."
    signs:
      The redoubt: Ten soldiers in odd hats hold a mud bank nearby, around a kettle.
      The neutral: Within sight, a woman is chasing pigs back into a broken sty.
    places:
      fair: {name: Frog Fair, drawing: camp, lies: near}
    spot:
      name: The Middle Fort
      drawing: keep
      look: A small square castle, half fallen, with one gate. A faded line is painted down the exact middle.
      closer: Both armies, sixty a side, follow the party here to see the fort handed over. Two hotheads, Captain Varro Smew and Captain Orda Teal (AC 5 [14], HD 3*, hp 14, sword d8, Mv 90, Ml 10), each mean to stab the other side’s leader (hp 9) at the ceremony. Their blades glisten, and a victim must save or die in an hour, unless the wound is sucked at once. Inside are a chest of 800 gp, which the winner halves with the party, and a sealed dispatch in Old Imperial, which says, “Peace is signed. All ranks may go home, with our thanks.”
    weeks:
      - The armies fight a battle at [fair]. One man is bruised.
      - A boy is killed by accident. Both sides sharpen their spears properly.
      - Each takes one outpost, and the rule of the first wound is dropped.
    endings:
      - "Victory: Win two outposts for one side, and keep its leader alive through the ceremony. It pays 600 gp more. The losers serve as its tenants."
      - "Stood down: Stop the hotheads, and have Annis read out the dispatch. Both armies weep, divide the land, and vote the party the whole chest and 300 gp in medals."
      - "A real war: It lasts nine years. Every traveler must wear one hat or the other, and is shot at accordingly."

  - realm: The Bittern’s Barony
    title: The Baron Is Wanted
    teaser: The title has passed from egg to egg ever since, and the present baron is wanted for murder.
    rumor: The baron’s wanted for murder, and him a bird. His steward still puts out his frog every night.
    names: [Lambert Rodwell, Silas Dunnage, Jennet Coffyn, Peregrine Oole]
    told: A bittern once scared off an invasion, and was made a baron. His heirs own the reed beds around [nest], in which anyone may cut and fish, since the landlord never objects. But the surveyor Lambert Rodwell has been found there, stabbed through the eye, with a brown feather on his chest. The baron has vanished. If he is convicted or outlawed, his lands will be sold.
    truth: The baron’s own gamekeeper, Silas Dunnage, did it with an eel spear, because Rodwell had caught him selling the baronial eggs, which the baroness lays all year round. He has hidden the bird at [spot], so that it will be outlawed for missing its trial, which is in [town] at the end of the third week. Both leaders know of three leads, but their own people believe that the bird did it, and will not follow them up.
    factions:
      - name: The Baron’s Household
        charge: bugle horn
        leader: "Steward Millicent Butterbump: lays out a frog for his lordship’s supper in [town] every evening."
        wants: The baron found and cleared. She trusts Dunnage entirely, and thinks that he is out searching.
        offers: A retainer of 200 gp, and liveries that get free passage on any ferry.
        crossed: The party is barred from the baron’s waters. Every journey takes an extra half day.
        met: Four footmen (AC 8 [11], HD 1, hp 4, staff d6, Mv 120, Ml 8) are wading about, blowing across jugs.
      - name: The Prosecution
        charge: sword
        leader: "Rosamund Rodwell: wears black in [seat], and is tired of hearing that it is funny."
        wants: Justice for her husband, and a landlord who can be asked for a school.
        offers: 100 gp for each piece of evidence, whatever it shows, and a fowler’s net.
        crossed: She has the party named as accessories. In each settlement, constables jail one of them overnight, with assorted wading birds.
        met: Five constables (AC 7 [12], HD 1, hp 5, cudgel d6, Mv 120, Ml 7) have arrested a curlew.
    trail: The Evidence
    steps:
      - "The notebook: [nest] is a reedy pool with a coronet on a pole. Rodwell’s dog guards his satchel on the islet where he fell. The baroness (figures as the baron) is nesting there, and attacks all comers, and it is treason to hurt her. A frog or a blown jug lures her off. The last page in the satchel says, “Nest robbed again. Spoke to D.” The dog flies at Dunnage on sight."
      - "The wound: Jennet Coffyn, who laid out the body, is gathering herbs near [landmark]. She kept what she drew from the eye, and has been threatened by letter. For a night’s guard against two hired roughs (AC 8 [11], HD 2, hp 8, club d6, Mv 120, Ml 6), she hands over an iron spear tip, stamped with the Household’s horn."
      - "The collector: Sir Peregrine Oole camps a mile from [other landmark], with eleven bittern’s eggs in wool. He says nothing unless given a rarer egg, or a convincing fake, or threatened with a charge of kidnapping the nobility. Then he signs a statement that he bought them from Dunnage, at [spot]."
    signs:
      The wound: A woman is gathering herbs nearby, and keeps looking behind her.
      The collector: Far off, a gentleman sits by a tent, packing something in wool.
    places:
      nest: {name: Baron’s Mere, drawing: pool, lies: near}
    spot:
      name: The Victory Column
      drawing: obelisk
      look: A forgotten stone pillar, carved with running soldiers. One of the reeds beside it is looking at you.
      closer: The baron (AC 7 [12], HD 1, hp 4, beak d4, Mv 60 fly 180, Ml 6) is tethered here by the leg. Dunnage (AC 7 [12], HD 4, hp 18, crossbow d6, Mv 120, Ml 8) greets the party as fellow searchers, and leads them over three mantraps. At each, one of them must save or take d8. His eel spear has a new tip. If accused, he seizes the bird as a hostage, and it goes for his face next round, blinding him for d4 rounds. His egg money, 600 gp, is behind a loose carving.
    weeks:
      - Buyers from abroad are pacing out the reeds at [nest].
      - Dunnage comes forward in [town], sorrowfully, as an eyewitness.
      - The baron is called three times in court, and does not boom.
    endings:
      - "Acquitted: Bring the bird to court, with two pieces of evidence. Dunnage hangs. Butterbump pays 800 gp, and the reeds stay free."
      - "Abdication: Take the bird, Dunnage and the evidence to the widow first. She pays 900 gp, and drops the charge at a price. The baron steps on an ink pad, and resigns in favor of a council, which charges rent and builds her school."
      - "Outlawed: The beds are sold and fenced, and Dunnage is kept on as keeper."

  - realm: The Soke of Ague
    title: The Trial of the Fever
    teaser: That was no accident, for the court can summon anything that lives here, and the fever knows it.
    rumor: Mistress Hornbook said she’d take the ague to court, and she was shivering by bedtime.
    names: [The Ague, Lord Amaury, Keren Mould, Ilario Benvolo]
    told: Five lords running died of ague before they could hold their court, and lie shivering in [vault]. A sixth heir has been found, a schoolmistress named Prudence Hornbook, and she means to hold it. She has announced one defendant, which is the Ague itself. She began shivering the same night.
    truth: The Ague is a yellow woman, older than the swamp, and must obey the court if it ever sits. It can sit only at her well in [spot], as Hornbook’s papers show, and needs Hornbook herself and two witnesses. Nobody local dares to fetch the witnesses, or to carry Hornbook there. The Ague kills forty people a year. She also keeps her sister, the Plague, out of the swamp, for neither will enter the other’s house.
    factions:
      - name: The Plaintiffs
        charge: mullet
        leader: "Prudence Hornbook: lies under six blankets in [town], reading law."
        wants: The Ague banished, and a litter to take her to court.
        offers: 100 gp a witness, and four doses of bark, each of which stops the shakes for a day.
        crossed: She summons the party as jurors. For a week, each must save every dawn, or walk toward [town] until noon.
        met: Six bereaved parents (AC 9 [10], HD 1, hp 4, spade d6, Mv 120, Ml 10) are collecting names from gravestones.
      - name: The Seasoned
        charge: crescent
        leader: "Old Tertian Shivvers: has had the fever for sixty years, and speaks for the Ague in [seat]."
        wants: The court held, and the defense heard. No army or tax gatherer has ever lasted a month in the swamp.
        offers: 150 gp for the stranger’s evidence, and a yellow thread that keeps disease from its wearer.
        crossed: He mentions the party in his prayers. Each must save, or shake every third day, at −2 to all rolls.
        met: Five sallow fowlers (AC 8 [11], HD 1, hp 4, bow d6, Mv 120, Ml 8) are setting out a bowl of milk for the gnats.
    trail: The Witnesses
    steps:
      - "The fifth lord: [vault] is a brick tomb, knee deep in cold water. Only Lord Amaury saw his killer, but all five skulls claim to be Amaury, in hope of a blanket. His skull has the least moss. Whoever lifts another must save, or shake for a day, at −2 to all rolls. Wrapped up warm, he testifies that the Ague killed him to stop the court. He knows that she cannot cross smoke."
      - "The gravedigger: Keren Mould works near [landmark], and can name eight hundred children whom the Ague took. She will not leave while three graves are undug, and the ground is guarded by two ghouls (AC 6 [13], HD 2*, hp 9, claws d6, Mv 90, Ml 9), whose touch means save or freeze for a turn."
      - "The stranger: Doctor Ilario Benvolo, last survivor of a plague city, hides a mile from [other landmark], and stones anyone who comes near, for d4. He calms down if they wash in vinegar. He saw the Plague stop at the swamp’s edge, curtsy to a yellow woman, and turn back."
    signs:
      The gravedigger: A woman with a spade stands nearby, eyeing three marked plots.
      The stranger: A sharp smell of vinegar drifts from somewhere in the distance.
    places:
      vault: {name: Five Lords’ Tomb, drawing: tomb, lies: near}
    spot:
      name: The Shaking Well
      drawing: well
      look: A stone well with a long wooden sweep. The bucket is trembling, and the air whines.
      closer: The Ague (AC 5 [14], HD 6*, hp 24, touch d6, Mv 120, Ml 10) climbs out to stop the proceedings. Anyone touched must save or shake, at −2 to all rolls for a day. Hornbook has 5 hp, and needs four rounds to read the summons, which ends, “Ague, come into court.” A ring of smoky fires keeps the Ague off while it is whole, so she sends three clouds of gnats (AC 7 [12], HD 1, hp 4, bites d2, Mv 30 fly 60, Ml 12), which can each smother a fire in two rounds. Once summoned, she sits down meekly. Hornbook rules as the party advises, if a witness supports it. The bucket holds five lords’ chains, worth 750 gp.
    weeks:
      - Hornbook can no longer stand. Everyone who has nursed her is ill.
      - The fever takes twelve in [town], as a warning.
      - Hornbook dies, in the middle of a sentence.
    endings:
      - "Banished: Convict her on the word of the skull or Keren. Hornbook pays 800 gp. Children thrive, and in three years the plague comes, unless someone has built a quarantine."
      - "Bound over: Have Benvolo heard. The Ague stays, on oath to touch no child. Shivvers pays 600 gp, and Hornbook 200 gp."
      - "Six lords running: There is no seventh heir. The Ague, much relieved, takes eighty a year."

  - realm: The Lantern Marshes
    title: The Last Light Out
    teaser: The missing were walking home the whole time, and somebody has been leading them in circles.
    rumor: Widow Waitland lit her old lamp, and her husband came home. He’d been drowned seventy years.
    names: [Absalom Reave, Zachary Train, Pernel]
    told: Seventy years ago a great flood broke in at [street], and every house hung out a light for its missing. Nobody came, and the lamps were put away. Last month a widow lit hers again, and her husband knocked at dawn, streaming wet. He said, “The others are at the big light,” kissed her, and fell to bones.
    truth: The flood carried four hundred drowned a long way, and they are wading around a lighthouse at [spot]. Its keeper, Absalom Reave, was the boy who slept at the sluice on the night of the flood. He has outshone every lantern since, for fear that they will go home and accuse him, but his lamp is failing. Mist hides it from the living, and neither leader knows where it is. The drowned do not know whose fault it was. They follow the brightest light, and rest once they are welcomed in at a door.
    factions:
      - name: The Wick Trimmers
        charge: mullet
        leader: "Widow Lettice Waitland: lit the lamp, and now goes from door to door in [town] with oil."
        wants: All of them brought home, while someone is left who knows them.
        offers: Her burial money of 200 gp, and as much oil as the party can carry.
        crossed: She hangs a lamp over the party’s camp. Each night one of the drowned strays to it, and attacks whoever is on watch.
        met: Six old people (AC 9 [10], HD 1, hp 3, stick d4, Mv 60, Ml 10) are polishing a rusty lantern on a pole.
      - name: The Snuffers
        charge: bell
        leader: "Curate Matthias Dowter: rings a curfew in [seat]. Another of the drowned came to his house, found strangers, and killed his sister."
        wants: The dead laid where they are. Half of them have no door left to knock at.
        offers: 150 gp down, and a hand bell that holds the drowned still for a round.
        crossed: His boys follow with slings. Any light that the party shows is broken within a turn.
        met: Five watchmen (AC 7 [12], HD 1, hp 5, pole d6, Mv 120, Ml 8) are throwing wet sacks over a family’s lamp.
    trail: Before the Walk Home
    steps:
      - "The oil man: Zachary Train rests his cart near [landmark]. His family has been paid for seventy years to supply [spot] and say nothing. He talks for 100 gp, or if told of the widow’s husband. He has a ship’s lantern for sale, at 40 gp, which is the second brightest light in the swamp."
      - "The roll: The clerk who listed the missing died in [room] of [ruin], still searching. The list is in a corked bottle in his coat. It gives every name and house, which no player need recite, and notes that Absalom Reave had the watch at the sluice. While it is read aloud, the drowned harm nobody."
      - "The stray: [street] is a row of doorsteps without houses, below a broken sluice. A drowned girl, Pernel, stands on one, and attacks (figures below) anyone who says that her home is gone. An old door is wedged in the sluice. If somebody sets up that door or any other, and says “Come in,” she rests, which shows that any welcome will do."
    signs:
      The oil man: A man is resting nearby, beside a cart that smells of lamp oil.
      The roll: A skeleton in a clerk’s coat lies here, with a bulge in one pocket.
    places:
      street: {name: Sluice Row, drawing: gate, lies: near}
    spot:
      name: Reave’s Light
      drawing: lighthouse
      look: A lighthouse and a cottage stand on a rock, where no ship could ever come. The water all around is slowly turning.
      closer: The drowned (AC 8 [11], HD 2, hp 8, grip d6, Mv 60, Ml 12) ignore anyone without a light; d6 attack anyone who has one, unless the roll is being read. Reave, who is 84, has bolted the door. He opens it to anyone who says that they know about the sluice, and have not come to punish him. His last 500 gp are the party’s if he need not face the dead alone. When his lamp goes out, they follow the next brightest.
    weeks:
      - Reave’s oil runs low, and the light flickers. A dozen strays knock in [town].
      - A stray drowns a family in its old house. The Snuffers smash every lamp in [seat].
      - Reave dies on the stairs, and the light goes out.
    endings:
      - "Home: Put out the lamp, and lead them to [town] by the ship’s lantern, reading the roll. Their kin let them in, and a spare door serves the rest. Waitland pays 800 gp, and the lanterns are lit yearly, for joy."
      - "Let in: Have Reave open his own door, confess, and say “Come in.” They file through, and rest, and he goes with the last. Dowter pays 650 gp. No family gets its goodbye."
      - "Dark: Four hundred scatter toward every candle in the country. Nobody shows a light after dusk again."
